// Package mcpstdio runs the MCP servers that are commands: one process for each session, in a sandbox.
package mcpstdio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/command"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/run"
)

const (
	// A run, with those below it, leaves some to its person's other runs.
	maxPerRun, maxPerPerson, maxInAll = 24, 32, 64

	defaultIdle = 10 * time.Minute
	// A server that fails maxFailures times within failureWindow is not started until that has passed.
	maxFailures, failureWindow = 5, time.Minute
)

// Servers is safe for concurrent use.
type Servers struct {
	Commands *command.Starter

	mu   sync.Mutex
	live map[*process]bool
	logs map[owner]*log
}

// owner is one person's use of one server.
type owner struct{ person, server string }

// Launch is for gateway.Gateway.
func (s *Servers) Launch(ctx context.Context, caller *run.Run, server *connector.Connector) (mcp.Transport, error) {
	spec := server.MCP.MCPServer
	p := newProcess(ctx, owner{caller.User, server.Name}, caller.Party(), cmp.Or(spec.Idle, defaultIdle))
	if err := s.admit(p, spec); err != nil {
		p.stop()
		return nil, err
	}
	started, err := s.Commands.Start(p.ctx, command.Spec{
		Agent: connector.MCPAgent(server.Name), For: caller, KeepHome: true, Stderr: p.log,
		Args: spec.Command, Env: spec.Env, Pass: spec.Pass, Dir: spec.Dir, Read: spec.Read, Write: spec.Write,
	})
	if err != nil {
		p.log.note("not started: %v", err)
		p.log.fail()
		s.release(p)
		return nil, err
	}
	p.Process = started
	p.log.note("started as %s, for %s", started.Run.ID, caller.ID)
	go func() {
		defer s.release(p)
		p.serve(caller.Share())
	}()
	return p, nil
}

func (s *Servers) admit(p *process, spec connector.MCPServer) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.live == nil {
		s.live, s.logs = map[*process]bool{}, map[owner]*log{}
	}
	if s.logs[p.owner] == nil {
		s.logs[p.owner] = &log{}
	}
	if p.log = s.logs[p.owner]; p.log.failing(spec) {
		return fmt.Errorf("it has failed %d times within a minute, and rests for the remainder of it; `procura mcp logs %s` shows a person why", maxFailures, p.server)
	}
	if err := s.makeRoom(p); err != nil {
		return err
	}
	s.live[p] = true
	return nil
}

// makeRoom stops an idle process where a limit is reached: one of the run, else of the person, else anyone's.
func (s *Servers) makeRoom(next *process) error {
	var family, own, all census
	for p := range s.live {
		if all.add(p); p.person == next.person {
			own.add(p)
		}
		if p.family == next.family {
			family.add(p)
		}
	}
	var idlest *process
	switch {
	// A process can take seconds to end, and sessions can be opened and ended much faster.
	case family.ending >= maxPerRun || own.ending >= maxPerPerson || all.ending >= maxInAll:
		return errors.New("too many MCP servers are still ending; retry in a few seconds")
	case family.running >= maxPerRun:
		idlest = family.idlest
	case own.running >= maxPerPerson:
		idlest = own.idlest
	case all.running >= maxInAll:
		idlest = cmp.Or(own.idlest, all.idlest)
	default:
		return nil
	}
	if idlest == nil {
		return fmt.Errorf("a run may have %d MCP servers running, a person %d and a broker %d, and all are at work; retry when one is done", maxPerRun, maxPerPerson, maxInAll)
	}
	idlest.log.note("stopped to make room for another")
	idlest.stop()
	return nil
}

type census struct {
	running, ending int
	idlest          *process
	longest         time.Duration
}

func (c *census) add(p *process) {
	if p.ctx.Err() != nil {
		c.ending++
		return
	}
	c.running++
	if idle := p.idleFor(); idle > c.longest {
		c.idlest, c.longest = p, idle
	}
}

func (s *Servers) release(p *process) {
	p.stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.live, p)
}

// Log returns the last lines that a server has written to its standard error for a person.
func (s *Servers) Log(person, server string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l := s.logs[owner{person, server}]; l != nil {
		return l.lines()
	}
	return nil
}
