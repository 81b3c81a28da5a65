package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/procura-broker/procura/internal/server"
)

// untilStopped has the first SIGTERM drain the broker, once that is sent. Any other signal
// that would end the process ends the context, and one more after that ends the process.
func untilStopped(ctx context.Context) (_ context.Context, _ chan<- *server.Server, stop context.CancelFunc) {
	ctx, stop = context.WithCancel(ctx)
	started, signals := make(chan *server.Server, 1), make(chan os.Signal, 2)
	signal.Notify(signals, endingSignals()...)
	go func() {
		defer stop()
		defer signal.Stop(signals)
		if <-signals != syscall.SIGTERM {
			return
		}
		select {
		case broker := <-started:
			go broker.Drain()
			<-signals
		default: // it has no calls yet
		}
	}()
	return ctx, started, stop
}

func endingSignals() []os.Signal {
	signal.Ignore(syscall.SIGPIPE) // whoever read its output may be gone
	signals := []os.Signal{syscall.SIGINT, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

// untilInterrupted lets a command clean up after the first signal that would end it. A second one ends it at once.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, endingSignals()...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
