package connector

// Quirks are the ways in which a provider departs from the RFCs, and what a person must know to register an app there.
type Quirks struct {
	Title string
	// Console is where apps are registered, and Steps say how, in English and in Spanish.
	Console        string
	Steps, StepsES []string
	// OwnTokens says that people can also make a lasting token by hand.
	OwnTokens bool
	// FamilyDomain holds the APIs that one consent serves.
	FamilyDomain string
	// TokenPrefix picks the auth template.
	TokenPrefix string

	// ScopeParam and ScopeSeparator replace "scope" and a space in the authorization request.
	ScopeParam, ScopeSeparator string
	NoScopes                   bool
	// ScopeOf turns a permission's scope into the provider's, or with "" into none. The first match counts.
	ScopeOf [][2]string
	// Includes lists what each broad scope covers. Here and in ScopeOf, one * stands for any text.
	Includes map[string][]string
	// ScopePrefix may stand before a scope in a reply.
	ScopePrefix string

	// AnyCase says that a scope may come back in another letter case than it was asked for.
	AnyCase bool
	// PublicPKCE says that only a client without a secret may use PKCE.
	PublicPKCE bool
	// JSONBodies has requests sent as JSON, with Headers.
	JSONBodies bool
	Headers    map[string]string
	// BasicOnRefresh moves the client's secret to the header for a refresh.
	BasicOnRefresh bool
	// AuthedUser says that the first reply holds the person's tokens in authed_user.
	AuthedUser bool
	// DeadErrors mean what invalid_grant does.
	DeadErrors []string
	Revocation Revocation
	// RevokeByHand is where a person withdraws their consent, if no endpoint does.
	RevokeByHand string
}

// Revocation is how a provider takes a token back.
type Revocation int

// The kinds of revocation.
const (
	RevokeByForm   Revocation = iota // RFC 7009
	RevokeByBearer                   // each token authorizes its own end
	RevokeByDelete                   // DELETE with the access token in JSON, and the client in the header
	RevokeAccess                     // RFC 7009, but for the access token alone
)

// QuirksOf returns a preset's quirks, or none.
func QuirksOf(provider string) Quirks { return presets()[provider].Quirks }

func (q *Quirks) translate(scope string) string {
	for _, rule := range q.ScopeOf {
		if fits(rule[0], scope) {
			return rule[1]
		}
	}
	return scope
}

func (q *Quirks) implies(broad, narrow string) bool {
	return FitsAny(q.Includes[broad], narrow)
}
