package agentenv

import (
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/secret"
)

var exampleBroker = Broker{
	ProxyAddress: "127.0.0.1:7411", URL: "http://127.0.0.1:7410", Handle: secret.New("h/1"), Run: "run-1",
	Files: Files{Bundle: "/f/bundle.pem", NodePreload: "/my files/preload.cjs"},
}

func TestVariables(t *testing.T) {
	got := Variables(exampleBroker, lookup([]string{"NO_PROXY=.corp.test", "NODE_OPTIONS=--no-warnings", "GIT_CONFIG_COUNT=1"}))
	for want, names := range map[string]string{
		"http://procura:h%2F1@127.0.0.1:7411": "HTTPS_PROXY https_proxy HTTP_PROXY http_proxy ALL_PROXY all_proxy GIT_CONFIG_VALUE_1",
		"localhost,127.0.0.1,::1":             "NO_PROXY no_proxy",
		"/f/bundle.pem": "SSL_CERT_FILE REQUESTS_CA_BUNDLE CURL_CA_BUNDLE GIT_SSL_CAINFO NODE_EXTRA_CA_CERTS " +
			"DENO_CERT PIP_CERT CARGO_HTTP_CAINFO HTTPLIB2_CA_CERTS",
		`--no-warnings --require "/my files/preload.cjs"`: "NODE_OPTIONS",
		"http://127.0.0.1:7410":                           "PROCURA_URL",
		"h/1":                                             "PROCURA_TOKEN",
		"run-1":                                           "PROCURA_RUN",
		"1":                                               "NODE_USE_ENV_PROXY",
		"4":                                               "GIT_CONFIG_COUNT",
		"":                                                "GIT_CONFIG_KEY_0 JAVA_TOOL_OPTIONS SYSTEM_WGETRC",
	} {
		for name := range strings.FieldsSeq(names) {
			if got[name] != want {
				t.Errorf("%s=%q, want %q", name, got[name], want)
			}
		}
	}
}

func TestInheritedOptions(t *testing.T) {
	const preload = `--require "/my files/preload.cjs"`
	for inherited, want := range map[string]string{
		"":                         preload,
		"--no-warnings " + preload: "--no-warnings " + preload,
		"--import=https://me:hunter2@modules.test/x.js": preload,
	} {
		if got := Variables(exampleBroker, lookup([]string{"NODE_OPTIONS=" + inherited}))["NODE_OPTIONS"]; got != want {
			t.Errorf("from %q: %q, want %q", inherited, got, want)
		}
	}
}

func TestMergeGivesOneValuePerName(t *testing.T) {
	got := Merge([]string{"B=1", "A=old", "B=x=2", "malformed", "A=older"}, map[string]string{"A": "new", "C": ""})
	if want := []string{"A=new", "B=x=2", "C="}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
