"""Turning the page's events into actions. Each is listened for once, at the root."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

import js

from grant_evaluator.browser import arriving
from grant_evaluator.browser.crossing import Js, listen
from grant_evaluator.core.review import UNKNOWN
from grant_evaluator.files.drafts import Draft
from grant_evaluator.ui.routes import route_of

if TYPE_CHECKING:
    from grant_evaluator.browser.page import LivePage

_TYPING = "textarea, select, input:not([type=radio], [type=checkbox], [type=file])"


def _call(element: Js, event: str) -> list[str]:
    call: list[str] = json.loads(element.getAttribute(f"data-{event}"))
    return call


def _click(page: "LivePage", event: Js) -> None:
    target = event.target
    page.is_pressed = False
    if summary := target.closest("details[id] > summary"):
        # Python draws what is inside, so it also does the opening.
        event.preventDefault()
        details = summary.parentElement
        _close_menus(page, but=details.id)
        page.act_at_length(["view.unfold", details.id, not details.open])
        return
    had_menu = _close_menus(page)
    if control := target.closest("[data-click]"):
        page.act_at_length(_call(control, "click"))
    elif had_menu:
        page.draw_soon()


def _close_menus(page: "LivePage", but: str = "") -> bool:
    menus = [menu.id for menu in js.document.querySelectorAll(".menu[open]") if menu.id != but]
    page.app.view.opened.update(dict.fromkeys(menus, False))
    return bool(menus)


def _input(page: "LivePage", event: Js) -> None:
    target = event.target
    if target.hasAttribute("data-type"):
        was_saved = page.app.all_saved
        page.app.type(target.id, Draft(target.value, tuple(_call(target, "type"))))
        if page.app.all_saved != was_saved:
            page.draw()
    elif target.hasAttribute("data-input"):
        page.act([*_call(target, "input"), target.value])


def _change(page: "LivePage", event: Js) -> None:
    target = event.target
    if target.type == "file":
        arriving.picked(page, target)
    elif target.hasAttribute("data-type"):
        _leave(page, event)
    elif control := target.closest("[data-change], [data-hold]"):
        value = "" if target.type == "checkbox" and not target.checked else target.value
        if control.hasAttribute("data-hold"):
            page.app.type(control.id, Draft(value))
            page.draw()
        else:
            act = page.act_at_length if target.matches("select") else page.act
            act([*_call(control, "change"), value])


def _leave(page: "LivePage", event: Js) -> None:
    draft = page.app.view.drafts.get(getattr(event.target, "id", ""))
    if not (draft and draft.call):
        return
    if event.target.matches("input") and event.target.validity.badInput:
        # A number field hides what it cannot read, which must not pass for "cleared".
        page.app.type(event.target.id, draft._replace(text="not a number"))
    before = page.app.round
    page.app.finish_typing()
    if page.app.round is before:
        page.canvas.forget()
    # Not at once: this may be the first of several events that one click causes.
    page.draw_soon()


def _submit(page: "LivePage", event: Js) -> None:
    event.preventDefault()
    form = event.target
    values = {name: value for name, value in js.FormData.new(form).entries()}  # noqa: C416 (pairs are JavaScript arrays)
    fields = [element.id for element in form.querySelectorAll("[data-type], [data-hold]")]
    page.canvas.forget()
    page.act_at_length([*_call(form, "submit"), values], [form.getAttribute("id"), *fields])


def _key(page: "LivePage", event: Js) -> None:
    page.is_pressed = False
    key, target = str(getattr(event, "key", "")).lower(), event.target
    if key == "escape":
        _escape(page)
    elif key == "enter" and target.matches("[data-one-line]") and not event.isComposing:
        event.preventDefault()
        _leave(page, event)
    elif len(key) != 1 or target.matches(_TYPING) or event.altKey:
        return
    elif event.ctrlKey or event.metaKey:
        if key == "z" and not event.shiftKey and not page.app.view.dialog:
            event.preventDefault()
            page.act_at_length(["history.undo"])
    elif (key.isdigit() or key == "u") and (group := target.closest(".dimension")):
        value = UNKNOWN.value if key == "u" else key
        if radio := group.querySelector(f'.option input[value="{value}"]'):
            event.preventDefault()
            radio.focus()
            radio.click()


def _escape(page: "LivePage") -> None:
    if summary := js.document.querySelector(".menu[open] > summary"):
        summary.focus()
        _close_menus(page)
        page.draw()
    elif page.app.view.dialog:
        page.act(["view.close_dialog"])


def _press(page: "LivePage", event: Js) -> None:
    # A select's own menu swallows the release, so a press on one holds nothing up.
    page.is_pressed = event.button == 0 and not event.target.closest("select")


def _release(page: "LivePage", _: Js) -> None:
    page.is_pressed = False
    # After the click that this release is about to cause.
    page.later(page.draw_if_due)


def _route(page: "LivePage", _: Js) -> None:
    page.is_pressed = False
    address = js.location.hash
    is_next_proposal = route_of(address)[:1] == ("score",)
    (page.act if is_next_proposal else page.act_at_length)(["view.arrive", address])


def _storage(page: "LivePage", event: Js) -> None:
    app = page.app
    before = app.round, app.shelf.read_only, app.rounds.every_key()
    app.notice_storage(event.key or None)
    if not event.key or (app.round, app.shelf.read_only, app.rounds.every_key()) != before:
        page.draw_soon()


def _hide(page: "LivePage", _: Js) -> None:
    page.app.finish_typing()


def _unload(page: "LivePage", event: Js) -> None:
    page.app.finish_typing()
    for round_ in page.app.rounds.unsaved:
        backup = page.app.local.backup(round_.key)
        if round_.proposals and (backup is None or backup.edit_count != round_.edit_count):
            event.preventDefault()


def _update(page: "LivePage", _: Js) -> None:
    page.app.view.update_ready = True
    page.draw_soon()


def connect(page: "LivePage") -> None:
    def on(name: str, handler: Callable[["LivePage", Js], None]) -> None:
        def guarded(event: Js) -> None:
            with page.showing_bugs():
                handler(page, event)

        listen(js.window, name, guarded)

    for name, handler in {
        "click": _click,
        "input": _input,
        "change": _change,
        "focusout": _leave,
        "submit": _submit,
        "keydown": _key,
        "mousedown": _press,
        "mouseup": _release,
        "dragend": _release,
        "contextmenu": _release,
        "hashchange": _route,
        "storage": _storage,
        "pagehide": _hide,
        "beforeunload": _unload,
        "dragover": arriving.dragged_over,
        "drop": arriving.dropped,
        "paste": arriving.pasted,
        "grant-evaluator-update": _update,
    }.items():
        on(name, handler)
