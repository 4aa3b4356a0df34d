"""Dates as people and spreadsheets write them."""

import datetime
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

_TIME = r"\.?(?:[T ]+\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)[日일]?{_TIME}")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{{4}}|\d\d){_TIME}")
_SPELT = ("%Y%m%d", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y", "%d-%b-%Y", "%d-%b-%y")
_YEAR_FIRST_SPELT = re.compile(rf"(\d{{4}}-[A-Za-z]{{3}}-\d\d?){_TIME}")


@dataclass(frozen=True)
class FileDate:
    """A date as the file at `url` records it, from a GNSS receiver or an instrument's clock."""

    url: str
    text: str
    is_gnss: bool = False
    # None where the format does not fix the order of day and month.
    day_first: bool | None = None


def is_future(date: datetime.date) -> bool:
    """Return whether `date` has not begun in any time zone."""
    return date > datetime.date.today() + datetime.timedelta(days=1)


def is_day_first(texts: Iterable[str]) -> bool | None:
    """The order of a column of dates, if some of them show it and none contradicts it."""
    found = filter(None, (_YEAR_LAST.fullmatch(text.strip()) for text in texts))
    orders = {int(one[1]) > 12 for one in found if max(int(one[1]), int(one[3])) > 12}
    return orders.pop() if len(orders) == 1 else None


def parse_date(text: str, day_first: bool | None = None) -> datetime.date:
    text = text.strip()
    if parts := _YEAR_FIRST.fullmatch(text):
        return datetime.date(*map(int, parts.groups()))
    if (parts := _YEAR_LAST.fullmatch(text)) and (len(parts[4]) == 4 or parts[2] != "-"):
        first, second = int(parts[1]), int(parts[3])
        if max(first, second) > 12 or first == second:
            day_first = first > 12
        elif parts[2] == ".":  # wherever dates have points, the day comes first
            day_first = True
        elif day_first is None:
            raise ValueError("day and month could be either way round; write it as YYYY-MM-DD")
        day, month = (first, second) if day_first else (second, first)
        return datetime.date(int(parts[4]) + 2000 * (len(parts[4]) == 2), month, day)
    if parts := _YEAR_FIRST_SPELT.fullmatch(text):
        with suppress(ValueError):
            return datetime.datetime.strptime(parts[1], "%Y-%b-%d").date()
    if re.fullmatch(r"[3-6]\d{4}", text):  # a spreadsheet's count of days
        return datetime.date(1899, 12, 30) + datetime.timedelta(int(text))
    for spelling in _SPELT:
        with suppress(ValueError):
            return datetime.datetime.strptime(text, spelling).date()
    raise ValueError("write it as YYYY-MM-DD")
