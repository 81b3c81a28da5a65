package dotenv

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/lazy"
)

var (
	urlStart = lazy.Regexp(`(?:[A-Za-z][\w+.-]*(?::[a-z]+)?)?://`)
	// portAndMore is what follows the colon of a host, where a password might otherwise be suspected.
	portAndMore = lazy.Regexp(`^(\d{2,5}|\$\{\w+\})[/?,"']`)
	// login is a user and password without a scheme, as proxies and Go's MySQL driver take them.
	login      = lazy.Regexp(`\w:(\S+)@(?:tcp\(|unix\(|[\w.-]+:\d{2,5}\b)`)
	word       = lazy.Regexp(`[\w+/.~-]*[\w+/~-]=*`)
	privateKey = lazy.Regexp(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----(?:-?[^-])*-----END [A-Z0-9 ]*-----`)

	// label is a name and what joins it to a value: an equals sign, a colon, or mere space.
	label      = lazy.Regexp(`([\w.-]+)(?:\\?["'])?(?:[\t\p{Z}]*(=>|=|:-|:)[\t\p{Z}]*|[\t\p{Z}]+(?:(?:is|was) )?)`)
	quoteStart = lazy.Regexp("^(\\\\?[\"'`])")
	prose      = lazy.Regexp(`^(\pL+[,.]?|\(\S*|https?://\S*)([ \t]+\S+){2}`, `^https?://`)
)

// freeText hides the secrets within a comment, a stray line, or a value that is no secret as a whole.
func (m *masker) freeText(s span, within kind) {
	m.plain = append(m.plain, s)
	m.namedValues(s, within)
	m.urlsAndWords(s)
}

// find returns the bounds of the first match in s and of its groups, or nil. A group that took no part is empty.
func (m *masker) find(re *regexp.Regexp, s span) (groups []span) {
	for bounds := range slices.Chunk(re.FindStringSubmatchIndex(s.of(m.text)), 2) {
		groups = append(groups, span{s.start + max(bounds[0], 0), s.start + max(bounds[1], 0)})
	}
	return groups
}

// namedValues hides what follows a secret's name, as in JSON, a query, a command or an assignment that is commented out.
func (m *masker) namedValues(s span, within kind) {
	for rest := s; ; {
		match := m.find(label(), rest)
		if match == nil {
			return
		}
		rest.start = match[0].end
		name, joint := match[1].of(m.text), match[2].of(m.text)
		before := m.text[s.start:match[0].start]
		spaced := match[0].of(m.text) != name+joint
		if !introducesValue(before, name, joint, rest.of(m.text), spaced, within) || !secretByName(name, "?") {
			continue
		}
		value := m.valueAfter(before, joint, rest)
		if secretByName(name, value.of(m.text)) {
			m.hideValue(value)
		}
		rest.start = value.end
	}
}

// introducesValue tells a name with a value after it from a part of a sentence or an address.
func introducesValue(before, name, joint, after string, spaced bool, within kind) bool {
	switch {
	case quoteStart().MatchString(after):
		return true
	case joint == "":
		next := after[:upTo(after, span{0, len(after)}, " \t\r\n")]
		isCommand := within == stray || name[0] == '-'
		return strings.IndexAny(next, "-]") != 0 && (isCommand || couldBePassword(next))
	case joint != ":":
		return true
	case !spaced: // as after a host, a user or a field of an ARN
		return within != assignment && !strings.HasSuffix(before, "/") && !strings.HasSuffix(before, ":")
	}
	return within != comment || name == strings.ToUpper(name) || !prose().MatchString(after)
}

// valueAfter returns the value at the start of rest. What stands before its name tells what ends it.
func (m *masker) valueAfter(before, joint string, rest span) span {
	if quote := quoteStart().FindString(rest.of(m.text)); quote != "" {
		limit := rest.end
		rest.start += len(quote)
		rest.end, _ = closingQuote(m.text, rest, quote)
		// Text right after the quote means that it did not end the value.
		if next := rest.end + len(quote); next < limit && !strings.ContainsRune(" \t\r\n,.;&)]}", rune(m.text[next])) {
			rest.end = upTo(m.text, span{next, limit}, "\r\n")
		}
		return rest
	}
	ends := "\r\n"
	switch last := before[max(0, len(before)-1):]; {
	case joint == "":
		ends += " \t"
	case last == "?" || last == "&":
		ends += "& \t" + quotes
	case last == ";":
		ends += ";"
	case joint == ":-":
		ends += "}"
	case last == `"` || last == "'":
		ends += ",}" + last
	}
	return trim(m.text, span{rest.start, upTo(m.text, rest, ends)})
}

// couldBePassword tells "hunter2" from the next word of a sentence.
func couldBePassword(word string) bool {
	return len(word) >= minCopy && strings.ContainsFunc(word, unicode.IsDigit) && strings.ContainsFunc(word, unicode.IsLetter) && !strings.Contains(word, "://")
}

// address is the parts of a URL up to its path. Those that it lacks are empty.
type address struct {
	start                int
	user, password, host span
}

// findURL finds the first URL in s. People leave "/", "#" and "@" unescaped in passwords, so one runs to the last "@".
func findURL(text string, s span) (u address, found bool) {
	match := urlStart().FindStringIndex(s.of(text))
	if match == nil {
		return u, false
	}
	u.start, s.start = s.start+match[0], s.start+match[1]
	if next := strings.Index(s.of(text), "://"); next >= 0 {
		s.end = s.start + next
	}
	s.end = upTo(text, s, " \t\r\n")
	colon := upTo(text, s, `:/?["`)
	at := s.start + strings.LastIndexByte(s.of(text), '@')
	if colon < at && text[colon] == ':' && !portAndMore().MatchString(text[colon+1:at]) {
		u.user, u.password, s.start = span{s.start, colon}, span{colon + 1, at}, at+1
	} else if at := upTo(text, span{s.start, colon}, "@"); at < colon {
		u.user, s.start = span{s.start, at}, at+1
	}
	u.host = span{s.start, upTo(text, s, `/?#;,&\`+quotes)}
	return u, true
}

// urlsAndWords hides the passwords of URLs, and words that are secret by their looks. Host names stay.
func (m *masker) urlsAndWords(s span) {
	m.tokens(s)
	for {
		u, found := findURL(m.text, s)
		if !found {
			m.words(s)
			return
		}
		m.words(span{s.start, u.start + strings.Index(m.text[u.start:], "://")})
		m.words(u.user)
		m.hideKeepingPrefix(u.password)
		for s.start = u.host.end; s.start < s.end && m.text[s.start] == '/'; {
			segment := span{s.start + 1, upTo(m.text, span{s.start + 1, s.end}, "/?#:, \t\r\n"+quotes)}
			if strings.HasPrefix(m.text[segment.end:s.end], "://") {
				break
			}
			m.words(segment)
			s.start = segment.end
		}
	}
}

// tokens hides what follows the prefix of each token of a known shape.
func (m *masker) tokens(s span) {
	for {
		start, end, found := agentenv.FindToken(s.of(m.text))
		if !found {
			return
		}
		prefix := span{s.start + start, s.start + end}
		s.start = prefix.end + len(word().FindString(m.text[prefix.end:s.end]))
		m.replace(span{prefix.start, s.start}, prefix.of(m.text)+inert)
	}
}

func (m *masker) words(s span) {
	if strings.Contains(s.of(m.text), "@") {
		for _, match := range login().FindAllStringSubmatchIndex(s.of(m.text), -1) {
			m.hide(span{s.start + match[2], s.start + match[3]})
		}
	}
	for _, match := range word().FindAllStringIndex(s.of(m.text), -1) {
		w := span{s.start + match[0], s.start + match[1]}
		if w.start > 0 && m.text[w.start-1] == '\\' && strings.IndexByte("nrt", m.text[w.start]) >= 0 {
			w.start++
		}
		// A name that is joined to its value by "=" keeps that sign.
		if w.end < s.end && !strings.ContainsRune(" \t\r\n,;&\\"+quotes, rune(m.text[w.end])) {
			w.end = w.start + len(strings.TrimRight(w.of(m.text), "="))
		}
		switch text := w.of(m.text); {
		case looksRandom(text):
			m.guess(w)
		case len(text) >= minCopy:
			m.plain = append(m.plain, w)
		}
	}
}

// privateKeys hides each PEM private key whole, whatever lines and comments it is spread over.
func (m *masker) privateKeys() {
	for _, match := range privateKey().FindAllStringIndex(m.text, -1) {
		m.hide(span{match[0], match[1]})
	}
}
