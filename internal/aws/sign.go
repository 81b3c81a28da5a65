package aws

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/secret"
)

// The variables in which AWS's clients look for keys.
const (
	IDVariable      = "AWS_ACCESS_KEY_ID"
	SecretVariable  = "AWS_SECRET_ACCESS_KEY"
	SessionVariable = "AWS_SESSION_TOKEN"
)

// Keys sign requests. Their field names are those of STS's replies and of credential_process.
type Keys struct {
	ID      string       `json:"AccessKeyId" xml:"AccessKeyId"`
	Secret  secret.Value `json:"SecretAccessKey" xml:"SecretAccessKey"`
	Session secret.Value `json:"SessionToken" xml:"SessionToken"`
	Expires time.Time    `json:"Expiration" xml:"Expiration"`
}

// ParseKeys reads the JSON of credential_process, one profile of a credentials file, variables, or the console's CSV file.
func ParseKeys(text secret.Value) (k Keys, _ error) {
	content := strings.TrimSpace(charset.Decode(text.Reveal()))
	fields := map[string]string{}
	switch lines := strings.Split(content, "\n"); {
	case strings.HasPrefix(content, "{"):
		if json.Unmarshal([]byte(content), &k) == nil && k.Check() == nil {
			return k, nil
		}
		var named map[string]string
		_ = json.Unmarshal([]byte(content), &named) // Check says what is missing
		for name, value := range named {
			fields[strings.ToUpper(name)] = value
		}
	case len(lines) == 2 && strings.HasPrefix(content, "Access key ID,Secret access key"):
		fields[IDVariable], fields[SecretVariable], _ = strings.Cut(strings.TrimSpace(lines[1]), ",")
	default:
		for _, line := range lines {
			name, value, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "export "), "=")
			if name = strings.ToUpper(strings.TrimSpace(name)); name == IDVariable && fields[name] != "" {
				return k, errors.New("it holds several AWS keys; give one, as `aws configure export-credentials --profile NAME` prints it")
			}
			fields[name] = strings.Trim(value, " \t\"'")
		}
	}
	k = Keys{ID: fields[IDVariable], Secret: secret.New(fields[SecretVariable]), Session: secret.New(fields[SessionVariable])}
	return k, k.Check()
}

// Check refuses keys that could not sign.
func (k Keys) Check() error {
	unfit := func(r rune) bool { return r <= ' ' || r > '~' }
	if !only(strings.ToLower(k.ID), letters+digits) || len(k.Secret.Reveal()) < 8 || strings.ContainsFunc(k.Secret.Reveal()+k.Session.Reveal(), unfit) {
		return errors.New("AWS keys are an " + IDVariable + " and an " + SecretVariable + ", as lines of NAME=VALUE or as `aws configure export-credentials` prints them")
	}
	return nil
}

// Signing is what a signature covers beside the request's head.
type Signing struct {
	Service, Region string
	// Payload is the body's Hash, or a word with which S3 takes it unsigned.
	Payload string
}

// Hash is a body as a signature names it.
func Hash(body []byte) string {
	sum := sha256.Sum256(body)
	return hex.EncodeToString(sum[:])
}

// Sign signs r for its Host. It leaves out the headers that a transport or a proxy may change.
func (k Keys) Sign(r *http.Request, s Signing, now time.Time) error {
	target := &url.URL{Scheme: "https", Host: r.Host, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
	signed := &http.Request{Method: r.Method, URL: target, Header: http.Header{}}
	for name, values := range r.Header {
		if strings.HasPrefix(name, "X-Amz-") || name == "Content-Type" || name == "Content-Md5" {
			signed.Header[name] = values
		}
	}
	keys := sdk.Credentials{AccessKeyID: k.ID, SecretAccessKey: k.Secret.Reveal(), SessionToken: k.Session.Reveal()}
	signer := v4.NewSigner(func(o *v4.SignerOptions) { o.DisableURIPathEscaping = s.Service == S3 })
	if err := signer.SignHTTP(context.Background(), keys, signed, s.Payload, s.Service, s.Region, now); err != nil {
		return err
	}
	r.URL.RawQuery = target.RawQuery
	maps.Copy(r.Header, signed.Header)
	return nil
}
