package broker

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/scrub"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	maxLFSReply = 8 << 20
	// lfsLife has git-lfs ask again, in seconds, before the broker forgets a transfer.
	lfsLife = 280
)

// lfsReply is the reply to a Git LFS batch. What it does not name, the agent does not get.
type lfsReply struct {
	Transfer string `json:"transfer,omitempty"`
	HashAlgo string `json:"hash_algo,omitempty"`
	Objects  []struct {
		OID           string                `json:"oid"`
		Size          int64                 `json:"size"`
		Authenticated bool                  `json:"authenticated"`
		Actions       map[string]*lfsAction `json:"actions,omitempty"`
		Error         json.RawMessage       `json:"error,omitempty"`
	} `json:"objects"`
}

type lfsAction struct {
	Href      string            `json:"href"`
	Header    map[string]string `json:"header,omitempty"`
	ExpiresIn int               `json:"expires_in,omitempty"`
	ExpiresAt time.Time         `json:"expires_at,omitzero"`
}

// openLFS opens a batch's URLs to the run, and returns the reply without their headers, which hold credentials.
func (c *call) openLFS(reply *http.Response, body io.Reader) (io.Reader, error) {
	text, err := fair.Reserve(c.reserve).ReadAll(body, reply.ContentLength, maxLFSReply)
	if err != nil {
		return nil, fmt.Errorf("the reply to the Git LFS batch could not be read: %w", err)
	}
	var batch lfsReply
	if len(text) > maxLFSReply || json.Unmarshal(text, &batch) != nil {
		return nil, fmt.Errorf("the reply is not a Git LFS batch of at most %d MiB", maxLFSReply>>20)
	}
	var opened []run.Transfer
	for i := range batch.Objects {
		batch.Objects[i].Authenticated = true // or git-lfs would look for a password
		for name, action := range batch.Objects[i].Actions {
			if action != nil {
				opened = c.openLFSAction(opened, action, name != "download" && !c.isRead())
			}
		}
	}
	if len(opened) > run.MaxTransfers {
		return nil, fmt.Errorf("the Git LFS batch has more URLs than the limit of %d that a run may have open; lower lfs.transfer.batchSize", run.MaxTransfers)
	}
	c.run.OpenTransfers(opened...)
	text, err = json.Marshal(batch)
	dropLength(reply)
	return bytes.NewReader(text), err
}

func (c *call) openLFSAction(opened []run.Transfer, action *lfsAction, upload bool) []run.Transfer {
	transfer := run.Transfer{Connector: c.event.Connector, Needs: c.needs, Upload: upload, Service: c.connector(), Header: map[string]secret.Value{}}
	for name, value := range action.Header {
		if name = http.CanonicalHeaderKey(name); name != "Transfer-Encoding" && name != "Content-Length" && name != "Host" {
			transfer.Header[name] = secret.New(value)
		}
	}
	life := lfsLife
	if action.ExpiresIn > 0 {
		life = min(life, action.ExpiresIn)
	} else if !action.ExpiresAt.IsZero() {
		life = min(life, max(1, int(time.Until(action.ExpiresAt).Seconds())))
	}
	*action = lfsAction{Href: action.Href, ExpiresIn: life}
	u, err := url.Parse(action.Href)
	if err != nil || u.User != nil {
		action.Href = ""
		return opened
	}
	// GitLab serves objects beside its repositories.
	if o, err := origin.Parse(u.Host, true); err == nil && u.Scheme == "https" && (o == c.to || c.mayHandOut(o)) {
		transfer.Origin, transfer.Target = o, u.RequestURI()
		return append(opened, transfer)
	}
	return opened
}

// addTransferHeaders adds the headers that came with a transfer's URL, and keeps their credentials out of the reply.
func (c *call) addTransferHeaders() {
	var secrets []secret.Value
	for name, value := range c.opened.Header {
		c.r.Header[name] = []string{value.Reveal()}
		if name == "Authorization" || strings.Contains(name, "Token") {
			credential := value.Reveal()
			secrets = append(secrets, secret.New(credential[strings.LastIndexByte(credential, ' ')+1:]))
		}
	}
	if len(secrets) > 0 {
		c.scrubber = scrub.New(secrets[0], "REDACTED", secrets[1:]...)
		c.r.Header["Accept-Encoding"] = []string{"identity"}
	}
}
