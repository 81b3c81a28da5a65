package signin

import (
	"bytes"
	"crypto/tls"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestBothListenersTakeUpARenewedCertificateAndKeepTheLastGoodOne(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	configureTLS(w, harness.FreePort(t), "")
	w.Procura("runs")
	presents := func(want []byte, problem string) {
		t.Helper()
		status := w.Status()
		if !strings.Contains(status.ConfigError, problem) || problem == "" && status.ConfigError != "" {
			t.Errorf("the status has %q, want %q", status.ConfigError, problem)
		}
		for _, address := range []string{strings.TrimPrefix(status.URL, "https://"), status.Proxy} {
			conn, err := tls.Dial("tcp", address, trusting(w))
			harness.Must(t, err)
			if conn.Close(); !bytes.Equal(conn.ConnectionState().PeerCertificates[0].Raw, want) {
				t.Errorf("%s presents another certificate", address)
			}
		}
	}
	renewed := writePair(w, "broker", "localhost")
	presents(renewed, "")
	harness.Must(t, os.WriteFile(w.State+"/broker.key", []byte("half written"), 0o600))
	presents(renewed, "the last good certificate stays")
	writePair(w, "broker", "other.test")
	presents(renewed, "is not for localhost")
	presents(writePair(w, "broker", "localhost"), "")
}

func TestClientsReachAProxyThatSpeaksTLS(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	service := w.Upstream(func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write([]byte("answered\n")) }, "service.test")
	address := configureTLS(w, harness.FreePort(t), "agents: {worker: {hosts: [service.test]}}")
	run := func(t *testing.T, script string, flags ...string) string {
		result := harness.Finish(w.Command(append(append([]string{"run", "--agent", "worker"}, flags...), "--", "sh", "-c", script)...))
		if result.Status != 0 {
			t.Fatal(result)
		}
		return result.Stdout
	}
	const show = `echo "$PROCURA_URL ${HTTPS_PROXY%%:*} ${HTTPS_PROXY##*@}"`
	if got, want := run(t, show, "--no-sandbox"), address+" https "+w.Status().Proxy+"\n"; got != want {
		t.Errorf("a run has %q, want %q", got, want)
	}
	for program, script := range map[string]string{
		"curl": `curl -sSf "$PROCURA_URL/healthz" && curl -sS https://service.test/`,
		"node": `node -e 'fetch("https://service.test/").then(() => require("https").get("https://service.test/", r => r.pipe(process.stdout)))'`,
		"git":  `git ls-remote https://service.test/repository 2>&1 | grep -q 'not valid' && echo answered`,
	} {
		t.Run(program, func(t *testing.T) {
			testenv.Program(t, program)
			before := len(service.Seen())
			if contains(t, run(t, script, "--no-sandbox"), "answered"); len(service.Seen()) == before {
				t.Error("the service saw nothing")
			}
		})
	}
	t.Run("confined", func(t *testing.T) {
		harness.NeedSandbox(t)
		testenv.Program(t, "curl")
		contains(t, run(t, show+"; curl -sS https://service.test/"), "http://127.0.0.1:", " http 127.0.0.1:", "answered")
	})
}

func TestBadSettingsNameTheirCauseAndCure(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	writePair(w, "broker", "procura.test")
	const pair = "tls: {cert: broker.pem, key: broker.key}\n"
	for config, want := range map[string]string{
		"tls: {cert: broker.pem}":                  "name both cert and key",
		"tls: {cert: broker.pem, key: broker.pem}": "not a PEM certificate and its key",
		pair:                                     "is not for 127.0.0.1; set public_url",
		pair + "public_url: http://procura.test": "write an https:// URL",
		"public_url: http://procura.test":        "would sign in over plain HTTP",
		"public_url: https://acme.test/procura":  "no user, path or query",
		"trusted_proxies: [proxy.test]":          "not an IP address or a range",

		strings.Replace(signInConfig, "https", "http", 1):                         "issuer must be",
		strings.Replace(signInConfig, "client_id: procura,", "", 1):               "client_id is missing",
		strings.Replace(signInConfig, roles, "", 1):                               "nobody could sign in",
		strings.Replace(signInConfig, "member", "boss", 1):                        `"boss" is not a role`,
		strings.Replace(signInConfig, "roles", "client_secret_file: x, roles", 1): "not both",
	} {
		w.Configure(config)
		result := w.Try("runs")
		if fails(t, result, want, "procura.yaml"); strings.Contains(result.Stderr, clientSecret) {
			t.Errorf("the secret is in %s", result.Stderr)
		}
	}
	w.Configure("")
	w.Procura("runs")
	w.Configure("public_url: https://procura.test")
	contains(t, w.Status().ConfigError, "public_url", "only with a restart")
}
