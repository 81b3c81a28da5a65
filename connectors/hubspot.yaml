# Routes are from @hubspot/api-client 13.5.0 (ISC); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# HubSpot also names a type by number or in the singular, so objects:* reach every type. A policy that withholds
# one type must withhold those too. A batch does one kind of thing to one type, and is mapped as that.
title: HubSpot
bases: [https://api.hubapi.com, https://api-eu1.hubapi.com, https://api.hubspot.com]
auth: {type: bearer, env: [HUBSPOT_ACCESS_TOKEN, HUBSPOT_PRIVATE_APP_TOKEN, HUBSPOT_TOKEN], prefix: pat-, length: 44}
drop: {params: [hapikey]}
permissions:
  activities:read:
    effect: read
    title: Read and search notes, tasks, and logged calls, emails and meetings
    title_es: Leer y buscar notas, tareas, y llamadas, correos y reuniones registrados
    routes:
      - GET /crm/v3/objects/calls
      - POST /crm/v3/objects/calls/batch/read
      - POST /crm/v3/objects/calls/search
      - GET /crm/v3/objects/calls/{callId}
      - GET /crm/v3/objects/communications
      - POST /crm/v3/objects/communications/batch/read
      - POST /crm/v3/objects/communications/search
      - GET /crm/v3/objects/communications/{communicationId}
      - GET /crm/v3/objects/emails
      - POST /crm/v3/objects/emails/batch/read
      - POST /crm/v3/objects/emails/search
      - GET /crm/v3/objects/emails/{emailId}
      - GET /crm/v3/objects/meetings
      - POST /crm/v3/objects/meetings/batch/read
      - POST /crm/v3/objects/meetings/search
      - GET /crm/v3/objects/meetings/{meetingId}
      - GET /crm/v3/objects/notes
      - POST /crm/v3/objects/notes/batch/read
      - POST /crm/v3/objects/notes/search
      - GET /crm/v3/objects/notes/{noteId}
      - GET /crm/v3/objects/postal_mail
      - POST /crm/v3/objects/postal_mail/batch/read
      - POST /crm/v3/objects/postal_mail/search
      - GET /crm/v3/objects/postal_mail/{postalMailId}
      - GET /crm/v3/objects/tasks
      - POST /crm/v3/objects/tasks/batch/read
      - POST /crm/v3/objects/tasks/search
      - GET /crm/v3/objects/tasks/{taskId}
  activities:write:
    effect: write
    title: Create and edit notes, tasks, and logged calls, emails and meetings
    title_es: Crear y editar notas, tareas, y llamadas, correos y reuniones registrados
    routes:
      - POST /crm/v3/objects/calls
      - POST /crm/v3/objects/calls/batch/create
      - POST /crm/v3/objects/calls/batch/update
      - POST /crm/v3/objects/calls/batch/upsert
      - PATCH /crm/v3/objects/calls/{callId}
      - POST /crm/v3/objects/communications
      - POST /crm/v3/objects/communications/batch/create
      - POST /crm/v3/objects/communications/batch/update
      - POST /crm/v3/objects/communications/batch/upsert
      - PATCH /crm/v3/objects/communications/{communicationId}
      - POST /crm/v3/objects/emails
      - POST /crm/v3/objects/emails/batch/create
      - POST /crm/v3/objects/emails/batch/update
      - POST /crm/v3/objects/emails/batch/upsert
      - PATCH /crm/v3/objects/emails/{emailId}
      - POST /crm/v3/objects/meetings
      - POST /crm/v3/objects/meetings/batch/create
      - POST /crm/v3/objects/meetings/batch/update
      - POST /crm/v3/objects/meetings/batch/upsert
      - PATCH /crm/v3/objects/meetings/{meetingId}
      - POST /crm/v3/objects/notes
      - POST /crm/v3/objects/notes/batch/create
      - POST /crm/v3/objects/notes/batch/update
      - POST /crm/v3/objects/notes/batch/upsert
      - PATCH /crm/v3/objects/notes/{noteId}
      - POST /crm/v3/objects/postal_mail
      - POST /crm/v3/objects/postal_mail/batch/create
      - POST /crm/v3/objects/postal_mail/batch/update
      - POST /crm/v3/objects/postal_mail/batch/upsert
      - PATCH /crm/v3/objects/postal_mail/{postalMailId}
      - POST /crm/v3/objects/tasks
      - POST /crm/v3/objects/tasks/batch/create
      - POST /crm/v3/objects/tasks/batch/update
      - POST /crm/v3/objects/tasks/batch/upsert
      - PATCH /crm/v3/objects/tasks/{taskId}
  activities:delete:
    effect: destructive
    title: Delete notes, tasks, and logged calls, emails and meetings
    title_es: Eliminar notas, tareas, y llamadas, correos y reuniones registrados
    routes:
      - POST /crm/v3/objects/calls/batch/archive
      - DELETE /crm/v3/objects/calls/{callId}
      - POST /crm/v3/objects/communications/batch/archive
      - DELETE /crm/v3/objects/communications/{communicationId}
      - POST /crm/v3/objects/emails/batch/archive
      - DELETE /crm/v3/objects/emails/{emailId}
      - POST /crm/v3/objects/meetings/batch/archive
      - DELETE /crm/v3/objects/meetings/{meetingId}
      - POST /crm/v3/objects/notes/batch/archive
      - DELETE /crm/v3/objects/notes/{noteId}
      - POST /crm/v3/objects/postal_mail/batch/archive
      - DELETE /crm/v3/objects/postal_mail/{postalMailId}
      - POST /crm/v3/objects/tasks/batch/archive
      - DELETE /crm/v3/objects/tasks/{taskId}
  # A webhook's URL is often a secret of the service that it calls.
  apps:read:
    effect: admin
    title: See the app's webhooks, actions, cards and extensions
    title_es: Ver los webhooks, acciones, tarjetas y extensiones de la aplicación
    routes:
      - GET /automation/v4/actions/{appId}
      - GET /automation/v4/actions/{appId}/{definitionId}
      - GET /automation/v4/actions/{appId}/{definitionId}/functions
      - GET /automation/v4/actions/{appId}/{definitionId}/functions/{functionType}
      - GET /automation/v4/actions/{appId}/{definitionId}/functions/{functionType}/{functionId}
      - GET /automation/v4/actions/{appId}/{definitionId}/revisions
      - GET /automation/v4/actions/{appId}/{definitionId}/revisions/{revisionId}
      - GET /crm/v3/extensions/calling/{appId}/settings
      - GET /crm/v3/extensions/calling/{appId}/settings/channel-connection
      - GET /crm/v3/extensions/calling/{appId}/settings/recording
      - GET /crm/v3/extensions/cards-dev/sample-response
      - GET /crm/v3/extensions/cards-dev/{appId}
      - GET /crm/v3/extensions/cards-dev/{appId}/{cardId}
      - GET /crm/v3/extensions/videoconferencing/settings/{appId}
      - GET /integrators/timeline/v3/{appId}/event-templates
      - GET /integrators/timeline/v3/{appId}/event-templates/{eventTemplateId}
      - GET /marketing/v3/marketing-events/{appId}/settings
      - GET /marketing/v3/transactional/smtp-tokens
      - GET /marketing/v3/transactional/smtp-tokens/{tokenId}
      - GET /webhooks/v3/{appId}/settings
      - GET /webhooks/v3/{appId}/subscriptions
      - GET /webhooks/v3/{appId}/subscriptions/{subscriptionId}
  apps:manage:
    effect: admin
    title: Change the app's actions, cards and extensions
    title_es: Cambiar las acciones, tarjetas y extensiones de la aplicación
    routes:
      - POST /automation/v4/actions/{appId}
      - DELETE /automation/v4/actions/{appId}/{definitionId}
      - PATCH /automation/v4/actions/{appId}/{definitionId}
      - DELETE /automation/v4/actions/{appId}/{definitionId}/functions/{functionType}
      - PUT /automation/v4/actions/{appId}/{definitionId}/functions/{functionType}
      - DELETE /automation/v4/actions/{appId}/{definitionId}/functions/{functionType}/{functionId}
      - PUT /automation/v4/actions/{appId}/{definitionId}/functions/{functionType}/{functionId}
      - DELETE /crm/v3/extensions/calling/{appId}/settings
      - PATCH /crm/v3/extensions/calling/{appId}/settings
      - POST /crm/v3/extensions/calling/{appId}/settings
      - DELETE /crm/v3/extensions/calling/{appId}/settings/channel-connection
      - PATCH /crm/v3/extensions/calling/{appId}/settings/channel-connection
      - POST /crm/v3/extensions/calling/{appId}/settings/channel-connection
      - PATCH /crm/v3/extensions/calling/{appId}/settings/recording
      - POST /crm/v3/extensions/calling/{appId}/settings/recording
      - POST /crm/v3/extensions/cards-dev/{appId}
      - DELETE /crm/v3/extensions/cards-dev/{appId}/{cardId}
      - PATCH /crm/v3/extensions/cards-dev/{appId}/{cardId}
      - DELETE /crm/v3/extensions/videoconferencing/settings/{appId}
      - PUT /crm/v3/extensions/videoconferencing/settings/{appId}
      - POST /integrators/timeline/v3/{appId}/event-templates
      - DELETE /integrators/timeline/v3/{appId}/event-templates/{eventTemplateId}
      - PUT /integrators/timeline/v3/{appId}/event-templates/{eventTemplateId}
      - POST /integrators/timeline/v3/{appId}/event-templates/{eventTemplateId}/tokens
      - DELETE /integrators/timeline/v3/{appId}/event-templates/{eventTemplateId}/tokens/{tokenName}
      - PUT /integrators/timeline/v3/{appId}/event-templates/{eventTemplateId}/tokens/{tokenName}
      - POST /marketing/v3/marketing-events/{appId}/settings
  associations:read:
    effect: read
    title: Read and search links between records
    title_es: Leer y buscar vínculos entre registros
    routes:
      - POST /crm/v3/associations/{fromObjectType}/{toObjectType}/batch/read
      - POST /crm/v4/associations/{fromObjectType}/{toObjectType}/batch/read
      - GET /crm/v4/objects/{objectType}/{objectId}/associations/{toObjectType}
  associations:write:
    effect: write
    title: Create and edit links between records
    title_es: Crear y editar vínculos entre registros
    routes:
      - POST /crm/v3/associations/{fromObjectType}/{toObjectType}/batch/create
      - POST /crm/v4/associations/{fromObjectType}/{toObjectType}/batch/associate/default
      - POST /crm/v4/associations/{fromObjectType}/{toObjectType}/batch/create
      - PUT /crm/v4/objects/{fromObjectType}/{fromObjectId}/associations/default/{toObjectType}/{toObjectId}
      - PUT /crm/v4/objects/{objectType}/{objectId}/associations/{toObjectType}/{toObjectId}
  associations:delete:
    effect: destructive
    title: Delete links between records
    title_es: Eliminar vínculos entre registros
    routes:
      - POST /crm/v3/associations/{fromObjectType}/{toObjectType}/batch/archive
      - POST /crm/v4/associations/{fromObjectType}/{toObjectType}/batch/archive
      - POST /crm/v4/associations/{fromObjectType}/{toObjectType}/batch/labels/archive
      - DELETE /crm/v4/objects/{objectType}/{objectId}/associations/{toObjectType}/{toObjectId}
  commerce:read:
    effect: read
    title: Read and search products, quotes and invoices
    title_es: Leer y buscar productos, presupuestos y facturas
    routes:
      - GET /crm/v3/objects/invoices
      - POST /crm/v3/objects/invoices/batch/read
      - POST /crm/v3/objects/invoices/search
      - GET /crm/v3/objects/invoices/{invoiceId}
      - GET /crm/v3/objects/line_items
      - POST /crm/v3/objects/line_items/batch/read
      - POST /crm/v3/objects/line_items/search
      - GET /crm/v3/objects/line_items/{lineItemId}
      - GET /crm/v3/objects/products
      - POST /crm/v3/objects/products/batch/read
      - POST /crm/v3/objects/products/search
      - GET /crm/v3/objects/products/{productId}
      - GET /crm/v3/objects/quotes
      - POST /crm/v3/objects/quotes/batch/read
      - POST /crm/v3/objects/quotes/search
      - GET /crm/v3/objects/quotes/{quoteId}
      - GET /crm/v3/objects/taxes
      - POST /crm/v3/objects/taxes/batch/read
      - POST /crm/v3/objects/taxes/search
      - GET /crm/v3/objects/taxes/{taxId}
  commerce:write:
    effect: write
    title: Create and edit products, quotes and invoices
    title_es: Crear y editar productos, presupuestos y facturas
    routes:
      - POST /crm/v3/objects/invoices
      - POST /crm/v3/objects/invoices/batch/create
      - POST /crm/v3/objects/invoices/batch/update
      - POST /crm/v3/objects/invoices/batch/upsert
      - PATCH /crm/v3/objects/invoices/{invoiceId}
      - POST /crm/v3/objects/line_items
      - POST /crm/v3/objects/line_items/batch/create
      - POST /crm/v3/objects/line_items/batch/update
      - POST /crm/v3/objects/line_items/batch/upsert
      - PATCH /crm/v3/objects/line_items/{lineItemId}
      - POST /crm/v3/objects/products
      - POST /crm/v3/objects/products/batch/create
      - POST /crm/v3/objects/products/batch/update
      - POST /crm/v3/objects/products/batch/upsert
      - PATCH /crm/v3/objects/products/{productId}
      - POST /crm/v3/objects/quotes
      - POST /crm/v3/objects/quotes/batch/create
      - POST /crm/v3/objects/quotes/batch/update
      - POST /crm/v3/objects/quotes/batch/upsert
      - PATCH /crm/v3/objects/quotes/{quoteId}
      - POST /crm/v3/objects/taxes
      - POST /crm/v3/objects/taxes/batch/create
      - POST /crm/v3/objects/taxes/batch/update
      - POST /crm/v3/objects/taxes/batch/upsert
      - PATCH /crm/v3/objects/taxes/{taxId}
  commerce:delete:
    effect: destructive
    title: Delete products, quotes and invoices
    title_es: Eliminar productos, presupuestos y facturas
    routes:
      - POST /crm/v3/objects/invoices/batch/archive
      - DELETE /crm/v3/objects/invoices/{invoiceId}
      - POST /crm/v3/objects/line_items/batch/archive
      - DELETE /crm/v3/objects/line_items/{lineItemId}
      - POST /crm/v3/objects/products/batch/archive
      - DELETE /crm/v3/objects/products/{productId}
      - POST /crm/v3/objects/quotes/batch/archive
      - DELETE /crm/v3/objects/quotes/{quoteId}
      - POST /crm/v3/objects/taxes/batch/archive
      - DELETE /crm/v3/objects/taxes/{taxId}
  companies:read:
    effect: read
    title: Read and search companies
    title_es: Leer y buscar empresas
    routes:
      - GET /crm/v3/objects/companies
      - POST /crm/v3/objects/companies/batch/read
      - POST /crm/v3/objects/companies/search
      - GET /crm/v3/objects/companies/{companyId}
  companies:write:
    effect: write
    title: Create and edit companies
    title_es: Crear y editar empresas
    says:
      - for: POST /crm/v3/objects/companies
        en: "Create the company {properties.name}"
        es: "Crear la empresa {properties.name}"
    routes:
      - POST /crm/v3/objects/companies
      - POST /crm/v3/objects/companies/batch/create
      - POST /crm/v3/objects/companies/batch/update
      - POST /crm/v3/objects/companies/batch/upsert
      - PATCH /crm/v3/objects/companies/{companyId}
  companies:delete:
    effect: destructive
    title: Delete and merge companies
    title_es: Eliminar y fusionar empresas
    routes:
      - POST /crm/v3/objects/companies/batch/archive
      - POST /crm/v3/objects/companies/merge
      - DELETE /crm/v3/objects/companies/{companyId}
  consent:read:
    effect: read
    title: See what contacts are subscribed to
    title_es: Ver a qué están suscritos los contactos
    routes:
      - GET /communication-preferences/v3/definitions
      - GET /communication-preferences/v3/status/email/{emailAddress}
  consent:write:
    effect: write
    title: Subscribe and unsubscribe contacts
    title_es: Suscribir y dar de baja a contactos
    arguments: [emailAddress]
    routes:
      - POST /communication-preferences/v3/subscribe
      - POST /communication-preferences/v3/unsubscribe
  contacts:read:
    effect: read
    title: Read and search contacts and leads
    title_es: Leer y buscar contactos y leads
    routes:
      - GET /crm/v3/objects/contacts
      - POST /crm/v3/objects/contacts/batch/read
      - POST /crm/v3/objects/contacts/search
      - GET /crm/v3/objects/contacts/{contactId}
      - GET /crm/v3/objects/leads
      - POST /crm/v3/objects/leads/batch/read
      - POST /crm/v3/objects/leads/search
      - GET /crm/v3/objects/leads/{leadsId}
  contacts:write:
    effect: write
    title: Create and edit contacts and leads
    title_es: Crear y editar contactos y leads
    says:
      - for: POST /crm/v3/objects/contacts
        en: "Create the contact {properties.email}"
        es: "Crear el contacto {properties.email}"
      - for: PATCH /crm/v3/objects/contacts/{contactId}
        en: "Change contact {contactId}"
        es: "Cambiar el contacto {contactId}"
    routes:
      - POST /crm/v3/objects/contacts
      - POST /crm/v3/objects/contacts/batch/create
      - POST /crm/v3/objects/contacts/batch/update
      - POST /crm/v3/objects/contacts/batch/upsert
      - PATCH /crm/v3/objects/contacts/{contactId}
      - POST /crm/v3/objects/leads
      - POST /crm/v3/objects/leads/batch/create
      - POST /crm/v3/objects/leads/batch/update
      - POST /crm/v3/objects/leads/batch/upsert
      - PATCH /crm/v3/objects/leads/{leadsId}
  contacts:delete:
    effect: destructive
    title: Delete and merge contacts and leads
    title_es: Eliminar y fusionar contactos y leads
    routes:
      - POST /crm/v3/objects/contacts/batch/archive
      - POST /crm/v3/objects/contacts/gdpr-delete
      - POST /crm/v3/objects/contacts/merge
      - DELETE /crm/v3/objects/contacts/{contactId}
      - POST /crm/v3/objects/leads/batch/archive
      - DELETE /crm/v3/objects/leads/{leadsId}
  deals:read:
    effect: read
    title: Read and search deals and goals
    title_es: Leer y buscar negocios y objetivos
    routes:
      - GET /crm/v3/objects/deals
      - POST /crm/v3/objects/deals/batch/read
      - POST /crm/v3/objects/deals/search
      - POST /crm/v3/objects/deals/splits/batch/read
      - GET /crm/v3/objects/deals/{dealId}
      - GET /crm/v3/objects/goal_targets
      - POST /crm/v3/objects/goal_targets/batch/read
      - POST /crm/v3/objects/goal_targets/search
      - GET /crm/v3/objects/goal_targets/{goalTargetId}
  deals:write:
    effect: write
    title: Create and edit deals and goals
    title_es: Crear y editar negocios y objetivos
    says:
      - for: POST /crm/v3/objects/deals
        en: "Create the deal {properties.dealname}"
        es: "Crear el negocio {properties.dealname}"
      - for: PATCH /crm/v3/objects/deals/{dealId}
        en: "Change deal {dealId}"
        es: "Cambiar el negocio {dealId}"
    routes:
      - POST /crm/v3/objects/deals
      - POST /crm/v3/objects/deals/batch/create
      - POST /crm/v3/objects/deals/batch/update
      - POST /crm/v3/objects/deals/batch/upsert
      - POST /crm/v3/objects/deals/splits/batch/upsert
      - PATCH /crm/v3/objects/deals/{dealId}
      - POST /crm/v3/objects/goal_targets
      - POST /crm/v3/objects/goal_targets/batch/create
      - POST /crm/v3/objects/goal_targets/batch/update
      - POST /crm/v3/objects/goal_targets/batch/upsert
      - PATCH /crm/v3/objects/goal_targets/{goalTargetId}
  deals:delete:
    effect: destructive
    title: Delete and merge deals and goals
    title_es: Eliminar y fusionar negocios y objetivos
    routes:
      - POST /crm/v3/objects/deals/batch/archive
      - POST /crm/v3/objects/deals/merge
      - DELETE /crm/v3/objects/deals/{dealId}
      - POST /crm/v3/objects/goal_targets/batch/archive
      - DELETE /crm/v3/objects/goal_targets/{goalTargetId}
  emails:send:
    effect: write
    title: Send transactional email, and publish marketing email
    title_es: Enviar correo transaccional y publicar correo de marketing
    arguments: [emailId]
    says:
      - for: POST /marketing/v3/transactional/single-email/send
        en: "Send email {emailId} to {message.to}"
        es: "Enviar el correo {emailId} a {message.to}"
    routes:
      - POST /marketing/v3/emails/{emailId}/publish
      - POST /marketing/v3/transactional/single-email/send
  events:read:
    effect: read
    title: Read behavioural and timeline events
    title_es: Leer eventos de comportamiento y de la cronología
    routes:
      - GET /events/v3/events
      - GET /events/v3/events/
      - GET /events/v3/events/event-types
      - GET /integrators/timeline/v3/events/{eventTemplateId}/{eventId}
      - GET /integrators/timeline/v3/events/{eventTemplateId}/{eventId}/detail
      - GET /integrators/timeline/v3/events/{eventTemplateId}/{eventId}/render
  events:write:
    effect: write
    title: Send events, and report finished actions and recordings
    title_es: Enviar eventos e informar de acciones y grabaciones terminadas
    routes:
      - POST /automation/v4/actions/callbacks/complete
      - POST /automation/v4/actions/callbacks/{callbackId}/complete
      - POST /crm/v3/extensions/calling/recordings/ready
      - POST /events/v3/send
      - POST /events/v3/send/batch
      - POST /integrators/timeline/v3/events
      - POST /integrators/timeline/v3/events/batch/create
  exports:manage:
    effect: admin
    title: Import and export records in bulk, and download exports
    title_es: Importar y exportar registros en bloque, y descargar exportaciones
    routes:
      - POST /crm/v3/exports/export/async
      - GET /crm/v3/exports/export/async/tasks/{taskId}/status
      - POST /crm/v3/imports
      - POST /crm/v3/imports/
      - POST /crm/v3/imports/{importId}/cancel
      - POST /crm/v4/associations/usage/high-usage-report/{userId}
  file_links:create:
    effect: mint
    title: Get signed links to private files
    title_es: Obtener enlaces firmados a archivos privados
    routes:
      - GET /files/v3/files/{fileId}/signed-url
  files:read:
    effect: read
    title: Read and search files and folders, which can be public
    title_es: Leer y buscar archivos y carpetas, que pueden ser públicos
    routes:
      - GET /files/v3/files/import-from-url/async/tasks/{taskId}/status
      - GET /files/v3/files/search
      - GET /files/v3/files/stat/{path...}
      - GET /files/v3/files/{fileId}
      - GET /files/v3/folders/search
      - GET /files/v3/folders/update/async/tasks/{taskId}/status
      - GET /files/v3/folders/{folderId}
  files:write:
    effect: write
    title: Create and edit files and folders, which can be public
    title_es: Crear y editar archivos y carpetas, que pueden ser públicos
    routes:
      - POST /files/v3/files
      - POST /files/v3/files/import-from-url/async
      - PATCH /files/v3/files/{fileId}
      - PUT /files/v3/files/{fileId}
      - POST /files/v3/folders
      - POST /files/v3/folders/update/async
      - PATCH /files/v3/folders/{folderId}
  files:delete:
    effect: destructive
    title: Delete files and folders, which can be public
    title_es: Eliminar archivos y carpetas, que pueden ser públicos
    routes:
      - DELETE /files/v3/files/{fileId}
      - DELETE /files/v3/files/{fileId}/gdpr-delete
      - DELETE /files/v3/folders/{folderId}
  lists:read:
    effect: read
    title: Read and search lists and their members
    title_es: Leer y buscar listas y sus miembros
    routes:
      - GET /crm/v3/lists
      - GET /crm/v3/lists/
      - GET /crm/v3/lists/folders
      - GET /crm/v3/lists/idmapping
      - POST /crm/v3/lists/idmapping
      - GET /crm/v3/lists/object-type-id/{objectTypeId}/name/{listName}
      - GET /crm/v3/lists/records/{objectTypeId}/{recordId}/memberships
      - POST /crm/v3/lists/search
      - GET /crm/v3/lists/{listId}
      - GET /crm/v3/lists/{listId}/memberships
      - GET /crm/v3/lists/{listId}/memberships/join-order
      - GET /crm/v3/lists/{listId}/schedule-conversion
  lists:write:
    effect: write
    title: Create and edit lists and their members
    title_es: Crear y editar listas y sus miembros
    routes:
      - POST /crm/v3/lists
      - POST /crm/v3/lists/
      - POST /crm/v3/lists/folders
      - PUT /crm/v3/lists/folders/move-list
      - PUT /crm/v3/lists/folders/{folderId}/move/{newParentFolderId}
      - PUT /crm/v3/lists/folders/{folderId}/rename
      - PUT /crm/v3/lists/{listId}/memberships/add
      - PUT /crm/v3/lists/{listId}/memberships/add-and-remove
      - PUT /crm/v3/lists/{listId}/memberships/add-from/{sourceListId}
      - PUT /crm/v3/lists/{listId}/memberships/remove
      - PUT /crm/v3/lists/{listId}/restore
      - PUT /crm/v3/lists/{listId}/schedule-conversion
      - PUT /crm/v3/lists/{listId}/update-list-filters
      - PUT /crm/v3/lists/{listId}/update-list-name
  lists:delete:
    effect: destructive
    title: Delete lists and their members
    title_es: Eliminar listas y sus miembros
    routes:
      - DELETE /crm/v3/lists/folders/{folderId}
      - DELETE /crm/v3/lists/{listId}
      - DELETE /crm/v3/lists/{listId}/memberships
      - DELETE /crm/v3/lists/{listId}/schedule-conversion
  marketing:read:
    effect: read
    title: Read marketing emails, forms and events
    title_es: Leer correos, formularios y eventos de marketing
    routes:
      - GET /marketing/v3/emails
      - GET /marketing/v3/emails/
      - GET /marketing/v3/emails/statistics/histogram
      - GET /marketing/v3/emails/statistics/list
      - GET /marketing/v3/emails/{emailId}
      - GET /marketing/v3/emails/{emailId}/ab-test/get-variation
      - GET /marketing/v3/emails/{emailId}/draft
      - GET /marketing/v3/emails/{emailId}/revisions
      - GET /marketing/v3/emails/{emailId}/revisions/{revisionId}
      - GET /marketing/v3/forms
      - GET /marketing/v3/forms/
      - GET /marketing/v3/forms/{formId}
      - GET /marketing/v3/marketing-events
      - GET /marketing/v3/marketing-events/
      - GET /marketing/v3/marketing-events/associations/{marketingEventId}/lists
      - GET /marketing/v3/marketing-events/associations/{externalAccountId}/{externalEventId}/lists
      - GET /marketing/v3/marketing-events/events/search
      - GET /marketing/v3/marketing-events/events/{externalEventId}
      - GET /marketing/v3/marketing-events/participations/contacts/{contactIdentifier}/breakdown
      - GET /marketing/v3/marketing-events/participations/{marketingEventId}
      - GET /marketing/v3/marketing-events/participations/{marketingEventId}/breakdown
      - GET /marketing/v3/marketing-events/participations/{externalAccountId}/{externalEventId}
      - GET /marketing/v3/marketing-events/participations/{externalAccountId}/{externalEventId}/breakdown
      - GET /marketing/v3/marketing-events/{objectId}
      - GET /marketing/v3/marketing-events/{externalEventId}/identifiers
  marketing:write:
    effect: write
    title: Create, edit and schedule marketing emails, forms and events
    title_es: Crear, editar y programar correos, formularios y eventos de marketing
    routes:
      - POST /marketing/v3/emails
      - POST /marketing/v3/emails/
      - POST /marketing/v3/emails/ab-test/create-variation
      - POST /marketing/v3/emails/clone
      - PATCH /marketing/v3/emails/{emailId}
      - PATCH /marketing/v3/emails/{emailId}/draft
      - POST /marketing/v3/emails/{emailId}/revisions/{revisionId}/restore
      - POST /marketing/v3/emails/{emailId}/revisions/{revisionId}/restore-to-draft
      - POST /marketing/v3/emails/{emailId}/unpublish
      - POST /marketing/v3/forms
      - POST /marketing/v3/forms/
      - PATCH /marketing/v3/forms/{formId}
      - PUT /marketing/v3/forms/{formId}
      - PUT /marketing/v3/marketing-events/associations/{marketingEventId}/lists/{listId}
      - PUT /marketing/v3/marketing-events/associations/{externalAccountId}/{externalEventId}/lists/{listId}
      - POST /marketing/v3/marketing-events/attendance/{externalEventId}/{subscriberState}/create
      - POST /marketing/v3/marketing-events/attendance/{externalEventId}/{subscriberState}/email-create
      - POST /marketing/v3/marketing-events/batch/update
      - POST /marketing/v3/marketing-events/events
      - POST /marketing/v3/marketing-events/events/upsert
      - PATCH /marketing/v3/marketing-events/events/{externalEventId}
      - PUT /marketing/v3/marketing-events/events/{externalEventId}
      - POST /marketing/v3/marketing-events/events/{externalEventId}/cancel
      - POST /marketing/v3/marketing-events/events/{externalEventId}/complete
      - POST /marketing/v3/marketing-events/events/{externalEventId}/{subscriberState}/email-upsert
      - POST /marketing/v3/marketing-events/events/{externalEventId}/{subscriberState}/upsert
      - PATCH /marketing/v3/marketing-events/{objectId}
      - POST /marketing/v3/marketing-events/{objectId}/attendance/{subscriberState}/create
      - POST /marketing/v3/marketing-events/{objectId}/attendance/{subscriberState}/email-create
  marketing:delete:
    effect: destructive
    title: Delete marketing emails, forms and events, and discard drafts
    title_es: Eliminar correos, formularios y eventos de marketing, y descartar borradores
    routes:
      - DELETE /marketing/v3/emails/{emailId}
      - POST /marketing/v3/emails/{emailId}/draft/reset
      - DELETE /marketing/v3/forms/{formId}
      - DELETE /marketing/v3/marketing-events/associations/{marketingEventId}/lists/{listId}
      - DELETE /marketing/v3/marketing-events/associations/{externalAccountId}/{externalEventId}/lists/{listId}
      - POST /marketing/v3/marketing-events/batch/archive
      - POST /marketing/v3/marketing-events/events/delete
      - DELETE /marketing/v3/marketing-events/events/{externalEventId}
      - DELETE /marketing/v3/marketing-events/{objectId}
  objects:read:
    effect: read
    title: Read and search records of any type, custom ones too
    title_es: Leer y buscar registros de cualquier tipo, también personalizados
    routes:
      - GET /crm/v3/objects/{objectType}
      - POST /crm/v3/objects/{objectType}/batch/read
      - POST /crm/v3/objects/{objectType}/search
      - GET /crm/v3/objects/{objectType}/{objectId}
  objects:write:
    effect: write
    title: Create and edit records of any type, custom ones too
    title_es: Crear y editar registros de cualquier tipo, también personalizados
    routes:
      - POST /crm/v3/objects/{objectType}
      - POST /crm/v3/objects/{objectType}/batch/create
      - POST /crm/v3/objects/{objectType}/batch/update
      - POST /crm/v3/objects/{objectType}/batch/upsert
      - PATCH /crm/v3/objects/{objectType}/{objectId}
  objects:delete:
    effect: destructive
    title: Delete records of any type, custom ones too
    title_es: Eliminar registros de cualquier tipo, también personalizados
    routes:
      - POST /crm/v3/objects/{objectType}/batch/archive
      - DELETE /crm/v3/objects/{objectType}/{objectId}
  schemas:read:
    effect: read
    title: See object types, properties, pipelines and imports
    title_es: Ver tipos de objeto, propiedades, pipelines e importaciones
    routes:
      - GET /crm-object-schemas/v3/schemas
      - GET /crm-object-schemas/v3/schemas/{objectType}
      - GET /crm/v3/associations/{fromObjectType}/{toObjectType}/types
      - GET /crm/v3/imports
      - GET /crm/v3/imports/
      - GET /crm/v3/imports/{importId}
      - GET /crm/v3/imports/{importId}/errors
      - GET /crm/v3/pipelines/{objectType}
      - GET /crm/v3/pipelines/{objectType}/{pipelineId}
      - GET /crm/v3/pipelines/{objectType}/{pipelineId}/audit
      - GET /crm/v3/pipelines/{objectType}/{pipelineId}/stages
      - GET /crm/v3/pipelines/{objectType}/{pipelineId}/stages/{stageId}
      - GET /crm/v3/pipelines/{objectType}/{pipelineId}/stages/{stageId}/audit
      - GET /crm/v3/properties/{objectType}
      - POST /crm/v3/properties/{objectType}/batch/read
      - GET /crm/v3/properties/{objectType}/groups
      - GET /crm/v3/properties/{objectType}/groups/{groupName}
      - GET /crm/v3/properties/{objectType}/{propertyName}
      - GET /crm/v4/associations/definitions/configurations/all
      - GET /crm/v4/associations/definitions/configurations/{fromObjectType}/{toObjectType}
      - GET /crm/v4/associations/{fromObjectType}/{toObjectType}/labels
  schemas:manage:
    effect: admin
    title: Change and delete object types, properties, pipelines and association labels
    title_es: Cambiar y eliminar tipos de objeto, propiedades, pipelines y etiquetas de asociación
    routes:
      - POST /crm-object-schemas/v3/schemas
      - DELETE /crm-object-schemas/v3/schemas/{objectType}
      - PATCH /crm-object-schemas/v3/schemas/{objectType}
      - POST /crm-object-schemas/v3/schemas/{objectType}/associations
      - DELETE /crm-object-schemas/v3/schemas/{objectType}/associations/{associationIdentifier}
      - POST /crm/v3/pipelines/{objectType}
      - DELETE /crm/v3/pipelines/{objectType}/{pipelineId}
      - PATCH /crm/v3/pipelines/{objectType}/{pipelineId}
      - PUT /crm/v3/pipelines/{objectType}/{pipelineId}
      - POST /crm/v3/pipelines/{objectType}/{pipelineId}/stages
      - DELETE /crm/v3/pipelines/{objectType}/{pipelineId}/stages/{stageId}
      - PATCH /crm/v3/pipelines/{objectType}/{pipelineId}/stages/{stageId}
      - PUT /crm/v3/pipelines/{objectType}/{pipelineId}/stages/{stageId}
      - POST /crm/v3/properties/{objectType}
      - POST /crm/v3/properties/{objectType}/batch/archive
      - POST /crm/v3/properties/{objectType}/batch/create
      - POST /crm/v3/properties/{objectType}/groups
      - DELETE /crm/v3/properties/{objectType}/groups/{groupName}
      - PATCH /crm/v3/properties/{objectType}/groups/{groupName}
      - DELETE /crm/v3/properties/{objectType}/{propertyName}
      - PATCH /crm/v3/properties/{objectType}/{propertyName}
      - POST /crm/v4/associations/definitions/configurations/{fromObjectType}/{toObjectType}/batch/create
      - POST /crm/v4/associations/definitions/configurations/{fromObjectType}/{toObjectType}/batch/purge
      - POST /crm/v4/associations/definitions/configurations/{fromObjectType}/{toObjectType}/batch/update
      - POST /crm/v4/associations/{fromObjectType}/{toObjectType}/labels
      - PUT /crm/v4/associations/{fromObjectType}/{toObjectType}/labels
      - DELETE /crm/v4/associations/{fromObjectType}/{toObjectType}/labels/{associationTypeId}
  site:read:
    effect: read
    title: Read the website's pages, blog, tables, code and logs
    title_es: Leer las páginas, el blog, las tablas, el código y los registros del sitio web
    routes:
      - GET /cms/v3/audit-logs
      - GET /cms/v3/audit-logs/
      - GET /cms/v3/blogs/authors
      - POST /cms/v3/blogs/authors/batch/read
      - GET /cms/v3/blogs/authors/{objectId}
      - GET /cms/v3/blogs/posts
      - POST /cms/v3/blogs/posts/batch/read
      - GET /cms/v3/blogs/posts/{objectId}
      - GET /cms/v3/blogs/posts/{objectId}/draft
      - GET /cms/v3/blogs/posts/{objectId}/revisions
      - GET /cms/v3/blogs/posts/{objectId}/revisions/{revisionId}
      - GET /cms/v3/blogs/tags
      - POST /cms/v3/blogs/tags/batch/read
      - GET /cms/v3/blogs/tags/{objectId}
      - GET /cms/v3/domains
      - GET /cms/v3/domains/
      - GET /cms/v3/domains/{domainId}
      - GET /cms/v3/hubdb/tables
      - GET /cms/v3/hubdb/tables/draft
      - GET /cms/v3/hubdb/tables/{tableIdOrName}
      - GET /cms/v3/hubdb/tables/{tableIdOrName}/draft
      - GET /cms/v3/hubdb/tables/{tableIdOrName}/draft/export
      - GET /cms/v3/hubdb/tables/{tableIdOrName}/export
      - GET /cms/v3/hubdb/tables/{tableIdOrName}/rows
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows/batch/read
      - GET /cms/v3/hubdb/tables/{tableIdOrName}/rows/draft
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows/draft/batch/read
      - GET /cms/v3/hubdb/tables/{tableIdOrName}/rows/{rowId}
      - GET /cms/v3/hubdb/tables/{tableIdOrName}/rows/{rowId}/draft
      - GET /cms/v3/pages/landing-pages
      - POST /cms/v3/pages/landing-pages/batch/read
      - GET /cms/v3/pages/landing-pages/folders
      - POST /cms/v3/pages/landing-pages/folders/batch/read
      - GET /cms/v3/pages/landing-pages/folders/{objectId}
      - GET /cms/v3/pages/landing-pages/folders/{objectId}/revisions
      - GET /cms/v3/pages/landing-pages/folders/{objectId}/revisions/{revisionId}
      - GET /cms/v3/pages/landing-pages/{objectId}
      - GET /cms/v3/pages/landing-pages/{objectId}/draft
      - GET /cms/v3/pages/landing-pages/{objectId}/revisions
      - GET /cms/v3/pages/landing-pages/{objectId}/revisions/{revisionId}
      - GET /cms/v3/pages/site-pages
      - POST /cms/v3/pages/site-pages/batch/read
      - GET /cms/v3/pages/site-pages/{objectId}
      - GET /cms/v3/pages/site-pages/{objectId}/draft
      - GET /cms/v3/pages/site-pages/{objectId}/revisions
      - GET /cms/v3/pages/site-pages/{objectId}/revisions/{revisionId}
      - GET /cms/v3/performance
      - GET /cms/v3/performance/
      - GET /cms/v3/performance/uptime
      - GET /cms/v3/site-search/indexed-data/{contentId}
      - GET /cms/v3/site-search/search
      - GET /cms/v3/source-code/extract/async/tasks/{taskId}/status
      - GET /cms/v3/source-code/{environment}/content/{path...}
      - GET /cms/v3/source-code/{environment}/metadata/{path...}
      - GET /cms/v3/url-redirects
      - GET /cms/v3/url-redirects/
      - GET /cms/v3/url-redirects/{urlRedirectId}
  site:write:
    effect: write
    title: Write and publish pages, posts and tables
    title_es: Escribir y publicar páginas, entradas y tablas
    routes:
      - POST /cms/v3/blogs/authors
      - POST /cms/v3/blogs/authors/batch/create
      - POST /cms/v3/blogs/authors/batch/update
      - POST /cms/v3/blogs/authors/multi-language/attach-to-lang-group
      - POST /cms/v3/blogs/authors/multi-language/create-language-variation
      - POST /cms/v3/blogs/authors/multi-language/detach-from-lang-group
      - PUT /cms/v3/blogs/authors/multi-language/set-new-lang-primary
      - POST /cms/v3/blogs/authors/multi-language/update-languages
      - PATCH /cms/v3/blogs/authors/{objectId}
      - POST /cms/v3/blogs/posts
      - POST /cms/v3/blogs/posts/batch/create
      - POST /cms/v3/blogs/posts/batch/update
      - POST /cms/v3/blogs/posts/clone
      - POST /cms/v3/blogs/posts/multi-language/attach-to-lang-group
      - POST /cms/v3/blogs/posts/multi-language/create-language-variation
      - POST /cms/v3/blogs/posts/multi-language/detach-from-lang-group
      - PUT /cms/v3/blogs/posts/multi-language/set-new-lang-primary
      - POST /cms/v3/blogs/posts/multi-language/update-languages
      - POST /cms/v3/blogs/posts/schedule
      - PATCH /cms/v3/blogs/posts/{objectId}
      - PATCH /cms/v3/blogs/posts/{objectId}/draft
      - POST /cms/v3/blogs/posts/{objectId}/draft/push-live
      - POST /cms/v3/blogs/posts/{objectId}/revisions/{revisionId}/restore
      - POST /cms/v3/blogs/posts/{objectId}/revisions/{revisionId}/restore-to-draft
      - POST /cms/v3/blogs/tags
      - POST /cms/v3/blogs/tags/batch/create
      - POST /cms/v3/blogs/tags/batch/update
      - POST /cms/v3/blogs/tags/multi-language/attach-to-lang-group
      - POST /cms/v3/blogs/tags/multi-language/create-language-variation
      - POST /cms/v3/blogs/tags/multi-language/detach-from-lang-group
      - PUT /cms/v3/blogs/tags/multi-language/set-new-lang-primary
      - POST /cms/v3/blogs/tags/multi-language/update-languages
      - PATCH /cms/v3/blogs/tags/{objectId}
      - POST /cms/v3/hubdb/tables
      - PATCH /cms/v3/hubdb/tables/{tableIdOrName}/draft
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/draft/clone
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/draft/import
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/draft/publish
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows/draft/batch/clone
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows/draft/batch/create
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows/draft/batch/replace
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows/draft/batch/update
      - PATCH /cms/v3/hubdb/tables/{tableIdOrName}/rows/{rowId}/draft
      - PUT /cms/v3/hubdb/tables/{tableIdOrName}/rows/{rowId}/draft
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows/{rowId}/draft/clone
      - POST /cms/v3/pages/landing-pages
      - POST /cms/v3/pages/landing-pages/ab-test/create-variation
      - POST /cms/v3/pages/landing-pages/ab-test/rerun
      - POST /cms/v3/pages/landing-pages/batch/create
      - POST /cms/v3/pages/landing-pages/batch/update
      - POST /cms/v3/pages/landing-pages/clone
      - POST /cms/v3/pages/landing-pages/folders
      - POST /cms/v3/pages/landing-pages/folders/batch/create
      - POST /cms/v3/pages/landing-pages/folders/batch/update
      - PATCH /cms/v3/pages/landing-pages/folders/{objectId}
      - POST /cms/v3/pages/landing-pages/folders/{objectId}/revisions/{revisionId}/restore
      - POST /cms/v3/pages/landing-pages/multi-language/attach-to-lang-group
      - POST /cms/v3/pages/landing-pages/multi-language/create-language-variation
      - POST /cms/v3/pages/landing-pages/multi-language/detach-from-lang-group
      - PUT /cms/v3/pages/landing-pages/multi-language/set-new-lang-primary
      - POST /cms/v3/pages/landing-pages/multi-language/update-languages
      - POST /cms/v3/pages/landing-pages/schedule
      - PATCH /cms/v3/pages/landing-pages/{objectId}
      - PATCH /cms/v3/pages/landing-pages/{objectId}/draft
      - POST /cms/v3/pages/landing-pages/{objectId}/draft/push-live
      - POST /cms/v3/pages/landing-pages/{objectId}/revisions/{revisionId}/restore
      - POST /cms/v3/pages/landing-pages/{objectId}/revisions/{revisionId}/restore-to-draft
      - POST /cms/v3/pages/site-pages
      - POST /cms/v3/pages/site-pages/ab-test/create-variation
      - POST /cms/v3/pages/site-pages/ab-test/rerun
      - POST /cms/v3/pages/site-pages/batch/create
      - POST /cms/v3/pages/site-pages/batch/update
      - POST /cms/v3/pages/site-pages/clone
      - POST /cms/v3/pages/site-pages/multi-language/attach-to-lang-group
      - POST /cms/v3/pages/site-pages/multi-language/create-language-variation
      - POST /cms/v3/pages/site-pages/multi-language/detach-from-lang-group
      - PUT /cms/v3/pages/site-pages/multi-language/set-new-lang-primary
      - POST /cms/v3/pages/site-pages/multi-language/update-languages
      - POST /cms/v3/pages/site-pages/schedule
      - PATCH /cms/v3/pages/site-pages/{objectId}
      - PATCH /cms/v3/pages/site-pages/{objectId}/draft
      - POST /cms/v3/pages/site-pages/{objectId}/draft/push-live
      - POST /cms/v3/pages/site-pages/{objectId}/revisions/{revisionId}/restore
      - POST /cms/v3/pages/site-pages/{objectId}/revisions/{revisionId}/restore-to-draft
  site:delete:
    effect: destructive
    title: Delete and unpublish pages, posts and tables, and discard drafts
    title_es: Eliminar y retirar páginas, entradas y tablas, y descartar borradores
    routes:
      - POST /cms/v3/blogs/authors/batch/archive
      - DELETE /cms/v3/blogs/authors/{objectId}
      - POST /cms/v3/blogs/posts/batch/archive
      - DELETE /cms/v3/blogs/posts/{objectId}
      - POST /cms/v3/blogs/posts/{objectId}/draft/reset
      - POST /cms/v3/blogs/tags/batch/archive
      - DELETE /cms/v3/blogs/tags/{objectId}
      - DELETE /cms/v3/hubdb/tables/{tableIdOrName}
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/draft/reset
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/rows/draft/batch/purge
      - DELETE /cms/v3/hubdb/tables/{tableIdOrName}/rows/{rowId}/draft
      - POST /cms/v3/hubdb/tables/{tableIdOrName}/unpublish
      - DELETE /cms/v3/hubdb/tables/{tableIdOrName}/versions/{versionId}
      - POST /cms/v3/pages/landing-pages/ab-test/end
      - POST /cms/v3/pages/landing-pages/batch/archive
      - POST /cms/v3/pages/landing-pages/folders/batch/archive
      - DELETE /cms/v3/pages/landing-pages/folders/{objectId}
      - DELETE /cms/v3/pages/landing-pages/{objectId}
      - POST /cms/v3/pages/landing-pages/{objectId}/draft/reset
      - POST /cms/v3/pages/site-pages/ab-test/end
      - POST /cms/v3/pages/site-pages/batch/archive
      - DELETE /cms/v3/pages/site-pages/{objectId}
      - POST /cms/v3/pages/site-pages/{objectId}/draft/reset
  site:manage:
    effect: admin
    title: Change the website's code and redirects
    title_es: Cambiar el código y las redirecciones del sitio web
    routes:
      - POST /cms/v3/source-code/extract/async
      - DELETE /cms/v3/source-code/{environment}/content/{path...}
      - POST /cms/v3/source-code/{environment}/content/{path...}
      - PUT /cms/v3/source-code/{environment}/content/{path...}
      - POST /cms/v3/source-code/{environment}/validate/{path...}
      - POST /cms/v3/url-redirects
      - POST /cms/v3/url-redirects/
      - DELETE /cms/v3/url-redirects/{urlRedirectId}
      - PATCH /cms/v3/url-redirects/{urlRedirectId}
  tickets:read:
    effect: read
    title: Read and search tickets and feedback
    title_es: Leer y buscar tickets y opiniones
    routes:
      - GET /crm/v3/objects/feedback_submissions
      - POST /crm/v3/objects/feedback_submissions/batch/read
      - POST /crm/v3/objects/feedback_submissions/search
      - GET /crm/v3/objects/feedback_submissions/{feedbackSubmissionId}
      - GET /crm/v3/objects/tickets
      - POST /crm/v3/objects/tickets/batch/read
      - POST /crm/v3/objects/tickets/search
      - GET /crm/v3/objects/tickets/{ticketId}
  tickets:write:
    effect: write
    title: Create and edit tickets and feedback
    title_es: Crear y editar tickets y opiniones
    routes:
      - POST /crm/v3/objects/tickets
      - POST /crm/v3/objects/tickets/batch/create
      - POST /crm/v3/objects/tickets/batch/update
      - POST /crm/v3/objects/tickets/batch/upsert
      - PATCH /crm/v3/objects/tickets/{ticketId}
  tickets:delete:
    effect: destructive
    title: Delete and merge tickets and feedback
    title_es: Eliminar y fusionar tickets y opiniones
    routes:
      - POST /crm/v3/objects/tickets/batch/archive
      - POST /crm/v3/objects/tickets/merge
      - DELETE /crm/v3/objects/tickets/{ticketId}
  tokens:create:
    effect: mint
    title: Get and look up OAuth, SMTP and visitor tokens
    title_es: Obtener y consultar tokens OAuth, SMTP y de visitantes
    routes:
      - POST /marketing/v3/transactional/smtp-tokens
      - POST /marketing/v3/transactional/smtp-tokens/{tokenId}/password-reset
      - GET /oauth/v1/access-tokens/{token}
      - GET /oauth/v1/refresh-tokens/{token}
      - POST /oauth/v1/token
      - POST /visitor-identification/v3/tokens/create
  users:read:
    effect: read
    title: See users, owners, teams and roles
    title_es: Ver usuarios, propietarios, equipos y roles
    routes:
      - GET /business-units/v3/business-units/user/{userId}
      - GET /crm/v3/owners
      - GET /crm/v3/owners/
      - GET /crm/v3/owners/{ownerId}
      - GET /settings/v3/users
      - GET /settings/v3/users/
      - GET /settings/v3/users/roles
      - GET /settings/v3/users/teams
      - GET /settings/v3/users/{userId}
  users:manage:
    effect: admin
    title: Add, change and remove users, and revoke tokens
    title_es: Añadir, cambiar y quitar usuarios, y revocar tokens
    routes:
      - DELETE /marketing/v3/transactional/smtp-tokens/{tokenId}
      - DELETE /oauth/v1/refresh-tokens/{token}
      - POST /settings/v3/users
      - POST /settings/v3/users/
      - DELETE /settings/v3/users/{userId}
      - PUT /settings/v3/users/{userId}
  webhooks:manage:
    effect: admin
    title: Set up webhooks, which send events elsewhere
    title_es: Configurar webhooks, que envían eventos a otro sitio
    arguments: [targetUrl]
    routes:
      - DELETE /webhooks/v3/{appId}/settings
      - PUT /webhooks/v3/{appId}/settings
      - POST /webhooks/v3/{appId}/subscriptions
      - POST /webhooks/v3/{appId}/subscriptions/batch/update
      - DELETE /webhooks/v3/{appId}/subscriptions/{subscriptionId}
      - PATCH /webhooks/v3/{appId}/subscriptions/{subscriptionId}
