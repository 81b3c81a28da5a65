package audit_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/test/harness"
)

func TestAnAuditorVerifiesAndReadsWithNoBroker(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	prepare(w, "")
	agent := bot(w)
	call(agent, 2)
	key, kept := save(w, "audit.pub", "audit", "key"), save(w, "kept", "audit", "checkpoint")
	call(agent, 1)
	export, old := save(w, "all.audit", "audit", "export"), save(w, "old.audit", "audit", "export", "--until", "2020-01-01")

	auditor := harness.New(t)
	stranger := auditor.Procura("audit", "key").Stdout
	auditor.Procura("stop")
	auditor.Env = []string{"HOME=" + auditor.Home, "PROCURA_HOME=" + filepath.Join(auditor.Home, "none")}
	verify := func(args ...string) harness.Result {
		return auditor.Try(append([]string{"audit", "verify"}, args...)...)
	}
	harness.Expect(t, verify(export, "--key", key, "--checkpoint", kept), 0, "The export is whole", "It is consistent with "+kept)
	harness.Expect(t, verify(old, "--key", w.Procura("audit", "key").Stdout), 0, "whole: 0 events before ")
	harness.Expect(t, verify(kept, "--key", key), 0, "The checkpoint is signed with this key")
	harness.Expect(t, verify(export, "--key", key, "--events"), 0, "GET api.acme.test/items", "ended")
	calls := 0
	for _, e := range harness.List[audit.Event](auditor, "audit", "verify", export, "--key", key, "--events") {
		if e.Path == "/items" && e.Agent == "bot" {
			calls++
		}
	}
	if calls != 3 {
		t.Errorf("the export shows %d calls", calls)
	}

	harness.Expect(t, verify(export, "--key", stranger), 1, "this key has not signed the export")
	harness.Expect(t, verify(export, "--key", "nothing"), 1, "--key: it is not the public key")
	harness.Expect(t, verify(export), 2, "procura audit key")
	harness.Expect(t, verify(key, "--key", export), 1, "--key: it is not the public key")
	harness.Expect(t, verify(export, "--key", key, "--checkpoint", export), 1, "is not a checkpoint")
	content, err := os.ReadFile(export)
	harness.Must(t, err)
	harness.Must(t, os.WriteFile(export, bytes.Replace(content, []byte("/items"), []byte("/other"), 1), 0o600))
	result := verify(export, "--key", key, "--events")
	if harness.Expect(t, result, 1, "were edited"); result.Stdout != "" {
		t.Errorf("an edited export was printed: %s", result.Stdout)
	}
	if left, _ := os.ReadDir(auditor.Home); len(left) > 0 {
		t.Errorf("verifying left %v behind", left)
	}
}

func TestRetentionKeepsTheProofAndTheSums(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	prepare(w, "")
	agent := bot(w)
	call(agent, 3)
	harness.Expect(t, w.Try("audit", "prune", "--before", "400d"), 0, "Removed 0 events")
	harness.Expect(t, w.Try("audit", "prune", "--before", "6m"), 2, "not months")
	w.Configure(acme + "audit: {retention: 6m}")
	harness.Expect(t, w.Try("audit", "--last", "1"), 0, "not months")

	w.Configure(acme + "audit: {retention: 1s}")
	harness.Eventually(t, "the calls are pruned", func() bool { return len(w.Audit("--kind", "http")) == 0 })
	harness.Expect(t, w.Try("audit", "verify"), 0, "is whole", "pruned by the broker")
	if bills := harness.List[struct{ Calls int }](w, "usage"); len(bills) != 1 || bills[0].Calls != 3 {
		t.Errorf("bills %+v", bills)
	}
}
