# Routes are from @mendable/firecrawl-js 4.52.0 (MIT); see NOTICE.
# Permissions, titles, sentences, their Spanish and effects are model-labelled.
title: Firecrawl
bases: [https://api.firecrawl.dev]
auth: {type: bearer, env: FIRECRAWL_API_KEY, prefix: fc-, length: 35}
secret_fields: [webhook, webhook.*] # of a monitor or a crawl, as a URL or an object
permissions:
  feedback:write:
    effect: write
    title: Send feedback on results
    title_es: Enviar valoraciones de los resultados
    routes:
      - POST /v2/feedback
      - POST /v2/search/{id}/feedback
  jobs:read:
    effect: read
    title: Read jobs and their results
    title_es: Leer tareas y sus resultados
    routes:
      - GET /v1/deep-research/{id}
      - GET /v1/llmstxt/{id}
      - GET /v2/agent
      - GET /v2/agent/threads/{id}
      - GET /v2/agent/{id}
      - GET /v2/agent/{id}/snapshots/{snapshot_id}
      - GET /v2/agent/{id}/trace
      - GET /v2/parse/formats
      - GET /v{version}/batch/scrape/{id}
      - GET /v{version}/batch/scrape/{id}/errors
      - GET /v{version}/crawl/active
      - GET /v{version}/crawl/{id}
      - GET /v{version}/crawl/{id}/errors
      - GET /v{version}/extract/{id}
  jobs:cancel:
    effect: destructive
    title: Cancel jobs and end browser sessions
    title_es: Cancelar tareas y cerrar sesiones de navegador
    routes:
      - DELETE /v2/agent/{id}
      - DELETE /v2/browser/{id}
      - DELETE /v2/scrape/{id}/interact
      - DELETE /v{version}/batch/scrape/{id}
      - DELETE /v{version}/crawl/{id}
  monitors:read:
    effect: read
    title: Read monitors, which fetch pages and send notifications
    title_es: Leer monitores, que descargan páginas y envían notificaciones
    routes:
      - GET /v2/monitor
      - GET /v2/monitor/{id}
      - GET /v2/monitor/{id}/checks
      - GET /v2/monitor/{id}/checks/{check_id}
  monitors:manage:
    effect: admin
    title: Manage monitors, which fetch pages and send notifications
    title_es: Gestionar monitores, que descargan páginas y envían notificaciones
    routes:
      - POST /v2/monitor
      - DELETE /v2/monitor/{id}
      - PATCH /v2/monitor/{id}
      - POST /v2/monitor/{id}/run
  remote:browser:
    effect: write
    title: Open and drive remote browsers
    title_es: Abrir y manejar navegadores remotos
    billable: true
    routes:
      - GET /v2/browser
      - POST /v2/browser
      - POST /v2/browser/{id}/execute
      - POST /v2/scrape/{id}/interact
  remote:fetch:
    effect: write
    title: Have the service fetch or crawl any URL
    title_es: Hacer que el servicio descargue o rastree cualquier URL
    billable: true
    arguments: [url, urls]
    json: [{at: scrapeOptions}]
    says:
      - for: POST /v{version}/scrape
        en: "Have Firecrawl fetch {url}"
        es: "Hacer que Firecrawl descargue {url}"
      - for: POST /v{version}/crawl
        en: "Have Firecrawl crawl {url}"
        es: "Hacer que Firecrawl rastree {url}"
    routes:
      - POST /v1/llmstxt
      - POST /v2/crawl/params-preview
      - POST /v2/parse
      - POST /v{version}/batch/scrape
      - POST /v{version}/crawl
      - POST /v{version}/extract
      - POST /v{version}/map
      - POST /v{version}/scrape
  remote:research:
    effect: write
    title: Run research agents, which can visit any URL
    title_es: Ejecutar agentes de investigación, que pueden visitar cualquier URL
    billable: true
    routes:
      - POST /v1/deep-research
      - POST /v2/agent
  search:
    effect: read
    title: Search the web
    title_es: Buscar en la web
    billable: true
    arguments: [query]
    inspect: true
    routes:
      - POST /v{version}/search
  usage:read:
    effect: read
    title: Read credits and usage
    title_es: Leer los créditos y el consumo
    routes:
      - GET /v2/concurrency-check
      - GET /v{version}/team/credit-usage
      - GET /v{version}/team/credit-usage/historical
      - GET /v{version}/team/queue-status
      - GET /v{version}/team/token-usage
      - GET /v{version}/team/token-usage/historical
