# GraphQL fields are from linear/linear, commit 8335e09a, and types from @linear/sdk (MIT); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Linear
bases: [https://api.linear.app]
auth:
  - {type: bearer, env: LINEAR_ACCESS_TOKEN, prefix: lin_oauth_, length: 74}
  - {type: header, name: Authorization, env: LINEAR_API_KEY, prefix: lin_api_, length: 48}
oauth: linear
graphql: /graphql
permissions:
  agents:read:
    effect: read
    title: Read agent sessions and skills
    title_es: Leer sesiones y habilidades de agentes
    graphql_data: [Agent*, AiPromptRules]
    scopes: [read]
    graphql:
      - query.agentActivities
      - query.agentActivity
      - query.agentSession
      - query.agentSessions
      - query.agentSkill
      - query.agentSkills
  agents:write:
    effect: write
    title: Start and report agent sessions, and edit agent skills
    title_es: Iniciar sesiones de agentes e informar en ellas, y editar sus habilidades
    scopes: [write]
    graphql:
      - mutation.agentActivityCreate
      - mutation.agentActivityCreatePrompt
      - mutation.agentActivitySendQueued
      - mutation.agentSessionCreate
      - mutation.agentSessionCreateOnComment
      - mutation.agentSessionCreateOnIssue
      - mutation.agentSessionUpdate
      - mutation.agentSessionUpdateExternalUrl
      - mutation.agentSkillCreate
      - mutation.agentSkillUpdate
  audit:read:
    effect: read
    title: Read the audit log and people's sessions
    title_es: Leer el registro de auditoría y las sesiones de las personas
    graphql_data: [AuditEntry*, AuthenticationSessionResponse]
    scopes: [admin]
    graphql:
      - query.auditEntries
      - query.auditEntryTypes
      - query.authenticationSessions
      - query.userSessions
  comments:create:
    effect: write
    title: Write comments
    title_es: Escribir comentarios
    scopes: [comments:create]
    arguments: [issueId]
    says:
      - for: mutation.commentCreate
        en: "Comment on issue {input.issueId}: {input.body}"
        es: "Comentar en la incidencia {input.issueId}: {input.body}"
    graphql:
      - mutation.commentCreate
  comments:write:
    effect: write
    title: Edit and resolve comments, and react
    title_es: Editar y resolver comentarios, y reaccionar
    scopes: [write]
    graphql:
      - mutation.commentResolve
      - mutation.commentUnresolve
      - mutation.commentUpdate
      - mutation.reactionCreate
  comments:delete:
    effect: destructive
    title: Delete comments and reactions
    title_es: Eliminar comentarios y reacciones
    scopes: [write]
    graphql:
      - mutation.commentDelete
      - mutation.reactionDelete
  customers:read:
    effect: read
    title: Read customers and their requests
    title_es: Leer clientes y sus solicitudes
    graphql_data: [Customer*, ExternalUser*]
    scopes: [read]
    graphql:
      - query.customer
      - query.customerNeed
      - query.customerNeeds
      - query.customerStatus
      - query.customerStatuses
      - query.customerTier
      - query.customerTiers
      - query.customers
      - query.externalUser
      - query.externalUsers
  customers:write:
    effect: write
    title: Create and edit customers and their requests
    title_es: Crear y editar clientes y sus solicitudes
    scopes: [write]
    graphql:
      - mutation.customerCreate
      - mutation.customerNeedArchive
      - mutation.customerNeedCreate
      - mutation.customerNeedCreateFromAttachment
      - mutation.customerNeedUnarchive
      - mutation.customerNeedUpdate
      - mutation.customerStatusCreate
      - mutation.customerStatusUpdate
      - mutation.customerTierCreate
      - mutation.customerTierUpdate
      - mutation.customerUpdate
      - mutation.customerUpsert
  customers:delete:
    effect: destructive
    title: Delete and merge customers, and delete their requests
    title_es: Eliminar y fusionar clientes, y eliminar sus solicitudes
    scopes: [write]
    graphql:
      - mutation.customerDelete
      - mutation.customerMerge
      - mutation.customerNeedDelete
      - mutation.customerStatusDelete
      - mutation.customerTierDelete
  documents:read:
    effect: read
    title: Read documents and their history
    title_es: Leer documentos y su historial
    graphql_data: [Document*]
    scopes: [read]
    graphql:
      - query.document
      - query.documentContentHistory
      - query.documentContentHistoryEntries
      - query.documentContentHistoryTimeline
      - query.documents
  documents:write:
    effect: write
    title: Write and edit documents
    title_es: Escribir y editar documentos
    scopes: [write]
    graphql:
      - mutation.documentCreate
      - mutation.documentUnarchive
      - mutation.documentUpdate
  integrations:manage:
    effect: admin
    title: Connect, test and remove integrations, and run imports
    title_es: Conectar, probar y quitar integraciones, y ejecutar importaciones
    scopes: [write]
    graphql:
      - mutation.airbyteIntegrationConnect
      - mutation.customerUnsync
      - mutation.gitAutomationStateCreate
      - mutation.gitAutomationStateDelete
      - mutation.gitAutomationStateUpdate
      - mutation.gitAutomationTargetBranchCreate
      - mutation.gitAutomationTargetBranchDelete
      - mutation.gitAutomationTargetBranchUpdate
      - mutation.importFileUpload
      - mutation.integrationArchive
      - mutation.integrationAsksConnectChannel
      - mutation.integrationCustomerDataAttributesRefresh
      - mutation.integrationDelete
      - mutation.integrationDiscord
      - mutation.integrationFigma
      - mutation.integrationFront
      - mutation.integrationGitHubEnterpriseServerConnect
      - mutation.integrationGitHubPersonal
      - mutation.integrationGithubCommitCreate
      - mutation.integrationGithubConnect
      - mutation.integrationGithubImportConnect
      - mutation.integrationGithubImportRefresh
      - mutation.integrationGithubRemoveCodeAccess
      - mutation.integrationGitlabConnect
      - mutation.integrationGitlabRotate
      - mutation.integrationGitlabTestConnection
      - mutation.integrationGitlabUpdateRotationSettings
      - mutation.integrationGitlabUpdateToken
      - mutation.integrationGong
      - mutation.integrationGoogleCalendarPersonalConnect
      - mutation.integrationGoogleSheets
      - mutation.integrationIntercom
      - mutation.integrationIntercomDelete
      - mutation.integrationIntercomSettingsUpdate
      - mutation.integrationJiraFetchProjectStatuses
      - mutation.integrationJiraPersonal
      - mutation.integrationJiraUpdate
      - mutation.integrationLaunchDarklyConnect
      - mutation.integrationLaunchDarklyPersonalConnect
      - mutation.integrationLoom
      - mutation.integrationMcpServerConnect
      - mutation.integrationMcpServerPersonalConnect
      - mutation.integrationMicrosoftPersonalConnect
      - mutation.integrationMicrosoftTeams
      - mutation.integrationMicrosoftTeamsProjectPost
      - mutation.integrationOpsgenieConnect
      - mutation.integrationOpsgenieRefreshScheduleMappings
      - mutation.integrationPagerDutyConnect
      - mutation.integrationPagerDutyRefreshScheduleMappings
      - mutation.integrationRequest
      - mutation.integrationSalesforce
      - mutation.integrationSalesforceMetadataRefresh
      - mutation.integrationSentryConnect
      - mutation.integrationSettingsUpdate
      - mutation.integrationSlack
      - mutation.integrationSlackAsks
      - mutation.integrationSlackCustomViewNotifications
      - mutation.integrationSlackCustomerChannelLink
      - mutation.integrationSlackImportEmojis
      - mutation.integrationSlackInitiativePost
      - mutation.integrationSlackOrAsksUpdateSlackTeamName
      - mutation.integrationSlackOrgInitiativeUpdatesPost
      - mutation.integrationSlackOrgProjectUpdatesPost
      - mutation.integrationSlackPersonal
      - mutation.integrationSlackPost
      - mutation.integrationSlackProjectPost
      - mutation.integrationSlackWorkflowAccessUpdate
      - mutation.integrationTemplateCreate
      - mutation.integrationTemplateDelete
      - mutation.integrationUpdate
      - mutation.integrationZendesk
      - mutation.integrationsSettingsCreate
      - mutation.integrationsSettingsUpdate
      - mutation.issueExternalSyncDisable
      - mutation.issueImportCreateAsana
      - mutation.issueImportCreateCSVJira
      - mutation.issueImportCreateClubhouse
      - mutation.issueImportCreateGithub
      - mutation.issueImportCreateJira
      - mutation.issueImportCreateLinearV2
      - mutation.issueImportDelete
      - mutation.issueImportProcess
      - mutation.issueImportUpdate
      - mutation.jiraIntegrationConnect
      - mutation.jiraProjectBatchMigrate
      - mutation.projectCreateSlackChannel
      - mutation.projectExternalSyncDisable
      - mutation.pushSubscriptionCreate
      - mutation.pushSubscriptionDelete
      - mutation.refreshGoogleSheetsData
      - mutation.updateIntegrationSlackScopes
      - mutation.userDiscordConnect
      - mutation.userExternalUserDisconnect
      - query.issueImportCheckCSV
      - query.issueImportCheckSync
      - query.issueImportJqlCheck
      - query.pushSubscriptionTest
      - query.verifyGitHubEnterpriseServerInstallation
  issues:read:
    effect: read
    title: Read issues, their comments and attachments
    title_es: Leer incidencias, sus comentarios y adjuntos
    graphql_data: [Issue*, Attachment*, Comment*, Reaction, Draft*, SyncedExternalThread, Summary]
    scopes: [read]
    arguments: [id]
    graphql:
      - query.attachment
      - query.attachmentIssue
      - query.attachmentSources
      - query.attachments
      - query.attachmentsForURL
      - query.comment
      - query.comments
      - query.diff
      - query.issue
      - query.issueFigmaFileKeySearch
      - query.issueFilterSuggestion
      - query.issueLabel
      - query.issueLabels
      - query.issuePriorityValues
      - query.issueRelation
      - query.issueRelations
      - query.issueRepositorySuggestions
      - query.issueSearch
      - query.issueTitleSuggestionFromCustomerRequest
      - query.issueToRelease
      - query.issueToReleases
      - query.issueVcsBranchSearch
      - query.issues
    routes:
      - {route: "GET https://uploads.linear.app/{path...}", download: true}
  issues:create:
    effect: write
    title: Create issues and attach links
    title_es: Crear incidencias y adjuntar enlaces
    scopes: [issues:create]
    arguments: [teamId, projectId, issueId]
    says:
      - for: mutation.issueCreate
        en: "Create an issue in team {input.teamId}: {input.title}"
        es: "Crear una incidencia en el equipo {input.teamId}: {input.title}"
    graphql:
      - mutation.attachmentCreate
      - mutation.issueCreate
  issues:write:
    effect: write
    title: Edit, assign, close, bin and bulk-create issues, and upload files
    title_es: Editar, asignar, cerrar, enviar a la papelera y crear en bloque incidencias, y subir archivos
    scopes: [write]
    arguments: [id, teamId]
    says:
      - for: mutation.issueUpdate
        en: "Change issue {id}"
        es: "Cambiar la incidencia {id}"
    graphql:
      - mutation.attachmentLinkDiscord
      - mutation.attachmentLinkFront
      - mutation.attachmentLinkGitHubIssue
      - mutation.attachmentLinkGitHubPR
      - mutation.attachmentLinkGitLabMR
      - mutation.attachmentLinkIntercom
      - mutation.attachmentLinkJiraIssue
      - mutation.attachmentLinkSalesforce
      - mutation.attachmentLinkSlack
      - mutation.attachmentLinkURL
      - mutation.attachmentLinkZendesk
      - mutation.attachmentUpdate
      - mutation.fileUpload
      - mutation.imageUploadFromUrl
      - mutation.issueAddLabel
      - mutation.issueBatchCreate
      - mutation.issueBatchUpdate
      - mutation.issueDescriptionUpdateFromFront
      - mutation.issueRelationCreate
      - mutation.issueRelationUpdate
      - mutation.issueReminder
      - mutation.issueRemoveLabel
      - mutation.issueSubscribe
      - mutation.issueToReleaseCreate
      - mutation.issueUnarchive
      - mutation.issueUnsubscribe
      - mutation.issueUpdate
  issues:delete:
    effect: destructive
    title: Delete and archive issues, and delete their relations, attachments and files
    title_es: Eliminar y archivar incidencias, y eliminar sus relaciones, adjuntos y archivos
    scopes: [write]
    arguments: [id]
    says:
      - for: mutation.issueDelete
        en: "Delete issue {id}"
        es: "Eliminar la incidencia {id}"
    graphql:
      - mutation.attachmentDelete
      - mutation.fileUploadDangerouslyDelete
      - mutation.issueArchive
      - mutation.issueDelete
      - mutation.issueRelationDelete
      - mutation.issueToReleaseDelete
      - mutation.issueToReleaseDeleteByIssueAndRelease
  issues:share:
    effect: admin
    title: Share issues with people outside their team, and sync them to Slack
    title_es: Compartir incidencias con personas ajenas a su equipo y sincronizarlas con Slack
    scopes: [write]
    graphql:
      - mutation.attachmentSyncToSlack
      - mutation.issueShare
      - mutation.issueUnshare
  members:manage:
    effect: admin
    title: Invite, suspend and sign out people, and change their roles and teams
    title_es: Invitar, suspender y desconectar a personas, y cambiar sus roles y equipos
    scopes: [admin]
    graphql:
      - mutation.leaveOrganization
      - mutation.logout
      - mutation.logoutAllSessions
      - mutation.logoutOtherSessions
      - mutation.logoutSession
      - mutation.organizationInviteCreate
      - mutation.organizationInviteDelete
      - mutation.organizationInviteUpdate
      - mutation.resendOrganizationInvite
      - mutation.resendOrganizationInviteByEmail
      - mutation.teamMembershipCreate
      - mutation.teamMembershipDelete
      - mutation.teamMembershipUpdate
      - mutation.userChangeRole
      - mutation.userRevokeAllSessions
      - mutation.userRevokeSession
      - mutation.userSuspend
      - mutation.userUnlinkFromIdentityProvider
      - mutation.userUnsuspend
      - mutation.userUpdate
  meta:read:
    effect: read
    title: See the schema and rate limits
    title_es: Ver el esquema y los límites de frecuencia
    scopes: [read]
    graphql:
      - query.__schema
      - query.__type
      - query.__typename
      - query._dummy
      - query.rateLimitStatus
  profile:write:
    effect: write
    title: Change your notifications, favourites and preferences, and write to Linear's staff
    title_es: Cambiar tus notificaciones, favoritos y preferencias, y escribir al personal de Linear
    scopes: [write]
    graphql:
      - mutation.contactCreate
      - mutation.contactSalesCreate
      - mutation.emailUnsubscribe
      - mutation.favoriteCreate
      - mutation.favoriteUpdate
      - mutation.inboxNotificationUpdate
      - mutation.notificationArchive
      - mutation.notificationArchiveAll
      - mutation.notificationCategoryChannelSubscriptionUpdate
      - mutation.notificationMarkReadAll
      - mutation.notificationMarkUnreadAll
      - mutation.notificationSnoozeAll
      - mutation.notificationSubscriptionCreate
      - mutation.notificationSubscriptionUpdate
      - mutation.notificationUnarchive
      - mutation.notificationUnsnoozeAll
      - mutation.notificationUpdate
      - mutation.trackAnonymousEvent
      - mutation.userFlagUpdate
      - mutation.userSettingsFlagsReset
      - mutation.userSettingsUpdate
  projects:read:
    effect: read
    title: Read projects, initiatives, roadmaps, cycles and releases
    title_es: Leer proyectos, iniciativas, hojas de ruta, ciclos y versiones
    graphql_data: [Project*, Initiative*, Cycle*, Roadmap*, Release*, AccessKeyRelease*, EntityExternalLink*]
    scopes: [read]
    graphql:
      - query.cycle
      - query.cycles
      - query.entityExternalLink
      - query.initiative
      - query.initiativeFilterSuggestion
      - query.initiativeLabel
      - query.initiativeLabels
      - query.initiativeLeadTeamChangeImpact
      - query.initiativeRelation
      - query.initiativeRelations
      - query.initiativeToProject
      - query.initiativeToProjects
      - query.initiativeUpdate
      - query.initiativeUpdates
      - query.initiatives
      - query.latestReleaseByAccessKey
      - query.project
      - query.projectFilterSuggestion
      - query.projectLabel
      - query.projectLabels
      - query.projectMilestone
      - query.projectMilestones
      - query.projectRelation
      - query.projectRelations
      - query.projectStatus
      - query.projectStatusProjectCount
      - query.projectStatuses
      - query.projectUpdate
      - query.projectUpdates
      - query.projects
      - query.recentReleasesByAccessKey
      - query.release
      - query.releaseNote
      - query.releaseNotes
      - query.releasePipeline
      - query.releasePipelineByAccessKey
      - query.releasePipelines
      - query.releaseSearch
      - query.releaseStage
      - query.releaseStages
      - query.releases
      - query.roadmap
      - query.roadmapToProject
      - query.roadmapToProjects
      - query.roadmaps
  projects:write:
    effect: write
    title: Create and edit projects, initiatives, roadmaps and cycles
    title_es: Crear y editar proyectos, iniciativas, hojas de ruta y ciclos
    scopes: [write]
    arguments: [id, projectId]
    says:
      - for: mutation.projectCreate
        en: "Create the project {input.name}"
        es: "Crear el proyecto {input.name}"
    graphql:
      - mutation.createInitiativeUpdateReminder
      - mutation.createProjectUpdateReminder
      - mutation.cycleArchive
      - mutation.cycleCreate
      - mutation.cycleShiftAll
      - mutation.cycleStartUpcomingCycleToday
      - mutation.cycleUpdate
      - mutation.entityExternalLinkCreate
      - mutation.entityExternalLinkUpdate
      - mutation.initiativeAddLabel
      - mutation.initiativeArchive
      - mutation.initiativeCreate
      - mutation.initiativeLeadTeamUpdate
      - mutation.initiativeRelationCreate
      - mutation.initiativeRelationUpdate
      - mutation.initiativeRemoveLabel
      - mutation.initiativeToProjectCreate
      - mutation.initiativeToProjectUpdate
      - mutation.initiativeUnarchive
      - mutation.initiativeUpdate
      - mutation.initiativeUpdateArchive
      - mutation.initiativeUpdateCreate
      - mutation.initiativeUpdateUnarchive
      - mutation.initiativeUpdateUpdate
      - mutation.projectAddLabel
      - mutation.projectCreate
      - mutation.projectMilestoneCreate
      - mutation.projectMilestoneMove
      - mutation.projectMilestoneUpdate
      - mutation.projectRelationCreate
      - mutation.projectRelationUpdate
      - mutation.projectRemoveLabel
      - mutation.projectUnarchive
      - mutation.projectUpdate
      - mutation.projectUpdateArchive
      - mutation.projectUpdateCreate
      - mutation.projectUpdateUnarchive
      - mutation.projectUpdateUpdate
      - mutation.roadmapArchive
      - mutation.roadmapCreate
      - mutation.roadmapToProjectCreate
      - mutation.roadmapToProjectUpdate
      - mutation.roadmapUnarchive
      - mutation.roadmapUpdate
  projects:delete:
    effect: destructive
    title: Delete projects, initiatives, roadmaps, releases and documents
    title_es: Eliminar proyectos, iniciativas, hojas de ruta, versiones y documentos
    scopes: [write]
    arguments: [id]
    graphql:
      - mutation.documentDelete
      - mutation.entityExternalLinkDelete
      - mutation.initiativeDelete
      - mutation.initiativeLabelDelete
      - mutation.initiativeRelationDelete
      - mutation.initiativeToProjectDelete
      - mutation.projectArchive
      - mutation.projectDelete
      - mutation.projectLabelDelete
      - mutation.projectMilestoneDelete
      - mutation.projectRelationDelete
      - mutation.projectUpdateDelete
      - mutation.releaseDelete
      - mutation.releaseNoteDelete
      - mutation.releasePipelineDelete
      - mutation.roadmapDelete
      - mutation.roadmapToProjectDelete
  releases:write:
    effect: write
    title: Create and change releases and their pipelines
    title_es: Crear y cambiar versiones y sus pipelines
    scopes: [write]
    graphql:
      - mutation.releaseArchive
      - mutation.releaseComplete
      - mutation.releaseCompleteByAccessKey
      - mutation.releaseCreate
      - mutation.releaseNoteCreate
      - mutation.releaseNoteUpdate
      - mutation.releasePipelineArchive
      - mutation.releasePipelineCreate
      - mutation.releasePipelineUnarchive
      - mutation.releasePipelineUpdate
      - mutation.releaseStageArchive
      - mutation.releaseStageCreate
      - mutation.releaseStageUnarchive
      - mutation.releaseStageUpdate
      - mutation.releaseSync
      - mutation.releaseSyncByAccessKey
      - mutation.releaseUnarchive
      - mutation.releaseUpdate
      - mutation.releaseUpdateByPipeline
      - mutation.releaseUpdateByPipelineByAccessKey
  search:read:
    effect: read
    title: Search all that the token can see
    title_es: Buscar en todo lo que ve el token
    graphql_data: [SemanticSearchResult, ArchiveResponse]
    scopes: [read]
    graphql:
      - query.fetchData
      - query.searchDocuments
      - query.searchIssues
      - query.searchProjects
      - query.semanticSearch
  secrets:read:
    effect: mint
    title: Read, create and rotate the secrets of webhooks, OAuth apps and intake addresses
    title_es: Leer, crear y rotar los secretos de webhooks, aplicaciones OAuth y direcciones de entrada
    graphql_data: [
      Webhook, WebhookFailureEvent, OAuthApplication, EmailIntakeAddress, "*.clientSecret", "*.webhookSecret", "*.secret"]
    scopes: [admin]
    graphql:
      - mutation.airbyteIntegrationConnect
      - mutation.emailIntakeAddressCreate
      - mutation.emailIntakeAddressRefreshSesDomainStatus
      - mutation.emailIntakeAddressRotate
      - mutation.emailIntakeAddressUpdate
      - mutation.integrationGitHubEnterpriseServerConnect
      - mutation.integrationGithubCommitCreate
      - mutation.integrationGitlabConnect
      - mutation.oauthApplicationCreate
      - mutation.oauthApplicationRotateSecret
      - mutation.oauthApplicationRotateWebhookSecret
      - mutation.oauthApplicationUpdate
      - mutation.webhookCreate
      - mutation.webhookRotateSecret
      - mutation.webhookUpdate
      - query.agentSessionSandbox
      - query.emailIntakeAddress
      - query.emailIntakeAddresses
      - query.oauthApplication
      - query.oauthApplicationCodingSessionTrustedSource
      - query.oauthApplications
      - query.failuresForOauthWebhooks
      - query.webhook
      - query.webhooks
  sessions:create:
    effect: mint
    title: Sign in, and create or join workspaces
    title_es: Iniciar sesión y crear espacios de trabajo o unirse a ellos
    graphql_data: [AuthResolverResponse]
    scopes: [write]
    graphql:
      - query.availableUsers
      - mutation.createOrganizationFromOnboarding
      - mutation.emailTokenUserAccountAuth
      - mutation.emailUserAccountAuthChallenge
      - mutation.googleUserAccountAuth
      - mutation.joinOrganizationFromOnboarding
      - mutation.passkeyLoginFinish
      - mutation.passkeyLoginStart
      - mutation.samlTokenUserAccountAuth
  teams:manage:
    effect: admin
    title: Create and change teams, their statuses, triage and schedules
    title_es: Crear y cambiar equipos, sus estados, su triaje y sus turnos
    scopes: [write]
    graphql:
      - mutation.projectReassignStatus
      - mutation.projectStatusArchive
      - mutation.projectStatusCreate
      - mutation.projectStatusUnarchive
      - mutation.projectStatusUpdate
      - mutation.teamCreate
      - mutation.teamPinnedResourceCreate
      - mutation.teamPinnedResourceDelete
      - mutation.teamPinnedResourceUpdate
      - mutation.teamResourceSectionCreate
      - mutation.teamResourceSectionDelete
      - mutation.teamResourceSectionUpdate
      - mutation.teamUnarchive
      - mutation.teamUpdate
      - mutation.timeScheduleCreate
      - mutation.timeScheduleDelete
      - mutation.timeScheduleRefreshIntegrationSchedule
      - mutation.timeScheduleUpdate
      - mutation.timeScheduleUpsertExternal
      - mutation.triageResponsibilityCreate
      - mutation.triageResponsibilityDelete
      - mutation.triageResponsibilityUpdate
      - mutation.workflowStateArchive
      - mutation.workflowStateCreate
      - mutation.workflowStateUpdate
  users:read:
    effect: read
    title: See people, your profile, notifications and favourites
    title_es: Ver personas, tu perfil, notificaciones y favoritos
    graphql_data: [
      User*, Favorite*, "*Notification", "*NotificationSubscription", Notification*, TeamMembership*,
      OrganizationInvite*, PushSubscription]
    scopes: [read]
    graphql:
      - query.favorite
      - query.favorites
      - query.inboxNotifications
      - query.notification
      - query.notificationSubscription
      - query.notificationSubscriptions
      - query.notifications
      - query.notificationsUnreadCount
      - query.organizationInvite
      - query.organizationInviteDetails
      - query.organizationInvites
      - query.teamMembership
      - query.teamMemberships
      - query.user
      - query.userSettings
      - query.userViewPreferences
      - query.users
      - query.viewer
  views:write:
    effect: write
    title: Create and edit views, labels, templates and emoji
    title_es: Crear y editar vistas, etiquetas, plantillas y emojis
    scopes: [write]
    graphql:
      - mutation.customViewCreate
      - mutation.customViewUpdate
      - mutation.emojiCreate
      - mutation.initiativeLabelCreate
      - mutation.initiativeLabelRestore
      - mutation.initiativeLabelRetire
      - mutation.initiativeLabelUpdate
      - mutation.issueLabelCreate
      - mutation.issueLabelRestore
      - mutation.issueLabelRetire
      - mutation.issueLabelUpdate
      - mutation.projectLabelCreate
      - mutation.projectLabelRestore
      - mutation.projectLabelRetire
      - mutation.projectLabelUpdate
      - mutation.templateCreate
      - mutation.templateUpdate
      - mutation.viewPreferencesCreate
      - mutation.viewPreferencesUpdate
  views:delete:
    effect: destructive
    title: Delete views, favourites, subscriptions, labels, templates, emoji and agent skills
    title_es: Eliminar vistas, favoritos, suscripciones, etiquetas, plantillas, emojis y habilidades de agentes
    scopes: [write]
    graphql:
      - mutation.agentActivityDeleteQueued
      - mutation.agentSkillDelete
      - mutation.customViewDelete
      - mutation.emojiDelete
      - mutation.favoriteDelete
      - mutation.issueLabelDelete
      - mutation.notificationSubscriptionDelete
      - mutation.templateDelete
      - mutation.viewPreferencesDelete
  webhooks:manage:
    effect: admin
    title: Set up webhooks, OAuth apps and intake addresses
    title_es: Configurar webhooks, aplicaciones OAuth y direcciones de entrada
    scopes: [admin]
    arguments: [url]
    says:
      - for: mutation.webhookCreate
        en: "Send the workspace's events to {input.url}"
        es: "Enviar los eventos del espacio de trabajo a {input.url}"
    graphql:
      - mutation.emailIntakeAddressCreate
      - mutation.emailIntakeAddressDelete
      - mutation.emailIntakeAddressRefreshSesDomainStatus
      - mutation.emailIntakeAddressRotate
      - mutation.emailIntakeAddressUpdate
      - mutation.oauthApplicationArchive
      - mutation.oauthApplicationCreate
      - mutation.oauthApplicationRotateSecret
      - mutation.oauthApplicationRotateWebhookSecret
      - mutation.oauthApplicationUpdate
      - mutation.webhookCreate
      - mutation.webhookDelete
      - mutation.webhookRotateSecret
      - mutation.webhookUpdate
  workspace:read:
    effect: read
    title: See the workspace, its teams, statuses, views, templates and integrations
    title_es: Ver el espacio de trabajo, sus equipos, estados, vistas, plantillas e integraciones
    graphql_data: [
      Organization*, Team*, Template*, Workflow*, CustomView*, Emoji*, Integration*, Facet*, GitAutomation*,
      TimeSchedule*, Triage*, PaidSubscription, SlaConfiguration, Workspace*, Usage*, JiraProject*,
      IdentityProvider]
    scopes: [read]
    graphql:
      - query.administrableTeams
      - query.applicationInfo
      - query.archivedIntegrations
      - query.archivedTeams
      - query.customView
      - query.customViewDetailsSuggestion
      - query.customViewHasSubscribers
      - query.customViews
      - query.dependencyPackageMetadata
      - query.emoji
      - query.emojis
      - query.integration
      - query.integrationHasScopes
      - query.integrationTemplate
      - query.integrationTemplates
      - query.integrations
      - query.integrationsSettings
      - query.jiraProject
      - query.jiraProjects
      - query.microsoftTeamsChannels
      - query.organization
      - query.organizationExists
      - query.organizationMeta
      - query.partnerOfferDetails
      - query.quotas
      - query.slaConfigurations
      - query.ssoUrlFromEmail
      - query.team
      - query.teamPinnedResources
      - query.teamResourceSections
      - query.teams
      - query.template
      - query.templateSearch
      - query.templates
      - query.templatesForIntegration
      - query.timeSchedule
      - query.timeSchedules
      - query.triageResponsibilities
      - query.triageResponsibility
      - query.usageAlert
      - query.usageAlerts
      - query.usageCreditBalance
      - query.usageSessions
      - query.usageSpend
      - query.workflowState
      - query.workflowStates
      - query.workspacePinnedResources
      - query.workspaceResourceSections
  workspace:delete:
    effect: destructive
    title: Delete the workspace, teams and their cycles
    title_es: Eliminar el espacio de trabajo, equipos y sus ciclos
    scopes: [admin]
    graphql:
      - mutation.organizationDelete
      - mutation.organizationDeleteChallenge
      - mutation.teamCyclesDelete
      - mutation.teamDelete
      - mutation.teamKeyDelete
  workspace:manage:
    effect: admin
    title: Change the workspace's settings, plan and domains, and export it
    title_es: Cambiar los ajustes, el plan y los dominios del espacio de trabajo, y exportarlo
    scopes: [admin]
    graphql:
      - mutation.createCsvExportReport
      - mutation.documentShare
      - mutation.documentUnshare
      - mutation.documentUpdateGeneralAccess
      - mutation.documentUpdateWorkspaceAccess
      - mutation.organizationCancelDelete
      - mutation.organizationDomainClaim
      - mutation.organizationDomainCreate
      - mutation.organizationDomainDelete
      - mutation.organizationDomainUpdate
      - mutation.organizationDomainVerify
      - mutation.organizationStartTrial
      - mutation.organizationStartTrialForPlan
      - mutation.organizationUpdate
      - mutation.partnerApplicationCreate
      - mutation.workspacePinnedResourceCreate
      - mutation.workspacePinnedResourceDelete
      - mutation.workspacePinnedResourceUpdate
      - mutation.workspaceResourceSectionCreate
      - mutation.workspaceResourceSectionDelete
      - mutation.workspaceResourceSectionUpdate
      - query.organizationDomainClaimRequest

graphql_schema:
  open: [
    "*.id", "*Payload.success", "*Payload.lastSyncId", User.name, User.displayName, User.avatarUrl, User.url,
    "*Payload.issue", "*Payload.comment", "*Payload.attachment", "*Payload.project", "*Payload.document", "*Payload.entity",
    Team.key, Team.name]
  # Generated from the type declarations of @linear/sdk 104.2.0; `procura connector import linear SCHEMA --output FILE` refreshes them.
  types:
    AccessKey: archivedAt createdAt creator:User id lastUsedAt organization:Organization revokedAt updatedAt
    AccessKeyRelease: archivedAt commitSha completedAt createdAt id name stage:AccessKeyReleaseStage url version
    AccessKeyReleasePayload: lastSyncId release:AccessKeyRelease success
    AccessKeyReleasePipeline: id includePathPatterns
    AccessKeyReleaseStage: name type
    ActorBot: avatarUrl id name subType type userDisplayName
    AgentActivity: agentSession:AgentSession archivedAt content:AgentActivityContent createdAt ephemeral id promptAuthor:User signal signalMetadata sourceComment:Comment sourceMetadata updatedAt user:User
    AgentActivityActionContent: action parameter result type
    AgentActivityConnection: edges:AgentActivityEdge nodes:AgentActivity pageInfo:PageInfo
    AgentActivityContent: =AgentActivityActionContent =AgentActivityElicitationContent =AgentActivityErrorContent =AgentActivityPromptContent =AgentActivityResponseContent =AgentActivityThoughtContent
    AgentActivityEdge: cursor node:AgentActivity
    AgentActivityElicitationContent: body type
    AgentActivityErrorContent: body reasonCode type
    AgentActivityPayload: agentActivity:AgentActivity lastSyncId success
    AgentActivityPromptContent: body title type
    AgentActivityResponseContent: body type
    AgentActivityThoughtContent: body type
    AgentSession: activities:AgentActivityConnection appUser:User archivedAt comment:Comment context createdAt creator:User dismissedAt dismissedBy:User endedAt externalLink externalLinks:AgentSessionExternalLink externalUrls id issue:Issue plan slugId sourceComment:Comment sourceMetadata startedAt status summary type updatedAt url
    AgentSessionConnection: edges:AgentSessionEdge nodes:AgentSession pageInfo:PageInfo
    AgentSessionEdge: cursor node:AgentSession
    AgentSessionExternalLink: label url
    AgentSessionNotification: actor:User agentActivityId agentSessionId archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    AgentSessionPayload: agentSession:AgentSession lastSyncId success
    AgentSkill: archivedAt body color createdAt creator:User description icon id inheritedFrom:AgentSkill lastUpdatedBy:User lastUsedAt owner:User recentUsageCount shared slugId teamId title updatedAt
    AgentSkillConnection: edges:AgentSkillEdge nodes:AgentSkill pageInfo:PageInfo
    AgentSkillEdge: cursor node:AgentSkill
    AgentSkillPayload: agentSkill:AgentSkill lastSyncId success
    AiPromptRules: archivedAt createdAt id updatedAt updatedBy:User
    Application: clientId description developer developerUrl id imageUrl name
    ArchivePayload: =CustomerNeedArchivePayload =CycleArchivePayload =DeletePayload =DocumentArchivePayload =InitiativeArchivePayload =InitiativeUpdateArchivePayload =IssueArchivePayload =NotificationArchivePayload =ProjectArchivePayload =ProjectStatusArchivePayload =ProjectUpdateArchivePayload =ReleaseArchivePayload =ReleasePipelineArchivePayload =ReleaseStageArchivePayload =RoadmapArchivePayload =TeamArchivePayload =WorkflowStateArchivePayload lastSyncId success
    ArchiveResponse: archive databaseVersion includesDependencies totalCount
    ArchivedIntegrationPayload: archivedAt codeAccess enterpriseUrl externalOrgId id orgAvatarUrl orgLogin service
    AsksChannelConnectPayload: addBot gitHub:GitHubIntegrationConnectDetails integration:Integration lastSyncId mapping:SlackChannelNameMapping success
    Attachment: archivedAt bodyData createdAt creator:User externalUserCreator:ExternalUser groupBySource id issue:Issue metadata originalIssue:Issue source sourceType subtitle title updatedAt url
    AttachmentConnection: edges:AttachmentEdge nodes:Attachment pageInfo:PageInfo
    AttachmentEdge: cursor node:Attachment
    AttachmentPayload: attachment:Attachment lastSyncId success
    AttachmentSourcesPayload: sources
    AuditEntry: actor:User actorId archivedAt countryCode createdAt id ip metadata organization:Organization requestInformation type updatedAt
    AuditEntryConnection: edges:AuditEntryEdge nodes:AuditEntry pageInfo:PageInfo
    AuditEntryEdge: cursor node:AuditEntry
    AuditEntryType: description type
    AuthOrganization: allowedAuthServices approximateUserCount authSettings cell createdAt deletionRequestedAt enabled hideNonPrimaryOrganizations id logoUrl name previousUrlKeys region releaseChannel samlEnabled scimEnabled serviceId urlKey userCount
    AuthResolverResponse: allowDomainAccess availableOrganizations:AuthOrganization email id lastUsedOrganizationId lockedOrganizations:AuthOrganization lockedUsers:AuthUser service token users:AuthUser
    AuthUser: active avatarUrl createdAt displayName email id name oauthClientId organization:AuthOrganization role userAccountId
    AuthenticationSessionResponse: browserType client countryCodes createdAt detailedName id ip isCurrentSession lastActiveAt location locationCity locationCountry locationCountryCode locationRegionCode name operatingSystem service type updatedAt userAgent
    CodeRepository: archivedAt baseUrl createdAt defaultBranch externalOwnerId externalRepositoryId fullPath id name owner updatedAt visibility
    Comment: agentSession:AgentSession archivedAt body botActor:ActorBot children:CommentConnection createdAt createdIssues:IssueConnection documentContent:DocumentContent documentContentId editedAt externalThread:SyncedExternalThread externalUser:ExternalUser id initiative:Initiative initiativeId initiativeUpdate:InitiativeUpdate initiativeUpdateId issue:Issue issueId onBehalfOf:User parent:Comment parentId project:Project projectId projectUpdate:ProjectUpdate projectUpdateId quotedText reactionData reactions:Reaction resolvedAt resolvingComment:Comment resolvingCommentId resolvingUser:User syncedWith:ExternalEntityInfo updatedAt url user:User
    CommentConnection: edges:CommentEdge nodes:Comment pageInfo:PageInfo
    CommentEdge: cursor node:Comment
    CommentPayload: comment:Comment lastSyncId success
    ContactPayload: success
    CreateCsvExportReportPayload: success
    CustomView: archivedAt color createdAt creator:User description feedItemFilterData filterData filterTimezone filters icon id initiativeFilterData initiatives:InitiativeConnection issues:IssueConnection modelName name organization:Organization organizationViewPreferences:ViewPreferences owner:User projectFilterData projects:ProjectConnection shared slugId team:Team updatedAt updatedBy:User userViewPreferences:ViewPreferences viewPreferencesValues:ViewPreferencesValues
    CustomViewConnection: edges:CustomViewEdge nodes:CustomView pageInfo:PageInfo
    CustomViewEdge: cursor node:CustomView
    CustomViewHasSubscribersPayload: hasSubscribers
    CustomViewNotificationSubscription: active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel notificationSubscriptionTypes project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    CustomViewPayload: customView:CustomView lastSyncId success
    Customer: approximateNeedCount archivedAt createdAt domains externalIds id integration:Integration logoUrl mainSourceId name needs:CustomerNeed owner:User revenue size slackChannelId slugId status:CustomerStatus tier:CustomerTier updatedAt url
    CustomerConnection: edges:CustomerEdge nodes:Customer pageInfo:PageInfo
    CustomerEdge: cursor node:Customer
    CustomerNeed: archivedAt attachment:Attachment body comment:Comment content createdAt creator:User customer:Customer id issue:Issue originalIssue:Issue priority project:Project projectAttachment:ProjectAttachment updatedAt url
    CustomerNeedArchivePayload: entity:CustomerNeed lastSyncId success
    CustomerNeedConnection: edges:CustomerNeedEdge nodes:CustomerNeed pageInfo:PageInfo
    CustomerNeedEdge: cursor node:CustomerNeed
    CustomerNeedNotification: actor:User archivedAt botActor:ActorBot category createdAt customerNeed:CustomerNeed customerNeedId emailedAt externalUserActor:ExternalUser id readAt relatedIssue:Issue relatedProject:Project snoozedUntilAt type unsnoozedAt updatedAt user:User
    CustomerNeedPayload: lastSyncId need:CustomerNeed success
    CustomerNeedUpdatePayload: lastSyncId need:CustomerNeed success updatedRelatedNeeds:CustomerNeed
    CustomerNotification: actor:User archivedAt botActor:ActorBot category createdAt customer:Customer customerId emailedAt externalUserActor:ExternalUser id readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    CustomerNotificationSubscription: active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel notificationSubscriptionTypes project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    CustomerPayload: customer:Customer lastSyncId success
    CustomerStatus: archivedAt color createdAt description displayName id name position type updatedAt
    CustomerStatusConnection: edges:CustomerStatusEdge nodes:CustomerStatus pageInfo:PageInfo
    CustomerStatusEdge: cursor node:CustomerStatus
    CustomerStatusPayload: lastSyncId status:CustomerStatus success
    CustomerTier: archivedAt color createdAt description displayName id name position updatedAt
    CustomerTierConnection: edges:CustomerTierEdge nodes:CustomerTier pageInfo:PageInfo
    CustomerTierEdge: cursor node:CustomerTier
    CustomerTierPayload: lastSyncId success tier:CustomerTier
    Cycle: archivedAt autoArchivedAt completedAt completedIssueCountHistory completedScopeHistory createdAt description endsAt id inProgressScopeHistory inheritedFrom:Cycle isActive isFuture isNext isPast isPrevious issueCountHistory issues:IssueConnection name number progress scopeHistory startsAt team:Team uncompletedIssuesUponClose:IssueConnection updatedAt
    CycleArchivePayload: entity:Cycle lastSyncId success
    CycleConnection: edges:CycleEdge nodes:Cycle pageInfo:PageInfo
    CycleEdge: cursor node:Cycle
    CycleNotificationSubscription: active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel notificationSubscriptionTypes project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    CyclePayload: cycle:Cycle lastSyncId success
    DeletePayload: entityId lastSyncId success
    DependencyPackageMetadataResult: license name publishedAt version weeklyDownloads
    Document: archivedAt color comments:CommentConnection content createdAt creator:User cycle:Cycle documentContentId generalAccess hiddenAt icon id initiative:Initiative isWorkspaceLevel issue:Issue lastAppliedTemplate:Template owner:User parentDocument:Document personalUser:User project:Project release:Release slugId sortOrder subDocumentSortOrder subscribers:UserConnection team:Team teamPinnedResources:TeamPinnedResource title trashed updatedAt updatedBy:User url workspaceAccess
    DocumentArchivePayload: entity:Document lastSyncId success
    DocumentConnection: edges:DocumentEdge nodes:Document pageInfo:PageInfo
    DocumentContent: aiPromptRules:AiPromptRules archivedAt content contentState createdAt document:Document id initiative:Initiative issue:Issue project:Project projectMilestone:ProjectMilestone restoredAt updatedAt welcomeMessage:WelcomeMessage
    DocumentContentHistory: actorIds archivedAt contentDataSnapshotAt createdAt documentContent:DocumentContent id updatedAt
    DocumentContentHistoryPayload: history:DocumentContentHistoryType success
    DocumentContentHistoryType: actorIds contentDataSnapshotAt createdAt documentContentId id
    DocumentContentRevision: archivedAt baseContentState contentHash contentState contributorWorkflowDefinitionIds createdAt documentContent:DocumentContent documentContentId id summary summaryContentHash updatedAt
    DocumentEdge: cursor node:Document
    DocumentNotification: actor:User archivedAt botActor:ActorBot category commentId createdAt documentId emailedAt externalUserActor:ExternalUser id parentCommentId reactionEmoji readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    DocumentPayload: document:Document lastSyncId success
    DocumentSearchPayload: archivePayload:ArchiveResponse edges:DocumentSearchResultEdge nodes:DocumentSearchResult pageInfo:PageInfo totalCount
    DocumentSearchResult: archivedAt color comments:CommentConnection content createdAt creator:User cycle:Cycle documentContentId generalAccess hiddenAt icon id initiative:Initiative isWorkspaceLevel issue:Issue lastAppliedTemplate:Template metadata owner:User parentDocument:Document personalUser:User project:Project release:Release slugId sortOrder subDocumentSortOrder subscribers:UserConnection team:Team teamPinnedResources:TeamPinnedResource title trashed updatedAt updatedBy:User url workspaceAccess
    DocumentSearchResultEdge: cursor node:DocumentSearchResult
    Draft: archivedAt bodyData createdAt customerNeed:CustomerNeed data generationMetadata:DraftGenerationMetadata id initiative:Initiative initiativeUpdate:InitiativeUpdate isAutogenerated issue:Issue parentComment:Comment project:Project projectUpdate:ProjectUpdate team:Team updateHealth updatedAt user:User
    DraftConnection: edges:DraftEdge nodes:Draft pageInfo:PageInfo
    DraftEdge: cursor node:Draft
    DraftGenerationMetadata: generatedAt generatedContent generationCount
    EmailIntakeAddress: address archivedAt createdAt creator:User customerRequestsEnabled emailAddress enabled forwardingEmailAddress id issueCanceledAutoReply issueCanceledAutoReplyEnabled issueCompletedAutoReply issueCompletedAutoReplyEnabled issueCreatedAutoReply issueCreatedAutoReplyEnabled lastUsedAt organization:Organization reopenOnReply repliesEnabled senderName sesDomainIdentity:SesDomainIdentity team:Team template:Template type updatedAt useUserNamesInReplies
    EmailIntakeAddressConnection: edges:EmailIntakeAddressEdge nodes:EmailIntakeAddress pageInfo:PageInfo
    EmailIntakeAddressEdge: cursor node:EmailIntakeAddress
    EmailIntakeAddressPayload: emailIntakeAddress:EmailIntakeAddress lastSyncId success
    EmailIntakeAddressRefreshSesDomainStatusPayload: success
    EmailUnsubscribePayload: success
    EmailUserAccountAuthChallengeResponse: authType success
    Emoji: archivedAt createdAt creator:User id name organization:Organization source updatedAt url
    EmojiConnection: edges:EmojiEdge nodes:Emoji pageInfo:PageInfo
    EmojiEdge: cursor node:Emoji
    EmojiPayload: emoji:Emoji lastSyncId success
    Entity: =AgentSessionNotification =CustomViewNotificationSubscription =CustomerNeedNotification =CustomerNotification =CustomerNotificationSubscription =CycleNotificationSubscription =DocumentNotification =InitiativeNotification =InitiativeNotificationSubscription =IssueNotification =LabelNotificationSubscription =OauthClientApprovalNotification =PostNotification =ProductAnnouncementNotification =ProjectNotification =ProjectNotificationSubscription =PullRequestNotification =TeamNotificationSubscription =UsageAlertNotification =UserNotificationSubscription =WelcomeMessageNotification =WorkflowDefinitionNotification =WorkspaceAnnouncementNotification archivedAt createdAt id updatedAt
    EntityExternalLink: archivedAt createdAt creator:User id initiative:Initiative label project:Project sortOrder updatedAt url
    EntityExternalLinkConnection: edges:EntityExternalLinkEdge nodes:EntityExternalLink pageInfo:PageInfo
    EntityExternalLinkEdge: cursor node:EntityExternalLink
    EntityExternalLinkPayload: entityExternalLink:EntityExternalLink lastSyncId success
    EventTrackingPayload: success
    ExternalEntityInfo: id metadata:ExternalEntityInfoMetadata service
    ExternalEntityInfoGithubMetadata: number owner repo
    ExternalEntityInfoJiraMetadata: issueKey issueTypeId projectId
    ExternalEntityInfoMetadata: =ExternalEntityInfoGithubMetadata =ExternalEntityInfoJiraMetadata =ExternalEntitySlackMetadata
    ExternalEntitySlackMetadata: channelId channelName isFromSlack messageUrl
    ExternalUser: archivedAt avatarUrl createdAt displayName email id lastSeen name organization:Organization updatedAt
    ExternalUserConnection: edges:ExternalUserEdge nodes:ExternalUser pageInfo:PageInfo
    ExternalUserEdge: cursor node:ExternalUser
    Facet: archivedAt createdAt id sortOrder sourceFeedUser:User sourceInitiative:Initiative sourceOrganization:Organization sourcePage sourceProject:Project sourceTeam:Team targetCustomView:CustomView updatedAt
    Favorite: archivedAt children:FavoriteConnection createdAt customView:CustomView customer:Customer cycle:Cycle document:Document folderName id initiative:Initiative initiativeTab issue:Issue label:IssueLabel liveFolderDefinition liveFolderPreset owner:User parent:Favorite pipelineTab predefinedViewTeam:Team predefinedViewType project:Project projectLabel:ProjectLabel projectTab projectTeam:Team release:Release releaseNote:ReleaseNote releasePipeline:ReleasePipeline sortOrder team:Team type updatedAt url user:User workflowDefinition:WorkflowDefinition
    FavoriteConnection: edges:FavoriteEdge nodes:Favorite pageInfo:PageInfo
    FavoriteEdge: cursor node:Favorite
    FavoritePayload: favorite:Favorite lastSyncId success
    FileUploadDeletePayload: success
    FrontAttachmentPayload: attachment:Attachment lastSyncId success
    GitAutomationState: archivedAt branchPattern createdAt event id state:WorkflowState targetBranch:GitAutomationTargetBranch team:Team updatedAt
    GitAutomationStateConnection: edges:GitAutomationStateEdge nodes:GitAutomationState pageInfo:PageInfo
    GitAutomationStateEdge: cursor node:GitAutomationState
    GitAutomationStatePayload: gitAutomationState:GitAutomationState lastSyncId success
    GitAutomationTargetBranch: archivedAt automationStates:GitAutomationStateConnection branchPattern createdAt id isRegex team:Team updatedAt
    GitAutomationTargetBranchPayload: lastSyncId success targetBranch:GitAutomationTargetBranch
    GitHubCommitIntegrationPayload: gitHub:GitHubIntegrationConnectDetails integration:Integration lastSyncId success webhookSecret
    GitHubEnterpriseServerInstallVerificationPayload: success
    GitHubEnterpriseServerPayload: gitHub:GitHubIntegrationConnectDetails installUrl integration:Integration lastSyncId setupUrl success webhookSecret
    GitHubIntegrationConnectDetails: lostRepositoryNames
    GitLabIntegrationCreatePayload: error errorRequest errorResponseBody errorResponseHeaders gitHub:GitHubIntegrationConnectDetails integration:Integration lastSyncId success webhookSecret
    GitLabTestConnectionPayload: error errorRequest errorResponseBody errorResponseHeaders gitHub:GitHubIntegrationConnectDetails integration:Integration lastSyncId success
    GithubTeam: archivedAt avatarUrl createdAt description id lastSeen name organization:Organization slug updatedAt
    IdentityProvider: allowNameChange archivedAt createdAt defaultMigrated id issuerEntityId priority samlEnabled scimEnabled spEntityId ssoBinding ssoEndpoint ssoSignAlgo ssoSigningCert ssoVerifiedAt type updatedAt
    ImageUploadFromUrlPayload: lastSyncId success url
    InboxNotificationUpdatePayload: lastSyncId notification:Notification success updatedNotifications:Notification
    Initiative: archivedAt color completedAt content createdAt creator:User description documentContent:DocumentContent documents:DocumentConnection frequencyResolution health healthUpdatedAt history:InitiativeHistoryConnection icon id initiativeUpdates:InitiativeUpdateConnection integrationsSettings:IntegrationsSettings labelIds labels:InitiativeLabelConnection lastUpdate:InitiativeUpdate leadTeam:Team links:EntityExternalLinkConnection name organization:Organization owner:User parentInitiative:Initiative priority prioritySortOrder projects:ProjectConnection slugId sortOrder startedAt status subInitiatives:InitiativeConnection targetDate targetDateResolution trashed updateReminderFrequency updateReminderFrequencyInWeeks updateRemindersDay updateRemindersHour updatedAt url visibility
    InitiativeArchivePayload: entity:Initiative lastSyncId success
    InitiativeConnection: edges:InitiativeEdge nodes:Initiative pageInfo:PageInfo
    InitiativeEdge: cursor node:Initiative
    InitiativeFilterSuggestionPayload: filter logId
    InitiativeHistory: archivedAt createdAt entries id initiative:Initiative updatedAt
    InitiativeHistoryConnection: edges:InitiativeHistoryEdge nodes:InitiativeHistory pageInfo:PageInfo
    InitiativeHistoryEdge: cursor node:InitiativeHistory
    InitiativeLabel: archivedAt children:InitiativeLabelConnection color createdAt creator:User description groupType id initiatives:InitiativeConnection isGroup lastAppliedAt name organization:Organization parent:InitiativeLabel retiredBy:User updatedAt
    InitiativeLabelConnection: edges:InitiativeLabelEdge nodes:InitiativeLabel pageInfo:PageInfo
    InitiativeLabelEdge: cursor node:InitiativeLabel
    InitiativeLabelPayload: initiativeLabel:InitiativeLabel lastSyncId success
    InitiativeNotification: actor:User archivedAt botActor:ActorBot category comment:Comment commentId createdAt document:Document emailedAt externalUserActor:ExternalUser id initiative:Initiative initiativeId initiativeUpdate:InitiativeUpdate initiativeUpdateId parentComment:Comment parentCommentId reactionEmoji readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    InitiativeNotificationSubscription: active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel notificationSubscriptionTypes project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    InitiativePayload: initiative:Initiative lastSyncId success
    InitiativeRelation: archivedAt createdAt id initiative:Initiative relatedInitiative:Initiative sortOrder updatedAt user:User
    InitiativeRelationConnection: edges:InitiativeRelationEdge nodes:InitiativeRelation pageInfo:PageInfo
    InitiativeRelationEdge: cursor node:InitiativeRelation
    InitiativeRelationPayload: initiativeRelation:InitiativeRelation lastSyncId success
    InitiativeToProject: archivedAt createdAt id initiative:Initiative project:Project sortOrder updatedAt
    InitiativeToProjectConnection: edges:InitiativeToProjectEdge nodes:InitiativeToProject pageInfo:PageInfo
    InitiativeToProjectEdge: cursor node:InitiativeToProject
    InitiativeToProjectPayload: initiativeToProject:InitiativeToProject lastSyncId success
    InitiativeUpdate: archivedAt body commentCount comments:CommentConnection createdAt diff diffMarkdown editedAt health id initiative:Initiative isDiffHidden isStale reactionData reactions:Reaction slugId updatedAt url user:User
    InitiativeUpdateArchivePayload: entity:InitiativeUpdate lastSyncId success
    InitiativeUpdateConnection: edges:InitiativeUpdateEdge nodes:InitiativeUpdate pageInfo:PageInfo
    InitiativeUpdateEdge: cursor node:InitiativeUpdate
    InitiativeUpdatePayload: initiativeUpdate:InitiativeUpdate lastSyncId success
    InitiativeUpdateReminderPayload: lastSyncId success
    Integration: archivedAt createdAt creator:User id organization:Organization service team:Team updatedAt
    IntegrationConnection: edges:IntegrationEdge nodes:Integration pageInfo:PageInfo
    IntegrationEdge: cursor node:Integration
    IntegrationGithubRemoveCodeAccessPayload: action lastSyncId
    IntegrationHasScopesPayload: hasAllScopes missingScopes
    IntegrationPayload: gitHub:GitHubIntegrationConnectDetails integration:Integration lastSyncId success
    IntegrationRequestPayload: success
    IntegrationSlackWorkspaceNamePayload: name success
    IntegrationTemplate: archivedAt createdAt foreignEntityId id integration:Integration template:Template updatedAt
    IntegrationTemplateConnection: edges:IntegrationTemplateEdge nodes:IntegrationTemplate pageInfo:PageInfo
    IntegrationTemplateEdge: cursor node:IntegrationTemplate
    IntegrationTemplatePayload: integrationTemplate:IntegrationTemplate lastSyncId success
    IntegrationsSettings: archivedAt contextViewType createdAt id initiative:Initiative microsoftTeamsProjectUpdateCreated project:Project slackInitiativeCommentCreated slackInitiativeUpdateCreated slackIssueAddedToTriage slackIssueAddedToView slackIssueCreated slackIssueNewComment slackIssueSlaBreached slackIssueSlaHighRisk slackIssueStatusChangedAll slackIssueStatusChangedDone slackProjectCommentCreated slackProjectUpdateCreated slackProjectUpdateCreatedToTeam slackProjectUpdateCreatedToWorkspace team:Team updatedAt
    IntegrationsSettingsPayload: integrationsSettings:IntegrationsSettings lastSyncId success
    Issue: addedToCycleAt addedToProjectAt addedToTeamAt archivedAt asksExternalUserRequester:ExternalUser asksRequester:User assignee:User attachments:AttachmentConnection autoArchivedAt autoClosedAt boardOrder botActor:ActorBot branchName canceledAt children:IssueConnection comments:CommentConnection completedAt createdAt creator:User customerTicketCount cycle:Cycle delegate:User description documentContent:DocumentContent documents:DocumentConnection dueDate estimate externalUserCreator:ExternalUser favorite:Favorite formerAttachments:AttachmentConnection formerNeeds:CustomerNeedConnection history:IssueHistoryConnection id identifier inheritsSharedAccess integrationSourceType inverseRelations:IssueRelationConnection labelIds labels:IssueLabelConnection lastAppliedTemplate:Template needs:CustomerNeedConnection number parent:Issue previousIdentifiers priority priorityLabel prioritySortOrder project:Project projectMilestone:ProjectMilestone reactionData reactions:Reaction recurringIssueTemplate:Template relations:IssueRelationConnection releases:ReleaseConnection sharedAccess:IssueSharedAccess slaBreachesAt slaHighRiskAt slaMediumRiskAt slaStartedAt slaType snoozedBy:User snoozedUntilAt sortOrder sourceComment:Comment startedAt startedTriageAt state:WorkflowState stateHistory:IssueStateSpanConnection subIssueSortOrder subscribers:UserConnection syncedWith:ExternalEntityInfo team:Team title trashed triagedAt updatedAt url
    IssueArchivePayload: entity:Issue lastSyncId success
    IssueBatchPayload: issues:Issue lastSyncId success
    IssueConnection: edges:IssueEdge nodes:Issue pageInfo:PageInfo
    IssueEdge: cursor node:Issue
    IssueFilterSuggestionPayload: filter logId
    IssueHistory: actor:User actorId actors:User addedLabelIds addedLabels:IssueLabel addedToReleaseIds addedToReleases:Release archived archivedAt attachment:Attachment attachmentId autoArchived autoClosed botActor:ActorBot createdAt customerNeedId descriptionUpdatedBy:User fromAssignee:User fromAssigneeId fromCycle:Cycle fromCycleId fromDelegate:User fromDueDate fromEstimate fromParent:Issue fromParentId fromPriority fromProject:Project fromProjectId fromProjectMilestone:ProjectMilestone fromSlaBreached fromSlaBreachesAt fromSlaStartedAt fromSlaType fromState:WorkflowState fromStateId fromTeam:Team fromTeamId fromTitle id issue:Issue issueImport:IssueImport relationChanges:IssueRelationHistoryPayload removedFromReleaseIds removedFromReleases:Release removedLabelIds removedLabels:IssueLabel toAssignee:User toAssigneeId toConvertedProject:Project toConvertedProjectId toCycle:Cycle toCycleId toDelegate:User toDueDate toEstimate toParent:Issue toParentId toPriority toProject:Project toProjectId toProjectMilestone:ProjectMilestone toSlaBreached toSlaBreachesAt toSlaStartedAt toSlaType toState:WorkflowState toStateId toTeam:Team toTeamId toTitle trashed triageResponsibilityAutoAssigned triageResponsibilityNotifiedUsers:User triageResponsibilityTeam:Team updatedAt updatedDescription
    IssueHistoryConnection: edges:IssueHistoryEdge nodes:IssueHistory pageInfo:PageInfo
    IssueHistoryEdge: cursor node:IssueHistory
    IssueImport: archivedAt createdAt creatorId csvFileUrl displayName error errorMetadata id mapping progress service serviceMetadata status teamName updatedAt
    IssueImportCheckPayload: success
    IssueImportDeletePayload: issueImport:IssueImport lastSyncId success
    IssueImportJqlCheckPayload: count error success
    IssueImportPayload: issueImport:IssueImport lastSyncId success
    IssueImportSyncCheckPayload: canSync error
    IssueLabel: archivedAt children:IssueLabelConnection color createdAt creator:User description groupType id inheritedFrom:IssueLabel isGroup issues:IssueConnection lastAppliedAt name organization:Organization parent:IssueLabel retiredBy:User team:Team updatedAt
    IssueLabelConnection: edges:IssueLabelEdge nodes:IssueLabel pageInfo:PageInfo
    IssueLabelEdge: cursor node:IssueLabel
    IssueLabelPayload: issueLabel:IssueLabel lastSyncId success
    IssueNotification: actor:User archivedAt botActor:ActorBot category comment:Comment commentId createdAt emailedAt externalUserActor:ExternalUser id issue:Issue issueId parentComment:Comment parentCommentId reactionEmoji readAt snoozedUntilAt subscriptions:NotificationSubscription team:Team type unsnoozedAt updatedAt user:User
    IssuePayload: issue:Issue lastSyncId success
    IssuePriorityValue: label priority
    IssueRelation: archivedAt createdAt id issue:Issue relatedIssue:Issue type updatedAt
    IssueRelationConnection: edges:IssueRelationEdge nodes:IssueRelation pageInfo:PageInfo
    IssueRelationEdge: cursor node:IssueRelation
    IssueRelationHistoryPayload: identifier type
    IssueRelationPayload: issueRelation:IssueRelation lastSyncId success
    IssueSearchPayload: archivePayload:ArchiveResponse edges:IssueSearchResultEdge nodes:IssueSearchResult pageInfo:PageInfo totalCount
    IssueSearchResult: addedToCycleAt addedToProjectAt addedToTeamAt archivedAt asksExternalUserRequester:ExternalUser asksRequester:User assignee:User attachments:AttachmentConnection autoArchivedAt autoClosedAt boardOrder botActor:ActorBot branchName canceledAt children:IssueConnection comments:CommentConnection completedAt createdAt creator:User customerTicketCount cycle:Cycle delegate:User description documentContent:DocumentContent documents:DocumentConnection dueDate estimate externalUserCreator:ExternalUser favorite:Favorite formerAttachments:AttachmentConnection formerNeeds:CustomerNeedConnection history:IssueHistoryConnection id identifier inheritsSharedAccess integrationSourceType inverseRelations:IssueRelationConnection labelIds labels:IssueLabelConnection lastAppliedTemplate:Template metadata needs:CustomerNeedConnection number parent:Issue previousIdentifiers priority priorityLabel prioritySortOrder project:Project projectMilestone:ProjectMilestone reactionData reactions:Reaction recurringIssueTemplate:Template relations:IssueRelationConnection releases:ReleaseConnection sharedAccess:IssueSharedAccess slaBreachesAt slaHighRiskAt slaMediumRiskAt slaStartedAt slaType snoozedBy:User snoozedUntilAt sortOrder sourceComment:Comment startedAt startedTriageAt state:WorkflowState stateHistory:IssueStateSpanConnection subIssueSortOrder subscribers:UserConnection syncedWith:ExternalEntityInfo team:Team title trashed triagedAt updatedAt url
    IssueSearchResultEdge: cursor node:IssueSearchResult
    IssueSharedAccess: disallowedIssueFields isShared sharedWithCount sharedWithUsers:User viewerHasOnlySharedAccess
    IssueStateSpan: endedAt id startedAt state:WorkflowState stateId
    IssueStateSpanConnection: edges:IssueStateSpanEdge nodes:IssueStateSpan pageInfo:PageInfo
    IssueStateSpanEdge: cursor node:IssueStateSpan
    IssueTitleSuggestionFromCustomerRequestPayload: lastSyncId title
    IssueToRelease: archivedAt createdAt id issue:Issue release:Release updatedAt
    IssueToReleaseConnection: edges:IssueToReleaseEdge nodes:IssueToRelease pageInfo:PageInfo
    IssueToReleaseEdge: cursor node:IssueToRelease
    IssueToReleasePayload: issueToRelease:IssueToRelease lastSyncId success
    JiraProject: archivedAt configurationError createdAt creator:User externalId id importStatus importedIssueCount integration:Integration isDefault key latestImport:IssueImport linearTeam:Team name syncDirection syncEnabledAt syncStatus team:Team updatedAt
    JiraProjectBatchMigratePayload: lastSyncId projects:JiraProjectMigrationResult success
    JiraProjectConnection: edges:JiraProjectEdge nodes:JiraProject pageInfo:PageInfo
    JiraProjectEdge: cursor node:JiraProject
    JiraProjectMigrationError: code message
    JiraProjectMigrationResult: error:JiraProjectMigrationError externalId index issueCount issueImport:IssueImport jiraProject:JiraProject key name success
    LabelNotificationSubscription: active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel notificationSubscriptionTypes project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    LogoutResponse: success
    Mutation: agentActivityCreate:AgentActivityPayload agentSessionCreateOnComment:AgentSessionPayload agentSessionCreateOnIssue:AgentSessionPayload agentSessionUpdate:AgentSessionPayload agentSessionUpdateExternalUrl:AgentSessionPayload agentSkillCreate:AgentSkillPayload agentSkillDelete:DeletePayload agentSkillUpdate:AgentSkillPayload airbyteIntegrationConnect:IntegrationPayload attachmentCreate:AttachmentPayload attachmentDelete:DeletePayload attachmentLinkDiscord:AttachmentPayload attachmentLinkFront:FrontAttachmentPayload attachmentLinkGitHubIssue:AttachmentPayload attachmentLinkGitHubPR:AttachmentPayload attachmentLinkGitLabMR:AttachmentPayload attachmentLinkIntercom:AttachmentPayload attachmentLinkJiraIssue:AttachmentPayload attachmentLinkSalesforce:AttachmentPayload attachmentLinkSlack:AttachmentPayload attachmentLinkURL:AttachmentPayload attachmentLinkZendesk:AttachmentPayload attachmentSyncToSlack:AttachmentPayload attachmentUpdate:AttachmentPayload commentCreate:CommentPayload commentDelete:DeletePayload commentResolve:CommentPayload commentUnresolve:CommentPayload commentUpdate:CommentPayload contactCreate:ContactPayload createCsvExportReport:CreateCsvExportReportPayload createInitiativeUpdateReminder:InitiativeUpdateReminderPayload createProjectUpdateReminder:ProjectUpdateReminderPayload customViewCreate:CustomViewPayload customViewDelete:DeletePayload customViewUpdate:CustomViewPayload customerCreate:CustomerPayload customerDelete:DeletePayload customerMerge:CustomerPayload customerNeedArchive:CustomerNeedArchivePayload customerNeedCreate:CustomerNeedPayload customerNeedCreateFromAttachment:CustomerNeedPayload customerNeedDelete:DeletePayload customerNeedUnarchive:CustomerNeedArchivePayload customerNeedUpdate:CustomerNeedUpdatePayload customerStatusCreate:CustomerStatusPayload customerStatusDelete:DeletePayload customerStatusUpdate:CustomerStatusPayload customerTierCreate:CustomerTierPayload customerTierDelete:DeletePayload customerTierUpdate:CustomerTierPayload customerUnsync:CustomerPayload customerUpdate:CustomerPayload customerUpsert:CustomerPayload cycleArchive:CycleArchivePayload cycleCreate:CyclePayload cycleShiftAll:CyclePayload cycleStartUpcomingCycleToday:CyclePayload cycleUpdate:CyclePayload documentCreate:DocumentPayload documentDelete:DocumentArchivePayload documentShare:DocumentPayload documentUnarchive:DocumentArchivePayload documentUnshare:DocumentPayload documentUpdate:DocumentPayload documentUpdateGeneralAccess:DocumentPayload documentUpdateWorkspaceAccess:DocumentPayload emailIntakeAddressCreate:EmailIntakeAddressPayload emailIntakeAddressDelete:DeletePayload emailIntakeAddressRefreshSesDomainStatus:EmailIntakeAddressRefreshSesDomainStatusPayload emailIntakeAddressRotate:EmailIntakeAddressPayload emailIntakeAddressUpdate:EmailIntakeAddressPayload emailTokenUserAccountAuth:AuthResolverResponse emailUnsubscribe:EmailUnsubscribePayload emailUserAccountAuthChallenge:EmailUserAccountAuthChallengeResponse emojiCreate:EmojiPayload emojiDelete:DeletePayload entityExternalLinkCreate:EntityExternalLinkPayload entityExternalLinkDelete:DeletePayload entityExternalLinkUpdate:EntityExternalLinkPayload favoriteCreate:FavoritePayload favoriteDelete:DeletePayload favoriteUpdate:FavoritePayload fileUpload:UploadPayload fileUploadDangerouslyDelete:FileUploadDeletePayload gitAutomationStateCreate:GitAutomationStatePayload gitAutomationStateDelete:DeletePayload gitAutomationStateUpdate:GitAutomationStatePayload gitAutomationTargetBranchCreate:GitAutomationTargetBranchPayload gitAutomationTargetBranchDelete:DeletePayload gitAutomationTargetBranchUpdate:GitAutomationTargetBranchPayload googleUserAccountAuth:AuthResolverResponse imageUploadFromUrl:ImageUploadFromUrlPayload importFileUpload:UploadPayload inboxNotificationUpdate:InboxNotificationUpdatePayload initiativeAddLabel:InitiativePayload initiativeArchive:InitiativeArchivePayload initiativeCreate:InitiativePayload initiativeDelete:DeletePayload initiativeLabelCreate:InitiativeLabelPayload initiativeLabelDelete:DeletePayload initiativeLabelRestore:InitiativeLabelPayload initiativeLabelRetire:InitiativeLabelPayload initiativeLabelUpdate:InitiativeLabelPayload initiativeRelationCreate:InitiativeRelationPayload initiativeRelationDelete:DeletePayload initiativeRelationUpdate:InitiativeRelationPayload initiativeRemoveLabel:InitiativePayload initiativeToProjectCreate:InitiativeToProjectPayload initiativeToProjectDelete:DeletePayload initiativeToProjectUpdate:InitiativeToProjectPayload initiativeUnarchive:InitiativeArchivePayload initiativeUpdate:InitiativePayload initiativeUpdateArchive:InitiativeUpdateArchivePayload initiativeUpdateCreate:InitiativeUpdatePayload initiativeUpdateUnarchive:InitiativeUpdateArchivePayload initiativeUpdateUpdate:InitiativeUpdatePayload integrationArchive:DeletePayload integrationAsksConnectChannel:AsksChannelConnectPayload integrationDelete:DeletePayload integrationDiscord:IntegrationPayload integrationFigma:IntegrationPayload integrationFront:IntegrationPayload integrationGitHubEnterpriseServerConnect:GitHubEnterpriseServerPayload integrationGitHubPersonal:IntegrationPayload integrationGithubCommitCreate:GitHubCommitIntegrationPayload integrationGithubConnect:IntegrationPayload integrationGithubImportConnect:IntegrationPayload integrationGithubImportRefresh:IntegrationPayload integrationGithubRemoveCodeAccess:IntegrationGithubRemoveCodeAccessPayload integrationGitlabConnect:GitLabIntegrationCreatePayload integrationGitlabRotate:IntegrationPayload integrationGitlabTestConnection:GitLabTestConnectionPayload integrationGitlabUpdateRotationSettings:IntegrationPayload integrationGitlabUpdateToken:IntegrationPayload integrationGong:IntegrationPayload integrationGoogleSheets:IntegrationPayload integrationIntercom:IntegrationPayload integrationIntercomDelete:IntegrationPayload integrationIntercomSettingsUpdate:IntegrationPayload integrationJiraPersonal:IntegrationPayload integrationLoom:IntegrationPayload integrationMicrosoftPersonalConnect:IntegrationPayload integrationMicrosoftTeams:IntegrationPayload integrationRequest:IntegrationRequestPayload integrationSalesforce:IntegrationPayload integrationSentryConnect:IntegrationPayload integrationSlack:IntegrationPayload integrationSlackAsks:IntegrationPayload integrationSlackCustomViewNotifications:SlackChannelConnectPayload integrationSlackCustomerChannelLink:SuccessPayload integrationSlackImportEmojis:IntegrationPayload integrationSlackOrAsksUpdateSlackTeamName:IntegrationSlackWorkspaceNamePayload integrationSlackOrgProjectUpdatesPost:SlackChannelConnectPayload integrationSlackPersonal:IntegrationPayload integrationSlackPost:SlackChannelConnectPayload integrationSlackProjectPost:SlackChannelConnectPayload integrationTemplateCreate:IntegrationTemplatePayload integrationTemplateDelete:DeletePayload integrationZendesk:IntegrationPayload integrationsSettingsCreate:IntegrationsSettingsPayload integrationsSettingsUpdate:IntegrationsSettingsPayload issueAddLabel:IssuePayload issueArchive:IssueArchivePayload issueBatchCreate:IssueBatchPayload issueBatchUpdate:IssueBatchPayload issueCreate:IssuePayload issueDelete:IssueArchivePayload issueExternalSyncDisable:IssuePayload issueImportCreateAsana:IssueImportPayload issueImportCreateCSVJira:IssueImportPayload issueImportCreateClubhouse:IssueImportPayload issueImportCreateGithub:IssueImportPayload issueImportCreateJira:IssueImportPayload issueImportDelete:IssueImportDeletePayload issueImportProcess:IssueImportPayload issueImportUpdate:IssueImportPayload issueLabelCreate:IssueLabelPayload issueLabelDelete:DeletePayload issueLabelRestore:IssueLabelPayload issueLabelRetire:IssueLabelPayload issueLabelUpdate:IssueLabelPayload issueRelationCreate:IssueRelationPayload issueRelationDelete:DeletePayload issueRelationUpdate:IssueRelationPayload issueReminder:IssuePayload issueRemoveLabel:IssuePayload issueShare:IssuePayload issueSubscribe:IssuePayload issueToReleaseCreate:IssueToReleasePayload issueToReleaseDelete:DeletePayload issueToReleaseDeleteByIssueAndRelease:DeletePayload issueUnarchive:IssueArchivePayload issueUnshare:IssuePayload issueUnsubscribe:IssuePayload issueUpdate:IssuePayload jiraProjectBatchMigrate:JiraProjectBatchMigratePayload logout:LogoutResponse logoutAllSessions:LogoutResponse logoutOtherSessions:LogoutResponse logoutSession:LogoutResponse notificationArchive:NotificationArchivePayload notificationArchiveAll:NotificationBatchActionPayload notificationCategoryChannelSubscriptionUpdate:UserSettingsPayload notificationMarkReadAll:NotificationBatchActionPayload notificationMarkUnreadAll:NotificationBatchActionPayload notificationSnoozeAll:NotificationBatchActionPayload notificationSubscriptionCreate:NotificationSubscriptionPayload notificationSubscriptionDelete:DeletePayload notificationSubscriptionUpdate:NotificationSubscriptionPayload notificationUnarchive:NotificationArchivePayload notificationUnsnoozeAll:NotificationBatchActionPayload notificationUpdate:NotificationPayload oauthApplicationArchive:OAuthApplicationArchivePayload oauthApplicationCreate:OAuthApplicationCreatePayload oauthApplicationRotateSecret:OAuthApplicationRotateSecretPayload oauthApplicationRotateWebhookSecret:OAuthApplicationRotateWebhookSecretPayload oauthApplicationUpdate:OAuthApplicationPayload organizationCancelDelete:OrganizationCancelDeletePayload organizationDelete:OrganizationDeletePayload organizationDeleteChallenge:OrganizationDeletePayload organizationDomainDelete:DeletePayload organizationInviteCreate:OrganizationInvitePayload organizationInviteDelete:DeletePayload organizationInviteUpdate:OrganizationInvitePayload organizationStartTrial:OrganizationStartTrialPayload organizationStartTrialForPlan:OrganizationStartTrialPayload organizationUpdate:OrganizationPayload projectAddLabel:ProjectPayload projectArchive:ProjectArchivePayload projectCreate:ProjectPayload projectDelete:ProjectArchivePayload projectExternalSyncDisable:ProjectPayload projectLabelCreate:ProjectLabelPayload projectLabelDelete:DeletePayload projectLabelRestore:ProjectLabelPayload projectLabelRetire:ProjectLabelPayload projectLabelUpdate:ProjectLabelPayload projectMilestoneCreate:ProjectMilestonePayload projectMilestoneDelete:DeletePayload projectMilestoneMove:ProjectMilestoneMovePayload projectMilestoneUpdate:ProjectMilestonePayload projectRelationCreate:ProjectRelationPayload projectRelationDelete:DeletePayload projectRelationUpdate:ProjectRelationPayload projectRemoveLabel:ProjectPayload projectStatusArchive:ProjectStatusArchivePayload projectStatusCreate:ProjectStatusPayload projectStatusUnarchive:ProjectStatusArchivePayload projectStatusUpdate:ProjectStatusPayload projectUnarchive:ProjectArchivePayload projectUpdate:ProjectPayload projectUpdateArchive:ProjectUpdateArchivePayload projectUpdateCreate:ProjectUpdatePayload projectUpdateDelete:DeletePayload projectUpdateUnarchive:ProjectUpdateArchivePayload projectUpdateUpdate:ProjectUpdatePayload pushSubscriptionCreate:PushSubscriptionPayload pushSubscriptionDelete:PushSubscriptionPayload reactionCreate:ReactionPayload reactionDelete:DeletePayload refreshGoogleSheetsData:IntegrationPayload releaseArchive:ReleaseArchivePayload releaseComplete:ReleasePayload releaseCompleteByAccessKey:AccessKeyReleasePayload releaseCreate:ReleasePayload releaseDelete:ReleaseArchivePayload releaseNoteCreate:ReleaseNotePayload releaseNoteDelete:DeletePayload releaseNoteUpdate:ReleaseNotePayload releasePipelineArchive:ReleasePipelineArchivePayload releasePipelineCreate:ReleasePipelinePayload releasePipelineDelete:ReleasePipelineArchivePayload releasePipelineUnarchive:ReleasePipelineArchivePayload releasePipelineUpdate:ReleasePipelinePayload releaseStageArchive:ReleaseStageArchivePayload releaseStageCreate:ReleaseStagePayload releaseStageUnarchive:ReleaseStageArchivePayload releaseStageUpdate:ReleaseStagePayload releaseSync:ReleasePayload releaseSyncByAccessKey:AccessKeyReleasePayload releaseUnarchive:ReleaseArchivePayload releaseUpdate:ReleasePayload releaseUpdateByPipeline:ReleasePayload releaseUpdateByPipelineByAccessKey:AccessKeyReleasePayload resendOrganizationInvite:DeletePayload resendOrganizationInviteByEmail:DeletePayload roadmapArchive:RoadmapArchivePayload roadmapCreate:RoadmapPayload roadmapDelete:DeletePayload roadmapToProjectCreate:RoadmapToProjectPayload roadmapToProjectDelete:DeletePayload roadmapToProjectUpdate:RoadmapToProjectPayload roadmapUnarchive:RoadmapArchivePayload roadmapUpdate:RoadmapPayload samlTokenUserAccountAuth:AuthResolverResponse teamCreate:TeamPayload teamCyclesDelete:TeamPayload teamDelete:DeletePayload teamKeyDelete:DeletePayload teamMembershipCreate:TeamMembershipPayload teamMembershipDelete:DeletePayload teamMembershipUpdate:TeamMembershipPayload teamPinnedResourceCreate:TeamPinnedResourcePayload teamPinnedResourceDelete:DeletePayload teamPinnedResourceUpdate:TeamPinnedResourcePayload teamResourceSectionCreate:TeamResourceSectionPayload teamResourceSectionDelete:DeletePayload teamResourceSectionUpdate:TeamResourceSectionPayload teamUnarchive:TeamArchivePayload teamUpdate:TeamPayload templateCreate:TemplatePayload templateDelete:DeletePayload templateUpdate:TemplatePayload timeScheduleCreate:TimeSchedulePayload timeScheduleDelete:DeletePayload timeScheduleRefreshIntegrationSchedule:TimeSchedulePayload timeScheduleUpdate:TimeSchedulePayload timeScheduleUpsertExternal:TimeSchedulePayload trackAnonymousEvent:EventTrackingPayload triageResponsibilityCreate:TriageResponsibilityPayload triageResponsibilityDelete:DeletePayload triageResponsibilityUpdate:TriageResponsibilityPayload userChangeRole:UserAdminPayload userDiscordConnect:UserPayload userExternalUserDisconnect:UserPayload userFlagUpdate:UserSettingsFlagPayload userRevokeAllSessions:UserAdminPayload userRevokeSession:UserAdminPayload userSettingsFlagsReset:UserSettingsFlagsResetPayload userSettingsUpdate:UserSettingsPayload userSuspend:UserAdminPayload userUnlinkFromIdentityProvider:UserAdminPayload userUnsuspend:UserAdminPayload userUpdate:UserPayload viewPreferencesCreate:ViewPreferencesPayload viewPreferencesDelete:DeletePayload viewPreferencesUpdate:ViewPreferencesPayload webhookCreate:WebhookPayload webhookDelete:DeletePayload webhookRotateSecret:WebhookRotateSecretPayload webhookUpdate:WebhookPayload workflowStateArchive:WorkflowStateArchivePayload workflowStateCreate:WorkflowStatePayload workflowStateUpdate:WorkflowStatePayload workspacePinnedResourceCreate:WorkspacePinnedResourcePayload workspacePinnedResourceDelete:DeletePayload workspacePinnedResourceUpdate:WorkspacePinnedResourcePayload workspaceResourceSectionCreate:WorkspaceResourceSectionPayload workspaceResourceSectionDelete:DeletePayload workspaceResourceSectionUpdate:WorkspaceResourceSectionPayload
    Node: =AccessKey =AgentActivity =AgentSession =AgentSessionNotification =AgentSkill =AiPromptRules =Attachment =AuditEntry =CodeRepository =Comment =CustomView =CustomViewNotificationSubscription =Customer =CustomerNeed =CustomerNeedNotification =CustomerNotification =CustomerNotificationSubscription =CustomerStatus =CustomerTier =Cycle =CycleNotificationSubscription =Document =DocumentContent =DocumentContentHistory =DocumentContentRevision =DocumentNotification =DocumentSearchResult =Draft =EmailIntakeAddress =Emoji =EntityExternalLink =ExternalUser =Facet =Favorite =GitAutomationState =GitAutomationTargetBranch =GithubTeam =IdentityProvider =Initiative =InitiativeHistory =InitiativeLabel =InitiativeNotification =InitiativeNotificationSubscription =InitiativeRelation =InitiativeToProject =InitiativeUpdate =Integration =IntegrationTemplate =IntegrationsSettings =Issue =IssueHistory =IssueImport =IssueLabel =IssueNotification =IssueRelation =IssueSearchResult =IssueToRelease =JiraProject =LabelNotificationSubscription =OauthClientApproval =OauthClientApprovalNotification =Organization =OrganizationDomain =OrganizationInvite =OrganizationQuota =PaidSubscription =PostNotification =ProductAnnouncement =ProductAnnouncementNotification =Project =ProjectAttachment =ProjectHistory =ProjectLabel =ProjectMilestone =ProjectNotification =ProjectNotificationSubscription =ProjectRelation =ProjectSearchResult =ProjectStatus =ProjectUpdate =PullRequestComment =PullRequestNotification =PullRequestPendingReview =PullRequestUserState =PushSubscription =Reaction =Release =ReleaseHistory =ReleaseNote =ReleasePipeline =ReleaseStage =Roadmap =RoadmapToProject =SemanticSearchResult =SesDomainIdentity =Summary =Team =TeamMembership =TeamNotificationSubscription =TeamPinnedResource =TeamResourceSection =Template =TimeSchedule =TriageResponsibility =UsageAlert =UsageAlertNotification =User =UserNotificationSubscription =UserSettings =ViewPreferences =Webhook =WelcomeMessage =WelcomeMessageNotification =WorkflowCronJobDefinition =WorkflowDefinition =WorkflowDefinitionNotification =WorkflowState =WorkspaceAnnouncementNotification =WorkspacePinnedResource =WorkspaceResourceSection id
    Notification: =AgentSessionNotification =CustomerNeedNotification =CustomerNotification =DocumentNotification =InitiativeNotification =IssueNotification =OauthClientApprovalNotification =PostNotification =ProductAnnouncementNotification =ProjectNotification =PullRequestNotification =UsageAlertNotification =WelcomeMessageNotification =WorkflowDefinitionNotification =WorkspaceAnnouncementNotification actor:User archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    NotificationArchivePayload: entity:Notification lastSyncId success
    NotificationBatchActionPayload: lastSyncId notifications:Notification success
    NotificationCategoryPreferences: appsAndIntegrations:NotificationChannelPreferences assignments:NotificationChannelPreferences billing:NotificationChannelPreferences commentsAndReplies:NotificationChannelPreferences customers:NotificationChannelPreferences documentChanges:NotificationChannelPreferences feed:NotificationChannelPreferences loops:NotificationChannelPreferences mentions:NotificationChannelPreferences postsAndUpdates:NotificationChannelPreferences reactions:NotificationChannelPreferences reminders:NotificationChannelPreferences reviews:NotificationChannelPreferences statusChanges:NotificationChannelPreferences subscriptions:NotificationChannelPreferences system:NotificationChannelPreferences triage:NotificationChannelPreferences
    NotificationChannelPreferences: desktop email mobile slack
    NotificationConnection: edges:NotificationEdge nodes:Notification pageInfo:PageInfo
    NotificationDeliveryPreferences: mobile:NotificationDeliveryPreferencesChannel
    NotificationDeliveryPreferencesChannel: notificationsDisabled schedule:NotificationDeliveryPreferencesSchedule
    NotificationDeliveryPreferencesDay: end start
    NotificationDeliveryPreferencesSchedule: disabled friday:NotificationDeliveryPreferencesDay monday:NotificationDeliveryPreferencesDay saturday:NotificationDeliveryPreferencesDay sunday:NotificationDeliveryPreferencesDay thursday:NotificationDeliveryPreferencesDay tuesday:NotificationDeliveryPreferencesDay wednesday:NotificationDeliveryPreferencesDay
    NotificationEdge: cursor node:Notification
    NotificationPayload: lastSyncId notification:Notification success
    NotificationSubscription: =CustomViewNotificationSubscription =CustomerNotificationSubscription =CycleNotificationSubscription =InitiativeNotificationSubscription =LabelNotificationSubscription =ProjectNotificationSubscription =TeamNotificationSubscription =UserNotificationSubscription active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    NotificationSubscriptionConnection: edges:NotificationSubscriptionEdge nodes:NotificationSubscription pageInfo:PageInfo
    NotificationSubscriptionEdge: cursor node:NotificationSubscription
    NotificationSubscriptionPayload: lastSyncId notificationSubscription:NotificationSubscription success
    OAuthApplication: clientId createdAt description developer developerUrl distribution grantTypes id imageUrl name redirectUris requireTokenBinding updatedAt webhookEnabled webhookResourceTypes webhookUrl
    OAuthApplicationArchivePayload: success
    OAuthApplicationCodingSessionTrustedSource: disabledReason enabled
    OAuthApplicationCreatePayload: application:OAuthApplication clientSecret success webhookSecret
    OAuthApplicationPayload: application:OAuthApplication success
    OAuthApplicationRotateSecretPayload: clientSecret success
    OAuthApplicationRotateWebhookSecretPayload: success webhookSecret
    OauthClientApproval: archivedAt createdAt denyReason id newlyRequestedScopes oauthClientId requestReason requesterId responderId scopes status updatedAt
    OauthClientApprovalNotification: actor:User archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id oauthClientApproval:OauthClientApproval oauthClientApprovalId readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    Organization: aiDiscussionSummariesEnabled aiThreadSummariesEnabled allowMembersToInvite allowedAuthServices allowedFileUploadContentTypes archivedAt authSettings createdAt createdIssueCount customerCount customersConfiguration customersEnabled defaultFeedSummarySchedule defaultHomeView defaultHomeViewTargetId deletionRequestedAt feedEnabled fiscalYearStartMonth gitBranchFormat gitLinkbackDescriptionsEnabled gitLinkbackMessagesEnabled gitPublicLinkbackMessagesEnabled hideNonPrimaryOrganizations hipaaComplianceEnabled id initiativeUpdateReminderFrequencyInWeeks initiativeUpdateRemindersDay initiativeUpdateRemindersHour integrations:IntegrationConnection labels:IssueLabelConnection logoUrl loops:WorkflowDefinitionConnection name periodUploadVolume previousUrlKeys projectLabels:ProjectLabelConnection projectStatuses:ProjectStatus projectUpdateReminderFrequencyInWeeks projectUpdateRemindersDay projectUpdateRemindersHour projectUpdatesReminderFrequency pullRequestIssueMode pullRequestTourEnabled releaseChannel releasesEnabled restrictLabelManagementToAdmins restrictTeamCreationToAdmins roadmapEnabled samlEnabled scimEnabled securitySettings slaDayCount slackProjectChannelIntegration:Integration slackProjectChannelPrefix subscription:PaidSubscription suggestedBranchNameEnabled teams:TeamConnection templates:TemplateConnection themeSettings trialEndsAt trialStartsAt updatedAt urlKey userCount users:UserConnection
    OrganizationAcceptedOrExpiredInviteDetailsPayload: status
    OrganizationCancelDeletePayload: success
    OrganizationDeletePayload: success
    OrganizationDomain: archivedAt authType claimed createdAt creator:User disableOrganizationCreation id identityProvider:IdentityProvider name updatedAt verificationEmail verified
    OrganizationExistsPayload: exists success
    OrganizationInvite: acceptedAt archivedAt createdAt email expiresAt external id invitee:User inviter:User metadata organization:Organization role updatedAt
    OrganizationInviteConnection: edges:OrganizationInviteEdge nodes:OrganizationInvite pageInfo:PageInfo
    OrganizationInviteDetailsPayload: =OrganizationAcceptedOrExpiredInviteDetailsPayload =OrganizationInviteFullDetailsPayload
    OrganizationInviteEdge: cursor node:OrganizationInvite
    OrganizationInviteFullDetailsPayload: accepted allowedAuthServices createdAt email expired inviter organizationId organizationLogoUrl organizationName role status
    OrganizationInvitePayload: lastSyncId organizationInvite:OrganizationInvite success
    OrganizationPayload: lastSyncId organization:Organization success
    OrganizationQuota: description id key limit name scope
    OrganizationQuotaConnection: edges:OrganizationQuotaEdge nodes:OrganizationQuota pageInfo:PageInfo
    OrganizationQuotaEdge: cursor node:OrganizationQuota
    OrganizationStartTrialPayload: success
    PageInfo: endCursor hasNextPage hasPreviousPage startCursor
    PaidSubscription: archivedAt cancelAt canceledAt collectionMethod createdAt creator:User id nextBillingAt organization:Organization pendingChangeType seats seatsMaximum seatsMinimum type updatedAt
    PostNotification: actor:User archivedAt botActor:ActorBot category commentId createdAt emailedAt externalUserActor:ExternalUser id parentCommentId postId reactionEmoji readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    ProductAnnouncement: archivedAt campaignId createdAt description headline id kind title updatedAt
    ProductAnnouncementNotification: actor:User archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id productAnnouncement:ProductAnnouncement productAnnouncementId readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    Project: archivedAt attachments:ProjectAttachmentConnection autoArchivedAt canceledAt color comments:CommentConnection completedAt completedIssueCountHistory completedScopeHistory content convertedFromIssue:Issue createdAt creator:User description documentContent:DocumentContent documents:DocumentConnection externalLinks:EntityExternalLinkConnection favorite:Favorite frequencyResolution health healthUpdatedAt history:ProjectHistoryConnection icon id inProgressScopeHistory initiativeToProjects:InitiativeToProjectConnection initiatives:InitiativeConnection integrationsSettings:IntegrationsSettings inverseRelations:ProjectRelationConnection issueCountHistory issues:IssueConnection labelIds labels:ProjectLabelConnection lastAppliedTemplate:Template lastUpdate:ProjectUpdate lead:User members:UserConnection microsoftTeamsChannelId name needs:CustomerNeedConnection priority priorityLabel prioritySortOrder progress projectMilestones:ProjectMilestoneConnection projectUpdateRemindersPausedUntilAt projectUpdates:ProjectUpdateConnection relations:ProjectRelationConnection resourceCount scope scopeHistory slackChannelId slackIssueComments slackIssueStatuses slackNewIssue slugId sortOrder startDate startDateResolution startedAt state status:ProjectStatus syncedWith:ExternalEntityInfo targetDate targetDateResolution teams:TeamConnection trashed updateReminderFrequency updateReminderFrequencyInWeeks updateRemindersDay updateRemindersHour updatedAt url
    ProjectArchivePayload: entity:Project lastSyncId success
    ProjectAttachment: archivedAt createdAt creator:User id metadata source sourceType subtitle title updatedAt url
    ProjectAttachmentConnection: edges:ProjectAttachmentEdge nodes:ProjectAttachment pageInfo:PageInfo
    ProjectAttachmentEdge: cursor node:ProjectAttachment
    ProjectConnection: edges:ProjectEdge nodes:Project pageInfo:PageInfo
    ProjectEdge: cursor node:Project
    ProjectFilterSuggestionPayload: filter logId
    ProjectHistory: archivedAt createdAt entries id project:Project updatedAt
    ProjectHistoryConnection: edges:ProjectHistoryEdge nodes:ProjectHistory pageInfo:PageInfo
    ProjectHistoryEdge: cursor node:ProjectHistory
    ProjectLabel: archivedAt children:ProjectLabelConnection color createdAt creator:User description groupType id inheritedFrom:ProjectLabel isGroup lastAppliedAt name organization:Organization parent:ProjectLabel projects:ProjectConnection retiredBy:User team:Team updatedAt
    ProjectLabelConnection: edges:ProjectLabelEdge nodes:ProjectLabel pageInfo:PageInfo
    ProjectLabelEdge: cursor node:ProjectLabel
    ProjectLabelPayload: lastSyncId projectLabel:ProjectLabel success
    ProjectMilestone: archivedAt createdAt description documentContent:DocumentContent id issues:IssueConnection name progress project:Project sortOrder status targetDate updatedAt
    ProjectMilestoneConnection: edges:ProjectMilestoneEdge nodes:ProjectMilestone pageInfo:PageInfo
    ProjectMilestoneEdge: cursor node:ProjectMilestone
    ProjectMilestoneMoveIssueToTeam: issueId teamId
    ProjectMilestoneMovePayload: lastSyncId previousIssueTeamIds:ProjectMilestoneMoveIssueToTeam previousProjectTeamIds:ProjectMilestoneMoveProjectTeams projectMilestone:ProjectMilestone success
    ProjectMilestoneMoveProjectTeams: projectId teamIds
    ProjectMilestonePayload: lastSyncId projectMilestone:ProjectMilestone success
    ProjectNotification: actor:User archivedAt botActor:ActorBot category comment:Comment commentId createdAt document:Document emailedAt externalUserActor:ExternalUser id parentComment:Comment parentCommentId project:Project projectId projectMilestoneId projectUpdate:ProjectUpdate projectUpdateId reactionEmoji readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    ProjectNotificationSubscription: active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel notificationSubscriptionTypes project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    ProjectPayload: lastSyncId project:Project success
    ProjectRelation: anchorType archivedAt createdAt id project:Project projectMilestone:ProjectMilestone relatedAnchorType relatedProject:Project relatedProjectMilestone:ProjectMilestone type updatedAt user:User
    ProjectRelationConnection: edges:ProjectRelationEdge nodes:ProjectRelation pageInfo:PageInfo
    ProjectRelationEdge: cursor node:ProjectRelation
    ProjectRelationPayload: lastSyncId projectRelation:ProjectRelation success
    ProjectSearchPayload: archivePayload:ArchiveResponse edges:ProjectSearchResultEdge nodes:ProjectSearchResult pageInfo:PageInfo totalCount
    ProjectSearchResult: archivedAt attachments:ProjectAttachmentConnection autoArchivedAt canceledAt color comments:CommentConnection completedAt completedIssueCountHistory completedScopeHistory content convertedFromIssue:Issue createdAt creator:User description documentContent:DocumentContent documents:DocumentConnection externalLinks:EntityExternalLinkConnection favorite:Favorite frequencyResolution health healthUpdatedAt history:ProjectHistoryConnection icon id inProgressScopeHistory initiativeToProjects:InitiativeToProjectConnection initiatives:InitiativeConnection integrationsSettings:IntegrationsSettings inverseRelations:ProjectRelationConnection issueCountHistory issues:IssueConnection labelIds labels:ProjectLabelConnection lastAppliedTemplate:Template lastUpdate:ProjectUpdate lead:User members:UserConnection metadata microsoftTeamsChannelId name needs:CustomerNeedConnection priority priorityLabel prioritySortOrder progress projectMilestones:ProjectMilestoneConnection projectUpdateRemindersPausedUntilAt projectUpdates:ProjectUpdateConnection relations:ProjectRelationConnection resourceCount scope scopeHistory slackChannelId slackIssueComments slackIssueStatuses slackNewIssue slugId sortOrder startDate startDateResolution startedAt state status:ProjectStatus syncedWith:ExternalEntityInfo targetDate targetDateResolution teams:TeamConnection trashed updateReminderFrequency updateReminderFrequencyInWeeks updateRemindersDay updateRemindersHour updatedAt url
    ProjectSearchResultEdge: cursor node:ProjectSearchResult
    ProjectStatus: archivedAt color createdAt description id indefinite name position type updatedAt
    ProjectStatusArchivePayload: entity:ProjectStatus lastSyncId success
    ProjectStatusConnection: edges:ProjectStatusEdge nodes:ProjectStatus pageInfo:PageInfo
    ProjectStatusEdge: cursor node:ProjectStatus
    ProjectStatusPayload: lastSyncId status:ProjectStatus success
    ProjectUpdate: archivedAt body commentCount comments:CommentConnection createdAt diff diffMarkdown editedAt health id isDiffHidden isStale project:Project reactionData reactions:Reaction shortSummary slugId updatedAt url user:User
    ProjectUpdateArchivePayload: entity:ProjectUpdate lastSyncId success
    ProjectUpdateConnection: edges:ProjectUpdateEdge nodes:ProjectUpdate pageInfo:PageInfo
    ProjectUpdateEdge: cursor node:ProjectUpdate
    ProjectUpdatePayload: lastSyncId projectUpdate:ProjectUpdate success
    ProjectUpdateReminderPayload: lastSyncId success
    PullRequestComment: archivedAt bodyData createdAt decision editedAt externalReviewId externalThreadId id pendingReviewId reactionData resolvedAt updatedAt
    PullRequestFileReview: path reviewedAt reviewedAtSha state
    PullRequestNotification: actor:User archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id pullRequestCommentId pullRequestId readAt snoozedUntilAt type unsnoozedAt updatedAt user:User
    PullRequestPendingReview: archivedAt createdAt decision id reviewedFiles:PullRequestFileReview submittedAt updatedAt
    PullRequestUserState: archivedAt createdAt id updatedAt
    PushSubscription: archivedAt createdAt id updatedAt
    PushSubscriptionPayload: entity:PushSubscription lastSyncId success
    PushSubscriptionTestPayload: success
    Query: _dummy administrableTeams:TeamConnection agentActivities:AgentActivityConnection agentActivity:AgentActivity agentSession:AgentSession agentSessions:AgentSessionConnection agentSkill:AgentSkill agentSkills:AgentSkillConnection applicationInfo:Application archivedIntegrations:ArchivedIntegrationPayload attachment:Attachment attachmentIssue:Issue attachmentSources:AttachmentSourcesPayload attachments:AttachmentConnection attachmentsForURL:AttachmentConnection auditEntries:AuditEntryConnection auditEntryTypes:AuditEntryType authenticationSessions:AuthenticationSessionResponse availableUsers:AuthResolverResponse comment:Comment comments:CommentConnection customView:CustomView customViewHasSubscribers:CustomViewHasSubscribersPayload customViews:CustomViewConnection customer:Customer customerNeed:CustomerNeed customerNeeds:CustomerNeedConnection customerStatus:CustomerStatus customerStatuses:CustomerStatusConnection customerTier:CustomerTier customerTiers:CustomerTierConnection customers:CustomerConnection cycle:Cycle cycles:CycleConnection dependencyPackageMetadata:DependencyPackageMetadataResult document:Document documentContentHistory:DocumentContentHistoryPayload documents:DocumentConnection emailIntakeAddress:EmailIntakeAddress emailIntakeAddresses:EmailIntakeAddressConnection emoji:Emoji emojis:EmojiConnection entityExternalLink:EntityExternalLink externalUser:ExternalUser externalUsers:ExternalUserConnection favorite:Favorite favorites:FavoriteConnection inboxNotifications:NotificationConnection initiative:Initiative initiativeFilterSuggestion:InitiativeFilterSuggestionPayload initiativeLabel:InitiativeLabel initiativeLabels:InitiativeLabelConnection initiativeRelation:InitiativeRelation initiativeRelations:InitiativeRelationConnection initiativeToProject:InitiativeToProject initiativeToProjects:InitiativeToProjectConnection initiativeUpdate:InitiativeUpdate initiativeUpdates:InitiativeUpdateConnection initiatives:InitiativeConnection integration:Integration integrationHasScopes:IntegrationHasScopesPayload integrationTemplate:IntegrationTemplate integrationTemplates:IntegrationTemplateConnection integrations:IntegrationConnection integrationsSettings:IntegrationsSettings issue:Issue issueFigmaFileKeySearch:IssueConnection issueFilterSuggestion:IssueFilterSuggestionPayload issueImportCheckCSV:IssueImportCheckPayload issueImportCheckSync:IssueImportSyncCheckPayload issueImportJqlCheck:IssueImportJqlCheckPayload issueLabel:IssueLabel issueLabels:IssueLabelConnection issuePriorityValues:IssuePriorityValue issueRelation:IssueRelation issueRelations:IssueRelationConnection issueRepositorySuggestions:RepositorySuggestionsPayload issueSearch:IssueConnection issueTitleSuggestionFromCustomerRequest:IssueTitleSuggestionFromCustomerRequestPayload issueToRelease:IssueToRelease issueToReleases:IssueToReleaseConnection issueVcsBranchSearch:Issue issues:IssueConnection jiraProject:JiraProject jiraProjects:JiraProjectConnection latestReleaseByAccessKey:AccessKeyRelease notification:Notification notificationSubscription:NotificationSubscription notificationSubscriptions:NotificationSubscriptionConnection notifications:NotificationConnection oauthApplication:OAuthApplication oauthApplicationCodingSessionTrustedSource:OAuthApplicationCodingSessionTrustedSource oauthApplications:OAuthApplication organization:Organization organizationExists:OrganizationExistsPayload organizationInvite:OrganizationInvite organizationInviteDetails:OrganizationInviteDetailsPayload organizationInvites:OrganizationInviteConnection project:Project projectFilterSuggestion:ProjectFilterSuggestionPayload projectLabel:ProjectLabel projectLabels:ProjectLabelConnection projectMilestone:ProjectMilestone projectMilestones:ProjectMilestoneConnection projectRelation:ProjectRelation projectRelations:ProjectRelationConnection projectStatus:ProjectStatus projectStatuses:ProjectStatusConnection projectUpdate:ProjectUpdate projectUpdates:ProjectUpdateConnection projects:ProjectConnection pushSubscriptionTest:PushSubscriptionTestPayload quotas:OrganizationQuotaConnection rateLimitStatus:RateLimitPayload recentReleasesByAccessKey:AccessKeyRelease release:Release releaseNote:ReleaseNote releaseNotes:ReleaseNoteConnection releasePipeline:ReleasePipeline releasePipelineByAccessKey:AccessKeyReleasePipeline releasePipelines:ReleasePipelineConnection releaseSearch:Release releaseStage:ReleaseStage releaseStages:ReleaseStageConnection releases:ReleaseConnection roadmap:Roadmap roadmapToProject:RoadmapToProject roadmapToProjects:RoadmapToProjectConnection roadmaps:RoadmapConnection searchDocuments:DocumentSearchPayload searchIssues:IssueSearchPayload searchProjects:ProjectSearchPayload semanticSearch:SemanticSearchPayload slaConfigurations:SlaConfiguration ssoUrlFromEmail:SsoUrlFromEmailResponse team:Team teamMembership:TeamMembership teamMemberships:TeamMembershipConnection teamPinnedResources:TeamPinnedResource teamResourceSections:TeamResourceSection teams:TeamConnection template:Template templateSearch:Template templates:Template templatesForIntegration:Template timeSchedule:TimeSchedule timeSchedules:TimeScheduleConnection triageResponsibilities:TriageResponsibilityConnection triageResponsibility:TriageResponsibility usageAlert:UsageAlert usageAlerts:UsageAlertConnection usageCreditBalance:UsageCreditBalance usageSessions:UsageSessionSpendConnection usageSpend:UsageSpendConnection user:User userSessions:AuthenticationSessionResponse userSettings:UserSettings userViewPreferences:ViewPreferences users:UserConnection verifyGitHubEnterpriseServerInstallation:GitHubEnterpriseServerInstallVerificationPayload viewer:User webhook:Webhook webhooks:WebhookConnection workflowState:WorkflowState workflowStates:WorkflowStateConnection workspacePinnedResources:WorkspacePinnedResource workspaceResourceSections:WorkspaceResourceSection
    RateLimitPayload: identifier kind limits:RateLimitResultPayload
    RateLimitResultPayload: allowedAmount period remainingAmount requestedAmount reset type
    Reaction: archivedAt comment:Comment createdAt emoji externalUser:ExternalUser id initiativeUpdate:InitiativeUpdate issue:Issue projectUpdate:ProjectUpdate updatedAt user:User
    ReactionPayload: lastSyncId reaction:Reaction success
    Release: archivedAt autoArchivedAt canceledAt commitSha completedAt createdAt creator:User currentProgress description documents:DocumentConnection history:ReleaseHistoryConnection id issueCount issues:IssueConnection links:EntityExternalLinkConnection name pipeline:ReleasePipeline progressHistory releaseNotes:ReleaseNote slugId stage:ReleaseStage startDate startedAt targetDate trashed updatedAt url version
    ReleaseArchivePayload: entity:Release lastSyncId success
    ReleaseConnection: edges:ReleaseEdge nodes:Release pageInfo:PageInfo
    ReleaseEdge: cursor node:Release
    ReleaseHistory: archivedAt createdAt entries id release:Release updatedAt
    ReleaseHistoryConnection: edges:ReleaseHistoryEdge nodes:ReleaseHistory pageInfo:PageInfo
    ReleaseHistoryEdge: cursor node:ReleaseHistory
    ReleaseNote: archivedAt createdAt documentContent:DocumentContent firstRelease:Release generationStatus id lastRelease:Release pipeline:ReleasePipeline releaseCount releases:Release slugId title updatedAt url
    ReleaseNoteConnection: edges:ReleaseNoteEdge nodes:ReleaseNote pageInfo:PageInfo
    ReleaseNoteEdge: cursor node:ReleaseNote
    ReleaseNotePayload: lastSyncId releaseNote:ReleaseNote success
    ReleasePayload: lastSyncId release:Release success
    ReleasePipeline: approximateReleaseCount archivedAt autoGenerateReleaseNotesOnCompletion createdAt id includePathPatterns isProduction latestReleaseNote:ReleaseNote name releaseNoteTemplate:Template releases:ReleaseConnection rolloverIssuesOnCompletion slugId stages:ReleaseStageConnection teams:TeamConnection trashed type updatedAt url
    ReleasePipelineArchivePayload: entity:ReleasePipeline lastSyncId success
    ReleasePipelineConnection: edges:ReleasePipelineEdge nodes:ReleasePipeline pageInfo:PageInfo
    ReleasePipelineEdge: cursor node:ReleasePipeline
    ReleasePipelinePayload: lastSyncId releasePipeline:ReleasePipeline success
    ReleaseStage: archivedAt color createdAt frozen id name pipeline:ReleasePipeline position releases:ReleaseConnection type updatedAt
    ReleaseStageArchivePayload: entity:ReleaseStage lastSyncId success
    ReleaseStageConnection: edges:ReleaseStageEdge nodes:ReleaseStage pageInfo:PageInfo
    ReleaseStageEdge: cursor node:ReleaseStage
    ReleaseStagePayload: lastSyncId releaseStage:ReleaseStage success
    RepositorySuggestion: confidence hostname repositoryFullName
    RepositorySuggestionsPayload: suggestions:RepositorySuggestion
    Roadmap: archivedAt color createdAt creator:User description id name organization:Organization owner:User projects:ProjectConnection slugId sortOrder updatedAt url
    RoadmapArchivePayload: entity:Roadmap lastSyncId success
    RoadmapConnection: edges:RoadmapEdge nodes:Roadmap pageInfo:PageInfo
    RoadmapEdge: cursor node:Roadmap
    RoadmapPayload: lastSyncId roadmap:Roadmap success
    RoadmapToProject: archivedAt createdAt id project:Project roadmap:Roadmap sortOrder updatedAt
    RoadmapToProjectConnection: edges:RoadmapToProjectEdge nodes:RoadmapToProject pageInfo:PageInfo
    RoadmapToProjectEdge: cursor node:RoadmapToProject
    RoadmapToProjectPayload: lastSyncId roadmapToProject:RoadmapToProject success
    SemanticSearchPayload: enabled results:SemanticSearchResult
    SemanticSearchResult: document:Document id initiative:Initiative issue:Issue project:Project type
    SesDomainIdentity: archivedAt canSendFromCustomDomain createdAt creator:User dnsRecords:SesDomainIdentityDnsRecord domain id organization:Organization region updatedAt
    SesDomainIdentityDnsRecord: content isVerified name type
    SlaConfiguration: conditions id name removesSla sla slaType startMode
    SlackAsksTeamSettings: hasDefaultAsk id
    SlackChannelConnectPayload: addBot gitHub:GitHubIntegrationConnectDetails integration:Integration lastSyncId nudgeToConnectMainSlackIntegration nudgeToUpdateMainSlackIntegration success
    SlackChannelNameMapping: aiTitles autoCreateOnBotMention autoCreateOnEmoji autoCreateOnMessage autoCreateTemplateId botAdded id isPrivate isShared name postAcceptedFromTriageUpdates postAssignmentUpdates postCancellationUpdates postCompletionUpdates postSlaUpdates teams:SlackAsksTeamSettings
    SsoUrlFromEmailResponse: samlSsoUrl success
    SuccessPayload: lastSyncId success
    Summary: archivedAt content createdAt evalLogId generatedAt generationStatus id issue:Issue updatedAt
    SyncedExternalThread: displayName id isConnected isPersonalIntegrationConnected isPersonalIntegrationRequired name subType type url
    Team: activeCycle:Cycle aiDiscussionSummariesEnabled aiThreadSummariesEnabled allMembersCanJoin archivedAt autoArchivePeriod autoCloseChildIssues autoCloseParentIssues autoClosePeriod autoCloseStateId color createdAt cycleCalenderUrl cycleCooldownTime cycleDuration cycleIssueAutoAssignCompleted cycleIssueAutoAssignStarted cycleLockToActive cycleStartDay cycles:CycleConnection cyclesEnabled defaultIssueEstimate defaultIssueState:WorkflowState defaultProjectTemplate:Template defaultTemplateForMembers:Template defaultTemplateForMembersId defaultTemplateForNonMembers:Template defaultTemplateForNonMembersId description displayName draftWorkflowState:WorkflowState gitAutomationStates:GitAutomationStateConnection groupIssueHistory icon id inheritIssueEstimation inheritWorkflowStatuses initiativesEnabled integrationsSettings:IntegrationsSettings inviteHash issueCount issueEstimationAllowZero issueEstimationExtended issueEstimationType issueOrderingNoPriorityFirst issueSortOrderDefaultToBottom issues:IssueConnection key labels:IssueLabelConnection ledInitiativeCount loops:WorkflowDefinitionConnection markedAsDuplicateWorkflowState:WorkflowState members:UserConnection membership:TeamMembership memberships:TeamMembershipConnection mergeWorkflowState:WorkflowState mergeableWorkflowState:WorkflowState name organization:Organization parent:Team pinnedResources:TeamPinnedResource private projects:ProjectConnection releasePipelines:ReleasePipelineConnection requirePriorityToLeaveTriage resourceSections:TeamResourceSection retiredAt reviewWorkflowState:WorkflowState scimGroupName scimManaged securitySettings setIssueSortOrderOnStateChange slackIssueComments slackIssueStatuses slackNewIssue startWorkflowState:WorkflowState states:WorkflowStateConnection templates:TemplateConnection timezone triageEnabled triageIssueState:WorkflowState triageResponsibility:TriageResponsibility upcomingCycleCount updatedAt viewerCanJoin viewerCanLeave viewerMembership:TeamMembership visibility webhooks:WebhookConnection
    TeamArchivePayload: entity:Team lastSyncId success
    TeamConnection: edges:TeamEdge nodes:Team pageInfo:PageInfo
    TeamEdge: cursor node:Team
    TeamMembership: archivedAt createdAt id owner sortOrder team:Team updatedAt user:User
    TeamMembershipConnection: edges:TeamMembershipEdge nodes:TeamMembership pageInfo:PageInfo
    TeamMembershipEdge: cursor node:TeamMembership
    TeamMembershipPayload: lastSyncId success teamMembership:TeamMembership
    TeamNotificationSubscription: active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel notificationSubscriptionTypes project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    TeamPayload: lastSyncId success team:Team
    TeamPinnedResource: archivedAt cardSortOrder createdAt creator:User document:Document entityExternalLink:EntityExternalLink id section:TeamResourceSection showAsCard sortOrder team:Team updatedAt updatedBy:User
    TeamPinnedResourcePayload: lastSyncId success teamPinnedResource:TeamPinnedResource
    TeamResourceSection: archivedAt createdAt creator:User id isDefault sortOrder team:Team title updatedAt updatedBy:User
    TeamResourceSectionPayload: lastSyncId success teamResourceSection:TeamResourceSection
    Template: archivedAt color content createdAt creator:User description hasFormFields icon id inheritedFrom:Template lastAppliedAt lastUpdatedBy:User name organization:Organization pipeline:ReleasePipeline sortOrder team:Team templateData type updatedAt
    TemplateConnection: edges:TemplateEdge nodes:Template pageInfo:PageInfo
    TemplateEdge: cursor node:Template
    TemplatePayload: lastSyncId success template:Template
    TimeSchedule: archivedAt config:TimeScheduleConfig createdAt entries:TimeScheduleEntry externalId externalUrl id integration:Integration name organization:Organization updatedAt
    TimeScheduleConfig: nextShiftByUserId
    TimeScheduleConnection: edges:TimeScheduleEdge nodes:TimeSchedule pageInfo:PageInfo
    TimeScheduleEdge: cursor node:TimeSchedule
    TimeScheduleEntry: endsAt overriddenUser:TimeScheduleUser startsAt userEmail userId
    TimeSchedulePayload: lastSyncId success timeSchedule:TimeSchedule
    TimeScheduleUser: userEmail userId
    TriageResponsibility: action archivedAt createdAt currentUser:User id manualSelection:TriageResponsibilityManualSelection team:Team timeSchedule:TimeSchedule updatedAt
    TriageResponsibilityConnection: edges:TriageResponsibilityEdge nodes:TriageResponsibility pageInfo:PageInfo
    TriageResponsibilityEdge: cursor node:TriageResponsibility
    TriageResponsibilityManualSelection: userIds
    TriageResponsibilityPayload: lastSyncId success triageResponsibility:TriageResponsibility
    UploadFile: assetUrl contentType filename headers:UploadFileHeader metaData size uploadUrl
    UploadFileHeader: key value
    UploadPayload: lastSyncId success uploadFile:UploadFile
    UsageAlert: archivedAt createdAt id metadata resolvedAt type updatedAt
    UsageAlertConnection: edges:UsageAlertEdge nodes:UsageAlert pageInfo:PageInfo
    UsageAlertEdge: cursor node:UsageAlert
    UsageAlertNotification: actor:User archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id readAt snoozedUntilAt type unsnoozedAt updatedAt usageAlert:UsageAlert usageAlertId user:User
    UsageCreditBalance: balanceUsd grants:UsageCreditGrantConnection
    UsageCreditGrant: expiresAt features id initialAmountUsd remainingAmountUsd startsAt
    UsageCreditGrantConnection: edges:UsageCreditGrantEdge nodes:UsageCreditGrant pageInfo:PageInfo
    UsageCreditGrantEdge: cursor node:UsageCreditGrant
    UsageSessionSpend: agentSession:AgentSession agentSessionId amountUsd feature id issue:Issue issueId lastActivityAt loop:WorkflowDefinition loopId startedAt team:Team teamId totalAmountUsd user:User userId
    UsageSessionSpendConnection: edges:UsageSessionSpendEdge nodes:UsageSessionSpend pageInfo:PageInfo
    UsageSessionSpendEdge: cursor node:UsageSessionSpend
    UsageSpendConnection: edges:UsageSpendRowEdge nodes:UsageSpendRow pageInfo:PageInfo totalAmountUsd totalSessionCount
    UsageSpendRow: amountUsd endsAt feature loop:WorkflowDefinition loopId sessionCount startsAt team:Team teamId user:User userId
    UsageSpendRowEdge: cursor node:UsageSpendRow
    User: active admin app archivedAt assignedIssues:IssueConnection avatarBackgroundColor avatarUrl calendarHash canAccessAnyPublicTeam createdAt createdIssueCount createdIssues:IssueConnection delegatedIssues:IssueConnection description disableReason displayName drafts:DraftConnection email gitHubUserId guest id initials inviteHash isAssignable isMe isMentionable lastSeen name organization:Organization owner statusEmoji statusLabel statusUntilAt supportsAgentSessions teamMemberships:TeamMembershipConnection teams:TeamConnection timezone title updatedAt url
    UserAdminPayload: success
    UserConnection: edges:UserEdge nodes:User pageInfo:PageInfo
    UserEdge: cursor node:User
    UserNotificationSubscription: active archivedAt contextViewType createdAt customView:CustomView customer:Customer cycle:Cycle id includeSubInitiativeUpdates initiative:Initiative label:IssueLabel notificationSubscriptionTypes project:Project subscriber:User team:Team updatedAt user:User userContextViewType
    UserPayload: lastSyncId success user:User
    UserSettings: archivedAt autoAssignToSelf calendarHash createdAt feedLastSeenTime feedSummarySchedule id notificationCategoryPreferences:NotificationCategoryPreferences notificationChannelPreferences:NotificationChannelPreferences notificationDeliveryPreferences:NotificationDeliveryPreferences showCodeBlockLineNumbers showFullUserNames subscribedToChangelog subscribedToDPA subscribedToInviteAccepted subscribedToPrivacyLegalUpdates theme:UserSettingsTheme unsubscribedFrom updatedAt user:User
    UserSettingsCustomSidebarTheme: accent base contrast
    UserSettingsCustomTheme: accent base contrast sidebar:UserSettingsCustomSidebarTheme
    UserSettingsFlagPayload: flag lastSyncId success value
    UserSettingsFlagsResetPayload: lastSyncId success
    UserSettingsPayload: lastSyncId success userSettings:UserSettings
    UserSettingsTheme: custom:UserSettingsCustomTheme preset
    ViewPreferences: archivedAt createdAt id preferences:ViewPreferencesValues type updatedAt viewType
    ViewPreferencesInitiativeLabelGroupColumn: active id
    ViewPreferencesPayload: lastSyncId success viewPreferences:ViewPreferences
    ViewPreferencesProjectLabelGroupColumn: active id
    ViewPreferencesValues: automationFieldLastExecuted automationFieldStats automationFieldTeam automationFieldTrigger automationGrouping automationOrdering automationRunHistoryGroupNoChanges automationRunHistoryShowChangeCount automationRunHistoryShowDuration automationRunHistoryShowInitiativeIdentifier automationRunHistoryShowIssueIdentifier automationRunHistoryShowProjectIdentifier automationShowDescendants automationShowDisabled automationShowTemplates automationStatsPeriod closedIssuesOrderedByRecency columnOrderBoard columnOrderList continuousPipelineReleaseFieldReleaseDate continuousPipelineReleaseFieldReleaseNote continuousPipelineReleaseFieldVersion continuousPipelineReleasesViewGrouping customViewFieldDateCreated customViewFieldDateUpdated customViewFieldOwner customViewFieldVisibility customViewsOrdering customerFieldDomains customerFieldOwner customerFieldRequestCount customerFieldRevenue customerFieldSize customerFieldSource customerFieldStatus customerFieldTier customerPageNeedsFieldIssueIdentifier customerPageNeedsFieldIssuePriority customerPageNeedsFieldIssueStatus customerPageNeedsFieldIssueTargetDueDate customerPageNeedsShowCompletedIssuesAndProjects customerPageNeedsShowImportantFirst customerPageNeedsViewGrouping customerPageNeedsViewOrdering customersViewOrdering dashboardFieldDateCreated dashboardFieldDateUpdated dashboardFieldOwner dashboardsOrdering documentFieldCreator documentFieldDateCreated documentFieldDateUpdated documentFieldOwner documentFieldParent embeddedCustomerNeedsShowImportantFirst embeddedCustomerNeedsViewOrdering fieldAssignee fieldCustomerCount fieldCustomerRevenue fieldCycle fieldDateArchived fieldDateCreated fieldDateMyActivity fieldDateUpdated fieldDueDate fieldEstimate fieldId fieldLabels fieldLinkCount fieldMilestone fieldPreviewLinks fieldPriority fieldProject fieldPullRequests fieldRelease fieldSentryIssues fieldSla fieldStatus fieldTimeInCurrentStatus fieldUserPresence focusViewGrouping focusViewOrdering focusViewOrderingDirection groupOrderingMode hiddenColumns hiddenGroupsList hiddenRows inboxViewGrouping inboxViewOrdering initiativeFieldActivity initiativeFieldDateCompleted initiativeFieldDateCreated initiativeFieldDateUpdated initiativeFieldDescription initiativeFieldHealth initiativeFieldId initiativeFieldInitiativeHealth initiativeFieldLabels initiativeFieldLeadTeam initiativeFieldOwner initiativeFieldPriority initiativeFieldProjects initiativeFieldStartDate initiativeFieldStatus initiativeFieldTargetDate initiativeFieldTeams initiativeGrouping initiativeGroupingLabelGroupId initiativeLabelGroupColumns:ViewPreferencesInitiativeLabelGroupColumn initiativesViewOrdering issueGrouping issueGroupingLabelGroupId issueNesting issueSubGrouping issueSubGroupingLabelGroupId layout memberFieldJoined memberFieldStatus memberFieldTeams openInSplitView projectCustomerNeedsShowCompletedIssuesLast projectCustomerNeedsShowImportantFirst projectCustomerNeedsViewGrouping projectCustomerNeedsViewOrdering projectFieldActivity projectFieldCustomerCount projectFieldCustomerRevenue projectFieldDateCompleted projectFieldDateCreated projectFieldDateUpdated projectFieldDescription projectFieldDescriptionBoard projectFieldHealth projectFieldHealthTimeline projectFieldId projectFieldInitiatives projectFieldIssues projectFieldLabels projectFieldLead projectFieldLeadTimeline projectFieldMembers projectFieldMembersBoard projectFieldMembersList projectFieldMembersTimeline projectFieldMilestone projectFieldMilestoneTimeline projectFieldPredictions projectFieldPredictionsTimeline projectFieldPriority projectFieldRelations projectFieldRelationsTimeline projectFieldRoadmaps projectFieldRoadmapsBoard projectFieldRoadmapsList projectFieldRoadmapsTimeline projectFieldRolloutStage projectFieldStartDate projectFieldStatus projectFieldStatusTimeline projectFieldTargetDate projectFieldTeams projectFieldTeamsBoard projectFieldTeamsList projectFieldTeamsTimeline projectGroupOrdering projectGrouping projectGroupingDateResolution projectGroupingLabelGroupId projectLabelGroupColumns:ViewPreferencesProjectLabelGroupColumn projectLayout projectShowEmptyGroups projectShowEmptyGroupsBoard projectShowEmptyGroupsList projectShowEmptyGroupsTimeline projectShowEmptySubGroups projectShowEmptySubGroupsBoard projectShowEmptySubGroupsList projectShowEmptySubGroupsTimeline projectSubGrouping projectSubGroupingLabelGroupId projectViewOrdering projectZoomLevel releasePipelineFieldLatestRelease releasePipelineFieldReleases releasePipelineFieldTeams releasePipelineFieldType releasePipelineGrouping releasePipelinesViewOrdering reviewFieldAgentActivity reviewFieldAutopilot reviewFieldAvatar reviewFieldChecks reviewFieldGithubTeam reviewFieldIdentifier reviewFieldLabels reviewFieldOpenedAt reviewFieldPreviewLinks reviewFieldQuickToReview reviewFieldRepository reviewFieldReviewers reviewFieldRisk reviewFieldSla reviewFieldStatusDetails reviewGrouping reviewViewOrdering scheduledPipelineReleaseFieldCompletion scheduledPipelineReleaseFieldDescription scheduledPipelineReleaseFieldReleaseDate scheduledPipelineReleaseFieldReleaseNote scheduledPipelineReleaseFieldVersion scheduledPipelineReleasesViewGrouping scheduledPipelineReleasesViewOrdering searchResultType searchViewOrdering showArchivedItems showCompletedAgentSessions showCompletedIssues showCompletedProjects showCompletedReviews showDraftReviews showEmptyGroups showEmptyGroupsBoard showEmptyGroupsList showEmptySubGroups showEmptySubGroupsBoard showEmptySubGroupsList showNestedInitiatives showOnlyLeadTeamProjects showOnlySnoozedItems showParents showReadItems showSnoozedItems showSubInitiativeProjects showSubIssues showSubTeamIssues showSubTeamProjects showSupervisedIssues showTeamInitiatives showTeamReviews showTriageIssues showUnreadItemsFirst teamFieldCycle teamFieldDateCreated teamFieldDateUpdated teamFieldIdentifier teamFieldMembers teamFieldMembership teamFieldOwner teamFieldProjects teamViewOrdering timelineChronologyShowCycleTeamIds timelineChronologyShowWeekNumbers timelineShowProjectsAside timelineZoomScale triageViewOrdering viewOrdering viewOrderingDirection workspaceMembersViewOrdering
    Webhook: allPublicTeams archivedAt createdAt creator:User enabled failures:WebhookFailureEvent id label resourceTypes secret team:Team updatedAt url
    WebhookConnection: edges:WebhookEdge nodes:Webhook pageInfo:PageInfo
    WebhookEdge: cursor node:Webhook
    WebhookFailureEvent: createdAt executionId httpStatus id responseOrError url webhook:Webhook
    WebhookPayload: lastSyncId success webhook:Webhook
    WebhookRotateSecretPayload: lastSyncId secret success
    WelcomeMessage: archivedAt createdAt enabled id title updatedAt updatedBy:User
    WelcomeMessageNotification: actor:User archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id readAt snoozedUntilAt type unsnoozedAt updatedAt user:User welcomeMessageId
    WorkflowCronJobDefinition: activities archivedAt createdAt creator:User description enabled id name schedule sortOrder team:Team updatedAt
    WorkflowDefinition: activationMode activities applyToSubTeams archivedAt color conditions contextViewType createdAt creator:User customView:CustomView cycle:Cycle description editAccess enabled groupName icon id initiative:Initiative intelligence label:IssueLabel lastExecutedAt lastUpdatedBy:User name owner:User postResultsToEntity project:Project restrictEditing runOnce schedule slugId sortOrder stats team:Team trashed trigger triggerType type updatedAt user:User userContextViewType
    WorkflowDefinitionConnection: edges:WorkflowDefinitionEdge nodes:WorkflowDefinition pageInfo:PageInfo
    WorkflowDefinitionEdge: cursor node:WorkflowDefinition
    WorkflowDefinitionNotification: actor:User archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id readAt snoozedUntilAt type unsnoozedAt updatedAt user:User workflowDefinition:WorkflowDefinition workflowDefinitionId
    WorkflowState: archivedAt color createdAt description id inheritedFrom:WorkflowState issues:IssueConnection name position team:Team type updatedAt
    WorkflowStateArchivePayload: entity:WorkflowState lastSyncId success
    WorkflowStateConnection: edges:WorkflowStateEdge nodes:WorkflowState pageInfo:PageInfo
    WorkflowStateEdge: cursor node:WorkflowState
    WorkflowStatePayload: lastSyncId success workflowState:WorkflowState
    WorkspaceAnnouncementNotification: actor:User archivedAt botActor:ActorBot category createdAt emailedAt externalUserActor:ExternalUser id readAt snoozedUntilAt type unsnoozedAt updatedAt user:User workspaceAnnouncementId
    WorkspacePinnedResource: archivedAt cardSortOrder createdAt creator:User document:Document entityExternalLink:EntityExternalLink id section:WorkspaceResourceSection showAsCard sortOrder updatedAt updatedBy:User
    WorkspacePinnedResourcePayload: lastSyncId success workspacePinnedResource:WorkspacePinnedResource
    WorkspaceResourceSection: archivedAt createdAt creator:User id isDefault sortOrder title updatedAt updatedBy:User
    WorkspaceResourceSectionPayload: lastSyncId success workspaceResourceSection:WorkspaceResourceSection
    mutation: =Mutation
    query: =Query
