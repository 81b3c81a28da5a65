// Package dotenv keeps the secrets of .env files from an agent, and lets the person have them brokered.
package dotenv

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/procura-broker/procura/internal/charset"
)

const (
	// inert stands for every secret that has no placeholder. It is always the same, so it tells nothing
	// of the secret, and it is long enough for programs that demand 32 characters.
	inert = "Procura0xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"

	maxFile  = 1 << 20
	tooLarge = "# Procura hides this file: it is over 1 MiB, too large to mask.\n"

	// minCopy is the shortest secret to look for in other places. A shorter one would match by chance.
	minCopy = 6
)

// Mask returns a .env file as an agent reads it. Each secret gives way to its variable's placeholder, or
// to an inert one. Values listed in shown stay, as does every byte that is no part of a secret.
func Mask(content []byte, placeholders map[string]string, shown []string) []byte {
	if len(content) > maxFile {
		return []byte(tooLarge)
	}
	if wide := wideEncoding(content); wide != nil {
		text := decode(content)
		if masked := maskText(text, placeholders, shown); masked != text {
			content, _ = wide.NewEncoder().Bytes([]byte(masked)) // what is invalid is replaced, not refused
		}
	}
	// Whatever the encoding, or mix of encodings as `>>` leaves it on Windows, this is the ASCII in it.
	text := narrow(content)
	if masked := maskText(text, placeholders, shown); masked != text {
		return []byte(masked)
	}
	return content
}

// HoldsSecret reports whether a .env file has anything to mask, whatever the run.
func HoldsSecret(content []byte) bool { return !bytes.Equal(Mask(content, nil, nil), content) }

// HoldsCredential is HoldsSecret for a file of another kind. It goes by names and known shapes, and not by a random look.
func HoldsCredential(content []byte) bool {
	if len(content) > maxFile {
		return true
	}
	m := findSecrets(decode(content), nil, nil)
	return len(m.edits) > m.guesses
}

// wideEncoding returns the kind of UTF-16 that a byte order mark announces, or nil.
func wideEncoding(content []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(content, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(content, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

func decode(content []byte) string { return narrow(charset.Decode(content)) }

func narrow(content []byte) string {
	if !bytes.Contains(content, []byte{0}) {
		return string(content)
	}
	return strings.NewReplacer("\x00", "", "\xff\xfe", "", "\xfe\xff", "").Replace(string(content))
}

// span is a range of bytes in a file's text.
type span struct{ start, end int }

func (s span) of(text string) string { return text[s.start:s.end] }

type edit struct {
	span
	replacement string
}

// masker gathers the edits to one file.
type masker struct {
	text  string
	edits []edit
	// secrets holds the text of each edit, and plain what was judged harmless unless it repeats one of them.
	secrets map[string]bool
	plain   []span
	// guesses counts the edits that only a value's looks have caused.
	guesses int
}

func maskText(text string, placeholders map[string]string, shown []string) string {
	m := findSecrets(text, placeholders, shown)
	for _, s := range m.plain {
		if m.secrets[s.of(text)] {
			m.hide(s)
		}
	}
	return m.result()
}

func findSecrets(text string, placeholders map[string]string, shown []string) *masker {
	m := &masker{text: text, secrets: map[string]bool{}}
	for p := range parts(text) {
		switch p.kind {
		case assignment:
			if !slices.Contains(shown, p.value.of(text)) {
				m.assignment(p, placeholders[p.name.of(text)])
			}
		case comment:
			m.freeText(p.value, comment)
		case stray:
			m.strayLine(p.value)
		}
	}
	m.privateKeys()
	return m
}

func (m *masker) assignment(p part, placeholder string) {
	name, value := p.name.of(m.text), p.value.of(m.text)
	if len(name) >= minRandom && looksRandom(name) { // a line of base64 that ends in "="
		m.guess(p.name)
	}
	switch {
	case isDummy(value), value == placeholder:
	case placeholder != "":
		m.replace(p.value, placeholder)
	case secretByName(name, value):
		m.hideValue(p.value)
	case looksLikePassword(value):
		m.guess(p.value)
	default:
		m.freeText(p.value, assignment)
	}
}

// strayLine handles a line that is neither an assignment nor a comment. A word on its own may be anything.
func (m *masker) strayLine(s span) {
	if line := s.of(m.text); loneWord().MatchString(line) && !isStatement(line) && !strings.Contains(line, "://") {
		m.guess(s)
		return
	}
	m.freeText(s, stray)
}

// hideValue hides a value that its name marks as secret. A URL keeps what programs need in order to parse it.
func (m *masker) hideValue(s span) {
	value := s.of(m.text)
	u, found := findURL(m.text, s)
	switch {
	case !found || u.start != s.start || strings.ContainsAny(value, " \t\r\n"):
		m.hideKeepingPrefix(s)
	case u.password != span{}:
		m.urlsAndWords(s)
		m.namedValues(span{u.host.end, s.end}, assignment)
	default:
		m.hide(u.user)
		m.hide(span{min(u.host.end+1, s.end), s.end})
	}
}

// guess hides what only looks like a secret, unless it also has a token's prefix.
func (m *masker) guess(s span) {
	before := len(m.edits)
	if m.hideKeepingPrefix(s); knownPrefix(s.of(m.text)) == "" {
		m.guesses += len(m.edits) - before
	}
}

func (m *masker) hideKeepingPrefix(s span) { m.replace(s, knownPrefix(s.of(m.text))+inert) }

func (m *masker) hide(s span) { m.replace(s, inert) }

func (m *masker) replace(s span, replacement string) {
	secret := s.of(m.text)
	if isDummy(secret) {
		return
	}
	m.edits = append(m.edits, edit{s, replacement})
	if len(secret) >= minCopy {
		m.secrets[secret] = true
	}
}

// result applies the edits. Of those that overlap, the first and longest stands for all.
func (m *masker) result() string {
	slices.SortStableFunc(m.edits, func(a, b edit) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	var out strings.Builder
	done := 0
	for _, e := range m.edits {
		if e.start >= done {
			out.WriteString(m.text[done:e.start])
			out.WriteString(e.replacement)
		}
		done = max(done, e.end)
	}
	out.WriteString(m.text[done:])
	return out.String()
}
