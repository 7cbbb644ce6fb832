"""What a workbook's number formats say about a stored number."""

import re
from dataclasses import dataclass
from datetime import datetime, time
from decimal import Decimal

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900, from_excel

from grant_evaluator.files.numbers import currency_named
from grant_evaluator.files.sheets.grid import Dated, Figure
from grant_evaluator.files.sheets.xlsx_parts import Attributes

_LITERAL = re.compile(r'\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\[[^\]]*\]|[_*].|([£€₹₩₦₪₱])')


@dataclass(frozen=True)
class Format:
    # The day that its numbers count from, if it shows a date.
    epoch: datetime | None = None
    is_percent: bool = False
    padded_to: int = 0
    currency: str | None = None

    def cell(self, stored: str) -> str:
        number = float(stored)
        if self.epoch and 0 <= number < 2_958_000:
            moment = from_excel(number, self.epoch)
            is_a_day = isinstance(moment, datetime) and moment.time() == time()
            return Dated(str(moment)[:10] if is_a_day else str(moment).partition(".")[0])
        # A spreadsheet shows 15 digits: the rest is the noise of binary fractions.
        digits = stored if stored.isdecimal() else _without_exponent(f"{number:.15g}")
        shown = f"{number * 100:.13g}%" if self.is_percent else digits.zfill(self.padded_to)
        figure = Figure(shown)
        figure.digits, figure.currency = digits, self.currency
        return figure


def formats_of(styles: list[tuple[str, Attributes]], *, from_1904: bool) -> list[Format]:
    """Return the format of each cell style, in the order that cells refer to them."""
    epoch = CALENDAR_MAC_1904 if from_1904 else CALENDAR_WINDOWS_1900
    codes = dict(BUILTIN_FORMATS)
    formats: list[Format] = []
    section = ""
    for tag, attributes in styles:
        if tag in {"numFmts", "cellStyleXfs", "cellXfs", "dxfs"}:
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            codes[int(attributes["numFmtId"])] = attributes.get("formatCode", "")[:255]
        elif (section, tag) == ("cellXfs", "xf"):
            formats.append(_format(codes.get(int(attributes.get("numFmtId", 0)), ""), epoch))
    return formats


def _format(code: str, epoch: datetime) -> Format:
    named = (currency_named("".join(parts)) for parts in _LITERAL.findall(code))
    bare = _LITERAL.sub("", re.sub(r"\\.", "", code))
    return Format(
        epoch if is_date_format(bare) else None,
        "%" in bare,
        len(code) if set(code) == {"0"} else 0,
        next(filter(None, named), None),
    )


def _without_exponent(digits: str) -> str:
    return format(Decimal(digits), "f") if "e" in digits else digits
