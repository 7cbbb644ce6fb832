"""How a board pack opens: the headlines, the awards and the budget, as blocks of Markdown."""

from collections import Counter
from collections.abc import Iterable, Iterator

from grant_evaluator.core import words
from grant_evaluator.core.decide import line_words
from grant_evaluator.core.decide.groups import NAMES, grouped, spending
from grant_evaluator.core.decide.questions import open_questions
from grant_evaluator.core.decision import DECIDED
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, is_funded, standing
from grant_evaluator.files import markdown_text as md


def summary(round_: Round) -> Iterator[str]:
    yield "## Summary"
    if round_.has_example:
        yield "*This round holds a made-up example.*"
    headlines = [*_decided(round_), *_the_line(round_), *_the_round(round_)]
    yield md.bullets(map(md.inline, headlines))
    if warning := line_words.provisional(round_):
        yield f"**{md.inline(warning)}**"


def _sums(round_: Round, amounts: Iterable[tuple[Proposal, int | None]]) -> str:
    """Add up each currency by itself."""
    totals: Counter[str] = Counter()
    for proposal, amount in amounts:
        if amount is not None:
            totals[round_.currency_of(proposal)] += amount
    return words.listed([words.money(total, code) for code, total in totals.items()], most=20)


def _award(proposal: Proposal) -> int | None:
    return (proposal.decision and proposal.decision.award) or None


def _decided(round_: Round) -> Iterator[str]:
    if funded := [proposal for proposal in round_.proposals if is_funded(proposal)]:
        total = _sums(round_, ((proposal, _award(proposal)) for proposal in funded))
        text = f"{words.count(len(funded), 'proposal is', 'proposals are')} funded"
        text += f", with {total} awarded." if total else "."
        if (left := standing(round_).left) is not None:
            whole, rest = (words.money(m, round_.currency) for m in (round_.budget, abs(left)))
            text += (
                f" That overspends the budget of {whole} by {rest}."
                if left < 0
                else f" That leaves {rest} of the budget of {whole}."
            )
        yield text
    made = Counter(p.decision.kind for p in round_.proposals if p.decision)
    tally = [
        f"{words.count(count, 'is', 'are')} {DECIDED[kind].lower()}"
        for kind, count in sorted(made.items())
        if kind != "fund"
    ]
    if tally:
        yield f"{words.listed(tally)}."


def _the_line(round_: Round) -> Iterator[str]:
    now = standing(round_)
    sides = Counter(row.side for row in now.rows if row.side)
    if not sides:
        return
    sure = [
        f"{words.count(count, 'is', 'are')} {where} the line"
        for where, count in (("above", sides["above"]), ("below", sides["below"]))
        if count
    ]
    in_line = words.count(sides.total(), "proposal is", "proposals are")
    money = words.money(max(now.left or 0, 0), round_.currency)
    pot = (
        f"still in line for the {money} left"
        if now.awarded
        else f"in line for the budget of {money}"
    )
    sentences = [f"{in_line} {pot}."]
    if sure:
        sentences.append(f"{words.listed(sure)}, whatever the unknowns turn out to be.")
    if depend := sides["depends"]:
        sentences.append(f"{words.count(depend, 'depends', 'depend')} on missing answers or a tie.")
    yield " ".join(sentences)


def _the_round(round_: Round) -> Iterator[str]:
    running = round_.in_the_running
    sums = _sums(round_, ((proposal, proposal.ask) for proposal in running))
    ranked = words.count(len(running), "proposal is", "proposals are")
    yield f"In all, {ranked} ranked" + (f", asking for {sums}." if sums else ".")
    if excluded := len(round_.proposals) - len(running):
        yield f"{words.count(excluded, 'more is', 'more are')} on record but out of the ranking."
    if unknowns := open_questions(round_):
        settling = sum(question.settling > 0 for question in unknowns)
        could = f", and {settling:,} could settle a decision." if settling else "."
        yield words.count(len(unknowns), "question is", "questions are") + f" open{could}"
    if flagged := sum(bool(row.result.flags) for row in standing(round_).rows):
        yield f"{words.count(flagged, 'proposal is', 'proposals are')} flagged: see Flags."


def awards(round_: Round, rows: list[Row]) -> Iterator[str]:
    funded = [row.proposal for row in rows if is_funded(row.proposal)]
    if not funded:
        return
    lines = [
        [
            words.clipped(p.title, 120),
            words.clipped(p.applicant),
            *(words.money(amount, round_.currency_of(p)) for amount in (p.ask, _award(p))),
        ]
        for p in funded
    ]
    total = ["Total", "", "", _sums(round_, ((p, _award(p)) for p in funded))]
    yield "## Awards"
    yield md.table(["Proposal", "Applicant", "Asked", "Awarded"], [*lines, total], "llrr")


def budget(round_: Round, rows: list[Row]) -> Iterator[str]:
    yield "## Budget"
    if round_.budget is None:
        yield "No budget is set, so there is no line."
        return
    now = standing(round_)
    figures = [("Budget", "", round_.budget)]
    for group in grouped(round_, rows).values():
        if group.total is not None and group.rows:
            figures.append((" ".join(NAMES[group.kind]), f"{len(group.rows):,}", group.total))
            if group.kind == "funded":
                left = now.left or 0
                figures.append(("Overspent by" if left < 0 else "Left to award", "", abs(left)))
    lines = ([name, count, words.money(total, round_.currency)] for name, count, total in figures)
    yield md.table(["Money", "Proposals", "Amount"], lines, "lrr")
    if any(row.place for row in rows):
        stop = line_words.where_it_stops(round_, now, spending(now, rows))
        yield md.inline(
            "Money goes down the ranking until the first ask that does not fit. The table gives "
            f"one order, with every unknown read as {round_.rubric.scale.worst}. {stop}"
        )
    yield from map(md.inline, line_words.left_out_sentences(round_, most=len(rows)))
