"""What a user does, by role and label."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import wait_until_ready
from tests.made_up import ME, empty_round, stored_items

DIMENSIONS = [dimension.name for dimension in empty_round().rubric.dimensions]


def holding(round_, me=ME, *, site):
    """Return the options for `new_profile` that start it with a round already stored."""
    items = [{"name": key, "value": text} for key, text in stored_items(round_, me).items()]
    origin = {"origin": site.rstrip("/"), "localStorage": items}
    return {"storage_state": {"cookies": [], "origins": [origin]}}


def reload(page):
    page.reload()
    wait_until_ready(page)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def textbox(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def go(page, name):
    page.get_by_role("navigation", name="Main").get_by_role("link", name=name, exact=True).click()


def go_to_more(page, name):
    page.get_by_role("navigation", name="Main").get_by_text("More").click()
    go(page, name)


def open_proposal(page, title):
    proposals = page.get_by_role("navigation", name="Proposals")
    proposals.get_by_role("link", name=re.compile(rf"^{re.escape(title)}\b")).click()
    expect(page.get_by_role("heading", name=title, level=1, exact=True)).to_be_attached()


def choice(page, dimension, score):
    name = "Unknown" if score == "?" else str(score)
    group = page.get_by_role("group", name=dimension)
    return group.get_by_role("radio", name=re.compile(rf"^{name}\b"))


def notes(page, dimension):
    return page.get_by_role("group", name=dimension).get_by_role("textbox", name="Notes")


def result(page):
    return page.get_by_role("status", name="Result")


def score(page, given):
    """Score "32?-" in rubric order: "?" is unknown and "-" is left alone."""
    for dimension, mark in zip(DIMENSIONS, given, strict=False):
        if mark != "-":
            choice(page, dimension, mark).check()


def add_proposal(page, title, given="", amount=None):
    button(page, "New proposal").click()
    textbox(page, "Title").fill(title)
    if amount is not None:
        textbox(page, "Amount asked").fill(str(amount))
    score(page, given)


def table_rows(page):
    """Return the text of each cell of each proposal's row, in the order on screen."""
    table = page.get_by_role("table", name="Proposals", exact=True)
    expect(table).to_be_visible()
    rows = table.get_by_role("row").filter(has=page.get_by_role("link"))
    return rows.evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.innerText.trim()))")


def download(page, control):
    """Click a button, or the one with this name, and return the file's name and bytes."""
    with page.expect_download() as started:
        (button(page, control) if isinstance(control, str) else control).click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def choose_files(page, *files):
    """Give "Import file" pairs of a name and bytes."""
    payloads = [{"name": n, "mimeType": "application/octet-stream", "buffer": b} for n, b in files]
    page.get_by_label("Import file").set_input_files(payloads)


def import_files(page, *files):
    choose_files(page, *files)
    button(page, "Import").click()
    expect(page.get_by_text(re.compile(r"^Imported\."))).to_be_visible()
