"""Divide a survey's road into rectangles that were assessed, and rectangles that were not."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

import numpy as np

from raygpr.core.alignment import Alignment
from raygpr.core.images import PlacedImages, of_images
from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.pipeline.plan import Plan
from raygpr.pipeline.window import Inspected
from raygpr.processing.grid import Grid
from raygpr.processing.quality import Fault, reason
from raygpr.processing.texture import Ranges, oddities
from raygpr.processing.tiles import TILE_STEP

NO_IMAGE = "the image is missing, blank or unusable"
_STAGGER = "only some of the staggered channels passed here"
_CUT_SHORT = "the file is cut short"
# A defect's echo could lie unseen between images that are further apart in depth.
_PERIODS_BETWEEN_IMAGES = 1.5
_WANDER_M = 0.2


@dataclass(frozen=True)
class Patch:
    """Metres from the first trace and to the right of the track. Assessed if it has no reason."""

    start_m: float
    # Unknown without a trace spacing.
    end_m: float | None
    left_m: float
    right_m: float
    reason: str | None
    # The two-way times that this holds for. None is every depth.
    times_ns: tuple[float, float] | None = None
    # How it is unlike all the road that the model was trained on.
    unfamiliar: str | None = None


def patches(plan: Plan, inspected: list[Inspected], familiar: Ranges) -> list[Patch]:
    survey = plan.survey
    if plan.not_assessed:
        end_m = survey.dx_m and (survey.n_traces + survey.n_missing_traces) * survey.dx_m
        return [Patch(0.0, end_m, min(survey.offsets_m), max(survey.offsets_m), plan.not_assessed)]
    grid = plan.windows[0].calibration.grid
    return sorted(
        [*_searched(survey, grid, inspected, familiar), *_ends(survey, grid)],
        key=lambda patch: (patch.start_m, patch.left_m, patch.times_ns or ()),
    )


def along_the_road(covered: list[Patch], alignment: Alignment) -> Iterator[Patch]:
    """Cut them where the van wanders, so that each stays a rectangle of chainage and offset."""
    cuts_m, held_m = [], alignment.shift_m[0]
    for at_m, shift_m in zip(alignment.along_m.tolist(), alignment.shift_m.tolist(), strict=True):
        if abs(shift_m - held_m) > _WANDER_M:
            cuts_m.append(at_m)
            held_m = shift_m
    for patch in covered:
        inner = cuts_m[bisect_right(cuts_m, patch.start_m) : bisect_left(cuts_m, patch.end_m or 0)]
        for start_m, end_m in zip([patch.start_m, *inner], [*inner, patch.end_m], strict=True):
            yield replace(patch, start_m=start_m, end_m=end_m)


def quality_remarks(survey: Survey, covered: list[Patch]) -> list[str]:
    """A lost channel takes nothing from the length that was assessed, so it is said here."""
    expected = {None, _STAGGER, _CUT_SHORT}
    reasons = dict.fromkeys(patch.reason for patch in covered if patch.reason not in expected)
    ways = " or ".join(dict.fromkeys(patch.unfamiliar for patch in covered if patch.unfamiliar))
    odd = (
        f"{survey.url}: {unfamiliar_m(covered):,.1f} m is unlike any road that the model was "
        f"trained on ({ways}), so its findings are less sure; run `raygpr adapt` on it"
    )
    return [odd] * bool(ways) + [
        f"{survey.url}: along {_union_m(one for one in covered if one.reason == why):,.1f} m, "
        f"some or all of the swath is not assessed: {why}"
        for why in reasons
        if why and not why.startswith("excluded")
    ]


def lengths_m(covered: list[Patch]) -> tuple[float, float]:
    """How much road was assessed over some of the swath, and how much over none of it."""
    assessed_m = _union_m(patch for patch in covered if patch.reason is None)
    whole_m = max(patch.end_m or 0.0 for patch in covered) - covered[0].start_m
    return assessed_m, round(max(whole_m - assessed_m, 0), 3)


def lacking_depths_m(covered: list[Patch]) -> float:
    return _union_m(patch for patch in covered if patch.reason and patch.times_ns)


def unfamiliar_m(covered: list[Patch]) -> float:
    return _union_m(patch for patch in covered if patch.unfamiliar)


def _union_m(ordered: Iterable[Patch]) -> float:
    length_m, reached_m = 0.0, -np.inf
    for patch in ordered:
        length_m += max((patch.end_m or 0.0) - max(patch.start_m, reached_m), 0)
        reached_m = max(reached_m, patch.end_m or 0.0)
    return round(length_m, 3)


def _searched(
    survey: Survey, grid: Grid, inspected: list[Inspected], familiar: Ranges
) -> Iterator[Patch]:
    """Each run of rows with one state makes a rectangle, which lasts while that run does."""
    across = {
        column: set(_across(survey, grid, rows, None if part.shown is None else part.shown[k]))
        for part in inspected
        for k, (column, rows) in enumerate(zip(part.changes, part.states, strict=True))
    }
    odd = _oddities(inspected, familiar)
    changes, runs, how = [], set[Patch](), None
    for column in sorted(across.keys() | odd.keys()):
        runs, how = across.get(column, runs), odd.get(column, how)
        changes.append(
            (column, {one if one.reason else replace(one, unfamiliar=how) for one in runs})
        )
    began: dict[Patch, int] = {}
    for column, runs in [*changes, (grid.n_columns, set())]:
        for run in began.keys() - runs:
            along_m = grid.origin_m + np.array([began.pop(run), column]) * COLUMN_M
            along_m -= COLUMN_M / 2 * of_images(survey)  # an image's edge is not a trace's centre
            yield replace(run, start_m=along_m[0], end_m=along_m[1])
        began |= dict.fromkeys(runs - began.keys(), column)


def _oddities(inspected: list[Inspected], familiar: Ranges) -> dict[int, str | None]:
    """For the first column of each tile. A run of odd tiles is given its commonest oddity."""
    measured = [(part.changes[0], part.textures) for part in inspected if part.textures is not None]
    if not (measured and familiar):
        return {}
    starts = [first + k * TILE_STEP for first, own in measured for k in range(len(own))]
    tiles = zip(
        starts, oddities(np.concatenate([own for _, own in measured]), familiar), strict=True
    )
    runs = [list(run) for _, run in groupby(tiles, lambda tile: tile[1] is None)]
    return {run[0][0]: Counter(how for _, how in run).most_common(1)[0][0] for run in runs}


def _across(
    survey: Survey, grid: Grid, rows: np.ndarray, shown: np.ndarray | None
) -> Iterator[Patch]:
    """The patches at one column, with no length yet."""
    strips_m = grid.row_strips_m
    is_separated = strips_m[1:, 0] - strips_m[:-1, 1] > 1e-6
    for left, right in _runs((np.diff(rows) != 0) | is_separated):
        patch = Patch(0.0, None, strips_m[left, 0], strips_m[right - 1, 1], None)
        if rows[left] == Fault.BLANK and of_images(survey):
            yield replace(patch, reason=NO_IMAGE)
        elif rows[left]:
            yield replace(patch, reason=reason(int(rows[left]), survey))
        elif shown is None:
            yield replace(patch, times_ns=(0.0, (grid.n_slices - 1) * grid.slice_ns))
        else:
            assert isinstance(survey, PlacedImages)
            times_ns = survey.times_ns
            apart = np.diff(times_ns) > _PERIODS_BETWEEN_IMAGES * grid.period_ns
            for top, bottom in _runs(np.diff(shown) | apart):
                lack = None if shown[top] else f"at this depth, {NO_IMAGE}"
                yield replace(patch, reason=lack, times_ns=(times_ns[top], times_ns[bottom - 1]))


def _runs(cuts: np.ndarray) -> Iterator[tuple[int, int]]:
    return pairwise([0, *np.flatnonzero(cuts) + 1, len(cuts) + 1])


def _ends(survey: Survey, grid: Grid) -> Iterator[Patch]:
    assert survey.dx_m is not None
    left_m, right_m = grid.swath_m
    stagger_m, end_m = np.ptp(survey.leads_m), grid.origin_m + grid.n_columns * COLUMN_M
    if stagger_m > COLUMN_M:
        yield Patch(grid.origin_m - stagger_m, grid.origin_m, left_m, right_m, _STAGGER)
    if survey.n_missing_traces:
        stated_m = grid.origin_m + (survey.n_traces + survey.n_missing_traces) * survey.dx_m
        yield Patch(end_m, max(stated_m, end_m + survey.dx_m), left_m, right_m, _CUT_SHORT)
    elif stagger_m > COLUMN_M:
        yield Patch(end_m, end_m + stagger_m, left_m, right_m, _STAGGER)
