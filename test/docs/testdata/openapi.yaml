openapi: 3.0.3
info: {title: Acme, version: "1"}
servers: [{url: https://api.acme.test}]
security: [{token: []}]
components: {securitySchemes: {token: {type: http, scheme: bearer}}}
paths:
  /items:
    get: {tags: [items], summary: List items, responses: {"200": {description: OK}}}
    post: {tags: [items], summary: Create an item, responses: {"200": {description: OK}}}
