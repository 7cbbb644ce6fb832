"""Which rows of a long table are drawn."""

from itertools import groupby
from typing import NamedTuple

from grant_evaluator.core.decide.groups import Kind, kind_of
from grant_evaluator.core.standing import Row
from grant_evaluator.ui.compare.arrangement import Arrangement


class Part(NamedTuple):
    # None for a table with no groups.
    kind: Kind | None
    # A number stands for that many rows left out.
    entries: list[Row | int]


def window(arrangement: Arrangement, rows: list[Row], most: int) -> list[Part]:
    """Share the room among the groups, so that the line is in sight however long the table is."""
    if not arrangement.is_grouped:
        return [Part(None, [*rows[:most]])]
    groups = {kind: list(members) for kind, members in groupby(rows, kind_of)}
    room: dict[Kind, int] = {}
    for kind in sorted(groups, key=lambda kind: len(groups[kind])):
        share = (most - sum(room.values())) // (len(groups) - len(room))
        room[kind] = min(len(groups[kind]), share)
    stop = arrangement.spent.stop.row if arrangement.spent.stop else None
    return [Part(kind, _first(members, room[kind], stop)) for kind, members in groups.items()]


def _first(rows: list[Row], room: int, stop: Row | None) -> list[Row | int]:
    """Return the first rows, and the one at which the money stops."""
    rest = rows[room:]
    at = next((n for n, row in enumerate(rest) if row is stop), None)
    tail: list[Row | int] = [len(rest)] if at is None else [at, rest[at], len(rest) - at - 1]
    return [*rows[:room], *filter(None, tail)]


def drawn(parts: list[Part]) -> int:
    return sum(isinstance(entry, Row) for part in parts for entry in part.entries)
