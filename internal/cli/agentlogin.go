package cli

import (
	"context"
	"fmt"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/login"
	"github.com/procura-broker/procura/internal/profile"
)

func agentLogins(ctx context.Context, link daemon.Link, program string) (offers []loginOffer) {
	p, ok := profile.For(program)
	if !ok {
		return nil
	}
	for _, l := range p.PresentLogins() {
		if key := api.LoginKey(l.Source.Variable()); recall(ctx, link, key) == unanswered {
			offers = append(offers, loginOffer{
				key: key, title: fmt.Sprintf("%s, for %s", l.Title, l.Source.Program), question: agentLoginQuestion(l), connect: adoptionOf(l),
			})
		}
	}
	return offers
}

func agentLoginQuestion(l login.Login) string {
	return fmt.Sprintf("found your %s. Procura can use it for %s, which then sees only a\nplaceholder. It stays where it is, and keeps working outside Procura.\nAdopt it?", l.Title, l.Source.Program)
}

func adoptionOf(l login.Login) api.Connect {
	return api.Connect{Connector: l.Connector, AgentLogin: &l.Source}
}

// adoptAgentLogins adopts each login for a connector that an agent keeps and that approve accepts. It reports whether there was one.
func adoptAgentLogins(ctx context.Context, link daemon.Link, connector string, approve func(login.Login) bool) (adopted bool, err error) {
	for _, p := range profile.All() {
		for _, l := range p.PresentLogins() {
			if l.Connector != connector || !approve(l) {
				continue
			}
			if _, err := api.AddConnection.One(ctx, link.Client, adoptionOf(l)); err != nil {
				return false, err
			}
			adopted = true
			printLine("Adopted your %s. `procura run -- %s` uses it.", l.Title, p.Program)
		}
	}
	return adopted, nil
}
