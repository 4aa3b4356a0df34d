"""How much of what the starter model is trained on."""

import math
from dataclasses import asdict, dataclass, replace


@dataclass(frozen=True)
class Recipe:
    seed: int = 0
    detector_steps: int = 15_000
    # A batch has this many rows of slabs in all: 256 slabs of a 16-channel array.
    detector_batch_rows: int = 4096
    steps_a_road: int = 3
    pool_roads: int = 750
    # The classifier first learns from the true boxes, loosened at random, of the first roads.
    classifier_roads: int = 1800
    classifier_steps: int = 3000
    classifier_batch: int = 1024
    # Then, on new roads, half of each batch is the trained detector's own boxes, right and wrong.
    detected_roads: int = 1000
    tuning_steps: int = 1000
    # The detector settles with its normalisation frozen. A batch holds one width of array,
    # so until then it leans on the batch's statistics, which scoring does not have.
    settling_steps: int = 3000
    settling_batch_rows: int = 1024
    # Last, both learn from gprMax's targets, among more roads of the fast simulator.
    broad_roads: int = 1000
    broad_steps: int = 3000
    broad_batch_cells: int = 65_536
    broad_detected_roads: int = 200
    broad_classifier_steps: int = 800
    # The weights go only this far toward the broadened ones, which forget some faint defects.
    broad_blend: float = 0.7

    def scaled(self, share: float) -> Recipe:
        """The same recipe for a share of the time. Batches shrink only for the briefest trials."""
        counts = [name for name in asdict(self) if name.endswith(("_steps", "_roads"))]
        batches = [name for name in asdict(self) if "_batch" in name]
        shares = dict.fromkeys(counts, share) | dict.fromkeys(batches, min(1.0, 100 * share))
        return replace(
            self, **{name: math.ceil(getattr(self, name) * shares[name]) for name in shares}
        )

    def roads_for(self, n_steps: int) -> int:
        """A tenth of the pool is filled before the first step."""
        return math.ceil(self.pool_roads / 10) + n_steps // self.steps_a_road

    @property
    def detector_roads(self) -> int:
        return self.roads_for(self.detector_steps)

    @property
    def broad_numbers(self) -> range:
        return range(10**6, 10**6 + self.broad_roads + self.broad_detected_roads)
