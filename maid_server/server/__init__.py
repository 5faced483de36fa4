"""The game's process: a world, wired to storage, a language model and the link to the gateway.

`game` is the process, and `server` is the world that it serves. This file imports neither, so that `game` can tell the
gateway why the rest will not import.
"""
