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


def sharer(info: inspect.Type, within: tuple[type, ...] = ()) -> Share | None:
    """A function that gives a value of a type back with its parts shared. None if it has no such parts.

    `within` is the structs that this is a part of, so that one which refers to itself comes to an end.
    """
    match info:
        case inspect.StrType():
            return intern
        case inspect.UnionType(types=(only, inspect.NoneType())) if share_value := sharer(only, within):
            return lambda value: value and share_value(value)
        case inspect.ListType(item_type=item) if share_item := sharer(item, within):
            return lambda values: list(map(share_item, values))
        case inspect.VarTupleType(item_type=item) if share_part := sharer(item, within):
            return _pooled(lambda values: tuple(map(share_part, values)))
        case inspect.DictType(key_type=key, value_type=item) if share_entry := sharer(item, within):
            share_key = sharer(key, within) or (lambda key: key)
            return lambda entries: {share_key(key): share_entry(value) for key, value in entries.items()}
        case inspect.StructType(cls=cls) if cls not in within:
            fields = [(each.name, share) for each in info.fields if (share := sharer(each.type, (*within, cls)))]
            if cls.__struct_config__.frozen:
                return _pooled(partial(_share_fields, fields))
            if fields:
                return partial(_share_fields, fields)
    return None


def _share_fields(fields: list[tuple[str, Share]], value: msgspec.Struct) -> msgspec.Struct:
    for name, share in fields:
        if part := getattr(value, name):
            force_setattr(value, name, share(part))
    return value


def _pooled(share_parts: Share) -> Share:
    """Equal values become one object."""
    pooled = cache(share_parts)

    def share(value: object) -> object:
        try:
            return pooled(value)
        except TypeError:  # it holds something that can change
            return share_parts(value)

    return share
