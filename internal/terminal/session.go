// Package terminal stands between an agent and the person's terminal.
package terminal

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// Session gives an agent a terminal of its own, and relays it to the person's. With the person's own,
// an agent could go on reading keys that are meant for their shell. The zero Session has no terminal.
type Session struct {
	// files are the agent's standard files.
	files         [3]*os.File
	screen        *os.File // the person's terminal
	master, slave *os.File
	// keyboard is true if the agent reads the person's keys, and interactive if it also has their screen to itself.
	keyboard, interactive bool

	mu      sync.Mutex
	cooked  *term.State // the person's modes, while their terminal is raw
	closed  chan struct{}
	drained chan struct{}
	// showing is held while output waits for the screen.
	showing sync.Mutex
	sizing  sync.WaitGroup
}

// Open makes a terminal for those of this process's standard files that are one. The others pass as they are.
func Open() (*Session, error) { return OpenWith(pty.Open) }

// OpenWith is Open with another source of terminals.
func OpenWith(open func() (master, slave *os.File, err error)) (*Session, error) {
	s := &Session{files: [3]*os.File{os.Stdin, os.Stdout, os.Stderr}}
	var terminals []int
	for fd, file := range s.files {
		if term.IsTerminal(fd) {
			terminals, s.screen = append(terminals, fd), file
		}
	}
	if s.screen == nil {
		return s, nil
	}
	s.keyboard = terminals[0] == 0
	s.interactive = s.keyboard && term.IsTerminal(1)
	modes, err := unix.IoctlGetTermios(terminals[0], getTermios)
	if err == nil {
		s.master, s.slave, err = open()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot make a terminal for the agent: %w", err)
	}
	if !s.interactive {
		// In a pipeline the person's terminal keeps its modes, and goes on doing these itself.
		modes.Lflag &^= unix.ECHO
		modes.Oflag &^= unix.OPOST
	}
	for _, fd := range terminals {
		s.files[fd] = s.slave
	}
	s.resize()
	return s, unix.IoctlSetTermios(int(s.slave.Fd()), setTermios, modes)
}

// Files returns the agent's standard files.
func (s *Session) Files() (stdin, stdout, stderr *os.File) { return s.files[0], s.files[1], s.files[2] }

// Terminal returns the agent's terminal, or nil.
func (s *Session) Terminal() *os.File { return s.slave }

// Name returns the path of the agent's terminal, or "".
func (s *Session) Name() string {
	if s.slave == nil {
		return ""
	}
	return s.slave.Name()
}

// Start begins to relay.
func (s *Session) Start() {
	if s.slave == nil {
		return
	}
	s.closed, s.drained = make(chan struct{}), make(chan struct{})
	s.claim()
	go s.relayOutput()
	s.sizing.Go(s.followSize)
	if s.keyboard {
		go s.relayKeys()
	}
}

func (s *Session) relayOutput() {
	defer close(s.drained)
	for output := make([]byte, 32<<10); ; {
		n, err := s.master.Read(output)
		if err != nil {
			return
		}
		s.showing.Lock()
		_, _ = s.screen.Write(output[:n]) // with the screen gone, the agent still must not block
		s.showing.Unlock()
	}
}

// drain waits for the last output, but not for long if a stray process holds the agent's terminal open.
// The time that a slow or paused screen takes does not count.
func (s *Session) drain() {
	const rounds, pause = 200, 10 * time.Millisecond
	for range rounds {
		s.showing.Lock()
		wait := time.After(pause)
		s.showing.Unlock()
		select {
		case <-s.drained:
			return
		case <-wait:
		}
	}
}

// HungUp reports whether the person's terminal has gone, as when its window is closed.
func (s *Session) HungUp() bool { return s.slave != nil && !term.IsTerminal(int(s.screen.Fd())) }

func (s *Session) resize() { _ = pty.InheritSize(s.screen, s.master) }

func (s *Session) followSize() {
	changes := make(chan os.Signal, 1)
	signal.Notify(changes, syscall.SIGWINCH)
	defer signal.Stop(changes)
	for {
		s.resize()
		select {
		case <-changes:
		case <-s.closed:
			return
		}
	}
}

// claim reports whether the keyboard is this job's, and if so puts it in raw mode for an interactive agent.
func (s *Session) claim() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case <-s.closed:
		return false
	default:
	}
	// A terminal that controls no job of this process's has no foreground to wait for.
	if group, err := unix.IoctlGetInt(0, unix.TIOCGPGRP); err == nil && group != syscall.Getpgrp() {
		return false
	}
	if s.interactive && s.cooked == nil {
		s.cooked, _ = term.MakeRaw(0)
		relayed.Store(s.slave)
		s.resize()
	}
	return true
}

func (s *Session) releaseLocked() {
	if s.cooked != nil {
		relayed.Store(nil)
		_ = term.Restore(0, s.cooked)
		s.cooked = nil
	}
}

// relayKeys reads only while in the foreground, so that a run in the background is not stopped for reading.
func (s *Session) relayKeys() {
	const patience = 100 * time.Millisecond
	const endOfFile = 4 // Ctrl-D
	keys := make([]byte, 4096)
	for {
		select {
		case <-s.closed:
			return
		default:
		}
		if !s.claim() {
			time.Sleep(patience)
			continue
		}
		if ready, _ := awaitInput(0, patience); !ready || !s.claim() {
			continue
		}
		n, err := os.Stdin.Read(keys)
		if n == 0 {
			// The person's terminal has turned Ctrl-D into an empty read, or has hung up.
			keys[0], n = endOfFile, 1
			time.Sleep(patience)
		}
		if _, gone := s.master.Write(keys[:n]); gone != nil || err != nil && err != io.EOF {
			return
		}
	}
}

// Suspend stops this process as its agent has stopped, and returns when the person's shell continues it.
// Where there is no terminal it returns at once, since nobody would.
func (s *Session) Suspend() {
	if s.slave == nil && !InForeground() {
		return
	}
	time.Sleep(20 * time.Millisecond) // for the agent's last output, which gives the screen back
	s.mu.Lock()
	s.releaseLocked()
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	// The whole job stops, as it would have had the key reached the person's terminal. SIGTTIN, which
	// this process does not catch, stops it like SIGTSTP, and likewise not if no shell could continue it.
	_ = syscall.Kill(0, syscall.SIGTTIN)
	select {
	case <-continued:
	case <-time.After(200 * time.Millisecond):
	}
	signal.Stop(continued)
	s.mu.Unlock()
	s.claim()
}

// Close shows the agent's last output, and gives the person's terminal back as it was.
func (s *Session) Close() {
	if s.slave == nil {
		return
	}
	relayed.Store(nil)
	_ = s.slave.Close()
	if s.closed != nil {
		close(s.closed)
		s.sizing.Wait()
		s.drain()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.releaseLocked()
	_ = s.master.Close()
}
