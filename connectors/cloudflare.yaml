# Routes are from the cloudflare package 7.3.0 (Apache-2.0); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Cloudflare
bases: [https://api.cloudflare.com/client/v4]
auth:
  - {type: bearer, env: [CLOUDFLARE_API_TOKEN, CF_API_TOKEN], length: 40}
  - {type: header, name: X-Auth-Key, env: CLOUDFLARE_API_KEY, length: 37}
drop: {headers: [X-Auth-User-Service-Key]}
secret_fields: [private_key]
permissions:
  access:read:
    effect: read
    title: Read Access applications, policies and users
    title_es: Leer aplicaciones, políticas y usuarios de Access
    routes:
      - GET /accounts/{account_id}/access/ai-controls/mcp/portals
      - GET /accounts/{account_id}/access/ai-controls/mcp/portals/{id}
      - GET /accounts/{account_id}/access/ai-controls/mcp/servers
      - GET /accounts/{account_id}/access/ai-controls/mcp/servers/{id}
      - GET /accounts/{account_id}/access/apps/ca
      - GET /accounts/{account_id}/access/apps/{appID}/ca
      - GET /accounts/{account_id}/access/apps/{appID}/policies
      - GET /accounts/{account_id}/access/apps/{app_id}/policies/{policyID}
      - GET /accounts/{account_id}/access/apps/{appID}/user_policy_checks
      - GET /accounts/{account_id}/access/bookmarks
      - GET /accounts/{account_id}/access/bookmarks/{bookmarkID}
      - GET /accounts/{account_id}/access/certificates
      - GET /accounts/{account_id}/access/certificates/settings
      - GET /accounts/{account_id}/access/certificates/{certificateID}
      - GET /accounts/{account_id}/access/custom_pages
      - GET /accounts/{account_id}/access/custom_pages/{customPageID}
      - GET /accounts/{account_id}/access/gateway_ca
      - GET /accounts/{account_id}/access/groups
      - GET /accounts/{account_id}/access/groups/{groupID}
      - GET /accounts/{account_id}/access/identity_providers/{identityProviderID}/scim/groups
      - GET /accounts/{account_id}/access/identity_providers/{identityProviderID}/scim/users
      - GET /accounts/{account_id}/access/idp_federation_grants
      - GET /accounts/{account_id}/access/idp_federation_grants/{grantID}
      - GET /accounts/{account_id}/access/keys
      - GET /accounts/{account_id}/access/logs/access_requests
      - GET /accounts/{account_id}/access/logs/scim/updates
      - GET /accounts/{account_id}/access/organizations
      - GET /accounts/{account_id}/access/organizations/doh
      - GET /accounts/{account_id}/access/policies
      - GET /accounts/{account_id}/access/policies/{policyID}
      - GET /accounts/{account_id}/access/policy-tests/{policyTestID}
      - GET /accounts/{account_id}/access/policy-tests/{policyTestID}/users
      - GET /accounts/{account_id}/access/saml_certificates
      - GET /accounts/{account_id}/access/saml_certificates/{samlCERTSetID}
      - GET /accounts/{account_id}/access/saml_certificates/{samlCERTSetID}/pem
      - GET /accounts/{account_id}/access/service_tokens
      - GET /accounts/{account_id}/access/service_tokens/{serviceTokenID}
      - GET /accounts/{account_id}/access/tags
      - GET /accounts/{account_id}/access/tags/{tagName}
      - GET /accounts/{account_id}/access/users
      - GET /accounts/{account_id}/access/users/{userID}
      - GET /accounts/{account_id}/access/users/{userID}/active_sessions
      - GET /accounts/{account_id}/access/users/{user_id}/active_sessions/{nonce}
      - GET /accounts/{account_id}/access/users/{userID}/failed_logins
      - GET /accounts/{account_id}/access/users/{userID}/last_seen_identity
      - GET /accounts/{account_id}/infrastructure/targets
      - GET /accounts/{account_id}/infrastructure/targets/{targetID}
      - GET /zones/{zone_id}/access/apps/ca
      - GET /zones/{zone_id}/access/apps/{appID}/ca
      - GET /zones/{zone_id}/access/apps/{appID}/policies
      - GET /zones/{zone_id}/access/apps/{app_id}/policies/{policyID}
      - GET /zones/{zone_id}/access/apps/{appID}/user_policy_checks
      - GET /zones/{zone_id}/access/certificates
      - GET /zones/{zone_id}/access/certificates/settings
      - GET /zones/{zone_id}/access/certificates/{certificateID}
      - GET /zones/{zone_id}/access/groups
      - GET /zones/{zone_id}/access/groups/{groupID}
      - GET /zones/{zone_id}/access/organizations
      - GET /zones/{zone_id}/access/service_tokens
      - GET /zones/{zone_id}/access/service_tokens/{serviceTokenID}
  access:manage:
    effect: admin
    title: Manage Access applications, policies and users
    title_es: Gestionar aplicaciones, políticas y usuarios de Access
    routes:
      - POST /accounts/{account_id}/access/ai-controls/mcp/portals
      - DELETE /accounts/{account_id}/access/ai-controls/mcp/portals/{id}
      - PUT /accounts/{account_id}/access/ai-controls/mcp/portals/{id}
      - POST /accounts/{account_id}/access/ai-controls/mcp/servers
      - DELETE /accounts/{account_id}/access/ai-controls/mcp/servers/{id}
      - PUT /accounts/{account_id}/access/ai-controls/mcp/servers/{id}
      - POST /accounts/{account_id}/access/ai-controls/mcp/servers/{id}/sync
      - POST /accounts/{account_id}/access/apps
      - DELETE /accounts/{account_id}/access/apps/{appID}
      - PUT /accounts/{account_id}/access/apps/{appID}
      - DELETE /accounts/{account_id}/access/apps/{appID}/ca
      - POST /accounts/{account_id}/access/apps/{appID}/ca
      - POST /accounts/{account_id}/access/apps/{appID}/policies
      - DELETE /accounts/{account_id}/access/apps/{app_id}/policies/{policyID}
      - PUT /accounts/{account_id}/access/apps/{app_id}/policies/{policyID}
      - POST /accounts/{account_id}/access/apps/{appID}/revoke_tokens
      - PATCH /accounts/{account_id}/access/apps/{appID}/settings
      - PUT /accounts/{account_id}/access/apps/{appID}/settings
      - DELETE /accounts/{account_id}/access/bookmarks/{bookmarkID}
      - POST /accounts/{account_id}/access/bookmarks/{bookmarkID}
      - PUT /accounts/{account_id}/access/bookmarks/{bookmarkID}
      - POST /accounts/{account_id}/access/certificates
      - PUT /accounts/{account_id}/access/certificates/settings
      - DELETE /accounts/{account_id}/access/certificates/{certificateID}
      - PUT /accounts/{account_id}/access/certificates/{certificateID}
      - POST /accounts/{account_id}/access/custom_pages
      - DELETE /accounts/{account_id}/access/custom_pages/{customPageID}
      - PUT /accounts/{account_id}/access/custom_pages/{customPageID}
      - POST /accounts/{account_id}/access/gateway_ca
      - DELETE /accounts/{account_id}/access/gateway_ca/{certificateID}
      - POST /accounts/{account_id}/access/groups
      - DELETE /accounts/{account_id}/access/groups/{groupID}
      - PUT /accounts/{account_id}/access/groups/{groupID}
      - POST /accounts/{account_id}/access/identity_providers
      - DELETE /accounts/{account_id}/access/identity_providers/{identityProviderID}
      - PUT /accounts/{account_id}/access/identity_providers/{identityProviderID}
      - POST /accounts/{account_id}/access/identity_providers/{identityProviderID}/saml_certificate
      - POST /accounts/{account_id}/access/idp_federation_grants
      - DELETE /accounts/{account_id}/access/idp_federation_grants/{grantID}
      - PUT /accounts/{account_id}/access/keys
      - POST /accounts/{account_id}/access/keys/rotate
      - POST /accounts/{account_id}/access/organizations
      - PUT /accounts/{account_id}/access/organizations
      - PUT /accounts/{account_id}/access/organizations/doh
      - POST /accounts/{account_id}/access/organizations/revoke_user
      - POST /accounts/{account_id}/access/policies
      - DELETE /accounts/{account_id}/access/policies/{policyID}
      - PUT /accounts/{account_id}/access/policies/{policyID}
      - POST /accounts/{account_id}/access/policy-tests
      - POST /accounts/{account_id}/access/saml_certificates/{samlCERTSetID}/rotate
      - PATCH /accounts/{account_id}/access/seats
      - DELETE /accounts/{account_id}/access/service_tokens/{serviceTokenID}
      - PUT /accounts/{account_id}/access/service_tokens/{serviceTokenID}
      - POST /accounts/{account_id}/access/tags
      - DELETE /accounts/{account_id}/access/tags/{tagName}
      - PUT /accounts/{account_id}/access/tags/{tagName}
      - POST /accounts/{account_id}/access/users
      - DELETE /accounts/{account_id}/access/users/{userID}
      - PUT /accounts/{account_id}/access/users/{userID}
      - POST /accounts/{account_id}/infrastructure/targets
      - DELETE /accounts/{account_id}/infrastructure/targets/batch
      - PUT /accounts/{account_id}/infrastructure/targets/batch
      - POST /accounts/{account_id}/infrastructure/targets/batch_delete
      - DELETE /accounts/{account_id}/infrastructure/targets/{targetID}
      - PUT /accounts/{account_id}/infrastructure/targets/{targetID}
      - POST /zones/{zone_id}/access/apps
      - DELETE /zones/{zone_id}/access/apps/{appID}
      - PUT /zones/{zone_id}/access/apps/{appID}
      - DELETE /zones/{zone_id}/access/apps/{appID}/ca
      - POST /zones/{zone_id}/access/apps/{appID}/ca
      - POST /zones/{zone_id}/access/apps/{appID}/policies
      - DELETE /zones/{zone_id}/access/apps/{app_id}/policies/{policyID}
      - PUT /zones/{zone_id}/access/apps/{app_id}/policies/{policyID}
      - POST /zones/{zone_id}/access/apps/{appID}/revoke_tokens
      - PATCH /zones/{zone_id}/access/apps/{appID}/settings
      - PUT /zones/{zone_id}/access/apps/{appID}/settings
      - POST /zones/{zone_id}/access/certificates
      - PUT /zones/{zone_id}/access/certificates/settings
      - DELETE /zones/{zone_id}/access/certificates/{certificateID}
      - PUT /zones/{zone_id}/access/certificates/{certificateID}
      - POST /zones/{zone_id}/access/groups
      - DELETE /zones/{zone_id}/access/groups/{groupID}
      - PUT /zones/{zone_id}/access/groups/{groupID}
      - POST /zones/{zone_id}/access/identity_providers
      - DELETE /zones/{zone_id}/access/identity_providers/{identityProviderID}
      - PUT /zones/{zone_id}/access/identity_providers/{identityProviderID}
      - POST /zones/{zone_id}/access/organizations
      - PUT /zones/{zone_id}/access/organizations
      - POST /zones/{zone_id}/access/organizations/revoke_user
      - DELETE /zones/{zone_id}/access/service_tokens/{serviceTokenID}
      - PUT /zones/{zone_id}/access/service_tokens/{serviceTokenID}
  account:read:
    effect: read
    title: Read accounts, organizations and the user's profile
    title_es: Leer cuentas, organizaciones y el perfil del usuario
    routes:
      - GET /accounts
      - GET /accounts/{account_id}
      - GET /organizations
      - GET /organizations/{organizationID}
      - GET /organizations/{organizationID}/profile
      - GET /tenants/{tenantID}
      - GET /tenants/{tenantID}/account_types
      - GET /tenants/{tenantID}/accounts
      - GET /tenants/{tenantID}/memberships
      - GET /user
      - GET /user/tenants
  account:delete:
    effect: destructive
    title: Delete accounts and organizations
    title_es: Eliminar cuentas y organizaciones
    routes:
      - DELETE /accounts/{account_id}
      - DELETE /organizations/{organizationID}
  account:manage:
    effect: admin
    title: Manage accounts, organizations and the user's profile
    title_es: Gestionar cuentas, organizaciones y el perfil del usuario
    routes:
      - POST /accounts
      - PUT /accounts/{account_id}
      - PUT /accounts/{account_id}/workers/account-settings
      - POST /organizations
      - PUT /organizations/{organizationID}
      - PUT /organizations/{organizationID}/profile
      - PATCH /user
  ai:read:
    effect: read
    title: Read AI gateways, search indexes and fine-tunes
    title_es: Leer pasarelas de IA, índices de búsqueda y ajustes de modelos
    routes:
      - GET /accounts/{account_id}/ai-gateway/evaluation-types
      - GET /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/datasets
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/datasets/{id}
      - GET /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/evaluations
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/evaluations/{id}
      - GET /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/logs
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/logs/{id}
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/logs/{id}/request
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/logs/{id}/response
      - GET /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/routes
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/routes/{id}
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/routes/{id}/deployments
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/routes/{id}/versions
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/routes/{id}/versions/{versionID}
      - GET /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/url/{provider}
      - GET /accounts/{account_id}/ai-search/instances
      - GET /accounts/{account_id}/ai-search/instances/{id}
      - GET /accounts/{account_id}/ai-search/instances/{id}/jobs
      - GET /accounts/{account_id}/ai-search/instances/{id}/jobs/{jobID}
      - GET /accounts/{account_id}/ai-search/instances/{id}/jobs/{jobID}/logs
      - POST /accounts/{account_id}/ai-search/instances/{id}/search
      - GET /accounts/{account_id}/ai-search/instances/{id}/stats
      - GET /accounts/{account_id}/ai-search/namespaces
      - GET /accounts/{account_id}/ai-search/namespaces/{name}
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items/{itemID}
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items/{itemID}/chunks
      - {route: "GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items/{itemID}/download", download: true}
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items/{itemID}/logs
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/jobs
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/jobs/{jobID}
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/jobs/{jobID}/logs
      - POST /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/search
      - GET /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/stats
      - POST /accounts/{account_id}/ai-search/namespaces/{name}/search
      - GET /accounts/{account_id}/ai/authors/search
      - GET /accounts/{account_id}/ai/finetunes
      - GET /accounts/{account_id}/ai/finetunes/public
      - GET /accounts/{account_id}/ai/models/schema
      - GET /accounts/{account_id}/ai/models/search
      - GET /accounts/{account_id}/ai/tasks/search
      - GET /accounts/{account_id}/ai/tomarkdown/supported
  ai:run:
    effect: write
    title: Run AI models, some of which fetch URLs
    title_es: Ejecutar modelos de IA, algunos de los cuales descargan URL
    billable: true
    routes:
      - POST /accounts/{account_id}/ai-search/instances/{id}/chat/completions
      - POST /accounts/{account_id}/ai-search/namespaces/{name}/chat/completions
      - POST /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/chat/completions
      - POST /accounts/{account_id}/ai/run/{modelName...}
      - POST /accounts/{account_id}/ai/tomarkdown
      - POST /accounts/{account_id}/ai/v1/chat/completions
      - POST /accounts/{account_id}/ai/v1/embeddings
  ai:write:
    effect: write
    title: Create and change AI gateways, search indexes and fine-tunes
    title_es: Crear y cambiar pasarelas de IA, índices de búsqueda y ajustes de modelos
    routes:
      - POST /accounts/{account_id}/ai-gateway/gateways
      - PUT /accounts/{account_id}/ai-gateway/gateways/{id}
      - POST /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/datasets
      - PUT /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/datasets/{id}
      - POST /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/evaluations
      - PATCH /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/logs/{id}
      - POST /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/routes
      - PATCH /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/routes/{id}
      - POST /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/routes/{id}/deployments
      - POST /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/routes/{id}/versions
      - POST /accounts/{account_id}/ai-search/instances
      - PUT /accounts/{account_id}/ai-search/instances/{id}
      - POST /accounts/{account_id}/ai-search/instances/{id}/jobs
      - POST /accounts/{account_id}/ai-search/namespaces
      - PUT /accounts/{account_id}/ai-search/namespaces/{name}
      - POST /accounts/{account_id}/ai-search/namespaces/{name}/instances
      - PUT /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}
      - POST /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items
      - PUT /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items
      - PATCH /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items/{itemID}
      - POST /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/jobs
      - PATCH /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/jobs/{jobID}
      - POST /accounts/{account_id}/ai/finetunes
      - POST /accounts/{account_id}/ai/finetunes/{finetuneID}/finetune-assets
  ai:delete:
    effect: destructive
    title: Delete AI gateways, search indexes and fine-tunes
    title_es: Eliminar pasarelas de IA, índices de búsqueda y ajustes de modelos
    routes:
      - DELETE /accounts/{account_id}/ai-gateway/gateways/{id}
      - DELETE /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/datasets/{id}
      - DELETE /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/evaluations/{id}
      - DELETE /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/logs
      - DELETE /accounts/{account_id}/ai-gateway/gateways/{gateway_id}/routes/{id}
      - DELETE /accounts/{account_id}/ai-search/instances/{id}
      - DELETE /accounts/{account_id}/ai-search/namespaces/{name}
      - DELETE /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}
      - DELETE /accounts/{account_id}/ai-search/namespaces/{name}/instances/{id}/items/{itemID}
  ai-keys:read:
    effect: read
    title: Read the provider keys of AI gateways and search
    title_es: Leer las claves de proveedor de las pasarelas y la búsqueda de IA
    routes:
      - GET /accounts/{account_id}/ai-gateway/custom-providers
      - GET /accounts/{account_id}/ai-gateway/custom-providers/{id}
      - GET /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/provider_configs
      - GET /accounts/{account_id}/ai-search/tokens
      - GET /accounts/{account_id}/ai-search/tokens/{id}
  ai-keys:manage:
    effect: admin
    title: Manage the provider keys of AI gateways and search
    title_es: Gestionar las claves de proveedor de las pasarelas y la búsqueda de IA
    routes:
      - POST /accounts/{account_id}/ai-gateway/custom-providers
      - DELETE /accounts/{account_id}/ai-gateway/custom-providers/{id}
      - POST /accounts/{account_id}/ai-gateway/gateways/{gatewayID}/provider_configs
      - POST /accounts/{account_id}/ai-search/tokens
      - DELETE /accounts/{account_id}/ai-search/tokens/{id}
      - PUT /accounts/{account_id}/ai-search/tokens/{id}
  alerts:read:
    effect: read
    title: Read alerts and event subscriptions
    title_es: Leer alertas y suscripciones a eventos
    routes:
      - GET /accounts/{account_id}/alerting/v3/available_alerts
      - GET /accounts/{account_id}/alerting/v3/destinations/eligible
      - GET /accounts/{account_id}/alerting/v3/destinations/pagerduty
      - GET /accounts/{account_id}/alerting/v3/history
      - GET /accounts/{account_id}/alerting/v3/policies
      - GET /accounts/{account_id}/alerting/v3/policies/{policyID}
      - GET /accounts/{account_id}/alerting/v3/silences
      - GET /accounts/{account_id}/alerting/v3/silences/{silenceID}
      - GET /accounts/{account_id}/event_notifications/r2/{bucketName}/configuration
      - GET /accounts/{account_id}/event_notifications/r2/{bucket_name}/configuration/queues/{queueID}
      - GET /accounts/{account_id}/event_subscriptions/subscriptions
      - GET /accounts/{account_id}/event_subscriptions/subscriptions/{subscriptionID}
      - GET /zones/{zone_id}/ct/alerting
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks
    title_es: Ver webhooks
    routes:
      - GET /accounts/{account_id}/data-security/posture/webhooks
      - GET /accounts/{account_id}/data-security/posture/webhooks/{webhookID}
      - GET /accounts/{account_id}/realtime/kit/{appID}/webhooks
      - GET /accounts/{account_id}/realtime/kit/{app_id}/webhooks/{webhookID}
  alerts:manage:
    effect: admin
    title: Manage alerts, webhooks and event subscriptions
    title_es: Gestionar alertas, webhooks y suscripciones a eventos
    routes:
      - DELETE /accounts/{account_id}/alerting/v3/destinations/pagerduty
      - POST /accounts/{account_id}/alerting/v3/destinations/pagerduty/connect
      - POST /accounts/{account_id}/alerting/v3/destinations/webhooks
      - DELETE /accounts/{account_id}/alerting/v3/destinations/webhooks/{webhookID}
      - PUT /accounts/{account_id}/alerting/v3/destinations/webhooks/{webhookID}
      - POST /accounts/{account_id}/alerting/v3/policies
      - DELETE /accounts/{account_id}/alerting/v3/policies/{policyID}
      - PUT /accounts/{account_id}/alerting/v3/policies/{policyID}
      - POST /accounts/{account_id}/alerting/v3/silences
      - PUT /accounts/{account_id}/alerting/v3/silences
      - DELETE /accounts/{account_id}/alerting/v3/silences/{silenceID}
      - POST /accounts/{account_id}/data-security/posture/webhooks
      - POST /accounts/{account_id}/data-security/posture/webhooks/evaluate
      - POST /accounts/{account_id}/data-security/posture/webhooks/jobs
      - DELETE /accounts/{account_id}/data-security/posture/webhooks/{webhookID}
      - PUT /accounts/{account_id}/data-security/posture/webhooks/{webhookID}
      - POST /accounts/{account_id}/data-security/posture/webhooks/{webhookID}/evaluate
      - DELETE /accounts/{account_id}/event_notifications/r2/{bucket_name}/configuration/queues/{queueID}
      - PUT /accounts/{account_id}/event_notifications/r2/{bucket_name}/configuration/queues/{queueID}
      - POST /accounts/{account_id}/event_subscriptions/subscriptions
      - DELETE /accounts/{account_id}/event_subscriptions/subscriptions/{subscriptionID}
      - PATCH /accounts/{account_id}/event_subscriptions/subscriptions/{subscriptionID}
      - POST /accounts/{account_id}/realtime/kit/{appID}/webhooks
      - DELETE /accounts/{account_id}/realtime/kit/{app_id}/webhooks/{webhookID}
      - PATCH /accounts/{account_id}/realtime/kit/{app_id}/webhooks/{webhookID}
      - PUT /accounts/{account_id}/realtime/kit/{app_id}/webhooks/{webhookID}
      - DELETE /accounts/{account_id}/stream/webhook
      - PATCH /zones/{zone_id}/ct/alerting
  billing:read:
    effect: read
    title: Read billing, plans and subscriptions
    title_es: Leer la facturación, los planes y las suscripciones
    routes:
      - GET /accounts/{account_id}/ai-gateway/billing/credit-balance
      - GET /accounts/{account_id}/ai-gateway/billing/invoice-history
      - GET /accounts/{account_id}/ai-gateway/billing/invoice-preview
      - GET /accounts/{account_id}/ai-gateway/billing/spending-limit
      - GET /accounts/{account_id}/ai-gateway/billing/topup/config
      - GET /accounts/{account_id}/ai-gateway/billing/usage-history
      - GET /accounts/{account_id}/billable-usage
      - GET /accounts/{account_id}/billable-usage/info
      - GET /accounts/{account_id}/billable/usage
      - GET /accounts/{account_id}/billing/bad-debt
      - GET /accounts/{account_id}/billing/credits
      - GET /accounts/{account_id}/billing/history
      - GET /accounts/{account_id}/billing/profile
      - GET /accounts/{account_id}/billing/unpaid-invoice
      - GET /accounts/{account_id}/entitlements
      - GET /accounts/{account_id}/payment-methods
      - GET /accounts/{account_id}/payment-methods/{paymentMethodID}
      - GET /accounts/{account_id}/receipts/{receiptID}/pdf
      - GET /accounts/{account_id}/subscriptions
      - GET /accounts/{account_id}/subscriptions/{subscriptionIdentifier}
      - GET /accounts/{account_id}/subscriptions/{subscriptionIdentifier}/cancel-reason
      - GET /billing/rate_plans/{publicKey}
      - GET /organizations/{organizationID}/billable/usage
      - GET /tenants/{tenantID}/entitlements
      - GET /user/billing/history
      - GET /user/billing/profile
      - GET /user/subscriptions
      - GET /zones/{zone_id}/available_plans
      - GET /zones/{zone_id}/available_plans/{planIdentifier}
      - GET /zones/{zone_id}/available_rate_plans
      - GET /zones/{zone_id}/entitlements
      - GET /zones/{zone_id}/subscription
      - GET /zones/{zone_id}/subscriptions
  billing:manage:
    effect: admin
    title: Manage billing, plans and subscriptions
    title_es: Gestionar la facturación, los planes y las suscripciones
    routes:
      - DELETE /accounts/{account_id}/ai-gateway/billing/spending-limit
      - POST /accounts/{account_id}/ai-gateway/billing/spending-limit
      - POST /accounts/{account_id}/ai-gateway/billing/topup
      - DELETE /accounts/{account_id}/ai-gateway/billing/topup/config
      - POST /accounts/{account_id}/ai-gateway/billing/topup/config
      - POST /accounts/{account_id}/ai-gateway/billing/topup/status
      - DELETE /accounts/{account_id}/billing/profile
      - PATCH /accounts/{account_id}/billing/profile
      - POST /accounts/{account_id}/billing/profile
      - PUT /accounts/{account_id}/billing/profile
      - POST /accounts/{account_id}/billing/profile/payment-method
      - POST /accounts/{account_id}/bulk/subscriptions
      - PATCH /accounts/{account_id}/invoices
      - POST /accounts/{account_id}/pay-bad-debt
      - POST /accounts/{account_id}/pay-invoice
      - POST /accounts/{account_id}/payment-methods
      - DELETE /accounts/{account_id}/payment-methods/{paymentMethodID}
      - PUT /accounts/{account_id}/payment-methods/{paymentMethodID}
      - POST /accounts/{account_id}/payment-methods/{paymentMethodID}/set-as-default
      - POST /accounts/{account_id}/subscriptions
      - POST /accounts/{account_id}/subscriptions/cancel-downgrade
      - DELETE /accounts/{account_id}/subscriptions/{subscriptionIdentifier}
      - PUT /accounts/{account_id}/subscriptions/{subscriptionIdentifier}
      - POST /accounts/{account_id}/subscriptions/{subscriptionIdentifier}/action/append
      - POST /accounts/{account_id}/subscriptions/{subscriptionIdentifier}/cancel-reason
      - POST /billing/address-validation
      - DELETE /user/subscriptions/{identifier}
      - PUT /user/subscriptions/{identifier}
      - POST /zones/{zone_id}/subscription
      - PUT /zones/{zone_id}/subscription
      - POST /zones/{zone_id}/subscriptions
  cache:purge:
    effect: destructive
    title: Purge caches
    title_es: Purgar cachés
    arguments: [purge_everything, files, hosts, prefixes, tags]
    says:
      - for: POST /zones/{zone_id}/purge_cache
        en: "Purge the cache of zone {zone_id}"
        es: "Purgar la caché de la zona {zone_id}"
    routes:
      - POST /accounts/{account_id}/pages/projects/{projectName}/purge_build_cache
      - POST /zones/{zone_id}/cache/cache_reserve_clear
      - POST /zones/{zone_id}/environments/{environmentID}/invalidate_cache
      - POST /zones/{zone_id}/environments/{environmentID}/purge_cache
      - POST /zones/{zone_id}/invalidate_cache
      - POST /zones/{zone_id}/purge_cache
  certificates:read:
    effect: read
    title: Read certificates, TLS settings and custom hostnames
    title_es: Leer certificados, ajustes de TLS y nombres de host personalizados
    routes:
      - GET /accounts/{account_id}/custom_csrs
      - GET /accounts/{account_id}/custom_csrs/{customCsrID}
      - GET /accounts/{account_id}/mtls_certificates
      - GET /accounts/{account_id}/mtls_certificates/{mtlsCertificateID}
      - GET /accounts/{account_id}/mtls_certificates/{mtlsCertificateID}/associations
      - GET /certificates
      - GET /certificates/{certificateID}
      - GET /zones/{zone_id}/acm/custom_trust_store
      - GET /zones/{zone_id}/acm/custom_trust_store/{customOriginTrustStoreID}
      - GET /zones/{zone_id}/acm/total_tls
      - GET /zones/{zone_id}/certificate_authorities/hostname_associations
      - GET /zones/{zone_id}/client_certificates
      - GET /zones/{zone_id}/client_certificates/{clientCertificateID}
      - GET /zones/{zone_id}/custom_certificates
      - GET /zones/{zone_id}/custom_certificates/{customCertificateID}
      - GET /zones/{zone_id}/custom_csrs
      - GET /zones/{zone_id}/custom_csrs/{customCsrID}
      - GET /zones/{zone_id}/custom_hostnames
      - GET /zones/{zone_id}/custom_hostnames/fallback_origin
      - GET /zones/{zone_id}/custom_hostnames/quota
      - GET /zones/{zone_id}/custom_hostnames/{customHostnameID}
      - GET /zones/{zone_id}/dcv_delegation/uuid
      - GET /zones/{zone_id}/hostnames/settings/{settingID}
      - GET /zones/{zone_id}/hostnames/settings/{setting_id}/{hostname}
      - GET /zones/{zone_id}/keyless_certificates
      - GET /zones/{zone_id}/keyless_certificates/{keylessCertificateID}
      - GET /zones/{zone_id}/origin_tls_client_auth
      - GET /zones/{zone_id}/origin_tls_client_auth/hostnames/certificates
      - GET /zones/{zone_id}/origin_tls_client_auth/hostnames/certificates/{certificateID}
      - GET /zones/{zone_id}/origin_tls_client_auth/hostnames/{hostname}
      - GET /zones/{zone_id}/origin_tls_client_auth/settings
      - GET /zones/{zone_id}/origin_tls_client_auth/{certificateID}
      - GET /zones/{zone_id}/ssl/certificate_packs
      - GET /zones/{zone_id}/ssl/certificate_packs/quota
      - GET /zones/{zone_id}/ssl/certificate_packs/{certificatePackID}
      - GET /zones/{zone_id}/ssl/recommendation
      - GET /zones/{zone_id}/ssl/universal/settings
      - GET /zones/{zone_id}/ssl/verification
  certificates:manage:
    effect: admin
    title: Manage certificates, TLS settings and custom hostnames
    title_es: Gestionar certificados, ajustes de TLS y nombres de host personalizados
    routes:
      - POST /accounts/{account_id}/custom_csrs
      - DELETE /accounts/{account_id}/custom_csrs/{customCsrID}
      - POST /accounts/{account_id}/mtls_certificates
      - DELETE /accounts/{account_id}/mtls_certificates/{mtlsCertificateID}
      - POST /certificates
      - DELETE /certificates/{certificateID}
      - POST /zones/{zone_id}/acm/custom_trust_store
      - DELETE /zones/{zone_id}/acm/custom_trust_store/{customOriginTrustStoreID}
      - POST /zones/{zone_id}/acm/total_tls
      - PUT /zones/{zone_id}/certificate_authorities/hostname_associations
      - POST /zones/{zone_id}/client_certificates
      - DELETE /zones/{zone_id}/client_certificates/{clientCertificateID}
      - PATCH /zones/{zone_id}/client_certificates/{clientCertificateID}
      - POST /zones/{zone_id}/custom_certificates
      - PUT /zones/{zone_id}/custom_certificates/prioritize
      - DELETE /zones/{zone_id}/custom_certificates/{customCertificateID}
      - PATCH /zones/{zone_id}/custom_certificates/{customCertificateID}
      - POST /zones/{zone_id}/custom_csrs
      - DELETE /zones/{zone_id}/custom_csrs/{customCsrID}
      - POST /zones/{zone_id}/custom_hostnames
      - DELETE /zones/{zone_id}/custom_hostnames/fallback_origin
      - PUT /zones/{zone_id}/custom_hostnames/fallback_origin
      - DELETE /zones/{zone_id}/custom_hostnames/{customHostnameID}
      - PATCH /zones/{zone_id}/custom_hostnames/{customHostnameID}
      - DELETE /zones/{zone_id}/custom_hostnames/{custom_hostname_id}/certificate_pack/{certificate_pack_id}/certificates/{certificateID}
      - PUT /zones/{zone_id}/custom_hostnames/{custom_hostname_id}/certificate_pack/{certificate_pack_id}/certificates/{certificateID}
      - DELETE /zones/{zone_id}/hostnames/settings/{setting_id}/{hostname}
      - PUT /zones/{zone_id}/hostnames/settings/{setting_id}/{hostname}
      - POST /zones/{zone_id}/keyless_certificates
      - DELETE /zones/{zone_id}/keyless_certificates/{keylessCertificateID}
      - PATCH /zones/{zone_id}/keyless_certificates/{keylessCertificateID}
      - POST /zones/{zone_id}/origin_tls_client_auth
      - PUT /zones/{zone_id}/origin_tls_client_auth/hostnames
      - POST /zones/{zone_id}/origin_tls_client_auth/hostnames/certificates
      - DELETE /zones/{zone_id}/origin_tls_client_auth/hostnames/certificates/{certificateID}
      - PUT /zones/{zone_id}/origin_tls_client_auth/settings
      - DELETE /zones/{zone_id}/origin_tls_client_auth/{certificateID}
      - POST /zones/{zone_id}/ssl/analyze
      - POST /zones/{zone_id}/ssl/certificate_packs/order
      - DELETE /zones/{zone_id}/ssl/certificate_packs/{certificatePackID}
      - PATCH /zones/{zone_id}/ssl/certificate_packs/{certificatePackID}
      - PATCH /zones/{zone_id}/ssl/universal/settings
      - PATCH /zones/{zone_id}/ssl/verification/{certificatePackID}
  d1:read:
    effect: read
    title: Read D1 databases
    title_es: Leer bases de datos D1
    routes:
      - GET /accounts/{account_id}/d1/database
      - GET /accounts/{account_id}/d1/database/{databaseID}
      - GET /accounts/{account_id}/d1/database/{databaseID}/time_travel/bookmark
  d1:write:
    effect: write
    title: Create and change D1 databases
    title_es: Crear y cambiar bases de datos D1
    routes:
      - POST /accounts/{account_id}/d1/database
      - PATCH /accounts/{account_id}/d1/database/{databaseID}
      - PUT /accounts/{account_id}/d1/database/{databaseID}
      - POST /accounts/{account_id}/d1/database/{databaseID}/export
  d1:delete:
    effect: destructive
    title: Delete D1 databases
    title_es: Eliminar bases de datos D1
    routes:
      - DELETE /accounts/{account_id}/d1/database/{databaseID}
      - POST /accounts/{account_id}/d1/database/{databaseID}/time_travel/restore
  d1:query:
    effect: destructive
    title: Run any SQL on D1 databases, also to change or drop data
    title_es: Ejecutar cualquier SQL en bases de datos D1, también para cambiar o borrar datos
    arguments: [sql]
    says:
      - for: POST /accounts/{account_id}/d1/database/{databaseID}/query
        en: "Run SQL on a D1 database: {sql}"
        es: "Ejecutar SQL en una base de datos D1: {sql}"
      - for: POST /accounts/{account_id}/d1/database/{databaseID}/raw
        en: "Run SQL on a D1 database: {sql}"
        es: "Ejecutar SQL en una base de datos D1: {sql}"
    routes:
      - POST /accounts/{account_id}/d1/database/{databaseID}/import
      - POST /accounts/{account_id}/d1/database/{databaseID}/query
      - POST /accounts/{account_id}/d1/database/{databaseID}/raw
  dns:read:
    effect: read
    title: Read DNS records
    title_es: Leer registros DNS
    routes:
      - GET /accounts/{account_id}/dns_records/usage
      - GET /zones/{zone_id}/dns_records
      - GET /zones/{zone_id}/dns_records/export
      - GET /zones/{zone_id}/dns_records/scan/review
      - GET /zones/{zone_id}/dns_records/usage
      - GET /zones/{zone_id}/dns_records/{dnsRecordID}
  dns:write:
    effect: write
    title: Create and change DNS records
    title_es: Crear y cambiar registros DNS
    arguments: [type, name, content]
    says:
      - for: POST /zones/{zone_id}/dns_records
        en: "Add the {type} record {name} to zone {zone_id}: {content}"
        es: "Añadir el registro {type} {name} a la zona {zone_id}: {content}"
    routes:
      - POST /zones/{zone_id}/dns_records
      - POST /zones/{zone_id}/dns_records/batch
      - POST /zones/{zone_id}/dns_records/import
      - POST /zones/{zone_id}/dns_records/scan
      - POST /zones/{zone_id}/dns_records/scan/review
      - POST /zones/{zone_id}/dns_records/scan/trigger
      - PATCH /zones/{zone_id}/dns_records/{dnsRecordID}
      - PUT /zones/{zone_id}/dns_records/{dnsRecordID}
  dns:delete:
    effect: destructive
    title: Delete DNS records
    title_es: Eliminar registros DNS
    says:
      - for: DELETE /zones/{zone_id}/dns_records/{dnsRecordID}
        en: "Delete DNS record {dnsRecordID} of zone {zone_id}"
        es: "Eliminar el registro DNS {dnsRecordID} de la zona {zone_id}"
    routes:
      - POST /zones/{zone_id}/dns_records/batch
      - DELETE /zones/{zone_id}/dns_records/{dnsRecordID}
  dns-settings:read:
    effect: read
    title: Read DNSSEC, name servers and zone transfers
    title_es: Leer DNSSEC, servidores de nombres y transferencias de zona
    routes:
      - GET /accounts/{account_id}/custom_ns
      - GET /accounts/{account_id}/dns_firewall
      - GET /accounts/{account_id}/dns_firewall/{dnsFirewallID}
      - GET /accounts/{account_id}/dns_firewall/{dnsFirewallID}/dns_analytics/report
      - GET /accounts/{account_id}/dns_firewall/{dnsFirewallID}/dns_analytics/report/bytime
      - GET /accounts/{account_id}/dns_firewall/{dnsFirewallID}/reverse_dns
      - GET /accounts/{account_id}/dns_settings
      - GET /accounts/{account_id}/dns_settings/views
      - GET /accounts/{account_id}/dns_settings/views/{viewID}
      - GET /accounts/{account_id}/secondary_dns/acls
      - GET /accounts/{account_id}/secondary_dns/acls/{aclID}
      - GET /accounts/{account_id}/secondary_dns/peers
      - GET /accounts/{account_id}/secondary_dns/peers/{peerID}
      - GET /tenants/{tenantTag}/custom_ns
      - GET /zones/{zone_id}/custom_ns
      - GET /zones/{zone_id}/dns_settings
      - GET /zones/{zone_id}/dnssec
      - GET /zones/{zone_id}/dnssec/zsk
      - GET /zones/{zone_id}/secondary_dns/incoming
      - GET /zones/{zone_id}/secondary_dns/outgoing
      - GET /zones/{zone_id}/secondary_dns/outgoing/status
  dns-settings:manage:
    effect: admin
    title: Manage DNSSEC, name servers and zone transfers
    title_es: Gestionar DNSSEC, servidores de nombres y transferencias de zona
    routes:
      - POST /accounts/{account_id}/custom_ns
      - DELETE /accounts/{account_id}/custom_ns/{customNSID}
      - POST /accounts/{account_id}/dns_firewall
      - DELETE /accounts/{account_id}/dns_firewall/{dnsFirewallID}
      - PATCH /accounts/{account_id}/dns_firewall/{dnsFirewallID}
      - PATCH /accounts/{account_id}/dns_firewall/{dnsFirewallID}/reverse_dns
      - PATCH /accounts/{account_id}/dns_settings
      - POST /accounts/{account_id}/dns_settings/views
      - DELETE /accounts/{account_id}/dns_settings/views/{viewID}
      - PATCH /accounts/{account_id}/dns_settings/views/{viewID}
      - POST /accounts/{account_id}/secondary_dns/acls
      - DELETE /accounts/{account_id}/secondary_dns/acls/{aclID}
      - PUT /accounts/{account_id}/secondary_dns/acls/{aclID}
      - POST /accounts/{account_id}/secondary_dns/peers
      - DELETE /accounts/{account_id}/secondary_dns/peers/{peerID}
      - PUT /accounts/{account_id}/secondary_dns/peers/{peerID}
      - POST /accounts/{account_id}/secondary_dns/tsigs
      - DELETE /accounts/{account_id}/secondary_dns/tsigs/{tsigID}
      - PUT /accounts/{account_id}/secondary_dns/tsigs/{tsigID}
      - POST /tenants/{tenantTag}/custom_ns
      - DELETE /tenants/{tenant_tag}/custom_ns/{customNSID}
      - PUT /zones/{zone_id}/custom_ns
      - PATCH /zones/{zone_id}/dns_settings
      - DELETE /zones/{zone_id}/dnssec
      - PATCH /zones/{zone_id}/dnssec
      - POST /zones/{zone_id}/secondary_dns/force_axfr
      - DELETE /zones/{zone_id}/secondary_dns/incoming
      - POST /zones/{zone_id}/secondary_dns/incoming
      - PUT /zones/{zone_id}/secondary_dns/incoming
      - DELETE /zones/{zone_id}/secondary_dns/outgoing
      - POST /zones/{zone_id}/secondary_dns/outgoing
      - PUT /zones/{zone_id}/secondary_dns/outgoing
      - POST /zones/{zone_id}/secondary_dns/outgoing/disable
      - POST /zones/{zone_id}/secondary_dns/outgoing/enable
      - POST /zones/{zone_id}/secondary_dns/outgoing/force_notify
  firewall:read:
    effect: read
    title: Read firewall rules, rulesets and other protections
    title_es: Leer reglas del cortafuegos, conjuntos de reglas y otras protecciones
    routes:
      - GET /accounts/{account_id}/challenges/widgets
      - GET /accounts/{account_id}/field_extractors/{extractor}
      - GET /accounts/{account_id}/firewall/access_rules/rules
      - GET /accounts/{account_id}/firewall/access_rules/rules/{ruleID}
      - GET /accounts/{account_id}/rules/lists
      - GET /accounts/{account_id}/rules/lists/bulk_operations/{operationID}
      - GET /accounts/{account_id}/rules/lists/{listID}
      - GET /accounts/{account_id}/rules/lists/{listID}/items
      - GET /accounts/{account_id}/rules/lists/{list_id}/items/{itemID}
      - GET /accounts/{account_id}/rulesets
      - GET /accounts/{account_id}/rulesets/phases/{rulesetPhase}/entrypoint
      - GET /accounts/{account_id}/rulesets/phases/{rulesetPhase}/entrypoint/versions
      - GET /accounts/{account_id}/rulesets/phases/{ruleset_phase}/entrypoint/versions/{rulesetVersion}
      - GET /accounts/{account_id}/rulesets/{rulesetID}
      - GET /accounts/{account_id}/rulesets/{rulesetID}/versions
      - GET /accounts/{account_id}/rulesets/{ruleset_id}/versions/{rulesetVersion}
      - GET /accounts/{account_id}/security-center/insights
      - GET /accounts/{account_id}/security-center/insights/audit-log
      - GET /accounts/{account_id}/security-center/insights/class
      - GET /accounts/{account_id}/security-center/insights/severity
      - GET /accounts/{account_id}/security-center/insights/type
      - GET /accounts/{account_id}/security-center/insights/{issueID}/audit-log
      - GET /accounts/{account_id}/security-center/insights/{issueID}/context
      - GET /zones/{zone_id}/ai-security/custom-topics
      - GET /zones/{zone_id}/ai-security/settings
      - GET /zones/{zone_id}/api_gateway/configuration
      - GET /zones/{zone_id}/api_gateway/discovery
      - GET /zones/{zone_id}/api_gateway/discovery/operations
      - GET /zones/{zone_id}/api_gateway/labels
      - GET /zones/{zone_id}/api_gateway/labels/managed/{name}
      - GET /zones/{zone_id}/api_gateway/labels/user/{name}
      - GET /zones/{zone_id}/api_gateway/operations
      - GET /zones/{zone_id}/api_gateway/operations/{operationID}
      - GET /zones/{zone_id}/api_gateway/operations/{operationID}/schema_validation
      - GET /zones/{zone_id}/api_gateway/schemas
      - GET /zones/{zone_id}/api_gateway/settings/schema_validation
      - GET /zones/{zone_id}/api_gateway/user_schemas
      - GET /zones/{zone_id}/api_gateway/user_schemas/hosts
      - GET /zones/{zone_id}/api_gateway/user_schemas/{schemaID}
      - GET /zones/{zone_id}/api_gateway/user_schemas/{schemaID}/operations
      - GET /zones/{zone_id}/bot_management
      - GET /zones/{zone_id}/content-upload-scan/payloads
      - GET /zones/{zone_id}/content-upload-scan/settings
      - GET /zones/{zone_id}/filters
      - GET /zones/{zone_id}/filters/{filterID}
      - GET /zones/{zone_id}/firewall/access_rules/rules
      - GET /zones/{zone_id}/firewall/access_rules/rules/{ruleID}
      - GET /zones/{zone_id}/firewall/lockdowns
      - GET /zones/{zone_id}/firewall/lockdowns/{lockDownsID}
      - GET /zones/{zone_id}/firewall/rules
      - GET /zones/{zone_id}/firewall/rules/{ruleID}
      - GET /zones/{zone_id}/firewall/ua_rules
      - GET /zones/{zone_id}/firewall/ua_rules/{uaRuleID}
      - GET /zones/{zone_id}/firewall/waf/overrides
      - GET /zones/{zone_id}/firewall/waf/overrides/{overridesID}
      - GET /zones/{zone_id}/firewall/waf/packages
      - GET /zones/{zone_id}/firewall/waf/packages/{packageID}
      - GET /zones/{zone_id}/firewall/waf/packages/{packageID}/groups
      - GET /zones/{zone_id}/firewall/waf/packages/{package_id}/groups/{groupID}
      - GET /zones/{zone_id}/firewall/waf/packages/{packageID}/rules
      - GET /zones/{zone_id}/firewall/waf/packages/{package_id}/rules/{ruleID}
      - GET /zones/{zone_id}/fraud_detection/settings
      - GET /zones/{zone_id}/leaked-credential-checks
      - GET /zones/{zone_id}/leaked-credential-checks/detections
      - GET /zones/{zone_id}/leaked-credential-checks/detections/{detectionID}
      - GET /zones/{zone_id}/page_shield
      - GET /zones/{zone_id}/page_shield/connections
      - GET /zones/{zone_id}/page_shield/connections/{connectionID}
      - GET /zones/{zone_id}/page_shield/cookies
      - GET /zones/{zone_id}/page_shield/cookies/{cookieID}
      - GET /zones/{zone_id}/page_shield/policies
      - GET /zones/{zone_id}/page_shield/policies/{policyID}
      - GET /zones/{zone_id}/page_shield/scripts
      - GET /zones/{zone_id}/page_shield/scripts/{scriptID}
      - GET /zones/{zone_id}/precursor
      - GET /zones/{zone_id}/rate_limits
      - GET /zones/{zone_id}/rate_limits/{rateLimitID}
      - GET /zones/{zone_id}/rulesets
      - GET /zones/{zone_id}/rulesets/phases/{rulesetPhase}/entrypoint
      - GET /zones/{zone_id}/rulesets/phases/{rulesetPhase}/entrypoint/versions
      - GET /zones/{zone_id}/rulesets/phases/{ruleset_phase}/entrypoint/versions/{rulesetVersion}
      - GET /zones/{zone_id}/rulesets/{rulesetID}
      - GET /zones/{zone_id}/rulesets/{rulesetID}/versions
      - GET /zones/{zone_id}/rulesets/{ruleset_id}/versions/{rulesetVersion}
      - GET /zones/{zone_id}/schema_validation/schemas
      - GET /zones/{zone_id}/schema_validation/schemas/{schemaID}
      - GET /zones/{zone_id}/schema_validation/settings
      - GET /zones/{zone_id}/schema_validation/settings/operations
      - GET /zones/{zone_id}/schema_validation/settings/operations/{operationID}
      - GET /zones/{zone_id}/security-center/insights
      - GET /zones/{zone_id}/security-center/insights/audit-log
      - GET /zones/{zone_id}/security-center/insights/class
      - GET /zones/{zone_id}/security-center/insights/severity
      - GET /zones/{zone_id}/security-center/insights/type
      - GET /zones/{zone_id}/security-center/insights/{issueID}/audit-log
      - GET /zones/{zone_id}/security-center/securitytxt
      - GET /zones/{zone_id}/token_validation/config
      - GET /zones/{zone_id}/token_validation/config/{configID}
      - GET /zones/{zone_id}/token_validation/rules
      - GET /zones/{zone_id}/token_validation/rules/{ruleID}
  firewall:manage:
    effect: admin
    title: Manage firewall rules, rulesets and other protections
    title_es: Gestionar reglas del cortafuegos, conjuntos de reglas y otras protecciones
    routes:
      - POST /accounts/{account_id}/challenges/widgets
      - DELETE /accounts/{account_id}/challenges/widgets/{sitekey}
      - PUT /accounts/{account_id}/challenges/widgets/{sitekey}
      - POST /accounts/{account_id}/challenges/widgets/{sitekey}/rotate_secret
      - DELETE /accounts/{account_id}/field_extractors/{extractor}
      - PUT /accounts/{account_id}/field_extractors/{extractor}
      - POST /accounts/{account_id}/firewall/access_rules/rules
      - DELETE /accounts/{account_id}/firewall/access_rules/rules/{ruleID}
      - PATCH /accounts/{account_id}/firewall/access_rules/rules/{ruleID}
      - POST /accounts/{account_id}/rules/lists
      - DELETE /accounts/{account_id}/rules/lists/{listID}
      - PUT /accounts/{account_id}/rules/lists/{listID}
      - DELETE /accounts/{account_id}/rules/lists/{listID}/items
      - POST /accounts/{account_id}/rules/lists/{listID}/items
      - PUT /accounts/{account_id}/rules/lists/{listID}/items
      - POST /accounts/{account_id}/rulesets
      - PUT /accounts/{account_id}/rulesets/phases/{rulesetPhase}/entrypoint
      - DELETE /accounts/{account_id}/rulesets/{rulesetID}
      - PUT /accounts/{account_id}/rulesets/{rulesetID}
      - POST /accounts/{account_id}/rulesets/{rulesetID}/rules
      - DELETE /accounts/{account_id}/rulesets/{ruleset_id}/rules/{ruleID}
      - PATCH /accounts/{account_id}/rulesets/{ruleset_id}/rules/{ruleID}
      - DELETE /accounts/{account_id}/rulesets/{ruleset_id}/versions/{rulesetVersion}
      - PATCH /accounts/{account_id}/security-center/insights/{issueID}/classification
      - PUT /accounts/{account_id}/security-center/insights/{issueID}/dismiss
      - PUT /zones/{zone_id}/ai-security/custom-topics
      - PUT /zones/{zone_id}/ai-security/settings
      - PUT /zones/{zone_id}/api_gateway/configuration
      - PATCH /zones/{zone_id}/api_gateway/discovery/operations
      - POST /zones/{zone_id}/api_gateway/expression-template/fallthrough
      - PUT /zones/{zone_id}/api_gateway/labels/managed/{name}/resources/operation
      - DELETE /zones/{zone_id}/api_gateway/labels/user
      - POST /zones/{zone_id}/api_gateway/labels/user
      - DELETE /zones/{zone_id}/api_gateway/labels/user/{name}
      - PATCH /zones/{zone_id}/api_gateway/labels/user/{name}
      - PUT /zones/{zone_id}/api_gateway/labels/user/{name}
      - PUT /zones/{zone_id}/api_gateway/labels/user/{name}/resources/operation
      - DELETE /zones/{zone_id}/api_gateway/operations
      - POST /zones/{zone_id}/api_gateway/operations
      - POST /zones/{zone_id}/api_gateway/operations/item
      - DELETE /zones/{zone_id}/api_gateway/operations/labels
      - POST /zones/{zone_id}/api_gateway/operations/labels
      - PUT /zones/{zone_id}/api_gateway/operations/labels
      - PATCH /zones/{zone_id}/api_gateway/operations/schema_validation
      - DELETE /zones/{zone_id}/api_gateway/operations/{operationID}
      - DELETE /zones/{zone_id}/api_gateway/operations/{operationID}/labels
      - POST /zones/{zone_id}/api_gateway/operations/{operationID}/labels
      - PUT /zones/{zone_id}/api_gateway/operations/{operationID}/labels
      - PUT /zones/{zone_id}/api_gateway/operations/{operationID}/schema_validation
      - PATCH /zones/{zone_id}/api_gateway/settings/schema_validation
      - PUT /zones/{zone_id}/api_gateway/settings/schema_validation
      - POST /zones/{zone_id}/api_gateway/user_schemas
      - DELETE /zones/{zone_id}/api_gateway/user_schemas/{schemaID}
      - PATCH /zones/{zone_id}/api_gateway/user_schemas/{schemaID}
      - PUT /zones/{zone_id}/bot_management
      - POST /zones/{zone_id}/content-upload-scan/disable
      - POST /zones/{zone_id}/content-upload-scan/enable
      - POST /zones/{zone_id}/content-upload-scan/payloads
      - DELETE /zones/{zone_id}/content-upload-scan/payloads/{expressionID}
      - PATCH /zones/{zone_id}/content-upload-scan/payloads/{expressionID}
      - PUT /zones/{zone_id}/content-upload-scan/settings
      - DELETE /zones/{zone_id}/filters
      - POST /zones/{zone_id}/filters
      - PUT /zones/{zone_id}/filters
      - DELETE /zones/{zone_id}/filters/{filterID}
      - PUT /zones/{zone_id}/filters/{filterID}
      - POST /zones/{zone_id}/firewall/access_rules/rules
      - DELETE /zones/{zone_id}/firewall/access_rules/rules/{ruleID}
      - PATCH /zones/{zone_id}/firewall/access_rules/rules/{ruleID}
      - POST /zones/{zone_id}/firewall/lockdowns
      - DELETE /zones/{zone_id}/firewall/lockdowns/{lockDownsID}
      - PUT /zones/{zone_id}/firewall/lockdowns/{lockDownsID}
      - DELETE /zones/{zone_id}/firewall/rules
      - PATCH /zones/{zone_id}/firewall/rules
      - POST /zones/{zone_id}/firewall/rules
      - PUT /zones/{zone_id}/firewall/rules
      - DELETE /zones/{zone_id}/firewall/rules/{ruleID}
      - PATCH /zones/{zone_id}/firewall/rules/{ruleID}
      - PUT /zones/{zone_id}/firewall/rules/{ruleID}
      - POST /zones/{zone_id}/firewall/ua_rules
      - DELETE /zones/{zone_id}/firewall/ua_rules/{uaRuleID}
      - PUT /zones/{zone_id}/firewall/ua_rules/{uaRuleID}
      - POST /zones/{zone_id}/firewall/waf/overrides
      - DELETE /zones/{zone_id}/firewall/waf/overrides/{overridesID}
      - PUT /zones/{zone_id}/firewall/waf/overrides/{overridesID}
      - PATCH /zones/{zone_id}/firewall/waf/packages/{package_id}/groups/{groupID}
      - PATCH /zones/{zone_id}/firewall/waf/packages/{package_id}/rules/{ruleID}
      - PUT /zones/{zone_id}/fraud_detection/settings
      - POST /zones/{zone_id}/leaked-credential-checks
      - POST /zones/{zone_id}/leaked-credential-checks/detections
      - DELETE /zones/{zone_id}/leaked-credential-checks/detections/{detectionID}
      - PUT /zones/{zone_id}/leaked-credential-checks/detections/{detectionID}
      - PUT /zones/{zone_id}/page_shield
      - POST /zones/{zone_id}/page_shield/policies
      - DELETE /zones/{zone_id}/page_shield/policies/{policyID}
      - PUT /zones/{zone_id}/page_shield/policies/{policyID}
      - PUT /zones/{zone_id}/precursor
      - POST /zones/{zone_id}/rate_limits
      - DELETE /zones/{zone_id}/rate_limits/{rateLimitID}
      - PUT /zones/{zone_id}/rate_limits/{rateLimitID}
      - POST /zones/{zone_id}/rulesets
      - PUT /zones/{zone_id}/rulesets/phases/{rulesetPhase}/entrypoint
      - DELETE /zones/{zone_id}/rulesets/{rulesetID}
      - PUT /zones/{zone_id}/rulesets/{rulesetID}
      - POST /zones/{zone_id}/rulesets/{rulesetID}/rules
      - DELETE /zones/{zone_id}/rulesets/{ruleset_id}/rules/{ruleID}
      - PATCH /zones/{zone_id}/rulesets/{ruleset_id}/rules/{ruleID}
      - DELETE /zones/{zone_id}/rulesets/{ruleset_id}/versions/{rulesetVersion}
      - POST /zones/{zone_id}/schema_validation/schemas
      - DELETE /zones/{zone_id}/schema_validation/schemas/{schemaID}
      - PATCH /zones/{zone_id}/schema_validation/schemas/{schemaID}
      - PATCH /zones/{zone_id}/schema_validation/settings
      - PUT /zones/{zone_id}/schema_validation/settings
      - PATCH /zones/{zone_id}/schema_validation/settings/operations
      - DELETE /zones/{zone_id}/schema_validation/settings/operations/{operationID}
      - PUT /zones/{zone_id}/schema_validation/settings/operations/{operationID}
      - PATCH /zones/{zone_id}/security-center/insights/{issueID}/classification
      - PUT /zones/{zone_id}/security-center/insights/{issueID}/dismiss
      - DELETE /zones/{zone_id}/security-center/securitytxt
      - PUT /zones/{zone_id}/security-center/securitytxt
      - POST /zones/{zone_id}/token_validation/config
      - DELETE /zones/{zone_id}/token_validation/config/{configID}
      - PATCH /zones/{zone_id}/token_validation/config/{configID}
      - PATCH /zones/{zone_id}/token_validation/config/{configID}/credentials
      - PUT /zones/{zone_id}/token_validation/config/{configID}/credentials
      - POST /zones/{zone_id}/token_validation/rules
      - PATCH /zones/{zone_id}/token_validation/rules/bulk
      - POST /zones/{zone_id}/token_validation/rules/bulk
      - DELETE /zones/{zone_id}/token_validation/rules/{ruleID}
      - PATCH /zones/{zone_id}/token_validation/rules/{ruleID}
  flags:read:
    effect: read
    title: Read feature flags
    title_es: Leer indicadores de funciones
    routes:
      - GET /accounts/{account_id}/flagship/apps
      - GET /accounts/{account_id}/flagship/apps/{appID}
      - GET /accounts/{account_id}/flagship/apps/{appID}/evaluate
      - GET /accounts/{account_id}/flagship/apps/{appID}/flags
      - GET /accounts/{account_id}/flagship/apps/{app_id}/flags/{flagKey}
      - GET /accounts/{account_id}/flagship/apps/{app_id}/flags/{flagKey}/changelog
  flags:write:
    effect: write
    title: Create and change feature flags
    title_es: Crear y cambiar indicadores de funciones
    routes:
      - POST /accounts/{account_id}/flagship/apps
      - PUT /accounts/{account_id}/flagship/apps/{appID}
      - POST /accounts/{account_id}/flagship/apps/{appID}/flags
      - PUT /accounts/{account_id}/flagship/apps/{app_id}/flags/{flagKey}
  flags:delete:
    effect: destructive
    title: Delete feature flags
    title_es: Eliminar indicadores de funciones
    routes:
      - DELETE /accounts/{account_id}/flagship/apps/{appID}
      - DELETE /accounts/{account_id}/flagship/apps/{app_id}/flags/{flagKey}
  kv:read:
    effect: read
    title: Read KV namespaces and values
    title_es: Leer espacios de nombres y valores de KV
    routes:
      - GET /accounts/{account_id}/storage/kv/namespaces
      - GET /accounts/{account_id}/storage/kv/namespaces/{namespaceID}
      - POST /accounts/{account_id}/storage/kv/namespaces/{namespaceID}/bulk/get
      - GET /accounts/{account_id}/storage/kv/namespaces/{namespaceID}/keys
      - GET /accounts/{account_id}/storage/kv/namespaces/{namespace_id}/metadata/{keyName}
      - {route: "GET /accounts/{account_id}/storage/kv/namespaces/{namespace_id}/values/{keyName}", download: true}
  kv:write:
    effect: write
    title: Create and change KV namespaces and values
    title_es: Crear y cambiar espacios de nombres y valores de KV
    routes:
      - POST /accounts/{account_id}/storage/kv/namespaces
      - PUT /accounts/{account_id}/storage/kv/namespaces/{namespaceID}
      - PUT /accounts/{account_id}/storage/kv/namespaces/{namespaceID}/bulk
      - PUT /accounts/{account_id}/storage/kv/namespaces/{namespace_id}/values/{keyName}
  kv:delete:
    effect: destructive
    title: Delete KV namespaces and values
    title_es: Eliminar espacios de nombres y valores de KV
    routes:
      - DELETE /accounts/{account_id}/storage/kv/namespaces/{namespaceID}
      - POST /accounts/{account_id}/storage/kv/namespaces/{namespaceID}/bulk/delete
      - DELETE /accounts/{account_id}/storage/kv/namespaces/{namespace_id}/values/{keyName}
  log-export:read:
    effect: read
    title: Read log exports and retention
    title_es: Leer la exportación y retención de registros
    routes:
      - GET /accounts/{account_id}/logpush/datasets/{datasetID}/fields
      - GET /accounts/{account_id}/logpush/transformers
      - GET /accounts/{account_id}/logpush/transformers/{transformerID}
      - GET /accounts/{account_id}/logpush/transformers/{transformerID}/content
      - GET /accounts/{account_id}/logpush/transformers/{transformerID}/versions
      - GET /accounts/{account_id}/logs/control/cmb/config
      - {route: "GET /accounts/{account_id}/pcaps/{pcapID}/download", download: true}
      - GET /accounts/{account_id}/workers/observability/shared/query/{id}
      - GET /zones/{zone_id}/logpush/datasets/{datasetID}/fields
      - GET /zones/{zone_id}/logs/control/retention/flag
  log-export:manage:
    effect: admin
    title: Manage log exports and retention
    title_es: Gestionar la exportación y retención de registros
    routes:
      - POST /accounts/{account_id}/logpush/jobs
      - DELETE /accounts/{account_id}/logpush/jobs/{jobID}
      - PUT /accounts/{account_id}/logpush/jobs/{jobID}
      - POST /accounts/{account_id}/logpush/ownership
      - POST /accounts/{account_id}/logpush/ownership/validate
      - POST /accounts/{account_id}/logpush/transformers
      - POST /accounts/{account_id}/logpush/transformers/preview
      - DELETE /accounts/{account_id}/logpush/transformers/{transformerID}
      - PUT /accounts/{account_id}/logpush/transformers/{transformerID}
      - POST /accounts/{account_id}/logpush/validate/destination
      - POST /accounts/{account_id}/logpush/validate/destination/exists
      - POST /accounts/{account_id}/logpush/validate/origin
      - DELETE /accounts/{account_id}/logs/control/cmb/config
      - POST /accounts/{account_id}/logs/control/cmb/config
      - POST /accounts/{account_id}/logs/explorer/datasets
      - DELETE /accounts/{account_id}/logs/explorer/datasets/{datasetID}
      - PUT /accounts/{account_id}/logs/explorer/datasets/{datasetID}
      - POST /accounts/{account_id}/pcaps
      - POST /accounts/{account_id}/pcaps/ownership
      - POST /accounts/{account_id}/pcaps/ownership/validate
      - DELETE /accounts/{account_id}/pcaps/ownership/{ownershipID}
      - PUT /accounts/{account_id}/pcaps/{pcapID}/stop
      - POST /accounts/{account_id}/workers/observability/destinations
      - DELETE /accounts/{account_id}/workers/observability/destinations/{slug}
      - PATCH /accounts/{account_id}/workers/observability/destinations/{slug}
      - POST /accounts/{account_id}/workers/observability/shared/query
      - POST /accounts/{account_id}/workers/observability/telemetry/live-tail/heartbeat
      - POST /zones/{zone_id}/logpush/jobs
      - DELETE /zones/{zone_id}/logpush/jobs/{jobID}
      - PUT /zones/{zone_id}/logpush/jobs/{jobID}
      - POST /zones/{zone_id}/logpush/ownership
      - POST /zones/{zone_id}/logpush/ownership/validate
      - POST /zones/{zone_id}/logpush/validate/destination
      - POST /zones/{zone_id}/logpush/validate/destination/exists
      - POST /zones/{zone_id}/logpush/validate/origin
      - POST /zones/{zone_id}/logs/control/retention/flag
      - POST /zones/{zone_id}/logs/explorer/datasets
      - DELETE /zones/{zone_id}/logs/explorer/datasets/{datasetID}
      - PUT /zones/{zone_id}/logs/explorer/datasets/{datasetID}
  logs:read:
    effect: read
    title: Read logs and analytics
    title_es: Leer registros y estadísticas
    routes:
      - POST /accounts/{account_id}/analytics/query/data-security/content-findings/top-n
      - POST /accounts/{account_id}/analytics/query/data-security/findings/summary
      - POST /accounts/{account_id}/analytics/query/data-security/findings/timeseries
      - POST /accounts/{account_id}/analytics/query/{dataset}/summary
      - POST /accounts/{account_id}/analytics/query/{dataset}/timeseries
      - POST /accounts/{account_id}/analytics/query/{dataset}/top-n
      - GET /accounts/{account_id}/audit_logs
      - GET /accounts/{account_id}/logs/audit
      - GET /accounts/{account_id}/logs/audit/product_categories
      - GET /accounts/{account_id}/logs/audit/{id}/history
      - GET /accounts/{account_id}/logs/explorer/datasets
      - GET /accounts/{account_id}/logs/explorer/datasets/available
      - GET /accounts/{account_id}/logs/explorer/datasets/{datasetID}
      - POST /accounts/{account_id}/logs/explorer/query/sql
      - POST /accounts/{account_id}/workers/observability/telemetry/keys
      - POST /accounts/{account_id}/workers/observability/telemetry/query
      - POST /accounts/{account_id}/workers/observability/telemetry/values
      - GET /organizations/{organizationID}/logs/audit
      - GET /organizations/{organization_id}/logs/audit/{id}/history
      - GET /user/audit_logs
      - GET /user/spectrum_analytics/zones/report
      - GET /zones/{zone_id}/dns_analytics/report
      - GET /zones/{zone_id}/dns_analytics/report/bytime
      - GET /zones/{zone_id}/logs/explorer/datasets
      - GET /zones/{zone_id}/logs/explorer/datasets/available
      - GET /zones/{zone_id}/logs/explorer/datasets/{datasetID}
      - POST /zones/{zone_id}/logs/explorer/query/sql
      - GET /zones/{zone_id}/logs/rayids/{RayID}
      - GET /zones/{zone_id}/logs/received
      - GET /zones/{zone_id}/logs/received/fields
  mail:send:
    effect: write
    title: Send mail
    title_es: Enviar correo
    billable: true
    arguments: [from, to]
    routes:
      - POST /accounts/{account_id}/email/sending/send
      - POST /accounts/{account_id}/email/sending/send_raw
  mail-routing:read:
    effect: read
    title: Read mail forwarding and sending settings
    title_es: Leer los ajustes de reenvío y envío de correo
    routes:
      - GET /accounts/{account_id}/email/routing/addresses
      - GET /accounts/{account_id}/email/routing/addresses/{destinationAddressIdentifier}
      - GET /accounts/{account_id}/email/routing/rules
      - GET /accounts/{account_id}/email/sending/suppressions
      - GET /accounts/{account_id}/email/sending/suppressions/{suppressionID}
      - GET /zones/{zone_id}/email/auth/dmarc-reports
      - GET /zones/{zone_id}/email/auth/spf/inspect
      - GET /zones/{zone_id}/email/routing
      - GET /zones/{zone_id}/email/routing/dns
      - GET /zones/{zone_id}/email/routing/rules
      - GET /zones/{zone_id}/email/routing/rules/catch_all
      - GET /zones/{zone_id}/email/routing/rules/{ruleIdentifier}
      - GET /zones/{zone_id}/email/sending/subdomains
      - GET /zones/{zone_id}/email/sending/subdomains/{subdomainID}
      - GET /zones/{zone_id}/email/sending/subdomains/{subdomainID}/dns
  mail-routing:manage:
    effect: admin
    title: Manage mail forwarding and sending settings
    title_es: Gestionar los ajustes de reenvío y envío de correo
    routes:
      - POST /accounts/{account_id}/email/routing/addresses
      - DELETE /accounts/{account_id}/email/routing/addresses/{destinationAddressIdentifier}
      - PATCH /accounts/{account_id}/email/routing/addresses/{destinationAddressIdentifier}
      - POST /accounts/{account_id}/email/sending/suppressions
      - POST /accounts/{account_id}/email/sending/suppressions/bulk
      - DELETE /accounts/{account_id}/email/sending/suppressions/{suppressionID}
      - PATCH /accounts/{account_id}/email/sending/suppressions/{suppressionID}
      - PATCH /zones/{zone_id}/email/auth/dmarc-reports
      - PATCH /zones/{zone_id}/email/routing
      - PUT /zones/{zone_id}/email/routing
      - POST /zones/{zone_id}/email/routing/disable
      - DELETE /zones/{zone_id}/email/routing/dns
      - PATCH /zones/{zone_id}/email/routing/dns
      - POST /zones/{zone_id}/email/routing/dns
      - POST /zones/{zone_id}/email/routing/enable
      - POST /zones/{zone_id}/email/routing/rules
      - PUT /zones/{zone_id}/email/routing/rules/catch_all
      - DELETE /zones/{zone_id}/email/routing/rules/{ruleIdentifier}
      - PUT /zones/{zone_id}/email/routing/rules/{ruleIdentifier}
      - POST /zones/{zone_id}/email/routing/unlock
      - POST /zones/{zone_id}/email/sending/subdomains
      - DELETE /zones/{zone_id}/email/sending/subdomains/{subdomainID}
      - PATCH /zones/{zone_id}/email/sending/subdomains/{subdomainID}
  mail-security:read:
    effect: read
    title: Read mail security and quarantined messages
    title_es: Leer la seguridad del correo y los mensajes en cuarentena
    routes:
      - GET /accounts/{account_id}/email-security/investigate
      - GET /accounts/{account_id}/email-security/investigate/bulk
      - GET /accounts/{account_id}/email-security/investigate/bulk/{jobID}
      - GET /accounts/{account_id}/email-security/investigate/bulk/{jobID}/messages
      - GET /accounts/{account_id}/email-security/investigate/{investigateID}
      - GET /accounts/{account_id}/email-security/investigate/{investigateID}/detections
      - GET /accounts/{account_id}/email-security/investigate/{investigateID}/preview
      - GET /accounts/{account_id}/email-security/investigate/{investigateID}/raw
      - GET /accounts/{account_id}/email-security/investigate/{investigateID}/trace
      - GET /accounts/{account_id}/email-security/phishguard/reports
      - GET /accounts/{account_id}/email-security/settings/allow_policies
      - GET /accounts/{account_id}/email-security/settings/allow_policies/{policyID}
      - GET /accounts/{account_id}/email-security/settings/block_senders
      - GET /accounts/{account_id}/email-security/settings/block_senders/{patternID}
      - GET /accounts/{account_id}/email-security/settings/content_policies
      - GET /accounts/{account_id}/email-security/settings/content_policies/{policyID}
      - GET /accounts/{account_id}/email-security/settings/domains
      - GET /accounts/{account_id}/email-security/settings/domains/{domainID}
      - GET /accounts/{account_id}/email-security/settings/impersonation_registry
      - GET /accounts/{account_id}/email-security/settings/impersonation_registry/{impersonationRegistryID}
      - GET /accounts/{account_id}/email-security/settings/sending_domain_restrictions
      - GET /accounts/{account_id}/email-security/settings/sending_domain_restrictions/{sendingDomainRestrictionID}
      - GET /accounts/{account_id}/email-security/settings/trusted_domains
      - GET /accounts/{account_id}/email-security/settings/trusted_domains/{trustedDomainID}
      - GET /accounts/{account_id}/email-security/settings/url_ignore_patterns
      - GET /accounts/{account_id}/email-security/settings/url_ignore_patterns/{patternID}
      - GET /accounts/{account_id}/email-security/submissions
  mail-security:manage:
    effect: admin
    title: Manage mail security and quarantined messages
    title_es: Gestionar la seguridad del correo y los mensajes en cuarentena
    routes:
      - POST /accounts/{account_id}/email-security/investigate/bulk
      - DELETE /accounts/{account_id}/email-security/investigate/bulk/{jobID}
      - POST /accounts/{account_id}/email-security/investigate/bulk/{jobID}/cancel
      - POST /accounts/{account_id}/email-security/investigate/move
      - POST /accounts/{account_id}/email-security/investigate/preview
      - POST /accounts/{account_id}/email-security/investigate/release
      - POST /accounts/{account_id}/email-security/investigate/{investigateID}/move
      - POST /accounts/{account_id}/email-security/investigate/{investigateID}/reclassify
      - POST /accounts/{account_id}/email-security/settings/allow_policies
      - POST /accounts/{account_id}/email-security/settings/allow_policies/batch
      - DELETE /accounts/{account_id}/email-security/settings/allow_policies/{policyID}
      - PATCH /accounts/{account_id}/email-security/settings/allow_policies/{policyID}
      - POST /accounts/{account_id}/email-security/settings/block_senders
      - POST /accounts/{account_id}/email-security/settings/block_senders/batch
      - DELETE /accounts/{account_id}/email-security/settings/block_senders/{patternID}
      - PATCH /accounts/{account_id}/email-security/settings/block_senders/{patternID}
      - POST /accounts/{account_id}/email-security/settings/content_policies
      - POST /accounts/{account_id}/email-security/settings/content_policies/batch
      - DELETE /accounts/{account_id}/email-security/settings/content_policies/{policyID}
      - PATCH /accounts/{account_id}/email-security/settings/content_policies/{policyID}
      - DELETE /accounts/{account_id}/email-security/settings/domains
      - POST /accounts/{account_id}/email-security/settings/domains
      - POST /accounts/{account_id}/email-security/settings/domains/batch
      - DELETE /accounts/{account_id}/email-security/settings/domains/{domainID}
      - PATCH /accounts/{account_id}/email-security/settings/domains/{domainID}
      - PUT /accounts/{account_id}/email-security/settings/domains/{domainID}
      - POST /accounts/{account_id}/email-security/settings/impersonation_registry
      - DELETE /accounts/{account_id}/email-security/settings/impersonation_registry/{impersonationRegistryID}
      - PATCH /accounts/{account_id}/email-security/settings/impersonation_registry/{impersonationRegistryID}
      - POST /accounts/{account_id}/email-security/settings/sending_domain_restrictions
      - DELETE /accounts/{account_id}/email-security/settings/sending_domain_restrictions/{sendingDomainRestrictionID}
      - PATCH /accounts/{account_id}/email-security/settings/sending_domain_restrictions/{sendingDomainRestrictionID}
      - POST /accounts/{account_id}/email-security/settings/trusted_domains
      - POST /accounts/{account_id}/email-security/settings/trusted_domains/batch
      - DELETE /accounts/{account_id}/email-security/settings/trusted_domains/{trustedDomainID}
      - PATCH /accounts/{account_id}/email-security/settings/trusted_domains/{trustedDomainID}
      - POST /accounts/{account_id}/email-security/settings/url_ignore_patterns
      - DELETE /accounts/{account_id}/email-security/settings/url_ignore_patterns/{patternID}
      - PATCH /accounts/{account_id}/email-security/settings/url_ignore_patterns/{patternID}
  media:read:
    effect: read
    title: Read images, videos and meetings
    title_es: Leer imágenes, vídeos y reuniones
    routes:
      - GET /accounts/{account_id}/images/v1
      - GET /accounts/{account_id}/images/v1/stats
      - GET /accounts/{account_id}/images/v1/variants
      - GET /accounts/{account_id}/images/v1/variants/{variantID}
      - GET /accounts/{account_id}/images/v1/{imageID}
      - {route: "GET /accounts/{account_id}/images/v1/{imageID}/blob", download: true}
      - GET /accounts/{account_id}/images/v2
      - GET /accounts/{account_id}/realtime/kit/apps
      - GET /accounts/{account_id}/realtime/kit/{appID}/analytics/daywise
      - GET /accounts/{account_id}/realtime/kit/{appID}/analytics/livestreams/daywise
      - GET /accounts/{account_id}/realtime/kit/{appID}/analytics/livestreams/overall
      - GET /accounts/{account_id}/realtime/kit/{app_id}/livestreams/sessions/{livestreamSessionID}
      - GET /accounts/{account_id}/realtime/kit/{appID}/meetings
      - GET /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}
      - GET /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/active-session
      - GET /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/participants
      - GET /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meeting_id}/participants/{participantID}
      - GET /accounts/{account_id}/realtime/kit/{appID}/presets
      - GET /accounts/{account_id}/realtime/kit/{app_id}/presets/{presetID}
      - GET /accounts/{account_id}/realtime/kit/{appID}/recordings
      - GET /accounts/{account_id}/realtime/kit/{app_id}/recordings/active-recording/{meetingID}
      - GET /accounts/{account_id}/realtime/kit/{app_id}/recordings/{recordingID}
      - GET /accounts/{account_id}/realtime/kit/{appID}/sessions
      - GET /accounts/{account_id}/realtime/kit/{app_id}/sessions/peer-report/{peerID}
      - GET /accounts/{account_id}/realtime/kit/{app_id}/sessions/{sessionID}
      - GET /accounts/{account_id}/realtime/kit/{app_id}/sessions/{sessionID}/chat
      - GET /accounts/{account_id}/realtime/kit/{app_id}/sessions/{sessionID}/participants
      - GET /accounts/{account_id}/realtime/kit/{app_id}/sessions/{session_id}/participants/{participantID}
      - GET /accounts/{account_id}/realtime/kit/{app_id}/sessions/{sessionID}/summary
      - GET /accounts/{account_id}/realtime/kit/{app_id}/sessions/{sessionID}/transcript
      - GET /accounts/{account_id}/stream
      - GET /accounts/{account_id}/stream/storage-usage
      - GET /accounts/{account_id}/stream/watermarks
      - GET /accounts/{account_id}/stream/watermarks/{identifier}
      - GET /accounts/{account_id}/stream/{identifier}
      - GET /accounts/{account_id}/stream/{identifier}/audio
      - GET /accounts/{account_id}/stream/{identifier}/captions
      - GET /accounts/{account_id}/stream/{identifier}/captions/{language}
      - GET /accounts/{account_id}/stream/{identifier}/captions/{language}/vtt
      - GET /accounts/{account_id}/stream/{identifier}/downloads
      - GET /accounts/{account_id}/stream/{identifier}/embed
  media:write:
    effect: write
    title: Create and change images, videos and meetings
    title_es: Crear y cambiar imágenes, vídeos y reuniones
    billable: true
    routes:
      - POST /accounts/{account_id}/images/v1
      - POST /accounts/{account_id}/images/v1/variants
      - PATCH /accounts/{account_id}/images/v1/variants/{variantID}
      - PATCH /accounts/{account_id}/images/v1/{imageID}
      - POST /accounts/{account_id}/realtime/kit/apps
      - POST /accounts/{account_id}/realtime/kit/{appID}/meetings
      - PATCH /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}
      - PUT /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}
      - POST /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/active-livestream/stop
      - POST /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/active-session/kick
      - POST /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/active-session/kick-all
      - POST /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/active-session/poll
      - POST /accounts/{account_id}/realtime/kit/{appID}/presets
      - PATCH /accounts/{account_id}/realtime/kit/{app_id}/presets/{presetID}
      - PUT /accounts/{account_id}/realtime/kit/{app_id}/presets/{presetID}
      - POST /accounts/{account_id}/realtime/kit/{appID}/recordings
      - POST /accounts/{account_id}/realtime/kit/{appID}/recordings/track
      - PUT /accounts/{account_id}/realtime/kit/{app_id}/recordings/{recordingID}
      - POST /accounts/{account_id}/realtime/kit/{app_id}/sessions/{sessionID}/summary
      - POST /accounts/{account_id}/stream
      - POST /accounts/{account_id}/stream/clip
      - POST /accounts/{account_id}/stream/copy
      - POST /accounts/{account_id}/stream/watermarks
      - POST /accounts/{account_id}/stream/{identifier}
      - POST /accounts/{account_id}/stream/{identifier}/audio/copy
      - PATCH /accounts/{account_id}/stream/{identifier}/audio/{audioIdentifier}
      - PUT /accounts/{account_id}/stream/{identifier}/captions/{language}
      - POST /accounts/{account_id}/stream/{identifier}/captions/{language}/generate
      - POST /accounts/{account_id}/stream/{identifier}/downloads
  media:delete:
    effect: destructive
    title: Delete images, videos and meetings
    title_es: Eliminar imágenes, vídeos y reuniones
    routes:
      - DELETE /accounts/{account_id}/images/v1/variants/{variantID}
      - DELETE /accounts/{account_id}/images/v1/{imageID}
      - DELETE /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meeting_id}/participants/{participantID}
      - DELETE /accounts/{account_id}/realtime/kit/{app_id}/presets/{presetID}
      - DELETE /accounts/{account_id}/stream/live_inputs/{liveInputIdentifier}
      - DELETE /accounts/{account_id}/stream/live_inputs/{live_input_identifier}/outputs/{outputIdentifier}
      - DELETE /accounts/{account_id}/stream/watermarks/{identifier}
      - DELETE /accounts/{account_id}/stream/{identifier}
      - DELETE /accounts/{account_id}/stream/{identifier}/audio/{audioIdentifier}
      - DELETE /accounts/{account_id}/stream/{identifier}/captions/{language}
      - DELETE /accounts/{account_id}/stream/{identifier}/downloads
  media:keys:
    effect: mint
    title: Get signing keys and tokens for images, video and calls
    title_es: Obtener claves de firma y tokens de imágenes, vídeo y llamadas
    routes:
      - POST /accounts/{account_id}/calls/apps
      - POST /accounts/{account_id}/calls/turn_keys
      - GET /accounts/{account_id}/images/v1/keys
      - DELETE /accounts/{account_id}/images/v1/keys/{signingKeyName}
      - PUT /accounts/{account_id}/images/v1/keys/{signingKeyName}
      - POST /accounts/{account_id}/moq/relays
      - POST /accounts/{account_id}/moq/relays/{relayID}/tokens
      - GET /accounts/{account_id}/realtime/kit/{appID}/livestreams
      - GET /accounts/{account_id}/realtime/kit/{app_id}/livestreams/{livestreamID}
      - GET /accounts/{account_id}/realtime/kit/{app_id}/livestreams/{livestreamID}/active-livestream-session
      - GET /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/active-livestream
      - POST /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/livestreams
      - POST /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meetingID}/participants
      - PATCH /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meeting_id}/participants/{participantID}
      - POST /accounts/{account_id}/realtime/kit/{app_id}/meetings/{meeting_id}/participants/{participantID}/token
      - POST /accounts/{account_id}/stream/keys
      - GET /accounts/{account_id}/stream/live_inputs
      - POST /accounts/{account_id}/stream/live_inputs
      - GET /accounts/{account_id}/stream/live_inputs/{liveInputIdentifier}
      - PUT /accounts/{account_id}/stream/live_inputs/{liveInputIdentifier}
      - GET /accounts/{account_id}/stream/live_inputs/{liveInputIdentifier}/outputs
      - POST /accounts/{account_id}/stream/live_inputs/{liveInputIdentifier}/outputs
      - PUT /accounts/{account_id}/stream/live_inputs/{live_input_identifier}/outputs/{outputIdentifier}
      - GET /accounts/{account_id}/stream/webhook
      - PUT /accounts/{account_id}/stream/webhook
      - POST /accounts/{account_id}/stream/{identifier}/token
  media-keys:read:
    effect: read
    title: Read the signing keys and relays of video and calls
    title_es: Leer las claves de firma y los repetidores de vídeo y llamadas
    routes:
      - GET /accounts/{account_id}/calls/apps
      - GET /accounts/{account_id}/calls/apps/{appID}
      - GET /accounts/{account_id}/calls/turn_keys
      - GET /accounts/{account_id}/calls/turn_keys/{keyID}
      - GET /accounts/{account_id}/moq/relays
      - GET /accounts/{account_id}/moq/relays/{relayID}
      - GET /accounts/{account_id}/moq/relays/{relayID}/tokens
      - GET /accounts/{account_id}/stream/keys
  media-keys:manage:
    effect: admin
    title: Manage the signing keys and relays of video and calls
    title_es: Gestionar las claves de firma y los repetidores de vídeo y llamadas
    routes:
      - DELETE /accounts/{account_id}/calls/apps/{appID}
      - PUT /accounts/{account_id}/calls/apps/{appID}
      - DELETE /accounts/{account_id}/calls/turn_keys/{keyID}
      - PUT /accounts/{account_id}/calls/turn_keys/{keyID}
      - DELETE /accounts/{account_id}/moq/relays/{relayID}
      - PUT /accounts/{account_id}/moq/relays/{relayID}
      - DELETE /accounts/{account_id}/moq/relays/{relay_id}/tokens/{jti}
      - DELETE /accounts/{account_id}/stream/keys/{identifier}
  members:read:
    effect: read
    title: Read members, roles, single sign-on and shares
    title_es: Leer miembros, roles, inicio de sesión único y recursos compartidos
    routes:
      - GET /accounts/{account_id}/iam/permission_groups
      - GET /accounts/{account_id}/iam/permission_groups/{permissionGroupID}
      - GET /accounts/{account_id}/iam/resource_groups
      - GET /accounts/{account_id}/iam/resource_groups/{resourceGroupID}
      - GET /accounts/{account_id}/iam/user_groups
      - GET /accounts/{account_id}/iam/user_groups/{userGroupID}
      - GET /accounts/{account_id}/iam/user_groups/{userGroupID}/members
      - GET /accounts/{account_id}/iam/user_groups/{user_group_id}/members/{memberID}
      - GET /accounts/{account_id}/intel/indicator-feeds/permissions/view
      - GET /accounts/{account_id}/members
      - GET /accounts/{account_id}/members/{memberID}
      - GET /accounts/{account_id}/roles
      - GET /accounts/{account_id}/roles/{roleID}
      - GET /accounts/{account_id}/shares
      - GET /accounts/{account_id}/shares/{shareID}
      - GET /accounts/{account_id}/shares/{shareID}/recipients
      - GET /accounts/{account_id}/shares/{share_id}/recipients/{recipientID}
      - GET /accounts/{account_id}/shares/{shareID}/resources
      - GET /accounts/{account_id}/shares/{share_id}/resources/{shareResourceID}
      - GET /accounts/{account_id}/sso_connectors
      - GET /accounts/{account_id}/sso_connectors/{ssoConnectorID}
      - GET /memberships
      - GET /memberships/{membershipID}
      - GET /user/invites
      - GET /user/invites/{inviteID}
      - GET /user/organizations
      - GET /user/organizations/{organizationID}
  members:manage:
    effect: admin
    title: Manage members, roles, single sign-on and shares
    title_es: Gestionar miembros, roles, inicio de sesión único y recursos compartidos
    routes:
      - POST /accounts/{account_id}/iam/resource_groups
      - DELETE /accounts/{account_id}/iam/resource_groups/{resourceGroupID}
      - PUT /accounts/{account_id}/iam/resource_groups/{resourceGroupID}
      - POST /accounts/{account_id}/iam/user_groups
      - DELETE /accounts/{account_id}/iam/user_groups/{userGroupID}
      - PUT /accounts/{account_id}/iam/user_groups/{userGroupID}
      - POST /accounts/{account_id}/iam/user_groups/{userGroupID}/members
      - PUT /accounts/{account_id}/iam/user_groups/{userGroupID}/members
      - DELETE /accounts/{account_id}/iam/user_groups/{user_group_id}/members/{memberID}
      - PUT /accounts/{account_id}/intel/indicator-feeds/permissions/add
      - PUT /accounts/{account_id}/intel/indicator-feeds/permissions/remove
      - POST /accounts/{account_id}/members
      - DELETE /accounts/{account_id}/members/{memberID}
      - PUT /accounts/{account_id}/members/{memberID}
      - POST /accounts/{account_id}/shares
      - DELETE /accounts/{account_id}/shares/{shareID}
      - PUT /accounts/{account_id}/shares/{shareID}
      - POST /accounts/{path_account_id}/shares/{shareID}/recipients
      - DELETE /accounts/{account_id}/shares/{share_id}/recipients/{recipientID}
      - POST /accounts/{account_id}/shares/{shareID}/resources
      - DELETE /accounts/{account_id}/shares/{share_id}/resources/{shareResourceID}
      - PUT /accounts/{account_id}/shares/{share_id}/resources/{shareResourceID}
      - POST /accounts/{account_id}/sso_connectors
      - DELETE /accounts/{account_id}/sso_connectors/{ssoConnectorID}
      - PATCH /accounts/{account_id}/sso_connectors/{ssoConnectorID}
      - POST /accounts/{account_id}/sso_connectors/{ssoConnectorID}/begin_verification
      - DELETE /memberships/{membershipID}
      - PUT /memberships/{membershipID}
      - PATCH /user/invites/{inviteID}
      - DELETE /user/organizations/{organizationID}
  network:read:
    effect: read
    title: Read IP prefixes, interconnects, Magic networking and Spectrum
    title_es: Leer prefijos IP, interconexiones, redes Magic y Spectrum
    routes:
      - GET /accounts/{account_id}/addressing/address_maps
      - GET /accounts/{account_id}/addressing/address_maps/{addressMapID}
      - {route: "GET /accounts/{account_id}/addressing/loa_documents/{loaDocumentID}/download", download: true}
      - GET /accounts/{account_id}/addressing/prefixes
      - GET /accounts/{account_id}/addressing/prefixes/{prefixID}
      - GET /accounts/{account_id}/addressing/prefixes/{prefixID}/bgp/prefixes
      - GET /accounts/{account_id}/addressing/prefixes/{prefix_id}/bgp/prefixes/{bgpPrefixID}
      - GET /accounts/{account_id}/addressing/prefixes/{prefixID}/bgp/status
      - GET /accounts/{account_id}/addressing/prefixes/{prefixID}/bindings
      - GET /accounts/{account_id}/addressing/prefixes/{prefix_id}/bindings/{bindingID}
      - GET /accounts/{account_id}/addressing/prefixes/{prefixID}/delegations
      - GET /accounts/{account_id}/addressing/regional_hostnames/regions
      - GET /accounts/{account_id}/addressing/services
      - GET /accounts/{account_id}/cni/cnis
      - GET /accounts/{account_id}/cni/cnis/{cni}
      - GET /accounts/{account_id}/cni/interconnects
      - GET /accounts/{account_id}/cni/interconnects/{icon}
      - GET /accounts/{account_id}/cni/interconnects/{icon}/loa
      - GET /accounts/{account_id}/cni/interconnects/{icon}/status
      - GET /accounts/{account_id}/cni/settings
      - GET /accounts/{account_id}/cni/slots
      - GET /accounts/{account_id}/cni/slots/{slot}
      - GET /accounts/{account_id}/dls/regional_services/prefix_bindings
      - GET /accounts/{account_id}/dls/regional_services/prefix_bindings/{bindingID}
      - GET /accounts/{account_id}/dls/regions
      - GET /accounts/{account_id}/dls/regions/{regionID}
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/allowlist
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/allowlist/{prefixID}
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/prefixes
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/prefixes/{prefixID}
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/filters
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/filters/{filterID}
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/rules
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/rules/{ruleID}
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/filters
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/filters/{filterID}
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/rules
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/rules/{ruleID}
      - GET /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_protection_status
      - GET /accounts/{account_id}/magic/apps
      - GET /accounts/{account_id}/magic/bgp/filter_profiles
      - GET /accounts/{account_id}/magic/bgp/filter_profiles/{profileID}
      - GET /accounts/{account_id}/magic/cf1_sites
      - GET /accounts/{account_id}/magic/cf1_sites/{cf1SiteID}
      - GET /accounts/{account_id}/magic/cf1_sites/{cf1SiteID}/ramps
      - GET /accounts/{account_id}/magic/cf1_sites/{cf1_site_id}/ramps/{rampID}
      - GET /accounts/{account_id}/magic/cf_interconnects
      - GET /accounts/{account_id}/magic/cf_interconnects/{cfInterconnectID}
      - GET /accounts/{account_id}/magic/cloud/catalog-syncs
      - GET /accounts/{account_id}/magic/cloud/catalog-syncs/prebuilt-policies
      - GET /accounts/{account_id}/magic/cloud/catalog-syncs/{syncID}
      - GET /accounts/{account_id}/magic/cloud/onramps
      - GET /accounts/{account_id}/magic/cloud/onramps/magic_wan_address_space
      - GET /accounts/{account_id}/magic/cloud/onramps/{onrampID}
      - GET /accounts/{account_id}/magic/cloud/providers
      - GET /accounts/{account_id}/magic/cloud/providers/{providerID}
      - GET /accounts/{account_id}/magic/cloud/providers/{providerID}/initial_setup
      - GET /accounts/{account_id}/magic/cloud/resources
      - GET /accounts/{account_id}/magic/cloud/resources/export
      - GET /accounts/{account_id}/magic/cloud/resources/{resourceID}
      - GET /accounts/{account_id}/magic/connectors/{connectorID}/interrupts
      - GET /accounts/{account_id}/magic/connectors/{connectorID}/telemetry/events
      - GET /accounts/{account_id}/magic/connectors/{connectorID}/telemetry/events/latest
      - GET /accounts/{account_id}/magic/connectors/{connector_id}/telemetry/events/{event_t}.{eventN}
      - GET /accounts/{account_id}/magic/connectors/{connectorID}/telemetry/snapshots
      - GET /accounts/{account_id}/magic/connectors/{connectorID}/telemetry/snapshots/latest
      - GET /accounts/{account_id}/magic/connectors/{connector_id}/telemetry/snapshots/{snapshotT}
      - GET /accounts/{account_id}/magic/gre_tunnels
      - GET /accounts/{account_id}/magic/gre_tunnels/{greTunnelID}
      - GET /accounts/{account_id}/magic/ipsec_tunnels
      - GET /accounts/{account_id}/magic/ipsec_tunnels/{ipsecTunnelID}
      - GET /accounts/{account_id}/magic/routes
      - GET /accounts/{account_id}/magic/routes/{routeID}
      - GET /accounts/{account_id}/magic/sites
      - GET /accounts/{account_id}/magic/sites/{siteID}
      - GET /accounts/{account_id}/magic/sites/{siteID}/acls
      - GET /accounts/{account_id}/magic/sites/{site_id}/acls/{aclID}
      - GET /accounts/{account_id}/magic/sites/{siteID}/lans
      - GET /accounts/{account_id}/magic/sites/{site_id}/lans/{lanID}
      - GET /accounts/{account_id}/magic/sites/{siteID}/wans
      - GET /accounts/{account_id}/magic/sites/{site_id}/wans/{wanID}
      - GET /accounts/{account_id}/mnm/config
      - GET /accounts/{account_id}/mnm/config/full
      - GET /accounts/{account_id}/mnm/rules
      - GET /accounts/{account_id}/mnm/rules/{ruleID}
      - GET /zones/{zone_id}/addressing/regional_hostnames
      - GET /zones/{zone_id}/addressing/regional_hostnames/{hostname}
      - GET /zones/{zone_id}/spectrum/analytics/aggregate/current
      - GET /zones/{zone_id}/spectrum/analytics/events/bytime
      - GET /zones/{zone_id}/spectrum/analytics/events/summary
      - GET /zones/{zone_id}/spectrum/apps
      - GET /zones/{zone_id}/spectrum/apps/{appID}
      - GET /zones/{zone_id}/spectrum/protocols
  network:manage:
    effect: admin
    title: Manage IP prefixes, interconnects, Magic networking and Spectrum
    title_es: Gestionar prefijos IP, interconexiones, redes Magic y Spectrum
    routes:
      - POST /accounts/{account_id}/addressing/address_maps
      - DELETE /accounts/{account_id}/addressing/address_maps/{addressMapID}
      - PATCH /accounts/{account_id}/addressing/address_maps/{addressMapID}
      - DELETE /accounts/{account_id}/addressing/address_maps/{address_map_id}/accounts/{memberAccountID}
      - PUT /accounts/{account_id}/addressing/address_maps/{address_map_id}/accounts/{memberAccountID}
      - DELETE /accounts/{account_id}/addressing/address_maps/{address_map_id}/ips/{ipAddress}
      - PUT /accounts/{account_id}/addressing/address_maps/{address_map_id}/ips/{ipAddress}
      - POST /accounts/{account_id}/addressing/loa_documents
      - POST /accounts/{account_id}/addressing/prefixes
      - DELETE /accounts/{account_id}/addressing/prefixes/{prefixID}
      - PATCH /accounts/{account_id}/addressing/prefixes/{prefixID}
      - POST /accounts/{account_id}/addressing/prefixes/{prefixID}/bgp/prefixes
      - DELETE /accounts/{account_id}/addressing/prefixes/{prefix_id}/bgp/prefixes/{bgpPrefixID}
      - PATCH /accounts/{account_id}/addressing/prefixes/{prefix_id}/bgp/prefixes/{bgpPrefixID}
      - PATCH /accounts/{account_id}/addressing/prefixes/{prefixID}/bgp/status
      - POST /accounts/{account_id}/addressing/prefixes/{prefixID}/bindings
      - DELETE /accounts/{account_id}/addressing/prefixes/{prefix_id}/bindings/{bindingID}
      - POST /accounts/{account_id}/addressing/prefixes/{prefixID}/delegations
      - DELETE /accounts/{account_id}/addressing/prefixes/{prefix_id}/delegations/{delegationID}
      - POST /accounts/{account_id}/addressing/prefixes/{prefixID}/validate
      - POST /accounts/{account_id}/cni/cnis
      - DELETE /accounts/{account_id}/cni/cnis/{cni}
      - PUT /accounts/{account_id}/cni/cnis/{cni}
      - POST /accounts/{account_id}/cni/interconnects
      - DELETE /accounts/{account_id}/cni/interconnects/{icon}
      - PUT /accounts/{account_id}/cni/settings
      - POST /accounts/{account_id}/dls/regional_services/prefix_bindings
      - DELETE /accounts/{account_id}/dls/regional_services/prefix_bindings/{bindingID}
      - PATCH /accounts/{account_id}/dls/regional_services/prefix_bindings/{bindingID}
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/allowlist
      - POST /accounts/{account_id}/magic/advanced_tcp_protection/configs/allowlist
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/allowlist/{prefixID}
      - PATCH /accounts/{account_id}/magic/advanced_tcp_protection/configs/allowlist/{prefixID}
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/prefixes
      - POST /accounts/{account_id}/magic/advanced_tcp_protection/configs/prefixes
      - POST /accounts/{account_id}/magic/advanced_tcp_protection/configs/prefixes/bulk
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/prefixes/{prefixID}
      - PATCH /accounts/{account_id}/magic/advanced_tcp_protection/configs/prefixes/{prefixID}
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/filters
      - POST /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/filters
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/filters/{filterID}
      - PATCH /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/filters/{filterID}
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/rules
      - POST /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/rules
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/rules/{ruleID}
      - PATCH /accounts/{account_id}/magic/advanced_tcp_protection/configs/syn_protection/rules/{ruleID}
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/filters
      - POST /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/filters
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/filters/{filterID}
      - PATCH /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/filters/{filterID}
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/rules
      - POST /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/rules
      - DELETE /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/rules/{ruleID}
      - PATCH /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_flow_protection/rules/{ruleID}
      - PATCH /accounts/{account_id}/magic/advanced_tcp_protection/configs/tcp_protection_status
      - POST /accounts/{account_id}/magic/apps
      - DELETE /accounts/{account_id}/magic/apps/{accountAppID}
      - PATCH /accounts/{account_id}/magic/apps/{accountAppID}
      - PUT /accounts/{account_id}/magic/apps/{accountAppID}
      - POST /accounts/{account_id}/magic/bgp/filter_profiles
      - DELETE /accounts/{account_id}/magic/bgp/filter_profiles/{profileID}
      - PUT /accounts/{account_id}/magic/bgp/filter_profiles/{profileID}
      - POST /accounts/{account_id}/magic/cf1_sites
      - DELETE /accounts/{account_id}/magic/cf1_sites/{cf1SiteID}
      - PATCH /accounts/{account_id}/magic/cf1_sites/{cf1SiteID}
      - POST /accounts/{account_id}/magic/cf1_sites/{cf1SiteID}/ramps
      - DELETE /accounts/{account_id}/magic/cf1_sites/{cf1_site_id}/ramps/{rampID}
      - PUT /accounts/{account_id}/magic/cf_interconnects
      - PUT /accounts/{account_id}/magic/cf_interconnects/{cfInterconnectID}
      - POST /accounts/{account_id}/magic/cloud/catalog-syncs
      - DELETE /accounts/{account_id}/magic/cloud/catalog-syncs/{syncID}
      - PATCH /accounts/{account_id}/magic/cloud/catalog-syncs/{syncID}
      - PUT /accounts/{account_id}/magic/cloud/catalog-syncs/{syncID}
      - POST /accounts/{account_id}/magic/cloud/catalog-syncs/{syncID}/refresh
      - POST /accounts/{account_id}/magic/cloud/onramps
      - PATCH /accounts/{account_id}/magic/cloud/onramps/magic_wan_address_space
      - PUT /accounts/{account_id}/magic/cloud/onramps/magic_wan_address_space
      - DELETE /accounts/{account_id}/magic/cloud/onramps/{onrampID}
      - PATCH /accounts/{account_id}/magic/cloud/onramps/{onrampID}
      - PUT /accounts/{account_id}/magic/cloud/onramps/{onrampID}
      - POST /accounts/{account_id}/magic/cloud/onramps/{onrampID}/apply
      - POST /accounts/{account_id}/magic/cloud/onramps/{onrampID}/export
      - POST /accounts/{account_id}/magic/cloud/onramps/{onrampID}/plan
      - POST /accounts/{account_id}/magic/cloud/providers
      - POST /accounts/{account_id}/magic/cloud/providers/discover
      - DELETE /accounts/{account_id}/magic/cloud/providers/{providerID}
      - PATCH /accounts/{account_id}/magic/cloud/providers/{providerID}
      - PUT /accounts/{account_id}/magic/cloud/providers/{providerID}
      - POST /accounts/{account_id}/magic/cloud/providers/{providerID}/discover
      - POST /accounts/{account_id}/magic/cloud/resources/policy-preview
      - DELETE /accounts/{account_id}/magic/connectors/{connectorID}
      - POST /accounts/{account_id}/magic/connectors/{connectorID}/interrupts
      - POST /accounts/{account_id}/magic/gre_tunnels
      - PUT /accounts/{account_id}/magic/gre_tunnels
      - DELETE /accounts/{account_id}/magic/gre_tunnels/{greTunnelID}
      - PUT /accounts/{account_id}/magic/gre_tunnels/{greTunnelID}
      - POST /accounts/{account_id}/magic/ipsec_tunnels
      - PUT /accounts/{account_id}/magic/ipsec_tunnels
      - DELETE /accounts/{account_id}/magic/ipsec_tunnels/{ipsecTunnelID}
      - PUT /accounts/{account_id}/magic/ipsec_tunnels/{ipsecTunnelID}
      - DELETE /accounts/{account_id}/magic/routes
      - POST /accounts/{account_id}/magic/routes
      - PUT /accounts/{account_id}/magic/routes
      - DELETE /accounts/{account_id}/magic/routes/{routeID}
      - PUT /accounts/{account_id}/magic/routes/{routeID}
      - POST /accounts/{account_id}/magic/sites
      - DELETE /accounts/{account_id}/magic/sites/{siteID}
      - PATCH /accounts/{account_id}/magic/sites/{siteID}
      - PUT /accounts/{account_id}/magic/sites/{siteID}
      - POST /accounts/{account_id}/magic/sites/{siteID}/acls
      - DELETE /accounts/{account_id}/magic/sites/{site_id}/acls/{aclID}
      - PATCH /accounts/{account_id}/magic/sites/{site_id}/acls/{aclID}
      - PUT /accounts/{account_id}/magic/sites/{site_id}/acls/{aclID}
      - POST /accounts/{account_id}/magic/sites/{siteID}/lans
      - DELETE /accounts/{account_id}/magic/sites/{site_id}/lans/{lanID}
      - PATCH /accounts/{account_id}/magic/sites/{site_id}/lans/{lanID}
      - PUT /accounts/{account_id}/magic/sites/{site_id}/lans/{lanID}
      - POST /accounts/{account_id}/magic/sites/{siteID}/wans
      - DELETE /accounts/{account_id}/magic/sites/{site_id}/wans/{wanID}
      - PATCH /accounts/{account_id}/magic/sites/{site_id}/wans/{wanID}
      - PUT /accounts/{account_id}/magic/sites/{site_id}/wans/{wanID}
      - DELETE /accounts/{account_id}/mnm/config
      - PATCH /accounts/{account_id}/mnm/config
      - POST /accounts/{account_id}/mnm/config
      - PUT /accounts/{account_id}/mnm/config
      - POST /accounts/{account_id}/mnm/rules
      - PUT /accounts/{account_id}/mnm/rules
      - DELETE /accounts/{account_id}/mnm/rules/{ruleID}
      - PATCH /accounts/{account_id}/mnm/rules/{ruleID}
      - PATCH /accounts/{account_id}/mnm/rules/{ruleID}/advertisement
      - POST /zones/{zone_id}/addressing/regional_hostnames
      - DELETE /zones/{zone_id}/addressing/regional_hostnames/{hostname}
      - PATCH /zones/{zone_id}/addressing/regional_hostnames/{hostname}
      - POST /zones/{zone_id}/spectrum/apps
      - DELETE /zones/{zone_id}/spectrum/apps/{appID}
      - PUT /zones/{zone_id}/spectrum/apps/{appID}
  pages:read:
    effect: read
    title: Read Pages projects and deployments
    title_es: Leer proyectos y despliegues de Pages
    routes:
      - GET /accounts/{account_id}/pages/projects/{project_name}/deployments/{deploymentID}/history/logs
      - GET /accounts/{account_id}/pages/projects/{projectName}/domains
      - GET /accounts/{account_id}/pages/projects/{project_name}/domains/{domainName}
  pages:write:
    effect: write
    title: Create and change Pages projects and deployments
    title_es: Crear y cambiar proyectos y despliegues de Pages
    routes:
      - POST /accounts/{account_id}/pages/projects
      - PATCH /accounts/{account_id}/pages/projects/{projectName}
      - POST /accounts/{account_id}/pages/projects/{projectName}/deployments
      - POST /accounts/{account_id}/pages/projects/{project_name}/deployments/{deploymentID}/retry
      - POST /accounts/{account_id}/pages/projects/{project_name}/deployments/{deploymentID}/rollback
      - POST /accounts/{account_id}/pages/projects/{projectName}/domains
      - PATCH /accounts/{account_id}/pages/projects/{project_name}/domains/{domainName}
      - POST /pages/assets/check-missing
      - POST /pages/assets/upload
      - POST /pages/assets/upsert-hashes
  pages:delete:
    effect: destructive
    title: Delete Pages projects and deployments
    title_es: Eliminar proyectos y despliegues de Pages
    routes:
      - DELETE /accounts/{account_id}/pages/projects/{projectName}
      - DELETE /accounts/{account_id}/pages/projects/{project_name}/deployments/{deploymentID}
      - DELETE /accounts/{account_id}/pages/projects/{project_name}/deployments/{deployment_id}/tails/{tailID}
      - DELETE /accounts/{account_id}/pages/projects/{project_name}/domains/{domainName}
  pipelines:read:
    effect: read
    title: Read pipelines and Hyperdrive connections
    title_es: Leer canalizaciones y conexiones de Hyperdrive
    routes:
      - GET /accounts/{account_id}/hyperdrive/configs
      - GET /accounts/{account_id}/hyperdrive/configs/{hyperdriveID}
      - GET /accounts/{account_id}/pipelines
      - GET /accounts/{account_id}/pipelines/v1/pipelines
      - GET /accounts/{account_id}/pipelines/v1/pipelines/{pipelineID}
      - GET /accounts/{account_id}/pipelines/v1/sinks
      - GET /accounts/{account_id}/pipelines/v1/sinks/{sinkID}
      - GET /accounts/{account_id}/pipelines/v1/streams
      - GET /accounts/{account_id}/pipelines/v1/streams/{streamID}
      - POST /accounts/{account_id}/pipelines/v1/validate_sql
      - GET /accounts/{account_id}/pipelines/{pipelineName}
  pipelines:write:
    effect: write
    title: Create and change pipelines and Hyperdrive connections
    title_es: Crear y cambiar canalizaciones y conexiones de Hyperdrive
    routes:
      - POST /accounts/{account_id}/hyperdrive/configs
      - PATCH /accounts/{account_id}/hyperdrive/configs/{hyperdriveID}
      - PUT /accounts/{account_id}/hyperdrive/configs/{hyperdriveID}
      - POST /accounts/{account_id}/hyperdrive/configs/{hyperdriveID}/restart
      - POST /accounts/{account_id}/pipelines
      - POST /accounts/{account_id}/pipelines/v1/pipelines
      - POST /accounts/{account_id}/pipelines/v1/sinks
      - POST /accounts/{account_id}/pipelines/v1/streams
      - PATCH /accounts/{account_id}/pipelines/v1/streams/{streamID}
      - PUT /accounts/{account_id}/pipelines/{pipelineName}
  pipelines:delete:
    effect: destructive
    title: Delete pipelines and Hyperdrive connections
    title_es: Eliminar canalizaciones y conexiones de Hyperdrive
    routes:
      - DELETE /accounts/{account_id}/hyperdrive/configs/{hyperdriveID}
      - DELETE /accounts/{account_id}/pipelines/v1/pipelines/{pipelineID}
      - DELETE /accounts/{account_id}/pipelines/v1/sinks/{sinkID}
      - DELETE /accounts/{account_id}/pipelines/v1/streams/{streamID}
      - DELETE /accounts/{account_id}/pipelines/{pipelineName}
  queues:read:
    effect: read
    title: Read queues and their messages
    title_es: Leer colas y sus mensajes
    routes:
      - GET /accounts/{account_id}/queues
      - GET /accounts/{account_id}/queues/{queueID}
      - GET /accounts/{account_id}/queues/{queueID}/consumers
      - GET /accounts/{account_id}/queues/{queue_id}/consumers/{consumerID}
      - POST /accounts/{account_id}/queues/{queueID}/messages/peek
      - GET /accounts/{account_id}/queues/{queueID}/metrics
      - GET /accounts/{account_id}/queues/{queueID}/purge
  queues:write:
    effect: write
    title: Create and change queues and their messages
    title_es: Crear y cambiar colas y sus mensajes
    routes:
      - POST /accounts/{account_id}/queues
      - PATCH /accounts/{account_id}/queues/{queueID}
      - PUT /accounts/{account_id}/queues/{queueID}
      - POST /accounts/{account_id}/queues/{queueID}/consumers
      - PUT /accounts/{account_id}/queues/{queue_id}/consumers/{consumerID}
      - POST /accounts/{account_id}/queues/{queueID}/messages
      - POST /accounts/{account_id}/queues/{queueID}/messages/ack
      - POST /accounts/{account_id}/queues/{queueID}/messages/batch
      - POST /accounts/{account_id}/queues/{queueID}/messages/pull
  queues:delete:
    effect: destructive
    title: Delete queues and their messages
    title_es: Eliminar colas y sus mensajes
    routes:
      - DELETE /accounts/{account_id}/queues/{queueID}
      - DELETE /accounts/{account_id}/queues/{queue_id}/consumers/{consumerID}
      - POST /accounts/{account_id}/queues/{queueID}/messages/ack
      - POST /accounts/{account_id}/queues/{queueID}/messages/purge
      - POST /accounts/{account_id}/queues/{queueID}/purge
  r2:read:
    effect: read
    title: Read R2 buckets, objects and catalogues
    title_es: Leer buckets, objetos y catálogos de R2
    routes:
      - GET /accounts/{account_id}/basin-catalog
      - GET /accounts/{account_id}/basin-catalog/{bucketName}
      - GET /accounts/{account_id}/basin-catalog/{bucketName}/maintenance-configs
      - GET /accounts/{account_id}/basin-catalog/{bucketName}/namespaces
      - GET /accounts/{account_id}/basin-catalog/{bucket_name}/namespaces/{namespace}/tables
      - GET /accounts/{account_id}/basin-catalog/{bucket_name}/namespaces/{namespace}/tables/{tableName}/maintenance-configs
      - GET /accounts/{account_id}/r2-catalog
      - GET /accounts/{account_id}/r2-catalog/{bucketName}
      - GET /accounts/{account_id}/r2-catalog/{bucketName}/maintenance-configs
      - GET /accounts/{account_id}/r2-catalog/{bucketName}/namespaces
      - GET /accounts/{account_id}/r2-catalog/{bucket_name}/namespaces/{namespace}/tables
      - GET /accounts/{account_id}/r2-catalog/{bucket_name}/namespaces/{namespace}/tables/{tableName}/maintenance-configs
      - GET /accounts/{account_id}/r2/buckets
      - GET /accounts/{account_id}/r2/buckets/{bucketName}
      - GET /accounts/{account_id}/r2/buckets/{bucketName}/objects
      - {route: "GET /accounts/{account_id}/r2/buckets/{bucket_name}/objects/{objectKey...}", download: true}
      - GET /accounts/{account_id}/r2/metrics
  r2:write:
    effect: write
    title: Create and change R2 buckets, objects and catalogues
    title_es: Crear y cambiar buckets, objetos y catálogos de R2
    routes:
      - POST /accounts/{account_id}/basin-catalog/{bucketName}/disable
      - POST /accounts/{account_id}/basin-catalog/{bucketName}/enable
      - POST /accounts/{account_id}/basin-catalog/{bucketName}/maintenance-configs
      - POST /accounts/{account_id}/basin-catalog/{bucket_name}/namespaces/{namespace}/tables/{tableName}/maintenance-configs
      - POST /accounts/{account_id}/r2-catalog/{bucketName}/disable
      - POST /accounts/{account_id}/r2-catalog/{bucketName}/enable
      - POST /accounts/{account_id}/r2-catalog/{bucketName}/maintenance-configs
      - POST /accounts/{account_id}/r2-catalog/{bucket_name}/namespaces/{namespace}/tables/{tableName}/maintenance-configs
      - POST /accounts/{account_id}/r2/buckets
      - PATCH /accounts/{account_id}/r2/buckets/{bucketName}
      - {route: "PUT /accounts/{account_id}/r2/buckets/{bucket_name}/objects/{objectKey...}", upload: true}
  r2:delete:
    effect: destructive
    title: Delete R2 buckets, objects and catalogues
    title_es: Eliminar buckets, objetos y catálogos de R2
    routes:
      - POST /accounts/{account_id}/basin-catalog/{bucketName}/delete
      - POST /accounts/{account_id}/r2-catalog/{bucketName}/delete
      - DELETE /accounts/{account_id}/r2/buckets/{bucketName}
      - DELETE /accounts/{account_id}/r2/buckets/{bucket_name}/objects/{objectKey...}
  r2-settings:read:
    effect: read
    title: Read the public access, retention and migration of R2 buckets
    title_es: Leer el acceso público, la retención y la migración de los buckets de R2
    routes:
      - GET /accounts/{account_id}/r2/buckets/{bucketName}/cors
      - GET /accounts/{account_id}/r2/buckets/{bucketName}/domains/custom
      - GET /accounts/{account_id}/r2/buckets/{bucket_name}/domains/custom/{domain}
      - GET /accounts/{account_id}/r2/buckets/{bucketName}/domains/managed
      - GET /accounts/{account_id}/r2/buckets/{bucketName}/lifecycle
      - GET /accounts/{account_id}/r2/buckets/{bucketName}/lock
      - GET /accounts/{account_id}/r2/buckets/{bucketName}/sippy
      - GET /accounts/{account_id}/slurper/jobs
      - GET /accounts/{account_id}/slurper/jobs/{jobID}
      - GET /accounts/{account_id}/slurper/jobs/{jobID}/logs
      - GET /accounts/{account_id}/slurper/jobs/{jobID}/progress
  r2-settings:manage:
    effect: admin
    title: Manage the public access, retention and migration of R2 buckets
    title_es: Gestionar el acceso público, la retención y la migración de los buckets de R2
    routes:
      - POST /accounts/{account_id}/basin-catalog/{bucketName}/credential
      - POST /accounts/{account_id}/r2-catalog/{bucketName}/credential
      - DELETE /accounts/{account_id}/r2/buckets/{bucketName}/cors
      - PUT /accounts/{account_id}/r2/buckets/{bucketName}/cors
      - POST /accounts/{account_id}/r2/buckets/{bucketName}/domains/custom
      - DELETE /accounts/{account_id}/r2/buckets/{bucket_name}/domains/custom/{domain}
      - PUT /accounts/{account_id}/r2/buckets/{bucket_name}/domains/custom/{domain}
      - PUT /accounts/{account_id}/r2/buckets/{bucketName}/domains/managed
      - PUT /accounts/{account_id}/r2/buckets/{bucketName}/lifecycle
      - PUT /accounts/{account_id}/r2/buckets/{bucketName}/lock
      - DELETE /accounts/{account_id}/r2/buckets/{bucketName}/sippy
      - PUT /accounts/{account_id}/r2/buckets/{bucketName}/sippy
      - POST /accounts/{account_id}/slurper/jobs
      - PUT /accounts/{account_id}/slurper/jobs/abortAll
      - PUT /accounts/{account_id}/slurper/jobs/{jobID}/abort
      - PUT /accounts/{account_id}/slurper/jobs/{jobID}/pause
      - PUT /accounts/{account_id}/slurper/jobs/{jobID}/resume
      - PUT /accounts/{account_id}/slurper/source/connectivity-precheck
      - PUT /accounts/{account_id}/slurper/target/connectivity-precheck
  radar:read:
    effect: read
    title: Read Radar's Internet statistics and Cloudflare's addresses
    title_es: Leer las estadísticas de Internet de Radar y las direcciones de Cloudflare
    routes:
      - GET /ips
      - GET /radar/agent_readiness/summary/{dimension}
      - GET /radar/ai/bots/summary/user_agent
      - GET /radar/ai/bots/summary/{dimension}
      - GET /radar/ai/bots/timeseries
      - GET /radar/ai/bots/timeseries_groups/user_agent
      - GET /radar/ai/bots/timeseries_groups/{dimension}
      - GET /radar/ai/inference/summary/model
      - GET /radar/ai/inference/summary/task
      - GET /radar/ai/inference/summary/{dimension}
      - GET /radar/ai/inference/timeseries_groups/model
      - GET /radar/ai/inference/timeseries_groups/task
      - GET /radar/ai/inference/timeseries_groups/{dimension}
      - GET /radar/ai/markdown_for_agents/summary
      - GET /radar/ai/markdown_for_agents/timeseries
      - GET /radar/annotations
      - GET /radar/annotations/outages
      - GET /radar/annotations/outages/locations
      - GET /radar/as112/summary/dnssec
      - GET /radar/as112/summary/edns
      - GET /radar/as112/summary/ip_version
      - GET /radar/as112/summary/protocol
      - GET /radar/as112/summary/query_type
      - GET /radar/as112/summary/response_codes
      - GET /radar/as112/summary/{dimension}
      - GET /radar/as112/timeseries
      - GET /radar/as112/timeseries_groups/dnssec
      - GET /radar/as112/timeseries_groups/edns
      - GET /radar/as112/timeseries_groups/ip_version
      - GET /radar/as112/timeseries_groups/protocol
      - GET /radar/as112/timeseries_groups/query_type
      - GET /radar/as112/timeseries_groups/response_codes
      - GET /radar/as112/timeseries_groups/{dimension}
      - GET /radar/as112/top/locations
      - GET /radar/as112/top/locations/dnssec/{dnssec}
      - GET /radar/as112/top/locations/edns/{edns}
      - GET /radar/as112/top/locations/ip_version/{ipVersion}
      - GET /radar/attacks/layer3/summary/bitrate
      - GET /radar/attacks/layer3/summary/duration
      - GET /radar/attacks/layer3/summary/industry
      - GET /radar/attacks/layer3/summary/ip_version
      - GET /radar/attacks/layer3/summary/protocol
      - GET /radar/attacks/layer3/summary/vector
      - GET /radar/attacks/layer3/summary/vertical
      - GET /radar/attacks/layer3/summary/{dimension}
      - GET /radar/attacks/layer3/timeseries
      - GET /radar/attacks/layer3/timeseries_groups/bitrate
      - GET /radar/attacks/layer3/timeseries_groups/duration
      - GET /radar/attacks/layer3/timeseries_groups/industry
      - GET /radar/attacks/layer3/timeseries_groups/ip_version
      - GET /radar/attacks/layer3/timeseries_groups/protocol
      - GET /radar/attacks/layer3/timeseries_groups/vector
      - GET /radar/attacks/layer3/timeseries_groups/vertical
      - GET /radar/attacks/layer3/timeseries_groups/{dimension}
      - GET /radar/attacks/layer3/top/attacks
      - GET /radar/attacks/layer3/top/industry
      - GET /radar/attacks/layer3/top/locations/origin
      - GET /radar/attacks/layer3/top/locations/target
      - GET /radar/attacks/layer3/top/vertical
      - GET /radar/attacks/layer7/summary/http_method
      - GET /radar/attacks/layer7/summary/http_version
      - GET /radar/attacks/layer7/summary/industry
      - GET /radar/attacks/layer7/summary/ip_version
      - GET /radar/attacks/layer7/summary/managed_rules
      - GET /radar/attacks/layer7/summary/mitigation_product
      - GET /radar/attacks/layer7/summary/vertical
      - GET /radar/attacks/layer7/summary/{dimension}
      - GET /radar/attacks/layer7/timeseries
      - GET /radar/attacks/layer7/timeseries_groups/http_method
      - GET /radar/attacks/layer7/timeseries_groups/http_version
      - GET /radar/attacks/layer7/timeseries_groups/industry
      - GET /radar/attacks/layer7/timeseries_groups/ip_version
      - GET /radar/attacks/layer7/timeseries_groups/managed_rules
      - GET /radar/attacks/layer7/timeseries_groups/mitigation_product
      - GET /radar/attacks/layer7/timeseries_groups/vertical
      - GET /radar/attacks/layer7/timeseries_groups/{dimension}
      - GET /radar/attacks/layer7/top/ases/origin
      - GET /radar/attacks/layer7/top/attacks
      - GET /radar/attacks/layer7/top/industry
      - GET /radar/attacks/layer7/top/locations/origin
      - GET /radar/attacks/layer7/top/locations/target
      - GET /radar/attacks/layer7/top/vertical
      - GET /radar/bgp/hijacks/events
      - GET /radar/bgp/ips/timeseries
      - GET /radar/bgp/ips/top/ases
      - GET /radar/bgp/leaks/events
      - GET /radar/bgp/routes/ases
      - GET /radar/bgp/routes/moas
      - GET /radar/bgp/routes/paths/{asn}
      - GET /radar/bgp/routes/pfx2as
      - GET /radar/bgp/routes/realtime
      - GET /radar/bgp/routes/stats
      - GET /radar/bgp/routes/upstreams/{asn}/timeseries
      - GET /radar/bgp/rpki/aspa/changes
      - GET /radar/bgp/rpki/aspa/snapshot
      - GET /radar/bgp/rpki/aspa/timeseries
      - GET /radar/bgp/rpki/roas/timeseries
      - GET /radar/bgp/timeseries
      - GET /radar/bgp/top/ases
      - GET /radar/bgp/top/ases/prefixes
      - GET /radar/bgp/top/prefixes
      - GET /radar/bots
      - GET /radar/bots/crawlers/summary/{dimension}
      - GET /radar/bots/crawlers/timeseries_groups/{dimension}
      - GET /radar/bots/summary/{dimension}
      - GET /radar/bots/timeseries
      - GET /radar/bots/timeseries_groups/{dimension}
      - GET /radar/bots/{botSlug}
      - GET /radar/ct/authorities
      - GET /radar/ct/authorities/{caSlug}
      - GET /radar/ct/logs
      - GET /radar/ct/logs/{logSlug}
      - GET /radar/ct/summary/{dimension}
      - GET /radar/ct/timeseries
      - GET /radar/ct/timeseries_groups/{dimension}
      - GET /radar/datasets
      - POST /radar/datasets/download
      - GET /radar/datasets/{alias}
      - GET /radar/dns/summary/cache_hit
      - GET /radar/dns/summary/dnssec
      - GET /radar/dns/summary/dnssec_aware
      - GET /radar/dns/summary/dnssec_e2e
      - GET /radar/dns/summary/ip_version
      - GET /radar/dns/summary/matching_answer
      - GET /radar/dns/summary/protocol
      - GET /radar/dns/summary/query_type
      - GET /radar/dns/summary/response_code
      - GET /radar/dns/summary/response_ttl
      - GET /radar/dns/summary/{dimension}
      - GET /radar/dns/timeseries
      - GET /radar/dns/timeseries_groups/cache_hit
      - GET /radar/dns/timeseries_groups/dnssec
      - GET /radar/dns/timeseries_groups/dnssec_aware
      - GET /radar/dns/timeseries_groups/dnssec_e2e
      - GET /radar/dns/timeseries_groups/ip_version
      - GET /radar/dns/timeseries_groups/matching_answer
      - GET /radar/dns/timeseries_groups/protocol
      - GET /radar/dns/timeseries_groups/query_type
      - GET /radar/dns/timeseries_groups/response_code
      - GET /radar/dns/timeseries_groups/response_ttl
      - GET /radar/dns/timeseries_groups/{dimension}
      - GET /radar/dns/top/ases
      - GET /radar/dns/top/locations
      - GET /radar/email/routing/summary/arc
      - GET /radar/email/routing/summary/dkim
      - GET /radar/email/routing/summary/dmarc
      - GET /radar/email/routing/summary/encrypted
      - GET /radar/email/routing/summary/ip_version
      - GET /radar/email/routing/summary/spf
      - GET /radar/email/routing/summary/{dimension}
      - GET /radar/email/routing/timeseries_groups/arc
      - GET /radar/email/routing/timeseries_groups/dkim
      - GET /radar/email/routing/timeseries_groups/dmarc
      - GET /radar/email/routing/timeseries_groups/encrypted
      - GET /radar/email/routing/timeseries_groups/ip_version
      - GET /radar/email/routing/timeseries_groups/spf
      - GET /radar/email/routing/timeseries_groups/{dimension}
      - GET /radar/email/security/summary/arc
      - GET /radar/email/security/summary/dkim
      - GET /radar/email/security/summary/dmarc
      - GET /radar/email/security/summary/malicious
      - GET /radar/email/security/summary/spam
      - GET /radar/email/security/summary/spf
      - GET /radar/email/security/summary/spoof
      - GET /radar/email/security/summary/threat_category
      - GET /radar/email/security/summary/tls_version
      - GET /radar/email/security/summary/{dimension}
      - GET /radar/email/security/timeseries_groups/arc
      - GET /radar/email/security/timeseries_groups/dkim
      - GET /radar/email/security/timeseries_groups/dmarc
      - GET /radar/email/security/timeseries_groups/malicious
      - GET /radar/email/security/timeseries_groups/spam
      - GET /radar/email/security/timeseries_groups/spf
      - GET /radar/email/security/timeseries_groups/spoof
      - GET /radar/email/security/timeseries_groups/threat_category
      - GET /radar/email/security/timeseries_groups/tls_version
      - GET /radar/email/security/timeseries_groups/{dimension}
      - GET /radar/email/security/top/tlds
      - GET /radar/email/security/top/tlds/malicious/{malicious}
      - GET /radar/email/security/top/tlds/spam/{spam}
      - GET /radar/email/security/top/tlds/spoof/{spoof}
      - GET /radar/entities/asns
      - GET /radar/entities/asns/botnet_threat_feed
      - GET /radar/entities/asns/ip
      - GET /radar/entities/asns/{asn}
      - GET /radar/entities/asns/{asn}/as_set
      - GET /radar/entities/asns/{asn}/rel
      - GET /radar/entities/ip
      - GET /radar/entities/locations
      - GET /radar/entities/locations/{location}
      - GET /radar/geolocations
      - GET /radar/geolocations/{geoID}
      - GET /radar/http/summary/bot_class
      - GET /radar/http/summary/device_type
      - GET /radar/http/summary/http_protocol
      - GET /radar/http/summary/http_version
      - GET /radar/http/summary/ip_version
      - GET /radar/http/summary/os
      - GET /radar/http/summary/post_quantum
      - GET /radar/http/summary/tls_version
      - GET /radar/http/summary/{dimension}
      - GET /radar/http/timeseries
      - GET /radar/http/timeseries_groups/bot_class
      - GET /radar/http/timeseries_groups/browser
      - GET /radar/http/timeseries_groups/browser_family
      - GET /radar/http/timeseries_groups/device_type
      - GET /radar/http/timeseries_groups/http_protocol
      - GET /radar/http/timeseries_groups/http_version
      - GET /radar/http/timeseries_groups/ip_version
      - GET /radar/http/timeseries_groups/os
      - GET /radar/http/timeseries_groups/post_quantum
      - GET /radar/http/timeseries_groups/tls_version
      - GET /radar/http/timeseries_groups/{dimension}
      - GET /radar/http/top/ases
      - GET /radar/http/top/ases/bot_class/{botClass}
      - GET /radar/http/top/ases/browser_family/{browserFamily}
      - GET /radar/http/top/ases/device_type/{deviceType}
      - GET /radar/http/top/ases/http_protocol/{httpProtocol}
      - GET /radar/http/top/ases/http_version/{httpVersion}
      - GET /radar/http/top/ases/ip_version/{ipVersion}
      - GET /radar/http/top/ases/os/{os}
      - GET /radar/http/top/ases/tls_version/{tlsVersion}
      - GET /radar/http/top/browser
      - GET /radar/http/top/browser_family
      - GET /radar/http/top/locations
      - GET /radar/http/top/locations/bot_class/{botClass}
      - GET /radar/http/top/locations/browser_family/{browserFamily}
      - GET /radar/http/top/locations/device_type/{deviceType}
      - GET /radar/http/top/locations/http_protocol/{httpProtocol}
      - GET /radar/http/top/locations/http_version/{httpVersion}
      - GET /radar/http/top/locations/ip_version/{ipVersion}
      - GET /radar/http/top/locations/os/{os}
      - GET /radar/http/top/locations/tls_version/{tlsVersion}
      - GET /radar/leaked_credential_checks/summary/bot_class
      - GET /radar/leaked_credential_checks/summary/compromised
      - GET /radar/leaked_credential_checks/summary/{dimension}
      - GET /radar/leaked_credential_checks/timeseries_groups/bot_class
      - GET /radar/leaked_credential_checks/timeseries_groups/compromised
      - GET /radar/leaked_credential_checks/timeseries_groups/{dimension}
      - GET /radar/netflows/summary
      - GET /radar/netflows/summary/{dimension}
      - GET /radar/netflows/timeseries
      - GET /radar/netflows/timeseries_groups/{dimension}
      - GET /radar/netflows/top/ases
      - GET /radar/netflows/top/locations
      - GET /radar/post_quantum/origin/summary/{dimension}
      - GET /radar/post_quantum/origin/timeseries_groups/{dimension}
      - GET /radar/quality/iqi/summary
      - GET /radar/quality/iqi/timeseries_groups
      - GET /radar/quality/speed/histogram
      - GET /radar/quality/speed/summary
      - GET /radar/quality/speed/top/ases
      - GET /radar/quality/speed/top/locations
      - GET /radar/ranking/domain/{domain}
      - GET /radar/ranking/internet_services/categories
      - GET /radar/ranking/internet_services/timeseries_groups
      - GET /radar/ranking/internet_services/top
      - GET /radar/ranking/timeseries_groups
      - GET /radar/ranking/top
      - GET /radar/robots_txt/top/domain_categories
      - GET /radar/robots_txt/top/user_agents/directive
      - GET /radar/search/global
      - GET /radar/tcp_resets_timeouts/summary
      - GET /radar/tcp_resets_timeouts/timeseries_groups
      - GET /radar/traffic_anomalies
      - GET /radar/traffic_anomalies/locations
      - GET /radar/verified_bots/top/bots
      - GET /radar/verified_bots/top/categories
  registrar:read:
    effect: read
    title: Read domain registrations, purchases and transfers
    title_es: Leer registros, compras y traslados de dominios
    routes:
      - POST /accounts/{account_id}/registrar-sandbox/domain-check
      - GET /accounts/{account_id}/registrar-sandbox/domain-search
      - GET /accounts/{account_id}/registrar-sandbox/extensions
      - GET /accounts/{account_id}/registrar-sandbox/extensions/{extension}
      - GET /accounts/{account_id}/registrar-sandbox/registrations
      - GET /accounts/{account_id}/registrar-sandbox/registrations/{domainName}
      - GET /accounts/{account_id}/registrar-sandbox/registrations/{domainName}/registration-status
      - GET /accounts/{account_id}/registrar-sandbox/registrations/{domainName}/update-status
      - POST /accounts/{account_id}/registrar/domain-check
      - GET /accounts/{account_id}/registrar/domain-search
      - POST /accounts/{account_id}/registrar/domain-transfer-check
      - GET /accounts/{account_id}/registrar/domains
      - GET /accounts/{account_id}/registrar/domains/{domainName}
      - GET /accounts/{account_id}/registrar/extensions
      - GET /accounts/{account_id}/registrar/extensions/{extension}
      - GET /accounts/{account_id}/registrar/registrations
      - GET /accounts/{account_id}/registrar/registrations/{domainName}
      - GET /accounts/{account_id}/registrar/registrations/{domainName}/registration-status
      - GET /accounts/{account_id}/registrar/registrations/{domainName}/transfer-in-status
      - GET /accounts/{account_id}/registrar/registrations/{domainName}/update-status
  registrar:manage:
    effect: admin
    title: Manage domain registrations, purchases and transfers
    title_es: Gestionar registros, compras y traslados de dominios
    billable: true
    routes:
      - POST /accounts/{account_id}/registrar-sandbox/registrations
      - PATCH /accounts/{account_id}/registrar-sandbox/registrations/{domainName}
      - PUT /accounts/{account_id}/registrar/domains/{domainName}
      - POST /accounts/{account_id}/registrar/registrations
      - PATCH /accounts/{account_id}/registrar/registrations/{domainName}
      - POST /accounts/{account_id}/registrar/registrations/{domainName}/transfer-in
  remote:browser:
    effect: write
    title: Have Cloudflare open, scan or probe any URL or host
    title_es: Hacer que Cloudflare abra, analice o sondee cualquier URL o servidor
    billable: true
    arguments: [url]
    routes:
      - POST /accounts/{account_id}/brand-protection/submit
      - POST /accounts/{account_id}/browser-rendering/accessibilityTree
      - POST /accounts/{account_id}/browser-rendering/content
      - POST /accounts/{account_id}/browser-rendering/crawl
      - GET /accounts/{account_id}/browser-rendering/devtools/browser
      - POST /accounts/{account_id}/browser-rendering/devtools/browser
      - GET /accounts/{account_id}/browser-rendering/devtools/browser/{sessionID}
      - GET /accounts/{account_id}/browser-rendering/devtools/browser/{session_id}/json/activate/{targetID}
      - GET /accounts/{account_id}/browser-rendering/devtools/browser/{session_id}/json/close/{targetID}
      - GET /accounts/{account_id}/browser-rendering/devtools/browser/{sessionID}/json/list
      - GET /accounts/{account_id}/browser-rendering/devtools/browser/{session_id}/json/list/{targetID}
      - PUT /accounts/{account_id}/browser-rendering/devtools/browser/{sessionID}/json/new
      - GET /accounts/{account_id}/browser-rendering/devtools/browser/{sessionID}/json/protocol
      - GET /accounts/{account_id}/browser-rendering/devtools/browser/{sessionID}/json/version
      - POST /accounts/{account_id}/browser-rendering/devtools/browser/{sessionID}/live_view
      - GET /accounts/{account_id}/browser-rendering/devtools/browser/{session_id}/page/{targetID}
      - POST /accounts/{account_id}/browser-rendering/json
      - POST /accounts/{account_id}/browser-rendering/links
      - POST /accounts/{account_id}/browser-rendering/markdown
      - POST /accounts/{account_id}/browser-rendering/pdf
      - POST /accounts/{account_id}/browser-rendering/scrape
      - POST /accounts/{account_id}/browser-rendering/screenshot
      - POST /accounts/{account_id}/browser-rendering/snapshot
      - POST /accounts/{account_id}/diagnostics/traceroute
      - GET /accounts/{account_id}/intel/domain
      - POST /accounts/{account_id}/request-tracer/trace
      - POST /accounts/{account_id}/urlscanner/v2/bulk
      - POST /accounts/{account_id}/urlscanner/v2/scan
      - GET /radar/post_quantum/tls/support
      - POST /zones/{zone_id}/ai-audit/robots/bulk
      - POST /zones/{zone_id}/speed_api/pages/{url}/tests
  scans:read:
    effect: read
    title: Read browser sessions, scans and speed tests
    title_es: Leer sesiones de navegador, análisis y pruebas de velocidad
    routes:
      - GET /accounts/{account_id}/browser-rendering/crawl/{jobID}
      - GET /accounts/{account_id}/browser-rendering/devtools/session
      - GET /accounts/{account_id}/browser-rendering/devtools/session/{sessionID}
      - GET /accounts/{account_id}/diagnostics/endpoint-healthchecks
      - GET /accounts/{account_id}/diagnostics/endpoint-healthchecks/{id}
      - GET /accounts/{account_id}/urlscanner/v2/dom/{scanID}
      - GET /accounts/{account_id}/urlscanner/v2/har/{scanID}
      - GET /accounts/{account_id}/urlscanner/v2/responses/{responseID}
      - GET /accounts/{account_id}/urlscanner/v2/result/{scanID}
      - GET /accounts/{account_id}/urlscanner/v2/screenshots/{scanID}.png
      - GET /accounts/{account_id}/urlscanner/v2/search
      - GET /zones/{zone_id}/ai-audit/robots
      - GET /zones/{zone_id}/speed_api/availabilities
      - GET /zones/{zone_id}/speed_api/pages
      - GET /zones/{zone_id}/speed_api/pages/{url}/tests
      - GET /zones/{zone_id}/speed_api/pages/{url}/tests/{testID}
      - GET /zones/{zone_id}/speed_api/pages/{url}/trend
      - GET /zones/{zone_id}/speed_api/schedule/{url}
  scans:write:
    effect: write
    title: Create and change crawls, browser sessions, health checks and speed tests
    title_es: Crear y cambiar rastreos, sesiones de navegador, comprobaciones y pruebas de velocidad
    routes:
      - POST /accounts/{account_id}/diagnostics/endpoint-healthchecks
      - PUT /accounts/{account_id}/diagnostics/endpoint-healthchecks/{id}
      - POST /zones/{zone_id}/speed_api/schedule/{url}
  scans:delete:
    effect: destructive
    title: Delete crawls, browser sessions, health checks and speed tests
    title_es: Eliminar rastreos, sesiones de navegador, comprobaciones y pruebas de velocidad
    routes:
      - DELETE /accounts/{account_id}/browser-rendering/crawl/{jobID}
      - DELETE /accounts/{account_id}/browser-rendering/devtools/browser/{sessionID}
      - DELETE /accounts/{account_id}/diagnostics/endpoint-healthchecks/{id}
      - DELETE /zones/{zone_id}/speed_api/pages/{url}/tests
      - DELETE /zones/{zone_id}/speed_api/schedule/{url}
  secrets:read:
    effect: mint
    title: Read Turnstile and zone transfer secrets, override codes and settings that hold keys
    title_es: Leer secretos de Turnstile y de transferencia de zonas, códigos de anulación y ajustes que contienen claves
    routes:
      - GET /accounts/{account_id}/access/apps
      - POST /accounts/{account_id}/access/apps
      - GET /accounts/{account_id}/access/apps/{appID}
      - PUT /accounts/{account_id}/access/apps/{appID}
      - GET /accounts/{account_id}/access/identity_providers
      - POST /accounts/{account_id}/access/identity_providers
      - GET /accounts/{account_id}/access/identity_providers/{identityProviderID}
      - PUT /accounts/{account_id}/access/identity_providers/{identityProviderID}
      - GET /accounts/{account_id}/ai-gateway/gateways
      - DELETE /accounts/{account_id}/ai-gateway/gateways/{id}
      - GET /accounts/{account_id}/ai-gateway/gateways/{id}
      - PUT /accounts/{account_id}/ai-gateway/gateways/{id}
      - POST /accounts/{account_id}/alerting/v3/destinations/pagerduty/connect
      - GET /accounts/{account_id}/alerting/v3/destinations/pagerduty/connect/{tokenID}
      - GET /accounts/{account_id}/alerting/v3/destinations/webhooks
      - GET /accounts/{account_id}/alerting/v3/destinations/webhooks/{webhookID}
      - POST /accounts/{account_id}/challenges/widgets
      - DELETE /accounts/{account_id}/challenges/widgets/{sitekey}
      - GET /accounts/{account_id}/challenges/widgets/{sitekey}
      - PUT /accounts/{account_id}/challenges/widgets/{sitekey}
      - POST /accounts/{account_id}/challenges/widgets/{sitekey}/rotate_secret
      - GET /accounts/{account_id}/devices/registrations/{registrationID}/override_codes
      - GET /accounts/{account_id}/devices/{deviceID}/override_codes
      - POST /accounts/{account_id}/dlp/datasets
      - POST /accounts/{account_id}/dlp/datasets/{datasetID}/upload
      - GET /accounts/{account_id}/logpush/datasets/{datasetID}/jobs
      - GET /accounts/{account_id}/logpush/jobs
      - POST /accounts/{account_id}/logpush/jobs
      - GET /accounts/{account_id}/logpush/jobs/{jobID}
      - PUT /accounts/{account_id}/logpush/jobs/{jobID}
      - GET /accounts/{account_id}/magic/connectors
      - GET /accounts/{account_id}/magic/connectors/{connectorID}
      - GET /accounts/{account_id}/pcaps
      - GET /accounts/{account_id}/pcaps/ownership
      - GET /accounts/{account_id}/pcaps/{pcapID}
      - GET /accounts/{account_id}/secondary_dns/tsigs
      - POST /accounts/{account_id}/secondary_dns/tsigs
      - GET /accounts/{account_id}/secondary_dns/tsigs/{tsigID}
      - PUT /accounts/{account_id}/secondary_dns/tsigs/{tsigID}
      - GET /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{script_name}/secrets/{secretName}
      - GET /accounts/{account_id}/workers/observability/destinations
      - GET /accounts/{account_id}/workers/scripts/{script_name}/secrets/{secretName}
      - GET /zones/{zone_id}/access/apps
      - POST /zones/{zone_id}/access/apps
      - GET /zones/{zone_id}/access/apps/{appID}
      - PUT /zones/{zone_id}/access/apps/{appID}
      - GET /zones/{zone_id}/access/identity_providers
      - POST /zones/{zone_id}/access/identity_providers
      - GET /zones/{zone_id}/access/identity_providers/{identityProviderID}
      - PUT /zones/{zone_id}/access/identity_providers/{identityProviderID}
      - GET /zones/{zone_id}/logpush/datasets/{datasetID}/jobs
      - GET /zones/{zone_id}/logpush/jobs
      - POST /zones/{zone_id}/logpush/jobs
      - GET /zones/{zone_id}/logpush/jobs/{jobID}
      - PUT /zones/{zone_id}/logpush/jobs/{jobID}
      - GET /zones/{zone_id}/settings/zaraz/config
      - PUT /zones/{zone_id}/settings/zaraz/config
      - GET /zones/{zone_id}/settings/zaraz/export
      - PUT /zones/{zone_id}/settings/zaraz/history
      - GET /zones/{zone_id}/settings/zaraz/history/configs
  secrets-store:read:
    effect: read
    title: Read the names and settings of secrets
    title_es: Leer los nombres y ajustes de los secretos
    routes:
      - GET /accounts/{account_id}/secrets_store/quota
      - GET /accounts/{account_id}/secrets_store/stores
      - GET /accounts/{account_id}/secrets_store/stores/{storeID}
      - GET /accounts/{account_id}/secrets_store/stores/{storeID}/secrets
      - GET /accounts/{account_id}/secrets_store/stores/{store_id}/secrets/{secretID}
      - GET /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/secrets
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/secrets
  secrets-store:manage:
    effect: admin
    title: Manage secrets
    title_es: Gestionar secretos
    routes:
      - POST /accounts/{account_id}/secrets_store/stores
      - DELETE /accounts/{account_id}/secrets_store/stores/{storeID}
      - DELETE /accounts/{account_id}/secrets_store/stores/{storeID}/secrets
      - POST /accounts/{account_id}/secrets_store/stores/{storeID}/secrets
      - DELETE /accounts/{account_id}/secrets_store/stores/{store_id}/secrets/{secretID}
      - PATCH /accounts/{account_id}/secrets_store/stores/{store_id}/secrets/{secretID}
      - POST /accounts/{account_id}/secrets_store/stores/{store_id}/secrets/{secretID}/duplicate
      - PUT /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/secrets
      - PATCH /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/secrets-bulk
      - DELETE /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{script_name}/secrets/{secretName}
      - PUT /accounts/{account_id}/workers/scripts/{scriptName}/secrets
      - PATCH /accounts/{account_id}/workers/scripts/{scriptName}/secrets-bulk
      - DELETE /accounts/{account_id}/workers/scripts/{script_name}/secrets/{secretName}
  settings:read:
    effect: read
    title: Read the settings, caching and page rules of sites
    title_es: Leer los ajustes, la caché y las reglas de página de los sitios
    routes:
      - GET /accounts/{account_id}/custom_pages
      - GET /accounts/{account_id}/custom_pages/assets
      - GET /accounts/{account_id}/custom_pages/assets/{assetName}
      - GET /accounts/{account_id}/custom_pages/{identifier}
      - GET /accounts/{account_id}/settings/transformations
      - GET /zones/{zone_id}/argo/smart_routing
      - GET /zones/{zone_id}/argo/tiered_caching
      - GET /zones/{zone_id}/cache/cache_reserve
      - GET /zones/{zone_id}/cache/cache_reserve_clear
      - GET /zones/{zone_id}/cache/origin_post_quantum_encryption
      - GET /zones/{zone_id}/cache/regional_tiered_cache
      - GET /zones/{zone_id}/cache/tiered_cache_smart_topology_enable
      - GET /zones/{zone_id}/cache/variants
      - GET /zones/{zone_id}/cloud_connector/rules
      - GET /zones/{zone_id}/custom_pages
      - GET /zones/{zone_id}/custom_pages/assets
      - GET /zones/{zone_id}/custom_pages/assets/{assetName}
      - GET /zones/{zone_id}/custom_pages/{identifier}
      - GET /zones/{zone_id}/environments
      - GET /zones/{zone_id}/hold
      - GET /zones/{zone_id}/managed_headers
      - GET /zones/{zone_id}/observability/tracing/rules
      - GET /zones/{zone_id}/observability/tracing/settings
      - GET /zones/{zone_id}/origin/cloud_regions
      - GET /zones/{zone_id}/origin/cloud_regions/supported_regions
      - GET /zones/{zone_id}/origin/cloud_regions/{originIP}
      - GET /zones/{zone_id}/pagerules
      - GET /zones/{zone_id}/pagerules/{pageruleID}
      - GET /zones/{zone_id}/settings/auto_origin_tls_kex
      - GET /zones/{zone_id}/settings/csam_scanner_third_party
      - GET /zones/{zone_id}/settings/google-tag-gateway/config
      - GET /zones/{zone_id}/settings/nel
      - GET /zones/{zone_id}/settings/origin_tls_compliance_modes
      - GET /zones/{zone_id}/settings/transformations_allowed_origins
      - GET /zones/{zone_id}/settings/transformations_c2pa
      - GET /zones/{zone_id}/settings/zaraz/default
      - GET /zones/{zone_id}/settings/zaraz/history
      - GET /zones/{zone_id}/settings/zaraz/workflow
      - GET /zones/{zone_id}/settings/{settingID}
      - GET /zones/{zone_id}/url_normalization
  settings:manage:
    effect: admin
    title: Manage the settings, caching and page rules of sites
    title_es: Gestionar los ajustes, la caché y las reglas de página de los sitios
    routes:
      - POST /accounts/{account_id}/custom_pages/assets
      - DELETE /accounts/{account_id}/custom_pages/assets/{assetName}
      - PUT /accounts/{account_id}/custom_pages/assets/{assetName}
      - PUT /accounts/{account_id}/custom_pages/{identifier}
      - PATCH /zones/{zone_id}/argo/smart_routing
      - PATCH /zones/{zone_id}/argo/tiered_caching
      - PATCH /zones/{zone_id}/cache/cache_reserve
      - PUT /zones/{zone_id}/cache/origin_post_quantum_encryption
      - PATCH /zones/{zone_id}/cache/regional_tiered_cache
      - DELETE /zones/{zone_id}/cache/tiered_cache_smart_topology_enable
      - PATCH /zones/{zone_id}/cache/tiered_cache_smart_topology_enable
      - POST /zones/{zone_id}/cache/tiered_cache_smart_topology_enable
      - DELETE /zones/{zone_id}/cache/variants
      - PATCH /zones/{zone_id}/cache/variants
      - PUT /zones/{zone_id}/cloud_connector/rules
      - POST /zones/{zone_id}/custom_pages/assets
      - DELETE /zones/{zone_id}/custom_pages/assets/{assetName}
      - PUT /zones/{zone_id}/custom_pages/assets/{assetName}
      - PUT /zones/{zone_id}/custom_pages/{identifier}
      - PATCH /zones/{zone_id}/environments
      - POST /zones/{zone_id}/environments
      - PUT /zones/{zone_id}/environments
      - DELETE /zones/{zone_id}/environments/{environmentID}
      - POST /zones/{zone_id}/environments/{environmentID}/rollback
      - DELETE /zones/{zone_id}/hold
      - PATCH /zones/{zone_id}/hold
      - POST /zones/{zone_id}/hold
      - DELETE /zones/{zone_id}/managed_headers
      - PATCH /zones/{zone_id}/managed_headers
      - DELETE /zones/{zone_id}/observability/tracing/rules
      - PUT /zones/{zone_id}/observability/tracing/rules
      - DELETE /zones/{zone_id}/observability/tracing/settings
      - PATCH /zones/{zone_id}/observability/tracing/settings
      - DELETE /zones/{zone_id}/origin/cloud_regions/batch
      - PUT /zones/{zone_id}/origin/cloud_regions/batch
      - DELETE /zones/{zone_id}/origin/cloud_regions/{originIP}
      - PUT /zones/{zone_id}/origin/cloud_regions/{originIP}
      - POST /zones/{zone_id}/pagerules
      - DELETE /zones/{zone_id}/pagerules/{pageruleID}
      - PATCH /zones/{zone_id}/pagerules/{pageruleID}
      - PUT /zones/{zone_id}/pagerules/{pageruleID}
      - PATCH /zones/{zone_id}/settings/auto_origin_tls_kex
      - PATCH /zones/{zone_id}/settings/csam_scanner_third_party
      - PUT /zones/{zone_id}/settings/google-tag-gateway/config
      - PATCH /zones/{zone_id}/settings/nel
      - DELETE /zones/{zone_id}/settings/origin_tls_compliance_modes
      - PATCH /zones/{zone_id}/settings/origin_tls_compliance_modes
      - PUT /zones/{zone_id}/settings/origin_tls_compliance_modes
      - PATCH /zones/{zone_id}/settings/transformations_allowed_origins
      - PATCH /zones/{zone_id}/settings/transformations_c2pa
      - PUT /zones/{zone_id}/settings/zaraz/config
      - PUT /zones/{zone_id}/settings/zaraz/history
      - POST /zones/{zone_id}/settings/zaraz/publish
      - PUT /zones/{zone_id}/settings/zaraz/workflow
      - PATCH /zones/{zone_id}/settings/{settingID}
      - DELETE /zones/{zone_id}/url_normalization
      - PUT /zones/{zone_id}/url_normalization
  tags:read:
    effect: read
    title: Read tags and web analytics sites
    title_es: Leer etiquetas y sitios de analítica web
    routes:
      - GET /accounts/{account_id}/rum/site_info/list
      - GET /accounts/{account_id}/rum/site_info/{siteID}
      - GET /accounts/{account_id}/rum/v2/{rulesetID}/rules
      - GET /accounts/{account_id}/tags
      - GET /accounts/{account_id}/tags/keys
      - GET /accounts/{account_id}/tags/resources
      - GET /accounts/{account_id}/tags/summary
      - {route: "GET /accounts/{account_id}/tags/values/{tagKey}", download: true}
      - GET /zones/{zone_id}/tags
  tags:write:
    effect: write
    title: Create and change tags and web analytics sites
    title_es: Crear y cambiar etiquetas y sitios de analítica web
    routes:
      - POST /accounts/{account_id}/rum/site_info
      - PUT /accounts/{account_id}/rum/site_info/{siteID}
      - POST /accounts/{account_id}/rum/v2/{rulesetID}/rule
      - PUT /accounts/{account_id}/rum/v2/{ruleset_id}/rule/{ruleID}
      - POST /accounts/{account_id}/rum/v2/{rulesetID}/rules
      - PUT /accounts/{account_id}/tags
      - PUT /zones/{zone_id}/tags
  tags:delete:
    effect: destructive
    title: Delete tags and web analytics sites
    title_es: Eliminar etiquetas y sitios de analítica web
    routes:
      - DELETE /accounts/{account_id}/rum/site_info/{siteID}
      - DELETE /accounts/{account_id}/rum/v2/{ruleset_id}/rule/{ruleID}
      - DELETE /accounts/{account_id}/tags
      - DELETE /zones/{zone_id}/tags
  threats:read:
    effect: read
    title: Read threat intelligence, vulnerability scans and abuse reports
    title_es: Leer inteligencia de amenazas, análisis de vulnerabilidades y denuncias de abuso
    routes:
      - GET /accounts/{account_id}/abuse-reports
      - GET /accounts/{account_id}/abuse-reports/submitted
      - GET /accounts/{account_id}/abuse-reports/submitted/{reportID}
      - GET /accounts/{account_id}/abuse-reports/submitted/{reportID}/emails
      - GET /accounts/{account_id}/abuse-reports/{reportParam}
      - GET /accounts/{account_id}/abuse-reports/{reportID}/mitigations
      - GET /accounts/{account_id}/botnet_feed/asn/{asnID}/day_report
      - GET /accounts/{account_id}/botnet_feed/asn/{asnID}/full_report
      - GET /accounts/{account_id}/botnet_feed/configs/asn
      - GET /accounts/{account_id}/brand-protection/logo-matches
      - {route: "GET /accounts/{account_id}/brand-protection/logo-matches/download", download: true}
      - GET /accounts/{account_id}/brand-protection/matches
      - {route: "GET /accounts/{account_id}/brand-protection/matches/download", download: true}
      - GET /accounts/{account_id}/brand-protection/url-info
      - GET /accounts/{account_id}/cloudforce-one/binary/{hash}
      - GET /accounts/{account_id}/cloudforce-one/events
      - GET /accounts/{account_id}/cloudforce-one/events/aggregate
      - GET /accounts/{account_id}/cloudforce-one/events/attackers
      - GET /accounts/{account_id}/cloudforce-one/events/categories
      - GET /accounts/{account_id}/cloudforce-one/events/categories/catalog
      - GET /accounts/{account_id}/cloudforce-one/events/categories/{categoryID}
      - GET /accounts/{account_id}/cloudforce-one/events/countries
      - GET /accounts/{account_id}/cloudforce-one/events/dataset
      - GET /accounts/{account_id}/cloudforce-one/events/dataset/{datasetID}
      - GET /accounts/{account_id}/cloudforce-one/events/dataset/{dataset_id}/events/{eventID}
      - GET /accounts/{account_id}/cloudforce-one/events/dataset/{datasetID}/indicators
      - GET /accounts/{account_id}/cloudforce-one/events/dataset/{datasetID}/indicators/tags
      - GET /accounts/{account_id}/cloudforce-one/events/dataset/{dataset_id}/indicators/{indicatorID}
      - GET /accounts/{account_id}/cloudforce-one/events/dataset/{dataset_id}/tags/{tagUUID}/indicators
      - GET /accounts/{account_id}/cloudforce-one/events/dataset/{datasetID}/targetIndustries
      - GET /accounts/{account_id}/cloudforce-one/events/graph
      - GET /accounts/{account_id}/cloudforce-one/events/indicator-types
      - GET /accounts/{account_id}/cloudforce-one/events/indicators
      - GET /accounts/{account_id}/cloudforce-one/events/indicators/aggregate
      - GET /accounts/{account_id}/cloudforce-one/events/queries
      - GET /accounts/{account_id}/cloudforce-one/events/queries/{queryID}
      - GET /accounts/{account_id}/cloudforce-one/events/raw/{dataset_id}/{eventID}
      - GET /accounts/{account_id}/cloudforce-one/events/tags
      - GET /accounts/{account_id}/cloudforce-one/events/tags/categories
      - GET /accounts/{account_id}/cloudforce-one/events/tags/{tagUUID}/indicators
      - GET /accounts/{account_id}/cloudforce-one/events/targetIndustries
      - GET /accounts/{account_id}/cloudforce-one/events/targetIndustries/catalog
      - GET /accounts/{account_id}/cloudforce-one/events/{eventID}
      - GET /accounts/{account_id}/cloudforce-one/events/{event_id}/raw/{rawID}
      - GET /accounts/{account_id}/cloudforce-one/events/{eventID}/relationships
      - POST /accounts/{account_id}/cloudforce-one/requests
      - GET /accounts/{account_id}/cloudforce-one/requests/constants
      - GET /accounts/{account_id}/cloudforce-one/requests/priority/quota
      - GET /accounts/{account_id}/cloudforce-one/requests/priority/{priorityID}
      - GET /accounts/{account_id}/cloudforce-one/requests/quota
      - GET /accounts/{account_id}/cloudforce-one/requests/types
      - GET /accounts/{account_id}/cloudforce-one/requests/{requestID}
      - GET /accounts/{account_id}/cloudforce-one/requests/{request_id}/asset/{assetID}
      - GET /accounts/{account_id}/cloudforce-one/scans/config
      - GET /accounts/{account_id}/cloudforce-one/scans/results/{configID}
      - GET /accounts/{account_id}/cloudforce-one/v2/brand-protection/domain/matches
      - GET /accounts/{account_id}/cloudforce-one/v2/brand-protection/domain/queries
      - GET /accounts/{account_id}/cloudforce-one/v2/brand-protection/logo/matches
      - GET /accounts/{account_id}/cloudforce-one/v2/brand-protection/logo/queries
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles/{articleID}
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles/{articleID}/content
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles/{article_id}/skills/{skillID}/output
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/categories
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/feeds
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/feeds/{feedID}/raw
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/feeds/{feedID}/skills
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/indicators
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/search
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/skills
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/skills/{skillID}
      - GET /accounts/{account_id}/cloudforce-one/v2/threat-signals/skills/{skillID}/tag-categories
      - GET /accounts/{account_id}/intel/asn/{asn}
      - GET /accounts/{account_id}/intel/asn/{asn}/subnets
      - GET /accounts/{account_id}/intel/attack-surface-report/issue-types
      - GET /accounts/{account_id}/intel/attack-surface-report/issues
      - GET /accounts/{account_id}/intel/attack-surface-report/issues/class
      - GET /accounts/{account_id}/intel/attack-surface-report/issues/severity
      - GET /accounts/{account_id}/intel/attack-surface-report/issues/type
      - GET /accounts/{account_id}/intel/dns
      - GET /accounts/{account_id}/intel/domain-history
      - GET /accounts/{account_id}/intel/domain/bulk
      - GET /accounts/{account_id}/intel/indicator-feeds
      - GET /accounts/{account_id}/intel/indicator-feeds/{feedID}
      - GET /accounts/{account_id}/intel/indicator-feeds/{feedID}/data
      - GET /accounts/{account_id}/intel/ip
      - GET /accounts/{account_id}/intel/sinkholes
      - GET /accounts/{account_id}/intel/sinkholes/{sinkholeID}
      - GET /accounts/{account_id}/intel/url
      - GET /accounts/{account_id}/intel/whois
      - GET /accounts/{account_id}/managed-defense/vulnerability-discovery/repos
      - GET /accounts/{account_id}/managed-defense/vulnerability-discovery/repos/{repoID}
      - GET /accounts/{account_id}/managed-defense/vulnerability-discovery/repos/{repo_id}/scans/{scanID}/report
      - GET /accounts/{account_id}/managed-defense/vulnerability-discovery/scans
      - GET /accounts/{account_id}/managed-defense/vulnerability-discovery/scans/{scanID}
      - GET /accounts/{account_id}/managed-defense/vulnerability-discovery/scans/{scanID}/report
      - GET /accounts/{account_id}/vuln_scanner/credential_sets
      - GET /accounts/{account_id}/vuln_scanner/credential_sets/{credentialSetID}
      - GET /accounts/{account_id}/vuln_scanner/credential_sets/{credentialSetID}/credentials
      - GET /accounts/{account_id}/vuln_scanner/credential_sets/{credential_set_id}/credentials/{credentialID}
      - GET /accounts/{account_id}/vuln_scanner/scans
      - GET /accounts/{account_id}/vuln_scanner/scans/{scanID}
      - GET /accounts/{account_id}/vuln_scanner/target_environments
      - GET /accounts/{account_id}/vuln_scanner/target_environments/{targetEnvironmentID}
      - GET /zones/{zone_id}/intel/sinkholes/{sinkhole_id}/ingresses/{ingressID}
  threats:write:
    effect: write
    title: Create and change threat intelligence, vulnerability scans and abuse reports
    title_es: Crear y cambiar inteligencia de amenazas, análisis de vulnerabilidades y denuncias de abuso
    routes:
      - POST /accounts/{account_id}/abuse-reports/{reportParam}
      - POST /accounts/{account_id}/abuse-reports/{reportID}/mitigations/appeal
      - POST /accounts/{account_id}/brand-protection/logos
      - POST /accounts/{account_id}/brand-protection/queries
      - POST /accounts/{account_id}/brand-protection/queries/bulk
      - POST /accounts/{account_id}/cloudforce-one/binary
      - POST /accounts/{account_id}/cloudforce-one/events/categories/create
      - PATCH /accounts/{account_id}/cloudforce-one/events/categories/{categoryID}
      - POST /accounts/{account_id}/cloudforce-one/events/create
      - POST /accounts/{account_id}/cloudforce-one/events/create/bulk
      - POST /accounts/{account_id}/cloudforce-one/events/create/bulk/relationships
      - POST /accounts/{account_id}/cloudforce-one/events/dataset/create
      - PATCH /accounts/{account_id}/cloudforce-one/events/dataset/{datasetID}
      - POST /accounts/{account_id}/cloudforce-one/events/event_tag/{eventID}/create
      - POST /accounts/{account_id}/cloudforce-one/events/graphql
      - POST /accounts/{account_id}/cloudforce-one/events/queries/create
      - PATCH /accounts/{account_id}/cloudforce-one/events/queries/{queryID}
      - POST /accounts/{account_id}/cloudforce-one/events/tags/categories/create
      - PATCH /accounts/{account_id}/cloudforce-one/events/tags/categories/{categoryUUID}
      - POST /accounts/{account_id}/cloudforce-one/events/tags/create
      - PATCH /accounts/{account_id}/cloudforce-one/events/tags/{tagUUID}
      - PATCH /accounts/{account_id}/cloudforce-one/events/{eventID}
      - PATCH /accounts/{account_id}/cloudforce-one/events/{event_id}/raw/{rawID}
      - POST /accounts/{account_id}/cloudforce-one/requests/new
      - POST /accounts/{account_id}/cloudforce-one/requests/priority/new
      - PUT /accounts/{account_id}/cloudforce-one/requests/priority/{priorityID}
      - PUT /accounts/{account_id}/cloudforce-one/requests/{requestID}
      - POST /accounts/{account_id}/cloudforce-one/requests/{requestID}/asset
      - PUT /accounts/{account_id}/cloudforce-one/requests/{request_id}/asset/{assetID}
      - POST /accounts/{account_id}/cloudforce-one/requests/{requestID}/message
      - POST /accounts/{account_id}/cloudforce-one/requests/{requestID}/message/new
      - PUT /accounts/{account_id}/cloudforce-one/requests/{request_id}/message/{messageID}
      - POST /accounts/{account_id}/cloudforce-one/scans/config
      - PATCH /accounts/{account_id}/cloudforce-one/scans/config/{configID}
      - POST /accounts/{account_id}/cloudforce-one/v2/brand-protection/logo/queries
      - PATCH /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles
      - PATCH /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles/{articleID}
      - POST /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles/{articleID}/tag
      - POST /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles/{articleID}/tags
      - POST /accounts/{account_id}/cloudforce-one/v2/threat-signals/feeds
      - POST /accounts/{account_id}/cloudforce-one/v2/threat-signals/feeds/poll
      - PATCH /accounts/{account_id}/cloudforce-one/v2/threat-signals/feeds/{feedID}
      - PUT /accounts/{account_id}/cloudforce-one/v2/threat-signals/feeds/{feedID}/skills
      - POST /accounts/{account_id}/cloudforce-one/v2/threat-signals/skills
      - PATCH /accounts/{account_id}/cloudforce-one/v2/threat-signals/skills/{skillID}
      - PUT /accounts/{account_id}/cloudforce-one/v2/threat-signals/skills/{skillID}/tag-categories
      - POST /accounts/{account_id}/intel/indicator-feeds
      - PUT /accounts/{account_id}/intel/indicator-feeds/{feedID}
      - PUT /accounts/{account_id}/intel/indicator-feeds/{feedID}/snapshot
      - POST /accounts/{account_id}/intel/miscategorization
      - POST /accounts/{account_id}/intel/sinkholes
      - PUT /accounts/{account_id}/intel/sinkholes/{sinkholeID}
      - POST /accounts/{account_id}/managed-defense/vulnerability-discovery/repos
      - POST /accounts/{account_id}/managed-defense/vulnerability-discovery/scans
      - POST /accounts/{account_id}/vuln_scanner/credential_sets
      - PATCH /accounts/{account_id}/vuln_scanner/credential_sets/{credentialSetID}
      - PUT /accounts/{account_id}/vuln_scanner/credential_sets/{credentialSetID}
      - POST /accounts/{account_id}/vuln_scanner/credential_sets/{credentialSetID}/credentials
      - PATCH /accounts/{account_id}/vuln_scanner/credential_sets/{credential_set_id}/credentials/{credentialID}
      - PUT /accounts/{account_id}/vuln_scanner/credential_sets/{credential_set_id}/credentials/{credentialID}
      - POST /accounts/{account_id}/vuln_scanner/scans
      - POST /accounts/{account_id}/vuln_scanner/target_environments
      - PATCH /accounts/{account_id}/vuln_scanner/target_environments/{targetEnvironmentID}
      - PUT /accounts/{account_id}/vuln_scanner/target_environments/{targetEnvironmentID}
      - POST /zones/{zone_id}/intel/sinkholes/{sinkholeID}/ingresses
      - PUT /zones/{zone_id}/intel/sinkholes/{sinkhole_id}/ingresses/{ingressID}
  threats:delete:
    effect: destructive
    title: Delete threat intelligence, vulnerability scans and abuse reports
    title_es: Eliminar inteligencia de amenazas, análisis de vulnerabilidades y denuncias de abuso
    routes:
      - DELETE /accounts/{account_id}/botnet_feed/configs/asn/{asnID}
      - DELETE /accounts/{account_id}/brand-protection/logos/{logoID}
      - DELETE /accounts/{account_id}/brand-protection/queries
      - DELETE /accounts/{account_id}/cloudforce-one/events/categories/{categoryID}
      - DELETE /accounts/{account_id}/cloudforce-one/events/dataset/{datasetID}
      - DELETE /accounts/{account_id}/cloudforce-one/events/event_tag/{eventID}
      - DELETE /accounts/{account_id}/cloudforce-one/events/queries/{queryID}
      - DELETE /accounts/{account_id}/cloudforce-one/events/relate/{eventID}
      - DELETE /accounts/{account_id}/cloudforce-one/events/tags/categories/{categoryUUID}
      - DELETE /accounts/{account_id}/cloudforce-one/events/tags/{tagUUID}
      - DELETE /accounts/{account_id}/cloudforce-one/requests/priority/{priorityID}
      - DELETE /accounts/{account_id}/cloudforce-one/requests/{requestID}
      - DELETE /accounts/{account_id}/cloudforce-one/requests/{request_id}/asset/{assetID}
      - DELETE /accounts/{account_id}/cloudforce-one/requests/{request_id}/message/{messageID}
      - DELETE /accounts/{account_id}/cloudforce-one/scans/config/{configID}
      - DELETE /accounts/{account_id}/cloudforce-one/v2/brand-protection/logo/queries/{queryID}
      - DELETE /accounts/{account_id}/cloudforce-one/v2/threat-signals/articles/{article_id}/tags/{tagID}
      - DELETE /accounts/{account_id}/cloudforce-one/v2/threat-signals/feeds/{feedID}
      - DELETE /accounts/{account_id}/cloudforce-one/v2/threat-signals/skills/{skillID}
      - DELETE /accounts/{account_id}/intel/sinkholes/{sinkholeID}
      - DELETE /accounts/{account_id}/vuln_scanner/credential_sets/{credentialSetID}
      - DELETE /accounts/{account_id}/vuln_scanner/credential_sets/{credential_set_id}/credentials/{credentialID}
      - DELETE /accounts/{account_id}/vuln_scanner/target_environments/{targetEnvironmentID}
      - DELETE /zones/{zone_id}/intel/sinkholes/{sinkhole_id}/ingresses/{ingressID}
  tokens:read:
    effect: read
    title: Read API tokens and OAuth clients
    title_es: Leer tokens de API y clientes OAuth
    routes:
      - GET /accounts/{account_id}/oauth_clients
      - GET /accounts/{account_id}/oauth_clients/{oauthClientID}
      - GET /accounts/{account_id}/tokens
      - GET /accounts/{account_id}/tokens/permission_groups
      - GET /accounts/{account_id}/tokens/verify
      - GET /accounts/{account_id}/tokens/{tokenID}
      - GET /oauth/scopes
      - GET /user/tokens
      - GET /user/tokens/permission_groups
      - GET /user/tokens/verify
      - GET /user/tokens/{tokenID}
  tokens:manage:
    effect: admin
    title: Manage API tokens and OAuth clients
    title_es: Gestionar tokens de API y clientes OAuth
    routes:
      - DELETE /accounts/{account_id}/oauth_clients/{oauthClientID}
      - PATCH /accounts/{account_id}/oauth_clients/{oauthClientID}
      - DELETE /accounts/{account_id}/oauth_clients/{oauthClientID}/rotate_secret
      - DELETE /accounts/{account_id}/tokens/{tokenID}
      - PUT /accounts/{account_id}/tokens/{tokenID}
      - DELETE /user/tokens/{tokenID}
      - PUT /user/tokens/{tokenID}
  tokens:create:
    effect: mint
    title: Create and roll API tokens, service tokens and client secrets
    title_es: Crear y renovar tokens de API, tokens de servicio y secretos de cliente
    arguments: [name]
    routes:
      - POST /accounts/{account_id}/access/service_tokens
      - POST /accounts/{account_id}/access/service_tokens/{serviceTokenID}/refresh
      - POST /accounts/{account_id}/access/service_tokens/{serviceTokenID}/rotate
      - POST /accounts/{account_id}/client-secret
      - POST /accounts/{account_id}/containers/registries/{domain}/credentials
      - POST /accounts/{account_id}/oauth_clients
      - POST /accounts/{account_id}/oauth_clients/{oauthClientID}/rotate_secret
      - POST /accounts/{account_id}/r2/temp-access-credentials
      - POST /accounts/{account_id}/tokens
      - PUT /accounts/{account_id}/tokens/{tokenID}/value
      - POST /user/tokens
      - PUT /user/tokens/{tokenID}/value
      - POST /zones/{zone_id}/access/service_tokens
  traffic:read:
    effect: read
    title: Read load balancers, health checks and waiting rooms
    title_es: Leer balanceadores de carga, comprobaciones de estado y salas de espera
    routes:
      - GET /accounts/{account_id}/load_balancers
      - GET /accounts/{account_id}/load_balancers/monitor_groups
      - GET /accounts/{account_id}/load_balancers/monitor_groups/{monitorGroupID}
      - GET /accounts/{account_id}/load_balancers/monitor_groups/{monitorGroupID}/references
      - GET /accounts/{account_id}/load_balancers/monitors
      - GET /accounts/{account_id}/load_balancers/monitors/{monitorID}
      - GET /accounts/{account_id}/load_balancers/monitors/{monitorID}/references
      - GET /accounts/{account_id}/load_balancers/pools
      - GET /accounts/{account_id}/load_balancers/pools/{poolID}
      - GET /accounts/{account_id}/load_balancers/pools/{poolID}/health
      - GET /accounts/{account_id}/load_balancers/pools/{poolID}/references
      - GET /accounts/{account_id}/load_balancers/preview/{previewID}
      - GET /accounts/{account_id}/load_balancers/regions
      - GET /accounts/{account_id}/load_balancers/regions/{regionID}
      - GET /accounts/{account_id}/load_balancers/search
      - GET /accounts/{account_id}/load_balancers/{loadBalancerID}
      - GET /accounts/{account_id}/waiting_rooms
      - GET /zones/{zone_id}/healthchecks
      - GET /zones/{zone_id}/healthchecks/preview/{healthcheckID}
      - GET /zones/{zone_id}/healthchecks/{healthcheckID}
      - GET /zones/{zone_id}/load_balancers
      - GET /zones/{zone_id}/load_balancers/{loadBalancerID}
      - GET /zones/{zone_id}/waiting_rooms
      - GET /zones/{zone_id}/waiting_rooms/settings
      - GET /zones/{zone_id}/waiting_rooms/{waitingRoomID}
      - GET /zones/{zone_id}/waiting_rooms/{waitingRoomID}/events
      - GET /zones/{zone_id}/waiting_rooms/{waiting_room_id}/events/{eventID}
      - GET /zones/{zone_id}/waiting_rooms/{waiting_room_id}/events/{eventID}/details
      - GET /zones/{zone_id}/waiting_rooms/{waitingRoomID}/rules
      - GET /zones/{zone_id}/waiting_rooms/{waitingRoomID}/status
      - GET /zones/{zone_id}/web3/hostnames
      - GET /zones/{zone_id}/web3/hostnames/{identifier}
      - GET /zones/{zone_id}/web3/hostnames/{identifier}/ipfs_universal_path/content_list
      - GET /zones/{zone_id}/web3/hostnames/{identifier}/ipfs_universal_path/content_list/entries
      - GET /zones/{zone_id}/web3/hostnames/{identifier}/ipfs_universal_path/content_list/entries/{contentListEntryIdentifier}
  traffic:write:
    effect: write
    title: Create and change load balancers, health checks and waiting rooms
    title_es: Crear y cambiar balanceadores de carga, comprobaciones de estado y salas de espera
    routes:
      - POST /accounts/{account_id}/load_balancers
      - POST /accounts/{account_id}/load_balancers/monitor_groups
      - PATCH /accounts/{account_id}/load_balancers/monitor_groups/{monitorGroupID}
      - PUT /accounts/{account_id}/load_balancers/monitor_groups/{monitorGroupID}
      - POST /accounts/{account_id}/load_balancers/monitors
      - PATCH /accounts/{account_id}/load_balancers/monitors/{monitorID}
      - PUT /accounts/{account_id}/load_balancers/monitors/{monitorID}
      - POST /accounts/{account_id}/load_balancers/monitors/{monitorID}/preview
      - PATCH /accounts/{account_id}/load_balancers/pools
      - POST /accounts/{account_id}/load_balancers/pools
      - PATCH /accounts/{account_id}/load_balancers/pools/{poolID}
      - PUT /accounts/{account_id}/load_balancers/pools/{poolID}
      - POST /accounts/{account_id}/load_balancers/pools/{poolID}/preview
      - PATCH /accounts/{account_id}/load_balancers/{loadBalancerID}
      - PUT /accounts/{account_id}/load_balancers/{loadBalancerID}
      - POST /zones/{zone_id}/healthchecks
      - POST /zones/{zone_id}/healthchecks/preview
      - PATCH /zones/{zone_id}/healthchecks/{healthcheckID}
      - PUT /zones/{zone_id}/healthchecks/{healthcheckID}
      - POST /zones/{zone_id}/load_balancers
      - PATCH /zones/{zone_id}/load_balancers/{loadBalancerID}
      - PUT /zones/{zone_id}/load_balancers/{loadBalancerID}
      - POST /zones/{zone_id}/waiting_rooms
      - POST /zones/{zone_id}/waiting_rooms/preview
      - PATCH /zones/{zone_id}/waiting_rooms/settings
      - PUT /zones/{zone_id}/waiting_rooms/settings
      - PATCH /zones/{zone_id}/waiting_rooms/{waitingRoomID}
      - PUT /zones/{zone_id}/waiting_rooms/{waitingRoomID}
      - POST /zones/{zone_id}/waiting_rooms/{waitingRoomID}/events
      - PATCH /zones/{zone_id}/waiting_rooms/{waiting_room_id}/events/{eventID}
      - PUT /zones/{zone_id}/waiting_rooms/{waiting_room_id}/events/{eventID}
      - POST /zones/{zone_id}/waiting_rooms/{waitingRoomID}/rules
      - PUT /zones/{zone_id}/waiting_rooms/{waitingRoomID}/rules
      - PATCH /zones/{zone_id}/waiting_rooms/{waiting_room_id}/rules/{ruleID}
      - POST /zones/{zone_id}/web3/hostnames
      - PATCH /zones/{zone_id}/web3/hostnames/{identifier}
      - PUT /zones/{zone_id}/web3/hostnames/{identifier}/ipfs_universal_path/content_list
      - POST /zones/{zone_id}/web3/hostnames/{identifier}/ipfs_universal_path/content_list/entries
      - PUT /zones/{zone_id}/web3/hostnames/{identifier}/ipfs_universal_path/content_list/entries/{contentListEntryIdentifier}
  traffic:delete:
    effect: destructive
    title: Delete load balancers, health checks and waiting rooms
    title_es: Eliminar balanceadores de carga, comprobaciones de estado y salas de espera
    routes:
      - DELETE /accounts/{account_id}/load_balancers/monitor_groups/{monitorGroupID}
      - DELETE /accounts/{account_id}/load_balancers/monitors/{monitorID}
      - DELETE /accounts/{account_id}/load_balancers/pools/{poolID}
      - DELETE /accounts/{account_id}/load_balancers/{loadBalancerID}
      - DELETE /zones/{zone_id}/healthchecks/preview/{healthcheckID}
      - DELETE /zones/{zone_id}/healthchecks/{healthcheckID}
      - DELETE /zones/{zone_id}/load_balancers/{loadBalancerID}
      - DELETE /zones/{zone_id}/waiting_rooms/{waitingRoomID}
      - DELETE /zones/{zone_id}/waiting_rooms/{waiting_room_id}/events/{eventID}
      - DELETE /zones/{zone_id}/waiting_rooms/{waiting_room_id}/rules/{ruleID}
      - DELETE /zones/{zone_id}/web3/hostnames/{identifier}
      - DELETE /zones/{zone_id}/web3/hostnames/{identifier}/ipfs_universal_path/content_list/entries/{contentListEntryIdentifier}
  tunnels:read:
    effect: read
    title: Read tunnels and private networks
    title_es: Leer túneles y redes privadas
    routes:
      - GET /accounts/{account_id}/cfd_tunnel
      - GET /accounts/{account_id}/cfd_tunnel/{tunnelID}
      - GET /accounts/{account_id}/cfd_tunnel/{tunnelID}/configurations
      - GET /accounts/{account_id}/cfd_tunnel/{tunnelID}/connections
      - GET /accounts/{account_id}/cfd_tunnel/{tunnel_id}/connectors/{connectorID}
      - GET /accounts/{account_id}/connectivity/directory/services
      - GET /accounts/{account_id}/connectivity/directory/services/{serviceID}
      - GET /accounts/{account_id}/teamnet/routes
      - GET /accounts/{account_id}/teamnet/routes/ip/{ip}
      - GET /accounts/{account_id}/teamnet/routes/{routeID}
      - GET /accounts/{account_id}/teamnet/virtual_networks
      - GET /accounts/{account_id}/teamnet/virtual_networks/{virtualNetworkID}
      - GET /accounts/{account_id}/tunnels
      - GET /accounts/{account_id}/warp_connector
      - GET /accounts/{account_id}/warp_connector/{tunnelID}
      - GET /accounts/{account_id}/warp_connector/{tunnelID}/configurations
      - GET /accounts/{account_id}/warp_connector/{tunnelID}/connections
      - GET /accounts/{account_id}/warp_connector/{tunnel_id}/connectors/{connectorID}
  tunnels:manage:
    effect: admin
    title: Manage tunnels and private networks
    title_es: Gestionar túneles y redes privadas
    routes:
      - DELETE /accounts/{account_id}/cfd_tunnel/{tunnelID}
      - PATCH /accounts/{account_id}/cfd_tunnel/{tunnelID}
      - PUT /accounts/{account_id}/cfd_tunnel/{tunnelID}/configurations
      - DELETE /accounts/{account_id}/cfd_tunnel/{tunnelID}/connections
      - POST /accounts/{account_id}/connectivity/directory/services
      - DELETE /accounts/{account_id}/connectivity/directory/services/{serviceID}
      - PUT /accounts/{account_id}/connectivity/directory/services/{serviceID}
      - POST /accounts/{account_id}/teamnet/routes
      - DELETE /accounts/{account_id}/teamnet/routes/network/{ipNetworkEncoded}
      - PATCH /accounts/{account_id}/teamnet/routes/network/{ipNetworkEncoded}
      - POST /accounts/{account_id}/teamnet/routes/network/{ipNetworkEncoded}
      - DELETE /accounts/{account_id}/teamnet/routes/{routeID}
      - PATCH /accounts/{account_id}/teamnet/routes/{routeID}
      - POST /accounts/{account_id}/teamnet/virtual_networks
      - DELETE /accounts/{account_id}/teamnet/virtual_networks/{virtualNetworkID}
      - PATCH /accounts/{account_id}/teamnet/virtual_networks/{virtualNetworkID}
      - DELETE /accounts/{account_id}/warp_connector/{tunnelID}
      - PATCH /accounts/{account_id}/warp_connector/{tunnelID}
      - PUT /accounts/{account_id}/warp_connector/{tunnelID}/configurations
      - PUT /accounts/{account_id}/warp_connector/{tunnelID}/failover
  tunnels:token:
    effect: mint
    title: Create tunnels and get their tokens and keys
    title_es: Crear túneles y obtener sus tokens y claves
    routes:
      - POST /accounts/{account_id}/cfd_tunnel
      - POST /accounts/{account_id}/cfd_tunnel/{tunnelID}/management
      - GET /accounts/{account_id}/cfd_tunnel/{tunnelID}/token
      - POST /accounts/{account_id}/magic/connectors
      - PATCH /accounts/{account_id}/magic/connectors/{connectorID}
      - PUT /accounts/{account_id}/magic/connectors/{connectorID}
      - POST /accounts/{account_id}/magic/ipsec_tunnels
      - PUT /accounts/{account_id}/magic/ipsec_tunnels
      - POST /accounts/{account_id}/magic/ipsec_tunnels/psk
      - PUT /accounts/{account_id}/magic/ipsec_tunnels/{ipsecTunnelID}
      - POST /accounts/{account_id}/magic/ipsec_tunnels/{ipsecTunnelID}/psk_generate
      - POST /accounts/{account_id}/mnm/vpc-flows/token
      - POST /accounts/{account_id}/warp_connector
      - GET /accounts/{account_id}/warp_connector/{tunnelID}/token
  uploads:token:
    effect: mint
    title: Get tokens and URLs that upload files or stream logs
    title_es: Obtener tokens y URL que suben archivos o transmiten registros
    routes:
      - POST /accounts/{account_id}/images/v2/direct_upload
      - POST /accounts/{account_id}/pages/projects/{project_name}/deployments/{deploymentID}/tails
      - GET /accounts/{account_id}/pages/projects/{projectName}/upload-token
      - POST /accounts/{account_id}/stream/direct_upload
      - POST /accounts/{account_id}/workers/assets/upload
      - POST /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/assets-upload-session
      - POST /accounts/{account_id}/workers/observability/telemetry/live-tail
      - POST /accounts/{account_id}/workers/scripts/{scriptName}/assets-upload-session
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/tails
      - POST /accounts/{account_id}/workers/scripts/{scriptName}/tails
      - GET /zones/{zone_id}/logpush/edge/jobs
      - POST /zones/{zone_id}/logpush/edge/jobs
  variables:read:
    effect: mint
    title: Read the settings of Workers and Pages, with the values of their plain variables
    title_es: Leer los ajustes de Workers y Pages, con los valores de sus variables no cifradas
    routes:
      - GET /accounts/{account_id}/containers/applications
      - GET /accounts/{account_id}/containers/applications/{applicationID}
      - GET /accounts/{account_id}/containers/applications/{applicationID}/versions
      - GET /accounts/{account_id}/pages/projects
      - GET /accounts/{account_id}/pages/projects/{projectName}
      - PATCH /accounts/{account_id}/pages/projects/{projectName}
      - GET /accounts/{account_id}/pages/projects/{projectName}/deployments
      - GET /accounts/{account_id}/pages/projects/{project_name}/deployments/{deploymentID}
      - GET /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/bindings
      - GET /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/settings
      - PATCH /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/settings
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/settings
      - PATCH /accounts/{account_id}/workers/scripts/{scriptName}/settings
      - GET /accounts/{account_id}/workers/scripts/{script_name}/versions/{versionID}
      - GET /accounts/{account_id}/workers/workers/{workerID}/versions
      - GET /accounts/{account_id}/workers/workers/{worker_id}/versions/{versionID}
  vectorize:read:
    effect: read
    title: Read vector indexes
    title_es: Leer índices vectoriales
    routes:
      - GET /accounts/{account_id}/vectorize/v2/indexes
      - GET /accounts/{account_id}/vectorize/v2/indexes/{indexName}
      - POST /accounts/{account_id}/vectorize/v2/indexes/{indexName}/get_by_ids
      - GET /accounts/{account_id}/vectorize/v2/indexes/{indexName}/info
      - GET /accounts/{account_id}/vectorize/v2/indexes/{indexName}/list
      - GET /accounts/{account_id}/vectorize/v2/indexes/{indexName}/metadata_index/list
      - POST /accounts/{account_id}/vectorize/v2/indexes/{indexName}/query
  vectorize:write:
    effect: write
    title: Create and change vector indexes
    title_es: Crear y cambiar índices vectoriales
    routes:
      - POST /accounts/{account_id}/vectorize/v2/indexes
      - POST /accounts/{account_id}/vectorize/v2/indexes/{indexName}/insert
      - POST /accounts/{account_id}/vectorize/v2/indexes/{indexName}/metadata_index/create
      - POST /accounts/{account_id}/vectorize/v2/indexes/{indexName}/upsert
  vectorize:delete:
    effect: destructive
    title: Delete vector indexes
    title_es: Eliminar índices vectoriales
    routes:
      - DELETE /accounts/{account_id}/vectorize/v2/indexes/{indexName}
      - POST /accounts/{account_id}/vectorize/v2/indexes/{indexName}/delete_by_ids
      - POST /accounts/{account_id}/vectorize/v2/indexes/{indexName}/metadata_index/delete
  workers:read:
    effect: read
    title: Read Workers, their routes, workflows and containers
    title_es: Leer Workers, sus rutas, flujos de trabajo y contenedores
    routes:
      - GET /accounts/{account_id}/containers/applications/{applicationID}/instances
      - GET /accounts/{account_id}/containers/applications/{applicationID}/instances-v2
      - GET /accounts/{account_id}/containers/applications/{application_id}/instances/{instanceID}
      - GET /accounts/{account_id}/containers/registries
      - GET /accounts/{account_id}/workers/account-settings
      - GET /accounts/{account_id}/workers/dispatch/namespaces
      - GET /accounts/{account_id}/workers/dispatch/namespaces/{dispatchNamespace}
      - GET /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}
      - GET /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/content
      - GET /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/tags
      - GET /accounts/{account_id}/workers/domains
      - GET /accounts/{account_id}/workers/domains/{domainID}
      - GET /accounts/{account_id}/workers/durable_objects/namespaces
      - GET /accounts/{account_id}/workers/durable_objects/namespaces/{id}/objects
      - GET /accounts/{account_id}/workers/observability/queries
      - GET /accounts/{account_id}/workers/scripts
      - GET /accounts/{account_id}/workers/scripts-search
      - GET /accounts/{account_id}/workers/scripts/{scriptName}
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/content/v2
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/deployments
      - GET /accounts/{account_id}/workers/scripts/{script_name}/deployments/{deploymentID}
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/schedules
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/script-settings
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/subdomain
      - GET /accounts/{account_id}/workers/scripts/{scriptName}/versions
      - GET /accounts/{account_id}/workers/subdomain
      - GET /accounts/{account_id}/workers/workers
      - GET /accounts/{account_id}/workers/workers/{workerID}
      - GET /accounts/{account_id}/workflows
      - GET /accounts/{account_id}/workflows/{workflowName}
      - GET /accounts/{account_id}/workflows/{workflowName}/instances
      - GET /accounts/{account_id}/workflows/{workflow_name}/instances/{instanceID}
      - GET /accounts/{account_id}/workflows/{workflow_name}/instances/{instanceID}/step
      - GET /accounts/{account_id}/workflows/{workflowName}/versions
      - GET /accounts/{account_id}/workflows/{workflow_name}/versions/{versionID}
      - GET /accounts/{account_id}/workflows/{workflow_name}/versions/{versionID}/graph
      - GET /zones/{zone_id}/snippets
      - GET /zones/{zone_id}/snippets/snippet_rules
      - GET /zones/{zone_id}/snippets/{snippetName}
      - GET /zones/{zone_id}/snippets/{snippetName}/content
      - GET /zones/{zone_id}/workers/routes
      - GET /zones/{zone_id}/workers/routes/{routeID}
  workers:write:
    effect: write
    title: Create and change Workers, their routes, workflows and containers
    title_es: Crear y cambiar Workers, sus rutas, flujos de trabajo y contenedores
    says:
      - for: PUT /accounts/{account_id}/workers/scripts/{scriptName}
        en: "Deploy the Worker {scriptName}"
        es: "Desplegar el Worker {scriptName}"
    routes:
      - POST /accounts/{account_id}/containers/applications
      - PATCH /accounts/{account_id}/containers/applications/{applicationID}
      - POST /accounts/{account_id}/containers/applications/{applicationID}/rollouts
      - POST /accounts/{account_id}/containers/image-preparations
      - POST /accounts/{account_id}/containers/registries
      - POST /accounts/{account_id}/workers/dispatch/namespaces
      - PUT /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}
      - PUT /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/content
      - PATCH /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/settings
      - PUT /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}/tags
      - PUT /accounts/{account_id}/workers/domains
      - POST /accounts/{account_id}/workers/observability/queries
      - PUT /accounts/{account_id}/workers/scripts/{scriptName}
      - PUT /accounts/{account_id}/workers/scripts/{scriptName}/content
      - POST /accounts/{account_id}/workers/scripts/{scriptName}/deployments
      - PUT /accounts/{account_id}/workers/scripts/{scriptName}/schedules
      - PATCH /accounts/{account_id}/workers/scripts/{scriptName}/script-settings
      - PATCH /accounts/{account_id}/workers/scripts/{scriptName}/settings
      - POST /accounts/{account_id}/workers/scripts/{scriptName}/subdomain
      - POST /accounts/{account_id}/workers/scripts/{scriptName}/versions
      - PUT /accounts/{account_id}/workers/subdomain
      - POST /accounts/{account_id}/workers/workers
      - PATCH /accounts/{account_id}/workers/workers/{workerID}
      - PUT /accounts/{account_id}/workers/workers/{workerID}
      - POST /accounts/{account_id}/workers/workers/{workerID}/versions
      - PUT /accounts/{account_id}/workflows/{workflowName}
      - POST /accounts/{account_id}/workflows/{workflowName}/instances
      - POST /accounts/{account_id}/workflows/{workflowName}/instances/batch
      - POST /accounts/{account_id}/workflows/{workflow_name}/instances/{instance_id}/events/{eventType}
      - PATCH /accounts/{account_id}/workflows/{workflow_name}/instances/{instanceID}/status
      - PUT /zones/{zone_id}/snippets/snippet_rules
      - PUT /zones/{zone_id}/snippets/{snippetName}
      - POST /zones/{zone_id}/workers/routes
      - PUT /zones/{zone_id}/workers/routes/{routeID}
  workers:delete:
    effect: destructive
    title: Delete Workers, their routes, workflows and containers
    title_es: Eliminar Workers, sus rutas, flujos de trabajo y contenedores
    says:
      - for: DELETE /accounts/{account_id}/workers/scripts/{scriptName}
        en: "Delete the Worker {scriptName}"
        es: "Eliminar el Worker {scriptName}"
    routes:
      - DELETE /accounts/{account_id}/containers/applications/{applicationID}
      - DELETE /accounts/{account_id}/containers/registries/{domain}
      - DELETE /accounts/{account_id}/workers/dispatch/namespaces/{dispatchNamespace}
      - DELETE /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{scriptName}
      - DELETE /accounts/{account_id}/workers/dispatch/namespaces/{dispatch_namespace}/scripts/{script_name}/tags/{tag}
      - DELETE /accounts/{account_id}/workers/domains/{domainID}
      - DELETE /accounts/{account_id}/workers/scripts/{scriptName}
      - DELETE /accounts/{account_id}/workers/scripts/{script_name}/deployments/{deploymentID}
      - DELETE /accounts/{account_id}/workers/scripts/{scriptName}/subdomain
      - DELETE /accounts/{account_id}/workers/scripts/{script_name}/tails/{id}
      - DELETE /accounts/{account_id}/workers/subdomain
      - DELETE /accounts/{account_id}/workers/workers/{workerID}
      - DELETE /accounts/{account_id}/workers/workers/{worker_id}/versions/{versionID}
      - DELETE /accounts/{account_id}/workflows/{workflowName}
      - DELETE /zones/{zone_id}/snippets/snippet_rules
      - DELETE /zones/{zone_id}/snippets/{snippetName}
      - DELETE /zones/{zone_id}/workers/routes/{routeID}
  zero-trust:read:
    effect: read
    title: Read Zero Trust devices, gateway and data protection
    title_es: Leer dispositivos, pasarela y protección de datos de Zero Trust
    routes:
      - GET /accounts/{account_id}/data-security/posture/content
      - GET /accounts/{account_id}/data-security/posture/exports
      - GET /accounts/{account_id}/data-security/posture/exports/{id}
      - GET /accounts/{account_id}/data-security/posture/finding_types
      - GET /accounts/{account_id}/data-security/posture/finding_types/{findingTypeID}
      - GET /accounts/{account_id}/data-security/posture/finding_types/{findingTypeID}/remediation_types
      - GET /accounts/{account_id}/data-security/posture/findings
      - GET /accounts/{account_id}/data-security/posture/findings/{findingID}
      - GET /accounts/{account_id}/data-security/posture/findings/{findingID}/instances
      - GET /accounts/{account_id}/data-security/posture/findings/{finding_id}/instances/{instanceID}
      - GET /accounts/{account_id}/data-security/posture/policies
      - GET /accounts/{account_id}/data-security/posture/policies/{policyID}
      - GET /accounts/{account_id}/data-security/posture/remediations/jobs
      - GET /accounts/{account_id}/devices
      - GET /accounts/{account_id}/devices/deployment-groups
      - GET /accounts/{account_id}/devices/deployment-groups/{groupID}
      - GET /accounts/{account_id}/devices/ip-profiles
      - GET /accounts/{account_id}/devices/ip-profiles/{profileID}
      - GET /accounts/{account_id}/devices/networks
      - GET /accounts/{account_id}/devices/networks/{networkID}
      - GET /accounts/{account_id}/devices/physical-devices
      - GET /accounts/{account_id}/devices/physical-devices/{deviceID}
      - GET /accounts/{account_id}/devices/policies
      - GET /accounts/{account_id}/devices/policy
      - GET /accounts/{account_id}/devices/policy/exclude
      - GET /accounts/{account_id}/devices/policy/fallback_domains
      - GET /accounts/{account_id}/devices/policy/include
      - GET /accounts/{account_id}/devices/policy/{policyID}
      - GET /accounts/{account_id}/devices/policy/{policyID}/exclude
      - GET /accounts/{account_id}/devices/policy/{policyID}/fallback_domains
      - GET /accounts/{account_id}/devices/policy/{policyID}/include
      - GET /accounts/{account_id}/devices/posture
      - GET /accounts/{account_id}/devices/posture/integration
      - GET /accounts/{account_id}/devices/posture/integration/{integrationID}
      - GET /accounts/{account_id}/devices/posture/{ruleID}
      - GET /accounts/{account_id}/devices/registrations
      - GET /accounts/{account_id}/devices/registrations/{registrationID}
      - GET /accounts/{account_id}/devices/resilience/disconnect
      - GET /accounts/{account_id}/devices/settings
      - GET /accounts/{account_id}/devices/{deviceID}
      - GET /accounts/{account_id}/dex/colos
      - GET /accounts/{account_id}/dex/commands
      - GET /accounts/{account_id}/dex/commands/devices
      - GET /accounts/{account_id}/dex/commands/quota
      - GET /accounts/{account_id}/dex/commands/{command_id}/downloads/{filename}
      - GET /accounts/{account_id}/dex/devices/dex_tests
      - GET /accounts/{account_id}/dex/devices/dex_tests/{dexTestID}
      - GET /accounts/{account_id}/dex/devices/{deviceID}/fleet-status/live
      - GET /accounts/{account_id}/dex/devices/{deviceID}/isps
      - GET /accounts/{account_id}/dex/fleet-status/devices
      - GET /accounts/{account_id}/dex/fleet-status/live
      - GET /accounts/{account_id}/dex/fleet-status/over-time
      - GET /accounts/{account_id}/dex/http-tests/{testID}
      - GET /accounts/{account_id}/dex/http-tests/{testID}/percentiles
      - GET /accounts/{account_id}/dex/rules
      - GET /accounts/{account_id}/dex/rules/{ruleID}
      - GET /accounts/{account_id}/dex/tests/overview
      - GET /accounts/{account_id}/dex/tests/unique-devices
      - GET /accounts/{account_id}/dex/traceroute-test-results/{testResultID}/network-path
      - GET /accounts/{account_id}/dex/traceroute-tests/{testID}
      - GET /accounts/{account_id}/dex/traceroute-tests/{testID}/network-path
      - GET /accounts/{account_id}/dex/traceroute-tests/{testID}/percentiles
      - GET /accounts/{account_id}/dex/warp-change-events
      - GET /accounts/{account_id}/dlp/custom_prompt_topics
      - GET /accounts/{account_id}/dlp/custom_prompt_topics/{entryID}
      - GET /accounts/{account_id}/dlp/data_classes
      - GET /accounts/{account_id}/dlp/data_classes/{dataClassID}
      - GET /accounts/{account_id}/dlp/data_tag_categories
      - GET /accounts/{account_id}/dlp/data_tag_categories/{categoryID}
      - GET /accounts/{account_id}/dlp/data_tag_categories/{categoryID}/data_tags
      - GET /accounts/{account_id}/dlp/data_tag_categories/{category_id}/data_tags/{tagID}
      - GET /accounts/{account_id}/dlp/datasets
      - GET /accounts/{account_id}/dlp/datasets/{datasetID}
      - GET /accounts/{account_id}/dlp/email/account_mapping
      - GET /accounts/{account_id}/dlp/email/rules
      - GET /accounts/{account_id}/dlp/email/rules/{ruleID}
      - GET /accounts/{account_id}/dlp/entries
      - GET /accounts/{account_id}/dlp/entries/{entryID}
      - GET /accounts/{account_id}/dlp/limits
      - POST /accounts/{account_id}/dlp/patterns/validate
      - GET /accounts/{account_id}/dlp/payload_log
      - GET /accounts/{account_id}/dlp/profiles
      - GET /accounts/{account_id}/dlp/profiles/custom/{profileID}
      - GET /accounts/{account_id}/dlp/profiles/predefined/{profileID}/config
      - GET /accounts/{account_id}/dlp/profiles/{profileID}
      - GET /accounts/{account_id}/dlp/sensitivity_groups
      - GET /accounts/{account_id}/dlp/sensitivity_groups/{sensitivityGroupID}
      - GET /accounts/{account_id}/dlp/sensitivity_groups/{sensitivityGroupID}/level_order
      - GET /accounts/{account_id}/dlp/sensitivity_groups/{sensitivityGroupID}/levels
      - GET /accounts/{account_id}/dlp/sensitivity_groups/{sensitivity_group_id}/levels/{sensitivityLevelID}
      - GET /accounts/{account_id}/dlp/settings
      - GET /accounts/{account_id}/gateway
      - GET /accounts/{account_id}/gateway/app_types
      - GET /accounts/{account_id}/gateway/audit_ssh_settings
      - GET /accounts/{account_id}/gateway/categories
      - GET /accounts/{account_id}/gateway/certificates
      - GET /accounts/{account_id}/gateway/certificates/{certificateID}
      - GET /accounts/{account_id}/gateway/configuration
      - GET /accounts/{account_id}/gateway/configuration/custom_certificate
      - GET /accounts/{account_id}/gateway/lists
      - GET /accounts/{account_id}/gateway/lists/{listID}
      - GET /accounts/{account_id}/gateway/lists/{listID}/items
      - GET /accounts/{account_id}/gateway/locations
      - GET /accounts/{account_id}/gateway/locations/{locationID}
      - GET /accounts/{account_id}/gateway/logging
      - GET /accounts/{account_id}/gateway/pacfiles
      - GET /accounts/{account_id}/gateway/pacfiles/{pacfileID}
      - GET /accounts/{account_id}/gateway/proxy_endpoints
      - GET /accounts/{account_id}/gateway/proxy_endpoints/{proxyEndpointID}
      - GET /accounts/{account_id}/gateway/rules
      - GET /accounts/{account_id}/gateway/rules/tenant
      - GET /accounts/{account_id}/gateway/rules/{ruleID}
      - GET /accounts/{account_id}/one/applications
      - GET /accounts/{account_id}/one/applications/{applicationID}
      - GET /accounts/{account_id}/one/applications/{applicationID}/auth-methods
      - GET /accounts/{account_id}/one/integrations
      - GET /accounts/{account_id}/one/integrations/{id}
      - GET /accounts/{account_id}/resource-library/applications
      - GET /accounts/{account_id}/resource-library/applications/{id}
      - GET /accounts/{account_id}/resource-library/categories
      - GET /accounts/{account_id}/resource-library/categories/{id}
      - GET /accounts/{account_id}/zerotrust/connectivity_settings
      - GET /accounts/{account_id}/zerotrust/routes/hostname
      - GET /accounts/{account_id}/zerotrust/routes/hostname/{hostnameRouteID}
      - GET /accounts/{account_id}/zerotrust/subnets
      - GET /accounts/{account_id}/zerotrust/subnets/initial_resolved_ip/{addressFamily}
      - GET /accounts/{account_id}/zerotrust/subnets/warp/{subnetID}
      - GET /accounts/{account_id}/zt_risk_scoring/behaviors
      - GET /accounts/{account_id}/zt_risk_scoring/integrations
      - GET /accounts/{account_id}/zt_risk_scoring/integrations/reference_id/{referenceID}
      - GET /accounts/{account_id}/zt_risk_scoring/integrations/{integrationID}
      - GET /accounts/{account_id}/zt_risk_scoring/summary
      - GET /accounts/{account_id}/zt_risk_scoring/{userID}
      - GET /zones/{zone_id}/devices/policy/certificates
  zero-trust:manage:
    effect: admin
    title: Manage Zero Trust devices, gateway and data protection
    title_es: Gestionar dispositivos, pasarela y protección de datos de Zero Trust
    routes:
      - POST /accounts/{account_id}/data-security/posture/content/export
      - POST /accounts/{account_id}/data-security/posture/findings/export
      - POST /accounts/{account_id}/data-security/posture/findings/ignore
      - POST /accounts/{account_id}/data-security/posture/findings/unignore
      - POST /accounts/{account_id}/data-security/posture/findings/{findingID}/instances/archive
      - POST /accounts/{account_id}/data-security/posture/findings/{storageNamespaceID}/instances/export
      - POST /accounts/{account_id}/data-security/posture/findings/{findingID}/instances/unarchive
      - POST /accounts/{account_id}/data-security/posture/findings/{findingID}/reset_finding_severity
      - POST /accounts/{account_id}/data-security/posture/findings/{findingID}/tune_finding_severity
      - POST /accounts/{account_id}/data-security/posture/policies
      - DELETE /accounts/{account_id}/data-security/posture/policies/{policyID}
      - PUT /accounts/{account_id}/data-security/posture/policies/{policyID}
      - POST /accounts/{account_id}/data-security/posture/remediations/jobs
      - POST /accounts/{account_id}/data-security/posture/remediations/jobs/export
      - POST /accounts/{account_id}/devices/deployment-groups
      - DELETE /accounts/{account_id}/devices/deployment-groups/{groupID}
      - PATCH /accounts/{account_id}/devices/deployment-groups/{groupID}
      - POST /accounts/{account_id}/devices/ip-profiles
      - DELETE /accounts/{account_id}/devices/ip-profiles/{profileID}
      - PATCH /accounts/{account_id}/devices/ip-profiles/{profileID}
      - POST /accounts/{account_id}/devices/networks
      - DELETE /accounts/{account_id}/devices/networks/{networkID}
      - PUT /accounts/{account_id}/devices/networks/{networkID}
      - DELETE /accounts/{account_id}/devices/physical-devices/{deviceID}
      - POST /accounts/{account_id}/devices/physical-devices/{deviceID}/revoke
      - PATCH /accounts/{account_id}/devices/policy
      - POST /accounts/{account_id}/devices/policy
      - PUT /accounts/{account_id}/devices/policy/exclude
      - PUT /accounts/{account_id}/devices/policy/fallback_domains
      - PUT /accounts/{account_id}/devices/policy/include
      - DELETE /accounts/{account_id}/devices/policy/{policyID}
      - PATCH /accounts/{account_id}/devices/policy/{policyID}
      - PUT /accounts/{account_id}/devices/policy/{policyID}/exclude
      - PUT /accounts/{account_id}/devices/policy/{policyID}/fallback_domains
      - PUT /accounts/{account_id}/devices/policy/{policyID}/include
      - POST /accounts/{account_id}/devices/posture
      - POST /accounts/{account_id}/devices/posture/integration
      - DELETE /accounts/{account_id}/devices/posture/integration/{integrationID}
      - PATCH /accounts/{account_id}/devices/posture/integration/{integrationID}
      - DELETE /accounts/{account_id}/devices/posture/{ruleID}
      - PUT /accounts/{account_id}/devices/posture/{ruleID}
      - DELETE /accounts/{account_id}/devices/registrations
      - POST /accounts/{account_id}/devices/registrations/revoke
      - POST /accounts/{account_id}/devices/registrations/unrevoke
      - DELETE /accounts/{account_id}/devices/registrations/{registrationID}
      - POST /accounts/{account_id}/devices/resilience/disconnect
      - POST /accounts/{account_id}/devices/revoke
      - DELETE /accounts/{account_id}/devices/settings
      - PATCH /accounts/{account_id}/devices/settings
      - PUT /accounts/{account_id}/devices/settings
      - POST /accounts/{account_id}/devices/unrevoke
      - POST /accounts/{account_id}/dex/commands
      - POST /accounts/{account_id}/dex/devices/dex_tests
      - DELETE /accounts/{account_id}/dex/devices/dex_tests/{dexTestID}
      - PUT /accounts/{account_id}/dex/devices/dex_tests/{dexTestID}
      - POST /accounts/{account_id}/dex/rules
      - DELETE /accounts/{account_id}/dex/rules/{ruleID}
      - PATCH /accounts/{account_id}/dex/rules/{ruleID}
      - POST /accounts/{account_id}/dlp/custom_prompt_topics
      - DELETE /accounts/{account_id}/dlp/custom_prompt_topics/{entryID}
      - PUT /accounts/{account_id}/dlp/custom_prompt_topics/{entryID}
      - POST /accounts/{account_id}/dlp/data_classes
      - DELETE /accounts/{account_id}/dlp/data_classes/{dataClassID}
      - PUT /accounts/{account_id}/dlp/data_classes/{dataClassID}
      - POST /accounts/{account_id}/dlp/data_tag_categories
      - DELETE /accounts/{account_id}/dlp/data_tag_categories/{categoryID}
      - PUT /accounts/{account_id}/dlp/data_tag_categories/{categoryID}
      - POST /accounts/{account_id}/dlp/data_tag_categories/{categoryID}/data_tags
      - DELETE /accounts/{account_id}/dlp/data_tag_categories/{category_id}/data_tags/{tagID}
      - PUT /accounts/{account_id}/dlp/data_tag_categories/{category_id}/data_tags/{tagID}
      - POST /accounts/{account_id}/dlp/datasets
      - DELETE /accounts/{account_id}/dlp/datasets/{datasetID}
      - PUT /accounts/{account_id}/dlp/datasets/{datasetID}
      - POST /accounts/{account_id}/dlp/datasets/{datasetID}/upload
      - POST /accounts/{account_id}/dlp/datasets/{dataset_id}/upload/{version}
      - POST /accounts/{account_id}/dlp/datasets/{dataset_id}/versions/{version}
      - POST /accounts/{account_id}/dlp/datasets/{dataset_id}/versions/{version}/entries/{entryID}
      - POST /accounts/{account_id}/dlp/email/account_mapping
      - PATCH /accounts/{account_id}/dlp/email/rules
      - POST /accounts/{account_id}/dlp/email/rules
      - DELETE /accounts/{account_id}/dlp/email/rules/{ruleID}
      - PUT /accounts/{account_id}/dlp/email/rules/{ruleID}
      - POST /accounts/{account_id}/dlp/entries
      - PUT /accounts/{account_id}/dlp/entries/custom/{entryID}
      - POST /accounts/{account_id}/dlp/entries/integration
      - DELETE /accounts/{account_id}/dlp/entries/integration/{entryID}
      - PUT /accounts/{account_id}/dlp/entries/integration/{entryID}
      - POST /accounts/{account_id}/dlp/entries/predefined
      - DELETE /accounts/{account_id}/dlp/entries/predefined/{entryID}
      - PUT /accounts/{account_id}/dlp/entries/predefined/{entryID}
      - DELETE /accounts/{account_id}/dlp/entries/{entryID}
      - PUT /accounts/{account_id}/dlp/entries/{entryID}
      - PUT /accounts/{account_id}/dlp/payload_log
      - POST /accounts/{account_id}/dlp/profiles/custom
      - DELETE /accounts/{account_id}/dlp/profiles/custom/{profileID}
      - PUT /accounts/{account_id}/dlp/profiles/custom/{profileID}
      - DELETE /accounts/{account_id}/dlp/profiles/predefined/{profileID}
      - PUT /accounts/{account_id}/dlp/profiles/predefined/{profileID}/config
      - POST /accounts/{account_id}/dlp/sensitivity_groups
      - DELETE /accounts/{account_id}/dlp/sensitivity_groups/{sensitivityGroupID}
      - PUT /accounts/{account_id}/dlp/sensitivity_groups/{sensitivityGroupID}
      - PUT /accounts/{account_id}/dlp/sensitivity_groups/{sensitivityGroupID}/level_order
      - POST /accounts/{account_id}/dlp/sensitivity_groups/{sensitivityGroupID}/levels
      - DELETE /accounts/{account_id}/dlp/sensitivity_groups/{sensitivity_group_id}/levels/{sensitivityLevelID}
      - PUT /accounts/{account_id}/dlp/sensitivity_groups/{sensitivity_group_id}/levels/{sensitivityLevelID}
      - DELETE /accounts/{account_id}/dlp/settings
      - PATCH /accounts/{account_id}/dlp/settings
      - PUT /accounts/{account_id}/dlp/settings
      - POST /accounts/{account_id}/gateway
      - PUT /accounts/{account_id}/gateway/audit_ssh_settings
      - POST /accounts/{account_id}/gateway/audit_ssh_settings/rotate_seed
      - POST /accounts/{account_id}/gateway/certificates
      - DELETE /accounts/{account_id}/gateway/certificates/{certificateID}
      - POST /accounts/{account_id}/gateway/certificates/{certificateID}/activate
      - POST /accounts/{account_id}/gateway/certificates/{certificateID}/deactivate
      - PATCH /accounts/{account_id}/gateway/configuration
      - PUT /accounts/{account_id}/gateway/configuration
      - POST /accounts/{account_id}/gateway/lists
      - DELETE /accounts/{account_id}/gateway/lists/{listID}
      - PATCH /accounts/{account_id}/gateway/lists/{listID}
      - PUT /accounts/{account_id}/gateway/lists/{listID}
      - POST /accounts/{account_id}/gateway/locations
      - DELETE /accounts/{account_id}/gateway/locations/{locationID}
      - PUT /accounts/{account_id}/gateway/locations/{locationID}
      - PUT /accounts/{account_id}/gateway/logging
      - POST /accounts/{account_id}/gateway/pacfiles
      - DELETE /accounts/{account_id}/gateway/pacfiles/{pacfileID}
      - PUT /accounts/{account_id}/gateway/pacfiles/{pacfileID}
      - POST /accounts/{account_id}/gateway/proxy_endpoints
      - DELETE /accounts/{account_id}/gateway/proxy_endpoints/{proxyEndpointID}
      - PATCH /accounts/{account_id}/gateway/proxy_endpoints/{proxyEndpointID}
      - POST /accounts/{account_id}/gateway/rules
      - DELETE /accounts/{account_id}/gateway/rules/{ruleID}
      - PUT /accounts/{account_id}/gateway/rules/{ruleID}
      - POST /accounts/{account_id}/gateway/rules/{ruleID}/reset_expiration
      - POST /accounts/{account_id}/one/integrations
      - DELETE /accounts/{account_id}/one/integrations/{id}
      - PATCH /accounts/{account_id}/one/integrations/{id}
      - POST /accounts/{account_id}/one/integrations/{id}/pause
      - POST /accounts/{account_id}/one/integrations/{id}/resume
      - POST /accounts/{account_id}/resource-library/applications
      - DELETE /accounts/{account_id}/resource-library/applications/{id}
      - PATCH /accounts/{account_id}/resource-library/applications/{id}
      - PATCH /accounts/{account_id}/zerotrust/connectivity_settings
      - POST /accounts/{account_id}/zerotrust/routes/hostname
      - DELETE /accounts/{account_id}/zerotrust/routes/hostname/{hostnameRouteID}
      - PATCH /accounts/{account_id}/zerotrust/routes/hostname/{hostnameRouteID}
      - PATCH /accounts/{account_id}/zerotrust/subnets/cloudflare_source/{addressFamily}
      - PUT /accounts/{account_id}/zerotrust/subnets/initial_resolved_ip/{addressFamily}
      - POST /accounts/{account_id}/zerotrust/subnets/warp
      - DELETE /accounts/{account_id}/zerotrust/subnets/warp/{subnetID}
      - PATCH /accounts/{account_id}/zerotrust/subnets/warp/{subnetID}
      - PUT /accounts/{account_id}/zt_risk_scoring/behaviors
      - POST /accounts/{account_id}/zt_risk_scoring/integrations
      - DELETE /accounts/{account_id}/zt_risk_scoring/integrations/{integrationID}
      - PUT /accounts/{account_id}/zt_risk_scoring/integrations/{integrationID}
      - POST /accounts/{account_id}/zt_risk_scoring/{userID}/reset
      - PATCH /zones/{zone_id}/devices/policy/certificates
  zones:read:
    effect: read
    title: Read zones
    title_es: Leer zonas
    routes:
      - GET /zones
      - GET /zones/{zone_id}
  zones:write:
    effect: write
    title: Create and change zones
    title_es: Crear y cambiar zonas
    routes:
      - POST /zones
      - PATCH /zones/{zone_id}
      - PUT /zones/{zone_id}/activation_check
  zones:delete:
    effect: destructive
    title: Delete zones
    title_es: Eliminar zonas
    says:
      - for: DELETE /zones/{zone_id}
        en: "Delete the zone {zone_id} with all its records"
        es: "Eliminar la zona {zone_id} con todos sus registros"
    routes:
      - DELETE /zones/{zone_id}
