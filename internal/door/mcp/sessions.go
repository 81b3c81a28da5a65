package mcp

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
)

// Past a limit, the session that has been idle longest makes room.
const (
	maxPerRun = 64
	// A run with those below it leaves some to its person's other runs.
	maxPerFamily, maxPerPerson = 1024, 1280
	// A stateful client is slow to notice that its session has gone. A stateless one never knows of it.
	statefulLife, statelessLife = 24 * time.Hour, 30 * time.Minute
	// backlog is how many notices wait for a client. Later ones are lost, as are those for which its run's share has no room.
	backlog = 64
)

// sessionKey has the caller in it, so that an id is worth nothing to anyone else.
type sessionKey struct {
	run, server, account string
	// A stateful client has an id. Stateless ones of a run share a session if they can be asked the same things.
	id, capabilities string
}

// session is what the door keeps of a client between its requests.
type session struct {
	*gateway.Conversation
	ctx context.Context
	end context.CancelFunc
	// capabilities are those of the client's that the gateway carries.
	capabilities mcpwire.Object
	family       fair.Party

	// These three are guarded by the table's lock.
	busy      int
	idleSince time.Time
	expiry    *time.Timer

	mu sync.Mutex
	// audience has the streams that notices go to.
	audience map[*noticeQueue]bool
	paused   map[string]*flight // by request state
	stateful *stateful
}

// sessions holds them by person, who has few enough to be searched.
type sessions struct {
	mu       sync.Mutex
	byPerson map[string]map[sessionKey]*session
}

func (x *exchange) sessionKey(id string, capabilities mcpwire.Value) sessionKey {
	return sessionKey{x.caller.ID, x.server.Name, x.account(), id, string(capabilities)}
}

// hold finds a session, or with capabilities makes it. It stays until release is called.
func (x *exchange) hold(key sessionKey, capabilities mcpwire.Object) (s *session, release func()) {
	t, person := &x.sessions, x.caller.User
	t.mu.Lock()
	defer t.mu.Unlock()
	if s = t.byPerson[person][key]; s == nil || s.ctx.Err() != nil {
		if capabilities == nil || !t.makeRoomLocked(person, x.caller.Party(), key.run) {
			return nil, nil
		}
		s = x.newSession(key, capabilities)
		t.addLocked(person, key, s)
	}
	s.busy++
	return s, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		s.busy--
		s.idleSince = time.Now()
	}
}

func (x *exchange) newSession(key sessionKey, capabilities mcpwire.Object) *session {
	// A token's run goes on under the next token, and any other is over when its context is.
	life := x.caller.Context()
	if x.caller.HasToken() {
		life = x.Life
	}
	s := &session{capabilities: capabilities, family: x.caller.Party(), audience: map[*noticeQueue]bool{}, paused: map[string]*flight{}}
	s.ctx, s.end = context.WithCancel(life)
	if key.id != "" {
		s.stateful = newStateful(x.caller.Share())
		context.AfterFunc(s.ctx, s.stateful.notices.Close)
		s.audience[s.stateful.notices] = true
	}
	s.Conversation = x.Begin(s.ctx, mcpwire.Encode(capabilities), s)
	return s
}

func (t *sessions) addLocked(person string, key sessionKey, s *session) {
	if t.byPerson == nil {
		t.byPerson = map[string]map[sessionKey]*session{}
	}
	if t.byPerson[person] == nil {
		t.byPerson[person] = map[sessionKey]*session{}
	}
	t.byPerson[person][key] = s
	life := statelessLife
	if s.stateful != nil {
		life = statefulLife
	}
	s.expiry = time.AfterFunc(life, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if s.busy > 0 {
			s.expiry.Reset(life)
		} else if left := life - time.Since(s.idleSince); left > 0 {
			s.expiry.Reset(left)
		} else {
			s.end()
		}
	})
	context.AfterFunc(s.ctx, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		s.expiry.Stop()
		if t.byPerson[person][key] == s {
			delete(t.byPerson[person], key)
		}
	})
}

// makeRoomLocked ends an idle session in the narrowest circle that is at its limit.
func (t *sessions) makeRoomLocked(person string, family fair.Party, run string) bool {
	own := t.byPerson[person]
	maps.DeleteFunc(own, func(_ sessionKey, s *session) bool { return s.ctx.Err() != nil })
	var ofRun, ofFamily, ofPerson circle
	for key, s := range own {
		if ofPerson.add(s); s.family == family {
			ofFamily.add(s)
		}
		if key.run == run {
			ofRun.add(s)
		}
	}
	switch {
	case ofRun.size >= maxPerRun:
		return ofRun.endIdlest()
	case ofFamily.size >= maxPerFamily:
		return ofFamily.endIdlest()
	}
	return ofPerson.size < maxPerPerson || ofPerson.endIdlest()
}

// circle is the sessions that share a limit.
type circle struct {
	size   int
	idlest *session
}

func (c *circle) add(s *session) {
	if c.size++; s.busy == 0 && (c.idlest == nil || s.idleSince.Before(c.idlest.idleSince)) {
		c.idlest = s
	}
}

func (c *circle) endIdlest() bool {
	if c.idlest != nil {
		c.idlest.end()
	}
	return c.idlest != nil
}

// Notify implements mcpclient.Peer for what belongs to no request.
func (s *session) Notify(method string, params mcpwire.Object) {
	if method != mcpwire.Log || s.stateful != nil && wantsLog(s.stateful.level(), params) {
		s.broadcast(mcpwire.Message{Method: method, Params: params})
	}
}

func (s *session) broadcast(m mcpwire.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for notices := range s.audience {
		offer(notices, m)
	}
}

type noticeQueue = fair.Queue[*mcpwire.Message]

func offer(notices *noticeQueue, m mcpwire.Message) {
	_ = notices.Offer(&m, m.Weight()) // the client is away or far behind
}

// Ask implements mcpclient.Peer.
func (s *session) Ask(ctx context.Context, questions map[string]mcpclient.Question) (mcpwire.Object, error) {
	if s.stateful == nil {
		return nil, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "This client can be asked only during a call.")
	}
	return s.askOver(ctx, questions, func(m *mcpwire.Message) error {
		s.broadcast(*m)
		return nil
	})
}
