"""The whole pipeline on labelled surveys, counted by defect."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.boxes import START, STOP
from raygpr.core.errors import DataError
from raygpr.core.physics import COLUMN_M
from raygpr.datasets.items import Item, Stretch
from raygpr.datasets.preparing import Preparer
from raygpr.evaluation.defects import Comparison, compare
from raygpr.evaluation.intervals import wilson_interval
from raygpr.pipeline.conclude import Naming, conclude
from raygpr.pipeline.local import LocalEngine
from raygpr.pipeline.plan import Plan, Settings, plan
from raygpr.pipeline.window import Inspected, Inspector, finding_threshold
from raygpr.stages import Models

_EXTENT = (
    "chainage_start_m",
    "offset_min_m",
    "chainage_end_m",
    "offset_max_m",
    "depth_top_m",
    "depth_bottom_m",
)


def at_threshold(models: Models, threshold: float) -> Models:
    return models.with_thresholds(finding=threshold, finding_from_images=threshold)


def findings_at(
    planned: Plan, inspected: list[Inspected], models: Models, settings: Settings, threshold: float
) -> pa.Table:
    """`inspected` must come from a threshold that is no higher."""
    trial = at_threshold(models, threshold)
    return conclude(planned, inspected, Naming(""), trial, settings).findings


def length_km(stretches: Sequence[Stretch]) -> float:
    return sum(len(stretch.columns) for stretch in stretches) * COLUMN_M / 1000


def scoreable(models: Models, items: Sequence[Item]) -> list[Stretch]:
    """The stretches that `score` would give to the user's models: lines, or else arrays."""
    on_lines = not models.tracer.is_starter or (
        models.detector.is_starter and models.classifier.is_starter and items[0].is_line
    )
    return [one for one in items if isinstance(one, Stretch) and one.is_line == on_lines]


def summary(models: Models, stretches: list[Stretch]) -> dict[str, Any]:
    (result,), km = by_defect(models, stretches), length_km(stretches)
    kinds = result.defects["kind"].to_pylist()
    found_as = [kind or "missed" for kind in result.defects["found_as"].to_pylist()]
    n_claimed = result.n_found + len(result.false_findings)
    return {
        "length_km": round(km, 4),
        **result.figures(km),
        "precision": round(result.n_found / max(n_claimed, 1), 3),
        "f1": round(result.f1, 3),
        "recall_interval": np.round(wilson_interval(result.n_found, len(kinds)), 3).tolist(),
        "found_as": {
            kind: Counter(name for own, name in zip(kinds, found_as, strict=True) if own == kind)
            for kind in sorted(set(kinds))
        },
    }


def by_defect(
    models: Models, stretches: Sequence[Stretch], thresholds: Sequence[float] = ()
) -> list[Comparison]:
    """On these stretches only: at each of these rising thresholds, or at the models' own."""
    settings, surveys = Settings(), defaultdict(list)
    for stretch in stretches:
        surveys[stretch.name].append(stretch)
    thresholds = thresholds or [finding_threshold(stretches[0].survey, models, settings)]
    engine, parts = LocalEngine(Inspector(at_threshold(models, thresholds[0]), settings)), []
    for own in surveys.values():
        survey = own[0].survey
        planned = plan(survey, models, settings, n_workers=engine.n_workers)
        if planned.not_assessed:
            raise DataError(f"{survey.url}: {planned.not_assessed}; leave it out")
        windows = [
            window
            for window in planned.windows
            if any(
                one.columns.start < window.columns.stop and window.columns.start < one.columns.stop
                for one in own
            )
        ]
        inspected = engine.inspected(windows)
        truth, planned = (
            _truth(models.for_survey(survey), own),
            replace(planned, windows=tuple(windows)),
        )
        found = [findings_at(planned, inspected, models, settings, one) for one in thresholds]
        parts.append([_within(own, compare(findings, truth)) for findings in found])
    return [Comparison.total(list(column)) for column in zip(*parts, strict=True)]


def _truth(models: Models, stretches: list[Stretch]) -> pa.Table:
    """A defect that runs through several stretches is listed once."""
    manifest = models.namer.manifest
    preparer = Preparer(manifest, training=False)
    rows = {
        (label, extent_m.tobytes()): (preparer.kind(label), extent_m)
        for stretch in stretches
        for label, extent_m in zip(stretch.labels, stretch.extents_m, strict=True)
    }
    extents_m = np.reshape([extent_m for _, extent_m in rows.values()], (-1, 6))
    kinds = pa.array([kind for kind, _ in rows.values()], pa.string())
    return pa.table({"kind": kinds, **dict(zip(_EXTENT, extents_m.T, strict=True))})


def _within(stretches: list[Stretch], result: Comparison) -> Comparison:
    alignment, origin_m = stretches[0].survey.alignment, stretches[0].calibration.grid.origin_m
    edges = np.ravel([(one.columns.start, one.columns.stop) for one in stretches]) - 0.5

    def kept(table: pa.Table) -> pa.Table:
        centres_m = (table[_EXTENT[START]].to_numpy() + table[_EXTENT[STOP]].to_numpy()) / 2
        return table.filter(
            np.searchsorted(edges, (alignment.along(centres_m) - origin_m) / COLUMN_M, "right") % 2
            == 1
        )

    return Comparison(kept(result.defects), kept(result.false_findings))
