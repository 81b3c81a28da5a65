# Routes and request shapes are from @anthropic-ai/sdk 1.25.0; Claude Code's own routes are from
# published captures of its traffic. Permissions, titles, their Spanish and effects are model-labelled.
title: Anthropic
bases: [https://api.anthropic.com]
auth:
  - {type: header, name: X-Api-Key, env: ANTHROPIC_API_KEY, prefix: sk-ant-api03-, length: 108}
  - {type: bearer, env: [ANTHROPIC_AUTH_TOKEN, CLAUDE_CODE_OAUTH_TOKEN], prefix: sk-ant-oat01-, length: 108}
model_of: [claude]
choice_of: [aider, opencode]
telemetry:
  - POST /api/claude_code/metrics
  - POST /api/eval/{client}
  - POST /api/event_logging/batch
  - POST /api/event_logging/v2/batch
permissions:
  # Inference

  inference:
    effect: read
    title: Run models
    title_es: Ejecutar modelos
    trusted: true
    billable: true
    arguments: [model]
    inspect: true
    routes:
      - POST /v1/complete
      - POST /v1/messages
      - POST /v1/messages/batches
      - POST /v1/messages/count_tokens
  models:read:
    effect: read
    title: List models
    title_es: Listar modelos
    trusted: true
    routes:
      - GET /v1/models
      - GET /v1/models/{model_id}
  batches:read:
    effect: read
    title: Read batches and their results
    title_es: Leer lotes y sus resultados
    routes:
      - GET /v1/messages/batches
      - GET /v1/messages/batches/{message_batch_id}
      - {route: "GET /v1/messages/batches/{message_batch_id}/results", download: true}
  batches:cancel:
    effect: write
    title: Cancel batches
    title_es: Cancelar lotes
    routes:
      - POST /v1/messages/batches/{message_batch_id}/cancel
  batches:delete:
    effect: destructive
    title: Delete batches
    title_es: Eliminar lotes
    routes:
      - DELETE /v1/messages/batches/{message_batch_id}
  claude-code:read:
    effect: read
    title: Read Claude Code's settings, account and usage
    title_es: Leer la configuración, la cuenta y el uso de Claude Code
    trusted: true
    routes:
      - GET /api/claude_cli/bootstrap
      - GET /api/claude_code/organizations/metrics_enabled
      - GET /api/claude_code/policy_limits
      - GET /api/claude_code/settings
      - GET /api/claude_code_grove
      - GET /api/claude_code_penguin_mode
      - GET /api/directory/server-urls
      - GET /api/hello
      - GET /api/oauth/account/settings
      - GET /api/oauth/profile
      - GET /api/oauth/usage
      - GET /api/web/domain_info
      - GET /mcp-registry/v0/servers
      - GET /v1/mcp_servers

  # Calls that have Anthropic reach out, and so carry data past the broker. Rules begin with ** to
  # cover batches and tools that a message adds. A continued thread is not seen: what it holds was
  # checked when it was sent.

  remote:mcp:
    effect: write
    title: Have Anthropic call remote MCP servers
    title_es: Hacer que Anthropic llame a servidores MCP remotos
    json:
      - at: "**.mcp_servers.*"
        outside: &own_data [input, input_examples, input_schema, metadata, schema]
      - {at: "**.tools.type", is: [mcp_toolset], outside: *own_data}
      - {at: "**.tool.definition.type", is: [mcp_toolset], outside: *own_data}
  remote:apps:
    effect: write
    title: Use the connectors of the Claude account, which act on other services
    title_es: Usar los conectores de la cuenta de Claude, que actúan en otros servicios
    routes:
      - DELETE https://mcp-proxy.anthropic.com/v1/mcp/{server_id}
      - GET https://mcp-proxy.anthropic.com/v1/mcp/{server_id}
      - POST https://mcp-proxy.anthropic.com/v1/mcp/{server_id}
  remote:fetch:
    effect: write
    title: Have Anthropic search or fetch the web, or run an unknown hosted tool
    title_es: Hacer que Anthropic busque en la web o la consulte, o ejecute una herramienta alojada desconocida
    json:
      - at: "**.tools.type"
        outside: *own_data
        except: &closed_tools
          # Run by the caller.
          - custom
          - bash_20*
          - browser_toolset_20*
          - computer_20*
          - computer_toolset_20*
          - memory_20*
          - text_editor_20*
          - wait_20*
          # Run by Anthropic with no network. Listed by version, since a later one may gain it.
          - advisor_20260301
          - code_execution_20250522
          - code_execution_20250825
          - code_execution_20260120
          - code_execution_20260521
          - tool_search_tool_bm25
          - tool_search_tool_bm25_20251119
          - tool_search_tool_regex
          - tool_search_tool_regex_20251119
          # Needs remote:mcp instead.
          - mcp_toolset
      - {at: "**.tool.definition.type", except: *closed_tools, outside: *own_data}
  remote:url:
    effect: write
    title: Have Anthropic download images and documents by URL
    title_es: Hacer que Anthropic descargue imágenes y documentos por URL
    json:
      - {at: "**.source.type", except: [base64, content, file, text], outside: *own_data}
      - {at: "**.source.url", outside: *own_data}
  remote:agents:
    effect: write
    title: Set up and run hosted agents, which can reach any host
    title_es: Configurar y ejecutar agentes alojados, que pueden llegar a cualquier host
    billable: true
    routes:
      - POST /v1/agents
      - POST /v1/agents/{agent_id}
      - POST /v1/deployments
      - POST /v1/deployments/{deployment_id}
      - POST /v1/deployments/{deployment_id}/run
      - POST /v1/deployments/{deployment_id}/unpause
      - POST /v1/environments
      - POST /v1/environments/{environment_id}
      - POST /v1/sessions
      - POST /v1/sessions/{session_id}
      - POST /v1/sessions/{session_id}/events
      - POST /v1/sessions/{session_id}/resources
      - POST /v1/sessions/{session_id}/resources/{resource_id}

  # Files and skills

  files:read:
    effect: read
    title: List and download files
    title_es: Listar y descargar archivos
    routes:
      - GET /v1/files
      - GET /v1/files/{file_id}
      - {route: "GET /v1/files/{file_id}/content", download: true}
  files:write:
    effect: write
    title: Upload files
    title_es: Subir archivos
    routes:
      - POST /v1/files
  files:delete:
    effect: destructive
    title: Delete files
    title_es: Eliminar archivos
    routes:
      - DELETE /v1/files/{file_id}
  skills:read:
    effect: read
    title: List and download skills
    title_es: Listar y descargar habilidades
    routes:
      - GET /v1/skills
      - GET /v1/skills/{skill_id}
      - GET /v1/skills/{skill_id}/versions
      - GET /v1/skills/{skill_id}/versions/{version}
      - {route: "GET /v1/skills/{skill_id}/versions/{version}/content", download: true}
  skills:write:
    effect: write
    title: Upload skills
    title_es: Subir habilidades
    routes:
      - POST /v1/skills
      - POST /v1/skills/{skill_id}/versions
  skills:delete:
    effect: destructive
    title: Delete skills
    title_es: Eliminar habilidades
    routes:
      - DELETE /v1/skills/{skill_id}
      - DELETE /v1/skills/{skill_id}/versions/{version}

  # Hosted agents

  agents:read:
    effect: read
    title: Read hosted agents, environments, deployments and sessions
    title_es: Leer agentes alojados, entornos, despliegues y sesiones
    routes:
      - GET /v1/agents
      - GET /v1/agents/{agent_id}
      - GET /v1/agents/{agent_id}/versions
      - GET /v1/deployment_runs
      - GET /v1/deployment_runs/{deployment_run_id}
      - GET /v1/deployments
      - GET /v1/deployments/{deployment_id}
      - GET /v1/environments
      - GET /v1/environments/{environment_id}
      - GET /v1/environments/{environment_id}/work
      - GET /v1/environments/{environment_id}/work/stats
      - GET /v1/environments/{environment_id}/work/{work_id}
      - GET /v1/sessions
      - GET /v1/sessions/{session_id}
      - GET /v1/sessions/{session_id}/events
      - GET /v1/sessions/{session_id}/events/stream
      - GET /v1/sessions/{session_id}/resources
      - GET /v1/sessions/{session_id}/resources/{resource_id}
      - GET /v1/sessions/{session_id}/threads
      - GET /v1/sessions/{session_id}/threads/{thread_id}
      - GET /v1/sessions/{session_id}/threads/{thread_id}/events
      - GET /v1/sessions/{session_id}/threads/{thread_id}/stream
  agents:pause:
    effect: write
    title: Pause deployments
    title_es: Pausar despliegues
    routes:
      - POST /v1/deployments/{deployment_id}/pause
  agents:delete:
    effect: destructive
    title: Archive or delete hosted agents, environments, deployments and sessions
    title_es: Archivar o eliminar agentes alojados, entornos, despliegues y sesiones
    routes:
      - POST /v1/agents/{agent_id}/archive
      - POST /v1/deployments/{deployment_id}/archive
      - DELETE /v1/environments/{environment_id}
      - POST /v1/environments/{environment_id}/archive
      - DELETE /v1/sessions/{session_id}
      - POST /v1/sessions/{session_id}/archive
      - DELETE /v1/sessions/{session_id}/resources/{resource_id}
      - POST /v1/sessions/{session_id}/threads/{thread_id}/archive
  work:claim:
    effect: mint
    title: Take an environment's work, with its credentials
    title_es: Tomar el trabajo de un entorno, con sus credenciales
    routes:
      - GET /v1/environments/{environment_id}/work/poll
  work:write:
    effect: write
    title: Acknowledge, update and stop an environment's work
    title_es: Confirmar, actualizar y detener el trabajo de un entorno
    routes:
      - POST /v1/environments/{environment_id}/work/{work_id}
      - POST /v1/environments/{environment_id}/work/{work_id}/ack
      - POST /v1/environments/{environment_id}/work/{work_id}/heartbeat
      - POST /v1/environments/{environment_id}/work/{work_id}/stop
  memory:read:
    effect: read
    title: Read memory stores and dreams
    title_es: Leer almacenes de memoria y sueños
    routes:
      - GET /v1/dreams
      - GET /v1/dreams/{dream_id}
      - GET /v1/memory_stores
      - GET /v1/memory_stores/{memory_store_id}
      - GET /v1/memory_stores/{memory_store_id}/memories
      - GET /v1/memory_stores/{memory_store_id}/memories/{memory_id}
      - GET /v1/memory_stores/{memory_store_id}/memory_versions
      - GET /v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}
  memory:write:
    effect: write
    title: Write to memory stores
    title_es: Escribir en almacenes de memoria
    routes:
      - POST /v1/memory_stores
      - POST /v1/memory_stores/{memory_store_id}
      - POST /v1/memory_stores/{memory_store_id}/memories
      - POST /v1/memory_stores/{memory_store_id}/memories/{memory_id}
  memory:delete:
    effect: destructive
    title: Archive, redact or delete memories and dreams
    title_es: Archivar, censurar o eliminar recuerdos y sueños
    routes:
      - POST /v1/dreams/{dream_id}/archive
      - DELETE /v1/memory_stores/{memory_store_id}
      - POST /v1/memory_stores/{memory_store_id}/archive
      - DELETE /v1/memory_stores/{memory_store_id}/memories/{memory_id}
      - POST /v1/memory_stores/{memory_store_id}/memory_versions/{memory_version_id}/redact
  dreams:write:
    effect: write
    title: Start and cancel jobs that reorganise a memory store
    title_es: Iniciar y cancelar tareas que reorganizan un almacén de memoria
    billable: true
    routes:
      - POST /v1/dreams
      - POST /v1/dreams/{dream_id}/cancel
  vaults:read:
    effect: read
    title: List vaults and their credentials, without the secrets
    title_es: Listar bóvedas y sus credenciales, sin los secretos
    routes:
      - GET /v1/vaults
      - GET /v1/vaults/{vault_id}
      - GET /v1/vaults/{vault_id}/credentials
      - GET /v1/vaults/{vault_id}/credentials/{credential_id}
  vaults:write:
    effect: admin
    title: Store, change and test the credentials of hosted agents
    title_es: Guardar, cambiar y probar las credenciales de los agentes alojados
    routes:
      - POST /v1/vaults
      - POST /v1/vaults/{vault_id}
      - POST /v1/vaults/{vault_id}/credentials
      - POST /v1/vaults/{vault_id}/credentials/{credential_id}
      - POST /v1/vaults/{vault_id}/credentials/{credential_id}/mcp_oauth_validate
  vaults:delete:
    effect: destructive
    title: Archive or delete vaults and credentials
    title_es: Archivar o eliminar bóvedas y credenciales
    routes:
      - DELETE /v1/vaults/{vault_id}
      - POST /v1/vaults/{vault_id}/archive
      - DELETE /v1/vaults/{vault_id}/credentials/{credential_id}
      - POST /v1/vaults/{vault_id}/credentials/{credential_id}/archive
  tunnels:read:
    effect: read
    title: List tunnels and their certificates
    title_es: Listar túneles y sus certificados
    routes:
      - GET /v1/tunnels
      - GET /v1/tunnels/{tunnel_id}
      - GET /v1/tunnels/{tunnel_id}/certificates
      - GET /v1/tunnels/{tunnel_id}/certificates/{certificate_id}
  tunnels:write:
    effect: admin
    title: Create tunnels and add certificates
    title_es: Crear túneles y añadir certificados
    routes:
      - POST /v1/tunnels
      - POST /v1/tunnels/{tunnel_id}/certificates
  tunnels:token:
    effect: mint
    title: Reveal or rotate a tunnel's token
    title_es: Revelar o rotar el token de un túnel
    routes:
      - POST /v1/tunnels/{tunnel_id}/reveal_token
      - POST /v1/tunnels/{tunnel_id}/rotate_token
  tunnels:delete:
    effect: destructive
    title: Archive tunnels and certificates
    title_es: Archivar túneles y certificados
    routes:
      - POST /v1/tunnels/{tunnel_id}/archive
      - POST /v1/tunnels/{tunnel_id}/certificates/{certificate_id}/archive

  # End users and compliance

  profiles:read:
    effect: read
    title: Read end users' profiles
    title_es: Leer los perfiles de los usuarios finales
    routes:
      - GET /v1/user_profiles
      - GET /v1/user_profiles/eligibility_lists
      - GET /v1/user_profiles/eligibility_lists/{eligibility_list_id}
      - {route: "GET /v1/user_profiles/eligibility_lists/{eligibility_list_id}/content", download: true}
      - GET /v1/user_profiles/{user_profile_id}
      - GET /v1/user_profiles/{user_profile_id}/providers/google/data_controls
  profiles:write:
    effect: write
    title: Create and change end users' profiles
    title_es: Crear y cambiar los perfiles de los usuarios finales
    routes:
      - POST /v1/user_profiles
      - POST /v1/user_profiles/{user_profile_id}
  profiles:link:
    effect: mint
    title: Create links that enrol or verify an end user
    title_es: Crear enlaces que registran o verifican a un usuario final
    routes:
      - POST /v1/user_profiles/{user_profile_id}/action_urls
      - POST /v1/user_profiles/{user_profile_id}/enrollment_url
  profiles:delete:
    effect: destructive
    title: Delete end users' profiles
    title_es: Eliminar los perfiles de los usuarios finales
    routes:
      - DELETE /v1/user_profiles/{user_profile_id}
  compliance:read:
    effect: read
    title: Read compliance reviews
    title_es: Leer revisiones de cumplimiento
    routes:
      - GET /v1/compliance/review/cases
      - GET /v1/compliance/review/cases/{case_id}
      - GET /v1/compliance/review/items/{item_id}
      - GET /v1/compliance/review/notices
  compliance:respond:
    effect: admin
    title: Answer and close compliance reviews
    title_es: Responder y cerrar revisiones de cumplimiento
    routes:
      - POST /v1/compliance/review/cases/{case_id}/respond

  # The organization

  usage:read:
    effect: read
    title: Read usage, costs and limits
    title_es: Leer el uso, los costes y los límites
    routes:
      - GET /v1/organizations/analytics/apps/chat/projects
      - GET /v1/organizations/analytics/artifacts
      - GET /v1/organizations/analytics/connectors
      - GET /v1/organizations/analytics/cost
      - GET /v1/organizations/analytics/cost_report
      - GET /v1/organizations/analytics/plugins
      - GET /v1/organizations/analytics/projects
      - GET /v1/organizations/analytics/skills
      - GET /v1/organizations/analytics/summaries
      - GET /v1/organizations/analytics/usage
      - GET /v1/organizations/analytics/usage_report
      - GET /v1/organizations/analytics/user_cost_report
      - GET /v1/organizations/analytics/user_usage_report
      - GET /v1/organizations/analytics/users
      - GET /v1/organizations/rate_limits
      - GET /v1/organizations/spend_limit_increase_requests
      - GET /v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}
      - GET /v1/organizations/spend_limits
      - GET /v1/organizations/spend_limits/effective
      - GET /v1/organizations/spend_limits/{spend_limit_id}
      - GET /v1/organizations/workspaces/{workspace_id}/rate_limits
  organization:read:
    effect: read
    title: Read the organization's members, workspaces and settings
    title_es: Leer los miembros, los espacios de trabajo y la configuración de la organización
    routes:
      - GET /v1/organizations/academy/enrollments
      - GET /v1/organizations/api_keys
      - GET /v1/organizations/api_keys/{api_key_id}
      - GET /v1/organizations/apps/project_tag_keys
      - GET /v1/organizations/apps/project_tag_keys/{project_tag_key_id}
      - GET /v1/organizations/apps/project_tag_keys/{project_tag_key_id}/values
      - GET /v1/organizations/apps/projects/{claude_project_id}/tags
      - GET /v1/organizations/claude_code/managed_settings/configuration
      - GET /v1/organizations/claude_code/managed_settings/rbac_group_default
      - GET /v1/organizations/claude_code/managed_settings/rbac_groups
      - GET /v1/organizations/claude_code/managed_settings/rbac_groups/{rbac_group_id}
      - GET /v1/organizations/claude_tag/bundles
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}/credentials
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}/domains
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}/plugins
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}/repositories
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}/targets
      - GET /v1/organizations/claude_tag/bundles/{bundle_id}/targets/{target_id}
      - GET /v1/organizations/claude_tag/slack_channels
      - GET /v1/organizations/claude_tag/slack_channels/{id}
      - GET /v1/organizations/claude_tag/slack_workspaces
      - GET /v1/organizations/claude_tag/slack_workspaces/{id}
      - GET /v1/organizations/compliance_settings
      - GET /v1/organizations/connector_request_blocks
      - GET /v1/organizations/connector_request_blocks/{directory_connector_id}
      - GET /v1/organizations/connector_requests
      - GET /v1/organizations/connector_requests/{directory_connector_id}
      - GET /v1/organizations/connector_requests/{directory_connector_id}/requesters
      - GET /v1/organizations/connectors
      - GET /v1/organizations/connectors/{connector_id}
      - GET /v1/organizations/connectors/{connector_id}/rbac_roles
      - GET /v1/organizations/external_keys
      - GET /v1/organizations/external_keys/{external_key_id}
      - GET /v1/organizations/external_storage
      - GET /v1/organizations/external_storage/{external_storage_id}
      - GET /v1/organizations/federation_issuers
      - GET /v1/organizations/federation_issuers/{federation_issuer_id}
      - GET /v1/organizations/federation_rules
      - GET /v1/organizations/federation_rules/{federation_rule_id}
      - GET /v1/organizations/federation_rules/{federation_rule_id}/workspaces
      - GET /v1/organizations/invites
      - GET /v1/organizations/invites/{invite_id}
      - GET /v1/organizations/ip_allowlist
      - GET /v1/organizations/me
      - GET /v1/organizations/plugin_marketplaces
      - GET /v1/organizations/plugin_marketplaces/{marketplace_id}
      - GET /v1/organizations/plugins
      - GET /v1/organizations/plugins/{plugin_id}
      - GET /v1/organizations/plugins/{plugin_id}/installation_settings
      - GET /v1/organizations/plugins/{plugin_id}/shares
      - GET /v1/organizations/plugins/{plugin_id}/versions
      - GET /v1/organizations/plugins/{plugin_id}/versions/{version}
      - {route: "GET /v1/organizations/plugins/{plugin_id}/versions/{version}/content", download: true}
      - GET /v1/organizations/providers/google/projects/{project_number}/data_controls
      - GET /v1/organizations/rbac_groups
      - GET /v1/organizations/rbac_groups/{rbac_group_id}
      - GET /v1/organizations/rbac_groups/{rbac_group_id}/members
      - GET /v1/organizations/rbac_roles
      - GET /v1/organizations/rbac_roles/{rbac_role_id}
      - GET /v1/organizations/rbac_roles/{rbac_role_id}/permissions
      - GET /v1/organizations/service_accounts
      - GET /v1/organizations/service_accounts/{service_account_id}
      - GET /v1/organizations/service_accounts/{service_account_id}/workspaces
      - GET /v1/organizations/users
      - GET /v1/organizations/users/{user_id}
      - GET /v1/organizations/workspaces
      - GET /v1/organizations/workspaces/{workspace_id}
      - GET /v1/organizations/workspaces/{workspace_id}/members
      - GET /v1/organizations/workspaces/{workspace_id}/members/{user_id}
      - GET /v1/organizations/workspaces/{workspace_id}/service_accounts
      - GET /v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks and where telemetry goes
    title_es: Ver webhooks y el destino de la telemetría
    routes:
      - GET /v1/organizations/telemetry_destinations
      - GET /v1/organizations/telemetry_destinations/{destination_id}
      - GET /v1/organizations/telemetry_destinations/{destination_id}/workspaces
      - GET /v1/organizations/webhooks
      - GET /v1/organizations/webhooks/{webhook_endpoint_id}
  admin:access:
    effect: admin
    title: Manage members, groups, service accounts, keys and federation
    title_es: Administrar miembros, grupos, cuentas de servicio, claves y federación
    routes:
      - POST /v1/organizations/api_keys/{api_key_id}
      - POST /v1/organizations/federation_issuers
      - POST /v1/organizations/federation_issuers/{federation_issuer_id}
      - POST /v1/organizations/federation_rules
      - POST /v1/organizations/federation_rules/{federation_rule_id}
      - POST /v1/organizations/federation_rules/{federation_rule_id}/workspaces
      - DELETE /v1/organizations/federation_rules/{federation_rule_id}/workspaces/{workspace_id}
      - POST /v1/organizations/invites
      - DELETE /v1/organizations/invites/{invite_id}
      - POST /v1/organizations/ip_allowlist
      - POST /v1/organizations/rbac_groups
      - POST /v1/organizations/rbac_groups/{rbac_group_id}
      - POST /v1/organizations/rbac_groups/{rbac_group_id}/members
      - DELETE /v1/organizations/rbac_groups/{rbac_group_id}/members/{user_id}
      - POST /v1/organizations/service_accounts
      - POST /v1/organizations/service_accounts/{service_account_id}
      - POST /v1/organizations/service_accounts/{service_account_id}/workspaces
      - DELETE /v1/organizations/service_accounts/{service_account_id}/workspaces/{workspace_id}
      - POST /v1/organizations/users/{user_id}
      - POST /v1/organizations/users/{user_id}/sign_out
      - POST /v1/organizations/workspaces/{workspace_id}/members
      - DELETE /v1/organizations/workspaces/{workspace_id}/members/{user_id}
      - POST /v1/organizations/workspaces/{workspace_id}/members/{user_id}
      - POST /v1/organizations/workspaces/{workspace_id}/service_accounts
      - DELETE /v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}
      - POST /v1/organizations/workspaces/{workspace_id}/service_accounts/{service_account_id}
  admin:limits:
    effect: admin
    title: Change spend and rate limits
    title_es: Cambiar los límites de gasto y de frecuencia
    routes:
      - POST /v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}/approve
      - POST /v1/organizations/spend_limit_increase_requests/{spend_limit_increase_request_id}/deny
      - POST /v1/organizations/spend_limits
      - DELETE /v1/organizations/spend_limits/{spend_limit_id}
      - POST /v1/organizations/workspaces/{workspace_id}/rate_limits/{rate_limit_id}
  admin:integrations:
    effect: admin
    title: Manage plugins, connectors and Claude in Slack
    title_es: Administrar complementos, conectores y Claude en Slack
    routes:
      - POST /v1/organizations/claude_tag/bundles
      - POST /v1/organizations/claude_tag/bundles/{bundle_id}
      - POST /v1/organizations/claude_tag/bundles/{bundle_id}/credentials
      - DELETE /v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}
      - POST /v1/organizations/claude_tag/bundles/{bundle_id}/credentials/{credential_id}
      - POST /v1/organizations/claude_tag/bundles/{bundle_id}/domains
      - DELETE /v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}
      - POST /v1/organizations/claude_tag/bundles/{bundle_id}/domains/{domain_id}
      - POST /v1/organizations/claude_tag/bundles/{bundle_id}/plugins
      - POST /v1/organizations/claude_tag/bundles/{bundle_id}/repositories
      - POST /v1/organizations/claude_tag/bundles/{bundle_id}/targets
      - DELETE /v1/organizations/claude_tag/bundles/{bundle_id}/targets/{target_id}
      - POST /v1/organizations/claude_tag/slack_channels
      - DELETE /v1/organizations/claude_tag/slack_channels/{id}
      - POST /v1/organizations/claude_tag/slack_channels/{id}
      - POST /v1/organizations/claude_tag/slack_workspaces/{id}
      - DELETE /v1/organizations/connector_request_blocks/{directory_connector_id}
      - POST /v1/organizations/connector_request_blocks/{directory_connector_id}
      - POST /v1/organizations/connector_requests/{directory_connector_id}/approve
      - POST /v1/organizations/connector_requests/{directory_connector_id}/deny
      - POST /v1/organizations/plugin_marketplaces/validate_archive
      - POST /v1/organizations/plugin_marketplaces/validate_repository
      - POST /v1/organizations/plugin_marketplaces/{marketplace_id}
      - POST /v1/organizations/plugins
      - POST /v1/organizations/plugins/{plugin_id}
      - DELETE /v1/organizations/plugins/{plugin_id}/installation_settings/{target}
      - POST /v1/organizations/plugins/{plugin_id}/installation_settings/{target}
      - POST /v1/organizations/plugins/{plugin_id}/versions
  admin:destinations:
    effect: admin
    title: Choose where the organization's events and data are sent
    title_es: Elegir adónde se envían los eventos y los datos de la organización
    routes:
      - POST /v1/organizations/external_storage
      - POST /v1/organizations/external_storage/{external_storage_id}
      - POST /v1/organizations/external_storage/{external_storage_id}/activate
      - POST /v1/organizations/telemetry_destinations
      - DELETE /v1/organizations/telemetry_destinations/{destination_id}
      - POST /v1/organizations/telemetry_destinations/{destination_id}
      - POST /v1/organizations/telemetry_destinations/{destination_id}/test
      - DELETE /v1/organizations/telemetry_destinations/{destination_id}/workspaces/{workspace_id}
      - POST /v1/organizations/telemetry_destinations/{destination_id}/workspaces/{workspace_id}
      - DELETE /v1/organizations/webhooks/{webhook_endpoint_id}
      - POST /v1/organizations/webhooks/{webhook_endpoint_id}
  admin:settings:
    effect: admin
    title: Change workspaces, encryption keys and settings
    title_es: Cambiar espacios de trabajo, claves de cifrado y ajustes
    routes:
      - POST /v1/organizations/apps/project_tag_keys/{project_tag_key_id}/values
      - POST /v1/organizations/apps/projects/{claude_project_id}/tags
      - POST /v1/organizations/claude_code/managed_settings/configuration
      - POST /v1/organizations/claude_code/managed_settings/rbac_group_default
      - DELETE /v1/organizations/claude_code/managed_settings/rbac_groups/{rbac_group_id}
      - POST /v1/organizations/claude_code/managed_settings/rbac_groups/{rbac_group_id}
      - POST /v1/organizations/compliance_settings
      - POST /v1/organizations/external_keys
      - POST /v1/organizations/external_keys/{external_key_id}
      - POST /v1/organizations/external_keys/{external_key_id}/validate
      - POST /v1/organizations/providers/google/projects/{project_number}/data_controls
      - POST /v1/organizations/workspaces
      - POST /v1/organizations/workspaces/{workspace_id}
      - POST /v1/user_profiles/{user_profile_id}/providers/google/data_controls
  admin:delete:
    effect: destructive
    title: Remove users, and archive or delete workspaces, groups, keys and plugins
    title_es: Quitar usuarios, y archivar o eliminar espacios de trabajo, grupos, claves y complementos
    routes:
      - DELETE /v1/organizations/external_keys/{external_key_id}
      - DELETE /v1/organizations/external_storage/{external_storage_id}
      - POST /v1/organizations/federation_issuers/{federation_issuer_id}/archive
      - POST /v1/organizations/federation_rules/{federation_rule_id}/archive
      - DELETE /v1/organizations/plugins/{plugin_id}
      - DELETE /v1/organizations/rbac_groups/{rbac_group_id}
      - POST /v1/organizations/service_accounts/{service_account_id}/archive
      - DELETE /v1/organizations/users/{user_id}
      - POST /v1/organizations/workspaces/{workspace_id}/archive
  webhooks:secret:
    effect: mint
    title: Create webhooks or renew their signing secrets
    title_es: Crear webhooks o renovar sus secretos de firma
    routes:
      - POST /v1/organizations/webhooks
      - POST /v1/organizations/webhooks/{webhook_endpoint_id}/regenerate_signing_secret
  oauth:token:
    effect: mint
    title: Exchange a grant for an access token
    title_es: Canjear una concesión por un token de acceso
    routes:
      - POST /v1/oauth/token
