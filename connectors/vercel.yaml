# Routes are from @vercel/sdk 1.28.35 (Apache-2.0); see NOTICE. Vercel serves most endpoints under several
# versions, so each route takes any.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Vercel
bases: [https://api.vercel.com]
auth: {type: bearer, env: VERCEL_TOKEN, length: 24}
secret_fields: [inviteCode]
permissions:
  account:read:
    effect: read
    title: Read teams and the user's profile
    title_es: Leer equipos y el perfil del usuario
    routes:
      - GET /v{version}/teams
      - GET /v{version}/teams/{teamId}
      - GET /v{version}/user
  account:delete:
    effect: destructive
    title: Delete teams and the user's account
    title_es: Eliminar equipos y la cuenta del usuario
    routes:
      - DELETE /v{version}/teams/{teamId}
      - DELETE /v{version}/user
  account:manage:
    effect: admin
    title: Manage teams and the user's profile
    title_es: Gestionar equipos y el perfil del usuario
    routes:
      - POST /v{version}/teams
      - PATCH /v{version}/teams/{teamId}
  ai-gateway:read:
    effect: read
    title: Read AI gateway rules and models
    title_es: Leer reglas y modelos de la pasarela de IA
    routes:
      - GET /v{version}/ai-gateway/rules
      - GET /v{version}/ai-gateway/virtual-model-configs
      - GET /v{version}/ai-gateway/virtual-model-configs/list
      - GET /v{version}/ai-gateway/virtual-model-configs/{vmcSlug}
  ai-gateway:manage:
    effect: admin
    title: Manage AI gateway rules and models
    title_es: Gestionar reglas y modelos de la pasarela de IA
    routes:
      - DELETE /v{version}/ai-gateway/rules
      - PATCH /v{version}/ai-gateway/rules
      - POST /v{version}/ai-gateway/rules
      - DELETE /v{version}/ai-gateway/virtual-model-configs
      - PATCH /v{version}/ai-gateway/virtual-model-configs
      - POST /v{version}/ai-gateway/virtual-model-configs
      - DELETE /v{version}/ai-gateway/virtual-model-configs/{vmcSlug}
      - PATCH /v{version}/ai-gateway/virtual-model-configs/{vmcSlug}
  analytics:read:
    effect: read
    title: Read analytics, events and their settings
    title_es: Leer estadísticas, eventos y sus ajustes
    routes:
      - GET /v{version}/events
      - GET /v{version}/events/types
      - GET /v{version}/observability/manage/configuration/projects
      - POST /v{version}/observability/query
      - GET /v{version}/observability/schema
      - GET /v{version}/observability/schema/{metricId}
      - GET /v{version}/projects/traces
      - GET /v{version}/query/web-analytics/events/aggregate
      - GET /v{version}/query/web-analytics/events/count
      - GET /v{version}/query/web-analytics/visits/aggregate
      - GET /v{version}/query/web-analytics/visits/count
  analytics:manage:
    effect: admin
    title: Turn analytics and observability on or off
    title_es: Activar o desactivar las estadísticas y la observabilidad
    routes:
      - POST /speed-insights/toggle
      - PUT /v{version}/observability/manage/configuration/projects/{projectIdOrName}
      - POST /web/insights/toggle
  artifacts:read:
    effect: read
    title: Read the build cache
    title_es: Leer la caché de compilación
    routes:
      - POST /v{version}/artifacts
      - GET /v{version}/artifacts/status
      - {route: "GET /v{version}/artifacts/{hash}", download: true}
      - HEAD /v{version}/artifacts/{hash}
  artifacts:write:
    effect: write
    title: Create and change the build cache
    title_es: Crear y cambiar la caché de compilación
    routes:
      - POST /v{version}/artifacts/events
      - {route: "PUT /v{version}/artifacts/{hash}", upload: true}
  artifacts:delete:
    effect: destructive
    title: Delete the build cache
    title_es: Eliminar la caché de compilación
    routes:
      - DELETE /v{version}/artifacts
  cache:purge:
    effect: destructive
    title: Purge the edge cache
    title_es: Purgar la caché perimetral
    routes:
      - POST /v{version}/edge-cache/dangerously-delete-by-src-images
      - POST /v{version}/edge-cache/dangerously-delete-by-tags
      - POST /v{version}/edge-cache/invalidate-by-src-images
      - POST /v{version}/edge-cache/invalidate-by-tags
  checks:read:
    effect: read
    title: Read deployment checks
    title_es: Leer comprobaciones de despliegues
    routes:
      - GET /v{version}/deployments/{deploymentId}/check-runs
      - GET /v{version}/deployments/{deploymentId}/check-runs/{checkRunId}
      - GET /v{version}/deployments/{deploymentId}/checks
      - GET /v{version}/deployments/{deploymentId}/checks/{checkId}
      - GET /v{version}/projects/{projectIdOrName}/checks
      - GET /v{version}/projects/{projectIdOrName}/checks/{checkId}
      - GET /v{version}/projects/{projectIdOrName}/checks/{checkId}/runs
  checks:write:
    effect: write
    title: Create and change deployment checks
    title_es: Crear y cambiar comprobaciones de despliegues
    routes:
      - POST /v{version}/deployments/{deploymentId}/check-runs
      - PATCH /v{version}/deployments/{deploymentId}/check-runs/{checkRunId}
      - POST /v{version}/deployments/{deploymentId}/checks
      - PATCH /v{version}/deployments/{deploymentId}/checks/{checkId}
      - POST /v{version}/deployments/{deploymentId}/checks/{checkId}/rerequest
      - POST /v{version}/projects/{projectIdOrName}/checks
      - PATCH /v{version}/projects/{projectIdOrName}/checks/{checkId}
  checks:delete:
    effect: destructive
    title: Delete deployment checks
    title_es: Eliminar comprobaciones de despliegues
    routes:
      - DELETE /v{version}/projects/{projectIdOrName}/checks/{checkId}
  deployments:read:
    effect: read
    title: Read deployments, their files and logs
    title_es: Leer despliegues, sus archivos y registros
    routes:
      - GET /v{version}/deployments
      - GET /v{version}/deployments/{idOrUrl}
      - GET /v{version}/deployments/{idOrUrl}/events
      - GET /v{version}/deployments/{id}/files
      - GET /v{version}/deployments/{id}/files/{fileId}
      - GET /v{version}/projects/{projectId}/deployments/{deploymentId}/runtime-logs
  deployments:write:
    effect: write
    title: Create and change deployments
    title_es: Crear y cambiar despliegues
    billable: true
    arguments: [name, project, target]
    says:
      - for: POST /v{version}/deployments
        en: "Deploy {name}"
        es: "Desplegar {name}"
    routes:
      - POST /v{version}/deployments
      - PATCH /v{version}/deployments/{id}/cancel
      - PATCH /v{version}/deployments/{deploymentId}/integrations/{integrationConfigurationId}/resources/{resourceId}/actions/{action}
      - {route: "POST /v{version}/files", upload: true}
  deployments:delete:
    effect: destructive
    title: Delete deployments
    title_es: Eliminar despliegues
    routes:
      - DELETE /v{version}/deployments/{id}
  dns:read:
    effect: read
    title: Read DNS records
    title_es: Leer registros DNS
    routes:
      - GET /domains/records/{recordId}
      - GET /v{version}/domains/{domain}/records
  dns:write:
    effect: write
    title: Create and change DNS records
    title_es: Crear y cambiar registros DNS
    arguments: [type, name, value]
    says:
      - for: POST /v{version}/domains/{domain}/records
        en: "Add the {type} record {name} to {domain}: {value}"
        es: "Añadir el registro {type} {name} a {domain}: {value}"
    routes:
      - PUT /domains/{domain}/records
      - PATCH /v{version}/domains/records/{recordId}
      - POST /v{version}/domains/{domain}/records
  dns:delete:
    effect: destructive
    title: Delete DNS records
    title_es: Eliminar registros DNS
    routes:
      - DELETE /v{version}/domains/{domain}/records/{recordId}
  domains:read:
    effect: read
    title: Read domains, aliases, redirects and routes
    title_es: Leer dominios, alias, redirecciones y rutas
    routes:
      - GET /v{version}/bulk-redirects
      - GET /v{version}/bulk-redirects/versions
      - GET /v{version}/domains
      - GET /v{version}/domains/{domain}
      - GET /v{version}/domains/{domain}/config
      - GET /v{version}/domains/{domain}/project-domains
      - GET /v{version}/domains/{domain}/verification
      - GET /v{version}/projects/{idOrName}/domains
      - GET /v{version}/projects/{idOrName}/domains/{domain}
      - GET /v{version}/projects/{projectId}/promote/aliases
      - GET /v{version}/projects/{projectId}/routes
      - GET /v{version}/projects/{projectId}/routes/versions
  domains:write:
    effect: write
    title: Create and change domains, aliases, redirects and routes
    title_es: Crear y cambiar dominios, alias, redirecciones y rutas
    routes:
      - PATCH /v{version}/bulk-redirects
      - PUT /v{version}/bulk-redirects
      - POST /v{version}/bulk-redirects/restore
      - POST /v{version}/bulk-redirects/versions
      - POST /v{version}/deployments/{id}/aliases
      - POST /v{version}/domains
      - POST /v{version}/domains/{domain}/claim
      - POST /v{version}/projects/{idOrName}/domains
      - PATCH /v{version}/projects/{idOrName}/domains/{domain}
      - POST /v{version}/projects/{idOrName}/domains/{domain}/verify
      - POST /v{version}/projects/{projectId}/routes
      - PUT /v{version}/projects/{projectId}/routes
      - POST /v{version}/projects/{projectId}/routes/generate
      - POST /v{version}/projects/{projectId}/routes/versions
      - PATCH /v{version}/projects/{projectId}/routes/{routeId}
  domains:delete:
    effect: destructive
    title: Delete domains, aliases, redirects and routes
    title_es: Eliminar dominios, alias, redirecciones y rutas
    routes:
      - DELETE /v{version}/aliases/{aliasId}
      - DELETE /v{version}/bulk-redirects
      - DELETE /v{version}/domains/{domain}
      - DELETE /v{version}/projects/{idOrName}/domains/{domain}
      - DELETE /v{version}/projects/{projectId}/routes
  domains:move:
    effect: admin
    title: Move domains to other teams and projects
    title_es: Trasladar dominios a otros equipos y proyectos
    routes:
      - PATCH /v{version}/domains/{domain}
      - POST /v{version}/projects/{idOrName}/domains/{domain}/move
  firewall:read:
    effect: read
    title: Read the firewall
    title_es: Leer el cortafuegos
    routes:
      - GET /v{version}/security/firewall/attack-status
      - GET /v{version}/security/firewall/bypass
      - GET /v{version}/security/firewall/config
      - GET /v{version}/security/firewall/config/{configVersion}
      - GET /v{version}/security/firewall/events
  firewall:manage:
    effect: admin
    title: Manage the firewall
    title_es: Gestionar el cortafuegos
    routes:
      - POST /v{version}/security/attack-mode
      - DELETE /v{version}/security/firewall/bypass
      - POST /v{version}/security/firewall/bypass
      - PATCH /v{version}/security/firewall/config
      - PUT /v{version}/security/firewall/config
      - POST /v{version}/security/firewall/config/generate-rule
      - DELETE /v{version}/security/firewall/config/{configVersion}
      - POST /v{version}/security/firewall/config/{configVersion}/activate
  flags:read:
    effect: read
    title: Read feature flags
    title_es: Leer indicadores de funciones
    routes:
      - GET /v{version}/deployments/{deploymentId}/feature-flags
      - GET /v{version}/projects/{projectIdOrName}/feature-flags/flags
      - GET /v{version}/projects/{projectIdOrName}/feature-flags/flags/{flagIdOrSlug}
      - GET /v{version}/projects/{projectIdOrName}/feature-flags/flags/{flagIdOrSlug}/versions
      - GET /v{version}/projects/{projectIdOrName}/feature-flags/segments
      - GET /v{version}/projects/{projectIdOrName}/feature-flags/segments/{segmentIdOrSlug}
      - GET /v{version}/projects/{projectIdOrName}/feature-flags/settings
      - GET /v{version}/teams/{teamId}/feature-flags/flags
      - GET /v{version}/teams/{teamId}/feature-flags/settings
  flags:write:
    effect: write
    title: Create and change feature flags
    title_es: Crear y cambiar indicadores de funciones
    routes:
      - PUT /v{version}/projects/{projectIdOrName}/feature-flags/flags
      - PATCH /v{version}/projects/{projectIdOrName}/feature-flags/flags/{flagIdOrSlug}
      - PUT /v{version}/projects/{projectIdOrName}/feature-flags/segments
      - PATCH /v{version}/projects/{projectIdOrName}/feature-flags/segments/{segmentIdOrSlug}
      - PATCH /v{version}/projects/{projectIdOrName}/feature-flags/settings
  flags:delete:
    effect: destructive
    title: Delete feature flags
    title_es: Eliminar indicadores de funciones
    routes:
      - DELETE /v{version}/projects/{projectIdOrName}/feature-flags/flags/{flagIdOrSlug}
      - DELETE /v{version}/projects/{projectIdOrName}/feature-flags/segments/{segmentIdOrSlug}
  # A webhook's URL is often a secret of the service that it calls.
  hooks:read:
    effect: admin
    title: Read webhooks and drains
    title_es: Leer webhooks y drenajes
    routes:
      - GET /v{version}/webhooks
      - GET /v{version}/webhooks/{id}
  hooks:manage:
    effect: admin
    title: Manage webhooks and drains
    title_es: Gestionar webhooks y drenajes
    routes:
      - POST /v{version}/drains
      - POST /v{version}/drains/test
      - DELETE /v{version}/drains/{id}
      - PATCH /v{version}/drains/{id}
      - POST /v{version}/integrations/log-drains
      - DELETE /v{version}/integrations/log-drains/{id}
      - POST /v{version}/log-drains
      - DELETE /v{version}/log-drains/{id}
      - POST /v{version}/webhooks
      - DELETE /v{version}/webhooks/{id}
  hooks:reveal:
    effect: mint
    title: Read drains and stores, with their secrets and headers
    title_es: Leer drenajes y almacenes, con sus secretos y cabeceras
    routes:
      - POST /storage/stores/blob
      - GET /storage/stores/{id}
      - GET /v{version}/drains
      - POST /v{version}/drains
      - GET /v{version}/drains/{id}
      - PATCH /v{version}/drains/{id}
      - GET /v{version}/integrations/log-drains
      - POST /v{version}/integrations/log-drains
      - GET /v{version}/log-drains
      - POST /v{version}/log-drains
      - GET /v{version}/log-drains/{id}
      - POST /v{version}/storage/stores/integration/direct
      - POST /v{version}/webhooks
  integrations:read:
    effect: read
    title: Read integrations, connectors and private networks
    title_es: Leer integraciones, conectores y redes privadas
    routes:
      - GET /v{version}/connect/connectors
      - GET /v{version}/connect/connectors/{connector}
      - GET /v{version}/connect/connectors/{connector}/projects
      - GET /v{version}/connect/connectors/{connector}/projects/{projectId}
      - GET /v{version}/connect/networks
      - GET /v{version}/connect/networks/{networkId}
      - GET /v{version}/connect/projects/{projectId}/connectors
      - GET /v{version}/installations/{integrationConfigurationId}/account
      - GET /v{version}/installations/{integrationConfigurationId}/billing/invoices/{invoiceId}
      - GET /v{version}/installations/{integrationConfigurationId}/member/{memberId}
      - GET /v{version}/installations/{integrationConfigurationId}/resources
      - GET /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}
      - GET /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}/experimentation/global-config
      - HEAD /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}/experimentation/global-config
      - GET /v{version}/integrations/configuration/{id}
      - GET /v{version}/integrations/configuration/{id}/products
      - GET /v{version}/integrations/configurations
      - GET /v{version}/integrations/git-namespaces
      - GET /v{version}/integrations/integration/{integrationIdOrSlug}/products/{productIdOrSlug}/plans
      - GET /v{version}/integrations/search-repo
      - GET /v{version}/networking/privatelink/endpoints
      - GET /v{version}/networking/privatelink/endpoints/{endpointId}
  integrations:manage:
    effect: admin
    title: Manage integrations, connectors and private networks
    title_es: Gestionar integraciones, conectores y redes privadas
    routes:
      - POST /v{version}/connect/connectors
      - DELETE /v{version}/connect/connectors/{connector}
      - PATCH /v{version}/connect/connectors/{connector}
      - DELETE /v{version}/connect/connectors/{connector}/projects/{projectId}
      - POST /v{version}/connect/connectors/{connector}/projects/{projectId}
      - PATCH /v{version}/connect/connectors/{connector}/trigger-destinations
      - POST /v{version}/connect/networks
      - DELETE /v{version}/connect/networks/{networkId}
      - PATCH /v{version}/connect/networks/{networkId}
      - PATCH /v{version}/installations/{integrationConfigurationId}
      - POST /v{version}/installations/{integrationConfigurationId}/billing
      - POST /v{version}/installations/{integrationConfigurationId}/billing/balance
      - POST /v{version}/installations/{integrationConfigurationId}/billing/finalize
      - POST /v{version}/installations/{integrationConfigurationId}/billing/invoices
      - POST /v{version}/installations/{integrationConfigurationId}/billing/invoices/{invoiceId}/actions
      - POST /v{version}/installations/{integrationConfigurationId}/credentials/revoke
      - POST /v{version}/installations/{integrationConfigurationId}/events
      - PUT /v{version}/installations/{integrationConfigurationId}/products/{integrationProductIdOrSlug}/resources/{resourceId}/secrets
      - DELETE /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}
      - PATCH /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}
      - PUT /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}
      - PUT /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}/experimentation/global-config
      - POST /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}/experimentation/items
      - DELETE /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}/experimentation/items/{itemId}
      - PATCH /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}/experimentation/items/{itemId}
      - PUT /v{version}/installations/{integrationConfigurationId}/resources/{resourceId}/secrets
      - DELETE /v{version}/integrations/configuration/{id}
      - POST /v{version}/integrations/installations/{integrationConfigurationId}/resources/{resourceId}/connections
      - POST /v{version}/networking/privatelink/endpoints
      - DELETE /v{version}/networking/privatelink/endpoints/{endpointId}
      - PATCH /v{version}/networking/privatelink/endpoints/{endpointId}
      - PATCH /v{version}/projects/{idOrName}/shared-connect-links
  keys:read:
    effect: read
    title: Read tokens, signing keys and certificates
    title_es: Leer tokens, claves de firma y certificados
    routes:
      - GET /v{version}/certs
      - GET /v{version}/certs/{id}
      - GET /v{version}/kms/issuers
      - GET /v{version}/kms/issuers/{issuerId}
      - GET /v{version}/user/tokens
      - GET /v{version}/user/tokens/{tokenId}
  keys:manage:
    effect: admin
    title: Manage tokens, signing keys and certificates
    title_es: Gestionar tokens, claves de firma y certificados
    routes:
      - POST /v{version}/certs
      - PUT /v{version}/certs
      - DELETE /v{version}/certs/{id}
      - DELETE /v{version}/global-config/{edgeConfigId}/tokens
      - POST /v{version}/kms/issuers
      - DELETE /v{version}/kms/issuers/{issuerId}
      - PATCH /v{version}/kms/issuers/{issuerId}
      - POST /v{version}/kms/issuers/{issuerId}/keys
      - POST /v{version}/kms/issuers/{issuerId}/keys/{keyId}/activate
      - POST /v{version}/kms/issuers/{issuerId}/keys/{keyId}/revoke
      - POST /v{version}/kms/issuers/{issuerId}/policies
      - DELETE /v{version}/kms/issuers/{issuerId}/policies/{kind}/{policyKey}
      - PATCH /v{version}/kms/issuers/{issuerId}/policies/{kind}/{policyKey}
      - DELETE /v{version}/projects/{projectIdOrName}/feature-flags/sdk-keys/{hashKey}
      - DELETE /v{version}/user/tokens/{tokenId}
  members:read:
    effect: read
    title: Read members, access groups, transfers and repository access
    title_es: Leer miembros, grupos de acceso, traspasos y acceso a repositorios
    routes:
      - GET /v{version}/access-groups
      - GET /v{version}/access-groups/{idOrName}
      - GET /v{version}/access-groups/{idOrName}/members
      - GET /v{version}/access-groups/{idOrName}/projects
      - GET /v{version}/access-groups/{accessGroupIdOrName}/projects/{projectId}
      - GET /v{version}/projects/{idOrName}/members
      - GET /v{version}/teams/{teamId}/members
      - GET /v{version}/teams/{teamId}/request/{userId}
      - GET /v{version}/vcr/repository/{idOrName}/permissions
  members:manage:
    effect: admin
    title: Manage members, access groups, transfers and repository access
    title_es: Gestionar miembros, grupos de acceso, traspasos y acceso a repositorios
    routes:
      - PUT /projects/transfer-request/{code}
      - POST /v{version}/access-groups
      - DELETE /v{version}/access-groups/{idOrName}
      - POST /v{version}/access-groups/{idOrName}
      - POST /v{version}/access-groups/{accessGroupIdOrName}/projects
      - DELETE /v{version}/access-groups/{accessGroupIdOrName}/projects/{projectId}
      - PATCH /v{version}/access-groups/{accessGroupIdOrName}/projects/{projectId}
      - POST /v{version}/projects/{idOrName}/members
      - DELETE /v{version}/projects/{idOrName}/members/{uid}
      - POST /v{version}/teams/{teamId}/dsync-roles
      - DELETE /v{version}/teams/{teamId}/invites/{inviteId}
      - POST /v{version}/teams/{teamId}/members
      - POST /v{version}/teams/{teamId}/members/teams/join
      - DELETE /v{version}/teams/{teamId}/members/{uid}
      - PATCH /v{version}/teams/{teamId}/members/{uid}
      - POST /v{version}/teams/{teamId}/request
      - DELETE /v{version}/vcr/repository/{idOrName}/permissions
      - POST /v{version}/vcr/repository/{idOrName}/permissions
      - DELETE /v{version}/vcr/repository/{idOrName}/permissions/all
  projects:read:
    effect: read
    title: Read projects and their settings
    title_es: Leer proyectos y sus ajustes
    routes:
      - GET /v{version}/microfrontends/groups
      - GET /v{version}/microfrontends/projects/{projectIdOrName}/production-mfe-config
      - GET /v{version}/microfrontends/{deploymentId}/config
      - GET /v{version}/projects/{idOrName}/rolling-release
      - GET /v{version}/projects/{idOrName}/rolling-release/billing
      - GET /v{version}/projects/{idOrName}/rolling-release/config
  projects:write:
    effect: write
    title: Create and change projects and their settings
    title_es: Crear y cambiar proyectos y sus ajustes
    routes:
      - POST /v{version}/microfrontends/group
      - POST /v{version}/projects
      - PATCH /v{version}/projects/{idOrName}
      - POST /v{version}/projects/{idOrName}/avatar
      - POST /v{version}/projects/{idOrName}/custom-environments
      - PATCH /v{version}/projects/{idOrName}/custom-environments/{environmentSlugOrId}
      - PATCH /v{version}/projects/{projectId}/microfrontends
      - POST /v{version}/projects/{projectId}/unpause
      - PATCH /v{version}/teams/{teamId}/microfrontends/{groupId}
  projects:delete:
    effect: destructive
    title: Delete projects and their settings
    title_es: Eliminar proyectos y sus ajustes
    says:
      - for: DELETE /v{version}/projects/{idOrName}
        en: "Delete the project {idOrName} with its deployments"
        es: "Eliminar el proyecto {idOrName} con sus despliegues"
    routes:
      - DELETE /v{version}/projects/{idOrName}
      - DELETE /v{version}/projects/{idOrName}/custom-environments/{environmentSlugOrId}
      - DELETE /v{version}/projects/{idOrName}/rolling-release/config
      - DELETE /v{version}/teams/{teamId}/microfrontends/{groupId}
  projects:pause:
    effect: destructive
    title: Take projects offline
    title_es: Dejar proyectos fuera de servicio
    routes:
      - POST /v{version}/projects/{projectId}/pause
  projects:inspect:
    effect: mint
    title: Read whole projects and aliases, with their plain variables and protection bypass secrets
    title_es: Leer proyectos y alias completos, con sus variables no cifradas y los secretos que eluden su protección
    routes:
      - GET /v{version}/aliases
      - GET /v{version}/aliases/{idOrAlias}
      - GET /v{version}/deployments/{id}/aliases
      - GET /v{version}/microfrontends/groups/{groupId}/projects
      - GET /v{version}/projects
      - GET /v{version}/projects/{idOrName}
      - PATCH /v{version}/projects/{idOrName}
      - PATCH /v{version}/projects/{projectId}/microfrontends
  purchases:read:
    effect: read
    title: Read domain registrations and purchases
    title_es: Leer registros de dominios y compras
    routes:
      - POST /v{version}/registrar/domains/availability
      - POST /v{version}/registrar/domains/price
      - POST /v{version}/registrar/domains/search
      - GET /v{version}/registrar/domains/{domain}/availability
      - GET /v{version}/registrar/domains/{domain}/contact-info/schema
      - GET /v{version}/registrar/domains/{domain}/contact-verification
      - GET /v{version}/registrar/domains/{domain}/price
      - GET /v{version}/registrar/domains/{domain}/transfer
      - GET /v{version}/registrar/orders/{orderId}
      - GET /v{version}/registrar/tlds/supported
      - GET /v{version}/registrar/tlds/{tld}
      - GET /v{version}/registrar/tlds/{tld}/price
  purchases:manage:
    effect: admin
    title: Manage domain registrations and purchases
    title_es: Gestionar registros de dominios y compras
    billable: true
    routes:
      - POST /v{version}/billing/buy
      - POST /v{version}/registrar/domains/buy
      - PATCH /v{version}/registrar/domains/{domain}/auto-renew
      - POST /v{version}/registrar/domains/{domain}/buy
      - PATCH /v{version}/registrar/domains/{domain}/nameservers
      - POST /v{version}/registrar/domains/{domain}/renew
      - POST /v{version}/registrar/domains/{domain}/transfer
  registry:read:
    effect: read
    title: Read container repositories and images
    title_es: Leer repositorios e imágenes de contenedores
    routes:
      - GET /v2/
      - GET /v2/{teamSlug}/{projectSlug}/{repositoryName}/blobs/uploads/{uuid}
      - {route: "GET /v2/{teamSlug}/{projectSlug}/{repositoryName}/blobs/{digest}", download: true}
      - HEAD /v2/{teamSlug}/{projectSlug}/{repositoryName}/blobs/{digest}
      - GET /v2/{teamSlug}/{projectSlug}/{repositoryName}/manifests/{reference}
      - HEAD /v2/{teamSlug}/{projectSlug}/{repositoryName}/manifests/{reference}
      - GET /v2/{teamSlug}/{projectSlug}/{repositoryName}/tags/list
      - GET /v{version}/vcr/repository
      - GET /v{version}/vcr/repository/{idOrName}
      - GET /v{version}/vcr/repository/{idOrName}/images
      - GET /v{version}/vcr/repository/{idOrName}/images/{imageIdOrDigest}
      - GET /v{version}/vcr/repository/{idOrName}/tags
      - GET /v{version}/vcr/repository/{idOrName}/tags/{tag}
  registry:write:
    effect: write
    title: Create and change container repositories and images
    title_es: Crear y cambiar repositorios e imágenes de contenedores
    routes:
      - {route: "POST /v2/{teamSlug}/{projectSlug}/{repositoryName}/blobs/uploads/", upload: true}
      - {route: "PATCH /v2/{teamSlug}/{projectSlug}/{repositoryName}/blobs/uploads/{uuid}", upload: true}
      - {route: "PUT /v2/{teamSlug}/{projectSlug}/{repositoryName}/blobs/uploads/{uuid}", upload: true}
      - PUT /v2/{teamSlug}/{projectSlug}/{repositoryName}/manifests/{reference}
      - POST /v{version}/vcr/repository
  registry:delete:
    effect: destructive
    title: Delete container repositories and images
    title_es: Eliminar repositorios e imágenes de contenedores
    routes:
      - DELETE /v2/{teamSlug}/{projectSlug}/{repositoryName}/blobs/uploads/{uuid}
      - DELETE /v2/{teamSlug}/{projectSlug}/{repositoryName}/blobs/{digest}
      - DELETE /v2/{teamSlug}/{projectSlug}/{repositoryName}/manifests/{reference}
      - DELETE /v{version}/vcr/repository/{idOrName}
      - DELETE /v{version}/vcr/repository/{idOrName}/images/{imageId}
  releases:write:
    effect: write
    title: Promote, roll back and roll out production
    title_es: Promover, revertir y desplegar gradualmente en producción
    says:
      - for: POST /v{version}/projects/{projectId}/promote/{deploymentId}
        en: "Promote deployment {deploymentId} of project {projectId} to production"
        es: "Promover a producción el despliegue {deploymentId} del proyecto {projectId}"
    routes:
      - POST /v{version}/projects/{projectId}/promote/{deploymentId}
      - POST /v{version}/projects/{projectId}/rollback/{deploymentId}
      - PATCH /v{version}/projects/{projectId}/rollback/{deploymentId}/update-description
      - POST /v{version}/projects/{idOrName}/rolling-release/approve-stage
      - POST /v{version}/projects/{idOrName}/rolling-release/complete
      - PATCH /v{version}/projects/{idOrName}/rolling-release/config
      - POST /v{version}/projects/{idOrName}/rolling-release/start
  sandboxes:read:
    effect: read
    title: Read sandboxes and their files
    title_es: Leer sandboxes y sus archivos
    routes:
      - GET /v{version}/sandboxes
      - GET /v{version}/sandboxes/drives
      - GET /v{version}/sandboxes/sessions
      - GET /v{version}/sandboxes/sessions/{sessionId}
      - GET /v{version}/sandboxes/sessions/{sessionId}/cmd
      - GET /v{version}/sandboxes/sessions/{sessionId}/cmd/{cmdId}
      - POST /v{version}/sandboxes/sessions/{sessionId}/fs/read
      - GET /v{version}/sandboxes/snapshots
      - GET /v{version}/sandboxes/snapshots/{snapshotId}
      - GET /v{version}/sandboxes/{name}
  sandboxes:run:
    effect: write
    title: Create, change and stop sandboxes, and write files in them
    title_es: Crear, cambiar y detener sandboxes, y escribir archivos en ellos
    billable: true
    routes:
      - POST /v{version}/sandboxes/drives/{name}
      - POST /v{version}/sandboxes/sessions/{sessionId}/cmd/{cmdId}/kill
      - POST /v{version}/sandboxes/sessions/{sessionId}/extend-timeout
      - POST /v{version}/sandboxes/sessions/{sessionId}/fs/mkdir
      - POST /v{version}/sandboxes/sessions/{sessionId}/fs/write
      - POST /v{version}/sandboxes/sessions/{sessionId}/network-policy
      - POST /v{version}/sandboxes/sessions/{sessionId}/snapshot
      - POST /v{version}/sandboxes/sessions/{sessionId}/stop
  sandboxes:delete:
    effect: destructive
    title: Delete sandboxes and their files
    title_es: Eliminar sandboxes y sus archivos
    routes:
      - DELETE /v{version}/sandboxes/drives/{name}
      - DELETE /v{version}/sandboxes/snapshots/{snapshotId}
      - DELETE /v{version}/sandboxes/{name}
  storage:read:
    effect: read
    title: Read stores and global configuration
    title_es: Leer almacenes y configuración global
    routes:
      - GET /v{version}/global-config
      - GET /v{version}/global-config/{edgeConfigId}
      - GET /v{version}/global-config/{edgeConfigId}/backups
      - GET /v{version}/global-config/{edgeConfigId}/backups/{edgeConfigBackupVersionId}
      - GET /v{version}/global-config/{edgeConfigId}/item/{edgeConfigItemKey}
      - GET /v{version}/global-config/{edgeConfigId}/items
      - GET /v{version}/global-config/{edgeConfigId}/schema
  storage:write:
    effect: write
    title: Create and change stores and global configuration
    title_es: Crear y cambiar almacenes y configuración global
    routes:
      - POST /storage/stores/blob
      - POST /v{version}/global-config
      - PUT /v{version}/global-config/{edgeConfigId}
      - POST /v{version}/global-config/{edgeConfigId}/backups/{edgeConfigBackupVersionId}/restore
      - POST /v{version}/global-config/{edgeConfigId}/schema
      - POST /v{version}/storage/stores/integration/direct
  storage:delete:
    effect: destructive
    title: Delete stores and global configuration
    title_es: Eliminar almacenes y configuración global
    routes:
      - DELETE /storage/stores/blob/{id}
      - DELETE /v{version}/global-config/{edgeConfigId}
      - DELETE /v{version}/global-config/{edgeConfigId}/schema
  tokens:create:
    effect: mint
    title: Create tokens, keys and signatures
    title_es: Crear tokens, claves y firmas
    routes:
      - PATCH /aliases/{id}/protection-bypass
      - POST /api-keys
      - POST /projects/{idOrName}/transfer-request
      - POST /v{version}/global-config/{edgeConfigId}/token
      - GET /v{version}/global-config/{edgeConfigId}/token/{token}
      - GET /v{version}/global-config/{edgeConfigId}/tokens
      - POST /v{version}/installations/{integrationConfigurationId}/credentials/rotate
      - POST /v{version}/integrations/sso/token
      - POST /v{version}/kms/issuers/{issuerId}/sign/message
      - POST /v{version}/kms/issuers/{issuerId}/sign/token
      - POST /v{version}/projects/traces/session
      - GET /v{version}/projects/{projectIdOrName}/feature-flags/sdk-keys
      - PUT /v{version}/projects/{projectIdOrName}/feature-flags/sdk-keys
      - PATCH /v{version}/projects/{idOrName}/protection-bypass
      - POST /v{version}/projects/{idOrName}/token
      - GET /v{version}/registrar/domains/{domain}/auth-code
      - POST /v{version}/user/tokens
  variables:delete:
    effect: destructive
    title: Delete environment variables
    title_es: Eliminar variables de entorno
    routes:
      - DELETE /v{version}/env
      - DELETE /v{version}/projects/{idOrName}/env
      - DELETE /v{version}/projects/{idOrName}/env/{id}
  variables:write:
    effect: admin
    title: Set environment variables
    title_es: Definir variables de entorno
    arguments: [key, target]
    says:
      - for: POST /v{version}/projects/{idOrName}/env
        en: "Set the variable {key} of project {idOrName}"
        es: "Definir la variable {key} del proyecto {idOrName}"
    routes:
      - PATCH /v{version}/env
      - POST /v{version}/env
      - PATCH /v{version}/env/{id}/unlink/{projectId}
      - POST /v{version}/projects/{idOrName}/env
      - PATCH /v{version}/projects/{idOrName}/env/{id}
  variables:read:
    effect: mint
    title: Read environment variables, with their values
    title_es: Leer variables de entorno, con sus valores
    routes:
      - GET /v{version}/env
      - PATCH /v{version}/env
      - GET /v{version}/env/{id}
      - GET /v{version}/projects/{idOrName}/custom-environments
      - GET /v{version}/projects/{idOrName}/custom-environments/{environmentSlugOrId}
      - DELETE /v{version}/projects/{idOrName}/env
      - GET /v{version}/projects/{idOrName}/env
      - DELETE /v{version}/projects/{idOrName}/env/{id}
      - GET /v{version}/projects/{idOrName}/env/{id}
      - PATCH /v{version}/projects/{idOrName}/env/{id}
