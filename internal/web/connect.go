package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/respond"
	"github.com/procura-broker/procura/internal/secret"
)

func (d *dashboard) routeConnecting(mux *http.ServeMux) {
	mux.Handle("GET /connect", d.signedIn(chooseService))
	mux.Handle("GET "+oauthflow.LinkPath+"{id}", d.page("connections", connectPage))
	mux.Handle("POST "+oauthflow.LinkPath+"{id}", d.page("connections", leaveForProvider))
	mux.Handle("POST "+oauthflow.LinkPath+"{id}/app", d.signedIn(d.registerApp))
	// The provider's redirect has the session's cookie alone, so the page posts its answer again, with the key.
	mux.Handle("GET "+oauthflow.CallbackPath, d.page("connections", relayAnswer))
	mux.Handle("POST "+oauthflow.CallbackPath, d.form(finishConnection))
	mux.HandleFunc("GET "+oauthflow.DocumentPath, d.describeClient)
}

func (v visit) wish() oauthflow.Wish {
	wish := oauthflow.WishIn(v.id(), v.URL.Query())
	if account := v.field("account"); account != "" {
		wish.Account = account
	}
	wish.Shared = v.PostFormValue("shared") != ""
	return wish
}

func chooseService(w http.ResponseWriter, v visit) {
	http.Redirect(w, v.Request, oauthflow.Wish{Connector: v.FormValue("connector")}.Link(""), http.StatusSeeOther)
}

func connectPage(v visit) (view, error) {
	wish := v.wish()
	plan, err := one(v, api.PlanConnection, wish)
	if v.tag == "es" {
		plan.Guide.Steps = plan.Guide.StepsES
	}
	link := wish.Link("")
	path, query, _ := strings.Cut(link, "?")
	return v.view("connect", v.text("section.connections"), struct {
		api.ConnectPlan
		Wish          oauthflow.Wish
		Link, AppLink string
		Administers   bool
	}{plan, wish, link, path + "/app?" + query, v.person.Administers()}), err
}

// leaveForProvider answers with a page, since the dashboard's forms may not be redirected to other sites.
func leaveForProvider(v visit) (view, error) {
	page, err := one(v, api.BeginConnection, api.BeginConnect{Wish: v.wish()})
	return v.view("connect.leave", v.text("section.connections"), page), err
}

// registerApp goes back to the connect page, with its wish.
func (d *dashboard) registerApp(w http.ResponseWriter, v visit) {
	_, err := one(v, api.RegisterApp, api.App{
		Connector: v.id(), ClientID: v.PostFormValue("client_id"), Tenant: v.PostFormValue("tenant"),
		ClientSecret: api.Secret{Value: secret.New(v.PostFormValue("client_secret"))},
	})
	if err != nil {
		d.present(w, v, "connections", v.failure(err))
		return
	}
	http.Redirect(w, v.Request, v.wish().Link(""), http.StatusSeeOther)
}

func relayAnswer(v visit) (view, error) {
	return v.view("connect.return", v.text("section.connections"), v.URL.RawQuery), nil
}

func finishConnection(v visit) (url.URL, notice, error) {
	connection, err := one(v, api.FinishConnection, api.ProviderAnswer{Query: api.Secret{Value: secret.New(v.PostFormValue("answer"))}})
	return connectionsPage, v.done("connection.added", connection.Connector), err
}

// describeClient serves the broker's client metadata document, which authorization servers fetch.
func (d *dashboard) describeClient(w http.ResponseWriter, _ *http.Request) {
	home := d.Gate.URL.String()
	respond.JSON(w, http.StatusOK, oauthflow.Describe(home+oauthflow.DocumentPath, home+oauthflow.CallbackPath, oauthflow.LoopbackURI(oauthflow.LoopbackPort)))
}
