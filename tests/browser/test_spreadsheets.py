"""A round comes in from a spreadsheet and goes out as one, in the browser."""

import json

from playwright.sync_api import expect

from tests.browser import steps
from tests.files.tables.bringing import brought
from tests.files.tables.test_published import FINANCE_RUBRIC, FINANCE_SCORES

UNTIDY = """Made-up spring round
Ref;Scheme;Title;Pot;Evidence
A-1;Café for all;Ms;12 500,00 €;3 - Good
A-2;=1+1;Mr;9.000 €;7
Total;;;21 500,00 €;
""".encode("cp1252")


def record(page):
    return json.loads(steps.download(page, "Download JSON")[1])


def test_a_guess_can_be_corrected_over_real_rows_and_is_remembered(page, axe_source):
    page.set_viewport_size({"width": 360, "height": 740})
    steps.choose_files(page, ("spring.csv", UNTIDY))
    expect(page.get_by_role("table", name="First rows")).to_contain_text("Café for all")
    expect(page.get_by_role("alert")).to_contain_text("row 4, column E (Evidence)")
    expect(steps.button(page, "Import")).to_be_disabled()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.evaluate(axe_source)
    assert page.evaluate("axe.run().then(found => found.violations.map(each => each.id))") == []

    page.get_by_label("Column B, Scheme").select_option(label="Title")
    expect(page.get_by_label("Column C, Title")).to_have_value("text")
    page.get_by_role("radio", name="Leave out what cannot be read").check()
    steps.button(page, "Import").click()
    expect(page.get_by_text("Imported.")).to_be_visible()
    found = [(p["title"], p["amount"]) for p in record(page)["proposals"]]
    assert found == [("Café for all", 12_500), ("=1+1", 9_000)]

    steps.reload(page)
    steps.choose_files(page, ("again.csv", UNTIDY))
    expect(page.get_by_label("Column B, Scheme")).to_have_value("title")


def test_the_financebenchmark_check_shows_and_survives_both_downloads(page):
    rubric = json.dumps(FINANCE_RUBRIC).encode()
    steps.import_files(page, ("rubric.json", rubric), ("scores.csv", FINANCE_SCORES.encode()))
    table = page.get_by_role("table", name="Proposals", exact=True)
    expect(table).to_contain_text("26.49 – 93.16")
    expect(table).to_contain_text("79.48*")

    csv = steps.download(page, "Download table")
    page.get_by_text("Other formats").click()
    workbook = steps.download(page, "Download workbook")
    assert "26.49 – 93.16" in csv[1].decode()
    assert brought(workbook[1]).rubric.by_id["pave"].weight == 30
    steps.choose_files(page, csv, workbook)
    expect(page.get_by_text("Nothing new")).to_have_count(2)


def test_360giving_files_come_in_with_no_mapping_by_hand(page, public_data):
    names = ["alwf_360giving.xlsx", "trafford_360giving.csv"]
    steps.choose_files(page, *((name, (public_data / name).read_bytes()) for name in names))
    steps.button(page, "Import").wait_for()
    expect(page.get_by_text("475 proposals, asking for £27,143,231.27")).to_be_visible()
    expect(page.get_by_text("366 proposals, asking for £808,690.47")).to_be_visible()
    expect(page.get_by_text("“Amount Awarded” stands in for the ask")).to_be_visible()
    steps.button(page, "Import").click()
    page.get_by_text("Imported.").wait_for()
    assert len(record(page)["proposals"]) == 475 + 366


def test_the_aibs_reviews_give_the_stated_results(page, public_data):
    names = ["aibs_rubric.json", "aibs_reviews.csv"]
    steps.import_files(page, *((name, (public_data / name).read_bytes()) for name in names))
    results = {proposal["title"]: proposal["result"] for proposal in record(page)["proposals"]}
    assert len(results) == 72
    ends = [round(results["43"][end], 4) for end in ("low", "high", "best_rank", "worst_rank")]
    assert ends == [1.3667, 2.1667, 1, 46]
