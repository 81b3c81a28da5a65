package login

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/procura-broker/procura/internal/sleep"
)

// Locks are those that the program itself takes. In a name, {folder} is the folder of the login's file.
type Locks struct {
	// Mkdir says that a lock is a folder, as the npm package proper-lockfile makes them. Otherwise it is a flock.
	Mkdir bool `yaml:"mkdir"`
	// Refresh locks are held from reading the refresh token until its successor is saved, and Write locks while saving.
	Refresh []string `yaml:"refresh"`
	Write   []string `yaml:"write"`
}

const (
	lockPoll = 25 * time.Millisecond
	// A folder's holder keeps touching it, so one that has not been touched for staleAfter was left by a crash.
	touchEvery = 2 * time.Second
	staleAfter = time.Minute
)

// take returns a release function also after an error.
func (l Locks) take(names []string, file string, patience time.Duration) (release func(), err error) {
	release = func() {}
	if len(names) == 0 {
		return release, nil
	}
	folder, err := filepath.EvalSymlinks(filepath.Dir(file))
	if err != nil {
		return release, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := lockFile
	if l.Mkdir {
		lock = lockFolder
	}
	for _, name := range names {
		path := strings.ReplaceAll(name, "{folder}", folder)
		unlock, err := lock(ctx, path)
		if errors.Is(err, context.DeadlineExceeded) {
			return release, fmt.Errorf("another program holds %s", path)
		} else if err != nil {
			return release, err
		}
		earlier := release
		release = func() { unlock(); earlier() }
	}
	return release, nil
}

func lockFile(ctx context.Context, path string) (unlock func(), err error) {
	lock := flock.New(path)
	_, err = lock.TryLockContext(ctx, lockPoll)
	return func() { _ = lock.Unlock() }, err
}

func lockFolder(ctx context.Context, path string) (unlock func(), err error) {
	for err = os.Mkdir(path, 0o700); errors.Is(err, fs.ErrExist); err = os.Mkdir(path, 0o700) {
		if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > staleAfter && os.Remove(path) == nil {
			continue
		}
		if !sleep.For(ctx, lockPoll) {
			return nil, ctx.Err()
		}
	}
	if err != nil {
		return nil, err
	}
	released := make(chan struct{})
	go keepFresh(path, released)
	return func() {
		released <- struct{}{}
		_ = os.Remove(path)
	}, nil
}

func keepFresh(path string, released <-chan struct{}) {
	for {
		select {
		case <-released:
			return
		case now := <-time.After(touchEvery):
			_ = os.Chtimes(path, now, now)
		}
	}
}
