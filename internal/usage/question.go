package usage

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
)

// Names are those that a question may mention.
type Names struct{ Agents, Connectors, People []string }

// word is one word of a question.
type word struct {
	typed string
	// means is the word in lower case and, if the vocabulary has it, in its English base form.
	means string
}

const filler = "-"

var unaccent = strings.NewReplacer("á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u", "ñ", "n", "a.m", "am", "p.m", "pm")

var vocabulary = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for meaning, words := range map[string]string{
		filler: "what did do does done was were is are has have had happened the this an on in of by for with me show list find all any which who " +
			"agent run runs call calls event events request requests use used get got around about o'clock " +
			"que hizo hicieron ha han hecho paso el la los lo un una en del al por para con este esta quien cual cuales todo todos todas " +
			"muestra muestrame agente ejecucion llamada llamadas evento eventos uso fue fueron se le sobre",
		"deny":  "deny denied denials refused refusal refusals blocked rejected denegado denegada denegados denegadas denego rechazado rechazada rechazados rechazadas rechazos bloqueado bloqueada bloqueados bloqueadas",
		"allow": "allow allowed passed permitido permitida permitidos permitidas",
		"http":  "http https", "tcp": "tcp", "dns": "dns", "packet": "packet packets paquete paquetes", "admin": "admin changes cambios", "token": "token tokens",
		"today": "today hoy", "yesterday": "yesterday ayer", "anteayer": "anteayer antier", "anoche": "anoche",
		"monday": "monday mon lunes", "tuesday": "tuesday tue tues martes", "wednesday": "wednesday wed miercoles", "thursday": "thursday thu thurs jueves",
		"friday": "friday fri viernes", "saturday": "saturday sat sabado", "sunday": "sunday sun domingo",
		"january": "january jan enero", "february": "february feb febrero", "march": "march marzo", "april": "april apr abril", "may": "may mayo",
		"june": "june jun junio", "july": "july jul julio", "august": "august aug agosto", "september": "september sep sept septiembre",
		"october": "october oct octubre", "november": "november nov noviembre", "december": "december dec diciembre",
		"morning": "morning manana", "afternoon": "afternoon tarde", "night": "night evening tonight noche", "am": "am madrugada", "pm": "pm",
		"12:00": "noon mediodia", "0:00": "midnight medianoche",
		"at": "at las between entre", "to": "to and y a", "of": "de from",
		"since": "since after desde despues", "before": "before until antes hasta",
		"last": "last past ago hace pasado pasada ultimo ultima ultimos ultimas",
		"m":    "minute minutes min mins minuto minutos", "h": "h hour hours hora horas", "d": "day days dia dias",
		"w": "week weeks semana semanas", "month": "month months mes meses",
	} {
		for word := range strings.FieldsSeq(words) {
			all[word] = meaning
		}
	}
	return all
})

// Understand reads a question in English or Spanish, in now's time zone. What it says replaces the same fields of f.
// It also returns the words that changed nothing.
func Understand(question string, f audit.Filter, names Names, now time.Time) (_ audit.Filter, ignored []string) {
	var asked audit.Filter
	var rest []word
	for typed := range strings.FieldsSeq(question) {
		if typed = strings.Trim(typed, `¿?¡!,.;"'“”()`); typed == "" {
			continue
		}
		w := word{typed, unaccent.Replace(strings.ToLower(typed))}
		meaning, known := vocabulary()[w.means]
		// Anyone can name an agent after a word of the language, so those words come first, and agent:NAME says otherwise.
		switch w.means = cmp.Or(meaning, w.means); {
		case w.means == filler:
		case w.means == "allow" || w.means == "deny":
			ignored = fill(&asked.Decision, audit.Decision(w.means), typed, ignored)
		case slices.Contains(audit.Kinds, audit.Kind(w.means)):
			ignored = fill(&asked.Kind, audit.Kind(w.means), typed, ignored)
		default:
			if field, name := names.find(&asked, typed); field != nil && !known {
				ignored = fill(field, name, typed, ignored)
			} else {
				rest = append(rest, w)
			}
		}
	}
	since, until, unread := readTimes(rest, now)
	if !since.IsZero() || !until.IsZero() {
		f.Since, f.Until = since, until
	}
	f.Agent, f.Run, f.User = cmp.Or(asked.Agent, f.Agent), cmp.Or(asked.Run, f.Run), cmp.Or(asked.User, f.User)
	f.Connector, f.Decision, f.Kind = cmp.Or(asked.Connector, f.Connector), cmp.Or(asked.Decision, f.Decision), cmp.Or(asked.Kind, f.Kind)
	return f, append(ignored, unread...)
}

// fill keeps the first value that a question gives a field.
func fill[T comparable](field *T, value T, typed string, ignored []string) []string {
	if *field = cmp.Or(*field, value); *field != value {
		return append(ignored, typed)
	}
	return ignored
}

// find returns the field of f that a word is a value of, or nil.
func (n Names) find(f *audit.Filter, typed string) (field *string, value string) {
	label, value, _ := strings.Cut(typed, ":")
	labelled := map[string]*string{
		"agent": &f.Agent, "agente": &f.Agent, "connector": &f.Connector, "conector": &f.Connector,
		"user": &f.User, "person": &f.User, "persona": &f.User, "run": &f.Run,
	}
	if field := labelled[strings.ToLower(label)]; field != nil && value != "" {
		return field, value
	}
	if strings.HasPrefix(typed, "run_") {
		return &f.Run, typed
	}
	typed = strings.TrimSuffix(typed, "'s")
	// Names may differ by case alone, so an exact match comes first.
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		for _, kind := range []struct {
			field *string
			names []string
		}{{&f.Agent, n.Agents}, {&f.Connector, n.Connectors}, {&f.User, n.People}} {
			if i := slices.IndexFunc(kind.names, func(name string) bool { return same(name, typed) }); i >= 0 {
				return kind.field, kind.names[i]
			}
		}
	}
	return nil, ""
}
