//go:build linux

package limits_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/test/harness"
)

// peopleLimits are those of requests, of what people store, of the audit log and of backups. All are heavy.
func peopleLimits() []limit {
	return []limit{
		{name: "permissions asked for ahead", most: 16, named: "1 to 16 permissions", send: func(w *world, n int) reply {
			return w.visit("POST /agent/requests", text(`{"connector":"slack","permissions":["chat:write"`+strings.Repeat(`,"chat:write"`, n-1)+`],"reason":"To post"}`), isJSON, w.handle())
		}},
		{name: "seconds of a wait", most: 300, served: http.StatusNotFound, named: "from 0 to 300", send: func(w *world, n int) reply {
			return w.visit(fmt.Sprint("GET /agent/requests/none?wait=", n), text(""), w.handle())
		}},
		{name: "patterns of an argument", most: 64, named: "64", send: func(w *world, n int) reply { return w.limitTo(numbered("p%d", n, ",")) }},
		{name: "pattern of an argument", most: 256, named: "256", send: func(w *world, n int) reply { return w.limitTo(strings.Repeat("a", n)) }},
		{name: "connections of a person", most: 500, times: 2, named: "limit of 500 connections", add: func(w *world, n int) reply {
			return w.addAccount(fmt.Sprint("a", n))
		}},
		{name: "name of an account", most: 64, named: "64", send: func(w *world, n int) reply { return w.addAccount(strings.Repeat("a", n)) }},
		{name: "lookups of a call", most: 20, fromUpstream: true, named: "limit of 20 lookups", prepare: withLookups, send: func(w *world, n int) reply {
			return w.call(acme, "POST /send", text(`{"to":[`+numbered(fmt.Sprint(`"`, n, `0%d"`), n, ",")+"]}"), isJSON)
		}},
		{name: "hours of a token", most: 2, named: "2h", send: func(w *world, n int) reply {
			return w.reload(func(file string) string { return file + fmt.Sprintf("oauth: {tokens: {lifetime: %dh}}\n", n) })
		}},
		{name: "max_depth", most: 10, named: "10", send: func(w *world, n int) reply {
			return w.reload(func(file string) string {
				return strings.Replace(file, "idle: {}", fmt.Sprintf("idle: {max_depth: %d}", n), 1)
			})
		}},
		{name: "days of a key for skills", most: 2 * 366, named: "two years", send: func(w *world, n int) reply { return w.addKey("key", n) }},
		{name: "keys for skills", most: 10_000, times: 2, named: "10000 keys", add: func(w *world, n int) reply { return w.addKey(fmt.Sprint("key", n), 1) }},

		{name: "page of the log", most: 500, named: "limit of 500", send: func(w *world, n int) reply {
			return w.visit("POST /v1/audit/search", text(fmt.Sprintf(`{"limit":%d}`, n)), isJSON, asMember)
		}},
		{name: "text of an agent in the log", most: 128 * kib, slack: 4 * kib, times: 4, named: "…", send: func(w *world, n int) reply {
			const size = 58 // with its comma and space
			w.configure("agents:\n", fmt.Sprint("agents:\n  a", n, ": {hosts: [")+numbered("h%045d.acme.test", n/size, ",")+"]}\n")
			return ended(w.Try("audit", "--kind", "admin", "--json"))
		}},
		{name: "line of an export", most: 64 * mib, slack: kib, times: 4, named: "64 MiB", send: func(w *world, n int) reply {
			first, rest, _ := strings.Cut(w.Procura("audit", "export").Stdout, "\n")
			key := w.file("audit.pub", text(w.Procura("audit", "key").Stdout))
			got := w.command("audit", "verify", w.file("log.audit", padded(first+"\n", len(first)+n+len(rest), "\n"+rest)), "--key", key)
			got.Status = http.StatusOK // a line of spaces is damage at any length, and only past the limit is that the cause
			return got
		}},
		{name: "file of a backup", most: 16 * mib, named: "larger than 16 MiB", send: func(w *world, n int) reply {
			harness.Must(w.T, os.Rename(w.file("large", padded("", n, "")), filepath.Join(w.State, "large")))
			return w.command("backup", "--force", filepath.Join(w.Home, "all.backup"))
		}},
	}
}

func (w *world) limitTo(patterns string) reply {
	return w.reload(func(file string) string { return strings.Replace(file, `{to: "a*"}`, "{to: ["+patterns+"]}", 1) })
}

// withLookups has a number stand for the name that the service gives it.
func withLookups(w *world) {
	w.configure("    permissions:\n", `    targets:
      room:
        of: [send]
        rules: [{for: [POST /send], in: {fields: [to], lookup: number}}]
        lookups: {number: {get: "/files/name?n={value}", fields: [name]}}
    permissions:
`, `{to: "a*"}`, `{room: "a*"}`)
}

func (w *world) addKey(name string, days int) reply {
	wish := publish.KeyWish{Name: name, TTL: time.Duration(days) * 24 * time.Hour}
	_, err := api.IssueSkillKey.One(w.T.Context(), w.asOwner, wish)
	return asReply(err)
}

func (w *world) addAccount(name string) reply {
	return w.visit("POST /v1/connections/add", text(fmt.Sprintf(`{"connector":"acme","account":%q,"token":%q}`, name, rand.Text())), isJSON, asMember)
}

func TestABackupLargerThanTheCapIsMadeAloneAndRestored(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	w := newWorld(t, usualCap)
	noise := make([]byte, 16*mib)
	_, _ = rand.Read(noise)
	for i := range usualCap/16 + 1 {
		harness.Must(t, os.WriteFile(filepath.Join(w.State, fmt.Sprint("file", i)), noise, 0o600))
	}
	withPassphrase := func(characters int, args ...string) reply {
		return w.command(append(args, "--passphrase-file", w.file("passphrase", text(strings.Repeat("ñ", characters))))...)
	}
	backup := filepath.Join(w.Home, "all.backup")
	if got := withPassphrase(11, "backup", backup); !strings.Contains(got.Body, "at least 12 characters") {
		t.Errorf("a short passphrase got %+v", got)
	}
	if got := withPassphrase(12, "backup", backup); got.Status != http.StatusOK {
		t.Fatal(got.Body)
	}

	unread := w.Command("backup", "-")
	output, err := unread.StdoutPipe()
	harness.Must(t, err)
	harness.Must(t, unread.Start())
	_, err = io.CopyN(io.Discard, output, kib)
	harness.Must(t, err)
	if got := w.command("backup", backup+"2"); got.Status == http.StatusOK || !strings.Contains(got.Body, "backup") {
		t.Errorf("a second backup got %+v", got)
	}
	_, _ = output.Close(), unread.Wait() // it fails for want of a reader
	w.stillServes(t)

	elsewhere := &world{World: harness.New(t), cap: usualCap}
	harness.Must(t, os.Remove(filepath.Join(elsewhere.State, "procura.yaml")))
	if got := elsewhere.command("restore", "--files-only", backup, "--passphrase-file", filepath.Join(w.Home, "passphrase")); got.Status != http.StatusOK {
		t.Fatal(got.Body)
	}
	if restored, err := os.ReadFile(filepath.Join(elsewhere.State, "file0")); err != nil || !bytes.Equal(restored, noise) {
		t.Errorf("a file came back with %d bytes: %v", len(restored), err)
	}
}
