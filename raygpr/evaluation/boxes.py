"""Boxes against true boxes, counted as COCO's evaluator counts them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from raygpr.core.boxes import plan_area, plan_iou, shared_area
from raygpr.evaluation.ranking import Counts, precision_curve

IOUS = np.linspace(0.5, 0.95, 10)
_MOST_A_CLASS = 100


@dataclass(frozen=True)
class IgnoreRegions:
    """The regions of one image where a detection of their class is not counted."""

    # (region, 4), in the frame of the detections.
    corners: np.ndarray
    # Class indices. A class that the model lacks has a negative index.
    labels: np.ndarray
    is_crowd: np.ndarray


NO_IGNORE_REGIONS = IgnoreRegions(np.empty((0, 4)), np.empty(0, int), np.empty(0, bool))


@dataclass(frozen=True)
class Judged:
    """One image. Its boxes are sorted by score. `hits` and `ignored` are (box, IoU threshold)."""

    corners: np.ndarray
    labels: np.ndarray
    scores: np.ndarray
    hits: np.ndarray
    true_corners: np.ndarray
    true_labels: np.ndarray
    ignored: np.ndarray

    def select_detections(self, threshold: float) -> np.ndarray:
        """Return a mask of the boxes that count at this score threshold and an IoU of 0.5."""
        return (self.scores >= threshold) & ~self.ignored[:, 0]

    def pairs(self, threshold: float, n_labels: int) -> list[tuple[int, int]]:
        """(true, found) for a confusion matrix, matched by place alone. `n_labels` is nothing."""
        kept = self.select_detections(threshold)
        partner = _partners(plan_iou(self.corners[kept, None], self.true_corners), IOUS[:1])[:, 0]
        missed = np.delete(self.true_labels, partner[partner >= 0])
        truths = np.r_[self.true_labels, n_labels][partner]
        return [*zip(truths, self.labels[kept], strict=True), *((one, n_labels) for one in missed)]


def judge(
    corners: np.ndarray,
    labels: np.ndarray,
    scores: np.ndarray,
    true_corners: np.ndarray,
    true_labels: np.ndarray,
    ignore_regions: IgnoreRegions = NO_IGNORE_REGIONS,
) -> Judged:
    """Match one image's detections to its ground truth. Corners are (box, 4) in one frame."""
    order = np.argsort(-scores, kind="stable")
    rank = np.tril(labels[order, None] == labels[order]).sum(axis=1)
    order = order[rank <= _MOST_A_CLASS]
    corners, labels, scores = corners[order], labels[order], scores[order]
    overlaps = plan_iou(corners[:, None], true_corners) * (labels[:, None] == true_labels)
    crowd_overlap, difficult_iou = _compute_ignore_overlaps(corners, labels, ignore_regions)
    # VOC's evaluator assigns a detection to the object of highest IoU, difficult or not.
    difficult_iou *= difficult_iou > overlaps.max(axis=1, initial=0)
    overlaps[difficult_iou > 0] = 0
    hits = _partners(overlaps, IOUS) >= 0
    # COCO's evaluator assigns to a crowd only the detections that match no object.
    ignored = ~hits & (np.maximum(crowd_overlap, difficult_iou)[:, None] >= IOUS)
    return Judged(corners, labels, scores, hits, true_corners, true_labels, ignored)


def _compute_ignore_overlaps(
    corners: np.ndarray, labels: np.ndarray, regions: IgnoreRegions
) -> tuple[np.ndarray, np.ndarray]:
    """Return each detection's largest area fraction in a crowd, and IoU with another region."""
    boxes, is_same_class = corners[:, None], labels[:, None] == regions.labels
    fractions = shared_area(boxes, regions.corners) / np.maximum(plan_area(boxes), 1e-9)
    ious = plan_iou(boxes, regions.corners)
    return (
        fractions.max(axis=1, initial=0, where=is_same_class & regions.is_crowd),
        ious.max(axis=1, initial=0, where=is_same_class & ~regions.is_crowd),
    )


def _partners(overlaps: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    """(box, threshold): the free true box that each box in turn overlaps most, or -1."""
    partners = np.full((len(overlaps), len(thresholds)), -1)
    free = np.ones((len(thresholds), overlaps.shape[1]), bool)
    for box in np.flatnonzero((overlaps >= thresholds[0]).any(axis=1)):
        open_to = overlaps[box] * free
        matched = open_to.max(axis=1) >= thresholds
        partners[box, matched] = open_to.argmax(axis=1)[matched]
        free[matched, partners[box, matched]] = False
    return partners


@dataclass(frozen=True)
class BoxResults:
    """Many images. `weights` says how many times each counts, for a bootstrap."""

    images: list[Judged]
    n_labels: int

    def __len__(self) -> int:
        return len(self.images)

    @cached_property
    def _ranked(self) -> tuple[np.ndarray, ...]:
        image = np.repeat(np.arange(len(self)), [len(one.scores) for one in self.images])
        scores, labels, hits, ignored = (
            np.concatenate([getattr(one, name) for one in self.images])
            for name in ("scores", "labels", "hits", "ignored")
        )
        order = np.argsort(-scores, kind="stable")
        return image[order], scores[order], labels[order], hits[order], ignored[order]

    @cached_property
    def _n_true(self) -> np.ndarray:
        return np.array(
            [np.bincount(one.true_labels, minlength=self.n_labels) for one in self.images]
        )

    def curves(self, weights: np.ndarray, n_ious: int = 1) -> dict[int, np.ndarray]:
        """Precision (IoU threshold, recall) for each label that has a true box."""
        image, _, labels, hits, ignored = self._ranked
        n_true = weights @ self._n_true
        return {
            int(label): np.array(
                [
                    precision_curve(hits[mask, index], weights[image[mask]], n_true[label])
                    for index in range(n_ious)
                    for mask in [own & ~ignored[:, index]]
                ]
            )
            for label in np.flatnonzero(n_true)
            for own in [labels == label]
        }

    def counts(self, weights: np.ndarray, threshold: float) -> Counts:
        """For each label, at an IoU of 0.5."""
        image, scores, labels, hits, ignored = self._ranked
        claims = weights[image] * ((scores >= threshold) & ~ignored[:, 0])
        right, claimed = (
            np.bincount(labels, one, self.n_labels) for one in (claims * hits[:, 0], claims)
        )
        return Counts(right, claimed, weights @ self._n_true)

    def figures(self, weights: np.ndarray, threshold: float) -> dict[str, float]:
        curves = np.array(list(self.curves(weights, len(IOUS)).values()))
        each = self.counts(weights, threshold)
        pooled = Counts(each.right.sum(), each.claimed.sum(), each.true.sum())
        return {
            "ap50": float(curves[:, 0].mean()) if len(curves) else np.nan,
            "ap": float(curves.mean()) if len(curves) else np.nan,
            **{name: float(value) for name, value in pooled.shares().items()},
        }

    def confusion(self, threshold: float) -> np.ndarray:
        matrix = np.zeros((self.n_labels + 1,) * 2, int)
        for image in self.images:
            for pair in image.pairs(threshold, self.n_labels):
                matrix[pair] += 1
        return matrix

    def badness(self, threshold: float) -> np.ndarray:
        """For each image: its misses, plus the scores of its false boxes."""
        return np.array(
            [
                len(one.true_labels)
                + np.where(one.hits[:, 0], -1, one.scores) @ one.select_detections(threshold)
                for one in self.images
            ]
        )

    def best_threshold(self) -> float:
        """The middle of the thresholds whose F1 is within 0.01 of the best."""
        candidates, weights = np.arange(0.05, 0.96, 0.025).round(3), np.ones(len(self))
        f1 = np.array([self.figures(weights, one)["f1"] for one in candidates])
        return float(np.median(candidates[f1 >= f1.max() - 0.01]).round(3))
