"""Every screen passes axe-core, light and dark, and fits a phone."""

import pytest
from playwright.sync_api import expect

from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.panel.stages import STAGES
from grant_evaluator.ui.routes import ROUTES, href
from tests.browser import steps
from tests.files.test_released_formats import SAMPLES

RECORD = (SAMPLES / "record-1.json").read_bytes()
SCREENS = [
    *([name] for name in ROUTES),
    *([name, "B"] for name in ("score", "memo", "history", "meet")),
    ["side-by-side", "A", "B", "C"],
    *STAGES.values(),
    *(tabs.OUTCOMES, tabs.SHARE, tabs.GUESSES, tabs.ACTUALS),
]
AUDIT = """async () => (await axe.run()).violations.map(
  (v) => `${v.id}: ${v.nodes.slice(0, 3).map((node) => node.html.slice(0, 160)).join(" | ")}`)"""
GO = """(address) => location.hash === address || new Promise((arrived) => {
  addEventListener("hashchange", () => arrived(), { once: true });
  location.hash = address;
})"""
OPEN_ALL = """() => [...document.querySelectorAll("main details:not([open], .menu)")].slice(0, 12)
  .forEach((details) => document.getElementById(details.id)?.firstChild.click())"""


def faults(page):
    found = page.evaluate(AUDIT)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("The page scrolls sideways.")
    return found


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 1280), ("light", 360)])
def test_every_screen_is_accessible(open_app, new_profile, axe_source, scheme, width):
    page = open_app(new_profile(color_scheme=scheme, viewport={"width": width, "height": 800}))
    page.evaluate(axe_source)
    found = {"welcome": faults(page)}
    steps.choose_files(page, ("round.json", RECORD))
    expect(steps.button(page, "Import")).to_be_visible()
    found["preview"] = faults(page)
    steps.button(page, "Import").click()
    expect(page.get_by_role("heading", name="Two copies disagree")).to_be_visible()
    for route in SCREENS:
        page.evaluate(GO, href(*route))
        page.evaluate(OPEN_ALL)
        found["/".join(route)] = faults(page)
    page.evaluate(GO, href("score", "A"))
    steps.choice(page, "Evidence", 0).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    found["dialog"] = faults(page)
    assert {screen: listed for screen, listed in found.items() if listed} == {}
