"""Builders' commands for looking into minds and changing them."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Final

from msgspec.structs import replace

from maid_server import minds
from maid_server.commands.context import Context
from maid_server.commands.slots import find_anywhere, slot
from maid_server.commands.table import command
from maid_server.engine import NEVER, Entity, Refusal, Role, World, paced
from maid_server.engine.text import Tone, capital, counted, did_you_mean, listing, paint
from maid_server.minds import Belief, Claim, GossipSystem, KnowledgeEntry, KnowledgeManager, Relationships, Stance, Tier
from maid_server.minds.social.relationships import LIMIT
from maid_server.minds.spreading.trace import Hop, Trace, search
from maid_server.realm import Names, NPCComponent, is_player, own_name

MOST_BELIEFS: Final = 200
MOST_SHOWN: Final = 5
"""Stories, origins or detailed beliefs in one reply."""
MOST_HOPS: Final = 40
MOST_NAMES: Final = 12
DEEPEST: Final = 12
_PART: Final = re.compile(r'"([^"]*)"|(\S+)')

minds_command = partial(command, topic="Minds", role=Role.BUILDER)


def _thinker(ctx: Context, typed: str) -> Entity:
    """A player or an NPC with a mind, anywhere."""
    found = find_anywhere(ctx, typed.strip('"'), lambda each: each.has(NPCComponent) or is_player(each), "NPC")
    if not KnowledgeManager.has_mind(found):
        raise Refusal(capital(f"{own_name(found)} is a monster or an animal, and holds no beliefs."))
    return found


thinker = slot("thinker")(_thinker)


@slot("feeling")
def feeling(ctx: Context, typed: str) -> float:
    if not re.fullmatch(r"[-+]?[0-9]{1,3}(\.[0-9]+)?", typed) or abs(float(typed)) > LIMIT:
        raise Refusal(f"'{typed[:60]}' should be a number from -100 to 100.")
    return float(typed)


@minds_command("@gossip [status]")
async def gossip_status(ctx: Context) -> None:
    """Show how many pairs of NPCs could gossip now, and how many are cooling down."""
    system: GossipSystem | None = ctx.world.get_data("gossip_system")
    if system is None:
        raise Refusal("Gossip system is not active.")
    counts: list[int] = []
    await paced(map(counts.append, system.count_pairs()))
    pairs = sum(counts)
    ctx.send(
        f"Gossip pairs: {pairs}, cooldowns: {system.cooldown_count}\n"
        f"Up to {counted(system.exchanges_per_tick, 'exchange')} a tick, with a cooldown of "
        f"{counted(system.cooldown_ticks, 'tick')}. {counted(system.tellings, 'telling')} since the server started; "
        f"{counted(len(ctx.world.resource(KnowledgeManager).claims), 'claim')} known."
    )


@minds_command("@knowledge add [<words>]", lasting=True)
def add_knowledge(ctx: Context, words: str = "") -> None:
    """Have an NPC know something as if it had seen it: @knowledge add NPC SUBJECT PREDICATE OBJECT [CONFIDENCE].

    Name what is in the world by its id or its whole name, and put quotes around anything with a space:
    @knowledge add smith dragon spotted_near "mountain pass"
    """
    npc, (subject, predicate, *rest) = _parts(ctx, words)
    confidence = 1.0
    if len(rest) > 1 and re.fullmatch(r"[-+]?[0-9]*\.?[0-9]+", rest[-1]):
        confidence = float(rest.pop())
    if abs(confidence) > 1:
        raise Refusal("A confidence is from -1 to 1. If that number is part of the object, put the object in quotes.")
    knowledge = ctx.world.resource(KnowledgeManager)
    entry = KnowledgeEntry(_id_for(ctx.world, subject), predicate, _id_for(ctx.world, " ".join(rest)), confidence)
    if knowledge.add(npc.id, entry) is None:
        raise Refusal(capital(f"{own_name(npc)} already holds {knowledge.capacity} beliefs that matter more."))
    npc.mark_lasting()
    ctx.send(f"Added knowledge entry for {own_name(npc)}.")
    if predicate not in knowledge.predicates and (hint := did_you_mean(predicate, knowledge.predicates)):
        ctx.send(f"'{predicate}' is not a declared predicate, so it is middling news that never expires.{hint}")


@minds_command("@knowledge remove [<words>]", lasting=True)
def remove_knowledge(ctx: Context, words: str = "") -> None:
    """Erase a belief and its memory: @knowledge remove NPC SUBJECT PREDICATE OBJECT. Gossip may bring it back."""
    npc, (subject, predicate, *rest) = _parts(ctx, words)
    world = ctx.world
    object = " ".join(rest)
    remove = ctx.world.resource(KnowledgeManager).remove
    if not (
        remove(npc.id, subject, predicate, object)
        or remove(npc.id, _id_for(world, subject), predicate, _id_for(world, object))
    ):
        raise Refusal(capital(f"{own_name(npc)} holds no such belief. '@knowledge {npc.id}' lists them."))
    npc.mark_lasting()
    ctx.send(f"Removed knowledge entry for {own_name(npc)}.")


@minds_command("@knowledge <npc:thinker> [about] [<topic>]")
def show_knowledge(ctx: Context, npc: Entity, topic: str = "") -> None:
    """List what an NPC believes. With a topic, show where each such belief came from."""
    world = ctx.world
    mind = world.resource(KnowledgeManager).mind(npc.id)
    if topic:
        found = minds.beliefs_about(world, npc.id, topic)
        if not found:
            raise Refusal(capital(f"{own_name(npc)} holds nothing about '{topic[:60]}'."))
        lines = [line for belief in found[:MOST_SHOWN] for line in _explain(world, mind, belief)]
        ctx.send("\n".join([*lines, *_more(len(found), MOST_SHOWN, "; add a word to narrow it")]))
        return
    beliefs = mind.held()
    lines = [f"Knowledge ({len(beliefs)}):", *map(_entry, beliefs[-MOST_BELIEFS:]), *_more(len(beliefs), MOST_BELIEFS)]
    if memories := mind.remembered():
        lines += [f"Memories ({len(memories)}):", *(f"  {belief.claim}" for belief in memories)]
    if secrets := [str(belief.claim) for belief in beliefs if belief.secret]:
        lines.append(f"Keeps secret: {'; '.join(secrets)}")
    if doubted := [f"{each} {mind.credibility(each):.2f}" for each in mind.verdicts if mind.credibility(each) < 1]:
        lines.append(f"Credibility: {', '.join(doubted)}")
    ctx.send("\n".join(lines))


@minds_command("@trace <words>")
async def trace(ctx: Context, words: str) -> None:
    """Show who told whom a story, when and at what weight, where it changed, and who believes it now.

    Name the story by any of its words or ids, or by its number, as in '@trace #70'.
    """
    world = ctx.world
    found = list[Claim]()
    claims = world.resource(KnowledgeManager).claims
    if not re.fullmatch(r"#[0-9]{1,18}", words):
        await paced(search(world, words, found))
    elif (numbered := claims.get(int(words[1:]))) is not None:
        found.append(numbered)
    if not found:
        raise Refusal(f"Nobody holds a story about '{words[:60]}'.")
    first = max(found, key=_prominence)
    traces = [Trace(world, first)]
    for each in traces:
        await paced(each.gather())
        ctx.send("\n".join(_spread(world, each)))
        traces += [Trace(world, version) for version in claims.versions(each.claim)][: MOST_SHOWN - len(traces)]
    if others := [claim for claim in found if all(claim is not each.claim for each in traces)]:
        lines = [f"  #{claim.id} {minds.word(world, claim)}" for claim in others[: -MOST_SHOWN - 1 : -1]]
        ctx.send("\n".join(["Other stories that fit:", *lines, *_more(len(others), MOST_SHOWN)]))


@minds_command("@relationship <npc:thinker> <other:thinker> <friendliness:feeling> [<trust:feeling>]", lasting=True)
def set_relationship(ctx: Context, npc: Entity, other: Entity, friendliness: float, trust: float | None = None) -> None:
    """Set how an NPC feels about someone, from -100 to 100. This is one direction only, and does not drift."""
    if npc is other:
        raise Refusal("A relationship takes two.")
    ctx.world.resource(Relationships).set(npc.id, other.id, friendliness, trust)
    ctx.send(_feeling(ctx.world, npc.id, other.id))


@minds_command("@relationship <npc:thinker> [<other:thinker>]")
def show_relationships(ctx: Context, npc: Entity, other: Entity | None = None) -> None:
    """Show how an NPC feels about everyone, or how two feel about each other."""
    world = ctx.world
    if other is not None:
        view = minds.opinion(world, npc.id, other.id)
        because = ""
        if view.reason:
            because = f", mostly because {minds.word(world, view.reason.claim)}"
        ctx.send(
            f"{_feeling(world, npc.id, other.id)}\n{_feeling(world, other.id, npc.id)}\n"
            + capital(f"{own_name(npc)}'s opinion: regard {view.regard:.2f}, fear {view.fear:.2f}{because}.")
        )
        return
    ties = world.resource(Relationships).ties(npc.id)
    strongest = sorted(ties, key=lambda other_id: -abs(ties[other_id].friendliness))[:MOST_HOPS]
    lines = [_feeling(world, npc.id, other_id) for other_id in strongest] + _more(len(ties), MOST_HOPS)
    ctx.send("\n".join(lines) or capital(f"{own_name(npc)} is neutral toward everyone."))


def _parts(ctx: Context, words: str) -> tuple[Entity, list[str]]:
    parts = [plain or quoted.strip() for quoted, plain in _PART.findall(words)]
    if len(parts) < 3 or not all(parts[:3]):
        raise Refusal('Give an NPC, a subject, a predicate and an object: smith dragon spotted_near "mountain pass"')
    if any(part.startswith('"') for part in parts):
        raise Refusal("A quote is not closed.")
    if " " in parts[2]:
        raise Refusal(f"A predicate is one word, such as {parts[2][:60].replace(' ', '_')}.")
    npc = _thinker(ctx, parts[0])
    if f" {parts[0]} {parts[1]} ".lower() in f" {own_name(npc)} ".lower():
        raise Refusal(f'Put a name of several words in quotes, as "{own_name(npc)}", or use its id, {npc.id}.')
    return npc, parts[1:]


def _id_for(world: World, text: str) -> str:
    """The id of the one thing that has exactly this name. Anything else is an id already, or plain text."""
    named = [each.id for each in world.resource(Names).find(text) if own_name(each).lower() == text.lower()]
    if len(named) == 1 and text not in world.entities:
        return named[0]
    return text


def _who(world: World, someone_id: str) -> str:
    """A name, with the id where it is one of several alike."""
    name = minds.name_for(world, someone_id)
    if "#" in someone_id:
        return f"{name} [{someone_id}]"
    return name


def _more(total: int, shown: int, advice: str = "") -> list[str]:
    if total > shown:
        return [f"  ...and {total - shown:,} more{advice}."]
    return []


def _entry(belief: Belief) -> str:
    row = f"- {belief.claim} (confidence={belief.confidence:.2f})"
    if belief.claim.count > 1:
        return f"{row}, told as {belief.claim.count} of them"
    return row


def _occasion(world: World, claim: Claim) -> str:
    stamp = world.clock.stamp
    if claim.expires == NEVER:
        ending = "never expires"
    else:
        ending = f"expire{'d' if claim.expired else 's'} {stamp(claim.expires)}"
    return f"#{claim.id}, {minds.truth_of(world, claim)}; {stamp(claim.tick)}; {ending}"


def _explain(world: World, mind: minds.Mind, belief: Belief) -> Iterator[str]:
    claim = belief.claim
    claims = world.resource(KnowledgeManager).claims
    notes = {"secret": belief.secret, "only an idea": belief.idea, "sustained": belief.sustained}
    yield _entry(belief)
    yield f"  {capital(', '.join([belief.stance, *filter(notes.get, notes)]))}. Claim {_occasion(world, claim)}."
    for origin in belief.origins:
        direct = {origin.id: "in person", mind.id: "at first hand"}
        how = direct.get(origin.teller) or f"told by {_who(world, origin.teller)}"
        trusted = mind.credibility(origin.id, claim)
        row = f"  {origin.weight:+.2f} from {_who(world, origin.id)}, {how}, {world.clock.stamp(origin.tick)}"
        if trusted < 1:
            row += f" (credibility {trusted:.2f})"
        yield row
    yield from (f"  Against it: {rival.claim} ({rival.confidence:.2f})" for rival in mind.rivals(claim))
    yield from (f"  Linked to: {link}" for link in map(claims.get, claim.links) if link is not None)


def _spread(world: World, story: Trace) -> Iterator[str]:
    claim = story.claim
    yield f"{paint(capital(minds.word(world, claim)), Tone.TITLE)} ({_occasion(world, claim)})"
    if really := _what_really_happened(world, claim):
        yield f"  In truth, {really}."
    if claim.changed_by:
        yield f"  The story changed here: {_who(world, claim.changed_by)} made it from #{claim.changed_from}."
    for rank, (origin_id, reach) in enumerate(story.reach.most_common(MOST_SHOWN)):
        hops = list(islice(story.tree(origin_id), MOST_HOPS // 4 if rank or claim.changed_by else MOST_HOPS))
        yield from (_hop(world, claim, origin_id, hop) for hop in hops)
        yield from _more(reach, sum(hop.heard is not None for hop in hops), " who had it from this origin")
    yield from _more(len(story.reach), MOST_SHOWN, " origins")
    for label, stance in (("Accept", Stance.ACCEPTED), ("Doubt", Stance.CONTESTED), ("Reject", Stance.REJECTED)):
        if holders := story.stances[stance]:
            names = [_who(world, each) for each in holders[:MOST_NAMES]]
            if len(holders) > MOST_NAMES:
                names.append(f"{len(holders) - MOST_NAMES:,} more")
            yield f"  {label} it ({len(holders):,}): {listing(names)}"


def _prominence(claim: Claim) -> tuple[bool, bool, float, bool, int]:
    """Of the stories that fit some words, the one to show is live, unembellished, weighty, has a doer, and is new."""
    return not claim.expired, not claim.changed_by, claim.importance, claim.subject != minds.SOMEONE, claim.id


def _what_really_happened(world: World, claim: Claim) -> str:
    """Empty if the claim is the whole truth, or if nothing of the kind happened."""
    truth = world.resource(KnowledgeManager).truth
    culprit = truth.culprit(claim)
    count = min(claim.count, truth.count(claim))
    if not culprit or (culprit, count) == (claim.subject, claim.count):
        return ""
    if claim.predicate == minds.HAS_TRAITS:
        return f"that is {_who(world, culprit)}"
    return minds.word(world, replace(claim, subject=culprit, subject_name=_who(world, culprit), count=count))


def _hop(world: World, claim: Claim, origin_id: str, hop: Hop) -> str:
    who = _who(world, hop.holder_id)
    heard = hop.heard
    if heard is None and hop.holder_id == origin_id and origin_id in (claim.changed_by, claim.accused):
        return f"  {who} began it"
    if heard is None:
        return f"  (a gap: {who} passed on {_who(world, origin_id)}'s word, and no longer holds it)"
    if heard.teller != hop.holder_id:
        what = f"-> {who}"
    elif heard.is_evidence:
        what = f"{who} found {_who(world, origin_id)}"
    else:
        what = f"{who}, at first hand"
    return f"  {'  ' * min(hop.depth, DEEPEST)}{what}: {heard.weight:+.2f}, {world.clock.stamp(heard.tick)}"


def _feeling(world: World, holder_id: str, other_id: str) -> str:
    tie = world.resource(Relationships).tie(holder_id, other_id)
    drift = ""
    if tie.days:
        drift = f"; drifting back to {tie.usual_friendliness:.0f} and {tie.usual_trust:.0f}"
    return capital(
        f"{_who(world, holder_id)} toward {_who(world, other_id)}: "
        f"{Tier.at(tie.friendliness).name.lower()} (friendliness {tie.friendliness:.0f}, trust {tie.trust:.0f}{drift})"
    )
