from maid_server.story.browser.scene import scene_for
from tests.story.law.test_jams import in_the_dock


def test_a_button_in_court_says_what_would_be_sworn():
    game, alba = in_the_dock()

    def oaths():
        return [each for each in scene_for(game.world, alba.entity).choices if each.command.startswith("testify")]

    (admission,) = game.until(oaths)
    alba.do(admission.command.replace("testify", "dispute"))
    (denial,) = oaths()
    assert " not " in denial.label and " not " not in admission.label
    assert denial.label.removeprefix("Swear that ") in alba.do(denial.command)
