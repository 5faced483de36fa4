"""Answers about where things are and what they cost: directions, where to find a neighbour, and wares."""

from maid_server import autonomy, minds, realm
from maid_server.engine import TICKS_PER_HOUR, Entity, template_id_of
from maid_server.engine.text import counted, listing
from maid_server.minds import ONWARD
from maid_server.story.reading import PERSON, PLACE, THING, Act, Intent, Mention, Sort
from maid_server.story.talk.answers import deeds, people
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.recalling import stories_of

WARES_NAMED = 4
FRESH_SIGHTING = TICKS_PER_HOUR
"""For so long, where somebody was seen is a better guide than where they work."""


def where(answering: Answering, act: Act) -> None:
    npc = answering.npc
    about = act.about
    if about is not None and about.first() == npc.id and act.intent is not Intent.HOME:
        people.job(answering, act)
        return
    target = None
    if about is not None and about.first() != answering.asker_id:
        if about.kinds.get(about.first()) == PERSON:
            target = answering.person(about)
        target = target or known_place_or_ware(answering, about)
    words = (about and about.words) or act.words[-1:]
    if target is None and words and not (about and about.kinds):
        target = minds.amenity(answering.world, npc, words)
    if target is not None:
        locate(answering, target, at_home=act.intent is Intent.HOME)
    elif about is None and {"am", "we", "here", "place"}.intersection(act.text.split()):
        answering.add("place_here", place=answering.name(realm.require_awake(npc).room_id))
    elif about is not None and about.first(THING) and own_wares(answering, about):
        wares(answering, act)
    elif answering.context.claims and (about is None or about.text in ("it", "that", "this")):
        deeds.detail(answering, act)
    elif about is None and act.words:
        answering.give_up("no_way")
    elif about is None or about.is_dangling:
        answering.give_up("which_place")
    else:
        _last_heard_of(answering, act, about)


def _last_heard_of(answering: Answering, act: Act, about: Mention) -> None:
    """A beast, a stranger or a lost thing is wherever its stories put it."""
    rule_of = answering.world.resource(minds.KnowledgeManager).rule
    affirmed = answering.affirmed(stories_of(answering, [about]))
    sightings = [each for each in affirmed if rule_of(each.claim).whereabouts]
    if about.first(PLACE) or not (answering.tell(sightings or affirmed, most=1) or answering.lore(act)):
        answering.give_up("no_way")


def known_place_or_ware(answering: Answering, about: Mention) -> Entity | None:
    """A place on the public map, or a ware that somebody else sells."""
    for room in answering.world.existing(about.ids(PLACE)):
        if answering.is_on_map(room.id):
            return room
    return sold_elsewhere(answering, about)


def sold_elsewhere(answering: Answering, about: Mention) -> Entity | None:
    if own_wares(answering, about):
        return None
    for item in answering.world.existing(about.meant(THING)):
        if item.has(realm.HeldComponent) and item.peek(realm.HeldComponent).for_sale:
            return item
    return None


def locate(answering: Answering, target: Entity, *, at_home: bool = False) -> None:
    """Say where to find a room, a ware or a neighbour."""
    if target.has(realm.RoomComponent):
        _directions(answering, target.id, "directions")
    elif held := target.try_peek(realm.HeldComponent):
        keeper = answering.world.entities[held.holder_id]
        answering.add("sold_by", who=answering.name(keeper.id), ware=realm.name_of(target))
        answering.answer.cast.append(target.id)
        shop = keeper.peek_or_blank(realm.NPCComponent).workplace
        if answering.is_on_map(shop) and not minds.is_in_view(keeper, answering.npc):
            _directions(answering, shop, "directions")
        else:
            _locate_person(answering, keeper, at_home=False)
    else:
        _locate_person(answering, target, at_home)


def _locate_person(answering: Answering, person: Entity, at_home: bool) -> None:
    world = answering.world
    who = answering.name(person.id)
    if not at_home and minds.is_in_view(person, answering.npc):
        answering.add("person_here", who=who)
        return
    here = realm.room_id_of(answering.npc)
    local = person.peek_or_blank(realm.NPCComponent)
    haunt = local.home
    if not at_home and person.has(realm.NPCComponent):
        haunt = autonomy.usual_place(world, person) or local.workplace
    if not answering.is_on_map(haunt):
        haunt = ""
    seen = minds.last_seen(world, answering.npc.id, person.id)
    is_fresh = seen and not at_home and seen.until > max(0, world.clock.tick - FRESH_SIGHTING)
    if seen and is_fresh and seen.room_id not in (here, haunt) and answering.is_on_map(seen.room_id):
        answering.add("person_lately", who=who, place=answering.name(seen.room_id))
    if person is answering.npc and haunt:
        answering.add("home", place=answering.name(haunt))
    elif not haunt or (haunt == here and not at_home):
        answering.add("person_away", who=who)
    else:
        answering.add("person_lives" if at_home else "person_usually", who=who, place=answering.name(haunt))
        _directions(answering, haunt, "directions_there")


def _directions(answering: Answering, room_id: str, occasion: str) -> None:
    here = realm.require_awake(answering.npc).room_id
    way = minds.way_to(answering.world, here, room_id)
    if not way:
        occasion = "place_here" if here == room_id else "no_way"
    elif way.endswith(ONWARD):
        occasion = "directions_far"
    answering.add(occasion, place=answering.name(room_id), way=way.removesuffix(ONWARD))


def own_wares(answering: Answering, about: Mention | None) -> list[Entity]:
    """What it sells that a mention may mean; with none, all that it sells."""
    if not answering.npc.has(realm.ShopComponent):
        return []
    stock = list({realm.name_of(item): item for item in realm.wares_of(answering.world, answering.npc)}.values())
    if about is None:
        return stock
    wanted = set(map(template_id_of, about.meant(THING)))
    return [item for item in stock if template_id_of(item.id) in wanted]


def wares(answering: Answering, act: Act) -> None:
    """What it sells and for how much; or who else sells a thing, or what a neighbour sells."""
    things = [mention for mention in (act.about, *act.mentions) if mention and mention.first(THING)]
    about = next((each for each in things if minds.COINS not in each.kinds), None)
    if about is None and act.about is None and act.asks == "how":
        about = _last_ware(answering)
    keeper = answering.person(act.about)
    stock = own_wares(answering, about)
    is_unknown = act.about is not None and act.about.is_strange
    elsewhere = about and sold_elsewhere(answering, about)
    wants_a_place = (about is None and is_unknown) or not (stock or elsewhere)
    if about is None and keeper is not None and keeper is not answering.npc:
        _wares_of_another(answering, keeper)
    elif about is None and people.by_trade(answering, act):
        return
    elif wants_a_place and (room := minds.amenity(answering.world, answering.npc, act.words[-1:] or ("",))):
        locate(answering, room)
    elif stock:
        if about is None and is_unknown:
            answering.add("not_sold")
        _offer(answering, stock)
    elif elsewhere:
        locate(answering, elsewhere)
    elif about is not None and stories_of(answering, [about]) and "have" in act.text:
        deeds.detail(answering, act)
    else:
        answering.add("not_sold" if about or act.about else "no_wares")


def offer_if_named(answering: Answering, act: Act) -> bool:
    """`One stew, please.` A line that names only wares is taken to be after them. False if it names anything else."""
    for mention in act.mentions:
        if mention.sort is not Sort.NAME or not (own_wares(answering, mention) or sold_elsewhere(answering, mention)):
            return False
    if act.mentions:
        wares(answering, act)
    return bool(act.mentions)


def _last_ware(answering: Answering) -> Mention | None:
    """What `how much?` is asked of."""
    for item in answering.world.existing(answering.context.cast[:3]):
        if item.has(realm.ItemComponent):
            return Mention("it", Sort.PRONOUN, {item.id: THING})
    return None


def _offer(answering: Answering, stock: list[Entity]) -> None:
    npc = answering.npc
    favour = minds.opinion(answering.world, npc.id, answering.asker_id).price_factor
    offers = []
    for item in stock[:WARES_NAMED]:
        price = counted(realm.asking_price(npc, item, favour), "coin")
        offers.append(f"{realm.name_of(item)} for {price}")
        answering.answer.cast.append(item.id)
    if stock[WARES_NAMED:]:
        offers.append("more besides")
    answering.add("wares", wares=listing(offers))


def _wares_of_another(answering: Answering, keeper: Entity) -> None:
    names = list(dict.fromkeys(map(realm.name_of, realm.wares_of(answering.world, keeper))))[:WARES_NAMED]
    if names and keeper.has(realm.ShopComponent):
        answering.add("sold_by", who=answering.name(keeper.id), ware=listing(names, "or"))
    else:
        people.title(answering, keeper)
