package broker

import (
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/procura-broker/procura/internal/policy"
)

// relayWebSocket joins the agent to an upstream that has switched protocols, scrubbing the frames that come back.
func (c *call) relayWebSocket(reply *http.Response) {
	server, ok := reply.Body.(io.ReadWriteCloser)
	if !ok || !c.webSocket || !isWebSocket(reply.Header) {
		c.fail(errors.New("the upstream switched to a protocol that was not asked for"))
		return
	}
	client, buffered, err := http.NewResponseController(c.w).Hijack()
	if err != nil {
		c.fail(err)
		return
	}
	defer client.Close()
	c.streams.Add(1)
	defer c.streams.Add(-1)
	c.cleanReplyHeader(reply.Header)
	setWebSocket(reply.Header)
	c.event.Status = reply.StatusCode
	fmt.Fprint(buffered, "HTTP/1.1 101 Switching Protocols\r\n")
	_ = reply.Header.Write(buffered)
	fmt.Fprint(buffered, "\r\n")
	if err = buffered.Flush(); err == nil {
		err = splice(c.run.Context(), c.use.stream(c.run, c.stillAllowed), &c.event.Outcome, readerConn{client, c.guardFrames(buffered.Reader)}, server, c.scrubber.WebSocket)
	}
	if err != nil {
		c.event.Error = loggable(c.scrubber.String(err.Error()))
	}
}

// stillAllowed is false once the credential or a permission that opened the WebSocket has been taken away, or asks where nobody was asked.
// A signed URL stands on the answer to the call that returned it.
func (c *call) stillAllowed() bool {
	authority, ended := c.authority()
	if ended != nil || !c.use.holds(authority) {
		return false
	}
	if c.credential != nil {
		if now, _ := c.run.Wallet.Resolve(c.connector(), c.class.Presented, c.account); now == nil || now.Fingerprint != c.credential.Fingerprint {
			return false
		}
	}
	verdict := c.judge(authority).Verdict
	return verdict == policy.Allow || verdict == policy.Ask && (c.event.ApprovedBy != "" || c.transfer)
}
