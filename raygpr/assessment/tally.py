"""Judge a network's outputs. Validation in training and `evaluate` both count with this."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy.special import softmax

from raygpr.bundle import Manifest
from raygpr.datasets.samples import Sample
from raygpr.evaluation.boxes import BoxResults, judge
from raygpr.evaluation.classes import ClassResults
from raygpr.inference.decoding import decode, image_boxes

Results = BoxResults | ClassResults
# Average precision rewards even the faintest guesses.
_LEAST_SCORE = 0.002
_PIECE_BYTES = 2**22


def pieces(sample: Sample) -> Iterator[tuple[np.ndarray, tuple[np.ndarray, ...]]]:
    """A sample's examples in batches of bounded size: which they are, and their inputs."""
    one = sum(array.nbytes for array in sample.whole_inputs(np.arange(1)))
    size = max(1, _PIECE_BYTES // one)
    for first in range(0, len(sample), size):
        picks = np.arange(first, min(first + size, len(sample)))
        yield picks, sample.whole_inputs(picks)


@dataclass
class Tally:
    """Parallel lists, one entry an example."""

    manifest: Manifest
    outcomes: list[Any] = field(default_factory=list)
    # The item, the sample of that item, and the example of that sample.
    places: list[tuple[int, int, int]] = field(default_factory=list)

    def add(
        self,
        sample: Sample,
        number: int,
        picks: np.ndarray,
        shape: tuple[int, ...],
        outputs: np.ndarray,
    ) -> None:
        self.places += [(sample.item, number, pick) for pick in picks.tolist()]
        if self.manifest.stage != "cpyolox":
            logits = outputs[:, : len(self.manifest.labels)]
            self.outcomes += zip(softmax(logits, axis=1), sample.targets[picks], strict=True)
            return
        size_wh = sample.arrays[0].shape[:-3:-1]
        for output, targets in zip(outputs, sample.targets[picks], strict=True):
            decoded = decode(self.manifest, output[None], shape[2:], _LEAST_SCORE)
            boxes, true = image_boxes(decoded, size_wh, _LEAST_SCORE), targets[targets[:, -1] >= 0]
            labels = boxes.probabilities.argmax(axis=1)
            self.outcomes.append(
                judge(
                    boxes.bounds[:, :4],
                    labels,
                    boxes.scores,
                    true[:, :4],
                    true[:, -1].astype(int),
                    sample.ignore_regions,
                )
            )

    def results(self) -> Results:
        if self.manifest.stage == "cpyolox":
            return BoxResults(self.outcomes, len(self.manifest.labels))
        return ClassResults(*map(np.array, zip(*self.outcomes, strict=True)))
