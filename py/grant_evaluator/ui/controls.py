"""Controls that call actions. Each names its action, with the arguments, in a data attribute."""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import htpy as h
from htpy import Attribute, Node

from grant_evaluator.files.drafts import SET_TEXT
from grant_evaluator.ui.view import View

# An action's name, such as "proposals.delete", and then its arguments.
Call: TypeAlias = Sequence[str]

_NOT_IN_AN_ID = re.compile(r"[^A-Za-z0-9_-]")


def field_id(*parts: str) -> str:
    """Make an element's id. With the proposal's id in it, text cannot bleed into the next one."""
    joined = "-".join(parts)
    safe = _NOT_IN_AN_ID.sub("-", joined)
    # Slashes are expected; anything else that was dropped could make two ids alike.
    tail = "" if safe == joined.replace("/", "-") else f"-{zlib.crc32(joined.encode()):x}"
    return f"f-{safe}{tail}"


def is_about(element_id: str, proposal_id: str) -> bool:
    """Say whether `field_id` made an id with this proposal's in it."""
    return f"-{field_id(proposal_id).removeprefix('f-')}-" in f"{element_id}-"


def on_click(*call: str) -> dict[str, str]:
    return {"data-click": json.dumps(call)}


def on_change(*call: str) -> dict[str, str]:
    """Call with the value chosen in a select, a radio or a group of radios; "" for unticked."""
    return {"data-change": json.dumps(call)}


def on_input(*call: str) -> dict[str, str]:
    """Call at every keystroke, for text that is not saved, such as a search."""
    return {"data-input": json.dumps(call)}


def button(label: Node, *call: str, look: str = "", **attributes: Attribute) -> Node:
    return h.button(on_click(*call), type="button", class_=look or None, **attributes)[label]


def text_input(
    view: View, element_id: str, value: str, call: Call = (), *, rows: int = 0, **more: Attribute
) -> Node:
    """Text that is kept as it is typed. Leaving it runs `call`; with none it waits for its form."""
    draft, error = view.drafts.get(element_id), view.errors.get(element_id)
    text = value if draft is None else draft.text
    attributes: dict[str, Attribute] = {"id": element_id, "data-type": json.dumps(call)}
    attributes |= {"autocomplete": "off", "readonly": view.saving.read_only}
    if error:
        attributes |= {"aria-invalid": "true", "aria-describedby": f"{element_id}-error"}
    if rows:
        # The parser drops a first line break, so give it one to drop.
        control: Node = h.textarea(attributes, rows=rows, **more)["\n" + text]
    else:
        control = h.input(attributes, value=text, **{"type": "text", **more})
    return [control, error_for(view, element_id)]


def saves_text(subject: str, field: str) -> Call:
    return SET_TEXT, subject, field


def text_field(
    view: View,
    label: str,
    element_id: str,
    value: str,
    call: Call = (),
    *,
    hint: str = "",
    rows: int = 0,
    **more: Attribute,
) -> Node:
    control = text_input(view, element_id, value, call, rows=rows, **more)
    return labelled(label, element_id, control, hint)


def labelled(label: str, element_id: str, control: Node, hint: str = "") -> Node:
    return h.div(".field")[h.label(for_=element_id)[label], hint and h.small[hint], control]


def error_for(view: View, element_id: str) -> Node:
    error = view.errors.get(element_id)
    return h.p(".error", id=f"{element_id}-error", role="alert")[str(error)] if error else None


def held(view: View, element_id: str, value: str) -> str:
    """Return what a form's control holds now: what was entered, or else the stored value."""
    return view.drafts[element_id].text if element_id in view.drafts else value


def form(view: View, form_id: str, call: Call, *children: Node) -> Node:
    """Call with its controls' values by name. Their ids should start with the form's id."""
    return h.form(".stack", id=form_id, data_submit=json.dumps(call), novalidate=True)[
        children, error_for(view, form_id)
    ]


def submit(label: str, look: str = "primary") -> Node:
    return h.button(type="submit", class_=look or None)[label]


def select(
    element_id: str, options: Mapping[str, str], chosen: str | None, call: Call, **more: Attribute
) -> Node:
    """Runs `call` on a choice. With no call it belongs to a form: pass `held(...)` as `chosen`."""
    events = on_change(*call) if call else {"data-hold": element_id}
    choices = [h.option(value=v, selected=v == chosen)[label] for v, label in options.items()]
    unanswered = chosen is None and h.option(value="", selected=True, disabled=True)["Choose…"]
    return h.select(events, id=element_id, autocomplete="off", **more)[unanswered, choices]


def radios(
    legend: str,
    element_id: str,
    options: Mapping[str, str],
    chosen: str | None,
    call: Call = (),
    *,
    name: str = "",
) -> Node:
    """Like `select`, with every option in sight."""
    events = on_change(*call) if call else {"data-hold": element_id}
    return h.fieldset(".choices", events, id=element_id)[
        h.legend[legend],
        [
            h.label[
                h.input(
                    type="radio",
                    name=name or element_id,
                    value=value,
                    checked=value == chosen,
                    autocomplete="off",
                ),
                label,
            ]
            for value, label in options.items()
        ],
    ]


def checkbox(label: Node, call: Call, *, checked: bool, **more: Attribute) -> Node:
    box = h.input(on_change(*call), type="checkbox", checked=checked, autocomplete="off", **more)
    return h.label(".tick")[box, label]


def is_open(view: View, element_id: str, *, at_first: bool = False) -> bool:
    return view.opened.get(element_id, at_first)


def disclosure(
    view: View,
    element_id: str,
    summary: Node,
    body: Node,
    *,
    look: str = "",
    at_first: bool = False,
) -> Node:
    """A part that opens on request. Pass a function as `body` to draw it only then."""
    opened = is_open(view, element_id, at_first=at_first)
    return h.details(id=element_id, open=opened, class_=look or None)[
        h.summary[summary], opened and h.div(".stack")[body]
    ]


def dialog(title: str, *children: Node) -> Node:
    """The ids of a form in a dialog start with "dialog", so that closing it drops their drafts."""
    attributes = {"role": "dialog", "aria-modal": "true", "aria-labelledby": "dialog-title"}
    return h.div(".backdrop")[
        h.div("#dialog.card.stack", attributes, tabindex="-1")[
            h.h2("#dialog-title")[title], children
        ]
    ]


def cancel_dialog() -> Node:
    return button("Cancel", "view.close_dialog")
