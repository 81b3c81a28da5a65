package otlp

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
)

const defaultTimeout = 10 * time.Second

// Signal is a kind of telemetry, named as in a collector's paths.
type Signal string

// The signals.
const (
	Traces Signal = "traces"
	Logs   Signal = "logs"
)

// Settings are what procura.yaml says. Each of them wins over its variable.
type Settings struct {
	// Endpoint is the collector's base URL.
	Endpoint   string
	Headers    map[string]secret.Value
	Attributes map[string]string
	// Logs is nil where the file does not say whether they are sent.
	Logs *bool
}

// Variables reads the standard OTEL_ variables. It is nil for a broker that heeds none.
type Variables func(string) string

// Get returns a variable by its name after OTEL_.
func (v Variables) Get(name string) string {
	if v == nil {
		return ""
	}
	return strings.TrimSpace(v("OTEL_" + name))
}

// exporter returns an option of the OTLP exporter, where that for the signal wins.
func (v Variables) exporter(signal Signal, option string) string {
	return cmp.Or(v.Get("EXPORTER_OTLP_"+signal.upper()+"_"+option), v.Get("EXPORTER_OTLP_"+option))
}

func (s Signal) upper() string { return strings.ToUpper(string(s)) }

// wants reports whether a signal is to be sent, given a place to send it to. The audit log leaves only when asked by name.
func (s Settings) wants(signal Signal, v Variables) bool {
	if signal == Logs && s.Logs != nil {
		return *s.Logs
	}
	if strings.EqualFold(v.Get("SDK_DISABLED"), "true") {
		return false
	}
	exporters := strings.ToLower(v.Get(signal.upper() + "_EXPORTER"))
	return strings.Contains(exporters, "otlp") || signal == Traces && exporters == ""
}

func (s Settings) address(signal Signal, v Variables) string {
	if own := v.Get("EXPORTER_OTLP_" + signal.upper() + "_ENDPOINT"); s.Endpoint == "" && own != "" {
		return own
	}
	if base := cmp.Or(s.Endpoint, v.Get("EXPORTER_OTLP_ENDPOINT")); base != "" {
		return strings.TrimSuffix(base, "/") + "/v1/" + string(signal)
	}
	return ""
}

// target returns where a signal goes, or nil if it is not sent.
func (s Settings) target(signal Signal, v Variables) (_ *target, err error) {
	t := &target{url: s.address(signal, v), timeout: defaultTimeout, ca: v.exporter(signal, "CERTIFICATE"), gzip: v.exporter(signal, "COMPRESSION") != "none"}
	switch protocol := v.exporter(signal, "PROTOCOL"); {
	case !s.wants(signal, v), t.url == "" && signal == Traces:
		return nil, nil
	case t.url == "":
		return nil, errors.New("the audit log has no collector to go to; set telemetry.endpoint or OTEL_EXPORTER_OTLP_ENDPOINT")
	case s.Endpoint == "" && protocol == "grpc":
		return nil, errors.New("OTEL_EXPORTER_OTLP_PROTOCOL is grpc, and Procura speaks http/protobuf; set that, and the collector's port for HTTP, which is usually 4318")
	}
	if t.to, err = ParseEndpoint(t.url); err != nil {
		return nil, fmt.Errorf("OTEL_EXPORTER_OTLP_ENDPOINT: %w", err)
	}
	if t.headers, err = ParseHeaders(v.exporter(signal, "HEADERS")); err != nil {
		return nil, fmt.Errorf("OTEL_EXPORTER_OTLP_HEADERS: %w", err)
	}
	// The variables' headers are the credentials of the collector that the variables name.
	if theirs, err := ParseEndpoint(Settings{}.address(signal, v)); err == nil && theirs != t.to {
		clear(t.headers)
	}
	maps.Copy(t.headers, s.Headers)
	if milliseconds, err := strconv.ParseUint(v.exporter(signal, "TIMEOUT"), 10, 31); err == nil && milliseconds > 0 {
		t.timeout = time.Duration(milliseconds) * time.Millisecond
	}
	return t, nil
}

// ParseEndpoint checks a collector's URL.
func ParseEndpoint(address string) (origin.Origin, error) {
	u, err := url.Parse(address)
	if err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.User == nil && u.RawQuery == "" && u.Fragment == "" {
		if to, err := origin.Parse(u.Host, u.Scheme == "https"); err == nil {
			return to, nil
		}
	}
	return origin.Origin{}, errors.New("write a URL such as https://collector.example.com:4318, with no user, password or query")
}

// ParseHeaders reads name=value pairs with commas between them, whose values are percent-encoded. No error quotes them.
func ParseHeaders(list string) (map[string]secret.Value, error) {
	found, err := pairs(list)
	headers := map[string]secret.Value{}
	for name, value := range found {
		headers[strings.ToLower(name)] = secret.New(value)
		err = cmp.Or(err, CheckHeader(name, value))
	}
	return headers, err
}

// CheckHeader tells whether a header can be sent.
func CheckHeader(name, value string) error {
	if !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) {
		return errors.New("a header's name is one word, and its value is on one line")
	}
	return nil
}

func pairs(list string) (map[string]string, error) {
	found := map[string]string{}
	for pair := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		name, encoded, ok := strings.Cut(pair, "=")
		value, err := url.PathUnescape(strings.TrimSpace(encoded))
		if !ok || err != nil {
			return map[string]string{}, errors.New("write name=value,name=value, with a comma or % in a value as %2C or %25")
		}
		found[strings.TrimSpace(name)] = value
	}
	return found, nil
}
