"""From a budget to a board pack and a letter, on the real runtime."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.core.test_line import decided
from tests.made_up import changed, large_round, worked_round


def group(page, name):
    table = page.get_by_role("table", name="Proposals", exact=True)
    return table.get_by_role("rowgroup").filter(has_text=name).get_by_role("link")


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_the_worked_round_from_its_line_to_a_pack_and_a_letter(open_app, new_profile, site):
    page = open_app(new_profile(**steps.holding(worked_round(), site=site)), "/compare")
    main = page.get_by_role("main")
    steps.textbox(page, "Budget").fill("200000")
    page.keyboard.press("Enter")
    for name, titles in {"Above the line": "AB", "Depends": "DCE", "Below the line": "FG"}.items():
        expect(group(page, name)).to_have_text(list(titles))
    expect(main).to_contain_text("C, Counterfactual. A 4 puts it above the line.")
    expect(main).to_contain_text("No proposal changes side of the line")
    steps.button(page, "Why is F here?").click()
    expect(main).to_contain_text("others that ask for $185,000 come first")

    steps.button(page, "Weights: equal").click()
    page.get_by_role("spinbutton", name="Weight of Evidence").fill("8")
    expect(group(page, "Depends")).to_have_text(list("DFCE"))
    steps.button(page, "Discard").click()
    expect(group(page, "Depends")).to_have_text(list("DCE"))

    follow(page, "Ask next")
    steps.button(page, "Record the answer: C, Counterfactual").click()
    steps.textbox(page, "Answer").fill("No other funder will pay.")
    steps.textbox(page, "Source").fill("A call")
    page.get_by_role("radio", name="4:").check()
    steps.button(page, "Save the answer").click()
    expect(main).to_contain_text("2.78 – 3.22")
    steps.go(page, "Compare")
    expect(group(page, "Above the line")).to_have_text(list("ABC"))

    steps.button(page, "Offer $15,000 as a partial award").click()
    expect(page.get_by_role("dialog")).to_contain_text("unrestricted money")
    steps.textbox(page, "Conditions").fill("Publish the readings")
    steps.button(page, "Record the decision").click()
    expect(page.get_by_role("alert")).to_contain_text("A reason is needed")
    steps.textbox(page, "Reason").fill("A private reason")
    steps.button(page, "Record the decision").click()
    expect(group(page, "taken off the budget")).to_have_text(["E"])

    follow(page, "Board pack")
    expect(page.get_by_role("article")).to_contain_text("Funded in part: $15,000 of $55,000")
    assert b"A private reason" in steps.download(page, "Download board pack")[1]
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 670, "height": 900})  # A4 within its margins
    assert page.evaluate("document.documentElement.scrollWidth") <= 670
    page.emulate_media(media="screen")

    steps.go(page, "Compare")
    follow(page, "Feedback letters")
    page.get_by_role("link", name="E Funded").click()
    expect(page.get_by_role("article")).to_contain_text("Publish the readings")
    steps.textbox(page, "Text for the applicant").fill("A clear plan.")
    letter = steps.download(page, "Download letter")[1].decode()
    assert "A clear plan." in letter
    assert "private" not in letter


@pytest.mark.parametrize(("scheme", "width"), [("light", 1440), ("dark", 360)])
def test_every_screen_for_deciding_is_accessible_and_fits(
    open_app, new_profile, site, axe_source, scheme, width
):
    round_ = decided(worked_round(200_000), "A", "fund", award=40_000, reason="Strong")
    answer = {"text": "Nobody", "source": "https://example.org/call", "date": "2026-03-10"}
    changes = {"A": {"reviews/me/scores/harm": 1, "answers/cost": answer}, "G": {"amount": None}}
    stored = steps.holding(changed(round_, changes), site=site)
    size = {"width": width, "height": 800}
    page = open_app(new_profile(color_scheme=scheme, viewport=size, **stored))
    page.evaluate(axe_source)

    for route, heading, control in [
        ("compare", "Compare", "Weights: equal"),
        ("ask", "Ask next", "Record the answer: C, Counterfactual"),
        ("pack", "Board pack", None),
        ("letters", "Feedback letters", None),
        ("history/A", "History of “A”", None),
        ("score/A", "A", "Change the decision"),
    ]:
        page.goto(f"{site}#/{route}")
        expect(page.get_by_role("heading", name=heading, level=1, exact=True)).to_be_attached()
        for name in dict.fromkeys([None, control]):
            if name:
                steps.button(page, name).click()
            found = page.evaluate("axe.run()")["violations"]
            assert [(route, v["id"], v["nodes"][0]["html"]) for v in found] == []
            assert page.evaluate("document.documentElement.scrollWidth") <= width, route


def test_a_proposal_with_three_reviews_and_a_few_notes_prints_on_one_page(
    open_app, new_profile, site
):
    def printed_pages():
        return len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))

    round_ = large_round(6, 3)
    notes = {
        f"reviews/me/notes/{i}": "A made-up note. " * 10 for i in list(round_.rubric.by_id)[:4]
    }
    round_ = changed(round_, {"": {"budget": 150_000}} | {p.id: notes for p in round_.proposals})
    page = open_app(new_profile(**steps.holding(round_, site=site)), "/pack")
    last = page.get_by_role("heading", name=round_.proposals[-1].title)
    expect(last).to_be_attached()
    with_pages = printed_pages()
    page.get_by_role("radio", name="summary only").check()
    expect(last).not_to_be_attached()
    assert with_pages - printed_pages() == 6
