package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/jackc/pgx/v5"
	_ "modernc.org/sqlite" // the driver
)

// meters are running totals of what a fleet has used.
type meters struct {
	at                  time.Time
	broker              time.Duration
	database            map[int]time.Duration // by process, as they come and go
	commits, committing float64               // how many, and their seconds
	disk, wal, network  float64               // bytes
}

func (f *fleet) read(ctx context.Context) (m meters, _ error) {
	for _, r := range f.replicas {
		used, errUsed := r.process.usage()
		figures, errFigures := r.Figures(ctx)
		if err := errors.Join(errUsed, errFigures); err != nil {
			return m, err
		}
		m.broker += used.cpu
		m.commits += figures["procura_audit_commit_duration_seconds_count"]
		m.committing += figures["procura_audit_commit_duration_seconds_sum"]
	}
	loopback, err := os.ReadFile("/sys/class/net/lo/statistics/rx_bytes")
	if err != nil {
		return m, err
	}
	m.at = time.Now()
	if _, err := fmt.Sscan(string(loopback), &m.network); err != nil {
		return m, err
	}
	if f.database == "" {
		err = m.readSQLite(ctx, f.replicas[0].state.Database())
	} else {
		err = m.readPostgres(ctx, string(f.database))
	}
	return m, err
}

func (m *meters) readSQLite(ctx context.Context, path string) error {
	db, err := sql.Open("sqlite", "file:"+path+"?mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()
	return db.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&m.disk)
}

// readPostgres counts the sessions of the database, and the server's own processes.
func (m *meters) readPostgres(ctx context.Context, url string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	var pids []int
	var self int
	if err := conn.QueryRow(ctx, `
		SELECT pg_total_relation_size('audit'), pg_current_wal_insert_lsn() - '0/0', pg_backend_pid(), array_agg(pid)
		FROM pg_stat_activity WHERE (datname IS NULL OR datname = current_database()) AND pid <> pg_backend_pid()`,
	).Scan(&m.disk, &m.wal, &self, &pids); err != nil {
		return err
	}
	if name, _ := os.ReadFile(fmt.Sprintf("/proc/%d/comm", self)); string(name) != "postgres\n" && string(name) != "postmaster\n" {
		return errors.New("PostgreSQL's processes cannot be seen from here; give -postgres a server that runs on this machine, outside any container")
	}
	m.database = map[int]time.Duration{}
	for _, pid := range pids {
		if used, err := usageOf(pid); err == nil {
			m.database[pid] = used.cpu
		}
	}
	return nil
}

// cost is what one call has used, on average.
type cost struct {
	rate               float64 // of calls
	broker, database   float64 // µs of processor time
	commitRate         float64
	commitMS           float64
	disk, wal, network float64 // bytes
}

func (m meters) since(before meters, calls float64) cost {
	var database time.Duration
	for pid, used := range m.database {
		database += used - before.database[pid]
	}
	seconds, commits := m.at.Sub(before.at).Seconds(), m.commits-before.commits
	return cost{
		rate: calls / seconds, broker: (m.broker - before.broker).Seconds() * 1e6 / calls, database: database.Seconds() * 1e6 / calls,
		commitRate: commits / seconds, commitMS: (m.committing - before.committing) * 1e3 / commits,
		disk: (m.disk - before.disk) / calls, wal: (m.wal - before.wal) / calls, network: (m.network - before.network) / calls,
	}
}
