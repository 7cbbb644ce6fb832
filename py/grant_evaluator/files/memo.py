"""One proposal as a Markdown memo that a trustee could read cold."""

from collections.abc import Iterator
from datetime import datetime
from fractions import Fraction

from grant_evaluator.core import words
from grant_evaluator.core.caveats import CAVEATS
from grant_evaluator.core.decide.groups import NAMES
from grant_evaluator.core.decide.line_words import provisional, why_there
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
from grant_evaluator.core.review import Score
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.core.standing import Row, standing
from grant_evaluator.files import markdown_text as md
from grant_evaluator.files.decide import memo_parts as deciding
from grant_evaluator.files.download import Download, file_name
from grant_evaluator.files.panel import memo_parts as panel


def memo_file(round_: Round, proposal: Proposal, now: datetime) -> Download:
    return Download(file_name(proposal.title, " memo.md"), memo(round_, proposal, now).encode())


def memo(round_: Round, proposal: Proposal, now: datetime) -> str:
    row = standing(round_).by_id[proposal.id]
    return md.document(
        [
            f"# {md.inline(proposal.title)}",
            md.bullets(details(round_, proposal, Round=round_.name, Date=words.day(now))),
            *introduction(proposal),
            "## Result",
            *_result(row),
            *_place(round_, row),
            md.inline(provisional(round_)),
            "## Decision" if proposal.decision else "",
            *deciding.decision(round_, row, now, _set_off),
            *deciding.corrections_made(round_, proposal, now, "##"),
            "## Questions to ask",
            _questions(row.result),
            "## Scores",
            _scores_table(row.result),
            *_dimensions(round_, row, now),
            *panel.about_the_panel(round_, proposal),
            "## How to read this",
            caveats(),
        ]
    )


def caveats() -> str:
    return md.bullets(f"**{lead}** {rest}" for lead, rest in CAVEATS)


def details(round_: Round, proposal: Proposal, **more: str) -> list[str]:
    asks = "" if proposal.ask is None else words.money(proposal.ask, round_.currency_of(proposal))
    facts = {
        "Applicant": proposal.applicant,
        "Amount asked": asks,
        "Identifier": proposal.identifier,
        **more,
    }
    return [f"**{name}:** {md.inline(text)}" for name, text in facts.items() if text]


def introduction(proposal: Proposal) -> Iterator[str]:
    if proposal.is_example:
        yield "*This proposal is a made-up example.*"
    if proposal.summary:
        yield md.quoted(proposal.summary)


def _set_off(label: str, text: str) -> str:
    return f"**{label}:**\n\n{md.quoted(text)}"


def _result(row: Row) -> Iterator[str]:
    result, scale = row.result, row.result.rubric.scale
    figure = f"**{words.range_text(result)}** {words.scale_text(scale)}."
    if result.is_range:
        yield (
            f"{figure} The low end counts every unknown as {scale.min} and the high end counts "
            f"every one as {scale.max}. The range shows what is missing, not how sure anyone is."
        )
    else:
        yield f"{figure} It is the weighted mean of the scores below. {words.range_meaning(result)}"
    for flag in words.flag_texts(result):
        yield f"**Flag:** {md.inline(flag)}. A mean can hide a danger, so look at this first."
    yield from set_aside(row.proposal)


def set_aside(proposal: Proposal) -> Iterator[str]:
    """Say if the proposal, or any of its scores, does not count."""
    if proposal.exclusion:
        yield f"**{md.inline(str(proposal.exclusion))}.** It takes no part in any ranking."
    if proposal.log.conflicts:
        yield "**Two copies of this review disagree.** A disputed score counts as unknown here."


def on_what_is_known(result: Result) -> str:
    coverage = f"{words.coverage_text(result)} scored{words.known_caveat(result)}"
    return md.inline(f"On what is known: {words.known_text(result)} ({coverage})")


def _place(round_: Round, row: Row) -> Iterator[str]:
    result, running = row.result, len(round_.in_the_running)
    facts = [on_what_is_known(result), words.progress_text(result)]
    if row.rank and running > 1:
        facts.insert(0, f"Rank: {row.rank} of {running:,}")
    yield md.bullets(facts)
    if round_.budget is not None and row.rank:
        side = f"**{NAMES[row.side][0]}.** " if row.side else ""
        yield side + md.inline(why_there(round_, standing(round_), row))


def _questions(result: Result) -> str:
    asks = (f"**{md.inline(d.name)}.** {md.inline(d.question_to_ask)}" for d in result.unknowns)
    return md.numbered(asks) or "None: every dimension is scored."


def _scores_table(result: Result) -> str:
    shares = result.rubric.shares
    rows = (
        [
            dimension.name,
            words.score_text(score),
            f"{words.short(dimension.weight, 6)} ({words.percent(shares[dimension.id])})",
            meaning(dimension, score),
        ]
        for dimension, score in result.by_dimension
    )
    return md.table(["Dimension", "Score", "Weight", "What that score means"], rows, "lrrl")


def meaning(dimension: Dimension, score: Score) -> str:
    """A panel's mean often falls between two guides, and then the nearer one is given."""
    if not isinstance(score, Fraction):
        return ""
    if exact := dimension.guide(score):
        return exact
    nearest = min(dimension.guides, key=lambda guide: abs(guide[0] - score), default=None)
    if nearest is None or abs(nearest[0] - score) >= 1:
        return ""
    return f"Near {words.short(nearest[0], 3)}: {nearest[1]}"


def _dimensions(round_: Round, row: Row, now: datetime) -> Iterator[str]:
    proposal = row.proposal
    for dimension, score in row.result.by_dimension:
        if round_.has_panel:
            blocks = panel.on_dimension(round_, proposal, dimension)
        else:
            written = (review.notes.get(dimension.id) for review in proposal.counted_reviews)
            blocks = [md.quoted(note) for note in written if note]
        for label, text in deciding.evidence(round_, proposal, dimension, now):
            blocks += [label, text and md.quoted(text)]
        if blocks:
            yield f"### {md.inline(dimension.name)}: {words.score_text(score)}"
            yield from blocks
