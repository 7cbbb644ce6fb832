"""What the figures mean, what they do not, and where the data is."""

import htpy as h
from htpy import Node

from grant_evaluator.core.caveats import CAVEATS
from grant_evaluator.ui.header import backup_text
from grant_evaluator.ui.routes import href
from grant_evaluator.ui.view import View


def screen(view: View) -> Node:
    return h.article(".narrow.card.document")[
        h.h1["About Grant Evaluator"],
        h.p(".lead")[
            "It helps you judge grant proposals without guessing. Score what you can see, mark the "
            "rest as unknown, and the unknowns become the questions to ask."
        ],
        h.h2["How the result is made"],
        h.p[
            "The result is the weighted mean of the scores, taken twice: once with every unknown "
            "at the bottom of the scale and once with every unknown at the top. Eight 3s and one "
            "unknown give 2.67 – 3.11. Answer the question, and the range closes to one figure."
        ],
        h.p[
            "“On what is known” leaves the unknowns out. It flatters a proposal that says "
            "little, so it is never the headline. A score under a dimension's floor raises a "
            "flag, because a mean can hide a danger."
        ],
        h.h2["What to keep in mind"],
        h.ul[[h.li[h.b[lead], " ", rest] for lead, rest in CAVEATS]],
        h.p[
            "You can ",
            h.a(href=href("rubric"))["reword any guide"],
            (
                " for your own round. To propose a better one for everybody, follow "
                "CONTRIBUTING, which comes with the app's source code."
            ),
        ],
        h.h2["Where your work is"],
        h.p["In this browser, and nowhere else. Safari may clear it after seven days away."],
        h.p[
            "“Download JSON” saves the whole round, and “Import file” brings it back on any "
            f"machine. For this round: {backup_text(view)}."
        ],
        view.is_a_file
        and h.p[
            "You opened the app as a file. In Chrome and Edge, other web pages that you open from "
            "your own disk can read the same storage."
        ],
        h.h2["Keys"],
        h.ul[
            h.li[h.kbd["0"], " to ", h.kbd["4"], " score the dimension in focus."],
            h.li[h.kbd["U"], " marks it unknown, and ", h.kbd["Tab"], " moves on."],
            h.li[
                h.kbd["Ctrl"], " or ", h.kbd["⌘"], " with ", h.kbd["Z"], " undoes the last change."
            ],
        ],
        h.p(".quiet")["Free software under the MIT licence, built on PyScript and Pyodide."],
    ]
