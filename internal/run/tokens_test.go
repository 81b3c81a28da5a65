package run_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
)

func (w *world) admit(agent, task, id string) *run.Run {
	w.tb.Helper()
	now := time.Now().Unix()
	r, err := w.AdmitToken(w.tb.Context(), secret.New("token "+id), &run.Token{
		Agent: agent, Declared: true, User: "owner", Revoked: func(*aap.Claims) bool { return false },
		Claims: aap.Claims{
			Issuer: w.Issuer, Subject: "owner", Audience: aap.Audience{w.Issuer}, ID: id, IssuedAt: now, ExpiresAt: now + 3600,
			Agent: aap.Agent{ID: agent, Type: "t", Operator: "o"}, Task: aap.Task{ID: task, Purpose: "p"}, Capabilities: []aap.Capability{{Action: aap.WebRead}},
		},
	})
	testenv.Must(w.tb, err)
	return r
}

func TestAFloodOfTokensIsBoundedAndCostsOnlyItsOwnIdleOnes(t *testing.T) {
	w := newWorld(t)
	bystander, busy := w.admit("helper", "t", "bystander"), w.admit("lead", "t", "busy")
	busy.Opened(1)
	for i := range 4200 {
		w.admit("lead", fmt.Sprint(i), fmt.Sprint(i))
	}
	if live := len(w.Live()); live != 4096 || bystander.Context().Err() != nil || busy.Context().Err() != nil {
		t.Errorf("%d runs are live; the bystander has %v and the busy one %v", live, bystander.Context().Err(), busy.Context().Err())
	}
}

// Also guards against a wary sub-agent that writes unasked after a restart, or on another replica, because only its parent has read.
func TestWhatAWaryTokenHasReadOutlivesTheBroker(t *testing.T) {
	for _, wary := range []string{"lead", "helper"} {
		w := newWorld(t)
		file := fileNaming("lead")
		file.Agents[wary] = policy.Agent{AfterUntrustedRead: true}
		w.policy = policy.New(file, nil)
		first := w.admit("lead", "t", "first")
		_, err := first.Authority(time.Now())
		testenv.Must(t, err)
		testenv.Must(t, first.MarkUntrusted("acme"))
		w.Close()
		w.Registry = &run.Registry{DB: w.DB, Log: w.Log, Connections: w.Connections, Issuer: w.Issuer, Logger: w.Logger, Policy: w.Policy, Ended: w.Ended}
		testenv.Must(t, w.Resume(t.Context()))
		t.Cleanup(w.Close)
		if renewed := w.admit("lead", "t", "renewed"); renewed.ID != first.ID || !renewed.HasReadUntrusted() || w.admit("lead", "other", "other").HasReadUntrusted() {
			t.Errorf("with a wary %s, run %s goes on as %s, which has read %v", wary, first.ID, renewed.ID, renewed.Untrusted())
		}
	}
}
