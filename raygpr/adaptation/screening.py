"""Mark what may already be in a user's road, so that it is not learnt as sound."""

from dataclasses import replace

import numpy as np
import pyarrow as pa

from raygpr.adaptation.pieces import Piece
from raygpr.core.boxes import BOTTOM, START, STOP, TOP, plan_area
from raygpr.core.kinds import DOUBTFUL, KINDS, UNKNOWN
from raygpr.core.physics import COLUMN_M
from raygpr.datasets.strips import in_cells
from raygpr.processing.grid import SLICES_PER_PERIOD

# The least score of a suspect. It is far below that of a finding.
SUSPECT = 0.3
_SURE = 0.9
# Weak suspects that are commoner than this are the site's clutter, which is there to be learnt.
_WEAK_PER_KM, _WEAK_ANYWHERE = 40, 2
# No road is this damaged all over. Beyond it, the least likely suspects are the site's clutter.
_MOST_SHARE = 0.4
_MARGIN = np.array([-2, -0.5, 2, 0.5, 0, 0])


def screened(piece: Piece, suspects: pa.Table, least_listed: float) -> Piece:
    """Steel and pipes that are beyond doubt keep their kind. All else is neither sound nor not.

    `least_listed` is the confidence at which `score` would list a suspect.
    """
    road, grid = piece.road, piece.road.slices.grid
    suspects = suspects.sort_by([("confidence", "descending")])
    is_weak = (suspects["confidence"].to_numpy() < least_listed) & (
        suspects["kind"].to_numpy() != UNKNOWN
    )
    n_spared = _WEAK_PER_KM * piece.n_columns * COLUMN_M / 1000 + _WEAK_ANYWHERE
    suspects = suspects.filter(~is_weak | (is_weak.cumsum() <= n_spared))
    bounds = in_cells(suspects, grid)
    is_long = bounds[:, STOP] - bounds[:, START] > grid.n_columns / 2
    surely = suspects["confidence"].to_numpy() * suspects["kind_probability"].to_numpy() >= _SURE
    # Left out, a mat of steel would leave no road to learn from.
    is_alike = ~suspects["is_distress"].to_numpy()
    is_built = is_alike & (surely | (is_long & (suspects["confidence"].to_numpy() >= least_listed)))
    kinds = suspects["kind"].to_pylist()
    labels = np.array(
        [KINDS.index(k) if b else DOUBTFUL for k, b in zip(kinds, is_built, strict=True)], int
    )
    bounds[~is_built] += _MARGIN
    is_doubtful = ~is_built & ~(is_alike & is_long)
    before = np.cumsum(area := plan_area(bounds) * is_doubtful) - area
    kept = is_built | (is_doubtful & (before < _MOST_SHARE * grid.n_columns * grid.n_rows))
    ends = np.maximum(bounds[:, BOTTOM], bounds[:, TOP] + SLICES_PER_PERIOD)
    return replace(
        piece, road=replace(road, bounds=bounds[kept], labels=labels[kept], echo_ends=ends[kept])
    )
