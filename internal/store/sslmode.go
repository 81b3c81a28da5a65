package store

import (
	"net/netip"
	"os"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const tlsCure = "; name the server's CA with sslrootcert=FILE in the database URL, or on a network that you trust write sslmode=disable"

// parseVerifying makes verify-full the default beyond this machine. PostgreSQL's own is prefer,
// with which whoever is on the way can pose as the server, and so give an agent any grant.
func parseVerifying(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	query := queryOf(url)
	if err != nil || strings.Contains(query, "sslmode=") || os.Getenv("PGSSLMODE") != "" || !slices.ContainsFunc(config.Fallbacks, isPlainAndRemote) {
		return config, err
	}
	separator := "?"
	if query != "" {
		separator = "&"
	}
	return pgx.ParseConfig(strings.TrimRight(url, "?&") + separator + "sslmode=verify-full")
}

// queryOf reads a URL as libpq does, for which a password may hold a question mark.
func queryOf(url string) string {
	_, rest, _ := strings.Cut(url, "://")
	if end := strings.IndexAny(rest, "@/"); end >= 0 && rest[end] == '@' {
		rest = rest[end:]
	}
	_, query, _ := strings.Cut(rest, "?")
	return query
}

func isPlainAndRemote(way *pgconn.FallbackConfig) bool {
	network, _ := pgconn.NetworkAddress(way.Host, way.Port)
	ip, _ := netip.ParseAddr(way.Host)
	return way.TLSConfig == nil && network == "tcp" && !ip.IsLoopback() && !strings.EqualFold(way.Host, "localhost")
}
