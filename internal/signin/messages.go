package signin

import "net/http"

type wording struct{ Title, Text string }

// message is one of the gate's pages, in both languages.
type message struct {
	status           int
	wayIn            bool
	english, spanish wording
}

var (
	signingIn = message{http.StatusOK, false, wording{"Signing in…", ""}, wording{"Iniciando sesión…", ""}}
	signedIn  = message{http.StatusOK, false, wording{"You are signed in", ""}, wording{"Has iniciado sesión", ""}}
	signedOut = message{http.StatusOK, true, wording{"You are signed out", ""}, wording{"Has cerrado la sesión", ""}}

	notSignedIn = message{http.StatusUnauthorized, true,
		wording{"Sign in first", "This browser is not signed in, or its session has ended. Nothing was changed."},
		wording{"Inicia sesión primero", "Este navegador no tiene sesión, o su sesión ha terminado. No se ha cambiado nada."}}
	keyMissing = message{http.StatusForbidden, true,
		wording{"Sign in again", "This browser did not send the key that a change needs, so nothing was changed. The key takes JavaScript and the site's storage."},
		wording{"Vuelve a iniciar sesión", "Este navegador no envió la clave que requiere un cambio, así que no se ha cambiado nada. La clave necesita JavaScript y el almacenamiento del sitio."}}
	crossOrigin = message{http.StatusForbidden, false,
		wording{"Nothing was changed", "This request did not come from one of Procura's own pages."},
		wording{"No se ha cambiado nada", "Esta petición no viene de una página de Procura."}}
	linkSpent = message{http.StatusForbidden, true,
		wording{"This link no longer works", "A sign-in link works once, within five minutes."},
		wording{"Este enlace ya no funciona", "Un enlace de acceso funciona una sola vez, durante cinco minutos."}}
	storageFailed = message{http.StatusServiceUnavailable, false,
		wording{"The broker cannot write to its database", "`procura doctor` on its machine says why."},
		wording{"El intermediario no puede escribir en su base de datos", "`procura doctor`, en su máquina, dice por qué."}}

	signOutFailed = message{http.StatusServiceUnavailable, false,
		wording{"You may still be signed in", "The broker cannot write to its database. Sign out again until it says that the session has ended."},
		wording{"Puede que tu sesión siga abierta", "El intermediario no puede escribir en su base de datos. Vuelve a cerrar la sesión hasta que indique que ha terminado."}}

	providerDown = message{http.StatusBadGateway, true,
		wording{"The sign-in provider cannot be used", "Try again in a moment. If it lasts, the broker's log gives an admin the cause."},
		wording{"No se puede usar el proveedor de identidad", "Inténtalo de nuevo en un rato. Si persiste, el registro del intermediario indica la causa a un administrador."}}
	staleSignIn = message{http.StatusForbidden, true,
		wording{"This sign-in cannot be finished", "It has expired, has been used, or was started in another browser."},
		wording{"No se puede completar este inicio de sesión", "Ha caducado, ya se ha usado o se empezó en otro navegador."}}
	providerRefused = message{http.StatusForbidden, true,
		wording{"The provider did not sign you in", "The sign-in was cancelled, or the provider refused it."},
		wording{"El proveedor no ha iniciado tu sesión", "El inicio de sesión se canceló, o el proveedor lo rechazó."}}
	noRole = message{http.StatusForbidden, true,
		wording{"You have no role here", "None of your groups is listed under `sign_in.roles`. Ask an admin to add you to one that is."},
		wording{"No tienes ningún rol aquí", "Ninguno de tus grupos figura en `sign_in.roles`. Pide a un administrador que te añada a uno que figure."}}
	disabled = message{http.StatusForbidden, false,
		wording{"Your account is disabled", "Ask an admin to enable it again."},
		wording{"Tu cuenta está desactivada", "Pide a un administrador que vuelva a activarla."}}

	enterCode = message{http.StatusOK, false,
		wording{"Log in a terminal", "Type the code that `procura login` shows."},
		wording{"Conectar un terminal", "Escribe el código que muestra `procura login`."}}
	wrongCode = message{http.StatusBadRequest, false,
		wording{"No terminal is waiting with that code", "Check it and type it again. A code lasts ten minutes."},
		wording{"Ningún terminal espera con ese código", "Compruébalo y vuelve a escribirlo. Un código dura diez minutos."}}
	codeConfirmed = message{http.StatusOK, false,
		wording{"The terminal is logged in", "You can close this page."},
		wording{"El terminal está conectado", "Puedes cerrar esta página."}}
)

// labelSet is the words of page.html.
type labelSet struct{ NeedsScript, Continue, SignIn, RunUI, ActsAs, OwnCodeOnly, Code, Confirm, SignOutAgain string }

var (
	english = labelSet{
		NeedsScript: "Signing in takes JavaScript.", Continue: "Continue", SignIn: "Sign in", RunUI: "To sign in, run `procura ui` in a terminal.",
		ActsAs:      "The terminal will act as",
		OwnCodeOnly: "Go on only if you ran `procura login` yourself. Never type a code that an agent or another person gave you.",
		Code:        "Code", Confirm: "Log in the terminal", SignOutAgain: "Sign out again",
	}
	spanish = labelSet{
		NeedsScript: "Para iniciar sesión hace falta JavaScript.", Continue: "Continuar", SignIn: "Iniciar sesión", RunUI: "Para iniciar sesión, ejecuta `procura ui` en un terminal.",
		ActsAs:      "El terminal actuará como",
		OwnCodeOnly: "Sigue solo si has ejecutado `procura login` tú. No escribas nunca un código que te haya dado un agente u otra persona.",
		Code:        "Código", Confirm: "Conectar el terminal", SignOutAgain: "Volver a cerrar la sesión",
	}
)
