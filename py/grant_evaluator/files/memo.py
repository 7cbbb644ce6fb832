"""One proposal as a Markdown memo that a trustee could read cold."""

from collections.abc import Iterator
from datetime import datetime
from fractions import Fraction

from grant_evaluator.core import words
from grant_evaluator.core.caveats import CAVEATS
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
from grant_evaluator.core.review import Score
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension
from grant_evaluator.core.standing import Row, standing
from grant_evaluator.files import markdown_text as md
from grant_evaluator.files.download import Download, file_name
from grant_evaluator.files.panel import memo_parts as panel


def memo_file(round_: Round, proposal: Proposal, now: datetime) -> Download:
    return Download(file_name(proposal.title, " memo.md"), memo(round_, proposal, now).encode())


def memo(round_: Round, proposal: Proposal, now: datetime) -> str:
    row = standing(round_).by_id[proposal.id]
    return md.document(
        [
            f"# {md.inline(proposal.title)}",
            *_heading(round_, proposal, now),
            "## Result",
            *_result(round_, row),
            "## Questions to ask",
            _questions(row.result),
            "## Scores",
            _scores_table(row.result),
            *(
                b
                for d, score in row.result.by_dimension
                for b in _dimension(round_, proposal, d, score)
            ),
            *panel.about_the_panel(round_, proposal, "##"),
            "## How to read this",
            caveats(),
        ]
    )


def caveats() -> str:
    return md.bullets(f"**{lead}** {rest}" for lead, rest in CAVEATS)


def _heading(round_: Round, proposal: Proposal, now: datetime) -> Iterator[str]:
    facts = {
        "Applicant": proposal.applicant,
        "Amount asked": ""
        if proposal.ask is None
        else words.money(proposal.ask, round_.currency_of(proposal)),
        "Identifier": proposal.identifier,
        "Round": round_.name,
        "Date": words.day(now),
    }
    yield md.bullets(f"**{name}:** {md.inline(text)}" for name, text in facts.items() if text)
    if proposal.is_example:
        yield "*This proposal is a made-up example.*"
    if proposal.summary:
        yield md.quoted(proposal.summary)


def _result(round_: Round, row: Row) -> Iterator[str]:
    result, scale = row.result, round_.rubric.scale
    yield f"**{words.range_text(result)}** {words.scale_text(scale)}."
    if result.is_range:
        yield (
            f"The low end counts every unknown as {scale.min} and the high end counts every one "
            f"as {scale.max}. The range shows what is missing, not how sure the reviewer is."
        )
    else:
        yield f"It is the weighted mean of the scores below. {words.range_meaning(result)}"
    for flag in words.flag_texts(result):
        yield f"**Flag:** {md.inline(flag)}. A mean can hide a danger, so look at this first."
    if row.proposal.exclusion:
        yield f"**{md.inline(str(row.proposal.exclusion))}.** It takes no part in any ranking."
    if row.proposal.log.conflicts:
        yield "**Two copies of this review disagree.** A disputed score counts as unknown here."
    thin = ", too few to rely on" if result.is_thin else ""
    known = f"{words.known_text(result)} ({words.coverage_text(result)} scored{thin})"
    facts = [f"On what is known: {md.inline(known)}", words.progress_text(result)]
    if row.rank and len(round_.in_the_running) > 1:
        facts.insert(0, f"Rank: {row.rank} of {len(round_.in_the_running)}")
    yield md.bullets(facts)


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
            dimension.guide(score) if isinstance(score, Fraction) else "",
        ]
        for dimension, score in result.by_dimension
    )
    return md.table(["Dimension", "Score", "Weight", "What that score means"], rows, "lrrl")


def _dimension(round_: Round, proposal: Proposal, dimension: Dimension, score: Score) -> list[str]:
    if round_.has_panel:
        blocks = panel.on_dimension(round_, proposal, dimension)
    else:
        notes = (review.notes.get(dimension.id) for review in proposal.counted_reviews)
        blocks = [md.quoted(note) for note in notes if note]
    heading = f"### {md.inline(dimension.name)}: {words.score_text(score)}"
    return [heading, *blocks] if blocks else []
