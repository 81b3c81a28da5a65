package harness

// Acme declares the connector that most tests call, whose host is api.acme.test. Lines that follow it can add permissions.
const Acme = `
connectors:
  acme:
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, title: Read items, routes: ["GET /items"]}
      items:write: {effect: write, title: Create items, routes: ["POST /items"]}
`
