"""What deciding adds to a memo, as blocks of Markdown."""

from collections.abc import Callable, Iterator
from datetime import datetime

from grant_evaluator.core import words
from grant_evaluator.core.decide.answer import answer_on
from grant_evaluator.core.decide.changes import Change, corrections
from grant_evaluator.core.decide.decision_words import basis_text, decision_text
from grant_evaluator.core.decision import DECISION
from grant_evaluator.core.edits import Stamp, Value, parts_of
from grant_evaluator.core.limits import DIMENSIONS
from grant_evaluator.core.names import hides_names, shown_names
from grant_evaluator.core.proposal import EXCLUSION, EXCLUSION_NAMES, Proposal
from grant_evaluator.core.review import AGREED, score_field, score_of, scored_dimension
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.core.standing import Row, is_funded
from grant_evaluator.files import markdown_text as md


def decision(
    round_: Round, row: Row, now: datetime, quote: Callable[[str, str], str]
) -> Iterator[str]:
    """`quote` sets out a label with the words that someone typed."""
    proposal, made = row.proposal, row.proposal.decision
    if made is None:
        return
    edit = proposal.log.latest(DECISION)
    recorded = f" Recorded {_by_and_on(round_, edit.stamp, now)}." if edit else ""
    if made.award and not is_funded(proposal):
        recorded += " The proposal is now out of the round, so the award does not count."
    yield f"**{decision_text(made, proposal.ask, round_.currency_of(proposal))}.**{recorded}"
    yield md.inline(basis_text(made.made_on, row.result, most=3 * DIMENSIONS))
    for label, text in (("Reason", made.reason), ("Conditions", made.conditions)):
        if text:
            yield quote(label, text)


def corrections_made(round_: Round, proposal: Proposal, now: datetime, mark: str) -> Iterator[str]:
    if changes := corrections(proposal.log):
        yield f"{mark} Corrections after the decision"
        yield md.bullets(_correction(round_, change, now) for change in changes)


def _correction(round_: Round, change: Change, now: datetime) -> str:
    edit = change.edit
    if scored_dimension(edit.field):
        what, given = _score_change(round_, change), ""
    elif edit.field == EXCLUSION:
        what, given = _exclusion_change(edit.value), (edit.value or {}).get("reason", "")
    else:
        what = _interest_change(round_, change)
        given = "" if hides_names(round_) else edit.value or ""
    stamp = edit.stamp
    return f"{what}, {_by_and_on(round_, stamp, now)}. {_reason(round_, given or stamp.why)}"


def _exclusion_change(value: Value) -> str:
    return f"**{EXCLUSION_NAMES[value['kind']]}**" if value else "**Put back in the ranking**"


def _interest_change(round_: Round, change: Change) -> str:
    who = md.inline(_reviewer(round_, parts_of(change.edit.field)[1]))
    if change.edit.value is None:
        return f"**Conflict of interest of {who}:** lifted, so their scores count again"
    return f"**Conflict of interest of {who}:** recorded, so their scores no longer count"


def _score_change(round_: Round, change: Change) -> str:
    edit, parts = change.edit, parts_of(change.edit.field)
    dimension = round_.rubric.by_id.get(parts[-1])
    what = dimension.name if dimension else "A removed dimension"
    if parts[0] == AGREED:
        what += ", agreed score"
    elif round_.has_panel:
        what += f", score of {_reviewer(round_, parts[1])}"
    return f"**{md.inline(what)}:** from {_score(change.old)} to {_score(edit.value)}"


def _reviewer(round_: Round, reviewer: str) -> str:
    return shown_names(round_).get(reviewer, "a former reviewer")


def _reason(round_: Round, why: str) -> str:
    if hides_names(round_) and why.startswith("Imported from "):
        # A reviewer's file is most often named after them.
        return "Reason: Imported from a file"
    return f"Reason: {md.inline(why)}" if why else "No reason was recorded."


def _score(value: Value) -> str:
    return words.score_text(score_of(value["score"] if isinstance(value, dict) else value)).lower()


def evidence(
    round_: Round, proposal: Proposal, dimension: Dimension, now: datetime
) -> Iterator[tuple[str, str]]:
    """Give the answer and the sources behind a score: each a label, and any words to quote."""
    if answer := answer_on(proposal, dimension.id):
        source = f" ({md.inline(answer.source)})" if answer.source else ""
        yield f"**{md.inline(answer.label)}**{source}", answer.text
    for review in proposal.counted_reviews:
        source = review.sources.get(dimension.id, "")
        if source and not (answer and answer.source == source):
            edit = proposal.log.latest(score_field(review.reviewer, dimension.id))
            # The score is its reviewer's, even if someone else imported it.
            by = _by(round_, review.reviewer)
            scored = f" (scored {by}{_on(edit.stamp, now)})" if edit else ""
            yield f"**Source:** {md.inline(source)}{scored}", ""


def _by_and_on(round_: Round, stamp: Stamp, now: datetime) -> str:
    # A board knows who records its decisions, so even their number would give that reviewer away.
    by = "" if hides_names(round_) else _by(round_, stamp.by)
    return by + _on(stamp, now)


def _by(round_: Round, reviewer: str) -> str:
    has_name = bool(round_.reviewers.get(reviewer))
    return f"by {md.inline(shown_names(round_)[reviewer])} " if has_name else ""


def _on(stamp: Stamp, now: datetime) -> str:
    return f"on {md.inline(words.day(stamp.at, now.tzinfo))}"
