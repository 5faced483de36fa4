import pytest


def test_every_error_shows_in_one_run_even_past_broken_yaml(toy):
    toy.write("rooms:\n  - {room_id: green, name: Another}\n", "z.yaml")
    text = """\
rooms:
  - room_id: green
    name: The Green
    exits:
      north: mil
      east: {to: shed, clsed: true}
      west: pond
  - room_id: shed
\tname: The Shed
  - {room_id: mill, name: The Mill}
npcs:
  - npc_id: ann
    nmae: Ann
    room: gren
    gosip_tendency: 1
    schedule:
      - {start_hour: "6:75", activity: wrok, location: mill}
      - {start_hour: 7, activity: work, location: hoem}
  - npc_id: mill
    room: green
"""
    assert toy.errors(text) == [
        "world.yaml:5: exits.north: there is no room 'mil'. Did you mean 'mill'?",
        "world.yaml:6: There is no field 'clsed'. Did you mean 'closed'?",
        "world.yaml:7: exits.west: there is no room 'pond'.",
        "world.yaml:9: This line is indented with a tab. YAML needs spaces.",
        "world.yaml:13: There is no field 'nmae'. Did you mean 'name'?",
        "world.yaml:14: room: there is no room 'gren'. Did you mean 'green'?",
        "world.yaml:15: There is no field 'gosip_tendency'. Did you mean 'gossip_tendency'?",
        "world.yaml:17: schedule.1.activity: should be 'work' or 'sleep', not 'wrok'. Did you mean 'work'?",
        "world.yaml:17: schedule.1.start_hour: should be a time of day, such as 6, 18:30 or 7pm, not '6:75'.",
        "world.yaml:18: schedule.2.location: there is no room 'hoem'. Did you mean 'home'?",
        "world.yaml:19: The id 'mill' is already taken in 'rooms'.",
        "world.yaml:19: This NPC needs 'name'.",
        "z.yaml:2: The room 'green' is already defined at world.yaml:2.",
    ]


@pytest.mark.parametrize(
    ("tidy", "slip", "error"),
    [
        ("home: mill", "home: mll", "13: home: there is no room 'mll'. Did you mean 'mill'?"),
        ("0.8", "8", "12: gossip_tendency: should be less than or equal to 1, not '8'."),
        ("0.8", "0,8", "12: gossip_tendency: should be a number, not '0,8'."),
        ("gossip_t", "gosip_t", "12: There is no field 'gosip_tendency'. Did you mean 'gossip_tendency'?"),
        ("weight: 2", "weight: nan", "15: needs.rest.weight: should be a number, not 'nan'."),
        ("coins: 5", "owes: {han: 1}", "21: owes.han: there is no NPC 'han'. Did you mean 'hand'?"),
        ("coins: 5", "schedule: work", "21: schedule: should be a list, such as [one, two], not 'work'."),
        ("hand#2", "hand#3", "29: to: there is no NPC 'hand#3'. Did you mean 'hand'?"),
        ("archetype: hand", "archetype: hnad", "24: archetype: there is no archetype 'hnad'. Did you mean 'hand'?"),
        ("room: green, c", "room: hand, c", "21: room: there is no room 'hand'."),
        ("npcs:\n", "npcs:\n  - {name: Bo, room: mill}\n", "21: This NPC needs 'npc_id'."),
        ("npcs:\n", "npcs:\n  - {npc_id: b#1, name: Bo, room: mill}\n", "21: The id 'b#1' should be one word"),
    ],
)
def test_a_fault_is_reported_once_at_the_line_that_holds_it(toy, hamlet, tidy, slip, error):
    (found,) = toy.errors(hamlet.replace(tidy, slip))
    assert found.startswith(f"world.yaml:{error}")


def test_an_archetype_that_nobody_uses_is_checked_too(toy):
    assert toy.errors("archetypes:\n- {archetype_id: a, home: void}") == [
        "world.yaml:2: home: there is no room 'void'."
    ]


def test_a_missing_room_is_blamed_only_once_its_file_can_be_read(toy):
    toy.write("rooms: " + "[" * 40, "rooms.yaml")
    assert len(toy.errors("npcs: [{npc_id: a, name: A, room: r}]")) == 1
