# yaml-language-server: $schema=../../docs/reference/procura.schema.json
listen:
  http: 0.0.0.0:7410
  proxy: 0.0.0.0:7411
  metrics: 0.0.0.0:7412
  replicas: 0.0.0.0:7479
public_url: https://procura.example.com:7410
tls: {cert: /etc/procura-tls/tls.crt, key: /etc/procura-tls/tls.key}

# The rest is in the variables of the Secret procura-database.
database: postgres://

# A pod that is told to stop goes on taking connections until every node has dropped it from the Service.
drain: {delay: 5s, timeout: 30s}

# No client from outside is expected, so the broker fetches the document of none.
oauth: {metadata_documents: false}

agents:
  worker:
    permission_policies:
      github: {}
