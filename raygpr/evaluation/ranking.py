"""Precision against recall, down a list that is sorted by score."""

from dataclasses import dataclass

import numpy as np

RECALLS = np.linspace(0, 1, 101)


@dataclass(frozen=True)
class Counts:
    """Hits, and how many were claimed and how many were true. Each may be an array."""

    right: np.ndarray
    claimed: np.ndarray
    true: np.ndarray

    def shares(self) -> dict[str, np.ndarray]:
        return {
            "precision": self.right / np.maximum(self.claimed, 1),
            "recall": self.right / np.maximum(self.true, 1),
            "f1": 2 * self.right / np.maximum(self.claimed + self.true, 1),
        }


def precision_curve(hits: np.ndarray, weights: np.ndarray, n_true: float) -> np.ndarray:
    """COCO's curve: the best precision at or beyond each of `RECALLS`."""
    right, claimed = np.cumsum(hits * weights), np.cumsum(weights)
    precision = np.r_[right / np.maximum(claimed, 1e-12), 0]
    best_beyond = np.maximum.accumulate(precision[::-1])[::-1]
    return best_beyond[np.searchsorted(right / n_true, RECALLS)]
