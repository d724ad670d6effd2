# Levata on SQLite, with HTTPS from Caddy: DOMAIN=whist.example.org docker compose up -d
name: levata

services:
  levata:
    build: .
    init: true
    restart: unless-stopped
    environment:
      # Safe only because no port of this service is published: Caddy alone can reach it.
      LEVATA_TRUSTED_PROXIES: "*"
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN:?Set DOMAIN to the public name of this machine} --to levata:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data
    depends_on:
      - levata

volumes:
  games:
  certificates:
