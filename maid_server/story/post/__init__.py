"""Notice boards and mail: words that wait for their reader. Other features put up a notice with `announce`."""

from maid_server.story.post.boards import NoticeEvent, announce, pin_notice, take_down
from maid_server.story.post.crier import cry, rooms_in_earshot
from maid_server.story.post.posts import Post, PostsComponent, posts_at

__all__ = ["pin_notice"]
