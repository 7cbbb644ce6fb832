"""The table of results: a row for each proposal, in the order of the ranking."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.decision import DECISION_NAMES
from grant_evaluator.core.exact import CENTS
from grant_evaluator.core.proposal import EXCLUSION_NAMES, Proposal
from grant_evaluator.core.review import UNKNOWN, Review, Score
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.core.standing import Row, standing
from grant_evaluator.files.sheets.writing import MONEY, TWO_DECIMALS, Content, Heading, Page
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.reviewers import labels

KEY_HEADING = Heading(roles.OWN_HEADINGS[roles.KEY], 18, hidden=True)

_NAMES = roles.HEADINGS | roles.OWN_HEADINGS


class _Column(NamedTuple):
    heading: Heading
    cell: Callable[[Row], Content]
    # Left out when it would be empty.
    is_optional: bool = False


def results_page(round_: Round, *, stands_alone: bool) -> Page:
    """A table that stands alone also carries what a workbook puts on its Scores sheet."""
    rows = standing(round_).rows
    columns = [
        *_about_the_proposal(round_),
        *([_Column(Heading(roles.RESULT), lambda r: words.range_text(r.result))] * stands_alone),
        *_figures(round_),
        *_verdicts(),
        *_scores(round_, stands_alone=stands_alone),
        _Column(Heading(_NAMES[roles.SUMMARY], 70), lambda r: r.proposal.summary, is_optional=True),
        _Column(KEY_HEADING, lambda r: key_cell(r.proposal.id)),
    ]
    filled = [(column, [column.cell(row) for row in rows]) for column in columns]
    kept = [
        (c.heading, cells) for c, cells in filled if not c.is_optional or set(cells) - {None, ""}
    ]
    headings = [heading for heading, _ in kept]
    cells = list(zip(*(cells for _, cells in kept), strict=True))
    to_title = [heading.text for heading in headings].index(_NAMES[roles.TITLE]) + 1
    return Page(roles.RESULTS_SHEET, headings, cells, frozen_columns=to_title)


def key_cell(subject: str) -> str:
    return roles.KEY_PREFIX + subject


def score_cell(score: Score) -> Content:
    return words.score_text(score) if score is UNKNOWN else score


def is_one_voice(round_: Round) -> bool:
    """Say whether each proposal's scores are simply its one reviewer's."""
    return len(labels(round_)) <= 1 and not any(
        p.agreed or len(p.counted_reviews) < len(p.reviews) for p in round_.proposals
    )


def identifier_heading(round_: Round) -> Heading:
    longest = max((len(proposal.identifier) for proposal in round_.proposals), default=0)
    return Heading(_NAMES[roles.IDENTIFIER], min(max(longest * 1.15 + 1, 13), 32))


def _money(amount: int | None) -> Content:
    return None if amount is None else Fraction(amount, CENTS)


def _about_the_proposal(round_: Round) -> list[_Column]:
    return [
        _Column(identifier_heading(round_), lambda r: r.proposal.identifier, is_optional=True),
        _Column(Heading(_NAMES[roles.TITLE], 40), lambda r: r.proposal.title),
        _Column(Heading(_NAMES[roles.APPLICANT], 28), lambda r: r.proposal.applicant),
        _Column(Heading(_NAMES[roles.AMOUNT], 16, MONEY), lambda r: _money(r.proposal.ask)),
        _Column(Heading(_NAMES[roles.CURRENCY]), lambda r: round_.currency_of(r.proposal)),
    ]


def _figures(round_: Round) -> list[_Column]:
    line = _Column(Heading(roles.LINE), lambda r: r.side and r.side.capitalize())
    return [
        _Column(Heading(roles.LOW, 9, TWO_DECIMALS), lambda r: r.result.low),
        _Column(Heading(roles.HIGH, 9, TWO_DECIMALS), lambda r: r.result.high),
        _Column(Heading(roles.KNOWN, 12, TWO_DECIMALS), lambda r: r.result.known),
        _Column(Heading(roles.SCORED, 14), lambda r: r.result.scored),
        _Column(Heading(roles.BEST_RANK, 9), lambda r: r.rank.best if r.rank else None),
        _Column(Heading(roles.WORST_RANK, 9), lambda r: r.rank.worst if r.rank else None),
        *([] if round_.budget is None else [line]),
        _Column(
            Heading(roles.FLAGS, 30),
            lambda r: "; ".join(words.flag_texts(r.result)),
            is_optional=True,
        ),
    ]


def _verdicts() -> list[_Column]:
    def award(row: Row) -> Content:
        decision = row.proposal.decision
        return _money(decision.award) if decision and decision.kind == "fund" else None

    def text(role: str, width: int, cell: Callable[[Proposal], Content]) -> _Column:
        return _Column(Heading(_NAMES[role], width), lambda r: cell(r.proposal), is_optional=True)

    return [
        text(
            roles.ELIGIBILITY,
            14,
            lambda p: EXCLUSION_NAMES[p.exclusion.kind] if p.exclusion else "",
        ),
        text(roles.ELIGIBILITY_REASON, 30, lambda p: p.exclusion.reason if p.exclusion else ""),
        text(roles.DECISION, 12, lambda p: DECISION_NAMES[p.decision.kind] if p.decision else ""),
        _Column(Heading(_NAMES[roles.AWARD], 16, MONEY), award, is_optional=True),
        text(roles.DECISION_REASON, 36, lambda p: p.decision.reason if p.decision else ""),
        text(roles.CONDITIONS, 36, lambda p: p.decision.conditions if p.decision else ""),
    ]


def _scores(round_: Round, *, stands_alone: bool) -> list[_Column]:
    is_alone = is_one_voice(round_)
    names = labels(round_)
    order = {reviewer: n for n, reviewer in enumerate(names)}
    dimensions = round_.rubric.dimensions

    def combined(n: int) -> _Column:
        text = roles.dimension_heading(roles.SCORE if is_alone else roles.WORKED_OUT, dimensions[n])
        heading = Heading(text, 16, "General" if is_alone else TWO_DECIMALS)
        return _Column(heading, lambda r: score_cell(r.result.scores.given[n]))

    def detail(kind: str, dimension: Dimension) -> _Column:
        def cell(row: Row) -> str:
            reviews = sorted(row.proposal.counted_reviews, key=lambda r: order[r.reviewer])
            if kind == roles.EACH_REVIEWER:
                return _each_reviewer(row.proposal, reviews, names, dimension.id)
            texts = (review.notes if kind == roles.NOTE else review.sources for review in reviews)
            return next(texts, {}).get(dimension.id, "")

        return _Column(Heading(roles.dimension_heading(kind, dimension)), cell, is_optional=True)

    kinds = [roles.NOTE, roles.SOURCE] if is_alone else [roles.EACH_REVIEWER]
    details = [detail(kind, d) for d in dimensions for kind in kinds if stands_alone]
    return [*map(combined, range(len(dimensions))), *details]


def _each_reviewer(
    proposal: Proposal, reviews: Sequence[Review], names: Mapping[str, str], dimension_id: str
) -> str:
    given = {names[review.reviewer]: review.scores.get(dimension_id) for review in reviews}
    if agreed := proposal.agreed.get(dimension_id):
        given[roles.AGREED_BY_PANEL] = agreed.score
    return "\n".join(
        f"{name}: {words.score_text(score) if score is UNKNOWN else words.short(score, 3)}"
        for name, score in given.items()
        if score is not None
    )
