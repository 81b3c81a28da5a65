package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/config/schema"
	"github.com/procura-broker/procura/internal/sandbox/obstacle"
)

// writeDeb adds to the stage what only the package has, and lets nfpm pack what debian/nfpm.yaml names.
func (r *release) writeDeb(stage, arch, name string) error {
	// To dpkg, only a ~ puts a pre-release before its release.
	version := strings.ReplaceAll(strings.Replace(r.version, "-", "~", 1), "-", ".")
	changelog := fmt.Sprintf("procura (%s) stable; urgency=medium\n\n  * See CHANGELOG.md.gz.\n\n -- %s  %s\n", version, r.maintainer, r.date.Format(time.RFC1123Z))
	changes, readErr := os.ReadFile(filepath.Join(stage, "CHANGELOG.md"))
	keys, schemaErr := schema.Config.JSON()
	err := errors.Join(readErr, schemaErr,
		write(stage, "changelog.gz", compress([]byte(changelog))),
		write(stage, "CHANGELOG.md.gz", compress(changes)),
		write(stage, "procura.schema.json", keys),
		write(stage, "apparmor", []byte(obstacle.Profile)),
		os.CopyFS(filepath.Join(stage, "debian"), os.DirFS(filepath.Join(r.root, "packaging", "debian"))),
	)
	if err != nil {
		return err
	}
	nfpm, err := r.run(hostTools, "go", "-C", "packaging/nfpm", "tool", "-n", "nfpm")
	if err != nil {
		return err
	}
	inStage := release{root: stage}
	_, err = inStage.run([]string{"ARCH=" + arch, "VERSION=" + version, "MAINTAINER=" + r.maintainer, fmt.Sprint("SOURCE_DATE_EPOCH=", r.date.Unix())},
		nfpm, "package", "--config", "debian/nfpm.yaml", "--packager", "deb", "--target", filepath.Join(r.out, name))
	return err
}

var hostTools = []string{"GOOS=", "GOARCH=", "CGO_ENABLED=0", "GOWORK=off"}
