# The game:            docker compose up --detach
# With a local model:  LOCAL_MODEL=llama3.2:3b docker compose --profile model up --detach
# Other settings go in .env, beside this file.
name: maid

services:
  maid:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "4000:4000"
      - "127.0.0.1:4001:4001"
    volumes:
      - data:/data
    env_file:
      - path: .env
        required: false
    environment:
      # These must agree with the ports and the volume above, whatever .env says.
      MAID_DATA_DIR: /data
      MAID_TELNET_HOST: 0.0.0.0
      MAID_TELNET_PORT: 4000
      MAID_HTTP_HOST: 0.0.0.0
      MAID_HTTP_PORT: 4001
      # A model on a CPU takes seconds to answer, so LOCAL_MODEL brings a longer timeout and one call at a time.
      MAID_AI_PROVIDER: ${MAID_AI_PROVIDER:-${LOCAL_MODEL:+ollama}}
      MAID_AI_BASE_URL: ${MAID_AI_BASE_URL:-${LOCAL_MODEL:+http://model:11434/v1}}
      MAID_AI_MODEL: ${MAID_AI_MODEL:-${LOCAL_MODEL:-}}
      MAID_AI_TIMEOUT: ${MAID_AI_TIMEOUT:-${LOCAL_MODEL:+15}}
      MAID_AI_CONCURRENCY: ${MAID_AI_CONCURRENCY:-${LOCAL_MODEL:+1}}
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    stop_grace_period: 30s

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

  fetch-model:
    profiles: [model]
    image: ollama/ollama
    command: [pull, "${LOCAL_MODEL:-}"]
    environment:
      OLLAMA_HOST: model:11434
    depends_on:
      model:
        condition: service_healthy

volumes:
  data:
  models:
