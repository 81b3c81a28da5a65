// Package obstacle finds out why a Linux machine does not let Procura confine a process, and what cures that.
package obstacle

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/procura-broker/procura/internal/lazy"
)

// WayOut ends every refusal to run.
const WayOut = "To run without a sandbox, pass --no-sandbox: the agent can then go round the broker, and the audit log says so."

// Explain adds to cause, an error from making a sandbox, what on this machine is behind it and how to cure it.
func Explain(cause error) error { return thisMachine().explain(cause) }

type machine struct {
	files      fs.FS
	executable string
	asRoot     bool
}

func thisMachine() machine {
	executable, _ := os.Executable()
	return machine{os.DirFS("/"), executable, os.Geteuid() == 0}
}

func (m machine) explain(cause error) error {
	return fmt.Errorf("%w\n%s\n%s", cause, strings.Join(m.diagnose(cause), "\n"), WayOut)
}

// diagnose tries the causes in an order that matters: a sandbox and a container show
// settings that are not theirs to change, and no setting helps a kernel that is too old.
func (m machine) diagnose(cause error) []string {
	release := m.read("/proc/sys/kernel/osrelease")
	switch {
	case strings.HasPrefix(m.read("/proc/1/cmdline"), "procura-init\x00"):
		return []string{"This is already inside a Procura sandbox, and sandboxes do not nest. Run the command by itself: it is confined and brokered as it is."}
	case strings.HasSuffix(release, "-Microsoft"): // WSL 2 spells it in lower case
		return []string{"This is WSL 1, which has no Linux kernel. In PowerShell, run `wsl --set-version DISTRIBUTION 2` with the name that `wsl --list` shows."}
	case tooOld(release):
		return []string{"The sandbox needs Linux 5.12 or later, and this is " + release + ". Install a newer kernel."}
	case strings.Contains(cause.Error(), "nftables"): // the namespaces were made, and allowed the steps before this one
		return []string{"The kernel has not loaded nftables. Run `sudo modprobe -a " + nftablesModules + "`, on the host if this is a container."}
	case m.inContainer() && !errors.Is(cause, syscall.ENOSPC): // that error is a limit's, which a container's owner can raise too
		return []string{"This is a container, and " + m.containerRule() + ". Let the container be the sandbox: " +
			"put it on an internal network whose only way out is a broker, and give it the variables of `procura env` (see docs/containers.md)."}
	}
	if cures := m.settings(); len(cures) > 0 {
		return cures
	}
	return []string{"The sandbox needs unprivileged user namespaces, and no known setting forbids them here. " +
		"A chroot, SELinux, another sandbox or systemd's RestrictNamespaces may: `sudo dmesg` often names the rule."}
}

const nftablesModules = "nf_tables nft_chain_nat nft_redir nft_reject_ipv4 nft_reject_ipv6 nft_log nfnetlink_log"

func tooOld(release string) bool {
	var major, minor int
	_, err := fmt.Sscanf(release, "%d.%d", &major, &minor)
	return err == nil && (major < 5 || major == 5 && minor < 12)
}

func (m machine) inContainer() bool {
	manager := m.read("/run/systemd/container") // systemd counts WSL 2 among them
	return manager != "" && manager != "wsl" || m.procIsMasked() ||
		slices.ContainsFunc([]string{"/.dockerenv", "/run/.containerenv", "/run/secrets/kubernetes.io"}, m.has)
}

// maskedProc matches the mounts with which container engines cover parts of /proc.
var maskedProc = lazy.Regexp(`(?m)^(\S+ ){4}/proc/(kcore|keys|timer_list|sysrq-trigger) `)

func (m machine) procIsMasked() bool { return maskedProc().MatchString(m.read("/proc/self/mountinfo")) }

func (m machine) containerRule() string {
	switch {
	case strings.Contains(m.read("/proc/self/status"), "\nSeccomp:\t2"):
		return "its seccomp profile does not let it make namespaces"
	case m.procIsMasked():
		return "its masked /proc keeps the kernel from mounting another"
	default:
		return "it may not make a sandbox of its own"
	}
}

// settings lists every setting in the way, so that the person need not find them one run at a time.
func (m machine) settings() (cures []string) {
	for _, kind := range []string{"user", "net", "mnt", "pid", "ipc", "uts"} {
		if name := "user.max_" + kind + "_namespaces"; m.read(sysctlPath(name)) == "0" {
			cures = append(cures, sysctlCure(name, "15000"))
		}
	}
	if m.asRoot {
		return cures
	}
	if name := "kernel.unprivileged_userns_clone"; m.read(sysctlPath(name)) == "0" {
		cures = append(cures, sysctlCure(name, "1"))
	}
	if m.appArmorRestricts() && !strings.HasPrefix(m.read("/proc/self/attr/current"), profileName+" ") {
		cures = append(cures, m.appArmorCure())
	}
	return cures
}

func sysctlPath(name string) string { return "/proc/sys/" + strings.ReplaceAll(name, ".", "/") }

func sysctlCure(name, value string) string {
	return fmt.Sprintf("The setting %s is 0. Run `echo %[1]s=%s | sudo tee -a /etc/sysctl.d/99-procura.conf && sudo sysctl -p /etc/sysctl.d/99-procura.conf`.", name, value)
}

const appArmorSetting = "kernel.apparmor_restrict_unprivileged_userns"

// appArmorRestricts takes a setting that only root may read to be on, as it is by default.
func (m machine) appArmorRestricts() bool {
	value, err := fs.ReadFile(m.files, sysctlPath(appArmorSetting)[1:])
	return errors.Is(err, fs.ErrPermission) || strings.TrimSpace(string(value)) == "1"
}

func (m machine) appArmorCure() string {
	const rule = "AppArmor lets only programs with a profile use user namespaces (" + appArmorSetting + "=1). "
	if m.executable == packagedPath {
		return rule + "Run `" + m.fixCommand() + "`, which loads one."
	}
	if m.executable != installedPath && m.has(installedPath) && m.has(profilePath) {
		return rule + installedPath + " has one, and this binary has none. Run that one, or replace it with this one: `" + m.fixCommand() + "`."
	}
	return rule + "Run `" + m.fixCommand() + "`, which installs this binary as " + installedPath + " with such a profile."
}

// sudoPath is secure_path in Ubuntu's sudoers.
var sudoPath = []string{"/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin", "/snap/bin"}

var (
	// goRunOutput is removed when `go run` ends, so before the person could name it.
	goRunOutput = lazy.Regexp(`/go-build\d+/b\d+/exe/[^/]+$`)
	plainWord   = lazy.Regexp(`^[\w@%+=:,./-]+$`)
)

func (m machine) fixCommand() string {
	program := m.executable
	first := slices.IndexFunc(sudoPath, func(dir string) bool { return m.has(path.Join(dir, "procura")) })
	switch {
	case goRunOutput().MatchString(program):
		return "go build ./cmd/procura && sudo ./procura doctor --fix"
	case program == "" || first >= 0 && program == path.Join(sudoPath[first], "procura"):
		program = "procura"
	case !plainWord().MatchString(program):
		program = "'" + strings.ReplaceAll(program, "'", `'\''`) + "'"
	}
	return "sudo " + program + " doctor --fix"
}

// read returns "" for a file that cannot be read.
func (m machine) read(file string) string {
	content, _ := fs.ReadFile(m.files, file[1:])
	return strings.TrimSpace(string(content))
}

func (m machine) has(file string) bool {
	_, err := fs.Stat(m.files, file[1:])
	return err == nil
}
