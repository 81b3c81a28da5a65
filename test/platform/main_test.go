// Package platform tests what differs between machines: containers, systems that forbid the sandbox, and macOS.
package platform

import (
	"os"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// builtBinary is set for a test that runs again inside namespaces.
const builtBinary = "PROCURA_TEST_BUILT_BINARY"

func TestMain(m *testing.M) {
	if harness.Binary = os.Getenv(builtBinary); harness.Binary != "" {
		m.Run()
		return
	}
	harness.Main(m)
}
