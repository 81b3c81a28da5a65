package credential

import (
	"encoding/json"
	"errors"

	"github.com/procura-broker/procura/internal/secret"
)

// brought is what came into a wallet with its run, and is kept nowhere but in memory.
type brought[T string | secret.Value] struct {
	Adopted, Watched map[string]T
	Passed           []T
}

// HasBrought reports whether the wallet has secrets that ResumeWallet would not give it.
func (w *Wallet) HasBrought() bool {
	return len(w.adopted)+len(w.known.brought)+len(w.known.passed) > 0
}

// Brought returns those secrets, for the same run's wallet on another replica.
func (w *Wallet) Brought() secret.Value {
	b := brought[string]{Adopted: secret.RevealAll(w.adopted), Watched: secret.RevealAll(w.known.brought)}
	for _, value := range w.known.passed {
		b.Passed = append(b.Passed, value.Reveal())
	}
	text, _ := json.Marshal(b) // strings cannot fail
	return secret.New(string(text))
}

// Bring takes what Brought returned. It comes before the wallet's first use.
func (w *Wallet) Bring(text secret.Value) error {
	var b brought[secret.Value]
	if json.Unmarshal([]byte(text.Reveal()), &b) != nil {
		return errors.New("the run's secrets arrived damaged")
	}
	w.adopted = b.Adopted
	w.Watch(b.Watched, b.Passed)
	return nil
}
