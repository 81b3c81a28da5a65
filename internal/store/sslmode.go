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
	if err != nil || strings.Contains(url, "sslmode=") || os.Getenv("PGSSLMODE") != "" || !slices.ContainsFunc(config.Fallbacks, isPlainAndRemote) {
		return config, err
	}
	separator := "?"
	if strings.Contains(url, "?") {
		separator = "&"
	}
	return pgx.ParseConfig(strings.TrimRight(url, "&") + separator + "sslmode=verify-full")
}

func isPlainAndRemote(way *pgconn.FallbackConfig) bool {
	network, _ := pgconn.NetworkAddress(way.Host, way.Port)
	ip, _ := netip.ParseAddr(way.Host)
	return way.TLSConfig == nil && network == "tcp" && !ip.IsLoopback() && !strings.EqualFold(way.Host, "localhost")
}
