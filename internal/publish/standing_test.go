package publish

import "testing"

// Guards against a replica that falls out of touch because a key is revoked while another's run starts.
func TestAnEndDoesNotWaitForAStart(*testing.T) {
	var runs standingRuns
	runs.starting.Lock()
	defer runs.starting.Unlock()
	runs.end(strangers, keyGone)
}
