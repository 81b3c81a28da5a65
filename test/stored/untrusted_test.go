package stored

import "testing"

func TestATokensReadsCountOnceItsAgentIsMadeWary(t *testing.T) {
	s := newScene(t)
	declare := func(wariness string) {
		s.Configure("public_url: http://" + publicHost + acme + "agents: {bot: {after_untrusted_read: " + wariness + ", permission_policies: {acme: {write: allow}}}}")
	}
	declare("allow")
	s.Connect("acme", acmeToken)
	token := s.Token("--agent", "bot")
	s.dial()(200, token, "GET", itemsPath)
	s.Procura("stop")
	declare("ask")
	contains(t, s.dial()(403, token, "POST", itemsPath).Body, "after_untrusted_read")
}
