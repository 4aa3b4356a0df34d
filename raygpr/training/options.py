"""What a user can choose about a run."""

import math
from dataclasses import dataclass, field
from typing import Literal

from raygpr.core.errors import ModelError
from raygpr.core.kinds import BACKGROUND, KINDS


@dataclass(frozen=True)
class Options:
    """None leaves the choice to the preset, or to the data."""

    preset: str = "default"
    epochs: float | None = None
    steps: int | None = None
    batch_size: int | None = None
    learning_rate: float | None = None
    patience: int | None = None
    seed: int = 0
    # The first paper's scheme of 5, 4 or 3 classes, or 1 for a detector that only locates.
    classes: int | None = None
    # The kind that each of these labels stands for.
    kinds: dict[str, str] = field(default_factory=dict)
    view: Literal["horizontal", "vertical"] | None = None
    # The road that one horizontal slice image shows.
    image_length_m: float | None = None
    # Start ResNet, MobileNet or ViT from ImageNet weights, which are downloaded.
    pretrained: bool = False

    def __post_init__(self) -> None:
        for name in (
            "epochs",
            "steps",
            "batch_size",
            "learning_rate",
            "patience",
            "image_length_m",
        ):
            if (value := getattr(self, name)) is not None and not 0 < value < math.inf:
                raise ModelError(f"{name} is {value:g}; give a positive number")
        for label, kind in self.kinds.items():
            if kind not in (*KINDS, BACKGROUND):
                raise ModelError(
                    f"{label}={kind}: no such kind; give {', '.join(KINDS)} or {BACKGROUND}"
                )
