"""One proposal as a Markdown memo that a trustee could read cold."""

from collections.abc import Iterator
from datetime import datetime
from fractions import Fraction

from grant_evaluator.core import words
from grant_evaluator.core.caveats import CAVEATS
from grant_evaluator.core.decide.groups import NAMES
from grant_evaluator.core.decide.line_words import provisional, why_there
from grant_evaluator.core.panel.agenda import is_split
from grant_evaluator.core.panel.overlap import known_scores
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.result import Result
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
    about = {"Round": round_.name, "Date": words.day(now)}
    return md.document(
        [
            f"# {md.inline(proposal.title)}",
            *_heading(round_, proposal, about),
            *_review(round_, proposal, now, in_a_pack=False),
            "## How to read this",
            caveats(),
        ]
    )


def page_in_a_pack(round_: Round, proposal: Proposal, now: datetime) -> str:
    """Write the memo one level down, without what the pack says once for all."""
    title = f"## {md.inline(proposal.title)}"
    return md.document(
        [title, *_heading(round_, proposal, {}), *_review(round_, proposal, now, in_a_pack=True)]
    )


def caveats() -> str:
    return md.bullets(f"**{lead}** {rest}" for lead, rest in CAVEATS)


def _heading(round_: Round, proposal: Proposal, more: dict[str, str]) -> Iterator[str]:
    asks = "" if proposal.ask is None else words.money(proposal.ask, round_.currency_of(proposal))
    facts = {
        "Applicant": proposal.applicant,
        "Amount asked": asks,
        "Identifier": proposal.identifier,
        **more,
    }
    yield md.bullets(f"**{name}:** {md.inline(text)}" for name, text in facts.items() if text)
    if proposal.is_example:
        yield "*This proposal is a made-up example.*"
    if proposal.summary:
        yield md.quoted(proposal.summary)


def _review(round_: Round, proposal: Proposal, now: datetime, *, in_a_pack: bool) -> Iterator[str]:
    row, mark = standing(round_).by_id[proposal.id], "###" if in_a_pack else "##"
    yield f"{mark} Result"
    yield from _result(row)
    yield from _place(round_, row)
    yield "" if in_a_pack else md.inline(provisional(round_))
    yield from deciding.decision(round_, row, now, mark)
    yield from deciding.corrections_made(round_, proposal, now, mark)
    yield f"{mark} Questions to ask"
    yield _questions(row.result)
    yield f"{mark} Scores"
    yield _scores_table(row.result)
    yield from _dimensions(round_, row, now, f"{mark}#", is_brief=in_a_pack)
    yield from panel.about_the_panel(round_, proposal, mark)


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
    if row.proposal.exclusion:
        yield f"**{md.inline(str(row.proposal.exclusion))}.** It takes no part in any ranking."
    if row.proposal.log.conflicts:
        yield "**Two copies of this review disagree.** A disputed score counts as unknown here."


def _place(round_: Round, row: Row) -> Iterator[str]:
    result, running = row.result, len(round_.in_the_running)
    coverage = f"{words.coverage_text(result)} scored{words.known_caveat(result)}"
    known = f"{words.known_text(result)} ({coverage})"
    facts = [f"On what is known: {md.inline(known)}", words.progress_text(result)]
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
            _meaning(dimension, score) if isinstance(score, Fraction) else "",
        ]
        for dimension, score in result.by_dimension
    )
    return md.table(["Dimension", "Score", "Weight", "What that score means"], rows, "lrrl")


def _meaning(dimension: Dimension, score: Fraction) -> str:
    """A panel's mean often falls between two guides, and then the nearer one is given."""
    if exact := dimension.guide(score):
        return exact
    nearest = min(dimension.guides, key=lambda guide: abs(guide[0] - score), default=None)
    if nearest is None or abs(nearest[0] - score) >= 1:
        return ""
    return f"Near {words.short(nearest[0], 3)}: {nearest[1]}"


def _dimensions(
    round_: Round, row: Row, now: datetime, mark: str, *, is_brief: bool
) -> Iterator[str]:
    proposal = row.proposal
    for dimension, score in row.result.by_dimension:
        if is_brief and not _is_remarked_on(round_, proposal, dimension):
            notes = []
        elif round_.has_panel:
            notes = panel.on_dimension(round_, proposal, dimension)
        else:
            written = (review.notes.get(dimension.id) for review in proposal.counted_reviews)
            notes = [md.quoted(note) for note in written if note]
        if blocks := [*notes, *deciding.on_dimension(round_, proposal, dimension, now)]:
            yield f"{mark} {md.inline(dimension.name)}: {words.score_text(score)}"
            yield from blocks


def _is_remarked_on(round_: Round, proposal: Proposal, dimension: Dimension) -> bool:
    """Say whether there is more to a score than its figure: a note, an agreement or a split."""
    scale = round_.rubric.scale
    return (
        any(review.notes.get(dimension.id) for review in proposal.counted_reviews)
        or dimension.id in proposal.agreed
        or is_split(known_scores(proposal, dimension.id, scale).values(), scale)
    )
