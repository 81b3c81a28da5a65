package secretstore

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/procura-broker/procura/internal/workspace/paths"
)

// Local is a file of the broker's machine that a reference or the configuration depends on. No agent may change it.
type Local struct {
	Path string `json:"path"`
	// Secret says that no agent may read it either.
	Secret bool `json:"secret,omitempty"`
	// Connector is the one whose connection it is. The broker's own files have none.
	Connector string `json:"connector"`
}

// Locals lists the file, or the program and the files that its arguments name.
func (r Reference) Locals() (locals []Local) {
	switch {
	case r.Vault != nil && r.Vault.KubernetesRole != "":
		return []Local{{Path: r.Vault.tokenFile(), Secret: true}}
	case r.File != "":
		return []Local{{Path: r.File, Secret: true}}
	case len(r.Command) == 0:
		return nil
	}
	locals = []Local{{Path: r.Command[0]}}
	for _, word := range r.Command[1:] {
		if _, value, named := strings.Cut(word, "="); named && !filepath.IsAbs(word) {
			word = value
		}
		if info, err := os.Stat(word); err == nil && filepath.IsAbs(word) && word != os.DevNull {
			locals = append(locals, Local{Path: word, Secret: info.IsDir() || info.Mode()&0o111 == 0})
		}
	}
	return locals
}

// Reach is what an agent can do with the host's files. The paths have no symlinks.
type Reach struct{ Readable, Writable []string }

// Check refuses a reach that takes in a local file, or a symlink on the way to it.
func (l Local) Check(reach Reach) error {
	route := paths.Trace(l.Path)
	holds := func(place string) bool { return paths.Within(route.Real, place) || paths.Within(place, route.Real) }
	can := ""
	switch {
	case route.Through(reach.Writable...) || slices.ContainsFunc(reach.Writable, holds):
		can = "change"
	case l.Secret && slices.ContainsFunc(reach.Readable, holds):
		can = "read"
	default:
		return nil
	}
	use := "from which the connection to " + l.Connector + " gets its secret"
	if l.Connector == "" {
		use = "with which the broker gets its master key"
	}
	return fmt.Errorf("an agent could %s %s, %s; keep it where no sandbox reaches, such as ~/.secrets or /run/secrets", can, l.Path, use)
}

// The lists of a state folder.
const (
	connectionsList = "guarded.json"
	masterKeyList   = "guarded-master-key.json"
	settingsList    = "guarded-settings.json"
)

// Publish tells the launchers that share a state folder which files of connections to keep out of sandboxes.
func Publish(state string, locals []Local) error {
	return publish(filepath.Join(state, connectionsList), locals)
}

// PublishSettings tells those launchers which files the broker has its configuration from.
func PublishSettings(state string, files []Local) error {
	// Sandboxes hide the state folder as it is, so most brokers write no list.
	within := paths.Trace(state).Real
	return publish(filepath.Join(state, settingsList), slices.DeleteFunc(files, func(file Local) bool {
		return paths.Within(file.Path, state) && paths.Trace(file.Path).Real == within+strings.TrimPrefix(file.Path, state)
	}))
}

// Settings returns what PublishSettings was last given.
func Settings(state string) ([]Local, error) { return readList(filepath.Join(state, settingsList)) }

func publish(list string, locals []Local) error {
	if len(locals) == 0 {
		if err := os.Remove(list); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	text, err := json.Marshal(locals)
	// Most starts and reloads change nothing, and need not wait for the disk.
	if old, _ := os.ReadFile(list); err != nil || bytes.Equal(old, text) {
		return err
	}
	return renameio.WriteFile(list, text, 0o600)
}

// CheckPublished refuses a sandbox that would reach one of the published files.
func CheckPublished(state string, reach Reach) error {
	return cmp.Or(checkList(filepath.Join(state, connectionsList), reach), checkList(filepath.Join(state, masterKeyList), reach))
}

func readList(list string) (locals []Local, _ error) {
	text, err := os.ReadFile(list)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err == nil {
		err = json.Unmarshal(text, &locals)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s, which the broker writes when it starts: %w", list, err)
	}
	return locals, nil
}

func checkList(list string, reach Reach) error {
	locals, err := readList(list)
	if err != nil {
		return err
	}
	for _, local := range locals {
		if err := local.Check(reach); err != nil && local.Connector == "" {
			return err
		} else if err != nil {
			return fmt.Errorf("%w, and run `procura connect %s` again", err, local.Connector)
		}
	}
	return nil
}
