# An agent whose only way out is the broker. docs/containers.md has the steps.
name: procura

services:
  broker:
    build:
      context: ../..
      dockerfile: examples/compose/Dockerfile
    networks: [outside, agents]
    ports: ["127.0.0.1:7410:7410"] # the dashboard
    volumes:
      - state:/state
      - public:/state/public
      - ./procura.yaml:/state/procura.yaml:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:7410/healthz"]
      interval: 2s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  agent:
    image: node:24
    profiles: [agent]
    user: node
    command: [curl, -sS, "https://api.github.com/user"]
    networks: [agents]
    env_file:
      - path: agent.env
        required: false # it is written once the broker runs
    # Never the state volume: it holds the key, and the socket that approves requests.
    volumes: ["public:/procura:ro"]
    depends_on:
      broker: {condition: service_healthy}
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

networks:
  # procura.yaml names these addresses under plain_http_from.
  outside:
    ipam: {config: [{subnet: 172.30.74.0/24, gateway: 172.30.74.1}]}
  agents:
    ipam: {config: [{subnet: 172.30.75.0/24}]}
    internal: true
    enable_ipv6: false
    driver_opts:
      # Without this the host's own services can be reached at the bridge's address. It needs Docker 28.
      com.docker.network.bridge.gateway_mode_ipv4: isolated

volumes:
  state:
  public:
