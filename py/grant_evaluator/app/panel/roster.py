"""Adding, naming and removing reviewers."""

import re
from collections.abc import Mapping

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core import words
from grant_evaluator.core.names import HIDE_NAMES
from grant_evaluator.core.panel.roster import SITTING_OUT, is_started, sitting_out
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import assigned_field, score_field
from grant_evaluator.core.round import SETTINGS, reviewer_field
from grant_evaluator.files.tables.typed_text import folded
from grant_evaluator.ui.panel.reviewers import NEW_NAMES

_LONGEST_NAME = 200
_MOST_REVIEWERS = 500
_BETWEEN_NAMES = re.compile(r"[\n;]")


def _name(text: str) -> str:
    name = words.one_line(checked_text(text))
    if len(name) > _LONGEST_NAME:
        raise Problem(
            f"{words.quoted(name, 30)} is too long for a name.", "Put one name on each line."
        )
    return name


@action
def add(app: App, form: Mapping[str, str]) -> None:
    names = {folded(name): name for name in map(_name, _BETWEEN_NAMES.split(form["names"])) if name}
    if not names:
        raise Problem("There is no name to add.", "Type one on each line.")
    taken = {folded(name) for name in app.round.reviewers.values()}
    new = [name for key, name in names.items() if key not in taken]
    if not new:
        raise Problem(
            "Everyone named is on the panel already.", "Tell namesakes apart with an initial."
        )
    if len(new) + len(app.round.reviewers) > _MOST_REVIEWERS:
        raise Problem(f"A panel has at most {_MOST_REVIEWERS} reviewers.", "Check what was pasted.")
    settings = {reviewer_field(app.new_id()): name for name in new}
    there = len(names) - len(new)
    done = f"Added {words.count(len(new), 'reviewer')}." + (
        f" {there} already listed." if there else ""
    )
    # Stored now, so that giving their name later does not make the officer a reviewer.
    app.change({SETTINGS: {**settings, SITTING_OUT: sorted(sitting_out(app.round))}}, done)
    app.go("panel", "reviewers", focus=NEW_NAMES, replace=True)


@action
def rename(app: App, reviewer: str, text: str) -> None:
    name, others = _name(text), {**app.round.reviewers}
    if others.pop(reviewer, None) is None:
        return  # Another tab has removed them.
    if not name and reviewer != app.me:
        raise Problem("A reviewer needs a name.", "Type one, or remove them.")
    if name and folded(name) in map(folded, others.values()):
        raise Problem(f"There is another {name} on the panel.", "Tell them apart with an initial.")
    out = sorted(sitting_out(app.round))
    app.change({SETTINGS: {reviewer_field(reviewer): name, SITTING_OUT: out}})


@action
def set_reviewing(app: App, reviewer: str, ticked: str) -> None:
    out = sitting_out(app.round)
    app.change({SETTINGS: {SITTING_OUT: sorted(out - {reviewer} if ticked else out | {reviewer})}})


@action
def remove(app: App, reviewer: str) -> None:
    round_ = app.round
    name = round_.reviewer_name(reviewer)
    theirs = [p for p in round_.with_deleted if reviewer in p.reviews]
    if any(is_started(proposal.review(reviewer)) for proposal in theirs):
        way_out = (
            "Untick “Takes assignments” and assign again: what they have not begun goes to others."
        )
        raise Problem(f"{name} has given scores or notes, which stay on record.", way_out)
    if any(not proposal.review(reviewer).counts for proposal in theirs):
        cause = f"{name} has a conflict of interest, which stays on record."
        raise Problem(cause, "Lift it first, or untick “Takes assignments” instead.")
    cleared = {assigned_field(reviewer): None}
    changes = {SETTINGS: {reviewer_field(reviewer): None}} | {p.id: cleared for p in theirs}
    app.change(changes, f"Removed {name}.")
    app.view.focus = "main"


@action
def clear_my_scores(app: App) -> None:
    changes = {
        p.id: dict.fromkeys(score_field(app.me, i) for i in p.review(app.me).scores)
        for p in app.round.proposals
    }
    app.change(changes, "Your scores are cleared. Each proposal's history keeps them.")
    app.view.focus = "main"


@action
def hide_names(app: App, ticked: str) -> None:
    app.change({SETTINGS: {HIDE_NAMES: bool(ticked) or None}})
