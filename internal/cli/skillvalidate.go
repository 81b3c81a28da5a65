package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/skills"
)

func skillValidateCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "validate FILE... [flags]", Short: "Check descriptors, indexes, requests and replies against the protocol; - is standard input",
		Args: takes(1, -1),
		RunE: func(_ *cobra.Command, files []string) error {
			invalid := 0
			for _, file := range files {
				content, err := readDocument(file)
				if err != nil {
					return err
				}
				v := validate(file, content)
				if v.Error != nil {
					invalid++
				}
				if err := v.print(asJSON); err != nil {
					return err
				}
			}
			if invalid > 0 {
				return fmt.Errorf("found faults in %s", text.Count(invalid, "file"))
			}
			return nil
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

// readDocument takes UTF-8, or what a byte order mark names.
func readDocument(name string) ([]byte, error) {
	content, err := readInput(name, skills.MaxReply+1)
	if len(content) > skills.MaxReply {
		return nil, fmt.Errorf("%s is longer than the limit of 16 MiB", name)
	}
	content = charset.Decode(content)
	if line := charset.BadLine(content); line > 0 {
		return nil, fmt.Errorf("%s:%d: this is not UTF-8; save the file as UTF-8", name, line)
	}
	return content, err
}

func lineAt(content []byte, offset int) int { return bytes.Count(content[:offset], []byte("\n")) + 1 }

type validation struct {
	File     string        `json:"file"`
	Document string        `json:"document,omitempty"`
	Error    *skills.Error `json:"error,omitempty"`
}

// validate tells a document's kind by its members.
func validate(file string, content []byte) validation {
	var members map[string]json.RawMessage
	v := validation{File: file}
	err := json.Unmarshal(content, &members)
	switch syntax, malformed := errors.AsType[*json.SyntaxError](err); {
	case malformed:
		err = skills.Invalid("file", skills.Violation{Expected: "JSON", Message: fmt.Sprintf(
			"line %d is not JSON, which has no comments, single quotes or final commas: %v", lineAt(content, max(int(syntax.Offset)-1, 0)), err)})
	case members["skills"] != nil:
		v.Document, err = "index", faultOf(skills.ParseIndex(content))
	case members["execution_id"] != nil:
		v.Document, err = "reply", faultOf(skills.ParseExecution(content))
	case members["caller"] != nil || members["skill_id"] != nil:
		v.Document, err = "request", faultOf(skills.ParseRequest(content))
	case members["error"] != nil:
		v.Document, err = "error reply", faultOf(skills.ParseError(content))
	default:
		v.Document, err = "descriptor", faultOf(skills.ParseDescriptor(content))
	}
	v.Error, _ = errors.AsType[*skills.Error](err)
	return v
}

func faultOf[T any](_ T, err error) error { return err }

func (v validation) print(asJSON bool) error {
	switch {
	case asJSON:
		return printJSON(v)
	case v.Error == nil:
		printLine("%s: a valid %s", v.File, v.Document)
	default:
		printLine("%s: %s: %s", v.File, v.Error.Code, v.Error.Message)
		for _, fault := range v.Error.Details.Violations {
			printLine("  %s %s", fault.Field, fault.Message)
		}
	}
	return nil
}
