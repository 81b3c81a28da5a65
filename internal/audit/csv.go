package audit

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/text"
)

// Columns names the cells of Row.
var Columns = []string{
	"time", "kind", "decision", "agent", "user", "run", "task", "delegation", "confined", "method", "host", "path",
	"connector", "permissions", "operation", "arguments", "reason", "auth", "approved_by", "request_id", "billable", "count",
	"status", "request_bytes", "response_bytes", "duration_ms", "error", "digest", "policy_version", "correlation_id",
	"constraint", "trace_id", "token_id",
}

// formula finds where a spreadsheet would start one: at the start of a cell, or after a semicolon, at which some locales split.
var formula = lazy.Regexp(`(^|;)([ "]*[-=+@－＝＋＠])`)

// Row is the event as cells in which a spreadsheet or terminal sees only text.
func (e Event) Row() []string {
	var arguments []string
	for _, name := range slices.Sorted(maps.Keys(e.Arguments)) {
		arguments = append(arguments, name+"="+e.Arguments[name])
	}
	cells := []string{
		e.Time.UTC().Format(time.RFC3339Nano), string(e.Kind), string(e.Decision), e.Agent, e.User, e.Run, e.Task,
		strings.Join(e.Delegation, " "), strconv.FormatBool(e.Confined), e.Method, e.Host, e.Path,
		e.Connector, strings.Join(e.Permissions, " "), e.Operation, strings.Join(arguments, " "), e.Reason, e.Auth, e.ApprovedBy, e.Request,
		strconv.FormatBool(e.Billable), number(max(e.Count, 1)),
		number(e.Status), number(e.RequestBytes), number(e.ResponseBytes), number(e.DurationMS), e.Error, e.Digest, e.PolicyVersion, e.CorrelationID,
		e.Constraint, e.TraceID, e.TokenID,
	}
	for i, cell := range cells {
		cells[i] = formula().ReplaceAllString(text.Line(cell), "$1'$2")
	}
	return cells
}

func number[N int | int64 | float64](n N) string {
	if n == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(n), 'f', -1, 64)
}
