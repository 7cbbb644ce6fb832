"""Small conversions between Python and JavaScript."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

import js
from pyscript.ffi import create_proxy, to_js

# A JavaScript object. `null` arrives as `jsnull`, which is false but is not None.
Js: TypeAlias = Any

# A task that nothing refers to may be collected before it ends.
_running: set[asyncio.Future[None]] = set()


def options(**named: object) -> Js:
    return to_js(named)


def listen(target: Js, event: str, handler: Callable[[Js], None], *, capture: bool = False) -> None:
    target.addEventListener(event, create_proxy(handler), capture)


def blob(data: bytes, media_type: str) -> Js:
    array = js.Uint8Array.new(len(data))
    array.assign(data)
    return js.Blob.new(js.Array.of(array), options(type=media_type))


def in_background(work: Coroutine[object, object, None]) -> None:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
