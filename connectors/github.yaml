# Routes are from @octokit/openapi and GraphQL fields from @octokit/graphql-schema (MIT). Scopes are
# adapted from github/docs, © GitHub, Inc., CC-BY-4.0; see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
#
# A route or field that is listed under two permissions needs both. GitHub names a repository,
# organization or user by number in Link headers and redirects (/repositories/{repository_id}/...),
# so GETs are listed in that form too. Use {rest...} only where all that lies below has one permission.
title: GitHub
bases: [https://api.github.com]
auth: {type: bearer, env: [GH_TOKEN, GITHUB_TOKEN, GITHUB_PERSONAL_ACCESS_TOKEN], prefix: ghp_, length: 40}
login: [gh, auth, token, --hostname, github.com]
anonymous: true
telemetry: ["POST https://cafe.github.com/twirp/{service}/RecordEvents"] # gh
secret_fields: [temp_clone_token, tempCloneToken] # clones a private repository without the broker
graphql: /graphql
oauth: github
git: {base: "https://github.com", username: x-access-token}
transfer_hosts:
  - codeload.github.com # archives
  - "*.githubusercontent.com" # release assets, logs and exports
  - "*.blob.core.windows.net" # artifacts and logs
  - github-cloud.s3.amazonaws.com # LFS uploads
  - lfs.github.com # and their verification
targets:
  repository:
    title_es: repositorio
    ignore_case: true
    except: [meta:read]
    rules:
      - {for: [git], in: {join: "{repository}"}}
      # These also show, change or make what lies in another repository.
      - for: [
          "*/issues/{issue_number}/dependencies/*", "*/issues/{issue_number}/sub_issue*", "*/issues/{issue_number}/parent",
          "*/issues/{issue_number}/timeline", "POST */{repo}/forks", "POST */{repo}/generate"]
      - {for: ["*/{owner}/{repo}*"], in: {join: "{owner}/{repo}"}}
      - {for: ["GET /repositories/{repository_id}*"], in: {join: "{repository_id}", lookup: number}}
      - {for: [GET /search/code, GET /search/commits, GET /search/issues], in: {fields: [q], as: search, prefix: "repo:"}}
      - {for: [GET /search/labels], in: {fields: [repository_id], lookup: number}}
      - {for: [GET /user, query.viewer], of: [users:read, graphql:read], optional: true}
      - {for: [query.repository], in: {join: "{owner}/{name}"}}
      - {for: [query.search], in: {fields: [query], as: search, prefix: "repo:"}}
      - {for: [query.node, query.nodes], in: {fields: [id, ids], lookup: node}}
      # Every object that a mutation names must belong to an allowed repository, except people and teams.
      - for: ["mutation.*"]
        in:
          - fields: [input.id, "input.*Id", "input.*Ids", input.branch.id]
            skip: [clientMutationId, externalId, actorIds, assigneeIds, botIds, teamIds, userIds]
            lookup: node
          - fields: [input.branch.repositoryNameWithOwner]
        unless: [input.subIssueUrl]
    lookups:
      number: {get: "/repositories/{value}", fields: [full_name]}
      node:
        graphql: >-
          query Lookup($value: ID!) { node(id: $value) { ...on Repository { ...name } ...on RepositoryNode { repository { ...name } }
          ...on Ref { repository { ...name } } ...on Commit { repository { ...name } } ...on Label { repository { ...name } }
          ...on Milestone { repository { ...name } } ...on PullRequestReviewThread { repository { ...name } }
          ...on CheckRun { repository { ...name } } ...on CheckSuite { repository { ...name } } ...on Release { repository { ...name } }
          ...on Deployment { repository { ...name } } ...on DiscussionComment { discussion { repository { ...name } } } } }
          fragment name on Repository { nameWithOwner }
        fields: [data.node.nameWithOwner, data.node.repository.nameWithOwner, data.node.discussion.repository.nameWithOwner]
  ref:
    title_es: rama
    kind: ref
    of: [contents:write, contents:delete, refs:update, releases:write, pull_requests:merge]
    rules:
      - {for: [git], in: {push: true}, optional: true}
      # These make objects, and move no ref.
      - {for: ["POST */git/blobs", "POST */git/commits", "POST */git/tags", "POST */git/trees", "* */releases/*assets*"], optional: true}
      - {for: ["POST */git/refs"], in: {fields: [ref]}}
      - {for: ["* */git/refs/{ref...}"], in: {join: "refs/{ref}"}}
      - {for: ["* */contents/{path...}", "POST */merge-upstream"], in: {fields: [branch], prefix: refs/heads/}}
      - {for: ["POST */merges"], in: {fields: [base], prefix: refs/heads/}}
      - {for: ["POST */rename"], in: [{join: "refs/heads/{branch}"}, {fields: [new_name], prefix: refs/heads/}]}
      - {for: ["POST */releases", "PATCH */releases/{release_id}"], in: {fields: [tag_name], prefix: refs/tags/}}
      - {for: [mutation.createRef], in: {fields: [input.name]}}
      - {for: [mutation.updateRefs], in: {fields: [input.refUpdates.name]}}
      - {for: [mutation.mergeBranch], in: {fields: [input.base], prefix: refs/heads/}}
      - {for: [mutation.createCommitOnBranch], in: {fields: [input.branch.branchName], prefix: refs/heads/}, unless: [input.branch.id]}
permissions:
  # Reading

  meta:read:
    effect: read
    title: See rate limits, licences, advisories and the schema, and render Markdown
    title_es: Ver límites de frecuencia, licencias, avisos y el esquema, y convertir Markdown
    graphql_data: [
      CodeOfConduct, CWE, GitHubMetadata, License*, RateLimit, SecurityAdvisory*, SecurityVulnerability*,
      MarketplaceCategory]
    scopes: [contents:read]
    graphql: [
      query.__schema, query.__type, query.__typename, query.codeOfConduct, query.codesOfConduct, query.id,
      query.license, query.licenses, query.marketplaceCategories, query.marketplaceCategory, query.meta,
      query.rateLimit, query.securityAdvisories, query.securityAdvisory, query.securityVulnerabilities]
    routes:
      - GET /
      - GET /advisories
      - GET /advisories/{ghsa_id}
      - GET /codes_of_conduct
      - GET /codes_of_conduct/{key}
      - GET /emojis
      - GET /gitignore/templates
      - GET /gitignore/templates/{name}
      - GET /licenses
      - GET /licenses/{license}
      - POST /markdown
      - {route: "POST /markdown/raw", upload: true}
      - GET /meta
      - GET /octocat
      - GET /rate_limit
      - GET /versions
      - GET /zen
  # These roots lead to the whole graph. What a query reads there needs the permission whose graphql_data names it.
  graphql:read:
    effect: read
    title: Query through GraphQL, and read discussions, sponsors and the Marketplace
    title_es: Consultar mediante GraphQL, y leer debates, patrocinadores y el Marketplace
    graphql_data: [
      Discussion*, PinnedDiscussion*, Marketplace*, Sponsor*, Topic, MemberFeatureRequestNotification]
    graphql: [
      query._entities, query.enterprise, query.enterpriseAdministratorInvitation,
      query.enterpriseAdministratorInvitationByToken, query.enterpriseMemberInvitation,
      query.enterpriseMemberInvitationByToken, query.marketplaceListing, query.marketplaceListings,
      query.node, query.nodes, query.organization, query.relay, query.repository, query.repositoryOwner,
      query.resource, query.search, query.sponsorables, query.topic, query.user, query.viewer]
  metadata:read:
    effect: read
    title: List repositories and see their details, people and activity
    title_es: Listar repositorios y ver sus detalles, personas y actividad
    graphql_data: [
      Repository, RepositoryConnection, RepositoryEdge, RepositoryCollaborator*, RepositoryTopic*,
      RepositoryCustomProperty*, Language*, Stargazer*, StarredRepository*, UserNamespaceRepository*]
    scopes: [administration:read, metadata:read, organization_custom_properties:read]
    arguments: [owner, name]
    graphql: [query.repository]
    routes:
      - GET /events
      - GET /networks/{owner}/{repo}/events
      - GET /orgs/{org}/events
      - GET /orgs/{org}/properties/installations
      - GET /orgs/{org}/properties/installations/schema
      - GET /orgs/{org}/properties/schema
      - GET /orgs/{org}/properties/schema/{custom_property_name}
      - GET /orgs/{org}/properties/values
      - GET /orgs/{org}/repos
      - GET /repos/{owner}/{repo}
      - GET /repos/{owner}/{repo}/collaborators
      - GET /repos/{owner}/{repo}/collaborators/{username}
      - GET /repos/{owner}/{repo}/collaborators/{username}/permission
      - GET /repos/{owner}/{repo}/contributors
      - GET /repos/{owner}/{repo}/events
      - GET /repos/{owner}/{repo}/forks
      - GET /repos/{owner}/{repo}/hash-algorithm
      - GET /repos/{owner}/{repo}/languages
      - GET /repos/{owner}/{repo}/license
      - GET /repos/{owner}/{repo}/properties/values
      - GET /repos/{owner}/{repo}/stargazers
      - GET /repos/{owner}/{repo}/stargazers/count
      - GET /repos/{owner}/{repo}/stargazers/history
      - GET /repos/{owner}/{repo}/stats/code_frequency
      - GET /repos/{owner}/{repo}/stats/commit_activity
      - GET /repos/{owner}/{repo}/stats/contributors
      - GET /repos/{owner}/{repo}/stats/participation
      - GET /repos/{owner}/{repo}/stats/punch_card
      - GET /repos/{owner}/{repo}/subscribers
      - GET /repos/{owner}/{repo}/teams
      - GET /repos/{owner}/{repo}/topics
      - GET /repositories
      - GET /user/repos
      - GET /users/{username}/repos
      - GET /repositories/{repository_id}
      - GET /repositories/{repository_id}/collaborators
      - GET /repositories/{repository_id}/collaborators/{rest...}
      - GET /repositories/{repository_id}/contributors
      - GET /repositories/{repository_id}/events
      - GET /repositories/{repository_id}/forks
      - GET /repositories/{repository_id}/hash-algorithm
      - GET /repositories/{repository_id}/languages
      - GET /repositories/{repository_id}/license
      - GET /repositories/{repository_id}/properties/values
      - GET /repositories/{repository_id}/stargazers
      - GET /repositories/{repository_id}/stargazers/{rest...}
      - GET /repositories/{repository_id}/stats/{rest...}
      - GET /repositories/{repository_id}/subscribers
      - GET /repositories/{repository_id}/teams
      - GET /repositories/{repository_id}/topics
      - GET /organizations/{org_id}/events
      - GET /organizations/{org_id}/repos
      - GET /user/{account_id}/repos
  contents:read:
    effect: read
    title: Read code, commits, branches and releases, and clone
    title_es: Leer código, commits, ramas y versiones, y clonar
    graphql_data: [
      Blame*, Blob, Commit, CommitComment*, CommitConnection, CommitEdge, CommitHistoryConnection, Comparison*,
      ContributingGuidelines, GitActor*, IssueTemplate, LinkedBranch*, PullRequestTemplate, Push, Ref,
      RefConnection, RefEdge, Release*, RepositoryCodeowners*, Submodule*, Tag, Tree*, WorkflowRunFile,
      TextMatch*]
    says:
      - for: fetch
        en: "Fetch from {repository}"
        es: "Descargar de {repository}"
    scopes: [contents:read, contents:write, metadata:read]
    git: [fetch]
    routes:
      - GET /repos/{owner}/{repo}/activity
      - GET /repos/{owner}/{repo}/branches
      - GET /repos/{owner}/{repo}/branches/{branch...}
      - GET /repos/{owner}/{repo}/codeowners/errors
      - GET /repos/{owner}/{repo}/commits
      - GET /repos/{owner}/{repo}/commits/{commit_sha...}/branches-where-head
      - GET /repos/{owner}/{repo}/commits/{ref...}
      - GET /repos/{owner}/{repo}/community/profile
      - GET /repos/{owner}/{repo}/compare/{basehead...}
      - GET /repos/{owner}/{repo}/contents
      - GET /repos/{owner}/{repo}/contents/
      - GET /repos/{owner}/{repo}/contents/{path...}
      - GET /repos/{owner}/{repo}/git/blobs/{file_sha}
      - GET /repos/{owner}/{repo}/git/commits/{commit_sha...}
      - GET /repos/{owner}/{repo}/git/matching-refs/{ref...}
      - GET /repos/{owner}/{repo}/git/ref/{ref...}
      - GET /repos/{owner}/{repo}/git/refs
      - GET /repos/{owner}/{repo}/git/refs/{ref...}
      - GET /repos/{owner}/{repo}/git/tags/{tag_sha}
      - GET /repos/{owner}/{repo}/git/trees/{tree_sha...}
      - GET /repos/{owner}/{repo}/readme
      - GET /repos/{owner}/{repo}/readme/{dir...}
      - GET /repos/{owner}/{repo}/releases
      - {route: "GET /repos/{owner}/{repo}/releases/assets/{asset_id}", download: true}
      - POST /repos/{owner}/{repo}/releases/generate-notes
      - GET /repos/{owner}/{repo}/releases/latest
      - GET /repos/{owner}/{repo}/releases/tags/{tag...}
      - GET /repos/{owner}/{repo}/releases/{release_id}
      - GET /repos/{owner}/{repo}/releases/{release_id}/assets
      - GET /repos/{owner}/{repo}/releases/{release_id}/reactions
      - GET /repos/{owner}/{repo}/tags
      - {route: "GET /repos/{owner}/{repo}/tarball", download: true}
      - {route: "GET /repos/{owner}/{repo}/tarball/{ref...}", download: true}
      - {route: "GET /repos/{owner}/{repo}/zipball", download: true}
      - {route: "GET /repos/{owner}/{repo}/zipball/{ref...}", download: true}
      - {route: "GET https://raw.githubusercontent.com/{owner}/{repo}/{path...}", download: true}
      - GET /repositories/{repository_id}/activity
      - GET /repositories/{repository_id}/branches
      - GET /repositories/{repository_id}/branches/{branch...}
      - GET /repositories/{repository_id}/codeowners/errors
      - GET /repositories/{repository_id}/commits
      - GET /repositories/{repository_id}/commits/{commit_sha...}/branches-where-head
      - GET /repositories/{repository_id}/commits/{ref...}
      - GET /repositories/{repository_id}/community/profile
      - GET /repositories/{repository_id}/compare/{basehead...}
      - GET /repositories/{repository_id}/contents
      - GET /repositories/{repository_id}/contents/
      - GET /repositories/{repository_id}/contents/{path...}
      - GET /repositories/{repository_id}/git/{rest...}
      - GET /repositories/{repository_id}/readme
      - GET /repositories/{repository_id}/readme/{dir...}
      - GET /repositories/{repository_id}/releases
      - {route: "GET /repositories/{repository_id}/releases/assets/{asset_id}", download: true}
      - GET /repositories/{repository_id}/releases/latest
      - GET /repositories/{repository_id}/releases/tags/{tag...}
      - GET /repositories/{repository_id}/releases/{release_id}
      - GET /repositories/{repository_id}/releases/{release_id}/{rest...}
      - GET /repositories/{repository_id}/tags
      - {route: "GET /repositories/{repository_id}/tarball", download: true}
      - {route: "GET /repositories/{repository_id}/tarball/{ref...}", download: true}
      - {route: "GET /repositories/{repository_id}/zipball", download: true}
      - {route: "GET /repositories/{repository_id}/zipball/{ref...}", download: true}
  issues:read:
    effect: read
    title: Read issues, comments, labels and milestones
    title_es: Leer incidencias, comentarios, etiquetas e hitos
    graphql_data: [
      Issue*, Label*, Milestone*, Pending*, PinnedIssue*, Planning*, SubIssuesSummary, Reaction*, UserContentEdit*,
      "*Event"]
    scopes: [issue_fields:read, issue_types:read, issues:read, metadata:read, pull_requests:read]
    routes:
      - GET /issues
      - GET /orgs/{org}/issue-fields
      - GET /orgs/{org}/issue-types
      - GET /orgs/{org}/issues
      - GET /repos/{owner}/{repo}/assignees
      - GET /repos/{owner}/{repo}/assignees/{assignee}
      - GET /repos/{owner}/{repo}/comments
      - GET /repos/{owner}/{repo}/comments/{comment_id}
      - GET /repos/{owner}/{repo}/comments/{comment_id}/reactions
      - GET /repos/{owner}/{repo}/commits/{commit_sha...}/comments
      - GET /repos/{owner}/{repo}/issue-types
      - GET /repos/{owner}/{repo}/issues
      - GET /repos/{owner}/{repo}/issues/comments
      - GET /repos/{owner}/{repo}/issues/comments/{comment_id}
      - GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions
      - GET /repos/{owner}/{repo}/issues/events
      - GET /repos/{owner}/{repo}/issues/events/{event_id}
      - GET /repos/{owner}/{repo}/issues/{issue_number}
      - GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}
      - GET /repos/{owner}/{repo}/issues/{issue_number}/comments
      - GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by
      - GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocking
      - GET /repos/{owner}/{repo}/issues/{issue_number}/events
      - GET /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values
      - GET /repos/{owner}/{repo}/issues/{issue_number}/labels
      - GET /repos/{owner}/{repo}/issues/{issue_number}/parent
      - GET /repos/{owner}/{repo}/issues/{issue_number}/reactions
      - GET /repos/{owner}/{repo}/issues/{issue_number}/relates_to
      - GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues
      - GET /repos/{owner}/{repo}/issues/{issue_number}/suggestions
      - GET /repos/{owner}/{repo}/issues/{issue_number}/timeline
      - GET /repos/{owner}/{repo}/labels
      - GET /repos/{owner}/{repo}/labels/{name...}
      - GET /repos/{owner}/{repo}/milestones
      - GET /repos/{owner}/{repo}/milestones/{milestone_number}
      - GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels
      - GET /user/issues
      - GET /repositories/{repository_id}/assignees
      - GET /repositories/{repository_id}/assignees/{assignee}
      - GET /repositories/{repository_id}/comments
      - GET /repositories/{repository_id}/comments/{rest...}
      - GET /repositories/{repository_id}/commits/{commit_sha...}/comments
      - GET /repositories/{repository_id}/issue-types
      - GET /repositories/{repository_id}/issues
      - GET /repositories/{repository_id}/issues/{rest...}
      - GET /repositories/{repository_id}/labels
      - GET /repositories/{repository_id}/labels/{name...}
      - GET /repositories/{repository_id}/milestones
      - GET /repositories/{repository_id}/milestones/{rest...}
      - GET /organizations/{org_id}/issues
  pull_requests:read:
    effect: read
    title: Read pull requests and reviews
    title_es: Leer pull requests y revisiones
    graphql_data: [
      PullRequest*, AutoMergeRequest, MergeQueue*, ReviewRequest*, SuggestedReviewer*, AddedToMergeQueueEvent,
      AddedToStackEvent, Auto*, BaseRef*, ConvertToDraftEvent, HeadRef*, MergedEvent, ReadyForReviewEvent,
      RemovedFromMergeQueueEvent, RemovedFromStackEvent, ReviewDismissedEvent]
    scopes: [contents:read, pull_requests:read]
    routes:
      - GET /repos/{owner}/{repo}/commits/{commit_sha...}/pulls
      - GET /repos/{owner}/{repo}/pulls
      - GET /repos/{owner}/{repo}/pulls/comments
      - GET /repos/{owner}/{repo}/pulls/comments/{comment_id}
      - GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions
      - GET /repos/{owner}/{repo}/pulls/{pull_number}
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/comments
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/commits
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/files
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/merge
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/merge-async/{uuid}
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}
      - GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments
      - GET /repos/{owner}/{repo}/stacks
      - GET /repos/{owner}/{repo}/stacks/{stack_number}
      - GET /repositories/{repository_id}/commits/{commit_sha...}/pulls
      - GET /repositories/{repository_id}/pulls
      - GET /repositories/{repository_id}/pulls/{rest...}
      - GET /repositories/{repository_id}/stacks
      - GET /repositories/{repository_id}/stacks/{stack_number}
  checks:read:
    effect: read
    title: See checks and commit statuses
    title_es: Ver comprobaciones y estados de commits
    graphql_data: [Check*, Status, StatusCheckRollup*, StatusContext*]
    scopes: [checks:read, statuses:read]
    routes:
      - GET /repos/{owner}/{repo}/check-runs/{check_run_id}
      - GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations
      - GET /repos/{owner}/{repo}/check-suites/{check_suite_id}
      - GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs
      - GET /repos/{owner}/{repo}/commits/{ref...}/check-runs
      - GET /repos/{owner}/{repo}/commits/{ref...}/check-suites
      - GET /repos/{owner}/{repo}/commits/{ref...}/status
      - GET /repos/{owner}/{repo}/commits/{ref...}/statuses
      - GET /repos/{owner}/{repo}/statuses/{ref...}
      - GET /repositories/{repository_id}/check-runs/{rest...}
      - GET /repositories/{repository_id}/check-suites/{rest...}
      - GET /repositories/{repository_id}/commits/{ref...}/check-runs
      - GET /repositories/{repository_id}/commits/{ref...}/check-suites
      - GET /repositories/{repository_id}/commits/{ref...}/status
      - GET /repositories/{repository_id}/commits/{ref...}/statuses
      - GET /repositories/{repository_id}/statuses/{ref...}
  actions:read:
    effect: read
    title: See workflows and runs, and download logs and artifacts
    title_es: Ver flujos de trabajo y ejecuciones, y descargar registros y artefactos
    graphql_data: [Workflow, WorkflowRun, WorkflowRunConnection, WorkflowRunEdge]
    scopes: [actions:read]
    routes:
      - GET /repos/{owner}/{repo}/actions/artifacts
      - GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}
      - {route: "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}", download: true}
      - GET /repos/{owner}/{repo}/actions/cache/usage
      - GET /repos/{owner}/{repo}/actions/caches
      - GET /repos/{owner}/{repo}/actions/concurrency_groups
      - GET /repos/{owner}/{repo}/actions/concurrency_groups/{concurrency_group_name}
      - GET /repos/{owner}/{repo}/actions/jobs/{job_id}
      - {route: "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", download: true}
      - {route: "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/steps/{step_number}/logs", download: true}
      - GET /repos/{owner}/{repo}/actions/runs
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs
      - {route: "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/logs", download: true}
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}/concurrency_groups
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs
      - {route: "GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs", download: true}
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments
      - GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing
      - GET /repos/{owner}/{repo}/actions/workflows
      - GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}
      - GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs
      - GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/timing
      - GET /repositories/{repository_id}/actions/artifacts
      - GET /repositories/{repository_id}/actions/artifacts/{artifact_id}
      - {route: "GET /repositories/{repository_id}/actions/artifacts/{artifact_id}/{archive_format}", download: true}
      - GET /repositories/{repository_id}/actions/cache/usage
      - GET /repositories/{repository_id}/actions/caches
      - GET /repositories/{repository_id}/actions/concurrency_groups
      - GET /repositories/{repository_id}/actions/concurrency_groups/{concurrency_group_name}
      - GET /repositories/{repository_id}/actions/jobs/{job_id}
      - {route: "GET /repositories/{repository_id}/actions/jobs/{job_id}/logs", download: true}
      - {route: "GET /repositories/{repository_id}/actions/jobs/{job_id}/steps/{step_number}/logs", download: true}
      - GET /repositories/{repository_id}/actions/runs
      - GET /repositories/{repository_id}/actions/runs/{run_id}
      - GET /repositories/{repository_id}/actions/runs/{run_id}/approvals
      - GET /repositories/{repository_id}/actions/runs/{run_id}/artifacts
      - GET /repositories/{repository_id}/actions/runs/{run_id}/attempts/{attempt_number}
      - GET /repositories/{repository_id}/actions/runs/{run_id}/attempts/{attempt_number}/jobs
      - {route: "GET /repositories/{repository_id}/actions/runs/{run_id}/attempts/{attempt_number}/logs", download: true}
      - GET /repositories/{repository_id}/actions/runs/{run_id}/concurrency_groups
      - GET /repositories/{repository_id}/actions/runs/{run_id}/jobs
      - {route: "GET /repositories/{repository_id}/actions/runs/{run_id}/logs", download: true}
      - GET /repositories/{repository_id}/actions/runs/{run_id}/pending_deployments
      - GET /repositories/{repository_id}/actions/runs/{run_id}/timing
      - GET /repositories/{repository_id}/actions/workflows
      - GET /repositories/{repository_id}/actions/workflows/{rest...}
  deployments:read:
    effect: read
    title: See deployments, environments and Pages builds
    title_es: Ver despliegues, entornos y compilaciones de Pages
    graphql_data: [Deployment*, Environment*, PinnedEnvironment*]
    scopes: [
      actions:read, administration:read, administration:write, deployments:read, pages:read, pages:write]
    routes:
      - GET /repos/{owner}/{repo}/deployments
      - GET /repos/{owner}/{repo}/deployments/{deployment_id}
      - GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses
      - GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}
      - GET /repos/{owner}/{repo}/environments
      - GET /repos/{owner}/{repo}/environments/{environment_name}
      - GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies
      - GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}
      - GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules
      - GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/apps
      - GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}
      - GET /repos/{owner}/{repo}/pages
      - GET /repos/{owner}/{repo}/pages/builds
      - GET /repos/{owner}/{repo}/pages/builds/latest
      - GET /repos/{owner}/{repo}/pages/builds/{build_id}
      - GET /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}
      - GET /repos/{owner}/{repo}/pages/health
      - GET /repositories/{repository_id}/deployments
      - GET /repositories/{repository_id}/deployments/{rest...}
      - GET /repositories/{repository_id}/environments
      - GET /repositories/{repository_id}/environments/{environment_name}
      - GET /repositories/{repository_id}/environments/{environment_name}/deployment-branch-policies
      - GET /repositories/{repository_id}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}
      - GET /repositories/{repository_id}/environments/{environment_name}/deployment_protection_rules
      - GET /repositories/{repository_id}/environments/{environment_name}/deployment_protection_rules/{rest...}
      - GET /repositories/{repository_id}/pages
      - GET /repositories/{repository_id}/pages/{rest...}
  search:read:
    effect: read
    title: Search code, issues, repositories and people
    title_es: Buscar código, incidencias, repositorios y personas
    scopes: [metadata:read]
    graphql: [query.search]
    routes:
      - GET /search/code
      - GET /search/commits
      - GET /search/issues
      - GET /search/labels
      - GET /search/repositories
      - GET /search/topics
      - GET /search/users
  users:read:
    effect: read
    title: See this account and public profiles
    title_es: Ver esta cuenta y los perfiles públicos
    graphql_data: [
      User, UserConnection, UserEdge, UserList*, UserStatus*, Contribution*, Created*, Follow*, PublicKey*,
      SavedReply*, SocialAccount*, RepositoryInvitation*]
    scopes: [
      administration:read, blocking:read, emails:read, followers:read, git_signing_ssh_public_keys:read,
      gpg_keys:read, interaction_limits:read, keys:read, organization_events:read, starring:read,
      watching:read]
    arguments: [login]
    graphql: [query.repositoryOwner, query.user, query.viewer]
    routes:
      - GET /user
      - GET /user/blocks
      - GET /user/blocks/{username}
      - GET /user/emails
      - GET /user/followers
      - GET /user/following
      - GET /user/following/{username}
      - GET /user/gpg_keys
      - GET /user/gpg_keys/{gpg_key_id}
      - GET /user/interaction-limits
      - GET /user/keys
      - GET /user/keys/{key_id}
      - GET /user/public_emails
      - GET /user/repository_invitations
      - GET /user/social_accounts
      - GET /user/ssh_signing_keys
      - GET /user/ssh_signing_keys/{ssh_signing_key_id}
      - GET /user/starred
      - GET /user/starred/{owner}/{repo}
      - GET /user/subscriptions
      - GET /user/{account_id}
      - GET /users
      - GET /users/{username}
      - GET /users/{username}/events
      - GET /users/{username}/events/orgs/{org}
      - GET /users/{username}/events/public
      - GET /users/{username}/followers
      - GET /users/{username}/following
      - GET /users/{username}/following/{target_user}
      - GET /users/{username}/gpg_keys
      - GET /users/{username}/hovercard
      - GET /users/{username}/keys
      - GET /users/{username}/received_events
      - GET /users/{username}/received_events/public
      - GET /users/{username}/social_accounts
      - GET /users/{username}/ssh_signing_keys
      - GET /users/{username}/starred
      - GET /users/{username}/subscriptions
      - GET /user/{account_id}/events
      - GET /user/{account_id}/followers
      - GET /user/{account_id}/following
      - GET /user/{account_id}/received_events
      - GET /user/{account_id}/received_events/public
      - GET /user/{account_id}/starred
      - GET /user/{account_id}/subscriptions
  members:read:
    effect: read
    title: See organizations, their members and teams
    title_es: Ver organizaciones, sus miembros y equipos
    graphql_data: [
      Organization, OrganizationConnection, OrganizationEdge, OrganizationInvitation*, OrganizationMember*,
      Team*, Mannequin, EnterpriseUserAccount]
    scopes: [
      members:read, organization_administration:read, organization_custom_org_roles:read,
      organization_user_blocking:read]
    arguments: [login]
    graphql: [query.organization]
    routes:
      - GET /organizations
      - GET /orgs/{org}
      - GET /orgs/{org}/blocks
      - GET /orgs/{org}/blocks/{username}
      - GET /orgs/{org}/failed_invitations
      - GET /orgs/{org}/invitations
      - GET /orgs/{org}/invitations/{invitation_id}/teams
      - GET /orgs/{org}/members
      - GET /orgs/{org}/members/{username}
      - GET /orgs/{org}/memberships/{username}
      - GET /orgs/{org}/organization-fine-grained-permissions
      - GET /orgs/{org}/organization-roles
      - GET /orgs/{org}/organization-roles/{role_id}
      - GET /orgs/{org}/organization-roles/{role_id}/teams
      - GET /orgs/{org}/organization-roles/{role_id}/users
      - GET /orgs/{org}/outside_collaborators
      - GET /orgs/{org}/public_members
      - GET /orgs/{org}/public_members/{username}
      - GET /orgs/{org}/security-managers
      - GET /orgs/{org}/teams
      - GET /orgs/{org}/teams/{team_slug}
      - GET /orgs/{org}/teams/{team_slug}/invitations
      - GET /orgs/{org}/teams/{team_slug}/members
      - GET /orgs/{org}/teams/{team_slug}/memberships/{username}
      - GET /orgs/{org}/teams/{team_slug}/repos
      - GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}
      - GET /orgs/{org}/teams/{team_slug}/teams
      - GET /teams/{team_id}
      - GET /teams/{team_id}/invitations
      - GET /teams/{team_id}/members
      - GET /teams/{team_id}/members/{username}
      - GET /teams/{team_id}/memberships/{username}
      - GET /teams/{team_id}/repos
      - GET /teams/{team_id}/repos/{owner}/{repo}
      - GET /teams/{team_id}/teams
      - GET /user/memberships/orgs
      - GET /user/memberships/orgs/{org}
      - GET /user/orgs
      - GET /user/teams
      - GET /users/{username}/orgs
      - GET /organizations/{org_id}/invitations
      - GET /organizations/{org_id}/members
      - GET /organizations/{org_id}/outside_collaborators
      - GET /organizations/{org_id}/public_members
      - GET /organizations/{org_id}/teams
      - GET /organizations/{org_id}/team/{team_id}
      - GET /organizations/{org_id}/team/{team_id}/members
      - GET /organizations/{org_id}/team/{team_id}/repos
      - GET /organizations/{org_id}/team/{team_id}/teams
      - GET /user/{account_id}/orgs
  notifications:read:
    effect: read
    title: Read notifications
    title_es: Leer notificaciones
    routes:
      - GET /notifications
      - GET /notifications/threads/{thread_id}
      - GET /notifications/threads/{thread_id}/subscription
      - GET /repos/{owner}/{repo}/notifications
      - GET /repos/{owner}/{repo}/subscription
      - GET /repositories/{repository_id}/notifications
      - GET /repositories/{repository_id}/subscription
  projects:read:
    effect: read
    title: See projects
    title_es: Ver proyectos
    graphql_data: [Project*, DraftIssue]
    scopes: [organization_projects:read]
    routes:
      - GET /orgs/{org}/projectsV2
      - GET /orgs/{org}/projectsV2/{project_number}
      - GET /orgs/{org}/projectsV2/{project_number}/fields
      - GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}
      - GET /orgs/{org}/projectsV2/{project_number}/items
      - GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}
      - GET /orgs/{org}/projectsV2/{project_number}/views/{view_number}/items
      - GET /users/{username}/projectsV2
      - GET /users/{username}/projectsV2/{project_number}
      - GET /users/{username}/projectsV2/{project_number}/fields
      - GET /users/{username}/projectsV2/{project_number}/fields/{field_id}
      - GET /users/{username}/projectsV2/{project_number}/items
      - GET /users/{username}/projectsV2/{project_number}/items/{item_id}
      - GET /users/{username}/projectsV2/{project_number}/views/{view_number}/items
      - GET /organizations/{org_id}/projectsV2
  gists:read:
    effect: read
    title: Read gists
    title_es: Leer gists
    graphql_data: [Gist*]
    routes:
      - GET /gists
      - GET /gists/public
      - GET /gists/starred
      - GET /gists/{gist_id}
      - GET /gists/{gist_id}/comments
      - GET /gists/{gist_id}/comments/{comment_id}
      - GET /gists/{gist_id}/commits
      - GET /gists/{gist_id}/forks
      - GET /gists/{gist_id}/star
      - GET /gists/{gist_id}/{sha}
      - GET /users/{username}/gists
      - GET /user/{account_id}/gists
  packages:read:
    effect: read
    title: See packages and attestations
    title_es: Ver paquetes y atestaciones
    graphql_data: [Package*]
    scopes: [artifact_metadata:read, attestations:read]
    routes:
      - GET /orgs/{org}/artifacts/metadata/deployment-record/cluster/{cluster}/jobs/{job_id}
      - GET /orgs/{org}/artifacts/{subject_digest}/metadata/deployment-records
      - GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records
      - POST /orgs/{org}/attestations/bulk-list
      - GET /orgs/{org}/attestations/repositories
      - GET /orgs/{org}/attestations/{subject_digest}
      - GET /orgs/{org}/docker/conflicts
      - GET /orgs/{org}/packages
      - GET /orgs/{org}/packages/{package_type}/{package_name}
      - GET /orgs/{org}/packages/{package_type}/{package_name}/versions
      - GET /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}
      - GET /repos/{owner}/{repo}/attestations/{subject_digest}
      - GET /user/docker/conflicts
      - GET /user/packages
      - GET /user/packages/{package_type}/{package_name}
      - GET /user/packages/{package_type}/{package_name}/versions
      - GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}
      - POST /users/{username}/attestations/bulk-list
      - GET /users/{username}/attestations/{subject_digest}
      - GET /users/{username}/docker/conflicts
      - GET /users/{username}/packages
      - GET /users/{username}/packages/{package_type}/{package_name}
      - GET /users/{username}/packages/{package_type}/{package_name}/versions
      - GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}
      - GET /repositories/{repository_id}/attestations/{subject_digest}
      - GET /organizations/{org_id}/packages
  security_events:read:
    effect: read
    title: See code scanning and Dependabot alerts, dependencies and draft advisories
    title_es: Ver alertas de análisis de código y de Dependabot, dependencias y borradores de avisos
    graphql_data: [
      RepositoryVulnerabilityAlert*, Dependabot*, DependencyGraph*, Organization.innersourceVulnerabilities]
    scopes: [
      code_quality:read, contents:read, organization_campaigns:read, repository_advisories:read,
      repository_advisories:write, secret_scanning_alerts:read, security_events:read,
      vulnerability_alerts:read]
    routes:
      - GET /enterprises/{enterprise}/dependabot/alerts
      - GET /orgs/{org}/campaigns
      - GET /orgs/{org}/campaigns/{campaign_number}
      - GET /orgs/{org}/code-scanning/alerts
      - GET /orgs/{org}/dependabot/alerts
      - GET /orgs/{org}/security-advisories
      - GET /repos/{owner}/{repo}/code-quality/findings
      - GET /repos/{owner}/{repo}/code-quality/findings/{finding_number}
      - GET /repos/{owner}/{repo}/code-scanning/alerts
      - GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}
      - GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix
      - GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances
      - GET /repos/{owner}/{repo}/code-scanning/analyses
      - GET /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}
      - GET /repos/{owner}/{repo}/code-scanning/codeql/databases
      - {route: "GET /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}", download: true}
      - GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}
      - GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}/repos/{repo_owner}/{repo_name}
      - GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}
      - GET /repos/{owner}/{repo}/dependabot/alerts
      - GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}
      - GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead...}
      - GET /repos/{owner}/{repo}/dependency-graph/sbom
      - GET /repos/{owner}/{repo}/dependency-graph/sbom/fetch-report/{sbom_uuid}
      - GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}/locations
      - GET /repos/{owner}/{repo}/secret-scanning/scan-history
      - GET /repos/{owner}/{repo}/security-advisories
      - GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}
      - GET /repositories/{repository_id}/code-quality/findings
      - GET /repositories/{repository_id}/code-quality/findings/{finding_number}
      - GET /repositories/{repository_id}/code-scanning/alerts
      - GET /repositories/{repository_id}/code-scanning/alerts/{rest...}
      - GET /repositories/{repository_id}/code-scanning/analyses
      - GET /repositories/{repository_id}/code-scanning/analyses/{analysis_id}
      - GET /repositories/{repository_id}/code-scanning/codeql/databases
      - {route: "GET /repositories/{repository_id}/code-scanning/codeql/databases/{language}", download: true}
      - GET /repositories/{repository_id}/code-scanning/codeql/variant-analyses/{rest...}
      - GET /repositories/{repository_id}/code-scanning/sarifs/{sarif_id}
      - GET /repositories/{repository_id}/dependabot/alerts
      - GET /repositories/{repository_id}/dependabot/alerts/{alert_number}
      - GET /repositories/{repository_id}/dependency-graph/compare/{basehead...}
      - GET /repositories/{repository_id}/dependency-graph/sbom
      - GET /repositories/{repository_id}/dependency-graph/sbom/fetch-report/{sbom_uuid}
      - GET /repositories/{repository_id}/secret-scanning/alerts/{alert_number}/locations
      - GET /repositories/{repository_id}/secret-scanning/scan-history
      - GET /repositories/{repository_id}/security-advisories
      - GET /repositories/{repository_id}/security-advisories/{ghsa_id}
      - GET /organizations/{org_id}/code-scanning/alerts
      - GET /organizations/{org_id}/dependabot/alerts
  administration:read:
    effect: read
    title: See a repository's settings, protection rules, runners and traffic
    title_es: Ver la configuración, las reglas de protección, los ejecutores y el tráfico de un repositorio
    graphql_data: [
      BranchProtectionRule*, Bypass*, DeployKey*, PushAllowance*, RefUpdateRule, RepositoryRule*,
      ReviewDismissalAllowance*, RepositoryInteractionAbility, RepositoryCopilot*, PermissionSource]
    scopes: [
      actions:read, administration:read, administration:write, copilot_agent_settings:read, metadata:read,
      private_repository_invitations:read]
    routes:
      - GET /repos/{owner}/{repo}/actions/cache/retention-limit
      - GET /repos/{owner}/{repo}/actions/cache/storage-limit
      - GET /repos/{owner}/{repo}/actions/oidc/customization/sub
      - GET /repos/{owner}/{repo}/actions/permissions
      - GET /repos/{owner}/{repo}/actions/permissions/access
      - GET /repos/{owner}/{repo}/actions/permissions/artifact-and-log-retention
      - GET /repos/{owner}/{repo}/actions/permissions/fork-pr-contributor-approval
      - GET /repos/{owner}/{repo}/actions/permissions/fork-pr-workflows-private-repos
      - GET /repos/{owner}/{repo}/actions/permissions/selected-actions
      - GET /repos/{owner}/{repo}/actions/permissions/workflow
      - GET /repos/{owner}/{repo}/actions/policies
      - GET /repos/{owner}/{repo}/actions/policies/{policy_id}
      - GET /repos/{owner}/{repo}/actions/runners
      - GET /repos/{owner}/{repo}/actions/runners/deprecations/{version}
      - GET /repos/{owner}/{repo}/actions/runners/{runner_id}
      - GET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels
      - GET /repos/{owner}/{repo}/autolinks
      - GET /repos/{owner}/{repo}/autolinks/{autolink_id}
      - GET /repos/{owner}/{repo}/automated-security-fixes
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/enforce_admins
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/required_pull_request_reviews
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/required_signatures
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/required_status_checks
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/required_status_checks/contexts
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/apps
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/teams
      - GET /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/users
      - GET /repos/{owner}/{repo}/code-quality/setup
      - GET /repos/{owner}/{repo}/code-scanning/ai-scan
      - GET /repos/{owner}/{repo}/code-scanning/default-setup
      - GET /repos/{owner}/{repo}/code-security-configuration
      - GET /repos/{owner}/{repo}/copilot/cloud-agent/configuration
      - GET /repos/{owner}/{repo}/immutable-releases
      - GET /repos/{owner}/{repo}/interaction-limits
      - GET /repos/{owner}/{repo}/interaction-limits/pulls/bypass-list
      - GET /repos/{owner}/{repo}/interaction-limits/pulls/creation-cap
      - GET /repos/{owner}/{repo}/invitations
      - GET /repos/{owner}/{repo}/keys
      - GET /repos/{owner}/{repo}/keys/{key_id}
      - GET /repos/{owner}/{repo}/private-vulnerability-reporting
      - GET /repos/{owner}/{repo}/rules/branches/{branch...}
      - GET /repos/{owner}/{repo}/rulesets
      - GET /repos/{owner}/{repo}/rulesets/rule-suites
      - GET /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}
      - GET /repos/{owner}/{repo}/rulesets/{ruleset_id}
      - GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history
      - GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history/{version_id}
      - GET /repos/{owner}/{repo}/secret-scanning/custom-patterns
      - GET /repos/{owner}/{repo}/traffic/clones
      - GET /repos/{owner}/{repo}/traffic/popular/paths
      - GET /repos/{owner}/{repo}/traffic/popular/referrers
      - GET /repos/{owner}/{repo}/traffic/views
      - GET /repos/{owner}/{repo}/vulnerability-alerts
      - GET /repositories/{repository_id}/actions/cache/retention-limit
      - GET /repositories/{repository_id}/actions/cache/storage-limit
      - GET /repositories/{repository_id}/actions/oidc/customization/sub
      - GET /repositories/{repository_id}/actions/permissions
      - GET /repositories/{repository_id}/actions/permissions/{rest...}
      - GET /repositories/{repository_id}/actions/policies
      - GET /repositories/{repository_id}/actions/policies/{policy_id}
      - GET /repositories/{repository_id}/actions/runners
      - GET /repositories/{repository_id}/actions/runners/deprecations/{version}
      - GET /repositories/{repository_id}/actions/runners/{runner_id}
      - GET /repositories/{repository_id}/actions/runners/{runner_id}/labels
      - GET /repositories/{repository_id}/autolinks
      - GET /repositories/{repository_id}/autolinks/{autolink_id}
      - GET /repositories/{repository_id}/automated-security-fixes
      - GET /repositories/{repository_id}/branches/{branch...}/protection
      - GET /repositories/{repository_id}/branches/{branch...}/protection/enforce_admins
      - GET /repositories/{repository_id}/branches/{branch...}/protection/required_pull_request_reviews
      - GET /repositories/{repository_id}/branches/{branch...}/protection/required_signatures
      - GET /repositories/{repository_id}/branches/{branch...}/protection/required_status_checks
      - GET /repositories/{repository_id}/branches/{branch...}/protection/required_status_checks/contexts
      - GET /repositories/{repository_id}/branches/{branch...}/protection/restrictions
      - GET /repositories/{repository_id}/branches/{branch...}/protection/restrictions/apps
      - GET /repositories/{repository_id}/branches/{branch...}/protection/restrictions/teams
      - GET /repositories/{repository_id}/branches/{branch...}/protection/restrictions/users
      - GET /repositories/{repository_id}/code-quality/setup
      - GET /repositories/{repository_id}/code-scanning/ai-scan
      - GET /repositories/{repository_id}/code-scanning/default-setup
      - GET /repositories/{repository_id}/code-security-configuration
      - GET /repositories/{repository_id}/copilot/cloud-agent/configuration
      - GET /repositories/{repository_id}/immutable-releases
      - GET /repositories/{repository_id}/interaction-limits
      - GET /repositories/{repository_id}/interaction-limits/{rest...}
      - GET /repositories/{repository_id}/invitations
      - GET /repositories/{repository_id}/keys
      - GET /repositories/{repository_id}/keys/{key_id}
      - GET /repositories/{repository_id}/private-vulnerability-reporting
      - GET /repositories/{repository_id}/rules/branches/{branch...}
      - GET /repositories/{repository_id}/rulesets
      - GET /repositories/{repository_id}/rulesets/{rest...}
      - GET /repositories/{repository_id}/secret-scanning/custom-patterns
      - GET /repositories/{repository_id}/traffic/{rest...}
      - GET /repositories/{repository_id}/vulnerability-alerts
  secrets:read:
    effect: read
    title: See the names of secrets, and the values of variables
    title_es: Ver los nombres de los secretos y los valores de las variables
    scopes: [
      actions_variables:read, agent_secrets:read, agent_variables:read, codespaces_secrets:write,
      codespaces_user_secrets:read, dependabot_secrets:read, environments:read,
      organization_actions_variables:read, organization_agent_secrets:read, organization_agent_variables:read,
      organization_codespaces_secrets:read, organization_dependabot_secrets:read,
      organization_private_registries:read, organization_secrets:read, secrets:read]
    routes:
      - GET /orgs/{org}/actions/secrets
      - GET /orgs/{org}/actions/secrets/public-key
      - GET /orgs/{org}/actions/secrets/{secret_name}
      - GET /orgs/{org}/actions/secrets/{secret_name}/repositories
      - GET /orgs/{org}/actions/variables
      - GET /orgs/{org}/actions/variables/{name}
      - GET /orgs/{org}/actions/variables/{name}/repositories
      - GET /orgs/{org}/agents/secrets
      - GET /orgs/{org}/agents/secrets/public-key
      - GET /orgs/{org}/agents/secrets/{secret_name}
      - GET /orgs/{org}/agents/secrets/{secret_name}/repositories
      - GET /orgs/{org}/agents/variables
      - GET /orgs/{org}/agents/variables/{name}
      - GET /orgs/{org}/agents/variables/{name}/repositories
      - GET /orgs/{org}/codespaces/secrets
      - GET /orgs/{org}/codespaces/secrets/public-key
      - GET /orgs/{org}/codespaces/secrets/{secret_name}
      - GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories
      - GET /orgs/{org}/dependabot/secrets
      - GET /orgs/{org}/dependabot/secrets/public-key
      - GET /orgs/{org}/dependabot/secrets/{secret_name}
      - GET /orgs/{org}/dependabot/secrets/{secret_name}/repositories
      - GET /orgs/{org}/private-registries
      - GET /orgs/{org}/private-registries/public-key
      - GET /orgs/{org}/private-registries/{secret_name}
      - GET /repos/{owner}/{repo}/actions/organization-secrets
      - GET /repos/{owner}/{repo}/actions/organization-variables
      - GET /repos/{owner}/{repo}/actions/secrets
      - GET /repos/{owner}/{repo}/actions/secrets/public-key
      - GET /repos/{owner}/{repo}/actions/secrets/{secret_name}
      - GET /repos/{owner}/{repo}/actions/variables
      - GET /repos/{owner}/{repo}/actions/variables/{name}
      - GET /repos/{owner}/{repo}/agents/organization-secrets
      - GET /repos/{owner}/{repo}/agents/organization-variables
      - GET /repos/{owner}/{repo}/agents/secrets
      - GET /repos/{owner}/{repo}/agents/secrets/public-key
      - GET /repos/{owner}/{repo}/agents/secrets/{secret_name}
      - GET /repos/{owner}/{repo}/agents/variables
      - GET /repos/{owner}/{repo}/agents/variables/{name}
      - GET /repos/{owner}/{repo}/codespaces/secrets
      - GET /repos/{owner}/{repo}/codespaces/secrets/public-key
      - GET /repos/{owner}/{repo}/codespaces/secrets/{secret_name}
      - GET /repos/{owner}/{repo}/dependabot/secrets
      - GET /repos/{owner}/{repo}/dependabot/secrets/public-key
      - GET /repos/{owner}/{repo}/dependabot/secrets/{secret_name}
      - GET /repos/{owner}/{repo}/environments/{environment_name}/secrets
      - GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key
      - GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}
      - GET /repos/{owner}/{repo}/environments/{environment_name}/variables
      - GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}
      - GET /user/codespaces/secrets
      - GET /user/codespaces/secrets/public-key
      - GET /user/codespaces/secrets/{secret_name}
      - GET /user/codespaces/secrets/{secret_name}/repositories
      - GET /repositories/{repository_id}/actions/organization-secrets
      - GET /repositories/{repository_id}/actions/organization-variables
      - GET /repositories/{repository_id}/actions/secrets
      - GET /repositories/{repository_id}/actions/secrets/{rest...}
      - GET /repositories/{repository_id}/actions/variables
      - GET /repositories/{repository_id}/actions/variables/{name}
      - GET /repositories/{repository_id}/agents/{rest...}
      - GET /repositories/{repository_id}/codespaces/secrets
      - GET /repositories/{repository_id}/codespaces/secrets/{rest...}
      - GET /repositories/{repository_id}/dependabot/secrets
      - GET /repositories/{repository_id}/dependabot/secrets/{rest...}
      - GET /repositories/{repository_id}/environments/{environment_name}/secrets
      - GET /repositories/{repository_id}/environments/{environment_name}/secrets/{rest...}
      - GET /repositories/{repository_id}/environments/{environment_name}/variables
      - GET /repositories/{repository_id}/environments/{environment_name}/variables/{name}
  codespaces:read:
    effect: read
    title: List codespaces and machine types
    title_es: Listar codespaces y tipos de máquina
    scopes: [
      codespaces:read, codespaces:write, codespaces_lifecycle_admin:read, codespaces_metadata:read,
      organization_codespaces:read]
    routes:
      - GET /orgs/{org}/codespaces
      - GET /orgs/{org}/members/{username}/codespaces
      - GET /repos/{owner}/{repo}/codespaces
      - GET /repos/{owner}/{repo}/codespaces/devcontainers
      - GET /repos/{owner}/{repo}/codespaces/machines
      - GET /repos/{owner}/{repo}/codespaces/new
      - GET /repos/{owner}/{repo}/codespaces/permissions_check
      - GET /user/codespaces
      - GET /user/codespaces/{codespace_name}/exports/{export_id}
      - GET /user/codespaces/{codespace_name}/machines
      - GET /repositories/{repository_id}/codespaces
      - GET /repositories/{repository_id}/codespaces/devcontainers
      - GET /repositories/{repository_id}/codespaces/machines
      - GET /repositories/{repository_id}/codespaces/new
      - GET /repositories/{repository_id}/codespaces/permissions_check
  copilot:read:
    effect: read
    title: See Copilot tasks and spaces
    title_es: Ver tareas y espacios de Copilot
    scopes: [organization_copilot_seat_management:read, organization_copilot_spaces:read]
    routes:
      - GET /agents/repos/{owner}/{repo}/tasks
      - GET /agents/repos/{owner}/{repo}/tasks/{task_id}
      - GET /agents/tasks
      - GET /agents/tasks/{task_id}
      - GET /orgs/{org}/copilot-spaces
      - GET /orgs/{org}/copilot-spaces/{space_number}
      - GET /orgs/{org}/copilot-spaces/{space_number}/collaborators
      - GET /orgs/{org}/copilot-spaces/{space_number}/resources
      - GET /orgs/{org}/copilot-spaces/{space_number}/resources/{space_resource_id}
      - GET /users/{username}/copilot-spaces
      - GET /users/{username}/copilot-spaces/{space_number}
      - GET /users/{username}/copilot-spaces/{space_number}/collaborators
      - GET /users/{username}/copilot-spaces/{space_number}/resources
      - GET /users/{username}/copilot-spaces/{space_number}/resources/{space_resource_id}
  apps:read:
    effect: read
    title: See apps and their installations
    title_es: Ver aplicaciones y sus instalaciones
    graphql_data: [App]
    scopes: [metadata:read]
    routes:
      - GET /app
      - GET /app/installation-requests
      - GET /app/installations
      - GET /app/installations/{installation_id}
      - GET /apps/{app_slug}
      - GET /installation/repositories
      - GET /orgs/{org}/installation
      - GET /repos/{owner}/{repo}/installation
      - GET /user/installations
      - GET /user/installations/{installation_id}/repositories
      - GET /user/marketplace_purchases
      - GET /user/marketplace_purchases/stubbed
      - GET /users/{username}/installation
      - GET /repositories/{repository_id}/installation

  # Writing

  # The git protocol does not mark a push as forced, so only branch protection stops one.
  contents:write:
    effect: write
    title: Push commits, and create branches and tags
    title_es: Subir commits, y crear ramas y etiquetas
    says:
      - for: push
        en: "Push {updates} to {repository}"
        es: "Subir {updates} a {repository}"
      - for: PUT /repos/{owner}/{repo}/contents/{path...}
        en: "Write the file {path} on branch {branch} of {owner}/{repo}"
        es: "Escribir el archivo {path} en la rama {branch} de {owner}/{repo}"
      - for: PUT /repos/{owner}/{repo}/contents/{path...}
        en: "Write the file {path} in {owner}/{repo}"
        es: "Escribir el archivo {path} en {owner}/{repo}"
      - for: POST /repos/{owner}/{repo}/git/refs
        en: "Create {ref} at commit {sha} in {owner}/{repo}"
        es: "Crear {ref} en el commit {sha} de {owner}/{repo}"
      - for: POST /repos/{owner}/{repo}/merges
        en: "Merge {head} into {base} in {owner}/{repo}"
        es: "Fusionar {head} con {base} en {owner}/{repo}"
    scopes: [contents:write, pull_requests:write, workflows:write]
    arguments: [branch, ref, base, head, repositoryId]
    git: [push]
    graphql: [
      mutation.createCommitOnBranch, mutation.createLinkedBranch, mutation.createRef, mutation.mergeBranch,
      mutation.updatePullRequestBranch]
    routes:
      - POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits
      - PUT /repos/{owner}/{repo}/contents/{path...}
      - POST /repos/{owner}/{repo}/git/blobs
      - POST /repos/{owner}/{repo}/git/commits
      - POST /repos/{owner}/{repo}/git/refs
      - POST /repos/{owner}/{repo}/git/tags
      - POST /repos/{owner}/{repo}/git/trees
      - POST /repos/{owner}/{repo}/merge-upstream
      - POST /repos/{owner}/{repo}/merges
      - PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch
  releases:write:
    effect: write
    title: Create and edit releases, and upload their assets
    title_es: Crear y editar versiones, y subir sus archivos
    says:
      - for: POST /repos/{owner}/{repo}/releases
        en: "Create the release {tag_name} in {owner}/{repo}"
        es: "Crear la versión {tag_name} en {owner}/{repo}"
    scopes: [contents:write, workflows:write]
    arguments: [tag_name]
    routes:
      - POST /repos/{owner}/{repo}/releases
      - PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}
      - PATCH /repos/{owner}/{repo}/releases/{release_id}
      - {route: "POST https://uploads.github.com/repos/{owner}/{repo}/releases/{release_id}/assets", upload: true}
  issues:write:
    effect: write
    title: Open, edit, label and close issues, and comment on issues, pull requests and commits
    title_es: Abrir, editar, etiquetar y cerrar incidencias, y comentar incidencias, pull requests y commits
    says:
      - for: POST /repos/{owner}/{repo}/issues
        en: "Open an issue in {owner}/{repo}: {title}"
        es: "Abrir una incidencia en {owner}/{repo}: {title}"
      - for: PATCH /repos/{owner}/{repo}/issues/{issue_number}
        en: "Set issue or pull request {issue_number} in {owner}/{repo} to {state}"
        es: "Poner la incidencia o el pull request {issue_number} de {owner}/{repo} en estado {state}"
      - for: PATCH /repos/{owner}/{repo}/issues/{issue_number}
        en: "Edit issue or pull request {issue_number} in {owner}/{repo}"
        es: "Editar la incidencia o el pull request {issue_number} de {owner}/{repo}"
      - for: POST /repos/{owner}/{repo}/issues/{issue_number}/comments
        en: "Comment on issue or pull request {issue_number} in {owner}/{repo}: {body}"
        es: "Comentar la incidencia o el pull request {issue_number} de {owner}/{repo}: {body}"
      - for: PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}
        en: "Change comment {comment_id} in {owner}/{repo} to: {body}"
        es: "Cambiar el comentario {comment_id} de {owner}/{repo} por: {body}"
      - for: POST /repos/{owner}/{repo}/issues/{issue_number}/labels
        en: "Add labels to issue or pull request {issue_number} in {owner}/{repo}"
        es: "Añadir etiquetas a la incidencia o al pull request {issue_number} de {owner}/{repo}"
      - for: mutation.createIssue
        en: "Open an issue in the repository with ID {input.repositoryId}: {input.title}"
        es: "Abrir una incidencia en el repositorio con ID {input.repositoryId}: {input.title}"
      - for: mutation.addComment
        en: "Comment on the issue or pull request with ID {input.subjectId}: {input.body}"
        es: "Comentar la incidencia o el pull request con ID {input.subjectId}: {input.body}"
      - for: mutation.closeIssue
        en: "Close the issue with ID {input.issueId}"
        es: "Cerrar la incidencia con ID {input.issueId}"
      - for: mutation.reopenIssue
        en: "Reopen the issue with ID {input.issueId}"
        es: "Reabrir la incidencia con ID {input.issueId}"
      - for: mutation.updateIssue
        en: "Edit the issue with ID {input.id}"
        es: "Editar la incidencia con ID {input.id}"
    scopes: [contents:read, contents:write, issues:write, pull_requests:write]
    arguments: [repositoryId, issueId, subjectId]
    graphql: [
      mutation.addAssigneesToAssignable, mutation.addBlockedBy, mutation.addCloseIssueReferences,
      mutation.addComment, mutation.addLabelsToLabelable, mutation.addRelatesTo, mutation.addSubIssue,
      mutation.applyPendingIssueSuggestions, mutation.clearLabelsFromLabelable, mutation.closeIssue,
      mutation.convertProjectCardNoteToIssue, mutation.convertProjectV2DraftIssueItemToIssue,
      mutation.createIssue, mutation.createIssueFieldValue, mutation.createLabel,
      mutation.deleteIssueFieldValue, mutation.lockLockable, mutation.minimizeComment, mutation.pinIssue,
      mutation.pinIssueComment, mutation.rejectPendingIssueSuggestions,
      mutation.removeAssigneesFromAssignable, mutation.removeBlockedBy, mutation.removeCloseIssueReferences,
      mutation.removeLabelsFromLabelable, mutation.removeRelatesTo, mutation.removeSubIssue,
      mutation.reopenIssue, mutation.replaceActorsForAssignable, mutation.reprioritizeSubIssue,
      mutation.setIssueFieldValue, mutation.setIssueStatus, mutation.unlockLockable,
      mutation.unmarkIssueAsDuplicate, mutation.unminimizeComment, mutation.unpinIssue,
      mutation.unpinIssueComment, mutation.updateIssue, mutation.updateIssueComment,
      mutation.updateIssueFieldValue, mutation.updateIssueIssueType, mutation.updateLabel]
    routes:
      - PATCH /repos/{owner}/{repo}/comments/{comment_id}
      - POST /repos/{owner}/{repo}/commits/{commit_sha...}/comments
      - POST /repos/{owner}/{repo}/issues
      - PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}
      - PUT /repos/{owner}/{repo}/issues/comments/{comment_id}/pin
      - DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/pin
      - PATCH /repos/{owner}/{repo}/issues/{issue_number}
      - POST /repos/{owner}/{repo}/issues/{issue_number}/assignees
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees
      - POST /repos/{owner}/{repo}/issues/{issue_number}/comments
      - POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by/{issue_id}
      - POST /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values
      - PUT /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values/{issue_field_id}
      - POST /repos/{owner}/{repo}/issues/{issue_number}/labels
      - PUT /repos/{owner}/{repo}/issues/{issue_number}/labels
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name...}
      - PUT /repos/{owner}/{repo}/issues/{issue_number}/lock
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/lock
      - POST /repos/{owner}/{repo}/issues/{issue_number}/relates_to
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/relates_to/{issue_id}
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/sub_issue
      - POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues
      - PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority
      - POST /repos/{owner}/{repo}/issues/{issue_number}/suggestions/{suggestion_id}/approve
      - POST /repos/{owner}/{repo}/issues/{issue_number}/suggestions/{suggestion_id}/dismiss
      - POST /repos/{owner}/{repo}/labels
      - PATCH /repos/{owner}/{repo}/labels/{name...}
      - POST /repos/{owner}/{repo}/milestones
      - PATCH /repos/{owner}/{repo}/milestones/{milestone_number}
  pull_requests:write:
    effect: write
    title: Open, edit and close pull requests, and ask for reviews
    title_es: Abrir, editar y cerrar pull requests, y pedir revisiones
    says:
      - for: POST /repos/{owner}/{repo}/pulls
        en: "Open a pull request from {head} into {base} in {owner}/{repo}: {title}"
        es: "Abrir un pull request de {head} a {base} en {owner}/{repo}: {title}"
      - for: PATCH /repos/{owner}/{repo}/pulls/{pull_number}
        en: "Set pull request {pull_number} in {owner}/{repo} to {state}"
        es: "Poner el pull request {pull_number} de {owner}/{repo} en estado {state}"
      - for: PATCH /repos/{owner}/{repo}/pulls/{pull_number}
        en: "Edit pull request {pull_number} in {owner}/{repo}"
        es: "Editar el pull request {pull_number} de {owner}/{repo}"
      - for: POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers
        en: "Ask for a review of pull request {pull_number} in {owner}/{repo}"
        es: "Pedir una revisión del pull request {pull_number} de {owner}/{repo}"
      - for: mutation.createPullRequest
        en: "Open a pull request from {input.headRefName} into {input.baseRefName} in the repository with ID {input.repositoryId}: {input.title}"
        es: "Abrir un pull request de {input.headRefName} a {input.baseRefName} en el repositorio con ID {input.repositoryId}: {input.title}"
      - for: mutation.closePullRequest
        en: "Close the pull request with ID {input.pullRequestId}"
        es: "Cerrar el pull request con ID {input.pullRequestId}"
      - for: mutation.updatePullRequest
        en: "Edit the pull request with ID {input.pullRequestId}"
        es: "Editar el pull request con ID {input.pullRequestId}"
      - for: mutation.markPullRequestReadyForReview
        en: "Mark the pull request with ID {input.pullRequestId} as ready for review"
        es: "Marcar el pull request con ID {input.pullRequestId} como listo para revisión"
    scopes: [pull_requests:write]
    arguments: [base, head, repositoryId, pullRequestId, baseRefName, headRefName]
    graphql: [
      mutation.closePullRequest, mutation.convertPullRequestToDraft, mutation.createPullRequest,
      mutation.markPullRequestReadyForReview, mutation.reopenPullRequest, mutation.requestCopilotCodeReview,
      mutation.requestReviews, mutation.requestReviewsByLogin, mutation.rerequestReviews,
      mutation.revertPullRequest, mutation.updatePullRequest]
    routes:
      - POST /repos/{owner}/{repo}/pulls
      - PATCH /repos/{owner}/{repo}/pulls/{pull_number}
      - POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers
      - DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers
      - POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers/rerequest
      - POST /repos/{owner}/{repo}/stacks
      - POST /repos/{owner}/{repo}/stacks/{stack_number}/add
      - POST /repos/{owner}/{repo}/stacks/{stack_number}/unstack
  pull_requests:review:
    effect: write
    title: Review and approve pull requests
    title_es: Revisar y aprobar pull requests
    says:
      - for: POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews
        en: "Review pull request {pull_number} in {owner}/{repo} with the verdict {event}"
        es: "Revisar el pull request {pull_number} de {owner}/{repo} con el veredicto {event}"
      - for: POST /repos/{owner}/{repo}/pulls/{pull_number}/comments
        en: "Comment on the code of pull request {pull_number} in {owner}/{repo}: {body}"
        es: "Comentar el código del pull request {pull_number} de {owner}/{repo}: {body}"
      - for: mutation.addPullRequestReview
        en: "Review the pull request with ID {input.pullRequestId} with the verdict {input.event}"
        es: "Revisar el pull request con ID {input.pullRequestId} con el veredicto {input.event}"
    scopes: [pull_requests:write]
    arguments: [event, pullRequestId]
    graphql: [
      mutation.addPullRequestReview, mutation.addPullRequestReviewComment,
      mutation.addPullRequestReviewThread, mutation.addPullRequestReviewThreadReply,
      mutation.markFileAsViewed, mutation.resolveReviewThread, mutation.submitPullRequestReview,
      mutation.unmarkFileAsViewed, mutation.unresolveReviewThread, mutation.updatePullRequestReview,
      mutation.updatePullRequestReviewComment]
    routes:
      - PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}
      - POST /repos/{owner}/{repo}/pulls/{pull_number}/comments
      - POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies
      - POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews
      - PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}
      - POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events
  pull_requests:merge:
    effect: write
    title: Merge pull requests, now or when their checks pass
    title_es: Fusionar pull requests, ahora o cuando pasen sus comprobaciones
    says:
      - for: PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge
        en: "Merge pull request {pull_number} in {owner}/{repo}"
        es: "Fusionar el pull request {pull_number} de {owner}/{repo}"
      - for: mutation.mergePullRequest
        en: "Merge the pull request with ID {input.pullRequestId}"
        es: "Fusionar el pull request con ID {input.pullRequestId}"
      - for: mutation.enablePullRequestAutoMerge
        en: "Merge the pull request with ID {input.pullRequestId} once its requirements are met"
        es: "Fusionar el pull request con ID {input.pullRequestId} cuando cumpla sus requisitos"
    scopes: [contents:write]
    arguments: [pullRequestId]
    graphql: [
      mutation.dequeuePullRequest, mutation.disablePullRequestAutoMerge, mutation.enablePullRequestAutoMerge,
      mutation.enqueuePullRequest, mutation.mergePullRequest]
    routes:
      - PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge
      - PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge-async
  discussions:write:
    effect: write
    title: Start, edit and answer discussions
    title_es: Iniciar, editar y responder debates
    arguments: [repositoryId, discussionId]
    graphql: [
      mutation.addDiscussionComment, mutation.addDiscussionPollVote, mutation.closeDiscussion,
      mutation.createDiscussion, mutation.markDiscussionCommentAsAnswer, mutation.reopenDiscussion,
      mutation.unmarkDiscussionCommentAsAnswer, mutation.updateDiscussion, mutation.updateDiscussionComment]
  reactions:write:
    effect: write
    title: Add and take back reactions and upvotes
    title_es: Añadir y retirar reacciones y votos
    scopes: [contents:write, issues:write, pull_requests:write]
    arguments: [subjectId]
    graphql: [mutation.addReaction, mutation.addUpvote, mutation.removeReaction, mutation.removeUpvote]
    routes:
      - POST /repos/{owner}/{repo}/comments/{comment_id}/reactions
      - DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}
      - POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions
      - DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}
      - POST /repos/{owner}/{repo}/issues/{issue_number}/reactions
      - DELETE /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}
      - POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions
      - DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}
      - POST /repos/{owner}/{repo}/releases/{release_id}/reactions
      - DELETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}
  checks:write:
    effect: write
    title: Report checks and commit statuses, which can unblock a merge
    title_es: Informar de comprobaciones y estados de commits, lo que puede desbloquear una fusión
    scopes: [checks:write, statuses:write]
    arguments: [head_sha, repositoryId]
    graphql: [mutation.createCheckRun, mutation.createCheckSuite, mutation.updateCheckRun]
    routes:
      - POST /repos/{owner}/{repo}/check-runs
      - PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}
      - POST /repos/{owner}/{repo}/check-suites
      - POST /repos/{owner}/{repo}/statuses/{sha...}
  actions:run:
    effect: write
    title: Start, rerun and cancel workflows, which run with the repository's secrets
    title_es: Iniciar, repetir y cancelar flujos de trabajo, que se ejecutan con los secretos del repositorio
    says:
      - for: POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches
        en: "Run the workflow {workflow_id} on {ref} in {owner}/{repo}"
        es: "Ejecutar el flujo de trabajo {workflow_id} sobre {ref} en {owner}/{repo}"
      - for: POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun
        en: "Repeat workflow run {run_id} in {owner}/{repo}"
        es: "Repetir la ejecución {run_id} en {owner}/{repo}"
      - for: POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel
        en: "Cancel workflow run {run_id} in {owner}/{repo}"
        es: "Cancelar la ejecución {run_id} en {owner}/{repo}"
    scopes: [actions:write, checks:write, contents:write]
    arguments: [ref, event_type]
    graphql: [mutation.rerequestCheckSuite]
    routes:
      - POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun
      - POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel
      - POST /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel
      - POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun
      - POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs
      - POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches
      - POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest
      - POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest
      - POST /repos/{owner}/{repo}/dispatches
  deployments:write:
    effect: write
    title: Create deployments and report their status
    title_es: Crear despliegues e informar de su estado
    scopes: [deployments:write]
    arguments: [ref, environment, repositoryId]
    graphql: [mutation.createDeployment, mutation.createDeploymentStatus]
    routes:
      - POST /repos/{owner}/{repo}/deployments
      - POST /repos/{owner}/{repo}/deployments/{deployment_id}/statuses
  projects:write:
    effect: write
    title: Create projects and edit their items, fields and views
    title_es: Crear proyectos y editar sus elementos, campos y vistas
    scopes: [organization_projects:write]
    arguments: [projectId]
    graphql: [
      mutation.addProjectCard, mutation.addProjectColumn, mutation.addProjectV2DraftIssue,
      mutation.addProjectV2ItemById, mutation.archiveProjectV2Item, mutation.clearProjectV2ItemFieldValue,
      mutation.copyProjectV2, mutation.createProject, mutation.createProjectV2, mutation.createProjectV2Field,
      mutation.createProjectV2IssueField, mutation.createProjectV2StatusUpdate, mutation.createProjectV2View,
      mutation.linkProjectV2ToRepository, mutation.linkRepositoryToProject, mutation.markProjectV2AsTemplate,
      mutation.moveProjectCard, mutation.moveProjectColumn, mutation.unarchiveProjectV2Item,
      mutation.unlinkProjectV2FromRepository, mutation.unlinkRepositoryFromProject,
      mutation.unmarkProjectV2AsTemplate, mutation.updateProjectCard, mutation.updateProjectColumn,
      mutation.updateProjectV2DraftIssue, mutation.updateProjectV2Field,
      mutation.updateProjectV2ItemFieldValue, mutation.updateProjectV2ItemPosition,
      mutation.updateProjectV2StatusUpdate, mutation.updateProjectV2View]
    routes:
      - POST /orgs/{org}/projectsV2/{project_number}/drafts
      - POST /orgs/{org}/projectsV2/{project_number}/fields
      - POST /orgs/{org}/projectsV2/{project_number}/items
      - PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}
      - POST /orgs/{org}/projectsV2/{project_number}/views
      - POST /user/{user_id}/projectsV2/{project_number}/drafts
      - POST /users/{user_id}/projectsV2/{project_number}/views
      - POST /users/{username}/projectsV2/{project_number}/fields
      - POST /users/{username}/projectsV2/{project_number}/items
      - PATCH /users/{username}/projectsV2/{project_number}/items/{item_id}
  notifications:write:
    effect: write
    title: Mark notifications, and watch or unwatch
    title_es: Marcar notificaciones, y seguir o dejar de seguir repositorios
    graphql: [mutation.updateSubscription]
    routes:
      - PUT /notifications
      - PATCH /notifications/threads/{thread_id}
      - DELETE /notifications/threads/{thread_id}
      - PUT /notifications/threads/{thread_id}/subscription
      - DELETE /notifications/threads/{thread_id}/subscription
      - PUT /repos/{owner}/{repo}/notifications
      - PUT /repos/{owner}/{repo}/subscription
      - DELETE /repos/{owner}/{repo}/subscription
  social:write:
    effect: write
    title: Star, follow, keep lists and set a status
    title_es: Dar estrellas, seguir, mantener listas y poner un estado
    scopes: [followers:write, gists:write, starring:write]
    graphql: [
      mutation.addStar, mutation.changeUserStatus, mutation.createUserList, mutation.followOrganization,
      mutation.followUser, mutation.removeStar, mutation.unfollowOrganization, mutation.unfollowUser,
      mutation.updateUserList, mutation.updateUserListsForItem]
    routes:
      - PUT /gists/{gist_id}/star
      - DELETE /gists/{gist_id}/star
      - PUT /user/following/{username}
      - DELETE /user/following/{username}
      - PUT /user/starred/{owner}/{repo}
      - DELETE /user/starred/{owner}/{repo}
  gists:write:
    effect: write
    title: Comment on gists and fork them
    title_es: Comentar gists y bifurcarlos
    scopes: [gists:write]
    routes:
      - POST /gists/{gist_id}/comments
      - PATCH /gists/{gist_id}/comments/{comment_id}
      - POST /gists/{gist_id}/forks
  packages:write:
    effect: write
    title: Restore packages, and record attestations and artifact metadata
    title_es: Restaurar paquetes, y registrar atestaciones y metadatos de artefactos
    scopes: [artifact_metadata:write, attestations:write]
    routes:
      - POST /orgs/{org}/artifacts/metadata/deployment-record
      - POST /orgs/{org}/artifacts/metadata/deployment-record/cluster/{cluster}
      - POST /orgs/{org}/artifacts/metadata/deployment-record/cluster/{cluster}/jobs
      - POST /orgs/{org}/artifacts/metadata/storage-record
      - POST /orgs/{org}/packages/{package_type}/{package_name}/restore
      - POST /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore
      - POST /repos/{owner}/{repo}/attestations
      - POST /user/packages/{package_type}/{package_name}/restore
      - POST /user/packages/{package_type}/{package_name}/versions/{package_version_id}/restore
      - POST /users/{username}/packages/{package_type}/{package_name}/restore
      - POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore
  security_events:write:
    effect: write
    title: Upload scans, run queries and reports, and triage alerts
    title_es: Subir análisis, ejecutar consultas e informes, y clasificar alertas
    scopes: [
      contents:read, contents:write, organization_campaigns:write, secret_scanning_alerts:write,
      security_events:write, vulnerability_alerts:write]
    graphql: [mutation.dismissRepositoryVulnerabilityAlert]
    routes:
      - POST /orgs/{org}/campaigns
      - PATCH /orgs/{org}/campaigns/{campaign_number}
      - PATCH /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}
      - POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix
      - POST /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses
      - POST /repos/{owner}/{repo}/code-scanning/sarifs
      - PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}
      - GET /repos/{owner}/{repo}/dependency-graph/sbom/generate-report
      - POST /repos/{owner}/{repo}/dependency-graph/snapshots
      - PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}
      - GET /repositories/{repository_id}/dependency-graph/sbom/generate-report
  codespaces:write:
    effect: write
    title: Create, start, stop and export codespaces
    title_es: Crear, iniciar, detener y exportar codespaces
    scopes: [codespaces:write, codespaces_lifecycle_admin:write, organization_codespaces:write]
    billable: true
    routes:
      - POST /orgs/{org}/members/{username}/codespaces/{codespace_name}/stop
      - POST /repos/{owner}/{repo}/codespaces
      - POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces
      - POST /user/codespaces
      - PATCH /user/codespaces/{codespace_name}
      - POST /user/codespaces/{codespace_name}/exports
      - POST /user/codespaces/{codespace_name}/start
      - POST /user/codespaces/{codespace_name}/stop
  copilot:write:
    effect: write
    title: Start Copilot tasks and add to spaces
    title_es: Iniciar tareas de Copilot y añadir contenido a espacios
    scopes: [organization_copilot_spaces:write]
    billable: true
    routes:
      - POST /agents/repos/{owner}/{repo}/tasks
      - POST /orgs/{org}/copilot-spaces/{space_number}/resources
      - PUT /orgs/{org}/copilot-spaces/{space_number}/resources/{space_resource_id}
      - POST /users/{username}/copilot-spaces/{space_number}/resources
      - PUT /users/{username}/copilot-spaces/{space_number}/resources/{space_resource_id}

  # Destroying

  contents:delete:
    effect: destructive
    title: Delete branches, tags and files
    title_es: Eliminar ramas, etiquetas y archivos
    says:
      - for: delete
        en: "Delete {deletes} from {repository}"
        es: "Eliminar {deletes} de {repository}"
      - for: DELETE /repos/{owner}/{repo}/contents/{path...}
        en: "Delete the file {path} from {owner}/{repo}"
        es: "Eliminar el archivo {path} de {owner}/{repo}"
      - for: DELETE /repos/{owner}/{repo}/git/refs/{ref...}
        en: "Delete {ref} from {owner}/{repo}"
        es: "Eliminar {ref} de {owner}/{repo}"
    scopes: [contents:write, workflows:write]
    arguments: [branch, refId, repositoryId]
    git: [delete]
    graphql: [mutation.deleteLinkedBranch, mutation.deleteRef, mutation.updateRefs]
    routes:
      - DELETE /repos/{owner}/{repo}/contents/{path...}
      - DELETE /repos/{owner}/{repo}/git/refs/{ref...}
  # With "force" these calls discard commits. updateRefs can also delete, so it needs contents:delete too.
  refs:update:
    effect: destructive
    title: Rename branches, and move branches and tags to any commit
    title_es: Renombrar ramas, y mover ramas y etiquetas a cualquier commit
    says:
      - for: PATCH /repos/{owner}/{repo}/git/refs/{ref...}
        en: "Move {ref} to commit {sha} in {owner}/{repo}"
        es: "Mover {ref} al commit {sha} en {owner}/{repo}"
    scopes: [contents:write, workflows:write]
    arguments: [refId, repositoryId]
    graphql: [mutation.updateRef, mutation.updateRefs]
    routes:
      - POST /repos/{owner}/{repo}/branches/{branch...}/rename
      - PATCH /repos/{owner}/{repo}/git/refs/{ref...}
  releases:delete:
    effect: destructive
    title: Delete releases and their assets
    title_es: Eliminar versiones y sus archivos
    scopes: [contents:write]
    routes:
      - DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}
      - DELETE /repos/{owner}/{repo}/releases/{release_id}
  issues:delete:
    effect: destructive
    title: Delete or transfer issues, and delete comments, labels and milestones
    title_es: Eliminar o transferir incidencias, y eliminar comentarios, etiquetas e hitos
    scopes: [contents:write, issues:write, pull_requests:write]
    arguments: [issueId, id]
    graphql: [mutation.deleteIssue, mutation.deleteIssueComment, mutation.deleteLabel, mutation.transferIssue]
    routes:
      - DELETE /repos/{owner}/{repo}/comments/{comment_id}
      - DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}
      - DELETE /repos/{owner}/{repo}/labels/{name...}
      - DELETE /repos/{owner}/{repo}/milestones/{milestone_number}
  pull_requests:delete:
    effect: destructive
    title: Dismiss reviews, delete review comments, and archive or unarchive pull requests
    title_es: Descartar revisiones, eliminar comentarios de revisión, y archivar o desarchivar pull requests
    scopes: [pull_requests:write]
    arguments: [pullRequestId, pullRequestReviewId, id]
    graphql: [
      mutation.archivePullRequest, mutation.deletePullRequestReview, mutation.deletePullRequestReviewComment,
      mutation.dismissPullRequestReview, mutation.unarchivePullRequest]
    routes:
      - DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}
      - DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}
      - PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals
  discussions:delete:
    effect: destructive
    title: Delete discussions and their comments
    title_es: Eliminar debates y sus comentarios
    arguments: [id]
    graphql: [mutation.deleteDiscussion, mutation.deleteDiscussionComment]
  actions:delete:
    effect: destructive
    title: Delete workflow runs, logs, artifacts and caches
    title_es: Eliminar ejecuciones de flujos de trabajo, registros, artefactos y cachés
    scopes: [actions:write]
    routes:
      - DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}
      - DELETE /repos/{owner}/{repo}/actions/caches
      - DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}
      - DELETE /repos/{owner}/{repo}/actions/runs/{run_id}
      - DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs
  deployments:delete:
    effect: destructive
    title: Delete deployments, environments and Pages sites
    title_es: Eliminar despliegues, entornos y sitios de Pages
    scopes: [administration:write, deployments:write, pages:write]
    arguments: [id]
    graphql: [mutation.deleteDeployment, mutation.deleteEnvironment]
    routes:
      - DELETE /repos/{owner}/{repo}/deployments/{deployment_id}
      - DELETE /repos/{owner}/{repo}/environments/{environment_name}
      - DELETE /repos/{owner}/{repo}/pages
  projects:delete:
    effect: destructive
    title: Delete projects, their parts, and lists of stars
    title_es: Eliminar proyectos, sus partes y listas de estrellas
    scopes: [organization_projects:write]
    arguments: [projectId]
    graphql: [
      mutation.deleteProject, mutation.deleteProjectCard, mutation.deleteProjectColumn,
      mutation.deleteProjectV2, mutation.deleteProjectV2Field, mutation.deleteProjectV2Item,
      mutation.deleteProjectV2StatusUpdate, mutation.deleteProjectV2View, mutation.deleteProjectV2Workflow,
      mutation.deleteUserList]
    routes:
      - DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}
      - DELETE /users/{username}/projectsV2/{project_number}/items/{item_id}
  gists:delete:
    effect: destructive
    title: Delete gists, their files and their comments
    title_es: Eliminar gists, sus archivos y sus comentarios
    scopes: [gists:write]
    routes:
      - PATCH /gists/{gist_id}
      - DELETE /gists/{gist_id}
      - DELETE /gists/{gist_id}/comments/{comment_id}
  packages:delete:
    effect: destructive
    title: Delete packages and attestations
    title_es: Eliminar paquetes y atestaciones
    scopes: [attestations:write]
    arguments: [packageVersionId]
    graphql: [mutation.deletePackageVersion]
    routes:
      - POST /orgs/{org}/attestations/delete-request
      - DELETE /orgs/{org}/attestations/digest/{subject_digest}
      - DELETE /orgs/{org}/attestations/{attestation_id}
      - DELETE /orgs/{org}/packages/{package_type}/{package_name}
      - DELETE /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}
      - DELETE /user/packages/{package_type}/{package_name}
      - DELETE /user/packages/{package_type}/{package_name}/versions/{package_version_id}
      - POST /users/{username}/attestations/delete-request
      - DELETE /users/{username}/attestations/digest/{subject_digest}
      - DELETE /users/{username}/attestations/{attestation_id}
      - DELETE /users/{username}/packages/{package_type}/{package_name}
      - DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}
  security_events:delete:
    effect: destructive
    title: Delete analyses, CodeQL databases and campaigns
    title_es: Eliminar análisis, bases de datos de CodeQL y campañas
    scopes: [contents:write, organization_campaigns:write, security_events:write]
    routes:
      - DELETE /orgs/{org}/campaigns/{campaign_number}
      - DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}
      - DELETE /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}
  codespaces:delete:
    effect: destructive
    title: Delete codespaces
    title_es: Eliminar codespaces
    scopes: [codespaces:write, organization_codespaces:write]
    routes:
      - DELETE /orgs/{org}/members/{username}/codespaces/{codespace_name}
      - DELETE /user/codespaces/{codespace_name}
  copilot:delete:
    effect: destructive
    title: Delete Copilot spaces and their resources
    title_es: Eliminar espacios de Copilot y sus recursos
    scopes: [organization_copilot_spaces:write]
    routes:
      - DELETE /orgs/{org}/copilot-spaces/{space_number}
      - DELETE /orgs/{org}/copilot-spaces/{space_number}/resources/{space_resource_id}
      - DELETE /users/{username}/copilot-spaces/{space_number}
      - DELETE /users/{username}/copilot-spaces/{space_number}/resources/{space_resource_id}
  runners:delete:
    effect: destructive
    title: Delete runners, runner groups and runner images
    title_es: Eliminar ejecutores, y sus grupos e imágenes
    scopes: [
      administration:write, organization_administration:write, organization_runner_custom_images:write,
      organization_self_hosted_runners:write]
    routes:
      - DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}
      - DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}
      - DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}
      - DELETE /orgs/{org}/actions/runner-groups/{runner_group_id}
      - DELETE /orgs/{org}/actions/runners/{runner_id}
      - DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}
  apps:delete:
    effect: destructive
    title: Uninstall apps
    title_es: Desinstalar aplicaciones
    routes:
      - DELETE /app/installations/{installation_id}
  repos:delete:
    effect: destructive
    title: Delete repositories
    title_es: Eliminar repositorios
    says:
      - for: DELETE /repos/{owner}/{repo}
        en: "Delete the repository {owner}/{repo}"
        es: "Eliminar el repositorio {owner}/{repo}"
    scopes: [administration:write]
    routes:
      - DELETE /repos/{owner}/{repo}
  organization:delete:
    effect: destructive
    title: Delete organizations, or move them out of an enterprise
    title_es: Eliminar organizaciones, o sacarlas de una empresa
    scopes: [organization_administration:write]
    arguments: [organizationId]
    graphql: [mutation.removeEnterpriseOrganization, mutation.transferEnterpriseOrganization]
    routes:
      - DELETE /orgs/{org}
  tokens:revoke:
    effect: destructive
    title: Revoke tokens and authorizations
    title_es: Revocar tokens y autorizaciones
    routes:
      - DELETE /applications/{client_id}/grant
      - DELETE /applications/{client_id}/token
      - POST /credentials/revoke
      - DELETE /installation/token

  # Access, publishing and settings

  repos:create:
    effect: admin
    title: Create and fork repositories, which may be public
    title_es: Crear y bifurcar repositorios, que pueden ser públicos
    says:
      - for: POST /user/repos
        en: "Create the repository {name}, public unless its fields say otherwise"
        es: "Crear el repositorio {name}, público salvo que sus campos indiquen lo contrario"
      - for: POST /repos/{owner}/{repo}/forks
        en: "Fork {owner}/{repo}"
        es: "Bifurcar {owner}/{repo}"
    scopes: [administration:write, codespaces:write, contents:read]
    arguments: [name, owner, organization, private, visibility]
    graphql: [mutation.cloneTemplateRepository, mutation.createRepository]
    routes:
      - POST /orgs/{org}/repos
      - POST /repos/{owner}/{repo}/forks
      - POST /repos/{owner}/{repo}/generate
      - POST /user/codespaces/{codespace_name}/publish
      - POST /user/repos
  repos:transfer:
    effect: admin
    title: Give a repository to another owner
    title_es: Ceder un repositorio a otro propietario
    scopes: [administration:write]
    arguments: [new_owner]
    routes:
      - POST /repos/{owner}/{repo}/transfer
  administration:write:
    effect: admin
    title: Change a repository's settings, name and visibility, or archive it
    title_es: Cambiar la configuración, el nombre y la visibilidad de un repositorio, o archivarlo
    scopes: [administration:write, checks:write, repository_custom_properties:write]
    arguments: [private, visibility, archived, repositoryId]
    graphql: [
      mutation.acceptTopicSuggestion, mutation.addPullRequestCreationCapBypassUsers,
      mutation.archiveRepository, mutation.declineTopicSuggestion,
      mutation.removePullRequestCreationCapBypassUsers, mutation.setRepositoryCustomPropertyValues,
      mutation.setRepositoryInteractionLimit, mutation.unarchiveRepository,
      mutation.updateCheckSuitePreferences, mutation.updateRepository,
      mutation.updateRepositoryCopilotCodeReviewSettings, mutation.updateRepositoryWebCommitSignoffSetting,
      mutation.updateTopics]
    routes:
      - PATCH /repos/{owner}/{repo}
      - POST /repos/{owner}/{repo}/autolinks
      - DELETE /repos/{owner}/{repo}/autolinks/{autolink_id}
      - PATCH /repos/{owner}/{repo}/check-suites/preferences
      - PUT /repos/{owner}/{repo}/immutable-releases
      - DELETE /repos/{owner}/{repo}/immutable-releases
      - PUT /repos/{owner}/{repo}/interaction-limits
      - DELETE /repos/{owner}/{repo}/interaction-limits
      - PUT /repos/{owner}/{repo}/interaction-limits/pulls/bypass-list
      - DELETE /repos/{owner}/{repo}/interaction-limits/pulls/bypass-list
      - PATCH /repos/{owner}/{repo}/interaction-limits/pulls/creation-cap
      - PATCH /repos/{owner}/{repo}/properties/values
      - PUT /repos/{owner}/{repo}/topics
  protection:write:
    effect: admin
    title: Change or remove branch protection, rulesets and environment rules
    title_es: Cambiar o quitar la protección de ramas, los conjuntos de reglas y las reglas de entornos
    scopes: [administration:write, organization_administration:write]
    arguments: [repositoryId]
    graphql: [
      mutation.createBranchProtectionRule, mutation.createEnvironment, mutation.createRepositoryRuleset,
      mutation.deleteBranchProtectionRule, mutation.deleteRepositoryRuleset, mutation.pinEnvironment,
      mutation.reorderEnvironment, mutation.updateBranchProtectionRule, mutation.updateEnvironment,
      mutation.updateRepositoryRuleset]
    routes:
      - POST /orgs/{org}/rulesets
      - PUT /orgs/{org}/rulesets/{ruleset_id}
      - DELETE /orgs/{org}/rulesets/{ruleset_id}
      - PUT /repos/{owner}/{repo}/branches/{branch...}/protection
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection
      - POST /repos/{owner}/{repo}/branches/{branch...}/protection/enforce_admins
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/enforce_admins
      - PATCH /repos/{owner}/{repo}/branches/{branch...}/protection/required_pull_request_reviews
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/required_pull_request_reviews
      - POST /repos/{owner}/{repo}/branches/{branch...}/protection/required_signatures
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/required_signatures
      - PATCH /repos/{owner}/{repo}/branches/{branch...}/protection/required_status_checks
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/required_status_checks
      - POST /repos/{owner}/{repo}/branches/{branch...}/protection/required_status_checks/contexts
      - PUT /repos/{owner}/{repo}/branches/{branch...}/protection/required_status_checks/contexts
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/required_status_checks/contexts
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions
      - POST /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/apps
      - PUT /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/apps
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/apps
      - POST /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/teams
      - PUT /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/teams
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/teams
      - POST /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/users
      - PUT /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/users
      - DELETE /repos/{owner}/{repo}/branches/{branch...}/protection/restrictions/users
      - PUT /repos/{owner}/{repo}/environments/{environment_name}
      - POST /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies
      - PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}
      - DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}
      - POST /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules
      - DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}
      - POST /repos/{owner}/{repo}/rulesets
      - PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}
      - DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}
  collaborators:write:
    effect: admin
    title: Choose who has access to a repository
    title_es: Elegir quién tiene acceso a un repositorio
    scopes: [administration:write, members:read]
    arguments: [permission, repositoryId]
    graphql: [mutation.accessUserNamespaceRepository, mutation.updateTeamsRepository]
    routes:
      - PUT /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}
      - DELETE /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}
      - PUT /repos/{owner}/{repo}/collaborators/{username}
      - DELETE /repos/{owner}/{repo}/collaborators/{username}
      - PATCH /repos/{owner}/{repo}/invitations/{invitation_id}
      - DELETE /repos/{owner}/{repo}/invitations/{invitation_id}
      - PUT /teams/{team_id}/repos/{owner}/{repo}
      - DELETE /teams/{team_id}/repos/{owner}/{repo}
  members:write:
    effect: admin
    title: Invite, block and remove members, and change teams and roles
    title_es: Invitar, bloquear y quitar miembros, y cambiar equipos y roles
    scopes: [members:write, organization_administration:write, organization_user_blocking:write]
    arguments: [role, email, invitee_id]
    graphql: [mutation.removeOutsideCollaborator, mutation.updateTeamReviewAssignment]
    routes:
      - PUT /orgs/{org}/blocks/{username}
      - DELETE /orgs/{org}/blocks/{username}
      - POST /orgs/{org}/invitations
      - DELETE /orgs/{org}/invitations/{invitation_id}
      - DELETE /orgs/{org}/members/{username}
      - PUT /orgs/{org}/memberships/{username}
      - DELETE /orgs/{org}/memberships/{username}
      - DELETE /orgs/{org}/organization-roles/teams/{team_slug}
      - PUT /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}
      - DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}
      - DELETE /orgs/{org}/organization-roles/users/{username}
      - PUT /orgs/{org}/organization-roles/users/{username}/{role_id}
      - DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}
      - PUT /orgs/{org}/outside_collaborators/{username}
      - DELETE /orgs/{org}/outside_collaborators/{username}
      - PUT /orgs/{org}/public_members/{username}
      - DELETE /orgs/{org}/public_members/{username}
      - PUT /orgs/{org}/security-managers/teams/{team_slug}
      - DELETE /orgs/{org}/security-managers/teams/{team_slug}
      - POST /orgs/{org}/teams
      - PATCH /orgs/{org}/teams/{team_slug}
      - PUT /orgs/{org}/teams/{team_slug}/memberships/{username}
      - DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}
      - PATCH /teams/{team_id}
      - PUT /teams/{team_id}/members/{username}
      - DELETE /teams/{team_id}/members/{username}
      - PUT /teams/{team_id}/memberships/{username}
      - DELETE /teams/{team_id}/memberships/{username}
  members:delete:
    effect: admin
    title: Delete teams
    title_es: Eliminar equipos
    scopes: [members:write]
    routes:
      - DELETE /orgs/{org}/teams/{team_slug}
      - DELETE /teams/{team_id}
  actions:approve:
    effect: admin
    title: Approve or reject held deployments and runs from forks
    title_es: Aprobar o rechazar despliegues retenidos y ejecuciones desde bifurcaciones
    scopes: [actions:write, deployments:write]
    arguments: [workflowRunId]
    graphql: [mutation.approveDeployments, mutation.rejectDeployments]
    routes:
      - POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve
      - POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule
      - POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments
  actions:admin:
    effect: admin
    title: Change what workflows may do, turn them on or off, and manage runners
    title_es: Cambiar lo que pueden hacer los flujos de trabajo, activarlos o desactivarlos, y administrar ejecutores
    scopes: [
      actions:write, administration:write, organization_administration:write,
      organization_self_hosted_runners:write]
    routes:
      - PUT /enterprises/{enterprise}/actions/cache/retention-limit
      - PUT /enterprises/{enterprise}/actions/cache/storage-limit
      - POST /enterprises/{enterprise}/actions/oidc/customization/properties/repo
      - DELETE /enterprises/{enterprise}/actions/oidc/customization/properties/repo/{custom_property_name}
      - PUT /organizations/{org}/actions/cache/retention-limit
      - PUT /organizations/{org}/actions/cache/storage-limit
      - POST /orgs/{org}/actions/hosted-runners
      - PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}
      - POST /orgs/{org}/actions/oidc/customization/properties/repo
      - DELETE /orgs/{org}/actions/oidc/customization/properties/repo/{custom_property_name}
      - PUT /orgs/{org}/actions/oidc/customization/sub
      - PUT /orgs/{org}/actions/permissions
      - PUT /orgs/{org}/actions/permissions/artifact-and-log-retention
      - PUT /orgs/{org}/actions/permissions/fork-pr-contributor-approval
      - PUT /orgs/{org}/actions/permissions/fork-pr-workflows-private-repos
      - PUT /orgs/{org}/actions/permissions/repositories
      - PUT /orgs/{org}/actions/permissions/repositories/{repository_id}
      - DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}
      - PUT /orgs/{org}/actions/permissions/selected-actions
      - PUT /orgs/{org}/actions/permissions/self-hosted-runners
      - PUT /orgs/{org}/actions/permissions/self-hosted-runners/repositories
      - PUT /orgs/{org}/actions/permissions/self-hosted-runners/repositories/{repository_id}
      - DELETE /orgs/{org}/actions/permissions/self-hosted-runners/repositories/{repository_id}
      - PUT /orgs/{org}/actions/permissions/workflow
      - POST /orgs/{org}/actions/policies
      - PUT /orgs/{org}/actions/policies/{policy_id}
      - DELETE /orgs/{org}/actions/policies/{policy_id}
      - POST /orgs/{org}/actions/runner-groups
      - PATCH /orgs/{org}/actions/runner-groups/{runner_group_id}
      - PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories
      - PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}
      - DELETE /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}
      - PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/runners
      - PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/runners/{runner_id}
      - DELETE /orgs/{org}/actions/runner-groups/{runner_group_id}/runners/{runner_id}
      - POST /orgs/{org}/actions/runners/{runner_id}/labels
      - PUT /orgs/{org}/actions/runners/{runner_id}/labels
      - DELETE /orgs/{org}/actions/runners/{runner_id}/labels
      - DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}
      - PUT /repos/{owner}/{repo}/actions/cache/retention-limit
      - PUT /repos/{owner}/{repo}/actions/cache/storage-limit
      - PUT /repos/{owner}/{repo}/actions/oidc/customization/sub
      - PUT /repos/{owner}/{repo}/actions/permissions
      - PUT /repos/{owner}/{repo}/actions/permissions/access
      - PUT /repos/{owner}/{repo}/actions/permissions/artifact-and-log-retention
      - PUT /repos/{owner}/{repo}/actions/permissions/fork-pr-contributor-approval
      - PUT /repos/{owner}/{repo}/actions/permissions/fork-pr-workflows-private-repos
      - PUT /repos/{owner}/{repo}/actions/permissions/selected-actions
      - PUT /repos/{owner}/{repo}/actions/permissions/workflow
      - POST /repos/{owner}/{repo}/actions/policies
      - PUT /repos/{owner}/{repo}/actions/policies/{policy_id}
      - DELETE /repos/{owner}/{repo}/actions/policies/{policy_id}
      - POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels
      - PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels
      - DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels
      - DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}
      - PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable
      - PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable
  secrets:write:
    effect: admin
    title: Set secrets and variables, and choose which repositories get them
    title_es: Definir secretos y variables, y elegir qué repositorios los reciben
    scopes: [
      actions_variables:write, agent_secrets:write, agent_variables:write, codespaces_secrets:write,
      codespaces_user_secrets:write, dependabot_secrets:write, environments:write,
      organization_actions_variables:write, organization_agent_secrets:write,
      organization_agent_variables:write, organization_codespaces_secrets:write,
      organization_dependabot_secrets:write, organization_private_registries:write,
      organization_secrets:write, secrets:write]
    routes:
      - PUT /orgs/{org}/actions/secrets/{secret_name}
      - PUT /orgs/{org}/actions/secrets/{secret_name}/repositories
      - PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}
      - DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}
      - POST /orgs/{org}/actions/variables
      - PATCH /orgs/{org}/actions/variables/{name}
      - PUT /orgs/{org}/actions/variables/{name}/repositories
      - PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}
      - DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}
      - PUT /orgs/{org}/agents/secrets/{secret_name}
      - PUT /orgs/{org}/agents/secrets/{secret_name}/repositories
      - PUT /orgs/{org}/agents/secrets/{secret_name}/repositories/{repository_id}
      - DELETE /orgs/{org}/agents/secrets/{secret_name}/repositories/{repository_id}
      - POST /orgs/{org}/agents/variables
      - PATCH /orgs/{org}/agents/variables/{name}
      - PUT /orgs/{org}/agents/variables/{name}/repositories
      - PUT /orgs/{org}/agents/variables/{name}/repositories/{repository_id}
      - DELETE /orgs/{org}/agents/variables/{name}/repositories/{repository_id}
      - PUT /orgs/{org}/codespaces/secrets/{secret_name}
      - PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories
      - PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}
      - DELETE /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}
      - PUT /orgs/{org}/dependabot/secrets/{secret_name}
      - PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories
      - PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}
      - DELETE /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}
      - POST /orgs/{org}/private-registries
      - PATCH /orgs/{org}/private-registries/{secret_name}
      - PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}
      - POST /repos/{owner}/{repo}/actions/variables
      - PATCH /repos/{owner}/{repo}/actions/variables/{name}
      - PUT /repos/{owner}/{repo}/agents/secrets/{secret_name}
      - POST /repos/{owner}/{repo}/agents/variables
      - PATCH /repos/{owner}/{repo}/agents/variables/{name}
      - PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}
      - PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}
      - PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}
      - POST /repos/{owner}/{repo}/environments/{environment_name}/variables
      - PATCH /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}
      - PUT /user/codespaces/secrets/{secret_name}
      - PUT /user/codespaces/secrets/{secret_name}/repositories
      - PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id}
      - DELETE /user/codespaces/secrets/{secret_name}/repositories/{repository_id}
  secrets:delete:
    effect: admin
    title: Delete secrets and variables
    title_es: Eliminar secretos y variables
    scopes: [
      actions_variables:write, agent_secrets:write, agent_variables:write, codespaces_secrets:write,
      codespaces_user_secrets:write, dependabot_secrets:write, environments:write,
      organization_actions_variables:write, organization_agent_secrets:write,
      organization_agent_variables:write, organization_codespaces_secrets:write,
      organization_dependabot_secrets:write, organization_private_registries:write,
      organization_secrets:write, secrets:write]
    routes:
      - DELETE /orgs/{org}/actions/secrets/{secret_name}
      - DELETE /orgs/{org}/actions/variables/{name}
      - DELETE /orgs/{org}/agents/secrets/{secret_name}
      - DELETE /orgs/{org}/agents/variables/{name}
      - DELETE /orgs/{org}/codespaces/secrets/{secret_name}
      - DELETE /orgs/{org}/dependabot/secrets/{secret_name}
      - DELETE /orgs/{org}/private-registries/{secret_name}
      - DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}
      - DELETE /repos/{owner}/{repo}/actions/variables/{name}
      - DELETE /repos/{owner}/{repo}/agents/secrets/{secret_name}
      - DELETE /repos/{owner}/{repo}/agents/variables/{name}
      - DELETE /repos/{owner}/{repo}/codespaces/secrets/{secret_name}
      - DELETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}
      - DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}
      - DELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}
      - DELETE /user/codespaces/secrets/{secret_name}
  keys:write:
    effect: admin
    title: Add deploy, SSH and signing keys
    title_es: Añadir claves de despliegue, SSH y de firma
    scopes: [administration:write, git_signing_ssh_public_keys:write, gpg_keys:write, keys:write]
    routes:
      - POST /repos/{owner}/{repo}/keys
      - POST /user/gpg_keys
      - POST /user/keys
      - POST /user/ssh_signing_keys
  keys:delete:
    effect: admin
    title: Delete deploy, SSH and signing keys
    title_es: Eliminar claves de despliegue, SSH y de firma
    scopes: [administration:write, git_signing_ssh_public_keys:write, gpg_keys:write, keys:write]
    routes:
      - DELETE /repos/{owner}/{repo}/keys/{key_id}
      - DELETE /user/gpg_keys/{gpg_key_id}
      - DELETE /user/keys/{key_id}
      - DELETE /user/ssh_signing_keys/{ssh_signing_key_id}
  # A webhook's URL is often a secret of the service that it calls.
  hooks:read:
    effect: admin
    title: See webhooks and their deliveries
    title_es: Ver webhooks y sus entregas
    scopes: [organization_hooks:read, repository_hooks:read]
    routes:
      - GET /app/hook/config
      - GET /app/hook/deliveries
      - GET /app/hook/deliveries/{delivery_id}
      - GET /orgs/{org}/hooks
      - GET /orgs/{org}/hooks/{hook_id}
      - GET /orgs/{org}/hooks/{hook_id}/config
      - GET /orgs/{org}/hooks/{hook_id}/deliveries
      - GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}
      - GET /repos/{owner}/{repo}/hooks
      - GET /repos/{owner}/{repo}/hooks/{hook_id}
      - GET /repos/{owner}/{repo}/hooks/{hook_id}/config
      - GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries
      - GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}
      - GET /repositories/{repository_id}/hooks
      - GET /repositories/{repository_id}/hooks/{rest...}
  hooks:write:
    effect: admin
    title: Create, change and fire webhooks
    title_es: Crear, cambiar y disparar webhooks
    scopes: [organization_hooks:write, repository_hooks:read, repository_hooks:write]
    routes:
      - PATCH /app/hook/config
      - POST /app/hook/deliveries/{delivery_id}/attempts
      - POST /orgs/{org}/hooks
      - PATCH /orgs/{org}/hooks/{hook_id}
      - PATCH /orgs/{org}/hooks/{hook_id}/config
      - POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts
      - POST /orgs/{org}/hooks/{hook_id}/pings
      - POST /repos/{owner}/{repo}/hooks
      - PATCH /repos/{owner}/{repo}/hooks/{hook_id}
      - PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config
      - POST /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts
      - POST /repos/{owner}/{repo}/hooks/{hook_id}/pings
      - POST /repos/{owner}/{repo}/hooks/{hook_id}/tests
  hooks:delete:
    effect: admin
    title: Delete webhooks
    title_es: Eliminar webhooks
    scopes: [organization_hooks:write, repository_hooks:write]
    routes:
      - DELETE /orgs/{org}/hooks/{hook_id}
      - DELETE /repos/{owner}/{repo}/hooks/{hook_id}
  # An edit can also remove files, so it needs gists:delete too.
  gists:publish:
    effect: admin
    title: Create and edit gists, which anyone with the link can read
    title_es: Crear y editar gists, que puede leer cualquiera que tenga el enlace
    scopes: [gists:write]
    arguments: [public]
    routes:
      - POST /gists
      - PATCH /gists/{gist_id}
  pages:write:
    effect: admin
    title: Set up and publish Pages sites
    title_es: Configurar y publicar sitios de Pages
    scopes: [administration:write, pages:write]
    routes:
      - POST /repos/{owner}/{repo}/pages
      - PUT /repos/{owner}/{repo}/pages
      - POST /repos/{owner}/{repo}/pages/builds
      - POST /repos/{owner}/{repo}/pages/deployments
      - POST /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}/cancel
  projects:admin:
    effect: admin
    title: Change a project's settings, visibility and collaborators
    title_es: Cambiar la configuración, la visibilidad y los colaboradores de un proyecto
    arguments: [projectId, public]
    graphql: [
      mutation.cloneProject, mutation.importProject, mutation.linkProjectV2ToTeam,
      mutation.unlinkProjectV2FromTeam, mutation.updateProject, mutation.updateProjectV2,
      mutation.updateProjectV2Collaborators]
  advisories:write:
    effect: admin
    title: Report, edit and publish security advisories
    title_es: Notificar, editar y publicar avisos de seguridad
    scopes: [administration:write, repository_advisories:read, repository_advisories:write]
    routes:
      - POST /repos/{owner}/{repo}/security-advisories
      - POST /repos/{owner}/{repo}/security-advisories/reports
      - PATCH /repos/{owner}/{repo}/security-advisories/{ghsa_id}
      - POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/cve
      - POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks
  security:admin:
    effect: admin
    title: Configure or bypass security scanning
    title_es: Configurar o eludir los análisis de seguridad
    scopes: [administration:write, contents:write, organization_administration:write]
    routes:
      - POST /enterprises/{enterprise}/code-security/configurations
      - PATCH /enterprises/{enterprise}/code-security/configurations/{configuration_id}
      - DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}
      - POST /enterprises/{enterprise}/code-security/configurations/{configuration_id}/attach
      - PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults
      - PATCH /enterprises/{enterprise}/dependabot/repository-access
      - PUT /enterprises/{enterprise}/dependabot/repository-access/default-level
      - PATCH /orgs/{org}/code-scanning/ai-scan
      - POST /orgs/{org}/code-security/configurations
      - DELETE /orgs/{org}/code-security/configurations/detach
      - PATCH /orgs/{org}/code-security/configurations/{configuration_id}
      - DELETE /orgs/{org}/code-security/configurations/{configuration_id}
      - POST /orgs/{org}/code-security/configurations/{configuration_id}/attach
      - PUT /orgs/{org}/code-security/configurations/{configuration_id}/defaults
      - PATCH /orgs/{org}/dependabot/repository-access
      - PUT /orgs/{org}/dependabot/repository-access/default-level
      - POST /orgs/{org}/secret-scanning/custom-patterns
      - DELETE /orgs/{org}/secret-scanning/custom-patterns
      - PATCH /orgs/{org}/secret-scanning/custom-patterns/{pattern_id}
      - PATCH /orgs/{org}/secret-scanning/pattern-configurations
      - POST /orgs/{org}/{security_product}/enable_all
      - POST /orgs/{org}/{security_product}/disable_all
      - PUT /repos/{owner}/{repo}/automated-security-fixes
      - DELETE /repos/{owner}/{repo}/automated-security-fixes
      - PATCH /repos/{owner}/{repo}/code-quality/setup
      - PATCH /repos/{owner}/{repo}/code-scanning/ai-scan
      - PATCH /repos/{owner}/{repo}/code-scanning/default-setup
      - PUT /repos/{owner}/{repo}/private-vulnerability-reporting
      - DELETE /repos/{owner}/{repo}/private-vulnerability-reporting
      - POST /repos/{owner}/{repo}/secret-scanning/custom-patterns
      - DELETE /repos/{owner}/{repo}/secret-scanning/custom-patterns
      - PATCH /repos/{owner}/{repo}/secret-scanning/custom-patterns/{pattern_id}
      - POST /repos/{owner}/{repo}/secret-scanning/push-protection-bypasses
      - PUT /repos/{owner}/{repo}/vulnerability-alerts
      - DELETE /repos/{owner}/{repo}/vulnerability-alerts
  copilot:admin:
    effect: admin
    title: Manage Copilot seats and policies, and create and share spaces
    title_es: Administrar licencias y políticas de Copilot, y crear y compartir espacios
    scopes: [
      org_copilot_content_exclusion:write, organization_administration:write,
      organization_copilot_agent_settings:write, organization_copilot_seat_management:write,
      organization_copilot_spaces:write]
    graphql: [
      mutation.updateEnterpriseCopilotCodeReviewPolicy, mutation.updateOrganizationCopilotCodeReviewPolicy,
      mutation.updateOrganizationCopilotCodeReviewRunnerConfiguration,
      mutation.updateOrganizationCopilotCodeReviewSettings]
    routes:
      - PUT /enterprises/{enterprise}/copilot/policies/coding_agent
      - POST /enterprises/{enterprise}/copilot/policies/coding_agent/organizations
      - DELETE /enterprises/{enterprise}/copilot/policies/coding_agent/organizations
      - POST /orgs/{org}/copilot/billing/selected_teams
      - DELETE /orgs/{org}/copilot/billing/selected_teams
      - POST /orgs/{org}/copilot/billing/selected_users
      - DELETE /orgs/{org}/copilot/billing/selected_users
      - PUT /orgs/{org}/copilot/coding-agent/permissions
      - PUT /orgs/{org}/copilot/coding-agent/permissions/repositories
      - PUT /orgs/{org}/copilot/coding-agent/permissions/repositories/{repository_id}
      - DELETE /orgs/{org}/copilot/coding-agent/permissions/repositories/{repository_id}
      - PUT /orgs/{org}/copilot/content_exclusion
      - POST /orgs/{org}/copilot-spaces
      - PUT /orgs/{org}/copilot-spaces/{space_number}
      - POST /orgs/{org}/copilot-spaces/{space_number}/collaborators
      - PUT /orgs/{org}/copilot-spaces/{space_number}/collaborators/{actor_type}/{actor_identifier}
      - DELETE /orgs/{org}/copilot-spaces/{space_number}/collaborators/{actor_type}/{actor_identifier}
      - POST /users/{username}/copilot-spaces
      - PUT /users/{username}/copilot-spaces/{space_number}
      - POST /users/{username}/copilot-spaces/{space_number}/collaborators
      - PUT /users/{username}/copilot-spaces/{space_number}/collaborators/{actor_type}/{actor_identifier}
      - DELETE /users/{username}/copilot-spaces/{space_number}/collaborators/{actor_type}/{actor_identifier}
  apps:write:
    effect: admin
    title: Suspend app installations, and change what apps and tokens can reach
    title_es: Suspender instalaciones de aplicaciones, y cambiar a qué acceden aplicaciones y tokens
    scopes: [organization_personal_access_token_requests:write, organization_personal_access_tokens:write]
    routes:
      - PUT /app/installations/{installation_id}/suspended
      - DELETE /app/installations/{installation_id}/suspended
      - POST /orgs/{org}/personal-access-token-requests
      - POST /orgs/{org}/personal-access-token-requests/{pat_request_id}
      - POST /orgs/{org}/personal-access-tokens
      - POST /orgs/{org}/personal-access-tokens/{pat_id}
      - PUT /user/installations/{installation_id}/repositories/{repository_id}
      - DELETE /user/installations/{installation_id}/repositories/{repository_id}
  migrations:admin:
    effect: admin
    title: Export and import whole repositories and organizations
    title_es: Exportar e importar repositorios y organizaciones enteros
    graphql_data: [MigrationSource, OrganizationMigration, RepositoryMigration*]
    scopes: [contents:read, contents:write]
    graphql: [
      mutation.abortQueuedMigrations, mutation.abortRepositoryMigration, mutation.createAttributionInvitation,
      mutation.createMigrationSource, mutation.grantEnterpriseOrganizationsMigratorRole,
      mutation.grantMigratorRole, mutation.revokeEnterpriseOrganizationsMigratorRole,
      mutation.revokeMigratorRole, mutation.startOrganizationMigration, mutation.startRepositoryMigration]
    routes:
      - GET /orgs/{org}/migrations
      - POST /orgs/{org}/migrations
      - GET /orgs/{org}/migrations/{migration_id}
      - {route: "GET /orgs/{org}/migrations/{migration_id}/archive", download: true}
      - DELETE /orgs/{org}/migrations/{migration_id}/archive
      - DELETE /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock
      - GET /orgs/{org}/migrations/{migration_id}/repositories
      - GET /repos/{owner}/{repo}/import
      - PUT /repos/{owner}/{repo}/import
      - PATCH /repos/{owner}/{repo}/import
      - DELETE /repos/{owner}/{repo}/import
      - GET /repos/{owner}/{repo}/import/authors
      - PATCH /repos/{owner}/{repo}/import/authors/{author_id}
      - GET /repos/{owner}/{repo}/import/large_files
      - PATCH /repos/{owner}/{repo}/import/lfs
      - GET /user/migrations
      - POST /user/migrations
      - GET /user/migrations/{migration_id}
      - {route: "GET /user/migrations/{migration_id}/archive", download: true}
      - DELETE /user/migrations/{migration_id}/archive
      - DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock
      - GET /user/migrations/{migration_id}/repositories
      - GET /repositories/{repository_id}/import
      - GET /repositories/{repository_id}/import/{rest...}
  account:write:
    effect: admin
    title: Change this account's profile, emails, blocks and memberships
    title_es: Cambiar el perfil, los correos, los bloqueos y las membresías de esta cuenta
    scopes: [
      administration:write, blocking:write, emails:write, interaction_limits:write, members:write,
      profile:write]
    graphql: [
      mutation.acceptEnterpriseAdministratorInvitation, mutation.acceptEnterpriseMemberInvitation,
      mutation.setUserInteractionLimit]
    routes:
      - PATCH /user
      - PUT /user/blocks/{username}
      - DELETE /user/blocks/{username}
      - PATCH /user/email/visibility
      - POST /user/emails
      - DELETE /user/emails
      - PUT /user/interaction-limits
      - DELETE /user/interaction-limits
      - PATCH /user/memberships/orgs/{org}
      - PATCH /user/repository_invitations/{invitation_id}
      - DELETE /user/repository_invitations/{invitation_id}
      - POST /user/social_accounts
      - DELETE /user/social_accounts
  billing:read:
    effect: admin
    title: See billing and usage
    title_es: Ver la facturación y el uso
    graphql_data: [
      EnterpriseBillingInfo, StripeConnectAccount, SponsorsTierAdminInfo, SponsorsActivity*,
      Organization.organizationBillingEmail, "*.estimatedNextSponsorsPayoutInCents",
      "*.monthlyEstimatedSponsorsIncomeInCents", "*.lifetimeReceivedSponsorshipValues"]
    scopes: [organization_administration:read, organization_copilot_seat_management:read, plan:read]
    routes:
      - GET /marketplace_listing/accounts/{account_id}
      - GET /marketplace_listing/plans
      - GET /marketplace_listing/plans/{plan_id}/accounts
      - GET /marketplace_listing/stubbed/accounts/{account_id}
      - GET /marketplace_listing/stubbed/plans
      - GET /marketplace_listing/stubbed/plans/{plan_id}/accounts
      - GET /organizations/{org}/settings/billing/ai_credit/usage
      - GET /organizations/{org}/settings/billing/budgets
      - GET /organizations/{org}/settings/billing/budgets/{budget_id}
      - GET /organizations/{org}/settings/billing/premium_request/usage
      - GET /organizations/{org}/settings/billing/usage
      - GET /organizations/{org}/settings/billing/usage/summary
      - GET /orgs/{org}/copilot/billing
      - GET /orgs/{org}/copilot/billing/seats
      - GET /orgs/{org}/members/{username}/copilot
      - GET /users/{username}/settings/billing/ai_credit/usage
      - GET /users/{username}/settings/billing/premium_request/usage
      - GET /users/{username}/settings/billing/usage
      - GET /users/{username}/settings/billing/usage/summary
  billing:write:
    effect: admin
    title: Change budgets and sponsorships, which spend money
    title_es: Cambiar presupuestos y patrocinios, que gastan dinero
    scopes: [organization_administration:write]
    graphql: [
      mutation.cancelSponsorship, mutation.createSponsorsListing, mutation.createSponsorsTier,
      mutation.createSponsorship, mutation.createSponsorships, mutation.publishSponsorsTier,
      mutation.retireSponsorsTier, mutation.updatePatreonSponsorability, mutation.updateSponsorshipPreferences]
    routes:
      - POST /organizations/{org}/settings/billing/budgets
      - PATCH /organizations/{org}/settings/billing/budgets/{budget_id}
      - DELETE /organizations/{org}/settings/billing/budgets/{budget_id}
  audit:read:
    effect: admin
    title: Read audit logs, API insights and Copilot metrics
    title_es: Leer registros de auditoría, estadísticas de la API y métricas de Copilot
    graphql_data: ["*AuditEntry", "*AuditEntryData", OrganizationAuditEntry*, Organization.auditLog]
    scopes: [
      enterprise_copilot_metrics:read, organization_api_insights:read, organization_copilot_metrics:read]
    routes:
      - GET /enterprises/{enterprise}/copilot/metrics/reports/enterprise-1-day
      - GET /enterprises/{enterprise}/copilot/metrics/reports/enterprise-28-day/latest
      - GET /enterprises/{enterprise}/copilot/metrics/reports/repos-1-day
      - GET /enterprises/{enterprise}/copilot/metrics/reports/user-teams-1-day
      - GET /enterprises/{enterprise}/copilot/metrics/reports/users-1-day
      - GET /enterprises/{enterprise}/copilot/metrics/reports/users-28-day/latest
      - GET /orgs/{org}/copilot/metrics/reports/organization-1-day
      - GET /orgs/{org}/copilot/metrics/reports/organization-28-day/latest
      - GET /orgs/{org}/copilot/metrics/reports/repos-1-day
      - GET /orgs/{org}/copilot/metrics/reports/user-teams-1-day
      - GET /orgs/{org}/copilot/metrics/reports/users-1-day
      - GET /orgs/{org}/copilot/metrics/reports/users-28-day/latest
      - GET /orgs/{org}/insights/api/route-stats/{actor_type}/{actor_id}
      - GET /orgs/{org}/insights/api/subject-stats
      - GET /orgs/{org}/insights/api/summary-stats
      - GET /orgs/{org}/insights/api/summary-stats/users/{user_id}
      - GET /orgs/{org}/insights/api/summary-stats/{actor_type}/{actor_id}
      - GET /orgs/{org}/insights/api/time-stats
      - GET /orgs/{org}/insights/api/time-stats/users/{user_id}
      - GET /orgs/{org}/insights/api/time-stats/{actor_type}/{actor_id}
      - GET /orgs/{org}/insights/api/user-stats/{user_id}
      - GET /enterprises/{enterprise}/audit-log
      - GET /orgs/{org}/audit-log
  organization:read:
    effect: admin
    title: See the settings of organizations, enterprises and classrooms
    title_es: Ver la configuración de organizaciones, empresas y aulas
    graphql_data: [
      Enterprise*, ExternalIdentity*, IpAllowListEntry*, OIDCProvider, OrganizationIdentityProvider,
      OrganizationCopilot*, VerifiableDomain*, Organization.ipAllowList*]
    scopes: [
      org_copilot_content_exclusion:read, organization_administration:read, organization_administration:write,
      organization_copilot_agent_settings:read, organization_network_configurations:read,
      organization_personal_access_token_requests:read, organization_personal_access_tokens:read,
      organization_runner_custom_images:read, organization_self_hosted_runners:read]
    arguments: [slug]
    graphql: [
      query.enterprise, query.enterpriseAdministratorInvitation,
      query.enterpriseAdministratorInvitationByToken, query.enterpriseMemberInvitation,
      query.enterpriseMemberInvitationByToken]
    routes:
      - GET /assignments/{assignment_id}
      - GET /assignments/{assignment_id}/accepted_assignments
      - GET /assignments/{assignment_id}/grades
      - GET /classrooms
      - GET /classrooms/{classroom_id}
      - GET /classrooms/{classroom_id}/assignments
      - GET /enterprises/{enterprise}/actions/cache/retention-limit
      - GET /enterprises/{enterprise}/actions/cache/storage-limit
      - GET /enterprises/{enterprise}/actions/oidc/customization/properties/repo
      - GET /enterprises/{enterprise}/code-security/configurations
      - GET /enterprises/{enterprise}/code-security/configurations/defaults
      - GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}
      - GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}/repositories
      - GET /enterprises/{enterprise}/dependabot/repository-access
      - GET /organizations/{org}/actions/cache/retention-limit
      - GET /organizations/{org}/actions/cache/storage-limit
      - GET /orgs/{org}/actions/cache/usage
      - GET /orgs/{org}/actions/cache/usage-by-repository
      - GET /orgs/{org}/actions/hosted-runners
      - GET /orgs/{org}/actions/hosted-runners/images/custom
      - GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}
      - GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions
      - GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}
      - GET /orgs/{org}/actions/hosted-runners/images/github-owned
      - GET /orgs/{org}/actions/hosted-runners/images/partner
      - GET /orgs/{org}/actions/hosted-runners/limits
      - GET /orgs/{org}/actions/hosted-runners/machine-sizes
      - GET /orgs/{org}/actions/hosted-runners/platforms
      - GET /orgs/{org}/actions/hosted-runners/{hosted_runner_id}
      - GET /orgs/{org}/actions/oidc/customization/properties/repo
      - GET /orgs/{org}/actions/oidc/customization/sub
      - GET /orgs/{org}/actions/permissions
      - GET /orgs/{org}/actions/permissions/artifact-and-log-retention
      - GET /orgs/{org}/actions/permissions/fork-pr-contributor-approval
      - GET /orgs/{org}/actions/permissions/fork-pr-workflows-private-repos
      - GET /orgs/{org}/actions/permissions/repositories
      - GET /orgs/{org}/actions/permissions/selected-actions
      - GET /orgs/{org}/actions/permissions/self-hosted-runners
      - GET /orgs/{org}/actions/permissions/self-hosted-runners/repositories
      - GET /orgs/{org}/actions/permissions/workflow
      - GET /orgs/{org}/actions/policies
      - GET /orgs/{org}/actions/policies/{policy_id}
      - GET /orgs/{org}/actions/runner-groups
      - GET /orgs/{org}/actions/runner-groups/{runner_group_id}
      - GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners
      - GET /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories
      - GET /orgs/{org}/actions/runner-groups/{runner_group_id}/runners
      - GET /orgs/{org}/actions/runners
      - GET /orgs/{org}/actions/runners/deprecations/{version}
      - GET /orgs/{org}/actions/runners/{runner_id}
      - GET /orgs/{org}/actions/runners/{runner_id}/labels
      - GET /orgs/{org}/code-scanning/ai-scan
      - GET /orgs/{org}/code-security/configurations
      - GET /orgs/{org}/code-security/configurations/defaults
      - GET /orgs/{org}/code-security/configurations/{configuration_id}
      - GET /orgs/{org}/code-security/configurations/{configuration_id}/repositories
      - GET /orgs/{org}/copilot/coding-agent/permissions
      - GET /orgs/{org}/copilot/coding-agent/permissions/repositories
      - GET /orgs/{org}/copilot/content_exclusion
      - GET /orgs/{org}/dependabot/repository-access
      - GET /orgs/{org}/installations
      - GET /orgs/{org}/interaction-limits
      - GET /orgs/{org}/interaction-limits/pulls/creation-cap
      - GET /orgs/{org}/personal-access-token-requests
      - GET /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories
      - GET /orgs/{org}/personal-access-tokens
      - GET /orgs/{org}/personal-access-tokens/{pat_id}/repositories
      - GET /orgs/{org}/rulesets
      - GET /orgs/{org}/rulesets/rule-suites
      - GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}
      - GET /orgs/{org}/rulesets/{ruleset_id}
      - GET /orgs/{org}/rulesets/{ruleset_id}/history
      - GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}
      - GET /orgs/{org}/secret-scanning/custom-patterns
      - GET /orgs/{org}/secret-scanning/pattern-configurations
      - GET /orgs/{org}/settings/immutable-releases
      - GET /orgs/{org}/settings/immutable-releases/repositories
      - GET /orgs/{org}/settings/network-configurations
      - GET /orgs/{org}/settings/network-configurations/{network_configuration_id}
      - GET /orgs/{org}/settings/network-settings/{network_settings_id}
  organization:write:
    effect: admin
    title: Change the settings, fields and properties of an organization
    title_es: Cambiar la configuración, los campos y las propiedades de una organización
    scopes: [
      issue_fields:write, issue_types:write, organization_administration:write,
      organization_codespaces_settings:write, organization_custom_properties:admin,
      organization_custom_properties:write, organization_network_configurations:write]
    graphql: [
      mutation.addVerifiableDomain, mutation.approveVerifiableDomain, mutation.createIpAllowListEntry,
      mutation.createIssueField, mutation.createIssueType, mutation.createRepositoryCustomProperty,
      mutation.deleteIpAllowListEntry, mutation.deleteVerifiableDomain,
      mutation.promoteRepositoryCustomProperty, mutation.regenerateVerifiableDomainToken,
      mutation.setOrganizationInteractionLimit, mutation.updateIpAllowListEnabledSetting,
      mutation.updateIpAllowListEntry, mutation.updateIpAllowListForInstalledAppsEnabledSetting,
      mutation.updateIpAllowListUserLevelEnforcementEnabledSetting, mutation.updateIssueField,
      mutation.updateIssueType, mutation.updateNotificationRestrictionSetting,
      mutation.updateOrganizationAllowPrivateRepositoryForkingSetting,
      mutation.updateOrganizationWebCommitSignoffSetting, mutation.updateRepositoryCustomProperty,
      mutation.verifyVerifiableDomain]
    routes:
      - PATCH /orgs/{org}
      - PUT /orgs/{org}/codespaces/access
      - POST /orgs/{org}/codespaces/access/selected_users
      - DELETE /orgs/{org}/codespaces/access/selected_users
      - PUT /orgs/{org}/interaction-limits
      - DELETE /orgs/{org}/interaction-limits
      - PATCH /orgs/{org}/interaction-limits/pulls/creation-cap
      - POST /orgs/{org}/issue-fields
      - PATCH /orgs/{org}/issue-fields/{issue_field_id}
      - POST /orgs/{org}/issue-types
      - PUT /orgs/{org}/issue-types/{issue_type_id}
      - POST /orgs/{org}/properties/installations
      - PATCH /orgs/{org}/properties/installations/values
      - PATCH /orgs/{org}/properties/installations/values/{property_name}
      - PATCH /orgs/{org}/properties/schema
      - PUT /orgs/{org}/properties/schema/{custom_property_name}
      - PATCH /orgs/{org}/properties/values
      - PUT /orgs/{org}/settings/immutable-releases
      - PUT /orgs/{org}/settings/immutable-releases/repositories
      - PUT /orgs/{org}/settings/immutable-releases/repositories/{repository_id}
      - DELETE /orgs/{org}/settings/immutable-releases/repositories/{repository_id}
      - POST /orgs/{org}/settings/network-configurations
      - PATCH /orgs/{org}/settings/network-configurations/{network_configuration_id}
      - DELETE /orgs/{org}/settings/network-configurations/{network_configuration_id}
  organization.fields:delete:
    effect: admin
    title: Delete issue types, issue fields and custom properties, with their values
    title_es: Eliminar tipos y campos de incidencias y propiedades personalizadas, con sus valores
    scopes: [issue_fields:write, issue_types:write, organization_custom_properties:admin]
    graphql: [mutation.deleteIssueField, mutation.deleteIssueType, mutation.deleteRepositoryCustomProperty]
    routes:
      - DELETE /orgs/{org}/issue-fields/{issue_field_id}
      - DELETE /orgs/{org}/issue-types/{issue_type_id}
      - DELETE /orgs/{org}/properties/installations/values/{property_name}
      - DELETE /orgs/{org}/properties/schema/{custom_property_name}
  enterprise:write:
    effect: admin
    title: Change an enterprise's members, policies and single sign-on
    title_es: Cambiar los miembros, las políticas y el inicio de sesión único de una empresa
    arguments: [enterpriseId]
    graphql: [
      mutation.addEnterpriseOrganizationMember, mutation.addEnterpriseSupportEntitlement,
      mutation.cancelEnterpriseAdminInvitation, mutation.cancelEnterpriseMemberInvitation,
      mutation.createEnterpriseOrganization, mutation.inviteEnterpriseAdmin, mutation.inviteEnterpriseMember,
      mutation.regenerateEnterpriseIdentityProviderRecoveryCodes, mutation.removeEnterpriseAdmin,
      mutation.removeEnterpriseIdentityProvider, mutation.removeEnterpriseMember,
      mutation.removeEnterpriseSupportEntitlement, mutation.setEnterpriseIdentityProvider,
      mutation.updateEnterpriseAdministratorRole,
      mutation.updateEnterpriseAllowPrivateRepositoryForkingSetting,
      mutation.updateEnterpriseDefaultRepositoryPermissionSetting, mutation.updateEnterpriseDeployKeySetting,
      mutation.updateEnterpriseMembersCanChangeRepositoryVisibilitySetting,
      mutation.updateEnterpriseMembersCanCreateRepositoriesSetting,
      mutation.updateEnterpriseMembersCanDeleteIssuesSetting,
      mutation.updateEnterpriseMembersCanDeleteRepositoriesSetting,
      mutation.updateEnterpriseMembersCanInviteCollaboratorsSetting,
      mutation.updateEnterpriseMembersCanMakePurchasesSetting,
      mutation.updateEnterpriseMembersCanUpdateProtectedBranchesSetting,
      mutation.updateEnterpriseMembersCanViewDependencyInsightsSetting,
      mutation.updateEnterpriseOrganizationProjectsSetting, mutation.updateEnterpriseOwnerOrganizationRole,
      mutation.updateEnterpriseProfile, mutation.updateEnterpriseRepositoryProjectsSetting,
      mutation.updateEnterpriseTwoFactorAuthenticationDisallowedMethodsSetting,
      mutation.updateEnterpriseTwoFactorAuthenticationRequiredSetting]

  # Replies that hold a credential

  tokens:create:
    effect: mint
    title: Get app, runner and feed tokens, and recovery codes
    title_es: Obtener tokens de aplicaciones, ejecutores y feeds, y códigos de recuperación
    graphql_data: [EnterpriseIdentityProvider.recoveryCodes, "*.verificationToken"]
    scopes: [
      administration:read, administration:write, organization_self_hosted_runners:read,
      organization_self_hosted_runners:write]
    graphql: [
      mutation.regenerateEnterpriseIdentityProviderRecoveryCodes, mutation.setEnterpriseIdentityProvider]
    routes:
      - POST /app/installations/{installation_id}/access_tokens
      - POST /app-manifests/{code}/conversions
      - POST /applications/{client_id}/token
      - PATCH /applications/{client_id}/token
      - POST /applications/{client_id}/token/scoped
      - GET /feeds
      - GET /orgs/{org}/actions/runners/downloads
      - POST /orgs/{org}/actions/runners/generate-jitconfig
      - POST /orgs/{org}/actions/runners/registration-token
      - POST /orgs/{org}/actions/runners/remove-token
      - GET /repos/{owner}/{repo}/actions/runners/downloads
      - POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig
      - POST /repos/{owner}/{repo}/actions/runners/registration-token
      - POST /repos/{owner}/{repo}/actions/runners/remove-token
      - GET /repositories/{repository_id}/actions/runners/downloads
  codespaces:connect:
    effect: mint
    title: See one codespace, with the tokens that connect to it
    title_es: Ver un codespace, con los tokens que dan acceso a él
    scopes: [codespaces:read]
    routes:
      - GET /user/codespaces/{codespace_name}
  secret_scanning_alerts:read:
    effect: mint
    title: See secret scanning alerts, with the leaked secrets
    title_es: Ver alertas de detección de secretos, con los secretos filtrados
    scopes: [secret_scanning_alerts:read, secret_scanning_alerts:write]
    routes:
      - GET /orgs/{org}/secret-scanning/alerts
      - GET /repos/{owner}/{repo}/secret-scanning/alerts
      - GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}
      - PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}
      - GET /repositories/{repository_id}/secret-scanning/alerts
      - GET /repositories/{repository_id}/secret-scanning/alerts/{alert_number}

graphql_schema:
  open: [
    "*.id", Bot, User.login, User.name, User.databaseId, User.url, User.avatarUrl, User.resourcePath,
    Organization.login, Organization.name, Organization.url, Organization.avatarUrl, Organization.resourcePath,
    Mannequin.login, Mannequin.url, Mannequin.avatarUrl, Mannequin.resourcePath, EnterpriseUserAccount.login,
    EnterpriseUserAccount.url, EnterpriseUserAccount.avatarUrl, EnterpriseUserAccount.resourcePath,
    Repository.name, Repository.nameWithOwner, Repository.owner, Repository.url]
  # gh asks these of a fork's parent before it opens a pull request, and of a pull request's reviewing teams and boards.
  glimpsed: [
    Repository.databaseId, Repository.defaultBranchRef, Repository.description, Repository.hasIssuesEnabled,
    Repository.hasWikiEnabled, Repository.isPrivate, Repository.sshUrl, Repository.viewerPermission, Ref.name,
    Team.name, Team.organization, Team.slug, ProjectV2.title, ProjectV2Item.fieldValueByName, ProjectV2Item.project,
    ProjectV2ItemConnection.nodes, ProjectV2ItemConnection.pageInfo, ProjectV2ItemConnection.totalCount,
    ProjectV2ItemFieldSingleSelectValue.name, ProjectV2ItemFieldSingleSelectValue.optionId]
  results: [SearchResultItem]
  elsewhere: [
    Repository, User, Organization, Team, Enterprise, App, Topic, Project*, Sponsor*, "*Event.*",
    Commit.associatedPullRequests, Ref.associatedPullRequests, Ref.compare, CheckSuite.matchingPullRequests,
    Issue.blockedBy, Issue.blocking, Issue.closedByPullRequestsReferences, Issue.duplicateOf, Issue.parent,
    Issue.relatesTo, Issue.subIssues, Issue.timeline, Issue.tracked*, IssueType.issues, Pending*.*,
    PullRequest.closingIssuesReferences, PullRequest.headRef, PullRequest.timeline, RepositoryRuleset.source]
  # Generated from @octokit/graphql-schema 16.0.0; `procura connector import github SCHEMA --output FILE` refreshes them.
  types:
    AbortQueuedMigrationsPayload: clientMutationId success
    AbortRepositoryMigrationPayload: clientMutationId success
    AcceptEnterpriseAdministratorInvitationPayload: clientMutationId invitation:EnterpriseAdministratorInvitation message
    AcceptEnterpriseMemberInvitationPayload: clientMutationId invitation:EnterpriseMemberInvitation message
    AcceptTopicSuggestionPayload: clientMutationId topic:Topic
    AccessUserNamespaceRepositoryPayload: clientMutationId expiresAt repository:Repository
    Actor: =Bot =EnterpriseUserAccount =Mannequin =Organization =User avatarUrl login resourcePath url
    ActorConnection: edges:ActorEdge nodes:Actor pageInfo:PageInfo totalCount
    ActorEdge: cursor node:Actor
    ActorLocation: city country countryCode region regionCode
    AddAssigneesToAssignablePayload: assignable:Assignable clientMutationId
    AddBlockedByPayload: blockingIssue:Issue clientMutationId issue:Issue
    AddCloseIssueReferencesPayload: clientMutationId issue:Issue
    AddCommentPayload: clientMutationId commentEdge:IssueCommentEdge subject:Node timelineEdge:IssueTimelineItemEdge
    AddDiscussionCommentPayload: clientMutationId comment:DiscussionComment
    AddDiscussionPollVotePayload: clientMutationId pollOption:DiscussionPollOption
    AddEnterpriseOrganizationMemberPayload: clientMutationId users:User
    AddEnterpriseSupportEntitlementPayload: clientMutationId message
    AddLabelsToLabelablePayload: clientMutationId labelable:Labelable
    AddProjectCardPayload: cardEdge:ProjectCardEdge clientMutationId projectColumn:ProjectColumn
    AddProjectColumnPayload: clientMutationId columnEdge:ProjectColumnEdge project:Project
    AddProjectV2DraftIssuePayload: clientMutationId projectItem:ProjectV2Item
    AddProjectV2ItemByIdPayload: clientMutationId item:ProjectV2Item
    AddPullRequestCreationCapBypassUsersPayload: clientMutationId repository:Repository
    AddPullRequestReviewCommentPayload: clientMutationId comment:PullRequestReviewComment commentEdge:PullRequestReviewCommentEdge
    AddPullRequestReviewPayload: clientMutationId pullRequestReview:PullRequestReview reviewEdge:PullRequestReviewEdge
    AddPullRequestReviewThreadPayload: clientMutationId thread:PullRequestReviewThread
    AddPullRequestReviewThreadReplyPayload: clientMutationId comment:PullRequestReviewComment
    AddReactionPayload: clientMutationId reaction:Reaction reactionGroups:ReactionGroup subject:Reactable
    AddRelatesToPayload: clientMutationId issue:Issue relatedIssue:Issue
    AddStarPayload: clientMutationId starrable:Starrable
    AddSubIssuePayload: clientMutationId issue:Issue subIssue:Issue
    AddUpvotePayload: clientMutationId subject:Votable
    AddVerifiableDomainPayload: clientMutationId domain:VerifiableDomain
    AddedToMergeQueueEvent: actor:Actor createdAt enqueuer:User id mergeQueue:MergeQueue pullRequest:PullRequest
    AddedToProjectEvent: actor:Actor createdAt databaseId id project:Project projectCard:ProjectCard projectColumnName
    AddedToProjectV2Event: actor:Actor createdAt id project:ProjectV2 wasAutomated
    AddedToStackEvent: actor:Actor createdAt id pullRequest:PullRequest stackId stackNumber
    Agentic: =User viewerCopilotAgentCreatesChannel viewerCopilotAgentLogUpdatesChannel viewerCopilotAgentTaskUpdatesChannel viewerCopilotAgentUpdatesChannel
    AnnouncementBanner: createdAt expiresAt isUserDismissible message
    App: clientId createdAt databaseId description id ipAllowListEntries:IpAllowListEntryConnection logoBackgroundColor logoUrl name slug updatedAt url
    ApplyPendingIssueSuggestionsPayload: clientMutationId issue:Issue
    ApproveDeploymentsPayload: clientMutationId deployments:Deployment
    ApproveVerifiableDomainPayload: clientMutationId domain:VerifiableDomain
    ArchiveProjectV2ItemPayload: clientMutationId item:ProjectV2Item
    ArchivePullRequestPayload: clientMutationId pullRequest:PullRequest
    ArchiveRepositoryPayload: clientMutationId repository:Repository
    Assignable: =Issue =PullRequest assignedActors:AssigneeConnection assignees:UserConnection suggestedActors:AssigneeConnection viewerCanAssign
    AssignedEvent: actor:Actor assignable:Assignable assignee:Assignee createdAt id intent:IssueUpdateIntent user:User
    Assignee: =Bot =Mannequin =Organization =User
    AssigneeConnection: edges:AssigneeEdge nodes:Assignee pageInfo:PageInfo totalCount
    AssigneeEdge: cursor node:Assignee
    AuditEntry: =MembersCanDeleteReposClearAuditEntry =MembersCanDeleteReposDisableAuditEntry =MembersCanDeleteReposEnableAuditEntry =OauthApplicationCreateAuditEntry =OrgAddBillingManagerAuditEntry =OrgAddMemberAuditEntry =OrgBlockUserAuditEntry =OrgConfigDisableCollaboratorsOnlyAuditEntry =OrgConfigEnableCollaboratorsOnlyAuditEntry =OrgCreateAuditEntry =OrgDisableOauthAppRestrictionsAuditEntry =OrgDisableSamlAuditEntry =OrgDisableTwoFactorRequirementAuditEntry =OrgEnableOauthAppRestrictionsAuditEntry =OrgEnableSamlAuditEntry =OrgEnableTwoFactorRequirementAuditEntry =OrgInviteMemberAuditEntry =OrgInviteToBusinessAuditEntry =OrgOauthAppAccessApprovedAuditEntry =OrgOauthAppAccessBlockedAuditEntry =OrgOauthAppAccessDeniedAuditEntry =OrgOauthAppAccessRequestedAuditEntry =OrgOauthAppAccessUnblockedAuditEntry =OrgRemoveBillingManagerAuditEntry =OrgRemoveMemberAuditEntry =OrgRemoveOutsideCollaboratorAuditEntry =OrgRestoreMemberAuditEntry =OrgUnblockUserAuditEntry =OrgUpdateDefaultRepositoryPermissionAuditEntry =OrgUpdateMemberAuditEntry =OrgUpdateMemberRepositoryCreationPermissionAuditEntry =OrgUpdateMemberRepositoryInvitationPermissionAuditEntry =PrivateRepositoryForkingDisableAuditEntry =PrivateRepositoryForkingEnableAuditEntry =RepoAccessAuditEntry =RepoAddMemberAuditEntry =RepoAddTopicAuditEntry =RepoArchivedAuditEntry =RepoChangeMergeSettingAuditEntry =RepoConfigDisableAnonymousGitAccessAuditEntry =RepoConfigDisableCollaboratorsOnlyAuditEntry =RepoConfigDisableContributorsOnlyAuditEntry =RepoConfigDisableSockpuppetDisallowedAuditEntry =RepoConfigEnableAnonymousGitAccessAuditEntry =RepoConfigEnableCollaboratorsOnlyAuditEntry =RepoConfigEnableContributorsOnlyAuditEntry =RepoConfigEnableSockpuppetDisallowedAuditEntry =RepoConfigLockAnonymousGitAccessAuditEntry =RepoConfigUnlockAnonymousGitAccessAuditEntry =RepoCreateAuditEntry =RepoDestroyAuditEntry =RepoRemoveMemberAuditEntry =RepoRemoveTopicAuditEntry =RepositoryVisibilityChangeDisableAuditEntry =RepositoryVisibilityChangeEnableAuditEntry =TeamAddMemberAuditEntry =TeamAddRepositoryAuditEntry =TeamChangeParentTeamAuditEntry =TeamRemoveMemberAuditEntry =TeamRemoveRepositoryAuditEntry action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt operationType user:User userLogin userResourcePath userUrl
    AuditEntryActor: =Bot =Organization =User
    AutoMergeDisabledEvent: actor:Actor createdAt disabler:User id pullRequest:PullRequest reason reasonCode
    AutoMergeEnabledEvent: actor:Actor createdAt enabler:User id pullRequest:PullRequest
    AutoMergeRequest: authorEmail commitBody commitHeadline enabledAt enabledBy:Actor mergeMethod pullRequest:PullRequest
    AutoRebaseEnabledEvent: actor:Actor createdAt enabler:User id pullRequest:PullRequest
    AutoSquashEnabledEvent: actor:Actor createdAt enabler:User id pullRequest:PullRequest
    AutomaticBaseChangeFailedEvent: actor:Actor createdAt id newBase oldBase pullRequest:PullRequest
    AutomaticBaseChangeSucceededEvent: actor:Actor createdAt id newBase oldBase pullRequest:PullRequest
    BaseRefChangedEvent: actor:Actor createdAt currentRefName databaseId id previousRefName pullRequest:PullRequest
    BaseRefDeletedEvent: actor:Actor baseRefName createdAt id pullRequest:PullRequest
    BaseRefForcePushedEvent: actor:Actor afterCommit:Commit beforeCommit:Commit createdAt id pullRequest:PullRequest ref:Ref
    Blame: ranges:BlameRange
    BlameRange: age commit:Commit endingLine startingLine
    Blob: abbreviatedOid byteSize commitResourcePath commitUrl id isBinary isTruncated oid repository:Repository text
    BlockedByAddedEvent: actor:Actor blockingIssue:Issue createdAt id
    BlockedByRemovedEvent: actor:Actor blockingIssue:Issue createdAt id
    BlockingAddedEvent: actor:Actor blockedIssue:Issue createdAt id
    BlockingRemovedEvent: actor:Actor blockedIssue:Issue createdAt id
    Bot: avatarUrl createdAt databaseId id login resourcePath updatedAt url
    BranchActorAllowanceActor: =App =Team =User
    BranchNamePatternParameters: name negate operator pattern
    BranchProtectionRule: allowsDeletions allowsForcePushes blocksCreations branchProtectionRuleConflicts:BranchProtectionRuleConflictConnection bypassForcePushAllowances:BypassForcePushAllowanceConnection bypassPullRequestAllowances:BypassPullRequestAllowanceConnection creator:Actor databaseId dismissesStaleReviews id isAdminEnforced lockAllowsFetchAndMerge lockBranch matchingRefs:RefConnection pattern pushAllowances:PushAllowanceConnection repository:Repository requireLastPushApproval requiredApprovingReviewCount requiredDeploymentEnvironments requiredStatusCheckContexts requiredStatusChecks:RequiredStatusCheckDescription requiresApprovingReviews requiresCodeOwnerReviews requiresCommitSignatures requiresConversationResolution requiresDeployments requiresLinearHistory requiresStatusChecks requiresStrictStatusChecks restrictsPushes restrictsReviewDismissals reviewDismissalAllowances:ReviewDismissalAllowanceConnection
    BranchProtectionRuleConflict: branchProtectionRule:BranchProtectionRule conflictingBranchProtectionRule:BranchProtectionRule ref:Ref
    BranchProtectionRuleConflictConnection: edges:BranchProtectionRuleConflictEdge nodes:BranchProtectionRuleConflict pageInfo:PageInfo totalCount
    BranchProtectionRuleConflictEdge: cursor node:BranchProtectionRuleConflict
    BranchProtectionRuleConnection: edges:BranchProtectionRuleEdge nodes:BranchProtectionRule pageInfo:PageInfo totalCount
    BranchProtectionRuleEdge: cursor node:BranchProtectionRule
    BypassActor: =App =EnterpriseTeam =Team =User
    BypassForcePushAllowance: actor:BranchActorAllowanceActor branchProtectionRule:BranchProtectionRule id
    BypassForcePushAllowanceConnection: edges:BypassForcePushAllowanceEdge nodes:BypassForcePushAllowance pageInfo:PageInfo totalCount
    BypassForcePushAllowanceEdge: cursor node:BypassForcePushAllowance
    BypassPullRequestAllowance: actor:BranchActorAllowanceActor branchProtectionRule:BranchProtectionRule id
    BypassPullRequestAllowanceConnection: edges:BypassPullRequestAllowanceEdge nodes:BypassPullRequestAllowance pageInfo:PageInfo totalCount
    BypassPullRequestAllowanceEdge: cursor node:BypassPullRequestAllowance
    CVSS: score vectorString
    CWE: cweId description id name
    CWEConnection: edges:CWEEdge nodes:CWE pageInfo:PageInfo totalCount
    CWEEdge: cursor node:CWE
    CancelEnterpriseAdminInvitationPayload: clientMutationId invitation:EnterpriseAdministratorInvitation message
    CancelEnterpriseMemberInvitationPayload: clientMutationId invitation:EnterpriseMemberInvitation message
    CancelSponsorshipPayload: clientMutationId sponsorsTier:SponsorsTier
    ChangeUserStatusPayload: clientMutationId status:UserStatus
    CheckAnnotation: annotationLevel blobUrl databaseId fullDatabaseId location:CheckAnnotationSpan message path rawDetails title
    CheckAnnotationConnection: edges:CheckAnnotationEdge nodes:CheckAnnotation pageInfo:PageInfo totalCount
    CheckAnnotationEdge: cursor node:CheckAnnotation
    CheckAnnotationPosition: column line
    CheckAnnotationSpan: end:CheckAnnotationPosition start:CheckAnnotationPosition
    CheckRun: annotations:CheckAnnotationConnection checkSuite:CheckSuite completedAt conclusion databaseId deployment:Deployment detailsUrl externalId id isRequired name pendingDeploymentRequest:DeploymentRequest permalink repository:Repository resourcePath startedAt status steps:CheckStepConnection summary text title url
    CheckRunConnection: edges:CheckRunEdge nodes:CheckRun pageInfo:PageInfo totalCount
    CheckRunEdge: cursor node:CheckRun
    CheckRunStateCount: count state
    CheckStep: completedAt conclusion externalId name number secondsToCompletion startedAt status
    CheckStepConnection: edges:CheckStepEdge nodes:CheckStep pageInfo:PageInfo totalCount
    CheckStepEdge: cursor node:CheckStep
    CheckSuite: app:App branch:Ref checkRuns:CheckRunConnection commit:Commit conclusion createdAt creator:User databaseId id matchingPullRequests:PullRequestConnection push:Push repository:Repository resourcePath status updatedAt url workflowRun:WorkflowRun
    CheckSuiteConnection: edges:CheckSuiteEdge nodes:CheckSuite pageInfo:PageInfo totalCount
    CheckSuiteEdge: cursor node:CheckSuite
    Claimable: =Mannequin =User
    ClearLabelsFromLabelablePayload: clientMutationId labelable:Labelable
    ClearProjectV2ItemFieldValuePayload: clientMutationId projectV2Item:ProjectV2Item
    CloneProjectPayload: clientMutationId jobStatusId project:Project
    CloneTemplateRepositoryPayload: clientMutationId repository:Repository
    Closable: =Discussion =Issue =Milestone =Project =ProjectV2 =PullRequest closed closedAt viewerCanClose viewerCanReopen
    CloseDiscussionPayload: clientMutationId discussion:Discussion
    CloseIssuePayload: clientMutationId issue:Issue
    ClosePullRequestPayload: clientMutationId pullRequest:PullRequest
    ClosedEvent: actor:Actor closable:Closable closer:Closer createdAt duplicateOf:IssueOrPullRequest id intent:IssueUpdateIntent resourcePath stateReason url
    Closer: =Commit =ProjectV2 =PullRequest
    CodeCoverageParameters: maxCoverageDrop minimumCoverage
    CodeOfConduct: body id key name resourcePath url
    CodeQualityParameters: severity
    CodeScanningParameters: codeScanningTools:CodeScanningTool
    CodeScanningTool: alertsThreshold securityAlertsThreshold tool
    Comment: =CommitComment =Discussion =DiscussionComment =GistComment =Issue =IssueComment =PullRequest =PullRequestReview =PullRequestReviewComment author:Actor authorAssociation body bodyHTML bodyText createdAt createdViaEmail editor:Actor id includesCreatedEdit lastEditedAt publishedAt updatedAt userContentEdits:UserContentEditConnection viewerDidAuthor
    CommentDeletedEvent: actor:Actor createdAt databaseId deletedCommentAuthor:Actor id
    Commit: abbreviatedOid additions associatedPullRequests:PullRequestConnection author:GitActor authoredByCommitter authoredDate authors:GitActorConnection blame:Blame changedFiles changedFilesIfAvailable checkSuites:CheckSuiteConnection comments:CommitCommentConnection commitResourcePath commitUrl committedDate committedViaWeb committer:GitActor deletions deployments:DeploymentConnection file:TreeEntry history:CommitHistoryConnection id message messageBody messageBodyHTML messageHeadline messageHeadlineHTML oid onBehalfOf:Organization parents:CommitConnection pushedDate repository:Repository resourcePath signature:GitSignature status:Status statusCheckRollup:StatusCheckRollup submodules:SubmoduleConnection tarballUrl tree:Tree treeResourcePath treeUrl url viewerCanSubscribe viewerSubscription zipballUrl
    CommitAuthorEmailPatternParameters: name negate operator pattern
    CommitComment: author:Actor authorAssociation body bodyHTML bodyText commit:Commit createdAt createdViaEmail databaseId editor:Actor id includesCreatedEdit isMinimized lastEditedAt minimizedReason path position publishedAt reactionGroups:ReactionGroup reactions:ReactionConnection repository:Repository resourcePath updatedAt url userContentEdits:UserContentEditConnection viewerCanDelete viewerCanMinimize viewerCanReact viewerCanUnminimize viewerCanUpdate viewerCannotUpdateReasons viewerDidAuthor
    CommitCommentConnection: edges:CommitCommentEdge nodes:CommitComment pageInfo:PageInfo totalCount
    CommitCommentEdge: cursor node:CommitComment
    CommitCommentThread: comments:CommitCommentConnection commit:Commit id path position repository:Repository
    CommitConnection: edges:CommitEdge nodes:Commit pageInfo:PageInfo totalCount
    CommitContributionsByRepository: contributions:CreatedCommitContributionConnection repository:Repository resourcePath url
    CommitEdge: cursor node:Commit
    CommitHistoryConnection: edges:CommitEdge nodes:Commit pageInfo:PageInfo totalCount
    CommitMessagePatternParameters: name negate operator pattern
    CommitterEmailPatternParameters: name negate operator pattern
    Comparison: aheadBy baseTarget:GitObject behindBy commits:ComparisonCommitConnection headTarget:GitObject id status
    ComparisonCommitConnection: authorCount edges:CommitEdge nodes:Commit pageInfo:PageInfo totalCount
    ConnectedEvent: actor:Actor createdAt id isCrossRepository source:ReferencedSubject subject:ReferencedSubject
    ContentWarning: category customSubCategory subCategory subTitle title type
    ContributingGuidelines: body resourcePath url
    Contribution: =CreatedCommitContribution =CreatedIssueContribution =CreatedPullRequestContribution =CreatedPullRequestReviewContribution =CreatedRepositoryContribution =JoinedGitHubContribution =RestrictedContribution isRestricted occurredAt resourcePath url user:User
    ContributionCalendar: colors isHalloween months:ContributionCalendarMonth totalContributions weeks:ContributionCalendarWeek
    ContributionCalendarDay: color contributionCount contributionLevel date weekday
    ContributionCalendarMonth: firstDay name totalWeeks year
    ContributionCalendarWeek: contributionDays:ContributionCalendarDay firstDay
    ContributionsCollection: commitContributionsByRepository:CommitContributionsByRepository contributionCalendar:ContributionCalendar contributionYears doesEndInCurrentMonth earliestRestrictedContributionDate endedAt firstIssueContribution:CreatedIssueOrRestrictedContribution firstPullRequestContribution:CreatedPullRequestOrRestrictedContribution firstRepositoryContribution:CreatedRepositoryOrRestrictedContribution hasActivityInThePast hasAnyContributions hasAnyRestrictedContributions isSingleDay issueContributions:CreatedIssueContributionConnection issueContributionsByRepository:IssueContributionsByRepository joinedGitHubContribution:JoinedGitHubContribution latestRestrictedContributionDate mostRecentCollectionWithActivity:ContributionsCollection mostRecentCollectionWithoutActivity:ContributionsCollection popularIssueContribution:CreatedIssueContribution popularPullRequestContribution:CreatedPullRequestContribution pullRequestContributions:CreatedPullRequestContributionConnection pullRequestContributionsByRepository:PullRequestContributionsByRepository pullRequestReviewContributions:CreatedPullRequestReviewContributionConnection pullRequestReviewContributionsByRepository:PullRequestReviewContributionsByRepository repositoryContributions:CreatedRepositoryContributionConnection restrictedContributionsCount startedAt totalCommitContributions totalIssueContributions totalPullRequestContributions totalPullRequestReviewContributions totalRepositoriesWithContributedCommits totalRepositoriesWithContributedIssues totalRepositoriesWithContributedPullRequestReviews totalRepositoriesWithContributedPullRequests totalRepositoryContributions user:User
    ConvertProjectCardNoteToIssuePayload: clientMutationId projectCard:ProjectCard
    ConvertProjectV2DraftIssueItemToIssuePayload: clientMutationId item:ProjectV2Item
    ConvertPullRequestToDraftPayload: clientMutationId pullRequest:PullRequest
    ConvertToDraftEvent: actor:Actor createdAt id pullRequest:PullRequest resourcePath url
    ConvertedFromDraftEvent: actor:Actor createdAt id project:ProjectV2 wasAutomated
    ConvertedNoteToIssueEvent: actor:Actor createdAt databaseId id project:Project projectCard:ProjectCard projectColumnName
    ConvertedToDiscussionEvent: actor:Actor createdAt discussion:Discussion id
    CopilotCodeReviewParameters: reviewDraftPullRequests reviewOnPush
    CopilotCodeReviewSource: kind name path
    CopilotEndpoints: api exp originTracker proxy telemetry
    CopyProjectV2Payload: clientMutationId projectV2:ProjectV2
    CreateAttributionInvitationPayload: clientMutationId owner:Organization source:Claimable target:Claimable
    CreateBranchProtectionRulePayload: branchProtectionRule:BranchProtectionRule clientMutationId
    CreateCheckRunPayload: checkRun:CheckRun clientMutationId
    CreateCheckSuitePayload: checkSuite:CheckSuite clientMutationId
    CreateCommitOnBranchPayload: clientMutationId commit:Commit ref:Ref
    CreateDeploymentPayload: autoMerged clientMutationId deployment:Deployment
    CreateDeploymentStatusPayload: clientMutationId deploymentStatus:DeploymentStatus
    CreateDiscussionPayload: clientMutationId discussion:Discussion
    CreateEnterpriseOrganizationPayload: clientMutationId enterprise:Enterprise organization:Organization
    CreateEnvironmentPayload: clientMutationId environment:Environment
    CreateIpAllowListEntryPayload: clientMutationId ipAllowListEntry:IpAllowListEntry
    CreateIssueFieldPayload: clientMutationId issueField:IssueFields
    CreateIssueFieldValuePayload: clientMutationId issue:Issue issueFieldValue:IssueFieldValue
    CreateIssuePayload: clientMutationId issue:Issue
    CreateIssueTypePayload: clientMutationId issueType:IssueType
    CreateLabelPayload: clientMutationId label:Label
    CreateLinkedBranchPayload: clientMutationId issue:Issue linkedBranch:LinkedBranch
    CreateMigrationSourcePayload: clientMutationId migrationSource:MigrationSource
    CreateProjectPayload: clientMutationId project:Project
    CreateProjectV2FieldPayload: clientMutationId projectV2Field:ProjectV2FieldConfiguration
    CreateProjectV2IssueFieldPayload: clientMutationId projectV2Field:ProjectV2FieldConfiguration
    CreateProjectV2Payload: clientMutationId projectV2:ProjectV2
    CreateProjectV2StatusUpdatePayload: clientMutationId statusUpdate:ProjectV2StatusUpdate
    CreateProjectV2ViewPayload: clientMutationId projectV2View:ProjectV2View
    CreatePullRequestPayload: clientMutationId pullRequest:PullRequest
    CreateRefPayload: clientMutationId ref:Ref
    CreateRepositoryCustomPropertyPayload: clientMutationId repositoryCustomProperty:RepositoryCustomProperty
    CreateRepositoryPayload: clientMutationId repository:Repository
    CreateRepositoryRulesetPayload: clientMutationId ruleset:RepositoryRuleset
    CreateSponsorsListingPayload: clientMutationId sponsorsListing:SponsorsListing
    CreateSponsorsTierPayload: clientMutationId sponsorsTier:SponsorsTier
    CreateSponsorshipPayload: clientMutationId sponsorship:Sponsorship
    CreateSponsorshipsPayload: clientMutationId sponsorables:Sponsorable
    CreateUserListPayload: clientMutationId list:UserList viewer:User
    CreatedCommitContribution: commitCount isRestricted occurredAt repository:Repository resourcePath url user:User
    CreatedCommitContributionConnection: edges:CreatedCommitContributionEdge nodes:CreatedCommitContribution pageInfo:PageInfo totalCount
    CreatedCommitContributionEdge: cursor node:CreatedCommitContribution
    CreatedIssueContribution: isRestricted issue:Issue occurredAt resourcePath url user:User
    CreatedIssueContributionConnection: edges:CreatedIssueContributionEdge nodes:CreatedIssueContribution pageInfo:PageInfo totalCount
    CreatedIssueContributionEdge: cursor node:CreatedIssueContribution
    CreatedIssueOrRestrictedContribution: =CreatedIssueContribution =RestrictedContribution
    CreatedPullRequestContribution: isRestricted occurredAt pullRequest:PullRequest resourcePath url user:User
    CreatedPullRequestContributionConnection: edges:CreatedPullRequestContributionEdge nodes:CreatedPullRequestContribution pageInfo:PageInfo totalCount
    CreatedPullRequestContributionEdge: cursor node:CreatedPullRequestContribution
    CreatedPullRequestOrRestrictedContribution: =CreatedPullRequestContribution =RestrictedContribution
    CreatedPullRequestReviewContribution: isRestricted occurredAt pullRequest:PullRequest pullRequestReview:PullRequestReview repository:Repository resourcePath url user:User
    CreatedPullRequestReviewContributionConnection: edges:CreatedPullRequestReviewContributionEdge nodes:CreatedPullRequestReviewContribution pageInfo:PageInfo totalCount
    CreatedPullRequestReviewContributionEdge: cursor node:CreatedPullRequestReviewContribution
    CreatedRepositoryContribution: isRestricted occurredAt repository:Repository resourcePath url user:User
    CreatedRepositoryContributionConnection: edges:CreatedRepositoryContributionEdge nodes:CreatedRepositoryContribution pageInfo:PageInfo totalCount
    CreatedRepositoryContributionEdge: cursor node:CreatedRepositoryContribution
    CreatedRepositoryOrRestrictedContribution: =CreatedRepositoryContribution =RestrictedContribution
    CrossReferencedEvent: actor:Actor createdAt id isCrossRepository referencedAt resourcePath source:ReferencedSubject target:ReferencedSubject url willCloseTarget
    CustomPropertySource: =Enterprise =Organization
    CvssSeverities: cvssV3:CVSS cvssV4:CVSS
    DeclineTopicSuggestionPayload: clientMutationId topic:Topic
    Deletable: =CommitComment =Discussion =DiscussionComment =GistComment =Issue =IssueComment =PullRequestReview =PullRequestReviewComment viewerCanDelete
    DeleteBranchProtectionRulePayload: clientMutationId
    DeleteDeploymentPayload: clientMutationId
    DeleteDiscussionCommentPayload: clientMutationId comment:DiscussionComment
    DeleteDiscussionPayload: clientMutationId discussion:Discussion
    DeleteEnvironmentPayload: clientMutationId
    DeleteIpAllowListEntryPayload: clientMutationId ipAllowListEntry:IpAllowListEntry
    DeleteIssueCommentPayload: clientMutationId
    DeleteIssueFieldPayload: clientMutationId issueField:IssueFields
    DeleteIssueFieldValuePayload: clientMutationId issue:Issue success
    DeleteIssuePayload: clientMutationId repository:Repository
    DeleteIssueTypePayload: clientMutationId deletedIssueTypeId
    DeleteLabelPayload: clientMutationId
    DeleteLinkedBranchPayload: clientMutationId issue:Issue
    DeletePackageVersionPayload: clientMutationId success
    DeleteProjectCardPayload: clientMutationId column:ProjectColumn deletedCardId
    DeleteProjectColumnPayload: clientMutationId deletedColumnId project:Project
    DeleteProjectPayload: clientMutationId owner:ProjectOwner
    DeleteProjectV2FieldPayload: clientMutationId projectV2Field:ProjectV2FieldConfiguration
    DeleteProjectV2ItemPayload: clientMutationId deletedItemId
    DeleteProjectV2Payload: clientMutationId projectV2:ProjectV2
    DeleteProjectV2StatusUpdatePayload: clientMutationId deletedStatusUpdateId projectV2:ProjectV2
    DeleteProjectV2ViewPayload: clientMutationId projectV2View:ProjectV2View
    DeleteProjectV2WorkflowPayload: clientMutationId deletedWorkflowId projectV2:ProjectV2
    DeletePullRequestReviewCommentPayload: clientMutationId pullRequestReview:PullRequestReview pullRequestReviewComment:PullRequestReviewComment
    DeletePullRequestReviewPayload: clientMutationId pullRequestReview:PullRequestReview
    DeleteRefPayload: clientMutationId
    DeleteRepositoryCustomPropertyPayload: clientMutationId repositoryCustomProperty:RepositoryCustomProperty
    DeleteRepositoryRulesetPayload: clientMutationId
    DeleteUserListPayload: clientMutationId user:User
    DeleteVerifiableDomainPayload: clientMutationId owner:VerifiableDomainOwner
    DemilestonedEvent: actor:Actor createdAt id milestoneTitle subject:MilestoneItem
    DependabotUpdate: error:DependabotUpdateError pullRequest:PullRequest repository:Repository
    DependabotUpdateError: body errorType title
    DependencyGraphDependency: hasDependencies packageLabel packageManager packageName packageUrl relationship repository:Repository requirements
    DependencyGraphDependencyConnection: edges:DependencyGraphDependencyEdge nodes:DependencyGraphDependency pageInfo:PageInfo totalCount
    DependencyGraphDependencyEdge: cursor node:DependencyGraphDependency
    DependencyGraphManifest: blobPath dependencies:DependencyGraphDependencyConnection dependenciesCount exceedsMaxSize filename id parseable repository:Repository
    DependencyGraphManifestConnection: edges:DependencyGraphManifestEdge nodes:DependencyGraphManifest pageInfo:PageInfo totalCount
    DependencyGraphManifestEdge: cursor node:DependencyGraphManifest
    DeployKey: createdAt enabled id key readOnly title verified
    DeployKeyConnection: edges:DeployKeyEdge nodes:DeployKey pageInfo:PageInfo totalCount
    DeployKeyEdge: cursor node:DeployKey
    DeployedEvent: actor:Actor createdAt databaseId deployment:Deployment id pullRequest:PullRequest ref:Ref
    Deployment: commit:Commit commitOid createdAt creator:Actor databaseId description environment id latestEnvironment latestStatus:DeploymentStatus originalEnvironment payload ref:Ref repository:Repository state statuses:DeploymentStatusConnection task updatedAt
    DeploymentConnection: edges:DeploymentEdge nodes:Deployment pageInfo:PageInfo totalCount
    DeploymentEdge: cursor node:Deployment
    DeploymentEnvironmentChangedEvent: actor:Actor createdAt deploymentStatus:DeploymentStatus id pullRequest:PullRequest
    DeploymentProtectionRule: databaseId preventSelfReview reviewers:DeploymentReviewerConnection timeout type
    DeploymentProtectionRuleConnection: edges:DeploymentProtectionRuleEdge nodes:DeploymentProtectionRule pageInfo:PageInfo totalCount
    DeploymentProtectionRuleEdge: cursor node:DeploymentProtectionRule
    DeploymentRequest: currentUserCanApprove environment:Environment reviewers:DeploymentReviewerConnection waitTimer waitTimerStartedAt
    DeploymentRequestConnection: edges:DeploymentRequestEdge nodes:DeploymentRequest pageInfo:PageInfo totalCount
    DeploymentRequestEdge: cursor node:DeploymentRequest
    DeploymentReview: comment databaseId environments:EnvironmentConnection id state user:User
    DeploymentReviewConnection: edges:DeploymentReviewEdge nodes:DeploymentReview pageInfo:PageInfo totalCount
    DeploymentReviewEdge: cursor node:DeploymentReview
    DeploymentReviewer: =Team =User
    DeploymentReviewerConnection: edges:DeploymentReviewerEdge nodes:DeploymentReviewer pageInfo:PageInfo totalCount
    DeploymentReviewerEdge: cursor node:DeploymentReviewer
    DeploymentStatus: createdAt creator:Actor deployment:Deployment description environment environmentUrl id logUrl state updatedAt
    DeploymentStatusConnection: edges:DeploymentStatusEdge nodes:DeploymentStatus pageInfo:PageInfo totalCount
    DeploymentStatusEdge: cursor node:DeploymentStatus
    DequeuePullRequestPayload: clientMutationId mergeQueueEntry:MergeQueueEntry
    DisablePullRequestAutoMergePayload: actor:Actor clientMutationId pullRequest:PullRequest
    DisconnectedEvent: actor:Actor createdAt id isCrossRepository source:ReferencedSubject subject:ReferencedSubject
    Discussion: activeLockReason answer:DiscussionComment answerChosenAt answerChosenBy:Actor author:Actor authorAssociation body bodyHTML bodyText category:DiscussionCategory closed closedAt comments:DiscussionCommentConnection createdAt createdViaEmail databaseId editor:Actor id includesCreatedEdit isAnswered labels:LabelConnection lastEditedAt locked number poll:DiscussionPoll publishedAt reactionGroups:ReactionGroup reactions:ReactionConnection repository:Repository resourcePath stateReason title updatedAt upvoteCount url userContentEdits:UserContentEditConnection viewerCanClose viewerCanDelete viewerCanLabel viewerCanReact viewerCanReopen viewerCanSubscribe viewerCanUpdate viewerCanUpvote viewerDidAuthor viewerHasUpvoted viewerSubscription
    DiscussionCategory: createdAt description emoji emojiHTML id isAnswerable name repository:Repository slug updatedAt
    DiscussionCategoryConnection: edges:DiscussionCategoryEdge nodes:DiscussionCategory pageInfo:PageInfo totalCount
    DiscussionCategoryEdge: cursor node:DiscussionCategory
    DiscussionComment: author:Actor authorAssociation body bodyHTML bodyText createdAt createdViaEmail databaseId deletedAt discussion:Discussion editor:Actor id includesCreatedEdit isAnswer isMinimized lastEditedAt minimizedReason publishedAt reactionGroups:ReactionGroup reactions:ReactionConnection replies:DiscussionCommentConnection replyTo:DiscussionComment resourcePath updatedAt upvoteCount url userContentEdits:UserContentEditConnection viewerCanDelete viewerCanMarkAsAnswer viewerCanMinimize viewerCanReact viewerCanUnmarkAsAnswer viewerCanUnminimize viewerCanUpdate viewerCanUpvote viewerCannotUpdateReasons viewerDidAuthor viewerHasUpvoted
    DiscussionCommentConnection: edges:DiscussionCommentEdge nodes:DiscussionComment pageInfo:PageInfo totalCount
    DiscussionCommentEdge: cursor node:DiscussionComment
    DiscussionConnection: edges:DiscussionEdge nodes:Discussion pageInfo:PageInfo totalCount
    DiscussionEdge: cursor node:Discussion
    DiscussionPoll: discussion:Discussion id options:DiscussionPollOptionConnection question totalVoteCount viewerCanVote viewerHasVoted
    DiscussionPollOption: id option poll:DiscussionPoll totalVoteCount viewerHasVoted
    DiscussionPollOptionConnection: edges:DiscussionPollOptionEdge nodes:DiscussionPollOption pageInfo:PageInfo totalCount
    DiscussionPollOptionEdge: cursor node:DiscussionPollOption
    DismissPullRequestReviewPayload: clientMutationId pullRequestReview:PullRequestReview
    DismissRepositoryVulnerabilityAlertPayload: clientMutationId repositoryVulnerabilityAlert:RepositoryVulnerabilityAlert
    DismissalRestriction: allowedActors enabled
    DraftIssue: assignees:UserConnection body bodyHTML bodyText createdAt creator:Actor id projectV2Items:ProjectV2ItemConnection projectsV2:ProjectV2Connection title updatedAt
    EPSS: percentage percentile
    EnablePullRequestAutoMergePayload: actor:Actor clientMutationId pullRequest:PullRequest
    EnqueuePullRequestPayload: clientMutationId mergeQueueEntry:MergeQueueEntry
    Enterprise: announcementBanner:AnnouncementBanner avatarUrl billingEmail billingInfo:EnterpriseBillingInfo copilotCodeReviewPolicy:EnterpriseCopilotCodeReviewPolicy createdAt databaseId description descriptionHTML enterpriseTeam:EnterpriseTeam enterpriseTeams:EnterpriseTeamConnection id innersourceVulnerabilities:SecurityVulnerabilityConnection location members:EnterpriseMemberConnection name organizations:OrganizationConnection ownerInfo:EnterpriseOwnerInfo readme readmeHTML repositoryCustomProperties:RepositoryCustomPropertyConnection repositoryCustomProperty:RepositoryCustomProperty resourcePath ruleset:RepositoryRuleset rulesets:RepositoryRulesetConnection securityContactEmail slug updatedAt url userNamespaceRepositories:UserNamespaceRepositoryConnection viewerIsAdmin websiteUrl
    EnterpriseAdministratorConnection: edges:EnterpriseAdministratorEdge nodes:User pageInfo:PageInfo totalCount
    EnterpriseAdministratorEdge: cursor node:User role
    EnterpriseAdministratorInvitation: createdAt email enterprise:Enterprise id invitee:User inviter:User role
    EnterpriseAdministratorInvitationConnection: edges:EnterpriseAdministratorInvitationEdge nodes:EnterpriseAdministratorInvitation pageInfo:PageInfo totalCount
    EnterpriseAdministratorInvitationEdge: cursor node:EnterpriseAdministratorInvitation
    EnterpriseAuditEntryData: =MembersCanDeleteReposClearAuditEntry =MembersCanDeleteReposDisableAuditEntry =MembersCanDeleteReposEnableAuditEntry =OrgInviteToBusinessAuditEntry =PrivateRepositoryForkingDisableAuditEntry =PrivateRepositoryForkingEnableAuditEntry =RepositoryVisibilityChangeDisableAuditEntry =RepositoryVisibilityChangeEnableAuditEntry enterpriseResourcePath enterpriseSlug enterpriseUrl
    EnterpriseBillingInfo: allLicensableUsersCount assetPacks bandwidthQuota bandwidthUsage bandwidthUsagePercentage storageQuota storageUsage storageUsagePercentage totalAvailableLicenses totalLicenses
    EnterpriseConnection: edges:EnterpriseEdge nodes:Enterprise pageInfo:PageInfo totalCount
    EnterpriseCopilotCodeReviewPolicy: policyState
    EnterpriseEdge: cursor node:Enterprise
    EnterpriseFailedInvitationConnection: edges:EnterpriseFailedInvitationEdge nodes:OrganizationInvitation pageInfo:PageInfo totalCount totalUniqueUserCount
    EnterpriseFailedInvitationEdge: cursor node:OrganizationInvitation
    EnterpriseIdentityProvider: digestMethod enterprise:Enterprise externalIdentities:ExternalIdentityConnection id idpCertificate issuer recoveryCodes signatureMethod ssoUrl
    EnterpriseMember: =EnterpriseUserAccount =User
    EnterpriseMemberConnection: edges:EnterpriseMemberEdge nodes:EnterpriseMember pageInfo:PageInfo totalCount
    EnterpriseMemberEdge: cursor node:EnterpriseMember
    EnterpriseMemberInvitation: createdAt email enterprise:Enterprise id invitee:User inviter:User
    EnterpriseMemberInvitationConnection: edges:EnterpriseMemberInvitationEdge nodes:EnterpriseMemberInvitation pageInfo:PageInfo totalCount
    EnterpriseMemberInvitationEdge: cursor node:EnterpriseMemberInvitation
    EnterpriseOrganizationMembershipConnection: edges:EnterpriseOrganizationMembershipEdge nodes:Organization pageInfo:PageInfo totalCount
    EnterpriseOrganizationMembershipEdge: cursor node:Organization role
    EnterpriseOutsideCollaboratorConnection: edges:EnterpriseOutsideCollaboratorEdge nodes:User pageInfo:PageInfo totalCount
    EnterpriseOutsideCollaboratorEdge: cursor node:User repositories:EnterpriseRepositoryInfoConnection
    EnterpriseOwnerInfo: admins:EnterpriseAdministratorConnection affiliatedUsersWithTwoFactorDisabled:UserConnection affiliatedUsersWithTwoFactorDisabledExist allowPrivateRepositoryForkingSetting allowPrivateRepositoryForkingSettingOrganizations:OrganizationConnection allowPrivateRepositoryForkingSettingPolicyValue defaultRepositoryPermissionSetting defaultRepositoryPermissionSettingOrganizations:OrganizationConnection domains:VerifiableDomainConnection enterpriseServerInstallations:EnterpriseServerInstallationConnection failedInvitations:EnterpriseFailedInvitationConnection ipAllowListEnabledSetting ipAllowListEntries:IpAllowListEntryConnection ipAllowListForInstalledAppsEnabledSetting ipAllowListUserLevelEnforcementEnabledSetting isUpdatingDefaultRepositoryPermission isUpdatingTwoFactorRequirement membersCanChangeRepositoryVisibilitySetting membersCanChangeRepositoryVisibilitySettingOrganizations:OrganizationConnection membersCanCreateInternalRepositoriesSetting membersCanCreatePrivateRepositoriesSetting membersCanCreatePublicRepositoriesSetting membersCanCreateRepositoriesSetting membersCanCreateRepositoriesSettingOrganizations:OrganizationConnection membersCanDeleteIssuesSetting membersCanDeleteIssuesSettingOrganizations:OrganizationConnection membersCanDeleteRepositoriesSetting membersCanDeleteRepositoriesSettingOrganizations:OrganizationConnection membersCanInviteCollaboratorsSetting membersCanInviteCollaboratorsSettingOrganizations:OrganizationConnection membersCanMakePurchasesSetting membersCanUpdateProtectedBranchesSetting membersCanUpdateProtectedBranchesSettingOrganizations:OrganizationConnection membersCanViewDependencyInsightsSetting membersCanViewDependencyInsightsSettingOrganizations:OrganizationConnection notificationDeliveryRestrictionEnabledSetting oidcProvider:OIDCProvider organizationProjectsSetting organizationProjectsSettingOrganizations:OrganizationConnection outsideCollaborators:EnterpriseOutsideCollaboratorConnection pendingAdminInvitations:EnterpriseAdministratorInvitationConnection pendingCollaboratorInvitations:RepositoryInvitationConnection pendingMemberInvitations:EnterprisePendingMemberInvitationConnection pendingUnaffiliatedMemberInvitations:EnterpriseMemberInvitationConnection repositoryDeployKeySetting repositoryDeployKeySettingOrganizations:OrganizationConnection repositoryProjectsSetting repositoryProjectsSettingOrganizations:OrganizationConnection samlIdentityProvider:EnterpriseIdentityProvider samlIdentityProviderSettingOrganizations:OrganizationConnection supportEntitlements:EnterpriseMemberConnection teamDiscussionsSetting twoFactorDisallowedMethodsSetting twoFactorRequiredSetting twoFactorRequiredSettingOrganizations:OrganizationConnection
    EnterprisePendingMemberInvitationConnection: edges:EnterprisePendingMemberInvitationEdge nodes:OrganizationInvitation pageInfo:PageInfo totalCount totalUniqueUserCount
    EnterprisePendingMemberInvitationEdge: cursor node:OrganizationInvitation
    EnterpriseRepositoryInfo: id isPrivate name nameWithOwner
    EnterpriseRepositoryInfoConnection: edges:EnterpriseRepositoryInfoEdge nodes:EnterpriseRepositoryInfo pageInfo:PageInfo totalCount
    EnterpriseRepositoryInfoEdge: cursor node:EnterpriseRepositoryInfo
    EnterpriseServerInstallation: createdAt customerName hostName id isConnected updatedAt userAccounts:EnterpriseServerUserAccountConnection userAccountsUploads:EnterpriseServerUserAccountsUploadConnection
    EnterpriseServerInstallationConnection: edges:EnterpriseServerInstallationEdge nodes:EnterpriseServerInstallation pageInfo:PageInfo totalCount
    EnterpriseServerInstallationEdge: cursor node:EnterpriseServerInstallation
    EnterpriseServerInstallationMembershipConnection: edges:EnterpriseServerInstallationMembershipEdge nodes:EnterpriseServerInstallation pageInfo:PageInfo totalCount
    EnterpriseServerInstallationMembershipEdge: cursor node:EnterpriseServerInstallation role
    EnterpriseServerUserAccount: createdAt emails:EnterpriseServerUserAccountEmailConnection enterpriseServerInstallation:EnterpriseServerInstallation id isSiteAdmin login profileName remoteCreatedAt remoteUserId updatedAt
    EnterpriseServerUserAccountConnection: edges:EnterpriseServerUserAccountEdge nodes:EnterpriseServerUserAccount pageInfo:PageInfo totalCount
    EnterpriseServerUserAccountEdge: cursor node:EnterpriseServerUserAccount
    EnterpriseServerUserAccountEmail: createdAt email id isPrimary updatedAt userAccount:EnterpriseServerUserAccount
    EnterpriseServerUserAccountEmailConnection: edges:EnterpriseServerUserAccountEmailEdge nodes:EnterpriseServerUserAccountEmail pageInfo:PageInfo totalCount
    EnterpriseServerUserAccountEmailEdge: cursor node:EnterpriseServerUserAccountEmail
    EnterpriseServerUserAccountsUpload: createdAt enterprise:Enterprise enterpriseServerInstallation:EnterpriseServerInstallation id name syncState updatedAt
    EnterpriseServerUserAccountsUploadConnection: edges:EnterpriseServerUserAccountsUploadEdge nodes:EnterpriseServerUserAccountsUpload pageInfo:PageInfo totalCount
    EnterpriseServerUserAccountsUploadEdge: cursor node:EnterpriseServerUserAccountsUpload
    EnterpriseTeam: assignedOrganizations:EnterpriseTeamAssignedOrganizationConnection combinedSlug createdAt description enterprise:Enterprise enterpriseTeamMembers:EnterpriseTeamMemberConnection fullDatabaseId id isViewerMember name notificationSetting organizationSelectionType privacy slug updatedAt viewerCanAdminister
    EnterpriseTeamAssignedOrganizationConnection: edges:EnterpriseTeamAssignedOrganizationEdge nodes:Organization pageInfo:PageInfo totalCount
    EnterpriseTeamAssignedOrganizationEdge: cursor node:Organization
    EnterpriseTeamConnection: edges:EnterpriseTeamEdge nodes:EnterpriseTeam pageInfo:PageInfo totalCount
    EnterpriseTeamEdge: cursor node:EnterpriseTeam
    EnterpriseTeamMemberConnection: edges:EnterpriseTeamMemberEdge nodes:User pageInfo:PageInfo totalCount
    EnterpriseTeamMemberEdge: cursor node:User
    EnterpriseUserAccount: avatarUrl createdAt enterprise:Enterprise enterpriseInstallations:EnterpriseServerInstallationMembershipConnection id login name organizations:EnterpriseOrganizationMembershipConnection resourcePath updatedAt url user:User
    Environment: databaseId id isPinned latestCompletedDeployment:Deployment name pinnedPosition protectionRules:DeploymentProtectionRuleConnection
    EnvironmentConnection: edges:EnvironmentEdge nodes:Environment pageInfo:PageInfo totalCount
    EnvironmentEdge: cursor node:Environment
    ExternalIdentity: guid id organizationInvitation:OrganizationInvitation samlIdentity:ExternalIdentitySamlAttributes scimIdentity:ExternalIdentityScimAttributes user:User
    ExternalIdentityAttribute: metadata name value
    ExternalIdentityConnection: edges:ExternalIdentityEdge nodes:ExternalIdentity pageInfo:PageInfo totalCount
    ExternalIdentityEdge: cursor node:ExternalIdentity
    ExternalIdentitySamlAttributes: attributes:ExternalIdentityAttribute emails:UserEmailMetadata familyName givenName groups nameId username
    ExternalIdentityScimAttributes: emails:UserEmailMetadata familyName givenName groups username
    FileExtensionRestrictionParameters: restrictedFileExtensions
    FilePathRestrictionParameters: ignoredFilePaths restrictedFilePaths
    FollowOrganizationPayload: clientMutationId organization:Organization
    FollowUserPayload: clientMutationId user:User
    FollowerConnection: edges:UserEdge nodes:User pageInfo:PageInfo totalCount
    FollowingConnection: edges:UserEdge nodes:User pageInfo:PageInfo totalCount
    FundingLink: platform url
    GenericHovercardContext: message octicon
    Gist: comments:GistCommentConnection createdAt description files:GistFile forks:GistConnection id isFork isPublic name owner:RepositoryOwner pushedAt resourcePath stargazerCount stargazers:StargazerConnection updatedAt url viewerHasStarred
    GistComment: author:Actor authorAssociation body bodyHTML bodyText createdAt createdViaEmail databaseId editor:Actor gist:Gist id includesCreatedEdit isMinimized lastEditedAt minimizedReason publishedAt updatedAt userContentEdits:UserContentEditConnection viewerCanDelete viewerCanMinimize viewerCanUnminimize viewerCanUpdate viewerCannotUpdateReasons viewerDidAuthor
    GistCommentConnection: edges:GistCommentEdge nodes:GistComment pageInfo:PageInfo totalCount
    GistCommentEdge: cursor node:GistComment
    GistConnection: edges:GistEdge nodes:Gist pageInfo:PageInfo totalCount
    GistEdge: cursor node:Gist
    GistFile: encodedName encoding extension isImage isTruncated language:Language name size text
    GitActor: avatarUrl date email name user:User
    GitActorConnection: edges:GitActorEdge nodes:GitActor pageInfo:PageInfo totalCount
    GitActorEdge: cursor node:GitActor
    GitHubMetadata: gitHubServicesSha gitIpAddresses githubEnterpriseImporterIpAddresses hookIpAddresses importerIpAddresses isPasswordAuthenticationVerifiable pagesIpAddresses
    GitObject: =Blob =Commit =Tag =Tree abbreviatedOid commitResourcePath commitUrl id oid repository:Repository
    GitSignature: =GpgSignature =SmimeSignature =SshSignature =UnknownSignature email isValid payload signature signer:User state verifiedAt wasSignedByGitHub
    GpgSignature: email isValid keyId payload signature signer:User state verifiedAt wasSignedByGitHub
    GrantEnterpriseOrganizationsMigratorRolePayload: clientMutationId organizations:OrganizationConnection
    GrantMigratorRolePayload: clientMutationId success
    HeadRefDeletedEvent: actor:Actor createdAt headRef:Ref headRefName id pullRequest:PullRequest
    HeadRefForcePushedEvent: actor:Actor afterCommit:Commit beforeCommit:Commit createdAt id pullRequest:PullRequest ref:Ref
    HeadRefRestoredEvent: actor:Actor createdAt id pullRequest:PullRequest
    Hovercard: contexts:HovercardContext
    HovercardContext: =GenericHovercardContext =OrganizationTeamsHovercardContext =OrganizationsHovercardContext =ReviewStatusHovercardContext =ViewerHovercardContext message octicon
    ImportProjectPayload: clientMutationId project:Project
    InviteEnterpriseAdminPayload: clientMutationId invitation:EnterpriseAdministratorInvitation
    InviteEnterpriseMemberPayload: clientMutationId invitation:EnterpriseMemberInvitation
    IpAllowListEntry: allowListValue createdAt id isActive name owner:IpAllowListOwner updatedAt
    IpAllowListEntryConnection: edges:IpAllowListEntryEdge nodes:IpAllowListEntry pageInfo:PageInfo totalCount
    IpAllowListEntryEdge: cursor node:IpAllowListEntry
    IpAllowListOwner: =App =Enterprise =Organization
    Issue: activeLockReason assignedActors:AssigneeConnection assignees:UserConnection author:Actor authorAssociation blockedBy:IssueConnection blocking:IssueConnection body bodyHTML bodyResourcePath bodyText bodyUrl closed closedAt closedByPullRequestsReferences:PullRequestConnection comments:IssueCommentConnection createdAt createdViaEmail databaseId duplicateOf:Issue editor:Actor fullDatabaseId hovercard:Hovercard id includesCreatedEdit isPinned isReadByViewer issueDependenciesSummary:IssueDependenciesSummary issueFieldValues:IssueFieldValueConnection issueType:IssueType labels:LabelConnection lastEditedAt linkedBranches:LinkedBranchConnection locked milestone:Milestone number parent:Issue participants:UserConnection pendingSuggestions:PendingIssueSuggestion pinnedIssueComment:PinnedIssueComment projectCards:ProjectCardConnection projectItems:ProjectV2ItemConnection projectV2:ProjectV2 projectsV2:ProjectV2Connection publishedAt reactionGroups:ReactionGroup reactions:ReactionConnection relatesTo:IssueConnection repository:Repository resourcePath state stateReason status:PlanningStatus subIssues:IssueConnection subIssuesSummary:SubIssuesSummary suggestedActors:AssigneeConnection timeline:IssueTimelineConnection timelineItems:IssueTimelineItemsConnection title titleHTML trackedInIssues:IssueConnection trackedIssues:IssueConnection trackedIssuesCount updatedAt url userContentEdits:UserContentEditConnection viewerCanAssign viewerCanClose viewerCanDelete viewerCanLabel viewerCanReact viewerCanReopen viewerCanSetFields viewerCanSetMilestone viewerCanSetStatus viewerCanSubscribe viewerCanType viewerCanUpdate viewerCanUpdateMetadata viewerCannotUpdateReasons viewerDidAuthor viewerSubscription viewerThreadSubscriptionFormAction viewerThreadSubscriptionStatus
    IssueComment: author:Actor authorAssociation body bodyHTML bodyText createdAt createdViaEmail databaseId editor:Actor fullDatabaseId id includesCreatedEdit isMinimized isPinned issue:Issue lastEditedAt minimizedReason pinnedAt pinnedBy:User publishedAt pullRequest:PullRequest reactionGroups:ReactionGroup reactions:ReactionConnection repository:Repository resourcePath updatedAt url userContentEdits:UserContentEditConnection viewerCanDelete viewerCanMinimize viewerCanPin viewerCanReact viewerCanUnminimize viewerCanUnpin viewerCanUpdate viewerCannotUpdateReasons viewerDidAuthor
    IssueCommentConnection: edges:IssueCommentEdge nodes:IssueComment pageInfo:PageInfo totalCount
    IssueCommentEdge: cursor node:IssueComment
    IssueCommentPinnedEvent: actor:Actor createdAt id issueComment:IssueComment
    IssueCommentUnpinnedEvent: actor:Actor createdAt id issueComment:IssueComment
    IssueConnection: edges:IssueEdge nodes:Issue pageInfo:PageInfo totalCount
    IssueContributionsByRepository: contributions:CreatedIssueContributionConnection repository:Repository
    IssueDependenciesSummary: blockedBy blocking totalBlockedBy totalBlocking
    IssueEdge: cursor node:Issue
    IssueFieldAddedEvent: actor:Actor color createdAt id intent:IssueUpdateIntent issueField:IssueFields options:IssueFieldTimelineOption value
    IssueFieldChangedEvent: actor:Actor createdAt id intent:IssueUpdateIntent issueField:IssueFields newColor newOptions:IssueFieldTimelineOption newValue previousColor previousOptions:IssueFieldTimelineOption previousValue
    IssueFieldCommon: =IssueFieldDate =IssueFieldMultiSelect =IssueFieldNumber =IssueFieldSingleSelect =IssueFieldText createdAt dataType description fullDatabaseId name visibility
    IssueFieldDate: createdAt dataType description fullDatabaseId id name visibility
    IssueFieldDateValue: field:IssueFields id value
    IssueFieldMultiSelect: createdAt dataType description fullDatabaseId id name options:IssueFieldSingleSelectOption visibility
    IssueFieldMultiSelectValue: field:IssueFields id options:IssueFieldSingleSelectOption value
    IssueFieldNumber: createdAt dataType description fullDatabaseId id name visibility
    IssueFieldNumberValue: field:IssueFields id value
    IssueFieldRemovedEvent: actor:Actor createdAt id intent:IssueUpdateIntent issueField:IssueFields options:IssueFieldTimelineOption
    IssueFieldSingleSelect: createdAt dataType description fullDatabaseId id name options:IssueFieldSingleSelectOption visibility
    IssueFieldSingleSelectOption: color databaseId description fullDatabaseId id name priority
    IssueFieldSingleSelectValue: color description field:IssueFields id name optionId value
    IssueFieldText: createdAt dataType description fullDatabaseId id name visibility
    IssueFieldTextValue: field:IssueFields id value
    IssueFieldTimelineOption: color name
    IssueFieldValue: =IssueFieldDateValue =IssueFieldMultiSelectValue =IssueFieldNumberValue =IssueFieldSingleSelectValue =IssueFieldTextValue
    IssueFieldValueCommon: =IssueFieldDateValue =IssueFieldMultiSelectValue =IssueFieldNumberValue =IssueFieldSingleSelectValue =IssueFieldTextValue field:IssueFields
    IssueFieldValueConnection: edges:IssueFieldValueEdge nodes:IssueFieldValue pageInfo:PageInfo totalCount
    IssueFieldValueEdge: cursor node:IssueFieldValue
    IssueFields: =IssueFieldDate =IssueFieldMultiSelect =IssueFieldNumber =IssueFieldSingleSelect =IssueFieldText
    IssueFieldsConnection: edges:IssueFieldsEdge nodes:IssueFields pageInfo:PageInfo totalCount
    IssueFieldsEdge: cursor node:IssueFields
    IssueOrPullRequest: =Issue =PullRequest
    IssueTemplate: about assignees:UserConnection body filename labels:LabelConnection name title type:IssueType
    IssueTimelineConnection: edges:IssueTimelineItemEdge nodes:IssueTimelineItem pageInfo:PageInfo totalCount
    IssueTimelineItem: =AssignedEvent =ClosedEvent =Commit =CrossReferencedEvent =DemilestonedEvent =IssueComment =LabeledEvent =LockedEvent =MilestonedEvent =ReferencedEvent =RenamedTitleEvent =ReopenedEvent =SubscribedEvent =TransferredEvent =UnassignedEvent =UnlabeledEvent =UnlockedEvent =UnsubscribedEvent =UserBlockedEvent
    IssueTimelineItemEdge: cursor node:IssueTimelineItem
    IssueTimelineItems: =AddedToProjectEvent =AddedToProjectV2Event =AssignedEvent =BlockedByAddedEvent =BlockedByRemovedEvent =BlockingAddedEvent =BlockingRemovedEvent =ClosedEvent =CommentDeletedEvent =ConnectedEvent =ConvertedFromDraftEvent =ConvertedNoteToIssueEvent =ConvertedToDiscussionEvent =CrossReferencedEvent =DemilestonedEvent =DisconnectedEvent =IssueComment =IssueCommentPinnedEvent =IssueCommentUnpinnedEvent =IssueFieldAddedEvent =IssueFieldChangedEvent =IssueFieldRemovedEvent =IssueTypeAddedEvent =IssueTypeChangedEvent =IssueTypeRemovedEvent =LabeledEvent =LockedEvent =MarkedAsDuplicateEvent =MentionedEvent =MilestonedEvent =MovedColumnsInProjectEvent =ParentIssueAddedEvent =ParentIssueRemovedEvent =PinnedEvent =ProjectV2ItemStatusChangedEvent =ReferencedEvent =RemovedFromProjectEvent =RemovedFromProjectV2Event =RenamedTitleEvent =ReopenedEvent =SubIssueAddedEvent =SubIssueRemovedEvent =SubscribedEvent =TransferredEvent =UnassignedEvent =UnlabeledEvent =UnlockedEvent =UnmarkedAsDuplicateEvent =UnpinnedEvent =UnsubscribedEvent =UserBlockedEvent
    IssueTimelineItemsConnection: edges:IssueTimelineItemsEdge filteredCount nodes:IssueTimelineItems pageCount pageInfo:PageInfo totalCount updatedAt
    IssueTimelineItemsEdge: cursor node:IssueTimelineItems
    IssueType: color description id isEnabled isPrivate issues:IssueConnection name pinnedFields:IssueFields
    IssueTypeAddedEvent: actor:Actor createdAt id intent:IssueUpdateIntent issueType:IssueType
    IssueTypeChangedEvent: actor:Actor createdAt id intent:IssueUpdateIntent issueType:IssueType prevIssueType:IssueType
    IssueTypeConnection: edges:IssueTypeEdge nodes:IssueType pageInfo:PageInfo totalCount
    IssueTypeEdge: cursor node:IssueType
    IssueTypeRemovedEvent: actor:Actor createdAt id intent:IssueUpdateIntent issueType:IssueType
    IssueUpdateIntent: confidence databaseId intentId rationale
    JoinedGitHubContribution: isRestricted occurredAt resourcePath url user:User
    Label: color createdAt description id isDefault issues:IssueConnection name pullRequests:PullRequestConnection repository:Repository resourcePath updatedAt url
    LabelConnection: edges:LabelEdge nodes:Label pageInfo:PageInfo totalCount
    LabelEdge: cursor node:Label
    Labelable: =Discussion =Issue =PullRequest labels:LabelConnection viewerCanLabel
    LabeledEvent: actor:Actor createdAt id intent:IssueUpdateIntent label:Label labelable:Labelable
    Language: color id name
    LanguageConnection: edges:LanguageEdge nodes:Language pageInfo:PageInfo totalCount totalSize
    LanguageEdge: cursor node:Language size
    License: body conditions:LicenseRule description featured hidden id implementation key limitations:LicenseRule name nickname permissions:LicenseRule pseudoLicense spdxId url
    LicenseRule: description key label
    LinkProjectV2ToRepositoryPayload: clientMutationId repository:Repository
    LinkProjectV2ToTeamPayload: clientMutationId team:Team
    LinkRepositoryToProjectPayload: clientMutationId project:Project repository:Repository
    LinkedBranch: id ref:Ref
    LinkedBranchConnection: edges:LinkedBranchEdge nodes:LinkedBranch pageInfo:PageInfo totalCount
    LinkedBranchEdge: cursor node:LinkedBranch
    LockLockablePayload: actor:Actor clientMutationId lockedRecord:Lockable
    Lockable: =Discussion =Issue =PullRequest activeLockReason locked
    LockedEvent: actor:Actor createdAt id lockReason lockable:Lockable
    Mannequin: avatarUrl claimant:User createdAt databaseId email id login name resourcePath updatedAt url
    MannequinConnection: edges:MannequinEdge nodes:Mannequin pageInfo:PageInfo totalCount
    MannequinEdge: cursor node:Mannequin
    MarkDiscussionCommentAsAnswerPayload: clientMutationId discussion:Discussion
    MarkFileAsViewedPayload: clientMutationId pullRequest:PullRequest
    MarkProjectV2AsTemplatePayload: clientMutationId projectV2:ProjectV2
    MarkPullRequestReadyForReviewPayload: clientMutationId pullRequest:PullRequest
    MarkedAsDuplicateEvent: actor:Actor canonical:IssueOrPullRequest createdAt duplicate:IssueOrPullRequest id isCrossRepository
    MarketplaceCategory: description howItWorks id name primaryListingCount resourcePath secondaryListingCount slug url
    MarketplaceListing: app:App companyUrl configurationResourcePath configurationUrl documentationUrl extendedDescription extendedDescriptionHTML fullDescription fullDescriptionHTML hasPublishedFreeTrialPlans hasTermsOfService hasVerifiedOwner howItWorks howItWorksHTML id installationUrl installedForViewer isArchived isDraft isPaid isPublic isRejected isUnverified isUnverifiedPending isVerificationPendingFromDraft isVerificationPendingFromUnverified isVerified logoBackgroundColor logoUrl name normalizedShortDescription pricingUrl primaryCategory:MarketplaceCategory privacyPolicyUrl resourcePath screenshotUrls secondaryCategory:MarketplaceCategory shortDescription slug statusUrl supportEmail supportUrl termsOfServiceUrl url viewerCanAddPlans viewerCanApprove viewerCanDelist viewerCanEdit viewerCanEditCategories viewerCanEditPlans viewerCanRedraft viewerCanReject viewerCanRequestApproval viewerHasPurchased viewerHasPurchasedForAllOrganizations viewerIsListingAdmin
    MarketplaceListingConnection: edges:MarketplaceListingEdge nodes:MarketplaceListing pageInfo:PageInfo totalCount
    MarketplaceListingEdge: cursor node:MarketplaceListing
    MaxFilePathLengthParameters: maxFilePathLength
    MaxFileSizeParameters: ignoredFilePaths maxFileSize
    MemberFeatureRequestNotification: body id title updatedAt
    MemberStatusable: =Organization =Team memberStatuses:UserStatusConnection
    MembersCanDeleteReposClearAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt enterpriseResourcePath enterpriseSlug enterpriseUrl id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    MembersCanDeleteReposDisableAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt enterpriseResourcePath enterpriseSlug enterpriseUrl id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    MembersCanDeleteReposEnableAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt enterpriseResourcePath enterpriseSlug enterpriseUrl id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    MentionedEvent: actor:Actor createdAt databaseId id
    MergeBranchPayload: clientMutationId mergeCommit:Commit
    MergePullRequestPayload: actor:Actor clientMutationId pullRequest:PullRequest
    MergeQueue: configuration:MergeQueueConfiguration entries:MergeQueueEntryConnection id nextEntryEstimatedTimeToMerge repository:Repository resourcePath url
    MergeQueueConfiguration: checkResponseTimeout maximumEntriesToBuild maximumEntriesToMerge mergeMethod mergingStrategy minimumEntriesToMerge minimumEntriesToMergeWaitTime
    MergeQueueEntry: baseCommit:Commit enqueuedAt enqueuer:Actor estimatedTimeToMerge headCommit:Commit id jump mergeQueue:MergeQueue position pullRequest:PullRequest solo state
    MergeQueueEntryConnection: edges:MergeQueueEntryEdge nodes:MergeQueueEntry pageInfo:PageInfo totalCount
    MergeQueueEntryEdge: cursor node:MergeQueueEntry
    MergeQueueParameters: checkResponseTimeoutMinutes groupingStrategy maxEntriesToBuild maxEntriesToMerge mergeMethod minEntriesToMerge minEntriesToMergeWaitMinutes
    MergedEvent: actor:Actor commit:Commit createdAt id mergeRef:Ref mergeRefName pullRequest:PullRequest resourcePath url
    Migration: =RepositoryMigration continueOnError createdAt databaseId failureReason id migrationLogUrl migrationSource:MigrationSource repositoryName sourceUrl state warningsCount
    MigrationSource: id name type url
    Milestone: closed closedAt closedIssueCount createdAt creator:Actor description descriptionHTML dueOn id issues:IssueConnection number openIssueCount progressPercentage pullRequests:PullRequestConnection repository:Repository resourcePath state title updatedAt url viewerCanClose viewerCanReopen
    MilestoneConnection: edges:MilestoneEdge nodes:Milestone pageInfo:PageInfo totalCount
    MilestoneEdge: cursor node:Milestone
    MilestoneItem: =Issue =PullRequest
    MilestonedEvent: actor:Actor createdAt id milestoneTitle subject:MilestoneItem
    Minimizable: =CommitComment =DiscussionComment =GistComment =IssueComment =PullRequestReview =PullRequestReviewComment isMinimized minimizedReason viewerCanMinimize viewerCanUnminimize
    MinimizeCommentPayload: clientMutationId minimizedComment:Minimizable
    MoveProjectCardPayload: cardEdge:ProjectCardEdge clientMutationId
    MoveProjectColumnPayload: clientMutationId columnEdge:ProjectColumnEdge
    MovedColumnsInProjectEvent: actor:Actor createdAt databaseId id previousProjectColumnName project:Project projectCard:ProjectCard projectColumnName
    Mutation: abortQueuedMigrations:AbortQueuedMigrationsPayload abortRepositoryMigration:AbortRepositoryMigrationPayload acceptEnterpriseAdministratorInvitation:AcceptEnterpriseAdministratorInvitationPayload acceptEnterpriseMemberInvitation:AcceptEnterpriseMemberInvitationPayload acceptTopicSuggestion:AcceptTopicSuggestionPayload accessUserNamespaceRepository:AccessUserNamespaceRepositoryPayload addAssigneesToAssignable:AddAssigneesToAssignablePayload addBlockedBy:AddBlockedByPayload addCloseIssueReferences:AddCloseIssueReferencesPayload addComment:AddCommentPayload addDiscussionComment:AddDiscussionCommentPayload addDiscussionPollVote:AddDiscussionPollVotePayload addEnterpriseOrganizationMember:AddEnterpriseOrganizationMemberPayload addEnterpriseSupportEntitlement:AddEnterpriseSupportEntitlementPayload addLabelsToLabelable:AddLabelsToLabelablePayload addProjectCard:AddProjectCardPayload addProjectColumn:AddProjectColumnPayload addProjectV2DraftIssue:AddProjectV2DraftIssuePayload addProjectV2ItemById:AddProjectV2ItemByIdPayload addPullRequestCreationCapBypassUsers:AddPullRequestCreationCapBypassUsersPayload addPullRequestReview:AddPullRequestReviewPayload addPullRequestReviewComment:AddPullRequestReviewCommentPayload addPullRequestReviewThread:AddPullRequestReviewThreadPayload addPullRequestReviewThreadReply:AddPullRequestReviewThreadReplyPayload addReaction:AddReactionPayload addRelatesTo:AddRelatesToPayload addStar:AddStarPayload addSubIssue:AddSubIssuePayload addUpvote:AddUpvotePayload addVerifiableDomain:AddVerifiableDomainPayload applyPendingIssueSuggestions:ApplyPendingIssueSuggestionsPayload approveDeployments:ApproveDeploymentsPayload approveVerifiableDomain:ApproveVerifiableDomainPayload archiveProjectV2Item:ArchiveProjectV2ItemPayload archivePullRequest:ArchivePullRequestPayload archiveRepository:ArchiveRepositoryPayload cancelEnterpriseAdminInvitation:CancelEnterpriseAdminInvitationPayload cancelEnterpriseMemberInvitation:CancelEnterpriseMemberInvitationPayload cancelSponsorship:CancelSponsorshipPayload changeUserStatus:ChangeUserStatusPayload clearLabelsFromLabelable:ClearLabelsFromLabelablePayload clearProjectV2ItemFieldValue:ClearProjectV2ItemFieldValuePayload cloneProject:CloneProjectPayload cloneTemplateRepository:CloneTemplateRepositoryPayload closeDiscussion:CloseDiscussionPayload closeIssue:CloseIssuePayload closePullRequest:ClosePullRequestPayload convertProjectCardNoteToIssue:ConvertProjectCardNoteToIssuePayload convertProjectV2DraftIssueItemToIssue:ConvertProjectV2DraftIssueItemToIssuePayload convertPullRequestToDraft:ConvertPullRequestToDraftPayload copyProjectV2:CopyProjectV2Payload createAttributionInvitation:CreateAttributionInvitationPayload createBranchProtectionRule:CreateBranchProtectionRulePayload createCheckRun:CreateCheckRunPayload createCheckSuite:CreateCheckSuitePayload createCommitOnBranch:CreateCommitOnBranchPayload createDeployment:CreateDeploymentPayload createDeploymentStatus:CreateDeploymentStatusPayload createDiscussion:CreateDiscussionPayload createEnterpriseOrganization:CreateEnterpriseOrganizationPayload createEnvironment:CreateEnvironmentPayload createIpAllowListEntry:CreateIpAllowListEntryPayload createIssue:CreateIssuePayload createIssueField:CreateIssueFieldPayload createIssueFieldValue:CreateIssueFieldValuePayload createIssueType:CreateIssueTypePayload createLabel:CreateLabelPayload createLinkedBranch:CreateLinkedBranchPayload createMigrationSource:CreateMigrationSourcePayload createProject:CreateProjectPayload createProjectV2:CreateProjectV2Payload createProjectV2Field:CreateProjectV2FieldPayload createProjectV2IssueField:CreateProjectV2IssueFieldPayload createProjectV2StatusUpdate:CreateProjectV2StatusUpdatePayload createProjectV2View:CreateProjectV2ViewPayload createPullRequest:CreatePullRequestPayload createRef:CreateRefPayload createRepository:CreateRepositoryPayload createRepositoryCustomProperty:CreateRepositoryCustomPropertyPayload createRepositoryRuleset:CreateRepositoryRulesetPayload createSponsorsListing:CreateSponsorsListingPayload createSponsorsTier:CreateSponsorsTierPayload createSponsorship:CreateSponsorshipPayload createSponsorships:CreateSponsorshipsPayload createUserList:CreateUserListPayload declineTopicSuggestion:DeclineTopicSuggestionPayload deleteBranchProtectionRule:DeleteBranchProtectionRulePayload deleteDeployment:DeleteDeploymentPayload deleteDiscussion:DeleteDiscussionPayload deleteDiscussionComment:DeleteDiscussionCommentPayload deleteEnvironment:DeleteEnvironmentPayload deleteIpAllowListEntry:DeleteIpAllowListEntryPayload deleteIssue:DeleteIssuePayload deleteIssueComment:DeleteIssueCommentPayload deleteIssueField:DeleteIssueFieldPayload deleteIssueFieldValue:DeleteIssueFieldValuePayload deleteIssueType:DeleteIssueTypePayload deleteLabel:DeleteLabelPayload deleteLinkedBranch:DeleteLinkedBranchPayload deletePackageVersion:DeletePackageVersionPayload deleteProject:DeleteProjectPayload deleteProjectCard:DeleteProjectCardPayload deleteProjectColumn:DeleteProjectColumnPayload deleteProjectV2:DeleteProjectV2Payload deleteProjectV2Field:DeleteProjectV2FieldPayload deleteProjectV2Item:DeleteProjectV2ItemPayload deleteProjectV2StatusUpdate:DeleteProjectV2StatusUpdatePayload deleteProjectV2View:DeleteProjectV2ViewPayload deleteProjectV2Workflow:DeleteProjectV2WorkflowPayload deletePullRequestReview:DeletePullRequestReviewPayload deletePullRequestReviewComment:DeletePullRequestReviewCommentPayload deleteRef:DeleteRefPayload deleteRepositoryCustomProperty:DeleteRepositoryCustomPropertyPayload deleteRepositoryRuleset:DeleteRepositoryRulesetPayload deleteUserList:DeleteUserListPayload deleteVerifiableDomain:DeleteVerifiableDomainPayload dequeuePullRequest:DequeuePullRequestPayload disablePullRequestAutoMerge:DisablePullRequestAutoMergePayload dismissPullRequestReview:DismissPullRequestReviewPayload dismissRepositoryVulnerabilityAlert:DismissRepositoryVulnerabilityAlertPayload enablePullRequestAutoMerge:EnablePullRequestAutoMergePayload enqueuePullRequest:EnqueuePullRequestPayload followOrganization:FollowOrganizationPayload followUser:FollowUserPayload grantEnterpriseOrganizationsMigratorRole:GrantEnterpriseOrganizationsMigratorRolePayload grantMigratorRole:GrantMigratorRolePayload importProject:ImportProjectPayload inviteEnterpriseAdmin:InviteEnterpriseAdminPayload inviteEnterpriseMember:InviteEnterpriseMemberPayload linkProjectV2ToRepository:LinkProjectV2ToRepositoryPayload linkProjectV2ToTeam:LinkProjectV2ToTeamPayload linkRepositoryToProject:LinkRepositoryToProjectPayload lockLockable:LockLockablePayload markDiscussionCommentAsAnswer:MarkDiscussionCommentAsAnswerPayload markFileAsViewed:MarkFileAsViewedPayload markProjectV2AsTemplate:MarkProjectV2AsTemplatePayload markPullRequestReadyForReview:MarkPullRequestReadyForReviewPayload mergeBranch:MergeBranchPayload mergePullRequest:MergePullRequestPayload minimizeComment:MinimizeCommentPayload moveProjectCard:MoveProjectCardPayload moveProjectColumn:MoveProjectColumnPayload pinEnvironment:PinEnvironmentPayload pinIssue:PinIssuePayload pinIssueComment:PinIssueCommentPayload promoteRepositoryCustomProperty:PromoteRepositoryCustomPropertyPayload publishSponsorsTier:PublishSponsorsTierPayload regenerateEnterpriseIdentityProviderRecoveryCodes:RegenerateEnterpriseIdentityProviderRecoveryCodesPayload regenerateVerifiableDomainToken:RegenerateVerifiableDomainTokenPayload rejectDeployments:RejectDeploymentsPayload rejectPendingIssueSuggestions:RejectPendingIssueSuggestionsPayload removeAssigneesFromAssignable:RemoveAssigneesFromAssignablePayload removeBlockedBy:RemoveBlockedByPayload removeCloseIssueReferences:RemoveCloseIssueReferencesPayload removeEnterpriseAdmin:RemoveEnterpriseAdminPayload removeEnterpriseIdentityProvider:RemoveEnterpriseIdentityProviderPayload removeEnterpriseMember:RemoveEnterpriseMemberPayload removeEnterpriseOrganization:RemoveEnterpriseOrganizationPayload removeEnterpriseSupportEntitlement:RemoveEnterpriseSupportEntitlementPayload removeLabelsFromLabelable:RemoveLabelsFromLabelablePayload removeOutsideCollaborator:RemoveOutsideCollaboratorPayload removePullRequestCreationCapBypassUsers:RemovePullRequestCreationCapBypassUsersPayload removeReaction:RemoveReactionPayload removeRelatesTo:RemoveRelatesToPayload removeStar:RemoveStarPayload removeSubIssue:RemoveSubIssuePayload removeUpvote:RemoveUpvotePayload reopenDiscussion:ReopenDiscussionPayload reopenIssue:ReopenIssuePayload reopenPullRequest:ReopenPullRequestPayload reorderEnvironment:ReorderEnvironmentPayload replaceActorsForAssignable:ReplaceActorsForAssignablePayload reprioritizeSubIssue:ReprioritizeSubIssuePayload requestCopilotCodeReview:RequestCopilotCodeReviewPayload requestReviews:RequestReviewsPayload requestReviewsByLogin:RequestReviewsByLoginPayload rerequestCheckSuite:RerequestCheckSuitePayload rerequestReviews:RerequestReviewsPayload resolveReviewThread:ResolveReviewThreadPayload retireSponsorsTier:RetireSponsorsTierPayload revertPullRequest:RevertPullRequestPayload revokeEnterpriseOrganizationsMigratorRole:RevokeEnterpriseOrganizationsMigratorRolePayload revokeMigratorRole:RevokeMigratorRolePayload setEnterpriseIdentityProvider:SetEnterpriseIdentityProviderPayload setIssueFieldValue:SetIssueFieldValuePayload setIssueStatus:SetIssueStatusPayload setOrganizationInteractionLimit:SetOrganizationInteractionLimitPayload setRepositoryCustomPropertyValues:SetRepositoryCustomPropertyValuesPayload setRepositoryInteractionLimit:SetRepositoryInteractionLimitPayload setUserInteractionLimit:SetUserInteractionLimitPayload startOrganizationMigration:StartOrganizationMigrationPayload startRepositoryMigration:StartRepositoryMigrationPayload submitPullRequestReview:SubmitPullRequestReviewPayload transferEnterpriseOrganization:TransferEnterpriseOrganizationPayload transferIssue:TransferIssuePayload unarchiveProjectV2Item:UnarchiveProjectV2ItemPayload unarchivePullRequest:UnarchivePullRequestPayload unarchiveRepository:UnarchiveRepositoryPayload unfollowOrganization:UnfollowOrganizationPayload unfollowUser:UnfollowUserPayload unlinkProjectV2FromRepository:UnlinkProjectV2FromRepositoryPayload unlinkProjectV2FromTeam:UnlinkProjectV2FromTeamPayload unlinkRepositoryFromProject:UnlinkRepositoryFromProjectPayload unlockLockable:UnlockLockablePayload unmarkDiscussionCommentAsAnswer:UnmarkDiscussionCommentAsAnswerPayload unmarkFileAsViewed:UnmarkFileAsViewedPayload unmarkIssueAsDuplicate:UnmarkIssueAsDuplicatePayload unmarkProjectV2AsTemplate:UnmarkProjectV2AsTemplatePayload unminimizeComment:UnminimizeCommentPayload unpinIssue:UnpinIssuePayload unpinIssueComment:UnpinIssueCommentPayload unresolveReviewThread:UnresolveReviewThreadPayload updateBranchProtectionRule:UpdateBranchProtectionRulePayload updateCheckRun:UpdateCheckRunPayload updateCheckSuitePreferences:UpdateCheckSuitePreferencesPayload updateDiscussion:UpdateDiscussionPayload updateDiscussionComment:UpdateDiscussionCommentPayload updateEnterpriseAdministratorRole:UpdateEnterpriseAdministratorRolePayload updateEnterpriseAllowPrivateRepositoryForkingSetting:UpdateEnterpriseAllowPrivateRepositoryForkingSettingPayload updateEnterpriseCopilotCodeReviewPolicy:UpdateEnterpriseCopilotCodeReviewPolicyPayload updateEnterpriseDefaultRepositoryPermissionSetting:UpdateEnterpriseDefaultRepositoryPermissionSettingPayload updateEnterpriseDeployKeySetting:UpdateEnterpriseDeployKeySettingPayload updateEnterpriseMembersCanChangeRepositoryVisibilitySetting:UpdateEnterpriseMembersCanChangeRepositoryVisibilitySettingPayload updateEnterpriseMembersCanCreateRepositoriesSetting:UpdateEnterpriseMembersCanCreateRepositoriesSettingPayload updateEnterpriseMembersCanDeleteIssuesSetting:UpdateEnterpriseMembersCanDeleteIssuesSettingPayload updateEnterpriseMembersCanDeleteRepositoriesSetting:UpdateEnterpriseMembersCanDeleteRepositoriesSettingPayload updateEnterpriseMembersCanInviteCollaboratorsSetting:UpdateEnterpriseMembersCanInviteCollaboratorsSettingPayload updateEnterpriseMembersCanMakePurchasesSetting:UpdateEnterpriseMembersCanMakePurchasesSettingPayload updateEnterpriseMembersCanUpdateProtectedBranchesSetting:UpdateEnterpriseMembersCanUpdateProtectedBranchesSettingPayload updateEnterpriseMembersCanViewDependencyInsightsSetting:UpdateEnterpriseMembersCanViewDependencyInsightsSettingPayload updateEnterpriseOrganizationProjectsSetting:UpdateEnterpriseOrganizationProjectsSettingPayload updateEnterpriseOwnerOrganizationRole:UpdateEnterpriseOwnerOrganizationRolePayload updateEnterpriseProfile:UpdateEnterpriseProfilePayload updateEnterpriseRepositoryProjectsSetting:UpdateEnterpriseRepositoryProjectsSettingPayload updateEnterpriseTwoFactorAuthenticationDisallowedMethodsSetting:UpdateEnterpriseTwoFactorAuthenticationDisallowedMethodsSettingPayload updateEnterpriseTwoFactorAuthenticationRequiredSetting:UpdateEnterpriseTwoFactorAuthenticationRequiredSettingPayload updateEnvironment:UpdateEnvironmentPayload updateIpAllowListEnabledSetting:UpdateIpAllowListEnabledSettingPayload updateIpAllowListEntry:UpdateIpAllowListEntryPayload updateIpAllowListForInstalledAppsEnabledSetting:UpdateIpAllowListForInstalledAppsEnabledSettingPayload updateIpAllowListUserLevelEnforcementEnabledSetting:UpdateIpAllowListUserLevelEnforcementEnabledSettingPayload updateIssue:UpdateIssuePayload updateIssueComment:UpdateIssueCommentPayload updateIssueField:UpdateIssueFieldPayload updateIssueFieldValue:UpdateIssueFieldValuePayload updateIssueIssueType:UpdateIssueIssueTypePayload updateIssueType:UpdateIssueTypePayload updateLabel:UpdateLabelPayload updateNotificationRestrictionSetting:UpdateNotificationRestrictionSettingPayload updateOrganizationAllowPrivateRepositoryForkingSetting:UpdateOrganizationAllowPrivateRepositoryForkingSettingPayload updateOrganizationCopilotCodeReviewPolicy:UpdateOrganizationCopilotCodeReviewPolicyPayload updateOrganizationCopilotCodeReviewRunnerConfiguration:UpdateOrganizationCopilotCodeReviewRunnerConfigurationPayload updateOrganizationCopilotCodeReviewSettings:UpdateOrganizationCopilotCodeReviewSettingsPayload updateOrganizationWebCommitSignoffSetting:UpdateOrganizationWebCommitSignoffSettingPayload updatePatreonSponsorability:UpdatePatreonSponsorabilityPayload updateProject:UpdateProjectPayload updateProjectCard:UpdateProjectCardPayload updateProjectColumn:UpdateProjectColumnPayload updateProjectV2:UpdateProjectV2Payload updateProjectV2Collaborators:UpdateProjectV2CollaboratorsPayload updateProjectV2DraftIssue:UpdateProjectV2DraftIssuePayload updateProjectV2Field:UpdateProjectV2FieldPayload updateProjectV2ItemFieldValue:UpdateProjectV2ItemFieldValuePayload updateProjectV2ItemPosition:UpdateProjectV2ItemPositionPayload updateProjectV2StatusUpdate:UpdateProjectV2StatusUpdatePayload updateProjectV2View:UpdateProjectV2ViewPayload updatePullRequest:UpdatePullRequestPayload updatePullRequestBranch:UpdatePullRequestBranchPayload updatePullRequestReview:UpdatePullRequestReviewPayload updatePullRequestReviewComment:UpdatePullRequestReviewCommentPayload updateRef:UpdateRefPayload updateRefs:UpdateRefsPayload updateRepository:UpdateRepositoryPayload updateRepositoryCopilotCodeReviewSettings:UpdateRepositoryCopilotCodeReviewSettingsPayload updateRepositoryCustomProperty:UpdateRepositoryCustomPropertyPayload updateRepositoryRuleset:UpdateRepositoryRulesetPayload updateRepositoryWebCommitSignoffSetting:UpdateRepositoryWebCommitSignoffSettingPayload updateSponsorshipPreferences:UpdateSponsorshipPreferencesPayload updateSubscription:UpdateSubscriptionPayload updateTeamReviewAssignment:UpdateTeamReviewAssignmentPayload updateTeamsRepository:UpdateTeamsRepositoryPayload updateTopics:UpdateTopicsPayload updateUserList:UpdateUserListPayload updateUserListsForItem:UpdateUserListsForItemPayload verifyVerifiableDomain:VerifyVerifiableDomainPayload
    Node: =AddedToMergeQueueEvent =AddedToProjectEvent =AddedToProjectV2Event =AddedToStackEvent =App =AssignedEvent =AutoMergeDisabledEvent =AutoMergeEnabledEvent =AutoRebaseEnabledEvent =AutoSquashEnabledEvent =AutomaticBaseChangeFailedEvent =AutomaticBaseChangeSucceededEvent =BaseRefChangedEvent =BaseRefDeletedEvent =BaseRefForcePushedEvent =Blob =BlockedByAddedEvent =BlockedByRemovedEvent =BlockingAddedEvent =BlockingRemovedEvent =Bot =BranchProtectionRule =BypassForcePushAllowance =BypassPullRequestAllowance =CWE =CheckRun =CheckSuite =ClosedEvent =CodeOfConduct =CommentDeletedEvent =Commit =CommitComment =CommitCommentThread =Comparison =ConnectedEvent =ConvertToDraftEvent =ConvertedFromDraftEvent =ConvertedNoteToIssueEvent =ConvertedToDiscussionEvent =CrossReferencedEvent =DemilestonedEvent =DependencyGraphManifest =DeployKey =DeployedEvent =Deployment =DeploymentEnvironmentChangedEvent =DeploymentReview =DeploymentStatus =DisconnectedEvent =Discussion =DiscussionCategory =DiscussionComment =DiscussionPoll =DiscussionPollOption =DraftIssue =Enterprise =EnterpriseAdministratorInvitation =EnterpriseIdentityProvider =EnterpriseMemberInvitation =EnterpriseRepositoryInfo =EnterpriseServerInstallation =EnterpriseServerUserAccount =EnterpriseServerUserAccountEmail =EnterpriseServerUserAccountsUpload =EnterpriseTeam =EnterpriseUserAccount =Environment =ExternalIdentity =Gist =GistComment =HeadRefDeletedEvent =HeadRefForcePushedEvent =HeadRefRestoredEvent =IpAllowListEntry =Issue =IssueComment =IssueCommentPinnedEvent =IssueCommentUnpinnedEvent =IssueFieldAddedEvent =IssueFieldChangedEvent =IssueFieldDate =IssueFieldDateValue =IssueFieldMultiSelect =IssueFieldMultiSelectValue =IssueFieldNumber =IssueFieldNumberValue =IssueFieldRemovedEvent =IssueFieldSingleSelect =IssueFieldSingleSelectOption =IssueFieldSingleSelectValue =IssueFieldText =IssueFieldTextValue =IssueType =IssueTypeAddedEvent =IssueTypeChangedEvent =IssueTypeRemovedEvent =Label =LabeledEvent =Language =License =LinkedBranch =LockedEvent =Mannequin =MarkedAsDuplicateEvent =MarketplaceCategory =MarketplaceListing =MemberFeatureRequestNotification =MembersCanDeleteReposClearAuditEntry =MembersCanDeleteReposDisableAuditEntry =MembersCanDeleteReposEnableAuditEntry =MentionedEvent =MergeQueue =MergeQueueEntry =MergedEvent =MigrationSource =Milestone =MilestonedEvent =MovedColumnsInProjectEvent =OIDCProvider =OauthApplicationCreateAuditEntry =OrgAddBillingManagerAuditEntry =OrgAddMemberAuditEntry =OrgBlockUserAuditEntry =OrgConfigDisableCollaboratorsOnlyAuditEntry =OrgConfigEnableCollaboratorsOnlyAuditEntry =OrgCreateAuditEntry =OrgDisableOauthAppRestrictionsAuditEntry =OrgDisableSamlAuditEntry =OrgDisableTwoFactorRequirementAuditEntry =OrgEnableOauthAppRestrictionsAuditEntry =OrgEnableSamlAuditEntry =OrgEnableTwoFactorRequirementAuditEntry =OrgInviteMemberAuditEntry =OrgInviteToBusinessAuditEntry =OrgOauthAppAccessApprovedAuditEntry =OrgOauthAppAccessBlockedAuditEntry =OrgOauthAppAccessDeniedAuditEntry =OrgOauthAppAccessRequestedAuditEntry =OrgOauthAppAccessUnblockedAuditEntry =OrgRemoveBillingManagerAuditEntry =OrgRemoveMemberAuditEntry =OrgRemoveOutsideCollaboratorAuditEntry =OrgRestoreMemberAuditEntry =OrgUnblockUserAuditEntry =OrgUpdateDefaultRepositoryPermissionAuditEntry =OrgUpdateMemberAuditEntry =OrgUpdateMemberRepositoryCreationPermissionAuditEntry =OrgUpdateMemberRepositoryInvitationPermissionAuditEntry =Organization =OrganizationIdentityProvider =OrganizationInvitation =OrganizationMigration =Package =PackageFile =PackageTag =PackageVersion =ParentIssueAddedEvent =ParentIssueRemovedEvent =PendingAssigneeSuggestion =PendingCloseSuggestion =PendingFieldSuggestion =PendingLabelSuggestion =PendingTypeSuggestion =PinnedDiscussion =PinnedEnvironment =PinnedEvent =PinnedIssue =PinnedIssueComment =PlanningStatus =PrivateRepositoryForkingDisableAuditEntry =PrivateRepositoryForkingEnableAuditEntry =Project =ProjectCard =ProjectColumn =ProjectV2 =ProjectV2Field =ProjectV2Item =ProjectV2ItemFieldDateValue =ProjectV2ItemFieldIterationValue =ProjectV2ItemFieldMultiSelectValue =ProjectV2ItemFieldNumberValue =ProjectV2ItemFieldSingleSelectValue =ProjectV2ItemFieldTextValue =ProjectV2ItemStatusChangedEvent =ProjectV2IterationField =ProjectV2MultiSelectField =ProjectV2SingleSelectField =ProjectV2StatusUpdate =ProjectV2View =ProjectV2Workflow =PublicKey =PullRequest =PullRequestCommit =PullRequestCommitCommentThread =PullRequestReview =PullRequestReviewComment =PullRequestReviewThread =PullRequestStack =PullRequestStackEntry =PullRequestThread =Push =PushAllowance =Query =Reaction =ReadyForReviewEvent =Ref =ReferencedEvent =Release =ReleaseAsset =RemovedFromMergeQueueEvent =RemovedFromProjectEvent =RemovedFromProjectV2Event =RemovedFromStackEvent =RenamedTitleEvent =ReopenedEvent =RepoAccessAuditEntry =RepoAddMemberAuditEntry =RepoAddTopicAuditEntry =RepoArchivedAuditEntry =RepoChangeMergeSettingAuditEntry =RepoConfigDisableAnonymousGitAccessAuditEntry =RepoConfigDisableCollaboratorsOnlyAuditEntry =RepoConfigDisableContributorsOnlyAuditEntry =RepoConfigDisableSockpuppetDisallowedAuditEntry =RepoConfigEnableAnonymousGitAccessAuditEntry =RepoConfigEnableCollaboratorsOnlyAuditEntry =RepoConfigEnableContributorsOnlyAuditEntry =RepoConfigEnableSockpuppetDisallowedAuditEntry =RepoConfigLockAnonymousGitAccessAuditEntry =RepoConfigUnlockAnonymousGitAccessAuditEntry =RepoCreateAuditEntry =RepoDestroyAuditEntry =RepoRemoveMemberAuditEntry =RepoRemoveTopicAuditEntry =Repository =RepositoryCustomProperty =RepositoryInvitation =RepositoryMigration =RepositoryRule =RepositoryRuleset =RepositoryRulesetBypassActor =RepositoryTopic =RepositoryVisibilityChangeDisableAuditEntry =RepositoryVisibilityChangeEnableAuditEntry =RepositoryVulnerabilityAlert =ReviewDismissalAllowance =ReviewDismissedEvent =ReviewRequest =ReviewRequestRemovedEvent =ReviewRequestedEvent =SavedReply =SecurityAdvisory =SponsorsActivity =SponsorsListing =SponsorsListingFeaturedItem =SponsorsTier =Sponsorship =SponsorshipNewsletter =Status =StatusCheckRollup =StatusContext =SubIssueAddedEvent =SubIssueRemovedEvent =SubscribedEvent =Tag =Team =TeamAddMemberAuditEntry =TeamAddRepositoryAuditEntry =TeamChangeParentTeamAuditEntry =TeamRemoveMemberAuditEntry =TeamRemoveRepositoryAuditEntry =Topic =TransferredEvent =Tree =UnassignedEvent =UnlabeledEvent =UnlockedEvent =UnmarkedAsDuplicateEvent =UnpinnedEvent =UnsubscribedEvent =User =UserBlockedEvent =UserContentEdit =UserList =UserNamespaceRepository =UserStatus =VerifiableDomain =Workflow =WorkflowRun =WorkflowRunFile id
    OIDCProvider: enterprise:Enterprise externalIdentities:ExternalIdentityConnection id providerType tenantId
    OauthApplicationAuditEntryData: =OauthApplicationCreateAuditEntry =OrgOauthAppAccessApprovedAuditEntry =OrgOauthAppAccessBlockedAuditEntry =OrgOauthAppAccessDeniedAuditEntry =OrgOauthAppAccessRequestedAuditEntry =OrgOauthAppAccessUnblockedAuditEntry oauthApplicationName oauthApplicationResourcePath oauthApplicationUrl
    OauthApplicationCreateAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl applicationUrl callbackUrl createdAt id oauthApplicationName oauthApplicationResourcePath oauthApplicationUrl operationType organization:Organization organizationName organizationResourcePath organizationUrl rateLimit state user:User userLogin userResourcePath userUrl
    OrgAddBillingManagerAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id invitationEmail operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgAddMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl permission user:User userLogin userResourcePath userUrl
    OrgBlockUserAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl blockedUser:User blockedUserName blockedUserResourcePath blockedUserUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgConfigDisableCollaboratorsOnlyAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgConfigEnableCollaboratorsOnlyAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgCreateAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl billingPlan createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgDisableOauthAppRestrictionsAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgDisableSamlAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt digestMethodUrl id issuerUrl operationType organization:Organization organizationName organizationResourcePath organizationUrl signatureMethodUrl singleSignOnUrl user:User userLogin userResourcePath userUrl
    OrgDisableTwoFactorRequirementAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgEnableOauthAppRestrictionsAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgEnableSamlAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt digestMethodUrl id issuerUrl operationType organization:Organization organizationName organizationResourcePath organizationUrl signatureMethodUrl singleSignOnUrl user:User userLogin userResourcePath userUrl
    OrgEnableTwoFactorRequirementAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgInviteMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt email id operationType organization:Organization organizationInvitation:OrganizationInvitation organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgInviteToBusinessAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt enterpriseResourcePath enterpriseSlug enterpriseUrl id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgOauthAppAccessApprovedAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id oauthApplicationName oauthApplicationResourcePath oauthApplicationUrl operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgOauthAppAccessBlockedAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id oauthApplicationName oauthApplicationResourcePath oauthApplicationUrl operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgOauthAppAccessDeniedAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id oauthApplicationName oauthApplicationResourcePath oauthApplicationUrl operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgOauthAppAccessRequestedAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id oauthApplicationName oauthApplicationResourcePath oauthApplicationUrl operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgOauthAppAccessUnblockedAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id oauthApplicationName oauthApplicationResourcePath oauthApplicationUrl operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgRemoveBillingManagerAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl reason user:User userLogin userResourcePath userUrl
    OrgRemoveMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id membershipTypes operationType organization:Organization organizationName organizationResourcePath organizationUrl reason user:User userLogin userResourcePath userUrl
    OrgRemoveOutsideCollaboratorAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id membershipTypes operationType organization:Organization organizationName organizationResourcePath organizationUrl reason user:User userLogin userResourcePath userUrl
    OrgRestoreMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl restoredCustomEmailRoutingsCount restoredIssueAssignmentsCount restoredMemberships:OrgRestoreMemberAuditEntryMembership restoredMembershipsCount restoredRepositoriesCount restoredRepositoryStarsCount restoredRepositoryWatchesCount user:User userLogin userResourcePath userUrl
    OrgRestoreMemberAuditEntryMembership: =OrgRestoreMemberMembershipOrganizationAuditEntryData =OrgRestoreMemberMembershipRepositoryAuditEntryData =OrgRestoreMemberMembershipTeamAuditEntryData
    OrgRestoreMemberMembershipOrganizationAuditEntryData: organization:Organization organizationName organizationResourcePath organizationUrl
    OrgRestoreMemberMembershipRepositoryAuditEntryData: repository:Repository repositoryName repositoryResourcePath repositoryUrl
    OrgRestoreMemberMembershipTeamAuditEntryData: team:Team teamName teamResourcePath teamUrl
    OrgUnblockUserAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl blockedUser:User blockedUserName blockedUserResourcePath blockedUserUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    OrgUpdateDefaultRepositoryPermissionAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl permission permissionWas user:User userLogin userResourcePath userUrl
    OrgUpdateMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl permission permissionWas user:User userLogin userResourcePath userUrl
    OrgUpdateMemberRepositoryCreationPermissionAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl canCreateRepositories createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl visibility
    OrgUpdateMemberRepositoryInvitationPermissionAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl canInviteOutsideCollaboratorsToRepositories createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    Organization: announcementBanner:AnnouncementBanner anyPinnableItems archivedAt auditLog:OrganizationAuditEntryConnection avatarUrl copilotCodeReviewRunnerConfiguration:OrganizationCopilotCodeReviewRunnerConfiguration copilotCodeReviewSettings:OrganizationCopilotCodeReviewSettings createdAt databaseId description descriptionHTML domains:VerifiableDomainConnection email enterpriseOwners:OrganizationEnterpriseOwnerConnection estimatedNextSponsorsPayoutInCents hasSponsorsListing id innersourceVulnerabilities:SecurityVulnerabilityConnection interactionAbility:RepositoryInteractionAbility ipAllowListEnabledSetting ipAllowListEntries:IpAllowListEntryConnection ipAllowListForInstalledAppsEnabledSetting isSponsoredBy isSponsoringViewer isVerified issueFields:IssueFieldsConnection issueTypes:IssueTypeConnection itemShowcase:ProfileItemShowcase lifetimeReceivedSponsorshipValues:SponsorAndLifetimeValueConnection location login mannequins:MannequinConnection memberStatuses:UserStatusConnection membersCanForkPrivateRepositories membersWithRole:OrganizationMemberConnection monthlyEstimatedSponsorsIncomeInCents name newTeamResourcePath newTeamUrl notificationDeliveryRestrictionEnabledSetting organizationBillingEmail organizationCopilotCodeReviewPolicy:OrganizationCopilotCodeReviewPolicy packages:PackageConnection pendingMembers:UserConnection pinnableItems:PinnableItemConnection pinnedIssueFields:IssueFieldsConnection pinnedItems:PinnableItemConnection pinnedItemsRemaining planningStatuses:PlanningStatusConnection project:Project projectV2:ProjectV2 projects:ProjectConnection projectsResourcePath projectsUrl projectsV2:ProjectV2Connection recentProjects:ProjectV2Connection repositories:RepositoryConnection repository:Repository repositoryCustomProperties:RepositoryCustomPropertyConnection repositoryCustomProperty:RepositoryCustomProperty repositoryDiscussionComments:DiscussionCommentConnection repositoryDiscussions:DiscussionConnection repositoryMigrations:RepositoryMigrationConnection requiresTwoFactorAuthentication resourcePath ruleset:RepositoryRuleset rulesets:RepositoryRulesetConnection samlIdentityProvider:OrganizationIdentityProvider sponsoring:SponsorConnection sponsors:SponsorConnection sponsorsActivities:SponsorsActivityConnection sponsorsListing:SponsorsListing sponsorshipForViewerAsSponsor:Sponsorship sponsorshipForViewerAsSponsorable:Sponsorship sponsorshipNewsletters:SponsorshipNewsletterConnection sponsorshipsAsMaintainer:SponsorshipConnection sponsorshipsAsSponsor:SponsorshipConnection team:Team teams:TeamConnection teamsResourcePath teamsUrl totalSponsorshipAmountAsSponsorInCents twitterUsername updatedAt url viewerCanAdminister viewerCanChangePinnedItems viewerCanCreateProjects viewerCanCreateRepositories viewerCanCreateTeams viewerCanSponsor viewerIsAMember viewerIsFollowing viewerIsSponsoring webCommitSignoffRequired websiteUrl
    OrganizationAuditEntry: =MembersCanDeleteReposClearAuditEntry =MembersCanDeleteReposDisableAuditEntry =MembersCanDeleteReposEnableAuditEntry =OauthApplicationCreateAuditEntry =OrgAddBillingManagerAuditEntry =OrgAddMemberAuditEntry =OrgBlockUserAuditEntry =OrgConfigDisableCollaboratorsOnlyAuditEntry =OrgConfigEnableCollaboratorsOnlyAuditEntry =OrgCreateAuditEntry =OrgDisableOauthAppRestrictionsAuditEntry =OrgDisableSamlAuditEntry =OrgDisableTwoFactorRequirementAuditEntry =OrgEnableOauthAppRestrictionsAuditEntry =OrgEnableSamlAuditEntry =OrgEnableTwoFactorRequirementAuditEntry =OrgInviteMemberAuditEntry =OrgInviteToBusinessAuditEntry =OrgOauthAppAccessApprovedAuditEntry =OrgOauthAppAccessBlockedAuditEntry =OrgOauthAppAccessDeniedAuditEntry =OrgOauthAppAccessRequestedAuditEntry =OrgOauthAppAccessUnblockedAuditEntry =OrgRemoveBillingManagerAuditEntry =OrgRemoveMemberAuditEntry =OrgRemoveOutsideCollaboratorAuditEntry =OrgRestoreMemberAuditEntry =OrgUnblockUserAuditEntry =OrgUpdateDefaultRepositoryPermissionAuditEntry =OrgUpdateMemberAuditEntry =OrgUpdateMemberRepositoryCreationPermissionAuditEntry =OrgUpdateMemberRepositoryInvitationPermissionAuditEntry =PrivateRepositoryForkingDisableAuditEntry =PrivateRepositoryForkingEnableAuditEntry =RepoAccessAuditEntry =RepoAddMemberAuditEntry =RepoAddTopicAuditEntry =RepoArchivedAuditEntry =RepoChangeMergeSettingAuditEntry =RepoConfigDisableAnonymousGitAccessAuditEntry =RepoConfigDisableCollaboratorsOnlyAuditEntry =RepoConfigDisableContributorsOnlyAuditEntry =RepoConfigDisableSockpuppetDisallowedAuditEntry =RepoConfigEnableAnonymousGitAccessAuditEntry =RepoConfigEnableCollaboratorsOnlyAuditEntry =RepoConfigEnableContributorsOnlyAuditEntry =RepoConfigEnableSockpuppetDisallowedAuditEntry =RepoConfigLockAnonymousGitAccessAuditEntry =RepoConfigUnlockAnonymousGitAccessAuditEntry =RepoCreateAuditEntry =RepoDestroyAuditEntry =RepoRemoveMemberAuditEntry =RepoRemoveTopicAuditEntry =RepositoryVisibilityChangeDisableAuditEntry =RepositoryVisibilityChangeEnableAuditEntry =TeamAddMemberAuditEntry =TeamAddRepositoryAuditEntry =TeamChangeParentTeamAuditEntry =TeamRemoveMemberAuditEntry =TeamRemoveRepositoryAuditEntry
    OrganizationAuditEntryConnection: edges:OrganizationAuditEntryEdge nodes:OrganizationAuditEntry pageInfo:PageInfo totalCount
    OrganizationAuditEntryData: =MembersCanDeleteReposClearAuditEntry =MembersCanDeleteReposDisableAuditEntry =MembersCanDeleteReposEnableAuditEntry =OauthApplicationCreateAuditEntry =OrgAddBillingManagerAuditEntry =OrgAddMemberAuditEntry =OrgBlockUserAuditEntry =OrgConfigDisableCollaboratorsOnlyAuditEntry =OrgConfigEnableCollaboratorsOnlyAuditEntry =OrgCreateAuditEntry =OrgDisableOauthAppRestrictionsAuditEntry =OrgDisableSamlAuditEntry =OrgDisableTwoFactorRequirementAuditEntry =OrgEnableOauthAppRestrictionsAuditEntry =OrgEnableSamlAuditEntry =OrgEnableTwoFactorRequirementAuditEntry =OrgInviteMemberAuditEntry =OrgInviteToBusinessAuditEntry =OrgOauthAppAccessApprovedAuditEntry =OrgOauthAppAccessBlockedAuditEntry =OrgOauthAppAccessDeniedAuditEntry =OrgOauthAppAccessRequestedAuditEntry =OrgOauthAppAccessUnblockedAuditEntry =OrgRemoveBillingManagerAuditEntry =OrgRemoveMemberAuditEntry =OrgRemoveOutsideCollaboratorAuditEntry =OrgRestoreMemberAuditEntry =OrgRestoreMemberMembershipOrganizationAuditEntryData =OrgUnblockUserAuditEntry =OrgUpdateDefaultRepositoryPermissionAuditEntry =OrgUpdateMemberAuditEntry =OrgUpdateMemberRepositoryCreationPermissionAuditEntry =OrgUpdateMemberRepositoryInvitationPermissionAuditEntry =PrivateRepositoryForkingDisableAuditEntry =PrivateRepositoryForkingEnableAuditEntry =RepoAccessAuditEntry =RepoAddMemberAuditEntry =RepoAddTopicAuditEntry =RepoArchivedAuditEntry =RepoChangeMergeSettingAuditEntry =RepoConfigDisableAnonymousGitAccessAuditEntry =RepoConfigDisableCollaboratorsOnlyAuditEntry =RepoConfigDisableContributorsOnlyAuditEntry =RepoConfigDisableSockpuppetDisallowedAuditEntry =RepoConfigEnableAnonymousGitAccessAuditEntry =RepoConfigEnableCollaboratorsOnlyAuditEntry =RepoConfigEnableContributorsOnlyAuditEntry =RepoConfigEnableSockpuppetDisallowedAuditEntry =RepoConfigLockAnonymousGitAccessAuditEntry =RepoConfigUnlockAnonymousGitAccessAuditEntry =RepoCreateAuditEntry =RepoDestroyAuditEntry =RepoRemoveMemberAuditEntry =RepoRemoveTopicAuditEntry =RepositoryVisibilityChangeDisableAuditEntry =RepositoryVisibilityChangeEnableAuditEntry =TeamAddMemberAuditEntry =TeamAddRepositoryAuditEntry =TeamChangeParentTeamAuditEntry =TeamRemoveMemberAuditEntry =TeamRemoveRepositoryAuditEntry organization:Organization organizationName organizationResourcePath organizationUrl
    OrganizationAuditEntryEdge: cursor node:OrganizationAuditEntry
    OrganizationConnection: edges:OrganizationEdge nodes:Organization pageInfo:PageInfo totalCount
    OrganizationCopilotCodeReviewDefaultEffort: configured editable effective githubDefault managedBy
    OrganizationCopilotCodeReviewPolicy: configuredState editable effectiveState managedBy
    OrganizationCopilotCodeReviewRunnerConfiguration: allowRepositoryCustomization configuredBy runnerGroupName runnerLabels runnerType
    OrganizationCopilotCodeReviewSettings: availableReviewEfforts defaultReviewEffort:OrganizationCopilotCodeReviewDefaultEffort
    OrganizationEdge: cursor node:Organization
    OrganizationEnterpriseOwnerConnection: edges:OrganizationEnterpriseOwnerEdge nodes:User pageInfo:PageInfo totalCount
    OrganizationEnterpriseOwnerEdge: cursor node:User organizationRole
    OrganizationIdentityProvider: digestMethod externalIdentities:ExternalIdentityConnection id idpCertificate issuer organization:Organization signatureMethod ssoUrl
    OrganizationInvitation: createdAt email id invitationSource invitationType invitee:User inviter:User inviterActor:User organization:Organization role
    OrganizationInvitationConnection: edges:OrganizationInvitationEdge nodes:OrganizationInvitation pageInfo:PageInfo totalCount
    OrganizationInvitationEdge: cursor node:OrganizationInvitation
    OrganizationMemberConnection: edges:OrganizationMemberEdge nodes:User pageInfo:PageInfo totalCount
    OrganizationMemberEdge: cursor hasTwoFactorEnabled node:User role
    OrganizationMigration: createdAt databaseId failureReason id remainingRepositoriesCount sourceOrgName sourceOrgUrl state targetOrgName totalRepositoriesCount
    OrganizationOrUser: =Organization =User
    OrganizationPropertyConditionTarget: exclude:OrganizationPropertyTargetDefinition include:OrganizationPropertyTargetDefinition
    OrganizationPropertyTargetDefinition: name propertyValues
    OrganizationTeamsHovercardContext: message octicon relevantTeams:TeamConnection teamsResourcePath teamsUrl totalTeamCount
    OrganizationsHovercardContext: message octicon relevantOrganizations:OrganizationConnection totalOrganizationCount
    Package: id latestVersion:PackageVersion name packageType repository:Repository statistics:PackageStatistics version:PackageVersion versions:PackageVersionConnection
    PackageConnection: edges:PackageEdge nodes:Package pageInfo:PageInfo totalCount
    PackageEdge: cursor node:Package
    PackageFile: id md5 name packageVersion:PackageVersion sha1 sha256 size updatedAt url
    PackageFileConnection: edges:PackageFileEdge nodes:PackageFile pageInfo:PageInfo totalCount
    PackageFileEdge: cursor node:PackageFile
    PackageOwner: =Organization =Repository =User id packages:PackageConnection
    PackageStatistics: downloadsTotalCount
    PackageTag: id name version:PackageVersion
    PackageVersion: files:PackageFileConnection id package:Package platform preRelease readme release:Release statistics:PackageVersionStatistics summary version
    PackageVersionConnection: edges:PackageVersionEdge nodes:PackageVersion pageInfo:PageInfo totalCount
    PackageVersionEdge: cursor node:PackageVersion
    PackageVersionStatistics: downloadsTotalCount
    PageInfo: endCursor hasNextPage hasPreviousPage startCursor
    ParentIssueAddedEvent: actor:Actor createdAt id parent:Issue
    ParentIssueRemovedEvent: actor:Actor createdAt id parent:Issue
    PendingAssigneeSuggestion: actor:Actor assignee:Assignee createdAt id rationale updatedAt
    PendingCloseSuggestion: actor:Actor createdAt duplicateOf:IssueOrPullRequest id rationale stateReason updatedAt
    PendingFieldSuggestion: actor:Actor createdAt id issueField:IssueFields rationale suggestedValue updatedAt
    PendingIssueSuggestion: =PendingAssigneeSuggestion =PendingCloseSuggestion =PendingFieldSuggestion =PendingLabelSuggestion =PendingTypeSuggestion
    PendingLabelSuggestion: actor:Actor createdAt id label:Label rationale updatedAt
    PendingTypeSuggestion: actor:Actor createdAt id issueType:IssueType rationale updatedAt
    PermissionGranter: =EnterpriseTeam =Organization =Repository =Team
    PermissionSource: organization:Organization permission roleName source:PermissionGranter
    PinEnvironmentPayload: clientMutationId environment:Environment pinnedEnvironment:PinnedEnvironment
    PinIssueCommentPayload: clientMutationId issueComment:IssueComment
    PinIssuePayload: clientMutationId issue:Issue
    Pinnable: =IssueComment isPinned pinnedAt pinnedBy:User viewerCanPin viewerCanUnpin
    PinnableItem: =Gist =Repository
    PinnableItemConnection: edges:PinnableItemEdge nodes:PinnableItem pageInfo:PageInfo totalCount
    PinnableItemEdge: cursor node:PinnableItem
    PinnedDiscussion: createdAt databaseId discussion:Discussion gradientStopColors id pattern pinnedBy:Actor preconfiguredGradient repository:Repository updatedAt
    PinnedDiscussionConnection: edges:PinnedDiscussionEdge nodes:PinnedDiscussion pageInfo:PageInfo totalCount
    PinnedDiscussionEdge: cursor node:PinnedDiscussion
    PinnedEnvironment: createdAt databaseId environment:Environment id position repository:Repository
    PinnedEnvironmentConnection: edges:PinnedEnvironmentEdge nodes:PinnedEnvironment pageInfo:PageInfo totalCount
    PinnedEnvironmentEdge: cursor node:PinnedEnvironment
    PinnedEvent: actor:Actor createdAt id issue:Issue
    PinnedIssue: databaseId fullDatabaseId id issue:Issue pinnedBy:Actor repository:Repository
    PinnedIssueComment: databaseId fullDatabaseId id issue:Issue issueComment:IssueComment pinnedAt pinnedBy:Actor
    PinnedIssueConnection: edges:PinnedIssueEdge nodes:PinnedIssue pageInfo:PageInfo totalCount
    PinnedIssueEdge: cursor node:PinnedIssue
    PlanningStatus: category:PlanningStatusCategory id name
    PlanningStatusCategory: key name state stateReason
    PlanningStatusConnection: edges:PlanningStatusEdge nodes:PlanningStatus pageInfo:PageInfo totalCount
    PlanningStatusEdge: cursor node:PlanningStatus
    PrivateRepositoryForkingDisableAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt enterpriseResourcePath enterpriseSlug enterpriseUrl id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    PrivateRepositoryForkingEnableAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt enterpriseResourcePath enterpriseSlug enterpriseUrl id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    ProfileItemShowcase: hasPinnedItems items:PinnableItemConnection
    ProfileOwner: =Organization =User anyPinnableItems email id itemShowcase:ProfileItemShowcase location login name pinnableItems:PinnableItemConnection pinnedItems:PinnableItemConnection pinnedItemsRemaining viewerCanChangePinnedItems websiteUrl
    Project: body bodyHTML closed closedAt columns:ProjectColumnConnection createdAt creator:Actor databaseId id name number owner:ProjectOwner pendingCards:ProjectCardConnection progress:ProjectProgress resourcePath state updatedAt url viewerCanClose viewerCanReopen viewerCanUpdate
    ProjectCard: column:ProjectColumn content:ProjectCardItem createdAt creator:Actor databaseId id isArchived note project:Project resourcePath state updatedAt url
    ProjectCardConnection: edges:ProjectCardEdge nodes:ProjectCard pageInfo:PageInfo totalCount
    ProjectCardEdge: cursor node:ProjectCard
    ProjectCardItem: =Issue =PullRequest
    ProjectColumn: cards:ProjectCardConnection createdAt databaseId id name project:Project purpose resourcePath updatedAt url
    ProjectColumnConnection: edges:ProjectColumnEdge nodes:ProjectColumn pageInfo:PageInfo totalCount
    ProjectColumnEdge: cursor node:ProjectColumn
    ProjectConnection: edges:ProjectEdge nodes:Project pageInfo:PageInfo totalCount
    ProjectEdge: cursor node:Project
    ProjectOwner: =Organization =Repository =User id project:Project projects:ProjectConnection projectsResourcePath projectsUrl viewerCanCreateProjects
    ProjectProgress: doneCount donePercentage enabled inProgressCount inProgressPercentage todoCount todoPercentage
    ProjectV2: closed closedAt createdAt creator:Actor databaseId field:ProjectV2FieldConfiguration fields:ProjectV2FieldConfigurationConnection fullDatabaseId id items:ProjectV2ItemConnection number owner:ProjectV2Owner public readme repositories:RepositoryConnection resourcePath shortDescription statusUpdates:ProjectV2StatusUpdateConnection teams:TeamConnection template title updatedAt url view:ProjectV2View viewerCanClose viewerCanReopen viewerCanUpdate views:ProjectV2ViewConnection workflow:ProjectV2Workflow workflows:ProjectV2WorkflowConnection
    ProjectV2Actor: =Team =User
    ProjectV2ActorConnection: edges:ProjectV2ActorEdge nodes:ProjectV2Actor pageInfo:PageInfo totalCount
    ProjectV2ActorEdge: cursor node:ProjectV2Actor
    ProjectV2Connection: edges:ProjectV2Edge nodes:ProjectV2 pageInfo:PageInfo totalCount
    ProjectV2Edge: cursor node:ProjectV2
    ProjectV2Event: =AddedToProjectV2Event =ConvertedFromDraftEvent =ProjectV2ItemStatusChangedEvent =RemovedFromProjectV2Event project:ProjectV2 wasAutomated
    ProjectV2Field: createdAt dataType databaseId id isIssueField issueField:IssueFields name project:ProjectV2 updatedAt
    ProjectV2FieldCommon: =ProjectV2Field =ProjectV2IterationField =ProjectV2MultiSelectField =ProjectV2SingleSelectField createdAt dataType databaseId id isIssueField name project:ProjectV2 updatedAt
    ProjectV2FieldConfiguration: =ProjectV2Field =ProjectV2IterationField =ProjectV2MultiSelectField =ProjectV2SingleSelectField
    ProjectV2FieldConfigurationConnection: edges:ProjectV2FieldConfigurationEdge nodes:ProjectV2FieldConfiguration pageInfo:PageInfo totalCount
    ProjectV2FieldConfigurationEdge: cursor node:ProjectV2FieldConfiguration
    ProjectV2FieldConnection: edges:ProjectV2FieldEdge nodes:ProjectV2Field pageInfo:PageInfo totalCount
    ProjectV2FieldEdge: cursor node:ProjectV2Field
    ProjectV2IssueFieldValues: =IssueFieldDateValue =IssueFieldMultiSelectValue =IssueFieldNumberValue =IssueFieldSingleSelectValue =IssueFieldTextValue
    ProjectV2Item: content:ProjectV2ItemContent createdAt creator:Actor databaseId fieldValueByName:ProjectV2ItemFieldValue fieldValues:ProjectV2ItemFieldValueConnection fullDatabaseId id isArchived project:ProjectV2 type updatedAt
    ProjectV2ItemConnection: edges:ProjectV2ItemEdge nodes:ProjectV2Item pageInfo:PageInfo totalCount
    ProjectV2ItemContent: =DraftIssue =Issue =PullRequest
    ProjectV2ItemEdge: cursor node:ProjectV2Item
    ProjectV2ItemFieldDateValue: createdAt creator:Actor databaseId date field:ProjectV2FieldConfiguration id item:ProjectV2Item updatedAt
    ProjectV2ItemFieldIterationValue: createdAt creator:Actor databaseId duration field:ProjectV2FieldConfiguration id item:ProjectV2Item iterationId startDate title titleHTML updatedAt
    ProjectV2ItemFieldLabelValue: field:ProjectV2FieldConfiguration labels:LabelConnection
    ProjectV2ItemFieldMilestoneValue: field:ProjectV2FieldConfiguration milestone:Milestone
    ProjectV2ItemFieldMultiSelectValue: createdAt creator:Actor databaseId field:ProjectV2FieldConfiguration id item:ProjectV2Item options:ProjectV2MultiSelectFieldOption updatedAt value
    ProjectV2ItemFieldNumberValue: createdAt creator:Actor databaseId field:ProjectV2FieldConfiguration id item:ProjectV2Item number updatedAt
    ProjectV2ItemFieldPullRequestValue: field:ProjectV2FieldConfiguration pullRequests:PullRequestConnection
    ProjectV2ItemFieldRepositoryValue: field:ProjectV2FieldConfiguration repository:Repository
    ProjectV2ItemFieldReviewerValue: field:ProjectV2FieldConfiguration reviewers:RequestedReviewerConnection
    ProjectV2ItemFieldSingleSelectValue: color createdAt creator:Actor databaseId description descriptionHTML field:ProjectV2FieldConfiguration id item:ProjectV2Item name nameHTML optionId updatedAt
    ProjectV2ItemFieldTextValue: createdAt creator:Actor databaseId field:ProjectV2FieldConfiguration id item:ProjectV2Item text updatedAt
    ProjectV2ItemFieldUserValue: field:ProjectV2FieldConfiguration users:UserConnection
    ProjectV2ItemFieldValue: =ProjectV2ItemFieldDateValue =ProjectV2ItemFieldIterationValue =ProjectV2ItemFieldLabelValue =ProjectV2ItemFieldMilestoneValue =ProjectV2ItemFieldMultiSelectValue =ProjectV2ItemFieldNumberValue =ProjectV2ItemFieldPullRequestValue =ProjectV2ItemFieldRepositoryValue =ProjectV2ItemFieldReviewerValue =ProjectV2ItemFieldSingleSelectValue =ProjectV2ItemFieldTextValue =ProjectV2ItemFieldUserValue =ProjectV2ItemIssueFieldValue
    ProjectV2ItemFieldValueCommon: =ProjectV2ItemFieldDateValue =ProjectV2ItemFieldIterationValue =ProjectV2ItemFieldMultiSelectValue =ProjectV2ItemFieldNumberValue =ProjectV2ItemFieldSingleSelectValue =ProjectV2ItemFieldTextValue createdAt creator:Actor databaseId field:ProjectV2FieldConfiguration id item:ProjectV2Item updatedAt
    ProjectV2ItemFieldValueConnection: edges:ProjectV2ItemFieldValueEdge nodes:ProjectV2ItemFieldValue pageInfo:PageInfo totalCount
    ProjectV2ItemFieldValueEdge: cursor node:ProjectV2ItemFieldValue
    ProjectV2ItemIssueFieldValue: field:ProjectV2FieldConfiguration issueFieldValue:ProjectV2IssueFieldValues
    ProjectV2ItemStatusChangedEvent: actor:Actor createdAt id previousStatus project:ProjectV2 status wasAutomated
    ProjectV2IterationField: configuration:ProjectV2IterationFieldConfiguration createdAt dataType databaseId id isIssueField name project:ProjectV2 updatedAt
    ProjectV2IterationFieldConfiguration: completedIterations:ProjectV2IterationFieldIteration duration iterations:ProjectV2IterationFieldIteration startDay
    ProjectV2IterationFieldIteration: duration id startDate title titleHTML
    ProjectV2MultiSelectField: createdAt dataType databaseId id isIssueField issueField:IssueFields multiSelectOptions:ProjectV2MultiSelectFieldOption name project:ProjectV2 updatedAt
    ProjectV2MultiSelectFieldOption: color description descriptionHTML id name nameHTML
    ProjectV2Owner: =Issue =Organization =PullRequest =User id projectV2:ProjectV2 projectsV2:ProjectV2Connection
    ProjectV2Recent: =Organization =Repository =User recentProjects:ProjectV2Connection
    ProjectV2SingleSelectField: createdAt dataType databaseId id isIssueField issueField:IssueFields name options:ProjectV2SingleSelectFieldOption project:ProjectV2 updatedAt
    ProjectV2SingleSelectFieldOption: color description descriptionHTML id name nameHTML
    ProjectV2SortBy: direction field:ProjectV2Field
    ProjectV2SortByConnection: edges:ProjectV2SortByEdge nodes:ProjectV2SortBy pageInfo:PageInfo totalCount
    ProjectV2SortByEdge: cursor node:ProjectV2SortBy
    ProjectV2SortByField: direction field:ProjectV2FieldConfiguration
    ProjectV2SortByFieldConnection: edges:ProjectV2SortByFieldEdge nodes:ProjectV2SortByField pageInfo:PageInfo totalCount
    ProjectV2SortByFieldEdge: cursor node:ProjectV2SortByField
    ProjectV2StatusUpdate: body bodyHTML createdAt creator:Actor databaseId fullDatabaseId id project:ProjectV2 startDate status targetDate updatedAt
    ProjectV2StatusUpdateConnection: edges:ProjectV2StatusUpdateEdge nodes:ProjectV2StatusUpdate pageInfo:PageInfo totalCount
    ProjectV2StatusUpdateEdge: cursor node:ProjectV2StatusUpdate
    ProjectV2View: configuration:ProjectV2ViewConfiguration createdAt databaseId fields:ProjectV2FieldConfigurationConnection filter fullDatabaseId groupBy:ProjectV2FieldConnection groupByFields:ProjectV2FieldConfigurationConnection id layout name number project:ProjectV2 sortBy:ProjectV2SortByConnection sortByFields:ProjectV2SortByFieldConnection updatedAt verticalGroupBy:ProjectV2FieldConnection verticalGroupByFields:ProjectV2FieldConfigurationConnection visibleFields:ProjectV2FieldConnection
    ProjectV2ViewConfiguration: visibleFields:ProjectV2FieldConfigurationConnection
    ProjectV2ViewConnection: edges:ProjectV2ViewEdge nodes:ProjectV2View pageInfo:PageInfo totalCount
    ProjectV2ViewEdge: cursor node:ProjectV2View
    ProjectV2Workflow: createdAt databaseId enabled fullDatabaseId id name number project:ProjectV2 updatedAt
    ProjectV2WorkflowConnection: edges:ProjectV2WorkflowEdge nodes:ProjectV2Workflow pageInfo:PageInfo totalCount
    ProjectV2WorkflowEdge: cursor node:ProjectV2Workflow
    PromoteRepositoryCustomPropertyPayload: clientMutationId repositoryCustomProperty:RepositoryCustomProperty
    PropertyTargetDefinition: name propertyValues source
    PublicKey: accessedAt createdAt fingerprint id isReadOnly key updatedAt
    PublicKeyConnection: edges:PublicKeyEdge nodes:PublicKey pageInfo:PageInfo totalCount
    PublicKeyEdge: cursor node:PublicKey
    PublishSponsorsTierPayload: clientMutationId sponsorsTier:SponsorsTier
    PullRequest: activeLockReason additions assignedActors:AssigneeConnection assignees:UserConnection author:Actor authorAssociation autoMergeRequest:AutoMergeRequest baseRef:Ref baseRefName baseRefOid baseRepository:Repository body bodyHTML bodyText canBeRebased changedFiles checksResourcePath checksUrl closed closedAt closingIssuesReferences:IssueConnection comments:IssueCommentConnection commits:PullRequestCommitConnection createdAt createdViaEmail databaseId deletions editor:Actor files:PullRequestChangedFileConnection fullDatabaseId headRef:Ref headRefName headRefOid headRepository:Repository headRepositoryOwner:RepositoryOwner hovercard:Hovercard id includesCreatedEdit isCrossRepository isDraft isInMergeQueue isMergeQueueEnabled isReadByViewer labels:LabelConnection lastEditedAt latestOpinionatedReviews:PullRequestReviewConnection latestReviews:PullRequestReviewConnection locked maintainerCanModify mergeCommit:Commit mergeQueue:MergeQueue mergeQueueEntry:MergeQueueEntry mergeStateStatus mergeable merged mergedAt mergedBy:Actor milestone:Milestone number participants:UserConnection permalink potentialMergeCommit:Commit projectCards:ProjectCardConnection projectItems:ProjectV2ItemConnection projectV2:ProjectV2 projectsV2:ProjectV2Connection publishedAt reactionGroups:ReactionGroup reactions:ReactionConnection repository:Repository resourcePath revertResourcePath revertUrl reviewDecision reviewRequests:ReviewRequestConnection reviewThreads:PullRequestReviewThreadConnection reviews:PullRequestReviewConnection stack:PullRequestStack stackEntry:PullRequestStackEntry state statusCheckRollup:StatusCheckRollup suggestedActors:AssigneeConnection suggestedReviewerActors:SuggestedReviewerActorConnection suggestedReviewers:SuggestedReviewer timeline:PullRequestTimelineConnection timelineItems:PullRequestTimelineItemsConnection title titleHTML totalCommentsCount updatedAt url userContentEdits:UserContentEditConnection viewerCanApplySuggestion viewerCanAssign viewerCanClose viewerCanDeleteHeadRef viewerCanDisableAutoMerge viewerCanEditFiles viewerCanEnableAutoMerge viewerCanLabel viewerCanMergeAsAdmin viewerCanReact viewerCanReopen viewerCanSubscribe viewerCanUpdate viewerCanUpdateBranch viewerCannotUpdateReasons viewerDidAuthor viewerLatestReview:PullRequestReview viewerLatestReviewRequest:ReviewRequest viewerMergeBodyText viewerMergeHeadlineText viewerSubscription
    PullRequestChangedFile: additions changeType deletions path viewerViewedState
    PullRequestChangedFileConnection: edges:PullRequestChangedFileEdge nodes:PullRequestChangedFile pageInfo:PageInfo totalCount
    PullRequestChangedFileEdge: cursor node:PullRequestChangedFile
    PullRequestCommit: commit:Commit id pullRequest:PullRequest resourcePath url
    PullRequestCommitCommentThread: comments:CommitCommentConnection commit:Commit id path position pullRequest:PullRequest repository:Repository
    PullRequestCommitConnection: edges:PullRequestCommitEdge nodes:PullRequestCommit pageInfo:PageInfo totalCount
    PullRequestCommitEdge: cursor node:PullRequestCommit
    PullRequestConnection: edges:PullRequestEdge nodes:PullRequest pageInfo:PageInfo totalCount
    PullRequestContributionsByRepository: contributions:CreatedPullRequestContributionConnection repository:Repository
    PullRequestCreationCapConfig: bypassedUsers:UserConnection
    PullRequestEdge: cursor node:PullRequest
    PullRequestParameters: allowedMergeMethods dismissStaleReviewsOnPush dismissalRestriction:DismissalRestriction requireCodeOwnerReview requireExtraApprovalForUnattributedChanges requireLastPushApproval requiredApprovingReviewCount requiredReviewThreadResolution requiredReviewers:RequiredReviewerConfiguration
    PullRequestReview: author:Actor authorAssociation authorCanPushToRepository body bodyHTML bodyText comments:PullRequestReviewCommentConnection commit:Commit copilotCodeReviewEffort createdAt createdViaEmail databaseId editor:Actor fullDatabaseId id includesCreatedEdit isCopilotCodeReview isMinimized lastEditedAt minimizedReason onBehalfOf:TeamConnection publishedAt pullRequest:PullRequest reactionGroups:ReactionGroup reactions:ReactionConnection repository:Repository resourcePath state submittedAt updatedAt url userContentEdits:UserContentEditConnection viewerCanDelete viewerCanMinimize viewerCanReact viewerCanUnminimize viewerCanUpdate viewerCannotUpdateReasons viewerDidAuthor
    PullRequestReviewComment: author:Actor authorAssociation body bodyHTML bodyText commit:Commit copilotCodeReviewSeverity copilotCodeReviewSources:CopilotCodeReviewSource createdAt createdViaEmail databaseId diffHunk draftedAt editor:Actor fullDatabaseId id includesCreatedEdit isCopilotCodeReview isMinimized lastEditedAt line minimizedReason originalCommit:Commit originalLine originalPosition originalStartLine outdated path position publishedAt pullRequest:PullRequest pullRequestReview:PullRequestReview reactionGroups:ReactionGroup reactions:ReactionConnection replyTo:PullRequestReviewComment repository:Repository resourcePath startLine state subjectType updatedAt url userContentEdits:UserContentEditConnection viewerCanDelete viewerCanMinimize viewerCanReact viewerCanUnminimize viewerCanUpdate viewerCannotUpdateReasons viewerDidAuthor
    PullRequestReviewCommentConnection: edges:PullRequestReviewCommentEdge nodes:PullRequestReviewComment pageInfo:PageInfo totalCount
    PullRequestReviewCommentEdge: cursor node:PullRequestReviewComment
    PullRequestReviewConnection: edges:PullRequestReviewEdge nodes:PullRequestReview pageInfo:PageInfo totalCount
    PullRequestReviewContributionsByRepository: contributions:CreatedPullRequestReviewContributionConnection repository:Repository
    PullRequestReviewEdge: cursor node:PullRequestReview
    PullRequestReviewThread: comments:PullRequestReviewCommentConnection diffSide id isCollapsed isOutdated isResolved line originalLine originalStartLine path pullRequest:PullRequest repository:Repository resolutionReason resolvedBy:User startDiffSide startLine subjectType viewerCanReply viewerCanResolve viewerCanUnresolve
    PullRequestReviewThreadConnection: edges:PullRequestReviewThreadEdge nodes:PullRequestReviewThread pageInfo:PageInfo totalCount
    PullRequestReviewThreadEdge: cursor node:PullRequestReviewThread
    PullRequestRevisionMarker: createdAt lastSeenCommit:Commit pullRequest:PullRequest
    PullRequestStack: baseRefName entries:PullRequestStackEntryConnection id number size
    PullRequestStackEntry: id position pullRequest:PullRequest stack:PullRequestStack
    PullRequestStackEntryConnection: edges:PullRequestStackEntryEdge nodes:PullRequestStackEntry pageInfo:PageInfo totalCount
    PullRequestStackEntryEdge: cursor node:PullRequestStackEntry
    PullRequestTemplate: body filename repository:Repository
    PullRequestThread: comments:PullRequestReviewCommentConnection diffSide id isCollapsed isOutdated isResolved line path pullRequest:PullRequest repository:Repository resolvedBy:User startDiffSide startLine subjectType viewerCanReply viewerCanResolve viewerCanUnresolve
    PullRequestTimelineConnection: edges:PullRequestTimelineItemEdge nodes:PullRequestTimelineItem pageInfo:PageInfo totalCount
    PullRequestTimelineItem: =AssignedEvent =BaseRefDeletedEvent =BaseRefForcePushedEvent =ClosedEvent =Commit =CommitCommentThread =CrossReferencedEvent =DemilestonedEvent =DeployedEvent =DeploymentEnvironmentChangedEvent =HeadRefDeletedEvent =HeadRefForcePushedEvent =HeadRefRestoredEvent =IssueComment =LabeledEvent =LockedEvent =MergedEvent =MilestonedEvent =PullRequestReview =PullRequestReviewComment =PullRequestReviewThread =ReferencedEvent =RenamedTitleEvent =ReopenedEvent =ReviewDismissedEvent =ReviewRequestRemovedEvent =ReviewRequestedEvent =SubscribedEvent =UnassignedEvent =UnlabeledEvent =UnlockedEvent =UnsubscribedEvent =UserBlockedEvent
    PullRequestTimelineItemEdge: cursor node:PullRequestTimelineItem
    PullRequestTimelineItems: =AddedToMergeQueueEvent =AddedToProjectEvent =AddedToProjectV2Event =AddedToStackEvent =AssignedEvent =AutoMergeDisabledEvent =AutoMergeEnabledEvent =AutoRebaseEnabledEvent =AutoSquashEnabledEvent =AutomaticBaseChangeFailedEvent =AutomaticBaseChangeSucceededEvent =BaseRefChangedEvent =BaseRefDeletedEvent =BaseRefForcePushedEvent =BlockedByAddedEvent =BlockedByRemovedEvent =BlockingAddedEvent =BlockingRemovedEvent =ClosedEvent =CommentDeletedEvent =ConnectedEvent =ConvertToDraftEvent =ConvertedFromDraftEvent =ConvertedNoteToIssueEvent =ConvertedToDiscussionEvent =CrossReferencedEvent =DemilestonedEvent =DeployedEvent =DeploymentEnvironmentChangedEvent =DisconnectedEvent =HeadRefDeletedEvent =HeadRefForcePushedEvent =HeadRefRestoredEvent =IssueComment =IssueCommentPinnedEvent =IssueCommentUnpinnedEvent =IssueFieldAddedEvent =IssueFieldChangedEvent =IssueFieldRemovedEvent =IssueTypeAddedEvent =IssueTypeChangedEvent =IssueTypeRemovedEvent =LabeledEvent =LockedEvent =MarkedAsDuplicateEvent =MentionedEvent =MergedEvent =MilestonedEvent =MovedColumnsInProjectEvent =ParentIssueAddedEvent =ParentIssueRemovedEvent =PinnedEvent =ProjectV2ItemStatusChangedEvent =PullRequestCommit =PullRequestCommitCommentThread =PullRequestReview =PullRequestReviewThread =PullRequestRevisionMarker =ReadyForReviewEvent =ReferencedEvent =RemovedFromMergeQueueEvent =RemovedFromProjectEvent =RemovedFromProjectV2Event =RemovedFromStackEvent =RenamedTitleEvent =ReopenedEvent =ReviewDismissedEvent =ReviewRequestRemovedEvent =ReviewRequestedEvent =SubIssueAddedEvent =SubIssueRemovedEvent =SubscribedEvent =TransferredEvent =UnassignedEvent =UnlabeledEvent =UnlockedEvent =UnmarkedAsDuplicateEvent =UnpinnedEvent =UnsubscribedEvent =UserBlockedEvent
    PullRequestTimelineItemsConnection: edges:PullRequestTimelineItemsEdge filteredCount nodes:PullRequestTimelineItems pageCount pageInfo:PageInfo totalCount updatedAt
    PullRequestTimelineItemsEdge: cursor node:PullRequestTimelineItems
    Push: id nextSha permalink previousSha pusher:Actor repository:Repository
    PushAllowance: actor:PushAllowanceActor branchProtectionRule:BranchProtectionRule id
    PushAllowanceActor: =App =Team =User
    PushAllowanceConnection: edges:PushAllowanceEdge nodes:PushAllowance pageInfo:PageInfo totalCount
    PushAllowanceEdge: cursor node:PushAllowance
    Query: _entities:_Entity codeOfConduct:CodeOfConduct codesOfConduct:CodeOfConduct enterprise:Enterprise enterpriseAdministratorInvitation:EnterpriseAdministratorInvitation enterpriseAdministratorInvitationByToken:EnterpriseAdministratorInvitation enterpriseMemberInvitation:EnterpriseMemberInvitation enterpriseMemberInvitationByToken:EnterpriseMemberInvitation id license:License licenses:License marketplaceCategories:MarketplaceCategory marketplaceCategory:MarketplaceCategory marketplaceListing:MarketplaceListing marketplaceListings:MarketplaceListingConnection meta:GitHubMetadata node:Node nodes:Node organization:Organization rateLimit:RateLimit relay:Query repository:Repository repositoryOwner:RepositoryOwner resource:UniformResourceLocatable search:SearchResultItemConnection securityAdvisories:SecurityAdvisoryConnection securityAdvisory:SecurityAdvisory securityVulnerabilities:SecurityVulnerabilityConnection sponsorables:SponsorableItemConnection topic:Topic user:User viewer:User
    RateLimit: cost limit nodeCount remaining resetAt used
    Reactable: =CommitComment =Discussion =DiscussionComment =Issue =IssueComment =PullRequest =PullRequestReview =PullRequestReviewComment =Release databaseId id reactionGroups:ReactionGroup reactions:ReactionConnection viewerCanReact
    ReactingUserConnection: edges:ReactingUserEdge nodes:User pageInfo:PageInfo totalCount
    ReactingUserEdge: cursor node:User reactedAt
    Reaction: content createdAt databaseId id reactable:Reactable user:User
    ReactionConnection: edges:ReactionEdge nodes:Reaction pageInfo:PageInfo totalCount viewerHasReacted
    ReactionEdge: cursor node:Reaction
    ReactionGroup: content createdAt reactors:ReactorConnection subject:Reactable users:ReactingUserConnection viewerHasReacted
    Reactor: =Bot =Mannequin =Organization =User
    ReactorConnection: edges:ReactorEdge nodes:Reactor pageInfo:PageInfo totalCount
    ReactorEdge: cursor node:Reactor reactedAt
    ReadyForReviewEvent: actor:Actor createdAt id pullRequest:PullRequest resourcePath url
    Ref: associatedPullRequests:PullRequestConnection branchProtectionRule:BranchProtectionRule compare:Comparison id name prefix refUpdateRule:RefUpdateRule repository:Repository rules:RepositoryRuleConnection target:GitObject
    RefConnection: edges:RefEdge nodes:Ref pageInfo:PageInfo totalCount
    RefEdge: cursor node:Ref
    RefNameConditionTarget: exclude include
    RefUpdateRule: allowsDeletions allowsForcePushes blocksCreations pattern requiredApprovingReviewCount requiredStatusCheckContexts requiresCodeOwnerReviews requiresConversationResolution requiresLinearHistory requiresSignatures viewerAllowedToDismissReviews viewerCanPush
    ReferencedEvent: actor:Actor commit:Commit commitRepository:Repository createdAt id isCrossRepository isDirectReference subject:ReferencedSubject
    ReferencedSubject: =Issue =PullRequest
    RegenerateEnterpriseIdentityProviderRecoveryCodesPayload: clientMutationId identityProvider:EnterpriseIdentityProvider
    RegenerateVerifiableDomainTokenPayload: clientMutationId verificationToken
    RejectDeploymentsPayload: clientMutationId deployments:Deployment
    RejectPendingIssueSuggestionsPayload: clientMutationId issue:Issue
    Release: author:User createdAt databaseId description descriptionHTML id immutable isDraft isLatest isPrerelease mentions:UserConnection name publishedAt reactionGroups:ReactionGroup reactions:ReactionConnection releaseAssets:ReleaseAssetConnection repository:Repository resourcePath shortDescriptionHTML tag:Ref tagCommit:Commit tagName updatedAt url viewerCanReact
    ReleaseAsset: contentType createdAt digest downloadCount downloadUrl id name release:Release size updatedAt uploadedBy:User url
    ReleaseAssetConnection: edges:ReleaseAssetEdge nodes:ReleaseAsset pageInfo:PageInfo totalCount
    ReleaseAssetEdge: cursor node:ReleaseAsset
    ReleaseConnection: edges:ReleaseEdge nodes:Release pageInfo:PageInfo totalCount
    ReleaseEdge: cursor node:Release
    RemoveAssigneesFromAssignablePayload: assignable:Assignable clientMutationId
    RemoveBlockedByPayload: blockingIssue:Issue clientMutationId issue:Issue
    RemoveCloseIssueReferencesPayload: clientMutationId issue:Issue
    RemoveEnterpriseAdminPayload: admin:User clientMutationId enterprise:Enterprise message viewer:User
    RemoveEnterpriseIdentityProviderPayload: clientMutationId identityProvider:EnterpriseIdentityProvider
    RemoveEnterpriseMemberPayload: clientMutationId enterprise:Enterprise user:User viewer:User
    RemoveEnterpriseOrganizationPayload: clientMutationId enterprise:Enterprise organization:Organization viewer:User
    RemoveEnterpriseSupportEntitlementPayload: clientMutationId message
    RemoveLabelsFromLabelablePayload: clientMutationId labelable:Labelable
    RemoveOutsideCollaboratorPayload: clientMutationId removedUser:User
    RemovePullRequestCreationCapBypassUsersPayload: clientMutationId repository:Repository
    RemoveReactionPayload: clientMutationId reaction:Reaction reactionGroups:ReactionGroup subject:Reactable
    RemoveRelatesToPayload: clientMutationId issue:Issue relatedIssue:Issue
    RemoveStarPayload: clientMutationId starrable:Starrable
    RemoveSubIssuePayload: clientMutationId issue:Issue subIssue:Issue
    RemoveUpvotePayload: clientMutationId subject:Votable
    RemovedFromMergeQueueEvent: actor:Actor beforeCommit:Commit createdAt enqueuer:User id mergeQueue:MergeQueue pullRequest:PullRequest reason
    RemovedFromProjectEvent: actor:Actor createdAt databaseId id project:Project projectColumnName
    RemovedFromProjectV2Event: actor:Actor createdAt id project:ProjectV2 wasAutomated
    RemovedFromStackEvent: actor:Actor createdAt id pullRequest:PullRequest stackId stackNumber
    RenamedTitleEvent: actor:Actor createdAt currentTitle id previousTitle subject:RenamedTitleSubject
    RenamedTitleSubject: =Issue =PullRequest
    ReopenDiscussionPayload: clientMutationId discussion:Discussion
    ReopenIssuePayload: clientMutationId issue:Issue
    ReopenPullRequestPayload: clientMutationId pullRequest:PullRequest
    ReopenedEvent: actor:Actor closable:Closable createdAt id stateReason
    ReorderEnvironmentPayload: clientMutationId environment:Environment
    ReplaceActorsForAssignablePayload: assignable:Assignable clientMutationId
    RepoAccessAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl visibility
    RepoAddMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl visibility
    RepoAddTopicAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl topic:Topic topicName user:User userLogin userResourcePath userUrl
    RepoArchivedAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl visibility
    RepoChangeMergeSettingAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id isEnabled mergeType operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigDisableAnonymousGitAccessAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigDisableCollaboratorsOnlyAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigDisableContributorsOnlyAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigDisableSockpuppetDisallowedAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigEnableAnonymousGitAccessAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigEnableCollaboratorsOnlyAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigEnableContributorsOnlyAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigEnableSockpuppetDisallowedAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigLockAnonymousGitAccessAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoConfigUnlockAnonymousGitAccessAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl
    RepoCreateAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt forkParentName forkSourceName id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl visibility
    RepoDestroyAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl visibility
    RepoRemoveMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl user:User userLogin userResourcePath userUrl visibility
    RepoRemoveTopicAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl topic:Topic topicName user:User userLogin userResourcePath userUrl
    Repository: allowUpdateBranch archivedAt assignableUsers:UserConnection autoMergeAllowed branchProtectionRules:BranchProtectionRuleConnection codeOfConduct:CodeOfConduct codeowners:RepositoryCodeowners collaborators:RepositoryCollaboratorConnection commitComments:CommitCommentConnection contactLinks:RepositoryContactLink contributingGuidelines:ContributingGuidelines createdAt databaseId defaultBranchRef:Ref deleteBranchOnMerge dependencyGraphManifests:DependencyGraphManifestConnection deployKeys:DeployKeyConnection deployments:DeploymentConnection description descriptionHTML discussion:Discussion discussionCategories:DiscussionCategoryConnection discussionCategory:DiscussionCategory discussions:DiscussionConnection diskUsage environment:Environment environments:EnvironmentConnection forkCount forkingAllowed forks:RepositoryConnection fullDatabaseId fundingLinks:FundingLink hasDiscussionsEnabled hasIssuesEnabled hasProjectsEnabled hasPullRequestsEnabled hasSponsorshipsEnabled hasVulnerabilityAlertsEnabled hasWikiEnabled homepageUrl id interactionAbility:RepositoryInteractionAbility isArchived isBlankIssuesEnabled isDisabled isEmpty isFork isInOrganization isLocked isMirror isPrivate isSecurityPolicyEnabled isTemplate isUserConfigurationRepository issue:Issue issueCreationPolicy issueFields:IssueFieldsConnection issueOrPullRequest:IssueOrPullRequest issueTemplates:IssueTemplate issueType:IssueType issueTypes:IssueTypeConnection issues:IssueConnection label:Label labels:LabelConnection languages:LanguageConnection latestRelease:Release licenseInfo:License lockReason mentionableUsers:UserConnection mergeCommitAllowed mergeCommitMessage mergeCommitTitle mergeQueue:MergeQueue milestone:Milestone milestones:MilestoneConnection mirrorUrl name nameWithOwner object:GitObject openGraphImageUrl owner:RepositoryOwner packages:PackageConnection parent:Repository pinnedDiscussions:PinnedDiscussionConnection pinnedEnvironments:PinnedEnvironmentConnection pinnedIssueFields:IssueFieldsConnection pinnedIssues:PinnedIssueConnection planFeatures:RepositoryPlanFeatures planningStatuses:PlanningStatusConnection primaryLanguage:Language project:Project projectV2:ProjectV2 projects:ProjectConnection projectsResourcePath projectsUrl projectsV2:ProjectV2Connection pullRequest:PullRequest pullRequestCreationCapConfig:PullRequestCreationCapConfig pullRequestCreationPolicy pullRequestTemplates:PullRequestTemplate pullRequests:PullRequestConnection pushedAt rebaseMergeAllowed recentProjects:ProjectV2Connection ref:Ref refs:RefConnection release:Release releases:ReleaseConnection repositoryCopilotCodeReviewSettings:RepositoryCopilotCodeReviewSettings repositoryCustomPropertyValue:RepositoryCustomPropertyValue repositoryCustomPropertyValues:RepositoryCustomPropertyValueConnection repositoryTopics:RepositoryTopicConnection resourcePath ruleset:RepositoryRuleset rulesets:RepositoryRulesetConnection securityPolicyUrl shortDescriptionHTML squashMergeAllowed squashMergeCommitMessage squashMergeCommitTitle squashPrTitleUsedAsDefault sshUrl stargazerCount stargazers:StargazerConnection submodules:SubmoduleConnection suggestedActors:ActorConnection tempCloneToken templateRepository:Repository updatedAt url usesCustomOpenGraphImage viewerCanAdminister viewerCanCreateIssues viewerCanCreateProjects viewerCanSeeIssueFields viewerCanSubscribe viewerCanUpdateTopics viewerContentWarning:ContentWarning viewerDefaultCommitEmail viewerDefaultMergeMethod viewerHasStarred viewerPermission viewerPossibleCommitEmails viewerSubscription visibility vulnerabilityAlert:RepositoryVulnerabilityAlert vulnerabilityAlerts:RepositoryVulnerabilityAlertConnection watchers:UserConnection webCommitSignoffRequired
    RepositoryAuditEntryData: =OrgRestoreMemberMembershipRepositoryAuditEntryData =PrivateRepositoryForkingDisableAuditEntry =PrivateRepositoryForkingEnableAuditEntry =RepoAccessAuditEntry =RepoAddMemberAuditEntry =RepoAddTopicAuditEntry =RepoArchivedAuditEntry =RepoChangeMergeSettingAuditEntry =RepoConfigDisableAnonymousGitAccessAuditEntry =RepoConfigDisableCollaboratorsOnlyAuditEntry =RepoConfigDisableContributorsOnlyAuditEntry =RepoConfigDisableSockpuppetDisallowedAuditEntry =RepoConfigEnableAnonymousGitAccessAuditEntry =RepoConfigEnableCollaboratorsOnlyAuditEntry =RepoConfigEnableContributorsOnlyAuditEntry =RepoConfigEnableSockpuppetDisallowedAuditEntry =RepoConfigLockAnonymousGitAccessAuditEntry =RepoConfigUnlockAnonymousGitAccessAuditEntry =RepoCreateAuditEntry =RepoDestroyAuditEntry =RepoRemoveMemberAuditEntry =RepoRemoveTopicAuditEntry =TeamAddRepositoryAuditEntry =TeamRemoveRepositoryAuditEntry repository:Repository repositoryName repositoryResourcePath repositoryUrl
    RepositoryCodeowners: errors:RepositoryCodeownersError
    RepositoryCodeownersError: column kind line message path source suggestion
    RepositoryCollaboratorConnection: edges:RepositoryCollaboratorEdge nodes:User pageInfo:PageInfo totalCount
    RepositoryCollaboratorEdge: cursor node:User permission permissionSources:PermissionSource
    RepositoryConnection: edges:RepositoryEdge nodes:Repository pageInfo:PageInfo totalCount totalDiskUsage
    RepositoryContactLink: about name url
    RepositoryCopilotCodeReviewEffort: configured effective
    RepositoryCopilotCodeReviewSettings: availableReviewEfforts crossRepoContextEnabled customInstructionsEnabled mcpEnabled reviewEffort:RepositoryCopilotCodeReviewEffort severityFilter
    RepositoryCustomProperty: allowedValues defaultValue description id propertyName regex requireExplicitValues required source:CustomPropertySource valueType valuesEditableBy
    RepositoryCustomPropertyConnection: edges:RepositoryCustomPropertyEdge nodes:RepositoryCustomProperty pageInfo:PageInfo totalCount
    RepositoryCustomPropertyEdge: cursor node:RepositoryCustomProperty
    RepositoryCustomPropertyValue: propertyName value
    RepositoryCustomPropertyValueConnection: edges:RepositoryCustomPropertyValueEdge nodes:RepositoryCustomPropertyValue pageInfo:PageInfo totalCount
    RepositoryCustomPropertyValueEdge: cursor node:RepositoryCustomPropertyValue
    RepositoryDiscussionAuthor: =Organization =User repositoryDiscussions:DiscussionConnection
    RepositoryDiscussionCommentAuthor: =Organization =User repositoryDiscussionComments:DiscussionCommentConnection
    RepositoryEdge: cursor node:Repository
    RepositoryIdConditionTarget: repositoryIds
    RepositoryInfo: =Repository archivedAt createdAt description descriptionHTML forkCount hasDiscussionsEnabled hasIssuesEnabled hasProjectsEnabled hasPullRequestsEnabled hasSponsorshipsEnabled hasWikiEnabled homepageUrl isArchived isFork isInOrganization isLocked isMirror isPrivate isTemplate issueCreationPolicy licenseInfo:License lockReason mirrorUrl name nameWithOwner openGraphImageUrl owner:RepositoryOwner pullRequestCreationPolicy pushedAt resourcePath shortDescriptionHTML updatedAt url usesCustomOpenGraphImage visibility
    RepositoryInteractionAbility: expiresAt limit origin
    RepositoryInvitation: email id invitee:User inviter:User permalink permission repository:RepositoryInfo
    RepositoryInvitationConnection: edges:RepositoryInvitationEdge nodes:RepositoryInvitation pageInfo:PageInfo totalCount
    RepositoryInvitationEdge: cursor node:RepositoryInvitation
    RepositoryMigration: continueOnError createdAt databaseId failureReason id migrationLogUrl migrationSource:MigrationSource repositoryName sourceUrl state warningsCount
    RepositoryMigrationConnection: edges:RepositoryMigrationEdge nodes:RepositoryMigration pageInfo:PageInfo totalCount
    RepositoryMigrationEdge: cursor node:RepositoryMigration
    RepositoryNameConditionTarget: exclude include protected
    RepositoryNode: =CommitComment =CommitCommentThread =DependabotUpdate =Discussion =DiscussionCategory =Issue =IssueComment =PinnedDiscussion =PullRequest =PullRequestCommitCommentThread =PullRequestReview =PullRequestReviewComment =RepositoryVulnerabilityAlert repository:Repository
    RepositoryOwner: =Organization =User avatarUrl id login repositories:RepositoryConnection repository:Repository resourcePath url
    RepositoryPlanFeatures: codeowners draftPullRequests maximumAssignees maximumManualReviewRequests teamReviewRequests
    RepositoryPropertyConditionTarget: exclude:PropertyTargetDefinition include:PropertyTargetDefinition
    RepositoryRule: id parameters:RuleParameters repositoryRuleset:RepositoryRuleset type
    RepositoryRuleConditions: organizationProperty:OrganizationPropertyConditionTarget refName:RefNameConditionTarget repositoryId:RepositoryIdConditionTarget repositoryName:RepositoryNameConditionTarget repositoryProperty:RepositoryPropertyConditionTarget
    RepositoryRuleConnection: edges:RepositoryRuleEdge nodes:RepositoryRule pageInfo:PageInfo totalCount
    RepositoryRuleEdge: cursor node:RepositoryRule
    RepositoryRuleset: bypassActors:RepositoryRulesetBypassActorConnection conditions:RepositoryRuleConditions createdAt databaseId enforcement id name rules:RepositoryRuleConnection source:RuleSource target updatedAt
    RepositoryRulesetBypassActor: actor:BypassActor bypassMode deployKey enterpriseOwner enterpriseRole enterpriseRoleDatabaseId id organizationAdmin repositoryRoleDatabaseId repositoryRoleName repositoryRuleset:RepositoryRuleset
    RepositoryRulesetBypassActorConnection: edges:RepositoryRulesetBypassActorEdge nodes:RepositoryRulesetBypassActor pageInfo:PageInfo totalCount
    RepositoryRulesetBypassActorEdge: cursor node:RepositoryRulesetBypassActor
    RepositoryRulesetConnection: edges:RepositoryRulesetEdge nodes:RepositoryRuleset pageInfo:PageInfo totalCount
    RepositoryRulesetEdge: cursor node:RepositoryRuleset
    RepositoryTopic: id resourcePath topic:Topic url
    RepositoryTopicConnection: edges:RepositoryTopicEdge nodes:RepositoryTopic pageInfo:PageInfo totalCount
    RepositoryTopicEdge: cursor node:RepositoryTopic
    RepositoryVisibilityChangeDisableAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt enterpriseResourcePath enterpriseSlug enterpriseUrl id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    RepositoryVisibilityChangeEnableAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt enterpriseResourcePath enterpriseSlug enterpriseUrl id operationType organization:Organization organizationName organizationResourcePath organizationUrl user:User userLogin userResourcePath userUrl
    RepositoryVulnerabilityAlert: autoDismissedAt createdAt dependabotUpdate:DependabotUpdate dependencyRelationship dependencyScope dismissComment dismissReason dismissedAt dismisser:User fixedAt id number repository:Repository securityAdvisory:SecurityAdvisory securityVulnerability:SecurityVulnerability state vulnerableManifestFilename vulnerableManifestPath vulnerableRequirements
    RepositoryVulnerabilityAlertConnection: edges:RepositoryVulnerabilityAlertEdge nodes:RepositoryVulnerabilityAlert pageInfo:PageInfo totalCount
    RepositoryVulnerabilityAlertEdge: cursor node:RepositoryVulnerabilityAlert
    ReprioritizeSubIssuePayload: clientMutationId issue:Issue
    RequestCopilotCodeReviewPayload: actor:Actor clientMutationId failureReason pullRequest:PullRequest reviewRequest:ReviewRequest success
    RequestReviewsByLoginPayload: actor:Actor clientMutationId pullRequest:PullRequest requestedReviewersEdge:UserEdge
    RequestReviewsPayload: actor:Actor clientMutationId pullRequest:PullRequest requestedReviewersEdge:UserEdge
    RequestedReviewer: =Bot =EnterpriseTeam =Mannequin =Team =User
    RequestedReviewerConnection: edges:RequestedReviewerEdge nodes:RequestedReviewer pageInfo:PageInfo totalCount
    RequestedReviewerEdge: cursor node:RequestedReviewer
    RequirableByPullRequest: =CheckRun =StatusContext isRequired
    RequiredDeploymentsParameters: requiredDeploymentEnvironments
    RequiredReviewerConfiguration: filePatterns minimumApprovals reviewerId
    RequiredStatusCheckDescription: app:App context
    RequiredStatusChecksParameters: doNotEnforceOnCreate requiredStatusChecks:StatusCheckConfiguration strictRequiredStatusChecksPolicy
    RerequestCheckSuitePayload: checkSuite:CheckSuite clientMutationId
    RerequestReviewsPayload: actor:Actor clientMutationId pullRequest:PullRequest requestedReviewersEdge:UserEdge
    ResolveReviewThreadPayload: clientMutationId thread:PullRequestReviewThread
    RestrictedContribution: isRestricted occurredAt resourcePath url user:User
    RetireSponsorsTierPayload: clientMutationId sponsorsTier:SponsorsTier
    RevertPullRequestPayload: clientMutationId pullRequest:PullRequest revertPullRequest:PullRequest
    ReviewDismissalAllowance: actor:ReviewDismissalAllowanceActor branchProtectionRule:BranchProtectionRule id
    ReviewDismissalAllowanceActor: =App =Team =User
    ReviewDismissalAllowanceConnection: edges:ReviewDismissalAllowanceEdge nodes:ReviewDismissalAllowance pageInfo:PageInfo totalCount
    ReviewDismissalAllowanceEdge: cursor node:ReviewDismissalAllowance
    ReviewDismissedEvent: actor:Actor createdAt databaseId dismissalMessage dismissalMessageHTML id previousReviewState pullRequest:PullRequest pullRequestCommit:PullRequestCommit resourcePath review:PullRequestReview url
    ReviewRequest: asCodeOwner databaseId id pullRequest:PullRequest requestedReviewer:RequestedReviewer
    ReviewRequestConnection: edges:ReviewRequestEdge nodes:ReviewRequest pageInfo:PageInfo totalCount
    ReviewRequestEdge: cursor node:ReviewRequest
    ReviewRequestRemovedEvent: actor:Actor createdAt id pullRequest:PullRequest requestedReviewer:RequestedReviewer
    ReviewRequestedEvent: actor:Actor createdAt id pullRequest:PullRequest requestedReviewer:RequestedReviewer
    ReviewStatusHovercardContext: message octicon reviewDecision
    RevokeEnterpriseOrganizationsMigratorRolePayload: clientMutationId organizations:OrganizationConnection
    RevokeMigratorRolePayload: clientMutationId success
    RuleParameters: =BranchNamePatternParameters =CodeCoverageParameters =CodeQualityParameters =CodeScanningParameters =CommitAuthorEmailPatternParameters =CommitMessagePatternParameters =CommitterEmailPatternParameters =CopilotCodeReviewParameters =FileExtensionRestrictionParameters =FilePathRestrictionParameters =MaxFilePathLengthParameters =MaxFileSizeParameters =MergeQueueParameters =PullRequestParameters =RequiredDeploymentsParameters =RequiredStatusChecksParameters =TagNamePatternParameters =UpdateParameters =WorkflowsParameters
    RuleSource: =Enterprise =Organization =Repository
    SavedReply: body bodyHTML databaseId id title user:Actor
    SavedReplyConnection: edges:SavedReplyEdge nodes:SavedReply pageInfo:PageInfo totalCount
    SavedReplyEdge: cursor node:SavedReply
    SearchResultItem: =App =Discussion =Issue =MarketplaceListing =Organization =PullRequest =Repository =User
    SearchResultItemConnection: codeCount discussionCount edges:SearchResultItemEdge issueCount issueSearchType lexicalFallbackReason nodes:SearchResultItem pageInfo:PageInfo repositoryCount userCount wikiCount
    SearchResultItemEdge: cursor node:SearchResultItem textMatches:TextMatch
    SecurityAdvisory: classification cveId cvss:CVSS cvssSeverities:CvssSeverities cwes:CWEConnection databaseId description epss:EPSS ghsaId githubReviewedAt id identifiers:SecurityAdvisoryIdentifier notificationsPermalink nvdPublishedAt origin permalink publishedAt references:SecurityAdvisoryReference repositoryAdvisoryUrl severity sourceCodeLocation summary updatedAt vulnerabilities:SecurityVulnerabilityConnection withdrawnAt
    SecurityAdvisoryConnection: edges:SecurityAdvisoryEdge nodes:SecurityAdvisory pageInfo:PageInfo totalCount
    SecurityAdvisoryEdge: cursor node:SecurityAdvisory
    SecurityAdvisoryIdentifier: type value
    SecurityAdvisoryPackage: ecosystem name
    SecurityAdvisoryPackageVersion: identifier
    SecurityAdvisoryReference: url
    SecurityVulnerability: advisory:SecurityAdvisory firstPatchedVersion:SecurityAdvisoryPackageVersion package:SecurityAdvisoryPackage severity updatedAt vulnerableVersionRange
    SecurityVulnerabilityConnection: edges:SecurityVulnerabilityEdge nodes:SecurityVulnerability pageInfo:PageInfo totalCount
    SecurityVulnerabilityEdge: cursor node:SecurityVulnerability
    SetEnterpriseIdentityProviderPayload: clientMutationId identityProvider:EnterpriseIdentityProvider
    SetIssueFieldValuePayload: clientMutationId issue:Issue issueFieldValues:IssueFieldValue
    SetIssueStatusPayload: clientMutationId issue:Issue
    SetOrganizationInteractionLimitPayload: clientMutationId organization:Organization
    SetRepositoryCustomPropertyValuesPayload: clientMutationId repository:Repository
    SetRepositoryInteractionLimitPayload: clientMutationId repository:Repository
    SetUserInteractionLimitPayload: clientMutationId user:User
    SmimeSignature: email isValid payload signature signer:User state verifiedAt wasSignedByGitHub
    SocialAccount: displayName provider url
    SocialAccountConnection: edges:SocialAccountEdge nodes:SocialAccount pageInfo:PageInfo totalCount
    SocialAccountEdge: cursor node:SocialAccount
    Sponsor: =Organization =User
    SponsorAndLifetimeValue: amountInCents formattedAmount sponsor:Sponsorable sponsorable:Sponsorable
    SponsorAndLifetimeValueConnection: edges:SponsorAndLifetimeValueEdge nodes:SponsorAndLifetimeValue pageInfo:PageInfo totalCount
    SponsorAndLifetimeValueEdge: cursor node:SponsorAndLifetimeValue
    SponsorConnection: edges:SponsorEdge nodes:Sponsor pageInfo:PageInfo totalCount
    SponsorEdge: cursor node:Sponsor
    Sponsorable: =Organization =User estimatedNextSponsorsPayoutInCents hasSponsorsListing isSponsoredBy isSponsoringViewer lifetimeReceivedSponsorshipValues:SponsorAndLifetimeValueConnection monthlyEstimatedSponsorsIncomeInCents sponsoring:SponsorConnection sponsors:SponsorConnection sponsorsActivities:SponsorsActivityConnection sponsorsListing:SponsorsListing sponsorshipForViewerAsSponsor:Sponsorship sponsorshipForViewerAsSponsorable:Sponsorship sponsorshipNewsletters:SponsorshipNewsletterConnection sponsorshipsAsMaintainer:SponsorshipConnection sponsorshipsAsSponsor:SponsorshipConnection totalSponsorshipAmountAsSponsorInCents viewerCanSponsor viewerIsSponsoring
    SponsorableItem: =Organization =User
    SponsorableItemConnection: edges:SponsorableItemEdge nodes:SponsorableItem pageInfo:PageInfo totalCount
    SponsorableItemEdge: cursor node:SponsorableItem
    SponsorsActivity: action currentPrivacyLevel id paymentSource previousSponsorsTier:SponsorsTier sponsor:Sponsor sponsorable:Sponsorable sponsorsTier:SponsorsTier timestamp viaBulkSponsorship
    SponsorsActivityConnection: edges:SponsorsActivityEdge nodes:SponsorsActivity pageInfo:PageInfo totalCount
    SponsorsActivityEdge: cursor node:SponsorsActivity
    SponsorsGoal: description kind percentComplete targetValue title
    SponsorsListing: activeGoal:SponsorsGoal activeStripeConnectAccount:StripeConnectAccount billingCountryOrRegion contactEmailAddress createdAt dashboardResourcePath dashboardUrl featuredItems:SponsorsListingFeaturedItem fiscalHost:Organization fullDescription fullDescriptionHTML id isPublic name nextPayoutDate residenceCountryOrRegion resourcePath shortDescription slug sponsorable:Sponsorable tiers:SponsorsTierConnection url
    SponsorsListingFeatureableItem: =Repository =User
    SponsorsListingFeaturedItem: createdAt description featureable:SponsorsListingFeatureableItem id position sponsorsListing:SponsorsListing updatedAt
    SponsorsTier: adminInfo:SponsorsTierAdminInfo closestLesserValueTier:SponsorsTier createdAt description descriptionHTML id isCustomAmount isOneTime monthlyPriceInCents monthlyPriceInDollars name sponsorsListing:SponsorsListing updatedAt
    SponsorsTierAdminInfo: isDraft isPublished isRetired sponsorships:SponsorshipConnection
    SponsorsTierConnection: edges:SponsorsTierEdge nodes:SponsorsTier pageInfo:PageInfo totalCount
    SponsorsTierEdge: cursor node:SponsorsTier
    Sponsorship: createdAt id isActive isOneTimePayment isSponsorOptedIntoEmail maintainer:User paymentSource privacyLevel sponsor:User sponsorEntity:Sponsor sponsorable:Sponsorable tier:SponsorsTier tierSelectedAt
    SponsorshipConnection: edges:SponsorshipEdge nodes:Sponsorship pageInfo:PageInfo totalCount totalRecurringMonthlyPriceInCents totalRecurringMonthlyPriceInDollars
    SponsorshipEdge: cursor node:Sponsorship
    SponsorshipNewsletter: author:User body createdAt id isPublished sponsorable:Sponsorable subject updatedAt
    SponsorshipNewsletterConnection: edges:SponsorshipNewsletterEdge nodes:SponsorshipNewsletter pageInfo:PageInfo totalCount
    SponsorshipNewsletterEdge: cursor node:SponsorshipNewsletter
    SshSignature: email isValid keyFingerprint payload signature signer:User state verifiedAt wasSignedByGitHub
    StargazerConnection: edges:StargazerEdge nodes:User pageInfo:PageInfo totalCount
    StargazerEdge: cursor node:User starredAt
    Starrable: =Gist =Repository =Topic id stargazerCount stargazers:StargazerConnection viewerHasStarred
    StarredRepositoryConnection: edges:StarredRepositoryEdge isOverLimit nodes:Repository pageInfo:PageInfo totalCount
    StarredRepositoryEdge: cursor node:Repository starredAt
    StartOrganizationMigrationPayload: clientMutationId orgMigration:OrganizationMigration
    StartRepositoryMigrationPayload: clientMutationId repositoryMigration:RepositoryMigration
    Status: combinedContexts:StatusCheckRollupContextConnection commit:Commit context:StatusContext contexts:StatusContext id state
    StatusCheckConfiguration: context integrationId
    StatusCheckRollup: commit:Commit contexts:StatusCheckRollupContextConnection id state
    StatusCheckRollupContext: =CheckRun =StatusContext
    StatusCheckRollupContextConnection: checkRunCount checkRunCountsByState:CheckRunStateCount edges:StatusCheckRollupContextEdge nodes:StatusCheckRollupContext pageInfo:PageInfo statusContextCount statusContextCountsByState:StatusContextStateCount totalCount
    StatusCheckRollupContextEdge: cursor node:StatusCheckRollupContext
    StatusContext: avatarUrl commit:Commit context createdAt creator:Actor description id isRequired state targetUrl updatedAt
    StatusContextStateCount: count state
    StripeConnectAccount: accountId billingCountryOrRegion countryOrRegion isActive sponsorsListing:SponsorsListing stripeDashboardUrl
    SubIssueAddedEvent: actor:Actor createdAt id subIssue:Issue
    SubIssueRemovedEvent: actor:Actor createdAt id subIssue:Issue
    SubIssuesSummary: completed percentCompleted total
    SubmitPullRequestReviewPayload: clientMutationId pullRequestReview:PullRequestReview
    Submodule: branch gitUrl name nameRaw path pathRaw subprojectCommitOid
    SubmoduleConnection: edges:SubmoduleEdge nodes:Submodule pageInfo:PageInfo totalCount
    SubmoduleEdge: cursor node:Submodule
    Subscribable: =Commit =Discussion =Issue =PullRequest =Repository =Team id viewerCanSubscribe viewerSubscription
    SubscribableThread: =Issue id viewerThreadSubscriptionFormAction viewerThreadSubscriptionStatus
    SubscribedEvent: actor:Actor createdAt id subscribable:Subscribable
    SuggestedReviewer: isAuthor isCommenter reviewer:User
    SuggestedReviewerActor: isAuthor isCommenter reviewer:Actor
    SuggestedReviewerActorConnection: edges:SuggestedReviewerActorEdge nodes:SuggestedReviewerActor pageInfo:PageInfo totalCount
    SuggestedReviewerActorEdge: cursor node:SuggestedReviewerActor
    Tag: abbreviatedOid commitResourcePath commitUrl id message name oid repository:Repository tagger:GitActor target:GitObject
    TagNamePatternParameters: name negate operator pattern
    Team: ancestors:TeamConnection avatarUrl childTeams:TeamConnection combinedSlug createdAt databaseId description editTeamResourcePath editTeamUrl id invitations:OrganizationInvitationConnection memberStatuses:UserStatusConnection members:TeamMemberConnection membersResourcePath membersUrl name newTeamResourcePath newTeamUrl notificationSetting organization:Organization parentTeam:Team privacy projectV2:ProjectV2 projectsV2:ProjectV2Connection repositories:TeamRepositoryConnection repositoriesResourcePath repositoriesUrl resourcePath reviewRequestDelegationAlgorithm reviewRequestDelegationEnabled reviewRequestDelegationMemberCount reviewRequestDelegationNotifyTeam slug teamsResourcePath teamsUrl updatedAt url viewerCanAdminister viewerCanSubscribe viewerSubscription
    TeamAddMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id isLdapMapped operationType organization:Organization organizationName organizationResourcePath organizationUrl team:Team teamName teamResourcePath teamUrl user:User userLogin userResourcePath userUrl
    TeamAddRepositoryAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id isLdapMapped operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl team:Team teamName teamResourcePath teamUrl user:User userLogin userResourcePath userUrl
    TeamAuditEntryData: =OrgRestoreMemberMembershipTeamAuditEntryData =TeamAddMemberAuditEntry =TeamAddRepositoryAuditEntry =TeamChangeParentTeamAuditEntry =TeamRemoveMemberAuditEntry =TeamRemoveRepositoryAuditEntry team:Team teamName teamResourcePath teamUrl
    TeamChangeParentTeamAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id isLdapMapped operationType organization:Organization organizationName organizationResourcePath organizationUrl parentTeam:Team parentTeamName parentTeamNameWas parentTeamResourcePath parentTeamUrl parentTeamWas:Team parentTeamWasResourcePath parentTeamWasUrl team:Team teamName teamResourcePath teamUrl user:User userLogin userResourcePath userUrl
    TeamConnection: edges:TeamEdge nodes:Team pageInfo:PageInfo totalCount
    TeamEdge: cursor node:Team
    TeamMemberConnection: edges:TeamMemberEdge nodes:User pageInfo:PageInfo totalCount
    TeamMemberEdge: cursor memberAccessResourcePath memberAccessUrl node:User role
    TeamRemoveMemberAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id isLdapMapped operationType organization:Organization organizationName organizationResourcePath organizationUrl team:Team teamName teamResourcePath teamUrl user:User userLogin userResourcePath userUrl
    TeamRemoveRepositoryAuditEntry: action actor:AuditEntryActor actorIp actorLocation:ActorLocation actorLogin actorResourcePath actorUrl createdAt id isLdapMapped operationType organization:Organization organizationName organizationResourcePath organizationUrl repository:Repository repositoryName repositoryResourcePath repositoryUrl team:Team teamName teamResourcePath teamUrl user:User userLogin userResourcePath userUrl
    TeamRepositoryConnection: edges:TeamRepositoryEdge nodes:Repository pageInfo:PageInfo totalCount
    TeamRepositoryEdge: cursor node:Repository permission
    TeamReviewRequestable: =EnterpriseTeam =Team id name slug
    TextMatch: fragment highlights:TextMatchHighlight property
    TextMatchHighlight: beginIndice endIndice text
    Topic: id name relatedTopics:Topic repositories:RepositoryConnection stargazerCount stargazers:StargazerConnection viewerHasStarred
    TopicAuditEntryData: =RepoAddTopicAuditEntry =RepoRemoveTopicAuditEntry topic:Topic topicName
    TransferEnterpriseOrganizationPayload: clientMutationId organization:Organization
    TransferIssuePayload: clientMutationId issue:Issue
    TransferredEvent: actor:Actor createdAt fromRepository:Repository id issue:Issue
    Tree: abbreviatedOid commitResourcePath commitUrl entries:TreeEntry id oid repository:Repository
    TreeEntry: extension isGenerated language:Language lineCount mode name nameRaw object:GitObject oid path pathRaw repository:Repository size submodule:Submodule type
    UnarchiveProjectV2ItemPayload: clientMutationId item:ProjectV2Item
    UnarchivePullRequestPayload: clientMutationId pullRequest:PullRequest
    UnarchiveRepositoryPayload: clientMutationId repository:Repository
    UnassignedEvent: actor:Actor assignable:Assignable assignee:Assignee createdAt id user:User
    UnfollowOrganizationPayload: clientMutationId organization:Organization
    UnfollowUserPayload: clientMutationId user:User
    UniformResourceLocatable: =Bot =CheckRun =ClosedEvent =Commit =ConvertToDraftEvent =CrossReferencedEvent =Gist =Issue =Mannequin =MergedEvent =Milestone =Organization =PullRequest =PullRequestCommit =ReadyForReviewEvent =Release =Repository =RepositoryTopic =ReviewDismissedEvent =User =Workflow =WorkflowRun =WorkflowRunFile resourcePath url
    UnknownSignature: email isValid payload signature signer:User state verifiedAt wasSignedByGitHub
    UnlabeledEvent: actor:Actor createdAt id intent:IssueUpdateIntent label:Label labelable:Labelable
    UnlinkProjectV2FromRepositoryPayload: clientMutationId repository:Repository
    UnlinkProjectV2FromTeamPayload: clientMutationId team:Team
    UnlinkRepositoryFromProjectPayload: clientMutationId project:Project repository:Repository
    UnlockLockablePayload: actor:Actor clientMutationId unlockedRecord:Lockable
    UnlockedEvent: actor:Actor createdAt id lockable:Lockable
    UnmarkDiscussionCommentAsAnswerPayload: clientMutationId discussion:Discussion
    UnmarkFileAsViewedPayload: clientMutationId pullRequest:PullRequest
    UnmarkIssueAsDuplicatePayload: clientMutationId duplicate:IssueOrPullRequest
    UnmarkProjectV2AsTemplatePayload: clientMutationId projectV2:ProjectV2
    UnmarkedAsDuplicateEvent: actor:Actor canonical:IssueOrPullRequest createdAt duplicate:IssueOrPullRequest id isCrossRepository
    UnminimizeCommentPayload: clientMutationId unminimizedComment:Minimizable
    UnpinIssueCommentPayload: clientMutationId issueComment:IssueComment
    UnpinIssuePayload: clientMutationId id issue:Issue
    UnpinnedEvent: actor:Actor createdAt id issue:Issue
    UnresolveReviewThreadPayload: clientMutationId thread:PullRequestReviewThread
    UnsubscribedEvent: actor:Actor createdAt id subscribable:Subscribable
    Updatable: =CommitComment =Discussion =DiscussionComment =GistComment =Issue =IssueComment =Project =ProjectV2 =PullRequest =PullRequestReview =PullRequestReviewComment viewerCanUpdate
    UpdatableComment: =CommitComment =DiscussionComment =GistComment =Issue =IssueComment =PullRequest =PullRequestReview =PullRequestReviewComment viewerCannotUpdateReasons
    UpdateBranchProtectionRulePayload: branchProtectionRule:BranchProtectionRule clientMutationId
    UpdateCheckRunPayload: checkRun:CheckRun clientMutationId
    UpdateCheckSuitePreferencesPayload: clientMutationId repository:Repository
    UpdateDiscussionCommentPayload: clientMutationId comment:DiscussionComment
    UpdateDiscussionPayload: clientMutationId discussion:Discussion
    UpdateEnterpriseAdministratorRolePayload: clientMutationId message
    UpdateEnterpriseAllowPrivateRepositoryForkingSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseCopilotCodeReviewPolicyPayload: clientMutationId policy:EnterpriseCopilotCodeReviewPolicy
    UpdateEnterpriseDefaultRepositoryPermissionSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseDeployKeySettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseMembersCanChangeRepositoryVisibilitySettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseMembersCanCreateRepositoriesSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseMembersCanDeleteIssuesSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseMembersCanDeleteRepositoriesSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseMembersCanInviteCollaboratorsSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseMembersCanMakePurchasesSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseMembersCanUpdateProtectedBranchesSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseMembersCanViewDependencyInsightsSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseOrganizationProjectsSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseOwnerOrganizationRolePayload: clientMutationId message
    UpdateEnterpriseProfilePayload: clientMutationId enterprise:Enterprise
    UpdateEnterpriseRepositoryProjectsSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseTwoFactorAuthenticationDisallowedMethodsSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnterpriseTwoFactorAuthenticationRequiredSettingPayload: clientMutationId enterprise:Enterprise message
    UpdateEnvironmentPayload: clientMutationId environment:Environment
    UpdateIpAllowListEnabledSettingPayload: clientMutationId owner:IpAllowListOwner
    UpdateIpAllowListEntryPayload: clientMutationId ipAllowListEntry:IpAllowListEntry
    UpdateIpAllowListForInstalledAppsEnabledSettingPayload: clientMutationId owner:IpAllowListOwner
    UpdateIpAllowListUserLevelEnforcementEnabledSettingPayload: clientMutationId owner:IpAllowListOwner
    UpdateIssueCommentPayload: clientMutationId issueComment:IssueComment
    UpdateIssueFieldPayload: clientMutationId issueField:IssueFields
    UpdateIssueFieldValuePayload: clientMutationId issue:Issue issueFieldValue:IssueFieldValue
    UpdateIssueIssueTypePayload: clientMutationId issue:Issue
    UpdateIssuePayload: actor:Actor clientMutationId issue:Issue
    UpdateIssueTypePayload: clientMutationId issueType:IssueType
    UpdateLabelPayload: clientMutationId label:Label
    UpdateNotificationRestrictionSettingPayload: clientMutationId owner:VerifiableDomainOwner
    UpdateOrganizationAllowPrivateRepositoryForkingSettingPayload: clientMutationId message organization:Organization
    UpdateOrganizationCopilotCodeReviewPolicyPayload: clientMutationId conflict policy:OrganizationCopilotCodeReviewPolicy
    UpdateOrganizationCopilotCodeReviewRunnerConfigurationPayload: clientMutationId runnerConfiguration:OrganizationCopilotCodeReviewRunnerConfiguration
    UpdateOrganizationCopilotCodeReviewSettingsPayload: clientMutationId conflict settings:OrganizationCopilotCodeReviewSettings
    UpdateOrganizationWebCommitSignoffSettingPayload: clientMutationId message organization:Organization
    UpdateParameters: updateAllowsFetchAndMerge
    UpdatePatreonSponsorabilityPayload: clientMutationId sponsorsListing:SponsorsListing
    UpdateProjectCardPayload: clientMutationId projectCard:ProjectCard
    UpdateProjectColumnPayload: clientMutationId projectColumn:ProjectColumn
    UpdateProjectPayload: clientMutationId project:Project
    UpdateProjectV2CollaboratorsPayload: clientMutationId collaborators:ProjectV2ActorConnection
    UpdateProjectV2DraftIssuePayload: clientMutationId draftIssue:DraftIssue
    UpdateProjectV2FieldPayload: clientMutationId projectV2Field:ProjectV2FieldConfiguration
    UpdateProjectV2ItemFieldValuePayload: clientMutationId projectV2Item:ProjectV2Item
    UpdateProjectV2ItemPositionPayload: clientMutationId items:ProjectV2ItemConnection
    UpdateProjectV2Payload: clientMutationId projectV2:ProjectV2
    UpdateProjectV2StatusUpdatePayload: clientMutationId statusUpdate:ProjectV2StatusUpdate
    UpdateProjectV2ViewPayload: clientMutationId projectV2View:ProjectV2View
    UpdatePullRequestBranchPayload: clientMutationId pullRequest:PullRequest
    UpdatePullRequestPayload: actor:Actor clientMutationId pullRequest:PullRequest
    UpdatePullRequestReviewCommentPayload: clientMutationId pullRequestReviewComment:PullRequestReviewComment
    UpdatePullRequestReviewPayload: clientMutationId pullRequestReview:PullRequestReview
    UpdateRefPayload: clientMutationId ref:Ref
    UpdateRefsPayload: clientMutationId
    UpdateRepositoryCopilotCodeReviewSettingsPayload: clientMutationId settings:RepositoryCopilotCodeReviewSettings
    UpdateRepositoryCustomPropertyPayload: clientMutationId repositoryCustomProperty:RepositoryCustomProperty
    UpdateRepositoryPayload: clientMutationId repository:Repository
    UpdateRepositoryRulesetPayload: clientMutationId ruleset:RepositoryRuleset
    UpdateRepositoryWebCommitSignoffSettingPayload: clientMutationId message repository:Repository
    UpdateSponsorshipPreferencesPayload: clientMutationId sponsorship:Sponsorship
    UpdateSubscriptionPayload: clientMutationId subscribable:Subscribable
    UpdateTeamReviewAssignmentPayload: clientMutationId team:Team
    UpdateTeamsRepositoryPayload: clientMutationId repository:Repository teams:Team
    UpdateTopicsPayload: clientMutationId invalidTopicNames repository:Repository
    UpdateUserListPayload: clientMutationId list:UserList
    UpdateUserListsForItemPayload: clientMutationId item:UserListItems lists:UserList user:User
    User: anyPinnableItems avatarUrl bio bioHTML canReceiveOrganizationEmailsWhenNotificationsRestricted commitComments:CommitCommentConnection company companyHTML contributionsCollection:ContributionsCollection copilotEndpoints:CopilotEndpoints createdAt databaseId email enterprises:EnterpriseConnection estimatedNextSponsorsPayoutInCents followers:FollowerConnection following:FollowingConnection gist:Gist gistComments:GistCommentConnection gists:GistConnection hasSponsorsListing hovercard:Hovercard id interactionAbility:RepositoryInteractionAbility isBountyHunter isCampusExpert isDeveloperProgramMember isEmployee isFollowingViewer isGitHubStar isHireable isSiteAdmin isSponsoredBy isSponsoringViewer isViewer issueComments:IssueCommentConnection issueFields:IssueFieldsConnection issueTypes:IssueTypeConnection issues:IssueConnection itemShowcase:ProfileItemShowcase lifetimeReceivedSponsorshipValues:SponsorAndLifetimeValueConnection lists:UserListConnection location login monthlyEstimatedSponsorsIncomeInCents name organization:Organization organizationVerifiedDomainEmails organizations:OrganizationConnection packages:PackageConnection pinnableItems:PinnableItemConnection pinnedIssueFields:IssueFieldsConnection pinnedItems:PinnableItemConnection pinnedItemsRemaining planningStatuses:PlanningStatusConnection project:Project projectV2:ProjectV2 projects:ProjectConnection projectsResourcePath projectsUrl projectsV2:ProjectV2Connection pronouns publicKeys:PublicKeyConnection pullRequests:PullRequestConnection recentProjects:ProjectV2Connection repositories:RepositoryConnection repositoriesContributedTo:RepositoryConnection repository:Repository repositoryDiscussionComments:DiscussionCommentConnection repositoryDiscussions:DiscussionConnection resourcePath savedReplies:SavedReplyConnection socialAccounts:SocialAccountConnection sponsoring:SponsorConnection sponsors:SponsorConnection sponsorsActivities:SponsorsActivityConnection sponsorsListing:SponsorsListing sponsorshipForViewerAsSponsor:Sponsorship sponsorshipForViewerAsSponsorable:Sponsorship sponsorshipNewsletters:SponsorshipNewsletterConnection sponsorshipsAsMaintainer:SponsorshipConnection sponsorshipsAsSponsor:SponsorshipConnection starredRepositories:StarredRepositoryConnection status:UserStatus suggestedListNames:UserListSuggestion topRepositories:RepositoryConnection totalSponsorshipAmountAsSponsorInCents twitterUsername updatedAt url userViewType viewerCanChangePinnedItems viewerCanCreateProjects viewerCanFollow viewerCanSponsor viewerCopilotAgentCreatesChannel viewerCopilotAgentLogUpdatesChannel viewerCopilotAgentTaskUpdatesChannel viewerCopilotAgentUpdatesChannel viewerIsFollowing viewerIsSponsoring watching:RepositoryConnection websiteUrl
    UserBlockedEvent: actor:Actor blockDuration createdAt id subject:User
    UserConnection: edges:UserEdge nodes:User pageInfo:PageInfo totalCount
    UserContentEdit: createdAt deletedAt deletedBy:Actor diff editedAt editor:Actor id updatedAt
    UserContentEditConnection: edges:UserContentEditEdge nodes:UserContentEdit pageInfo:PageInfo totalCount
    UserContentEditEdge: cursor node:UserContentEdit
    UserEdge: cursor node:User
    UserEmailMetadata: primary type value
    UserList: createdAt description id isPrivate items:UserListItemsConnection lastAddedAt name slug updatedAt user:User
    UserListConnection: edges:UserListEdge nodes:UserList pageInfo:PageInfo totalCount
    UserListEdge: cursor node:UserList
    UserListItems: =Repository
    UserListItemsConnection: edges:UserListItemsEdge nodes:UserListItems pageInfo:PageInfo totalCount
    UserListItemsEdge: cursor node:UserListItems
    UserListSuggestion: id name
    UserNamespaceRepository: id name nameWithOwner owner:RepositoryOwner
    UserNamespaceRepositoryConnection: edges:UserNamespaceRepositoryEdge nodes:UserNamespaceRepository pageInfo:PageInfo totalCount
    UserNamespaceRepositoryEdge: cursor node:UserNamespaceRepository
    UserStatus: createdAt emoji emojiHTML expiresAt id indicatesLimitedAvailability message organization:Organization updatedAt user:User
    UserStatusConnection: edges:UserStatusEdge nodes:UserStatus pageInfo:PageInfo totalCount
    UserStatusEdge: cursor node:UserStatus
    VerifiableDomain: createdAt databaseId dnsHostName domain hasFoundHostName hasFoundVerificationToken id isApproved isRequiredForPolicyEnforcement isVerified owner:VerifiableDomainOwner punycodeEncodedDomain tokenExpirationTime updatedAt verificationToken
    VerifiableDomainConnection: edges:VerifiableDomainEdge nodes:VerifiableDomain pageInfo:PageInfo totalCount
    VerifiableDomainEdge: cursor node:VerifiableDomain
    VerifiableDomainOwner: =Enterprise =Organization
    VerifyVerifiableDomainPayload: clientMutationId domain:VerifiableDomain
    ViewerHovercardContext: message octicon viewer:User
    Votable: =Discussion =DiscussionComment upvoteCount viewerCanUpvote viewerHasUpvoted
    Workflow: createdAt databaseId id name resourcePath runs:WorkflowRunConnection state updatedAt url
    WorkflowFileReference: path ref repositoryId sha
    WorkflowRun: checkSuite:CheckSuite createdAt databaseId deploymentReviews:DeploymentReviewConnection displayTitle event file:WorkflowRunFile id pendingDeploymentRequests:DeploymentRequestConnection resourcePath runAttempt runNumber updatedAt url workflow:Workflow
    WorkflowRunConnection: edges:WorkflowRunEdge nodes:WorkflowRun pageInfo:PageInfo totalCount
    WorkflowRunEdge: cursor node:WorkflowRun
    WorkflowRunFile: id path repositoryFileUrl repositoryName resourcePath run:WorkflowRun url viewerCanPushRepository viewerCanReadRepository
    WorkflowsParameters: doNotEnforceOnCreate workflows:WorkflowFileReference
    _Entity: =AddedToMergeQueueEvent =AddedToProjectEvent =AddedToProjectV2Event =AddedToStackEvent =App =AssignedEvent =AutoMergeDisabledEvent =AutoMergeEnabledEvent =AutoRebaseEnabledEvent =AutoSquashEnabledEvent =AutomaticBaseChangeFailedEvent =AutomaticBaseChangeSucceededEvent =BaseRefChangedEvent =BaseRefDeletedEvent =BaseRefForcePushedEvent =Blob =BlockedByAddedEvent =BlockedByRemovedEvent =BlockingAddedEvent =BlockingRemovedEvent =Bot =BranchProtectionRule =BypassForcePushAllowance =BypassPullRequestAllowance =CWE =CheckRun =CheckSuite =ClosedEvent =CodeOfConduct =CommentDeletedEvent =Commit =CommitComment =CommitCommentThread =Comparison =ConnectedEvent =ConvertToDraftEvent =ConvertedFromDraftEvent =ConvertedNoteToIssueEvent =ConvertedToDiscussionEvent =CrossReferencedEvent =DemilestonedEvent =DependencyGraphManifest =DeployKey =DeployedEvent =Deployment =DeploymentEnvironmentChangedEvent =DeploymentReview =DeploymentStatus =DisconnectedEvent =Discussion =DiscussionCategory =DiscussionComment =DiscussionPoll =DiscussionPollOption =DraftIssue =Enterprise =EnterpriseAdministratorInvitation =EnterpriseIdentityProvider =EnterpriseMemberInvitation =EnterpriseRepositoryInfo =EnterpriseServerInstallation =EnterpriseServerUserAccount =EnterpriseServerUserAccountEmail =EnterpriseServerUserAccountsUpload =EnterpriseTeam =EnterpriseUserAccount =Environment =ExternalIdentity =Gist =GistComment =HeadRefDeletedEvent =HeadRefForcePushedEvent =HeadRefRestoredEvent =IpAllowListEntry =Issue =IssueComment =IssueCommentPinnedEvent =IssueCommentUnpinnedEvent =IssueFieldAddedEvent =IssueFieldChangedEvent =IssueFieldDate =IssueFieldDateValue =IssueFieldMultiSelect =IssueFieldMultiSelectValue =IssueFieldNumber =IssueFieldNumberValue =IssueFieldRemovedEvent =IssueFieldSingleSelect =IssueFieldSingleSelectOption =IssueFieldSingleSelectValue =IssueFieldText =IssueFieldTextValue =IssueType =IssueTypeAddedEvent =IssueTypeChangedEvent =IssueTypeRemovedEvent =Label =LabeledEvent =Language =License =LinkedBranch =LockedEvent =Mannequin =MarkedAsDuplicateEvent =MarketplaceCategory =MarketplaceListing =MemberFeatureRequestNotification =MembersCanDeleteReposClearAuditEntry =MembersCanDeleteReposDisableAuditEntry =MembersCanDeleteReposEnableAuditEntry =MentionedEvent =MergeQueue =MergeQueueEntry =MergedEvent =MigrationSource =Milestone =MilestonedEvent =MovedColumnsInProjectEvent =OIDCProvider =OauthApplicationCreateAuditEntry =OrgAddBillingManagerAuditEntry =OrgAddMemberAuditEntry =OrgBlockUserAuditEntry =OrgConfigDisableCollaboratorsOnlyAuditEntry =OrgConfigEnableCollaboratorsOnlyAuditEntry =OrgCreateAuditEntry =OrgDisableOauthAppRestrictionsAuditEntry =OrgDisableSamlAuditEntry =OrgDisableTwoFactorRequirementAuditEntry =OrgEnableOauthAppRestrictionsAuditEntry =OrgEnableSamlAuditEntry =OrgEnableTwoFactorRequirementAuditEntry =OrgInviteMemberAuditEntry =OrgInviteToBusinessAuditEntry =OrgOauthAppAccessApprovedAuditEntry =OrgOauthAppAccessBlockedAuditEntry =OrgOauthAppAccessDeniedAuditEntry =OrgOauthAppAccessRequestedAuditEntry =OrgOauthAppAccessUnblockedAuditEntry =OrgRemoveBillingManagerAuditEntry =OrgRemoveMemberAuditEntry =OrgRemoveOutsideCollaboratorAuditEntry =OrgRestoreMemberAuditEntry =OrgUnblockUserAuditEntry =OrgUpdateDefaultRepositoryPermissionAuditEntry =OrgUpdateMemberAuditEntry =OrgUpdateMemberRepositoryCreationPermissionAuditEntry =OrgUpdateMemberRepositoryInvitationPermissionAuditEntry =Organization =OrganizationIdentityProvider =OrganizationInvitation =Package =PackageFile =PackageTag =PackageVersion =ParentIssueAddedEvent =ParentIssueRemovedEvent =PendingAssigneeSuggestion =PendingCloseSuggestion =PendingFieldSuggestion =PendingLabelSuggestion =PendingTypeSuggestion =PinnedDiscussion =PinnedEnvironment =PinnedEvent =PinnedIssue =PinnedIssueComment =PlanningStatus =PrivateRepositoryForkingDisableAuditEntry =PrivateRepositoryForkingEnableAuditEntry =Project =ProjectCard =ProjectColumn =ProjectV2 =ProjectV2Field =ProjectV2Item =ProjectV2ItemFieldDateValue =ProjectV2ItemFieldIterationValue =ProjectV2ItemFieldMultiSelectValue =ProjectV2ItemFieldNumberValue =ProjectV2ItemFieldSingleSelectValue =ProjectV2ItemFieldTextValue =ProjectV2ItemStatusChangedEvent =ProjectV2IterationField =ProjectV2MultiSelectField =ProjectV2SingleSelectField =ProjectV2StatusUpdate =ProjectV2View =ProjectV2Workflow =PublicKey =PullRequest =PullRequestCommit =PullRequestCommitCommentThread =PullRequestReview =PullRequestReviewComment =PullRequestReviewThread =PullRequestStack =PullRequestStackEntry =PullRequestThread =Push =PushAllowance =Query =Reaction =ReadyForReviewEvent =Ref =ReferencedEvent =Release =ReleaseAsset =RemovedFromMergeQueueEvent =RemovedFromProjectEvent =RemovedFromProjectV2Event =RemovedFromStackEvent =RenamedTitleEvent =ReopenedEvent =RepoAccessAuditEntry =RepoAddMemberAuditEntry =RepoAddTopicAuditEntry =RepoArchivedAuditEntry =RepoChangeMergeSettingAuditEntry =RepoConfigDisableAnonymousGitAccessAuditEntry =RepoConfigDisableCollaboratorsOnlyAuditEntry =RepoConfigDisableContributorsOnlyAuditEntry =RepoConfigDisableSockpuppetDisallowedAuditEntry =RepoConfigEnableAnonymousGitAccessAuditEntry =RepoConfigEnableCollaboratorsOnlyAuditEntry =RepoConfigEnableContributorsOnlyAuditEntry =RepoConfigEnableSockpuppetDisallowedAuditEntry =RepoConfigLockAnonymousGitAccessAuditEntry =RepoConfigUnlockAnonymousGitAccessAuditEntry =RepoCreateAuditEntry =RepoDestroyAuditEntry =RepoRemoveMemberAuditEntry =RepoRemoveTopicAuditEntry =Repository =RepositoryCustomProperty =RepositoryInvitation =RepositoryMigration =RepositoryRule =RepositoryRuleset =RepositoryRulesetBypassActor =RepositoryTopic =RepositoryVisibilityChangeDisableAuditEntry =RepositoryVisibilityChangeEnableAuditEntry =RepositoryVulnerabilityAlert =ReviewDismissalAllowance =ReviewDismissedEvent =ReviewRequest =ReviewRequestRemovedEvent =ReviewRequestedEvent =SavedReply =SecurityAdvisory =SponsorsActivity =SponsorsListing =SponsorsListingFeaturedItem =SponsorsTier =Sponsorship =SponsorshipNewsletter =Status =StatusCheckRollup =StatusContext =SubIssueAddedEvent =SubIssueRemovedEvent =SubscribedEvent =Team =TeamAddMemberAuditEntry =TeamAddRepositoryAuditEntry =TeamChangeParentTeamAuditEntry =TeamRemoveMemberAuditEntry =TeamRemoveRepositoryAuditEntry =Topic =TransferredEvent =Tree =UnassignedEvent =UnlabeledEvent =UnlockedEvent =UnmarkedAsDuplicateEvent =UnpinnedEvent =UnsubscribedEvent =User =UserBlockedEvent =UserContentEdit =UserList =UserNamespaceRepository =UserStatus =VerifiableDomain =Workflow =WorkflowRun =WorkflowRunFile
    mutation: =Mutation
    query: =Query
