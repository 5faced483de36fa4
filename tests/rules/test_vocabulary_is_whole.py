"""A condition is explained only when it fails in play, so a broken explanation would be found late."""

from maid_server import realm, rules
from tests.support.game import Game


def test_every_condition_of_the_default_content_can_explain_itself():
    game = Game()
    alba = game.join("Alba")
    npc = next(iter(game.world.having(realm.NPCComponent).values()))
    scope = rules.Scope.of(game.world, npc, player=alba.entity)
    conditions = {use.part.key: use.part for use in game.world.resource(rules.Survey).uses_of(rules.Condition)}
    assert len(conditions) > 40
    assert [key for key, condition in conditions.items() if not condition.explain(scope)] == []

    assert rules.Condition.read({"is_guard": "player"}).explain(scope) == "`is_guard: player` does not hold"
