"""From CP-YOLOX's outputs to boxes in pixels."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from raygpr.bundle import Manifest
from raygpr.core.anchors import anchors, level_strides
from raygpr.core.boxes import Boxes, plan_iou

_MOST_CANDIDATES, _MOST_BOXES = 3000, 300
_SAME_IOU, _VOTING_IOU = 0.45, 0.6


@dataclass(frozen=True)
class Decoded:
    """Parallel columns, one row for each anchor whose objectness may pass."""

    image: np.ndarray
    corners: np.ndarray
    extras: np.ndarray
    objectness: np.ndarray
    classes: np.ndarray


def decode(
    manifest: Manifest, outputs: np.ndarray, shape: tuple[int, ...], least_score: float
) -> Decoded:
    """`outputs` is for a batch of inputs of `shape` (rows, columns)."""
    at = 4 + manifest.settings["n_extras"]
    image, anchor = np.nonzero(outputs[..., at] > np.log(least_score))
    outputs = outputs[image, anchor].astype(np.float64)
    centres = anchors(*shape, level_strides(manifest.settings["strides"]))[anchor, :2]
    corners = outputs[:, :4] + np.tile(centres, 2)
    return Decoded(
        image, corners, outputs[:, 4:at], expit(outputs[:, at]), expit(outputs[:, at + 1 :])
    )


def image_boxes(decoded: Decoded, size_wh: tuple[int, ...], least_score: float) -> Boxes:
    """One image's boxes, the best first, each of one class. Those it replaces vote on its edges."""
    scores = decoded.objectness[:, None] * decoded.classes
    order = np.argsort(-scores, axis=None, kind="stable")[:_MOST_CANDIDATES]
    anchor, labels = np.unravel_index(order[scores.flat[order] > least_score], scores.shape)
    scores, corners = scores[anchor, labels], decoded.corners[anchor].clip(0, size_wh * 2)
    left = np.flatnonzero((corners[:, 2:] > corners[:, :2]).all(axis=1))
    leaders, bounds = list[int](), []
    while len(left) and len(leaders) < _MOST_BOXES:
        overlap = plan_iou(corners[left[0]], corners[left]) * (labels[left] == labels[left[0]])
        overlap[0] = 1
        votes = scores[left] * (overlap > _VOTING_IOU)
        leaders.append(left[0])
        bounds.append([*votes @ corners[left] / votes.sum(), 0, 0])
        left = left[overlap < _SAME_IOU]
    one_hot = np.eye(decoded.classes.shape[1])[labels[leaders]]
    return Boxes(np.reshape(bounds, (-1, 6)), scores[leaders], one_hot)
