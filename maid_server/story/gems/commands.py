"""Gems: putting one on someone, reading their mind, and changing it."""

from maid_server import minds, realm
from maid_server.commands import Context, bodies_here, carried, command, one_of, slot
from maid_server.engine import Entity, Refusal
from maid_server.engine.text import Tone, capital, listing, paint
from maid_server.story import journal
from maid_server.story.gems import hosts, lessons, scrying, stones
from maid_server.story.gems.uses import capture, changes, compulsion
from maid_server.story.gems.uses.changes import MemoryChange
from maid_server.story.gems.view import gems_text
from maid_server.story.journal.mysteries.view import hint_for
from maid_server.story.quests.view import leads_for

_PLANT = "<host:host> [<how:force>] that <claim>"
_ALTER = "<host:host> [<how:force>] <memory> to <claim>"
_ERASE = "<host:host> [about|that] <memory>"


@slot("host")
def host_named(ctx: Context, typed: str) -> Entity:
    """An NPC, anywhere, who carries a gem that the player has linked."""
    realm.require_awake(ctx.actor)
    own_hosts = stones.hosts_of(ctx.world, ctx.actor)
    if found := realm.matching(typed, own_hosts):
        return found[0]
    if realm.player_named(ctx.world, typed) and not realm.npc_called(ctx.world, typed.lower()):
        raise Refusal("A gem never works on a player.")
    if own_hosts:
        yours = f"Your gems are on {listing(map(realm.the, own_hosts))}."
    else:
        yours = "Type 'gems' to see what you have."
    raise Refusal(f"Nobody called '{typed[:60]}' carries a gem that you have linked. {yours}")


@slot("gem")
def loose_gem(ctx: Context, typed: str) -> Entity:
    return _carried_as(ctx, typed, stones.GEM)


@slot("ring")
def empty_ring(ctx: Context, typed: str) -> Entity:
    return _carried_as(ctx, typed, stones.RING)


def _carried_as(ctx: Context, typed: str, tag: str) -> Entity:
    """Of several that answer to a name, one that has the tag and holds nothing."""
    fittest = sorted(carried(ctx), key=lambda item: (tag not in item.tags, len(realm.things_in(ctx.world, item))))
    item = one_of(typed, fittest, "You have no '{}'.")
    if tag not in item.tags:
        raise Refusal(capital(f"{realm.the(item)} is not a {tag}."))
    return item


@slot("force")
def force(ctx: Context, typed: str) -> float:
    if typed.lower() not in changes.FORCES:
        raise Refusal(f"You can do it 'firmly' or 'utterly', but not '{typed[:60]}'.")
    return changes.FORCES[typed.lower()]


@command("hint|hints [<choice:word>]", topic="Gems")
def hint(ctx: Context, choice: str = "") -> None:
    """Show your next step, as a newcomer or in a mystery. 'hint off' ends the lessons; the gem is still yours."""
    if choice.lower() != "off" and (nudge := hint_for(ctx.world, ctx.actor)):
        ctx.send(paint(nudge, Tone.MAGIC))
        return
    lesson_id = lessons.lesson_for(ctx.actor)
    if lesson_id is None:
        leads = "\n".join(leads_for(ctx.world, ctx.actor))
        ctx.send(paint(leads or "There are no more hints. Try 'errands', 'notoriety', 'gems' or 'help'.", Tone.MAGIC))
    elif choice.lower() == "off":
        ctx.actor.remove(lessons.PupilComponent)
        ctx.send("No more hints. Type 'gems' to see where a gem can be had.")
    else:
        ctx.send(lessons.lesson_text(ctx.world, ctx.actor, lesson_id))


@command("gems|power", topic="Gems")
def show_gems(ctx: Context) -> None:
    """Show your power, where each of your gems is, and when you can have another.

    A gem that you have linked lets you read and change the mind of the villager who carries it, from anywhere:
    'set' it in a ring, 'link' it, 'subdue' someone, 'give' it to them, and 'release' them. Then 'scry', 'merge',
    'predict', 'plant', 'alter', 'erase', 'sustain' and 'compel'. Each has its own help.
    """
    ctx.send(gems_text(ctx.world, ctx.actor))


@command("set <gem:gem> in|into <ring:ring>", "put <gem:gem> in|into <ring:ring>", topic="Gems", lasting=True)
def set_gem(ctx: Context, gem: Entity, ring: Entity) -> None:
    """Set a gem in a ring, where it is far less likely to be lost, stolen or noticed by the guard."""
    realm.require_peace(ctx.actor)
    if realm.things_in(ctx.world, ring):
        raise Refusal(capital(f"{realm.the(ring)} has a gem in it already."))
    realm.transfer(ctx.world, gem, ring)
    ctx.send(f"You press {realm.the(gem)} into {realm.the(ring)}, where it could pass for glass.")


@command("link [to] <gem>", topic="Gems", lasting=True)
def link(ctx: Context, gem: str) -> None:
    """Make a gem answer to you. Name the gem, its ring, or whoever here carries it.

    A gem that you find or steal becomes yours, if your rank allows you another.
    """
    world = ctx.world
    bearers = [ctx.actor, *bodies_here(ctx)[:100]]
    found = [
        stone
        for bearer in bearers
        for stone in stones.gems_in(world, bearer)
        if realm.matching(gem, [stone, stones.setting_of(world, stone), bearer])
    ]
    if not found:
        raise Refusal(f"There is no gem that answers to '{gem[:60]}' on you, or on anyone here.")
    linked = [each for each in stones.gems_of(world, ctx.actor) if each.peek(stones.GemComponent).linked]
    chosen = min(found, key=lambda stone: stone in linked)
    stones.link(world, ctx.actor, chosen)
    host = stones.host_of(world, chosen)
    if host:
        opens = f"The mind of {realm.the_real(host)} lies open to you."
    else:
        opens = "Now it needs someone to carry it."
    ctx.send(paint(f"The gem grows warm, and answers to you. {opens}", Tone.MAGIC))


@command("unlink <number:number>", topic="Gems", lasting=True, exact=True)
def unlink(ctx: Context, number: int) -> None:
    """Give up a gem, by its number in 'gems'. It crumbles, wherever it is, and in six hours you can have another."""
    owned = stones.gems_of(ctx.world, ctx.actor)
    if not 1 <= number <= len(owned):
        raise Refusal(f"You have no gem {number}. Type 'gems' for their numbers.")
    stones.shatter(ctx.world, owned[number - 1])
    ctx.send(paint("You let go of the gem, and feel it crumble.", Tone.MAGIC))


@command("subdue|capture <target:here>", topic="Gems", lasting=True)
def subdue(ctx: Context, target: Entity) -> None:
    """Try to overpower someone, so that you can lead them about and 'give' them a gem. They get free in three hours.

    It is easier on the weak, the wounded and the sleeping. They will remember it, and so will anyone who sees.
    Only a close friend takes a gem willingly.
    """
    capture.subdue(ctx.world, ctx.actor, target)


@command("release [<captive:here>]", topic="Gems", lasting=True)
def release(ctx: Context, captive: Entity | None = None) -> None:
    """Let your captive go."""
    captive = captive or next(iter(realm.captives_of(ctx.world, ctx.actor)), None)
    if captive is None:
        raise Refusal("You are not holding anyone.")
    realm.release(ctx.world, ctx.actor, captive)


@command(
    "scry [<host:host>] [page <page:number>]", "scry <host:host> [about] <topic> [page <page:number>]", topic="Gems"
)
def scry(ctx: Context, host: Entity | None = None, topic: str = "", page: int = 1) -> None:
    """See where a host is and all that it believes, secrets too, from anywhere and at no cost.

    Add words to narrow it, or a memory's number for who said it and what it rests on. The numbers are the host's
    own, not your journal's, and the other gem commands take them.
    """
    world = ctx.world
    realm.require_awake(ctx.actor)
    own_hosts = stones.hosts_of(ctx.world, ctx.actor)
    if not own_hosts:
        raise Refusal("Nobody carries a gem of yours.")
    if host is None and len(own_hosts) > 1:
        raise Refusal(f"Scry {listing(map(realm.the, own_hosts), 'or')}?")
    host = host or own_hosts[0]
    one = topic.lstrip("#").isdecimal()
    beliefs = hosts.scry(world, ctx.actor, host, "" if one else topic)
    if one:
        ctx.send(scrying.belief_text(world, ctx.actor, host, hosts.belief_named(world, ctx.actor, host, topic)))
    else:
        ctx.send(scrying.mind_text(world, ctx.actor, host, beliefs, page, topic))


@command("merge [with] <host:host> [<memory>]", topic="Gems", lasting=True)
def merge(ctx: Context, host: Entity, memory: str = "") -> None:
    """Copy what a host believes into your journal. Conflicts with your own view are listed, and left to you.

    Name one memory, by its number in 'scry' or by words, to bring in just that, conflict or not.
    """
    only = _memory(ctx, host, memory)
    ctx.send(scrying.merge_text(ctx.world, ctx.actor, host, hosts.merge(ctx.world, ctx.actor, host, only)))


def _memory(ctx: Context, host: Entity, typed: str) -> minds.Belief | None:
    if not typed:
        return None
    return hosts.belief_named(ctx.world, ctx.actor, host, typed)


def _change(ctx: Context, host: Entity, memory: str, claim: str, weight: float) -> MemoryChange:
    old = _memory(ctx, host, memory)
    if not claim:
        return MemoryChange(host, old)
    realm.check_voice(ctx.actor)
    return MemoryChange(host, old, journal.parse(ctx.world, ctx.actor, host, claim), weight)


def _work(ctx: Context, change: MemoryChange) -> None:
    forecast = changes.make_change(ctx.world, ctx.actor, change)
    ctx.send(scrying.outcome_text(ctx.world, ctx.actor, change, forecast))


@command(f"predict [plant] {_PLANT}", f"predict alter {_ALTER}", f"predict erase {_ERASE}", topic="Gems")
def predict(ctx: Context, host: Entity, memory: str = "", claim: str = "", how: float = changes.PLAIN) -> None:
    """See whether a plant, alter or erase would take, what it would cost and what stands in its way. It is free."""
    change = _change(ctx, host, memory, claim, how)
    ctx.send(scrying.forecast_text(ctx.world, ctx.actor, change, changes.predict(ctx.world, change)))


@command(f"plant [in] {_PLANT}", topic="Gems", lasting=True)
def plant(ctx: Context, host: Entity, claim: str, how: float = changes.PLAIN) -> None:
    """Give a host a memory of its own: 'plant Ann that I rescued Ann'. Try it with 'predict' first.

    It weighs 75%; 'plant Ann firmly that' makes it 85% and 'utterly' 100%, for up to double the power. Details and
    conflicts cost more. One that is rejected stays as an idea, and makes every later change dearer and weaker.
    """
    _work(ctx, _change(ctx, host, "", claim, how))


@command(f"alter {_ALTER}", topic="Gems", lasting=True)
def alter(ctx: Context, host: Entity, memory: str, claim: str, how: float = changes.PLAIN) -> None:
    """Put one memory in place of another: 'alter Ann 2 to Bo gave the ring to Ann'.

    Name the old one by its number in 'scry', or by words. 'firmly' or 'utterly' may follow the host's name.
    """
    _work(ctx, _change(ctx, host, memory, claim, how))


@command(f"erase {_ERASE}", topic="Gems", lasting=True)
def erase(ctx: Context, host: Entity, memory: str) -> None:
    """Take a memory from a host, by its number in 'scry' or by words. Gossip can bring it back."""
    _work(ctx, _change(ctx, host, memory, "", changes.PLAIN))


@command("sustain <host:host> <memory>", topic="Gems", lasting=True)
def sustain(ctx: Context, host: Entity, memory: str) -> None:
    """Hold one of a host's own memories against all denial, for four power an hour. Do it again to stop."""
    belief = hosts.belief_named(ctx.world, ctx.actor, host, memory)
    held = compulsion.sustain(ctx.world, ctx.actor, host, belief)
    belief = ctx.world.resource(minds.KnowledgeManager).mind(host.id).recall(belief.claim.id) or belief
    if held:
        text = "You take hold of the memory. No denial will shake it."
    else:
        text = "You let the memory fend for itself."
    ctx.send(f"{paint(text, Tone.MAGIC)}\n{scrying.belief_line(ctx.world, ctx.actor, host, belief)}")


@command("compel <host:host> [to gossip] [about] [<memory>]", topic="Gems", lasting=True)
def compel(ctx: Context, host: Entity, memory: str = "") -> None:
    """Send a host off to tell up to fifteen people one thing, for four power. Unnamed, it is what you last planted."""
    belief = compulsion.compel(ctx.world, ctx.actor, host, _memory(ctx, host, memory))
    story = minds.word(ctx.world, belief.claim, listener=ctx.actor.id, denied=belief.confidence < 0, named=host.id)
    if host.peek(realm.NPCComponent).autonomous:
        whom = "everyone"
    else:
        whom = "all who stop by"
    ctx.send(paint(capital(f"{realm.the_real(host)} is seized by an urge to tell {whom} that {story}."), Tone.MAGIC))
