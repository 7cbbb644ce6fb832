"""Every screen passes axe-core, light and dark, and fits a phone."""

import pytest
from playwright.sync_api import expect

from grant_evaluator.ui.look_back import tabs
from grant_evaluator.ui.panel.stages import STAGES
from grant_evaluator.ui.routes import ROUTES, href
from tests.browser import steps
from tests.core.panel.panels import all_assigned, panel
from tests.files.panel.exchange import sent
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


def faults_on(page, screens):
    found = {}
    for route in screens:
        page.evaluate(GO, href(*route))
        if ROUTES[route[0]].prepared_by:
            expect(page).to_have_title(f"{ROUTES[route[0]].title} · Grant Evaluator")
        page.evaluate(OPEN_ALL)
        found["/".join(route)] = faults(page)
    return found


@pytest.fixture(params=[("light", 1280), ("dark", 1280), ("light", 360)], ids=str)
def page(request, open_app, new_profile, axe_source):
    scheme, width = request.param
    page = open_app(new_profile(color_scheme=scheme, viewport={"width": width, "height": 800}))
    page.evaluate(axe_source)
    return page


def test_every_screen_is_accessible(page):
    found = {"welcome": faults(page)}
    steps.choose_files(page, ("round.json", RECORD))
    expect(steps.button(page, "Import")).to_be_visible()
    found["preview"] = faults(page)
    steps.button(page, "Import").click()
    expect(page.get_by_role("heading", name="Two copies disagree")).to_be_visible()
    found |= faults_on(page, SCREENS)
    page.evaluate(GO, href("score", "A"))
    steps.choice(page, "Evidence", 0).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    found["dialog"] = faults(page)
    assert {screen: listed for screen, listed in found.items() if listed} == {}


def test_every_screen_of_a_reviewers_packet_is_accessible(page):
    round_ = all_assigned(panel())
    steps.import_files(page, ("packet.json", sent(round_)))
    page.get_by_role("link", name="Start reviewing").click()
    steps.score(page, "3?1")
    screens = [[name] for name, route in ROUTES.items() if route.in_a_packet]
    screens += [[name, round_.proposals[0].id] for name in ("score", "memo", "history")]
    assert {screen: listed for screen, listed in faults_on(page, screens).items() if listed} == {}
