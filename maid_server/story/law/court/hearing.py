"""The scene in court, a turn at a time. Each turn gives how long to wait before the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, World, to_ticks
from maid_server.engine.text import capital, listing
from maid_server.minds import Claim
from maid_server.story import talk
from maid_server.story.law import people
from maid_server.story.law.cases import Case, Docket, Trial, span_of
from maid_server.story.law.court import testimony, verdicts
from maid_server.story.law.court.motives import Motive, motive_of
from maid_server.story.law.court.sitting import Sitting, Turn, cases_in
from maid_server.story.law.court.summoning import witnesses_present
from maid_server.story.law.court.testimony import Testimony
from maid_server.story.law.specs import law_of
from maid_server.story.law.telling import advise, narrate
from maid_server.story.law.watch.inquiry import own_deed

LINE_TICKS: Final = to_ticks(3)
FLOOR_TICKS: Final = to_ticks(25)
FOLLOWERS_FLOOR_TICKS: Final = to_ticks(60)
"""How long players have to speak up: longer if one of them has taken up the case."""
MOST_ALOUD: Final = 4
MOST_ALIKE: Final = 2
WEAK_WILLED: Final = frozenset(("pious", "cowardly"))
"""Those who, if guilty, confess once the case is going against them."""
_ORDER: Final = ("loss", "suffered", "deduction", "seen", "figure", "unmasked", "not_there", "evidence", "hearsay")
"""The order in which witnesses for the charge are heard. All others come after the goods."""
_SECOND_BEST: Final = ("hearsay", "doubt", "loss")
_LEAST_TELLING: Final = ("evidence", "doubt", "hearsay", "nothing")


@dataclass(slots=True)
class Scene:
    """A sitting, with its people looked up."""

    world: World
    sitting: Sitting
    magistrate: Entity
    accused: Entity
    case: Case
    charge: Claim

    @property
    def trial(self) -> Trial:
        assert self.sitting.trial is not None
        return self.sitting.trial

    @property
    def court(self) -> str:
        return law_of(self.world).court

    def say(self, speaker: Entity, occasion: str, to: Entity | None = None, **slots: str) -> None:
        names = {
            "accused": minds.seen_name(self.world, self.accused.id),
            "crime": self.world.resource(Docket).crime_name(self.case),
        }
        words = talk.line(self.world, speaker, occasion, to, **(names | slots))
        talk.speak(self.world, speaker, words, to)

    def record(self, text: str) -> None:
        self.trial.transcript.append(capital(text))


def scene_of(world: World, sitting: Sitting) -> Scene | None:
    """None if the hearing has lost its accused, its magistrate or its case."""
    cases = cases_in(world, sitting)
    magistrate = world.entities.get(sitting.magistrate_id)
    accused = world.entities.get(sitting.accused_id)
    charge = testimony.charge_in(world, cases[0]) if cases else None
    if magistrate is None or accused is None or charge is None:
        return None
    return Scene(world, sitting, magistrate, accused, cases[0], charge)


def begin(scene: Scene) -> None:
    """Settle the order of the hearing, from those who have come."""
    world = scene.world
    sitting = scene.sitting
    sitting.trial = Trial(scene.accused.id, scene.magistrate.id, world.clock.tick)
    kinds = {
        npc.id: testimony.testimony_of(world, npc, scene.case, scene.charge).kind
        for npc in witnesses_present(world, sitting)
    }
    aloud = _most_worth_hearing(scene, kinds)
    for_the_charge = [npc_id for kind in _ORDER for npc_id in aloud if kinds[npc_id] == kind]
    sitting.turns = [
        Turn("charge"),
        Turn("plea"),
        *(Turn("witness", npc_id) for npc_id in for_the_charge),
        Turn("others", ",".join(each for each in kinds if each not in aloud)),
        Turn("goods"),
        *(Turn("witness", npc_id) for npc_id in aloud if npc_id not in for_the_charge),
        Turn("breakdown"),
        Turn("floor"),
        Turn("verdict"),
    ]


def _most_worth_hearing(scene: Scene, kinds: dict[str, str]) -> list[str]:
    """One of each kind of testimony before a second of any, and the weightier kinds first."""
    was_seen = "seen" in kinds.values() or "suffered" in kinds.values()
    ranks: dict[str, tuple[int, bool]] = {}
    for npc_id, kind in kinds.items():
        is_slight = kind in _LEAST_TELLING
        repeats = [kinds[each] for each in ranks].count(kind)
        is_needless = (was_seen and kind in _SECOND_BEST) or (kind == "evidence" and bool(scene.case.exhibits))
        was_expected_to_know = kind != "nothing" or npc_id in scene.case.witnesses
        if was_expected_to_know and not is_needless and repeats < MOST_ALIKE and not (is_slight and repeats):
            ranks[npc_id] = (repeats, is_slight)
    return sorted(ranks, key=lambda npc_id: ranks[npc_id])[:MOST_ALOUD]


def _charge(scene: Scene, _: str) -> int:
    world = scene.world
    matter = world.resource(Docket).matter(scene.case) or scene.charge
    named = minds.naming(world, matter, scene.accused.id)
    occasion = "law_open_again" if scene.case.has_cleared(scene.accused.id) else "law_open"
    scene.say(scene.magistrate, occasion, fact=minds.word(world, named, scene.magistrate.id, scene.accused.id))
    if realm.is_player(scene.accused):
        pleas = "Say nothing, and it is taken that you deny it. To own up and be let off half, 'apologise'."
        advise(world, scene.accused, pleas)
    return LINE_TICKS


def _plea(scene: Scene, _: str) -> int:
    world = scene.world
    accused = scene.accused
    if scene.sitting.has_confessed:
        return 0
    testimony.hear_afresh(world, scene.magistrate, scene.charge, scene.accused.id, testimony.DENIAL)
    if realm.is_player(accused):
        return LINE_TICKS
    deed = own_deed(world, accused, scene.case)
    if deed and (deed.owned_to or motive_of(world, accused, accused.id) is Motive.CONFESS):
        scene.say(accused, "law_confess")
        confess(scene)
        return LINE_TICKS
    matter = world.resource(Docket).matter(scene.case) or scene.charge
    stop = minds.account(world, accused, *span_of(matter)).main
    if giver_id := verdicts.who_gave_the_goods(world, scene.case):
        scene.say(accused, "law_plead_given", giver=minds.seen_name(world, giver_id))
        scene.record(f"{realm.own_name(accused)} said that {minds.seen_name(world, giver_id)} gave them the goods.")
    elif matter.place and stop is not None and stop.room_id != matter.place:
        scene.say(accused, "law_plead_elsewhere", place=minds.seen_name(world, stop.room_id))
        scene.record(f"{realm.own_name(accused)} claimed to have been at {minds.seen_name(world, stop.room_id)}.")
    else:
        scene.say(accused, "law_plead")
        scene.record(f"{realm.own_name(accused)} denied it.")
    return LINE_TICKS


def confess(scene: Scene) -> None:
    scene.sitting.has_confessed = True
    scene.trial.confessed = True
    scene.world.resource(minds.KnowledgeManager).own_up(scene.accused.id, scene.charge)
    testimony.hear_afresh(scene.world, scene.magistrate, scene.charge, scene.accused.id, testimony.OATH)
    scene.record(f"{realm.own_name(scene.accused)} confessed.")


def _take_oath(scene: Scene, npc_id: str) -> tuple[Entity, Testimony] | None:
    """Hear a witness on every count. None if they have gone, or have been heard."""
    world = scene.world
    witness = world.entities.get(npc_id)
    if witness is None or not people.is_local_in(witness, scene.court) or npc_id in scene.sitting.sworn:
        return None
    scene.sitting.sworn.append(npc_id)
    sworn = testimony.testimony_of(world, witness, scene.case, scene.charge)
    testimony.swear(world, witness, scene.magistrate, scene.charge, sworn)
    if any(origin.id == npc_id for origin in sworn.origins):
        scene.trial.in_person.append(npc_id)
    return witness, sworn


def _witness(scene: Scene, npc_id: str) -> int:
    heard = _take_oath(scene, npc_id)
    if heard is None:
        return 0
    witness, sworn = heard
    if scene.sitting.has_confessed and sworn.kind not in _ORDER:
        return 0  # nobody speaks up for one who has owned to it
    world = scene.world
    words = testimony.in_words(world, witness, scene.case, scene.charge, sworn)
    talk.speak(world, witness, words)
    scene.record(f'{realm.own_name(witness)}: "{words}"')
    show_leaning(scene)
    return LINE_TICKS


def _others(scene: Scene, npc_ids: str) -> int:
    heard = list(filter(None, (_take_oath(scene, npc_id) for npc_id in npc_ids.split(","))))
    agreeing = [realm.own_name(npc) for npc, sworn in heard if sworn.kind in ("seen", "suffered", "figure")]
    if not agreeing:
        return 0
    text = f"{listing(agreeing)} {'swears' if len(agreeing) == 1 else 'swear'} to the same."
    narrate(scene.world, scene.magistrate, "{text}", text=text)
    scene.record(text)
    show_leaning(scene)
    return LINE_TICKS


def _goods(scene: Scene, _: str) -> int:
    world = scene.world
    exhibits = [each for each in scene.case.exhibits if each.found_on == scene.accused.id]
    if not exhibits:
        return 0
    shown = verdicts.show_goods(world, scene.magistrate, scene.case, scene.charge)
    if shown is None:
        scene.say(scene.magistrate, "law_goods_missing")
        scene.record("The goods could not be produced.")
        return LINE_TICKS
    if not scene.sitting.has_confessed and not all(map(minds.is_player_id, scene.trial.in_person)):
        testimony.hear_afresh(world, scene.magistrate, scene.charge, scene.accused.id, 0.0)  # seen, and with the goods
    keeper, item = shown
    template = "{k} {k:hold} up {item} for all to see. It was found on {a}."
    narrate(world, keeper, template, k=keeper, item=item, a=scene.accused)
    scene.record(f"{realm.own_name(item)} was shown, which was found on {realm.own_name(scene.accused)}.")
    show_leaning(scene)
    return LINE_TICKS


def _breakdown(scene: Scene, _: str) -> int:
    accused = scene.accused
    if realm.is_player(accused) or scene.sitting.has_confessed or WEAK_WILLED.isdisjoint(accused.tags):
        return 0
    confidence = testimony.weigh(scene.world, scene.magistrate, scene.case, scene.charge)
    if confidence < minds.TELLABLE or own_deed(scene.world, accused, scene.case) is None:
        return 0
    scene.say(accused, "law_confess")
    confess(scene)
    return LINE_TICKS


def _floor(scene: Scene, _: str) -> int:
    players = people.players_in(scene.world, scene.court)
    followers = [each for each in players if each.id in scene.case.followers]
    if not players or scene.sitting.has_confessed:
        for follower in followers:
            advise(scene.world, follower, "After a confession the court needs no more oaths. Your work is done.")
        return 0
    scene.say(scene.magistrate, "law_floor")
    name = realm.own_name(scene.magistrate)
    advice = f"Now is your turn: 'testify' lists what you could swear to, or 'show THING to {name}'."
    for player in players:
        advise(scene.world, player, advice)
    return FOLLOWERS_FLOOR_TICKS if followers else FLOOR_TICKS


def _verdict(scene: Scene, _: str) -> int:
    verdicts.give_verdict(scene.world, scene.sitting, scene.magistrate, scene.accused)
    scene.sitting.turns = [Turn("sentence"), Turn("aftermath")]
    return LINE_TICKS


def _sentence(scene: Scene, _: str) -> int:
    return LINE_TICKS if verdicts.pass_sentence(scene.world, scene.sitting, scene.magistrate, scene.accused) else 0


def _aftermath(scene: Scene, _: str) -> int:
    """The accused has a last word, and so does somebody who is not convinced."""
    world = scene.world
    trial = scene.case.trials[-1]
    if not realm.is_player(scene.accused) and not scene.sitting.has_confessed:
        scene.say(scene.accused, f"law_{trial.outcome}")
    knowledge = world.resource(minds.KnowledgeManager)
    for npc in people.locals_in(world, scene.court):
        belief = testimony.belief_against(world, knowledge.mind(npc.id), scene.case)
        if npc in (scene.magistrate, scene.accused) or belief is None:
            continue
        if trial.guilty and belief.confidence < 0 and trial.weights.get(npc.id, 0) <= 0:
            scene.say(npc, "law_crowd_unjust")
            break
        if not trial.guilty and belief.confidence >= verdicts.GUILTY:
            scene.say(npc, "law_crowd_cheated")
            break
    return 0


def show_leaning(scene: Scene) -> None:
    """Let those who are watching see it when the magistrate's mind changes."""
    leans_to_guilt = testimony.weigh(scene.world, scene.magistrate, scene.case, scene.charge) >= verdicts.GUILTY
    if leans_to_guilt == scene.sitting.leans_to_guilt or scene.sitting.has_confessed:
        return
    scene.sitting.leans_to_guilt = leans_to_guilt
    occasion = "law_hardens" if leans_to_guilt else "law_wavers"
    talk.say(scene.world, scene.magistrate, occasion, accused=minds.seen_name(scene.world, scene.accused.id))


TURNS: Final[dict[str, Callable[[Scene, str], int]]] = {
    "charge": _charge,
    "plea": _plea,
    "witness": _witness,
    "others": _others,
    "goods": _goods,
    "breakdown": _breakdown,
    "floor": _floor,
    "verdict": _verdict,
    "sentence": _sentence,
    "aftermath": _aftermath,
}
