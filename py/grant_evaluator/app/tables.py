"""Downloading the round as a spreadsheet."""

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import round_file_name
from grant_evaluator.files.download import Download
from grant_evaluator.files.tables.exporting import table_csv, workbook


@action
def download_csv(app: App) -> Steps:
    yield "Writing the table"
    app.host.download(Download(round_file_name(app, " table.csv"), table_csv(app.round)))


@action
def download_workbook(app: App) -> Steps:
    name = round_file_name(app, ".xlsx")
    data = yield from workbook(app.round, app.now)
    app.host.download(Download(name, data))
