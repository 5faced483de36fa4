from maid_server import minds


def take_the_first(reader):
    reader.arrange(f"@vars {reader.name} tales_age 1")
    reader.at("guardhouse", "look spike")
    reader.choose("top one")


def answer(reader, name, reason):
    reader.at("guardhouse", f"name {name}")
    return reader.choose(reason)


def believes(game, npc_id, reader, predicate):
    mind = game.world.resource(minds.KnowledgeManager).mind(game[npc_id].id)
    return any(each.claim.predicate == predicate for each in mind.about(reader.player.entity.id))


def test_four_cases_open_one_at_a_time_and_lead_to_the_writer_of_the_notes(game, alba, corin):
    take_the_first(alba)
    assert "no bean" in alba.at("almshouse", "look bean bed").replace("\n", " ")
    assert "hobnails" not in corin.at("almshouse", "look bean bed")
    answer(alba, "stump", "wear on the nails")
    assert "20 coins" in alba.talk("veteran", "goes in the book")
    assert believes(game, "beggar", alba, "struck_out_pim")
    assert "No new note" in alba.at("guardhouse", "look spike")

    alba.open_chapter("spike", 1)
    assert "rent" in alba.talk("tanner")
    answer(alba, "osk", "Wall")
    alba.talk("tanner", "Keep her")
    assert believes(game, "thief", alba, "left_it_on_pim")

    alba.open_chapter("spike", 2)
    answer(alba, "granny thacker", "track of the years")
    alba.do("ring bell")
    alba.choose("a candle")

    alba.open_chapter("spike", 3)
    answer(alba, "captain hale", "Untill")
    assert "spoon" in alba.talk("captain", "Strike out")
    assert "new card" in alba.at("guardhouse", "look spike")


def test_a_wrong_answer_costs_time_money_and_a_good_name(game, alba):
    take_the_first(alba)
    assert "will not stand" in alba.do("name stump osk").replace("\n", " ")
    assert believes(game, "captain", alba, "guessed_wildly")
    assert "must wait" in alba.do("name stump")
    alba.arrange("@vars Alba spike_cold 0")
    answer(alba, "stump", "wear on the nails")
    assert "10 coins" in alba.talk("veteran", "back in the boot")
