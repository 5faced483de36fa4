"""Asking a model what a line means, when the rules cannot read it.

The model only fills in a form: what kind of line it is, and which deed and names it holds. Each field takes a choice
from a short list, or `unknown`, and the names are those that the rules found in the line. The form is then written out
as a plain sentence for the rules to read, so the model can bring about nothing that a player could not have typed.
"""

import json
from functools import partial

import msgspec

from maid_server import minds, realm
from maid_server.engine import Entity, World
from maid_server.llm import CompletionOptions, Message
from maid_server.story.reading import MOST_CHARACTERS, Act
from maid_server.story.talk.model.grounding import Ungrounded
from maid_server.story.talk.model.voice import Request

UNKNOWN = "unknown"
ABOUT_A_NAME = {
    "asks where": "where is {}?",
    "asks opinion": "what do you think of {}?",
    "asks about": "what do you know about {}?",
}
KINDS = ("states", "denies", "asks whether", "asks who", *ABOUT_A_NAME, UNKNOWN)
INSTRUCTION = (
    "A player has typed a line to a villager. Say what it means, as JSON with the fields kind, doer, deed and target. "
    'Use only the choices given, and "unknown" for any field that none of them fits.'
)
EXAMPLES = (
    ("Odo laid Petra out cold", {"kind": "states", "doer": "Odo", "deed": "attacked", "target": "Petra"}),
    ("which rascal had away the bell", {"kind": "asks who", "doer": UNKNOWN, "deed": "stole", "target": "the bell"}),
    ("Odo has a fine pair of ears", {"kind": UNKNOWN, "doer": "Odo", "deed": UNKNOWN, "target": UNKNOWN}),
)


class Form(msgspec.Struct):
    kind: str
    doer: str
    deed: str
    target: str


def paraphrase_request(world: World, player: Entity, words: str, act: Act) -> Request:
    """A request whose result is the line in plain words."""
    named = [world.entities.get(mention.first()) for mention in act.mentions]
    names = [realm.the(each, player) for each in named if each is not None]
    parts = [*dict.fromkeys(names), "me", "you", UNKNOWN]
    predicates = world.resource(minds.KnowledgeManager).predicates.values()
    deeds = [rule.phrases[0] for rule in predicates if rule.phrases]
    choices = {"kind": list(KINDS), "doer": parts, "deed": [*deeds, UNKNOWN], "target": parts}
    schema = {
        "type": "object",
        "properties": {field: {"type": "string", "enum": allowed} for field, allowed in choices.items()},
        "required": list(choices),
        "additionalProperties": False,
    }
    options = CompletionOptions(max_tokens=80, schema=schema)
    return Request(partial(_prompt, words, choices), partial(_plain_line, choices), options)


def _prompt(words: str, choices: dict[str, list[str]]) -> list[Message]:
    messages = [Message.system(f"{INSTRUCTION}\nChoices: {json.dumps(choices)}")]
    for line, form in EXAMPLES:
        messages += [Message.user(json.dumps(line)), Message.assistant(json.dumps(form))]
    return [*messages, Message.user(json.dumps(words[:MOST_CHARACTERS]))]


def _plain_line(choices: dict[str, list[str]], reply: str) -> str:
    try:
        form = msgspec.json.decode(reply, type=Form)
    except msgspec.DecodeError:
        raise Ungrounded("broke form") from None
    if any(getattr(form, field) not in allowed for field, allowed in choices.items()):
        raise Ungrounded("no legal choice")
    doer = "I" if form.doer == "me" else form.doer
    deed = f"{doer} {form.deed} {form.target}"
    lines = {
        "states": deed,
        "denies": f"it is not true that {deed}",
        "asks whether": f"is it true that {deed}?",
        "asks who": f"who {form.deed} {form.target}?",
    }
    name = form.target if form.doer == UNKNOWN else form.doer
    lines |= {kind: question.format(name) for kind, question in ABOUT_A_NAME.items()}
    line = lines.get(form.kind, UNKNOWN)
    if UNKNOWN in line:
        raise Ungrounded("could not read it either")
    return line
