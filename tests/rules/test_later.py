from tests.support.rules import wait

BELL = """
items: [{item_id: bell, name: a bell, room: yard, reactions: [{when: command, verbs: [ring],
  do: [{wait_until: "%s"}, {notify: "It is time, {player}."}]}]}]
"""


def test_wait_until_goes_on_at_that_time_of_day(build):
    game, alba = build(BELL % "23:00")
    clock = game.world.clock
    due = clock.next_at(23)
    alba.do("ring")
    game.tick(due - clock.tick - 1)
    assert "It is time" not in alba.read()
    assert "It is time, Alba." in wait(game, alba, 1)


def test_notify_is_kept_for_a_player_who_is_away(build):
    game, alba = build(BELL % "23:00")
    alba.do("ring")
    game.dismiss(alba.entity)
    game.tick(game.world.clock.next_at(23) - game.world.clock.tick + 1)
    assert "It is time, Alba." in game.join("Alba").read()
