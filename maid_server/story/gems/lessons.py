"""The lessons of the introduction: which one a player is on, and its words."""

import re
from typing import Annotated, Any, Final, Literal, get_args

from pydantic import Field

from maid_server import autonomy, minds, realm
from maid_server.authoring import AnyCase, Content, Spec
from maid_server.engine import Component, Entity, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.story import errands, plots, talk
from maid_server.story.errands.view import handle_of, lead_text, way_to_lead
from maid_server.story.gems.stones import hosts_of
from maid_server.story.quests.view import whereabouts

LessonId = Literal[
    "ask", "read", "errand", "finish", "tell", "gem", "link", "host", "scry", "alter", "plant", "compel", "end"
]  # fmt: skip
LESSONS: Final[tuple[str, ...]] = get_args(LessonId)
BEFORE_A_GEM: Final = LESSONS[: LESSONS.index("gem")]
_TYPED = re.compile(r"(?<!\w)'[^']+'")
MOST_ASKED: Final = 50


class LessonSpec(Spec):
    """The words for one step of the introduction."""

    lesson_id: Annotated[LessonId, AnyCase] = Field(description="What the player must do next.")
    text: str = Field(
        description="What they are told. It can hold `{mentor}` and `{where}`, `{gossip}` and `{gossip_where}`, "
        "`{giver}` and `{lead}`, and `{host}`."
    )
    alone: str = Field(default="", description="What they are told instead, if no NPC is tagged `mentor`.")


class PupilComponent(Component):
    """On a player who is still being shown the way."""

    done: list[str] = []
    reminded_of: str = ""
    """The lesson that was last repeated at login. None is repeated twice."""


def excuse_from_the_errand(pupil: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had no errand among its lessons. A pupil who is past that point is not sent back to it."""
    done = pupil.get("done", [])
    if "tell" in done or "gem" in done:
        return {"done": list(dict.fromkeys([*done, *BEFORE_A_GEM]))}
    return pupil


def lesson_for(player: Entity) -> str | None:
    pupil = player.try_peek(PupilComponent)
    if pupil is None or (player.world and not realm.world_spec(player.world).gems):
        return None
    return next(lesson for lesson in LESSONS if lesson not in pupil.done)


def mentor_in(world: World) -> Entity | None:
    """One who is up and about, if any is."""
    mentors = [each for each in world.having(plots.MENTOR).values() if each.has(realm.NPCComponent)]
    return min(mentors, key=lambda mentor: realm.room_id_of(mentor) is None, default=None)


def _gossip_for(world: World, player: Entity) -> Entity | None:
    """Somebody in the player's room who has news to give. Failing that the mentor, who always has something."""
    knowledge = world.resource(minds.KnowledgeManager)
    for npc in talk.onlookers(world, realm.room_id_of(player) or "", MOST_ASKED):
        news = knowledge.mind(npc.id).held(lambda claim: not claim.routine)
        if any(belief.confidence >= minds.ACCEPTED and not belief.secret for belief in news):
            return npc
    return mentor_in(world)


def lesson_text(world: World, player: Entity, lesson_id: str) -> str:
    lesson = world.resource(Content).table("lessons", LessonSpec)[lesson_id]
    if "{host}" in lesson.text and lesson_id != "host" and not any(hosts_of(world, player)):
        return lesson_text(world, player, "host")
    mentor = mentor_in(world)
    text = lesson.text
    if mentor is None:
        text = lesson.alone or lesson.text
    else:
        text = text.replace("{mentor}", realm.the_real(mentor))
        text = text.replace("{where}", usual_whereabouts(world, player, mentor))
    if "{gossip" in text and (gossip := _gossip_for(world, player)):
        is_here = minds.is_in_view(gossip, player)
        text = text.replace("{gossip_where}", "here" if is_here else usual_whereabouts(world, player, gossip))
        text = _with_person(world, text, "{gossip}", gossip)
    if "{lead}" in text or "{giver}" in text:
        lead = errands.first_lead(world, player)
        if lead is None:
            return paint("Hint: Type 'errands' to hear who wants help, or 'tell NAME about 1'.", Tone.MAGIC)
        text = text.replace("{lead}", f"{lead_text(lead)} {way_to_lead(world, player, lead)}")
        text = _with_person(world, text, "{giver}", lead.giver)
    text = _with_person(world, text, "{host}", next(iter(hosts_of(world, player)), None))
    return paint(f"Hint: {capital(text)}", Tone.MAGIC)


def _with_person(world: World, text: str, slot: str, npc: Entity | None) -> str:
    """Fill a slot with a name; or, within a quoted command, with one word of it."""
    if npc is None:
        return text.replace(slot, "NAME")
    text = _TYPED.sub(lambda typed: typed[0].replace(slot, handle_of(world, npc)), text)
    return text.replace(slot, realm.the_real(npc))


def usual_whereabouts(world: World, player: Entity, mentor: Entity) -> str:
    return whereabouts(world, player, autonomy.usual_place(world, mentor) or mentor.peek(realm.NPCComponent).home)
