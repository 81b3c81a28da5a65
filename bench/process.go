package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// process is a server that the benchmark started.
type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

// pinned returns a command that runs on one core.
func pinned(cpu int, program string, args ...string) *exec.Cmd {
	return exec.Command("taskset", append([]string{"--cpu-list", strconv.Itoa(cpu), program}, args...)...)
}

// startServer starts cmd and waits until it is ready.
func startServer(ctx context.Context, cmd *exec.Cmd, ready func() bool) (*process, error) {
	var log bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &log, &log, time.Second
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait()
		close(p.exited)
	}()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for !ready() {
		select {
		case <-time.After(10 * time.Millisecond):
			continue
		case <-ctx.Done():
		case <-p.exited:
		}
		p.stop()
		return nil, fmt.Errorf("%s did not start:\n%s", cmd, &log)
	}
	return p, nil
}

func (p *process) stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(patience):
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
}

type usage struct {
	cpu    time.Duration
	peakMB float64
	fileMB float64 // resident pages of the program and its libraries, which the system can share and drop
}

func (p *process) usage() (usage, error) { return usageOf(p.cmd.Process.Pid) }

// usageOf is that of the process alone, without any helpers that it started.
func usageOf(pid int) (usage, error) {
	const tick = 10 * time.Millisecond // USER_HZ is 100
	dir := "/proc/" + strconv.Itoa(pid)
	stat, errStat := os.ReadFile(dir + "/stat")
	status, errStatus := os.ReadFile(dir + "/status")
	if err := errors.Join(errStat, errStatus); err != nil {
		return usage{}, err
	}
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	peak, _, _ = strings.Cut(peak, "kB")
	_, files, _ := strings.Cut(string(status), "RssFile:")
	var user, system, peakKiB, fileKiB int64
	_, err := fmt.Sscan(fields[11]+" "+fields[12]+" "+peak+" "+files, &user, &system, &peakKiB, &fileKiB)
	return usage{cpu: time.Duration(user+system) * tick, peakMB: float64(peakKiB<<10) / 1e6, fileMB: float64(fileKiB<<10) / 1e6}, err
}

// output runs cmd and returns what it printed.
func output(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s%s", cmd, err, out, &stderr)
	}
	return out, nil
}

// daemon finds a program that Debian keeps off an ordinary user's PATH.
func daemon(name, debianPackage string) (string, error) {
	for _, candidate := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s is missing; install it with `apt-get install %s`", name, debianPackage)
}

func listening(address string) func() bool {
	return func() bool {
		conn, err := net.DialTimeout("tcp", address, time.Second)
		return err == nil && conn.Close() == nil
	}
}

// freeAddresses sets each string to a different loopback address that nothing listens on.
func freeAddresses(addresses ...*string) error {
	for _, address := range addresses {
		l, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return err
		}
		defer l.Close()
		*address = l.Addr().String()
	}
	return nil
}
