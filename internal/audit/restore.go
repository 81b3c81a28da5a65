package audit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// Restoration says that the database was put back from a backup.
type Restoration struct {
	Time time.Time `json:"time"`
	// Row is the last row of the backup.
	Row int64 `json:"row"`
	// Replaced is the last row of the checkpoint that the state folder held until then, if it held one.
	Replaced int64 `json:"replaced,omitempty"`
}

// String is the restoration as a sentence.
func (r Restoration) String() string {
	text := fmt.Sprintf("the log was restored at %s from a backup that ends with row %d", formatTime(r.Time), r.Row)
	if r.Replaced > r.Row {
		return fmt.Sprintf("%s: %s lost, and any after", text, rowRange(r.Row+1, r.Replaced))
	}
	return text + ": any later rows were lost"
}

// restored returns the time of the latest restore, which is zero if there was none.
func (s *statement) restored() time.Time {
	if len(s.Restores) == 0 {
		return time.Time{}
	}
	return s.Restores[len(s.Restores)-1].Time
}

// undoneBy reports whether s speaks of rows that were lost in a later restore, whose numbers other rows now have.
func (s *statement) undoneBy(restores []Restoration) bool {
	return slices.ContainsFunc(restores, func(r Restoration) bool {
		return s.Row > r.Row && !slices.ContainsFunc(s.Restores, func(known Restoration) bool { return known.Time.Equal(r.Time) })
	})
}

// Restore continues a log whose tables have been put back from a backup, while no broker runs. The checkpoint is one that was
// taken before the backup's snapshot. The restore is recorded as an event, and in every later checkpoint.
func Restore(ctx context.Context, s *store.Store, options Options, checkpoint []byte, actor Actor) error {
	keys, err := deriveKeys(options.Key)
	if err != nil {
		return err
	}
	restored, err := openStatement(keys.verifier, origin, checkpoint)
	if err != nil {
		return fmt.Errorf("the backup's audit checkpoint is damaged, or signed with another key: %w", err)
	}
	last, err := s.LastAudit(ctx)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	r := Restoration{Time: time.Now().UTC(), Row: last.ID}
	if content, err := os.ReadFile(options.CheckpointPath); err == nil {
		if old, err := openStatement(keys.verifier, origin, content); err == nil {
			r.Replaced = old.Row
		}
	}
	restored.Restores, restored.Keeper = append(restored.Restores, r), NewCorrelationID()
	content, err := keys.sign(origin, restored)
	if err == nil {
		err = replaceFile(options.CheckpointPath, content)
	}
	if err != nil {
		return fmt.Errorf("cannot write the audit checkpoint: %w", err)
	}
	l, err := Open(ctx, s, options)
	if err != nil {
		return err
	}
	e := Change(actor, "audit.restore")
	e.Reason, e.Arguments = r.String(), map[string]string{"row": strconv.FormatInt(r.Row, 10)}
	if err := errors.Join(l.Record(e, Synced), l.Close()); err != nil {
		return err
	}
	// Even in SQLite, from which the tables may go on to PostgreSQL, where any replica may be the first to start.
	return s.PutAuditCheckpoint(ctx, l.checkpoint.note())
}
