# Routes are from gitlab-org/api/client-go v2.64.0 (Apache-2.0); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# Sudo is removed, so a call acts as the token's owner. GraphQL is not mapped.
# A line of a comment or description can be a quick action, such as /merge, so that text must come as JSON.
title: GitLab
bases: ["https://{host}/api/v4"]
parameters: {host: {default: gitlab.com}}
auth: {type: bearer, env: [GITLAB_TOKEN, GITLAB_ACCESS_TOKEN, GITLAB_PRIVATE_TOKEN, GITLAB_PERSONAL_ACCESS_TOKEN], prefix: glpat-, length: 26}
anonymous: true
drop: {headers: [Private-Token, Job-Token, Deploy-Token, Sudo], params: [private_token, job_token, bearer_token, feed_token, rss_token, sudo]}
secret_fields: [runners_token] # comes with a project or group, and registers a runner
inspected_query: [title, state_event, labels, add_labels, remove_labels, assignee_id, assignee_ids, reviewer_ids, milestone_id, due_date, confidential, source_branch, target_branch, resolved, name, duration, to_project_id, target_project_id, target_issue_iid, link_type]
git: {base: "https://{host}", username: oauth2}
transfer_hosts: [cdn.artifacts.gitlab-static.net, storage.googleapis.com]
targets:
  project:
    title_es: proyecto
    ignore_case: true
    rules:
      - {of: [quick_actions:run]} # /move and /clone name any project
      - {for: [git], in: {join: "{repository}"}}
      - {for: [GET /user, GET /version, GET /metadata], optional: true}
      - {for: ["POST */{project}/fork*", "POST */{project}/import_project_members/*"]}
      - for: [
          "POST */{project}/merge_requests", "POST */{project}/issues/*/move", "POST */{project}/issues/*/links",
          "POST */{project}/repository/commits", "GET */{project}/repository/compare"]
        in: [{join: "{project}", lookup: number}, {fields: [target_project_id, to_project_id, from_project_id, start_project], lookup: number}]
      - {for: ["* /projects/{project}*"], in: {join: "{project}", lookup: number}}
    lookups:
      number: {get: "/projects/{value}", only: "[0-9]+", fields: [path_with_namespace]}
  ref:
    title_es: rama
    kind: ref
    of: [contents:write, contents:delete, releases:write, merge_requests:merge, quick_actions:run]
    rules:
      # A push option that merges writes to a branch that the push does not name.
      - {for: [git], of: ["contents:*"], in: {push: true}, optional: true}
      - {for: ["DELETE */repository/branches/{branch}"], in: {join: "refs/heads/{branch}"}}
      - {for: ["DELETE */repository/tags/{tags_id}"], in: {join: "refs/tags/{tags_id}"}}
      - {for: ["POST */repository/tags", "POST */{project}/releases"], in: {fields: [tag_name], prefix: refs/tags/}}
      - for: [
          "POST */repository/branches", "POST */repository/changelog", "POST */repository/commits*", "* */repository/files/*",
          "PUT */repository/submodules/*"]
        in: {fields: [branch], prefix: refs/heads/}
permissions:
  comments:write:
    effect: write
    title: Comment, react and resolve threads
    title_es: Comentar, reaccionar y resolver hilos
    inspect: true
    says:
      - for: POST /projects/{project}/issues/{issue}/notes
        en: "Comment on issue {issue} in {project}: {body}"
        es: "Comentar en la incidencia {issue} de {project}: {body}"
      - for: POST /projects/{project}/merge_requests/{merge_request}/notes
        en: "Comment on merge request {merge_request} in {project}: {body}"
        es: "Comentar en la solicitud de fusión {merge_request} de {project}: {body}"
    routes:
      - POST /groups/{group}/epics/{epics_id}/discussions
      - POST /groups/{group}/epics/{epics_id}/discussions/{discussions_id}/notes
      - PUT /groups/{group}/epics/{epics_id}/discussions/{discussions_id}/notes/{notes_id}
      - POST /groups/{group}/epics/{epics_id}/notes
      - PUT /groups/{group}/epics/{epics_id}/notes/{notes_id}
      - POST /projects/{project}/issues/{issue}/discussions
      - POST /projects/{project}/issues/{issue}/discussions/{discussions_id}/notes
      - PUT /projects/{project}/issues/{issue}/discussions/{discussions_id}/notes/{notes_id}
      - POST /projects/{project}/issues/{issue}/notes
      - PUT /projects/{project}/issues/{issue}/notes/{notes_id}
      - POST /projects/{project}/merge_requests/{merge_request}/discussions
      - PUT /projects/{project}/merge_requests/{merge_request}/discussions/{discussions_id}
      - POST /projects/{project}/merge_requests/{merge_request}/discussions/{discussions_id}/notes
      - PUT /projects/{project}/merge_requests/{merge_request}/discussions/{discussions_id}/notes/{notes_id}
      - POST /projects/{project}/merge_requests/{merge_request}/draft_notes
      - POST /projects/{project}/merge_requests/{merge_request}/draft_notes/bulk_publish
      - PUT /projects/{project}/merge_requests/{merge_request}/draft_notes/{draft_notes_id}
      - PUT /projects/{project}/merge_requests/{merge_request}/draft_notes/{draft_notes_id}/publish
      - POST /projects/{project}/merge_requests/{merge_request}/notes
      - PUT /projects/{project}/merge_requests/{merge_request}/notes/{notes_id}
      - POST /projects/{project}/repository/commits/{commits_id}/comments
      - POST /projects/{project}/repository/commits/{commits_id}/discussions
      - POST /projects/{project}/repository/commits/{commits_id}/discussions/{discussions_id}/notes
      - PUT /projects/{project}/repository/commits/{commits_id}/discussions/{discussions_id}/notes/{notes_id}
      - POST /projects/{project}/snippets/{snippets_id}/discussions
      - POST /projects/{project}/snippets/{snippets_id}/discussions/{discussions_id}/notes
      - PUT /projects/{project}/snippets/{snippets_id}/discussions/{discussions_id}/notes/{notes_id}
      - POST /projects/{project}/snippets/{snippets_id}/notes
      - PUT /projects/{project}/snippets/{snippets_id}/notes/{notes_id}
      - POST /projects/{project}/{param}/{param2}/award_emoji
      - POST /projects/{project}/{param}/{param2}/notes/{notes_id}/award_emoji
  comments:delete:
    effect: destructive
    title: Delete comments and reactions
    title_es: Eliminar comentarios y reacciones
    routes:
      - DELETE /groups/{group}/epics/{epics_id}/discussions/{discussions_id}/notes/{notes_id}
      - DELETE /groups/{group}/epics/{epics_id}/notes/{notes_id}
      - DELETE /projects/{project}/issues/{issue}/discussions/{discussions_id}/notes/{notes_id}
      - DELETE /projects/{project}/issues/{issue}/notes/{notes_id}
      - DELETE /projects/{project}/merge_requests/{merge_request}/discussions/{discussions_id}/notes/{notes_id}
      - DELETE /projects/{project}/merge_requests/{merge_request}/draft_notes/{draft_notes_id}
      - DELETE /projects/{project}/merge_requests/{merge_request}/notes/{notes_id}
      - DELETE /projects/{project}/repository/commits/{commits_id}/discussions/{discussions_id}/notes/{notes_id}
      - DELETE /projects/{project}/snippets/{snippets_id}/discussions/{discussions_id}/notes/{notes_id}
      - DELETE /projects/{project}/snippets/{snippets_id}/notes/{notes_id}
      - DELETE /projects/{project}/{param}/{param2}/award_emoji/{award_emoji_id}
      - DELETE /projects/{project}/{param}/{param2}/notes/{notes_id}/award_emoji/{award_emoji_id}
  contents:read:
    effect: read
    title: Read code, commits, branches and tags, and clone
    title_es: Leer código, commits, ramas y etiquetas, y clonar
    git: [fetch]
    routes:
      - {route: "GET /projects/{project}/repository/archive", download: true}
      - {route: "GET /projects/{project}/repository/archive{format}", download: true}
      - GET /projects/{project}/repository/blobs/{blobs_id}
      - {route: "GET /projects/{project}/repository/blobs/{blobs_id}/raw", download: true}
      - GET /projects/{project}/repository/branches
      - GET /projects/{project}/repository/branches/{branch}
      - GET /projects/{project}/repository/changelog
      - GET /projects/{project}/repository/commits
      - GET /projects/{project}/repository/commits/{commits_id}
      - GET /projects/{project}/repository/commits/{commits_id}/comments
      - GET /projects/{project}/repository/commits/{commits_id}/diff
      - GET /projects/{project}/repository/commits/{commits_id}/discussions
      - GET /projects/{project}/repository/commits/{commits_id}/discussions/{discussions_id}
      - GET /projects/{project}/repository/commits/{commits_id}/merge_requests
      - GET /projects/{project}/repository/commits/{commits_id}/refs
      - GET /projects/{project}/repository/commits/{commits_id}/signature
      - GET /projects/{project}/repository/commits/{commits_id}/statuses
      - GET /projects/{project}/repository/compare
      - GET /projects/{project}/repository/contributors
      - GET /projects/{project}/repository/files/{file_path}
      - GET /projects/{project}/repository/files/{file_path}/blame
      - {route: "GET /projects/{project}/repository/files/{file_path}/raw", download: true}
      - GET /projects/{project}/repository/merge_base
      - GET /projects/{project}/repository/tags
      - GET /projects/{project}/repository/tags/{tags_id}
      - GET /projects/{project}/repository/tags/{tags_id}/signature
      - GET /projects/{project}/repository/tree
  contents:write:
    effect: write
    title: Push commits, change files, and create branches and tags
    title_es: Subir commits, cambiar archivos y crear ramas y etiquetas
    push_options: [ci.skip]
    git: [push]
    arguments: [branch, ref, tag_name]
    says:
      - for: POST /projects/{project}/repository/files/{file_path}
        en: "Write the file {file_path} on {branch} in {project}"
        es: "Escribir el archivo {file_path} en {branch} de {project}"
      - for: PUT /projects/{project}/repository/files/{file_path}
        en: "Write the file {file_path} on {branch} in {project}"
        es: "Escribir el archivo {file_path} en {branch} de {project}"
      - for: POST /projects/{project}/repository/commits
        en: "Commit to {branch} in {project}: {commit_message}"
        es: "Hacer un commit en {branch} de {project}: {commit_message}"
      - for: POST /projects/{project}/repository/branches
        en: "Create the branch {branch} from {ref} in {project}"
        es: "Crear la rama {branch} a partir de {ref} en {project}"
    routes:
      - PUT /projects/{project}/merge_requests/{merge_request}/rebase
      - POST /projects/{project}/repository/branches
      - POST /projects/{project}/repository/changelog
      - {route: "POST /projects/{project}/repository/commits", inspect: true}
      - POST /projects/{project}/repository/commits/{commits_id}/cherry_pick
      - POST /projects/{project}/repository/commits/{commits_id}/revert
      - POST /projects/{project}/repository/files/{file_path}
      - PUT /projects/{project}/repository/files/{file_path}
      - PUT /projects/{project}/repository/submodules/{submodules_id}
      - POST /projects/{project}/repository/tags
  contents:delete:
    effect: destructive
    title: Delete branches, tags and files, and replace branches
    title_es: Eliminar ramas, etiquetas y archivos, y reemplazar ramas
    json: [{at: force, unless_false: force}, {at: actions.action, except: [create, update, move, chmod]}]
    git: [delete]
    arguments: [branch]
    says:
      - for: DELETE /projects/{project}/repository/branches/{branch}
        en: "Delete the branch {branch} from {project}"
        es: "Eliminar la rama {branch} de {project}"
    routes:
      - DELETE /projects/{project}/repository/branches/{branch}
      - DELETE /projects/{project}/repository/files/{file_path}
      - DELETE /projects/{project}/repository/merged_branches
      - DELETE /projects/{project}/repository/tags/{tags_id}
  deployments:read:
    effect: read
    title: See environments, deployments and feature flags
    title_es: Ver entornos, despliegues e indicadores de función
    routes:
      - GET /groups/{group}/dora/metrics
      - GET /projects/{project}/deployments
      - GET /projects/{project}/deployments/{deployments_id}
      - GET /projects/{project}/dora/metrics
      - GET /projects/{project}/environments
      - GET /projects/{project}/environments/{environments_id}
      - GET /projects/{project}/feature_flags
      - GET /projects/{project}/feature_flags/{feature_flags_id}
      - GET /projects/{project}/feature_flags_user_lists
      - GET /projects/{project}/feature_flags_user_lists/{feature_flags_user_lists_id}
  deployments:write:
    effect: write
    title: Record deployments, and change environments, feature flags and state locks
    title_es: Registrar despliegues y cambiar entornos, indicadores de función y bloqueos de estado
    routes:
      - POST /projects/{project}/deployments
      - PUT /projects/{project}/deployments/{deployments_id}
      - POST /projects/{project}/environments
      - PUT /projects/{project}/environments/{environments_id}
      - POST /projects/{project}/feature_flags
      - PUT /projects/{project}/feature_flags/{feature_flags_id}
      - POST /projects/{project}/feature_flags_user_lists
      - PUT /projects/{project}/feature_flags_user_lists/{feature_flags_user_lists_id}
      - POST /projects/{project}/terraform/state/{state_id}/lock
  deployments:delete:
    effect: destructive
    title: Stop and delete environments, deployments, feature flags and Terraform state
    title_es: Detener y eliminar entornos, despliegues, indicadores de función y el estado de Terraform
    routes:
      - DELETE /projects/{project}/deployments/{deployments_id}
      - DELETE /projects/{project}/environments/{environments_id}
      - POST /projects/{project}/environments/{environments_id}/stop
      - DELETE /projects/{project}/feature_flags/{feature_flags_id}
      - DELETE /projects/{project}/feature_flags_user_lists/{feature_flags_user_lists_id}
      - DELETE /projects/{project}/terraform/state/{state_id}
      - DELETE /projects/{project}/terraform/state/{state_id}/lock
      - DELETE /projects/{project}/terraform/state/{state_id}/versions/{versions_id}
  deployments:approve:
    effect: admin
    title: Approve deployments to protected environments
    title_es: Aprobar despliegues en entornos protegidos
    routes:
      - POST /projects/{project}/deployments/{deployments_id}/approval
  exports:read:
    effect: read
    title: Download exports of projects and groups, and follow imports
    title_es: Descargar exportaciones de proyectos y grupos, y seguir importaciones
    routes:
      - GET /bulk_imports
      - GET /bulk_imports/entities
      - GET /bulk_imports/{bulk_imports_id}
      - GET /bulk_imports/{bulk_imports_id}/entities
      - GET /bulk_imports/{bulk_imports_id}/entities/{entities_id}
      - GET /bulk_imports/{bulk_imports_id}/entities/{entities_id}/failures
      - {route: "GET /groups/{group}/export/download", download: true}
      - {route: "GET /groups/{group}/export_relations/download", download: true}
      - GET /groups/{group}/export_relations/status
      - GET /projects/{project}/export
      - {route: "GET /projects/{project}/export/download", download: true}
      - GET /projects/{project}/import
  exports:manage:
    effect: admin
    title: Import and export whole projects and groups
    title_es: Importar y exportar proyectos y grupos enteros
    routes:
      - POST /bulk_imports
      - POST /bulk_imports/{bulk_imports_id}/cancel
      - POST /groups/{group}/export
      - POST /groups/{group}/export_relations
      - POST /import/bitbucket
      - POST /import/bitbucket_server
      - POST /import/github
      - POST /import/github/cancel
      - POST /import/github/gists
      - POST /projects/import
      - POST /projects/{project}/export
  instance:read:
    effect: read
    title: See the instance's state and audit events
    title_es: Ver el estado de la instancia y los eventos de auditoría
    routes:
      - GET /admin/clusters
      - GET /admin/clusters/{clusters_id}
      - GET /admin/security/compliance_policy_settings
      - GET /application/appearance
      - GET /application/plan_limits
      - GET /application/statistics
      - GET /audit_events
      - GET /audit_events/{audit_events_id}
      - GET /broadcast_messages
      - GET /broadcast_messages/{broadcast_messages_id}
      - GET /features
      - GET /features/definitions
      - GET /geo_nodes
      - GET /geo_nodes/status
      - GET /geo_nodes/{geo_nodes_id}
      - GET /geo_nodes/{geo_nodes_id}/status
      - GET /geo_sites
      - GET /geo_sites/status
      - GET /geo_sites/{geo_sites_id}
      - GET /geo_sites/{geo_sites_id}/status
      - GET /group_repository_storage_moves
      - GET /group_repository_storage_moves/{group_repository_storage_moves_id}
      - GET /groups/{group}/audit_events
      - GET /groups/{group}/audit_events/{audit_events_id}
      - GET /groups/{group}/repository_storage_moves
      - GET /groups/{group}/repository_storage_moves/{repository_storage_moves_id}
      - GET /license
      - GET /pages/domains
      - GET /project_aliases
      - GET /project_aliases/{project_aliases_id}
      - GET /project_repository_storage_moves
      - GET /project_repository_storage_moves/{project_repository_storage_moves_id}
      - GET /projects/{project}/audit_events
      - GET /projects/{project}/audit_events/{audit_events_id}
      - GET /projects/{project}/repository_storage_moves
      - GET /projects/{project}/repository_storage_moves/{repository_storage_moves_id}
      - GET /sidekiq/compound_metrics
      - GET /sidekiq/job_stats
      - GET /sidekiq/process_metrics
      - GET /sidekiq/queue_metrics
      - GET /snippet_repository_storage_moves
      - GET /snippet_repository_storage_moves/{snippet_repository_storage_moves_id}
      - GET /snippets/{snippets_id}/repository_storage_moves
      - GET /snippets/{snippets_id}/repository_storage_moves/{repository_storage_moves_id}
      - GET /usage_data/metric_definitions
      - GET /usage_data/non_sql_metrics
      - GET /usage_data/queries
      - GET /usage_data/service_ping
  instance:manage:
    effect: admin
    title: "Administer the instance: settings, features, licences, storage and Geo"
    title_es: "Administrar la instancia: ajustes, funciones, licencias, almacenamiento y Geo"
    routes:
      - POST /admin/clusters/add
      - DELETE /admin/clusters/{clusters_id}
      - PUT /admin/clusters/{clusters_id}
      - POST /admin/migrations/{migrations_id}/mark
      - PUT /admin/security/compliance_policy_settings
      - PUT /application/appearance
      - PUT /application/plan_limits
      - PUT /application/settings
      - POST /broadcast_messages
      - DELETE /broadcast_messages/{broadcast_messages_id}
      - PUT /broadcast_messages/{broadcast_messages_id}
      - DELETE /features/{features_id}
      - POST /features/{features_id}
      - POST /geo_nodes
      - DELETE /geo_nodes/{geo_nodes_id}
      - PUT /geo_nodes/{geo_nodes_id}
      - POST /geo_nodes/{geo_nodes_id}/repair
      - POST /geo_sites
      - DELETE /geo_sites/{geo_sites_id}
      - PUT /geo_sites/{geo_sites_id}
      - POST /geo_sites/{geo_sites_id}/repair
      - POST /group_repository_storage_moves
      - POST /groups/{group}/repository_storage_moves
      - POST /license
      - DELETE /license/{license_id}
      - POST /project_aliases
      - DELETE /project_aliases/{project_aliases_id}
      - POST /project_repository_storage_moves
      - POST /projects/{project}/repository_storage_moves
      - POST /snippet_repository_storage_moves
      - POST /snippets/{snippets_id}/repository_storage_moves
      - POST /topics
      - DELETE /topics/{topics_id}
      - PUT /topics/{topics_id}
      - POST /usage_data/track_event
      - POST /usage_data/track_events
  integrations:read:
    effect: mint
    title: Read integrations and instance settings, which can hold secrets
    title_es: Leer integraciones y ajustes de la instancia, que pueden contener secretos
    routes:
      - GET /application/settings
      - PUT /application/settings
      - GET /groups/{group}/integrations/datadog
      - PUT /groups/{group}/integrations/datadog
      - GET /groups/{group}/integrations/discord
      - GET /groups/{group}/integrations/hangouts-chat
      - GET /groups/{group}/integrations/harbor
      - PUT /groups/{group}/integrations/harbor
      - GET /groups/{group}/integrations/jira
      - PUT /groups/{group}/integrations/jira
      - GET /groups/{group}/integrations/matrix
      - GET /groups/{group}/integrations/mattermost
      - PUT /groups/{group}/integrations/mattermost
      - GET /groups/{group}/integrations/mattermost-slash-commands
      - PUT /groups/{group}/integrations/mattermost-slash-commands
      - GET /groups/{group}/integrations/microsoft-teams
      - PUT /groups/{group}/integrations/microsoft-teams
      - GET /groups/{group}/integrations/slack
      - PUT /groups/{group}/integrations/slack
      - GET /groups/{group}/integrations/telegram
      - GET /groups/{group}/integrations/webex-teams
      - PUT /groups/{group}/integrations/webex-teams
      - GET /projects/{project}/integrations/datadog
      - PUT /projects/{project}/integrations/datadog
      - GET /projects/{project}/integrations/emails-on-push
      - PUT /projects/{project}/integrations/emails-on-push
      - GET /projects/{project}/integrations/gitlab-slack-application
      - PUT /projects/{project}/integrations/gitlab-slack-application
      - GET /projects/{project}/integrations/hangouts-chat
      - PUT /projects/{project}/integrations/hangouts-chat
      - GET /projects/{project}/integrations/harbor
      - PUT /projects/{project}/integrations/harbor
      - GET /projects/{project}/integrations/jira
      - PUT /projects/{project}/integrations/jira
      - GET /projects/{project}/integrations/matrix
      - PUT /projects/{project}/integrations/matrix
      - GET /projects/{project}/integrations/redmine
      - PUT /projects/{project}/integrations/redmine
      - GET /projects/{project}/services/custom-issue-tracker
      - PUT /projects/{project}/services/custom-issue-tracker
      - GET /projects/{project}/services/discord
      - PUT /projects/{project}/services/discord
      - GET /projects/{project}/services/drone-ci
      - PUT /projects/{project}/services/drone-ci
      - GET /projects/{project}/services/external-wiki
      - PUT /projects/{project}/services/external-wiki
      - GET /projects/{project}/services/github
      - PUT /projects/{project}/services/github
      - GET /projects/{project}/services/jenkins
      - PUT /projects/{project}/services/jenkins
      - GET /projects/{project}/services/mattermost
      - PUT /projects/{project}/services/mattermost
      - GET /projects/{project}/services/mattermost-slash-commands
      - PUT /projects/{project}/services/mattermost-slash-commands
      - GET /projects/{project}/services/microsoft-teams
      - PUT /projects/{project}/services/microsoft-teams
      - GET /projects/{project}/services/pipelines-email
      - PUT /projects/{project}/services/pipelines-email
      - GET /projects/{project}/services/slack
      - PUT /projects/{project}/services/slack
      - GET /projects/{project}/services/slack-slash-commands
      - PUT /projects/{project}/services/slack-slash-commands
      - GET /projects/{project}/services/telegram
      - PUT /projects/{project}/services/telegram
      - GET /projects/{project}/services/youtrack
      - PUT /projects/{project}/services/youtrack
  issues:read:
    effect: read
    title: Read issues, epics, labels, milestones and boards
    title_es: Leer incidencias, épicas, etiquetas, hitos y tableros
    routes:
      - GET /groups/{group}/boards
      - GET /groups/{group}/boards/{boards_id}
      - GET /groups/{group}/boards/{boards_id}/lists
      - GET /groups/{group}/boards/{boards_id}/lists/{lists_id}
      - GET /groups/{group}/epic_boards
      - GET /groups/{group}/epic_boards/{epic_boards_id}
      - GET /groups/{group}/epics
      - GET /groups/{group}/epics/{epics_id}
      - GET /groups/{group}/epics/{epics_id}/discussions
      - GET /groups/{group}/epics/{epics_id}/discussions/{discussions_id}
      - GET /groups/{group}/epics/{epics_id}/epics
      - GET /groups/{group}/epics/{epics_id}/issues
      - GET /groups/{group}/epics/{epics_id}/notes
      - GET /groups/{group}/epics/{epics_id}/notes/{notes_id}
      - GET /groups/{group}/epics/{epics_id}/resource_label_events
      - GET /groups/{group}/epics/{epics_id}/resource_label_events/{resource_label_events_id}
      - GET /groups/{group}/issues
      - GET /groups/{group}/issues_statistics
      - GET /groups/{group}/iterations
      - GET /groups/{group}/labels
      - GET /groups/{group}/labels/{labels_id}
      - GET /groups/{group}/milestones
      - GET /groups/{group}/milestones/{milestones_id}
      - GET /groups/{group}/milestones/{milestones_id}/burndown_events
      - GET /groups/{group}/milestones/{milestones_id}/issues
      - GET /issues
      - GET /issues/{issue}
      - GET /issues_statistics
      - GET /projects/{project}/alert_management_alerts/{alert_management_alerts_id}/metric_images
      - GET /projects/{project}/boards
      - GET /projects/{project}/boards/{boards_id}
      - GET /projects/{project}/boards/{boards_id}/lists
      - GET /projects/{project}/boards/{boards_id}/lists/{lists_id}
      - GET /projects/{project}/issues
      - GET /projects/{project}/issues/{issue}
      - GET /projects/{project}/issues/{issue}/closed_by
      - GET /projects/{project}/issues/{issue}/discussions
      - GET /projects/{project}/issues/{issue}/discussions/{discussions_id}
      - GET /projects/{project}/issues/{issue}/links
      - GET /projects/{project}/issues/{issue}/links/{links_id}
      - GET /projects/{project}/issues/{issue}/notes
      - GET /projects/{project}/issues/{issue}/notes/{notes_id}
      - GET /projects/{project}/issues/{issue}/participants
      - GET /projects/{project}/issues/{issue}/related_merge_requests
      - GET /projects/{project}/issues/{issue}/resource_iteration_events
      - GET /projects/{project}/issues/{issue}/resource_iteration_events/{resource_iteration_events_id}
      - GET /projects/{project}/issues/{issue}/resource_label_events
      - GET /projects/{project}/issues/{issue}/resource_label_events/{resource_label_events_id}
      - GET /projects/{project}/issues/{issue}/resource_milestone_events
      - GET /projects/{project}/issues/{issue}/resource_milestone_events/{resource_milestone_events_id}
      - GET /projects/{project}/issues/{issue}/resource_state_events
      - GET /projects/{project}/issues/{issue}/resource_state_events/{resource_state_events_id}
      - GET /projects/{project}/issues/{issue}/resource_weight_events
      - GET /projects/{project}/issues_statistics
      - GET /projects/{project}/iterations
      - GET /projects/{project}/labels
      - GET /projects/{project}/labels/{labels_id}
      - GET /projects/{project}/milestones
      - GET /projects/{project}/milestones/{milestones_id}
      - GET /projects/{project}/milestones/{milestones_id}/issues
      - GET /projects/{project}/{param}/{param2}/award_emoji
      - GET /projects/{project}/{param}/{param2}/award_emoji/{award_emoji_id}
      - GET /projects/{project}/{param}/{param2}/notes/{notes_id}/award_emoji
      - GET /projects/{project}/{param}/{param2}/notes/{notes_id}/award_emoji/{award_emoji_id}
      - GET /projects/{project}/{param}/{param2}/time_stats
  issues:write:
    effect: write
    title: Open, edit, move and close issues and epics
    title_es: Abrir, editar, mover y cerrar incidencias y épicas
    inspect: true
    says:
      - for: POST /projects/{project}/issues
        en: "Open an issue in {project}: {title}"
        es: "Abrir una incidencia en {project}: {title}"
      - for: PUT /projects/{project}/issues/{issue}
        en: "Change issue {issue} in {project}"
        es: "Cambiar la incidencia {issue} de {project}"
    routes:
      - POST /groups/{group}/epics
      - PUT /groups/{group}/epics/{epics_id}
      - POST /groups/{group}/epics/{epics_id}/issues/{issue}
      - PUT /groups/{group}/epics/{epics_id}/issues/{issue}
      - POST /projects/{project}/issues
      - PUT /projects/{project}/issues/{issue}
      - POST /projects/{project}/issues/{issue}/links
      - POST /projects/{project}/issues/{issue}/move
      - PUT /projects/{project}/issues/{issue}/reorder
  issues:delete:
    effect: destructive
    title: Delete issues, epics, their links, labels, milestones and boards
    title_es: Eliminar incidencias, épicas, sus vínculos, etiquetas, hitos y tableros
    says:
      - for: DELETE /projects/{project}/issues/{issue}
        en: "Delete issue {issue} in {project}"
        es: "Eliminar la incidencia {issue} de {project}"
    routes:
      - DELETE /groups/{group}/boards/{boards_id}
      - DELETE /groups/{group}/boards/{boards_id}/lists/{lists_id}
      - DELETE /groups/{group}/epics/{epics_id}
      - DELETE /groups/{group}/epics/{epics_id}/issues/{issue}
      - DELETE /groups/{group}/labels
      - DELETE /groups/{group}/labels/{labels_id}
      - DELETE /groups/{group}/milestones/{milestones_id}
      - DELETE /projects/{project}/alert_management_alerts/{alert_management_alerts_id}/metric_images/{metric_images_id}
      - DELETE /projects/{project}/boards/{boards_id}
      - DELETE /projects/{project}/boards/{boards_id}/lists/{lists_id}
      - DELETE /projects/{project}/issues/{issue}
      - DELETE /projects/{project}/issues/{issue}/links/{links_id}
      - DELETE /projects/{project}/labels
      - DELETE /projects/{project}/labels/{labels_id}
      - DELETE /projects/{project}/milestones/{milestones_id}
  keys:read:
    effect: read
    title: List public keys and tokens, without their values
    title_es: Listar claves públicas y tokens, sin sus valores
    routes:
      - GET /applications
      - GET /deploy_keys
      - GET /deploy_tokens
      - GET /groups/{group}/access_tokens
      - GET /groups/{group}/access_tokens/{access_tokens_id}
      - GET /groups/{group}/deploy_tokens
      - GET /groups/{group}/deploy_tokens/{deploy_tokens_id}
      - GET /groups/{group}/manage/personal_access_tokens
      - GET /groups/{group}/manage/ssh_keys
      - GET /groups/{group}/service_accounts/{service_accounts_id}/personal_access_tokens
      - GET /groups/{group}/ssh_certificates
      - GET /keys
      - GET /keys/{keys_id}
      - GET /personal_access_tokens
      - GET /personal_access_tokens/self
      - GET /personal_access_tokens/{personal_access_tokens_id}
      - GET /projects/{project}/access_tokens
      - GET /projects/{project}/access_tokens/{access_tokens_id}
      - GET /projects/{project}/cluster_agents/{cluster_agents_id}/tokens
      - GET /projects/{project}/cluster_agents/{cluster_agents_id}/tokens/{tokens_id}
      - GET /projects/{project}/deploy_keys
      - GET /projects/{project}/deploy_keys/{deploy_keys_id}
      - GET /projects/{project}/deploy_tokens
      - GET /projects/{project}/deploy_tokens/{deploy_tokens_id}
      - GET /projects/{project}/job_token_scope
      - GET /projects/{project}/job_token_scope/allowlist
      - GET /projects/{project}/job_token_scope/groups_allowlist
      - GET /projects/{project}/service_accounts/{service_accounts_id}/personal_access_tokens
      - GET /runner_controllers/{runner_controllers_id}/tokens
      - GET /runner_controllers/{runner_controllers_id}/tokens/{tokens_id}
      - GET /user/gpg_keys
      - GET /user/gpg_keys/{gpg_keys_id}
      - GET /user/keys
      - GET /user/keys/{keys_id}
      - GET /users/{users_id}/gpg_keys
      - GET /users/{users_id}/gpg_keys/{gpg_keys_id}
      - GET /users/{users_id}/impersonation_tokens
      - GET /users/{users_id}/impersonation_tokens/{impersonation_tokens_id}
      - GET /users/{users_id}/keys
      - GET /users/{users_id}/keys/{keys_id}
      - GET /users/{users_id}/project_deploy_keys
  keys:manage:
    effect: admin
    title: Add and remove SSH, GPG and deploy keys, and revoke tokens
    title_es: Añadir y quitar claves SSH, GPG y de despliegue, y revocar tokens
    routes:
      - DELETE /applications/{applications_id}
      - POST /deploy_keys
      - DELETE /groups/{group}/access_tokens/{access_tokens_id}
      - DELETE /groups/{group}/deploy_tokens/{deploy_tokens_id}
      - DELETE /groups/{group}/manage/personal_access_tokens/{personal_access_tokens_id}
      - DELETE /groups/{group}/manage/ssh_keys/{ssh_keys_id}
      - DELETE /groups/{group}/service_accounts/{service_accounts_id}/personal_access_tokens/{personal_access_tokens_id}
      - POST /groups/{group}/ssh_certificates
      - DELETE /groups/{group}/ssh_certificates/{ssh_certificates_id}
      - DELETE /personal_access_tokens/self
      - DELETE /personal_access_tokens/{personal_access_tokens_id}
      - DELETE /projects/{project}/access_tokens/{access_tokens_id}
      - DELETE /projects/{project}/cluster_agents/{cluster_agents_id}/tokens/{tokens_id}
      - POST /projects/{project}/deploy_keys
      - DELETE /projects/{project}/deploy_keys/{deploy_keys_id}
      - PUT /projects/{project}/deploy_keys/{deploy_keys_id}
      - POST /projects/{project}/deploy_keys/{deploy_keys_id}/enable
      - DELETE /projects/{project}/deploy_tokens/{deploy_tokens_id}
      - DELETE /projects/{project}/error_tracking/client_keys/{client_keys_id}
      - PATCH /projects/{project}/job_token_scope
      - POST /projects/{project}/job_token_scope/allowlist
      - DELETE /projects/{project}/job_token_scope/allowlist/{allowlist_id}
      - POST /projects/{project}/job_token_scope/groups_allowlist
      - DELETE /projects/{project}/job_token_scope/groups_allowlist/{groups_allowlist_id}
      - DELETE /projects/{project}/service_accounts/{service_accounts_id}/personal_access_tokens/{personal_access_tokens_id}
      - DELETE /projects/{project}/triggers/{triggers_id}
      - DELETE /runner_controllers/{runner_controllers_id}/tokens/{tokens_id}
      - POST /user/gpg_keys
      - DELETE /user/gpg_keys/{gpg_keys_id}
      - POST /user/keys
      - DELETE /user/keys/{keys_id}
      - POST /users/{users_id}/gpg_keys
      - DELETE /users/{users_id}/gpg_keys/{gpg_keys_id}
      - DELETE /users/{users_id}/impersonation_tokens/{impersonation_tokens_id}
      - POST /users/{users_id}/keys
      - DELETE /users/{users_id}/keys/{keys_id}
  members:read:
    effect: read
    title: See members, roles and invitations
    title_es: Ver miembros, roles e invitaciones
    routes:
      - GET /groups/{group}/access_requests
      - GET /groups/{group}/billable_members
      - GET /groups/{group}/billable_members/{billable_members_id}/memberships
      - GET /groups/{group}/enterprise_users
      - GET /groups/{group}/enterprise_users/{enterprise_users_id}
      - GET /groups/{group}/invitations
      - GET /groups/{group}/ldap_group_links
      - GET /groups/{group}/member_roles
      - GET /groups/{group}/members
      - GET /groups/{group}/members/all
      - GET /groups/{group}/members/all/{all_id}
      - GET /groups/{group}/members/{members_id}
      - GET /groups/{group}/provisioned_users
      - GET /groups/{group}/saml_group_links
      - GET /groups/{group}/saml_group_links/{saml_group_links_id}
      - GET /groups/{group}/saml_users
      - GET /groups/{group}/scim/identities
      - GET /groups/{group}/scim/{scim_id}
      - GET /groups/{group}/service_accounts
      - GET /member_roles
      - GET /projects/{project}/access_requests
      - GET /projects/{project}/invitations
      - GET /projects/{project}/members
      - GET /projects/{project}/members/all
      - GET /projects/{project}/members/all/{all_id}
      - GET /projects/{project}/members/{members_id}
      - GET /projects/{project}/service_accounts
      - GET /service_accounts
  members:manage:
    effect: admin
    title: Add and remove members, change roles and share with groups
    title_es: Añadir y quitar miembros, cambiar roles y compartir con grupos
    arguments: [user_id, username, email, group_id, access_level]
    routes:
      - POST /groups/{group}/access_requests
      - DELETE /groups/{group}/access_requests/{access_requests_id}
      - PUT /groups/{group}/access_requests/{access_requests_id}/approve
      - DELETE /groups/{group}/billable_members/{billable_members_id}
      - POST /groups/{group}/invitations
      - DELETE /groups/{group}/ldap_group_links
      - POST /groups/{group}/ldap_group_links
      - DELETE /groups/{group}/ldap_group_links/{ldap_group_links_id}
      - DELETE /groups/{group}/ldap_group_links/{ldap_group_links_id}/{param}
      - POST /groups/{group}/ldap_sync
      - POST /groups/{group}/member_roles
      - DELETE /groups/{group}/member_roles/{member_roles_id}
      - POST /groups/{group}/members
      - DELETE /groups/{group}/members/{members_id}
      - PUT /groups/{group}/members/{members_id}
      - POST /groups/{group}/saml_group_links
      - DELETE /groups/{group}/saml_group_links/{saml_group_links_id}
      - POST /groups/{group}/share
      - DELETE /groups/{group}/share/{share_id}
      - POST /member_roles
      - DELETE /member_roles/{member_roles_id}
      - POST /projects/{project}/access_requests
      - DELETE /projects/{project}/access_requests/{access_requests_id}
      - PUT /projects/{project}/access_requests/{access_requests_id}/approve
      - POST /projects/{project}/invitations
      - POST /projects/{project}/members
      - DELETE /projects/{project}/members/{members_id}
      - PUT /projects/{project}/members/{members_id}
      - POST /projects/{project}/share
      - DELETE /projects/{project}/share/{share_id}
  merge_requests:read:
    effect: read
    title: Read merge requests, their changes and comments
    title_es: Leer solicitudes de fusión, sus cambios y comentarios
    routes:
      - GET /groups/{group}/merge_requests
      - GET /groups/{group}/milestones/{milestones_id}/merge_requests
      - GET /merge_requests
      - GET /projects/{project}/deployments/{deployments_id}/merge_requests
      - GET /projects/{project}/merge_requests
      - GET /projects/{project}/merge_requests/{merge_request}
      - GET /projects/{project}/merge_requests/{merge_request}/approval_rules
      - GET /projects/{project}/merge_requests/{merge_request}/approval_state
      - GET /projects/{project}/merge_requests/{merge_request}/approvals
      - GET /projects/{project}/merge_requests/{merge_request}/blocks
      - GET /projects/{project}/merge_requests/{merge_request}/changes
      - GET /projects/{project}/merge_requests/{merge_request}/closes_issues
      - GET /projects/{project}/merge_requests/{merge_request}/commits
      - GET /projects/{project}/merge_requests/{merge_request}/context_commits
      - GET /projects/{project}/merge_requests/{merge_request}/diffs
      - GET /projects/{project}/merge_requests/{merge_request}/discussions
      - GET /projects/{project}/merge_requests/{merge_request}/discussions/{discussions_id}
      - GET /projects/{project}/merge_requests/{merge_request}/draft_notes
      - GET /projects/{project}/merge_requests/{merge_request}/draft_notes/{draft_notes_id}
      - GET /projects/{project}/merge_requests/{merge_request}/notes
      - GET /projects/{project}/merge_requests/{merge_request}/notes/{notes_id}
      - GET /projects/{project}/merge_requests/{merge_request}/participants
      - GET /projects/{project}/merge_requests/{merge_request}/pipelines
      - {route: "GET /projects/{project}/merge_requests/{merge_request}/raw_diffs", download: true}
      - GET /projects/{project}/merge_requests/{merge_request}/related_issues
      - GET /projects/{project}/merge_requests/{merge_request}/resource_label_events
      - GET /projects/{project}/merge_requests/{merge_request}/resource_label_events/{resource_label_events_id}
      - GET /projects/{project}/merge_requests/{merge_request}/resource_milestone_events
      - GET /projects/{project}/merge_requests/{merge_request}/resource_milestone_events/{resource_milestone_events_id}
      - GET /projects/{project}/merge_requests/{merge_request}/resource_state_events
      - GET /projects/{project}/merge_requests/{merge_request}/resource_state_events/{resource_state_events_id}
      - GET /projects/{project}/merge_requests/{merge_request}/reviewers
      - GET /projects/{project}/merge_requests/{merge_request}/status_checks
      - GET /projects/{project}/merge_requests/{merge_request}/versions
      - GET /projects/{project}/merge_requests/{merge_request}/versions/{versions_id}
      - GET /projects/{project}/merge_trains
      - GET /projects/{project}/merge_trains/merge_requests/{merge_request}
      - GET /projects/{project}/merge_trains/{merge_trains_id}
      - GET /projects/{project}/milestones/{milestones_id}/merge_requests
  merge_requests:approve:
    effect: write
    title: Approve merge requests, withdraw approvals and answer status checks
    title_es: Aprobar solicitudes de fusión, retirar aprobaciones y responder a comprobaciones
    says:
      - for: POST /projects/{project}/merge_requests/{merge_request}/approve
        en: "Approve merge request {merge_request} in {project}"
        es: "Aprobar la solicitud de fusión {merge_request} de {project}"
    routes:
      - POST /projects/{project}/merge_requests/{merge_request}/approve
      - PUT /projects/{project}/merge_requests/{merge_request}/reset_approvals
      - POST /projects/{project}/merge_requests/{merge_request}/status_check_responses
      - POST /projects/{project}/merge_requests/{merge_request}/status_checks/{status_checks_id}/retry
      - POST /projects/{project}/merge_requests/{merge_request}/unapprove
  merge_requests:merge:
    effect: write
    title: Merge merge requests, now or when their pipeline passes
    title_es: Fusionar solicitudes de fusión, ahora o cuando pase su pipeline
    push_options: [merge_request.auto_merge, merge_request.merge_when_pipeline_succeeds]
    says:
      - for: PUT /projects/{project}/merge_requests/{merge_request}/merge
        en: "Merge the merge request {merge_request} in {project}"
        es: "Fusionar la solicitud {merge_request} de {project}"
    routes:
      - POST /projects/{project}/merge_requests/{merge_request}/cancel_merge_when_pipeline_succeeds
      - PUT /projects/{project}/merge_requests/{merge_request}/merge
      - POST /projects/{project}/merge_trains/merge_requests/{merge_request}
  merge_requests:write:
    effect: write
    title: Open, edit and close merge requests
    title_es: Abrir, editar y cerrar solicitudes de fusión
    push_options: [
      merge_request.create, merge_request.target, merge_request.title, merge_request.draft, merge_request.squash,
      merge_request.milestone, merge_request.label, merge_request.unlabel, merge_request.assign, merge_request.unassign,
      merge_request.remove_source_branch, merge_request.description]
    inspect: true
    arguments: [source_branch, target_branch]
    says:
      - for: POST /projects/{project}/merge_requests
        en: "Open a merge request from {source_branch} into {target_branch} in {project}: {title}"
        es: "Abrir una solicitud de fusión de {source_branch} a {target_branch} en {project}: {title}"
    routes:
      - POST /projects/{project}/merge_requests
      - PUT /projects/{project}/merge_requests/{merge_request}
      - POST /projects/{project}/merge_requests/{merge_request}/blocks
      - POST /projects/{project}/merge_requests/{merge_request}/context_commits
  merge_requests:delete:
    effect: destructive
    title: Delete merge requests, their dependencies and context commits
    title_es: Eliminar solicitudes de fusión, sus dependencias y commits de contexto
    routes:
      - DELETE /projects/{project}/merge_requests/{merge_request}
      - DELETE /projects/{project}/merge_requests/{merge_request}/blocks/{blocks_id}
      - DELETE /projects/{project}/merge_requests/{merge_request}/context_commits
  meta:read:
    effect: read
    title: See the version and templates, and render Markdown
    title_es: Ver la versión y las plantillas, y convertir Markdown
    routes:
      - POST /markdown
      - GET /metadata
      - GET /templates/dockerfiles
      - GET /templates/dockerfiles/{dockerfiles_id}
      - GET /templates/gitignores
      - GET /templates/gitignores/{gitignores_id}
      - GET /templates/gitlab_ci_ymls
      - GET /templates/gitlab_ci_ymls/{gitlab_ci_ymls_id}
      - GET /templates/licenses
      - GET /templates/licenses/{licenses_id}
      - GET /version
  pipelines:read:
    effect: read
    title: Read pipelines, jobs, their logs and artifacts
    title_es: Leer pipelines, trabajos, sus registros y artefactos
    routes:
      - GET /job
      - GET /projects/{project}/ci/lint
      - GET /projects/{project}/jobs
      - {route: "GET /projects/{project}/jobs/artifacts/{artifacts_id}/download", download: true}
      - {route: "GET /projects/{project}/jobs/artifacts/{artifacts_id}/raw/{artifact_path...}", download: true}
      - GET /projects/{project}/jobs/{jobs_id}
      - {route: "GET /projects/{project}/jobs/{jobs_id}/artifacts", download: true}
      - {route: "GET /projects/{project}/jobs/{jobs_id}/artifacts/{artifact_path...}", download: true}
      - {route: "GET /projects/{project}/jobs/{jobs_id}/trace", download: true}
      - GET /projects/{project}/pipeline_schedules
      - GET /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/pipelines
      - GET /projects/{project}/pipelines
      - GET /projects/{project}/pipelines/latest
      - GET /projects/{project}/pipelines/{pipelines_id}
      - GET /projects/{project}/pipelines/{pipelines_id}/bridges
      - GET /projects/{project}/pipelines/{pipelines_id}/jobs
      - GET /projects/{project}/pipelines/{pipelines_id}/test_report
      - GET /projects/{project}/pipelines/{pipelines_id}/test_report_summary
      - GET /projects/{project}/resource_groups
      - GET /projects/{project}/resource_groups/{resource_groups_id}
      - GET /projects/{project}/resource_groups/{resource_groups_id}/upcoming_jobs
      - GET /projects/{project}/secure_files
      - GET /projects/{project}/secure_files/{secure_files_id}
  pipelines:run:
    effect: write
    title: Run, retry, cancel, lint and schedule pipelines, which can use the project's secrets
    title_es: Ejecutar, reintentar, cancelar, validar y programar pipelines, que pueden usar los secretos del proyecto
    push_options: [ci.variable, ci.input]
    arguments: [ref]
    says:
      - for: POST /projects/{project}/pipeline
        en: "Run a pipeline for {ref} in {project}"
        es: "Ejecutar un pipeline para {ref} en {project}"
    routes:
      - POST /projects/{project}/ci/lint
      - POST /projects/{project}/jobs/{jobs_id}/artifacts/keep
      - POST /projects/{project}/jobs/{jobs_id}/cancel
      - POST /projects/{project}/jobs/{jobs_id}/play
      - POST /projects/{project}/jobs/{jobs_id}/retry
      - POST /projects/{project}/merge_requests/{merge_request}/pipelines
      - POST /projects/{project}/pipeline
      - POST /projects/{project}/pipeline_schedules
      - PUT /projects/{project}/pipeline_schedules/{pipeline_schedules_id}
      - POST /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/play
      - POST /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/take_ownership
      - POST /projects/{project}/pipelines/{pipelines_id}/cancel
      - PUT /projects/{project}/pipelines/{pipelines_id}/metadata
      - POST /projects/{project}/pipelines/{pipelines_id}/retry
      - PUT /projects/{project}/resource_groups/{resource_groups_id}
      - POST /projects/{project}/statuses/{statuses_id}
      - POST /projects/{project}/trigger/pipeline
  pipelines:delete:
    effect: destructive
    title: Delete pipelines, schedules, job logs and artifacts
    title_es: Eliminar pipelines, programaciones, registros de trabajos y artefactos
    routes:
      - DELETE /projects/{project}/artifacts
      - DELETE /projects/{project}/jobs/{jobs_id}/artifacts
      - POST /projects/{project}/jobs/{jobs_id}/erase
      - DELETE /projects/{project}/pipeline_schedules/{pipeline_schedules_id}
      - DELETE /projects/{project}/pipelines/{pipelines_id}
  planning:write:
    effect: write
    title: Create and edit labels, milestones and boards, and track time
    title_es: Crear y editar etiquetas, hitos y tableros, y registrar tiempo
    routes:
      - POST /groups/{group}/boards
      - PUT /groups/{group}/boards/{boards_id}
      - POST /groups/{group}/boards/{boards_id}/lists
      - PUT /groups/{group}/boards/{boards_id}/lists/{lists_id}
      - POST /groups/{group}/labels
      - PUT /groups/{group}/labels
      - PUT /groups/{group}/labels/{labels_id}
      - POST /groups/{group}/milestones
      - PUT /groups/{group}/milestones/{milestones_id}
      - POST /projects/{project}/alert_management_alerts/{alert_management_alerts_id}/metric_images
      - PUT /projects/{project}/alert_management_alerts/{alert_management_alerts_id}/metric_images/{metric_images_id}
      - POST /projects/{project}/boards
      - PUT /projects/{project}/boards/{boards_id}
      - POST /projects/{project}/boards/{boards_id}/lists
      - PUT /projects/{project}/boards/{boards_id}/lists/{lists_id}
      - POST /projects/{project}/labels
      - PUT /projects/{project}/labels
      - PUT /projects/{project}/labels/{labels_id}
      - PUT /projects/{project}/labels/{labels_id}/promote
      - POST /projects/{project}/milestones
      - PUT /projects/{project}/milestones/{milestones_id}
      - POST /projects/{project}/{param}/{param2}/add_spent_time
      - POST /projects/{project}/{param}/{param2}/reset_spent_time
      - POST /projects/{project}/{param}/{param2}/reset_time_estimate
      - POST /projects/{project}/{param}/{param2}/time_estimate
  profile:write:
    effect: write
    title: Change your status, avatar, stars, to-dos and notifications
    title_es: Cambiar tu estado, avatar, estrellas, tareas pendientes y notificaciones
    routes:
      - POST /groups/{group}/labels/{labels_id}/subscribe
      - POST /groups/{group}/labels/{labels_id}/unsubscribe
      - PUT /groups/{group}/notification_settings
      - PUT /notification_settings
      - POST /projects/{project}/issues/{issue}/subscribe
      - POST /projects/{project}/issues/{issue}/todo
      - POST /projects/{project}/issues/{issue}/unsubscribe
      - POST /projects/{project}/labels/{labels_id}/subscribe
      - POST /projects/{project}/labels/{labels_id}/unsubscribe
      - POST /projects/{project}/merge_requests/{merge_request}/subscribe
      - POST /projects/{project}/merge_requests/{merge_request}/todo
      - POST /projects/{project}/merge_requests/{merge_request}/unsubscribe
      - PUT /projects/{project}/notification_settings
      - POST /projects/{project}/star
      - POST /projects/{project}/unstar
      - POST /todos/mark_as_done
      - POST /todos/{todos_id}/mark_as_done
      - PUT /user/avatar
      - PUT /user/status
  projects:read:
    effect: read
    title: List projects and groups, and see their settings and activity
    title_es: Listar proyectos y grupos, y ver sus ajustes y actividad
    routes:
      - GET /analytics/group_activity/issues_count
      - GET /analytics/group_activity/merge_requests_count
      - GET /analytics/group_activity/new_members_count
      - GET /events
      - GET /groups
      - GET /groups/{group}
      - GET /groups/{group}/avatar
      - GET /groups/{group}/badges
      - GET /groups/{group}/badges/render
      - GET /groups/{group}/badges/{badges_id}
      - GET /groups/{group}/descendant_groups
      - GET /groups/{group}/groups/shared
      - GET /groups/{group}/invited_groups
      - GET /groups/{group}/merge_request_approval_setting
      - GET /groups/{group}/notification_settings
      - GET /groups/{group}/projects
      - GET /groups/{group}/projects/shared
      - GET /groups/{group}/protected_branches
      - GET /groups/{group}/protected_branches/{protected_branches_id}
      - GET /groups/{group}/protected_environments
      - GET /groups/{group}/protected_environments/{protected_environments_id}
      - GET /groups/{group}/push_rule
      - GET /groups/{group}/subgroups
      - GET /groups/{group}/transfer_locations
      - GET /namespaces
      - GET /namespaces/{namespaces_id}
      - GET /namespaces/{namespaces_id}/exists
      - GET /projects
      - GET /projects/{project}
      - GET /projects/{project}/approval_rules
      - GET /projects/{project}/approval_rules/{approval_rules_id}
      - GET /projects/{project}/approvals
      - GET /projects/{project}/avatar
      - GET /projects/{project}/badges
      - GET /projects/{project}/badges/render
      - GET /projects/{project}/badges/{badges_id}
      - GET /projects/{project}/events
      - GET /projects/{project}/forks
      - GET /projects/{project}/freeze_periods
      - GET /projects/{project}/freeze_periods/{freeze_periods_id}
      - GET /projects/{project}/groups
      - GET /projects/{project}/invited_groups
      - GET /projects/{project}/languages
      - GET /projects/{project}/merge_request_approval_setting
      - GET /projects/{project}/notification_settings
      - GET /projects/{project}/pages
      - GET /projects/{project}/pages/domains
      - GET /projects/{project}/pages/domains/{domains_id}
      - GET /projects/{project}/protected_branches
      - GET /projects/{project}/protected_branches/{protected_branches_id}
      - GET /projects/{project}/protected_environments
      - GET /projects/{project}/protected_environments/{protected_environments_id}
      - GET /projects/{project}/protected_tags
      - GET /projects/{project}/protected_tags/{protected_tags_id}
      - GET /projects/{project}/push_rule
      - GET /projects/{project}/security_settings
      - GET /projects/{project}/starrers
      - GET /projects/{project}/statistics
      - GET /projects/{project}/storage
      - GET /projects/{project}/templates/{templates_id}
      - GET /projects/{project}/templates/{templates_id}/{param}
      - GET /projects/{project}/users
      - GET /topics
      - GET /topics/{topics_id}
  projects:create:
    effect: write
    title: Create and fork projects, which can be public
    title_es: Crear y bifurcar proyectos, que pueden ser públicos
    arguments: [name, path, namespace_id, visibility]
    routes:
      - POST /projects
      - POST /projects/{project}/fork
  projects:delete:
    effect: destructive
    title: Delete projects and groups
    title_es: Eliminar proyectos y grupos
    says:
      - for: DELETE /projects/{project}
        en: "Delete the project {project}"
        es: "Eliminar el proyecto {project}"
    routes:
      - DELETE /groups/{group}
      - DELETE /projects/{project}
  projects:manage:
    effect: admin
    title: Create groups, and change the settings, visibility, owner and Pages of projects and groups
    title_es: Crear grupos y cambiar los ajustes, la visibilidad, el propietario y Pages de proyectos y grupos
    arguments: [visibility]
    routes:
      - POST /groups
      - PUT /groups/{group}
      - POST /groups/{group}/archive
      - POST /groups/{group}/badges
      - DELETE /groups/{group}/badges/{badges_id}
      - PUT /groups/{group}/badges/{badges_id}
      - POST /groups/{group}/projects/{projects_id}
      - POST /groups/{group}/restore
      - POST /groups/{group}/transfer
      - POST /groups/{group}/unarchive
      - POST /projects/user/{user_id}
      - PUT /projects/{project}
      - POST /projects/{project}/archive
      - POST /projects/{project}/badges
      - DELETE /projects/{project}/badges/{badges_id}
      - PUT /projects/{project}/badges/{badges_id}
      - DELETE /projects/{project}/fork
      - POST /projects/{project}/fork/{fork_id}
      - POST /projects/{project}/housekeeping
      - DELETE /projects/{project}/pages
      - PATCH /projects/{project}/pages
      - POST /projects/{project}/pages/domains
      - DELETE /projects/{project}/pages/domains/{domains_id}
      - PUT /projects/{project}/pages/domains/{domains_id}
      - POST /projects/{project}/restore
      - PUT /projects/{project}/transfer
      - POST /projects/{project}/unarchive
  protections:manage:
    effect: admin
    title: Change protected branches, tags and environments, and approval and push rules
    title_es: Cambiar ramas, etiquetas y entornos protegidos, y reglas de aprobación y de push
    routes:
      - PUT /groups/{group}/merge_request_approval_setting
      - POST /groups/{group}/protected_branches
      - DELETE /groups/{group}/protected_branches/{protected_branches_id}
      - PATCH /groups/{group}/protected_branches/{protected_branches_id}
      - POST /groups/{group}/protected_environments
      - DELETE /groups/{group}/protected_environments/{protected_environments_id}
      - PUT /groups/{group}/protected_environments/{protected_environments_id}
      - DELETE /groups/{group}/push_rule
      - POST /groups/{group}/push_rule
      - PUT /groups/{group}/push_rule
      - PUT /groups/{group}/security_settings
      - POST /projects/{project}/approval_rules
      - DELETE /projects/{project}/approval_rules/{approval_rules_id}
      - PUT /projects/{project}/approval_rules/{approval_rules_id}
      - POST /projects/{project}/approvals
      - POST /projects/{project}/freeze_periods
      - DELETE /projects/{project}/freeze_periods/{freeze_periods_id}
      - PUT /projects/{project}/freeze_periods/{freeze_periods_id}
      - PUT /projects/{project}/merge_request_approval_setting
      - POST /projects/{project}/merge_requests/{merge_request}/approval_rules
      - DELETE /projects/{project}/merge_requests/{merge_request}/approval_rules/{approval_rules_id}
      - PUT /projects/{project}/merge_requests/{merge_request}/approval_rules/{approval_rules_id}
      - POST /projects/{project}/merge_requests/{merge_request}/approvals
      - POST /projects/{project}/packages/protection/rules
      - DELETE /projects/{project}/packages/protection/rules/{rules_id}
      - PATCH /projects/{project}/packages/protection/rules/{rules_id}
      - POST /projects/{project}/protected_branches
      - DELETE /projects/{project}/protected_branches/{protected_branches_id}
      - PATCH /projects/{project}/protected_branches/{protected_branches_id}
      - POST /projects/{project}/protected_environments
      - DELETE /projects/{project}/protected_environments/{protected_environments_id}
      - PUT /projects/{project}/protected_environments/{protected_environments_id}
      - POST /projects/{project}/protected_tags
      - DELETE /projects/{project}/protected_tags/{protected_tags_id}
      - DELETE /projects/{project}/push_rule
      - POST /projects/{project}/push_rule
      - PUT /projects/{project}/push_rule
      - POST /projects/{project}/registry/protection/repository/rules
      - DELETE /projects/{project}/registry/protection/repository/rules/{rules_id}
      - PATCH /projects/{project}/registry/protection/repository/rules/{rules_id}
      - POST /projects/{project}/registry/protection/tag/rules
      - DELETE /projects/{project}/registry/protection/tag/rules/{rules_id}
      - PATCH /projects/{project}/registry/protection/tag/rules/{rules_id}
      - PUT /projects/{project}/security_settings
  quick_actions:run:
    effect: admin
    title: Run quick actions, such as /merge, /approve and /move, from comments and descriptions
    title_es: Ejecutar acciones rápidas, como /merge, /approve y /move, desde comentarios y descripciones
    push_options: [merge_request.description]
    json: [{at: body, is: ["/*", "*\n/*", "*\r/*"]}, {at: description, is: ["/*", "*\n/*", "*\r/*"]}, {at: note, is: ["/*", "*\n/*", "*\r/*"]}]
  releases:read:
    effect: read
    title: Read releases, packages and container images
    title_es: Leer versiones, paquetes e imágenes de contenedor
    routes:
      - GET /groups/{group}/packages
      - GET /groups/{group}/registry/repositories
      - GET /groups/{group}/releases
      - GET /projects/{project}/packages
      - {route: "GET /projects/{project}/packages/generic/{generic_id}/{param}/{param2}", download: true}
      - {route: "GET /projects/{project}/packages/ml_models/{ml_models_id}/files/{files_id}/{param}", download: true}
      - GET /projects/{project}/packages/protection/rules
      - GET /projects/{project}/packages/{packages_id}/package_files
      - GET /projects/{project}/registry/protection/repository/rules
      - GET /projects/{project}/registry/protection/tag/rules
      - GET /projects/{project}/registry/repositories
      - GET /projects/{project}/registry/repositories/{repositories_id}/tags
      - GET /projects/{project}/registry/repositories/{repositories_id}/tags/{tags_id}
      - GET /projects/{project}/releases
      - GET /projects/{project}/releases/permalink/latest
      - GET /projects/{project}/releases/{releases_id}
      - GET /projects/{project}/releases/{releases_id}/assets/links
      - GET /projects/{project}/releases/{releases_id}/assets/links/{links_id}
      - GET /registry/repositories/{repositories_id}
  releases:write:
    effect: write
    title: Publish and edit releases and packages
    title_es: Publicar y editar versiones y paquetes
    arguments: [tag_name]
    routes:
      - {route: "PUT /projects/{project}/packages/generic/{package}/{version}/{file}", upload: true}
      - POST /projects/{project}/releases
      - PUT /projects/{project}/releases/{releases_id}
      - POST /projects/{project}/releases/{releases_id}/assets/links
      - PUT /projects/{project}/releases/{releases_id}/assets/links/{links_id}
  releases:delete:
    effect: destructive
    title: Delete releases, packages and container images
    title_es: Eliminar versiones, paquetes e imágenes de contenedor
    routes:
      - DELETE /groups/{group}/dependency_proxy/cache
      - DELETE /projects/{project}/packages/{packages_id}
      - DELETE /projects/{project}/packages/{packages_id}/package_files/{package_files_id}
      - DELETE /projects/{project}/registry/repositories/{repositories_id}
      - DELETE /projects/{project}/registry/repositories/{repositories_id}/tags
      - DELETE /projects/{project}/registry/repositories/{repositories_id}/tags/{tags_id}
      - DELETE /projects/{project}/releases/{releases_id}
      - DELETE /projects/{project}/releases/{releases_id}/assets/links/{links_id}
  runners:read:
    effect: read
    title: See runners, clusters and their agents
    title_es: Ver runners, clústeres y sus agentes
    routes:
      - GET /groups/{group}/clusters
      - GET /groups/{group}/clusters/{clusters_id}
      - GET /groups/{group}/runners
      - GET /projects/{project}/cluster_agents
      - GET /projects/{project}/cluster_agents/{cluster_agents_id}
      - GET /projects/{project}/clusters
      - GET /projects/{project}/clusters/{clusters_id}
      - GET /projects/{project}/runners
      - GET /runner_controllers
      - GET /runner_controllers/{runner_controllers_id}
      - GET /runner_controllers/{runner_controllers_id}/scopes
      - GET /runners
      - GET /runners/all
      - GET /runners/{runners_id}
      - GET /runners/{runners_id}/jobs
      - GET /runners/{runners_id}/managers
  runners:manage:
    effect: admin
    title: Change and remove runners, clusters and their agents
    title_es: Cambiar y quitar runners, clústeres y sus agentes
    routes:
      - POST /groups/{group}/clusters/user
      - DELETE /groups/{group}/clusters/{clusters_id}
      - PUT /groups/{group}/clusters/{clusters_id}
      - POST /projects/{project}/cluster_agents
      - DELETE /projects/{project}/cluster_agents/{cluster_agents_id}
      - POST /projects/{project}/clusters/user
      - DELETE /projects/{project}/clusters/{clusters_id}
      - PUT /projects/{project}/clusters/{clusters_id}
      - POST /projects/{project}/runners
      - DELETE /projects/{project}/runners/{runners_id}
      - POST /runner_controllers
      - DELETE /runner_controllers/{runner_controllers_id}
      - PUT /runner_controllers/{runner_controllers_id}
      - DELETE /runner_controllers/{runner_controllers_id}/scopes/instance
      - POST /runner_controllers/{runner_controllers_id}/scopes/instance
      - DELETE /runner_controllers/{runner_controllers_id}/scopes/runners/{runners_id}
      - POST /runner_controllers/{runner_controllers_id}/scopes/runners/{runners_id}
      - DELETE /runners
      - DELETE /runners/{runners_id}
      - PUT /runners/{runners_id}
  search:read:
    effect: read
    title: Search code, issues and all else that the token can see
    title_es: Buscar en código, incidencias y todo lo que ve el token
    routes:
      - GET /groups/{group}/-/search
      - GET /groups/{group}/search
      - GET /orbit/graph_status
      - POST /orbit/query
      - GET /orbit/schema
      - GET /orbit/status
      - GET /orbit/tools
      - GET /projects/{project}/-/search
      - GET /projects/{project}/search
      - GET /search
  security:read:
    effect: read
    title: Read vulnerabilities, dependencies and attestations
    title_es: Leer vulnerabilidades, dependencias y atestaciones
    routes:
      - GET /dependency_list_exports/{dependency_list_exports_id}
      - {route: "GET /dependency_list_exports/{dependency_list_exports_id}/download", download: true}
      - GET /projects/{project}/attestations/{attestations_id}
      - {route: "GET /projects/{project}/attestations/{attestations_id}/download", download: true}
      - GET /projects/{project}/dependencies
      - GET /projects/{project}/vulnerabilities
  security:write:
    effect: write
    title: Record vulnerabilities and export dependency lists
    title_es: Registrar vulnerabilidades y exportar listas de dependencias
    routes:
      - POST /pipelines/{pipelines_id}/dependency_list_exports
      - POST /projects/{project}/dependency_firewall/evaluate
      - POST /projects/{project}/vulnerabilities
  snippets:write:
    effect: write
    title: Create and edit snippets, which can be public
    title_es: Crear y editar fragmentos, que pueden ser públicos
    arguments: [visibility]
    routes:
      - POST /projects/{project}/snippets
      - PUT /projects/{project}/snippets/{snippets_id}
      - POST /snippets
      - PUT /snippets/{snippets_id}
  tokens:create:
    effect: mint
    title: Create, rotate and reveal access, deploy, trigger and runner tokens
    title_es: Crear, rotar y revelar tokens de acceso, de despliegue, de disparo y de runners
    routes:
      - POST /applications
      - POST /applications/{applications_id}/renew-secret
      - POST /groups/{group}/access_tokens
      - POST /groups/{group}/access_tokens/self/rotate
      - POST /groups/{group}/access_tokens/{access_tokens_id}/rotate
      - POST /groups/{group}/deploy_tokens
      - POST /groups/{group}/runners/reset_registration_token
      - POST /groups/{group}/service_accounts/{service_accounts_id}/personal_access_tokens
      - POST /groups/{group}/service_accounts/{service_accounts_id}/personal_access_tokens/{personal_access_tokens_id}/rotate
      - POST /personal_access_tokens/self/rotate
      - POST /personal_access_tokens/{personal_access_tokens_id}/rotate
      - POST /projects/{project}/access_tokens
      - POST /projects/{project}/access_tokens/self/rotate
      - POST /projects/{project}/access_tokens/{access_tokens_id}/rotate
      - POST /projects/{project}/cluster_agents/{cluster_agents_id}/tokens
      - POST /projects/{project}/deploy_tokens
      - GET /projects/{project}/error_tracking/client_keys
      - POST /projects/{project}/error_tracking/client_keys
      - GET /projects/{project}/error_tracking/settings
      - PATCH /projects/{project}/error_tracking/settings
      - PUT /projects/{project}/error_tracking/settings
      - POST /projects/{project}/runners/reset_registration_token
      - POST /projects/{project}/service_accounts/{service_accounts_id}/personal_access_tokens
      - POST /projects/{project}/service_accounts/{service_accounts_id}/personal_access_tokens/{personal_access_tokens_id}/rotate
      - GET /projects/{project}/triggers
      - POST /projects/{project}/triggers
      - GET /projects/{project}/triggers/{triggers_id}
      - PUT /projects/{project}/triggers/{triggers_id}
      - POST /runner_controllers/{runner_controllers_id}/tokens
      - POST /runner_controllers/{runner_controllers_id}/tokens/{tokens_id}/rotate
      - POST /runners
      - POST /runners/reset_registration_token
      - POST /runners/verify
      - POST /runners/{runners_id}/reset_authentication_token
      - POST /user/personal_access_tokens
      - POST /user/runners
      - POST /users/{users_id}/impersonation_tokens
      - POST /users/{users_id}/personal_access_tokens
  users:read:
    effect: read
    title: See users, your profile and your to-dos
    title_es: Ver usuarios, tu perfil y tus tareas pendientes
    routes:
      - GET /avatar
      - GET /notification_settings
      - GET /todos
      - GET /user
      - GET /user/activities
      - GET /user/emails
      - GET /user/emails/{emails_id}
      - GET /user/status
      - GET /users
      - GET /users/{users_id}
      - GET /users/{users_id}/associations_count
      - GET /users/{users_id}/contributed_projects
      - GET /users/{users_id}/emails
      - GET /users/{users_id}/events
      - GET /users/{users_id}/memberships
      - GET /users/{users_id}/projects
      - GET /users/{users_id}/starred_projects
      - GET /users/{users_id}/status
  users:manage:
    effect: admin
    title: Create, change, block and delete users and service accounts
    title_es: Crear, cambiar, bloquear y eliminar usuarios y cuentas de servicio
    routes:
      - DELETE /groups/{group}/enterprise_users/{enterprise_users_id}
      - PATCH /groups/{group}/enterprise_users/{enterprise_users_id}/disable_two_factor
      - DELETE /groups/{group}/scim/{scim_id}
      - PATCH /groups/{group}/scim/{scim_id}
      - POST /groups/{group}/service_accounts
      - DELETE /groups/{group}/service_accounts/{service_accounts_id}
      - PATCH /groups/{group}/service_accounts/{service_accounts_id}
      - POST /projects/{project}/service_accounts
      - DELETE /projects/{project}/service_accounts/{service_accounts_id}
      - PATCH /projects/{project}/service_accounts/{service_accounts_id}
      - POST /service_accounts
      - PATCH /service_accounts/{service_accounts_id}
      - POST /user/emails
      - DELETE /user/emails/{emails_id}
      - POST /users
      - DELETE /users/{users_id}
      - PUT /users/{users_id}
      - POST /users/{users_id}/activate
      - POST /users/{users_id}/approve
      - POST /users/{users_id}/ban
      - POST /users/{users_id}/block
      - POST /users/{users_id}/deactivate
      - PATCH /users/{users_id}/disable_two_factor
      - POST /users/{users_id}/emails
      - DELETE /users/{users_id}/emails/{emails_id}
      - DELETE /users/{users_id}/identities/{identities_id}
      - POST /users/{users_id}/reject
      - POST /users/{users_id}/unban
      - POST /users/{users_id}/unblock
  variables:manage:
    effect: admin
    title: Set and remove CI/CD variables and secure files
    title_es: Fijar y quitar variables de CI/CD y archivos seguros
    arguments: [key]
    routes:
      - POST /admin/ci/variables
      - DELETE /admin/ci/variables/{variables_id}
      - PUT /admin/ci/variables/{variables_id}
      - POST /groups/{group}/variables
      - DELETE /groups/{group}/variables/{variables_id}
      - PUT /groups/{group}/variables/{variables_id}
      - POST /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/variables
      - DELETE /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/variables/{variables_id}
      - PUT /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/variables/{variables_id}
      - POST /projects/{project}/secure_files
      - DELETE /projects/{project}/secure_files/{secure_files_id}
      - POST /projects/{project}/variables
      - DELETE /projects/{project}/variables/{variables_id}
      - PUT /projects/{project}/variables/{variables_id}
  variables:read:
    effect: mint
    title: Read CI/CD variables, secure files and Terraform state
    title_es: Leer variables de CI/CD, archivos seguros y el estado de Terraform
    routes:
      - GET /admin/ci/variables
      - DELETE /admin/ci/variables/{variables_id}
      - GET /admin/ci/variables/{variables_id}
      - PUT /admin/ci/variables/{variables_id}
      - GET /groups/{group}/variables
      - DELETE /groups/{group}/variables/{variables_id}
      - GET /groups/{group}/variables/{variables_id}
      - PUT /groups/{group}/variables/{variables_id}
      - DELETE /projects/{project}/pipeline_schedules/{pipeline_schedules_id}
      - GET /projects/{project}/pipeline_schedules/{pipeline_schedules_id}
      - PUT /projects/{project}/pipeline_schedules/{pipeline_schedules_id}
      - POST /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/take_ownership
      - DELETE /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/variables/{variables_id}
      - PUT /projects/{project}/pipeline_schedules/{pipeline_schedules_id}/variables/{variables_id}
      - GET /projects/{project}/pipelines/{pipelines_id}/variables
      - {route: "GET /projects/{project}/secure_files/{secure_files_id}/download", download: true}
      - GET /projects/{project}/terraform/state/{state_id}
      - GET /projects/{project}/terraform/state/{state_id}/versions/{versions_id}
      - GET /projects/{project}/variables
      - DELETE /projects/{project}/variables/{variables_id}
      - GET /projects/{project}/variables/{variables_id}
      - PUT /projects/{project}/variables/{variables_id}
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks, mirrors and the list of integrations
    title_es: Ver webhooks, réplicas y la lista de integraciones
    routes:
      - GET /groups/{group}/hooks
      - GET /groups/{group}/hooks/{hooks_id}
      - GET /groups/{group}/integrations
      - GET /hooks
      - GET /hooks/{hooks_id}
      - GET /projects/{project}/external_status_checks
      - GET /projects/{project}/hooks
      - GET /projects/{project}/hooks/{hooks_id}
      - GET /projects/{project}/mirror/pull
      - GET /projects/{project}/remote_mirrors
      - GET /projects/{project}/remote_mirrors/{remote_mirrors_id}
      - GET /projects/{project}/remote_mirrors/{remote_mirrors_id}/public_key
      - GET /projects/{project}/services
  webhooks:manage:
    effect: admin
    title: Set up webhooks, integrations and mirrors, which send data elsewhere
    title_es: Configurar webhooks, integraciones y réplicas, que envían datos a otro sitio
    arguments: [url]
    routes:
      - POST /groups/{group}/hooks
      - DELETE /groups/{group}/hooks/{hooks_id}
      - PUT /groups/{group}/hooks/{hooks_id}
      - DELETE /groups/{group}/hooks/{hooks_id}/custom_headers/{custom_headers_id}
      - PUT /groups/{group}/hooks/{hooks_id}/custom_headers/{custom_headers_id}
      - POST /groups/{group}/hooks/{hooks_id}/events/{events_id}/resend
      - POST /groups/{group}/hooks/{hooks_id}/test/{test_id}
      - DELETE /groups/{group}/hooks/{hooks_id}/url_variables/{url_variables_id}
      - PUT /groups/{group}/hooks/{hooks_id}/url_variables/{url_variables_id}
      - DELETE /groups/{group}/integrations/datadog
      - PUT /groups/{group}/integrations/datadog
      - DELETE /groups/{group}/integrations/harbor
      - PUT /groups/{group}/integrations/harbor
      - DELETE /groups/{group}/integrations/jira
      - PUT /groups/{group}/integrations/jira
      - DELETE /groups/{group}/integrations/mattermost
      - PUT /groups/{group}/integrations/mattermost
      - DELETE /groups/{group}/integrations/mattermost-slash-commands
      - PUT /groups/{group}/integrations/mattermost-slash-commands
      - DELETE /groups/{group}/integrations/microsoft-teams
      - PUT /groups/{group}/integrations/microsoft-teams
      - DELETE /groups/{group}/integrations/slack
      - PUT /groups/{group}/integrations/slack
      - DELETE /groups/{group}/integrations/webex-teams
      - PUT /groups/{group}/integrations/webex-teams
      - POST /hooks
      - DELETE /hooks/{hooks_id}
      - POST /hooks/{hooks_id}
      - PUT /hooks/{hooks_id}
      - DELETE /hooks/{hooks_id}/url_variables/{url_variables_id}
      - PUT /hooks/{hooks_id}/url_variables/{url_variables_id}
      - POST /projects/{project}/external_status_checks
      - DELETE /projects/{project}/external_status_checks/{external_status_checks_id}
      - PUT /projects/{project}/external_status_checks/{external_status_checks_id}
      - POST /projects/{project}/hooks
      - DELETE /projects/{project}/hooks/{hooks_id}
      - PUT /projects/{project}/hooks/{hooks_id}
      - DELETE /projects/{project}/hooks/{hooks_id}/custom_headers/{custom_headers_id}
      - PUT /projects/{project}/hooks/{hooks_id}/custom_headers/{custom_headers_id}
      - POST /projects/{project}/hooks/{hooks_id}/test/{test_id}
      - DELETE /projects/{project}/hooks/{hooks_id}/url_variables/{url_variables_id}
      - PUT /projects/{project}/hooks/{hooks_id}/url_variables/{url_variables_id}
      - DELETE /projects/{project}/integrations/datadog
      - PUT /projects/{project}/integrations/datadog
      - DELETE /projects/{project}/integrations/emails-on-push
      - PUT /projects/{project}/integrations/emails-on-push
      - DELETE /projects/{project}/integrations/gitlab-slack-application
      - PUT /projects/{project}/integrations/gitlab-slack-application
      - DELETE /projects/{project}/integrations/hangouts-chat
      - PUT /projects/{project}/integrations/hangouts-chat
      - DELETE /projects/{project}/integrations/harbor
      - PUT /projects/{project}/integrations/harbor
      - DELETE /projects/{project}/integrations/jira
      - PUT /projects/{project}/integrations/jira
      - DELETE /projects/{project}/integrations/matrix
      - PUT /projects/{project}/integrations/matrix
      - DELETE /projects/{project}/integrations/redmine
      - PUT /projects/{project}/integrations/redmine
      - POST /projects/{project}/mirror/pull
      - PUT /projects/{project}/mirror/pull
      - POST /projects/{project}/remote_mirrors
      - DELETE /projects/{project}/remote_mirrors/{remote_mirrors_id}
      - PUT /projects/{project}/remote_mirrors/{remote_mirrors_id}
      - POST /projects/{project}/remote_mirrors/{remote_mirrors_id}/sync
      - DELETE /projects/{project}/services/custom-issue-tracker
      - PUT /projects/{project}/services/custom-issue-tracker
      - DELETE /projects/{project}/services/discord
      - PUT /projects/{project}/services/discord
      - DELETE /projects/{project}/services/drone-ci
      - PUT /projects/{project}/services/drone-ci
      - DELETE /projects/{project}/services/external-wiki
      - PUT /projects/{project}/services/external-wiki
      - DELETE /projects/{project}/services/github
      - PUT /projects/{project}/services/github
      - DELETE /projects/{project}/services/jenkins
      - PUT /projects/{project}/services/jenkins
      - DELETE /projects/{project}/services/mattermost
      - PUT /projects/{project}/services/mattermost
      - DELETE /projects/{project}/services/mattermost-slash-commands
      - PUT /projects/{project}/services/mattermost-slash-commands
      - DELETE /projects/{project}/services/microsoft-teams
      - PUT /projects/{project}/services/microsoft-teams
      - DELETE /projects/{project}/services/pipelines-email
      - PUT /projects/{project}/services/pipelines-email
      - DELETE /projects/{project}/services/slack
      - PUT /projects/{project}/services/slack
      - DELETE /projects/{project}/services/slack-slash-commands
      - PUT /projects/{project}/services/slack-slash-commands
      - DELETE /projects/{project}/services/telegram
      - PUT /projects/{project}/services/telegram
      - DELETE /projects/{project}/services/youtrack
      - PUT /projects/{project}/services/youtrack
  wikis:read:
    effect: read
    title: Read wiki pages and snippets
    title_es: Leer páginas de wiki y fragmentos
    routes:
      - GET /groups/{group}/wikis
      - GET /groups/{group}/wikis/{wikis_id}
      - GET /projects/{project}/snippets
      - GET /projects/{project}/snippets/{snippets_id}
      - GET /projects/{project}/snippets/{snippets_id}/discussions
      - GET /projects/{project}/snippets/{snippets_id}/discussions/{discussions_id}
      - GET /projects/{project}/snippets/{snippets_id}/notes
      - GET /projects/{project}/snippets/{snippets_id}/notes/{notes_id}
      - {route: "GET /projects/{project}/snippets/{snippets_id}/raw", download: true}
      - GET /projects/{project}/wikis
      - GET /projects/{project}/wikis/{wikis_id}
      - GET /snippets
      - GET /snippets/all
      - GET /snippets/public
      - GET /snippets/{snippets_id}
      - {route: "GET /snippets/{snippets_id}/files/{files_id}/{param}/raw", download: true}
      - {route: "GET /snippets/{snippets_id}/raw", download: true}
  wikis:write:
    effect: write
    title: Write wiki pages and upload attachments
    title_es: Escribir páginas de wiki y subir adjuntos
    routes:
      - POST /groups/{group}/wikis
      - PUT /groups/{group}/wikis/{wikis_id}
      - POST /projects/{project}/uploads
      - POST /projects/{project}/wikis
      - POST /projects/{project}/wikis/attachments
      - PUT /projects/{project}/wikis/{wikis_id}
  wikis:delete:
    effect: destructive
    title: Delete wiki pages and snippets
    title_es: Eliminar páginas de wiki y fragmentos
    routes:
      - DELETE /groups/{group}/wikis/{wikis_id}
      - DELETE /projects/{project}/snippets/{snippets_id}
      - DELETE /projects/{project}/wikis/{wikis_id}
      - DELETE /snippets/{snippets_id}
