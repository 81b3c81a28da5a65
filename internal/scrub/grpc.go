package scrub

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/procura-broker/procura/internal/fair"
)

const (
	grpcCompressed = 0x01
	grpcWebTrailer = 0x80
	// maxGRPCMessage bounds a compressed message, which is decoded in memory
	// because its length goes first. Other messages stream.
	maxGRPCMessage = 64 << 20
	copyBufferSize = 32 << 10
)

// GRPC copies length-prefixed messages until src ends, scrubbing each on its
// own in KeepLength mode. encoding is the value of grpc-encoding; a compressed
// message is sent on decoded, with its flag cleared, and counts for share until then.
func (s *Scrubber) GRPC(dst io.Writer, src io.Reader, encoding string, share *fair.Share) error {
	if s == nil {
		_, err := io.Copy(dst, src)
		return err
	}
	encoding = strings.ToLower(encoding)
	switch encoding {
	case "", identity, "gzip", "deflate", "zstd":
	default:
		return errors.New("the reply's grpc-encoding is none of gzip, deflate, zstd and identity")
	}
	in, out := bufio.NewReader(src), bufio.NewWriter(dst)
	message, buf := s.Writer(out, KeepLength), make([]byte, copyBufferSize)
	memory := share.Tab()
	defer memory.Close()
	var prefix [5]byte
	for ; ; memory.Close() {
		if _, err := io.ReadFull(in, prefix[:]); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if prefix[0]&^(grpcCompressed|grpcWebTrailer) != 0 {
			return errors.New("a gRPC message has unknown flags")
		}
		payload := &io.LimitedReader{R: in, N: int64(binary.BigEndian.Uint32(prefix[1:]))}
		if prefix[0]&grpcCompressed != 0 {
			plain, err := decompressGRPC(payload, encoding, memory)
			if err != nil {
				return err
			}
			payload = &io.LimitedReader{R: bytes.NewReader(plain), N: int64(len(plain))}
			prefix[0] &^= grpcCompressed
			binary.BigEndian.PutUint32(prefix[1:], uint32(len(plain)))
		}
		_, _ = out.Write(prefix[:]) // Flush reports the error
		if _, err := io.CopyBuffer(message, payload, buf); err != nil {
			return err
		}
		if payload.N > 0 {
			return io.ErrUnexpectedEOF
		}
		if err := message.Close(); err != nil {
			return err
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
}

func decompressGRPC(payload *io.LimitedReader, encoding string, memory *fair.Tab) ([]byte, error) {
	open := openers[encoding]
	if open == nil {
		return nil, errors.New("a gRPC message is compressed, but grpc-encoding names no compression")
	}
	if err := memory.Add(Windows([]string{encoding})); err != nil {
		return nil, err
	}
	plain, err := memory.ReadAll(&decoder{src: bufio.NewReader(payload), open: open}, -1, maxGRPCMessage)
	switch {
	case err != nil:
		return nil, fmt.Errorf("decompress a gRPC message: %w", err)
	case len(plain) > maxGRPCMessage:
		return nil, fmt.Errorf("a compressed gRPC message is over the limit of %d MiB", maxGRPCMessage>>20)
	case payload.N > 0:
		return nil, io.ErrUnexpectedEOF
	}
	return plain, nil
}
