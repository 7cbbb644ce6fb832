"""The table of all proposals: its headings, its groups and the place where the money stops."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.decide.groups import NAMES, Group
from grant_evaluator.core.decide.line_words import why_there
from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.standing import Row
from grant_evaluator.ui import parts
from grant_evaluator.ui.compare.arrangement import Arrangement
from grant_evaluator.ui.compare.order import Comparing, orders
from grant_evaluator.ui.compare.row import proposal_row
from grant_evaluator.ui.compare.window import Part
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.trusted import region, remembered
from grant_evaluator.ui.view import View

# With this many dimensions a wide screen need not scroll sideways, so the headings can stay put.
_MOST_THAT_FIT = 9
_FOR_ALL = {"above": ("Fund all of these", "fund"), "below": ("Decline all of these", "decline")}


def table(view: View, arrangement: Arrangement, shown: list[Part]) -> Node:
    columns = _columns(view, has_line=bool(arrangement.groups))
    width = len(columns)
    bodies = [
        h.tbody[
            kind and _group(view, arrangement.groups[kind], width),
            [_rows(view, arrangement, entry, width) for entry in entries],
        ]
        for kind, entries in shown
    ]
    is_trying = arrangement.rubric is not view.round.rubric
    look = {"proposals-table": True, "with-line": bool(arrangement.groups), "trying": is_trying}
    look["fits"] = len(view.round.rubric.dimensions) <= _MOST_THAT_FIT
    whole = h.table(class_=look, aria_label="Proposals")[h.thead[h.tr[columns]], bodies]
    return region("ranked", h.div("#ranked")[whole])


def _columns(view: View, *, has_line: bool) -> list[Node]:
    state, rubric, known = view.state(Comparing), view.round.rubric, orders(view.round)

    def column(key: str, label: str, look: str = "", name: str = "") -> Node:
        falling = known[key].falls != state.is_reversed
        direction = ("descending" if falling else "ascending") if key == state.sort else None
        return _heading(
            key, label, look, name or label, direction, rubric.scale if key == "best" else None
        )

    return [
        column("rank", "Rank"),
        column("title", "Proposal"),
        column("ask", "Asks", "num asks"),
        *[h.th(".num.running", scope="col")["Running total"]] * has_line,
        column("best", "Range", "range", "Range by its best end"),
        column("result", "Result", "num outcome"),
        *(column(f"dimension:{d.id}", d.short or d.name, "dim", d.name) for d in rubric.dimensions),
        column("known", "On what is known", "num known"),
        *[h.th(".decide.no-print", scope="col")["Decision"]] * has_line,
    ]


@remembered
def _heading(
    key: str, label: str, look: str, name: str, sort: str | None, axis: Scale | None
) -> Node:
    sorter = button(
        label, "comparing.sort", key, look="plain", aria_label=_spoken(label, name), title=name
    )
    return h.th(scope="col", class_=look or None, aria_sort=sort)[
        sorter, axis is not None and parts.axis(axis)
    ]


def _spoken(label: str, name: str) -> str | None:
    """Someone who speaks to their computer says what they see, so the name includes the label."""
    if label.replace("\N{SOFT HYPHEN}", "") == name:
        return None
    return name if f" {label} ".casefold() in f" {name} ".casefold() else f"{name}: {label}"


def _group(view: View, group: Group, width: int) -> Node:
    name, rest = NAMES[group.kind]
    total = "" if group.total is None else f", {view.money(group.total)}"
    for_all = None
    if group.kind in _FOR_ALL and len(group.rows) > 1:
        label, kind = _FOR_ALL[group.kind]
        for_all = button(
            label, "decide.decisions.open_for_all", kind, look="plain deciding no-print"
        )
    return h.tr(".group")[
        h.th(scope="rowgroup", colspan=width)[
            h.div(".in-sight")[
                h.b[name], f" {rest} · {words.count(len(group.rows), 'proposal')}{total} ", for_all
            ]
        ]
    ]


def _rows(view: View, arrangement: Arrangement, row: Row | int, width: int) -> Node:
    """Return a proposal's row, with any remark that goes before or after it."""
    if isinstance(row, int):
        return _remark("skipped", f"{row:,} more, not shown", width)
    stop = arrangement.spent.stop
    is_explained = arrangement.groups and row.proposal.id in view.state(Comparing).explained
    rows = [proposal_row(view, arrangement, row)]
    if stop and stop.row is row:
        text = f"The money runs out here, with {view.money(stop.unspent)} unspent"
        rows.insert(0, _remark("runs-out", text, width))
    if is_explained:
        rows.append(_remark("why", why_there(view.round, arrangement.standing, row), width))
    return rows


def _remark(look: str, text: str, width: int) -> Node:
    return h.tr(class_=look)[h.td(colspan=width)[h.div(".in-sight")[text]]]
