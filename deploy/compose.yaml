# Robotable behind Caddy, on PostgreSQL. See docs/reference/deploying.md.
name: robotable

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      ROBOTABLE_DOMAIN: ${ROBOTABLE_DOMAIN:?set it in deploy/.env}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [front]

  robotable:
    build: ..
    restart: unless-stopped
    init: true
    command: serve --host 0.0.0.0 --proxy 172.30.72.0/24 --backup-dir /data/backups
    environment:
      ROBOTABLE_DB: postgresql+psycopg://robotable@postgres/robotable
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      ROBOTABLE_PASSWORD: # Passed on only if it is set.
    volumes: ["data:/data"]
    networks: [front, back]
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: robotable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username robotable
      interval: 5s
      start_period: 60s

networks:
  front:
    ipam: { config: [subnet: 172.30.72.0/24] } # Fixed, so that --proxy can name it.
  back:
    internal: true

volumes:
  certificates:
  data:
  database:
