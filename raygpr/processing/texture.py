"""What a stretch of road looks like in general. It tells road that a model never met."""

import numpy as np

from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD, Slices, expand
from raygpr.processing.tiles import TILE_STEP

# For each measure, what it means to be below the training roads' range, and above it.
TRAITS = {
    "clutter": ("its clutter is fainter", "its clutter is stronger"),
    "bursts": ("its clutter is more even", "its clutter is more patchy"),
    "along": ("its traces alternate more", "its traces are more alike along the road"),
    "across": ("its channels agree less", "its channels are more alike"),
    "ringing": ("its echoes ring less", "its echoes ring longer"),
    "tilt": ("its echoes slope less", "its echoes slope one way more"),
    "repeats": ("its clutter repeats less", "its clutter repeats more along the road"),
}
Ranges = dict[str, tuple[float, float]]
# The median over this many tiles ignores what a defect does to one of them.
_SMOOTHING_TILES = 5
_LEAST_COLUMNS = 16
_DEPTHS = slice(HEADROOM, HEADROOM + 10 * SLICES_PER_PERIOD)
_ROWS, _MOST_LAG = 8, 40
_QUANTILES = np.array([0.25, 0.5, 0.9])


def texture(slices: Slices, calibration: Calibration, columns: range) -> np.ndarray:
    """One number for each of `TRAITS`. NaN where too little of the road was recorded."""
    own = slice(columns.start - slices.first_column, columns.stop - slices.first_column)
    rows = np.flatnonzero(slices.live[own].mean(axis=0) > 0.9)[:_ROWS]
    if len(columns) < _LEAST_COLUMNS or not len(rows):
        return np.full(len(TRAITS), np.nan)
    # (depth, row, column), so that sums run along long lines.
    values = np.ascontiguousarray(slices.values[own, :, _DEPTHS][:, rows].T)
    sizes = np.sort(np.abs(values[..., ::3]), axis=None)
    low, usual, high = expand(sizes[(_QUANTILES * len(sizes)).astype(int)]) + 1e-3
    # Clipped, so that no strong echo outweighs the rest.
    values = values.clip(-usual, usual)
    power = np.vdot(values, values) + 1e-9

    def alike(first: np.ndarray, second: np.ndarray) -> float:
        return float(np.vecdot(first, second).sum() / power)

    spectrum = np.square(np.abs(np.fft.rfft(values[:, :2], 2 * len(columns)))).sum((0, 1))
    along = np.fft.irfft(spectrum)[: min(_MOST_LAG, len(columns) // 2)]
    along /= along[0] + 1e-9
    lags = range(2 * SLICES_PER_PERIOD - 1, min(3 * SLICES_PER_PERIOD, len(values)))
    dipping, rising = values[1:, :, 1:], values[:-1, :, 1:]
    return np.array(
        [
            np.log10(usual * np.median(calibration.clutter[_DEPTHS])),
            np.log10(high / low),
            along[1],
            alike(values[:, 1:], values[:, :-1]) if len(rows) > 1 else np.nan,
            max((abs(alike(values[k:], values[:-k])) for k in lags), default=np.nan),
            abs(alike(dipping, values[:-1, :, :-1]) - alike(rising, values[1:, :, :-1])),
            (along - np.minimum.accumulate(along)).max(),
        ]
    )


def textures(slices: Slices, calibration: Calibration) -> np.ndarray:
    """Of a whole stretch, as `oddities` will judge them."""
    start, stop = slices.first_column, slices.first_column + len(slices.values)
    tiles = (range(at, min(at + TILE_STEP, stop)) for at in range(start, stop, TILE_STEP))
    return _smoothed(np.array([texture(slices, calibration, tile) for tile in tiles]))


def _smoothed(textures: np.ndarray) -> np.ndarray:
    """Of a survey's tiles, as (tile, trait)."""
    width = min(_SMOOTHING_TILES, len(textures))
    runs = np.lib.stride_tricks.sliding_window_view(textures, width, axis=0)
    medians = np.ma.median(np.ma.masked_invalid(runs), axis=2).filled(np.nan)
    return medians[(np.arange(len(textures)) - width // 2).clip(0, len(medians) - 1)]


def spanned(textures: np.ndarray, known: Ranges | None = None) -> Ranges:
    """The ranges that hold these tiles, and all that was `known`, with a little to spare."""
    ranges = dict(known or {})
    for name, values in zip(TRAITS, textures.T, strict=True):
        if len(values := values[np.isfinite(values)]):
            spare = 0.02 * np.ptp(ranges.get(name, values))
            low, high = ranges.get(name, (np.inf, -np.inf))
            ends = min(low, values.min() - spare), max(high, values.max() + spare)
            ranges[name] = round(float(ends[0]), 3), round(float(ends[1]), 3)
    return ranges


def oddities(textures: np.ndarray, familiar: Ranges) -> list[str | None]:
    """For each of a survey's tiles, the way in which it lies furthest outside the ranges."""
    low, high = np.array([familiar.get(name, (np.nan, np.nan)) for name in TRAITS]).T
    values = _smoothed(textures)
    beyond = np.nan_to_num(np.stack([low - values, values - high], axis=2) / (high - low)[:, None])
    words = np.ravel(list(TRAITS.values()))
    return [str(words[tile.argmax()]) if tile.max() > 0 else None for tile in beyond]
