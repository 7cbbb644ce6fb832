"""Importing a spreadsheet into a round, with no app around it."""

from grant_evaluator.files.new_round import new_round
from grant_evaluator.files.plan import Desk, plan_next
from grant_evaluator.files.sheets.reading import read_book
from grant_evaluator.files.sheets.writing import finished
from grant_evaluator.files.tables import exporting
from grant_evaluator.files.tables.importing import TableFile
from tests.made_up import AT, ME


def planned(data, round_=None, choices=None, remembered=None):
    book = read_book("file", data.encode() if isinstance(data, str) else data)
    desk = Desk(round_ or new_round("elsewhere", ME, AT), ME, AT, remembered=remembered or {})
    return plan_next(TableFile("file", book), desk, choices or {})[0]


def brought(data, round_=None, **choices):
    plan = planned(data, round_, choices)
    assert [str(obstacle) for obstacle in plan.obstacles] == []
    return plan.after


def said(plan):
    return " ".join(plan.notices)


def evidence(proposal, round_):
    """Return each reviewer's Evidence score, by name."""
    reviews = proposal.reviews.values()
    return {round_.reviewers[r.reviewer]: r.scores.get("evidence") for r in reviews}


def workbook(round_, at):
    return finished(exporting.workbook(round_, at))
