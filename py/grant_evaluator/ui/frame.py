"""The page around every screen."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.ui import routes
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.header import header
from grant_evaluator.ui.notices import notices
from grant_evaluator.ui.trusted import region
from grant_evaluator.ui.view import View


class Page(NamedTuple):
    title: str
    html: str


def page(view: View) -> Page:
    route = routes.current(view)
    proposal = view.routed_proposal
    title = [words.clipped(proposal.title)] if proposal else []
    behind_dialog = view.dialog is not None
    html = h.fragment[
        h.div("#page", inert=behind_dialog)[
            button("Skip to the content", "view.focus", "main", look="skip"),
            header(view, route),
            h.main("#main", tabindex="-1")[
                notices(view),
                h.div(id=f"screen-{route.module.replace('.', '-')}")[routes.screen_of(route)(view)],
            ],
        ],
        region("messages", _messages(view)),
        view.dialog and view.dialog(view),
    ]
    return Page(" · ".join([*title, route.title, "Grant Evaluator"]), str(html))


def _messages(view: View) -> Node:
    """Always on the page, because a screen reader only hears a live region that was there."""
    close = button("×", "view.dismiss", look="plain", aria_label="Dismiss")
    toast = None if view.busy or view.problem else view.toast
    return h.aside("#messages", aria_label="Messages")[
        h.div(aria_live="polite")[
            toast
            and h.div(".toast")[
                h.p[toast.text], toast.can_undo and button("Undo", "history.undo"), close
            ]
        ],
        view.problem is not None
        and h.div(".toast.danger", role="alert")[h.p[str(view.problem)], close],
        h.div("#busy.toast", hidden=not view.busy)[
            h.span(".spinner", role="progressbar", aria_labelledby="busy-text"),
            h.p("#busy-text")[view.busy],
        ],
    ]
