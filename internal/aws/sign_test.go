package aws_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/aws"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
)

func signature(t *testing.T, key string, r *http.Request, service string, at time.Time) string {
	t.Helper()
	keys := aws.Keys{ID: "AKIDEXAMPLE", Secret: secret.New(key)}
	if err := keys.Sign(r, aws.Signing{Service: service, Region: "us-east-1", Payload: aws.Hash(nil)}, at); err != nil {
		t.Fatal(err)
	}
	_, hex, _ := strings.Cut(r.Header.Get("Authorization"), "Signature=")
	return hex
}

// The keys and signatures are those of AWS's test suite (get-vanilla) and of the examples in S3's API reference.
func TestAWSsPublishedSignatures(t *testing.T) {
	r := httptest.NewRequest(http.MethodGet, "https://example.amazonaws.com/", nil)
	testenv.Equal(t, "get-vanilla", signature(t, "wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY", r, "service", time.Date(2015, 8, 30, 12, 36, 0, 0, time.UTC)),
		"5fa00fa31553b73ebf1942676e86291e8372ff2a2260956d9b8aae1d763fbf31")
	for query, want := range map[string]string{
		"lifecycle":           "fea454ca298b7da1c68078a5d1bdbfbbe0d65c699e0f91ac7a200a0136783543",
		"prefix=J&max-keys=2": "34b48302e7b5fa45bde8084f4b7868a86f0a534bc59db6670ed5711ef69dc6f7",
	} {
		r := httptest.NewRequest(http.MethodGet, "https://examplebucket.s3.amazonaws.com/?"+query, nil)
		r.Header.Set("X-Amz-Content-Sha256", aws.Hash(nil))
		testenv.Equal(t, query, signature(t, "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY", r, aws.S3, time.Date(2013, 5, 24, 0, 0, 0, 0, time.UTC)), want)
	}
}
