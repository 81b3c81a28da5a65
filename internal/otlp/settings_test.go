package otlp

import (
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/upstream"
)

func TestWhereEachSignalGoes(t *testing.T) {
	const base = "EXPORTER_OTLP_ENDPOINT=http://c.test:4318/ "
	for _, c := range []struct {
		file                    Settings
		variables, traces, logs string
		ignored                 bool
	}{
		{},
		{variables: base, traces: "http://c.test:4318/v1/traces"},
		{variables: base + "LOGS_EXPORTER=otlp TRACES_EXPORTER=none", logs: "http://c.test:4318/v1/logs"},
		{variables: base + "EXPORTER_OTLP_TRACES_ENDPOINT=https://t.test/in", traces: "https://t.test/in"},
		{variables: base + "SDK_DISABLED=TRUE LOGS_EXPORTER=otlp"},
		{variables: base + "EXPORTER_OTLP_PROTOCOL=grpc", ignored: true},
		{variables: base + "EXPORTER_OTLP_HEADERS=hunter2", ignored: true},
		{file: Settings{Logs: new(false)}, variables: base + "LOGS_EXPORTER=otlp", traces: "http://c.test:4318/v1/traces"},
		{file: Settings{Endpoint: "https://f.test/otlp", Logs: new(true)}, variables: base + "EXPORTER_OTLP_PROTOCOL=grpc", traces: "https://f.test/otlp/v1/traces", logs: "https://f.test/otlp/v1/logs"},
	} {
		variables := map[string]string{}
		for pair := range strings.FieldsSeq(c.variables) {
			name, value, _ := strings.Cut(pair, "=")
			variables["OTEL_"+name] = value
		}
		plan, err := Prepare(c.file, func(name string) string { return variables[name] }, upstream.Options{}, "one")
		if err != nil || (plan.Ignored != nil) != c.ignored || c.ignored && strings.Contains(plan.Ignored.Error(), "hunter2") {
			t.Fatalf("%s: got %+v, %v", c.variables, plan, err)
		}
		for signal, want := range map[Signal]string{Traces: c.traces, Logs: c.logs} {
			if got := plan.targets[signal]; (got == nil) != (want == "") || got != nil && got.url != want {
				t.Errorf("%s: %s go to %+v, want %q", c.variables, signal, got, want)
			}
		}
	}
}
