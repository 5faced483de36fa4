"""A player's turn in court: swearing, passing on what they were told, and showing things."""

from typing import Final

from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import Entity, Refusal, World, to_ticks
from maid_server.engine.text import Tone, capital, paint
from maid_server.minds import Claim, Origin
from maid_server.story import journal
from maid_server.story.journal import Entry
from maid_server.story.law.cases import Case, Docket, span_of
from maid_server.story.law.court import hearing, summoning, testimony
from maid_server.story.law.court.hearing import Scene
from maid_server.story.law.court.sitting import Sitting, Turn, sitting_of
from maid_server.story.law.specs import law_of
from maid_server.view import Audience

MOST_PAUSES: Final = 3
PAUSE_TICKS: Final = to_ticks(8)
FETCHING_TICKS: Final = to_ticks(25)
MOST_OATHS_EACH: Final = 4


def scene_before(world: World, player: Entity) -> Scene:
    """The hearing that is going on in front of a player."""
    sitting = sitting_of(world)
    scene = hearing.scene_of(world, sitting) if sitting else None
    court = law_of(world).court
    if scene is None:
        raise Refusal("No hearing is going on. 'cases' says when the next one is.")
    if realm.room_id_of(player) != court:
        place = minds.seen_name(world, court)
        raise Refusal(f"The hearing is at {place}. Try 'go to {place}'.")
    if not scene.sitting.turns:
        raise Refusal("People are still gathering. You will have your turn, if the charge is denied.")
    if scene.sitting.trial is None:
        raise Refusal("Too late: the verdict has been given.")
    return scene


def bearing(world: World, case: Case, claim: Claim) -> int:
    """1 if a claim says that the accused did it, -1 if it says that they cannot have, and otherwise 0."""
    docket = world.resource(Docket)
    matter = docket.matter(case)
    if matter is None:
        return 0
    if docket.is_about(case, claim):
        if claim.subject == case.accused_id:
            return 1
        has_one_doer = world.resource(minds.KnowledgeManager).rule(claim).exclusive == "object"
        if has_one_doer and claim.subject != realm.SOMEONE and not claim.masked:
            return -1
    if claim.subject == case.accused_id and claim.predicate == minds.WAS_AT and minds.two_places(claim, matter):
        return -1
    return 0


def is_relevant(world: World, case: Case, claim: Claim) -> bool:
    """Whether the court would listen to it: the deed, where the accused was, or who was under a disguise."""
    docket = world.resource(Docket)
    matter = docket.matter(case)
    if matter is None or claim.subject == realm.SOMEONE:
        return False
    if claim.predicate == minds.IS_REALLY:
        return claim.object == case.accused_id
    if claim.subject == case.accused_id and claim.predicate == minds.WAS_AT:
        first, last = span_of(matter)
        return claim.first - minds.SAME_MOMENT <= last and claim.last + minds.SAME_MOMENT >= first
    return docket.is_about(case, claim)


def relevant_entries(world: World, player: Entity, case: Case) -> list[Entry]:
    book = journal.journal_of(world, player.id)
    mind = world.resource(minds.KnowledgeManager).mind(player.id)
    beliefs = mind.recalled(lambda claim: not claim.routine and is_relevant(world, case, claim))
    return sorted(filter(None, (book.find(belief.claim) for belief in beliefs)), key=lambda entry: entry.number)


def wording(world: World, player: Entity, entry: Entry, *, place: bool = True) -> str:
    """What the player would swear, which is a denial if they reject the story."""
    return minds.word(world, entry.known, player.id, denied=journal.side_of(entry) < 0, place=place)


def was_seen_at(world: World, player: Entity, place: str, first: int, last: int) -> bool:
    """Whether some villager saw this player's face in a room, in a span of time."""
    span = (first - minds.SAME_MOMENT, last + minds.SAME_MOMENT)
    trails = world.resource(minds.Trails)
    stays = [stay for stay in trails.stays_between(player, *span) if stay.room_id == place]
    company = world.existing({each.who for stay in stays for each in trails.seen_during(player, stay)})
    theirs = (each for npc in filter(minds.is_npc_with_mind, company) for each in minds.sightings(world, npc, *span))
    return any(each.who == player.id and each.room_id == place for each in theirs)


def testify(world: World, player: Entity, entry: Entry) -> None:
    scene = scene_before(world, player)
    claim = entry.claim
    side = journal.side_of(entry)
    realm.check_voice(player)
    if realm.disguise_of(player):
        raise Refusal("The court takes no oath from somebody who hides their face.")
    if not is_relevant(world, scene.case, claim):
        raise Refusal(f"Entry {entry.number} has no bearing on this charge. 'testify' lists what has.")
    if not side:
        advice = f"First 'believe {entry.number}' or 'dispute {entry.number}'."
        raise Refusal(f"You do not know what to make of that. {advice}")
    mark = f"{player.id} {claim.id}"
    theirs = [each for each in scene.sitting.sworn if each.startswith(f"{player.id} ")]
    if mark in theirs:
        raise Refusal("The court has heard you on that.")
    if len(theirs) >= MOST_OATHS_EACH:
        raise Refusal("The court has heard enough from you.")
    hearsay = [
        replace(origin, weight=origin.weight * testimony.PLAYERS_OATH, teller=player.id)
        for origin in entry.belief.origins
        if origin.weight * side > 0 and origin.id != player.id
    ]
    oath = _own_oath(scene, player, entry, side, must=not hearsay)

    world.state(Sitting).sworn.append(mark)
    if oath:
        scene.trial.in_person.append(player.id)
    words = wording(world, player, entry)
    source = max(hearsay, key=lambda each: abs(each.weight), default=None)
    if not oath and source and not source.is_evidence:
        words = f"I have it from {minds.seen_name(world, source.id)} that {words}"
    speech = paint(f'"{capital(words)}."', Tone.SPEECH)
    audience = world.resource(Audience)
    with audience.speech_of(player):
        audience.narrate(scene.court, "{a} {a:swear}, {speech}", lasting=True, a=player, speech=speech)
    _weigh(scene, claim, [*oath, *hearsay], f'{realm.own_name(player)}: "{capital(words)}."')
    if _send_for(scene, hearsay):
        return
    if player is scene.accused and oath:
        scene.say(scene.magistrate, "law_accused_heard", player)
    else:
        scene.say(scene.magistrate, "law_oath_noted", player)
    _pause(scene, PAUSE_TICKS)


def _own_oath(scene: Scene, player: Entity, entry: Entry, side: int, *, must: bool) -> list[Origin]:
    """A player swears only to a place and time at which some villager saw them."""
    world = scene.world
    if (entry.belief.first_hand(player.id) or 0) * side <= 0 and entry.stand is None:
        return []
    claim = entry.claim
    if not claim.place and world.resource(Docket).is_about(scene.case, claim):
        claim = world.resource(Docket).matter(scene.case) or claim
    if player is scene.accused or (claim.place and was_seen_at(world, player, claim.place, *span_of(claim))):
        return [testimony.own_word(world, player.id, side * testimony.PLAYERS_OATH)]
    if must:
        where = f"at {minds.seen_name(world, claim.place)} then" if claim.place else "where it is said to have happened"
        raise Refusal(f"The court will not take your oath on that: nobody saw you {where}.")
    return []


def _weigh(scene: Scene, claim: Claim, origins: list[Origin], summary: str) -> None:
    """What the accused says on their own word adds nothing to their one denial."""
    world = scene.world
    accused_id = scene.accused.id
    others = [origin for origin in origins if origin.id != accused_id]
    direction = bearing(world, scene.case, claim)
    if direction != 1:
        testimony.hear(world, scene.magistrate, claim, others + _their_alibi(scene, claim))
    on_the_charge = [replace(origin, weight=origin.weight * direction) for origin in others if direction]
    if direction == -1:
        on_the_charge = [origin for origin in on_the_charge if origin.weight < 0]
    testimony.hear(world, scene.magistrate, scene.charge, on_the_charge)
    scene.record(summary)
    hearing.show_leaning(scene)


def _their_alibi(scene: Scene, claim: Claim) -> list[Origin]:
    """The accused's own word for where they were, which the court has heard in their plea."""
    matter = scene.world.resource(Docket).matter(scene.case)
    if claim.predicate != minds.WAS_AT or matter is None or realm.is_player(scene.accused):
        return []
    stop = minds.account(scene.world, scene.accused, *span_of(matter)).main
    if stop is None or stop.room_id != claim.place:
        return []
    return [Origin(scene.accused.id, -testimony.DENIAL, scene.accused.id, scene.world.clock.tick)]


def _send_for(scene: Scene, hearsay: list[Origin]) -> bool:
    """The court would rather hear a villager than a player's report of one."""
    world = scene.world
    sitting = scene.sitting
    for origin in hearsay:
        npc = world.entities.get(origin.id)
        is_new = origin.id not in (*sitting.sworn, scene.accused.id, scene.magistrate.id)
        if npc is None or not is_new or not minds.is_npc_with_mind(npc) or sitting.pauses >= MOST_PAUSES:
            continue
        if origin.id in sitting.summoned:
            sitting.summoned.remove(origin.id)
        summoning.summon(world, sitting, npc, f"it is called as a witness in case {scene.case.number}")
        scene.case.add_witness(npc.id)
        world.resource(Docket).save(scene.case)
        scene.say(scene.magistrate, "law_send_for", witness=realm.own_name(npc))
        sitting.turns.insert(0, Turn("witness", npc.id))
        if realm.room_id_of(npc) != scene.court:
            _pause(scene, FETCHING_TICKS)
        return True
    return False


def give_time(scene: Scene, player: Entity) -> None:
    """A player's turn starts afresh when they first rise to speak."""
    if scene.sitting.turns[0].kind == "verdict" and player.id not in scene.sitting.sworn:
        scene.world.state(Sitting).sworn.append(player.id)
        scene.sitting.next_at = max(scene.sitting.next_at, scene.world.clock.tick + hearing.FLOOR_TICKS)


def _pause(scene: Scene, ticks: int) -> None:
    sitting = scene.world.state(Sitting)
    if sitting.pauses < MOST_PAUSES:
        sitting.pauses += 1
        sitting.next_at = max(sitting.next_at, scene.world.clock.tick + ticks)
