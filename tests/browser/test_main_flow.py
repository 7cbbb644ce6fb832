"""A reviewer scores, compares and takes the work away, on the real runtime."""

import json

from playwright.sync_api import expect

from tests.browser import steps
from tests.made_up import WORKED


def test_the_worked_round_from_the_form_to_an_empty_profile(open_app, new_profile, site):
    profile = new_profile()
    requests = []
    profile.on(
        "request", lambda r: requests.append((r.method, r.url.partition("#")[0], r.post_data))
    )
    page = open_app(profile)
    loaded = set(requests)
    profile.set_offline(True)

    for title, (ask, given, result, *_) in WORKED.items():
        steps.add_proposal(page, title, given, ask)
        expect(steps.result(page)).to_contain_text(result)
    steps.go(page, "Compare")
    assert {row[1]: (row[4], row[-1][:4], row[0]) for row in steps.table_rows(page)} == {
        title: figures[2:5] for title, figures in WORKED.items()
    }

    steps.go(page, "Rubric")
    page.get_by_role("spinbutton", name="Weight of Evidence").fill("3")
    page.get_by_role("spinbutton", name="Weight of Counterfactual").fill("2")
    profile.set_offline(False)
    steps.reload(page)
    profile.set_offline(True)
    steps.go(page, "Compare")
    table = steps.table_rows(page)
    assert next(row[4] for row in table if row[1] == "C") == "2.08 – 3.08"

    page.get_by_role("link", name="C", exact=True).click()
    steps.notes(page, "Counterfactual").fill("Was the council's bid decided?")
    name, memo = steps.download(page, "Download memo")
    assert name == "C memo.md"
    assert "2.08 – 3.08" in memo.decode()
    assert "Was the council's bid decided?" in memo.decode()
    record = steps.download(page, "Download JSON")
    assert json.loads(record[1])["proposals"][2]["result"]["low"] == 25 / 12

    # Nothing but the app's own files was ever asked for, so no request can carry users' text.
    sent = {request for request in requests if not request[1].startswith("blob:")}
    assert sent <= loaded
    assert all(url.startswith(site) for _, url, _ in sent)
    assert {(method, body) for method, _, body in sent} == {("GET", None)}

    elsewhere = open_app()
    steps.import_files(elsewhere, record)
    assert steps.table_rows(elsewhere) == table
    expect(elsewhere.get_by_role("link", name="Panel")).to_have_count(0)
