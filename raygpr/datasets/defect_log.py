"""A CSV of a survey's defects by chainage."""

import math
from dataclasses import dataclass
from functools import partial

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.datasets.items import Faults
from raygpr.formats.tables import CHAINAGES, Fields, Row, read_table

_FIELDS = Fields(
    kind="kind|class|label|(defect|distress)(_type)?|type",
    survey="survey|file(_?name)?",
    **CHAINAGES,
    left="offset_(min|left|from)",
    right="offset_(max|right|to)",
    top="depth(_top)?|top(_depth)?",
    bottom="depth_bottom|bottom(_depth)?",
    top_ns="time_top_ns",
    bottom_ns="time_bottom_ns",
)


@dataclass(frozen=True)
class Defect:
    """Lengths are metres. What the row leaves out is NaN."""

    label: str
    survey: str
    # As box bounds: start, left, end, right, top, bottom.
    extent_m: tuple[float, ...]
    times_ns: tuple[float, float]
    where: str


def read_log(file: File) -> list[Defect] | None:
    """None for a table of something else."""
    rows = read_table(file, _is_log)
    if rows is None:
        return None
    faults, defects = Faults(), []
    for row in rows:
        with faults.caught():
            defects.append(_defect(row))
    faults.check()
    return defects


def _is_log(header: list[str]) -> bool:
    found = _FIELDS.among(tuple(header))
    return "kind" in found and ("at" in found or {"start", "end"} <= found.keys())


def _defect(row: Row) -> Defect:
    text, number = partial(_FIELDS.text, row), partial(_FIELDS.number, row)

    def span(low: str, high: str) -> tuple[float, float]:
        first, second = number(low), number(high)
        return (second, first) if second < first else (first, second)

    start_m, end_m = span("start", "end") if text("start") else span("at", "at")
    if not text("kind") or math.isnan(start_m + end_m):
        raise DataError(f"{row.where}: it lacks a kind or a chainage; fill it in or remove the row")
    (left_m, right_m), depths_m = span("left", "right"), span("top", "bottom")
    extent_m = (start_m, left_m, end_m, right_m, *depths_m)
    return Defect(text("kind"), text("survey"), extent_m, span("top_ns", "bottom_ns"), row.where)
