"""The Look back screen: its findings, its outcomes or its report."""

from htpy import Node

from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.look_back.findings import findings
from grant_evaluator.ui.look_back.outcomes import outcomes
from grant_evaluator.ui.look_back.share import share
from grant_evaluator.ui.view import Screen, View

_PAGES: dict[tuple[str, ...], Screen] = {tabs.OUTCOMES: outcomes, tabs.SHARE: share}


def screen(view: View) -> Node:
    return _PAGES.get(view.route[:2], findings)(view)
