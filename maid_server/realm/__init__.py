"""The physical world, the same for players and NPCs: rooms, doors, paths, items, coin, shops, combat and weather.

Each deed is one function that checks, changes the world and emits an event, or raises Refusal and changes nothing.
"""

from maid_server.realm.bodies.names import DescriptionComponent, Names, given_plural, own_words, words_of
from maid_server.realm.bodies.players import (
    LINK_DEAD_TICKS,
    arrive,
    create_player,
    depart,
    npc_called,
    player_named,
    start_room_id,
    world_spec,
)
from maid_server.realm.bodies.speech import (
    Ambience,
    Ignored,
    IgnoringComponent,
    check_voice,
    emote,
    is_muted,
    reaches,
    require_welcome,
    say,
)
from maid_server.realm.bodies.state import (
    able,
    beside,
    check_awake,
    exert,
    is_at_liberty,
    is_awake,
    is_player,
    kind_of,
    require_awake,
    require_peace,
    require_unconfined,
    room_id_of,
    set_pose,
    sleep,
    wake,
)
from maid_server.realm.components import (
    ConfinedComponent,
    Door,
    Exit,
    FightingComponent,
    FollowingComponent,
    HealthComponent,
    HeldComponent,
    ItemComponent,
    Kind,
    NPCComponent,
    PlayerComponent,
    PositionComponent,
    PurseComponent,
    RoomComponent,
    ShopComponent,
    SubduedComponent,
)
from maid_server.realm.conflict.captives import captives_of, release, subdue
from maid_server.realm.conflict.combat import AGGRESSIVE, PEACEFUL, PROTECTED, attack, break_off, flee, might
from maid_server.realm.conflict.death import CorpseComponent, DeadComponent, Fate, Fates, clear_corpse, kill
from maid_server.realm.events import (
    BlowEvent,
    CombatEndEvent,
    CombatStartEvent,
    CraftEvent,
    DisguiseEvent,
    DoorEvent,
    EmoteEvent,
    EntityDeathEvent,
    EquipEvent,
    FleeEvent,
    GiftEvent,
    HourChangedEvent,
    ItemDroppedEvent,
    ItemPickedUpEvent,
    LootEvent,
    MealEvent,
    PlayerCreatedEvent,
    ReleasedEvent,
    RescueEvent,
    RevivedEvent,
    RoomEnterEvent,
    RoomLeaveEvent,
    SleepEvent,
    SpeechEvent,
    SubduedEvent,
    TheftEvent,
    TradeEvent,
    WeatherChangedEvent,
)
from maid_server.realm.goods.coin import coins_of, earn, pay, spend
from maid_server.realm.goods.crafting import craft, goods_in_words, ingredients, template_name
from maid_server.realm.goods.items import (
    FOOD,
    WEAPON_SLOT,
    dine,
    drop,
    eat,
    give,
    give_coins,
    heal,
    loot,
    put,
    take,
    take_off,
    wear,
    worn_by,
)
from maid_server.realm.goods.shops import asking_price, buy, check_open, sell, wares_of
from maid_server.realm.goods.theft import odds_of_theft, slip, steal
from maid_server.realm.goods.things import (
    all_things_in,
    announce_disguise,
    holder_of,
    make_item,
    outermost_holder,
    supplied,
    things_in,
    things_like,
    transfer,
    use_up,
)
from maid_server.realm.looks.matching import matching, words_for
from maid_server.realm.looks.seeing import (
    SOMEONE,
    appearance,
    appearance_by_light,
    body_seen_as,
    is_in_sight,
    name_of,
    own_name,
    seen_id,
    seen_traits,
    the,
    the_real,
)
from maid_server.realm.looks.traits import ClothesSpec, Traits, disguise_of, figure_name, has_traits, traits_of
from maid_server.realm.props.drinks import DrinkComponent, drink
from maid_server.realm.props.lamps import LightEvent, set_burning
from maid_server.realm.props.lids import LidComponent, LidEvent, check_not_shut, is_shut, set_lid, use_lid
from maid_server.realm.props.light import LightComponent, holds_light, is_dark_for, require_light
from maid_server.realm.props.piles import COIN_WORDS
from maid_server.realm.removal import destroy
from maid_server.realm.setup import install
from maid_server.realm.space.directions import OPPOSITE, SHORT, direction_named
from maid_server.realm.space.doors import exits_of, has_key, open_way, use_door, way_back
from maid_server.realm.space.layout import STEPS, Point, around, is_known_from, lay_out, on_public_map, reachable
from maid_server.realm.space.movement import (
    NEIGHBOURS,
    PASSING_TICKS,
    follow,
    move,
    stop_following,
    stop_if_unwelcome,
    teleport,
)
from maid_server.realm.space.paths import Paths, Route, StillSearching
from maid_server.realm.space.places import HIDDEN, INVISIBLE, NPC, PLAYER, Index, Places, file, unfile
from maid_server.realm.space.recall import Recall
from maid_server.realm.space.secret_ways import find_exits, known_exits
from maid_server.realm.space.sky import OUTDOORS, Weather, set_weather, weather_of
from maid_server.realm.specs import (
    ArchetypeSpec,
    ItemId,
    ItemSpec,
    NpcId,
    NpcSpec,
    RecipeSpec,
    RoomId,
    RoomSpec,
    WorldSpec,
)
from maid_server.realm.vocabulary.conditions import carried_like
from maid_server.realm.vocabulary.speech import EchoEvent
from maid_server.realm.vocabulary.triggers import Typed, command_cue, listening

__all__ = [
    "FOOD",
    "NPC",
    "PLAYER",
    "GiftEvent",
    "ItemComponent",
    "Kind",
    "Paths",
    "Recall",
    "able",
    "appearance",
    "earn",
    "give",
    "is_awake",
    "name_of",
    "own_name",
    "seen_id",
    "the",
]
