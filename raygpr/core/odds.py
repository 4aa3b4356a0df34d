"""From a network's score to a probability."""

from dataclasses import dataclass

import numpy as np

_EDGE = 1e-4


def log_odds(shares: np.ndarray) -> np.ndarray:
    shares = np.clip(shares, _EDGE, 1 - _EDGE)
    return np.log(shares / (1 - shares))


@dataclass(frozen=True)
class Odds:
    """Platt's scaling: a straight line in log odds. It keeps the scores' order."""

    slope: float = 1.0
    shift: float = 0.0

    def __call__(self, scores: np.ndarray) -> np.ndarray:
        return (1 + np.tanh((self.slope * log_odds(scores) + self.shift) / 2)) / 2
