"""Choose a model's thresholds on simulated validation roads, and calibrate its scores on them."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from raygpr.assessment.cascade import at_threshold, findings_at
from raygpr.assessment.confidence import calibrated
from raygpr.bundle import Bundle, Calibrated
from raygpr.evaluation.defects import Comparison, compare
from raygpr.pipeline.local import usable_cores
from raygpr.pipeline.plan import Settings, plan
from raygpr.pipeline.window import Inspector
from raygpr.processing.texture import Ranges, spanned, textures
from raygpr.simulate import Road, Scene
from raygpr.stages import Models
from raygpr.training.starter.roads import broadening_roads, training_roads

_log = logging.getLogger(__name__)
_CANDIDATES = [0.3, *np.arange(0.5, 0.96, 0.025).round(3).tolist(), 0.97]
# On validation roads, each false finding that is spared below this costs over five defects.
_FALSE_PER_KM = 1.5
# Slice by slice takes four times as long, and its many false findings are measured sooner.
_ROADS_TO_AN_IMAGED_ONE = 4


def with_thresholds(models: Models, scenes: list[Scene]) -> Models:
    """For volumes, the lowest threshold that keeps false findings rare. For images, the best F1."""
    imaged = scenes[::_ROADS_TO_AN_IMAGED_ONE]
    volumes, images = _trials(models, scenes), _trials(models, imaged, from_images=True)
    allowed = _FALSE_PER_KM * _length_km(scenes)
    finding = min(
        volumes, key=lambda value: (max(len(volumes[value].false_findings), allowed), value)
    )
    from_images = max(images, key=lambda value: images[value].f1)
    fields = {
        "calibrated": calibrated(volumes[finding], volumes[_CANDIDATES[0]], finding),
        "calibrated_from_images": calibrated(
            images[from_images], images[_CANDIDATES[0]], from_images
        ),
        "scores": {
            "data": f"{_length_km(scenes):g} km of simulated validation roads, "
            "which chose the thresholds",
            "volumes": volumes[finding].figures(_length_km(scenes)),
            "single_slice_images": images[from_images].figures(_length_km(imaged)),
        },
    }
    chosen = models.with_thresholds(finding=finding, finding_from_images=from_images)
    return replace(
        chosen,
        detector=chosen.detector.updated(**fields),
        classifier=chosen.classifier.updated(**fields),
    )


def with_line_threshold(models: Models, scenes: list[Scene]) -> Bundle:
    """The 1D-CNN, with the threshold of the best F1 on these single lines."""
    raw = Models.of([models.tracer.updated(calibrated=Calibrated())])
    results, length_km = _trials(raw, scenes), _length_km(scenes)
    best = max(results, key=lambda value: results[value].f1)
    return raw.tracer.with_thresholds(finding=best).updated(
        calibrated=calibrated(results[best], results[_CANDIDATES[0]], best),
        scores={
            "data": f"{length_km:g} km of simulated validation lines, which chose the threshold",
            "by_defect": results[best].figures(length_km),
        },
    )


def _trials(
    models: Models, scenes: list[Scene], *, from_images: bool = False
) -> dict[float, Comparison]:
    """The result at each threshold."""
    settings = Settings(runtime="openvino", from_images=from_images)
    roads = in_processes(partial(_one_road, models, settings), scenes)
    totals = {value: Comparison.total([road[value] for road in roads]) for value in _CANDIDATES}
    for value, total in totals.items():
        _log.info("at %g: %s", value, total.figures(_length_km(scenes)))
    return totals


def familiar(seed: int, n_roads: int, n_rows: int | None = None) -> Ranges:
    """The textures of the first training roads, and of the first that hold gprMax's targets."""
    return spanned(np.concatenate(in_processes(partial(_textures, seed, n_rows), range(n_roads))))


def in_processes(work: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
    with ProcessPoolExecutor(usable_cores(), get_context("spawn")) as pool:
        return list(pool.map(work, items))


def _length_km(scenes: list[Scene]) -> float:
    return sum(scene.length_m for scene in scenes) / 1000


@threadpool_limits.wrap(1)
def _textures(seed: int, n_rows: int | None, number: int) -> np.ndarray:
    roads = training_roads(seed, number) + broadening_roads(seed, 8 * number)
    return np.concatenate(
        [
            textures(replace(one.slices, live=one.slices.live[:, :n_rows]), one.calibration)
            for one in roads
        ]
    )


@threadpool_limits.wrap(1)
def _one_road(models: Models, settings: Settings, scene: Scene) -> dict[float, Comparison]:
    road = Road(scene)
    planned, lowest = plan(road.survey(), models, settings), at_threshold(models, _CANDIDATES[0])
    inspected = list(map(Inspector(lowest, settings), planned.windows))
    return {
        value: compare(findings_at(planned, inspected, models, settings, value), road.truth)
        for value in _CANDIDATES
    }
