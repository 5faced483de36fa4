"""Open families of models: a field that holds any one of several kinds, to which a package or a pack can add.

A direct subclass of `OneOf` is a *family*, such as `Condition`. A class below it that adds fields is one of its
*kinds*, and defining it is all that registers it. Its first field is its `key`, and a mapping is read as the kind whose
key it has (`{carries: grease}`). In a family with a `tag`, each kind sets a `key` for that to name (`{when: hour}`).
"""

from functools import cache
from inspect import get_annotations
from typing import Any, ClassVar, NoReturn, Self, cast

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, InitErrorDetails, core_schema

from maid_server.authoring.fields.schema import Spec
from maid_server.engine.text import did_you_mean, listing

FAMILY_MARK = "x-family"
"""Stands for `$ref` until `describing` has defined each family, since pydantic refuses one that leads nowhere."""
_ALSO_CALLED = {"then": "do", "actions": "do", "effects": "do", "conditions": "if", "equals": "is"}
"""What builders from elsewhere write, for a hint."""


class OneOf(Spec):
    noun: ClassVar[str]
    """What one of the family is called in messages."""
    tag: ClassVar[str] = ""
    key: ClassVar[str] = ""
    in_order: ClassVar[tuple[str, ...]] = ()
    """The fields, of any of its kinds, that a builder may type without their names."""
    kinds: ClassVar[dict[str, type[Any]]]

    @classmethod
    def __pydantic_init_subclass__(cls, **arguments: Any) -> None:
        if is_family(cls):
            cls.kinds = {}
            return
        own_fields = [field.alias or name for name, field in cls.model_fields.items() if name in get_annotations(cls)]
        if own_fields and not cls.tag:
            cls.key = own_fields[0]
        if "key" in vars(cls):
            earlier = cls.kinds.get(cls.key, cls)
            if (earlier.__module__, earlier.__qualname__) != (cls.__module__, cls.__qualname__):
                raise ValueError(f"{earlier.__module__} already has a {cls.noun} called {cls.key!r}.")
            cls.kinds[cls.key] = cls

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type[BaseModel], handler: GetCoreSchemaHandler) -> CoreSchema:
        if is_family(cls):
            return core_schema.no_info_plain_validator_function(cls.read)
        return handler(source)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        if is_family(cls):
            return {FAMILY_MARK: f"#/$defs/{cls.__name__}"}
        return handler(schema)

    @classmethod
    def read(cls, written: Any) -> Self:
        """A mapping as the kind that it is. Raises ValueError if it is none, or is wrong for that kind."""
        if isinstance(written, cls):
            return written
        if not isinstance(written, dict) or not written:
            raise ValueError(f"each {cls.noun} should be a mapping, such as {{name: value}}")
        kind = cls._kind_of(written)
        cls._refuse_strange_fields(kind, written)
        return cast(Self, kind.model_validate(written))

    @classmethod
    @cache
    def field_names(cls) -> tuple[str, ...]:
        """As they are written."""
        return tuple(field.alias or name for name, field in cls.model_fields.items())

    def written(self) -> dict[str, Any]:
        """Plain data from which `read` makes its equal."""
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)

    @classmethod
    def _kind_by_tag(cls, written: dict[str, Any]) -> type[Any]:
        if cls.tag not in written:
            raise ValueError(f"needs '{cls.tag}', which is one of {listing(sorted(cls.kinds), 'or')}")
        key = str(written[cls.tag]).lower()
        if key not in cls.kinds:
            _refuse(cls.tag, cls._unknown(key))
        return cls.kinds[key]

    @classmethod
    def _kind_of(cls, written: dict[str, Any]) -> type[Any]:
        if cls.tag:
            return cls._kind_by_tag(written)
        named = [cls.kinds[field] for field in written if field in cls.kinds]
        if not named:
            field = next(iter(written))
            _refuse(field, cls._unknown(field))
        fitting = (kind for kind in named if written.keys() <= set(kind.field_names()))
        return next(fitting, named[0])

    @classmethod
    def _refuse_strange_fields(cls, kind: type[Any], written: dict[str, Any]) -> None:
        names = kind.field_names()
        for field in written:
            if field in names:
                continue
            if field in cls.kinds and not cls.tag:
                _refuse(field, f"'{kind.key}' and '{field}' are two {cls.noun}s. Make each an item of the list")
            meant = _ALSO_CALLED.get(field, field)
            hint = did_you_mean(meant, names) or f" Its fields are {listing(names)}."
            _refuse(field, f"the {cls.noun} '{kind.key}' has no field '{field[:60]}'.{hint}")

    @classmethod
    def _unknown(cls, key: str) -> str:
        hint = did_you_mean(key, cls.kinds) or f" There are {listing(sorted(cls.kinds))}."
        return f"there is no {cls.noun} '{key[:60]}'.{hint}"


def is_family(annotation: Any) -> bool:
    return isinstance(annotation, type) and OneOf in annotation.__bases__


def kinds_of(family: type[OneOf]) -> list[type[OneOf]]:
    """In the order of their keys, which is the same whatever was imported first."""
    return [family.kinds[key] for key in sorted(family.kinds)]


def _refuse(field: str, message: str) -> NoReturn:
    """Raise an error that is placed at one field, so that the file's line is that field's."""
    details = InitErrorDetails(type="value_error", loc=(field,), input=None, ctx={"error": ValueError(message)})
    raise ValidationError.from_exception_data("kind", [details])
