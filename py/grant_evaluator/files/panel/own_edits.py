"""The edits that are one reviewer's own: all that travels both ways between two copies."""

from collections.abc import Collection

from grant_evaluator.core.edits import Edit, Log
from grant_evaluator.core.look_back.guesses import forecasts_are_on
from grant_evaluator.core.round import Round


def _is_own(field: str, reviewer: str, dimensions: Collection[str], *, guesses: bool) -> bool:
    match field.split("/"):
        case ["reviews", whose, "scores" | "notes" | "sources", dimension_id]:
            return whose == reviewer and dimension_id in dimensions
        case ["reviews", whose, "conflict_of_interest"]:
            return whose == reviewer
        case ["guesses", whose, _, _]:
            return whose == reviewer and guesses
    return False


def own_log(log: Log, reviewer: str, dimensions: Collection[str], round_: Round) -> Log:
    """Keep one reviewer's edits. The round says whether their forecasts are among them."""
    guesses = forecasts_are_on(round_)
    return Log(e for e in log.edits if _is_own(e.field, reviewer, dimensions, guesses=guesses))


def standing_edits(log: Log, field: str) -> list[Edit]:
    """Return a field's present edits in a form that merges rightly with no earlier value sent."""
    return [e._replace(replaces=tuple(sorted(log.ancestors(e)))) for e in log.survivors(field)]
