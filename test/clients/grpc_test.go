package clients_test

import (
	"context"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	health "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/tap"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

var rpcToken = token{"RPC_TOKEN", "rpc_" + realMark + "0123456789"}

// healthServer echoes the credential in its trailers and errors.
type healthServer struct {
	health.UnimplementedHealthServer
	goOn chan struct{}
}

func login(ctx context.Context) string {
	return strings.Join(metadata.ValueFromIncomingContext(ctx, "authorization"), ", ")
}

func (healthServer) Check(ctx context.Context, request *health.HealthCheckRequest) (*health.HealthCheckResponse, error) {
	if request.Service != "" {
		return nil, status.Errorf(codes.NotFound, "no %s for %s", request.Service, login(ctx))
	}
	return &health.HealthCheckResponse{Status: health.HealthCheckResponse_SERVING}, grpc.SetTrailer(ctx, metadata.Pairs("login", login(ctx)))
}

func (h healthServer) Watch(_ *health.HealthCheckRequest, stream health.Health_WatchServer) error {
	_ = stream.Send(&health.HealthCheckResponse{Status: health.HealthCheckResponse_SERVING})
	select {
	case <-h.goOn:
	case <-stream.Context().Done():
	}
	_ = stream.Send(&health.HealthCheckResponse{Status: health.HealthCheckResponse_NOT_SERVING})
	return status.Error(codes.Aborted, "going down")
}

// rpcWorld is a gRPC server, and a client that offers the proxy only HTTP/2.
type rpcWorld struct {
	*harness.World
	health.HealthClient
	ctx   context.Context
	held  string
	goOn  chan struct{}
	calls atomic.Int32
}

func newRPCWorld(t *testing.T) *rpcWorld {
	w := &rpcWorld{World: newWorld(t), goOn: make(chan struct{})}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	server := grpc.NewServer(grpc.Creds(credentials.NewTLS(w.ServerTLS("rpc.test"))), grpc.InTapHandle(func(ctx context.Context, info *tap.Info) (context.Context, error) {
		w.calls.Add(1)
		testenv.Equal(t, "credential", strings.Join(info.Header["authorization"], ", "), rpcToken.bearer())
		return ctx, nil
	}))
	health.RegisterHealthServer(server, healthServer{goOn: w.goOn})
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	w.Map(listener.Addr().String(), "rpc.test")
	w.Configure(`connectors:
  rpc:
    bases: ["https://rpc.test"]
    auth: {type: bearer, env: RPC_TOKEN}
    permissions:
      health:read: {effect: read, routes: [POST /grpc.health.v1.Health/Check, POST /grpc.health.v1.Health/Watch]}
      health:list: {effect: admin, routes: [POST /grpc.health.v1.Health/List]}
agents: {bot: {permission_policies: {rpc: {}}}}`)
	w.Connect("rpc", rpcToken.value)

	// grpc-go reads the proxy variables once for a whole process, so the tunnel is opened for it.
	agent := w.Agent("bot")
	tunnel := agent.Connect("rpc.test:443", "").NetConn()
	conn, err := grpc.NewClient("passthrough:///rpc.test:443",
		grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) { return tunnel, nil }),
		grpc.WithTransportCredentials(credentials.NewClientTLSFromCert(agent.Transport.TLSClientConfig.RootCAs, "")))
	harness.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	w.HealthClient, w.held = health.NewHealthClient(conn), "Bearer "+agent.Env[rpcToken.variable]
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	w.ctx = metadata.AppendToOutgoingContext(ctx, "authorization", w.held)
	return w
}

// Interception that offers only HTTP/1.1, or loses trailers, breaks gRPC.
func TestGRPCCallsAndErrors(t *testing.T) {
	w := newRPCWorld(t)
	var trailer metadata.MD
	reply, err := w.Check(w.ctx, &health.HealthCheckRequest{}, grpc.Trailer(&trailer))
	harness.Must(t, err)
	testenv.Equal(t, "status", reply.Status, health.HealthCheckResponse_SERVING)
	testenv.Equal(t, "trailer", strings.Join(trailer["login"], ", "), w.held)

	// An error with no message before it is a single frame of headers, which is easily split in two.
	for range 50 {
		_, err = w.Check(w.ctx, &health.HealthCheckRequest{Service: "x"})
		testenv.Equal(t, "error", status.Convert(err).String(), "rpc error: code = NotFound desc = no x for "+w.held)
	}
	testenv.Equal(t, "calls", w.calls.Load(), 51)
}

func TestGRPCServerStreaming(t *testing.T) {
	w := newRPCWorld(t)
	stream, err := w.Watch(w.ctx, &health.HealthCheckRequest{})
	harness.Must(t, err)
	first, err := stream.Recv()
	harness.Must(t, err)
	close(w.goOn)
	second, err := stream.Recv()
	harness.Must(t, err)
	testenv.Equal(t, "messages", first.Status.String()+" "+second.Status.String(), "SERVING NOT_SERVING")
	_, err = stream.Recv()
	testenv.Equal(t, "end", status.Convert(err).String(), "rpc error: code = Aborted desc = going down")
}

func TestGRPCRefusal(t *testing.T) {
	w := newRPCWorld(t)
	_, err := w.List(w.ctx, &health.HealthListRequest{})
	id := onlyRequest(w.World, "health:list")
	testenv.Equal(t, "code", status.Code(err), codes.PermissionDenied)
	wantText(t, status.Convert(err).Message(), "needs health:list", "procura approve "+id)
	testenv.Equal(t, "calls", w.calls.Load(), 0)

	w.Procura("approve", id)
	_, err = w.List(w.ctx, &health.HealthListRequest{})
	testenv.Equal(t, "the server's own code", status.Code(err), codes.Unimplemented)
	testenv.Equal(t, "calls after approval", w.calls.Load(), 1)
}
