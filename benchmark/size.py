"""Times everyday work in a usual round and in one ten times the size, in alternating runs."""

import sys
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from benchmark.calc import recalculation_times
from benchmark.host import Host, hosting
from benchmark.rig import Rig, visit
from benchmark.rounds import LARGE, USUAL, blank_page, round_of
from benchmark.tables import spread, table
from grant_evaluator.files.record import record_json
from grant_evaluator.files.tables.exporting import table_csv
from tests.browser import steps
from tests.made_up import AT, changed

REPEATS = 15
# Each row: the figure, and the ratios that are required and aimed at.
LIMITS: Mapping[str, tuple[float, float | None]] = {
    "Score click to paint": (1.5, 1.1),
    "A keystroke in a note": (1.1, None),
    "Weight change to a re-ranked table with its line": (5, 2),
    "Start-up, first visit": (1.5, 1.1),
    "Start-up, reload": (1.5, 1.1),
}
FILES_LIMIT = (11, None)

Samples = defaultdict[str, list[float]]


def run(rig: Rig) -> str:
    samples: dict[int, Samples] = {size: defaultdict(list) for size in (USUAL, LARGE)}
    with hosting(rig.site) as host:
        for number in range(rig.runs):
            print(f"Size: run {number + 1} of {rig.runs}", file=sys.stderr)
            for size, into in samples.items():
                _time_work(rig, host, size, into)
                if number % 3 == 0:  # These are slow, and far from their limit.
                    _time_files(rig, host, size, into)
    usual, large = samples[USUAL], samples[LARGE]
    rows = [_row(name, usual[name], large[name], *LIMITS.get(name, FILES_LIMIT)) for name in usual]
    calc = recalculation_times(round_of(LARGE), REPEATS)
    ours = large["Weight change to a re-ranked table with its line"]
    against_calc = _row(f"Weight change at {LARGE:,}", calc, ours, 1, 0.2)
    return (
        f"### {USUAL} proposals against {LARGE:,}, with three reviews each\n\n"
        f"{table(('', f'{USUAL}', f'{LARGE:,}', 'Ratio', 'Must', 'Aim'), rows)}\n\n"
        f"{table(('', 'LibreOffice Calc', 'App', 'Ratio', 'Must', 'Aim'), [against_calc])}"
    )


def _time_work(rig: Rig, host: Host, size: int, samples: Samples) -> None:
    with blank_page(rig, host, round_of(size)) as page:
        first = visit(page, host.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        again = median(visit(page, None) for _ in range(3))
        group, note = (
            page.get_by_role("group", name="Source depth"),
            steps.notes(page, "Source depth"),
        )
        clicks = [group.evaluate("(group, n) => clickScore(group, n)", n) for n in range(REPEATS)]
        keys = [note.evaluate("field => typeLetter(field)") for _ in range(REPEATS * 3)]
        steps.go(page, "Compare")
        steps.button(page, "Weights: equal").click()
        weight = page.get_by_role("spinbutton", name="Weight of Evidence")
        weights = [weight.evaluate("(f, w) => setWeight(f, w)", 2 + n) for n in range(REPEATS)]
    figures = median(clicks), median(keys), median(weights), first, again
    for name, figure in zip(LIMITS, figures, strict=True):
        samples[name].append(figure)


@cache
def _files(size: int) -> dict[str, tuple[str, bytes]]:
    round_ = round_of(size)
    rescored = changed(round_, {p.id: {"reviews/me/notes/team": "Seen"} for p in round_.proposals})
    return {
        "Import a record": ("round.json", record_json(round_, AT)),
        "Import a spreadsheet": ("round.csv", table_csv(round_)),
        "Merge a record that changes every proposal": ("later.json", record_json(rescored, AT)),
    }


def _time_files(rig: Rig, host: Host, size: int, samples: Samples) -> None:
    def measure(name: str, work: Callable[[Page], object], *, is_stored: bool) -> None:
        with blank_page(rig, host, round_of(size) if is_stored else None) as page:
            visit(page, host.url)
            start = perf_counter()
            work(page)
            samples[name].append((perf_counter() - start) * 1000)
            samples[f"{name}: Python's memory"].append(page.evaluate("pythonMegabytes()"))

    for name, file in _files(size).items():
        measure(name, _importing(file), is_stored=name.startswith("Merge"))
    measure("Export the record", lambda page: steps.download(page, "Download JSON"), is_stored=True)


def _importing(file: tuple[str, bytes]) -> Callable[[Page], None]:
    def work(page: Page) -> None:
        steps.choose_files(page, file)
        steps.button(page, "Import").click()
        page.get_by_text("Imported.").wait_for()

    return work


def _row(name: str, base: list[float], ours: list[float], *limits: float | None) -> list[str]:
    unit = "MB" if name.endswith("memory") else "ms"
    digits = 1 if median(ours) < 30 else 0
    ratio = median(ours) / median(base)
    verdicts = [f"{n}× {'met' if ratio <= n else 'missed'}" if n else "" for n in limits]
    return [
        name,
        spread(base, unit, digits),
        spread(ours, unit, digits),
        f"{ratio:.2f}×",
        *verdicts,
    ]
