from maid_server import autonomy
from maid_server.view.sentences import LINES
from tests.support.village import Village, block, npc


def watch(village, room, seconds, *typed):
    alba = village.join("Alba", room=room)
    for line in typed:
        alba.do(line)
    alba.read()
    village.tick(4 * seconds)
    return alba.read().splitlines()


def busy_room():
    return Village(*(npc(name, "inn", name, count=2) for name in ("work", "guard", "train", "worship")))


def test_a_busy_room_has_a_varied_line_about_every_ten_seconds():
    village = busy_room()
    barks = village.record(autonomy.NPCBarkEvent)
    lines = watch(village, "inn", 300)
    assert 15 <= len(lines) <= 40
    assert len(set(lines)) > len(lines) / 2
    assert {bark.occasion for bark in barks} <= {"work", "guard", "train", "worship"} and barks


def test_somebody_who_has_been_woken_does_not_snore():
    village = Village(npc("ann", "inn", "sleep"))
    village.tick(10)
    alba = village.join("Alba", room="inn")
    alba.do("wake ann")
    village.world.events.emit(autonomy.NPCGestureEvent("ann", "inn", "sleep"))
    assert alba.read().strip() in [f"Ann {line}" for line in LINES["during"]["woken"]]


def test_config_silences_them():
    assert watch(busy_room(), "inn", 100, "config ambient off") == []


def test_a_builders_lines_are_shown_as_typed():
    village = Village(npc("ann", "inn", schedule=[block(0, 24, "custom", "inn", doing=["juggles {0} and %s"])]))
    assert "Ann juggles {0} and %s." in watch(village, "inn", 100)


def test_look_shows_what_an_npc_is_doing():
    village = Village(npc("ann", "inn", "guard"))
    village.tick()
    assert "Ann is here, watching who comes and goes." in village.join("Alba", room="inn").do("look")


def test_of_a_stream_of_passers_by_a_player_notices_a_few_and_of_those_who_stop_all():
    village = Village(npc("reaper", "forge", "work", "field", count=6), npc("ann", "forge", "work", "green"))
    lines = watch(village, "green", 10)
    assert [line for line in lines if "passes by" in line or "arrives" in line] == [
        "Ann arrives from the west.",
        "Reaper passes by, heading east.",
    ]
    assert {village.room_of(f"reaper#{number}") for number in range(1, 7)} == {"field"}


def test_look_shows_who_is_only_passing():
    village = Village(npc("ann", "forge", "work", "field"))
    village.tick(10)
    assert "Ann is here, passing by." in village.join("Alba", room="green").do("look")
