// Package config reads procura.yaml.
package config

import (
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/secretstore"
	"github.com/procura-broker/procura/internal/when"
)

// Config is the content of procura.yaml, with defaults filled in.
type Config struct {
	Listen     Listen                          `yaml:"listen"`
	Database   secret.Value                    `yaml:"database"`
	MasterKey  MasterKey                       `yaml:"master_key"`
	Egress     Egress                          `yaml:"egress"`
	Upstreams  map[string]Upstream             `yaml:"upstreams"`
	Approvals  Approvals                       `yaml:"approvals"`
	Connectors map[string]connector.Definition `yaml:"connectors"`
	MCPServers map[string]connector.MCPServer  `yaml:"mcp_servers"`
	Agents     map[string]policy.Agent         `yaml:"agents"`
	Sandbox    policy.Sandbox                  `yaml:"sandbox"`

	PublicURL      string  `yaml:"public_url"`
	TLS            TLS     `yaml:"tls"`
	TrustedProxies []Peers `yaml:"trusted_proxies"`
	PlainHTTPFrom  []Peers `yaml:"plain_http_from"`
	SignIn         *SignIn `yaml:"sign_in"`

	Notifications Notifications `yaml:"notifications"`

	OAuth OAuth `yaml:"oauth"`

	Remote Remote            `yaml:"remote"`
	CI     map[string]CIRule `yaml:"ci"`

	Skills        map[string]Skill `yaml:"skills"`
	SkillProvider SkillProvider    `yaml:"skill_provider"`

	Audit     Audit     `yaml:"audit"`
	Telemetry Telemetry `yaml:"telemetry"`
	Drain     Drain     `yaml:"drain"`
	Limits    Shares    `yaml:"limits"`

	source       source
	declarations Declarations
	digest       []byte // only with a database, which replicas may share
	// connectorFiles has the file of each connector that is not in procura.yaml itself.
	connectorFiles map[string]string
	// named are the other files that keys name.
	named []secretstore.Local
}

// Listen holds the broker's addresses.
type Listen struct {
	HTTP  string `yaml:"http"`
	Proxy string `yaml:"proxy"`
	// Metrics serves /metrics, /healthz and /readyz in plain HTTP. By default there is no such port.
	Metrics string `yaml:"metrics"`
	// Replicas is where the other brokers of a PostgreSQL database reach this one. By default it is a free port on the host of HTTP.
	Replicas string `yaml:"replicas"`
}

// Egress says how the broker leaves the network that it is on.
type Egress struct {
	Proxy   secret.Value `yaml:"proxy"`
	NoProxy []string     `yaml:"no_proxy"`
	CA      string       `yaml:"ca"`
}

// Upstream says where one host is reached and who vouches for it.
type Upstream struct {
	Dial   string            `yaml:"dial"`
	CA     string            `yaml:"ca"`
	Labels *connector.Labels `yaml:"labels"`
}

// Approvals tunes the queue.
type Approvals struct {
	// Hold is how long a call waits for an answer.
	Hold Duration `yaml:"hold"`
}

// Duration is a length of time of zero or more.
type Duration time.Duration

// UnmarshalText reads what the command line's durations take, and zero.
func (d *Duration) UnmarshalText(text []byte) error {
	length, err := time.ParseDuration(string(text))
	if err != nil || length < 0 {
		length, err = when.Duration(string(text))
	}
	*d = Duration(length)
	return err
}

const (
	defaultHTTP  = "127.0.0.1:7410"
	defaultProxy = "127.0.0.1:7411"
	defaultHold  = 25 * time.Second
)
