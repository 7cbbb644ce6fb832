"""Actions that change what is shown, and no data."""

from grant_evaluator.app.actions import action
from grant_evaluator.app.app import App
from grant_evaluator.ui.finding import PAGE, Finding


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
    app.view.opened[element_id] = not app.view.opened.get(element_id)
