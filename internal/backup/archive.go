// Package backup writes all of an installation to one encrypted file while it serves, and puts it back.
//
// The file is in age's format, which authenticates every part and the end. Inside is a gzipped gob stream of records.
package backup

import (
	"fmt"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// format changes when an earlier release could not read the records.
const format = 1

// record has one field set. They come in this order: Manifest, Files, Schema, each Table with its Rows, End.
type record struct {
	Manifest *Manifest
	File     *file
	Schema   int64
	Table    *store.Table
	Row      []cell
	End      *end
}

// Manifest describes a backup.
type Manifest struct {
	Format  int
	Made    time.Time
	Release string
	// Checkpoint is the audit log's, from just before the rows were read.
	Checkpoint []byte
}

// file is one of the state folder's, with slashes in its path.
type file struct {
	Path       string
	Executable bool
	Content    []byte
}

// end comes after the rows, so that it has the keys of them all.
type end struct{ DataKeys []byte }

type cell struct {
	Kind   kind
	Number int64
	Text   string
}

type kind byte

const (
	null kind = iota
	number
	text
	blob
)

func cellOf(value any) (cell, error) {
	switch value := value.(type) {
	case nil:
		return cell{}, nil
	case int64:
		return cell{Kind: number, Number: value}, nil
	case bool:
		if value {
			return cell{Kind: number, Number: 1}, nil
		}
		return cell{Kind: number}, nil
	case string:
		return cell{Kind: text, Text: value}, nil
	case []byte:
		return cell{Kind: blob, Text: string(value)}, nil
	}
	return cell{}, fmt.Errorf("a backup cannot hold a %T", value)
}

func (c cell) value() any {
	switch c.Kind {
	case number:
		return c.Number
	case text:
		return c.Text
	case blob:
		return []byte(c.Text)
	default:
		return nil
	}
}
