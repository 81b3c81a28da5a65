//go:build faults

// Faulty is procura with a wall clock and a SQLite driver that the fault suite controls. Every package
// of the product is linked as it is released. Build it with -tags faults -ldflags -checklinkname=0.
package main

import (
	"log"
	"os"

	"github.com/procura-broker/procura/internal/cli"
)

func main() {
	if file := os.Getenv("FAULTS_CLOCK"); file != "" {
		if err := shiftClock(file); err != nil {
			log.Fatal(err)
		}
	}
	if url := os.Getenv("FAULTS_ARBITER"); url != "" {
		wrapSQLite(url)
	}
	os.Exit(cli.Main(os.Args[1:]))
}
