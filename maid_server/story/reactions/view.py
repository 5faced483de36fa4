"""What rules show: their lines, and numbered choices."""

from collections.abc import Iterator

from maid_server import realm, rules
from maid_server.engine import Entity, World, to_ticks
from maid_server.engine.text import capital
from maid_server.view import Button, Narrator, Panels

ANSWER_AWAITED = to_ticks(120)
"""A choice outlasts a dropped line, but not an absence."""


def _choice_buttons(player: Entity) -> Iterator[Button]:
    for number, text in enumerate(rules.options_before(player), 1):
        yield Button(text, str(number))


class RuleNarrator(Narrator):
    def shown(self, event: rules.ShownEvent) -> None:
        self.audience.tell(event.player_id, event.text, lasting=event.lasting)

    def echoed(self, event: realm.EchoEvent) -> None:
        self.audience.tell_room(event.room_id, event.text, (event.skip_id,))

    def at_login(self, player: Entity, new: bool) -> Iterator[str]:
        choice = player.try_peek(rules.ChoiceComponent)
        if choice is None or (asker := self.entities.get(choice.scope.roles[rules.SELF])) is None:
            return
        if self.world.clock.tick - choice.asked_at > ANSWER_AWAITED:
            player.remove(rules.ChoiceComponent)
            return
        if asker.has(realm.NPCComponent):
            yield capital(f"{realm.the(asker)} is still waiting for your answer.")
        else:
            yield "You have still to choose."
        yield rules.choice_text(player)


def install(world: World) -> None:
    narrator = RuleNarrator(world)
    world.events.subscribe_object(narrator)
    narrator.audience.welcome_notes.append(narrator.at_login)
    world.resource(Panels).choices.append(_choice_buttons)
