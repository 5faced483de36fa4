"""Telnet and login; health and metrics over HTTP. Knows no game.

Bytes go `telnet` -> `lines` -> `connection`, which hands each line to the server in its turn.
Text goes `connection` -> `display` -> `outbox`. Import `net.http` apart, and late: it is slow to load.
"""

from maid_server.net.connection import Connection
from maid_server.net.listener import Listener
from maid_server.net.login import Login, Roster
from maid_server.net.sockets import listen, reserve_port

__all__ = ["Connection", "Listener", "Login", "Roster", "listen", "reserve_port"]
