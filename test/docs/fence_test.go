package docs_test

import (
	"net/http"
	"net/http/httptest"

	"github.com/procura-broker/procura/test/harness"
)

// fence gives the broker and every command a proxy that refuses, so that a host with no stand-in is reported and never reached.
func fence(w *harness.World, report func(host string)) {
	proxy := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		report(r.Host)
		rw.WriteHeader(http.StatusForbidden)
	}))
	w.T.Cleanup(proxy.Close)
	w.Env = append(w.Env, "https_proxy="+proxy.URL, "http_proxy="+proxy.URL, "HTTPS_PROXY="+proxy.URL, "no_proxy=127.0.0.1,localhost")
}
