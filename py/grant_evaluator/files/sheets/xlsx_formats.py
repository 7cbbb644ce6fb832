"""What a workbook's number formats say about a stored number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time
from decimal import Decimal

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900, from_excel

from grant_evaluator.files.numbers import currency_named
from grant_evaluator.files.sheets.grid import Figure
from grant_evaluator.files.sheets.xlsx_parts import Attributes

# Text that is shown as it stands: [$€-407], "zł", \k, or a sign that is no code.
_LITERAL = r'\[\$([^\]-]*)[^\]]*\]|"([^"]*)"|\\(.)|([^\w#?.,%/:@;*\[])'
# A colour, a condition or padding.
_LAYOUT = r"\[(?![hms]+\])[^\]]*\]|[_*]."
_TOKEN = re.compile(rf"{_LITERAL}|{_LAYOUT}|(.)")
# East Asian editions of Excel have more built-in dates, whose codes they do not save.
_BUILT_IN = dict.fromkeys([*range(27, 37), *range(50, 59)], "yyyy-mm-dd") | BUILTIN_FORMATS


@dataclass(frozen=True)
class Format:
    # The day that its numbers count from, if it shows a date.
    epoch: datetime | None = None
    is_duration: bool = False
    is_percent: bool = False
    # The text before, between and after the digits of an identifier such as "GR-007".
    around_digits: Sequence[str] = ()
    currency: str | None = None
    # A dollar sign names no currency, but it rules out most.
    is_dollars: bool = False
    shown_in: int = 1

    def cell(self, stored: str) -> str:
        number = float(stored)
        if self.epoch and 0 <= number < 2_958_000:
            return _duration(number) if self.is_duration else _moment(number, self.epoch)
        # A spreadsheet shows 15 digits: the rest is the noise of binary fractions.
        digits = stored if stored.isdecimal() else _without_exponent(f"{number:.15g}")
        if self.is_percent:
            figure = Figure(f"{number * 100:.13g}%")
        elif self.around_digits and digits.isdecimal():
            figure = Figure(_identifier(digits, self.around_digits))
        else:
            figure = Figure(f"${digits}" if self.is_dollars else digits)
        figure.digits, figure.currency, figure.shown_in = digits, self.currency, self.shown_in
        return figure


def formats_of(styles: list[tuple[str, Attributes]], *, from_1904: bool) -> list[Format]:
    """Return the format of each cell style, in the order that cells refer to them."""
    epoch = CALENDAR_MAC_1904 if from_1904 else CALENDAR_WINDOWS_1900
    codes = dict(_BUILT_IN)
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
    bare, literals = _taken_apart(code)
    # A whole text comes first, as "R$" does, and then the signs within one, as in "k€".
    signs = [text.strip(" \xa0()+-") for text in literals]
    signs += re.findall(r"\b[A-Z]{3}\b|[^\w\s]", " ".join(literals))
    currency = next(filter(None, map(currency_named, signs)), None)
    thousands = re.search(r"[0#](,+)(?![,0#?])", bare)
    return Format(
        epoch=epoch if is_date_format(bare.replace("[", "")) else None,
        is_duration="[" in bare,
        is_percent="%" in bare,
        around_digits=literals if re.fullmatch("00+", bare) else (),
        currency=currency,
        is_dollars="$" in signs and not currency,
        shown_in=1000 ** len(thousands[1]) if thousands else 1,
    )


def _taken_apart(code: str) -> tuple[str, list[str]]:
    """Return the symbols that a positive number is shown by, and the text around each."""
    bare, literals = "", [""]
    for *texts, symbol in _TOKEN.findall(code):
        if symbol == ";":
            break
        literals[-1] += "".join(texts)
        if symbol:
            bare += symbol
            literals.append("")
    return bare, literals


def _moment(days: float, epoch: datetime) -> str:
    moment = from_excel(days, epoch)
    is_a_day = isinstance(moment, datetime) and moment.time() == time()
    return str(moment)[:10] if is_a_day else str(moment).partition(".")[0]


def _duration(days: float) -> str:
    minutes, seconds = divmod(round(days * 86_400), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _identifier(digits: str, around: Sequence[str]) -> str:
    """Give each place one digit. The first takes any that are left over."""
    before, *after = around
    padded = digits.zfill(len(after))
    extra = len(padded) - len(after)
    places = (digit + text for digit, text in zip(padded[extra:], after, strict=True))
    return f"{before}{padded[:extra]}{''.join(places)}".strip()


def _without_exponent(digits: str) -> str:
    return format(Decimal(digits), "f") if "e" in digits else digits
