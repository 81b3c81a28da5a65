package dotenv

import (
	"strings"
	"testing"
)

// A secret on a line of its own stays hidden, whatever is written around it.
func FuzzMask(f *testing.F) {
	const token = "ghp_Zq8Lm3Xv7Tb1Rk5Nw9Yc2Hd6Jf4Gs0PuAe7B"
	f.Add("export A='one\ntwo' # note\r", "B=|\n  x\n")
	f.Add("\xff\xfeA\x00=\x00\"", "\" URL=postgres://u:p@h/d")
	f.Add("# -----BEGIN PRIVATE KEY-----", "[section]\nA=b\\")
	f.Fuzz(func(t *testing.T, before, after string) {
		if masked := mask(before + "\nGITHUB_TOKEN=" + token + "\n" + after); strings.Contains(masked, token[4:]) {
			t.Fatalf("between %q and %q, the agent reads %q", before, after, masked)
		}
	})
}
