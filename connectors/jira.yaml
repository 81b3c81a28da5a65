# Routes and scopes are from Atlassian's description, as copied in module-ballerinax-jira (Apache-2.0); see NOTICE.
# The /rest/agile routes and two that restore are not in it, and agree with jira.js 5.4.0, which is not Atlassian's own.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# {version} is 2, 3 or latest. An OAuth token works only on the second base, which needs cloud_id.
title: Jira
bases: ["https://{site}.atlassian.net", "https://api.atlassian.com/ex/jira/{cloud_id}"]
parameters: {site: {example: acme}, cloud_id: {example: 1324a887-45db-1bf4-1e99-ef0ff456d421}, email: {example: you@example.org}}
auth:
  - {type: basic, username: "{email}", env: JIRA_API_TOKEN, prefix: ATATT, length: 192}
  - {type: bearer, env: JIRA_OAUTH_ACCESS_TOKEN, prefix: eyJ}
oauth: atlassian
drop: {params: [jwt, os_username, os_password]}
transfer_hosts: [api.media.atlassian.com]
permissions:
  apps:read:
    effect: read
    title: See the data of Connect and Forge apps
    title_es: Ver los datos de aplicaciones Connect y Forge
    routes:
      - GET /rest/api/{version}/jql/function/computation
      - POST /rest/api/{version}/jql/function/computation/search
      - GET /rest/atlassian-connect/1/addons/{addonKey}/properties
      - GET /rest/atlassian-connect/1/addons/{addonKey}/properties/{propertyKey}
      - GET /rest/atlassian-connect/1/app/module/dynamic
      - POST /rest/atlassian-connect/1/migration/workflow/rule/search
      - GET /rest/atlassian-connect/1/service-registry
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - POST /rest/api/{version}/app/field/context/configuration/list
          - GET /rest/api/{version}/app/field/{fieldIdOrKey}/context/configuration
      - scopes: read:jira-work
        routes:
          - GET /rest/api/{version}/uiModifications
  apps:manage:
    effect: admin
    title: Change the data and modules of Connect and Forge apps
    title_es: Cambiar los datos y módulos de aplicaciones Connect y Forge
    routes:
      - POST /rest/api/{version}/app/field/value
      - PUT /rest/api/{version}/app/field/{fieldIdOrKey}/value
      - POST /rest/api/{version}/jql/function/computation
      - DELETE /rest/api/{version}/uiModifications/{uiModificationId}
      - DELETE /rest/atlassian-connect/1/addons/{addonKey}/properties/{propertyKey}
      - PUT /rest/atlassian-connect/1/addons/{addonKey}/properties/{propertyKey}
      - DELETE /rest/atlassian-connect/1/app/module/dynamic
      - POST /rest/atlassian-connect/1/app/module/dynamic
      - PUT /rest/atlassian-connect/1/migration/field
      - PUT /rest/atlassian-connect/1/migration/properties/{entityType}
      - DELETE /rest/forge/1/app/properties/{propertyKey}
      - PUT /rest/forge/1/app/properties/{propertyKey}
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - PUT /rest/api/{version}/app/field/{fieldIdOrKey}/context/configuration
      - scopes: read:jira-work
        routes:
          - POST /rest/api/{version}/uiModifications
          - PUT /rest/api/{version}/uiModifications/{uiModificationId}
  audit:read:
    effect: read
    title: Read the audit log
    title_es: Leer el registro de auditoría
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - GET /rest/api/{version}/auditing/record
  comments:write:
    effect: write
    title: Write and edit comments
    title_es: Escribir y editar comentarios
    says:
      - for: POST /rest/api/{version}/issue/{issueIdOrKey}/comment
        en: "Comment on issue {issueIdOrKey}: {body}"
        es: "Comentar en la incidencia {issueIdOrKey}: {body}"
      - for: POST /rest/api/{version}/issue/{issueIdOrKey}/comment
        en: "Comment on issue {issueIdOrKey}"
        es: "Comentar en la incidencia {issueIdOrKey}"
    by_scope:
      - scopes: write:jira-work
        routes:
          - PUT /rest/api/{version}/comment/{commentId}/properties/{propertyKey}
          - POST /rest/api/{version}/issue/{issueIdOrKey}/comment
          - PUT /rest/api/{version}/issue/{issueIdOrKey}/comment/{id}
  comments:delete:
    effect: destructive
    title: Delete comments
    title_es: Eliminar comentarios
    by_scope:
      - scopes: write:jira-work
        routes:
          - DELETE /rest/api/{version}/comment/{commentId}/properties/{propertyKey}
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/comment/{id}
  details:delete:
    effect: destructive
    title: Remove attachments, links, work logs, properties, watchers and votes from issues
    title_es: Quitar de las incidencias adjuntos, vínculos, registros de trabajo, propiedades, observadores y votos
    by_scope:
      - scopes: write:jira-work
        routes:
          - DELETE /rest/api/{version}/attachment/{id}
          - DELETE /rest/api/{version}/issue/properties/{propertyKey}
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/properties/{propertyKey}
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/remotelink
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/remotelink/{linkId}
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/votes
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/watchers
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/worklog
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/worklog/{id}
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}/worklog/{worklogId}/properties/{propertyKey}
          - DELETE /rest/api/{version}/issueLink/{linkId}
  fields:manage:
    effect: admin
    title: Change and delete fields, screens, issue types, priorities and resolutions
    title_es: Cambiar y eliminar campos, pantallas, tipos de incidencia, prioridades y resoluciones
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - POST /rest/api/{version}/field
          - DELETE /rest/api/{version}/field/association
          - PUT /rest/api/{version}/field/association
          - DELETE /rest/api/{version}/field/{id}
          - PUT /rest/api/{version}/field/{fieldId}
          - POST /rest/api/{version}/field/{fieldId}/context
          - PUT /rest/api/{version}/field/{fieldId}/context/defaultValue
          - DELETE /rest/api/{version}/field/{fieldId}/context/{contextId}
          - PUT /rest/api/{version}/field/{fieldId}/context/{contextId}
          - PUT /rest/api/{version}/field/{fieldId}/context/{contextId}/issuetype
          - POST /rest/api/{version}/field/{fieldId}/context/{contextId}/issuetype/remove
          - POST /rest/api/{version}/field/{fieldId}/context/{contextId}/option
          - PUT /rest/api/{version}/field/{fieldId}/context/{contextId}/option
          - PUT /rest/api/{version}/field/{fieldId}/context/{contextId}/option/move
          - DELETE /rest/api/{version}/field/{fieldId}/context/{contextId}/option/{optionId}
          - DELETE /rest/api/{version}/field/{fieldId}/context/{contextId}/option/{optionId}/issue
          - PUT /rest/api/{version}/field/{fieldId}/context/{contextId}/project
          - POST /rest/api/{version}/field/{fieldId}/context/{contextId}/project/remove
          - POST /rest/api/{version}/field/{fieldKey}/option
          - DELETE /rest/api/{version}/field/{fieldKey}/option/{optionId}
          - PUT /rest/api/{version}/field/{fieldKey}/option/{optionId}
          - DELETE /rest/api/{version}/field/{fieldKey}/option/{optionId}/issue
          - POST /rest/api/{version}/field/{id}/restore
          - POST /rest/api/{version}/field/{id}/trash
          - POST /rest/api/{version}/fieldconfiguration
          - DELETE /rest/api/{version}/fieldconfiguration/{id}
          - PUT /rest/api/{version}/fieldconfiguration/{id}
          - PUT /rest/api/{version}/fieldconfiguration/{id}/fields
          - POST /rest/api/{version}/fieldconfigurationscheme
          - PUT /rest/api/{version}/fieldconfigurationscheme/project
          - DELETE /rest/api/{version}/fieldconfigurationscheme/{id}
          - PUT /rest/api/{version}/fieldconfigurationscheme/{id}
          - PUT /rest/api/{version}/fieldconfigurationscheme/{id}/mapping
          - POST /rest/api/{version}/fieldconfigurationscheme/{id}/mapping/delete
          - POST /rest/api/{version}/issueLinkType
          - DELETE /rest/api/{version}/issueLinkType/{issueLinkTypeId}
          - PUT /rest/api/{version}/issueLinkType/{issueLinkTypeId}
          - POST /rest/api/{version}/issuetype
          - DELETE /rest/api/{version}/issuetype/{id}
          - PUT /rest/api/{version}/issuetype/{id}
          - {route: "POST /rest/api/{version}/issuetype/{id}/avatar2", upload: true}
          - DELETE /rest/api/{version}/issuetype/{issueTypeId}/properties/{propertyKey}
          - PUT /rest/api/{version}/issuetype/{issueTypeId}/properties/{propertyKey}
          - POST /rest/api/{version}/issuetypescheme
          - PUT /rest/api/{version}/issuetypescheme/project
          - DELETE /rest/api/{version}/issuetypescheme/{issueTypeSchemeId}
          - PUT /rest/api/{version}/issuetypescheme/{issueTypeSchemeId}
          - PUT /rest/api/{version}/issuetypescheme/{issueTypeSchemeId}/issuetype
          - PUT /rest/api/{version}/issuetypescheme/{issueTypeSchemeId}/issuetype/move
          - DELETE /rest/api/{version}/issuetypescheme/{issueTypeSchemeId}/issuetype/{issueTypeId}
          - POST /rest/api/{version}/issuetypescreenscheme
          - PUT /rest/api/{version}/issuetypescreenscheme/project
          - DELETE /rest/api/{version}/issuetypescreenscheme/{issueTypeScreenSchemeId}
          - PUT /rest/api/{version}/issuetypescreenscheme/{issueTypeScreenSchemeId}
          - PUT /rest/api/{version}/issuetypescreenscheme/{issueTypeScreenSchemeId}/mapping
          - PUT /rest/api/{version}/issuetypescreenscheme/{issueTypeScreenSchemeId}/mapping/default
          - POST /rest/api/{version}/issuetypescreenscheme/{issueTypeScreenSchemeId}/mapping/remove
          - POST /rest/api/{version}/priority
          - PUT /rest/api/{version}/priority/default
          - PUT /rest/api/{version}/priority/move
          - DELETE /rest/api/{version}/priority/{id}
          - PUT /rest/api/{version}/priority/{id}
          - POST /rest/api/{version}/priorityscheme
          - DELETE /rest/api/{version}/priorityscheme/{schemeId}
          - PUT /rest/api/{version}/priorityscheme/{schemeId}
          - POST /rest/api/{version}/resolution
          - PUT /rest/api/{version}/resolution/default
          - PUT /rest/api/{version}/resolution/move
          - DELETE /rest/api/{version}/resolution/{id}
          - PUT /rest/api/{version}/resolution/{id}
          - POST /rest/api/{version}/screenscheme
          - PUT /rest/api/{version}/screenscheme/{screenSchemeId}
      - scopes: manage:jira-project
        routes:
          - POST /rest/api/{version}/screens
          - POST /rest/api/{version}/screens/addToDefault/{fieldId}
          - DELETE /rest/api/{version}/screens/{screenId}
          - PUT /rest/api/{version}/screens/{screenId}
          - POST /rest/api/{version}/screens/{screenId}/tabs
          - DELETE /rest/api/{version}/screens/{screenId}/tabs/{tabId}
          - PUT /rest/api/{version}/screens/{screenId}/tabs/{tabId}
          - POST /rest/api/{version}/screens/{screenId}/tabs/{tabId}/fields
          - DELETE /rest/api/{version}/screens/{screenId}/tabs/{tabId}/fields/{id}
          - POST /rest/api/{version}/screens/{screenId}/tabs/{tabId}/fields/{id}/move
          - POST /rest/api/{version}/screens/{screenId}/tabs/{tabId}/move/{pos}
          - DELETE /rest/api/{version}/screenscheme/{screenSchemeId}
  filters:read:
    effect: read
    title: See filters and dashboards
    title_es: Ver filtros y paneles
    by_scope:
      - scopes: read:jira-work
        routes:
          - GET /rest/api/{version}/dashboard
          - GET /rest/api/{version}/dashboard/gadgets
          - GET /rest/api/{version}/dashboard/search
          - GET /rest/api/{version}/dashboard/{id}
          - GET /rest/api/{version}/dashboard/{dashboardId}/gadget
          - GET /rest/api/{version}/dashboard/{dashboardId}/items/{itemId}/properties
          - GET /rest/api/{version}/dashboard/{dashboardId}/items/{itemId}/properties/{propertyKey}
          - GET /rest/api/{version}/filter/defaultShareScope
          - GET /rest/api/{version}/filter/favourite
          - GET /rest/api/{version}/filter/my
          - GET /rest/api/{version}/filter/search
          - GET /rest/api/{version}/filter/{id}
          - GET /rest/api/{version}/filter/{id}/columns
          - GET /rest/api/{version}/filter/{id}/permission
          - GET /rest/api/{version}/filter/{id}/permission/{permissionId}
  filters:write:
    effect: write
    title: Create and edit filters and dashboards
    title_es: Crear y editar filtros y paneles
    inspect: true
    by_scope:
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/dashboard
          - PUT /rest/api/{version}/dashboard/{id}
          - POST /rest/api/{version}/dashboard/{id}/copy
          - PUT /rest/api/{version}/dashboard/{dashboardId}/gadget/{gadgetId}
          - PUT /rest/api/{version}/dashboard/{dashboardId}/items/{itemId}/properties/{propertyKey}
          - POST /rest/api/{version}/filter
          - PUT /rest/api/{version}/filter/{id}
          - PUT /rest/api/{version}/filter/{id}/favourite
      - scopes: write:jira-work + read:jira-work
        routes:
          - POST /rest/api/{version}/dashboard/{dashboardId}/gadget
  filters:delete:
    effect: destructive
    title: Delete filters, dashboards, their gadgets and your preferences
    title_es: Eliminar filtros, paneles, sus gadgets y tus preferencias
    by_scope:
      - scopes: write:jira-work
        routes:
          - DELETE /rest/api/{version}/dashboard/{id}
          - DELETE /rest/api/{version}/dashboard/{dashboardId}/gadget/{gadgetId}
          - DELETE /rest/api/{version}/dashboard/{dashboardId}/items/{itemId}/properties/{propertyKey}
          - DELETE /rest/api/{version}/filter/{id}
          - DELETE /rest/api/{version}/filter/{id}/columns
          - DELETE /rest/api/{version}/filter/{id}/favourite
      - scopes: manage:jira-configuration
        routes:
          - DELETE /rest/api/{version}/mypreferences
  filters:share:
    effect: admin
    title: Share filters and dashboards, and change their owners
    title_es: Compartir filtros y paneles, y cambiar sus propietarios
    json: [{at: sharePermissions.type}, {at: editPermissions.type}]
    by_scope:
      - scopes: write:jira-work
        routes:
          - PUT /rest/api/{version}/dashboard/bulk/edit
          - PUT /rest/api/{version}/filter/defaultShareScope
          - PUT /rest/api/{version}/filter/{id}/owner
          - POST /rest/api/{version}/filter/{id}/permission
          - DELETE /rest/api/{version}/filter/{id}/permission/{permissionId}
  issues:read:
    effect: read
    title: Read issues, their comments, attachments and work logs
    title_es: Leer incidencias, sus comentarios, adjuntos y registros de trabajo
    routes:
      - GET /rest/api/{version}/redact/status/{jobId}
    by_scope:
      - scopes: read:jira-work
        routes:
          - {route: "GET /rest/api/{version}/attachment/content/{id}", download: true}
          - GET /rest/api/{version}/attachment/meta
          - {route: "GET /rest/api/{version}/attachment/thumbnail/{id}", download: true}
          - GET /rest/api/{version}/attachment/{id}
          - GET /rest/api/{version}/attachment/{id}/expand/human
          - GET /rest/api/{version}/attachment/{id}/expand/raw
          - GET /rest/api/{version}/bulk/issues/fields
          - GET /rest/api/{version}/bulk/issues/transition
          - GET /rest/api/{version}/bulk/queue/{taskId}
          - POST /rest/api/{version}/changelog/bulkfetch
          - POST /rest/api/{version}/comment/list
          - GET /rest/api/{version}/comment/{commentId}/properties
          - GET /rest/api/{version}/comment/{commentId}/properties/{propertyKey}
          - POST /rest/api/{version}/issue/bulkfetch
          - GET /rest/api/{version}/issue/createmeta
          - GET /rest/api/{version}/issue/createmeta/{projectIdOrKey}/issuetypes
          - GET /rest/api/{version}/issue/createmeta/{projectIdOrKey}/issuetypes/{issueTypeId}
          - GET /rest/api/{version}/issue/limit/report
          - POST /rest/api/{version}/issue/watching
          - GET /rest/api/{version}/issue/{issueIdOrKey}
          - GET /rest/api/{version}/issue/{issueIdOrKey}/changelog
          - POST /rest/api/{version}/issue/{issueIdOrKey}/changelog/list
          - GET /rest/api/{version}/issue/{issueIdOrKey}/comment
          - GET /rest/api/{version}/issue/{issueIdOrKey}/comment/{id}
          - GET /rest/api/{version}/issue/{issueIdOrKey}/editmeta
          - GET /rest/api/{version}/issue/{issueIdOrKey}/properties
          - GET /rest/api/{version}/issue/{issueIdOrKey}/properties/{propertyKey}
          - GET /rest/api/{version}/issue/{issueIdOrKey}/remotelink
          - GET /rest/api/{version}/issue/{issueIdOrKey}/remotelink/{linkId}
          - GET /rest/api/{version}/issue/{issueIdOrKey}/transitions
          - GET /rest/api/{version}/issue/{issueIdOrKey}/votes
          - GET /rest/api/{version}/issue/{issueIdOrKey}/watchers
          - GET /rest/api/{version}/issue/{issueIdOrKey}/worklog
          - GET /rest/api/{version}/issue/{issueIdOrKey}/worklog/{id}
          - GET /rest/api/{version}/issue/{issueIdOrKey}/worklog/{worklogId}/properties
          - GET /rest/api/{version}/issue/{issueIdOrKey}/worklog/{worklogId}/properties/{propertyKey}
          - GET /rest/api/{version}/issueLink/{linkId}
          - GET /rest/api/{version}/label
          - GET /rest/api/{version}/worklog/deleted
          - POST /rest/api/{version}/worklog/list
          - GET /rest/api/{version}/worklog/updated
  issues:bulk:
    effect: write
    title: Edit, move, transition and restore many issues at once
    title_es: Editar, mover, cambiar de estado y restaurar muchas incidencias a la vez
    by_scope:
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/bulk/issues/fields
          - POST /rest/api/{version}/bulk/issues/move
          - POST /rest/api/{version}/bulk/issues/transition
          - POST /rest/api/{version}/bulk/issues/unwatch
          - POST /rest/api/{version}/bulk/issues/watch
          - POST /rest/api/{version}/issue/properties
          - POST /rest/api/{version}/issue/properties/multi
          - PUT /rest/api/{version}/issue/properties/{propertyKey}
          - PUT /rest/api/{version}/issue/unarchive
  issues:create:
    effect: write
    title: Create issues
    title_es: Crear incidencias
    says:
      - for: POST /rest/api/{version}/issue
        en: "Create an issue in {fields.project.key}: {fields.summary}"
        es: "Crear una incidencia en {fields.project.key}: {fields.summary}"
    by_scope:
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/issue
          - POST /rest/api/{version}/issue/bulk
  issues:notify:
    effect: write
    title: Email people about an issue
    title_es: Enviar correos sobre una incidencia
    by_scope:
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/issue/{issueIdOrKey}/notify
  issues:write:
    effect: write
    title: Edit issues and their comments, assign, link and transition them, and attach files
    title_es: Editar incidencias y sus comentarios, asignarlas, vincularlas, cambiarlas de estado y adjuntar archivos
    says:
      - for: PUT /rest/api/{version}/issue/{issueIdOrKey}
        en: "Edit issue {issueIdOrKey}"
        es: "Editar la incidencia {issueIdOrKey}"
      - for: POST /rest/api/{version}/issue/{issueIdOrKey}/transitions
        en: "Move issue {issueIdOrKey} through transition {transition.id}"
        es: "Aplicar a la incidencia {issueIdOrKey} la transición {transition.id}"
      - for: PUT /rest/api/{version}/issue/{issueIdOrKey}/assignee
        en: "Assign issue {issueIdOrKey} to {accountId}"
        es: "Asignar la incidencia {issueIdOrKey} a {accountId}"
    by_scope:
      - scopes: write:jira-work
        routes:
          - PUT /rest/api/{version}/issue/{issueIdOrKey}
          - PUT /rest/api/{version}/issue/{issueIdOrKey}/assignee
          - POST /rest/api/{version}/issue/{issueIdOrKey}/attachments
          - PUT /rest/api/{version}/issue/{issueIdOrKey}/properties/{propertyKey}
          - POST /rest/api/{version}/issue/{issueIdOrKey}/remotelink
          - PUT /rest/api/{version}/issue/{issueIdOrKey}/remotelink/{linkId}
          - POST /rest/api/{version}/issue/{issueIdOrKey}/transitions
          - POST /rest/api/{version}/issue/{issueIdOrKey}/votes
          - POST /rest/api/{version}/issue/{issueIdOrKey}/watchers
          - POST /rest/api/{version}/issueLink
  issues:delete:
    effect: destructive
    title: Delete, archive and redact issues
    title_es: Eliminar, archivar y censurar incidencias
    says:
      - for: DELETE /rest/api/{version}/issue/{issueIdOrKey}
        en: "Delete issue {issueIdOrKey}"
        es: "Eliminar la incidencia {issueIdOrKey}"
    routes:
      - POST /rest/api/{version}/redact
    by_scope:
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/bulk/issues/delete
          - POST /rest/api/{version}/issue/archive
          - PUT /rest/api/{version}/issue/archive
          - DELETE /rest/api/{version}/issue/{issueIdOrKey}
  permissions:manage:
    effect: admin
    title: Change permission and issue security schemes
    title_es: Cambiar esquemas de permisos y de seguridad de incidencias
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - POST /rest/api/{version}/issuesecurityschemes
          - PUT /rest/api/{version}/issuesecurityschemes/level/default
          - PUT /rest/api/{version}/issuesecurityschemes/project
          - DELETE /rest/api/{version}/issuesecurityschemes/{schemeId}
          - PUT /rest/api/{version}/issuesecurityschemes/{id}
          - PUT /rest/api/{version}/issuesecurityschemes/{schemeId}/level
          - DELETE /rest/api/{version}/issuesecurityschemes/{schemeId}/level/{levelId}
          - PUT /rest/api/{version}/issuesecurityschemes/{schemeId}/level/{levelId}
          - PUT /rest/api/{version}/issuesecurityschemes/{schemeId}/level/{levelId}/member
          - DELETE /rest/api/{version}/issuesecurityschemes/{schemeId}/level/{levelId}/member/{memberId}
          - POST /rest/api/{version}/permissionscheme
          - DELETE /rest/api/{version}/permissionscheme/{schemeId}
          - PUT /rest/api/{version}/permissionscheme/{schemeId}
          - POST /rest/api/{version}/permissionscheme/{schemeId}/permission
          - DELETE /rest/api/{version}/permissionscheme/{schemeId}/permission/{permissionId}
      - scopes: manage:jira-project
        routes:
          - DELETE /rest/api/{version}/project/{projectIdOrKey}/classification-level/default
          - PUT /rest/api/{version}/project/{projectIdOrKey}/classification-level/default
          - PUT /rest/api/{version}/project/{projectKeyOrId}/permissionscheme
  plans:manage:
    effect: admin
    title: Create, change and bin plans and their teams
    title_es: Crear, cambiar y enviar a la papelera planes y sus equipos
    by_scope:
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/plans/plan
          - PUT /rest/api/{version}/plans/plan/{planId}
          - PUT /rest/api/{version}/plans/plan/{planId}/archive
          - POST /rest/api/{version}/plans/plan/{planId}/duplicate
          - POST /rest/api/{version}/plans/plan/{planId}/team/atlassian
          - DELETE /rest/api/{version}/plans/plan/{planId}/team/atlassian/{atlassianTeamId}
          - PUT /rest/api/{version}/plans/plan/{planId}/team/atlassian/{atlassianTeamId}
          - POST /rest/api/{version}/plans/plan/{planId}/team/planonly
          - DELETE /rest/api/{version}/plans/plan/{planId}/team/planonly/{planOnlyTeamId}
          - PUT /rest/api/{version}/plans/plan/{planId}/team/planonly/{planOnlyTeamId}
          - PUT /rest/api/{version}/plans/plan/{planId}/trash
  preferences:write:
    effect: write
    title: Set your preferences and the columns of filters
    title_es: Fijar tus preferencias y las columnas de los filtros
    routes:
      - PUT /rest/api/{version}/mypreferences/locale
    by_scope:
      - scopes: write:jira-work
        routes:
          - PUT /rest/api/{version}/filter/{id}/columns
      - scopes: manage:jira-configuration
        routes:
          - PUT /rest/api/{version}/mypreferences
  projects:read:
    effect: read
    title: See projects, their versions, fields and statuses
    title_es: Ver proyectos, sus versiones, campos y estados
    routes:
      - GET /rest/api/{version}/serverInfo
      - GET /rest/api/{version}/settings/columns
    by_scope:
      - scopes: read:jira-work
        routes:
          - GET /rest/api/{version}/classification-levels
          - GET /rest/api/{version}/component
          - GET /rest/api/{version}/component/{id}
          - GET /rest/api/{version}/component/{id}/relatedIssueCounts
          - GET /rest/api/{version}/customFieldOption/{id}
          - GET /rest/api/{version}/data-policy
          - GET /rest/api/{version}/data-policy/project
          - GET /rest/api/{version}/field
          - GET /rest/api/{version}/field/search
          - GET /rest/api/{version}/field/search/trashed
          - GET /rest/api/{version}/field/{fieldKey}/option/suggestions/edit
          - GET /rest/api/{version}/field/{fieldKey}/option/suggestions/search
          - GET /rest/api/{version}/issueLinkType
          - GET /rest/api/{version}/issueLinkType/{issueLinkTypeId}
          - GET /rest/api/{version}/issuetype
          - GET /rest/api/{version}/issuetype/project
          - GET /rest/api/{version}/issuetype/{id}
          - GET /rest/api/{version}/issuetype/{id}/alternatives
          - GET /rest/api/{version}/issuetype/{issueTypeId}/properties
          - GET /rest/api/{version}/issuetype/{issueTypeId}/properties/{propertyKey}
          - GET /rest/api/{version}/plans/plan
          - GET /rest/api/{version}/plans/plan/{planId}
          - GET /rest/api/{version}/plans/plan/{planId}/team
          - GET /rest/api/{version}/plans/plan/{planId}/team/atlassian/{atlassianTeamId}
          - GET /rest/api/{version}/plans/plan/{planId}/team/planonly/{planOnlyTeamId}
          - GET /rest/api/{version}/priority
          - GET /rest/api/{version}/priority/{id}
          - GET /rest/api/{version}/project
          - GET /rest/api/{version}/project/recent
          - GET /rest/api/{version}/project/search
          - GET /rest/api/{version}/project/type
          - GET /rest/api/{version}/project/type/accessible
          - GET /rest/api/{version}/project/type/{projectTypeKey}
          - GET /rest/api/{version}/project/type/{projectTypeKey}/accessible
          - GET /rest/api/{version}/project/{projectIdOrKey}
          - GET /rest/api/{version}/project/{projectIdOrKey}/avatars
          - GET /rest/api/{version}/project/{projectIdOrKey}/classification-level/default
          - GET /rest/api/{version}/project/{projectIdOrKey}/component
          - GET /rest/api/{version}/project/{projectIdOrKey}/components
          - GET /rest/api/{version}/project/{projectIdOrKey}/features
          - GET /rest/api/{version}/project/{projectId}/hierarchy
          - GET /rest/api/{version}/project/{projectKeyOrId}/issuesecuritylevelscheme
          - GET /rest/api/{version}/project/{projectKeyOrId}/notificationscheme
          - GET /rest/api/{version}/project/{projectKeyOrId}/permissionscheme
          - GET /rest/api/{version}/project/{projectIdOrKey}/properties
          - GET /rest/api/{version}/project/{projectIdOrKey}/properties/{propertyKey}
          - GET /rest/api/{version}/project/{projectIdOrKey}/role
          - GET /rest/api/{version}/project/{projectIdOrKey}/role/{id}
          - GET /rest/api/{version}/project/{projectIdOrKey}/roledetails
          - GET /rest/api/{version}/project/{projectKeyOrId}/securitylevel
          - GET /rest/api/{version}/project/{projectIdOrKey}/statuses
          - GET /rest/api/{version}/project/{projectIdOrKey}/version
          - GET /rest/api/{version}/project/{projectIdOrKey}/versions
          - GET /rest/api/{version}/projectCategory
          - GET /rest/api/{version}/projectCategory/{id}
          - GET /rest/api/{version}/projectvalidate/key
          - GET /rest/api/{version}/projectvalidate/validProjectKey
          - GET /rest/api/{version}/projectvalidate/validProjectName
          - GET /rest/api/{version}/resolution
          - GET /rest/api/{version}/resolution/search
          - GET /rest/api/{version}/resolution/{id}
          - GET /rest/api/{version}/status
          - GET /rest/api/{version}/status/{idOrName}
          - GET /rest/api/{version}/statuscategory
          - GET /rest/api/{version}/statuscategory/{idOrKey}
          - GET /rest/api/{version}/task/{taskId}
          - GET /rest/api/{version}/universal_avatar/view/type/{type}
          - GET /rest/api/{version}/universal_avatar/view/type/{type}/avatar/{id}
          - GET /rest/api/{version}/universal_avatar/view/type/{type}/owner/{entityId}
          - GET /rest/api/{version}/version/{id}
          - GET /rest/api/{version}/version/{id}/relatedIssueCounts
          - GET /rest/api/{version}/version/{id}/relatedwork
          - GET /rest/api/{version}/version/{id}/unresolvedIssueCount
      - scopes: read:jira-user
        routes:
          - GET /rest/api/{version}/configuration
  projects:delete:
    effect: destructive
    title: Delete and archive projects
    title_es: Eliminar y archivar proyectos
    says:
      - for: DELETE /rest/api/{version}/project/{projectIdOrKey}
        en: "Delete project {projectIdOrKey} with its issues"
        es: "Eliminar el proyecto {projectIdOrKey} con sus incidencias"
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - DELETE /rest/api/{version}/project/{projectIdOrKey}
          - POST /rest/api/{version}/project/{projectIdOrKey}/delete
      - scopes: manage:jira-project
        routes:
          - POST /rest/api/{version}/project/{projectIdOrKey}/archive
  projects:manage:
    effect: admin
    title: Create projects and change their settings
    title_es: Crear proyectos y cambiar sus ajustes
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - POST /rest/api/{version}/project
          - POST /rest/api/{version}/project-template
          - POST /rest/api/{version}/project/{projectIdOrKey}/restore
      - scopes: manage:jira-project
        routes:
          - PUT /rest/api/{version}/project/{projectIdOrKey}
          - PUT /rest/api/{version}/project/{projectIdOrKey}/avatar
          - DELETE /rest/api/{version}/project/{projectIdOrKey}/avatar/{id}
          - {route: "POST /rest/api/{version}/project/{projectIdOrKey}/avatar2", upload: true}
          - PUT /rest/api/{version}/project/{projectId}/email
          - PUT /rest/api/{version}/project/{projectIdOrKey}/features/{featureKey}
          - DELETE /rest/api/{version}/project/{projectIdOrKey}/properties/{propertyKey}
          - PUT /rest/api/{version}/project/{projectIdOrKey}/properties/{propertyKey}
          - POST /rest/api/{version}/projectCategory
          - DELETE /rest/api/{version}/projectCategory/{id}
          - PUT /rest/api/{version}/projectCategory/{id}
  search:read:
    effect: read
    title: Search issues with JQL and evaluate expressions
    title_es: Buscar incidencias con JQL y evaluar expresiones
    arguments: [jql]
    by_scope:
      - scopes: read:jira-work + read:jira-user
        routes:
          - POST /rest/api/{version}/expression/analyse
          - POST /rest/api/{version}/expression/eval
          - POST /rest/api/{version}/expression/evaluate
      - scopes: read:jira-work
        routes:
          - GET /rest/api/{version}/issue/picker
          - GET /rest/api/{version}/jql/autocompletedata
          - POST /rest/api/{version}/jql/autocompletedata
          - GET /rest/api/{version}/jql/autocompletedata/suggestions
          - POST /rest/api/{version}/jql/match
          - POST /rest/api/{version}/jql/parse
          - GET /rest/api/{version}/search
          - POST /rest/api/{version}/search
          - POST /rest/api/{version}/search/approximate-count
          - GET /rest/api/{version}/search/jql
          - POST /rest/api/{version}/search/jql
      - scopes: read:jira-user
        routes:
          - POST /rest/api/{version}/jql/pdcleaner
  settings:read:
    effect: read
    title: See workflows, schemes, screens and other settings for administrators
    title_es: Ver flujos de trabajo, esquemas, pantallas y otros ajustes de administración
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - GET /rest/api/{version}/announcementBanner
          - GET /rest/api/{version}/application-properties
          - GET /rest/api/{version}/application-properties/advanced-settings
          - GET /rest/api/{version}/avatar/{type}/system
          - GET /rest/api/{version}/configuration/timetracking
          - GET /rest/api/{version}/configuration/timetracking/list
          - GET /rest/api/{version}/configuration/timetracking/options
          - GET /rest/api/{version}/events
          - GET /rest/api/{version}/field/{fieldId}/context
          - GET /rest/api/{version}/field/{fieldId}/context/defaultValue
          - GET /rest/api/{version}/field/{fieldId}/context/issuetypemapping
          - POST /rest/api/{version}/field/{fieldId}/context/mapping
          - GET /rest/api/{version}/field/{fieldId}/context/projectmapping
          - GET /rest/api/{version}/field/{fieldId}/context/{contextId}/option
          - GET /rest/api/{version}/field/{fieldKey}/option
          - GET /rest/api/{version}/field/{fieldKey}/option/{optionId}
          - GET /rest/api/{version}/fieldconfiguration
          - GET /rest/api/{version}/fieldconfiguration/{id}/fields
          - GET /rest/api/{version}/fieldconfigurationscheme
          - GET /rest/api/{version}/fieldconfigurationscheme/mapping
          - GET /rest/api/{version}/fieldconfigurationscheme/project
          - GET /rest/api/{version}/group/member
          - GET /rest/api/{version}/instance/license
          - GET /rest/api/{version}/issuesecurityschemes/level
          - GET /rest/api/{version}/issuesecurityschemes/level/member
          - GET /rest/api/{version}/issuesecurityschemes/project
          - GET /rest/api/{version}/issuesecurityschemes/search
          - GET /rest/api/{version}/issuesecurityschemes/{issueSecuritySchemeId}/members
          - GET /rest/api/{version}/issuetypescheme
          - GET /rest/api/{version}/issuetypescheme/mapping
          - GET /rest/api/{version}/issuetypescheme/project
          - GET /rest/api/{version}/issuetypescreenscheme
          - GET /rest/api/{version}/issuetypescreenscheme/mapping
          - GET /rest/api/{version}/issuetypescreenscheme/project
          - GET /rest/api/{version}/issuetypescreenscheme/{issueTypeScreenSchemeId}/project
          - POST /rest/api/{version}/jql/sanitize
          - GET /rest/api/{version}/license/approximateLicenseCount
          - GET /rest/api/{version}/license/approximateLicenseCount/product/{applicationKey}
          - GET /rest/api/{version}/mypreferences
          - GET /rest/api/{version}/mypreferences/locale
          - GET /rest/api/{version}/notificationscheme
          - GET /rest/api/{version}/notificationscheme/project
          - GET /rest/api/{version}/notificationscheme/{id}
          - GET /rest/api/{version}/permissions
          - GET /rest/api/{version}/priority/search
          - GET /rest/api/{version}/priorityscheme
          - POST /rest/api/{version}/priorityscheme/mappings
          - GET /rest/api/{version}/priorityscheme/priorities/available
          - GET /rest/api/{version}/priorityscheme/{schemeId}/priorities
          - GET /rest/api/{version}/priorityscheme/{schemeId}/projects
          - GET /rest/api/{version}/role
          - GET /rest/api/{version}/role/{id}
          - GET /rest/api/{version}/role/{id}/actors
          - GET /rest/api/{version}/securitylevel/{id}
          - GET /rest/api/{version}/statuses
          - GET /rest/api/{version}/statuses/search
          - GET /rest/api/{version}/statuses/{statusId}/project/{projectId}/issueTypeUsages
          - GET /rest/api/{version}/statuses/{statusId}/projectUsages
          - GET /rest/api/{version}/statuses/{statusId}/workflowUsages
          - GET /rest/api/{version}/universal_avatar/type/{type}/owner/{entityId}
          - GET /rest/api/{version}/workflow
          - GET /rest/api/{version}/workflow/rule/config
          - GET /rest/api/{version}/workflow/transitions/{transitionId}/properties
          - GET /rest/api/{version}/workflow/{workflowId}/project/{projectId}/issueTypeUsages
          - GET /rest/api/{version}/workflow/{workflowId}/projectUsages
          - GET /rest/api/{version}/workflow/{workflowId}/workflowSchemes
          - POST /rest/api/{version}/workflows
          - GET /rest/api/{version}/workflows/capabilities
          - POST /rest/api/{version}/workflows/create/validation
          - GET /rest/api/{version}/workflows/defaultEditor
          - GET /rest/api/{version}/workflows/search
          - POST /rest/api/{version}/workflows/update/validation
          - GET /rest/api/{version}/workflowscheme
          - GET /rest/api/{version}/workflowscheme/project
          - POST /rest/api/{version}/workflowscheme/read
          - POST /rest/api/{version}/workflowscheme/update/mappings
          - GET /rest/api/{version}/workflowscheme/{id}
          - GET /rest/api/{version}/workflowscheme/{id}/default
          - GET /rest/api/{version}/workflowscheme/{id}/draft
          - GET /rest/api/{version}/workflowscheme/{id}/draft/default
          - GET /rest/api/{version}/workflowscheme/{id}/draft/issuetype/{issueType}
          - GET /rest/api/{version}/workflowscheme/{id}/draft/workflow
          - GET /rest/api/{version}/workflowscheme/{id}/issuetype/{issueType}
          - GET /rest/api/{version}/workflowscheme/{workflowSchemeId}/projectUsages
          - GET /rest/api/{version}/workflowscheme/{id}/workflow
      - scopes: manage:jira-project
        routes:
          - GET /rest/api/{version}/field/{fieldId}/contexts
          - GET /rest/api/{version}/field/{fieldId}/screens
          - GET /rest/api/{version}/issuesecurityschemes
          - GET /rest/api/{version}/issuesecurityschemes/{id}
          - GET /rest/api/{version}/project/{projectId}/email
          - GET /rest/api/{version}/screens
          - GET /rest/api/{version}/screens/tabs
          - GET /rest/api/{version}/screens/{screenId}/availableFields
          - GET /rest/api/{version}/screens/{screenId}/tabs
          - GET /rest/api/{version}/screens/{screenId}/tabs/{tabId}/fields
          - GET /rest/api/{version}/screenscheme
          - GET /rest/api/{version}/workflow/search
  settings:manage:
    effect: admin
    title: Change the site's settings and notifications, export archives and cancel tasks
    title_es: Cambiar los ajustes y las notificaciones del sitio, exportar archivos y cancelar tareas
    routes:
      - PUT /rest/api/{version}/settings/columns
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - PUT /rest/api/{version}/announcementBanner
          - PUT /rest/api/{version}/application-properties/{id}
          - PUT /rest/api/{version}/configuration/timetracking
          - PUT /rest/api/{version}/configuration/timetracking/options
          - POST /rest/api/{version}/notificationscheme
          - DELETE /rest/api/{version}/notificationscheme/{notificationSchemeId}
          - PUT /rest/api/{version}/notificationscheme/{id}
          - PUT /rest/api/{version}/notificationscheme/{id}/notification
          - DELETE /rest/api/{version}/notificationscheme/{notificationSchemeId}/notification/{notificationId}
          - {route: "POST /rest/api/{version}/universal_avatar/type/{type}/owner/{entityId}", upload: true}
          - DELETE /rest/api/{version}/universal_avatar/type/{type}/owner/{owningObjectId}/avatar/{id}
      - scopes: read:jira-work
        routes:
          - PUT /rest/api/{version}/issues/archive/export
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/task/{taskId}/cancel
  sprints:read:
    effect: read
    title: See boards, backlogs and sprints
    title_es: Ver tableros, backlogs y sprints
    routes:
      - GET /rest/agile/1.0/board
      - GET /rest/agile/1.0/board/{boardId}
      - GET /rest/agile/1.0/board/{boardId}/backlog
      - GET /rest/agile/1.0/board/{boardId}/issue
      - GET /rest/agile/1.0/board/{boardId}/sprint
      - GET /rest/agile/1.0/sprint/{sprintId}
      - GET /rest/agile/1.0/sprint/{sprintId}/issue
  sprints:write:
    effect: write
    title: Plan, start and close sprints
    title_es: Planificar, iniciar y cerrar sprints
    routes:
      - POST /rest/agile/1.0/backlog/issue
      - POST /rest/agile/1.0/sprint
      - POST /rest/agile/1.0/sprint/{sprintId}
      - PUT /rest/agile/1.0/sprint/{sprintId}
      - POST /rest/agile/1.0/sprint/{sprintId}/issue
  sprints:delete:
    effect: destructive
    title: Delete sprints
    title_es: Eliminar sprints
    routes:
      - DELETE /rest/agile/1.0/sprint/{sprintId}
  users:read:
    effect: read
    title: See people, groups and permissions
    title_es: Ver personas, grupos y permisos
    routes:
      - GET /rest/api/{version}/applicationrole
      - GET /rest/api/{version}/applicationrole/{key}
      - POST /rest/api/{version}/permissions/check
      - GET /rest/api/{version}/user/email
      - GET /rest/api/{version}/user/email/bulk
    by_scope:
      - scopes: read:jira-user
        routes:
          - GET /rest/api/{version}/group
          - GET /rest/api/{version}/group/bulk
          - GET /rest/api/{version}/groups/picker
          - GET /rest/api/{version}/myself
          - GET /rest/api/{version}/user
          - GET /rest/api/{version}/user/assignable/multiProjectSearch
          - GET /rest/api/{version}/user/assignable/search
          - GET /rest/api/{version}/user/bulk
          - GET /rest/api/{version}/user/bulk/migration
          - GET /rest/api/{version}/user/columns
          - GET /rest/api/{version}/user/groups
          - GET /rest/api/{version}/user/nav4-opt-property/{propertyKey}
          - GET /rest/api/{version}/user/permission/search
          - GET /rest/api/{version}/user/picker
          - GET /rest/api/{version}/user/properties
          - GET /rest/api/{version}/user/properties/{propertyKey}
          - GET /rest/api/{version}/user/search
          - GET /rest/api/{version}/user/search/query
          - GET /rest/api/{version}/user/search/query/key
          - GET /rest/api/{version}/user/viewissue/search
          - GET /rest/api/{version}/users
          - GET /rest/api/{version}/users/search
      - scopes: read:jira-work
        routes:
          - GET /rest/api/{version}/groupuserpicker
          - GET /rest/api/{version}/mypermissions
          - POST /rest/api/{version}/permissions/project
          - GET /rest/api/{version}/permissionscheme
          - GET /rest/api/{version}/permissionscheme/{schemeId}
          - GET /rest/api/{version}/permissionscheme/{schemeId}/permission
          - GET /rest/api/{version}/permissionscheme/{schemeId}/permission/{permissionId}
  users:manage:
    effect: admin
    title: Add and remove people, and change groups and roles
    title_es: Añadir y quitar personas, y cambiar grupos y roles
    routes:
      - DELETE /rest/api/{version}/user
      - POST /rest/api/{version}/user
      - DELETE /rest/api/{version}/user/columns
      - PUT /rest/api/{version}/user/columns
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - DELETE /rest/api/{version}/group
          - POST /rest/api/{version}/group
          - DELETE /rest/api/{version}/group/user
          - POST /rest/api/{version}/group/user
          - POST /rest/api/{version}/project/{projectIdOrKey}/role/{id}
          - POST /rest/api/{version}/role
          - DELETE /rest/api/{version}/role/{id}
          - POST /rest/api/{version}/role/{id}
          - PUT /rest/api/{version}/role/{id}
          - DELETE /rest/api/{version}/role/{id}/actors
          - POST /rest/api/{version}/role/{id}/actors
      - scopes: manage:jira-project
        routes:
          - DELETE /rest/api/{version}/project/{projectIdOrKey}/role/{id}
          - PUT /rest/api/{version}/project/{projectIdOrKey}/role/{id}
      - scopes: write:jira-work
        routes:
          - PUT /rest/api/{version}/user/nav4-opt-property/{propertyKey}
          - DELETE /rest/api/{version}/user/properties/{propertyKey}
          - PUT /rest/api/{version}/user/properties/{propertyKey}
  versions:write:
    effect: write
    title: Create, edit and release versions, and edit components
    title_es: Crear, editar y publicar versiones, y editar componentes
    by_scope:
      - scopes: manage:jira-project
        routes:
          - POST /rest/api/{version}/component
          - PUT /rest/api/{version}/component/{id}
          - POST /rest/api/{version}/version
          - PUT /rest/api/{version}/version/{id}
          - POST /rest/api/{version}/version/{id}/move
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/version/{id}/relatedwork
          - PUT /rest/api/{version}/version/{id}/relatedwork
  versions:delete:
    effect: destructive
    title: Delete and merge versions, and delete components
    title_es: Eliminar y fusionar versiones, y eliminar componentes
    by_scope:
      - scopes: manage:jira-project
        routes:
          - DELETE /rest/api/{version}/component/{id}
          - DELETE /rest/api/{version}/version/{id}
          - PUT /rest/api/{version}/version/{id}/mergeto/{moveIssuesTo}
          - POST /rest/api/{version}/version/{id}/removeAndSwap
      - scopes: write:jira-work
        routes:
          - DELETE /rest/api/{version}/version/{versionId}/relatedwork/{relatedWorkId}
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks
    title_es: Ver webhooks
    by_scope:
      - scopes: read:jira-work + manage:jira-webhook
        routes:
          - GET /rest/api/{version}/webhook
          - GET /rest/api/{version}/webhook/failed
  webhooks:manage:
    effect: admin
    title: Set up webhooks, which send events elsewhere
    title_es: Configurar webhooks, que envían eventos a otro sitio
    arguments: [url]
    by_scope:
      - scopes: read:jira-work + manage:jira-webhook
        routes:
          - DELETE /rest/api/{version}/webhook
          - POST /rest/api/{version}/webhook
          - PUT /rest/api/{version}/webhook/refresh
  workflows:manage:
    effect: admin
    title: Change and delete workflows, statuses and their schemes
    title_es: Cambiar y eliminar flujos de trabajo, estados y sus esquemas
    routes:
      - PUT /rest/api/{version}/workflow/rule/config/delete
    by_scope:
      - scopes: manage:jira-configuration
        routes:
          - DELETE /rest/api/{version}/statuses
          - POST /rest/api/{version}/statuses
          - PUT /rest/api/{version}/statuses
          - POST /rest/api/{version}/workflow
          - PUT /rest/api/{version}/workflow/rule/config
          - DELETE /rest/api/{version}/workflow/transitions/{transitionId}/properties
          - POST /rest/api/{version}/workflow/transitions/{transitionId}/properties
          - PUT /rest/api/{version}/workflow/transitions/{transitionId}/properties
          - DELETE /rest/api/{version}/workflow/{entityId}
          - POST /rest/api/{version}/workflows/create
          - POST /rest/api/{version}/workflows/update
          - POST /rest/api/{version}/workflowscheme
          - PUT /rest/api/{version}/workflowscheme/project
          - POST /rest/api/{version}/workflowscheme/update
          - DELETE /rest/api/{version}/workflowscheme/{id}
          - PUT /rest/api/{version}/workflowscheme/{id}
          - POST /rest/api/{version}/workflowscheme/{id}/createdraft
          - DELETE /rest/api/{version}/workflowscheme/{id}/default
          - PUT /rest/api/{version}/workflowscheme/{id}/default
          - DELETE /rest/api/{version}/workflowscheme/{id}/draft
          - PUT /rest/api/{version}/workflowscheme/{id}/draft
          - DELETE /rest/api/{version}/workflowscheme/{id}/draft/default
          - PUT /rest/api/{version}/workflowscheme/{id}/draft/default
          - DELETE /rest/api/{version}/workflowscheme/{id}/draft/issuetype/{issueType}
          - PUT /rest/api/{version}/workflowscheme/{id}/draft/issuetype/{issueType}
          - POST /rest/api/{version}/workflowscheme/{id}/draft/publish
          - DELETE /rest/api/{version}/workflowscheme/{id}/draft/workflow
          - PUT /rest/api/{version}/workflowscheme/{id}/draft/workflow
          - DELETE /rest/api/{version}/workflowscheme/{id}/issuetype/{issueType}
          - PUT /rest/api/{version}/workflowscheme/{id}/issuetype/{issueType}
          - DELETE /rest/api/{version}/workflowscheme/{id}/workflow
          - PUT /rest/api/{version}/workflowscheme/{id}/workflow
  worklogs:write:
    effect: write
    title: Log work
    title_es: Registrar trabajo
    by_scope:
      - scopes: write:jira-work
        routes:
          - POST /rest/api/{version}/issue/{issueIdOrKey}/worklog
          - POST /rest/api/{version}/issue/{issueIdOrKey}/worklog/move
          - PUT /rest/api/{version}/issue/{issueIdOrKey}/worklog/{id}
          - PUT /rest/api/{version}/issue/{issueIdOrKey}/worklog/{worklogId}/properties/{propertyKey}
