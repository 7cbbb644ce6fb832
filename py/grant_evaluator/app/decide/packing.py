"""Making the board pack, a page at a time so that a large one shows its progress."""

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import round_file_name
from grant_evaluator.files.download import Download
from grant_evaluator.files.pack import pack_parts
from grant_evaluator.ui.decide.pack import Layout, pages


@action
def lay_out(app: App) -> Steps:
    round_, layout = app.round, app.view.state(Layout)
    if layout.round is round_ or layout.is_under_way:
        return
    layout.is_under_way = True
    try:
        yield "Laying out the board pack"
        done = []
        for page in pages(round_, app.clock()):
            done.append(page)
            yield _progress("Laying out", len(done), len(round_.proposals))
        layout.round, layout.pages = round_, done
    finally:
        layout.is_under_way = False


@action
def download(app: App) -> Steps:
    round_, name, done = app.round, round_file_name(app, " board pack.md"), []
    yield "Writing the board pack"
    for part in pack_parts(round_, app.clock()):
        done.append(part)
        yield _progress("Writing", len(done), len(round_.proposals))
    app.host.download(Download(name, "\n".join(done).encode()))


def _progress(doing: str, done: int, pages: int) -> str:
    return f"{doing} page {min(done, pages):,} of {pages:,}"
