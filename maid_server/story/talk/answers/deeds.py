"""Answers about deeds: who did it, to whom, where, when and whether, and whom it suspects."""

from collections.abc import Iterator

from maid_server import minds, realm
from maid_server.minds import Belief, Claim
from maid_server.story.reading import OBJECT, OTHER, PLACE, SUBJECT, Act, Deed, Mention, Reader, Sort
from maid_server.story.talk.answers import recalling
from maid_server.story.talk.answers.answering import Answering
from maid_server.story.talk.answers.recalling import Test, guess, has_part, held, pointed_at, stories_of, tell_parts
from maid_server.story.talk.words import WORDS

_THE_STORY = ("it", "that", "this")


def deed(answering: Answering, act: Act) -> None:
    """Tell what fits the question; failing that, the nearest thing that it knows, and say that it is only that."""
    assert act.deed is not None
    if _is_own_wrong(answering, act.deed, act):
        answering.add("did_not")
        return
    is_yes_or_no = not act.asks
    wants_more = "else" in act.text.split()
    for test, is_exact in _tests(answering, act.deed, act):
        beliefs = held(answering, test)
        if wants_more:
            beliefs = [each for each in beliefs if each.claim.id not in answering.context.claims]
        tellable = answering.tellable(beliefs)
        affirmed = answering.affirmed(beliefs)
        if affirmed and not is_exact:
            answering.add("near_miss")
            tell_parts(answering, act, affirmed[:1])
            return
        if is_exact and tell_parts(answering, act, affirmed or tellable):
            if is_yes_or_no and not affirmed:
                answering.tell(answering.affirmed(answering.mind.rivals(tellable[0].claim))[:1])
            return
        if is_exact and answering.withholds(beliefs):
            return
    if not (answering.lore(act) or by_words(answering, act) or (act.is_vague and guess(answering, act))):
        answering.give_up("unknown_whether" if is_yes_or_no else "unknown")


def guess_or_detail(answering: Answering, act: Act) -> None:
    """The reader takes `who do you think did it?` for `who did it?`, so the words as typed tell them apart."""
    is_bare = not act.predicates and not any(mention.sort is Sort.NAME for mention in act.mentions)
    if act.asks == "who" and is_bare and set(WORDS["guessing"]).intersection(realm.words_of(act.typed)):
        suspect(answering, act)
    else:
        detail(answering, act)


def detail(answering: Answering, act: Act) -> None:
    """Tell the last story again, which shows its doer, place, time and source; or one that the line points at."""
    named = [mention for mention in act.mentions if mention.text not in _THE_STORY]
    last = [belief for claim_id in answering.context.claims if (belief := answering.mind.recall(claim_id))]
    beliefs = [belief for belief in last if pointed_at(answering, named, act.predicates)(belief.claim)]
    if len(named) < len(act.mentions) or act.text.startswith(("was it", "was that")):
        beliefs = beliefs or last
    if beliefs and answering.tellable(beliefs):
        tell_parts(answering, act, beliefs[:1])
    elif act.mentions or act.predicates:
        _pointed_story(answering, act)
    else:
        answering.give_up("unknown" if answering.context.deed else "which_story")


def _pointed_story(answering: Answering, act: Act) -> None:
    beliefs = stories_of(answering, act.mentions, act.predicates)
    if not beliefs and len(act.mentions) > 1:
        beliefs = stories_of(answering, act.mentions)
    if act.about and act.asks == "who":
        beliefs = recalling.preferring(beliefs, act.about, is_doer=False)
    if act.doer and not act.asks:  # `is he a thief?`
        beliefs = recalling.preferring(beliefs, act.doer, is_doer=True)
    chosen = _of_one_kind(answering.affirmed(beliefs) or beliefs, act)
    is_of_kind = pointed_at(answering, [], act.predicates)
    is_kind_named = act.predicates and not act.is_vague and chosen and is_of_kind(chosen[0].claim)
    if not (is_kind_named or recalling.is_one_story(answering.tellable(chosen))):
        answering.give_up("which_story")
        return
    is_answered = tell_parts(answering, act, chosen) or answering.withholds(beliefs) or answering.lore(act)
    if not (is_answered or (act.is_vague and guess(answering, act))):
        answering.give_up("unknown")


def blame(answering: Answering, act: Act) -> None:
    """`Did you do it?`, with no deed in mind."""
    if act.about is None or act.about.first() == answering.npc.id:
        answering.add("did_not")
    elif act.predicates:
        detail(answering, act)
    else:
        answering.give_up("which_story")


def suspect(answering: Answering, act: Act) -> None:
    """A name that it has heard, else the doer's marks, else its own enemy. The guilty answer as the innocent do."""
    wrong = _wrong_in_mind(answering)
    if wrong is None:
        answering.give_up("suspect_no_crime")
        return
    versions = answering.affirmed(minds.versions_held(answering.mind, wrong.claim))
    named = [belief for belief in versions if belief.claim.subject != realm.SOMEONE]
    if answering.tell(named, most=1):
        return
    ids = {belief.claim.id for belief in versions}
    clues = held(answering, lambda claim: claim.predicate == minds.HAS_TRAITS and not ids.isdisjoint(claim.links))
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


def by_words(answering: Answering, act: Act) -> bool:
    """Tell what answers to every word of the line. This finds the predicates that content has not declared."""
    is_all_known = act.deed and all(mention.sort is not Sort.UNKNOWN for mention in act.deed.parts.values())
    if is_all_known or not 0 < len(act.words) <= 4:
        return False
    return answering.share(answering.about(" ".join(act.words)))


def _of_one_kind(beliefs: list[Belief], act: Act) -> list[Belief]:
    """A question that points at a deed is about one kind of deed, so stories of other kinds would only pad it."""
    if not (act.predicates and beliefs):
        return beliefs
    held_kinds = [each.claim.predicate for each in beliefs]
    kind = next((each for each in act.predicates if each in held_kinds), held_kinds[0])
    return [each for each in beliefs if each.claim.predicate == kind]


def _tests(answering: Answering, deed: Deed, act: Act) -> Iterator[tuple[Test, bool]]:
    """Tests for a claim, from the strictest down, each with whether what it finds is what was asked for."""
    verbs = answering.world.resource(Reader).lexicon.verbs
    family = (deed.predicate, *act.predicates, *verbs.akin.get(deed.predicate, ()))
    parts = {role: mention for role, mention in deed.parts.items() if not mention.is_open}
    main = {role: mention for role, mention in parts.items() if role in (SUBJECT, OBJECT)}
    swapped = {{SUBJECT: OBJECT, OBJECT: SUBJECT}[role]: mention for role, mention in main.items()}
    rules = answering.world.resource(minds.KnowledgeManager).predicates

    def fits(claim: Claim, wanted: dict[str, Mention]) -> bool:
        """In a deed of another kind, only the doer keeps their role: who is robbed is who is stolen from."""
        if claim.predicate == deed.predicate:
            return all(has_part(answering, claim, mention, (role,)) for role, mention in wanted.items())
        if claim.predicate not in family:
            return False
        if rules[deed.predicate].object == "none":  # who died is who was killed
            return all(has_part(answering, claim, mention, (OBJECT, PLACE)) for mention in wanted.values())
        return rules[claim.predicate].object != "none" and all(
            has_part(answering, claim, mention, (SUBJECT,) if role == SUBJECT else (OBJECT, OTHER, PLACE))
            for role, mention in wanted.items()
        )

    def in_time(claim: Claim) -> bool:
        return act.span is None or not claim.dated or act.span.first <= claim.tick <= act.span.last

    yield (lambda claim: claim.predicate == deed.predicate and fits(claim, parts) and in_time(claim)), True
    if deed.predicate in verbs.mutual:
        yield (lambda claim: claim.predicate == deed.predicate and fits(claim, swapped)), True
    yield (lambda claim: fits(claim, parts) and in_time(claim)), True
    if main and (len(main) < len(parts) or act.span):
        yield (lambda claim: fits(claim, main)), False
    others = {role: mention for role, mention in parts.items() if role != SUBJECT}
    if SUBJECT in parts and others and not rules[deed.predicate].whereabouts:
        yield (lambda claim: fits(claim, others)), False
    if len(main) == 2:
        yield (lambda claim: fits(claim, swapped)), False


def _is_own_wrong(answering: Answering, deed: Deed, act: Act) -> bool:
    """Whether it is asked if it did wrong, which the guilty and the innocent deny alike. Killing a wolf is no wrong."""
    doer = deed.parts.get(SUBJECT)
    rule = answering.world.resource(minds.KnowledgeManager).predicates[deed.predicate]
    if doer is None or doer.first() != answering.npc.id or rule.valence >= 0:
        return False
    own = stories_of(answering, [doer, *act.mentions], (deed.predicate,))
    return not any(each.claim.subject == answering.npc.id and answering.professed(each) > 0 for each in own)
