"""Times the app's start against the baseline's, in alternating runs."""

import sys
from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmark.baseline import baseline_site
from benchmark.host import Host, hosting
from benchmark.rig import Rig, store, visit
from benchmark.tables import spread, table
from grant_evaluator.launcher.single_file import single_file
from tests.made_up import large_round, stored_items

PROPOSALS = 100
# Each page stays open this long, as a visitor's would, so the browser can fill its caches.
STAY_MS = 3000
STEPS = ("Fetch and compile the runtime", "Start Python", "PyScript, the app, its first screen")
STEP_ENDS = "performance.getEntriesByType('mark').map(mark => mark.startTime)"
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
# Each row: its title, our figure, the baseline's, and the ratios that are required and aimed at.
ROWS = (
    ("First visit", "first", "first", 0.8, 0.5),
    ("Repeat visit, in a new tab", "repeat", "repeat", 0.65, 0.33),
    ("Reload", "reload", "reload", 0.65, 0.33),
    ("Single file, against the baseline's first visit", "file", "first", 1.0, 0.6),
    ("Bytes of a first visit, compressed", "megabytes", "megabytes", 1.0, 0.8),
)

Samples = defaultdict[str, list[float]]


def stored_round() -> dict[str, str]:
    """Every proposal has its details, nine scores and nine notes of twenty words."""
    items: dict[str, str] = stored_items(large_round(PROPOSALS, note_words=20))
    return items


def run(rig: Rig) -> str:
    stored = stored_round()
    ours: Samples = defaultdict(list)
    theirs: Samples = defaultdict(list)
    with hosting(rig.site) as app, hosting(baseline_site()) as bare, TemporaryDirectory() as folder:
        file = Path(folder, "grant-evaluator.html")
        size = file.write_bytes(single_file(rig.site))
        for number in range(rig.runs):
            print(f"Start-up: run {number + 1} of {rig.runs}", file=sys.stderr)
            _time_site(rig, bare, {}, theirs)
            _time_site(rig, app, stored, ours)
            _time_file(rig, file, stored, ours)
    rows = [
        _row(title, ours[our], theirs[their], must, aim) for title, our, their, must, aim in ROWS
    ]
    steps = [
        [step, *(spread(ours[f"{kind}: {step}"], "ms") for kind in ("first", "repeat", "file"))]
        for step in STEPS
    ]
    return (
        f"### Start-up with {PROPOSALS} proposals stored\n\n"
        f"{table(('', 'App', 'Baseline', 'Ratio', 'Must', 'Aim'), rows)}\n\n"
        f"The frame is on screen after {spread(ours['frame'], 'ms')} on a first visit, and after "
        f"{spread(ours['file frame'], 'ms')} from the single file of {size / 1e6:.2f} MB.\n\n"
        f"{table(('Where the time goes', 'First visit', 'Repeat visit', 'Single file'), steps)}"
    )


def _time_site(rig: Rig, host: Host, stored: Mapping[str, str], samples: Samples) -> None:
    with rig.new_profile() as profile:
        store(profile, host.blank_url, stored)
        host.sent.clear()
        with profile.new_page() as page:
            _time_visit(page, host.url, "first", samples)
            samples["frame"].append(page.evaluate(FIRST_PAINT))
            if "service-worker.js" in host.files:
                # What is fetched for offline use counts towards the first visit's bytes.
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            samples["megabytes"].append(sum(host.sent) / 1e6)
        with profile.new_page() as page:
            _time_visit(page, host.url, "repeat", samples)
            _time_visit(page, None, "reload", samples)


def _time_visit(page: Page, url: str | None, kind: str, samples: Samples) -> None:
    ready = visit(page, url)
    samples[kind].append(ready)
    if ends := page.evaluate(STEP_ENDS):
        for step, (start, end) in zip(STEPS, pairwise([0, *ends, ready]), strict=True):
            samples[f"{kind}: {step}"].append(end - start)
    page.wait_for_timeout(STAY_MS)


def _time_file(rig: Rig, file: Path, stored: Mapping[str, str], samples: Samples) -> None:
    blank = file.with_name("blank.html")
    blank.write_text("<!doctype html>")
    with rig.new_profile() as profile:
        store(profile, blank.as_uri(), stored)  # In Chromium, local files share one storage.
        page = profile.new_page()
        _time_visit(page, file.as_uri(), "file", samples)
        samples["file frame"].append(page.evaluate(FIRST_PAINT))


def _row(title: str, ours: list[float], theirs: list[float], must: float, aim: float) -> list[str]:
    unit, digits = ("MB", 2) if title.startswith("Bytes") else ("ms", 0)
    ratio = median(ours) / median(theirs)
    verdicts = [f"{limit}× {'met' if ratio <= limit else 'missed'}" for limit in (must, aim)]
    return [
        title,
        spread(ours, unit, digits),
        spread(theirs, unit, digits),
        f"{ratio:.2f}×",
        *verdicts,
    ]
