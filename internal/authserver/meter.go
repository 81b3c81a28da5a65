package authserver

import (
	"fmt"
	"net/http"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/meter"
)

// The limits, each for one minute.
const (
	maxFailures = 30
	maxRefusals = 600
	maxProofs   = 600
	maxWrites   = 600
)

// allowance counts things by name, a minute at a time. The zero value is ready.
type allowance struct{ meter.Meter }

// count refuses the thing that is one too many.
func (a *allowance) count(name string, limit int, things string, now time.Time) *aap.Error {
	over, wait := a.Count(name, limit, now)
	if over == 0 {
		return nil
	}
	return &aap.Error{
		Status: http.StatusTooManyRequests, Code: aap.CodeUnavailable, RetryAfter: wait,
		Description: fmt.Sprintf("the limit is %d %s a minute; try again later", limit, things),
	}
}
