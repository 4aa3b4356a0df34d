"""How each network learns: the papers' recipes, and ours."""

import math
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Variation:
    """How images are varied. Stretches and gains are the logarithm of the greatest factor."""

    stretch_along: float = 0.0
    stretch_down: float = 0.0
    # As shares of the canvas.
    shift_along: float = 0.0
    shift_down: float = 0.0
    # Layers dip: rows for each column.
    slope: float = 0.0
    gain: float = 0.0
    noise: float = 0.0
    # The road may be driven either way.
    reverse: bool = False
    # Shares of images that are joined end to end with another, or added to one, as echoes add.
    splice: float = 0.0
    overlay: float = 0.0
    # The first paper's distortion of hue, saturation and brightness.
    colour: bool = False


@dataclass(frozen=True)
class Recipe:
    batch_size: int
    # One for each stage. Stages share the steps equally.
    learning_rates: tuple[float, ...]
    epochs: float
    # Bounds on the steps, since a small set needs many passes and a large one few.
    step_range: tuple[int, float] = (1, math.inf)
    # "muon" comes with a cosine and weight decay. "adam" is the papers', with `decay` an epoch.
    optimizer: Literal["muon", "adam"] = "muon"
    weight_decay: float = 0.05
    decay: float = 1.0
    # The weights that are kept are averaged over about this share of the steps.
    averaging: float = 0.0
    # A class is drawn in proportion to its count to the power of 1 - balance.
    balance: float = 0.5
    # Of a classifier's labels.
    smoothing: float = 0.02
    # Stop after this many validations without a model worth keeping.
    patience: int = 8
    # Fine-tuning keeps the statistics that scoring will use.
    frozen_normalisation: bool = False
    # None leaves the examples as they are.
    variation: Variation | None = Variation()

    @property
    def is_papers(self) -> bool:
        """The papers validate after each epoch, by the loss. We do so 20 times, by the score."""
        return self.optimizer == "adam"


def _papers(batch_size: int, rates: tuple[float, ...], epochs: int, patience: int) -> Recipe:
    recipe = Recipe(batch_size, rates, epochs, optimizer="adam", patience=patience)
    return replace(recipe, smoothing=0, variation=None)


PAPER_DETECTOR = replace(
    _papers(16, (1e-3, 1e-4, 5e-5), 300, 20),
    decay=0.97,
    variation=Variation(0.5, 0.5, 0.2, 0.2, colour=True),
)
PAPER_CLASSIFIER = replace(_papers(32, (1e-4,), 20, 10), decay=0.97, balance=1)
PAPER_TRACES = replace(_papers(50, (3e-3,), 50, 50), balance=0)

IMAGE_DETECTOR = Recipe(
    16,
    (4e-3,),
    300,
    (300, 4000),
    averaging=0.05,
    variation=Variation(0.45, 0.25, 0.2, 0.1, 0.05, 0.5, 0.3, True, splice=0.3, overlay=0.15),
)
IMAGE_CLASSIFIER = Recipe(
    32,
    (3e-3,),
    150,
    (200, 4000),
    weight_decay=0.1,
    averaging=0.05,
    variation=Variation(0.4, 0.25, 0.2, 0.06, 0.03, 0.5, 0.15, True),
)
BASELINE = replace(PAPER_CLASSIFIER, learning_rates=(3e-4,), variation=IMAGE_CLASSIFIER.variation)
TRACES = Recipe(128, (1e-3,), 5, (150, 6000), weight_decay=0.1, averaging=0.05)

# These start from the starter model.
TUNE_DETECTOR = Recipe(32, (2e-4,), 3, (100, 5000), averaging=0.1, frozen_normalisation=True)
TUNE_CLASSIFIER = Recipe(64, (3e-4,), 8, (100, 3000), averaging=0.1, frozen_normalisation=True)
TUNE_LINES = Recipe(128, (5e-4,), 6, (200, 6000), averaging=0.1, frozen_normalisation=True)
