# Every setting, at its default. Use it with `maid serve --config FILE`, or name it in MAID_CONFIG.
# Flags win over the environment, that over `.env`, and that over this file.
# `telnet.port` here is MAID_TELNET_PORT there. A setting with no value is unset.

# Folder for the saved game and backups.
data_dir: data
# The world's YAML. Unset: the packaged world.
content_dir:
# Ticks a second.
tick_rate: 4
# Seed for chance. Unset: a new one at each start.
seed:
# Who may make an account: open, approve (an admin lets each in) or closed.
registration: open

telnet:
  # Address that players connect to.
  host: 127.0.0.1
  # Telnet port; 0 picks a free one.
  port: 4000
  # false closes that port, which carries passwords in the clear.
  plain: true
  # Lines a second for each connection after a burst of 100; 0 lifts it.
  command_rate: 20
  # Connections in all.
  max_connections: 4000
  # Connections from one address; 0 lifts it.
  max_per_address: 20
  # Time allowed at the login prompt.
  login_seconds: 120
  # New accounts from one address in an hour; 0 lifts it.
  new_accounts_per_hour: 10
  # A second port, with TLS.
  tls_port:
  # PEM certificate chain for the TLS port.
  tls_certificate:
  # PEM private key for the TLS port.
  tls_key:

web:
  # Whether to serve the browser client and its WebSocket.
  enabled: true
  # Address that browsers connect to.
  host: 127.0.0.1
  # The web port; 0 picks a free one.
  port: 4080
  # true serves HTTPS, with the TLS port's certificate.
  tls: false
  # Addresses or networks, with commas between, that may name a client's address.
  trusted_proxies:

ssh:
  # A port for SSH, on the telnet address.
  port:

http:
  # Address of /healthz and /metrics.
  host: 127.0.0.1
  # Their port; 0 picks a free one.
  port: 4001

password:
  # Memory for one argon2id hash. Lower it only for tests.
  memory_kib: 19456
  # Passes of one argon2id hash over that memory.
  passes: 2

backup:
  # Hours between automatic backups; 0 makes none.
  every_hours: 6
  # Automatic backups to keep.
  keep: 12

memory:
  # Gossip exchanges in a tick. Unset: 3, plus one for each 250 NPCs, up to 403.
  gossip_budget_per_tick:
  # Ticks before a pair gossips again.
  gossip_cooldown_ticks: 10
  # Beliefs that one NPC can hold.
  beliefs_per_mind: 200

ai:
  # none, openai (any compatible server), ollama or anthropic.
  provider: none
  # The provider's address, if not its usual one.
  base_url:
  # The model to ask.
  model:
  # The provider's key.
  api_key:
  # Seconds before a villager gives up on the model.
  timeout: 2
  # Model calls that may overlap.
  concurrency: 4
  # Tokens that may be spent in a UTC day.
  daily_tokens: 200000
  # checked: the model adds a remark. free: it rewords whole answers, and can slip.
  wording: checked
  # Model calls for one player in an hour.
  player_calls_per_hour: 60

log:
  # Least to log.
  level: info
  # text, or json for one object a line.
  format: text
