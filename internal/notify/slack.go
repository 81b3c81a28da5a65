package notify

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/upstream"
)

const (
	postMessageURL = "https://slack.com/api/chat.postMessage"
	// slackTextLimit is below the 3,000 characters of a text object by enough for the mark of a cut.
	slackTextLimit = 2900
	// slackItemsLimit is shared by a message's requests. Slack refuses blocks of about 13,000 characters in all, though it documents no such limit.
	slackItemsLimit = 9000
)

// slackTransient are the codes beside "ok": false that may pass.
var slackTransient = []string{"ratelimited", "rate_limited", "internal_error", "fatal_error", "service_unavailable", "request_timeout"}

// slack posts to an incoming webhook or, with a token, through the Web API.
type slack struct {
	receiver
	token   secret.Value
	channel string
}

func newSlack(client *upstream.Client, c config.Slack) slack {
	if c.Token.IsZero() {
		return slack{receiver: receiver{client, c.WebhookURL}}
	}
	return slack{receiver{client, secret.New(postMessageURL)}, c.Token, c.Channel}
}

type slackMessage struct {
	Channel string `json:"channel,omitempty"`
	// Text is what a phone shows. Slack reads it as markup, so it is only the title.
	Text        string       `json:"text"`
	Blocks      []slackBlock `json:"blocks"`
	UnfurlLinks bool         `json:"unfurl_links"`
	UnfurlMedia bool         `json:"unfurl_media"`
}

type slackBlock struct {
	Type     string      `json:"type"`
	Text     slackText   `json:"text,omitzero"`
	Elements []slackText `json:"elements,omitempty"`
}

type slackText struct {
	Type     string `json:"type"`
	Text     string `json:"text"`
	Emoji    *bool  `json:"emoji,omitempty"`
	Verbatim bool   `json:"verbatim,omitempty"`
}

func plainText(s string, limit int) slackText {
	return slackText{Type: "plain_text", Text: cut(escapeEntities(s), min(limit, slackTextLimit)), Emoji: new(false)}
}

// slackLink is the only markup in a message, and holds nothing of the agent's.
func slackLink(url, label string) slackBlock {
	return slackBlock{Type: "section", Text: slackText{Type: "mrkdwn", Text: "<" + escapeEntities(url) + "|" + label + ">", Verbatim: true}}
}

func (s slack) render(m message) slackMessage {
	blocks := []slackBlock{{Type: "header", Text: plainText(m.Title, slackTextLimit)}}
	label, ofRuns := "Review this request", m.kind == ofCalls || m.kind == ofLeaks
	if ofRuns {
		label = "Open the run"
	} else if m.kind == ofReview {
		label = "Review the changes"
	}
	for _, item := range m.Items {
		blocks = append(blocks, slackBlock{Type: "section", Text: plainText(strings.Join(item.Lines, "\n"), slackItemsLimit/len(m.Items))}, slackLink(item.URL, label))
	}
	blocks = append(blocks, slackBlock{Type: "context", Elements: []slackText{plainText(m.footer(len(m.Items)), slackTextLimit)}})
	if m.Count != 1 && !ofRuns {
		blocks = append(blocks, slackLink(m.URL, "Open the inbox"))
	}
	return slackMessage{Channel: s.channel, Text: m.Title, Blocks: blocks}
}

func (s slack) send(ctx context.Context, m message) error {
	body, err := json.Marshal(s.render(m))
	if err != nil {
		return err
	}
	header := http.Header{}
	if !s.token.IsZero() {
		header.Set("Authorization", "Bearer "+s.token.Reveal())
	}
	r, err := s.post(ctx, header, body)
	if err != nil {
		return err
	}
	// The Web API answers in JSON, with status 200 even for a failure. A webhook answers with a bare code.
	result := struct {
		OK    bool   `json:"ok"`
		Error string `json:"error"`
	}{OK: s.token.IsZero(), Error: string(r.body)}
	garbled := json.Unmarshal(r.body, &result) != nil && r.accepted()
	if result.OK && r.accepted() {
		return nil
	}
	return r.failure(result.Error, r.transient() || garbled || slices.Contains(slackTransient, result.Error))
}
