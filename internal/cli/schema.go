package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/config/schema"
)

func configCommand() *cobra.Command {
	return group("config", "Describe procura.yaml and connector files", &cobra.Command{
		Use: "schema [connector|catalogue]", Short: "Print the JSON Schema of procura.yaml, or of a connector's file", Args: takes(0, 1),
		ValidArgs: []string{string(schema.Connector), string(schema.Catalogue)},
		RunE: func(_ *cobra.Command, args []string) error {
			file := schema.Config
			if len(args) > 0 {
				file = schema.File(args[0])
			}
			text, err := file.JSON()
			if err == nil {
				_, err = os.Stdout.Write(text)
			}
			return err
		},
	})
}
