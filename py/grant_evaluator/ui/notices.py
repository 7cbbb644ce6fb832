"""Lasting notices, which stay above every screen until their cause is gone."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.parts import link_button, notice
from grant_evaluator.ui.view import View

# Early enough to archive a round at leisure.
NEARLY_FULL = 0.7


def notices(view: View) -> Node:
    return h.div("#notices.no-print")[[*_about_the_app(view), *_about_the_data(view)]]


def _about_the_app(view: View) -> Iterator[Node]:
    if view.bug:
        yield notice(
            h.p[h.b["Something went wrong in the app. "], "Your stored work has not been touched."],
            button("Download a copy", "exporting.download_json"),
            button("Close", "view.dismiss"),
            h.pre(tabindex="0")[view.bug],
            look="danger",
            role="alert",
        )
    if view.update_ready:
        text = "A new version of Grant Evaluator is ready. Your work is kept."
        can_reload = view.saving.all_saved or view.saving.read_only
        yield notice(h.p[text], button("Update now", "view.update", disabled=not can_reload))
    kept = view.backup_files.get(view.round.key)
    if kept and kept.is_paused:
        text = f"The backup file “{kept.name}” is not being kept up to date."
        yield notice(
            h.p[text], button("Carry on backing up", "exporting.resume_backup_file"), look="ask"
        )


def _about_the_data(view: View) -> Iterator[Node]:
    saving = view.saving
    if saving.read_only:
        yield _alarm(
            "Read-only. ",
            "A newer Grant Evaluator stored this data, so this one shows what it can and changes "
            "nothing. Reload the page, or open the newest version.",
        )
    elif not saving.all_saved:
        yield _alarm(
            "Your latest work is not saved. ",
            "This browser's storage is full or blocked. The work stays on screen until you close "
            "the page, so download it now. Archiving an old round frees space.",
            button("Download a copy", "exporting.download_unsaved", look="primary"),
        )
    elif saving.fullness > NEARLY_FULL:
        text = (
            f"This browser's storage is {saving.fullness:.0%} full. Archive a round to free space."
        )
        yield notice(h.p[text], link_button("See storage", "rounds"), look="ask")
    if saving.damaged:
        yield _alarm(
            f"{words.count_in_words(saving.damaged, 'stored item').capitalize()} could not be "
            "read. ",
            "The rest has opened, and the damaged text is kept aside. Importing your latest backup "
            "brings back what it held.",
            button("Download the damaged text", "exporting.download_damaged"),
            button("Download and remove it", "exporting.discard_damaged"),
        )
    if (conflicts := len(view.round.conflicts)) and view.route[:1] != ("conflicts",):
        text = f"Two copies disagree in {words.count(conflicts, 'place')}. Both values are kept."
        yield notice(h.p[text], link_button("Choose between them", "conflicts"), look="ask")


def _alarm(lead: str, text: str, *tools: Node) -> Node:
    return notice(h.p[h.b[lead], text], tools, look="danger", role="alert")
