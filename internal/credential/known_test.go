package credential

import (
	"testing"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
)

// A refusal says that a guess was right, so it must never be for a secret that is not the run's.
func TestARunKnowsOnlyItsOwnSecrets(t *testing.T) {
	const own, shared, minted = "bot-q8Xn2Bv6Mk0Jh3GfZp4W", "L7cR5tYe1UaS9dKx3Vn8Qm2B", "Hj6Tz0Pw4Ns8Fd2Lk5Rc9Xb1"
	c := open(t, own)
	testenv.Get(c.Put(t.Context(), Place{Owner: owner, SharedWith: []string{"nightly"}}, code, "", FromToken, secret.New(shared)))
	for _, test := range []struct {
		holder      Holder
		own, shared string
	}{
		{Holder{Person: owner, Agent: "bot"}, "the connection to chat", ""},
		{Holder{Person: "another", Agent: "bot"}, "", ""},
		{Holder{Person: "another", Agent: "nightly"}, "", "the connection to code"},
		{Holder{Person: "another", Agent: "nightly", Accounts: map[string]string{"code": "work"}}, "", ""},
	} {
		if known := c.ResumeWallet(test.holder, nil).Known(catalogue); known.In(own) != test.own || known.In(shared) != test.shared {
			t.Errorf("%+v knows %q and %q", test.holder, known.In(own), known.In(shared))
		}
	}
	w := c.ResumeWallet(Holder{Person: owner}, nil)
	w.Known(catalogue)
	w.Drew(code, secret.New(minted))
	put(t, c, "bot-correct-horse-battery")
	if known := w.Known(catalogue); known.In(minted) != "the connection to code" || known.In("bot-correct-horse-battery") != "" {
		t.Errorf("it knows %d secrets, want the minted one alone", len(w.known.current.Load().sought))
	}
}
