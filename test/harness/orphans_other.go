//go:build !linux

package harness

import "os/exec"

// dieWithCaller does nothing where the kernel has no such signal.
func dieWithCaller(*exec.Cmd) {}
