"""Reads the files of the rubric folder, wherever the package is running."""

import pkgutil
from pathlib import Path


def rubric_text(name: str) -> str:
    """Return the text of `rubric/<name>`."""
    try:
        # The wheel and the browser's archive carry the folder inside the package.
        packaged = pkgutil.get_data("grant_evaluator", f"rubric/{name}")
    except OSError:
        packaged = None
    if packaged is None:
        return (Path(__file__).parents[2] / "rubric" / name).read_text(encoding="utf-8")
    return packaged.decode("utf-8")
