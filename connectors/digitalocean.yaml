# Routes and scopes are from digitalocean/openapi 7c1300c4 (Apache-2.0); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: DigitalOcean
bases: [https://api.digitalocean.com]
auth: {type: bearer, env: [DIGITALOCEAN_ACCESS_TOKEN, DIGITALOCEAN_TOKEN], prefix: dop_v1_, length: 71}
secret_fields: [slack.*, slack_webhooks.*] # the incoming webhooks of alerts
permissions:
  account:read:
    effect: read
    title: Read the account, its teams and its history of actions
    title_es: Leer la cuenta, sus equipos y su historial de acciones
    by_scope:
      - scopes: account:read
        routes:
          - GET /v2/account
      - scopes: actions:read
        routes:
          - GET /v2/actions
          - GET /v2/actions/{action_id}
      - scopes: organization:read
        routes:
          - GET /v2/organizations/teams
  account:manage:
    effect: admin
    title: Manage teams
    title_es: Gestionar equipos
    by_scope:
      - scopes: organization:create
        routes:
          - POST /v2/organizations/team
  ai:read:
    effect: read
    title: Read agents, knowledge bases, models and their jobs
    title_es: Leer agentes, bases de conocimiento, modelos y sus tareas
    routes:
      - GET https://inference.do-ai.run/v1/batches
      - GET https://inference.do-ai.run/v1/batches/{batch_id}
      - GET https://inference.do-ai.run/v1/batches/{batch_id}/results
      - GET https://inference.do-ai.run/v1/models
    by_scope:
      - scopes: dedicated_inference:read
        routes:
          - GET /v2/dedicated-inferences
          - GET /v2/dedicated-inferences/gpu-model-config
          - GET /v2/dedicated-inferences/sizes
          - GET /v2/dedicated-inferences/{dedicated_inference_id}
          - GET /v2/dedicated-inferences/{dedicated_inference_id}/accelerators
          - GET /v2/dedicated-inferences/{dedicated_inference_id}/accelerators/{accelerator_id}
          - GET /v2/dedicated-inferences/{dedicated_inference_id}/ca
      - scopes: genai:read
        routes:
          - GET /v2/gen-ai/agents/{uuid}/usage
          - GET /v2/gen-ai/agents/{uuid}/versions
          - GET /v2/gen-ai/custom_models
          - GET /v2/gen-ai/custom_models/{uuid}
          - GET /v2/gen-ai/evaluation_datasets
          - GET /v2/gen-ai/evaluation_datasets/{dataset_uuid}/download_url
          - GET /v2/gen-ai/evaluation_metrics
          - GET /v2/gen-ai/evaluation_runs/{evaluation_run_uuid}
          - GET /v2/gen-ai/evaluation_runs/{evaluation_run_uuid}/results
          - GET /v2/gen-ai/evaluation_runs/{evaluation_run_uuid}/results/{prompt_id}
          - GET /v2/gen-ai/evaluation_test_cases
          - GET /v2/gen-ai/evaluation_test_cases/{test_case_uuid}
          - GET /v2/gen-ai/evaluation_test_cases/{evaluation_test_case_uuid}/evaluation_runs
          - GET /v2/gen-ai/indexing_jobs
          - GET /v2/gen-ai/indexing_jobs/{uuid}
          - GET /v2/gen-ai/indexing_jobs/{indexing_job_uuid}/data_sources
          - GET /v2/gen-ai/indexing_jobs/{indexing_job_uuid}/details_signed_url
          - GET /v2/gen-ai/knowledge_bases
          - GET /v2/gen-ai/knowledge_bases/{uuid}
          - GET /v2/gen-ai/knowledge_bases/{knowledge_base_uuid}/data_sources
          - GET /v2/gen-ai/knowledge_bases/{knowledge_base_uuid}/indexing_jobs
          - GET /v2/gen-ai/model_evaluation_metrics
          - GET /v2/gen-ai/model_evaluation_presets
          - GET /v2/gen-ai/model_evaluation_presets/{eval_preset_uuid}
          - GET /v2/gen-ai/model_evaluation_runs
          - GET /v2/gen-ai/model_evaluation_runs/{eval_run_uuid}
          - GET /v2/gen-ai/model_evaluation_runs/{eval_run_uuid}/results/download_url
          - GET /v2/gen-ai/models
          - GET /v2/gen-ai/models/catalog
          - GET /v2/gen-ai/models/catalog/{id}
          - GET /v2/gen-ai/models/routers
          - GET /v2/gen-ai/models/routers/presets
          - GET /v2/gen-ai/models/routers/tasks/presets
          - GET /v2/gen-ai/models/routers/{uuid}
          - GET /v2/gen-ai/regions
          - GET /v2/gen-ai/scheduled-indexing/knowledge-base/{knowledge_base_uuid}
          - GET /v2/gen-ai/workspaces/{workspace_uuid}/evaluation_test_cases
  ai:write:
    effect: write
    title: Create and change agents, knowledge bases, models and their jobs
    title_es: Crear y cambiar agentes, bases de conocimiento, modelos y sus tareas
    billable: true
    routes:
      - POST https://inference.do-ai.run/v1/async-invoke
      - POST https://inference.do-ai.run/v1/batches
      - POST https://inference.do-ai.run/v1/batches/{batch_id}/cancel
    by_scope:
      - scopes: dedicated_inference:update
        routes:
          - PATCH /v2/dedicated-inferences/{dedicated_inference_id}
      - scopes: genai:create
        routes:
          - POST /v2/gen-ai/agents
          - POST /v2/gen-ai/agents/{parent_agent_uuid}/child_agents/{child_agent_uuid}
          - POST /v2/gen-ai/agents/{agent_uuid}/functions
          - POST /v2/gen-ai/agents/{agent_uuid}/guardrails
          - POST /v2/gen-ai/agents/{agent_uuid}/knowledge_bases
          - POST /v2/gen-ai/agents/{agent_uuid}/knowledge_bases/{knowledge_base_uuid}
          - POST /v2/gen-ai/custom_evaluation_metrics
          - POST /v2/gen-ai/custom_models/import
          - POST /v2/gen-ai/evaluation_datasets
          - POST /v2/gen-ai/evaluation_runs
          - POST /v2/gen-ai/evaluation_test_cases
          - POST /v2/gen-ai/indexing_jobs
          - POST /v2/gen-ai/knowledge_bases
          - POST /v2/gen-ai/knowledge_bases/{knowledge_base_uuid}/data_sources
          - POST /v2/gen-ai/model_evaluation_runs
          - POST /v2/gen-ai/models/routers
          - POST /v2/gen-ai/scheduled-indexing
          - POST /v2/gen-ai/workspaces
      - scopes: genai:update
        routes:
          - PUT /v2/gen-ai/agents/{uuid}
          - PUT /v2/gen-ai/agents/{parent_agent_uuid}/child_agents/{child_agent_uuid}
          - PUT /v2/gen-ai/agents/{agent_uuid}/functions/{function_uuid}
          - PUT /v2/gen-ai/agents/{uuid}/versions
          - PUT /v2/gen-ai/custom_evaluation_metrics/{metric_uuid}
          - PUT /v2/gen-ai/evaluation_test_cases/{test_case_uuid}
          - PUT /v2/gen-ai/indexing_jobs/{uuid}/cancel
          - PUT /v2/gen-ai/knowledge_bases/{uuid}
          - PUT /v2/gen-ai/knowledge_bases/{knowledge_base_uuid}/data_sources/{data_source_uuid}
          - PATCH /v2/gen-ai/model_evaluation_runs/{eval_run_uuid}
          - PUT /v2/gen-ai/model_evaluation_runs/{eval_run_uuid}/cancel
          - PUT /v2/gen-ai/models/routers/{uuid}
          - PUT /v2/gen-ai/workspaces/{workspace_uuid}
          - PUT /v2/gen-ai/workspaces/{workspace_uuid}/agents
      - scopes: genai:default
        routes:
          - PATCH /v2/gen-ai/custom_models/{uuid}/metadata
  ai:delete:
    effect: destructive
    title: Delete agents, knowledge bases, models and their jobs
    title_es: Eliminar agentes, bases de conocimiento, modelos y sus tareas
    by_scope:
      - scopes: dedicated_inference:delete
        routes:
          - DELETE /v2/dedicated-inferences/{dedicated_inference_id}
      - scopes: genai:delete
        routes:
          - DELETE /v2/gen-ai/agents/{uuid}
          - DELETE /v2/gen-ai/agents/{parent_agent_uuid}/child_agents/{child_agent_uuid}
          - DELETE /v2/gen-ai/agents/{agent_uuid}/functions/{function_uuid}
          - DELETE /v2/gen-ai/agents/{agent_uuid}/guardrails/{guardrail_uuid}
          - DELETE /v2/gen-ai/agents/{agent_uuid}/knowledge_bases/{knowledge_base_uuid}
          - DELETE /v2/gen-ai/custom_evaluation_metrics/{metric_uuid}
          - DELETE /v2/gen-ai/custom_models/{uuid}
          - DELETE /v2/gen-ai/evaluation_datasets/{dataset_uuid}
          - DELETE /v2/gen-ai/knowledge_bases/{uuid}
          - DELETE /v2/gen-ai/knowledge_bases/{knowledge_base_uuid}/data_sources/{data_source_uuid}
          - DELETE /v2/gen-ai/model_evaluation_presets/{eval_preset_uuid}
          - DELETE /v2/gen-ai/model_evaluation_runs/{eval_run_uuid}
          - DELETE /v2/gen-ai/models/routers/{uuid}
          - DELETE /v2/gen-ai/scheduled-indexing/{uuid}
          - DELETE /v2/gen-ai/workspaces/{workspace_uuid}
  apps:read:
    effect: read
    title: Read apps, their deployments and logs
    title_es: Leer aplicaciones, sus despliegues y registros
    by_scope:
      - scopes: app:read
        routes:
          - POST /v2/apps/metrics/bandwidth_daily
          - GET /v2/apps/regions
          - GET /v2/apps/tiers/instance_sizes
          - GET /v2/apps/tiers/instance_sizes/{slug}
          - GET /v2/apps/{app_id}/alerts
          - GET /v2/apps/{app_id}/components/{component_name}/logs
          - GET /v2/apps/{app_id}/deployments/{deployment_id}/components/{component_name}/logs
          - GET /v2/apps/{app_id}/deployments/{deployment_id}/logs
          - GET /v2/apps/{app_id}/events/{event_id}/logs
          - GET /v2/apps/{app_id}/health
          - GET /v2/apps/{app_id}/instances
          - GET /v2/apps/{app_id}/job-invocations
          - GET /v2/apps/{app_id}/job-invocations/{job_invocation_id}
          - GET /v2/apps/{app_id}/jobs/{job_name}/invocations/{job_invocation_id}/logs
          - GET /v2/apps/{app_id}/logs
          - GET /v2/apps/{app_id}/metrics/bandwidth_daily
      - scopes: app:update
        routes:
          - POST /v2/apps/{app_id}/rollback/validate
  apps:write:
    effect: write
    title: Create and change apps and their deployments
    title_es: Crear y cambiar aplicaciones y sus despliegues
    billable: true
    by_scope:
      - scopes: app:create
        routes:
          - POST /v2/apps
      - scopes: app:read
        routes:
          - POST /v2/apps/propose
      - scopes: app:update
        routes:
          - PUT /v2/apps/{id}
          - POST /v2/apps/{app_id}/deployments
          - POST /v2/apps/{app_id}/deployments/{deployment_id}/cancel
          - POST /v2/apps/{app_id}/events/{event_id}/cancel
          - POST /v2/apps/{app_id}/job-invocations/{job_invocation_id}/cancel
          - POST /v2/apps/{app_id}/restart
          - POST /v2/apps/{app_id}/rollback
          - POST /v2/apps/{app_id}/rollback/commit
          - POST /v2/apps/{app_id}/rollback/revert
  apps:delete:
    effect: destructive
    title: Delete apps and their deployments
    title_es: Eliminar aplicaciones y sus despliegues
    by_scope:
      - scopes: app:delete
        routes:
          - DELETE /v2/apps/{id}
  apps:console:
    effect: mint
    title: Open a shell in an app's container
    title_es: Abrir una consola en el contenedor de una aplicación
    by_scope:
      - scopes: app:access_console
        routes:
          - GET /v2/apps/{app_id}/components/{component_name}/exec
          - GET /v2/apps/{app_id}/deployments/{deployment_id}/components/{component_name}/exec
  apps:variables:
    effect: mint
    title: Read apps and deployments, with the values of their plain variables
    title_es: Leer aplicaciones y despliegues, con los valores de sus variables no cifradas
    by_scope:
      - scopes: app:read
        routes:
          - GET /v2/apps
          - GET /v2/apps/{id}
          - GET /v2/apps/{app_id}/deployments
          - GET /v2/apps/{app_id}/deployments/{deployment_id}
          - GET /v2/apps/{app_id}/events
          - GET /v2/apps/{app_id}/events/{event_id}
      - scopes: app:update
        routes:
          - PUT /v2/apps/{id}
          - POST /v2/apps/{app_id}/deployments
          - POST /v2/apps/{app_id}/deployments/{deployment_id}/cancel
          - POST /v2/apps/{app_id}/events/{event_id}/cancel
          - POST /v2/apps/{app_id}/restart
          - POST /v2/apps/{app_id}/rollback
          - POST /v2/apps/{app_id}/rollback/revert
  billing:read:
    effect: read
    title: Read billing, subscriptions and add-ons
    title_es: Leer la facturación, las suscripciones y los complementos
    routes:
      - GET /v2/add-ons/apps
      - GET /v2/add-ons/apps/{app_slug}/metadata
    by_scope:
      - scopes: billing:read
        routes:
          - GET /v2/billing/{account_urn}/insights/{start_date}/{end_date}
          - GET /v2/customers/my/balance
          - GET /v2/customers/my/billing_history
          - GET /v2/customers/my/invoices
          - GET /v2/customers/my/invoices/{invoice_uuid}
          - {route: "GET /v2/customers/my/invoices/{invoice_uuid}/csv", download: true}
          - {route: "GET /v2/customers/my/invoices/{invoice_uuid}/pdf", download: true}
          - GET /v2/customers/my/invoices/{invoice_uuid}/summary
      - scopes: registry:read
        routes:
          - GET /v2/registries/subscription
          - GET /v2/registry/subscription
  billing:manage:
    effect: admin
    title: Manage billing, subscriptions and add-ons
    title_es: Gestionar la facturación, las suscripciones y los complementos
    by_scope:
      - scopes: addon:create
        routes:
          - POST /v2/add-ons/saas
      - scopes: addon:delete
        routes:
          - DELETE /v2/add-ons/saas/{resource_uuid}
      - scopes: addon:update
        routes:
          - PATCH /v2/add-ons/saas/{resource_uuid}
          - PATCH /v2/add-ons/saas/{resource_uuid}/plan
      - scopes: registry:update
        routes:
          - POST /v2/registries/subscription
          - POST /v2/registry/subscription
      - scopes: security:update
        routes:
          - PUT /v2/security/settings/plan
  certificates:read:
    effect: read
    title: Read certificates
    title_es: Leer certificados
    by_scope:
      - scopes: certificate:read
        routes:
          - GET /v2/certificates
          - GET /v2/certificates/{certificate_id}
  certificates:manage:
    effect: admin
    title: Manage certificates
    title_es: Gestionar certificados
    by_scope:
      - scopes: certificate:create
        routes:
          - POST /v2/certificates
      - scopes: certificate:delete
        routes:
          - DELETE /v2/certificates/{certificate_id}
  database-access:read:
    effect: read
    title: Read database users, firewalls and log forwarding
    title_es: Leer usuarios, cortafuegos y reenvío de registros de bases de datos
    by_scope:
      - scopes: database:read
        routes:
          - GET /v2/databases/{database_cluster_uuid}/firewall
          - GET /v2/databases/{database_cluster_uuid}/online-migration
  database-access:manage:
    effect: admin
    title: Manage database users, firewalls and log forwarding
    title_es: Gestionar usuarios, cortafuegos y reenvío de registros de bases de datos
    by_scope:
      - scopes: database:update
        routes:
          - PUT /v2/databases/{database_cluster_uuid}/firewall
          - PUT /v2/databases/{database_cluster_uuid}/logsink/{logsink_id}
          - PUT /v2/databases/{database_cluster_uuid}/online-migration
          - PUT /v2/databases/{database_cluster_uuid}/users/{username}
          - POST /v2/databases/{database_cluster_uuid}/users/{username}/reset_auth
      - scopes: database:create
        routes:
          - POST /v2/databases/{database_cluster_uuid}/logsink
          - POST /v2/databases/{database_cluster_uuid}/users
      - scopes: database:delete
        routes:
          - DELETE /v2/databases/{database_cluster_uuid}/logsink/{logsink_id}
          - DELETE /v2/databases/{database_cluster_uuid}/online-migration/{migration_id}
          - DELETE /v2/databases/{database_cluster_uuid}/users/{username}
  databases:read:
    effect: read
    title: Read databases and their settings
    title_es: Leer bases de datos y sus ajustes
    by_scope:
      - scopes: database:read
        routes:
          - GET /v2/databases/options
          - GET /v2/databases/{database_cluster_uuid}/autoscale
          - GET /v2/databases/{database_cluster_uuid}/backups
          - GET /v2/databases/{database_cluster_uuid}/ca
          - GET /v2/databases/{database_cluster_uuid}/config
          - GET /v2/databases/{database_cluster_uuid}/dbs
          - GET /v2/databases/{database_cluster_uuid}/dbs/{database_name}
          - GET /v2/databases/{database_cluster_uuid}/do_settings
          - GET /v2/databases/{database_cluster_uuid}/events
          - GET /v2/databases/{database_cluster_uuid}/eviction_policy
          - GET /v2/databases/{database_cluster_uuid}/indexes
          - GET /v2/databases/{database_cluster_uuid}/schema-registry
          - GET /v2/databases/{database_cluster_uuid}/schema-registry/config
          - GET /v2/databases/{database_cluster_uuid}/schema-registry/config/{subject_name}
          - GET /v2/databases/{database_cluster_uuid}/schema-registry/{subject_name}
          - GET /v2/databases/{database_cluster_uuid}/schema-registry/{subject_name}/versions/{version}
          - GET /v2/databases/{database_cluster_uuid}/sql_mode
          - GET /v2/databases/{database_cluster_uuid}/topics
          - GET /v2/databases/{database_cluster_uuid}/topics/{topic_name}
          - GET /v2/vector-databases
          - GET /v2/vector-databases/{id}
          - GET /v2/vector-databases/{id}/backups
          - GET /v2/vector-databases/{id}/backups/{backup_id}/restore
  databases:write:
    effect: write
    title: Create and change databases and their settings
    title_es: Crear y cambiar bases de datos y sus ajustes
    billable: true
    by_scope:
      - scopes: database:create
        routes:
          - POST /v2/databases
          - POST /v2/databases/{database_cluster_uuid}/dbs
          - POST /v2/databases/{database_cluster_uuid}/pools
          - POST /v2/databases/{database_cluster_uuid}/replicas
          - POST /v2/databases/{database_cluster_uuid}/schema-registry
          - POST /v2/databases/{database_cluster_uuid}/topics
          - POST /v2/vector-databases
      - scopes: database:update
        routes:
          - PUT /v2/databases/{database_cluster_uuid}/autoscale
          - PATCH /v2/databases/{database_cluster_uuid}/config
          - PUT /v2/databases/{database_cluster_uuid}/do_settings
          - PUT /v2/databases/{database_cluster_uuid}/eviction_policy
          - PUT /v2/databases/{database_cluster_uuid}/install_update
          - PUT /v2/databases/{database_cluster_uuid}/maintenance
          - PUT /v2/databases/{database_cluster_uuid}/migrate
          - PUT /v2/databases/{database_cluster_uuid}/pools/{pool_name}
          - PUT /v2/databases/{database_cluster_uuid}/replicas/{replica_name}/promote
          - PUT /v2/databases/{database_cluster_uuid}/resize
          - PUT /v2/databases/{database_cluster_uuid}/sql_mode
          - PUT /v2/databases/{database_cluster_uuid}/topics/{topic_name}
          - PUT /v2/databases/{database_cluster_uuid}/upgrade
          - PUT /v2/vector-databases/{id}
          - POST /v2/vector-databases/{id}/resize
          - PUT /v2/vector-databases/{id}/tags
      - scopes: database:write
        routes:
          - PUT /v2/databases/{database_cluster_uuid}/schema-registry/config
          - PUT /v2/databases/{database_cluster_uuid}/schema-registry/config/{subject_name}
  databases:delete:
    effect: destructive
    title: Delete databases and their settings
    title_es: Eliminar bases de datos y sus ajustes
    says:
      - for: DELETE /v2/databases/{database_cluster_uuid}
        en: "Destroy the database cluster {database_cluster_uuid}"
        es: "Destruir el clúster de bases de datos {database_cluster_uuid}"
    by_scope:
      - scopes: database:delete
        routes:
          - DELETE /v2/databases/{database_cluster_uuid}
          - DELETE /v2/databases/{database_cluster_uuid}/dbs/{database_name}
          - DELETE /v2/databases/{database_cluster_uuid}/indexes/{index_name}
          - DELETE /v2/databases/{database_cluster_uuid}/pools/{pool_name}
          - DELETE /v2/databases/{database_cluster_uuid}/replicas/{replica_name}
          - DELETE /v2/databases/{database_cluster_uuid}/schema-registry/{subject_name}
          - DELETE /v2/databases/{database_cluster_uuid}/topics/{topic_name}
          - DELETE /v2/vector-databases/{id}
      - scopes: database:update
        routes:
          - POST /v2/vector-databases/{id}/backups/{backup_id}/restore
  databases:credentials:
    effect: mint
    title: Read databases, users, pools and replicas, with their passwords
    title_es: Leer bases de datos, usuarios, grupos de conexiones y réplicas, con sus contraseñas
    by_scope:
      - scopes: database:read
        routes:
          - GET /v2/databases
          - GET /v2/databases/{database_cluster_uuid}
          - GET /v2/databases/{database_cluster_uuid}/logsink
          - GET /v2/databases/{database_cluster_uuid}/logsink/{logsink_id}
          - GET /v2/databases/{database_cluster_uuid}/pools
          - GET /v2/databases/{database_cluster_uuid}/pools/{pool_name}
          - GET /v2/databases/{database_cluster_uuid}/replicas
          - GET /v2/databases/{database_cluster_uuid}/replicas/{replica_name}
          - GET /v2/databases/{database_cluster_uuid}/users
          - GET /v2/databases/{database_cluster_uuid}/users/{username}
      - scopes: database:create
        routes:
          - POST /v2/databases
          - POST /v2/databases/{database_cluster_uuid}/pools
          - POST /v2/databases/{database_cluster_uuid}/replicas
          - POST /v2/databases/{database_cluster_uuid}/users
      - scopes: database:update + database:view_credentials
        routes:
          - GET /v2/databases/metrics/credentials
      - scopes: database:update
        routes:
          - PUT /v2/databases/{database_cluster_uuid}/pools/{pool_name}
          - PUT /v2/databases/{database_cluster_uuid}/users/{username}
          - POST /v2/databases/{database_cluster_uuid}/users/{username}/reset_auth
      - scopes: database:view_credentials
        routes:
          - GET /v2/vector-databases/{id}/credentials
  dns:read:
    effect: read
    title: Read domains and DNS records
    title_es: Leer dominios y registros DNS
    by_scope:
      - scopes: domain:read
        routes:
          - GET /v2/domains
          - GET /v2/domains/{domain_name}
          - GET /v2/domains/{domain_name}/records
          - GET /v2/domains/{domain_name}/records/{domain_record_id}
  dns:write:
    effect: write
    title: Create and change domains and DNS records
    title_es: Crear y cambiar dominios y registros DNS
    arguments: [type, name, data]
    says:
      - for: POST /v2/domains/{domain_name}/records
        en: "Add the {type} record {name} to {domain_name}: {data}"
        es: "Añadir el registro {type} {name} a {domain_name}: {data}"
    by_scope:
      - scopes: domain:create
        routes:
          - POST /v2/domains
      - scopes: domain:create | domain:update
        routes:
          - POST /v2/domains/{domain_name}/records
      - scopes: domain:update
        routes:
          - PATCH /v2/domains/{domain_name}/records/{domain_record_id}
          - PUT /v2/domains/{domain_name}/records/{domain_record_id}
  dns:delete:
    effect: destructive
    title: Delete domains and DNS records
    title_es: Eliminar dominios y registros DNS
    by_scope:
      - scopes: domain:delete
        routes:
          - DELETE /v2/domains/{domain_name}
      - scopes: domain:delete | domain:update
        routes:
          - DELETE /v2/domains/{domain_name}/records/{domain_record_id}
  droplets:read:
    effect: read
    title: Read Droplets
    title_es: Leer Droplets
    by_scope:
      - scopes: droplet:read
        routes:
          - GET /v2/droplets
          - GET /v2/droplets/autoscale
          - GET /v2/droplets/autoscale/{autoscale_pool_id}
          - GET /v2/droplets/autoscale/{autoscale_pool_id}/history
          - GET /v2/droplets/autoscale/{autoscale_pool_id}/members
          - GET /v2/droplets/backups/policies
          - GET /v2/droplets/backups/supported_policies
          - GET /v2/droplets/{droplet_id}
          - GET /v2/droplets/{droplet_id}/actions
          - GET /v2/droplets/{droplet_id}/actions/{action_id}
          - GET /v2/droplets/{droplet_id}/backups
          - GET /v2/droplets/{droplet_id}/backups/policy
          - GET /v2/droplets/{droplet_id}/destroy_with_associated_resources
          - GET /v2/droplets/{droplet_id}/kernels
          - GET /v2/droplets/{droplet_id}/neighbors
          - GET /v2/droplets/{droplet_id}/snapshots
          - GET /v2/reports/droplet_neighbors_ids
      - scopes: droplet:delete
        routes:
          - GET /v2/droplets/{droplet_id}/destroy_with_associated_resources/status
      - scopes: firewall:read
        routes:
          - GET /v2/droplets/{droplet_id}/firewalls
  droplets:control:
    effect: write
    title: Power, resize and snapshot Droplets
    title_es: Encender, apagar, redimensionar y hacer instantáneas de Droplets
    billable: true
    inspect: true
    arguments: [type, tag_name]
    says:
      - for: POST /v2/droplets/{droplet_id}/actions
        en: "Run {type} on Droplet {droplet_id}"
        es: "Ejecutar {type} en el Droplet {droplet_id}"
    by_scope:
      - scopes: droplet:update
        routes:
          - POST /v2/droplets/actions
          - POST /v2/droplets/{droplet_id}/actions
  droplets:write:
    effect: write
    title: Create and change Droplets
    title_es: Crear y cambiar Droplets
    billable: true
    arguments: [name, names, region, size, image]
    says:
      - for: POST /v2/droplets
        en: "Create the Droplet {name} of size {size}"
        es: "Crear el Droplet {name} de tamaño {size}"
    by_scope:
      - scopes: droplet:create
        routes:
          - POST /v2/droplets
          - POST /v2/droplets/autoscale
          - PUT /v2/droplets/autoscale/{autoscale_pool_id}
  droplets:delete:
    effect: destructive
    title: Delete Droplets
    title_es: Eliminar Droplets
    arguments: [tag_name]
    says:
      - for: DELETE /v2/droplets/{droplet_id}
        en: "Destroy Droplet {droplet_id}"
        es: "Destruir el Droplet {droplet_id}"
      - for: DELETE /v2/droplets
        en: "Destroy every Droplet tagged {tag_name}"
        es: "Destruir todos los Droplets con la etiqueta {tag_name}"
    by_scope:
      - scopes: droplet:delete
        routes:
          - DELETE /v2/droplets
          - DELETE /v2/droplets/autoscale/{autoscale_pool_id}
          - DELETE /v2/droplets/autoscale/{autoscale_pool_id}/dangerous
          - DELETE /v2/droplets/{droplet_id}
      - scopes: droplet:delete + block_storage:delete + block_storage_snapshot:delete + image:delete + reserved_ip:delete
        routes:
          - DELETE /v2/droplets/{droplet_id}/destroy_with_associated_resources/dangerous
          - POST /v2/droplets/{droplet_id}/destroy_with_associated_resources/retry
          - DELETE /v2/droplets/{droplet_id}/destroy_with_associated_resources/selective
  droplets:rebuild:
    effect: destructive
    title: Rebuild and restore Droplets, reset their passwords and end their backups
    title_es: Reconstruir y restaurar Droplets, restablecer sus contraseñas y desactivar sus copias de seguridad
    json: [{at: type, is: [rebuild, restore, password_reset, disable_backups]}]
  firewalls:read:
    effect: read
    title: Read firewalls
    title_es: Leer cortafuegos
    by_scope:
      - scopes: firewall:read
        routes:
          - GET /v2/firewalls
          - GET /v2/firewalls/{firewall_id}
  firewalls:manage:
    effect: admin
    title: Manage firewalls
    title_es: Gestionar cortafuegos
    by_scope:
      - scopes: firewall:create
        routes:
          - POST /v2/firewalls
      - scopes: firewall:delete
        routes:
          - DELETE /v2/firewalls/{firewall_id}
      - scopes: firewall:update
        routes:
          - PUT /v2/firewalls/{firewall_id}
          - DELETE /v2/firewalls/{firewall_id}/droplets
          - POST /v2/firewalls/{firewall_id}/droplets
          - DELETE /v2/firewalls/{firewall_id}/rules
          - POST /v2/firewalls/{firewall_id}/rules
          - DELETE /v2/firewalls/{firewall_id}/tags
          - POST /v2/firewalls/{firewall_id}/tags
  functions:read:
    effect: read
    title: Read functions and their triggers
    title_es: Leer funciones y sus disparadores
    by_scope:
      - scopes: function:read + function:admin
        routes:
          - GET /v2/functions/namespaces/{namespace_id}/triggers
          - GET /v2/functions/namespaces/{namespace_id}/triggers/{trigger_name}
  functions:write:
    effect: write
    title: Create and change functions and their triggers
    title_es: Crear y cambiar funciones y sus disparadores
    by_scope:
      - scopes: function:create + function:admin
        routes:
          - POST /v2/functions/namespaces/{namespace_id}/triggers
      - scopes: function:update + function:admin
        routes:
          - PUT /v2/functions/namespaces/{namespace_id}/triggers/{trigger_name}
  functions:delete:
    effect: destructive
    title: Delete functions and their triggers
    title_es: Eliminar funciones y sus disparadores
    by_scope:
      - scopes: function:delete + function:admin
        routes:
          - DELETE /v2/functions/namespaces/{namespace_id}
          - DELETE /v2/functions/namespaces/{namespace_id}/triggers/{trigger_name}
  images:read:
    effect: read
    title: Read images and snapshots
    title_es: Leer imágenes e instantáneas
    by_scope:
      - scopes: image:read
        routes:
          - GET /v2/images
          - GET /v2/images/{image_id}
          - GET /v2/images/{image_id}/actions
          - GET /v2/images/{image_id}/actions/{action_id}
      - scopes: snapshot:read
        routes:
          - GET /v2/snapshots
      - scopes: snapshot:read + block_storage_snapshot:read
        routes:
          - GET /v2/snapshots/{snapshot_id}
  images:write:
    effect: write
    title: Create and change images and snapshots
    title_es: Crear y cambiar imágenes e instantáneas
    billable: true
    by_scope:
      - scopes: image:create
        routes:
          - POST /v2/images
      - scopes: image:update
        routes:
          - PUT /v2/images/{image_id}
          - POST /v2/images/{image_id}/actions
  images:delete:
    effect: destructive
    title: Delete images and snapshots
    title_es: Eliminar imágenes e instantáneas
    by_scope:
      - scopes: image:delete
        routes:
          - DELETE /v2/images/{image_id}
      - scopes: image:delete + snapshot:delete
        routes:
          - DELETE /v2/snapshots/{snapshot_id}
  inference:
    effect: read
    title: Run models
    title_es: Ejecutar modelos
    trusted: true
    billable: true
    arguments: [model]
    inspect: true
    routes:
      - POST https://inference.do-ai.run/v1/chat/completions
      - POST https://inference.do-ai.run/v1/embeddings
      - POST https://inference.do-ai.run/v1/images/generations
      - POST https://inference.do-ai.run/v1/messages
      - POST https://inference.do-ai.run/v1/responses
  keys:read:
    effect: read
    title: Read SSH keys and the names and grants of other keys
    title_es: Leer claves SSH y los nombres y permisos de otras claves
    by_scope:
      - scopes: ssh_key:read
        routes:
          - GET /v2/account/keys
          - GET /v2/account/keys/{ssh_key_identifier}
      - scopes: dedicated_inference_tokens:read
        routes:
          - GET /v2/dedicated-inferences/{dedicated_inference_id}/tokens
      - scopes: function:admin
        routes:
          - GET /v2/functions/namespaces/{namespace_id}/keys
      - scopes: genai:read
        routes:
          - GET /v2/gen-ai/anthropic/keys
          - GET /v2/gen-ai/anthropic/keys/{api_key_uuid}
          - GET /v2/gen-ai/oauth2/url
          - GET /v2/gen-ai/openai/keys
          - GET /v2/gen-ai/openai/keys/{api_key_uuid}
      - scopes: spaces_key:read
        routes:
          - GET /v2/spaces/keys
          - GET /v2/spaces/keys/{access_key}
  keys:manage:
    effect: admin
    title: Manage SSH keys and the names and grants of other keys
    title_es: Gestionar claves SSH y los nombres y permisos de otras claves
    by_scope:
      - scopes: ssh_key:create
        routes:
          - POST /v2/account/keys
      - scopes: ssh_key:delete
        routes:
          - DELETE /v2/account/keys/{ssh_key_identifier}
      - scopes: ssh_key:update
        routes:
          - PUT /v2/account/keys/{ssh_key_identifier}
      - scopes: database:update
        routes:
          - PUT /v2/databases/metrics/credentials
      - scopes: dedicated_inference_tokens:delete
        routes:
          - DELETE /v2/dedicated-inferences/{dedicated_inference_id}/tokens/{token_id}
      - scopes: function:admin
        routes:
          - DELETE /v2/functions/namespaces/{namespace_id}/keys/{key_id}
          - PUT /v2/functions/namespaces/{namespace_id}/keys/{key_id}
      - scopes: genai:delete
        routes:
          - DELETE /v2/gen-ai/agents/{agent_uuid}/api_keys/{api_key_uuid}
          - DELETE /v2/gen-ai/anthropic/keys/{api_key_uuid}
          - DELETE /v2/gen-ai/models/api_keys/{api_key_uuid}
          - DELETE /v2/gen-ai/openai/keys/{api_key_uuid}
      - scopes: genai:create
        routes:
          - POST /v2/gen-ai/anthropic/keys
          - POST /v2/gen-ai/openai/keys
      - scopes: genai:update
        routes:
          - PUT /v2/gen-ai/anthropic/keys/{api_key_uuid}
          - PUT /v2/gen-ai/openai/keys/{api_key_uuid}
      - scopes: spaces_key:delete
        routes:
          - DELETE /v2/spaces/keys/{access_key}
      - scopes: spaces_key:update
        routes:
          - PATCH /v2/spaces/keys/{access_key}
          - PUT /v2/spaces/keys/{access_key}
  keys:reveal:
    effect: mint
    title: Create and read keys for Spaces, functions, agents, models, add-ons and networks
    title_es: Crear y leer claves de Spaces, funciones, agentes, modelos, complementos y redes
    routes:
      - POST https://inference.do-ai.run/v1/batches/files
    by_scope:
      - scopes: addon:read
        routes:
          - GET /v2/add-ons/saas
          - GET /v2/add-ons/saas/{resource_uuid}
      - scopes: addon:create
        routes:
          - POST /v2/add-ons/saas
      - scopes: addon:update
        routes:
          - PATCH /v2/add-ons/saas/{resource_uuid}
          - PATCH /v2/add-ons/saas/{resource_uuid}/plan
      - scopes: dedicated_inference:create
        routes:
          - POST /v2/dedicated-inferences
      - scopes: dedicated_inference_tokens:create
        routes:
          - POST /v2/dedicated-inferences/{dedicated_inference_id}/tokens
      - scopes: function:read + function:admin
        routes:
          - GET /v2/functions/namespaces
      - scopes: function:create + function:admin
        routes:
          - POST /v2/functions/namespaces
      - scopes: function:admin
        routes:
          - GET /v2/functions/namespaces/{namespace_id}
          - POST /v2/functions/namespaces/{namespace_id}/keys
      - scopes: genai:read
        routes:
          - GET /v2/gen-ai/agents
          - GET /v2/gen-ai/agents/{uuid}
          - GET /v2/gen-ai/agents/{agent_uuid}/api_keys
          - GET /v2/gen-ai/agents/{uuid}/child_agents
          - GET /v2/gen-ai/anthropic/keys/{uuid}/agents
          - GET /v2/gen-ai/models/api_keys
          - GET /v2/gen-ai/openai/keys/{uuid}/agents
          - GET /v2/gen-ai/workspaces
          - GET /v2/gen-ai/workspaces/{workspace_uuid}
          - GET /v2/gen-ai/workspaces/{workspace_uuid}/agents
      - scopes: genai:create
        routes:
          - POST /v2/gen-ai/agents
          - POST /v2/gen-ai/agents/{agent_uuid}/api_keys
          - POST /v2/gen-ai/agents/{parent_agent_uuid}/child_agents/{child_agent_uuid}
          - POST /v2/gen-ai/agents/{agent_uuid}/functions
          - POST /v2/gen-ai/agents/{agent_uuid}/guardrails
          - POST /v2/gen-ai/agents/{agent_uuid}/knowledge_bases
          - POST /v2/gen-ai/agents/{agent_uuid}/knowledge_bases/{knowledge_base_uuid}
          - POST /v2/gen-ai/evaluation_datasets/file_upload_presigned_urls
          - POST /v2/gen-ai/knowledge_bases/data_sources/file_upload_presigned_urls
          - POST /v2/gen-ai/model_evaluation/datasets/file_upload_presigned_urls
          - POST /v2/gen-ai/models/api_keys
          - POST /v2/gen-ai/oauth2/dropbox/tokens
      - scopes: genai:update
        routes:
          - PUT /v2/gen-ai/agents/{uuid}
          - PUT /v2/gen-ai/agents/{agent_uuid}/api_keys/{api_key_uuid}
          - PUT /v2/gen-ai/agents/{agent_uuid}/api_keys/{api_key_uuid}/regenerate
          - PUT /v2/gen-ai/agents/{parent_agent_uuid}/child_agents/{child_agent_uuid}
          - PUT /v2/gen-ai/agents/{uuid}/deployment_visibility
          - PUT /v2/gen-ai/agents/{agent_uuid}/functions/{function_uuid}
          - PUT /v2/gen-ai/agents/{uuid}/versions
          - PUT /v2/gen-ai/models/api_keys/{api_key_uuid}
          - PUT /v2/gen-ai/models/api_keys/{api_key_uuid}/regenerate
      - scopes: monitoring:read
        routes:
          - GET /v2/monitoring/sinks/destinations
          - GET /v2/monitoring/sinks/destinations/{destination_uuid}
      - scopes: partner_network_connect:read
        routes:
          - GET /v2/partner_network_connect/attachments/{pa_id}/bgp_auth_key
          - GET /v2/partner_network_connect/attachments/{pa_id}/service_key
      - scopes: partner_network_connect:write
        routes:
          - POST /v2/partner_network_connect/attachments/{pa_id}/service_key
      - scopes: spaces_key:create_credentials
        routes:
          - POST /v2/spaces/keys
  kubernetes:read:
    effect: read
    title: Read Kubernetes clusters
    title_es: Leer clústeres de Kubernetes
    routes:
      - GET /v2/1-clicks
    by_scope:
      - scopes: kubernetes:read
        routes:
          - GET /v2/kubernetes/clusters
          - GET /v2/kubernetes/clusters/{cluster_id}
          - GET /v2/kubernetes/clusters/{cluster_id}/clusterlint
          - GET /v2/kubernetes/clusters/{cluster_id}/destroy_with_associated_resources
          - GET /v2/kubernetes/clusters/{cluster_id}/node_pools
          - GET /v2/kubernetes/clusters/{cluster_id}/node_pools/{node_pool_id}
          - GET /v2/kubernetes/clusters/{cluster_id}/status_messages
          - GET /v2/kubernetes/clusters/{cluster_id}/upgrades
          - GET /v2/kubernetes/clusters/{cluster_id}/user
          - GET /v2/kubernetes/options
  kubernetes:write:
    effect: write
    title: Create and change Kubernetes clusters
    title_es: Crear y cambiar clústeres de Kubernetes
    billable: true
    by_scope:
      - scopes: kubernetes:update + addon:create
        routes:
          - POST /v2/1-clicks/kubernetes
      - scopes: kubernetes:create
        routes:
          - POST /v2/kubernetes/clusters
      - scopes: kubernetes:update
        routes:
          - PUT /v2/kubernetes/clusters/{cluster_id}
          - POST /v2/kubernetes/clusters/{cluster_id}/clusterlint
          - POST /v2/kubernetes/clusters/{cluster_id}/node_pools
          - PUT /v2/kubernetes/clusters/{cluster_id}/node_pools/{node_pool_id}
          - POST /v2/kubernetes/clusters/{cluster_id}/upgrade
      - scopes: kubernetes:create + kubernetes:update
        routes:
          - POST /v2/kubernetes/registries
          - POST /v2/kubernetes/registry
  kubernetes:delete:
    effect: destructive
    title: Delete Kubernetes clusters
    title_es: Eliminar clústeres de Kubernetes
    by_scope:
      - scopes: kubernetes:delete
        routes:
          - DELETE /v2/kubernetes/clusters/{cluster_id}
          - DELETE /v2/kubernetes/clusters/{cluster_id}/destroy_with_associated_resources/dangerous
          - DELETE /v2/kubernetes/clusters/{cluster_id}/destroy_with_associated_resources/selective
          - POST /v2/kubernetes/clusters/{cluster_id}/node_pools/{node_pool_id}/recycle
      - scopes: kubernetes:update
        routes:
          - DELETE /v2/kubernetes/clusters/{cluster_id}/node_pools/{node_pool_id}
          - DELETE /v2/kubernetes/clusters/{cluster_id}/node_pools/{node_pool_id}/nodes/{node_id}
          - DELETE /v2/kubernetes/registries
          - DELETE /v2/kubernetes/registry
  kubernetes:credentials:
    effect: mint
    title: Get kubeconfigs and cluster credentials
    title_es: Obtener kubeconfigs y credenciales de clústeres
    by_scope:
      - scopes: kubernetes:access_cluster
        routes:
          - GET /v2/kubernetes/clusters/{cluster_id}/credentials
          - GET /v2/kubernetes/clusters/{cluster_id}/kubeconfig
  load-balancers:read:
    effect: read
    title: Read load balancers and CDN endpoints
    title_es: Leer balanceadores de carga y puntos de CDN
    by_scope:
      - scopes: cdn:read
        routes:
          - GET /v2/cdn/endpoints
          - GET /v2/cdn/endpoints/{cdn_id}
      - scopes: load_balancer:read
        routes:
          - GET /v2/load_balancers
          - GET /v2/load_balancers/{lb_id}
  load-balancers:write:
    effect: write
    title: Create and change load balancers and CDN endpoints
    title_es: Crear y cambiar balanceadores de carga y puntos de CDN
    billable: true
    by_scope:
      - scopes: cdn:create
        routes:
          - POST /v2/cdn/endpoints
      - scopes: cdn:update
        routes:
          - PUT /v2/cdn/endpoints/{cdn_id}
      - scopes: load_balancer:create
        routes:
          - POST /v2/load_balancers
      - scopes: load_balancer:update
        routes:
          - PUT /v2/load_balancers/{lb_id}
          - POST /v2/load_balancers/{lb_id}/droplets
          - POST /v2/load_balancers/{lb_id}/forwarding_rules
  load-balancers:delete:
    effect: destructive
    title: Delete load balancers and CDN endpoints
    title_es: Eliminar balanceadores de carga y puntos de CDN
    by_scope:
      - scopes: cdn:delete
        routes:
          - DELETE /v2/cdn/endpoints/{cdn_id}
          - DELETE /v2/cdn/endpoints/{cdn_id}/cache
      - scopes: load_balancer:delete
        routes:
          - DELETE /v2/load_balancers/{lb_id}
          - DELETE /v2/load_balancers/{lb_id}/cache
      - scopes: load_balancer:update
        routes:
          - DELETE /v2/load_balancers/{lb_id}/droplets
          - DELETE /v2/load_balancers/{lb_id}/forwarding_rules
  monitoring:read:
    effect: read
    title: Read metrics, alerts and uptime checks
    title_es: Leer métricas, alertas y comprobaciones de disponibilidad
    by_scope:
      - scopes: monitoring:read
        routes:
          - GET /v2/monitoring/alerts
          - GET /v2/monitoring/alerts/{alert_uuid}
          - GET /v2/monitoring/metrics/apps/cpu_percentage
          - GET /v2/monitoring/metrics/apps/memory_percentage
          - GET /v2/monitoring/metrics/apps/restart_count
          - GET /v2/monitoring/metrics/database/mysql/cpu_usage
          - GET /v2/monitoring/metrics/database/mysql/disk_usage
          - GET /v2/monitoring/metrics/database/mysql/index_vs_sequential_reads
          - GET /v2/monitoring/metrics/database/mysql/load
          - GET /v2/monitoring/metrics/database/mysql/memory_usage
          - GET /v2/monitoring/metrics/database/mysql/op_rates
          - GET /v2/monitoring/metrics/database/mysql/schema_latency
          - GET /v2/monitoring/metrics/database/mysql/schema_throughput
          - GET /v2/monitoring/metrics/database/mysql/threads_active
          - GET /v2/monitoring/metrics/database/mysql/threads_connected
          - GET /v2/monitoring/metrics/database/mysql/threads_created_rate
          - GET /v2/monitoring/metrics/droplet/bandwidth
          - GET /v2/monitoring/metrics/droplet/cpu
          - GET /v2/monitoring/metrics/droplet/filesystem_free
          - GET /v2/monitoring/metrics/droplet/filesystem_size
          - GET /v2/monitoring/metrics/droplet/load_1
          - GET /v2/monitoring/metrics/droplet/load_15
          - GET /v2/monitoring/metrics/droplet/load_5
          - GET /v2/monitoring/metrics/droplet/memory_available
          - GET /v2/monitoring/metrics/droplet/memory_cached
          - GET /v2/monitoring/metrics/droplet/memory_free
          - GET /v2/monitoring/metrics/droplet/memory_total
          - GET /v2/monitoring/metrics/droplet_autoscale/current_cpu_utilization
          - GET /v2/monitoring/metrics/droplet_autoscale/current_instances
          - GET /v2/monitoring/metrics/droplet_autoscale/current_memory_utilization
          - GET /v2/monitoring/metrics/droplet_autoscale/target_cpu_utilization
          - GET /v2/monitoring/metrics/droplet_autoscale/target_instances
          - GET /v2/monitoring/metrics/droplet_autoscale/target_memory_utilization
          - GET /v2/monitoring/metrics/load_balancer/droplets_connections
          - GET /v2/monitoring/metrics/load_balancer/droplets_downtime
          - GET /v2/monitoring/metrics/load_balancer/droplets_health_checks
          - GET /v2/monitoring/metrics/load_balancer/droplets_http_response_time_50p
          - GET /v2/monitoring/metrics/load_balancer/droplets_http_response_time_95p
          - GET /v2/monitoring/metrics/load_balancer/droplets_http_response_time_99p
          - GET /v2/monitoring/metrics/load_balancer/droplets_http_response_time_avg
          - GET /v2/monitoring/metrics/load_balancer/droplets_http_responses
          - GET /v2/monitoring/metrics/load_balancer/droplets_http_session_duration_50p
          - GET /v2/monitoring/metrics/load_balancer/droplets_http_session_duration_95p
          - GET /v2/monitoring/metrics/load_balancer/droplets_http_session_duration_avg
          - GET /v2/monitoring/metrics/load_balancer/droplets_queue_size
          - GET /v2/monitoring/metrics/load_balancer/frontend_connections_current
          - GET /v2/monitoring/metrics/load_balancer/frontend_connections_limit
          - GET /v2/monitoring/metrics/load_balancer/frontend_cpu_utilization
          - GET /v2/monitoring/metrics/load_balancer/frontend_firewall_dropped_bytes
          - GET /v2/monitoring/metrics/load_balancer/frontend_firewall_dropped_packets
          - GET /v2/monitoring/metrics/load_balancer/frontend_http_requests_per_second
          - GET /v2/monitoring/metrics/load_balancer/frontend_http_responses
          - GET /v2/monitoring/metrics/load_balancer/frontend_network_throughput_http
          - GET /v2/monitoring/metrics/load_balancer/frontend_network_throughput_tcp
          - GET /v2/monitoring/metrics/load_balancer/frontend_network_throughput_udp
          - GET /v2/monitoring/metrics/load_balancer/frontend_nlb_tcp_network_throughput
          - GET /v2/monitoring/metrics/load_balancer/frontend_nlb_udp_network_throughput
          - GET /v2/monitoring/metrics/load_balancer/frontend_tls_connections_current
          - GET /v2/monitoring/metrics/load_balancer/frontend_tls_connections_exceeding_rate_limit
          - GET /v2/monitoring/metrics/load_balancer/frontend_tls_connections_limit
      - scopes: uptime:read
        routes:
          - GET /v2/uptime/checks
          - GET /v2/uptime/checks/{check_id}
          - GET /v2/uptime/checks/{check_id}/alerts
          - GET /v2/uptime/checks/{check_id}/alerts/{alert_id}
          - GET /v2/uptime/checks/{check_id}/state
  monitoring:write:
    effect: write
    title: Create and change alerts and uptime checks
    title_es: Crear y cambiar alertas y comprobaciones de disponibilidad
    by_scope:
      - scopes: monitoring:create
        routes:
          - POST /v2/monitoring/alerts
      - scopes: monitoring:update
        routes:
          - PUT /v2/monitoring/alerts/{alert_uuid}
      - scopes: uptime:create
        routes:
          - POST /v2/uptime/checks
      - scopes: uptime:update
        routes:
          - PUT /v2/uptime/checks/{check_id}
          - PUT /v2/uptime/checks/{check_id}/alerts/{alert_id}
      - scopes: uptime:create + uptime:update
        routes:
          - POST /v2/uptime/checks/{check_id}/alerts
  monitoring:delete:
    effect: destructive
    title: Delete alerts and uptime checks
    title_es: Eliminar alertas y comprobaciones de disponibilidad
    by_scope:
      - scopes: monitoring:delete
        routes:
          - DELETE /v2/monitoring/alerts/{alert_uuid}
      - scopes: uptime:delete
        routes:
          - DELETE /v2/uptime/checks/{check_id}
      - scopes: uptime:delete + uptime:update
        routes:
          - DELETE /v2/uptime/checks/{check_id}/alerts/{alert_id}
  network:read:
    effect: read
    title: Read networks and IP addresses
    title_es: Leer redes y direcciones IP
    by_scope:
      - scopes: byoip_prefix:read
        routes:
          - GET /v2/byoip_prefixes
          - GET /v2/byoip_prefixes/{byoip_prefix_uuid}
          - GET /v2/byoip_prefixes/{byoip_prefix_uuid}/ips
      - scopes: reserved_ip:read
        routes:
          - GET /v2/floating_ips
          - GET /v2/floating_ips/{floating_ip}
          - GET /v2/floating_ips/{floating_ip}/actions
          - GET /v2/floating_ips/{floating_ip}/actions/{action_id}
          - GET /v2/reserved_ips
          - GET /v2/reserved_ips/{reserved_ip}
          - GET /v2/reserved_ips/{reserved_ip}/actions
          - GET /v2/reserved_ips/{reserved_ip}/actions/{action_id}
          - GET /v2/reserved_ipv6
          - GET /v2/reserved_ipv6/{reserved_ipv6}
      - scopes: partner_network_connect:read
        routes:
          - GET /v2/partner_network_connect/attachments
          - GET /v2/partner_network_connect/attachments/{pa_id}
          - GET /v2/partner_network_connect/attachments/{pa_id}/remote_routes
      - scopes: nat_gateway:read
        routes:
          - GET /v2/vpc_nat_gateways
          - GET /v2/vpc_nat_gateways/{id}
      - scopes: vpc_peering:read
        routes:
          - GET /v2/vpc_peerings
          - GET /v2/vpc_peerings/{vpc_peering_id}
          - GET /v2/vpcs/{vpc_id}/peerings
      - scopes: vpc:read
        routes:
          - GET /v2/vpcs
          - GET /v2/vpcs/{vpc_id}
          - GET /v2/vpcs/{vpc_id}/members
  network:write:
    effect: write
    title: Create and change networks and IP addresses
    title_es: Crear y cambiar redes y direcciones IP
    billable: true
    by_scope:
      - scopes: byoip_prefix:create
        routes:
          - POST /v2/byoip_prefixes
      - scopes: byoip_prefix:write
        routes:
          - PATCH /v2/byoip_prefixes/{byoip_prefix_uuid}
      - scopes: reserved_ip:create
        routes:
          - POST /v2/floating_ips
          - POST /v2/reserved_ips
          - POST /v2/reserved_ipv6
      - scopes: reserved_ip:update
        routes:
          - POST /v2/floating_ips/{floating_ip}/actions
          - POST /v2/reserved_ips/{reserved_ip}/actions
          - POST /v2/reserved_ipv6/{reserved_ipv6}/actions
      - scopes: partner_network_connect:create
        routes:
          - POST /v2/partner_network_connect/attachments
      - scopes: partner_network_connect:read
        routes:
          - PATCH /v2/partner_network_connect/attachments/{pa_id}
      - scopes: nat_gateway:create
        routes:
          - POST /v2/vpc_nat_gateways
      - scopes: nat_gateway:update
        routes:
          - PUT /v2/vpc_nat_gateways/{id}
      - scopes: vpc_peering:create
        routes:
          - POST /v2/vpc_peerings
          - POST /v2/vpcs/{vpc_id}/peerings
      - scopes: vpc_peering:update
        routes:
          - PATCH /v2/vpc_peerings/{vpc_peering_id}
          - PATCH /v2/vpcs/{vpc_id}/peerings/{vpc_peering_id}
      - scopes: vpc:create
        routes:
          - POST /v2/vpcs
      - scopes: vpc:update
        routes:
          - PATCH /v2/vpcs/{vpc_id}
          - PUT /v2/vpcs/{vpc_id}
  network:delete:
    effect: destructive
    title: Delete networks and IP addresses
    title_es: Eliminar redes y direcciones IP
    by_scope:
      - scopes: byoip_prefix:delete
        routes:
          - DELETE /v2/byoip_prefixes/{byoip_prefix_uuid}
      - scopes: reserved_ip:delete
        routes:
          - DELETE /v2/floating_ips/{floating_ip}
          - DELETE /v2/reserved_ips/{reserved_ip}
          - DELETE /v2/reserved_ipv6/{reserved_ipv6}
      - scopes: partner_network_connect:read
        routes:
          - DELETE /v2/partner_network_connect/attachments/{pa_id}
      - scopes: nat_gateway:delete
        routes:
          - DELETE /v2/vpc_nat_gateways/{id}
      - scopes: vpc_peering:delete
        routes:
          - DELETE /v2/vpc_peerings/{vpc_peering_id}
      - scopes: vpc:delete
        routes:
          - DELETE /v2/vpcs/{vpc_id}
  options:read:
    effect: read
    title: Read regions and sizes
    title_es: Leer regiones y tamaños
    by_scope:
      - scopes: regions:read
        routes:
          - GET /v2/regions
      - scopes: sizes:read + regions:read
        routes:
          - GET /v2/sizes
  projects:read:
    effect: read
    title: Read projects and tags
    title_es: Leer proyectos y etiquetas
    by_scope:
      - scopes: project:read
        routes:
          - GET /v2/projects
          - GET /v2/projects/default
          - GET /v2/projects/default/resources
          - GET /v2/projects/{project_id}
          - GET /v2/projects/{project_id}/resources
      - scopes: tag:read
        routes:
          - GET /v2/tags
          - GET /v2/tags/{tag_id}
  projects:write:
    effect: write
    title: Create and change projects and tags
    title_es: Crear y cambiar proyectos y etiquetas
    by_scope:
      - scopes: project:create
        routes:
          - POST /v2/projects
      - scopes: project:update
        routes:
          - PATCH /v2/projects/default
          - PUT /v2/projects/default
          - PATCH /v2/projects/{project_id}
          - PUT /v2/projects/{project_id}
      - scopes: project:assign_resource
        routes:
          - POST /v2/projects/default/resources
          - POST /v2/projects/{project_id}/resources
      - scopes: tag:create
        routes:
          - POST /v2/tags
          - POST /v2/tags/{tag_id}/resources
  projects:delete:
    effect: destructive
    title: Delete projects and tags
    title_es: Eliminar proyectos y etiquetas
    by_scope:
      - scopes: project:delete
        routes:
          - DELETE /v2/projects/{project_id}
      - scopes: tag:delete
        routes:
          - DELETE /v2/tags/{tag_id}
          - DELETE /v2/tags/{tag_id}/resources
  registry:read:
    effect: read
    title: Read container registries and images
    title_es: Leer registros e imágenes de contenedores
    by_scope:
      - scopes: registry:read
        routes:
          - GET /v2/registries
          - GET /v2/registries/options
          - GET /v2/registries/{registry_name}
          - GET /v2/registries/{registry_name}/garbage-collection
          - GET /v2/registries/{registry_name}/garbage-collections
          - GET /v2/registries/{registry_name}/repositories/{repository_name}/digests
          - GET /v2/registries/{registry_name}/repositories/{repository_name}/tags
          - GET /v2/registries/{registry_name}/repositoriesV2
          - GET /v2/registry
          - GET /v2/registry/options
          - GET /v2/registry/{registry_name}/garbage-collection
          - GET /v2/registry/{registry_name}/garbage-collections
          - GET /v2/registry/{registry_name}/repositories
          - GET /v2/registry/{registry_name}/repositories/{repository_name}/digests
          - GET /v2/registry/{registry_name}/repositories/{repository_name}/tags
          - GET /v2/registry/{registry_name}/repositoriesV2
      - scopes: registry:create
        routes:
          - POST /v2/registries/validate-name
          - POST /v2/registry/validate-name
  registry:write:
    effect: write
    title: Create and change container registries and images
    title_es: Crear y cambiar registros e imágenes de contenedores
    by_scope:
      - scopes: registry:create
        routes:
          - POST /v2/registries
          - POST /v2/registry
      - scopes: registry:update
        routes:
          - PUT /v2/registries/{registry_name}/garbage-collection/{garbage_collection_uuid}
          - PUT /v2/registry/{registry_name}/garbage-collection/{garbage_collection_uuid}
  registry:delete:
    effect: destructive
    title: Delete container registries and images
    title_es: Eliminar registros e imágenes de contenedores
    by_scope:
      - scopes: registry:delete
        routes:
          - DELETE /v2/registries/{registry_name}
          - DELETE /v2/registries/{registry_name}/repositories/{repository_name}
          - DELETE /v2/registries/{registry_name}/repositories/{repository_name}/digests/{manifest_digest}
          - DELETE /v2/registries/{registry_name}/repositories/{repository_name}/tags/{repository_tag}
          - DELETE /v2/registry
          - DELETE /v2/registry/{registry_name}/repositories/{repository_name}/digests/{manifest_digest}
          - DELETE /v2/registry/{registry_name}/repositories/{repository_name}/tags/{repository_tag}
      - scopes: registry:update
        routes:
          - POST /v2/registries/{registry_name}/garbage-collection
          - POST /v2/registry/{registry_name}/garbage-collection
  registry:credentials:
    effect: mint
    title: Get Docker credentials for the registry
    title_es: Obtener credenciales de Docker para el registro
    by_scope:
      - scopes: registry:read + registry:update
        routes:
          - GET /v2/registries/{registry_name}/docker-credentials
          - GET /v2/registry/docker-credentials
  remote:code:
    effect: write
    title: Run code on the service's machines
    title_es: Ejecutar código en las máquinas del servicio
    json:
      - {at: tools.type, is: [code_interpreter, "code_execution*", sandbox]}
  remote:fetch:
    effect: write
    title: Have the service search or fetch the web, or run an unknown hosted tool
    title_es: Hacer que el servicio busque en la web o la consulte, o ejecute una herramienta alojada desconocida
    json:
      - {at: tools.type, except: [function, custom, mcp, connector, code_interpreter, "code_execution*", sandbox]}
      - {at: tools.tools.type, except: [function, custom]}
      - {at: input.tools.type, except: [function, custom]}
      - {at: web_search_options}
  remote:mcp:
    effect: write
    title: Have the service call remote MCP servers and connectors
    title_es: Hacer que el servicio llame a servidores MCP remotos y conectores
    json:
      - {at: tools.type, is: [mcp, connector]}
      - {at: tools.server_url}
      - {at: mcp_servers.*}
  remote:url:
    effect: write
    title: Have the service download images and files by URL
    title_es: Hacer que el servicio descargue imágenes y archivos por URL
    json:
      - at: "**.image_url"
        except: ["data:*"]
        except_keys: [url, detail]
        outside: &own_data [arguments, input_schema, metadata, parameters, schema]
      - {at: "**.image_url.url", except: ["data:*"], outside: *own_data}
      - {at: "**.audio_url", except: ["data:*"], outside: *own_data}
      - {at: "**.video_url", except: ["data:*"], outside: *own_data}
      - {at: "**.file_url", outside: *own_data}
      - {at: "**.source.url", outside: *own_data}
  security:read:
    effect: read
    title: Read security scans and suppressions
    title_es: Leer análisis de seguridad y supresiones
    by_scope:
      - scopes: security:read
        routes:
          - GET /v2/security/scans
          - GET /v2/security/scans/latest
          - GET /v2/security/scans/{scan_id}
          - GET /v2/security/scans/{scan_id}/findings/{finding_uuid}/affected_resources
          - GET /v2/security/settings
  security:write:
    effect: write
    title: Create and change security scans and suppressions
    title_es: Crear y cambiar análisis de seguridad y supresiones
    by_scope:
      - scopes: security:create
        routes:
          - POST /v2/security/scans
          - POST /v2/security/scans/rules
          - POST /v2/security/settings/suppressions
  security:delete:
    effect: destructive
    title: Delete security scans and suppressions
    title_es: Eliminar análisis de seguridad y supresiones
    by_scope:
      - scopes: security:delete
        routes:
          - DELETE /v2/security/settings/suppressions/{suppression_uuid}
  sharing:read:
    effect: read
    title: Read image transfers, agent visibility, and where logs and app alerts go
    title_es: Leer traspasos de imágenes, visibilidad de agentes y el destino de registros y alertas
    by_scope:
      - scopes: monitoring:read
        routes:
          - GET /v2/monitoring/sinks
          - GET /v2/monitoring/sinks/{sink_uuid}
  sharing:manage:
    effect: admin
    title: Manage image transfers, agent visibility, and where logs and app alerts go
    title_es: Gestionar traspasos de imágenes, visibilidad de agentes y el destino de registros y alertas
    by_scope:
      - scopes: app:update
        routes:
          - POST /v2/apps/{app_id}/alerts/{alert_id}/destinations
      - scopes: genai:update
        routes:
          - PUT /v2/gen-ai/agents/{uuid}/deployment_visibility
      - scopes: image:update + image:delete
        routes:
          - POST /v2/images/{image_id}/account_transfer
      - scopes: image:create
        routes:
          - POST /v2/images/{image_id}/account_transfer/accept
          - POST /v2/images/{image_id}/account_transfer/decline
      - scopes: image:update
        routes:
          - POST /v2/images/{image_id}/account_transfer/cancel
      - scopes: monitoring:create
        routes:
          - POST /v2/monitoring/sinks
          - POST /v2/monitoring/sinks/destinations
      - scopes: monitoring:delete
        routes:
          - DELETE /v2/monitoring/sinks/destinations/{destination_uuid}
          - DELETE /v2/monitoring/sinks/{sink_uuid}
      - scopes: monitoring:update
        routes:
          - POST /v2/monitoring/sinks/destinations/{destination_uuid}
  volumes:read:
    effect: read
    title: Read volumes and file shares
    title_es: Leer volúmenes y sistemas de archivos compartidos
    by_scope:
      - scopes: nfs:list
        routes:
          - GET /v2/nfs
          - GET /v2/nfs/shares/{share_id}/access_points
          - GET /v2/nfs/snapshots
      - scopes: nfs:read
        routes:
          - GET /v2/nfs/access_points/{access_point_id}
          - GET /v2/nfs/snapshots/{nfs_snapshot_id}
          - GET /v2/nfs/{nfs_id}
      - scopes: api:read + api:write + block_storage:read
        routes:
          - GET /v2/volumes
      - scopes: block_storage_snapshot:read
        routes:
          - GET /v2/volumes/snapshots/{snapshot_id}
          - GET /v2/volumes/{volume_id}/snapshots
      - scopes: block_storage:read
        routes:
          - GET /v2/volumes/{volume_id}
      - scopes: block_storage_action:read
        routes:
          - GET /v2/volumes/{volume_id}/actions
          - GET /v2/volumes/{volume_id}/actions/{action_id}
  volumes:write:
    effect: write
    title: Create and change volumes and file shares
    title_es: Crear y cambiar volúmenes y sistemas de archivos compartidos
    billable: true
    by_scope:
      - scopes: nfs:create
        routes:
          - POST /v2/nfs
          - POST /v2/nfs/shares/{share_id}/access_points
          - POST /v2/nfs/{nfs_id}/actions
      - scopes: api:write + block_storage:create
        routes:
          - POST /v2/volumes
      - scopes: block_storage_action:create + api:write
        routes:
          - POST /v2/volumes/actions
      - scopes: block_storage_action:create
        routes:
          - POST /v2/volumes/{volume_id}/actions
      - scopes: block_storage_snapshot:create
        routes:
          - POST /v2/volumes/{volume_id}/snapshots
  volumes:delete:
    effect: destructive
    title: Delete volumes and file shares
    title_es: Eliminar volúmenes y sistemas de archivos compartidos
    by_scope:
      - scopes: nfs:delete
        routes:
          - DELETE /v2/nfs/access_points/{access_point_id}
          - DELETE /v2/nfs/snapshots/{nfs_snapshot_id}
          - DELETE /v2/nfs/{nfs_id}
      - scopes: block_storage:delete + api:write
        routes:
          - DELETE /v2/volumes
      - scopes: block_storage_snapshot:delete
        routes:
          - DELETE /v2/volumes/snapshots/{snapshot_id}
      - scopes: block_storage:delete
        routes:
          - DELETE /v2/volumes/{volume_id}
