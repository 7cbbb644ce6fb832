"""Any JSON gives a round or a clear message: never a traceback or half an import."""

import json
import random

import pytest

from grant_evaluator.files.download import Download
from grant_evaluator.files.reading import read
from grant_evaluator.files.rubric_file import rubric_json
from grant_evaluator.ui.importing import Importing
from grant_evaluator.ui.routes import ROUTES
from tests.fakes import Tab
from tests.files.test_charitology import SCHOOL_MEALS, export
from tests.files.test_released_formats import SAMPLES
from tests.made_up import worked_round

ODD = [None, True, 0, -1, 2.5, 1e14, "", "x", "a/b", "unknown", [], [[]], ["x"], {}, {"x": {}}]
SEEDS = {
    "record": (SAMPLES / "record-1.json").read_bytes,
    "rescue": (SAMPLES / "storage-1.json").read_bytes,
    "rubric": lambda: rubric_json(worked_round()),
    "charitology": lambda: export(proposals=[SCHOOL_MEALS]),
}


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def spoiled(data, chance):
    if chance.random() < 0.15:
        at = chance.randrange(len(data))
        return data[:at] + chance.randbytes(chance.randrange(3)) + data[at + chance.randrange(99) :]
    document = json.loads(data)
    if chance.random() < 0.3:
        document.pop("history", None)
    parent, key = chance.choice(list(places(document)))
    value = parent.pop(key)
    if isinstance(parent, list):
        parent.insert(key, chance.choice(ODD))
    elif chance.random() < 0.2:
        parent[chance.choice(["", "x", f"{key}/x", key.rpartition("/")[0], "erased"])] = value
    elif chance.random() < 0.8:
        parent[key] = chance.choice(ODD)
    return json.dumps(document).encode()


def check_import(data, tab):
    stored = dict(tab.storage.texts)
    refused = tab.refusal("importing.open_files", [Download("file.json", data)])
    if refused or not any(arrival.is_ready for arrival in tab.view.state(Importing).arrivals):
        assert tab.storage.texts == stored
        return
    tab.do("importing.apply")
    for route in ROUTES:
        tab.html(route)
    for proposal in tab.round.proposals:
        for route in ("score", "memo", "history", "meet"):
            tab.html(route, proposal.id)
    assert read("backup.json", tab.backup())[0].record.round.edit_count >= tab.round.edit_count


@pytest.mark.parametrize("kind", SEEDS)
def test_a_spoiled_file_is_refused_or_opens_on_every_screen(kind):
    chance, data = random.Random(kind), SEEDS[kind]()
    for number in range(120 if kind == "record" else 30):
        check_import(spoiled(data, chance), Tab.holding(worked_round()) if number % 3 else Tab())
