# Two replicas on PostgreSQL, and an agent whose only way out is through them.
# Docker itself has not run this; docs/deploy.md has the steps, and says what was checked.
name: procura

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-procura: &procura
  <<: *confined
  image: procura
  pull_policy: never

x-broker: &broker
  <<: *procura
  command: [serve, --config, /etc/procura/procura.yaml]
  environment:
    PROCURA_MASTER_KEY: ${PROCURA_MASTER_KEY:?put it in .env, as docs/deploy.md shows}
    PGHOST: postgres
    PGDATABASE: procura
    PGUSER: procura
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put it in .env, as docs/deploy.md shows}
    PGSSLMODE: disable # the database's network is internal
  configs: [{source: procura, target: /etc/procura/procura.yaml}]
  tmpfs: [/tmp]
  networks:
    outside:
    database:
    agents: {aliases: [broker]}
  depends_on:
    postgres: {condition: service_healthy}
  healthcheck:
    test: [CMD, /usr/bin/procura, status]
    interval: 5s
  stop_grace_period: 45s # drain.timeout, and some
  restart: unless-stopped
  ulimits: {nofile: 65536}

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: procura
      POSTGRES_PASSWORD: *password
    networks: [database]
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, procura]
      interval: 2s
      retries: 30
    restart: unless-stopped

  broker-1:
    <<: *broker
    volumes: ["state-1:/state"]
    ports: ["127.0.0.1:7410:7410"] # the dashboard

  broker-2:
    <<: *broker
    volumes: ["state-2:/state"]

  certificates:
    <<: *procura
    profiles: [agent]
    command: [ca, fetch, --server, "http://broker:7410", --plain-http, --files, /procura, --wait, 60s]
    networks: [agents]
    volumes: ["certificates:/procura"]

  agent:
    <<: *confined
    profiles: [agent]
    image: node:24
    user: node
    command: [curl, -fsS, "https://api.github.com/user"]
    env_file:
      - path: agent.env
        required: false # it is written once the brokers run
    networks: [agents]
    volumes: ["certificates:/procura:ro"]
    tmpfs: [/tmp]
    depends_on:
      certificates: {condition: service_completed_successfully}

configs:
  procura: {file: procura.yaml}

networks:
  # procura.yaml names addresses of the first two under plain_http_from.
  outside:
    ipam: {config: [{subnet: 172.30.76.0/24, gateway: 172.30.76.1}]}
  agents:
    ipam: {config: [{subnet: 172.30.77.0/24}]}
    <<: &internal
      internal: true
      enable_ipv6: false
      # Without this the host's own services can be reached at the bridge's address. It needs Docker 28.
      driver_opts: {com.docker.network.bridge.gateway_mode_ipv4: isolated}
  database: *internal

volumes:
  database:
  state-1:
  state-2:
  certificates:
