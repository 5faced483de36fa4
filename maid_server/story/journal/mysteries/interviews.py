"""Pressing somebody with what the player has worked out.

The player picks the ground: a witness whose statement cannot be squared with the villager's. Of two who contradict each
other either may be the liar, and the honest one stands firm. A liar gives way, though the hardened and the shifty need
a second ground: another witness, a motive or the goods. Then the guilty confess, and the innocent say what they were
hiding. To be pressed on no good ground is an offence, so that trying every name does not pay.
"""

from dataclasses import dataclass
from typing import Final

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, Event, Refusal, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.minds import seen_name
from maid_server.story import talk
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries import witnesses
from maid_server.story.journal.mysteries.notes import Ground, NotesComponent, note_ground, notes_of
from maid_server.story.journal.mysteries.suspects import Mystery, inquiries_of, set_out, time_of
from maid_server.view import Audience

CONFESSION: Final = 0.9
OFFENCE: Final = -15
"""What it does to a villager's friendliness to be pressed on no good ground."""
SULK_TICKS: Final = TICKS_PER_HOUR // 2
THE_GOODS: Final = "@goods"


@dataclass(slots=True)
class ConfessedEvent(Event):
    """A villager has owned up to a player."""

    npc_id: str
    player_id: str
    deed: minds.Claim
    is_first: bool = True
    """False if they are only pressed on it again."""


def press_with_witness(world: World, player: Entity, npc: Entity, witness_id: str) -> None:
    """Put it to a villager that another's word gives them the lie; or, naming the victim, that they bear a grudge."""
    if notes_of(player).offended_until.get(npc.id, 0) > world.clock.tick:
        until = world.clock.time_of_day(notes_of(player).offended_until[npc.id])
        raise Refusal(f"{capital(realm.the(npc))} is still offended, and will not be pressed again before {until}.")
    witness = seen_name(world, witness_id)
    inquiries = [each for each in inquiries_of(world, player) if npc.id in each.statements]
    for mystery in inquiries:
        if mystery.conflict(npc.id, witness_id):
            _put_it_to(world, player, npc, _conflict_in_words(world, mystery, npc.id, witness_id))
            return _answer_witness(world, player, npc, mystery, witness_id)
        if _has_given_them_up(world, mystery, witness_id, npc):
            _put_it_to(world, player, npc, f"{capital(witness)} has told me what you two agreed to say.")
            return _answer(world, player, npc, mystery, witness_id)
    for mystery in inquiries:
        if witness_id == mystery.claim.victim and npc.id in mystery.grounds and _bears_a_grudge(world, npc, witness_id):
            _put_it_to(world, player, npc, f"And you cannot abide {witness}. All the village knows it.")
            return _answer(world, player, npc, mystery, witness_id)
    if _press_on_tale(world, player, npc, witness_id):
        return None
    if not inquiries:
        raise Refusal(
            f"You have no statement from {realm.the(npc)}, and nobody has named them as the source of a tale."
        )
    if not any(witness_id in (each.claim.victim, *each.statements) for each in inquiries):
        raise Refusal(f"You have no statement from {witness}.")
    if any(witness_id == each.claim.victim and npc.id not in each.grounds for each in inquiries):
        raise Refusal(f"A grudge is no proof. First find a witness who gives {realm.the(npc)} the lie.")
    _put_it_to(world, player, npc, f"That is not how {witness} tells it.")
    talk.say(world, npc, "pressed_in_vain", player, private=True, witness=witness)
    world.resource(minds.Relationships).move(npc.id, realm.seen_id(player), friendliness=OFFENCE)
    player.get_or_add(NotesComponent).offended_until[npc.id] = world.clock.tick + SULK_TICKS
    return _remark(world, player, f"Both stories could be true. {capital(realm.the(npc))} thinks the less of you.")


def _bears_a_grudge(world: World, npc: Entity, other_id: str) -> bool:
    """Whether they dislike somebody, or remember being wronged by them."""
    known = world.resource(minds.KnowledgeManager).mind(npc.id).about(other_id)
    was_wronged = any(each.claim.victim == npc.id and each.claim.valence < 0 < each.confidence for each in known)
    return was_wronged or world.resource(minds.Relationships).tier(npc.id, other_id) < minds.Tier.NEUTRAL


def press_with_entry(world: World, player: Entity, npc: Entity, entry: Entry | None) -> bool:
    """Follow up a lie, or bring a true story of the goods. False if the entry is no ground in any inquiry.

    Once somebody has been caught lying, any true story of a wrong that they had a part in will do for a motive.
    """
    for mystery in inquiries_of(world, player):
        is_caught = npc.id in mystery.grounds
        if entry is None or minds.same_matter(entry.claim, mystery.claim) or entry.claim.predicate == minds.IS_REALLY:
            if is_caught:
                _answer(world, player, npc, mystery, mystery.grounds[npc.id][0])
                return True
            continue
        claim = entry.claim
        known = world.resource(minds.KnowledgeManager).mind(npc.id).recall(claim.id)
        had_the_goods = claim.subject == npc.id and claim.object == mystery.claim.object != mystery.claim.victim
        has_a_motive = is_caught and claim.valence < 0 and npc.id in claim.characters
        if known and known.confidence > 0 and (had_the_goods or has_a_motive):
            _put_it_to(world, player, npc, f"I know that {minds.word(world, entry.known, player.id, npc.id)}.")
            _answer(world, player, npc, mystery, entry.record.source if had_the_goods else mystery.claim.victim)
            return True
    return False


def _answer_witness(world: World, player: Entity, npc: Entity, mystery: Mystery, witness_id: str) -> None:
    said = mystery.statements[npc.id]
    claimed_ids = {stop.room_id for stop in said.stops}
    stays = world.resource(minds.Trails).stays_between(npc, said.stops[0].since + 1, said.stops[-1].until - 1)
    has_lied = len(said.stops) == 1 and any(stay.room_id not in claimed_ids for stay in stays)
    if not has_lied and not witnesses.alibi_agreed_to(world, npc, said.first, said.last):
        talk.say(world, npc, "pressed_stands_firm", player, private=True, witness=seen_name(world, witness_id))
        return
    stop = said.stops[0]
    alibi = minds.was_at(world, minds.Sighting(npc.id, stop.room_id, stop.since, stop.until))
    with journal_of(world, player.id).quietly():  # as beliefs, the lie and its breaking can be taken to the watch
        minds.assert_to(world, npc, player, alibi, 1.0)
        for witness in world.existing([witness_id]):
            minds.assert_to(world, witness, player, alibi, -1.0)
    _answer(world, player, npc, mystery, witness_id)


def _answer(world: World, player: Entity, npc: Entity, mystery: Mystery, source_id: str) -> None:
    """Have a liar answer one more ground, along with all that came before."""
    if own_to_it_again(world, player, npc, mystery.entry):
        return
    if witnesses.has_given_way(npc, mystery):
        talk.say(world, npc, "lie_admitted_already", player, private=True)
        return
    note_ground(player, Ground(npc.id, mystery.entry.claim.id, source_id))
    if _has_evidence_against(world, player, npc, mystery.claim):
        note_ground(player, Ground(npc.id, mystery.entry.claim.id, THE_GOODS))
    is_first_time = npc.id not in mystery.grounds
    mystery = set_out(world, journal_of(world, player.id), mystery.entry)
    witness = seen_name(world, mystery.grounds[npc.id][0])
    if mystery.conflict(npc.id, source_id):
        witness = seen_name(world, source_id)
    others = [each for each in mystery.suspect_ids if each != npc.id]
    memories = minds.versions_held(world.resource(minds.KnowledgeManager).mind(npc.id), mystery.claim)
    if not witnesses.has_given_way(npc, mystery):
        if is_first_time and others and not witnesses.SHIFTY.isdisjoint(npc.tags):
            talk.say(world, npc, "lie_deflected", player, private=True, other=seen_name(world, others[0]))
        else:
            talk.say(world, npc, "lie_brazened", player, private=True, witness=witness)
        _remark(world, player, "That is no answer, but it will take more: another witness, a motive, or a search.")
    elif any(each.claim.subject == npc.id and each.witnessed_by(npc.id) for each in memories):
        talk.say(world, npc, "confession", player, private=True, witness=witness)
        _confess(world, player, npc, minds.naming(world, mystery.claim, npc.id))
    else:
        _come_clean(world, player, npc, mystery)


def _come_clean(world: World, player: Entity, npc: Entity, mystery: Mystery) -> None:
    """An innocent says why they lied, and then where they really were."""
    first, last = time_of(world, mystery.claim)
    excuses = witnesses.excuses_of(world, npc)
    if alibi := witnesses.alibi_agreed_to(world, npc, first, last):
        talk.say(world, npc, "lie_for_a_friend", player, private=True, other=seen_name(world, alibi.subject))
    elif excuses:
        fact = minds.word(world, excuses[0].claim, npc.id, player.id, place=False)
        talk.say(world, npc, "lie_for_a_secret", player, private=True, fact=fact)
        minds.tell(world, npc.id, player.id, excuses[0].claim)
    else:
        talk.say(world, npc, "lie_admitted", player, private=True)
    said = mystery.statements.get(npc.id)
    if said is None or witnesses.statement_of(world, npc, mystery).stops != said.stops:
        witnesses.take_statement(world, player, npc, mystery)


def _press_on_tale(world: World, player: Entity, npc: Entity, witness_id: str) -> bool:
    """Face somebody with a tale that was traced to them. Whoever made it up owns to that once a party to it denies it.

    False if there is no such tale, or this witness has said nothing of it.
    """
    journal = journal_of(world, player.id)
    mind = world.resource(minds.KnowledgeManager).mind(npc.id)
    heard = (journal.find(each.claim) for each in journal.mind.held(lambda claim: claim.valence < 0))
    tales = [each for each in heard if each and npc.id in each.record.cited.values() and witness_id in each.views]
    if not tales:
        return False
    tale = max(tales, key=lambda each: (each.belief.confidence < 0, each.number))
    witness = seen_name(world, witness_id)
    story = minds.word(world, tale.known, player.id, npc.id, place=False)
    is_denied = witness_id == tale.claim.object and tale.views[witness_id] is minds.Stance.REJECTED
    if is_denied:
        _put_it_to(world, player, npc, f"You put it about that {story}. {capital(witness)} says not, and should know.")
    else:
        _put_it_to(world, player, npc, f"I have talked to {witness}. It was you who said that {story}.")
    rule_of = world.resource(minds.KnowledgeManager).rule
    own_deeds = [each.claim for each in mind.about(npc.id) if each.witnessed_by(npc.id)]
    slanders = [each for each in own_deeds if each.victim == tale.claim.subject and rule_of(each).behind_the_back]
    belief = mind.recall(tale.claim.id)
    if slanders and is_denied:
        talk.say(world, npc, "tale_confessed", player, private=True, witness=witness)
        _confess(world, player, npc, _as_news(world, npc, max(slanders, key=lambda each: each.id)))
    elif not slanders and belief and belief.confidence > 0 and belief.source != npc.id:
        talk.say(world, npc, "tale_passed_on", player, private=True, other=seen_name(world, belief.source))
        journal.hear(tale.claim, npc.id, belief.confidence, belief.source)
    else:
        talk.say(world, npc, "tale_stood_by", player, private=True)
    return True


def _as_news(world: World, npc: Entity, deed: minds.Claim) -> minds.Claim:
    """Nobody can learn of a deed that has expired, so owning to one makes it news afresh."""
    if not deed.expired:
        return deed
    knowledge = world.resource(minds.KnowledgeManager)
    fresh = knowledge.drafts.deed(npc.id, deed.predicate, deed.object)
    knowledge.witness(npc.id, fresh)
    return fresh


def _confess(world: World, player: Entity, npc: Entity, deed: minds.Claim) -> None:
    is_first = deed not in confessed_deeds(world, player, npc)
    knowledge = world.resource(minds.KnowledgeManager)
    knowledge.find_out(knowledge.mind(player.id), deed, confession_of(npc), CONFESSION)
    knowledge.own_up(npc.id, deed)
    player.get_or_add(NotesComponent).pursued = 0
    world.events.emit(ConfessedEvent(npc.id, player.id, deed, is_first))


def confessed_deeds(world: World, player: Entity, npc: Entity) -> list[minds.Claim]:
    """Those that the player knows this villager to have owned to."""
    beliefs = world.resource(minds.KnowledgeManager).mind(player.id).about(npc.id)
    return [each.claim for each in beliefs if any(origin.id == confession_of(npc) for origin in each.origins)]


def own_to_it_again(world: World, player: Entity, npc: Entity, entry: Entry | None) -> bool:
    """Have one who has confessed to this deed, or with None to any, stand by that. False if they have not."""
    for deed in confessed_deeds(world, player, npc):
        if entry is None or minds.same_matter(deed, entry.claim):
            talk.say(world, npc, "confessed_already", player, private=True)
            world.events.emit(ConfessedEvent(npc.id, player.id, deed, is_first=False))
            return True
    return False


def confession_of(npc: Entity) -> str:
    """Its name as an origin of belief."""
    return f"{minds.EVIDENCE}{realm.own_name(npc)}'s confession"


def _has_given_them_up(world: World, mystery: Mystery, friend_id: str, npc: Entity) -> bool:
    """Whether a friend has owned to lying for them."""
    friend = world.entities[friend_id]
    alibi = witnesses.alibi_agreed_to(world, friend, *time_of(world, mystery.claim))
    return alibi is not None and alibi.subject == npc.id and witnesses.has_given_way(friend, mystery)


def _has_evidence_against(world: World, player: Entity, npc: Entity, deed: minds.Claim) -> bool:
    """Whether the goods, or a disguise, have been found on them."""
    mind = world.resource(minds.KnowledgeManager).mind(player.id)
    charges = [each for each in minds.versions_held(mind, deed) if each.claim.subject == npc.id]
    masks = [each for each in mind.involving(npc.id) if each.claim.predicate == minds.IS_REALLY]
    return any(each.evidence and each.confidence > 0 for each in (*charges, *masks))


def _conflict_in_words(world: World, mystery: Mystery, speaker_id: str, witness_id: str) -> str:
    room_id = mystery.conflict(speaker_id, witness_id)
    place = minds.name_for(world, room_id)
    witness = capital(seen_name(world, witness_id))
    if mystery.met_in_disguise(speaker_id, witness_id) == room_id:
        return f"{witness} never saw your face at {place}, where you say that you met: only somebody in disguise."
    if any(stop.room_id == room_id for stop in mystery.statements[speaker_id].stops):
        return f"{witness} was at {place}, and you were not there all that time."
    return f"{witness} saw you at {place}, which is not where you told me."


def _put_it_to(world: World, player: Entity, npc: Entity, words: str) -> None:
    speech = paint(f'"{words}"', Tone.SPEECH)
    world.resource(Audience).tell(player.id, f"You confront {realm.the(npc)}, {speech}")


def _remark(world: World, player: Entity, text: str) -> None:
    world.resource(Audience).tell(player.id, paint(text, Tone.FAINT))
