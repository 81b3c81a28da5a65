# Methods and scopes are from slack-ruby/slack-api-ref and @slack/web-api (MIT); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# Slack runs a method whatever the HTTP verb, so every method is routed as ANY.
# A route that is listed under two permissions needs both.
title: Slack
bases: [https://slack.com]
auth:
  - {type: bearer, env: [SLACK_BOT_TOKEN, SLACK_TOKEN, SLACK_API_TOKEN], prefix: xoxb-, length: 56}
  - {type: bearer, env: SLACK_USER_TOKEN, prefix: xoxp-, length: 78}
  - {type: bearer, env: SLACK_APP_TOKEN, prefix: xapp-, length: 97}
oauth: slack
drop: {params: [token]}
transfer_hosts: [files.slack.com, wss.slack.com, wss-primary.slack.com, wss-backup.slack.com]
targets:
  channel:
    title_es: canal
    of: [
      "channels:*", "chat:*", "links:*", "reactions:*", "pins:*", "bookmarks:*", "im:*", "files:*", "canvases:*", "search:*",
      "assistant:*", "conversations.connect:*", "admin.conversations:*"]
    # Slack ignores a field that a method does not take, so only the methods that act on the channel are listed.
    rules:
      - for: ["* /api/chat.unfurl"]
        in: {fields: [channel]}
        unless: [unfurl_id, source]
      - for: ["* /api/reactions.add", "* /api/reactions.get", "* /api/reactions.remove", "* /api/pins.*", "* /api/stars.add", "* /api/stars.remove"]
        in: {fields: [channel]}
        unless: [file, file_comment]
      - for: [
          "* /api/chat.appendStream", "* /api/chat.delete*", "* /api/chat.getPermalink", "* /api/chat.*Message", "* /api/chat.postEphemeral",
          "* /api/chat.st*Stream", "* /api/chat.update", "* /api/conversations.archive", "* /api/conversations.close",
          "* /api/conversations.history", "* /api/conversations.info", "* /api/conversations.invite", "* /api/conversations.inviteShared",
          "* /api/conversations.join", "* /api/conversations.kick", "* /api/conversations.leave", "* /api/conversations.mark",
          "* /api/conversations.members", "* /api/conversations.rename", "* /api/conversations.replies", "* /api/conversations.set*",
          "* /api/conversations.unarchive"]
        in: {fields: [channel]}
      - for: ["* /api/bookmarks.*", "* /api/conversations.canvases.create", "* /api/assistant.threads.*"]
        in: {fields: [channel_id]}
      - for: ["* /api/files.completeUploadExternal", "* /api/files.upload", "* /api/files.remote.share"]
        in: {fields: [channel_id, channels], as: list}
        optional: true
      - {for: ["* /api/files.getUploadURLExternal"], optional: true}
    lookups:
      name: {get: "/api/conversations.info?channel={value}", only: "[CG][A-Z0-9]{8,}", fields: [channel.name], prefix: "#"}
permissions:
  # Messages

  channels:history:
    effect: read
    title: Read messages in channels and direct messages
    title_es: Leer mensajes de canales y mensajes directos
    scopes: [channels:history, groups:history, im:history, mpim:history]
    arguments: [channel, ts]
    routes:
      - ANY /api/chat.getPermalink
      - ANY /api/chat.scheduledMessages.list
      - ANY /api/conversations.history
      - ANY /api/conversations.replies
  search:read:
    effect: read
    title: Search messages, files and people
    title_es: Buscar mensajes, archivos y personas
    scopes: [
      search:read, search:read.files, search:read.im, search:read.mpim, search:read.private,
      search:read.public, search:read.users]
    routes:
      - ANY /api/assistant.search.context
      - ANY /api/assistant.search.info
      - ANY /api/search.all
      - ANY /api/search.files
      - ANY /api/search.messages
  chat:write:
    effect: write
    title: Post, schedule and edit messages
    title_es: Publicar, programar y editar mensajes
    says:
      - for: ANY /api/chat.postMessage
        en: "Reply in thread {thread_ts} of channel {channel}: {text}"
        es: "Responder en el hilo {thread_ts} del canal {channel}: {text}"
      - for: ANY /api/chat.postMessage
        en: "Post to channel {channel}: {text}"
        es: "Publicar en el canal {channel}: {text}"
      - for: ANY /api/chat.postMessage
        en: "Post to channel {channel}"
        es: "Publicar en el canal {channel}"
      - for: ANY /api/chat.postEphemeral
        en: "Show a message in channel {channel} to {user} alone: {text}"
        es: "Mostrar un mensaje en el canal {channel} solo a {user}: {text}"
      - for: ANY /api/chat.scheduleMessage
        en: "Post to channel {channel} at Unix time {post_at}: {text}"
        es: "Publicar en el canal {channel} a la hora Unix {post_at}: {text}"
      - for: ANY /api/chat.update
        en: "Change message {ts} in channel {channel} to: {text}"
        es: "Cambiar el mensaje {ts} del canal {channel} por: {text}"
    scopes: [chat:write]
    arguments: [channel, user, ts, thread_ts]
    routes:
      - ANY /api/chat.appendStream
      - ANY /api/chat.meMessage
      - ANY /api/chat.postEphemeral
      - ANY /api/chat.postMessage
      - ANY /api/chat.scheduleMessage
      - ANY /api/chat.startStream
      - ANY /api/chat.stopStream
      - ANY /api/chat.update
  chat:delete:
    effect: destructive
    title: Delete messages
    title_es: Eliminar mensajes
    says:
      - for: ANY /api/chat.delete
        en: "Delete message {ts} in channel {channel}"
        es: "Eliminar el mensaje {ts} del canal {channel}"
    scopes: [chat:write]
    arguments: [channel, ts, scheduled_message_id]
    routes:
      - ANY /api/chat.delete
      - ANY /api/chat.deleteScheduledMessage
  links:write:
    effect: write
    title: Add previews to links in messages
    title_es: Añadir vistas previas a los enlaces de los mensajes
    scopes: [links:write]
    arguments: [channel, ts]
    routes:
      - ANY /api/chat.unfurl
  reactions:read:
    effect: read
    title: See reactions
    title_es: Ver reacciones
    scopes: [reactions:read]
    arguments: [channel, user, file]
    routes:
      - ANY /api/reactions.get
      - ANY /api/reactions.list
  reactions:write:
    effect: write
    title: Add and take back reactions
    title_es: Añadir y retirar reacciones
    says:
      - for: ANY /api/reactions.add
        en: "React with {name} to message {timestamp} in channel {channel}"
        es: "Reaccionar con {name} al mensaje {timestamp} del canal {channel}"
      - for: ANY /api/reactions.remove
        en: "Take back the reaction {name} from message {timestamp} in channel {channel}"
        es: "Retirar la reacción {name} del mensaje {timestamp} del canal {channel}"
    scopes: [reactions:write]
    arguments: [channel, timestamp]
    routes:
      - ANY /api/reactions.add
      - ANY /api/reactions.remove
  pins:read:
    effect: read
    title: See pins, stars and bookmarks
    title_es: Ver elementos fijados, favoritos y marcadores
    scopes: [bookmarks:read, pins:read, stars:read]
    arguments: [channel, channel_id]
    routes:
      - ANY /api/bookmarks.list
      - ANY /api/pins.list
      - ANY /api/stars.list
      - ANY /api/workflows.featured.list
  pins:write:
    effect: write
    title: Pin, unpin, star and unstar items
    title_es: Fijar y desfijar elementos, y marcarlos o desmarcarlos como favoritos
    says:
      - for: ANY /api/pins.add
        en: "Pin message {timestamp} in channel {channel}"
        es: "Fijar el mensaje {timestamp} en el canal {channel}"
    scopes: [pins:write, stars:write]
    arguments: [channel, timestamp, file]
    routes:
      - ANY /api/pins.add
      - ANY /api/pins.remove
      - ANY /api/stars.add
      - ANY /api/stars.remove
  bookmarks:write:
    effect: write
    title: Add and edit bookmarks and featured workflows
    title_es: Añadir y editar marcadores y flujos de trabajo destacados
    scopes: [bookmarks:write]
    arguments: [channel_id, bookmark_id]
    routes:
      - ANY /api/bookmarks.add
      - ANY /api/bookmarks.edit
      - ANY /api/workflows.featured.add
  bookmarks:delete:
    effect: destructive
    title: Remove bookmarks, and remove or replace featured workflows
    title_es: Quitar marcadores, y quitar o sustituir flujos de trabajo destacados
    scopes: [bookmarks:write]
    arguments: [channel_id, bookmark_id]
    routes:
      - ANY /api/bookmarks.remove
      - ANY /api/workflows.featured.remove
      - ANY /api/workflows.featured.set

  # Channels

  channels:read:
    effect: read
    title: List channels, direct messages and their members
    title_es: Listar canales, mensajes directos y sus miembros
    scopes: [channels:read, groups:read, im:read, mpim:read]
    arguments: [channel, user]
    routes:
      - ANY /api/conversations.info
      - ANY /api/conversations.list
      - ANY /api/conversations.members
      - ANY /api/users.conversations
  channels:join:
    effect: write
    title: Join and leave channels, and mark them as read
    title_es: Unirse a canales, dejarlos y marcarlos como leídos
    says:
      - for: ANY /api/conversations.join
        en: "Join channel {channel}"
        es: "Unirse al canal {channel}"
      - for: ANY /api/conversations.leave
        en: "Leave channel {channel}"
        es: "Dejar el canal {channel}"
    scopes: [channels:join, channels:manage, channels:write, groups:write, im:write, mpim:write]
    arguments: [channel]
    routes:
      - ANY /api/conversations.join
      - ANY /api/conversations.leave
      - ANY /api/conversations.mark
  im:write:
    effect: write
    title: Open and close direct messages
    title_es: Abrir y cerrar mensajes directos
    says:
      - for: ANY /api/conversations.open
        en: "Open a direct message with {users}"
        es: "Abrir un mensaje directo con {users}"
    scopes: [channels:manage, channels:write, groups:write, im:write, mpim:write]
    arguments: [channel, users]
    routes:
      - ANY /api/conversations.close
      - ANY /api/conversations.open
  channels:write:
    effect: write
    title: Create, rename and unarchive channels, and set their topics
    title_es: Crear, renombrar y desarchivar canales, y fijar sus temas
    says:
      - for: ANY /api/conversations.create
        en: "Create the channel {name}"
        es: "Crear el canal {name}"
      - for: ANY /api/conversations.rename
        en: "Rename channel {channel} to {name}"
        es: "Cambiar el nombre del canal {channel} a {name}"
      - for: ANY /api/conversations.setTopic
        en: "Set the topic of channel {channel}: {topic}"
        es: "Fijar el tema del canal {channel}: {topic}"
    scopes: [
      channels:manage, channels:write, channels:write.topic, groups:write, groups:write.topic, im:write,
      im:write.topic, mpim:write, mpim:write.topic]
    arguments: [channel, name]
    routes:
      - ANY /api/agents.conversations.create
      - ANY /api/conversations.create
      - ANY /api/conversations.rename
      - ANY /api/conversations.setPurpose
      - ANY /api/conversations.setTopic
      - ANY /api/conversations.unarchive
  channels:archive:
    effect: destructive
    title: Archive channels
    title_es: Archivar canales
    says:
      - for: ANY /api/conversations.archive
        en: "Archive channel {channel}"
        es: "Archivar el canal {channel}"
    scopes: [channels:manage, channels:write, groups:write, im:write, mpim:write]
    arguments: [channel, channel_id]
    routes:
      - ANY /api/agents.conversations.archive
      - ANY /api/conversations.archive
  channels:members:
    effect: admin
    title: Add people to channels and remove them
    title_es: Añadir personas a canales y quitarlas
    says:
      - for: ANY /api/conversations.invite
        en: "Add {users} to channel {channel}"
        es: "Añadir a {users} al canal {channel}"
      - for: ANY /api/conversations.kick
        en: "Remove {user} from channel {channel}"
        es: "Quitar a {user} del canal {channel}"
    scopes: [
      channels:manage, channels:write, channels:write.invites, groups:write, groups:write.invites, im:write,
      mpim:write]
    arguments: [channel, user, users]
    routes:
      - ANY /api/conversations.invite
      - ANY /api/conversations.kick
  conversations.connect:read:
    effect: admin
    title: See invitations and ties to other organizations
    title_es: Ver invitaciones y vínculos con otras organizaciones
    scopes: [conversations.connect:manage, team:read]
    routes:
      - ANY /api/conversations.listConnectInvites
      - ANY /api/conversations.requestSharedInvite.list
      - ANY /api/team.externalTeams.list
      - ANY /api/users.discoverableContacts.lookup
  conversations.connect:write:
    effect: admin
    title: Share channels with other organizations
    title_es: Compartir canales con otras organizaciones
    scopes: [conversations.connect:manage, conversations.connect:write]
    arguments: [channel, channel_id, invite_id, emails, user_ids, target_team]
    routes:
      - ANY /api/conversations.acceptSharedInvite
      - ANY /api/conversations.approveSharedInvite
      - ANY /api/conversations.declineSharedInvite
      - ANY /api/conversations.externalInvitePermissions.set
      - ANY /api/conversations.inviteShared
      - ANY /api/conversations.requestSharedInvite.approve
      - ANY /api/conversations.requestSharedInvite.deny
  conversations.connect:delete:
    effect: admin
    title: Disconnect another organization
    title_es: Desconectar otra organización
    scopes: [conversations.connect:manage]
    arguments: [target_team]
    routes:
      - ANY /api/team.externalTeams.disconnect

  # Files, canvases and lists

  files:read:
    effect: read
    title: List and download files
    title_es: Listar y descargar archivos
    scopes: [files:read, remote_files:read]
    arguments: [file, channel, user]
    routes:
      - ANY /api/files.info
      - ANY /api/files.list
      - ANY /api/files.remote.info
      - ANY /api/files.remote.list
      - {route: "GET https://files.slack.com/files-pri/{path...}", download: true}
      - {route: "GET https://files.slack.com/files-tmb/{path...}", download: true}
  files:write:
    effect: write
    title: Upload files and share them in channels
    title_es: Subir archivos y compartirlos en canales
    says:
      - for: ANY /api/files.getUploadURLExternal
        en: "Upload {length} bytes, which are not shown, as the file {filename}"
        es: "Subir {length} bytes, que no se muestran, como el archivo {filename}"
      - for: ANY /api/files.completeUploadExternal
        en: "Share uploaded files in channel {channel_id}"
        es: "Compartir los archivos subidos en el canal {channel_id}"
    scopes: [files:write, remote_files:share, remote_files:write]
    arguments: [file, filename, channel_id, channels]
    routes:
      - ANY /api/files.completeUploadExternal
      - {route: "ANY /api/files.getUploadURLExternal", transfer: upload_url}
      - ANY /api/files.remote.add
      - ANY /api/files.remote.share
      - ANY /api/files.remote.update
      - ANY /api/files.upload
  files:delete:
    effect: destructive
    title: Delete files and their comments
    title_es: Eliminar archivos y sus comentarios
    says:
      - for: ANY /api/files.delete
        en: "Delete the file {file}"
        es: "Eliminar el archivo {file}"
    scopes: [files:write, remote_files:write]
    arguments: [file]
    routes:
      - ANY /api/files.comments.delete
      - ANY /api/files.delete
      - ANY /api/files.remote.remove
  files:share:
    effect: admin
    title: Make files public, and choose who can open a canvas or list
    title_es: Hacer públicos archivos, y elegir quién puede abrir un canvas o una lista
    scopes: [canvases:write, files:write, lists:write]
    arguments: [file, canvas_id, list_id, channel_ids, user_ids]
    routes:
      - ANY /api/canvases.access.delete
      - ANY /api/canvases.access.set
      - ANY /api/files.revokePublicURL
      - ANY /api/files.sharedPublicURL
      - ANY /api/slackLists.access.delete
      - ANY /api/slackLists.access.set
  canvases:read:
    effect: read
    title: Read canvases
    title_es: Leer canvases
    scopes: [canvases:read]
    arguments: [canvas_id]
    routes:
      - ANY /api/agents.conversations.getCanvas
      - ANY /api/canvases.getContent
      - ANY /api/canvases.sections.lookup
  canvases:write:
    effect: write
    title: Create and edit canvases
    title_es: Crear y editar canvases
    scopes: [canvases:write, seamless.user]
    arguments: [canvas_id, channel_id]
    routes:
      - ANY /api/agents.conversations.setCanvasContent
      - ANY /api/canvases.create
      - ANY /api/canvases.edit
      - ANY /api/conversations.canvases.create
  canvases:delete:
    effect: destructive
    title: Delete canvases
    title_es: Eliminar canvases
    scopes: [canvases:write]
    arguments: [canvas_id]
    routes:
      - ANY /api/canvases.delete
  lists:read:
    effect: read
    title: Read lists and to-dos
    title_es: Leer listas y tareas pendientes
    scopes: [lists:read]
    arguments: [list_id]
    routes:
      - ANY /api/slackLists.download.get
      - ANY /api/slackLists.items.info
      - ANY /api/slackLists.items.list
      - ANY /api/todos.list
  lists:write:
    effect: write
    title: Create, edit and export lists and to-dos
    title_es: Crear, editar y exportar listas y tareas pendientes
    scopes: [lists:read, lists:write]
    arguments: [list_id]
    routes:
      - ANY /api/slackLists.create
      - ANY /api/slackLists.download.start
      - ANY /api/slackLists.items.create
      - ANY /api/slackLists.items.update
      - ANY /api/slackLists.update
      - ANY /api/todos.create
      - ANY /api/todos.update
  lists:delete:
    effect: destructive
    title: Delete list items
    title_es: Eliminar elementos de listas
    scopes: [lists:write]
    arguments: [list_id, id, ids]
    routes:
      - ANY /api/slackLists.items.delete
      - ANY /api/slackLists.items.deleteMultiple

  # People and the workspace

  auth:read:
    effect: read
    title: Check the token and see whose it is
    title_es: Comprobar el token y ver de quién es
    scopes: [identity:read, openid]
    routes:
      - ANY /api/api.test
      - ANY /api/auth.teams.list
      - ANY /api/auth.test
      - ANY /api/openid.connect.userInfo
      - ANY /api/users.identity
  users:read:
    effect: read
    title: See people, their profiles and presence, and user groups
    title_es: Ver personas, sus perfiles y su presencia, y grupos de usuarios
    scopes: [dnd:read, tokens.basic, usergroups:read, users.profile:read, users:read, users:read.email]
    arguments: [user, users, usergroup]
    routes:
      - ANY /api/bots.info
      - ANY /api/dnd.info
      - ANY /api/dnd.teamInfo
      - ANY /api/migration.exchange
      - ANY /api/usergroups.list
      - ANY /api/usergroups.users.list
      - ANY /api/users.getPresence
      - ANY /api/users.info
      - ANY /api/users.list
      - ANY /api/users.lookupByEmail
      - ANY /api/users.profile.get
  users:write:
    effect: write
    title: Set presence and Do Not Disturb
    title_es: Fijar la presencia y el modo No molestar
    scopes: [dnd:write, users:write]
    routes:
      - ANY /api/dnd.endDnd
      - ANY /api/dnd.endSnooze
      - ANY /api/dnd.setSnooze
      - ANY /api/users.setActive
      - ANY /api/users.setPresence
  users.profile:write:
    effect: write
    title: Change a profile, status or photo
    title_es: Cambiar un perfil, un estado o una foto
    scopes: [users.profile:write]
    arguments: [user]
    routes:
      - ANY /api/users.profile.set
      - ANY /api/users.setPhoto
  users.profile:delete:
    effect: destructive
    title: Delete the profile photo
    title_es: Eliminar la foto de perfil
    scopes: [users.profile:write]
    routes:
      - ANY /api/users.deletePhoto
  usergroups:write:
    effect: admin
    title: Create, change and disable user groups, and set their members
    title_es: Crear, cambiar y desactivar grupos de usuarios, y fijar sus miembros
    scopes: [usergroups:write]
    arguments: [usergroup, users, channels]
    routes:
      - ANY /api/usergroups.create
      - ANY /api/usergroups.disable
      - ANY /api/usergroups.enable
      - ANY /api/usergroups.update
      - ANY /api/usergroups.users.update
  team:read:
    effect: read
    title: See the workspace, its preferences and emoji
    title_es: Ver el espacio de trabajo, sus preferencias y sus emojis
    scopes: [emoji:read, team.preferences:read, team:read, users.profile:read]
    arguments: [team]
    routes:
      - ANY /api/emoji.list
      - ANY /api/team.info
      - ANY /api/team.preferences.list
      - ANY /api/team.profile.get
  team.billing:read:
    effect: admin
    title: See the plan and who is billed
    title_es: Ver el plan y por quién se factura
    scopes: [admin, team.billing:read]
    arguments: [user]
    routes:
      - ANY /api/team.billableInfo
      - ANY /api/team.billing.info
  team.logs:read:
    effect: admin
    title: Read access and integration logs
    title_es: Leer los registros de acceso y de integraciones
    scopes: [admin]
    arguments: [user]
    routes:
      - ANY /api/team.accessLogs
      - ANY /api/team.integrationLogs
  reminders:read:
    effect: read
    title: See reminders
    title_es: Ver recordatorios
    scopes: [reminders:read]
    arguments: [reminder]
    routes:
      - ANY /api/reminders.info
      - ANY /api/reminders.list
  reminders:write:
    effect: write
    title: Add and complete reminders
    title_es: Añadir y completar recordatorios
    scopes: [reminders:write]
    arguments: [reminder, user]
    routes:
      - ANY /api/reminders.add
      - ANY /api/reminders.complete
  reminders:delete:
    effect: destructive
    title: Delete reminders
    title_es: Eliminar recordatorios
    scopes: [reminders:write]
    arguments: [reminder]
    routes:
      - ANY /api/reminders.delete
  calls:read:
    effect: read
    title: See calls
    title_es: Ver llamadas
    scopes: [calls:read]
    arguments: [id]
    routes:
      - ANY /api/calls.info
  calls:write:
    effect: write
    title: Register, update and end calls
    title_es: Registrar, actualizar y terminar llamadas
    scopes: [calls:write]
    arguments: [id]
    routes:
      - ANY /api/calls.add
      - ANY /api/calls.end
      - ANY /api/calls.participants.add
      - ANY /api/calls.participants.remove
      - ANY /api/calls.update

  # Apps

  views:write:
    effect: write
    title: Show dialogs, details and the app's home tab
    title_es: Mostrar diálogos, detalles y la pestaña de inicio de la aplicación
    arguments: [user_id, view_id]
    routes:
      - ANY /api/dialog.open
      - ANY /api/entity.acknowledgeCommentAction
      - ANY /api/entity.presentComments
      - ANY /api/entity.presentDetails
      - ANY /api/views.open
      - ANY /api/views.publish
      - ANY /api/views.push
      - ANY /api/views.update
  assistant:write:
    effect: write
    title: Set up an assistant's conversations, titles and status
    title_es: Configurar las conversaciones, los títulos y el estado de un asistente
    scopes: [assistant:write, chat:write]
    arguments: [channel_id, thread_ts]
    routes:
      - ANY /api/agents.conversations.removeView
      - ANY /api/agents.conversations.setCommands
      - ANY /api/agents.conversations.setProperties
      - ANY /api/agents.conversations.setView
      - ANY /api/agents.sessions.rename
      - ANY /api/agents.sessions.setStatus
      - ANY /api/assistant.threads.setStatus
      - ANY /api/assistant.threads.setSuggestedPrompts
      - ANY /api/assistant.threads.setTitle
  functions:write:
    effect: write
    title: Finish workflow steps and export form responses
    title_es: Terminar pasos de flujos de trabajo y exportar respuestas de formularios
    arguments: [function_execution_id, workflow_id]
    routes:
      - ANY /api/functions.completeError
      - ANY /api/functions.completeSuccess
      - ANY /api/functions.workflows.steps.responses.export
  datastore:read:
    effect: read
    title: Read the app's datastores
    title_es: Leer los almacenes de datos de la aplicación
    scopes: [datastore:read]
    arguments: [datastore]
    routes:
      - ANY /api/apps.datastore.bulkGet
      - ANY /api/apps.datastore.count
      - ANY /api/apps.datastore.get
      - ANY /api/apps.datastore.query
  datastore:write:
    effect: write
    title: Write to the app's datastores
    title_es: Escribir en los almacenes de datos de la aplicación
    scopes: [datastore:write]
    arguments: [datastore]
    routes:
      - ANY /api/apps.datastore.bulkPut
      - ANY /api/apps.datastore.put
      - ANY /api/apps.datastore.update
  datastore:delete:
    effect: destructive
    title: Delete from the app's datastores
    title_es: Eliminar datos de los almacenes de la aplicación
    scopes: [datastore:write]
    arguments: [datastore]
    routes:
      - ANY /api/apps.datastore.bulkDelete
      - ANY /api/apps.datastore.delete
  skills:read:
    effect: read
    title: See Slackbot skills
    title_es: Ver las habilidades de Slackbot
    routes:
      - ANY /api/slackbot.skillSets.info
      - ANY /api/slackbot.skillSets.list
      - ANY /api/slackbot.skills.info
      - ANY /api/slackbot.skills.list
  skills:write:
    effect: admin
    title: Create and change the skills that instruct Slackbot
    title_es: Crear y cambiar las habilidades que dan instrucciones a Slackbot
    routes:
      - ANY /api/slackbot.skillSets.create
      - ANY /api/slackbot.skillSets.items.add
      - ANY /api/slackbot.skillSets.items.remove
      - ANY /api/slackbot.skillSets.library.add
      - ANY /api/slackbot.skillSets.library.remove
      - ANY /api/slackbot.skillSets.update
      - ANY /api/slackbot.skills.create
      - ANY /api/slackbot.skills.library.add
      - ANY /api/slackbot.skills.library.remove
      - ANY /api/slackbot.skills.update
  skills:delete:
    effect: destructive
    title: Delete Slackbot skills
    title_es: Eliminar habilidades de Slackbot
    routes:
      - ANY /api/slackbot.skillSets.delete
      - ANY /api/slackbot.skills.delete
  apps:read:
    effect: read
    title: See an app's manifest, views, steps and logs, and check drafts
    title_es: Ver el manifiesto, las vistas, los pasos y los registros de una aplicación, y comprobar borradores
    scopes: [app_configurations:read, app_configurations:write, hosting:read, triggers:read]
    arguments: [app_id]
    routes:
      - ANY /api/agents.conversations.listViews
      - ANY /api/apps.activities.list
      - ANY /api/apps.event.authorizations.list
      - ANY /api/apps.manifest.export
      - ANY /api/apps.manifest.validate
      - ANY /api/blocks.validate
      - ANY /api/functions.distributions.permissions.list
      - ANY /api/functions.workflows.steps.list
      - ANY /api/workflows.triggers.permissions.list
  apps:write:
    effect: admin
    title: Configure apps and choose who can use them
    title_es: Configurar aplicaciones y elegir quién puede usarlas
    scopes: [app_configurations:write, triggers:write, users:write]
    arguments: [app_id, function_id, trigger_id, user_id]
    routes:
      - ANY /api/apps.icon.set
      - ANY /api/apps.managed.permissions.set
      - ANY /api/apps.manifest.create
      - ANY /api/apps.manifest.update
      - ANY /api/apps.user.connection.bulkUpdate
      - ANY /api/apps.user.connection.requestAuth
      - ANY /api/apps.user.connection.update
      - ANY /api/functions.distributions.permissions.add
      - ANY /api/functions.distributions.permissions.remove
      - ANY /api/functions.distributions.permissions.set
      - ANY /api/workflows.triggers.permissions.add
      - ANY /api/workflows.triggers.permissions.remove
      - ANY /api/workflows.triggers.permissions.set
  apps:delete:
    effect: destructive
    title: Delete or uninstall apps
    title_es: Eliminar o desinstalar aplicaciones
    scopes: [app_configurations:write]
    arguments: [app_id]
    routes:
      - ANY /api/apps.manifest.delete
      - ANY /api/apps.uninstall

  # Credentials

  # The reply is a WebSocket URL that works without the token, and what passes over it is not classified.
  connections:write:
    effect: mint
    title: Open a Socket Mode or RTM connection
    title_es: Abrir una conexión de Socket Mode o RTM
    scopes: [connections:write]
    routes:
      - {route: "ANY /api/apps.connections.open", transfer: url}
      - {route: "ANY /api/rtm.connect", transfer: url}
      - {route: "ANY /api/rtm.start", transfer: url}
  tokens:create:
    effect: mint
    title: Get tokens and app secrets
    title_es: Obtener tokens y secretos de aplicaciones
    scopes: [app_configurations:write]
    routes:
      - ANY /api/apps.auth.external.get
      - ANY /api/apps.manifest.create
      - ANY /api/oauth.access
      - ANY /api/oauth.v2.access
      - ANY /api/oauth.v2.beginShortTokenRotation
      - ANY /api/oauth.v2.completeShortTokenRotation
      - ANY /api/oauth.v2.exchange
      - ANY /api/oauth.v2.user.access
      - ANY /api/openid.connect.token
      - ANY /api/tooling.tokens.rotate
  tokens:revoke:
    effect: destructive
    title: Revoke tokens
    title_es: Revocar tokens
    routes:
      - ANY /api/apps.auth.external.delete
      - ANY /api/auth.revoke

  # Administration of an Enterprise organization

  admin.analytics:read:
    effect: admin
    title: Read analytics, audit logs and Slackbot traces
    title_es: Leer estadísticas, registros de auditoría y trazas de Slackbot
    scopes: [admin.analytics:read]
    arguments: [type, date]
    routes:
      - ANY /api/admin.analytics.getFile
      - ANY /api/admin.analytics.messages.activity
      - ANY /api/admin.analytics.messages.metadata
      - ANY /api/slackbot.feedback.list
      - ANY /api/slackbot.traces.list
      - GET https://api.slack.com/audit/v1/logs
  auditlogs:read:
    effect: admin
    title: Read the organization's audit logs
    title_es: Leer los registros de auditoría de la organización
    scopes: [auditlogs:read]
    routes:
      - GET https://api.slack.com/audit/v1/actions
      - GET https://api.slack.com/audit/v1/logs
      - GET https://api.slack.com/audit/v1/schemas
  admin.apps:read:
    effect: admin
    title: See installed and requested apps, and their logs
    title_es: Ver las aplicaciones instaladas y solicitadas, y sus registros
    scopes: [admin.app_activities:read, admin.apps:read]
    arguments: [app_id, team_id]
    routes:
      - ANY /api/admin.apps.activities.list
      - ANY /api/admin.apps.approved.list
      - ANY /api/admin.apps.config.lookup
      - ANY /api/admin.apps.mcp.servers.list
      - ANY /api/admin.apps.mcp.servers.permissions.list
      - ANY /api/admin.apps.permissions.list
      - ANY /api/admin.apps.requests.list
      - ANY /api/admin.apps.restricted.list
      - ANY /api/admin.slackbot.skills.list
  admin.apps:write:
    effect: admin
    title: Approve, restrict and configure apps and skills
    title_es: Aprobar, restringir y configurar aplicaciones y habilidades
    scopes: [admin.apps:write]
    arguments: [app_id, team_id]
    routes:
      - ANY /api/admin.apps.approve
      - ANY /api/admin.apps.clearResolution
      - ANY /api/admin.apps.config.set
      - ANY /api/admin.apps.mcp.servers.permissions.set
      - ANY /api/admin.apps.permissions.add
      - ANY /api/admin.apps.permissions.remove
      - ANY /api/admin.apps.permissions.set
      - ANY /api/admin.apps.requests.cancel
      - ANY /api/admin.apps.restrict
      - ANY /api/admin.slackbot.skills.publish
      - ANY /api/admin.slackbot.skills.setAutoEnabled
      - ANY /api/admin.slackbot.skills.unpublish
  admin.apps:delete:
    effect: admin
    title: Uninstall any app
    title_es: Desinstalar cualquier aplicación
    scopes: [admin.apps:write]
    arguments: [app_id, team_ids]
    routes:
      - ANY /api/admin.apps.uninstall
  admin.conversations:read:
    effect: admin
    title: Find any channel and see its settings
    title_es: Encontrar cualquier canal y ver su configuración
    scopes: [admin.conversations:read]
    arguments: [channel_id]
    routes:
      - ANY /api/admin.conversations.ekm.listOriginalConnectedChannelInfo
      - ANY /api/admin.conversations.getConversationPrefs
      - ANY /api/admin.conversations.getCustomRetention
      - ANY /api/admin.conversations.getTeams
      - ANY /api/admin.conversations.lookup
      - ANY /api/admin.conversations.restrictAccess.listGroups
      - ANY /api/admin.conversations.search
  admin.conversations:write:
    effect: admin
    title: Create and change any channel, its members and its visibility
    title_es: Crear y cambiar cualquier canal, sus miembros y su visibilidad
    scopes: [admin.conversations:manage_objects, admin.conversations:write]
    arguments: [channel_id, channel_ids, user_ids]
    routes:
      - ANY /api/admin.conversations.bulkMove
      - ANY /api/admin.conversations.bulkSetExcludeFromSlackAi
      - ANY /api/admin.conversations.bulkSetProperties
      - ANY /api/admin.conversations.convertToPrivate
      - ANY /api/admin.conversations.convertToPublic
      - ANY /api/admin.conversations.create
      - ANY /api/admin.conversations.createForObjects
      - ANY /api/admin.conversations.invite
      - ANY /api/admin.conversations.linkObjects
      - ANY /api/admin.conversations.rename
      - ANY /api/admin.conversations.restrictAccess.addGroup
      - ANY /api/admin.conversations.restrictAccess.removeGroup
      - ANY /api/admin.conversations.setConversationPrefs
      - ANY /api/admin.conversations.setTeams
      - ANY /api/admin.conversations.unarchive
      - ANY /api/admin.conversations.unlinkObjects
  admin.conversations:delete:
    effect: admin
    title: Delete, archive or disconnect any channel, and set when its messages expire
    title_es: Eliminar, archivar o desconectar cualquier canal, y fijar cuándo caducan sus mensajes
    scopes: [admin.conversations:write]
    arguments: [channel_id, channel_ids]
    routes:
      - ANY /api/admin.conversations.archive
      - ANY /api/admin.conversations.bulkArchive
      - ANY /api/admin.conversations.bulkDelete
      - ANY /api/admin.conversations.delete
      - ANY /api/admin.conversations.disconnectShared
      - ANY /api/admin.conversations.removeCustomRetention
      - ANY /api/admin.conversations.setCustomRetention
  admin.users:read:
    effect: admin
    title: See accounts, sessions, roles and invitations
    title_es: Ver cuentas, sesiones, roles e invitaciones
    scopes: [admin.invites:read, admin.roles:read, admin.usergroups:read, admin.users:read]
    arguments: [user_id, team_id]
    routes:
      - ANY /api/admin.auth.policy.getEntities
      - ANY /api/admin.inviteRequests.approved.list
      - ANY /api/admin.inviteRequests.denied.list
      - ANY /api/admin.inviteRequests.list
      - ANY /api/admin.roles.listAssignments
      - ANY /api/admin.usergroups.listChannels
      - ANY /api/admin.users.getExpiration
      - ANY /api/admin.users.list
      - ANY /api/admin.users.session.getSettings
      - ANY /api/admin.users.session.list
  admin.users:write:
    effect: admin
    title: Invite people, and change their roles, groups and sessions
    title_es: Invitar a personas, y cambiar sus roles, grupos y sesiones
    scopes: [
      admin.invites:write, admin.roles:write, admin.teams:write, admin.usergroups:write, admin.users:read,
      admin.users:write]
    arguments: [user_id, user_ids, email, team_id, role_id, usergroup_id]
    routes:
      - ANY /api/admin.auth.policy.assignEntities
      - ANY /api/admin.auth.policy.removeEntities
      - ANY /api/admin.inviteRequests.approve
      - ANY /api/admin.inviteRequests.deny
      - ANY /api/admin.roles.addAssignments
      - ANY /api/admin.roles.removeAssignments
      - ANY /api/admin.usergroups.addChannels
      - ANY /api/admin.usergroups.addTeams
      - ANY /api/admin.usergroups.removeChannels
      - ANY /api/admin.usergroups.removeTeams
      - ANY /api/admin.users.assign
      - ANY /api/admin.users.invite
      - ANY /api/admin.users.session.clearSettings
      - ANY /api/admin.users.session.invalidate
      - ANY /api/admin.users.session.reset
      - ANY /api/admin.users.session.resetBulk
      - ANY /api/admin.users.session.setSettings
      - ANY /api/admin.users.setAdmin
      - ANY /api/admin.users.setOwner
      - ANY /api/admin.users.setRegular
      - ANY /api/admin.users.unsupportedVersions.export
  admin.users:delete:
    effect: admin
    title: Remove people from a workspace, now or on a date
    title_es: Quitar a personas de un espacio de trabajo, ahora o en una fecha
    scopes: [admin.users:write]
    arguments: [user_id, team_id]
    routes:
      - ANY /api/admin.users.remove
      - ANY /api/admin.users.setExpiration
  admin.teams:read:
    effect: admin
    title: See workspaces, their settings and information barriers
    title_es: Ver espacios de trabajo, su configuración y las barreras de información
    scopes: [admin, admin.barriers:read, admin.teams:read]
    arguments: [team_id]
    routes:
      - ANY /api/admin.audit.anomaly.allow.getItem
      - ANY /api/admin.barriers.list
      - ANY /api/admin.emoji.list
      - ANY /api/admin.teams.admins.list
      - ANY /api/admin.teams.list
      - ANY /api/admin.teams.owners.list
      - ANY /api/admin.teams.settings.info
  admin.teams:write:
    effect: admin
    title: Create workspaces, and change settings, emoji and information barriers
    title_es: Crear espacios de trabajo, y cambiar ajustes, emojis y barreras de información
    scopes: [admin, admin.barriers:write, admin.teams:write]
    arguments: [team_id, barrier_id]
    routes:
      - ANY /api/admin.audit.anomaly.allow.updateItem
      - ANY /api/admin.barriers.create
      - ANY /api/admin.barriers.update
      - ANY /api/admin.emoji.add
      - ANY /api/admin.emoji.addAlias
      - ANY /api/admin.emoji.rename
      - ANY /api/admin.teams.create
      - ANY /api/admin.teams.settings.setDefaultChannels
      - ANY /api/admin.teams.settings.setDescription
      - ANY /api/admin.teams.settings.setDiscoverability
      - ANY /api/admin.teams.settings.setIcon
      - ANY /api/admin.teams.settings.setName
  admin.teams:delete:
    effect: admin
    title: Delete emoji and information barriers
    title_es: Eliminar emojis y barreras de información
    scopes: [admin.barriers:write, admin.teams:write]
    arguments: [name, barrier_id]
    routes:
      - ANY /api/admin.barriers.delete
      - ANY /api/admin.emoji.remove
  admin.workflows:read:
    effect: admin
    title: See workflows, functions and who can use them
    title_es: Ver flujos de trabajo, funciones y quién puede usarlos
    scopes: [admin.workflows:read, client]
    routes:
      - ANY /api/admin.functions.list
      - ANY /api/admin.functions.permissions.lookup
      - ANY /api/admin.workflows.permissions.lookup
      - ANY /api/admin.workflows.search
      - ANY /api/admin.workflows.triggers.types.permissions.lookup
  admin.workflows:write:
    effect: admin
    title: Unpublish workflows, and choose who can use or edit them
    title_es: Retirar flujos de trabajo publicados, y elegir quién puede usarlos o editarlos
    scopes: [admin.workflows:read, admin.workflows:write, client]
    arguments: [function_id, workflow_ids]
    routes:
      - ANY /api/admin.functions.permissions.set
      - ANY /api/admin.workflows.collaborators.add
      - ANY /api/admin.workflows.collaborators.remove
      - ANY /api/admin.workflows.triggers.types.permissions.set
      - ANY /api/admin.workflows.unpublish
