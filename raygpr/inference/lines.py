"""The 1D-CNN's stage: a class for each trace, and a box for each run of traces."""

import numpy as np
from scipy.ndimage import convolve1d, uniform_filter1d
from scipy.special import softmax

from raygpr.bundle import Bundle
from raygpr.core.boxes import BOTTOM, RIGHT, START, STOP, TOP, Boxes
from raygpr.core.kinds import BACKGROUND, LOOK_ALIKES
from raygpr.core.survey import Survey
from raygpr.processing.calibration import Calibration
from raygpr.processing.echoes import find_reflection_spans
from raygpr.processing.grid import HEADROOM, Slices
from raygpr.processing.traces import LINE_SAMPLES, line_inputs, recorded_traces, section
from raygpr.runtimes import Runtime, load_network

_SMOOTHING_COLUMNS = 3
# A run's confidence is the mean over its best traces. A run shorter than this is marked down.
_SURE_COLUMNS = 3


class TraceClassifier:
    def __init__(self, bundle: Bundle, runtime: Runtime = "auto") -> None:
        self.kinds = bundle.manifest.named_kinds
        self._network, self._input = load_network(bundle, runtime), bundle.manifest.traces
        # A network of bare traces finds no tops, so the starter does that for it.
        self._on_lines = (
            load_network(Bundle.starter("cnn1d"), runtime) if self._input else self._network
        )
        own_kinds = np.array(bundle.manifest.kinds)
        self._to_kinds = (own_kinds[:, None] == np.array([*self.kinds, BACKGROUND])).astype(float)

    def __call__(
        self, survey: Survey, calibration: Calibration, slices: Slices, row: int, columns: range
    ) -> np.ndarray:
        """For each column: each kind's probability, that of sound road, and the top's slice."""
        planes = section(slices, calibration, row, columns)
        outputs = self._on_lines(line_inputs(planes, np.arange(len(columns))))
        logits, of_top = np.hsplit(outputs, [-LINE_SAMPLES])
        shares = (
            self.of_bare(recorded_traces(survey, calibration, row, columns))
            if self._input
            else self._shares(logits)
        )
        tops = convolve1d(softmax(of_top, axis=1), (1, 2, 1), axis=1).argmax(axis=1) - HEADROOM
        return np.c_[shares, tops.clip(0)]

    def of_bare(self, traces: np.ndarray) -> np.ndarray:
        """The probabilities alone, from a network of bare traces."""
        assert self._input
        return self._shares(self._network(self._input.values(traces)))

    def _shares(self, logits: np.ndarray) -> np.ndarray:
        return softmax(logits.astype(np.float64), axis=1) @ self._to_kinds


def runs(traces: np.ndarray, kinds: tuple[str, ...], slices: Slices, columns: range) -> Boxes:
    """A run ends where sound road, distress and look-alikes meet."""
    probabilities, tops = traces[:, :-1], traces[:, -1]
    alike = np.isin(kinds, LOOK_ALIKES)
    smooth = uniform_filter1d(probabilities, _SMOOTHING_COLUMNS, axis=0)
    sides = np.where(smooth[:, -1] > 0.5, 0, 1 + (smooth[:, :-1] @ (2.0 * alike - 1) > 0))
    own_columns = slice(columns.start - slices.first_column, columns.stop - slices.first_column)
    sides[~slices.live[own_columns, 0]] = 0

    is_first = np.diff(sides, prepend=-1) != 0
    starts, run_indices = np.flatnonzero(is_first), is_first.cumsum() - 1
    lengths = np.diff(starts, append=len(sides))
    kind_totals = np.add.reduceat(probabilities[:, :-1] + 1e-12, starts)
    weights = (probabilities[:, :-1] + 1e-12).sum(axis=1)

    best_counts = np.maximum(_SURE_COLUMNS, lengths // 2)
    is_best = np.arange(len(sides)) - starts[run_indices] < best_counts[run_indices]
    descending = weights[np.lexsort((-weights, run_indices))]
    scores = (np.add.reduceat(descending * is_best, starts) / best_counts).clip(max=1)

    # Each run's top is the weighted median of its traces'.
    by_top = np.lexsort((tops, run_indices))
    cumulative, totals = weights[by_top].cumsum(), kind_totals.sum(axis=1)
    medians = np.searchsorted(cumulative, cumulative[starts + lengths - 1] - totals / 2)
    power = np.add.reduceat(np.square(slices.values[own_columns, 0]), starts)

    bounds = np.zeros((len(starts), 6))
    bounds[:, START], bounds[:, RIGHT] = columns.start + starts, 1
    bounds[:, STOP] = bounds[:, START] + lengths
    bounds[:, TOP] = tops[by_top][medians.clip(starts, starts + lengths - 1)]
    bounds[:, BOTTOM] = np.maximum(bounds[:, TOP], find_reflection_spans(power)[:, 1])
    return Boxes(bounds, scores, kind_totals / totals[:, None])[sides[starts] > 0]
