package skills_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/procura-broker/procura/skills"
)

// A provider's document that is accepted is the same document once it is written and read again.
func FuzzDocuments(f *testing.F) {
	f.Add(uint8(0), []byte(translator))
	f.Add(uint8(1), []byte(`{"protocol":{"version":"1.0.0"},"provider":{"name":"a"},"skills":[]}`))
	f.Add(uint8(2), []byte(`{"caller":{"id":"a","type":"agent"},"skill_id":"s","inputs":{"text":"a"}}`))
	f.Add(uint8(3), []byte(`{"execution_id":"e","status":"completed","skill_id":"s","output":{},"timestamps":{"created_at":"2025-01-01T00:00:00Z","updated_at":"2025-01-01T00:00:00Z"}}`))
	f.Add(uint8(4), []byte(`{"error":{"code":"VALIDATION_ERROR","message":"no","details":{}}}`))
	f.Fuzz(func(t *testing.T, n uint8, text []byte) {
		kind := []string{"descriptor", "index", "request", "response", "error"}[n%5]
		document, err := readExample(kind, text)
		if err != nil {
			return
		}
		written, err := json.Marshal(document)
		if err != nil {
			t.Fatalf("%q cannot be written: %v", text, err)
		}
		again, err := readExample(kind, written)
		if rewritten, _ := json.Marshal(again); err != nil || !bytes.Equal(rewritten, written) {
			t.Fatalf("%s is read again as %s, %v", written, rewritten, err)
		}
		if d, ok := document.(*skills.Descriptor); ok {
			if checker, err := d.Checker(); err == nil {
				if inputs, err := checker.Inputs(skills.Object(`{"text":"a"}`)); err == nil && !json.Valid(inputs) {
					t.Fatalf("%s makes the inputs %q", written, inputs)
				}
			}
		}
	})
}
