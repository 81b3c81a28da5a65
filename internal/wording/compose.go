package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/lazy"
)

// Limits on a wording. Whatever they leave out is marked.
const (
	maxInSentence = 500
	maxName       = 200
	maxValue      = 4 << 10
	minValue      = 256
	maxValues     = 64 << 10 // shared by the listed fields, down to minValue each
	maxListed     = 600
)

// Facts are what is known of a call.
type Facts struct {
	// Target is the method and URL, or the operation.
	Target string
	// Fields come with the most telling first.
	Fields []Field
	// Templates has, for each of the call's needs, the sentences that could word it, the best first.
	Templates [][]Template
	// Repeated names the fields that are given more than once, in any spelling or place.
	Repeated []string
	// Incomplete is true when the call has fields beyond Fields.
	Incomplete bool
	Cautions   []Phrase
}

// Template is a sentence in which {name} stands for a field's value. Without a Spanish one, the English serves both.
type Template struct{ English, Spanish string }

var slot = lazy.Regexp(`\{[\w.]+\}`)

// Slots lists the fields that a template's text names, sorted.
func Slots(text string) []string {
	names := slot().FindAllString(text, -1)
	for i, name := range names {
		names[i] = strings.Trim(name, "{}")
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// composition is one call of Compose.
type composition struct {
	Wording
	facts Facts
	// said marks the fields that the sentence shows whole.
	said map[int]bool
	cut  bool
}

// Compose words a call, given the title of each of its needs. It uses a template only where all
// of the call's fields are known and none is in doubt, and lists every field that the sentence leaves out.
func Compose(facts Facts, titles []Phrase) Wording {
	c := &composition{facts: facts, said: map[int]bool{}}
	var sentences, unsaid []Phrase
	for i, title := range titles {
		if sentence, ok := c.say(i); ok {
			sentences = append(sentences, sentence)
		} else {
			unsaid = append(unsaid, title)
		}
	}
	if len(sentences) == 0 {
		c.Effect = General(titles, c.shorten(facts.Target, maxValue))
	} else if c.Effect = join(sentences); len(unsaid) > 0 {
		c.caution(Own("It also needs: ", "También necesita: ").Then(join(unsaid)))
	}
	for _, name := range facts.Repeated {
		c.caution(Own("The service may use any of the values of a field that is given more than once: ",
			"El servicio puede usar cualquiera de los valores de un campo que aparece más de una vez: ").Quoting(c.shorten(name, maxName)))
	}
	c.list(len(sentences) > 0)
	c.Cautions = append(c.Cautions, facts.Cautions...)
	return c.Wording
}

func (c *composition) caution(p Phrase) { c.Cautions = append(c.Cautions, p) }

// find passes over the query of a call that has a body, where many services ignore it.
func (c *composition) find(name string) int {
	hasBody := slices.ContainsFunc(c.facts.Fields, func(f Field) bool { return f.Place == InBody })
	return slices.IndexFunc(c.facts.Fields, func(f Field) bool { return f.Name == name && f.Value != "" && (f.Place != InQuery || !hasBody) })
}

func (c *composition) say(need int) (Phrase, bool) {
	if need >= len(c.facts.Templates) || len(c.facts.Repeated) > 0 || c.facts.Incomplete {
		return Phrase{}, false
	}
	for _, t := range c.facts.Templates[need] {
		if !slices.ContainsFunc(Slots(t.English), func(name string) bool { return c.find(name) < 0 }) {
			return Phrase{c.fill(t.English), c.fill(cmp.Or(t.Spanish, t.English))}, true
		}
	}
	return Phrase{}, false
}

func (c *composition) fill(template string) (s Sentence) {
	done := 0
	for _, at := range slot().FindAllStringIndex(template, -1) {
		i := c.find(template[at[0]+1 : at[1]-1])
		value, between := c.facts.Fields[i].Value, template[done:at[0]]
		c.said[i], done = len(value) <= maxInSentence, at[1]
		value = c.shorten(value, maxInSentence)
		switch {
		case between == "/" && len(s) > 0: // owner/repo reads as one name
			s[len(s)-1].Text += between + value
		case between == "":
			s = append(s, Part{Text: value, Agent: true})
		default:
			s = append(s, Part{Text: between}, Part{Text: value, Agent: true})
		}
	}
	if done < len(template) {
		s = append(s, Part{Text: template[done:]})
	}
	return s
}

func (c *composition) list(besideSentence bool) {
	var rest []Field
	more := false
	for i, field := range c.facts.Fields {
		said, named := c.said[i]
		// The general form has the path in it.
		if !said && (besideSentence || field.Place != InPath) {
			rest, more = append(rest, field), more || !named
		}
	}
	if besideSentence && more {
		c.caution(Own("The call holds more than this sentence shows: see its other fields.", "La llamada contiene más de lo que muestra esta frase: revisa sus otros campos."))
	}
	listed := rest[:min(len(rest), maxListed)]
	for _, f := range listed {
		limit := min(max(maxValues/len(listed), minValue), maxValue)
		c.Fields = append(c.Fields, Field{f.Place, c.shorten(f.Name, maxName), c.shorten(f.Value, limit)})
	}
	if c.cut {
		c.caution(Own("Long text is cut where marked. The raw request has more.", "El texto largo se corta donde se indica. La solicitud original contiene más."))
	}
	if len(rest) > len(listed) || c.facts.Incomplete {
		c.caution(notAllListed())
	}
}

func notAllListed() Phrase {
	return Own("Not all of the call's fields are listed. Check the raw request.", "No se enumeran todos los campos de la llamada. Revisa la solicitud original.")
}

// shorten keeps the end of a text as well as its start, since padding can push what matters there.
func (c *composition) shorten(text string, limit int) string {
	if len(text) > limit {
		head, tail := limit*3/4, len(text)-limit/4
		for i := 1; i < utf8.UTFMax && !utf8.RuneStart(text[head]); i++ {
			head--
		}
		for i := 1; i < utf8.UTFMax && !utf8.RuneStart(text[tail]); i++ {
			tail++
		}
		text, c.cut = fmt.Sprintf("%s…[+%d B]…%s", text[:head], tail-head, text[tail:]), true
	}
	// A copy lets go of the body that the text is a part of.
	return strings.Clone(strings.ToValidUTF8(text, string(utf8.RuneError)))
}

func join(phrases []Phrase) (p Phrase) {
	for i, next := range phrases {
		if i > 0 {
			p = p.Then(Own("; ", "; "))
		}
		p = p.Then(next)
	}
	return p
}
