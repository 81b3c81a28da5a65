package dotenv

import (
	"strings"
	"unicode"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/lazy"
)

// minRandom is the fewest letters and digits from which randomness can be told.
const minRandom = 16

var (
	camelHump = lazy.Regexp(`([a-z])([A-Z])`)
	// appSecretName adds what applications keep in a file, but nobody exports from a shell.
	appSecretName = lazy.Regexp(`(?i)(^|[_.-])(SALT|PEPPER|PWD?|PSK|PIN|MNEMONIC|SEED_?PHRASE|SIG|(DB|PG|SMTP|MAIL|ADMIN|ROOT|USER)PASS)$`)
	// settingName is a setting about a secret, such as JWT_ALGORITHM. Its value is judged by its looks alone.
	settingName = lazy.Regexp(`(?i)_(ALG|ALGORITHM|AUDIENCE|DOMAIN|DRIVER|ENABLED|ENDPOINT|EXPIRATION|EXPIRES|EXPIRES_IN|EXPIRY|HOST|ISSUER|` +
		`LENGTH|LIFETIME|NAME|PORT|PREFIX|PROVIDERS?|REGION|ROUNDS|SCOPES?|STRATEGY|TIMEOUT|TTL|TYPE|UR[IL]|USER|USERNAME)$`)
	secretAddressName = lazy.Regexp(`(?i)(WEBHOOK|SECRET|DSN).*_(UR[IL]|ENDPOINT)$`)

	keyFile   = lazy.Regexp(`^(\.{0,2}|~)/[\w./-]*\.(json|pem|key|p8|p12)$`)
	reference = lazy.Regexp(`\$\{\w+(:?-)?\}`, `\$[A-Z][A-Z0-9_]*\b`)
	dummy     = lazy.Regexp(
		`^[\s:/.,_-]*$`,
		`^[\w.-]{0,16}`+inert+`$`,
		`^(?i:bearer|basic)\s*$`,
		`^(?i:none|null|todo|test|example|dummy|placeholder|secret|pass|password|postgres|root)$`,
		`^(?i:change[-_ ]?(me|this|it)([-_ ]in[-_ ]prod(uction)?)?)$`,
		`^(?i:(bearer )?([a-z]{2,6}(\d\d)?[-_]){0,3}(x{3,}[x_-]*|\*{3,}|\.{3}|…|<[a-z][a-z _-]*>|`+
			`(your|insert|enter|paste|replace|example|dummy)([-_ ][a-z]+\d?){0,5}[-_ ]?(key|token|secret|password|id|here|me)))$`,
	)
	uuid    = lazy.Regexp(`(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	zeroish = lazy.Regexp(`^[0-]*$`)
)

func secretByName(name, value string) bool {
	spaced := camelHump().ReplaceAllString(name, "${1}_$2")
	if keyFile().MatchString(value) || settingName().MatchString(spaced) && !secretAddressName().MatchString(spaced) {
		return false
	}
	return agentenv.SecretByName(name, value) || spaced != name && agentenv.SecretByName(spaced, value) || appSecretName().MatchString(spaced)
}

// isDummy reports whether a value plainly holds no secret: it is empty, refers to other variables, or asks to be filled in.
func isDummy(value string) bool {
	return dummy().MatchString(reference().ReplaceAllString(value, ""))
}

func knownPrefix(value string) string {
	if start, end, found := agentenv.FindToken(value); found && start == 0 {
		return value[:end]
	}
	return ""
}

// looksLikePassword reports whether a whole value is random text with symbols, which would split it into harmless words.
func looksLikePassword(value string) bool {
	return strings.ContainsAny(value, "!#$%&*?@^") && !strings.ContainsAny(value, " \t\r\n\"") &&
		!strings.Contains(value, "://") && !strings.Contains(value, "${") && !strings.Contains(value, inert) &&
		isMixedCase(value) && (isJumble(value, minRandom/2, 3) || isJumble(value, minRandom, 6))
}

// looksRandom reports whether a word, or a piece of it, was made by a machine rather than of words and numbers.
func looksRandom(word string) bool {
	if len(word) < minRandom || zeroish().MatchString(word) {
		return false
	}
	if uuid().MatchString(word) || isMixedCase(word) && isJumble(word, minRandom, 4) {
		return true
	}
	for piece := range strings.FieldsFuncSeq(word, func(r rune) bool { return classOf(r) == other }) {
		long := len(piece) >= 2*minRandom-8
		isHex := strings.Trim(piece, "0123456789abcdefABCDEF") == ""
		if isJumble(piece, minRandom, 4) || isJumble(piece, 2*minRandom, 6) || isHex && (long || len(piece) >= minRandom && strings.ContainsFunc(piece, unicode.IsLetter)) {
			return true
		}
	}
	return false
}

func isMixedCase(s string) bool {
	return strings.ContainsFunc(s, unicode.IsUpper) && strings.ContainsFunc(s, unicode.IsLower)
}

type class int

const (
	other class = iota
	lower
	upper
	digit
)

func classOf(r rune) class {
	switch {
	case 'a' <= r && r <= 'z':
		return lower
	case 'A' <= r && r <= 'Z':
		return upper
	case '0' <= r && r <= '9':
		return digit
	}
	return other
}

// isJumble reports whether s has at least shortest letters and digits, and one in every so many is a surprise:
// a change between letters and digits, a capital after a small letter, or a fourth consonant in a row.
// In random text about every second one is.
func isJumble(s string, shortest, every int) bool {
	var length, surprises, consonants int
	before := other
	for _, r := range s {
		now := classOf(r)
		if consonants++; now == other || now == digit || strings.ContainsRune("aeiouyAEIOUY", r) {
			consonants = 0
		}
		if now != other {
			length++
			if consonants >= 4 || before != other && now != before && (before != upper || now != lower) {
				surprises++
			}
		}
		before = now
	}
	return length >= shortest && surprises*every >= length
}
