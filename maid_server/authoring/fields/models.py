"""The declared sections as the checker sees them, and what can be learnt from their models' annotations."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from maid_server.authoring.fields.families import OneOf, is_family, kinds_of
from maid_server.authoring.fields.schema import Ref, Schema, Shape, Spec
from maid_server.authoring.files.trees import Trail, Tree


@dataclass(frozen=True)
class Form:
    """A section without its functions, so that another process can check content against it."""

    name: str
    shape: Shape
    key: tuple[str, ...]
    inherits: tuple[str, str] | None
    required: bool
    nests: str | None
    parts: tuple[type[Spec], ...]
    heirs: tuple[str, ...]
    """The sections whose entries take defaults from this one's."""
    kinds: tuple[type[Spec], ...] = ()
    """The kinds of every family, so that the other process imports them all."""

    @property
    def model(self) -> type[Spec]:
        return joined(self.name, self.parts)

    @cached_property
    def noun(self) -> str:
        """What one entry is called."""
        if self.shape is Shape.SINGLE:
            return self.name
        return self.name.removesuffix("s").replace("npc", "NPC")

    def key_of(self, entry: Tree) -> str:
        """What identifies an entry: its key fields, or all of it in a section that has none."""
        if self.shape is Shape.SINGLE:
            return ""
        if not self.key:
            return hashlib.sha256(repr(entry).encode()).hexdigest()[:12]
        return "/".join(str(entry.get(field, "")) for field in self.key)


Forms = dict[str, Form]


def forms_of(schema: Schema) -> Forms:
    sections = schema.sections.values()
    kinds = tuple(kind for family in OneOf.__subclasses__() for kind in kinds_of(family))
    return {
        section.name: Form(
            section.name,
            section.shape,
            section.key,
            section.inherits,
            section.required,
            section.nests,
            tuple(facet.model for facet in section.facets),
            tuple(heir.name for heir in sections if heir.inherits and heir.inherits[1] == section.name),
            kinds,
        )
        for section in sections
    }


@cache
def joined(name: str, parts: tuple[type[Spec], ...]) -> type[Spec]:
    """One model that is an instance of all of `parts`, with their fields in order."""
    bases: list[type[Spec]] = []
    for part in parts:
        if not any(issubclass(base, part) for base in bases):
            extended = [base for base in bases if issubclass(part, base)]
            place = bases.index(extended[0]) if extended else len(bases)
            bases = [base for base in (*bases[:place], part, *bases[place:]) if base not in extended]
    return type(name, tuple(reversed(bases)) or (Spec,), {"__module__": __name__})


@cache
def fields_of(model: type[BaseModel]) -> dict[str, tuple[str, FieldInfo]]:
    """A model's fields by their names in YAML, each with its name in Python."""
    if not model.__pydantic_fields_complete__:
        model.model_rebuild()
    return {field.alias or name: (name, field) for name, field in model.model_fields.items()}


def is_model(annotation: Any) -> bool:
    return get_origin(annotation) is None and isinstance(annotation, type) and issubclass(annotation, BaseModel)


def is_mapping(annotation: Any) -> bool:
    return get_origin(annotation) in (dict, Mapping)


def is_list(annotation: Any) -> bool:
    return isinstance(get_origin(annotation), type) and not is_mapping(annotation)


def arms(annotation: Any) -> list[Any]:
    """The plain types that an annotation allows."""
    origin = get_origin(annotation)
    if origin is Annotated:
        return arms(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [arm for each in get_args(annotation) for arm in arms(each)]
    if annotation is type(None):
        return []
    return [annotation]


def types_at(model: Any, trail: Trail) -> list[Any]:
    """The plain types allowed at `trail` within `model`. A family comes with its kinds."""
    found = arms(model)
    for step in trail:
        below = []
        for arm in found:
            if is_model(arm) and step in fields_of(arm):
                below += arms(fields_of(arm)[str(step)][1].annotation)
            elif is_mapping(arm) and isinstance(step, str):
                below += arms(get_args(arm)[1])
            elif is_list(arm) and isinstance(step, int):
                below += arms(get_args(arm)[0])
        kinds = [kind for family in filter(is_family, below) for kind in kinds_of(family)]
        found = list(dict.fromkeys(below + kinds))
    return found


def names_at(model: Any, trail: Trail) -> list[str]:
    """The fields that may be written at `trail` within `model`."""
    return list(dict.fromkeys(name for arm in types_at(model, trail) if is_model(arm) for name in fields_of(arm)))


def models_in(annotation: Any, found: dict[type[BaseModel], None]) -> dict[type[BaseModel], None]:
    """Add to `found` every model that `annotation` reaches."""
    if not is_model(annotation):
        for argument in get_args(annotation):
            models_in(argument, found)
    elif annotation not in found:
        found[annotation] = None
        for _, field in fields_of(annotation).values():
            models_in(field.annotation, found)
        if is_family(annotation):
            for kind in kinds_of(annotation):
                models_in(kind, found)
    return found


def salt_of(forms: Forms) -> str:
    """Changes when the code that gives content its meaning does, so that all of it is applied again."""
    return _salt(version("maid-server"), *forms.values())


@cache
def _salt(release: str, *forms: Form) -> str:
    declared: list[object] = [release]
    models: dict[type[BaseModel], None] = {}
    for form in forms:
        declared.append((form.name, form.key))
        models_in(form.model, models)
    for model in models:
        for name, (_, field) in fields_of(model).items():
            declared.append((name, field.default if isinstance(field.default, str | int | float) else None))
    return hashlib.sha256(repr(declared).encode()).hexdigest()


def references(spec: BaseModel, trail: Trail = ()) -> Iterator[tuple[Trail, str, Ref]]:
    """Each key that a validated entry names in a field marked with `Ref`, less its `also` and local names."""
    for written, name, annotation in _referring_fields(type(spec)):
        if name in spec.model_fields_set:
            for place, key, ref in _references(annotation, getattr(spec, name), (*trail, written), None):
                if not (ref.local and isinstance(spec, Spec) and key in spec.local_names()):
                    yield place, key, ref


@cache
def _referring_fields(model: type[BaseModel]) -> list[tuple[str, str, Any]]:
    fields = [(written, name, field.rebuild_annotation()) for written, (name, field) in fields_of(model).items()]
    return [field for field in fields if _may_refer(field[2])]


def _may_refer(annotation: Any) -> bool:
    return isinstance(annotation, Ref) or is_model(annotation) or any(map(_may_refer, get_args(annotation)))


def _references(annotation: Any, value: Any, trail: Trail, ref: Ref | None) -> Iterator[tuple[Trail, str, Ref]]:
    if isinstance(value, BaseModel):
        yield from references(value, trail)
        return
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if origin is Annotated:
        marked = next((mark for mark in arguments if isinstance(mark, Ref)), ref)
        yield from _references(arguments[0], value, trail, marked)
    elif origin in (Union, UnionType):
        yield from dict.fromkeys(found for arm in arguments for found in _references(arm, value, trail, ref))
    elif isinstance(value, str):
        if ref and value and annotation is str and value not in ref.also:
            yield trail, value, ref
    elif isinstance(value, Mapping):
        for key, part in value.items() if is_mapping(annotation) else ():
            step = str(getattr(key, "value", key))
            yield from _references(arguments[0], key, (*trail, step), None)
            yield from _references(arguments[1], part, (*trail, step), ref)
    elif isinstance(value, list | tuple | set | frozenset) and is_list(annotation):
        fixed = origin is tuple and ... not in arguments and len(arguments) == len(value)
        for index, part in enumerate(value):
            yield from _references(arguments[index if fixed else 0], part, (*trail, index), ref)
