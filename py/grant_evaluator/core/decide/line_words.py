"""The budget line in plain sentences. Screens and documents say the same."""

from functools import lru_cache

from grant_evaluator.core import words
from grant_evaluator.core.decide.groups import Spending, kind_of
from grant_evaluator.core.line import Place
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, Standing, is_funded, is_waiting, outstanding_reviews


def why_there(round_: Round, standing: Standing, row: Row) -> str:
    """Say why a proposal is on its side of the line, or why it is on neither."""
    if row.place:
        return _why_on_its_side(round_, standing, row.place, row.proposal.ask or 0)
    kind, currency = kind_of(row), round_.currency_of(row.proposal)
    if kind == "excluded":
        return "It is out of the ranking, so it takes no part in the line."
    if kind == "declined":
        return "It is declined, so it has left the line."
    if currency != round_.currency:
        return f"It is in {currency} and the budget is in {round_.currency}, so it is not counted."
    if kind == "funded":
        return "It is funded, so it has left the line and its award has come off the budget."
    return "It has no amount, so it is left out of the line."


def _why_on_its_side(round_: Round, standing: Standing, place: Place, amount: int) -> str:
    left = standing.left or 0
    ask, most, least, pot, room = (
        words.money(figure, round_.currency)
        for figure in (amount, place.most_ahead, place.least_ahead, left, left - amount)
    )
    pot = f"the {pot} that is left" if standing.awarded else f"the budget of {pot}"
    if left < 0:
        return "The awards already made have overspent the budget."
    if amount > left:
        return f"Its ask of {ask} is, on its own, more than {pot}."
    if place.side == "above":
        ahead = f"at most {most} goes" if place.most_ahead else "nothing goes"
        return (
            f"Even if every unknown goes against it, {ahead} to others first, "
            f"so its {ask} fits in {pot}."
        )
    if place.side == "below":
        return (
            f"Even if every unknown goes its way, others that ask for {least} come first, "
            f"so its {ask} does not fit in {pot}."
        )
    return (
        f"Its {ask} fits if those ahead of it ask for no more than {room}. "
        f"Unknowns and ties could put anything from {least} to {most} ahead of it."
    )


def where_it_stops(round_: Round, standing: Standing, spent: Spending) -> str:
    """Name the ask at which the money stops, and the sum left unspent."""
    left = standing.left or 0
    if left < 0:
        return f"The awards overspend the budget by {words.money(-left, round_.currency)}."
    if spent.stop is None:
        asked = max(spent.running.values(), default=standing.awarded) - standing.awarded
        spare = words.money(left - asked, round_.currency)
        if not spent.running:
            return f"No ask is in the line, and {spare} is unspent."
        return f"Every ask in the line fits, with {spare} to spare."
    proposal, unspent = spent.stop.row.proposal, spent.stop.unspent
    rest = words.money(unspent, round_.currency) if unspent else "nothing"
    return (
        f"In this order the money stops at {words.quoted(proposal.title)}, which asks for "
        f"{words.money(proposal.ask, round_.currency)} when {rest} is left unspent."
    )


@lru_cache(maxsize=1)
def provisional(round_: Round) -> str:
    """Say why ranks and the line may yet move for other reasons than unknowns, if they may."""
    reasons = []
    if reviews := outstanding_reviews(round_):
        reasons.append(
            words.count(reviews, "assigned review is", "assigned reviews are") + " not finished"
        )
    if conflicts := len(round_.conflicts):
        reasons.append(words.count(conflicts, "conflict is", "conflicts are") + " not settled")
    no_amount, other_currency = _left_out(round_)
    if no_amount:
        reasons.append(words.count(len(no_amount), "amount is", "amounts are") + " missing")
    if other_currency:
        some = words.count(len(other_currency), "amount is", "amounts are")
        reasons.append(f"{some} not in {round_.currency}")
    has_line = round_.budget is not None and any(map(is_waiting, round_.proposals))
    what = "Ranks and the line" if has_line else "Ranks"
    return f"{what} are provisional: {words.listed(reasons)}." if reasons else ""


@lru_cache(maxsize=1)
def _left_out(round_: Round) -> tuple[list[Proposal], list[Proposal]]:
    """Return those that a budget cannot count: with no amount, and in another currency."""
    no_amount: list[Proposal] = []
    other_currency: list[Proposal] = []
    for proposal in round_.proposals if round_.budget is not None else []:
        waits = is_waiting(proposal)
        if waits and proposal.ask is None:
            no_amount.append(proposal)
        elif (waits or is_funded(proposal)) and round_.currency_of(proposal) != round_.currency:
            other_currency.append(proposal)
    return no_amount, other_currency


def left_out_sentences(round_: Round, most: int = 6) -> list[str]:
    reasons = "with no amount", f"as not in {round_.currency}"
    return [
        f"Left out of the line, {why}: "
        f"{words.listed([words.clipped(p.title) for p in proposals], most=most)}."
        for why, proposals in zip(reasons, _left_out(round_), strict=True)
        if proposals
    ]
