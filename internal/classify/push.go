package classify

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/lazy"
)

// push is what precedes the pack in a request to git-receive-pack.
type push struct {
	refs, deleted, options []string
	capabilities           []string
	intent                 []string // all that an approval covers
}

const (
	maxRefName     = 4 << 10
	maxPushOptions = 100
)

var (
	pushCommand  = lazy.Regexp(`^(?:[0-9a-f]{40} ([0-9a-f]{40})|[0-9a-f]{64} ([0-9a-f]{64})) (refs/[^\x00-\x20\x7f]+)$`)
	shallowLine  = lazy.Regexp(`^shallow (?:[0-9a-f]{40}|[0-9a-f]{64})$`)
	errPushLines = ambiguous("The push does not begin with a valid list of ref updates.")
)

func (c *Call) inspectPush(r *http.Request) error {
	if isEncoded(r) {
		body, _, err := c.readIfWithin(r, maxBody)
		if err != nil {
			return err
		}
		setBody(r, body)
	}
	packets := &packetReader{source: c.reserving(r.Body)}
	p, err := readPush(packets)
	if err != nil {
		return err
	}
	if len(p.refs) == 0 {
		return c.inspectEmptyPush(r, packets.read.String() != flush)
	}
	c.push = p
	c.needGit(connector.GitPush)
	if len(p.deleted) > 0 {
		c.needGit(connector.GitDelete)
	}
	if err := c.needOptions(p.options); err != nil {
		return err
	}
	c.note("refs", strings.Join(p.refs, listSeparator))
	c.note("deletes", strings.Join(p.deleted, listSeparator))
	c.note("options", strings.Join(p.options, listSeparator))
	wrapBody(r, io.MultiReader(&packets.read, r.Body))
	return nil
}

// inspectEmptyPush forwards nothing but the empty list. git sends one before a large push, to try its credentials.
// A shallow clone that has nothing to update sends one too, after its shallow lines and before any options.
func (c *Call) inspectEmptyPush(r *http.Request, shallow bool) error {
	if _, err := io.ReadFull(r.Body, make([]byte, 1)); !shallow && !errors.Is(err, io.EOF) {
		return errPushLines
	}
	c.Operation = "git push: probe"
	c.needGit(connector.GitFetch)
	setBody(r, []byte(flush))
	return nil
}

// needOptions judges push options, with which some servers open merge requests or run pipelines.
func (c *Call) needOptions(options []string) error {
	if len(options) > maxPushOptions {
		return tooLarge("The push is past the limit of %d options.", maxPushOptions)
	}
	for _, option := range options {
		name, _, _ := strings.Cut(option, "=")
		permissions, known := c.Connector.OptionPermissions(name)
		if c.need(permissions...); !known {
			c.needUnknown(c.endpoint() + " (option " + clip(name) + ")")
		}
	}
	return nil
}

func readPush(packets *packetReader) (*push, error) {
	p := &push{}
	lines, err := packets.untilFlush()
	if err != nil {
		return nil, err
	}
	for _, line := range lines {
		if err := p.addLine(line); err != nil {
			return nil, err
		}
	}
	if p.has("push-options") {
		if p.options, err = packets.untilFlush(); err != nil {
			return nil, err
		}
	}
	if p.has("atomic") {
		p.intent = append(p.intent, "atomic")
	}
	p.intent = append(append(p.intent, flush), p.options...)
	return p, nil
}

func (p *push) addLine(line string) error {
	line, capabilities, hasCapabilities := strings.Cut(line, "\x00")
	if line == "push-cert" {
		return unclassifiable("A signed push cannot be checked. Push with --no-signed.")
	}
	if shallowLine().MatchString(line) && !hasCapabilities {
		return nil
	}
	command := pushCommand().FindStringSubmatch(line)
	if command == nil || len(command[3]) > maxRefName || hasCapabilities && len(p.refs) > 0 ||
		strings.ContainsFunc(capabilities, func(r rune) bool { return r < ' ' || r > '~' }) {
		return errPushLines
	}
	if hasCapabilities {
		p.capabilities = strings.Fields(capabilities)
	}
	// git takes push-options=x for the capability too, and would read options that the broker had not.
	if strings.Contains(capabilities, "push-options") && !p.has("push-options") {
		return errPushLines
	}
	newID, ref := command[1]+command[2], command[3]
	p.refs, p.intent = append(p.refs, ref), append(p.intent, line)
	if strings.Trim(newID, "0") == "" {
		p.deleted = append(p.deleted, ref)
	}
	return nil
}

// packetReader reads git's packet lines, not a byte further, and keeps what it read.
type packetReader struct {
	source io.Reader
	read   bytes.Buffer
}

func (p *packetReader) untilFlush() ([]string, error) {
	var lines []string
	for {
		head, err := p.take(len(flush))
		if err != nil || head == flush {
			return lines, err
		}
		length, ok := hexAt(head, 0, len(head))
		if !ok || int(length) <= len(head) {
			return nil, errPushLines
		}
		line, err := p.take(int(length) - len(head))
		if err != nil {
			return nil, err
		}
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
}

func (p *packetReader) take(n int) (string, error) {
	if p.read.Len()+n > maxBody {
		return "", tooLarge("The push's list of ref updates is past the limit of %d MiB.", maxBody>>20)
	}
	data := make([]byte, n)
	if _, err := io.ReadFull(p.source, data); err != nil {
		return "", errUnreadable(err)
	}
	p.read.Write(data)
	return string(data), nil
}
