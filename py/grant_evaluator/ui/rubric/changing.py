"""Changes to the rubric as a whole, and the warning before one touches scores."""

from dataclasses import dataclass, field

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.round import SETTINGS, Changes
from grant_evaluator.core.rubric import NAME
from grant_evaluator.core.rubric_change import CONVERSIONS
from grant_evaluator.ui import controls as c
from grant_evaluator.ui import parts
from grant_evaluator.ui.view import View

_STEPS = {"1": "Whole numbers", "0.5": "Halves", "0.1": "Tenths", "0.01": "Hundredths"}
_DIRECTIONS = {"higher": "Higher is better", "lower": "Lower is better"}


@dataclass
class Pending:
    changes: Changes = field(default_factory=dict)
    done: str = ""
    effects: list[str] = field(default_factory=list)


def warning_dialog(view: View) -> Node:
    return c.dialog(
        "This changes existing scores",
        parts.remarks(view.state(Pending).effects),
        h.p(".quiet")["You can undo it afterwards."],
        h.div(".row")[
            c.button("Make the change", "rubric.confirm", look="primary"), c.cancel_dialog()
        ],
    )


def whole_rubric(view: View) -> Node:
    return h.section(".card.stack")[
        h.h2["Make it your own"],
        c.disclosure(view, "add-dimension", "Add a dimension", lambda: _adding(view)),
        c.disclosure(view, "change-scale", "Change the scale", lambda: _scale(view)),
        c.disclosure(view, "whole-rubric", "Rename it, or use another", lambda: _another(view)),
    ]


def _is_scored(view: View) -> bool:
    return any(review.scores for p in view.round.proposals for review in p.reviews.values())


def _adding(view: View) -> Node:
    hint = "It will be unknown on every proposal until it is scored." if _is_scored(view) else ""
    name = c.text_field(
        view, "Name of the new dimension", "new-dimension-name", "", hint=hint, name="name"
    )
    return c.form(view, "new-dimension", ["rubric.add"], name, h.div(".row")[c.submit("Add it")])


def _scale(view: View) -> Node:
    scale = view.round.rubric.scale
    step = words.short(scale.step, 3)

    def end(label: str, name: str, value: int) -> Node:
        return c.text_field(
            view, label, f"scale-{name}", str(value), name=name, type="number", class_="number"
        )

    def choice(label: str, name: str, options: dict[str, str], value: str) -> Node:
        element_id = f"scale-{name}"
        control = c.select(element_id, options, c.held(view, element_id, value), (), name=name)
        return c.labelled(label, element_id, control)

    conversion = c.held(view, "scale-scores", "convert")
    return c.form(
        view,
        "scale",
        ["rubric.rescale"],
        h.div(".row")[
            end("From", "min", scale.min),
            end("To", "max", scale.max),
            choice("Scores in", "step", {step: f"Steps of {step}"} | _STEPS, step),
            choice("Direction", "better", _DIRECTIONS, scale.value["better"]),
        ],
        c.radios(
            "Scores, guides and floors so far",
            "scale-scores",
            CONVERSIONS,
            conversion,
            name="scores",
        ),
        h.div(".row")[c.submit("Use this scale")],
    )


def _another(view: View) -> Node:
    name = view.round.rubric.name
    return [
        c.text_field(view, "Name of the rubric", "rubric-name", name, c.saves_text(SETTINGS, NAME)),
        h.div(".row")[
            c.button("Open a rubric's JSON", "view.pick_files"),
            c.button("Go back to the nine dimensions", "rubric.restore_default"),
        ],
    ]
