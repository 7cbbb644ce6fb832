"""Matching the names in a table to a round's reviewers."""

from collections.abc import Collection, Mapping

from grant_evaluator.core import words
from grant_evaluator.core.names import hides_names, shown_names
from grant_evaluator.core.round import Round
from grant_evaluator.files.overlay import derived_id
from grant_evaluator.files.plan import Seat, ask
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.roles import AGREED_BY_PANEL
from grant_evaluator.files.tables.typed_text import folded, naturally, numbered_apart

MINE, THEIRS = "mine", "theirs"


def labels(round_: Round) -> dict[str, str]:
    """Return a different one-line name for each reviewer id, in the order to list them."""
    names = shown_names(round_)
    for proposal in round_.proposals:
        names |= {r: round_.reviewer_name(r) for r in proposal.reviews if r not in names}
    found: dict[str, str] = {}
    taken = {folded(AGREED_BY_PANEL)}
    for reviewer, name in sorted(names.items()):
        tidy = words.one_line(name) or "Unnamed reviewer"
        label = numbered_apart(tidy, lambda each: folded(each) in taken)
        taken.add(folded(label))
        found[reviewer] = label
    return dict(sorted(found.items(), key=lambda pair: naturally(pair[1])))


def known_names(round_: Round, *, in_own_export: bool) -> dict[str, str]:
    """Return reviewer ids by folded name. Our exports may have numbered the reviewers."""
    real = {folded(name): reviewer for reviewer, name in round_.reviewers.items() if name}
    shown = {folded(label): reviewer for reviewer, label in labels(round_).items()}
    if not in_own_export:
        return real if hides_names(round_) else shown | real
    return real | shown


def reviewer_ids(
    names: Collection[str], known: Mapping[str, str], seat: Seat, findings: Findings
) -> tuple[dict[str, str], dict[str, str]]:
    """Return an id for each name, and the names that the round must learn, by id."""
    round_, me = seat
    people = {folded(name): name for name in reversed([*names]) if name}
    ids = {key: known.get(key) or derived_id("reviewer", key) for key in people}
    new = [key for key in people if key not in known and ids[key] not in round_.reviewers]
    is_alone_and_unnamed = not round_.has_panel and not round_.reviewers.get(me)
    if len(people) == len(new) == 1 and is_alone_and_unnamed and "" not in names:
        prompt = f"The file's one reviewer is {people[new[0]]}. Is that you?"
        options = {
            MINE: "Yes, these are my scores",
            THEIRS: "No, keep their scores apart from mine",
        }
        if findings.answer(ask(findings.choices, "whose", prompt, options, MINE)) == MINE:
            ids[new[0]] = me
    by_name = {name: ids[folded(name)] if name else me for name in names}
    return by_name, {ids[key]: words.one_line(people[key]) for key in new}
