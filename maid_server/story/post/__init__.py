"""Notice boards and mail: players' words that wait for their reader.

Another feature puts a notice up with `pin_notice(world, board, text, key=...)`, for each of `boards(world)` or of
`boards_in(world, room_id)`, and removes it from them all with `take_down(world, key)`.
"""

from maid_server.story.post.boards import BoardComponent, boards, boards_in, notices_on, pin_notice, take_down
from maid_server.story.post.posts import PostComponent

__all__ = ["BoardComponent", "PostComponent", "boards", "boards_in", "notices_on", "pin_notice", "take_down"]
