"""Claims as they are saved: by the names of their fields, so that a new field with a default needs no upgrade."""

from collections.abc import Iterable, Mapping
from sys import intern
from typing import Any, Final

import msgspec
from msgspec.structs import astuple

from maid_server.minds.store.claims import SAVED_FIELDS, Claim

_DEFAULTS: Final = {field.name: field.default for field in msgspec.structs.fields(Claim)}
_decode_page: Final = msgspec.msgpack.Decoder(tuple[tuple[str, ...], list[list[Any]]]).decode


def claim_to_fields(claim: Claim) -> dict[str, Any]:
    """Its saved fields, less those that have their default."""
    fields = zip(SAVED_FIELDS, astuple(claim), strict=False)
    return {name: value for name, value in fields if value != _DEFAULTS[name]}


def claim_from_fields(fields: Mapping[str, Any]) -> Claim:
    """A field that claims no longer have is passed over."""
    return Claim(**{name: _restored(value) for name, value in fields.items() if name in SAVED_FIELDS})


def encode_claims(claims: Iterable[Claim]) -> bytes:
    """The names once, then a row of values for each claim."""
    width = len(SAVED_FIELDS)
    return msgspec.msgpack.encode((SAVED_FIELDS, [astuple(claim)[:width] for claim in claims]))


def decode_claims(data: bytes) -> list[Claim]:
    names, rows = _decode_page(data)
    columns = [_restored_column(column) for column in zip(*rows, strict=True)]
    if names == SAVED_FIELDS and rows:
        return list(map(Claim, *columns))
    return [claim_from_fields(dict(zip(names, row, strict=True))) for row in zip(*columns, strict=True)]


def _restored_column(values: tuple[Any, ...]) -> list[Any]:
    """One field of many claims. Its equal values share one object."""
    if type(values[0]) is list:
        return [_restored(value) if value else () for value in values]
    shared = {value: _restored(value) for value in set(values)}
    return list(map(shared.__getitem__, values))


def _restored(value: Any) -> Any:
    """Equal strings share one object, and a list is a tuple again."""
    if type(value) is str:
        return intern(value)
    if type(value) is list:
        return tuple(map(_restored, value))
    return value
