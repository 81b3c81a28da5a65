package oauthclient

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/config"
)

// identity is what a platform's token must say of a workload.
type identity struct {
	audience string
	// claims are patterns: exact, or with a * at the end.
	claims map[string]string
}

func (c *Client) setSPIFFE(s config.SPIFFE, broker string) (err error) {
	u, err := parseURI(s.ID)
	if err != nil || u.Scheme != "spiffe" || u.Host == "" || len(u.Path) < 2 || u.RawQuery != "" {
		return errors.New("id must be one whole SPIFFE ID, such as spiffe://example.org/worker")
	}
	c.Method, c.identity = MethodSPIFFE, &identity{audience: broker, claims: map[string]string{"sub": s.ID}}
	c.keys, err = declaredKeys(s.BundleFile, s.BundleURI, useSVID)
	return err
}

func (c *Client) setWorkload(w config.Workload, broker string) (err error) {
	if _, err := parseHTTPS(w.Issuer); err != nil {
		return errors.New("issuer must be the platform's https:// URL, exactly as its tokens spell it")
	}
	claims := map[string]string{"iss": w.Issuer}
	if w.Subject != "" {
		claims["sub"] = w.Subject
	}
	for _, name := range slices.Sorted(maps.Keys(w.Claims)) {
		if name == "iss" || name == "sub" || name == "aud" {
			return fmt.Errorf("take %s out of claims; write issuer, subject or audience beside it", name)
		}
		claims[name] = w.Claims[name]
	}
	for _, name := range slices.Sorted(maps.Keys(claims)) {
		if claims[name] == "" || strings.Contains(strings.TrimSuffix(claims[name], "*"), "*") {
			return fmt.Errorf("%s needs a value, with a * only at its end", name)
		}
	}
	if !namesTenant(w) {
		return errors.New("this would accept the token of any repository or namespace; name yours in subject, " +
			"as in repo:acme/api:ref:refs/heads/main, repo:acme/api:* or system:serviceaccount:jobs:worker")
	}
	c.Method, c.identity = MethodWorkload, &identity{audience: cmp.Or(w.Audience, broker), claims: claims}
	if w.JWKSFile == "" && w.JWKSURI == "" {
		c.keys = &keySource{use: useSignature, read: fromIssuer(w.Issuer)}
		return nil
	}
	c.keys, err = declaredKeys(w.JWKSFile, w.JWKSURI, useSignature)
	return err
}

// tenantClaims are those of GitHub and GitLab that no stranger can choose.
var tenantClaims = []string{
	"repository", "repository_id", "repository_owner", "repository_owner_id", "project_path", "project_id", "namespace_path", "namespace_id",
	"job_project_path", "job_project_id", "job_namespace_path", "job_namespace_id",
}

// namesTenant reports whether only one owner's workloads can match. A CI service signs for all its customers,
// and lets each pick any audience.
func namesTenant(w config.Workload) bool {
	for _, name := range tenantClaims {
		if value := w.Claims[name]; value != "" && !strings.HasSuffix(value, "*") {
			return true
		}
	}
	// On GitHub a repository chooses what its subject is made of, so anyone's can read environment:production or repository_visibility:private.
	isGitHub := strings.Contains(w.Issuer, "//token.actions.") || strings.HasSuffix(w.Issuer, "/_services/token")
	if first, _, _ := strings.Cut(w.Subject, ":"); isGitHub && first != "repo" && !slices.Contains(tenantClaims, first) {
		return false
	}
	prefix, open := strings.CutSuffix(w.Subject, "*")
	if !open {
		return prefix != ""
	}
	// Only whole parts count: repo:acme* also covers repo:acme-evil.
	whole := strings.TrimPrefix(prefix[:strings.LastIndexAny(prefix, ":/")+1], "system:")
	return len(strings.FieldsFunc(whole, func(r rune) bool { return r == ':' || r == '/' })) >= 2
}

func (i *identity) check(a assertion) error {
	if !slices.Equal(a.Audience, []string{i.audience}) {
		return invalidClient("the token's only audience must be %s, or any other audience could use it here", i.audience)
	}
	for _, name := range slices.Sorted(maps.Keys(i.claims)) {
		value, present := a.text(name)
		prefix, open := strings.CutSuffix(i.claims[name], "*")
		if !present || value != prefix && (!open || !strings.HasPrefix(value, prefix)) {
			return invalidClient("the token's %s is not what procura.yaml asks of this client", name)
		}
	}
	return nil
}
