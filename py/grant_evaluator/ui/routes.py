"""The addresses of the screens."""

import importlib
from typing import NamedTuple

from grant_evaluator.ui.view import Screen, View


class Route(NamedTuple):
    title: str
    # The module under ui/ whose `screen` draws it.
    module: str
    # The link in the header that it belongs to.
    section: str = ""
    in_a_packet: bool = False
    # The action that does a slow screen's work on arrival, so that it shows progress.
    prepared_by: str = ""


ROUTES = {
    "score": Route("Score", "score.screen", "score", in_a_packet=True),
    "memo": Route("Memo", "memo", "score", in_a_packet=True),
    "history": Route("History", "decide.history", "score", in_a_packet=True),
    "compare": Route("Compare", "compare.screen", "compare", in_a_packet=True),
    "side-by-side": Route("Side by side", "side_by_side", "compare", in_a_packet=True),
    "ask": Route("Ask next", "decide.ask", "compare"),
    "pack": Route("Board pack", "decide.pack", "compare", prepared_by="decide.packing.lay_out"),
    "letters": Route("Feedback letters", "decide.letters", "compare"),
    "panel": Route("Panel", "panel.screen", "panel"),
    "meet": Route("Meeting", "panel.meet", "panel"),
    "packet": Route("Your reviews", "panel.packet", "packet", in_a_packet=True),
    "look-back": Route("Look back", "look_back.screen", "look-back"),
    "forecasts": Route("Forecasts", "look_back.forecasts", "look-back"),
    "rubric": Route("Rubric", "rubric.screen", "rubric"),
    "guide": Route("Scoring guide", "rubric.guide", "rubric", in_a_packet=True),
    "rounds": Route("Rounds", "rounds", in_a_packet=True),
    "import": Route("Import", "import_preview", in_a_packet=True),
    "conflicts": Route("Conflicts", "conflicts", in_a_packet=True),
    "deleted": Route("Deleted proposals", "deleted"),
    "about": Route("About", "about", "about", in_a_packet=True),
}


def href(*route: str) -> str:
    return "#/" + "/".join(route)


def route_of(address: str) -> tuple[str, ...]:
    return tuple(part for part in address.removeprefix("#").split("/") if part)


def current(view: View) -> Route:
    """Return the route that the address names, or the first screen if it names none."""
    named = ROUTES.get(view.route[0]) if view.route else None
    if view.round.packet_for is None:
        return named if named and named.section != "packet" else ROUTES["score"]
    if named is ROUTES["rubric"]:
        return ROUTES["guide"]
    return named if named and named.in_a_packet else ROUTES["packet"]


def screen_of(route: Route) -> Screen:
    # Imported on first use, so that no feature slows the start.
    screen: Screen = importlib.import_module(f"{__package__}.{route.module}").screen
    return screen
