"""A text file's characters, in whichever encoding it was saved."""

import codecs
import re

from grant_evaluator.core.problem import Problem

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")
_NOT_TEXT = "This is neither a spreadsheet nor text."
_SAVE_AGAIN = "Save it as an Excel workbook (.xlsx) or as “CSV UTF-8”, and import that."
_WINDOWS_1252 = "grant-evaluator-windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_1252, _as_windows_1252)


def decoded(data: bytes) -> tuple[str, list[str]]:
    """Return the text, with a notice if its encoding had to be assumed."""
    text, assumed = _text(data)
    # Old tools pad a file, or end it with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    start = text[:10_000]
    if (
        not data.startswith(codecs.BOM_UTF8)
        and len(_CONTROL.findall(start)) > 2 + len(start) // 100
    ):
        raise Problem(_NOT_TEXT, _SAVE_AGAIN)
    notice = f"Read as {assumed} text. If accents look wrong, save it as “CSV UTF-8”."
    return text.replace("\0", ""), [notice] if assumed else []


def _text(data: bytes) -> tuple[str, str]:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide), ""
        except UnicodeDecodeError:
            raise Problem("The file is damaged or cut short.", _SAVE_AGAIN) from None
    try:
        return data.decode("utf-8"), ""
    except UnicodeDecodeError:
        pass
    if b"\r" in data and b"\n" not in data and _is_mac_roman(data):
        return data.decode("mac_roman"), "Mac Roman"
    start = data[:100_000].decode("utf-8", "ignore")
    # Rows from two sources, pasted into one file, can mix the two.
    if not start.isascii():
        return data.decode("utf-8", _WINDOWS_1252), "a mix of UTF-8 and Windows-1252"
    return data.decode("cp1252", "replace"), "Windows-1252"


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > min(len(data), 2000) // 8 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_mac_roman(data: bytes) -> bool:
    """Mac Roman keeps its accented small letters where Windows-1252 keeps punctuation."""
    start = data[:100_000]
    mac, windows = start.decode("mac_roman"), start.decode("cp1252", "replace")
    return sum(map(str.islower, mac)) > sum(map(str.islower, windows))
