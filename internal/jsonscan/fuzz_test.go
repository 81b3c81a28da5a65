package jsonscan

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// What passes is JSON to encoding/json too, with the same members, and the rules match as a search of its tree does.
func FuzzRules(f *testing.F) {
	rules := []Rule{{At: "a.*.b"}, {At: "**.c", Outside: []string{"b"}}, {At: "a.**.b", Except: []string{"x"}}, {At: "b", Is: []string{"x"}}}
	compiled := mustCompile(f, rules...)
	f.Add([]byte(`{"a":[{"\u0062":"X"},[{"c":null}]],"B_":"x"}`))
	f.Add([]byte(`[{"a":{"a":1,"a":2}}] 1`))
	f.Fuzz(func(t *testing.T, body []byte) {
		matched, err := compiled.Match(body)
		if (err == nil) != (Check(body) == nil) || err == nil && !json.Valid(body) {
			t.Fatalf("%q: Match says %v, Check %v, encoding/json %t", body, err, Check(body), json.Valid(body))
		}
		var tree any
		if err != nil || json.Unmarshal(body, &tree) != nil {
			return
		}
		if object, ok := tree.(map[string]any); ok {
			if members, err := Members(body); len(members) != len(object) {
				t.Fatalf("%q has %d members: got %q, %v", body, len(object), members, err)
			}
		}
		// The rules also fold letters beyond ASCII, which the search does not.
		written, _ := json.Marshal(tree)
		plain := !bytes.ContainsFunc(written, func(r rune) bool { return r > unicode.MaxASCII }) && !bytes.Contains(written, []byte(`"":`)) && !bytes.Contains(written, []byte(`_":`))
		for i, rule := range rules {
			if plain && search(rule, strings.Split(rule.At, "."), tree) != slices.Contains(matched, i) {
				t.Fatalf("%q against %+v: got %v", body, rule, matched)
			}
		}
	})
}
