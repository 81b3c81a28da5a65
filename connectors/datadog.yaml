# Routes and scopes are from DataDog/datadog-api-client-go v2.67.0 (Apache-2.0); see NOTICE. Scopes are role permissions.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Datadog
bases: ["https://api.{site}", "https://http-intake.logs.{site}", "https://event-management-intake.{site}"]
parameters:
  site: {default: datadoghq.com, one_of: [datadoghq.com, us3.datadoghq.com, us5.datadoghq.com, ap1.datadoghq.com, ap2.datadoghq.com, datadoghq.eu, ddog-gov.com]}
all_auth: true
auth:
  - {type: header, name: DD-API-KEY, env: [DD_API_KEY, DATADOG_API_KEY], length: 32}
  - {type: header, name: DD-APPLICATION-KEY, env: [DD_APP_KEY, DATADOG_APP_KEY], length: 40}
drop: {params: [api_key, application_key, dd-api-key, dd-application-key]}
# These come along with integrations, workflows, shared dashboards and the results of tests.
secret_fields: [
  api_key, client_secret, client_token, private_key, secret_access_key, share_token, webhookSecret,
  clientSecret, password, secret, secretKey, sessionToken]
permissions:
  audit:read:
    effect: read
    title: Read the audit trail
    title_es: Leer el registro de auditoría
    by_scope:
      - scopes: audit_logs_read
        routes:
          - GET /api/v2/audit/events
          - POST /api/v2/audit/events/search
  cases:read:
    effect: read
    title: Read cases, change requests and tracked errors
    title_es: Leer casos, solicitudes de cambio y errores registrados
    routes:
      - GET /api/v2/cases/types
      - GET /api/v2/cases/types/custom_attributes
      - GET /api/v2/cases/types/{case_type_id}/custom_attributes
    by_scope:
      - scopes: cases_read
        routes:
          - GET /api/v2/cases
          - POST /api/v2/cases/aggregate
          - GET /api/v2/cases/count
          - GET /api/v2/cases/link
          - GET /api/v2/cases/projects
          - GET /api/v2/cases/projects/favorites
          - GET /api/v2/cases/projects/{project_id}
          - GET /api/v2/cases/views
          - GET /api/v2/cases/views/{view_id}
          - GET /api/v2/cases/{case_id}
          - GET /api/v2/cases/{case_id}/timelines
          - GET /api/v2/cases/{case_id}/watchers
          - GET /api/v2/change-management/change-request/{change_request_id}
      - scopes: error_tracking_read
        routes:
          - POST /api/v2/error-tracking/issues/search
          - GET /api/v2/error-tracking/issues/{issue_id}
  cases:write:
    effect: write
    title: Create and change cases, change requests and tracked errors
    title_es: Crear y cambiar casos, solicitudes de cambio y errores registrados
    routes:
      - POST /api/v2/cases/types
      - POST /api/v2/cases/types/{case_type_id}/custom_attributes
      - POST /api/v2/cases/{case_id}/comment
    by_scope:
      - scopes: cases_write
        routes:
          - POST /api/v2/cases
          - POST /api/v2/cases/bulk
          - POST /api/v2/cases/link
          - POST /api/v2/cases/projects
          - PATCH /api/v2/cases/projects/{project_id}
          - POST /api/v2/cases/projects/{project_id}/favorites
          - POST /api/v2/cases/views
          - PUT /api/v2/cases/views/{view_id}
          - POST /api/v2/cases/{case_id}/archive
          - POST /api/v2/cases/{case_id}/assign
          - POST /api/v2/cases/{case_id}/attributes
          - PUT /api/v2/cases/{case_id}/comment/{cell_id}
          - POST /api/v2/cases/{case_id}/custom_attributes/{custom_attribute_key}
          - POST /api/v2/cases/{case_id}/description
          - POST /api/v2/cases/{case_id}/due_date
          - PUT /api/v2/cases/{case_id}/insights
          - POST /api/v2/cases/{case_id}/priority
          - POST /api/v2/cases/{case_id}/relationships/incidents
          - PATCH /api/v2/cases/{case_id}/relationships/jira_issues
          - POST /api/v2/cases/{case_id}/relationships/jira_issues
          - POST /api/v2/cases/{case_id}/relationships/notebook
          - PATCH /api/v2/cases/{case_id}/relationships/project
          - POST /api/v2/cases/{case_id}/relationships/servicenow_tickets
          - POST /api/v2/cases/{case_id}/resolved_reason
          - POST /api/v2/cases/{case_id}/status
          - POST /api/v2/cases/{case_id}/title
          - POST /api/v2/cases/{case_id}/unarchive
          - POST /api/v2/cases/{case_id}/unassign
          - POST /api/v2/cases/{case_id}/watchers/{user_uuid}
          - POST /api/v2/change-management/change-request
          - PATCH /api/v2/change-management/change-request/{change_request_id}
          - POST /api/v2/change-management/change-request/{change_request_id}/branch
          - PATCH /api/v2/change-management/change-request/{change_request_id}/decisions/{decision_id}
      - scopes: cases_shared_settings_write
        routes:
          - PUT /api/v2/cases/types/{case_type_id}
          - PUT /api/v2/cases/types/{case_type_id}/custom_attributes/{custom_attribute_id}
      - scopes: error_tracking_read + error_tracking_write + cases_read + cases_write
        routes:
          - PUT /api/v2/error-tracking/issues/{issue_id}/assignee
      - scopes: error_tracking_read + error_tracking_write
        routes:
          - PUT /api/v2/error-tracking/issues/{issue_id}/state
  cases:delete:
    effect: destructive
    title: Delete cases, change requests and tracked errors
    title_es: Eliminar casos, solicitudes de cambio y errores registrados
    routes:
      - DELETE /api/v2/cases/types/{case_type_id}
      - DELETE /api/v2/cases/types/{case_type_id}/custom_attributes/{custom_attribute_id}
      - DELETE /api/v2/cases/{case_id}/comment/{cell_id}
    by_scope:
      - scopes: cases_write
        routes:
          - DELETE /api/v2/cases/link/{link_id}
          - DELETE /api/v2/cases/projects/{project_id}
          - DELETE /api/v2/cases/projects/{project_id}/favorites
          - DELETE /api/v2/cases/views/{view_id}
          - DELETE /api/v2/cases/{case_id}/custom_attributes/{custom_attribute_key}
          - DELETE /api/v2/cases/{case_id}/insights
          - DELETE /api/v2/cases/{case_id}/relationships/jira_issues
          - DELETE /api/v2/cases/{case_id}/watchers/{user_uuid}
          - DELETE /api/v2/change-management/change-request/{change_request_id}/decisions/{decision_id}
      - scopes: error_tracking_read + error_tracking_write + cases_read + cases_write
        routes:
          - DELETE /api/v2/error-tracking/issues/{issue_id}/assignee
  catalogue:read:
    effect: read
    title: Read the software catalogue, scorecards and reference tables
    title_es: Leer el catálogo de software, cuadros de mando y tablas de referencia
    routes:
      - POST /api/v2/reference-tables/queries/batch-rows
      - GET /api/v2/reference-tables/tables
      - GET /api/v2/reference-tables/tables/{id}
      - GET /api/v2/reference-tables/tables/{id}/rows
      - GET /api/v2/reference-tables/tables/{id}/rows/list
    by_scope:
      - scopes: apm_api_catalog_read
        routes:
          - GET /api/v2/apicatalog/api
          - GET /api/v2/apicatalog/api/{id}/openapi
      - scopes: apm_service_catalog_read
        routes:
          - GET /api/v2/catalog/entity
          - GET /api/v2/catalog/kind
          - GET /api/v2/catalog/relation
          - GET /api/v2/scorecard/outcomes
          - GET /api/v2/scorecard/rules
          - GET /api/v2/scorecard/scorecards
          - GET /api/v2/scorecard/scores/{aggregation}
          - GET /api/v2/services/definitions
          - GET /api/v2/services/definitions/{service_name}
      - scopes: apm_service_catalog_read + cases_read
        routes:
          - GET /api/v2/scorecard/campaigns
          - GET /api/v2/scorecard/campaigns/{campaign_id}
  catalogue:write:
    effect: write
    title: Create and change the software catalogue, scorecards and reference tables
    title_es: Crear y cambiar el catálogo de software, cuadros de mando y tablas de referencia
    routes:
      - POST /api/v2/reference-tables/tables
      - PATCH /api/v2/reference-tables/tables/{id}
      - POST /api/v2/reference-tables/tables/{id}/rows
    by_scope:
      - scopes: apm_api_catalog_write
        routes:
          - PUT /api/v2/apicatalog/api/{id}/openapi
          - POST /api/v2/apicatalog/openapi
      - scopes: apm_service_catalog_write
        routes:
          - POST /api/v2/catalog/entity
          - POST /api/v2/catalog/kind
          - POST /api/v2/scorecard/outcomes
          - POST /api/v2/scorecard/outcomes/batch
          - POST /api/v2/scorecard/rules
          - PUT /api/v2/scorecard/rules/{rule_id}
          - POST /api/v2/services/definitions
      - scopes: apm_service_catalog_read
        routes:
          - POST /api/v2/catalog/entity/preview
      - scopes: apm_service_catalog_write + cases_write
        routes:
          - POST /api/v2/scorecard/campaigns
          - PUT /api/v2/scorecard/campaigns/{campaign_id}
  catalogue:delete:
    effect: destructive
    title: Delete the software catalogue, scorecards and reference tables
    title_es: Eliminar el catálogo de software, cuadros de mando y tablas de referencia
    routes:
      - DELETE /api/v2/reference-tables/tables/{id}
      - DELETE /api/v2/reference-tables/tables/{id}/rows
    by_scope:
      - scopes: apm_api_catalog_write
        routes:
          - DELETE /api/v2/apicatalog/api/{id}
      - scopes: apm_service_catalog_write
        routes:
          - DELETE /api/v2/catalog/entity/{entity_id}
          - DELETE /api/v2/catalog/kind/{kind_id}
          - DELETE /api/v2/scorecard/rules/{rule_id}
          - DELETE /api/v2/services/definitions/{service_name}
      - scopes: apm_service_catalog_write + cases_write
        routes:
          - DELETE /api/v2/scorecard/campaigns/{campaign_id}
  code-analysis:read:
    effect: read
    title: Read code analysis rules and results
    title_es: Leer reglas y resultados del análisis de código
    routes:
      - GET /api/v2/static-analysis-sca/licenses/list
      - GET /api/v2/static-analysis/ai/memory
      - GET /api/v2/static-analysis/ai/prompts
      - GET /api/v2/static-analysis/ai/rulesets
      - GET /api/v2/static-analysis/ai/rulesets/{ruleset_name}
      - GET /api/v2/static-analysis/ai/rulesets/{ruleset_name}/rules/{rule_name}
      - GET /api/v2/static-analysis/ai/rulesets/{ruleset_name}/rules/{rule_name}/revisions
      - GET /api/v2/static-analysis/ai/rulesets/{ruleset_name}/rules/{rule_name}/revisions/{id}
      - GET /api/v2/static-analysis/custom/rulesets/{ruleset_name}
      - GET /api/v2/static-analysis/custom/rulesets/{ruleset_name}/rules/{rule_name}
      - GET /api/v2/static-analysis/custom/rulesets/{ruleset_name}/rules/{rule_name}/revisions
      - GET /api/v2/static-analysis/custom/rulesets/{ruleset_name}/rules/{rule_name}/revisions/{id}
    by_scope:
      - scopes: code_coverage_read
        routes:
          - POST /api/v2/code-coverage/branch/summary
          - POST /api/v2/code-coverage/commit/summary
          - POST /api/v2/code-coverage/files
          - POST /api/v2/code-coverage/pr/summary
      - scopes: rum_apps_read
        routes:
          - GET /api/v2/sourcemaps
          - GET /api/v2/sourcemaps/list
      - scopes: code_analysis_read
        routes:
          - GET /api/v2/static-analysis-sca/dependencies/scan/{job_id}
          - GET /api/v2/static-analysis/codegen/rulesets
          - GET /api/v2/static-analysis/custom/rulesets
          - GET /api/v2/static-analysis/default-rulesets/{language}
          - GET /api/v2/static-analysis/rulesets/{ruleset_name}
          - GET /api/v2/static-analysis/secrets/rules
          - GET /api/v2/static-analysis/static-analysis-server/node-types/{language}
          - GET /api/v2/static-analysis/static-analysis-server/tree-sitter-wasm/{file}
  code-analysis:write:
    effect: write
    title: Create and change code analysis rules and results
    title_es: Crear y cambiar reglas y resultados del análisis de código
    routes:
      - POST /api/v2/static-analysis/ai/memory
      - POST /api/v2/static-analysis/ai/rulesets
      - PATCH /api/v2/static-analysis/ai/rulesets/{ruleset_name}
      - POST /api/v2/static-analysis/ai/rulesets/{ruleset_name}/rules
      - POST /api/v2/static-analysis/ai/rulesets/{ruleset_name}/rules/{rule_name}/revisions
      - PATCH /api/v2/static-analysis/custom/rulesets/{ruleset_name}
      - PUT /api/v2/static-analysis/custom/rulesets/{ruleset_name}/rules
      - PUT /api/v2/static-analysis/custom/rulesets/{ruleset_name}/rules/{rule_name}/revisions
      - POST /api/v2/static-analysis/custom/rulesets/{ruleset_name}/rules/{rule_name}/revisions/revert
    by_scope:
      - scopes: rum_delete_data
        routes:
          - PATCH /api/v2/sourcemaps/restore
      - scopes: rum_apps_read
        routes:
          - POST /api/v2/sourcemaps/service_repository_info
      - scopes: code_analysis_read
        routes:
          - POST /api/v2/static-analysis-sca/dependencies
          - POST /api/v2/static-analysis-sca/dependencies/scan
          - POST /api/v2/static-analysis-sca/vulnerabilities/resolve-vulnerable-symbols
          - PUT /api/v2/static-analysis/custom/rulesets
          - POST /api/v2/static-analysis/rulesets
          - POST /api/v2/static-analysis/static-analysis-server/analyze
          - POST /api/v2/static-analysis/static-analysis-server/get-ast
  code-analysis:delete:
    effect: destructive
    title: Delete code analysis rules and results
    title_es: Eliminar reglas y resultados del análisis de código
    routes:
      - DELETE /api/v2/static-analysis/ai/memory/{id}
      - DELETE /api/v2/static-analysis/ai/rulesets/{ruleset_name}
      - DELETE /api/v2/static-analysis/ai/rulesets/{ruleset_name}/rules/{rule_name}
      - DELETE /api/v2/static-analysis/custom/rulesets/{ruleset_name}
      - DELETE /api/v2/static-analysis/custom/rulesets/{ruleset_name}/rules/{rule_name}
    by_scope:
      - scopes: rum_delete_data
        routes:
          - DELETE /api/v2/sourcemaps
  costs:read:
    effect: read
    title: Read usage, costs and budgets
    title_es: Leer consumo, costes y presupuestos
    routes:
      - POST /api/v2/cost/budget/csv/validate
      - POST /api/v2/cost/budget/validate
      - GET /api/v2/cost/budget/{budget_id}
      - GET /api/v2/cost/budget/{budget_id}/custom-forecast
      - GET /api/v2/cost/budgets
    by_scope:
      - scopes: usage_read
        routes:
          - GET /api/v1/daily_custom_reports
          - GET /api/v1/daily_custom_reports/{report_id}
          - GET /api/v1/monthly_custom_reports
          - GET /api/v1/monthly_custom_reports/{report_id}
          - GET /api/v1/usage/analyzed_logs
          - GET /api/v1/usage/audit_logs
          - GET /api/v1/usage/aws_lambda
          - GET /api/v1/usage/billable-summary
          - GET /api/v1/usage/ci-app
          - GET /api/v1/usage/cspm
          - GET /api/v1/usage/cws
          - GET /api/v1/usage/dbm
          - GET /api/v1/usage/fargate
          - GET /api/v1/usage/hosts
          - GET /api/v1/usage/hourly-attribution
          - GET /api/v1/usage/incident-management
          - GET /api/v1/usage/indexed-spans
          - GET /api/v1/usage/ingested-spans
          - GET /api/v1/usage/iot
          - GET /api/v1/usage/logs
          - GET /api/v1/usage/logs-by-retention
          - GET /api/v1/usage/logs_by_index
          - GET /api/v1/usage/monthly-attribution
          - GET /api/v1/usage/network_flows
          - GET /api/v1/usage/network_hosts
          - GET /api/v1/usage/online-archive
          - GET /api/v1/usage/profiling
          - GET /api/v1/usage/rum
          - GET /api/v1/usage/rum_sessions
          - GET /api/v1/usage/sds
          - GET /api/v1/usage/snmp
          - GET /api/v1/usage/summary
          - GET /api/v1/usage/synthetics
          - GET /api/v1/usage/synthetics_api
          - GET /api/v1/usage/synthetics_browser
          - GET /api/v1/usage/timeseries
          - GET /api/v1/usage/top_avg_metrics
          - GET /api/v2/cost_by_tag/active_billing_dimensions
          - GET /api/v2/usage/application_security
          - GET /api/v2/usage/billing_dimension_mapping
          - GET /api/v2/usage/hourly_usage
          - GET /api/v2/usage/lambda_traced_invocations
          - GET /api/v2/usage/observability_pipelines
          - GET /api/v2/usage/summary/available_fields
          - GET /api/v2/usage/usage-attribution-types
      - scopes: cloud_cost_management_read
        routes:
          - GET /api/v2/cost/account_filters/{cloud_account_id}
          - GET /api/v2/cost/anomalies
          - GET /api/v2/cost/anomalies/{anomaly_id}
          - GET /api/v2/cost/arbitrary_rule
          - GET /api/v2/cost/arbitrary_rule/status
          - GET /api/v2/cost/arbitrary_rule/{rule_id}
          - GET /api/v2/cost/cloud_accounts
          - GET /api/v2/cost/commitments/commitment-list
          - GET /api/v2/cost/commitments/coverage/scalar
          - GET /api/v2/cost/commitments/coverage/timeseries
          - GET /api/v2/cost/commitments/on-demand-hot-spots/scalar
          - GET /api/v2/cost/commitments/savings/scalar
          - GET /api/v2/cost/commitments/savings/timeseries
          - GET /api/v2/cost/commitments/utilization/scalar
          - GET /api/v2/cost/commitments/utilization/timeseries
          - GET /api/v2/cost/custom_costs
          - GET /api/v2/cost/custom_costs/{file_id}
          - POST /api/v2/cost/recommendations
          - GET /api/v2/cost/tag_descriptions
          - GET /api/v2/cost/tag_descriptions/{tag_key}
          - GET /api/v2/cost/tag_keys
          - GET /api/v2/cost/tag_keys/{tag_key}
          - GET /api/v2/cost/tag_metadata
          - GET /api/v2/cost/tag_metadata/currency
          - GET /api/v2/cost/tag_metadata/metrics
          - GET /api/v2/cost/tag_metadata/months
          - GET /api/v2/cost/tag_metadata/orchestrators
          - GET /api/v2/cost/tag_metadata/tag_sources
          - GET /api/v2/cost/tags
          - GET /api/v2/cost/unit_costs
          - GET /api/v2/cost/unit_costs/{unit_cost_id}
          - GET /api/v2/tags/enrichment
          - GET /api/v2/tags/enrichment/status
          - POST /api/v2/tags/enrichment/validate-query
          - GET /api/v2/tags/enrichment/{ruleset_id}
      - scopes: usage_read + billing_read
        routes:
          - GET /api/v2/cost_by_tag/monthly_cost_attribution
          - GET /api/v2/usage/cost_by_org
          - GET /api/v2/usage/estimated_cost
          - GET /api/v2/usage/historical_cost
          - GET /api/v2/usage/projected_cost
      - scopes: billing_read | usage_read
        routes:
          - GET /api/v2/product-catalog/skus
  costs:write:
    effect: write
    title: Create and change budgets and cost rules
    title_es: Crear y cambiar presupuestos y reglas de costes
    routes:
      - PUT /api/v2/cost/budget
      - PUT /api/v2/cost/budget/custom-forecast
    by_scope:
      - scopes: cloud_cost_management_write
        routes:
          - PATCH /api/v2/cost/account_filters/{cloud_account_id}
          - POST /api/v2/cost/arbitrary_rule
          - POST /api/v2/cost/arbitrary_rule/reorder
          - PATCH /api/v2/cost/arbitrary_rule/{rule_id}
          - PUT /api/v2/cost/custom_costs
          - PUT /api/v2/cost/tag_descriptions/{tag_key}
          - POST /api/v2/tags/enrichment
          - POST /api/v2/tags/enrichment/reorder
          - PATCH /api/v2/tags/enrichment/{ruleset_id}
      - scopes: cloud_cost_management_read
        routes:
          - POST /api/v2/cost/unit_costs
          - PUT /api/v2/cost/unit_costs/{unit_cost_id}
  costs:delete:
    effect: destructive
    title: Delete budgets and cost rules
    title_es: Eliminar presupuestos y reglas de costes
    routes:
      - DELETE /api/v2/cost/budget/{budget_id}
      - DELETE /api/v2/cost/budget/{budget_id}/custom-forecast
    by_scope:
      - scopes: cloud_cost_management_write
        routes:
          - DELETE /api/v2/cost/arbitrary_rule/{rule_id}
          - DELETE /api/v2/cost/custom_costs/{file_id}
          - DELETE /api/v2/cost/tag_descriptions/{tag_key}
          - DELETE /api/v2/tags/enrichment/{ruleset_id}
      - scopes: cloud_cost_management_read
        routes:
          - DELETE /api/v2/cost/unit_costs/{unit_cost_id}
  dashboards:read:
    effect: read
    title: Read dashboards, widgets and annotations
    title_es: Leer paneles, widgets y anotaciones
    routes:
      - GET /api/v2/annotation
      - GET /api/v2/annotation/page/{page_id}
    by_scope:
      - scopes: dashboards_read
        routes:
          - GET /api/v1/dashboard
          - GET /api/v1/dashboard/lists/manual
          - GET /api/v1/dashboard/lists/manual/{list_id}
          - GET /api/v1/dashboard/{dashboard_id}
          - GET /api/v2/dashboard/lists/manual/{dashboard_list_id}/dashboards
          - GET /api/v2/dashboards/usage
          - GET /api/v2/dashboards/{dashboard_id}/usage
          - GET /api/v2/powerpacks
          - GET /api/v2/powerpacks/{powerpack_id}
      - scopes: cloud_cost_management_read | generate_log_reports | manage_log_reports | product_analytics_saved_widgets_read
        routes:
          - GET /api/v2/widgets/{experience_type}
          - GET /api/v2/widgets/{experience_type}/{uuid}
  dashboards:write:
    effect: write
    title: Create and change dashboards, widgets and annotations
    title_es: Crear y cambiar paneles, widgets y anotaciones
    arguments: [title]
    says:
      - for: POST /api/v1/dashboard
        en: "Create the dashboard {title}"
        es: "Crear el panel {title}"
    routes:
      - POST /api/v2/annotation
      - PUT /api/v2/annotation/{annotation_id}
      - POST /api/v2/dashboard/lists/manual/{dashboard_list_id}/dashboards
      - PUT /api/v2/dashboard/lists/manual/{dashboard_list_id}/dashboards
      - POST /api/v2/stegadography/get-widgets
    by_scope:
      - scopes: dashboards_write
        routes:
          - PATCH /api/v1/dashboard
          - POST /api/v1/dashboard
          - POST /api/v1/dashboard/lists/manual
          - PUT /api/v1/dashboard/lists/manual/{list_id}
          - PUT /api/v1/dashboard/{dashboard_id}
          - POST /api/v2/powerpacks
          - PATCH /api/v2/powerpacks/{powerpack_id}
      - scopes: cloud_cost_management_write | generate_log_reports | manage_log_reports | product_analytics_saved_widgets_write
        routes:
          - POST /api/v2/widgets/{experience_type}
          - PUT /api/v2/widgets/{experience_type}/{uuid}
  dashboards:delete:
    effect: destructive
    title: Delete dashboards, widgets and annotations
    title_es: Eliminar paneles, widgets y anotaciones
    says:
      - for: DELETE /api/v1/dashboard/{dashboard_id}
        en: "Delete dashboard {dashboard_id}"
        es: "Eliminar el panel {dashboard_id}"
    routes:
      - DELETE /api/v2/annotation/{annotation_id}
      - DELETE /api/v2/dashboard/lists/manual/{dashboard_list_id}/dashboards
    by_scope:
      - scopes: dashboards_write
        routes:
          - DELETE /api/v1/dashboard
          - DELETE /api/v1/dashboard/lists/manual/{list_id}
          - DELETE /api/v1/dashboard/{dashboard_id}
          - DELETE /api/v2/powerpacks/{powerpack_id}
      - scopes: cloud_cost_management_write | generate_log_reports | manage_log_reports | product_analytics_saved_widgets_write
        routes:
          - DELETE /api/v2/widgets/{experience_type}/{uuid}
  data:delete:
    effect: destructive
    title: Erase stored data and anonymize users
    title_es: Borrar datos almacenados y anonimizar usuarios
    by_scope:
      - scopes: user_access_manage
        routes:
          - PUT /api/v2/anonymize_users
      - scopes: logs_delete_data
        routes:
          - POST /api/v2/deletion/data/{product}
  delivery:read:
    effect: read
    title: Read CI results, deployments and their gates
    title_es: Leer resultados de CI, despliegues y sus controles
    by_scope:
      - scopes: ci_visibility_read
        routes:
          - POST /api/v2/ci/pipelines/analytics/aggregate
          - GET /api/v2/ci/pipelines/events
          - POST /api/v2/ci/pipelines/events/search
      - scopes: test_optimization_read
        routes:
          - POST /api/v2/ci/test-optimization/settings/policies
          - POST /api/v2/ci/test-optimization/settings/service
          - POST /api/v2/test/flaky-test-management/tests
      - scopes: ci_visibility_read | test_optimization_read
        routes:
          - POST /api/v2/ci/tests/analytics/aggregate
          - GET /api/v2/ci/tests/events
          - POST /api/v2/ci/tests/events/search
      - scopes: deployment_gates_read
        routes:
          - GET /api/v2/deployment_gates
          - GET /api/v2/deployment_gates/evaluations
          - GET /api/v2/deployment_gates/evaluations/rules
          - GET /api/v2/deployment_gates/{id}
          - GET /api/v2/deployment_gates/{gate_id}/rules
          - GET /api/v2/deployment_gates/{gate_id}/rules/{id}
      - scopes: deployment_gates_evaluate
        routes:
          - GET /api/v2/deployments/gates/evaluation/{id}
      - scopes: dora_metrics_read
        routes:
          - POST /api/v2/dora/deployments
          - GET /api/v2/dora/deployments/{deployment_id}
          - POST /api/v2/dora/failures
          - GET /api/v2/dora/failures/{failure_id}
  delivery:write:
    effect: write
    title: Create and change CI results, deployments and their gates
    title_es: Crear y cambiar resultados de CI, despliegues y sus controles
    routes:
      - POST /api/v2/ai_impact/user_activity
      - POST /api/v2/dora/deployment
      - POST /api/v2/dora/failure
      - POST /api/v2/dora/incident
    by_scope:
      - scopes: test_optimization_settings_write
        routes:
          - PATCH /api/v2/ci/test-optimization/settings/policies
          - PATCH /api/v2/ci/test-optimization/settings/service
      - scopes: deployment_gates_write
        routes:
          - POST /api/v2/deployment_gates
          - PUT /api/v2/deployment_gates/{id}
          - POST /api/v2/deployment_gates/{gate_id}/rules
          - PUT /api/v2/deployment_gates/{gate_id}/rules/{id}
      - scopes: deployment_gates_evaluate
        routes:
          - POST /api/v2/deployments/gates/evaluation
      - scopes: dora_metrics_write
        routes:
          - PATCH /api/v2/dora/deployments
          - PATCH /api/v2/dora/deployments/{deployment_id}
      - scopes: test_optimization_write
        routes:
          - PATCH /api/v2/test/flaky-test-management/tests
  delivery:delete:
    effect: destructive
    title: Delete CI results, deployments and their gates
    title_es: Eliminar resultados de CI, despliegues y sus controles
    by_scope:
      - scopes: test_optimization_settings_write
        routes:
          - DELETE /api/v2/ci/test-optimization/settings/service
      - scopes: deployment_gates_write
        routes:
          - DELETE /api/v2/deployment_gates/{id}
          - DELETE /api/v2/deployment_gates/{gate_id}/rules/{id}
      - scopes: dora_metrics_write
        routes:
          - DELETE /api/v2/dora/deployment/{deployment_id}
          - DELETE /api/v2/dora/failure/{failure_id}
  downtimes:read:
    effect: read
    title: Read downtimes and mutes, which silence alerts
    title_es: Leer periodos de inactividad y silencios, que acallan las alertas
    by_scope:
      - scopes: monitors_read
        routes:
          - GET /api/v1/downtime
          - GET /api/v1/downtime/{downtime_id}
      - scopes: monitors_downtime
        routes:
          - GET /api/v2/downtime
          - GET /api/v2/downtime/{downtime_id}
      - scopes: event_correlation_config_read
        routes:
          - GET /api/v2/maintenance_windows
      - scopes: synthetics_read
        routes:
          - GET /api/v2/synthetics/downtimes
          - GET /api/v2/synthetics/downtimes/{downtime_id}
  downtimes:write:
    effect: write
    title: Create and change downtimes and mutes, which silence alerts
    title_es: Crear y cambiar periodos de inactividad y silencios, que acallan las alertas
    routes:
      - POST /api/v1/host/{host_name}/mute
      - POST /api/v1/host/{host_name}/unmute
    by_scope:
      - scopes: monitors_downtime
        routes:
          - POST /api/v1/downtime
          - POST /api/v1/downtime/cancel/by_scope
          - PUT /api/v1/downtime/{downtime_id}
          - POST /api/v2/downtime
          - PATCH /api/v2/downtime/{downtime_id}
      - scopes: event_correlation_config_write
        routes:
          - POST /api/v2/maintenance_windows
          - PUT /api/v2/maintenance_windows/{maintenance_window_id}
      - scopes: synthetics_write + synthetics_default_settings_write
        routes:
          - POST /api/v2/synthetics/downtimes
          - PUT /api/v2/synthetics/downtimes/{downtime_id}
      - scopes: synthetics_write
        routes:
          - PUT /api/v2/synthetics/downtimes/{downtime_id}/tests/{test_id}
  downtimes:delete:
    effect: destructive
    title: Delete downtimes and mutes, which silence alerts
    title_es: Eliminar periodos de inactividad y silencios, que acallan las alertas
    by_scope:
      - scopes: monitors_downtime
        routes:
          - DELETE /api/v1/downtime/{downtime_id}
          - DELETE /api/v2/downtime/{downtime_id}
      - scopes: event_correlation_config_write
        routes:
          - DELETE /api/v2/maintenance_windows/{maintenance_window_id}
      - scopes: synthetics_write + synthetics_default_settings_write
        routes:
          - DELETE /api/v2/synthetics/downtimes/{downtime_id}
      - scopes: synthetics_write
        routes:
          - DELETE /api/v2/synthetics/downtimes/{downtime_id}/tests/{test_id}
  events:read:
    effect: read
    title: Read events
    title_es: Leer eventos
    by_scope:
      - scopes: events_read
        routes:
          - GET /api/v1/events
          - GET /api/v1/events/{event_id}
          - GET /api/v2/events
          - POST /api/v2/events/search
          - GET /api/v2/events/{event_id}
  flags:read:
    effect: read
    title: Read feature flags and experiments
    title_es: Leer indicadores de funciones y experimentos
    routes:
      - GET /api/v2/llm-obs/v2/experiments/{experiment_id}/events
    by_scope:
      - scopes: product_analytics_experiments_read
        routes:
          - GET /api/v2/experiments
          - GET /api/v2/experiments/protocols
          - GET /api/v2/experiments/protocols/{protocol_id}
          - GET /api/v2/experiments/{experiment_id}
          - GET /api/v2/experiments/{experiment_id}/analysis-plan
          - GET /api/v2/experiments/{experiment_id}/diagnostics
          - GET /api/v2/experiments/{experiment_id}/metric-groups
          - GET /api/v2/experiments/{experiment_id}/results
          - GET /api/v2/experiments/{experiment_id}/traffic-summary
      - scopes: product_analytics_metrics_read
        routes:
          - GET /api/v2/experiments/exposure-sql-models
          - GET /api/v2/experiments/exposure-sql-models/{exposure_sql_model_id}
          - GET /api/v2/experiments/metric-collections
          - GET /api/v2/experiments/metric-collections/{metric_collection_id}
          - GET /api/v2/experiments/metric-sql-models
          - GET /api/v2/experiments/metric-sql-models/{metric_sql_model_id}
          - GET /api/v2/experiments/metrics
          - GET /api/v2/experiments/metrics/{metric_id}
      - scopes: product_analytics_settings_read
        routes:
          - GET /api/v2/experiments/subject-types
          - GET /api/v2/experiments/subject-types/{subject_type_id}
      - scopes: feature_flag_config_read + feature_flag_environment_config_read
        routes:
          - GET /api/v2/feature-flags
          - GET /api/v2/feature-flags/{feature_flag_id}
      - scopes: feature_flag_environment_config_read
        routes:
          - GET /api/v2/feature-flags/environments
          - GET /api/v2/feature-flags/environments/{environment_id}
  flags:write:
    effect: write
    title: Create and change feature flags and experiments
    title_es: Crear y cambiar indicadores de funciones y experimentos
    by_scope:
      - scopes: product_analytics_experiments_write
        routes:
          - POST /api/v2/experiments
          - POST /api/v2/experiments/results/refresh
          - PATCH /api/v2/experiments/{experiment_id}
          - PATCH /api/v2/experiments/{experiment_id}/analysis-plan
          - POST /api/v2/experiments/{experiment_id}/cancel
          - POST /api/v2/experiments/{experiment_id}/conclude
          - POST /api/v2/experiments/{experiment_id}/metric-groups
          - POST /api/v2/experiments/{experiment_id}/metric-groups/from-collection/{metric_collection_id}
          - PATCH /api/v2/experiments/{experiment_id}/metric-groups/{metric_group_id}
          - POST /api/v2/experiments/{experiment_id}/results/refresh
          - POST /api/v2/experiments/{experiment_id}/start
      - scopes: product_analytics_warehouse_model_write
        routes:
          - POST /api/v2/experiments/exposure-sql-models
          - PUT /api/v2/experiments/exposure-sql-models/{exposure_sql_model_id}
          - POST /api/v2/experiments/exposure-sql-models/{exposure_sql_model_id}/archive
          - POST /api/v2/experiments/exposure-sql-models/{exposure_sql_model_id}/unarchive
          - POST /api/v2/experiments/metric-sql-models
          - PUT /api/v2/experiments/metric-sql-models/{metric_sql_model_id}
      - scopes: product_analytics_metrics_write
        routes:
          - POST /api/v2/experiments/metric-collections
          - PATCH /api/v2/experiments/metric-collections/{metric_collection_id}
          - POST /api/v2/experiments/metrics
          - PATCH /api/v2/experiments/metrics/{metric_id}
      - scopes: product_analytics_settings_write
        routes:
          - POST /api/v2/experiments/subject-types
          - PATCH /api/v2/experiments/subject-types/{subject_type_id}
          - POST /api/v2/experiments/subject-types/{subject_type_id}/default
      - scopes: feature_flag_config_write + feature_flag_environment_config_read
        routes:
          - POST /api/v2/feature-flags
          - PUT /api/v2/feature-flags/{feature_flag_id}
          - POST /api/v2/feature-flags/{feature_flag_id}/archive
          - POST /api/v2/feature-flags/{feature_flag_id}/environments/{environment_id}/disable
          - POST /api/v2/feature-flags/{feature_flag_id}/environments/{environment_id}/enable
          - POST /api/v2/feature-flags/{feature_flag_id}/unarchive
      - scopes: feature_flag_environment_config_write
        routes:
          - POST /api/v2/feature-flags/environments
          - PUT /api/v2/feature-flags/environments/{environment_id}
      - scopes: feature_flag_config_write
        routes:
          - POST /api/v2/feature-flags/exposure-schedules/{exposure_schedule_id}/pause
          - POST /api/v2/feature-flags/exposure-schedules/{exposure_schedule_id}/resume
          - POST /api/v2/feature-flags/exposure-schedules/{exposure_schedule_id}/start
          - POST /api/v2/feature-flags/exposure-schedules/{exposure_schedule_id}/stop
          - POST /api/v2/feature-flags/{feature_flag_id}/environments/{environment_id}/allocations
          - PUT /api/v2/feature-flags/{feature_flag_id}/environments/{environment_id}/allocations
          - POST /api/v2/feature-flags/{feature_flag_id}/variants
          - PUT /api/v2/feature-flags/{feature_flag_id}/variants/{variant_id}
  flags:delete:
    effect: destructive
    title: Delete feature flags and experiments
    title_es: Eliminar indicadores de funciones y experimentos
    by_scope:
      - scopes: product_analytics_metrics_write
        routes:
          - DELETE /api/v2/experiments/metric-collections/{metric_collection_id}
          - DELETE /api/v2/experiments/metrics/{metric_id}
      - scopes: product_analytics_settings_write
        routes:
          - DELETE /api/v2/experiments/subject-types/{subject_type_id}
      - scopes: product_analytics_experiments_write
        routes:
          - DELETE /api/v2/experiments/{experiment_id}
          - DELETE /api/v2/experiments/{experiment_id}/metric-groups/{metric_group_id}
      - scopes: feature_flag_environment_config_write
        routes:
          - DELETE /api/v2/feature-flags/environments/{environment_id}
      - scopes: feature_flag_config_write
        routes:
          - DELETE /api/v2/feature-flags/{feature_flag_id}/variants/{variant_id}
  fleet:read:
    effect: read
    title: Read the agents on hosts and their remote configuration
    title_es: Leer los agentes de los servidores y su configuración remota
    routes:
      - GET /api/v2/remote_config/products/asm/waf/custom_rules
      - GET /api/v2/remote_config/products/asm/waf/custom_rules/{custom_rule_id}
      - GET /api/v2/remote_config/products/asm/waf/policies
      - GET /api/v2/remote_config/products/asm/waf/policies/{policy_id}
      - GET /api/v2/remote_config/products/cws/agent_rules
      - GET /api/v2/remote_config/products/cws/agent_rules/{agent_rule_id}
      - GET /api/v2/remote_config/products/cws/policy
      - {route: "GET /api/v2/remote_config/products/cws/policy/download", download: true}
      - GET /api/v2/remote_config/products/cws/policy/{policy_id}
      - GET /api/v2/remote_config/products/rum/configs/{config_id}
    by_scope:
      - scopes: hosts_read
        routes:
          - GET /api/unstable/fleet/agents/{agent_key}/tracers
          - GET /api/unstable/fleet/tracers
          - GET /api/v2/fleet/agent_versions
          - GET /api/v2/fleet/agents
          - GET /api/v2/fleet/agents/{agent_key}
          - GET /api/v2/fleet/deployments
          - GET /api/v2/fleet/deployments/{deployment_id}
          - GET /api/v2/fleet/schedules
          - GET /api/v2/fleet/schedules/{id}
      - scopes: appsec_protect_read
        routes:
          - GET /api/v2/remote_config/products/asm/waf/exclusion_filters
          - GET /api/v2/remote_config/products/asm/waf/exclusion_filters/{exclusion_filter_id}
  fleet:manage:
    effect: admin
    title: Manage the agents on hosts and their remote configuration
    title_es: Gestionar los agentes de los servidores y su configuración remota
    routes:
      - POST /api/v2/remote_config/products/asm/waf/custom_rules
      - DELETE /api/v2/remote_config/products/asm/waf/custom_rules/{custom_rule_id}
      - PUT /api/v2/remote_config/products/asm/waf/custom_rules/{custom_rule_id}
      - POST /api/v2/remote_config/products/asm/waf/policies
      - DELETE /api/v2/remote_config/products/asm/waf/policies/{policy_id}
      - PUT /api/v2/remote_config/products/asm/waf/policies/{policy_id}
      - POST /api/v2/remote_config/products/cws/agent_rules
      - DELETE /api/v2/remote_config/products/cws/agent_rules/{agent_rule_id}
      - PATCH /api/v2/remote_config/products/cws/agent_rules/{agent_rule_id}
      - POST /api/v2/remote_config/products/cws/policy
      - DELETE /api/v2/remote_config/products/cws/policy/{policy_id}
      - PATCH /api/v2/remote_config/products/cws/policy/{policy_id}
      - PUT /api/v2/remote_config/products/rum/configs/{config_id}
    by_scope:
      - scopes: agent_upgrade_write
        routes:
          - POST /api/unstable/fleet/schedules
          - DELETE /api/unstable/fleet/schedules/{id}
          - PATCH /api/unstable/fleet/schedules/{id}
          - POST /api/unstable/fleet/schedules/{id}/trigger
      - scopes: agent_upgrade_write + fleet_policies_write
        routes:
          - POST /api/v2/fleet/deployments/configure
          - POST /api/v2/fleet/deployments/upgrade
          - POST /api/v2/fleet/deployments/{deployment_id}/cancel
      - scopes: appsec_protect_write
        routes:
          - POST /api/v2/remote_config/products/asm/waf/exclusion_filters
          - DELETE /api/v2/remote_config/products/asm/waf/exclusion_filters/{exclusion_filter_id}
          - PUT /api/v2/remote_config/products/asm/waf/exclusion_filters/{exclusion_filter_id}
  hosts:read:
    effect: read
    title: Read hosts, containers, networks and their tags
    title_es: Leer servidores, contenedores, redes y sus etiquetas
    routes:
      - GET /api/v1/tags/hosts
      - GET /api/v1/tags/hosts/{host_name}
      - GET /api/v2/container_images
      - GET /api/v2/containers
      - GET /api/v2/ndm/devices
      - GET /api/v2/ndm/devices/{device_id}
      - GET /api/v2/ndm/interfaces
      - GET /api/v2/ndm/tags/devices/{device_id}
      - GET /api/v2/ndm/tags/interfaces/{interface_id}
      - GET /api/v2/processes
    by_scope:
      - scopes: hosts_read
        routes:
          - GET /api/v1/hosts
          - GET /api/v1/hosts/totals
      - scopes: network_health_insights_read
        routes:
          - GET /api/v2/network-health-insights
      - scopes: network_connections_read
        routes:
          - GET /api/v2/network/connections/aggregate
          - GET /api/v2/network/dns/aggregate
  hosts:write:
    effect: write
    title: Create and change the tags of hosts and devices
    title_es: Crear y cambiar las etiquetas de servidores y dispositivos
    routes:
      - POST /api/v1/tags/hosts/{host_name}
      - PUT /api/v1/tags/hosts/{host_name}
      - PATCH /api/v2/ndm/tags/devices/{device_id}
      - PATCH /api/v2/ndm/tags/interfaces/{interface_id}
  hosts:delete:
    effect: destructive
    title: Delete the tags of hosts and devices
    title_es: Eliminar las etiquetas de servidores y dispositivos
    routes:
      - DELETE /api/v1/tags/hosts/{host_name}
  incidents:read:
    effect: read
    title: Read incidents and investigations
    title_es: Leer incidentes e investigaciones
    routes:
      - GET /api/v2/incidents/config/global/incident-handles
      - GET /api/v2/incidents/config/global/settings
      - GET /api/v2/incidents/config/postmortem-templates
      - GET /api/v2/incidents/config/postmortem-templates/{template_id}
    by_scope:
      - scopes: bits_investigations_read
        routes:
          - GET /api/v2/bits-ai/investigations
          - GET /api/v2/bits-ai/investigations/{id}
      - scopes: incident_read
        routes:
          - GET /api/v2/incidents
          - GET /api/v2/incidents/config/types/{incident_type_id}
          - GET /api/v2/incidents/config/user-defined-fields
          - GET /api/v2/incidents/config/user-defined-fields/{field_id}
          - GET /api/v2/incidents/search
          - GET /api/v2/incidents/{incident_id}
          - GET /api/v2/incidents/{incident_id}/attachments
          - GET /api/v2/incidents/{incident_id}/impacts
          - GET /api/v2/incidents/{incident_id}/relationships/integrations
          - GET /api/v2/incidents/{incident_id}/relationships/integrations/{integration_metadata_id}
          - GET /api/v2/incidents/{incident_id}/relationships/todos
          - GET /api/v2/incidents/{incident_id}/relationships/todos/{todo_id}
          - GET /api/v2/incidents/{incident_id}/responders
          - GET /api/v2/incidents/{incident_id}/responders/{responder_id}
          - GET /api/v2/incidents/{incident_id}/timestamp-overrides
      - scopes: incident_settings_read
        routes:
          - GET /api/v2/incidents/config/impact-fields
          - GET /api/v2/incidents/config/user-defined-roles
          - GET /api/v2/incidents/config/user-defined-roles/{role_id}
      - scopes: incident_notification_settings_read
        routes:
          - GET /api/v2/incidents/config/notification-templates
      - scopes: incident_read | incident_settings_read | incident_write
        routes:
          - GET /api/v2/incidents/config/notification-templates/{id}
      - scopes: incident_read | incident_settings_read
        routes:
          - GET /api/v2/incidents/config/types
          - GET /api/v2/incidents/config/types/org-settings
          - GET /api/v2/incidents/config/types/{incident_type_id}/org-settings
  incidents:write:
    effect: write
    title: Create and change incidents and investigations
    title_es: Crear y cambiar incidentes e investigaciones
    routes:
      - POST /api/v2/incidents/config/global/incident-handles
      - PUT /api/v2/incidents/config/global/incident-handles
      - POST /api/v2/incidents/config/postmortem-templates
      - PATCH /api/v2/incidents/config/postmortem-templates/{template_id}
      - POST /api/v2/incidents/{incident_id}/attachments/postmortems
    by_scope:
      - scopes: bits_investigations_write
        routes:
          - POST /api/v2/bits-ai/investigations
      - scopes: incident_write
        routes:
          - POST /api/v2/incidents
          - POST /api/v2/incidents/import
          - PATCH /api/v2/incidents/{incident_id}
          - POST /api/v2/incidents/{incident_id}/ai/postmortem
          - POST /api/v2/incidents/{incident_id}/attachments
          - PATCH /api/v2/incidents/{incident_id}/attachments/{attachment_id}
          - PATCH /api/v2/incidents/{incident_id}/configurations
          - POST /api/v2/incidents/{incident_id}/configurations
          - POST /api/v2/incidents/{incident_id}/impacts
          - PATCH /api/v2/incidents/{incident_id}/impacts/{impact_id}
          - POST /api/v2/incidents/{incident_id}/pages/link
          - POST /api/v2/incidents/{incident_id}/relationships/integrations
          - PATCH /api/v2/incidents/{incident_id}/relationships/integrations/{integration_metadata_id}
          - POST /api/v2/incidents/{incident_id}/relationships/todos
          - PATCH /api/v2/incidents/{incident_id}/relationships/todos/{todo_id}
          - POST /api/v2/incidents/{incident_id}/responders
          - POST /api/v2/incidents/{incident_id}/servicenow-records
          - POST /api/v2/incidents/{incident_id}/timestamp-overrides
          - PATCH /api/v2/incidents/{incident_id}/timestamp-overrides/{id}
      - scopes: incident_settings_write
        routes:
          - POST /api/v2/incidents/config/google-chat-configurations
          - PATCH /api/v2/incidents/config/google-chat-configurations/{id}
          - POST /api/v2/incidents/config/google-meet-configurations
          - PATCH /api/v2/incidents/config/google-meet-configurations/{id}
          - POST /api/v2/incidents/config/impact-fields
          - PUT /api/v2/incidents/config/impact-fields/{field_id}
          - POST /api/v2/incidents/config/types
          - PATCH /api/v2/incidents/config/types/{incident_type_id}
          - POST /api/v2/incidents/config/user-defined-fields
          - PATCH /api/v2/incidents/config/user-defined-fields/{field_id}
          - POST /api/v2/incidents/config/user-defined-roles
          - PATCH /api/v2/incidents/config/user-defined-roles/{role_id}
      - scopes: incident_notification_settings_write
        routes:
          - POST /api/v2/incidents/config/notification-templates
          - PATCH /api/v2/incidents/config/notification-templates/{id}
      - scopes: oncall_page + incident_write
        routes:
          - POST /api/v2/incidents/{incident_id}/cases/page
          - POST /api/v2/incidents/{incident_id}/page
  incidents:delete:
    effect: destructive
    title: Delete incidents and investigations
    title_es: Eliminar incidentes e investigaciones
    routes:
      - DELETE /api/v2/incidents/config/global/incident-handles
      - DELETE /api/v2/incidents/config/postmortem-templates/{template_id}
    by_scope:
      - scopes: incident_settings_write
        routes:
          - DELETE /api/v2/incidents/config/impact-fields/{field_id}
          - DELETE /api/v2/incidents/config/types/{incident_type_id}
          - DELETE /api/v2/incidents/config/user-defined-fields/{field_id}
          - DELETE /api/v2/incidents/config/user-defined-roles/{role_id}
      - scopes: incident_notification_settings_write
        routes:
          - DELETE /api/v2/incidents/config/notification-templates/{id}
      - scopes: incident_write
        routes:
          - DELETE /api/v2/incidents/{incident_id}
          - DELETE /api/v2/incidents/{incident_id}/attachments/{attachment_id}
          - DELETE /api/v2/incidents/{incident_id}/impacts/{impact_id}
          - DELETE /api/v2/incidents/{incident_id}/relationships/integrations/{integration_metadata_id}
          - DELETE /api/v2/incidents/{incident_id}/relationships/todos/{todo_id}
          - DELETE /api/v2/incidents/{incident_id}/responders/{responder_id}
          - DELETE /api/v2/incidents/{incident_id}/timestamp-overrides/{id}
  integrations:read:
    effect: read
    title: Read integrations and webhooks
    title_es: Leer integraciones y webhooks
    routes:
      - GET /api/v1/integration/aws/event_bridge
      - GET /api/v2/integration/aws/iam_permissions
      - GET /api/v2/integration/aws/iam_permissions/resource_collection
      - GET /api/v2/integration/aws/iam_permissions/standard
      - GET /api/v2/integration/google-chat/organizations
      - GET /api/v2/integration/google-chat/organizations/app/named-spaces/{domain_name}/{space_display_name}
      - GET /api/v2/integration/google-chat/organizations/{organization_binding_id}
      - GET /api/v2/integration/google-chat/organizations/{organization_binding_id}/delegated-user
      - GET /api/v2/integration/google-chat/organizations/{organization_binding_id}/organization-handles
      - GET /api/v2/integration/google-chat/organizations/{organization_binding_id}/organization-handles/{handle_id}
      - GET /api/v2/integration/google-chat/organizations/{organization_binding_id}/target-audiences
      - GET /api/v2/integration/google-chat/organizations/{organization_binding_id}/target-audiences/{target_audience_id}
      - GET /api/v2/integration/jira/accounts
      - GET /api/v2/integration/jira/issue-templates
      - GET /api/v2/integration/jira/issue-templates/{issue_template_id}
      - GET /api/v2/integration/ms-teams/configuration/channel/{tenant_name}/{team_name}/{channel_name}
      - GET /api/v2/integration/ms-teams/configuration/tenant-based-handles
      - GET /api/v2/integration/ms-teams/configuration/tenant-based-handles/{handle_id}
      - GET /api/v2/integration/oci/products
      - GET /api/v2/integration/oci/tenancies
      - GET /api/v2/integration/oci/tenancies/{tenancy_ocid}
      - GET /api/v2/integration/servicenow/assignment_groups/{instance_id}
      - GET /api/v2/integration/servicenow/business_services/{instance_id}
      - GET /api/v2/integration/servicenow/handles
      - GET /api/v2/integration/servicenow/handles/{template_id}
      - GET /api/v2/integration/servicenow/instances
      - GET /api/v2/integration/servicenow/users/{instance_id}
      - GET /api/v2/integration/slack/user-bindings
      - GET /api/v2/integrations
      - GET /api/v2/product-analytics/{entity}/mapping/connections
    by_scope:
      - scopes: aws_configuration_read
        routes:
          - GET /api/v1/integration/aws
          - GET /api/v1/integration/aws/available_namespace_rules
          - GET /api/v1/integration/aws/filtering
          - GET /api/v1/integration/aws/logs
          - GET /api/v1/integration/aws/logs/services
          - GET /api/v2/integration/aws/accounts
          - GET /api/v2/integration/aws/accounts/{aws_account_config_id}
          - GET /api/v2/integration/aws/accounts/{aws_account_config_id}/ccm_config
          - GET /api/v2/integration/aws/accounts/{aws_account_config_id}/metric_name_filter_preview
          - GET /api/v2/integration/aws/available_namespaces
          - GET /api/v2/integration/aws/logs/services
      - scopes: azure_configuration_read
        routes:
          - GET /api/v1/integration/azure
      - scopes: gcp_configuration_read
        routes:
          - GET /api/v1/integration/gcp
          - GET /api/v2/integration/gcp/accounts
          - GET /api/v2/integration/gcp/sts_delegate
      - scopes: integrations_read
        routes:
          - GET /api/v1/integration/pagerduty/configuration/services/{service_name}
          - GET /api/v1/integration/slack/configuration/accounts/{account_name}/channels
          - GET /api/v1/integration/slack/configuration/accounts/{account_name}/channels/{channel_name}
          - GET /api/v2/ci/github/accounts
          - GET /api/v2/idp/entity_integrations/{integration_id}
          - GET /api/v2/integration-interfaces/databricks/accounts
          - GET /api/v2/integration-interfaces/databricks/accounts/{account_id}
          - GET /api/v2/integration-interfaces/elastic-cloud/accounts
          - GET /api/v2/integration-interfaces/elastic-cloud/accounts/{account_id}
          - GET /api/v2/integration-interfaces/snowflake/accounts
          - GET /api/v2/integration-interfaces/snowflake/accounts/{account_id}
          - GET /api/v2/integration-interfaces/twilio/accounts
          - GET /api/v2/integration-interfaces/twilio/accounts/{account_id}
          - GET /api/v2/integration/aws/event_bridge
          - GET /api/v2/integration/opsgenie/accounts
          - GET /api/v2/integration/opsgenie/services
          - GET /api/v2/integration/opsgenie/services/{integration_service_id}
          - GET /api/v2/integration/salesforce-incidents/incident-templates
          - GET /api/v2/integration/salesforce-incidents/organizations
          - GET /api/v2/integration/statuspage/account
          - GET /api/v2/integration/statuspage/url_settings
          - GET /api/v2/integration/webhooks/configuration/auth-method
          - GET /api/v2/integration/webhooks/configuration/auth-method/oauth2-client-credentials/{auth_method_id}
          - GET /api/v2/integrations/cloudflare/accounts
          - GET /api/v2/integrations/cloudflare/accounts/{account_id}
          - GET /api/v2/integrations/confluent-cloud/accounts
          - GET /api/v2/integrations/confluent-cloud/accounts/{account_id}
          - GET /api/v2/integrations/confluent-cloud/accounts/{account_id}/resources
          - GET /api/v2/integrations/confluent-cloud/accounts/{account_id}/resources/{resource_id}
          - GET /api/v2/integrations/fastly/accounts
          - GET /api/v2/integrations/fastly/accounts/{account_id}
          - GET /api/v2/integrations/fastly/accounts/{account_id}/services
          - GET /api/v2/integrations/fastly/accounts/{account_id}/services/{service_id}
          - GET /api/v2/integrations/okta/accounts
          - GET /api/v2/integrations/okta/accounts/{account_id}
          - GET /api/v2/web-integrations/{integration_name}/accounts
          - GET /api/v2/web-integrations/{integration_name}/accounts/{account_id}
      - scopes: execution_groups_read
        routes:
          - GET /api/v2/actions/execution-policies
          - GET /api/v2/actions/execution-policies/{policy_id}
      - scopes: security_monitoring_findings_read
        routes:
          - GET /api/v2/agentless_scanning/accounts/aws
          - GET /api/v2/agentless_scanning/accounts/aws/{account_id}
          - GET /api/v2/agentless_scanning/accounts/azure
          - GET /api/v2/agentless_scanning/accounts/azure/{subscription_id}
          - GET /api/v2/agentless_scanning/accounts/gcp
          - GET /api/v2/agentless_scanning/accounts/gcp/{project_id}
          - GET /api/v2/agentless_scanning/ondemand/aws
          - GET /api/v2/agentless_scanning/ondemand/aws/{task_id}
      - scopes: cloud_cost_management_read
        routes:
          - GET /api/v2/cost/aws_cur_config
          - GET /api/v2/cost/aws_cur_config/{cloud_account_id}
          - GET /api/v2/cost/azure_uc_config
          - GET /api/v2/cost/azure_uc_config/{cloud_account_id}
          - GET /api/v2/cost/gcp_uc_config
          - GET /api/v2/cost/gcp_uc_config/{cloud_account_id}
          - GET /api/v2/cost/oci_config
  integrations:manage:
    effect: admin
    title: Manage integrations and webhooks
    title_es: Gestionar integraciones y webhooks
    routes:
      - POST /api/v2/actions/connections
      - PATCH /api/v2/actions/connections/{connection_id}
      - DELETE /api/v2/integration/google-chat/organizations/{organization_binding_id}
      - DELETE /api/v2/integration/google-chat/organizations/{organization_binding_id}/delegated-user
      - POST /api/v2/integration/google-chat/organizations/{organization_binding_id}/organization-handles
      - DELETE /api/v2/integration/google-chat/organizations/{organization_binding_id}/organization-handles/{handle_id}
      - PATCH /api/v2/integration/google-chat/organizations/{organization_binding_id}/organization-handles/{handle_id}
      - POST /api/v2/integration/google-chat/organizations/{organization_binding_id}/target-audiences
      - DELETE /api/v2/integration/google-chat/organizations/{organization_binding_id}/target-audiences/{target_audience_id}
      - PATCH /api/v2/integration/google-chat/organizations/{organization_binding_id}/target-audiences/{target_audience_id}
      - DELETE /api/v2/integration/jira/accounts/{account_id}
      - POST /api/v2/integration/jira/issue-templates
      - DELETE /api/v2/integration/jira/issue-templates/{issue_template_id}
      - PATCH /api/v2/integration/jira/issue-templates/{issue_template_id}
      - POST /api/v2/integration/ms-teams/configuration/tenant-based-handles
      - DELETE /api/v2/integration/ms-teams/configuration/tenant-based-handles/{handle_id}
      - PATCH /api/v2/integration/ms-teams/configuration/tenant-based-handles/{handle_id}
      - DELETE /api/v2/integration/ms-teams/configuration/user-binding/{tenant_id}
      - POST /api/v2/integration/ms-teams/configuration/workflows-webhook-handles
      - DELETE /api/v2/integration/ms-teams/configuration/workflows-webhook-handles/{handle_id}
      - PATCH /api/v2/integration/ms-teams/configuration/workflows-webhook-handles/{handle_id}
      - POST /api/v2/integration/oci/tenancies
      - DELETE /api/v2/integration/oci/tenancies/{tenancy_ocid}
      - PATCH /api/v2/integration/oci/tenancies/{tenancy_ocid}
      - POST /api/v2/integration/servicenow/handles
      - DELETE /api/v2/integration/servicenow/handles/{template_id}
      - PUT /api/v2/integration/servicenow/handles/{template_id}
      - POST /api/v2/product-analytics/{entity}/mapping/connection
      - PUT /api/v2/product-analytics/{entity}/mapping/connection
      - DELETE /api/v2/product-analytics/{entity}/mapping/connection/{id}
    by_scope:
      - scopes: aws_configurations_manage
        routes:
          - DELETE /api/v1/integration/aws
          - POST /api/v1/integration/aws
          - PUT /api/v2/cloudinventoryservice/syncconfigs
          - DELETE /api/v2/cloudinventoryservice/syncconfigs/{id}
          - POST /api/v2/integration/aws/accounts
          - DELETE /api/v2/integration/aws/accounts/{aws_account_config_id}
      - scopes: aws_configuration_edit
        routes:
          - PUT /api/v1/integration/aws
          - DELETE /api/v1/integration/aws/filtering
          - POST /api/v1/integration/aws/filtering
          - DELETE /api/v1/integration/aws/logs
          - POST /api/v1/integration/aws/logs
          - POST /api/v1/integration/aws/logs/services
          - PATCH /api/v2/integration/aws/accounts/{aws_account_config_id}
          - DELETE /api/v2/integration/aws/accounts/{aws_account_config_id}/ccm_config
          - PATCH /api/v2/integration/aws/accounts/{aws_account_config_id}/ccm_config
          - POST /api/v2/integration/aws/accounts/{aws_account_config_id}/ccm_config
      - scopes: manage_integrations
        routes:
          - DELETE /api/v1/integration/aws/event_bridge
          - POST /api/v1/integration/aws/event_bridge
          - POST /api/v1/integration/pagerduty/configuration/services
          - DELETE /api/v1/integration/pagerduty/configuration/services/{service_name}
          - PUT /api/v1/integration/pagerduty/configuration/services/{service_name}
          - POST /api/v1/integration/slack/configuration/accounts/{account_name}/channels
          - DELETE /api/v1/integration/slack/configuration/accounts/{account_name}/channels/{channel_name}
          - PATCH /api/v1/integration/slack/configuration/accounts/{account_name}/channels/{channel_name}
          - POST /api/v1/integration/webhooks/configuration/custom-variables
          - DELETE /api/v1/integration/webhooks/configuration/custom-variables/{custom_variable_name}
          - PUT /api/v1/integration/webhooks/configuration/custom-variables/{custom_variable_name}
          - DELETE /api/v1/integration/webhooks/configuration/webhooks/{webhook_name}
          - PUT /api/v1/integration/webhooks/configuration/webhooks/{webhook_name}
          - DELETE /api/v2/idp/entity_integrations/{integration_id}
          - POST /api/v2/integration-interfaces/databricks/accounts
          - DELETE /api/v2/integration-interfaces/databricks/accounts/{account_id}
          - PATCH /api/v2/integration-interfaces/databricks/accounts/{account_id}
          - POST /api/v2/integration-interfaces/elastic-cloud/accounts
          - DELETE /api/v2/integration-interfaces/elastic-cloud/accounts/{account_id}
          - PATCH /api/v2/integration-interfaces/elastic-cloud/accounts/{account_id}
          - POST /api/v2/integration-interfaces/snowflake/accounts
          - DELETE /api/v2/integration-interfaces/snowflake/accounts/{account_id}
          - PATCH /api/v2/integration-interfaces/snowflake/accounts/{account_id}
          - POST /api/v2/integration-interfaces/twilio/accounts
          - DELETE /api/v2/integration-interfaces/twilio/accounts/{account_id}
          - PATCH /api/v2/integration-interfaces/twilio/accounts/{account_id}
          - DELETE /api/v2/integration/aws/event_bridge
          - POST /api/v2/integration/aws/event_bridge
          - POST /api/v2/integration/opsgenie/accounts
          - DELETE /api/v2/integration/opsgenie/accounts/{account_id}
          - PATCH /api/v2/integration/opsgenie/accounts/{account_id}
          - POST /api/v2/integration/opsgenie/services
          - DELETE /api/v2/integration/opsgenie/services/{integration_service_id}
          - PATCH /api/v2/integration/opsgenie/services/{integration_service_id}
          - POST /api/v2/integration/salesforce-incidents/incident-templates
          - DELETE /api/v2/integration/salesforce-incidents/incident-templates/{incident_template_id}
          - PATCH /api/v2/integration/salesforce-incidents/incident-templates/{incident_template_id}
          - DELETE /api/v2/integration/salesforce-incidents/organizations/{salesforce_org_id}
          - DELETE /api/v2/integration/statuspage/account
          - PATCH /api/v2/integration/statuspage/account
          - POST /api/v2/integration/statuspage/account
          - POST /api/v2/integration/statuspage/url_settings
          - DELETE /api/v2/integration/statuspage/url_settings/{statuspage_url_setting_id}
          - PATCH /api/v2/integration/statuspage/url_settings/{statuspage_url_setting_id}
          - POST /api/v2/integration/webhooks/configuration/auth-method/oauth2-client-credentials
          - DELETE /api/v2/integration/webhooks/configuration/auth-method/oauth2-client-credentials/{auth_method_id}
          - PATCH /api/v2/integration/webhooks/configuration/auth-method/oauth2-client-credentials/{auth_method_id}
          - POST /api/v2/integrations/cloudflare/accounts
          - DELETE /api/v2/integrations/cloudflare/accounts/{account_id}
          - PATCH /api/v2/integrations/cloudflare/accounts/{account_id}
          - POST /api/v2/integrations/confluent-cloud/accounts
          - DELETE /api/v2/integrations/confluent-cloud/accounts/{account_id}
          - PATCH /api/v2/integrations/confluent-cloud/accounts/{account_id}
          - POST /api/v2/integrations/confluent-cloud/accounts/{account_id}/resources
          - DELETE /api/v2/integrations/confluent-cloud/accounts/{account_id}/resources/{resource_id}
          - PATCH /api/v2/integrations/confluent-cloud/accounts/{account_id}/resources/{resource_id}
          - POST /api/v2/integrations/fastly/accounts
          - DELETE /api/v2/integrations/fastly/accounts/{account_id}
          - PATCH /api/v2/integrations/fastly/accounts/{account_id}
          - POST /api/v2/integrations/fastly/accounts/{account_id}/services
          - DELETE /api/v2/integrations/fastly/accounts/{account_id}/services/{service_id}
          - PATCH /api/v2/integrations/fastly/accounts/{account_id}/services/{service_id}
          - POST /api/v2/integrations/okta/accounts
          - DELETE /api/v2/integrations/okta/accounts/{account_id}
          - PATCH /api/v2/integrations/okta/accounts/{account_id}
          - POST /api/v2/web-integrations/{integration_name}/accounts
          - DELETE /api/v2/web-integrations/{integration_name}/accounts/{account_id}
          - PATCH /api/v2/web-integrations/{integration_name}/accounts/{account_id}
      - scopes: aws_configuration_read
        routes:
          - POST /api/v1/integration/aws/logs/check_async
          - POST /api/v1/integration/aws/logs/services_async
          - POST /api/v2/integration/aws/accounts/{aws_account_config_id}/metric_name_filter_preview
      - scopes: azure_configurations_manage
        routes:
          - DELETE /api/v1/integration/azure
          - POST /api/v1/integration/azure
      - scopes: azure_configuration_edit
        routes:
          - PUT /api/v1/integration/azure
          - POST /api/v1/integration/azure/host_filters
      - scopes: gcp_configurations_manage
        routes:
          - DELETE /api/v1/integration/gcp
          - POST /api/v1/integration/gcp
          - POST /api/v2/integration/gcp/accounts
          - DELETE /api/v2/integration/gcp/accounts/{account_id}
      - scopes: gcp_configuration_edit
        routes:
          - PUT /api/v1/integration/gcp
          - PATCH /api/v2/integration/gcp/accounts/{account_id}
          - POST /api/v2/integration/gcp/sts_delegate
      - scopes: create_webhooks
        routes:
          - POST /api/v1/integration/webhooks/configuration/webhooks
      - scopes: connection_write
        routes:
          - DELETE /api/v2/actions/connections/{connection_id}
      - scopes: execution_groups_write
        routes:
          - POST /api/v2/actions/execution-policies
          - DELETE /api/v2/actions/execution-policies/{policy_id}
          - PUT /api/v2/actions/execution-policies/{policy_id}
      - scopes: org_management
        routes:
          - POST /api/v2/agentless_scanning/accounts/aws
          - DELETE /api/v2/agentless_scanning/accounts/aws/{account_id}
          - PATCH /api/v2/agentless_scanning/accounts/aws/{account_id}
          - POST /api/v2/agentless_scanning/accounts/azure
          - DELETE /api/v2/agentless_scanning/accounts/azure/{subscription_id}
          - PATCH /api/v2/agentless_scanning/accounts/azure/{subscription_id}
          - POST /api/v2/agentless_scanning/accounts/gcp
          - DELETE /api/v2/agentless_scanning/accounts/gcp/{project_id}
          - PATCH /api/v2/agentless_scanning/accounts/gcp/{project_id}
      - scopes: security_monitoring_findings_write
        routes:
          - POST /api/v2/agentless_scanning/ondemand/aws
      - scopes: ci_provider_settings_write
        routes:
          - PATCH /api/v2/ci/github/accounts
      - scopes: cloud_cost_management_write
        routes:
          - POST /api/v2/cost/aws_cur_config
          - DELETE /api/v2/cost/aws_cur_config/{cloud_account_id}
          - PATCH /api/v2/cost/aws_cur_config/{cloud_account_id}
          - POST /api/v2/cost/azure_uc_config
          - DELETE /api/v2/cost/azure_uc_config/{cloud_account_id}
          - PATCH /api/v2/cost/azure_uc_config/{cloud_account_id}
          - POST /api/v2/cost/gcp_uc_config
          - DELETE /api/v2/cost/gcp_uc_config/{cloud_account_id}
          - PATCH /api/v2/cost/gcp_uc_config/{cloud_account_id}
      - scopes: integrations_read
        routes:
          - PUT /api/v2/idp/entity_integrations/{integration_id}
      - scopes: cloud_cost_management_read | cloud_cost_management_write
        routes:
          - POST /api/v2/integration/aws/validate_ccm_config
  keys:read:
    effect: read
    title: Read the names and scopes of keys, tokens and authorized apps
    title_es: Leer los nombres y ámbitos de claves, tokens y aplicaciones autorizadas
    routes:
      - GET /api/v1/validate
      - GET /api/v2/cloud_auth/aws/persona_mapping
      - GET /api/v2/cloud_auth/aws/persona_mapping/{persona_mapping_id}
      - GET /api/v2/cloud_auth/github/intake_mapping
      - GET /api/v2/cloud_auth/github/intake_mapping/{intake_mapping_id}
      - GET /api/v2/cloud_auth/github/persona_mapping
      - GET /api/v2/cloud_auth/github/persona_mapping/{persona_mapping_id}
      - GET /api/v2/oauth2/.well-known/sites
      - GET /api/v2/validate
      - GET /api/v2/validate_keys
    by_scope:
      - scopes: org_app_keys_read
        routes:
          - GET /api/v2/actions/app_key_registrations
          - GET /api/v2/actions/app_key_registrations/{app_key_id}
          - GET /api/v2/application_keys
      - scopes: api_keys_read
        routes:
          - GET /api/v2/api_keys
      - scopes: user_app_keys
        routes:
          - GET /api/v2/current_user/application_keys
      - scopes: org_authorized_apps_read
        routes:
          - GET /api/v2/oauth2/clients/{client_uuid}/scopes_restriction
          - GET /api/v2/org_authorized_clients/{org_authorized_client_id}
          - GET /api/v2/org_authorized_clients/{org_authorized_client_id}/user_authorized_clients
      - scopes: manage_integrations | org_authorized_apps_read
        routes:
          - GET /api/v2/org_authorized_clients
      - scopes: org_app_keys_read | user_app_keys
        routes:
          - GET /api/v2/personal_access_tokens
          - GET /api/v2/personal_access_tokens/{token_id}
      - scopes: service_account_write
        routes:
          - GET /api/v2/service_accounts/{service_account_id}/access_tokens
          - GET /api/v2/service_accounts/{service_account_id}/access_tokens/{token_id}
          - GET /api/v2/service_accounts/{service_account_id}/application_keys
      - scopes: built_in_features
        routes:
          - GET /api/v2/user_authorized_clients
          - GET /api/v2/user_authorized_clients/{user_authorized_client_id}
  keys:manage:
    effect: admin
    title: Manage keys, tokens, service accounts and authorized apps
    title_es: Gestionar claves, tokens, cuentas de servicio y aplicaciones autorizadas
    routes:
      - POST /api/v2/cloud_auth/aws/persona_mapping
      - DELETE /api/v2/cloud_auth/aws/persona_mapping/{persona_mapping_id}
      - POST /api/v2/cloud_auth/github/intake_mapping
      - DELETE /api/v2/cloud_auth/github/intake_mapping/{intake_mapping_id}
      - POST /api/v2/cloud_auth/github/persona_mapping
      - DELETE /api/v2/cloud_auth/github/persona_mapping/{persona_mapping_id}
      - DELETE /api/v2/user_authorized_clients/client/{client_id}
    by_scope:
      - scopes: service_account_write | user_access_manage | user_app_keys
        routes:
          - DELETE /api/v2/actions/app_key_registrations/{app_key_id}
          - PUT /api/v2/actions/app_key_registrations/{app_key_id}
      - scopes: api_keys_delete
        routes:
          - DELETE /api/v2/api_keys/{api_key_id}
      - scopes: org_app_keys_write
        routes:
          - DELETE /api/v2/application_keys/{app_key_id}
      - scopes: user_app_keys
        routes:
          - DELETE /api/v2/current_user/application_keys/{app_key_id}
      - scopes: org_authorized_apps_write
        routes:
          - DELETE /api/v2/oauth2/clients/{client_uuid}/scopes_restriction
          - POST /api/v2/oauth2/clients/{client_uuid}/scopes_restriction
          - DELETE /api/v2/org_authorized_clients/{org_authorized_client_id}
          - PATCH /api/v2/org_authorized_clients/{org_authorized_client_id}
          - DELETE /api/v2/org_authorized_clients/{org_authorized_client_id}/user/{user_id}
          - DELETE /api/v2/org_authorized_clients/{org_authorized_client_id}/user_authorized_clients/{user_authorized_client_id}
      - scopes: org_app_keys_write | user_app_keys
        routes:
          - DELETE /api/v2/personal_access_tokens/{token_id}
          - PATCH /api/v2/personal_access_tokens/{token_id}
      - scopes: service_account_write
        routes:
          - POST /api/v2/service_accounts
          - DELETE /api/v2/service_accounts/{service_account_id}/access_tokens/{token_id}
          - PATCH /api/v2/service_accounts/{service_account_id}/access_tokens/{token_id}
          - DELETE /api/v2/service_accounts/{service_account_id}/application_keys/{app_key_id}
      - scopes: built_in_features
        routes:
          - DELETE /api/v2/user_authorized_clients/{user_authorized_client_id}
  keys:reveal:
    effect: mint
    title: Create and read API keys, application keys and access tokens
    title_es: Crear y leer claves de API, claves de aplicación y tokens de acceso
    routes:
      - POST /api/v2/oauth2/register
      - POST /api/v2/reference-tables/uploads
    by_scope:
      - scopes: api_keys_read
        routes:
          - GET /api/v1/api_key
          - GET /api/v1/api_key/{key}
          - GET /api/v2/api_keys/{api_key_id}
      - scopes: api_keys_write
        routes:
          - POST /api/v1/api_key
          - PUT /api/v1/api_key/{key}
          - POST /api/v2/api_keys
          - PATCH /api/v2/api_keys/{api_key_id}
      - scopes: api_keys_delete
        routes:
          - DELETE /api/v1/api_key/{key}
      - scopes: org_app_keys_read | user_app_keys
        routes:
          - GET /api/v1/application_key
          - GET /api/v1/application_key/{key}
      - scopes: user_app_keys
        routes:
          - POST /api/v1/application_key
          - POST /api/v2/current_user/application_keys
          - GET /api/v2/current_user/application_keys/{app_key_id}
          - PATCH /api/v2/current_user/application_keys/{app_key_id}
          - POST /api/v2/personal_access_tokens
      - scopes: org_app_keys_write | user_app_keys
        routes:
          - DELETE /api/v1/application_key/{key}
          - PUT /api/v1/application_key/{key}
      - scopes: aws_configuration_edit
        routes:
          - PUT /api/v1/integration/aws/generate_new_external_id
          - POST /api/v2/integration/aws/generate_new_external_id
      - scopes: org_management
        routes:
          - POST /api/v1/org
      - scopes: synthetics_private_location_write
        routes:
          - POST /api/v1/synthetics/private-locations
      - scopes: org_app_keys_read
        routes:
          - GET /api/v2/application_keys/{app_key_id}
      - scopes: org_app_keys_write
        routes:
          - PATCH /api/v2/application_keys/{app_key_id}
      - scopes: dashboards_embed_share
        routes:
          - POST /api/v2/dashboard/{dashboard_id}/shared/secure-embed
      - scopes: service_account_write
        routes:
          - POST /api/v2/service_accounts/{service_account_id}/access_tokens
          - POST /api/v2/service_accounts/{service_account_id}/application_keys
          - GET /api/v2/service_accounts/{service_account_id}/application_keys/{app_key_id}
          - PATCH /api/v2/service_accounts/{service_account_id}/application_keys/{app_key_id}
      - scopes: synthetics_create_edit_trigger | synthetics_write
        routes:
          - POST /api/v2/synthetics/tests/{public_id}/files/multipart-presigned-urls
  llm:read:
    effect: read
    title: Read LLM traces, prompts, datasets and experiments
    title_es: Leer trazas, prompts, conjuntos de datos y experimentos de LLM
    routes:
      - GET /api/unstable/llm-obs/config/evaluators/custom
      - GET /api/unstable/llm-obs/config/evaluators/custom/{eval_name}
      - GET /api/v2/llm-obs/v1/annotated-interactions
      - GET /api/v2/llm-obs/v1/annotation-queues
      - GET /api/v2/llm-obs/v1/annotation-queues/{queue_id}/annotated-interactions
      - GET /api/v2/llm-obs/v1/annotation-queues/{queue_id}/annotated-interactions/{interaction_id}
      - GET /api/v2/llm-obs/v1/annotation-queues/{queue_id}/label-schema
      - POST /api/v2/llm-obs/v1/experimentation/analytics
      - POST /api/v2/llm-obs/v1/experimentation/search
      - POST /api/v2/llm-obs/v1/experimentation/simple-search
      - GET /api/v2/llm-obs/v1/experiments
      - GET /api/v2/llm-obs/v1/experiments/{experiment_id}/events
      - GET /api/v2/llm-obs/v1/integrations/{integration}/accounts
      - GET /api/v2/llm-obs/v1/integrations/{integration}/{account_id}/models
      - GET /api/v2/llm-obs/v1/projects
      - GET /api/v2/llm-obs/v1/spans/events
      - POST /api/v2/llm-obs/v1/spans/events/search
      - GET /api/v2/llm-obs/v1/topic-discovery-clustered-points
      - GET /api/v2/llm-obs/v1/topic-discovery-configs
      - GET /api/v2/llm-obs/v1/topic-discovery-configs/latest
      - GET /api/v2/llm-obs/v1/topic-discovery-runs
      - GET /api/v2/llm-obs/v1/topic-discovery-runs/status
      - GET /api/v2/llm-obs/v1/topic-discovery-topics
      - GET /api/v2/llm-obs/v1/topic-discovery-topics/with-cluster-points
      - GET /api/v2/llm-obs/v1/{project_id}/datasets
      - GET /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/draft_state
      - GET /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/export
      - GET /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/records
      - GET /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/versions
      - GET /api/v2/llm-obs/v3/experiments/{experiment_id}/events
      - {route: "GET /api/v2/model-lab-api/artifacts/content", download: true}
      - GET /api/v2/model-lab-api/facet-keys
      - GET /api/v2/model-lab-api/facet-values
      - GET /api/v2/model-lab-api/project-facet-keys
      - GET /api/v2/model-lab-api/project-facet-values
      - GET /api/v2/model-lab-api/projects
      - GET /api/v2/model-lab-api/projects/{project_id}
      - GET /api/v2/model-lab-api/projects/{project_id}/artifacts
      - GET /api/v2/model-lab-api/runs
      - GET /api/v2/model-lab-api/runs/{run_id}
      - GET /api/v2/model-lab-api/runs/{run_id}/artifacts
    by_scope:
      - scopes: llm_observability_read
        routes:
          - GET /api/v2/llm-obs/v1/prompts
          - GET /api/v2/llm-obs/v1/prompts/{prompt_id}
          - GET /api/v2/llm-obs/v1/prompts/{prompt_id}/versions
          - GET /api/v2/llm-obs/v1/prompts/{prompt_id}/versions/{version}
  llm:write:
    effect: write
    title: Create and change LLM traces, prompts, datasets and experiments
    title_es: Crear y cambiar trazas, prompts, conjuntos de datos y experimentos de LLM
    routes:
      - PUT /api/unstable/llm-obs/config/evaluators/custom/{eval_name}
      - POST /api/v2/llm-obs/v1/annotation-queues
      - PATCH /api/v2/llm-obs/v1/annotation-queues/{queue_id}
      - POST /api/v2/llm-obs/v1/annotation-queues/{queue_id}/annotations
      - POST /api/v2/llm-obs/v1/annotation-queues/{queue_id}/interactions
      - PUT /api/v2/llm-obs/v1/annotation-queues/{queue_id}/label-schema
      - POST /api/v2/llm-obs/v1/experiments
      - PATCH /api/v2/llm-obs/v1/experiments/{experiment_id}
      - POST /api/v2/llm-obs/v1/experiments/{experiment_id}/events
      - POST /api/v2/llm-obs/v1/projects
      - PATCH /api/v2/llm-obs/v1/projects/{project_id}
      - PUT /api/v2/llm-obs/v1/topic-discovery-configs
      - POST /api/v2/llm-obs/v1/topic-discovery-runs
      - POST /api/v2/llm-obs/v1/{project_id}/datasets
      - PATCH /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}
      - POST /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/batch_update
      - POST /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/clone
      - PATCH /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/draft_state/lock
      - PATCH /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/draft_state/unlock
      - PATCH /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/records
      - POST /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/records
      - POST /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/restore
      - POST /api/v2/llm-obs/v2/{project_id}/datasets/{dataset_id}/records/upload
      - POST /api/v2/model-lab-api/projects/{project_id}/star
      - POST /api/v2/model-lab-api/runs/{run_id}/pin
    by_scope:
      - scopes: llm_observability_read + llm_observability_write + feature_flag_config_read + feature_flag_config_write + feature_flag_environment_config_read
        routes:
          - POST /api/v2/llm-obs/v1/prompts
          - PATCH /api/v2/llm-obs/v1/prompts/{prompt_id}
          - POST /api/v2/llm-obs/v1/prompts/{prompt_id}/versions
          - PATCH /api/v2/llm-obs/v1/prompts/{prompt_id}/versions/{version}
  llm:delete:
    effect: destructive
    title: Delete LLM traces, prompts, datasets and experiments
    title_es: Eliminar trazas, prompts, conjuntos de datos y experimentos de LLM
    routes:
      - DELETE /api/unstable/llm-obs/config/evaluators/custom/{eval_name}
      - DELETE /api/v2/llm-obs/v1/annotation-queues/{queue_id}
      - POST /api/v2/llm-obs/v1/annotation-queues/{queue_id}/annotations/delete
      - POST /api/v2/llm-obs/v1/annotation-queues/{queue_id}/interactions/delete
      - POST /api/v2/llm-obs/v1/experiments/delete
      - POST /api/v2/llm-obs/v1/projects/delete
      - DELETE /api/v2/llm-obs/v1/topic-discovery-configs/{config_id}
      - POST /api/v2/llm-obs/v1/{project_id}/datasets/delete
      - POST /api/v2/llm-obs/v1/{project_id}/datasets/{dataset_id}/records/delete
      - DELETE /api/v2/model-lab-api/projects/{project_id}/star
      - DELETE /api/v2/model-lab-api/runs/{run_id}
      - DELETE /api/v2/model-lab-api/runs/{run_id}/pin
    by_scope:
      - scopes: llm_observability_read + llm_observability_write + feature_flag_config_read + feature_flag_config_write + feature_flag_environment_config_read
        routes:
          - DELETE /api/v2/llm-obs/v1/prompts/{prompt_id}
  log-routing:read:
    effect: read
    title: Read log archives, indexes and pipelines
    title_es: Leer archivos, índices y canalizaciones de registros
    by_scope:
      - scopes: logs_read_config
        routes:
          - GET /api/v1/logs/config/index-order
          - GET /api/v1/logs/config/indexes
          - GET /api/v1/logs/config/indexes/{name}
          - GET /api/v2/logs/config/archive-order
      - scopes: logs_read_archives
        routes:
          - GET /api/v2/logs/config/archives
          - GET /api/v2/logs/config/archives/{archive_id}
      - scopes: observability_pipelines_read
        routes:
          - GET /api/v2/obs-pipelines/pipelines
          - POST /api/v2/obs-pipelines/pipelines/validate
          - GET /api/v2/obs-pipelines/pipelines/{pipeline_id}
      - scopes: data_scanner_read
        routes:
          - GET /api/v2/sensitive-data-scanner/config
          - GET /api/v2/sensitive-data-scanner/config/standard-patterns
  # A destination's URL is often a secret of the service that takes the logs.
  log-forwarding:read:
    effect: admin
    title: See where logs are forwarded
    title_es: Ver adónde se reenvían los registros
    by_scope:
      - scopes: logs_read_config | logs_read_data
        routes:
          - GET /api/v2/logs/config/custom-destinations
          - GET /api/v2/logs/config/custom-destinations/{custom_destination_id}
  log-routing:manage:
    effect: admin
    title: Manage log archives, indexes and forwarding
    title_es: Gestionar archivos, índices y reenvío de registros
    routes:
      - PUT /api/v1/logs/config/indexes/{name}
    by_scope:
      - scopes: logs_modify_indexes
        routes:
          - PUT /api/v1/logs/config/index-order
          - POST /api/v1/logs/config/indexes
          - DELETE /api/v1/logs/config/indexes/{name}
      - scopes: logs_write_archives
        routes:
          - PUT /api/v2/logs/config/archive-order
          - POST /api/v2/logs/config/archives
          - DELETE /api/v2/logs/config/archives/{archive_id}
          - PUT /api/v2/logs/config/archives/{archive_id}
      - scopes: logs_write_forwarding_rules
        routes:
          - POST /api/v2/logs/config/custom-destinations
          - DELETE /api/v2/logs/config/custom-destinations/{custom_destination_id}
          - PATCH /api/v2/logs/config/custom-destinations/{custom_destination_id}
      - scopes: observability_pipelines_deploy
        routes:
          - POST /api/v2/obs-pipelines/pipelines
          - PUT /api/v2/obs-pipelines/pipelines/{pipeline_id}
      - scopes: observability_pipelines_delete
        routes:
          - DELETE /api/v2/obs-pipelines/pipelines/{pipeline_id}
      - scopes: data_scanner_write
        routes:
          - PATCH /api/v2/sensitive-data-scanner/config
          - POST /api/v2/sensitive-data-scanner/config/groups
          - DELETE /api/v2/sensitive-data-scanner/config/groups/{group_id}
          - PATCH /api/v2/sensitive-data-scanner/config/groups/{group_id}
          - POST /api/v2/sensitive-data-scanner/config/rules
          - DELETE /api/v2/sensitive-data-scanner/config/rules/{rule_id}
          - PATCH /api/v2/sensitive-data-scanner/config/rules/{rule_id}
  logs:read:
    effect: read
    title: Read logs, log pipelines and log metrics
    title_es: Leer registros, sus canalizaciones y sus métricas
    by_scope:
      - scopes: logs_read_data
        routes:
          - POST /api/v1/logs-queries/list
          - POST /api/v2/logs/analytics/aggregate
          - GET /api/v2/logs/archive_searches/{archive_search_id}
          - GET /api/v2/logs/events
          - POST /api/v2/logs/events/search
      - scopes: logs_read_config
        routes:
          - GET /api/v1/logs/config/pipeline-order
          - GET /api/v1/logs/config/pipelines
          - GET /api/v1/logs/config/pipelines/{pipeline_id}
          - GET /api/v2/logs/config/metrics
          - GET /api/v2/logs/config/metrics/{metric_id}
  logs:write:
    effect: write
    title: Create and change log pipelines and log metrics
    title_es: Crear y cambiar canalizaciones y métricas de registros
    by_scope:
      - scopes: logs_write_pipelines
        routes:
          - PUT /api/v1/logs/config/pipeline-order
          - POST /api/v1/logs/config/pipelines
          - PUT /api/v1/logs/config/pipelines/{pipeline_id}
      - scopes: logs_write_archive_search | logs_write_historical_view
        routes:
          - POST /api/v2/logs/archive_searches
      - scopes: logs_generate_metrics
        routes:
          - POST /api/v2/logs/config/metrics
          - PATCH /api/v2/logs/config/metrics/{metric_id}
  logs:delete:
    effect: destructive
    title: Delete log pipelines and log metrics
    title_es: Eliminar canalizaciones y métricas de registros
    by_scope:
      - scopes: logs_write_pipelines
        routes:
          - DELETE /api/v1/logs/config/pipelines/{pipeline_id}
      - scopes: logs_generate_metrics
        routes:
          - DELETE /api/v2/logs/config/metrics/{metric_id}
  metrics:read:
    effect: read
    title: Read metrics and their tags
    title_es: Leer métricas y sus etiquetas
    routes:
      - GET /api/v2/metrics/{metric_name}/assets
      - GET /api/v2/metrics/{metric_name}/estimate
      - GET /api/v2/metrics/{metric_name}/volumes
    by_scope:
      - scopes: metrics_read
        routes:
          - GET /api/v1/metrics
          - GET /api/v1/metrics/{metric_name}
          - GET /api/v1/search
          - GET /api/v2/metrics
          - GET /api/v2/metrics/historical-metrics-configurations/{metric_name}
          - GET /api/v2/metrics/tag-indexing-rules
          - GET /api/v2/metrics/tag-indexing-rules/{id}
          - GET /api/v2/metrics/{metric_name}/active-configurations
          - GET /api/v2/metrics/{metric_name}/all-tags
          - GET /api/v2/metrics/{metric_name}/tag-cardinalities
          - GET /api/v2/metrics/{metric_name}/tag-indexing-rule-exemptions
          - GET /api/v2/metrics/{metric_name}/tag-indexing-rules
          - GET /api/v2/metrics/{metric_name}/tags
      - scopes: timeseries_query
        routes:
          - GET /api/v1/query
          - POST /api/v2/ddsql/query/tabular
          - POST /api/v2/ddsql/query/tabular/fetch
          - POST /api/v2/query/scalar
          - POST /api/v2/query/timeseries
  metrics:write:
    effect: write
    title: Create and change the metadata and tag rules of metrics
    title_es: Crear y cambiar los metadatos y las reglas de etiquetas de las métricas
    by_scope:
      - scopes: metrics_metadata_write
        routes:
          - PUT /api/v1/metrics/{metric_name}
      - scopes: metric_tags_write
        routes:
          - POST /api/v2/metrics/config/bulk-tags
          - POST /api/v2/metrics/tag-indexing-rules
          - POST /api/v2/metrics/tag-indexing-rules/order
          - PUT /api/v2/metrics/tag-indexing-rules/{id}
          - POST /api/v2/metrics/{metric_name}/tag-indexing-rule-exemptions
          - PATCH /api/v2/metrics/{metric_name}/tags
          - POST /api/v2/metrics/{metric_name}/tags
      - scopes: late_metrics_config_write
        routes:
          - POST /api/v2/metrics/historical-metrics-configurations
      - scopes: timeseries_query + metrics_read
        routes:
          - POST /api/v2/timeseries-anomaly-investigations
  metrics:delete:
    effect: destructive
    title: Delete the metadata and tag rules of metrics
    title_es: Eliminar los metadatos y las reglas de etiquetas de las métricas
    by_scope:
      - scopes: metric_tags_write
        routes:
          - DELETE /api/v2/metrics/config/bulk-tags
          - DELETE /api/v2/metrics/tag-indexing-rules/{id}
          - DELETE /api/v2/metrics/{metric_name}/tag-indexing-rule-exemptions
          - DELETE /api/v2/metrics/{metric_name}/tags
      - scopes: late_metrics_config_write
        routes:
          - DELETE /api/v2/metrics/historical-metrics-configurations/{metric_name}
  models:run:
    effect: write
    title: Have models generate text
    title_es: Hacer que los modelos generen texto
    billable: true
    routes:
      - POST /api/v2/llm-obs/v1/integrations/{integration}/{account_id}/inference
    by_scope:
      - scopes: cloud_cost_management_read
        routes:
          - GET /api/v2/cost/tag_descriptions/{tag_key}/generate
  monitors:read:
    effect: read
    title: Read monitors and their notification rules
    title_es: Leer monitores y sus reglas de notificación
    by_scope:
      - scopes: monitors_read
        routes:
          - GET /api/v1/monitor
          - GET /api/v1/monitor/can_delete
          - GET /api/v1/monitor/groups/search
          - GET /api/v1/monitor/search
          - POST /api/v1/monitor/validate
          - GET /api/v1/monitor/{monitor_id}
          - GET /api/v1/monitor/{monitor_id}/downtimes
          - POST /api/v1/monitor/{monitor_id}/validate
          - GET /api/v2/monitor/notification_rule
          - GET /api/v2/monitor/notification_rule/{rule_id}
          - GET /api/v2/monitor/policy
          - GET /api/v2/monitor/policy/{policy_id}
          - GET /api/v2/monitor/template
          - GET /api/v2/monitor/template/{template_id}
      - scopes: data_observability_monitors_write + monitors_write
        routes:
          - GET /api/v2/data-observability/monitors/runs/{run_id}/status
      - scopes: monitor_config_policy_write
        routes:
          - POST /api/v2/monitor/template/validate
          - POST /api/v2/monitor/template/{template_id}/validate
      - scopes: monitors_downtime
        routes:
          - GET /api/v2/monitor/{monitor_id}/downtime_matches
  monitors:write:
    effect: write
    title: Create and change monitors and their notification rules
    title_es: Crear y cambiar monitores y sus reglas de notificación
    arguments: [name, query]
    says:
      - for: POST /api/v1/monitor
        en: "Create the monitor {name}: {query}"
        es: "Crear el monitor {name}: {query}"
      - for: PUT /api/v1/monitor/{monitor_id}
        en: "Change monitor {monitor_id}"
        es: "Cambiar el monitor {monitor_id}"
    by_scope:
      - scopes: monitors_draft_write | monitors_write
        routes:
          - POST /api/v1/monitor
          - PUT /api/v1/monitor/{monitor_id}
      - scopes: data_observability_monitors_write + monitors_write
        routes:
          - POST /api/v2/data-observability/monitors/{monitor_id}/run
      - scopes: monitor_config_policy_write
        routes:
          - POST /api/v2/monitor/notification_rule
          - PATCH /api/v2/monitor/notification_rule/{rule_id}
          - POST /api/v2/monitor/policy
          - PATCH /api/v2/monitor/policy/{policy_id}
          - POST /api/v2/monitor/template
          - PUT /api/v2/monitor/template/{template_id}
  monitors:delete:
    effect: destructive
    title: Delete monitors and their notification rules
    title_es: Eliminar monitores y sus reglas de notificación
    says:
      - for: DELETE /api/v1/monitor/{monitor_id}
        en: "Delete monitor {monitor_id}"
        es: "Eliminar el monitor {monitor_id}"
    by_scope:
      - scopes: monitors_draft_write | monitors_write
        routes:
          - DELETE /api/v1/monitor/{monitor_id}
      - scopes: monitor_config_policy_write
        routes:
          - DELETE /api/v2/monitor/notification_rule/{rule_id}
          - DELETE /api/v2/monitor/policy/{policy_id}
          - DELETE /api/v2/monitor/template/{template_id}
  notebooks:read:
    effect: read
    title: Read notebooks
    title_es: Leer cuadernos
    by_scope:
      - scopes: notebooks_read
        routes:
          - GET /api/v1/notebooks
          - GET /api/v1/notebooks/{notebook_id}
  notebooks:write:
    effect: write
    title: Create and change notebooks
    title_es: Crear y cambiar cuadernos
    by_scope:
      - scopes: notebooks_write
        routes:
          - POST /api/v1/notebooks
          - PUT /api/v1/notebooks/{notebook_id}
  notebooks:delete:
    effect: destructive
    title: Delete notebooks
    title_es: Eliminar cuadernos
    by_scope:
      - scopes: notebooks_write
        routes:
          - DELETE /api/v1/notebooks/{notebook_id}
  notifications:read:
    effect: read
    title: Read the notification and automation rules of incidents, cases and security
    title_es: Leer las reglas de notificación y automatización de incidentes, casos y seguridad
    by_scope:
      - scopes: cases_read
        routes:
          - GET /api/v2/cases/projects/{project_id}/notification_rules
          - GET /api/v2/cases/projects/{project_id}/rules
          - GET /api/v2/cases/projects/{project_id}/rules/{rule_id}
      - scopes: incident_notification_settings_read
        routes:
          - GET /api/v2/incidents/config/notification-rules
          - GET /api/v2/incidents/config/notification-rules/{id}
      - scopes: incident_notification_settings_read | incident_settings_read
        routes:
          - GET /api/v2/incidents/config/rules
          - GET /api/v2/incidents/config/rules/{rule_id}
      - scopes: on_call_read
        routes:
          - GET /api/v2/on-call/users/{user_id}/notification-channels
          - GET /api/v2/on-call/users/{user_id}/notification-channels/{channel_id}
      - scopes: security_monitoring_notification_profiles_read
        routes:
          - GET /api/v2/security/signals/notification_rules
          - GET /api/v2/security/signals/notification_rules/{id}
          - GET /api/v2/security/vulnerabilities/notification_rules
          - GET /api/v2/security/vulnerabilities/notification_rules/{id}
  notifications:manage:
    effect: admin
    title: Manage the notification and automation rules of incidents, cases and security
    title_es: Gestionar las reglas de notificación y automatización de incidentes, casos y seguridad
    by_scope:
      - scopes: cases_write
        routes:
          - POST /api/v2/cases/projects/{project_id}/notification_rules
          - DELETE /api/v2/cases/projects/{project_id}/notification_rules/{notification_rule_id}
          - PUT /api/v2/cases/projects/{project_id}/notification_rules/{notification_rule_id}
          - POST /api/v2/cases/projects/{project_id}/rules
          - DELETE /api/v2/cases/projects/{project_id}/rules/{rule_id}
          - PUT /api/v2/cases/projects/{project_id}/rules/{rule_id}
          - POST /api/v2/cases/projects/{project_id}/rules/{rule_id}/disable
          - POST /api/v2/cases/projects/{project_id}/rules/{rule_id}/enable
      - scopes: incident_notification_settings_write
        routes:
          - POST /api/v2/incidents/config/notification-rules
          - DELETE /api/v2/incidents/config/notification-rules/{id}
          - PUT /api/v2/incidents/config/notification-rules/{id}
      - scopes: incident_notification_settings_write | incident_settings_write
        routes:
          - POST /api/v2/incidents/config/rules
          - DELETE /api/v2/incidents/config/rules/{rule_id}
          - PATCH /api/v2/incidents/config/rules/{rule_id}
      - scopes: on_call_respond
        routes:
          - POST /api/v2/on-call/users/{user_id}/notification-channels
          - DELETE /api/v2/on-call/users/{user_id}/notification-channels/{channel_id}
      - scopes: security_monitoring_notification_profiles_write
        routes:
          - POST /api/v2/security/signals/notification_rules
          - DELETE /api/v2/security/signals/notification_rules/{id}
          - PATCH /api/v2/security/signals/notification_rules/{id}
          - POST /api/v2/security/vulnerabilities/notification_rules
          - DELETE /api/v2/security/vulnerabilities/notification_rules/{id}
          - PATCH /api/v2/security/vulnerabilities/notification_rules/{id}
          - POST /api/v2/security_monitoring/configuration/notification_rules/send_notification_preview
  on-call:read:
    effect: read
    title: Read on-call schedules and escalation policies
    title_es: Leer turnos de guardia y políticas de escalado
    by_scope:
      - scopes: on_call_read
        routes:
          - GET /api/v2/on-call/escalation-policies/{policy_id}
          - GET /api/v2/on-call/schedules
          - GET /api/v2/on-call/schedules/{schedule_id}
          - GET /api/v2/on-call/schedules/{schedule_id}/on-call
          - GET /api/v2/on-call/schedules/{schedule_id}/responders
          - GET /api/v2/on-call/teams/{team_id}/on-call
          - GET /api/v2/on-call/teams/{team_id}/routing-rules
          - GET /api/v2/on-call/users/{user_id}/notification-rules
          - GET /api/v2/on-call/users/{user_id}/notification-rules/{rule_id}
  on-call:write:
    effect: write
    title: Create and change on-call schedules and escalation policies
    title_es: Crear y cambiar turnos de guardia y políticas de escalado
    by_scope:
      - scopes: on_call_write
        routes:
          - POST /api/v2/on-call/escalation-policies
          - PUT /api/v2/on-call/escalation-policies/{policy_id}
          - POST /api/v2/on-call/schedules
          - PUT /api/v2/on-call/schedules/{schedule_id}
          - PUT /api/v2/on-call/teams/{team_id}/routing-rules
      - scopes: on_call_respond
        routes:
          - POST /api/v2/on-call/users/{user_id}/notification-rules
      - scopes: on_call_read
        routes:
          - PUT /api/v2/on-call/users/{user_id}/notification-rules/{rule_id}
  on-call:delete:
    effect: destructive
    title: Delete on-call schedules and escalation policies
    title_es: Eliminar turnos de guardia y políticas de escalado
    by_scope:
      - scopes: on_call_write
        routes:
          - DELETE /api/v2/on-call/escalation-policies/{policy_id}
          - DELETE /api/v2/on-call/schedules/{schedule_id}
      - scopes: on_call_respond
        routes:
          - DELETE /api/v2/on-call/users/{user_id}/notification-rules/{rule_id}
  organization:read:
    effect: read
    title: Read the organization's settings, sign-in and governance
    title_es: Leer los ajustes, el inicio de sesión y la gobernanza de la organización
    routes:
      - GET /api/v1/org/{public_id}
      - GET /api/v2/governance/config
      - GET /api/v2/hamr
      - GET /api/v2/org_configs
      - GET /api/v2/org_configs/{org_config_name}
    by_scope:
      - scopes: org_management
        routes:
          - GET /api/v1/org
          - GET /api/v2/identity_providers/{idp_id}/users
          - GET /api/v2/ip_allowlist
          - GET /api/v2/saml_configurations
          - GET /api/v2/saml_configurations/{saml_config_uuid}
      - scopes: logs_delete_data
        routes:
          - GET /api/v2/deletion/requests
      - scopes: generate_dashboard_reports | generate_log_reports | manage_log_reports | monitors_write | org_management
        routes:
          - GET /api/v2/domain_allowlist
      - scopes: user_access_read
        routes:
          - GET /api/v2/global_orgs
      - scopes: governance_console_read
        routes:
          - GET /api/v2/governance/control
          - GET /api/v2/governance/control/{detection_type}
          - GET /api/v2/governance/control/{detection_type}/detections
          - GET /api/v2/governance/control/{detection_type}/notification_settings
          - GET /api/v2/governance/detections/{detection_id}
          - GET /api/v2/governance/notification_settings
      - scopes: audit_logs_read | events_read | governance_console_read | metrics_read
        routes:
          - GET /api/v2/governance/insights
      - scopes: metrics_read | telemetry_rules_read
        routes:
          - GET /api/v2/governance/tag_rules
          - GET /api/v2/governance/tag_rules/{rule_id}
          - GET /api/v2/governance/tag_rules/{rule_id}/score
      - scopes: org_management | user_access_manage
        routes:
          - GET /api/v2/identity_providers
      - scopes: org_connections_write | org_management
        routes:
          - GET /api/v2/org
      - scopes: org_group_read
        routes:
          - GET /api/v2/org_group_memberships
          - GET /api/v2/org_group_memberships/{org_group_membership_id}
          - GET /api/v2/org_group_policies
          - GET /api/v2/org_group_policies/{org_group_policy_id}
          - GET /api/v2/org_group_policy_configs
          - GET /api/v2/org_group_policy_overrides
          - GET /api/v2/org_group_policy_overrides/{org_group_policy_override_id}
          - GET /api/v2/org_group_policy_suggestions
          - GET /api/v2/org_groups
          - GET /api/v2/org_groups/{org_group_id}
      - scopes: billing_edit | billing_read
        routes:
          - GET /api/v2/usage/quotas/{quota_namespace}
  organization:manage:
    effect: admin
    title: Manage the organization's settings, sign-in and governance
    title_es: Gestionar los ajustes, el inicio de sesión y la gobernanza de la organización
    routes:
      - PUT /api/v1/org/{public_id}
      - POST /api/v1/org/{public_id}/downgrade
      - POST /api/v1/org/{public_id}/idp_metadata
      - POST /api/v2/hamr
      - PATCH /api/v2/incidents/config/global/settings
    by_scope:
      - scopes: logs_delete_data
        routes:
          - PUT /api/v2/deletion/requests/{id}/cancel
      - scopes: generate_dashboard_reports | generate_log_reports | manage_log_reports | monitors_write | org_management
        routes:
          - PATCH /api/v2/domain_allowlist
      - scopes: governance_console_read + governance_console_write
        routes:
          - PATCH /api/v2/governance/control/{detection_type}
          - PUT /api/v2/governance/control/{detection_type}/notification_settings
          - PATCH /api/v2/governance/notification_settings
      - scopes: governance_console_read
        routes:
          - POST /api/v2/governance/detections/mitigate
          - PATCH /api/v2/governance/detections/{detection_id}
      - scopes: telemetry_rules_create
        routes:
          - POST /api/v2/governance/tag_rules
          - DELETE /api/v2/governance/tag_rules/{rule_id}
          - PATCH /api/v2/governance/tag_rules/{rule_id}
      - scopes: org_management
        routes:
          - PATCH /api/v2/identity_providers/{idp_id}
          - PATCH /api/v2/ip_allowlist
          - PUT /api/v2/login/org_configs/max_session_duration
          - POST /api/v2/org/disable
          - PATCH /api/v2/org/saml_configurations
          - PATCH /api/v2/org_configs/{org_config_name}
          - POST /api/v2/saml_configurations/idp_metadata
          - PATCH /api/v2/saml_configurations/{saml_config_uuid}
      - scopes: org_group_write
        routes:
          - PATCH /api/v2/org_group_memberships/bulk
          - PATCH /api/v2/org_group_memberships/{org_group_membership_id}
          - POST /api/v2/org_group_policies
          - DELETE /api/v2/org_group_policies/{org_group_policy_id}
          - PATCH /api/v2/org_group_policies/{org_group_policy_id}
          - POST /api/v2/org_group_policy_overrides
          - DELETE /api/v2/org_group_policy_overrides/{org_group_policy_override_id}
          - PATCH /api/v2/org_group_policy_overrides/{org_group_policy_override_id}
          - POST /api/v2/org_groups
          - DELETE /api/v2/org_groups/{org_group_id}
          - PATCH /api/v2/org_groups/{org_group_id}
      - scopes: billing_edit
        routes:
          - POST /api/v2/synthetics/settings/on_demand_concurrency_cap
          - POST /api/v2/usage/quotas/{quota_namespace}
          - DELETE /api/v2/usage/quotas/{quota_namespace}/{id}
          - PATCH /api/v2/usage/quotas/{quota_namespace}/{id}
  pages:send:
    effect: write
    title: Page people, and acknowledge, escalate and resolve pages
    title_es: Avisar a personas, y confirmar, escalar y resolver avisos
    routes:
      - POST https://navy.oncall.datadoghq.com/api/v2/on-call/pages
      - POST https://navy.oncall.datadoghq.com/api/v2/on-call/pages/{page_id}/acknowledge
      - POST https://navy.oncall.datadoghq.com/api/v2/on-call/pages/{page_id}/escalate
      - POST https://navy.oncall.datadoghq.com/api/v2/on-call/pages/{page_id}/resolve
  rum:read:
    effect: read
    title: Read user sessions, replays and product analytics
    title_es: Leer sesiones de usuario, reproducciones y analítica de producto
    routes:
      - POST /api/v2/product-analytics/accounts/facet_info
      - POST /api/v2/product-analytics/accounts/query
      - POST /api/v2/product-analytics/users/event_filtered_query
      - POST /api/v2/product-analytics/users/facet_info
      - POST /api/v2/product-analytics/users/query
      - GET /api/v2/product-analytics/{entity}/mapping
      - GET /api/v2/replay/heatmap/snapshots
      - GET /api/v2/rum/applications/{app_id}/retention_filters
      - GET /api/v2/rum/applications/{app_id}/retention_filters/exclusion
      - GET /api/v2/rum/applications/{app_id}/retention_filters/exclusion/{ef_id}
      - GET /api/v2/rum/applications/{app_id}/retention_filters/permanent
      - GET /api/v2/rum/applications/{app_id}/retention_filters/permanent/{permanent_rf_id}
      - GET /api/v2/rum/applications/{app_id}/retention_filters/{rf_id}
      - GET /api/v2/rum/config
      - GET /api/v2/rum/config/metrics
      - GET /api/v2/rum/config/metrics/{metric_id}
      - GET /api/v2/rum/config/teams-ownership/mappings
      - GET /api/v2/rum/config/teams-ownership/mappings/{id}
      - GET /api/v2/rum/config/teams-ownership/rules
      - GET /api/v2/rum/operations/by-name/{name}
      - GET /api/v2/rum/operations/search
      - GET /api/v2/rum/operations/strong_links
      - GET /api/v2/rum/operations/{rum_operation_id}
      - GET /api/v2/rum/replay/playlists
      - GET /api/v2/rum/replay/playlists/{playlist_id}
      - GET /api/v2/rum/replay/playlists/{playlist_id}/sessions
      - GET /api/v2/rum/replay/sessions/{session_id}/views/{view_id}/segments
      - GET /api/v2/rum/replay/sessions/{session_id}/watchers
      - GET /api/v2/rum/replay/viewership-history/sessions
    by_scope:
      - scopes: rum_apps_read
        routes:
          - POST /api/v2/product-analytics/analytics/list
          - POST /api/v2/product-analytics/analytics/scalar
          - POST /api/v2/product-analytics/analytics/timeseries
          - POST /api/v2/product-analytics/journey/funnel
          - POST /api/v2/product-analytics/journey/list
          - POST /api/v2/product-analytics/journey/scalar
          - POST /api/v2/product-analytics/journey/timeseries
          - POST /api/v2/product-analytics/retention/grid
          - POST /api/v2/product-analytics/retention/list
          - POST /api/v2/product-analytics/retention/scalar
          - POST /api/v2/product-analytics/retention/timeseries
          - POST /api/v2/product-analytics/sankey
          - POST /api/v2/rum/analytics/aggregate
          - GET /api/v2/rum/applications
          - GET /api/v2/rum/applications/{id}
          - GET /api/v2/rum/events
          - POST /api/v2/rum/events/search
          - POST /api/v2/rum/query/insight/aggregated_long_tasks
          - POST /api/v2/rum/query/insight/aggregated_waterfall
      - scopes: rum_retention_filters_read
        routes:
          - GET /api/v2/rum/config/retention-quota/{scope_type}/{scope_id}
  rum:write:
    effect: write
    title: Create and change RUM applications, their settings and replay lists
    title_es: Crear y cambiar aplicaciones de RUM, sus ajustes y listas de reproducciones
    routes:
      - POST /api/v2/replay/heatmap/snapshots
      - PATCH /api/v2/replay/heatmap/snapshots/{snapshot_id}
      - PATCH /api/v2/rum/applications/{app_id}/relationships/retention_filters
      - POST /api/v2/rum/applications/{app_id}/retention_filters
      - POST /api/v2/rum/applications/{app_id}/retention_filters/exclusion
      - PATCH /api/v2/rum/applications/{app_id}/retention_filters/exclusion/{ef_id}
      - PATCH /api/v2/rum/applications/{app_id}/retention_filters/permanent/{permanent_rf_id}
      - PATCH /api/v2/rum/applications/{app_id}/retention_filters/{rf_id}
      - PATCH /api/v2/rum/config
      - POST /api/v2/rum/config
      - POST /api/v2/rum/config/metrics
      - PATCH /api/v2/rum/config/metrics/{metric_id}
      - POST /api/v2/rum/config/teams-ownership/mappings
      - POST /api/v2/rum/config/teams-ownership/mappings/operations
      - POST /api/v2/rum/operations
      - POST /api/v2/rum/operations/strong_links
      - PUT /api/v2/rum/operations/strong_links/{rum_operation_id}/{feature_id}
      - PUT /api/v2/rum/operations/{rum_operation_id}
      - POST /api/v2/rum/replay/playlists
      - PUT /api/v2/rum/replay/playlists/{playlist_id}
      - PUT /api/v2/rum/replay/playlists/{playlist_id}/sessions/{session_id}
      - POST /api/v2/rum/replay/sessions/{session_id}/watches
    by_scope:
      - scopes: rum_apps_write
        routes:
          - POST /api/v2/rum/applications
          - PATCH /api/v2/rum/applications/{id}
      - scopes: rum_retention_filters_write
        routes:
          - PUT /api/v2/rum/config/retention-quota/{scope_type}/{scope_id}
  rum:delete:
    effect: destructive
    title: Delete RUM applications, their settings and replay lists
    title_es: Eliminar aplicaciones de RUM, sus ajustes y listas de reproducciones
    routes:
      - DELETE /api/v2/replay/heatmap/snapshots/{snapshot_id}
      - DELETE /api/v2/rum/applications/{app_id}/retention_filters/exclusion/{ef_id}
      - DELETE /api/v2/rum/applications/{app_id}/retention_filters/{rf_id}
      - DELETE /api/v2/rum/config/metrics/{metric_id}
      - DELETE /api/v2/rum/config/teams-ownership/mappings/{id}
      - DELETE /api/v2/rum/operations/strong_links/{rum_operation_id}/{feature_id}
      - DELETE /api/v2/rum/operations/{rum_operation_id}
      - DELETE /api/v2/rum/replay/playlists/{playlist_id}
      - DELETE /api/v2/rum/replay/playlists/{playlist_id}/sessions
      - DELETE /api/v2/rum/replay/playlists/{playlist_id}/sessions/{session_id}
      - DELETE /api/v2/rum/replay/sessions/{session_id}/watches
    by_scope:
      - scopes: rum_apps_write
        routes:
          - DELETE /api/v2/rum/applications/{id}
      - scopes: rum_retention_filters_write
        routes:
          - DELETE /api/v2/rum/config/retention-quota/{scope_type}/{scope_id}
  security:read:
    effect: read
    title: Read security rules and settings
    title_es: Leer reglas y ajustes de seguridad
    routes:
      - GET /api/v2/csm/onboarding/agents
      - GET /api/v2/csm/onboarding/coverage_analysis/cloud_accounts
      - GET /api/v2/csm/onboarding/coverage_analysis/hosts_and_containers
      - GET /api/v2/csm/onboarding/coverage_analysis/serverless
      - GET /api/v2/csm/onboarding/serverless/agents
      - GET /api/v2/csm/ownership/settings
      - GET /api/v2/csm/ownership/settings/untagged
      - GET /api/v2/csm/ownership/{resource_id}
      - GET /api/v2/csm/ownership/{resource_id}/history
      - GET /api/v2/csm/ownership/{resource_id}/{owner_type}
      - GET /api/v2/csm/ownership/{resource_id}/{owner_type}/evidence
      - GET /api/v2/csm/ownership/{resource_id}/{owner_type}/history
      - GET /api/v2/csm/settings/agentless_hosts
      - GET /api/v2/csm/settings/agentless_hosts/facet_info
      - GET /api/v2/csm/settings/agentless_hosts/facets
      - GET /api/v2/csm/settings/hosts
      - GET /api/v2/csm/settings/hosts/facet_info
      - GET /api/v2/csm/settings/hosts/facets
      - GET /api/v2/siem-historical-detections/jobs
    by_scope:
      - scopes: security_monitoring_rules_read
        routes:
          - GET /api/v2/cloud_security_management/custom_frameworks/{handle}/{version}
          - GET /api/v2/security_monitoring/rules
          - POST /api/v2/security_monitoring/rules/bulk_export
          - POST /api/v2/security_monitoring/rules/convert/bulk
          - GET /api/v2/security_monitoring/rules/{rule_id}
          - GET /api/v2/security_monitoring/rules/{rule_id}/convert
          - GET /api/v2/security_monitoring/rules/{rule_id}/version_history
          - GET /api/v2/siem-historical-detections/jobs/{job_id}
      - scopes: security_monitoring_filters_read
        routes:
          - GET /api/v2/cloud_security_management/resource_filters
          - GET /api/v2/security_monitoring/configuration/security_filters
          - GET /api/v2/security_monitoring/configuration/security_filters/versions
          - GET /api/v2/security_monitoring/configuration/security_filters/{security_filter_id}
      - scopes: apm_read | apm_service_catalog_read | appsec_protect_read
        routes:
          - GET /api/v2/security/asm/services/{service_filter}
      - scopes: security_monitoring_cws_agent_rules_read
        routes:
          - {route: "GET /api/v2/security/cloud_workload/policy/download", download: true}
          - GET /api/v2/security_monitoring/cloud_workload_security/agent_rules
          - GET /api/v2/security_monitoring/cloud_workload_security/agent_rules/{agent_rule_id}
      - scopes: security_pipelines_read
        routes:
          - GET /api/v2/security/findings/automation/default_inbox_rules
          - GET /api/v2/security/findings/automation/default_inbox_rules/{rule_id}
          - GET /api/v2/security/findings/automation/due_date_rules
          - GET /api/v2/security/findings/automation/due_date_rules/{rule_id}
          - GET /api/v2/security/findings/automation/inbox_rules
          - GET /api/v2/security/findings/automation/inbox_rules/{rule_id}
          - GET /api/v2/security/findings/automation/mute_rules
          - GET /api/v2/security/findings/automation/mute_rules/{rule_id}
          - GET /api/v2/security/findings/automation/severity_modifier_rules
          - GET /api/v2/security/findings/automation/severity_modifier_rules/{rule_id}
          - GET /api/v2/security/findings/automation/ticket_creation_rules
          - GET /api/v2/security/findings/automation/ticket_creation_rules/{rule_id}
      - scopes: security_monitoring_critical_assets_read
        routes:
          - GET /api/v2/security_monitoring/configuration/critical_assets
          - GET /api/v2/security_monitoring/configuration/critical_assets/rules/{rule_id}
          - GET /api/v2/security_monitoring/configuration/critical_assets/{critical_asset_id}
      - scopes: integrations_read
        routes:
          - GET /api/v2/security_monitoring/configuration/integration_config
          - GET /api/v2/security_monitoring/configuration/integration_config/entra_id/azure_app_registrations
          - GET /api/v2/security_monitoring/configuration/integration_config/{integration_config_id}
      - scopes: security_monitoring_suppressions_read
        routes:
          - GET /api/v2/security_monitoring/configuration/suppressions
          - GET /api/v2/security_monitoring/configuration/suppressions/rules/{rule_id}
          - GET /api/v2/security_monitoring/configuration/suppressions/{suppression_id}
          - GET /api/v2/security_monitoring/configuration/suppressions/{suppression_id}/version_history
      - scopes: security_monitoring_suppressions_write
        routes:
          - POST /api/v2/security_monitoring/configuration/suppressions/validation
      - scopes: logs_read_index_data | security_monitoring_filters_read
        routes:
          - GET /api/v2/security_monitoring/content_packs/states
          - GET /api/v2/security_monitoring/sample_log_generation/subscriptions
      - scopes: security_monitoring_dataset_read | security_monitoring_rules_read
        routes:
          - GET /api/v2/security_monitoring/datasets
          - GET /api/v2/security_monitoring/datasets/{dataset_id}
          - GET /api/v2/security_monitoring/datasets/{dataset_id}/version/{version}
          - GET /api/v2/security_monitoring/datasets/{dataset_id}/version_history
      - scopes: siem_entities_read
        routes:
          - GET /api/v2/security_monitoring/entity_context
          - GET /api/v2/security_monitoring/entity_context/recently_updated
          - GET /api/v2/security_monitoring/entity_context/{id}
      - scopes: security_monitoring_signals_read
        routes:
          - GET /api/v2/security_monitoring/events/{event_id}/matching_signals
          - GET /api/v2/siem-historical-detections/histsignals
          - POST /api/v2/siem-historical-detections/histsignals/search
          - GET /api/v2/siem-historical-detections/histsignals/{histsignal_id}
          - GET /api/v2/siem-historical-detections/jobs/{job_id}/histsignals
      - scopes: security_monitoring_rules_write
        routes:
          - POST /api/v2/security_monitoring/rules/convert
          - POST /api/v2/security_monitoring/rules/validation
      - scopes: security_monitoring_filters_read | security_monitoring_rules_read | security_monitoring_suppressions_read
        routes:
          - POST /api/v2/security_monitoring/terraform/{resource_type}/bulk
          - POST /api/v2/security_monitoring/terraform/{resource_type}/convert
          - GET /api/v2/security_monitoring/terraform/{resource_type}/{resource_id}
  security:manage:
    effect: admin
    title: Manage security rules and settings
    title_es: Gestionar reglas y ajustes de seguridad
    routes:
      - POST /api/v2/csm/ownership/settings
      - POST /api/v2/csm/ownership/{resource_id}/{owner_type}/feedback
      - DELETE /api/v2/siem-historical-detections/jobs/{job_id}
    by_scope:
      - scopes: security_monitoring_rules_read + security_monitoring_rules_write
        routes:
          - POST /api/v2/cloud_security_management/custom_frameworks
          - DELETE /api/v2/cloud_security_management/custom_frameworks/{handle}/{version}
          - PUT /api/v2/cloud_security_management/custom_frameworks/{handle}/{version}
      - scopes: security_monitoring_filters_write
        routes:
          - PUT /api/v2/cloud_security_management/resource_filters
          - POST /api/v2/security_monitoring/configuration/security_filters
          - DELETE /api/v2/security_monitoring/configuration/security_filters/{security_filter_id}
          - PATCH /api/v2/security_monitoring/configuration/security_filters/{security_filter_id}
      - scopes: security_pipelines_write
        routes:
          - POST /api/v2/security/findings/automation/default_inbox_rules/{rule_id}/disable
          - POST /api/v2/security/findings/automation/default_inbox_rules/{rule_id}/enable
          - POST /api/v2/security/findings/automation/due_date_rules
          - POST /api/v2/security/findings/automation/due_date_rules/reorder
          - DELETE /api/v2/security/findings/automation/due_date_rules/{rule_id}
          - PUT /api/v2/security/findings/automation/due_date_rules/{rule_id}
          - POST /api/v2/security/findings/automation/inbox_rules
          - POST /api/v2/security/findings/automation/inbox_rules/reorder
          - DELETE /api/v2/security/findings/automation/inbox_rules/{rule_id}
          - PUT /api/v2/security/findings/automation/inbox_rules/{rule_id}
          - POST /api/v2/security/findings/automation/mute_rules
          - POST /api/v2/security/findings/automation/mute_rules/reorder
          - DELETE /api/v2/security/findings/automation/mute_rules/{rule_id}
          - PUT /api/v2/security/findings/automation/mute_rules/{rule_id}
          - POST /api/v2/security/findings/automation/severity_modifier_rules
          - POST /api/v2/security/findings/automation/severity_modifier_rules/reorder
          - DELETE /api/v2/security/findings/automation/severity_modifier_rules/{rule_id}
          - PUT /api/v2/security/findings/automation/severity_modifier_rules/{rule_id}
          - POST /api/v2/security/findings/automation/ticket_creation_rules
          - POST /api/v2/security/findings/automation/ticket_creation_rules/reorder
          - DELETE /api/v2/security/findings/automation/ticket_creation_rules/{rule_id}
          - PUT /api/v2/security/findings/automation/ticket_creation_rules/{rule_id}
      - scopes: reference_tables_write
        routes:
          - POST /api/v2/security/threat-intel/stix
      - scopes: security_monitoring_cws_agent_rules_write
        routes:
          - POST /api/v2/security_monitoring/cloud_workload_security/agent_rules
          - DELETE /api/v2/security_monitoring/cloud_workload_security/agent_rules/{agent_rule_id}
          - PATCH /api/v2/security_monitoring/cloud_workload_security/agent_rules/{agent_rule_id}
      - scopes: security_monitoring_critical_assets_write
        routes:
          - POST /api/v2/security_monitoring/configuration/critical_assets
          - DELETE /api/v2/security_monitoring/configuration/critical_assets/{critical_asset_id}
          - PATCH /api/v2/security_monitoring/configuration/critical_assets/{critical_asset_id}
      - scopes: manage_integrations
        routes:
          - POST /api/v2/security_monitoring/configuration/integration_config
          - DELETE /api/v2/security_monitoring/configuration/integration_config/{integration_config_id}
          - PATCH /api/v2/security_monitoring/configuration/integration_config/{integration_config_id}
          - POST /api/v2/security_monitoring/configuration/integration_config/{integration_type}/activate
          - POST /api/v2/security_monitoring/configuration/integration_config/{integration_type}/deactivate
      - scopes: integrations_read
        routes:
          - POST /api/v2/security_monitoring/configuration/integration_config/validate
          - POST /api/v2/security_monitoring/configuration/integration_config/{integration_config_id}/validate
      - scopes: security_monitoring_suppressions_write
        routes:
          - POST /api/v2/security_monitoring/configuration/suppressions
          - DELETE /api/v2/security_monitoring/configuration/suppressions/{suppression_id}
          - PATCH /api/v2/security_monitoring/configuration/suppressions/{suppression_id}
      - scopes: security_monitoring_suppressions_read
        routes:
          - POST /api/v2/security_monitoring/configuration/suppressions/rules
      - scopes: logs_modify_indexes | security_monitoring_filters_write
        routes:
          - PUT /api/v2/security_monitoring/content_packs/{content_pack_id}/activate
          - PUT /api/v2/security_monitoring/content_packs/{content_pack_id}/deactivate
          - POST /api/v2/security_monitoring/sample_log_generation/subscriptions
          - POST /api/v2/security_monitoring/sample_log_generation/subscriptions/bulk
          - DELETE /api/v2/security_monitoring/sample_log_generation/subscriptions/{content_pack_id}
      - scopes: security_monitoring_dataset_write | security_monitoring_rules_write
        routes:
          - POST /api/v2/security_monitoring/datasets
          - DELETE /api/v2/security_monitoring/datasets/{dataset_id}
          - PATCH /api/v2/security_monitoring/datasets/{dataset_id}
      - scopes: security_monitoring_dataset_read | security_monitoring_rules_read
        routes:
          - POST /api/v2/security_monitoring/datasets/dependencies
      - scopes: security_monitoring_rules_write
        routes:
          - POST /api/v2/security_monitoring/rules
          - DELETE /api/v2/security_monitoring/rules/bulk_delete
          - POST /api/v2/security_monitoring/rules/test
          - DELETE /api/v2/security_monitoring/rules/{rule_id}
          - PUT /api/v2/security_monitoring/rules/{rule_id}
          - POST /api/v2/security_monitoring/rules/{rule_id}/restore/{version}
          - POST /api/v2/security_monitoring/rules/{rule_id}/test
          - POST /api/v2/siem-historical-detections/jobs
          - PATCH /api/v2/siem-historical-detections/jobs/{job_id}/cancel
      - scopes: security_monitoring_signals_write
        routes:
          - POST /api/v2/siem-historical-detections/jobs/signal_convert
  sharing:read:
    effect: read
    title: Read public dashboards, reports by mail and links between organizations
    title_es: Leer paneles públicos, informes por correo y enlaces entre organizaciones
    routes:
      - GET /api/v2/reporting/dataset/{dataset_id}/schedules
      - GET /api/v2/reporting/schedule/list
      - GET /api/v2/reporting/schedule/{schedule_uuid}
      - GET /api/v2/reporting/schedule/{resource_type}/{resource_id}
    by_scope:
      - scopes: dashboards_invite_share
        routes:
          - GET /api/v1/dashboard/public/{token}/invitation
      - scopes: org_connections_read
        routes:
          - GET /api/v2/org_connections
  sharing:manage:
    effect: admin
    title: Manage public dashboards, reports by mail and links between organizations
    title_es: Gestionar paneles públicos, informes por correo y enlaces entre organizaciones
    routes:
      - POST /api/v2/reporting/print
      - POST /api/v2/reporting/schedule
      - DELETE /api/v2/reporting/schedule/{schedule_uuid}
      - PATCH /api/v2/reporting/schedule/{schedule_uuid}
      - PATCH /api/v2/reporting/schedule/{schedule_uuid}/toggle
      - POST /api/v2/snapshot
    by_scope:
      - scopes: dashboards_embed_share | dashboards_invite_share | dashboards_public_share
        routes:
          - POST /api/v1/dashboard/public
          - DELETE /api/v1/dashboard/public/{token}
          - PUT /api/v1/dashboard/public/{token}
      - scopes: dashboards_invite_share
        routes:
          - DELETE /api/v1/dashboard/public/{token}/invitation
          - POST /api/v1/dashboard/public/{token}/invitation
      - scopes: dashboards_embed_share
        routes:
          - DELETE /api/v2/dashboard/{dashboard_id}/shared/secure-embed/{token}
          - PATCH /api/v2/dashboard/{dashboard_id}/shared/secure-embed/{token}
      - scopes: org_connections_write
        routes:
          - POST /api/v2/org_connections
          - DELETE /api/v2/org_connections/{connection_id}
          - PATCH /api/v2/org_connections/{connection_id}
  signals:read:
    effect: read
    title: Read security signals and findings
    title_es: Leer señales y hallazgos de seguridad
    routes:
      - GET /api/v2/security-entities/risk-scores
      - GET /api/v2/security-entities/risk-scores/{entity_id}
    by_scope:
      - scopes: security_monitoring_findings_read
        routes:
          - GET /api/v2/compliance_findings/rule_based_view
          - GET /api/v2/posture_management/findings
          - GET /api/v2/posture_management/findings/{finding_id}
      - scopes: appsec_vm_read | security_monitoring_findings_read
        routes:
          - GET /api/v2/security/findings
          - POST /api/v2/security/findings/search
      - scopes: appsec_vm_read
        routes:
          - GET /api/v2/security/sboms
          - GET /api/v2/security/sboms/{asset_type}
          - GET /api/v2/security/scanned-assets-metadata
          - GET /api/v2/security/vulnerabilities
          - GET /api/v2/security/vulnerable-assets
      - scopes: security_monitoring_signals_read
        routes:
          - GET /api/v2/security/siem/ioc-explorer
          - GET /api/v2/security/siem/ioc-explorer/indicator
          - GET /api/v2/security_monitoring/signals
          - POST /api/v2/security_monitoring/signals/search
          - GET /api/v2/security_monitoring/signals/{signal_id}
          - GET /api/v2/security_monitoring/signals/{signal_id}/entities
      - scopes: security_monitoring_rules_read + security_monitoring_signals_read
        routes:
          - GET /api/v2/security_monitoring/signals/{signal_id}/investigation_queries
          - GET /api/v2/security_monitoring/signals/{signal_id}/suggested_actions
  signals:write:
    effect: write
    title: Create and change security signals and findings
    title_es: Crear y cambiar señales y hallazgos de seguridad
    by_scope:
      - scopes: security_monitoring_signals_write
        routes:
          - PATCH /api/v1/security_analytics/signals/{signal_id}/add_to_incident
          - PATCH /api/v1/security_analytics/signals/{signal_id}/assignee
          - PATCH /api/v1/security_analytics/signals/{signal_id}/state
          - POST /api/v2/security/siem/ioc-explorer/triage
          - PATCH /api/v2/security_monitoring/signals/bulk/assignee
          - PATCH /api/v2/security_monitoring/signals/bulk/state
          - PATCH /api/v2/security_monitoring/signals/bulk/update
          - PATCH /api/v2/security_monitoring/signals/{signal_id}/assignee
          - PATCH /api/v2/security_monitoring/signals/{signal_id}/incidents
          - PATCH /api/v2/security_monitoring/signals/{signal_id}/state
          - PATCH /api/v2/security_monitoring/signals/{signal_id}/update
      - scopes: appsec_vm_write | security_monitoring_findings_write
        routes:
          - PATCH /api/v2/security/findings/assignee
          - POST /api/v2/security/findings/cases
          - PATCH /api/v2/security/findings/cases/{case_id}
          - PATCH /api/v2/security/findings/jira_issues
          - POST /api/v2/security/findings/jira_issues
          - PATCH /api/v2/security/findings/linear_issues
          - POST /api/v2/security/findings/linear_issues
          - PATCH /api/v2/security/findings/mute
          - PATCH /api/v2/security/findings/servicenow_tickets
          - POST /api/v2/security/findings/servicenow_tickets
      - scopes: appsec_vm_write | data_scanner_write | security_monitoring_findings_write
        routes:
          - PATCH /api/v2/security/findings/severity
      - scopes: security_monitoring_findings_write
        routes:
          - POST /api/v2/security/vulnerabilities
  signals:delete:
    effect: destructive
    title: Delete security signals and findings
    title_es: Eliminar señales y hallazgos de seguridad
    by_scope:
      - scopes: appsec_vm_write | security_monitoring_findings_write
        routes:
          - DELETE /api/v2/security/findings/cases
  slos:read:
    effect: read
    title: Read service level objectives
    title_es: Leer objetivos de nivel de servicio
    routes:
      - GET /api/v1/slo/correction/{slo_correction_id}
    by_scope:
      - scopes: slos_read
        routes:
          - GET /api/v1/slo
          - GET /api/v1/slo/can_delete
          - GET /api/v1/slo/correction
          - GET /api/v1/slo/search
          - GET /api/v1/slo/{slo_id}
          - GET /api/v1/slo/{slo_id}/corrections
          - GET /api/v1/slo/{slo_id}/history
          - {route: "GET /api/v2/slo/report/{report_id}/download", download: true}
          - GET /api/v2/slo/report/{report_id}/status
          - GET /api/v2/slo/{slo_id}/status
  slos:write:
    effect: write
    title: Create and change service level objectives
    title_es: Crear y cambiar objetivos de nivel de servicio
    routes:
      - PATCH /api/v1/slo/correction/{slo_correction_id}
    by_scope:
      - scopes: slos_write
        routes:
          - POST /api/v1/slo
          - PUT /api/v1/slo/{slo_id}
      - scopes: slos_corrections
        routes:
          - POST /api/v1/slo/correction
      - scopes: slos_read
        routes:
          - POST /api/v2/slo/report
  slos:delete:
    effect: destructive
    title: Delete service level objectives
    title_es: Eliminar objetivos de nivel de servicio
    routes:
      - DELETE /api/v1/slo/correction/{slo_correction_id}
    by_scope:
      - scopes: slos_write
        routes:
          - POST /api/v1/slo/bulk_delete
          - DELETE /api/v1/slo/{slo_id}
  snapshots:create:
    effect: write
    title: Make pictures of graphs at public addresses
    title_es: Crear imágenes de gráficos en direcciones públicas
    routes:
      - GET /api/v1/graph/snapshot
  status-pages:read:
    effect: read
    title: Read public status pages
    title_es: Leer páginas de estado públicas
    by_scope:
      - scopes: status_pages_settings_read
        routes:
          - GET /api/v2/statuspages
          - GET /api/v2/statuspages/degradations
          - GET /api/v2/statuspages/maintenances
          - GET /api/v2/statuspages/{page_id}
          - GET /api/v2/statuspages/{page_id}/components
          - GET /api/v2/statuspages/{page_id}/components/{component_id}
          - GET /api/v2/statuspages/{page_id}/degradation_templates
          - GET /api/v2/statuspages/{page_id}/degradation_templates/{template_id}
          - GET /api/v2/statuspages/{page_id}/degradations/{degradation_id}
          - GET /api/v2/statuspages/{page_id}/maintenance_templates
          - GET /api/v2/statuspages/{page_id}/maintenance_templates/{template_id}
          - GET /api/v2/statuspages/{page_id}/maintenances/{maintenance_id}
  status-pages:write:
    effect: write
    title: Create and change public status pages
    title_es: Crear y cambiar páginas de estado públicas
    by_scope:
      - scopes: status_pages_settings_write
        routes:
          - POST /api/v2/statuspages
          - PATCH /api/v2/statuspages/{page_id}
          - POST /api/v2/statuspages/{page_id}/components
          - PATCH /api/v2/statuspages/{page_id}/components/{component_id}
          - POST /api/v2/statuspages/{page_id}/degradation_templates
          - PATCH /api/v2/statuspages/{page_id}/degradation_templates/{template_id}
          - POST /api/v2/statuspages/{page_id}/maintenance_templates
          - PATCH /api/v2/statuspages/{page_id}/maintenance_templates/{template_id}
      - scopes: status_pages_incident_write
        routes:
          - POST /api/v2/statuspages/{page_id}/degradations
          - POST /api/v2/statuspages/{page_id}/degradations/backfill
          - PATCH /api/v2/statuspages/{page_id}/degradations/{degradation_id}
          - PATCH /api/v2/statuspages/{page_id}/degradations/{degradation_id}/updates/{update_id}
          - POST /api/v2/statuspages/{page_id}/maintenances
          - POST /api/v2/statuspages/{page_id}/maintenances/backfill
          - PATCH /api/v2/statuspages/{page_id}/maintenances/{maintenance_id}
          - PATCH /api/v2/statuspages/{page_id}/maintenances/{maintenance_id}/updates/{update_id}
      - scopes: status_pages_internal_page_publish | status_pages_public_page_publish
        routes:
          - POST /api/v2/statuspages/{page_id}/publish
          - POST /api/v2/statuspages/{page_id}/unpublish
  status-pages:delete:
    effect: destructive
    title: Delete public status pages
    title_es: Eliminar páginas de estado públicas
    by_scope:
      - scopes: status_pages_settings_write
        routes:
          - DELETE /api/v2/statuspages/{page_id}
          - DELETE /api/v2/statuspages/{page_id}/components/{component_id}
          - DELETE /api/v2/statuspages/{page_id}/degradation_templates/{template_id}
          - DELETE /api/v2/statuspages/{page_id}/maintenance_templates/{template_id}
      - scopes: status_pages_incident_write
        routes:
          - DELETE /api/v2/statuspages/{page_id}/degradations/{degradation_id}
          - DELETE /api/v2/statuspages/{page_id}/degradations/{degradation_id}/updates/{update_id}
  synthetics:read:
    effect: read
    title: Read synthetic tests, which call any URL
    title_es: Leer pruebas sintéticas, que llaman a cualquier URL
    by_scope:
      - scopes: synthetics_read
        routes:
          - GET /api/v1/synthetics/ci/batch/{batch_id}
          - GET /api/v1/synthetics/tests/browser/{public_id}/results
          - GET /api/v1/synthetics/tests/browser/{public_id}/results/{result_id}
          - POST /api/v1/synthetics/tests/uptimes
          - GET /api/v1/synthetics/tests/{public_id}/results
          - GET /api/v1/synthetics/tests/{public_id}/results/{result_id}
          - GET /api/v2/dem/journeys/inferred/search
          - GET /api/v2/dem/journeys/search
          - GET /api/v2/dem/journeys/{journey_id}
          - GET /api/v2/dem/journeys/{journey_id}/recommended-tests
          - GET /api/v2/synthetics/api-multistep/subtests/{public_id}
          - GET /api/v2/synthetics/api-multistep/subtests/{public_id}/parents
          - GET /api/v2/synthetics/suites/search
          - GET /api/v2/synthetics/suites/{public_id}
          - GET /api/v2/synthetics/tests/browser/{public_id}/results
          - GET /api/v2/synthetics/tests/browser/{public_id}/results/{result_id}
          - GET /api/v2/synthetics/tests/fast/{id}
          - GET /api/v2/synthetics/tests/network/{public_id}
          - GET /api/v2/synthetics/tests/poll_results
          - GET /api/v2/synthetics/tests/{public_id}/parent-suites
          - GET /api/v2/synthetics/tests/{public_id}/results
          - GET /api/v2/synthetics/tests/{public_id}/results/{result_id}
          - GET /api/v2/synthetics/tests/{public_id}/version_history
      - scopes: synthetics_private_location_read
        routes:
          - GET /api/v1/synthetics/locations
          - GET /api/v1/synthetics/private-locations/{location_id}
      - scopes: synthetics_default_settings_read
        routes:
          - GET /api/v1/synthetics/settings/default_locations
      - scopes: billing_read
        routes:
          - GET /api/v2/synthetics/settings/on_demand_concurrency_cap
  synthetics:write:
    effect: write
    title: Create and change synthetic tests, which call any URL
    title_es: Crear y cambiar pruebas sintéticas, que llaman a cualquier URL
    billable: true
    by_scope:
      - scopes: synthetics_private_location_write
        routes:
          - PUT /api/v1/synthetics/private-locations/{location_id}
      - scopes: synthetics_write
        routes:
          - POST /api/v1/synthetics/tests/api
          - PUT /api/v1/synthetics/tests/api/{public_id}
          - POST /api/v1/synthetics/tests/browser
          - PUT /api/v1/synthetics/tests/browser/{public_id}
          - POST /api/v1/synthetics/tests/mobile
          - PUT /api/v1/synthetics/tests/mobile/{public_id}
          - POST /api/v1/synthetics/tests/trigger
          - POST /api/v1/synthetics/tests/trigger/ci
          - PATCH /api/v1/synthetics/tests/{public_id}
          - PUT /api/v1/synthetics/tests/{public_id}/status
          - POST /api/v2/dem/journeys
          - POST /api/v2/dem/journeys/inferred/{journey_id}/ignore
          - PUT /api/v2/dem/journeys/variants/{variant_id}
          - PUT /api/v2/dem/journeys/{journey_id}
          - POST /api/v2/dem/journeys/{public_journey_id}/suite
          - POST /api/v2/dem/journeys/{journey_id}/variants
          - PUT /api/v2/synthetics/suites/{public_id}
      - scopes: synthetics_global_variable_write
        routes:
          - POST /api/v1/synthetics/variables
          - PUT /api/v1/synthetics/variables/{variable_id}
          - PATCH /api/v2/synthetics/variables/{variable_id}/jsonpatch
      - scopes: synthetics_read
        routes:
          - POST /api/v2/dem/journeys/suites/batch
          - POST /api/v2/synthetics/tests/{public_id}/files/download
      - scopes: synthetics_create_edit_trigger | synthetics_write
        routes:
          - POST /api/v2/synthetics/suites
          - PATCH /api/v2/synthetics/suites/{public_id}/jsonpatch
          - POST /api/v2/synthetics/tests/network
          - PUT /api/v2/synthetics/tests/network/{public_id}
          - POST /api/v2/synthetics/tests/{public_id}/files/multipart-upload-abort
          - POST /api/v2/synthetics/tests/{public_id}/files/multipart-upload-complete
  synthetics:delete:
    effect: destructive
    title: Delete synthetic tests, which call any URL
    title_es: Eliminar pruebas sintéticas, que llaman a cualquier URL
    by_scope:
      - scopes: synthetics_private_location_write
        routes:
          - DELETE /api/v1/synthetics/private-locations/{location_id}
      - scopes: synthetics_write
        routes:
          - POST /api/v1/synthetics/tests/delete
          - DELETE /api/v2/dem/journeys/inferred/ignored/{journey_id}
          - DELETE /api/v2/dem/journeys/variants/{variant_id}
          - DELETE /api/v2/dem/journeys/{journey_id}
          - POST /api/v2/synthetics/suites/bulk-delete
          - POST /api/v2/synthetics/tests/bulk-delete
      - scopes: synthetics_global_variable_write
        routes:
          - DELETE /api/v1/synthetics/variables/{variable_id}
  teams:read:
    effect: read
    title: Read teams and their members
    title_es: Leer equipos y sus miembros
    by_scope:
      - scopes: teams_read
        routes:
          - GET /api/v2/team
          - GET /api/v2/team-hierarchy-links
          - GET /api/v2/team-hierarchy-links/{link_id}
          - GET /api/v2/team/connections
          - GET /api/v2/team/sync
          - GET /api/v2/team/{team_id}
          - GET /api/v2/team/{team_id}/links
          - GET /api/v2/team/{team_id}/links/{link_id}
          - GET /api/v2/team/{super_team_id}/member_teams
          - GET /api/v2/team/{team_id}/memberships
          - GET /api/v2/team/{team_id}/notification-rules
          - GET /api/v2/team/{team_id}/notification-rules/{rule_id}
          - GET /api/v2/team/{team_id}/permission-settings
  teams:manage:
    effect: admin
    title: Manage teams and their members
    title_es: Gestionar equipos y sus miembros
    by_scope:
      - scopes: teams_read + teams_manage
        routes:
          - POST /api/v2/team
          - POST /api/v2/team-hierarchy-links
          - DELETE /api/v2/team-hierarchy-links/{link_id}
          - DELETE /api/v2/team/{team_id}
      - scopes: teams_read
        routes:
          - DELETE /api/v2/team/connections
          - POST /api/v2/team/connections
          - PATCH /api/v2/team/{team_id}
          - POST /api/v2/team/{team_id}/links
          - DELETE /api/v2/team/{team_id}/links/{link_id}
          - PATCH /api/v2/team/{team_id}/links/{link_id}
          - POST /api/v2/team/{super_team_id}/member_teams
          - DELETE /api/v2/team/{super_team_id}/member_teams/{member_team_id}
          - POST /api/v2/team/{team_id}/memberships
          - DELETE /api/v2/team/{team_id}/memberships/{user_id}
          - PATCH /api/v2/team/{team_id}/memberships/{user_id}
          - POST /api/v2/team/{team_id}/notification-rules
          - DELETE /api/v2/team/{team_id}/notification-rules/{rule_id}
          - PUT /api/v2/team/{team_id}/notification-rules/{rule_id}
          - PUT /api/v2/team/{team_id}/permission-settings/{action}
      - scopes: teams_manage
        routes:
          - POST /api/v2/team/sync
  telemetry:send:
    effect: write
    title: Send metrics, logs, events and checks
    title_es: Enviar métricas, registros, eventos y comprobaciones
    billable: true
    arguments: [title]
    says:
      - for: POST /api/v1/events
        en: "Post the event {title}"
        es: "Publicar el evento {title}"
    routes:
      - POST /api/v1/check_run
      - POST /api/v1/distribution_points
      - POST /api/v1/events
      - POST /api/v1/series
      - POST /api/v2/ci/pipeline
      - POST /api/v2/cilogs
      - POST /api/v2/events
      - POST /api/v2/logs
      - POST /api/v2/series
      - POST /v1/input
  traces:read:
    effect: read
    title: Read traces and their retention filters
    title_es: Leer trazas y sus filtros de retención
    routes:
      - GET /api/v2/spa/recommendations/{service}
      - GET /api/v2/spa/recommendations/{service}/{shard}
    by_scope:
      - scopes: apm_read
        routes:
          - GET /api/v2/apm/config/metrics
          - GET /api/v2/apm/config/metrics/{metric_id}
          - GET /api/v2/apm/services
          - GET /api/v2/pruned_trace/{trace_id}
          - POST /api/v2/spans/analytics/aggregate
          - GET /api/v2/spans/events
          - POST /api/v2/spans/events/search
          - GET /api/v2/trace/{trace_id}
      - scopes: apm_retention_filter_read
        routes:
          - GET /api/v2/apm/config/retention-filters
          - GET /api/v2/apm/config/retention-filters/{filter_id}
  traces:write:
    effect: write
    title: Create and change the retention filters and metrics of traces
    title_es: Crear y cambiar los filtros de retención y las métricas de las trazas
    routes:
      - POST /api/v2/spa/recommendations-v2/{service}
    by_scope:
      - scopes: apm_generate_metrics
        routes:
          - POST /api/v2/apm/config/metrics
          - PATCH /api/v2/apm/config/metrics/{metric_id}
      - scopes: apm_retention_filter_write
        routes:
          - POST /api/v2/apm/config/retention-filters
          - PUT /api/v2/apm/config/retention-filters-execution-order
          - PUT /api/v2/apm/config/retention-filters/{filter_id}
  traces:delete:
    effect: destructive
    title: Delete the retention filters and metrics of traces
    title_es: Eliminar los filtros de retención y las métricas de las trazas
    by_scope:
      - scopes: apm_generate_metrics
        routes:
          - DELETE /api/v2/apm/config/metrics/{metric_id}
      - scopes: apm_retention_filter_write
        routes:
          - DELETE /api/v2/apm/config/retention-filters/{filter_id}
  users:read:
    effect: read
    title: Read users, roles and access restrictions
    title_es: Leer usuarios, roles y restricciones de acceso
    routes:
      - GET /api/v1/user/{user_handle}
      - GET /api/v2/current_user
      - GET /api/v2/restriction_policy/{resource_id}
      - GET /api/v2/users/{user_id}/orgs
    by_scope:
      - scopes: user_access_read
        routes:
          - GET /api/v1/user
          - GET /api/v2/authn_mappings
          - GET /api/v2/authn_mappings/{authn_mapping_id}
          - GET /api/v2/datasets
          - GET /api/v2/datasets/{dataset_id}
          - GET /api/v2/permissions
          - GET /api/v2/roles
          - GET /api/v2/roles/templates
          - GET /api/v2/roles/{role_id}
          - GET /api/v2/roles/{role_id}/permissions
          - GET /api/v2/roles/{role_id}/users
          - GET /api/v2/users
          - GET /api/v2/users/{user_id}
          - GET /api/v2/users/{user_id}/permissions
      - scopes: logs_read_config
        routes:
          - GET /api/v2/logs/config/archives/{archive_id}/readers
          - GET /api/v2/logs/config/restriction_queries
          - GET /api/v2/logs/config/restriction_queries/role/{role_id}
          - GET /api/v2/logs/config/restriction_queries/user/{user_id}
          - GET /api/v2/logs/config/restriction_queries/{restriction_query_id}
          - GET /api/v2/logs/config/restriction_queries/{restriction_query_id}/roles
      - scopes: billing_read | incident_read | on_call_read
        routes:
          - GET /api/v2/seats/users
      - scopes: user_access_invite
        routes:
          - GET /api/v2/user_invitations/{user_invitation_uuid}
      - scopes: user_access_manage
        routes:
          - GET /api/v2/users/{user_id}/identity_providers
      - scopes: teams_read
        routes:
          - GET /api/v2/users/{user_uuid}/memberships
  users:manage:
    effect: admin
    title: Manage users, roles and access restrictions
    title_es: Gestionar usuarios, roles y restricciones de acceso
    routes:
      - DELETE /api/v1/user/{user_handle}
      - PUT /api/v1/user/{user_handle}
      - DELETE /api/v2/restriction_policy/{resource_id}
      - POST /api/v2/restriction_policy/{resource_id}
    by_scope:
      - scopes: user_access_invite
        routes:
          - POST /api/v1/user
          - POST /api/v2/user_invitations
          - POST /api/v2/users
          - DELETE /api/v2/users/{user_id}/invitations
      - scopes: user_access_manage
        routes:
          - POST /api/v2/authn_mappings
          - DELETE /api/v2/authn_mappings/{authn_mapping_id}
          - PATCH /api/v2/authn_mappings/{authn_mapping_id}
          - POST /api/v2/datasets
          - DELETE /api/v2/datasets/{dataset_id}
          - PUT /api/v2/datasets/{dataset_id}
          - POST /api/v2/logs/config/restriction_queries
          - DELETE /api/v2/logs/config/restriction_queries/{restriction_query_id}
          - PATCH /api/v2/logs/config/restriction_queries/{restriction_query_id}
          - PUT /api/v2/logs/config/restriction_queries/{restriction_query_id}
          - DELETE /api/v2/logs/config/restriction_queries/{restriction_query_id}/roles
          - POST /api/v2/logs/config/restriction_queries/{restriction_query_id}/roles
          - POST /api/v2/roles
          - DELETE /api/v2/roles/{role_id}
          - PATCH /api/v2/roles/{role_id}
          - POST /api/v2/roles/{role_id}/clone
          - DELETE /api/v2/roles/{role_id}/permissions
          - POST /api/v2/roles/{role_id}/permissions
          - DELETE /api/v2/roles/{role_id}/users
          - POST /api/v2/roles/{role_id}/users
          - PATCH /api/v2/users/{user_id}/relationships/identity_providers
      - scopes: user_self_profile_write
        routes:
          - PATCH /api/v2/current_user
      - scopes: logs_write_archives
        routes:
          - DELETE /api/v2/logs/config/archives/{archive_id}/readers
          - POST /api/v2/logs/config/archives/{archive_id}/readers
      - scopes: billing_edit | incident_write | on_call_write
        routes:
          - DELETE /api/v2/seats/users
          - POST /api/v2/seats/users
      - scopes: service_account_write | user_access_manage
        routes:
          - DELETE /api/v2/users/{user_id}
          - PATCH /api/v2/users/{user_id}
  variables:read:
    effect: mint
    title: Read variables, webhooks, shared links and tests, which can hold secrets
    title_es: Leer variables, webhooks, enlaces compartidos y pruebas, que pueden contener secretos
    routes:
      - GET /api/v2/actions/connections/{connection_id}
      - GET /api/v2/integration/ms-teams/configuration/workflows-webhook-handles
      - GET /api/v2/integration/ms-teams/configuration/workflows-webhook-handles/{handle_id}
    by_scope:
      - scopes: dashboards_read
        routes:
          - GET /api/v1/dashboard/public/{token}
          - GET /api/v2/dashboard/{dashboard_id}/shared
          - GET /api/v2/dashboard/{dashboard_id}/shared/secure-embed/{token}
      - scopes: integrations_read
        routes:
          - GET /api/v1/integration/webhooks/configuration/custom-variables/{custom_variable_name}
          - GET /api/v1/integration/webhooks/configuration/webhooks/{webhook_name}
      - scopes: manage_integrations
        routes:
          - PUT /api/v1/integration/webhooks/configuration/custom-variables/{custom_variable_name}
      - scopes: synthetics_read
        routes:
          - GET /api/v1/synthetics/tests
          - GET /api/v1/synthetics/tests/api/{public_id}
          - GET /api/v1/synthetics/tests/browser/{public_id}
          - GET /api/v1/synthetics/tests/mobile/{public_id}
          - GET /api/v1/synthetics/tests/search
          - GET /api/v1/synthetics/tests/{public_id}
          - GET /api/v2/synthetics/tests/{public_id}/version_history/{version_number}
      - scopes: synthetics_write
        routes:
          - PATCH /api/v1/synthetics/tests/{public_id}
      - scopes: apm_api_catalog_read | synthetics_global_variable_read
        routes:
          - GET /api/v1/synthetics/variables
      - scopes: synthetics_global_variable_read
        routes:
          - GET /api/v1/synthetics/variables/{variable_id}
      - scopes: synthetics_global_variable_write
        routes:
          - PUT /api/v1/synthetics/variables/{variable_id}
          - PATCH /api/v2/synthetics/variables/{variable_id}/jsonpatch
  workflows:read:
    effect: read
    title: Read workflows, apps, forms and datastores, which can act on other systems
    title_es: Leer flujos de trabajo, aplicaciones, formularios y almacenes, que pueden actuar en otros sistemas
    routes:
      - GET /api/v2/forms
      - GET /api/v2/forms/{form_id}
    by_scope:
      - scopes: apps_datastore_read
        routes:
          - GET /api/v2/actions-datastores
          - GET /api/v2/actions-datastores/{datastore_id}
          - GET /api/v2/actions-datastores/{datastore_id}/items
      - scopes: apps_run
        routes:
          - GET /api/v2/app-builder/apps
          - GET /api/v2/app-builder/tags
      - scopes: apps_run + connections_read
        routes:
          - GET /api/v2/app-builder/apps/{app_id}
          - GET /api/v2/app-builder/apps/{app_id}/versions
      - scopes: apps_run | apps_write | connections_read | connections_write
        routes:
          - GET /api/v2/app-builder/blueprint/{blueprint_id}
          - GET /api/v2/app-builder/blueprints
          - GET /api/v2/app-builder/blueprints/integration-id/{integration_id}
          - GET /api/v2/app-builder/blueprints/slugs/{slugs}
      - scopes: workflows_read
        routes:
          - GET /api/v2/workflows
          - GET /api/v2/workflows/{workflow_id}
          - GET /api/v2/workflows/{workflow_id}/instances
          - GET /api/v2/workflows/{workflow_id}/instances/{instance_id}
  workflows:write:
    effect: write
    title: Create and change workflows, apps, forms and datastores, which can act on other systems
    title_es: Crear y cambiar flujos de trabajo, aplicaciones, formularios y almacenes, que pueden actuar en otros sistemas
    routes:
      - POST /api/v2/forms
      - POST /api/v2/forms/create_and_publish
      - PATCH /api/v2/forms/{form_id}
      - POST /api/v2/forms/{form_id}/clone
      - POST /api/v2/forms/{form_id}/publish
      - POST /api/v2/forms/{form_id}/versions
      - POST /api/v2/forms/{form_id}/versions/upsert_and_publish
    by_scope:
      - scopes: apps_datastore_manage
        routes:
          - POST /api/v2/actions-datastores
          - PATCH /api/v2/actions-datastores/{datastore_id}
      - scopes: apps_datastore_write
        routes:
          - PATCH /api/v2/actions-datastores/{datastore_id}/items
          - POST /api/v2/actions-datastores/{datastore_id}/items/bulk
      - scopes: apps_write + connections_resolve + workflows_run
        routes:
          - POST /api/v2/app-builder/apps
          - PATCH /api/v2/app-builder/apps/{app_id}
      - scopes: apps_write
        routes:
          - POST /api/v2/app-builder/apps/{app_id}/deployment
          - PATCH /api/v2/app-builder/apps/{app_id}/protection-level
          - POST /api/v2/app-builder/apps/{app_id}/publish-request
          - POST /api/v2/app-builder/apps/{app_id}/revert
          - PATCH /api/v2/app-builder/apps/{app_id}/self-service
          - PATCH /api/v2/app-builder/apps/{app_id}/tags
          - PATCH /api/v2/app-builder/apps/{app_id}/version-name
      - scopes: apps_run
        routes:
          - PATCH /api/v2/app-builder/apps/{app_id}/favorite
      - scopes: workflows_write
        routes:
          - POST /api/v2/workflows
          - PATCH /api/v2/workflows/{workflow_id}
      - scopes: workflows_run
        routes:
          - POST /api/v2/workflows/{workflow_id}/instances
          - PUT /api/v2/workflows/{workflow_id}/instances/{instance_id}/cancel
  workflows:delete:
    effect: destructive
    title: Delete workflows, apps, forms and datastores, which can act on other systems
    title_es: Eliminar flujos de trabajo, aplicaciones, formularios y almacenes, que pueden actuar en otros sistemas
    routes:
      - DELETE /api/v2/forms/{form_id}
    by_scope:
      - scopes: apps_datastore_manage
        routes:
          - DELETE /api/v2/actions-datastores/{datastore_id}
      - scopes: apps_datastore_write
        routes:
          - DELETE /api/v2/actions-datastores/{datastore_id}/items
          - DELETE /api/v2/actions-datastores/{datastore_id}/items/bulk
      - scopes: apps_write
        routes:
          - DELETE /api/v2/app-builder/apps
          - DELETE /api/v2/app-builder/apps/{app_id}
          - DELETE /api/v2/app-builder/apps/{app_id}/deployment
      - scopes: workflows_write
        routes:
          - DELETE /api/v2/workflows/{workflow_id}
