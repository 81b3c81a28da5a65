package audit

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// Period is a span of whole seconds. Since is inclusive, Until exclusive, and a zero time leaves that end open.
type Period struct {
	Since time.Time `json:"since,omitzero"`
	Until time.Time `json:"until,omitzero"`
}

func (p Period) widened() Period {
	return Period{p.Since.UTC().Truncate(time.Second), p.Until.UTC().Add(time.Second - 1).Truncate(time.Second)}
}

func (p Period) covers(second int64) bool {
	return (p.Since.IsZero() || second >= p.Since.Unix()) && (p.Until.IsZero() || second < p.Until.Unix())
}

// exportHeader is the first line of an export, and exportTrailer the last. Each line between is a row.
type (
	exportHeader struct {
		Format string `json:"format"`
		Period
		Base int64 `json:"base,omitempty"`
		// Pruned is the signed note at which the rows start, if they do not start at the first.
		Pruned string `json:"pruned,omitempty"`
	}
	exportTrailer struct {
		Note string `json:"note"`
	}
)

// Export passes to write, line by line, a signed file that holds the records of a period and the digests of all other rows,
// from which CheckExport proves it complete. Damage that it meets is written into the file. A line is valid only during the call.
func (l *Log) Export(ctx context.Context, period Period, write func(line []byte) error) error {
	if err := l.await(l.commits); errors.Is(err, ErrClosed) {
		return err
	} else if err != nil && l.behind() {
		return fmt.Errorf("the export would lack calls that wait in the journal; try again when the database takes writes: %w", err)
	}
	v, err := l.newVerifier(ctx)
	if err != nil {
		return err
	}
	file, start := sha256.New(), v.pruned.Row
	emit := func(line []byte) error {
		line = append(line, '\n')
		file.Write(line)
		return write(line)
	}
	header := exportHeader{Format: exportOrigin, Period: period.widened(), Base: v.own.Base, Pruned: v.pruned.stored.Note}
	line, err := json.Marshal(header)
	if err == nil {
		err = emit(line)
	}
	if err == nil {
		err = l.walk(ctx, v, func(row *store.AuditRow, intact bool) error {
			if !intact {
				return nil
			}
			line = appendExportRow(line[:0], row, header.covers(row.Second))
			return emit(line)
		})
	}
	if err != nil {
		return err
	}
	if v.pruned.Row != start {
		return errors.New("the audit log was pruned while it was being exported: export it again")
	}
	signed, err := l.keys.sign(exportOrigin, statement{head: v.own.head, Findings: l.conclude(v).Problems, Restores: v.own.Restores, File: file.Sum(nil)})
	if err == nil {
		line, err = json.Marshal(exportTrailer{string(signed)})
	}
	if err != nil {
		return err
	}
	return emit(line)
}

// appendExportRow appends the one form of a row in an export. Its records keep their bytes, on which its digest rests.
func appendExportRow(b []byte, row *store.AuditRow, disclosed bool) []byte {
	b = appendInt(appendInt(appendInt(append(b, '{'), `"row":`, row.ID), `"batch":`, row.Batch), `"second":`, row.Second)
	if s := seal(row.MAC); s.bare() {
		b = appendText(b, `"mac":`, base64.StdEncoding.EncodeToString(s))
	} else {
		b = appendText(b, `"digest":`, base64.StdEncoding.EncodeToString(s.digest()))
	}
	if !disclosed {
		return closeWith(b, '}')
	}
	b = append(append(appendInt(b, `"written":`, row.Written), `"actor":`...), row.Actor...)
	b = append(b, `,"events":[`...)
	for line := range bytes.Lines(row.Events) {
		b = append(append(b, line[:len(line)-1]...), ',')
	}
	b = append(closeWith(b, ']'), `,"outcomes":[`...)
	for line := range bytes.Lines(row.Outcomes) {
		id, outcome, _ := bytes.Cut(line[:len(line)-1], []byte("\t"))
		b = append(append(append(append(append(b, '['), id...), ','), outcome...), "],"...)
	}
	return append(closeWith(b, ']'), '}')
}

// parseExportRow is the reverse of appendExportRow. Of the row's seal it has only the digest, and a withheld row has no Actor.
func parseExportRow(line []byte) (*store.AuditRow, error) {
	var parsed struct {
		Row, Batch, Second, Written int64
		MAC, Digest                 []byte
		Actor                       json.RawMessage
		Events                      []json.RawMessage
		Outcomes                    [][2]json.RawMessage
	}
	if err := json.Unmarshal(line, &parsed); err != nil {
		return nil, errors.New("it is not a row")
	}
	row := &store.AuditRow{ID: parsed.Row, Batch: parsed.Batch, Second: parsed.Second, Written: parsed.Written, MAC: parsed.MAC, Actor: parsed.Actor}
	if !seal(row.MAC).bare() {
		row.MAC = make([]byte, sealBytes)
		copy(seal(row.MAC).digest(), parsed.Digest)
	}
	for _, event := range parsed.Events {
		row.Events = append(append(row.Events, event...), '\n')
	}
	for _, pair := range parsed.Outcomes {
		row.Outcomes = append(append(append(append(row.Outcomes, pair[0]...), '\t'), pair[1]...), '\n')
	}
	if !bytes.Equal(appendExportRow(nil, row, row.Actor != nil), line) {
		return nil, errors.New("it is not a row in the form that a broker writes")
	}
	return row, nil
}
