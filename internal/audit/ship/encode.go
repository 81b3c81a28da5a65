package ship

import (
	"cmp"
	"encoding/hex"
	"time"

	collector "go.opentelemetry.io/proto/slim/otlp/collector/logs/v1"
	common "go.opentelemetry.io/proto/slim/otlp/common/v1"
	logs "go.opentelemetry.io/proto/slim/otlp/logs/v1"
	resource "go.opentelemetry.io/proto/slim/otlp/resource/v1"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/otlp"
)

const (
	maxAttributeBytes = 256
	traceIDBytes      = 16
)

// encode makes a request of the first records, up to maxBytes, and says how many it holds.
func encode(from *resource.Resource, records []audit.Record, withBodies bool) (*collector.ExportLogsServiceRequest, int, error) {
	scope := &logs.ScopeLogs{Scope: &common.InstrumentationScope{Name: "procura.audit"}}
	for i, size := 0, 0; i < len(records) && size < maxBytes; i++ {
		record := describe(&records[i])
		if withBodies {
			body, err := records[i].MarshalJSON()
			if err != nil {
				return nil, 0, err
			}
			record.Body, size = otlp.Text(string(body)), size+len(body)
		}
		scope.LogRecords = append(scope.LogRecords, record)
	}
	return &collector.ExportLogsServiceRequest{
		ResourceLogs: []*logs.ResourceLogs{{Resource: from, ScopeLogs: []*logs.ScopeLogs{scope}}},
	}, len(scope.LogRecords), nil
}

// describe returns a log record without its body.
func describe(r *audit.Record) *logs.LogRecord {
	record := &logs.LogRecord{
		TimeUnixNano: nanoseconds(r.Time), ObservedTimeUnixNano: nanoseconds(time.Now()), EventName: "procura.audit.event",
		SeverityNumber: logs.SeverityNumber_SEVERITY_NUMBER_INFO, Attributes: []*common.KeyValue{otlp.Int("procura.audit.row", r.Row)},
	}
	uid := r.CorrelationID
	if r.IsOutcome {
		record.EventName, uid = "procura.audit.outcome", uid+".outcome"
	}
	if r.Decision == audit.Deny || r.Error != "" {
		record.SeverityNumber = logs.SeverityNumber_SEVERITY_NUMBER_WARN
	}
	if id, err := hex.DecodeString(cmp.Or(r.TraceID, r.CorrelationID)); err == nil && len(id) == traceIDBytes {
		record.TraceId = id
	}
	for _, attribute := range [...][2]string{
		{"log.record.uid", uid}, {"procura.correlation_id", r.CorrelationID}, {"procura.kind", string(r.Kind)}, {"procura.decision", string(r.Decision)},
		{"procura.agent", r.Agent}, {"procura.user", r.User}, {"procura.run", r.Run}, {"procura.connector", r.Connector},
	} {
		if value := attribute[1]; value != "" {
			record.Attributes = append(record.Attributes, otlp.String(attribute[0], value[:min(len(value), maxAttributeBytes)]))
		}
	}
	return record
}

func nanoseconds(t time.Time) uint64 { return uint64(max(t.UnixNano(), 0)) }
