"""Several files as one ZIP archive."""

import io
import zipfile
from collections.abc import Iterable
from datetime import datetime

from grant_evaluator.files.download import Download

_FIRST_ZIP_DAY = (1980, 1, 1, 0, 0, 0)


def archive(files: Iterable[Download], now: datetime) -> bytes:
    """Pack files, numbering those whose names would clash on any system."""
    buffer = io.BytesIO()
    taken: set[str] = set()
    when = max((now.year, now.month, now.day, now.hour, now.minute, now.second), _FIRST_ZIP_DAY)
    with zipfile.ZipFile(buffer, "w") as packed:
        for file in files:
            stem, dot, ending = file.name.rpartition(".")
            name, number = file.name, 1
            while name.casefold() in taken:
                number += 1
                name = f"{stem} ({number}){dot}{ending}"
            taken.add(name.casefold())
            packed.writestr(zipfile.ZipInfo(name, when), file.data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
