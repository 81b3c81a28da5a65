package charset

import "testing"

func TestDecode(t *testing.T) {
	for saved, want := range map[string]string{
		"": "", "a": "a", "é\r\n": "é\r\n", "\ufeff": "", "\ufeffé": "é", "\xff\xfe\xe9\x00": "é", "\xfe\xff\x00\xe9": "é",
		"caf\xe9": "caf\xe9", "\ufeffcaf\xe9": "caf\xe9", "\xff\xfea\x00b": "a\ufffd",
	} {
		if got := Decode(saved); got != want {
			t.Errorf("%q gives %q, want %q", saved, got, want)
		}
	}
}
