"""Making equal values one object again.

A thousand porters made from one entry share its description and schedule, but decoding gives each a copy. Only what
cannot change is shared: text, tuples and frozen structs.
"""

from collections.abc import Callable
from functools import cache, partial
from sys import intern
from typing import Any

import msgspec
from msgspec import inspect
from msgspec.structs import force_setattr

Share = Callable[[Any], Any]
_PLAIN = (inspect.StrType, inspect.IntType, inspect.FloatType, inspect.BoolType)


def sharer(kind: type) -> Share | None:
    """A function that gives a value of this type back with its parts shared. None if it has no such parts."""
    return _sharer(inspect.type_info(kind), ())


def _sharer(info: inspect.Type, within: tuple[type, ...]) -> Share | None:
    match info:
        case inspect.StrType():
            return intern
        case inspect.UnionType(types=(only, inspect.NoneType())):
            return _each(_sharer(only, within), lambda share, value: value and share(value))
        case inspect.ListType(item_type=item):
            return _each(_sharer(item, within), lambda share, values: list(map(share, values)))
        case inspect.DictType(value_type=item):
            return _each(_sharer(item, within), partial(_share_entries, _sharer(info.key_type, within)))
        case inspect.VarTupleType(item_type=item):
            share_items = _each(_sharer(item, within), lambda share, values: tuple(map(share, values)))
            return share_items and _pooled(share_items, [item])
        case inspect.StructType(cls=cls) if cls not in within:
            fields = [(each.name, share) for each in info.fields if (share := _sharer(each.type, (*within, cls)))]
            if cls.__struct_config__.frozen:
                return _pooled(_by_field(fields), [each.type for each in info.fields])
            if not fields:
                return None
            return _by_field(fields)
    return None


def _each(share: Share | None, apply: Callable[[Share, Any], Any]) -> Share | None:
    return share and partial(apply, share)


def _share_entries(share_key: Share | None, share_value: Share, entries: dict[Any, Any]) -> dict[Any, Any]:
    keys = map(share_key, entries) if share_key else entries
    return dict(zip(keys, map(share_value, entries.values()), strict=True))


def _by_field(fields: list[tuple[str, Share]]) -> Share:
    def share_fields(value: msgspec.Struct) -> msgspec.Struct:
        for name, share in fields:
            if part := getattr(value, name):
                force_setattr(value, name, share(part))
        return value

    return share_fields


def _pooled(share_parts: Share, parts: list[inspect.Type]) -> Share:
    """Equal values become one object. If their parts are all plain, that takes no call in Python."""
    pooled = cache(share_parts)
    if all(isinstance(part, _PLAIN) for part in parts):
        return pooled

    def share(value: object) -> object:
        try:
            return pooled(value)
        except TypeError:  # it holds something that can change
            return share_parts(value)

    return share
