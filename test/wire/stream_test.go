package wire_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// oneEvent sends an event, compressed if the agent accepts that, and waits for the agent to leave.
func oneEvent(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Header.Get("Accept-Encoding") == "gzip" {
		w.Header().Set("Content-Encoding", "gzip")
		packer := gzip.NewWriter(w)
		_, _ = io.WriteString(packer, "data: one\n\n")
		_ = packer.Flush()
		flush(w, "")
	} else {
		flush(w, "data: one\n\n")
	}
	<-r.Context().Done()
}

// Guards against a stream of events that waits in a buffer or in the scrubber.
func TestEventArrivesBeforeTheStreamEnds(t *testing.T) {
	s := newStage(t, oneEvent)
	each(t, s.allWays(), func(t *testing.T, w way) {
		for _, coding := range []string{"identity", "gzip"} {
			expectNext(t, w.open(t, request(t, "GET", api+"/events", nil, "Accept-Encoding: "+coding)).Body, "data: one\n\n")
		}
	})
}

// Guards against a timeout that cuts a model off while it thinks.
func TestSlowModelCall(t *testing.T) {
	if os.Getenv("CI") != "true" {
		t.Skip("takes three minutes; set CI=true to run it")
	}
	s := newStage(t, func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(61 * time.Second)
		w.Header().Set("Content-Type", "text/event-stream")
		flush(w, "data: one\n\n")
		time.Sleep(121 * time.Second)
		flush(w, "data: two\n\n")
	})
	var calls sync.WaitGroup
	for _, w := range s.allWays() {
		calls.Go(func() {
			testenv.Equal(t, w.name, w.expect(t, 200, "POST", api+"/chat", "{}", "Content-Type: application/json").Body, "data: one\n\ndata: two\n\n")
		})
	}
	calls.Wait()
}

// acceptWebSocket switches protocols, and sends frames in the same write.
func acceptWebSocket(w http.ResponseWriter, r *http.Request, frames string) (io.ReadWriteCloser, error) {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil, err
	}
	accept := sha1.Sum([]byte(r.Header.Get("Sec-Websocket-Key") + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"))
	_, err = fmt.Fprintf(conn, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: %s\r\n\r\n%s",
		base64.StdEncoding.EncodeToString(accept[:]), frames)
	return conn, err
}

// frame is a server's frame of under 126 bytes. Its first byte holds the opcode and the mark of a last fragment.
func frame(first byte, text string) string { return string([]byte{first, byte(len(text))}) + text }

// greetAndEcho sends "hello", and then echoes short text frames.
func greetAndEcho(w http.ResponseWriter, r *http.Request) {
	conn, err := acceptWebSocket(w, r, frame(0x81, "hello"))
	if err != nil {
		return
	}
	defer conn.Close()
	for head := make([]byte, 6); ; {
		if _, err := io.ReadFull(conn, head); err != nil {
			return
		}
		text := make([]byte, head[1]&0x7f)
		_, _ = io.ReadFull(conn, text)
		for i := range text {
			text[i] ^= head[2+i%4]
		}
		_, _ = io.WriteString(conn, frame(0x81, string(text)))
	}
}

func (w way) webSocket(t *testing.T, url string) *websocket.Conn {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), url, &websocket.DialOptions{HTTPClient: w.Client, CompressionMode: websocket.CompressionContextTakeover})
	harness.Must(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

func message(t *testing.T, conn *websocket.Conn) string {
	t.Helper()
	_, text, err := conn.Read(t.Context())
	harness.Must(t, err)
	return string(text)
}

// Guards against losing a frame that arrives together with the 101.
func TestWebSocketKeepsItsFirstFrame(t *testing.T) {
	s := newStage(t, greetAndEcho)
	ways := s.allWays()
	each(t, []way{ways[0], ways[2]}, func(t *testing.T, w way) {
		conn := w.webSocket(t, api+"/socket")
		testenv.Equal(t, "the greeting", message(t, conn), "hello")
		harness.Must(t, conn.Write(t.Context(), websocket.MessageText, []byte(s.placeholder)))
		testenv.Equal(t, "the echo", message(t, conn), s.placeholder)
		testenv.Equal(t, "the credential", s.last().Header.Get("Authorization"), "Bearer "+token)
		testenv.Equal(t, "the extensions", s.last().Header.Get("Sec-Websocket-Extensions"), "")
	})
	testenv.Equal(t, "with no credential", message(t, ways[0].webSocket(t, "wss://web.test/")), "hello")
}

func noise(size int64) io.Reader { return io.LimitReader(rand.NewChaCha8([32]byte{}), size) }

func hashOf(r io.Reader) string {
	hash := sha256.New()
	n, err := io.Copy(hash, r)
	return fmt.Sprintf("%d bytes, %x, error %v", n, hash.Sum(nil), err)
}

// Guards against a size cap that cuts a body, and against holding one in memory.
func TestLargeBodiesStreamInFlatMemory(t *testing.T) {
	const size = 200 << 20
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut {
			_, _ = io.WriteString(w, hashOf(r.Body))
			return
		}
		w.Header().Set("Content-Length", fmt.Sprint(size))
		_, _ = io.Copy(w, noise(size))
	})
	want := hashOf(noise(size))
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		upload := request(t, "PUT", api+"/files/big", noise(size))
		upload.ContentLength = size
		testenv.Equal(t, "the upload", harness.Read(w.open(t, upload), nil).Body, want)
		download := w.open(t, request(t, "GET", api+"/files/big", nil))
		testenv.Equal(t, "the length", download.ContentLength, size)
		testenv.Equal(t, "the download", hashOf(download.Body), want)
	})
	if runtime.GOOS != "linux" || testenv.DetectsRaces() { // the detector multiplies memory
		return
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Status().PID))
	harness.Must(t, err)
	kib := func(field string) (n int) {
		_, line, _ := strings.Cut(string(status), field)
		_, err := fmt.Sscan(line, &n)
		harness.Must(t, err)
		return n
	}
	// How much of the program's file is resident depends on the system's cache.
	own := kib("VmHWM:") - kib("RssFile:")
	if t.Logf("the broker's peak memory, without its program: %d KiB", own); own > 32<<10 {
		t.Error("that is over 32 MiB")
	}
}

// Guards against a reply that breaks off and yet looks whole, or that gives away the start of a secret.
func TestBrokenReplyIsAnError(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		if length := r.URL.Query().Get("length"); length != "" {
			w.Header().Set("Content-Length", length)
		}
		flush(w, "start "+token[:len(token)-3])
		panic(http.ErrAbortHandler)
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		for _, length := range []string{"", "100", "1000000"} {
			response, err := w.Client.Do(request(t, "GET", api+"/files/x?length="+length, nil))
			if err != nil {
				continue
			}
			body, err := io.ReadAll(response.Body)
			if err == nil && response.StatusCode != http.StatusBadGateway {
				t.Errorf("length %q: status %d with %q and no error", length, response.StatusCode, body)
			}
			expectNoSecret(t, "the reply", string(body))
		}
	})
	for _, event := range s.awaitOutcomes(12) {
		contains(t, event.Error, "api.acme.test")
	}
}

// Guards against taking 100 Continue for the reply, and against waiting for a body that will be refused.
func TestExpectContinue(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusContinue)
		w.WriteHeader(http.StatusCreated)
	})
	const head = " HTTP/1.1\r\nHost: api.acme.test\r\nContent-Length: 5\r\nExpect: 100-continue\r\n\r\n"
	testenv.Equal(t, "a refusal", s.raw("PUT /unknown"+head).Status, 403)
	s.upstream.Saw(0)

	conn := s.agent.Connect("api.acme.test:443", "api.acme.test")
	fmt.Fprint(conn, "PUT /files/a"+head)
	expectNext(t, conn, "HTTP/1.1 100 Continue\r\n\r\n")
	fmt.Fprint(conn, "hello")
	testenv.Equal(t, "the final status", harness.Read(http.ReadResponse(bufio.NewReader(conn), nil)).Status, 201)
	testenv.Equal(t, "the body", s.upstream.Saw(1).Body, "hello")

	each(t, s.allWays(), func(t *testing.T, w way) {
		w.Transport.ExpectContinueTimeout = time.Hour
		w.expect(t, 201, "PUT", api+"/files/a", w.name, "Expect: 100-continue")
		w.expect(t, 403, "PUT", api+"/unknown", "refused", "Expect: 100-continue")
		testenv.Equal(t, "the body", s.last().Body, w.name)
	})
}

// Guards against rewriting what a signature covers.
func TestRequestArrivesAsItWasSigned(t *testing.T) {
	s := newStage(t, nil)
	const target = "/a%2fb/c%20d+e?b=2&a=%2F&&Sig=x%3d"
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		for _, host := range []string{"web.test", "web.test:443"} {
			w.expect(t, 200, "PUT", "https://"+host+target, "hello", "Authorization: AWS4 own", "User-Agent: sdk")
			seen := s.last()
			testenv.Equal(t, "Host", seen.Host, host)
			testenv.Equal(t, "the target", seen.URI, target)
			testenv.Equal(t, "the length", seen.ContentLength, 5)
			testenv.Equal(t, "the headers", fmt.Sprint(seen.Header), "map[Authorization:[AWS4 own] Content-Length:[5] User-Agent:[sdk]]")
		}
	})
}

// Guards against body rules that see only the start of a body, or only its compressed form.
func TestRulesSeeTheWholeBody(t *testing.T) {
	s := newStage(t, nil)
	const json = "Content-Type: application/json"
	padded := `{"pad":"` + strings.Repeat("x", 9<<20) + `","servers":["a"]}`
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		contains(t, w.expect(t, 403, "POST", api+"/chat", padded, json).Body, "chat:remote")
		contains(t, w.expect(t, 403, "POST", api+"/chat", pack("gzip", `{"servers":["a"]}`), json, "Content-Encoding: gzip").Body, "chat:remote")
		w.expect(t, 400, "POST", api+"/chat", "{}", json, "Content-Encoding: compress")
	})
	contains(t, s.raw("POST /chat HTTP/1.1\r\nHost: api.acme.test\r\nContent-Length: 70000000\r\n\r\n").Body, "limit of 64 MiB")
	s.upstream.Saw(0)
}

func TestLargeFormIsCutBeforeAnOverride(t *testing.T) {
	received := make(chan []byte, 2)
	s := newStage(t, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		received <- body
	})
	form := "--b\r\nContent-Disposition: form-data; name=\"pad\"\r\n\r\n" + strings.Repeat("x", 9<<20) +
		"\r\n--b\r\nContent-Disposition: form-data; name=\"_method\"\r\n\r\nDELETE\r\n--b--\r\n"
	each(t, s.proxyWays(), func(t *testing.T, w way) {
		contains(t, w.expect(t, 403, "POST", api+"/pub/a", form, "Content-Type: multipart/form-data; boundary=b").Body, "_method")
		testenv.Equal(t, "the override arrived", bytes.Contains(<-received, []byte("DELETE")), false)
	})
}

// stalledBody gives some bytes, and then none until the test ends.
func stalledBody(t *testing.T, start string) io.Reader {
	rest, end := io.Pipe()
	t.Cleanup(func() { _ = end.Close() })
	return struct {
		io.Reader
		io.Closer
	}{io.MultiReader(strings.NewReader(start), rest), rest}
}

func TestEarlyReplyReachesAnAgentThatStillUploads(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Connection", "close")
		if r.URL.Path == "/files/empty" {
			w.WriteHeader(http.StatusNoContent)
			return
		}
		http.Error(w, "too large", http.StatusRequestEntityTooLarge)
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		reply := harness.Read(w.open(t, request(t, "PUT", api+"/files/a", stalledBody(t, "start"))), nil)
		testenv.Equal(t, "the reply", fmt.Sprint(reply.Status, " ", reply.Body), "413 too large\n")
		testenv.Equal(t, "with no body", w.open(t, request(t, "PUT", api+"/files/empty", stalledBody(t, "start"))).StatusCode, 204)
	})
	s.awaitOutcomes(8)
}

func TestBodiesFlowBothWaysAtOnce(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).EnableFullDuplex()
		flush(w, "")
		for lines := bufio.NewScanner(r.Body); lines.Scan(); {
			flush(w, lines.Text()+"\n")
		}
	})
	each(t, s.allWays(), func(t *testing.T, w way) {
		body, send := io.Pipe()
		go fmt.Fprintln(send, "one")
		replies := w.open(t, request(t, "PUT", api+"/files/a", body)).Body
		expectNext(t, replies, "one\n")
		fmt.Fprintln(send, "two")
		expectNext(t, replies, "two\n")
		harness.Must(t, send.Close())
		rest, err := io.ReadAll(replies)
		harness.Must(t, err)
		testenv.Equal(t, "the rest", string(rest), "")
	})
}

// Guards against an agent that learns the secret from where the echoes of its guesses are held up.
func TestAWrongGuessIsHeldUpLikeARightOne(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		flush(w, "a guess: "+token[:6]+strings.TrimPrefix(r.URL.Path, "/"))
		<-r.Context().Done()
	})
	for _, guess := range []string{token[6:7], "x"} {
		reply, err := s.agent.Client.Do(request(t, "GET", api+"/"+guess, nil))
		harness.Must(t, err)
		piece := make([]byte, 100)
		n, _ := io.ReadAtLeast(reply.Body, piece, len("a guess: "))
		harness.Must(t, reply.Body.Close())
		testenv.Equal(t, "the first piece", string(piece[:n]), "a guess: ")
	}
}
