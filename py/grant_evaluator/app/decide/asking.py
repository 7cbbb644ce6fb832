"""Sending questions, and recording their answers."""

from collections.abc import Mapping
from datetime import date

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.app.scoring import read_score
from grant_evaluator.app.typing import checked_text
from grant_evaluator.core import words
from grant_evaluator.core.decide.answer import Answer, answer_field, answer_on
from grant_evaluator.core.decide.other_weights import place_of
from grant_evaluator.core.edits import Value
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import score_field, score_value, source_field
from grant_evaluator.core.standing import standing
from grant_evaluator.files.decide.message import message, message_file
from grant_evaluator.ui.decide.answer_form import answer_dialog


@action
def copy_message(app: App, proposal_id: str) -> None:
    app.host.copy(message(app.round, app.proposal(proposal_id)))
    app.say("Copied. Paste it into an email.")


@action
def download_message(app: App, proposal_id: str) -> None:
    app.host.download(message_file(app.round, app.proposal(proposal_id)))


@action
def open_form(app: App, proposal_id: str, dimension_id: str) -> None:
    app.open_dialog(lambda view: answer_dialog(view, proposal_id, dimension_id))


@action
def record(app: App, proposal_id: str, dimension_id: str, form: Mapping[str, str]) -> None:
    proposal, answer = app.proposal(proposal_id), _answer(form)
    values: dict[str, Value] = {answer_field(dimension_id): answer._asdict()}
    score, why = read_score(form.get("score", ""), app.round.rubric.scale), ""
    mine, earlier = proposal.review(app.me), answer_on(proposal, dimension_id)
    if earlier and mine.sources.get(dimension_id) == earlier.source:
        # The score took its source from this answer, so correcting one corrects both.
        values[source_field(app.me, dimension_id)] = answer.source or None
    if score is not None and score != mine.scores.get(dimension_id):
        values[score_field(app.me, dimension_id)] = score_value(score)
        if answer.source:
            values[source_field(app.me, dimension_id)] = answer.source
        why = checked_text(form.get("why", "")).strip()
        if proposal.decision and not why:
            raise Problem("A reason is needed.", "Say in a few words why the score changes.")
    before = standing(app.round).by_id[proposal_id]
    was = words.range_text(before.result)
    app.change({proposal_id: values}, "The answer is saved.", why)
    app.view.dialog, app.view.focus = None, "answers"
    row, toast = standing(app.round).by_id[proposal_id], app.view.toast
    if toast and (now := words.range_text(row.result)) != was:
        side = f", and is now {place_of(row)}" if row.side != before.side else ""
        text = f"{words.quoted(proposal.title)} goes from {was} to {now}{side}."
        app.view.toast = toast._replace(text=text)


def _answer(form: Mapping[str, str]) -> Answer:
    answer = Answer(*(checked_text(form.get(name, "")).strip() for name in Answer._fields))
    if not answer.text:
        raise Problem("The answer is empty.", "Write down what you were told, even in a few words.")
    try:
        return answer._replace(date=answer.date and date.fromisoformat(answer.date).isoformat())
    except ValueError:
        cause = f"{words.quoted(answer.date, 20)} is not a date."
        raise Problem(cause, "Write it as year, month and day: 2026-03-14.") from None
