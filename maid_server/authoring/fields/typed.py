"""Fields and values as a builder types them on one line, read in the light of what the field holds."""

import re
import shlex
from typing import Any

from maid_server.authoring.catalog import pack, unpack
from maid_server.authoring.fields.checking import no_such_field
from maid_server.authoring.fields.families import is_family
from maid_server.authoring.fields.models import Forms, fields_of, is_list, is_mapping, is_model, names_at, types_at
from maid_server.authoring.files.reading import Slip, read_strictly
from maid_server.authoring.files.trees import NULL, Trail, Tree, at, dotted, put
from maid_server.engine import Refusal
from maid_server.engine.text import listing

_SEMICOLON = re.compile(r';(?=(?:[^"]*"[^"]*")*[^"]*$)')  # outside quotes


def model_for(forms: Forms, section: str, field: str) -> Any:
    """The model that declares `field` for this section: its own, or an heir's."""
    models = [forms[name].model for name in (section, *forms[section].heirs)]
    return next((model for model in models if field in fields_of(model)), models[0])


def parse_trail(model: Any, entry: Tree, typed: str) -> Trail:
    """`schedule.2.location` as a trail, or a Refusal that says which part is wrong."""
    trail: Trail = ()
    for word in typed.split("."):
        kinds = types_at(model, trail)
        names = names_at(model, trail)
        if word.lower() in names:
            trail = (*trail, word.lower())
        elif word and any(map(is_mapping, kinds)):
            trail = (*trail, word)
        elif any(map(is_list, kinds)):
            trail = (*trail, _index(word, at(entry, trail) or [], dotted(trail)))
        elif names:
            raise Refusal(no_such_field(word, names))
        else:
            raise Refusal(f"{dotted(trail)} has no parts.")
    return trail


def _index(word: str, items: list[Tree], name: str) -> int:
    if not (word.isdecimal() and len(word) < 9 and 1 <= int(word) <= len(items)):
        if not items:
            raise Refusal(f"There is nothing in {name}.")
        raise Refusal(f"Choose from {name} by number, 1 to {len(items)}.")
    return int(word) - 1


def parse_value(model: Any, trail: Trail, typed: str) -> Tree:
    """Text as it stands; a list with commas; fields as `name: value, ...` or in their order; or any YAML."""
    kinds = types_at(model, trail)
    if typed in ("null", "~"):
        return NULL
    if kinds == [str]:
        if typed == "''":
            return ""
        return unquoted(typed)
    if typed.startswith(("[", "{")):
        tree = _yaml(typed)
        if isinstance(tree, dict) and kinds and all(map(is_list, kinds)):
            return [tree]
        return tree
    models = [kind for kind in kinds if is_model(kind)]
    if not models and any(map(is_mapping, kinds)) and ": " in typed:
        return _yaml(f"{{{typed}}}")
    if models and is_family(models[0]) and not models[0].tag:
        typed = re.sub(r"^([a-z_]+) +", r"\1: ", typed)  # `carries lamp` is `carries: lamp`
        if ": " not in typed:
            raise Refusal(f"Give the {models[0].noun}'s name and then its value.")
    if models and (str not in kinds or " " in typed):
        names = getattr(models[0], "in_order", ()) or fields_of(models[0])
        return _fields(model, trail, list(names), typed)
    if any(is_list(kind) or is_mapping(kind) for kind in kinds):
        if any(map(is_model, types_at(model, (*trail, 0)))):
            return [parse_value(model, (*trail, 0), each.strip()) for each in _SEMICOLON.split(typed) if each.strip()]
        is_sentence = typed.endswith((".", "!", "?")) and not typed.startswith('"')
        if is_sentence:
            return [typed]
        return [each for each in _words(typed, ",") if each]
    return typed


def unquoted(typed: str) -> str:
    if re.fullmatch('"[^"]*"', typed):
        return typed[1:-1]
    return typed


def extended(model: Any, trail: Trail, now: Tree, typed: str) -> Tree:
    """A list or mapping with what was typed added. Goods may be written as either, and are then counted."""
    more = parse_value(model, trail, typed)
    if more == NULL:
        raise Refusal("Say what to add.")
    if isinstance(now, dict) or isinstance(more, dict):
        return _tallied(now or {}) | _tallied(more)
    return [*(now or ()), *more]


def _tallied(tree: Tree) -> Tree:
    if isinstance(tree, dict):
        return tree
    return {str(each): str(tree.count(each)) for each in tree}


def shortened(trail: Trail, now: Tree, typed: str) -> Tree:
    """A list or mapping without the part that was typed, or the one of that number."""
    if isinstance(now, dict):
        if typed not in now:
            raise Refusal(f"{dotted(trail)} has no '{typed[:60]}'.")
        return put(now, (typed,), None)
    items = now or []
    if typed in items:
        return put(items, (items.index(typed),), None)
    return put(items, (_index(typed, items, dotted(trail)),), None)


def _yaml(typed: str) -> Tree:
    try:
        return unpack(pack(read_strictly(typed.encode())[0]))
    except Slip as slip:
        raise Refusal(slip.message) from None


def _fields(model: Any, trail: Trail, names: list[str], typed: str) -> Tree:
    """Values in the order of the fields, then any others as `name: value, name: value`."""
    masked = re.sub(r'"[^"]*"|\[.*?]|\{.*?}', lambda match: "_" * len(match[0]), typed)
    marks = list(re.finditer(r"(?:^|,? +)([a-z_]+): +", masked))
    words = _words(typed[: marks[0].start()] if marks else typed, " ")
    if len(words) > len(names):
        raise Refusal(f"Too many words: the fields are {listing(names)}. Put quotes around text with spaces.")
    values = dict(zip(names, words, strict=False))
    for mark, end in zip(marks, [*(mark.start() for mark in marks[1:]), None], strict=False):
        values[mark[1]] = unquoted(typed[mark.end() : end])
    return {name: parse_value(model, (*trail, name), value) for name, value in values.items() if value}


def _words(typed: str, separator: str) -> list[str]:
    """Split, keeping together what is in double quotes. An apostrophe is just a letter."""
    lexer = shlex.shlex(typed, posix=True)
    lexer.whitespace = separator
    lexer.quotes = '"'
    lexer.commenters = ""
    lexer.escape = ""
    lexer.whitespace_split = True
    try:
        return [word.strip() for word in lexer]
    except ValueError:
        raise Refusal("A quote is opened and not closed.") from None
