package mcpwire

import (
	"bytes"
	"encoding/json"
	"testing"
)

// A server whose parser ignores case reads the method, tool and headers that the gateway judged.
func FuzzMessages(f *testing.F) {
	f.Add([]byte(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"read","arguments":{"a":"\n"},"_meta":{}}}`))
	f.Add([]byte(`{"jsonrpc":"2.0","id":"a","method":"tools/call","params":{"name":"=?base64?YQ==?=","Name":"delete"}}`))
	f.Add([]byte(`{"jsonrpc":"2.0","id":1,"error":{"code":-1,"message":"no"}}`))
	f.Fuzz(func(t *testing.T, body []byte) {
		if m, err := FromServer(body); err == nil {
			if line := m.Bytes(); !json.Valid(line) || bytes.ContainsAny(line, "\r\n") {
				t.Fatalf("%q is passed on as %q", body, line)
			}
		}
		m, refusal := FromClient(body)
		if refusal != nil || m.Method != CallTool {
			return
		}
		name, _ := Subject(m.Method, m.Params)
		var lax struct {
			Method string
			Params struct{ Name string }
		}
		if err := json.Unmarshal(m.Bytes(), &lax); name != "" && (err != nil || lax.Method != m.Method || lax.Params.Name != name) {
			t.Fatalf("%q was judged as %q, and is read as %+v, %v", body, name, lax, err)
		}
		if !HeaderSays([]string{EncodeHeader(name)}, name) {
			t.Fatalf("%q is lost in the header %q", name, EncodeHeader(name))
		}
	})
}
