"""Errands as players hear of them. One that is in hand is shown as any quest is."""

from collections.abc import Iterator
from typing import Final

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, Recent, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.story import law
from maid_server.story.errands.offers import WANTS_KEPT_TICKS, Offer, Offers
from maid_server.story.errands.opening import calling_place
from maid_server.story.errands.records import record_of
from maid_server.story.errands.rewards import friendship
from maid_server.story.errands.rewards.gratitude import asking_after
from maid_server.story.plots.people import Roster
from maid_server.story.quests import offers_to, undertakings_of
from maid_server.story.quests.view import quests_text, way_to_meet, where_to_find, whereabouts
from maid_server.view import Button, Narrator, Panels, Row

MOST_LEADS: Final = 5


def handle_of(world: World, npc: Entity) -> str:
    """The word of a name that fewest others answer to."""
    names = world.resource(realm.Names)
    words = realm.words_of(realm.own_name(npc))
    return min(words, key=lambda word: len(names.called(word)))


def varied_leads(world: World, player: Entity) -> list[Offer]:
    """The freshest of each kind."""
    leads: dict[str, Offer] = {}
    for offer in world.resource(Offers).leads(player):
        leads.setdefault(offer.quest.quest_id, offer)
    return list(leads.values())[:MOST_LEADS]


def lead_text(offer: Offer) -> str:
    """Only what a neighbour could tell. What the errand is, the giver says in person."""
    return capital(f"{realm.the_real(offer.giver)} {offer.errand.sign}.")


def way_to_lead(world: World, player: Entity, offer: Offer) -> str:
    room_id = calling_place(world, offer.giver)
    if room_id is None or minds.is_in_view(offer.giver, player):
        return where_to_find(world, player, offer.giver)
    who = capital(realm.the_real(offer.giver))
    if room_id == realm.room_id_of(player):
        return f"{who} is on the way here to ask for help, so wait a moment."
    return f"{who} is coming to ask for help {whereabouts(world, player, room_id)}."


def _lead_line(world: World, player: Entity, offer: Offer) -> str:
    """For a list. It gives no directions, since `find` walks there."""
    giver = offer.giver
    if calling_place(world, giver) or minds.is_in_view(giver, player):
        return f"{lead_text(offer)} {way_to_lead(world, player, offer)}"
    if law.custody_of(giver):
        return f"{lead_text(offer)} (In the hands of the watch.)"
    if autonomy.usually_asleep(world, giver):
        return f"{lead_text(offer)} (Usually abed at this hour.)"
    return lead_text(offer)


def who_wants_help(world: World, player: Entity) -> Iterator[str]:
    yield from asking_after(world, player)
    leads = varied_leads(world, player)
    if leads:
        yield paint("Word is that:", Tone.TITLE)
        yield from (f" - {_lead_line(world, player, offer)}" for offer in leads)
        yield paint("'find NAME' asks the way and walks there. Then 'talk NAME'.", Tone.FAINT)


def errands_text(world: World, player: Entity) -> str:
    lines = list(who_wants_help(world, player))
    if undertakings_of(player) or offers_to(world, player):
        return quests_text(world, player, lines)
    return "\n".join(lines) or "Nobody hereabouts is known to want help. That changes as things happen."


class ErrandNarrator(Narrator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._page_leads: Recent[str, tuple[int, list[Offer]]] = Recent()
        """By player: until when these serve."""

    def seen(self, viewer: Entity, seen: Entity) -> Iterator[str]:
        if offer := self._offer_in_view(viewer, seen):
            yield paint(f"{lead_text(offer)} You could 'talk {handle_of(self.world, seen)}'.", Tone.MAGIC)

    def outlook(self, player: Entity) -> Iterator[str]:
        yield from friendship.outlook(self.world, player)
        leads = self._leads_for_page(player)
        helped = record_of(player).helped
        for offer in sorted(leads, key=lambda lead: lead.giver.id not in helped)[:1]:
            yield paint(f"{lead_text(offer)} Type 'errands'.", Tone.FAINT)

    def rows(self, player: Entity) -> Iterator[Row]:
        for offer in self._leads_for_page(player):
            actions = way_to_meet(self.world, player, offer.giver, calling_place(self.world, offer.giver))
            if actions:
                yield Row(lead_text(offer), actions=actions)
            else:
                yield Row(lead_text(offer), way_to_lead(self.world, player, offer))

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

    def actions(self, player: Entity, entity: Entity, handle: str) -> Iterator[Button]:
        if self._offer_in_view(player, entity):
            yield Button("Offer help", f"errands {handle}")

    def _offer_in_view(self, viewer: Entity, seen: Entity) -> Offer | None:
        if not seen.has(realm.NPCComponent) or not realm.is_awake(seen) or not minds.is_in_view(seen, viewer):
            return None
        return self.world.resource(Offers).offer_to(viewer, seen)


def install(world: World) -> None:
    narrator = ErrandNarrator(world)
    narrator.audience.look_notes.append(narrator.seen)
    narrator.audience.outlook_notes.append(narrator.outlook)
    narrator.audience.score_notes.append(lambda player: friendship.friends_line(world, player))
    panels = world.resource(Panels)
    panels.for_players["Who wants help"] = narrator.rows
    panels.actions.append(narrator.actions)
