# Start it with `docker compose up --detach`. Settings go in .env, beside this file, so that every later `up` has them:
#
#   MAID_TELNET_TLS_PORT=4443    telnet over TLS, with fullchain.pem and privkey.pem from ./tls, or from TLS_DIR
#   MAID_SSH_PORT=4022           SSH
#   WEB_ADDRESS=0.0.0.0          the browser client for the world, and not for this host alone; set MAID_WEB_TLS too
#   COMPOSE_PROFILES=model       a local model, which is fetched on the first start...
#   LOCAL_MODEL=llama3.2:3b      ...and its name, which is remembered until you give another, or `none`
name: maid

x-rotated-logs: &rotated-logs
  driver: json-file
  options:
    max-size: 10m
    max-file: "5"

services:
  maid:
    build: .
    init: true
    # Compose forgets a variable that was given only in the shell, so the volume remembers LOCAL_MODEL.
    # A model on a CPU takes seconds to answer, so it brings a longer timeout and one call at a time.
    entrypoint:
      - sh
      - -ec
      - |
        remembered="$$MAID_DATA_DIR/local_model"
        if [ -n "$$LOCAL_MODEL" ]; then echo "$$LOCAL_MODEL" > "$$remembered"; fi
        model=none
        if [ -f "$$remembered" ]; then model=$$(cat "$$remembered"); fi
        if [ "$$model" != none ] && [ "$${MAID_AI_PROVIDER:-ollama}" = ollama ]; then
          export MAID_AI_PROVIDER=ollama
          export MAID_AI_BASE_URL="$${MAID_AI_BASE_URL:-http://model:11434/v1}"
          export MAID_AI_MODEL="$${MAID_AI_MODEL:-$$model}"
          export MAID_AI_TIMEOUT="$${MAID_AI_TIMEOUT:-15}"
          export MAID_AI_CONCURRENCY="$${MAID_AI_CONCURRENCY:-1}"
        fi
        exec maid "$$@"
      - maid
    command: [serve]
    restart: unless-stopped
    ports:
      - "4000:4000"
      - "127.0.0.1:4001:4001"
      - "${WEB_ADDRESS:-127.0.0.1}:4080:4080"
      # Each of these is published once its port is set. Until then it maps a spare port of the host's loopback.
      - "${MAID_TELNET_TLS_PORT:-127.0.0.1:}:${MAID_TELNET_TLS_PORT:-4443}"
      - "${MAID_SSH_PORT:-127.0.0.1:}:${MAID_SSH_PORT:-4022}"
    volumes:
      - data:/data
      - ${TLS_DIR:-./tls}:/tls:ro
    env_file:
      - path: .env
        required: false
    environment:
      # These must agree with the ports and the volume above, whatever .env says.
      MAID_DATA_DIR: /data
      MAID_TELNET_HOST: 0.0.0.0
      MAID_TELNET_PORT: 4000
      MAID_TELNET_TLS_PORT: ${MAID_TELNET_TLS_PORT:-}
      MAID_TELNET_TLS_CERTIFICATE: ${MAID_TELNET_TLS_CERTIFICATE:-/tls/fullchain.pem}
      MAID_TELNET_TLS_KEY: ${MAID_TELNET_TLS_KEY:-/tls/privkey.pem}
      MAID_SSH_PORT: ${MAID_SSH_PORT:-}
      MAID_WEB_HOST: 0.0.0.0
      MAID_WEB_PORT: 4080
      MAID_HTTP_HOST: 0.0.0.0
      MAID_HTTP_PORT: 4001
      LOCAL_MODEL: ${LOCAL_MODEL:-}
      MAID_AI_PROVIDER: ${MAID_AI_PROVIDER:-}
      MAID_AI_BASE_URL: ${MAID_AI_BASE_URL:-}
      MAID_AI_MODEL: ${MAID_AI_MODEL:-}
      MAID_AI_TIMEOUT: ${MAID_AI_TIMEOUT:-}
      MAID_AI_CONCURRENCY: ${MAID_AI_CONCURRENCY:-}
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    stop_grace_period: 30s
    logging: *rotated-logs

  model:
    profiles: [model]
    image: ollama/ollama
    restart: unless-stopped
    environment:
      OLLAMA_KEEP_ALIVE: "-1"
    volumes:
      - models:/root/.ollama
    healthcheck:
      test: [CMD, ollama, list]
      interval: 10s
    logging: *rotated-logs

  fetch-model:
    profiles: [model]
    image: ollama/ollama
    command: [pull, "${LOCAL_MODEL:-}"]
    environment:
      OLLAMA_HOST: model:11434
    depends_on:
      model:
        condition: service_healthy
    logging: *rotated-logs

volumes:
  data:
  models:
