package skill

import (
	"errors"
	"fmt"
	"time"

	"github.com/procura-broker/procura/internal/fair"
)

// tab counts for the caller as far as that is known: a signed body is read before its key is, and so counts for its address.
func (x *exchange) tab() *fair.Tab {
	if x.memory == nil {
		var party fair.Party
		switch c := x.caller; {
		case c.Token != nil:
			party = c.Token.Party()
		case c.Key != nil:
			party.Run = c.Key.ID
		default:
			party.Peer = x.address()
		}
		x.memory = x.Broker.Shares.Of(party).Tab()
	}
	return x.memory
}

func (x *exchange) release() {
	if x.memory != nil {
		x.memory.Close()
	}
}

// noRoom returns a refusal if err is one of the tab's.
func (x *exchange) noRoom(err error) *refusal {
	over, isOver := errors.AsType[*fair.Exceeded](err)
	if !isOver {
		return nil
	}
	return x.tooMany(time.Second, fmt.Sprintf("A caller's open requests and their replies may take %d MiB, and this passes that limit (limits.%s).", over.Figure, over.Limit))
}
