"""The first screen, before there is any proposal."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.rubric import Scale
from grant_evaluator.files.example import suits_the_example
from grant_evaluator.ui.controls import button
from grant_evaluator.ui.parts import axis, link_button, notice
from grant_evaluator.ui.view import View

_OPENED_AS_A_FILE = (
    "Some browsers keep a separate store for each place that this file is opened from. If you "
    "moved or renamed it, put it back as it was, choose Download JSON there, and import that here."
)


def welcome(view: View) -> Node:
    rubric = view.round.rubric
    questions = words.count_in_words(len(rubric.dimensions), "question")
    return h.div(".welcome.stack")[
        h.h1["Score what you know. ", h.br, "Ask about the rest."],
        h.p(".lead")[
            f"Score each grant proposal on {questions}, mark what you cannot tell as unknown, "
            "and get an honest range with the questions to ask next."
        ],
        h.div(".row")[
            button("Add a proposal", "proposals.new", look="primary"),
            suits_the_example(rubric) and button("Try a made-up example", "proposals.add_example"),
            button("Bring a spreadsheet", "view.pick_files"),
            bool(view.round.deleted) and link_button("Deleted proposals", "deleted"),
        ],
        _specimen(),
        h.p(".quiet")[
            "No account, and nothing is sent anywhere: your work stays in this browser. "
            "You can also drop a file on this page, or paste cells from a spreadsheet."
        ],
        view.is_a_file
        and not view.other_rounds
        and notice(h.p[h.b["Expected to find your work here? "], _OPENED_AS_A_FILE], look="ask"),
    ]


def _specimen() -> Node:
    return h.figure(".card.stack.specimen")[
        h.figcaption[h.small["For example, with seven scores given and two unknown"]],
        h.p(".figure")["2.33 – 3.22"],
        h.div[h.div(".bar.big", style="--earned:58.3%;--possible:80.6%"), axis(Scale())],
        h.div(".legend")[
            h.span(".earned")["Earned already"], h.span(".possible")["What the unknowns could add"]
        ],
    ]
