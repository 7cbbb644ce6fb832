"""Actions that change what is shown, and no data."""

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.ui.correction import correction_dialog
from grant_evaluator.ui.finding import PAGE, Finding
from grant_evaluator.ui.routes import current, route_of


@action
def search(app: App, text: str) -> None:
    finding = app.view.state(Finding)
    finding.search, finding.most = text, PAGE


@action
def filter_by(app: App, name: str) -> None:
    finding = app.view.state(Finding)
    finding.filter, finding.most = name, PAGE


@action
def show_everything(app: App) -> None:
    finding = app.view.state(Finding)
    finding.search = finding.filter = ""


@action
def show_more(app: App, most: str) -> None:
    app.view.state(Finding).most = int(most)


@action
def dismiss(app: App) -> None:
    app.view.toast = app.view.problem = app.view.bug = None


@action
def close_dialog(app: App) -> None:
    app.view.dialog = None
    app.drop_drafts([f for f in [*app.view.drafts, *app.view.errors] if f.startswith("dialog")])


@action
def print_page(app: App) -> None:
    app.host.print()


@action
def update(app: App) -> None:
    app.host.update()


@action
def focus(app: App, element_id: str) -> None:
    app.view.focus = element_id


@action
def pick_files(app: App) -> None:
    app.host.pick_files()


@action
def toggle(app: App, element_id: str) -> None:
    unfold(app, element_id, not app.view.opened.get(element_id))


@action
def unfold(app: App, element_id: str, is_open: bool) -> None:
    app.view.opened[element_id] = is_open


@action
def arrive(app: App, address: str) -> Steps:
    """Follow a link, Back or Forward."""
    view = app.view
    view.route, view.focus, view.toast = route_of(address), "main", None
    # The click that led here may have ended the typing of a score, which waits for its reason.
    if view.dialog is not correction_dialog:
        view.dialog = None
    if preparation := current(view).prepared_by:
        yield from app.run([preparation])
