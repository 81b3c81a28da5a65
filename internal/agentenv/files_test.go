package agentenv

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
)

// Most CA variables replace the system's roots, so a bundle without them would break tunnelled hosts.
func TestBundleHoldsEveryRootOnceAndNoKey(t *testing.T) {
	ca, _ := newCA()
	extra, _ := newCA()
	system, _ := newCA()
	key := []byte("-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n")
	inputs, dir := t.TempDir(), filepath.Join(t.TempDir(), "public")
	t.Setenv("SSL_CERT_FILE", writeFile(t, inputs, "system.pem", slices.Concat(system, ca)))

	testenv.Get(WriteFiles(dir, extra, nil))
	files := testenv.Get(WriteFiles(dir, slices.Concat(ca, key), []string{writeFile(t, inputs, "extra.pem", slices.Concat(key, extra))}))

	for path, want := range map[string][]byte{files.Bundle: slices.Concat(ca, extra, system), files.CA: ca} {
		if got := testenv.Get(os.ReadFile(path)); !bytes.Equal(got, want) {
			t.Errorf("%s:\n%s\nwant:\n%s", path, got, want)
		}
	}
	entries := testenv.Get(os.ReadDir(dir))
	if len(entries) != 6 {
		t.Errorf("files: %v, want six", entries)
	}
	for _, entry := range entries {
		if mode := testenv.Get(entry.Info()).Mode(); mode != 0o644 {
			t.Errorf("%s has mode %v", entry.Name(), mode)
		}
	}
}

func TestBadRootsAreNamedAndChangeNothing(t *testing.T) {
	ca, _ := newCA()
	junk := writeFile(t, t.TempDir(), "junk.pem", []byte("junk"))
	for want, c := range map[string]struct {
		ca     []byte
		extra  []string
		system string
	}{
		"CA is not a PEM certificate":       {ca: []byte("junk")},
		"junk.pem holds no PEM certificate": {ca: ca, extra: []string{junk}},
		"junk.pem.gone":                     {ca: ca, extra: []string{junk + ".gone"}},
	} {
		t.Setenv("SSL_CERT_FILE", c.system)
		dir := t.TempDir()
		if _, err := WriteFiles(dir, c.ca, c.extra); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
		if entries := testenv.Get(os.ReadDir(dir)); len(entries) != 0 {
			t.Errorf("%s: wrote %v", want, entries)
		}
	}
}
