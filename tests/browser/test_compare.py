"""Sorting, searching and picking in the table."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.made_up import changed, worked_round


def titles(page):
    return "".join(row[1] for row in steps.table_rows(page))


def test_the_table_sorts_searches_and_picks(open_app, new_profile, site):
    asks = {"A": 100_000, "B": 9_000, "C": 10_000, "D": None}
    round_ = changed(worked_round(), {i: {"amount": ask} for i, ask in asks.items()})
    page = open_app(new_profile(**steps.holding(round_, site=site)), "/compare")
    assert titles(page) == "ABDCEFG"
    expect(page.get_by_text("reads every unknown as 0")).to_be_visible()

    # As numbers, not as text, and with the missing one last either way.
    for column, order in [
        ("Asks", "BCFEGAD"),
        ("Asks", "AGEFCBD"),
        ("On what is known", "ABCEDFG"),
        ("Range by its best end", "ABCEDFG"),
        ("Evidence", "BADFCGE"),
    ]:
        steps.button(page, column).click()
        assert titles(page) == order
    heading = page.get_by_role("columnheader", name="Evidence")
    expect(heading).to_have_attribute("aria-sort", "descending")

    page.get_by_role("searchbox", name="Search").fill("f")
    assert [row[:2] for row in steps.table_rows(page)] == [["5–6", "F"]]
    page.get_by_role("searchbox", name="Search").fill("nothing like it")
    steps.button(page, "Show everything").click()

    for title in "ACEG":
        page.get_by_role("checkbox", name=f"Pick {title}").check()
    expect(page.get_by_role("checkbox", name="Pick B")).to_be_disabled()
    page.get_by_role("link", name="Read 4 side by side").click()
    picked = page.get_by_role("table", name="Side by side").get_by_role("link")
    expect(picked).to_have_text(list("ACEG"))
