listen:
  http: 0.0.0.0:7410
  proxy: 0.0.0.0:7411

# Plain HTTP is taken from these alone: this machine, by way of the published port, and the agents' internal network.
# Neither is a reverse proxy, so neither belongs under trusted_proxies, whose X-Forwarded-For is believed.
plain_http_from: [172.30.74.1, 172.30.75.0/24]

agents:
  worker:
    permission_policies:
      github: {}
