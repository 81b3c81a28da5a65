# Routes are from mailgun.js 14.0.1 (MIT); see NOTICE. Inbox placement and IP pools are not mapped.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Mailgun
bases: [https://api.mailgun.net, https://api.eu.mailgun.net]
auth: {type: basic, username: api, env: MAILGUN_API_KEY, length: 50}
secret_fields: [smtp_password]
targets:
  recipient:
    title_es: destinatario
    kind: mail
    of: [forwarding:manage, mail:send]
    rules:
      - for: ["POST /v3/*/messages*"]
        in: [{fields: [to, cc, bcc, "h:To", "h:Cc", "h:Bcc"], as: addresses}, {fields: [message], as: message}]
        unless: ["o:archive-to"] # posts a copy to a URL
argument_headers: [X-Mailgun-On-Behalf-Of]
permissions:
  account:read:
    effect: read
    title: Read the account, its subaccounts and limits
    title_es: Leer la cuenta, sus subcuentas y sus límites
    routes:
      - GET /v5/accounts/limit/custom/monthly
      - GET /v5/accounts/subaccounts
      - GET /v5/accounts/subaccounts/{id}
      - GET /v5/sandbox/auth_recipients
  account:manage:
    effect: admin
    title: Manage the account, its subaccounts and limits
    title_es: Gestionar la cuenta, sus subcuentas y sus límites
    routes:
      - PUT /v5/accounts
      - DELETE /v5/accounts/limit/custom/monthly
      - PUT /v5/accounts/limit/custom/monthly
      - DELETE /v5/accounts/subaccounts
      - POST /v5/accounts/subaccounts
      - POST /v5/accounts/subaccounts/{id}/disable
      - POST /v5/accounts/subaccounts/{id}/enable
      - POST /v5/sandbox/auth_recipients
      - DELETE /v5/sandbox/auth_recipients/{email}
  addresses:check:
    effect: write
    title: Check addresses, which contacts their mail servers
    title_es: Comprobar direcciones, lo que contacta con sus servidores de correo
    billable: true
    routes:
      - GET /v4/address/validate
  domains:read:
    effect: read
    title: Read domains and IP addresses
    title_es: Leer dominios y direcciones IP
    routes:
      - GET /v1/dkim/keys
      - GET /v3/domains/{domain}/connection
      - GET /v3/domains/{domain}/ips
      - GET /v3/domains/{domain}/sending_queues
      - GET /v3/domains/{domain}/tracking
      - GET /v3/ips
      - GET /v3/ips/{ip}
      - GET /v4/domains
      - GET /v4/domains/{domain}
      - GET /v4/domains/{domain}/keys
  domains:manage:
    effect: admin
    title: Manage domains and IP addresses
    title_es: Gestionar dominios y direcciones IP
    routes:
      - DELETE /v1/dkim/keys
      - POST /v1/dkim/keys
      - DELETE /v3/domains/{domain}
      - PUT /v3/domains/{domain}/connection
      - PUT /v3/domains/{domain}/dkim_authority
      - PUT /v3/domains/{domain}/dkim_selector
      - POST /v3/domains/{domain}/ips
      - DELETE /v3/domains/{domain}/ips/{ip}
      - PUT /v3/domains/{domain}/tracking/{type}
      - PUT /v3/domains/{domain}/web_prefix
      - POST /v4/domains
      - PUT /v4/domains/{domain}
      - PUT /v4/domains/{domain}/keys/{selector}/activate
      - PUT /v4/domains/{domain}/keys/{selector}/deactivate
      - PUT /v4/domains/{domain}/verify
  # A webhook's URL is often a secret of the service that it calls.
  forwarding:read:
    effect: admin
    title: Read routes and webhooks, which forward mail
    title_es: Leer rutas y webhooks, que reenvían correo
    routes:
      - GET /v3/domains/{domain}/webhooks
      - GET /v3/domains/{domain}/webhooks/{id}
      - GET /v3/routes
      - GET /v3/routes/match
      - GET /v3/routes/{id}
  forwarding:manage:
    effect: admin
    title: Manage routes and webhooks, which forward mail
    title_es: Gestionar rutas y webhooks, que reenvían correo
    routes:
      - POST /v3/domains/{domain}/webhooks
      - DELETE /v3/domains/{domain}/webhooks/{id}
      - PUT /v3/domains/{domain}/webhooks/{id}
      - PUT /v3/domains/{domain}/webhooks/{id}/test
      - POST /v3/routes
      - DELETE /v3/routes/{id}
      - PUT /v3/routes/{id}
  keys:read:
    effect: read
    title: Read keys and SMTP logins
    title_es: Leer claves y accesos SMTP
    routes:
      - GET /v1/keys
      - GET /v3/domains/{domain}/credentials
  keys:manage:
    effect: admin
    title: Manage keys and SMTP logins
    title_es: Gestionar claves y accesos SMTP
    routes:
      - DELETE /v1/keys/{id}
      - DELETE /v3/domains/{domain}/credentials
      - DELETE /v3/domains/{domain}/credentials/{login}
      - PUT /v3/domains/{domain}/credentials/{login}
  keys:create:
    effect: mint
    title: Create keys and SMTP passwords, and read the webhook signing key
    title_es: Crear claves y contraseñas SMTP, y leer la clave de firma de webhooks
    routes:
      - POST /v1/keys
      - POST /v1/keys/public
      - POST /v3/domains/{domain}/credentials
      - GET /v5/accounts/http_signing_key
      - POST /v5/accounts/http_signing_key
  lists:read:
    effect: read
    title: Read mailing lists and their members
    title_es: Leer listas de correo y sus miembros
    routes:
      - GET /v3/lists
      - GET /v3/lists/pages
      - GET /v3/lists/{list}
      - GET /v3/lists/{list}/members
      - GET /v3/lists/{list}/members/pages
      - GET /v3/lists/{list}/members/{address}
  lists:manage:
    effect: admin
    title: Manage mailing lists and their members
    title_es: Gestionar listas de correo y sus miembros
    routes:
      - POST /v3/lists
      - DELETE /v3/lists/{list}
      - PUT /v3/lists/{list}
      - POST /v3/lists/{list}/members
      - POST /v3/lists/{list}/members.json
      - DELETE /v3/lists/{list}/members/{address}
      - PUT /v3/lists/{list}/members/{address}
  mail:read:
    effect: read
    title: Read stored mail and its events
    title_es: Leer el correo guardado y sus eventos
    routes:
      - POST /v1/analytics/logs
      - GET /v3/domains/{domain}/messages/{key}
      - GET /v3/{domain}/events
  mail:send:
    effect: write
    title: Send mail
    title_es: Enviar correo
    billable: true
    arguments: [from, to, cc, bcc]
    says:
      - for: POST /v3/{domain}/messages
        en: "Send mail to {to}: {subject}"
        es: "Enviar un correo a {to}: {subject}"
    routes:
      - POST /v3/domains/{domain}/messages/{key}
      - POST /v3/{domain}/messages
      - POST /v3/{domain}/messages.mime
  stats:read:
    effect: read
    title: Read statistics
    title_es: Leer estadísticas
    routes:
      - POST /v1/analytics/metrics
      - POST /v1/analytics/usage/metrics
      - GET /v3/stats/total
      - GET /v3/{domain}/stats/total
      - GET /v3/{domain}/tags/{tag}/stats
  suppressions:read:
    effect: read
    title: Read addresses that get no mail
    title_es: Leer direcciones que no reciben correo
    routes:
      - GET /v3/{domain}/bounces
      - GET /v3/{domain}/bounces/{address}
      - GET /v3/{domain}/complaints
      - GET /v3/{domain}/complaints/{address}
      - GET /v3/{domain}/unsubscribes
      - GET /v3/{domain}/unsubscribes/{address}
      - GET /v3/{domain}/whitelists
      - GET /v3/{domain}/whitelists/{address}
  suppressions:manage:
    effect: admin
    title: Manage addresses that get no mail
    title_es: Gestionar direcciones que no reciben correo
    routes:
      - DELETE /v3/{domain}/bounces
      - POST /v3/{domain}/bounces
      - DELETE /v3/{domain}/bounces/{address}
      - DELETE /v3/{domain}/complaints
      - POST /v3/{domain}/complaints
      - DELETE /v3/{domain}/complaints/{address}
      - DELETE /v3/{domain}/unsubscribes
      - POST /v3/{domain}/unsubscribes
      - DELETE /v3/{domain}/unsubscribes/{address}
      - DELETE /v3/{domain}/whitelists
      - POST /v3/{domain}/whitelists
      - DELETE /v3/{domain}/whitelists/{address}
  templates:read:
    effect: read
    title: Read templates and tags
    title_es: Leer plantillas y etiquetas
    routes:
      - GET /v3/{domain}/tags
      - GET /v3/{domain}/tags/{tag}
      - GET /v3/{domain}/templates
      - GET /v3/{domain}/templates/{name}
      - GET /v3/{domain}/templates/{name}/versions
      - GET /v3/{domain}/templates/{name}/versions/{tag}
  templates:write:
    effect: write
    title: Create and change templates and tags
    title_es: Crear y cambiar plantillas y etiquetas
    routes:
      - PUT /v3/{domain}/tags/{tag}
      - POST /v3/{domain}/templates
      - PUT /v3/{domain}/templates/{name}
      - POST /v3/{domain}/templates/{name}/versions
      - PUT /v3/{domain}/templates/{name}/versions/{tag}
  templates:delete:
    effect: destructive
    title: Delete templates and tags
    title_es: Eliminar plantillas y etiquetas
    routes:
      - DELETE /v3/{domain}/tags/{tag}
      - DELETE /v3/{domain}/templates
      - DELETE /v3/{domain}/templates/{name}
      - DELETE /v3/{domain}/templates/{name}/versions/{tag}
  validations:read:
    effect: read
    title: Read bulk checks of addresses
    title_es: Leer comprobaciones masivas de direcciones
    routes:
      - GET /v4/address/validate/bulk
      - GET /v4/address/validate/bulk/{list}
  validations:write:
    effect: write
    title: Create and change bulk checks of addresses
    title_es: Crear y cambiar comprobaciones masivas de direcciones
    billable: true
    routes:
      - POST /v4/address/validate/bulk/{list}
  validations:delete:
    effect: destructive
    title: Delete bulk checks of addresses
    title_es: Eliminar comprobaciones masivas de direcciones
    routes:
      - DELETE /v4/address/validate/bulk/{list}
