package stored

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

func rotateTo(w *harness.World, key string, flags ...string) {
	w.T.Helper()
	contains(w.T, w.Pipe(key+"\n", append([]string{"keys", "rotate", "master", "--key-stdin"}, flags...)...).String(), "exit status 0")
}

func TestTheMasterKeyIsReplacedAndMovedWhileCallsGoOn(t *testing.T) {
	s, old, next := newScene(t), vault.NewKey().Reveal(), vault.NewKey().Reveal()
	s.setKey(old)
	s.Connect("acme", acmeToken)
	s.refused("--key-stdin", "keys", "rotate", "master")
	s.refused("no rotation", "keys", "rotate", "master", "--finish")
	s.refused("no OS keyring", "keys", "rotate", "master", "--to", "keyring")
	s.refused("no master_key.transit", "keys", "rotate", "master", "--to", "transit")
	s.refused(`not in "drawer"`, "keys", "rotate", "master", "--to", "drawer")
	contains(t, s.Pipe("short", "keys", "rotate", "master", "--key-stdin").Stderr, "not 32 bytes")
	contains(t, s.Pipe(old, "keys", "rotate", "master", "--key-stdin").Stderr, "already")

	t.Log("in a variable, both keys work until a person finishes")
	rotateTo(s.World, next)
	s.refused("--finish` first", "keys", "rotate", "data")
	s.Procura("stop")
	s.refused("has yet to reach this broker", "keys", "rotate", "master", "--finish")
	stop := keepCalling(t, s.Agent("bot"))
	rotateTo(s.World, next+"\r")
	s.Procura("keys", "rotate", "master", "--finish")
	s.Procura("keys", "rotate", "data")
	stop()
	s.Procura("stop")
	s.refused("wrong master key", "runs")
	s.setKey(next)

	t.Log("in a file it takes one step, and earlier backups still open")
	stop = keepCalling(t, s.Agent("bot"))
	contains(t, s.Procura("keys", "rotate", "master", "--to", "file").Stderr, "unset PROCURA_MASTER_KEY")
	s.setKey("")
	s.Procura("backup", "earlier.backup")
	first := s.read(s.inState("master.key"))
	s.Procura("keys", "rotate", "master")
	stop()
	s.recorded("master_key.add", "master_key.finish", "data_key.add")
	s.Procura("stop")
	s.setKey(first)
	s.refused("wrong master key", "runs")
	s.setKey("")
	s.works()
	s.Procura("stop")
	s.Procura("restore", "--replace", "earlier.backup")
	s.works()
}

func TestAKillDuringARotationLosesNothing(t *testing.T) {
	s := newScene(t)
	s.setKey("")
	s.Connect("acme", acmeToken)
	for round := range 6 {
		broker, ended := s.Status().PID, make(chan struct{})
		for _, kind := range []string{"master", "data", "signing"} {
			cmd := s.Command("keys", "rotate", kind)
			go func() { harness.Finish(cmd); ended <- struct{}{} }()
		}
		time.Sleep(time.Duration(10+8*round) * time.Millisecond)
		harness.Must(t, syscall.Kill(broker, syscall.SIGKILL))
		_, _, _ = <-ended, <-ended, <-ended
		s.works()
		s.Procura("keys", "rotate", "master")
	}
}

func TestASigningKeyIsPublishedBeforeItSigns(t *testing.T) {
	s := newScene(t)
	s.Connect("acme", acmeToken)
	signer := func(token string) string {
		header, _, err := aap.Inspect(token)
		harness.Must(t, err)
		return string(header)
	}
	call, old := s.dial(), s.Token("--agent", "bot")
	keys := harness.List[rotation.Key](s.World, "keys", "rotate", "signing")
	if len(keys) != 2 || keys[1].State != rotation.Next {
		t.Fatalf("got %+v", keys)
	}
	contains(t, call(200, "", "GET", "/.well-known/jwks.json").Body, keys[0].ID, keys[1].ID)
	contains(t, signer(s.Token("--agent", "bot")), keys[0].ID)
	keys = harness.List[rotation.Key](s.World, "keys", "rotate", "signing", "--now")
	contains(t, signer(s.Token("--agent", "bot")), keys[2].ID)
	call(200, old, "GET", itemsPath)
	s.Procura("keys", "rotate", "signing", "--withdraw")
	call(401, old, "GET", itemsPath)
	call(200, s.Token("--agent", "bot"), "GET", itemsPath)
	s.refused("up to 30 days", "keys", "rotate", "signing", "--after", "31d")
}

// afterPublication returns a run that the broker knows to have both CAs.
func afterPublication(w *harness.World) *harness.Agent {
	time.Sleep(time.Until(keysOf(w, rotation.CA)[1].Since.Add(2 * time.Second)))
	return w.Agent("bot")
}

func TestLiveRunsOutlastANewCA(t *testing.T) {
	s := newScene(t)
	s.Connect("acme", acmeToken)
	older := s.Agent("bot")
	stopOlder := keepCalling(t, older)
	s.refused("no rotation", "keys", "rotate", "ca", "--finish")
	s.Procura("keys", "rotate", "ca")
	s.refused("already", "keys", "rotate", "ca")
	newer := afterPublication(s.World)
	stopNewer := keepCalling(t, newer)
	s.refused("1 live run may have only the old CA", "keys", "rotate", "ca", "--finish")
	stopOlder()
	s.Procura("revoke", older.Env["PROCURA_RUN"])
	s.Procura("keys", "rotate", "ca", "--finish")
	newer.Expect(200, "GET", items, "")
	stopNewer()
	if n := strings.Count(s.read(s.inState("public/ca.pem")), "BEGIN"); n != 1 {
		t.Errorf("the bundle has %d CAs", n)
	}
	s.Procura("keys", "rotate", "ca", "--withdraw")
	contains(t, newer.Expect(0, "GET", items, "").Body, "unknown authority")
	s.works()
	s.recorded("ca.add", "ca.finish", "ca.replace")
}

func TestEveryKeyIsRotatedAcrossReplicas(t *testing.T) {
	t.Parallel()
	f, next := harness.NewFleet(t, 2), vault.NewKey().Reveal()
	s, other := &scene{World: f.World, service: f.Upstream(nil, "api.acme.test")}, f.Replicas[1]
	f.Configure(bot)
	f.Start().Connect("acme", acmeToken)
	f.Procura("keys", "rotate", "ca")
	rotateTo(f.World, next)
	s.refused("has yet to reach replica", "keys", "rotate", "master", "--finish")
	other.Stop()
	other.Env = append(other.Env, vault.KeyVariable+"="+next)
	other.Start()

	a := afterPublication(other.World)
	stop := keepCalling(t, f.Spread(a))
	f.Procura("keys", "rotate", "master", "--finish")
	f.Procura("keys", "rotate", "data")
	f.Procura("keys", "rotate", "ca", "--finish")
	f.Procura("keys", "rotate", "signing", "--now")
	client := f.OAuthClient("", "")
	token := f.Token("--agent", "bot")
	expect := func(status int) {
		t.Helper()
		for range f.Replicas {
			if reply := client.Call("GET", itemsPath, token, ""); reply.Status != status {
				t.Fatalf("%d %s, want %d", reply.Status, reply.Body, status)
			}
		}
	}
	expect(200)
	f.Procura("keys", "rotate", "signing", "--withdraw")
	other.Procura("keys")
	expect(401)
	stop()
	f.Connect("acme", "sealed-under-the-new-data-key")
	other.Procura("keys")
	other.Pin(a).Expect(200, "GET", items, "")
	s.injects("sealed-under-the-new-data-key")
	if ours, theirs := s.read(s.inState("public/ca.pem")), s.read(filepath.Join(other.State, "public/ca.pem")); ours != theirs || strings.Count(ours, "BEGIN") != 1 {
		t.Errorf("the bundles are\n%s\nand\n%s", ours, theirs)
	}
	other.Procura("audit", "verify")
}

func startTransit(w *harness.World) harness.Vault {
	v := w.Vault()
	v.Post("sys/mounts/transit", `{"type": "transit"}`)
	v.Post("transit/keys/procura", `{}`)
	v.Post("sys/policies/acl/procura", `{"policy": %q}`, `path "transit/+/procura" {capabilities = ["update"]}`)
	v.Post("auth/token/create", `{"id": "token-of-the-broker", "policies": ["procura"]}`)
	return v
}

func TestTheMasterKeyInTransit(t *testing.T) {
	s := newScene(t)
	v := startTransit(s.World)
	transit := func(login string) string {
		return fmt.Sprintf("master_key: {transit: {address: %q, key: procura, %s}}", v.URL, login)
	}
	s.setKey("")
	s.Connect("acme", acmeToken)
	stop := keepCalling(t, s.Agent("bot"))
	s.use("", transit("token_file: vault.token"))
	s.write(s.inState("vault.token"), "a-wrong-token")
	s.refused("may update transit/encrypt/procura", "keys", "rotate", "master", "--to", "transit")
	s.write(s.inState("vault.token"), "\ufefftoken-of-the-broker\r\n")
	s.Procura("keys", "rotate", "master", "--to", "transit")
	v.Post("transit/keys/procura/rotate", `{}`)
	s.Procura("keys", "rotate", "master")
	v.Post("transit/keys/procura/config", `{"min_decryption_version": 2}`)
	stop()
	if _, err := os.Stat(s.inState("master.key")); err == nil {
		t.Error("master.key is still there")
	}
	s.Procura("backup", "all.backup")

	t.Log("a new machine, with an AppRole")
	v.Post("sys/auth/approle", `{"type": "approle"}`)
	v.Post("auth/approle/role/broker", `{"role_id": "broker-role", "token_policies": ["procura"]}`)
	v.Post("auth/approle/role/broker/custom-secret-id", `{"secret_id": "broker-secret-id"}`)
	s.move()
	s.refused("master_key.transit", "restore", "all.backup")
	appRole := transit("role_id: broker-role, secret_id_file: " + s.write(filepath.Join(s.Home, "secret-id"), "broker-secret-id\n"))
	s.use("", appRole)
	contains(t, s.Procura("restore", "all.backup").Stdout, "from the transit engine.")
	s.works()

	t.Log("replicas fetch a new key by themselves")
	t.Run("replicas", func(t *testing.T) {
		f := harness.NewFleet(t, 2)
		f.Map(v.URL[len("http://"):], v.URL[len("http://"):])
		f.Configure(appRole)
		if keys := harness.List[rotation.Key](f.Start().World, "keys", "rotate", "master"); len(keys) != 1 || keys[0].Source != "transit" {
			t.Errorf("got %+v", keys)
		}
	})

	t.Log("a running broker does not need Vault, and a start does")
	v.Post("sys/seal", `{}`)
	s.works()
	s.Procura("stop")
	before := filesIn(t, s.State)
	s.refused("check that it runs and is unsealed", "runs")
	unchanged(t, before, filesIn(t, s.State))
	s.use("")
	s.refused("the master key is missing", "runs")
}

func TestNoSandboxReachesTheLoginToTransit(t *testing.T) {
	s := newScene(t)
	s.Procura("runs")
	s.use("", "master_key: {transit: {address: https://vault.test, key: procura, token_file: "+s.write(filepath.Join(s.Work, "token"), "x")+"}}")
	s.refused("with which the broker gets its master key", "run", "--", "true")
}
