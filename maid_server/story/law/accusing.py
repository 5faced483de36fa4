"""A player bringing the law a name, a witness or an appeal."""

from msgspec.structs import replace

from maid_server import minds, realm
from maid_server.engine import Entity, Refusal, World
from maid_server.engine.text import Tone, capital, paint
from maid_server.minds import ACCEPTED, Claim
from maid_server.story import journal, talk
from maid_server.story.law import custody
from maid_server.story.law.amends import require_officer
from maid_server.story.law.cases import Case, Docket, Stage
from maid_server.story.law.court import testimony
from maid_server.story.law.court.thanks import take_side
from maid_server.story.law.following import seen_elsewhere
from maid_server.story.law.specs import law_of
from maid_server.story.law.telling import advise
from maid_server.story.law.watch import arrests, charges, inquiry, reporting
from maid_server.view import Audience

WITNESS_WANTED = "An appeal needs a new witness who saw them elsewhere. Find one, and 'summon' them."


def accuse(world: World, player: Entity, accused: Entity, matter: Claim) -> None:
    """Name somebody to the watch on the player's own word, with whatever the player has found out about them."""
    knowledge = world.resource(minds.KnowledgeManager)
    docket = world.resource(Docket)
    charge = minds.naming(world, matter, accused.id)
    if not charges.is_crime(world, charge):
        raise Refusal("That is nothing that the watch would act on.")
    if accused.id == matter.victim:
        raise Refusal(f"{realm.own_name(accused)} is the one who was wronged.")
    if realm.disguise_of(player):
        raise Refusal("The watch takes no accusation from somebody who hides their face.")
    officer = require_officer(world, player, "hear you")
    realm.check_voice(player)
    case = docket.covering(charge)
    if case is not None and case.stage is Stage.ARRESTED and case.accused_id != accused.id:
        who = minds.seen_name(world, case.accused_id)
        raise Refusal(f"The watch has {who} for that. Clear them at the hearing first: see 'case {case.number}'.")

    with journal.journal_of(world, player.id).quietly():
        minds.declare(world, player.id, officer.id, charge)
    take_side(world, player, accused.id, charge, is_against=True)
    words = paint(f'"{capital(minds.word(world, charge, player.id, officer.id))}."', Tone.SPEECH)
    audience = world.resource(Audience)
    with audience.speech_of(player):
        room_id = realm.room_id_of(player) or ""
        audience.narrate(room_id, "{a} {a:tell} {g}, {words}", lasting=True, a=player, g=officer, words=words)
    witnesses = _lay_out_the_grounds(world, player, officer, accused, matter, charge)

    belief = knowledge.belief(officer.id, charge)
    if belief is not None and belief.confidence >= ACCEPTED and officer is not accused:
        case = charges.take_note(world, officer, belief)
    if case is None or case.accused_id != accused.id or case.stage not in (Stage.WANTED, Stage.ARRESTED):
        talk.say(world, officer, "law_accusation_refused", player)
        advise(world, player, "Your word is not enough, this time. The watch would need a witness, or the goods.")
        return
    for witness_id in witnesses:
        case.add_witness(witness_id)
    docket.save(case)
    talk.say(world, officer, "law_accusation_taken", player, accused=realm.own_name(accused))
    warning = "If the court finds that they were elsewhere, you will answer for it."
    advise(world, player, f"See 'case {case.number}'. {warning}")


def _lay_out_the_grounds(
    world: World, player: Entity, officer: Entity, accused: Entity, matter: Claim, charge: Claim
) -> list[str]:
    """Pass on what the player has: things found, who saw it, and who breaks the alibi. Gives those villagers."""
    knowledge = world.resource(minds.KnowledgeManager)
    mind = knowledge.mind(player.id)
    told = [belief for belief in minds.versions_held(mind, charge) if belief.claim.subject == accused.id]
    for belief in told:
        reporting.lay_evidence(world, officer, belief, charge)
    sources = [origin.id for belief in told for origin in belief.origins if origin.weight > 0]
    if breaker_id := inquiry.who_broke_alibi(mind, accused.id, matter):
        sources.append(breaker_id)
        knowledge.find_out(knowledge.mind(officer.id), charge, inquiry.FALSE_ALIBI, inquiry.FALSE_ALIBI_WEIGHT)
        advise(world, player, f"You add that {minds.seen_name(world, breaker_id)} gives the lie to their alibi.")
    return [each for each in sources if each in world.entities and minds.is_npc_with_mind(world.entities[each])]


def call_as_witness(world: World, player: Entity, npc: Entity, case: Case) -> None:
    """Ask a villager to come to a hearing. It says now what it would say there."""
    talk.check_willing(world, npc, player)
    if npc.id == case.accused_id:
        raise Refusal(f"{realm.own_name(npc)} is the accused, and will be there in any case.")
    matter = world.resource(Docket).matter(case)
    charge = testimony.charge_in(world, case)
    if matter is None or charge is None:
        raise Refusal(f"Nobody remembers what case {case.number} was about.")
    with_them = replace(case, witnesses=[*case.witnesses, npc.id])
    sworn = testimony.testimony_of(world, npc, with_them, charge)
    if sworn.kind in ("nothing", "hearsay", "doubt"):
        talk.say(world, npc, "law_nothing_to_add", player, private=True)
        return
    talk.speak(world, npc, testimony.in_words(world, npc, case, charge, sworn), player, private=True)
    if sworn.kind == "alibi" and npc.id not in case.witnesses:
        take_side(world, player, case.accused_id, matter, is_against=False)
    case.add_witness(npc.id)
    world.resource(Docket).save(case)
    if sworn.kind == "met":
        advise(world, player, "That is only a part of the time. To clear them, 'summon' whoever saw them for the rest.")
    elif case.stage is Stage.CONVICTED and _has_a_new_witness(world, case, matter):
        advise(world, player, f"To have the case heard again, find a guard and 'appeal {case.number}'.")
    elif case.stage is Stage.CONVICTED:
        advise(world, player, f"That will not reopen the case. {WITNESS_WANTED}")
    else:
        advise(world, player, capital(f"{realm.the(npc)} will be called as a witness in case {case.number}."))


def _has_a_new_witness(world: World, case: Case, matter: Claim) -> bool:
    heard = {origin_id for trial in case.trials for origin_id in trial.weights}
    unheard = world.existing(each for each in case.witnesses if each not in heard)
    return any(seen_elsewhere(world, npc, case.accused_id, matter, case.witnesses) for npc in unheard)


def appeal(world: World, player: Entity, case: Case) -> None:
    """Have a conviction heard again, on the word of a witness whom the court has not heard."""
    docket = world.resource(Docket)
    accused = world.entities.get(case.accused_id)
    matter = docket.matter(case)
    if case.stage is not Stage.CONVICTED or accused is None or matter is None:
        raise Refusal(f"Case {case.number} has no conviction to appeal against.")
    if len(case.trials) >= charges.MOST_TRIALS:
        raise Refusal(f"Case {case.number} has been heard often enough.")
    if realm.is_player(accused) and accused is not player:
        raise Refusal(f"Only {realm.own_name(accused)} can ask for that.")
    if not _has_a_new_witness(world, case, matter):
        raise Refusal(WITNESS_WANTED)
    if realm.room_id_of(accused) is None or docket.against(accused.id, Stage.ARRESTED):
        raise Refusal(f"{realm.own_name(accused)} cannot be brought before the court just now.")
    officer = require_officer(world, player, "hear you")
    talk.say(world, officer, "law_appeal_granted", player)
    held = custody.confine(world, accused, custody.Hold.WAITING, law_of(world).court)
    held.heard_at = world.clock.tick
    held.ticks_left = 0
    arrests.book(world, accused, [case])
