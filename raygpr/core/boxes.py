"""Boxes in a survey's sliced volume."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

# The columns of `Boxes.bounds`.
START, LEFT, STOP, RIGHT, TOP, BOTTOM = range(6)


@dataclass(frozen=True)
class Boxes:
    """Parallel columns, one row a box.

    `bounds` is (n, 6). START and STOP count columns along the road, and LEFT and RIGHT count
    rows across it, with cell `i` spanning `i` to `i + 1`. TOP and BOTTOM count slices from the
    surface. `probabilities` is (n, labels), and each row sums to 1, or to 0 for an echo that no
    network has named.
    """

    bounds: np.ndarray
    scores: np.ndarray
    probabilities: np.ndarray

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Any) -> Boxes:
        return Boxes(self.bounds[rows], self.scores[rows], self.probabilities[rows])

    @staticmethod
    def empty(n_labels: int) -> Boxes:
        return Boxes(np.empty((0, 6)), np.empty(0), np.empty((0, n_labels)))

    @staticmethod
    def concatenate(parts: Sequence[Boxes]) -> Boxes:
        return Boxes(
            np.concatenate([part.bounds for part in parts]),
            np.concatenate([part.scores for part in parts]),
            np.concatenate([part.probabilities for part in parts]),
        )


def shared_length(a: np.ndarray, b: np.ndarray, low: int, high: int) -> np.ndarray:
    """How far bounds overlap on one axis, with broadcasting. A gap is negative."""
    return np.minimum(a[..., high], b[..., high]) - np.maximum(a[..., low], b[..., low])


def plan_area(bounds: np.ndarray) -> np.ndarray:
    return (bounds[..., STOP] - bounds[..., START]) * (bounds[..., RIGHT] - bounds[..., LEFT])


def shared_area(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return shared_length(a, b, START, STOP).clip(0) * shared_length(a, b, LEFT, RIGHT).clip(0)


def plan_iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Intersection over union as seen from above, with broadcasting."""
    shared = shared_area(a, b)
    return shared / np.maximum(plan_area(a) + plan_area(b) - shared, 1e-9)


def ranges(firsts: np.ndarray, stops: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every whole number of every range, after the number of its range."""
    counts = (stops - firsts).clip(0)
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, firsts[owners] + np.arange(len(owners)) - (counts.cumsum() - counts)[owners]
