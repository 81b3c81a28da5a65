// Package sandbox_test tries the ways out of the sandbox, inside an outer namespace that holds only its own hosts.
package sandbox_test

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/test/harness"
)

// The test binary plays four parts in turn: the test, the builder of the outer namespace, the tests inside it, and the agent.
const (
	partVariable   = "PROCURA_TEST_PART"
	binaryVariable = "PROCURA_TEST_BINARY"
	snifferFD      = 3
	ordinaryUser   = 4242

	// The stranger's addresses exist only on the outer namespace's loopback device.
	strangerV4 = "203.0.113.7"
	strangerV6 = "2001:db8::7"
)

func TestMain(m *testing.M) {
	switch part := os.Getenv(partVariable); {
	case len(os.Args) > 1 && os.Args[1] == agentArgument:
		playAgent(os.Args[2:])
	case part == "":
		harness.Main(m)
	case part == "inside":
		harness.Binary = os.Getenv(binaryVariable)
		m.Run()
	default:
		if err := buildOuter(part == "user"); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
	}
}

// insideTests run in the outer namespace.
var insideTests = map[string]func(*testing.T){
	"Incident":              testIncident,
	"UnconfinedGetsOut":     testUnconfinedGetsOut,
	"IgnoredProxy":          testProgramsThatIgnoreTheProxy,
	"Files":                 testFiles,
	"SharedStateParent":     testSharedStateParent,
	"PlantedHome":           testPlantedHome,
	"WritesDuringASave":     testWritesDuringASave,
	"CopiesOfEnvFiles":      testCopiesOfEnvFiles,
	"ReplacedFiles":         testReplacedFiles,
	"OddBytes":              testOddBytes,
	"ManyEnvFiles":          testManyEnvFiles,
	"Account":               testAccount,
	"Environment":           testEnvironment,
	"StatusAndSignals":      testStatusAndSignals,
	"KilledLauncher":        testKilledLauncher,
	"ImpossibleConfinement": testImpossibleConfinement,
	"Terminal":              testTerminal,
}

func TestConfinement(t *testing.T) {
	if os.Getenv(partVariable) == "inside" {
		for name, test := range insideTests {
			t.Run(name, test)
		}
		return
	}
	harness.NeedSandbox(t)
	// A copy beside the binary under test, where an ordinary user can run it.
	self := filepath.Join(filepath.Dir(harness.Binary), "sandbox.test")
	content, err := os.ReadFile("/proc/self/exe")
	harness.Must(t, errors.Join(err, os.WriteFile(self, content, 0o755)))
	for _, part := range []string{"root", "user"} {
		t.Run(part, func(t *testing.T) {
			t.Parallel()
			cmd := exec.Command(self, "-test.run", "^TestConfinement$/"+os.Getenv("PROCURA_TEST_ONLY"), "-test.timeout", "5m")
			cmd.Dir = "/"
			cmd.Env = []string{partVariable + "=" + part, binaryVariable + "=" + harness.Binary, "PATH=/usr/bin:/bin", "CI=" + os.Getenv("CI")}
			cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: unix.CLONE_NEWNET | unix.CLONE_NEWNS | unix.CLONE_NEWPID}
			if os.Geteuid() != 0 {
				asID(cmd.SysProcAttr, 0)
			}
			if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "PASS") {
				t.Fatalf("%v\n%s", err, output)
			}
		})
	}
}

// asID starts a process in a user namespace where this one's user has the given ID.
func asID(attributes *syscall.SysProcAttr, id int) {
	attributes.Cloneflags |= unix.CLONE_NEWUSER
	attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Geteuid(), Size: 1}}
	attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getegid(), Size: 1}}
}

// buildOuter gives the fresh namespaces their hosts and a packet sniffer, and runs the tests in them.
func buildOuter(asUser bool) error {
	resolver := filepath.Join(filepath.Dir(os.Args[0]), "resolv.conf."+os.Getenv(partVariable))
	procFlags := uintptr(unix.MS_NOSUID | unix.MS_NODEV | unix.MS_NOEXEC)
	ids, _ := os.ReadFile("/proc/self/uid_map")
	realRoot := strings.Contains(string(ids), "4294967295")
	if asUser && realRoot {
		procFlags |= unix.MS_NOATIME // as on some hosts, where a sandbox's own /proc must match
	}
	err := errors.Join(
		unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""),
		unix.Mount("proc", "/proc", "proc", procFlags, ""),
		os.WriteFile(resolver, []byte("nameserver "+strangerV4+"\noptions timeout:1 attempts:1\n"), 0o644),
		unix.Mount(resolver, "/etc/resolv.conf", "", unix.MS_BIND, ""),
		os.WriteFile("/proc/sys/net/ipv4/ip_unprivileged_port_start", []byte("0"), 0),
	)
	loopback := &netlink.Device{LinkAttrs: netlink.LinkAttrs{Index: 1}}
	err = errors.Join(err, netlink.LinkSetUp(loopback))
	for _, address := range []string{strangerV4, strangerV6} {
		err = errors.Join(err, netlink.AddrAdd(loopback, &netlink.Addr{IPNet: netlink.NewIPNet(net.ParseIP(address)), Flags: unix.IFA_F_NODAD}))
	}
	const everyProtocol = unix.ETH_P_ALL << 8 // in network byte order
	sniffer, sniffErr := unix.Socket(unix.AF_PACKET, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK, everyProtocol)
	if err = errors.Join(err, sniffErr); err != nil {
		return err
	}
	cmd := exec.Command(os.Args[0], os.Args[1:]...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), partVariable+"=inside"), os.Stdout, os.Stderr
	cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{os.NewFile(uintptr(sniffer), "sniffer")}, new(syscall.SysProcAttr)
	group := 0
	if asUser && realRoot {
		cmd.SysProcAttr.Credential, group = &syscall.Credential{Uid: ordinaryUser, Gid: ordinaryUser}, ordinaryUser
	} else if asUser {
		asID(cmd.SysProcAttr, ordinaryUser)
	}
	if err := os.WriteFile("/proc/sys/net/ipv4/ping_group_range", fmt.Appendf(nil, "%d %[1]d", group), 0); err != nil {
		return err
	}
	return cmd.Run()
}
