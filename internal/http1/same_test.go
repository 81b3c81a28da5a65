package http1

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/door"
)

// pair is net/http's server and this package's, with one handler.
type pair [2]string

func startPair(t testing.TB, handler http.HandlerFunc) pair {
	reference := standard(handler)
	reference.ConnState = door.Follow
	return pair{start(t, withHeadLimits{reference}, nil), start(t, New(standard(handler)), nil)}
}

// withHeadLimits is net/http as it serves at the proxy's port.
type withHeadLimits struct{ *http.Server }

func (s withHeadLimits) Serve(l net.Listener) error {
	return s.Server.Serve(door.HeadListener{Listener: l})
}

// differ sends the same bytes to both, and describes any difference in what a client makes of the replies.
func (p pair) differ(t testing.TB, sent string) string {
	var got [2]string
	var both sync.WaitGroup
	for i, address := range p {
		c := dial(t, address)
		both.Go(func() {
			c.say(sent)
			_ = c.CloseWrite()
		})
		both.Go(func() {
			defer c.Close()
			got[i] = transcript(c.in, strings.HasPrefix(sent, "HEAD"))
		})
	}
	both.Wait()
	// Up to three stray bytes at the very end get no answer from net/http, and a refusal once they are handed to it.
	extra, agree := strings.CutPrefix(got[1], got[0])
	if agree && (extra == "" || got[0] != "" && strings.HasPrefix(extra, "HTTP/1.1 400 ") && !strings.HasSuffix(sent, get)) {
		return ""
	}
	return fmt.Sprintf("for %.300q\nnet/http: %.1500s\n   http1: %.1500s", sent, got[0], got[1])
}

func transcript(in *bufio.Reader, head bool) string {
	var text strings.Builder
	for asked := (&http.Request{Method: map[bool]string{true: http.MethodHead}[head]}); ; {
		reply, err := http.ReadResponse(in, asked)
		if err != nil {
			return text.String()
		}
		if reply.StatusCode >= http.StatusOK {
			asked = nil
		}
		body, err := io.ReadAll(reply.Body)
		if reply.Header.Get("Date") != "" {
			reply.Header.Set("Date", "today")
		}
		fmt.Fprintln(&text, reply.Proto, reply.Status, reply.Header, reply.TransferEncoding, reply.Close, reply.Trailer, err != nil, len(body), string(body))
	}
}

func describeRequest(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	fmt.Fprintf(w, "%q %q %q %q %q %q %d %q %t %q %t %q", r.Method, r.RequestURI, r.URL, r.Proto, r.Host, r.Header,
		r.ContentLength, r.TransferEncoding, r.Close, r.Trailer, err != nil, body)
}

var requests = []string{
	get,
	"GET /a%2Fb?x=%zz;y#z HTTP/1.1\r\nhost: a.test:80\r\nA: 1\r\na: 2\r\nPragma: no-cache\r\n\r\n",
	"HEAD / HTTP/1.1\r\nHost: a.test\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a.test\r\nConnection: x, Close\r\n\r\n",
	"GET / HTTP/1.1\r\n\r\n",
	"GET / HTTP/1.1\r\nHost:\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a b\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a\r\nHost: a\r\n\r\n",
	"GET http://b.test/ HTTP/1.1\r\n\r\n",
	"GET http://b.test/ HTTP/1.1\r\nHost: a b\r\n\r\n",
	"GET //b.test/ HTTP/1.1\r\n\r\n",
	"CONNECT /x HTTP/1.1\r\nHost: a.test\r\n\r\n",
	"OPTIONS * HTTP/1.1\r\nHost: a.test\r\n\r\n",
	"GET / HTTP/1.0\r\nConnection: keep-alive\r\n\r\n",
	"GET / HTTP/1.2\r\nHost: a.test\r\n\r\n",
	"GET / HTTP/2.0\r\nHost: a.test\r\n\r\n",
	"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
	"GET / HTTP/1.1\nHost: a.test\n\n",
	"GET / HTTP/1.1\r\nHost: a.test\n\nX: y\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a.test\r\nA: folded\r\n line\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a.test\r\nA b: c\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a.test\r\nA: \x00\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a.test\r\nA: b\rc\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a.test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\n",
	"GET / HTTP/1.1\r\nHost: a.test\r\nExpect: wonders\r\n\r\n",
	"\r\n" + get,
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\n\r\nhi",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\n\r\nhi\r\n\r\n",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\n\r\nhi\r\n\r\n\r\n",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\nhi",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\nContent-Length: 2\r\n\r\nhi",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\nContent-Length: 0\r\n\r\nhi",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length : 2\r\n\r\nhi",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: +2\r\n\r\nhi",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 200\r\n\r\nshort",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\nTrailer: A\r\n\r\nhi",
	"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 3\r\nTransfer-Encoding: chunked\r\nTrailer: A\r\n\r\n2\r\nhi\r\n0\r\nA: b\r\n\r\n",
	"POST / HTTP/1.1\r\nHost: a.test\r\nTransfer-Encoding: identity\r\n\r\n",
}

func TestRequestsAreReadAsByNetHTTP(t *testing.T) {
	t.Parallel()
	p := startPair(t, describeRequest)
	all := append([]string(nil), requests...)
	for _, size := range []int{usualHead, maxHead - 100, maxHead + 100, maxBody, maxBody + 1} {
		all = append(all, fmt.Sprintf("PUT / HTTP/1.1\r\nHost: a.test\r\nContent-Length: %d\r\n\r\n%s", size, strings.Repeat("x", size)))
	}
	for _, size := range []int{usualHead, maxHead - 100, maxHead + 100, 60 << 10, 70 << 10} {
		all = append(all, "GET / HTTP/1.1\r\nHost: a.test\r\nA: "+strings.Repeat("x", size)+"\r\n\r\n")
	}
	for _, headers := range []int{500, 501} {
		all = append(all, "GET / HTTP/1.1\r\nHost: a.test\r\n"+strings.Repeat("A: b\r\n", headers-1)+"\r\n")
	}
	for _, request := range all {
		for _, sent := range []string{request, request + get} {
			if difference := p.differ(t, sent); difference != "" {
				t.Error(difference)
			}
		}
	}
}

func FuzzRequests(f *testing.F) {
	for _, request := range requests {
		f.Add(get + request + get)
	}
	p := startPair(f, describeRequest)
	f.Fuzz(func(t *testing.T, sent string) {
		if len(sent) > usualHead {
			t.Skip("closing with bytes unread loses replies by chance")
		}
		if difference := p.differ(t, sent); difference != "" {
			t.Error(difference)
		}
	})
}

// step is one thing that a handler does.
type step struct {
	Do, Name, Value string
	N               int
}

func followSteps(w http.ResponseWriter, r *http.Request) {
	var steps []step
	_ = json.Unmarshal([]byte(r.Header.Get("Steps")), &steps)
	for _, s := range steps {
		switch s.Do {
		case "set":
			w.Header().Add(s.Name, s.Value)
		case "decline":
			w.Header()[s.Name] = nil
		case "status":
			w.WriteHeader(s.N)
		case "write":
			_, _ = io.WriteString(w, strings.Repeat("<p>", s.N)[:s.N])
		case "flush":
			_ = http.NewResponseController(w).Flush()
		case "abort":
			_ = http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		}
	}
}

func TestRepliesAreFramedAsByNetHTTP(t *testing.T) {
	t.Parallel()
	p := startPair(t, followSteps)
	var header, body []step
	for _, size := range []int{0, 5, heldBody, heldBody + 1, 2*maxUnsent + 1} {
		header, body = append(header, step{Do: "set", Name: "Content-Length", Value: strconv.Itoa(size)}), append(body, step{Do: "write", N: size})
	}
	for _, status := range []int{103, 200, 204, 299, 304, 404} {
		body = append(body, step{Do: "status", N: status})
	}
	for _, field := range []string{
		"Content-Type=a/b", "Content-Encoding=gzip", "Connection=close", "Trailer=Sum", "Trailer:Early=1", "Date=then", "A= b\r\nC: d ", "Bad name=1",
	} {
		name, value, _ := strings.Cut(field, "=")
		header = append(header, step{Do: "set", Name: name, Value: value})
	}
	header = append(header, step{Do: "decline", Name: "Content-Type"}, step{Do: "decline", Name: "Date"}, step{Do: "decline", Name: "Content-Length"})
	body = append(body, step{Do: "flush"}, step{Do: "abort"}, step{Do: "set", Name: "Sum", Value: "7"}, step{Do: "set", Name: "Trailer:Late", Value: "2"})
	rapid.Check(t, func(r *rapid.T) {
		for range 10 {
			fields := rapid.SliceOfNDistinct(rapid.SampledFrom(header), 0, 3, func(s step) string { return s.Name }).Draw(r, "header")
			steps, _ := json.Marshal(append(fields, rapid.SliceOfN(rapid.SampledFrom(body), 0, 4).Draw(r, "body")...))
			method := rapid.SampledFrom([]string{"GET", "GET", "HEAD"}).Draw(r, "method")
			if difference := p.differ(t, fmt.Sprintf("%s / HTTP/1.1\r\nHost: a.test\r\nSteps: %s\r\n\r\n%s", method, steps, get)); difference != "" {
				r.Fatal(difference)
			}
		}
	})
}

func TestAPanicClosesOnlyItsConnection(t *testing.T) {
	t.Parallel()
	p := startPair(t, func(w http.ResponseWriter, r *http.Request) {
		if fmt.Fprint(w, "begun"); r.URL.Path == "/panic" {
			panic("as planned")
		}
	})
	for _, sent := range []string{get + "GET /panic HTTP/1.1\r\nHost: a.test\r\n\r\n" + get, get} {
		if difference := p.differ(t, sent); difference != "" {
			t.Error(difference)
		}
	}
}
