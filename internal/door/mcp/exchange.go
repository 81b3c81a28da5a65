package mcp

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/run"
)

// refusalKey is where a tool's result has one of the broker's refusals, in _meta.
const refusalKey = "procura/refusal"

// exchange is one HTTP request of a known caller.
type exchange struct {
	*Door
	r      *http.Request
	reply  *reply
	caller *run.Run
	server *connector.Connector
	// forwarded is true when another replica has sent it.
	forwarded bool
	// memory counts what the message takes beyond its text, which the door's load has.
	memory *fair.Tab

	message   mcpwire.Message
	meta      mcpwire.Object
	stateless bool
}

func (x *exchange) account() string { return strings.Join(x.r.Header[credential.AccountHeader], ",") }

func (x *exchange) post() {
	if mcpwire.MediaType(x.r.Header) != mcpwire.JSON || x.r.Header["Content-Encoding"] != nil {
		x.reject(http.StatusUnsupportedMediaType, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "Send the message uncompressed, with Content-Type: application/json."))
		return
	}
	body, err := x.readBody()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		x.reject(http.StatusRequestEntityTooLarge, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "The message is larger than the limit of %d MiB.", mcpwire.MaxFromClient>>20))
		return
	} else if err != nil {
		x.reject(http.StatusBadRequest, mcpwire.Errorf(jsonrpc.CodeParseError, "The message broke off."))
		return
	}
	x.memory = x.caller.Share().Tab()
	defer func() { x.memory.Close() }()
	if over := x.memory.Add(jsonscan.TreeSize(body)); over != nil {
		x.reject(http.StatusTooManyRequests, mcpwire.Errorf(mcpwire.CodeRefused, "There is no room to parse so many values. %v", over))
		return
	}
	m, fault := mcpwire.FromClient(body)
	if m != nil {
		x.message, x.meta = *m, m.Params.Object(mcpwire.Meta)
	}
	if token := x.meta["progressToken"]; fault == nil && token != nil && !mcpwire.IsID(token) {
		fault = mcpwire.Errorf(jsonrpc.CodeInvalidParams, "A progress token is an integer or a short string.")
	}
	if fault != nil {
		x.reject(http.StatusBadRequest, fault)
		return
	}
	x.stateless = !isStateful(x.r.Header.Get(mcpwire.RevisionHeader)) || !isStateful(x.meta.Text(sdk.MetaKeyProtocolVersion))
	switch {
	case x.forward(body):
	case x.server == own:
		x.postOwn()
	case x.stateless:
		x.postStateless()
	default:
		x.postStateful()
	}
}

func (x *exchange) readBody() ([]byte, error) {
	if x.r.ContentLength > mcpwire.MaxFromClient {
		return nil, &http.MaxBytesError{Limit: mcpwire.MaxFromClient}
	}
	client := http.NewResponseController(x.reply.w)
	_ = client.SetReadDeadline(time.Now().Add(slowest))
	body, err := io.ReadAll(http.MaxBytesReader(x.reply.w, x.r.Body, mcpwire.MaxFromClient))
	if err == nil {
		_ = client.SetReadDeadline(time.Time{})
	}
	return body, err
}

// isStateful takes 2025-03-26 too, which is what a missing header means, and so what some clients send.
func isStateful(revision string) bool {
	return revision == "" || revision == "2025-03-26" || slices.Contains(mcpwire.Revisions[1:], revision)
}

// reject records and answers a request that breaks the protocol.
func (x *exchange) reject(status int, fault *jsonrpc.Error) {
	refusal := broker.BadRequest(fault.Message)
	refusal.Status = status
	_ = x.Broker.Decline(x.caller, broker.Operation{Kind: audit.MCP, Service: x.server, Method: x.message.Method}, refusal)
	x.reply.end(status, mcpwire.Response(x.message.ID, nil, fault), nil)
}

func (x *exchange) wrongMethod() {
	x.reply.w.Header().Set("Allow", http.MethodPost)
	writeError(x.reply.w, http.StatusMethodNotAllowed, nil, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "This is an MCP server. POST JSON-RPC to it."))
}

func (x *exchange) noRoom() {
	x.reply.w.Header().Set("Retry-After", "1")
	x.reject(http.StatusTooManyRequests, mcpwire.Errorf(mcpwire.CodeRefused,
		"A run may have %d MCP sessions, %d with the runs below it, and a person %d. All are in use: end one first.", maxPerRun, maxPerFamily, maxPerPerson))
}

func (x *exchange) request(peer mcpclient.Peer, logLevel string) *gateway.Request {
	r := &gateway.Request{
		Caller: x.caller, Server: x.server, Account: x.account(), Method: x.message.Method, Params: x.message.Params,
		Peer: peer, ProgressToken: x.meta["progressToken"], LogLevel: logLevel, Stateless: x.stateless,
	}
	if x.stateless && !mcpwire.Unmirrored(x.r.Header) {
		r.Mirrors = x.r.Header
	}
	return r
}

// answer ends the exchange with the outcome of its request, in the client's revision.
func (x *exchange) answer(result mcpwire.Object, err error) {
	// A client that does not read keeps the result in memory, beside the message that is made of it.
	memory := x.caller.Share().Tab()
	defer memory.Close()
	if over := memory.Add(mcpwire.Response(nil, result, err).Weight()); over != nil {
		result, err = nil, noRoomForResult(over)
	}
	status, headers := http.StatusOK, (func(http.Header))(nil)
	var facts mcpwire.Value
	if refused, ok := errors.AsType[broker.Refused](err); ok {
		facts = mcpwire.Encode(refused.Refusal)
		// Only these two can a client mend by itself, with a new token.
		if refused.Status == http.StatusUnauthorized || refused.Scope != "" {
			status, headers = refused.Status, func(h http.Header) { x.challenge(h, refused.Refusal, x.server.Name) }
		}
		result, err = x.shownAs(refused.Error(), facts, status)
	}
	if fault, ok := errors.AsType[*jsonrpc.Error](err); ok && x.stateless {
		if fault.Code == mcpwire.CodeResourceNotFound && x.message.Method == mcpwire.ReadResource {
			fault.Code = jsonrpc.CodeInvalidParams
		}
		status = max(status, statusOf(fault))
	}
	if err == nil {
		result = x.inRevision(result, facts)
	}
	x.reply.end(status, mcpwire.Response(x.message.ID, result, err), headers)
}

func noRoomForResult(over error) error {
	return mcpwire.Errorf(mcpwire.CodeRefused, "The request was carried out, but there is no room for its result. %v", over)
}

// shownAs makes the refusal of a tool its result, which clients give to the model. An error they may keep to themselves.
func (x *exchange) shownAs(text string, facts mcpwire.Value, status int) (mcpwire.Object, error) {
	if x.message.Method != mcpwire.CallTool || status != http.StatusOK {
		return nil, &jsonrpc.Error{Code: mcpwire.CodeRefused, Message: text, Data: []byte(facts)}
	}
	return mcpwire.Object{"isError": mcpwire.Value(`true`), "content": mcpwire.Encode([]sdk.Content{&sdk.TextContent{Text: text}})}, nil
}

func statusOf(fault *jsonrpc.Error) int {
	switch fault.Code {
	case jsonrpc.CodeMethodNotFound:
		return http.StatusNotFound
	case jsonrpc.CodeInvalidParams, sdk.CodeHeaderMismatch, sdk.CodeMissingRequiredClientCapabilities, sdk.CodeUnsupportedProtocolVersion:
		return http.StatusBadRequest
	}
	return http.StatusOK
}

// inRevision gives a result the members of the client's revision. It takes out the server's name for itself, which is not pinned,
// and lets nothing be cached: what a caller sees is its own, and can change with the next grant.
func (x *exchange) inRevision(result mcpwire.Object, refusal mcpwire.Value) mcpwire.Object {
	if result == nil {
		result = mcpwire.Object{}
	}
	meta := result.Object(mcpwire.Meta)
	if meta == nil {
		meta = mcpwire.Object{}
	}
	if meta[refusalKey] = refusal; refusal == nil {
		delete(meta, refusalKey) // a server cannot speak for the broker
	}
	delete(meta, sdk.MetaKeyServerInfo)
	delete(result, mcpwire.Meta)
	delete(result, "ttlMs")
	delete(result, "cacheScope")
	if !x.stateless {
		delete(result, "resultType")
	} else if meta[sdk.MetaKeyServerInfo] = mcpwire.Implementation(x.server.Name); result.Text("resultType") != inputRequired {
		result["resultType"] = mcpwire.Value(`"complete"`)
		if method := x.message.Method; strings.HasSuffix(method, "/list") || method == mcpwire.ReadResource || method == mcpwire.Discover {
			result["ttlMs"], result["cacheScope"] = mcpwire.Value(`0`), mcpwire.Value(`"private"`)
		}
	}
	if len(meta) > 0 {
		result[mcpwire.Meta] = mcpwire.Encode(meta)
	}
	return result
}

// carried keeps the capabilities that the gateway can serve, in a few fixed forms.
func carried(declared mcpwire.Object) mcpwire.Object {
	capabilities := declared.Only("elicitation", "roots", "sampling")
	for name := range capabilities {
		options := declared.Object(name).Only("form", "url", "tools", "context", "listChanged")
		for option, value := range options {
			if options[option] = mcpwire.Value(`{}`); option == "listChanged" {
				options[option] = mcpwire.Encode(string(value) == "true")
			}
		}
		capabilities[name] = mcpwire.Encode(options)
	}
	return capabilities
}

// checkQuestions refuses what the client has not said that it can be asked.
func checkQuestions(capabilities mcpwire.Object, questions map[string]mcpclient.Question) error {
	for _, question := range questions {
		if question.Method != mcpwire.Elicit && question.Method != mcpwire.Sample && question.Method != mcpwire.ListRoots {
			return mcpwire.Errorf(jsonrpc.CodeMethodNotFound, "Procura passes no %.100q to a client.", question.Method)
		}
		name, _, _ := strings.Cut(question.Method, "/")
		needed, has := `{}`, capabilities[name] != nil
		if question.Method == mcpwire.Elicit && question.Params.Text("mode") == "url" {
			needed, has = `{"url":{}}`, capabilities.Object(name)["url"] != nil
		}
		if !has {
			fault := mcpwire.Errorf(sdk.CodeMissingRequiredClientCapabilities, "The server needs %s, which this client does not offer.", name)
			fault.Data = fmt.Appendf(nil, `{"requiredCapabilities":{%q:%s}}`, name, needed)
			return fault
		}
	}
	return nil
}

var logLevels = []string{"debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"}

// wantsLog reports whether a line is at least as grave as a level. No level is below all.
func wantsLog(level string, line mcpwire.Object) bool {
	return slices.Index(logLevels, line.Text("level")) >= slices.Index(logLevels, level)
}
