"""From a finished run to a model folder: export the best weights, and choose the thresholds."""

from collections.abc import Callable
from itertools import islice
from typing import Any

import numpy as np
from safetensors.torch import save
from torch import Tensor

from raygpr.assessment.assess import assess
from raygpr.assessment.cascade import by_defect, length_km, scoreable
from raygpr.assessment.confidence import calibrated
from raygpr.assessment.record import Record
from raygpr.assessment.tally import pieces
from raygpr.bundle import WEIGHTS, Bundle
from raygpr.datasets.items import Dataset, Stretch
from raygpr.datasets.preparing import Preparer
from raygpr.evaluation.classes import ClassResults
from raygpr.processing.slicing import slice_survey
from raygpr.processing.texture import Ranges, spanned, textures
from raygpr.stages import Models
from raygpr.training.export import with_graph
from raygpr.training.job import Job
from raygpr.training.learner import part_of
from raygpr.training.run_folder import RunFolder

_CANDIDATES = [*np.arange(0.2, 0.91, 0.05).round(2).tolist(), 0.93, 0.96, 0.98]
_MOST_STRETCHES, _USUAL_ITEMS = 40, 6


def finish(
    job: Job,
    dataset: Dataset,
    folder: RunFolder,
    store: Callable[[dict[str, Tensor]], bytes] = save,
) -> Bundle:
    saved = folder.checkpoint()
    assert saved
    weights = {WEIGHTS: store(part_of(saved[0], "best"))}
    bundle, val = Bundle(folder.out, job.manifest, weights), dataset.split("val")
    bundle = with_graph(bundle, _usual_slabs(job, dataset), job.start)

    measured = assess(bundle, val)
    best = measured.results.best_threshold()
    chosen = {"image": best}
    if bundle.manifest.stage == "cpyolox" and bundle.manifest.images:
        chosen |= {"finding": best, "finding_from_images": best}
    bundle = bundle.with_thresholds(**chosen)
    figures = measured.results.figures(np.ones(len(measured.results)), best)
    scores: dict[str, Any] = {
        "data": f"the {'simulated ' * dataset.simulated}validation split, which chose the weights "
        "and the thresholds",
        **{name: round(value, 4) for name, value in figures.items() if not np.isnan(value)},
    }
    if isinstance(measured.results, ClassResults):
        class_count = len(np.unique(measured.results.true_labels))
        if class_count > 1:
            scores["constant_guess_recall"] = round(1 / class_count, 4)
    if dataset.of_reviews:
        # They hold little sound road, so a threshold chosen on them would raise false alarms.
        scores["data"] = f"{'simulated ' * dataset.simulated}reviews that chose the weights"
    elif dataset.layout == "surveys" and (stretches := scoreable(Models.of([bundle]), val)):
        trials = by_defect(Models.of([bundle]), stretches, _CANDIDATES)
        f1 = np.array([trial.f1 for trial in trials])
        good = np.flatnonzero(f1 >= f1.max() - 0.01)
        pick = good[(len(good) - 1) // 2]
        bundle = bundle.with_thresholds(finding=_CANDIDATES[pick])
        bundle = bundle.updated(calibrated=calibrated(trials[pick], trials[0], _CANDIDATES[pick]))
        scores["by_defect"] = trials[pick].figures(length_km(stretches))

    if job.start:  # what the starter knew of road, it still knows
        bundle = bundle.updated(familiar=_familiar(dataset, job.start.manifest.familiar))
    seen = sorted(mark for item in dataset.split("train") + val for mark in item.marks)
    Record(rounds=[one.model_dump() for one in saved[1].rounds], seen=seen).save(folder.out)
    bundle = bundle.updated(scores=scores)
    bundle.save(folder.out)
    return bundle


def _usual_slabs(job: Job, dataset: Dataset) -> list[np.ndarray]:
    if job.manifest.stage != "cpyolox" or not job.start:
        return []
    prepare, items = Preparer(job.manifest, training=False), dataset.split("train")
    samples = (one for item in items[:: len(items) // _USUAL_ITEMS + 1] for one in prepare(0, item))
    return [next(pieces(sample))[1][0] for sample in islice(samples, _USUAL_ITEMS)]


def _familiar(dataset: Dataset, known: Ranges) -> Ranges:
    stretches = [one for one in dataset.split("train") if isinstance(one, Stretch)]
    seen = [
        textures(
            slice_survey(one.survey, one.calibration, one.columns.start, one.columns.stop),
            one.calibration,
        )
        for one in stretches[:: len(stretches) // _MOST_STRETCHES + 1]
    ]
    return spanned(np.concatenate(seen), known) if seen and known else known
