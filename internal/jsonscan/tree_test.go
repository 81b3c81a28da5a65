package jsonscan

import "testing"

func TestTreeSizeCountsValuesAndNotText(t *testing.T) {
	for text, nodes := range map[string]int{``: 0, `"[{,:"`: 0, `[0,0,0]`: 3, `{"a":["\",", "\\",1]}`: 5, `"cut\`: 0} {
		if got := TreeSize([]byte(text)); got != 64*nodes {
			t.Errorf("%s: got %d, want %d", text, got, 64*nodes)
		}
	}
}
