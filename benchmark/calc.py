"""The spreadsheet to beat: the same low, high, rank and line as formulas in LibreOffice Calc."""

import json
import subprocess
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook

from grant_evaluator.core.exact import major
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import standing

# Debian's own Python is the one that has LibreOffice's bindings.
SYSTEM_PYTHON = "/usr/bin/python3"


def recalculation_times(round_: Round, repeats: int) -> list[float]:
    """Return the milliseconds from changing a weight to having every formula's new value."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "round.xlsx")
        _workbook(round_).save(path)
        timer = Path(__file__).with_name("calc_timer.py")
        command = [SYSTEM_PYTHON, str(timer), str(path), str(repeats)]
        answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    ours = sum(_check_figure(row.rank or (), row.side) for row in standing(round_).rows)
    if answer["check"] != ours:
        raise RuntimeError(
            f"Calc's ranks and line add up to {answer['check']}, and ours to {ours}."
        )
    times: list[float] = answer["times"]
    return times


def _check_figure(rank: tuple[int, ...], side: str | None) -> int:
    return sum(rank) + {"above": 1000, "below": 1}.get(side or "", 0)


def _workbook(round_: Round) -> Workbook:
    """Row 1 has the weights, the budget and a sum of all results. The panel's means are given."""
    book = Workbook()
    sheet = book.worksheets[0]
    last = len(round_.proposals) + 1
    ask, low, high, line = (f"${column}$2:${column}${last}" for column in "JKLO")
    check = f'=SUM(M2:N{last})+1000*COUNTIF({line},"above")+COUNTIF({line},"below")'
    sheet.append([1] * 9 + [major(round_.budget or 0), check])
    for n, proposal in enumerate(round_.proposals, 2):
        given = proposal.scores(round_.rubric).given
        earned = f"SUMPRODUCT($A$1:$I$1,A{n}:I{n})"
        sheet.append(
            [
                *(float(score) if isinstance(score, Fraction) else None for score in given),
                major(proposal.ask or 0),
                # Rounded, or floating point would break ties.
                f"=ROUND({earned}/SUM($A$1:$I$1),9)",
                f'=ROUND(({earned}+4*SUMPRODUCT($A$1:$I$1,A{n}:I{n}=""))/SUM($A$1:$I$1),9)',
                f'=1+COUNTIF({low},">"&L{n})',
                f'=1+COUNTIF({high},">"&K{n})-(L{n}>K{n})',
                (
                    f'=IF(SUMIF({high},">="&K{n},{ask})<=$J$1,"above",'
                    f'IF(J{n}+SUMIF({low},">"&L{n},{ask})>$J$1,"below","depends"))'
                ),
            ]
        )
    return book
