# Routes are from openai/openai-openapi (MIT) and request shapes from the openai package 6.49.0.
# Permissions, titles, their Spanish and effects are model-labelled.
title: OpenAI
bases: [https://api.openai.com]
auth:
  - {type: bearer, env: [OPENAI_API_KEY, CODEX_API_KEY], prefix: sk-proj-, length: 164}
  - {type: bearer, env: OPENAI_ADMIN_KEY, prefix: sk-admin-, length: 133}
model_of: [codex]
choice_of: [aider, opencode]
# A WebSocket can carry a key as the subprotocol openai-insecure-api-key.KEY.
drop: {headers: [Api-Key, Sec-WebSocket-Protocol]}
argument_headers: [OpenAI-Organization, OpenAI-Project]
permissions:
  # Inference

  # GET /v1/responses is the WebSocket form of POST.
  inference:
    effect: read
    title: Run models
    title_es: Ejecutar modelos
    trusted: true
    # A search of OpenAI's cache needs no permission, but brings strangers' text.
    untrusted_if: [{at: tools.type, is: [web_search]}, {at: input.tools.type, is: [web_search]}]
    billable: true
    arguments: [model]
    inspect: true
    routes:
      - POST /v1/audio/speech
      - POST /v1/chat/completions
      - POST /v1/completions
      - POST /v1/embeddings
      - POST /v1/images/generations
      - POST /v1/moderations
      - GET /v1/responses
      - POST /v1/responses
      - POST /v1/responses/compact
      - POST /v1/responses/input_tokens
  inference:media:
    effect: read
    title: Run models on uploaded audio and images
    title_es: Ejecutar modelos sobre audio e imágenes subidos
    trusted: true
    billable: true
    routes:
      - POST /v1/audio/transcriptions
      - POST /v1/audio/translations
      - POST /v1/content_provenance_checks
      - POST /v1/images/edits
      - POST /v1/images/variations
  models:read:
    effect: read
    title: List models
    title_es: Listar modelos
    trusted: true
    routes:
      - GET /v1/models
      - GET /v1/models/{model}
  models:delete:
    effect: destructive
    title: Delete fine-tuned models
    title_es: Eliminar modelos ajustados
    routes:
      - DELETE /v1/models/{model}

  # Calls that have OpenAI reach out, and so carry data past the broker. Rules begin with ** to cover
  # tools that an input item adds. Earlier responses and conversations that a call continues are not
  # seen: what they hold was checked when it was sent.

  remote:mcp:
    effect: write
    title: Have OpenAI call remote MCP servers and connectors
    title_es: Hacer que OpenAI llame a servidores MCP remotos y conectores
    json:
      - at: "**.tools.type"
        is: [mcp]
        outside: &own_data [arguments, attributes, env, input_schema, metadata, output_schema, parameters, schema]
      - {at: "**.tools.server_url", outside: *own_data}
      - {at: "**.tools.connector_id", outside: *own_data}
      - {at: input.type, is: [mcp_approval_response]}
  remote:fetch:
    effect: write
    title: Have OpenAI search or fetch the web, or run an unknown hosted tool
    title_es: Hacer que OpenAI busque en la web o la consulte, o ejecute una herramienta alojada desconocida
    json:
      - at: "**.tools.type"
        outside: *own_data
        except:
          # Run by the caller.
          - apply_patch
          - computer
          - computer_use_preview
          - custom
          - function
          - local_shell
          - namespace
          # Run by OpenAI with no network.
          - file_search
          - image_generation
          - tool_search
          # Judged by other rules.
          - code_interpreter
          - mcp
          - programmatic_tool_calling
          - shell
          - web_search
      # Codex offers a search of OpenAI's cache on every turn, which contacts no site.
      - {at: tools.type, is: [web_search], unless_false: external_web_access}
      - {at: input.tools.type, is: [web_search], unless_false: external_web_access}
      - {at: "**.tools.tools.type", is: [web_search], outside: *own_data}
      - {at: items.tools.type, is: [web_search]}
      - {at: web_search_options}
      - {at: model, is: ["*search*"]}
  remote:code:
    effect: write
    title: Run code in OpenAI's containers, which can be given a network
    title_es: Ejecutar código en contenedores de OpenAI, que pueden tener acceso a la red
    billable: true
    routes:
      - POST /v1/containers
      - POST /v1/containers/{container_id}/files
    json:
      - {at: "**.tools.type", is: [code_interpreter, programmatic_tool_calling], outside: *own_data}
      - {at: "**.tools.environment.type", except: [local], outside: *own_data}
      - {at: "**.tools.environment.container_id", outside: *own_data}
      - {at: "**.network_policy", outside: *own_data}
  # The two routes take a URL in a body that may be multipart, and so cannot be inspected.
  remote:url:
    effect: write
    title: Have OpenAI download images and files by URL
    title_es: Hacer que OpenAI descargue imágenes y archivos por URL
    routes:
      - POST /v1/images/edits
      - POST /v1/videos
    json:
      - {at: "**.image_url", except: ["data:*"], except_keys: [url, detail], outside: *own_data}
      - {at: "**.image_url.url", except: ["data:*"], outside: *own_data}
      - {at: "**.file_url", outside: *own_data}
      - {at: "**.audio_url", except: ["data:*"], outside: *own_data}
      - {at: "**.video_url", except: ["data:*"], outside: *own_data}
      # A variable may have any name, also one that the rules above do not enter.
      - {at: prompt.variables.*.image_url, except: ["data:*"]}
      - {at: prompt.variables.*.file_url}
  remote:stored:
    effect: write
    title: Use stored prompts, which can carry any tool
    title_es: Usar prompts guardados, que pueden incluir cualquier herramienta
    json:
      - {at: prompt.id}
  remote:agents:
    effect: write
    title: Set up and run assistants and threads, which can use hosted tools and URLs
    title_es: Configurar y ejecutar asistentes e hilos, que pueden usar herramientas alojadas y URL
    billable: true
    routes:
      - POST /v1/assistants
      - POST /v1/assistants/{assistant_id}
      - POST /v1/threads
      - POST /v1/threads/runs
      - POST /v1/threads/{thread_id}
      - POST /v1/threads/{thread_id}/messages
      - POST /v1/threads/{thread_id}/messages/{message_id}
      - POST /v1/threads/{thread_id}/runs
      - POST /v1/threads/{thread_id}/runs/{run_id}
      - POST /v1/threads/{thread_id}/runs/{run_id}/submit_tool_outputs
  remote:batch:
    effect: write
    title: Run batches, evals, graders and fine-tuning, which can use any tool or URL
    title_es: Ejecutar lotes, evaluaciones, calificadores y ajustes, que pueden usar cualquier herramienta o URL
    billable: true
    routes:
      - POST /v1/batches
      - POST /v1/evals
      - POST /v1/evals/{eval_id}/runs
      - POST /v1/fine_tuning/alpha/graders/run
      - POST /v1/fine_tuning/jobs
  remote:realtime:
    effect: write
    title: Hold realtime sessions and calls, which can use any tool
    title_es: Mantener sesiones y llamadas en tiempo real, que pueden usar cualquier herramienta
    billable: true
    routes:
      - GET /v1/realtime
      - POST /v1/realtime/calls
      - POST /v1/realtime/calls/{call_id}/accept
      - POST /v1/realtime/calls/{call_id}/hangup
      - POST /v1/realtime/calls/{call_id}/refer
      - POST /v1/realtime/calls/{call_id}/reject
  realtime:token:
    effect: mint
    title: Create client secrets for realtime and ChatKit sessions
    title_es: Crear secretos de cliente para sesiones en tiempo real y de ChatKit
    routes:
      - POST /v1/chatkit/sessions
      - POST /v1/realtime/client_secrets
      - POST /v1/realtime/sessions
      - POST /v1/realtime/transcription_sessions
      - POST /v1/realtime/translations/client_secrets

  # Stored work

  history:read:
    effect: read
    title: Read stored responses, completions, conversations, assistants and threads
    title_es: Leer respuestas, completados, conversaciones, asistentes e hilos guardados
    routes:
      - GET /v1/assistants
      - GET /v1/assistants/{assistant_id}
      - GET /v1/chat/completions
      - GET /v1/chat/completions/{completion_id}
      - GET /v1/chat/completions/{completion_id}/messages
      - GET /v1/chatkit/threads
      - GET /v1/chatkit/threads/{thread_id}
      - GET /v1/chatkit/threads/{thread_id}/items
      - GET /v1/conversations/{conversation_id}
      - GET /v1/conversations/{conversation_id}/items
      - GET /v1/conversations/{conversation_id}/items/{item_id}
      - GET /v1/responses/{response_id}
      - GET /v1/responses/{response_id}/input_items
      - GET /v1/threads/{thread_id}
      - GET /v1/threads/{thread_id}/messages
      - GET /v1/threads/{thread_id}/messages/{message_id}
      - GET /v1/threads/{thread_id}/runs
      - GET /v1/threads/{thread_id}/runs/{run_id}
      - GET /v1/threads/{thread_id}/runs/{run_id}/steps
      - GET /v1/threads/{thread_id}/runs/{run_id}/steps/{step_id}
  history:write:
    effect: write
    title: Create and change conversations and stored completions
    title_es: Crear y cambiar conversaciones y completados guardados
    inspect: true
    routes:
      - POST /v1/chat/completions/{completion_id}
      - POST /v1/conversations
      - POST /v1/conversations/{conversation_id}
      - POST /v1/conversations/{conversation_id}/items
  history:delete:
    effect: destructive
    title: Delete stored responses, completions, conversations, assistants and threads
    title_es: Eliminar respuestas, completados, conversaciones, asistentes e hilos guardados
    routes:
      - DELETE /v1/assistants/{assistant_id}
      - DELETE /v1/chat/completions/{completion_id}
      - DELETE /v1/chatkit/threads/{thread_id}
      - DELETE /v1/conversations/{conversation_id}
      - DELETE /v1/conversations/{conversation_id}/items/{item_id}
      - DELETE /v1/responses/{response_id}
      - DELETE /v1/threads/{thread_id}
      - DELETE /v1/threads/{thread_id}/messages/{message_id}
  jobs:read:
    effect: read
    title: Read batches, evals and fine-tuning jobs
    title_es: Leer lotes, evaluaciones y tareas de ajuste
    routes:
      - GET /v1/batches
      - GET /v1/batches/{batch_id}
      - GET /v1/evals
      - GET /v1/evals/{eval_id}
      - GET /v1/evals/{eval_id}/runs
      - GET /v1/evals/{eval_id}/runs/{run_id}
      - GET /v1/evals/{eval_id}/runs/{run_id}/output_items
      - GET /v1/evals/{eval_id}/runs/{run_id}/output_items/{output_item_id}
      - POST /v1/fine_tuning/alpha/graders/validate
      - GET /v1/fine_tuning/checkpoints/{fine_tuned_model_checkpoint}/permissions
      - GET /v1/fine_tuning/jobs
      - GET /v1/fine_tuning/jobs/{fine_tuning_job_id}
      - GET /v1/fine_tuning/jobs/{fine_tuning_job_id}/checkpoints
      - GET /v1/fine_tuning/jobs/{fine_tuning_job_id}/events
  jobs:write:
    effect: write
    title: Cancel, pause, resume and rename running work
    title_es: Cancelar, pausar, reanudar y renombrar trabajos en curso
    routes:
      - POST /v1/batches/{batch_id}/cancel
      - POST /v1/chatkit/sessions/{session_id}/cancel
      - POST /v1/evals/{eval_id}
      - POST /v1/evals/{eval_id}/runs/{run_id}
      - POST /v1/fine_tuning/jobs/{fine_tuning_job_id}/cancel
      - POST /v1/fine_tuning/jobs/{fine_tuning_job_id}/pause
      - POST /v1/fine_tuning/jobs/{fine_tuning_job_id}/resume
      - POST /v1/responses/{response_id}/cancel
      - POST /v1/threads/{thread_id}/runs/{run_id}/cancel
  evals:delete:
    effect: destructive
    title: Delete evals and their runs
    title_es: Eliminar evaluaciones y sus ejecuciones
    routes:
      - DELETE /v1/evals/{eval_id}
      - DELETE /v1/evals/{eval_id}/runs/{run_id}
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
      - POST /v1/uploads
      - POST /v1/uploads/{upload_id}/cancel
      - POST /v1/uploads/{upload_id}/complete
      - POST /v1/uploads/{upload_id}/parts
  files:delete:
    effect: destructive
    title: Delete files
    title_es: Eliminar archivos
    routes:
      - DELETE /v1/files/{file_id}
  vector-stores:read:
    effect: read
    title: Read and search vector stores
    title_es: Leer almacenes vectoriales y buscar en ellos
    routes:
      - GET /v1/vector_stores
      - GET /v1/vector_stores/{vector_store_id}
      - GET /v1/vector_stores/{vector_store_id}/file_batches/{batch_id}
      - GET /v1/vector_stores/{vector_store_id}/file_batches/{batch_id}/files
      - GET /v1/vector_stores/{vector_store_id}/files
      - GET /v1/vector_stores/{vector_store_id}/files/{file_id}
      - {route: "GET /v1/vector_stores/{vector_store_id}/files/{file_id}/content", download: true}
      - POST /v1/vector_stores/{vector_store_id}/search
  vector-stores:write:
    effect: write
    title: Create and fill vector stores
    title_es: Crear y llenar almacenes vectoriales
    billable: true
    routes:
      - POST /v1/vector_stores
      - POST /v1/vector_stores/{vector_store_id}
      - POST /v1/vector_stores/{vector_store_id}/file_batches
      - POST /v1/vector_stores/{vector_store_id}/file_batches/{batch_id}/cancel
      - POST /v1/vector_stores/{vector_store_id}/files
      - POST /v1/vector_stores/{vector_store_id}/files/{file_id}
  vector-stores:delete:
    effect: destructive
    title: Delete vector stores and remove their files
    title_es: Eliminar almacenes vectoriales y quitar sus archivos
    routes:
      - DELETE /v1/vector_stores/{vector_store_id}
      - DELETE /v1/vector_stores/{vector_store_id}/files/{file_id}
  containers:read:
    effect: read
    title: List containers and download their files
    title_es: Listar contenedores y descargar sus archivos
    routes:
      - GET /v1/containers
      - GET /v1/containers/{container_id}
      - GET /v1/containers/{container_id}/files
      - GET /v1/containers/{container_id}/files/{file_id}
      - {route: "GET /v1/containers/{container_id}/files/{file_id}/content", download: true}
  containers:delete:
    effect: destructive
    title: Delete containers and their files
    title_es: Eliminar contenedores y sus archivos
    routes:
      - DELETE /v1/containers/{container_id}
      - DELETE /v1/containers/{container_id}/files/{file_id}
  skills:read:
    effect: read
    title: List and download skills
    title_es: Listar y descargar habilidades
    routes:
      - GET /v1/skills
      - GET /v1/skills/{skill_id}
      - {route: "GET /v1/skills/{skill_id}/content", download: true}
      - GET /v1/skills/{skill_id}/versions
      - GET /v1/skills/{skill_id}/versions/{version}
      - {route: "GET /v1/skills/{skill_id}/versions/{version}/content", download: true}
  skills:write:
    effect: write
    title: Upload skills
    title_es: Subir habilidades
    routes:
      - POST /v1/skills
      - POST /v1/skills/{skill_id}
      - POST /v1/skills/{skill_id}/versions
  skills:delete:
    effect: destructive
    title: Delete skills
    title_es: Eliminar habilidades
    routes:
      - DELETE /v1/skills/{skill_id}
      - DELETE /v1/skills/{skill_id}/versions/{version}
  videos:read:
    effect: read
    title: List and download videos
    title_es: Listar y descargar vídeos
    routes:
      - GET /v1/videos
      - GET /v1/videos/characters/{character_id}
      - GET /v1/videos/{video_id}
      - {route: "GET /v1/videos/{video_id}/content", download: true}
  videos:write:
    effect: write
    title: Generate and edit videos
    title_es: Generar y editar vídeos
    billable: true
    routes:
      - POST /v1/videos
      - POST /v1/videos/characters
      - POST /v1/videos/edits
      - POST /v1/videos/extensions
      - POST /v1/videos/{video_id}/remix
  videos:delete:
    effect: destructive
    title: Delete videos
    title_es: Eliminar vídeos
    routes:
      - DELETE /v1/videos/{video_id}
  voices:read:
    effect: read
    title: List voice consents
    title_es: Listar consentimientos de voz
    routes:
      - GET /v1/audio/voice_consents
      - GET /v1/audio/voice_consents/{consent_id}
  voices:write:
    effect: write
    title: Create voices and record consents
    title_es: Crear voces y registrar consentimientos
    routes:
      - POST /v1/audio/voice_consents
      - POST /v1/audio/voice_consents/{consent_id}
      - POST /v1/audio/voices
  voices:delete:
    effect: destructive
    title: Delete voice consents
    title_es: Eliminar consentimientos de voz
    routes:
      - DELETE /v1/audio/voice_consents/{consent_id}

  # The organization

  usage:read:
    effect: read
    title: Read usage, costs and limits
    title_es: Leer el uso, los costes y los límites
    routes:
      - GET /v1/organization/costs
      - GET /v1/organization/projects/{project_id}/rate_limits
      - GET /v1/organization/projects/{project_id}/spend_alerts
      - GET /v1/organization/projects/{project_id}/spend_alerts/{alert_id}
      - GET /v1/organization/projects/{project_id}/spend_limit
      - GET /v1/organization/spend_alerts
      - GET /v1/organization/spend_alerts/{alert_id}
      - GET /v1/organization/spend_limit
      - GET /v1/organization/usage/audio_speeches
      - GET /v1/organization/usage/audio_transcriptions
      - GET /v1/organization/usage/code_interpreter_sessions
      - GET /v1/organization/usage/completions
      - GET /v1/organization/usage/embeddings
      - GET /v1/organization/usage/file_search_calls
      - GET /v1/organization/usage/images
      - GET /v1/organization/usage/moderations
      - GET /v1/organization/usage/vector_stores
      - GET /v1/organization/usage/web_search_calls
  audit:read:
    effect: read
    title: Read the audit log
    title_es: Leer el registro de auditoría
    routes:
      - GET /v1/organization/audit_logs
  organization:read:
    effect: read
    title: Read the organization's members, projects and settings
    title_es: Leer los miembros, los proyectos y la configuración de la organización
    routes:
      - GET /v1/organization/admin_api_keys
      - GET /v1/organization/admin_api_keys/{key_id}
      - GET /v1/organization/certificates
      - GET /v1/organization/certificates/{certificate_id}
      - GET /v1/organization/data_retention
      - GET /v1/organization/groups
      - GET /v1/organization/groups/{group_id}
      - GET /v1/organization/groups/{group_id}/roles
      - GET /v1/organization/groups/{group_id}/roles/{role_id}
      - GET /v1/organization/groups/{group_id}/users
      - GET /v1/organization/groups/{group_id}/users/{user_id}
      - GET /v1/organization/invites
      - GET /v1/organization/invites/{invite_id}
      - GET /v1/organization/projects
      - GET /v1/organization/projects/{project_id}
      - GET /v1/organization/projects/{project_id}/api_keys
      - GET /v1/organization/projects/{project_id}/api_keys/{api_key_id}
      - GET /v1/organization/projects/{project_id}/certificates
      - GET /v1/organization/projects/{project_id}/data_retention
      - GET /v1/organization/projects/{project_id}/groups
      - GET /v1/organization/projects/{project_id}/groups/{group_id}
      - GET /v1/organization/projects/{project_id}/hosted_tool_permissions
      - GET /v1/organization/projects/{project_id}/model_permissions
      - GET /v1/organization/projects/{project_id}/service_accounts
      - GET /v1/organization/projects/{project_id}/service_accounts/{service_account_id}
      - GET /v1/organization/projects/{project_id}/users
      - GET /v1/organization/projects/{project_id}/users/{user_id}
      - GET /v1/organization/roles
      - GET /v1/organization/roles/{role_id}
      - GET /v1/organization/users
      - GET /v1/organization/users/{user_id}
      - GET /v1/organization/users/{user_id}/roles
      - GET /v1/organization/users/{user_id}/roles/{role_id}
      - GET /v1/projects/{project_id}/groups/{group_id}/roles
      - GET /v1/projects/{project_id}/groups/{group_id}/roles/{role_id}
      - GET /v1/projects/{project_id}/roles
      - GET /v1/projects/{project_id}/roles/{role_id}
      - GET /v1/projects/{project_id}/users/{user_id}/roles
      - GET /v1/projects/{project_id}/users/{user_id}/roles/{role_id}
  admin:access:
    effect: admin
    title: Manage members, groups, roles, certificates and permissions
    title_es: Administrar miembros, grupos, roles, certificados y permisos
    routes:
      - POST /v1/fine_tuning/checkpoints/{fine_tuned_model_checkpoint}/permissions
      - DELETE /v1/fine_tuning/checkpoints/{fine_tuned_model_checkpoint}/permissions/{permission_id}
      - POST /v1/organization/certificates
      - POST /v1/organization/certificates/activate
      - POST /v1/organization/certificates/deactivate
      - POST /v1/organization/certificates/{certificate_id}
      - POST /v1/organization/groups
      - POST /v1/organization/groups/{group_id}
      - POST /v1/organization/groups/{group_id}/roles
      - DELETE /v1/organization/groups/{group_id}/roles/{role_id}
      - POST /v1/organization/groups/{group_id}/users
      - DELETE /v1/organization/groups/{group_id}/users/{user_id}
      - POST /v1/organization/invites
      - DELETE /v1/organization/invites/{invite_id}
      - POST /v1/organization/projects/{project_id}/certificates/activate
      - POST /v1/organization/projects/{project_id}/certificates/deactivate
      - POST /v1/organization/projects/{project_id}/groups
      - DELETE /v1/organization/projects/{project_id}/groups/{group_id}
      - POST /v1/organization/projects/{project_id}/hosted_tool_permissions
      - DELETE /v1/organization/projects/{project_id}/model_permissions
      - POST /v1/organization/projects/{project_id}/model_permissions
      - POST /v1/organization/projects/{project_id}/service_accounts/{service_account_id}
      - POST /v1/organization/projects/{project_id}/users
      - DELETE /v1/organization/projects/{project_id}/users/{user_id}
      - POST /v1/organization/projects/{project_id}/users/{user_id}
      - POST /v1/organization/roles
      - POST /v1/organization/roles/{role_id}
      - POST /v1/organization/users/{user_id}
      - POST /v1/organization/users/{user_id}/roles
      - DELETE /v1/organization/users/{user_id}/roles/{role_id}
      - POST /v1/projects/{project_id}/groups/{group_id}/roles
      - DELETE /v1/projects/{project_id}/groups/{group_id}/roles/{role_id}
      - POST /v1/projects/{project_id}/roles
      - DELETE /v1/projects/{project_id}/roles/{role_id}
      - POST /v1/projects/{project_id}/roles/{role_id}
      - POST /v1/projects/{project_id}/users/{user_id}/roles
      - DELETE /v1/projects/{project_id}/users/{user_id}/roles/{role_id}
  admin:limits:
    effect: admin
    title: Change spend limits, alerts and rate limits
    title_es: Cambiar límites de gasto, alertas y límites de frecuencia
    routes:
      - POST /v1/organization/projects/{project_id}/rate_limits/{rate_limit_id}
      - POST /v1/organization/projects/{project_id}/spend_alerts
      - DELETE /v1/organization/projects/{project_id}/spend_alerts/{alert_id}
      - POST /v1/organization/projects/{project_id}/spend_alerts/{alert_id}
      - DELETE /v1/organization/projects/{project_id}/spend_limit
      - POST /v1/organization/projects/{project_id}/spend_limit
      - POST /v1/organization/spend_alerts
      - DELETE /v1/organization/spend_alerts/{alert_id}
      - POST /v1/organization/spend_alerts/{alert_id}
      - DELETE /v1/organization/spend_limit
      - POST /v1/organization/spend_limit
  admin:settings:
    effect: admin
    title: Create and change projects, and set data retention
    title_es: Crear y cambiar proyectos, y fijar la retención de datos
    routes:
      - POST /v1/organization/data_retention
      - POST /v1/organization/projects
      - POST /v1/organization/projects/{project_id}
      - POST /v1/organization/projects/{project_id}/data_retention
  admin:delete:
    effect: destructive
    title: Remove users, archive projects, and delete keys, groups, roles and certificates
    title_es: Quitar usuarios, archivar proyectos, y eliminar claves, grupos, roles y certificados
    routes:
      - DELETE /v1/organization/admin_api_keys/{key_id}
      - DELETE /v1/organization/certificates/{certificate_id}
      - DELETE /v1/organization/groups/{group_id}
      - DELETE /v1/organization/projects/{project_id}/api_keys/{api_key_id}
      - POST /v1/organization/projects/{project_id}/archive
      - DELETE /v1/organization/projects/{project_id}/service_accounts/{service_account_id}
      - DELETE /v1/organization/roles/{role_id}
      - DELETE /v1/organization/users/{user_id}
  keys:create:
    effect: mint
    title: Create API keys and service accounts
    title_es: Crear claves de API y cuentas de servicio
    routes:
      - POST /v1/organization/admin_api_keys
      - POST /v1/organization/projects/{project_id}/service_accounts
      - POST /v1/organization/projects/{project_id}/service_accounts/{service_account_id}/api_keys
