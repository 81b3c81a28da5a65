package web

import (
	"encoding/json"
	"html/template"
)

// notice says how a change went.
type notice struct {
	Failed bool
	Text   template.HTML
	// Detail is the API's own explanation, which is in English.
	Detail string
}

func (v visit) done(key string, arguments ...any) notice {
	return notice{Text: v.html(key, arguments...)}
}

// keepNotice carries a notice across a redirect, and returns the query that shows it.
// That has only a random name, so that no link can make a notice up.
func (d *dashboard) keepNotice(v visit, said notice) string {
	text, _ := json.Marshal(said) // plain values
	return "notice=" + d.Gate.KeepNote(v.Context(), v.person.ID, string(text))
}

func (d *dashboard) findNotice(v visit) (said *notice) {
	if name := v.FormValue("notice"); name != "" {
		_ = json.Unmarshal([]byte(d.Gate.Note(v.Context(), v.person.ID, name)), &said) // it may have expired
	}
	return said
}
