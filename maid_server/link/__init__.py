"""The messages between the gateway and the game, and the socket that carries them."""

from maid_server.link.channel import Link, open_link
