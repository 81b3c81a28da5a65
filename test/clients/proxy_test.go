package clients_test

import (
	"bufio"
	"crypto/tls"
	"encoding/pem"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// githubAgent returns an agent with a stored GitHub token, and one tunnel.
func githubAgent(t *testing.T) (*harness.World, *harness.Upstream, *harness.Agent) {
	t.Helper()
	w := newWorld(t)
	upstream := w.Upstream(echoLogin, "api.github.com", "pinned.test", "stranger.test")
	w.Configure("agents: {bot: {tunnels: [pinned.test], permission_policies: {github: {}}}}")
	w.Connect("github", githubToken.value)
	return w, upstream, w.Agent("bot")
}

// Strict verifiers reject a leaf with no authority key identifier, and a CA with no key usage.
func TestChainPassesStrictVerification(t *testing.T) {
	openssl := testenv.Program(t, "openssl")
	w, _, agent := githubAgent(t)
	long := strings.Repeat("a", 63) + ".longer-than-a-common-name.test"
	for host, check := range map[string]string{"api.github.com": "-verify_hostname", long: "-verify_hostname", "127.0.0.1": "-verify_ip"} {
		conn := agent.Connect(host+":443", host)
		harness.Must(t, conn.Handshake())
		leaf := filepath.Join(w.Work, "leaf.pem")
		harness.Must(t, os.WriteFile(leaf, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: conn.ConnectionState().PeerCertificates[0].Raw}), 0o644))
		verify := exec.Command(openssl, "verify", "-x509_strict", "-purpose", "sslserver", check, host, "-CAfile", agent.Env["SSL_CERT_FILE"], leaf)
		if result := harness.Finish(verify); result.Status != 0 {
			t.Errorf("%s: %s", host, result)
		}
	}
}

// Some clients send the proxy's password only when challenged, and then on the same connection.
func TestBareConnectIsChallengedAndRetriedOnOneConnection(t *testing.T) {
	_, github, agent := githubAgent(t)
	conn, authorization := agent.DialProxy()
	replies := bufio.NewReader(conn)
	const connect = "CONNECT api.github.com:443 HTTP/1.1\r\nHost: api.github.com:443\r\n"

	fmt.Fprint(conn, connect+"\r\n")
	challenge := harness.Read(http.ReadResponse(replies, nil))
	testenv.Equal(t, "status", challenge.Status, http.StatusProxyAuthRequired)
	testenv.Equal(t, "challenge", challenge.Header.Get("Proxy-Authenticate"), `Basic realm="procura"`)

	fmt.Fprint(conn, connect+"Proxy-Authorization: "+authorization+"\r\n\r\n")
	opened, err := http.ReadResponse(replies, &http.Request{Method: http.MethodConnect})
	harness.Must(t, err)
	testenv.Equal(t, "status of the retry", opened.StatusCode, http.StatusOK)
	secured := tls.Client(conn, &tls.Config{ServerName: "api.github.com", RootCAs: agent.Transport.TLSClientConfig.RootCAs})
	fmt.Fprint(secured, "GET /user HTTP/1.1\r\nHost: api.github.com\r\n\r\n")
	testenv.Equal(t, "reply", strings.TrimSpace(harness.Read(http.ReadResponse(bufio.NewReader(secured), nil)).Body), echoed(agent.Env["GH_TOKEN"]))
	testenv.Equal(t, "credential", github.Saw(1).Header.Get("Authorization"), githubToken.bearer())
}

// A whole https URL, sent with no CONNECT, must skip neither the policy nor TLS.
func TestAbsoluteFormFollowsTheSameRules(t *testing.T) {
	_, upstream, agent := githubAgent(t)
	send := func(line string) harness.Reply {
		conn, authorization := agent.DialProxy()
		fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: stranger.test\r\nProxy-Authorization: %s\r\n\r\n", line, authorization)
		return harness.Read(http.ReadResponse(bufio.NewReader(conn), nil))
	}
	for line, code := range map[string]string{
		"DELETE https://api.github.com/repos/o/r": "aap_invalid_capability",
		"GET https://stranger.test/":              "aap_domain_not_allowed",
		"GET http://api.github.com/user":          "aap_domain_not_allowed",
	} {
		testenv.Equal(t, line, send(line).Refusal().Code, code)
	}
	upstream.Saw(0)
	testenv.Equal(t, "reply", strings.TrimSpace(send("GET "+userURL).Body), echoed(agent.Env["GH_TOKEN"]))
	testenv.Equal(t, "host", upstream.Saw(1).Host, "api.github.com")
	wantHeader(t, upstream, "Authorization", githubToken.bearer())
	wantHeader(t, upstream, "Proxy-Authorization", "")
}

func TestOnlyATunnelShowsTheHostsOwnCertificate(t *testing.T) {
	w, _, agent := githubAgent(t)
	for host, issuer := range map[string]string{"pinned.test": "Stand-in CA", "api.github.com": "Procura CA", "stranger.test": "Procura CA"} {
		conn := agent.Connect(host+":443", host)
		harness.Must(t, conn.Handshake())
		wantText(t, conn.ConnectionState().PeerCertificates[0].Issuer.CommonName, issuer)
	}
	var tunnels []string
	for _, event := range w.Audit("--decision", "allow") {
		if event.Kind == audit.TCP {
			tunnels = append(tunnels, event.Host)
		}
	}
	testenv.Equal(t, "tunnels in the log", strings.Join(tunnels, " "), "pinned.test")
}
