"""Sets up quick imports in the browser. Python runs this as it starts, before Pyodide's own."""

import gc
import sys
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

# Importing makes many objects and frees few, so collecting as often as usual finds nothing.
gc.set_threshold(50_000)


def _filename(self: zipimporter, fullname: str) -> str:
    """The original reads and unmarshals the whole module, only to tell its name."""
    leaf = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{leaf}.pyc"


class _OccasionalLibraries:
    """Unpacks the libraries that a start does not need, when the first of them is imported."""

    def __init__(self) -> None:
        self._library = zipimporter(
            f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
        )
        self._names = self._library.get_data("occasional.txt").decode().split()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        import lzma
        from pathlib import Path

        archive = Path("/occasional.zip")
        archive.write_bytes(lzma.decompress(self._library.get_data("occasional.zip.xz")))
        sys.path.append(str(archive))
        sys.meta_path.remove(self)
        return PathFinder.find_spec(name)


zipimporter.get_filename = _filename  # type: ignore[method-assign]
sys.meta_path.append(_OccasionalLibraries())
