"""The election, as players read of it."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from maid_server import realm
from maid_server.engine import Entity, World, to_ticks
from maid_server.engine.text import Tone, capital, counted, listing, paint
from maid_server.story import law, talk
from maid_server.story.elections import ballot, voters
from maid_server.view import Audience, Button, Panels, Row

RECOUNTED = 60
POWERS = "You may set 'fines', 'pardon' one person, and hear petitions ('errands')."
HOW_TO_WIN = (
    "People vote for whoever has done right by them, their kin and their friends, and against a friend of their "
    "enemies: see 'errands'. Fame, fear and a won feud bring blocks. Whoever believes your tale of a rival leans to "
    "you. 'make a speech' asks a room; 'canvass NAME' asks one, and offers fouler means. If you cannot win, "
    "'withdraw for NAME'. A tie goes to the holder, or else to whoever stood first."
)


def countdown(world: World) -> str:
    left = world.peek_state(ballot.BallotComponent).poll_at - world.clock.tick
    hours, minutes = divmod(max(1, left // to_ticks(60)), 60)
    spans = [counted(count, unit) for count, unit in ((hours, "hour"), (minutes, "minute")) if count]
    return f"The count is {ballot.when_and_where(world)}: {listing(spans)} from now, in real time."


def election_lines(world: World, player: Entity) -> Iterator[str]:
    office = ballot.office_name(world)
    yield paint(f"The election of the {office}", Tone.TITLE)
    yield countdown(world)
    yield f"Standing: {_names(world)}."
    if straw_poll := world.peek_state(ballot.BallotComponent).straw_poll:
        yield f"{straw_poll} {world.peek_state(ballot.BallotComponent).advice.get(player.id, '')}".strip()
    if result := world.peek_state(ballot.BallotComponent).result:
        yield f"At the last count the crier called: {result}"
    if player in ballot.candidates(world):
        yield paint(HOW_TO_WIN, Tone.FAINT)
    else:
        stipend = counted(ballot.elections_spec(world).stipend, "coin")
        yield f"The winner is paid {stipend}, hears petitions, sets the fines, and may pardon one person."
        yield paint(f"'stand for {office}' puts your name down. 'canvass' asks villagers whom they back.", Tone.FAINT)


def verdict(
    world: World, player: Entity, ranked: list[Entity], choices: voters.Choices, has_fresh_count: bool
) -> Iterator[str]:
    """Who beat whom, a word from a backer, and what the player can do next."""
    office, place = ballot.office_name(world), ranked.index(player)
    for verb, others in (("lost to", ranked[:place]), ("beat", ranked[place + 1 :])):
        if others:
            yield f"You {verb} {listing(map(realm.the_real, others), most=ballot.NAMED_IN_A_NOTICE)}."
    if place == 0:
        yield f"You are {office}, and are paid {counted(ballot.elections_spec(world).stipend, 'coin')}. {POWERS}"
        return
    for backer in world.existing(voters.voters_for(player, choices)[:1]):
        words = talk.line(world, backer, "consoles_loser", player, name=realm.the_real(ranked[0]))
        yield f'{capital(realm.the_real(backer))} sends word: "{words}"'
    if has_fresh_count:
        yield "Your backers have won you a fresh count, and their promises stand. 'election' says how soon."
    elif realm.is_player(ranked[0]):
        yield f"You need not wait: a 'feud' with {realm.the_real(ranked[0])} can win you the seal, once in a week."
    else:
        yield f"You may 'stand for {office}' again at once. Each of your 'errands' from now wins a vote."


def show_of_hands(world: World, hearers: list[Entity], player: Entity) -> str:
    hands = Counter(voters.name_of_choice(voters.leaning(world, voter), player) for voter in hearers)
    return f"Of the rest: {listing(f'{count} for {name}' for name, count in hands.most_common())}."


def running_total(world: World, player: Entity, hearers: list[Entity]) -> str:
    """A village is counted afresh. Most of a city stands as it did at the last count."""
    promised = world.state(ballot.BallotComponent).promised
    asked = list(dict.fromkeys([*voters.roll(world, RECOUNTED), *hearers]))
    others = [each for each in world.existing(promised.get(player.id, [])) if each not in asked]
    backer_ids = [each.id for each in (*filter(voters.has_a_vote, others), *voters.backers(world, player, asked))]
    promised[player.id] = backer_ids
    return paint(f"That is {len(backer_ids)} for you.", Tone.MAGIC)


def _names(world: World) -> str:
    holder = law.office_holder(world)
    names = [
        f"{realm.the_real(each)} (in office)" if each is holder else realm.the_real(each)
        for each in ballot.candidates(world)
    ]
    return listing(names) or "nobody yet"


def _is_open(world: World) -> bool:
    return ballot.are_held(world) and world.root.peek_or_blank(ballot.BallotComponent).poll_at > 0


def _rows(world: World, player: Entity) -> Iterator[Row]:
    if not _is_open(world):
        return
    actions = [Button("Canvass", "canvass")]
    is_standing = player in ballot.candidates(world)
    if not is_standing:
        actions.append(Button("Stand", f"stand for {ballot.office_name(world)}"))
    if player is law.office_holder(world):
        actions += [Button("Halve fines", "fines low"), Button("Double fines", "fines harsh")]
        actions.append(Button("Pardon…", "pardon {person}"))
    straw_poll = world.peek_state(ballot.BallotComponent).straw_poll
    note = f"{straw_poll} {countdown(world)}".strip()
    yield Row(f"For {ballot.office_name(world)}: {_names(world)}", note, actions, coming_up=is_standing)


def _vote_of(world: World, npc: Entity) -> Iterator[Row]:
    if not _is_open(world) or not voters.has_a_vote(npc):
        return
    for candidate in ballot.candidates(world):
        weighed = voters.weigh(world, npc, candidate)
        deed = weighed.grievance or weighed.favour
        story = deed.id if deed else 0
        yield Row(capital(realm.the_real(candidate)), f"support {min(weighed.support, 9):.2f}", story=story)


def _outlook(world: World, player: Entity) -> Iterator[str]:
    if _is_open(world) and player in ballot.candidates(world):
        straw_poll = world.peek_state(ballot.BallotComponent).straw_poll
        office = ballot.office_name(world)
        standing = f"You are standing for {office}."
        if player is law.office_holder(world):
            standing = f"You are {office} until the next election."
        yield f"{standing} {countdown(world)} {straw_poll}".strip()


def install(world: World) -> None:
    world.resource(Audience).outlook_notes.append(partial(_outlook, world))
    panels = world.resource(Panels)
    panels.for_players["Election"] = partial(_rows, world)
    panels.for_villagers["Vote"] = partial(_vote_of, world)
