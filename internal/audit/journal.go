package audit

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"hash"
	"os"
	"runtime/debug"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// journalPages lets one batch fill while another is committed.
	journalPages = 2
	pageBytes    = 256 << 10
	// pageRoom is left for the events that come before the writer has its turn.
	pageRoom = 64 << 10

	lengthBytes = 4
	headBytes   = lengthBytes + 8
	// overdue is when a page goes to the disk itself, since the database has not taken its events.
	overdue = backgroundDelay + backgroundDelay/2
)

// journal is a mapped file that holds events from their call until their commit. Writing to it takes no system call,
// and survives the process as a commit does. An entry is a length, its number, the actor, a tab, the event's line, and a MAC.
//
// Log.mu guards it.
type journal struct {
	file   *os.File
	mapped []byte
	mac    hash.Hash
	kept   uint64 // numbers the entries
	free   []*page
	owed   []*page // their batches failed, or were lost with a process
}

// page is the part of the journal that one batch has.
type page struct {
	offset int64
	space  []byte
	used   int
	began  time.Time
	held   atomic.Bool
	late   *time.Timer
}

func (k *keys) newJournalMAC() hash.Hash { return hmac.New(sha256.New, []byte(k.journal.Reveal())) }

func openJournal(path string, keys *keys) (*journal, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	j := &journal{file: file, mac: keys.newJournalMAC()}
	info, err := file.Stat()
	if err == nil {
		err = file.Truncate(journalPages * pageBytes)
	}
	if err == nil {
		j.mapped, err = unix.Mmap(int(file.Fd()), 0, journalPages*pageBytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	for offset := 0; offset < len(j.mapped); offset += pageBytes {
		p := newPage(int64(offset), j.mapped[offset:offset+pageBytes])
		if info.Size() == 0 {
			j.free = append(j.free, p)
		} else {
			p.used, j.owed = pageBytes, append(j.owed, p)
		}
	}
	return j, nil
}

func newPage(offset int64, space []byte) *page {
	p := &page{offset: offset, space: space}
	p.late = time.AfterFunc(time.Hour, func() {
		if p.held.Load() {
			_ = unix.Msync(p.space, unix.MS_SYNC) // a failing disk is for the commit to report
			p.late.Reset(backgroundDelay)
		}
	})
	p.late.Stop()
	return p
}

// keep reports whether it has written an event of a batch. It has not if there is no room, or no journal.
func (j *journal) keep(b *batch, actor, line []byte) bool {
	if j == nil || b.page == nil && len(j.free) == 0 {
		return false
	}
	if b.page == nil {
		b.page, j.free = j.free[len(j.free)-1], j.free[:len(j.free)-1]
		b.page.began = time.Now()
		b.page.held.Store(true)
		b.page.late.Reset(overdue)
	}
	p, length := b.page, len(actor)+1+len(line)
	j.kept++
	return headBytes+length+sha256.Size <= pageBytes-p.used && written(func() {
		entry := binary.BigEndian.AppendUint32(p.space[p.used:p.used], uint32(length)) //nolint:gosec // It fits the page.
		entry = append(append(append(binary.BigEndian.AppendUint64(entry, j.kept), actor...), '\t'), line...)
		p.used += len(sum(j.mac, entry, entry))
	})
}

// written reports whether write came to its end. On a full disk, a write to a mapped file is a fault of memory.
func written(write func()) (ended bool) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() { _ = recover() }()
	write()
	return true
}

// release takes back the page of a batch that has been committed, or has failed to be.
func (j *journal) release(p *page, committed bool) {
	if !committed && p.used > 0 {
		j.owed = append(j.owed, p)
		return
	}
	// An entry that stays behind does no harm, since its event is found in the database.
	written(func() { clear(p.space[:p.used]) })
	p.used = 0
	p.held.Store(false)
	p.late.Stop()
	j.free = append(j.free, p)
}

func (j *journal) owes() bool { return j != nil && len(j.owed) > 0 }

// holds reports whether an event waits in the journal.
func (j *journal) holds() bool { return j != nil && len(j.free) < journalPages }

// isInPlace is false once the state folder has been removed. The path may then be another broker's journal.
func (j *journal) isInPlace() bool {
	own, _ := j.file.Stat()
	named, _ := os.Stat(j.file.Name())
	return os.SameFile(own, named)
}

// close removes a journal that holds nothing.
func (j *journal) close() error {
	if j == nil {
		return nil
	}
	for _, p := range j.owed {
		p.held.Store(false)
	}
	var err error
	if !j.holds() && j.isInPlace() {
		err = os.Remove(j.file.Name())
	}
	return errors.Join(err, unix.Munmap(j.mapped), j.file.Close())
}
