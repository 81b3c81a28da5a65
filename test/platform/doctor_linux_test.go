package platform

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// Where no sandbox can be made, the command must never run without one unasked.
func TestRunRefusesWithTheCure(t *testing.T) {
	isolated(t, func() {
		w := harness.New(t)
		harness.Expect(t, w.Try("doctor"), 0, "sandbox", "namespaces")
		shell(t, "echo 0 > /proc/sys/user/max_user_namespaces") // each user namespace has its own
		cure := "user.max_user_namespaces=15000"
		cmd := w.Command() // the harness would skip a run that cannot be confined
		cmd.Args = append(cmd.Args, "run", "touch", "ran")
		refusal := harness.Finish(cmd)
		harness.Expect(t, refusal, 1, cure, "--no-sandbox")
		if _, err := os.Stat(w.Work + "/ran"); err == nil {
			t.Fatal("the command ran")
		}
		harness.Expect(t, w.Try("doctor"), 1, "PROBLEM", cure, ". To run without a sandbox")
		harness.Expect(t, w.Try("run", "--no-sandbox", "echo", "ran"), 0, "ran\n", "not confined")
	})
}

func TestFixOnAStandInForUbuntu(t *testing.T) {
	isolated(t, func() {
		w := harness.New(t)
		harness.Must(t, os.RemoveAll(w.State))
		shell(t, `for dir in /proc/sys/kernel /usr/local/bin /usr/sbin /etc; do mount -n -t tmpfs -o mode=755 none $dir; done
			mkdir /etc/apparmor.d
			printf '#!/bin/sh\n/bin/cat > /etc/loaded\n' > /usr/sbin/apparmor_parser
			chmod +x /usr/sbin/apparmor_parser`)
		harness.Expect(t, w.Try("doctor", "--fix"), 0, "Nothing to fix")

		shell(t, "echo 1 > /proc/sys/kernel/apparmor_restrict_unprivileged_userns")
		result := w.Try("doctor", "--fix")
		if strings.Contains(result.Stderr, "a container cannot") {
			t.Skip("needs a machine that is not a container")
		}
		harness.Expect(t, result, 0, "From now on run /usr/local/bin/procura")
		for _, pair := range [][2]string{{harness.Binary, "/usr/local/bin/procura"}, {"/etc/loaded", "/etc/apparmor.d/procura"}} {
			want, _ := os.ReadFile(pair[0])
			if got, err := os.ReadFile(pair[1]); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%s differs from %s: %v", pair[1], pair[0], err)
			}
		}
		if _, err := os.Stat(w.State); err == nil {
			t.Error("it made a state folder, as root")
		}
	})
}

func TestTrustHasNothingToDoOnLinux(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	harness.Expect(t, w.Try("trust"), 0, "already holds the broker's CA")
	harness.Expect(t, w.Try("trust", "--remove"), 0, "Nothing to do")
}
