"""`grant-evaluator report`: the same figures without a browser."""

import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from grant_evaluator.core import limits
from grant_evaluator.core.edits import Stamp, stamp_time
from grant_evaluator.core.exact import major
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS, Round
from grant_evaluator.core.words import count
from grant_evaluator.files.new_round import new_round
from grant_evaluator.files.numbers import read_amount
from grant_evaluator.files.overlay import derived_id, with_values
from grant_evaluator.files.pack import pack
from grant_evaluator.files.plan import Desk, Incoming, plan_next
from grant_evaluator.files.reading import in_import_order, read
from grant_evaluator.files.record import record_json
from grant_evaluator.files.record_import import HERE, WHERE
from grant_evaluator.files.rubric_import import RubricFile
from grant_evaluator.files.tables.exporting import table_csv

_ME = "me"


def run(files: list[Path], output_format: str, rubric: Path | None, budget: str | None) -> int:
    now = datetime.now(UTC)
    at = stamp_time(now)
    try:
        round_, notices = _imported([*_read_all(files), *_read_rubric(rubric)], at)
        if budget is not None:
            round_ = _with_budget(round_, budget, at)
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 1
    for notice in notices:
        print(notice, file=sys.stderr)
    writers = {
        "json": lambda: record_json(round_, at),
        "csv": lambda: table_csv(round_),
        "md": lambda: pack(round_, now.astimezone()).encode(),
    }
    sys.stdout.buffer.write(writers[output_format]())
    return 0


def _read_all(paths: list[Path]) -> Iterator[Incoming]:
    for path in paths:
        try:
            limits.check_size(path.name, path.stat().st_size)
            with path.open("rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
        except OSError as error:
            cause = f"It cannot be read ({error.strerror})."
            raise Problem(cause, "Check its name and folder.", file=str(path)) from None
        yield from read(path.name, data)


def _read_rubric(path: Path | None) -> Iterator[Incoming]:
    for file in _read_all([path] if path else []):
        if not isinstance(file, RubricFile):
            raise Problem("This is not a rubric.", "Give --rubric a rubric's JSON.", file=file.name)
        yield file


def _imported(files: list[Incoming], at: str) -> tuple[Round, list[str]]:
    """Import as the app would, taking the default answer to each question."""
    desk = Desk(new_round(derived_id([file.name for file in files]), _ME, at), _ME, at)
    notices: list[str] = []
    for file in in_import_order(files):
        has_proposals = bool(desk.round.proposals)
        plan, desk = plan_next(file, desk, {WHERE: HERE})
        if plan.obstacles:
            raise plan.obstacles[0].within(file=file.name)
        if plan.before is None and has_proposals:
            cause = "It is another round, which cannot be ranked with the files before it."
            raise Problem(cause, "Report on it by itself.", file=file.name)
        taken = [f"{q.prompt} Taken as: {q.options[q.answer]}." for q in plan.questions if q.answer]
        notices += [f"{file.name}: {notice}" for notice in [*plan.notices, *taken]]
    if conflicts := len(desk.round.conflicts):
        notices.append(
            f"Copies disagree in {count(conflicts, 'place')}. Such a score counts as unknown."
        )
    return desk.round, notices


def _with_budget(round_: Round, text: str, at: str) -> Round:
    try:
        amount, currency = read_amount(text)
    except Problem as problem:
        raise problem.within(place="--budget") from None
    if currency not in {None, round_.currency}:
        cause = f"The budget is in {currency} and the round is in {round_.currency}."
        raise Problem(cause, f"Give it in {round_.currency}.", place="--budget")
    return with_values(round_, {SETTINGS: {"budget": major(amount)}}, Stamp(_ME, at))
