// Package agentenv decides what an agent's process finds in its environment:
// the way to the broker, trust in its CA, and none of the caller's secrets.
//
// A launcher calls Withhold, then Variables, then Merge.
package agentenv

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/secret"
)

// Broker is what one run must know to reach the broker.
type Broker struct {
	ProxyAddress string // host:port of the HTTPS proxy
	ProxyTLS     bool   // whether the way to the proxy is itself TLS
	URL          string // of the HTTP listener
	Handle       secret.Value
	Run          string
	Files        Files
}

// ProxyURL holds the run's handle.
func (b Broker) ProxyURL() *url.URL {
	proxy := &url.URL{Scheme: "http", User: url.UserPassword("procura", b.Handle.Reveal()), Host: b.ProxyAddress}
	if b.ProxyTLS {
		proxy.Scheme = "https"
	}
	return proxy
}

// direct lists the hosts that are reached without the proxy, which include the broker's own.
func (b Broker) direct() string {
	u, err := url.Parse(b.URL)
	if err != nil || u.Hostname() == "" || slices.Contains(strings.Split(loopback, ","), u.Hostname()) {
		return loopback
	}
	return loopback + "," + u.Hostname()
}

// The address ::1 has no brackets, which Python's httpx cannot parse.
const loopback = "localhost,127.0.0.1,::1"

// npm and Yarn get their own names too, which outrank a proxy in their configuration files.
var (
	proxyVariables = []string{
		"HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy",
		"npm_config_proxy", "npm_config_https_proxy", "YARN_HTTP_PROXY", "YARN_HTTPS_PROXY",
	}
	noProxyVariables = []string{"NO_PROXY", "no_proxy", "npm_config_noproxy"}
)

// Most of these replace a runtime's own roots, so all name the whole bundle.
var bundleVariables = []string{
	"AWS_CA_BUNDLE",
	"BUNDLE_SSL_CA_CERT",
	"CARGO_HTTP_CAINFO",
	"CLOUDSDK_CORE_CUSTOM_CA_CERTS_FILE",
	"COMPOSER_CAFILE",
	"CONDA_SSL_VERIFY",
	"CURL_CA_BUNDLE",
	"DENO_CERT",
	"GIT_SSL_CAINFO",
	"GRPC_DEFAULT_SSL_ROOTS_FILE_PATH",
	"HEX_CACERTS_PATH",
	"HTTPLIB2_CA_CERTS",
	"NIX_SSL_CERT_FILE",
	"NODE_EXTRA_CA_CERTS",
	"PERL_LWP_SSL_CA_FILE",
	"PIP_CERT",
	"REQUESTS_CA_BUNDLE",
	"SSL_CERT_FILE",
	"npm_config_cafile",
}

// Variables returns what to set so that unmodified programs use the broker.
// NODE_OPTIONS, JAVA_TOOL_OPTIONS and GIT_CONFIG_COUNT extend what inherited
// gives for them. Pass nil when the result is for another environment, such as
// a container's. A file whose path is empty is left out.
func Variables(b Broker, inherited func(name string) string) map[string]string {
	if inherited == nil {
		inherited = func(string) string { return "" }
	}
	vars := map[string]string{
		"PROCURA_URL":        b.URL,
		"PROCURA_TOKEN":      b.Handle.Reveal(),
		"PROCURA_RUN":        b.Run,
		"NODE_USE_ENV_PROXY": "1",
		"PERL_LWP_ENV_PROXY": "1",
	}
	set := func(value string, names ...string) {
		if value == "" {
			return
		}
		for _, name := range names {
			vars[name] = value
		}
	}
	proxy := b.ProxyURL().String()
	set(proxy, proxyVariables...)
	set(b.direct(), noProxyVariables...)
	set(b.Files.Bundle, bundleVariables...)
	if b.ProxyTLS {
		set(b.Files.Bundle, "GIT_PROXY_SSL_CAINFO")
		set(strings.TrimSuffix(b.Files.Curlrc, "/.curlrc"), "CURL_HOME")
	}
	set(b.Files.Wgetrc, "SYSTEM_WGETRC")
	configureGit(vars, proxy, inherited)

	if path := b.Files.NodePreload; path != "" {
		set(withOption(inherited("NODE_OPTIONS"), "--require "+quoteForNode(path)), "NODE_OPTIONS")
	}
	if path := b.Files.JavaTrustStore; path != "" {
		option := "-Djavax.net.ssl.trustStore=" + quoteForJava(path) +
			" -Djavax.net.ssl.trustStoreType=JKS -Djavax.net.ssl.trustStorePassword=" + trustStorePassword
		set(withOption(inherited("JAVA_TOOL_OPTIONS"), option), "JAVA_TOOL_OPTIONS")
	}
	return vars
}

// withOption adds option to inherited options. Those that hold a secret are
// dropped, or this would bring back what Withhold took out.
func withOption(options, option string) string {
	switch {
	case options == "" || secretValue().MatchString(options):
		return option
	case strings.HasSuffix(options, option):
		return options
	}
	return options + " " + option
}

func quoteForNode(path string) string {
	if plainValue().MatchString(path) {
		return path
	}
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(path) + `"`
}

// The JVM knows no escapes, but joins adjacent quoted parts.
func quoteForJava(path string) string {
	if plainValue().MatchString(path) {
		return path
	}
	return `"` + strings.ReplaceAll(path, `"`, `"'"'"`) + `"`
}

// Merge returns environ with set applied, sorted, with one value per name.
// Of a name that environ repeats, the last value counts.
func Merge(environ []string, set map[string]string) []string {
	entries := make(map[string]string, len(environ)+len(set))
	for _, entry := range environ {
		if name, _, ok := strings.Cut(entry, "="); ok {
			entries[name] = entry
		}
	}
	for name, value := range set {
		entries[name] = name + "=" + value
	}
	return slices.Sorted(maps.Values(entries))
}

// Lookup returns a variable's value in environ, or "". Of a name that is repeated, the last counts.
func Lookup(environ []string, name string) string {
	for _, entry := range slices.Backward(environ) {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}
