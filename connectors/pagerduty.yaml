# Routes and scopes are facts from PagerDuty/api-schema 91a06fb; see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: PagerDuty
bases: ["https://{host}"]
parameters: {host: {default: api.pagerduty.com, one_of: [api.pagerduty.com, api.eu.pagerduty.com]}}
auth:
  - {type: header, name: Authorization, value: "Token token={secret}", env: [PAGERDUTY_API_KEY, PAGERDUTY_TOKEN, PAGERDUTY_USER_API_KEY], length: 20}
  - {type: bearer, env: PAGERDUTY_OAUTH_TOKEN, prefix: pdus+_}
# These come along with services, events and schedules. Only a mint permission gets them.
secret_fields: [integration_key, routing_key, http_cal_url, web_cal_url]
argument_headers: [From]
permissions:
  analytics:read:
    effect: read
    title: Read analytics and reports
    title_es: Leer estadísticas e informes
    by_scope:
      - scopes: analytics.write
        routes:
          - POST /analytics/metrics/incidents/all
          - POST /analytics/metrics/incidents/escalation_policies
          - POST /analytics/metrics/incidents/escalation_policies/all
          - POST /analytics/metrics/incidents/services
          - POST /analytics/metrics/incidents/services/all
          - POST /analytics/metrics/incidents/teams
          - POST /analytics/metrics/incidents/teams/all
          - POST /analytics/metrics/pd_advance_usage/features
          - POST /analytics/metrics/responders/all
          - POST /analytics/metrics/responders/teams
          - POST /analytics/metrics/users/all
          - POST /analytics/raw/incidents
          - POST /analytics/raw/responders/{responder_id}/incidents
          - POST /analytics/raw/users
      - scopes: analytics.read
        routes:
          - GET /analytics/raw/incidents/{id}
          - GET /analytics/raw/incidents/{id}/responses
      - scopes: incidents.read
        routes:
          - GET /paused_incident_reports/alerts
          - GET /paused_incident_reports/counts
  audit:read:
    effect: read
    title: Read audit records
    title_es: Leer registros de auditoría
    by_scope:
      - scopes: audit_records.read
        routes:
          - GET /audit/records
          - GET /escalation_policies/{id}/audit/records
          - GET /schedules/{id}/audit/records
          - GET /services/{id}/audit/records
          - GET /teams/{id}/audit/records
          - GET /users/{id}/audit/records
          - GET /v3/schedules/{id}/audit/records
  automation:read:
    effect: read
    title: Read automation actions, runners and workflows
    title_es: Leer acciones de automatización, ejecutores y flujos de trabajo
    routes:
      - GET /automation_actions/actions
      - GET /automation_actions/actions/{id}
      - GET /automation_actions/actions/{id}/services
      - GET /automation_actions/actions/{id}/services/{service_id}
      - GET /automation_actions/actions/{id}/teams
      - GET /automation_actions/actions/{id}/teams/{team_id}
      - GET /automation_actions/invocations
      - GET /automation_actions/invocations/{id}
      - GET /automation_actions/runners
      - GET /automation_actions/runners/{id}
      - GET /automation_actions/runners/{id}/teams
      - GET /automation_actions/runners/{id}/teams/{team_id}
    by_scope:
      - scopes: incident_workflows.read
        routes:
          - GET /incident_workflows
          - GET /incident_workflows/actions
          - GET /incident_workflows/actions/{id}
          - GET /incident_workflows/triggers
          - GET /incident_workflows/triggers/{id}
          - GET /incident_workflows/{id}
  automation:run:
    effect: write
    title: Run automation actions and incident workflows
    title_es: Ejecutar acciones de automatización y flujos de incidentes
    routes:
      - POST /automation_actions/actions/{id}/invocations
    by_scope:
      - scopes: incident_workflows:instances.write
        routes:
          - POST /incident_workflows/{id}/instances
  automation:manage:
    effect: admin
    title: Manage automation actions, runners and workflows
    title_es: Gestionar acciones de automatización, ejecutores y flujos de trabajo
    routes:
      - POST /automation_actions/actions
      - DELETE /automation_actions/actions/{id}
      - PUT /automation_actions/actions/{id}
      - POST /automation_actions/actions/{id}/services
      - DELETE /automation_actions/actions/{id}/services/{service_id}
      - POST /automation_actions/actions/{id}/teams
      - DELETE /automation_actions/actions/{id}/teams/{team_id}
      - DELETE /automation_actions/runners/{id}
      - PUT /automation_actions/runners/{id}
      - POST /automation_actions/runners/{id}/teams
      - DELETE /automation_actions/runners/{id}/teams/{team_id}
    by_scope:
      - scopes: incident_workflows.write
        routes:
          - POST /incident_workflows
          - POST /incident_workflows/triggers
          - DELETE /incident_workflows/triggers/{id}
          - PUT /incident_workflows/triggers/{id}
          - POST /incident_workflows/triggers/{id}/services
          - DELETE /incident_workflows/triggers/{trigger_id}/services/{service_id}
          - DELETE /incident_workflows/{id}
          - PUT /incident_workflows/{id}
  changes:read:
    effect: read
    title: Read change events
    title_es: Leer eventos de cambio
    by_scope:
      - scopes: change_events.read
        routes:
          - GET /change_events
          - GET /change_events/{id}
      - scopes: services.read
        routes:
          - GET /services/{id}/change_events
  changes:write:
    effect: write
    title: Create and change change events
    title_es: Crear y cambiar eventos de cambio
    routes:
      - POST /change_events
    by_scope:
      - scopes: change_events.write
        routes:
          - PUT /change_events/{id}
  connections:test:
    effect: write
    title: Test the connection to ServiceNow
    title_es: Probar la conexión con ServiceNow
    by_scope:
      - scopes: contextual_data.read
        routes:
          - GET /enrichment/integrations/servicenow/{integration_id}/tables/{table_id}/test
  escalations:read:
    effect: read
    title: Read escalation policies
    title_es: Leer políticas de escalado
    by_scope:
      - scopes: escalation_policies.read
        routes:
          - GET /escalation_policies
          - GET /escalation_policies/{id}
  escalations:write:
    effect: write
    title: Create and change escalation policies
    title_es: Crear y cambiar políticas de escalado
    by_scope:
      - scopes: escalation_policies.write
        routes:
          - POST /escalation_policies
          - PUT /escalation_policies/{id}
  escalations:delete:
    effect: destructive
    title: Delete escalation policies
    title_es: Eliminar políticas de escalado
    by_scope:
      - scopes: escalation_policies.write
        routes:
          - DELETE /escalation_policies/{id}
  # A webhook's URL is often a secret of the service that it calls.
  hooks:read:
    effect: admin
    title: Read webhooks, extensions, add-ons and integrations
    title_es: Leer webhooks, extensiones, complementos e integraciones
    routes:
      - GET /webhook_subscriptions/oauth_clients
      - GET /webhook_subscriptions/oauth_clients/{id}
    by_scope:
      - scopes: addons.read
        routes:
          - GET /addons
          - GET /addons/{id}
      - scopes: contextual_data.read
        routes:
          - GET /enrichment/integrations/servicenow
          - GET /enrichment/integrations/servicenow/credentials/{credentials_id}
          - GET /enrichment/integrations/servicenow/{integration_id}
      - scopes: extension_schemas.read
        routes:
          - GET /extension_schemas
          - GET /extension_schemas/{id}
      - scopes: vendors.read
        routes:
          - GET /vendors
          - GET /vendors/{id}
      - scopes: webhook_subscriptions.read
        routes:
          - GET /webhook_subscriptions
          - GET /webhook_subscriptions/{id}
      - scopes: workflow_integrations.read
        routes:
          - GET /workflows/integrations
          - GET /workflows/integrations/{id}
      - scopes: workflow_integrations:connections.read
        routes:
          - GET /workflows/integrations/connections
          - GET /workflows/integrations/{integration_id}/connections
          - GET /workflows/integrations/{integration_id}/connections/{id}
  hooks:manage:
    effect: admin
    title: Manage webhooks, extensions, add-ons and integrations
    title_es: Gestionar webhooks, extensiones, complementos e integraciones
    routes:
      - POST /webhook_subscriptions/oauth_clients
      - DELETE /webhook_subscriptions/oauth_clients/{id}
      - PUT /webhook_subscriptions/oauth_clients/{id}
    by_scope:
      - scopes: addons.write
        routes:
          - POST /addons
          - DELETE /addons/{id}
          - PUT /addons/{id}
      - scopes: contextual_data.write
        routes:
          - POST /enrichment/integrations/servicenow
          - POST /enrichment/integrations/servicenow/credentials
          - DELETE /enrichment/integrations/servicenow/credentials/{credentials_id}
          - PUT /enrichment/integrations/servicenow/credentials/{credentials_id}
          - DELETE /enrichment/integrations/servicenow/{integration_id}
          - POST /enrichment/integrations/servicenow/{integration_id}/tables
          - DELETE /enrichment/integrations/servicenow/{integration_id}/tables/{table_id}
          - PUT /enrichment/integrations/servicenow/{integration_id}/tables/{table_id}
          - POST /enrichment/integrations/servicenow/{integration_id}/tables/{table_id}/enable
      - scopes: event_orchestrations.write
        routes:
          - POST /event_orchestrations/{id}/integrations/migration
          - DELETE /event_orchestrations/{id}/integrations/{integration_id}
          - PUT /event_orchestrations/{id}/integrations/{integration_id}
      - scopes: extensions.write
        routes:
          - DELETE /extensions/{id}
          - PUT /extensions/{id}
          - POST /extensions/{id}/enable
      - scopes: services.write
        routes:
          - PUT /services/{id}/integrations/{integration_id}
      - scopes: webhook_subscriptions.write
        routes:
          - POST /webhook_subscriptions
          - DELETE /webhook_subscriptions/{id}
          - PUT /webhook_subscriptions/{id}
          - POST /webhook_subscriptions/{id}/enable
          - POST /webhook_subscriptions/{id}/ping
      - scopes: workflow_integrations:connections.write
        routes:
          - POST /workflows/integrations/{integration_id}/connections
          - DELETE /workflows/integrations/{integration_id}/connections/{id}
          - PATCH /workflows/integrations/{integration_id}/connections/{id}
  incident-settings:read:
    effect: read
    title: Read incident types, custom fields, templates, grouping and enrichment
    title_es: Leer tipos de incidente, campos personalizados, plantillas, agrupación y enriquecimiento
    routes:
      - GET /enrichment/event_enrichments
      - GET /enrichment/event_enrichments/default
      - GET /enrichment/event_enrichments/{id}
      - GET /enrichment/event_enrichments/{id}/associations
      - GET /enrichment/event_enrichments/{id}/rules
    by_scope:
      - scopes: services.read
        routes:
          - GET /alert_grouping_settings
          - GET /alert_grouping_settings/{id}
      - scopes: contextual_data.read
        routes:
          - POST /enrichment/query
          - GET /enrichment/schemas
          - GET /enrichment/schemas/{schema_id}
          - GET /enrichment/schemas/{schema_id}/records
      - scopes: custom_fields.read
        routes:
          - GET /incidents/custom_fields
          - GET /incidents/custom_fields/{field_id}
          - GET /incidents/custom_fields/{field_id}/field_options
          - GET /incidents/types/{type_id_or_name}/custom_fields
          - GET /incidents/types/{type_id_or_name}/custom_fields/{field_id}
          - GET /incidents/types/{type_id_or_name}/custom_fields/{field_id}/field_options
          - GET /incidents/types/{type_id_or_name}/custom_fields/{field_id}/field_options/{field_option_id}
          - GET /services/custom_fields
          - GET /services/custom_fields/{field_id}
          - GET /services/custom_fields/{field_id}/field_options
          - GET /services/custom_fields/{field_id}/field_options/{field_option_id}
      - scopes: incident_types.read
        routes:
          - GET /incidents/types
          - GET /incidents/types/{type_id_or_name}
      - scopes: priorities.read
        routes:
          - GET /priorities
      - scopes: incident.read
        routes:
          - GET /sre_agent/memories
      - scopes: standards.read
        routes:
          - GET /standards
          - GET /standards/scores/{resource_type}
          - GET /standards/scores/{resource_type}/{id}
      - scopes: templates.read
        routes:
          - GET /templates
          - GET /templates/fields
          - GET /templates/{id}
          - POST /templates/{id}/render
  incident-settings:write:
    effect: write
    title: Create and change incident types, custom fields, templates, grouping and enrichment
    title_es: Crear y cambiar tipos de incidente, campos personalizados, plantillas, agrupación y enriquecimiento
    routes:
      - POST /enrichment/event_enrichments
      - PUT /enrichment/event_enrichments/default
      - PUT /enrichment/event_enrichments/{id}
      - POST /enrichment/event_enrichments/{id}/associations
      - PUT /enrichment/event_enrichments/{id}/rules
    by_scope:
      - scopes: services.write
        routes:
          - POST /alert_grouping_settings
          - PUT /alert_grouping_settings/{id}
      - scopes: contextual_data.write
        routes:
          - POST /enrichment/schemas
          - PUT /enrichment/schemas/{schema_id}
          - POST /enrichment/schemas/{schema_id}/records
      - scopes: custom_fields.write
        routes:
          - POST /incidents/custom_fields
          - PUT /incidents/custom_fields/{field_id}
          - POST /incidents/custom_fields/{field_id}/field_options
          - PUT /incidents/custom_fields/{field_id}/field_options/{field_option_id}
          - POST /incidents/types/{type_id_or_name}/custom_fields
          - PUT /incidents/types/{type_id_or_name}/custom_fields/{field_id}
          - POST /incidents/types/{type_id_or_name}/custom_fields/{field_id}/field_options
          - PUT /incidents/types/{type_id_or_name}/custom_fields/{field_id}/field_options/{field_option_id}
          - POST /services/custom_fields
          - PUT /services/custom_fields/{field_id}
          - POST /services/custom_fields/{field_id}/field_options
          - PUT /services/custom_fields/{field_id}/field_options/{field_option_id}
      - scopes: incident_types.write
        routes:
          - POST /incidents/types
          - PUT /incidents/types/{type_id_or_name}
      - scopes: sre_agent.write
        routes:
          - PUT /sre_agent/memories/{id}
      - scopes: standards.write
        routes:
          - PUT /standards/{id}
      - scopes: templates.write
        routes:
          - POST /templates
          - PUT /templates/{id}
  incident-settings:delete:
    effect: destructive
    title: Delete incident types, custom fields, templates, grouping and enrichment
    title_es: Eliminar tipos de incidente, campos personalizados, plantillas, agrupación y enriquecimiento
    routes:
      - DELETE /enrichment/event_enrichments/{id}
      - DELETE /enrichment/event_enrichments/{id}/associations
    by_scope:
      - scopes: services.write
        routes:
          - DELETE /alert_grouping_settings/{id}
      - scopes: contextual_data.write
        routes:
          - DELETE /enrichment/schemas/{schema_id}
          - DELETE /enrichment/schemas/{schema_id}/records/{record_id}
      - scopes: custom_fields.write
        routes:
          - DELETE /incidents/custom_fields/{field_id}
          - DELETE /incidents/custom_fields/{field_id}/field_options/{field_option_id}
          - DELETE /incidents/types/{type_id_or_name}/custom_fields/{field_id}
          - DELETE /incidents/types/{type_id_or_name}/custom_fields/{field_id}/field_options/{field_option_id}
          - DELETE /services/custom_fields/{field_id}
          - DELETE /services/custom_fields/{field_id}/field_options/{field_option_id}
      - scopes: sre_agent.write
        routes:
          - DELETE /sre_agent/memories/{id}
      - scopes: templates.write
        routes:
          - DELETE /templates/{id}
  incidents:read:
    effect: read
    title: Read incidents, alerts and their logs
    title_es: Leer incidentes, alertas y sus registros
    by_scope:
      - scopes: incidents.read
        routes:
          - GET /incidents
          - GET /incidents/{id}
          - GET /incidents/{id}/alerts
          - GET /incidents/{id}/alerts/{alert_id}
          - GET /incidents/{id}/business_services/impacts
          - GET /incidents/{id}/custom_fields/values
          - GET /incidents/{id}/log_entries
          - GET /incidents/{id}/notes
          - GET /incidents/{id}/outlier_incident
          - GET /incidents/{id}/past_incidents
          - GET /incidents/{id}/related_change_events
          - GET /incidents/{id}/related_incidents
          - GET /log_entries
          - GET /log_entries/{id}
      - scopes: subscribers.read
        routes:
          - GET /incidents/{id}/status_updates/subscribers
      - scopes: users:notifications.read
        routes:
          - GET /notifications
  incidents:note:
    effect: write
    title: Add notes and status updates to incidents
    title_es: Añadir notas y actualizaciones de estado a incidentes
    says:
      - for: POST /incidents/{id}/notes
        en: "Add a note to incident {id}: {note.content}"
        es: "Añadir una nota al incidente {id}: {note.content}"
    by_scope:
      - scopes: incidents.write
        routes:
          - POST /incidents/{id}/notes
          - PUT /incidents/{id}/notes/{note_id}
          - POST /incidents/{id}/status_updates
  incidents:page:
    effect: write
    title: Open incidents and page responders
    title_es: Abrir incidentes y avisar a quienes responden
    says:
      - for: POST /incidents
        en: "Open an incident on service {incident.service.id}: {incident.title}"
        es: "Abrir un incidente en el servicio {incident.service.id}: {incident.title}"
    by_scope:
      - scopes: incidents.write
        routes:
          - POST /incidents
          - POST /incidents/{id}/responder_requests
  incidents:write:
    effect: write
    title: Acknowledge, resolve, reassign, snooze and merge incidents
    title_es: Confirmar, resolver, reasignar, posponer y fusionar incidentes
    says:
      - for: PUT /incidents/{id}
        en: "Set incident {id} to {incident.status}"
        es: "Cambiar el incidente {id} a {incident.status}"
    by_scope:
      - scopes: incidents.write
        routes:
          - PUT /incidents
          - PUT /incidents/{id}
          - PUT /incidents/{id}/alerts
          - PUT /incidents/{id}/alerts/{alert_id}
          - PUT /incidents/{id}/business_services/{business_service_id}/impacts
          - PUT /incidents/{id}/custom_fields/values
          - PUT /incidents/{id}/merge
          - PUT /incidents/{id}/responder_requests/cancel
          - POST /incidents/{id}/snooze
          - PUT /log_entries/{id}/channel
      - scopes: subscribers.write
        routes:
          - POST /incidents/{id}/status_updates/subscribers
          - POST /incidents/{id}/status_updates/unsubscribe
  keys:reveal:
    effect: mint
    title: Create and read integration keys, runner secrets and webhook settings
    title_es: Crear y leer claves de integración, secretos de ejecutores y ajustes de webhooks
    routes:
      - POST /automation_actions/runners
    by_scope:
      - scopes: event_orchestrations.read
        routes:
          - GET /event_orchestrations/{id}/integrations
          - GET /event_orchestrations/{id}/integrations/{integration_id}
      - scopes: event_orchestrations.write
        routes:
          - POST /event_orchestrations/{id}/integrations
      - scopes: extensions.read
        routes:
          - GET /extensions
          - GET /extensions/{id}
      - scopes: extensions.write
        routes:
          - POST /extensions
          - PUT /extensions/{id}
      - scopes: event_rules.read
        routes:
          - GET /rulesets
          - GET /rulesets/{id}
      - scopes: event_rules.write
        routes:
          - POST /rulesets
          - PUT /rulesets/{id}
      - scopes: services.write
        routes:
          - POST /services/{id}/integrations
      - scopes: services.read
        routes:
          - GET /services/{id}/integrations/{integration_id}
      - scopes: users.write
        routes:
          - POST /users/{id}/regenerate_private_url_key
      - scopes: webhook_subscriptions.write
        routes:
          - POST /webhook_subscriptions
  maintenance:read:
    effect: read
    title: Read maintenance windows, which silence alerts
    title_es: Leer ventanas de mantenimiento, que acallan las alertas
    by_scope:
      - scopes: services.read
        routes:
          - GET /maintenance_windows
          - GET /maintenance_windows/{id}
  maintenance:write:
    effect: write
    title: Create and change maintenance windows, which silence alerts
    title_es: Crear y cambiar ventanas de mantenimiento, que acallan las alertas
    by_scope:
      - scopes: services.write
        routes:
          - POST /maintenance_windows
          - PUT /maintenance_windows/{id}
  maintenance:delete:
    effect: destructive
    title: Delete maintenance windows, which silence alerts
    title_es: Eliminar ventanas de mantenimiento, que acallan las alertas
    by_scope:
      - scopes: services.write
        routes:
          - DELETE /maintenance_windows/{id}
  notes:delete:
    effect: destructive
    title: Delete incident notes
    title_es: Eliminar notas de incidentes
    by_scope:
      - scopes: incidents.write
        routes:
          - DELETE /incidents/{id}/notes/{note_id}
  routing:read:
    effect: read
    title: Read event orchestrations and rules
    title_es: Leer orquestaciones y reglas de eventos
    by_scope:
      - scopes: event_orchestrations.read
        routes:
          - GET /event_orchestrations
          - GET /event_orchestrations/{id}
          - GET /event_orchestrations/{id}/cache_variables
          - GET /event_orchestrations/{id}/cache_variables/{cache_variable_id}
          - GET /event_orchestrations/{id}/cache_variables/{cache_variable_id}/data
          - GET /event_orchestrations/{id}/enablements
          - GET /event_orchestrations/{id}/global
          - GET /event_orchestrations/{id}/router
          - GET /event_orchestrations/{id}/unrouted
      - scopes: services.read
        routes:
          - GET /event_orchestrations/services/{service_id}
          - GET /event_orchestrations/services/{service_id}/active
          - GET /event_orchestrations/services/{service_id}/cache_variables
          - GET /event_orchestrations/services/{service_id}/cache_variables/{cache_variable_id}
          - GET /event_orchestrations/services/{service_id}/cache_variables/{cache_variable_id}/data
          - GET /services/{id}/rules
          - GET /services/{id}/rules/{rule_id}
      - scopes: recommendations.read
        routes:
          - GET /recommendations/event_orchestrations/rules
      - scopes: event_rules.read
        routes:
          - GET /rulesets/{id}/rules
          - GET /rulesets/{id}/rules/{rule_id}
  routing:manage:
    effect: admin
    title: Manage event orchestrations and rules
    title_es: Gestionar orquestaciones y reglas de eventos
    by_scope:
      - scopes: event_orchestrations.write
        routes:
          - POST /event_orchestrations
          - DELETE /event_orchestrations/{id}
          - PUT /event_orchestrations/{id}
          - POST /event_orchestrations/{id}/cache_variables
          - DELETE /event_orchestrations/{id}/cache_variables/{cache_variable_id}
          - PUT /event_orchestrations/{id}/cache_variables/{cache_variable_id}
          - DELETE /event_orchestrations/{id}/cache_variables/{cache_variable_id}/data
          - PUT /event_orchestrations/{id}/cache_variables/{cache_variable_id}/data
          - PUT /event_orchestrations/{id}/enablements/{feature_name}
          - PUT /event_orchestrations/{id}/global
          - PUT /event_orchestrations/{id}/router
          - PUT /event_orchestrations/{id}/unrouted
      - scopes: services.write
        routes:
          - PUT /event_orchestrations/services/{service_id}
          - PUT /event_orchestrations/services/{service_id}/active
          - POST /event_orchestrations/services/{service_id}/cache_variables
          - DELETE /event_orchestrations/services/{service_id}/cache_variables/{cache_variable_id}
          - PUT /event_orchestrations/services/{service_id}/cache_variables/{cache_variable_id}
          - DELETE /event_orchestrations/services/{service_id}/cache_variables/{cache_variable_id}/data
          - PUT /event_orchestrations/services/{service_id}/cache_variables/{cache_variable_id}/data
          - POST /services/{id}/rules
          - POST /services/{id}/rules/convert
          - DELETE /services/{id}/rules/{rule_id}
          - PUT /services/{id}/rules/{rule_id}
      - scopes: recommendations.write
        routes:
          - DELETE /recommendations/event_orchestrations/services/{service_id}/accepted_rules/{rule_id}
          - POST /recommendations/event_orchestrations/services/{service_id}/rules/{recommendation_id}/accept
          - POST /recommendations/event_orchestrations/services/{service_id}/rules/{recommendation_id}/dismiss
      - scopes: event_rules.write
        routes:
          - DELETE /rulesets/{id}
          - PUT /rulesets/{id}
          - POST /rulesets/{id}/rules
          - DELETE /rulesets/{id}/rules/{rule_id}
          - PUT /rulesets/{id}/rules/{rule_id}
  schedules:read:
    effect: read
    title: Read schedules, overrides and shifts
    title_es: Leer calendarios, sustituciones y turnos de guardia
    routes:
      - GET /v3/schedules
      - GET /v3/schedules/{id}
      - GET /v3/schedules/{id}/custom_shifts
      - GET /v3/schedules/{id}/custom_shifts/{custom_shift_id}
      - GET /v3/schedules/{id}/overrides
      - GET /v3/schedules/{id}/overrides/{override_id}
      - GET /v3/schedules/{id}/rotations
      - GET /v3/schedules/{id}/rotations/{rotation_id}
      - GET /v3/schedules/{id}/rotations/{rotation_id}/events
      - GET /v3/schedules/{id}/rotations/{rotation_id}/events/{event_id}
    by_scope:
      - scopes: oncalls.read
        routes:
          - GET /oncalls
      - scopes: schedules.read
        routes:
          - GET /schedules
          - GET /schedules/{id}
          - GET /schedules/{id}/overrides
      - scopes: schedules.write
        routes:
          - POST /schedules/preview
      - scopes: users.read
        routes:
          - GET /schedules/{id}/users
  schedules:write:
    effect: write
    title: Create and change schedules, overrides and shifts
    title_es: Crear y cambiar calendarios, sustituciones y turnos de guardia
    routes:
      - POST /v3/schedules
      - PUT /v3/schedules/{id}
      - POST /v3/schedules/{id}/custom_shifts
      - PUT /v3/schedules/{id}/custom_shifts/{custom_shift_id}
      - POST /v3/schedules/{id}/overrides
      - PUT /v3/schedules/{id}/overrides/{override_id}
      - POST /v3/schedules/{id}/rotations
      - POST /v3/schedules/{id}/rotations/{rotation_id}/events
      - PUT /v3/schedules/{id}/rotations/{rotation_id}/events/{event_id}
    by_scope:
      - scopes: schedules.write
        routes:
          - POST /schedules
          - PUT /schedules/{id}
          - POST /schedules/{id}/overrides
  schedules:delete:
    effect: destructive
    title: Delete schedules, overrides and shifts
    title_es: Eliminar calendarios, sustituciones y turnos de guardia
    routes:
      - DELETE /v3/schedules/{id}
      - DELETE /v3/schedules/{id}/custom_shifts/{custom_shift_id}
      - DELETE /v3/schedules/{id}/overrides/{override_id}
      - DELETE /v3/schedules/{id}/rotations/{rotation_id}
      - DELETE /v3/schedules/{id}/rotations/{rotation_id}/events/{event_id}
    by_scope:
      - scopes: schedules.write
        routes:
          - DELETE /schedules/{id}
          - DELETE /schedules/{id}/overrides/{override_id}
  security:read:
    effect: read
    title: Read sessions, OAuth grants and allowed addresses
    title_es: Leer sesiones, autorizaciones OAuth y direcciones permitidas
    by_scope:
      - scopes: ip_allow_lists.read
        routes:
          - GET /ip_allow_lists
          - GET /ip_allow_lists/{id}
      - scopes: audit_records.read
        routes:
          - GET /ip_allow_lists/{id}/audit/records
      - scopes: oauth_delegations.read
        routes:
          - GET /oauth_delegations/revocation_requests/status
          - GET /users/{id}/oauth_delegations
          - GET /users/{id}/oauth_delegations/{delegation_id}
      - scopes: session_configurations.read
        routes:
          - GET /session_configurations
      - scopes: users:sessions.read
        routes:
          - GET /users/{id}/sessions
          - GET /users/{id}/sessions/{type}/{session_id}
  security:manage:
    effect: admin
    title: Manage sessions, OAuth grants and allowed addresses
    title_es: Gestionar sesiones, autorizaciones OAuth y direcciones permitidas
    by_scope:
      - scopes: ip_allow_lists.write
        routes:
          - POST /ip_allow_lists
          - DELETE /ip_allow_lists/{id}
          - PUT /ip_allow_lists/{id}
      - scopes: oauth_delegations.write
        routes:
          - DELETE /oauth_delegations
      - scopes: session_configurations.write
        routes:
          - DELETE /session_configurations
          - PUT /session_configurations
      - scopes: users:sessions.write
        routes:
          - DELETE /users/{id}/sessions
          - DELETE /users/{id}/sessions/{type}/{session_id}
  services:read:
    effect: read
    title: Read services and their dependencies
    title_es: Leer servicios y sus dependencias
    by_scope:
      - scopes: services.read
        routes:
          - GET /business_services
          - GET /business_services/impactors
          - GET /business_services/impacts
          - GET /business_services/priority_thresholds
          - GET /business_services/{id}
          - GET /business_services/{id}/supporting_services/impacts
          - GET /service_dependencies/business_services/{id}
          - GET /service_dependencies/technical_services/{id}
          - GET /services
          - GET /services/{id}
          - GET /services/{id}/custom_fields/values
          - GET /services/{id}/enablements
      - scopes: subscribers.read
        routes:
          - GET /business_services/{id}/subscribers
  services:write:
    effect: write
    title: Create and change services and their dependencies
    title_es: Crear y cambiar servicios y sus dependencias
    by_scope:
      - scopes: services.write
        routes:
          - POST /business_services
          - PUT /business_services/priority_thresholds
          - PUT /business_services/{id}
          - POST /service_dependencies/associate
          - POST /service_dependencies/disassociate
          - POST /services
          - PUT /services/{id}
          - PUT /services/{id}/custom_fields/values
          - PUT /services/{id}/enablements/{feature_name}
      - scopes: subscribers.write
        routes:
          - POST /business_services/{id}/account_subscription
          - POST /business_services/{id}/subscribers
          - POST /business_services/{id}/unsubscribe
  services:delete:
    effect: destructive
    title: Delete services and their dependencies
    title_es: Eliminar servicios y sus dependencias
    by_scope:
      - scopes: services.write
        routes:
          - DELETE /business_services/priority_thresholds
          - DELETE /business_services/{id}
          - DELETE /services/{id}
      - scopes: subscribers.write
        routes:
          - DELETE /business_services/{id}/account_subscription
  status-pages:read:
    effect: read
    title: Read status pages and their public posts
    title_es: Leer páginas de estado y sus publicaciones
    by_scope:
      - scopes: status_dashboards.read
        routes:
          - GET /status_dashboards
          - GET /status_dashboards/url_slugs/{url_slug}
          - GET /status_dashboards/url_slugs/{url_slug}/service_impacts
          - GET /status_dashboards/{id}
          - GET /status_dashboards/{id}/service_impacts
      - scopes: status_pages.read
        routes:
          - GET /status_pages
          - GET /status_pages/{id}/impacts
          - GET /status_pages/{id}/impacts/{impact_id}
          - GET /status_pages/{id}/posts
          - GET /status_pages/{id}/posts/{post_id}
          - GET /status_pages/{id}/posts/{post_id}/post_updates
          - GET /status_pages/{id}/posts/{post_id}/post_updates/{post_update_id}
          - GET /status_pages/{id}/posts/{post_id}/postmortem
          - GET /status_pages/{id}/services
          - GET /status_pages/{id}/services/{service_id}
          - GET /status_pages/{id}/severities
          - GET /status_pages/{id}/severities/{severity_id}
          - GET /status_pages/{id}/statuses
          - GET /status_pages/{id}/statuses/{status_id}
  status-pages:write:
    effect: write
    title: Create and change status pages and their public posts
    title_es: Crear y cambiar páginas de estado y sus publicaciones
    by_scope:
      - scopes: status_pages.write
        routes:
          - POST /status_pages/{id}/posts
          - PUT /status_pages/{id}/posts/{post_id}
          - POST /status_pages/{id}/posts/{post_id}/post_updates
          - PUT /status_pages/{id}/posts/{post_id}/post_updates/{post_update_id}
          - PUT /status_pages/{id}/posts/{post_id}/postmortem
  status-pages:delete:
    effect: destructive
    title: Delete status pages and their public posts
    title_es: Eliminar páginas de estado y sus publicaciones
    by_scope:
      - scopes: status_pages.write
        routes:
          - DELETE /status_pages/{id}/posts/{post_id}
          - DELETE /status_pages/{id}/posts/{post_id}/post_updates/{post_update_id}
          - DELETE /status_pages/{id}/posts/{post_id}/postmortem
  subscribers:read:
    effect: read
    title: Read the subscribers of status pages
    title_es: Leer los suscriptores de las páginas de estado
    by_scope:
      - scopes: status_pages.read
        routes:
          - GET /status_pages/{id}/subscriptions
          - GET /status_pages/{id}/subscriptions/{subscription_id}
  subscribers:manage:
    effect: admin
    title: Manage the subscribers of status pages
    title_es: Gestionar los suscriptores de las páginas de estado
    by_scope:
      - scopes: status_pages.write
        routes:
          - POST /status_pages/{id}/subscriptions
          - DELETE /status_pages/{id}/subscriptions/{subscription_id}
  tags:read:
    effect: read
    title: Read tags
    title_es: Leer etiquetas
    by_scope:
      - scopes: tags.read
        routes:
          - GET /tags
          - GET /tags/{id}
          - GET /tags/{id}/{entity_type}
          - GET /{entity_type}/{id}/tags
  tags:write:
    effect: write
    title: Create and change tags
    title_es: Crear y cambiar etiquetas
    by_scope:
      - scopes: tags.write
        routes:
          - POST /tags
          - POST /{entity_type}/{id}/change_tags
  tags:delete:
    effect: destructive
    title: Delete tags
    title_es: Eliminar etiquetas
    by_scope:
      - scopes: tags.write
        routes:
          - DELETE /tags/{id}
  teams:read:
    effect: read
    title: Read teams and their members
    title_es: Leer equipos y sus miembros
    by_scope:
      - scopes: teams.read
        routes:
          - GET /teams
          - GET /teams/{id}
          - GET /teams/{id}/members
      - scopes: subscribers.read
        routes:
          - GET /teams/{id}/notification_subscriptions
  teams:manage:
    effect: admin
    title: Manage teams and their members
    title_es: Gestionar equipos y sus miembros
    by_scope:
      - scopes: teams.write
        routes:
          - POST /teams
          - DELETE /teams/{id}
          - PUT /teams/{id}
          - DELETE /teams/{id}/escalation_policies/{escalation_policy_id}
          - PUT /teams/{id}/escalation_policies/{escalation_policy_id}
          - DELETE /teams/{id}/users/{user_id}
          - PUT /teams/{id}/users/{user_id}
      - scopes: subscribers.write
        routes:
          - POST /teams/{id}/notification_subscriptions
          - POST /teams/{id}/notification_subscriptions/unsubscribe
  users:read:
    effect: read
    title: Read users, their licences and how they are notified
    title_es: Leer usuarios, sus licencias y cómo se les notifica
    routes:
      - GET /users/me
    by_scope:
      - scopes: abilities.read
        routes:
          - GET /abilities
          - GET /abilities/{id}
      - scopes: licenses.read
        routes:
          - GET /license_allocations
          - GET /licenses
          - GET /users/{id}/license
      - scopes: users.read
        routes:
          - GET /users
          - GET /users/{id}
          - GET /users/{id}/oncall_handoff_notification_rules
          - GET /users/{id}/oncall_handoff_notification_rules/{oncall_handoff_notification_rule_id}
          - GET /users/{id}/status_update_notification_rules
          - GET /users/{id}/status_update_notification_rules/{status_update_notification_rule_id}
      - scopes: users:contact_methods.read
        routes:
          - GET /users/{id}/contact_methods
          - GET /users/{id}/contact_methods/{contact_method_id}
          - GET /users/{id}/notification_rules
          - GET /users/{id}/notification_rules/{notification_rule_id}
      - scopes: subscribers.read
        routes:
          - GET /users/{id}/notification_subscriptions
  users:manage:
    effect: admin
    title: Manage users, their licences and how they are notified
    title_es: Gestionar usuarios, sus licencias y cómo se les notifica
    by_scope:
      - scopes: users.write
        routes:
          - POST /users
          - DELETE /users/{id}
          - PUT /users/{id}
          - POST /users/{id}/oncall_handoff_notification_rules
          - DELETE /users/{id}/oncall_handoff_notification_rules/{oncall_handoff_notification_rule_id}
          - PUT /users/{id}/oncall_handoff_notification_rules/{oncall_handoff_notification_rule_id}
          - POST /users/{id}/status_update_notification_rules
          - DELETE /users/{id}/status_update_notification_rules/{status_update_notification_rule_id}
          - PUT /users/{id}/status_update_notification_rules/{status_update_notification_rule_id}
      - scopes: users:contact_methods.write
        routes:
          - POST /users/{id}/contact_methods
          - DELETE /users/{id}/contact_methods/{contact_method_id}
          - PUT /users/{id}/contact_methods/{contact_method_id}
          - POST /users/{id}/notification_rules
          - DELETE /users/{id}/notification_rules/{notification_rule_id}
          - PUT /users/{id}/notification_rules/{notification_rule_id}
      - scopes: subscribers.write
        routes:
          - POST /users/{id}/notification_subscriptions
          - POST /users/{id}/notification_subscriptions/unsubscribe
