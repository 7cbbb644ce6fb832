"""A reviewer's home: their list, their progress, and the one step that sends it all back."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.panel.roster import is_finished, is_started
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.files.rescaling import CONVERTED
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.finding import Finding, paging
from grant_evaluator.ui.panel.stages import share_bar
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    round_ = view.round
    mine = [p for p in round_.proposals if p.review(view.me).counts]
    left = [p for p in mine if not is_finished(p.review(view.me), round_.rubric)]
    shown = round_.proposals[: view.state(Finding).most]
    questions = words.count_in_words(len(round_.rubric.dimensions), "question")
    return h.div(".narrow.stack")[
        h.h1[f"Reviews by {round_.reviewer_name(view.me)}"],
        h.p(".quiet")[
            f"Answer {questions} on each proposal. Where you cannot tell, choose Unknown and do "
            "not guess. Your work is kept in this browser as you go: to carry on later, open this "
            f"same {'file' if view.is_a_file else 'page'} on this same device."
        ],
        _news(view),
        _progress(view, len(mine), left),
        # Once all is finished, sending it is the next thing to do.
        not left and _sending(view, 0),
        bool(shown)
        and [
            h.ul(".lines.card", aria_label="Your proposals")[[_line(view, p) for p in shown]],
            paging(len(shown), len(round_.proposals)),
        ],
        bool(left) and _sending(view, len(left)),
    ]


def _news(view: View) -> Node:
    """What a later packet did to their work: one inside the app has no preview to say it."""
    round_ = view.round
    gone = [p for p in round_.deleted if is_started(p.review(view.me)) and p.review(view.me).counts]
    converted = [
        proposal
        for proposal in round_.proposals
        if any(
            edit.stamp.why == CONVERTED and edit in proposal.log.survivors(edit.field)
            for edit in proposal.log.edits
        )
    ]
    said = [
        gone
        and f"Taken off your list: {words.listed([p.title for p in gone])}. What you wrote "
        "still goes back with your reviews.",
        converted
        and "The scale has changed, and your scores were carried over in proportion on "
        f"{words.listed([p.title for p in converted])}. Please check them.",
    ]
    return [parts.notice(h.p[text]) for text in said if text]


def _progress(view: View, total: int, left: list[Proposal]) -> Node:
    has_begun = any(is_started(p.review(view.me)) for p in view.round.proposals)
    onward = (
        button("Carry on reviewing", "scoring.next_unscored", "", look="primary")
        if has_begun
        else parts.link_button(
            "Start reviewing", "score", *(p.id for p in left[:1]), look="primary"
        )
    )
    return h.div(".card.stack")[
        h.div(".row.spread")[
            h.p(".lead")[h.b[f"{total - len(left):,} of {total:,}"], " finished"],
            bool(left) and onward,
        ],
        share_bar(total - len(left), total, "big"),
    ]


def _line(view: View, proposal: Proposal) -> Node:
    review, result = proposal.review(view.me), view.round.own_result(proposal, view.me)
    if not review.counts:
        state = parts.tag("Conflict of interest")
    elif result.is_complete:
        state = h.div(".row")[
            parts.flags(result), h.small[words.range_text(result)], parts.tag("Finished", "good")
        ]
    else:
        state = (
            parts.tag(words.progress_text(result), "ask")
            if result.answered
            else parts.tag("Not started")
        )
    return h.li(".row")[
        h.div(".grow")[h.p[parts.proposal_link(proposal)], h.small[proposal.applicant]], state
    ]


def _sending(view: View, left: int) -> Node:
    backup = view.saving.backup
    if backup is None:
        state = "Nobody sees your work until you send it."
    elif backup.edit_count == view.round.edit_count:
        state = f"Downloaded on {view.day(backup.at)}, with everything in it. Send the newest."
    else:
        state = (
            f"There are changes since you downloaded it on {view.day(backup.at)}. Send it again."
        )
    early = " You can send it before you finish, and again later." if left else ""
    return h.section(".card.stack")[
        h.h2["Send your reviews back"],
        h.p[f"Download one small file, and email it to the person who sent you this.{early}"],
        h.div(".row")[
            button(
                "Download my reviews", "panel.sending.download_mine", look="" if left else "primary"
            ),
            h.small(".grow")[state],
        ],
    ]
