//go:build unix

package audit

import (
	"bufio"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/internal/store/storetest"
)

const childVariable = "PROCURA_AUDIT_TEST_CHILD"

// child runs one test of this binary again, with childVariable set to the arguments.
func child(t *testing.T, test string, arguments ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+test+"$", "-test.timeout=1m")
	cmd.Env = append(os.Environ(), childVariable+"="+strings.Join(arguments, "\n"))
	return cmd
}

func TestKillUnderLoad(t *testing.T) {
	if arguments := strings.Split(os.Getenv(childVariable), "\n"); len(arguments) == 3 {
		s := storetest.Database{Driver: arguments[0], Source: arguments[1]}.Open(t)
		l := openLog(t, s, asServed(s, arguments[2]))
		life := rand.Text()
		inParallel(16, 10000, func(caller int, id string) {
			e := event(life + id)
			e.Run = fmt.Sprint("run", caller%12)
			if l.Record(e, Committed) == nil {
				fmt.Println(e.CorrelationID)
				finish(l, e)
			}
		})
		return
	}
	storetest.EachDatabase(t, func(t *testing.T, database storetest.Database) {
		folder, accepted := t.TempDir(), map[string]bool{}
		for _, killAt := range []int{1, 700, 3000} {
			cmd := child(t, "TestKillUnderLoad", database.Driver, database.Source, folder)
			out, err := cmd.StdoutPipe()
			must(t, err)
			must(t, cmd.Start())
			for lines := bufio.NewScanner(out); lines.Scan(); {
				if accepted[lines.Text()] = true; len(accepted) >= killAt {
					_ = cmd.Process.Kill()
				}
			}
			if err := cmd.Wait(); err == nil || !strings.Contains(err.Error(), "killed") {
				t.Fatalf("the child ended with %v", err)
			}
		}
		s, logged := database.Open(t), map[string]bool{}
		l := openLog(t, s, asServed(s, folder))
		for _, e := range query(t, l, Filter{}) {
			if logged[e.CorrelationID] {
				t.Errorf("%s is in the log twice", e.CorrelationID)
			}
			logged[e.CorrelationID] = true
			delete(accepted, e.CorrelationID)
		}
		if len(accepted) > 0 {
			t.Errorf("%d accepted calls are not in the log", len(accepted))
		}
		verifyWhole(t, l)
	})
}

// A limit on the size of files makes real writes fail. It binds the whole process, hence the child.
func TestFullDisk(t *testing.T) {
	if os.Getenv(childVariable) == "" {
		if out, err := child(t, "TestFullDisk", "full").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return
	}
	l := openLog(t, storetest.SQLite(t), optionsIn(t.TempDir()))
	var roomy syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: roomy.Max}))
	accepted := 0
	for i := range 300 {
		if e := event(fmt.Sprint(i)); l.Record(e, Committed) == nil {
			accepted++
			finish(l, e)
		}
	}
	verifyWhole(t, l)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
	must(t, l.Record(event("room again"), Synced))
	events := query(t, l, Filter{})
	if accepted == 0 || accepted == 300 || len(events) != accepted+1 || events[accepted-1].Outcome != served {
		t.Errorf("%d calls accepted and %d in the log, or the last lost its outcome", accepted, len(events)-1)
	}
	verifyWhole(t, l)
}
