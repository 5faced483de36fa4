"""One answer as it is put together, and what every kind of answer needs: phrases, beliefs and feelings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, World
from maid_server.engine.text import definite, listing
from maid_server.minds import Belief
from maid_server.story import reading
from maid_server.story.reading import PERSON, Act, Context, Mention
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.speech import line, reproach, statement
from maid_server.story.talk.stakes import SORE, false_tale, feeling_about
from maid_server.story.talk.tact import AIRING_GAP, Aired

BELIEFS_AT_ONCE = 2
MOST_LISTED = 16
WARY_TRUST = -20
"""From this trust down, an NPC tells one thing about a topic and no more."""
REMARKABLE = 0.6
"""The importance from which a deed that is neither good nor bad is brought up with its doer."""
ADMIRED = 0.3
DISLIKED = -0.2
"""The regard at which an NPC praises or shuns."""
COLD = ("shun", "fear", "cowed")
SUBDUED_TICKS = 4 * TICKS_PER_HOUR


@dataclass(slots=True)
class Answer:
    sentences: list[str] = field(default_factory=list)
    beliefs: list[Belief] = field(default_factory=list)
    """Those that the sentences tell."""
    cast: list[str] = field(default_factory=list)
    """The ids of those whom it names in answer, the most prominent first."""
    at_a_loss: bool = False
    """The NPC had nothing to say, and the sentences only admit it."""
    understood: bool = True
    has_more: bool = False
    """It ends by saying that there is more to tell."""
    is_testimony: bool = False
    """It says where the NPC was, which like a belief is for the asker alone."""
    lessons: list[Callable[[], object]] = field(default_factory=list)
    """What else it teaches the asker once it is said, such as an alibi."""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.sentences))


class Answering:
    """One NPC putting together one answer."""

    def __init__(self, world: World, npc: Entity, player: Entity, context: Context) -> None:
        self.world = world
        self.npc = npc
        self.player = player
        self.asker_id = realm.seen_id(player, npc)
        """Whom the NPC takes the player for."""
        self.context = context
        self.mind = world.resource(minds.KnowledgeManager).mind(npc.id)
        self.answer = Answer()
        self._aired = world.resource(Aired)
        self._praise = f"praise/{self.asker_id}"

    def add(self, occasion: str, **slots: str) -> None:
        self.answer.sentences.append(line(self.world, self.npc, occasion, self.player, **slots))

    def give_up(self, occasion: str, **slots: str) -> None:
        self.answer.at_a_loss = not self.answer.sentences
        self.add(occasion, **slots)

    def not_understood(self) -> None:
        self.answer.understood = False
        self.give_up("puzzled")

    def name(self, part: str) -> str:
        """What to call somebody in the answer, which makes them what `he` or `she` next means."""
        self.answer.cast.append(part)
        if part == self.asker_id:
            return "you"
        return minds.in_sentence(definite(reading.name_as_person(self.world, part)))

    def names(self, ids: Iterable[str]) -> str:
        """Several people, with the NPC itself last."""
        ids = list(dict.fromkeys(ids))
        others = [each for each in ids if each != self.npc.id]
        names = list(dict.fromkeys(self.name(each) for each in others[:MOST_LISTED]))
        if others[MOST_LISTED:]:
            names.append("others besides")
        if self.npc.id in ids:
            names.append("myself")
        return listing(names)

    def person(self, mention: Mention | None) -> Entity | None:
        """Whom a mention means, if it is a neighbour or somebody in plain view."""
        for person in self.world.existing(mention.ids(PERSON) if mention else ()):
            is_figure = person.has(realm.ItemComponent)
            if not is_figure and (realm.kind_of(person) is realm.Kind.VILLAGER or minds.is_in_view(person, self.npc)):
                return person
        return None

    def is_on_map(self, room_id: str) -> bool:
        return room_id in self.world.entities and realm.on_public_map(self.world, room_id)

    def lore(self, act: Act) -> bool:
        """Add what its own `topics` say of any words in the line. False if they say nothing."""
        words = (*realm.words_of(act.typed), *realm.words_of(act.text))
        said = f" {' '.join(words)} "
        for keys, saying in self.world.resource(Phrasebook).speaker(self.npc).topics.items():
            if any(f" {' '.join(realm.words_of(key))} " in said for key in keys.split(",")):
                self.answer.sentences.append(saying)
                return True
        return False

    # From beliefs

    def tellable(self, beliefs: Iterable[Belief]) -> list[Belief]:
        """Those that it would speak of to this player."""
        return list(filter(self._would_tell, beliefs))

    def _would_tell(self, belief: Belief) -> bool:
        return bool(self.professed(belief)) and not self._keeps(belief)

    def _keeps(self, belief: Belief) -> bool:
        return belief.secret and not minds.confides(self.world, self.npc.id, self.asker_id)

    def affirmed(self, beliefs: Iterable[Belief]) -> list[Belief]:
        """Those that it would tell this player are so."""
        return [each for each in self.tellable(beliefs) if self.professed(each) > 0]

    def professed(self, belief: Belief) -> float:
        return minds.professed(self.world, self.npc.id, belief)

    @property
    def is_wary(self) -> bool:
        return self.world.resource(minds.Relationships).trust(self.npc.id, self.asker_id) <= WARY_TRUST

    def tell(self, beliefs: Iterable[Belief], most: int = BELIEFS_AT_ONCE) -> bool:
        """Add the best that it will tell, those not yet said first. False if there are none."""
        wary = self.is_wary
        fresh: list[Belief] = []
        stale: list[Belief] = []
        for belief in filter(self._would_tell, beliefs):
            if belief.claim.id in self.context.said and not wary:
                stale.append(belief)
            else:
                fresh.append(belief)
            if len(fresh) > most:
                break
        chosen = (fresh or stale)[: 1 if wary else most]
        for belief in chosen:
            if belief.secret:
                self.add("secret_shared")
            if words := statement(self.world, self.npc, belief, self.player):
                self.answer.sentences.append(words)
                self.answer.beliefs.append(belief)
        if len(fresh) > len(chosen):
            self.add("wary" if wary else "more")
            self.answer.has_more = not wary
        return bool(chosen)

    def share(self, beliefs: list[Belief]) -> bool:
        """Tell what it will, and hint at what it will not. False if there is neither."""
        told = self.tell(beliefs)
        return self.withholds(beliefs) or told

    def withholds(self, beliefs: Iterable[Belief]) -> bool:
        """Add a hint that it is keeping a secret, if it is."""
        kept = any(self._keeps(each) and self.professed(each) for each in beliefs)
        if kept:
            self.add("secret_kept")
        return kept

    def about(self, topic: str) -> list[Belief]:
        return minds.beliefs_about(self.world, self.npc.id, topic)

    def is_between_us(self, belief: Belief) -> bool:
        """Whether it and the player both took part, as in a gift from one to the other. That is news to neither."""
        claim = belief.claim
        return belief.source == self.npc.id and self.npc.id in claim.characters and self.asker_id in claim.characters

    def word_on_player(self) -> Belief | None:
        """The weightiest thing about the player that it would bring up, and has not. A wanted one gets no praise."""
        opinion = minds.opinion(self.world, self.npc.id, self.asker_id)
        is_victim = any(each.claim.victim == self.npc.id == each.source for each in self.about(self.asker_id))
        if is_victim and opinion.fear and opinion.regard < 0:
            return None
        worth_saying = (
            each
            for each in self.about(self.asker_id)
            if not (each.secret or each.claim.minor or each.claim.expired or each.claim.id in self.context.said)
            and each.source != self.asker_id
            and not _is_no_news_to(self.asker_id, each.claim)
            and not self._aired.is_stale(self.npc.id, self.asker_id, each.claim)
            and not (each.claim.subject == self.npc.id and self.is_between_us(each))
            and not _was_party_to(self.npc.id, each)
            and not (each.claim.valence > 0 and self.npc.id in each.claim.characters)
            and not (each.claim.valence > 0 and self.world.clock.tick - each.claim.tick > AIRING_GAP)
            and not (opinion.calls_guard and each.claim.valence > 0)
            and self.professed(each) > 0
        )
        return next(worth_saying, None)

    # From feelings

    def attitude(self) -> str:
        """The occasion that suits what it makes of the player."""
        if self.npc.has(realm.ConfinedComponent):
            return "greet_confined"
        opinion = minds.opinion(self.world, self.npc.id, self.asker_id)
        if opinion.flees:
            return "fear"
        if opinion.regard < 0 and opinion.cowed:
            return "cowed"
        if opinion.regard <= DISLIKED or opinion.calls_guard:
            return "shun"
        if self.world.clock.tick < self.context.subdued_until:
            return "greet_subdued"
        if opinion.regard < ADMIRED:
            return "greet"
        reason = opinion.reason
        if reason and reason.claim.valence > 0 and not self._aired.is_stale(self.npc.id, self._praise, reason.claim):
            return "praise"
        return "greet_friend"

    def subdue(self) -> None:
        self.context.subdued_until = self.world.clock.tick + SUBDUED_TICKS

    def note_greeting(self, attitude: str) -> None:
        """Two neighbours cheer a deed. The rest are merely friendly."""
        reason = minds.opinion(self.world, self.npc.id, self.asker_id).reason
        if attitude == "praise" and reason:
            self._aired.note(self.npc.id, self._praise, reason.claim)

    def add_reproach(self) -> bool:
        """Bring up, once, what the player has done to it or its family, or falsely said of them. False if nothing."""
        world = self.world
        own = {self.npc.id, *minds.kin_of(world, self.npc.id)}
        wrong = minds.grievance(world, self.npc.id, realm.seen_id(self.player, self.npc))
        tale = false_tale(world, self.npc, self.player)
        if wrong and not own.isdisjoint(wrong.claim.characters):
            occasion = "reproach"
            claim = wrong.claim
        elif tale and (not own.isdisjoint(tale.characters) or feeling_about(world, self.npc, tale) in SORE):
            occasion = "reproach_tale"
            claim = tale
        else:
            return False
        between_us = f"{self.npc.id}/{self.asker_id}"
        if self._aired.is_stale(self.npc.id, between_us, claim):
            return False
        if not self._aired.take_reproach(self.npc.id, self.asker_id, claim):
            return False
        self._aired.note(self.npc.id, between_us, claim)
        self.subdue()
        self.answer.sentences.append(reproach(world, self.npc, self.player, occasion, claim))
        if wrong and wrong.claim is claim:
            self.answer.beliefs.append(wrong)
        return True

    def greet(self) -> Answer:
        """Greet the player as it finds them and, unless it never gossips, bring up what it has heard of them."""
        if self.add_reproach():
            return self.answer
        attitude = self.attitude()
        belief = None
        if minds.temperament(self.npc).gossip_tendency and attitude != "greet_subdued":
            belief = self.word_on_player()
        shows_attitude = belief is None or _follows_from(attitude, belief.claim, self.asker_id)
        if belief is not None:
            is_against_them = belief.claim.subject == self.asker_id and belief.claim.valence < 0
            if not shows_attitude and attitude not in COLD:
                self.add("about_you_ill" if is_against_them else "about_you")
            self.tell([belief])
            self._aired.note(self.npc.id, self.asker_id, belief.claim)
        if shows_attitude:
            self.add(attitude)
            self.note_greeting(attitude)
        return self.answer


def _follows_from(attitude: str, claim: minds.Claim, player_id: str) -> bool:
    """Whether an attitude can be voiced straight after a story. It would be taken as a verdict on that deed."""
    if claim.subject != player_id:
        return False
    if attitude == "praise":
        return claim.valence > 0
    return attitude in COLD and claim.valence < 0


def _was_party_to(npc_id: str, belief: Belief) -> bool:
    """A wrong with no scene and no victim is known at first hand only to those in on it, such as a hirer."""
    claim = belief.claim
    return claim.valence < 0 and belief.source == npc_id and not claim.place and not claim.object


def _is_no_news_to(doer_id: str, claim: minds.Claim) -> bool:
    """Nobody stops a person to tell them of a kindness done to them, or of a deed that is paid for or humdrum."""
    if claim.victim == doer_id and claim.valence >= 0:
        return True
    is_humdrum = claim.valence == 0 and claim.importance < REMARKABLE
    return claim.subject == doer_id and (claim.atoned or is_humdrum)
