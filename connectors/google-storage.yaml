# Routes and scopes are from the discovery document in google.golang.org/api v0.319.0 (BSD-3-Clause); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Google Cloud Storage
bases: [https://storage.googleapis.com, https://storage.mtls.googleapis.com, https://www.googleapis.com, https://www.mtls.googleapis.com]
shared: {hosts: [storage.googleapis.com, storage.mtls.googleapis.com, www.googleapis.com, www.mtls.googleapis.com], paths: [/storage/v1, /upload/storage/v1, /resumable/upload/storage/v1, /download/storage/v1, /batch/storage/v1]}
auth: {type: bearer, env: GOOGLE_STORAGE_TOKEN, prefix: ya29., length: 220}
oauth: google
drop: {headers: [X-Goog-Api-Key], params: [oauth_token, bearer_token, $ct]}
scope_prefix: https://www.googleapis.com/auth/
partial_scopes: [cloud-platform*]
batch: {multipart: [/batch/storage/v1]}
argument_headers: [X-Goog-Acl, X-Goog-Copy-Source, X-Goog-User-Project]
permissions:
  access:read:
    effect: read
    title: See who has access
    title_es: Ver quién tiene acceso
    by_scope:
      - scopes: cloud-platform | devstorage.full_control
        routes:
          - GET /storage/v1/b/{bucket}/acl
          - GET /storage/v1/b/{bucket}/acl/{entity}
          - GET /storage/v1/b/{bucket}/defaultObjectAcl
          - GET /storage/v1/b/{bucket}/defaultObjectAcl/{entity}
          - GET /storage/v1/b/{bucket}/iam
          - GET /storage/v1/b/{bucket}/o/{object}/acl
          - GET /storage/v1/b/{bucket}/o/{object}/acl/{entity}
      - scopes: cloud-platform | cloud-platform.read-only | devstorage.full_control | devstorage.read_only | devstorage.read_write
        routes:
          - GET /storage/v1/b/{bucket}/iam/testPermissions
          - GET /storage/v1/b/{bucket}/managedFolders/{managedFolder}/iam
          - GET /storage/v1/b/{bucket}/managedFolders/{managedFolder}/iam/testPermissions
          - GET /storage/v1/b/{bucket}/o/{object}/iam
          - GET /storage/v1/b/{bucket}/o/{object}/iam/testPermissions
  access:write:
    effect: admin
    title: Change who has access to buckets and objects
    title_es: Cambiar quién tiene acceso a buckets y objetos
    query:
      - {at: predefinedAcl, except: [private, projectPrivate, bucketOwnerRead, bucketOwnerFullControl]}
      - {at: destinationPredefinedAcl, except: [private, projectPrivate, bucketOwnerRead, bucketOwnerFullControl]}
      - {at: acl}
      - {at: destination.acl}
    metadata: [{at: acl.entity}, {at: destination.acl.entity}]
    arguments: [entity, role]
    by_scope:
      - scopes: cloud-platform | devstorage.full_control
        routes:
          - POST /storage/v1/b/{bucket}/acl
          - DELETE /storage/v1/b/{bucket}/acl/{entity}
          - PATCH /storage/v1/b/{bucket}/acl/{entity}
          - PUT /storage/v1/b/{bucket}/acl/{entity}
          - POST /storage/v1/b/{bucket}/defaultObjectAcl
          - DELETE /storage/v1/b/{bucket}/defaultObjectAcl/{entity}
          - PATCH /storage/v1/b/{bucket}/defaultObjectAcl/{entity}
          - PUT /storage/v1/b/{bucket}/defaultObjectAcl/{entity}
          - PUT /storage/v1/b/{bucket}/iam
          - PUT /storage/v1/b/{bucket}/managedFolders/{managedFolder}/iam
          - POST /storage/v1/b/{bucket}/o/{object}/acl
          - DELETE /storage/v1/b/{bucket}/o/{object}/acl/{entity}
          - PATCH /storage/v1/b/{bucket}/o/{object}/acl/{entity}
          - PUT /storage/v1/b/{bucket}/o/{object}/acl/{entity}
      - scopes: cloud-platform | devstorage.full_control | devstorage.read_write
        routes:
          - PUT /storage/v1/b/{bucket}/o/{object}/iam
  buckets:read:
    effect: read
    title: Read buckets and their settings
    title_es: Leer buckets y sus ajustes
    by_scope:
      - scopes: cloud-platform | cloud-platform.read-only | devstorage.full_control | devstorage.read_only | devstorage.read_write
        routes:
          - GET /storage/v1/b
          - GET /storage/v1/b/{bucket}
          - GET /storage/v1/b/{bucket}/anywhereCaches
          - GET /storage/v1/b/{bucket}/anywhereCaches/{anywhereCacheId}
          - GET /storage/v1/b/{bucket}/notificationConfigs
          - GET /storage/v1/b/{bucket}/notificationConfigs/{notification}
          - GET /storage/v1/b/{bucket}/operations
          - GET /storage/v1/b/{bucket}/operations/{operationId}
          - GET /storage/v1/b/{bucket}/rapidCaches
          - GET /storage/v1/b/{bucket}/rapidCaches/{rapidCacheId}
          - GET /storage/v1/b/{bucket}/storageLayout
          - GET /storage/v1/projects/{projectId}/serviceAccount
  buckets:delete:
    effect: destructive
    title: Delete buckets
    title_es: Eliminar buckets
    by_scope:
      - scopes: cloud-platform | devstorage.full_control | devstorage.read_write
        routes:
          - DELETE /storage/v1/b/{bucket}
  buckets:manage:
    effect: admin
    title: Create, configure, lock, move and restore buckets and their caches
    title_es: Crear, configurar, bloquear, trasladar y restaurar buckets y sus cachés
    by_scope:
      - scopes: cloud-platform | devstorage.full_control | devstorage.read_write
        routes:
          - POST /storage/v1/b
          - POST /storage/v1/b/{bucket}/anywhereCaches
          - PATCH /storage/v1/b/{bucket}/anywhereCaches/{anywhereCacheId}
          - POST /storage/v1/b/{bucket}/anywhereCaches/{anywhereCacheId}/disable
          - POST /storage/v1/b/{bucket}/anywhereCaches/{anywhereCacheId}/resume
          - POST /storage/v1/b/{bucket}/lockRetentionPolicy
          - POST /storage/v1/b/{bucket}/operations/{operationId}/advanceRelocateBucket
          - POST /storage/v1/b/{bucket}/operations/{operationId}/cancel
          - POST /storage/v1/b/{bucket}/rapidCaches
          - PATCH /storage/v1/b/{bucket}/rapidCaches/{rapidCacheId}
          - POST /storage/v1/b/{bucket}/rapidCaches/{rapidCacheId}/disable
          - POST /storage/v1/b/{bucket}/relocate
          - POST /storage/v1/b/{bucket}/restore
      - scopes: cloud-platform | devstorage.full_control
        routes:
          - PATCH /storage/v1/b/{bucket}
          - PUT /storage/v1/b/{bucket}
  hooks:write:
    effect: admin
    title: Start and stop notifications
    title_es: Activar y detener notificaciones
    by_scope:
      - scopes: cloud-platform | devstorage.full_control | devstorage.read_write
        routes:
          - POST /storage/v1/b/{bucket}/notificationConfigs
          - DELETE /storage/v1/b/{bucket}/notificationConfigs/{notification}
  keys:manage:
    effect: admin
    title: List, switch off and delete HMAC keys
    title_es: Listar, desactivar y eliminar claves HMAC
    by_scope:
      - scopes: cloud-platform | cloud-platform.read-only | devstorage.full_control | devstorage.read_only
        routes:
          - GET /storage/v1/projects/{projectId}/hmacKeys
          - GET /storage/v1/projects/{projectId}/hmacKeys/{accessId}
      - scopes: cloud-platform | devstorage.full_control | devstorage.read_write
        routes:
          - DELETE /storage/v1/projects/{projectId}/hmacKeys/{accessId}
      - scopes: cloud-platform | devstorage.full_control
        routes:
          - PUT /storage/v1/projects/{projectId}/hmacKeys/{accessId}
  keys:create:
    effect: mint
    title: Create HMAC keys
    title_es: Crear claves HMAC
    by_scope:
      - scopes: cloud-platform | devstorage.full_control
        routes:
          - POST /storage/v1/projects/{projectId}/hmacKeys
  objects:read:
    effect: read
    title: List and download objects and folders
    title_es: Listar y descargar objetos y carpetas
    by_scope:
      - scopes: cloud-platform | cloud-platform.read-only | devstorage.full_control | devstorage.read_only | devstorage.read_write
        routes:
          - {route: "GET /download/storage/v1/b/{bucket}/o/{object}", download: true}
          - GET /storage/v1/b/{bucket}/folders
          - GET /storage/v1/b/{bucket}/folders/{folder}
          - GET /storage/v1/b/{bucket}/managedFolders
          - GET /storage/v1/b/{bucket}/managedFolders/{managedFolder}
          - GET /storage/v1/b/{bucket}/o
          - {route: "GET /storage/v1/b/{bucket}/o/{object}", download: true}
          - GET /storage/v1/b/{bucket}/o/{object}/viewFullContext
  objects:write:
    effect: write
    title: Upload, overwrite, copy, move and restore objects
    title_es: Subir, sobrescribir, copiar, mover y restaurar objetos
    arguments: [name, predefinedAcl, destinationPredefinedAcl]
    says:
      - for: POST /resumable/upload/storage/v1/b/{bucket}/o
        en: "Upload an object to the bucket {bucket}"
        es: "Subir un objeto al bucket {bucket}"
      - for: POST /storage/v1/b/{bucket}/o
        en: "Upload an object to the bucket {bucket}"
        es: "Subir un objeto al bucket {bucket}"
      - for: POST /upload/storage/v1/b/{bucket}/o
        en: "Upload an object to the bucket {bucket}"
        es: "Subir un objeto al bucket {bucket}"
    by_scope:
      - scopes: cloud-platform | devstorage.full_control | devstorage.read_write
        routes:
          - {route: "POST /resumable/upload/storage/v1/b/{bucket}/o", upload: true}
          - {route: "PUT /resumable/upload/storage/v1/b/{bucket}/o", upload: true}
          - POST /storage/v1/b/{bucket}/folders
          - POST /storage/v1/b/{bucket}/folders/{sourceFolder}/renameTo/folders/{destinationFolder}
          - POST /storage/v1/b/{bucket}/managedFolders
          - PATCH /storage/v1/b/{bucket}/managedFolders/{managedFolder}
          - POST /storage/v1/b/{bucket}/o
          - POST /storage/v1/b/{bucket}/o/bulkRestore
          - POST /storage/v1/b/{destinationBucket}/o/{destinationObject}/compose
          - POST /storage/v1/b/{sourceBucket}/o/{sourceObject}/copyTo/b/{destinationBucket}/o/{destinationObject}
          - POST /storage/v1/b/{bucket}/o/{sourceObject}/moveTo/o/{destinationObject}
          - POST /storage/v1/b/{sourceBucket}/o/{sourceObject}/rewriteTo/b/{destinationBucket}/o/{destinationObject}
          - {route: "POST /upload/storage/v1/b/{bucket}/o", upload: true}
          - {route: "PUT /upload/storage/v1/b/{bucket}/o", upload: true}
      - scopes: cloud-platform | devstorage.full_control
        routes:
          - POST /storage/v1/b/{bucket}/o/{object}/restore
  objects:delete:
    effect: destructive
    title: Delete objects and folders
    title_es: Eliminar objetos y carpetas
    says:
      - for: DELETE /storage/v1/b/{bucket}/o/{object}
        en: "Delete {object} from the bucket {bucket}"
        es: "Eliminar {object} del bucket {bucket}"
    by_scope:
      - scopes: cloud-platform | devstorage.full_control | devstorage.read_write
        routes:
          - DELETE /storage/v1/b/{bucket}/folders/{folder}
          - POST /storage/v1/b/{bucket}/folders/{folder}/deleteRecursive
          - DELETE /storage/v1/b/{bucket}/managedFolders/{managedFolder}
          - DELETE /storage/v1/b/{bucket}/o/{object}
  objects:update:
    effect: admin
    title: Change objects' metadata, access lists and retention
    title_es: Cambiar los metadatos, las listas de acceso y la retención de los objetos
    by_scope:
      - scopes: cloud-platform | devstorage.full_control
        routes:
          - PATCH /storage/v1/b/{bucket}/o/{object}
          - PUT /storage/v1/b/{bucket}/o/{object}
