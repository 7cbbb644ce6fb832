"""The Panel screen, which opens at the stage that the round has reached."""

from htpy import Node

from grant_evaluator.core.panel.overlap import overlap
from grant_evaluator.core.panel.roster import has_assignments
from grant_evaluator.ui.panel import agreement, assign, progress, reviewers, send
from grant_evaluator.ui.view import Screen, View

_SCREENS: dict[str, Screen] = {
    "reviewers": reviewers.screen,
    "assign": assign.screen,
    "send": send.screen,
    "progress": progress.screen,
    "agreement": agreement.screen,
}


def screen(view: View) -> Node:
    round_, named = view.round, "".join(view.route[1:2])
    if not round_.has_panel:
        return reviewers.screen(view)
    if named in _SCREENS:
        return _SCREENS[named](view)
    if has_assignments(round_):
        return progress.screen(view)
    return agreement.screen(view) if any(overlap(round_).units.values()) else reviewers.screen(view)
