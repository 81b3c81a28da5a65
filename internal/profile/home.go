package profile

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"

	"github.com/procura-broker/procura/internal/workspace/paths"
)

// agentHome is a folder that a hostile agent writes, perhaps at this moment.
type agentHome struct {
	root *os.Root
	lock *flock.Flock
	// The ledger and the lock lie beside the home, out of the agent's reach.
	ledgerPath string
	ledger
}

// ledger remembers what the agent was given, which tells its changes from the person's.
type ledger struct {
	Files map[string]copied `json:"files"`
	// Keys holds, by file and then by path in JSON, the digests of values.
	Keys map[string]map[string]string `json:"keys"`
}

type copied struct {
	// Stamp identifies a version of the person's file, and Digest what was written for it.
	Stamp  string `json:"stamp"`
	Digest string `json:"digest"`
}

func openAgentHome(folder, program string) (*agentHome, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	beside := filepath.Join(filepath.Dir(folder), "."+filepath.Base(folder))
	h := &agentHome{lock: flock.New(beside + ".lock"), ledgerPath: beside + "." + program + ".json"}
	err := h.lock.Lock()
	if err != nil {
		return nil, err
	}
	if h.root, err = os.OpenRoot(folder); err != nil {
		return nil, errors.Join(err, h.lock.Unlock())
	}
	if text, err := os.ReadFile(h.ledgerPath); err != nil || json.Unmarshal(text, &h.ledger) != nil || h.Files == nil || h.Keys == nil {
		h.ledger = ledger{map[string]copied{}, map[string]map[string]string{}}
	}
	return h, nil
}

func (h *agentHome) close() error {
	text, err := json.Marshal(h.ledger)
	if before, _ := os.ReadFile(h.ledgerPath); err == nil && string(before) != string(text) {
		err = renameio.WriteFile(h.ledgerPath, text, 0o600, renameio.WithTempDir(filepath.Dir(h.ledgerPath)))
	}
	return errors.Join(err, h.root.Close(), h.lock.Unlock())
}

func (h *agentHome) read(path string, limit int64) ([]byte, error) {
	file, err := h.root.OpenFile(path, readOnly, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return paths.ReadAll(file, limit)
}

func (h *agentHome) has(path string) bool {
	_, err := h.root.Lstat(path)
	return err == nil
}

// write replaces whatever is at path, or in the way of it, in one step for a reader.
func (h *agentHome) write(path string, content []byte, mode fs.FileMode) error {
	if err := h.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if info, err := h.root.Lstat(path); err == nil && info.IsDir() {
		if err := h.root.RemoveAll(path); err != nil {
			return err
		}
	}
	temporary := filepath.Join(filepath.Dir(path), ".procura-"+rand.Text())
	file, err := h.root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err == nil {
		err = h.root.Rename(temporary, path)
	}
	if err != nil {
		_ = h.root.Remove(temporary)
	}
	return err
}

func (h *agentHome) makeFolder(path string) error {
	if info, err := h.root.Stat(path); err == nil && info.IsDir() || path == "." {
		return err
	}
	if err := h.makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	_ = h.root.Remove(path)
	return h.root.MkdirAll(path, 0o700)
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:16])
}
