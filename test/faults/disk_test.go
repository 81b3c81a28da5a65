package faults_test

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// disk is a small tmpfs in a mount namespace of its own.
type disk struct {
	t *testing.T
	// inside is its path for a command that begins with enter, and outside that for the test.
	inside, outside string
	enter           []string
}

func newDisk(t *testing.T, mebibytes int) *disk {
	unshare, enter := []string{"--mount"}, []string{"nsenter", "--mount"}
	if os.Geteuid() != 0 {
		unshare, enter = append(unshare, "--map-current-user", "--keep-caps"), append(enter, "--user", "--preserve-credentials")
	}
	inside, err := os.MkdirTemp("", "procura-disk-") // not the test's folder, which PostgreSQL's user cannot enter
	harness.Must(t, err)
	t.Cleanup(func() { _ = os.Remove(inside) })
	holder := exec.Command("unshare", append(unshare, "sh", "-ec", `mount -n -t tmpfs -o "size=$1m" none "$0"; echo; exec cat`, inside, fmt.Sprint(mebibytes))...)
	hold, err := holder.StdinPipe()
	harness.Must(t, err)
	mounted, err := holder.StdoutPipe()
	harness.Must(t, err)
	t.Cleanup(func() { _, _ = hold.Close(), holder.Wait() })
	if err = holder.Start(); err == nil {
		_, err = bufio.NewReader(mounted).ReadByte()
	}
	testenv.Need(t, err == nil, "unshare, with the right to mount a tmpfs")
	pid := fmt.Sprint(holder.Process.Pid)
	return &disk{t: t, inside: inside, outside: filepath.Join("/proc", pid, "root", inside), enter: append(enter, "--target", pid)}
}

// fill takes all the room that is left.
func (d *disk) fill() {
	file, err := os.OpenFile(filepath.Join(d.outside, "ballast"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	harness.Must(d.t, err)
	defer file.Close()
	for block := make([]byte, 1<<20); err == nil; {
		_, err = file.Write(block)
	}
	if !errors.Is(err, syscall.ENOSPC) {
		d.t.Fatal(err)
	}
}

func (d *disk) free() { harness.Must(d.t, os.Remove(filepath.Join(d.outside, "ballast"))) }

// whileFull fills the disk, and keeps it so until some attempts of the load have failed.
func (r *rig) whileFull(d *disk, then func()) {
	r.recovery()
	goal := r.failures.Load() + int64(scaled(20, 100))
	harness.Eventually(r.t, "a full disk fails the load", func() bool {
		d.fill()
		return r.failures.Load() >= goal
	})
	then()
	d.free()
}

func TestDiskFull(t *testing.T) {
	onBoth(t, func(t *testing.T, shared bool) {
		times := scaled(1, 6)
		if shared {
			server := startPostgres(t)
			r := newRig(t, server.url).start()
			r.underLoad(func() {
				for range times {
					r.whileFull(server.disk, func() {})
					server.start() // with no room for its log it may have given up
				}
			})
			r.finish("Disk full", "the server's, %d times", times)
			return
		}
		d := newDisk(t, 64)
		r := newRig(t, "")
		n := r.Replicas[0]
		n.State, n.Program = filepath.Join(d.outside, "state"), slices.Concat(d.enter, []string{"env", "PROCURA_HOME=" + filepath.Join(d.inside, "state"), harness.Binary})
		harness.Must(t, os.Mkdir(n.State, 0o700))
		r.start().underLoad(func() {
			for range times {
				r.whileFull(d, func() {
					n.Kill()
					n.Launch()
					_ = n.Await() // it may refuse to start
				})
				r.restart(n)
				r.whileFull(d, func() {})
			}
		})
		r.finish("Disk full", "the state folder's, %d times; %d with a crash and a start on it", 2*times, times)
	})
}
