package audit

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/procura-broker/procura/internal/store"
)

const maxProblems = 100

// verifier builds the tree again from the rows, and compares it with each checkpoint that it passes.
type verifier struct {
	sealer *sealer
	// own is this replica's checkpoint, and end the last row that any has signed.
	own statement
	end head
	// awaited are the checkpoints still to be passed, the nearest first.
	awaited  []statement
	pruned   mark
	findings []string
	// vouched is true once a checkpoint of another keeper has covered what own has no word for.
	vouched bool

	got      head
	report   Report
	problems int
	seen     int64          // the highest ID so far
	intact   store.AuditRow // the last row that was as written
}

func (v *verifier) expect(own statement, others []statement, forged int) {
	v.own, v.end, v.got.Base = own, own.head, own.Base
	for _, s := range append([]statement{own}, others...) {
		v.findings = withFindings(v.findings, s.Findings...)
		if s.Row > v.end.Row {
			v.end = s.head
		}
		if s.Base == own.Base { // another base comes with a finding
			v.awaited = append(v.awaited, s)
		}
	}
	slices.SortStableFunc(v.awaited, func(a, b statement) int { return cmp.Compare(a.Row, b.Row) })
	if forged > 0 {
		v.findings = withFindings(v.findings, fmt.Sprintf("%d of the checkpoints in the table audit_checkpoints are forged, or signed with another key", forged))
	}
}

// startAt goes on from a pruning that lies ahead.
func (v *verifier) startAt(pruned mark) {
	if pruned.Row <= v.seen || pruned.undoneBy(v.own.Restores) {
		v.pruned.stored.Row = pruned.stored.Row
		return
	}
	v.pruned, v.seen, v.intact = pruned, pruned.Row, store.AuditRow{ID: pruned.Row, Batch: pruned.Batch}
	v.findings = withFindings(v.findings, pruned.Findings...)
	v.awaited = slices.DeleteFunc(v.awaited, func(s statement) bool { return s.Row < pruned.Row })
	if pruned.Base == v.got.Base {
		v.got = pruned.clone()
	}
}

func (v *verifier) inLog(row *store.AuditRow) bool {
	return v.pruned.Row < row.ID && row.ID <= v.end.Row
}

// check reports whether the next row is as it was written, and where.
func (v *verifier) check(row *store.AuditRow) bool {
	inLog := v.inLog(row)
	if inLog {
		if row.ID > v.seen+1 {
			v.problem("%s removed between %s and %s", rowRange(v.seen+1, row.ID-1), describe(&v.intact), describe(row))
		}
		v.pass(row.ID - 1)
		v.seen = row.ID
	}
	skipsBatches := v.problems == 0 && row.ID == v.intact.ID+1 && row.Batch > v.intact.Batch+1
	if !v.sealer.authentic(row) || !v.got.fits(row) || skipsBatches || row.ID <= v.pruned.Row {
		v.problem("row %d in %s was edited, moved or inserted; it follows %s", row.ID, describe(row), describe(&v.intact))
		return false
	}
	if !inLog {
		return true // committed since the walk began
	}
	if row.Batch != v.intact.Batch {
		v.report.Batches++
	}
	v.report.Events += int64(bytes.Count(row.Events, []byte("\n")))
	v.intact = *row
	if row.ID > v.got.Base {
		v.got.add(row)
	}
	return true
}

// pass compares the tree so far with the checkpoints that end at or before a row.
func (v *verifier) pass(row int64) {
	for ; len(v.awaited) > 0 && v.awaited[0].Row <= row; v.awaited = v.awaited[1:] {
		// Any other problem changes the root as well, and says more.
		switch s := &v.awaited[0]; {
		case v.problems > 0 || len(v.pruned.Findings) > 0:
		case v.got.rootSoFar() != s.root():
			v.problem("the log up to %s is not the one that was signed: rows were reordered, or come from another copy of it", describe(&v.intact))
		case v.own.Unvouched != nil && s.Unvouched == nil && s.Row >= v.own.Unvouched.Row:
			v.vouched = true
		}
	}
}

func (v *verifier) finish() Report {
	if v.seen < v.end.Row {
		v.problem("%s cut off after %s: the log should end with batch %d", rowRange(v.seen+1, v.end.Row), describe(&v.intact), v.end.Batch)
	}
	v.pass(v.end.Row)
	if v.vouched = v.vouched && v.problems == 0; !v.vouched {
		v.findings = withFindings(v.findings, v.own.problems()...)
	}
	report := v.report
	report.Root, report.Notes = v.own.root().String(), notes(&v.pruned.statement, &v.own)
	report.Problems = append(append([]string{}, v.findings...), report.Problems...)
	if v.problems > maxProblems {
		report.Problems = append(report.Problems, fmt.Sprintf("and %d more problems", v.problems-maxProblems))
	}
	return report
}

func (v *verifier) problem(format string, args ...any) {
	if v.problems++; v.problems <= maxProblems {
		v.report.Problems = append(v.report.Problems, fmt.Sprintf(format, args...))
	}
}

func notes(pruned, latest *statement) (all []string) {
	if pruned.Row > 0 {
		all = append(all, fmt.Sprintf("%s written before %s, and pruned by the broker, last at %s",
			rowRange(1, pruned.Row), formatTime(pruned.Before), formatTime(pruned.Time)))
	}
	for _, r := range latest.Restores {
		all = append(all, r.String())
	}
	return all
}
