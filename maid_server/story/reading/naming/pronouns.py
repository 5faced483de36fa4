"""What `he`, `it`, `there` and `the thief` stand for, from the line so far and the exchange before it."""

from dataclasses import dataclass, field

from maid_server import realm
from maid_server.engine import Entity, World, template_id_of
from maid_server.minds import pronouns_of
from maid_server.story.reading.acts import PERSON, PLACE, THING, Context, Manner, Mention, Sort
from maid_server.story.reading.naming.names import NameFinder, is_beast
from maid_server.story.reading.words import TABLES
from maid_server.story.reading.words.lexicon import Lexicon
from maid_server.story.reading.words.patterns import BREAK, Token, token_at

OPEN = {word: Sort(sort) for word, sort in TABLES["open_words"].items()}
_AFTER_A_BARE_THAT = (BREAK, "from", "to", "at", "cost")
_THIRD_PERSON = ("he", "she", "they", "it")


@dataclass
class Pronouns:
    """For one line. In `ask ann where she was` and `tell ann that Bo robbed her`, the pronoun may be the hearer."""

    world: World
    lexicon: Lexicon
    names: NameFinder
    speaker: Entity
    hearer: Entity
    context: Context
    manner: Manner
    named: list[str] = field(default_factory=list)
    """The ids of what the line has named so far."""

    def role_in_story(self, tokens: list[Token], at: int) -> str:
        """Whom `the thief` or `the victim` of the last story is."""
        token = tokens[at]
        following = token_at(tokens, at + 1).key
        asks_who = [each.key for each in tokens[max(0, at - 2) : at]] in (["who", "is"], ["who", "was"])
        if token.article != "the" or token.mention or asks_who or following in ("who", "that", "of"):
            return ""
        is_a_charge = any(each.mention or each.key in (*_THIRD_PERSON, "you") for each in tokens[max(0, at - 3) : at])
        # `Ann is the thief` is a charge
        if token.key in self.lexicon.lists["culprit"] and not is_a_charge and self.context.doer != realm.SOMEONE:
            return self.context.doer
        if token.key in self.lexicon.lists["anybody"] and following not in ("in", "with", "under", "at", "you", "i"):
            pronoun = "she" if token.key in ("woman", "lady") else "he"
            return next((each for each, kind in self._cast().items() if self.suits(pronoun, each, kind)), "")
        if token.key != "victim":
            return ""
        return self.context.victim

    def mention(self, tokens: list[Token], at: int) -> Mention | None:
        token = tokens[at]
        key = token.key
        if key in OPEN:
            return Mention(key, OPEN[key])
        if key == "i":
            kinds = {realm.seen_id(self.speaker): PERSON}
        elif key == "you":
            kinds = {self.hearer.id: PERSON}
        elif key == "here":
            kinds = {realm.room_id_of(self.speaker) or "": PLACE}
        elif key == "there" and not _is_existential(tokens, at):
            kinds = {each: kind for each, kind in self._cast().items() if kind == PLACE}
        elif key in _THIRD_PERSON:
            kinds = {each: kind for each, kind in self._cast().items() if self.suits(key, each, kind)}
            pronouns = pronouns_of(self.world, self.hearer.id)
            may_be_hearer = key in ("he", "she") and (pronouns is None or pronouns.subject == key)
            if not kinds and may_be_hearer and (self.manner is Manner.ASK or self._has_kin(tokens, at)):
                token.key = "you"
                kinds = {self.hearer.id: PERSON}
            elif may_be_hearer and self.manner is Manner.TELL and self.named:
                in_this_line = {each: kind for each, kind in kinds.items() if each in self.named}
                kinds = in_this_line | {self.hearer.id: PERSON} | kinds
        elif key in ("that", "this", "those", "these") and token_at(tokens, at + 1).key in _AFTER_A_BARE_THAT:
            kinds = {each: kind for each, kind in self._cast().items() if self.suits("it", each, kind)}
        else:
            return None
        is_figure = template_id_of(next(iter(kinds), "")) in self.names.disguises
        return Mention(token.word, Sort.PRONOUN, kinds, figure=is_figure)

    def _has_kin(self, tokens: list[Token], at: int) -> bool:
        """`tell hob that his wife has left`."""
        is_possessive = tokens[at].word in ("him", "her")
        return is_possessive and any(token.key in self.lexicon.kin for token in tokens[at + 1 : at + 3])

    def _cast(self) -> dict[str, str]:
        """Whom a pronoun may stand for: those whom this line has named, and then those of the lines before."""
        talking = (realm.seen_id(self.speaker), self.hearer.id)
        ids = (each for each in (*self.named, *self.context.cast) if each not in talking)
        return {each: kind for each in ids if (kind := self.names.kind_of(each))}

    def suits(self, pronoun: str, part: str, kind: str) -> bool:
        if kind != PERSON:
            return pronoun == "it" or (pronoun == "they" and kind == THING)
        if pronoun == "they":
            return True
        if pronouns := pronouns_of(self.world, part):
            return pronouns.subject == pronoun
        return is_beast(self.world, part) or pronoun != "it"


def _is_existential(tokens: list[Token], at: int) -> bool:
    """`there is a wolf` and `is there a wolf`, and not `who was there`."""
    following = token_at(tokens, at + 1)
    if following.key in ("is", "was", "have"):
        return True
    opens_noun = bool(following.article) or following.key in ("any", "anyone", "anything", "someone", "more")
    return token_at(tokens, at - 1).key in ("is", "was", "been") and opens_noun
