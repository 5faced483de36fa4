import random

import pytest

from maid_server.authoring import ContentError
from maid_server.authoring.files import sources

ROOM = "rooms:\n  - room_id: r\n    name: R\n"


def test_yaml_words_stay_the_text_that_was_typed(toy):
    toy.load("world: {start_time: 22:00}\nrooms:\n- {room_id: 010, name: No, keywords: [on, off, 1.50, Null]}")
    assert (toy.fields("010")["name"], toy.fields("010")["keywords"]) == ("No", ["on", "off", "1.50", "Null"])
    assert toy.definitions()["world", ""].start_time == 22


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
        lambda text: f"---\n{text}...\n",
        lambda text: text.replace("npcs:", "---\nnpcs:"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace("work", "WORK").replace("true", "Yes"),
        lambda text: text.replace('"06:30"', "6.5"),
        lambda text: text.replace("name: The Green", "name: >\n      The\n      Green"),
        lambda text: text.replace("name: The Green", "name: The Green\n    description:\n    keywords: ~"),
        lambda text: text.replace("coins: 5}", "coins: 5, home: , archetype: null}"),
        lambda text: "x-shared: &here {room: green, coins: 9}\n" + text.replace("room: green,", "<<: *here,"),
    ],
)
def test_a_file_as_people_save_it_is_the_same_world(toy, other_toy, hamlet, saved):
    toy.load(hamlet)
    other_toy.write(saved(hamlet), "deep/er/World.YML")
    other_toy.write("", "empty.yaml")
    other_toy.write("# later\nnpcs:\n", "later.yaml")
    other_toy.write(b"\0\5\26\7", "._world.yaml")
    other_toy.write("not: content", ".github/ci.yml")
    other_toy.load()
    assert other_toy.definitions() == toy.definitions()


def test_control_codes_in_text_are_removed(toy):
    toy.load('rooms: [{room_id: r, name: "\\e[2JR\\a\\u202e {0} %s"}]')
    assert toy.fields("r")["name"] == "[2JR {0} %s"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (ROOM + "\tdescription: x\n", "world.yaml:4: This line is indented with a tab."),
        (ROOM + "    name: S\n", "world.yaml:4: 'name' is already set on line 3."),
        (ROOM + "    description: A sign: keep out\n", "world.yaml:4: This is not valid YAML (mapping values"),
        (ROOM + "    description: 'open\n\n\n", "world.yaml:4: This is not valid YAML (found unexpected end"),
        (ROOM + "    keywords: [a, b\n    description: x\n", "world.yaml:4: This is not valid YAML"),
        (ROOM + "    description: *sigh\n", "world.yaml:4: There is no anchor '&sigh'"),
        (ROOM + "    description: !wow there\n", "world.yaml:4: Put quotes around text that starts with '!'."),
        (ROOM.encode() + b"    description: caf\xe9 noir\n", "world.yaml:4: This is not UTF-8 text."),
        (ROOM + "    description: \x1b[2J\n", "world.yaml:4: There is a control code"),
        ("rooms: [{room_id: r, name: Tom, the smith}]", "world.yaml:1: 'the smith' has no value."),
        ("rooms: &loop [*loop]", "world.yaml:1: There is no anchor '&loop'"),
        ("```yaml\n" + ROOM, "world.yaml:1: This is a Markdown fence"),
        ("- room_id: r", "world.yaml:1: A file should hold sections"),
        ("\nroom: []\n", "world.yaml:2: There is no section 'room'. Did you mean 'rooms'?"),
        ("rooms:\n  r: {name: R}", "world.yaml:1: 'rooms' should be a list"),
        ("rooms:\n  - r", "world.yaml:2: Each of 'rooms' should hold fields"),
        ("world: [a]", "world.yaml:1: 'world' should hold fields"),
    ],
)
def test_a_slip_gets_its_line_and_its_cause(toy, text, error):
    (found,) = toy.errors(text)
    assert found.startswith(error)


def test_the_world_section_may_be_spread_over_files_but_no_field_twice(toy):
    toy.write("world: {name: A}", "a.yaml")
    assert toy.errors("world:\n  start_time: 6\n  name: B") == ["world.yaml:3: 'name' is already set at a.yaml:1."]
    toy.load("world: {start_time: 6}")
    assert toy.definitions()["world", ""].model_dump() == {"name": "A", "start_room": None, "start_time": 6}


def test_an_emptied_file_cannot_take_away_all_that_a_world_needs(toy):
    toy.content.schema.sections["rooms"].required = True
    toy.load(ROOM)
    assert toy.errors("")[0].endswith("A world needs at least one room, under 'rooms:'.")
    assert toy.ids() == ["r"]


def test_a_linked_folder_is_read_once(toy, other_toy):
    other_toy.write(ROOM)
    (toy.folder / "shared").symlink_to(other_toy.folder)
    (other_toy.folder / "loop").symlink_to(toy.folder)
    toy.load()
    assert toy.ids() == ["r"]


def test_deep_nesting_is_refused(toy):
    assert "more than 32 deep" in toy.errors("rooms: " + "[" * 200_000)[0]
    chain = "".join(f"x-{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
    assert "more than 32 deep" in toy.errors("x-0: &a0 []\n" + chain)[0]


def test_aliases_that_grow_a_file_a_hundredfold_are_refused(toy):
    bomb = "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
    assert "more than 100-fold" in toy.errors("x-0: &a0 [ha]\n" + bomb)[0]


def test_a_file_past_the_size_limit_is_refused_unread(toy):
    with (toy.folder / "huge.yaml").open("wb") as file:
        file.truncate(sources.MAX_FILE_BYTES + 1)
    assert toy.errors() == ["huge.yaml:1: This file is larger than 64 MB, which is the limit. Split it."]


@pytest.mark.parametrize(("counts", "limit"), [([10**12], "1,000,000"), ([1_000_000, 1_000_000], "2,000,000")])
def test_too_many_entities_are_refused(toy, counts, limit):
    npcs = "".join(f"- {{npc_id: n{n}, name: N, room: r, count: {count}}}\n" for n, count in enumerate(counts))
    (error,) = toy.errors(f"{ROOM}npcs:\n{npcs}")
    assert error.startswith("world.yaml:5: ") and limit in error


def test_a_folder_with_no_content_or_a_broken_link_is_an_error(toy):
    assert "no .yaml or .yml files" in toy.errors()[0]
    (toy.folder / "gone.yaml").symlink_to("nowhere")
    assert toy.errors() == ["gone.yaml:1: This file cannot be read: No such file or directory."]


PIECES = [*":-[]{},&*!|>'\"#%?~@\t\n\0\xff", "null", "<<", ": ", "- ", "\n  ", "&a ", "*a", "---\n", "1e999", "#9", "²"]


def mangle(text, chance):
    for _ in range(chance.randint(1, 4)):
        lines, words, at = text.splitlines(keepends=True), text.split(" "), chance.randrange(len(text))
        match chance.randrange(5):
            case 0:
                text = text[:at] + chance.choice(PIECES) + text[at:]
            case 1:
                text = text[:at] + text[at + chance.randint(1, 12) :]
            case 2:
                lines.insert(chance.randrange(len(lines)), chance.choice(lines))
                text = "".join(lines)
            case 3:
                del lines[chance.randrange(len(lines))]
                text = "".join(lines)
            case 4:
                words[chance.randrange(len(words))] = chance.choice([*words, "[]", "{}", "[[a]]", "{a: b}", "~"])
                text = " ".join(words)
    return text


@pytest.mark.parametrize("rounds", [400, pytest.param(10_000, marks=pytest.mark.soak)])
def test_any_mangled_file_loads_or_gets_errors_with_lines(toy, hamlet, rounds):
    outcomes = set()
    for seed in range(rounds):
        toy.world, text = toy.empty_world(), mangle(hamlet, random.Random(seed))
        try:
            toy.load(text)
            outcomes.add("loaded")
        except ContentError as error:
            outcomes.add("refused")
            assert not toy.world.entities, seed
            assert error.problems and all(1 <= each.line <= len(text.splitlines()) for each in error.problems), seed
            assert len(str(error).splitlines()) == len(error.problems), seed
    assert outcomes == {"loaded", "refused"}
