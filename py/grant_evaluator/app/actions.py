"""Finding the action that a control names."""

import importlib
from collections.abc import Callable, Iterator
from typing import TypeAlias, TypeVar

# Long work yields a line saying what it is about to do; the page shows it and lets it go on.
Steps: TypeAlias = Iterator[str]
Action: TypeAlias = Callable[..., Steps | None]

_AnAction = TypeVar("_AnAction", bound=Action)
_ACTIONS: dict[str, Action] = {}


def action(function: _AnAction) -> _AnAction:
    """Let controls call a function as "module.function". It takes the app, then its arguments."""
    module = function.__module__.removeprefix(f"{__package__}.")
    _ACTIONS[f"{module}.{function.__name__}"] = function
    return function


def action_named(name: str) -> Action:
    # Imported on first use, so that no feature slows the start.
    importlib.import_module(f"{__package__}.{name.rpartition('.')[0]}")
    return _ACTIONS[name]
