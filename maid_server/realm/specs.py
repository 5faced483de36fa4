"""The realm's content models."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from maid_server.authoring import AnyCase, Hour, Ref, Spec
from maid_server.engine import MAX_COPIES
from maid_server.realm.components import Kind
from maid_server.realm.space.directions import direction_named
from maid_server.rules import Condition, Scripted

RoomId = Annotated[str, Ref(("rooms",))]
ItemId = Annotated[str, Ref(("items",))]
NpcId = Annotated[str, Ref(("npcs",))]
Name = Annotated[str, Field(min_length=1, max_length=120)]
Word = Annotated[str, AnyCase]
Count = Annotated[int, Field(ge=0, le=MAX_COPIES)]
Amount = Annotated[int, Field(ge=0, le=1_000_000_000)]
Seconds = Annotated[
    Annotated[float, Field(gt=0, le=1e9)] | None, BeforeValidator(lambda value: None if value == "never" else value)
]


def _tally(value: object) -> object:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return dict(Counter(value))
    return value


Goods = Annotated[dict[ItemId, Annotated[int, Field(ge=0, le=1000)]], BeforeValidator(_tally)]
"""Item ids with their numbers, or a plain list of ids."""


class WorldSpec(Spec):
    name: Name = Field(default="MAID", description="A save belongs to the world of this name.")
    start_room: RoomId | None = Field(default=None, description="Where players begin. Unset: the first room.")
    start_time: Hour = Field(default=8, description="The hour at which a new world begins.")
    greeting: str = Field(default="", description="Shown before the login prompt.")
    credits: str = Field(default="", description="Shown by `credits`.")
    start_coins: Amount = Field(default=20, description="A new character's coin.")
    pvp: bool = Field(default=False, description="Whether players may attack and rob each other.")
    gems: bool = Field(default=True, description="Whether there are gems, and the introduction to them.")
    plots: bool = Field(default=True, description="Whether villagers hatch schemes of their own.")


class Described(Spec):
    name: Name = Field(description="As it stands in a sentence: `Odile`, `a tin lantern`.")
    description: str = Field(default="", description="What `look` shows.")
    details: dict[Word, str] = Field(default={}, description="More to look at, by the words that call it up.")
    tags: list[Word] = Field(default=[], description="Words that rules look for.")
    was: str = Field(default="", description="Its earlier id, so that a rename keeps what was played.")


class Countable(Described):
    plural: str = Field(
        default="", max_length=120, description="As it stands after a number: `staves of oak`. Unset: from its name."
    )


class ExitSpec(Scripted):
    to: RoomId = Field(description="The room that it leads to.")
    door: str = Field(default="", description="The door's name, if there is one.")
    closed: bool = Field(default=False, description="Whether the door rests closed.")
    locked: bool = Field(default=False, description="Whether the door rests locked.")
    key: ItemId | None = Field(default=None, description="The item that locks and unlocks it.")
    hidden: bool = Field(default=False, description="It is unlisted until a player finds it, or a rule opens it.")
    conditions: tuple[Condition, ...] = Field(default=(), alias="if", description="What must hold of whoever passes.")
    otherwise: str = Field(
        default="Something bars your way.", alias="else", min_length=1, description="What they are told if it does not."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_room_id(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"to": value}
        return value


class RoomSpec(Described):
    room_id: str = Field(description="Its id.")
    zone: str = Field(default="", description="The area that it belongs to.")
    exits: dict[Annotated[str, AfterValidator(direction_named)], ExitSpec] = Field(
        default={}, description="A room id or an exit, by direction. Exits are one-way."
    )
    contains: Goods = Field(default={}, description="Items that lie here, and return when taken.")

    def made_with(self) -> Counter[str]:
        return Counter(self.contains)


class ItemSpec(Countable):
    item_id: str = Field(description="Its id.")
    keywords: list[Word] = Field(default=[], description="What players may call it, besides the words of its name.")
    room: RoomId | None = Field(default=None, description="Where it lies. Unset: it is only a template.")
    count: Count = Field(default=1, description="How many lie there.")
    respawn_seconds: Seconds = Field(default=600, description="Until a placed one is replaced, or `never`.")
    value: Amount = Field(default=0, description="Its worth in coin.")
    slot: Word = Field(default="", description="Where it is worn: `body`, `head`, `finger`. A weapon's is `hand`.")
    damage: Amount = Field(default=0, description="Added to its wielder's blows; makes it a weapon.")
    armour: Amount = Field(default=0, description="Taken from blows against its wearer, at the most.")
    food: Amount = Field(default=0, description="Health that eating it gives back; makes it food.")
    capacity: Amount = Field(default=0, description="How many things it holds; makes it a container.")
    contains: Goods = Field(default={}, description="Items inside it, which return when taken.")
    fixed: bool = Field(default=False, description="Whether it cannot be picked up.")

    def made_with(self) -> Counter[str]:
        return Counter(self.contains)

    @model_validator(mode="before")
    @classmethod
    def _unplaced_is_a_template(cls, value: Any) -> Any:
        if isinstance(value, dict) and not value.get("room"):
            return {**value, "count": 0}
        return value


class ShopSpec(Spec):
    wares: Goods = Field(default={}, description="What is for sale. What is sold comes back into stock.")
    markup: float = Field(default=1.5, ge=1, le=1000, description="Price as a multiple of value.")
    buys: bool = Field(default=True, description="Whether it buys things, at half their value.")


class ArchetypeSpec(Spec):
    archetype_id: str = Field(description="Its id.")
    display_name: str = Field(default="", description="The trade, as people say it: `Bartender`.")


Pronoun = Literal["he", "she", "they", "it"]


class NpcSpec(Countable):
    npc_id: str = Field(description="Its id.")
    keywords: list[Word] = Field(default=[], description="What players may call it, besides the words of its name.")
    title: str = Field(default="", description="Shown after its name: `the smith`. Unset: from its archetype.")
    pronoun: Pronoun | None = Field(
        default=None, description="Stands for its name at a second mention. Unset: the name is said again."
    )
    archetype: Annotated[str, Ref(("archetypes",))] | None = Field(default=None, description="Gives it defaults.")
    kind: Annotated[Kind, AnyCase] = Field(default=Kind.VILLAGER, description="villager, stranger, monster or animal.")
    room: RoomId = Field(description="Where it starts.")
    count: Count = Field(default=1, description="How many there are.")
    home: RoomId | None = Field(default=None, description="Where it sleeps and revives. Unset: its `room`.")
    workplace: RoomId | None = Field(default=None, description="Where it works. Unset: its `room`.")
    autonomous: bool = Field(default=True, description="If false it stays put, and still sees, gossips and answers.")
    health: int = Field(default=20, ge=1, le=1_000_000_000, description="A player has 40.")
    damage: Amount = Field(default=3, description="Its hardest bare blow. A player's is 5.")
    armour: Amount = Field(default=0, description="Taken from blows against it, at the most.")
    coins: Amount = Field(default=0, description="The coin that it starts with.")
    respawn_seconds: Seconds = Field(default=600, description="Until it comes back from the dead, or `never`.")
    carries: Goods = Field(default={}, description="Items that it has, which return when used or lost.")
    wears: list[ItemId] = Field(default=[], description="Items that it wears or wields.")
    shop: ShopSpec | None = Field(default=None, description="Makes it a shopkeeper.")
    recipes: list[Annotated[str, Ref(("recipes",))]] = Field(default=[], description="What it crafts.")

    def made_with(self) -> Counter[str]:
        return Counter(self.carries) + Counter(self.wears) + Counter(self.shop.wares if self.shop else {})


class RecipeSpec(Spec):
    recipe_id: str = Field(description="Its id.")
    makes: ItemId = Field(description="The item made.")
    count: int = Field(default=1, ge=1, le=100, description="How many are made.")
    uses: Goods = Field(default={}, description="The items used up.")
    room_tag: Word = Field(default="", description="A tag that the room must have: `forge`, `oven`.")
