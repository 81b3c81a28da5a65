package door

import (
	"net/http"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
)

// Vouch names an identified caller to another replica: by its token, or else by the ID of its run.
func Vouch(caller *run.Run) secret.Value {
	if caller.HasToken() {
		return caller.Token().Raw
	}
	return secret.New(caller.ID)
}

// Vouched is the inverse of Vouch, and only for what another replica has sent.
// That one has checked the audience, and spent any proof of possession.
func (id *Identity) Vouched(r *http.Request, voucher string) (*run.Run, *broker.Refusal) {
	caller, err := id.vouched(r, voucher)
	if err != nil && id.Node.Sync(r.Context()) == nil {
		caller, err = id.vouched(r, voucher)
	}
	if err != nil {
		return nil, id.refusal(err)
	}
	return caller, nil
}

func (id *Identity) vouched(r *http.Request, voucher string) (*run.Run, error) {
	if !IsToken(voucher) {
		if caller, live := id.Runs.Find(voucher); live && !caller.HasToken() {
			return caller, nil
		}
		return nil, invalid("the run has ended")
	}
	raw := secret.New(voucher)
	if caller, ok := id.Runs.IdentifyToken(raw); ok && caller.Context().Err() == nil {
		return caller, nil
	}
	t, err := id.verify(r, raw)
	if err != nil {
		return nil, err
	}
	return id.Runs.AdmitToken(r.Context(), raw, t)
}
