package mcp

import (
	"maps"
	"net/http"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
)

func (x *exchange) postStateless() {
	if !x.message.IsRequest() {
		x.reply.w.WriteHeader(http.StatusAccepted) // without a session there is nothing that it could be about
		return
	}
	declared := x.meta.Object(sdk.MetaKeyClientCapabilities)
	if fault := x.checkStateless(declared); fault != nil {
		x.reject(http.StatusBadRequest, fault)
		return
	}
	capabilities := carried(declared)
	s, release := x.hold(x.sessionKey("", mcpwire.Encode(capabilities)), capabilities)
	if s == nil {
		x.noRoom()
		return
	}
	defer release()
	x.reply.keepAlive()
	switch x.message.Method {
	case mcpwire.Discover:
		result := s.Describe(x.r.Context(), x.request(nil, ""))
		result["supportedVersions"] = mcpwire.Encode(mcpwire.Revisions)
		x.answer(result, nil)
	case mcpwire.Listen:
		x.listen(s)
	default:
		x.fly(s)
	}
}

// checkStateless holds the headers against the body. Only the body is judged, and the server gets headers that are made from it.
func (x *exchange) checkStateless(capabilities mcpwire.Object) *jsonrpc.Error {
	h, revision := x.r.Header, x.meta.Text(sdk.MetaKeyProtocolVersion)
	mismatch := func(header string) *jsonrpc.Error {
		return mcpwire.Errorf(sdk.CodeHeaderMismatch, "The header %s must be given once, and say what the body does.", header)
	}
	name, hasName := mcpwire.Subject(x.message.Method, x.message.Params)
	switch requested := h.Get(mcpwire.RevisionHeader); {
	case revision != "" && !slices.Equal(h[mcpwire.RevisionHeader], []string{revision}):
		return mismatch(mcpwire.RevisionHeader)
	case requested != mcpwire.Stateless:
		fault := mcpwire.Errorf(sdk.CodeUnsupportedProtocolVersion, "Revision %.20q of MCP is not served.", requested)
		fault.Data = []byte(mcpwire.Encode(sdk.UnsupportedProtocolVersionData{Supported: mcpwire.Revisions, Requested: requested}))
		return fault
	case revision == "" || capabilities == nil:
		return mcpwire.Errorf(jsonrpc.CodeInvalidParams, "The _meta of each request has %s and %s.", sdk.MetaKeyProtocolVersion, sdk.MetaKeyClientCapabilities)
	case !slices.Equal(h[mcpwire.MethodHeader], []string{x.message.Method}):
		return mismatch(mcpwire.MethodHeader)
	case hasName && !mcpwire.HeaderSays(h[mcpwire.NameHeader], name):
		return mismatch(mcpwire.NameHeader)
	case x.logLevel() != "" && !slices.Contains(logLevels, x.logLevel()):
		return mcpwire.Errorf(jsonrpc.CodeInvalidParams, "The log level is one of %v.", logLevels)
	}
	return nil
}

func (x *exchange) logLevel() string { return x.meta.Text(sdk.MetaKeyLogLevel) }

// listen streams the notifications that the client asks for.
func (x *exchange) listen(s *session) {
	wanted, ok := mcpwire.Decode[sdk.NotificationSubscriptions](x.message.Params["notifications"])
	if !ok {
		x.answer(nil, mcpwire.Errorf(jsonrpc.CodeInvalidParams, "Say in notifications what to send."))
		return
	}
	ctx, cancel := x.within(s)
	defer cancel()
	notices := fair.NewQueue[*mcpwire.Message](x.caller.Share(), backlog)
	defer notices.Close()
	defer s.join(notices)()
	// This links to the server, whose changes are heard from then on.
	s.Describe(ctx, x.request(nil, ""))
	for _, uri := range wanted.ResourceSubscriptions {
		stop, err := s.Watch(ctx, x.request(nil, ""), uri, func(method string, params mcpwire.Object) {
			offer(notices, mcpwire.Message{Method: method, Params: params})
		})
		if err != nil {
			x.answer(nil, err)
			return
		}
		defer stop()
	}
	passes := map[string]bool{
		mcpwire.ToolsChanged: wanted.ToolsListChanged, mcpwire.PromptsChanged: wanted.PromptsListChanged, mcpwire.ResourcesChanged: wanted.ResourcesListChanged,
		mcpwire.ResourceUpdated: true, mcpwire.Acknowledged: true,
	}
	tag := mcpwire.Object{mcpwire.Meta: mcpwire.Encode(mcpwire.Object{sdk.MetaKeySubscriptionID: x.message.ID})}
	send := func(m *mcpwire.Message) error {
		if !passes[m.Method] {
			return nil
		}
		params := maps.Clone(tag)
		maps.Copy(params, m.Params)
		return x.reply.send(&mcpwire.Message{Method: m.Method, Params: params})
	}
	x.Follow(ctx, x.caller, x.server.Name, notices, func() error {
		return send(&mcpwire.Message{Method: mcpwire.Acknowledged, Params: mcpwire.Object{"notifications": mcpwire.Encode(wanted)}})
	}, send)
	x.answer(tag, nil)
}

func (s *session) join(notices *noticeQueue) (leave func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.audience[notices] = true
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.audience, notices)
	}
}
