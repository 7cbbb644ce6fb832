"""Nothing is lost, whatever the browser's storage does."""

import json

import pytest
from playwright.sync_api import expect

from grant_evaluator.files import stored
from tests.browser import steps
from tests.made_up import worked_round

KEY_OF_A = stored.Address("round", "A").key
EVERYTHING = "() => ({...localStorage})"
FILL_UP = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(`${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
  try { for (;;) localStorage["0"] += "x"; } catch {}
}"""


@pytest.fixture
def profile(new_profile, site):
    return new_profile(**steps.holding(worked_round(), site=site))


def test_typed_text_survives_a_switch_and_a_closed_tab(open_app, profile):
    page = open_app(profile, "/score/A")
    steps.notes(page, "Evidence").press_sequentially("For A only")
    steps.open_proposal(page, "B")
    expect(steps.notes(page, "Evidence")).to_have_value("")
    steps.notes(page, "Evidence").press_sequentially("For B, then closed")
    page.close()

    page = open_app(profile, "/score/B")
    expect(steps.notes(page, "Evidence")).to_have_value("For B, then closed")
    steps.open_proposal(page, "A")
    expect(steps.notes(page, "Evidence")).to_have_value("For A only")


def test_two_tabs_editing_one_proposal_keep_both_edits(open_app, profile):
    first, second = open_app(profile, "/score/C"), open_app(profile, "/score/C")
    steps.notes(first, "Evidence").fill("From the first tab")
    steps.choice(second, "Counterfactual", 4).check()
    steps.choice(first, "Cost-effectiveness", 0).check()
    for page in (first, second):
        expect(steps.result(page)).to_contain_text("2.78")
        expect(steps.choice(page, "Cost-effectiveness", 0)).to_be_checked()
        expect(steps.notes(page, "Evidence")).to_have_value("From the first tab")


def test_typing_at_the_quota_is_not_saved_says_so_and_downloads(open_app, profile):
    page = open_app(profile, "/score/A")
    page.evaluate(FILL_UP)
    before = page.evaluate("key => localStorage[key]", KEY_OF_A)
    steps.notes(page, "Evidence").press_sequentially("Typed at the quota")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    expect(page.get_by_text("Saved in this browser")).to_have_count(0)
    assert b"Typed at the quota" in steps.download(page, "Download a copy")[1]
    expect(steps.notes(page, "Evidence")).to_have_value("Typed at the quota")
    assert page.evaluate("key => localStorage[key]", KEY_OF_A) == before


def test_blocked_storage_still_lets_a_review_be_done_and_downloaded(open_app, new_profile):
    profile = new_profile()
    profile.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Blocked", "SecurityError"); } })""")
    page = open_app(profile)
    steps.add_proposal(page, "Unsaved", "4")
    expect(page.get_by_role("alert")).to_contain_text("not saved")
    record = json.loads(steps.download(page, "Download JSON")[1])
    assert record["proposals"][0]["result"]["low"] == 4 / 9


def test_one_damaged_key_is_kept_aside_and_the_rest_opens(open_app, profile):
    page = open_app(profile, "/compare")
    page.evaluate("key => { localStorage[key] = 'garbled' }", KEY_OF_A)
    steps.reload(page)
    assert len(steps.table_rows(page)) == 6
    assert b"garbled" in steps.download(page, "Download the damaged text")[1]


def test_data_from_a_newer_version_opens_read_only(open_app, profile):
    page = open_app(profile, "/score/A")
    page.evaluate("key => { localStorage[key] = '2' + localStorage[key].slice(1) }", KEY_OF_A)
    before = page.evaluate(EVERYTHING)
    steps.reload(page)
    expect(page.get_by_role("alert")).to_contain_text("Read-only")
    expect(steps.result(page)).to_contain_text("3.56")
    expect(steps.choice(page, "Evidence", 0)).to_be_disabled()
    expect(steps.button(page, "New proposal")).to_be_disabled()
    assert steps.download(page, "Download JSON")
    assert page.evaluate(EVERYTHING) == before


def test_persistence_is_asked_for_and_the_last_backup_is_shown(open_app, profile):
    profile.add_init_script("(navigator.storage ?? {}).persist = async () => (window.asked = true)")
    page = open_app(profile, "/score/A")
    expect(page.get_by_text("no backup yet")).to_be_visible()
    steps.download(page, "Download JSON")
    steps.choice(page, "Evidence", 0).check()
    expect(page.get_by_text("last backup today, 1 change since")).to_be_visible()
    assert page.evaluate("window.asked")


def test_a_backup_file_is_kept_up_to_date_across_a_reload(open_app, profile):
    # The browser's private file system stands in for the disk, as no test can use its picker.
    profile.add_init_script("""window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("kept.json", {create: true})""")
    page = open_app(profile, "/rounds")
    steps.button(page, "Keep a backup file up to date").click()
    expect(page.get_by_text("“kept.json” is brought up to date")).to_be_visible()
    steps.reload(page)
    expect(page.get_by_text("“kept.json” is brought up to date")).to_be_visible()
    steps.go(page, "Score")
    steps.choice(page, "Evidence", 0).check()
    expect(page.get_by_text("1 change since")).to_be_visible()
    expect(page.get_by_text("1 change since")).to_have_count(0)
    text = page.evaluate("async () => (await (await showSaveFilePicker()).getFile()).text()")
    assert json.loads(text)["proposals"][0]["result"]["scores"]["evidence"] == 0


def test_a_round_is_archived_checked_and_brought_back(open_app, profile):
    page = open_app(profile)
    steps.go_to_more(page, "Rounds and storage")
    steps.textbox(page, "Name of this round").fill("Spring")
    steps.textbox(page, "Name of the new round").fill("Autumn")
    steps.button(page, "Start the round").click()
    page.get_by_role("combobox", name="Round", exact=True).select_option(label="Spring")
    steps.go_to_more(page, "Rounds and storage")
    name, data = steps.download(page, "Archive to a file")
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    page.get_by_label("Choose the downloaded file").set_input_files(file)
    expect(steps.textbox(page, "Name of this round")).to_have_value("Autumn")
    assert KEY_OF_A not in page.evaluate(EVERYTHING)
    steps.import_files(page, (name, data))
    assert len(steps.table_rows(page)) == 7
