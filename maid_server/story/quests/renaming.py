"""Carrying players' progress over to a quest's new id, which the quest declares with `was:`."""

from maid_server.authoring import ContentChangedEvent
from maid_server.engine import Entity, System, World
from maid_server.story.quests.records import QuestLogComponent, State, edit_log, state_of
from maid_server.story.quests.specs import quest_table


class QuestRenaming(System):
    name = "quest renaming"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._players = world.having(QuestLogComponent)
        self._applied: dict[str, str] = {}
        self.events.subscribe(ContentChangedEvent, lambda event: self.start())

    def start(self) -> None:
        quests = quest_table(self.world)
        renames = {quest.was: key for key, quest in quests.items() if quest.was and quest.was not in quests}
        for old_id, new_id in renames.items() - self._applied.items():
            for player in list(self._players.values()):
                if state_of(player, old_id) is not State.NEW:
                    _rename(player, old_id, new_id)
        self._applied = renames


def _rename(player: Entity, old_id: str, new_id: str) -> None:
    """If `was` comes late, and the player has begun afresh under the new id, that attempt is the one that counts."""
    has_begun_afresh = state_of(player, new_id) is not State.NEW
    log = edit_log(player)
    if has_begun_afresh:
        log.begun = [each for each in log.begun if each.quest_id != old_id]
    for undertaking in log.begun:
        if undertaking.quest_id == old_id:
            undertaking.quest_id = new_id
    if old_id in log.ended:
        log.ended.setdefault(new_id, log.ended.pop(old_id))
