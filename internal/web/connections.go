package web

import (
	"errors"
	"net/url"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/secret"
)

var connectionsPage = url.URL{Path: "/connections"}

func connections(v visit) (view, error) {
	stored, err := all(v, api.ListConnections, api.None{})
	catalogue, catalogueErr := all(v, api.ListConnectors, api.ConnectorQuery{})
	return v.view("connections", v.text("section.connections"), struct {
		Connections []api.ConnectionUse
		Connectors  []api.Connector
		Me          string
		Editable    bool
		Administers bool
	}{stored, catalogue, v.person.ID, v.acts(), v.person.Administers()}), errors.Join(err, catalogueErr)
}

// connect stores a token, and with a base also makes its connector.
func connect(v visit) (url.URL, notice, error) {
	wish := api.Connect{Connector: v.field("connector"), Token: api.Secret{Value: secret.New(v.PostFormValue("token"))}}
	wish.Account, wish.Agents = v.field("account"), v.words("agents")
	wish.Shared = len(wish.Agents) > 0
	if base := v.field("base"); base != "" {
		auth, err := connector.ParseAuth(v.field("auth"))
		if err != nil {
			return connectionsPage, notice{}, err
		}
		auth.Env = []string{v.field("variable")}
		wish.Define = &connector.Definition{Bases: []string{base}, Auth: []connector.Auth{auth}, SafeMethods: v.PostFormValue("reads") == "pass"}
	}
	// The parameters name the tenant or host that the token is for.
	values, ok := v.pairs("parameters")
	if !ok {
		return connectionsPage, notice{Failed: true, Text: v.html("connection.parameters.invalid")}, nil
	}
	if len(values) > 0 {
		if _, err := one(v, api.SetConnector, api.ConnectorValues{Connector: wish.Connector, With: values}); err != nil {
			return connectionsPage, notice{}, err
		}
	}
	_, err := one(v, api.AddConnection, wish)
	return connectionsPage, v.done("connection.added", wish.Connector), err
}

func disconnect(v visit) (url.URL, notice, error) {
	removed, err := one(v, api.Disconnect, api.Removal{ID: v.id(), Account: v.PostFormValue("account"), Shared: v.PostFormValue("shared") != ""})
	said := v.done("connection.removed", v.id())
	if said.Detail = removed.Problem; removed.Revoked {
		said = v.done("connection.revoked", v.id())
	}
	return connectionsPage, said, err
}
