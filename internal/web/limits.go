package web

import (
	"net/url"

	"github.com/procura-broker/procura/internal/api"
)

func setLimit(v visit) (url.URL, notice, error) {
	wish, next := api.NewLimit{Agent: v.id(), Connector: v.PostFormValue("connector"), Permission: v.field("permission")}, v.at("/agents")
	if err := wish.Allow(v.PostFormValue("argument"), v.PostFormValue("values")); err != nil {
		return next, notice{}, err
	}
	grant, err := one(v, api.SetLimit, wish)
	next.Fragment = "grants"
	return next, v.granted(grant), err
}
