package api

import (
	"bytes"
	"errors"
)

// exchange is one call of an operation, as its handler sees it.
type exchange[Out any] struct {
	caller
	reply *reply
}

func (x exchange[Out]) send(item Out) error { return x.reply.write(line[Out]{Item: &item}) }

// result sends the one item of an operation, unless there is an error.
func (x exchange[Out]) result(item Out, err error) error {
	if err != nil {
		return err
	}
	return x.send(item)
}

// sendNow is send for items that the client waits on.
func (x exchange[Out]) sendNow(item Out) error { return errors.Join(x.send(item), x.reply.flush()) }

func (x exchange[Out]) sendAll(items []Out) error {
	for _, item := range items {
		if err := x.send(item); err != nil {
			return err
		}
	}
	return nil
}

// results is result for a list.
func (x exchange[Out]) results(items []Out, err error) error {
	if err != nil {
		return err
	}
	return x.sendAll(items)
}

// pieceSize is about how much of a file goes in one item.
const pieceSize = 32 << 10

// pieces sends a file as items that, joined, are all of it.
type pieces struct {
	to   exchange[string]
	text bytes.Buffer
}

// add takes whole lines, so that no item ends inside a character.
func (p *pieces) add(lines []byte) error {
	if p.text.Write(lines); p.text.Len() < pieceSize {
		return nil
	}
	return p.flush()
}

func (p *pieces) flush() error { return p.to.send(string(p.text.Next(p.text.Len()))) }
