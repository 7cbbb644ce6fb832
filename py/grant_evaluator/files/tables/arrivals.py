"""Saying what came in from a table."""

from collections import Counter
from collections.abc import Mapping, Sequence

from grant_evaluator.core import words
from grant_evaluator.core.edits import Values
from grant_evaluator.core.exact import cents
from grant_evaluator.core.review import UNKNOWN
from grant_evaluator.core.round import Round
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.marks import Mark


def came_in(
    round_: Round,
    found: Mapping[str, Values],
    marks: Sequence[Mark],
    reviewers: Mapping[str, str],
    owners: Mapping[int, str],
    has_reviewer_column: bool,
) -> list[str]:
    totals: Counter[str] = Counter()
    for fields in found.values():
        if "amount" in fields:
            totals[fields.get("currency", round_.currency)] += cents(fields["amount"])
    sums = [words.money(total, currency) for currency, total in totals.items()]
    asking = f", asking for {words.listed(sums, most=12)} in all" if totals else ""
    said = [f"The file has {words.count(len(found), 'proposal')}{asking}."]
    if len(totals) > 1:
        said.append("Currencies are never added up: the budget line counts only the round's own.")
    if totals and (without := sum("amount" not in fields for fields in found.values())):
        said.append(f"Without an amount: {words.count(without, 'proposal')}.")
    reviews = {(owners[m.line], reviewers[m.reviewer]) for m in marks if m.reviewer in reviewers}
    if (people := len(set(reviewers.values()))) > 1:
        said.append(f"It holds {words.count(len(reviews), 'review')} by {people:,} reviewers.")
    if "" in reviewers and (has_reviewer_column or round_.has_panel):
        said.append("Scores with no reviewer's name are taken as yours.")
    if unknown := sum(m.kind == roles.SCORE and m.value == UNKNOWN.value for m in marks):
        said.append(f"Marked as unknown: {words.count(unknown, 'score')}.")
    if aside := {(owners[m.line], m.reviewer) for m in marks if m.kind == roles.INTEREST}:
        said.append(
            f"Not counted, for a conflict of interest: {words.count(len(aside), 'review')}."
        )
    return said
