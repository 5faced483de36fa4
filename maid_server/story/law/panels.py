"""The law in the browser: lists of cases, and things to click."""

from collections.abc import Iterator
from functools import partial

from maid_server import autonomy, minds, realm
from maid_server.engine import Entity, World
from maid_server.engine.text import capital
from maid_server.story.journal import journal_of, side_of
from maid_server.story.journal.mysteries.suspects import mysteries_in
from maid_server.story.law import view
from maid_server.story.law.cases import Case, Docket, Stage
from maid_server.story.law.court.oaths import relevant_entries, wording
from maid_server.story.law.court.sitting import cases_in, sitting_of
from maid_server.story.law.court.summoning import has_a_part
from maid_server.story.law.custody import SERVING, custody_of
from maid_server.story.law.specs import has_law, law_of
from maid_server.story.law.truth.inspecting import case_rows
from maid_server.story.law.watch.arrests import ChallengedComponent, price_to_settle, warrants_for
from maid_server.view import Button, Panels, Row

MOST_OATHS = 3


def _for_a_player(world: World, player: Entity) -> Iterator[Row]:
    docket = world.resource(Docket)
    mysteries = mysteries_in(journal_of(world, player.id))
    for case in reversed(docket.live()):
        actions = [Button("Read", f"case {case.number}")]
        if entry := next((each for each in mysteries if docket.is_about(case, each.claim)), None):
            actions.append(Button("Open the case board", f"journal {entry.number}"))
        if case.stage is Stage.OPEN:
            actions.append(Button("Accuse…", f"accuse {{name}} of case {case.number}"))
        court_id = law_of(world).court
        if case.stage is Stage.ARRESTED and realm.room_id_of(player) != court_id:
            actions.append(Button("Go to the hearing", f"go to {minds.seen_name(world, court_id)}"))
        if player.id not in (*case.followers, case.accused_id):
            actions.append(Button("Take up", f"take case {case.number}"))
        coming_up = case.stage is Stage.ARRESTED and has_a_part(world, player, case)
        yield Row(capital(case.summary), capital(view.state_of(world, case, player)), actions, coming_up)


def _on_a_person(world: World, player: Entity, target: Entity, handle: str) -> Iterator[Button]:
    if not has_law(world) or not minds.is_npc_with_mind(target):
        return
    if autonomy.is_guard(world, target) and warrants_for(world, player):
        yield Button("Surrender", "surrender")
    if any(case.stage is Stage.ARRESTED and case.accused_id != target.id for case in world.resource(Docket).live()):
        yield Button("Call as witness", f"summon {handle}")


def _choices(world: World, player: Entity) -> Iterator[Button]:
    if not has_law(world):
        return
    custody = custody_of(player)
    challenge = player.try_peek(ChallengedComponent)
    sitting = sitting_of(world)
    if custody is not None and custody.hold in SERVING:
        yield from (Button("Pay", "pay"), Button("Escape", "escape"))
    elif challenge is not None and challenge.until >= world.clock.tick:
        yield Button("Surrender", "surrender")
        if price_to_settle(world, player, warrants_for(world, player)):
            yield Button("Pay", "pay")
    elif sitting is not None and sitting.trial is not None and realm.room_id_of(player) == law_of(world).court:
        for case in cases_in(world, sitting)[:1]:
            yield from _oaths(world, player, case)


def _oaths(world: World, player: Entity, case: Case) -> list[Button]:
    """Each says what would be sworn, which is a denial if the player rejects the story. No two read alike."""
    oaths: dict[str, Button] = {}
    for entry in relevant_entries(world, player, case):
        if side_of(entry):
            words = wording(world, player, entry, place=False)
            oaths.setdefault(words, Button(f"Swear that {words}", f"testify {entry.number}"))
    return list(oaths.values())[-MOST_OATHS:]


def install(world: World) -> None:
    panels = world.resource(Panels)
    panels.for_players["Cases"] = partial(_for_a_player, world)
    panels.for_builders["Cases"] = partial(case_rows, world)
    panels.actions.append(partial(_on_a_person, world))
    panels.choices.append(partial(_choices, world))
