package config

import (
	"os"
	"strings"
	"testing"
)

// A file is read, or refused with its name, and Windows' line ends change neither.
func FuzzConfig(f *testing.F) {
	whole, err := os.ReadFile("testdata/procura.yaml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(whole))
	f.Add("agents:\n  a: &a\n    hosts: [example.org]\n    constraints: {max_requests_per_hour: 5}\n  b:\n    <<: *a\n")
	f.Add("skills:\n  s: {access: public, description: d, backend: {url: https://a.test/s}}\nmcp_servers:\n  n: {url: https://a.test/mcp}\n")
	f.Add("connectors:\n  c:\n    bases: [https://c.test]\n    auth: {type: bearer, env: C}\n    permissions:\n      p: {effect: read, routes: [\"GET /{id}\"]}\n")
	f.Fuzz(func(t *testing.T, text string) {
		_, err := read(text)
		if err != nil && !strings.Contains(err.Error(), "procura.yaml") {
			t.Fatalf("%q: the error names no file: %v", text, err)
		}
		if strings.Contains(text, "\r") {
			return
		}
		if _, saved := read(strings.ReplaceAll(text, "\n", "\r\n")); (saved == nil) != (err == nil) {
			t.Fatalf("%q gives %v, and with CRLF %v", text, err, saved)
		}
	})
}
