package agentenv

import (
	"maps"
	"os/exec"
	"strings"
	"testing"

	"github.com/joho/godotenv"
	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/testenv"
)

func TestFormat(t *testing.T) {
	vars := map[string]string{"b": "it's", "A": "http://u:p@h:1", "C": `"$x"`, "D": ""}
	for format, want := range map[string]string{
		"json":   `{"A":"http://u:p@h:1","C":"\"$x\"","D":"","b":"it's"}` + "\n",
		"shell":  "export A='http://u:p@h:1'\nexport C='\"$x\"'\nexport D=''\nexport b='it'\\''s'\n",
		"dotenv": "A=http://u:p@h:1\nC='\"$x\"'\nD=\nb=\"it's\"\n",
	} {
		if got, err := Format(vars, format); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", format, got, err, want)
		}
	}
}

func TestFormatRefuses(t *testing.T) {
	for _, c := range []struct{ format, name, value, want string }{
		{"yaml", "A", "", `unknown format "yaml"`},
		{"shell", "A;B", "", "not a variable name"},
		{"shell", "A", "hunter2\x00", "the value of A holds a NUL"},
		{"dotenv", "A", "hunter2\nB=1", "the value of A holds a backslash, line break"},
		{"dotenv", "A", "hunter2'$", "the value of A holds '"},
	} {
		_, err := Format(map[string]string{c.name: c.value}, c.format)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v: error %v", c, err)
		}
	}
}

var awkwardText = rapid.StringOf(rapid.RuneFrom([]rune("aA \t\n'\"\\$`#{}=;*~é")))

func TestShellReadsBackWhatWasWritten(t *testing.T) {
	sh := testenv.Program(t, "sh")
	rapid.Check(t, func(t *rapid.T) {
		value := awkwardText.Draw(t, "value")
		lines := testenv.Get(Format(map[string]string{"V": value}, "shell"))
		got, err := exec.Command(sh, "-c", `eval "$1"; printf %s "$V"`, "sh", lines).Output()
		if err != nil || string(got) != value {
			t.Fatalf("%s read as %q, %v", lines, got, err)
		}
	})
}

func TestDotenvIsReadBackOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		vars := map[string]string{"A": "first", "V": awkwardText.Draw(t, "value"), "Z": "last"}
		lines, err := Format(vars, "dotenv")
		if err != nil {
			return
		}
		if got, err := godotenv.Unmarshal(lines); err != nil || !maps.Equal(got, vars) {
			t.Fatalf("%s read as %q, %v", lines, got, err)
		}
	})
}
