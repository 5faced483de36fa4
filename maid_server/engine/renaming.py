"""Following a change of ids through data of any shape, so that a component needs no code of its own for it."""

import copy
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

import msgspec

from maid_server.engine.events import Event

WORD_FIELDS = frozenset("action deeds description keywords name pose predicate reason slot text verb zone".split())
"""Fields whose text is never an id, though it may be spelt like one. So is any that ends in `_name`."""


@dataclass(slots=True)
class EntitiesRenamedEvent(Event):
    """Content has changed some ids. Components' fields have followed; whatever else holds an id must follow too."""

    new_id_of: dict[str, str]


def renamed_id(entity_id: str, new_id_of: dict[str, str]) -> str:
    """A copy, such as `rat#2`, follows its entry."""
    key, mark, number = entity_id.partition("#")
    if key in new_id_of:
        return new_id_of[key] + mark + number
    return entity_id


def with_ids_renamed(value: Any, new_id_of: dict[str, str]) -> Any:
    """A copy with the new ids in it, at any depth; or the very same object, if it holds none of the old.

    An object that is no struct, dataclass or collection is searched only if it names its `fields_with_ids`. A struct
    may name them too, to keep its other fields out of it.
    """
    if type(value) is str:
        return renamed_id(value, new_id_of)
    if type(value) is dict:
        return _renamed_dict(value, new_id_of)
    if isinstance(value, list | tuple | set | frozenset):
        parts = [with_ids_renamed(part, new_id_of) for part in value]
        if all(new is old for new, old in zip(parts, value, strict=True)):
            return value
        return getattr(value, "_make", type(value))(parts)
    if isinstance(value, msgspec.Struct):
        return _renamed_fields(value, getattr(value, "fields_with_ids", value.__struct_fields__), new_id_of)
    if is_dataclass(value):
        return _renamed_fields(value, tuple(field.name for field in fields(value)), new_id_of)
    return _renamed_fields(value, getattr(value, "fields_with_ids", ()), new_id_of)


def _renamed_dict(mapping: dict[Any, Any], new_id_of: dict[str, str]) -> dict[Any, Any]:
    result = {}
    changed = False
    for key, part in mapping.items():
        new_key = with_ids_renamed(key, new_id_of)
        if new_key is key and key in result:
            continue  # what was kept under the old id outweighs what has been put under the new one since
        result[new_key] = _renamed_field(key, part, new_id_of)
        changed = changed or new_key is not key or result[new_key] is not part
    if changed:
        return result
    return mapping


def _renamed_fields(value: Any, names: tuple[str, ...], new_id_of: dict[str, str]) -> Any:
    if isinstance(value, msgspec.Struct):
        set_field = msgspec.structs.force_setattr
    else:
        set_field = object.__setattr__
    result = value
    for name in names:
        old = getattr(value, name)
        new = _renamed_field(name, old, new_id_of)
        if new is not old:
            result = copy.copy(result)
            set_field(result, name, new)
    return result


def _renamed_field(name: object, value: Any, new_id_of: dict[str, str]) -> Any:
    holds_words = isinstance(name, str) and (name in WORD_FIELDS or name.endswith("_name"))
    if holds_words and isinstance(value, str | list | tuple):
        return value
    return with_ids_renamed(value, new_id_of)
