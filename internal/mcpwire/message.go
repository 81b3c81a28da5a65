// Package mcpwire reads and writes MCP's JSON-RPC. Values stay as they were written, so that what the
// gateway does not know of passes unchanged, and a call is not decoded and encoded on both of its sides.
package mcpwire

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/procura-broker/procura/internal/jsonscan"
)

// The largest messages that are read from a client and from a server.
const (
	MaxFromClient = 8 << 20
	MaxFromServer = 32 << 20
)

// Value is JSON as it was written.
type Value = jsontext.Value

// Object is a JSON object whose members stay as they were written.
type Object map[string]Value

// Message is a request, a notification or a response.
type Message struct {
	Version string         `json:"jsonrpc"`
	ID      Value          `json:"id,omitzero"`
	Method  string         `json:"method,omitzero"`
	Params  Object         `json:"params,omitzero"`
	Result  Object         `json:"result,omitzero"`
	Error   *jsonrpc.Error `json:"error,omitzero"`
}

const version = "2.0"

// IsRequest reports whether m waits for a response.
func (m *Message) IsRequest() bool { return m.Method != "" && m.ID != nil }

// Weight is about the memory that m takes while it is sent on, when its text is beside it.
func (m *Message) Weight() int {
	const perMember = 64
	size := m.Params.Size() + m.Result.Size()
	if m.Error != nil {
		size += len(m.Error.Message) + len(m.Error.Data)
	}
	return 2*(size+len(m.Method)) + perMember*(len(m.Params)+len(m.Result))
}

// Response answers the request with an id. Any error but a *jsonrpc.Error is an internal one.
func Response(id Value, result Object, err error) *Message {
	if err == nil {
		if result == nil {
			result = Object{}
		}
		return &Message{ID: id, Result: result}
	}
	known, ok := errors.AsType[*jsonrpc.Error](err)
	if !ok {
		known = Errorf(jsonrpc.CodeInternalError, "%v", err)
	}
	return &Message{ID: id, Error: known}
}

// Outcome returns what a response says.
func (m *Message) Outcome() (Object, error) {
	if m.Error != nil {
		return nil, m.Error
	}
	return m.Result, nil
}

// Errorf makes a JSON-RPC error.
func Errorf(code int64, format string, arguments ...any) *jsonrpc.Error {
	return &jsonrpc.Error{Code: code, Message: fmt.Sprintf(format, arguments...)}
}

// Bytes writes m on one line.
func (m *Message) Bytes() []byte {
	m.Version = version
	return Encode(m)
}

// Servers that cut text short leave half a surrogate pair, which is no reason to lose a result.
var brokenText = jsontext.AllowInvalidUTF8(true)

// Encode writes a value that JSON can hold.
func Encode[T any](value T) Value {
	text, _ := json.Marshal(value, brokenText, json.Deterministic(true))
	return text
}

// Decode reads a value, and gives the zero T for one of another type. Names match only in their exact case.
func Decode[T any](text Value) (value T, ok bool) {
	if len(text) == 0 || text.Kind() == 'n' || json.Unmarshal(text, &value, brokenText) != nil {
		var zero T
		return zero, false
	}
	return value, true
}

// Text returns a member that is a string, or "".
func (o Object) Text(name string) string {
	text, _ := Decode[string](o[name])
	return text
}

// Object returns a member that is an object, or nil.
func (o Object) Object(name string) Object {
	object, _ := Decode[Object](o[name])
	return object
}

// Size is about the length of o as JSON.
func (o Object) Size() (size int) {
	for name, value := range o {
		size += len(`"":,`) + len(name) + len(value)
	}
	return size
}

// Only returns a copy with no other members than those named.
func (o Object) Only(names ...string) Object {
	kept := make(Object, len(names))
	for _, name := range names {
		if value, ok := o[name]; ok {
			kept[name] = value
		}
	}
	return kept
}

// FromClient reads one message, and refuses whatever another parser could read differently.
func FromClient(body []byte) (*Message, *jsonrpc.Error) {
	if err := jsonscan.Check(body); err != nil {
		return nil, Errorf(jsonrpc.CodeParseError, "The message is refused: %v.", err)
	}
	if Value(body).Kind() == '[' {
		return nil, Errorf(jsonrpc.CodeInvalidRequest, "Batches are refused. Send each message by itself.")
	}
	m := new(Message)
	if json.Unmarshal(body, m, json.RejectUnknownMembers(true)) != nil || !m.isWellFormed() {
		return nil, Errorf(jsonrpc.CodeInvalidRequest,
			`This is not a JSON-RPC message. It has "jsonrpc":"2.0", an id that is a string or an integer, and either method with an object of params, or result, or error, all in lower case.`)
	}
	if name, twice := m.Params.Twin(); twice {
		return m, Errorf(jsonrpc.CodeInvalidRequest, "The params have %.100q twice, in different letter case. Send it once.", name)
	}
	return m, nil
}

// FromServer reads one message. A repeated key is refused, as is a result with two that differ only in case.
// Members that JSON-RPC does not have are left out.
func FromServer(body []byte) (*Message, error) {
	m := new(Message)
	if err := json.Unmarshal(body, m, brokenText); err != nil {
		return nil, errors.New("it sent something other than one JSON-RPC message with distinct keys")
	}
	if m.Error != nil && m.ID.Kind() == 'n' {
		m.ID = nil
	}
	if !m.isWellFormed() {
		return nil, errors.New("it sent JSON that is not a JSON-RPC message")
	}
	if _, twice := m.Result.Twin(); twice {
		return nil, errors.New("it sent a result with two keys that differ only in letter case")
	}
	return m, nil
}

func (m *Message) isWellFormed() bool {
	if m.Version != version || m.ID != nil && !IsID(m.ID) {
		return false
	}
	if m.Method != "" {
		return m.Result == nil && m.Error == nil
	}
	return m.Params == nil && (m.Result == nil) != (m.Error == nil)
}

// IsID reports whether a value can name a request, or its progress.
func IsID(value Value) bool {
	const longest = 256
	return len(value) <= longest && (value.Kind() == '"' || value.Kind() == '0' && !bytes.ContainsAny(value, ".eE"))
}

// Twin finds a name that differs from another only in letter case, which some parsers ignore.
func (o Object) Twin() (name string, found bool) {
	seen := make(map[string]bool, len(o))
	for name := range o {
		folded := Fold(name)
		if seen[folded] {
			return name, true
		}
		seen[folded] = true
	}
	return "", false
}

// Fold gives one spelling to all names that a parser which ignores case takes for the same.
func Fold(name string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }, name)
}
