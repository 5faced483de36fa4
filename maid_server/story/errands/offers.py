"""Who asks for which errand, and taking one on.

Nothing is stored about an offer. It is worked out from the giver's mind when a player could hear of it, so it costs
nothing where there are no players, and it goes as soon as the belief behind it does.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Final

from maid_server import minds, realm, rules
from maid_server.authoring import Content, ContentChangedEvent
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Cooldowns, Entity, Event, Recent, Refusal, World
from maid_server.minds import as_whoever
from maid_server.rules import PLAYER, Scope
from maid_server.story import journal, plots
from maid_server.story.errands.records import Finished, edit_record, record_of
from maid_server.story.errands.rewards.friendship import note_good_turn
from maid_server.story.journal.mysteries.interviews import confessed_deeds
from maid_server.story.law import is_crime
from maid_server.story.law.watch.reporting import blames_a_monster
from maid_server.story.quests import QuestSpec, Undertaking, plans, progress, undertakings_of
from maid_server.story.quests.specs import ErrandSpec
from maid_server.story.talk import Phrasebook, false_tale, onlookers

STORY: Final = "story"
"""The role that holds, in words, the belief on which an errand rests."""
DEED: Final = "deed"
ENTRY: Final = "entry"
MOST_IN_HAND: Final = 4
ROTATION: Final = 8
"""The most that the day's lot adds to an errand's weight, in a list of leads."""
GIVER_RESTS: Final = TICKS_PER_DAY
"""How long a giver who has paid a player asks nothing more of them."""
KIND_RESTS: Final = 12 * TICKS_PER_HOUR
"""How long after a player has done an errand nobody asks them for another of its kind."""
SAME_ERRAND_GAP: Final = 7 * TICKS_PER_DAY
WANTS_KEPT_TICKS: Final = TICKS_PER_HOUR // 4
NEIGHBOURS: Final = 64
"""How many people's errands a player can hear of from one place."""
MINDS_A_TICK: Final = 64
"""How many are looked at for lists of leads, in the whole world. Past that, a list may be old or short."""
CITY_NPCS: Final = 2000
MINDS_A_TICK_IN_A_CITY: Final = 16


@dataclass(slots=True)
class ErrandTakenEvent(Event):
    player_id: str


@dataclass(frozen=True, slots=True)
class Offer:
    giver: Entity
    quest: QuestSpec
    errand: ErrandSpec
    scope: Scope

    @property
    def task(self) -> str:
        return plans.in_true_names(self.scope, self.quest.task)


def errands_of(world: World, player: Entity) -> list[Undertaking]:
    """The errands that a player has in hand."""
    return [each for each in undertakings_of(player) if is_errand(world, each)]


def is_errand(world: World, undertaking: Undertaking) -> bool:
    return plans.plan_of(world, undertaking).errand is not None


def _days_lot(world: World, giver: Entity, quest_id: str) -> float:
    """From 0 to 1. It draws on no stream of chance, so it is the same however often a player asks."""
    return zlib.crc32(f"{world.clock.day} {giver.id} {quest_id}".encode()) % 1000 / 1000


def is_wronged_by(world: World, npc: Entity, player: Entity) -> bool:
    """Whether a villager believes itself the victim of a crime of this player's that has not been paid for."""
    mind = world.resource(minds.KnowledgeManager).mind(npc.id)
    accepted = (belief.claim for belief in mind.about(player.id) if belief.confidence >= minds.ACCEPTED)
    return any(claim.victim == npc.id and is_crime(world, claim) for claim in accepted)


class Offers:
    def __init__(self, world: World) -> None:
        self._world = world
        self._quests = world.resource(Content).table("quests", QuestSpec)
        self._wants: Recent[str, tuple[int, list[Offer]]] = Recent()
        """By villager: when its wants were worked out, and what they were."""
        self._withheld_on: Recent[tuple[str, str, str], int] = Recent()
        """By player, giver and kind: the day for which it is not to be asked again."""
        self.named: Recent[tuple[str, str], str] = Recent()
        """By player and villager: the kind of errand that the player has heard of, until they ask about it."""
        self._bound_to_ask = Cooldowns(world.clock)
        """By villager and kind. One who has been named to a player goes on asking for a day, whatever the next lot."""
        self._counted_at = 0
        self._minds_read = 0
        world.events.subscribe(ContentChangedEvent, lambda event: self.forget())

    def forget(self) -> None:
        self._wants = Recent()
        self._minds_read = 0

    def kinds(self) -> list[tuple[QuestSpec, ErrandSpec]]:
        """The world's errands, the weightiest first."""
        if not plots.plots_are_on(self._world):
            return []
        kinds = [(quest, quest.errand) for quest in self._quests.values() if quest.errand and quest.errand.weight]
        return sorted(kinds, key=lambda kind: -kind[1].weight)

    def offer_to(self, player: Entity, npc: Entity, *, afresh: bool = False, only: str = "") -> Offer | None:
        """What this villager would ask of this player. Unless `afresh`, it may be a few seconds out of date."""
        wants = [each for each in self.wants_of(npc, afresh) if only in ("", each.quest.quest_id)]
        if not wants or any(each.giver_id == npc.id for each in undertakings_of(player)):
            return None
        now = self._world.clock.tick
        finished = [each for each in record_of(player).finished if each.giver_id == npc.id]
        if any(now - each.tick < GIVER_RESTS for each in finished):
            return None
        if minds.opinion(self._world, npc.id, player.id).refuses or is_wronged_by(self._world, npc, player):
            return None
        tale = false_tale(self._world, npc, player)
        if tale is not None and npc.id in (tale.subject, tale.victim) and tale.valence < 0 and not tale.expired:
            return None  # nobody asks a favour of one who has slandered them
        # One of a kind at a time, since an errand keeps its place in the player's variables.
        barred = {each.quest_id for each in undertakings_of(player)}
        barred.update(each.quest_id for each in finished if now - each.tick < SAME_ERRAND_GAP)
        barred.update(each.quest_id for each in record_of(player).finished if now - each.tick < KIND_RESTS)
        unbarred = (offer for offer in wants if offer.quest.quest_id not in barred)
        return next((offer for offer in unbarred if self._may_be_asked(player, offer)), None)

    def leads(self, player: Entity) -> list[Offer]:
        """What word would reach a player of: a mystery first, and the rest in an order that changes each day."""
        offers = (self.offer_to(player, npc) for npc in self.neighbours(player))
        return sorted(filter(None, offers), key=self._prominence, reverse=True)

    def _prominence(self, offer: Offer) -> tuple[bool, float]:
        luck = 1 - _days_lot(self._world, offer.giver, offer.quest.quest_id) / offer.errand.share
        return bool(offer.errand.staged_by), offer.errand.weight + ROTATION * luck

    def neighbours(self, player: Entity) -> list[Entity]:
        """Those who are here, and then those who live or work nearest."""
        room_id = realm.room_id_of(player) or ""
        here = onlookers(self._world, room_id, NEIGHBOURS)
        people = dict.fromkeys([*here, *self._world.resource(minds.Neighbourhoods).around(room_id)])
        return list(islice(filter(plots.can_take_part, people), NEIGHBOURS))

    def plea(self, player: Entity, offer: Offer) -> str:
        """The asking, in the giver's own words."""
        scope = offer.scope.binding(PLAYER, player)
        if story := plots.story_of(scope):
            scope = scope.binding(STORY, minds.word(self._world, story, offer.giver.id, player.id))
        voice = self._world.resource(Phrasebook).voice(offer.giver)
        pleas = offer.errand.other_pleas
        plea = pleas.get(voice.voice_id) or pleas.get(voice.like or "") or offer.errand.plea
        return plans.in_true_names(scope, plea)

    def note_named(self, player: Entity, offer: Offer) -> None:
        self.named.put((player.id, offer.giver.id), offer.quest.quest_id)
        if _days_lot(self._world, offer.giver, offer.quest.quest_id) < offer.errand.share:
            self._bound_to_ask.start((offer.giver.id, offer.quest.quest_id), TICKS_PER_DAY)

    def withhold_today(self, player: Entity, giver_id: str, quest_id: str) -> None:
        self._withheld_on.put((player.id, giver_id, quest_id), self._world.clock.day)

    def _may_be_asked(self, player: Entity, offer: Offer) -> bool:
        if self._withheld_on.get((player.id, offer.giver.id, offer.quest.quest_id)) == self._world.clock.day:
            return False
        story = plots.story_of(offer.scope)
        if story and any(minds.same_matter(deed, story) for deed in confessed_deeds(self._world, player, offer.giver)):
            return False
        return bool(rules.check(offer.errand.asked_of, offer.scope.binding(PLAYER, player)))

    def take(self, player: Entity, offer: Offer) -> None:
        world = self._world
        if len(errands_of(world, player)) >= MOST_IN_HAND:
            raise Refusal(f"You have {MOST_IN_HAND} errands already. Finish one first, or 'abandon' it.")
        self.named.put((player.id, offer.giver.id), "")
        record = edit_record(player)
        if offer.quest.quest_id not in record.kinds_taken:
            record.kinds_taken.append(offer.quest.quest_id)
        scope = replace(offer.scope, began=world.clock.tick)
        rules.perform(offer.errand.do, scope.binding(PLAYER, player))
        story = plots.story_of(scope)
        if story is not None and (entry := journal.journal_of(world, player.id).find(story)):
            scope = scope.binding(ENTRY, str(entry.number))
        progress.begin(world, player, Undertaking(scope.saved(), offer.quest.quest_id))
        world.events.emit(ErrandTakenEvent(player.id))

    def note_finished(self, player: Entity, undertaking: Undertaking) -> None:
        if not is_errand(self._world, undertaking):
            return
        now = self._world.clock.tick
        record = edit_record(player)
        record.finished = [each for each in record.finished if now - each.tick < SAME_ERRAND_GAP]
        record.finished.append(Finished(undertaking.quest_id, undertaking.giver_id, now))
        if giver := self._world.entities.get(undertaking.giver_id):
            note_good_turn(self._world, player, giver)
        self._wants.put(undertaking.giver_id, (now - WANTS_KEPT_TICKS, []))

    def wants_of(self, npc: Entity, afresh: bool) -> list[Offer]:
        now = self._world.clock.tick
        kept = self._wants.get(npc.id)
        is_stale = kept is None or now - kept[0] >= WANTS_KEPT_TICKS
        if afresh or (is_stale and self._may_read_another_mind()):
            kept = self._wants.put(npc.id, (now, list(self._work_out(npc))))
        return kept[1] if kept else []

    def _may_read_another_mind(self) -> bool:
        is_a_city = len(self._world.having(realm.NPCComponent)) > CITY_NPCS
        if self._counted_at != self._world.clock.tick:
            self._counted_at = self._world.clock.tick
            self._minds_read = 0
        self._minds_read += 1
        return self._minds_read <= (MINDS_A_TICK_IN_A_CITY if is_a_city else MINDS_A_TICK)

    def _work_out(self, npc: Entity) -> Iterator[Offer]:
        if not plots.can_take_part(npc):
            return
        for quest, errand in self.kinds():
            if not self._asks_today(npc, quest.quest_id, errand.share):
                continue
            asking = Scope.of(self._world, npc, source=f"quest {quest.quest_id}")
            scopes = filter(self._has_a_fit_cast, rules.matches(errand.conditions, asking))
            if errand.staged_by:
                scopes = filter(self._is_worth_solving, scopes)
            scope = next(scopes, None)
            if scope is None:
                continue
            if story := plots.story_of(scope):
                scope = scope.binding(STORY, minds.word(self._world, story))
                scope = scope.binding(DEED, as_whoever(self._world, story).partition(" ")[2])
            yield Offer(npc, quest, errand, scope)

    def _is_worth_solving(self, scope: Scope) -> bool:
        """Nobody asks who did a thing that has gone cold, or that was plainly a raider's work."""
        story = plots.story_of(scope)
        return story is None or not (story.expired or blames_a_monster(self._world, scope.require(rules.SELF), story))

    def _asks_today(self, npc: Entity, quest_id: str, share: float) -> bool:
        return _days_lot(self._world, npc, quest_id) < share or not self._bound_to_ask.is_ready((npc.id, quest_id))

    def _has_a_fit_cast(self, scope: Scope) -> bool:
        """No errand sends a player to another player, a child, a monster or a grave."""
        cast = [self._world.entities.get(each) for each in scope.roles.values()]
        bodies = [each for each in cast if each is not None and each.has(realm.HealthComponent)]
        return all(map(plots.can_take_part, bodies))
