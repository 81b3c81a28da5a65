package oauthflow

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/procura-broker/procura/internal/connector"
)

func TestPollingSlowsDownAndGoesOnAfterATimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		replies := []string{`{"device_code":"d","user_code":"u","verification_uri":"https://id.test/device"}`, "", `{"access_token":"at last"}`}
		send := func(r *http.Request) (*http.Response, error) {
			body := replies[0]
			if replies = replies[1:]; body == "" {
				return nil, errors.New("timed out")
			}
			return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body)), Request: r}, nil
		}
		asked, began := Grant{Server: &Server{OAuth: connector.OAuth{DeviceURL: "https://id.test/code", TokenURL: "https://id.test/token"}}}, time.Now()
		granted, err := asked.ByDevice(t.Context(), send, func(DeviceCode) error { return nil })
		if err != nil || granted.Access.Reveal() != "at last" || time.Since(began) != 15*time.Second {
			t.Errorf("after %v: %v", time.Since(began), err)
		}
	})
}
