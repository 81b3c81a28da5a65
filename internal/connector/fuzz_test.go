package connector

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// asRegexp is the documentation of a route's pattern, in another language.
func asRegexp(p pattern) *regexp.Regexp {
	var text strings.Builder
	for _, s := range p.segments {
		gap := "[^/]+"
		if s.many {
			gap = ".+"
		}
		text.WriteString("/")
		for i, piece := range s.pieces {
			if i > 0 {
				text.WriteString(gap)
			}
			text.WriteString(regexp.QuoteMeta(piece))
		}
	}
	return regexp.MustCompile("(?s)^" + text.String() + "$")
}

// A path is bound to a route just if it fits the pattern, the trie finds it, and the parameters are the path's own text.
func FuzzRoutes(f *testing.F) {
	f.Add("/repos/{owner}/{repo}/contents/{path...}", "repos/a/b/contents/c/d")
	f.Add("/m/{model}:run", "m/a:run:run")
	f.Add("/c/{a}...{b}", "c/x....y")
	f.Add("/f/v{p...}:get/{q...}/lock", "f/v1/2:get/3/lock")
	f.Add("/Items/{id}", "items/7")
	f.Fuzz(func(t *testing.T, route, sent string) {
		p, err := parsePattern(route)
		path := Path{Segments: strings.FieldsFunc(sent, func(r rune) bool { return r == '/' }), Slash: p.slash}
		if err != nil || len(path.Segments) > 32 || len(route) > 200 || !utf8.ValidString(sent) {
			return
		}
		whole := strings.Join(append([]string{""}, path.Segments...), "/")
		values, bound := p.bind(path)
		if want := asRegexp(p).MatchString(whole); bound != want {
			t.Fatalf("%q against %q: bound %t, want %t", route, whole, bound, want)
		}
		var trie node
		added, _ := trie.add("GET", p)
		found, _, exact := trie.lookup("GET", path, strings.FieldsFunc(strings.ToLower(whole), func(r rune) bool { return r == '/' }))
		if exact != bound || bound && found != added {
			t.Fatalf("%q against %q: bound %t, but the trie says %t", route, whole, bound, exact)
		}
		if !bound || len(values) != len(parameter().FindAllString(route, -1)) {
			return
		}
		filled := parameter().ReplaceAllStringFunc(strings.TrimSuffix(route, "/"), func(name string) string { return values[strings.Trim(name, "{.}")] })
		if filled != whole || slices.Contains(strings.Split(filled, "/")[1:], "") {
			t.Fatalf("%q against %q gives %q", route, whole, values)
		}
	})
}

func FuzzGlob(f *testing.F) {
	f.Add("a*b*b", "abb")
	f.Add("*ab*ba", "aba")
	f.Fuzz(func(t *testing.T, glob, text string) {
		oracle, err := regexp.Compile("(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(glob), `\*`, ".*") + "$")
		if err == nil && utf8.ValidString(text) && fits(glob, text) != oracle.MatchString(text) {
			t.Fatalf("%q against %q: got %t", glob, text, fits(glob, text))
		}
	})
}
