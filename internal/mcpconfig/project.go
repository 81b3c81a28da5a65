package mcpconfig

import (
	"errors"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/workspace/paths"
)

// Found is a client's file in a project's folder.
type Found struct {
	// Target is its real path.
	Target string
	// File is nil if Err says why it could not be read.
	File *File
	Err  error
	// Nested is set for one in a subfolder.
	Nested bool
}

// InFolders yields the clients' files in some folders, which are real paths. An agent may have written them, so no link leads out.
func InFolders(folders ...string) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		for _, client := range Clients() {
			for _, folder := range folders {
				for _, name := range client.Project {
					if found, ok := find(client, filepath.Join(folder, name), folders); ok && !yield(found) {
						return
					}
				}
			}
		}
	}
}

// Among yields what InFolders does, and then the clients' files in subfolders: those that are one of the settings, or in one.
func Among(settings []string, folders ...string) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		for found := range InFolders(folders...) {
			if !yield(found) {
				return
			}
		}
		for _, client := range Clients() {
			for _, name := range client.Project {
				first, _, _ := strings.Cut(name, "/")
				for _, setting := range settings {
					folder := filepath.Dir(setting)
					if filepath.Base(setting) != first || slices.Contains(folders, folder) {
						continue
					}
					found, ok := find(client, filepath.Join(folder, name), folders)
					if found.Nested = true; ok && !yield(found) {
						return
					}
				}
			}
		}
	}
}

func find(client Client, path string, folders []string) (Found, bool) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil || !paths.Within(target, folders...) {
		return Found{}, false
	}
	content, err := paths.Read(target, MaxSize)
	if err != nil {
		return Found{Target: target, Err: err}, !errors.Is(err, paths.ErrIrregular)
	}
	file, err := Parse(path, content, client)
	return Found{Target: target, File: file, Err: err}, true
}
