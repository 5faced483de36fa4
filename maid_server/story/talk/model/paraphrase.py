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
from maid_server.llm import CompletionOptions
from maid_server.story.reading import Act
from maid_server.story.talk.model.grounding import Ungrounded
from maid_server.story.talk.model.prompts import prompt_of, quoted
from maid_server.story.talk.model.voice import Request
from maid_server.story.talk.words import PROMPTS

UNKNOWN = "unknown"
_WORDING = PROMPTS["paraphrase"]


def paraphrase_request(world: World, player: Entity, words: str, act: Act) -> Request:
    """A request whose result is the line in plain words."""
    named = [world.entities.get(mention.first()) for mention in act.mentions]
    names = [realm.the(each, player) for each in named if each is not None]
    parts = [*dict.fromkeys(names), "me", "you", UNKNOWN]
    predicates = world.resource(minds.KnowledgeManager).predicates.values()
    deeds = [rule.phrases[0] for rule in predicates if rule.phrases]
    choices = {"kind": list(_WORDING["kinds"]), "doer": parts, "deed": [*deeds, UNKNOWN], "target": parts}
    schema = {
        "type": "object",
        "properties": {field: {"type": "string", "enum": allowed} for field, allowed in choices.items()},
        "required": list(choices),
        "additionalProperties": False,
    }
    options = CompletionOptions(max_tokens=80, schema=schema)
    instruction = f"{_WORDING['instruction']}\nChoices: {json.dumps(choices)}"
    examples = [(quoted(line), json.dumps(form)) for line, form in _WORDING["examples"].items()]
    return Request(partial(prompt_of, instruction, examples, quoted(words)), partial(_plain_line, choices), options)


def _plain_line(choices: dict[str, list[str]], reply: str) -> str:
    try:
        form = msgspec.json.decode(reply, type=dict[str, str])
    except msgspec.DecodeError:
        raise Ungrounded("broke form") from None
    if any(form.get(field) not in allowed for field, allowed in choices.items()):
        raise Ungrounded("no legal choice")
    form["name"] = form["target"] if form["doer"] == UNKNOWN else form["doer"]
    if form["doer"] == "me":
        form["doer"] = "I"
    line: str = _WORDING["kinds"][form["kind"]].format_map(form)
    if UNKNOWN in line:
        raise Ungrounded("could not read it either")
    return line
