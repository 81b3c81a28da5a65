package aap_test

import (
	"context"
	"crypto"
	"log"
	"net/http"

	"github.com/procura-broker/procura/aap"
)

// A service lets agents make drafts.
func ExampleGuard_Require() {
	mux, drafts := http.NewServeMux(), http.NotFoundHandler()

	verifier, err := aap.NewVerifier(aap.Config{Issuers: []aap.Issuer{{URL: "https://procura.example.com"}}})
	if err != nil {
		log.Fatal(err)
	}
	guard := &aap.Guard{Verifier: verifier, Audience: "https://cms.example.com"}
	mux.Handle("POST /drafts", guard.Require("cms.draft", drafts))
	mux.Handle("GET /.well-known/oauth-protected-resource", guard.Metadata("cms.draft"))
}

// An agent proves that it holds the key to which its token is bound.
func ExampleTransport() {
	var key crypto.Signer
	var currentToken func(context.Context) (string, error)

	client := &http.Client{Transport: &aap.Transport{Key: key, Token: currentToken}}
	if reply, err := client.Post("https://cms.example.com/drafts", "text/plain", http.NoBody); err == nil {
		defer reply.Body.Close()
	}
}
