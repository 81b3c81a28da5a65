package config

import (
	"cmp"
	"encoding/base64"
	"errors"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
)

// Notifications says where people are told of requests. Once the file is loaded, each secret is in its own field, wherever it came from.
type Notifications struct {
	// Desktop is nil for "where there is a desktop session".
	Desktop *bool    `yaml:"desktop"`
	Slack   *Slack   `yaml:"slack"`
	Webhook *Webhook `yaml:"webhook"`
}

// Slack is an incoming webhook, or a channel and a bot's token.
type Slack struct {
	WebhookURL     secret.Value `yaml:"webhook_url"`
	WebhookURLFile string       `yaml:"webhook_url_file"`
	Token          secret.Value `yaml:"token"`
	TokenFile      string       `yaml:"token_file"`
	Channel        string       `yaml:"channel"`
	// Details adds the content of the call, and the agent's claim.
	Details bool `yaml:"details"`
}

// Webhook is a receiver of Standard Webhooks.
type Webhook struct {
	URL        secret.Value `yaml:"url"`
	URLFile    string       `yaml:"url_file"`
	Secret     secret.Value `yaml:"secret"`
	SecretFile string       `yaml:"secret_file"`
	// Details adds the content of the call, and the agent's claim.
	Details bool `yaml:"details"`
}

func (c *Config) loadNotifications() error {
	return cmp.Or(c.loadSlack(c.Notifications.Slack), c.loadWebhook(c.Notifications.Webhook))
}

func (c *Config) loadSlack(s *Slack) error {
	if s == nil {
		return nil
	}
	err := cmp.Or(
		c.loadSecret(&s.WebhookURL, s.WebhookURLFile, checkReceiver, "notifications", "slack", "webhook_url"),
		c.loadSecret(&s.Token, s.TokenFile, checkToken, "notifications", "slack", "token"))
	if byToken := !s.Token.IsZero(); err == nil && (byToken != s.WebhookURL.IsZero() || byToken != (s.Channel != "")) {
		return c.Blame(errors.New(`give either webhook_url, or token and channel; a channel's name needs quotes, as in "#approvals"`), "notifications", "slack")
	}
	return err
}

func (c *Config) loadWebhook(w *Webhook) error {
	if w == nil {
		return nil
	}
	err := cmp.Or(
		c.loadSecret(&w.URL, w.URLFile, checkReceiver, "notifications", "webhook", "url"),
		c.loadSecret(&w.Secret, w.SecretFile, checkSigningSecret, "notifications", "webhook", "secret"))
	if err == nil && (w.URL.IsZero() || w.Secret.IsZero()) {
		return c.Blame(errors.New("give both url and secret"), "notifications", "webhook")
	}
	return err
}

func checkReceiver(address string) error {
	u, err := url.Parse(address)
	if err == nil {
		_, err = origin.Parse(u.Host, true)
	}
	if err != nil || u.User != nil {
		return errors.New("write a URL such as https://host/path, with no user or password")
	}
	if u.Scheme != "https" && (u.Scheme != "http" || !origin.IsLoopback(u.Hostname())) {
		return errors.New("write an https:// URL; plain http is only for this machine")
	}
	return nil
}

func checkSigningSecret(text string) error {
	if key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(text, "whsec_")); err != nil || len(key) < 24 || len(key) > 64 {
		return errors.New("write whsec_ and 24 to 64 bytes in base64, as `echo whsec_$(openssl rand -base64 32)` prints")
	}
	return nil
}
