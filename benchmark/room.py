"""Measures how much fits in the browser's storage, and whether a long day leaks memory."""

import re
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmark.host import Host, hosting
from benchmark.rig import Rig, visit
from benchmark.rounds import LARGE, REVIEWS_EACH, blank_page, round_of
from benchmark.tables import table
from grant_evaluator.core.review import note_field
from tests.browser import steps
from tests.made_up import changed, stored_items

NOTE_WORDS = 30
EDITS, EVERY = 2000, 500
LARGEST = 2000
QUOTA = """() => {
  let length = 0;
  for (let step = 2 ** 24; step >= 1; step /= 2) {
    try { localStorage.x = "教".repeat(length + step); length += step; } catch {}
  }
  localStorage.clear();
  return length + 1;
}"""


def run(rig: Rig) -> str:
    with hosting(rig.site) as host:
        return f"{_what_fits(rig, host)}\n\n{_long_day(rig, host)}"


def _characters(proposals: int, note_words: int) -> int:
    round_ = round_of(proposals)
    # Real prose, because made-up words from a short list would compress far better than notes do.
    pages = sorted((Path(__file__).parents[1] / "docs").glob("*.md"))
    prose = cycle(re.findall(r"[\w'’]+[.,]?", " ".join(p.read_text("utf-8") for p in pages)))
    notes = {
        proposal.id: {
            note_field(reviewer, i): " ".join(islice(prose, note_words)) or None
            for reviewer in proposal.reviews
            for i in round_.rubric.by_id
        }
        for proposal in round_.proposals
    }
    items = stored_items(changed(round_, notes))
    return sum(map(len, [*items, *items.values()]))


def _what_fits(rig: Rig, host: Host) -> str:
    with blank_page(rig, host, None) as page:
        page.goto(host.blank_url)
        quota = page.evaluate(QUOTA)
    rows = []
    for name, note_words in (
        ("Scores only", 0),
        (f"{NOTE_WORDS} words on each dimension", NOTE_WORDS),
    ):
        each = _characters(LARGE, note_words) / (LARGE * REVIEWS_EACH)
        rows.append([name, f"{each:,.0f}", f"{quota / each:,.0f}"])
    with blank_page(rig, host, round_of(LARGEST)) as page:
        start = visit(page, host.url)
        click = median(page.evaluate("n => scoreOn(n)", 20))
        steps.go(page, "Compare")
        page.get_by_role("table", name="Proposals").wait_for()
    return (
        f"### What fits in {quota:,} characters of storage\n\n"
        f"{table(('Reviews with', 'Characters each', 'Reviews that fit'), rows)}\n\n"
        f"With {LARGEST:,} proposals and {LARGEST * REVIEWS_EACH:,} reviews the storage is "
        f"{_characters(LARGEST, 0) / quota:.0%} full, a first visit takes {start:,.0f} ms and a "
        f"score click {click:.0f} ms."
    )


def _long_day(rig: Rig, host: Host) -> str:
    rows = []
    with blank_page(rig, host, round_of(LARGE)) as page:
        visit(page, host.url)
        for done in range(EVERY, EDITS + 1, EVERY):
            click = median(page.evaluate("n => scoreOn(n)", EVERY))
            rows.append([f"{done:,}", *_memory(page), f"{click:.1f} ms"])
    headings = ("Edits", "Python's memory", "JavaScript's heap", "Page nodes", "Score click")
    return f"### Memory over {EDITS:,} edits, with {LARGE:,} proposals\n\n{table(headings, rows)}"


def _memory(page: Page) -> list[str]:
    tools = page.context.new_cdp_session(page)
    for _ in range(2):  # The first pass only frees Python's hold on JavaScript objects.
        tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    nodes = tools.send("Memory.getDOMCounters")["nodes"]
    return [f"{page.evaluate('pythonMegabytes()'):.0f} MB", f"{heap:.1f} MB", f"{nodes:,}"]
