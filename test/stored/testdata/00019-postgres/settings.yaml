approvals: {hold: 0s}
connectors:
  acme:
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, routes: ["GET /items"]}
      items:write: {effect: write, routes: ["POST /items"]}
      orders:write: {effect: write, routes: ["POST /orders"]}
      items:delete: {effect: destructive, routes: ["DELETE /items"]}
  books:
    bases: [https://api.books.test]
    auth: {type: bearer, env: BOOKS_TOKEN}
    oauth: {authorize_url: "https://login.acme.test/authorize", token_url: "https://login.acme.test/token"}
    permissions: {shelf:read: {effect: read, scopes: [read], routes: ["GET /shelf"]}}
sign_in: {issuer: "https://login.acme.test", client_id: procura, client_secret: fake-client-secret, roles: {staff: member}}
notifications: {desktop: false, webhook: {url: "https://hooks.acme.test/", secret: whsec_YS1wbGFpbmx5LWZha2Uta2V5LWZvci1maXh0dXJlcyE=}}
skills:
  keyed: {access: restricted, auth: api_key, description: Takes a key, backend: {url: "https://api.own.test/"}}
  signed: {access: restricted, auth: custom, description: Takes a signature, backend: {url: "https://api.own.test/"}}
agents:
  bot:
    constraints: {max_requests_per_day: 1000}
    permission_policies: {acme: {}, books: {}, notes: {"*": allow}, far: {"*": allow}, own: {"*": allow}}
  wary: {after_untrusted_read: ask, permission_policies: {acme: {}}}
oauth:
  clients:
    app: {agent: bot, public: true, grants: [authorization_code, refresh_token, device_code], redirect_uris: ["http://127.0.0.1/callback"]}
    worker: {agent: bot, grants: [client_credentials, token_exchange], mandate_agents: [bot]}
    signer: {agent: bot, grants: [client_credentials], jwks_file: keys.json}
