"""Converts between archives and dictionaries of file contents."""

import io
import tarfile
import zipfile
from collections.abc import Mapping

Files = dict[str, bytes]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Equal files give equal bytes: the order and the dates are fixed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def untarred(content: bytes) -> Files:
    """Read an npm tarball, without the `package/` that begins every name."""
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
