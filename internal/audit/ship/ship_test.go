package ship

import (
	"compress/gzip"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	collector "go.opentelemetry.io/proto/slim/otlp/collector/logs/v1"
	"google.golang.org/protobuf/proto"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/upstream"
)

// scene is a courier that the test moves step by step, and a collector that takes requests of up to 4 KiB.
type scene struct {
	*testing.T
	*courier
	leads bool

	mu     sync.Mutex
	answer http.HandlerFunc
	taken  []string // the uid of each record, with a star if it had no body
}

func newScene(t *testing.T) *scene {
	t.Parallel()
	log, err := audit.Open(t.Context(), storetest.SQLite(t), audit.Options{Key: secret.New(strings.Repeat("k", 32)), CheckpointPath: filepath.Join(t.TempDir(), "checkpoint")})
	testenv.Must(t, err)
	t.Cleanup(func() { _ = log.Close() })
	s := &scene{T: t, leads: true}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	plan, err := otlp.Prepare(otlp.Settings{Endpoint: server.URL, Logs: new(true)}, nil, upstream.Options{}, "test")
	testenv.Must(t, err)
	s.courier = &courier{Shipper: &Shipper{}, most: maxRecords, Options: Options{
		Log: log, Sender: &otlp.Sender{}, Leads: func() bool { return s.leads }, Logger: slog.New(slog.DiscardHandler),
	}}
	s.Sender.Use(plan)
	return s
}

func (s *scene) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var request collector.ExportLogsServiceRequest
	var body []byte
	plain, err := gzip.NewReader(r.Body)
	if err == nil {
		body, err = io.ReadAll(plain)
	}
	switch {
	case errors.Join(err, proto.Unmarshal(body, &request)) != nil:
		s.Error("the request cannot be decoded")
	case s.answer != nil:
		s.answer(w, r)
	case len(body) > 4<<10:
		w.WriteHeader(http.StatusRequestEntityTooLarge)
	default:
		for _, record := range request.ResourceLogs[0].ScopeLogs[0].LogRecords {
			uid := record.Attributes[1].Value.GetStringValue()
			if record.Body == nil {
				uid += "*"
			}
			s.taken = append(s.taken, uid)
		}
	}
}

func (s *scene) answers(answer http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answer = answer
}

func (s *scene) record(id string, size int) {
	testenv.Must(s.T, s.Options.Log.Record(&audit.Event{Time: time.Now(), CorrelationID: id, Reason: strings.Repeat("x", size)}, audit.Committed))
}

func (s *scene) drain(want ...string) {
	s.Helper()
	for range 20 {
		_, err := s.advance(s.Context())
		testenv.Must(s.T, err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Equal(s.taken, want) || s.Lag() != 0 {
		s.Errorf("the collector has %q, want %q; the lag is %v", s.taken, want, s.Lag())
	}
}

func TestRequestsShrinkUntilTheyAreTaken(t *testing.T) {
	s := newScene(t)
	for i, size := range []int{1500, 1500, 1500, 9000, 10} {
		s.record(string(rune('a'+i)), size)
	}
	s.drain("a", "b", "c", "d*", "e")
}

func TestNoRefusalLosesARecord(t *testing.T) {
	s := newScene(t)
	s.record("a", 1)
	for _, c := range []struct {
		status      int
		retryAfter  string
		least, most time.Duration
	}{
		{429, "7", 7 * time.Second, 7 * time.Second}, {503, "", time.Second, 2 * time.Second},
		{400, "", maxBackoff, maxBackoff}, {401, "", maxBackoff, maxBackoff}, {500, "", maxBackoff, maxBackoff},
	} {
		s.answers(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", c.retryAfter)
			w.WriteHeader(c.status)
		})
		_, err := s.advance(t.Context())
		if wait := waitAfter(err, 2*time.Second); err == nil || wait < c.least || wait > c.most || s.Lag() == 0 {
			t.Errorf("after %d: %v, a wait of %v and a lag of %v", c.status, err, wait, s.Lag())
		}
	}
	s.answers(nil)
	s.leads = false
	s.drain()
	s.leads = true
	s.drain("a")
}

func TestOnlyADeliveryEndsAnOutage(t *testing.T) {
	s := newScene(t)
	var logged strings.Builder
	s.Logger = slog.New(slog.NewTextHandler(&logged, nil))
	step := func(failures, recoveries int) {
		t.Helper()
		s.step(t.Context())
		if text := logged.String(); strings.Count(text, "cannot deliver") != failures || strings.Count(text, "works again") != recoveries {
			t.Fatalf("want %d failures and %d recoveries in:\n%s", failures, recoveries, text)
		}
	}
	s.record("a", 1)
	s.answers(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) })
	step(1, 0)
	step(1, 0)
	s.leads = false
	step(1, 0)
	s.leads = true
	s.answers(nil)
	step(1, 1)
	s.record("b", 1)
	step(1, 1)
}

func TestAPartialSuccessIsCountedAndNotSentAgain(t *testing.T) {
	s := newScene(t)
	s.record("a", 1)
	s.record("b", 1)
	s.answers(func(w http.ResponseWriter, _ *http.Request) {
		body, _ := proto.Marshal(&collector.ExportLogsServiceResponse{PartialSuccess: &collector.ExportLogsPartialSuccess{RejectedLogRecords: 1}})
		w.Header().Set("Content-Type", "application/x-protobuf")
		_, _ = w.Write(body)
	})
	s.drain()
	if s.Delivered() != 1 || s.Rejected() != 1 {
		t.Errorf("%d delivered and %d rejected", s.Delivered(), s.Rejected())
	}
}
