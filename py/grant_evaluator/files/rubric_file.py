"""A rubric as a JSON file."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable

from grant_evaluator.core import rubric as fields
from grant_evaluator.core import words
from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.exact import plain
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Scale, dimension_field, weight_field
from grant_evaluator.core.rubric_change import checked_scale
from grant_evaluator.files import schema
from grant_evaluator.files.overlay import derived_id
from grant_evaluator.resources import rubric_text


def default_rubric() -> Values:
    return rubric_values(json.loads(rubric_text("default.json")))


def rubric_document(round_: Round) -> dict[str, Value]:
    rubric = round_.rubric
    dimensions = [{"id": i, **round_.log.values[dimension_field(i)]} for i in rubric.by_id]
    return {"name": rubric.name, "scale": rubric.scale.value, "dimensions": dimensions}


def rubric_json(round_: Round) -> bytes:
    document = rubric_document(round_)
    for entry, dimension in zip(document["dimensions"], round_.rubric.dimensions, strict=True):
        entry["weight"] = plain(dimension.weight)
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()


def rubric_values(document: Values) -> dict[str, Value]:
    """Turn a rubric that has passed its schema into a round's fields."""
    scale = checked_scale(Scale.of(document["scale"])) if "scale" in document else Scale()
    values = {fields.NAME: document.get("name", ""), fields.SCALE: scale.value}
    order: list[str] = []
    given_ids = {entry.get("id") for entry in document["dimensions"]}
    for number, entry in enumerate(document["dimensions"]):
        place = f"dimensions[{number}]"
        dimension_id = entry.get("id") or id_for(entry["name"], {*given_ids, *order})
        if dimension_id in order:
            raise schema.fault(f"Two dimensions have the id “{dimension_id}”.", place)
        order.append(dimension_id)
        values[dimension_field(dimension_id)] = _wording(entry, scale, place)
        values[weight_field(dimension_id)] = entry.get("weight", 1)
    return {**values, fields.ORDER: order}


def _wording(entry: Values, scale: Scale, place: str) -> Value:
    wording = {name: value for name, value in entry.items() if name not in {"id", "weight"}}
    guides = wording.get("guides")
    if isinstance(guides, list):
        if len(guides) != scale.steps + 1:
            cause = f"There are {len(guides)} guides for {scale.steps + 1} scores."
            raise schema.fault(cause, f"{place}.guides")
        wording["guides"] = {
            words.short(s, 3): g for s, g in zip(scale.scores, guides, strict=True)
        }
    return wording


def id_for(name: str, taken: Collection[str | None]) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = re.sub(r"[^a-z0-9]+", "-", letters).strip("-")[:40]
    candidate = readable or derived_id(name)
    while candidate in taken:
        candidate = f"{readable}-{derived_id(candidate)}"
    return candidate


def require_a_weight(weights: Iterable[float], place: str) -> None:
    if not any(weights):
        raise schema.fault("Every weight is 0, and at least one must be more.", place)
