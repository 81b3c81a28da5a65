package classify

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/lazy"
)

// Limits on a path on a connector's host.
const (
	maxPath     = 8 << 10
	maxSegments = 128
	maxReadings = 128
)

// redacted replaces the agent's credential in a path until Inject fills the place.
const redacted = "REDACTED"

var errDotSegment = ambiguous("The path has a dot segment, in some spelling. Resolve it before sending.")

// cleanPath sets c.Path to the path that is forwarded and returns its decoded segments.
func (c *Call) cleanPath(host *connector.Host, u *url.URL) (connector.Path, error) {
	c.Path = sentPath(u)
	if u.Opaque != "" || c.Path[0] != '/' {
		return connector.Path{}, ambiguous("The request's target must be a path that starts with /.")
	}
	if host.Owned() {
		// @google/genai opens its live sessions at //ws/…. The path that is judged is the one that is sent.
		if c.WebSocket && strings.HasPrefix(c.Path, "//") {
			c.Path = c.Path[1:]
			setPath(u, c.Path)
		}
		if err := checkOwnedPath(c.Path, u.Path); err != nil {
			return connector.Path{}, err
		}
	}
	path := split(c.Path)
	for i, segment := range path.Segments {
		if path.Segments[i] = unescape(segment); isDots(path.Segments[i]) {
			return path, errDotSegment
		}
	}
	if c.pathSecret, c.pathAuth = host.PathSecret(path.Segments); c.pathAuth != nil {
		credential, _ := c.pathAuth.SecretIn(path.Segments[c.pathSecret])
		c.present(credential)
		path.Segments[c.pathSecret] = fill(c.pathAuth.Value[1:], redacted)
		c.Path = c.pathWithSecret(redacted)
		setPath(u, c.Path)
	}
	return path, nil
}

// sentPath is u's path as it goes on the wire.
func sentPath(u *url.URL) string {
	if u.Path == "" {
		u.Path = "/"
	}
	path := u.EscapedPath()
	if u.RawPath == "" || u.RawPath == path || unescape(u.RawPath) != u.Path {
		return path
	}
	// Beside a byte that needs escaping, net/url would spell the whole path anew and turn %2F into a slash.
	segments := strings.Split(u.RawPath, "/")
	for i, segment := range segments {
		segments[i] = url.PathEscape(unescape(segment))
	}
	u.RawPath = strings.Join(segments, "/")
	return u.RawPath
}

func setPath(u *url.URL, escaped string) { u.Path, u.RawPath = unescape(escaped), escaped }

func (c *Call) pathWithSecret(secret string) string {
	segments := strings.Split(c.Path, "/")
	segments[1+c.pathSecret] = fill(c.pathAuth.Value[1:], url.PathEscape(secret))
	return strings.Join(segments, "/")
}

func checkOwnedPath(escaped, decoded string) error {
	switch {
	case len(escaped) > maxPath || strings.Count(decoded, "/") > maxSegments:
		return errLongPath
	case strings.Contains(escaped, "//"):
		return ambiguous("The path has an empty segment.")
	case !utf8.ValidString(decoded) || strings.ContainsFunc(decoded, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }):
		return ambiguous("The path holds a backslash, a control character or bytes that are not UTF-8.")
	}
	return nil
}

var errLongPath = &Error{http.StatusRequestURITooLong, CodeTooLarge, "The path is past the limit of 8 KiB or 128 segments."}

func split(path string) connector.Path {
	segments := make([]string, 0, strings.Count(path, "/"))
	for start, end := 0, 0; end <= len(path); end++ {
		if end == len(path) || path[end] == '/' {
			if end > start {
				segments = append(segments, path[start:end])
			}
			start = end + 1
		}
	}
	return connector.Path{Segments: segments, Slash: strings.HasSuffix(path, "/")}
}

func isDots(segment string) bool { return segment[0] == '.' && strings.Trim(segment, ".") == "" }

var (
	pathParameters = lazy.Regexp(`;[^/]*`)
	segmentPadding = lazy.Regexp(`\s*/\s*|\s+$`)
	finalDots      = lazy.Regexp(`([^/.])\.+(/|$)`)
)

// rewrites are what some server or gateway does to a path before it routes.
var rewrites = []func(string) string{
	unescape,
	norm.NFKC.String,
	func(path string) string { return strings.ReplaceAll(path, `\`, "/") },
	func(path string) string { return pathParameters().ReplaceAllString(path, "") },
	func(path string) string { return segmentPadding().ReplaceAllString(path, "/") },
	func(path string) string { return finalDots().ReplaceAllString(path, "$1$2") },
	func(path string) string { return path[:strings.IndexAny(path+"?", "?#\x00")] },
	withoutFormat,
}

func withoutFormat(path string) string {
	return strings.TrimSuffix(strings.TrimSuffix(path, ".json"), ".xml")
}

// isPlain reports, without trying them, that no rewrite changes an escaped path.
func isPlain(path string) bool {
	return !strings.Contains(path, "%") && !strings.Contains(path, ";") &&
		!strings.Contains(path, "./") && !strings.HasSuffix(path, ".") && withoutFormat(path) == path
}

// otherReadings returns what any series of rewrites makes of an escaped path, and refuses it if that has a dot segment.
func otherReadings(path string) ([]connector.Path, error) {
	if isPlain(path) {
		return nil, nil
	}
	var readings []connector.Path
	seen := []string{path}
	for i := 0; i < len(seen); i++ {
		for _, rewrite := range rewrites {
			text := rewrite(seen[i])
			if slices.Contains(seen, text) {
				continue
			}
			reading := split(fold(text))
			switch {
			case slices.ContainsFunc(reading.Segments, isDots):
				return nil, errDotSegment
			case len(text) > maxPath || len(reading.Segments) > maxSegments:
				return nil, errLongPath
			case len(readings) == maxReadings:
				return nil, ambiguous("Servers could read this path in more than %d ways.", maxReadings)
			}
			seen, readings = append(seen, text), append(readings, reading)
		}
	}
	return readings, nil
}

// fold gives letters that some server takes for the same one spelling, such as K, k and the Kelvin sign.
func fold(text string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, text)
}

// unescape decodes as the most lenient servers do: %XX and %uXXXX, with a stray % left as it is.
func unescape(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		if text[i] != '%' {
			out = append(out, text[i])
		} else if b, ok := hexAt(text, i+1, 2); ok {
			out, i = append(out, byte(b)), i+2
		} else if r, ok := hexAt(text, i+2, 4); ok && (text[i+1] == 'u' || text[i+1] == 'U') {
			out, i = utf8.AppendRune(out, r), i+5
		} else {
			out = append(out, '%')
		}
	}
	return string(out)
}

func hexAt(text string, start, digits int) (rune, bool) {
	if start+digits > len(text) {
		return 0, false
	}
	value, err := strconv.ParseUint(text[start:start+digits], 16, 16)
	return rune(value), err == nil
}
