package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/bench/rig"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/skills"
)

const (
	service  = "https://example.com"
	patience = time.Minute
	// tasks bounds the runs of tokens, each of which outlives its last token by a quarter of an hour.
	tasks = 10
)

// chore is one kind of work, done at a fixed rate.
type chore struct {
	name  string
	every time.Duration
	do    func(ctx context.Context, turn int) error
	times int
}

func (c *chore) repeat(ctx, going context.Context) error {
	for tick := time.Tick(c.every); going.Err() == nil; c.times++ {
		ctx, cancel := context.WithTimeout(ctx, patience)
		err := c.do(ctx, c.times)
		if cancel(); err != nil {
			return fmt.Errorf("%s, turn %d: %w", c.name, c.times, err)
		}
		select {
		case <-tick:
		case <-going.Done():
		}
	}
	return nil
}

func (l *lab) chores(ctx context.Context) []chore {
	const often = 50 * time.Millisecond
	own, handle := l.Run["PROCURA_URL"], "Bearer "+l.old.Handle
	chores := []chore{
		{name: "reads through the proxy", every: often, do: request{&l.old.Client, "GET", service + "/items", "", nil, 200}.send},
		{name: "writes through it, by HTTP/2", every: 2 * often, do: request{&l.new.Client, "POST", service + "/orders", "{}", nil, 200}.send},
		{name: "reads of /proxy", every: often, do: request{http.DefaultClient, "GET", own + "/proxy/bench/items", "", []string{"Authorization", handle}, 200}.send},
		{name: "refused calls", every: 4 * often, do: request{&l.new.Client, "DELETE", service + "/items", "", nil, 403}.send},
		{name: "strangers' calls", every: time.Second, do: request{http.DefaultClient, "GET", own + "/proxy/bench/items", "", nil, 401}.send},
		{name: "requests to /agent", every: time.Second, do: request{
			http.DefaultClient, "POST", own + "/agent/requests", `{"connector":"bench","permissions":["erase"]}`, []string{"Authorization", handle}, 403,
		}.send},
		{name: "skill invocations", every: 10 * often, do: request{
			http.DefaultClient, "POST", own + "/skills/sum-up/invoke", `{"caller":{"id":"soak","type":"service"},"skill_id":"sum-up","inputs":{"text":"Words."}}`,
			[]string{skills.DefaultKeyHeader, l.skillKey, "Prefer", "wait=30", "Content-Type", "application/json"}, 200,
		}.send},
		{name: "MCP sessions", every: 10 * often, do: l.useTool},
		{name: "streams, half of them abandoned", every: 6 * often, do: l.stream},
		{name: "WebSockets", every: time.Second, do: l.socket},
		{name: "runs, each with a tunnel", every: 10 * often, do: l.shortRun},
		{name: "tokens issued, used and revoked", every: 2 * time.Second, do: l.token},
		{name: "calls held and approved", every: time.Second, do: l.approval},
		{name: "reloads", every: 5 * time.Second, do: l.configure},
	}
	if err := l.sandbox(ctx, 0); err != nil {
		fmt.Printf("No sandboxes are among the work: %v\n\n", err)
		return chores
	}
	return append(chores, chore{name: "sandboxes", every: 5 * time.Second, do: l.sandbox})
}

type request struct {
	client            *http.Client
	method, url, body string
	header            []string // name, value, name, value
	status            int
}

func (q request) open(ctx context.Context) (io.ReadCloser, error) {
	r, err := http.NewRequestWithContext(ctx, q.method, q.url, strings.NewReader(q.body))
	if err != nil {
		return nil, err
	}
	for i := 0; i < len(q.header); i += 2 {
		r.Header.Set(q.header[i], q.header[i+1])
	}
	reply, err := q.client.Do(r)
	if err != nil {
		return nil, err
	}
	if reply.StatusCode != q.status {
		defer reply.Body.Close()
		text, _ := io.ReadAll(reply.Body)
		return nil, fmt.Errorf("%s: %.300s", reply.Status, text)
	}
	return reply.Body, nil
}

func (q request) send(ctx context.Context, _ int) error {
	body, err := q.open(ctx)
	if err != nil {
		return err
	}
	defer body.Close()
	_, err = io.Copy(io.Discard, body)
	return err
}

func (l *lab) stream(ctx context.Context, turn int) error {
	events := request{&[]*rig.Agent{l.old, l.new}[turn/2%2].Client, "GET", service + "/events", "", nil, 200}
	if turn%2 == 0 {
		return events.send(ctx, turn)
	}
	body, err := events.open(ctx)
	if err != nil {
		return err
	}
	return body.Close()
}

func (l *lab) socket(ctx context.Context, _ int) error {
	conn, _, err := websocket.Dial(ctx, service+"/socket", &websocket.DialOptions{HTTPClient: &l.old.Client}) //nolint:bodyclose // the library's
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	_, _, err = conn.Read(ctx)
	return err
}

func (l *lab) useTool(ctx context.Context, turn int) error {
	client := &http.Client{Transport: &oauth2.Transport{Source: oauth2.StaticTokenSource(&oauth2.Token{AccessToken: l.old.Handle})}}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "soak"}, nil).Connect(ctx,
		&mcp.StreamableClientTransport{Endpoint: l.Run["PROCURA_URL"] + "/mcp/notes", HTTPClient: client},
		&mcp.ClientSessionOptions{ProtocolVersion: []string{"2026-07-28", "2025-11-25"}[turn%2]})
	if err != nil {
		return err
	}
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: "search"})
	if err == nil && result.IsError {
		err = errors.New("the tool was refused")
	}
	return errors.Join(err, session.Close())
}

// shortRun leaves the run's connections open, for the broker to close.
func (l *lab) shortRun(ctx context.Context, turn int) error {
	agent, err := l.Start(ctx, turn%2 == 0)
	if err != nil {
		return err
	}
	tunnelled := agent.Transport.(*http.Transport).Clone()
	tunnelled.TLSClientConfig = &tls.Config{RootCAs: l.service.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs}
	err = errors.Join(
		request{&agent.Client, "GET", service + "/items", "", nil, 200}.send(ctx, turn),
		request{&http.Client{Transport: tunnelled}, "GET", "https://db.example.com:8443/", "", nil, 200}.send(ctx, turn))
	_, ending := api.FinishRun.All(ctx, l.Client, api.EndRun{ID: agent.ID, Finished: true})
	return errors.Join(err, ending)
}

func (l *lab) token(ctx context.Context, turn int) error {
	printed, err := l.Procura(ctx, "", "token", "issue", "--agent", "bench", "--task", fmt.Sprint("task-", turn%tasks))
	if err != nil {
		return err
	}
	token := strings.TrimSpace(string(printed))
	call := request{http.DefaultClient, "GET", l.Run["PROCURA_URL"] + "/proxy/bench/items", "", []string{"Authorization", "Bearer " + token}, 200}
	if err := call.send(ctx, turn); err != nil {
		return err
	}
	_, err = l.Procura(ctx, token, "token", "revoke")
	call.status = http.StatusUnauthorized
	return errors.Join(err, call.send(ctx, turn))
}

func (l *lab) approval(ctx context.Context, turn int) error {
	held := make(chan error, 1)
	go func() {
		held <- request{&l.old.Client, "POST", service + "/refunds", fmt.Sprintf(`{"order":%d}`, turn), nil, 200}.send(ctx, turn)
	}()
	for {
		pending, err := api.ListRequests.All(ctx, l.Client, api.None{})
		if len(pending) > 0 {
			_, err = api.ApproveRequest.All(ctx, l.Client, api.Approve{ID: pending[0].ID})
			return errors.Join(err, <-held)
		}
		if err = errors.Join(err, rig.Sleep(ctx, 20*time.Millisecond)); err != nil {
			return err
		}
	}
}

func (l *lab) sandbox(ctx context.Context, _ int) error {
	_, err := l.Procura(ctx, "", "run", "--agent", "bench", "--", "/usr/bin/curl", "-sSf", service+"/items")
	return err
}
