"""A player passing on a story, true or not, and how the hearer takes it."""

from itertools import takewhile

from maid_server import minds, realm
from maid_server.autonomy import NavigationSystem
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Entity, Refusal, World
from maid_server.minds import ACCEPTED, TELLABLE, Belief, Claim, Stance, Told
from maid_server.story import talk
from maid_server.story.journal.book import Journal
from maid_server.story.journal.concern import concern_at
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.events import ToldEvent
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries.interviews import own_to_it_again
from maid_server.story.journal.pages import How
from maid_server.story.journal.statements import Statement, statement_of
from maid_server.story.journal.view import show_view
from maid_server.story.reading import Act

TALES_AN_HOUR = 30
"""How many entries one player's word can add to their own journal in a game hour."""
TALES_A_DAY = 30
"""How many entries one player's word can add to another player's journal in a game day."""
DISCREDITED = 0.75
"""Under this credibility, an NPC says that it has been misled before."""


def check_hearer(world: World, player: Entity, hearer: Entity) -> None:
    """Refuse unless the player may speak and the hearer will listen. Another player listens from anywhere."""
    realm.check_voice(player)
    if hearer is player:
        raise Refusal("You know that already.")
    if realm.is_player(hearer):
        realm.require_awake(player)
        realm.require_welcome(player, hearer)
    else:
        talk.check_willing(world, hearer, player)
        require_bare_face(player)


def require_bare_face(player: Entity) -> None:
    if realm.disguise_of(player):
        raise Refusal("Nobody takes the word of somebody who hides their face. You could 'unmask'.")


def tell_claim(world: World, player: Entity, hearer: Entity, said: Statement) -> None:
    """Assert or deny something on the player's own word."""
    check_hearer(world, player, hearer)
    if realm.is_player(hearer):
        _check_pace(world, player, hearer, said.claim)
    entry = enter_own_story(world, player, said)
    _respond(world, player, hearer, entry, pass_on(world, player, hearer, entry, own_word=True))


def enter_own_story(world: World, player: Entity, said: Statement) -> Entry:
    """Put what a player is about to say into their own journal, as their own word."""
    journal = journal_of(world, player.id)
    _check_pace(world, player, player, said.claim)
    with journal.quietly(said.known):
        weight = 1.0 if said.true else -1.0
        world.resource(minds.KnowledgeManager).witness(player.id, said.claim, weight)
    entry = journal.find(said.claim)
    assert entry is not None
    journal.set_stand(entry, Stance.ACCEPTED if said.true else Stance.REJECTED)
    return entry


def tell_statement(world: World, player: Entity, hearer: Entity, act: Act) -> None:
    """Assert or deny what the reader made of a line, whichever command brought it."""
    tell_claim(world, player, hearer, statement_of(world, player, hearer, act))


def tell_entry(world: World, player: Entity, hearer: Entity, entry: Entry) -> None:
    """Pass on an entry as the player holds it: in the name of those it came from, and with any stand of their own."""
    check_hearer(world, player, hearer)
    if is_old(world, entry):
        raise Refusal("That is old news, and nobody would pass it on.")
    if not side_of(entry):
        if entry.stand:
            reason = "You doubt that"
        else:
            reason = "You do not know what to make of that"
        raise Refusal(f"{reason}. To pass it on, first 'believe {entry.number}' or 'dispute {entry.number}'.")
    if realm.is_player(hearer):
        _check_pace(world, player, hearer, entry.claim)
    _respond(world, player, hearer, entry, pass_on(world, player, hearer, entry))


def is_old(world: World, entry: Entry) -> bool:
    return entry.claim.expired or entry.claim.expires <= world.clock.tick


def side_of(entry: Entry) -> int:
    """1 if the player would affirm it, -1 if they would deny it, and 0 if they would not say."""
    if entry.stand is not None:
        return {Stance.ACCEPTED: 1, Stance.REJECTED: -1}.get(entry.stand, 0)
    confidence = entry.belief.confidence
    backing = entry.belief.strongest.weight  # a rival alone gives nothing to pass on
    if confidence >= TELLABLE and backing > 0:
        return 1
    if confidence <= -TELLABLE and backing < 0:
        return -1
    return 0


def pass_on(
    world: World, player: Entity, hearer: Entity, entry: Entry, *, own_word: bool = False, confronting: bool = False
) -> Told:
    """Say the entry aloud to one hearer."""
    told = convey_entry(world, player, hearer, entry, own_word=own_word)
    world.events.emit(ToldEvent(player.id, hearer.id, entry.claim.id, entry.number, side_of(entry) > 0, confronting))
    return told


def convey_entry(world: World, player: Entity, hearer: Entity, entry: Entry, *, own_word: bool = False) -> Told:
    """Neither teller nor hearer learns any detail of the entry that the teller did not know."""
    journal = journal_of(world, player.id)
    true = side_of(entry) > 0
    if not own_word:
        journal.vouch_for_stand(entry)
    if realm.is_player(hearer):
        heard_in = journal_of(world, hearer.id)
    else:
        heard_in = journal
    with journal.quietly(entry.known), heard_in.quietly(entry.known):
        if own_word or entry.belief.confidence * side_of(entry) < TELLABLE:
            told = minds.declare(world, player.id, hearer.id, entry.claim, true)
        else:
            told = minds.tell(world, player.id, hearer.id, entry.claim)
    world.resource(talk.Conversations).note_story(hearer, player, entry.known)
    return told


def open_belief(world: World, npc: Entity, player: Entity, claim: Claim) -> Belief | None:
    """What an NPC holds of a claim, unless it is a secret that it keeps from this player."""
    belief = world.resource(minds.KnowledgeManager).mind(npc.id).recall(claim.id)
    is_secret = belief is not None and belief.secret and belief.source != player.id
    if is_secret and not minds.confides(world, npc.id, player.id):
        return None
    return belief


def _respond(world: World, player: Entity, npc: Entity, entry: Entry, told: Told) -> None:
    """The accused answers alike, guilty or not."""
    if realm.is_player(npc):
        return
    world.resource(NavigationSystem).linger(npc)
    if entry.claim.accused == npc.id:
        if own_to_it_again(world, player, npc, entry):
            return
        if side_of(entry) > 0:
            talk.say(world, npc, "told_accused", player, private=True)
        else:
            talk.say(world, npc, "told_defended", player, private=True)
        show_view(world, player, npc, entry, -1.0)
        return
    belief = open_belief(world, npc, player, entry.claim)
    occasion = "told_unmoved"
    if belief is not None:
        occasion = _reaction(world, player, npc, belief, side_of(entry), told)
    if concern := concern_at(world, npc, entry.claim, told):
        words = talk.line(world, npc, concern.occasion, player, kin=concern.kin, name=concern.name)
    elif occasion == "told_discredited" and (tale := talk.false_tale(world, npc, player)):
        words = talk.reproach(world, npc, player, "told_false_before", tale)
    else:
        words = talk.line(world, npc, occasion, player)
    talk.speak(world, npc, words, player, private=True)
    if occasion == "told_knew":
        with journal_of(world, player.id).quietly(entry.known):
            minds.tell(world, npc.id, player.id, entry.claim)
    if belief is not None:
        show_view(world, player, npc, entry, belief.confidence)


def _reaction(world: World, player: Entity, npc: Entity, belief: Belief, side: int, told: Told) -> str:
    """The occasion for an NPC's answer."""
    knowledge = world.resource(minds.KnowledgeManager)
    own = (belief.first_hand(npc.id) or 0.0) * side
    before = told.before * side
    after = told.after * side
    if own > 0 and after >= ACCEPTED:
        return "told_knew"
    if own < 0 and after <= -ACCEPTED:
        return "told_knows_better"
    if after < ACCEPTED and knowledge.mind(npc.id).credibility(player.id, belief.claim) < DISCREDITED:
        return "told_discredited"
    if not told.news:
        return "told_again"
    if after < ACCEPTED:
        if after <= -ACCEPTED:
            return "told_rejected"
        return "told_unsure"
    if abs(before) >= TELLABLE:
        if before > 0:
            return "told_confirms"
        return "told_persuaded"
    if side < 0:
        return "told_believed"
    if knowledge.rule(belief.claim).alarm:
        return "told_alarmed"
    if belief.claim.subject == player.id and belief.claim.valence:
        if belief.claim.valence > 0:
            return "told_boast"
        return "told_confession"
    if belief.claim.valence <= -ACCEPTED:
        return "told_shocked"
    return "told_believed"


def _check_pace(world: World, teller: Entity, owner: Entity, claim: Claim) -> None:
    """A journal is for good, so nobody may flood one."""
    journal = journal_of(world, owner.id)
    if journal.find(claim) is not None:
        return
    if owner is teller:
        if _entries_added(journal, teller, TICKS_PER_HOUR) >= TALES_AN_HOUR:
            raise Refusal(f"You have told {TALES_AN_HOUR} new stories within the hour. Let them sink in first.")
    elif _entries_added(journal, teller, TICKS_PER_DAY) >= TALES_A_DAY:
        raise Refusal(f"You have told them {TALES_A_DAY} new stories within the day. Let them sink in first.")


def _entries_added(journal: Journal, teller: Entity, ticks: int) -> int:
    """How many entries the teller's word has added within the last so many ticks."""
    since = journal.world.clock.tick - ticks
    recent = takewhile(lambda record: record.tick > since, reversed(journal.records))
    return sum(1 for record in recent if record.source == teller.id and record.how in (How.SAID, How.HEARD))
