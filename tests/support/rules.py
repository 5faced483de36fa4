"""Playing against rules, most of which answer in the tick after the command."""

from maid_server.engine import to_ticks


def play(game, player, line):
    """What a line shows, at once and in the next two ticks."""
    shown = player.do(line)
    game.tick(2)
    return "\n".join(filter(None, (shown, player.read())))


def wait(game, player, seconds):
    """What a player is shown while some seconds pass."""
    game.tick(to_ticks(seconds))
    return player.read()
