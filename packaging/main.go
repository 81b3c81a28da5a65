// Packaging builds a release: an archive for each target, a .deb for each Linux one, and their checksums.
//
//	go run ./packaging [-version 1.2.3] [-out dist] [linux/amd64 ...]
package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/mod/semver"
)

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64"}

// release is all that the files depend on, beside the source.
type release struct {
	root       string // of the checkout
	version    string
	maintainer string
	date       time.Time
	toolchain  string
	trimPath   bool
	out        string
}

func main() {
	var r release
	flag.StringVar(&r.version, "version", "", "such as 1.2.3; by default the commit's tag, or else its time and hash")
	flag.StringVar(&r.maintainer, "maintainer", "Procura maintainers <maintainers@procura.invalid>", "who answers for the .deb")
	flag.StringVar(&r.out, "out", "dist", "the folder to write to")
	flag.StringVar(&r.toolchain, "go", "go1.26.12", "the release of Go to build with, which the go command fetches; local is the installed one")
	flag.BoolVar(&r.trimPath, "trimpath", true, "keep this machine's paths out of the binary; false shares the cache of `go build`")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: go run ./packaging [flags] [%s]\n", strings.Join(allTargets, " "))
		flag.PrintDefaults()
	}
	flag.Parse()
	targets := allTargets
	if flag.NArg() > 0 {
		targets = slices.Compact(slices.Sorted(slices.Values(flag.Args())))
	}
	syscall.Umask(0o022)
	err := r.identify()
	if err == nil {
		err = r.build(targets)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "packaging:", err)
		os.Exit(1)
	}
}

// identify fills in what the flags have left open, from the checkout and never from the clock.
func (r *release) identify() (err error) {
	if r.root, err = r.run(nil, "go", "list", "-m", "-f", "{{.Dir}}"); err != nil {
		return err
	}
	epoch := os.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		if epoch, err = r.run(nil, "git", "log", "-1", "--format=%ct"); err != nil {
			return fmt.Errorf("outside a git checkout, set SOURCE_DATE_EPOCH and -version: %w", err)
		}
	}
	seconds, err := strconv.ParseInt(epoch, 10, 64)
	if err != nil {
		return fmt.Errorf("SOURCE_DATE_EPOCH is %q; write the seconds since 1970", epoch)
	}
	r.date = time.Unix(seconds, 0).UTC()
	if r.version == "" {
		r.version, err = r.versionOfCommit()
	}
	r.version = strings.TrimPrefix(r.version, "v")
	return err
}

func (r *release) versionOfCommit() (string, error) {
	changes, err := r.run(nil, "git", "status", "--porcelain")
	if err != nil {
		return "", fmt.Errorf("outside a git checkout, set -version: %w", err)
	}
	if tag, _ := r.run(nil, "git", "describe", "--tags", "--exact-match", "--match=v[0-9]*"); tag != "" && changes == "" {
		return tag, nil
	}
	hash, err := r.run(nil, "git", "rev-parse", "--short=12", "HEAD")
	earlier, _ := r.run(nil, "git", "describe", "--tags", "--abbrev=0", "--match=v[0-9]*")
	version := cmp.Or(earlier, "v0.0.0") + "+git" + r.date.Format("20060102150405") + "." + hash
	if changes != "" {
		version += ".dirty"
	}
	return version, err
}

func (r *release) build(targets []string) (err error) {
	if version := "v" + r.version; semver.Canonical(version)+semver.Build(version) != version {
		return fmt.Errorf("%q is not a version such as 1.2.3 or 1.2.3-rc.1", r.version)
	}
	for _, target := range targets {
		if !slices.Contains(allTargets, target) {
			return fmt.Errorf("%q is not a target; they are %s, and flags go before them", target, strings.Join(allTargets, ", "))
		}
	}
	if r.out, err = filepath.Abs(r.out); err != nil {
		return err
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		names, err := r.buildTarget(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		for _, name := range names {
			content, err := os.ReadFile(filepath.Join(r.out, name))
			if err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), name)
			fmt.Println(filepath.Join(r.out, name))
		}
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// buildTarget returns the names of the files that it has written.
func (r *release) buildTarget(target string) (names []string, err error) {
	system, arch, _ := strings.Cut(target, "/")
	// These are set so that the caller's own cannot change the binary.
	env := []string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly", "GOWORK=off", "GOTOOLCHAIN=" + r.toolchain}
	stage, err := os.MkdirTemp("", "procura-package-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(stage)
	_, err = r.run(env, "go", "build", "-buildvcs=false", "-trimpath="+strconv.FormatBool(r.trimPath),
		"-ldflags=-s -w -X github.com/procura-broker/procura/internal/build.release="+r.version, "-o", filepath.Join(stage, "procura"), "./cmd/procura")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(r.writeManual(stage), r.writeLicences(stage, env)); err != nil {
		return nil, err
	}
	name := "procura_" + r.version + "_" + system + "_" + arch
	if err := r.writeArchive(stage, name); err != nil || system != "linux" {
		return []string{name + ".tar.gz"}, err
	}
	deb := "procura_" + r.version + "_" + arch + ".deb"
	return []string{name + ".tar.gz", deb}, r.writeDeb(stage, arch, deb)
}

// run returns what a program prints in the checkout, with further variables.
func (r *release) run(env []string, program string, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = r.root, append(os.Environ(), env...), &complaint
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, output, &complaint)
	}
	return strings.TrimSpace(string(output)), nil
}
