"""Recording how each proposal turned out."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decision import DECIDED
from grant_evaluator.core.look_back.outcomes import (
    DIRECTIONS,
    OUTCOME_NAME,
    measure_of,
    outcome_of,
    outcome_text,
    result_at_decision,
)
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.look_back.outcome_figures import likely_direction, numeric_headings
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.view import View


def outcome_id(proposal_id: str, part: str) -> str:
    return c.field_id(proposal_id, "outcome", part)


def outcomes(view: View) -> Node:
    recorded = sum(outcome_of(proposal) is not None for proposal in view.round.proposals)
    return tabs.page(
        view,
        tabs.OUTCOMES,
        _measure(view),
        from_a_column(view),
        tabs.proposal_list(
            view,
            lambda proposal: _row(view, proposal),
            f"With an outcome: {recorded:,} of {len(view.round.proposals):,}.",
        ),
        tools=from_a_sheet(),
    )


def from_a_sheet() -> Node:
    return [
        c.button("Download outcome template", "look_back.outcomes.download_template"),
        c.button("Import a sheet", "view.pick_files"),
    ]


def from_a_column(view: View) -> Node:
    headings = numeric_headings(view.round)
    if not headings:
        return None
    likeliest = next((each for each in headings if "score" in each.casefold()), headings[0])
    heading = c.held(view, "column-heading", likeliest)
    better = c.held(view, "column-better", likely_direction(view.round, heading))
    options = {each: words.clipped(each) for each in headings}
    form = c.form(
        view,
        "column",
        ["look_back.outcomes.take_column"],
        h.small["Where each reviewer gave a figure, the outcome is their mean."],
        h.div(".row.at-foot")[
            c.labelled(
                "Column",
                "column-heading",
                c.select("column-heading", options, heading, (), name="heading"),
            ),
            c.labelled(
                "It runs",
                "column-better",
                c.select("column-better", DIRECTIONS, better, (), name="better"),
            ),
            c.submit("Use as the outcome", look=""),
        ],
    )
    summary = "Take the outcomes from a column that you imported"
    return c.disclosure(view, "from-a-column", summary, form, look="card")


def _measure(view: View) -> Node:
    name = view.round.log.values.get(OUTCOME_NAME, "")
    return h.div(".card.measure-of-outcomes")[
        c.text_field(
            view,
            "What the outcome measures",
            "outcome-name",
            name,
            c.saves_text(SETTINGS, OUTCOME_NAME),
            hint="A rating or any number, such as “Goals met, 1 to 5” or “People housed”.",
        ),
        c.radios(
            "Which way it runs",
            "outcome-better",
            DIRECTIONS,
            measure_of(view.round).better,
            ["look_back.outcomes.set_direction"],
        ),
    ]


def _row(view: View, proposal: Proposal) -> Node:
    outcome, decision = outcome_of(proposal), proposal.decision

    def field(label: str, part: str, text: str, *, rows: int = 0, **more: str) -> Node:
        call = [f"look_back.outcomes.set_{part}", proposal.id]
        name = f"{label} of {words.clipped(proposal.title)}"
        element_id = outcome_id(proposal.id, part)
        return c.text_field(
            view, label, element_id, text, call, hint="", rows=rows, aria_label=name, **more
        )

    result = words.range_text(result_at_decision(view.round, proposal))
    return h.li(".entry.outcome-entry", id=f"outcome-of-{proposal.id}")[
        h.div[
            parts.proposal_link(proposal),
            h.small[f"{DECIDED[decision.kind]} on {result}" if decision else f"Result {result}"],
            parts.marks(proposal),
        ],
        field("Outcome", "value", outcome_text(outcome.value) if outcome else ""),
        field("Date", "date", outcome.date if outcome else "", placeholder="YYYY-MM-DD"),
        field("Note", "note", outcome.note if outcome else "", rows=1),
    ]
