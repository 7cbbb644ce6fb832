"""Through edits, two tabs, undo, imports, reloads and failing writes, "Saved" is always true."""

import itertools

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from grant_evaluator.files.drafts import SET_TEXT, Draft
from grant_evaluator.store.shelf import StorageError
from tests.fakes import DictStorage, Tab
from tests.made_up import empty_round, stored_items, with_proposal

START = with_proposal(with_proposal(empty_round(), "A", "434443433"), "B")
tabs, proposals = st.integers(0, 1), st.sampled_from("AB")


class FailingStorage(DictStorage):
    """Refuses the writes whose numbers it is given."""

    def __init__(self):
        super().__init__()
        self.texts = stored_items(START)
        self.writes = 0
        self.failing = set()

    def put(self, key, text):
        self.writes += 1
        if self.writes in self.failing:
            raise StorageError
        super().put(key, text)


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.storage = FailingStorage()
        self.tabs = [Tab(self.storage), Tab(self.storage)]
        self.elsewhere = Tab.holding(START)
        self.words = (f"Words {number}" for number in itertools.count())
        self.acknowledged = START
        self.typed = {}

    @rule(tab=tabs, proposal=proposals, score=st.sampled_from(["0", "4", "unknown", ""]))
    def score(self, tab, proposal, score):
        self.tabs[tab].do("scoring.give", proposal, "team", score)

    @rule(tab=tabs, proposal=proposals)
    def type_a_summary(self, tab, proposal):
        app, text = self.tabs[tab].app, next(self.words)
        app.type(f"summary-{proposal}", Draft(text, (SET_TEXT, proposal, "summary")))
        # A keystroke that reaches the storage rightly replaces the field's earlier draft.
        if any(f'"{text}"' in stored for stored in self.storage.texts.values()):
            self.typed[proposal] = text
        else:
            assert not app.all_saved

    @rule(tab=tabs)
    def add(self, tab):
        self.tabs[tab].add(next(self.words))

    @rule(tab=tabs, weight=st.sampled_from("123"))
    def weigh(self, tab, weight):
        self.tabs[tab].do("weights.set_weight", "cost", weight)

    @rule(tab=tabs)
    def undo(self, tab):
        self.tabs[tab].do("history.undo")

    @rule(tab=tabs, proposal=proposals)
    def bring_in_a_file(self, tab, proposal):
        self.elsewhere.do(SET_TEXT, proposal, "applicant", next(self.words))
        self.elsewhere.add(next(self.words))
        self.tabs[tab].bring(self.elsewhere.backup())

    @rule(tab=tabs)
    def hear_the_other_tab(self, tab):
        self.tabs[tab].hear()

    @rule(tab=tabs)
    def crash_and_reload(self, tab):
        self.tabs[tab] = Tab(self.storage)

    @rule(after=st.integers(1, 4), lasting=st.integers(1, 5))
    def fail_soon(self, after, lasting):
        first = self.storage.writes + after
        self.storage.failing.update(range(first, first + lasting))

    @invariant()
    def no_acknowledged_edit_is_lost(self):
        for tab in self.tabs:
            if tab.app.all_saved:
                self.acknowledged = self.acknowledged.merged(tab.round.logs)
        copy = DictStorage()
        copy.texts = dict(self.storage.texts)
        reopened = Tab(copy)
        assert reopened.round.merged(self.acknowledged.logs) is reopened.round
        for proposal, text in self.typed.items():
            assert text in [edit.value for edit in reopened.round.log_of(proposal).edits]
        assert not reopened.app.rounds.damaged


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=60, stateful_step_count=25)


def test_a_failure_at_each_write_in_turn_loses_nothing_acknowledged():
    def run(failing):
        day = TwoTabs()
        day.storage.failing = {failing}
        for step, *arguments in [
            (day.type_a_summary, 0, "A"),
            (day.score, 0, "A", "0"),
            (day.score, 1, "A", "4"),
            (day.bring_in_a_file, 1, "B"),
            (day.hear_the_other_tab, 0),
            (day.undo, 1),
            (day.add, 0),
            (day.type_a_summary, 1, "B"),
            (day.crash_and_reload, 1),
            (day.weigh, 0, "2"),
        ]:
            step(*arguments)
            day.no_acknowledged_edit_is_lost()
        return day.storage.writes

    writes = run(failing=0)
    assert writes > 12
    for number in range(1, writes + 1):
        run(number)
