"""The tables of docs/content.md, made from the content models."""

from collections.abc import Iterator

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from maid_server.authoring import OneOf, Shape
from maid_server.authoring.fields.describing import holds, title_of
from maid_server.authoring.fields.families import is_family, kinds_of
from maid_server.authoring.fields.models import Forms, fields_of, models_in
from maid_server.engine.text import listing


def reference(forms: Forms) -> str:
    """A table of fields for each section, followed by the mappings that it is the first to use."""
    return "\n".join(_reference_lines(forms))


def _reference_lines(forms: Forms) -> Iterator[str]:
    shown: dict[type[BaseModel], None] = {}
    for name, form in forms.items():
        if form.shape is Shape.SINGLE:
            shape = "One mapping."
        else:
            shape = "A list."
        key = ""
        if form.key:
            key = f" Entries are told apart by {listing(f'`{field}`' for field in form.key)}."
        heirs = "".join(f" An entry may also set any field of `{heir}`." for heir in form.heirs)
        yield from (f"### {name}", "", shape + key + heirs, "")
        for model in list(models_in(form.model, {})):
            if model not in shown:
                shown[model] = None
                if issubclass(model, OneOf) and not is_family(model):
                    continue  # its family's table has it
                if model is not form.model:
                    yield from (f"#### {title_of(model)}", "")
                if fields_of(model):
                    yield from _table(model, form.key)
                if issubclass(model, OneOf):
                    yield from _kinds_table(model)


def _kinds_table(family: type[OneOf]) -> Iterator[str]:
    """A row for each kind, and under it one for each of its own fields."""
    yield from (f"| {family.noun.capitalize()} | Field | Holds | Default | Meaning |", "|---|---|---|---|---|")
    for kind in kinds_of(family):
        own = {name: field for name, (_, field) in fields_of(kind).items() if name not in fields_of(family)}
        if family.tag:
            yield f"| `{kind.key}` | | | | {(kind.__doc__ or '').splitlines()[0]} |"
        else:
            yield f"| `{kind.key}` | | {_cells(own.pop(kind.key))}"
        for name, field in own.items():
            yield f"| | `{name}` | {_cells(field)}"
    yield ""


def _cells(field: FieldInfo) -> str:
    meaning = (field.description or "").replace("|", "\\|")
    return f"{holds(field.rebuild_annotation())} | {_default(field)} | {meaning} |"


def _table(model: type[BaseModel], key: tuple[str, ...]) -> Iterator[str]:
    yield from ("| Field | Holds | Default | Meaning |", "|---|---|---|---|")
    fields = {name: field for name, (_, field) in fields_of(model).items()}
    for name in sorted(fields, key=lambda name: name not in key):
        yield f"| `{name}` | {_cells(fields[name])}"
    yield ""


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = getattr(field.default, "value", field.default)
    if isinstance(value, bool):
        return f"`{str(value).lower()}`"
    if isinstance(value, float):
        return f"`{value:g}`"
    if isinstance(value, int | str) and value != "":
        return f"`{value}`"
    return ""
