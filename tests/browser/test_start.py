"""What a user sees while Python starts, and when it cannot."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.conftest import wait_until_ready


def failure_shown(page):
    expect(page.get_by_role("heading", name="Grant Evaluator could not start")).to_be_visible()
    page.get_by_text("What went wrong").click()
    return page.get_by_role("group")


def test_the_frame_and_real_progress_show_before_python_has_loaded(new_profile, site):
    page = new_profile().new_page()
    held = []
    page.route("**/*.wasm", lambda route, _: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(site)
    expect(page.get_by_role("banner")).to_contain_text("Grant Evaluator")
    # All but the interpreter, about three tenths of the bytes, can arrive.
    expect(page.get_by_role("progressbar", name="Loading the app")).to_have_attribute(
        "value", re.compile(r"^2\d(\.|$)")
    )
    expect(page.locator("html")).not_to_have_attribute("data-ready", re.compile(".*"))
    held[0].continue_()
    wait_until_ready(page)
    expect(page.get_by_role("button", name="New proposal")).to_be_visible()


def test_work_can_be_rescued_without_python_and_imported_later(open_app, page):
    steps.add_proposal(page, "Łódź night shelter")
    steps.textbox(page, "Title").blur()
    page.evaluate("localStorage.setItem('another-app', 'not ours')")
    page.route("**/*.wasm", lambda route: route.abort())
    page.reload()
    expect(failure_shown(page)).to_contain_text("python.wasm could not be fetched")
    name, content = steps.download(page, "Download my work")
    rescue = json.loads(content)
    assert (rescue["format"], rescue["version"]) == ("grant-evaluator-rescue", 1)
    assert "another-app" not in rescue["storage"]

    elsewhere = open_app()
    steps.import_files(elsewhere, (name, content))
    steps.go(elsewhere, "Compare")
    expect(elsewhere.get_by_role("table", name="Proposals")).to_contain_text("Łódź night shelter")


@pytest.mark.parametrize("asset", ["python.wasm", "library.bin", "python.js"])
def test_a_file_cut_short_is_named(asset, new_profile, serve, site_files):
    cut = {
        path: content[: len(content) // 2] if path.endswith(asset) else content
        for path, content in site_files.items()
    }
    page = new_profile().new_page()
    page.goto(serve(cut))
    expect(failure_shown(page)).to_contain_text(f"{asset} is incomplete")
    expect(page.get_by_role("button", name="Download my work")).to_have_count(0)


def test_an_error_in_python_is_shown(new_profile, serve, site_with):
    page = new_profile().new_page()
    page.goto(serve(site_with({"py/main.py": "raise ValueError('<b>made up</b>')"})))
    expect(failure_shown(page)).to_contain_text("ValueError: <b>made up</b>")


def test_a_browser_without_webassembly_is_told_so(new_profile, site):
    page = new_profile().new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site)
    expect(failure_shown(page)).to_contain_text("no WebAssembly")


def test_the_app_starts_where_all_storage_is_blocked(new_profile, open_app):
    profile = new_profile()
    profile.add_init_script("""
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
          Object.defineProperty(window, name, {
            get() { throw new DOMException("Access is denied.", "SecurityError"); },
          });
        }""")
    expect(open_app(profile).get_by_role("button", name="New proposal")).to_be_visible()


def test_the_page_itself_refuses_to_reach_another_origin(page, serve, problems):
    neighbour = serve({"index.html": b"Reached"})
    attempt = "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')"
    with page.expect_console_message(lambda message: "connect-src" in message.text):
        assert page.evaluate(attempt, neighbour) == "refused"
    page.close()
    assert all(neighbour in problem for problem in problems)
    problems.clear()
