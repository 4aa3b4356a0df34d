"""Places on the road as people write them: chainages, and the names of slice images."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal
from unicodedata import normalize

FOOT_M, MILE_M = 0.3048, 1609.344
UNITS_M = {
    name: metres
    for names, metres in (
        ("m metre metres meter meters", 1.0),
        ("mm", 0.001),
        ("cm", 0.01),
        ("km", 1000.0),
        ("ft foot feet", FOOT_M),
        ("in inch inches", FOOT_M / 12),
        ("mi mile miles", MILE_M),
    )
    for name in names.split()
}
ChainageStyle = Literal["k", "m", "mi"]
# Letters before the K tell carriageways apart in some countries.
_KILOMETRE_POST = re.compile(
    r"(?:[a-z]?k|km|sta\.?|station)?\s*(\d+)\s*\+\s*(\d{3}(?:[.,]\d*)?)(?:\s*m)?"
)
# Hundreds and a remainder. They are feet in the US, and metres in some other countries.
_STATION = re.compile(r"(sta\.?|station)?\s*(\d+)\s*\+\s*(\d\d(?:\.\d*)?)\s*(ft|feet|m)?")
_PREFIX_UNITS_M = {"km": 1000.0, "slk": 1000.0, "mp": MILE_M, "mile": MILE_M, "milepost": MILE_M}
_WITH_UNIT = re.compile(
    rf"(?P<prefix>{'|'.join(_PREFIX_UNITS_M)})\.?\s*([\d.]+)|(-?[\d.]+)\s*(?P<unit>[a-z]+)"
)
_NUMBER = r"\d+(?:[.,]\d+)?"
_CHAINAGE = rf"K?\d+\+\d{{3}}(?:[.,]\d+)?|{_NUMBER}"
# What each field of a pattern gives, how it is written, and its unit in metres or nanoseconds.
_FIELDS = {
    "chainage": ("start_m", _CHAINAGE, 1),
    "chainage_m": ("start_m", _CHAINAGE, 1),
    "chainage_km": ("start_m", _NUMBER, 1000),
    "chainage_end": ("end_m", _CHAINAGE, 1),
    "index": ("index", r"\d+", 1),
    "number": ("number", r"\d+", 1),
    "depth_m": ("depth_m", _NUMBER, 1),
    "depth_cm": ("depth_m", _NUMBER, 0.01),
    "depth_mm": ("depth_m", _NUMBER, 0.001),
    "time_ns": ("time_ns", _NUMBER, 1),
}
_MOST_STARS = 3


class AmbiguousChainageError(ValueError):
    """A chainage or a range has two plausible values. The message gives the cause."""


@dataclass(frozen=True)
class WrittenChainage:
    """A chainage before a default unit is applied."""

    value: float
    # None for a bare number.
    unit_m: float | None = None
    # Whether it was written as kilometres + metres.
    is_kilometre_post: bool = False

    @staticmethod
    def from_text(text: str, station_unit_m: float | None = None) -> WrittenChainage:
        """`station_unit_m` is the unit of a station such as 123+45 that states none."""
        text = re.sub(r"^ch(ainage)?[.:]?\s*", "", normalize("NFKC", text).strip().lower())
        if post := _KILOMETRE_POST.fullmatch(text):
            return WrittenChainage(1000 * int(post[1]) + float(post[2].replace(",", ".")), 1, True)
        if station := _STATION.fullmatch(text):
            unit_m = UNITS_M.get(station[4]) or station_unit_m or (FOOT_M if station[1] else None)
            if unit_m is None:
                raise AmbiguousChainageError(
                    'a station may be in feet or metres; write it in metres, or as "123+45 ft"'
                )
            return WrittenChainage(100 * int(station[2]) + float(station[3]), unit_m)
        try:
            if match := _WITH_UNIT.fullmatch(text):
                unit_m = _PREFIX_UNITS_M.get(match["prefix"]) or UNITS_M[match["unit"]]
                return WrittenChainage(float(match[2] or match[3]), unit_m)
            return WrittenChainage(float(text))
        except ValueError, KeyError:
            raise ValueError(
                'write it in metres, as 12345.0, or as "K12+345" or "7.67 mi"'
            ) from None

    def to_metres(self, default_unit_m: float | None = None) -> float:
        return self.value * (self.unit_m or default_unit_m or 1.0)


def parse_chainage(text: str) -> float:
    """Parse a chainage into metres, which is also the unit of a bare number."""
    return WrittenChainage.from_text(text).to_metres()


def format_chainage(at_m: float, style: ChainageStyle | None = None) -> str:
    """To about a tenth of a metre, as `parse_chainage` reads it."""
    if style == "mi":
        return f"{at_m / MILE_M:.4f} mi"
    if style == "m" or round(at_m, 1) < 0:
        return f"{at_m:.1f} m"
    kilometres, metres = divmod(round(abs(at_m), 1), 1000)
    return f"K{kilometres:.0f}+{metres:05.1f}"


@lru_cache(maxsize=4096)
def same_name(name: str) -> str:
    """G45, g45 and G 45 are one route."""
    return re.sub(r"[\s_]|(?<=\w)-|(?<=\d)\.0$", "", normalize("NFKC", name).casefold())


class NamePattern:
    """Reads a place from a path, by a pattern such as `{chainage}/*_{depth_cm}cm.png`."""

    def __init__(self, text: str) -> None:
        self.text = text.replace("\\", "/").strip("/")
        parts = re.split(r"(\{[^{}]*\}|\*)", self.text)
        self._fields = [part[1:-1].strip().lower() for part in parts[1::2] if part != "*"]
        if unknown := [name for name in self._fields if name not in _FIELDS]:
            raise ValueError(f"there is no field {{{unknown[0]}}}; use {', '.join(_FIELDS)}")
        given = [_FIELDS[name][0] for name in self._fields]
        for wanted, example in (
            (("start_m", "index", "number"), "{chainage}"),
            (("depth_m", "time_ns"), "{depth_cm}"),
        ):
            if sum(map(given.count, wanted)) != 1:
                raise ValueError(f"give it one field such as {example}")
        if self.text.count("*") > _MOST_STARS or "}{" in self.text:
            raise ValueError(f"use * at most {_MOST_STARS} times, and put text between fields")
        fields = iter(self._fields)

        def expression(k: int, part: str) -> str:
            if k % 2 == 0:
                return re.escape(part)
            # A field takes a whole number, and never just its tail.
            return "[^/]*?" if part == "*" else rf"(?<!\d)({_FIELDS[next(fields)][1]})(?!\d)"

        written = "".join(expression(k, part) for k, part in enumerate(parts))
        self._expression = re.compile(rf"{written}(?:\.[a-z]+)?", re.IGNORECASE)

    def __call__(self, path: str) -> dict[str, float] | None:
        if not (found := self._expression.fullmatch(path)):
            return None
        return {
            _FIELDS[name][0]: _FIELDS[name][2] * parse_chainage(text.replace(",", "."))
            for name, text in zip(self._fields, found.groups(), strict=True)
        }
