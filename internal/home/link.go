package home

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// LinkConfig makes procura.yaml a link to file, so that the broker and every command read that one. It replaces no file.
func (d Dir) LinkConfig(file string) error {
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	wanted, err := os.Stat(file)
	if err != nil {
		return fmt.Errorf("cannot read the configuration: %w", err)
	}
	if wanted.IsDir() {
		return fmt.Errorf("%s is a folder; name the configuration file in it", file)
	}
	own, err := os.Lstat(d.Config())
	switch {
	case err == nil && (file == d.Config() || os.SameFile(own, wanted)):
		return nil
	case err == nil && own.Mode()&fs.ModeSymlink == 0:
		return fmt.Errorf("%s exists too; move it away to use %s", d.Config(), file)
	}
	if target, err := os.Readlink(d.Config()); err == nil && target == file {
		return nil
	}
	if err := d.Create(); err != nil {
		return err
	}
	return d.Explain(renameio.Symlink(file, d.Config()))
}
