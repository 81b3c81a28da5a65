package vault

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/google/renameio/v2"
	"github.com/zalando/go-keyring"

	"github.com/procura-broker/procura/internal/home"
)

// Keyring is the operating system's store of secrets.
type Keyring interface {
	Get(service, account string) (string, error)
	Set(service, account, value string) error
	Delete(service, account string) error
}

const keyringService = "procura"

// SystemKeyring returns the OS keyring, or nil on a Linux session with no bus, where asking would start one.
func SystemKeyring() Keyring {
	if runtime.GOOS == "linux" && os.Getenv("DBUS_SESSION_BUS_ADDRESS") == "" {
		return nil
	}
	return systemKeyring{}
}

type systemKeyring struct{}

func (systemKeyring) Get(service, account string) (string, error) {
	return keyring.Get(service, account)
}

func (systemKeyring) Set(service, account, value string) error {
	return keyring.Set(service, account, value)
}

func (systemKeyring) Delete(service, account string) error { return keyring.Delete(service, account) }

// place is where the broker itself can keep master keys, each under the path of a file. A missing one is fs.ErrNotExist.
type place interface {
	get(name string) (string, error)
	set(name, text string) error
	remove(name string) error
}

type files struct{}

func (files) get(name string) (string, error) {
	text, err := os.ReadFile(name)
	return string(text), err
}

func (files) set(name, text string) error {
	if err := renameio.WriteFile(name, []byte(text+"\n"), 0o600, renameio.WithStaticPermissions(0o600), renameio.WithTempDir(filepath.Dir(name))); err != nil {
		return err
	}
	return home.Sync(filepath.Dir(name))
}

func (files) remove(name string) error { return os.Remove(name) }

type entries struct{ Keyring }

func (e entries) get(name string) (string, error) {
	text, err := e.Get(keyringService, name)
	if errors.Is(err, keyring.ErrNotFound) {
		err = fs.ErrNotExist
	}
	return text, err
}

func (e entries) set(name, text string) error { return e.Set(keyringService, name, text) }

func (e entries) remove(name string) error { return e.Delete(keyringService, name) }

// place returns nil for a source that the broker cannot write to.
func (k Keys) place(source Source) place {
	switch {
	case source == FromFile:
		return files{}
	case source == FromKeyring && k.Keyring != nil:
		return entries{k.Keyring}
	}
	return nil
}

func retiredName(name, id string) string { return name + "." + id }

// retire sets aside the key that a place has, unless it is the one to keep. Earlier backups still need it.
func (k Keys) retire(p place, keep key) error {
	text, err := p.get(k.File)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	old, ok := parseKey(text)
	switch {
	case !ok:
		return fmt.Errorf("%s holds something that is not a master key; move it aside", k.File)
	case old.id() == keep.id():
		return nil
	}
	if err := p.set(retiredName(k.File, old.id()), old.text()); err != nil {
		return err
	}
	return p.remove(k.File)
}

// retired finds the key of a wrap among those that were set aside.
func (k Keys) retired(w wrap) (master, bool) {
	for source, name := range map[Source]string{FromFile: k.File, FromKeyring: cmp.Or(w.Entry, k.File)} {
		if p := k.place(source); p != nil && w.ID != "" && w.Source != FromTransit {
			text, _ := p.get(retiredName(name, w.ID))
			if found, ok := parseKey(text); ok {
				return master{found, source, w.Entry}, true
			}
		}
	}
	return master{}, false
}
