"""`python -m raygpr.training.starter.lines`: the command that makes the starter 1D-CNN."""

from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer
from threadpoolctl import threadpool_limits

from raygpr.assessment.tally import pieces
from raygpr.bundle import Bundle, Manifest
from raygpr.core.kinds import BACKGROUND, KINDS
from raygpr.datasets import open_dataset
from raygpr.datasets.items import Item, Stretch
from raygpr.datasets.preparing import Preparer
from raygpr.datasets.samples import Sample
from raygpr.datasets.stretches import line_samples, near_changes
from raygpr.models import cnn1d
from raygpr.simulate.draws import Draws
from raygpr.simulate.suites import as_line, validation_scenes
from raygpr.stages import Models
from raygpr.training.export import with_graph
from raygpr.training.finishing import finish
from raygpr.training.job import Job
from raygpr.training.loop import Share, fit
from raygpr.training.recipes import Recipe
from raygpr.training.run_folder import RunFolder
from raygpr.training.starter.line_roads import (
    simulated_line,
    training_scene,
    varied_scene,
)
from raygpr.training.starter.networks import SUPPORTED
from raygpr.training.starter.roads import broadening_roads
from raygpr.training.starter.thresholds import familiar, in_processes, with_line_threshold
from raygpr.training.step import Schedule
from raygpr.training.tuning import in_half, training_device, tuned_tracer

_N_ROADS, _N_VARIANTS, _N_STEPS, _N_VALIDATION_ROADS = 1600, 24, 12_000, 20
_N_BROAD_ROADS, _N_BROAD_STEPS = 1000, 2500
_N_CALIBRATION_ROADS = 24
# Of each batch. The scenes are few, but their physics is exact.
_FULL_WAVE_SHARE = 0.3
_MANIFEST = Manifest(
    architecture="cnn1d",
    settings=asdict(cnn1d.PRESETS["line"]),
    view="trace",
    preparation="lines",
    labels={kind: kind for kind in KINDS} | {BACKGROUND: None},
    supported=SUPPORTED.model_copy(update={"n_channels": (1, 1)}),
    trained_on="simulated lines, from the fast simulator and from gprMax",
    simulated=True,
)


@threadpool_limits.wrap(1)
def _samples(seed: int, source: int | tuple[int, Stretch]) -> list[Sample]:
    """Of a simulated road by its number, or of a numbered variant of a scene."""
    if isinstance(source, int):
        stretches = simulated_line(training_scene(seed, source))
    else:
        stretches = varied_scene(Draws(seed, source[0], 10), source[1])
    prepare = Preparer(_MANIFEST, training=True)
    return [near_changes(sample) for one in stretches for sample in prepare(0, one)]


def _weighted(made: list[list[Sample]], weight: float) -> list[Sample]:
    total = sum(np.sum(one.odds) for own in made for one in own)
    return [replace(one, odds=one.odds * weight / total) for own in made for one in own]


def _mixed(seed: int, scenes: list[Item], share: float) -> list[Sample]:
    variants = enumerate(scenes * max(1, round(_N_VARIANTS * share)))
    mixed = []
    for sources, weight in (
        (range(max(2, round(_N_ROADS * share))), 1 - _FULL_WAVE_SHARE),
        (variants, _FULL_WAVE_SHARE),
    ):
        mixed += _weighted(in_processes(partial(_samples, seed), sources), weight)
    return mixed


@threadpool_limits.wrap(1)
def _broad_samples(seed: int, number: int) -> list[Sample]:
    """Of every second number, the middle rows of a road that broadens the other two networks."""
    if number % 2:
        return _samples(seed, _N_ROADS + number)
    roads = broadening_roads(seed, 4 * number + number // 2 % 4)
    return [
        sample
        for road in roads
        for sample in line_samples(road, np.array((-2, 0, 1)) + road.slices.grid.n_rows // 2)
    ]


def _broadened(tracer: Bundle, seed: int, share: float) -> Bundle:
    """Half of each batch then shows gprMax's targets in two dimensions or three."""
    made = in_processes(partial(_broad_samples, seed), range(max(2, round(_N_BROAD_ROADS * share))))
    samples = _weighted(made[::2], 0.5) + _weighted(made[1::2], 0.5)
    torch.manual_seed(seed)
    schedule = Schedule(max(10, round(_N_BROAD_STEPS * share)), 6e-4)
    tuned = tuned_tracer(tracer, samples, schedule, seed)
    return with_graph(tuned, build_calibration_batches(made[:_N_CALIBRATION_ROADS]))


def build_calibration_batches(road_samples: list[list[Sample]]) -> list[np.ndarray]:
    """Return the inputs on which the 8-bit activation ranges are measured."""
    samples = (sample for samples in road_samples for sample in samples)
    return [inputs[0] for sample in samples for _, inputs in pieces(sample)]


def main(
    scenes: Annotated[str, typer.Option(help="What `raygpr gprmax scenes` wrote.")],
    out: Annotated[Path, typer.Option(help="The model folder.")],
    work: Annotated[Path, typer.Option(help="Keeps the run; a rerun resumes.")] = Path(
        "build/starter"
    ),
    seed: int = 0,
    share: Annotated[float, typer.Option(min=0.0001, help="Scales the steps and roads.")] = 1.0,
) -> None:
    """Train on simulated lines, and choose the threshold on validation lines."""
    dataset, n_steps = open_dataset(scenes), max(10, round(_N_STEPS * share))
    roads = validation_scenes(max(1, round(_N_VALIDATION_ROADS * share)))
    lines = [replace(one, split="val") for scene in roads for one in simulated_line(as_line(scene))]
    dataset = replace(dataset, items=[*dataset.items, *lines])
    recipe = Recipe(256, (3e-3,), 1, (n_steps, n_steps), averaging=0.02, balance=0.25, patience=20)
    job, folder = Job(_MANIFEST, recipe, seed), RunFolder(str(work / f"cnn1d-{seed}-{share:g}"))
    folder.begin(job.configuration(), restart=False)
    if not folder.status().finished:
        train = _mixed(seed, dataset.split("train"), share)
        val = [
            one for item in dataset.split("val")[:30] for one in Preparer(_MANIFEST, False)(0, item)
        ]
        fit(job, Share(lambda: train, lambda: val, 1), folder, training_device(), typer.echo)
    tracer = _broadened(finish(job, dataset, folder, in_half), seed, share)
    tracer = tracer.updated(familiar=familiar(seed, max(1, round(150 * share)), n_rows=1))
    with_line_threshold(Models.of([tracer]), list(map(as_line, roads))).save(out)


if __name__ == "__main__":
    typer.run(main)
