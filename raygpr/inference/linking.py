"""Join a survey's boxes into one for each physical thing."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from raygpr.core.boxes import (
    BOTTOM,
    LEFT,
    RIGHT,
    START,
    STOP,
    TOP,
    Boxes,
    plan_iou,
    ranges,
    shared_length,
)
from raygpr.core.kinds import LOOK_ALIKES
from raygpr.inference.detector import SAME_DEPTH, are_akin
from raygpr.inference.joints import relabel_reflection_cracks, weigh_joints
from raygpr.inference.profile_linking import (
    MAX_SKEW_COLUMNS,
    ProfileLayout,
    match_across_profiles,
)
from raygpr.inference.strong import MAY_BE_A_JOLT

# Pieces of one kind this many columns apart are one thing.
_GAP_COLUMNS = 4
# Boxes down to this share of the threshold can extend or top a finding, though not start one.
SUPPORT = 0.5
# Boxes that share this much of their outline are one thing. The upper one is its top if it has
# this share of the lower one's score.
_ECHO_IOU, _TOP_SHARE = 0.3, 0.5
# Distress may lie over or under much of a mat of steel, and be no echo of it.
_MAT_IOU = 0.6
# How far doubt between distress and a look-alike lowers a confidence.
_DOUBT_POWER = 0.5
# How far beyond a thing its echo may still be strong.
_TAIL_COLUMNS, _TAIL_ROWS = 6, 3
_MOST_LONGER = 40


def link(
    boxes: Boxes,
    kinds: tuple[str, ...],
    *,
    n_columns: int,
    threshold: float,
    profiles: ProfileLayout | None = None,
    overlay_slices: float | None = None,
) -> tuple[Boxes, np.ndarray]:
    """Return the linked boxes that reach `threshold`, and the index of each one's best fragment.

    They are in road order. `profiles` is None for a volume, and `overlay_slices` if no layers
    are stated.
    """
    is_named = boxes.probabilities.any(axis=1)
    named = np.flatnonzero(is_named)
    weighed = _apply_joint_prior(boxes[named], kinds, n_columns, profiles)
    supported = weighed.scores >= SUPPORT * threshold
    linked, leaders = _join_fragments(weighed[supported], kinds, profiles)
    linked = relabel_reflection_cracks(linked, kinds, overlay_slices)
    alike = np.isin(kinds, LOOK_ALIKES)
    is_alike = alike[linked.probabilities.argmax(axis=1)]
    certainty = (linked.probabilities * (alike == is_alike[:, None])).sum(axis=1)
    presence = _without_echoes(linked, np.take(kinds, linked.probabilities.argmax(axis=1)))
    scores = presence * certainty**_DOUBT_POWER
    # A line's threshold is high. Steel that is surely there is listed, even with some doubt.
    found = np.where(is_alike & bool(profiles), presence, scores) >= threshold
    linked = replace(linked, scores=scores)

    echoes, loudest = _join_fragments(boxes[~is_named], kinds, profiles)
    unexplained = _explain(echoes, linked, found, presence > 0) & (echoes.scores > MAY_BE_A_JOLT)
    echoes = replace(echoes, scores=np.full(len(echoes), SUPPORT * threshold))
    listed = Boxes.concatenate([linked[found], echoes[unexplained]])
    sources = named[supported][leaders[found]], np.flatnonzero(~is_named)[loudest[unexplained]]
    order = np.argsort(listed.bounds[:, START], kind="stable")
    return listed[order], np.concatenate(sources)[order]


def _explain(echoes: Boxes, linked: Boxes, found: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """Which strong echoes nothing accounts for. A weak box on such an echo joins `found`."""
    both = np.r_[echoes.bounds, linked.bounds]
    both[: len(echoes), [START, STOP]] += (-_TAIL_COLUMNS, _TAIL_COLUMNS)
    order = np.argsort(both[:, START], kind="stable")
    echo, box = np.sort(order[np.stack(_neighbours(both[order]))], axis=0)
    mixed = (echo < len(echoes)) & (box >= len(echoes))
    mixed &= shared_length(both[echo], both[box], LEFT, RIGHT) > -_TAIL_ROWS
    # A mat of steel accounts for what lies at its depth, and not for all that lies under it.
    lengths = both[:, STOP] - both[:, START]
    level = np.abs(both[echo, TOP] - both[box, TOP]) < SAME_DEPTH
    mixed &= level | (lengths[box] < _MOST_LONGER * lengths[echo])
    echo, box = echo[mixed], box[mixed] - len(echoes)
    unexplained = ~np.isin(np.arange(len(echoes)), echo[found[box]])
    for k in np.argsort(-linked.scores[box], kind="stable"):
        if unexplained[echo[k]] and seen[box[k]]:
            unexplained[echo[k]], found[box[k]] = False, True
    return unexplained


def _apply_joint_prior(
    boxes: Boxes, kinds: tuple[str, ...], n_columns: int, profiles: ProfileLayout | None
) -> Boxes:
    """Profiles are weighed one by one, since a skewed joint meets each at another chainage."""
    if not profiles:
        return weigh_joints(boxes, kinds, n_columns=n_columns)
    probabilities = boxes.probabilities.copy()
    for row in np.unique(boxes.bounds[:, LEFT]):
        on_row = boxes.bounds[:, LEFT] == row
        weighed = weigh_joints(boxes[on_row], kinds, n_columns=n_columns, on_line=True)
        probabilities[on_row] = weighed.probabilities
    return replace(boxes, probabilities=probabilities)


def _join_fragments(
    fragments: Boxes, kinds: tuple[str, ...], profiles: ProfileLayout | None
) -> tuple[Boxes, np.ndarray]:
    """Return the joined boxes in road order, and the index of each one's best fragment."""

    def match_overlapping(boxes: Boxes) -> np.ndarray:
        first, second = pairs = np.stack(_neighbours(boxes.bounds))
        return pairs[:, _same_thing(boxes[first], boxes[second])]

    joined, indices = _merge_matches(fragments, match_overlapping, _merged)
    if not profiles or len(profiles.offsets_m) == 1:
        return joined, indices

    def match_profiles(boxes: Boxes) -> np.ndarray:
        pairs = np.stack(_neighbours(boxes.bounds, MAX_SKEW_COLUMNS))
        return match_across_profiles(boxes, pairs, kinds, profiles)

    def merge_profiles(members: Boxes) -> Boxes:
        """A profile that grazes an object is unsure of it, which is no evidence against it."""
        merged, is_look_alike = _merged(members), np.isin(kinds, LOOK_ALIKES)
        (mean,) = merged.probabilities
        on_side = is_look_alike == is_look_alike[mean.argmax()]
        if 0 < (mean_certainty := mean @ on_side) < 1:
            certainty = (members.probabilities @ on_side).max()
            mean *= np.where(
                on_side, certainty / mean_certainty, (1 - certainty) / (1 - mean_certainty)
            ).clip(0)
        return merged

    joined, joined_indices = _merge_matches(joined, match_profiles, merge_profiles)
    return joined, indices[joined_indices]


def _merge_matches(
    pieces: Boxes, match_pairs: Callable[[Boxes], np.ndarray], merge: Callable[[Boxes], Boxes]
) -> tuple[Boxes, np.ndarray]:
    """`match_pairs` takes boxes in road order, and returns (2, pair) indices to merge."""
    by_start = np.argsort(pieces.bounds[:, START], kind="stable")
    pieces = pieces[by_start]
    first, second = match_pairs(pieces)
    graph = coo_array((np.ones(len(first)), (first, second)), (len(pieces),) * 2)
    group = connected_components(graph, directed=False)[1]

    order = np.argsort(group, kind="stable")
    linked, leaders = [Boxes.empty(pieces.probabilities.shape[1])], []
    for members in np.split(order, np.flatnonzero(np.diff(group[order])) + 1):
        if len(members):
            linked.append(merge(pieces[members]))
            leaders.append(members[pieces.scores[members].argmax()])
    return Boxes.concatenate(linked), by_start[np.array(leaders, int)]


def _without_echoes(boxes: Boxes, kinds: np.ndarray) -> np.ndarray:
    """The boxes' scores, with 0 for each echo. An echo's score passes up to what cast it.

    A defect's floor, its multiples and its shadow on the layers beneath all have its outline, and
    may be brighter than its top.
    """
    pairs = np.stack(_neighbours(boxes.bounds))
    one_is_mat = (kinds[pairs] == "rebar").sum(axis=0) == 1
    pairs = pairs[:, plan_iou(*boxes.bounds[pairs]) > np.where(one_is_mat, _MAT_IOU, _ECHO_IOU)]
    upper, lower = np.take_along_axis(pairs, boxes.bounds[pairs, TOP].argsort(axis=0), axis=0)
    cast = boxes.scores[upper] > _TOP_SHARE * boxes.scores[lower]
    scores = boxes.scores.copy()
    np.maximum.at(scores, upper[cast], boxes.scores[lower[cast]])
    scores[np.where(cast, lower, upper)] = 0
    return scores


def _neighbours(
    bounds: np.ndarray, gap_columns: float = _GAP_COLUMNS
) -> tuple[np.ndarray, np.ndarray]:
    """All pairs that nearly touch along the road. The bounds are sorted by their starts."""
    stops = np.searchsorted(bounds[:, START], bounds[:, STOP] + gap_columns)
    return ranges(np.arange(len(bounds)) + 1, stops)


def _same_thing(a: Boxes, b: Boxes) -> np.ndarray:
    def shares(low: int, high: int) -> tuple[np.ndarray, np.ndarray]:
        """The overlap as a share of the smaller box, and of the larger."""
        sizes = np.sort([box.bounds[:, high] - box.bounds[:, low] for box in (a, b)], axis=0)
        return tuple(shared_length(a.bounds, b.bounds, low, high) / sizes)

    _, along_of_larger = shares(START, STOP)
    across, across_of_larger = shares(LEFT, RIGHT)
    level = np.abs(a.bounds[:, TOP] - b.bounds[:, TOP]) < SAME_DEPTH
    same_kind = a.probabilities.argmax(axis=1) == b.probabilities.argmax(axis=1)
    akin = are_akin(a.probabilities, b.probabilities)
    same_outline = (along_of_larger > 0.5) & (across_of_larger > 0.5)
    return level & (((same_kind | akin) & (across > 0.2)) | same_outline)


def _merged(pieces: Boxes) -> Boxes:
    weights = pieces.scores**2 * (pieces.bounds[:, STOP] - pieces.bounds[:, START])
    weights /= weights.sum()
    bounds = np.r_[
        pieces.bounds[:, :2].min(axis=0),
        pieces.bounds[:, 2:4].max(axis=0),
        weights @ pieces.bounds[:, [TOP, BOTTOM]],
    ]
    return Boxes(
        bounds[None], pieces.scores.max(keepdims=True), (weights @ pieces.probabilities)[None]
    )
