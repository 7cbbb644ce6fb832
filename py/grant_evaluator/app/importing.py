"""Importing files: read, preview, then apply as one step."""

from collections.abc import Sequence

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.files.download import Download
from grant_evaluator.files.merging import IMPORT_UNDONE
from grant_evaluator.files.new_round import is_untouched
from grant_evaluator.files.plan import Desk, Incoming, Plan, Seat, plan_next
from grant_evaluator.files.reading import in_import_order, read
from grant_evaluator.files.summary import summary
from grant_evaluator.ui.importing import Arrival, Importing


@action
def open_files(app: App, files: Sequence[Download | Problem]) -> Steps:
    """Read files and show what they would do. One that could not be fetched is a Problem."""
    app.require_writable()
    incoming: list[Incoming] = []
    refused = []
    for file in files:
        if isinstance(file, Problem):
            refused.append(file)
            continue
        yield f"Reading {file.name}"
        try:
            incoming += read(file.name, file.data)
        except Problem as problem:
            refused.append(problem)
    if len(refused) == 1 and not incoming:
        raise refused[0]
    state = app.view.state(Importing)
    state.arrivals, state.refused = [*map(Arrival, in_import_order(incoming))], refused
    yield from _preview(app)
    app.go("import", replace=app.view.route[:1] == ("import",))


@action
def choose(app: App, file_index: str, key: str, answer: str) -> Steps:
    app.view.state(Importing).arrivals[int(file_index)].choices[key] = answer
    yield from _preview(app)


@action
def cancel(app: App) -> None:
    app.view.forget(Importing)
    app.go("score", replace=True)


def _desk(app: App) -> Desk:
    def find(key: str) -> Seat | None:
        return app.seat(key) if key in app.rounds.others(app.round_key) else None

    return Desk(app.round, app.me, app.now, find, app.local.remembered)


def _preview(app: App) -> Steps:
    state, desk = app.view.state(Importing), _desk(app)
    state.planned_on = app.round
    last: dict[str, tuple[Round | None, Round]] = {}
    for arrival in state.arrivals:
        yield f"Checking {arrival.file.name}"
        plan, desk = plan_next(arrival.file, desk, arrival.choices)
        arrival.plan, arrival.summary = plan, summary(plan.before, plan.after)
        if not plan.obstacles:
            last[plan.after.key] = last.get(plan.after.key, (plan.before,))[0], plan.after
    if len(state.arrivals) == 1:
        state.came_in = " ".join(state.arrivals[0].summary.lines)
    else:
        state.came_in = " ".join(line for pair in last.values() for line in summary(*pair).lines)
    now = app.shelf.fullness
    state.fullness = now + sum(app.rounds.fullness_with(*pair) - now for pair in last.values())


@action
def apply(app: App) -> Steps:
    state = app.view.state(Importing)
    if state.planned_on is not app.round:
        yield from _preview(app)
    ready = [a.plan for a in state.arrivals if a.plan and a.is_ready]
    if not ready:
        raise Problem("Nothing is ready to import.", "Answer the questions above, or cancel.")
    yield "Importing"
    came_in = state.came_in
    app.view.forget(Importing)
    _carry_out(app, ready, f"Imported. {came_in}")
    app.go(*_landing(app, ready[-1]), replace=True)


def _carry_out(app: App, plans: Sequence[Plan], done: str) -> None:
    app.require_writable()
    # Each plan builds on the one before, so the last for a round holds them all.
    for key, plan in {plan.after.key: plan for plan in plans}.items():
        first_visit = app.round_key if is_untouched(app.round) and key != app.round_key else None
        if key in app.rounds.every_key():
            if key != app.round_key:
                app.open_round(key)
            app.say(done)
            app.keep(app.round.merged(plan.after.logs), done, IMPORT_UNDONE)
            app.view.me = plan.me
            app.local.set_me(key, plan.me)
        else:
            app.add_round(plan.after, plan.me)
            app.say(done)
        if first_visit and app.all_saved:
            app.discard_round(first_visit)
    for plan in plans:
        for name, text in plan.remember.items():
            app.local.remember(name, text)
    app.host.ask_to_persist()


def _landing(app: App, plan: Plan) -> tuple[str, ...]:
    if app.round.conflicts:
        return ("conflicts",)
    if plan.landing or app.round.packet_for:
        return plan.landing or ("packet",)
    is_scored = any(proposal.reviews for proposal in app.round.proposals)
    return ("compare",) if is_scored else ("score",)


@action
def open_packet(app: App) -> None:
    """Open the packet inside this copy of the app, joined with any work already done on it."""
    (packet,) = read("The packet in this file", (app.host.packet or "").encode())
    plan = packet.plan(_desk(app), {})
    if plan.obstacles:
        raise plan.obstacles[0]
    _carry_out(app, [plan], "")
    app.steps.clear()
    app.view.toast = None
