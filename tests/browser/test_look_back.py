"""Looking back, on the real runtime."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.files.look_back.sheets import full_grid
from tests.made_up import worked_round

PAGES = ["Findings", "Outcomes", "Your guesses", "Actual amounts", "Forecasts", "Share"]


def open_page(page, name):
    link = page.get_by_role("navigation", name="Look back").get_by_role("link", name=name)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def test_from_typed_outcomes_and_forecasts_to_a_public_report(
    open_app, new_profile, site, axe_source
):
    page = open_app(new_profile(**steps.holding(worked_round(), site=site)))
    steps.go_to_more(page, "Look back at outcomes")
    page.get_by_role("link", name="Record outcomes").click()
    for title, value in zip("ABCDEFG", "1745628", strict=True):
        steps.textbox(page, f"Outcome of {title}").fill(value)
    open_page(page, "Findings")
    expect(page.get_by_role("img", name="Plot of result ranges")).to_be_visible()
    page.get_by_text("Read the plot as a table").click()
    expect(page.get_by_role("row", name="C 2.33 – 3.22 4")).to_be_visible()

    steps.button(page, "Turn on funding forecasts").click()
    page.get_by_role("group", name="A", exact=True).get_by_label("Guess for 2026").fill("50k")
    open_page(page, "Actual amounts")
    steps.button(page, "Add an amount for A").click()
    steps.textbox(page, "Amount (USD)").fill("150,000")
    page.keyboard.press("Enter")
    expect(steps.button(page, "Add an amount for A")).to_be_focused()
    steps.import_files(page, ("grid.csv", full_grid()))
    expect(page.get_by_role("row", name="Model A 50.00 80")).to_be_visible()
    expect(page.get_by_role("row", name="You No funder named 0.48 (about 3× off)")).to_be_visible()

    page.evaluate(axe_source)
    for scheme, width in (("light", 1280), ("dark", 360)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        for name in PAGES:
            open_page(page, name)
            assert page.evaluate("axe.run().then(found => found.violations)") == [], name
            assert page.evaluate("document.documentElement.scrollWidth") <= width, name

    page.get_by_role("checkbox", name="Leave out every name, title and amount").check()
    _, report = steps.download(page, "Download report")
    assert b"Forecaster 1" in report
    assert b"Model" not in report
