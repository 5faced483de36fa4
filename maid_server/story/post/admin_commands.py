"""Admins' view of what players have written. Letters are private: an admin reads one only in a report."""

from typing import Final

from maid_server import realm
from maid_server.commands import Context, command
from maid_server.engine import Entity, Role
from maid_server.engine.text import at_most, counted
from maid_server.story.post.boards import boards
from maid_server.story.post.posts import PostsComponent, discard, posts_at, posts_by

MOST_LISTED: Final = 30


@command("@posts delete <player:any_player>", topic="Admin", role=Role.ADMIN, lasting=True)
def delete_posts(ctx: Context, player: Entity) -> None:
    """Delete all the notices and letters that a player has written. At a board, 'unpin' takes down one."""
    holders = ctx.world.query(PostsComponent)
    count = sum(discard(ctx.world, holder, posts_by(ctx.world, holder, player.id)) for holder in holders)
    ctx.send(f"Deleted {counted(count, 'post')}.")


@command("@posts", topic="Admin", role=Role.ADMIN)
def list_posts(ctx: Context) -> None:
    """List players' newest notices, with who really wrote them."""
    pinned = [(board, notice) for board in boards(ctx.world) for notice in posts_at(ctx.world, board)]
    rows = []
    for board, notice in sorted(pinned, key=lambda pair: -pair[1].tick):
        if author := ctx.world.entities.get(notice.author_id):
            name = realm.own_name(author)
            if notice.signed_name != name:
                name += f" (as {notice.signed_name})"
            rows.append(f'{name}, on {board.id}: "{notice.text}"')
    ctx.send("\n".join(at_most(rows, MOST_LISTED)) or "No player has a notice up.")
