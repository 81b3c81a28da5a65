# Routes are from exa-js 2.28.0 (MIT); see NOTICE. Its beta agent monitors are not mapped.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Exa
bases: [https://api.exa.ai]
auth: {type: header, name: X-Api-Key, env: EXA_API_KEY, length: 36}
secret_fields: [webhook.*] # of a monitor
permissions:
  hooks:read:
    effect: read
    title: Read monitors
    title_es: Leer monitores
    routes:
      - GET /monitors
      - GET /monitors/{id}
      - GET /monitors/{id}/runs
      - GET /monitors/{id}/runs/{run_id}
      - GET /websets/v0/monitors
      - GET /websets/v0/monitors/{id}
      - GET /websets/v0/monitors/{id}/runs
      - GET /websets/v0/monitors/{id}/runs/{run_id}
  # A webhook's URL is often a secret of the service that it calls.
  webhooks:read:
    effect: admin
    title: See webhooks and their deliveries
    title_es: Ver webhooks y sus entregas
    routes:
      - GET /websets/v0/webhooks
      - GET /websets/v0/webhooks/{id}
      - GET /websets/v0/webhooks/{id}/attempts
  hooks:manage:
    effect: admin
    title: Manage webhooks and monitors
    title_es: Gestionar webhooks y monitores
    routes:
      - POST /monitors
      - DELETE /monitors/{id}
      - PATCH /monitors/{id}
      - POST /monitors/{id}/trigger
      - POST /websets/v0/monitors
      - DELETE /websets/v0/monitors/{id}
      - PATCH /websets/v0/monitors/{id}
      - POST /websets/v0/webhooks
      - DELETE /websets/v0/webhooks/{id}
      - PATCH /websets/v0/webhooks/{id}
  hooks:secret:
    effect: mint
    title: Get the signing secrets of new webhooks and monitors
    title_es: Obtener los secretos de firma de webhooks y monitores nuevos
    routes:
      - POST /monitors
      - POST /websets/v0/webhooks
  remote:fetch:
    effect: write
    title: Have the service fetch or crawl any URL
    title_es: Hacer que el servicio descargue o rastree cualquier URL
    billable: true
    arguments: [url, urls]
    routes:
      - POST /contents
      - POST /findSimilar
  remote:research:
    effect: write
    title: Run research agents, which can visit any URL
    title_es: Ejecutar agentes de investigación, que pueden visitar cualquier URL
    billable: true
    routes:
      - POST /agent/runs
      - POST /research/v1
  research:read:
    effect: read
    title: Read research runs
    title_es: Leer investigaciones
    routes:
      - GET /agent/runs
      - GET /agent/runs/{id}
      - GET /agent/runs/{id}/events
      - GET /research/v1
      - GET /research/v1/{id}
  research:write:
    effect: write
    title: Create and change research runs
    title_es: Crear y cambiar investigaciones
    routes:
      - POST /agent/runs/{id}/cancel
      - POST /agent/runs/{id}/stop
  research:delete:
    effect: destructive
    title: Delete research runs
    title_es: Eliminar investigaciones
    routes:
      - DELETE /agent/runs/{id}
  search:
    effect: read
    title: Search the web
    title_es: Buscar en la web
    billable: true
    arguments: [query]
    routes:
      - POST /answer
      - POST /search
  websets:read:
    effect: read
    title: Read websets and their imports
    title_es: Leer websets y sus importaciones
    routes:
      - GET /websets/v0/events
      - GET /websets/v0/events/{id}
      - GET /websets/v0/imports
      - GET /websets/v0/imports/{id}
      - GET /websets/v0/websets
      - GET /websets/v0/websets/{webset}
      - GET /websets/v0/websets/{webset}/enrichments/{id}
      - GET /websets/v0/websets/{webset}/items
      - GET /websets/v0/websets/{webset}/items/{id}
      - GET /websets/v0/websets/{webset}/searches/{id}
  websets:write:
    effect: write
    title: Create and change websets and their imports
    title_es: Crear y cambiar websets y sus importaciones
    billable: true
    routes:
      - POST /websets/v0/imports
      - PATCH /websets/v0/imports/{id}
      - POST /websets/v0/websets
      - POST /websets/v0/websets/preview
      - POST /websets/v0/websets/{webset}
      - POST /websets/v0/websets/{webset}/cancel
      - POST /websets/v0/websets/{webset}/enrichments
      - PATCH /websets/v0/websets/{webset}/enrichments/{id}
      - POST /websets/v0/websets/{webset}/enrichments/{id}/cancel
      - POST /websets/v0/websets/{webset}/searches
      - POST /websets/v0/websets/{webset}/searches/{id}/cancel
  websets:delete:
    effect: destructive
    title: Delete websets and their imports
    title_es: Eliminar websets y sus importaciones
    routes:
      - DELETE /websets/v0/imports/{id}
      - DELETE /websets/v0/websets/{webset}
      - DELETE /websets/v0/websets/{webset}/enrichments/{id}
      - DELETE /websets/v0/websets/{webset}/items/{id}
