"""A round as a CSV table, or as a workbook."""

from collections.abc import Iterator, Mapping, Sequence

from grant_evaluator.core import words
from grant_evaluator.core.caveats import CAVEATS
from grant_evaluator.core.names import hides_names
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import Review
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import standing
from grant_evaluator.files.sheets.writing import (
    Content,
    Heading,
    Page,
    Writing,
    csv_bytes,
    writing_workbook,
)
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.application import BY_REVIEWER
from grant_evaluator.files.tables.baseline import baseline_page
from grant_evaluator.files.tables.results_page import (
    KEY_HEADING,
    identifier_heading,
    is_one_voice,
    key_cell,
    results_page,
    score_cell,
)
from grant_evaluator.files.tables.reviewers import labels
from grant_evaluator.files.tables.shown import DECLARED

_TITLE = Heading(roles.HEADINGS[roles.TITLE], 40)
_CHANGING_IT = (
    "Import it again, and the cells that you changed become edits: scores, notes, amounts, text "
    "and weights. Results and ranks are not formulas; the app works them out again. Emptying a "
    "cell or deleting a row changes nothing, and this sheet is not read."
)


def table_csv(round_: Round) -> bytes:
    return csv_bytes(results_page(round_, stands_alone=True))


def workbook(round_: Round, at: str) -> Writing:
    yield "Gathering the results"
    proposals = [row.proposal for row in standing(round_).rows]
    pages = [results_page(round_, stands_alone=False)]
    yield "Gathering the scores"
    pages += [_scores_page(round_, proposals), *_applications_page(round_, proposals)]
    pages += [_rubric_page(round_), _about_page(round_, at)]
    yield "Noting what each cell holds"
    pages.append(baseline_page(round_))
    yield "Writing the workbook"
    return (yield from writing_workbook(pages, round_.name))


def _scores_page(round_: Round, proposals: Sequence[Proposal]) -> Page:
    names, is_alone = labels(round_), is_one_voice(round_)
    reviews = [review for proposal in proposals for review in proposal.reviews.values()]
    # Empty columns for notes invite some; empty columns for sources are only in the way.
    widths = {roles.SCORE: 16, roles.NOTE: 40 if any(r.notes for r in reviews) else 18}
    widths |= {roles.SOURCE: 24} if any(review.sources for review in reviews) else {}
    about = (
        {roles.IDENTIFIER: identifier_heading(round_)}
        if any(p.identifier for p in proposals)
        else {}
    )
    about[roles.TITLE] = _TITLE
    if not is_alone:
        about[roles.REVIEWER] = Heading(roles.HEADINGS[roles.REVIEWER], 20)
    columns = about | {
        f"{kind}/{dimension.id}": Heading(roles.dimension_heading(kind, dimension), width)
        for dimension in round_.rubric.dimensions
        for kind, width in widths.items()
    }
    if any(review.interest is not None for review in reviews):
        columns[roles.INTEREST] = Heading(roles.OWN_HEADINGS[roles.INTEREST], 30)
    columns[roles.KEY] = KEY_HEADING
    order = {reviewer: n for n, reviewer in enumerate(names)}
    rows = []
    for p in proposals:
        naming = {roles.IDENTIFIER: p.identifier, roles.TITLE: p.title, roles.KEY: key_cell(p.id)}
        for review in _review_rows(p, names, order):
            cells = review | naming
            rows.append([cells.get(role) for role in columns])
    return Page(roles.SCORES_SHEET, list(columns.values()), rows, frozen_columns=len(about))


def _review_rows(
    proposal: Proposal, names: Mapping[str, str], order: Mapping[str, int]
) -> Iterator[dict[str, Content]]:
    """Yield each review's cells by role, then the agreed scores. No proposal goes without a row."""
    reviews = sorted(proposal.reviews.values(), key=lambda review: order[review.reviewer])
    for review in reviews or ([] if proposal.agreed else [Review("")]):
        yield {
            roles.REVIEWER: names.get(review.reviewer),
            roles.INTEREST: None
            if review.interest is None
            else review.interest.strip() or DECLARED,
            **{f"{roles.SCORE}/{i}": score_cell(score) for i, score in review.scores.items()},
            **{f"{roles.NOTE}/{i}": note for i, note in review.notes.items()},
            **{f"{roles.SOURCE}/{i}": source for i, source in review.sources.items()},
        }
    if proposal.agreed:
        yield {
            roles.REVIEWER: roles.AGREED_BY_PANEL,
            **{f"{roles.SCORE}/{i}": agreed.score for i, agreed in proposal.agreed.items()},
            **{f"{roles.NOTE}/{i}": agreed.reason for i, agreed in proposal.agreed.items()},
        }


def _applications_page(round_: Round, proposals: Sequence[Proposal]) -> list[Page]:
    texts = [
        {
            entry["heading"]: entry["text"]
            for entry in proposal.log.values.get("application", [])
            if not (hides_names(round_) and entry.get(BY_REVIEWER))
        }
        for proposal in proposals
    ]
    longest: dict[str, int] = {}
    for application in sorted(texts, key=len, reverse=True):
        longest |= {h: max(len(text), longest.get(h, 0)) for h, text in application.items()}
    headings = [Heading(h, min(max(length * 1.15 + 1, 18), 60)) for h, length in longest.items()]
    rows = [
        [proposal.title, *map(application.get, longest), key_cell(proposal.id)]
        for proposal, application in zip(proposals, texts, strict=True)
    ]
    page = Page(roles.APPLICATIONS_SHEET, [_TITLE, *headings, KEY_HEADING], rows, frozen_columns=1)
    return [page] if headings else []


def _rubric_page(round_: Round) -> Page:
    rubric = round_.rubric
    headings = [
        Heading("Dimension", 26),
        Heading(roles.WEIGHT, 9),
        Heading("Share", 9, "0%"),
        Heading("Floor", 9),
        Heading("Question", 44),
        Heading("Guides", 100),
        KEY_HEADING,
    ]
    rows: list[list[Content]] = [
        [
            d.name,
            d.weight,
            rubric.shares[d.id],
            d.floor,
            d.question,
            "\n".join(f"{words.short(score, 3)}: {text}" for score, text in d.guides),
            key_cell(d.id),
        ]
        for d in rubric.dimensions
    ]
    return Page(roles.RUBRIC_SHEET, headings, rows, frozen_columns=1, filters=False)


def _about_page(round_: Round, at: str) -> Page:
    rubric = round_.rubric
    facts = {
        "Round": round_.name,
        "Downloaded": words.day(at),
        "Budget": "" if round_.budget is None else words.money(round_.budget, round_.currency),
        "Rubric": ", ".join(
            filter(None, [rubric.name, f"scored {words.scale_text(rubric.scale)}"])
        ),
        "Low and High": (
            "The weighted mean with every unknown at each end of the scale. "
            "A blank score is not answered yet, and counts as unknown."
        ),
        roles.KNOWN: "The weighted mean of the scores given. It flatters a thin review.",
        "Best and Worst rank": "The places that it can take once every unknown is known.",
        "Changing this workbook": _CHANGING_IT,
        **dict(CAVEATS),
    }
    rows = [[name, text] for name, text in facts.items() if text]
    headings = [Heading("About this workbook", 34), Heading("Made with Grant Evaluator", 100)]
    return Page(roles.ABOUT_SHEET, headings, rows, filters=False)
