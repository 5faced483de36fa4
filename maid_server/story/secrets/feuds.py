"""Two players who agree to it compete for the good opinion of a few villagers, their judges.

A judge sides with whoever has risen more in its regard since the feud began, so lies, good turns and gems all count
with no rule of their own. Each player holds their own half of the record. Nothing moves unless both are in the world.
They stay rivals afterwards, and either may win followers while the other is away.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Final

from pydantic import Field

from maid_server import autonomy, minds, realm, rules
from maid_server.authoring import Content
from maid_server.commands import Context, command, slots
from maid_server.engine import Component, Entity, Phase, Refusal, System, World, to_ticks
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.rules import PLAYER, PersonTest, Pick, Scope
from maid_server.story import journal, law, talk
from maid_server.story.elections import ballot
from maid_server.story.elections.voters import has_a_vote, roll
from maid_server.story.secrets.specs import FeudSpec
from maid_server.view.login import notify

BEAT_SECONDS: Final = 5
REACH: Final = 6
"""How many exits away a judge may be."""
FEWEST_JUDGES: Final = 3
HUSH_TICKS: Final = to_ticks(30)
MOST_TALES: Final = 3
CLEAR_LEAD: Final = 0.08
"""In a judge's regard, which runs from -1 to 1."""
MOST_CREDIT: Final = 0.4
"""Up to this rise, `player.appeal` counts toward it: an appeal that told, on a judge too fond to grow fonder."""


class FeudComponent(Component):
    rival_id: str
    regard_at_first: dict[str, float] = {}
    """By judge. It is empty while the feud is only a challenge."""
    seconds_left: int = 0
    """Until the judges declare themselves, or the challenge lapses."""
    backer_ids: list[str] = []
    deaf_until: dict[str, int] = {}
    """By judge, the tick until which it hears no more from this player."""
    offers_peace: bool = False


class RivalryComponent(Component):
    rival_id: str
    follower_ids: list[str] = []
    heard_at: int = 0
    known_ids: list[str] = []
    """The rival's followers, when the player last had news."""


def _old_rival(world: World, player: Entity) -> Entity | None:
    """Whom they last feuded with, unless either has since made peace or found another."""
    own = player.try_peek(RivalryComponent)
    rival = world.having(RivalryComponent).get(own.rival_id) if own else None
    return rival if rival and rival.peek(RivalryComponent).rival_id == player.id else None


def _spec(world: World) -> FeudSpec:
    return world.resource(Content).single("feuds", FeudSpec)


def _rival_of(world: World, player: Entity) -> Entity | None:
    """None unless their feud has begun, and both are in the world."""
    feud = player.try_peek(FeudComponent)
    if feud is None or not feud.regard_at_first:
        return None
    rival = world.having(FeudComponent).get(feud.rival_id)
    return rival if rival and realm.room_id_of(rival) and realm.room_id_of(player) else None


@command("feud|challenge [with] [<who:here>]", topic="Renown", lasting=True, exact=True)
def feud(ctx: Context, who: Entity | None = None) -> None:
    """Challenge a player for the village's good opinion, or take up their challenge. Alone, it shows the score.

    A few villagers judge, and each sides with whoever rises more in their eyes. 'sway' them, do them good turns, tell
    them tales or 'refute' your rival's. The loser pays a forfeit. The clock stops while either of you is away.
    Whoever is found guilty of wronging the other, as by slander, loses at once. You stay rivals until a 'peace'.
    """
    player = ctx.actor
    own = player.try_peek(FeudComponent)
    if (own and own.regard_at_first) or (who is None and _old_rival(ctx.world, player)):
        ctx.send(_score(ctx.world, player))
        return
    if who is None or who is player or not realm.is_player(slots.unmasked(who)):
        raise Refusal("A feud takes two players, face to face. 'whisper' to one to meet you, then 'feud NAME'.")
    realm.require_welcome(player, who)
    journal.require_bare_face(player)
    theirs = who.try_peek(FeudComponent)
    if theirs and theirs.regard_at_first:
        raise Refusal(capital(f"{realm.the(who)} has other business just now."))
    if theirs and theirs.rival_id == player.id:
        _begin(ctx.world, who, player)
    elif own and own.rival_id == who.id:
        raise Refusal("You have made your challenge. It is for them to take it up.")
    else:
        player.add(FeudComponent(who.id, seconds_left=_spec(ctx.world).minutes * 60))
        _play(ctx.world, _spec(ctx.world).challenge, player, who)


@command("sway|lobby <npc:npc>", topic="Renown", lasting=True, exact=True)
def sway(ctx: Context, npc: Entity) -> None:
    """Work on a judge of your feud. Between feuds, or while your rival is away, win any villager as a follower."""
    world, player = ctx.world, ctx.actor
    rival = _rival_of(world, player) or _old_rival(world, player)
    if rival is None or not has_a_vote(npc):
        raise Refusal("That is for a feud with another player, and for grown villagers. See 'help feud'.")
    journal.require_bare_face(player)
    talk.check_can_hear(npc, player)
    scope = Scope.of(world, npc, source="a feud", player=player, rival=rival)
    if _rival_of(world, player) is None:
        realm.require_welcome(player, rival)
        camps = {rival: _camp(world, rival), player: _camp(world, player)}
        scope = scope.binding("leader", next((each for each in camps if npc.id in camps[each]), npc))
        scope = scope.binding("underdog", min(camps, key=lambda each: len(camps[each])))
        effects = _spec(world).recruit
    elif npc.id not in player.peek(FeudComponent).regard_at_first:
        raise Refusal(capital(f"{realm.the(npc)} is not one of your judges. 'feud' lists them."))
    elif world.clock.tick < player.peek(FeudComponent).deaf_until.get(npc.id, 0):
        raise Refusal(capital(f"{realm.the(npc)} has heard enough from you for a minute or two. Try another judge."))
    else:
        effects = (*_spec(world).sway, rules.Effect.read({"heard_out": PLAYER}))
    world.resource(autonomy.NavigationSystem).linger(npc)
    world.resource(realm.Ambience).hush(ctx.room.id, HUSH_TICKS)
    rules.perform(effects, scope)


class HeardOut(rules.Effect):
    heard_out: rules.Who = Field(description="The owner, a judge, shows this player how it leans, and hears no more.")

    def apply(self, scope: Scope) -> None:
        world, player, judge = scope.world, scope.require(self.heard_out), scope.require(rules.SELF)
        if (rival := _rival_of(world, player)) and judge.id in player.peek(FeudComponent).regard_at_first:
            player.get(FeudComponent).deaf_until[judge.id] = world.clock.tick + to_ticks(_spec(world).sway_seconds)
            if _rise(world, player, judge) < MOST_CREDIT:
                credit = float(rules.variables_of(player).get("appeal", 0))
                player.get(FeudComponent).regard_at_first[judge.id] -= credit
            yours, theirs = (f"{round(100 * _rise(world, each, judge)):+}" for each in (player, rival))
            news = f"With {realm.the(judge)}: you {yours}, {realm.own_name(rival)} {theirs}."
            notify(world, player.id, f"[{news} It takes a lead of {100 * CLEAR_LEAD:.0f}.]", Tone.TITLE)


class WinOver(rules.Effect):
    win_over: rules.Who = Field(description="The owner follows this player, and no longer their rival.")

    def apply(self, scope: Scope) -> None:
        player = scope.require(self.win_over)
        if rival := _old_rival(scope.world, player):
            _enlist(scope.world, player, rival, [scope.id_of(rules.SELF)])
            notify(scope.world, player.id, f"[{_followers(scope.world, player, rival)}]", Tone.TITLE)


def _enlist(world: World, player: Entity, rival: Entity, npc_ids: list[str]) -> None:
    own, theirs = player.get(RivalryComponent), rival.get(RivalryComponent)
    own.follower_ids = list(dict.fromkeys([*own.follower_ids, *npc_ids]))
    theirs.follower_ids = [each for each in theirs.follower_ids if each not in npc_ids]
    world.state(ballot.BallotComponent).words_given.update(dict.fromkeys(npc_ids, player.id))


@command("peace|truce", "make peace", topic="Renown", lasting=True, exact=True)
def peace(ctx: Context) -> None:
    """Offer to end your feud with no winner, or agree to. If your rival is away, it simply ends."""
    own = ctx.actor.try_get(FeudComponent)
    old_rival = _old_rival(ctx.world, ctx.actor)
    rival = _rival_of(ctx.world, ctx.actor)
    if own is None and old_rival is None:
        raise Refusal("You have no feud.")
    if own is None or rival is None:
        if old_rival and old_rival.has(FeudComponent) and old_rival.peek(FeudComponent).rival_id == ctx.actor.id:
            old_rival.remove(FeudComponent)
        if old_rival:
            notify(ctx.world, old_rival.id, f"{realm.own_name(ctx.actor)} has let your feud drop.", Tone.TITLE)
        ctx.actor.remove(FeudComponent)
        ctx.actor.remove(RivalryComponent)
        ctx.send("You let the matter drop.")
    elif rival.peek(FeudComponent).offers_peace:
        _end(ctx.world, _spec(ctx.world).peace, ctx.actor, rival)
        ctx.actor.remove(RivalryComponent)
    elif own.offers_peace:
        raise Refusal("Your offer stands.")
    else:
        own.offers_peace = True
        _play(ctx.world, _spec(ctx.world).offer, ctx.actor, rival)


def _begin(world: World, challenger: Entity, other: Entity) -> None:
    spec = _spec(world)
    rooms = realm.around(world, realm.room_id_of(other) or "", REACH)
    about = (npc for room_id, _ in rooms for npc in talk.onlookers(world, room_id, spec.judges))
    judges = list(islice(filter(has_a_vote, about), spec.judges))
    if len(judges) < FEWEST_JUDGES:
        raise Refusal("Too few villagers are up and about to judge between you. Try by day, in the village.")
    are_rivals = _old_rival(world, challenger) is other
    for player, rival in ((challenger, other), (other, challenger)):
        if not are_rivals:
            player.add(RivalryComponent(rival.id, heard_at=world.clock.tick))
        regard = {judge.id: minds.opinion(world, judge.id, player.id).regard for judge in judges}
        player.add(FeudComponent(rival.id, regard, spec.minutes * 60))
    _play(world, spec.begun, challenger, other)
    for player in (challenger, other):
        world.events.emit(rules.ShownEvent(player.id, _score(world, player)))


def _play(world: World, effects: tuple[rules.Effect, ...], player: Entity, rival: Entity) -> None:
    rules.perform(effects, Scope.of(world, player, source="a feud", player=player, rival=rival))


def _end(world: World, effects: tuple[rules.Effect, ...], player: Entity, rival: Entity) -> None:
    _play(world, effects, player, rival)
    for one, other in ((player, rival), (rival, player)):
        _enlist(world, one, other, one.peek(FeudComponent).backer_ids)
        one.remove(FeudComponent)


def _score(world: World, player: Entity) -> str:
    rival = _rival_of(world, player)
    if rival is None:
        return "\n".join(news_of_rival(world, player)) or "Your rival is gone. 'peace' ends the feud."
    advice = "You can 'find' a judge and 'sway' them, 'tell' them a tale, or offer 'peace'."
    return "\n".join([_tally(player, rival), *_sides(world, player, rival), advice])


def _sides(world: World, player: Entity, rival: Entity) -> Iterator[str]:
    own = player.peek(FeudComponent)
    against = rival.peek(FeudComponent).backer_ids
    undecided = [each for each in own.regard_at_first if each not in (*own.backer_ids, *against)]
    return _named(world, {"For you": own.backer_ids, "Against you": against, "Undecided": undecided})


def _named(world: World, sides: dict[str, list[str]]) -> Iterator[str]:
    return (f"  {side}: {listing(map(realm.the_real, world.existing(ids)))}." for side, ids in sides.items() if ids)


def _tally(player: Entity, rival: Entity) -> str:
    own, against = player.peek(FeudComponent), len(rival.peek(FeudComponent).backer_ids)
    minutes = counted(max(1, round(own.seconds_left / 60)), "minute")
    return f"You {len(own.backer_ids)}, {realm.own_name(rival)} {against}, with {minutes} to go."


def _rise(world: World, player: Entity, judge: Entity) -> float:
    return minds.opinion(world, judge.id, player.id).regard - player.peek(FeudComponent).regard_at_first[judge.id]


class FeudSystem(System):
    """Tells both players whenever a judge changes sides, and ends the feud when its time is up."""

    name = "feuds"
    phase = Phase.STORY

    def update(self) -> None:
        if self.world.clock.tick % to_ticks(BEAT_SECONDS):
            return
        for player in list(self.world.having(FeudComponent).values()):
            rival = _rival_of(self.world, player)
            if rival is not None and player.id < rival.id:  # once for the pair
                _keep_score(self.world, player, rival)
                _run_clock(self.world, player, rival)
            elif (challenge := player.try_peek(FeudComponent)) and not challenge.regard_at_first:
                player.get(FeudComponent).seconds_left -= BEAT_SECONDS
                if challenge.seconds_left <= 0:
                    player.remove(FeudComponent)
                    if realm.room_id_of(player) and (other := self.world.entities.get(challenge.rival_id)):
                        _play(self.world, _spec(self.world).ignored, player, other)


def _keep_score(world: World, one: Entity, other: Entity) -> None:
    news = []
    reasons: list[minds.Claim] = []
    for player, rival in ((one, other), (other, one)):
        own = player.get(FeudComponent)
        judges = world.existing(own.regard_at_first)
        backers = [each for each in judges if _rise(world, player, each) - _rise(world, rival, each) >= CLEAR_LEAD]
        newly_won = [each for each in backers if each.id not in own.backer_ids]
        lost = [each for each in world.existing(own.backer_ids) if each not in backers]
        for change, movers, gainer, loser in (("won over", newly_won, player, rival), ("lost", lost, rival, player)):
            if movers:
                news.append(f"{realm.own_name(player)} has {change} {listing(map(realm.the_real, movers))}.")
                reasons += [tale for each in movers for tale in _just_heard(world, each, gainer, loser)]
        own.backer_ids = [each.id for each in backers]
    if reasons:
        news.append(f"The talk is that {minds.word(world, max(reasons, key=reasons.count))}.")
    if news:
        for player, rival in ((one, other), (other, one)):
            notify(world, player.id, f"[Feud: {' '.join(news)} {_tally(player, rival)}]", Tone.TITLE)


def _just_heard(world: World, judge: Entity, gainer: Entity, loser: Entity) -> Iterator[minds.Claim]:
    """What a judge has heard since the last beat that is good of one, or bad of the other. It is never a secret."""
    mind = world.resource(minds.KnowledgeManager).mind(judge.id)
    since = world.clock.tick - to_ticks(BEAT_SECONDS)
    for player, sign in ((gainer, 1), (loser, -1)):
        for belief in mind.about(player.id):
            tells = belief.claim.valence * sign > 0 and belief.confidence >= minds.TELLABLE and not belief.secret
            if tells and any(origin.tick >= since for origin in belief.origins):
                yield belief.claim


def lose_by_conviction(world: World, event: law.CaseEvent) -> None:
    """A proven wrong to one's rival ends it. Regard could not decide this, since a sentence served is soon forgiven."""
    player = world.having(FeudComponent).get(event.accused_id)
    rival = _rival_of(world, player) if player and event.stage == law.Stage.CONVICTED.value else None
    case = world.resource(law.Docket).get(event.case_id)
    if player and rival and case and case.victim_id == rival.id:
        news = f"That ends the feud: {realm.own_name(player)} stands guilty of wronging {realm.own_name(rival)}."
        for each in (player, rival):
            notify(world, each.id, news, Tone.TITLE)
        _end(world, _spec(world).won, rival, player)


def _run_clock(world: World, one: Entity, other: Entity) -> None:
    for player in (one, other):
        player.get(FeudComponent).seconds_left -= BEAT_SECONDS
    if one.peek(FeudComponent).seconds_left > 0:
        return
    for player, rival in ((one, other), (other, one)):
        verdict = "\n".join(["Time is up, and the judges declare themselves.", *_sides(world, player, rival)])
        notify(world, player.id, verdict, Tone.TITLE)
    ahead, behind = (other, one) if _lead(one, other) < 0 else (one, other)
    _end(world, _spec(world).won if _lead(ahead, behind) else _spec(world).drawn, ahead, behind)


def _lead(player: Entity, rival: Entity) -> int:
    return len(player.peek(FeudComponent).backer_ids) - len(rival.peek(FeudComponent).backer_ids)


def _camp(world: World, player: Entity) -> list[str]:
    """Their followers, less any who are gone, stand for office themselves, or owe only the rival a good turn."""
    own, good_turns = player.peek(RivalryComponent), world.peek_state(ballot.BallotComponent).good_turns
    lost = set(good_turns.get(own.rival_id, ())).difference(good_turns.get(player.id, ()))
    lost.update(each.id for each in ballot.candidates(world) if ballot.are_held(world))
    return [each.id for each in world.existing(own.follower_ids) if has_a_vote(each) and each.id not in lost]


def _followers(world: World, player: Entity, rival: Entity) -> str:
    return f"Followers: you {len(_camp(world, player))}, {realm.own_name(rival)} {len(_camp(world, rival))}."


def news_of_rival(world: World, player: Entity) -> Iterator[str]:
    if (rival := _old_rival(world, player)) is None:
        return
    own, name = player.get(RivalryComponent), realm.own_name(rival)
    theirs = _camp(world, rival)
    yield paint(f"You and {name}. {_followers(world, player, rival)}", Tone.TITLE)
    won = [each for each in theirs if each not in own.known_ids]
    kept = [each for each in theirs if each not in won]
    yield from _named(world, {"For you": _camp(world, player), f"For {name}": kept, f"Newly won by {name}": won})
    for subject, source in ((player, f"had it from {name}"), (rival, "says")):
        for claim, teller in _fresh_talk(world, player, rival, subject):
            minds.tell(world, teller.id, player.id, claim)
            yield f"  {realm.the_real(teller)} {source} that {minds.word(world, claim, '', player.id, place=False)}."
    own.heard_at, own.known_ids = world.clock.tick, theirs
    if player.has(FeudComponent) and player.peek(FeudComponent).regard_at_first:
        yield "Your feud is not over, but waits until you are both here."
    scope = Scope.of(world, player, source="a feud", player=player, rival=rival)
    for hint in _spec(world).advice:
        if outcome := rules.check(hint.conditions, scope):
            yield rules.fill(outcome.scope, hint.text)


def _fresh_talk(world: World, player: Entity, rival: Entity, subject: Entity) -> list[tuple[minds.Claim, Entity]]:
    """What villagers openly say of one of the two, and who says it. Of the player, only what the rival told them."""
    book = journal.journal_of(world, player.id)
    tales: dict[str, tuple[minds.Claim, Entity]] = {}
    for npc in roll(world):
        for belief in world.resource(minds.KnowledgeManager).mind(npc.id).about(subject.id):
            claim = belief.claim
            is_of_rival = subject is rival or any(each.teller == rival.id for each in belief.origins)
            is_open = belief.confidence >= minds.ACCEPTED and not belief.secret and npc.id not in claim.characters
            is_fresh = claim.expires > player.peek(RivalryComponent).heard_at and not book.find(claim)
            if claim.valence and not claim.changed_by and is_of_rival and is_open and is_fresh:
                tales.setdefault(claim.predicate, (claim, npc))
    return sorted(tales.values(), key=lambda each: -each[0].importance)[:MOST_TALES]


class Judge(PersonTest):
    judge: Pick = Field(description="This one is a judge of the player's feud. It picks from them.")
    won: bool | None = Field(default=None, description="Whether they side with the player.")
    behind: bool | None = Field(default=None, description="Whether the player has fewer judges than their rival.")

    def candidates(self, scope: Scope) -> Iterable[str]:
        player = scope.find(PLAYER)
        return list(player.peek(FeudComponent).regard_at_first) if player and _rival_of(scope.world, player) else []

    def suits(self, scope: Scope, person_id: str) -> bool:
        if person_id not in self.candidates(scope):
            return False
        own = scope.require(PLAYER).peek(FeudComponent)
        is_behind = _lead(scope.require(PLAYER), scope.require(own.rival_id)) < 0
        return self.won in (None, person_id in own.backer_ids) and self.behind in (None, is_behind)
