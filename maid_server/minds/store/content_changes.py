"""Minds through changes to content: an NPC that is set aside keeps its mind, and ids that change are followed.

A mind that is set aside goes back to being plain columns, and the claims that it names are kept for it. Once the
content has settled, notoriety is worked out afresh, as after a restart.
"""

from maid_server.authoring import ContentChangedEvent
from maid_server.engine import EntitiesRenamedEvent, EntityRemovedEvent, World, renamed_id, with_ids_renamed
from maid_server.minds.knowledge import KnowledgeManager
from maid_server.minds.store.saving import MindComponent, SavedMind


class ContentFollower:
    def __init__(self, world: World) -> None:
        self._world = world
        self._knowledge = world.resource(KnowledgeManager)
        self._minds = self._knowledge.minds
        self._claims = self._knowledge.claims
        self._unsettled = False
        self._absent: list[str] = []
        world.events.subscribe(EntityRemovedEvent, self._on_removed)
        world.events.subscribe(EntitiesRenamedEvent, self._on_renamed)
        world.events.subscribe(ContentChangedEvent, self._settle)

    def _on_removed(self, event: EntityRemovedEvent) -> None:
        if not event.set_aside or event.entity_id not in self._minds:
            return
        saved = self._world.aside[event.entity_id].peek(MindComponent).saved
        saved.content = saved.columns()
        self._keep_claims_of(saved)
        self._unsettled = True
        for belief in self._minds.pop(event.entity_id).recalled():
            belief.claim.held_by.remove(event.entity_id)

    def _on_renamed(self, event: EntitiesRenamedEvent) -> None:
        new_id_of = event.new_id_of
        self._claims.rename(new_id_of)
        for claim in self._claims.all():
            claim.held_by.clear()
        self._minds.clear()
        for entity in (*self._world.entities.values(), *self._world.aside.values()):
            if component := entity.try_peek(MindComponent):
                component.saved.content = with_ids_renamed(component.saved.columns(), new_id_of)
                if entity.world is not None:
                    component.saved.wake(self._world, renamed_id(entity.id, new_id_of))
                self._world.changes.rewrite(entity)
        self._unsettled = True

    def _settle(self, event: ContentChangedEvent) -> None:
        has_returned = any(entity_id in self._world.entities for entity_id in self._absent)
        if self._world.started and not (self._unsettled or has_returned):
            return
        self._unsettled = False
        self._absent = []
        self._claims.kept.clear()
        for entity in self._world.aside.values():
            if component := entity.try_peek(MindComponent):
                self._absent.append(entity.id)
                self._keep_claims_of(component.saved)
        if self._world.started:
            self._knowledge.resume()

    def _keep_claims_of(self, saved: SavedMind) -> None:
        claims = filter(None, map(self._claims.get, saved.columns().claim_ids))
        self._claims.kept.update(claim.id for claim in claims if not claim.routine)
