# Routes and request shapes are from the API's v1beta discovery document and @google/genai 2.32.0.
# Permissions, titles, their Spanish and effects are model-labelled.
#
# /v{version} covers v1, v1beta and v1alpha.
title: Gemini
bases: [https://generativelanguage.googleapis.com]
# The OpenAI-compatible routes take the key only as a bearer, and the others never do.
auth: {type: header, name: X-Goog-Api-Key, env: [GEMINI_API_KEY, GOOGLE_API_KEY], prefix: AIza, length: 39}
model_of: [gemini]
choice_of: [aider, opencode]
# $ct is no credential: it overrides Content-Type, so Google would read an inspected body another way.
drop: {headers: [X-Goog-User-Project], params: [key, $key, access_token, oauth_token, bearer_token, $ct]}
# Google can bind any other query parameter to a field of the body.
inspected_query: [alt, $alt, fields, $fields, prettyPrint, $prettyPrint, $.xgafv, updateMask, update_mask]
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
      - POST /v{version}/interactions
      - POST /v{version}/models/{model}:asyncBatchEmbedContent
      - POST /v{version}/models/{model}:batchEmbedContents
      - POST /v{version}/models/{model}:batchEmbedText
      - POST /v{version}/models/{model}:batchGenerateContent
      - POST /v{version}/models/{model}:countMessageTokens
      - POST /v{version}/models/{model}:countTextTokens
      - POST /v{version}/models/{model}:countTokens
      - POST /v{version}/models/{model}:embedContent
      - POST /v{version}/models/{model}:embedText
      - POST /v{version}/models/{model}:generateAnswer
      - POST /v{version}/models/{model}:generateContent
      - POST /v{version}/models/{model}:generateMessage
      - POST /v{version}/models/{model}:generateText
      - POST /v{version}/models/{model}:predict
      - POST /v{version}/models/{model}:predictLongRunning
      - POST /v{version}/models/{model}:streamGenerateContent
      - POST /v{version}/tunedModels/{model}:asyncBatchEmbedContent
      - POST /v{version}/tunedModels/{model}:batchGenerateContent
      - POST /v{version}/tunedModels/{model}:generateContent
      - POST /v{version}/tunedModels/{model}:generateText
      - POST /v{version}/tunedModels/{model}:streamGenerateContent
      - {route: "POST /v{version}/chat/completions", bearer: true}
      - {route: "POST /v{version}/embeddings", bearer: true}
      - {route: "POST /v{version}/openai/chat/completions", bearer: true}
      - {route: "POST /v{version}/openai/embeddings", bearer: true}
      - {route: "POST /v{version}/openai/images/generations", bearer: true}
  models:read:
    effect: read
    title: List models
    title_es: Listar modelos
    trusted: true
    routes:
      - GET /v{version}/models
      - GET /v{version}/models/{model}
      - {route: "GET /v{version}/openai/models", bearer: true}
      - {route: "GET /v{version}/openai/models/{model...}", bearer: true}
      - GET /v{version}/tunedModels
      - GET /v{version}/tunedModels/{model}
      - GET /v{version}/tunedModels/{model}/permissions
      - GET /v{version}/tunedModels/{model}/permissions/{permission}
  models:tune:
    effect: write
    title: Create and change tuned models
    title_es: Crear y cambiar modelos ajustados
    billable: true
    routes:
      - POST /v{version}/tunedModels
      - PATCH /v{version}/tunedModels/{model}
  models:delete:
    effect: destructive
    title: Delete tuned models
    title_es: Eliminar modelos ajustados
    routes:
      - DELETE /v{version}/tunedModels/{model}

  # Calls that have Google reach out, and so carry data past the broker. Rules begin with ** to cover
  # batches and token counts. An earlier interaction that a call continues is not seen: what it holds
  # was checked when it was sent.

  remote:mcp:
    effect: write
    title: Have Google call remote MCP servers
    title_es: Hacer que Google llame a servidores MCP remotos
    json:
      - at: "**.tools.mcpServers.*"
        outside: &own_data [
          args, arguments, labels, metadata, parameters, parametersJsonSchema, partMetadata, response,
          response_format, responseJsonSchema, responseSchema, result, schema, userMetadata]
      - {at: "**.tools.type", is: [mcp_server], outside: *own_data}
      - {at: "**.tools.url", outside: *own_data}
  # The tools excepted here are run by the caller, have no network, or need remote:mcp instead.
  remote:fetch:
    effect: write
    title: Have Google search or fetch the web, or run an unknown hosted tool
    title_es: Hacer que Google busque en la web o la consulte, o ejecute una herramienta alojada desconocida
    json:
      - at: "**.tools"
        outside: *own_data
        except_keys: [
          codeExecution, computerUse, fileSearch, functionDeclarations, mcpServers,
          # Interactions and the OpenAI-compatible routes name a tool by type; these are its fields.
          type, allowed_tools, description, disabled_safety_policies, enable_prompt_injection_detection,
          environment, excluded_predefined_functions, file_search_store_names, function, headers,
          metadata_filter, name, parameters, top_k, url]
      - at: "**.tools.type"
        outside: *own_data
        except: [code_execution, computer_use, file_search, function, mcp_server]
      - {at: web_search_options}
  # The video route takes a multipart body, which cannot be inspected.
  remote:url:
    effect: write
    title: Have Google download files, images, audio and video by URL
    title_es: Hacer que Google descargue archivos, imágenes, audio y vídeo por URL
    routes:
      - POST /v{version}/files:register
      - {route: "POST /v{version}/openai/videos", bearer: true}
    json:
      - at: "**.fileData.fileUri"
        outside: *own_data
        except: &own_files
          - files/*
          - https://generativelanguage.googleapis.com/files/*
          - https://generativelanguage.googleapis.com/v1/files/*
          - https://generativelanguage.googleapis.com/v1alpha/files/*
          - https://generativelanguage.googleapis.com/v1beta/files/*
      - {at: "input.**.uri", except: *own_files, outside: *own_data}
      - {at: "input.**.result.uri", except: *own_files, outside: *own_data}
      - {at: "instances.**.uri", except: *own_files}
      - {at: "**.gcsUri", outside: *own_data}
      - {at: response_format.gcs_uri}
      - {at: "**.image_url", except: ["data:*"], except_keys: [url, detail], outside: *own_data}
      - {at: "**.image_url.url", except: ["data:*"], outside: *own_data}
  remote:webhook:
    effect: write
    title: Have Google send events to a URL
    title_es: Hacer que Google envíe eventos a una URL
    routes:
      - PATCH /v{version}/webhooks/{webhook}
      - POST /v{version}/webhooks/{webhook}:ping
    json:
      - {at: "**.webhookConfig", outside: *own_data}
  remote:stored:
    effect: write
    title: Use cached content, which can carry any tool
    title_es: Usar contenido en caché, que puede incluir cualquier herramienta
    json:
      - {at: "**.cachedContent", except: [""], outside: *own_data}
  remote:batch:
    effect: write
    title: Run batches from files, which can use any tool or URL
    title_es: Ejecutar lotes desde archivos, que pueden usar cualquier herramienta o URL
    billable: true
    routes:
      - {route: "POST /v{version}/openai/batches", bearer: true}
      - PATCH /v{version}/batches/{batch}:updateEmbedContentBatch
      - PATCH /v{version}/batches/{batch}:updateGenerateContentBatch
    json:
      - {at: batch.inputConfig, except_keys: [requests]}
  remote:agents:
    effect: write
    title: Set up and run hosted agents and environments, which can reach any host
    title_es: Configurar y ejecutar agentes y entornos alojados, que pueden llegar a cualquier host
    billable: true
    routes:
      - POST /v{version}/agents
      - POST /v{version}/environments
      - {route: "PUT /upload/v{version}/environments/{environment}/files/{path...}", upload: true}
      - {route: "POST /upload/v{version}/environments/{environment}/files/{path...}", upload: true}
      - POST /v{version}/triggers
      - PATCH /v{version}/triggers/{trigger}
      - POST /v{version}/triggers/{trigger}/executions
    json:
      - {at: agent}
      - {at: agent_config}
      - {at: environment}
      - {at: model, is: ["*research*", "*antigravity*"]}
  remote:realtime:
    effect: write
    title: Hold live sessions, which can use any tool
    title_es: Mantener sesiones en directo, que pueden usar cualquier herramienta
    billable: true
    routes:
      - GET /ws/google.ai.generativelanguage.{version}.GenerativeService.BidiGenerateContent
      - GET /ws/google.ai.generativelanguage.{version}.GenerativeService.BidiGenerateContentConstrained
      - GET /ws/google.ai.generativelanguage.{version}.GenerativeService.BidiGenerateMusic
  realtime:token:
    effect: mint
    title: Create tokens for live sessions
    title_es: Crear tokens para sesiones en directo
    routes:
      - POST /v{version}/auth_tokens

  # Stored work

  history:read:
    effect: read
    title: Read stored interactions
    title_es: Leer interacciones guardadas
    routes:
      - GET /v{version}/interactions/{interaction}
  history:delete:
    effect: destructive
    title: Delete stored interactions
    title_es: Eliminar interacciones guardadas
    routes:
      - DELETE /v{version}/interactions/{interaction}
  jobs:read:
    effect: read
    title: Read batches and long-running operations
    title_es: Leer lotes y operaciones de larga duración
    routes:
      - GET /v{version}/batches
      - GET /v{version}/batches/{batch}
      - GET /v{version}/generatedFiles/{file}/operations/{operation}
      - GET /v{version}/models/{model}/operations
      - GET /v{version}/models/{model}/operations/{operation}
      - {route: "GET /v{version}/openai/batches", bearer: true}
      - {route: "GET /v{version}/openai/batches/{batch}", bearer: true}
      - {route: "GET /v{version}/openai/videos/{video}", bearer: true}
      - GET /v{version}/tunedModels/{model}/operations
      - GET /v{version}/tunedModels/{model}/operations/{operation}
  jobs:cancel:
    effect: write
    title: Cancel batches, interactions and tuning
    title_es: Cancelar lotes, interacciones y ajustes de modelos
    routes:
      - POST /v{version}/batches/{batch}:cancel
      - POST /v{version}/interactions/{interaction}/cancel
      - {route: "POST /v{version}/openai/batches/{batch}/cancel", bearer: true}
      - POST /v{version}/tunedModels/{model}:cancel
  jobs:delete:
    effect: destructive
    title: Delete batches
    title_es: Eliminar lotes
    routes:
      - DELETE /v{version}/batches/{batch}
  cache:read:
    effect: read
    title: List cached content
    title_es: Listar el contenido en caché
    routes:
      - GET /v{version}/cachedContents
      - GET /v{version}/cachedContents/{cache}
  cache:write:
    effect: write
    title: Cache content and change when it expires
    title_es: Guardar contenido en caché y cambiar cuándo caduca
    billable: true
    inspect: true
    routes:
      - POST /v{version}/cachedContents
      - PATCH /v{version}/cachedContents/{cache}
  cache:delete:
    effect: destructive
    title: Delete cached content
    title_es: Eliminar contenido en caché
    routes:
      - DELETE /v{version}/cachedContents/{cache}
  files:read:
    effect: read
    title: List and download files
    title_es: Listar y descargar archivos
    routes:
      - GET /v{version}/files
      - GET /v{version}/files/{file}
      - {route: "GET /v{version}/files/{file}:download", download: true}
      - {route: "GET /download/v{version}/files/{file}:download", download: true}
      - GET /v{version}/generatedFiles
  files:write:
    effect: write
    title: Upload files
    title_es: Subir archivos
    routes:
      - POST /v{version}/files
      - {route: "POST /upload/v{version}/files", upload: true}
      - {route: "PUT /upload/v{version}/files", upload: true}
      - {route: "POST /resumable/upload/v{version}/files", upload: true}
      - {route: "PUT /resumable/upload/v{version}/files", upload: true}
  files:delete:
    effect: destructive
    title: Delete files
    title_es: Eliminar archivos
    routes:
      - DELETE /v{version}/files/{file}
  stores:read:
    effect: read
    title: Read file search stores and corpora
    title_es: Leer almacenes de búsqueda de archivos y corpus
    routes:
      - GET /v{version}/corpora
      - GET /v{version}/corpora/{corpus}
      - GET /v{version}/corpora/{corpus}/operations/{operation}
      - GET /v{version}/corpora/{corpus}/permissions
      - GET /v{version}/corpora/{corpus}/permissions/{permission}
      - GET /v{version}/fileSearchStores
      - GET /v{version}/fileSearchStores/{store}
      - GET /v{version}/fileSearchStores/{store}/documents
      - GET /v{version}/fileSearchStores/{store}/documents/{document}
      - {route: "GET /v{version}/fileSearchStores/{store}/media/{path...}", download: true}
      - GET /v{version}/fileSearchStores/{store}/operations/{operation}
      - GET /v{version}/fileSearchStores/{store}/upload/operations/{operation}
  stores:write:
    effect: write
    title: Create and fill file search stores and corpora
    title_es: Crear y llenar almacenes de búsqueda de archivos y corpus
    billable: true
    routes:
      - POST /v{version}/corpora
      - POST /v{version}/fileSearchStores
      - POST /v{version}/fileSearchStores/{store}:importFile
      - POST /v{version}/fileSearchStores/{store}:uploadToFileSearchStore
      - {route: "POST /upload/v{version}/fileSearchStores/{store}:uploadToFileSearchStore", upload: true}
      - {route: "PUT /upload/v{version}/fileSearchStores/{store}:uploadToFileSearchStore", upload: true}
      - {route: "POST /resumable/upload/v{version}/fileSearchStores/{store}:uploadToFileSearchStore", upload: true}
      - {route: "PUT /resumable/upload/v{version}/fileSearchStores/{store}:uploadToFileSearchStore", upload: true}
  stores:delete:
    effect: destructive
    title: Delete file search stores, their documents and corpora
    title_es: Eliminar almacenes de búsqueda de archivos, sus documentos y corpus
    routes:
      - DELETE /v{version}/corpora/{corpus}
      - DELETE /v{version}/fileSearchStores/{store}
      - DELETE /v{version}/fileSearchStores/{store}/documents/{document}
  sharing:write:
    effect: admin
    title: Share or hand over tuned models and corpora
    title_es: Compartir o ceder modelos ajustados y corpus
    routes:
      - POST /v{version}/corpora/{corpus}/permissions
      - PATCH /v{version}/corpora/{corpus}/permissions/{permission}
      - DELETE /v{version}/corpora/{corpus}/permissions/{permission}
      - POST /v{version}/tunedModels/{model}/permissions
      - PATCH /v{version}/tunedModels/{model}/permissions/{permission}
      - DELETE /v{version}/tunedModels/{model}/permissions/{permission}
      - POST /v{version}/tunedModels/{model}:transferOwnership
  voices:read:
    effect: read
    title: List voices
    title_es: Listar voces
    routes:
      - GET /v{version}/voices
      - GET /v{version}/voices/{voice}
  voices:write:
    effect: write
    title: Create voices
    title_es: Crear voces
    billable: true
    inspect: true
    routes:
      - POST /v{version}/voices
  voices:delete:
    effect: destructive
    title: Delete voices
    title_es: Eliminar voces
    routes:
      - DELETE /v{version}/voices/{voice}

  # Hosted agents and webhooks

  agents:read:
    effect: read
    title: Read hosted agents, environments and triggers
    title_es: Leer agentes alojados, entornos y activadores
    routes:
      - GET /v{version}/agents
      - GET /v{version}/agents/{agent}
      - GET /v{version}/environments
      - GET /v{version}/environments/{environment}
      - GET /v{version}/environments/{environment}/files
      - {route: "GET /v{version}/environments/{environment}/files/{path...}", download: true}
      - GET /v{version}/triggers
      - GET /v{version}/triggers/{trigger}
      - GET /v{version}/triggers/{trigger}/executions
  agents:delete:
    effect: destructive
    title: Delete hosted agents, environments and triggers
    title_es: Eliminar agentes alojados, entornos y activadores
    routes:
      - DELETE /v{version}/agents/{agent}
      - DELETE /v{version}/environments/{environment}
      - DELETE /v{version}/triggers/{trigger}
  credentials:read:
    effect: read
    title: List the credentials of hosted agents, without the secrets
    title_es: Listar las credenciales de los agentes alojados, sin los secretos
    routes:
      - GET /v{version}/credentials
      - GET /v{version}/credentials/{credential}
  credentials:write:
    effect: admin
    title: Store and change the credentials of hosted agents
    title_es: Guardar y cambiar las credenciales de los agentes alojados
    routes:
      - POST /v{version}/credentials
      - PATCH /v{version}/credentials/{credential}
  credentials:delete:
    effect: destructive
    title: Delete the credentials of hosted agents
    title_es: Eliminar las credenciales de los agentes alojados
    routes:
      - DELETE /v{version}/credentials/{credential}
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: List webhooks
    title_es: Listar webhooks
    routes:
      - GET /v{version}/webhooks
      - GET /v{version}/webhooks/{webhook}
  webhooks:secret:
    effect: mint
    title: Create webhooks or renew their signing secrets
    title_es: Crear webhooks o renovar sus secretos de firma
    routes:
      - POST /v{version}/webhooks
      - POST /v{version}/webhooks/{webhook}:rotateSigningSecret
  webhooks:delete:
    effect: destructive
    title: Delete webhooks
    title_es: Eliminar webhooks
    routes:
      - DELETE /v{version}/webhooks/{webhook}
