package vault

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

const dataKeyName = "data-key"

// record is what the database has of the keys. It is one row, so that each change is one step.
type record struct {
	// Wraps has several only while the master key is being rotated. The newest is last.
	Wraps []wrap `json:"wraps"`
	// Rotated is when the newest data key was made, unless it is the first.
	Rotated time.Time `json:"rotated,omitzero"`
	// Resealing is true until every secret is known to be under that key.
	Resealing bool `json:"resealing,omitempty"`
}

// wrap is the data keys, sealed with one master key.
type wrap struct {
	ID     string `json:"id"`
	Source Source `json:"source"`
	// Entry is the key's name in the keyring, which stays when the state folder moves, or its ciphertext from transit.
	Entry   string    `json:"entry,omitempty"`
	Created time.Time `json:"created,omitzero"`
	Sealed  []byte    `json:"sealed"`
}

func (r record) newest() wrap { return r.Wraps[len(r.Wraps)-1] }

func parseRecord(row store.Key) (r record, _ error) {
	if !bytes.HasPrefix(row.Public, []byte("{")) { // as written up to schema 18
		source, entry, _ := strings.Cut(string(row.Public), " ")
		return record{Wraps: []wrap{{Source: Source(source), Entry: entry, Sealed: row.Sealed}}}, nil
	}
	if json.Unmarshal(row.Public, &r) != nil || len(r.Wraps) == 0 {
		return r, errors.New("the database's record of its keys is damaged; restore a backup")
	}
	return r, nil
}

func (r record) row() store.Key {
	text, _ := json.Marshal(r) // strings, bytes and times
	return store.Key{Public: text}
}

// master is a master key, and where it is kept.
type master struct {
	key
	source Source
	entry  string
}

func (m master) wrap(data dataKeys, created time.Time) wrap {
	return wrap{ID: m.id(), Source: m.source, Entry: m.entry, Created: created, Sealed: m.seal(Installation, dataKeyName, []byte(data.join().Reveal()))}
}

func (m master) unwrap(w wrap) (dataKeys, bool) {
	raw, ok := m.open(Installation, dataKeyName, w.Sealed)
	return parseDataKeys(raw), ok
}
