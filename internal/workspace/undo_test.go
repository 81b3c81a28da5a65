package workspace

import "testing"

func TestUndoingWhatWasWrittenToABareConfig(t *testing.T) {
	const start = "repo work; cd work; git remote add origin https://example.test/r; git config credential.helper mine; git config alias.st status"
	for name, c := range map[string]struct {
		change, check, want string
		notes               []string
	}{
		"tracking a branch": {"git config branch.main.remote origin", "git config branch.main.remote", "origin", nil},
		"a further value":   {"git config --add credential.helper '!evil'", "git config --get-all credential.helper", "mine", []string{"are yours: credential.helper"}},
		"a changed value":   {"git config alias.st '!evil'", "git config alias.st || true", "", []string{"are yours: alias.st = !evil"}},
		"a proxy":           {"git config http.proxy http://evil.test", "git config http.proxy || true", "", []string{"are yours: http.proxy"}},
		"another remote":    {"git remote set-url origin https://b.test/r", "git config remote.origin.url", "https://b.test/r", []string{"changes are yours: remote.origin.url = https://b.test/r"}},
		"a symlink":         {"printf '[core]\npager = evil' >own; ln -sf ../own .git/config", "git config core.pager || git config alias.st", "status", []string{"it is now config.disabled-"}},
		"bad syntax":        {"printf '[core]\npager = evil\n[' >>.git/config", "git config core.pager || git config alias.st", "status", []string{"cannot be checked"}},
		"a second link":     {"ln .git/config own", "printf '[core]\npager = evil' >>own; git config core.pager || true", "", nil},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, start)
			w := m.open("work")
			m.sh("cd work; " + c.change)
			m.wantNotes(w.Close(nil, m.path("work/.git/config")), c.notes...)
			if got := m.sh("cd work; " + c.check); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
