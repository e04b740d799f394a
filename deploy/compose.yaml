# The bot on a webhook, behind Caddy's automatic HTTPS. Put BOT_TOKEN and DOMAIN in .env, beside
# this file. It shares its data with the polling variant.
name: bluffburn

services:
  bot:
    extends: {file: compose.polling.yaml, service: bot}
    environment:
      WEBHOOK_URL: https://${DOMAIN:?put a name that points at this machine in deploy/.env}/telegram
      # An empty APP_URL in .env turns the live table off.
      APP_URL: ${APP_URL-https://${DOMAIN}/table}

  postgres:
    extends: {file: compose.polling.yaml, service: postgres}

  prometheus:
    extends: {file: compose.polling.yaml, service: prometheus}

  caddy:
    image: caddy:2-alpine
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    stop_grace_period: 30s
    restart: unless-stopped
    logging:
      driver: local

networks:
  storage:
    internal: true

volumes:
  caddy:
  postgres:
  prometheus:
