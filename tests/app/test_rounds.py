"""Several rounds in one browser."""

import pytest

from grant_evaluator.files.download import Download
from tests.fakes import Tab
from tests.made_up import worked_round


@pytest.fixture
def tab():
    return Tab.holding(worked_round())


def test_a_new_round_can_take_an_earlier_rubric_and_then_goes_its_own_way(tab):
    tab.do("weights.set_weight", "cost", "3")
    tab.do("rounds.create", {"name": "Autumn", "from": "round"})
    assert (tab.round.name, tab.round.proposals) == ("Autumn", [])
    assert tab.round.rubric.by_id["cost"].weight == 3
    tab.do("weights.reset")
    tab.do("rounds.switch", "round")
    assert Tab(tab.storage).round.rubric.by_id["cost"].weight == 3


def test_archiving_frees_the_space_only_once_the_file_is_checked(tab):
    stale = Download("old.json", tab.backup())
    tab.do("scoring.give", "A", "team", "0")
    archive = tab.download("rounds.archive")
    for wrong in (stale, Download("other.json", b"[]"), Download("cut.json", archive.data[:-99])):
        assert tab.refusal("rounds.check_archive", [wrong])
        assert len(Tab(tab.storage).round.proposals) == 7
    whole = tab.round
    tab.do("rounds.check_archive", [archive])
    assert not [key for key in tab.storage.texts if ":round:round:" in key]
    tab.bring(archive.data)
    assert tab.round.logs == whole.logs


def test_another_tab_lets_go_of_an_archived_round(tab):
    other = Tab(tab.storage)
    tab.do("rounds.check_archive", [tab.download("rounds.archive")])
    other.hear()
    assert other.round.proposals == []
    assert "round" not in other.app.rounds.every_key()


def test_a_backup_finds_its_own_round_though_another_is_open(tab):
    elsewhere = Tab.holding(tab.round)
    elsewhere.add("H")
    tab.do("rounds.create", {"name": "Autumn", "from": ""})
    tab.bring(elsewhere.backup())
    assert (tab.round.id, len(tab.round.proposals), len(tab.app.rounds.every_key())) == (
        "round",
        8,
        2,
    )
