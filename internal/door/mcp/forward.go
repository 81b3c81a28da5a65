package mcp

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
)

const (
	// Service is the name under which replicas reach ServeForwarded.
	Service = "mcp"
	// callHeader has the server's name, and what door.Vouch says of the caller.
	callHeader = "Procura-Mcp-Call"
	ownerMark  = "."
)

// newID returns a random ID for a session or a paused call, from which any replica can tell that this one has it.
func (d *Door) newID() string {
	if d.Node == nil {
		return rand.Text()
	}
	return d.Node.ID() + ownerMark + rand.Text()
}

// owners lists the replicas that should answer the request, the best first. A session lives in one process,
// with its server's session or command, its open calls and its streams.
func (x *exchange) owners() []string {
	id := x.r.Header.Get(mcpwire.SessionHeader)
	if x.stateless {
		id = x.message.Params.Text("requestState")
	}
	switch owner, _, marked := strings.Cut(id, ownerMark); {
	case x.message.Method == mcpwire.Initialize, policy.IsService(x.caller.User) && !x.caller.HasToken(): // only this replica knows that run
		return nil
	case marked:
		return []string{owner}
	case !x.stateless:
		return nil
	}
	// A stateless client names no session, so every replica ranks the replicas alike for its run and server.
	rank := func(replica string) []byte {
		if replica == x.caller.Replica && !x.caller.Resumable && !x.caller.HasToken() {
			return nil // first, as the run ends with it anyway, and its sandbox may be there
		}
		sum := sha256.Sum256([]byte(replica + " " + x.caller.ID + " " + x.server.Name))
		return sum[:]
	}
	all := x.Node.Serving()
	slices.SortFunc(all, func(a, b string) int { return bytes.Compare(rank(a), rank(b)) })
	return all
}

// forward reports whether another replica has dealt with the request. If its owner is dead, it is left to this one,
// which knows no such session or paused call and says so, or begins a stateless client's session anew.
func (x *exchange) forward(body []byte) bool {
	if x.Node == nil || x.forwarded || x.server == own {
		return false
	}
	for _, owner := range x.owners() {
		if owner == x.Node.ID() {
			break
		}
		r := x.r.Clone(x.r.Context())
		r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
		r.Header.Del("Connection")
		r.Header.Del("Expect")
		r.Header.Set(callHeader, x.server.Name+" "+door.Vouch(x.caller).Reveal())
		err := x.Node.Forward(x.reply.w, r, owner, Service)
		if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" || errors.Is(err, cluster.ErrGone) {
			continue // nothing was sent
		}
		if err != nil && x.r.Context().Err() == nil {
			x.Broker.Logger.Error("cannot forward an MCP request", "error", err)
			writeError(x.reply.w, http.StatusBadGateway, x.message.ID, mcpwire.Errorf(jsonrpc.CodeInternalError,
				"The replica of the broker that has this session did not answer. The request may have had its effect."))
		}
		return true
	}
	return false
}

// ServeForwarded answers a request whose caller another replica has identified.
func (d *Door) ServeForwarded(w http.ResponseWriter, r *http.Request) {
	name, voucher, _ := strings.Cut(r.Header.Get(callHeader), " ")
	r.Header.Del(callHeader)
	caller, refusal := d.Identity.Vouched(r, voucher)
	if refusal != nil {
		d.challenge(w.Header(), refusal, name)
		d.Broker.Refuse(w, r, nil, origin.Origin{}, refusal)
		return
	}
	server, ok := d.find(name)
	if !ok && d.Node.Sync(r.Context()) == nil {
		server, ok = d.find(name)
	}
	if !ok {
		noSuchServer(w, name)
		return
	}
	(&exchange{Door: d, r: r, reply: &reply{w: w}, caller: caller, server: server, forwarded: true}).serve()
}
