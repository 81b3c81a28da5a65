package store

import (
	"slices"
	"testing"
)

func TestARemoteServerIsVerifiedHoweverItsURLIsWritten(t *testing.T) {
	t.Setenv("PGSSLMODE", "")
	for _, url := range []string{
		"postgres://ann:word@db.test/procura",
		"postgres://ann:word@db.test/procura?",
		"postgres://ann:word@db.test/procura?connect_timeout=5&",
		"postgres://ann:wo?rd@db.test/procura",
		"postgres://ann:sslmode=@db.test/procura",
	} {
		config, err := parseVerifying(url)
		if err != nil {
			t.Errorf("%s: %v", url, err)
		} else if config.Database != "procura" || config.TLSConfig.InsecureSkipVerify || slices.ContainsFunc(config.Fallbacks, isPlainAndRemote) {
			t.Errorf("%s names the database %q, or is not verified", url, config.Database)
		}
	}
}
