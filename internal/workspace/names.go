package workspace

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/workspace/index"
)

// settings are the files and folders from which a tool runs commands without being asked to.
var settings = set(
	// Agents.
	".claude", ".codex", ".gemini", ".cursor", ".opencode", ".windsurf", ".continue", ".roo", ".kiro", ".amazonq", ".qwen",
	".mcp.json", "opencode.json", "opencode.jsonc", ".aider.conf.yml", ".crush.json", "crush.json",
	// Editors.
	".vscode", ".idea", ".zed", ".fleet", ".helix", ".devcontainer", ".devcontainer.json",
	".exrc", ".nvimrc", ".nvim.lua", ".lazy.lua", ".dir-locals.el",
	// Shell environments.
	".envrc", ".direnv", ".mise", ".rtx.toml",
	// Hook managers.
	".husky", ".huskyrc", ".githooks", ".git-hooks", ".lefthook", ".lefthook-local", ".overcommit.yml",
	".pre-commit-config.yaml", ".pre-commit-config.yml", "prek.toml", "hk.pkl",
)

// settingFamilies are settings by the start and the end of their names. A leading dot is ignored.
var settingFamilies = [][2]string{
	{"mise.", ".toml"}, {"envrc.", ""}, {"huskyrc.", ""}, {"simple-git-hooks.", ""}, {"", ".code-workspace"},
	{"lefthook", ".yml"}, {"lefthook", ".yaml"}, {"lefthook", ".toml"}, {"lefthook", ".json"}, {"lefthook", ".jsonc"},
}

// innerSettings are settings in folders that hold other things too.
var innerSettings = map[string][]string{
	".config": {"mise"},
	".github": {"hooks"},
	"mise":    {"config.toml", "config.local.toml", "conf.d"},
}

// loginFiles are no .env files, but often hold a credential in lines that can be masked like theirs.
var loginFiles = set(".envrc", ".dev.vars", ".flaskenv", ".npmrc", ".yarnrc.yml", ".pypirc", ".netrc", ".git-credentials")

func isLoginFile(name []byte) bool {
	var buffer [64]byte
	if len(name) == 0 || name[0] != '.' {
		return false
	}
	name = fold(buffer[:0], name)
	return loginFiles[string(name)] || hasEnds(name, ".envrc.", "") || hasEnds(name, ".dev.vars.", "")
}

// dependencies are folders of other people's packages, whose settings no tool reads.
var dependencies = set("node_modules", "bower_components", "site-packages", "dist-packages", "vendor", ".venv", ".tox", ".terraform", "Pods")

func set(names ...string) map[string]bool {
	members := make(map[string]bool, len(names))
	for _, name := range names {
		members[name] = true
	}
	return members
}

type role int

const (
	ordinary role = iota
	envFile
	setting
	settingHolder
	dotGit
	gitHead
)

// roleOf ignores case, as some file systems do.
func roleOf(name []byte) role {
	var buffer [64]byte
	name = fold(buffer[:0], name)
	switch {
	case string(name) == ".git":
		return dotGit
	case string(name) == "head":
		return gitHead
	case hasEnds(name, ".env.", "") || hasEnds(name, "", ".env"):
		return envFile
	case settings[string(name)]:
		return setting
	case innerSettings[string(name)] != nil:
		return settingHolder
	}
	name = bytes.TrimPrefix(name, []byte("."))
	for _, family := range settingFamilies {
		if hasEnds(name, family[0], family[1]) {
			return setting
		}
	}
	return ordinary
}

func hasEnds(name []byte, start, end string) bool {
	return len(name) >= max(len(start), len(end)) && string(name[:len(start)]) == start && string(name[len(name)-len(end):]) == end
}

func fold(into, name []byte) []byte {
	for _, c := range name {
		if c >= utf8.RuneSelf {
			return []byte(strings.ToLower(strings.ToUpper(string(name))))
		}
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		into = append(into, c)
	}
	return into
}

func query(skip []string) index.Query {
	return index.Query{
		Wanted:  func(name []byte) bool { return roleOf(name) != ordinary || isLoginFile(name) },
		Version: fmt.Sprint(1, slices.Sorted(maps.Keys(settings)), slices.Sorted(maps.Keys(loginFiles)), settingFamilies, innerSettings),
		Skip:    skip,
	}
}
