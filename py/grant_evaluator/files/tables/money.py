"""Each row's ask, and the currency that it is in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.files.numbers import currency_named, is_currency
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.cells import is_missing
from grant_evaluator.files.sheets.columns import Money
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.layout import Layout

_WRITTEN_WITH_DOLLAR_SIGN = {"USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN", "ARS", "CLP", "COP"}


@dataclass(frozen=True)
class Asks:
    # By line.
    amounts: Sequence[int | None]
    # By line. None where the file does not say.
    currencies: Sequence[str | None]
    # The lines whose amount is the award, for want of an ask.
    stand_ins: frozenset[int]


def read_asks(layout: Layout, round_: Round, findings: Findings) -> Asks:
    table = layout.table
    nothing = [None] * len(table.lines)
    asked, awarded = layout.column(roles.AMOUNT), layout.column(roles.AWARDED)
    found: list[Money | None] = [*nothing]
    if asked is not None:
        found = [*findings.values_of(columns.amounts(table, asked, findings.choices))]
    gaps = [
        n for n, line in enumerate(table.lines) if asked is None or is_missing(line.cells[asked])
    ]
    stand_ins: frozenset[int] = frozenset()
    if awarded is not None and gaps:
        awards = findings.values_of(columns.amounts(table.only(gaps), awarded, findings.choices))
        for n, award in zip(gaps, awards, strict=True):
            found[n] = award
        stand_ins = frozenset(n for n in gaps if found[n])

    stated: Sequence[str | None] = nothing
    if (column := layout.column(roles.CURRENCY)) is not None:
        stated = findings.values_of(columns.read_column(table, column, _currency))
    for n, (money, currency) in enumerate(zip(found, stated, strict=True)):
        if money and currency and money.currency not in {None, currency}:
            cause = f"The amount is in {money.currency}, but this says {currency}."
            place = table.place(table.lines[n].number, column)
            findings.faults.append(Problem(cause, "Make the two agree.", place=place))
            found[n] = None
    named = [
        currency or (m.currency if m else None) for m, currency in zip(found, stated, strict=True)
    ]
    amounts = [money.hundredths if money else None for money in found]
    return Asks(amounts, _completed(layout, amounts, named, round_, findings), stand_ins)


def _currency(cell: str) -> str | None:
    if is_missing(cell) or is_currency(cell):
        return currency_named(cell)
    raise Problem(f"{words.quoted(cell)} is not a currency.", "Write its code, such as GBP.")


def _completed(
    layout: Layout,
    amounts: Sequence[int | None],
    named: Sequence[str | None],
    round_: Round,
    findings: Findings,
) -> list[str | None]:
    """Settle the amounts that name no currency, or only a dollar sign."""
    in_use = list(filter(None, named))
    usual = in_use[0] if in_use else None
    if len(set(in_use)) > 1:
        usual = currency_to_adopt(round_, in_use) or round_.currency
    about_money = [n for n, r in enumerate(layout.roles) if r in {roles.AMOUNT, roles.CURRENCY}]
    heading = "".join(layout.table.headings[n] for n in about_money)
    currencies = list(named)
    assumed: Counter[str] = Counter()
    for n, line in enumerate(layout.table.lines):
        if amounts[n] is not None and not named[n]:
            is_dollars = "$" in heading or any("$" in line.cells[c] for c in about_money)
            is_foreign = (usual or round_.currency) not in _WRITTEN_WITH_DOLLAR_SIGN
            currencies[n] = "USD" if is_dollars and is_foreign else usual
            assumed[currencies[n] or round_.currency] += 1
    findings.notices.extend(
        f"The amount on {words.count(n, 'row')} is taken to be in {currency}: none is named."
        for currency, n in assumed.items()
    )
    return currencies


def currency_to_adopt(round_: Round, currencies: Sequence[str]) -> str | None:
    """Return the file's main currency, if the round has no amounts that would change meaning."""
    has_a_budget = round_.budget is not None and "currency" in round_.log.values
    if not currencies or has_a_budget:
        return None
    if any(p.ask is not None for p in round_.with_deleted):
        return None
    main = Counter(currencies).most_common(1)[0][0]
    return None if main == round_.currency else main
