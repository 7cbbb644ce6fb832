"""Which of a round's proposals a table's rows are about."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence

from grant_evaluator.core import words
from grant_evaluator.core.edits import ERASED
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.files.overlay import derived_id
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.grouping import Group
from grant_evaluator.files.tables.typed_text import folded


def proposal_ids(
    groups: Sequence[Group],
    asks: Sequence[int | None],
    title_heading: str,
    round_: Round,
    findings: Findings,
) -> list[str]:
    """Return a proposal's id for each group, matching the surest first."""
    here = round_.with_deleted
    ids = {n: group.key for n, group in enumerate(groups) if group.key and not group.repeat}
    taken = set(ids.values())

    def match(
        of_group: Callable[[Group], Hashable], of_proposal: Callable[[Proposal], Hashable]
    ) -> None:
        if len(ids) == len(groups):
            return
        waiting: dict[Hashable, deque[str]] = {}
        for proposal in here:
            if proposal.id not in taken:
                waiting.setdefault(of_proposal(proposal), deque()).append(proposal.id)
        for n, group in enumerate(groups):
            if n not in ids and (name := of_group(group)) and waiting.get(name):
                ids[n] = waiting[name].popleft()
                taken.add(ids[n])

    def title(group: Group) -> str | None:
        return None if group.identifier else folded(group.title or group.applicant)

    match(lambda g: g.identifier and (g.identifier, g.title), lambda p: (p.identifier, p.title))
    match(lambda g: g.identifier, lambda p: p.identifier)
    match(lambda g: folded(g.identifier), lambda p: folded(p.identifier))
    by_identifier = len(ids)
    match(
        lambda g: (title(g), folded(g.applicant), asks[g.lines[0]]),
        lambda p: (folded(p.title), folded(p.applicant), p.ask),
    )
    match(
        lambda g: (title(g), folded(g.applicant)), lambda p: (folded(p.title), folded(p.applicant))
    )
    # An earlier import may have kept the titles as text, and named each proposal otherwise.
    match(
        lambda g: g.title and (title(g), folded(g.applicant)),
        lambda p: (folded(dict(p.application).get(title_heading, "")), folded(p.applicant)),
    )
    match(lambda g: not g.applicant and title(g), lambda p: folded(p.title))
    match(title, lambda p: not p.applicant and folded(p.title))
    match(lambda g: not (g.identifier or g.title) and title(g), lambda p: folded(p.applicant))
    if by_title := len(ids) - by_identifier:
        how_many = words.count(by_title, "proposal")
        findings.notices.append(f"Matched by title, for want of an identifier: {how_many}.")

    for n, group in enumerate(groups):
        if n not in ids:
            ids[n] = _free_id(group, round_, taken)
            taken.add(ids[n])
    return [ids[n] for n in range(len(groups))]


def _free_id(group: Group, round_: Round, taken: set[str]) -> str:
    """Derive an id, which also finds a proposal that was renamed, or whose import was undone."""
    name = (
        [folded(group.identifier)]
        if group.identifier
        else [folded(group.title), folded(group.applicant)]
    )
    candidate = derived_id("row", name, group.repeat)
    while candidate in taken or ERASED in round_.log_of(candidate).values:
        candidate = derived_id(candidate, group.identifier)
    return candidate
