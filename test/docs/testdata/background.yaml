# What the manual's examples take as declared already.
connectors:
  acme:
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      translate: {effect: write, routes: ["POST /translate"]}
  cms:
    bases: [https://cms.acme.test]
    auth: {type: bearer}
    permissions:
      read-pages: {effect: read, routes: ["GET /pages"]}
      publish: {effect: write, routes: ["POST /pages"]}
mcp_servers:
  notes: {url: https://mcp.acme.test/mcp}
skills:
  summarize: {backend: {url: https://summarizer.acme.test}}
  announce: {backend: {url: https://announcer.acme.test}}
agents:
  researcher:
    hosts: [example.org, "*.wikipedia.org"]
    permission_policies: {github: {}, slack: {}}
  coder: {permission_policies: {anthropic: {}}}
  digest: {permission_policies: {slack: {}}}
  nightly: {hosts: [example.org]}
  reviewer: {}
  triage: {}
  worker: {}
