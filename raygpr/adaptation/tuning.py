"""Tune the starter's networks for arrays, or its network for lines, on a user's pieces of road."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import torch

from raygpr.adaptation.pieces import Piece
from raygpr.adaptation.screening import SUSPECT, screened
from raygpr.adaptation.trials import sown
from raygpr.assessment.assess import in_threads
from raygpr.assessment.cascade import at_threshold
from raygpr.datasets.stretches import line_samples
from raygpr.datasets.strips import Labelled, classifier_examples, detector_examples
from raygpr.inference.detector import Detector
from raygpr.pipeline.plan import Settings
from raygpr.pipeline.window import Inspector
from raygpr.simulate.draws import Draws
from raygpr.stages import Models
from raygpr.training.export import with_graph
from raygpr.training.pools import SlabPool, ViewPool
from raygpr.training.starter.roads import broadening_roads
from raygpr.training.step import Schedule
from raygpr.training.tuning import training_device, tuned_classifier, tuned_detector, tuned_tracer

# One road in so many is like the starter's own, so that it forgets no kind.
_ROADS_TO_A_REHEARSAL, _FIRST_REHEARSED = 7, 2 * 10**6
# For each of the two rounds, and an array of 12 channels and 70 slices.
_N_ROADS, _USUAL_CELLS = 80, 12 * 70
_DETECTOR_STEPS, _DETECTOR_CELLS, _DETECTOR_RATE = (200, 400), 49_152, 2e-4
_USUAL_BATCHES = 6
_CLASSIFIER_STEPS, _CLASSIFIER_BATCH, _CLASSIFIER_RATE = 100, 128, 2e-4
_N_LINES, _TRACER_STEPS, _TRACER_RATE = 250, (400, 900), 5e-4


@dataclass(frozen=True)
class Work:
    seed: int
    # A share of the usual number of steps and of planted roads.
    effort: float
    progress: Callable[[str, float], None]

    def scaled(self, count: float) -> int:
        return math.ceil(count * self.effort)

    def n_roads(self, usual: int, pieces: Sequence[Piece]) -> int:
        """Wider and deeper road is slower to make and to search, and teaches more."""
        cells = np.mean([piece.road.slices.values[0].size for piece in pieces])
        return self.scaled(usual / max(1, cells / _USUAL_CELLS))

    def each(self, stage: str, work: Callable[[int], Any], n_items: int) -> list[Any]:
        done = []
        for one in in_threads(work, n_items):
            done.append(one)
            self.progress(stage, len(done) / n_items)
        return done


def suspects(models: Models, pieces: Sequence[Piece], work: Work) -> list[pa.Table]:
    inspector = Inspector(at_threshold(models, SUSPECT), Settings())
    return work.each("Screening", lambda k: pieces[k].findings(inspector), len(pieces))


def tuned(starter: Models, pieces: Sequence[Piece], work: Work) -> tuple[Models, list[Piece]]:
    """Also returns the pieces with their suspects marked.

    The starter may be blind on this road, so a first, short round serves to find more suspects.
    """
    models, seen = starter, list[list[pa.Table]]()
    for number in range(2):
        found = suspects(models, pieces, work)
        # A tuned model would only hand back the look-alikes that it was taught.
        seen.append([own.filter(own["is_distress"]) for own in found] if number else found)
        marked = [
            screened(piece, pa.concat_tables(own), starter.least_confidence)
            for piece, *own in zip(pieces, *seen, strict=True)
        ]
        torch.manual_seed(work.seed)
        one_round = _on_lines if starter.on_line else _on_arrays
        models = one_round(models, [piece.split("train") for piece in marked], work, number)
    return models, marked


def _road(work: Work, pieces: Sequence[Piece], *number: int) -> tuple[Draws, Labelled]:
    draws = Draws(work.seed, 14, *number)
    if number[-1] % _ROADS_TO_A_REHEARSAL == _ROADS_TO_A_REHEARSAL - 1:
        return draws, broadening_roads(
            work.seed, _FIRST_REHEARSED + int(draws.rng.integers(10**5))
        )[0]
    return draws, sown(draws, pieces, to_learn=True)[0].road


def _on_arrays(models: Models, pieces: Sequence[Piece], work: Work, number: int) -> Models:
    def slabs(k: int) -> Any:
        draws, road = _road(work, pieces, number, k)
        return *detector_examples(draws, [road]), road if number else None

    stage, n_roads = f"Round {number + 1}", work.n_roads(_N_ROADS * (1 + number), pieces)
    pool, roads = SlabPool(n_roads, work.seed, training_device()), []
    for examples, targets, road in work.each(f"{stage}: planting", slabs, n_roads):
        pool.add(torch.from_numpy(examples.planes), examples, targets)
        roads.append(road)
    schedule = Schedule(work.scaled(_DETECTOR_STEPS[number]), _DETECTOR_RATE)
    on_step = partial(work.progress, f"{stage}: tuning the detector")
    detector = tuned_detector(models.detector, pool, schedule, _DETECTOR_CELLS, on_step)
    detector = with_graph(detector, pool.usual(work.scaled(_USUAL_BATCHES)), models.detector)
    if not number:
        return replace(models, detector=detector)

    finder = Detector(detector)

    def views(k: int) -> tuple[np.ndarray, ...]:
        return classifier_examples(
            Draws(work.seed, 15, k), [roads[k // 2]], finder if k % 6 == 0 else None
        )

    seen = ViewPool(work.each(f"{stage}: cutting views", views, 2 * n_roads), training_device())
    if not len(seen):
        return replace(models, detector=detector)
    schedule = Schedule(work.scaled(_CLASSIFIER_STEPS), _CLASSIFIER_RATE, 0.2)
    on_step = partial(work.progress, f"{stage}: tuning the classifier")
    classifier = tuned_classifier(models.classifier, seen, schedule, _CLASSIFIER_BATCH, on_step)
    return replace(models, detector=detector, classifier=with_graph(classifier))


def _on_lines(models: Models, pieces: Sequence[Piece], work: Work, number: int) -> Models:
    def samples(k: int) -> list[Any]:
        _, road = _road(work, pieces, number, k)
        return list(line_samples(road, [road.slices.grid.n_rows // 2]))

    stage = f"Round {number + 1}"
    made = work.each(f"{stage}: planting", samples, work.scaled(_N_LINES * (1 + number)))
    schedule = Schedule(work.scaled(_TRACER_STEPS[number]), _TRACER_RATE)
    on_step = partial(work.progress, f"{stage}: tuning the 1D-CNN")
    tracer = tuned_tracer(
        models.tracer, [one for own in made for one in own], schedule, work.seed, on_step
    )
    return replace(models, tracer=with_graph(tracer))
