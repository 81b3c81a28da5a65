package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/sumdb/note"
)

// The first lines of the notes that a broker signs, which keep one kind from passing for another.
const (
	origin          = "procura/audit/v1"
	prunedOrigin    = origin + "/pruned"
	deliveredOrigin = origin + "/delivered"
	exportOrigin    = origin + "/export"
)

const maxFindings = 20

// statement is what a signed note says about the log up to its head.
type statement struct {
	head
	Time time.Time `json:"time,omitzero"`
	// Keeper names the state folder that a checkpoint belongs to.
	Keeper string `json:"keeper,omitempty"`
	// Findings are damage that the rows do not show: a checkpoint that was missing or changed, or rows that were
	// damaged when they were pruned. They pass from each note to the next, so that removing them only adds another.
	Findings []string      `json:"findings,omitempty"`
	Restores []Restoration `json:"restores,omitempty"`
	// Unvouched is set while the keeper has only the database's word for the start of the log.
	Unvouched *unvouched `json:"unvouched,omitempty"`
	// Before is the time up to which a pruning removed rows.
	Before time.Time `json:"before,omitzero"`
	// File is the SHA-256 of the lines of an export that come before its note.
	File []byte `json:"file,omitempty"`
}

// unvouched are the rows that a replica found in a log of which it had no checkpoint. Another state folder may have one.
type unvouched struct {
	Row  int64     `json:"row"`
	Time time.Time `json:"time"`
}

// problems returns the findings, with one that can yet be withdrawn.
func (s *statement) problems() []string {
	if s.Unvouched == nil {
		return s.Findings
	}
	return withFindings(s.Findings, fmt.Sprintf("the checkpoint was missing at %s: records from before then may have been cut off, "+
		"unless a broker that still has its state folder starts and vouches for them", formatTime(s.Unvouched.Time)))
}

func (k *keys) sign(kind string, s statement) ([]byte, error) {
	s.Time = time.Now().UTC()
	state, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	return note.Sign(&note.Note{Text: s.preamble(kind) + string(state) + "\n"}, k.signer)
}

func (s *statement) preamble(kind string) string {
	return fmt.Sprintf("%s\n%d\n%s\n", kind, s.Leaves, s.root())
}

func openStatement(key note.Verifier, kind string, content []byte) (s statement, err error) {
	signed, err := note.Open(content, note.VerifierList(key))
	if err != nil {
		return s, err
	}
	lines := strings.SplitAfterN(signed.Text, "\n", 4)
	state := lines[len(lines)-1]
	if err := json.Unmarshal([]byte(state), &s); err != nil {
		return statement{}, err
	}
	if !s.wellFormed() || signed.Text != s.preamble(kind)+state {
		return statement{}, errors.New("it is another kind of note")
	}
	return s, nil
}

// withFindings adds those that are new. Of too many, the first and the latest say the most.
func withFindings(findings []string, more ...string) []string {
	findings = slices.Clone(findings)
	for _, finding := range more {
		if slices.Contains(findings, finding) {
			continue
		}
		if len(findings) == maxFindings {
			findings = slices.Delete(findings, 1, 2)
		}
		findings = append(findings, finding)
	}
	return findings
}
