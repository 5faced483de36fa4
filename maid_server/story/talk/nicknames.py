"""Calling people what a villager would: `my father Bo` and then `my father`; `Ann Ash` and then `Ann`.

Lines are put together with full names, which are changed only as a line is spoken.
"""

import re
from itertools import islice

from maid_server import minds, realm
from maid_server.engine import Cooldowns, Entity, World, to_ticks
from maid_server.engine.text import capital
from maid_server.story.talk.words import WORDS

LATELY = to_ticks(60)
MOST_NAMESAKES = 20
PARENTS = ("father", "mother")
_CAPITALISED_WORDS = re.compile(r"(?:\b[A-Z][a-z]+ )+[A-Z][a-z]+\b")


class Nicknames:
    def __init__(self, world: World) -> None:
        self._world = world
        self._named = Cooldowns(world.clock)
        """By the speaker, the hearer and whoever was named."""

    def put_into(self, text: str, npc: Entity, hearer: Entity | None) -> str:
        def renamed(found: re.Match[str]) -> str:
            person = self._only_one_called(found[0].split()[-2])
            if person is None or person is npc or not found[0].endswith(realm.own_name(person)):
                return found[0]
            words = found[0].removesuffix(realm.own_name(person)) + self._name_of(person, npc, hearer, text)
            opens_sentence = text[: found.start()].rstrip()[-1:] in ("", ".", "?", "!")
            return capital(words) if opens_sentence else words

        return _CAPITALISED_WORDS.sub(renamed, text)

    def _name_of(self, person: Entity, npc: Entity, hearer: Entity | None, text: str) -> str:
        name = realm.own_name(person)
        short_name = name.rpartition(" ")[0]
        if name.split()[-2].lower() in WORDS["titles"]:
            short_name = name
        is_new = hearer is None or self._named.take((npc.id, realm.seen_id(hearer), person.id), LATELY)
        tie = minds.kin_of(self._world, npc.id).get(person.id, "")
        may_say_tie = tie and tie not in text  # as it is in `Bo is my father`
        if may_say_tie and is_new and hearer and realm.is_player(hearer):
            return f"my {tie} {short_name}"
        if may_say_tie and tie in PARENTS:
            return capital(tie) if person is hearer else f"my {tie}"
        if is_new and (not tie or tie in PARENTS):
            return name
        return short_name

    def _only_one_called(self, word: str) -> Entity | None:
        """A first name that two people have would not say which is meant."""
        answering = list(islice(self._world.resource(realm.Names).called(word.lower()), MOST_NAMESAKES))
        people = [each for each in answering if each.has(realm.NPCComponent) and word in realm.own_name(each).split()]
        if len(people) != 1 or len(answering) == MOST_NAMESAKES:
            return None
        return people[0]
