package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/text"
)

// maxNoteBytes is more than any key or checkpoint takes.
const maxNoteBytes = 4 << 20

var errTampered = errors.New("the audit log has been damaged or tampered with")

type verifyOptions struct {
	key            string
	checkpoints    []string
	events, asJSON bool
}

func verifyCommand() *cobra.Command {
	var o verifyOptions
	cmd := &cobra.Command{
		Use: "verify [FILE --key KEY]", Short: "Prove that no record was edited, removed, reordered or cut off", Args: takes(0, 1),
		Long: "Prove that no record was edited, removed, reordered or cut off.\n\nGiven an export or a checkpoint as FILE, it needs no broker, database or secret.",
		Example: "  procura audit verify\n  procura audit verify q1.audit --key audit.pub --checkpoint january.checkpoint\n" +
			"  procura audit verify q1.audit --key audit.pub --events --json",
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) == 1 && o.key == "":
				return misuse("give the log's public key with --key; `procura audit key` prints it")
			case len(args) == 1:
				return o.verifyFile(args[0])
			case o.key != "" || o.checkpoints != nil || o.events:
				return misuse("--key, --checkpoint and --events go with a FILE that `procura audit export` has written")
			}
			return withBroker(o.verifyLog)(cmd, args)
		},
	}
	cmd.Flags().StringVar(&o.key, "key", "", "the log's public `KEY`, or a file that holds it")
	cmd.Flags().StringArrayVar(&o.checkpoints, "checkpoint", nil, "an earlier checkpoint in this `FILE` must be consistent with the export; may be repeated")
	cmd.Flags().BoolVar(&o.events, "events", false, "once the export is verified, print its events and outcomes")
	jsonFlag(cmd, &o.asJSON)
	return cmd
}

func (o *verifyOptions) verifyLog(ctx context.Context, link daemon.Link, _ []string) error {
	report, err := api.VerifyAudit.One(ctx, link.Client, api.None{})
	if err != nil {
		return err
	}
	return o.conclude(report, report, fmt.Sprintf("The audit log is whole: %s, root %s.", text.Count(report.Events, "event"), report.Root))
}

// conclude prints a report, with the lines of good news if it has no problems. Beside events it goes to standard error.
func (o *verifyOptions) conclude(whole any, report audit.Report, lines ...string) (err error) {
	if len(report.Problems) > 0 {
		lines = report.Problems
	}
	for _, note := range report.Notes {
		lines = append(lines, "Note: "+note+".")
	}
	switch block := text.Block(strings.Join(lines, "\n"), ""); {
	case o.events:
		fmt.Fprint(os.Stderr, block)
	case o.asJSON:
		err = printJSON(whole)
	default:
		fmt.Print(block)
	}
	if len(report.Problems) > 0 {
		return errTampered
	}
	return err
}

func (o *verifyOptions) auditor() (*audit.Auditor, error) {
	auditor, err := audit.NewAuditor(o.key)
	if err != nil {
		key, readErr := readInput(o.key, maxNoteBytes)
		if readErr != nil {
			return nil, fmt.Errorf("--key: %w, nor a file that can be read", err)
		}
		if auditor, err = audit.NewAuditor(string(key)); err != nil {
			return nil, fmt.Errorf("--key: %w", err)
		}
	}
	for _, path := range o.checkpoints {
		checkpoint, err := readInput(path, maxNoteBytes)
		if err == nil {
			_, err = auditor.Keep(path, checkpoint)
		}
		if err != nil {
			return nil, fmt.Errorf("--checkpoint: %w", err)
		}
	}
	return auditor, nil
}

func (o *verifyOptions) verifyFile(path string) error {
	auditor, err := o.auditor()
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	start, err := io.ReadAll(io.LimitReader(file, maxNoteBytes))
	if err != nil {
		return err
	}
	if audit.IsCheckpoint(start) {
		return o.verifyCheckpoint(auditor, path, start)
	}
	report, err := auditor.CheckExport(io.MultiReader(bytes.NewReader(start), file), nil)
	if err != nil {
		return fmt.Errorf("%s does not verify: %w", path, err)
	}
	lines := []string{fmt.Sprintf("The export is whole: %s%s, root %s, signed at %s.", text.Count(report.Events, "event"), describePeriod(report.Period), report.Root, clock(report.Signed))}
	for _, name := range report.Consistent {
		lines = append(lines, "It is consistent with "+name+".")
	}
	verdict := o.conclude(report, report.Report, lines...)
	if !o.events {
		return verdict
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return fmt.Errorf("--events reads the export twice, so it must be a file: %w", err)
	}
	_, err = auditor.CheckExport(file, func(r audit.Record) error { return printEvent(r.Time, r, o.asJSON) })
	return cmp.Or(err, verdict)
}

func (o *verifyOptions) verifyCheckpoint(auditor *audit.Auditor, path string, checkpoint []byte) error {
	if o.checkpoints != nil || o.events {
		return fmt.Errorf("%s is a checkpoint; --checkpoint and --events go with an export", path)
	}
	report, err := auditor.Keep(path, checkpoint)
	if err != nil {
		return err
	}
	return o.conclude(report, report.Report, fmt.Sprintf("The checkpoint is signed with this key: root %s.", report.Root))
}

func describePeriod(p audit.Period) (words string) {
	if !p.Since.IsZero() {
		words = " from " + clock(p.Since)
	}
	if !p.Until.IsZero() {
		words += " before " + clock(p.Until)
	}
	return words
}
