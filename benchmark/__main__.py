"""Runs the benchmarks and prints their results as Markdown."""

import argparse
import os
import platform

from playwright.sync_api import sync_playwright

from benchmark import room, size, start_up
from benchmark.rig import Rig
from grant_evaluator.launcher.site import current_site

# A benchmark is a module with `run(rig) -> str`, which returns a section of Markdown.
BENCHMARKS = {"start-up": start_up.run, "size": size.run, "room": room.run}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 tasks.py benchmark", description=__doc__)
    parser.add_argument("--only", choices=BENCHMARKS, help="run just this benchmark")
    parser.add_argument("--runs", type=int, default=9, help="default: %(default)s")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    with sync_playwright() as playwright:
        rig = Rig(playwright, current_site(), options.runs)
        with rig.new_profile() as profile:
            version = profile.browser.version if profile.browser else "(version unknown)"
        print(
            f"Chromium {version}, headless, on {platform.system()} {platform.machine()} with "
            f"{os.cpu_count()} cores. Medians of {rig.runs} runs, then least – most."
        )
        for name, run in BENCHMARKS.items():
            if options.only in (None, name):
                print(f"\n{run(rig)}", flush=True)


if __name__ == "__main__":
    main()
