"""The report of a look back."""

from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.look_back.figures import figures
from grant_evaluator.files.look_back.report import report, sections
from grant_evaluator.ui.trusted import rendered
from tests.fakes import NOW
from tests.files.look_back.sheets import FORECAST_HEADER, imported, sheet
from tests.made_up import changed, worked_round


def round_full_of(secret):
    """Every text in it holds the secret, and every amount starts with 737."""
    settings = dict.fromkeys(
        ["name", "rubric/name", "reviewers/me", "look_back/outcome_name"], secret
    )
    proposals = {
        i: {
            **dict.fromkeys(["title", "applicant", "summary"], secret),
            "identifier": i,
            "amount": 737_000,
            "outcome": {"value": 737_000 + n, "note": secret, "date": secret},
        }
        for n, i in enumerate("ABCDEFG")
    }
    round_ = changed(worked_round(), {SETTINGS: settings, **proposals})
    quoted = secret.replace('"', '""')
    rows = [f'A,"{who}","{quoted}",2026,7370000,737000' for who in (quoted, f"Model {quoted}")]
    return imported(sheet(FORECAST_HEADER, *rows), round_)


def test_the_public_report_has_the_findings_and_no_name_title_or_amount():
    round_ = round_full_of("Hush")
    whole, public = (report(round_, NOW, public=public) for public in (False, True))
    assert all(secret in whole and secret not in public for secret in ("Hush", "737"))
    for text in ("| Evidence |", "66.67", "about 10× off", "too few to trust", "funded grants"):
        assert text in whole
        assert text in public


def test_users_text_stays_text():
    nasty = 'Women\'s "voice" <b>5% & more | less ![x](y)'
    plain, html = (rendered(report(round_full_of(t), NOW, public=False)) for t in ("Plain", nasty))
    assert html.count("<") == plain.count("<")


def test_a_round_with_nothing_to_look_back_on_adds_nothing_to_other_documents():
    assert (sections(worked_round()), figures(worked_round())) == ([], {})
