"""What a release stored or exported opens whole. The samples are frozen: never write them anew."""

import json
from pathlib import Path

import pytest

from grant_evaluator.core import words
from tests.fakes import DictStorage, Tab
from tests.made_up import WORKED

SAMPLES = Path(__file__).parents[1] / "released"


def imported(name):
    tab = Tab()
    tab.bring((SAMPLES / name).read_bytes())
    return tab


def found_in_storage(name):
    storage = DictStorage()
    storage.texts = json.loads((SAMPLES / name).read_bytes())["storage"]
    return Tab(storage)


@pytest.mark.parametrize(
    ("opened", "name"),
    [
        (imported, "record-1.json"),
        (imported, "storage-1.json"),
        (found_in_storage, "storage-1.json"),
    ],
)
def test_format_1_opens_whole(opened, name):
    tab = opened(name)
    round_ = tab.round
    results = {p.title: words.range_text(round_.result(p)) for p in round_.in_the_running}
    assert results == {title: figures[2] for title, figures in WORKED.items()}
    assert [p.title for p in round_.deleted] == ["Deleted"]
    assert round_.conflicts == [("D", "summary")]
    assert round_.proposal("E").summary == ("Half typed" if "storage" in name else "")

    record = json.loads((SAMPLES / "record-1.json").read_bytes())
    again = json.loads(tab.backup())
    assert all(batch in again["history"] for batch in record["history"])
    for was, now in zip(record["proposals"], again["proposals"], strict=True):
        assert was.pop("result").items() <= now["result"].items()
        assert was.items() <= now.items()
