"""What happens when a player talks to somebody who is part of a quest, or who has an errand to ask."""

from maid_server import realm, rules
from maid_server.autonomy import NavigationSystem
from maid_server.engine import TICKS_PER_HOUR, Entity, Recent, World
from maid_server.engine.text import Tone, paint
from maid_server.story import law, talk
from maid_server.story.errands.offers import STORY, Offer, Offers, errands_of, is_errand, is_wronged_by
from maid_server.story.quests import Undertaking, plans, progress, undertakings_of
from maid_server.story.quests.records import State
from maid_server.story.quests.view import tell_failed, terms
from maid_server.story.reading import Act, Intent

OFFER_STANDS = TICKS_PER_HOUR
"""How long a player can still accept, once the asker has walked off."""
MARK = "mark"
"""The role of somebody who must be persuaded."""


class Meetings:
    def __init__(self, world: World) -> None:
        self._world = world
        self._offers = world.resource(Offers)
        self._last_asker: Recent[str, tuple[str, str, int]] = Recent()
        """By player, the villager who last asked them for help, with which errand, and when."""
        self._talked_at: Recent[tuple[str, str, int], int] = Recent()
        """By player, quest and step, when one of its `talks` last ran."""

    def do_business(self, player: Entity, npc: Entity, was_asked: bool) -> bool:
        """Run one of the `talks` that a player's quests have with this NPC, and name the rest. Says whether one ran.

        The quests take turns: a new step comes first, and a tale before an errand. An errand's words are not
        repeated in place of the answer to a question.
        """
        world = self._world

        def turn_of(undertaking: Undertaking) -> tuple[int, bool]:
            talked_at = self._talked_at.get((player.id, undertaking.quest_id, undertaking.step)) or 0
            return talked_at, is_errand(world, undertaking)

        def scenes_of(undertaking: Undertaking) -> list[tuple[tuple[rules.Effect, ...], rules.Scope]]:
            return [(due.do, scope) for to, due, scope in plans.talks_due(world, player, undertaking) if to is npc]

        claims = [each for each in sorted(undertakings_of(player), key=turn_of) if scenes_of(each)]
        if was_asked:
            claims = [each for each in claims if not all(turn_of(each))]
        if not claims or realm.disguise_of(player):
            return False
        undertaking, *others = claims
        # A talk may pay, so an errand that is then given up cannot be begun again at once.
        self._offers.withhold_today(player, undertaking.giver_id, undertaking.quest_id)
        self._talked_at.put((player.id, undertaking.quest_id, undertaking.step), world.clock.tick)
        world.resource(NavigationSystem).linger(npc)
        if not is_errand(world, undertaking):
            world.resource(talk.Conversations).answering(npc, player).subdue()
        rules.perform(*scenes_of(undertaking)[0])
        for other in others:
            more = f"You are also here to {plans.task_of(world, player, other)}: 'talk {realm.own_name(npc)}' again."
            world.events.emit(rules.ShownEvent(player.id, paint(more, Tone.FAINT)))
        return True

    def call_off_if_wronged(self, player: Entity, undertaking: Undertaking) -> bool:
        """A giver takes an errand back, face to face, from a player who has wronged it. Says whether it did."""
        world = self._world
        giver = world.entities[undertaking.giver_id]
        if not is_errand(world, undertaking) or realm.disguise_of(player) or not realm.is_awake(giver):
            return False
        if not is_wronged_by(world, giver, player):
            return False
        talk.say(world, giver, "errand_called_off", player, private=True)
        progress.drop(player, undertaking, State.FAILED)  # the `else` of its plan would tell the wrong story
        tell_failed(world, player, undertaking)
        return True

    def answer_offer_of_help(self, answering: talk.Answering, act: Act) -> bool:
        """`Can I help?` gets the errand, if there is one."""
        if act.intent is not Intent.ADVICE or self.offer_in_person(answering.player, answering.npc) is None:
            return False
        answering.add("errand_broached")
        self._world.timers.after(1, self.plead, answering.player, answering.npc)
        return True

    def describe_temper(self, answering: talk.Answering, act: Act) -> bool:
        """Asked about somebody whom the player has to win over, a neighbour first says what sort they are."""
        person = answering.person(act.about)
        if person is None or act.intent not in (Intent.TOPIC, Intent.OPINION, Intent.WHO_IS):
            return False
        casts = (each.scope.roles for each in errands_of(self._world, answering.player))
        if any(cast.get(MARK) == person.id and answering.npc.id not in cast.values() for cast in casts):
            phrases = self._world.resource(talk.Phrasebook).phrases
            tempers = [f"temper_{tag}" for tag in sorted(person.tags) if f"temper_{tag}" in phrases]
            for temper in tempers or ["temper_mild"]:
                answering.add(temper, who=answering.name(person.id))
        return False  # the usual answer follows

    def plead(self, player: Entity, npc: Entity) -> bool:
        """Have a villager ask for help, if it wants any. Says whether it did."""
        offer = self._offer_heard_of(player, npc) or self.offer_in_person(player, npc)
        if offer is None:
            return False
        self._last_asker.put(player.id, (npc.id, offer.quest.quest_id, self._world.clock.tick))
        for other in self._offers.neighbours(player):
            if other is not npc and STORY not in offer.scope.roles:  # with no story of its own, it would be an echo
                self._offers.withhold_today(player, other.id, offer.quest.quest_id)
        self._world.resource(NavigationSystem).linger(npc)
        talk.speak(self._world, npc, self._offers.plea(player, offer), player, private=True)
        heading = terms(self._world, player, offer.task, npc.id, offer.quest)
        self._world.events.emit(rules.ShownEvent(player.id, paint(f"{heading} You could 'accept'.", Tone.MAGIC)))
        return True

    def _offer_heard_of(self, player: Entity, npc: Entity) -> Offer | None:
        """The errand that the player has come about. If nobody is asked that any more, the villager says so."""
        quest_id = self._offers.named.get((player.id, npc.id))
        if not quest_id or realm.disguise_of(player):
            return None
        self._offers.named.put((player.id, npc.id), "")
        if all(want.quest.quest_id != quest_id for want in self._offers.wants_of(npc, afresh=True)):
            talk.say(self._world, npc, "errand_overtaken", player, private=True)
        return self.offer_in_person(player, npc, only=quest_id)

    def decline(self, player: Entity, offer: Offer) -> None:
        self._offers.withhold_today(player, offer.giver.id, offer.quest.quest_id)
        self._last_asker.put(player.id, ("", "", 0))
        talk.say(self._world, offer.giver, "errand_declined", player, private=True)

    def offer_in_person(self, player: Entity, npc: Entity, only: str = "") -> Offer | None:
        is_together = realm.room_id_of(npc) == realm.room_id_of(player)
        if not is_together or not talk.is_free(npc) or realm.disguise_of(player) or law.custody_of(player):
            return None
        return self._offers.offer_to(player, npc, afresh=True, only=only)

    def offer_just_made(self, player: Entity) -> Offer | None:
        """The errand that the player was last asked, if its giver wants it still, and is here or has only just gone."""
        npc_id, quest_id, asked_at = self._last_asker.get(player.id) or ("", "", 0)
        npc = self._world.entities.get(npc_id)
        if npc is None:
            return None
        if self._world.clock.tick - asked_at <= OFFER_STANDS and not realm.disguise_of(player):
            return self._offers.offer_to(player, npc, afresh=True, only=quest_id)
        return self.offer_in_person(player, npc, only=quest_id)
