"""Admins' view of what players have written. Letters are private: an admin reads one only in a report."""

from typing import Final

from maid_server import realm
from maid_server.commands import Context, command
from maid_server.engine import Entity, Refusal, Role, World
from maid_server.engine.text import Tone, counted, paint
from maid_server.story.post.posts import PostComponent, Posts, discard, newest_first, post_id

MOST_LISTED: Final = 30


@command("@posts delete <n:number>", "@posts delete <player:any_player>", topic="Admin", role=Role.ADMIN, lasting=True)
def delete_posts(ctx: Context, n: int = 0, player: Entity | None = None) -> None:
    """Delete a notice or a letter by its number in '@posts', or all that a player has written."""
    if player is not None:
        doomed = ctx.world.resource(Posts).by(player.id)
    elif post_id(n) in ctx.world.entities:
        doomed = [ctx.world.entities[post_id(n)]]
    else:
        raise Refusal(f"There is no post {n}. Type '@posts' for the list.")
    discard(ctx.world, doomed)
    ctx.send(f"Deleted {counted(len(doomed), 'post')}.")


@command("@posts [<player:any_player>]", topic="Admin", role=Role.ADMIN)
def list_posts(ctx: Context, player: Entity | None = None) -> None:
    """List the newest notices and letters, or one player's, with who really wrote them. Letters' words stay private."""
    if player is None:
        posts = newest_first(ctx.world.having(PostComponent).values())
    else:
        posts = ctx.world.resource(Posts).by(player.id)
    if not posts:
        raise Refusal("There are no notices or letters.")
    rows = [paint(counted(len(posts), "post"), Tone.TITLE)]
    rows += [_row(ctx.world, post.peek(PostComponent)) for post in posts[:MOST_LISTED]]
    rows.append("Type '@posts delete N' to delete one, or '@posts delete NAME' for all of a player's.")
    ctx.send("\n".join(rows))


def _row(world: World, post: PostComponent) -> str:
    author = _name(world, post.author_id) or "The world"
    if post.is_letter:
        return f"{post.number:>4}  {author}, to {_name(world, post.address)}: a letter"
    if post.author_id and post.signed_name != author:
        author += f" (as {post.signed_name})"
    return f'{post.number:>4}  {author}, on {post.address}: "{post.text}"'


def _name(world: World, entity_id: str) -> str:
    entity = world.entities.get(entity_id)
    return realm.own_name(entity) if entity else entity_id
