"""Making the rubric one's own."""

from collections.abc import Mapping
from fractions import Fraction

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.typing import checked_text
from grant_evaluator.app.weights import ALL_ZERO
from grant_evaluator.core import limits, words
from grant_evaluator.core.edits import Stamp, Value
from grant_evaluator.core.exact import plain
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS, Changes
from grant_evaluator.core.rubric import ORDER, Scale, dimension_field, weight_field
from grant_evaluator.core.rubric_change import checked_scale, effects, replacing, rescaling
from grant_evaluator.files.download import Download, file_name
from grant_evaluator.files.numbers import read_number
from grant_evaluator.files.rubric_file import default_rubric, id_for, rubric_json
from grant_evaluator.ui.controls import field_id
from grant_evaluator.ui.rubric.changing import Pending, warning_dialog
from grant_evaluator.ui.rubric.wording import GUIDE, TEXTS

_LONGEST_NAME = 200
_FARTHEST_END = 1000
_WHY = "The rubric was changed"


def _checked_name(app: App, text: str, dimension_id: str = "") -> str:
    name = words.one_line(checked_text(text))
    if not 0 < len(name) <= _LONGEST_NAME:
        raise Problem("A dimension needs a name.", f"Give it one of up to {_LONGEST_NAME} letters.")
    others = [d.name.casefold() for d in app.round.rubric.dimensions if d.id != dimension_id]
    if name.casefold() in others:
        raise Problem(f"There is already a dimension named “{name}”.", "Choose another name.")
    return name


@action
def add(app: App, form: Mapping[str, str]) -> None:
    name, order = _checked_name(app, form["name"]), list(app.round.rubric.by_id)
    if len(order) >= limits.DIMENSIONS:
        raise Problem(
            f"A rubric holds at most {limits.DIMENSIONS} dimensions.", "Remove one first."
        )
    # Never the id of a removed dimension, whose old scores would come back under a new meaning.
    used = {field.rpartition("/")[2] for field in app.round.log.by_field}
    dimension_id = id_for(name, used)
    values = {dimension_field(dimension_id): {"name": name}, weight_field(dimension_id): 1}
    app.change({SETTINGS: {**values, ORDER: [*order, dimension_id]}}, f"Added “{name}”.")
    app.view.opened[field_id("wording", dimension_id)] = True
    app.view.focus = field_id("reword", dimension_id, "question")


@action
def reword(app: App, dimension_id: str, form: Mapping[str, str]) -> None:
    scale = app.round.rubric.scale
    old = app.round.log.values.get(dimension_field(dimension_id), {})
    new: dict[str, Value] = {name: checked_text(form[name]).strip() for name in TEXTS}
    new["name"] = _checked_name(app, form["name"], dimension_id)
    if new["name"] != old.get("name") and new["short"] == old.get("short"):
        new["short"] = ""  # It was short for the old name.
    new["guides"] = {
        key.removeprefix(GUIDE): checked_text(text).strip()
        for key, text in form.items()
        if key.startswith(GUIDE) and text.strip()
    }
    new["floor"] = _floor(form["floor"], scale)
    wording = {name: value for name, value in (old | new).items() if value not in ("", None, {})}
    app.change({SETTINGS: {dimension_field(dimension_id): wording}}, f"Saved “{new['name']}”.")
    app.view.opened.pop(field_id("wording", dimension_id), None)
    app.view.focus = field_id("weight", dimension_id)


def _floor(text: str, scale: Scale) -> float | None:
    """A floor may lie between two steps, as a panel's mean can."""
    if not text.strip():
        return None
    if not scale.holds(floor := read_number(text)):
        raise Problem("The floor is outside the scale.", f"Use {scale.min} to {scale.max}.")
    return plain(floor)


@action
def move(app: App, dimension_id: str, places: str) -> None:
    order = list(app.round.rubric.by_id)
    place = order.index(dimension_id) + int(places)
    if 0 <= place < len(order):
        order.remove(dimension_id)
        order.insert(place, dimension_id)
        app.change({SETTINGS: {ORDER: order}}, f"Moved to place {place + 1}.")
        app.view.focus = field_id("move", dimension_id, places)


@action
def remove(app: App, dimension_id: str) -> None:
    rubric = app.round.rubric
    rest = [dimension for dimension in rubric.dimensions if dimension.id != dimension_id]
    if not rest:
        raise Problem("A rubric needs at least one dimension.", "Add another one first.")
    if not any(dimension.weight for dimension in rest):
        raise ALL_ZERO
    values = {dimension_field(dimension_id): None, ORDER: [dimension.id for dimension in rest]}
    _offer(app, {SETTINGS: values}, f"Removed “{rubric.by_id[dimension_id].name}”.")


@action
def rescale(app: App, form: Mapping[str, str]) -> None:
    low, high = read_number(form["min"]), read_number(form["max"])
    if any(end.denominator > 1 or abs(end) > _FARTHEST_END for end in (low, high)):
        way_out = f"Use whole numbers up to {_FARTHEST_END:,}."
        raise Problem("The ends of the scale cannot be these.", way_out)
    scale = checked_scale(
        Scale(int(low), int(high), Fraction(form["step"]), form["better"] == "lower")
    )
    if scale != app.round.rubric.scale:
        changes = rescaling(app.round, scale, convert=form.get("scores", "convert") == "convert")
        _offer(app, changes, f"Scores are now {words.scale_text(scale)}.")


@action
def restore_default(app: App) -> None:
    _offer(
        app, replacing(app.round, default_rubric(), convert=True), "The nine dimensions are back."
    )


def _offer(app: App, changes: Changes, done: str) -> None:
    """Make a change at once, unless it touches scores: then first say what it will do."""
    if said := effects(app.round, app.round.edited(changes, "trial", Stamp(app.me, app.now))):
        pending = app.view.state(Pending)
        pending.changes, pending.done, pending.effects = changes, done, said
        app.open_dialog(warning_dialog)
    else:
        app.change(changes, done, _WHY)


@action
def confirm(app: App) -> None:
    pending = app.view.state(Pending)
    app.view.dialog = None
    app.change(pending.changes, pending.done, _WHY)
    app.view.forget(Pending)


@action
def download(app: App) -> None:
    name = file_name(app.round.rubric.name or "Our", " rubric.json")
    app.host.download(Download(name, rubric_json(app.round)))
