package audit

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/procura-broker/procura/internal/store"
)

// entry is an event that was found in the journal.
type entry struct {
	Event
	number      uint64
	actor, line []byte
}

// rescue commits the events that the journal has and the database lacks: their calls have gone ahead.
// Only the writer changes the pages that are owed, so it may read them without the lock.
func (l *Log) rescue(sealer *sealer) error {
	if !l.journal.owes() {
		return nil
	}
	missing := newBatch()
	err := patiently(func(ctx context.Context) error { return l.findMissing(ctx, missing) })
	if err != nil {
		return fmt.Errorf("cannot compare the audit log with its journal: %w", err)
	}
	if len(missing.rows) > 0 {
		if err := l.commit(missing, sealer); err != nil {
			return err
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, p := range l.journal.owed {
		l.journal.release(p, true)
	}
	l.journal.owed = nil
	return nil
}

func (l *Log) findMissing(ctx context.Context, missing *batch) error {
	// A commit that seemed to fail may have been stored, and readers go only as far as the head.
	if err := l.catchUp(ctx); err != nil {
		return err
	}
	var entries []entry
	for _, p := range l.journal.owed {
		found, err := l.readPage(p)
		if err != nil {
			return err
		}
		entries = append(entries, found...)
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.number, b.number) })
	stored, err := l.storedLines(ctx, entries)
	for _, e := range entries {
		if !stored[string(e.line)] {
			missing.add(&e.Event, e.actor, e.line)
		}
	}
	return err
}

// readPage returns the entries up to the first that no broker wrote whole.
func (l *Log) readPage(p *page) (entries []entry, err error) {
	rest, mac := make([]byte, pageBytes), l.keys.newJournalMAC()
	if _, err := l.journal.file.ReadAt(rest, p.offset); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	for len(rest) >= headBytes {
		end := headBytes + int(binary.BigEndian.Uint32(rest))
		if end+sha256.Size > len(rest) || !hmac.Equal(sum(mac, nil, rest[:end]), rest[end:end+sha256.Size]) {
			break
		}
		e := entry{number: binary.BigEndian.Uint64(rest[lengthBytes:])}
		e.actor, e.line, _ = bytes.Cut(rest[headBytes:end], []byte("\t"))
		for _, part := range [][]byte{e.actor, e.line} {
			if err := json.Unmarshal(part, &e.Event); err != nil {
				return nil, err
			}
		}
		entries, rest = append(entries, e), rest[end+sha256.Size:]
	}
	return entries, nil
}

// storedLines tells for each entry's line, which has a unique ID, whether the database has it.
func (l *Log) storedLines(ctx context.Context, entries []entry) (map[string]bool, error) {
	stored, searches := map[string]bool{}, map[store.AuditSearch]bool{}
	for _, e := range entries {
		stored[string(e.line)] = false
		searches[store.AuditSearch{Run: searchKey(e.Run), Second: e.Time.Unix(), EndSecond: e.Time.Unix()}] = true
	}
	for search := range searches {
		for more := true; more; {
			rows, err := l.db.SearchAudit(ctx, &search)
			if err != nil {
				return nil, err
			}
			for _, row := range rows {
				for line := range bytes.Lines(row.Events) {
					if _, wanted := stored[string(line)]; wanted {
						stored[string(line)] = true
					}
				}
			}
			more = len(rows) > 0
		}
	}
	return stored, nil
}
