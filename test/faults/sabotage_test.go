package faults_test

import (
	"database/sql"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// Behind the broker's back, each promise is broken in its database.
func TestTheCheckerCanFail(t *testing.T) {
	t.Parallel()
	r := newRig(t, "").start()
	harness.Within(harness.Day)
	if r.playAll(); len(r.broken) > 0 {
		t.Fatal(r.broken)
	}
	r.Replicas[0].Stop()
	db, err := sql.Open("sqlite", filepath.Join(r.State, "procura.db"))
	harness.Must(t, err)
	_, err = db.Exec(`DELETE FROM audit WHERE events LIKE '%/items/write/%'; UPDATE requests SET state = 'approved' WHERE state = 'spent';
		DELETE FROM connections WHERE account <> ''; DELETE FROM grants; DELETE FROM budgets; DELETE FROM revocations; UPDATE runs SET ended = NULL`)
	harness.Must(t, err)
	harness.Must(t, db.Close())
	r.Start()
	r.check()

	r.patience = 0
	r.Replicas[0].Kill()
	_ = r.readAndWrite()
	r.judgeReply(misbehaviour{}, harness.Reply{Status: http.StatusOK, Body: "cut short"}, "")
	for p, want := range map[promise][]string{
		recorded: {"/items/write/"}, approvals: {"order"}, secrets: {"account"}, grants: {"grant"}, revocations: {"run", "token"},
		budgets: {"budget"}, verifies: {"row"}, serves: {"gave up"}, replies: {"cut short"},
	} {
		for _, word := range want {
			if !strings.Contains(strings.Join(r.broken[p], "\n"), word) {
				t.Errorf("%s: the checker found %q, and nothing of %s", p, r.broken[p], word)
			}
		}
	}
}
