"""The app: one open round, the view of it, and the one way to change it."""

from collections import deque
from collections.abc import Callable, Sequence
from datetime import datetime

from grant_evaluator.app.actions import Steps, action_named
from grant_evaluator.app.host import Host
from grant_evaluator.app.undo import UNDONE, Step
from grant_evaluator.core.edits import Stamp, stamp_time
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import scored_dimension
from grant_evaluator.core.round import Changes, Round, differences
from grant_evaluator.files.drafts import Draft
from grant_evaluator.files.new_round import mended, new_round
from grant_evaluator.files.plan import Seat
from grant_evaluator.files.stored import address_of
from grant_evaluator.store.drafts import Drafts
from grant_evaluator.store.local import Local
from grant_evaluator.store.rounds import Rounds
from grant_evaluator.store.shelf import Shelf, Storage, StorageError
from grant_evaluator.ui import frame
from grant_evaluator.ui.correction import Correction, correction_dialog
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.view import Saving, Screen, Toast, View

CURRENT = "current"
_MOST_UNDO_STEPS = 100
_READ_ONLY = Problem(
    "Nothing can be changed here, because a newer Grant Evaluator stored this data.",
    "Reload the page, or open the newest version.",
)


class App:
    def __init__(
        self, storage: Storage, host: Host, clock: Callable[[], datetime], new_id: Callable[[], str]
    ) -> None:
        """`clock` tells the time in the user's own zone."""
        self.host = host
        self.clock = clock
        self.new_id = new_id
        self.shelf = Shelf(storage)
        self.rounds = Rounds(self.shelf)
        self.local = Local(self.shelf)
        self.steps: deque[Step] = deque(maxlen=_MOST_UNDO_STEPS)
        self.drafts = Drafts(self.shelf, self.rounds.is_saved)
        self.view = View(Round(""), "", clock(), host.is_a_file, host.backup_files.is_possible)
        self.round_key = ""
        self.open_any_round()
        if host.packet:
            self.perform(["importing.open_packet"])

    @property
    def round(self) -> Round:
        return self.view.round

    @property
    def me(self) -> str:
        return self.view.me

    @property
    def now(self) -> str:
        return stamp_time(self.clock())

    @property
    def all_saved(self) -> bool:
        return self.rounds.all_saved and self.drafts.all_saved

    def proposal(self, proposal_id: str) -> Proposal:
        if found := self.round.proposal(proposal_id):
            return found
        raise Problem("That proposal is no longer here.", "Look under More, Deleted proposals.")

    # Rounds

    def seat(self, round_key: str) -> Seat:
        round_ = mended(self.rounds.load(round_key))
        me = round_.packet_for or self.local.me(round_key) or round_.founder or self.new_id()
        return Seat(round_, me)

    def open_round(self, round_key: str) -> None:
        self.finish_typing()
        self.round_key = round_key
        self.steps.clear()
        self.view = self.view.of_round(*self.seat(round_key))
        self.view.drafts = self.drafts.of(round_key)
        self.local.put(CURRENT, round_key)
        # These were being typed when the page was last closed.
        self.finish_typing()

    def add_round(self, round_: Round, me: str) -> None:
        self.rounds.save(round_, round_.key)
        self.local.set_me(round_.key, me)
        self.open_round(round_.key)

    def discard_round(self, round_key: str) -> bool:
        """Remove a round from this browser. Returns False, with nothing lost, if that fails."""
        try:
            self.rounds.remove(round_key)
        except StorageError:
            return False
        self.local.forget(round_key)
        self.drafts.erase(round_key, lambda _: True)
        self.host.backup_files.stop(round_key)
        return True

    def open_any_round(self) -> None:
        keys = self.rounds.every_key()
        if not keys:
            me = self.new_id()
            self.add_round(new_round(self.new_id(), me, self.now), me)
        else:
            last = self.local.get(CURRENT)
            self.open_round(last if last and last in keys else keys[0])

    # Changing the round

    def change(self, changes: Changes, done: str = "", why: str = "") -> None:
        """Make edits as one step. `done` tells the user what happened, and offers Undo."""
        after = self.round.edited(changes, self.new_id(), Stamp(self.me, self.now, why))
        if not why and self._corrects_a_decided_score(after):
            self.view.state(Correction).hold(changes, done)
            self.open_dialog(correction_dialog)
        else:
            self.keep(after, done)

    def keep(self, after: Round, done: str = "", why_undone: str | None = UNDONE) -> None:
        """Save a later state of the open round. It can be undone unless `why_undone` is None."""
        self.require_writable()
        before = self.round
        if after is before:
            return
        self.view.round = self.rounds.save(after, self.round_key)
        step = Step.between(before, after, why_undone or "")
        can_undo = why_undone is not None and bool(step.changed)
        if can_undo:
            self.steps.append(step)
        self.view.toast = Toast(done, can_undo) if done else None
        self.host.ask_to_persist()

    def require_writable(self) -> None:
        if self.shelf.read_only:
            raise _READ_ONLY

    def _corrects_a_decided_score(self, after: Round) -> bool:
        return any(
            scored_dimension(field) and (p := self.round.proposal(subject)) and p.decision
            for subject, field, _, _ in differences(self.round, after)
        )

    def notice_storage(self, key: str | None) -> None:
        """Take in a change that another tab made. No key means that all was cleared."""
        if key is None:
            self.rounds.notice_cleared()
            return
        if (address := address_of(key)) and address.round_key == self.round_key:
            # Typing becomes an edit first, so that it cannot replace what its author never saw.
            self.finish_typing()
        self.rounds.notice(key)
        if self.rounds.is_open(self.round_key):
            self.view.round = mended(self.rounds.load(self.round_key))
        else:
            self.drop_drafts(list(self.view.drafts))
            self.open_any_round()

    # Running actions

    def run(self, call: Sequence[object], fields: Sequence[str] = ()) -> Steps:
        """Run the action that a control names. `fields` are the drafts that it uses up."""
        name, *arguments = call
        view, round_key = self.view, self.round_key
        view.problem = None
        try:
            yield from action_named(str(name))(self, *arguments) or ()
        except Problem as problem:
            if fields:
                view.errors[fields[0]] = problem
            else:
                self.view.problem = problem
        else:
            view.errors.pop(fields[0] if fields else "", None)
            self.drafts.use_up(round_key, fields)

    def perform(self, call: Sequence[object], fields: Sequence[str] = ()) -> None:
        deque(self.run(call, fields), maxlen=0)

    def type(self, field: str, draft: Draft) -> None:
        """Keep text as it is typed. It becomes one edit when the field is left."""
        self.view.errors.pop(field, None)
        self.drafts.keep(self.round_key, field, draft)

    def finish_typing(self) -> None:
        for field, draft in list(self.view.drafts.items()):
            if draft.call and field not in self.view.errors:
                self.perform([*draft.call, draft.text], [field])

    def drop_drafts(self, fields: Sequence[str]) -> None:
        for field in fields:
            self.view.errors.pop(field, None)
        self.drafts.use_up(self.round_key, fields)

    # The screen

    def say(self, text: str) -> None:
        self.view.toast = Toast(text, can_undo=False)

    def open_dialog(self, dialog: Screen) -> None:
        self.view.dialog, self.view.toast = dialog, None

    def go(self, *route: str, focus: str = "main", replace: bool = False) -> None:
        self.view.route, self.view.focus = route, focus
        self.host.show_route(href(*route), replace=replace)

    def page(self) -> frame.Page:
        view = self.view
        view.now = self.clock()
        view.can_undo = bool(self.steps)
        view.other_rounds = [self.rounds.settings(k) for k in self.rounds.others(self.round_key)]
        view.saving = Saving(
            self.all_saved,
            self.shelf.read_only,
            self.shelf.fullness,
            len(self.rounds.damaged),
            self.local.backup(self.round_key),
        )
        return frame.page(view)
