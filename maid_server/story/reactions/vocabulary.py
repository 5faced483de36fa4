"""Effects that have an NPC speak in its own voice, from the phrasebook, and that get word to a player."""

from typing import Annotated

from pydantic import Field

from maid_server import minds, realm
from maid_server.authoring import Ref
from maid_server.engine.text import Tone
from maid_server.rules import PLAYER, SELF, Effect, Scope, Who, fill
from maid_server.story import talk
from maid_server.view import notify


class Notify(Effect):
    wording = True
    notify: str = Field(
        min_length=1, description="As `show`, but it stands out, has links, and is kept for a player who is away."
    )
    who: Who = Field(default=PLAYER, description="For whom.")

    def apply(self, scope: Scope) -> None:
        player = scope.find(self.who)
        if player is not None and realm.is_player(player):
            notify(scope.world, player.id, fill(scope, self.notify, player), Tone.MAGIC)


class Phrase(Effect):
    wording = True
    phrase: Annotated[str, Ref(("phrases",))] = Field(
        description="An NPC wakes, and says its next line for this occasion. The roles fill its slots."
    )
    by: Who = Field(default=SELF, description="Who says it.")
    to: Who = Field(default=PLAYER, description="To whom.")
    private: bool = Field(default=False, description="Whether only they hear it.")

    def apply(self, scope: Scope) -> None:
        speaker = scope.find(self.by)
        if speaker is None or not speaker.has(realm.NPCComponent):
            return
        hearer = scope.find(self.to)
        if hearer is not None and realm.room_id_of(hearer) != realm.room_id_of(speaker):
            hearer = None
        roles = [role for role in scope.roles if role not in _TAKEN]
        slots = {role: minds.in_sentence(fill(scope, f"{{{role}}}", speaker)) for role in roles}
        realm.wake(scope.world, speaker)
        talk.say(scope.world, speaker, self.phrase, hearer, private=self.private, ambient=False, **slots)


_TAKEN = ("world", "npc", "occasion", "to", "private", "ambient")
"""The names of `talk.say`'s own arguments, which cannot be slots."""
