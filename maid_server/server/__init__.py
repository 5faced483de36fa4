"""Wires a world to storage, the network and a language model; starts and stops them.

`Server` runs in any event loop. `run` gives one a process of its own.
"""

from maid_server.server.process import run
from maid_server.server.server import Server

__all__ = ["Server", "run"]
