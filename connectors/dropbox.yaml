# Routes and scopes are from dropbox/dropbox-api-spec (MIT); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# Every call is a POST. The headers that select a member or an admin are removed, so a call acts as the token's owner.
title: Dropbox
bases: [https://api.dropboxapi.com, https://content.dropboxapi.com, https://api.dropbox.com, https://api-content.dropbox.com]
auth: {type: bearer, env: [DROPBOX_ACCESS_TOKEN, DROPBOX_TOKEN], prefix: sl., length: 140}
drop: {headers: [Dropbox-API-Select-User, Dropbox-API-Select-Admin], params: [authorization]}
transfer_hosts: ["*.dropboxusercontent.com"]
argument_headers: [Dropbox-API-Path-Root]
json_arguments: {header: Dropbox-API-Arg, param: arg}
targets:
  path:
    title_es: ruta
    # Only the routes that act on the path are listed: on any other it would be a decoy.
    rules:
      - for: [POST /2/files/upload_session/finish]
        in: {fields: [commit.path]}
      - for: ["POST /2/files/upload_session/start*", "POST /2/files/upload_session/append*"] # no file changes before the finish
        optional: true
      - for: [
          POST /2/files/upload, POST /2/files/alpha/upload, "POST /2/files/paper/*", POST /2/files/save_url, POST /2/files/restore,
          POST /2/files/create_folder, POST /2/files/create_folder_v2, "POST /2/files/copy_reference/*", POST /2/files/get_temporary_link,
          POST /2/files/delete, POST /2/files/delete_v2, POST /2/files/permanently_delete, POST /2/files/tags/add,
          "POST /2/*/properties/add", "POST /2/*/properties/overwrite", "POST /2/*/properties/update",
          "POST /2/sharing/create_shared_link*", POST /2/sharing/share_folder]
        in: {fields: [path]}
permissions:
  account:read:
    effect: read
    title: See your account and its space
    title_es: Ver tu cuenta y su espacio
    routes:
      - POST /2/check/app
    by_scope:
      - scopes: account_info.read
        routes:
          - POST /2/account/get_photo
          - POST /2/check/user
          - POST /2/users/features/get_values
          - POST /2/users/get_current_account
          - POST /2/users/get_space_usage
      - scopes: openid
        routes:
          - POST /2/openid/userinfo
  account:manage:
    effect: admin
    title: Change your photo and delete your contacts
    title_es: Cambiar tu foto y eliminar tus contactos
    by_scope:
      - scopes: account_info.write
        routes:
          - POST /2/account/delete_profile_photo
          - POST /2/account/set_profile_photo
      - scopes: contacts.write
        routes:
          - POST /2/contacts/delete_manual_contacts
          - POST /2/contacts/delete_manual_contacts_batch
  events:read:
    effect: read
    title: Read the team's audit log, devices and linked apps
    title_es: Leer el registro de auditoría, los dispositivos y las aplicaciones vinculadas del equipo
    by_scope:
      - scopes: sessions.list
        routes:
          - POST /2/team/devices/list_member_devices
          - POST /2/team/devices/list_members_devices
          - POST /2/team/devices/list_team_devices
          - POST /2/team/linked_apps/list_member_linked_apps
          - POST /2/team/linked_apps/list_members_linked_apps
          - POST /2/team/linked_apps/list_team_linked_apps
      - scopes: events.read
        routes:
          - POST /2/team_log/get_events
          - POST /2/team_log/get_events/continue
  files:download:
    effect: read
    title: Download and export files, and extract their text
    title_es: Descargar y exportar archivos, y extraer su texto
    by_scope:
      - scopes: files.content.read
        routes:
          - {route: "GET /2/files/download", download: true}
          - {route: "POST /2/files/download", download: true}
          - {route: "GET /2/files/download_zip", download: true}
          - {route: "POST /2/files/download_zip", download: true}
          - {route: "GET /2/files/export", download: true}
          - {route: "POST /2/files/export", download: true}
          - POST /2/files/get_file_lock_batch
          - {route: "GET /2/files/get_preview", download: true}
          - {route: "POST /2/files/get_preview", download: true}
          - {route: "GET /2/files/get_thumbnail", download: true}
          - {route: "POST /2/files/get_thumbnail", download: true}
          - POST /2/files/get_thumbnail_batch
          - {route: "GET /2/files/get_thumbnail_v2", download: true}
          - {route: "POST /2/files/get_thumbnail_v2", download: true}
          - {route: "POST /2/paper/docs/download", download: true}
          - POST /2/riviera/get_markdown_async/check
          - POST /2/riviera/get_metadata_async/check
          - POST /2/riviera/get_ocr_async
          - POST /2/riviera/get_ocr_async/check
          - POST /2/riviera/get_text_async
          - POST /2/riviera/get_text_async/check
          - POST /2/riviera/get_transcript_async/check
  files:convert:
    effect: write
    title: Convert or transcribe a file, which Dropbox may fetch from any URL
    title_es: Convertir o transcribir un archivo, que Dropbox puede descargar de cualquier URL
    by_scope:
      - scopes: files.content.read
        routes:
          - POST /2/riviera/get_markdown_async
          - POST /2/riviera/get_metadata_async
          - POST /2/riviera/get_transcript_async
  files:read:
    effect: read
    title: List and search files, and see their details
    title_es: Listar y buscar archivos, y ver sus detalles
    by_scope:
      - scopes: files.metadata.read
        routes:
          - POST /2/file_properties/properties/search
          - POST /2/file_properties/properties/search/continue
          - POST /2/file_properties/templates/get_for_user
          - POST /2/file_properties/templates/list_for_user
          - POST /2/files/alpha/get_metadata
          - POST /2/files/get_metadata
          - POST /2/files/list_folder
          - POST /2/files/list_folder/continue
          - POST /2/files/list_folder/get_latest_cursor
          - POST /2/files/list_revisions
          - POST /2/files/search
          - POST /2/files/search/continue_v2
          - POST /2/files/search_v2
          - POST /2/files/tags/get
          - POST /2/paper/docs/get_metadata
          - POST /2/paper/docs/list
          - POST /2/paper/docs/list/continue
  files:write:
    effect: write
    title: Upload, overwrite, move, copy, lock and restore files, and create folders
    title_es: Subir, sobrescribir, mover, copiar, bloquear y restaurar archivos, y crear carpetas
    arguments: [path, mode, commit, from_path, to_path, url, arg]
    says:
      - for: POST /2/files/upload
        en: "Upload the file {path} in mode {mode}"
        es: "Subir el archivo {path} en modo {mode}"
      - for: POST /2/files/upload
        en: "Upload the file {path} in mode {mode..tag}"
        es: "Subir el archivo {path} en modo {mode..tag}"
      - for: POST /2/files/upload
        en: "Upload the file {path}"
        es: "Subir el archivo {path}"
      - for: POST /2/files/upload_session/finish
        en: "Upload the file {commit.path} in mode {commit.mode}"
        es: "Subir el archivo {commit.path} en modo {commit.mode}"
      - for: POST /2/files/upload_session/finish
        en: "Upload the file {commit.path} in mode {commit.mode..tag}"
        es: "Subir el archivo {commit.path} en modo {commit.mode..tag}"
      - for: POST /2/files/upload_session/finish
        en: "Upload the file {commit.path}"
        es: "Subir el archivo {commit.path}"
      - for: POST /2/files/move
        en: "Move {from_path} to {to_path}"
        es: "Mover {from_path} a {to_path}"
      - for: POST /2/files/move_v2
        en: "Move {from_path} to {to_path}"
        es: "Mover {from_path} a {to_path}"
      - for: POST /2/files/copy
        en: "Copy {from_path} to {to_path}"
        es: "Copiar {from_path} a {to_path}"
      - for: POST /2/files/copy_v2
        en: "Copy {from_path} to {to_path}"
        es: "Copiar {from_path} a {to_path}"
      - for: POST /2/files/create_folder
        en: "Create the folder {path}"
        es: "Crear la carpeta {path}"
      - for: POST /2/files/create_folder_v2
        en: "Create the folder {path}"
        es: "Crear la carpeta {path}"
    by_scope:
      - scopes: files.content.write
        routes:
          - {route: "POST /2/files/alpha/upload", upload: true}
          - POST /2/files/copy
          - POST /2/files/copy_batch
          - POST /2/files/copy_batch_v2
          - POST /2/files/copy_reference/save
          - POST /2/files/copy_v2
          - POST /2/files/create_folder
          - POST /2/files/create_folder_batch
          - POST /2/files/create_folder_v2
          - POST /2/files/lock_file_batch
          - POST /2/files/move
          - POST /2/files/move_batch
          - POST /2/files/move_batch_v2
          - POST /2/files/move_v2
          - {route: "POST /2/files/paper/create", upload: true}
          - {route: "POST /2/files/paper/update", upload: true}
          - POST /2/files/restore
          - POST /2/files/save_url
          - POST /2/files/unlock_file_batch
          - {route: "POST /2/files/upload", upload: true}
          - {route: "POST /2/files/upload_session/append", upload: true}
          - {route: "POST /2/files/upload_session/append_batch", upload: true}
          - {route: "POST /2/files/upload_session/append_v2", upload: true}
          - {route: "POST /2/files/upload_session/finish", upload: true}
          - POST /2/files/upload_session/finish_batch
          - POST /2/files/upload_session/finish_batch_v2
          - {route: "POST /2/files/upload_session/start", upload: true}
          - POST /2/files/upload_session/start_batch
          - {route: "POST /2/paper/docs/create", upload: true}
          - {route: "POST /2/paper/docs/update", upload: true}
          - POST /2/paper/folders/create
  files:delete:
    effect: destructive
    title: Delete files and folders, and archive Paper documents
    title_es: Eliminar archivos y carpetas, y archivar documentos de Paper
    arguments: [path]
    says:
      - for: POST /2/files/delete
        en: "Delete {path}"
        es: "Eliminar {path}"
      - for: POST /2/files/delete_v2
        en: "Delete {path}"
        es: "Eliminar {path}"
    by_scope:
      - scopes: files.content.write
        routes:
          - POST /2/files/delete
          - POST /2/files/delete_batch
          - POST /2/files/delete_v2
          - POST /2/paper/docs/archive
  files:purge:
    effect: destructive
    title: Delete files for good
    title_es: Eliminar archivos definitivamente
    arguments: [path]
    says:
      - for: POST /2/files/permanently_delete
        en: "Delete {path} for good"
        es: "Eliminar {path} definitivamente"
    by_scope:
      - scopes: files.permanent_delete
        routes:
          - POST /2/files/permanently_delete
          - POST /2/paper/docs/permanently_delete
  holds:read:
    effect: read
    title: See legal holds and the revisions that they keep
    title_es: Ver retenciones legales y las revisiones que conservan
    by_scope:
      - scopes: team_data.governance.write
        routes:
          - POST /2/team/legal_holds/get_policy
          - POST /2/team/legal_holds/list_held_revisions
          - POST /2/team/legal_holds/list_held_revisions_continue
          - POST /2/team/legal_holds/list_policies
  jobs:read:
    effect: read
    title: See how copies, moves, deletions and other jobs are going
    title_es: Ver cómo van las copias, traslados, eliminaciones y otros trabajos
    by_scope:
      - scopes: files.content.write
        routes:
          - POST /2/files/copy_batch/check
          - POST /2/files/copy_batch/check_v2
          - POST /2/files/create_folder_batch/check
          - POST /2/files/delete_batch/check
          - POST /2/files/move_batch/check
          - POST /2/files/move_batch/check_v2
          - POST /2/files/save_url/check_job_status
          - POST /2/files/upload_session/finish_batch/check
      - scopes: sharing.write
        routes:
          - POST /2/sharing/check_job_status
          - POST /2/sharing/check_remove_member_job_status
          - POST /2/sharing/check_share_job_status
  members:manage:
    effect: admin
    title: Add, change and suspend members, groups and quotas
    title_es: Añadir, cambiar y suspender miembros, grupos y cuotas
    by_scope:
      - scopes: groups.write
        routes:
          - POST /2/team/groups/create
          - POST /2/team/groups/delete
          - POST /2/team/groups/members/add
          - POST /2/team/groups/members/remove
          - POST /2/team/groups/members/set_access_type
          - POST /2/team/groups/update
      - scopes: members.write
        routes:
          - POST /2/team/member_space_limits/excluded_users/add
          - POST /2/team/member_space_limits/excluded_users/remove
          - POST /2/team/member_space_limits/remove_custom_quota
          - POST /2/team/members/add
          - POST /2/team/members/add_v2
          - POST /2/team/members/bulk_suspend
          - POST /2/team/members/delete_profile_photo
          - POST /2/team/members/delete_profile_photo_v2
          - POST /2/team/members/move_former_member_files
          - POST /2/team/members/secondary_emails/add
          - POST /2/team/members/secondary_emails/delete
          - POST /2/team/members/secondary_emails/resend_verification_emails
          - POST /2/team/members/send_welcome_email
          - POST /2/team/members/set_admin_permissions
          - POST /2/team/members/set_admin_permissions_v2
          - POST /2/team/members/set_profile
          - POST /2/team/members/set_profile_photo
          - POST /2/team/members/set_profile_photo_v2
          - POST /2/team/members/set_profile_v2
          - POST /2/team/members/suspend
          - POST /2/team/members/unsuspend
      - scopes: members.read
        routes:
          - POST /2/team/member_space_limits/set_custom_quota
      - scopes: members.delete
        routes:
          - POST /2/team/members/recover
  properties:write:
    effect: write
    title: Set tags, properties and their templates
    title_es: Fijar etiquetas, propiedades y sus plantillas
    arguments: [path]
    by_scope:
      - scopes: files.metadata.write
        routes:
          - POST /2/file_properties/properties/add
          - POST /2/file_properties/properties/overwrite
          - POST /2/file_properties/properties/update
          - POST /2/file_properties/templates/add_for_user
          - POST /2/file_properties/templates/update_for_user
          - POST /2/files/properties/add
          - POST /2/files/properties/overwrite
          - POST /2/files/properties/update
          - POST /2/files/tags/add
  properties:delete:
    effect: destructive
    title: Remove tags, properties and their templates
    title_es: Quitar etiquetas, propiedades y sus plantillas
    by_scope:
      - scopes: files.metadata.write
        routes:
          - POST /2/file_properties/properties/remove
          - POST /2/file_properties/templates/remove_for_user
          - POST /2/files/tags/remove
  sessions:manage:
    effect: admin
    title: Revoke sessions, linked apps and this token
    title_es: Revocar sesiones, aplicaciones vinculadas y este token
    routes:
      - POST /2/auth/token/revoke
    by_scope:
      - scopes: sessions.modify
        routes:
          - POST /2/team/devices/revoke_device_session
          - POST /2/team/devices/revoke_device_session_batch
          - POST /2/team/linked_apps/revoke_linked_app
          - POST /2/team/linked_apps/revoke_linked_app_batch
  sharing:read:
    effect: read
    title: See shared folders, links, file requests and who has access
    title_es: Ver carpetas compartidas, enlaces, solicitudes de archivos y quién tiene acceso
    by_scope:
      - scopes: file_requests.read
        routes:
          - POST /2/file_requests/count
          - POST /2/file_requests/get
          - POST /2/file_requests/list
          - POST /2/file_requests/list/continue
          - POST /2/file_requests/list_v2
      - scopes: sharing.read
        routes:
          - POST /2/paper/docs/folder_users/list
          - POST /2/paper/docs/folder_users/list/continue
          - POST /2/paper/docs/get_folder_info
          - POST /2/paper/docs/sharing_policy/get
          - POST /2/paper/docs/users/list
          - POST /2/paper/docs/users/list/continue
          - POST /2/sharing/get_file_metadata
          - POST /2/sharing/get_file_metadata/batch
          - POST /2/sharing/get_folder_metadata
          - {route: "POST /2/sharing/get_shared_link_file", download: true}
          - POST /2/sharing/get_shared_link_metadata
          - POST /2/sharing/get_shared_links
          - POST /2/sharing/list_file_members
          - POST /2/sharing/list_file_members/batch
          - POST /2/sharing/list_file_members/continue
          - POST /2/sharing/list_folder_members
          - POST /2/sharing/list_folder_members/continue
          - POST /2/sharing/list_folders
          - POST /2/sharing/list_folders/continue
          - POST /2/sharing/list_mountable_folders
          - POST /2/sharing/list_mountable_folders/continue
          - POST /2/sharing/list_received_files
          - POST /2/sharing/list_received_files/continue
          - POST /2/sharing/list_shared_links
          - POST /2/users/get_account
          - POST /2/users/get_account_batch
  sharing:manage:
    effect: admin
    title: Share files and folders, by link or with people, and request files
    title_es: Compartir archivos y carpetas, por enlace o con personas, y solicitar archivos
    arguments: [path, file, shared_folder_id]
    says:
      - for: POST /2/sharing/create_shared_link
        en: "Make a link that shares {path}"
        es: "Crear un enlace que comparte {path}"
      - for: POST /2/sharing/create_shared_link_with_settings
        en: "Make a link that shares {path}"
        es: "Crear un enlace que comparte {path}"
    by_scope:
      - scopes: file_requests.write
        routes:
          - POST /2/file_requests/create
          - POST /2/file_requests/delete
          - POST /2/file_requests/delete_all_closed
          - POST /2/file_requests/update
      - scopes: sharing.write
        routes:
          - POST /2/paper/docs/sharing_policy/set
          - POST /2/paper/docs/users/add
          - POST /2/paper/docs/users/remove
          - POST /2/sharing/add_file_member
          - POST /2/sharing/add_folder_member
          - POST /2/sharing/create_shared_link
          - POST /2/sharing/create_shared_link_with_settings
          - POST /2/sharing/modify_shared_link_settings
          - POST /2/sharing/mount_folder
          - POST /2/sharing/relinquish_file_membership
          - POST /2/sharing/relinquish_folder_membership
          - POST /2/sharing/remove_file_member
          - POST /2/sharing/remove_file_member_2
          - POST /2/sharing/remove_folder_member
          - POST /2/sharing/revoke_shared_link
          - POST /2/sharing/set_access_inheritance
          - POST /2/sharing/share_folder
          - POST /2/sharing/transfer_folder
          - POST /2/sharing/unmount_folder
          - POST /2/sharing/unshare_file
          - POST /2/sharing/unshare_folder
          - POST /2/sharing/update_file_member
          - POST /2/sharing/update_file_policy
          - POST /2/sharing/update_folder_member
          - POST /2/sharing/update_folder_policy
      - scopes: private:sharing.write
        routes:
          - POST /2/sharing/relinquish_access
  team:read:
    effect: read
    title: See the team, its members, groups and folders
    title_es: Ver el equipo, sus miembros, grupos y carpetas
    by_scope:
      - scopes: team_info.read
        routes:
          - POST /2/team/features/get_values
          - POST /2/team/get_info
          - POST /2/team/reports/get_activity
          - POST /2/team/reports/get_devices
          - POST /2/team/reports/get_membership
          - POST /2/team/reports/get_storage
          - POST /2/team/sharing_allowlist/list
          - POST /2/team/sharing_allowlist/list/continue
          - POST /2/team/token/get_authenticated_admin
      - scopes: groups.read
        routes:
          - POST /2/team/groups/get_info
          - POST /2/team/groups/list
          - POST /2/team/groups/list/continue
          - POST /2/team/groups/members/list
          - POST /2/team/groups/members/list/continue
      - scopes: members.read
        routes:
          - POST /2/team/member_space_limits/excluded_users/list
          - POST /2/team/member_space_limits/excluded_users/list/continue
          - POST /2/team/member_space_limits/get_custom_quota
          - POST /2/team/members/get_available_team_member_roles
          - POST /2/team/members/get_info
          - POST /2/team/members/get_info_v2
          - POST /2/team/members/list
          - POST /2/team/members/list/continue
          - POST /2/team/members/list/continue_v2
          - POST /2/team/members/list_v2
      - scopes: team_data.member
        routes:
          - POST /2/team/namespaces/list
          - POST /2/team/namespaces/list/continue
      - scopes: team_data.content.read
        routes:
          - POST /2/team/team_folder/get_info
          - POST /2/team/team_folder/list
          - POST /2/team/team_folder/list/continue
  team:delete:
    effect: destructive
    title: Remove members, and delete their files and team folders for good
    title_es: Quitar miembros, y eliminar definitivamente sus archivos y las carpetas del equipo
    by_scope:
      - scopes: members.write
        routes:
          - POST /2/team/members/delete_former_member_files
      - scopes: members.delete
        routes:
          - POST /2/team/members/remove
      - scopes: team_data.content.write
        routes:
          - POST /2/team/team_folder/permanently_delete
  team:manage:
    effect: admin
    title: Change team folders, legal holds, templates and the sharing allow list
    title_es: Cambiar carpetas del equipo, retenciones legales, plantillas y la lista de permitidos para compartir
    by_scope:
      - scopes: files.team_metadata.write
        routes:
          - POST /2/file_properties/templates/add_for_team
          - POST /2/file_properties/templates/remove_for_team
          - POST /2/file_properties/templates/update_for_team
          - POST /2/team/properties/template/add
      - scopes: team_data.governance.write
        routes:
          - POST /2/team/legal_holds/create_policy
          - POST /2/team/legal_holds/release_policy
          - POST /2/team/legal_holds/update_policy
      - scopes: team_info.write
        routes:
          - POST /2/team/sharing_allowlist/add
          - POST /2/team/sharing_allowlist/remove
      - scopes: team_data.content.write
        routes:
          - POST /2/team/team_folder/activate
          - POST /2/team/team_folder/archive
          - POST /2/team/team_folder/create
          - POST /2/team/team_folder/rename
          - POST /2/team/team_folder/restore
          - POST /2/team/team_folder/update_sync_settings
  team_jobs:read:
    effect: read
    title: See how the team's jobs are going
    title_es: Ver cómo van los trabajos del equipo
    by_scope:
      - scopes: groups.write
        routes:
          - POST /2/team/groups/job_status/get
      - scopes: members.write
        routes:
          - POST /2/team/members/add/job_status/get
          - POST /2/team/members/add/job_status/get_v2
          - POST /2/team/members/bulk_suspend/job_status/check
          - POST /2/team/members/move_former_member_files/job_status/check
      - scopes: members.delete
        routes:
          - POST /2/team/members/remove/job_status/get
      - scopes: team_data.content.write
        routes:
          - POST /2/team/team_folder/archive/check
  team_templates:read:
    effect: read
    title: See the team's property templates
    title_es: Ver las plantillas de propiedades del equipo
    by_scope:
      - scopes: files.team_metadata.write
        routes:
          - POST /2/file_properties/templates/get_for_team
          - POST /2/file_properties/templates/list_for_team
          - POST /2/team/properties/template/get
  tokens:create:
    effect: mint
    title: Get tokens, and links or references that work without signing in
    title_es: Obtener tokens, y enlaces o referencias que funcionan sin iniciar sesión
    arguments: [path]
    routes:
      - POST /2/auth/token/from_oauth1
    by_scope:
      - scopes: files.content.write
        routes:
          - POST /2/files/copy_reference/get
          - POST /2/files/get_temporary_upload_link
      - scopes: files.content.read
        routes:
          - {route: "POST /2/files/get_temporary_link", transfer: link}
