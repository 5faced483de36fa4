"""Having a villager turn out their pockets. Looks are not cause enough, or no alibi would ever need to be tested."""

from typing import Final

from maid_server import minds, realm
from maid_server.engine import Entity, Refusal, World
from maid_server.story import talk
from maid_server.story.journal.entries import Entry
from maid_server.story.journal.keeping import journal_of
from maid_server.story.journal.mysteries.interviews import confessed_deeds
from maid_server.story.journal.mysteries.suspects import inquiries_of

SEARCHED_FOR_NOTHING: Final = -25
"""What it does to an NPC's friendliness to be searched when it has nothing to hide."""
A_CRIME: Final = -0.4
"""The valence of a story that is cause for a search. A debt or a rude word is not."""
NO_CAUSE: Final = "You would need cause: a story that accuses them, or a lie in which you have caught them."


def search(world: World, player: Entity, npc: Entity) -> list[tuple[minds.Finding, Entry]]:
    talk.check_willing(world, npc, player)
    if not _has_cause(world, player, npc):
        talk.say(world, npc, "search_refused", player, private=True)
        raise Refusal(NO_CAUSE)
    journal = journal_of(world, player.id)
    with journal.quietly():
        findings = minds.search_person(world, player, npc)
    if any(not deed.expired for deed in confessed_deeds(world, player, npc)):
        talk.say(world, npc, "search_confessed", player, private=True)
    elif findings:
        talk.say(world, npc, "search_caught", player, private=True)
    else:
        talk.say(world, npc, "search_clean", player, private=True)
        world.resource(minds.Relationships).move(npc.id, realm.seen_id(player), friendliness=SEARCHED_FOR_NOTHING)
    return [(finding, found) for finding in findings if (found := journal.find(finding.claim))]


def _has_cause(world: World, player: Entity, npc: Entity) -> bool:
    stories = world.resource(minds.KnowledgeManager).mind(player.id).about(realm.seen_id(npc))
    wrongs = [each for each in stories if each.claim.valence <= A_CRIME and not each.claim.expired]
    if npc.has(realm.SubduedComponent) or any(each.confidence >= minds.TELLABLE for each in wrongs):
        return True
    return any(npc.id in mystery.grounds for mystery in inquiries_of(world, player))
