import pytest
from structlog.testing import capture_logs

from maid_server.engine import Component, Entity, MaidError, Saving
from tests.support.saves import Mood, Purse, contents, on_disk, person, save, tiny_world


class Riddle:
    def __init__(self, answer):
        self.answer = answer

    def to_saved(self):
        return self.answer

    @classmethod
    def from_saved(cls, data, world):
        return cls(data)


class Riddles(Component):
    known: list[Riddle]


class Curse(Component):
    words: str = ""


def with_kind(kind, name, saving=Saving.LEDGER):
    world = tiny_world()
    world.register_component(kind, name, saving)
    return world


def test_entities_come_back_in_their_order_with_tags_clock_and_counter(tmp_path):
    def play(world):
        for name in ("zed", "ann", "Ünï #1 '; --", "bo"):
            person(world, name).add_tag("villager")
        world.new_id("apple")
        world.clock.epoch = 77
        world.tick(9)

    world = save(tmp_path, tiny_world(), play)
    save(tmp_path, tiny_world(), lambda again: again.entities["zed"].get(Purse))
    loaded = on_disk(tmp_path)
    assert list(contents(loaded).items()) == list(contents(world).items())
    assert (loaded.clock.tick, loaded.clock.epoch, loaded.serial) == (9, 77, world.serial)


def test_the_type_of_a_field_may_save_itself_through_hooks(tmp_path):
    save(tmp_path, with_kind(Riddles, "riddles"), lambda world: person(world, "ann").add(Riddles([Riddle("egg")])))
    assert on_disk(tmp_path, with_kind(Riddles, "riddles")).entities["ann"].peek(Riddles).known[0].answer == "egg"


@pytest.mark.parametrize("saving", [Saving.LEDGER, Saving.SLICES, Saving.BULK])
def test_components_of_a_missing_pack_are_kept_until_it_returns(tmp_path, saving):
    def without_the_pack(world):
        world.entities["ann"].get(Purse).coins = 99
        world.entities["ann"].get(Mood).thoughts.append("free")

    save(tmp_path, with_kind(Curse, "pack.curse", saving), lambda world: person(world, "ann").add(Curse("toads")))
    with capture_logs() as logs:
        save(tmp_path, tiny_world(), without_the_pack)
    ann = on_disk(tmp_path, with_kind(Curse, "pack.curse", saving)).entities["ann"]
    assert (ann.peek(Curse).words, ann.peek(Purse).coins, ann.peek(Mood).thoughts) == ("toads", 99, ["free"])
    assert [line["components"] for line in logs] == [["pack.curse"]]


@pytest.mark.parametrize(
    ("was", "now"), [(Saving.LEDGER, Saving.SLICES), (Saving.SLICES, Saving.LEDGER), (Saving.SLICES, Saving.BULK)]
)
def test_a_component_may_move_between_the_ledger_and_the_slices(tmp_path, was, now):
    def play(world):
        world.entities["ann"].get(Curse).words = "newts"
        world.entities["bo"].get(Purse)
        world.entities["cy"].get(Mood)

    names = ("ann", "bo", "cy")
    save(tmp_path, with_kind(Curse, "curse", was), lambda world: [person(world, n).add(Curse("toads")) for n in names])
    world = save(tmp_path, with_kind(Curse, "curse", now), play)
    assert contents(on_disk(tmp_path, with_kind(Curse, "curse", now))) == contents(world)


def test_a_component_may_gain_and_lose_fields(tmp_path):
    class Later(Component):
        strength: int = 3

    save(tmp_path, with_kind(Curse, "curse"), lambda world: person(world, "ann").add(Curse("toads")))
    assert on_disk(tmp_path, with_kind(Later, "curse")).entities["ann"].peek(Later) == Later(3)


def test_a_component_that_no_longer_fits_is_named_and_nothing_is_lost(tmp_path):
    class Later(Component):
        strength: int

    save(tmp_path, with_kind(Curse, "curse"), lambda world: person(world, "ann").add(Curse("toads")))
    with pytest.raises(MaidError, match=r"Cannot load ann .* 'curse' does not fit .*strength"):
        save(tmp_path, with_kind(Later, "curse"))
    assert on_disk(tmp_path, with_kind(Curse, "curse")).entities["ann"].peek(Curse).words == "toads"


def test_a_value_that_strays_from_its_annotation_comes_back_as_it_was(tmp_path):
    world = save(tmp_path, tiny_world(), lambda world: person(world, "ann", coins=2.5).add_tag("odd"))
    assert contents(on_disk(tmp_path)) == contents(world)


def test_a_class_that_was_never_registered_is_warned_of_once(tmp_path):
    def play(world):
        person(world, "ann").add(Curse())
        world.add_entity(Entity("bo", Curse()))

    with capture_logs() as logs:
        save(tmp_path, tiny_world(), play)
    assert [(line["log_level"], line["component"]) for line in logs] == [("warning", "Curse")]


def test_a_component_that_cannot_be_encoded_keeps_its_last_value_and_spoils_no_other(tmp_path):
    def play(world):
        world.entities["ann"].get(Curse).words = object()
        world.entities["ann"].get(Purse).coins = 11

    save(tmp_path, with_kind(Curse, "curse"), lambda world: person(world, "ann").add(Curse("toads")))
    with capture_logs() as logs:
        save(tmp_path, with_kind(Curse, "curse"), play)
    ann = on_disk(tmp_path, with_kind(Curse, "curse")).entities["ann"]
    assert (ann.peek(Curse).words, ann.peek(Purse).coins) == ("toads", 11)
    assert [(line["log_level"], line["component"]) for line in logs] == [("error", "curse")]


def test_a_class_that_could_never_be_loaded_is_refused_at_the_start(tmp_path):
    class Either(Component):
        either: Purse | Mood

    with pytest.raises(MaidError, match=r"Either cannot be saved.*to_saved"):
        save(tmp_path, with_kind(Either, "either"))


def test_what_a_pack_makes_while_loading_is_saved_and_then_gives_way_to_the_save(tmp_path):
    def with_state():
        world = tiny_world()
        world.state(Purse).coins = 1
        return world

    save(tmp_path, with_state())
    assert on_disk(tmp_path).peek_state(Purse).coins == 1
    save(tmp_path, with_state(), lambda world: setattr(world.state(Purse), "coins", 2))
    assert save(tmp_path, with_state()).peek_state(Purse).coins == 2


def test_attached_hooks_see_the_restored_clock_and_world_state(tmp_path):
    seen = []

    class Watcher(Component):
        def attached(self, world, entity):
            seen.append((world.clock.tick, world.peek_state(Purse).coins))

    def play(world):
        world.add_entity(Entity("eye", Watcher()))
        world.state(Purse).coins = 4
        world.tick(3)

    save(tmp_path, with_kind(Watcher, "watcher"), play)
    on_disk(tmp_path, with_kind(Watcher, "watcher"))
    assert seen[-1] == (3, 4)


def test_equal_values_that_cannot_change_are_shared_and_others_are_not(tmp_path):
    class Shift(Component, frozen=True):
        place: str
        lines: tuple[str, ...]

    class Week(Component):
        shifts: list[Shift]

    def play(world):
        for name in ("ann", "bo"):
            world.add_entity(Entity(name, Week([Shift("the mill", ("grinds", "sweeps"))]), Mood(["long thoughts"])))

    world = save(tmp_path, with_kind(Week, "week"), play)
    loaded = on_disk(tmp_path, with_kind(Week, "week"))
    ann, bo = loaded.entities.values()
    assert contents(loaded) == contents(world)
    assert ann.peek(Week).shifts[0] is bo.peek(Week).shifts[0]
    assert ann.peek(Mood).thoughts[0] is bo.peek(Mood).thoughts[0]
    assert ann.peek(Week).shifts is not bo.peek(Week).shifts


def test_a_shareable_component_is_one_object_until_somebody_changes_theirs(tmp_path):
    class Livery(Component):
        shareable = True
        colours: list[str]

    def dye(world):
        ann, bo = world.entities.values()
        assert ann.peek(Livery) is bo.peek(Livery)
        ann.get(Livery).colours.append("gold")
        assert ann.get(Livery) is ann.peek(Livery)
        assert bo.peek(Livery).colours == ["red"]

    def hire(world):
        for name in ("ann", "bo"):
            world.add_entity(Entity(name, Livery(["red"])))

    save(tmp_path, with_kind(Livery, "livery"), hire)
    save(tmp_path, with_kind(Livery, "livery"), dye)
    loaded = on_disk(tmp_path, with_kind(Livery, "livery"))
    assert [each.peek(Livery).colours for each in loaded.entities.values()] == [["red", "gold"], ["red"]]


class Memoir(Component):
    riddle: Riddle


@pytest.fixture
def encoded(monkeypatch):
    """Gains an item whenever a `Riddle` is encoded."""
    riddles = []
    monkeypatch.setattr(Riddle, "to_saved", lambda riddle: riddles.append(riddle) or riddle.answer)
    return riddles


def test_bulk_is_not_written_again_when_a_slice_changes(tmp_path, encoded):
    save(
        tmp_path,
        with_kind(Memoir, "memoir", Saving.BULK),
        lambda world: person(world, "ann").add(Memoir(Riddle("egg"))),
    )
    encoded.clear()
    save(tmp_path, with_kind(Memoir, "memoir", Saving.BULK), lambda world: world.entities["ann"].get(Mood))
    assert not encoded
    save(tmp_path, with_kind(Memoir, "memoir", Saving.BULK), lambda world: world.entities["ann"].get(Memoir))
    assert len(encoded) == 1


def test_the_worlds_own_state_is_saved_as_any_entitys_is(tmp_path):
    def play(world):
        world.state(Purse).coins = 3
        world.state(Mood).thoughts.append("rain")

    save(tmp_path, with_kind(Curse, "curse"), lambda world: (world.state(Curse), world.root.add_tag("old")))
    world = save(tmp_path, tiny_world(), play)
    assert contents(on_disk(tmp_path)) == contents(world)
    save(tmp_path, tiny_world(), lambda world: world.root.remove(Purse))
    root = on_disk(tmp_path, with_kind(Curse, "curse")).root
    assert root.has(Curse) and not root.has(Purse)
