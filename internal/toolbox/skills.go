package toolbox

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/skills"
)

// List returns Procura's own tools, and one for each remote skill that the caller may use or ask to use.
func (u Use) List() mcpwire.Value {
	tools, _ := mcpwire.Decode[[]mcpwire.Value](Tools)
	for _, k := range u.Skills.Offered(u.Caller, u.Skills.All()) {
		tools = append(tools, mcpwire.Encode(mcpwire.Object{
			"name": mcpwire.Encode(toolName(k)), "title": mcpwire.Encode(k.Name), "description": mcpwire.Encode(k.Description), "inputSchema": inputSchema(k.Inputs),
			"annotations": mcpwire.Encode(map[string]bool{"readOnlyHint": k.Permission.Effect == connector.Read}),
		}))
	}
	return mcpwire.Encode(tools)
}

// toolName keeps to the 64 letters, digits, hyphens and underscores that every client takes. A hash keeps changed names apart.
func toolName(k *remoteskill.Skill) string {
	name := "skill_" + k.Source.Name + "_" + k.ID
	if plain := strings.NewReplacer(".", "_", "/", "_").Replace(name); plain != name || len(name) > 64 {
		return fmt.Sprintf("%.55s_%.4x", plain, sha256.Sum256([]byte(name)))
	}
	return name
}

// inputSchema leaves out a schema with references, which would point elsewhere once it is nested. Inputs are still checked against it.
func inputSchema(inputs []skills.Param) mcpwire.Value {
	properties, required := map[string]mcpwire.Object{}, []string{}
	for _, p := range inputs {
		property, ok := mcpwire.Decode[mcpwire.Object](mcpwire.Value(p.Schema))
		if !ok || strings.Contains(string(p.Schema), `"$`) {
			property = mcpwire.Object{}
		}
		if property["type"], property["description"] = mcpwire.Encode(p.Type), mcpwire.Encode(p.Description); p.Default != nil {
			property["default"] = mcpwire.Value(p.Default)
		}
		if properties[p.Name] = property; p.Required {
			required = append(required, p.Name)
		}
	}
	return mcpwire.Encode(mcpwire.Object{"type": mcpwire.Encode("object"), "properties": mcpwire.Encode(properties), "required": mcpwire.Encode(required)})
}

func (u Use) skillCalled(name string) *remoteskill.Skill {
	all := u.Skills.All()
	if i := slices.IndexFunc(all, func(k *remoteskill.Skill) bool { return toolName(k) == name }); i >= 0 {
		return all[i]
	}
	return nil
}

func (u Use) callSkill(ctx context.Context, k *remoteskill.Skill, arguments mcpwire.Value) (mcpwire.Object, error) {
	memory := u.Caller.Share().Tab()
	defer memory.Close()
	e, err := u.Skills.Invoke(ctx, remoteskill.Call{Caller: u.Caller, Skill: k, Memory: memory, Invocation: skills.Invocation{
		Inputs: skills.Object(arguments), Progress: func(e *skills.Execution) { u.Progress(string(e.Status)) },
	}})
	if fault, ok := errors.AsType[*skills.Error](err); ok {
		return mcpwire.Object{"isError": mcpwire.Encode(true), "content": mcpwire.Encode([]mcp.Content{&mcp.TextContent{Text: fault.Error()}})}, nil
	} else if err != nil {
		return nil, err
	}
	return structured(map[string]json.RawMessage{"output": e.Output}), nil
}
