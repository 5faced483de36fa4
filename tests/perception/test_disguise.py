from pytest import approx
from structlog.testing import capture_logs

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY
from tests.perception.combe import COMBE, rob_the_sleeping_hermit
from tests.support.auditor import AuditedGame


def slay_the_ogre(combe, player):
    realm.teleport(combe.world, combe["ogre"], realm.room_id_of(player.entity))
    realm.kill(combe.world, combe["ogre"], player.entity)


def test_others_see_and_can_name_only_the_figure(combe):
    bo, alba = combe.join("Bo", room="stable"), combe.masked("Alba", "stable")
    alba.do("say good day")
    seen = bo.read() + bo.do("look") + bo.do("look figure") + bo.do("give 1 coin to hooded") + str(bo.screen.packets)
    assert "A hooded figure says" in seen and "All that you can make out is" in seen
    assert "Alba" not in seen
    assert "You see no" in bo.do("look alba") and "You see no" in bo.do("look player:alba")
    assert "Alba" in bo.do("who")


def test_a_figures_deeds_are_its_own_until_a_name_is_put_to_it(combe):
    alba, fame = combe.masked("Alba", "stable"), combe.world.resource(minds.Notoriety).of
    slay_the_ogre(combe, alba)
    dickon, deed = combe.knowledge.mind("dickon"), combe.claim_of("dickon", "defeated")
    assert (deed.subject, minds.attributed_to(dickon, deed)) == ("hood", None)
    assert fame("hood").fame > 0 == fame(alba.id).fame

    alba.go_to("cave")
    alba.do("unmask")
    alba.go_to("stable")
    alba.do("tell dickon that I am the hooded figure")
    assert minds.attributed_to(dickon, deed) == (alba.id, approx(0.7))
    assert combe.held("dickon")[f"{alba.id} defeated ogre"] == 0.7
    assert fame(alba.id).fame > 0 < minds.opinion(combe.world, "dickon", alba.id).regard

    combe.knowledge.erase("dickon", combe.claim_of("dickon", minds.IS_REALLY))
    assert fame(alba.id).fame == 0 == minds.opinion(combe.world, "dickon", alba.id).regard


def test_an_unmasking_reaches_back_only_a_day(combe):
    alba = combe.masked("Alba", "stable")
    slay_the_ogre(combe, alba)
    combe.world.clock.tick += TICKS_PER_DAY + 1
    alba.do("unmask")
    assert combe.held("dickon") == {"hood defeated ogre": 1, f"hood is_really {alba.id}": 1}


def test_two_names_for_one_figure_on_one_day_are_rivals(combe):
    combe.masked("Alba", "stable")
    for teller, name in (("Bo", "Hermit"), ("Cy", "Keeper")):
        combe.join(teller, room="stable").do(f"tell dickon that the hooded figure is {name}")
    assert combe.held("dickon") == {"hood is_really hermit": 0, "hood is_really keeper": 0}


def test_a_disguise_sheds_a_bad_name_unless_it_is_seen_going_on(combe):
    alba = combe.masked("Alba", "cave")
    for npc in ("dickon", "wat"):
        combe.knowledge.add(npc, minds.KnowledgeEntry(alba.id, "defeated", "hermit"))
    alba.go_to("inn")
    assert not minds.opinion(combe.world, "wat", alba.id).calls_guard
    alba.go_to("stable")
    alba.do("remove hood")
    alba.do("wear hood")
    assert minds.opinion(combe.world, "dickon", alba.id).calls_guard


def test_nobody_takes_a_figures_word_and_only_the_helpless_can_be_unmasked(combe):
    realm.transfer(combe.world, combe["hood"], combe["pim"])
    realm.wear(combe.world, combe["pim"], combe["hood"])
    bo = combe.join("Bo", room="stable")
    assert "turns away" in bo.do("ask figure about news")
    assert "asleep, or held" in bo.do("unmask figure")
    realm.sleep(combe.world, combe["pim"])
    assert "The hooded figure is unmasked: it is Pim!" in bo.do("unmask figure")
    alba = combe.masked("Alba", "stable")
    assert "Nobody takes the word" in alba.do("tell dickon that Wat killed the goose")


def test_clothes_change_a_trait(combe):
    pim = combe["pim"]
    realm.transfer(combe.world, combe["clogs"], pim)
    assert realm.traits_of(combe.world, pim) == ["red hair", "hobnailed boots"]
    realm.wear(combe.world, pim, combe["clogs"])
    assert realm.traits_of(combe.world, pim) == ["red hair", "wooden clogs"]


def test_all_that_a_mystery_changes_is_saved():
    game = AuditedGame(COMBE)
    game.tick()
    rob_the_sleeping_hermit(game.world, game["pim"])
    alba = game.join("Alba", room="cave")
    for line in (
        "get hood", "wear hood", "up", "west", "west", "kill goose", "east", "south", "unmask", "look pim",
        "ask pim where were you at nine", "ask dickon who has red hair", "north", "east", "north", "investigate",
    ):  # fmt: skip
        alba.do(line)
        game.tick(12)
    assert "Pim: at the Stable" in alba.do("journal spoon") + alba.do(f"journal {_mystery(alba)}")


def _mystery(player):
    row = next(row for row in player.do("journal").splitlines() if "Someone stole" in row)
    return row.lstrip("! ").split()[0]


def test_a_conclusion_that_shakes_its_own_witness_is_drawn_once_and_does_not_go_round(combe):
    """Wat saw the figure do it, and denies that Alba did. To conclude that she did is to trust Wat less."""
    alba = combe.masked("Alba", "stable")
    slay_the_ogre(combe, alba)
    dickon = combe.knowledge.mind("dickon")
    deed = combe.claim_of("dickon", "defeated")
    named = minds.naming(combe.world, deed, alba.id)
    combe.knowledge.hold(dickon, deed, [minds.Origin("wat", 0.58, "wat", 0, 0)])
    combe.knowledge.hold(dickon, named, [minds.Origin("wat", -0.5, "wat", 0, 0)])

    with capture_logs() as logged:
        alba.do("unmask")

    assert not logged
    assert sorted(origin.weight for origin in dickon.recall(named.id).origins) == [-0.5, approx(0.58)]
