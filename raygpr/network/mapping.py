"""Stretches of road as lines on the Earth."""

import numpy as np

from raygpr.core.boxes import ranges
from raygpr.network.passes import Pass


def on_road(
    passes: list[Pass], chainage_m: np.ndarray, offset_m: np.ndarray | None = None
) -> np.ndarray:
    """Rows of latitude and longitude from the first of one road's passes that came by, or NaN."""
    degrees, order = np.full((len(chainage_m), 2), np.nan), np.argsort(chainage_m)
    rising_m = chainage_m[order]
    for one in passes:
        if one.entry.has_track:
            ends_m = np.sort(one.alignment.chainage_m[[0, -1]]) + np.array([-0.1, 0.1])
            own = order[slice(*np.searchsorted(rising_m, ends_m))]
            if len(own := own[np.isnan(degrees[own, 0])]):
                degrees[own] = one.locate(
                    chainage_m[own], None if offset_m is None else offset_m[own]
                )
    return degrees


def lines(
    passes: list[Pass],
    spans_m: np.ndarray,
    offsets_m: np.ndarray | None = None,
    *,
    step_m: float = 10.0,
) -> tuple[np.ndarray, np.ndarray]:
    """The known points of each stretch's line, in order: whose each is, and its degrees."""
    lengths_m = np.diff(spans_m, axis=1)[:, 0]
    counts = np.nan_to_num(np.ceil(lengths_m / step_m).clip(1) + 1).astype(int)
    owners, steps = ranges(0 * counts, counts)
    at_m = spans_m[owners, 0] + lengths_m[owners] * steps / (counts[owners] - 1)
    degrees = on_road(passes, at_m, None if offsets_m is None else offsets_m[owners])
    known = np.isfinite(degrees[:, 0])
    known &= np.bincount(owners, known, len(counts))[owners] > 1
    return owners[known], degrees[known]
