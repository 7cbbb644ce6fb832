"""Every range against the budget line, as figures to draw and as a chart in plain text."""

from fractions import Fraction
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.decide.groups import grouped
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, standing
from grant_evaluator.files import markdown_text as md

_CELLS = 20


class Chart(NamedTuple):
    # The rows of each group that has any, by its name. With no budget, one group with none.
    groups: dict[str, list[Row]]
    # The result that a whole range must beat to be above the line. None if no result decides it.
    line: Fraction | None
    caption: str


def chart(round_: Round) -> Chart:
    now, scale = standing(round_), round_.rubric.scale
    ranked = [row for row in now.rows if row.rank]
    caption = (
        f"Each bar runs from {scale.worst} to {scale.best}: solid for what is earned, "
        "and shaded for what the unknowns could add."
    )
    if now.left is None:
        return Chart({"": ranked}, None, caption)
    groups = {group.name: group.rows for group in grouped(round_, ranked).values() if group.rows}
    mark = now.queue.mark_to_pass(now.left)
    if mark is None:
        return Chart(groups, None, caption)
    line = Fraction(-mark if scale.lower_is_better else mark, now.per)
    caption += (
        f" The line is at {words.decimals(line)}: a proposal whose solid bar passes it fits "
        f"{'what is left of ' if now.awarded else ''}the budget whatever the unknowns turn out to "
        "be. Some that fall short may fit too: those marked “Depends”."
    )
    if not all(row.place for row in ranked):
        caption += " It is drawn only for the proposals that are still in line for money."
    return Chart(groups, line, caption)


def chart_text(drawn: Chart) -> list[str]:
    rows = [
        [
            _bar(row, drawn.line),
            words.range_text(row.result),
            words.clipped(row.proposal.title),
            name,
        ]
        for name, members in drawn.groups.items()
        for row in members
    ]
    columns = 3 if "" in drawn.groups else 4
    headings = ["Range", "Result", "Proposal", "Budget line"][:columns]
    return [drawn.caption, md.table(headings, [row[:columns] for row in rows], "lr")]


def _bar(row: Row, line: Fraction | None) -> str:
    merit = row.result.rubric.scale.merit
    earned, possible = (
        round(merit(end) * _CELLS) for end in (row.result.at_worst, row.result.at_best)
    )
    bar = "█" * earned + "▒" * (possible - earned) + "░" * (_CELLS - possible)
    if line is None or row.place is None:
        return bar
    at = round(merit(line) * _CELLS)
    return f"{bar[:at]}┃{bar[at:]}"
