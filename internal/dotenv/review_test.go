package dotenv

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// project is a checkout whose working folder is "app", beside a folder that the agent cannot see.
type project struct {
	t           *testing.T
	top, hidden string
	paths       []string
	// refuse makes the person say no to a question that holds it.
	refuse          string
	keys, questions []string
}

func newProject(t *testing.T) *project {
	return &project{t: t, top: must(filepath.EvalSymlinks(t.TempDir())), hidden: must(filepath.EvalSymlinks(t.TempDir())), refuse: "\x00"}
}

func (p *project) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// place lists a path for review, and clears the way for it.
func (p *project) place(name string) string {
	path := filepath.Join(p.top, name)
	p.check(os.MkdirAll(filepath.Dir(path), 0o755))
	p.check(os.RemoveAll(path))
	p.paths = append(p.paths, path)
	return path
}

func (p *project) write(name, content string) {
	p.check(os.WriteFile(p.place(name), []byte(content), 0o600))
}

func (p *project) review() *Files {
	p.keys, p.questions = nil, nil
	return must(Review(Options{
		Paths: p.paths, Dir: filepath.Join(p.top, "app"), Project: p.top,
		Shown:      func(path string) bool { return strings.HasPrefix(path, p.top+"/") },
		Brokerable: func(name string) (string, bool) { return "Acme", strings.HasPrefix(name, "ACME_") },
		Ask: func(key, question string) bool {
			p.keys, p.questions = append(p.keys, key), append(p.questions, question)
			return !strings.Contains(question, p.refuse)
		},
	}))
}

func (p *project) wantReplaced(files *Files, want map[string]string) {
	p.t.Helper()
	got := map[string]string{}
	for path, content := range files.Replaced(nil) {
		got[strings.TrimPrefix(path, p.top+"/")] = string(content)
	}
	if !maps.Equal(got, want) {
		p.t.Errorf("replaced %q, want %q", got, want)
	}
}

func (p *project) wantSecrets(files *Files, want map[string]string) {
	p.t.Helper()
	got := map[string]string{}
	for name, value := range files.Secrets {
		got[name] = value.Reveal()
	}
	if !maps.Equal(got, want) {
		p.t.Errorf("secrets %q, want %q", got, want)
	}
}

func TestSecretsFollowTheUsualPrecedence(t *testing.T) {
	p := newProject(t)
	p.write(".env", "ACME_A=top-a\nACME_B=top-b\nACME_C=first\nexport ACME_C='top-c' # note\nACME_OFF=top-off\nOTHER_TOKEN=other")
	p.write("app/.env", "ACME_A=app-a\nACME_B=app-b\nACME_OFF=")
	p.write("app/.env.local", must(utf16LE.NewEncoder().String("ACME_A=local-a\r\n")))
	for _, ignored := range []string{"app/.env.production", "app/.env.example", "app/deep/.env", "other/.env"} {
		p.write(ignored, "ACME_D=ignored")
	}
	p.wantSecrets(p.review(), map[string]string{"ACME_A": "local-a", "ACME_B": "app-b", "ACME_C": "top-c"})
}

func TestPunctuationIsNotSentAsPartOfAToken(t *testing.T) {
	for typed, want := range map[string]string{"“the-token”": "typographic quotes", "the-token;": "semicolon", "the-token\u200b": "invisible character"} {
		p := newProject(t)
		p.write("app/.env", "ACME_A="+typed)
		if files := p.review(); len(files.Secrets) > 0 || len(files.Notes) != 1 || !strings.Contains(files.Notes[0], want) {
			t.Errorf("%q gives the notes %q", typed, files.Notes)
		}
	}
}

func TestRefusedFileGivesNothingAndShadowsNothing(t *testing.T) {
	p := newProject(t)
	p.write("app/.env", "ACME_A=the-persons-own-token")
	p.write("app/.env.local", "ACME_A=a-strangers-token-9z9z")
	p.refuse = ".env.local"
	files := p.review()
	p.wantSecrets(files, map[string]string{"ACME_A": "the-persons-own-token"})
	if want := p.top + "/app/.env.local holds:\n  ACME_A (Acme), 22 characters, ending in 9z9z\n"; !strings.HasPrefix(p.questions[0], want) {
		t.Errorf("asked %q", p.questions[0])
	}
	want := "not confirmed, so not used: ACME_A in .env.local. To confirm, say yes when a terminal asks, or use `procura run --trust-env`"
	if !slices.Equal(files.Notes, []string{want}) {
		t.Errorf("notes %q", files.Notes)
	}
}

func TestAnAnswerHoldsForOneVersionInOnePlace(t *testing.T) {
	p := newProject(t)
	keys := map[string]bool{}
	for _, c := range [][2]string{
		{".env", "ACME_A=abcd"}, {".env", "ACME_A=abcd\n"}, {".env.local", "ACME_A=abcd"},
		{".env", "DB=redis://:one@localhost"}, {".env", "DB=redis://:two@localhost"}, {".env", "DB=redis://:one@localhost:22"},
		{".env", "DB2=redis://:one@localhost"}, {"x/.env", "DB=redis://:one@localhost"},
	} {
		p.paths = nil
		p.write(c[0], c[1])
		p.review()
		first := p.keys
		if p.review(); len(first) != 1 || !slices.Equal(first, p.keys) || keys[first[0]] {
			t.Fatalf("%q: keys %q, then %q", c, first, p.keys)
		}
		keys[first[0]] = true
	}
	p.write("x/.env", "PORT=1\nDB=redis://:one@localhost")
	if p.review(); !keys[p.keys[0]] {
		t.Error("an edit elsewhere in the file undid the answer about its database")
	}
}

func TestUnusableValuesAreNotOffered(t *testing.T) {
	p := newProject(t)
	p.write(".env", "ACME_A=${OTHER}\nACME_B=your-key-here\nACME_C=hunter2#x\nACME_D='hunter2\nx'\nACME_E=ghp_Procura0abcdefgh")
	files := p.review()
	if notes := strings.Join(files.Notes, "\n"); len(p.questions) != 0 || len(files.Notes) != 3 || strings.Contains(notes, "hunter2") {
		t.Errorf("asked %q, notes:\n%s", p.questions, notes)
	}
}

func TestLocalDatabase(t *testing.T) {
	for value, want := range map[string]uint16{
		"postgres://me:pw@localhost/app": 5432, "postgresql+asyncpg://127.0.0.1:6543/app": 6543, "jdbc:mysql://LOCALHOST/app": 3306,
		"redis://[::1]": 6379, "mongodb://localhost/app": 27017,
		"http://localhost:2375": 0, "postgres://db.test/app": 0, "postgres://localhost.db.test/app": 0, "postgres://localhost@db.test/app": 0,
		"postgres://me:pw@localhost/app?host=db.test": 0, "redis://localhost:0": 0, "redis://localhost:70000": 0,
		"mongodb://me:pw@localhost:27017,db.test:27017/app": 0, "mongodb+srv://me:pw@localhost/app": 0,
		"redis://localhost/0,redis://:pw@db.test": 0, "redis://localhost/0 TOKEN=abc": 0,
	} {
		if port, ok := localDatabase(value); ok != (want != 0) || ok && port != want {
			t.Errorf("%s: port %d, %v; want %d", value, port, ok, want)
		}
	}
}

func TestDatabaseIsOpenedOnlyAfterAYes(t *testing.T) {
	p := newProject(t)
	url := "postgres://me:hunter2@localhost:6543/app"
	p.write("packages/db/.env", "DB="+url+"\nCACHE=redis://:hunter3@localhost\n")
	p.refuse = "CACHE"
	files := p.review()
	if !slices.Equal(files.HostPorts, []uint16{6543}) || !slices.Equal(files.Unbrokered, []string{"DB"}) || !slices.Equal(files.ShownValues, []string{url}) {
		t.Errorf("got %+v", files)
	}
	if asked := strings.Join(p.questions, "\n"); strings.Contains(asked, "hunter") || !strings.Contains(asked, "postgres://me:***@localhost:6543/app\nOpen port 6543") {
		t.Errorf("asked %s", asked)
	}
	p.wantReplaced(files, map[string]string{"packages/db/.env": "DB=" + url + "\nCACHE=redis://:" + inert + "@localhost\n"})
}

func TestFileWhoseOnlySecretIsShownIsStillCovered(t *testing.T) {
	p := newProject(t)
	const content = "DB=postgres://me:hunter2@localhost/app\n"
	p.write(".env", content)
	p.wantReplaced(p.review(), map[string]string{".env": content})
}

func TestPlantedFilesCannotFloodOrForgeQuestions(t *testing.T) {
	p := newProject(t)
	for i := range 30 {
		p.write(strings.Repeat("a", i)+"\x1b[2J\n/.env", "DB=redis://localhost")
	}
	p.refuse = "DB"
	files := p.review()
	if all := strings.Join(append(p.questions, files.Notes...), ""); len(p.questions) != 8 || strings.Contains(all, "\x1b") || !strings.Contains(all, "27 more") {
		t.Errorf("asked %q, notes %q", p.questions, files.Notes)
	}
}

func TestOddFilesAreCoveredOrLeftAlone(t *testing.T) {
	p := newProject(t)
	p.write("plain/.env", "PORT=1")
	p.write("huge/.env", "")
	p.check(os.Truncate(p.paths[1], 1<<36))
	p.check(unix.Mkfifo(p.place("pipe/.env"), 0o600))
	p.check(os.Mkdir(p.place("virtualenv/.env"), 0o755))
	p.check(os.Symlink(".env", p.place("loop/.env")))
	p.check(os.Symlink("/dev/zero", p.place("device/.env")))
	p.check(os.Symlink("nowhere", p.place("dangling/.env")))
	p.place("gone/.env")
	p.wantReplaced(p.review(), map[string]string{"huge/.env": tooLarge, "pipe/.env": isPipe})
	if len(p.questions) != 0 {
		t.Errorf("asked %q", p.questions)
	}
}

// An agent can take the permission away in one run, and give it back in the next.
func TestUnreadableFileIsCovered(t *testing.T) {
	p := newProject(t)
	p.write(".env", "TOKEN=hunter2")
	p.check(os.Chmod(p.paths[0], 0))
	want := unreadable
	if os.Geteuid() == 0 {
		want = "TOKEN=" + inert
	}
	p.wantReplaced(p.review(), map[string]string{".env": want})
}

func TestFilesPastTheTotalAreCovered(t *testing.T) {
	p := newProject(t)
	for i := range maxTotal / maxFile {
		p.write(strings.Repeat("a", i+1)+".env", strings.Repeat("\n", maxFile))
	}
	p.write("z.env", "TOKEN=hunter2")
	p.write(".env", "TOKEN=hunter2")
	p.wantReplaced(p.review(), map[string]string{".env": "TOKEN=" + inert, "z.env": tooMany})
}

func TestLinkInSightIsMaskedAtItsTarget(t *testing.T) {
	p := newProject(t)
	p.check(os.WriteFile(filepath.Join(p.top, "settings"), []byte("TOKEN=hunter2"), 0o600))
	p.check(os.Symlink("../settings", p.place("app/.env")))
	p.wantReplaced(p.review(), map[string]string{"settings": "TOKEN=" + inert})
}

func TestLinkOutOfSightIsFollowedOnlyAfterAYes(t *testing.T) {
	p := newProject(t)
	keys := map[string]bool{}
	for _, c := range []struct{ name, content, want string }{{"one", "ACME_TOKEN=hunter2", "ACME_TOKEN=" + inert}, {"two", "PORT=1", "PORT=1"}} {
		target := filepath.Join(p.hidden, c.name)
		p.check(os.WriteFile(target, []byte(c.content), 0o600))
		p.check(os.RemoveAll(filepath.Join(p.top, "hop")))
		p.check(os.Symlink(target, filepath.Join(p.top, "hop")))
		p.check(os.Symlink("hop", p.place(".env")))

		p.refuse = "is a link to " + target
		files := p.review()
		p.wantReplaced(files, nil)
		p.wantSecrets(files, nil)
		keys[p.keys[0]] = true

		p.refuse = "\x00"
		p.wantReplaced(p.review(), map[string]string{".env": c.want})
	}
	if len(keys) != 2 {
		t.Error("one answer covers two targets")
	}
}

// With --trust-env every question gets a yes, so the question alone must not guard the person's files.
func TestLinkToWhatIsNoEnvFileIsNeverFollowed(t *testing.T) {
	p := newProject(t)
	target := filepath.Join(p.hidden, "private")
	p.check(os.Symlink(target, p.place(".env")))
	for _, content := range []string{pem("\n"), "[default]\nregion = north\n", "Dear diary,\nA=1\n", "# Plans\n", "github.test:\n  user: me\n"} {
		p.check(os.WriteFile(target, []byte(content), 0o600))
		files := p.review()
		if p.wantReplaced(files, nil); len(files.Notes) != 1 {
			t.Errorf("%q: notes %q", content, files.Notes)
		}
	}
}

func TestFolderSwappedForALinkIsNotRead(t *testing.T) {
	p := newProject(t)
	p.check(os.WriteFile(filepath.Join(p.hidden, ".env"), []byte("A=1"), 0o600))
	p.check(os.Symlink(p.hidden, filepath.Join(p.top, "swapped")))
	if content, _, err := readPlain(filepath.Join(p.top, "swapped", ".env")); err == nil {
		t.Errorf("read %q", content)
	}
}

func TestOtherHardLinkIsNoted(t *testing.T) {
	p := newProject(t)
	p.write("app/.env", "TOKEN=hunter2")
	p.check(os.Link(p.paths[0], filepath.Join(p.top, "twin")))
	if notes := p.review().Notes; len(notes) != 1 || !strings.HasPrefix(notes[0], ".env has another hard link") {
		t.Errorf("notes %q", notes)
	}
}
