package people

import (
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
)

// Follow reads a person again, or everyone, and returns them.
func (d *Directory) Follow(ctx context.Context, id string) ([]Person, error) {
	d.storing.Lock()
	defer d.storing.Unlock()
	return d.followLocked(ctx, id)
}

func (d *Directory) followLocked(ctx context.Context, id string) (read []Person, err error) {
	rows := make([]store.Person, 1)
	if id == cluster.Everything {
		rows, err = d.db.People(ctx)
	} else if rows[0], err = d.db.Person(ctx, id); errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		read = append(read, d.remember(row))
	}
	return read, nil
}

// put fails if another replica has changed the person since before, or a sign-in there could undo a disabling here.
func (d *Directory) put(ctx context.Context, before, row store.Person) (Person, error) {
	d.storing.Lock()
	defer d.storing.Unlock()
	switch err := d.db.ChangePerson(context.WithoutCancel(ctx), before, row, time.Now()); {
	case errors.Is(err, store.ErrNotFound):
		return Person{}, problem.Conflict.Errorf("somebody has changed %s just now; try again", row.ID)
	case err != nil:
		_, _ = d.followLocked(context.WithoutCancel(ctx), row.ID) // it may have been stored all the same
		return Person{}, err
	}
	return d.remember(row), nil
}
