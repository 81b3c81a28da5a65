// Package origin gives each destination one spelling, and matches host patterns against it.
package origin

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
)

// Origin is where a call goes. Two spellings of one destination give equal Origins.
type Origin struct {
	Host string `json:"host"` // lower case, with no final dot and no brackets
	Port uint16 `json:"port"`
	TLS  bool   `json:"tls"`
}

// Parse reads "host" or "host:port". A missing port is the scheme's default.
func Parse(authority string, tls bool) (Origin, error) {
	host, port, err := split(authority)
	if err != nil {
		return Origin{}, err
	}
	o := Origin{Host: host, Port: port, TLS: tls}
	if port == 0 {
		o.Port = o.defaultPort()
	}
	return o, nil
}

// Scheme is "https" or "http".
func (o Origin) Scheme() string {
	if o.TLS {
		return "https"
	}
	return "http"
}

// Address is "host:port", for dialling.
func (o Origin) Address() string { return net.JoinHostPort(o.Host, strconv.Itoa(int(o.Port))) }

// Authority is the Host header: the address without a default port.
func (o Origin) Authority() string {
	switch {
	case o.Port != o.defaultPort():
		return o.Address()
	case strings.Contains(o.Host, ":"):
		return "[" + o.Host + "]"
	default:
		return o.Host
	}
}

// String is the origin as a URL.
func (o Origin) String() string { return o.Scheme() + "://" + o.Authority() }

func (o Origin) defaultPort() uint16 {
	if o.TLS {
		return 443
	}
	return 80
}

// split returns the canonical host, and the port or 0.
func split(authority string) (string, uint16, error) {
	host, port := authority, uint64(0)
	if colon := strings.LastIndexByte(authority, ':'); colon > strings.LastIndexByte(authority, ']') {
		var err error
		if port, err = strconv.ParseUint(authority[colon+1:], 10, 16); err != nil || port == 0 {
			return "", 0, fmt.Errorf("%.300q is not a host name with an optional port", authority)
		}
		host = authority[:colon]
	}
	host, err := canonicalHost(host)
	if err != nil {
		return "", 0, fmt.Errorf("%.300q is not a host name: %w", authority, err)
	}
	return host, uint16(port), nil
}

func canonicalHost(host string) (string, error) {
	if inner, ok := strings.CutPrefix(host, "["); ok {
		inner, closed := strings.CutSuffix(inner, "]")
		ip, err := netip.ParseAddr(inner)
		if !closed || err != nil || !ip.Is6() || ip.Zone() != "" {
			return "", errors.New("brackets must hold an IPv6 address")
		}
		return ip.Unmap().String(), nil
	}
	host = strings.TrimSuffix(host, ".")
	if len(host) > 253 {
		return "", errors.New("it is longer than 253 characters")
	}
	var last string
	for label := range strings.SplitSeq(host, ".") {
		if label == "" || len(label) > 63 || strings.ContainsFunc(label, notInLabel) {
			return "", errors.New("each part must be 1 to 63 ASCII letters, digits, - or _")
		}
		last = label
	}
	// Resolvers read 0x7f.1 and 2130706433 as addresses; only the plain spelling is let through.
	if isNumber(strings.ToLower(last)) {
		if _, err := netip.ParseAddr(host); err != nil {
			return "", errors.New("write an IPv4 address as four decimal numbers")
		}
	}
	return strings.ToLower(host), nil
}

func isNumber(label string) bool {
	if digits, hex := strings.CutPrefix(label, "0x"); hex {
		return strings.Trim(digits, "0123456789abcdef") == ""
	}
	return strings.Trim(label, "0123456789") == ""
}

func notInLabel(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-' && r != '_'
}

// IsLoopback reports whether a host can only be this machine.
func IsLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// WithScheme takes a host that a person has typed for its https URL. A URL, and nothing, stay as they are.
func WithScheme(address string) string {
	if address = strings.TrimSpace(address); address != "" && !strings.Contains(address, "://") {
		return "https://" + address
	}
	return address
}
