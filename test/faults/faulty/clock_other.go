//go:build faults && !(linux && amd64)

package main

import "errors"

func shiftClock(string) error { return errors.ErrUnsupported }
