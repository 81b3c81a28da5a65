// Package wording puts a call into plain words for the person who decides on it. It is pure.
//
// Nothing here is escaped: whoever shows the agent's text must make it safe for the medium.
package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Wording is what a call would do.
type Wording struct {
	// Effect is one sentence with the call's real arguments.
	Effect Phrase `json:"effect"`
	// Cautions say where the sentence does not tell everything. They must be shown with it.
	Cautions []Phrase `json:"cautions,omitempty"`
	// Fields are those of the call that the sentence does not show. They must be shown with it.
	Fields []Field `json:"fields,omitempty"`
	// Only names what an answer can be confined to, such as the call's channel.
	Only *Phrase `json:"only,omitempty"`
}

// Phrase is one sentence in each language.
type Phrase struct {
	English Sentence `json:"en"`
	Spanish Sentence `json:"es"`
}

// In returns the sentence for a language tag such as "es" or "es-MX". The default is English.
func (p Phrase) In(language string) Sentence {
	if base, _, _ := strings.Cut(language, "-"); base == "es" {
		return p.Spanish
	}
	return p.English
}

// Sentence is text from two authors.
type Sentence []Part

// Part is a stretch of a sentence.
type Part struct {
	// Text has a mark such as "…[+120 B]…" where it was cut.
	Text string `json:"text"`
	// Agent is true of text that the agent chose, and false of Procura's own words.
	Agent bool `json:"agent,omitempty"`
}

// String puts the agent's text in quotes, and escapes any within it, so that it cannot pass for Procura's words.
func (s Sentence) String() string {
	var out strings.Builder
	for _, part := range s {
		if part.Agent {
			fmt.Fprintf(&out, "%q", part.Text)
		} else {
			out.WriteString(part.Text)
		}
	}
	return out.String()
}

// Place is where in a request a field is.
type Place string

// The places.
const (
	InPath   Place = "path"
	InQuery  Place = "query"
	InHeader Place = "header"
	InBody   Place = "body"
)

// Field is one value in a call. Its name and value are the agent's text.
type Field struct {
	Place Place  `json:"place,omitempty"`
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Own is a phrase in Procura's words alone.
func Own(english, spanish string) Phrase {
	return Phrase{Sentence{{Text: english}}, Sentence{{Text: spanish}}}
}

// Quoting returns p followed by the agent's text.
func (p Phrase) Quoting(text string) Phrase {
	part := Sentence{{Text: text, Agent: true}}
	return p.Then(Phrase{part, part})
}

// Then returns p followed by next.
func (p Phrase) Then(next Phrase) Phrase {
	return Phrase{slices.Concat(p.English, next.English), slices.Concat(p.Spanish, next.Spanish)}
}

// Title is a permission's title. Without a Spanish one, the English serves both.
func Title(english, spanish string) Phrase { return Own(english, cmp.Or(spanish, english)) }

// General is the form of any call that has no sentence of its own: the titles of its permissions, then its target.
func General(titles []Phrase, target string) Phrase {
	return join(titles).Then(Own(": ", ": ")).Quoting(target)
}

// Tunnel words a connection that the broker does not look into.
func Tunnel(address string) Wording {
	return Wording{
		Effect:   Own("Open a connection to ", "Abrir una conexión con ").Quoting(address),
		Cautions: []Phrase{Own("Procura cannot see what passes through it.", "Procura no puede ver lo que pasa por ella.")},
	}
}

// Ahead words a request for permissions of a connector or on a host that comes with no call.
func Ahead(titles []Phrase, where string) Wording {
	return Wording{
		Effect:   General(titles, where),
		Cautions: []Phrase{Own("The agent asks ahead of time, so there is no call to show.", "El agente lo pide por adelantado, así que no hay ninguna llamada que mostrar.")},
	}
}
