"""Which proposal each row of outcomes or forecasts is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.edits import ERASED, Stamp
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import POSITION, Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.files.look_back.headings import NAMING, Headed
from grant_evaluator.files.overlay import derived_id, with_values
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.roles import KEY_PREFIX
from grant_evaluator.files.tables.typed_text import folded


class Name(NamedTuple):
    """What a row calls its proposal."""

    key: str
    identifier: str
    title: str
    applicant: str

    def __str__(self) -> str:
        return words.quoted(self.title or self.identifier or self.applicant or self.key)


@dataclass(frozen=True)
class Matched:
    # Proposal ids, by line.
    owners: dict[int, str]
    # The lines that name no proposal in the round.
    strangers: dict[int, Name]

    @property
    def strangers_text(self) -> str:
        return words.listed([*dict.fromkeys(map(str, self.strangers.values()))], most=4)


class Directory:
    """A round's proposals, deleted ones too, under each name that a row may use."""

    def __init__(self, round_: Round) -> None:
        self._named: dict[tuple[str, str], list[Proposal]] = {}
        for p in round_.with_deleted:
            names = (KEY_PREFIX + p.id, p.identifier, p.title, p.applicant)
            for kind, name in zip(NAMING, names, strict=True):
                self._named.setdefault((kind, folded(name)), []).append(p)

    def candidates(self, name: Name) -> list[Proposal]:
        found = self._surest(name)
        for keeps in (
            lambda p: not p.is_deleted,
            lambda p: p.identifier == name.identifier != "",
            lambda p: folded(p.title) == folded(name.title),
            lambda p: folded(p.applicant) == folded(name.applicant) != "",
        ):
            if len(found) > 1:
                found = [*filter(keeps, found)] or found
        return found

    def name_for(self, proposal: Proposal) -> str:
        """Return the plainest name that means this proposal only."""
        names = (proposal.title, proposal.identifier)
        sure = (name for name in names if self.candidates(Name("", "", name, "")) == [proposal])
        return next(sure, KEY_PREFIX + proposal.id)

    def _surest(self, name: Name) -> list[Proposal]:
        def under(kind: str, text: str) -> list[Proposal]:
            return self._named.get((kind, folded(text)), []) if text else []

        if found := under("key", name.key or name.identifier) or under(
            "identifier", name.identifier
        ):
            return found
        # A namesake with an identifier of its own is another proposal.
        titled = [p for p in under("title", name.title) if not (name.identifier and p.identifier)]
        if titled or name.identifier:
            return titled
        # A column headed "Project" can hold either.
        either = under("identifier", name.title) or under("key", name.title)
        return either or ([] if name.title else under("applicant", name.applicant))


def matched(headed: Headed, lines: Sequence[int], round_: Round, findings: Findings) -> Matched:
    directory, found = Directory(round_), Matched({}, {})
    names = [*map(Name, *(headed.cells(kind) for kind in NAMING))]
    candidates = {name: directory.candidates(name) for name in {names[n] for n in lines}}
    deleted = set()
    for line in lines:
        name, problem = names[line], None
        match candidates[name]:
            case _ if not any(name):
                problem = Problem("The row names no proposal.", "Fill in its title or identifier.")
            case []:
                found.strangers[line] = name
            case [proposal, *_] if proposal.is_deleted:
                deleted.add(proposal.id)
            case [proposal]:
                found.owners[line] = proposal.id
            case several:
                way_out = "Add an Identifier column, or start from the template."
                problem = Problem(f"{len(several)} proposals are called {name}.", way_out)
        if problem:
            findings.faults.append(problem.within(place=headed.place(line)))
    if deleted:
        findings.notices.append(
            f"Skipped: {words.count(len(deleted), 'proposal')} that you deleted."
        )
    return found


def with_strangers(round_: Round, found: Matched, stamp: Stamp) -> tuple[Round, dict[int, str]]:
    """Make a proposal of each name that matched none, and return every line's proposal id."""
    owners, ids = dict(found.owners), dict[tuple[str, ...], str]()
    new: dict[str, dict[str, object]] = {}
    for line, name in found.strangers.items():
        title = name.title or name.applicant
        key = (
            (folded(name.identifier),)
            if name.identifier
            else (folded(title or name.key), folded(name.applicant))
        )
        if key not in ids:
            ids[key] = proposal_id = _free_id(round_, key)
            texts = {"identifier": name.identifier, "title": title, "applicant": name.applicant}
            new[proposal_id] = {field: str(text) for field, text in texts.items() if text}
            new[proposal_id][POSITION] = round_.next_position + len(new) - 1
        owners[line] = ids[key]
    return with_values(round_, new, stamp), dict(sorted(owners.items()))


def _free_id(round_: Round, key: Sequence[str]) -> str:
    candidate = derived_id("project", key)
    while (p := round_.on_record.get(candidate)) and (p.exists or ERASED in p.log.values):
        candidate = derived_id(candidate)
    return candidate
