"""The rounds in this browser, and the room that they take."""

import json

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.new_round import is_as_made
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.currencies import currency_options
from grant_evaluator.ui.header import backup_text, round_title
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    return h.div(".narrow.stack")[
        parts.heading("Rounds and storage"),
        h.p(".quiet")["A round is one set of proposals, with its own rubric, weights and budget."],
        _this_round(view),
        _other_rounds(view),
        _new_round(view),
        _storage(view),
    ]


def _this_round(view: View) -> Node:
    round_ = view.round
    currency = c.select(
        "round-currency",
        currency_options(round_.currency),
        round_.currency,
        ["rounds.set_currency"],
    )
    name_id = c.field_id(round_.id, "name")
    return h.section(".card.stack")[
        h.h2["This round"],
        h.p[round_title(round_)]
        if round_.packet_for
        else h.div(".row")[
            h.div(".grow")[
                c.text_field(
                    view, "Name of this round", name_id, round_.name, c.saves_text(SETTINGS, "name")
                )
            ],
            c.labelled("Currency", "round-currency", currency),
        ],
        not (round_.packet_for or round_.has_panel) and _own_name(view),
        h.div(".row.spread")[
            h.p(".quiet")[
                f"{words.count(len(round_.proposals), 'proposal')}, {backup_text(view)}."
            ],
            c.button(
                "Remove this empty round", "rounds.remove_empty", disabled=not view.other_rounds
            )
            if is_as_made(round_)
            else c.button("Archive to a file", "rounds.archive"),
        ],
    ]


def _own_name(view: View) -> Node:
    label, name = "Your name, for memos and history", view.round.reviewers.get(view.me, "")
    return c.text_field(view, label, "own-name", name, ["rounds.name_me"])


def _other_rounds(view: View) -> Node:
    return (
        bool(view.other_rounds)
        and h.section(".card.stack.tight")[
            h.h2["Other rounds"],
            h.ul(".lines")[
                [
                    h.li(".row.spread")[
                        h.b[round_title(other)],
                        c.button(
                            ["Open", parts.unseen(f" {round_title(other)}")],
                            "rounds.switch",
                            other.key,
                        ),
                    ]
                    for other in sorted(view.other_rounds, key=round_title)
                ]
            ],
        ]
    )


def _new_round(view: View) -> Node:
    earlier = {r.key: round_title(r) for r in [view.round, *view.other_rounds]}
    options = {"": "The nine dimensions, weighted equally"} | earlier
    start = c.select("new-round-from", options, c.held(view, "new-round-from", ""), (), name="from")
    return h.section(".card.stack")[
        h.h2["Start another"],
        c.form(
            view,
            "new-round",
            ["rounds.create"],
            h.div(".pair")[
                c.text_field(view, "Name of the new round", "new-round-name", "", name="name"),
                c.labelled("Take the rubric and weights from", "new-round-from", start),
            ],
            h.div(".row")[c.submit("Start the round")],
        ),
    ]


def _storage(view: View) -> Node:
    fullness = min(view.saving.fullness, 1)
    used = "less than 1%" if fullness < 0.01 else f"{fullness:.0%}"
    return h.section(".card.stack")[
        h.h2["Storage"],
        h.div(".bar.big", style=f"--earned:{fullness:.1%};--possible:0%", aria_hidden="true"),
        h.p[f"This browser's storage is {used} full. Archiving a round frees its space."],
        _backup_file(view),
    ]


def _backup_file(view: View) -> Node:
    if not view.can_keep_a_file:
        return h.small[
            "This browser cannot keep a backup file up to date, so use Download JSON often."
        ]
    if kept := view.backup_files.get(view.round.key):
        state = (
            "is paused"
            if kept.is_paused
            else "is brought up to date a few seconds after each change"
        )
        return h.div(".row.spread")[
            h.p[f"The backup file “{kept.name}” {state}."],
            c.button("Stop backing up", "exporting.stop_backup_file"),
        ]
    return h.div(".row.spread")[
        h.p(".grow.quiet")[
            "Choose a file on your disk, and this round is copied to it as you work."
        ],
        c.button("Keep a backup file up to date", "exporting.choose_backup_file"),
    ]


def archive_dialog(_: View) -> Node:
    checks = json.dumps(["rounds.check_archive"])
    return c.dialog(
        "Check the archive",
        h.p[
            "The round has been downloaded. Choose that file now: once it proves to hold "
            "everything, the round leaves this browser. Importing the file brings it back."
        ],
        h.div(".row")[
            h.label(".button.file.primary")[
                "Choose the downloaded file", h.input(type="file", data_files=checks)
            ],
            c.cancel_dialog(),
        ],
    )
