package launch

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/document"
	"github.com/procura-broker/procura/internal/dotenv"
	"github.com/procura-broker/procura/internal/mcpconfig"
	"github.com/procura-broker/procura/internal/profile"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// Swapped has the edits that lead an agent's MCP servers to the gateway.
type Swapped struct {
	// Settings has those to each file of its profile, and Files those to a project's, by real path.
	Settings, Files map[string][]document.Edit
}

// mcpConfigs gives a sandbox the clients' files with their edits and without their secrets. A server's sandbox
// needs that too, as it could read a file out to the agent. A file that the person has named stays as it is.
func (c *Confinement) mcpConfigs(shown sandbox.Rules, project string) sandbox.Rules {
	named := c.named()
	folders := slices.Compact(slices.Sorted(slices.Values(slices.Concat([]string{c.workspace.Dir, cmp.Or(project, c.workspace.Dir)}, c.workspace.Rules.Readable, named))))
	replaced := map[string][]byte{}
	for found := range mcpconfig.Among(c.workspace.Settings, folders...) {
		if _, done := replaced[found.Target]; done || !shown.Shows(found.Target) || slices.Contains(named, found.Target) || found.Err == nil && len(found.File.Entries) == 0 {
			continue
		}
		if found.Err != nil && found.Nested && !mayHoldCredential(found.Target) {
			continue // such as a test's fixture
		}
		var content []byte
		var withheld []string
		edits, err := c.Swapped.Files[found.Target], found.Err
		if err == nil {
			content, withheld, err = found.File.Rewrite(edits)
			content = found.File.Fit(content)
		}
		switch {
		case err != nil:
			c.Say(text.Line(fmt.Sprintf("the agent reads %s as empty, since it could not be checked for secrets: %v", filepath.Base(found.Target), err)))
		case len(withheld) > 0:
			c.Say(text.Line(fmt.Sprintf("secrets kept from the agent in %s: %s", found.Target, strings.Join(withheld, ", "))))
		case len(edits) == 0:
			continue
		}
		replaced[found.Target] = content
	}
	return sandbox.Rules{Replaced: replaced}
}

func mayHoldCredential(file string) bool {
	content, err := paths.Read(file, mcpconfig.MaxSize)
	return err != nil || dotenv.HoldsCredential(content)
}

// variableFiles are the files, by their folder, in which a project's settings give variables to programs.
var variableFiles = map[string][]string{".claude": {"settings.json", "settings.local.json"}, ".vscode": {"launch.json"}}

// projectSettings gives a sandbox those files without their secrets.
func (c *Confinement) projectSettings(shown sandbox.Rules, placeholders map[string]string) sandbox.Rules {
	replaced, named := map[string][]byte{}, c.named()
	for _, folder := range c.workspace.Settings {
		for _, name := range variableFiles[filepath.Base(folder)] {
			target := paths.Trace(folder + "/" + name).Real
			if !shown.Shows(target) || slices.Contains(named, target) || slices.Contains(named, filepath.Dir(target)) {
				continue
			}
			content, err := readWithoutLinks(target)
			if cleaned, found := profile.WithoutVariables(content, placeholders); found || errors.Is(err, paths.ErrTooLarge) {
				replaced[target] = cleaned
				c.Say(text.Line("secrets kept from the agent in " + target))
			}
		}
	}
	return sandbox.Rules{Replaced: replaced}
}

// readWithoutLinks is for a file that the agent will see, where another run's agent may just have put a link.
func readWithoutLinks(path string) ([]byte, error) {
	const maxSize = 1 << 20
	file, err := paths.Open(path, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return paths.ReadAll(file, maxSize)
}
