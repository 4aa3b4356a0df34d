"""Arithmetic on many stretches at once. Each array of them is (stretch, 2)."""

import numpy as np
import pyarrow as pa

from raygpr.core.boxes import ranges

BOX_COLUMNS = ("chainage_start_m", "offset_min_m", "chainage_end_m", "offset_max_m")


def numbers(table: pa.Table, *names: str) -> np.ndarray:
    """(row, name), with NaN for null."""
    return np.stack([table[name].to_numpy() for name in names], axis=1).astype(float)


def boxes_of(table: pa.Table) -> np.ndarray:
    """Start, left, stop and right."""
    return numbers(table, *BOX_COLUMNS)


def spans_of(table: pa.Table) -> np.ndarray:
    return numbers(table, *BOX_COLUMNS[::2])


def overlapping(a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pair that touches, as its places in `a` and `b`. NaN touches nothing."""

    def starting_within(
        outer: np.ndarray, inner: np.ndarray, *, at_start: bool
    ) -> tuple[np.ndarray, np.ndarray]:
        order = np.argsort(inner[:, 0])[: np.isfinite(inner[:, 0]).sum()]
        starts = inner[order, 0]
        firsts = np.searchsorted(starts, outer[:, 0], "left" if at_start else "right")
        stops = np.searchsorted(starts, outer[:, 1], "right") * np.isfinite(outer[:, 1])
        owners, places = ranges(firsts, stops)
        return owners, order[places]

    one, other = starting_within(a, b, at_start=True), starting_within(b, a, at_start=False)
    return np.r_[one[0], other[1]], np.r_[one[1], other[0]]


def shared(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """For boxes: the lengths along and across that they share. Negative for a gap."""
    return np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])


def sizes(boxes: np.ndarray) -> np.ndarray:
    return boxes[..., 2:] - boxes[..., :2]


def union(spans: np.ndarray) -> np.ndarray:
    """Without those that have no ends."""
    if not len(spans := spans[np.isfinite(spans).all(axis=1)]):
        return spans
    starts, stops = spans[np.argsort(spans[:, 0])].T
    reached = np.maximum.accumulate(stops)
    is_first = np.r_[True, starts[1:] > reached[:-1]]
    return np.c_[starts[is_first], reached[np.r_[is_first[1:], True]]]


def greatest(groups: np.ndarray, values: np.ndarray, n_groups: int) -> np.ndarray:
    """Of each group; minus infinity for an empty one."""
    found = np.full((n_groups, *values.shape[1:]), -np.inf)
    np.fmax.at(found, groups, values)
    return found


def hulls(groups: np.ndarray, boxes: np.ndarray, n_groups: int) -> np.ndarray:
    outward = np.array([-1, -1, 1, 1])
    return greatest(groups, boxes * outward, n_groups) * outward
