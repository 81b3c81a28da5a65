package audit

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

var errUnreadable = errors.New("cannot read the audit checkpoint")

// checkpointFile keeps the newest checkpoint outside the database.
type checkpointFile struct {
	path   string
	keys   *keys
	logger *slog.Logger
	shared bool // other replicas get a copy, under the name of its keeper

	mu      sync.Mutex
	saved   statement // with the findings since
	signed  []byte    // the last checkpoint that was read or written and is not forged
	content []byte    // what the file held when it was last seen; nil if there was none
	stale   bool      // the file must be written even if the log has not grown
}

// Checkpoint returns a signed checkpoint that covers every event that was recorded before the call, unless the store is refusing writes.
func (l *Log) Checkpoint(ctx context.Context) ([]byte, error) {
	if _, err := l.End(ctx); err != nil {
		return nil, err
	}
	if err := l.saveCheckpoint(); err != nil {
		return nil, err
	}
	return []byte(l.checkpoint.note().Note), nil
}

// load returns the signed head, or nil if there is none to trust. A new state folder starts from shared, if that is set:
// another replica's checkpoint, or one of no rows. So does one that was last used before a restore.
func (f *checkpointFile) load(shared *statement) (*head, error) {
	var err error
	if f.content, err = f.read(); err != nil {
		return nil, err
	}
	f.saved, err = openStatement(f.keys.verifier, origin, f.content)
	switch {
	case err != nil && (shared == nil || f.content != nil && shared.Row == 0):
		f.reject(f.content)
		return nil, nil //nolint:nilerr // The log goes on, with a finding.
	case err != nil, shared != nil && shared.restored().After(f.saved.Time) && !shared.restored().Equal(f.saved.restored()):
		findings := withFindings(shared.Findings, f.saved.Findings...)
		f.saved = *shared
		if f.saved.Keeper, f.saved.Findings = "", findings; err != nil && f.content != nil {
			f.reject(f.content)
		}
		err = f.write(f.saved.head)
	case f.saved.Keeper == "" && f.shared:
		err = f.write(f.saved.head)
	default:
		f.signed = f.content
	}
	saved := f.saved.clone()
	return &saved, err
}

// update notes any change that the file has suffered, and signs h once syncRows has put its rows on disk.
func (f *checkpointFile) update(h head, syncRows func() error) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	content, err := f.read()
	if err != nil {
		return err
	}
	if !bytes.Equal(content, f.content) {
		f.content = content
		f.reject(content)
	}
	if h.Row < f.saved.Row {
		h = f.saved.head // a caller with a newer head came first
	}
	if h.Row == f.saved.Row && !f.stale {
		return nil
	}
	if err := syncRows(); err != nil {
		return err
	}
	return f.write(h)
}

// vouch notes that the whole log has been compared with a checkpoint of a keeper that saw it grow.
func (f *checkpointFile) vouch() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.saved.Unvouched, f.stale = nil, true
}

func (f *checkpointFile) latest() statement {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.saved
}

func (f *checkpointFile) note() store.AuditNote {
	f.mu.Lock()
	defer f.mu.Unlock()
	return store.AuditNote{Name: f.saved.Keeper, Row: f.saved.Row, Note: string(f.signed)}
}

func (f *checkpointFile) reject(content []byte) {
	state := "missing"
	if content != nil {
		state = "forged, replaced or signed with another key"
		if err := os.WriteFile(f.path+".rejected", content, 0o600); err != nil {
			f.logger.Error("cannot keep the rejected audit checkpoint", "error", err)
		}
	}
	finding := fmt.Sprintf("the checkpoint was %s at %s: records from before then may have been cut off", state, formatTime(time.Now()))
	f.logger.Error("the audit log is damaged", "finding", finding)
	f.saved.Findings, f.stale = withFindings(f.saved.Findings, finding), true
}

func (f *checkpointFile) read() ([]byte, error) {
	content, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnreadable, err)
	}
	return content, nil
}

func (f *checkpointFile) write(h head) error {
	c := f.saved
	c.head, c.Keeper = h, cmp.Or(c.Keeper, NewCorrelationID())
	content, err := f.keys.sign(origin, c)
	if err != nil {
		return err
	}
	if err = replaceFile(f.path, content); err == nil {
		f.saved, f.signed, f.content = c, content, content
		err = syncFolder(filepath.Dir(f.path))
	}
	if f.stale = err != nil; f.stale {
		return fmt.Errorf("cannot write the checkpoint: %w", err)
	}
	return nil
}

func replaceFile(path string, content []byte) error {
	file, err := os.OpenFile(path+".new", os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil // a folder cannot be opened for writing there, which a sync needs
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
