package cli

import (
	"net/http"
	"os"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/scrub"
	"github.com/procura-broker/procura/internal/secret"
)

// agentDoor is the broker's HTTP listener as a run's agent calls it. It is an mcpclient.Sender.
type agentDoor struct {
	url       string
	transport http.RoundTripper
	handle    secret.Value
}

// doorOfRun returns the door of the run that this process is in, if it is in one.
func doorOfRun() (_ agentDoor, inside bool) {
	d := agentDoor{os.Getenv("PROCURA_URL"), http.DefaultTransport, secret.New(os.Getenv("PROCURA_TOKEN"))}
	// Many programs start another with hardly any variables.
	if sandbox.Inside() {
		d.url, _ = os.Readlink(launch.BrokerLink)
		return d, true
	}
	return d, d.url != "" && !d.handle.IsZero()
}

func (d agentDoor) Send(r *http.Request) (*http.Response, *scrub.Scrubber, error) {
	r.Header.Set("Authorization", "Bearer "+d.handle.Reveal())
	response, err := d.transport.RoundTrip(r)
	return response, nil, err
}

// Share implements mcpclient.Sender.
func (agentDoor) Share() *fair.Share { return nil }
