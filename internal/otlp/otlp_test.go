package otlp

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	logs "go.opentelemetry.io/proto/slim/otlp/collector/logs/v1"

	"github.com/procura-broker/procura/internal/upstream"
)

func sendTo(t *testing.T, variables map[string]string, collector http.HandlerFunc) error {
	t.Helper()
	server := httptest.NewServer(collector)
	defer server.Close()
	plan, err := Prepare(Settings{Endpoint: server.URL, Logs: new(true)}, func(name string) string { return variables[name] }, upstream.Options{}, "one")
	if err != nil {
		t.Fatal(err)
	}
	var sender Sender
	sender.Use(plan)
	defer sender.Use(nil)
	_, err = sender.Send(t.Context(), Logs, &logs.ExportLogsServiceRequest{})
	return err
}

func TestRetryAfterIsSecondsOrADateOnTheCollectorsClock(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"7": 7 * time.Second, "Sun, 06 Nov 1994 08:50:07 GMT": 30 * time.Second, "Sun, 06 Nov 1994 08:00:00 GMT": 0,
		"Mon, 07 Nov 1994 08:00:00 GMT": maxWait, "99999999999999999999": maxWait, "-1": 0, "soon": 0,
	} {
		err := sendTo(t, nil, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Date", "Sun, 06 Nov 1994 08:49:37 GMT")
			w.Header().Set("Retry-After", header)
			w.WriteHeader(http.StatusServiceUnavailable)
		})
		if refused, ok := errors.AsType[*Refused](err); !ok || refused.Wait != want {
			t.Errorf("%s: got %#v, want a wait of %s", header, err, want)
		}
	}
}

func TestAWebPageIsNoAcknowledgement(t *testing.T) {
	if err := sendTo(t, nil, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Sign in</html>") }); !errors.Is(err, errPage) {
		t.Errorf("got %v", err)
	}
}

func TestOneCollectorsKeyDoesNotGoToAnother(t *testing.T) {
	for endpoint, want := range map[string]string{"": "hunter2", "https://vendor.test": ""} {
		variables := map[string]string{"OTEL_EXPORTER_OTLP_ENDPOINT": endpoint, "OTEL_EXPORTER_OTLP_HEADERS": "api-key=hunter2"}
		err := sendTo(t, variables, func(_ http.ResponseWriter, r *http.Request) {
			if got := r.Header.Get("Api-Key"); got != want {
				t.Errorf("with the endpoint %q in a variable, the file's collector got the key %q", endpoint, got)
			}
		})
		if err != nil {
			t.Error(err)
		}
	}
}
