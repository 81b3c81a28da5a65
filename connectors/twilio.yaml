# Routes are from twilio/twilio-oai d50069b (MIT), for the core products; see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Twilio
bases: [https://api.twilio.com, https://api.dublin.ie1.twilio.com, https://api.sydney.au1.twilio.com]
# The account's or key's SID is no secret. Unless it is set here, the agent's own is kept.
parameters: {account_sid: {example: ACXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX}}
auth: {type: basic, username: "{account_sid}", env: [TWILIO_AUTH_TOKEN, TWILIO_API_SECRET], length: 32}
# The webhooks of numbers, domains and services, whose URLs can hold a password.
secret_fields: [
  callback_url, deauthorize_callback_url, fallback_url, inbound_request_url, sms_fallback_url, sms_url, status_callback,
  voice_fallback_url, voice_status_callback_url, voice_url]
permissions:
  account:manage:
    effect: admin
    title: Create, rename, suspend and close accounts
    title_es: Crear, renombrar, suspender y cerrar cuentas
    routes:
      - POST /2010-04-01/Accounts.json
      - POST /2010-04-01/Accounts/{Sid}.json
  calls:read:
    effect: read
    title: Read calls, conferences and queues
    title_es: Leer llamadas, conferencias y colas
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/Calls.json
      - GET /2010-04-01/Accounts/{AccountSid}/Calls/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Conferences.json
      - GET /2010-04-01/Accounts/{AccountSid}/Conferences/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Participants.json
      - GET /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Participants/{CallSid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Queues.json
      - GET /2010-04-01/Accounts/{AccountSid}/Queues/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Queues/{QueueSid}/Members.json
      - GET /2010-04-01/Accounts/{AccountSid}/Queues/{QueueSid}/Members/{CallSid}.json
  calls:charge:
    effect: write
    title: Take card payments during calls
    title_es: Cobrar con tarjeta durante las llamadas
    billable: true
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Payments.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Payments/{Sid}.json
  calls:make:
    effect: write
    title: Place phone calls
    title_es: Hacer llamadas telefónicas
    billable: true
    arguments: [To, From, Url]
    says:
      - for: POST /2010-04-01/Accounts/{AccountSid}/Calls.json
        en: "Call {To} from {From}"
        es: "Llamar a {To} desde {From}"
      - for: POST /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Participants.json
        en: "Call {To} from {From}"
        es: "Llamar a {To} desde {From}"
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/Calls.json
      - POST /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Participants.json
  calls:write:
    effect: write
    title: Create and change calls, conferences and queues
    title_es: Crear y cambiar llamadas, conferencias y colas
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/UserDefinedMessages.json
      - POST /2010-04-01/Accounts/{AccountSid}/Conferences/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Participants/{CallSid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Queues.json
      - POST /2010-04-01/Accounts/{AccountSid}/Queues/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Queues/{QueueSid}/Members/{CallSid}.json
  calls:delete:
    effect: destructive
    title: Delete calls, conferences and queues
    title_es: Eliminar llamadas, conferencias y colas
    routes:
      - DELETE /2010-04-01/Accounts/{AccountSid}/Calls/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Participants/{CallSid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Queues/{Sid}.json
  calls:tap:
    effect: admin
    title: Stream, record and transcribe live calls
    title_es: Retransmitir, grabar y transcribir llamadas en curso
    billable: true
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Recordings.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Recordings/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Siprec.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Siprec/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Streams.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Streams/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Transcriptions.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Transcriptions/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Recordings/{Sid}.json
  compliance:read:
    effect: read
    title: Read consents, safe lists, allowed countries and registrations
    title_es: Leer consentimientos, listas seguras, países permitidos y registros
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/Addresses.json
      - GET /2010-04-01/Accounts/{AccountSid}/Addresses/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Addresses/{AddressSid}/DependentPhoneNumbers.json
      - GET https://accounts.twilio.com/v1/Messaging/GeoPermissions
      - GET https://accounts.twilio.com/v1/SafeList/Numbers
      - GET https://lookups.twilio.com/v2/PhoneNumbers/{PhoneNumber}/Overrides/{Field}
      - GET https://lookups.twilio.com/v2/RateLimits
      - GET https://lookups.twilio.com/v2/RateLimits/Fields/{Field}/Bucket/{Bucket}
      - GET https://messaging.twilio.com/v1/Deactivations
      - GET https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/Compliance/Usa2p
      - GET https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/Compliance/Usa2p/Usecases
      - GET https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/Compliance/Usa2p/{Sid}
      - GET https://messaging.twilio.com/v1/Tollfree/Verifications
      - GET https://messaging.twilio.com/v1/Tollfree/Verifications/{Sid}
      - GET https://messaging.twilio.com/v1/a2p/BrandRegistrations
      - GET https://messaging.twilio.com/v1/a2p/BrandRegistrations/{Sid}
      - GET https://messaging.twilio.com/v1/a2p/BrandRegistrations/{BrandSid}/Vettings
      - GET https://messaging.twilio.com/v1/a2p/BrandRegistrations/{BrandSid}/Vettings/{BrandVettingSid}
      - GET https://verify.twilio.com/v2/SafeList/Numbers/{PhoneNumber}
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits/{Sid}
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits/{RateLimitSid}/Buckets
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits/{RateLimitSid}/Buckets/{Sid}
  compliance:manage:
    effect: admin
    title: Manage consents, safe lists, allowed countries and registrations
    title_es: Gestionar consentimientos, listas seguras, países permitidos y registros
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/Addresses.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Addresses/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Addresses/{Sid}.json
      - POST https://accounts.twilio.com/v1/Consents/Bulk
      - POST https://accounts.twilio.com/v1/Contacts/Bulk
      - PATCH https://accounts.twilio.com/v1/Messaging/GeoPermissions
      - DELETE https://accounts.twilio.com/v1/SafeList/Numbers
      - POST https://accounts.twilio.com/v1/SafeList/Numbers
      - DELETE https://lookups.twilio.com/v2/PhoneNumbers/{PhoneNumber}/Overrides/{Field}
      - POST https://lookups.twilio.com/v2/PhoneNumbers/{PhoneNumber}/Overrides/{Field}
      - PUT https://lookups.twilio.com/v2/PhoneNumbers/{PhoneNumber}/Overrides/{Field}
      - DELETE https://lookups.twilio.com/v2/RateLimits/Fields/{Field}/Bucket/{Bucket}
      - PUT https://lookups.twilio.com/v2/RateLimits/Fields/{Field}/Bucket/{Bucket}
      - POST https://messaging.twilio.com/v1/Services/PreregisteredUsa2p
      - POST https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/Compliance/Usa2p
      - DELETE https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/Compliance/Usa2p/{Sid}
      - POST https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/Compliance/Usa2p/{Sid}
      - POST https://messaging.twilio.com/v1/Tollfree/Verifications
      - DELETE https://messaging.twilio.com/v1/Tollfree/Verifications/{Sid}
      - POST https://messaging.twilio.com/v1/Tollfree/Verifications/{Sid}
      - POST https://messaging.twilio.com/v1/a2p/BrandRegistrations
      - POST https://messaging.twilio.com/v1/a2p/BrandRegistrations/{Sid}
      - POST https://messaging.twilio.com/v1/a2p/BrandRegistrations/{BrandRegistrationSid}/SmsOtp
      - POST https://messaging.twilio.com/v1/a2p/BrandRegistrations/{BrandSid}/Vettings
      - POST https://verify.twilio.com/v2/SafeList/Numbers
      - DELETE https://verify.twilio.com/v2/SafeList/Numbers/{PhoneNumber}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits
      - DELETE https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits/{RateLimitSid}/Buckets
      - DELETE https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits/{RateLimitSid}/Buckets/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/RateLimits/{RateLimitSid}/Buckets/{Sid}
  conversations:read:
    effect: read
    title: Read conversations and their messages
    title_es: Leer conversaciones y sus mensajes
    routes:
      - GET https://conversations.twilio.com/v1/Conversations
      - GET https://conversations.twilio.com/v1/Conversations/{Sid}
      - GET https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Messages
      - GET https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Messages/{Sid}
      - GET https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Messages/{MessageSid}/Receipts
      - GET https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Messages/{MessageSid}/Receipts/{Sid}
      - GET https://conversations.twilio.com/v1/ParticipantConversations
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Messages
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Messages/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Messages/{MessageSid}/Receipts
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Messages/{MessageSid}/Receipts/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/ParticipantConversations
  conversations:write:
    effect: write
    title: Create and change conversations and their messages
    title_es: Crear y cambiar conversaciones y sus mensajes
    billable: true
    routes:
      - POST https://conversations.twilio.com/v1/Conversations
      - POST https://conversations.twilio.com/v1/Conversations/{Sid}
      - POST https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Messages
      - POST https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Messages/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Messages
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Messages/{Sid}
  conversations:delete:
    effect: destructive
    title: Delete conversations and their messages
    title_es: Eliminar conversaciones y sus mensajes
    routes:
      - DELETE https://conversations.twilio.com/v1/Conversations/{Sid}
      - DELETE https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Messages/{Sid}
      - DELETE https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{Sid}
      - DELETE https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Messages/{Sid}
  # A webhook's URL is often a secret of the service that it calls.
  hooks:read:
    effect: admin
    title: Read webhooks, voice applications and usage triggers
    title_es: Leer webhooks, aplicaciones de voz y disparadores de consumo
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/Applications.json
      - GET /2010-04-01/Accounts/{AccountSid}/Applications/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Triggers.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Triggers/{Sid}.json
      - GET https://conversations.twilio.com/v1/Configuration/Addresses
      - GET https://conversations.twilio.com/v1/Configuration/Addresses/{Sid}
      - GET https://conversations.twilio.com/v1/Configuration/Webhooks
      - GET https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Webhooks
      - GET https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Webhooks/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Configuration/Webhooks
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Webhooks
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Webhooks/{Sid}
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Webhooks
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Webhooks/{Sid}
  # These repeat the URLs of the webhooks that Twilio called, also inside other text.
  debugger:read:
    effect: admin
    title: Read error notifications and the requests that calls made to webhooks
    title_es: Leer los avisos de error y las solicitudes de las llamadas a webhooks
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Events.json
      - GET /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Notifications.json
      - GET /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Notifications/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Notifications.json
      - GET /2010-04-01/Accounts/{AccountSid}/Notifications/{Sid}.json
  hooks:manage:
    effect: admin
    title: Manage webhooks, voice applications and usage triggers
    title_es: Gestionar webhooks, aplicaciones de voz y disparadores de consumo
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/Applications.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Applications/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Applications/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/UserDefinedMessageSubscriptions.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/UserDefinedMessageSubscriptions/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Usage/Triggers.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Usage/Triggers/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Usage/Triggers/{Sid}.json
      - POST https://conversations.twilio.com/v1/Configuration/Addresses
      - DELETE https://conversations.twilio.com/v1/Configuration/Addresses/{Sid}
      - POST https://conversations.twilio.com/v1/Configuration/Addresses/{Sid}
      - POST https://conversations.twilio.com/v1/Configuration/Webhooks
      - POST https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Webhooks
      - DELETE https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Webhooks/{Sid}
      - POST https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Webhooks/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Configuration/Webhooks
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Webhooks
      - DELETE https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Webhooks/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Webhooks/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Webhooks
      - DELETE https://verify.twilio.com/v2/Services/{ServiceSid}/Webhooks/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Webhooks/{Sid}
  keys:read:
    effect: read
    title: Read keys, credentials, roles and connected apps
    title_es: Leer claves, credenciales, roles y aplicaciones conectadas
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/AuthorizedConnectApps.json
      - GET /2010-04-01/Accounts/{AccountSid}/AuthorizedConnectApps/{ConnectAppSid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/ConnectApps.json
      - GET /2010-04-01/Accounts/{AccountSid}/ConnectApps/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Keys.json
      - GET /2010-04-01/Accounts/{AccountSid}/Keys/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists/{CredentialListSid}/Credentials/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SigningKeys.json
      - GET /2010-04-01/Accounts/{AccountSid}/SigningKeys/{Sid}.json
      - GET https://accounts.twilio.com/v1/Credentials/AWS
      - GET https://accounts.twilio.com/v1/Credentials/AWS/{Sid}
      - GET https://accounts.twilio.com/v1/Credentials/PublicKeys
      - GET https://accounts.twilio.com/v1/Credentials/PublicKeys/{Sid}
      - GET https://conversations.twilio.com/v1/Credentials
      - GET https://conversations.twilio.com/v1/Credentials/{Sid}
      - GET https://conversations.twilio.com/v1/Roles
      - GET https://conversations.twilio.com/v1/Roles/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Roles
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Roles/{Sid}
      - GET https://iam.twilio.com/v1/Keys
      - GET https://iam.twilio.com/v1/Keys/{Sid}
      - GET https://iam.twilio.com/v1/Roles/{RoleSid}/Permissions
  keys:manage:
    effect: admin
    title: Manage keys, credentials, roles and connected apps
    title_es: Gestionar claves, credenciales, roles y aplicaciones conectadas
    routes:
      - DELETE /2010-04-01/Accounts/{AccountSid}/ConnectApps/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/ConnectApps/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Keys/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Keys/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists/{CredentialListSid}/Credentials/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists/{CredentialListSid}/Credentials/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SigningKeys/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SigningKeys/{Sid}.json
      - DELETE https://accounts.twilio.com/v1/AuthTokens/Secondary
      - POST https://accounts.twilio.com/v1/Credentials/AWS
      - DELETE https://accounts.twilio.com/v1/Credentials/AWS/{Sid}
      - POST https://accounts.twilio.com/v1/Credentials/AWS/{Sid}
      - POST https://accounts.twilio.com/v1/Credentials/PublicKeys
      - DELETE https://accounts.twilio.com/v1/Credentials/PublicKeys/{Sid}
      - POST https://accounts.twilio.com/v1/Credentials/PublicKeys/{Sid}
      - POST https://conversations.twilio.com/v1/Credentials
      - DELETE https://conversations.twilio.com/v1/Credentials/{Sid}
      - POST https://conversations.twilio.com/v1/Credentials/{Sid}
      - POST https://conversations.twilio.com/v1/Roles
      - DELETE https://conversations.twilio.com/v1/Roles/{Sid}
      - POST https://conversations.twilio.com/v1/Roles/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Roles
      - DELETE https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Roles/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Roles/{Sid}
      - DELETE https://iam.twilio.com/v1/Account/OAuthApps/{sid}
      - DELETE https://iam.twilio.com/v1/Keys/{Sid}
      - POST https://iam.twilio.com/v1/Keys/{Sid}
  keys:create:
    effect: mint
    title: Create keys and tokens, and read accounts with their auth tokens
    title_es: Crear claves y tokens, y leer cuentas con sus tokens de autenticación
    routes:
      - GET /2010-04-01/Accounts.json
      - POST /2010-04-01/Accounts.json
      - GET /2010-04-01/Accounts/{Sid}.json
      - POST /2010-04-01/Accounts/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Keys.json
      - POST /2010-04-01/Accounts/{AccountSid}/SigningKeys.json
      - POST /2010-04-01/Accounts/{AccountSid}/Tokens.json
      - POST https://accounts.twilio.com/v1/AuthTokens/Promote
      - POST https://accounts.twilio.com/v1/AuthTokens/Secondary
      - POST https://iam.twilio.com/v1/Account/OAuthApps
      - PUT https://iam.twilio.com/v1/Account/OAuthApps/{sid}
      - POST https://iam.twilio.com/v1/Keys
      - POST https://iam.twilio.com/v1/token
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/AccessTokens
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/AccessTokens/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Factors
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Passkeys/Factors
  lookups:run:
    effect: read
    title: Look up phone numbers
    title_es: Consultar números de teléfono
    billable: true
    routes:
      - GET https://lookups.twilio.com/v2/PhoneNumbers/{PhoneNumber}
      - POST https://lookups.twilio.com/v2/batch/query
  messages:read:
    effect: read
    title: Read messages and their media
    title_es: Leer mensajes y sus archivos
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/Messages.json
      - GET /2010-04-01/Accounts/{AccountSid}/Messages/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Messages/{MessageSid}/Media.json
      - GET /2010-04-01/Accounts/{AccountSid}/Messages/{MessageSid}/Media/{Sid}.json
  messages:feedback:
    effect: write
    title: Report whether messages had their effect
    title_es: Informar de si los mensajes surtieron efecto
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/Messages/{MessageSid}/Feedback.json
  messages:send:
    effect: write
    title: Send SMS, MMS and WhatsApp messages
    title_es: Enviar mensajes SMS, MMS y de WhatsApp
    billable: true
    arguments: [To, From, MessagingServiceSid]
    says:
      - for: POST /2010-04-01/Accounts/{AccountSid}/Messages.json
        en: "Send a message to {To}: {Body}"
        es: "Enviar un mensaje a {To}: {Body}"
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/Messages.json
  messages:delete:
    effect: destructive
    title: Delete, redact and cancel messages and their media
    title_es: Eliminar, borrar el texto y cancelar mensajes y sus archivos
    routes:
      - DELETE /2010-04-01/Accounts/{AccountSid}/Messages/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/Messages/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Messages/{MessageSid}/Media/{Sid}.json
  numbers:read:
    effect: read
    title: Read phone numbers, their purchase and where they forward
    title_es: Leer números de teléfono, su compra y su desvío
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers.json
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers/{CountryCode}.json
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers/{CountryCode}/Local.json
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers/{CountryCode}/MachineToMachine.json
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers/{CountryCode}/Mobile.json
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers/{CountryCode}/National.json
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers/{CountryCode}/SharedCost.json
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers/{CountryCode}/TollFree.json
      - GET /2010-04-01/Accounts/{AccountSid}/AvailablePhoneNumbers/{CountryCode}/Voip.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/Local.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/Mobile.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/TollFree.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{ResourceSid}/AssignedAddOns.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{ResourceSid}/AssignedAddOns/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{ResourceSid}/AssignedAddOns/{AssignedAddOnSid}/Extensions.json
      - GET /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{ResourceSid}/AssignedAddOns/{AssignedAddOnSid}/Extensions/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/OutgoingCallerIds.json
      - GET /2010-04-01/Accounts/{AccountSid}/OutgoingCallerIds/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SMS/ShortCodes.json
      - GET /2010-04-01/Accounts/{AccountSid}/SMS/ShortCodes/{Sid}.json
  numbers:release:
    effect: destructive
    title: Give up phone numbers
    title_es: Dar de baja números de teléfono
    routes:
      - DELETE /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{Sid}.json
  numbers:manage:
    effect: admin
    title: "Manage phone numbers: buy them and set where they forward"
    title_es: "Gestionar números de teléfono: comprarlos y definir su desvío"
    billable: true
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers.json
      - POST /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/Local.json
      - POST /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/Mobile.json
      - POST /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/TollFree.json
      - POST /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{ResourceSid}/AssignedAddOns.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/IncomingPhoneNumbers/{ResourceSid}/AssignedAddOns/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/OutgoingCallerIds.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/OutgoingCallerIds/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/OutgoingCallerIds/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SMS/ShortCodes/{Sid}.json
  participants:read:
    effect: read
    title: Read the participants and users of conversations
    title_es: Leer los participantes y usuarios de las conversaciones
    routes:
      - GET https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Participants
      - GET https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Participants/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Bindings
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Bindings/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Participants
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Participants/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users/{UserSid}/Conversations
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users/{UserSid}/Conversations/{ConversationSid}
      - GET https://conversations.twilio.com/v1/Users
      - GET https://conversations.twilio.com/v1/Users/{Sid}
      - GET https://conversations.twilio.com/v1/Users/{UserSid}/Conversations
      - GET https://conversations.twilio.com/v1/Users/{UserSid}/Conversations/{ConversationSid}
  participants:manage:
    effect: admin
    title: Manage the participants and users of conversations
    title_es: Gestionar los participantes y usuarios de las conversaciones
    routes:
      - POST https://conversations.twilio.com/v1/ConversationWithParticipants
      - POST https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Participants
      - DELETE https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Participants/{Sid}
      - POST https://conversations.twilio.com/v1/Conversations/{ConversationSid}/Participants/{Sid}
      - DELETE https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Bindings/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/ConversationWithParticipants
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Participants
      - DELETE https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Participants/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Conversations/{ConversationSid}/Participants/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users
      - DELETE https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users/{Sid}
      - DELETE https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users/{UserSid}/Conversations/{ConversationSid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Users/{UserSid}/Conversations/{ConversationSid}
      - POST https://conversations.twilio.com/v1/Users
      - DELETE https://conversations.twilio.com/v1/Users/{Sid}
      - POST https://conversations.twilio.com/v1/Users/{Sid}
      - DELETE https://conversations.twilio.com/v1/Users/{UserSid}/Conversations/{ConversationSid}
      - POST https://conversations.twilio.com/v1/Users/{UserSid}/Conversations/{ConversationSid}
  recordings:read:
    effect: read
    title: Read recordings and transcriptions
    title_es: Leer grabaciones y transcripciones
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Recordings.json
      - GET /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Recordings/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Recordings.json
      - GET /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Recordings/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings.json
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings/{Sid}.json
      - {route: "GET /2010-04-01/Accounts/{AccountSid}/Recordings/{Sid}.mp3", download: true}
      - {route: "GET /2010-04-01/Accounts/{AccountSid}/Recordings/{Sid}.wav", download: true}
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings/{ReferenceSid}/AddOnResults.json
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings/{ReferenceSid}/AddOnResults/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings/{ReferenceSid}/AddOnResults/{AddOnResultSid}/Payloads.json
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings/{ReferenceSid}/AddOnResults/{AddOnResultSid}/Payloads/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings/{ReferenceSid}/AddOnResults/{AddOnResultSid}/Payloads/{PayloadSid}/Data.json
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings/{RecordingSid}/Transcriptions.json
      - GET /2010-04-01/Accounts/{AccountSid}/Recordings/{RecordingSid}/Transcriptions/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/Transcriptions.json
      - GET /2010-04-01/Accounts/{AccountSid}/Transcriptions/{Sid}.json
  recordings:delete:
    effect: destructive
    title: Delete recordings and transcriptions
    title_es: Eliminar grabaciones y transcripciones
    routes:
      - DELETE /2010-04-01/Accounts/{AccountSid}/Calls/{CallSid}/Recordings/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Conferences/{ConferenceSid}/Recordings/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Recordings/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Recordings/{ReferenceSid}/AddOnResults/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Recordings/{ReferenceSid}/AddOnResults/{AddOnResultSid}/Payloads/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Recordings/{RecordingSid}/Transcriptions/{Sid}.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/Transcriptions/{Sid}.json
  services:read:
    effect: read
    title: Read messaging and conversation services
    title_es: Leer servicios de mensajería y de conversaciones
    routes:
      - GET https://conversations.twilio.com/v1/Configuration
      - GET https://conversations.twilio.com/v1/Services
      - GET https://conversations.twilio.com/v1/Services/{Sid}
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Configuration
      - GET https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Configuration/Notifications
      - GET https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/Certificate
      - GET https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/Config
      - GET https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/ValidateDns
      - GET https://messaging.twilio.com/v1/LinkShortening/MessagingService/{MessagingServiceSid}/DomainConfig
      - GET https://messaging.twilio.com/v1/LinkShortening/MessagingServices/{MessagingServiceSid}/Domain
      - GET https://messaging.twilio.com/v1/Services
      - GET https://messaging.twilio.com/v1/Services/Usecases
      - GET https://messaging.twilio.com/v1/Services/{Sid}
      - GET https://messaging.twilio.com/v1/Services/{ServiceSid}/AlphaSenders
      - GET https://messaging.twilio.com/v1/Services/{ServiceSid}/AlphaSenders/{Sid}
      - GET https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/ChannelSenders
      - GET https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/ChannelSenders/{Sid}
      - GET https://messaging.twilio.com/v1/Services/{ServiceSid}/DestinationAlphaSenders
      - GET https://messaging.twilio.com/v1/Services/{ServiceSid}/DestinationAlphaSenders/{Sid}
      - GET https://messaging.twilio.com/v1/Services/{ServiceSid}/PhoneNumbers
      - GET https://messaging.twilio.com/v1/Services/{ServiceSid}/PhoneNumbers/{Sid}
      - GET https://messaging.twilio.com/v1/Services/{ServiceSid}/ShortCodes
      - GET https://messaging.twilio.com/v1/Services/{ServiceSid}/ShortCodes/{Sid}
  services:manage:
    effect: admin
    title: Manage messaging and conversation services
    title_es: Gestionar servicios de mensajería y de conversaciones
    routes:
      - POST https://conversations.twilio.com/v1/Configuration
      - POST https://conversations.twilio.com/v1/Services
      - DELETE https://conversations.twilio.com/v1/Services/{Sid}
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Configuration
      - POST https://conversations.twilio.com/v1/Services/{ChatServiceSid}/Configuration/Notifications
      - DELETE https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/Certificate
      - POST https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/Certificate
      - POST https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/Config
      - DELETE https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/MessagingServices/{MessagingServiceSid}
      - POST https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/MessagingServices/{MessagingServiceSid}
      - POST https://messaging.twilio.com/v1/LinkShortening/Domains/{DomainSid}/RequestManagedCert
      - POST https://messaging.twilio.com/v1/Services
      - DELETE https://messaging.twilio.com/v1/Services/{Sid}
      - POST https://messaging.twilio.com/v1/Services/{Sid}
      - POST https://messaging.twilio.com/v1/Services/{ServiceSid}/AlphaSenders
      - DELETE https://messaging.twilio.com/v1/Services/{ServiceSid}/AlphaSenders/{Sid}
      - POST https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/ChannelSenders
      - DELETE https://messaging.twilio.com/v1/Services/{MessagingServiceSid}/ChannelSenders/{Sid}
      - POST https://messaging.twilio.com/v1/Services/{ServiceSid}/DestinationAlphaSenders
      - DELETE https://messaging.twilio.com/v1/Services/{ServiceSid}/DestinationAlphaSenders/{Sid}
      - POST https://messaging.twilio.com/v1/Services/{ServiceSid}/PhoneNumbers
      - DELETE https://messaging.twilio.com/v1/Services/{ServiceSid}/PhoneNumbers/{Sid}
      - POST https://messaging.twilio.com/v1/Services/{ServiceSid}/ShortCodes
      - DELETE https://messaging.twilio.com/v1/Services/{ServiceSid}/ShortCodes/{Sid}
  sip:read:
    effect: read
    title: Read SIP domains and who may use them
    title_es: Leer dominios SIP y quién puede usarlos
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists/{CredentialListSid}/Credentials.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Calls/CredentialListMappings.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Calls/CredentialListMappings/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Calls/IpAccessControlListMappings.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Calls/IpAccessControlListMappings/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Registrations/CredentialListMappings.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Registrations/CredentialListMappings/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/CredentialListMappings.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/CredentialListMappings/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/IpAccessControlListMappings.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/IpAccessControlListMappings/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists/{Sid}.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists/{IpAccessControlListSid}/IpAddresses.json
      - GET /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists/{IpAccessControlListSid}/IpAddresses/{Sid}.json
  sip:manage:
    effect: admin
    title: Manage SIP domains and who may use them
    title_es: Gestionar dominios SIP y quién puede usarlos
    routes:
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/CredentialLists/{CredentialListSid}/Credentials.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/Domains.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Calls/CredentialListMappings.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Calls/CredentialListMappings/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Calls/IpAccessControlListMappings.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Calls/IpAccessControlListMappings/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Registrations/CredentialListMappings.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/Auth/Registrations/CredentialListMappings/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/CredentialListMappings.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/CredentialListMappings/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/IpAccessControlListMappings.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/Domains/{DomainSid}/IpAccessControlListMappings/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists/{IpAccessControlListSid}/IpAddresses.json
      - DELETE /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists/{IpAccessControlListSid}/IpAddresses/{Sid}.json
      - POST /2010-04-01/Accounts/{AccountSid}/SIP/IpAccessControlLists/{IpAccessControlListSid}/IpAddresses/{Sid}.json
  templates:read:
    effect: read
    title: Read content templates
    title_es: Leer plantillas de contenido
    routes:
      - GET https://content.twilio.com/v1/Content
      - GET https://content.twilio.com/v1/Content/{Sid}
      - GET https://content.twilio.com/v1/Content/{Sid}/ApprovalRequests
      - GET https://content.twilio.com/v1/ContentAndApprovals
      - GET https://content.twilio.com/v1/LegacyContent
  templates:write:
    effect: write
    title: Create and change content templates
    title_es: Crear y cambiar plantillas de contenido
    routes:
      - POST https://content.twilio.com/v1/Content
      - PUT https://content.twilio.com/v1/Content/{Sid}
      - POST https://content.twilio.com/v1/Content/{ContentSid}/ApprovalRequests/whatsapp
  templates:delete:
    effect: destructive
    title: Delete content templates
    title_es: Eliminar plantillas de contenido
    routes:
      - DELETE https://content.twilio.com/v1/Content/{Sid}
  usage:read:
    effect: read
    title: Read the balance and usage
    title_es: Leer el saldo y el consumo
    routes:
      - GET /2010-04-01/Accounts/{AccountSid}/Balance.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records/AllTime.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records/Daily.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records/LastMonth.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records/Monthly.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records/ThisMonth.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records/Today.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records/Yearly.json
      - GET /2010-04-01/Accounts/{AccountSid}/Usage/Records/Yesterday.json
  verify:read:
    effect: read
    title: Read verification services, factors and attempts
    title_es: Leer servicios, factores e intentos de verificación
    routes:
      - GET https://verify.twilio.com/v2/Attempts
      - GET https://verify.twilio.com/v2/Attempts/Summary
      - GET https://verify.twilio.com/v2/Attempts/{Sid}
      - GET https://verify.twilio.com/v2/Forms/{FormType}
      - GET https://verify.twilio.com/v2/Services
      - GET https://verify.twilio.com/v2/Services/{Sid}
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Entities
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Challenges
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Challenges/{Sid}
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Factors
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Factors/{Sid}
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/MessagingConfigurations
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/MessagingConfigurations/{Country}
      - GET https://verify.twilio.com/v2/Services/{ServiceSid}/Verifications/{Sid}
      - GET https://verify.twilio.com/v2/Templates
  verify:send:
    effect: write
    title: Send and check verification codes
    title_es: Enviar y comprobar códigos de verificación
    billable: true
    arguments: [To, Channel]
    says:
      - for: POST https://verify.twilio.com/v2/Services/{ServiceSid}/Verifications
        en: "Send a verification code to {To} by {Channel}"
        es: "Enviar un código de verificación a {To} por {Channel}"
    routes:
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Challenges
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Challenges/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Challenges/{ChallengeSid}/Notifications
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Passkeys/ApproveChallenge
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Passkeys/Challenges
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Passkeys/VerifyFactor
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/VerificationCheck
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Verifications
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Verifications/{Sid}
  verify:manage:
    effect: admin
    title: Manage verification services, factors and attempts
    title_es: Gestionar servicios, factores e intentos de verificación
    routes:
      - POST https://verify.twilio.com/v2/Services
      - DELETE https://verify.twilio.com/v2/Services/{Sid}
      - POST https://verify.twilio.com/v2/Services/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Entities
      - DELETE https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}
      - DELETE https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Factors/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/Entities/{Identity}/Factors/{Sid}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/MessagingConfigurations
      - DELETE https://verify.twilio.com/v2/Services/{ServiceSid}/MessagingConfigurations/{Country}
      - POST https://verify.twilio.com/v2/Services/{ServiceSid}/MessagingConfigurations/{Country}
