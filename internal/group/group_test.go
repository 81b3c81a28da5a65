package group_test

import (
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/group"
)

func TestCallersWhoComeDuringACommitShareTheNext(t *testing.T) {
	var c group.Committer[int]
	var sizes []int
	began, release, failure := make(chan struct{}), make(chan struct{}), errors.New("the disk is full")
	var callers sync.WaitGroup
	callers.Go(func() {
		_ = c.Do(0, func([]int) error {
			close(began)
			<-release
			return nil
		})
	})
	<-began
	for i := range 300 {
		callers.Go(func() {
			if err := c.Do(i, func(items []int) error {
				sizes = append(sizes, len(items))
				return failure
			}); !errors.Is(err, failure) {
				t.Errorf("caller %d got %v", i, err)
			}
		})
	}
	time.Sleep(100 * time.Millisecond)
	close(release)
	callers.Wait()
	total := 0
	for _, size := range sizes {
		total += size
	}
	if total != 300 || slices.Max(sizes) > 256 || slices.Max(sizes) == 1 {
		t.Errorf("the groups had %v items", sizes)
	}
}
