package stored

import (
	"database/sql"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/ca"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/token"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

// reshaped names the tables, or as table.column the columns, that a migration changes on purpose.
var reshaped = []string{"goose_db_version"}

func TestNoMigrationLosesAValue(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		t.Parallel()
		database := f.load(t, t.TempDir())
		before := tablesOf(t, database)
		db := database.Open(t)
		hasAll(t, before, tablesOf(t, database))
		safe := holdsAtItsOwnTime(t, db, f.facts(t))

		t.Log("the same rows, as an older release's backup brings them")
		staged := databaseIn(t.TempDir(), "")
		copied, err := store.Stage(t.Context(), staged.Source, func(sink store.Sink) error { return f.replay(t, sink) })
		harness.Must(t, err)
		harness.Must(t, copied.Close())
		hasAll(t, before, tablesOf(t, staged))

		t.Log("a new data key reaches every column that holds something sealed")
		harness.Must(t, safe.AddDataKey(t.Context()))
		_, err = safe.Reseal(t.Context())
		harness.Must(t, err)
		for name, rows := range tablesOf(t, database) {
			for _, r := range rows {
				for column, value := range r {
					if looksSealed(value) && column != "public" && column != "mac" && slices.ContainsFunc(before[name], func(old row) bool { return old[column] == value }) {
						t.Errorf("%s.%s is still under the old key", name, column)
					}
				}
			}
		}
	})
}

// looksSealed is true of random bytes that are longer than a hash.
func looksSealed(value string) bool { return len(value) > 32 && !utf8.ValidString(value) }

func hasAll(t *testing.T, before, after map[string][]row) {
	t.Helper()
	for name, rows := range before {
		if slices.Contains(reshaped, name) || store.IsTransient(name) {
			continue
		}
		for _, old := range rows {
			if !slices.ContainsFunc(after[name], func(now row) bool {
				for column, value := range old {
					if now[column] != value && !slices.Contains(reshaped, name+"."+column) {
						return false
					}
				}
				return true
			}) {
				t.Errorf("%s has lost %.500q", name, old)
			}
		}
	}
}

// replay gives a sink the fixture's rows under the fixture's schema.
func (f fixture) replay(t *testing.T, sink store.Sink) error {
	database := f.load(t, t.TempDir())
	tables := tablesOf(t, database)
	db, err := sql.Open(database.Driver, database.Source)
	harness.Must(t, err)
	defer db.Close()
	err = sink.Schema(int64(schemaOf(tables)))
	for name, rows := range tables {
		if len(rows) > 0 {
			columns := slices.Sorted(maps.Keys(rows[0]))
			err = errors.Join(err, sink.Table(store.Table{Name: name, Columns: columns}))
			eachRow(t, db, "SELECT "+strings.Join(columns, ", ")+" FROM "+name, func(_ []string, values []any) { err = errors.Join(err, sink.Row(values)) })
		}
	}
	return err
}

// holdsAtItsOwnTime checks what expires, with a clock that stands still.
func holdsAtItsOwnTime(t *testing.T, db *store.Store, known facts) *vault.Vault {
	ctx, then := t.Context(), func() time.Time { return known.Made }
	safe, err := vault.Open(ctx, db, vault.Keys{Variable: secret.New(fixtureKey())})
	harness.Must(t, err)
	authority, err := ca.Open(ctx, db, safe, then)
	harness.Must(t, err)
	if _, err := authority.Leaf("api.acme.test"); err != nil || string(authority.PEM()) != known.CA {
		t.Errorf("the CA is another, or cannot sign: %v", err)
	}
	tokens, err := token.Open(ctx, token.Options{URL: known.Issuer, DB: db, Vault: safe, Now: then})
	harness.Must(t, err)
	if verified, err := tokens.Verify(ctx, secret.New(known.Token)); err != nil || !verified.Service || !tokens.IssuedTo(&verified.Claims, "worker") {
		t.Errorf("the token: %+v, %v", verified, err)
	}
	if _, err := tokens.Verify(ctx, secret.New(known.RevokedToken)); err == nil || !strings.Contains(err.Error(), "revoked") {
		t.Errorf("the revoked token: %v", err)
	}
	if family, err := tokens.FindFamily(ctx, secret.New(known.Refresh)); err != nil || !family.Usable(known.Made) || family.Person != "owner" {
		t.Errorf("the refresh token: %+v, %v", family, err)
	}
	if _, err := tokens.FindFamily(ctx, secret.New(known.RevokedRefresh)); err == nil {
		t.Error("the revoked refresh token works")
	}
	return safe
}
