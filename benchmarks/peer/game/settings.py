"""Evennia at its best: no throttles, room in its caches, and nothing but telnet, on loopback."""

import os

from server.conf.settings import *  # noqa: F403
from server.conf.settings import DATABASES, SQLITE3_PRAGMAS

TELNET_INTERFACES, TELNET_PORTS = ["127.0.0.1"], [int(os.environ["PEER_TELNET_PORT"])]
AMP_HOST = AMP_INTERFACE = "127.0.0.1"
AMP_PORT = int(os.environ["PEER_AMP_PORT"])
WEBSERVER_ENABLED = WEBCLIENT_ENABLED = WEBSOCKET_CLIENT_ENABLED = SSL_ENABLED = SSH_ENABLED = False
GAME_INDEX_ENABLED = GRAPEVINE_ENABLED = IRC_ENABLED = RSS_ENABLED = DISCORD_ENABLED = False

MAX_CONNECTION_RATE = MAX_COMMAND_RATE = CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = 1_000_000
CMDSET_MERGE_CACHE_MAXSIZE = 1_000_000
IDMAPPER_CACHE_MAXSIZE = None
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # MAID's hashes are made cheap too
DATABASES["default"]["OPTIONS"] = {"init_command": ";".join(SQLITE3_PRAGMAS)}

PORTAL_SERVICES_PLUGIN_MODULES = SERVER_SERVICES_PLUGIN_MODULES = ["bench.no_delay"]
