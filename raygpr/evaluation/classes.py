"""Classes against true classes."""

from dataclasses import dataclass

import numpy as np

from raygpr.evaluation.ranking import Counts, precision_curve


@dataclass(frozen=True)
class ClassResults:
    """Many examples. It answers as `BoxResults` does, but needs no threshold."""

    probabilities: np.ndarray
    true_labels: np.ndarray

    def __len__(self) -> int:
        return len(self.true_labels)

    @property
    def n_labels(self) -> int:
        return self.probabilities.shape[1]

    def curves(self, weights: np.ndarray) -> dict[int, np.ndarray]:
        curves = {}
        for label in np.unique(self.true_labels).tolist():
            order = np.argsort(-self.probabilities[:, label], kind="stable")
            hits = self.true_labels[order] == label
            curves[label] = precision_curve(hits, weights[order], hits @ weights[order])[None]
        return curves

    def counts(self, weights: np.ndarray, threshold: float) -> Counts:
        matrix = self._matrix(weights)
        return Counts(matrix.diagonal(), matrix.sum(axis=0), matrix.sum(axis=1))

    def figures(self, weights: np.ndarray, threshold: float) -> dict[str, float]:
        """Precision, recall and F1 are means over the classes that are present."""
        each = self.counts(weights, threshold)
        shares = {name: float(value[each.true > 0].mean()) for name, value in each.shares().items()}
        return {"accuracy": float(each.right.sum() / each.true.sum()), **shares}

    def confusion(self, threshold: float) -> np.ndarray:
        return self._matrix(np.ones(len(self))).astype(int)

    def badness(self, threshold: float) -> np.ndarray:
        own = self.probabilities[np.arange(len(self)), self.true_labels]
        return self.probabilities.max(axis=1) - own

    def best_threshold(self) -> float:
        return 0.5

    def _matrix(self, weights: np.ndarray) -> np.ndarray:
        cells = self.true_labels * self.n_labels + self.probabilities.argmax(axis=1)
        return np.bincount(cells, weights, self.n_labels**2).reshape(self.n_labels, -1)
