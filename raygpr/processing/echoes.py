"""How deep the echo under an outline lies, where neither a label nor a network says."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from raygpr.core.boxes import LEFT, RIGHT, START, STOP
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD, Slices

# Multiples and deep echoes stand out of their faint clutter, so the first strong one is taken.
_STRONG = 0.6


def echo_span(slices: Slices, box: np.ndarray) -> tuple[float, float]:
    """The slices of the first strong echo's crest, and of its end."""
    start, left = int(box[START]), min(int(box[LEFT]), slices.grid.n_rows - 1)
    values = slices.cut(start, max(int(np.ceil(box[STOP])), start + 1))
    power = np.square(values[:, left : max(int(np.ceil(box[RIGHT])), left + 1)]).mean(axis=(0, 1))
    ((crest, end),) = find_reflection_spans(power[None]).tolist()
    return crest, end


def find_reflection_spans(power: np.ndarray) -> np.ndarray:
    """From (box, HEADROOM + slice), return each first strong reflection's crest and end slices."""
    power = uniform_filter1d(power, SLICES_PER_PERIOD - 1, axis=1)
    is_strong = power >= _STRONG * power.max(axis=1, keepdims=True)
    lags = np.arange(power.shape[1]) - is_strong.argmax(axis=1, keepdims=True)
    crests = np.where((lags >= 0) & (lags < SLICES_PER_PERIOD - 1), power, -np.inf).argmax(axis=1)
    ends = np.c_[~is_strong & (lags > 0), np.ones(len(power), bool)].argmax(axis=1)
    return (np.c_[crests, np.maximum(crests, ends)] - HEADROOM).clip(0)
