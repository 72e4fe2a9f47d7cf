# Elevator behind Caddy, which gets its own HTTPS certificate. Settings go in .env, beside this file.
name: elevator

services:
  elevator:
    build: ..
    restart: unless-stopped
    init: true
    environment:
      ELEVATOR_PUBLIC_URL: https://${ELEVATOR_DOMAIN:?give the server's name, such as cards.example.org}
      ELEVATOR_TRUST_PROXY: &caddy 172.30.57.2
      # A password for opening tables. Empty means none.
      ELEVATOR_PASSWORD: ${ELEVATOR_PASSWORD:-}
      ELEVATOR_KEEP_DAYS: ${ELEVATOR_KEEP_DAYS:-}
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      ELEVATOR_DOMAIN: ${ELEVATOR_DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: *caddy

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.57.0/24
          gateway: 172.30.57.1
          # The other containers draw from this half, so that none can take Caddy's address.
          ip_range: 172.30.57.128/25

volumes:
  data:
  certificates:
