package skills_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/skills"
	"github.com/procura-broker/procura/test/harness"
)

func fleet(t *testing.T, configuration string) (*provider, *harness.Fleet) {
	t.Parallel()
	f := harness.NewFleet(t, 3)
	p := serve(f.World)
	p.Configure(configuration)
	p.url = f.Start().URL
	return p, f
}

func (p provider) at(r *harness.Replica) *provider {
	p.url = r.URL()
	return &p
}

func TestOnlyTheExecutionsOfADeadReplicaAreInterrupted(t *testing.T) {
	p, f := fleet(t, "skills: {work: {limits: {running: 2}, timeout: 2m, "+slow+"}}")
	key, leaver := p.key("partner"), p.key("leaver")
	status := func(c credential, id string) skills.Status {
		return p.send(c, "/skills/work/status/"+id, "").expect(200).execution().Status
	}
	lost, kept := p.at(f.Replicas[1]).start(key, "work", hello), p.at(f.Replicas[2]).start(key, "work", hello)
	p.at(f.Replicas[0]).invoke(key, "work", hello).expect(429, "as many executions")
	harness.Eventually(t, "both calls arrive", func() bool { return len(p.service.Seen()) == 2 })

	f.Replicas[1].Kill()
	f.Replicas[1].Start()
	for range f.Replicas {
		failedWith(t, p.await(key, "work", lost), "The provider stopped")
	}
	for range f.Replicas {
		if got := status(key, kept); got != skills.Running {
			t.Errorf("the living replica's execution is %s", got)
		}
	}
	if log := p.Procura("audit", "--json").Stdout; strings.Count(log, `"skill.interrupted"`) != 1 {
		t.Errorf("the log has %s", log)
	}

	p.at(f.Replicas[1]).start(leaver, "work", hello)
	p.Procura("skill", "key", "revoke", "leaver")
	harness.Eventually(t, "a revocation elsewhere ends an execution", func() bool {
		return strings.Contains(p.Procura("skill", "executions").Stdout, "revoked")
	})
	close(p.release)
	completed(t, p.at(f.Replicas[0]).await(key, "work", kept), hello)
}

func TestReplicasShareASkillsSignaturesAndRates(t *testing.T) {
	p, _ := fleet(t, "skills: {signed: {auth: custom, "+echo+"}, work: {limits: {per_caller: 2, per_skill: 3}, "+echo+"}}")
	signer, first, second := p.key("signer", "--hmac"), p.key("first"), p.key("second")
	body, replies := signer.request("signed", hello), make([]reply, 9)
	var senders sync.WaitGroup
	for i := range replies {
		senders.Go(func() { replies[i] = p.send(signer, "/skills/signed/invoke", body) })
	}
	senders.Wait()
	for _, again := range replies {
		again.expect(202, replies[0].Body)
	}
	completed(t, p.await(signer, "signed", replies[0].execution().ID), hello)
	p.service.Saw(1)

	completed(t, p.invoke(first, "work", hello, "Prefer: wait=60").expect(200).execution(), hello)
	completed(t, p.invoke(first, "work", hello, "Prefer: wait=60").expect(200).execution(), hello)
	p.invoke(first, "work", hello).expect(429, "2 invocations by one caller")
	p.finish(second, "work", hello)
	p.invoke(second, "work", hello).expect(429, "3 invocations of this skill")
	p.service.Saw(4)
}

func TestWhatAKeyHasReadOnOneReplicaMakesItsWritesAskOnAll(t *testing.T) {
	p, f := fleet(t, "approvals: {hold: 0s}\nskills: {look: {effect: read, "+echo+"}, work: {"+echo+"}}\n"+
		`agents: {skill-key.partner: {after_untrusted_read: ask, permission_policies: {skill: {"*": allow}}}}`)
	key := p.key("partner")
	p.at(f.Replicas[0]).finish(key, "look", hello)
	for _, replica := range f.Replicas {
		p.at(replica).invoke(key, "work", hello).expect(403)
	}
	p.service.Saw(1)
}
