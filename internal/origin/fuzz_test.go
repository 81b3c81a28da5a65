package origin

import (
	"net/url"
	"strings"
	"testing"
)

// A destination has one spelling, which net/url reads alike, and a pattern covers only whole labels below it.
func FuzzHosts(f *testing.F) {
	f.Add("API.Example.org.:443", "*.example.org", true)
	f.Add("notexample.org", "*.example.org", true)
	f.Add("[::ffff:127.0.0.1]:80", "127.0.0.1", false)
	f.Add("0x7f.1", "[::1]:8080", false)
	f.Add("a@b.test:8443", " *.b.test:8443 ", true)
	f.Fuzz(func(t *testing.T, authority, pattern string, tls bool) {
		o, err := Parse(authority, tls)
		if err != nil {
			return
		}
		if again, err := Parse(strings.ToUpper(o.Authority()), tls); again != o {
			t.Fatalf("%q is %+v, and written again %+v, %v", authority, o, again, err)
		}
		if u, err := url.Parse(o.String()); err != nil || u.Hostname() != o.Host || u.User != nil || u.Path != "" {
			t.Fatalf("net/url reads %s as %#v, %v", o, u, err)
		}
		p, err := ParsePattern(pattern)
		if err != nil {
			return
		}
		if again, err := ParsePattern(p.String()); again != p || !p.Matches(p.Example()) {
			t.Fatalf("%q is %+v, and written again %+v, %v", pattern, p, again, err)
		}
		want := o.Host == p.Host
		if p.Subdomains {
			want = strings.HasSuffix(o.Host, "."+p.Host)
		}
		if p.MatchesHost(o.Host) != want || p.Matches(o) && !want {
			t.Fatalf("%s against %s: want %t", p, o, want)
		}
	})
}
