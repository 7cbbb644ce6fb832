"""The edits that are one reviewer's own: all that travels both ways between two copies."""

from collections.abc import Collection

from grant_evaluator.core.edits import Edit, Log
from grant_evaluator.core.round import Round

FORECASTS = "look_back/forecasts"


def is_own(field: str, reviewer: str, dimensions: Collection[str], *, guesses: bool) -> bool:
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
    guesses = bool(round_.log.values.get(FORECASTS))
    return Log(e for e in log.edits if is_own(e.field, reviewer, dimensions, guesses=guesses))


def ancestors(log: Log, edit: Edit) -> set[str]:
    """Return the id of every edit that this one replaces, directly or not."""
    found = set(edit.replaces)
    edits = log.by_field[edit.field]
    while more := {i for e in edits if e.id in found for i in e.replaces} - found:
        found |= more
    return found


def standing_edits(log: Log, field: str) -> list[Edit]:
    """Return a field's present edits in a form that merges rightly with no earlier value sent."""
    return [e._replace(replaces=tuple(sorted(ancestors(log, e)))) for e in log.survivors(field)]
