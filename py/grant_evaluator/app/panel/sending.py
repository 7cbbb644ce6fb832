"""Sending packets out, and a reviewer's work back."""

from grant_evaluator.app.actions import Steps, action
from grant_evaluator.app.app import App
from grant_evaluator.app.exporting import download_backup, round_file_name
from grant_evaluator.core import words
from grant_evaluator.core.panel.roster import listed_in, workloads
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.archive import archive
from grant_evaluator.files.download import Download, file_name
from grant_evaluator.files.panel.packet import SHARED_COLUMNS, WITHHELD, columns, packet_for
from grant_evaluator.files.panel.workbook import packet_workbook
from grant_evaluator.files.record import record_json
from grant_evaluator.ui.panel.send import Previewing


def _set_listed(app: App, setting: str, item: str, *, is_listed: bool) -> None:
    others = [each for each in listed_in(app.round, setting) if each != item]
    app.change({SETTINGS: {setting: sorted([*others, item]) if is_listed else others}})


@action
def share_detail(app: App, field: str, ticked: str) -> None:
    _set_listed(app, WITHHELD, field, is_listed=not ticked)


@action
def share_column(app: App, heading: str, ticked: str) -> None:
    _set_listed(app, SHARED_COLUMNS, heading, is_listed=bool(ticked))


@action
def share_every_column(app: App, ticked: str) -> None:
    offered = [heading for heading, may_go in columns(app.round).items() if may_go]
    app.change({SETTINGS: {SHARED_COLUMNS: sorted(offered) if ticked else []}})


@action
def preview(app: App, number: str) -> None:
    app.view.state(Previewing).number = int(number)


def _file_name(app: App, reviewer: str, what: str, ending: str) -> str:
    # The reviewer comes first, so that a long round name cannot crowd them out.
    title = f"{what} {app.round.reviewer_name(reviewer)}, {app.round.name or 'Grant round'}"
    return file_name(title, f" {app.clock():%Y-%m-%d}{ending}")


def _packet(app: App, reviewer: str, form: str) -> Download:
    packet = packet_for(app.round, reviewer, app.now, in_app=form == "html")
    data = packet_workbook(packet) if form == "xlsx" else record_json(packet, app.now)
    return Download(_file_name(app, reviewer, "Packet for", f".{form}"), data)


@action
def download(app: App, reviewer: str, form: str) -> Steps:
    yield f"Making the packet for {app.round.reviewer_name(reviewer)}"
    file = _packet(app, reviewer, form)
    if form == "html":
        app.host.download_with_app(file.name, file.data.decode())
    else:
        app.host.download(file)
    app.say(f"Send “{file.name}” to that reviewer alone.")


@action
def download_all(app: App, form: str) -> Steps:
    files = []
    for reviewer, load in workloads(app.round).items():
        if load.assigned and reviewer != app.me:
            yield f"Making the packet for {app.round.reviewer_name(reviewer)}"
            files.append(_packet(app, reviewer, form))
    app.host.download(Download(round_file_name(app, " packets.zip"), archive(files, app.clock())))
    app.say(f"Downloaded {words.count(len(files), 'packet')}. Send each reviewer only their own.")


@action
def copy_reminder(app: App, reviewer: str) -> None:
    owed = workloads(app.round)[reviewer].owed
    lines = [
        f"Dear {app.round.reviewer_name(reviewer)},\n",
        f"We are still waiting for {words.count(len(owed), 'review')} from you:\n",
        *(f"- {proposal.title}" for proposal in owed),
        (
            "\nWhen you finish, choose “Download my reviews” or save your workbook, and send "
            "me the file. Thank you."
        ),
    ]
    app.host.copy("\n".join(lines))
    app.say("Copied. Paste it into an email.")


@action
def download_mine(app: App) -> Steps:
    yield "Writing your reviews"
    name = _file_name(app, app.me, "Reviews by", f" at {app.clock():%H.%M}.json")
    download_backup(app, app.round, name)
    app.say(f"“{name}” is in your downloads. Attach it to an email to finish.")
