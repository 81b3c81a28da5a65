package audit

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"strings"
	"time"

	"golang.org/x/mod/sumdb/note"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/store"
)

const maxExportLine = 64 << 20

// Auditor checks exports and checkpoints with nothing but the log's public key.
type Auditor struct {
	key  note.Verifier
	kept []keptCheckpoint
}

type keptCheckpoint struct {
	statement
	name string
}

// ExportReport is the result of CheckExport. Batches and Events count what the export discloses.
type ExportReport struct {
	Report
	Period
	// Signed is when the export was made.
	Signed time.Time `json:"signed"`
	// Consistent names the kept checkpoints that the export continues.
	Consistent []string `json:"consistent,omitempty"`
}

// NewAuditor takes a key as PublicKey returns it.
func NewAuditor(publicKey string) (*Auditor, error) {
	key, err := note.NewVerifier(tidy(publicKey))
	if err != nil {
		return nil, fmt.Errorf("it is not the public key of an audit log, which `procura audit key` prints and which starts with %s+", origin)
	}
	return &Auditor{key: key}, nil
}

// tidy undoes what editors and mail do to a text.
func tidy(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(charset.Decode(text), "\r\n", "\n"))
}

// IsCheckpoint reports whether a file that starts so is a checkpoint rather than an export.
func IsCheckpoint(start []byte) bool { return strings.HasPrefix(tidy(string(start)), origin) }

// Keep checks the signature of a checkpoint, which any export must then be consistent with, and returns what it says.
func (a *Auditor) Keep(name string, checkpoint []byte) (ExportReport, error) {
	s, err := openStatement(a.key, origin, []byte(tidy(string(checkpoint))+"\n"))
	if err != nil {
		return ExportReport{}, fmt.Errorf("%s is not a checkpoint that this key has signed", name)
	}
	a.kept = append(a.kept, keptCheckpoint{s, name})
	return ExportReport{Signed: s.Time, Report: Report{
		Batches: s.Leaves, Root: s.root().String(), Problems: append([]string{}, s.problems()...), Notes: notes(&statement{}, &s),
	}}, nil
}

// CheckExport reads an export once, in constant memory. An error means that it is not, or not all of, a file that the
// key has signed. Problems in the report are those of the log in it. Records are yielded before they are proven; yield may be nil.
func (a *Auditor) CheckExport(file io.Reader, yield func(Record) error) (ExportReport, error) {
	c := &exportCheck{Auditor: a, file: sha256.New(), digester: newDigester(), yield: yield, passed: make([]bool, len(a.kept))}
	c.report.Problems = []string{}
	lines := bufio.NewScanner(charset.NewReader(file))
	lines.Buffer(nil, maxExportLine)
	for number := 1; lines.Scan(); number++ {
		if err := c.line(number, lines.Bytes()); err != nil {
			return ExportReport{}, fmt.Errorf("line %d: %w", number, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return ExportReport{}, errors.New("it has a line that is longer than the limit of 64 MiB")
	case err != nil:
		return ExportReport{}, err
	case c.signed == nil:
		return ExportReport{}, errors.New("it is cut short: its last line, the signature, is missing")
	}
	c.finish()
	return c.report, nil
}

type exportCheck struct {
	*Auditor
	digester
	file   hash.Hash
	yield  func(Record) error
	pruned statement
	signed *statement
	tree   head
	last   store.AuditRow
	passed []bool // for each kept checkpoint
	shown  int64  // the last batch with a disclosed row
	bare   int64  // rows in the first format, whose seconds no checkpoint fixes either
	report ExportReport
}

func (c *exportCheck) line(number int, line []byte) (err error) {
	switch {
	case number == 1:
		err = c.begin(line)
	case c.signed != nil && len(line) > 0:
		err = errors.New("it follows the signature")
	case c.signed != nil:
	case bytes.HasPrefix(line, []byte(`{"note":`)):
		err = c.end(line)
	default:
		err = c.row(line)
	}
	c.file.Write(line)
	c.file.Write([]byte{'\n'})
	return err
}

func (c *exportCheck) begin(line []byte) (err error) {
	var header exportHeader
	if json.Unmarshal(line, &header) != nil || header.Format != exportOrigin {
		return errors.New("it is not the start of a file that `procura audit export` writes")
	}
	if header.Pruned != "" {
		if c.pruned, err = openStatement(c.key, prunedOrigin, []byte(header.Pruned)); err != nil {
			return errors.New("this key has not signed its note of a pruning")
		}
	}
	if c.tree.Base = header.Base; c.pruned.Base == header.Base {
		c.tree = c.pruned.clone()
	}
	c.report.Period, c.last.ID = header.Period, c.pruned.Row
	return nil
}

func (c *exportCheck) row(line []byte) error {
	row, err := parseExportRow(line)
	if err != nil {
		return err
	}
	s := seal(row.MAC)
	if row.ID <= c.last.ID || row.Batch == c.last.Batch && len(s) != len(c.last.MAC) {
		return fmt.Errorf("row %d is out of place", row.ID)
	}
	if row.ID != c.last.ID+1 {
		c.problem("%s left out", rowRange(c.last.ID+1, row.ID-1))
	}
	if c.pass(row.ID - 1); s.bare() {
		c.bare++
	}
	if c.last = *row; row.ID > c.tree.Base {
		c.tree.add(row)
	}
	switch {
	case row.Actor == nil && c.report.covers(row.Second):
		c.problem("the records of row %d belong to the period, and are withheld", row.ID)
	case row.Actor == nil:
	case !s.bare() && !bytes.Equal(c.appendDigest(nil, row), s.digest()):
		return fmt.Errorf("the records of row %d were edited", row.ID)
	default:
		return c.disclose(row)
	}
	return nil
}

func (c *exportCheck) disclose(row *store.AuditRow) error {
	if row.Batch != c.shown {
		c.shown, c.report.Batches = row.Batch, c.report.Batches+1
	}
	if c.report.Events += int64(bytes.Count(row.Events, []byte("\n"))); c.yield == nil {
		return nil
	}
	return eachRecord(row, c.yield)
}

// pass compares the tree so far with the kept checkpoints that end at or before a row.
func (c *exportCheck) pass(row int64) {
	for i := range c.kept {
		kept := &c.kept[i]
		if c.passed[i] || kept.Row > row {
			continue
		}
		switch c.passed[i] = true; {
		case kept.Row < c.pruned.Row:
			c.problem("%s cannot be compared: the rows that follow it were pruned before this export was made", kept.name)
		case kept.root() != c.tree.rootSoFar():
			c.problem("the log up to row %d is not the one that %s signs: it has been rewritten since", kept.Row, kept.name)
		default:
			c.report.Consistent = append(c.report.Consistent, kept.name)
		}
	}
}

func (c *exportCheck) end(line []byte) error {
	var trailer exportTrailer
	if err := json.Unmarshal(line, &trailer); err != nil {
		return errors.New("the signature is cut short or damaged")
	}
	signed, err := openStatement(c.key, exportOrigin, []byte(trailer.Note))
	if err != nil {
		return errors.New("this key has not signed the export")
	}
	if exact, _ := json.Marshal(trailer); !bytes.Equal(exact, line) || !bytes.Equal(signed.File, c.file.Sum(nil)) {
		return errors.New("the file was changed after it was signed")
	}
	c.signed = &signed
	return nil
}

func (c *exportCheck) finish() {
	c.pass(c.last.ID)
	for i, kept := range c.kept {
		if !c.passed[i] {
			c.problem("%s signs the log up to row %d, and the export ends with row %d: either the export is the older, or the log was cut", kept.name, kept.Row, c.last.ID)
		}
	}
	if c.last.ID != c.signed.Row || c.tree.rootSoFar() != c.signed.root() {
		c.problem("the rows are not those of the signed log")
	}
	r := &c.report
	findings := withFindings(c.pruned.Findings, c.signed.Findings...)
	for _, kept := range c.kept { // whoever has the key could leave them out of an export
		findings = withFindings(findings, kept.Findings...)
	}
	r.Problems = append(findings, r.Problems...)
	if r.Problems == nil {
		r.Problems = []string{}
	}
	r.Root, r.Signed, r.Notes = c.signed.root().String(), c.signed.Time, notes(&c.pruned, c.signed)
	if c.bare > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("%d of the rows are in the first format: the export's signature vouches for their records, and no checkpoint does", c.bare))
	}
}

func (c *exportCheck) problem(format string, args ...any) {
	if len(c.report.Problems) < maxProblems {
		c.report.Problems = append(c.report.Problems, fmt.Sprintf(format, args...))
	}
}
