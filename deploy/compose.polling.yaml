# The bot and Postgres, with no domain and no open port. Put BOT_TOKEN in .env, beside this file.
name: bluffburn

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment:
      BOT_TOKEN: ${BOT_TOKEN:?put the token from @BotFather in deploy/.env}
      DATABASE_URL: postgres://bluffburn:${POSTGRES_PASSWORD:-bluffburn}@postgres/bluffburn
      WEBHOOK_URL: ""
      HOST: 0.0.0.0
      PORT: "8080"
      METRICS_PORT: "9090"
    depends_on:
      postgres:
        condition: service_healthy
    networks: [default, storage]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped
    logging: &rotated
      driver: local

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: bluffburn
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-bluffburn}
    healthcheck:
      # By TCP: while it sets itself up, Postgres answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bluffburn]
      interval: 5s
      retries: 12
    networks: [storage]
    volumes: ["postgres:/var/lib/postgresql/data"]
    stop_grace_period: 30s
    restart: unless-stopped
    logging: *rotated

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus
    restart: unless-stopped
    logging: *rotated

networks:
  storage:
    internal: true

volumes:
  postgres:
  prometheus:
