package agentenv

import (
	"bytes"
	_ "embed"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Files holds the absolute paths of what the variables point to. None is secret,
// and the agent must be able to read them all.
type Files struct {
	Bundle         string // PEM: the broker's CA, the extra roots and the system's roots
	CA             string // PEM: the broker's CA alone
	NodePreload    string // makes Node use the proxy where it would not by itself
	JavaTrustStore string // the bundle as a JKS key store
	Wgetrc         string // names the bundle for wget, which reads no CA variable
	Curlrc         string // names the bundle for curl, which reads no variable for the CA of a proxy
}

//go:embed preload.cjs
var nodePreload []byte

// WriteFiles writes the files into dir, each replaced atomically and readable by
// all. extraRoots names PEM files to trust besides the system's roots.
func WriteFiles(dir string, caPEM []byte, extraRoots []string) (Files, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Files{}, err
	}
	ca := certificatesIn(caPEM)
	if len(ca) == 0 {
		return Files{}, errors.New("the broker's CA is not a PEM certificate")
	}
	roots, err := trustedRoots(ca, extraRoots)
	if err != nil {
		return Files{}, err
	}

	files := Files{
		Bundle:         filepath.Join(dir, "bundle.pem"),
		CA:             filepath.Join(dir, "ca.pem"),
		NodePreload:    filepath.Join(dir, "preload.cjs"),
		JavaTrustStore: filepath.Join(dir, "truststore.jks"),
		Wgetrc:         filepath.Join(dir, "wgetrc"),
		Curlrc:         filepath.Join(dir, ".curlrc"),
	}
	for path, content := range map[string][]byte{
		files.Bundle:         encodePEM(roots),
		files.CA:             encodePEM(ca),
		files.NodePreload:    nodePreload,
		files.JavaTrustStore: encodeTrustStore(roots),
		files.Wgetrc:         []byte("ca_certificate = " + files.Bundle + "\n"),
		files.Curlrc:         []byte(`proxy-cacert = "` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(files.Bundle) + "\"\n"),
	} {
		if err := replaceFile(path, content); err != nil {
			return Files{}, fmt.Errorf("write %s: %w", path, err)
		}
	}
	return files, nil
}

func encodePEM(certificates [][]byte) []byte {
	var out bytes.Buffer
	for _, der := range certificates {
		out.Write(pem.EncodeToMemory(&pem.Block{Type: certificateBlock, Bytes: der}))
	}
	return out.Bytes()
}

// replaceFile does not wait for the disk, as renameio would: each start writes these files anew.
func replaceFile(path string, content []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, ".new-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())

	_, err = temp.Write(content)
	if err := errors.Join(err, temp.Chmod(0o644), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
