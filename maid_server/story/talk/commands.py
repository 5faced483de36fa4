"""Talking to villagers."""

from itertools import islice

from maid_server import minds, realm, rules
from maid_server.commands import CROWD, Context, bodies_here, command
from maid_server.engine import TICKS_PER_HOUR, Entity, Refusal, Role
from maid_server.engine.text import capital
from maid_server.story.reading import Act, Intent, Manner, Mention, Sort
from maid_server.story.talk import Conversations, is_free, speech
from maid_server.story.talk.conversation import offend
from maid_server.story.talk.words import WORDS

MOST_CANDIDATES = 5
_OPEN = {Sort.ASKED: "asked for", Sort.ANYONE: "any", Sort.SOMEONE: "an unknown doer"}


@command("talk|speak [to|with] <npc:npc> [<words>]", topic="Talk")
def talk(ctx: Context, npc: Entity, words: str = "") -> None:
    """Greet someone, or say something to them in your own words: a question, a piece of news, or manners.

    They remember what you were talking about, so 'he', 'that' and 'there' will do, and they forgive slips of typing.

      talk smith who stole the lantern?
      talk smith where were you at noon?
      talk smith the miller's son was seen near the barn
    """
    _converse(ctx, npc, words, Manner.TALK)


@command("greet|hello|hi|hey [<npc:npc>]", topic="Talk", exact=True)
def greet(ctx: Context, npc: Entity | None = None) -> None:
    """Say hello to someone, or to whoever is nearest."""
    if npc := npc or next(filter(is_free, bodies_here(ctx)), None):
        talk.function(ctx, npc)
    else:
        realm.say(ctx.world, ctx.actor, "Hello.")


@command("ask <npc:npc> [<question>]", topic="Talk")
def ask(ctx: Context, npc: Entity, question: str = "about news") -> None:
    """Quietly ask a question, or ask about a person, place or thing, or about 'news', 'work', 'wares' or 'me'.

    They say how sure they are and who told them, and what they say goes in your journal. Ask again to hear
    more. People who distrust you say little, and secrets are for those whom they trust well.

      ask smith about the miller
      ask smith who wears hobnailed boots
    """
    _converse(ctx, npc, question, Manner.ASK)


@command("say|shout|yell <words>", topic="Speaking")
def say(ctx: Context, words: str) -> None:
    """Speak to the room. A line that starts with ' does the same.

    A villager whom you name will answer. With no other player here, so will the one that you last spoke with.
    """
    addressed = _addressed(ctx, words)
    if addressed and not minds.refuses(ctx.world, addressed[0].id, realm.seen_id(ctx.actor)):
        npc, act = addressed
        _converse(ctx, npc, words, Manner.TALK, act)
    else:
        realm.say(ctx.world, ctx.actor, words)


@command("insult|taunt|mock <npc:npc>", topic="Talk", lasting=True, exact=True)
def insult(ctx: Context, npc: Entity) -> None:
    """Be rude to someone. It is no crime, but they will remember it, and onlookers will talk."""
    _abuse(ctx, npc, ctx.world.chance("jibes").choice(WORDS["jibes"]), "insulted", "insult")


@command("threaten|bully <npc:npc>", topic="Talk", lasting=True, exact=True)
def threaten(ctx: Context, npc: Entity) -> None:
    """Menace someone. It earns more infamy than an insult. To get something by it, see 'help blackmail'."""
    _abuse(ctx, npc, ctx.world.chance("jibes").choice(WORDS["threats"]), "threatened", "threatened")


def _abuse(ctx: Context, npc: Entity, words: str, predicate: str, occasion: str) -> None:
    speech.check_can_hear(npc, ctx.actor)
    offence = (realm.seen_id(ctx.actor, npc), predicate, npc.id)
    if not ctx.world.resource(Conversations).offences.take(offence, TICKS_PER_HOUR):
        raise Refusal(capital(f"{realm.the(npc)} heard you the first time, and has stopped listening."))
    if minds.opinion(ctx.world, npc.id, ctx.actor.id).cowed:
        occasion = "cowed_by_abuse"
    realm.say(ctx.world, ctx.actor, words, npc)
    offend(ctx.world, ctx.actor, predicate, npc)
    speech.say(ctx.world, npc, occasion, ctx.actor)


@command("@parse <npc:any_npc> <words>", topic="Minds", role=Role.BUILDER)
def parse(ctx: Context, npc: Entity, words: str) -> None:
    """Show how a line would be read if you said it to an NPC now. Nothing is said."""
    act = ctx.world.resource(Conversations).read(ctx.actor, npc, words, Manner.TALK)
    rows = {"Words": act.text, "Act": act.intent.value}
    if act.deed:
        rows["Predicate"] = act.deed.predicate if act.deed.true else f"{act.deed.predicate} (denied)"
        for role, mention in act.deed.parts.items():
            rows[role.capitalize()] = _explained(mention)
    else:
        rows["About"] = _explained(act.about) if act.about else ""
        rows["Names"] = "; ".join(_explained(mention) for mention in act.mentions if mention is not act.about)
        rows["Points at"] = ", ".join(act.predicates)
    rows["Asks"] = act.asks if act.is_question else ""
    if act.span:
        rows["Time"] = f"{ctx.world.clock.stamp(act.span.first)} to {ctx.world.clock.stamp(act.span.last)}"
    rows["Problem"] = act.problem
    ctx.send("\n".join(f"{label + ':':<11}{value}" for label, value in rows.items() if value))


def _explained(mention: Mention) -> str:
    meaning = _OPEN.get(mention.sort) or " or ".join(mention.ids()[:MOST_CANDIDATES]) or "nothing that is known"
    if mention.count:
        meaning += f", {mention.count} of them"
    return f"'{mention.text}' = {meaning}"


def _converse(ctx: Context, npc: Entity, words: str, manner: Manner, act: Act | None = None) -> None:
    """A statement goes into the journal, so it waits on the save as `tell` does."""
    conversations = ctx.world.resource(Conversations)
    if words and act is None:
        act = conversations.read(ctx.actor, npc, words, manner)
    is_lasting = act is not None and act.intent is Intent.STATEMENT
    may_set_off_rule = (act is None or act.intent is Intent.GREET) and npc.has(rules.ListenerComponent)
    if is_lasting:
        ctx.host.check_saving()
    conversations.hear(ctx.actor, npc, words, manner, act)
    if is_lasting or may_set_off_rule:
        ctx.screen.hold()


def _addressed(ctx: Context, words: str) -> tuple[Entity, Act] | None:
    """The NPC to whom something said to the room is meant, and what it makes of it."""
    conversations = ctx.world.resource(Conversations)
    places = ctx.world.resource(realm.Places)
    room_id = ctx.room.id
    bodies = list(islice(places.bodies_in(room_id), CROWD))
    said = realm.words_of(words)
    ends = {*said[:2], *said[-1:]}
    words_by_id = ctx.world.resource(realm.Names).filed
    named = [each for each in bodies if not ends.isdisjoint(words_by_id.get(each.id, ()))]
    for npc in [each for each in named if is_free(each) and realm.seen_id(each) == each.id][:2]:
        act = conversations.read(ctx.actor, npc, words, Manner.TALK)
        if act.addressed:
            return npc, act
    if len(places.players_in(room_id)) > 1:
        return None
    _check_whoever_is_called(ctx, words, bodies)
    free = list(filter(is_free, bodies))
    if not free:
        return None
    partner_id = conversations.partner_of(ctx.actor)
    partner = next((each for each in free if each.id == partner_id), None)
    npc = partner or free[0]
    act = conversations.read(ctx.actor, npc, words, Manner.TALK)
    is_idle = act.intent is Intent.UNREAD and not act.mentions  # such as a password, which a builder's rule may answer
    is_for_it = not is_idle and (partner is not None or len(free) == 1)
    if is_for_it or act.is_question or act.intent is Intent.GREET:
        return npc, act
    return None


def _check_whoever_is_called(ctx: Context, words: str, bodies: list[Entity]) -> None:
    """`Ann, where were you?` is for Ann. If she cannot hear it, no bystander is to answer in her place."""
    name, comma, rest = words.partition(",")
    called = set(realm.words_of(name))
    is_put_to_them = "?" in rest or not {"you", "your"}.isdisjoint(realm.words_of(rest))
    if not (called and comma and is_put_to_them):
        return
    for body in bodies:
        if called.issubset(realm.words_for(body)):
            if body.has(realm.NPCComponent) and not realm.is_awake(body):
                raise Refusal(capital(f"{realm.the(body)} is asleep. You could 'wake {name.strip()}'."))
            return
    for person in ctx.world.resource(realm.Names).find(name):
        is_their_name = called.issubset(realm.words_of(realm.own_name(person)))
        if is_their_name and realm.kind_of(person) is realm.Kind.VILLAGER:
            raise Refusal(f"Nobody here answers to '{name.strip()}'. You could 'find {realm.own_name(person)}'.")
