package api

import (
	"bytes"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"syscall"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/problem"
)

// reply writes the lines of one call.
type reply struct {
	w     http.ResponseWriter
	begun bool
}

func (r *reply) begin() {
	if !r.begun {
		r.w.Header().Set("Content-Type", linesType)
		r.begun = true
	}
}

func (r *reply) write(line any) error {
	r.begin()
	return json.NewEncoder(r.w).Encode(line)
}

// end sends the last line, or a refusal if there has been none.
func (r *reply) end(err error) {
	switch {
	case err == nil:
		_ = r.write(line[None]{Done: true})
	case r.begun:
		_ = r.write(line[None]{Error: withCure(err)})
	default:
		refuse(r.w, err)
	}
}

func (r *reply) flush() error {
	r.begin()
	return http.NewResponseController(r.w).Flush()
}

// failure is the body of a reply whose status is not 200.
type failure struct {
	Error string `json:"error"`
}

func refuse(w http.ResponseWriter, err error) {
	kind := kindOf(err)
	switch kind {
	case problem.Unidentified:
		w.Header().Set("WWW-Authenticate", `Bearer realm="procura"`)
	case problem.WrongMethod:
		w.Header().Set("Allow", http.MethodPost)
	}
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(int(kind))
	_ = json.NewEncoder(w).Encode(failure{withCure(err)})
}

// kindOf blames an error of no kind on the input, unless it comes from a database or the system.
func kindOf(err error) problem.Kind {
	if kind, ok := errors.AsType[problem.Kind](err); ok {
		return kind
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return problem.TooLarge
	}
	var sqlite interface{ Code() int }
	var postgres interface{ SQLState() string }
	var system syscall.Errno
	if errors.As(err, &sqlite) || errors.As(err, &postgres) || errors.As(err, &system) || isCutOff(err) {
		return problem.Failed
	}
	return problem.Invalid
}

// isCutOff knows the errors of a connection to PostgreSQL that ends before the server has answered.
func isCutOff(err error) bool {
	var connection interface{ SafeToRetry() bool }
	return errors.As(err, &connection) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, driver.ErrBadConn) || errors.Is(err, net.ErrClosed)
}

// diskFull matches the words of SQLite, PostgreSQL and the system, since any write of any operation can meet them.
var diskFull = lazy.Regexp(`(?i)disk is full|no space left on device|disk quota exceeded`)

func withCure(err error) string {
	if diskFull().MatchString(err.Error()) {
		return err.Error() + "; make room on the database's disk, and the broker goes on by itself"
	}
	return err.Error()
}

// decode reads body to its end, which is when net/http starts to watch for the client leaving.
func decode(body io.Reader, into any) error {
	text, err := io.ReadAll(body)
	if past, ok := errors.AsType[*http.MaxBytesError](err); ok {
		size, unit := past.Limit>>10, "KiB"
		if size >= 1<<10 {
			size, unit = size>>10, "MiB"
		}
		return problem.TooLarge.Errorf("the request is past the limit of %d %s", size, unit)
	}
	if errors.Is(err, errNoTurn) {
		return err
	}
	if err == nil && len(text) > 0 {
		err = unmarshalStrictly(text, into)
	}
	if err != nil {
		return problem.Invalid.Errorf("the request cannot be read: %w", err)
	}
	return nil
}

// unmarshalStrictly refuses a misspelt field, which would otherwise turn one answer into another.
func unmarshalStrictly(text []byte, into any) error {
	if !jsontext.Value(text).IsValid() {
		return errors.New("it is not one JSON value, in UTF-8 and with no key repeated")
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}
