package main

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// writeArchive packs the stage as the folder name, with nothing in it of who packed it or when.
func (r *release) writeArchive(stage, name string) error {
	file, err := os.Create(filepath.Join(r.out, name+".tar.gz"))
	if err != nil {
		return err
	}
	packer := gzip.NewWriter(file)
	archive, staged := tar.NewWriter(packer), os.DirFS(stage)
	err = fs.WalkDir(staged, ".", func(member string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		header := &tar.Header{Name: path.Join(name, member), Mode: 0o755, ModTime: r.date}
		if entry.IsDir() {
			header.Name += "/"
			return archive.WriteHeader(header)
		}
		if member != "procura" {
			header.Mode = 0o644
		}
		content, err := fs.ReadFile(staged, member)
		header.Size = int64(len(content))
		if err := errors.Join(err, archive.WriteHeader(header)); err != nil {
			return err
		}
		_, err = archive.Write(content)
		return err
	})
	return errors.Join(err, archive.Close(), packer.Close(), file.Close())
}
