package store_test

import (
	"errors"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/internal/store/storetest"
)

func TestAWriteThatIsInsistedOnIsOwedUntilItSucceeds(t *testing.T) {
	t.Parallel()
	s, full := storetest.SQLite(t), errors.New("the disk is full")
	var room atomic.Bool
	stored := make(chan struct{})
	err := s.Insist(func() error {
		if !room.Load() {
			return full
		}
		close(stored) // a second success would panic
		return nil
	})
	if !errors.Is(err, full) || !errors.Is(s.Settle(), full) {
		t.Fatalf("Insist gave %v and Settle %v", err, s.Settle())
	}
	room.Store(true)
	<-stored // with nobody asking
	if err := s.Settle(); err != nil {
		t.Fatal(err)
	}
}
