package audit

import (
	"crypto/sha256"
	"maps"
	"math/bits"
	"slices"

	"golang.org/x/mod/sumdb/tlog"

	"github.com/procura-broker/procura/internal/store"
)

// head is the end of the log, with enough of the hash tree to continue it without reading the database.
type head struct {
	Row   int64 `json:"row"`
	Batch int64 `json:"batch"`
	// Base is the last row before the tree: 0, unless the tree began again after its checkpoint was lost.
	Base   int64 `json:"base"`
	Leaves int64 `json:"leaves"`
	// Frontier holds the roots of the tree's complete subtrees, largest first.
	Frontier []tlog.Hash `json:"frontier"`
	// Writers holds the least ID of each recent writer's last row, by which a copy of a row is told from a new one.
	Writers map[uint64]int64 `json:"writers,omitempty"`

	// leaf gathers the batch that is being added.
	leaf []byte
}

// leafFormat starts the leaf of a sealed batch. It makes its length odd, which that of joined bare MACs never is.
const leafFormat = 2

func (h *head) clone() head {
	c := *h
	c.Frontier, c.Writers, c.leaf = slices.Clone(h.Frontier), maps.Clone(h.Writers), slices.Clone(h.leaf)
	return c
}

func (h *head) wellFormed() bool {
	return h.Leaves >= 0 && len(h.Frontier) == bits.OnesCount64(uint64(h.Leaves))
}

// fits reports whether a row with a true seal can have been written where it is.
func (h *head) fits(row *store.AuditRow) bool {
	s := seal(row.MAC)
	if s.bare() {
		return true
	}
	if s.writer() == soleWriter {
		return row.ID == s.least()
	}
	return s.least() > h.Writers[s.writer()] && s.least() <= row.ID && row.ID-s.least() < store.AuditReach
}

// add appends a row that fits. Call endBatch after the last.
func (h *head) add(row *store.AuditRow) {
	s := seal(row.MAC)
	if s.bare() {
		h.addBare(row)
		return
	}
	h.addDigest(row, s.digest())
	if s.writer() == soleWriter {
		return
	}
	if h.Writers == nil {
		h.Writers = map[uint64]int64{}
	}
	if h.Writers[s.writer()] == 0 {
		maps.DeleteFunc(h.Writers, func(_ uint64, least int64) bool { return row.ID-least >= store.AuditReach })
	}
	h.Writers[s.writer()] = s.least()
}

func (h *head) addDigest(row *store.AuditRow, digest []byte) {
	if row.Batch != h.Batch || len(h.leaf)%2 == 0 {
		h.endBatch()
		h.leaf = appendNumbers(append(h.leaf, leafFormat), row.ID, row.Batch)
	}
	h.Row, h.Batch, h.leaf = row.ID, row.Batch, append(appendNumbers(h.leaf, row.Second), digest...)
}

func (h *head) addBare(row *store.AuditRow) {
	if row.Batch != h.Batch {
		h.endBatch()
	}
	h.Row, h.Batch, h.leaf = row.ID, row.Batch, append(h.leaf, row.MAC...)
}

func (h *head) endBatch() {
	if len(h.leaf) == 0 {
		return
	}
	node := tlog.RecordHash(h.leaf)
	for n := h.Leaves; n&1 == 1; n >>= 1 {
		last := len(h.Frontier) - 1
		node, h.Frontier = tlog.NodeHash(h.Frontier[last], node), h.Frontier[:last]
	}
	h.Frontier, h.leaf = append(h.Frontier, node), h.leaf[:0]
	h.Leaves++
}

// rootSoFar is the root if the batch that is being added ends here.
func (h *head) rootSoFar() tlog.Hash {
	ended := h.clone()
	ended.endBatch()
	return ended.root()
}

func (h *head) root() tlog.Hash {
	if len(h.Frontier) == 0 {
		return sha256.Sum256(nil)
	}
	last := len(h.Frontier) - 1
	root := h.Frontier[last]
	for _, left := range slices.Backward(h.Frontier[:last]) {
		root = tlog.NodeHash(left, root)
	}
	return root
}
