// Package replicas_test drives several brokers that share one PostgreSQL database.
package replicas_test

import (
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestStart(t *testing.T) {
	f := harness.NewFleet(t, 3).Start()
	f.Replicas[1].Kill()
	f.Replicas[1].Start()
	t.Log(f.Replicas[2].Procura("status"))
}
