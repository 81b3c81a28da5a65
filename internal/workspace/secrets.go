package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/dotenv"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/workspace/gitconfig"
	"github.com/procura-broker/procura/internal/workspace/index"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// secretKeys may hold a credential in any form, and are of no use in the sandbox.
var secretKeys keySet = set("http.extraheader", "http.proxy", "remote.proxy", "credential.*", "sendemail.smtppass", "imap.pass")

var (
	// Over HTTP the user alone may be a token, while SSH needs its user.
	userInURL  = lazy.Regexp(`(?i)(https?://)[^/\s]*@|(://)[^/\s:]*:[^/\s]*@`)
	secretName = lazy.Regexp(`(token|password|secret|apikey)$`)
)

// withoutCredentials returns the entries as an agent may read them.
func withoutCredentials(entries []gitconfig.Entry) []gitconfig.Entry {
	entries = only(entries, func(entry gitconfig.Entry) bool {
		return !secretKeys.has(entry.Key) && !secretName().MatchString(entry.Name)
	})
	for i := range entries {
		for _, text := range []*string{&entries[i].Subsection, &entries[i].Value} {
			*text = userInURL().ReplaceAllString(*text, "$1$2")
		}
	}
	return entries
}

// copyConfigs gives the agent its own copy of each config that it could change, or that holds a credential.
func (s *survey) copyConfigs(files []string) {
	s.rules.Seeds = map[string][]byte{}
	for _, file := range files {
		access, clean := s.at(file), withoutCredentials(s.configs[file])
		if access == writable && !s.lifted(file) {
			s.lent[file] = clean
		} else if access != readOnly || slices.Contains(s.Named, file) || slices.Equal(clean, s.configs[file]) {
			continue
		}
		s.scratch(file)
		s.rules.Seeds[file] = gitconfig.Format(clean)
	}
}

// coverCredentials is for the files of git settings that have no private copy, and hold a credential or could not be read to the end.
// The agent reads their other settings. It reads the file itself if the person has named it, or where git would fail on a cover.
func (s *survey) coverCredentials(files []string) {
	s.rules.Replaced = map[string][]byte{}
	for _, file := range files {
		target := paths.Trace(file).Real
		info, err := os.Lstat(target)
		switch access := s.at(target); {
		case access == absent || access == private && sandbox.HasScratch || err != nil || !info.Mode().IsRegular():
		case slices.Contains(s.Named, target) || !sandbox.HasScratch:
			s.warnings = append(s.warnings, s.display(file)+" may hold a credential, and the agent can read it: take it out, and use `procura connect`")
		default:
			text, _, _ := readConfig(target)
			entries, _ := gitconfig.Parse(text)
			s.rules.Replaced[target] = gitconfig.Format(withoutCredentials(entries))
			if info.Size() > gitconfig.MaxSize {
				s.warnings = append(s.warnings, s.display(file)+" is past the limit of 1 MiB, so the agent reads it as empty")
			}
		}
	}
}

// withLogins returns the entries that are login files, which the agent could read, and hold a credential.
func (s *survey) withLogins(found []index.Entry) []index.Entry {
	total := 0
	return slices.DeleteFunc(found, func(entry index.Entry) bool {
		if !isLoginFile([]byte(filepath.Base(entry.Path))) || s.inDependency(entry.Path) {
			return true
		}
		target := paths.Trace(entry.Path).Real
		if info, err := os.Lstat(target); err != nil || !info.Mode().IsRegular() || s.at(target) == absent {
			return true
		}
		return !mayHold(dotenv.HoldsCredential, target, &total)
	})
}

// mayHold tests a file's content, and adds its size to a total. Past the limits it says yes.
func mayHold(test func(content []byte) bool, file string, total *int) bool {
	const maxFile, maxTotal = 1 << 20, 8 << 20
	if *total > maxTotal {
		return true
	}
	content, err := paths.Read(file, maxFile)
	*total += len(content)
	return err != nil || test(content)
}

// withSecrets returns the .env files, of those given, that may hold a secret.
func withSecrets(files []string) []string {
	total := 0
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
			return true // the target of a symlink is listed too
		}
		return !mayHold(dotenv.HoldsSecret, file, &total)
	})
}

// unmasked names the .env files that got their first secret during the run. None was masked when that
// happened, since nothing tells the person's writes from the agent's, and the agent must keep its own files.
func (s *survey) unmasked(masked map[string]bool) []string {
	var files []string
	for _, file := range withSecrets(slices.DeleteFunc(slices.Clone(s.envFiles), func(file string) bool { return masked[file] })) {
		files = append(files, s.display(file))
	}
	if files == nil {
		return nil
	}
	return []string{"These got a secret during the run, and are masked only from the next one on. If you put it there, the agent could read it: " +
		strings.Join(abridged(files, maxPerNote), ", ")}
}
