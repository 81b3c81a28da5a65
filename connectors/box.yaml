# Routes are from box/box-openapi (Apache-2.0); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# As-User is removed, so a call acts as the token's owner.
title: Box
bases: [https://api.box.com/2.0, https://upload.box.com/api/2.0, https://upload.app.box.com/api/2.0]
auth: {type: bearer, env: [BOX_ACCESS_TOKEN, BOX_DEVELOPER_TOKEN], length: 32}
drop: {headers: [As-User]}
transfer_hosts: ["*.boxcloud.com"]
secret_fields: [access_token] # comes with a file's expiring_embed_link
permissions:
  ai:run:
    effect: write
    title: Ask Box AI about files
    title_es: Preguntar a Box AI sobre archivos
    billable: true
    routes:
      - POST /ai/ask
      - POST /ai/extract
      - POST /ai/extract_structured
      - POST /ai/text_gen
  automation:read:
    effect: read
    title: See AI agents, workflows and document generation
    title_es: Ver agentes de IA, flujos de trabajo y generación de documentos
    routes:
      - GET /ai_agent_default
      - GET /ai_agents
      - GET /ai_agents/{agent_id}
      - GET /automate_workflows
      - GET /docgen_batch_jobs/{batch_id}
      - GET /docgen_jobs
      - GET /docgen_jobs/{job_id}
      - GET /docgen_template_jobs/{template_id}
      - GET /docgen_templates
      - GET /docgen_templates/{template_id}
      - GET /docgen_templates/{template_id}/tags
      - GET /workflows
  automation:run:
    effect: write
    title: Start workflows and generate documents
    title_es: Iniciar flujos de trabajo y generar documentos
    routes:
      - POST /automate_workflows/{workflow_id}/start
      - POST /docgen_batches
      - PUT /skill_invocations/{skill_id}
      - POST /workflows/{workflow_id}/start
  automation:manage:
    effect: admin
    title: Set up and remove AI agents and document templates
    title_es: Configurar y quitar agentes de IA y plantillas de documentos
    routes:
      - POST /ai_agents
      - DELETE /ai_agents/{agent_id}
      - PUT /ai_agents/{agent_id}
      - POST /docgen_templates
      - DELETE /docgen_templates/{template_id}
  comments:read:
    effect: read
    title: Read comments and tasks
    title_es: Leer comentarios y tareas
    routes:
      - GET /comments/{comment_id}
      - GET /files/{file_id}/comments
      - GET /files/{file_id}/tasks
      - GET /task_assignments/{task_assignment_id}
      - GET /tasks/{task_id}
      - GET /tasks/{task_id}/assignments
  comments:write:
    effect: write
    title: Write comments and assign tasks
    title_es: Escribir comentarios y asignar tareas
    says:
      - for: POST /comments
        en: "Comment on {item.type} {item.id}: {message}"
        es: "Comentar en {item.type} {item.id}: {message}"
    routes:
      - POST /comments
      - PUT /comments/{comment_id}
      - POST /task_assignments
      - PUT /task_assignments/{task_assignment_id}
      - POST /tasks
      - PUT /tasks/{task_id}
  comments:delete:
    effect: destructive
    title: Delete comments and tasks
    title_es: Eliminar comentarios y tareas
    routes:
      - DELETE /comments/{comment_id}
      - DELETE /task_assignments/{task_assignment_id}
      - DELETE /tasks/{task_id}
  events:read:
    effect: read
    title: Read events and the audit log
    title_es: Leer eventos y el registro de auditoría
    routes:
      - GET /events
      - OPTIONS /events
  files:download:
    effect: read
    title: Download files and their previews
    title_es: Descargar archivos y sus vistas previas
    routes:
      - {route: "GET /files/{file_id}/content", download: true}
      - {route: "GET /files/{file_id}/thumbnail.{extension}", download: true}
      - {route: "POST /zip_downloads", transfer: download_url}
      - GET /zip_downloads/{zip_download_id}/status
      - {route: "GET https://dl.boxcloud.com/2.0/zip_downloads/{zip_download_id}/content", download: true}
  files:read:
    effect: read
    title: List files, folders and hubs, and see their details
    title_es: Listar archivos, carpetas y hubs, y ver sus detalles
    routes:
      - GET /collections
      - GET /collections/{collection_id}
      - GET /collections/{collection_id}/items
      - GET /enterprise_hubs
      - GET /files/upload_sessions/{upload_session_id}
      - GET /files/upload_sessions/{upload_session_id}/parts
      - GET /files/{file_id}
      - GET /files/{file_id}/app_item_associations
      - GET /files/{file_id}/trash
      - GET /files/{file_id}/versions
      - GET /files/{file_id}/versions/{file_version_id}
      - GET /files/{file_id}/watermark
      - GET /folder_locks
      - GET /folders/trash/items
      - GET /folders/{folder_id}
      - GET /folders/{folder_id}/app_item_associations
      - GET /folders/{folder_id}/items
      - GET /folders/{folder_id}/trash
      - GET /folders/{folder_id}/watermark
      - GET /hub_document_blocks
      - GET /hub_document_pages
      - GET /hub_items
      - GET /hubs
      - GET /hubs/{hub_id}
      - GET /recent_items
      - GET /shared_items
      - GET /web_links/{web_link_id}
      - GET /web_links/{web_link_id}/trash
  files:upload:
    effect: write
    title: Upload files and new versions
    title_es: Subir archivos y versiones nuevas
    routes:
      - OPTIONS /files/content
      - POST /files/content
      - POST /files/upload_sessions
      - {route: "PUT /files/upload_sessions/{upload_session_id}", upload: true}
      - POST /files/upload_sessions/{upload_session_id}/commit
      - POST /files/{file_id}/content
      - POST /files/{file_id}/upload_sessions
      - POST /notes/convert
  files:write:
    effect: write
    title: Create folders, links and hubs, and rename, move, copy and restore items
    title_es: Crear carpetas, enlaces y hubs, y renombrar, mover, copiar y restaurar elementos
    inspect: true
    arguments: [name]
    says:
      - for: POST /folders
        en: "Create a folder in folder {parent.id}: {name}"
        es: "Crear una carpeta en la carpeta {parent.id}: {name}"
    routes:
      - POST /files/{file_id}
      - PUT /files/{file_id}
      - POST /files/{file_id}/copy
      - POST /files/{file_id}/versions/current
      - PUT /files/{file_id}/versions/{file_version_id}
      - POST /folders
      - POST /folders/{folder_id}
      - PUT /folders/{folder_id}
      - POST /folders/{folder_id}/copy
      - POST /hubs
      - POST /hubs/{hub_id}/copy
      - POST /hubs/{hub_id}/manage_items
      - POST /web_links
      - POST /web_links/{web_link_id}
      - PUT /web_links/{web_link_id}
  files:delete:
    effect: destructive
    title: Delete files, folders, versions, links and hubs, and abandon uploads
    title_es: Eliminar archivos, carpetas, versiones, enlaces y hubs, y abandonar subidas
    says:
      - for: DELETE /files/{file_id}
        en: "Delete file {file_id}"
        es: "Eliminar el archivo {file_id}"
      - for: DELETE /folders/{folder_id}
        en: "Delete folder {folder_id}"
        es: "Eliminar la carpeta {folder_id}"
    routes:
      - DELETE /files/upload_sessions/{upload_session_id}
      - DELETE /files/{file_id}
      - DELETE /files/{file_id}/versions/{file_version_id}
      - DELETE /folders/{folder_id}
      - DELETE /hubs/{hub_id}
      - DELETE /web_links/{web_link_id}
  files:purge:
    effect: destructive
    title: Delete files and folders in the trash for good
    title_es: Eliminar definitivamente archivos y carpetas de la papelera
    routes:
      - DELETE /files/{file_id}/trash
      - DELETE /folders/{folder_id}/trash
      - DELETE /web_links/{web_link_id}/trash
  governance:read:
    effect: read
    title: See retention, legal holds, barriers and enterprise settings
    title_es: Ver retención, retenciones legales, barreras y ajustes de la empresa
    routes:
      - GET /archives
      - GET /collaboration_whitelist_entries
      - GET /collaboration_whitelist_entries/{collaboration_whitelist_entry_id}
      - GET /collaboration_whitelist_exempt_targets
      - GET /collaboration_whitelist_exempt_targets/{collaboration_whitelist_exempt_target_id}
      - GET /device_pinners/{device_pinner_id}
      - GET /enterprise_configurations/{enterprise_id}
      - GET /enterprises/{enterprise_id}/device_pinners
      - GET /file_version_legal_holds
      - GET /file_version_legal_holds/{file_version_legal_hold_id}
      - GET /file_version_retentions
      - GET /file_version_retentions/{file_version_retention_id}
      - GET /legal_hold_policies
      - GET /legal_hold_policies/{legal_hold_policy_id}
      - GET /legal_hold_policy_assignments
      - GET /legal_hold_policy_assignments/{legal_hold_policy_assignment_id}
      - GET /legal_hold_policy_assignments/{legal_hold_policy_assignment_id}/file_versions_on_hold
      - GET /legal_hold_policy_assignments/{legal_hold_policy_assignment_id}/files_on_hold
      - GET /retention_policies
      - GET /retention_policies/{retention_policy_id}
      - GET /retention_policies/{retention_policy_id}/assignments
      - GET /retention_policy_assignments/{retention_policy_assignment_id}
      - GET /retention_policy_assignments/{retention_policy_assignment_id}/file_versions_under_retention
      - GET /retention_policy_assignments/{retention_policy_assignment_id}/files_under_retention
      - GET /shield_information_barrier_reports
      - GET /shield_information_barrier_reports/{shield_information_barrier_report_id}
      - GET /shield_information_barrier_segment_members
      - GET /shield_information_barrier_segment_members/{shield_information_barrier_segment_member_id}
      - GET /shield_information_barrier_segment_restrictions
      - GET /shield_information_barrier_segment_restrictions/{shield_information_barrier_segment_restriction_id}
      - GET /shield_information_barrier_segments
      - GET /shield_information_barrier_segments/{shield_information_barrier_segment_id}
      - GET /shield_information_barriers
      - GET /shield_information_barriers/{shield_information_barrier_id}
      - GET /shield_lists
      - GET /shield_lists/{shield_list_id}
      - GET /storage_policies
      - GET /storage_policies/{storage_policy_id}
      - GET /storage_policy_assignments
      - GET /storage_policy_assignments/{storage_policy_assignment_id}
      - GET /terms_of_service_user_statuses
      - GET /terms_of_services
      - GET /terms_of_services/{terms_of_service_id}
  governance:manage:
    effect: admin
    title: Change retention, legal holds, barriers, classifications, watermarks and folder locks
    title_es: Cambiar retención, retenciones legales, barreras, clasificaciones, marcas de agua y bloqueos de carpetas
    routes:
      - POST /archives
      - DELETE /archives/{archive_id}
      - PUT /archives/{archive_id}
      - POST /collaboration_whitelist_entries
      - DELETE /collaboration_whitelist_entries/{collaboration_whitelist_entry_id}
      - POST /collaboration_whitelist_exempt_targets
      - DELETE /collaboration_whitelist_exempt_targets/{collaboration_whitelist_exempt_target_id}
      - DELETE /device_pinners/{device_pinner_id}
      - DELETE /files/{file_id}/metadata/enterprise/securityClassification-6VMVochwUWo
      - POST /files/{file_id}/metadata/enterprise/securityClassification-6VMVochwUWo
      - PUT /files/{file_id}/metadata/enterprise/securityClassification-6VMVochwUWo
      - DELETE /files/{file_id}/watermark
      - PUT /files/{file_id}/watermark
      - POST /folder_locks
      - DELETE /folder_locks/{folder_lock_id}
      - DELETE /folders/{folder_id}/metadata/enterprise/securityClassification-6VMVochwUWo
      - POST /folders/{folder_id}/metadata/enterprise/securityClassification-6VMVochwUWo
      - PUT /folders/{folder_id}/metadata/enterprise/securityClassification-6VMVochwUWo
      - DELETE /folders/{folder_id}/watermark
      - PUT /folders/{folder_id}/watermark
      - POST /legal_hold_policies
      - DELETE /legal_hold_policies/{legal_hold_policy_id}
      - PUT /legal_hold_policies/{legal_hold_policy_id}
      - POST /legal_hold_policy_assignments
      - DELETE /legal_hold_policy_assignments/{legal_hold_policy_assignment_id}
      - PUT /metadata_templates/enterprise/securityClassification-6VMVochwUWo/schema
      - POST /retention_policies
      - DELETE /retention_policies/{retention_policy_id}
      - PUT /retention_policies/{retention_policy_id}
      - POST /retention_policy_assignments
      - DELETE /retention_policy_assignments/{retention_policy_assignment_id}
      - POST /shield_information_barrier_reports
      - POST /shield_information_barrier_segment_members
      - DELETE /shield_information_barrier_segment_members/{shield_information_barrier_segment_member_id}
      - POST /shield_information_barrier_segment_restrictions
      - DELETE /shield_information_barrier_segment_restrictions/{shield_information_barrier_segment_restriction_id}
      - POST /shield_information_barrier_segments
      - DELETE /shield_information_barrier_segments/{shield_information_barrier_segment_id}
      - PUT /shield_information_barrier_segments/{shield_information_barrier_segment_id}
      - POST /shield_information_barriers
      - POST /shield_information_barriers/change_status
      - POST /shield_lists
      - DELETE /shield_lists/{shield_list_id}
      - PUT /shield_lists/{shield_list_id}
      - POST /storage_policy_assignments
      - DELETE /storage_policy_assignments/{storage_policy_assignment_id}
      - PUT /storage_policy_assignments/{storage_policy_assignment_id}
      - POST /terms_of_service_user_statuses
      - PUT /terms_of_service_user_statuses/{terms_of_service_user_status_id}
      - POST /terms_of_services
      - PUT /terms_of_services/{terms_of_service_id}
  metadata:read:
    effect: read
    title: Read metadata and its templates
    title_es: Leer metadatos y sus plantillas
    routes:
      - GET /files/{file_id}/metadata
      - GET /files/{file_id}/metadata/enterprise/securityClassification-6VMVochwUWo
      - GET /files/{file_id}/metadata/global/boxSkillsCards
      - GET /files/{file_id}/metadata/{scope}/{template_key}
      - GET /folders/{folder_id}/metadata
      - GET /folders/{folder_id}/metadata/enterprise/securityClassification-6VMVochwUWo
      - GET /folders/{folder_id}/metadata/{scope}/{template_key}
      - GET /metadata_cascade_policies
      - GET /metadata_cascade_policies/{metadata_cascade_policy_id}
      - GET /metadata_taxonomies/{namespace}
      - GET /metadata_taxonomies/{namespace}/{taxonomy_key}
      - GET /metadata_taxonomies/{namespace}/{taxonomy_key}/nodes
      - GET /metadata_taxonomies/{namespace}/{taxonomy_key}/nodes/{node_id}
      - GET /metadata_templates
      - GET /metadata_templates/enterprise
      - GET /metadata_templates/enterprise/securityClassification-6VMVochwUWo/schema
      - GET /metadata_templates/global
      - GET /metadata_templates/{template_id}
      - GET /metadata_templates/{namespace}/{template_key}/fields/{field_key}/options
      - GET /metadata_templates/{scope}/{template_key}/schema
  metadata:write:
    effect: write
    title: Set metadata on files and folders
    title_es: Fijar metadatos en archivos y carpetas
    routes:
      - POST /files/{file_id}/metadata/global/boxSkillsCards
      - PUT /files/{file_id}/metadata/global/boxSkillsCards
      - POST /files/{file_id}/metadata/{scope}/{template_key}
      - PUT /files/{file_id}/metadata/{scope}/{template_key}
      - POST /folders/{folder_id}/metadata/{scope}/{template_key}
      - PUT /folders/{folder_id}/metadata/{scope}/{template_key}
  metadata:delete:
    effect: destructive
    title: Remove metadata from files and folders
    title_es: Quitar metadatos de archivos y carpetas
    routes:
      - DELETE /files/{file_id}/metadata/global/boxSkillsCards
      - DELETE /files/{file_id}/metadata/{scope}/{template_key}
      - DELETE /folders/{folder_id}/metadata/{scope}/{template_key}
  search:read:
    effect: read
    title: Search files by text and metadata
    title_es: Buscar archivos por texto y metadatos
    routes:
      - POST /metadata_queries/execute_read
      - GET /search
  sharing:read:
    effect: read
    title: See who has access, and file requests
    title_es: Ver quién tiene acceso y las solicitudes de archivos
    routes:
      - GET /collaborations
      - GET /collaborations/{collaboration_id}
      - GET /file_requests/{file_request_id}
      - GET /files/{file_id}/collaborations
      - GET /folders/{folder_id}/collaborations
      - GET /groups/{group_id}/collaborations
      - GET /hub_collaborations
      - GET /hub_collaborations/{hub_collaboration_id}
  sharing:manage:
    effect: admin
    title: Share files, folders and hubs, by link or with people, and request files
    title_es: Compartir archivos, carpetas y hubs, por enlace o con personas, y solicitar archivos
    json: [{at: shared_link}, {at: folder_upload_email}, {at: can_non_owners_invite}, {at: can_non_owners_view_collaborators}, {at: is_collaboration_restricted_to_enterprise}, {at: permissions}]
    arguments: [role]
    says:
      - for: POST /collaborations
        en: "Give {accessible_by.login} the role {role} on {item.type} {item.id}"
        es: "Dar a {accessible_by.login} el rol {role} en {item.type} {item.id}"
    routes:
      - POST /collaborations
      - DELETE /collaborations/{collaboration_id}
      - PUT /collaborations/{collaboration_id}
      - DELETE /file_requests/{file_request_id}
      - PUT /file_requests/{file_request_id}
      - POST /file_requests/{file_request_id}/copy
      - POST /hub_collaborations
      - DELETE /hub_collaborations/{hub_collaboration_id}
      - PUT /hub_collaborations/{hub_collaboration_id}
      - PUT /hubs/{hub_id}
  signatures:read:
    effect: read
    title: See signature requests and templates
    title_es: Ver solicitudes y plantillas de firma
    routes:
      - GET /sign_requests
      - GET /sign_requests/{sign_request_id}
      - GET /sign_templates
      - GET /sign_templates/{template_id}
  signatures:send:
    effect: admin
    title: Send documents to people to sign, and cancel that
    title_es: Enviar documentos a personas para firmar, y cancelarlo
    routes:
      - POST /sign_requests
      - POST /sign_requests/{sign_request_id}/cancel
      - POST /sign_requests/{sign_request_id}/resend
  templates:manage:
    effect: admin
    title: Change and delete metadata templates, taxonomies and policies
    title_es: Cambiar y eliminar plantillas, taxonomías y políticas de metadatos
    routes:
      - POST /metadata_cascade_policies
      - DELETE /metadata_cascade_policies/{metadata_cascade_policy_id}
      - POST /metadata_cascade_policies/{metadata_cascade_policy_id}/apply
      - POST /metadata_taxonomies
      - DELETE /metadata_taxonomies/{namespace}/{taxonomy_key}
      - PATCH /metadata_taxonomies/{namespace}/{taxonomy_key}
      - POST /metadata_taxonomies/{namespace}/{taxonomy_key}/levels
      - PATCH /metadata_taxonomies/{namespace}/{taxonomy_key}/levels/{level_index}
      - POST /metadata_taxonomies/{namespace}/{taxonomy_key}/levels:append
      - POST /metadata_taxonomies/{namespace}/{taxonomy_key}/levels:trim
      - POST /metadata_taxonomies/{namespace}/{taxonomy_key}/nodes
      - DELETE /metadata_taxonomies/{namespace}/{taxonomy_key}/nodes/{node_id}
      - PATCH /metadata_taxonomies/{namespace}/{taxonomy_key}/nodes/{node_id}
      - POST /metadata_templates/schema
      - DELETE /metadata_templates/{scope}/{template_key}/schema
      - PUT /metadata_templates/{scope}/{template_key}/schema
  tokens:create:
    effect: mint
    title: Get and exchange access tokens
    title_es: Obtener y canjear tokens de acceso
    routes:
      - POST https://api.box.com/oauth2/token
  users:read:
    effect: read
    title: See people and groups
    title_es: Ver personas y grupos
    routes:
      - GET /group_memberships/{group_membership_id}
      - GET /groups
      - GET /groups/{group_id}
      - GET /groups/{group_id}/memberships
      - GET /invites/{invite_id}
      - GET /users
      - GET /users/me
      - GET /users/{user_id}
      - GET /users/{user_id}/avatar
      - GET /users/{user_id}/email_aliases
      - GET /users/{user_id}/memberships
  users:manage:
    effect: admin
    title: Add, change, sign out and delete people and groups, and revoke tokens
    title_es: Añadir, cambiar, desconectar y eliminar personas y grupos, y revocar tokens
    routes:
      - POST /external_users/submit_delete_job
      - POST /group_memberships
      - DELETE /group_memberships/{group_membership_id}
      - PUT /group_memberships/{group_membership_id}
      - POST /groups
      - POST /groups/terminate_sessions
      - DELETE /groups/{group_id}
      - PUT /groups/{group_id}
      - POST /invites
      - POST /users
      - POST /users/terminate_sessions
      - DELETE /users/{user_id}
      - PUT /users/{user_id}
      - DELETE /users/{user_id}/avatar
      - POST /users/{user_id}/avatar
      - POST /users/{user_id}/email_aliases
      - DELETE /users/{user_id}/email_aliases/{email_alias_id}
      - PUT /users/{user_id}/folders/0
      - POST https://api.box.com/oauth2/revoke
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks and integrations
    title_es: Ver webhooks e integraciones
    routes:
      - GET /integration_mappings/slack
      - GET /integration_mappings/teams
      - GET /webhooks
      - GET /webhooks/{webhook_id}
  webhooks:manage:
    effect: admin
    title: Set up webhooks and integrations, which send events elsewhere
    title_es: Configurar webhooks e integraciones, que envían eventos a otro sitio
    arguments: [address]
    routes:
      - POST /integration_mappings/slack
      - DELETE /integration_mappings/slack/{integration_mapping_id}
      - PUT /integration_mappings/slack/{integration_mapping_id}
      - POST /integration_mappings/teams
      - DELETE /integration_mappings/teams/{integration_mapping_id}
      - PUT /integration_mappings/teams/{integration_mapping_id}
      - POST /webhooks
      - DELETE /webhooks/{webhook_id}
      - PUT /webhooks/{webhook_id}
