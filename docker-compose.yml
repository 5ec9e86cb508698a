name: goat-n-goat

services:
  server:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://goat@localhost/goat?host=/var/run/postgresql
      DATABASE_CONNECTIONS: ${DATABASE_CONNECTIONS:-}
      RATE_LIMIT: ${RATE_LIMIT:-}
      SIGN_UP: ${SIGN_UP:-}
      # Reached only by containers on this network: the port is not published.
      METRICS_HOST: 0.0.0.0
      METRICS_PORT: ${METRICS_PORT:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      BOT_THREADS: ${BOT_THREADS:-}
      # A proxy on this machine is believed, as long as the port is published only on loopback.
      TRUST_PROXY: ${TRUST_PROXY:-loopback}
      CONTAINER_PUBLISHED_ON: ${PUBLISH_HOST:-127.0.0.1}
      PUBLIC_URL: ${PUBLIC_URL:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      NOTICE_ALLOW_HOSTS: ${NOTICE_ALLOW_HOSTS:-}
    ports:
      - '${PUBLISH_HOST:-127.0.0.1}:${PORT:-3000}:3000'
    volumes:
      - socket:/var/run/postgresql
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 30s

  database:
    # A new major version cannot read an older one's volume.
    image: postgres:18
    restart: unless-stopped
    # Its socket is the only way in, so there is no password to choose, or to leave at a default.
    network_mode: none
    # Details and statements can hold a deck or a password hash.
    command: postgres -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: goat
      POSTGRES_HOST_AUTH_METHOD: trust
      POSTGRES_INITDB_ARGS: -E UTF8 --locale=C
    volumes:
      - data:/var/lib/postgresql
      - socket:/var/run/postgresql
    healthcheck:
      # Over TCP: while the image sets a new cluster up, a temporary server answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=goat]
      interval: 2s
      timeout: 5s
      retries: 30
    stop_grace_period: 1m

volumes:
  data:
  socket:
