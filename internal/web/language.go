package web

import (
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"strconv"
	"sync"

	tags "golang.org/x/text/language"

	"github.com/procura-broker/procura/internal/lazy"
)

// language is the dashboard's words and templates in one language.
type language struct {
	tag       string
	messages  map[string]string
	templates *template.Template
}

// Each is loaded on first use, since every command links this package and few serve a page.
var (
	english = sync.OnceValue(func() *language { return load("en") })
	spanish = sync.OnceValue(func() *language { return load("es") })
)

func load(tag string) *language {
	l := &language{tag: tag}
	catalogue, err := files.ReadFile("messages/" + tag + ".json")
	if err == nil {
		err = json.Unmarshal(catalogue, &l.messages)
	}
	if err != nil {
		panic(err)
	}
	l.templates = template.Must(template.New("").Funcs(l.functions()).ParseFS(files, "templates/*.html"))
	return l
}

// languageOf returns whichever the browser prefers, and English if it lists neither.
func languageOf(r *http.Request) *language {
	preferred, _, _ := tags.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range preferred {
		switch base, _ := tag.Base(); base.String() {
		case "en":
			return english()
		case "es":
			return spanish()
		}
	}
	return english()
}

// text returns a message as it is written, or its key if there is none.
func (l *language) text(key string) string {
	if message, ok := l.messages[key]; ok {
		return message
	}
	return key
}

var backticked = lazy.Regexp("`([^`]*)`")

// html fills a message in, and sets what it has between backticks as code.
// An argument that is not yet HTML is treated as an agent's text.
func (l *language) html(key string, arguments ...any) template.HTML {
	safe := make([]any, len(arguments))
	for i, argument := range arguments {
		var isHTML bool
		if safe[i], isHTML = argument.(template.HTML); !isHTML {
			safe[i] = show(fmt.Sprint(argument))
		}
	}
	format := backticked().ReplaceAllString(template.HTMLEscapeString(l.text(key)), "<code>$1</code>")
	return template.HTML(fmt.Sprintf(format, safe...))
}

// count picks the singular or the plural of a message, and fills the number in.
func (l *language) count(key string, n int) template.HTML {
	if n == 1 {
		return l.html(key + ".one")
	}
	return l.html(key+".many", l.number(int64(n)))
}

func (l *language) number(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + l.text("thousands") + digits[i:]
	}
	return digits
}
