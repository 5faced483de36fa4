"""The conditions and effects that schemes are written in. Any rule may use them.

Several act on *the story*: the first belief that the rule's conditions rested on.
"""

from maid_server.story.plots.vocabulary import crimes, lives, people, stories

__all__ = ["crimes", "lives", "people", "stories"]  # importing a module is what adds its words
