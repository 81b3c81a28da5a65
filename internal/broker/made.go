package broker

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/mint"
	"github.com/procura-broker/procura/internal/respond"
)

// use says what a credential is wanted for, so that one that is minted can be no wider.
func (d draw) use() mint.Use {
	use := mint.Use{Service: d.service, Run: d.run.ID}
	for _, need := range d.needs {
		if p, known := d.service.Permission(need.Permission); known {
			use.Permissions = append(use.Permissions, p)
		}
	}
	if d.class != nil {
		use.Owner, use.Repositories = d.class.GitHubPlace()
	}
	return use
}

// unmade answers for a credential that could not be minted or fetched. With neither result, the call goes without one.
func (d draw) unmade(found *credential.Credential, err error) (*credential.Credential, *Refusal) {
	reads := len(d.needs) > 0
	for _, need := range d.needs {
		reads = reads && need.Effect == connector.Read
	}
	if errors.Is(err, mint.ErrNotInstalled) && d.service.Anonymous && reads {
		return nil, nil
	}
	if unfit, ok := errors.AsType[mint.Unfit](err); ok {
		return found, &Refusal{
			Status: http.StatusForbidden, Code: codeNotConnected, Description: "The connection cannot serve this call.",
			Message: fmt.Sprintf("Nothing was sent, because %s. Tell your user.", unfit), reason: string(unfit),
		}
	}
	refusal := d.Unavailable(fmt.Sprintf("there is no credential for %s now (%v)", d.service.Title, err), err)
	refusal.Message = fmt.Sprintf("Nothing was sent, because %s. Retry later, and tell your user if it lasts.", refusal.reason)
	return found, refusal
}

// sign gives a call to AWS its signature, last of all.
func (c *call) sign() error {
	if c.credential == nil || c.credential.Keys == nil || c.class.AWS == nil {
		return nil
	}
	return c.credential.Keys.Sign(c.r, c.class.AWS.Signing, time.Now())
}

// answerGoogleSDK gives a placeholder to an SDK that wants a token for its key file, and reports whether it has.
// Nothing is sent or granted, and the real token is minted for each call that follows.
func (c *call) answerGoogleSDK() bool {
	if c.r.Method != http.MethodPost || !strings.HasSuffix(c.r.URL.Path, "/token") || !mint.IsGoogleTokenURL(c.to.String()+c.r.URL.Path) {
		return false
	}
	placeholder := c.run.Wallet.GoogleToken()
	if _, ended := c.authority(); placeholder == "" || ended != nil {
		return false
	}
	respond.JSON(c.w, http.StatusOK, struct {
		Token   string `json:"access_token"`
		Type    string `json:"token_type"`
		Seconds int    `json:"expires_in"`
	}{placeholder, "Bearer", 3600})
	return true
}
