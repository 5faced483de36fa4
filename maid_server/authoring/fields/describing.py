"""The declared fields for people and their editors: a JSON Schema, and what each holds in words."""

import json
from enum import Enum
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import CoreSchema, core_schema

from maid_server.authoring.fields.families import FAMILY_MARK, OneOf, is_family, kinds_of
from maid_server.authoring.fields.models import Forms, arms, is_list, is_mapping, is_model, models_in
from maid_server.authoring.fields.schema import Hour, Ref, Shape
from maid_server.engine.text import listing

_PLAIN = {str: "text", int: "whole number", float: "number", bool: "true or false"}


class _AsTyped(GenerateJsonSchema):
    """Allows what the reader does: a number where text is wanted, and text for a value that has a shorthand."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": ["string", "number"]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        inner = super().function_before_schema(schema)
        if inner.get("type") == "object" and "properties" not in inner:  # a tally, or a list to count
            return {**inner, "type": ["object", "array"]}
        if inner.get("type") in ("object", "number", "integer", "array"):
            return {**inner, "type": [inner["type"], "string"]}
        if "anyOf" in inner:
            return {"anyOf": [*inner["anyOf"], {"type": "string"}]}
        if "$ref" in inner:
            return {"anyOf": [inner, {"type": "string"}]}
        return inner

    def field_title_should_be_set(self, schema: CoreSchema | Any) -> bool:
        return False


def json_schema(forms: Forms) -> JsonSchemaValue:
    """A schema for any one content file."""
    families = [model for form in forms.values() for model in models_in(form.model, {}) if is_family(model)]
    kinds = {family: kinds_of(family) for family in families if issubclass(family, OneOf)}
    models = [form.model for form in forms.values()] + [kind for each in kinds.values() for kind in each]
    refs, schema = models_json_schema([(model, "validation") for model in models], schema_generator=_AsTyped)
    schema = json.loads(json.dumps(schema).replace(f'"{FAMILY_MARK}":', '"$ref":'))
    for family, members in kinds.items():
        choices = [refs[kind, "validation"] for kind in members]
        if family.tag:
            choices = [refs[kind, "validation"] | {"properties": {kind.tag: {"const": kind.key}}} for kind in members]
        schema["$defs"][family.__name__] = {"anyOf": choices}
    entries = {name: refs[form.model, "validation"] for name, form in forms.items()}
    bodies = {name: schema["$defs"][entry["$ref"].rpartition("/")[2]] for name, entry in entries.items()}
    for name, form in forms.items():
        if form.inherits:  # anything but the key may come from there
            legacy = {field: part for field, part in bodies[name]["properties"].items() if field not in form.key}
            bodies[form.inherits[1]]["properties"] = legacy | bodies[form.inherits[1]]["properties"]
            bodies[name]["required"] = list(form.key)
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "MAID content",
        "type": ["object", "null"],
        "properties": {
            name: entry if forms[name].shape is Shape.SINGLE else {"type": ["array", "null"], "items": entry}
            for name, entry in entries.items()
        },
        "patternProperties": {"^x-": {}},
        "additionalProperties": False,
        **schema,
    }


def title_of(model: type[BaseModel]) -> str:
    return model.__name__.removesuffix("Spec")


def holds(annotation: Any) -> str:
    """What a field may hold, in a few words."""
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if origin is Annotated:
        return _marked(arguments[0], arguments[1:])
    if len(arms(annotation)) != 1 or type(None) in arguments:
        return listing(dict.fromkeys(holds(arm) for arm in arguments if arm is not type(None)), "or")
    if origin is Literal or (isinstance(annotation, type) and issubclass(annotation, Enum)):
        return listing((f"`{getattr(each, 'value', each)}`" for each in arguments or annotation), "or")
    if is_mapping(annotation):
        return f"mapping from {holds(arguments[0])} to {holds(arguments[1])}"
    if is_list(annotation):
        return f"list of {holds(arguments[0])}"
    if is_model(annotation):
        return title_of(annotation)
    return _PLAIN.get(annotation, "anything")


def _marked(annotation: Any, marks: tuple[Any, ...]) -> str:
    if get_args(Hour)[-1] in marks:
        return "time of day"
    if ref := next((mark for mark in marks if isinstance(mark, Ref)), None):
        named = listing([f"id in {listing(ref.sections, 'or')}", *(f"`{word}`" for word in ref.also)], "or")
        if ref.local:
            named = "role or id"
        return holds(annotation).replace("text", named)
    limits = [limit for mark in marks for limit in getattr(mark, "metadata", [mark])]
    low, high = (next((getattr(each, name) for each in limits if hasattr(each, name)), None) for name in ("ge", "le"))
    if low is None:
        return holds(annotation)
    if high is None or high >= 1e6:
        return f"{holds(annotation)} from {low:,}"
    return f"{holds(annotation)} from {low:,} to {high:,}"
