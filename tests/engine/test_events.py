from maid_server.engine import Event, World


class Rang(Event):
    pass


def test_a_handler_hears_nothing_once_it_is_unsubscribed():
    events, heard = World().events, []
    events.subscribe(Rang, heard.append)
    events.emit(Rang())
    events.unsubscribe(Rang, heard.append)
    events.emit(Rang())
    assert len(heard) == 1
    assert not events.wanted(Rang)
