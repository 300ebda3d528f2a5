# Stockwise on one Docker host. docs/operations.md has the steps; in short:
#   uv run stockwise deploy write
#   docker compose up --build --wait --scale executor=2
#   docker compose run --rm cli users add ada --role admin
name: stockwise

x-container: &container
  image: stockwise
  pull_policy: never
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  tmpfs: [/tmp]

x-service: &service
  <<: *container
  restart: unless-stopped
  # Longer than a question's deadline, so that the work in hand is finished.
  stop_grace_period: 35s
  depends_on:
    migrate: {condition: service_completed_successfully}
  environment:
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: ${OTEL_EXPORTER_OTLP_TRACES_ENDPOINT:-${OTEL_EXPORTER_OTLP_ENDPOINT:-http://jaeger:4318}/v1/traces}
    STOCKWISE_HEALTH_FILE: /tmp/health
    STOCKWISE_JAEGER_URL: ${STOCKWISE_JAEGER_URL:-http://localhost:16686}
    STOCKWISE_PUBLIC_URL: ${STOCKWISE_PUBLIC_URL:-http://localhost:${STOCKWISE_PORT:-8080}}
  healthcheck: &healthcheck
    test: [CMD-SHELL, "find /tmp/health -newermt '-20 seconds' | xargs grep -q ready"]
    interval: 5s
    timeout: 5s
    start_period: 120s

services:
  nats:
    image: nats:2.11-alpine
    command: [--config, /etc/nats/nats.conf]
    restart: unless-stopped
    volumes:
      - ./deploy/nats/nats.conf:/etc/nats/nats.conf:ro
      - ./deploy/nats/permissions.conf:/etc/nats/permissions.conf:ro
      - ./deploy/secrets/logins.conf:/etc/nats/logins.conf:ro
      - nats:/data
    ports: ["127.0.0.1:${STOCKWISE_NATS_PORT:-4222}:4222"]
    healthcheck:
      <<: *healthcheck
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]

  postgres:
    image: postgres:17
    command: [-c, max_connections=300, -c, shared_buffers=256MB, -c, work_mem=32MB, -c, random_page_cost=1.1]
    restart: unless-stopped
    shm_size: 512m
    env_file: [{path: deploy/secrets/postgres.env, format: raw}]
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      <<: *healthcheck
      test: [CMD, pg_isready, -q, -h, 127.0.0.1]

  jaeger:
    image: jaegertracing/all-in-one:1.62.0
    command: [--memory.max-traces=50000]
    restart: unless-stopped
    ports: ["127.0.0.1:16686:16686"]
    healthcheck:
      <<: *healthcheck
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:14269/"]

  migrate:
    <<: *container
    build: {context: ., dockerfile: deploy/Dockerfile}
    command: [migrate]
    env_file: [{path: deploy/secrets/migrate.env, format: raw}]
    networks: [default, database]
    depends_on:
      nats: {condition: service_healthy}
      postgres: {condition: service_healthy}

  gateway:
    <<: *service
    command: [run, gateway]
    env_file: [{path: deploy/secrets/gateway.env, format: raw}]
    ports: ["127.0.0.1:${STOCKWISE_PORT:-8080}:8080"]
    healthcheck:
      <<: *healthcheck
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/readyz', timeout=4)"]

  router:
    <<: *service
    command: [run, router]
    env_file: [{path: deploy/secrets/router.env, format: raw}]
    volumes: ["router:/cache"]
    networks: [default, database]

  agent:
    <<: *service
    command: [run, agent]
    env_file: [{path: deploy/secrets/agent.env, format: raw}]
    volumes: ["agent:/cache"]

  executor:
    <<: *service
    command: [run, executor]
    env_file: [{path: deploy/secrets/executor.env, format: raw}]
    volumes: ["executor:/cache"]
    networks: [default, database]

  audit:
    <<: *service
    command: [run, audit]
    env_file: [{path: deploy/secrets/audit.env, format: raw}]
    networks: [default, database]

  # It watches /incoming. For a folder of the host, mount one there that user 10001 may write to.
  loader:
    <<: *service
    command: [run, loader]
    env_file: [{path: deploy/secrets/loader.env, format: raw}]
    volumes: ["incoming:/incoming"]
    networks: [default, database]

  notifier:
    <<: *service
    command: [run, notifier]
    env_file: [{path: deploy/secrets/notifier.env, format: raw}]
    networks: [default, database]

  # A chat bot starts only under its profile, which `deploy write` names once the bot is configured.
  bot-feishu:
    <<: *service
    profiles: [bot-feishu]
    command: [run, bot-feishu]
    env_file: [{path: deploy/secrets/bot-feishu.env, format: raw}]

  bot-dingtalk:
    <<: *service
    profiles: [bot-dingtalk]
    command: [run, bot-dingtalk]
    env_file: [{path: deploy/secrets/bot-dingtalk.env, format: raw}]

  bot-wecom:
    <<: *service
    profiles: [bot-wecom]
    command: [run, bot-wecom]
    env_file: [{path: deploy/secrets/bot-wecom.env, format: raw}]

  bot-slack:
    <<: *service
    profiles: [bot-slack]
    command: [run, bot-slack]
    env_file: [{path: deploy/secrets/bot-slack.env, format: raw}]

  # The commands: docker compose run --rm cli ...
  cli:
    <<: *container
    profiles: [commands]
    env_file: [{path: deploy/secrets/commands.env, format: raw}]
    networks: [default, database]

networks:
  database: {internal: true}

volumes:
  nats:
  postgres:
  router:
  agent:
  executor:
  incoming:
