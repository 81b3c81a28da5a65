package people

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
)

const maxID = 320

// ErrDisabled means that a person may no longer use the broker.
var ErrDisabled = problem.Forbidden.Errorf("this account is disabled; an admin can run `procura user enable`")

// Directory holds everyone who has signed in, and the broker's own user. It is safe for concurrent use.
type Directory struct {
	db    *store.Store
	log   *audit.Log
	local string

	// changing is held over a change's writes and hooks, during which Find must still answer.
	changing sync.Mutex
	hooks    []func(ctx context.Context, id, by string) error
	fit      func(Person) error

	// storing keeps memory in the order of the database.
	storing sync.Mutex

	mu      sync.RWMutex
	entries map[string]entry
}

type entry struct {
	store.Person
	// standing ends when the person's role changes or they are disabled.
	standing context.Context
	end      context.CancelFunc
}

func (e entry) person() Person {
	return Person{ID: e.ID, Name: e.Name, Email: e.Email, Role: Role(cmp.Or(e.AssignedRole, e.Role)), Assigned: e.AssignedRole != "", Disabled: e.Disabled}
}

func newEntry(row store.Person) entry {
	standing, end := context.WithCancel(context.Background())
	return entry{row, standing, end}
}

// Open loads the people. The local one is the owner who has the management socket.
func Open(ctx context.Context, db *store.Store, log *audit.Log, local string) (*Directory, error) {
	rows, err := db.People(ctx)
	d := &Directory{db: db, log: log, local: local, entries: map[string]entry{}, fit: func(Person) error { return nil }}
	for _, row := range rows {
		d.entries[row.ID] = newEntry(row)
	}
	return d, err
}

func (d *Directory) entry(id string) (entry, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	e, ok := d.entries[id]
	return e, ok
}

// Find returns a person, who may be disabled.
func (d *Directory) Find(id string) (Person, bool) {
	e, ok := d.entry(id)
	return e.person(), ok
}

// Local returns the owner who has the management socket, and who stays an owner whatever happens to the others.
func (d *Directory) Local() Person {
	p, _ := d.Find(d.local)
	return p
}

// All lists the people by ID.
func (d *Directory) All() []Person {
	d.mu.RLock()
	defer d.mu.RUnlock()
	all := make([]Person, 0, len(d.entries))
	for _, e := range d.entries {
		all = append(all, e.person())
	}
	slices.SortFunc(all, func(a, b Person) int { return strings.Compare(a.ID, b.ID) })
	return all
}

// Active returns a person who is not disabled, and a context that ends when they are or their role changes.
func (d *Directory) Active(id string) (_ Person, standing context.Context, _ bool) {
	e, ok := d.entry(id)
	return e.person(), e.standing, ok && !e.Disabled
}

// OnDisable adds a step to the disabling of a person, after Find has begun to report them as disabled.
// A step is run again if they are disabled again.
func (d *Directory) OnDisable(step func(ctx context.Context, id, by string) error) {
	d.changing.Lock()
	defer d.changing.Unlock()
	d.hooks = append(d.hooks, step)
}

// OnRole sets the step that ends what a person's role does not allow. It follows whatever may have changed a role.
func (d *Directory) OnRole(fit func(Person) error) {
	d.changing.Lock()
	defer d.changing.Unlock()
	d.fit = fit
}

func (d *Directory) fitLocked(p Person, err error) (Person, error) {
	if err != nil {
		return p, err
	}
	if err := d.fit(p); err != nil {
		return p, problem.Failed.Errorf("%s has the role %s, but not all that it does not allow has ended; try again: %w", p.ID, p.Role, err)
	}
	return p, nil
}

// Admit creates or updates a person who has signed in, with the role that their groups give. It returns them as they
// now are, since an assigned role stays, or ErrDisabled.
func (d *Directory) Admit(ctx context.Context, p Person) (Person, error) {
	if err := cmp.Or(checkID(p.ID), p.Role.Check()); err != nil {
		return Person{}, err
	}
	if p.ID == d.local {
		return Person{}, problem.Forbidden.Errorf("%s is the name of the broker's own user, who signs in with `procura ui`", p.ID)
	}
	d.changing.Lock()
	defer d.changing.Unlock()
	e, known := d.entry(p.ID)
	if e.Disabled {
		return Person{}, ErrDisabled
	}
	row := e.Person
	row.ID, row.Name, row.Email, row.Role = p.ID, storable(p.Name), storable(p.Email), string(p.Role)
	var err error
	switch {
	case !known:
		err = d.record(p.ID, "user.add", row)
	case row.Role != e.Role && row.AssignedRole == "":
		err = d.record(p.ID, "user.role", row)
	}
	if err != nil {
		return Person{}, err
	}
	return d.fitLocked(d.put(ctx, e.Person, row))
}

// checkID refuses what could pass for another person's name in a list or a log.
func checkID(id string) error {
	if policy.IsService(id) {
		return problem.Invalid.Errorf("%s cannot name a person: such names are kept for services", strconv.QuoteToASCII(id))
	}
	if id == "" || len(id) > maxID || !utf8.ValidString(id) || strings.ContainsFunc(id, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }) {
		return problem.Invalid.Errorf("%s cannot name a person: a name has 1 to %d bytes, and no spaces or hidden characters", strconv.QuoteToASCII(id), maxID)
	}
	return nil
}

func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text[:min(len(text), maxID)], "\x00", ""), "")
}

// Assign sets a role that lasts over sign-ins. With none, the person has the role of their last sign-in again.
func (d *Directory) Assign(ctx context.Context, by Person, id string, role Role) (Person, error) {
	if err := role.Check(); role != "" && err != nil {
		return Person{}, err
	}
	d.changing.Lock()
	defer d.changing.Unlock()
	return d.fitLocked(d.changeLocked(ctx, by, id, "user.role", func(row *store.Person) { row.AssignedRole = string(role) }))
}

// Enable lets a disabled person sign in again. What they had is not brought back.
func (d *Directory) Enable(ctx context.Context, by Person, id string) (Person, error) {
	d.changing.Lock()
	defer d.changing.Unlock()
	if p, _ := d.Find(id); p.Disabled {
		if err := d.clearLocked(ctx, id, by.ID); err != nil {
			return Person{}, problem.Failed.Errorf("%s stays disabled, because not all that they had has ended: %w", id, err)
		}
	}
	return d.changeLocked(ctx, by, id, "user.enable", func(row *store.Person) { row.Disabled = false })
}

// Disable shuts a person out, and then ends all that they have.
func (d *Directory) Disable(ctx context.Context, by Person, id string) (Person, error) {
	d.changing.Lock()
	defer d.changing.Unlock()
	p, err := d.changeLocked(ctx, by, id, "user.disable", func(row *store.Person) { row.Disabled = true })
	if err != nil {
		return p, err
	}
	if err := d.clearLocked(context.WithoutCancel(ctx), id, by.ID); err != nil {
		return p, problem.Failed.Errorf("%s is disabled, but not all that they had has ended; run this again: %w", id, err)
	}
	return p, nil
}

// Resume finishes any disabling or demotion that a crash has cut short.
func (d *Directory) Resume(ctx context.Context) (err error) {
	d.changing.Lock()
	defer d.changing.Unlock()
	for _, p := range d.All() {
		if p.Disabled {
			err = errors.Join(err, d.clearLocked(ctx, p.ID, d.local))
		} else {
			err = errors.Join(err, d.fit(p))
		}
	}
	return err
}

func (d *Directory) clearLocked(ctx context.Context, id, by string) (err error) {
	for _, step := range d.hooks {
		err = errors.Join(err, step(ctx, id, by))
	}
	return err
}

func (d *Directory) changeLocked(ctx context.Context, by Person, id, operation string, change func(*store.Person)) (Person, error) {
	// Two admins who disable each other must not both succeed.
	by, _, active := d.Active(by.ID)
	if !active || !by.Administers() {
		return Person{}, problem.Forbidden.Errorf("only an owner or an admin changes people")
	}
	e, ok := d.entry(id)
	if !ok {
		return Person{}, problem.NotFound.Errorf("there is no person %q; `procura user list` shows who has signed in", id)
	}
	stored, before := e.Person, e.person()
	change(&e.Person)
	switch after := e.person(); {
	case by.Role != Owner && (before.Role == Owner || after.Role == Owner):
		return Person{}, problem.Forbidden.Errorf("only an owner makes, changes or disables an owner")
	case id == d.local && (after.Role != Owner || after.Disabled):
		return Person{}, problem.Conflict.Errorf("%s runs the broker and stays its owner, so that there always is one", id)
	}
	if err := d.record(by.ID, operation, e.Person); err != nil {
		return Person{}, err
	}
	return d.put(ctx, stored, e.Person)
}

func (d *Directory) record(by, operation string, row store.Person) error {
	event := audit.Change(audit.Actor{User: by}, operation)
	event.Arguments = map[string]string{"person": row.ID, "role": cmp.Or(row.AssignedRole, row.Role)}
	if err := d.log.Record(event, audit.Synced); err != nil {
		return problem.Failed.Errorf("the change to %s cannot be recorded, so it has no effect: %w", row.ID, err)
	}
	return nil
}

func (d *Directory) remember(row store.Person) Person {
	d.mu.Lock()
	defer d.mu.Unlock()
	e, known := d.entries[row.ID]
	before := e.person()
	e.Person = row
	if after := e.person(); !known || after.Role != before.Role || after.Disabled != before.Disabled {
		if known {
			e.end()
		}
		e = newEntry(row)
	}
	d.entries[row.ID] = e
	return e.person()
}
