package secretstore

import "testing"

func TestAMountMayBeNamedWithItsNamespaces(t *testing.T) {
	for _, c := range [][3]string{
		{"kv/app", "kv/", "kv/data/app"},
		{"kv/app", "admin/team/kv/", "kv/data/app"},
		{"team/kv/a/b", "admin/team/kv/", "team/kv/data/a/b"},
		{"kv/app", "other", "data/kv/app"},
	} {
		if got := dataPath(c[0], c[1]); got != c[2] {
			t.Errorf("%s in %s is read at %s", c[0], c[1], got)
		}
	}
}
