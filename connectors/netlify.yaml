# Routes are from netlify/open-api 6508031 (MIT); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Netlify
bases: [https://api.netlify.com/api/v1]
auth: {type: bearer, env: NETLIFY_AUTH_TOKEN, prefix: nfp_, length: 40}
secret_fields: [access_token, deploy_hook, password, skew_protection_token, env.*] # env holds the variables in a site's build_settings
permissions:
  account:read:
    effect: read
    title: Read accounts, billing and the audit log
    title_es: Leer cuentas, facturación y el registro de auditoría
    routes:
      - GET /accounts
      - GET /accounts/types
      - GET /accounts/{account_id}
      - GET /accounts/{account_id}/audit
      - GET /billing/payment_methods
      - GET /user
  account:delete:
    effect: destructive
    title: Cancel accounts
    title_es: Cancelar cuentas
    routes:
      - DELETE /accounts/{account_id}
  account:manage:
    effect: admin
    title: Manage accounts and their plans
    title_es: Gestionar cuentas y sus planes
    routes:
      - POST /accounts
      - PUT /accounts/{account_id}
  add-ons:read:
    effect: read
    title: Read add-ons, plugins and injected snippets
    title_es: Leer complementos, plugins y fragmentos inyectados
    routes:
      - GET /ai-gateway/providers
      - GET /services/
      - GET /services/{addonName}
      - GET /services/{addonName}/manifest
      - GET /sites/{site_id}/snippets
      - GET /sites/{site_id}/snippets/{snippet_id}
  add-ons:manage:
    effect: admin
    title: Manage add-ons, plugins and injected snippets
    title_es: Gestionar complementos, plugins y fragmentos inyectados
    routes:
      - PUT /sites/{site_id}/plugins/{package}
      - POST /sites/{site_id}/services/{addon}/instances
      - DELETE /sites/{site_id}/services/{addon}/instances/{instance_id}
      - PUT /sites/{site_id}/services/{addon}/instances/{instance_id}
      - POST /sites/{site_id}/snippets
      - DELETE /sites/{site_id}/snippets/{snippet_id}
      - PUT /sites/{site_id}/snippets/{snippet_id}
  agents:read:
    effect: read
    title: Read agent runs and their commits and pull requests
    title_es: Leer ejecuciones de agentes y sus commits y pull requests
    routes:
      - GET /agent_runners
      - GET /agent_runners/{agent_runner_id}
      - GET /agent_runners/{agent_runner_id}/sessions
      - GET /agent_runners/{agent_runner_id}/sessions/{agent_runner_session_id}
  agents:write:
    effect: write
    title: Create and change agent runs and their commits and pull requests
    title_es: Crear y cambiar ejecuciones de agentes y sus commits y pull requests
    billable: true
    routes:
      - POST /agent_runners
      - PATCH /agent_runners/{agent_runner_id}
      - POST /agent_runners/{agent_runner_id}/archive
      - POST /agent_runners/{agent_runner_id}/commit
      - POST /agent_runners/{agent_runner_id}/pull_request
      - POST /agent_runners/{agent_runner_id}/sessions
      - PATCH /agent_runners/{agent_runner_id}/sessions/{agent_runner_session_id}
  agents:delete:
    effect: destructive
    title: Delete agent runs and their commits and pull requests
    title_es: Eliminar ejecuciones de agentes y sus commits y pull requests
    routes:
      - DELETE /agent_runners/{agent_runner_id}
      - DELETE /agent_runners/{agent_runner_id}/sessions/{agent_runner_session_id}
  cache:purge:
    effect: destructive
    title: Purge the cache
    title_es: Purgar la caché
    arguments: [site_id, site_slug, cache_tags]
    routes:
      - POST /purge
  database:read:
    effect: read
    title: Read database settings, migrations and snapshots
    title_es: Leer ajustes, migraciones e instantáneas de bases de datos
    routes:
      - GET /sites/{site_id}/database/compute/settings
      - GET /sites/{site_id}/database/migrations
      - GET /sites/{site_id}/database/migrations/{name}
      - GET /sites/{site_id}/database/snapshots
  database:write:
    effect: write
    title: Create and change database settings, migrations and snapshots
    title_es: Crear y cambiar ajustes, migraciones e instantáneas de bases de datos
    routes:
      - PUT /sites/{site_id}/database/branch/{branch_id}/compute/settings
      - PUT /sites/{site_id}/database/compute/settings
      - POST /sites/{site_id}/database/migrations/{deploy_id}
      - POST /sites/{site_id}/database/snapshot
  database:delete:
    effect: destructive
    title: Delete database settings, migrations and snapshots
    title_es: Eliminar ajustes, migraciones e instantáneas de bases de datos
    routes:
      - DELETE /sites/{site_id}/database
      - DELETE /sites/{site_id}/database/branch/{branch_id}
      - POST /sites/{site_id}/database/branch/{branch_id}/reset
      - DELETE /sites/{site_id}/database/compute/settings
      - DELETE /sites/{site_id}/database/snapshot/{snapshot_id}
      - POST /sites/{site_id}/database/snapshot/{snapshot_id}/restore
  database:credentials:
    effect: mint
    title: Create and read databases and branches, with their connection strings
    title_es: Crear y leer bases de datos y ramas, con sus cadenas de conexión
    routes:
      - GET /sites/{site_id}/database
      - POST /sites/{site_id}/database
      - POST /sites/{site_id}/database/branch
      - GET /sites/{site_id}/database/branch/{branch_id}
      - POST /sites/{site_id}/database/branch/{branch_id}/reset
      - GET /sites/{site_id}/database/branches
  deploys:read:
    effect: read
    title: Read deploys and builds
    title_es: Leer despliegues y compilaciones
    routes:
      - GET /builds/{build_id}
      - GET /deploys/{deploy_id}
      - GET /sites/{site_id}/builds
      - GET /sites/{site_id}/deployed-branches
      - GET /sites/{site_id}/deploys
      - GET /sites/{site_id}/deploys/{deploy_id}
      - GET /sites/{site_id}/files
      - GET /sites/{site_id}/files/{file_path...}
      - GET /sites/{site_id}/functions
      - GET /sites/{site_id}/plugin_runs/latest
      - GET /sites/{site_id}/traffic_splits
      - GET /sites/{site_id}/traffic_splits/{split_test_id}
      - GET /{account_id}/builds/status
  deploys:write:
    effect: write
    title: Create and change deploys and builds
    title_es: Crear y cambiar despliegues y compilaciones
    arguments: [branch, draft, title]
    says:
      - for: POST /sites/{site_id}/deploys
        en: "Deploy to site {site_id}"
        es: "Desplegar en el sitio {site_id}"
      - for: POST /sites/{site_id}/deploys/{deploy_id}/restore
        en: "Publish deploy {deploy_id} on site {site_id}"
        es: "Publicar el despliegue {deploy_id} en el sitio {site_id}"
    routes:
      - POST /builds/{build_id}/log
      - POST /builds/{build_id}/start
      - POST /deploys/{deploy_id}/cancel
      - {route: "PUT /deploys/{deploy_id}/files/{path...}", upload: true}
      - {route: "PUT /deploys/{deploy_id}/functions/{name}", upload: true}
      - POST /deploys/{deploy_id}/lock
      - POST /deploys/{deploy_id}/plugin_runs
      - POST /deploys/{deploy_id}/unlock
      - PATCH /deploys/{deploy_id}/validations_report
      - POST /sites/{site_id}/builds
      - POST /sites/{site_id}/deploys
      - PUT /sites/{site_id}/deploys/{deploy_id}
      - POST /sites/{site_id}/deploys/{deploy_id}/restore
      - PUT /sites/{site_id}/rollback
      - POST /sites/{site_id}/traffic_splits
      - PUT /sites/{site_id}/traffic_splits/{split_test_id}
      - POST /sites/{site_id}/traffic_splits/{split_test_id}/publish
      - POST /sites/{site_id}/traffic_splits/{split_test_id}/unpublish
  deploys:delete:
    effect: destructive
    title: Delete deploys and builds
    title_es: Eliminar despliegues y compilaciones
    routes:
      - DELETE /deploys/{deploy_id}
      - DELETE /sites/{site_id}/deploys/{deploy_id}
  dev-servers:read:
    effect: read
    title: Read development servers
    title_es: Leer servidores de desarrollo
    routes:
      - GET /sites/{site_id}/dev_servers
      - GET /sites/{site_id}/dev_servers/{dev_server_id}
  dev-servers:write:
    effect: write
    title: Create and change development servers
    title_es: Crear y cambiar servidores de desarrollo
    billable: true
    routes:
      - POST /sites/{site_id}/dev_servers
      - POST /sites/{site_id}/dev_servers/{dev_server_id}/activity
      - POST /sites/{site_id}/dev_servers/{dev_server_id}/state
  dev-servers:delete:
    effect: destructive
    title: Delete development servers
    title_es: Eliminar servidores de desarrollo
    routes:
      - DELETE /sites/{site_id}/dev_servers
  dns:read:
    effect: read
    title: Read DNS zones and records
    title_es: Leer zonas y registros DNS
    routes:
      - GET /dns_zones
      - GET /dns_zones/{zone_id}
      - GET /dns_zones/{zone_id}/dns_records
      - GET /dns_zones/{zone_id}/dns_records/{dns_record_id}
      - GET /sites/{site_id}/dns
  dns:write:
    effect: write
    title: Create and change DNS zones and records
    title_es: Crear y cambiar zonas y registros DNS
    arguments: [type, hostname, value]
    says:
      - for: POST /dns_zones/{zone_id}/dns_records
        en: "Add the {type} record {hostname}: {value}"
        es: "Añadir el registro {type} {hostname}: {value}"
    routes:
      - POST /dns_zones
      - POST /dns_zones/{zone_id}/dns_records
      - PUT /sites/{site_id}/dns
  dns:delete:
    effect: destructive
    title: Delete DNS zones and records
    title_es: Eliminar zonas y registros DNS
    routes:
      - DELETE /dns_zones/{zone_id}
      - DELETE /dns_zones/{zone_id}/dns_records/{dns_record_id}
  dns:transfer:
    effect: admin
    title: Transfer DNS zones to another account
    title_es: Traspasar zonas DNS a otra cuenta
    routes:
      - PUT /dns_zones/{zone_id}/transfer
  forms:read:
    effect: read
    title: Read forms and their submissions
    title_es: Leer formularios y sus envíos
    routes:
      - GET /forms/{form_id}/submissions
      - GET /sites/{site_id}/forms
      - GET /sites/{site_id}/submissions
      - GET /submissions/{submission_id}
  forms:delete:
    effect: destructive
    title: Delete forms and their submissions
    title_es: Eliminar formularios y sus envíos
    routes:
      - DELETE /sites/{site_id}/forms/{form_id}
      - DELETE /submissions/{submission_id}
  hooks:read:
    effect: read
    title: Read hooks and notifications
    title_es: Leer hooks y notificaciones
    routes:
      - GET /hooks/types
  hooks:manage:
    effect: admin
    title: Manage hooks and notifications
    title_es: Gestionar hooks y notificaciones
    routes:
      - POST /hooks
      - DELETE /hooks/{hook_id}
      - PUT /hooks/{hook_id}
      - POST /hooks/{hook_id}/enable
      - DELETE /sites/{site_id}/build_hooks/{id}
      - PUT /sites/{site_id}/build_hooks/{id}
      - DELETE /sites/{site_id}/dev_server_hooks/{id}
      - PUT /sites/{site_id}/dev_server_hooks/{id}
  hooks:reveal:
    effect: mint
    title: Create and read build hooks and notifications, whose URLs are secrets
    title_es: Crear y leer hooks de compilación y notificaciones, cuyas URL son secretas
    routes:
      - GET /hooks
      - GET /hooks/{hook_id}
      - GET /sites/{site_id}/build_hooks
      - POST /sites/{site_id}/build_hooks
      - GET /sites/{site_id}/build_hooks/{id}
      - GET /sites/{site_id}/dev_server_hooks
      - POST /sites/{site_id}/dev_server_hooks
      - GET /sites/{site_id}/dev_server_hooks/{id}
  keys:read:
    effect: read
    title: Read deploy keys and certificates
    title_es: Leer claves de despliegue y certificados
    routes:
      - GET /deploy_keys
      - GET /deploy_keys/{key_id}
      - GET /sites/{site_id}/ssl
      - GET /sites/{site_id}/ssl/certificates
  keys:manage:
    effect: admin
    title: Manage deploy keys and certificates
    title_es: Gestionar claves de despliegue y certificados
    routes:
      - POST /deploy_keys
      - DELETE /deploy_keys/{key_id}
      - POST /sites/{site_id}/ssl
  members:read:
    effect: read
    title: Read members
    title_es: Leer miembros
    routes:
      - GET /{account_slug}/members
      - GET /{account_slug}/members/{member_id}
  members:manage:
    effect: admin
    title: Manage members
    title_es: Gestionar miembros
    routes:
      - POST /{account_slug}/members
      - DELETE /{account_slug}/members/{member_id}
      - PUT /{account_slug}/members/{member_id}
  sites:read:
    effect: read
    title: Read sites and their assets
    title_es: Leer sitios y sus recursos
    routes:
      - GET /sites
      - GET /sites/{site_id}
      - GET /sites/{site_id}/assets
      - GET /sites/{site_id}/assets/{asset_id}
      - GET /sites/{site_id}/metadata
      - GET /{account_slug}/sites
  sites:write:
    effect: write
    title: Create and change sites and their assets
    title_es: Crear y cambiar sitios y sus recursos
    arguments: [name, custom_domain]
    says:
      - for: POST /sites
        en: "Create the site {name}"
        es: "Crear el sitio {name}"
    routes:
      - POST /sites
      - PATCH /sites/{site_id}
      - PUT /sites/{site_id}
      - PUT /sites/{site_id}/assets/{asset_id}
      - PUT /sites/{site_id}/enable
      - PUT /sites/{site_id}/metadata
      - POST /{account_slug}/sites
  sites:delete:
    effect: destructive
    title: Delete sites and their assets
    title_es: Eliminar sitios y sus recursos
    says:
      - for: DELETE /sites/{site_id}
        en: "Delete the site {site_id}"
        es: "Eliminar el sitio {site_id}"
    routes:
      - DELETE /sites/{site_id}
      - DELETE /sites/{site_id}/assets/{asset_id}
  sites:disable:
    effect: destructive
    title: Take sites offline and unlink their repositories
    title_es: Desactivar sitios y desvincular sus repositorios
    routes:
      - PUT /sites/{site_id}/disable
      - PUT /sites/{site_id}/unlink_repo
  tokens:create:
    effect: mint
    title: Get access tokens, AI gateway tokens and upload signatures
    title_es: Obtener tokens de acceso, tokens de la pasarela de IA y firmas de subida
    routes:
      - GET /accounts/{account_id}/ai-gateway/token
      - POST /agent_runners/upload_url
      - POST /oauth/tickets
      - GET /oauth/tickets/{ticket_id}
      - POST /oauth/tickets/{ticket_id}/exchange
      - GET /sites/{site_id}/ai-gateway/token
      - POST /sites/{site_id}/assets
      - GET /sites/{site_id}/assets/{asset_id}/public_signature
  variables:delete:
    effect: destructive
    title: Delete environment variables
    title_es: Eliminar variables de entorno
    routes:
      - DELETE /accounts/{account_id}/env/{key}
      - DELETE /accounts/{account_id}/env/{key}/value/{id}
  variables:write:
    effect: admin
    title: Set environment variables
    title_es: Definir variables de entorno
    routes:
      - POST /accounts/{account_id}/env
      - PATCH /accounts/{account_id}/env/{key}
      - PUT /accounts/{account_id}/env/{key}
  variables:read:
    effect: mint
    title: Read environment variables and add-on settings, with their values
    title_es: Leer variables de entorno y ajustes de complementos, con sus valores
    routes:
      - GET /accounts/{account_id}/env
      - GET /accounts/{account_id}/env/{key}
      - PATCH /accounts/{account_id}/env/{key}
      - PUT /accounts/{account_id}/env/{key}
      - GET /api/v1/sites/{site_id}/env
      - GET /sites/{site_id}/env
      - GET /sites/{site_id}/service-instances
      - GET /sites/{site_id}/services/{addon}/instances/{instance_id}
