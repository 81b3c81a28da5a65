// Package audit keeps the broker's log of decisions, in which any later change shows.
//
// One goroutine of each replica commits records in batches; on SQLite a journal holds reads until then. Each stored row carries a seal, the batches
// are the leaves of a hash tree, and each replica keeps a signed checkpoint of that tree outside the database.
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

const (
	// storePatience is how long a caller waits for a commit, and again for a sync.
	storePatience = 5 * time.Second
	// backgroundDelay leaves half of the promised 100 ms for the commit or sync itself.
	backgroundDelay    = 50 * time.Millisecond
	checkpointInterval = time.Second

	maxEventBytes   = 1 << 20
	maxBacklogBytes = 8 << 20
	maxErrorBytes   = 4 << 10
)

var (
	// ErrClosed is the answer of a Log after Close.
	ErrClosed = errors.New("the audit log is closed")
	// ErrTooLarge means that an event was not recorded because of its size.
	ErrTooLarge = errors.New("the audit event is larger than the limit of 1 MiB")

	errStalled = errors.New("the audit log's database does not answer")
	errBacklog = errors.New("more than the limit of 8 MiB is waiting to be written to the audit log")
)

// Durability is what an event has survived by the time Record returns.
type Durability int

const (
	// Committed survives the death of the process, and is sent to the disk within 100 ms.
	Committed Durability = iota
	// Synced is on disk.
	Synced
)

// Options configure a Log.
type Options struct {
	// Key is 32 raw bytes, from which the MAC and signing keys derive.
	Key secret.Value
	// CheckpointPath is the file that holds the newest checkpoint.
	CheckpointPath string
	// JournalPath, if set, is a file in which a Committed event may wait for its batch, so that its caller need not.
	JournalPath string
	// Logger hears of failures and damage. It may be nil.
	Logger *slog.Logger
	// Committed hears how long each commit took. It may be nil.
	Committed func(took time.Duration)
}

// database is the part of store.Store that the log uses.
type database interface {
	Shared() bool
	ExtendAudit(context.Context, []store.AuditRow) error
	SyncAudit() error
	LastAudit(context.Context) (store.AuditRow, error)
	AuditFrom(ctx context.Context, id int64) ([]store.AuditRow, error)
	AuditSeals(ctx context.Context, id int64) ([]store.AuditRow, error)
	SearchAudit(context.Context, *store.AuditSearch) ([]store.AuditRow, error)
	AuditCheckpoints(ctx context.Context, keeper string) ([]store.AuditNote, error)
	PutAuditCheckpoint(context.Context, store.AuditNote) error
	AuditMark(ctx context.Context, name string) (store.AuditNote, error)
	MoveAuditMark(ctx context.Context, from int64, to store.AuditNote) error
	DeleteAuditMark(ctx context.Context, name string) error
	PruneAudit(ctx context.Context, from int64, to store.AuditNote) error
}

// Log is an open audit log. It is safe for concurrent use.
type Log struct {
	db         database
	keys       *keys
	writer     uint64 // names this process in its seals
	checkpoint *checkpointFile
	logger     *slog.Logger
	committed  func(time.Duration)
	stop       chan struct{}
	workers    sync.WaitGroup
	observer   atomic.Pointer[func([]store.AuditRow)]

	mu                 sync.Mutex
	queue              *batch
	journal            *journal // may be nil
	line, actor        []byte   // scratch space
	commits, syncs     *stage
	head               head
	ahead              []store.AuditRow // this writer's rows that follow others' which the head has yet to pass
	adopted            []byte           // the digest of this writer's last row that catchUp found
	reported           int64            // the last stray row that was logged
	checker            *sealer
	commitErr, syncErr error
	failed             time.Time // when a commit last did
	closed             bool
}

// Open continues the log in s. Damage does not stop it: Verify reports that from then on.
func Open(ctx context.Context, s *store.Store, options Options) (*Log, error) {
	l, err := open(ctx, s, options, storePatience)
	if err != nil {
		return nil, fmt.Errorf("cannot open the audit log: %w", err)
	}
	return l, nil
}

func open(ctx context.Context, db database, options Options, patience time.Duration) (*Log, error) {
	keys, err := deriveKeys(options.Key)
	if err != nil {
		return nil, err
	}
	logger := cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	l := &Log{
		db: db, keys: keys, logger: logger, committed: options.Committed, checker: keys.newSealer(),
		checkpoint: &checkpointFile{path: options.CheckpointPath, keys: keys, logger: logger, shared: db.Shared()},
		stop:       make(chan struct{}),
		queue:      newBatch(), commits: newStage(patience), syncs: newStage(patience),
	}
	if db.Shared() {
		l.writer = rand.Uint64() | 1 // never soleWriter
	}
	if err := l.resume(ctx); err != nil {
		return nil, err
	}
	if options.JournalPath != "" {
		if l.journal, err = openJournal(options.JournalPath, keys); err != nil {
			return nil, err
		}
	}
	if err := l.rescue(keys.newSealer()); err != nil {
		return nil, errors.Join(err, l.journal.close())
	}
	l.workers.Go(l.commitLoop)
	l.workers.Go(l.syncLoop)
	l.workers.Go(l.checkpointLoop)
	return l, nil
}

// Record stores e, whose Time and unique CorrelationID the caller has set. After an error the call
// must be refused; the event may still appear in the log. The wait for a failing store is bounded.
func (l *Log) Record(e *Event, d Durability) error {
	commit, err := l.enqueue(e, d)
	if commit == nil {
		return err
	}
	if err := commit.wait(); err != nil || d == Committed {
		return err
	}
	return l.await(l.syncs)
}

// enqueue returns the commit to wait for, unless the journal has the event.
func (l *Log) enqueue(e *Event, d Durability) (*round, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.closed:
		return nil, ErrClosed
	case l.commits.stalled(), l.syncs.stalled():
		return nil, errStalled
	case l.syncErr != nil:
		return nil, l.syncErr
	case l.queue.eventBytes > maxBacklogBytes:
		return nil, errBacklog
	}
	line, err := appendEvent(l.line[:0], e)
	if err != nil {
		return nil, fmt.Errorf("the audit event's time: %w", err)
	}
	actor := appendActor(l.actor[:0], &e.Actor)
	if len(line)+len(actor) > maxEventBytes {
		return nil, ErrTooLarge
	}
	l.line, l.actor = line, actor
	l.queue.add(e, actor, line)
	if d == Synced || e.Kind == Admin || l.commitErr != nil || !l.journal.keep(l.queue, actor, line) {
		l.queue.waiting++
		return l.commits.join(), nil
	}
	if l.commits.soon(); l.queue.page.used > pageBytes-pageRoom {
		l.commits.join()
	}
	return nil, nil
}

// Finish queues e.Outcome for the event that was recorded with the same Time, Actor and CorrelationID.
// It does not wait. Outcomes are kept while the store fails, which takes bounded memory because no call can start then.
func (l *Log) Finish(e *Event) {
	outcome := e.Outcome
	outcome.Error = shorten(outcome.Error, maxErrorBytes)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		l.logger.Warn("a call ended after the audit log was closed", "correlation_id", e.CorrelationID)
		return
	}
	l.actor = appendActor(l.actor[:0], &e.Actor)
	row := l.queue.row(e.Time.Unix(), l.actor, e.Agent, e.Run)
	row.Outcomes = appendOutcome(row.Outcomes, e.CorrelationID, &outcome)
	l.queue.outcomes++
	l.commits.soon()
}

// Close commits what is queued, syncs it and writes a checkpoint. It leaves the store open.
func (l *Log) Close() error {
	l.mu.Lock()
	closed := l.closed
	l.closed = true
	l.mu.Unlock()
	if closed {
		return nil
	}
	err := errors.Join(l.await(l.commits), patiently(l.keepCheckpoint))
	close(l.stop)
	if !errors.Is(err, errStalled) {
		l.workers.Wait()
		err = errors.Join(err, l.journal.close())
	}
	return err
}

// await waits for a round of s that covers all that came before the call.
func (l *Log) await(s *stage) error {
	select {
	case <-l.stop:
		return ErrClosed
	default:
	}
	l.mu.Lock()
	if s.stalled() {
		l.mu.Unlock()
		return errStalled
	}
	next := s.join()
	l.mu.Unlock()
	return next.wait()
}

func (l *Log) currentHead() head {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.head.clone()
}
