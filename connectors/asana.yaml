# Routes and scopes are from Asana/openapi (Apache-2.0); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# POST /batch wraps other calls, and is left unknown.
title: Asana
bases: [https://app.asana.com/api/1.0]
auth: {type: bearer, env: [ASANA_ACCESS_TOKEN, ASANA_PERSONAL_ACCESS_TOKEN, ASANA_PAT], prefix: 2/, length: 68}
drop: {params: [opt_method]} # overrides the method
permissions:
  comments:read:
    effect: read
    title: Read comments, activity and attachments
    title_es: Leer comentarios, actividad y adjuntos
    routes:
      - GET /reactions
    by_scope:
      - scopes: attachments:read
        routes:
          - GET /attachments
          - GET /attachments/{attachment_gid}
      - scopes: stories:read
        routes:
          - GET /goals/{goal_gid}/stories
          - GET /stories/{story_gid}
          - GET /tasks/{task_gid}/stories
  comments:write:
    effect: write
    title: Write comments and attach files
    title_es: Escribir comentarios y adjuntar archivos
    says:
      - for: POST /tasks/{task_gid}/stories
        en: "Comment on task {task_gid}: {data.text}"
        es: "Comentar en la tarea {task_gid}: {data.text}"
    by_scope:
      - scopes: attachments:write
        routes:
          - POST /attachments
      - scopes: stories:write
        routes:
          - POST /goals/{goal_gid}/stories
          - PUT /stories/{story_gid}
          - POST /tasks/{task_gid}/stories
  comments:delete:
    effect: destructive
    title: Delete comments and attachments
    title_es: Eliminar comentarios y adjuntos
    by_scope:
      - scopes: attachments:delete
        routes:
          - DELETE /attachments/{attachment_gid}
      - scopes: stories:delete
        routes:
          - DELETE /stories/{story_gid}
  events:read:
    effect: read
    title: Read events and the audit log
    title_es: Leer eventos y el registro de auditoría
    routes:
      - GET /events
      - GET /workspaces/{workspace_gid}/audit_log_events
      - GET /workspaces/{workspace_gid}/events
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks
    title_es: Ver webhooks
    by_scope:
      - scopes: webhooks:read
        routes:
          - GET /webhooks
          - GET /webhooks/{webhook_gid}
  exports:manage:
    effect: admin
    title: Export the organization's data, and download it
    title_es: Exportar los datos de la organización y descargarlos
    routes:
      - POST /exports/graph
      - POST /exports/resource
      - POST /organization_exports
      - GET /organization_exports/{organization_export_gid}
  fields:read:
    effect: read
    title: See custom fields and tags
    title_es: Ver campos personalizados y etiquetas
    routes:
      - GET /custom_types
      - GET /custom_types/{custom_type_gid}
    by_scope:
      - scopes: custom_fields:read
        routes:
          - GET /custom_fields/{custom_field_gid}
          - GET /workspaces/{workspace_gid}/custom_fields
      - scopes: goals:read
        routes:
          - GET /goals/{goal_gid}/custom_field_settings
      - scopes: portfolios:read
        routes:
          - GET /portfolios/{portfolio_gid}/custom_field_settings
      - scopes: projects:read
        routes:
          - GET /projects/{project_gid}/custom_field_settings
      - scopes: tags:read
        routes:
          - GET /tags
          - GET /tags/{tag_gid}
          - GET /tasks/{task_gid}/tags
          - GET /workspaces/{workspace_gid}/tags
      - scopes: teams:read
        routes:
          - GET /teams/{team_gid}/custom_field_settings
  fields:write:
    effect: write
    title: Create and edit custom fields and tags
    title_es: Crear y editar campos personalizados y etiquetas
    by_scope:
      - scopes: custom_fields:write
        routes:
          - POST /custom_fields
          - PUT /custom_fields/{custom_field_gid}
          - POST /custom_fields/{custom_field_gid}/enum_options
          - POST /custom_fields/{custom_field_gid}/enum_options/insert
          - PUT /enum_options/{enum_option_gid}
      - scopes: tags:write
        routes:
          - POST /tags
          - PUT /tags/{tag_gid}
          - POST /workspaces/{workspace_gid}/tags
  fields:delete:
    effect: destructive
    title: Delete custom fields and tags
    title_es: Eliminar campos personalizados y etiquetas
    routes:
      - DELETE /custom_fields/{custom_field_gid}
      - DELETE /tags/{tag_gid}
  goals:read:
    effect: read
    title: Read goals and portfolios
    title_es: Leer objetivos y portafolios
    routes:
      - GET /goal_relationships
      - GET /goal_relationships/{goal_relationship_gid}
      - GET /time_periods
      - GET /time_periods/{time_period_gid}
    by_scope:
      - scopes: goals:read
        routes:
          - GET /goals
          - GET /goals/{goal_gid}
          - GET /goals/{goal_gid}/parentGoals
      - scopes: portfolios:read
        routes:
          - GET /portfolios
          - GET /portfolios/{portfolio_gid}
          - GET /portfolios/{portfolio_gid}/items
      - scopes: project_portfolio_settings:read
        routes:
          - GET /portfolios/{portfolio_gid}/project_portfolio_settings
          - GET /project_portfolio_settings/{project_portfolio_setting_gid}
          - GET /projects/{project_gid}/project_portfolio_settings
  goals:write:
    effect: write
    title: Create and edit goals and portfolios
    title_es: Crear y editar objetivos y portafolios
    routes:
      - PUT /goal_relationships/{goal_relationship_gid}
      - POST /goals
      - PUT /goals/{goal_gid}
      - POST /goals/{goal_gid}/addFollowers
      - POST /goals/{goal_gid}/addSupportingRelationship
      - POST /goals/{goal_gid}/removeFollowers
      - POST /goals/{goal_gid}/removeSupportingRelationship
      - POST /goals/{goal_gid}/setMetric
      - POST /goals/{goal_gid}/setMetricCurrentValue
    by_scope:
      - scopes: goals:write
        routes:
          - POST /goals/{goal_gid}/addCustomFieldSetting
          - POST /goals/{goal_gid}/removeCustomFieldSetting
      - scopes: portfolios:write
        routes:
          - POST /portfolios
          - PUT /portfolios/{portfolio_gid}
          - POST /portfolios/{portfolio_gid}/addCustomFieldSetting
          - POST /portfolios/{portfolio_gid}/addItem
          - POST /portfolios/{portfolio_gid}/duplicate
          - POST /portfolios/{portfolio_gid}/removeCustomFieldSetting
          - POST /portfolios/{portfolio_gid}/removeItem
      - scopes: project_portfolio_settings:write
        routes:
          - PUT /project_portfolio_settings/{project_portfolio_setting_gid}
  goals:delete:
    effect: destructive
    title: Delete goals and portfolios
    title_es: Eliminar objetivos y portafolios
    routes:
      - DELETE /goals/{goal_gid}
      - DELETE /portfolios/{portfolio_gid}
  members:manage:
    effect: admin
    title: Add and remove members, change roles and answer access requests
    title_es: Añadir y quitar miembros, cambiar roles y responder a solicitudes de acceso
    routes:
      - POST /access_requests
      - POST /access_requests/{access_request_gid}/approve
      - POST /access_requests/{access_request_gid}/reject
      - POST /memberships
      - DELETE /memberships/{membership_gid}
      - PUT /memberships/{membership_gid}
      - POST /portfolios/{portfolio_gid}/addMembers
      - POST /portfolios/{portfolio_gid}/removeMembers
      - POST /projects/{project_gid}/addFollowers
      - POST /projects/{project_gid}/addMembers
      - POST /projects/{project_gid}/removeFollowers
      - POST /projects/{project_gid}/removeMembers
      - POST /teams/{team_gid}/addUser
      - POST /teams/{team_gid}/removeUser
      - POST /workspaces/{workspace_gid}/addUser
      - POST /workspaces/{workspace_gid}/removeUser
    by_scope:
      - scopes: roles:write
        routes:
          - POST /roles
          - PUT /roles/{role_gid}
      - scopes: roles:delete
        routes:
          - DELETE /roles/{role_gid}
  projects:read:
    effect: read
    title: Read projects, their sections, briefs and updates
    title_es: Leer proyectos, sus secciones, resúmenes y actualizaciones
    routes:
      - GET /project_briefs/{project_brief_gid}
      - GET /project_statuses/{project_status_gid}
      - GET /projects/{project_gid}/project_statuses
      - GET /projects/{project_gid}/sections
      - GET /sections/{section_gid}
      - GET /status_updates
      - GET /status_updates/{status_update_gid}
    by_scope:
      - scopes: jobs:read
        routes:
          - GET /jobs/{job_gid}
      - scopes: project_templates:read
        routes:
          - GET /project_templates
          - GET /project_templates/{project_template_gid}
          - GET /teams/{team_gid}/project_templates
      - scopes: projects:read
        routes:
          - GET /projects
          - GET /projects/{project_gid}
          - GET /projects/{project_gid}/task_counts
          - GET /tasks/{task_gid}/projects
          - GET /teams/{team_gid}/projects
          - GET /workspaces/{workspace_gid}/projects
          - GET /workspaces/{workspace_gid}/projects/search
  projects:write:
    effect: write
    title: Create and edit projects, their privacy, sections, briefs and updates
    title_es: Crear y editar proyectos, su privacidad, secciones, resúmenes y actualizaciones
    routes:
      - PUT /project_briefs/{project_brief_gid}
      - POST /projects/{project_gid}/project_briefs
      - POST /projects/{project_gid}/project_statuses
      - POST /projects/{project_gid}/saveAsTemplate
      - POST /projects/{project_gid}/sections
      - POST /projects/{project_gid}/sections/insert
      - PUT /sections/{section_gid}
      - POST /status_updates
    by_scope:
      - scopes: projects:write
        routes:
          - POST /project_templates/{project_template_gid}/instantiateProject
          - POST /projects
          - PUT /projects/{project_gid}
          - POST /projects/{project_gid}/addCustomFieldSetting
          - POST /projects/{project_gid}/duplicate
          - POST /projects/{project_gid}/removeCustomFieldSetting
          - POST /teams/{team_gid}/projects
          - POST /workspaces/{workspace_gid}/projects
  projects:delete:
    effect: destructive
    title: Delete projects, their sections, briefs, updates and templates
    title_es: Eliminar proyectos, sus secciones, resúmenes, actualizaciones y plantillas
    says:
      - for: DELETE /projects/{project_gid}
        en: "Delete project {project_gid}"
        es: "Eliminar el proyecto {project_gid}"
    routes:
      - DELETE /project_briefs/{project_brief_gid}
      - DELETE /project_statuses/{project_status_gid}
      - DELETE /project_templates/{project_template_gid}
      - DELETE /sections/{section_gid}
      - DELETE /status_updates/{status_update_gid}
    by_scope:
      - scopes: projects:delete
        routes:
          - DELETE /projects/{project_gid}
  tasks:read:
    effect: read
    title: Read and search tasks
    title_es: Leer y buscar tareas
    by_scope:
      - scopes: tasks:read
        routes:
          - GET /projects/{project_gid}/tasks
          - GET /sections/{section_gid}/tasks
          - GET /tags/{tag_gid}/tasks
          - GET /tasks
          - GET /tasks/{task_gid}
          - GET /tasks/{task_gid}/dependencies
          - GET /tasks/{task_gid}/dependents
          - GET /tasks/{task_gid}/subtasks
          - GET /user_task_lists/{user_task_list_gid}
          - GET /user_task_lists/{user_task_list_gid}/tasks
          - GET /workspaces/{workspace_gid}/tasks/custom_id/{custom_id}
          - GET /workspaces/{workspace_gid}/tasks/search
      - scopes: task_templates:read
        routes:
          - GET /task_templates
          - GET /task_templates/{task_template_gid}
      - scopes: workspaces.typeahead:read
        routes:
          - GET /workspaces/{workspace_gid}/typeahead
  tasks:write:
    effect: write
    title: Create, edit, assign and complete tasks, add their followers, and trigger rules
    title_es: Crear, editar, asignar y completar tareas, añadirles seguidores y activar reglas
    says:
      - for: POST /tasks
        en: "Create the task {data.name}"
        es: "Crear la tarea {data.name}"
      - for: PUT /tasks/{task_gid}
        en: "Change task {task_gid}"
        es: "Cambiar la tarea {task_gid}"
    routes:
      - POST /rule_triggers/{rule_trigger_gid}/run
      - POST /task_templates/{task_template_gid}/instantiateTask
    by_scope:
      - scopes: tasks:write
        routes:
          - POST /sections/{section_gid}/addTask
          - POST /tasks
          - PUT /tasks/{task_gid}
          - POST /tasks/{task_gid}/addDependencies
          - POST /tasks/{task_gid}/addDependents
          - POST /tasks/{task_gid}/addFollowers
          - POST /tasks/{task_gid}/addProject
          - POST /tasks/{task_gid}/addTag
          - POST /tasks/{task_gid}/duplicate
          - POST /tasks/{task_gid}/removeDependencies
          - POST /tasks/{task_gid}/removeDependents
          - POST /tasks/{task_gid}/removeFollowers
          - POST /tasks/{task_gid}/removeProject
          - POST /tasks/{task_gid}/removeTag
          - POST /tasks/{task_gid}/setParent
          - POST /tasks/{task_gid}/subtasks
  tasks:delete:
    effect: destructive
    title: Delete tasks and their templates
    title_es: Eliminar tareas y sus plantillas
    says:
      - for: DELETE /tasks/{task_gid}
        en: "Delete task {task_gid}"
        es: "Eliminar la tarea {task_gid}"
    routes:
      - DELETE /task_templates/{task_template_gid}
    by_scope:
      - scopes: tasks:delete
        routes:
          - DELETE /tasks/{task_gid}
  time:read:
    effect: read
    title: See time entries, allocations, budgets and rates
    title_es: Ver registros de tiempo, asignaciones, presupuestos y tarifas
    routes:
      - GET /allocations
      - GET /allocations/{allocation_gid}
      - GET /budgets
      - GET /budgets/{budget_gid}
      - GET /rates
      - GET /rates/{rate_gid}
    by_scope:
      - scopes: time_tracking_entries:read
        routes:
          - GET /tasks/{task_gid}/time_tracking_entries
          - GET /time_tracking_entries
          - GET /time_tracking_entries/{time_tracking_entry_gid}
      - scopes: time_tracking_categories:read
        routes:
          - GET /time_tracking_categories
          - GET /time_tracking_categories/{time_tracking_category_gid}
          - GET /time_tracking_categories/{time_tracking_category_gid}/time_tracking_entries
      - scopes: timesheet_approval_statuses:read
        routes:
          - GET /timesheet_approval_statuses
          - GET /timesheet_approval_statuses/{timesheet_approval_status_gid}
  time:write:
    effect: write
    title: Record and approve time, and set absences, allocations, budgets and rates
    title_es: Registrar y aprobar tiempo, y fijar ausencias, asignaciones, presupuestos y tarifas
    routes:
      - POST /allocations
      - PUT /allocations/{allocation_gid}
      - POST /budgets
      - PUT /budgets/{budget_gid}
      - POST /rates
      - PUT /rates/{rate_gid}
      - POST /tasks/{task_gid}/time_tracking_entries
      - PUT /time_tracking_entries/{time_tracking_entry_gid}
    by_scope:
      - scopes: ooo_entries:write
        routes:
          - POST /ooo_entries
          - PUT /ooo_entries/{ooo_entry_gid}
      - scopes: time_tracking_categories:write
        routes:
          - POST /time_tracking_categories
          - PUT /time_tracking_categories/{time_tracking_category_gid}
      - scopes: timesheet_approval_statuses:write
        routes:
          - POST /timesheet_approval_statuses
          - PUT /timesheet_approval_statuses/{timesheet_approval_status_gid}
  time:delete:
    effect: destructive
    title: Delete time entries, absences, allocations, budgets and rates
    title_es: Eliminar registros de tiempo, ausencias, asignaciones, presupuestos y tarifas
    routes:
      - DELETE /allocations/{allocation_gid}
      - DELETE /budgets/{budget_gid}
      - DELETE /rates/{rate_gid}
      - DELETE /time_tracking_entries/{time_tracking_entry_gid}
    by_scope:
      - scopes: ooo_entries:delete
        routes:
          - DELETE /ooo_entries/{ooo_entry_gid}
      - scopes: time_tracking_categories:delete
        routes:
          - DELETE /time_tracking_categories/{time_tracking_category_gid}
  users:read:
    effect: read
    title: See people, teams, workspaces and memberships
    title_es: Ver personas, equipos, espacios de trabajo y pertenencias
    routes:
      - GET /access_requests
      - GET /agents/{agent_gid}
      - GET /memberships
      - GET /memberships/{membership_gid}
      - GET /portfolio_memberships
      - GET /portfolio_memberships/{portfolio_membership_gid}
      - GET /portfolios/{portfolio_gid}/portfolio_memberships
      - GET /project_memberships/{project_membership_gid}
      - GET /projects/{project_gid}/project_memberships
      - GET /users/{user_gid}/workspace_memberships
      - GET /workspace_memberships/{workspace_membership_gid}
      - GET /workspaces/{workspace_gid}/agents
      - GET /workspaces/{workspace_gid}/workspace_memberships
    by_scope:
      - scopes: ooo_entries:read
        routes:
          - GET /ooo_entries
          - GET /ooo_entries/{ooo_entry_gid}
      - scopes: roles:read
        routes:
          - GET /roles
          - GET /roles/{role_gid}
      - scopes: team_memberships:read
        routes:
          - GET /team_memberships
          - GET /team_memberships/{team_membership_gid}
          - GET /teams/{team_gid}/team_memberships
          - GET /users/{user_gid}/team_memberships
      - scopes: teams:read
        routes:
          - GET /teams/{team_gid}
          - GET /users/{user_gid}/teams
          - GET /workspaces/{workspace_gid}/teams
      - scopes: users:read
        routes:
          - GET /teams/{team_gid}/users
          - GET /users
          - GET /users/{user_gid}
          - GET /users/{user_gid}/favorites
          - GET /workspaces/{workspace_gid}/users
          - GET /workspaces/{workspace_gid}/users/{user_gid}
      - scopes: tasks:read
        routes:
          - GET /users/{user_gid}/user_task_list
      - scopes: workspaces:read
        routes:
          - GET /workspaces
          - GET /workspaces/{workspace_gid}
  webhooks:manage:
    effect: admin
    title: Change and remove webhooks
    title_es: Cambiar y quitar webhooks
    by_scope:
      - scopes: webhooks:write
        routes:
          - POST /webhooks
          - PUT /webhooks/{webhook_gid}
      - scopes: webhooks:delete
        routes:
          - DELETE /webhooks/{webhook_gid}
  webhooks:create:
    effect: mint
    title: Create webhooks, which send events elsewhere, and get their secrets
    title_es: Crear webhooks, que envían eventos a otro sitio, y obtener sus secretos
    says:
      - for: POST /webhooks
        en: "Send the events of {data.resource} to {data.target}"
        es: "Enviar los eventos de {data.resource} a {data.target}"
    by_scope:
      - scopes: webhooks:write
        routes:
          - POST /webhooks
  workspace:manage:
    effect: admin
    title: Create and change teams, and change the workspace and its people
    title_es: Crear y cambiar equipos, y cambiar el espacio de trabajo y sus personas
    routes:
      - POST /teams
      - PUT /teams/{team_gid}
      - PUT /users/{user_gid}
      - PUT /workspaces/{workspace_gid}
      - PUT /workspaces/{workspace_gid}/users/{user_gid}
