package upstream

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"syscall"

	"github.com/procura-broker/procura/internal/origin"
)

// ErrForbiddenAddress is wrapped by the error for a host that is not on the public internet.
var ErrForbiddenAddress = errors.New("its address is loopback, private or reserved")

var (
	errNoReply     = errors.New("no reply")
	errHeadTooLong = fmt.Errorf("the reply's head is larger than %d KiB", maxReplyHead>>10)
	errRequestBody = errors.New("the request's body could not be read to its end")
	errBodyLength  = errors.New("the request's body does not match its Content-Length")
	errOverrun     = errors.New("the reply is longer than its Content-Length")
	errProtocol    = errors.New("the other side broke the protocol or reset the stream")
)

// failure names the host in err, and blames the context if that has ended.
func failure(ctx context.Context, o origin.Origin, err error) error {
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	return fmt.Errorf("upstream %s: %w", o.Authority(), err)
}

// cause reduces an error from net, crypto/tls or net/http to fixed words. Those packages
// quote what the other side sent, and that may be an echo of the credential.
func cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	if bad, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return certificateCause(bad.Err)
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return errors.New("the other side does not speak TLS")
	}
	if alert := remoteAlert(err); alert != nil {
		return alert
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return errors.New("timed out")
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		if dns.IsNotFound {
			return errors.New("no such host")
		}
		return errors.New("the name server gave no answer")
	}
	switch {
	case errors.Is(err, errHeadTooLong):
		return errHeadTooLong
	case errors.Is(err, errRequestBody):
		return errRequestBody
	case isEOF(err) || errors.Is(err, net.ErrClosed):
		return fmt.Errorf("the connection closed: %w", io.ErrUnexpectedEOF)
	}
	return errProtocol
}

func certificateCause(err error) error {
	if _, ok := errors.AsType[x509.HostnameError](err); ok {
		return errors.New("the certificate is for another host")
	}
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok && invalid.Reason == x509.Expired {
		return errors.New("the certificate has expired or is not valid yet; check this machine's clock")
	}
	return errors.New("the certificate is not trusted; if a private CA signed it, " +
		"give that CA's PEM file as `ca` for this host under `upstreams` in procura.yaml")
}

// remoteAlert returns the TLS alert that the other side sent, if err is one.
func remoteAlert(err error) error {
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "remote error" {
		return op
	}
	return nil
}

func isEOF(err error) bool {
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}
