from zlib import crc32

import msgspec

from maid_server.link import messages


def test_the_messages_do_not_change_under_one_link_version():
    """If this fails, see the top of link/messages.py for whether to raise the version. Then put the new pair here."""
    kinds = [kind for kind in vars(messages).values() if isinstance(kind, type) and issubclass(kind, msgspec.Struct)]
    shapes = sorted((kind.__name__, kind.__struct_fields__) for kind in kinds)
    assert (messages.LINK_VERSION, crc32(repr(shapes).encode())) == (3, 2148057732)
