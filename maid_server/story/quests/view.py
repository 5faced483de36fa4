"""Quests, as players read of them: what is on offer, where to go, and how a hunt stands."""

from collections.abc import Iterator

from maid_server import minds, realm
from maid_server.authoring import Content
from maid_server.engine import Entity, World
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.story import quests
from maid_server.story.quests import Hunt, Quest, hunts_of, offers_to
from maid_server.view.narrator import Narrator
from maid_server.view.notices import notify

MOST_OFFERS = 8


def whereabouts(world: World, player: Entity, room_id: str) -> str:
    """`at the Pasture (west twice, then north)`, or `here`."""
    origin = realm.room_id_of(player) or room_id
    if room_id == origin:
        return "here"
    way = minds.way_to(world, origin, room_id)
    return f"at {minds.name_for(world, room_id)}" + (f" ({way})" if way else "")


def giver_line(world: World, player: Entity, quest: Quest) -> str:
    giver = world.entities[quest.giver_id]
    room_id = realm.room_id_of(giver)
    return capital(f"{realm.the(giver)} is {whereabouts(world, player, room_id) if room_id else 'dead, for now'}.")


def quests_text(world: World, player: Entity) -> str:
    hunts, offers = hunts_of(player), offers_to(world, player)
    lines = [paint("Your quests:", Tone.TITLE)] if hunts else []
    for hunt in hunts:
        lines += [_heading(world, player, hunt.quest), *(f"   {line}" for line in hunt_lines(world, player, hunt))]
    if offers:
        lines.append(paint("On offer:", Tone.TITLE))
        offers.sort(key=lambda quest: realm.room_id_of(world.entities[quest.giver_id]) != realm.room_id_of(player))
        for quest in offers[:MOST_OFFERS]:
            lines += [_heading(world, player, quest), f"   {giver_line(world, player, quest)}"]
        more = f"There are {len(offers) - MOST_OFFERS:,} more. " if len(offers) > MOST_OFFERS else ""
        lines.append(paint(f"{more}Go to whoever offers one, and 'accept' it.", Tone.FAINT))
    return (
        "\n".join(lines) or "Nobody is offering a quest. Someone will, once the same trouble has come more than once."
    )


def _heading(world: World, player: Entity, quest: Quest) -> str:
    goods = [spec.name for item in quest.items if (spec := world.resource(Content).spec("items", item, realm.ItemSpec))]
    pay = listing([counted(quests.reward_for(world, player, quest), "coin"), *goods])
    return f"{quest.number}. {capital(quest.task)}, for {realm.the(world.entities[quest.giver_id])}: {pay}."


def hunt_lines(world: World, player: Entity, hunt: Hunt) -> Iterator[str]:
    quest = hunt.quest
    if hunt.done:
        yield f"It is done: go and be paid. {giver_line(world, player, quest)}"
        return
    if hunt.slayers:
        yield f"{len(hunt.slayers)} of {quest.kills} so far."
    if quest.place in world.entities:
        yield f"The trouble was {whereabouts(world, player, quest.place)}."
    homes = (foe.peek(realm.NPCComponent).home for foe in world.resource(Content).placed(quest.foe))
    lair = world.entities.get(next(homes, ""))
    if lair is not None and lair.id != quest.place:
        yield f"You might also look {whereabouts(world, player, lair.id)}, though few would see what you did there."


class QuestNarrator(Narrator):
    def offered(self, event: quests.QuestOfferedEvent) -> None:
        giver = realm.the(self.entities[event.giver_id])
        text = paint(f"Word goes out that {giver} wants someone to {event.task}. Type 'quests'.", Tone.GOOD)
        for player_id in self.audience.screens:
            self.audience.tell(player_id, text)

    def withdrawn(self, event: quests.QuestWithdrawnEvent) -> None:
        giver = minds.name_for(self.world, event.giver_id)
        why = f"{giver} no longer believes the story" if event.reason == "rejected" else "it can no longer be done"
        for player_id in event.player_ids:
            notify(self.world, player_id, f"Your quest to {event.task} is called off: {why}.", Tone.DANGER)

    def accepted(self, event: quests.QuestAcceptedEvent) -> None:
        player, hunt = self._hunt(event.player_id, event.number)
        lines = [paint(f"You take on the quest: {hunt.quest.task}.", Tone.GOOD), *hunt_lines(self.world, player, hunt)]
        self.audience.tell(player.id, "\n".join(lines), lasting=True)

    def progressed(self, event: quests.QuestProgressEvent) -> None:
        player, hunt = self._hunt(event.player_id, event.number)
        text = paint(f"Quest: {next(hunt_lines(self.world, player, hunt))}", Tone.GOOD)
        unseen = "" if event.witnessed else "\nNo villager saw it, so there is only your word for it."
        self.audience.tell(player.id, text + unseen, lasting=True)

    def paid(self, event: quests.QuestPaidEvent) -> None:
        player, giver = self.entities[event.player_id], self.entities[event.giver_id]
        pay = listing([counted(event.coins, "coin"), *(realm.name_of(self.entities[each]) for each in event.item_ids)])
        template, room_id = "{giver:the} pays {player} {pay}.", realm.require_awake(player).room_id
        self.audience.narrate(room_id, template, lasting=True, tone=Tone.GOOD, giver=giver, player=player, pay=pay)

    def seen(self, viewer: Entity, seen: Entity) -> Iterator[str]:
        for quest in offers_to(self.world, viewer):
            giver = self.entities[quest.giver_id]
            if seen.id in (giver.id, realm.room_id_of(giver)):
                yield paint(
                    capital(f"{realm.the(giver)} wants someone to {quest.task}. You could 'accept'."), Tone.GOOD
                )

    def at_login(self, player: Entity, new: bool) -> Iterator[str]:
        taken, offered = len(hunts_of(player)), len(offers_to(self.world, player))
        if not new and (taken or offered):
            counts = ((taken, "in hand"), (offered, "on offer"))
            yield f"Quests: {listing(f'{count} {state}' for count, state in counts if count)}. Type 'quests'."

    def _hunt(self, player_id: str, number: int) -> tuple[Entity, Hunt]:
        player = self.entities[player_id]
        return player, next(hunt for hunt in hunts_of(player) if hunt.quest.number == number)


def install(world: World) -> None:
    narrator = QuestNarrator(world)
    world.events.subscribe(quests.QuestOfferedEvent, narrator.offered)
    world.events.subscribe(quests.QuestWithdrawnEvent, narrator.withdrawn)
    world.events.subscribe(quests.QuestAcceptedEvent, narrator.accepted)
    world.events.subscribe(quests.QuestProgressEvent, narrator.progressed)
    world.events.subscribe(quests.QuestPaidEvent, narrator.paid)
    narrator.audience.look_notes.append(narrator.seen)
    narrator.audience.welcome_notes.append(narrator.at_login)
