"""A memo as it will print."""

import htpy as h
from htpy import Node

from grant_evaluator.files.memo import memo
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.parts import back_link, no_such_proposal
from grant_evaluator.ui.trusted import rendered
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    proposal = view.routed_proposal
    if proposal is None:
        return no_such_proposal()
    return h.div(".narrow.stack")[
        h.div(".row.no-print")[
            back_link("Back to the proposal", "score", proposal.id),
            button("Download memo", "exporting.download_memo", proposal.id, look="push"),
            button("Print", "view.print_page", look="primary"),
        ],
        h.article(".card.document")[rendered(memo(view.round, proposal, view.now))],
    ]
