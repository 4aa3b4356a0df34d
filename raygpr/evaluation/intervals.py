"""95 % intervals."""

import math
from collections.abc import Callable

import numpy as np

_N_RESAMPLES = 1000


def wilson_interval(n_hits: int, n_trials: int) -> tuple[float, float]:
    """Of a share of independent trials."""
    z = 1.96
    middle = n_hits + z**2 / 2
    half = z * math.sqrt(n_hits * (n_trials - n_hits) / max(n_trials, 1) + z**2 / 4)
    return (middle - half) / (n_trials + z**2), (middle + half) / (n_trials + z**2)


def bootstrap(
    figures: Callable[[np.ndarray], dict[str, float]], groups: np.ndarray
) -> dict[str, tuple[float, float]]:
    """Draw whole groups again, since their members fail together.

    `figures` takes how many times each member was drawn.
    """
    distinct, member_of = np.unique(groups, return_inverse=True)
    even = np.full(len(distinct), 1 / len(distinct))
    rng = np.random.default_rng(0)
    draws = [figures(rng.multinomial(len(even), even)[member_of]) for _ in range(_N_RESAMPLES)]
    intervals = {}
    for name in draws[0]:
        values = [draw[name] for draw in draws if not math.isnan(draw[name])]
        if values:
            low, high = np.percentile(values, (2.5, 97.5))
            intervals[name] = float(low), float(high)
    return intervals
