package secretstore

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/secret"
)

// Transit is a key in the transit engine of Vault or OpenBao, and one of three ways to log in.
type Transit struct {
	Address   string `yaml:"address"`
	Namespace string `yaml:"namespace"`
	Mount     string `yaml:"mount"`
	Key       string `yaml:"key"`

	TokenFile      string `yaml:"token_file"`
	RoleID         string `yaml:"role_id"`
	SecretIDFile   string `yaml:"secret_id_file"`
	KubernetesRole string `yaml:"kubernetes_role"`
	JWTFile        string `yaml:"jwt_file"`
	AuthMount      string `yaml:"auth_mount"`
}

// Check refuses settings that could never work.
func (t *Transit) Check() error {
	logins := 0
	for _, given := range []string{t.TokenFile, t.RoleID, t.KubernetesRole} {
		if given != "" {
			logins++
		}
	}
	switch {
	case !isPath(t.Key) || strings.Contains(t.Key, "/"):
		return errors.New("give the name of the transit key as key, such as procura")
	case !isPath(t.mount()):
		return errors.New("mount is the path of the engine, such as transit")
	case logins != 1 || (t.RoleID == "") != (t.SecretIDFile == "") || t.JWTFile != "" && t.KubernetesRole == "":
		return errors.New("give one login: token_file, or role_id with secret_id_file, or kubernetes_role")
	}
	return checkAddress(t.Address)
}

func (t *Transit) mount() string { return cmp.Or(strings.Trim(t.Mount, "/"), "transit") }

func (t *Transit) vault() *Vault {
	return &Vault{Address: t.Address, Namespace: t.Namespace, RoleID: t.RoleID, KubernetesRole: t.KubernetesRole, TokenFile: t.JWTFile, AuthMount: t.AuthMount}
}

func (t *Transit) loginFile() string {
	return cmp.Or(t.TokenFile, t.SecretIDFile, t.vault().tokenFile())
}

// Guard has the launchers of a state folder keep the login's file out of sandboxes. A nil Transit has none.
func (t *Transit) Guard(state string) error {
	var locals []Local
	// Sandboxes hide the state folder as it is.
	if t != nil && filepath.Dir(t.loginFile()) != state {
		locals = []Local{{Path: t.loginFile(), Secret: true}}
	}
	return publish(filepath.Join(state, masterKeyList), locals)
}

// transitData is both what is sent and what comes back.
type transitData struct {
	Plaintext  string `json:"plaintext,omitempty"`
	Ciphertext string `json:"ciphertext,omitempty"`
}

// Encrypt uses the newest version of the key.
func (t *Transit) Encrypt(ctx context.Context, send oauthflow.Send, plain secret.Value) (string, error) {
	data, err := t.use(ctx, send, "encrypt", transitData{Plaintext: base64.StdEncoding.EncodeToString([]byte(plain.Reveal()))})
	return data.Ciphertext, err
}

// Decrypt is the inverse of Encrypt.
func (t *Transit) Decrypt(ctx context.Context, send oauthflow.Send, ciphertext string) (secret.Value, error) {
	data, err := t.use(ctx, send, "decrypt", transitData{Ciphertext: ciphertext})
	if err != nil {
		return secret.Value{}, err
	}
	plain, err := base64.StdEncoding.DecodeString(data.Plaintext)
	return secret.New(string(plain)), err
}

// use logs in each time, which is at a start or a rotation.
func (t *Transit) use(ctx context.Context, send oauthflow.Send, verb string, in transitData) (out transitData, _ error) {
	path := t.mount() + "/" + verb + "/" + t.Key
	token, err := t.logIn(ctx, send)
	if err != nil {
		return out, fmt.Errorf("cannot log in to Vault at %s for the master key: %w; %s", t.Address, err, transitCure(err, "check the login under master_key.transit"))
	}
	body, _ := json.Marshal(in) // strings
	reply, err := t.vault().call(ctx, send, http.MethodPost, path, token, body)
	if err == nil && (json.Unmarshal(reply.Data, &out) != nil || out == transitData{}) {
		err = errNoReply
	}
	if err != nil {
		refused := "check that the token is live and may update " + path + ", and that this is the key that encrypted it, with min_decryption_version no higher than it was then"
		if verb == "encrypt" {
			refused = "check that the key exists, and that the token is live and may update " + path
		}
		return out, fmt.Errorf("cannot %s the master key with Vault at %s: %w; %s", verb, t.Address, err, transitCure(err, refused))
	}
	return out, nil
}

func (t *Transit) logIn(ctx context.Context, send oauthflow.Send) (secret.Value, error) {
	content, err := readFile(t.loginFile())
	proof := secret.New(strings.TrimSpace(content.Reveal()))
	if err != nil || t.TokenFile != "" {
		return proof, err
	}
	return t.vault().logIn(ctx, send, proof)
}

func transitCure(err error, refused string) string {
	refusal, answered := errors.AsType[*oauthflow.Error](err)
	if _, local := errors.AsType[*fs.PathError](err); local || answered && refusal.Status/100 == 4 {
		return refused
	}
	return "check that it runs and is unsealed, and that a private address or CA has an entry under upstreams"
}
