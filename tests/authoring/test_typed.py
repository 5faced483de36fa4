import pytest

from maid_server.authoring.fields.typed import parse_trail, parse_value
from maid_server.authoring.files.trees import NULL
from maid_server.engine import Refusal

BLOCK = {"start_hour": "06:30", "activity": "work", "location": "mill"}


@pytest.fixture
def parse(toy, hamlet):
    toy.load(hamlet)

    def parse(key, field, typed):
        section = toy.content.catalog.section_of(key)
        model = toy.content.catalog.forms[section].model
        return parse_value(model, parse_trail(model, toy.content.catalog.resolved(section, key), field), typed)

    return parse


@pytest.mark.parametrize(
    ("key", "field", "typed", "value"),
    [
        ("mill", "name", "[The] Mill: #1, {really}", "[The] Mill: #1, {really}"),
        ("mill", "Description", '""', ""),
        ("mill", "keywords", 'old mill, miller\'s,"a, b"', ["old mill", "miller's", "a, b"]),
        ("mill", "keywords", "Flour, as usual.", ["Flour, as usual."]),
        ("mill", "keywords", "[on, off]", ["on", "off"]),
        ("mill", "exits.up", "green true", {"to": "green", "closed": "true"}),
        ("mill", "exits", "up: green, down: green", {"up": "green", "down": "green"}),
        ("hand", "schedule.1", "06:30 work mill", BLOCK),
        ("hand", "schedule.1", "06:30 location: mill, activity: work", BLOCK),
        ("hand", "schedule.2", "start_hour: 06:30, activity: work, location: mill", BLOCK),
        ("hand", "schedule", "06:30 work mill; 06:30 work mill", [BLOCK, BLOCK]),
        ("hand", "needs.rest.value", "0.2", "0.2"),
        ("hand", "home", "null", NULL),
    ],
)
def test_a_value_is_read_as_its_field_holds_it(parse, key, field, typed, value):
    assert parse(key, field, typed) == value


@pytest.mark.parametrize(
    ("field", "typed", "refusal"),
    [
        ("shedule", "x", "Did you mean 'schedule'"),
        ("schedule.3", "x", "by number, 1 to 2"),
        ("schedule.²", "x", "by number"),
        ("name.first", "x", "name has no parts"),
        ("schedule.1", "1 work mill often", "Too many words"),
        ("schedule.1", '1 "work', "A quote is opened"),
        ("schedule", "[{a: b}", "not valid YAML"),
    ],
)
def test_a_slip_is_refused_with_its_cause(parse, field, typed, refusal):
    with pytest.raises(Refusal, match=refusal):
        parse("hand", field, typed)
