package audit

import (
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"time"
)

// Declaration is the operation of an event that has, by agent, what procura.yaml declares.
const Declaration = "policy.declare"

// NewCorrelationID returns an identifier in the form of a W3C trace ID. It is unique, not secret.
func NewCorrelationID() string {
	var id [16]byte
	binary.LittleEndian.PutUint64(id[:8], rand.Uint64())
	binary.LittleEndian.PutUint64(id[8:], rand.Uint64())
	return hex.EncodeToString(id[:])
}

// Change returns the event for a change to the broker's own state.
func Change(actor Actor, operation string) *Event {
	return &Event{Time: time.Now(), Kind: Admin, Actor: actor, Decision: Allow, Operation: operation, CorrelationID: NewCorrelationID()}
}
