"""Making the board pack, a page at a time so that a large one shows its progress."""

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import round_file_name
from grant_evaluator.files.download import Download
from grant_evaluator.files.pack import pack_parts, with_a_page
from grant_evaluator.ui.decide.pack import Layout, pages


@action
def choose(app: App, whose: str) -> Steps:
    app.view.state(Layout).whose = whose
    yield from lay_out(app)


@action
def lay_out(app: App) -> Steps:
    round_, layout = app.round, app.view.state(Layout)
    if layout.is_ready(round_) or layout.is_under_way:
        return
    layout.is_under_way = True
    try:
        yield "Laying out the board pack"
        whose, done = layout.whose, []
        count = len(with_a_page(round_, whose))
        for page in pages(round_, app.clock(), whose):
            done.append(page)
            yield _progress("Laying out", len(done), count)
        layout.shows, layout.pages = (round_, whose), done
    finally:
        layout.is_under_way = False


@action
def download(app: App) -> Steps:
    round_, name, done = app.round, round_file_name(app, " board pack.md"), []
    whose = app.view.state(Layout).whose
    yield "Writing the board pack"
    count = len(with_a_page(round_, whose))
    for part in pack_parts(round_, app.clock(), whose):
        done.append(part)
        yield _progress("Writing", len(done), count)
    app.host.download(Download(name, "\n".join(done).encode()))


def _progress(doing: str, done: int, pages: int) -> str:
    return f"{doing} page {min(done, pages):,} of {pages:,}" if pages else f"{doing} the summary"
