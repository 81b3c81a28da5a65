# yaml-language-server: $schema=../../docs/reference/procura.schema.json
listen:
  http: 0.0.0.0:7410
  proxy: 0.0.0.0:7411
public_url: http://127.0.0.1:7410

# Plain HTTP is taken from these alone: this machine, by way of the published port, and the agents' internal network.
# Neither is a reverse proxy, so neither belongs under trusted_proxies, whose X-Forwarded-For is believed.
plain_http_from: [172.30.76.1, 172.30.77.0/24]

# The rest is in the variables PGHOST, PGUSER, PGPASSWORD and so on.
database: postgres://

# No client from outside is expected, so the broker fetches the document of none.
oauth: {metadata_documents: false}

agents:
  worker:
    permission_policies:
      github: {}
