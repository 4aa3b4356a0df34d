"""A survey's quality, without searching it."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from raygpr.core.physics import COLUMN_M
from raygpr.pipeline.plan import Plan
from raygpr.processing.quality import reason
from raygpr.processing.resample import CHUNK_COLUMNS
from raygpr.processing.slicing import read_columns

# A survey of more samples, about 1.5 km of an array, is checked in stretches.
_WHOLE_SAMPLES = 100_000_000
_N_STRETCHES, _STRETCH_COLUMNS = 16, 128


@dataclass(frozen=True)
class Trouble:
    reason: str
    # Counted from 1, as in the file.
    channels: list[int]
    length_m: float
    first_chainage_m: float


@dataclass(frozen=True)
class Checkup:
    checked_m: float
    # Of the checked cells that the user did not exclude, the fraction with no fault.
    usable_fraction: float
    troubles: list[Trouble]


def check_up(planned: Plan, *, in_full: bool) -> Checkup:
    survey, calibration = planned.survey, planned.windows[0].calibration
    grid, resampler = calibration.grid, calibration.resampler(survey)
    n_columns = grid.n_columns
    is_small = survey.n_traces * survey.n_channels * survey.n_samples <= _WHOLE_SAMPLES
    if in_full or is_small or n_columns < _N_STRETCHES * _STRETCH_COLUMNS:
        spans = list(pairwise([*range(0, n_columns, 10 * CHUNK_COLUMNS), n_columns]))
    else:
        starts = np.linspace(0, n_columns - _STRETCH_COLUMNS, _N_STRETCHES).astype(int).tolist()
        spans = [(start, start + _STRETCH_COLUMNS) for start in starts]
    counts: Counter[str] = Counter()
    channels, firsts = defaultdict[str, set[int]](set), dict[str, int]()
    usable_count = included_count = 0
    for start, stop in spans:
        faults = read_columns(survey, calibration, resampler, start, stop).faults
        usable_count += int((faults == 0).sum())
        included_count += faults.size
        for code in filter(None, np.unique(faults).tolist()):
            why, marked = reason(code, survey), faults == code
            if why.startswith("excluded"):
                included_count -= int(marked.sum())
            counts[why] += int(marked.any(axis=1).sum())
            channels[why] |= {
                calibration.channels[k] + 1 for k in np.flatnonzero(marked.any(axis=0))
            }
            firsts.setdefault(why, start + int(marked.any(axis=1).argmax()))
    at_m = survey.alignment.chainage(grid.origin_m + COLUMN_M * np.array(list(firsts.values())))
    return Checkup(
        round(COLUMN_M * sum(stop - start for start, stop in spans), 2),
        round(usable_count / included_count, 4) if included_count else 1.0,
        [
            Trouble(why, sorted(channels[why]), round(counts[why] * COLUMN_M, 2), round(first_m, 2))
            for why, first_m in zip(firsts, at_m.tolist(), strict=True)
        ],
    )
