package signin

import "net/http"

// message is one of the gate's pages.
type message struct {
	key    string
	status int
	wayIn  bool
}

var (
	signingIn = message{"gate.signing", http.StatusOK, false}
	signedIn  = message{"gate.in", http.StatusOK, false}
	signedOut = message{"gate.out", http.StatusOK, true}

	notSignedIn   = message{"gate.needed", http.StatusUnauthorized, true}
	keyMissing    = message{"gate.keyless", http.StatusForbidden, true}
	crossOrigin   = message{"gate.foreign", http.StatusForbidden, false}
	linkSpent     = message{"gate.spent", http.StatusForbidden, true}
	storageFailed = message{"gate.storage", http.StatusServiceUnavailable, false}
	signOutFailed = message{"gate.staying", http.StatusServiceUnavailable, false}

	providerDown    = message{"gate.down", http.StatusBadGateway, true}
	staleSignIn     = message{"gate.stale", http.StatusForbidden, true}
	providerRefused = message{"gate.refused", http.StatusForbidden, true}
	noRole          = message{"gate.roleless", http.StatusForbidden, true}
	disabled        = message{"gate.disabled", http.StatusForbidden, false}

	enterCode     = message{"gate.code", http.StatusOK, false}
	wrongCode     = message{"gate.wrong", http.StatusBadRequest, false}
	codeConfirmed = message{"gate.confirmed", http.StatusOK, false}
)
