package web

import (
	"net/http"
	"net/url"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
)

var mcpServers = reviewed[api.MCPServer]{
	path: "/servers", list: api.ListMCPServers, review: api.ReviewMCPServer, decide: api.DecideMCPServer, remove: api.RemoveMCPServer,
	describe: func(s api.MCPServer) (string, int) { return s.Name, s.Waiting },
}

func (d *dashboard) routeServers(mux *http.ServeMux) {
	mux.Handle("GET /servers", d.page("servers", servers))
	mux.Handle("POST /servers", d.form(addServer))
	mux.Handle("GET /servers/{id}", d.page("servers", reviewServer))
	mcpServers.route(d, mux, visit.fetchServer)
}

func servers(v visit) (view, error) {
	list, err := all(v, api.ListMCPServers, api.None{})
	return v.view("servers", v.text("section.servers"), struct {
		Servers     []api.MCPServer
		Administers bool
	}{list, v.person.Administers()}), err
}

func reviewServer(v visit) (view, error) {
	server, form, err := mcpServers.open(v)
	var log api.MCPLog
	if server.IsCommand && v.acts() && err == nil {
		log, err = one(v, api.ReadMCPLog, api.ByID{ID: v.id()})
	}
	return v.view("server", v.id(), struct {
		Server api.MCPServer
		Log    []string
		reviewForm
	}{server, log.Lines, form}), err
}

func addServer(v visit) (url.URL, notice, error) {
	wish := api.NewMCPServer{Name: v.field("name"), MCPServer: connector.MCPServer{URL: v.field("url")}}
	if text := v.field("auth"); text != "" {
		auth, err := connector.ParseAuth(text)
		if err != nil {
			return mcpServers.index(), notice{}, err
		}
		wish.Auth = []connector.Auth{auth}
	}
	server, err := one(v, api.AddMCPServer, wish)
	if err != nil {
		return mcpServers.index(), notice{}, err
	}
	return v.fetchServer(server.Name)
}

func (v visit) fetchServer(name string) (url.URL, notice, error) {
	switch fetch, err := one(v, api.FetchMCPServer, api.ByID{ID: name}); {
	case err != nil:
		return mcpServers.page(name), notice{}, err
	case fetch.Unconnected:
		return mcpServers.page(name), notice{Failed: true, Text: v.html("server.unconnected", name)}, nil
	case fetch.Problem != "":
		return mcpServers.page(name), notice{Failed: true, Text: v.html("server.unreached"), Detail: fetch.Problem}, nil
	}
	return mcpServers.page(name), v.done("server.fetched", name), nil
}
