"""localStorage, with its refusals as one Python error."""

import json

import js
from pyodide.ffi import JsException

from grant_evaluator.store.shelf import StorageError

# Chromium and Firefox allow this many characters for an origin; Safari about half.
_CAPACITY = 5 * 2**20


class LocalStorage:
    def __init__(self) -> None:
        is_safari = str(js.navigator.vendor).startswith("Apple")
        self.capacity = _CAPACITY // 2 if is_safari else _CAPACITY

    def get(self, key: str) -> str | None:
        try:
            text = js.localStorage.getItem(key)
        except (JsException, AttributeError) as error:
            raise StorageError from error
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        try:
            if text is None:
                js.localStorage.removeItem(key)
            else:
                js.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError from error

    def items(self) -> dict[str, str]:
        """Other apps' keys too, because they use up the same room."""
        try:
            items: dict[str, str] = json.loads(js.grantEvaluator.storedItems(""))
        except JsException as error:
            raise StorageError from error
        return items
