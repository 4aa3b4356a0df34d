"""Examples from a labelled stretch of array survey, prepared by the code that scoring uses."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from raygpr.core.boxes import (
    BOTTOM,
    LEFT,
    RIGHT,
    START,
    STOP,
    TOP,
    plan_area,
    plan_iou,
    shared_area,
)
from raygpr.core.kinds import DOUBTFUL, KINDS
from raygpr.inference.candidates import find_candidates
from raygpr.inference.detector import SAME_DEPTH, Detector
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import SLICES_PER_PERIOD, Grid, Slices
from raygpr.processing.images import through_images
from raygpr.processing.tiles import (
    SLAB_STEP,
    TILE_COLUMNS,
    TILE_STEP,
    Slabs,
    count_tiles,
    image_slabs,
    volume_slabs,
)
from raygpr.processing.views import N_CONTEXT, N_VIEWS, VIEW_SIZE, image_views, volume_views
from raygpr.simulate.draws import Draws

MOST_TARGETS = 6
_LEAST_COLUMNS, _LEAST_ROWS = 5.0, 2.0
_BOUNDS = (
    "chainage_start_m",
    "offset_min_m",
    "chainage_end_m",
    "offset_max_m",
    "time_top_ns",
    "time_bottom_ns",
)


@dataclass(frozen=True)
class Labelled:
    """A processed road, the same as exported images, and its truth in cells."""

    slices: Slices
    images: Slices
    calibration: Calibration
    bounds: np.ndarray
    labels: np.ndarray
    echo_ends: np.ndarray
    # What the labels stand for. The label after these is the background's.
    kinds: tuple[str, ...]

    def shown(self, depths: np.ndarray) -> np.ndarray:
        """(slice, box): whether each of these slices shows each box's echo."""
        return (depths[:, None] > self.bounds[:, TOP] - 2) & (
            depths[:, None] < self.echo_ends + 0.5
        )


def labelled_by(
    draws: Draws, slices: Slices, calibration: Calibration, truth: pa.Table
) -> Labelled:
    """From a simulator's truth."""
    grid = slices.grid
    return Labelled(
        slices,
        through_images(slices, white=draws.sign() * draws.log(3, 30)),
        calibration,
        widened(in_cells(truth, grid), grid),
        np.array([KINDS.index(kind) for kind in truth["kind"].to_pylist()], int),
        truth["echo_end_ns"].to_numpy() / grid.slice_ns,
        KINDS,
    )


def in_cells(table: pa.Table, grid: Grid) -> np.ndarray:
    """The bounds of findings or of true defects, whose chainage runs from the first trace."""
    return grid.to_cells(np.stack([table[name].to_numpy() for name in _BOUNDS], axis=1))


def widened(bounds: np.ndarray, grid: Grid, least_columns: float = _LEAST_COLUMNS) -> np.ndarray:
    """A crack is thinner than its echo. Boxes grow to a size that can be found, within the grid."""
    bounds = bounds.copy()
    for low, high, least, end in (
        (START, STOP, least_columns, grid.n_columns),
        (LEFT, RIGHT, _LEAST_ROWS, grid.n_rows),
    ):
        grow = (least - (bounds[:, high] - bounds[:, low])).clip(0) / 2
        bounds[:, low] = (bounds[:, low] - grow).clip(0, end)
        bounds[:, high] = (bounds[:, high] + grow).clip(0, end)
    return bounds


def detector_examples(draws: Draws, roads: list[Labelled]) -> tuple[Slabs, np.ndarray]:
    """Every slab of the roads and some single slices, with targets (slab, MOST_TARGETS, 7)."""
    parts = []
    for road in roads:
        n_slices = road.slices.grid.n_slices
        for tile in range(count_tiles(road.slices.grid.n_columns)):
            slabs = volume_slabs(road.slices, road.calibration, tile)
            shown = np.abs(road.bounds[:, TOP] - slabs.centres[:, None]) <= SLAB_STEP * 0.6
            parts.append((slabs, _targets(road, tile, slabs, shown, with_depths=True)))

            centres = (n_slices * draws.rng.random(max(2, len(slabs) // 7)) ** 1.5).astype(int)
            slabs = image_slabs(road.images, tile, centres)
            shown = road.shown(centres)
            parts.append((slabs, _targets(road, tile, slabs, shown, with_depths=False)))
    firsts = np.cumsum([0] + [len(slabs.planes) for slabs, _ in parts])
    joined = Slabs(
        np.concatenate([slabs.planes for slabs, _ in parts], dtype=np.float16),
        np.concatenate(
            [slabs.index + first for (slabs, _), first in zip(parts, firsts, strict=False)]
        ),
        np.concatenate([slabs.constants for slabs, _ in parts]),
        np.concatenate([slabs.centres for slabs, _ in parts]),
    )
    return joined, np.concatenate([targets for _, targets in parts])


def _targets(
    road: Labelled, tile: int, slabs: Slabs, shown: np.ndarray, *, with_depths: bool
) -> np.ndarray:
    bounds = road.bounds.copy()
    bounds[:, [START, STOP]] = (bounds[:, [START, STOP]] - tile * TILE_STEP).clip(0, TILE_COLUMNS)
    shown = (shown | (road.labels == DOUBTFUL)) & (bounds[:, STOP] - bounds[:, START] >= 2)
    targets = np.zeros((len(slabs), MOST_TARGETS, 7), np.float32)
    targets[..., -1] = -1
    for slab in np.flatnonzero(shown.any(axis=1)):
        which = np.flatnonzero(shown[slab])[:MOST_TARGETS]
        boxes, rows = bounds[which], targets[slab, : len(which)]
        rows[:, :4], rows[:, -1] = boxes[:, :4], road.labels[which]
        # What does not fit must not be taught as sound road.
        if len(rest := bounds[shown[slab]][MOST_TARGETS - 1 :]) > 1:
            rows[-1, :2], rows[-1, 2:4] = rest[:, :2].min(axis=0), rest[:, 2:4].max(axis=0)
            rows[-1, -1] = DOUBTFUL
        if with_depths:
            rows[:, 4] = (boxes[:, TOP] - slabs.centres[slab]) / SLICES_PER_PERIOD
            rows[:, 5] = np.log1p((boxes[:, BOTTOM] - boxes[:, TOP]) / SLICES_PER_PERIOD)
    return targets


def classifier_examples(
    draws: Draws, roads: list[Labelled], detector: Detector | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Views, contexts and labels: of the detector's boxes, or else of loosened true boxes."""
    examples = []
    for road in roads:
        examples += _detected(draws, road, detector) if detector else _loosened(draws, road)
    examples = [example for example in examples if example[1] != DOUBTFUL]
    return (
        np.array([views for (views, _), _ in examples], np.float16).reshape(
            -1, N_VIEWS, VIEW_SIZE, VIEW_SIZE
        ),
        np.array([context for (_, context), _ in examples], np.float32).reshape(-1, N_CONTEXT),
        np.array([label for _, label in examples], np.int64),
    )


_Example = tuple[tuple[np.ndarray, ...], int]


def _detected(draws: Draws, road: Labelled, detector: Detector) -> list[_Example]:
    examples = []
    for tile in range(count_tiles(road.slices.grid.n_columns)):
        from_images = draws.chance(0.05)
        slices = road.images if from_images else road.slices
        found = find_candidates(detector, slices, road.calibration, tile, from_images=from_images)
        for box, views in zip(found.boxes.bounds, found.views, strict=True):
            examples.append((views, _label_of(road, box, any_depth=from_images)))
    return examples


def _loosened(draws: Draws, road: Labelled) -> list[_Example]:
    grid, rng = road.slices.grid, draws.rng
    examples: list[_Example] = []
    for true_box, label in zip(road.bounds, road.labels, strict=True):
        # Joints would outnumber all else.
        if label == DOUBTFUL or (road.kinds[label] == "joint" and draws.chance(0.7)):
            continue
        box = true_box.copy()
        if box[STOP] - box[START] > TILE_COLUMNS or (
            box[STOP] - box[START] > 60 and draws.chance(0.4)
        ):
            length = draws.even(30, min(TILE_COLUMNS, box[STOP] - box[START]))
            box[START] = draws.even(box[START], box[STOP] - length)
            box[STOP] = box[START] + length
        size = np.tile(box[2:4] - box[:2], 2)
        box[:4] += rng.normal(size=4) * (0.04 * size + [0.4, 0.2, 0.4, 0.2])
        box[:4] = box[:4].clip(0, [grid.n_columns, grid.n_rows] * 2)
        box[TOP] += rng.normal(0, 0.7)
        examples.append((volume_views(road.slices, road.calibration, box), label))
        depth = int(np.clip(true_box[TOP] + draws.even(-1, 2.5), 0, grid.n_slices - 1))
        if draws.chance(0.25):
            examples.append((image_views(road.images, box, depth), label))
        if draws.chance(0.4):  # the same outline under the defect, or somewhere else
            if draws.chance(0.4):
                box[TOP] = draws.even(box[TOP], grid.n_slices)
            else:
                box[[START, STOP]] += draws.even(-box[START], grid.n_columns - box[STOP])
            if draws.chance(0.2):
                examples.append(
                    (image_views(road.images, box, depth), _label_of(road, box, any_depth=True))
                )
            else:
                examples.append(
                    (volume_views(road.slices, road.calibration, box), _label_of(road, box))
                )
    return examples


def _label_of(road: Labelled, box: np.ndarray, *, any_depth: bool = False) -> int:
    """The label of the true box that this one shows, whole or in part."""
    near = road.bounds.copy()
    margin = 2 * (box[STOP] - box[START])
    near[:, [START, STOP]] = near[:, [START, STOP]].clip(box[START] - margin, box[STOP] + margin)
    fit = plan_iou(box, near) * (shared_area(box, near) > 0.25 * plan_area(box))
    fit *= any_depth | (np.abs(near[:, TOP] - box[TOP]) < SAME_DEPTH)
    if fit.max(initial=0) > 0.15:
        return int(road.labels[fit.argmax()])
    is_doubtful = shared_area(box, road.bounds[road.labels == DOUBTFUL]).any()
    return DOUBTFUL if is_doubtful else len(road.kinds)
