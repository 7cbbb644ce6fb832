"""Deleted proposals, which can be restored until they are deleted for good."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button, cancel_dialog, dialog
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    deleted = view.round.deleted
    if not deleted:
        advice = "A proposal that you delete waits here until you delete it for good."
        return parts.empty(
            "No deleted proposals", advice, parts.link_button("Back to the proposals", "score")
        )
    return h.div(".narrow.stack")[
        parts.heading("Deleted proposals"),
        h.ul(".card.lines")[
            [
                h.li(".row")[
                    h.b[proposal.title],
                    button(
                        ["Restore", parts.unseen(f" {proposal.title}")],
                        "proposals.restore",
                        proposal.id,
                        look="push",
                    ),
                    button(
                        ["Delete for good", parts.unseen(f": {proposal.title}")],
                        "proposals.ask_to_erase",
                        proposal.id,
                        look="danger",
                    ),
                ]
                for proposal in deleted
            ]
        ],
    ]


def erase_dialog(view: View, proposal_id: str) -> Node:
    return dialog(
        f"Delete {words.quoted(view.round.on_record[proposal_id].title)} for good?",
        h.p[
            "Its text, scores, notes and history are erased from this browser, and this cannot "
            "be undone. Backups made earlier still hold them, but importing one will not bring "
            "it back into this round."
        ],
        h.div(".row")[
            cancel_dialog(), button("Erase it", "proposals.erase", proposal_id, look="danger")
        ],
    )
