package usage

import (
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/testenv"
)

var names = Names{Agents: []string{"claude", "researcher", "denied"}, Connectors: []string{"slack", "github"}, People: []string{"ann@example.org"}}

// thursday is four days after the clocks in Madrid went forward.
func thursday(tb testing.TB) time.Time {
	madrid, err := time.LoadLocation("Europe/Madrid")
	testenv.Must(tb, err)
	return time.Date(2026, time.April, 2, 10, 30, 0, 0, madrid)
}

func TestUnderstand(t *testing.T) {
	const tuesdayAtThree = "03-31 15:00 .. 03-31 16:00"
	for question, want := range map[string]string{
		"claude tuesday 3pm":                          "agent=claude " + tuesdayAtThree,
		"What did Researcher do on Tuesday at 3 pm?":  "agent=researcher " + tuesdayAtThree,
		"what did this agent do on Tuesday at 3 p.m.": tuesdayAtThree,
		"¿Qué hizo claude el martes a las 15:00?":     "agent=claude " + tuesdayAtThree,
		"el martes pasado a las 3 de la tarde":        tuesdayAtThree,
		"martes a las 15 horas":                       tuesdayAtThree,
		"martes a las 15h":                            tuesdayAtThree,
		"31 de marzo a las 15":                        tuesdayAtThree,
		"March 31st, 3pm":                             tuesdayAtThree,
		"2026-03-31 15:00":                            tuesdayAtThree,
		"denied slack yesterday":                      "connector=slack decision=deny 04-01 00:00 .. 04-02 00:00",
		"llamadas denegadas a github anteayer":        "connector=github decision=deny 03-31 00:00 .. 04-01 00:00",
		"claude's dns today":                          "agent=claude kind=dns 04-02 00:00 .. 04-03 00:00",
		"sunday":                                      "03-29 00:00 .. 03-30 00:00",
		"sunday 2:30":                                 "?sunday ?2:30",
		"3pm":                                         "04-01 15:00 .. 04-01 16:00",
		"thursday 3pm":                                "03-26 15:00 .. 03-26 16:00",
		"monday between 3 and 5 pm":                   "03-30 15:00 .. 03-30 17:00",
		"monday from 9 to 5 pm":                       "03-30 09:00 .. 03-30 17:00",
		"el lunes de 9 a 11":                          "03-30 09:00 .. 03-30 11:00",
		"monday 23:00 to 1:00":                        "03-30 23:00 .. 03-31 01:00",
		"from monday to wednesday":                    "03-30 00:00 .. 04-02 00:00",
		"from thursday to monday":                     "03-26 00:00 .. 03-31 00:00",
		"this morning":                                "04-02 00:00 .. 04-02 12:00",
		"last night":                                  "04-01 18:00 .. 04-02 00:00",
		"ayer por la tarde":                           "04-01 12:00 .. 04-01 20:00",
		"since monday":                                "03-30 00:00 ..",
		"antes del lunes":                             ".. 03-30 00:00",
		"in the last 2 hours":                         "04-02 08:30 ..",
		"última hora":                                 "04-02 09:30 ..",
		"hace 10 minutos":                             "04-02 10:20 ..",
		"90m":                                         "04-02 09:00 ..",
		"ann@example.org run_ab12":                    "run=run_ab12 user=ann@example.org",
		"agent:denied allowed":                        "agent=denied decision=allow",
		"claude researcher bananas 42":                "agent=claude ?researcher ?bananas ?42",
		"":                                            "",
	} {
		f, ignored := Understand(question, audit.Filter{}, names, thursday(t))
		var parts []string
		for _, field := range []string{"agent=" + f.Agent, "run=" + f.Run, "user=" + f.User, "connector=" + f.Connector, "decision=" + string(f.Decision), "kind=" + string(f.Kind)} {
			if !strings.HasSuffix(field, "=") {
				parts = append(parts, field)
			}
		}
		if !f.Since.IsZero() || !f.Until.IsZero() {
			period := fmt.Sprint(f.Since.Format("01-02 15:04"), " .. ", f.Until.Format("01-02 15:04"))
			parts = append(parts, strings.TrimSpace(strings.ReplaceAll(period, "01-01 00:00", "")))
		}
		for _, word := range ignored {
			parts = append(parts, "?"+word)
		}
		if got := strings.Join(parts, " "); got != want {
			t.Errorf("%q:\n got %s\nwant %s", question, got, want)
		}
	}
}

func TestNoQuestionMakesAPeriodThatEndsBeforeItStarts(t *testing.T) {
	now := thursday(t)
	words := strings.Fields("since before last at to de 0 3 12 23 4095 3pm 2:30 25:00 pm am hours month night tarde today yesterday sunday friday march 2030-01-01 2026-02-30 9w")
	rapid.Check(t, func(t *rapid.T) {
		question := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 6).Draw(t, "words"), " ")
		if f, _ := Understand(question, audit.Filter{}, names, now); f.Since.After(now.AddDate(5, 0, 0)) || !f.Until.IsZero() && !f.Until.After(f.Since) {
			t.Fatalf("%q: from %v to %v", question, f.Since, f.Until)
		}
	})
}
