"""The classifier stage: name each candidate, and weigh whether it is anything at all."""

import numpy as np
from scipy.special import softmax

from raygpr.bundle import Bundle
from raygpr.core.arrays import library
from raygpr.core.boxes import Boxes
from raygpr.core.kinds import BACKGROUND
from raygpr.inference.candidates import Candidates
from raygpr.runtimes import Runtime, load_network
from raygpr.stages import Models

# The classifier's share of each weighted geometric mean with the detector.
_SAY_IN_KIND = 0.4
_SAY_IN_CONFIDENCE = 0.3
_TINY = 1e-12


class Classifier:
    def __init__(self, models: Models, runtime: Runtime = "auto") -> None:
        self.kinds = models.kinds
        self._network = load_network(models.classifier, runtime)
        self._is_something = np.array(models.classifier.manifest.kinds) != BACKGROUND
        self._own, self._detectors = map(self._to_kinds, (models.classifier, models.detector))
        self._detector_names = models.namer is models.detector
        self._shared = self._own.any(axis=0) & self._detectors.any(axis=0)
        self._borrowed = ~np.isin(self.kinds, models.namer.manifest.kinds)

    def _to_kinds(self, bundle: Bundle) -> np.ndarray:
        return (np.array(bundle.manifest.kinds)[:, None] == np.array(self.kinds)).astype(float)

    def __call__(self, candidates: Candidates) -> Boxes:
        """The same boxes, with confidences for scores and probabilities over `kinds`."""
        boxes = candidates.boxes
        inputs = zip(*candidates.views, strict=True)
        logits = self._network(*(library(own[0]).stack(own) for own in inputs))
        labels = softmax(logits.astype(np.float64), axis=1)
        something = labels @ self._is_something
        confidence = something**_SAY_IN_CONFIDENCE * boxes.scores ** (1 - _SAY_IN_CONFIDENCE)
        own = labels @ self._own / (something[:, None] + _TINY)
        return Boxes(
            boxes.bounds, confidence, self._agreed(own, boxes.probabilities @ self._detectors)
        )

    def _agreed(self, own: np.ndarray, detectors: np.ndarray) -> np.ndarray:
        """One network names the box. Both vote among the kinds that both know."""
        kinds, other = (detectors, own) if self._detector_names else (own, detectors)
        kinds, shared = kinds + _TINY, self._shared
        votes = (own[:, shared] + _TINY) ** _SAY_IN_KIND
        votes *= (detectors[:, shared] + _TINY) ** (1 - _SAY_IN_KIND)
        kinds[:, shared] = (
            votes / votes.sum(1, keepdims=True) * kinds[:, shared].sum(1, keepdims=True)
        )
        borrowed = other * self._borrowed
        kinds *= (1 - borrowed.sum(axis=1, keepdims=True)).clip(0) / kinds.sum(
            axis=1, keepdims=True
        )
        return kinds + borrowed
