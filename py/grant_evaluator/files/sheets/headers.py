"""Headings that are spread over two rows."""

import re
from collections import Counter

from grant_evaluator.core import words
from grant_evaluator.files.sheets.asides import NUMBER_LIKE, Cells, filled

# What a survey tool writes under a question that has one answer.
_SAYS_NOTHING = re.compile(r"(open-ended )?response", re.IGNORECASE)


def completed(headings: Cells, above: Cells) -> list[str]:
    """Take from the row above what the headings lack. A lone cell there is the sheet's title."""
    above = _tidied([*above, *[""] * len(headings)])
    if len(filled(above)) < 2:
        return [*headings]
    return _told_apart([own or over for own, over in zip(headings, above, strict=False)], above)


def _told_apart(headings: Cells, above: Cells) -> list[str]:
    """Give repeated headings the name over their group, if that makes them all differ."""
    groups = _spread(above)
    repeats = Counter(filter(None, headings))
    named = [
        f"{heading} ({group})" if repeats[heading] > 1 and group else heading
        for heading, group in zip(headings, groups, strict=False)
    ]
    return named if len(set(filter(None, named))) == repeats.total() else [*headings]


def is_second_row(headings: Cells, below: Cells, first_data: Cells) -> bool:
    """Say whether the row under the header goes on with it, as "Score, Comment" under a name."""
    if any(map(NUMBER_LIKE.fullmatch, below)) or not (headings[0] and first_data[0]):
        return False
    parts_a_group = any(
        headings[n - 1] and not headings[n] and below[n - 1] and below[n]
        for n in range(1, len(headings))
    )
    return below[0] in {"", headings[0]} and (
        parts_a_group or any(map(_SAYS_NOTHING.fullmatch, below))
    )


def joined(headings: Cells, below: Cells) -> list[str]:
    return [
        heading if part in {"", heading} or _SAYS_NOTHING.fullmatch(part) else f"{group} ({part})"
        for heading, group, part in zip(headings, _spread(headings), _tidied(below), strict=True)
    ]


def _spread(cells: Cells) -> list[str]:
    """A cell that is merged over several columns is stored in the first of them only."""
    spread = _tidied(cells)
    for n in range(1, len(spread)):
        spread[n] = spread[n] or spread[n - 1]
    return spread


def _tidied(cells: Cells) -> list[str]:
    return [words.one_line(cell) for cell in cells]
