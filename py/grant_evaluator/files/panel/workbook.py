"""A packet as a workbook to fill in. A hidden sheet holds the packet as it was sent."""

import base64
import zlib
from collections.abc import Sequence
from fractions import Fraction

from grant_evaluator.core import words
from grant_evaluator.core.exact import major
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import UNKNOWN
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Rubric
from grant_evaluator.files.panel.packet import Label
from grant_evaluator.files.record import record_json
from grant_evaluator.files.sheets.hidden import hidden_page
from grant_evaluator.files.sheets.writing import MONEY, Content, Heading, Page, workbook_bytes

REVIEWS_SHEET = "Your reviews"
PACKET_SHEET = "Packet"
PACKET_HEADING = "Grant Evaluator packet, version 1. Leave this sheet as it is."
TITLE, INTEREST, KEY = "Proposal", "Conflict of interest, if you have one", "Packet key"


def dimension_headings(rubric: Rubric) -> dict[str, tuple[str, str]]:
    """Return the headings of each dimension's score and notes. Numbers keep them all distinct."""
    return {
        d.id: (f"{number}. {d.name}", f"Notes on {number}. {d.name}")
        for number, d in enumerate(rubric.dimensions, 1)
    }


def packet_workbook(packet: Round) -> bytes:
    pages = [_instructions(packet), _reviews(packet), _applications(packet), _guide(packet.rubric)]
    return workbook_bytes([*pages, _as_sent(packet)], packet.name)


def _instructions(packet: Round) -> Page:
    name = packet.reviewer_name(Label.of(packet).reviewer)
    lines = [
        f"You have {words.count(len(packet.proposals), 'proposal')} to review.",
        (
            "1. Read each on the sheet “Applications”; double-click a long answer to see all of "
            "it. The sheet “Scoring guide” says what the scores mean."
        ),
        (
            f"2. On the sheet “{REVIEWS_SHEET}”, fill in the shaded cells. Scores are "
            f"{words.scale_text(packet.rubric.scale)}."
        ),
        "3. Where you cannot tell, put ? and do not guess. An empty cell means not answered yet.",
        "4. If you have a conflict of interest, say what it is in that column and do not score.",
        "5. Save this file as an Excel workbook (.xlsx), and send it back to whoever sent it.",
    ]
    title = f"{packet.name or 'Grant round'}: reviews by {name}"
    return Page("Start here", [Heading(title, 100)], [[line] for line in lines], filters=False)


def _reviews(packet: Round) -> Page:
    scale = packet.rubric.scale
    choices = [] if scale.is_long else [*(words.short(s, 3) for s in scale.scores), "?"]
    headings = [Heading(TITLE, 36), Heading(INTEREST, 20, to_fill_in=True)]
    for score, notes in dimension_headings(packet.rubric).values():
        headings.append(Heading(score, 17, to_fill_in=True, choices=choices))
        headings.append(Heading(notes, 32, number_format="@", to_fill_in=True))
    headings.append(Heading(KEY, hidden=True))
    rows = [_review_row(packet, proposal) for proposal in packet.proposals]
    return Page(REVIEWS_SHEET, headings, rows, frozen_columns=1, protected=True)


def row_name(proposal: Proposal) -> str:
    is_plain = proposal.identifier in {"", proposal.title}
    return proposal.title if is_plain else f"{proposal.title} ({proposal.identifier})"


def _review_row(packet: Round, proposal: Proposal) -> list[Content]:
    review = proposal.review(Label.of(packet).reviewer)
    row: list[Content] = [row_name(proposal), None]
    for dimension_id in packet.rubric.by_id:
        score = review.scores.get(dimension_id)
        row += ["?" if score is UNKNOWN else score, review.notes.get(dimension_id)]
    return [*row, proposal.id]


def _applications(packet: Round) -> Page:
    proposals = packet.proposals
    texts = [dict(proposal.application) for proposal in proposals]
    asks = [None if p.ask is None else major(p.ask) for p in proposals]
    columns: list[tuple[Heading, Sequence[Content]]] = [
        (Heading(TITLE, 36), [row_name(p) for p in proposals]),
        (Heading("Applicant", 24), [p.applicant for p in proposals]),
        (Heading("Amount asked", 15, MONEY), asks),
        (Heading("Currency"), ["" if p.ask is None else packet.currency_of(p) for p in proposals]),
        (Heading("Summary", 60), [p.summary for p in proposals]),
        *(
            (Heading(heading, 60), [text.get(heading) for text in texts])
            for heading in dict.fromkeys(heading for text in texts for heading in text)
        ),
    ]
    columns[1:] = [column for column in columns[1:] if any(column[1])]
    rows = list(zip(*(cells for _, cells in columns), strict=True))
    return Page("Applications", [heading for heading, _ in columns], rows, frozen_columns=1)


def _guide(rubric: Rubric) -> Page:
    headings = [
        Heading("Dimension", 24),
        Heading("Question", 44),
        Heading("Share of the result", 12, "0%"),
        Heading("What each score means", 90),
    ]
    rows: list[list[str | Fraction]] = [
        [
            dimension_headings(rubric)[d.id][0],
            d.question,
            rubric.shares[d.id],
            "\n".join(f"{words.short(score, 3)}: {text}" for score, text in d.guides),
        ]
        for d in rubric.dimensions
    ]
    return Page("Scoring guide", headings, rows, filters=False)


def _as_sent(packet: Round) -> Page:
    text = base64.b32encode(zlib.compress(record_json(packet, Label.of(packet).made))).decode()
    return hidden_page(PACKET_SHEET, PACKET_HEADING, text)
