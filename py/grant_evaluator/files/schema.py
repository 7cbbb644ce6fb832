"""Checking JSON against the schemas, with faults told in plain words."""

import json
from functools import cache
from typing import TYPE_CHECKING

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.problem import Problem
from grant_evaluator.resources import rubric_text

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

WAY_OUT = "Correct it in the file, or download the file again from where it was made."

_TYPES = {
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "object": "a group of named fields",
    "array": "a list",
    "boolean": "true or false",
    "null": "null",
}


@cache
def schema(name: str) -> Values:
    loaded: Values = json.loads(rubric_text(f"{name}.schema.json"))
    return loaded


@cache
def _validator(name: str, definition: str) -> "Validator":
    # Slow to import, and only needed once a file is opened.
    from jsonschema import Draft202012Validator

    whole = schema(name)
    part = {**whole["$defs"][definition], "$defs": whole["$defs"]} if definition else whole
    return Draft202012Validator(part)


def check(value: Value, name: str, definition: str = "", place: str = "") -> None:
    """Check a value against a schema, or against one of its definitions."""
    error = next(_validator(name, definition).iter_errors(value), None)
    if error is not None:
        steps = (f"[{s}]" if isinstance(s, int) else f".{s}" for s in error.absolute_path)
        raise fault(_cause(error), place + "".join(steps))


def fault(cause: str, place: str) -> Problem:
    place = words.clipped(place.lstrip("."), 120)
    return Problem(cause, WAY_OUT, place=f"field {place}" if place else "")


def _cause(error: "ValidationError") -> str:
    rule: Value = error.validator_value
    instance: Value = error.instance
    found = words.clipped(json.dumps(instance, ensure_ascii=False), 40)
    described: Value = error.schema
    match error.validator:
        case "required":
            missing = next(name for name in rule if name not in instance)
            return f"“{missing}” is missing."
        case "type":
            wanted = words.listed(
                [_TYPES[t] for t in ([rule] if type(rule) is str else rule)], "or"
            )
        case "enum":
            wanted = words.listed([json.dumps(option) for option in rule], "or")
        case "const":
            wanted = json.dumps(rule)
        case "minimum":
            wanted = f"{rule:,} or more"
        case "maximum":
            wanted = f"at most {rule:,}"
        case "exclusiveMaximum":
            wanted = f"less than {rule:,}"
        case "minItems":
            return "The list is empty."
        case "maxItems" | "maxLength":
            return f"It is too long: {len(instance):,} against a limit of {rule:,}."
        case _:
            wanted = described.get("description", "something else")
    return f"It must be {wanted}, not {found}."
