package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// Owner returns the owner who runs the broker. In a new store that becomes the given one.
func (s *Store) Owner(ctx context.Context, newOwner string, now time.Time) (string, error) {
	owner, err := first(collect(ctx, s.db, scanOne[string], `SELECT id FROM people WHERE local`))
	if !errors.Is(err, ErrNotFound) {
		return owner, err
	}
	_, err = s.db.ExecContext(ctx, `INSERT INTO people (id, role, local, created) VALUES ($1, 'owner', TRUE, $2)`, newOwner, now.UnixMilli())
	return newOwner, err
}

// Person is someone who uses the broker.
type Person struct {
	ID, Name, Email string
	// Role came with the last sign-in. AssignedRole, if there is one, overrules it.
	Role, AssignedRole string
	Disabled           bool
}

const selectPeople = `SELECT id, name, email, role, assigned_role, disabled FROM people`

// People returns everyone, the disabled too.
func (s *Store) People(ctx context.Context) ([]Person, error) {
	return collect(ctx, s.db, scanPerson, selectPeople+` ORDER BY id`)
}

// Person returns one person, or ErrNotFound.
func (s *Store) Person(ctx context.Context, id string) (Person, error) {
	return first(collect(ctx, s.db, scanPerson, selectPeople+` WHERE id = $1`, id))
}

func scanPerson(rows *sql.Rows, p *Person) error {
	return rows.Scan(&p.ID, &p.Name, &p.Email, &p.Role, &p.AssignedRole, &p.Disabled)
}

// PutPerson adds a person, or changes one who is not disabled and has no role assigned.
func (s *Store) PutPerson(ctx context.Context, p Person, now time.Time) error {
	return s.ChangePerson(ctx, Person{}, p, now)
}

// ChangePerson adds or changes a person. It returns ErrNotFound if they have been assigned a role, disabled or enabled since before.
func (s *Store) ChangePerson(ctx context.Context, before, p Person, now time.Time) error {
	_, err := first(collect(ctx, s.db, scanOne[string], `INSERT INTO people (id, name, email, role, assigned_role, disabled, created) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (id) DO UPDATE SET name = $2, email = $3, role = $4, assigned_role = $5, disabled = $6
		WHERE people.assigned_role = $8 AND people.disabled = $9 RETURNING id`,
		p.ID, p.Name, p.Email, p.Role, p.AssignedRole, p.Disabled, now.UnixMilli(), before.AssignedRole, before.Disabled))
	return err
}

// Answer returns what a person has said to a question, or ErrNotFound.
func (s *Store) Answer(ctx context.Context, person, question string) (yes bool, err error) {
	return first(collect(ctx, s.db, scanOne[bool], `SELECT yes FROM answers WHERE person = $1 AND question = $2`, person, question))
}

// PutAnswer stores an answer in place of any earlier one.
func (s *Store) PutAnswer(ctx context.Context, person, question string, yes bool) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO answers (person, question, yes) VALUES ($1, $2, $3)
		ON CONFLICT (person, question) DO UPDATE SET yes = $3`, person, question, yes)
	return err
}
