"""What changing a rubric does to the scores already given."""

from collections import Counter
from fractions import Fraction
from math import floor

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.exact import exact, plain
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import UNKNOWN, scored_dimension
from grant_evaluator.core.round import SETTINGS, Changes, Round, differences
from grant_evaluator.core.rubric import ORDER, SCALE, Scale, dimension_field, weight_field

MOST_STEPS = 10_000
CONVERSIONS = {
    "convert": "Convert them in proportion, to the nearest step",
    "keep": "Keep the same numbers, and clear those that no longer fit",
}


def checked_scale(scale: Scale) -> Scale:
    ends = f"{scale.min} to {scale.max}"
    if scale.min >= scale.max:
        raise Problem(f"The scale runs from {ends}.", "Make its first end the smaller one.")
    if (scale.max - scale.min) % scale.step or (scale.step * 1000).denominator > 1:
        cause = f"Steps of {words.short(scale.step, 6)} do not lead evenly from {ends}."
        raise Problem(cause, "Choose a step such as 1, 0.5 or 0.1.")
    if scale.steps > MOST_STEPS:
        raise Problem(f"The scale has more than {MOST_STEPS:,} steps.", "Choose a larger step.")
    return scale


def moved(score: Fraction, old: Scale, new: Scale, *, convert: bool) -> Fraction | None:
    """Carry a score to another scale. None means that it has no place there."""
    if not convert or not old.holds(score):
        return score if new.allows(score) else None
    in_proportion = new.worst + old.merit(score) * (new.best - new.worst)
    return new.min + floor((in_proportion - new.min) / new.step + Fraction(1, 2)) * new.step


def replacing(round_: Round, values: Values, *, convert: bool) -> Changes:
    """Put a whole rubric in place. Scores stay with their dimension, also a removed one."""
    gone = [i for i in round_.rubric.by_id if i not in values[ORDER]]
    scored = {scored_dimension(f) for p in round_.on_record.values() for f in p.log.by_field}
    removed = [*map(dimension_field, gone), *(weight_field(i) for i in gone if i not in scored)]
    scores = _moved_scores(round_, Scale.of(values[SCALE]), convert=convert)
    return {SETTINGS: {**dict.fromkeys(removed), **values}, **scores}


def rescaling(round_: Round, scale: Scale, *, convert: bool) -> Changes:
    """Change the scale, carrying scores, guides and floors over in the same way."""
    old = round_.rubric.scale
    settings: dict[str, Value] = {SCALE: scale.value}
    for dimension in round_.rubric.dimensions:
        guides: dict[str, str] = {}
        for score, text in dimension.guides:
            if (new := moved(score, old, scale, convert=convert)) is not None:
                key = words.short(new, 3)
                guides[key] = f"{guides[key]}; or: {text}" if key in guides else text
        wording = {**round_.log.values[dimension_field(dimension.id)], "guides": guides}
        if dimension.floor is not None:
            new = moved(dimension.floor, old, scale, convert=convert)
            wording["floor"] = None if new is None else plain(new)
        settings[dimension_field(dimension.id)] = wording
    scores = _moved_scores(round_, scale, convert=convert)
    return {SETTINGS: settings, **scores}


def _moved_scores(round_: Round, new: Scale, *, convert: bool) -> Changes:
    """Move the scores of removed dimensions too: they must fit if those come back."""
    old = round_.rubric.scale
    if new == old:
        return {}

    if any(scored_dimension(field) for _, field in round_.conflicts):
        cause = "The scale cannot change while two copies disagree on a score."
        raise Problem(cause, "Choose between them first.")

    def carried(value: Value) -> Value:
        if isinstance(value, dict):
            score = carried(value["score"])
            return None if score is None else {**value, "score": score}
        score = moved(exact(value), old, new, convert=convert)
        return None if score is None else plain(score)

    return {
        proposal.id: {
            field: carried(value)
            for field, value in proposal.log.values.items()
            if scored_dimension(field) and value != UNKNOWN.value
        }
        for proposal in round_.with_deleted
    }


def effects(before: Round, after: Round) -> list[str]:
    """Say what a change of rubric does to existing scores. Empty when it touches none."""
    given = Counter(
        dimension_id
        for proposal in before.proposals
        for field in proposal.log.values
        if (dimension_id := scored_dimension(field))
    )
    if not given:
        return []
    old, new = before.rubric, after.rubric
    said = [
        f"{d.name} is removed: its {words.count(given[d.id], 'score')} will no longer count."
        for d in old.dimensions
        if d.id not in new.by_id and given[d.id]
    ]
    added = [dimension for dimension in new.dimensions if dimension.id not in old.by_id]
    if unscored := [d.name for d in added if not given[d.id]]:
        said.append(f"{words.listed(unscored)} will be unknown on every proposal until scored.")
    if returning := [d.name for d in added if given[d.id]]:
        said.append(f"The scores once given on {words.listed(returning)} will count again.")
    said += [
        f"{d.name} is reworded: its {words.count(given[d.id], 'score')} will stand as given."
        for d in new.dimensions
        if given[d.id] and old.scale == new.scale and d.id in old.by_id
        if (d.guides, d.question) != (old.by_id[d.id].guides, old.by_id[d.id].question)
    ]
    changed = [
        now
        for _, field, _, now in differences(before, after)
        if scored_dimension(field) in new.by_id
    ]
    if converted := len(changed) - changed.count(None):
        said.append(f"{words.count(converted, 'score')} will be converted to the new scale.")
    if cleared := changed.count(None):
        said.append(f"{words.count(cleared, 'score')} will be cleared for not fitting the scale.")
    if reweighted := [d.name for d in new.dimensions if d.weight != old.by_id.get(d.id, d).weight]:
        said.append(f"Results will move with the new weight of {words.listed(reweighted)}.")
    if old.scale != new.scale:
        said.append(f"Results will be {words.scale_text(new.scale)}.")
    return said
