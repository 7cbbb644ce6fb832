"""What a panel adds to a memo or a board pack, as blocks of Markdown."""

from collections.abc import Iterator

from grant_evaluator.core import words
from grant_evaluator.core.names import hides_names, shown_names
from grant_evaluator.core.panel import agreement, leniency
from grant_evaluator.core.panel.agenda import agenda, is_split
from grant_evaluator.core.panel.overlap import known_scores
from grant_evaluator.core.panel.roster import Interest, interests, interests_in, taking_part
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
from grant_evaluator.core.review import UNKNOWN, Review
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.files import markdown_text as md

HOW_SCORES_COMBINE = (
    "A score is the mean of the reviewers' known scores, unless the panel agreed one."
)
KEY = (
    "In a reviewer's column, ? is unknown and — is not answered. “Split” marks scores that are "
    "half the scale or more apart."
)
# More reviewers than this share one column, so that the table still fits on paper.
_MOST_COLUMNS = 4


def _named(round_: Round, proposal: Proposal) -> list[tuple[str, Review]]:
    reviews = {review.reviewer: review for review in taking_part(proposal)}
    named = [(name, reviews.pop(r)) for r, name in shown_names(round_).items() if r in reviews]
    return named + [(round_.reviewer_name(r), review) for r, review in reviews.items()]


def on_dimension(round_: Round, proposal: Proposal, dimension: Dimension) -> list[str]:
    named, scale = _named(round_, proposal), round_.rubric.scale
    known = known_scores(proposal, dimension.id, scale)
    blocks = []
    if agreed := proposal.agreed.get(dimension.id):
        blocks.append(
            f"**Agreed by the panel: {words.short(agreed.score)}.** It replaces the mean."
        )
        blocks += [md.quoted(agreed.reason)] if agreed.reason else []
    elif len(named) > 1 and known:
        apart = " They are half the scale or more apart." if is_split(known.values(), scale) else ""
        blocks.append(f"Scored by {len(known)} of {len(named)} reviewers.{apart}")
    for name, review in named:
        score, note = review.scores.get(dimension.id), review.notes.get(dimension.id)
        if score is not None or note:
            blocks.append(f"**{md.inline(name)}:** {words.score_text(score)}")
            blocks += [md.quoted(note)] if note else []
    return blocks


def score_columns(round_: Round, proposal: Proposal) -> list[tuple[str, list[str]]]:
    """Give each reviewer's scores under their name, in the order of the dimensions."""
    columns = [
        (name, [_cell(review, dimension) for dimension in round_.rubric.dimensions])
        for name, review in (_named(round_, proposal) if round_.has_panel else [])
    ]
    if len(columns) <= _MOST_COLUMNS:
        return columns
    rows = zip(*(cells for _, cells in columns), strict=True)
    return [("Reviewers, in the order below", [", ".join(row) for row in rows])]


def _cell(review: Review, dimension: Dimension) -> str:
    score = review.scores.get(dimension.id)
    if score is None:
        return words.NOTHING
    return "?" if score is UNKNOWN else words.short(score)


def score_mark(round_: Round, proposal: Proposal, dimension: Dimension) -> str:
    if dimension.id in proposal.agreed:
        return " (agreed)"
    scale = round_.rubric.scale
    return (
        " (split)" if is_split(known_scores(proposal, dimension.id, scale).values(), scale) else ""
    )


def own_results(round_: Round, proposal: Proposal) -> str:
    results = [
        f"{md.inline(name)}, {_own_result(round_.own_result(proposal, review.reviewer))}"
        for name, review in (_named(round_, proposal) if round_.has_panel else [])
    ]
    return f"**Reviewers' own results:** {'; '.join(results)}." if results else ""


def _own_result(own: Result) -> str:
    if own.is_complete:
        return words.range_text(own)
    return f"{words.range_text(own)} ({words.progress_text(own)})" if own.answered else "no scores"


def remarks(round_: Round, proposal: Proposal, dimension: Dimension) -> Iterator[tuple[str, str]]:
    """Give what was written on a dimension, after who wrote it."""
    if (agreed := proposal.agreed.get(dimension.id)) and agreed.reason:
        yield "agreed by the panel", agreed.reason
    if any(dimension.id in review.notes for review in proposal.counted_reviews):
        for name, review in _named(round_, proposal):
            if note := review.notes.get(dimension.id):
                yield name, note


def about_the_panel(round_: Round, proposal: Proposal) -> list[str]:
    named = _named(round_, proposal) if round_.has_panel else []
    declared = list(conflicts_of_interest(round_, proposal))
    if not (named or declared):
        return []
    results = [(name, round_.own_result(proposal, review.reviewer)) for name, review in named]
    rows = [[name, words.range_text(own), words.progress_text(own)] for name, own in results]
    blocks = [
        HOW_SCORES_COMBINE,
        md.table(["Reviewer", "Their own result", "Progress"], rows, "lrl"),
    ]
    return ["## The panel", *(blocks if named else []), *declared]


def conflicts_of_interest(round_: Round, proposal: Proposal) -> Iterator[str]:
    # The funder's own interest is stated with the result.
    for interest in (each for each in interests_in(proposal) if each.reviewer):
        who, reason = _who_and_why(round_, interest)
        yield (
            f"**Conflict of interest:** {md.inline(who)}"
            + (f" ({md.inline(reason)})" if reason else "")
            + ". Their scores count nowhere on this proposal."
        )


def _who_and_why(round_: Round, interest: Interest) -> tuple[str, str]:
    if interest.reviewer is None:
        return "The funder", interest.reason
    name = shown_names(round_).get(interest.reviewer) or round_.reviewer_name(interest.reviewer)
    # "I chair their board" names a person as surely as a name does.
    return name, "" if hides_names(round_) else interest.reason


def about_the_round(round_: Round, heading_mark: str) -> list[str]:
    blocks = [f"{heading_mark} The panel", *_figures(round_)] if leniency.leniencies(round_) else []
    if declared := interests(round_):
        rows = ([i.proposal.title, *_who_and_why(round_, i)] for i in declared)
        blocks += [
            f"{heading_mark} Conflicts of interest",
            (
                "A reviewer's scores count nowhere on a proposal in which they have an interest. A "
                "proposal in which the funder has one takes no part in any ranking."
            ),
            md.table(["Proposal", "Whose interest", "Reason"], rows),
        ]
    return blocks


def _figures(round_: Round) -> Iterator[str]:
    items = agenda(round_)
    if items:
        agreed = sum(not item.open_splits for item in items)
        yield (
            f"Reviewers were half the scale or more apart on {words.count(len(items), 'proposal')}"
            f". The panel has agreed scores for {agreed or 'none'} of them."
        )
    yield agreement.EXPLANATION
    yield md.table(
        ["Dimension", "Agreement", "Proposals", "What it means"],
        (
            [a.dimension.name, a.figure, f"{a.proposals:,}", a.meaning]
            for a in agreement.agreement(round_)
        ),
        "lrrl",
    )
    yield f"{leniency.EXPLANATION} No score has been adjusted for it."
    found = leniency.leniencies(round_)
    yield md.table(
        ["Reviewer", "Leniency", "Scores", "What it means"],
        (
            [name, found[r].figure, f"{found[r].scores:,}", found[r].meaning(round_.rubric.scale)]
            for r, name in shown_names(round_).items()
            if r in found
        ),
        "lrrl",
    )
    yield md.inline(leniency.shifts_text(leniency.shifts(round_)))
