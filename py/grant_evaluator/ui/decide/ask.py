"""Ask next: the round's open questions, and the answers that have come."""

from itertools import groupby

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.answer import ANSWERS, answer_field, answer_on
from grant_evaluator.core.decide.line_words import provisional
from grant_evaluator.core.decide.questions import Question, effect, open_questions
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.core.standing import Row, standing
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import button, disclosure, field_id
from grant_evaluator.ui.decide.decision import side_tag
from grant_evaluator.ui.decide.sources import answer_given
from grant_evaluator.ui.finding import Finding, finding_tools, found, paging
from grant_evaluator.ui.view import View

_LATEST_ANSWERS = 3


def screen(view: View) -> Node:
    round_, back = view.round, parts.back_link("Back to the table", "compare")
    wanted = {proposal.id for proposal in found(view)}
    questions = [q for q in open_questions(round_) if q.row.proposal.id in wanted]
    shown = questions[: view.state(Finding).most]
    if not round_.proposals:
        return parts.empty(
            "Nothing to ask yet", "Each unknown score becomes a question here.", back
        )
    return h.div(".wide.stack")[
        back,
        parts.heading("Ask next", finding_tools(view)),
        h.p(".quiet")[_introduction(view)],
        provisional(round_) and parts.notice(h.p[provisional(round_)], look="ask"),
        _answers(view, wanted),
        [
            [h.h2[heading], h.ol(".card.lines")[[_question(view, q) for q in members]]]
            for heading, members in groupby(shown, lambda question: _heading(view, question))
        ],
        bool(open_questions(round_)) and paging(len(shown), len(questions)),
    ]


def _introduction(view: View) -> str:
    count = len(open_questions(view.round))
    if not count:
        return "Nothing is left to ask: no undecided proposal has an unknown. Go back and decide."
    are_open = f"{words.count(count, 'question is', 'questions are')} open."
    if view.round.budget is None:
        return f"{are_open} Set a budget on the table to see which could settle a decision."
    return f"{are_open} A message holds all of that proposal's questions, and no score or note."


def _heading(view: View, question: Question) -> str:
    return "Heaviest first" if view.round.budget is None else question.heading


def _question(view: View, question: Question) -> Node:
    proposal, dimension = question.row.proposal, question.dimension
    answer, title = answer_on(proposal, dimension.id), words.clipped(proposal.title)
    label = "Score the answer" if answer else "Record the answer"
    outlook = effect(question)

    def sending(verb: str, call: str) -> Node:
        return button(verb, call, proposal.id, look="plain", aria_label=f"{verb} for {title}")

    return h.li(".question-row", id=field_id(proposal.id, "question", dimension.id))[
        h.div(".stack.tight")[
            _about(question.row, dimension),
            h.p[dimension.question_to_ask],
            outlook and h.p(class_={"quiet": not question.settling, "effect": True})[outlook],
            answer and answer_given(answer),
            h.div(".row.no-print")[
                _record(label, question.row, dimension, ""),
                sending("Copy message", "decide.asking.copy_message"),
                sending("Download message", "decide.asking.download_message"),
            ],
        ],
        _figures(view, question.row),
    ]


def _about(row: Row, dimension: Dimension) -> Node:
    return h.p[parts.proposal_link(row.proposal), ", ", h.b[dimension.name]]


def _record(label: str, row: Row, dimension: Dimension, look: str) -> Node:
    name = f"{label}: {words.clipped(row.proposal.title)}, {dimension.name}"
    call = "decide.asking.open_form", row.proposal.id, dimension.id
    return button(label, *call, look=look, aria_label=name)


def _figures(view: View, row: Row) -> Node:
    proposal = row.proposal
    asks = view.asks(proposal)
    return h.div(".stack.tight")[
        h.p(".row.spread")[h.b[words.range_text(row.result)], side_tag(row.side)],
        parts.range_bar(row.result, "big"),
        h.small[" · ".join(filter(None, [words.clipped(proposal.applicant), asks]))],
        parts.flags(row.result),
    ]


def _answers(view: View, wanted: set[str]) -> Node:
    """The latest are in sight, so that whoever records one sees the range close."""
    dimensions = view.round.rubric.by_id
    answered = [
        (edit.stamp.at, row, dimension)
        for row in standing(view.round).rows
        if row.proposal.id in wanted
        for path, _ in row.proposal.log.under(ANSWERS)
        if (dimension := dimensions.get(path[0]))
        and (edit := row.proposal.log.latest(answer_field(dimension.id)))
    ]
    answered.sort(key=lambda entry: entry[0], reverse=True)

    def listed(start: int, end: int) -> Node:
        return h.ul(".card.lines")[[_answered(view, *entry[1:]) for entry in answered[start:end]]]

    earlier = len(answered) - _LATEST_ANSWERS
    return bool(answered) and [
        h.h2("#answers", tabindex="-1")["Latest answers"],
        listed(0, _LATEST_ANSWERS),
        earlier > 0
        and disclosure(
            view,
            "earlier-answers",
            words.count(earlier, "earlier answer"),
            lambda: listed(_LATEST_ANSWERS, len(answered)),
        ),
    ]


def _answered(view: View, row: Row, dimension: Dimension) -> Node:
    answer = answer_on(row.proposal, dimension.id)
    score = next(score for d, score in row.result.by_dimension if d.id == dimension.id)
    return h.li(".question-row")[
        h.div(".stack.tight")[
            _about(row, dimension),
            answer and answer_given(answer),
            h.div(".row")[
                h.small[f"Score: {words.score_text(score).lower()}"],
                _record("Change the answer", row, dimension, "plain no-print"),
            ],
        ],
        _figures(view, row),
    ]
