"""All roads end to end on one line, with each survey's drift taken out."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
import pyarrow as pa
from pyarrow import compute

from raygpr.network.drift import MOST_DRIFT_M, NO_DRIFT, Marks, measure_drift
from raygpr.network.passes import Pass
from raygpr.network.spans import boxes_of, greatest, hulls, overlapping, shared

_MAX_REFERENCE_COUNT = 3
_ALONG = np.array([1, 0, 1, 0])


@dataclass(frozen=True)
class Rows:
    """A table, each row's survey, and its box on the line."""

    table: pa.Table
    survey: np.ndarray
    boxes: np.ndarray

    @staticmethod
    def of(tables: list[pa.Table], schema: pa.Schema) -> Rows:
        table = pa.concat_tables([schema.empty_table(), *tables]).combine_chunks()
        survey = np.repeat(np.arange(len(tables)), [len(one) for one in tables]).astype(int)
        return Rows(table, survey, boxes_of(table))

    def own(self, survey: int) -> np.ndarray:
        return np.arange(*np.searchsorted(self.survey, (survey, survey + 1)))

    @property
    def marks(self) -> Marks:
        kinds = compute.index_in(self.table["kind"], self.table["kind"].unique()).to_numpy()
        return Marks(self.boxes, self.table["time_top_ns"].to_numpy(), kinds)


@dataclass(frozen=True)
class Layout:
    findings: Rows
    faint: Rows
    coverage: Rows
    # For each survey: its day, and the latest day of its road. Undated ones have that day.
    days: np.ndarray
    last_days: np.ndarray
    # For each survey, or NaN if it is unknown.
    centres_mhz: np.ndarray
    notes: list[str]


def lay_out(
    passes: list[Pass], road_of: np.ndarray, shifts_m: np.ndarray, tables: tuple[Rows, Rows, Rows]
) -> Layout:
    """`tables` are the findings, the faint ones and the assessed coverage, as measured."""
    findings, faint, coverage = (replace(rows, boxes=rows.boxes.copy()) for rows in tables)
    days = np.array([one.date.toordinal() if one.date else 0 for one in passes], float)
    last_days = greatest(road_of, days, len(passes))[road_of]
    spans_m = hulls(coverage.survey, coverage.boxes, len(passes))[:, 0::2]
    spans_m[~np.isfinite(spans_m).all(axis=1)] = np.nan
    # Each road, and each survey that lines up with no other, gets a stretch of its own.
    room_m = 2 * np.abs(np.nan_to_num(spans_m)).max(initial=0) + 10 * MOST_DRIFT_M
    room_m += 2 * np.abs(shifts_m).max(initial=0)
    starts_m, days_or_last = road_of * room_m + shifts_m, np.where(days, days, last_days)
    spans_m += starts_m[:, None]
    for rows in (findings, faint, coverage):
        rows.boxes[:] += starts_m[rows.survey, None] * _ALONG

    rank = np.argsort(np.argsort(days_or_last, kind="stable"))
    later, earlier = overlapping(spans_m, spans_m)
    neighbours = defaultdict(list)
    for one, other in zip(later.tolist(), earlier.tolist(), strict=True):
        if rank[other] < rank[one]:
            neighbours[one].append(other)
    marks, notes = findings.marks, []
    for k in sorted(neighbours, key=lambda k: rank[k]):
        others = _select_references(sorted(neighbours[k], key=lambda k: -rank[k]), spans_m)
        own, theirs = findings.own(k), [findings.own(other) for other in others]
        drift = measure_drift(
            marks[own],
            marks[np.concatenate(theirs)],
            _n_comparable(findings, coverage, k, others[0]),
        )
        if drift is None:
            drift = replace(NO_DRIFT, along_m=np.array([(len(passes) + k) * room_m]))
            notes.append(
                f"{passes[k].entry.source}: its findings do not line up with those of "
                f"{passes[others[0]].entry.source}, so the two are not compared; "
                "check their lanes and chainages"
            )
        for rows in (findings, faint, coverage):
            rows.boxes[rows.own(k)] = drift.moved(rows.boxes[rows.own(k)])
    if n_undated := sum(not days[k] for k in {*neighbours, *chain(*neighbours.values())}):
        notes.append(
            f"{n_undated:,} surveys share road and have no date, so no change is shown for them"
        )
    centres_mhz = np.array([one.entry.centre_mhz for one in passes], float)
    return Layout(findings, faint, coverage, days_or_last, last_days, centres_mhz, notes)


def _select_references(surveys: list[int], spans_m: np.ndarray) -> list[int]:
    """Drop each survey that several before it in `surveys` span, so that the cost stays linear."""
    selected: list[int] = []
    remaining = np.array(surveys)
    counts = np.zeros(len(remaining), int)
    while len(remaining):
        selected.append(int(remaining[0]))
        start_m, end_m = spans_m[remaining[0]] + (-MOST_DRIFT_M, MOST_DRIFT_M)
        counts += (spans_m[remaining, 0] >= start_m) & (spans_m[remaining, 1] <= end_m)
        keep_mask = (counts < _MAX_REFERENCE_COUNT) & (remaining != remaining[0])
        remaining, counts = remaining[keep_mask], counts[keep_mask]
    return selected


def _n_comparable(findings: Rows, coverage: Rows, one: int, other: int) -> int:
    """The fewer of two surveys' counts of findings on road that the other assessed."""

    def count(finder: int, assessor: int) -> int:
        boxes, patches = (
            findings.boxes[findings.own(finder)],
            coverage.boxes[coverage.own(assessor)],
        )
        found, patch = overlapping(boxes[:, 0::2], patches[:, 0::2])
        return len(set(found[shared(boxes[found], patches[patch])[:, 1] > 0].tolist()))

    return min(count(one, other), count(other, one))
