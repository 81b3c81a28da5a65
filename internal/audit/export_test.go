package audit

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

func (s *scene) export(period Period) (file []byte) {
	s.Helper()
	must(s, s.log.Export(s.Context(), period, func(line []byte) error {
		file = append(file, line...)
		return nil
	}))
	return file
}

// check returns the report on an export, its records, and all that is wrong with it.
func (s *scene) check(file []byte, kept ...[]byte) (report ExportReport, records []Record, wrong string) {
	s.Helper()
	auditor, err := NewAuditor(s.log.PublicKey())
	must(s, err)
	for _, checkpoint := range kept {
		_, err := auditor.Keep("KEPT", checkpoint)
		must(s, err)
	}
	report, err = auditor.CheckExport(bytes.NewReader(file), func(r Record) error {
		records = append(records, r)
		return nil
	})
	if err != nil {
		return report, nil, err.Error()
	}
	return report, records, strings.Join(report.Problems, "\n")
}

func (s *scene) expectWrong(pattern string, file []byte, kept ...[]byte) {
	s.Helper()
	if _, _, wrong := s.check(file, kept...); !regexp.MustCompile(pattern).MatchString(wrong) {
		s.Errorf("found %q, want %q", wrong, pattern)
	}
}

// resign is what whoever holds the master key can do to an export: change it and sign it again.
func (s *scene) resign(file []byte, change func(lines [][]byte) [][]byte) []byte {
	lines := slices.Collect(bytes.Lines(file))
	body := bytes.Join(change(lines[:len(lines)-1]), nil)
	digest := sha256.Sum256(body)
	signed, err := s.log.keys.sign(exportOrigin, statement{head: s.log.currentHead(), File: digest[:]})
	must(s, err)
	trailer, err := json.Marshal(exportTrailer{string(signed)})
	must(s, err)
	return append(body, trailer...)
}

func TestAnExportOfAPeriodIsProvenComplete(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		later := event("later")
		later.Time, later.Path = noon.Add(time.Hour), "/<é>\u2028\t\"\xff"
		must(s, s.log.Record(later, Committed))
		finish(s.log, later)
		file := s.export(Period{Since: later.Time.Add(time.Millisecond), Until: later.Time.Add(2 * time.Millisecond)})
		report, records, wrong := s.check(file, s.early)
		if wrong != "" || report.Events != 1 || len(report.Consistent) != 1 || report.Root != verifyWhole(s, s.log).Root || !report.Until.Equal(later.Time.Add(time.Second)) {
			s.Fatalf("report %+v, %s", report, wrong)
		}
		if len(records) != 2 || records[0].Path != "/<é>\u2028\t\"\ufffd" || records[0].Agent != "researcher" || records[1].Outcome != served || records[1].CorrelationID != "later" {
			s.Errorf("records %+v", records)
		}
		if bytes.Contains(file, []byte("call1")) {
			s.Error("an event outside the period is disclosed")
		}
		windows := func(text []byte) []byte {
			return append([]byte("\uFEFF"), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))...)
		}
		s.expectWrong(`^$`, windows(append(file, '\n')), windows(s.early))
		wide := func(text []byte) []byte {
			encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
			must(s, err)
			return encoded
		}
		s.expectWrong(`^$`, wide(file), wide(s.early))

		s.expectWrong(`^the records of row 1 belong to the period, and are withheld`, s.resign(file, func(lines [][]byte) [][]byte {
			lines[0] = []byte(`{"format":"` + exportOrigin + "\"}\n")
			return lines
		}))
		whole := s.export(Period{})
		s.expectWrong(`^row 2 was left out`, s.resign(whole, func(lines [][]byte) [][]byte { return slices.Delete(lines, 2, 3) }))
		replace := func(old, new string) []byte {
			return s.resign(whole, func(lines [][]byte) [][]byte {
				lines[2] = bytes.Replace(lines[2], []byte(old), []byte(new), 1)
				return lines
			})
		}
		s.expectWrong(`^line 3: the records of row 2 were edited`, replace("GET", "PUT"))
		s.expectWrong(`^line 3: it is not a row in the form`, replace(`"events":`, `"events":[{}],"Events":`))
		s.expectWrong(`not the one that KEPT signs`, replace(fmt.Sprint(noon.Unix()), "1"), s.early)
		s.expectWrong(`not the one that KEPT signs`, replace(`"digest"`, `"mac"`), s.early)
	})
}

func TestNoByteOfAnExportCanChange(t *testing.T) {
	t.Parallel()
	s := &scene{T: t, log: openLog(t, storetest.SQLite(t), optionsIn(t.TempDir()))}
	s.record(1)
	file := s.export(Period{})
	// The end is the signature's padding, in which base64 has bits to spare.
	for i := range len(file) - len("A=\\n\"}\n") {
		changed := bytes.Clone(file)
		changed[i] ^= 1
		s.expectWrong(`.`, changed)
		s.expectWrong(`.`, file[:i])
	}
	s.expectWrong(`follows the signature`, append(file, file...))
}

func TestAKeptCheckpointShowsARewrite(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		kept, err := s.log.Checkpoint(s.Context())
		must(s, err)
		s.crash()
		s.exec("DELETE FROM audit WHERE id > 3")
		s.start()
		s.expectWrong(`^KEPT signs the log up to row 5, and the export ends with row 3`, s.export(Period{}), kept)
		s.record(4)
		s.expectWrong(`^$`, s.export(Period{}), s.early)
		s.expectWrong(`^the log up to row 5 is not the one that KEPT signs`, s.export(Period{}), kept)
	})
}

func TestExportsOfAPrunedAndOfADamagedLog(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		kept, before := s.checkpoint(), moment()
		s.record(2)
		s.prune(Pruning{Before: before})
		file := s.export(Period{})
		if report, _, wrong := s.check(file, kept); wrong != "" || report.Events != 3 || !strings.HasPrefix(report.Notes[0], "rows 1 to 5 were written before") {
			s.Errorf("report %+v, %s", report, wrong)
		}
		s.expectWrong(`^KEPT cannot be compared`, file, s.early)
		s.exec("UPDATE audit SET events = '{' WHERE id = 7")
		s.expectWrong(`^row 7 in batch 7 .* was edited`, s.export(Period{}))
	})
}

// The files in testdata hold four rows that the first release wrote, and its checkpoint of three.
func TestALogInTheFirstFormatGoesOn(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		s := &scene{T: t, store: open(), options: optionsIn(t.TempDir())}
		var rows []store.AuditRow
		text, err := os.ReadFile("testdata/first-format.json")
		must(t, err)
		must(t, json.Unmarshal(text, &rows))
		must(t, s.store.AppendAudit(t.Context(), rows))
		kept, err := os.ReadFile("testdata/first-format.checkpoint")
		must(t, err)
		s.setCheckpoint(kept)
		s.start()
		before := moment()
		s.record(1)
		if s.store.Shared() {
			s = s.join()
		}
		if report, _, wrong := s.check(s.export(Period{}), kept); wrong != "" || report.Events != 4 || !strings.HasPrefix(report.Notes[0], "4 of the rows are in the first format") {
			t.Errorf("report %+v, %s", report, wrong)
		}
		s.prune(Pruning{Before: before})
		s.expectNote(`^rows 1 to 4 were written before`)
	})
}

func TestAnExportCannotLeaveOutWhatAKeptCheckpointFound(t *testing.T) {
	t.Parallel()
	eachScene(t, func(s *scene) {
		found := s.log.checkpoint.latest()
		found.Findings = []string{"the checkpoint was missing"}
		kept, err := s.log.keys.sign(origin, found)
		must(t, err)
		s.expectWrong(`the checkpoint was missing`, s.export(Period{}), kept)
	})
}
