package cli

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/secret"
)

// loginOffer is a login that another program has, and that nobody has yet been asked about.
type loginOffer struct {
	key, title, question string
	connect              api.Connect
}

// offerLogins asks, once for each, whether to adopt the logins of services' tools and of the agent that is about to run.
func offerLogins(ctx context.Context, link daemon.Link, program string, connectors []api.Connector, inheritance launch.Inheritance) error {
	if !personAtTerminal() {
		return nil
	}
	offers := append(serviceLogins(ctx, link, connectors, inheritance), agentLogins(ctx, link, program)...)
	forAll := declined
	if len(offers) > 1 {
		forAll = ask(jointQuestion(offers), true)
	}
	for _, offer := range offers {
		answer := forAll
		if answer == declined {
			answer = ask(offer.question, true)
		}
		switch answer {
		case unanswered: // the offer stands
		case accepted:
			if _, err := api.AddConnection.One(ctx, link.Client, offer.connect); err != nil {
				return err
			}
		case declined:
			say("not adopted; `procura connect %s` does it later", offer.connect.Connector)
			keep(ctx, link, offer.key, false)
		}
	}
	return nil
}

func jointQuestion(offers []loginOffer) string {
	var question strings.Builder
	question.WriteString("found these logins:\n")
	for _, offer := range offers {
		fmt.Fprintf(&question, "  %s\n", offer.title)
	}
	question.WriteString("Procura can use them for your agents, which get placeholders: reads pass, and writes ask you first.\nThey keep working outside Procura. After a no, you are asked about each.\nAdopt them all?")
	return question.String()
}

func serviceLogins(ctx context.Context, link daemon.Link, connectors []api.Connector, inheritance launch.Inheritance) (offers []loginOffer) {
	for _, c := range connectors {
		adopted := slices.ContainsFunc(c.Variables, func(name string) bool { return !inheritance.Secrets[name].IsZero() })
		if adopted || c.Connected || len(c.Login) == 0 || recall(ctx, link, api.LoginKey(c.Name)) != unanswered {
			continue
		}
		if token, ok := existingLogin(ctx, c); ok {
			offers = append(offers, loginOffer{
				key: api.LoginKey(c.Name), title: fmt.Sprintf("%s (`%s`), to be kept sealed", c.Title, strings.Join(c.Login, " ")), question: loginQuestion(c),
				connect: api.Connect{Connector: c.Name, Token: api.Secret{Value: token}, FromLogin: true},
			})
		}
	}
	return offers
}

func existingLogin(ctx context.Context, c api.Connector) (secret.Value, bool) {
	if len(c.Login) == 0 {
		return secret.Value{}, false
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, c.Login[0], c.Login[1:]...)
	if launch.MayBePlanted(cmd.Path) {
		return secret.Value{}, false
	}
	// Not the working folder, where an agent may have left settings; and no variable that the command would only echo.
	cmd.Dir, cmd.WaitDelay = "/", time.Second
	cmd.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains(c.Variables, name)
	})
	output, err := cmd.Output()
	if err != nil {
		return secret.Value{}, false
	}
	token, err := secret.Clean(secret.New(string(output)))
	return token, err == nil
}

func confirmLogin(c api.Connector) bool { return ask(loginQuestion(c), true) == accepted }

func loginQuestion(c api.Connector) string {
	return fmt.Sprintf("you are logged in to %s (`%s`). Procura can keep that login sealed and use it for\nyour agents: they get a placeholder, reads pass, and writes ask you first.\nAdopt it?", c.Title, strings.Join(c.Login, " "))
}
