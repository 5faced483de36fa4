"""Whom a villager suspects: a name that it has heard, else the doer's marks, else an enemy of its own."""

from maid_server import minds, realm
from maid_server.minds import Belief, Claim
from maid_server.story.reading import Act, Sort
from maid_server.story.talk.answers import deeds
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.recalling import held
from maid_server.story.talk.words import WORDS


def guess_or_detail(answering: Answering, act: Act) -> None:
    """The reader takes `who do you think did it?` for `who did it?`, so the words as typed tell them apart."""
    is_bare = not act.predicates and not any(mention.sort is Sort.NAME for mention in act.mentions)
    if act.asks == "who" and is_bare and set(WORDS["guessing"]).intersection(realm.words_of(act.typed)):
        suspect(answering, act)
    else:
        deeds.detail(answering, act)


def suspect(answering: Answering, act: Act) -> None:
    """`Who do you think did it?` The guilty answer as the innocent do, since they profess no deed of their own."""
    wrong = _wrong_in_mind(answering)
    if wrong is None:
        answering.give_up("suspect_no_crime")
        return
    versions = answering.affirmed(minds.versions_held(answering.mind, wrong.claim))
    named = [belief for belief in versions if belief.claim.subject != realm.SOMEONE]
    if answering.tell(named, most=1):
        return
    clues = held(answering, lambda claim: _is_clue_to(claim, versions))
    if not answering.tell(answering.affirmed(clues), most=1):
        answering.tell([wrong], most=1)
    relationships = answering.world.resource(minds.Relationships)
    if wrong.claim.victim == answering.npc.id and (enemies := relationships.rivals(answering.npc.id)):
        worst = min(enemies, key=lambda each: relationships.friendliness(answering.npc.id, each))
        answering.add("suspect_enemy", who=answering.name(worst))
    else:
        answering.add("suspect_nobody")


def _wrong_in_mind(answering: Answering) -> Belief | None:
    """The wrong last spoken of; or else one with no known doer, its own before anybody else's."""
    spoken_of = filter(None, map(answering.mind.recall, answering.context.claims))
    unsolved = held(answering, lambda claim: claim.subject == realm.SOMEONE)
    unsolved.sort(key=lambda belief: belief.claim.victim != answering.npc.id)
    stories = answering.affirmed([*spoken_of, *unsolved])
    return next((belief for belief in stories if belief.claim.valence < 0), None)


def _is_clue_to(claim: Claim, versions: list[Belief]) -> bool:
    return claim.predicate == minds.HAS_TRAITS and any(belief.claim.id in claim.links for belief in versions)
