package secret_test

import (
	"testing"

	"github.com/procura-broker/procura/internal/secret"
)

// Masking more than the secret would let an agent hide a host or path from the log.
func TestMaskTakesOnlyTheSecret(t *testing.T) {
	for text, want := range map[string]string{
		"procura_run_ABC.evil.test":     "[handle].evil.test",
		"/a/procura_skill_ABC-rest":     "/a/[token]-rest",
		"procura_ref_STEM.MEMBER.test":  "[token].test",
		"procura_cs_A procura_person_B": "[token] [token]",
		"/x/procura_job_ABC234/y":       "/x/[token]/y",
		"/x/eyJhbGc.eyJz-dWI.c2ln/y":    "/x/[token]/y",
		"/procura_docs":                 "/procura_docs",
	} {
		if got := secret.Mask(text); got != want {
			t.Errorf("Mask(%q) = %q, want %q", text, got, want)
		}
	}
}
