package store_test

import (
	"net"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

func expectPostgresRefusal(t *testing.T, url, want string) {
	t.Helper()
	_, err := store.OpenPostgres(t.Context(), secret.New(url))
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v, want %q and no password", err, want)
	}
}

func TestPostgresErrorsHideThePassword(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	_ = listener.Close()
	address := listener.Addr().String()
	expectPostgresRefusal(t, "postgres://u:hunter2@"+address+"/db", "check that the server runs")
	expectPostgresRefusal(t, "postgres://u@"+address+"/db?password=hunter2&sslmode=bad", "not valid")
	expectPostgresRefusal(t, "postgres://u:hunter2%zz@"+address+"/db", "not valid")
}

func TestPostgresRefusesANewerSchema(t *testing.T) {
	url := storetest.PostgresURL(t)
	_ = storetest.Database{Driver: "pgx", Source: url}.Open(t).Close()
	if err := migrateToTheFuture(t, "pgx", url); err != nil {
		t.Fatal(err)
	}
	expectPostgresRefusal(t, url, "upgrade procura")
	expectPostgresRefusal(t, strings.Replace(url, "procura_test_", "absent_", 1), "create the database")
}

func TestPostgresIsSharedOnlyWithReleasesThatCanShare(t *testing.T) {
	database := storetest.Database{Driver: "pgx", Source: storetest.PostgresURL(t)}
	var opening sync.WaitGroup
	stores := make([]*store.Store, 3)
	for i := range stores {
		opening.Go(func() { stores[i] = database.Open(t) })
	}
	opening.Wait()
	earlier, err := pgx.Connect(t.Context(), database.Source)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = earlier.Close(t.Context()) }()
	do := func(query string) (done bool) {
		if err := earlier.QueryRow(t.Context(), query).Scan(&done); err != nil {
			t.Fatal(err)
		}
		return done
	}
	const (
		lock    = "SELECT pg_try_advisory_lock(x'70726f63757261'::bigint)"
		restart = "SELECT count(pg_terminate_backend(pid, 5000)) > 0 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
	)

	do(restart)
	if _, err := stores[0].People(t.Context()); err != nil {
		t.Errorf("the first call after a restart: %v", err)
	}
	if do(lock) {
		t.Fatal("an earlier release got the database while it was in use")
	}
	if !do(restart) || !do(lock) {
		t.Fatal("the lock is not free after a restart")
	}
	expectPostgresRefusal(t, database.Source, "an earlier release")
	if _, err := stores[0].People(t.Context()); err == nil || !strings.Contains(err.Error(), "an earlier release") {
		t.Errorf("a broker that was overtaken at the restart: %v", err)
	}
}
