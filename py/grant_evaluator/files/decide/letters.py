"""One letter for each applicant, built from a list of allowed fields and from nothing else."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.files.decide.templates import BLANK, KINDS, letter_kind, signature, template
from grant_evaluator.files.download import Download, file_name
from grant_evaluator.files.tables.typed_text import folded

FEEDBACK = "feedback"
UNDECIDED = KINDS["undecided"]

_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n")
# A paragraph that introduces one of these goes when there is nothing to put in it.
_OPTIONAL = {"conditions", "feedback", "signature"}
_SAME_FOR_EVERY_PROPOSAL = {"applicant", "round", "date", "signature"}
# What stands in for a missing name, and so may stand for several applicants.
_NO_NAME = re.compile(
    r"\W*(0|n\W?a|none|unknown|anon|anonymous|redacted|withheld|individual|self|tb[acd]"
    r"|not (applicable|given|known|provided|stated))?\W*"
)


class _Paragraph(NamedTuple):
    text: str
    blanks: set[str]


@lru_cache(maxsize=1)
def _by_applicant(round_: Round) -> dict[str, list[Proposal]]:
    found: dict[str, list[Proposal]] = {}
    for proposal in round_.proposals:
        if not _NO_NAME.fullmatch(name := folded(proposal.applicant)):
            found.setdefault(name, []).append(proposal)
    return found


def covered(round_: Round, proposal: Proposal) -> list[Proposal]:
    """Return all that a proposal's letter is about: every proposal under its applicant's name."""
    return _by_applicant(round_).get(folded(proposal.applicant), [proposal])


def one_for_each_applicant(round_: Round, proposals: Iterable[Proposal]) -> list[Proposal]:
    """Return the first proposal in each letter that covers any of these."""
    return list(dict.fromkeys(covered(round_, proposal)[0] for proposal in proposals))


def letter(round_: Round, proposal: Proposal, now: datetime) -> str:
    """Write a part for each proposal. The parts share a greeting and a close where they can."""
    proposals = covered(round_, proposal)
    applicant = proposals[0].applicant.strip() or "applicant"
    parts = [list(_paragraphs(round_, p, applicant, now)) for p in proposals]
    greeting = _shared_start(parts)
    parts = [part[len(greeting) :] for part in parts]
    close = _shared_start([part[::-1] for part in parts])[::-1]
    body = []
    for each, part in zip(proposals, parts, strict=True):
        own = part[: len(part) - len(close)]
        if len(parts) > 1 and not (own and "title" in own[0].blanks):
            body.append(f"About “{each.title}”:")
        body += [paragraph.text for paragraph in own]
    return "\n\n".join([*greeting, *body, *close]) + "\n"


def _shared_start(parts: Sequence[Sequence[_Paragraph]]) -> list[str]:
    """Return the first paragraphs that every part has, up to one that is about a proposal."""
    shared = []
    for first, *others in zip(*parts, strict=False):
        if not first.blanks <= _SAME_FOR_EVERY_PROPOSAL or any(o != first for o in others):
            break
        shared.append(first.text)
    return shared


def _paragraphs(
    round_: Round, proposal: Proposal, applicant: str, now: datetime
) -> Iterator[_Paragraph]:
    allowed = {"applicant": applicant, "date": words.day(now), **_allowed(round_, proposal)}
    for paragraph in _PARAGRAPH_BREAK.split(template(round_, letter_kind(proposal))):
        blanks = {name.casefold() for name in BLANK.findall(paragraph)}
        if blanks and blanks <= _OPTIONAL and not any(allowed[name] for name in blanks):
            continue
        # In one pass, so that braces in an applicant's own words stay as they are.
        filled = BLANK.sub(lambda found: allowed.get(found[1].casefold(), found[0]), paragraph)
        if text := filled.strip("\r\n"):
            yield _Paragraph(text, blanks)


def _allowed(round_: Round, proposal: Proposal) -> dict[str, str]:
    currency, ask = round_.currency_of(proposal), proposal.ask
    decision = proposal.decision if letter_kind(proposal) in {"fund", "defer"} else None
    award = decision.award if decision else 0
    return {
        "title": proposal.title,
        "round": round_.name or "this round",
        "asked": "the amount asked" if ask is None else words.money(ask, currency),
        "award": words.money(award, currency) if award else "an amount to be confirmed",
        "conditions": decision.conditions.strip() if decision else "",
        "feedback": proposal.text(FEEDBACK).strip(),
        "signature": signature(round_).strip(),
    }


def letter_file(round_: Round, proposal: Proposal, now: datetime) -> Download:
    first, *others = covered(round_, proposal)
    name = " - ".join(filter(None, [first.applicant.strip(), "" if others else first.title]))
    return Download(file_name(name, " letter.txt"), letter(round_, proposal, now).encode())


def folder(round_: Round, proposal: Proposal) -> str:
    """Sort a letter by its news. One undecided proposal is enough to set it apart."""
    kinds = {KINDS[letter_kind(each)] for each in covered(round_, proposal)}
    if UNDECIDED in kinds:
        return UNDECIDED
    return kinds.pop() if len(kinds) == 1 else "Mixed decisions"


def in_its_folder(round_: Round, proposal: Proposal, now: datetime) -> Download:
    name, data = letter_file(round_, proposal, now)
    return Download(f"{folder(round_, proposal)}/{name}", data)


def names_to_check(round_: Round, proposal: Proposal) -> list[str]:
    """Return the reviewers and other proposals that someone has typed into an applicant's text."""
    conditions = proposal.decision.conditions if proposal.decision else ""
    typed = f"{proposal.text(FEEDBACK)}\n{conditions}".casefold()
    own = "\n".join(f"{p.title}\n{p.applicant}" for p in covered(round_, proposal)).casefold()
    others = [name for p in round_.proposals for name in (p.title, p.applicant.strip())]
    return [
        name
        for name in dict.fromkeys([*round_.reviewers.values(), *others])
        # One or two letters would be found in any text.
        if len(name) > 2
        and _mentions(typed, name.casefold())
        and not _mentions(own, name.casefold())
    ]


def _mentions(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))
