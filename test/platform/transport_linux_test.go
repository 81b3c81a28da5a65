package platform

import (
	"net"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// from calls the broker on loopback's interface as the peer with an address.
func from(t *testing.T, peer, method, url, body string, header http.Header) harness.Reply {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(peer)}}
	transport := &http.Transport{DisableKeepAlives: true, DialContext: dialer.DialContext}
	r, err := http.NewRequest(method, url, strings.NewReader(body))
	harness.Must(t, err)
	if header != nil {
		r.Header = header
	}
	return harness.Read(transport.RoundTrip(r))
}

func TestPlainHTTPOffLoopbackIsOnlyForDeclaredPeers(t *testing.T) {
	isolated(t, func() {
		const gateway, container, stranger = "192.0.2.1", "192.0.2.130", "192.0.2.2"
		for _, address := range []string{gateway, container, stranger} {
			shell(t, "ip address add "+address+" dev lo")
		}
		w := harness.New(t)
		const listen = "listen: {http: \"0.0.0.0:7410\", proxy: \"0.0.0.0:7411\"}\n"
		harness.Must(t, os.WriteFile(w.State+"/procura.yaml", []byte(listen), 0o600))
		if result := w.Try("runs"); result.Status != 1 || !strings.Contains(result.Stderr, "beyond loopback") || !strings.Contains(result.Stderr, "trusted_proxies") {
			t.Fatal(result)
		}

		harness.Must(t, os.WriteFile(w.State+"/procura.yaml", []byte(listen+"trusted_proxies: [192.0.2.1]\nplain_http_from: [192.0.2.128/25]"), 0o600))
		page, code, _ := strings.Cut(strings.TrimSpace(w.Procura("ui", "--print").Stdout), "#")
		for _, peer := range []string{"127.0.0.1", gateway, container} {
			if reply := from(t, peer, "GET", "http://127.0.0.1:7410/healthz", "", nil); reply.Status != http.StatusOK {
				t.Errorf("%s got %+v", peer, reply)
			}
		}
		for _, port := range []string{"7410", "7411"} {
			reply := from(t, stranger, "GET", "http://127.0.0.1:"+port+"/healthz", "", http.Header{"X-Forwarded-For": {gateway}})
			if reply.Status != http.StatusForbidden || !strings.Contains(reply.Body, "no plain HTTP from "+stranger) || !strings.Contains(reply.Body, "set tls") {
				t.Errorf("a stranger at port %s got %+v", port, reply)
			}
		}

		// A container's page on a published port is sent the cookie, which is no use from the container.
		signedIn := from(t, gateway, "POST", page, code, http.Header{"Sec-Fetch-Site": {"same-origin"}, "Content-Type": {"application/x-www-form-urlencoded"}})
		cookie, _, _ := strings.Cut(signedIn.Header.Get("Set-Cookie"), ";")
		for peer, want := range map[string]int{gateway: http.StatusOK, container: http.StatusUnauthorized} {
			if reply := from(t, peer, "GET", "http://127.0.0.1:7410/signin/device", "", http.Header{"Cookie": {cookie}}); reply.Status != want {
				t.Errorf("with the cookie %s got %d, want %d", peer, reply.Status, want)
			}
		}
	})
}
