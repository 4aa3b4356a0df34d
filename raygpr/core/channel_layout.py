"""Whether a survey's channels form a volume, and the strip of road that each one covers."""

from collections.abc import Sequence

import numpy as np

# What the default models support.
VOLUME_CHANNEL_COUNT = (4, 40)
VOLUME_CHANNEL_SPACING_M = (0.035, 0.21)
# About an antenna's footprint.
PROFILE_WIDTH_M = 0.1


def get_channel_gaps_m(offsets_m: Sequence[float]) -> np.ndarray:
    """Return the distances between adjacent channels, rounded to a micrometre."""
    return np.diff(sorted(offsets_m)).round(6)


def forms_volume(
    offsets_m: Sequence[float],
    count_range: tuple[int, int] = VOLUME_CHANNEL_COUNT,
    spacing_range_m: tuple[float, float] = VOLUME_CHANNEL_SPACING_M,
) -> bool:
    """Return whether time slices can be cut. Otherwise each channel is searched as a profile."""
    if not max(count_range[0], 2) <= len(offsets_m) <= count_range[1]:
        return False
    gaps_m = get_channel_gaps_m(offsets_m)
    return bool(spacing_range_m[0] <= gaps_m.min() and gaps_m.max() <= spacing_range_m[1])


def compute_strips_m(offsets_m: Sequence[float], *, is_volume: bool) -> np.ndarray:
    """Return the left and right edge of each channel's strip, as (channel, 2).

    `offsets_m` must be sorted. A volume's strips are contiguous. A profile's strip is at most
    `PROFILE_WIDTH_M` wide, and channels with the same offset divide one strip equally.
    """
    centres_m, counts = np.unique(offsets_m, return_counts=True)
    midpoints_m = (centres_m[1:] + centres_m[:-1]) / 2
    if is_volume and len(centres_m) > 1:
        half_pitch_m = np.median(np.diff(centres_m)) / 2
        edges_m = np.r_[centres_m[0] - half_pitch_m, midpoints_m, centres_m[-1] + half_pitch_m]
        return np.c_[edges_m[:-1], edges_m[1:]]
    lefts_m = np.maximum(centres_m - PROFILE_WIDTH_M / 2, np.r_[-np.inf, midpoints_m])
    rights_m = np.minimum(centres_m + PROFILE_WIDTH_M / 2, np.r_[midpoints_m, np.inf])
    edges = [
        np.linspace(left_m, right_m, count + 1)
        for left_m, right_m, count in zip(lefts_m, rights_m, counts, strict=True)
    ]
    return np.concatenate([np.c_[edges_m[:-1], edges_m[1:]] for edges_m in edges])
