from maid_server import minds, realm, rules
from maid_server.story.elections import voters
from maid_server.story.errands.offers import is_wronged_by
from maid_server.story.quests.records import State, state_of


def take_in_washing(reader, **variables):
    reader.arrange(f"@vars {reader.name} crooked 1")
    reader.at("west_street", "look pegs")
    shown = reader.choose("Take in washing")
    for name, value in variables.items():
        reader.arrange(f"@vars {reader.name} {name} {value}")
    return shown


def at_the_bag(reader, *answers):
    return "\n".join([reader.at("west_street", "look pegs"), *map(reader.choose, answers)])


def variable(reader, name):
    return rules.variables.variables_of(reader.player.entity).get(name, 0)


def test_a_bundle_earns_a_peg_and_a_real_secret_hangs_somebody(alba, corin):
    assert "NO CLEAN WORK" in corin.at("west_street", "look pegs")
    assert "A bundle from Mrs Lye" in take_in_washing(alba)
    alba.arrange("@quest alba linen_valentine finish")
    purse = realm.coins_of(alba.player.entity)
    at_the_bag(alba)
    at_the_bag(alba, "Hang somebody", "Avery")
    assert realm.coins_of(alba.player.entity) == purse + 18

    assert "you have none" in alba.talk("reeve", "A secret")
    assert "Not enough" in alba.talk("reeve", "Fear")
    assert "bridge fund" in at_the_bag(alba, "price list", "Pockets")
    assert "as an arch" in alba.talk("reeve", "A secret")
    assert "1 of 6. Pegs in hand: 0" in at_the_bag(alba)


def test_whoever_is_bullied_and_cannot_be_frightened_comes_off_the_line(alba):
    take_in_washing(alba, linen_pegs=1)
    realm.earn(alba.player.entity, 45)
    at_the_bag(alba, "price list", "Pressing")
    at_the_bag(alba, "Hang somebody", "Godric")
    alba.talk("miller", "A debt")
    assert variable(alba, "linen_held") == 1

    scope = rules.Scope.of(alba.game.world, "miller", player=alba.player.entity)
    rules.perform([rules.Effect.read({"start": "linen_loose"})], scope)
    assert "looking for the watch" in alba.talk("miller", "bad week")
    assert state_of(alba.player.entity, "linen_loose") is State.FAILED
    assert variable(alba, "linen_held") == variable(alba, "peg_miller") == 0


def test_a_hirer_is_not_shocked_at_the_work_that_they_paid_for(alba):
    alba.player.go_to("square")
    scope = rules.Scope.of(alba.game.world, "beggar", player=alba.player.entity)
    rules.perform([rules.Effect.read({"news": {"subject": "player", "predicate": "did_dirty_work"}})], scope)
    assert "dirty work" not in alba.talk("beggar")
    assert "dirty work" in alba.do("ask nan about me")


def test_the_line_brings_out_the_vote(alba):
    take_in_washing(alba, linen_held=2, peg_reeve=1, peg_miller=1)
    world = alba.game.world
    alba.do("stand for reeve")
    assert "promised you a pebble" in at_the_bag(alba, "bring out the vote")
    backers = voters.backers(world, alba.player.entity, voters.roll(world))
    assert alba.game["miller"] in backers
    assert 5 <= len(backers) < len(voters.roll(world)) / 2


def test_a_rival_hears_that_the_line_has_been_calling(alba, corin):
    take_in_washing(alba, linen_held=1, peg_reeve=1)
    alba.do("stand for reeve")
    corin.do("stand for reeve")
    assert "stiff collar" not in at_the_bag(alba, "bring out the vote")
    assert "promised their pebbles to Alba" in corin.player.read()


def test_fear_must_come_near_home_and_whoever_hangs_knows_it_for_a_wrong(alba):
    take_in_washing(alba, linen_pegs=1)
    world = alba.game.world

    def bess_hears(predicate, **parts):
        story = {"learn": {"subject": "player", "predicate": predicate, **parts}}
        rules.perform([rules.Effect.read(story)], rules.Scope.of(world, "innkeeper", player=alba.player.entity))

    bess_hears("not_to_be_crossed")
    at_the_bag(alba, "Hang somebody", "Bess")
    name = alba.talk("innkeeper", "Fear").split("such as ")[1].split(",")[0]
    assert not variable(alba, "linen_held")
    bess_hears("threatened", object=next(each.id for each in world.entities.values() if realm.own_name(each) == name))
    assert "I hope it scorches" in alba.talk("innkeeper", "Fear")
    assert is_wronged_by(world, alba.game["innkeeper"], alba.player.entity)


def test_silas_says_at_once_what_would_frighten_him_and_it_does(alba):
    take_in_washing(alba, linen_pegs=1)
    at_the_bag(alba, "Hang somebody", "Silas")
    first_hint = alba.talk("chandler", "Fear")
    assert "two people" in first_hint
    scope = rules.Scope.of(alba.game.world, "chandler", player=alba.player.entity)
    for victim in ("miller", "chandler" if "near home" in first_hint else "beggar"):
        story = {"learn": {"subject": "player", "predicate": "threatened", "object": victim}}
        rules.perform([rules.Effect.read(story)], scope)
    assert "other side of the counter" in alba.talk("chandler", "Fear")
    assert not alba.game.world.resource(minds.KnowledgeManager).claims.alike(
        alba.player.id, "has_a_hold_on", "chandler"
    )
