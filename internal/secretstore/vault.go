package secretstore

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/sleep"
)

// Vault is a secret in a KV engine of Vault or OpenBao. With neither role, the login is a token.
type Vault struct {
	Address   string `json:"address"`
	Namespace string `json:"namespace,omitempty"`
	// Path starts with the engine's mount, and has no data/ for version 2.
	Path string `json:"path"`
	// Field is empty for a secret's only field, or for all of them as JSON.
	Field          string `json:"field,omitempty"`
	RoleID         string `json:"role_id,omitempty"`
	KubernetesRole string `json:"kubernetes_role,omitempty"`
	// TokenFile replaces the usual place of a pod's token, and AuthMount that of the login method.
	TokenFile string `json:"token_file,omitempty"`
	AuthMount string `json:"auth_mount,omitempty"`
}

func (v *Vault) tokenFile() string {
	return cmp.Or(v.TokenFile, "/var/run/secrets/kubernetes.io/serviceaccount/token")
}

var errNoAddress = errors.New("the address of Vault is a URL such as https://vault.example.org:8200")

func checkAddress(text string) error {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.User != nil || address.RawQuery+address.Fragment != "" {
		return errNoAddress
	}
	if address.Scheme != "https" && (address.Scheme != "http" || !origin.IsLoopback(address.Hostname())) {
		return errors.New("the address of Vault must start with https://, unless it is on loopback")
	}
	return nil
}

func isPath(path string) bool {
	return !slices.ContainsFunc(strings.Split(path, "/"), func(segment string) bool { return strings.Trim(segment, ".") == "" })
}

func (v *Vault) check() error {
	switch err := checkAddress(v.Address); {
	case errors.Is(err, errNoAddress):
		return fmt.Errorf("%w; give it with --vault-addr or in VAULT_ADDR", err)
	case err != nil:
		return err
	case !strings.Contains(v.Path, "/") || !isPath(v.Path):
		return errors.New("a secret in Vault is named MOUNT/PATH#FIELD, such as secret/github#token")
	case v.RoleID != "" && v.KubernetesRole != "":
		return errors.New("log in to Vault with an AppRole or with Kubernetes, not both")
	}
	return nil
}

// readVault tries an empty login too, since Vault's proxy can add the token, and an AppRole may need no secret ID.
func (r *Reader) readVault(ctx context.Context, send oauthflow.Send) (secret.Value, error) {
	value, err := r.readLoggedIn(ctx, send)
	_, refused := errors.AsType[*oauthflow.Error](err)
	if refused && r.Login.IsZero() && r.session.IsZero() && r.Vault.KubernetesRole == "" {
		missing := "token for Vault"
		if r.Vault.RoleID != "" {
			missing = "secret ID"
		}
		err = fmt.Errorf("no %s was given: pipe it to `procura connect`, or name its file with --key-file (%w)", missing, err)
	}
	return value, err
}

// readLoggedIn keeps the token of a login until Vault refuses it.
func (r *Reader) readLoggedIn(ctx context.Context, send oauthflow.Send) (secret.Value, error) {
	v := r.Vault
	if v.RoleID == "" && v.KubernetesRole == "" {
		return v.read(ctx, send, r.Login)
	}
	if !r.session.IsZero() {
		if value, err := v.read(ctx, send, r.session); !hasStatus(err, http.StatusForbidden) {
			return value, err
		}
	}
	var err error
	if r.session, err = v.logIn(ctx, send, r.Login); err != nil {
		return secret.Value{}, fmt.Errorf("the login failed: %w", err)
	}
	return v.read(ctx, send, r.session)
}

func hasStatus(err error, status int) bool {
	refusal, ok := errors.AsType[*oauthflow.Error](err)
	return ok && refusal.Status == status
}

func (v *Vault) logIn(ctx context.Context, send oauthflow.Send, secretID secret.Value) (secret.Value, error) {
	method, proof := "approle", map[string]string{"role_id": v.RoleID, "secret_id": secretID.Reveal()}
	if v.KubernetesRole != "" {
		jwt, err := readFile(v.tokenFile())
		if err != nil {
			return secret.Value{}, err
		}
		method, proof = "kubernetes", map[string]string{"role": v.KubernetesRole, "jwt": strings.TrimSpace(jwt.Reveal())}
	}
	body, _ := json.Marshal(proof) // strings
	reply, err := v.call(ctx, send, http.MethodPost, "auth/"+cmp.Or(strings.Trim(v.AuthMount, "/"), method)+"/login", secret.Value{}, body)
	return reply.Auth.Token, err
}

// read asks for the engine's version as Vault's own CLI does, which any token that may read the secret may do.
func (v *Vault) read(ctx context.Context, send oauthflow.Send, token secret.Value) (secret.Value, error) {
	reply, err := v.call(ctx, send, http.MethodGet, "sys/internal/ui/mounts/"+v.Path, token, nil)
	if err != nil {
		return secret.Value{}, err
	}
	var mount struct {
		Path, Type string
		Options    struct{ Version string }
	}
	if json.Unmarshal(reply.Data, &mount) != nil || mount.Type != "kv" && mount.Type != "generic" {
		return secret.Value{}, fmt.Errorf("%s is not in a KV engine", v.Path)
	}
	path, versioned := v.Path, mount.Options.Version == "2"
	if versioned {
		path = dataPath(path, mount.Path)
	}
	if reply, err = v.call(ctx, send, http.MethodGet, path, token, nil); hasStatus(err, http.StatusNotFound) {
		return secret.Value{}, fmt.Errorf("there is no secret at %s", v.Path)
	} else if err != nil {
		return secret.Value{}, err
	}
	var version vaultReply
	switch {
	case !versioned:
		return v.pick(reply.Data)
	case json.Unmarshal(reply.Data, &version) != nil:
		return secret.Value{}, errNoReply
	}
	return v.pick(version.Data)
}

// dataPath is where version 2 serves a secret. Vault may name the mount with namespaces before it, which the path leaves out.
func dataPath(path, mount string) string {
	for !strings.HasPrefix(path, mount) {
		_, mount, _ = strings.Cut(mount, "/")
	}
	return mount + "data/" + path[len(mount):]
}

func (v *Vault) pick(data json.RawMessage) (secret.Value, error) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil || v.Field != "" && fields[v.Field] == nil {
		return secret.Value{}, fmt.Errorf("%s has no field %q", v.Path, v.Field)
	}
	for name, value := range fields {
		if name == v.Field || len(fields) == 1 {
			data = value
		}
	}
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	return secret.New(text), nil
}

var errNoReply = errors.New("the reply is not one of Vault's")

type vaultReply struct {
	Data json.RawMessage `json:"data"`
	Auth struct {
		Token secret.Value `json:"client_token"`
	} `json:"auth"`
}

// The waits before a call is repeated come to about three seconds, as with Vault's own client.
const firstWait, lastWait = 100 * time.Millisecond, 1600 * time.Millisecond

func (v *Vault) call(ctx context.Context, send oauthflow.Send, method, path string, token secret.Value, body []byte) (reply vaultReply, _ error) {
	header := http.Header{"X-Vault-Request": {"true"}}
	for name, value := range map[string]string{"X-Vault-Token": token.Reveal(), "X-Vault-Namespace": v.Namespace} {
		if value != "" {
			header.Set(name, value)
		}
	}
	target := strings.TrimSuffix(v.Address, "/") + (&url.URL{Path: "/v1/" + path}).EscapedPath()
	text, err := send.Fetch(ctx, method, target, header, body)
	// A standby answers 412 until it has heard of a new token.
	for wait := firstWait; hasStatus(err, http.StatusPreconditionFailed) && wait <= lastWait && sleep.For(ctx, wait); wait *= 2 {
		text, err = send.Fetch(ctx, method, target, header, body)
	}
	if err == nil && json.Unmarshal(text, &reply) != nil {
		err = errNoReply
	}
	return reply, err
}
