"""Letters to applicants. They are built from a list of allowed fields, and from nothing else."""

import re
from datetime import datetime

from grant_evaluator.core import words
from grant_evaluator.core.edits import path
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.files.download import Download, file_name

FEEDBACK = "feedback"
BLANKS = ("applicant", "title", "round", "date", "asked", "award", "conditions", "feedback")
KINDS = {
    "fund": "Funded",
    "decline": "Declined",
    "defer": "Deferred",
    "ineligible": "Ineligible",
    "undecided": "No decision",
}

_NEWS = {
    "fund": (
        "We are glad to tell you that we will fund it with a grant of {award}.\n\n"
        "The grant has these conditions:\n{conditions}"
    ),
    "decline": "We are sorry to tell you that we will not be funding it this time.",
    "defer": (
        "We have put off our decision, and will write again when we have made it.\n\n"
        "What we need first:\n{conditions}"
    ),
    "ineligible": "We are sorry to tell you that it falls outside what this round can fund.",
    "undecided": "We have read it with care.",
}
_BLANK = re.compile(r"\{ *(\w+) *\}")
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n")
# A paragraph that introduces one of these goes when there is nothing to put in it.
_OPTIONAL = {"conditions", "feedback"}


def template_field(kind: str) -> str:
    return path("templates", kind)


def standard_template(kind: str) -> str:
    return (
        "{date}\n\nDear {applicant},\n\nThank you for your proposal, “{title}”. "
        f"{_NEWS[kind]}\n\n"
        "{feedback}\n\nThank you for the time and thought that you gave to applying.\n\n"
        "Yours sincerely"
    )


def template(round_: Round, kind: str) -> str:
    return str(round_.log.values.get(template_field(kind)) or standard_template(kind))


def checked_template(text: str) -> str:
    for name in _BLANK.findall(text):
        if name.casefold() not in BLANKS:
            allowed = words.listed([f"{{{blank}}}" for blank in BLANKS], "or", len(BLANKS))
            raise Problem(f"A letter cannot fill in {{{words.clipped(name)}}}.", f"Use {allowed}.")
    return text


def letter_kind(proposal: Proposal) -> str:
    """A proposal that is ineligible or withdrawn is told of no award, whatever came before."""
    if proposal.exclusion and proposal.exclusion.kind != "interest":
        return "ineligible" if proposal.exclusion.kind == "ineligible" else "undecided"
    return proposal.decision.kind if proposal.decision else "undecided"


def _allowed(round_: Round, proposal: Proposal, now: datetime) -> dict[str, str]:
    currency, kind = round_.currency_of(proposal), letter_kind(proposal)
    decision = proposal.decision if kind in {"fund", "defer"} else None
    award = decision.award if decision else 0
    return {
        "applicant": proposal.applicant.strip() or "applicant",
        "title": proposal.title,
        "round": round_.name or "this round",
        "date": words.day(now),
        "asked": "the amount asked"
        if proposal.ask is None
        else words.money(proposal.ask, currency),
        "award": words.money(award, currency) if award else "an amount to be confirmed",
        "conditions": decision.conditions.strip() if decision else "",
        "feedback": proposal.text(FEEDBACK).strip(),
    }


def letter(round_: Round, proposal: Proposal, now: datetime) -> str:
    allowed = _allowed(round_, proposal, now)
    paragraphs = []
    for paragraph in _PARAGRAPH_BREAK.split(template(round_, letter_kind(proposal))):
        blanks = {name.casefold() for name in _BLANK.findall(paragraph)}
        if not blanks or not blanks <= _OPTIONAL or any(allowed[name] for name in blanks):
            # In one pass, so that braces in an applicant's own words stay as they are.
            filled = _BLANK.sub(lambda found: allowed.get(found[1].casefold(), found[0]), paragraph)
            paragraphs.append(filled.strip("\r\n"))
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def letter_file(round_: Round, proposal: Proposal, now: datetime) -> Download:
    name = " - ".join(filter(None, [proposal.applicant.strip(), proposal.title]))
    return Download(file_name(name, " letter.txt"), letter(round_, proposal, now).encode())


def names_to_check(round_: Round, proposal: Proposal) -> list[str]:
    """Return the reviewers and other proposals that someone has typed into an applicant's text."""
    conditions = proposal.decision.conditions if proposal.decision else ""
    typed = f"{proposal.text(FEEDBACK)}\n{conditions}".casefold()
    own = f"{proposal.title}\n{proposal.applicant}".casefold()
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
