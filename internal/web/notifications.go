package web

import (
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/notify"
)

func testNotifications(v visit) (url.URL, notice, error) {
	reports, err := all(v, api.TestNotifications, api.None{})
	said := v.done("notify.sent")
	switch {
	case len(reports) == 0:
		said = notice{Failed: true, Text: v.html("notify.off")}
	case !notify.Worked(reports):
		said = notice{Failed: true, Text: v.html("notify.failed")}
	}
	details := make([]string, len(reports))
	for i, r := range reports {
		details[i] = r.Channel + ": " + r.Detail
	}
	said.Detail = strings.Join(details, "; ")
	return connectionsPage, said, err
}
