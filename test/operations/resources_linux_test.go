package operations_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// smallDisk is a state folder on a tmpfs, in a mount namespace where a shell starts a broker for each line of its input.
type smallDisk struct {
	process
	input io.Writer
	// root is the namespace's / as the test sees it.
	root string
}

func mountSmallDisk(t *testing.T, w world) smallDisk {
	unshare := testenv.Program(t, "unshare")
	const mount = `mount -t tmpfs -o size=4m,mode=700 tmpfs "$PROCURA_HOME"`
	probe := exec.Command(unshare, "-rm", "sh", "-c", mount)
	probe.Env = w.Env
	testenv.Need(t, probe.Run() == nil, "a mount namespace")
	cmd := exec.Command(unshare, "-rm", "sh", "-c", mount+` && echo mounted && while read -r _; do "$0" serve; echo "exit $?"; done`, harness.Binary)
	cmd.Env = w.Env
	input, err := cmd.StdinPipe()
	harness.Must(t, err)
	disk := smallDisk{process: start(t, cmd), input: input, root: fmt.Sprintf("/proc/%d/root", cmd.Process.Pid)}
	t.Cleanup(func() {
		_ = input.Close()
		w.Try("stop")
		disk.finish()
	})
	disk.await(t, "mounted")
	w.write(disk.root+w.file("procura.yaml"), w.read(w.file("procura.yaml")))
	w.set("PROCURA_HOME", disk.root+w.State)
	return disk
}

func TestAFullDiskRefusesCallsUntilThereIsRoom(t *testing.T) {
	w := newWorld(t)
	disk := mountSmallDisk(t, w)
	// The agent's certificates are on that disk too.
	harness.Must(t, os.Symlink(disk.root+w.file("public"), w.file("public")))
	fmt.Fprintln(disk.input)
	w.awaitBroker()
	agent := w.bot()
	agent.Expect(http.StatusOK, "POST", items+"before", "")

	filler := disk.root + w.file("filler")
	fill := func() {
		if err := os.WriteFile(filler, make([]byte, 4<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatal(err)
		}
	}
	fill()
	load(agent, "filling", 1000, func(r harness.Reply) bool { return r.Status == http.StatusOK })
	sent := len(w.acme.Seen())
	for _, method := range []string{"GET", "POST"} {
		contains(t, agent.Expect(http.StatusServiceUnavailable, method, items+"full", "").Refusal().Message, "Nothing was sent", "audit log", "procura doctor")
	}
	w.acme.Saw(sent)
	harness.Expect(t, w.Try("run", "--", "echo", "ran"), 1, "disk is full", "make room")
	harness.Expect(t, w.Try("doctor"), 1, "make room", "every call is refused")
	harness.Expect(t, w.Try("audit"), 0, "/items/before")

	harness.Must(t, os.Remove(filler))
	harness.Eventually(t, "calls pass again", func() bool { return agent.Call("POST", items+"after", "").Status == http.StatusOK })
	w.allSeenIsRecorded()

	w.Procura("stop")
	disk.await(t, "exit 0")
	fill()
	fmt.Fprintln(disk.input)
	disk.await(t, "exit 1")
	_, failure, _ := strings.Cut(disk.output.String(), "exit 0")
	contains(t, failure, "room")
	harness.Must(t, os.Remove(filler))
	fmt.Fprintln(disk.input)
	w.awaitBroker()
	w.storedTokenWorks()
}

func TestEnvFailsWhenItsOutputCannotBeWritten(t *testing.T) {
	w := newWorld(t)
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	harness.Must(t, err)
	defer full.Close()
	cmd := w.Command("env", "--agent", "bot")
	cmd.Stdout = full
	if err, runs := cmd.Run(), w.Status().Runs; err == nil || runs != 0 {
		t.Errorf("got %v, with %d live runs", err, runs)
	}
}

// Running out of descriptors for a moment must not end the loop that accepts connections.
func TestServesOnAfterRunningOutOfDescriptors(t *testing.T) {
	w := newWorld(t)
	agent, pid := w.bot(), w.Status().PID
	var usual unix.Rlimit
	harness.Must(t, unix.Prlimit(pid, unix.RLIMIT_NOFILE, nil, &usual))
	harness.Must(t, unix.Prlimit(pid, unix.RLIMIT_NOFILE, &unix.Rlimit{Cur: 3, Max: usual.Max}, nil))
	w.Configure(acmeConfig + "  added: {}")
	done := make(chan harness.Reply, 1)
	go func() { done <- agent.Call("GET", items+"1", "") }()
	time.Sleep(600 * time.Millisecond)
	waiting := len(done) == 0
	harness.Must(t, unix.Prlimit(pid, unix.RLIMIT_NOFILE, &usual, nil))
	// The log needs descriptors too, and may take a moment to find that it has them again.
	if reply := <-done; !waiting || reply.Status != http.StatusOK && reply.Status != http.StatusServiceUnavailable {
		t.Errorf("waited: %t; got %+v", waiting, reply)
	}
	harness.Eventually(t, "calls pass again", func() bool { return agent.Call("POST", items+"2", "").Status == http.StatusOK })
	w.Agent("added") // a file that could not be opened then is read now
	w.allSeenIsRecorded()
}

func TestAVeryLongStatePathWorks(t *testing.T) {
	w := newWorld(t)
	long := filepath.Join(w.State, strings.Repeat("a ü?%", 30), strings.Repeat("b", 150))
	harness.Must(t, os.MkdirAll(long, 0o755))
	w.write(filepath.Join(long, "procura.yaml"), w.read(w.file("procura.yaml")))
	w.set("PROCURA_HOME", long)
	w.bot()
	w.storedTokenWorks()
	if info, err := os.Stat(long); err != nil || info.Mode().Perm() != 0o700 {
		t.Error("the folder is open to others:", info.Mode(), err)
	}
}

func TestADetachedBrokerKeepsNothingOfItsStarter(t *testing.T) {
	w := newWorld(t)
	w.set("ACME_TOKEN", token)
	w.set("OTHER_SECRET", "hunter2")
	w.set("HTTPS_PROXY", "http://ann:hunter2@127.0.0.1:1")
	reader, writer, err := os.Pipe()
	harness.Must(t, err)
	defer reader.Close()
	cmd := w.Command("env", "--agent", "bot")
	cmd.ExtraFiles = []*os.File{writer, nil, nil, writer}
	if os.Getuid() == 0 {
		// The files of a process that is not dumpable belong to root's group, which shows only if it has another.
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Gid: 65534, NoSetGroups: true}}
	}
	harness.Expect(t, harness.Finish(cmd), 0)
	harness.Must(t, errors.Join(writer.Close(), reader.SetDeadline(time.Now().Add(10*time.Second))))
	if _, err := io.ReadAll(reader); err != nil {
		t.Error("the broker holds its starter's pipe open:", err)
	}

	pid := w.Status().PID
	proc := fmt.Sprintf("/proc/%d/", pid)
	var environ unix.Stat_t
	if err := unix.Stat(proc+"environ", &environ); err != nil || environ.Uid != 0 || environ.Gid != 0 {
		t.Errorf("the broker is dumpable: its files belong to %d:%d (%v)", environ.Uid, environ.Gid, err)
	}
	if session, err := unix.Getsid(pid); session != pid {
		t.Error("the broker has no session of its own:", session, err)
	}
	variables, _ := os.ReadFile(proc + "environ") // only root can
	lacks(t, string(variables)+w.read(proc+"cmdline")+w.read(w.file("broker.log")), token, "hunter2", "PROCURA_MASTER_KEY")
	// An adopted secret stays in memory.
	lacks(t, w.read(w.file("procura.db"))+w.read(w.file("procura.db-wal")), token)
}
