"""Getting at the truth: comparing stories, confronting people, showing things and searching."""

from dataclasses import dataclass, field

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.minds import ACCEPTED, TELLABLE, Belief, Finding, Stance, Told
from maid_server.story import talk
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.events import ToldEvent
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries.interviews import own_to_it_again, press_with_entry
from maid_server.story.journal.mysteries.suspects import time_of
from maid_server.story.journal.telling import check_hearer, is_old, open_belief, pass_on, side_of
from maid_server.story.journal.view import show_view
from maid_server.story.talk.answers import WARY_TRUST

DIFFERENCES_TOLD = 4
RIVALS_TOLD = 2


@dataclass(slots=True)
class Comparison:
    """A player's entries that an NPC has heard of too, the weightiest first."""

    agreed: list[Entry] = field(default_factory=list)
    unsettled: list[Entry] = field(default_factory=list)
    """One of the two is unsure, and they lean the same way."""
    differing: list[Entry] = field(default_factory=list)
    held_back: int = 0
    """How many more differences there are, for another asking or for more trust."""


def compare(world: World, player: Entity, npc: Entity) -> Comparison:
    """Have an NPC say where its story differs from the player's. The player tells it nothing."""
    talk.check_willing(world, npc, player)
    journal = journal_of(world, player.id)
    result = Comparison()
    theirs: list[tuple[Entry, Belief]] = []
    for belief in minds.beliefs_about(world, npc.id):
        professed = minds.professed(world, npc.id, belief)
        if belief.claim.routine or not professed or open_belief(world, npc, player, belief.claim) is None:
            continue
        if (entry := journal.find(belief.claim)) is not None:
            if _opposed(entry, professed):
                theirs.append((entry, belief))
                continue
            journal.note_view(belief.claim, npc.id, professed)
            if entry.stance is Stance.at(professed) is not Stance.CONTESTED:
                result.agreed.append(entry)
            else:
                result.unsettled.append(entry)
        elif professed > 0:
            theirs += [(rival, belief) for rival in journal.rivals(belief.claim) if side_of(rival) >= 0][:1]
    theirs.sort(key=lambda pair: npc.id in (journal.find(pair[1].claim) or pair[0]).views)
    most = 1 if _is_wary(world, npc, player) else DIFFERENCES_TOLD
    result.differing = list({entry.number: entry for entry, _ in theirs[:most]}.values())
    result.held_back = len(theirs[most:])
    if theirs:
        occasion = "compare_differs"
    elif result.agreed or result.unsettled:
        occasion = "compare_agrees"
    else:
        occasion = "compare_none"
    talk.say(world, npc, occasion, player, private=True)
    for _, belief in theirs[:most]:
        _state(world, npc, belief, player)
    return result


def confront(world: World, player: Entity, npc: Entity, entry: Entry) -> None:
    """Press an entry on an NPC, or only put it to them if the player is unsure, and hear their side."""
    check_hearer(world, player, npc)
    if own_to_it_again(world, player, npc, entry) or press_with_entry(world, player, npc, entry):
        return
    knowledge = world.resource(minds.KnowledgeManager)
    claim = entry.claim
    side = side_of(entry)
    knew = knowledge.mind(npc.id).recall(claim.id) is not None
    told = None
    if side and not is_old(world, entry):
        told = pass_on(world, player, npc, entry, confronting=True)
    else:
        world.events.emit(ToldEvent(player.id, npc.id, claim.id, entry.number, None, confronting=True))
    proven = _has_evidence(knowledge.mind(player.id), entry)
    if proven:
        belief = knowledge.mind(npc.id).recall(claim.id)
    else:
        belief = open_belief(world, npc, player, claim)
    if claim.accused == npc.id:
        _defend(world, player, npc, entry, proven)
    elif belief is None:
        talk.say(world, npc, "confront_unknown", player, private=True)
    else:
        talk.say(world, npc, _answer(belief, side, told, knew), player, private=True)
        if knew or belief.first_hand(npc.id):
            _state(world, npc, belief, player)
    rivals = [each for each in knowledge.mind(npc.id).rivals(claim) if minds.professed(world, npc.id, each) > 0]
    most_told = 1 if _is_wary(world, npc, player) else RIVALS_TOLD
    for rival in rivals[-most_told:]:
        if open_belief(world, npc, player, rival.claim) is not None:
            talk.state(world, npc, rival, player)
    if claim.accused == npc.id:
        journal_of(world, player.id).note_view(claim, npc.id, -1.0)
    elif belief is not None:
        show_view(world, player, npc, entry, belief.confidence)


def show(world: World, player: Entity, npc: Entity, item: Entity) -> None:
    """Show an NPC a thing. It weighs it as evidence, and says what it knows of it, secret or not."""
    findings = minds.show_evidence(world, player, npc, item)
    about = [each for each in minds.beliefs_about(world, npc.id, item.id) if item.id in each.claim.characters]
    worth_saying = [each for each in about if not each.claim.routine and minds.professed(world, npc.id, each)]
    occasion = _on_being_shown(player, npc, item, findings)
    if not occasion and any(each.claim.predicate == "gave" and each.claim.subject == npc.id for each in about):
        occasion = "shown_given"
        worth_saying = []
    occasion = occasion or ("shown_known" if worth_saying else "shown_nothing")
    talk.say(world, npc, occasion, player, private=True, thing=realm.name_of(item))
    for belief in worth_saying[:RIVALS_TOLD]:
        talk.state(world, npc, belief, player)


def _on_being_shown(player: Entity, npc: Entity, item: Entity, findings: list[Finding]) -> str:
    """The occasion for what an NPC says of a thing; empty if it makes nothing of it."""
    borne_out = [each.claim for each in findings if each.supports]
    if against_the_shower := [claim for claim in borne_out if claim.subject == realm.seen_id(player)]:
        if against_the_shower[-1].valence > 0:
            return "shown_trophy"
        return "shown_caught"
    if item.peek(realm.HeldComponent).stolen_from == npc.id:
        return "shown_mine"
    if not findings:
        return ""
    if findings[-1].supports:
        return "shown_proves"
    return "shown_disproves"


def investigate(world: World, player: Entity, entry: Entry | None) -> list[tuple[Finding, Entry]]:
    """Search the player's room, for signs of one entry or of anything."""
    journal = journal_of(world, player.id)
    with journal.quietly():
        findings = minds.investigate(world, player, entry.claim if entry else None)
    return [(finding, found) for finding in findings if (found := journal.find(finding.claim))]


def _has_evidence(mind: minds.Mind, entry: Entry) -> bool:
    """Whether the player has evidence that the thing happened, whoever did it."""
    versions = [entry.belief, *minds.versions_held(mind, entry.claim)]
    return any(origin.is_evidence and origin.weight > 0 for belief in versions for origin in belief.origins)


def _is_wary(world: World, npc: Entity, player: Entity) -> bool:
    return world.resource(minds.Relationships).trust(npc.id, player.id) <= WARY_TRUST


def _opposed(entry: Entry, professed: float) -> bool:
    """Whether the two lean opposite ways, or the NPC is sure of what the player has chosen to doubt."""
    return side_of(entry) * professed < 0 or (not side_of(entry) and abs(professed) >= ACCEPTED)


def _state(world: World, npc: Entity, belief: Belief, player: Entity) -> None:
    """As `talk.state`, noting the NPC's view even if the claim is too old to pass on."""
    talk.state(world, npc, belief, player)
    journal_of(world, player.id).note_view(belief.claim, npc.id, minds.professed(world, npc.id, belief))


def _answer(belief: Belief, side: int, told: Told | None, knew: bool) -> str:
    if told is None:
        return "confront_asked"
    before = told.before * side
    after = belief.confidence * side
    if after <= -ACCEPTED:
        return "confront_firm"
    if not knew:
        return "confront_new"
    if before >= TELLABLE:
        return "confront_agrees"
    if after >= ACCEPTED:
        return "confront_yields"
    if told.news:
        return "confront_wavers"
    return "confront_firm"


def _defend(world: World, player: Entity, npc: Entity, entry: Entry, proven: bool) -> None:
    """With no lie to answer for, the accused says that it was somewhere else, or owns to being there."""
    if side_of(entry) < 0:
        return talk.say(world, npc, "told_defended", player, private=True)
    sentences = [talk.line(world, npc, "confront_cornered" if proven else "confront_denies", player)]
    charge = entry.known
    if not charge.place or charge.expired:
        return talk.speak(world, npc, sentences[0], player, private=True)
    first, last = time_of(world, charge)
    stop = minds.account(world, npc, first, last).main
    if stop is None or stop.room_id == charge.place:
        sentences.append(talk.line(world, npc, "confront_no_alibi", player))
        return talk.speak(world, npc, " ".join(sentences), player, private=True)
    sentences.append(talk.line(world, npc, "confront_alibi", player, place=minds.name_for(world, stop.room_id)))
    talk.speak(world, npc, " ".join(sentences), player, private=True)
    minds.give_account(world, npc, player, first, last)
    return None
