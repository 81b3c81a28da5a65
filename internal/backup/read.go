package backup

import (
	"compress/gzip"
	"encoding/gob"
	"errors"
	"fmt"
	"io"

	"filippo.io/age"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

var errDamaged = errors.New("this is not a whole backup of Procura: it has been cut short or changed, or is some other file")

// contents is all of a backup but its rows. The files have no Content.
type contents struct {
	Manifest
	files    []file
	dataKeys secret.Value
}

func decrypt(in io.Reader, key *opener) (*gob.Decoder, error) {
	plain, err := age.Decrypt(in, key)
	if key.refusal != nil {
		return nil, key.refusal
	}
	if err == nil {
		plain, err = gzip.NewReader(plain)
	}
	if err != nil {
		return nil, fmt.Errorf("%w. Nothing was changed", errDamaged)
	}
	return gob.NewDecoder(plain), nil
}

// read writes the files into a folder and gives the rows to a sink. It succeeds only at the authentic end of the backup.
func (c *contents) read(records *gob.Decoder, folder string, sink store.Sink) error {
	for {
		var r record
		switch err := records.Decode(&r); {
		case errors.Is(err, io.EOF) && !c.dataKeys.IsZero():
			return nil
		case err != nil:
			return errDamaged
		}
		if err := c.take(r, folder, sink); err != nil {
			return err
		}
	}
}

func (c *contents) take(r record, folder string, sink store.Sink) error {
	switch {
	case r.Manifest != nil:
		if c.Manifest = *r.Manifest; c.Format > format {
			return fmt.Errorf("a newer release wrote it (%s): upgrade procura", c.Release)
		}
		return nil
	case r.File != nil:
		c.files = append(c.files, file{Path: r.File.Path, Executable: r.File.Executable})
		return r.File.writeIn(folder)
	case r.Schema != 0:
		return sink.Schema(r.Schema)
	case r.Table != nil:
		return sink.Table(*r.Table)
	case r.End != nil:
		c.dataKeys = secret.New(string(r.End.DataKeys))
		return nil
	}
	values := make([]any, len(r.Row))
	for i, cell := range r.Row {
		values[i] = cell.value()
	}
	return sink.Row(values)
}
