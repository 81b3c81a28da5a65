package notify

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/procura-broker/procura/internal/secret"
)

// webhook posts events that are signed as the Standard Webhooks specification says.
type webhook struct {
	receiver
	secret secret.Value
	now    func() time.Time
}

type event struct {
	Type      kind      `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      message   `json:"data"`
}

func (w webhook) send(ctx context.Context, m message) error {
	body, err := json.Marshal(event{m.kind, m.time.UTC(), m})
	if err != nil {
		return err
	}
	header, err := w.sign(m.id, body)
	if err != nil {
		return err
	}
	r, err := w.post(ctx, header, body)
	if err != nil || r.accepted() {
		return err
	}
	return r.failure("", r.transient())
}

func (w webhook) sign(id string, body []byte) (http.Header, error) {
	signer, err := standardwebhooks.NewWebhook(w.secret.Reveal())
	if err != nil {
		return nil, refusal{errors.New("its secret is not valid")}
	}
	now := w.now()
	signature, err := signer.Sign(id, now, body)
	return http.Header{"Webhook-Id": {id}, "Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)}, "Webhook-Signature": {signature}}, err
}
