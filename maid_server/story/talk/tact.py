"""When a line is better left unheard. The villagers still pass the story on; only the screen is spared."""

from typing import Final, NamedTuple

from maid_server import minds, realm
from maid_server.engine import TICKS_PER_DAY, TICKS_PER_HOUR, Cooldowns, Entity, Recent, World, to_ticks
from maid_server.minds import Claim

FIRST_GAP: Final = to_ticks(240)
"""Until a story is overheard again. Each hearing makes the next wait `GAP_GROWTH` times as long."""
GAP_GROWTH: Final = 4
ROOM_GAP: Final = to_ticks(120)
"""The least between two airings of a story in a room, whoever has come in since."""
TRIVIA_GAP: Final = to_ticks(600)
JUST_WATCHED: Final = 3 * TICKS_PER_HOUR
MOST_TELLERS: Final = 2
AIRING_GAP: Final = 2 * TICKS_PER_DAY
REPROACH_GAP: Final = 200 * TICKS_PER_DAY
"""Over a real week, so that a player is not met with the same reproach at each visit."""

Story = tuple[str, str, str, bool]


class _Heard(NamedTuple):
    again_at: int
    gap: int


def _gist_of(claim: Claim, affirmed: bool = True) -> Story:
    """Versions that differ only in place or time are one story, as are good turns of a kind. A denial is another."""
    if claim.valence > 0:
        return claim.subject_name, claim.predicate, "", affirmed
    return claim.subject_name, claim.predicate, claim.object_name, affirmed


class Aired:
    """Which stories have been put to a player's face lately, so that the whole village does not open with one."""

    def __init__(self, world: World) -> None:
        self._cooldowns = Cooldowns(world.clock)
        """By the player, the story, and either its teller or one of the `MOST_TELLERS` turns at telling it."""

    def is_stale(self, npc_id: str, player_id: str, claim: Claim) -> bool:
        """Whether this NPC, or enough others, have brought the story up already."""
        story = (player_id, _gist_of(claim))
        has_turn = any(self._cooldowns.is_ready((story, turn)) for turn in range(MOST_TELLERS))
        return not (has_turn and self._cooldowns.is_ready((story, npc_id)))

    def note(self, npc_id: str, player_id: str, claim: Claim) -> None:
        story = (player_id, _gist_of(claim))
        self._cooldowns.start((story, npc_id), AIRING_GAP)
        for turn in range(MOST_TELLERS):
            if self._cooldowns.take((story, turn), AIRING_GAP):
                break

    def take_reproach(self, npc_id: str, player_id: str, claim: Claim) -> bool:
        """Whether this NPC has yet to throw this very deed in the player's face. If so, it is noted that it has."""
        return self._cooldowns.take((npc_id, player_id, claim.id), REPROACH_GAP)


class Tact:
    def __init__(self, world: World) -> None:
        self._world = world
        self._knowledge = world.resource(minds.KnowledgeManager)
        self._heard: Recent[tuple[str, Story], _Heard] = Recent()
        """By player id."""
        self._cooldowns = Cooldowns(world.clock)
        """By room id, and a story or `trivia`."""

    def take_telling(self, room_id: str, hearer: Entity, claim: Claim, affirmed: bool) -> bool:
        """Whether the players in a room should hear a story. If so, it is noted that they have."""
        players = self._world.resource(realm.Places).players[room_id].values()
        monster = self._monster_in(claim)
        story = (monster, "", "", True) if monster else _gist_of(claim, affirmed)
        if not self._cooldowns.is_ready((room_id, story)) or self._is_clue_to_no_wrong(claim):
            return False
        if claim.minor and (claim.place == room_id or not self._cooldowns.is_ready((room_id, "trivia"))):
            return False
        if affirmed and self._knowledge.mind(hearer.id).has_witnessed(claim):
            return False
        if not any(self._would_interest(player, claim, story) for player in players):
            return False
        self._cooldowns.start((room_id, story), ROOM_GAP)
        if claim.minor:
            self._cooldowns.start((room_id, "trivia"), TRIVIA_GAP)
        for player in players:
            gap = FIRST_GAP
            before = self._heard.get((player.id, story))
            if before is not None and monster:
                gap = min(before.gap * GAP_GROWTH, TICKS_PER_DAY)
            elif before is not None and before.again_at > claim.tick:
                gap = before.gap * GAP_GROWTH
            self._heard.put((player.id, story), _Heard(self._world.clock.tick + gap, gap))
        return True

    def _monster_in(self, claim: Claim) -> str:
        """Its name, since all that one kind does and suffers is one story. A murder, or a player's part, is news."""
        is_murder = claim.predicate == minds.KILLED and not claim.on_monster
        if is_murder or any(map(minds.is_player_id, claim.characters)):
            return ""
        parties = self._world.existing(claim.characters)
        return next((realm.own_name(each) for each in parties if realm.kind_of(each) is realm.Kind.MONSTER), "")

    def _is_clue_to_no_wrong(self, claim: Claim) -> bool:
        """Nobody needs the boot size of whoever saw off a bandit."""
        if claim.predicate != minds.HAS_TRAITS or not claim.links:
            return False
        mystery = self._knowledge.claims.get(claim.links[0])
        return mystery is not None and mystery.valence > 0

    def _would_interest(self, player: Entity, claim: Claim, story: Story) -> bool:
        """Players like to hear their own deeds passed on, but not what they have just watched."""
        now = self._world.clock.tick
        heard = self._heard.get((player.id, story))
        if heard is not None and heard.again_at > now:
            return False
        if realm.seen_id(player) == claim.subject:
            return not claim.minor
        is_fresh = claim.dated and now - claim.tick < JUST_WATCHED
        was_seen = claim.basis in (minds.Basis.DEED, minds.Basis.SEEN)  # their own word, come round again, is news
        return not (is_fresh and was_seen and self._knowledge.mind(player.id).has_witnessed(claim))
