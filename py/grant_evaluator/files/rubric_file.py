"""A rubric as a JSON file."""

import json
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from grant_evaluator.core import rubric as fields
from grant_evaluator.core import words
from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.exact import exact, plain
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Scale, dimension_field, weight_field
from grant_evaluator.core.rubric_change import checked_scale, effects, replacing
from grant_evaluator.files import schema
from grant_evaluator.files.overlay import derived_id, with_values
from grant_evaluator.files.plan import Choices, Desk, Plan, ask
from grant_evaluator.resources import rubric_text

CONVERSIONS = {
    "convert": "Convert them in proportion, to the nearest step",
    "keep": "Keep the same numbers, and clear those that no longer fit",
}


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


@dataclass(frozen=True)
class RubricFile:
    name: str
    document: Values

    @classmethod
    def read(cls, name: str, document: Values) -> "RubricFile":
        schema.check(document, "rubric")
        _check_sense(document)
        return cls(name, document)

    def plan(self, desk: Desk, choices: Choices) -> Plan:
        round_ = desk.round
        if round_.packet_for:
            raise Problem(
                "A packet's rubric cannot be changed.", "Ask whoever sent it for a new one."
            )
        values = rubric_values(self._with_ids_of(round_))
        prompt = "The scale is different. What should happen to the scores already given?"
        question = ask(choices, "scores", prompt, CONVERSIONS, "convert")
        changes = replacing(round_, values, convert=question.answer == "convert")
        after = with_values(round_, changes, desk.stamp(self.name))
        rubric = after.rubric
        what = (
            f"{words.count(len(rubric.dimensions), 'dimension')}, {words.scale_text(rubric.scale)}"
        )
        notices = [f"This round's rubric becomes “{rubric.name or self.name}”: {what}."]
        has_kept_scores = any(
            rubric.by_id.keys() & review.scores
            for p in round_.proposals
            for review in p.reviews.values()
        )
        questions = [question] if has_kept_scores and rubric.scale != round_.rubric.scale else []
        return Plan(round_, after, desk.me, notices + effects(round_, after), questions)

    def _with_ids_of(self, round_: Round) -> Values:
        """Give a dimension the id that its name has in the round, so that its scores follow."""
        entries = self.document["dimensions"]
        given = {entry.get("id") for entry in entries}
        free = {d.name.casefold(): d.id for d in round_.rubric.dimensions if d.id not in given}
        matched = [
            {**entry, "id": free[name]} if (name := entry["name"].casefold()) in free else entry
            for entry in entries
        ]
        return {**self.document, "dimensions": matched}


def _check_sense(document: Values) -> None:
    scale = Scale.of(rubric_values(document)[fields.SCALE])
    entries = document["dimensions"]
    if not any(entry.get("weight", 1) for entry in entries):
        raise schema.fault("Every weight is 0, and at least one must be more.", "dimensions")
    names = [entry["name"].casefold() for entry in entries]
    for number, entry in enumerate(entries):
        place = f"dimensions[{number}]"
        if names.index(names[number]) != number:
            raise schema.fault(f"Two dimensions are named “{entry['name']}”.", place)
        guides = entry.get("guides") if isinstance(entry.get("guides"), dict) else {}
        marks = [("guides", Fraction(score)) for score in guides]
        marks += [] if entry.get("floor") is None else [("floor", exact(entry["floor"]))]
        for name, score in marks:
            if not scale.holds(score):
                cause = f"{words.short(score)} is outside the scale, {scale.min} to {scale.max}."
                raise schema.fault(cause, f"{place}.{name}")
