package door

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
)

// The registry asks once more after it has admitted a token, since a disabling before then has not found it there.
func TestAVerifiedTokenCountsAsRevokedOnceItsPersonIsDisabled(t *testing.T) {
	ctx, db := t.Context(), storetest.SQLite(t)
	key := testenv.Get(vault.Open(ctx, db, vault.Keys{Variable: vault.NewKey()})).Derive("audit", secret.Value{})
	log := testenv.Get(audit.Open(ctx, db, audit.Options{Key: key, CheckpointPath: filepath.Join(t.TempDir(), "checkpoint")}))
	defer log.Close()
	directory := testenv.Get(people.Open(ctx, db, log, testenv.Get(db.Owner(ctx, "local", time.Now()))))
	testenv.Get(directory.Admit(ctx, people.Person{ID: "member", Role: people.Member}))

	id, token := &Identity{People: directory}, &run.Token{User: "member", Revoked: func(*aap.Claims) bool { return false }}
	if err := id.bindToPerson(token); err != nil || token.Revoked(nil) {
		t.Fatalf("a member's token is refused: %v", err)
	}
	testenv.Get(directory.Disable(ctx, directory.Local(), "member"))
	if !token.Revoked(nil) || id.bindToPerson(token) == nil {
		t.Error("the token outlives the disabling")
	}
}
