package harness

import (
	"os/exec"
	"runtime"
	"syscall"
)

// dieWithCaller keeps a process from outliving a test binary that is killed. The kernel watches the
// thread that starts it, so the calling goroutine keeps its thread, and must wait for the process.
func dieWithCaller(cmd *exec.Cmd) {
	runtime.LockOSThread()
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
