# Routes are from the resend package 6.45.0 (MIT); see NOTICE. What lies within inboxes is not mapped.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Resend
bases: [https://api.resend.com]
auth: {type: bearer, env: RESEND_API_KEY, prefix: re_, length: 36}
targets:
  recipient:
    title_es: destinatario
    kind: mail
    of: [broadcasts:write, mail:send]
    rules:
      - {for: [POST /emails, POST /emails/batch], in: {fields: [to, cc, bcc, headers.to, headers.cc, headers.bcc], as: addresses}}
permissions:
  broadcasts:read:
    effect: read
    title: Read broadcasts and automations, which mail many people
    title_es: Leer envíos masivos y automatizaciones, que escriben a muchas personas
    routes:
      - GET /automations
      - GET /automations/{id}
      - GET /automations/{id}/runs
      - GET /automations/{automation_id}/runs/{run_id}
      - GET /broadcasts
      - GET /broadcasts/{id}
      - GET /broadcasts/{id}/clicked-links
      - GET /broadcasts/{id}/recipients
      - GET /events
      - GET /events/{identifier}
  broadcasts:write:
    effect: write
    title: Create and change broadcasts and automations, which mail many people
    title_es: Crear y cambiar envíos masivos y automatizaciones, que escriben a muchas personas
    billable: true
    routes:
      - POST /automations
      - PATCH /automations/{id}
      - POST /automations/{id}/duplicate
      - POST /automations/{automation_id}/runs/{run_id}/cancel
      - POST /automations/{id}/stop
      - POST /broadcasts
      - PATCH /broadcasts/{id}
      - POST /broadcasts/{id}/cancel
      - POST /broadcasts/{id}/duplicate
      - POST /broadcasts/{id}/send
      - POST /events
      - POST /events/send
      - PATCH /events/{identifier}
  broadcasts:delete:
    effect: destructive
    title: Delete broadcasts and automations, which mail many people
    title_es: Eliminar envíos masivos y automatizaciones, que escriben a muchas personas
    routes:
      - DELETE /automations/{id}
      - DELETE /broadcasts/{id}
      - DELETE /events/{identifier}
  contacts:read:
    effect: read
    title: Read contacts, segments and topics
    title_es: Leer contactos, segmentos y temas
    routes:
      - GET /audiences/{audience_id}/contacts/{id}
      - GET /contact-properties
      - GET /contact-properties/{id}
      - GET /contacts
      - GET /contacts/imports
      - GET /contacts/imports/{id}
      - GET /contacts/{id}
      - GET /contacts/{id}/segments
      - GET /contacts/{id}/topics
      - GET /segments
      - GET /segments/{id}
      - GET /segments/{id}/contacts
      - GET /topics
      - GET /topics/{id}
  contacts:write:
    effect: write
    title: Create and change contacts, segments and topics
    title_es: Crear y cambiar contactos, segmentos y temas
    routes:
      - POST /audiences/{audience_id}/contacts
      - PATCH /audiences/{audience_id}/contacts/{id}
      - POST /contact-properties
      - PATCH /contact-properties/{id}
      - POST /contacts
      - POST /contacts/imports
      - PATCH /contacts/{id}
      - POST /contacts/{identifier}/segments/{segment_id}
      - PATCH /contacts/{identifier}/topics
      - POST /segments
      - PATCH /segments/{id}
      - POST /topics
      - PATCH /topics/{id}
  contacts:delete:
    effect: destructive
    title: Delete contacts, segments and topics
    title_es: Eliminar contactos, segmentos y temas
    routes:
      - DELETE /audiences/{audience_id}/contacts/{id}
      - DELETE /contact-properties/{id}
      - DELETE /contacts/{id}
      - DELETE /contacts/{identifier}/segments/{segment_id}
      - DELETE /segments/{id}
      - DELETE /topics/{id}
  domains:read:
    effect: read
    title: Read domains and inboxes
    title_es: Leer dominios y buzones
    routes:
      - GET /domains
      - GET /domains/{id}
      - GET /domains/{domain_id}/claim
      - GET /inboxes
      - GET /inboxes/{id_or_email}
  domains:manage:
    effect: admin
    title: Manage domains and inboxes
    title_es: Gestionar dominios y buzones
    routes:
      - POST /domains
      - POST /domains/claim
      - DELETE /domains/{id}
      - PATCH /domains/{id}
      - POST /domains/{domain_id}/claim/verify
      - POST /domains/{id}/forge
      - POST /domains/{id}/verify
      - POST /inboxes
      - DELETE /inboxes/{id_or_email}
      - PATCH /inboxes/{id_or_email}
  # A webhook's URL is often a secret of the service that it calls.
  hooks:read:
    effect: admin
    title: Read webhooks
    title_es: Leer webhooks
    routes:
      - GET /webhooks
      - GET /webhooks/{id}/events
      - GET /webhooks/{webhook_id}/events/{event_id}
      - GET /webhooks/{id}/events/{event_id}/attempts
  hooks:manage:
    effect: admin
    title: Manage webhooks
    title_es: Gestionar webhooks
    routes:
      - POST /webhooks
      - DELETE /webhooks/{id}
      - PATCH /webhooks/{id}
      - POST /webhooks/{webhook_id}/events/{event_id}/replay
  keys:read:
    effect: read
    title: Read keys and OAuth grants
    title_es: Leer claves y autorizaciones OAuth
    routes:
      - GET /api-keys
      - GET /oauth/grants
  keys:manage:
    effect: admin
    title: Manage keys and OAuth grants
    title_es: Gestionar claves y autorizaciones OAuth
    routes:
      - DELETE /api-keys/{id}
      - PATCH /api-keys/{id}
      - DELETE /oauth/grants/{id}
  keys:create:
    effect: mint
    title: Create keys, and read webhook secrets and request logs
    title_es: Crear claves, y leer secretos de webhooks y registros de peticiones
    routes:
      - POST /api-keys
      - GET /domains/{id}/connect-link
      - GET /logs/{id}
      - POST /webhooks
      - GET /webhooks/{id}
      - POST /webhooks/{id}/signing-secret/rotate
  mail:read:
    effect: read
    title: Read sent and received mail
    title_es: Leer correo enviado y recibido
    routes:
      - GET /emails
      - GET /emails/metrics
      - GET /emails/receiving
      - GET /emails/receiving/{id}
      - GET /emails/receiving/{id}/attachments
      - GET /emails/receiving/{email_id}/attachments/{id}
      - GET /emails/{id}
      - GET /emails/{id}/attachments
      - GET /emails/{email_id}/attachments/{id}
  mail:schedule:
    effect: write
    title: Reschedule and cancel mail
    title_es: Reprogramar y cancelar correos
    routes:
      - PATCH /emails/{id}
      - POST /emails/{id}/cancel
  mail:send:
    effect: write
    title: Send mail
    title_es: Enviar correo
    billable: true
    arguments: [from, to, cc, bcc]
    inspect: true
    says:
      - for: POST /emails
        en: "Send mail to {to}: {subject}"
        es: "Enviar un correo a {to}: {subject}"
    routes:
      - POST /emails
      - POST /emails/batch
  mail:share:
    effect: admin
    title: Make public links to mail
    title_es: Crear enlaces públicos a correos
    routes:
      - POST /emails/{id}/share
  remote:url:
    effect: write
    title: Have Resend download attachments by URL
    title_es: Hacer que Resend descargue adjuntos por URL
    json: [{at: "**.attachments.path"}]
  suppressions:read:
    effect: read
    title: Read addresses that get no mail
    title_es: Leer direcciones que no reciben correo
    routes:
      - GET /suppressions
      - GET /suppressions/{id_or_email}
  suppressions:manage:
    effect: admin
    title: Manage addresses that get no mail
    title_es: Gestionar direcciones que no reciben correo
    routes:
      - POST /suppressions
      - POST /suppressions/batch/add
      - POST /suppressions/batch/remove
      - DELETE /suppressions/{id_or_email}
  templates:read:
    effect: read
    title: Read templates
    title_es: Leer plantillas
    routes:
      - GET /templates
      - GET /templates/{identifier}
  templates:write:
    effect: write
    title: Create and change templates
    title_es: Crear y cambiar plantillas
    routes:
      - POST /templates
      - PATCH /templates/{identifier}
      - POST /templates/{identifier}/duplicate
      - POST /templates/{identifier}/publish
  templates:delete:
    effect: destructive
    title: Delete templates
    title_es: Eliminar plantillas
    routes:
      - DELETE /templates/{identifier}
  usage:read:
    effect: read
    title: Read usage and the list of requests
    title_es: Leer el consumo y la lista de peticiones
    routes:
      - GET /logs
      - GET /usage
