"""Chainage ranges, in which one end may omit the kilometre or the unit that the other states."""

import re
from unicodedata import normalize

from raygpr.core.places import UNITS_M, AmbiguousChainageError, WrittenChainage

# Units under a foot are left out, so that "in" can begin a reason.
_UNIT = "|".join(name for name, unit_m in UNITS_M.items() if unit_m > 0.1)
_PREFIX = r"(?:[a-z]{1,3}|mile|milepost|station|chainage)\.? ?"
_ENDPOINT = rf"(?:{_PREFIX}|\+)?\d+(?: ?\+ ?\d+)?(?:[.,]\d+)*(?: ?(?:{_UNIT})\b)?"
_SEPARATOR = r"to|[-~\u2013\u2014\u81f3]|\.\."
_RANGE = re.compile(
    rf"(?:from )?({_ENDPOINT})\s*(?:{_SEPARATOR})\s*({_ENDPOINT})(?:[\s:,(]+(.*?)\)?)?",
    re.IGNORECASE,
)
_SECOND_RANGE = re.compile(r"\d\s*(?:to|[-~\u2013])\s*(?:K|km ?|MP ?)?\d+[+.]?\d", re.IGNORECASE)
_SYNTAX_ADVICE = 'write it as "K12+400 to K12+520 bridge", with ; between ranges'
_FULL_FORM_ADVICE = 'write both ends in full, as "K12+950 to K13+050" or "12.35 km to 12.36 km"'
# An inferred unit that gives a longer range than this is checked against the other readings.
_LONG_RANGE_M = 10_000


def check_range_syntax(text: str) -> None:
    """Raise `ValueError` unless `text` has two numbers with a range separator between them."""
    if not re.search(rf"\d\D*?(?:{_SEPARATOR})\D*\d", normalize("NFKC", text), re.IGNORECASE):
        raise ValueError(_SYNTAX_ADVICE)


def parse_range(
    text: str, unit_m: float | None = None, station_unit_m: float | None = None
) -> tuple[float, float, str]:
    """Parse "START to END REASON" into two chainages in metres and the reason."""
    match = _RANGE.fullmatch(normalize("NFKC", text).strip())
    if not match or _SECOND_RANGE.search(match[3] or ""):
        raise ValueError(_SYNTAX_ADVICE)
    if re.match(r"\d{4,} \d{1,3} \d{3}\b", " ".join(match.groups(""))):
        raise ValueError("write its numbers with no space between the thousands")
    # Three digits after a comma are thousands of metres or feet, and decimals of longer units.
    has_long_unit = (unit_m or 1) > 1 or re.search(r"km|mi|mp|slk|\+", match[1] + match[2], re.I)
    start, end = (
        (number if has_long_unit else re.sub(r",(?=\d{3}(?!\d))", "", number)).replace(",", ".")
        for number in (match[1], match[2])
    )
    check_bare_range(start, end, unit_m)
    return *resolve_range(start, end, unit_m, station_unit_m), match[3] or ""


def check_bare_range(start_text: str, end_text: str, unit_m: float | None) -> None:
    """Raise if two bare numbers are implausible as the ends of an excluded range in metres."""
    try:
        start, end = float(start_text), float(end_text)
    except ValueError:
        return
    if unit_m is None and 0 < abs(end - start) < 1:
        raise AmbiguousChainageError(
            'the range is under 1 m long, so its unit may be km or miles; state it, as "12.35 km"'
        )
    if start >= 1000 and start % 1000 < end < min(1000, start / 2):
        raise AmbiguousChainageError(
            f"{end_text} may be a chainage or the last digits of one; "
            "write both ends in full, the lower one first"
        )


def resolve_range(
    start_text: str, end_text: str, unit_m: float | None = None, station_unit_m: float | None = None
) -> tuple[float, float]:
    """Return both ends in metres. `unit_m` is the unit of bare numbers, where a heading has one."""
    if stated := re.search(r"^sta|(ft|feet|m)$", f"{start_text} {end_text}", re.IGNORECASE):
        station_unit_m = UNITS_M[stated[1].lower()] if stated[1] else station_unit_m
        station_unit_m = station_unit_m or UNITS_M["ft"]
    start = WrittenChainage.from_text(start_text, station_unit_m)
    end = WrittenChainage.from_text(end_text, station_unit_m)
    if start.is_kilometre_post and not end.is_kilometre_post and start.value >= 1000:
        return start.value, _resolve_after_post(start.value, end, end_text, unit_m)
    if end.is_kilometre_post and not start.is_kilometre_post and end.value >= 1000:
        if start.unit_m is None and 0 < start.to_metres(unit_m) < 1000 and unit_m is None:
            raise AmbiguousChainageError(f"{start_text} has no kilometre; {_FULL_FORM_ADVICE}")
    elif "+" in start_text and not start.is_kilometre_post and "+" not in end_text[1:]:
        if end.to_metres(start.unit_m) < start.to_metres():
            raise AmbiguousChainageError(f"{end_text} has no station; {_FULL_FORM_ADVICE}")
        return start.to_metres(), end.to_metres(start.unit_m)
    elif unit_m is None and start.unit_m is None and end.unit_m:
        return _share_unit(start.value, end), end.to_metres()
    elif unit_m is None and end.unit_m is None and start.unit_m:
        return start.to_metres(), _share_unit(end.value, start)
    return start.to_metres(unit_m), end.to_metres(unit_m)


def _resolve_after_post(
    post_m: float, end: WrittenChainage, end_text: str, unit_m: float | None
) -> float:
    absolute_m = end.to_metres(unit_m)
    is_in_metres = (end.unit_m or unit_m or 1) == 1
    may_be_short = is_in_metres or (not end.unit_m and abs(absolute_m - post_m) > _LONG_RANGE_M)
    if may_be_short and re.match(r"\+?\d{3}(?!\d)", end_text):
        if end.value >= post_m % 1000:
            return post_m // 1000 * 1000 + end.value
    elif absolute_m >= 1000 or not absolute_m or not is_in_metres:
        return absolute_m
    raise AmbiguousChainageError(f"the kilometre of {end_text} is unclear; {_FULL_FORM_ADVICE}")


def _share_unit(value: float, other: WrittenChainage) -> float:
    """Convert a bare `value` to metres by the unit of the other end."""
    other_m, shared_m = other.to_metres(), WrittenChainage(value).to_metres(other.unit_m)
    length_m = abs(shared_m - other_m)
    if length_m <= _LONG_RANGE_M or (other.unit_m or 1) <= 1:
        return shared_m
    if value >= 1000 and abs(value - other_m) < length_m:
        return value
    # In "km 12.35-36" it may be decimals, and in "50 to 1.2 km" metres.
    if value > other.value and value.is_integer() and not other.value.is_integer():
        raise AmbiguousChainageError(f"the unit of {value:g} is unclear; {_FULL_FORM_ADVICE}")
    return shared_m
