"""The rules for what an NPC answers. Working out an answer tells nobody anything; `Conversations` does that."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import counted, listing
from maid_server.minds import Belief, Tier
from maid_server.minds.perception.common_knowledge import NUMBERS
from maid_server.story.talk import whereabouts
from maid_server.story.talk.phrasebook import Phrasebook
from maid_server.story.talk.questions import Intent, Question
from maid_server.story.talk.speech import line, statement

BELIEFS_AT_ONCE = 2
WARY_TRUST = -20
"""From this trust down, an NPC tells one thing about a topic and no more."""
WARES_NAMED = 4
ADMIRED, DISLIKED = 0.3, -0.2
"""The regard at which an NPC praises or shuns."""
REWARD = "offering reward"
TRADES = frozenset(("work", "trade", "craft", "guard", "patrol", "train"))


@dataclass(slots=True)
class Answer:
    sentences: list[str] = field(default_factory=list)
    beliefs: list[Belief] = field(default_factory=list)
    """Those that the sentences tell."""
    about: str = ""
    """The id of whom or what it was asked about."""
    at_a_loss: bool = False
    """The NPC had nothing to say, and the sentences only admit it."""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.sentences))


class Answering:
    """One NPC putting together one answer. `said` holds the ids of the claims that it lately told this player."""

    def __init__(self, world: World, npc: Entity, player: Entity, said: Sequence[int]) -> None:
        self.world = world
        self.npc = npc
        self.player = player
        self.said = said
        self.answer = Answer()

    def to(self, question: Question) -> Answer:
        if question.intent in _RULES:
            _RULES[question.intent](self, question)
        else:
            self.add(question.intent.value)
        return self.answer

    def add(self, occasion: str, **slots: str) -> None:
        self.answer.sentences.append(line(self.world, self.npc, occasion, self.player, **slots))

    def give_up(self, occasion: str, **slots: str) -> None:
        self.answer.at_a_loss = not self.answer.sentences
        self.add(occasion, **slots)

    # From beliefs

    def tell(self, beliefs: Iterable[Belief], most: int = BELIEFS_AT_ONCE) -> bool:
        """Add the best that it will tell, those not yet said first. False if there are none."""
        world, npc, player = self.world, self.npc, self.player
        confides = minds.confides(world, npc.id, player.id)
        wary = world.resource(minds.Relationships).trust(npc.id, player.id) <= WARY_TRUST
        willing = (each for each in beliefs if (confides or not each.secret) and minds.professed(world, npc.id, each))
        fresh: list[Belief] = []
        stale: list[Belief] = []
        for belief in willing:
            (stale if belief.claim.id in self.said and not wary else fresh).append(belief)
            if len(fresh) > most:
                break
        chosen = (fresh or stale)[: 1 if wary else most]
        for belief in chosen:
            if belief.secret:
                self.add("secret_shared")
            if words := statement(world, npc, belief, player):
                self.answer.sentences.append(words)
                self.answer.beliefs.append(belief)
        if len(fresh) > len(chosen):
            self.add("wary" if wary else "more")
        return bool(chosen)

    def withholds(self, beliefs: list[Belief]) -> bool:
        """Add a hint that it is keeping a secret, if it is."""
        world, npc = self.world, self.npc
        kept = any(each.secret and minds.professed(world, npc.id, each) for each in beliefs)
        if kept := kept and not minds.confides(world, npc.id, self.player.id):
            self.add("secret_kept")
        return kept

    def about(self, topic: str) -> list[Belief]:
        return minds.beliefs_about(self.world, self.npc.id, topic)

    def word_on_player(self) -> Belief | None:
        """The weightiest thing about the player that it would bring up, and has not. A wanted one gets no praise."""
        wanted = minds.opinion(self.world, self.npc.id, self.player.id).calls_guard
        worth_saying = (
            each
            for each in self.about(self.player.id)
            if not (each.secret or each.claim.minor or each.claim.expired or each.claim.id in self.said)
            and each.source != self.player.id
            and not (wanted and each.claim.valence > 0)
            and minds.professed(self.world, self.npc.id, each) > 0
        )
        return next(worth_saying, None)

    def _topic(self, question: Question) -> None:
        subject = minds.named(self.world, self.npc, question.topic)
        if subject is self.player:
            self._asker(question)
            return
        self.answer.about = subject.id if subject else ""
        if lore := self._lore(question):
            self.answer.sentences.append(lore)
        elif subject is self.npc:
            self._introduce(question)
        elif subject is not None:
            self._feeling(subject)
        beliefs = self.about(" ".join(question.topic))
        if self.answer.text or not all(each.claim.minor for each in beliefs):
            beliefs = [each for each in beliefs if not each.claim.minor]
        told = self.tell(beliefs)
        if self.withholds(beliefs) or told or lore or subject is self.npc:
            return
        if self._own_wares(question):
            self._wares(question)
        elif subject is not None:
            self._common_knowledge(subject)
        elif not self._nearest(question.topic):
            self.give_up("unknown" if question.asks else "remark")

    def _common_knowledge(self, subject: Entity) -> None:
        """Say who someone is, or where something is, for want of any news."""
        who = minds.in_sentence(realm.the(subject))
        if realm.room_id_of(subject) is None and not subject.has(realm.NPCComponent):
            self.answer.sentences += whereabouts.locate(self.world, self.npc, subject, self.player)
        elif not self.answer.text:
            self.add("person_is", who=who, title=subject.peek(realm.DescriptionComponent).short_desc)
            self.add("unknown_topic", topic=who)

    def _nearest(self, words: tuple[str, ...]) -> bool:
        """Tell what answers to the most of these words, if anything answers to over half."""
        matches = Counter(belief for word in words for belief in self.about(word)) if len(words) > 2 else Counter()
        opening = len(self.answer.sentences)
        if told := self.tell([belief for belief, count in matches.most_common() if 2 * count > len(words)], most=1):
            self.answer.sentences.insert(opening, line(self.world, self.npc, "near_miss", self.player))
        return told

    def _news(self, question: Question) -> None:
        """What the player has not heard comes first, and trivia last."""
        player_id = self.player.id
        known = self.world.resource(minds.KnowledgeManager).mind(player_id)
        beliefs = self.about("")
        news = (
            each
            for minor, heard in product((False, True), repeat=2)
            for each in beliefs
            if each.claim.minor is minor and known.holds(each.claim.id) is heard and each.claim.id not in self.said
            if not (each.secret or each.claim.expired or each.source == player_id)
            if not (minor and each.claim.subject == player_id)
        )
        if not self.tell(news):
            self.give_up("no_more_news" if self.said else "no_news")

    def _asker(self, question: Question) -> None:
        beliefs = [each for each in self.about(self.player.id) if not each.claim.minor]
        told = self.tell(beliefs)
        if not (self.withholds(beliefs) or told):
            self.add("nothing_on_you")
        if (attitude := self.attitude()) != "greet":
            self.add(attitude)

    def _source(self, question: Question) -> None:
        """Say the last thing again, which shows where it came from."""
        mind = self.world.resource(minds.KnowledgeManager).mind(self.npc.id)
        if not self.tell([belief for claim_id in self.said[-1:] if (belief := mind.recall(claim_id))]):
            self.give_up("puzzled")

    # From feelings

    def attitude(self) -> str:
        """The occasion that suits what it makes of the player."""
        opinion = minds.opinion(self.world, self.npc.id, self.player.id)
        if opinion.flees:
            return "fear"
        if opinion.regard <= DISLIKED or opinion.calls_guard:
            return "shun"
        if opinion.regard < ADMIRED:
            return "greet"
        return "praise" if opinion.reason and opinion.reason.claim.valence > 0 else "greet_friend"

    def greet(self, question: Question | None = None) -> Answer:
        """Greet the player as it finds them and, unless it never gossips, bring up what it has heard of them."""
        attitude = self.attitude()
        belief = self.word_on_player() if minds.temperament(self.npc).gossip_tendency else None
        if belief is not None:
            self.add("about_you")
            self.tell([belief])
        if belief is None or (attitude in ("praise", "shun", "fear") and belief.claim.subject == self.player.id):
            self.add(attitude)
        return self.answer

    def _feeling(self, person: Entity) -> None:
        tier = self.world.resource(minds.Relationships).tier(self.npc.id, person.id)
        if tier is not Tier.NEUTRAL:
            self.add(f"feel_{tier.name.lower()}", who=minds.in_sentence(realm.the(person)))

    def _mood(self, question: Question) -> None:
        self.add({"positive": "mood_good", "neutral": "mood_fair", "strained": "mood_bad"}[mood_of(self.npc)])

    # From what it is, and where

    def _lore(self, question: Question) -> str:
        said = f" {' '.join(realm.words_of(question.text))} "
        for keys, words in self.world.resource(Phrasebook).speaker(self.npc).topics.items():
            if any(f" {' '.join(realm.words_of(key))} " in said for key in keys.split(",")):
                return words
        return ""

    def _advise(self, question: Question) -> None:
        """Its own counsel if it has some, and any reward that it knows to be on offer."""
        if lore := self._lore(question):
            self.answer.sentences.append(lore)
        if not self.tell(self.about(REWARD)) and not lore:
            self.add("advice")

    def _where(self, question: Question) -> None:
        world, npc = self.world, self.npc
        if not question.topic:
            self.add("place_here", place=minds.name_for(world, realm.require_awake(npc).room_id))
            return
        target = minds.named(world, npc, question.topic)
        if target is None or f"-{question.topic[-1]}" in target.peek(realm.DescriptionComponent).short_desc:
            target = minds.amenity(world, npc, question.topic) or target  # the well is not the ne'er-do-well
        if target is None or target in (npc, self.player) or self._own_wares(question):
            self._topic(question)
        else:
            at_home = "live" in question.text.split()
            self.answer.sentences += whereabouts.locate(world, npc, target, self.player, at_home=at_home)

    def _introduce(self, question: Question) -> None:
        self.add("introduce")
        if "introduce" not in self.world.resource(Phrasebook).speaker(self.npc).lines:
            self.add("title", title=self.npc.peek(realm.DescriptionComponent).short_desc)

    def _job(self, question: Question) -> None:
        npc = self.npc
        schedule = npc.try_peek(autonomy.ScheduleComponent)
        workplace = npc.peek(realm.NPCComponent).workplace
        employed = npc.has(realm.ShopComponent) or (schedule and not TRADES.isdisjoint(schedule.day.activities))
        if "job" in self.world.resource(Phrasebook).speaker(npc).lines or (employed and workplace):
            self.add("job", place=minds.name_for(self.world, workplace))
        else:
            self.add("no_job")

    def _own_wares(self, question: Question) -> list[Entity]:
        """What it sells that the question names; with no topic, all that it sells."""
        if not self.npc.has(realm.ShopComponent):
            return []
        wares = {realm.name_of(item): item for item in realm.wares_of(self.world, self.npc)}.values()
        wanted = " ".join(word.removesuffix("s") for word in question.topic)
        return realm.matching(wanted, wares) if wanted else list(wares)

    def _wares(self, question: Question) -> None:
        world, npc = self.world, self.npc
        wanted, elsewhere = self._own_wares(question), minds.named(world, npc, question.topic)
        if not wanted and elsewhere and elsewhere.has(realm.HeldComponent):
            self.answer.sentences += whereabouts.locate(world, npc, elsewhere, self.player)
        elif wares := wanted or self._own_wares(Question(Intent.WARES)):
            favour = minds.opinion(world, npc.id, self.player.id).price_factor
            offers = [
                f"{realm.name_of(item)} for {counted(realm.asking_price(npc, item, favour), 'coin')}"
                for item in wares[:WARES_NAMED]
            ]
            self.add("wares", wares=listing([*offers, "more besides"] if wares[WARES_NAMED:] else offers))
        else:
            self.add("no_wares")

    def _time(self, question: Question) -> None:
        hour = round(self.world.clock.hour) % 24
        part = "in the morning" if hour < 12 else "in the afternoon" if hour < 18 else "in the evening"
        self.add("time", time=f"{NUMBERS[hour % 12]} {part}" if hour % 12 else "noon" if hour else "midnight")

    def _weather(self, question: Question) -> None:
        self.add(f"weather_{realm.weather_of(self.world).value}")

    def _small_talk(self, question: Question) -> None:
        self.give_up("puzzled")


_RULES: dict[Intent, Callable[[Answering, Question], object]] = {
    Intent.TOPIC: Answering._topic,
    Intent.WHERE: Answering._where,
    Intent.NEWS: Answering._news,
    Intent.ADVICE: Answering._advise,
    Intent.ASKER: Answering._asker,
    Intent.SOURCE: Answering._source,
    Intent.INTRODUCE: Answering._introduce,
    Intent.JOB: Answering._job,
    Intent.WARES: Answering._wares,
    Intent.MOOD: Answering._mood,
    Intent.TIME: Answering._time,
    Intent.WEATHER: Answering._weather,
    Intent.GREET: Answering.greet,
    Intent.SMALL_TALK: Answering._small_talk,
}
"""Any other intent is answered with the phrase of its own name."""


def mood_of(npc: Entity) -> str:
    needs = npc.try_peek(autonomy.NeedsComponent)
    return autonomy.mood_word(needs.mood) if needs else "neutral"
