"""The made-up rounds that the size benchmarks use, and opening one in a fresh browser."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Page

from benchmark.host import Host
from benchmark.rig import Rig, store
from grant_evaluator.core.exact import major
from grant_evaluator.core.round import SETTINGS, Round
from tests.made_up import changed, large_round, stored_items

USUAL, LARGE = 100, 1000
REVIEWS_EACH = 3


@cache
def round_of(proposals: int) -> Round:
    """Three reviews each, a tenth of the scores unknown, and a budget for a third of the asks."""
    round_: Round = large_round(proposals, REVIEWS_EACH)
    asked = sum(proposal.ask or 0 for proposal in round_.proposals)
    with_budget: Round = changed(round_, {SETTINGS: {"budget": major(asked // 3)}})
    return with_budget


@contextmanager
def blank_page(rig: Rig, host: Host, round_: Round | None) -> Iterator[Page]:
    """Give a page, not yet at the app, in a profile that holds a round."""
    with rig.new_profile() as profile:
        profile.add_init_script(path=Path(__file__).with_name("probes.js"))
        profile.set_default_timeout(300_000)
        store(profile, host.blank_url, stored_items(round_) if round_ else {})
        page = profile.new_page()
        page.set_viewport_size({"width": 1440, "height": 900})
        yield page
