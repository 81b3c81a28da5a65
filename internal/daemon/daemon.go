// Package daemon finds the broker of a state folder, and starts one in the background if none runs.
package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/text"
)

const patience = 30 * time.Second

// ErrOutOfReach is the error of Connect inside a sandbox, or in a run whose broker has gone.
var ErrOutOfReach = errors.New("no broker is in reach, and none is started from inside a run; use a terminal outside the run, without PROCURA_RUN and PROCURA_TOKEN")

// Link is a way to a running broker.
type Link struct {
	*api.Client
	Status api.Status
	// Replaced is the version of an idle broker that was stopped to make way for this one.
	Replaced string
	// Remote is true of the broker of `procura login` or --server, and Job is set if a CI job has signed in there.
	Remote bool
	Job    *api.JobSession
}

// NewClient returns a client that tells the broker if this process is inside a run.
func NewClient(dir home.Dir) *api.Client {
	return api.NewClient(dir, secret.New(os.Getenv("PROCURA_TOKEN")))
}

// InsideRun reports whether this process has the environment of a run.
func InsideRun() bool { return os.Getenv("PROCURA_RUN") != "" || os.Getenv("PROCURA_TOKEN") != "" }

// Connect returns a link to the broker. It starts one if there is none, or only an idle one of another version.
func Connect(ctx context.Context, dir home.Dir) (Link, error) {
	link := Link{Client: NewClient(dir)}
	if usable, err := link.probe(ctx); usable || err != nil {
		return link, err
	}
	if InsideRun() {
		return link, ErrOutOfReach
	}
	if err := dir.Create(); err != nil {
		return link, err
	}
	// Commands that start at once take turns here, and all but the first find a broker.
	lock := flock.New(dir.StartLock())
	if err := lock.Lock(); err != nil {
		return link, dir.Explain(fmt.Errorf("cannot lock the state folder: %w", err))
	}
	defer lock.Close()
	if usable, err := link.probe(ctx); usable || err != nil {
		return link, err
	}
	if link.Replaced = link.Status.Version; link.Replaced != "" {
		if err := Stop(ctx, dir); err != nil {
			return link, err
		}
	}
	startErr := spawn(dir)
	// A `procura serve` may have won the race, and is as good.
	status, err := Status(ctx, link.Client)
	if err != nil && startErr != nil {
		return link, startErr
	}
	link.Status = status
	return link, err
}

// probe reports whether a broker runs that is to be kept.
func (l *Link) probe(ctx context.Context) (usable bool, err error) {
	l.Status, err = Status(ctx, l.Client)
	if errors.Is(err, api.ErrNoBroker) || errors.Is(err, api.ErrBrokerGone) {
		l.Status = api.Status{}
		return false, nil
	}
	replaceable := l.Status.Version != build.Version() && l.Status.Detached && l.Status.Runs == 0 && !InsideRun()
	return err == nil && !replaceable, err
}

// Status asks a broker how it is, and gives up on one that is suspended or stuck.
func Status(ctx context.Context, client *api.Client) (api.Status, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	status, err := api.GetStatus.One(ctx, client, api.None{})
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("the broker has not answered for %s; if `procura serve` is suspended in a terminal, resume it", patience)
	}
	return status, err
}

// Mismatch is an error if the broker is of another version than this program.
func Mismatch(status api.Status) error {
	if status.Version == build.Version() {
		return nil
	}
	return fmt.Errorf("the running broker is version %s, and this program is %s; restart it with `procura stop` (it has %s)",
		status.Version, build.Version(), text.Count(status.Runs, "live run"))
}

// Stop ends the broker, and returns when it has let go of the state folder.
func Stop(ctx context.Context, dir home.Dir) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if _, err := api.Stop.One(ctx, NewClient(dir), api.None{}); err != nil && !errors.Is(err, api.ErrBrokerGone) && ctx.Err() == nil {
		return err
	}
	lock := flock.New(dir.BrokerLock())
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); err != nil {
		return fmt.Errorf("the broker was told to stop, but still runs; see %s: %w", dir.Log(), err)
	}
	return lock.Close()
}
