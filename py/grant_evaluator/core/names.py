"""What reviewers are called in documents that leave the app."""

from grant_evaluator.core.round import Round

HIDE_NAMES = "panel/hide_names"


def hides_names(round_: Round) -> bool:
    return bool(round_.log.values.get(HIDE_NAMES))


def shown_names(round_: Round) -> dict[str, str]:
    """Return a name for each reviewer id: their own, or a number if the round hides names."""
    if hides_names(round_):
        # Numbered by id: an alphabetical order would give the names away.
        return {r: f"Reviewer {n}" for n, r in enumerate(sorted(round_.reviewers), 1)}
    return {reviewer: round_.reviewer_name(reviewer) for reviewer in round_.reviewers}
