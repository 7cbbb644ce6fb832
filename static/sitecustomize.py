"""Makes imports cheaper in the browser. Python runs this as it starts, before Pyodide's own."""

import gc
from zipimport import zipimporter

# Importing makes many objects and frees few, so collecting as often as usual finds nothing.
gc.set_threshold(50_000)


def _filename(self: zipimporter, fullname: str) -> str:
    """The original reads and unmarshals the whole module, only to tell its name."""
    leaf = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{leaf}.pyc"


zipimporter.get_filename = _filename  # type: ignore[method-assign]
