"""One proposal on one page of a board pack, without what the pack says once for all."""

from collections.abc import Iterator
from datetime import datetime

from grant_evaluator.core import words
from grant_evaluator.core.decide.groups import NAMES, kind_of
from grant_evaluator.core.decide.line_words import why_there
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.core.standing import Row, is_waiting, standing
from grant_evaluator.files import markdown_text as md
from grant_evaluator.files import memo
from grant_evaluator.files.decide import memo_parts as deciding
from grant_evaluator.files.panel import memo_parts as panel


def proposal_page(round_: Round, row: Row, now: datetime) -> str:
    proposal = row.proposal
    return md.document(
        [
            f"## {md.inline(proposal.title)}",
            " · ".join(memo.details(round_, proposal)),
            *memo.introduction(proposal),
            *_result(round_, row),
            *deciding.decision(round_, row, now, _remark),
            *deciding.corrections_made(round_, proposal, now, "###"),
            *_scores(round_, row),
            *panel.conflicts_of_interest(round_, proposal),
            *_notes(round_, row, now),
        ]
    )


def _result(round_: Round, row: Row) -> Iterator[str]:
    result = row.result
    figure = f"**Result: {words.range_text(result)}** {words.scale_text(result.rubric.scale)}."
    sentences = [figure if result.answered else "**Not scored.**"]
    if row.rank:
        sentences.append(f"Rank {row.rank} of {len(round_.in_the_running):,}.")
    if result.unknowns and result.scored:
        sentences.append(f"{memo.on_what_is_known(result)}.")
    yield " ".join(sentences)
    if flags := words.flag_texts(result):
        yield f"**Flag:** {md.inline('; '.join(flags))}."
    yield from memo.set_aside(row.proposal)
    if not is_waiting(row.proposal):
        return
    if round_.budget is not None:
        why = why_there(round_, standing(round_), row)
        yield f"**{NAMES[kind_of(row)][0]}.** {md.inline(why)}"
    if result.unknowns:
        yield f"**To ask about:** {', '.join(md.inline(d.name) for d in result.unknowns)}."


def _scores(round_: Round, row: Row) -> Iterator[str]:
    proposal, result = row.proposal, row.result
    if not result.answered:
        return
    columns = panel.score_columns(round_, proposal)
    rows = (
        [
            dimension.name,
            *(cells[number] for _, cells in columns),
            words.score_text(score) + panel.score_mark(round_, proposal, dimension),
            memo.meaning(dimension, score),
        ]
        for number, (dimension, score) in enumerate(result.by_dimension)
    )
    headings = ["Dimension", *(name for name, _ in columns), "Score", "What that score means"]
    yield md.table(headings, rows, "l" + "r" * (len(columns) + 1))
    yield panel.own_results(round_, proposal)


def _notes(round_: Round, row: Row, now: datetime) -> Iterator[str]:
    blocks = [
        block
        for dimension in round_.rubric.dimensions
        for block in _on_dimension(round_, row, dimension, now)
    ]
    if blocks:
        yield from ("### Notes", *blocks)


def _on_dimension(round_: Round, row: Row, dimension: Dimension, now: datetime) -> Iterator[str]:
    name = md.inline(dimension.name)
    for who, note in panel.remarks(round_, row.proposal, dimension):
        yield _remark(f"{name}, {md.inline(who)}" if round_.has_panel else name, note)
    for label, text in deciding.evidence(round_, row.proposal, dimension, now):
        yield _remark(name, text, label)


def _remark(subject: str, text: str, lead: str = "") -> str:
    """Keep a short text on its label's line. Longer ones are set off as in a memo."""
    label = f"**{subject}:** {lead}".rstrip()
    if len(text.strip().splitlines()) > 1:
        return f"{label}\n\n{md.quoted(text)}"
    return f"{label} “{md.note(text)}”" if text.strip() else label
