package tunnel

import (
	"bytes"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/network"
	"github.com/procura-broker/procura/internal/origin"
)

func TestALauncherCannotForgeOtherEventsOrSpellAHostItsOwnWay(t *testing.T) {
	direct := func(host string, port uint16) opening {
		return opening{Way: &network.Way{Door: network.Direct, To: origin.Origin{Host: host, Port: port, TLS: true}}}
	}
	seen := func(s network.Sighting) opening { return opening{Sightings: []network.Sighting{s}} }
	for _, c := range []struct {
		opening
		sound bool
	}{
		{direct("docs.test", 443), true},
		{direct("2001:db8::1", 22), true},
		{direct("Docs.Test.", 443), false},
		{direct("a.test/@b.test", 443), false},
		{direct("docs.test", 0), false},
		{seen(network.Sighting{Kind: audit.DNS, Host: "docs.test"}), true},
		{seen(network.Sighting{Kind: audit.HTTP}), false},
		{seen(network.Sighting{Kind: audit.Packet, Size: -1}), false},
		{opening{Open: &network.Port{Number: 80, Direction: "approved_by"}}, false},
	} {
		var wire bytes.Buffer
		if err := send(&wire, c.opening); err != nil {
			t.Fatal(err)
		}
		text := wire.String()[4:]
		wire.WriteString("rest")
		if got, err := receive[opening](&wire); err != nil || got.sound() != c.sound || wire.String() != "rest" {
			t.Errorf("%s: sound is %t, %q is left, %v", text, got.sound(), wire.String(), err)
		}
	}
}

func FuzzOpening(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x19" + `{"way":{"door":"direct"}}`))
	f.Add([]byte("\xff\xff\xff\xff{}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if o, err := receive[opening](bytes.NewReader(data)); err == nil && o.sound() && o.Way != nil && o.Way.Door == network.Direct && o.Way.To.Port == 0 {
			t.Errorf("%q leads to no port", data)
		}
	})
}
