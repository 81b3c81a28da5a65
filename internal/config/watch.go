package config

import (
	"io/fs"
	"os"
	"syscall"
	"time"
)

// Stamp tells versions of a file apart. Polling it follows symlinks and replaced files, and unlike
// a watch on the folder is not woken by each write to the database beside it.
type Stamp struct {
	size       int64
	modified   int64
	inode      uint64 // some tools give every version of a file the same time
	mode       fs.FileMode
	misnamed   bool   // the file is missing, and another is meant to be it
	connectors uint64 // of the files beside a procura.yaml
}

// StampOf returns the file's current stamp, or the zero Stamp if it is missing.
func StampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{size: info.Size(), modified: info.ModTime().UnixNano(), inode: info.Sys().(*syscall.Stat_t).Ino, mode: info.Mode()}
}

// StampOfAll returns the stamp of a procura.yaml together with the connectors' files beside it.
func StampOfAll(path string) Stamp {
	stamp := StampOf(path)
	stamp.misnamed = stamp == Stamp{} && misnamed(path) != ""
	stamp.connectors = stampOfConnectors(path)
	return stamp
}

// LoadSettled loads the file once it has stopped changing: half of a saved file can be a valid
// configuration, which would lack its last rules and make grants lapse. A file that still has
// the stamp of the last call has settled already.
func LoadSettled(path string, last Stamp) (*Config, Stamp, error) {
	for {
		stamp := StampOfAll(path)
		switch {
		case stamp == last:
		case stamp.size == 0 && (last.size > 0 || stamp.connectors == last.connectors):
			time.Sleep(time.Second) // an editor may have moved or emptied it on the way to saving
		default:
			time.Sleep(50 * time.Millisecond)
		}
		c, err := Load(path)
		if StampOfAll(path) == stamp {
			return c, stamp, err
		}
	}
}
