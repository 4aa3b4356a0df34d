"""A stretch's labels, placed on its processed slices."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from scipy.ndimage import distance_transform_edt

from raygpr.bundle import Manifest
from raygpr.core.boxes import BOTTOM, LEFT, RIGHT, START, STOP, TOP
from raygpr.core.kinds import BACKGROUND
from raygpr.datasets.items import Stretch
from raygpr.datasets.samples import LineSample, Sample
from raygpr.datasets.strips import Labelled, widened
from raygpr.processing.echoes import echo_span
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD, Grid, Slices
from raygpr.processing.images import through_images
from raygpr.processing.slicing import slice_survey
from raygpr.processing.traces import LINE_SAMPLES, section
from raygpr.simulate.draws import Draws

_LEAST_TRACES = 3.0
# A channel this close beside a defect hears it, and is neither over it nor sound.
_ASIDE_M = 0.25


def _across(bounds: np.ndarray, grid: Grid) -> np.ndarray:
    """A defect with no offsets crosses the whole swath."""
    bounds, sides = bounds.copy(), bounds[:, [LEFT, RIGHT]]
    bounds[:, [LEFT, RIGHT]] = np.where(np.isnan(sides), (0, grid.n_rows), sides)
    return bounds


def _tops(slices: Slices, bounds: np.ndarray) -> list[float]:
    """A defect with no depth begins at its first strong echo."""
    return [echo_span(slices, box)[0] if np.isnan(box[TOP]) else box[TOP] for box in bounds]


def labelled(draws: Draws, stretch: Stretch, labels: np.ndarray, manifest: Manifest) -> Labelled:
    """The stretch as a survey of its own, so that no example sees another split's road."""
    columns = stretch.columns
    slices = slice_survey(stretch.survey, stretch.calibration, columns.start, columns.stop)
    grid = replace(slices.grid, n_columns=len(columns))
    slices = replace(slices, first_column=0, grid=grid)
    bounds = widened(
        _across(stretch.bounds, grid) - np.array([columns.start, 0] * 2 + [0, 0]), grid
    )
    inside = bounds[:, STOP] - bounds[:, START] >= 1
    bounds, labels = bounds[inside], labels[inside]
    bounds[:, TOP] = _tops(slices, bounds)
    bounds[:, BOTTOM] = np.fmax(bounds[:, BOTTOM], bounds[:, TOP])
    return Labelled(
        slices,
        through_images(slices, white=draws.sign() * draws.log(3, 30)),
        stretch.calibration,
        bounds,
        labels,
        np.maximum(bounds[:, BOTTOM], bounds[:, TOP] + SLICES_PER_PERIOD),
        tuple(kind for kind in manifest.kinds if kind != BACKGROUND),
    )


def trace_labels(
    slices: Slices,
    bounds: np.ndarray,
    labels: np.ndarray,
    columns: range,
    row: int,
    *,
    sound: int,
    with_edges: bool,
) -> tuple[np.ndarray, np.ndarray]:
    """For each of a row's columns: its label or -1, and the sample of its top or -1.

    Echoes reach past a defect's ends, so without `with_edges` the traces within one column of an
    end have none.
    """
    grid = slices.grid
    bounds = _across(bounds, grid)
    bounds[:, [START, STOP]] = widened(bounds, grid, _LEAST_TRACES)[:, [START, STOP]]
    centres = np.array(columns) + 0.5
    targets, at_edge = np.full(len(centres), sound), np.zeros(len(centres), bool)
    own_tops = np.rint(_tops(slices, bounds)) + HEADROOM
    tops = np.full(len(centres), -1)
    # What is short is written last: a void under a mat of steel is a void.
    for k in np.argsort(bounds[:, START] - bounds[:, STOP], kind="stable"):
        start, left, stop, right = bounds[k, :4]
        aside_m = max(left - row - 0.5, row + 0.5 - right) * grid.pitch_m
        under = (centres >= start) & (centres < stop)
        if aside_m <= 0:
            targets[under] = labels[k]
            tops[under] = own_tops[k] if own_tops[k] < LINE_SAMPLES else -1
            at_edge |= np.minimum(np.abs(centres - start), np.abs(centres - stop)) < 1
        elif aside_m < _ASIDE_M:
            targets[under] = -1
    return np.where(at_edge & (not with_edges), -1, targets), tops


def line_samples(road: Labelled, rows: Iterable[int]) -> Iterator[Sample]:
    """For training a 1D-CNN that has the road's kinds, and then sound road."""
    slices, columns = road.slices, range(road.slices.grid.n_columns)
    for row in rows:
        targets, tops = trace_labels(
            slices, road.bounds, road.labels, columns, row, sound=len(road.kinds), with_edges=True
        )
        picks = np.flatnonzero((targets >= 0) & slices.live[:, row])
        planes = section(slices, road.calibration, row, columns).astype(np.float16)
        if len(picks):
            yield near_changes(LineSample(0, (planes, picks, tops[picks]), targets[picks]))


def near_changes(sample: Sample) -> Sample:
    """Favour traces near a change of label, or 30 m of debonding would outweigh 100 cracks."""
    changes = np.diff(sample.targets, prepend=sample.targets[0]) != 0
    away = distance_transform_edt(~changes) if changes.any() else np.full(len(sample), np.inf)
    return replace(sample, odds=0.2 + np.exp(-away / 10))
