"""Examples in the form that a network takes."""

from dataclasses import dataclass

import numpy as np

from raygpr.evaluation.boxes import NO_IGNORE_REGIONS, IgnoreRegions
from raygpr.processing.image_input import ImageInput, padded
from raygpr.processing.tiles import assemble
from raygpr.processing.traces import line_inputs


@dataclass(frozen=True)
class Sample:
    """Examples that come from one item. Subclasses keep them smaller than their inputs."""

    # The item's place in its split.
    item: int
    arrays: tuple[np.ndarray, ...]
    # Labels (example,), or boxes (example, box, corners + extras + label) with -1 for no label.
    targets: np.ndarray
    # How often each example is drawn in training, against others.
    odds: np.ndarray | float = 1.0
    # For the metrics of a detector's image, in its pixels. The loss has them in `targets`.
    ignore_regions: IgnoreRegions = NO_IGNORE_REGIONS

    def __len__(self) -> int:
        return len(self.targets)

    @property
    def n_bytes(self) -> int:
        return sum(array.nbytes for array in self.arrays)

    def inputs(self, picks: np.ndarray) -> tuple[np.ndarray, ...]:
        return tuple(array[picks].astype(np.float32) for array in self.arrays)

    def whole_inputs(self, picks: np.ndarray) -> tuple[np.ndarray, ...]:
        """The inputs as scoring makes them, with nothing cut out or varied."""
        return self.inputs(picks)

    def loss_targets(self, picks: np.ndarray) -> np.ndarray:
        return self.targets[picks]


@dataclass(frozen=True, kw_only=True)
class ImageSample(Sample):
    form: ImageInput

    def inputs(self, picks: np.ndarray) -> tuple[np.ndarray, ...]:
        return (np.stack([self.form.values(self.arrays[0][k]) for k in picks]),)

    def whole_inputs(self, picks: np.ndarray) -> tuple[np.ndarray, ...]:
        (values,) = self.inputs(picks)
        return (padded(values) if self.targets.ndim > 1 else values,)


class SlabSample(Sample):
    def inputs(self, picks: np.ndarray) -> tuple[np.ndarray, ...]:
        planes, index, constants = self.arrays
        return (assemble(planes, index[picks], constants[picks]).astype(np.float32),)


class LineSample(Sample):
    def inputs(self, picks: np.ndarray) -> tuple[np.ndarray, ...]:
        planes, columns, _ = self.arrays
        return (line_inputs(planes, columns[picks]).astype(np.float32),)

    def loss_targets(self, picks: np.ndarray) -> np.ndarray:
        return np.array([self.targets[picks], self.arrays[2][picks]]).T
