package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(.+-)?(licen[cs]e|copying|notice|patents)([-_][^.]*)?(\.txt|\.md|\.mit|\.bsd)?$`)

// writeLicences adds Procura's own, and those of Go and of each module that is linked for the target that env names.
func (r *release) writeLicences(stage string, env []string) error {
	for _, name := range []string{"LICENSE", "NOTICE", "README.md", "CHANGELOG.md"} {
		content, err := os.ReadFile(filepath.Join(r.root, name))
		if err == nil {
			err = write(stage, name, content)
		}
		if err != nil {
			return err
		}
	}
	modules, err := r.run(env, "go", "list", "-buildvcs=false", "-deps", "-f",
		`{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{end}}{{else}}{{if .Standard}}Go{{"\t"}}{{.Root}}{{end}}{{end}}`, "./cmd/procura")
	if err != nil {
		return err
	}
	text := bytes.NewBufferString("The procura binary holds code from the following, under these terms.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n"))) {
		if name, folder, found := strings.Cut(line, "\t"); found {
			if err := quoteLicences(text, name, folder); err != nil {
				return err
			}
		}
	}
	return write(stage, "THIRD-PARTY", text.Bytes())
}

func quoteLicences(text *bytes.Buffer, module, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !licenceFile.MatchString(e.Name()) })
	if len(entries) == 0 {
		return fmt.Errorf("%s has no licence file in %s, so it cannot be passed on", module, folder)
	}
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(text, "\n======== %s: %s\n\n%s\n", module, entry.Name(), bytes.TrimRight(content, "\n"))
	}
	return nil
}
