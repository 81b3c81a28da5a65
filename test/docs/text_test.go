package docs_test

import (
	"encoding/json"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

// anchor is the fragment that GitHub and GitLab give a heading.
func anchor(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func TestLinksResolveAndTheReadmeReachesEveryPage(t *testing.T) {
	t.Parallel()
	pages, anchors, indexed := manual(t), map[string]bool{}, map[string]bool{"README.md": true}
	for _, p := range pages {
		for _, heading := range p.headings {
			anchors[p.name+"#"+anchor(heading)] = true
		}
	}
	for _, p := range pages {
		for _, link := range p.links {
			if strings.Contains(link.text, "://") {
				continue
			}
			file, fragment, _ := strings.Cut(link.text, "#")
			target := p.name
			if file != "" {
				target = path.Join(path.Dir(p.name), file)
			}
			if _, err := fs.Stat(repository, target); err != nil {
				t.Errorf("%s: %s leads to no file", link.at, link.text)
			} else if fragment != "" && !anchors[target+"#"+fragment] {
				t.Errorf("%s: %s leads to no heading", link.at, link.text)
			}
			indexed[target] = indexed[target] || p.name == "README.md"
		}
	}
	for _, p := range pages {
		if !indexed[p.name] && !strings.HasPrefix(p.name, "examples/") {
			t.Errorf("%s needs a link in README.md", p.name)
		}
	}
}

func TestTheSourceFilesThatAreNamedExist(t *testing.T) {
	t.Parallel()
	source := regexp.MustCompile(`(?m)(?:^|\s|\s\./)((?:internal|test|bench|examples|packaging|deploy|cmd|\.ci)/[\w./-]*\w)`)
	for _, p := range manual(t) {
		passages := p.spans
		for _, b := range p.in("sh") {
			passages = append(passages, b.passage)
		}
		for _, passage := range passages {
			for _, match := range source.FindAllStringSubmatch(passage.text, -1) {
				// kubectl has this name for the Deployment.
				if _, err := fs.Stat(repository, match[1]); err != nil && match[1] != "deploy/procura" {
					t.Errorf("%s: there is no %s", passage.at, match[1])
				}
			}
		}
	}
}

func trimmedLines(text string) string {
	var lines strings.Builder
	for line := range strings.Lines(text) {
		lines.WriteString("\n" + strings.TrimSpace(line))
	}
	return lines.String() + "\n"
}

func TestGoExamplesAreExcerptsOfCodeThatCompiles(t *testing.T) {
	t.Parallel()
	var files []string
	for _, name := range glob(t, "aap/*example*_test.go", "skills/*example*_test.go", "examples/*/*.go") {
		files = append(files, trimmedLines(string(read(t, name))))
	}
	for _, p := range manual(t) {
		for _, b := range p.in("go") {
			if !slices.ContainsFunc(files, func(file string) bool { return strings.Contains(file, trimmedLines(b.text)) }) {
				t.Errorf("%s: no Example function and no program in examples/ has these lines", b.at)
			}
		}
	}
}

func TestEveryBlockIsOfAKindThatIsChecked(t *testing.T) {
	t.Parallel()
	for _, p := range manual(t) {
		for _, b := range p.blocks {
			switch b.language {
			case "sh", "console", "yaml", "go":
			case "json":
				if !json.Valid([]byte(b.text)) {
					t.Errorf("%s: this is not JSON", b.at)
				}
			default:
				if b.language != "" || strings.HasPrefix(strings.TrimPrefix(b.text, "$ "), "procura ") {
					t.Errorf("%s: label commands sh or console, and leave output with no label", b.at)
				}
			}
		}
	}
}
