"""Numbers and amounts of money, as people write them."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias

from grant_evaluator.core import limits, words
from grant_evaluator.core.exact import CENTS
from grant_evaluator.core.problem import Problem

DecimalMark: TypeAlias = Literal[".", ","]
Readings: TypeAlias = dict[DecimalMark, Fraction]

_ISO_CODES = """
AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD
CDF CHF CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF
GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT
LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR
NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP
STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES VND VUV WST XAF XCD XCG XOF
XPF YER ZAR ZMW ZWG
"""
_SIGN_CODES = """
£=GBP €=EUR ₹=INR ₩=KRW ₦=NGN ₪=ILS ₱=PHP ₺=TRY ₴=UAH ₽=RUB ₫=VND ฿=THB GH₵=GHS ZŁ=PLN KČ=CZK
US$=USD $US=USD CA$=CAD C$=CAD $CA=CAD A$=AUD AU$=AUD NZ$=NZD HK$=HKD S$=SGD R$=BRL MX$=MXN
JP¥=JPY CN¥=CNY 円=JPY RMB=CNY FT=HUF EURO=EUR EUROS=EUR KSH=KES SFR=CHF LEI=RON R=ZAR
"""
_CODES = frozenset(_ISO_CODES.split())
_SIGNS: dict[str, str | None] = {pair[:-4]: pair[-3:] for pair in _SIGN_CODES.split()}
# These belong to several currencies, so they name none.
_SIGNS |= dict.fromkeys(["$", "¥", "KR", "FR", "RS", "DOLLARS", "POUNDS"])
_WITH_THREE_DECIMALS = {"BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"}
_MULTIPLES = {"K": 10**3, "THOUSAND": 10**3, "M": 10**6, "MILLION": 10**6, "BN": 10**9}
_LONGEST = 60
_AMOUNT = re.compile(r"(\D*?)([.,]?\d(?:[\d.,' ]*\d)?(?:[eE][+-]?\d{1,2})?)(\D*)", re.ASCII)
_EXPONENT = re.compile(r"(\d+(?:[.,]\d+)?)[eE]([+-]?\d{1,2})", re.ASCII)
# Thousands come in threes, or in twos before the last three as in India.
_DIGITS = {
    mark: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}([{other}' ])(?:(?:\d{{3}}\2)*|(?:\d{{2}}\2)+)\d{{3}})"
        rf"(?:[{mark}](\d+))?",
        re.ASCII,
    )
    for mark, other in (".,", ",.")
}
_LOOKALIKES = str.maketrans("\u2212\u2013\u2019\u02bc\u066b\u066c", "--''.,")


@dataclass(frozen=True)
class Written:
    """What a text comes to under each decimal mark that it can be read with."""

    readings: Readings
    currency: str | None = None

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.readings.values())) > 1

    def value(self, mark: DecimalMark) -> Fraction:
        """Read it by this mark if it can be, and otherwise in the only way that it can."""
        return self.readings[mark] if mark in self.readings else next(iter(self.readings.values()))


def read_amount(text: str) -> tuple[int, str | None]:
    """Read a typed amount as hundredths, with its currency if the text names one."""
    written = written_amount(text)
    value = written.value(".")
    if written.is_ambiguous and abs(value) != max(map(abs, written.readings.values())):
        cause = f"{words.quoted(text)} could be thousands or decimals."
        raise Problem(cause, "Write it without a thousands separator, such as 12500 or 12.50.")
    return hundredths(value), written.currency


def read_number(text: str) -> Fraction:
    """Read a typed number, with a decimal point or a decimal comma."""
    written = written_number(text)
    return min(written.readings.values(), key=abs)


def hundredths(amount: Fraction) -> int:
    if amount < 0:
        raise Problem("An amount cannot be negative.", "Write zero or more.")
    rounded = int(amount * CENTS + Fraction(1, 2))
    if rounded >= limits.AMOUNT * CENTS:
        raise Problem("The amount is too large.", f"Write less than {limits.AMOUNT:,}.")
    return rounded


def currency_named(text: str) -> str | None:
    """Return the ISO code for a code or a sign, if it stands for one currency only."""
    name = _plain(text).upper().rstrip(".")
    return name if name in _CODES else _SIGNS.get(name)


def is_currency(text: str) -> bool:
    name = _plain(text).upper().rstrip(".")
    return name in _CODES or name in _SIGNS


@lru_cache(maxsize=1024)
def written_number(text: str) -> Written:
    plain = _plain(text)
    digits = plain[1:].lstrip() if plain.startswith(("+", "-")) else plain
    readings = _readings(digits.removesuffix(".")) if len(plain) <= _LONGEST else {}
    if not readings:
        raise Problem(
            f"{words.quoted(text)} is not a number.", "Write it in digits, such as 3 or 2.5."
        )
    return Written({m: -v for m, v in readings.items()} if plain.startswith("-") else readings)


@lru_cache(maxsize=1024)
def written_amount(text: str) -> Written:
    plain = _plain(text)
    unreadable = Problem(
        f"{words.quoted(text)} is not an amount.", "Write one figure, such as 12,500."
    )
    match = _AMOUNT.fullmatch(plain) if len(plain) <= _LONGEST else None
    if not match:
        raise unreadable
    before, digits, after = match.groups()
    if digits[0] == "." and before[-1:].isalpha():  # The full stop of "Rs.500"
        digits = digits[1:]
    after = re.sub(r"^[.,/]-+", "", after)  # "500,-" is a whole amount
    is_negative = "-" in before + after or ("(" in before and ")" in after)
    names = re.sub(r"[-+()]", " ", f"{before} {after}").upper().split()
    first_after = after.upper().split()[:1]
    multiple = _MULTIPLES.get(first_after[0], 1) if first_after else 1
    if multiple > 1:
        names.remove(first_after[0])
    names = [part for name in names for part in _split_sign(name)]
    currencies = {currency_named(name) for name in names} - {None}
    readings = _readings(digits)
    if not readings or len(currencies) > 1 or not all(map(is_currency, names)):
        raise unreadable
    if names and multiple == 1 and not currencies & _WITH_THREE_DECIMALS:
        readings = _as_money(readings, is_english=bool(re.search("[£$]|GBP|USD", plain)))
    factor = -multiple if is_negative else multiple
    return Written({m: v * factor for m, v in readings.items()}, next(iter(currencies), None))


def _as_money(readings: Readings, *, is_english: bool) -> Readings:
    """Money has no third decimal, so "€12,500" and "12.500 €" are thousands. "£12.500" is odd."""
    if len(set(readings.values())) == 1:
        return readings
    mark = max(readings, key=readings.__getitem__)
    return readings if is_english and mark == "," else {mark: readings[mark]}


def _split_sign(name: str) -> list[str]:
    """Take "USD$" as a code and a sign."""
    return [name[:3], name[3:]] if name[:3] in _CODES and name[3:] in _SIGNS else [name]


def _readings(digits: str) -> Readings:
    if match := _EXPONENT.fullmatch(digits):
        value = Fraction(match[1].replace(",", ".")) * Fraction(10) ** int(match[2])
        return {".": value, ",": value}
    readings: Readings = {}
    marks: tuple[DecimalMark, ...] = (".", ",")
    for mark in marks:
        if digits and (match := _DIGITS[mark].fullmatch(digits)):
            whole = match[1].replace(match[2], "") if match[2] else match[1]
            decimals = match[3] or ""
            readings[mark] = Fraction(int(whole + decimals), 10 ** len(decimals))
    return readings


def _plain(text: str) -> str:
    """Fold the many spaces, minus signs and digits of the world's keyboards into ASCII."""
    if not text.isascii():
        folded = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES))
        text = "".join(
            str(unicodedata.decimal(c, c)) for c in folded if unicodedata.category(c) != "Cf"
        )
    return words.one_line(text)
