package docs_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/test/harness"
)

type mapping = map[string]any

// settings reads a block as a whole procura.yaml. Its first line may say that it is a part of a connector, or of another file.
func (b block) settings(t *testing.T) (file mapping, ours bool) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(b.text), &file); err != nil {
		t.Fatalf("%s: %v", b.at, err)
	}
	if strings.HasPrefix(b.text, "# in a connector\n") {
		file["bases"], file["auth"] = []string{"https://api.example.com"}, mapping{"type": "bearer"}
		return mapping{"connectors": mapping{"example": file}}, true
	}
	return file, !regexp.MustCompile(`^# \S+\.yml\b`).MatchString(b.text)
}

// overlay adds settings to a file. An agent, connector or server replaces the one of its name.
func overlay(file, settings mapping) {
	for key, value := range settings {
		below, had := file[key].(mapping)
		if above, ok := value.(mapping); ok && had {
			maps.Copy(below, above)
		} else {
			file[key] = value
		}
	}
}

func background(t *testing.T) (file mapping) {
	t.Helper()
	harness.Must(t, yaml.Unmarshal(read(t, "test/docs/testdata/background.yaml"), &file))
	return file
}

func marshal(t *testing.T, file mapping) []byte {
	t.Helper()
	text, err := yaml.Marshal(file)
	harness.Must(t, err)
	return text
}

// plantFiles makes the files that a setting names, and points it at them.
func plantFiles(t *testing.T, w *harness.World, settings mapping) {
	contents := map[string]string{
		"headers_file":       "Authorization: Bearer of-the-collector\n",
		"webhook_url_file":   "https://hooks.slack.com/services/T0/B0/x",
		"secret_file":        "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSwq1w2e3r4t5Y=",
		"client_secret_file": "of-the-client",
		"bundle_file":        string(read(t, "test/docs/testdata/keys.json")),
	}
	contents["jwks_file"] = strings.Replace(contents["bundle_file"], "jwt-svid", "sig", 1)
	for key, value := range settings {
		if inner, ok := value.(mapping); ok {
			plantFiles(t, w, inner)
		} else if key == "ca" {
			settings[key] = w.CAFile()
		} else if content, ok := contents[key]; ok {
			settings[key] = key
			harness.Must(t, os.WriteFile(filepath.Join(w.State, key), []byte(content), 0o600))
		}
	}
}

func TestEveryConfigurationLoads(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	fence(w, func(string) {})
	w.Procura("runs")
	for _, p := range manual(t) {
		for _, b := range p.in("yaml") {
			settings, ours := b.settings(t)
			if !ours {
				continue
			}
			file := background(t)
			plantFiles(t, w, settings)
			overlay(file, settings)
			if _, err := config.Parse(filepath.Join(w.State, "procura.yaml"), marshal(t, file)); err != nil {
				t.Errorf("%s: %v", b.at, err)
				continue
			}
			// A broker also compiles connectors and policies. It is spared the keys that need a restart or another machine.
			for key := range strings.FieldsSeq("listen database public_url tls trusted_proxies plain_http_from master_key egress upstreams telemetry notifications") {
				delete(file, key)
			}
			w.Configure(string(marshal(t, file)))
			if problem := w.Status().ConfigError; problem != "" {
				t.Errorf("%s: %s", b.at, problem)
			}
		}
	}
	w.Configure("agents: {bot: {permission_policies: {slack: {no-such: allow}}}}")
	if w.Status().ConfigError == "" {
		t.Error("a wrong policy passes")
	}
}
