"""The detector stage: slabs in, one box for each anomaly in the tile out."""

import numpy as np

from raygpr.bundle import Bundle
from raygpr.core.boxes import BOTTOM, LEFT, RIGHT, START, STOP, TOP, Boxes, plan_iou
from raygpr.inference.decoding import decode
from raygpr.processing.grid import SLICES_PER_PERIOD
from raygpr.processing.tiles import Slabs, assemble
from raygpr.runtimes import Runtime, load_network

# Tops this close, in slices, may belong to one defect.
SAME_DEPTH = 1.5 * SLICES_PER_PERIOD
_SAME_IOU, _ECHO_IOU, _VOTING_IOU = 0.25, 0.5, 0.5


class Detector:
    def __init__(self, bundle: Bundle, runtime: Runtime = "auto") -> None:
        self._manifest, self._least_score = bundle.manifest, bundle.manifest.thresholds.box
        self._network = load_network(bundle, runtime)

    def __call__(self, slabs: Slabs, *, n_columns: int, n_rows: int) -> tuple[Boxes, np.ndarray]:
        """Every box that passes the threshold, cut to the tile's data, and its slab's centre."""
        outputs = self._network(assemble(slabs.planes, slabs.index, slabs.constants))
        found = decode(self._manifest, outputs, slabs.planes.shape[1:], self._least_score)
        classes, centres = found.classes, slabs.centres[found.image]
        # The classes' sum estimates the box's overlap with its defect.
        scores = found.objectness * np.sqrt(classes.sum(axis=1).clip(max=1))

        bounds = np.empty((len(scores), 6))
        bounds[:, :4] = found.corners.clip(0, [n_columns, n_rows] * 2)
        bounds[:, TOP] = (centres + found.extras[:, 0] * SLICES_PER_PERIOD).clip(0)
        thickness = np.expm1(found.extras[:, 1].clip(0, 4))
        bounds[:, BOTTOM] = bounds[:, TOP] + thickness * SLICES_PER_PERIOD
        kept = (
            (scores > self._least_score)
            & (bounds[:, STOP] > bounds[:, START])
            & (bounds[:, RIGHT] > bounds[:, LEFT])
        )
        return Boxes(bounds, scores, classes / classes.sum(axis=1, keepdims=True))[kept], centres[
            kept
        ]


def are_akin(probabilities: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Whether two votes on the kind could be about one thing."""
    return np.sqrt(probabilities * others).sum(axis=-1) > 0.3


def merge_boxes(boxes: Boxes, *, from_images: bool = False) -> tuple[Boxes, np.ndarray]:
    """Merge the boxes that show one defect, in one slab or in many, by a vote led by the best.

    A box of the same kind and outline at another depth is the defect's echo. Also returns each
    merged box's leader.
    """
    left = np.argsort(-boxes.scores, kind="stable")
    kinds = boxes.probabilities.argmax(axis=1)
    leaders, bounds, probabilities = [], [], []
    while len(left):
        leader, rest = left[0], boxes[left]
        overlap = plan_iou(rest.bounds[0], rest.bounds)
        level = np.abs(rest.bounds[:, TOP] - rest.bounds[0, TOP]) < SAME_DEPTH
        alike = kinds[left] == kinds[leader]
        # A repair may fill much of a reinforced slab, and is still a thing of its own.
        akin = from_images | (are_akin(rest.probabilities[0], rest.probabilities))
        same = level & (overlap > np.where(akin, _SAME_IOU, _ECHO_IOU))
        same |= (alike | from_images) & (overlap > _ECHO_IOU)
        same[0] = True
        votes = rest.scores**2 * (level | from_images) * (overlap > _VOTING_IOU)
        votes[0] = rest.scores[0] ** 2
        merged = votes @ rest.bounds / votes.sum()
        if from_images:  # one image cannot tell a top from its echoes; the shallowest is the top
            clear = rest.bounds[same & (rest.scores > rest.scores[0] / 2)]
            merged[TOP], merged[BOTTOM] = clear[:, TOP].min(), clear[:, BOTTOM].max()
        leaders.append(leader)
        bounds.append(merged)
        probabilities.append(votes @ rest.probabilities / votes.sum())
        left = left[~same]
    if not leaders:
        return boxes, np.empty(0, int)
    return Boxes(np.array(bounds), boxes.scores[leaders], np.array(probabilities)), np.array(
        leaders
    )
