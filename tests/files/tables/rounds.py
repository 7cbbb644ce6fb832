"""Made-up rounds with everything in them that an export must carry."""

from grant_evaluator.core.decision import frozen
from grant_evaluator.core.round import SETTINGS
from tests.made_up import changed, scores, with_proposal, worked_round

QUOTED = 'Women\'s "voice" <5% & more | less'


def solo_round():
    round_ = with_proposal(worked_round(), "=1+1", "0?-------", identifier="007", amount=0.5)
    round_ = with_proposal(round_, "Łódź 教育", amount=9, currency="PLN", summary=" a\r\nb ")
    round_ = with_proposal(round_, QUOTED, application=[{"heading": "Title", "text": "Ms"}])
    round_ = with_proposal(with_proposal(round_, ""), "Total")
    made_on = frozen(round_.result(round_.proposal("A")))
    notes = {"depth": "+ good", "evidence": "-thin", "counterfactual": "@all: ask"}
    return changed(
        round_,
        {
            SETTINGS: {"currency": "GBP"},
            "A": {
                "decision": {"kind": "fund", "award": 40_000, "reason": "Top", "made_on": made_on}
            },
            "B": {"decision": {"kind": "defer", "award": 0, "reason": "", "made_on": made_on}},
            "C": {f"reviews/me/notes/{i}": note for i, note in notes.items()},
            "D": {"reviews/me/sources/cost": "https://example.org/a"},
            "G": {"exclusion": {"kind": "withdrawn", "reason": "By email"}},
        },
    )


def panel_round():
    round_ = solo_round()
    names = {"reviewers/r1": "North: Desk", "reviewers/r2": "South", "reviewers/r3": "South"}
    return changed(
        round_,
        {
            SETTINGS: names,
            "A": scores(round_, "0????????", "r1") | scores(round_, "4333-----", "r2"),
            "C": scores(round_, "111111111", "r3") | {"reviews/r3/notes/harm": "Second thoughts"},
            "D": scores(round_, "000000000", "r1") | {"reviews/r1/conflict_of_interest": ""},
            "E": {"agreed/evidence": {"score": 2.5, "reason": "Talked it over"}},
            "F": {"application": [{"heading": "Gut", "text": "South: no", "by_reviewer": True}]},
        },
    )


def hidden_panel_round():
    return changed(panel_round(), {SETTINGS: {"panel/hide_names": True}})


def disputed_round():
    round_ = solo_round()
    one, other = (
        changed(
            round_,
            {
                "C": {
                    "title": f"C{n}",
                    "reviews/me/scores/depth": n,
                    "reviews/me/notes/depth": str(n),
                }
            },
        )
        for n in (0, 1)
    )
    return one.merged(other.logs)


ROUNDS = [solo_round, panel_round, hidden_panel_round, disputed_round]
