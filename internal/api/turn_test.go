package api

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/procura-broker/procura/internal/problem"
)

func TestALargeRequestThatGetsNoTurnInAMinuteIsAConflict(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, large, began := new(Server), strings.Repeat(" ", 2*largeInput)+"{}", time.Now()
		if err := decode(&turnTaker{Reader: strings.NewReader(large), server: server}, &None{}); err != nil {
			t.Fatal(err)
		}
		err := decode(&turnTaker{Reader: strings.NewReader(large), server: server}, &None{})
		if kindOf(err) != problem.Conflict || time.Since(began) != time.Minute {
			t.Errorf("got %v of kind %d after %s", err, kindOf(err), time.Since(began))
		}
	})
}
