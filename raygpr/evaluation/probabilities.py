"""Fit probabilities to what happened, and measure how far they stray from it."""

import numpy as np
from scipy.optimize import minimize

from raygpr.core.odds import Odds, log_odds

_N_BINS = 10
# A pull towards leaving the scores as they are, which matters only when outcomes are few.
_PULL = 0.5


def fitted_odds(scores: np.ndarray, hits: np.ndarray) -> Odds:
    given = log_odds(scores)

    def cost(line: np.ndarray) -> float:
        logits = line[0] * given + line[1]
        return (np.logaddexp(0, logits) - hits * logits).sum() + _PULL * np.sum(
            (line - (1, 0)) ** 2
        )

    line = minimize(cost, (1, 0), bounds=((0.1, None), (None, None))).x
    return Odds(*line.round(3).tolist())


def calibration_error(probabilities: np.ndarray, hits: np.ndarray) -> float:
    """The expected calibration error, over ten bins of equal width."""
    bins = np.minimum(probabilities * _N_BINS, _N_BINS - 1).astype(int)
    return float(np.abs(np.bincount(bins, probabilities - hits)).sum() / max(len(bins), 1))
