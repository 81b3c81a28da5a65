package sources

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/origin"
)

const (
	maxSample    = 8 << 20
	maxFileHosts = 4
)

// Visit checks that the source can be reached, and learns from its sample where its files are.
// If it fails, Files is as it was. The client leads through the broker.
func (s *Source) Visit(ctx context.Context, client *http.Client) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, cmp.Or(s.Sample, s.URL), nil)
	if err != nil {
		return err
	}
	reply, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("it cannot be reached: %w", errors.Unwrap(err))
	}
	defer reply.Body.Close()
	page, err := io.ReadAll(io.LimitReader(reply.Body, maxSample))
	switch {
	case err != nil:
		return fmt.Errorf("its reply broke off: %w", err)
	case reply.Header.Get("Procura-Error") != "":
		var refusal struct{ Message string }
		_ = json.Unmarshal(page, &refusal)
		return errors.New(cmp.Or(refusal.Message, reply.Status))
	case reply.StatusCode == http.StatusUnauthorized:
		return fmt.Errorf("it wants a login, and agents get none from your settings; `procura connect NAME --host %s --safe-methods` brokers one", s.Origin.Authority())
	case reply.StatusCode >= http.StatusInternalServerError:
		return fmt.Errorf("it answers %d", reply.StatusCode)
	case reply.StatusCode == http.StatusOK && s.Sample != "":
		s.Files = s.otherHosts(reply.Request.URL, fileLinks(page))
	}
	return nil
}

var distributionLink = lazy.Regexp(`(?i)<a\s[^>]*?href=["']([^"'#?]+\.(?:whl|tar\.gz))["'#?]`)

// fileLinks reads cargo's config.json, one version of an npm package, or a page of a Python index.
func fileLinks(page []byte) (links []string) {
	var document struct {
		DL   string
		Dist struct{ Tarball string }
	}
	if json.Unmarshal(page, &document) == nil {
		return []string{document.DL, document.Dist.Tarball}
	}
	for _, match := range distributionLink().FindAllSubmatch(page, -1) {
		links = append(links, html.UnescapeString(string(match[1])))
	}
	return links
}

func (s *Source) otherHosts(page *url.URL, links []string) (hosts []origin.Origin) {
	for _, link := range links {
		u, err := page.Parse(link)
		if err != nil || link == "" || !strings.HasPrefix(u.Scheme, "http") {
			continue
		}
		// A host with one of cargo's markers in it, which a crate's name would fill, does not parse.
		if o, err := origin.Parse(u.Host, u.Scheme == "https"); err == nil && o.Authority() != s.Origin.Authority() && !slices.Contains(hosts, o) && len(hosts) < maxFileHosts {
			hosts = append(hosts, o)
		}
	}
	return hosts
}
