"""The process that holds the connections, and starts and watches the game. It imports nothing of the game.

`telnet`, `web` and `ssh` each turn a socket into a `Wire`. From there all take one path: `clients` admits them, and a
`client` hands its lines to the game in turn and fits what comes back to its screen (`text`). `supervisor` keeps a game
running, and `gateway` ties these together.

The game borrows `limits` and `text` from here, so this file imports nothing.
"""
