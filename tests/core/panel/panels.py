"""Made-up panels."""

from grant_evaluator.core.review import assigned_field
from grant_evaluator.core.round import SETTINGS, reviewer_field
from tests.made_up import changed, empty_round, scores, with_proposal

ONE_DIMENSION = {"dimensions": [{"name": "Merit"}]}


def panel(reviewers="abc", proposals="PQ", rubric=None):
    """Make a round with nothing assigned. Reviewer "a" has the id "rev-a" and is "Reviewer A"."""
    names = {reviewer_field(f"rev-{r}"): f"Reviewer {r.upper()}" for r in reviewers}
    round_ = changed(empty_round(rubric), {SETTINGS: {"name": "Spring round", **names}})
    for title in proposals:
        round_ = with_proposal(round_, title)
    return round_


def all_assigned(round_):
    fields = {assigned_field(r): True for r, name in round_.reviewers.items() if name}
    return changed(round_, {proposal.id: fields for proposal in round_.proposals})


def reviewed(table, rubric=ONE_DIMENSION):
    """Take, by title, one score for each reviewer in turn, as in {"P": "04?-"}."""
    reviewers = "abcdefgh"[: max(map(len, table.values()))]
    round_ = panel(reviewers, table, rubric)
    for title, given in table.items():
        for reviewer, score in zip(reviewers, given, strict=False):
            round_ = changed(round_, {title: scores(round_, [score], f"rev-{reviewer}")})
    return round_
