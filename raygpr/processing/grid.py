"""The grid that every survey is resampled to, so that one model serves many antennas."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from raygpr.core.arrays import Array, beside, library, zeros
from raygpr.core.boxes import BOTTOM, LEFT, RIGHT, START, STOP, TOP
from raygpr.core.channel_layout import PROFILE_WIDTH_M, compute_strips_m
from raygpr.core.physics import COLUMN_M

SLICES_PER_PERIOD = 4
# Slices kept above the surface: the surface echo starts before its peak.
HEADROOM = SLICES_PER_PERIOD
# The search reaches the subgrade of any pavement, and deeper with a low frequency that penetrates.
_SEARCH_NS, _MIN_SEARCH_PERIODS, _MAX_SEARCH_PERIODS = 30.0, 12, 48


def count_slices(record_ns: float, period_ns: float) -> int:
    """Return how many slices are searched, in a record that lasts `record_ns` from time zero."""
    periods = np.clip(_SEARCH_NS / period_ns, _MIN_SEARCH_PERIODS, _MAX_SEARCH_PERIODS)
    return int(min(periods, record_ns / period_ns) * SLICES_PER_PERIOD)


@dataclass(frozen=True)
class Grid:
    """Columns run along the road and rows across it, from the left. Slice 0 is the surface."""

    # The centre of the first column, from the first trace.
    origin_m: float
    n_columns: int
    row_offsets_m: tuple[float, ...]
    period_ns: float
    n_slices: int
    # If not, each row is a profile.
    is_volume: bool = True

    @property
    def n_rows(self) -> int:
        return len(self.row_offsets_m)

    @property
    def slice_ns(self) -> float:
        return self.period_ns / SLICES_PER_PERIOD

    @property
    def pitch_m(self) -> float:
        return float(np.median(np.diff(self.row_offsets_m))) if self.n_rows > 1 else PROFILE_WIDTH_M

    @cached_property
    def row_strips_m(self) -> np.ndarray:
        """(row, 2): the left and right edges of the road that each row covers."""
        return compute_strips_m(self.row_offsets_m, is_volume=self.is_volume)

    @property
    def swath_m(self) -> tuple[float, float]:
        return float(self.row_strips_m[0, 0]), float(self.row_strips_m[-1, 1])

    def select_row(self, row: int) -> Grid:
        return replace(self, row_offsets_m=(self.row_offsets_m[row],), is_volume=False)

    def spread_rows(self, values: np.ndarray) -> np.ndarray:
        """Resample (row, ...) evenly across the swath for display, with 0 between profiles."""
        if self.is_volume or self.n_rows == 1:
            return values
        rows, is_inside = self._display_rows
        return (values[rows].T * is_inside).T

    @cached_property
    def _display_rows(self) -> tuple[np.ndarray, np.ndarray]:
        """For each evenly spaced cell across the swath: the next row, and whether it covers it."""
        left_m, right_m = self.swath_m
        count = max(round((right_m - left_m) / COLUMN_M), self.n_rows)
        centres_m = left_m + (np.arange(count) + 0.5) * (right_m - left_m) / count
        rows = np.searchsorted(self.row_strips_m[:, 1], centres_m)
        return rows, centres_m >= self.row_strips_m[rows, 0]

    def to_physical(self, bounds: np.ndarray) -> np.ndarray:
        """Box bounds in metres from the first trace, metres to the right, and nanoseconds."""
        out = np.empty(bounds.shape)
        along_m = self.origin_m + (bounds[:, [START, STOP]] - 0.5) * COLUMN_M
        out[:, [START, STOP]] = along_m.clip(self.origin_m)
        cells = bounds[:, [LEFT, RIGHT]].clip(0, self.n_rows)
        # A whole number is the left edge of one strip and the right edge of the one before it.
        rows = np.nan_to_num(np.c_[np.floor(cells[:, 0]), np.ceil(cells[:, 1]) - 1])
        rows = rows.astype(int).clip(0, self.n_rows - 1)
        lefts_m, rights_m = np.moveaxis(self.row_strips_m[rows], -1, 0)
        out[:, [LEFT, RIGHT]] = lefts_m + (cells - rows) * (rights_m - lefts_m)
        out[:, [TOP, BOTTOM]] = bounds[:, [TOP, BOTTOM]] * self.slice_ns
        return out

    def to_cells(self, physical: np.ndarray) -> np.ndarray:
        out = np.empty(physical.shape)
        out[:, [START, STOP]] = (physical[:, [START, STOP]] - self.origin_m) / COLUMN_M + 0.5
        row_edges = np.arange(self.n_rows + 1).repeat(2)[1:-1]
        out[:, [LEFT, RIGHT]] = np.interp(
            physical[:, [LEFT, RIGHT]], self.row_strips_m.ravel(), row_edges
        )
        out[:, [TOP, BOTTOM]] = physical[:, [TOP, BOTTOM]] / self.slice_ns
        return out


@dataclass(frozen=True)
class Slices:
    """A stretch of processed survey.

    `values` is (column, row, HEADROOM + slice): the echo over the clutter at its depth,
    compressed. It is 0 where `live` (column, row) is false. Only the inputs of the networks for
    arrays can be made from values on a device.
    """

    values: np.ndarray
    live: np.ndarray
    first_column: int
    grid: Grid
    # Why each cell is not live, as a `quality.Fault`. Without it, they are blank.
    faults: np.ndarray | None = field(default=None, kw_only=True)

    def cut(self, start: int, stop: int, depths: int | slice = slice(None)) -> np.ndarray:
        """The values of these columns of the survey, with zeros beyond the stretch."""
        values = self.values[..., depths]
        out = zeros(values, stop - start, *values.shape[1:])
        part = values[max(start - self.first_column, 0) : max(stop - self.first_column, 0)]
        skipped = max(self.first_column - start, 0)
        out[skipped : skipped + len(part)] = part
        return out

    def select_row(self, row: int) -> Slices:
        """Return one row as a single profile. It shares this one's memory."""
        rows = slice(row, row + 1)
        return Slices(
            self.values[:, rows],
            self.live[:, rows],
            self.first_column,
            self.grid.select_row(row),
            faults=None if self.faults is None else self.faults[:, rows],
        )

    def select_rows(self, rows: np.ndarray) -> Slices:
        """Return these rows side by side, as a narrower array of the same pitch would give them."""
        offsets_m = tuple((self.grid.pitch_m * np.arange(len(rows))).tolist())
        values = self.values[:, beside(self.values, rows)]
        return Slices(
            values,
            self.live[:, rows],
            self.first_column,
            replace(self.grid, row_offsets_m=offsets_m),
        )

    def bridged(self) -> Slices:
        """For the networks: a blank row between two live ones takes their mean.

        Otherwise a dead channel cuts each defect in two. The row stays not assessed.
        """
        gaps = np.nonzero(~self.live[:, 1:-1] & self.live[:, :-2] & self.live[:, 2:])
        if not len(gaps[0]):
            return self
        values, (column, left) = self.values * 1, (beside(self.values, one) for one in gaps)
        values[column, left + 1] = (values[column, left] + values[column, left + 2]) / 2
        return replace(self, values=values)

    def planes(self, start: int, stop: int) -> np.ndarray:
        """The slices that show something of these columns."""
        return np.arange(self.grid.n_slices)

    def tops(self, planes: np.ndarray) -> np.ndarray:
        """The top of what these slices show. An echo starts a slice or two before its peak."""
        return planes + (planes > 0)


def compress(over_clutter: Array) -> Array:
    """Linear for faint echoes and logarithmic for strong ones, so that neither is lost."""
    # It is arcsinh, which NumPy computes one number at a time unless there is AVX-512.
    xp, half = library(over_clutter), abs(over_clutter) * 0.5
    half += xp.sqrt(half * half + 1)
    return xp.copysign(xp.log(half), over_clutter)


def expand(values: np.ndarray) -> np.ndarray:
    return 2 * np.sinh(values)
