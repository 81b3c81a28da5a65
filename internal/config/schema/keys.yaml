# What each key means, under the Go type that has it. Editors show these lines, and docs/reference is made from them.

config.Config:
  listen: The broker's addresses. They change only with a restart.
  database: A `postgres://` URL. The default is SQLite in the state folder.
  master_key: Where the master key is kept, if not on the broker's machine.
  egress: How the broker leaves the network that it is on.
  upstreams: For a host or `*.domain`, with an optional port, where it is reached. Naming one lets it be at a private address.
  telemetry: Where traces and the audit log are sent, and who may read the metrics.
  drain: What a broker waits for after SIGTERM.
  limits: What one run or address may use of the broker.
  approvals: The queue of calls that wait for a person.
  connectors: Your own services, and the tenants of built-in ones, by name.
  mcp_servers: The servers behind the MCP gateway, by name.
  agents: What each agent may do, by name.
  sandbox: Paths and ports for every agent.
  public_url: The URL at which people and agents reach the broker. The default is the HTTP listener's address.
  tls: The certificate that both listeners present.
  trusted_proxies: Addresses and CIDRs of reverse proxies. They may speak plain HTTP to either listener, and their X-Forwarded-For is believed.
  plain_http_from: Addresses and CIDRs of other peers, such as the containers of agents, that may speak plain HTTP to either listener.
  sign_in: The team's OpenID Connect provider.
  notifications: Who is told of requests.
  oauth: The OAuth server.
  remote: Runs that are confined on other machines.
  ci: Which CI jobs may sign in with their own ID tokens, by the name of a rule.
  skills: The skills that this broker publishes, by ID.
  audit: The audit log.
  skill_provider: In whose name the skills are published.
config.Audit:
  retention: How long records are kept, such as `400d`. By default for ever.
config.MasterKey:
  transit: A key in the transit engine of Vault or OpenBao, which encrypts the master key.
secretstore.Transit:
  address: The URL of Vault or OpenBao.
  namespace: The namespace, if any.
  mount: The path of the engine. Default `transit`.
  key: The name of the key.
  token_file: A file that holds a token. It is read at each use.
  role_id: The AppRole to log in with.
  secret_id_file: A file that holds the AppRole's secret ID.
  kubernetes_role: The role to log in to with the pod's token.
  jwt_file: The pod's token, if it is not in the usual place.
  auth_mount: The path of the login method, if it is not the usual one.
config.Listen:
  http: The dashboard, the API, OAuth, MCP and skills. Default `127.0.0.1:7410`.
  proxy: The HTTPS proxy. Default `127.0.0.1:7411`.
  metrics: A port for `/metrics`, `/healthz` and `/readyz`, in plain HTTP. By default there is none.
  replicas: Where other replicas reach this one. The default is a free port on the host of `http`.
config.Telemetry:
  endpoint: The base URL of a collector that takes OTLP over HTTP.
  headers: Headers for each request to the collector.
  headers_file: "A file of more such headers, one `Name: value` to a line."
  attributes: Describe this broker to the collector, such as `service.name`.
  sample: The share of calls that are traced, such as `0.05` or `5%`. By default all.
  audit: Sends the audit log to the collector.
  metrics_token: The Bearer token that `/metrics` asks for.
  metrics_token_file: A file that holds that token.
config.Drain:
  delay: How long the broker goes on taking connections while it says that it is not ready. Default `5s` if `/readyz` was asked in the last minute, else `0s`.
  timeout: How long open calls then get to end. Default `30s`.
config.Shares:
  run: For a run with all below it, and for all tokens of one agent and user.
  peer: For what comes from one address and belongs to no run.
config.RunShare:
  connections: Open connections. Default 2048.
  calls: Open calls. Default 2048.
  streams: Open calls over HTTP/2. Default 512.
  parsed_mib: MiB of bodies in memory, to be parsed or decoded. Default 256.
  refusals_per_minute: Past this, refusals are answered more slowly. Default 1200.
  certificates_per_minute: Hosts for which a certificate is made. Default 300.
  starts_per_minute: Nested runs, and the runs that one member or CI job starts. Default 120.
  sightings_per_minute: Lookups and packets of its sandboxes that are logged one by one. Default 1200.
config.PeerShare:
  connections: Open connections. Past this the longest unused is closed. Default 1024.
  streams: Open HTTP/2 requests. Default 1024.
  refusals_per_minute: Past this, refusals are answered more slowly. Default 300.
config.Remote:
  grace: How long a launcher may be out of reach before its run ends. Default `30s`.
config.CIRule:
  platform: Either `github` or `gitlab`.
  issuer: The issuer's URL, for a platform that you host yourself.
  repository: The repository that the job belongs to.
  repository_id: That repository's ID, which unlike its name cannot go to a stranger. The default is that of the first job to sign in.
  workflow: A file in `.github/workflows`, or the path of GitLab's pipeline file.
  ref: A whole git ref, which may end in `*`.
  environment: The deployment environment that the job must run in.
  events: What may have started the job. The default has only those that take write access.
  claims: Further claims that the token must have, exactly.
  agent: The declared agent that the job runs.
  owner: The person who answers for the jobs.
  ttl: How long a job's sign-in and its runs last at most.
  jwks_file: A file with the issuer's keys. With neither this nor `jwks_uri`, they are found by discovery.
  jwks_uri: The URL of the issuer's keys.
config.Egress:
  proxy: The corporate proxy's URL. The default is the environment's.
  no_proxy: Hosts, domains and address ranges that are reached directly. The default is `NO_PROXY`.
  ca: A PEM file that is trusted beside the system's roots.
config.Upstream:
  dial: The `host` or `host:port` to connect to instead, with no proxy.
  ca: A PEM file of the only authorities that are trusted for this host.
  labels: What constraints know of this host. Alone, they do not lift the address guard.
config.Approvals:
  hold: How long a call waits for an answer; `0` refuses at once. Default `25s`.
config.TLS:
  cert: A PEM file with the certificate and its chain, for the host of `public_url`.
  key: A PEM file with the private key.
  ca: A PEM file by which runs trust the certificate. The default is `cert`.
config.SignIn:
  issuer: The provider's `https://` URL, exactly as its tokens spell it.
  client_id: The ID that the provider gave to Procura.
  client_secret: The secret that the provider gave to Procura.
  client_secret_file: A file that holds that secret.
  groups_claim: The top-level claim that names a person's groups. Default `groups`.
  scopes: Asked for beside `openid`. Default `[profile, email]`.
  roles: The role of each group. Someone in no listed group is turned away.
config.Notifications:
  desktop: Whether the desktop shows requests. By default it does where there is one.
  slack: A Slack channel that is told.
  webhook: A receiver of signed messages.
config.Slack:
  webhook_url: An incoming webhook.
  webhook_url_file: A file that holds that URL.
  token: A bot token with `chat:write`, in place of a webhook.
  token_file: A file that holds that token.
  channel: A channel that the bot is in.
  details: Adds the call's content and the agent's claim.
config.Webhook:
  url: The receiver.
  url_file: A file that holds that URL.
  secret: The signing secret, which is `whsec_` and 32 random bytes in base64.
  secret_file: A file that holds that secret.
  details: Adds the call's content and the agent's claim.

config.OAuth:
  clients: Declared clients and backends, by client ID.
  dynamic_registration: Whether a client may register itself. Default `true`.
  metadata_documents: Whether a client ID may be the URL of a metadata document. Default `true`.
  tokens: How tokens are signed, and how long they live.
  resources: Services that check tokens themselves, by name.
  trusted_issuers: Other authorization servers whose tokens are accepted, by issuer URL.
config.OAuthClient:
  name: What people read.
  agent: The declared agent that the client acts as.
  owner: The person who answers for it. The default is the broker's owner.
  grants: Any of `authorization_code`, `refresh_token`, `device_code`, `client_credentials` and `token_exchange`.
  redirect_uris: Up to 10, needed for `authorization_code`.
  audiences: The only resources that it gets tokens for, as URLs or as paths on the broker. The default is any.
  mandate_agents: Makes it a backend, which people may let start these agents for them.
  public: It proves itself by its ID alone.
  secret_file: A file that holds its secret, of 32 or more random characters.
  secret_env: A variable of `procura serve` that holds its secret.
  jwks_file: A file with its public keys, for `private_key_jwt`.
  jwks_uri: The URL of its public keys, for `private_key_jwt`.
  spiffe: It proves itself with a JWT-SVID.
  workload: It proves itself with an OpenID Connect token of Kubernetes or a CI service.
config.SPIFFE:
  id: The workload's SPIFFE ID.
  bundle_file: A file with the trust domain's bundle, in SPIFFE's JSON format.
  bundle_uri: The URL of that bundle.
config.Workload:
  issuer: Who signs the workload's token.
  audience: The token's only audience. The default is the broker's URL.
  subject: The token's subject, exactly or by prefix with a final `*`.
  claims: Other top-level claims that must match in the same way.
  jwks_file: A file with the issuer's keys. With neither this nor `jwks_uri`, they are found by discovery.
  jwks_uri: The URL of the issuer's keys.
config.Tokens:
  algorithm: One of `ES256`, which is the default, `RS256` and `EdDSA`.
  lifetime: How long an access token lives, at most `2h`. The default goes by risk.
  refresh_lifetime: Unused for this long, a refresh token lapses.
  key_lifetime: How long a key signs before the next one does.
config.Resource:
  url: The audience of its tokens.
  title: What people read.
  actions: What a token for it can allow, by action.
config.ResourceAction:
  effect: What the action does.
  title: What people read.
  title_es: The title in Spanish.
config.TrustedIssuer:
  agent: The declared agent whose policy caps each token.
  agent_ids: If set, the only values of `agent.id` that are accepted.
  people: The person for each `sub`. Any other subject is a service.
  owner: Who approves those services' calls, beside the admins.
  audience: A further `aud` that stands for the broker's URL.
  jwks_uri: Where the keys are, for an issuer with no metadata.
  allow_untyped: Accept access tokens whose `typ` is not `at+jwt`.
  client_id: The broker's ID at the issuer's introspection endpoint.
  client_secret_file: A file that holds the broker's secret there.

config.SkillProvider:
  name: The provider's name.
  url: The provider's site.
  contact: How to reach the provider.
config.Skill:
  name: What people read. The default is the ID.
  description: What the skill does.
  version: Default `1.0.0`.
  type: The kind of capability. Default `api`.
  tags: Words by which it is found.
  documentation_url: Where it is explained.
  inputs: What a caller may send. Any other input is refused.
  output: What it returns. The default is JSON.
  access: Who may see and invoke it. Default `private`.
  auth: How a caller proves itself. Default `api_key`, or `none` if it is public.
  header: Where an API key goes.
  effect: As consent pages and policies see it. Default `write`, or `read` for `knowledge`.
  ask: A person approves each execution first.
  timeout: Up to `12h`, waits for people included. Default `30s`, or `15m` with `ask`.
  limits: How much it may be used.
  backend: What does the work, which is a URL, a connector's call, an MCP server's tool or a command.
config.SkillInput:
  name: The input's name.
  type: Its JSON type. Default `string`.
  description: What it is for.
  required: A caller must send it.
  default: Its value if the caller sends none.
  schema: A JSON Schema that it must fit.
config.SkillOutput:
  content_type: The reply's media type.
  description: What the reply holds.
  schema: A JSON Schema that the reply must fit.
config.SkillLimits:
  per_caller: Invocations a minute by one caller. Default 120.
  per_skill: Invocations a minute by all. Default 1,200.
  running: Executions under way. Default 64, or 4 for a command.
  stored_mib: Stored replies, in MiB. Default 1,024.
config.SkillBackend:
  url: Gets the inputs as the JSON body of a POST.
  connector: The connector that `call` goes to.
  call: A method and path, such as `GET /items/{id}`.
  mcp: The MCP server that has `tool`.
  tool: The tool's name.
  command: A program and its arguments, run in a sandbox.
  env: The command's variables.
  dir: The command's working folder.
  read: Other paths that the command can read.
  write: Other paths that the command can change.
  with: Values that go with every caller's inputs.
  as: The person whose connections the backend uses. With none it has only those that are shared with it.

policy.Agent:
  hosts: Hosts that it may reach with no credential, such as `example.org` or `*.wikipedia.org`.
  tunnels: Hosts and ports that it may reach by TCP, unread.
  permission_policies: For each connector, verdicts by permission, by effect or for `*`. Naming a connector gives the agent its defaults.
  sandbox: Paths and ports for this agent.
  after_untrusted_read: What becomes of allowed calls other than reads, once the run has read untrusted input.
  type: Goes into the claim `agent`.
  operator: Goes into the claim `agent`.
  model: Goes into the claim `agent`.
  runtime: Where it runs, such as `kubernetes`. Goes into the claim `agent`, as `runtime.environment`.
  max_depth: How many levels of sub-agents there may be below it, from 0 to 10. Default 3.
  constraints: Limits on all its calls.
  permission_constraints: Limits on the calls that a name covers, such as `slack:write`.
  arguments: For the permissions that a name covers, the values that each argument may have.
  oversight: Which calls a person approves or is told of.
  context: Where and when it may act.
  audit: What its tokens ask of other services' logs.
  purposes: The tasks that it works on, each with the permissions that it may use.
  outside_actions: Actions that its tokens may have for a service under `oauth.resources`.
policy.Sandbox:
  read: Further paths that can be read.
  write: Further paths that can be changed.
  publish: Ports of the sandbox that this machine can reach.
  host_ports: Ports of this machine that the sandbox can reach.
policy.Constraints:
  max_requests_per_minute: Calls a minute, 1 or more.
  max_requests_per_hour: Calls an hour, 1 or more.
  max_requests_per_day: Calls a day, 1 or more.
  domains_allowed: The host must be one of these, or below one.
  domains_blocked: The host must not be one of these, or below one.
  ip_ranges_allowed: The host must have an address in one of these IPv4 ranges.
  time_window: When calls may be made.
  max_depth: The most delegations that the caller may be below the root.
  allowed_methods: The only HTTP methods.
  max_request_size: The most bytes in a request's body, such as `10MB` or `512KiB`.
  max_response_size: The most bytes in a reply's body.
  data_classification_max: The destination's label is at most `public`, `internal`, `confidential` or `restricted`.
  allowed_regions: The destination's region must be one of these countries, such as `DE`.
  require_encryption: A call must use TLS.
policy.Window:
  start: The first moment, such as `2030-01-31T09:00:00Z`.
  end: The moment from which calls are refused.
policy.Oversight:
  level: One of `none`, `notification`, `approval` and `supervised`.
  requires_human_approval_for: Each such call waits for a person, whatever its verdict.
  notify_on: A person is told of each such call that is let through.
  approval_reference: Shown with the request, and in the refusal.
  supervisor: Shown with the request.
  approval_timeout: Seconds, or a length such as `10m`, after which a request can no longer be approved.
policy.Context:
  network_zone: Must equal the destination's label `network_zone`.
  time_window: When calls may be made.
  geo_restriction: Must equal the destination's label `region`.
  environment: One of `production`, `staging`, `development` and `testing`. It only describes.
policy.Audit:
  log_level: How much other services should log.
  retention_period: How many days they should keep it.
  compliance_framework: The frameworks that apply.
  pii_logging: How they should log personal data.

connector.MCPServer:
  title: What people read.
  url: The streamable HTTP endpoint.
  command: A stdio server's program and arguments. It runs in a sandbox.
  env: The command's variables.
  pass: Names in `env` whose values the command gets although they look like secrets.
  dir: The command's working folder. The default is its home.
  read: Other paths that the command can read.
  write: Other paths that the command can change.
  idle: How long the command runs on without a request. Default `10m`.
  headers: Fixed headers for each request to `url`.
  auth: Where a key goes.
  oauth: What discovery cannot find, such as a `client_id`.
  trusted: No stranger writes what the server returns.

connector.Definition:
  title: The service's name, for people.
  bases: HTTPS URLs, each with an optional path prefix and `*.` host.
  auth: Where the credential goes.
  oauth: A preset's name, or where people consent.
  login: A command that prints an existing login, such as `[gh, auth, token]`.
  model_of: Undeclared agents of these names get this connector.
  choice_of: Undeclared agents of these names get this connector if it is connected.
  anonymous: With no connection, allowed calls go out with no credential.
  safe_methods: Without `permissions`, GET and HEAD with no body or upgrade are reads.
  trusted: No stranger writes what this service returns.
  drop: Other places where the service takes a credential, which are cleared.
  transfer_hosts: Hosts on which the service hands out signed URLs.
  telemetry: Routes that are denied and logged, with no request in the queue.
  graphql: The path of the GraphQL endpoint.
  git: Where the service speaks git over HTTPS.
  batch: The paths that take batches.
  parameters: The parts of addresses and user names that a user fills in, by name.
  with: The values of the parameters.
  disabled: Alone under a built-in connector's name, switches it off.
  shared: Hosts of `bases` that serve others too.
  all_auth: A call carries every template's secret that is connected.
  ignore_case: The service reads its paths in any case.
  scope_prefix: Goes before each scope of `by_scope` that is not a URL.
  partial_scopes: Patterns for the scopes that reach only some of the data.
  labels: What constraints know of this service.
  secret_fields: Names of reply fields that hold a credential, which are emptied.
  secret_fields_in_reads: Such fields that are emptied only for reads and batches.
  targets: The arguments that limits speak of, by name.
  argument_headers: Headers that say what a call acts on or does, which a request in the inbox lists.
  json_arguments: Where the service takes a call's fields as JSON, outside the body.
  inspected_query: The only query keys that routes with `inspect` take.
  permissions: The permission map. Without one, every call needs `write`, or `read` under `safe_methods`.
  graphql_schema: The types of the GraphQL endpoint.
connector.Auth:
  type: One of `bearer`, `header`, `basic`, `query`, `path` and `sigv4`.
  name: The header or query parameter.
  value: The header's value or the path's segment, with `{secret}` in it.
  username: The Basic user name, which may be `{secret}`.
  password: The Basic password. The default is the secret.
  env: The variables that are adopted and get placeholders.
  prefix: How a real token usually begins.
  length: A real token's usual length.
  other_prefixes: Beginnings that mean something to clients, which a placeholder keeps.
connector.OAuth:
  provider: A preset's name.
  issuer: The authorization server, whose endpoints are discovered.
  authorize_url: The authorization endpoint.
  token_url: The token endpoint.
  revoke_url: The revocation endpoint.
  device_url: The device authorization endpoint.
  resource: What tokens are asked for (RFC 8707).
  client_id: A public client's ID.
  client_metadata_url: Where the broker's client metadata document is published, if not by the broker.
  client_auth: Where a client's secret goes, `basic` or `body`.
  no_pkce: The server does not take PKCE.
  scopes: Asked for beside those of the permissions.
  params: Added to the authorization request.
connector.JSONArguments:
  header: The name of a header.
  param: The name of a query parameter.
connector.Drop:
  headers: Names of headers.
  params: Names of query, form, multipart and top-level JSON fields.
connector.Git:
  base: The URL below which the repositories are.
  username: The user name that goes with the secret. Default `git`.
connector.Batch:
  multipart: Paths that take batches in Google's format.
  json: Paths that take batches in OData's format.
connector.Parameter:
  example: Shows the form of a value.
  default: The value if none is set.
  one_of: The only values.
connector.Shared:
  hosts: The hosts that are shared.
  paths: The only paths there that are this connector's.
connector.Labels:
  data_classification: One of `public`, `internal`, `confidential` and `restricted`.
  region: A country, such as `DE`.
  network_zone: The name of a network zone.
connector.PermissionDefinition:
  effect: What its calls do, whatever their method. `mint` means that the reply holds a credential.
  title: What people read.
  title_es: The title in Spanish.
  scopes: The service's own scopes.
  billable: Its calls cost money.
  arguments: Fields that name a call's target. They are logged, and can be limited.
  inspect: Bodies on its routes are parsed as strict JSON, and checked against every `json` rule.
  routes: The calls that need it, such as `GET /items/{id}`.
  by_scope: More routes, under the scopes that the service publishes for them.
  graphql: Root fields that need it, such as `query.repository`.
  graphql_data: Types and nested fields that need it.
  aws: AWS operations that need it, such as `s3.GetObject`.
  git: Any of `fetch`, `push` and `delete`.
  push_options: Names of git's push options that need it.
  json: Rules for the inspected bodies that need it in addition.
  says: Sentences that tell a person what a call does.
  trusted: No stranger writes what its calls return.
  query: Rules for the query fields that make any route need it too.
  metadata: Rules for the fields of an upload's metadata that make any route need it too.
  untrusted_if: Rules for the inspected bodies whose replies are untrusted after all.
connector.RouteDefinition:
  route: A method and path, such as `GET /items/{id}`.
  download: The header `Range` passes.
  upload: The body is a file and streams unread.
  transfer: The top-level JSON field of the reply, or `header:Name`, that is a signed URL.
  bearer: The secret goes as a bearer token, whatever its template.
  inspect: As a permission's `inspect`, for this route alone.
connector.ScopedRoutes:
  scopes: Scopes, with `|` between alternatives and `+` between those that are needed together.
  routes: The routes that take them.
connector.Saying:
  for: One of the permission's routes, GraphQL fields or git operations.
  en: The sentence in English.
  es: The sentence in Spanish.
jsonscan.Rule:
  at: Steps joined by dots; `*` is one key or index, and `**` any depth.
  is: Matches a string that fits one of these patterns, and any value that is not a string.
  except: Matches every value but a string that fits one of these patterns.
  except_keys: Matches an object with a member of any other name.
  outside: Members that `**` does not enter.
  unless_false: Waives the rule for an object in which this member is `false`.
connector.SchemaDefinition:
  open: What any call may see of the objects that it reaches.
  elsewhere: Fields and types that lead away from what a root field's arguments name.
  results: Unions, such as the results of a search, that lead away only through their members in `elsewhere`.
  glimpsed: Fields that a limited call may see of an object elsewhere.
  types: For each type, the fields and types that it leads to.
connector.Target:
  title_es: The argument's name in Spanish.
  kind: Either `mail` or `ref`, for values that are compared as those are.
  ignore_case: Values match in any case.
  of: Patterns for the permissions that a limit holds for. The default is all.
  except: Patterns for the permissions that it does not hold for.
  rules: Where a call gives the argument. The first rule that is for the call counts.
  lookups: Reads by which the broker learns what an ID stands for, by name.
connector.TargetRule:
  for: Patterns for routes and GraphQL root fields, or `git`. The default is every call.
  of: Patterns for the permissions that the rule is for. The default is all.
  in: Where the values are.
  optional: A call that names no target acts on none.
  unless: Fields with which a call may act on something else than it names.
connector.Source:
  join: A template over path parameters or GraphQL arguments, such as `{owner}/{repo}`.
  fields: Names of the fields that hold values; a part may have a `*`.
  skip: Names that a `*` passes over.
  body: The body itself unless that is JSON, or the parts of it that are not.
  stored: The object that the call's path names, such as a draft to send. It needs `lookup`.
  push: The refs of a git push.
  as: How the text is read, which is `list`, `addresses`, `message`, `base64_message` or `search`.
  prefix: Under `search`, how the qualifiers begin.
  lookup: The lookup that turns what is found into values.
connector.Lookup:
  get: A path below the call's base, with `{value}` and the call's path parameters.
  graphql: A query with the variable `$value`.
  fields: The fields of the reply that hold the answer.
  as: How their text is read.
  prefix: Goes before a name.
  only: A regular expression for the values that are IDs. Others stand for themselves.
  edited_by: The permission with which an agent can change the answer, which is then never cached.
