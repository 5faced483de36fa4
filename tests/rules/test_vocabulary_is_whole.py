"""A condition is explained only when it fails in play, so a missing explanation would be found late."""

from maid_server import classic, rules


def kinds_of(base):
    for kind in base.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def test_every_condition_can_explain_itself():
    classic.new_world()
    words = [kind for kind in kinds_of(rules.Condition) if "key" in vars(kind)]
    ours = [kind for kind in words if kind.__module__.startswith("maid_server.")]
    assert len(ours) > 20
    assert [kind.key for kind in ours if kind.explain is rules.Condition.explain] == []
