"""The sections of a board pack that are about the whole round, as blocks of Markdown."""

from collections import Counter
from collections.abc import Iterator

from grant_evaluator.core import words
from grant_evaluator.core.decide import line_words
from grant_evaluator.core.decide.decision_words import changed_since, decision_text
from grant_evaluator.core.decide.groups import NAMES, grouped, kind_of, spending
from grant_evaluator.core.decide.other_weights import movers, verdict
from grant_evaluator.core.decide.questions import Question, effect, open_questions
from grant_evaluator.core.decision import DECIDED
from grant_evaluator.core.proposal import EXCLUSION_NAMES, Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, is_funded, standing
from grant_evaluator.files import markdown_text as md


def summary(round_: Round) -> Iterator[str]:
    yield "## Summary"
    if any(proposal.is_example for proposal in round_.proposals):
        yield "*This round holds a made-up example.*"
    yield md.bullets(map(md.inline, _headlines(round_)))
    if warning := line_words.provisional(round_):
        yield f"**{md.inline(warning)}**"


def _headlines(round_: Round) -> Iterator[str]:
    now, running = standing(round_), round_.in_the_running
    asked: Counter[str] = Counter()
    for proposal in running:
        if proposal.ask is not None:
            asked[round_.currency_of(proposal)] += proposal.ask
    sums = words.listed([words.money(total, code) for code, total in asked.items()], most=20)
    ranked = words.count(len(running), "proposal is", "proposals are")
    yield f"{ranked} ranked" + (f", asking for {sums}." if sums else ".")
    if excluded := len(round_.proposals) - len(running):
        yield f"{words.count(excluded, 'more is', 'more are')} on record but out of the ranking."
    made = Counter(
        p.decision.kind
        for p in round_.proposals
        if p.decision and (p.decision.kind != "fund" or is_funded(p))
    )
    if made:
        tally = [f"{count:,} {DECIDED[kind].lower()}" for kind, count in made.items()]
        yield f"Decided so far: {words.listed(tally)}."
    if round_.budget is not None:
        sides = Counter(row.side for row in now.rows)
        yield (
            f"With a budget of {words.money(round_.budget, round_.currency)}, "
            f"{words.count(sides['above'], 'is', 'are')} above the line and {sides['below']:,} "
            f"below it, whatever the unknowns turn out to be. "
            f"{words.count(sides['depends'], 'depends', 'depend')} on missing answers or a tie."
        )
    unknowns = open_questions(round_)
    settling = sum(question.settling > 0 for question in unknowns)
    could = f", and {settling:,} could settle a decision." if settling else "."
    yield words.count(len(unknowns), "question is", "questions are") + f" open{could}"
    if flagged := sum(bool(row.result.flags) for row in now.rows):
        yield f"{words.count(flagged, 'proposal is', 'proposals are')} flagged: see Flags."


def budget(round_: Round, rows: list[Row]) -> Iterator[str]:
    yield "## Budget"
    if round_.budget is None:
        yield "No budget is set, so there is no line."
        return
    now = standing(round_)
    figures = [("Budget", "", round_.budget)]
    for group in grouped(round_, rows).values():
        if group.total is not None and (group.rows or group.kind != "funded"):
            figures.append((" ".join(NAMES[group.kind]), f"{len(group.rows):,}", group.total))
            if group.kind == "funded":
                left = now.left or 0
                figures.append(("Overspent by" if left < 0 else "Left to award", "", abs(left)))
    lines = ([name, count, words.money(total, round_.currency)] for name, count, total in figures)
    yield md.table(["Money", "Proposals", "Amount"], lines, "lrr")
    stop = line_words.where_it_stops(round_, now, spending(now, rows))
    yield md.inline(
        "Money goes down the ranking until the first ask that does not fit. The table gives one "
        f"order, with every unknown read as {round_.rubric.scale.worst}. {stop}"
    )
    yield from map(md.inline, line_words.left_out_sentences(round_, most=len(rows)))


def table(round_: Round, rows: list[Row]) -> Iterator[str]:
    running = spending(standing(round_), rows).running
    has_line = round_.budget is not None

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
    yield "Each proposal's own page has its questions in full."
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


def weights(round_: Round) -> Iterator[str]:
    rubric = round_.rubric
    rows = (
        [d.name, words.short(d.weight, 6), words.percent(rubric.shares[d.id]), d.question]
        for d in rubric.dimensions
    )
    yield "## Weights"
    yield md.table(["Dimension", "Weight", "Share", "What it asks"], rows, "lrrl")
    yield "### Would other weights change it?"
    yield verdict(round_)
    yield md.bullets(f"{_name(m.proposal)}. {md.inline(str(m))}" for m in movers(round_))


def _name(proposal: Proposal) -> str:
    return f"**{md.inline(words.clipped(proposal.title, 120))}**"
