package agentenv

import (
	"slices"
	"strings"
	"sync"

	"github.com/procura-broker/procura/internal/lazy"
)

const masterKey = "PROCURA_MASTER_KEY"

// Names are matched in upper case, with "_" for every separator.
var (
	// passwordName is secret even when the value is a number.
	passwordName = lazy.Regexp(`SECRET|PASSWORD|PASSWD|PASSPHRASE|_PWD$|(^|_)(PASS|SSHPASS)(_|$)`)

	credentialName = lazy.Regexp(
		`TOKENS?([^A-Z]|$)`,
		`CREDENTIAL|WEBHOOK`,
		`(API|ACCESS|PRIVATE|AUTH|LICENSE)KEY`,
		`(^|_)(KEYS?|PAT|O?AUTH|AUTHORIZATION|BEARER|CREDS|DSN|JWT)([^A-Z]|$)`,
		`_COOKIE$|^BW_SESSION$|^OP_SESSION_`,
	)

	lookAlikeName = lazy.Regexp(
		`_(FILE|PATH|DIR|SOCK|SOCKET)$`,
		`_(PUBLIC|PUBLISHABLE)_KEY$|^PUBLIC_KEY$`,
		`_AUTH_(TYPE|METHOD|MODE)$`,
		`^(GIT_CONFIG_KEY_\d+|STARSHIP_SESSION_KEY)$`,
	)

	// routingName could send a program round the broker, or to the caller's own proxy.
	routingName = lazy.Regexp(
		`(^|_)(HTTPS?|FTP|GRPC|SOCKS5?)_PROXY$`,
		`^(ALL|PIP|YARN|GLOBAL_AGENT_NO)_PROXY$`,
		`^P?NPM_CONFIG_(NO_?)?PROXY$`,
		`^CLOUDSDK_PROXY_`,
	)
)

var (
	secretValue = lazy.Regexp(
		`://[^/\s:@]*:[^/\s]+@`,
		`https?://[\w.~%+=-]{16,}@`, // a token in the user's place
		`-----BEGIN [A-Z0-9 ]*PRIVATE KEY`,
		`(?i:authorization['"]?\s*[:=]\s*\S|(private-token|api-key):\s*\S)`,
		`(?i:(password|passwd|secret|token|api_?key|accountkey)=[^\s;&])`,
	)
	// tokenShape captures, in each choice, the prefix that all tokens of the kind share.
	tokenShape = lazy.Regexp(
		`(hooks\.slack\.com/\w+/|discord(?:app)?\.com/api/webhooks/)\w`,
		`\b(gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|[sr]k_(?:live|test)_|whsec_|lin_api_|dop_v1_)[\w-]{10}`,
		`\b(sk-(?:ant-(?:api\d\d-|oat\d\d-)?|proj-)?|AIza|ya29\.|hvs\.|pypi-AgE|AGE-SECRET-KEY-)[\w-]{30}`,
		`\b((?:npm|hf|ntn|gsk)_)[A-Za-z0-9]{30}`,
		`\b(AKIA|ASIA)[A-Z0-9]{16}\b`,
		`\b(eyJ)[\w-]+\.eyJ[\w-]+\.`,
	)
	switchValue = lazy.Regexp(`^(?i:|0|1|true|false|yes|no|on|off)$`)
	countValue  = lazy.Regexp(`^\d{1,7}$`)
)

// Withhold takes out of environ what looks like a secret, by name or by value,
// and returns those names, sorted. Names in pass are kept, except
// PROCURA_MASTER_KEY. Variables that Variables replaces, and other proxy
// settings, are taken out without being reported.
func Withhold(environ []string, pass []string) (kept []string, withheld []string) {
	replaced := replacedNames()
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		canonical := canonicalName(name)
		switch {
		case IsMasterKey(name):
			withheld = append(withheld, name)
		case slices.Contains(pass, name):
			kept = append(kept, entry)
		case replaced[canonical] || routingName().MatchString(canonical):
		case secretValue().MatchString(value) || tokenShape().MatchString(value) || SecretByName(name, value):
			withheld = append(withheld, name)
			if standIn, ok := gitStandIn(name); ok {
				kept = append(kept, standIn)
			}
		default:
			kept = append(kept, entry)
		}
	}
	slices.Sort(withheld)
	return kept, slices.Compact(withheld)
}

// IsMasterKey reports whether a variable is the one that no agent gets.
func IsMasterKey(name string) bool { return canonicalName(name) == masterKey }

// replacedNames holds those that Variables sets without regard to their old
// value. It is canonical because npm, for one, reads its names in any case.
var replacedNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for name := range Variables(Broker{Files: Files{Bundle: "bundle"}}, nil) {
		if !strings.HasPrefix(name, "GIT_CONFIG_") {
			names[canonicalName(name)] = true
		}
	}
	return names
})

func canonicalName(name string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToUpper(name))
}

// SecretByName reports whether a variable's name marks it as a secret. A switch or a count is none.
func SecretByName(name, value string) bool {
	name = canonicalName(name)
	if switchValue().MatchString(value) || lookAlikeName().MatchString(name) {
		return false
	}
	return passwordName().MatchString(name) || credentialName().MatchString(name) && !countValue().MatchString(value)
}

// FindToken returns the bounds of the public prefix, such as "ghp_", of the first token of a known shape in text.
func FindToken(text string) (start, end int, found bool) {
	match := tokenShape().FindStringSubmatchIndex(text)
	if match == nil {
		return 0, 0, false
	}
	return match[0], slices.Max(match[2:]), true
}
