"""Starting rumours, and passing them on."""

import re

from maid_server import minds, realm
from maid_server.commands import Context, command, slots
from maid_server.commands.everyday import speaking
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, paint
from maid_server.story import journal
from maid_server.story.journal.commands.entries import entry_numbered
from maid_server.story.reading import Manner
from maid_server.story.talk import Conversations
from maid_server.view import Audience

_ENTRY = re.compile(r"(?:(?:about|entry|journal) )+(.+)|(#?[0-9]+)", re.IGNORECASE)
_OBJECTS = {"person": "NAME", "thing": "THING", "place": "PLACE", "any": "SOMETHING", "none": ""}


@slots.slot("listener")
def listener(ctx: Context, typed: str) -> Entity:
    """An NPC in the room. The whole name of a player who is on means that player, however an NPC's begins."""
    player = realm.player_named(ctx.world, typed.split()[0])
    if player and player.id in ctx.world.resource(Audience).screens and realm.INVISIBLE not in player.tags:
        raise Refusal(f"Tell {realm.own_name(player)} what?")
    npcs = slots.bodies_here(ctx, typed, players=False)
    return slots.unmasked(slots.one_of(typed, npcs, "Nobody here answers to '{}', and no player of that name is on."))


@command("tell <npc:listener> entry <n:word>", "tell <player:player> entry <n:word>", topic="Talk", lasting=True)
def tell_entry(ctx: Context, n: str, npc: Entity | None = None, player: Entity | None = None) -> None:
    """Pass on a journal entry, to someone here or to a player anywhere.

    It goes in the name of whoever it came from, with any evidence, so your own credit is safe unless you 'believe'
    or 'dispute' it. One that you dispute, you deny. To a villager, 'tell NPC about the ogre' also works.
    """
    journal.tell_entry(ctx.world, ctx.actor, npc or player or ctx.actor, entry_numbered(ctx, n))


@command("tell <npc:listener> [that] <claim>", topic="Talk", lasting=True)
def tell(ctx: Context, npc: Entity, claim: str) -> None:
    """Tell someone something on your own word, true or not. 'claims' lists what can be said.

    They believe you as far as they trust you, and pass it on. If they find that it was false, they believe you less
    from then on. A place and a time are optional. Saying the opposite takes it back.

      tell smith that the miller stole my lantern at the mill an hour ago
      tell smith that the miller did not rob you
      tell smith that I killed the ogre
    """
    journal.check_hearer(ctx.world, ctx.actor, npc)
    if entry := _ENTRY.fullmatch(claim):
        journal.tell_entry(ctx.world, ctx.actor, npc, entry_numbered(ctx, entry[1] or entry[2]))
    else:
        ctx.world.resource(Conversations).hear(ctx.actor, npc, claim, Manner.TELL)


@command("tell <player:player> that <claim>", topic="Talk", lasting=True)
def tell_player(ctx: Context, player: Entity, claim: str) -> None:
    """Put a claim in another player's journal, on your own word. Anything that is not a claim is whispered."""
    try:
        said = journal.parse(ctx.world, ctx.actor, player, claim)
    except Refusal:
        speaking.whisper.function(ctx, player, f"that {claim}")
    else:
        journal.tell_claim(ctx.world, ctx.actor, player, said)


@command("claims", topic="Talk", exact=True)
def claims(ctx: Context) -> None:
    """List the kinds of thing that you can tell people."""
    lines = [paint("What you can tell people", Tone.TITLE)]
    for rule in ctx.world.resource(minds.KnowledgeManager).predicates.values():
        if rule.phrases:
            first, *others = rule.phrases
            form = " ".join(filter(None, ("NAME", first, _OBJECTS[rule.object])))
            if rule.other_word:
                form += f" [{rule.other_word} NAME]"
            also = [phrase for phrase in others if not phrase.startswith(("am ", "are ", "were "))][:3]
            lines.append(f"  {form:<35}  {paint(', '.join(also), Tone.FAINT)}")
    lines.append(
        "Other words for these will do, in any tense, as will 'I', 'you', 'someone' and 'not'. You can add a number, "
        "a place ('at the inn', 'here') and a time ('just now', 'an hour ago', 'last night', 'yesterday at 3pm')."
    )
    ctx.send("\n".join(lines))
