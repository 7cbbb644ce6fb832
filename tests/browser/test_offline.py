"""The static site: any path, offline after one visit, updated all at once and only when asked."""

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.conftest import wait_until_ready

NEXT_VERSION = {"static/css/zz-next.css": ":root { --version: next }"}
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((done) => worker.addEventListener("statechange", done));
  return Boolean(registration.waiting);
}"""


def under(folder, files):
    return {f"{folder}/{path}": content for path, content in files.items()}


def kept_offline(page):
    page.evaluate("""new Promise((done) => {
      navigator.serviceWorker.oncontrollerchange = () => done();
      if (navigator.serviceWorker.controller) done();
    })""")
    return page


def is_next_version(page):
    return page.evaluate("getComputedStyle(document.body).getPropertyValue('--version')") == "next"


@pytest.fixture
def profile(new_profile):
    return new_profile(service_workers="allow")


@pytest.fixture
def hosted(site_files):
    return under("grants/2026-round", site_files)


@pytest.fixture
def url(serve, hosted):
    return f"{serve(hosted)}grants/2026-round/"


def publish(hosted, files):
    hosted.clear()
    hosted.update(under("grants/2026-round", files))


def test_one_visit_to_any_path_is_enough_to_work_offline(profile, open_app, hosted, url):
    page = kept_offline(open_app(profile, url=url))
    steps.add_proposal(page, "Seed library")
    steps.go(page, "Compare")
    page.close()
    hosted.clear()
    profile.set_offline(True)

    page = open_app(profile, url=f"{url}index.html?from=bookmark")
    steps.go(page, "Compare")
    expect(page.get_by_role("table", name="Proposals")).to_contain_text("Seed library")
    assert page.evaluate("grantEvaluator.singleFileWith('').then(file => file.size)") > 5_000_000
    assert not page.evaluate("grantEvaluator.updateReady")


def test_the_site_installs_as_an_app(profile, open_app, url):
    page = kept_offline(open_app(profile, url=url))
    devtools = profile.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == url
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's profile is a private one, where nothing installs.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_an_update_is_offered_not_forced_and_loses_no_typing(
    profile, open_app, hosted, url, site_with
):
    page = kept_offline(open_app(profile, url=url))
    publish(hosted, site_with(NEXT_VERSION))
    steps.reload(page)
    offer = page.get_by_role("button", name="Update now")
    expect(offer).to_be_visible()
    assert not is_next_version(page)

    other_tab = open_app(profile, url=url)
    page.get_by_role("button", name="New proposal").click()
    steps.textbox(page, "Title").press_sequentially("Half a thou")
    hosted.clear()
    with page.expect_event("load"):
        offer.click()
    wait_until_ready(page)
    assert is_next_version(page)
    expect(steps.textbox(page, "Title")).to_have_value("Half a thou")
    expect(offer).to_have_count(0)

    assert not is_next_version(other_tab)
    assert other_tab.evaluate("grantEvaluator.singleFileWith('').then(file => file.size)") > 0
    with other_tab.expect_event("load"):
        other_tab.get_by_role("button", name="Update now").click()
    assert is_next_version(other_tab)


@pytest.mark.parametrize("fault", ["missing file", "damaged file", "old page"])
def test_a_half_published_update_changes_nothing(
    fault, profile, open_app, hosted, url, site_files, site_with
):
    page = kept_offline(open_app(profile, url=url))
    whole = site_with(NEXT_VERSION)
    changed = next(path for path in whole if path not in site_files)
    half = {
        "missing file": {path: whole[path] for path in whole if path != changed},
        "damaged file": whole | {changed: whole[changed][:-1]},
        "old page": whole | {"index.html": site_files["index.html"]},
    }
    publish(hosted, half[fault])
    assert not page.evaluate(CHECK_FOR_UPDATE)
    steps.reload(page)
    assert not is_next_version(page)
    assert not page.evaluate("grantEvaluator.updateReady")

    publish(hosted, whole)
    page.evaluate(CHECK_FOR_UPDATE)
    expect(page.get_by_role("button", name="Update now")).to_be_visible()


def test_a_stored_version_that_cannot_start_gives_way_to_its_fix(
    profile, hosted, url, site_files, site_with
):
    publish(hosted, site_with({"py/main.py": "raise ValueError"}))
    page = profile.new_page()
    page.goto(url)
    reload = kept_offline(page).get_by_role("button", name="Reload")
    expect(reload).to_be_visible()
    publish(hosted, site_files)
    reload.click()
    expect(page.get_by_role("button", name="New proposal")).to_be_visible()
