"""Errands as players hear of them. One that is in hand is shown as any quest is."""

from collections.abc import Iterator
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, Recent, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.story.errands.offers import WANTS_KEPT_TICKS, Offer, Offers
from maid_server.story.errands.opening import calling_place, see_to_a_mystery
from maid_server.story.errands.records import record_of
from maid_server.story.errands.rewards import friendship
from maid_server.story.plots.people import Roster
from maid_server.story.quests.view import way_to_meet, where_to_find, whereabouts
from maid_server.view import Narrator, Panels, Row

MOST_LEADS: Final = 4
FIRST_LEADS: Final = 2
"""A newcomer is shown so many, and one more for each kind that they have tried."""


def handle_of(world: World, npc: Entity) -> str:
    """The word of a name that fewest others answer to."""
    names = world.resource(realm.Names)
    words = realm.words_of(realm.own_name(npc))
    return min(words, key=lambda word: len(names.called(word)))


def varied_leads(world: World, player: Entity) -> list[Offer]:
    """The foremost of each kind, sleepers last. For each way of earning an errand, the weightiest comes second."""
    leads: dict[str, Offer] = {}
    offers = world.resource(Offers).leads(player)
    for offer in sorted(offers, key=lambda offer: autonomy.usually_asleep(world, offer.giver)):
        leads.setdefault(offer.quest.quest_id, offer)
    listed = list(leads.values())
    earned: dict[type, Offer] = {}
    for offer in sorted(listed, key=lambda offer: -offer.errand.weight):
        if offer.errand.asked_of:
            earned.setdefault(type(offer.errand.asked_of[0]), offer)
    listed[1:] = sorted(listed[1:], key=lambda offer: offer not in earned.values())
    return listed[: max(1 + len(earned), min(MOST_LEADS, FIRST_LEADS + len(record_of(player).kinds_taken)))]


def lead_text(offer: Offer) -> str:
    """Only what a neighbour could tell. What the errand is, the giver says in person."""
    return capital(f"{realm.the_real(offer.giver)} {offer.errand.sign}.")


def way_to_lead(world: World, player: Entity, offer: Offer) -> str:
    room_id = calling_place(world, offer.giver)
    if room_id is None or minds.is_in_view(offer.giver, player):
        return where_to_find(world, player, offer.giver)
    return f"Wait {whereabouts(world, player, room_id)} a moment, and you will be asked for help."


def who_wants_help(world: World, player: Entity) -> Iterator[str]:
    see_to_a_mystery(world, player)
    leads = varied_leads(world, player)
    if leads:
        yield paint("Who wants help:", Tone.TITLE)
    for offer in leads:
        world.resource(Offers).note_named(player, offer)
        is_here = minds.is_in_view(offer.giver, player)
        command = f"{'talk' if is_here else 'find'} {handle_of(world, offer.giver)}"
        advice = f"('{command}')"
        if calling_place(world, offer.giver) and not is_here:
            advice = way_to_lead(world, player, offer)
        elif autonomy.usually_asleep(world, offer.giver):
            advice = f"('{command}'; usually abed at this hour)"
        yield f" - {lead_text(offer)} {paint(advice, Tone.FAINT)}"


class ErrandNarrator(Narrator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._page_leads: Recent[str, tuple[int, list[Offer]]] = Recent()
        """By player: until when these serve."""

    def seen(self, viewer: Entity, seen: Entity) -> Iterator[str]:
        if not seen.has(realm.NPCComponent) or not realm.is_awake(seen) or not minds.is_in_view(seen, viewer):
            return
        if offer := self.world.resource(Offers).offer_to(viewer, seen):
            yield paint(f"{lead_text(offer)} You could 'talk {handle_of(self.world, seen)}'.", Tone.MAGIC)

    def outlook(self, player: Entity) -> Iterator[str]:
        yield from friendship.outlook(self.world, player)
        for offer in self._leads_for_page(player)[:1]:
            self.world.resource(Offers).note_named(player, offer)
            yield paint(f"{lead_text(offer)} Type 'errands'.", Tone.FAINT)

    def rows(self, player: Entity) -> Iterator[Row]:
        for offer in self._leads_for_page(player):
            is_coming_here = calling_place(self.world, offer.giver) == realm.room_id_of(player)
            if is_coming_here and not minds.is_in_view(offer.giver, player):
                yield Row(lead_text(offer), way_to_lead(self.world, player, offer))
            else:
                yield Row(lead_text(offer), actions=[way_to_meet(self.world, player, offer.giver)])

    def _leads_for_page(self, player: Entity) -> list[Offer]:
        """A page asks after every command. In a city, the search for new leads is not made so often."""
        now = self.world.clock.tick
        until, leads = self._page_leads.get(player.id) or (0, [])
        if now < until:
            offers = self.world.resource(Offers)
            return [lead for lead in leads if offers.offer_to(player, lead.giver)]
        leads = varied_leads(self.world, player)
        if not self.world.resource(Roster).is_small:
            self._page_leads.put(player.id, (now + WANTS_KEPT_TICKS, leads))
        return leads


def install(world: World) -> None:
    narrator = ErrandNarrator(world)
    narrator.audience.look_notes.append(narrator.seen)
    narrator.audience.outlook_notes.append(narrator.outlook)
    narrator.audience.score_notes.append(lambda player: friendship.friends_line(world, player))
    world.resource(Panels).for_players["Who wants help"] = narrator.rows
