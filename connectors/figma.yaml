# Routes and scopes are from @figma/rest-api-spec 0.47.0 (MIT); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Figma
bases: [https://api.figma.com, https://api.figma-gov.com]
auth:
  - {type: header, name: X-Figma-Token, env: [FIGMA_TOKEN, FIGMA_ACCESS_TOKEN, FIGMA_API_KEY], prefix: figd_, length: 45}
  - {type: bearer, env: FIGMA_OAUTH_TOKEN, prefix: figu_, length: 45}
secret_fields: [passcode] # proves that a webhook's call comes from Figma
permissions:
  audit:read:
    effect: read
    title: Read activity logs, usage, analytics and payments
    title_es: Leer registros de actividad, uso, analíticas y pagos
    routes:
      - GET /v1/ai_usage/daily
      - POST /v1/developer_logs
      - GET /v1/payments
    by_scope:
      - scopes: org:activity_log_read
        routes:
          - GET /v1/activity_logs
      - scopes: library_analytics:read
        routes:
          - GET /v1/analytics/libraries/{file_key}/component/actions
          - GET /v1/analytics/libraries/{file_key}/component/usages
          - GET /v1/analytics/libraries/{file_key}/style/actions
          - GET /v1/analytics/libraries/{file_key}/style/usages
          - GET /v1/analytics/libraries/{file_key}/variable/actions
          - GET /v1/analytics/libraries/{file_key}/variable/usages
  comments:read:
    effect: read
    title: Read comments
    title_es: Leer comentarios
    by_scope:
      - scopes: file_comments:read | files:read
        routes:
          - GET /v1/files/{file_key}/comments
          - GET /v1/files/{file_key}/comments/{comment_id}/reactions
  comments:write:
    effect: write
    title: Comment and react
    title_es: Comentar y reaccionar
    says:
      - for: POST /v1/files/{file_key}/comments
        en: "Comment on file {file_key}: {message}"
        es: "Comentar en el archivo {file_key}: {message}"
    by_scope:
      - scopes: file_comments:write
        routes:
          - POST /v1/files/{file_key}/comments
          - POST /v1/files/{file_key}/comments/{comment_id}/reactions
  comments:delete:
    effect: destructive
    title: Delete comments and reactions
    title_es: Eliminar comentarios y reacciones
    by_scope:
      - scopes: file_comments:write
        routes:
          - DELETE /v1/files/{file_key}/comments/{comment_id}
          - DELETE /v1/files/{file_key}/comments/{comment_id}/reactions
  dev_resources:read:
    effect: read
    title: See links to developer resources
    title_es: Ver enlaces a recursos de desarrollo
    by_scope:
      - scopes: file_dev_resources:read
        routes:
          - GET /v1/files/{file_key}/dev_resources
  dev_resources:write:
    effect: write
    title: Add and edit links to developer resources
    title_es: Añadir y editar enlaces a recursos de desarrollo
    by_scope:
      - scopes: file_dev_resources:write
        routes:
          - POST /v1/dev_resources
          - PUT /v1/dev_resources
  dev_resources:delete:
    effect: destructive
    title: Delete links to developer resources
    title_es: Eliminar enlaces a recursos de desarrollo
    by_scope:
      - scopes: file_dev_resources:write
        routes:
          - DELETE /v1/files/{file_key}/dev_resources/{dev_resource_id}
  files:read:
    effect: read
    title: Read files and their versions, and render them
    title_es: Leer archivos y sus versiones, y generar sus imágenes
    by_scope:
      - scopes: file_content:read | files:read
        routes:
          - GET /v1/files/{file_key}
          - GET /v1/files/{file_key}/images
          - GET /v1/files/{file_key}/nodes
          - GET /v1/images/{file_key}
      - scopes: file_metadata:read | files:read
        routes:
          - GET /v1/files/{file_key}/meta
      - scopes: file_versions:read | files:read
        routes:
          - GET /v1/files/{file_key}/versions
      - scopes: file_metadata:read
        routes:
          - GET /v1/oembed
  files:write:
    effect: write
    title: Duplicate files and create folders
    title_es: Duplicar archivos y crear carpetas
    by_scope:
      - scopes: file_duplicate:write
        routes:
          - POST /v1/files/{file_key}/duplicate
      - scopes: folders:write
        routes:
          - POST /v1/teams/{team_id}/folders
  libraries:read:
    effect: read
    title: Read published components and styles
    title_es: Leer componentes y estilos publicados
    by_scope:
      - scopes: files:read | library_assets:read
        routes:
          - GET /v1/component_sets/{key}
          - GET /v1/components/{key}
          - GET /v1/styles/{key}
      - scopes: files:read | library_content:read
        routes:
          - GET /v1/files/{file_key}/component_sets
          - GET /v1/files/{file_key}/components
          - GET /v1/files/{file_key}/styles
      - scopes: files:read | team_library_content:read
        routes:
          - GET /v1/teams/{team_id}/component_sets
          - GET /v1/teams/{team_id}/components
          - GET /v1/teams/{team_id}/styles
  projects:read:
    effect: read
    title: See your profile, teams, projects and folders
    title_es: Ver tu perfil, equipos, proyectos y carpetas
    by_scope:
      - scopes: current_user:read | files:read
        routes:
          - GET /v1/me
      - scopes: files:read | projects:read
        routes:
          - GET /v1/projects/{project_id}/files
          - GET /v1/teams/{team_id}/projects
      - scopes: project_metadata:read
        routes:
          - GET /v1/projects/{project_id}/meta
      - scopes: teams:read
        routes:
          - GET /v1/teams/{team_id}
      - scopes: folders:read
        routes:
          - GET /v2/folders/{folder_id}/files
          - GET /v2/folders/{folder_id}/folders
          - GET /v2/teams/{team_id}/folders
      - scopes: folder_metadata:read
        routes:
          - GET /v2/folders/{folder_id}/meta
  teams:manage:
    effect: admin
    title: Create teams and invite people
    title_es: Crear equipos e invitar a personas
    by_scope:
      - scopes: teams:write
        routes:
          - POST /v1/teams
      - scopes: team_members:write
        routes:
          - POST /v1/teams/{team_id}/invites
  variables:read:
    effect: read
    title: Read design variables
    title_es: Leer variables de diseño
    by_scope:
      - scopes: file_variables:read
        routes:
          - GET /v1/files/{file_key}/variables/local
          - GET /v1/files/{file_key}/variables/published
  variables:write:
    effect: write
    title: Create and change design variables
    title_es: Crear y cambiar variables de diseño
    inspect: true
    says:
      - for: POST /v1/files/{file_key}/variables
        en: "Change the variables of file {file_key}"
        es: "Cambiar las variables del archivo {file_key}"
    by_scope:
      - scopes: file_variables:write
        routes:
          - POST /v1/files/{file_key}/variables
  variables:delete:
    effect: destructive
    title: Delete design variables, their modes and collections
    title_es: Eliminar variables de diseño, sus modos y colecciones
    json: [{at: "**.action", except: [CREATE, UPDATE]}]
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks and their deliveries
    title_es: Ver webhooks y sus entregas
    by_scope:
      - scopes: files:read | webhooks:read
        routes:
          - GET /v2/teams/{team_id}/webhooks
          - GET /v2/webhooks/{webhook_id}
          - GET /v2/webhooks/{webhook_id}/requests
      - scopes: webhooks:read
        routes:
          - GET /v2/webhooks
  webhooks:manage:
    effect: admin
    title: Set up webhooks, which send events elsewhere
    title_es: Configurar webhooks, que envían eventos a otro sitio
    arguments: [endpoint]
    says:
      - for: POST /v2/webhooks
        en: "Send {event_type} events to {endpoint}"
        es: "Enviar los eventos {event_type} a {endpoint}"
    by_scope:
      - scopes: webhooks:write
        routes:
          - POST /v2/webhooks
          - DELETE /v2/webhooks/{webhook_id}
          - PUT /v2/webhooks/{webhook_id}
