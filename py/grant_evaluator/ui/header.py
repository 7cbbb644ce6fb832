"""The header: where to go, whether the work is saved, and the ways in and out."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.round import Round
from grant_evaluator.ui.controls import button, disclosure, select
from grant_evaluator.ui.routes import ROUTES, Route, href
from grant_evaluator.ui.trusted import region, remembered
from grant_evaluator.ui.view import View

FILE_INPUT = "import-file"
MENU = "more"


def header(view: View, route: Route) -> Node:
    sections = tuple(_sections(view.round, route))
    return h.header(".top")[
        h.span(".brand")["Grant Evaluator"],
        _round_switch(view),
        h.nav(aria_label="Main")[
            _links(sections, route.section),
            disclosure(view, MENU, "More", lambda: _menu(view), look="menu"),
        ],
        region("saved", h.small("#saved")[saved_text(view)]),
        _tools(can_add=view.round.packet_for is None, read_only=view.saving.read_only),
    ]


@remembered
def _links(sections: tuple[str, ...], current: str) -> Node:
    return [
        h.a(href=href(name), aria_current=name == current and "page")[ROUTES[name].title]
        for name in sections
    ]


@remembered
def _tools(*, can_add: bool, read_only: bool) -> Node:
    return h.div(".tools")[
        h.label(".button.file")[
            "Import file",
            h.input(id=FILE_INPUT, type="file", multiple=True, disabled=read_only),
        ],
        # A reviewer's backup is the very file that they send back, and is named so.
        button(
            "Download JSON", "exporting.download_json" if can_add else "panel.sending.download_mine"
        ),
        can_add and button("New proposal", "proposals.new", look="primary", disabled=read_only),
    ]


def _sections(round_: Round, route: Route) -> list[str]:
    """A feature gets its link once it has something to work on."""
    if round_.packet_for:
        return ["packet", "score", "compare", "rubric", "about"]
    looks_back = any(field.startswith("look_back/") for field in round_.log.values)
    in_use = {"panel": round_.has_panel, "look-back": looks_back}
    extra = [name for name, used in in_use.items() if used or name == route.section]
    return ["score", "compare", *extra, "rubric", "about"]


def _menu(view: View) -> Node:
    is_whole = view.round.packet_for is None
    links = {
        "rounds": "Rounds and storage",
        "panel": is_whole and "Review with other people",
        "look-back": is_whole and "Look back at outcomes",
        "deleted": is_whole and "Deleted proposals",
    }
    return [
        [h.a(href=href(name))[label] for name, label in links.items() if label],
        button("Undo the last change", "history.undo", look="plain", disabled=not view.can_undo),
    ]


def round_title(round_: Round) -> str:
    name = round_.name or "Unnamed round"
    reviewer = round_.packet_for
    return f"{name}: packet for {round_.reviewer_name(reviewer)}" if reviewer else name


def _round_switch(view: View) -> Node:
    if not view.other_rounds:
        return view.round.name and h.a(".round", href=href("rounds"))[view.round.name]
    rounds = sorted([view.round, *view.other_rounds], key=round_title)
    options = {round_.key: words.clipped(round_title(round_)) for round_ in rounds}
    return select(
        "round", options, view.round.key, ["rounds.switch"], aria_label="Round", class_="round"
    )


def saved_text(view: View) -> str:
    """Never says "Saved" unless it is true."""
    saving = view.saving
    if saving.read_only:
        return "Read-only"
    if not saving.all_saved:
        return "Not saved"
    if not (view.round.proposals or saving.backup):
        return "Stays in this browser"
    return f"Saved in this browser · {backup_text(view)}"


def backup_text(view: View) -> str:
    backup = view.saving.backup
    if backup is None:
        return "no backup yet"
    when = view.day(backup.at)
    when = "today" if when == words.day(view.now) else when
    changes = abs(view.round.edit_count - backup.edit_count)
    return f"last backup {when}" + (f", {words.count(changes, 'change')} since" if changes else "")
