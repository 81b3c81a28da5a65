# Routes are from USAGE.md in sendgrid/sendgrid-go v3.16.1 (MIT) and hosts from @sendgrid/client 8.1.6 (MIT); see
# NOTICE. The newer marketing API, teammates and single sign-on are not in it, and are not mapped.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: SendGrid
bases: [https://api.sendgrid.com, https://api.eu.sendgrid.com]
auth: {type: bearer, env: SENDGRID_API_KEY, prefix: SG., length: 69}
drop: {params: [api_key, api_user]}
secret_fields: [license_key]
targets:
  recipient:
    title_es: destinatario
    kind: mail
    of: [campaigns:write, mail:send, settings:manage]
    rules:
      - for: [POST /v3/mail/send]
        in: {fields: [personalizations.to.email, personalizations.cc.email, personalizations.bcc.email, mail_settings.bcc.email], as: addresses}
        unless: [mail_settings.spam_check.post_to_url]
argument_headers: [On-Behalf-Of]
permissions:
  account:read:
    effect: read
    title: Read the account and its subusers
    title_es: Leer la cuenta y sus subusuarios
    routes:
      - GET /v3/subusers
      - GET /v3/subusers/reputations
      - GET /v3/subusers/{subuser_name}/monitor
      - GET /v3/user/account
      - GET /v3/user/credits
      - GET /v3/user/email
      - GET /v3/user/profile
      - GET /v3/user/settings/enforced_tls
      - GET /v3/user/username
  account:manage:
    effect: admin
    title: Manage the account and its subusers
    title_es: Gestionar la cuenta y sus subusuarios
    routes:
      - DELETE /v3/subusers/{subuser_name}
      - PATCH /v3/subusers/{subuser_name}
      - PUT /v3/subusers/{subuser_name}/ips
      - DELETE /v3/subusers/{subuser_name}/monitor
      - POST /v3/subusers/{subuser_name}/monitor
      - PUT /v3/subusers/{subuser_name}/monitor
      - PUT /v3/user/email
      - PUT /v3/user/password
      - PATCH /v3/user/profile
      - PATCH /v3/user/settings/enforced_tls
      - PUT /v3/user/username
  campaigns:read:
    effect: read
    title: Read campaigns, which mail many people
    title_es: Leer campañas, que escriben a muchas personas
    routes:
      - GET /v3/campaigns
      - GET /v3/campaigns/{campaign_id}
      - GET /v3/campaigns/{campaign_id}/schedules
  campaigns:write:
    effect: write
    title: Create and change campaigns, which mail many people
    title_es: Crear y cambiar campañas, que escriben a muchas personas
    billable: true
    routes:
      - POST /v3/campaigns
      - PATCH /v3/campaigns/{campaign_id}
      - PATCH /v3/campaigns/{campaign_id}/schedules
      - POST /v3/campaigns/{campaign_id}/schedules
      - POST /v3/campaigns/{campaign_id}/schedules/now
      - POST /v3/campaigns/{campaign_id}/schedules/test
  campaigns:delete:
    effect: destructive
    title: Delete campaigns, which mail many people
    title_es: Eliminar campañas, que escriben a muchas personas
    routes:
      - DELETE /v3/campaigns/{campaign_id}
      - DELETE /v3/campaigns/{campaign_id}/schedules
  contacts:read:
    effect: read
    title: Read contacts, lists and segments
    title_es: Leer contactos, listas y segmentos
    routes:
      - GET /v3/contactdb/custom_fields
      - GET /v3/contactdb/custom_fields/{custom_field_id}
      - GET /v3/contactdb/lists
      - GET /v3/contactdb/lists/{list_id}
      - GET /v3/contactdb/lists/{list_id}/recipients
      - GET /v3/contactdb/recipients
      - GET /v3/contactdb/recipients/billable_count
      - GET /v3/contactdb/recipients/count
      - GET /v3/contactdb/recipients/search
      - GET /v3/contactdb/recipients/{recipient_id}
      - GET /v3/contactdb/recipients/{recipient_id}/lists
      - GET /v3/contactdb/reserved_fields
      - GET /v3/contactdb/segments
      - GET /v3/contactdb/segments/{segment_id}
      - GET /v3/contactdb/segments/{segment_id}/recipients
  contacts:write:
    effect: write
    title: Create and change contacts, lists and segments
    title_es: Crear y cambiar contactos, listas y segmentos
    routes:
      - POST /v3/contactdb/custom_fields
      - POST /v3/contactdb/lists
      - PATCH /v3/contactdb/lists/{list_id}
      - POST /v3/contactdb/lists/{list_id}/recipients
      - POST /v3/contactdb/lists/{list_id}/recipients/{recipient_id}
      - PATCH /v3/contactdb/recipients
      - POST /v3/contactdb/recipients
      - POST /v3/contactdb/segments
      - PATCH /v3/contactdb/segments/{segment_id}
  contacts:delete:
    effect: destructive
    title: Delete contacts, lists and segments
    title_es: Eliminar contactos, listas y segmentos
    routes:
      - DELETE /v3/contactdb/custom_fields/{custom_field_id}
      - DELETE /v3/contactdb/lists
      - DELETE /v3/contactdb/lists/{list_id}
      - DELETE /v3/contactdb/lists/{list_id}/recipients/{recipient_id}
      - DELETE /v3/contactdb/recipients
      - DELETE /v3/contactdb/recipients/{recipient_id}
      - DELETE /v3/contactdb/segments/{segment_id}
  # A webhook's URL is often a secret of the service that it calls.
  hooks:read:
    effect: admin
    title: Read webhooks, inbound parsing and alerts
    title_es: Leer webhooks, el análisis del correo entrante y alertas
    routes:
      - GET /v3/alerts
      - GET /v3/alerts/{alert_id}
      - GET /v3/user/webhooks/event/settings
      - GET /v3/user/webhooks/parse/settings
      - GET /v3/user/webhooks/parse/settings/{hostname}
  hooks:manage:
    effect: admin
    title: Manage webhooks, inbound parsing and alerts
    title_es: Gestionar webhooks, el análisis del correo entrante y alertas
    routes:
      - POST /v3/alerts
      - DELETE /v3/alerts/{alert_id}
      - PATCH /v3/alerts/{alert_id}
      - PATCH /v3/user/webhooks/event/settings
      - POST /v3/user/webhooks/event/test
      - POST /v3/user/webhooks/parse/settings
      - DELETE /v3/user/webhooks/parse/settings/{hostname}
      - PATCH /v3/user/webhooks/parse/settings/{hostname}
  keys:read:
    effect: read
    title: Read keys and allowed addresses
    title_es: Leer claves y direcciones permitidas
    routes:
      - GET /v3/access_settings/activity
      - GET /v3/access_settings/whitelist
      - GET /v3/access_settings/whitelist/{rule_id}
      - GET /v3/api_keys
      - GET /v3/api_keys/{api_key_id}
      - GET /v3/scopes
  keys:manage:
    effect: admin
    title: Manage keys and allowed addresses
    title_es: Gestionar claves y direcciones permitidas
    routes:
      - DELETE /v3/access_settings/whitelist
      - POST /v3/access_settings/whitelist
      - DELETE /v3/access_settings/whitelist/{rule_id}
      - DELETE /v3/api_keys/{api_key_id}
      - PATCH /v3/api_keys/{api_key_id}
      - PUT /v3/api_keys/{api_key_id}
  keys:create:
    effect: mint
    title: Create keys and subusers
    title_es: Crear claves y subusuarios
    routes:
      - POST /v3/api_keys
      - POST /v3/subusers
  mail:read:
    effect: read
    title: Read the activity of sent mail
    title_es: Leer la actividad del correo enviado
    routes:
      - GET /v3/messages
      - GET /v3/messages/download/{download_uuid}
      - GET /v3/messages/{msg_id}
  mail:export:
    effect: write
    title: Have a report of mail activity sent to the account's owner
    title_es: Hacer que se envíe un informe de actividad al titular de la cuenta
    routes:
      - POST /v3/messages/download
  mail:send:
    effect: write
    title: Send mail
    title_es: Enviar correo
    billable: true
    arguments: [subject]
    routes:
      - POST /v3/mail/send
  schedules:read:
    effect: read
    title: Read batches and pauses of scheduled mail
    title_es: Leer lotes y pausas del correo programado
    routes:
      - GET /v3/mail/batch/{batch_id}
      - GET /v3/user/scheduled_sends
      - GET /v3/user/scheduled_sends/{batch_id}
  schedules:write:
    effect: write
    title: Create and change batches and pauses of scheduled mail
    title_es: Crear y cambiar lotes y pausas del correo programado
    routes:
      - POST /v3/mail/batch
      - POST /v3/user/scheduled_sends
      - PATCH /v3/user/scheduled_sends/{batch_id}
  schedules:delete:
    effect: destructive
    title: Delete batches and pauses of scheduled mail
    title_es: Eliminar lotes y pausas del correo programado
    routes:
      - DELETE /v3/user/scheduled_sends/{batch_id}
  senders:read:
    effect: read
    title: Read senders, domains and IP addresses
    title_es: Leer remitentes, dominios y direcciones IP
    routes:
      - GET /v3/ips
      - GET /v3/ips/assigned
      - GET /v3/ips/pools
      - GET /v3/ips/pools/{pool_name}
      - GET /v3/ips/warmup
      - GET /v3/ips/warmup/{ip_address}
      - GET /v3/ips/{ip_address}
      - GET /v3/senders
      - GET /v3/senders/{sender_id}
      - GET /v3/whitelabel/domains
      - GET /v3/whitelabel/domains/default
      - GET /v3/whitelabel/domains/subuser
      - GET /v3/whitelabel/domains/{domain_id}
      - GET /v3/whitelabel/ips
      - GET /v3/whitelabel/ips/{id}
      - GET /v3/whitelabel/links
      - GET /v3/whitelabel/links/default
      - GET /v3/whitelabel/links/subuser
      - GET /v3/whitelabel/links/{id}
  senders:manage:
    effect: admin
    title: Manage senders, domains and IP addresses
    title_es: Gestionar remitentes, dominios y direcciones IP
    routes:
      - POST /v3/ips/pools
      - DELETE /v3/ips/pools/{pool_name}
      - PUT /v3/ips/pools/{pool_name}
      - POST /v3/ips/pools/{pool_name}/ips
      - DELETE /v3/ips/pools/{pool_name}/ips/{ip}
      - POST /v3/ips/warmup
      - DELETE /v3/ips/warmup/{ip_address}
      - POST /v3/senders
      - DELETE /v3/senders/{sender_id}
      - PATCH /v3/senders/{sender_id}
      - POST /v3/senders/{sender_id}/resend_verification
      - POST /v3/whitelabel/domains
      - DELETE /v3/whitelabel/domains/subuser
      - DELETE /v3/whitelabel/domains/{domain_id}
      - PATCH /v3/whitelabel/domains/{domain_id}
      - POST /v3/whitelabel/domains/{id}/ips
      - DELETE /v3/whitelabel/domains/{id}/ips/{ip}
      - POST /v3/whitelabel/domains/{domain_id}/subuser
      - POST /v3/whitelabel/domains/{id}/validate
      - POST /v3/whitelabel/ips
      - DELETE /v3/whitelabel/ips/{id}
      - POST /v3/whitelabel/ips/{id}/validate
      - POST /v3/whitelabel/links
      - DELETE /v3/whitelabel/links/subuser
      - DELETE /v3/whitelabel/links/{id}
      - PATCH /v3/whitelabel/links/{id}
      - POST /v3/whitelabel/links/{link_id}/subuser
      - POST /v3/whitelabel/links/{id}/validate
  settings:read:
    effect: read
    title: Read forwarding, tracking and other mail settings
    title_es: Leer el reenvío, el seguimiento y otros ajustes del correo
    routes:
      - GET /v3/mail_settings
      - GET /v3/mail_settings/address_whitelist
      - GET /v3/mail_settings/bcc
      - GET /v3/mail_settings/bounce_purge
      - GET /v3/mail_settings/footer
      - GET /v3/mail_settings/forward_bounce
      - GET /v3/mail_settings/forward_spam
      - GET /v3/mail_settings/plain_content
      - GET /v3/mail_settings/spam_check
      - GET /v3/mail_settings/template
      - GET /v3/partner_settings
      - GET /v3/partner_settings/new_relic
      - GET /v3/tracking_settings
      - GET /v3/tracking_settings/click
      - GET /v3/tracking_settings/google_analytics
      - GET /v3/tracking_settings/open
      - GET /v3/tracking_settings/subscription
  settings:manage:
    effect: admin
    title: Manage forwarding, tracking and other mail settings
    title_es: Gestionar el reenvío, el seguimiento y otros ajustes del correo
    routes:
      - PATCH /v3/mail_settings/address_whitelist
      - PATCH /v3/mail_settings/bcc
      - PATCH /v3/mail_settings/bounce_purge
      - PATCH /v3/mail_settings/footer
      - PATCH /v3/mail_settings/forward_bounce
      - PATCH /v3/mail_settings/forward_spam
      - PATCH /v3/mail_settings/plain_content
      - PATCH /v3/mail_settings/spam_check
      - PATCH /v3/mail_settings/template
      - PATCH /v3/partner_settings/new_relic
      - PATCH /v3/tracking_settings/click
      - PATCH /v3/tracking_settings/google_analytics
      - PATCH /v3/tracking_settings/open
      - PATCH /v3/tracking_settings/subscription
  stats:read:
    effect: read
    title: Read statistics
    title_es: Leer estadísticas
    routes:
      - GET /v3/browsers/stats
      - GET /v3/categories
      - GET /v3/categories/stats
      - GET /v3/categories/stats/sums
      - GET /v3/clients/stats
      - GET /v3/clients/{client_type}/stats
      - GET /v3/devices/stats
      - GET /v3/geo/stats
      - GET /v3/mailbox_providers/stats
      - GET /v3/stats
      - GET /v3/subusers/stats
      - GET /v3/subusers/stats/monthly
      - GET /v3/subusers/stats/sums
      - GET /v3/subusers/{subuser_name}/stats/monthly
      - GET /v3/user/webhooks/parse/stats
  suppressions:read:
    effect: read
    title: Read addresses that get no mail
    title_es: Leer direcciones que no reciben correo
    routes:
      - GET /v3/asm/groups
      - GET /v3/asm/groups/{group_id}
      - GET /v3/asm/groups/{group_id}/suppressions
      - POST /v3/asm/groups/{group_id}/suppressions/search
      - GET /v3/asm/suppressions
      - GET /v3/asm/suppressions/global/{email}
      - GET /v3/asm/suppressions/{email}
      - GET /v3/suppression/blocks
      - GET /v3/suppression/blocks/{email}
      - GET /v3/suppression/bounces
      - GET /v3/suppression/bounces/{email}
      - GET /v3/suppression/invalid_emails
      - GET /v3/suppression/invalid_emails/{email}
      - GET /v3/suppression/spam_report/{email}
      - GET /v3/suppression/spam_reports
      - GET /v3/suppression/unsubscribes
  suppressions:manage:
    effect: admin
    title: Manage addresses that get no mail
    title_es: Gestionar direcciones que no reciben correo
    routes:
      - POST /v3/asm/groups
      - DELETE /v3/asm/groups/{group_id}
      - PATCH /v3/asm/groups/{group_id}
      - POST /v3/asm/groups/{group_id}/suppressions
      - DELETE /v3/asm/groups/{group_id}/suppressions/{email}
      - POST /v3/asm/suppressions/global
      - DELETE /v3/asm/suppressions/global/{email}
      - DELETE /v3/suppression/blocks
      - DELETE /v3/suppression/blocks/{email}
      - DELETE /v3/suppression/bounces
      - DELETE /v3/suppression/bounces/{email}
      - DELETE /v3/suppression/invalid_emails
      - DELETE /v3/suppression/invalid_emails/{email}
      - DELETE /v3/suppression/spam_report/{email}
      - DELETE /v3/suppression/spam_reports
  templates:read:
    effect: read
    title: Read templates
    title_es: Leer plantillas
    routes:
      - GET /v3/templates
      - GET /v3/templates/{template_id}
      - GET /v3/templates/{template_id}/versions/{version_id}
  templates:write:
    effect: write
    title: Create and change templates
    title_es: Crear y cambiar plantillas
    routes:
      - POST /v3/templates
      - PATCH /v3/templates/{template_id}
      - POST /v3/templates/{template_id}/versions
      - PATCH /v3/templates/{template_id}/versions/{version_id}
      - POST /v3/templates/{template_id}/versions/{version_id}/activate
  templates:delete:
    effect: destructive
    title: Delete templates
    title_es: Eliminar plantillas
    routes:
      - DELETE /v3/templates/{template_id}
      - DELETE /v3/templates/{template_id}/versions/{version_id}
