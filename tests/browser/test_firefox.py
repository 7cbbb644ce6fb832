"""The main flow in Firefox, with the two things that Firefox does differently."""

import json
import shutil

import pytest

from tests.browser.conftest import find_program
from tests.browser.marionette import running_firefox, until
from tests.browser.steps import DIMENSIONS

# WebDriver's codes for keys.
END, BACKSPACE, TAB = "\ue010", "\ue003", "\ue004"


@pytest.fixture(scope="module")
def program():
    return find_program("firefox-esr", "firefox")


@pytest.fixture
def firefox(program, tmp_path):
    with running_firefox(program, tmp_path) as browser:
        yield browser


def radio(firefox, dimension, score):
    group = firefox.find("group", dimension)
    return firefox.find("radio", "^Unknown" if score == "?" else f"^{score}", group)


def enter(firefox, title, scores=""):
    firefox.find("button", "^New proposal$").click()
    firefox.find("textbox", "^Title$").type(title)
    for dimension, score in zip(DIMENSIONS, scores, strict=False):
        radio(firefox, dimension, score).click()


def shows(firefox, role, name, text):
    return until(lambda: text in firefox.find(role, name).get("innerText"), f"{text} in {name}")


def table_text(firefox):
    firefox.find("link", "^Compare$").click()
    return firefox.find("table", "^Proposals$").get("innerText")


def download(firefox, button, folder, pattern):
    firefox.find("button", f"^{button}$").click()

    def finished():
        firefox.evaluate("null")
        whole = not any(folder.glob("*.part"))
        return whole and next((file for file in folder.glob(pattern) if file.stat().st_size), None)

    return until(finished, f"a download like {pattern}")


@pytest.mark.parametrize("way", ["site", "single file"])
def test_score_weigh_compare_download_and_import(
    way, firefox, site, single_file, serve, site_files, tmp_path
):
    firefox.open(site if way == "site" else single_file.as_uri())
    enter(firefox, "Łódź tenants' union", "32?43?234")
    assert shows(firefox, "status", "^Result$", "2.33 – 3.22")
    firefox.find("textbox", "Notes", firefox.find("group", "Evidence")).type("One *small* trial")

    firefox.find("link", "^Rubric$").click()
    for dimension, weight in (("Evidence", "3"), ("Counterfactual", "2")):
        box = firefox.find("spinbutton", f"^Weight of {dimension}$")
        box.type(f"{END}{BACKSPACE}{weight}{TAB}")
    firefox.find("link", "^Score$").click()
    firefox.reload()
    assert shows(firefox, "status", "^Result$", "2.08 – 3.08")
    memo = download(firefox, "Download memo", tmp_path, "*.md").read_text(encoding="utf-8")
    assert all(text in memo for text in ("Łódź", "2.08 – 3.08", "One *small* trial"))

    table = table_text(firefox)
    assert "2.08 – 3.08" in table
    record = download(firefox, "Download JSON", tmp_path, "*.json")
    assert json.loads(record.read_bytes())["proposals"][0]["result"]["low"] == 25 / 12

    firefox.open(serve(site_files))  # Another origin, so nothing is stored.
    firefox.choose_file("Import file", record)
    firefox.find("button", "^Import$").click()
    assert table_text(firefox) == table


def test_back_forward_and_reload_change_no_score(firefox, site):
    def assert_showing(title, scores):
        until(lambda: firefox.find("textbox", "^Title$").get("value") == title, title)
        chosen = "[...document.querySelectorAll('fieldset :checked')].length"
        assert firefox.evaluate(chosen) == len(scores)
        for dimension, score in zip(DIMENSIONS, scores, strict=False):
            assert radio(firefox, dimension, score).get("checked")

    firefox.open(site)
    enter(firefox, "Alder", "40?")
    enter(firefox, "Birch", "1")
    table = table_text(firefox)
    firefox.find("link", "Alder").click()
    assert_showing("Alder", "40?")
    firefox.find("link", "Birch").click()
    assert_showing("Birch", "1")
    firefox.send("WebDriver:Back")
    assert_showing("Alder", "40?")
    firefox.send("WebDriver:Forward")
    assert_showing("Birch", "1")
    firefox.reload()
    assert_showing("Birch", "1")
    firefox.send("WebDriver:Back")
    assert_showing("Alder", "40?")
    assert table_text(firefox) == table


def test_work_stays_with_the_files_path_and_a_moved_file_says_so(program, single_file, tmp_path):
    here = shutil.copy(single_file, tmp_path / "grants.html")
    with running_firefox(program, tmp_path) as firefox:
        firefox.open(here.as_uri())
        enter(firefox, "Seed library", "3")
    moved = here.rename(tmp_path / "renamed.html")
    here.write_bytes(moved.read_bytes() + b"<!-- A newer version. -->")
    with running_firefox(program, tmp_path) as firefox:
        firefox.open(moved.as_uri())
        first_screen = firefox.evaluate("document.body.innerText")
        assert "Seed library" not in first_screen
        assert "Expected to find your work here?" in first_screen
        firefox.open(here.as_uri())
        assert "Seed library" in table_text(firefox)
