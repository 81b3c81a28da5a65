package api

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/procura-broker/procura/internal/problem"
)

// A client takes a 400 for final, so a lost connection to the database must not be one.
func TestALostDatabaseIsNotBlamedOnTheInput(t *testing.T) {
	t.Parallel()
	cutInput := decode(io.MultiReader(strings.NewReader("{"), iotest.ErrReader(io.ErrUnexpectedEOF)), &ByID{})
	for err, want := range map[error]problem.Kind{
		io.ErrUnexpectedEOF: problem.Failed, driver.ErrBadConn: problem.Failed, net.ErrClosed: problem.Failed,
		cutInput: problem.Invalid, errors.New("no such agent"): problem.Invalid,
	} {
		if got := kindOf(fmt.Errorf("cannot do it: %w", err)); got != want {
			t.Errorf("%v: status %d, want %d", err, got, want)
		}
	}
}
