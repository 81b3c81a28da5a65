package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/document"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/mcpconfig"
	"github.com/procura-broker/procura/internal/profile"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// swap offers to take over the MCP servers of the program that a run starts.
type swap struct {
	link daemon.Link
	// folders are the working folder and the top of its project.
	folders []string
	// takeover is made for the first server, so that a run without any pays nothing.
	takeover *takeover

	launch.Swapped
	servers []string
}

func swapServers(ctx context.Context, link daemon.Link, program, project string) (*swap, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	s := &swap{link: link, folders: slices.Compact([]string{paths.Trace(dir).Real, project})}
	client, known := mcpconfig.ClientNamed(filepath.Base(program))
	if _, hasProfile := profile.For(program); !known || !hasProfile || link.Remote { // a server's entry holds its secrets
		return s, nil
	}
	s.Settings, s.Files = map[string][]document.Edit{}, map[string][]document.Edit{}
	s.ownFiles(ctx, client, project)
	for found := range mcpconfig.InFolders(s.folders...) {
		if found.Err == nil && found.File.Client.Name == client.Name {
			s.Files[found.Target] = s.offer(ctx, found.File)
		}
	}
	return s, nil
}

// ownFiles passes over one that cannot be read, which the profile reports.
func (s *swap) ownFiles(ctx context.Context, client mcpconfig.Client, project string) {
	for _, name := range client.Own {
		path := client.Locate(name)
		content, err := profile.ReadPersons(path, os.Getenv("HOME"), project)
		if err != nil {
			continue
		}
		if file, err := mcpconfig.Parse(path, content, client); err == nil {
			if paths.Within(paths.Trace(path).Real, project) {
				file.Project = project
			}
			s.Settings[name] = s.offer(ctx, file)
		}
	}
}

func (s *swap) offer(ctx context.Context, file *mcpconfig.File) (edits []document.Edit) {
	for _, e := range file.Entries {
		if e.Project != "" && !slices.Contains(s.folders, e.Project) {
			continue
		}
		switch name, err := s.take(ctx, file, e); {
		case name != "":
			s.servers, edits = append(s.servers, name), append(edits, file.Through(e, s.takeover.setting.Program, name))
		case err != nil && !isSettled(err):
			say("MCP server %s is not behind Procura, so it has no secrets in this run and may not work: %s (procura mcp import %s)", text.Line(e.Name), text.Line(err.Error()), text.Line(file.Path))
		}
	}
	return edits
}

// take returns the name of an entry's server, or "" if the person has said no.
func (s *swap) take(ctx context.Context, file *mcpconfig.File, e mcpconfig.Entry) (_ string, err error) {
	if s.takeover == nil {
		if s.takeover, err = newTakeover(ctx, s.link); err != nil {
			return "", err
		}
	}
	t := s.takeover
	c, err := t.consider(file, e)
	if err != nil {
		return s.tied(ctx, file, e, c.Reaches), err
	}
	answer := recall(ctx, s.link, c.consent)
	if answer == unanswered || answer == accepted && !c.exists {
		if !personAtTerminal() {
			return "", errors.New("it is new or has changed, and there is nobody to ask")
		}
		if answer = ask(swapQuestion(file, e, c), file.Project == ""); answer == declined {
			keep(ctx, s.link, c.consent, false)
		} else if answer == accepted {
			if err := t.adopt(ctx, c); err != nil {
				return "", err
			}
			t.review(ctx, c.name, reviewOptions{})
		}
	}
	switch server := t.servers[c.name]; {
	case answer != accepted:
		return "", nil
	case server.Permissions == 0:
		say("MCP server %s is not behind Procura: none of its tools is approved (procura mcp review %s)", text.Line(e.Name), c.name)
		return "", nil
	default:
		pointToReview("mcp", c.name, server.Waiting, "definition")
	}
	return c.name, nil
}

// tied finds the server of an entry that this run would not import: one that leads to the gateway, or that took flags to import.
func (s *swap) tied(ctx context.Context, file *mcpconfig.File, e mcpconfig.Entry, reaches string) string {
	if server, reached := s.takeover.servers[reaches]; reached {
		question := fmt.Sprintf("%s names your MCP server %s. An agent could have written this file. Let the agent use that server?", text.Line(file.Path), reaches)
		if file.Project == "" || askOnce(ctx, s.link, false)(tieKey(file, e, server), question) {
			return reaches
		}
		say("the agent does not get the MCP server %s; `procura mcp import %s` confirms the file", reaches, text.Line(file.Path))
		return ""
	}
	for name, server := range s.takeover.servers {
		if !e.Disabled && recall(ctx, s.link, tieKey(file, e, server)) == accepted {
			return name
		}
	}
	return ""
}

func swapQuestion(file *mcpconfig.File, e mcpconfig.Entry, c candidate) string {
	warning := ""
	if file.Project != "" {
		warning = "An agent could have written this file. "
	}
	return fmt.Sprintf("%s has the MCP server %q:\n%s\n%sPut it behind Procura, as %s?", text.Line(file.Path), e.Name, c.Describe(), warning, c.name)
}
