package audit

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"hash"

	"github.com/procura-broker/procura/internal/store"
)

// seal is the column mac of a row: its writer, the least ID that it may have, the digest of its records, and a MAC.
// It does not hold the row's ID, which on a shared log the database gives out.
//
// A row in the first format has a bare MAC of all its columns instead.
type seal []byte

const (
	leastAt   = store.AuditWriterBytes
	digestAt  = leastAt + 8
	macAt     = digestAt + sha256.Size
	sealBytes = macAt + sha256.Size

	// soleWriter writes a log that is not shared. Its rows have exactly their least IDs.
	soleWriter = 0
)

func (s seal) bare() bool     { return len(s) == sha256.Size }
func (s seal) writer() uint64 { return binary.BigEndian.Uint64(s) }
func (s seal) least() int64   { return int64(binary.BigEndian.Uint64(s[leastAt:])) } //nolint:gosec // It was an int64.
func (s seal) digest() []byte { return s[digestAt:macAt] }

func appendNumbers(b []byte, numbers ...int64) []byte {
	for _, n := range numbers {
		b = binary.BigEndian.AppendUint64(b, uint64(n)) //nolint:gosec // Two's complement is the format.
	}
	return b
}

// digester hashes the records of rows. It needs no key, and serves one goroutine.
type digester struct {
	hash   hash.Hash
	header []byte
}

func newDigester() digester { return digester{hash: sha256.New()} }

func (d *digester) appendDigest(b []byte, row *store.AuditRow) []byte {
	d.header = appendNumbers(d.header[:0], row.Written, int64(len(row.Actor)), int64(len(row.Outcomes)))
	return sum(d.hash, b, d.header, row.Actor, row.Outcomes, row.Events)
}

func sum(h hash.Hash, b []byte, parts ...[]byte) []byte {
	h.Reset()
	for _, part := range parts {
		h.Write(part)
	}
	return h.Sum(b)
}

// sealer makes and checks seals. It serves one goroutine.
type sealer struct {
	digester
	mac, bareMAC hash.Hash
	scratch      []byte
}

func (k *keys) newSealer() *sealer {
	return &sealer{
		digester: newDigester(),
		mac:      hmac.New(sha256.New, []byte(k.seal.Reveal())),
		bareMAC:  hmac.New(sha256.New, []byte(k.bareMAC.Reveal())),
	}
}

// seal seals a row whose ID is the least that it may have.
func (s *sealer) seal(row *store.AuditRow, writer uint64) {
	row.MAC = s.appendDigest(appendNumbers(binary.BigEndian.AppendUint64(row.MAC[:0], writer), row.ID), row)
	row.MAC = s.appendMAC(row.MAC, row)
}

func (s *sealer) appendMAC(b []byte, row *store.AuditRow) []byte {
	s.header = appendNumbers(append(s.header[:0], row.MAC[:macAt]...), row.Second, int64(len(row.Agent)))
	s.header = append(append(s.header, row.Agent...), row.Run...)
	return sum(s.mac, b, s.header)
}

func (s *sealer) appendBareMAC(b []byte, row *store.AuditRow) []byte {
	s.header = s.header[:0]
	for _, n := range [...]int64{
		row.ID, row.Batch, row.Written, row.Second,
		int64(len(row.Agent)), int64(len(row.Run)), int64(len(row.Actor)), int64(len(row.Outcomes)),
	} {
		s.header = binary.AppendVarint(s.header, n)
	}
	s.header = append(append(s.header, row.Agent...), row.Run...)
	return sum(s.bareMAC, b, s.header, row.Actor, row.Outcomes, row.Events)
}

// sealed reports whether a broker made the seal of a row as AuditSeals returns it.
func (s *sealer) sealed(row *store.AuditRow) bool {
	if seal(row.MAC).bare() {
		s.scratch = s.appendBareMAC(s.scratch[:0], row)
		return hmac.Equal(s.scratch, row.MAC)
	}
	if len(row.MAC) != sealBytes {
		return false
	}
	s.scratch = s.appendMAC(s.scratch[:0], row)
	return hmac.Equal(s.scratch, row.MAC[macAt:])
}

// authentic reports whether a broker wrote the row. Whether it wrote it there is for head.fits to say.
func (s *sealer) authentic(row *store.AuditRow) bool {
	if ok := s.sealed(row); !ok || seal(row.MAC).bare() {
		return ok
	}
	s.scratch = s.appendDigest(s.scratch[:0], row)
	return hmac.Equal(s.scratch, seal(row.MAC).digest())
}
