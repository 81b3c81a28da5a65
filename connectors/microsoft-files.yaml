# Routes and scopes are from microsoftgraph/microsoft-graph-devx-content (MIT), with their other forms added; see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: OneDrive and SharePoint
bases: ["https://{host}/v1.0", "https://{host}/beta"]
parameters: {host: {default: graph.microsoft.com, one_of: [graph.microsoft.com, graph.microsoft.us, dod-graph.microsoft.us, microsoftgraph.chinacloudapi.cn]}}
auth: {type: bearer, env: MICROSOFT_FILES_TOKEN, prefix: eyJ}
oauth: microsoft
ignore_case: true
transfer_hosts: ["*.sharepoint.com", "*.1drv.com", api.onedrive.com, my.microsoftpersonalcontent.com]
partial_scopes: ["*.Selected*", "*.AppFolder", "Sites.*"]
batch: {json: [/$batch]}
argument_headers: [Prefer]
permissions:
  files:read:
    effect: read
    title: Search, read and download files
    title_es: Buscar, leer y descargar archivos
    by_scope:
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All
        routes:
          - GET /drive/bundles
          - GET /drive/bundles/{id}
          - GET /me/drive/items/{id}/extensions
          - GET /me/drive/items/{id}/extensions/{id2}
          - GET /me/drive/root:/{path...}:/children
          - GET /me/settings/storage/quota
          - GET /me/settings/storage/quota/services
          - GET /me/settings/storage/quota/services/{id}
          - GET /users/{id}/settings/storage/quota
          - GET /users/{id}/settings/storage/quota/services
          - GET /users/{id}/settings/storage/quota/services/{id2}
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /drive/items/{id}
          - {route: "GET /drive/items/{id}/content", download: true}
          - {route: "GET /drive/items/{id}/contentStream", download: true}
          - {route: "GET /drive/root:/{path...}:/content", download: true}
          - {route: "GET /drive/root:/{path...}:/contentStream", download: true}
          - GET /drives/{id}
          - GET /drives/{id}/activities
          - GET /drives/{id}/items/{id2}/activities
          - GET /drives/{id}/items/{id2}/analytics
          - GET /drives/{id}/items/{id2}/analytics/alltime
          - GET /drives/{id}/items/{id2}/analytics/lastsevendays
          - GET /drives/{id}/items/{id2}/capabilities
          - GET /drives/{id}/items/{id2}/children
          - {route: "GET /drives/{id}/items/{id2}/content", download: true}
          - {route: "GET /drives/{id}/items/{id2}/contentStream", download: true}
          - GET /drives/{id}/items/{id2}/getactivitiesbyinterval(startdatetime={value},enddatetime={value2},interval={value3})
          - GET /drives/{id}/items/{id2}/officeActivities
          - GET /drives/{id}/items/{id2}/thumbnails
          - GET /drives/{id}/items/{id2}/versions
          - GET /drives/{id}/items/{id2}/versions/{id3}
          - {route: "GET /drives/{id}/items/{id2}/versions/{id3}/content", download: true}
          - GET /drives/{id}/root/delta
          - GET /drives/{id}/root/search(q={value})
          - GET /drives/{id}/root:/{path...}:/children
          - GET /groups/{id}/drive
          - GET /groups/{id}/drive/items/{id2}/children
          - {route: "GET /groups/{id}/drive/items/{id2}/content", download: true}
          - {route: "GET /groups/{id}/drive/items/{id2}/contentStream", download: true}
          - GET /groups/{id}/drive/items/{id2}/thumbnails
          - GET /groups/{id}/drive/items/{id2}/versions
          - GET /groups/{id}/drive/items/{id2}/versions/{id3}
          - {route: "GET /groups/{id}/drive/items/{id2}/versions/{id3}/content", download: true}
          - GET /groups/{id}/drive/root/delta
          - GET /groups/{id}/drive/root/search(q={value})
          - GET /groups/{id}/drives
          - GET /me/drive/following
          - GET /me/drive/items/{id}/children
          - {route: "GET /me/drive/items/{id}/content", download: true}
          - {route: "GET /me/drive/items/{id}/contentStream", download: true}
          - GET /me/drive/items/{id}/thumbnails
          - GET /me/drive/items/{id}/thumbnails/{id2}/{id3}
          - {route: "GET /me/drive/items/{id}/thumbnails/{id2}/{id3}/content", download: true}
          - GET /me/drive/items/{id}/versions
          - GET /me/drive/items/{id}/versions/current
          - GET /me/drive/items/{id}/versions/{id2}
          - {route: "GET /me/drive/items/{id}/versions/{id2}/content", download: true}
          - GET /me/drive/recent
          - GET /me/drive/root/children
          - GET /me/drive/root/delta
          - GET /me/drive/root/search(q={value})
          - {route: "GET /me/drive/root:/{path...}:/content", download: true}
          - {route: "GET /me/drive/root:/{path...}:/contentStream", download: true}
          - GET /sites/{id}/analytics
          - GET /sites/{id}/analytics/alltime
          - GET /sites/{id}/analytics/lastsevendays
          - GET /sites/{id}/drive
          - GET /sites/{id}/drive/items/{id2}/capabilities
          - GET /sites/{id}/drive/items/{id2}/children
          - {route: "GET /sites/{id}/drive/items/{id2}/content", download: true}
          - {route: "GET /sites/{id}/drive/items/{id2}/contentStream", download: true}
          - GET /sites/{id}/drive/items/{id2}/officeActivities
          - GET /sites/{id}/drive/items/{id2}/thumbnails
          - GET /sites/{id}/drive/items/{id2}/versions
          - GET /sites/{id}/drive/items/{id2}/versions/{id3}
          - {route: "GET /sites/{id}/drive/items/{id2}/versions/{id3}/content", download: true}
          - GET /sites/{id}/drive/root/delta
          - GET /sites/{id}/drive/root/search(q={value})
          - GET /sites/{id}/drives
          - GET /sites/{id}/getactivitiesbyinterval(startdatetime={value},enddatetime={value2},interval={value3})
          - GET /sites/{id}/lists/{id2}/activities
          - GET /sites/{id}/lists/{id2}/items/{id3}/activities
          - GET /sites/{id}/lists/{id2}/items/{id3}/analytics
          - GET /sites/{id}/lists/{id2}/items/{id3}/analytics/alltime
          - GET /sites/{id}/lists/{id2}/items/{id3}/analytics/lastsevendays
          - GET /sites/{id}/lists/{id2}/items/{id3}/driveitem
          - GET /sites/{id}/lists/{id2}/items/{id3}/getactivitiesbyinterval(startdatetime={value},enddatetime={value2},interval={value3})
          - GET /users/{id}/drive
          - GET /users/{id}/drive/following
          - GET /users/{id}/drive/items/{id2}/children
          - {route: "GET /users/{id}/drive/items/{id2}/content", download: true}
          - {route: "GET /users/{id}/drive/items/{id2}/contentStream", download: true}
          - GET /users/{id}/drive/items/{id2}/thumbnails
          - GET /users/{id}/drive/items/{id2}/thumbnails/{id3}/{id4}
          - {route: "GET /users/{id}/drive/items/{id2}/thumbnails/{id3}/{id4}/content", download: true}
          - GET /users/{id}/drive/items/{id2}/versions
          - GET /users/{id}/drive/items/{id2}/versions/current
          - GET /users/{id}/drive/items/{id2}/versions/{id3}
          - {route: "GET /users/{id}/drive/items/{id2}/versions/{id3}/content", download: true}
          - GET /users/{id}/drive/recent
          - GET /users/{id}/drive/root/children
          - GET /users/{id}/drive/root/delta
          - GET /users/{id}/drive/root/search(q={value})
          - {route: "GET /users/{id}/drive/root:/{path...}:/content", download: true}
          - {route: "GET /users/{id}/drive/root:/{path...}:/contentStream", download: true}
          - GET /users/{id}/drives
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Group.Read.All | Group.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /drives/{id}/items/{id2}
          - GET /drives/{id}/root:/{path...}
          - GET /groups/{id}/drive/items/{id2}
          - GET /groups/{id}/drive/root:/{path...}
          - GET /me/drive/root
          - GET /me/drive/root:/{path...}
          - GET /sites/{id}/drive/items/{id2}
          - GET /sites/{id}/drive/root:/{path...}
          - GET /users/{id}/drive/items/{id2}
          - GET /users/{id}/drive/root
          - GET /users/{id}/drive/root:/{path...}
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.FullControl.All | Sites.Manage.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /drives/{id}/items/{id2}/extensions
          - GET /drives/{id}/items/{id2}/extensions/{id3}
          - GET /drives/{id}/items/{id2}/media/previewThumbnailsQualitySets
          - GET /drives/{id}/items/{id2}/media/previewThumbnailsQualitySets/{id3}
          - GET /drives/{id}/items/{id2}/media/previewThumbnailsQualitySets/{id3}/sprites
          - GET /drives/{id}/items/{id2}/media/previewThumbnailsQualitySets/{id3}/sprites/{id4}
          - {route: "GET /drives/{id}/items/{id2}/media/previewThumbnailsQualitySets/{id3}/sprites/{id4}/content", download: true}
          - GET /sites/{id}/extensions
          - GET /sites/{id}/extensions/{id2}
      - scopes: Files.Read | Files.Read.All
        routes:
          - GET /groups/{id}/drive/root
          - GET /groups/{id}/drive/root/weburl
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All | User.Read
        routes:
          - GET /me/drive
          - GET /me/drives
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Group.Read.All | Group.ReadWrite.All | Sites.Read.All
        routes:
          - GET /me/drive/items/{id}
      - scopes: Files.Read.All | Files.ReadWrite | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /me/drive/items/{id}/capabilities
          - GET /me/drive/items/{id}/officeActivities
      - scopes: Files.Read.All | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /me/drive/sharedwithme
          - GET /users/{id}/drive/sharedwithme
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Files.ReadWrite.AppFolder | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /me/drive/special/{id}
          - GET /me/drive/special/{id}/children
          - GET /users/{id}/drive/special/{id2}
          - GET /users/{id}/drive/special/{id2}/children
      - scopes: File.Read.Group | Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Group.Read.All | Group.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /teams/{id}/channels/{id2}/filesfolder
  files:write:
    effect: write
    title: Create, upload, edit, copy, move and restore files
    title_es: Crear, subir, editar, copiar, mover y restaurar archivos
    arguments: [name]
    says:
      - for: PUT /drives/{id}/items/{id2}:/{path...}:/content
        en: "Upload the file {path}"
        es: "Subir el archivo {path}"
      - for: PUT /drives/{id}/root:/{path...}:/content
        en: "Upload the file {path}"
        es: "Subir el archivo {path}"
      - for: PUT /groups/{id}/drive/items/{id2}:/{path...}:/content
        en: "Upload the file {path}"
        es: "Subir el archivo {path}"
      - for: PUT /me/drive/items/{id}:/{path...}:/content
        en: "Upload the file {path}"
        es: "Subir el archivo {path}"
      - for: PUT /me/drive/root:/{path...}:/content
        en: "Upload the file {path}"
        es: "Subir el archivo {path}"
      - for: PUT /sites/{id}/drive/items/{id2}:/{path...}:/content
        en: "Upload the file {path}"
        es: "Subir el archivo {path}"
      - for: PUT /users/{id}/drive/items/{id2}:/{path...}:/content
        en: "Upload the file {path}"
        es: "Subir el archivo {path}"
    by_scope:
      - scopes: Files.ReadWrite | Files.ReadWrite.All
        routes:
          - POST /drive/bundles
          - POST /drive/bundles/{id}/children
          - PATCH /drive/items/{id}
          - POST /drives/{id}/items/{id2}
          - {route: "PUT /drives/{id}/root:/{path...}:/content", upload: true}
          - PATCH /me/drive/items/{id}
          - PATCH /me/drive/items/{id}/extensions
          - PATCH /me/drive/items/{id}/extensions/{id2}
          - {route: "PUT /me/drive/root:/{path...}:/content", upload: true}
      - scopes: Files.ReadWrite | Files.ReadWrite.All | Sites.FullControl.All | Sites.Manage.All | Sites.ReadWrite.All
        routes:
          - POST /drive/bundles/{driveItemId}/archive
          - POST /drive/bundles/{driveItemId}/unarchive
          - POST /drive/following/{driveItemId}/archive
          - POST /drive/following/{driveItemId}/unarchive
          - POST /drive/items/{driveItemId}/archive
          - POST /drive/items/{driveItemId}/unarchive
          - POST /drive/root/archive
          - POST /drive/root/unarchive
          - POST /drive/special/{driveItemId}/archive
          - POST /drive/special/{driveItemId}/unarchive
          - PATCH /drives/{id}/items/{id2}/extensions
          - POST /drives/{id}/items/{id2}/extensions
          - PATCH /drives/{id}/items/{id2}/extensions/{id3}
          - POST /drives/{id}/items/{id2}/extensions/{id3}
          - POST /drives/{drivesId}/root/archive
          - POST /drives/{drivesId}/root/unarchive
          - POST /shares/{sharesId}/driveItem/archive
          - POST /shares/{sharesId}/driveItem/unarchive
          - POST /shares/{sharesId}/root/archive
          - POST /shares/{sharesId}/root/unarchive
          - PATCH /sites/{id}/extensions
          - POST /sites/{id}/extensions
          - PATCH /sites/{id}/extensions/{id2}
          - POST /sites/{id}/extensions/{id2}
      - scopes: Files.ReadWrite | Files.ReadWrite.All | Sites.ReadWrite.All
        routes:
          - {route: "POST /drive/root:/{path...}:/createuploadsession", transfer: uploadUrl}
          - PATCH /drives/{id}/items/{id2}
          - POST /drives/{id}/items/{id2}/checkin
          - POST /drives/{id}/items/{id2}/checkout
          - POST /drives/{id}/items/{id2}/children
          - {route: "PUT /drives/{id}/items/{id2}/content", upload: true}
          - {route: "PUT /drives/{id}/items/{id2}/contentStream", upload: true}
          - POST /drives/{id}/items/{id2}/copy
          - {route: "POST /drives/{id}/items/{id2}/createuploadsession", transfer: uploadUrl}
          - PATCH /drives/{id}/items/{id2}/officeActivities
          - POST /drives/{id}/items/{id2}/versions/{id3}/restoreversion
          - {route: "PUT /drives/{id}/items/{id2}:/{path...}:/content", upload: true}
          - {route: "PUT /drives/{id}/items/{id2}:/{path...}:/contentStream", upload: true}
          - PATCH /groups/{id}/drive/items/{id2}
          - POST /groups/{id}/drive/items/{id2}/checkin
          - POST /groups/{id}/drive/items/{id2}/checkout
          - POST /groups/{id}/drive/items/{id2}/children
          - {route: "PUT /groups/{id}/drive/items/{id2}/content", upload: true}
          - {route: "PUT /groups/{id}/drive/items/{id2}/contentStream", upload: true}
          - POST /groups/{id}/drive/items/{id2}/copy
          - {route: "POST /groups/{id}/drive/items/{id2}/createuploadsession", transfer: uploadUrl}
          - POST /groups/{id}/drive/items/{id2}/versions/{id3}/restoreversion
          - {route: "PUT /groups/{id}/drive/items/{id2}:/{path...}:/content", upload: true}
          - {route: "PUT /groups/{id}/drive/items/{id2}:/{path...}:/contentStream", upload: true}
          - POST /me/drive/items/{id}/checkin
          - POST /me/drive/items/{id}/checkout
          - POST /me/drive/items/{id}/children
          - {route: "PUT /me/drive/items/{id}/content", upload: true}
          - {route: "PUT /me/drive/items/{id}/contentStream", upload: true}
          - POST /me/drive/items/{id}/copy
          - {route: "POST /me/drive/items/{id}/createuploadsession", transfer: uploadUrl}
          - POST /me/drive/items/{id}/extensions
          - POST /me/drive/items/{id}/extensions/{id2}
          - POST /me/drive/items/{id}/versions/{id2}/restoreversion
          - {route: "PUT /me/drive/items/{id}:/{path...}:/content", upload: true}
          - {route: "PUT /me/drive/items/{id}:/{path...}:/contentStream", upload: true}
          - {route: "POST /me/drive/items/{id}:/{path...}:/createuploadsession", transfer: uploadUrl}
          - POST /me/drive/root/children
          - {route: "PUT /me/drive/root:/foldera/fileb.txt:/content", upload: true}
          - {route: "PUT /me/drive/root:/foldera/fileb.txt:/contentStream", upload: true}
          - PUT /me/drive/root:/{path...}
          - {route: "POST /me/drive/root:/{path...}:/createuploadsession", transfer: uploadUrl}
          - PATCH /sites/{id}/drive/items/{id2}
          - POST /sites/{id}/drive/items/{id2}/checkin
          - POST /sites/{id}/drive/items/{id2}/checkout
          - POST /sites/{id}/drive/items/{id2}/children
          - {route: "PUT /sites/{id}/drive/items/{id2}/content", upload: true}
          - {route: "PUT /sites/{id}/drive/items/{id2}/contentStream", upload: true}
          - POST /sites/{id}/drive/items/{id2}/copy
          - {route: "POST /sites/{id}/drive/items/{id2}/createuploadsession", transfer: uploadUrl}
          - POST /sites/{id}/drive/items/{id2}/versions/{id3}/restoreversion
          - {route: "PUT /sites/{id}/drive/items/{id2}:/{path...}:/content", upload: true}
          - {route: "PUT /sites/{id}/drive/items/{id2}:/{path...}:/contentStream", upload: true}
          - POST /sites/{id}/pages/{id2}/publish
          - PATCH /users/{id}/drive/items/{id2}
          - POST /users/{id}/drive/items/{id2}/checkin
          - POST /users/{id}/drive/items/{id2}/checkout
          - POST /users/{id}/drive/items/{id2}/children
          - {route: "PUT /users/{id}/drive/items/{id2}/content", upload: true}
          - {route: "PUT /users/{id}/drive/items/{id2}/contentStream", upload: true}
          - POST /users/{id}/drive/items/{id2}/copy
          - {route: "POST /users/{id}/drive/items/{id2}/createuploadsession", transfer: uploadUrl}
          - POST /users/{id}/drive/items/{id2}/versions/{id3}/restoreversion
          - {route: "PUT /users/{id}/drive/items/{id2}:/{path...}:/content", upload: true}
          - {route: "PUT /users/{id}/drive/items/{id2}:/{path...}:/contentStream", upload: true}
          - {route: "POST /users/{id}/drive/items/{id2}:/{path...}:/createuploadsession", transfer: uploadUrl}
          - POST /users/{id}/drive/root/children
          - {route: "PUT /users/{id}/drive/root:/foldera/fileb.txt:/content", upload: true}
          - {route: "PUT /users/{id}/drive/root:/foldera/fileb.txt:/contentStream", upload: true}
          - PUT /users/{id}/drive/root:/{path...}
          - {route: "POST /users/{id}/drive/root:/{path...}:/createuploadsession", transfer: uploadUrl}
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.FullControl.All | Sites.Manage.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - POST /drives/{drive-id}/items/{item-id}/checkAccess
      - scopes: Files.Read.All | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - POST /drives/{id}/items/{id2}/extractsensitivitylabels
          - POST /drives/{id}/root:/{id2}/extractsensitivitylabels
          - POST /groups/{id}/drive/items/{id2}/extractsensitivitylabels
          - POST /groups/{id}/drive/root:/{id2}/extractsensitivitylabels
          - POST /me/drive/items/{id}/extractsensitivitylabels
          - POST /me/drive/root:/{id}/extractsensitivitylabels
          - POST /sites/{id}/drive/items/{id2}/extractsensitivitylabels
          - POST /sites/{id}/drive/root:/{id2}/extractsensitivitylabels
          - POST /users/{id}/drive/items/{id2}/extractsensitivitylabels
          - POST /users/{id}/drive/root:/{id2}/extractsensitivitylabels
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - POST /drives/{id}/items/{id2}/follow
          - POST /drives/{id}/querycortexitemsnippetsinbatch
          - POST /groups/{id}/drive/items/{id2}/follow
          - POST /me/drive/items/{id}/follow
          - POST /me/drive/items/{id}/unfollow
          - POST /sites/{id}/drive/items/{id2}/follow
          - POST /users/{id}/drive/items/{id2}/follow
          - POST /users/{id}/drive/items/{id2}/unfollow
      - scopes: Files.ReadWrite.All | Files.ReadWrite.AppFolder | Files.ReadWrite.Selected | Sites.FullControl.All | Sites.Manage.All | Sites.ReadWrite.All
        routes:
          - POST /drives/{id}/items/{id2}/media/reactions
          - POST /drives/{drive-id}/root:/{item-path}/media/reactions
          - POST /groups/{group-id}/drive/items/{item-id}/media/reactions
          - POST /groups/{group-id}/drive/root:/{item-path}/media/reactions
          - POST /me/drive/items/{item-id}/media/reactions
          - POST /me/drive/root:/{item-path}/media/reactions
          - POST /sites/{site-id}/drive/items/{item-id}/media/reactions
          - POST /sites/{site-id}/drive/root:/{item-path}/media/reactions
          - POST /users/{user-id}/drive/items/{itemId}/media/reactions
          - POST /users/{user-id}/drive/root:/{item-path}/media/reactions
      - scopes: Files.ReadWrite.All | Sites.ReadWrite.All
        routes:
          - POST /drives/{id}/items/{id2}/streams/{id3}
          - POST /drives/{id}/items/{id2}/streams/{id3}/appendContent
          - POST /drives/{id}/items/{id2}/versions/{id3}/streams/{id4}
          - POST /drives/{id}/items/{id2}/versions/{id3}/streams/{id4}/appendContent
          - POST /groups/{id}/drive/items/{id2}/streams/{id3}
          - POST /groups/{id}/drive/items/{id2}/streams/{id3}/appendContent
          - POST /groups/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}
          - POST /groups/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}/appendContent
          - POST /me/drive/items/{id}/streams/{id2}
          - POST /me/drive/items/{id}/streams/{id2}/appendContent
          - POST /me/drive/items/{id}/versions/{id2}/streams/{id3}
          - POST /me/drive/items/{id}/versions/{id2}/streams/{id3}/appendContent
          - POST /sites/{id}/drive/items/{id2}/streams/{id3}
          - POST /sites/{id}/drive/items/{id2}/streams/{id3}/appendContent
          - POST /sites/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}
          - POST /sites/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}/appendContent
          - POST /users/{id}/drive/items/{id2}/streams/{id3}
          - POST /users/{id}/drive/items/{id2}/streams/{id3}/appendContent
          - POST /users/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}
          - POST /users/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}/appendContent
      - scopes: Files.ReadWrite | Sites.ReadWrite.All
        routes:
          - PATCH /me/drive/items/{id}/officeActivities
          - PATCH /sites/{id}/drive/items/{id2}/officeActivities
      - scopes: Files.ReadWrite.All
        routes:
          - POST /me/drive/items/{id}/restore
          - POST /users/{id}/drive/items/{id2}/restore
  files:delete:
    effect: destructive
    title: Delete files and their metadata, and discard changes
    title_es: Eliminar archivos y sus metadatos, y descartar cambios
    says:
      - for: DELETE /me/drive/items/{id}
        en: "Delete the file {id}"
        es: "Eliminar el archivo {id}"
    by_scope:
      - scopes: Files.ReadWrite | Files.ReadWrite.All
        routes:
          - DELETE /drive/bundles/{id}/children/{id2}
          - DELETE /drive/items/{id}
          - DELETE /me/drive/items/{id}
          - DELETE /me/drive/items/{id}/extensions
          - DELETE /me/drive/items/{id}/extensions/{id2}
      - scopes: Files.ReadWrite | Files.ReadWrite.All | Sites.ReadWrite.All
        routes:
          - DELETE /drives/{id}/items/{id2}
          - POST /drives/{id}/items/{id2}/discardCheckout
          - DELETE /groups/{id}/drive/items/{id2}
          - POST /groups/{id}/drive/items/{id2}/discardCheckout
          - POST /me/drive/items/{id}/discardCheckout
          - DELETE /sites/{id}/drive/items/{id2}
          - POST /sites/{id}/drive/items/{id2}/discardCheckout
          - DELETE /users/{id}/drive/items/{id2}
          - POST /users/{id}/drive/items/{id2}/discardCheckout
      - scopes: Files.ReadWrite | Files.ReadWrite.All | Sites.FullControl.All | Sites.Manage.All | Sites.ReadWrite.All
        routes:
          - DELETE /drives/{id}/items/{id2}/extensions
          - DELETE /drives/{id}/items/{id2}/extensions/{id3}
          - DELETE /sites/{id}/extensions
          - DELETE /sites/{id}/extensions/{id2}
      - scopes: Files.ReadWrite.All | Files.ReadWrite.AppFolder | Files.ReadWrite.Selected | Sites.FullControl.All | Sites.Manage.All | Sites.ReadWrite.All
        routes:
          - DELETE /drives/{id}/items/{id2}/media/reactions
          - DELETE /drives/{drive-id}/root:/{item-path}/media/reactions
          - DELETE /groups/{group-id}/drive/items/{item-id}/media/reactions
          - DELETE /groups/{group-id}/drive/root:/{item-path}/media/reactions
          - DELETE /me/drive/items/{item-id}/media/reactions
          - DELETE /me/drive/root:/{item-path}/media/reactions
          - DELETE /sites/{site-id}/drive/items/{item-id}/media/reactions
          - DELETE /sites/{site-id}/drive/root:/{item-path}/media/reactions
          - DELETE /users/{user-id}/drive/items/{itemId}/media/reactions
          - DELETE /users/{user-id}/drive/root:/{item-path}/media/reactions
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - DELETE /me/drive/following/{id}
          - DELETE /users/{id}/drive/following/{id2}
  labels:write:
    effect: admin
    title: Change sensitivity and retention labels
    title_es: Cambiar las etiquetas de confidencialidad y de retención
    by_scope:
      - scopes: Files.ReadWrite.All | Sites.ReadWrite.All
        routes:
          - POST /drives/{id}/items/{id2}/assignsensitivitylabel
          - POST /drives/{id}/root:/{id2}/assignsensitivitylabel
          - POST /groups/{id}/drive/items/{id2}/assignsensitivitylabel
          - POST /groups/{id}/drive/root:/{id2}/assignsensitivitylabel
          - POST /me/drive/items/{id}/assignsensitivitylabel
          - POST /me/drive/root:/{id}/assignsensitivitylabel
          - POST /sites/{id}/drive/items/{id2}/assignsensitivitylabel
          - POST /sites/{id}/drive/root:/{id2}/assignsensitivitylabel
          - POST /users/{id}/drive/items/{id2}/assignsensitivitylabel
          - POST /users/{id}/drive/root:/{id2}/assignsensitivitylabel
      - scopes: Files.ReadWrite.All | Sites.FullControl.All | Sites.ReadWrite.All
        routes:
          - DELETE /drives/{id}/items/{id2}/retentionLabel
          - DELETE /groups/{id}/drive/items/{id2}/retentionLabel
          - DELETE /me/drive/items/{id}/retentionLabel
          - DELETE /users/{user-id}/drive/items/{item-id}/retentionLabel
  links:open:
    effect: read
    title: Open files by their sharing links
    title_es: Abrir archivos por sus enlaces para compartir
    by_scope:
      - scopes: Files.ReadWrite | Files.ReadWrite.All | Sites.ReadWrite.All
        routes:
          - GET /shares/{id}
          - GET /shares/{id}/driveitem
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - {route: "GET /shares/{id}/driveitem/content", download: true}
          - {route: "GET /shares/{id}/driveitem/contentStream", download: true}
  links:preview:
    effect: mint
    title: Get links that show a file or its changes without signing in
    title_es: Obtener enlaces que muestran un archivo o sus cambios sin iniciar sesión
    by_scope:
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - POST /drives/{id}/items/{id2}/preview
          - POST /groups/{id}/drive/items/{id2}/preview
          - POST /me/drive/items/{id}/preview
          - POST /shares/{id}/driveitem/preview
          - POST /sites/{id}/drive/items/{id2}/preview
          - POST /users/{id}/drive/items/{id2}/preview
      - scopes: Files.Read | Files.ReadWrite | Files.ReadWrite.All | Sites.ReadWrite.All
        routes:
          - GET /drives/{id}/list/subscriptions/socketio
          - GET /drives/{id}/root/subscriptions/socketio
          - GET /groups/{id}/drive/root/subscriptions/socketio
          - GET /me/drive/root/subscriptions/socketio
          - GET /sites/{id}/lists/{id2}/drive/root/subscriptions/socketio
          - GET /users/{id}/drive/root/subscriptions/socketio
  media:read:
    effect: read
    title: Read the media streams of files, and reactions
    title_es: Leer las secuencias multimedia de los archivos, y las reacciones
    by_scope:
      - scopes: Files.ReadWrite
        routes:
          - GET /drive/items/{id}/streams
          - GET /drive/items/{id}/streams/{id2}
          - {route: "GET /drive/items/{id}/streams/{id2}/content", download: true}
      - scopes: Files.ReadWrite.All | Files.ReadWrite.AppFolder | Files.ReadWrite.Selected | Sites.FullControl.All | Sites.Manage.All | Sites.ReadWrite.All
        routes:
          - GET /drives/{id}/items/{id2}/media/reactions
          - GET /drives/{drive-id}/root:/{item-path}/media/reactions
          - GET /groups/{group-id}/drive/items/{item-id}/media/reactions
          - GET /groups/{group-id}/drive/root:/{item-path}/media/reactions
          - GET /me/drive/items/{item-id}/media/reactions
          - GET /me/drive/root:/{item-path}/media/reactions
          - GET /sites/{site-id}/drive/items/{item-id}/media/reactions
          - GET /sites/{site-id}/drive/root:/{item-path}/media/reactions
          - GET /users/{user-id}/drive/items/{itemId}/media/reactions
          - GET /users/{user-id}/drive/root:/{item-path}/media/reactions
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /drives/{id}/items/{id2}/streams
          - GET /drives/{id}/items/{id2}/streams/{id3}
          - {route: "GET /drives/{id}/items/{id2}/streams/{id3}/content", download: true}
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /drives/{id}/items/{id2}/versions/{id3}/streams
          - GET /drives/{id}/items/{id2}/versions/{id3}/streams/{id4}
          - {route: "GET /drives/{id}/items/{id2}/versions/{id3}/streams/{id4}/content", download: true}
          - GET /drives/{id}/root:/{path...}:/streams
          - GET /drives/{id}/root:/{path...}:/streams/{id2}
          - {route: "GET /drives/{id}/root:/{path...}:/streams/{id2}/content", download: true}
          - GET /groups/{id}/drive/items/{id2}/streams
          - GET /groups/{id}/drive/items/{id2}/streams/{id3}
          - {route: "GET /groups/{id}/drive/items/{id2}/streams/{id3}/content", download: true}
          - GET /groups/{id}/drive/items/{id2}/versions/{id3}/streams
          - GET /groups/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}
          - {route: "GET /groups/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}/content", download: true}
          - GET /groups/{id}/drive/root:/{path...}:/streams
          - GET /groups/{id}/drive/root:/{path...}:/streams/{id2}
          - {route: "GET /groups/{id}/drive/root:/{path...}:/streams/{id2}/content", download: true}
          - GET /me/drive/items/{id}/streams
          - GET /me/drive/items/{id}/streams/{id2}
          - {route: "GET /me/drive/items/{id}/streams/{id2}/content", download: true}
          - GET /me/drive/root:/{path...}:/streams
          - GET /me/drive/root:/{path...}:/streams/{id}
          - {route: "GET /me/drive/root:/{path...}:/streams/{id}/content", download: true}
          - GET /sites/{id}/drive/items/{id2}/streams
          - GET /sites/{id}/drive/items/{id2}/streams/{id3}
          - {route: "GET /sites/{id}/drive/items/{id2}/streams/{id3}/content", download: true}
          - GET /sites/{id}/drive/items/{id2}/versions/{id3}/streams
          - GET /sites/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}
          - {route: "GET /sites/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}/content", download: true}
          - GET /users/{id}/drive/items/{id2}/streams
          - GET /users/{id}/drive/items/{id2}/streams/{id3}
          - {route: "GET /users/{id}/drive/items/{id2}/streams/{id3}/content", download: true}
          - GET /users/{id}/drive/items/{id2}/versions/{id3}/streams
          - GET /users/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}
          - {route: "GET /users/{id}/drive/items/{id2}/versions/{id3}/streams/{id4}/content", download: true}
          - GET /users/{id}/drive/root:/{path...}:/streams
          - GET /users/{id}/drive/root:/{path...}:/streams/{id2}
          - {route: "GET /users/{id}/drive/root:/{path...}:/streams/{id2}/content", download: true}
      - scopes: Files.Read.All
        routes:
          - GET /me/drive/items/{id}/versions/streams
          - GET /me/drive/items/{id}/versions/streams/{id2}
          - {route: "GET /me/drive/items/{id}/versions/streams/{id2}/content", download: true}
      - scopes: Files.Read | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /me/drive/items/{id}/versions/{id2}/streams
          - GET /me/drive/items/{id}/versions/{id2}/streams/{id3}
          - {route: "GET /me/drive/items/{id}/versions/{id2}/streams/{id3}/content", download: true}
      - scopes: Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /sites/{id}/drive/root:/{path...}:/streams
          - GET /sites/{id}/drive/root:/{path...}:/streams/{id2}
          - {route: "GET /sites/{id}/drive/root:/{path...}:/streams/{id2}/content", download: true}
  search:all:
    effect: admin
    title: Search all of Microsoft 365, with mail, calendars and chats
    title_es: Buscar en todo Microsoft 365, incluidos el correo, los calendarios y los chats
    by_scope:
      - scopes: ExternalItem.Read.All | FileStorageContainer.Selected | Files.Read.All | Sites.Read.All
        routes:
          - POST /copilot/retrieval
      - scopes: Files.Read.All | Sites.Read.All
        routes:
          - POST /copilot/search
          - GET /copilot/searchNextPage
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.FullControl.All | Sites.Manage.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - POST /copilot/sharepoint/grounding/fetchResources
      - scopes: ExternalItem.Read.All | Files.Read.All | Sites.Read.All
        routes:
          - POST /search/grounding
      - scopes: Acronym.Read.All | Bookmark.Read.All | Calendars.Read | Chat.Read | ExternalItem.Read.All | Files.Read.All | Mail.Read | QnA.Read.All | Sites.Read.All
        routes:
          - POST /search/query
  sharing:read:
    effect: read
    title: See who files are shared with
    title_es: Ver con quién se comparten los archivos
    query: [{at: expand, is: ["*permissions*"]}]
    by_scope:
      - scopes: Files.Read | Files.Read.All | Files.ReadWrite | Files.ReadWrite.All | Sites.Read.All | Sites.ReadWrite.All
        routes:
          - GET /drives/{id}/items/{id2}/permissions
          - GET /drives/{id}/items/{id2}/permissions/{id3}
          - GET /groups/{id}/drive/items/{id2}/permissions
          - GET /groups/{id}/drive/items/{id2}/permissions/{id3}
          - GET /me/drive/items/{id}/permissions
          - GET /me/drive/items/{id}/permissions/{id2}
          - GET /me/drive/root:/{path...}:/permissions
          - GET /sites/{id}/drive/items/{id2}/permissions
          - GET /sites/{id}/drive/items/{id2}/permissions/{id3}
          - GET /users/{id}/drive/items/{id2}/permissions
          - GET /users/{id}/drive/items/{id2}/permissions/{id3}
          - GET /users/{id}/drive/root:/{path...}:/permissions
  sharing:write:
    effect: admin
    title: Share files and stop sharing them
    title_es: Compartir archivos y dejar de compartirlos
    arguments: [type, scope, roles]
    says:
      - for: POST /me/drive/items/{id}/createlink
        en: "Make a {type} link to the file {id} for {scope}"
        es: "Crear un enlace {type} al archivo {id} para {scope}"
    by_scope:
      - scopes: Files.ReadWrite | Files.ReadWrite.All | Sites.ReadWrite.All
        routes:
          - POST /drives/{id}/items/{id2}/createlink
          - POST /drives/{id}/items/{id2}/invite
          - DELETE /drives/{id}/items/{id2}/permissions/{id3}
          - PATCH /drives/{id}/items/{id2}/permissions/{id3}
          - POST /drives/{id}/items/{id2}/permissions/{id3}/revokegrants
          - POST /groups/{id}/drive/items/{id2}/createlink
          - POST /groups/{id}/drive/items/{id2}/invite
          - DELETE /groups/{id}/drive/items/{id2}/permissions/{id3}
          - PATCH /groups/{id}/drive/items/{id2}/permissions/{id3}
          - POST /groups/{id}/drive/items/{id2}/permissions/{id3}/revokegrants
          - POST /me/drive/items/{id}/createlink
          - POST /me/drive/items/{id}/invite
          - POST /me/drive/items/{id}/permissions/{id2}/revokegrants
          - POST /shares/{id}/permission/grant
          - POST /sites/{id}/drive/items/{id2}/createlink
          - POST /sites/{id}/drive/items/{id2}/invite
          - DELETE /sites/{id}/drive/items/{id2}/permissions/{id3}
          - PATCH /sites/{id}/drive/items/{id2}/permissions/{id3}
          - POST /sites/{id}/drive/items/{id2}/permissions/{id3}/revokegrants
          - POST /sites/{id}/lists/{id2}/items/{id3}/createlink
          - POST /sites/{id}/lists/{id2}/items/{id3}/driveitem/permissions/{id4}/revokegrants
          - POST /users/{id}/drive/items/{id2}/createlink
          - POST /users/{id}/drive/items/{id2}/invite
          - DELETE /users/{id}/drive/items/{id2}/permissions/{id3}
          - PATCH /users/{id}/drive/items/{id2}/permissions/{id3}
          - POST /users/{id}/drive/items/{id2}/permissions/{id3}/revokegrants
      - scopes: Files.ReadWrite | Files.ReadWrite.All
        routes:
          - DELETE /me/drive/items/{id}/permissions/{id2}
          - PATCH /me/drive/items/{id}/permissions/{id2}
  related:read:
    effect: admin
    title: Follow $expand to related data, which may be of any kind
    title_es: Seguir $expand hasta datos relacionados, que pueden ser de cualquier tipo
    query:
      - at: expand
        except: [children, fields, listItem, root, thumbnails, versions, permissions]
