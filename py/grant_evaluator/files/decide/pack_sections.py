"""The sections of a board pack that are about the whole round, as blocks of Markdown."""

from collections.abc import Iterator

from grant_evaluator.core import words
from grant_evaluator.core.decide.decision_words import changed_since, decision_text
from grant_evaluator.core.decide.groups import NAMES, kind_of, spending
from grant_evaluator.core.decide.other_weights import movers, verdict
from grant_evaluator.core.decide.questions import Question, effect, open_questions
from grant_evaluator.core.proposal import EXCLUSION_NAMES, Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, standing
from grant_evaluator.files import markdown_text as md


def table(round_: Round, rows: list[Row]) -> Iterator[str]:
    running = spending(standing(round_), rows).running
    has_line = bool(running)

    def cells(row: Row) -> list[str]:
        proposal, result = row.proposal, row.result
        total = words.money(running.get(proposal.id), round_.currency)
        return [
            str(row.rank or words.NOTHING),
            words.clipped(proposal.title, 120) + (" ⚑" if result.flags else ""),
            words.money(proposal.ask, round_.currency_of(proposal)),
            *[total] * has_line,
            words.range_text(result),
            f"{words.known_text(result)} ({words.coverage_text(result)})",
            _status(round_, row),
        ]

    headings = ["Rank", "Proposal", "Asks", *["Running total"] * has_line, "Result"]
    yield "## The proposals"
    yield (
        f"Results are {words.scale_text(round_.rubric.scale)}. A rank such as 3–5 is the best and "
        "the worst place that a proposal can take. ⚑ marks a flag, and \\* fewer than three scores."
    )
    align = "rlr" + "r" * has_line + "rrl"
    yield md.table([*headings, "On what is known", "Where it stands"], map(cells, rows), align)


def _status(round_: Round, row: Row) -> str:
    proposal, kind = row.proposal, kind_of(row)
    marks = []
    if round_.budget is not None and (row.place or kind == "left out"):
        marks.append(NAMES[kind][0])
    if proposal.exclusion:
        marks.append(EXCLUSION_NAMES[proposal.exclusion.kind])
    if proposal.decision:
        marks.append(decision_text(proposal.decision, proposal.ask, round_.currency_of(proposal)))
    return ". ".join(marks) or "Not decided"


def flags(rows: list[Row]) -> Iterator[str]:
    found = [
        f"{_name(row.proposal)}: {md.inline(text)}." for row in rows for text in _warnings(row)
    ]
    yield "## Flags"
    yield md.bullets(found) or "None: no score is on the wrong side of its floor."


def _warnings(row: Row) -> Iterator[str]:
    yield from words.flag_texts(row.result)
    decision = row.proposal.decision
    if decision and (changes := changed_since(decision.made_on, row.result)):
        yield f"since the decision, {words.listed(changes)}"


def questions(round_: Round) -> Iterator[str]:
    everything = open_questions(round_)
    yield "## Open questions"
    if not everything:
        yield "None: no undecided proposal has an unknown."
        return
    if settling := [question for question in everything if question.settling]:
        yield f"### {settling[0].heading}"
        yield md.numbered(
            f"{_name(q.row.proposal)}, {md.inline(q.dimension.name)}. {effect(q)}" for q in settling
        )
    rest: dict[str, dict[str, list[Question]]] = {}
    for question in everything[len(settling) :]:
        by_proposal = rest.setdefault(question.heading, {})
        by_proposal.setdefault(question.row.proposal.id, []).append(question)
    for heading, by_proposal in rest.items():
        yield f"### {heading}" if round_.budget is not None else ""
        yield md.bullets(
            f"{_name(asked[0].row.proposal)}: "
            f"{', '.join(md.inline(q.dimension.name) for q in asked)}"
            for asked in by_proposal.values()
        )
    unknown = {question.dimension.id for question in everything}
    yield "### What to ask"
    yield md.bullets(
        f"**{md.inline(d.name)}.** {md.inline(d.question_to_ask)}"
        for d in round_.rubric.dimensions
        if d.id in unknown
    )


def weights(round_: Round) -> Iterator[str]:
    rubric = round_.rubric
    rows = (
        [d.name, words.short(d.weight, 6), words.percent(rubric.shares[d.id]), d.question]
        for d in rubric.dimensions
    )
    yield "## Weights"
    yield md.table(["Dimension", "Weight", "Share", "What it asks"], rows, "lrrl")
    if round_.budget is not None and not any(row.place for row in standing(round_).rows):
        return  # Nobody is left in the line for other weights to move.
    yield "### Would other weights change it?"
    yield verdict(round_)
    yield md.bullets(f"{_name(m.proposal)}. {md.inline(str(m))}" for m in movers(round_))


def _name(proposal: Proposal) -> str:
    return f"**{md.inline(words.clipped(proposal.title, 120))}**"
