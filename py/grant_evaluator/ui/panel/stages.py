"""The stages of a panel's work, as links above each of its screens."""

import htpy as h
from htpy import Node

from grant_evaluator.ui import parts
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.view import View

STAGES = {
    "Reviewers": ("panel", "reviewers"),
    "Assign": ("panel", "assign"),
    "Send": ("panel", "send"),
    "Progress": ("panel", "progress"),
    "Meet": ("meet",),
    "Agreement": ("panel", "agreement"),
}


def stage(view: View, name: str, title: str, lead: str, *body: Node, tools: Node = None) -> Node:
    links = [
        h.a(href=href(*route), aria_current="page" if label == name else None)[label]
        for label, route in STAGES.items()
    ]
    return h.div(".panel.stack")[
        view.round.has_panel and h.nav(".stages.no-print", aria_label="Panel")[links],
        parts.heading(title, tools),
        lead and h.p(".quiet.intro")[lead],
        body,
    ]


def onward(label: str, name: str, look: str = "") -> Node:
    return parts.link_button(label, *STAGES[name], look=look)


def not_yet(advice: str, *tools: Node) -> Node:
    return h.div(".card.stack")[h.p[advice], h.div(".row")[tools]]


def name_of(view: View, reviewer: str) -> str:
    is_unnamed_me = reviewer == view.me and not view.round.reviewers.get(reviewer)
    return "You" if is_unnamed_me else view.round.reviewer_name(reviewer)


def share_bar(done: int, total: int, look: str = "") -> Node:
    share = f"{done / (total or 1):.1%}"
    return h.div(
        class_=["bar", look], style=f"--earned:{share};--possible:{share}", aria_hidden="true"
    )
