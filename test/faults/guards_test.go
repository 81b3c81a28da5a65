package faults_test

import "testing"

// Each of these faults has made a broker say what a crash then undid, or keep what nobody could see or take back.
func TestDoubtfulWrites(t *testing.T) {
	t.Parallel()
	a := newArbiter()
	s := newStage(a.newRig(t, false))
	for _, c := range []struct {
		play func() error
		fault
	}{
		{s.lookUp, fault{"INSERT INTO skill_executions", before, 1}},
		{s.runForMandate, fault{"INSERT INTO mandates", after, 1}},
		{s.runForMandate, fault{"INSERT INTO runs, INSERT INTO mandate_runs", after, 1}},
		{s.replaceMCPServer, fault{"INSERT INTO mcp_servers", after, 1}},
		{s.signOut, fault{"DELETE FROM sessions", before, 1}},
	} {
		if fired, _ := a.playWith(s.rig, tell(c.kind, c.play), c.fault, c.when == after); !fired {
			t.Errorf("%+v: there was no such write", c.fault)
		}
	}
	for p, cases := range s.broken {
		t.Errorf("broken: %s: %q", p, cases)
	}
}
