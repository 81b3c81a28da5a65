//go:build linux

package install_test

import (
	"debug/elf"
	"os/exec"
	"slices"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestTheReleaseIsStaticStampedAndTheSameTwice(t *testing.T) {
	t.Parallel()
	needRelease(t)
	again := t.TempDir()
	expect(t, packageInto(again, "TZ=Asia/Tokyo", "TMPDIR="+t.TempDir()))
	if first, second := read(t, dist("SHA256SUMS")), read(t, again+"/SHA256SUMS"); first != second {
		t.Errorf("two builds differ:\n%s%s", first, second)
	}
	expect(t, shell(`cd "$1"; sha256sum --check SHA256SUMS; cd "$2"; ./procura --version; bash -n completions/procura.bash; cat THIRD-PARTY`, dist(), dist(archiveName)),
		debName+": OK", archiveName+".tar.gz: OK", "procura version "+version+" (", "======== Go: LICENSE", "======== github.com/spf13/cobra v")

	binary, err := elf.Open(dist(archiveName, "procura"))
	harness.Must(t, err)
	defer binary.Close()
	if slices.ContainsFunc(binary.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		t.Error("the binary needs a dynamic loader")
	}
}

// enterCopy makes the root a copy of this machine's that is thrown away, with no checkout and no network.
const enterCopy = `
mount -t tmpfs none "$1"; cd "$1"; mkdir upper work root old
mount -t overlay none -o lowerdir=/,upperdir=upper,workdir=work root
for folder in run tmp "$2"; do mkdir -p "root/$folder"; mount -t tmpfs none "root/$folder"; done
mount -t proc none root/proc; mount -t sysfs -o ro none root/sys; mount --rbind /dev root/dev
cp "$3" root/tmp/procura.deb; mkdir root/tmp/old; ip link set lo up
cd root; pivot_root . tmp/old; cd /; umount --lazy /tmp/old
rm -f /etc/dpkg/dpkg.cfg.d/*  # an image may tell dpkg to leave manuals out
`

const useThePackage = `
dpkg --force-unsafe-io --no-triggers --install /tmp/procura.deb
dpkg --verify procura; dpkg-query --show procura
systemd-analyze verify --man=no procura.service 2>&1 | grep procura && exit 1
MANWIDTH=200 man --warnings procura-run 2>/tmp/warnings; test ! -s /tmp/warnings
stat -c '%n %U:%G %a' /etc/procura

as() { user=$1; shift; setpriv --reuid "$user" --regid "$user" --clear-groups --reset-env sh -ec "cd; $*"; }
useradd --create-home person
as person 'procura demo; mkdir project; cd project
	GH_TOKEN=ghp_0123456789abcdefghijklmnopqrstuvwxyz procura run -- sh -c "echo confined; test \"\$GH_TOKEN\" != ghp_0123456789abcdefghijklmnopqrstuvwxyz"
	procura audit verify; procura stop'

install -d -o procura -g procura -m 700 /var/lib/procura  # as StateDirectory does
as procura "exec $(sed -n 's/^ExecStart=//p' /lib/systemd/system/procura.service)" & service=$!
until as procura 'procura status 2>/dev/null'; do kill -0 $service; sleep 0.1; done
echo PROCURA_SECRET=of-the-service > /etc/procura/environment
as procura 'mkdir work; cd work; cat /etc/procura/environment; procura run -- sh -c "cat /etc/procura/environment 2>/dev/null || echo settings are hidden"'
rm /etc/procura/environment
as procura 'echo kept | procura connect acme --host api.acme.test --token-stdin; procura stop'; wait $service

dpkg --force-unsafe-io --no-triggers --purge procura; test ! -e /usr/bin/procura; test ! -e /etc/procura
dpkg --force-unsafe-io --no-triggers --install /tmp/procura.deb
as procura 'procura connections --json; procura stop'
as person 'procura audit --json; procura stop'
`

func TestThePackageInstallsWorksAndKeepsStateWhenPurged(t *testing.T) {
	t.Parallel()
	needRoot(t)
	harness.NeedSandbox(t)
	for _, program := range []string{"dpkg", "adduser", "systemd-analyze", "man", "ip"} {
		testenv.Program(t, program)
	}
	needRelease(t)
	cmd := exec.CommandContext(t.Context(), "unshare", "--mount", "--net", "--pid", "--kill-child", "sh", "-ec", enterCopy+useThePackage, "sh", t.TempDir(), testenv.Root(), dist(debName))
	cmd.Env = []string{"PATH=/usr/sbin:/usr/bin:/sbin:/bin", "LC_ALL=C.UTF-8"}
	expect(t, harness.Finish(cmd), "procura\t1.2.3~rc.1\n", "--no-sandbox", "/etc/procura root:procura 750", demoEnd, "confined\n",
		"/var/lib/procura/.local/state/procura", "of-the-service\nsettings are hidden", "Kept /var/lib/procura", `"acme"`, `"run.start"`)
}
