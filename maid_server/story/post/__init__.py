"""Notice boards and mail: players' words that wait for their reader.

Another feature puts a notice on the chief boards with `announce`, or on one with `pin_notice`, and removes it with
`take_down`.
"""

from maid_server.story.post.boards import announce, boards, pin_notice, take_down
from maid_server.story.post.crier import cry, rooms_in_earshot
from maid_server.story.post.posts import PostComponent

__all__ = ["pin_notice"]
