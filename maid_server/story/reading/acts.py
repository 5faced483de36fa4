"""What the reader makes of a line: one speech act and its parts."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum

from maid_server.story.reading.words.times import Span

PERSON = "person"
THING = "thing"
PLACE = "place"
ANY = "any"
"""The kinds of thing that a name can stand for. `PLACE` is also a role in a deed."""

SUBJECT = "subject"
OBJECT = "object"
OTHER = "other"


class Manner(Enum):
    """The command that brought a line. It decides only what a line means when its words do not."""

    ASK = "ask"
    TALK = "talk"
    TELL = "tell"


class Intent(StrEnum):
    """What a line is for. A world's `language.asks` is keyed by these values."""

    STATEMENT = "statement"
    DEED = "deed"
    """A question about a deed, with its roles worked out."""
    DETAIL = "detail"
    """A question about the last story told, or about a deed that is only loosely described."""
    BLAME = "blame"
    """`Did you do it?`"""
    SUSPECT = "suspect"
    """`Who do you think did it?`"""
    CHALLENGE = "challenge"
    """`You are lying.`"""
    BELONGINGS = "belongings"
    """`How did you come by that ring?`"""
    TOPIC = "topic"
    LIKEWISE = "likewise"
    """`And the miller?` The reader turns it into the question before."""
    MORE = "more"
    NEWS = "news"
    ABOUT_ME = "about_me"
    WHO_IS = "who_is"
    KEEPER = "keeper"
    JOB = "job"
    KIN = "kin"
    OPINION = "opinion"
    FRIENDS = "friends"
    ENEMIES = "enemies"
    WHERE = "where"
    HOME = "home"
    WARES = "wares"
    WHEREABOUTS = "whereabouts"
    COMPANY = "company"
    SEEN = "seen"
    LOOKS = "looks"
    TRAIT = "trait"
    ADVICE = "advice"
    MOOD = "mood"
    TIME = "time"
    WEATHER = "weather"
    GREET = "greet"
    FAREWELL = "farewell"
    THANKS = "thanks"
    APOLOGY = "apology"
    COMPLIMENT = "compliment"
    INSULT = "insult"
    AGREEMENT = "agreement"
    REQUEST = "request"
    REMARK = "remark"
    """It names somebody or something, and neither asks nor tells of a deed."""
    UNREAD = "unread"


MANNERS = frozenset(
    (Intent.GREET, Intent.FAREWELL, Intent.THANKS, Intent.APOLOGY, Intent.COMPLIMENT, Intent.INSULT, Intent.AGREEMENT)
)


class Sort(Enum):
    """How some words point at somebody or something."""

    NAME = "name"
    PRONOUN = "pronoun"
    """`he`, `it`, `there`, and also `I` and `you`."""
    ASKED = "asked"
    """`who`, `what`."""
    ANYONE = "anyone"
    """`anyone`, `anything`, `something`: it leaves a part open."""
    SOMEONE = "someone"
    """An unknown doer."""
    UNKNOWN = "unknown"
    """Words that name nothing in the world. They may still be plain text in somebody's story."""


@dataclass(slots=True, eq=False)
class Mention:
    """Some words, and all that they may stand for."""

    text: str
    sort: Sort
    kinds: dict[str, str] = field(default_factory=dict)
    """The kind of each candidate, by its id, the likeliest first."""
    words: tuple[str, ...] = ()
    """The words of the name."""
    owner: "Mention | None" = None
    count: int = 0
    """The number that was given with it; 0 if none was."""
    sampled: bool = False
    """So many answer to the words that `kinds` holds only some."""
    doubtful: bool = False
    """It is an everyday word too, so it is a name only where a name is needed."""
    negated: bool = False
    """`no lantern`."""
    figure: bool = False
    """It names what the wearer of a disguise is seen as."""
    kin: tuple[str, ...] = ()
    """For `your son`: what it is to its owner."""

    @property
    def is_open(self) -> bool:
        """Whether anybody or anything would fit it."""
        return self.sort in (Sort.ASKED, Sort.ANYONE, Sort.SOMEONE)

    @property
    def is_sure_name(self) -> bool:
        return self.sort is Sort.NAME and not self.doubtful

    @property
    def is_strange(self) -> bool:
        """Whether it is words that neither the lexicon nor any name has."""
        return self.sort is Sort.UNKNOWN and not self.doubtful

    @property
    def is_dangling(self) -> bool:
        """Whether it is a pronoun with nothing to stand for."""
        return self.sort is Sort.PRONOUN and not self.kinds

    def ids(self, kind: str = ANY) -> list[str]:
        return [each for each, its_kind in self.kinds.items() if kind in (ANY, its_kind) or its_kind == ANY]

    def meant(self, kind: str) -> list[str]:
        """As `ids`, but a pronoun means only its likeliest."""
        if self.sort is Sort.PRONOUN:
            return self.ids(kind)[:1]
        return self.ids(kind)

    def first(self, kind: str = ANY) -> str:
        """The id of the likeliest candidate of a kind, or nothing."""
        return next(iter(self.ids(kind)), "")


@dataclass(slots=True)
class Deed:
    """Who did what to whom. A role that the line leaves out has no entry."""

    predicate: str
    parts: dict[str, Mention]
    true: bool = True


@dataclass(slots=True)
class Act:
    """One line, understood or not. Anything that can fill these fields can stand in for the reader."""

    intent: Intent
    text: str = ""
    """The line, in lower case and with its spelling mended."""
    typed: str = field(default="", kw_only=True)
    deed: Deed | None = None
    about: Mention | None = None
    """Whom or what a question such as `where is the smith?` is about."""
    mentions: list[Mention] = field(default_factory=list)
    """All who are named or pointed at, but for the two who are talking."""
    owners: list[Mention] = field(default_factory=list)
    """Those who are named only as having something unknown: Ann, in `Ann's knight in shining armour`."""
    doer: Mention | None = None
    """Whoever stands where the doer does in a question, whatever its verb: Ann, in `who did Ann trounce?`"""
    predicates: tuple[str, ...] = ()
    """What the line's verbs and nouns may mean. With a `deed`, the other senses of its verb."""
    asks: str = ""
    """`who`, `what`, `where`, `when`, `why` or `how`; nothing for a question of yes or no."""
    span: Span | None = None
    words: tuple[str, ...] = ()
    """Those that are not grammar."""
    kin: tuple[str, ...] = ()
    """The kin that a question asks after."""
    is_question: bool = False
    is_vague: bool = False
    """It points at a deed only by a verb of many senses, such as `take` in `who did Ann take it out on?`"""
    is_loose: bool = False
    """It asks something particular about its names, and the reader could not tell what: `what bit Ann?`"""
    denies: bool = False
    """It has a word such as `not` or `innocent`."""
    addressed: bool = False
    """It calls the hearer by name."""
    problem: str = ""
    """Why it could not be read, in a sentence for the player."""


@dataclass(slots=True)
class Context:
    """What two people were last talking about, which gives `he`, `that` and `there` their meaning."""

    cast: tuple[str, ...] = ()
    """The ids of people, things and places, the most prominent first."""
    level: tuple[str, ...] = ()
    """Those of the cast who are as prominent as each other, so that `he` does not choose between them."""
    claims: tuple[int, ...] = ()
    """The stories in the last exchange that had any, unless the subject has changed since."""
    said: tuple[int, ...] = ()
    """All the stories that the hearer has lately told."""
    deed: Deed | None = None
    """The deed that `it` stands for in `did you do it?`."""
    is_blameless: bool = False
    """That deed wronged nobody and its doer is known, so `Ann did it` must be about something else."""
    doer: str = ""
    victim: str = ""
    """Whom `the thief` and `the victim` mean, if the last story names them."""
    span: Span | None = None
    """The time that was last asked about."""
    question: Act | None = None
    """The last question, for `what else?` and `and the miller?`."""
    half_answered: Act | None = None
    """The last question, if the hearer said that there was more to tell."""
    unfinished: tuple[Act, str] | None = None
    """A statement, and the role in it that the hearer has asked to have named."""
    subdued_until: int = 0
    """After a scene or a reproach, the tick until which the hearer makes no pleasantries."""
