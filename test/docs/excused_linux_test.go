package docs_test

import (
	"slices"
	"strings"
	"testing"
)

// An excuse says why a shell example with some text in it is not run here. Its procura commands are still parsed.
type excuse struct{ text, reason string }

var excusedBlocks = []excuse{
	{"docker ", "needs a container engine; test/install and test/platform run the brokers and agents of those files"},
	{"kubectl -n", "needs a cluster; test/install runs the pods of the manifests"},
	{"git clone URL", "test/install clones and installs"},
	{"sudo apt", "changes the machine; test/install installs the .deb into a throwaway root"},
	{"systemctl", "needs systemd; test/install runs the unit's command"},
	{"sudo ./procura doctor", "needs Ubuntu's AppArmor; test/platform runs it against a stand-in"},
	{"sudo apparmor_parser", "needs Ubuntu's AppArmor"},
	{"procura trust", "acts only on macOS"},
	{"node worker.js", "test/mandates runs the worker"},
	{"#!/bin/sh", "test/skills takes this script from the page, and runs it with each kind of credential"},
	{"pngquant", "replaces the manual's pictures"},
}

var excusedLines = []excuse{
	{"go test", "is a test or a benchmark itself"},
	{"go run ./bench", "takes minutes of a quiet machine"},
	{"go run ./packaging", "test/install builds the packages"},
	{"sudo install", "changes the machine"},
	{"kubectl exec", "needs a cluster"},
	{"procura login", "waits for a person at a sign-in provider; test/signin has one"},
	{"connect google-gmail --agent", "waits for a person at the provider's consent page; test/connections has one"},
	{"connect github --device", "waits for a person at the provider's consent page; test/connections has one"},
	{"tighten researcher slack", "needs a permission that has been unused for 30 days; test/usage has one"},
	{"--to keyring", "needs a desktop's keyring"},
}

func excused(excuses []excuse, example string) bool {
	return slices.ContainsFunc(excuses, func(e excuse) bool { return strings.Contains(example, e.text) })
}

func TestEveryExcuseIsForAnExample(t *testing.T) {
	t.Parallel()
	var examples strings.Builder
	for _, p := range manual(t) {
		for _, b := range p.in("sh", "console") {
			examples.WriteString(b.text)
		}
	}
	for _, e := range slices.Concat(excusedBlocks, excusedLines) {
		if !strings.Contains(examples.String(), e.text) {
			t.Errorf("no example holds %q, which is excused as: %s", e.text, e.reason)
		}
	}
}
