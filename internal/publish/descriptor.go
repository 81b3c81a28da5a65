package publish

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/skills"
)

const (
	jsonType = "application/json"

	signing = "Send the HMAC-SHA256 of the exact bytes of the body, keyed with the text of secret_key, in lower-case hex in X-Signature. " +
		"caller.id is the key's ID. A body that was sent before gets the first reply again, so give each a fresh context.trace_id. " +
		"For a request with no body, send the key's ID in X-Key-Id and the Unix time in seconds in X-Timestamp (good for 300 seconds either way), " +
		"and sign the method, the path with its query and that time, with a line feed between each two."
)

// takenHeaders mean something else to HTTP, or to another auth type.
var takenHeaders = []string{
	"Accept", "Authorization", "Connection", "Content-Length", "Content-Type", "Cookie", "Dpop", "Host", "Prefer", "Transfer-Encoding", "User-Agent",
	skills.SignatureHeader, skills.KeyIDHeader, skills.TimestampHeader,
}

func (c *Catalogue) describe(id string, s config.Skill, timeout time.Duration) (skills.Descriptor, error) {
	base := c.url + Prefix + id
	d := skills.Descriptor{
		Protocol: skills.Protocol{Version: skills.Version}, ID: id, Name: cmp.Or(s.Name, id), Version: cmp.Or(s.Version, "1.0.0"),
		Capability: cmp.Or(s.Type, skills.API), Description: s.Description, Provider: c.Provider,
		Endpoint: skills.Endpoint{
			URL: base + "/invoke", Method: http.MethodPost, ContentType: jsonType, TimeoutMS: float64(timeout.Milliseconds()),
			StatusURL: base + "/status/" + skills.ExecutionPlaceholder, ResultURL: base + "/result/" + skills.ExecutionPlaceholder,
		},
		Inputs: []skills.Param{},
		Output: skills.Output{ContentType: cmp.Or(s.Output.ContentType, jsonType), Schema: skills.Object(s.Output.Schema), Description: s.Output.Description},
		Access: cmp.Or(s.Access, skills.Private), Tags: s.Tags, DocumentationURL: s.DocumentationURL,
	}
	for _, in := range s.Inputs {
		d.Inputs = append(d.Inputs, skills.Param{
			Name: in.Name, Type: cmp.Or(in.Type, "string"), Description: in.Description, Required: in.Required,
			Default: json.RawMessage(in.Default), Schema: skills.Object(in.Schema),
		})
	}
	if d.Access == skills.Public {
		s.Auth = cmp.Or(s.Auth, skills.AuthNone)
	}
	d.Auth = c.auth(cmp.Or(s.Auth, skills.AuthAPIKey), s.Header)
	switch {
	case d.Access == skills.Public && d.Auth.Type != skills.AuthNone:
		return d, faultAt("auth", "a public skill takes no credentials; leave auth out, or write access: restricted")
	case d.Auth.Type == skills.AuthNone && (d.Access == skills.Private || d.Access == skills.Restricted):
		return d, faultAt("auth", "none goes only with access: public; pick api_key, oauth2 or custom, or make the skill public")
	case s.Header != "" && d.Auth.Type != skills.AuthAPIKey:
		return d, faultAt("header", "only auth: api_key has a header")
	case slices.ContainsFunc(takenHeaders, func(name string) bool { return strings.EqualFold(name, s.Header) }):
		return d, faultAt("header", "%s has another use; pick a name such as X-Acme-Key", s.Header)
	}
	return d, nil
}

func (c *Catalogue) auth(kind skills.AuthType, header string) skills.Auth {
	a := skills.Auth{Type: kind}
	switch kind {
	case skills.AuthAPIKey:
		a.Header = cmp.Or(header, skills.DefaultKeyHeader)
	case skills.AuthOAuth2:
		a.OAuth2 = &skills.OAuth2{AuthorizationURL: c.url + oauthclient.AuthorizePath, TokenURL: c.url + oauthclient.TokenPath, Scopes: map[string]string{
			skills.ScopeRead: "See the private skills", skills.ScopeInvoke: "Invoke skills, and read those executions", skills.ScopeAdmin: "See each skill's settings and load",
		}}
	case skills.AuthCustom:
		a.Custom = &skills.Custom{Instructions: signing, Parameters: []skills.Param{
			{Name: skills.SecretKeyParameter, Type: "string", Description: "The key of the HMAC, from the provider", Required: true},
		}}
	case skills.AuthNone:
	}
	return a
}
