"""The features of the game, in the order that they are installed.

A feature may use those before it. The layers in pyproject.toml hold that, so add a new one in both places.
"""

from maid_server.engine import World
from maid_server.story.browser import setup as browser
from maid_server.story.elections import setup as elections
from maid_server.story.errands import setup as errands
from maid_server.story.factions import setup as factions
from maid_server.story.fates import setup as fates
from maid_server.story.gems import setup as gems
from maid_server.story.journal import setup as journal
from maid_server.story.law import setup as law
from maid_server.story.plots import setup as plots
from maid_server.story.post import setup as post
from maid_server.story.quests import setup as quests
from maid_server.story.reactions import setup as reactions
from maid_server.story.reading import setup as reading
from maid_server.story.secrets import setup as secrets
from maid_server.story.standing import setup as standing
from maid_server.story.talk import setup as talk

FEATURES = (
    post,
    reading,
    talk,
    journal,
    standing,
    factions,
    quests,
    law,
    plots,
    fates,
    elections,
    errands,
    gems,
    secrets,
    reactions,
    browser,
)


def install(world: World) -> None:
    for feature in FEATURES:
        feature.install(world)
