"""The report of the look back, as it will be downloaded."""

import htpy as h
from htpy import Node

from grant_evaluator.files.look_back.report import has_findings, report
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button, checkbox
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.look_back.pooling import pooled
from grant_evaluator.ui.look_back.state import LookingBack
from grant_evaluator.ui.trusted import rendered
from grant_evaluator.ui.view import View


def report_text(view: View) -> str:
    return report(view.round, view.now, pooled(view), public=view.state(LookingBack).is_public)


def share(view: View) -> Node:
    if not has_findings(view.round, pooled(view)):
        advice = "Once there are outcomes or scored forecasts, a report of them appears here."
        onward = parts.link_button("Record outcomes", *tabs.OUTCOMES, look="primary")
        return tabs.page(view, tabs.SHARE, tabs.invitation("Nothing to share yet", advice, onward))
    return tabs.page(
        view,
        tabs.SHARE,
        h.div(".card.stack.no-print")[
            h.div[
                checkbox(
                    "Leave out every name, title and amount",
                    ["look_back.findings.make_public"],
                    checked=view.state(LookingBack).is_public,
                ),
                h.small["Fit to post in public. The names of the rubric's dimensions stay in."],
            ],
            h.div(".row")[
                button("Download report", "look_back.findings.download_report", look="primary"),
                button("Copy as Markdown", "look_back.findings.copy_report"),
                button("Print", "view.print_page"),
            ],
        ],
        h.article(".card.document")[rendered(report_text(view), headings_down=1)],
    )
