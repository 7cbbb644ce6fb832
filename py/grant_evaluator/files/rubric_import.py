"""Planning the import of a rubric file into the open round."""

from dataclasses import dataclass
from fractions import Fraction

from grant_evaluator.core import rubric as fields
from grant_evaluator.core import words
from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.exact import exact
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.rubric_change import CONVERSIONS, effects, replacing
from grant_evaluator.files import schema
from grant_evaluator.files.overlay import with_values
from grant_evaluator.files.plan import Choices, Desk, Plan, ask
from grant_evaluator.files.rubric_file import require_a_weight, rubric_values


@dataclass(frozen=True)
class RubricFile:
    name: str
    document: Values

    @classmethod
    def read(cls, name: str, document: Values) -> "RubricFile":
        document = _as_meant(document)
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


def _as_meant(value: Value) -> Value:
    """Rubric files are written by hand: take null as "not given", and "Lower" as "lower"."""
    if isinstance(value, list):
        return [_as_meant(item) for item in value]
    if not isinstance(value, dict):
        return value
    given = {name: _as_meant(item) for name, item in value.items() if item is not None}
    if isinstance(better := given.get("better"), str):
        given["better"] = better.strip().lower()
    return given


def _check_sense(document: Values) -> None:
    scale = Scale.of(rubric_values(document)[fields.SCALE])
    entries = document["dimensions"]
    require_a_weight((entry.get("weight", 1) for entry in entries), "dimensions")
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
