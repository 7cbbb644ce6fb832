"""The Score screen, by mouse and by keyboard."""

import json

from playwright.sync_api import expect

from tests.browser import steps
from tests.made_up import worked_round

AWKWARD = 'Women\'s "voice" <5% & more \\| less'


def test_a_first_visit_offers_an_example_that_one_click_removes(page):
    steps.button(page, "Try a made-up example").click()
    expect(steps.result(page)).to_contain_text("2.33 – 3.22")
    steps.button(page, "Remove the example").click()
    expect(page.get_by_role("heading", name="Score what you know")).to_be_visible()


def test_a_whole_review_by_keyboard_at_twice_the_size(open_app, new_profile):
    # A 1280 by 720 window, zoomed to 200%.
    page = open_app(new_profile(viewport={"width": 640, "height": 360}))
    keyboard = page.keyboard

    def tab_to(control):
        for _ in range(25):
            keyboard.press("Tab")
            if control.evaluate("element => element.contains(document.activeElement)"):
                expect(page.locator(":focus")).to_be_in_viewport()
                return
        raise AssertionError("The keyboard never got there.")

    tab_to(steps.button(page, "New proposal"))
    keyboard.press("Enter")
    keyboard.type("By keyboard")
    for dimension, key in zip(steps.DIMENSIONS, "33333333u", strict=True):
        tab_to(page.get_by_role("group", name=dimension))
        keyboard.press(key)
    keyboard.press("Tab")
    keyboard.type("1 or 2 keys here are only text")
    # A status is a live region, so a screen reader hears this change.
    expect(steps.result(page)).to_contain_text("2.67 – 3.11")
    tab_to(steps.button(page, "Download memo"))
    with page.expect_download() as started:
        keyboard.press("Enter")
    assert "1 or 2 keys here are only text" in started.value.path().read_text(encoding="utf-8")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_zero_unknown_and_not_answered_stay_apart(page, open_app):
    steps.add_proposal(page, AWKWARD, "30333?-30")
    expect(steps.result(page)).to_contain_text("8 of 9 answered")
    expect(steps.result(page)).to_contain_text("Risk of harm is 0")
    steps.reload(page)
    expect(steps.choice(page, "Evidence", 0)).to_be_checked()
    expect(
        page.get_by_role("group", name="Durability").get_by_role("radio", checked=True)
    ).to_have_count(0)

    elsewhere = open_app()
    steps.import_files(elsewhere, steps.download(page, "Download JSON"))
    (row,) = steps.table_rows(elsewhere)
    assert row[1].startswith(AWKWARD)
    assert row[5:14] == [*"30333?–30"]
    elsewhere.get_by_role("link", name=AWKWARD).click()
    elsewhere.get_by_role("link", name="Preview and print").click()
    expect(elsewhere.get_by_role("heading", name=AWKWARD)).to_be_visible()
    expect(elsewhere.get_by_role("row", name="Evidence").get_by_role("cell").nth(1)).to_have_text(
        "0"
    )


def test_duplicate_delete_undo_and_back(open_app, new_profile, site):
    page = open_app(new_profile(**steps.holding(worked_round(), site=site)), "/score/C")
    steps.button(page, "Duplicate").click()
    expect(steps.textbox(page, "Title")).to_have_value("C (copy)")
    steps.button(page, "Delete").click()
    expect(steps.textbox(page, "Title")).to_have_value("A")
    steps.button(page, "Undo").click()
    expect(steps.textbox(page, "Title")).to_have_value("C (copy)")
    steps.open_proposal(page, "B")
    for title in ("C (copy)", "C"):
        page.go_back()
        expect(steps.textbox(page, "Title")).to_have_value(title)

    steps.textbox(page, "Amount asked").fill("a lot")
    steps.choice(page, "Evidence", 4).click()
    expect(page.get_by_role("alert")).to_contain_text("a lot")
    expect(steps.choice(page, "Evidence", 4)).to_be_checked()
    page.keyboard.press("Control+z")
    expect(steps.choice(page, "Evidence", 2)).to_be_checked()


def test_a_bad_file_names_its_field_and_changes_nothing(open_app, new_profile, site):
    page = open_app(new_profile(**steps.holding(worked_round(), site=site)), "/compare")
    table = steps.table_rows(page)
    record = json.loads(steps.download(page, "Download JSON")[1])
    record["proposals"][0]["title"] = "Changed"
    record["proposals"][6]["amount"] = "plenty"
    steps.choose_files(page, ("round.json", json.dumps(record).encode()))
    expect(page.get_by_role("alert")).to_contain_text("proposals[6].amount: It must be a number")
    assert steps.table_rows(page) == table


def test_a_rubric_is_changed_with_a_warning_and_the_change_undone(open_app, new_profile, site):
    page = open_app(new_profile(**steps.holding(worked_round(), site=site)), "/rubric")
    page.get_by_text("Guides and wording of Evidence").click()
    steps.textbox(page, "Name").fill(AWKWARD)
    steps.textbox(page, "Guide for 3").fill("Reworded")
    steps.button(page, "Save the wording").click()
    page.get_by_text("Change the scale").click()
    page.get_by_role("spinbutton", name="To", exact=True).fill("100")
    steps.button(page, "Use this scale").click()
    expect(page.get_by_role("dialog")).to_contain_text("scores will be converted")
    steps.button(page, "Make the change").click()

    steps.go(page, "Score")
    number = page.get_by_role("group", name=AWKWARD).get_by_role("spinbutton")
    expect(number).to_have_value("75")
    number.fill("30")
    number.press("Enter")
    expect(steps.result(page)).to_contain_text("83.89")
    page.get_by_role("group", name=AWKWARD).get_by_role("radio", name="Unknown").check()
    expect(number).to_have_value("")
    for _ in range(3):
        page.keyboard.press("Control+z")
    expect(steps.result(page)).to_contain_text("3.56")
    expect(page.get_by_role("radio", name="3 Reworded")).to_be_checked()
