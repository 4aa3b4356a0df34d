"""Decide which boxes on different profiles show the same object."""

from dataclasses import dataclass

import numpy as np

from raygpr.core.boxes import LEFT, START, STOP, TOP, Boxes, shared_length
from raygpr.core.physics import COLUMN_M
from raygpr.inference.detector import SAME_DEPTH, are_akin

# About a lane. Further apart, two boxes at one chainage are two objects.
_MAX_DISTANCE_M = 4.0
# These cross the road, perhaps at a skew, and a profile between two others may miss them.
_LINEAR_KINDS = ("crack", "joint", "pipe", "rebar")
_MAX_SKEW_M = 0.75
MAX_SKEW_COLUMNS = _MAX_SKEW_M / COLUMN_M


@dataclass(frozen=True)
class ProfileLayout:
    offsets_m: np.ndarray
    # The columns at which any row's state changes, and which (change, row) were searched.
    change_columns: np.ndarray
    is_searched: np.ndarray

    def count_searched_rows(
        self, columns: np.ndarray, left_rows: np.ndarray, right_rows: np.ndarray
    ) -> np.ndarray:
        """Count the rows strictly between each pair that were searched at its column."""
        changes = (np.searchsorted(self.change_columns, columns, "right") - 1).clip(0)
        totals = self.is_searched.cumsum(axis=1)
        return totals[changes, right_rows - 1] - totals[changes, left_rows]


def match_across_profiles(
    boxes: Boxes, pairs: np.ndarray, kinds: tuple[str, ...], layout: ProfileLayout
) -> np.ndarray:
    """Return those of `pairs` (2, pair) that are one object. Each box is one row wide."""
    rows = boxes.bounds[:, LEFT].astype(int)
    pairs = np.take_along_axis(pairs, rows[pairs].argsort(axis=0), axis=0)
    distances_m = np.diff(layout.offsets_m[rows[pairs]], axis=0)[0]
    is_candidate = (rows[pairs[0]] != rows[pairs[1]]) & (distances_m <= _MAX_DISTANCE_M)
    pairs, distances_m = pairs[:, is_candidate], distances_m[is_candidate]
    left, right = boxes[pairs[0]], boxes[pairs[1]]

    lengths = boxes.bounds[:, STOP] - boxes.bounds[:, START]
    shorter, longer = np.sort(lengths[pairs], axis=0)
    overlaps = shared_length(left.bounds, right.bounds, START, STOP)
    centres = boxes.bounds[:, [START, STOP]].mean(axis=1)
    skipped_counts = layout.count_searched_rows(centres[pairs[0]], *rows[pairs])
    is_similar = are_akin(left.probabilities, right.probabilities)
    is_level = np.abs(left.bounds[:, TOP] - right.bounds[:, TOP]) < SAME_DEPTH

    # A profile that missed it lies between them only if it is about as wide as it is long.
    is_contiguous = (skipped_counts == 0) | (distances_m <= shorter * COLUMN_M)
    # A profile gives one class and one top a trace, and either may be wrong at an object's edge.
    is_nested = overlaps > 0.75 * shorter
    is_same_object = is_contiguous & (
        ((overlaps > 0) & is_similar & is_level)
        | (is_nested & (longer < 2 * shorter) & (is_similar | is_level))
        | (is_nested & (longer < 4 * shorter) & is_level)
    )

    is_linear = (boxes.probabilities @ np.isin(kinds, _LINEAR_KINDS) > 0.5)[pairs].all(axis=0)
    max_skew_columns = np.minimum(distances_m / COLUMN_M, MAX_SKEW_COLUMNS)
    is_linear &= is_level & (is_similar | (overlaps > 0)) & (-overlaps <= max_skew_columns)
    skews = np.abs(np.diff(centres[pairs[:, is_linear]], axis=0)[0])
    is_linear[is_linear] = _are_mutually_nearest(pairs[:, is_linear], rows, skews)
    return pairs[:, is_same_object | is_linear]


def _are_mutually_nearest(pairs: np.ndarray, rows: np.ndarray, skews: np.ndarray) -> np.ndarray:
    """Keep each box's nearest partner on each other row, so that parallel cracks stay apart."""
    order, is_nearest = np.argsort(skews, kind="stable"), np.zeros(pairs.shape, bool)
    for side, (indices, partners) in enumerate((pairs, pairs[::-1])):
        keys = np.c_[indices, rows[partners]][order]
        is_nearest[side, order[np.unique(keys, axis=0, return_index=True)[1]]] = True
    return is_nearest.all(axis=0)
