# Routes and scopes are from discord/discord-api-spec (MIT); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# The gateway takes its token inside a WebSocket message, so it is not brokered.
title: Discord
bases: [https://discord.com/api/v10, https://discord.com/api/v9, https://discord.com/api, https://discordapp.com/api/v10, https://discordapp.com/api/v9, https://discordapp.com/api, https://ptb.discord.com/api/v10, https://canary.discord.com/api/v10]
auth:
  - {type: header, name: Authorization, value: "Bot {secret}", env: [DISCORD_TOKEN, DISCORD_BOT_TOKEN], length: 72}
  - {type: bearer, env: DISCORD_ACCESS_TOKEN, length: 30}
secret_fields: [event_webhooks_url, interactions_endpoint_url] # come with the app
permissions:
  apps:read:
    effect: read
    title: See the app, its commands, entitlements and subscriptions
    title_es: Ver la aplicación, sus comandos, derechos y suscripciones
    routes:
      - GET /applications/@me
      - GET /applications/{application_id}
      - GET /applications/{application_id}/activity-instances/{instance_id}
      - GET /applications/{application_id}/emojis
      - GET /applications/{application_id}/emojis/{emoji_id}
      - GET /applications/{application_id}/role-connections/metadata
      - GET /gateway
      - GET /gateway/bot
      - GET /oauth2/applications/@me
      - GET /oauth2/keys
    by_scope:
      - scopes: applications.commands.update
        routes:
          - GET /applications/{application_id}/commands
          - GET /applications/{application_id}/commands/{command_id}
          - GET /applications/{application_id}/guilds/{guild_id}/commands
          - GET /applications/{application_id}/guilds/{guild_id}/commands/{command_id}
      - scopes: applications.entitlements
        routes:
          - GET /applications/{application_id}/entitlements
          - GET /applications/{application_id}/entitlements/{entitlement_id}
      - scopes: applications.commands.permissions.update
        routes:
          - GET /applications/{application_id}/guilds/{guild_id}/commands/permissions
          - GET /applications/{application_id}/guilds/{guild_id}/commands/{command_id}/permissions
      - scopes: activities.invites.write | activities.read | activities.write | applications.builds.read | applications.builds.upload | applications.commands | applications.commands.permissions.update | applications.commands.update | applications.entitlements | applications.store.update | bot | connections | dm_channels.read | email | gdm.join | guilds | guilds.join | guilds.members.read | identify | messages.read | openid | relationships.read | role_connections.write | rpc | rpc.activities.write | rpc.notifications.read | rpc.screenshare.read | rpc.screenshare.write | rpc.video.read | rpc.video.write | rpc.voice.read | rpc.voice.write | voice | webhook.incoming
        routes:
          - GET /oauth2/@me
          - GET /skus/{sku_id}/subscriptions
          - GET /skus/{sku_id}/subscriptions/{subscription_id}
          - GET /users/@me/applications/{application_id}/entitlements
      - scopes: role_connections.write
        routes:
          - GET /users/@me/applications/{application_id}/role-connection
  apps:manage:
    effect: admin
    title: Change the app, its profile, commands, emoji and entitlements
    title_es: Cambiar la aplicación, su perfil, comandos, emojis y derechos
    routes:
      - PATCH /applications/@me
      - PATCH /applications/{application_id}
      - POST /applications/{application_id}/emojis
      - DELETE /applications/{application_id}/emojis/{emoji_id}
      - PATCH /applications/{application_id}/emojis/{emoji_id}
      - POST /applications/{application_id}/entitlements
      - PUT /applications/{application_id}/role-connections/metadata
      - PATCH /users/@me
    by_scope:
      - scopes: activities.invites.write | activities.read | activities.write | applications.builds.read | applications.builds.upload | applications.commands | applications.commands.permissions.update | applications.commands.update | applications.entitlements | applications.store.update | bot | connections | dm_channels.read | email | gdm.join | guilds | guilds.join | guilds.members.read | identify | messages.read | openid | relationships.read | role_connections.write | rpc | rpc.activities.write | rpc.notifications.read | rpc.screenshare.read | rpc.screenshare.write | rpc.video.read | rpc.video.write | rpc.voice.read | rpc.voice.write | voice | webhook.incoming
        routes:
          - POST /applications/{application_id}/attachment
      - scopes: applications.commands.update
        routes:
          - POST /applications/{application_id}/commands
          - PUT /applications/{application_id}/commands
          - DELETE /applications/{application_id}/commands/{command_id}
          - PATCH /applications/{application_id}/commands/{command_id}
          - POST /applications/{application_id}/guilds/{guild_id}/commands
          - PUT /applications/{application_id}/guilds/{guild_id}/commands
          - DELETE /applications/{application_id}/guilds/{guild_id}/commands/{command_id}
          - PATCH /applications/{application_id}/guilds/{guild_id}/commands/{command_id}
      - scopes: applications.entitlements
        routes:
          - DELETE /applications/{application_id}/entitlements/{entitlement_id}
          - POST /applications/{application_id}/entitlements/{entitlement_id}/consume
      - scopes: role_connections.write
        routes:
          - DELETE /users/@me/applications/{application_id}/role-connection
          - PUT /users/@me/applications/{application_id}/role-connection
  audit:read:
    effect: read
    title: Read the audit log, bans and moderation rules
    title_es: Leer el registro de auditoría, los baneos y las reglas de moderación
    routes:
      - GET /guilds/{guild_id}/audit-logs
      - GET /guilds/{guild_id}/auto-moderation/rules
      - GET /guilds/{guild_id}/auto-moderation/rules/{rule_id}
      - GET /guilds/{guild_id}/bans
      - GET /guilds/{guild_id}/bans/{user_id}
      - GET /guilds/{guild_id}/prune
      - GET /guilds/{guild_id}/requests
  channels:delete:
    effect: destructive
    title: Delete channels and threads
    title_es: Eliminar canales e hilos
    says:
      - for: DELETE /channels/{channel_id}
        en: "Delete channel {channel_id} with its messages"
        es: "Eliminar el canal {channel_id} con sus mensajes"
    routes:
      - DELETE /channels/{channel_id}
  channels:manage:
    effect: admin
    title: Create and change channels, and who sees them
    title_es: Crear y cambiar canales, y quién los ve
    routes:
      - PATCH /channels/{channel_id}
      - PATCH /guilds/{guild_id}/channels
      - POST /guilds/{guild_id}/channels
  events:write:
    effect: write
    title: Create and edit events, stages, emoji, stickers and sounds, and use voice channels
    title_es: Crear y editar eventos, escenarios, emojis, stickers y sonidos, y usar canales de voz
    routes:
      - POST /channels/{channel_id}/send-soundboard-sound
      - PUT /channels/{channel_id}/voice-status
      - POST /guilds/{guild_id}/emojis
      - PATCH /guilds/{guild_id}/emojis/{emoji_id}
      - POST /guilds/{guild_id}/scheduled-events
      - PATCH /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}
      - POST /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}/exceptions
      - PATCH /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}/exceptions/{exception_id}
      - POST /guilds/{guild_id}/soundboard-sounds
      - PATCH /guilds/{guild_id}/soundboard-sounds/{sound_id}
      - POST /guilds/{guild_id}/stickers
      - PATCH /guilds/{guild_id}/stickers/{sticker_id}
      - PATCH /guilds/{guild_id}/voice-states/@me
      - POST /stage-instances
      - PATCH /stage-instances/{channel_id}
  events:delete:
    effect: destructive
    title: Delete events, stages, emoji, stickers and sounds
    title_es: Eliminar eventos, escenarios, emojis, stickers y sonidos
    routes:
      - DELETE /guilds/{guild_id}/emojis/{emoji_id}
      - DELETE /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}
      - DELETE /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}/exceptions/{exception_id}
      - DELETE /guilds/{guild_id}/soundboard-sounds/{sound_id}
      - DELETE /guilds/{guild_id}/stickers/{sticker_id}
      - DELETE /stage-instances/{channel_id}
  invites:create:
    effect: mint
    title: Create and list invites, which let anyone in
    title_es: Crear y listar invitaciones, que dejan entrar a cualquiera
    routes:
      - GET /channels/{channel_id}/invites
      - POST /channels/{channel_id}/invites
      - GET /guilds/{guild_id}/invites
      - GET /guilds/{guild_id}/widget.json
      - POST /lobbies/{lobby_id}/members/@me/invites
      - POST /lobbies/{lobby_id}/members/{user_id}/invites
  lobbies:read:
    effect: read
    title: See lobbies and their messages
    title_es: Ver salas y sus mensajes
    routes:
      - GET /lobbies/{lobby_id}
      - GET /lobbies/{lobby_id}/messages
  lobbies:manage:
    effect: admin
    title: Run lobbies, their members and messages, and provisional accounts
    title_es: Gestionar salas, sus miembros y mensajes, y cuentas provisionales
    routes:
      - POST /lobbies
      - PUT /lobbies
      - DELETE /lobbies/{lobby_id}
      - PATCH /lobbies/{lobby_id}
      - PATCH /lobbies/{lobby_id}/channel-linking
      - DELETE /lobbies/{lobby_id}/members/@me
      - POST /lobbies/{lobby_id}/members/bulk
      - DELETE /lobbies/{lobby_id}/members/{user_id}
      - PUT /lobbies/{lobby_id}/members/{user_id}
      - POST /lobbies/{lobby_id}/messages
      - PUT /lobbies/{lobby_id}/messages/{message_id}/moderation-metadata
      - PUT /partner-sdk/dms/{user_id_1}/{user_id_2}/messages/{message_id}/moderation-metadata
      - POST /partner-sdk/provisional-accounts/unmerge
      - POST /partner-sdk/provisional-accounts/unmerge/bot
  members:read:
    effect: read
    title: See people, members and roles
    title_es: Ver personas, miembros y roles
    routes:
      - GET /channels/{channel_id}/thread-members
      - GET /channels/{channel_id}/thread-members/{user_id}
      - GET /guilds/{guild_id}/members
      - GET /guilds/{guild_id}/members/search
      - GET /guilds/{guild_id}/members/{user_id}
      - GET /guilds/{guild_id}/roles
      - GET /guilds/{guild_id}/roles/member-counts
      - GET /guilds/{guild_id}/roles/{role_id}
      - GET /guilds/{guild_id}/voice-states/@me
      - GET /guilds/{guild_id}/voice-states/{user_id}
      - GET /invites/{code}/target-users
      - GET /invites/{code}/target-users/job-status
      - GET /users/{user_id}
    by_scope:
      - scopes: openid
        routes:
          - GET /oauth2/userinfo
      - scopes: identify
        routes:
          - GET /users/@me
      - scopes: connections
        routes:
          - GET /users/@me/connections
      - scopes: guilds.members.read
        routes:
          - GET /users/@me/guilds/{guild_id}/member
  members:remove:
    effect: destructive
    title: Kick, ban and prune members, and leave servers
    title_es: Expulsar, banear y purgar miembros, y abandonar servidores
    says:
      - for: PUT /guilds/{guild_id}/bans/{user_id}
        en: "Ban {user_id} from server {guild_id}"
        es: "Banear a {user_id} del servidor {guild_id}"
      - for: DELETE /guilds/{guild_id}/members/{user_id}
        en: "Kick {user_id} from server {guild_id}"
        es: "Expulsar a {user_id} del servidor {guild_id}"
    routes:
      - PUT /guilds/{guild_id}/bans/{user_id}
      - POST /guilds/{guild_id}/bulk-ban
      - DELETE /guilds/{guild_id}/members/{user_id}
      - POST /guilds/{guild_id}/prune
      - DELETE /users/@me/guilds/{guild_id}
  members:manage:
    effect: admin
    title: Add, mute and unban members, and change roles, permissions and invites
    title_es: Añadir, silenciar y desbanear miembros, y cambiar roles, permisos e invitaciones
    routes:
      - DELETE /channels/{channel_id}/permissions/{overwrite_id}
      - PUT /channels/{channel_id}/permissions/{overwrite_id}
      - DELETE /channels/{channel_id}/recipients/{user_id}
      - PUT /channels/{channel_id}/recipients/{user_id}
      - DELETE /channels/{channel_id}/thread-members/@me
      - DELETE /channels/{channel_id}/thread-members/{user_id}
      - PUT /channels/{channel_id}/thread-members/{user_id}
      - DELETE /guilds/{guild_id}/bans/{user_id}
      - PATCH /guilds/{guild_id}/members/@me
      - PATCH /guilds/{guild_id}/members/{user_id}
      - PUT /guilds/{guild_id}/members/{user_id}
      - DELETE /guilds/{guild_id}/members/{user_id}/roles/{role_id}
      - PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}
      - PATCH /guilds/{guild_id}/requests/{request_id}
      - PATCH /guilds/{guild_id}/roles
      - POST /guilds/{guild_id}/roles
      - DELETE /guilds/{guild_id}/roles/{role_id}
      - PATCH /guilds/{guild_id}/roles/{role_id}
      - PATCH /guilds/{guild_id}/voice-states/{user_id}
      - DELETE /invites/{code}
      - PUT /invites/{code}/target-users
    by_scope:
      - scopes: applications.commands.permissions.update
        routes:
          - PUT /applications/{application_id}/guilds/{guild_id}/commands/{command_id}/permissions
  messages:read:
    effect: read
    title: Read and search messages, threads, reactions and polls
    title_es: Leer y buscar mensajes, hilos, reacciones y encuestas
    routes:
      - GET /channels/{channel_id}/messages
      - GET /channels/{channel_id}/messages/pins
      - GET /channels/{channel_id}/messages/{message_id}
      - GET /channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}
      - GET /channels/{channel_id}/pins
      - GET /channels/{channel_id}/polls/{message_id}/answers/{answer_id}
      - GET /channels/{channel_id}/threads/archived/private
      - GET /channels/{channel_id}/threads/archived/public
      - GET /channels/{channel_id}/threads/search
      - GET /channels/{channel_id}/users/@me/threads/archived/private
      - GET /guilds/{guild_id}/messages/search
      - GET /guilds/{guild_id}/threads/active
      - GET /webhooks/{webhook_id}/{webhook_token}/messages/@original
      - GET /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}
  messages:write:
    effect: write
    title: Send and edit messages, and start threads and direct chats
    title_es: Enviar y editar mensajes, e iniciar hilos y chats directos
    arguments: [recipient_id]
    says:
      - for: POST /channels/{channel_id}/messages
        en: "Post to channel {channel_id}: {content}"
        es: "Publicar en el canal {channel_id}: {content}"
      - for: PATCH /channels/{channel_id}/messages/{message_id}
        en: "Edit message {message_id} in channel {channel_id}: {content}"
        es: "Editar el mensaje {message_id} del canal {channel_id}: {content}"
    routes:
      - POST /channels/{channel_id}/messages
      - PATCH /channels/{channel_id}/messages/{message_id}
      - POST /channels/{channel_id}/messages/{message_id}/crosspost
      - POST /channels/{channel_id}/messages/{message_id}/threads
      - PUT /channels/{channel_id}/thread-members/@me
      - POST /channels/{channel_id}/threads
      - POST /channels/{channel_id}/typing
      - POST /users/@me/channels
  messages:delete:
    effect: destructive
    title: Delete messages and end polls
    title_es: Eliminar mensajes y cerrar encuestas
    says:
      - for: DELETE /channels/{channel_id}/messages/{message_id}
        en: "Delete message {message_id} in channel {channel_id}"
        es: "Eliminar el mensaje {message_id} del canal {channel_id}"
    routes:
      - POST /channels/{channel_id}/messages/bulk-delete
      - DELETE /channels/{channel_id}/messages/{message_id}
      - POST /channels/{channel_id}/polls/{message_id}/expire
      - DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original
      - DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}
  reactions:write:
    effect: write
    title: React to messages and pin them
    title_es: Reaccionar a mensajes y fijarlos
    routes:
      - PUT /channels/{channel_id}/messages/pins/{message_id}
      - PUT /channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me
      - PUT /channels/{channel_id}/pins/{message_id}
  reactions:delete:
    effect: destructive
    title: Remove reactions and unpin messages
    title_es: Quitar reacciones y desfijar mensajes
    routes:
      - DELETE /channels/{channel_id}/messages/pins/{message_id}
      - DELETE /channels/{channel_id}/messages/{message_id}/reactions
      - DELETE /channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}
      - DELETE /channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me
      - DELETE /channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/{user_id}
      - DELETE /channels/{channel_id}/pins/{message_id}
  servers:read:
    effect: read
    title: See servers, their channels, events, emoji and sounds
    title_es: Ver servidores, sus canales, eventos, emojis y sonidos
    routes:
      - GET /channels/{channel_id}
      - GET /guilds/templates/{code}
      - GET /guilds/{guild_id}
      - GET /guilds/{guild_id}/channels
      - GET /guilds/{guild_id}/emojis
      - GET /guilds/{guild_id}/emojis/{emoji_id}
      - GET /guilds/{guild_id}/integrations
      - GET /guilds/{guild_id}/new-member-welcome
      - GET /guilds/{guild_id}/onboarding
      - GET /guilds/{guild_id}/preview
      - GET /guilds/{guild_id}/regions
      - GET /guilds/{guild_id}/scheduled-events
      - GET /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}
      - GET /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}/users
      - GET /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}/users/counts
      - GET /guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}/{guild_scheduled_event_exception_id}/users
      - GET /guilds/{guild_id}/soundboard-sounds
      - GET /guilds/{guild_id}/soundboard-sounds/{sound_id}
      - GET /guilds/{guild_id}/stickers
      - GET /guilds/{guild_id}/stickers/{sticker_id}
      - GET /guilds/{guild_id}/templates
      - GET /guilds/{guild_id}/vanity-url
      - GET /guilds/{guild_id}/welcome-screen
      - GET /guilds/{guild_id}/widget
      - GET /guilds/{guild_id}/widget.png
      - GET /invites/{code}
      - GET /soundboard-default-sounds
      - GET /stage-instances/{channel_id}
      - GET /sticker-packs
      - GET /sticker-packs/{pack_id}
      - GET /stickers/{sticker_id}
      - GET /voice/regions
    by_scope:
      - scopes: guilds
        routes:
          - GET /users/@me/guilds
  servers:manage:
    effect: admin
    title: Change a server's settings, moderation, templates and integrations
    title_es: Cambiar los ajustes, la moderación, las plantillas y las integraciones de un servidor
    routes:
      - PATCH /guilds/{guild_id}
      - POST /guilds/{guild_id}/auto-moderation/rules
      - DELETE /guilds/{guild_id}/auto-moderation/rules/{rule_id}
      - PATCH /guilds/{guild_id}/auto-moderation/rules/{rule_id}
      - PUT /guilds/{guild_id}/incident-actions
      - DELETE /guilds/{guild_id}/integrations/{integration_id}
      - PUT /guilds/{guild_id}/onboarding
      - POST /guilds/{guild_id}/templates
      - DELETE /guilds/{guild_id}/templates/{code}
      - PATCH /guilds/{guild_id}/templates/{code}
      - PUT /guilds/{guild_id}/templates/{code}
      - PATCH /guilds/{guild_id}/welcome-screen
      - PATCH /guilds/{guild_id}/widget
  tokens:create:
    effect: mint
    title: Get tokens for provisional accounts
    title_es: Obtener tokens para cuentas provisionales
    routes:
      - POST /partner-sdk/token
      - POST /partner-sdk/token/bot
  webhooks:send:
    effect: write
    title: Post through a webhook whose token the agent has, and answer interactions
    title_es: Publicar mediante un webhook cuyo token tiene el agente y responder a interacciones
    routes:
      - POST /interactions/{interaction_id}/{interaction_token}/callback
      - POST /webhooks/{webhook_id}/{webhook_token}
      - POST /webhooks/{webhook_id}/{webhook_token}/github
      - PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original
      - PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}
      - POST /webhooks/{webhook_id}/{webhook_token}/slack
  webhooks:manage:
    effect: admin
    title: Create, change and remove webhooks, and follow channels
    title_es: Crear, cambiar y quitar webhooks, y seguir canales
    routes:
      - POST /channels/{channel_id}/followers
      - POST /channels/{channel_id}/webhooks
      - DELETE /webhooks/{webhook_id}
      - PATCH /webhooks/{webhook_id}
      - DELETE /webhooks/{webhook_id}/{webhook_token}
      - PATCH /webhooks/{webhook_id}/{webhook_token}
  webhooks:read:
    effect: mint
    title: Read webhooks, with the tokens that post through them
    title_es: Leer webhooks, con los tokens que publican a través de ellos
    routes:
      - GET /channels/{channel_id}/webhooks
      - POST /channels/{channel_id}/webhooks
      - GET /guilds/{guild_id}/webhooks
      - GET /webhooks/{webhook_id}
      - PATCH /webhooks/{webhook_id}
      - GET /webhooks/{webhook_id}/{webhook_token}
