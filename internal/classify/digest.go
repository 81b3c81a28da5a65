package classify

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strings"
)

// Volatile headers differ between a call and its honest retry, and do not change what it does.
var (
	volatileHeaders = []string{
		"User-Agent", "X-Goog-Api-Client", "X-Amz-User-Agent", "X-Stripe-Client-User-Agent", "X-Stripe-Client-Telemetry",
		"Traceparent", "Tracestate", "Baggage", "B3", "Sentry-Trace", "X-Amzn-Trace-Id", "X-Cloud-Trace-Context", "Grpc-Trace-Bin",
		"X-Retry-Count", "Amz-Sdk-Request", "Grpc-Previous-Rpc-Attempts", "Grpc-Timeout",
		"Request-Id", "X-Request-Id", "X-Correlation-Id", "Client-Request-Id", "X-Client-Request-Id", "X-Ms-Client-Request-Id",
		"Amz-Sdk-Invocation-Id", "Idempotency-Key", "X-Idempotency-Key", "Sec-Websocket-Key",
		"Date", "X-Amz-Date", "X-Ms-Date", "Time-Zone", "Accept-Encoding",
		"Content-Length", "Transfer-Encoding", "Connection", "Keep-Alive", "Expect", "Te", "Proxy-Connection", "Proxy-Authorization",
	}
	volatilePrefixes = []string{"X-Stainless-", "X-B3-", "X-Datadog-"}
)

func isVolatile(name string) bool {
	return slices.Contains(volatileHeaders, name) ||
		slices.ContainsFunc(volatilePrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// Digest identifies what the call does, so that an approval covers its retry and nothing else.
// It belongs between Inspect and Inject, and reads body, which is the forwarded body, to its end.
func (c *Call) Digest(r *http.Request, body io.Reader) (string, error) {
	if body == nil {
		body = http.NoBody
	}
	digest := sha256.New()
	writeFields(digest, c.method, c.origin.String(), c.Path, c.query)
	media, _ := mediaTypeOf(r.Header) // one that is not valid counts as text
	for _, name := range slices.Sorted(maps.Keys(r.Header)) {
		if isVolatile(name) && !c.isArgumentHeader(name) {
			continue
		}
		values := r.Header[name]
		if name == "Content-Type" && media.isMultipart() {
			params := maps.Clone(media.params)
			delete(params, "boundary")
			values = append([]string{mime.FormatMediaType(media.name, params)}, values[1:]...)
		}
		writeFields(digest, append([]string{name}, values...)...)
	}
	fields, err := c.digestBody(body, media)
	if err != nil {
		return "", err
	}
	writeFields(digest, fields...)
	return hex.EncodeToString(digest.Sum(nil)), nil
}

func (c *Call) digestBody(body io.Reader, media mediaType) ([]string, error) {
	if c.batch != nil {
		if _, err := io.Copy(io.Discard, body); err != nil {
			return nil, err
		}
		return c.digestBatch()
	}
	if c.push != nil {
		// The commands name their objects by hash, and git packs the same objects differently each time.
		_, err := io.Copy(io.Discard, body)
		return slices.Concat([]string{"push"}, c.push.intent), err
	}
	raw := sha256.New()
	if media.isMultipart() {
		sum, err := digestParts(io.TeeReader(body, raw), media)
		if err == nil {
			return []string{"parts", sum}, nil
		}
		if !errors.Is(err, errFraming) && !errors.Is(err, errPartHead) {
			return nil, err
		}
	}
	// A multipart body that cannot be split counts with its framing, the boundary too.
	_, err := io.Copy(raw, body)
	return []string{"bytes", media.text, string(raw.Sum(nil))}, err
}

func digestParts(body io.Reader, media mediaType) (string, error) {
	parts, err := newPartScanner(body, media)
	if err != nil {
		return "", err
	}
	digest, part := sha256.New(), sha256.New()
	for parts.Scan() {
		if parts.kind == content {
			part.Write(parts.Bytes())
			continue
		}
		writeFields(digest, string(part.Sum(nil)))
		if part.Reset(); parts.kind == opening {
			writeFields(digest, string(parts.head()))
		}
	}
	writeFields(digest, string(part.Sum(nil)))
	return string(digest.Sum(nil)), parts.Err()
}

// writeFields gives each field its length, so that no two lists hash alike.
func writeFields(h hash.Hash, fields ...string) {
	for _, field := range fields {
		h.Write(fmt.Appendf(nil, "%d:%s", len(field), field))
	}
	h.Write([]byte{'\n'})
}
