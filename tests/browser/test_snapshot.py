"""Later visits start from a stored copy of Python's memory, which must never do harm."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.conftest import wait_until_ready

# Each new interpreter picks its own hash seed, so an equal hash shows a resumed one.
PROBE = """
import os, random, js
js.seed, js.chance, js.unpacked = str(hash("a")), random.random(), os.path.exists("/occasional.zip")
js.document.documentElement.setAttribute("data-ready", "")
"""
SNAPSHOT = """async () => {
  for (;;) {
    const name = (await caches.keys()).find((name) => name.includes("snapshot"));
    const cache = name && (await caches.open(name));
    const [request] = cache ? await cache.keys() : [];
    if (request) return { cache, request };
  }
}"""


def snapshot_of(page):
    return page.evaluate_handle(SNAPSHOT)


def test_a_later_visit_resumes_the_same_python_with_new_random_numbers(open_app, serve, site_with):
    hosted = site_with({"py/main.py": PROBE})
    page = open_app(url=serve(hosted))
    first = page.evaluate("({ seed, chance, unpacked })")
    assert not first["unpacked"]
    snapshot_of(page)
    steps.reload(page)
    assert page.evaluate("seed") == first["seed"]
    assert page.evaluate("chance") != first["chance"]

    hosted.update(site_with({"py/main.py": f"{PROBE}\n# The next version."}))
    steps.reload(page)
    assert page.evaluate("seed") != first["seed"]


def test_the_app_works_from_a_snapshot_and_sees_work_saved_since(page):
    snapshot_of(page)
    steps.add_proposal(page, "Seed library", "32?43?234")
    steps.reload(page)
    expect(steps.result(page)).to_contain_text("2.33 – 3.22")
    assert b"Seed library" in steps.download(page, "Download memo")[1]


def test_a_damaged_snapshot_is_dropped_so_that_reload_works(page):
    snapshot_of(page).evaluate(
        "({ cache, request }) => cache.put(request, new Response(new Uint8Array(31457280)))"
    )
    page.reload()
    with page.expect_event("load"):
        steps.button(page, "Reload").click()
    wait_until_ready(page)
    expect(steps.button(page, "New proposal")).to_be_visible()
