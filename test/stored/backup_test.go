package stored

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

const (
	passphrase = "correct horse caf\u00e9 staple"
	itemsPath  = "/proxy/acme/items"
)

func TestABackupOfEitherDatabaseGoesIntoEither(t *testing.T) {
	t.Parallel()
	for _, from := range []string{"sqlite", "postgres"} {
		t.Run(from, func(t *testing.T) {
			s := newScene(t)
			s.use(newDatabase(t, from))
			s.write(s.inState("certificates/private.pem"), "a file that procura.yaml might name")
			s.Connect("acme", acmeToken)
			s.Procura("keys", "rotate", "data")
			a, revoked, token := s.Agent("bot"), s.Agent("bot"), s.Token("--agent", "bot")
			s.Procura("revoke", revoked.Env["PROCURA_RUN"])
			s.Procura("approve", "--always", a.Expect(403, "POST", items, "").Refusal().RequestID)
			s.Procura("approve", a.Expect(403, "POST", orders, "").Refusal().RequestID)
			authority := s.read(s.inState("public/ca.pem"))
			stop := keepCalling(t, a)
			s.Procura("backup", "all.backup")
			stop()
			a.Expect(200, "POST", orders, "")
			if file := s.read(filepath.Join(s.Work, "all.backup")); strings.Contains(file, "acme") {
				t.Error("the backup can be read")
			}

			for _, to := range []string{"sqlite", "postgres"} {
				s.move()
				s.use(newDatabase(t, to))
				s.Procura("restore", "--keep-tokens", "all.backup")
				call := s.dial()
				call(200, token, "GET", itemsPath)
				call(200, a.Env["PROCURA_TOKEN"], "POST", itemsPath)
				call(401, revoked.Env["PROCURA_TOKEN"], "GET", itemsPath)
				s.injects(acmeToken)
				// The approval was spent after the backup.
				contains(t, call(403, a.Env["PROCURA_TOKEN"], "POST", "/proxy/acme/orders").Body, "aap_approval_required")
				if s.read(s.inState("public/ca.pem")) != authority {
					t.Errorf("in %s the CA is another", to)
				}
				contains(t, s.read(s.inState("certificates/private.pem")), "might name")
				s.works()
				s.recorded("backup.create", "audit.restore")
			}
		})
	}
}

// A new machine cannot know what was revoked after the backup.
func TestARestoreBringsNoRevokedTokenBack(t *testing.T) {
	s := newScene(t)
	s.Connect("acme", acmeToken)
	a, token := s.Agent("bot"), s.Token("--agent", "bot")
	s.Procura("backup", "all.backup")
	s.Procura("revoke", a.Env["PROCURA_RUN"])
	s.Pipe(token, "token", "revoke")
	s.move()
	contains(t, s.Procura("restore", "all.backup").Stdout, "tokens and sign-ins have ended")
	call := s.dial()
	call(401, a.Env["PROCURA_TOKEN"], "GET", itemsPath)
	call(401, token, "GET", itemsPath)
	s.works()
}

func TestAPassphraseOutlivesTheMachineAndItsKey(t *testing.T) {
	s := newScene(t)
	s.setKey("")
	s.Connect("acme", acmeToken)
	contains(t, s.Procura("backup", "plain.backup").Stderr, "add --passphrase")
	s.refused("exists", "backup", "plain.backup")
	s.refused("at least 12", "backup", "--passphrase-file", s.write(filepath.Join(s.Home, "short"), "short"), "none.backup")
	piped := s.Procura("backup", "--passphrase-file", s.write(filepath.Join(s.Home, "words"), passphrase+"\n"), "-").Stdout
	s.write(filepath.Join(s.Work, "safe.backup"), piped)
	settings := s.read(s.inState("procura.yaml"))

	s.move()
	s.refused("has no passphrase", "restore", "plain.backup")
	s.refused("--passphrase-file", "restore", "safe.backup")
	s.refused("passphrase is wrong", "restore", "--passphrase-file", filepath.Join(s.Home, "short"), "safe.backup")
	asSavedElsewhere := s.write(filepath.Join(s.Home, "words"), "\ufeffcorrect horse cafe\u0301 staple\r\n")
	contains(t, s.Pipe(piped, "restore", "--passphrase-file", asSavedElsewhere, "-").String(), "exit status 0", "master key from the file")
	if s.read(s.inState("procura.yaml")) != settings {
		t.Error("procura.yaml is another")
	}
	s.works()
}

// filesIn returns the content of each file under a folder, but for the locks and the log, which any start touches.
func filesIn(t testing.TB, folder string) map[string]string {
	files := map[string]string{}
	harness.Must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || filepath.Ext(path) == ".lock" || filepath.Ext(path) == ".log" {
			return err
		}
		content, err := os.ReadFile(path)
		files[path] = string(content)
		return err
	}))
	return files
}

func unchanged(t testing.TB, before, after map[string]string) {
	t.Helper()
	for name := range before {
		if before[name] != after[name] {
			t.Errorf("%s has changed", name)
		}
	}
	if !maps.Equal(before, after) {
		t.Fatalf("there were %d, and now there are %d", len(before), len(after))
	}
}

func TestADamagedBackupTouchesNothing(t *testing.T) {
	s := newScene(t)
	// Text that does not compress takes the file over several of its encrypted chunks.
	var noise strings.Builder
	for noise.Len() < 200_000 {
		noise.WriteString(vault.NewKey().Reveal())
	}
	s.write(s.inState("noise"), noise.String())
	s.Connect("acme", acmeToken)
	whole := s.Procura("backup", "-").Stdout
	s.refused("procura stop", "restore", "--replace", s.write(filepath.Join(s.Work, "whole"), whole))
	s.Procura("stop")
	before := filesIn(t, s.State)
	flipped := func(at int) string { return whole[:at] + string([]byte{whole[at] ^ 1}) + whole[at+1:] }
	_, payload, _ := strings.Cut(whole[strings.Index(whole, "\n---")+1:], "\n")
	firstChunk := len(whole) - len(payload) + 16 + 65536 + 16
	for _, damaged := range []string{
		"", "some other file", whole[:100], whole[:firstChunk], whole[:len(whole)-1], whole + "x", whole + whole,
		flipped(3), flipped(60), flipped(200), flipped(len(whole) / 2), flipped(len(whole) - 1),
	} {
		s.refused("Nothing was changed", "restore", "--replace", s.write(filepath.Join(s.Work, "damaged"), damaged))
		unchanged(t, before, filesIn(t, s.State))
	}
	s.setKey(vault.NewKey().Reveal())
	s.refused("wrong master key", "restore", "--replace", "whole")
	unchanged(t, before, filesIn(t, s.State))
}

// A restore over a used database must not bring back a run that was revoked after the backup.
func TestAUsedDatabaseIsReplacedOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"sqlite", "postgres"} {
		t.Run(kind, func(t *testing.T) {
			s, database := newScene(t), newDatabase(t, kind)
			s.use(database)
			s.Connect("acme", acmeToken)
			a, token := s.Agent("bot"), s.Token("--agent", "bot")
			s.Procura("backup", "all.backup")
			s.Procura("revoke", a.Env["PROCURA_RUN"])
			s.Connect("acme", "a-later-token-0123456789")
			s.Procura("stop")
			s.refused("add --replace", "restore", "all.backup")
			s.dial()(200, token, "GET", itemsPath)
			s.injects("a-later-token-0123456789")
			s.Procura("stop")

			s.use(database, "# edited")
			contains(t, s.Procura("restore", "--replace", "all.backup").Stderr, "procura.yaml.from-backup")
			contains(t, s.read(s.inState("procura.yaml")), "# edited")
			call := s.dial()
			call(401, a.Env["PROCURA_TOKEN"], "GET", itemsPath)
			call(401, token, "GET", itemsPath)
			s.works()
			contains(t, s.Procura("audit", "verify").String(), "restored")
			s.Procura("stop")

			s.write(s.inState("restore.unfinished"), "")
			s.refused("run `procura restore` again", "runs")
			// The restore was killed when it had set the used database aside: what that had revoked must not come back.
			if kind == "sqlite" {
				harness.Must(t, os.Remove(s.inState("procura.db")))
			}
			s.Procura("restore", "all.backup")
			s.dial()(401, a.Env["PROCURA_TOKEN"], "GET", itemsPath)
			s.Procura("stop")
			s.Procura("restore", "--replace", "--keep-tokens", "all.backup")
			s.dial()(200, token, "GET", itemsPath)
		})
	}
}

func TestReplicasFollowARestoreThatWasMadeElsewhere(t *testing.T) {
	t.Parallel()
	f := harness.NewFleet(t, 2)
	s := &scene{World: f.World, service: f.Upstream(nil, "api.acme.test")}
	f.Configure(bot)
	f.Start().Connect("acme", acmeToken)
	f.Procura("backup", "all.backup")
	job := t.TempDir()
	restore := func(flag string) harness.Result {
		cmd := f.Command("restore", flag, "all.backup")
		cmd.Env = append(cmd.Env, "PROCURA_HOME="+job)
		return harness.Finish(cmd)
	}
	contains(t, restore("--files-only").String(), "exit status 0")
	if _, err := os.Stat(filepath.Join(job, "procura.db")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a database came with the files: %v", err)
	}
	contains(t, restore("--replace").Stderr, "stop every replica")
	for _, r := range f.Replicas {
		s.works()
		r.Procura("audit", "verify")
	}
	for _, r := range f.Replicas {
		r.Stop()
	}
	contains(t, restore("--replace").String(), "exit status 0")
	f.Start()
	s.works()
	f.Replicas[1].Procura("audit", "verify")
}

func TestOnlyTheBrokersMachineGetsABackupThatAPassphraseOpens(t *testing.T) {
	s := newScene(t)
	s.Configure(bot)
	s.SeedPeople("owner", map[string]people.Role{"admin": people.Admin})
	s.Procura("runs")
	url, words := s.Status().URL, s.write(filepath.Join(s.Home, "words"), passphrase)
	contains(t, harness.Finish(s.CommandAs("admin", url, "backup", "--passphrase-file", words)).Stderr, "only on the broker's own machine")
	if left, _ := os.ReadDir(s.Work); len(left) > 0 {
		t.Errorf("a refused backup left %v", left)
	}
	contains(t, harness.Finish(s.CommandAs("admin", url, "backup")).String(), "exit status 0", "Wrote procura-")
}
