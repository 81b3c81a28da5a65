package vault

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/secret"
)

const keySize = 32

// key is a master key or a data key.
type key struct{ secret.Value }

func randomKey() key {
	raw := make([]byte, keySize)
	rand.Read(raw)
	return key{secret.New(string(raw))}
}

func (k key) derive(purpose string, input secret.Value) secret.Value {
	mac := hmac.New(sha256.New, []byte(k.Reveal()))
	fmt.Fprintf(mac, "procura/v1 %q %s", purpose, input.Reveal())
	return secret.New(string(mac.Sum(nil)))
}

// id names a key in public.
func (k key) id() string { return fmt.Sprintf("%.6x", k.derive("id", secret.Value{}).Reveal()) }

func (k key) seal(owner, name string, plain []byte) []byte {
	return k.aead().Seal(nil, nil, plain, binding(owner, name))
}

func (k key) open(owner, name string, sealed []byte) (plain []byte, ok bool) {
	plain, err := k.aead().Open(nil, nil, sealed, binding(owner, name))
	return plain, err == nil
}

// aead is built on each use, so that no printable field holds key material.
func (k key) aead() cipher.AEAD {
	block, err := aes.NewCipher([]byte(k.derive("seal", secret.Value{}).Reveal()))
	if err != nil {
		panic(err) // derive returns a valid key size
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		panic(err) // the block is AES
	}
	return aead
}

func binding(owner, name string) []byte { return fmt.Appendf(nil, "procura/v1 %q %q", owner, name) }

// dataKeys are all that an installation has had, oldest first. The first binds a secret to its owner and name.
// After a rotation the newest puts a cover around that, which can be changed without knowing either.
type dataKeys []key

const coverName = "cover"

func parseDataKeys(raw []byte) (keys dataKeys) {
	for chunk := range slices.Chunk(raw, keySize) {
		keys = append(keys, key{secret.New(string(chunk))})
	}
	return keys
}

func (d dataKeys) join() secret.Value {
	var all strings.Builder
	for _, k := range d {
		all.WriteString(k.Reveal())
	}
	return secret.New(all.String())
}

func (d dataKeys) newest() key { return d[len(d)-1] }

func (d dataKeys) seal(owner, name string, value secret.Value) []byte {
	return d.cover(d[0].seal(owner, name, []byte(value.Reveal())))
}

func (d dataKeys) open(owner, name string, sealed []byte) (secret.Value, bool) {
	inner, _ := d.uncover(sealed)
	plain, ok := d[0].open(owner, name, inner)
	return secret.New(string(plain)), ok
}

func (d dataKeys) cover(inner []byte) []byte {
	if len(d) == 1 {
		return inner
	}
	return d.newest().seal(Installation, coverName, inner)
}

// uncover also returns the place of the key whose cover it was, or 0 if there was none.
func (d dataKeys) uncover(sealed []byte) (inner []byte, place int) {
	for place = len(d) - 1; place > 0; place-- {
		if inner, ok := d[place].open(Installation, coverName, sealed); ok {
			return inner, place
		}
	}
	return sealed, 0
}
