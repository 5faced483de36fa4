"""A player speaking to a whole room: to expose somebody, or to fight a tale that is told against them.

Their own denial counts for little. What settles a tale is a villager who knows at first hand that it is false, such
as its supposed victim. That one says so to the room, and holds whoever began the tale to be a slanderer.
"""

from collections.abc import Container, Iterator
from contextlib import suppress
from typing import Final

from maid_server import minds, realm, rules
from maid_server.engine import Entity, Refusal, System, World, to_ticks
from maid_server.engine.text import Tone, capital, listing, paint
from maid_server.story import journal, post, talk
from maid_server.story.post.boards import boards
from maid_server.story.secrets.blackmail import spend_secret

DEFAMED: Final = "defamed"
MOST_HEARERS: Final = 24
MOST_NAMED: Final = 6
ANGER: Final = 40
PAUSE_TICKS: Final = 12
MOST_READERS: Final = 3
READING_TICKS: Final = to_ticks(10)


def expose(world: World, player: Entity, entry: journal.Entry) -> None:
    """Tell it, and show how it was taken. Whoever it shames turns on the player, and has no more to fear from it."""
    if journal.side_of(entry) <= 0:
        raise Refusal(f"You do not hold that to be true. You could 'believe {entry.number}' first.")
    if entry.known.subject == player.id and entry.known.valence > 0:
        raise Refusal("Nobody heeds a boast that is shouted at a room. Let somebody else be the one to say it.")
    hearers = _gather(world, player, entry, besides=entry.known.characters)
    realm.say(world, player, f"Listen, all of you! {capital(minds.word(world, entry.known, player.id))}!")
    book = journal.journal_of(world, player.id)
    book.set_stand(entry, minds.Stance.ACCEPTED)  # or a true story at second hand would convince less than a lie
    convinced = []
    doubtful = []
    for hearer in hearers:
        told = journal.convey_entry(world, player, hearer, entry)
        if hearer.id in entry.known.characters and hearer.id != entry.known.victim:
            talk.say(world, hearer, "exposed", player)
            world.resource(minds.Relationships).move(hearer.id, player.id, -ANGER, -ANGER)
            spend_secret(hearer, entry.claim)
            continue
        book.note_view(entry.claim, hearer.id, told.after)
        if told.after >= minds.ACCEPTED:
            convinced.append(realm.the(hearer))
        else:
            doubtful.append(realm.the(hearer))
    if convinced:
        _show(world, player, paint(f"It is believed by {listing(convinced, most=MOST_NAMED)}.", Tone.GOOD))
    if doubtful:
        _show(world, player, f"It is doubted by {listing(doubtful, most=MOST_NAMED)}.")


def publish(world: World, event: post.NoticeEvent) -> None:
    """A notice that tells a tale, and is signed with its writer's own name, is their word to those who read it."""
    author = world.entities.get(event.notice.author_id)
    if author is None or event.notice.signed_name != realm.own_name(author):
        return
    with suppress(Refusal):
        entry = journal.enter_own_story(world, author, journal.parse(world, author, author, event.notice.text))
        event.notice.tale = (entry.claim.id, journal.side_of(entry) > 0)
        event.board.mark(post.PostsComponent)


class NoticeSystem(System):
    """Now and then, each notice that tells a tale finds another reader."""

    name = "notices"

    def update(self) -> None:
        for board in boards(self.world) if self.world.clock.tick % READING_TICKS == 0 else ():
            for notice in post.posts_at(self.world, board):
                if notice.tale and len(notice.reader_ids) < MOST_READERS:
                    _be_read(self.world, board, notice, *notice.tale)


def _be_read(world: World, board: Entity, notice: post.Post, claim_id: int, affirms: bool) -> None:
    author, claim = world.entities.get(notice.author_id), world.resource(minds.KnowledgeManager).claims.get(claim_id)
    passing = talk.onlookers(world, realm.outermost_holder(world, board).id, MOST_HEARERS)
    reader = next((each for each in passing if each.id not in notice.reader_ids), None)
    if author and reader and claim and not claim.expired:
        notice.reader_ids.append(reader.id)
        board.mark(post.PostsComponent)
        told = minds.declare(world, author.id, reader.id, claim, affirms)
        verdict = "believes" if (told.after if affirms else -told.after) >= minds.ACCEPTED else "doubts"
        _show(world, author, capital(f"{realm.the(reader)} reads your notice, and {verdict} it."))


def _gather(world: World, player: Entity, entry: journal.Entry, besides: Container[str] = ()) -> list[Entity]:
    """Those who will hear it. Refuses if it cannot be told, or if there are none `besides` these."""
    realm.check_voice(player)
    journal.require_bare_face(player)
    if journal.is_old(world, entry):
        raise Refusal("That is old news, and nobody would care.")
    hearers = talk.onlookers(world, realm.require_awake(player).room_id, MOST_HEARERS)
    if all(each.id in besides for each in hearers):
        raise Refusal("There is nobody here to tell. Find a crowd.")
    realm.exert(world, player, PAUSE_TICKS)
    return hearers


def _show(world: World, player: Entity, text: str) -> None:
    world.events.emit(rules.ShownEvent(player.id, text))


def tales_against(world: World, player: Entity) -> list[journal.Entry]:
    """The ill that is going round of a player, and that they neither saw themselves do nor have settled."""
    book = journal.journal_of(world, player.id)
    tales = []
    for belief in minds.beliefs_about(world, player.id, player.id):
        claim = belief.claim
        is_own_deed = belief.witnessed_by(player.id)
        if claim.subject != player.id or claim.valence >= 0 or claim.expired or is_own_deed:
            continue
        entry = book.find(claim)
        if entry is not None and not _is_settled(world, player, entry):
            tales.append(entry)
    return tales


def tale_begun_by(world: World, player: Entity, other: Entity) -> journal.Entry | None:
    """A tale against the player that they can trace to somebody, as that one now looks. Unanswered ones come first."""
    seen = world.entities.get(realm.seen_id(other, player))
    tales = [each for each in tales_against(world, player) if seen and _who_began(world, each) is seen]
    return min(tales, key=lambda each: each.stand is not None, default=None)


def _is_settled(world: World, player: Entity, entry: journal.Entry) -> bool:
    """It is paid for, or is a proven slander of the player's own, or they have denied it and shown up its maker."""
    if entry.claim.atoned or entry.claim.predicate == DEFAMED:
        return True
    beginner = _who_began(world, entry)
    if entry.stand is None or beginner is None:
        return False
    book = journal.journal_of(world, player.id)
    slanders = world.resource(minds.KnowledgeManager).claims.alike(beginner.id, DEFAMED, player.id)
    return any(book.find(each) for each in slanders if not each.expired)


def outlook(world: World, player: Entity) -> Iterator[str]:
    unanswered = [entry for entry in tales_against(world, player) if entry.stand is None]
    for entry in unanswered[:1]:
        tale = minds.word(world, entry.known, "", player.id)
        yield f"It is being said that {tale}. You could 'refute {entry.number}'."


def offer_a_way(world: World, event: journal.EntryEvent) -> None:
    """A player who hears a new tale of themselves is told how to fight it."""
    player = world.entities.get(event.player_id)
    if player and any(each.number == event.number and each.stand is None for each in tales_against(world, player)):
        hint = paint(f"If that is a lie, 'refute {event.number}' denies it and finds who began it.", Tone.FAINT)
        _show(world, player, hint)


def refute(world: World, player: Entity, entry: journal.Entry, facing: Entity | None = None) -> None:
    """Deny it to all who are here, and to the face of its maker if given."""
    if entry.known.subject != player.id or entry.known.valence >= 0:
        raise Refusal(f"That is nothing against you. To deny it, 'dispute {entry.number}', and 'tell' it.")
    hearers = _gather(world, player, entry)
    knowledge = world.resource(minds.KnowledgeManager)
    book = journal.journal_of(world, player.id)
    beginner = _who_began(world, entry)
    book.set_stand(entry, minds.Stance.REJECTED)
    tale = minds.word(world, entry.known, player.id)
    if facing is None:
        realm.say(world, player, f"Who says that {tale}? It is a lie!")
    else:
        realm.say(world, player, f"It was you who put it about that {tale}. That is a lie, and you know it!", facing)
    for hearer in hearers:
        journal.convey_entry(world, player, hearer, book.entry(entry.number), own_word=True)

    if beginner is not None and facing is None:
        _show(world, player, f"The tale began with {realm.the_real(beginner)}.")
    witness = next((each for each in hearers if _knows_it_is_false(knowledge, each, entry.claim)), None)
    if witness is None:
        _show(world, player, _whom_to_try(world, entry.claim, hearers))
        return

    talk.say(world, witness, "refuted", player)
    for hearer in hearers:
        if hearer is not witness:
            minds.tell(world, witness.id, hearer.id, entry.claim)
    if beginner is not None and beginner is not witness:
        _brand(world, beginner, player, witness, entry.claim)


def _who_began(world: World, entry: journal.Entry) -> Entity | None:
    sources = [origin.id for origin in entry.belief.origins if origin.weight > 0 and origin.id != entry.known.subject]
    return next(iter(world.existing(sources)), None)


def _knows_it_is_false(knowledge: minds.KnowledgeManager, npc: Entity, claim: minds.Claim) -> bool:
    belief = knowledge.belief(npc.id, claim)
    return belief is not None and (belief.first_hand(npc.id) or 0) < 0


def _whom_to_try(world: World, tale: minds.Claim, hearers: list[Entity]) -> str:
    party = world.entities.get(tale.victim or tale.object)
    knowledge = world.resource(minds.KnowledgeManager)
    if party and party in hearers:
        return capital(f"{realm.the_real(party)} hears you, and does not bear you out. Try somebody who saw it.")
    would_deny = party and minds.is_npc_with_mind(party) and knowledge.first_hand.weight(knowledge.mind(party.id), tale)
    if party and (would_deny or _knows_it_is_false(knowledge, party, tale)):
        return f"If it never happened, {realm.the_real(party)} can say so. Find them, and refute it there."
    return "It is only your word against theirs. Somebody who was there would know better."


def _brand(world: World, slanderer: Entity, player: Entity, witness: Entity, tale: minds.Claim) -> None:
    """One slanderer of one player is one story, however many tales there were."""
    knowledge = world.resource(minds.KnowledgeManager)
    earlier = [each for each in knowledge.claims.alike(slanderer.id, DEFAMED, player.id) if not each.expired]
    slander = earlier[0] if earlier else knowledge.drafts.deed(slanderer.id, DEFAMED, player.id, "")
    knowledge.find_out(knowledge.mind(witness.id), slander, witness.id, 1.0)
    knowledge.claims.prolong(slander, tale.expires)  # or the same lie could be brought home, and punished, again
    talk.say(world, witness, "slanderer_named", player, name=realm.the_real(slanderer))
    minds.tell(world, witness.id, player.id, slander)
    _show(world, player, capital(f"{realm.the(witness)} knows it for slander, and will tell the watch."))
