package signin

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/respond"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/usercode"
)

// The endpoints of `procura login`, which follows RFC 8628, and of `procura logout`.
const (
	DevicePath     = "/signin/device"
	DeviceCodePath = "/signin/device/code"
	TokenPath      = "/signin/device/token"
	LogoutPath     = "/signin/logout"

	deviceLife = 10 * time.Minute
)

// A terminal that waits for a person to confirm its code has a ticket. That holds the hash of the terminal's proof,
// and later, after this mark, the hash of the browser session that vouches for it.
const vouchedBy = "."

// oauthReply holds the fields of RFC 8628's replies.
type oauthReply struct {
	DeviceCode      string `json:"device_code,omitempty"`
	UserCode        string `json:"user_code,omitempty"`
	VerificationURI string `json:"verification_uri,omitempty"`
	Interval        int    `json:"interval,omitempty"`
	AccessToken     string `json:"access_token,omitempty"`
	TokenType       string `json:"token_type,omitempty"`
	ExpiresIn       int    `json:"expires_in,omitempty"`
	Person          string `json:"person,omitempty"`
	Role            string `json:"role,omitempty"`
	Error           string `json:"error,omitempty"`
	Description     string `json:"error_description,omitempty"`
}

func (reply oauthReply) write(w http.ResponseWriter, status int) { respond.JSON(w, status, reply) }

func (g *Gate) startDevice(w http.ResponseWriter, r *http.Request) {
	code, proof := usercode.New(), rand.Text()
	if added, err := g.devices.add(r.Context(), code, encode(secret.Hash(proof))); err != nil {
		g.failDevice(w, err)
		return
	} else if !added {
		full := fmt.Sprintf("too many logins are waiting, %d; try again in ten minutes", maxWaiting)
		oauthReply{Error: aap.CodeUnavailable, Description: full}.write(w, http.StatusTooManyRequests)
		return
	}
	// There is no link with the code in it: a person who must type the code has seen the terminal that shows it.
	oauthReply{
		DeviceCode: code + "." + proof, UserCode: usercode.Show(code),
		VerificationURI: g.URL.String() + DevicePath, Interval: 1, ExpiresIn: int(deviceLife.Seconds()),
	}.write(w, http.StatusOK)
}

func (g *Gate) showDevice(w http.ResponseWriter, r *http.Request) {
	switch person, signedIn := Person(r); {
	case signedIn:
		g.show(w, r, enterCode, content{AskCode: true, Person: person.ID})
	case g.SignInURL(DevicePath) != "":
		http.Redirect(w, r, g.SignInURL(DevicePath), http.StatusSeeOther)
	default:
		g.explain(w, r, notSignedIn)
	}
}

func (g *Gate) confirmDevice(w http.ResponseWriter, r *http.Request) {
	v, _ := visitOf(r)
	code := usercode.Read(r.PostFormValue("code"))
	device, confirmed, err := g.devices.get(r.Context(), code)
	if confirmed = confirmed && !strings.Contains(device, vouchedBy); confirmed {
		confirmed, err = g.devices.swap(r.Context(), code, device, device+vouchedBy+encode(v.session.Hash))
	}
	if err != nil {
		g.fail(w, r, err)
		return
	}
	if !confirmed {
		g.show(w, r, wrongCode, content{AskCode: true, Person: v.person.ID})
		return
	}
	g.show(w, r, codeConfirmed, content{})
}

func (g *Gate) issueToken(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	switch reply, err := g.redeem(r); {
	case err != nil:
		g.failDevice(w, err)
	case reply.Error != "":
		reply.write(w, http.StatusBadRequest)
	default:
		reply.write(w, http.StatusOK)
	}
}

func (g *Gate) redeem(r *http.Request) (oauthReply, error) {
	code, proof, _ := strings.Cut(r.PostFormValue("device_code"), ".")
	expired := oauthReply{Error: "expired_token", Description: "the code has expired or been used; run `procura login` again"}
	device, waiting, err := g.devices.get(r.Context(), code)
	proofHash, voucher, confirmed := strings.Cut(device, vouchedBy)
	if !waiting || subtle.ConstantTimeCompare([]byte(encode(secret.Hash(proof))), []byte(proofHash)) != 1 {
		return expired, err
	}
	if !confirmed {
		return oauthReply{Error: "authorization_pending"}, nil
	}
	if _, first, err := g.devices.take(r.Context(), code); !first {
		return expired, err
	}
	hash, _ := base64.RawURLEncoding.DecodeString(voucher) // confirmDevice wrote it
	v, live := g.sessions.withHash(inBrowser, hash)
	if !live {
		return expired, nil
	}
	return g.logIn(r, v.person.ID)
}

func (g *Gate) failDevice(w http.ResponseWriter, err error) {
	g.Logger.Error("cannot log a terminal in", "error", err)
	oauthReply{Error: "server_error", Description: "the broker cannot write to its database; its log says why"}.write(w, http.StatusServiceUnavailable)
}

func (g *Gate) logIn(r *http.Request, id string) (oauthReply, error) {
	if err := g.record(id, "signin", "", map[string]string{"by": "code", "from": r.RemoteAddr}); err != nil {
		return oauthReply{}, err
	}
	token, _, err := g.sessions.start(r.Context(), inTerminal, id, "", afterLogin)
	person, _ := g.People.Find(id)
	return oauthReply{AccessToken: token.Reveal(), TokenType: "Bearer", ExpiresIn: int(afterLogin.Seconds()), Person: id, Role: string(person.Role)}, err
}

func (g *Gate) logOut(w http.ResponseWriter, r *http.Request) {
	if err := g.leave(r); err != nil {
		g.Logger.Error("cannot log a terminal out", "error", err)
		w.WriteHeader(http.StatusServiceUnavailable)
	} else if _, signedIn := Person(r); !signedIn {
		w.WriteHeader(http.StatusUnauthorized)
	}
}
