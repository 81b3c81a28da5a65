package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/text"
)

// personAtTerminal reports whether a question would reach a person, and not an agent.
func personAtTerminal() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stderr.Fd())) && !daemon.InsideRun()
}

// reaction is what a person does with a question.
type reaction int

const (
	unanswered reaction = iota
	accepted
	declined
)

func reactionOf(yes bool) reaction {
	if yes {
		return accepted
	}
	return declined
}

// ask reads no further than the answer's line, which leaves the rest to the agent. An empty line means usual.
func ask(question string, usual bool) reaction {
	choices := map[bool]string{true: "[Y/n]", false: "[y/N]"}[usual]
	fmt.Fprintf(os.Stderr, "%s %s ", strings.TrimSuffix(text.Block(question, "procura: "), "\n"), choices)
	var line []byte
	for b := make([]byte, 1); b[0] != '\n'; line = append(line, b[0]) {
		if _, err := io.ReadFull(os.Stdin, b); err != nil {
			fmt.Fprintln(os.Stderr)
			return unanswered
		}
	}
	answer := strings.ToLower(strings.TrimSpace(string(line)))
	return reactionOf(answer == "y" || answer == "yes" || answer == "" && usual)
}

// recall returns the person's earlier answer. If the broker cannot say, they are asked again.
// A remote broker is left out: it could answer for the person, and a key may be the digest of a secret.
func recall(ctx context.Context, link daemon.Link, key string) reaction {
	if link.Remote {
		return recallHere(key)
	}
	if answers, _ := api.RecallAnswer.All(ctx, link.Client, api.ByID{ID: key}); len(answers) > 0 {
		return reactionOf(answers[0].Yes)
	}
	return unanswered
}

// askOnce returns a way to ask each question one time only. With no answer and nobody to ask, it says no.
func askOnce(ctx context.Context, link daemon.Link, usual bool) func(key, question string) bool {
	return func(key, question string) bool {
		answer := recall(ctx, link, key)
		if answer == unanswered && personAtTerminal() {
			if answer = ask(question, usual); answer != unanswered {
				keep(ctx, link, key, answer == accepted)
			}
		}
		return answer == accepted
	}
}

func keep(ctx context.Context, link daemon.Link, key string, yes bool) {
	var err error
	if link.Remote {
		err = keepHere(key, yes)
	} else {
		_, err = api.KeepAnswer.One(ctx, link.Client, api.Answer{Key: key, Yes: yes})
	}
	if err != nil {
		say("your answer holds for this run only: %v", err)
	}
}

func recallHere(key string) reaction {
	dir, err := home.Find()
	if err != nil {
		return unanswered
	}
	kept, _ := os.ReadFile(dir.Answer(key)) // without it, the question is asked again
	yes, err := strconv.ParseBool(string(kept))
	if err != nil {
		return unanswered
	}
	return reactionOf(yes)
}

func keepHere(key string, yes bool) error {
	dir, err := home.Find()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(dir.Answer(key)), 0o700); err != nil {
		return err
	}
	return os.WriteFile(dir.Answer(key), []byte(strconv.FormatBool(yes)), 0o600)
}
