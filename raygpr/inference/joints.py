"""Tell joints from cracks by their spacing. One alone can look like a crack; a row cannot."""

import re
from dataclasses import replace

import numpy as np

from raygpr.core.boxes import LEFT, RIGHT, START, STOP, TOP, Boxes
from raygpr.core.physics import COLUMN_M
from raygpr.core.structure import parse_layers

# The lengths of concrete slabs, and how exactly their joints are sawn and located.
_SLAB_COLUMNS = np.arange(3.0, 7.0, 0.01) / COLUMN_M
_SLACK_COLUMNS = 0.12 / COLUMN_M
_LONGEST_COLUMNS = 1.0 / COLUMN_M
# The slabs on each side that are looked at, and how many of their joints make a row.
_STEPS = np.array([-4, -3, -2, -1, 1, 2, 3, 4])
_LEAST_IN_ROW = 4
# An open joint echoes as a crack does. Cracks lie close by chance, so their row must be fuller.
_LEAST_CRACKS_IN_ROW, _LEAST_WIDTH_SHARE, _LEAST_LINE = 7, 0.7, 0.2
# One line sees too little of a joint to tell it from a crack, so less evidence must do.
_LEAST_EVIDENCE, _LEAST_ON_LINE = 0.12, 0.04
# The odds of a joint are multiplied by these, in a row and out of one.
_IN_ROW, _ALONE = 100.0, 0.1
_OVERLAY_NAME = re.compile(r"(?i)asphalt|bitum|overlay|surfac|wearing|binder|沥青|\b(hma|sma|ac)\b")
# A top above this fraction of the overlay's thickness is in it, despite the error of the pick.
_OVERLAY_FRACTION = 0.5
# Without stated layers, the joints around a line must lie this many slices deep to show an overlay.
_MIN_MEASURED_SLICES, _NEIGHBOUR_COLUMNS, _SURFACE_SLICES = 2.5, 30 / COLUMN_M, 1.0


def get_overlay_thickness_m(layers: str | None) -> float | None:
    """Return the thickness of the asphalt on top of `layers`: 0 for none, None if not stated."""
    if not layers:
        return None
    thickness_m = 0.0
    for name, bottom_m in parse_layers(layers):
        if not _OVERLAY_NAME.search(name):
            break
        thickness_m = bottom_m
    return thickness_m if np.isfinite(thickness_m) else None


def relabel_reflection_cracks(
    boxes: Boxes, kinds: tuple[str, ...], overlay_slices: float | None
) -> Boxes:
    """Turn each joint whose top lies in an overlay into a crack.

    If `overlay_slices` is None, the tops of the neighbouring joints measure the overlay.
    """
    if not {"joint", "crack"} <= set(kinds):
        return boxes
    joint, crack = kinds.index("joint"), kinds.index("crack")
    indices = np.flatnonzero(boxes.probabilities.argmax(axis=1) == joint)
    starts, tops = boxes.bounds[indices, START], boxes.bounds[indices, TOP]
    is_risen = tops < _OVERLAY_FRACTION * (overlay_slices or 0) - 1e-9
    if overlay_slices is None:
        for index in np.flatnonzero(tops < _SURFACE_SLICES):
            near = tops[np.abs(starts - starts[index]) < _NEIGHBOUR_COLUMNS]
            buried_count = np.count_nonzero(near >= _MIN_MEASURED_SLICES)
            is_risen[index] = buried_count >= max(_LEAST_IN_ROW, len(near) / 2)
    probabilities, risen = boxes.probabilities.copy(), indices[is_risen]
    probabilities[risen, crack] += probabilities[risen, joint]
    probabilities[risen, joint] = 0
    return replace(boxes, probabilities=probabilities)


def weigh_joints(
    boxes: Boxes, kinds: tuple[str, ...], *, n_columns: int, on_line: bool = False
) -> Boxes:
    """Revise each box's probability of being a joint. A short survey shows no row, and is left."""
    if "joint" not in kinds or n_columns < len(_STEPS) * _SLAB_COLUMNS[-1]:
        return boxes
    joint = kinds.index("joint")
    centres = boxes.bounds[:, [START, STOP]].mean(axis=1)
    thin = boxes.bounds[:, STOP] - boxes.bounds[:, START] < _LONGEST_COLUMNS
    least = _LEAST_ON_LINE if on_line else _LEAST_EVIDENCE
    probabilities = boxes.probabilities.copy()
    if "crack" in kinds and thin.any():
        crack, widths = kinds.index("crack"), boxes.bounds[:, RIGHT] - boxes.bounds[:, LEFT]
        lines = thin & (boxes.scores * probabilities[:, [crack, joint]].sum(axis=1) > _LEAST_LINE)
        lines &= widths >= _LEAST_WIDTH_SHARE * widths.max(where=lines, initial=0)
        sawn = np.flatnonzero(lines)[_in_full_rows(centres[lines])]
        probabilities[sawn, joint] += probabilities[sawn, crack]
        probabilities[sawn, crack] = 0
    marks = _marks(centres[thin & (boxes.scores * probabilities[:, joint] > least)])
    odds = np.ones(probabilities.shape)
    odds[:, joint] = _ALONE
    for k in np.flatnonzero(thin):
        marked = _is_near(marks, centres[k] + _SLAB_COLUMNS[:, None] * _STEPS)
        # A crack in the middle of a slab lines up with joints too, but only at the odd steps.
        if ((marked.sum(axis=1) >= _LEAST_IN_ROW) & marked[:, _STEPS % 2 == 0].any(axis=1)).any():
            odds[k, joint] = _IN_ROW
    odds *= probabilities
    return replace(boxes, probabilities=odds / odds.sum(axis=1, keepdims=True))


def _in_full_rows(centres: np.ndarray) -> np.ndarray:
    marks, places = _marks(centres), [np.empty(0)]
    for centre in centres:
        rows = centre + _SLAB_COLUMNS[:, None] * _STEPS
        counts = _is_near(marks, rows).sum(axis=1)
        if counts.max() >= _LEAST_CRACKS_IN_ROW:
            best = np.flatnonzero(counts == counts.max())
            places += [rows[best[len(best) // 2]], np.array([centre])]
    return _is_near(_marks(np.concatenate(places)), centres)


def _marks(centres: np.ndarray) -> np.ndarray:
    return np.r_[np.sort(centres), np.inf]


def _is_near(marks: np.ndarray, places: np.ndarray) -> np.ndarray:
    return marks[np.searchsorted(marks, places - _SLACK_COLUMNS)] < places + _SLACK_COLUMNS
