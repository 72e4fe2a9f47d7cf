# Added to compose.yaml, this keeps the games in PostgreSQL.
services:
  elevator:
    environment:
      ELEVATOR_DB: postgresql://elevator@postgres/elevator
      PGPASSWORD: ${POSTGRES_PASSWORD:?give the database a password}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: elevator
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because while it sets itself up it already answers on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, elevator]
      interval: 5s
      start_period: 60s

volumes:
  postgres:
