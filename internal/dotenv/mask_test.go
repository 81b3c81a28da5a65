package dotenv

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func mask(content string) string { return string(Mask([]byte(content), nil, nil)) }

// token is spelt in two halves so that secret scanners pass this file.
var token = "ghp" + "_" + strings.Repeat("a1B2", 9)

func pem(newline string) string {
	return strings.Join([]string{"-----BEGIN RSA " + "PRIVATE KEY-----", "MIIEowIBAAKCAQEAx7Gk2Lq9Zt4Vb8Nw", "abc=", "-----END RSA PRIVATE KEY-----"}, newline)
}

// In each case «…» marks what must give way to the inert placeholder.
var maskCases = []string{
	"DB_PASSWORD=«hunter2»\nPORT=3000\n",
	"export  API_KEY = «two words» # why\r\n",
	"\ufeffSECRET=\"«a # b»\" # why",
	"SECRET='«a\nb=c\n# d»'\rPORT=1",
	"SECRET=`«a'b\"c»`",
	`SECRET="«a\"b»"`,
	`SECRET=«'it'\''s'»`,
	`SECRET=«"ab"cd"»`,
	"SECRET=«ab#cd»\nTOKEN=«#abcd»\nAPI_KEY=«$ecret1»",
	"SECRET=«\"never closed\nmore»\nPORT=1",
	"SECRET=«one\\\ntwo=2»\nPORT=1",
	"SECRET=«${OTHER:-hunter2}»\nX=${TOKEN:-«hunter2»}/x",
	"secretKey: «hunter2»\napp.db-password:«hunter2»",
	"SECRET: «|\n  a: b\n  c»\nPORT: 1",
	"CREDENTIALS=«{\n  \"a\": \"hunter2\"\n}»\nPORT=1",
	"A=1 TOKEN=«hunter2»\nB=2;PASSWORD=«hunter3»;C=3",
	"A=\"open\nTOKEN=«hunter2»\nB=\"x\"",
	"HASH_SALT=«pepper»\nSMTPPASS=«abc»\nCARD_PIN=«1234»",
	"PRIVATE=\"«" + pem("\n") + "»\"\nX=«" + pem("\n") + "»\n# «" + pem("\n# ") + "»\n",
	`CONFIG={"user":"me","password":"«hunter 2»","pin":«1234»,"pem":"«` + pem(`\n`) + `»\n"}`,
	`CONFIG="{\"token\": \"«hunter2»\", \"n\": 1}"`,
	"URL=postgres://me:«p@ss/w#rd»@db.test:5432/app?sslmode=require",
	"DATABASE_DSN=mysql://me:«hunter2»@db.test/app",
	"NODES=redis://:«one»@a.test,redis://:«two»@b.test|redis://me:«three»@c.test",
	"MAIL=smtp://me@mail.test:«hunter2»@smtp.test:587",
	"DB=me:«hunter2»@tcp(db.test:3306)/app\nPROXY=me:«hunter3»@proxy.test:8080",
	"DB=Server=db.test;Pwd=«hunter2»;Encrypt=true",
	"URL=https://api.test/v1?api_key=«hunter2»&page=1",
	"RPC=https://rpc.test/v2/«x7Gk2Lq9Zt4Vb8Nw1Rc5»/ws",
	"SENTRY_DSN=https://«abc»@errors.test/«12»\nWEBHOOK_URL=https://hooks.test/«a/b»",
	"OPTIONS=--password «hunter» --verbose",
	"HEADER=\"Authorization: «Bearer abc»\"",
	"X=«9f86d081884c7d659a2feaa0c55ad015»\nY=«3f2b8c1e-7a4d-4e9b-b1c6-5d8e2f0a9c47»\nZ=«wJa/rXU7nF+MI/K7MD3NG/bPxRfi9Y==»",
	"X=«x7$Kp!2m#Qz9»",
	"DB_PASSWORD=«opensesame»\nCOPY=«opensesame»\nCMD=login me «opensesame»",
	"# OLD_KEY=«hunter2»\n#export TOKEN=\"«a b»\"\n## password: «hunter2»\n# the password is «hunter3»",
	"PORT=1 # was TOKEN=«hunter2»\nSECRET=«abc» # or «x7Gk2Lq9Zt4Vb8Nw1Rc5»",
	"# SECRET=\"«one\n# two»\"\n# A_KEY=\"«open\n# B_KEY=\"b\"»\nPORT=1",
	"«hunter2»\nsetenv API_KEY «hunter»\nset -a\n[section]\nPASSED_ON\n  \"token\": \"«abc»\",",
	"CLÉ_SECRET\u00a0=\u00a0«hunter2»",
}

func TestMask(t *testing.T) {
	for _, c := range maskCases {
		content, want := strings.NewReplacer("«", "", "»", "").Replace(c), regexp.MustCompile(`(?s)«.*?»`).ReplaceAllString(c, inert)
		if got := mask(content); got != want {
			t.Errorf("%q\n got %q\nwant %q", content, got, want)
		}
		if again := mask(want); again != want {
			t.Errorf("%q, masked again, is %q", want, again)
		}
	}
}

func TestOrdinarySettingsStay(t *testing.T) {
	whole := string(must(os.ReadFile("testdata/ordinary.txt")))
	for _, line := range append(slices.Collect(strings.Lines(whole)), whole) {
		if got := mask(line); got != line {
			t.Errorf("%q became %q", line, got)
		}
	}
}

func TestPlaceholdersPrefixesAndShownValues(t *testing.T) {
	local := "postgres://me:hunter2@localhost/app"
	content := fmt.Sprintf("GH_TOKEN=%[1]s\nACME='abcd'\nEMPTY=\nOTHER=%[1]s\n# GH_TOKEN=%[1]s\nDB=%[2]q\nDB2=%[2]s2\n", token, local)
	want := fmt.Sprintf("GH_TOKEN=one\nACME='two'\nEMPTY=\nOTHER=ghp_%[1]s\n# GH_TOKEN=ghp_%[1]s\nDB=%[2]q\nDB2=postgres://me:%[1]s@localhost/app2\n", inert, local)
	if got := Mask([]byte(content), map[string]string{"GH_TOKEN": "one", "ACME": "two", "EMPTY": "three"}, []string{local}); string(got) != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestInertPlaceholderIsNeverTakenForACredential(t *testing.T) {
	if _, err := secret.Clean(secret.New(inert)); !errors.Is(err, secret.ErrPlaceholder) {
		t.Errorf("error %v", err)
	}
}

func TestUTF16StaysUTF16(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		encode := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String
		if got := mask(must(encode("NAME=é上\r\nTOKEN=hunter2\r\n"))); got != must(encode("NAME=é上\r\nTOKEN="+inert+"\r\n")) {
			t.Errorf("got %q", got)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	full := strings.Repeat("\n", maxFile)
	if mask(full) != full || mask(full+"\n") != tooLarge {
		t.Error("the limit is not 1 MiB")
	}
}

var (
	utf16LE   = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	encodings = []func(string) string{
		func(s string) string { return s },
		func(s string) string { return "\ufeff" + s },
		func(s string) string { return must(utf16LE.NewEncoder().String(s)) },
		func(s string) string { return "A=1\n" + must(utf16LE.NewEncoder().String(s)) },
		func(s string) string { return must(utf16LE.NewEncoder().String("A=1\n")) + s },
		func(s string) string {
			return must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(s))
		},
		func(s string) string {
			return must(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewEncoder().String(s))
		},
	}
	// loadable spellings are those that every loader accepts. Each takes a name and a value.
	loadable = []string{
		"%s=%s", "export %s=%s", `%s="%s"`, "%s='%s'", "  %s=%s # note", "%s=\"first\n%s\nlast\"", "# %s=%s", "#export %s='%s'",
		"A=1 # %s=%s", `J='{"%s": "%s"}'`, `J="{\"%s\":\"%s\"}"`, "%s=postgres://me:%s@db.test/app", "U='https://api.test/?%s=%s&a=1'",
	}
	spellings = append([]string{
		"%s: %s", "%s = %s", "%s=`%s`", "%s=\"%s", "%s='a\\'%s'", "%s=a\\\n%s", "%s: >\n  %s", "declare -x %s=\"%s\"", "set %s=%s",
		"$env:%s = '%s'", "setenv %s %s", "- %s=%s", "// %s=%s", "; %s = %s", "\"%s\": \"%s\",", "%s=“%s”", "%s\t%s", "%s=\n%s",
	}, loadable...)
)

// drawFile returns two files that differ only in their secrets.
func drawFile(t *rapid.T, spellings []string) (file, twin string) {
	for range rapid.IntRange(1, 5).Draw(t, "lines") {
		spelling := rapid.SampledFrom(spellings).Draw(t, "spelling") + rapid.SampledFrom([]string{"\n", "\n\n", "\nPORT=3000\n"}).Draw(t, "end")
		name := rapid.SampledFrom([]string{"API_KEY", "db_password", "clientSecret", "X_TOKEN"}).Draw(t, "name")
		value := rapid.StringMatching(`Zq[a-z0-9]{2}[A-Za-z0-9+/_.!@-]{0,30}Qz`)
		file += fmt.Sprintf(spelling, name, value.Draw(t, "secret"))
		twin += fmt.Sprintf(spelling, name, value.Draw(t, "other secret"))
	}
	return file, twin
}

func TestNoSecretSurvivesInAnySpelling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		file, twin := drawFile(t, spellings)
		newline, encode := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "newline"), rapid.SampledFrom(encodings).Draw(t, "encoding")
		masked, maskedTwin := mask(encode(strings.ReplaceAll(file, "\n", newline))), mask(encode(strings.ReplaceAll(twin, "\n", newline)))
		if ascii := narrow([]byte(masked)); strings.Contains(ascii, "Zq") || strings.Contains(ascii, "Qz") {
			t.Fatalf("%s\nbecame:\n%s", file, ascii)
		}
		if masked != maskedTwin {
			t.Fatalf("the result depends on the secrets:\n%s\n%s", masked, maskedTwin)
		}
	})
}

func TestAnyBytesAreMaskedWithoutPanic(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"TOKEN", "a", "=", ":", "://", "@", "/", " ", "#", "\"", "'", "\\", "\n", "\r", "|", "\x00", "\xff\xfe", "${", "}", "?", "ghp_" + strings.Repeat("c", 10)})
	rapid.Check(t, func(t *rapid.T) {
		if got := mask(strings.Join(rapid.SliceOfN(pieces, 0, 40).Draw(t, "pieces"), "") + " " + token); strings.Contains(got, "a1B2a1B2") {
			t.Fatalf("got %q", got)
		}
	})
}

func TestRandomValuesAreMaskedUnderAnyName(t *testing.T) {
	const letters, digits = "abcdefghijklmnopqrstuvwxyz", "0123456789"
	random := rand.New(rand.NewPCG(1, 2))
	both := letters + strings.ToUpper(letters)
	for _, alphabet := range []string{digits + "abcdef", letters + digits, both, both + digits, both + digits + "+/", both + digits + "-_", both + digits + "!#%&*@^"} {
		for _, c := range [][2]int{{20, 50}, {32, 5}, {64, 0}} {
			length, tolerated := c[0], c[1]
			missed := 0
			for range 1000 {
				value := make([]byte, length)
				for i := range value {
					value[i] = alphabet[random.IntN(len(alphabet))]
				}
				if mask("X="+string(value)) != "X="+inert {
					missed++
				}
			}
			t.Logf("%d characters of %d kinds: %d in 1000 missed", length, len(alphabet), missed)
			if missed > tolerated {
				t.Errorf("%d characters of %s: %d in 1000 missed", length, alphabet, missed)
			}
		}
	}
	wrapped := base64.StdEncoding.EncodeToString([]byte(`{"user":"me","password":"hunter2"}`))
	if got := mask("X=" + wrapped); got != "X="+inert {
		t.Errorf("got %s", got)
	}
}

func TestMaskedFilesStillLoad(t *testing.T) {
	sh := testenv.Program(t, "sh")
	rapid.Check(t, func(t *rapid.T) {
		file, _ := drawFile(t, loadable)
		masked := mask(file)
		before, after := must(godotenv.Unmarshal(file)), must(godotenv.Unmarshal(masked))
		if len(before) != len(after) || before["PORT"] != after["PORT"] {
			t.Fatalf("%q became %q", before, after)
		}
		if output, err := exec.Command(sh, "-ec", masked).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v: %s", masked, err, output)
		}
	})
}

func TestMaskedFileLoadsInNode(t *testing.T) {
	node := os.Getenv("PROCURA_TEST_NEW_NODE")
	testenv.Need(t, node != "", "PROCURA_TEST_NEW_NODE")
	var file, want strings.Builder
	for i, spelling := range slices.Concat(loadable[:6], []string{"%s = %s", "%s=`%s`"}) {
		fmt.Fprintf(&file, spelling+"\r\n", fmt.Sprint("TOKEN_", i), "hunter2")
		fmt.Fprintf(&want, "TOKEN_%d %s\n", i, inert)
	}
	cmd := exec.Command(node, "-e", `for (const entry of Object.entries(util.parseEnv(fs.readFileSync(0, 'utf8')))) console.log(...entry)`)
	cmd.Stdin = strings.NewReader(mask(file.String()))
	if got, err := cmd.CombinedOutput(); err != nil || string(got) != want.String() {
		t.Errorf("error %v, output:\n%s", err, got)
	}
}

func BenchmarkMask(b *testing.B) {
	content := append(must(os.ReadFile("testdata/ordinary.txt")), strings.Repeat("GH_TOKEN="+token+"\n", 10)...)
	b.SetBytes(int64(len(content)))
	for b.Loop() {
		Mask(content, nil, nil)
	}
}

// The rate must not fall as the size grows.
func BenchmarkHostileFiles(b *testing.B) {
	for _, unit := range []string{"a", "a ", "TOKEN=\"\n", "# key: a b ", "key:(", "a://", "a://a/", "a:b@", "eyJ-ghp_aaaaaaaaaa-", "-----BEGIN PRIVATE KEY-----", "TOKEN=a\nb\n", "#key='\n"} {
		for _, size := range []int{maxFile / 8, maxFile} {
			content := bytes.Repeat([]byte(unit), size/len(unit))
			b.Run(fmt.Sprintf("%q/%d", unit, size), func(b *testing.B) {
				b.SetBytes(int64(len(content)))
				for b.Loop() {
					Mask(content, nil, nil)
				}
			})
		}
	}
}
