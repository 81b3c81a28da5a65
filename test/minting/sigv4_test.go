package minting_test

import (
	"bufio"
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This verifier follows AWS's description of Signature Version 4, and shares no code with the SDK that signs.

var signatureHeader = regexp.MustCompile(`^AWS4-HMAC-SHA256 Credential=(\w+)/(\d{8}/[\w-]+/(\w+)/aws4_request), ?SignedHeaders=([^,]+), ?Signature=(\w+)$`)

type awsKey struct{ secret, session string }

// verify returns the ID of the key that signed a request, and the signature's region and service.
func verify(r *http.Request, body []byte, keyOf func(id string) awsKey) (id, scope string, _ error) {
	m := signatureHeader.FindStringSubmatch(r.Header.Get("Authorization"))
	if m == nil {
		return "", "", errors.New("no signature")
	}
	id, scope, service, names, key := m[1], m[2], m[3], strings.Split(m[4], ";"), keyOf(m[1])
	path, payload := encodePath(r.URL.Path), fmt.Sprintf("%x", sha256.Sum256(body))
	if declared := r.Header.Get("X-Amz-Content-Sha256"); service != "s3" {
		path = encodePath(r.URL.EscapedPath())
	} else if declared != payload && !strings.Contains(declared, "UNSIGNED") {
		return "", "", errors.New("the body does not match its hash")
	} else {
		payload = declared
	}
	var pairs, headers []string
	query := r.URL.Query()
	for _, name := range slices.Sorted(maps.Keys(query)) {
		var items []string
		for _, value := range query[name] {
			items = append(items, encode(name)+"="+encode(value))
		}
		pairs = append(pairs, slices.Sorted(slices.Values(items))...)
	}
	r.Header.Set("Host", r.Host)
	for name := range r.Header {
		if name = strings.ToLower(name); (strings.HasPrefix(name, "x-amz-") || name == "host") && !slices.Contains(names, name) {
			return "", "", fmt.Errorf("%s is not signed", name)
		}
	}
	for _, name := range names {
		headers = append(headers, name+":"+strings.Join(strings.Fields(r.Header.Get(name)), " ")+"\n")
	}
	canonical := strings.Join([]string{r.Method, path, strings.Join(pairs, "&"), strings.Join(headers, ""), m[4], payload}, "\n")
	mac := []byte("AWS4" + key.secret)
	toSign := fmt.Sprintf("AWS4-HMAC-SHA256\n%s\n%s\n%x", r.Header.Get("X-Amz-Date"), scope, sha256.Sum256([]byte(canonical)))
	for _, part := range append(strings.Split(scope, "/"), toSign) {
		h := hmac.New(sha256.New, mac)
		h.Write([]byte(part))
		mac = h.Sum(nil)
	}
	if key.secret == "" || fmt.Sprintf("%x", mac) != m[5] || r.Header.Get("X-Amz-Security-Token") != key.session {
		return "", "", fmt.Errorf("the signature does not match:\n%s", canonical)
	}
	return id, strings.TrimSuffix(scope[9:], "/aws4_request"), nil
}

func encode(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

func encodePath(path string) string { return strings.ReplaceAll(encode(path), "%2F", "/") }

// unchunk undoes aws-chunked, and returns the trailer too.
func unchunk(body []byte) (content []byte, trailer string) {
	for rest := bufio.NewReader(bytes.NewReader(body)); ; _, _ = rest.Discard(2) {
		line, _ := rest.ReadString('\n')
		size, _ := strconv.ParseInt(strings.TrimSpace(line), 16, 32)
		if size == 0 {
			trailer, _ = rest.ReadString('\n')
			return content, trailer
		}
		chunk, _ := io.ReadAll(io.LimitReader(rest, size))
		content = append(content, chunk...)
	}
}
