"""Which fields a record has, and what each may hold, as its schema says."""

import json
from collections.abc import Iterator
from functools import lru_cache

from grant_evaluator.core import rubric
from grant_evaluator.core.edits import ERASED, Value, Values, parts_of, path
from grant_evaluator.core.exact import CENTS, exact
from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.rubric_change import checked_scale
from grant_evaluator.files import schema

# Parts of a record that describe it, or are worked out from it: they are never stored.
NOT_SETTINGS = frozenset(
    {"format", "version", "exported_at", "id", "proposals", "history", "agreement"}
    | {"look_back_figures", "forecasters"}
)
NOT_PROPOSAL_FIELDS = frozenset({"id", "result"})

# The rubric is a list in a record, and a field for each dimension in its history.
_RUBRIC_FIELDS = {rubric.ORDER: "order", rubric.DIMENSIONS: "dimension"}


def _root(*, of_proposal: bool) -> Values:
    whole = schema.schema("record")
    root: Values = whole["$defs"]["proposal"] if of_proposal else whole
    return root


def _child(node: Values, name: str) -> Values | None:
    child: Values | None = node.get("properties", {}).get(name) or node.get("additionalProperties")
    return child


def _definition(node: Values) -> str:
    return str(node["$ref"].rpartition("/")[2])


def flattened(document: Values, *, of_proposal: bool, place: str = "") -> dict[str, Value]:
    """Turn the plain part of a record into fields. One that we do not know is kept whole."""
    skipped = NOT_PROPOSAL_FIELDS if of_proposal else NOT_SETTINGS
    stored = {name: value for name, value in document.items() if name not in skipped}
    return dict(_flattened(stored, _root(of_proposal=of_proposal), "", place))


def _flattened(group: Values, node: Values, prefix: str, place: str) -> Iterator[tuple[str, Value]]:
    for name, value in group.items():
        child = _child(node, name)
        field = prefix + path(name)
        if value is None:
            continue
        if child is None or child.get("type") != "object":
            yield field, value
        elif isinstance(value, dict):
            yield from _flattened(value, child, field + "/", f"{place}.{name}")
        else:
            raise schema.fault("It must be a group of named fields.", f"{place}.{name}")


@lru_cache(maxsize=4096)
def _kind(field: str, *, of_proposal: bool) -> str | None:
    """Name the definition that a field's values must meet, or None if we do not know it."""
    parts = parts_of(field)
    if field != path(*parts) or parts[0] in (NOT_PROPOSAL_FIELDS if of_proposal else NOT_SETTINGS):
        raise schema.fault("A record has no such field.", "")
    if of_proposal and field == ERASED:
        return "flag"
    if not of_proposal and (kind := _RUBRIC_FIELDS.get(path(*parts[:2]))):
        if len(parts) != (3 if kind == "dimension" else 2):
            raise schema.fault("A record has no such field.", "")
        schema.check(parts[-1], "record", "id")
        return kind
    node = _root(of_proposal=of_proposal)
    for depth, name in enumerate(parts, 1):
        if names := node.get("propertyNames"):
            schema.check(name, "record", _definition(names))
        child = _child(node, name)
        if child is None or "$ref" in child:
            if depth == len(parts):
                return _definition(child) if child else None
            break
        node = child
    raise schema.fault("A record has no such field.", "")


@lru_cache(maxsize=4096)
def _check_value(kind: str, value_json: str) -> None:
    """Remembers what has passed: a large round has thousands of scores and six values."""
    value = json.loads(value_json)
    schema.check(value, "record", kind)
    if kind == "amount" and (exact(value) * CENTS).denominator > 1:
        raise schema.fault(f"An amount has at most two decimals, not {value}.", "")
    if kind == "scale":
        checked_scale(Scale.of(value))
    if kind == "decision":
        checked_scale(Scale.of(value["made_on"]["scale"]))
    if kind == "dimension" and isinstance(value.get("guides"), list):
        raise schema.fault("In a history, guides are keyed by their score.", "guides")


def check_field(field: str, value: Value, *, of_proposal: bool) -> None:
    kind = _kind(field, of_proposal=of_proposal)
    if kind is not None and value is not None:
        _check_value(kind, json.dumps(value))
