"""An officer and three reviewers, each in a profile of their own."""

import io
import re

import openpyxl
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, download, textbox
from tests.made_up import empty_round, with_proposal


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def stage(page, name):
    page.get_by_role("navigation", name="Panel").get_by_role("link", name=name).click()


def review(page, given):
    expect(page.get_by_text("0 of 2 finished")).to_be_visible()
    link(page, "Start reviewing").click()
    steps.score(page, given)
    link(page, "Back to your list").click()
    expect(page.get_by_text("1 of 2 finished")).to_be_visible()


def test_a_panel_goes_from_assignment_to_an_agreed_score(
    open_app, new_profile, site, tmp_path, axe_source
):
    def check(page):
        page.evaluate(axe_source)
        assert [found["id"] for found in page.evaluate("axe.run()")["violations"]] == []

    round_ = with_proposal(with_proposal(empty_round(), "Wells"), "Clinics")
    officer = open_app(new_profile(**steps.holding(round_, site=site)))
    steps.go_to_more(officer, "Review with other people")
    textbox(officer, "Reviewers to add").fill("Reviewer A\nReviewer B\nReviewer C")
    button(officer, "Add reviewers").click()
    stage(officer, "Assign")
    button(officer, "Assign reviewers").click()
    expect(officer.get_by_text("Assigned 6 reviews.")).to_be_visible()
    stage(officer, "Send")
    name, html = download(officer, "App file for Reviewer A")
    (tmp_path / name).write_bytes(html)
    packet = download(officer, "JSON for Reviewer B")
    _, workbook = download(officer, "Workbook for Reviewer C")
    check(officer)

    first = open_app(url=(tmp_path / name).as_uri())
    review(first, "033333333")
    check(first)
    returned = [download(first, "Download my reviews")]
    first.close()

    second = open_app()
    steps.import_files(second, packet)
    review(second, "43333333?")
    link(second, "Clinics").click()
    second.get_by_text("Declare a conflict of interest").click()
    textbox(second, "What is your interest?").fill("I am a trustee there")
    button(second, "Declare it").click()
    expect(second.get_by_role("radio")).to_have_count(0)
    link(second, "Back to your list").click()
    returned.append(download(second, "Download my reviews"))
    second.close()

    book = openpyxl.load_workbook(io.BytesIO(workbook))
    for column, score in enumerate([4, *[3] * 8]):
        book["Your reviews"].cell(2, 3 + 2 * column, score)
    book["Your reviews"]["D2"] = "It changes the rules"
    book.save(filled := io.BytesIO())
    third = open_app()
    steps.import_files(third, ("Reviewer C.xlsx", filled.getvalue()))
    expect(third.get_by_text("1 of 2 finished")).to_be_visible()
    third.close()

    steps.import_files(officer, *returned, ("Reviewer C.xlsx", filled.getvalue()), returned[0])
    expect(officer.get_by_text("3 of 5 reviews finished")).to_be_visible()
    stage(officer, "Meet")
    link(officer, "Wells").click()
    depth = officer.get_by_role("region", name="Source depth")
    expect(depth.get_by_role("img", name="Dot plot")).to_have_accessible_name(
        re.compile("Reviewer A 0")
    )
    expect(depth).to_contain_text("It changes the rules")
    check(officer)
    textbox(depth, "Agreed score").fill("3")
    textbox(depth, "Reason").fill("It is a pilot of a rule change")
    button(depth, "Record it").click()
    expect(depth).to_contain_text("Agreed: 3. It is a pilot of a rule change")
    link(officer, "Open the proposal").click()
    expect(steps.result(officer)).to_contain_text("3.00")
