"""Train a model on labelled data."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from raygpr.bundle import Bundle
from raygpr.core.errors import ModelError, TrainingError
from raygpr.core.storage import Url, absolute, storage_errors
from raygpr.datasets import Dataset, open_dataset
from raygpr.datasets.items import Stretch
from raygpr.datasets.simulated import write_simulated
from raygpr.datasets.splits import with_splits
from raygpr.distributed.session import check_lasting, has_cluster
from raygpr.distributed.train import train_on_ray
from raygpr.training.finishing import finish
from raygpr.training.job import plan_job
from raygpr.training.local import n_gpus_here, train_here
from raygpr.training.options import Options
from raygpr.training.presets import check_preset
from raygpr.training.run_folder import Round, RunFolder

# In process all examples are held in memory. Ray spills them to disk.
_MOST_LOCAL_ITEMS, _MOST_LOCAL_CELLS = 20_000, 10**9
# A run that is set to this many steps or fewer validates once, and only tests the setup.
_MAX_TRIAL_STEPS = 10


@dataclass(frozen=True)
class Trained:
    bundle: Bundle
    rounds: list[Round]


def train(
    model: Literal["cpyolox", "svit", "cnn1d"],
    data: Url | None,
    out: Url,
    options: Options | None = None,
    *,
    engine: Literal["auto", "local", "ray"] = "auto",
    workers: int | None = None,
    gpus: int | None = None,
    wait_s: float = 600,
    restart: bool = False,
    on_note: Callable[[str], None] = lambda line: None,
    on_round: Callable[[Round], None] = lambda done: None,
    on_warning: Callable[[str], None] = warnings.warn,
) -> Trained:
    """Write a model folder at `out`, or go on with the same run that is there.

    With no `data`, it learns from simulated roads. If the model fails validation, it is still
    written, and `TrainingError` is raised. A trial of at most 10 steps calls `on_warning` instead.
    """
    options = options or Options()
    check_preset(model, options.preset)
    if engine not in ("auto", "local", "ray"):
        raise ModelError(f"there is no engine {engine!r}; give auto, local or ray")
    if engine == "local" and (workers or 1) > 1:
        raise ModelError("the local engine has one worker; leave out --workers or --engine")
    with storage_errors(out, TrainingError):
        folder = RunFolder(absolute(out))
    check_lasting(folder.out)
    kind = "lines" if model == "cnn1d" else "arrays"
    simulate = partial(
        write_simulated, f"{folder.out}/run/simulated-{kind}", as_lines=model == "cnn1d"
    )
    if data is None:
        on_note("no data was given, so it learns from simulated roads")
        data = simulate()
    dataset = with_splits(open_dataset(data, arrays_only=model != "cnn1d"))
    if dataset.of_reviews:
        # Alone, a few reviews would make it forget every kind that they happen to lack.
        replayed = open_dataset(simulate(only="train")).items
        notes = [*dataset.notes, "simulated roads are mixed in, so that it forgets no kind"]
        dataset = replace(dataset, items=dataset.items + replayed, notes=notes)
    notes = list(dataset.notes)
    try:
        job = plan_job(model, dataset, options, notes)
    finally:  # a note often explains the error, such as why a split is empty
        for note in notes:
            on_note(note)

    folder.begin(job.configuration(), restart=restart)
    before = folder.status()
    if before.rounds:
        on_note(
            "the run is already finished"
            if before.finished
            else f"resuming from step {before.rounds[-1].step:,}"
        )
    n_gpus = min(n_gpus_here(), workers or n_gpus_here()) if gpus is None else gpus
    if engine == "auto":
        shared = has_cluster() or max(workers or 1, n_gpus) > 1 or _is_large(dataset)
        engine = "ray" if shared else "local"
    if not before.finished and engine == "ray":
        train_on_ray(job, dataset, folder, on_round, n_workers=workers, n_gpus=gpus, wait_s=wait_s)
    elif not before.finished:
        train_here(job, dataset, folder, min(n_gpus, 1) if gpus is None else gpus, on_round)
    trained = Trained(finish(job, dataset, folder), folder.status().rounds)
    _check_outcome(trained, options, on_warning)
    return trained


def _check_outcome(trained: Trained, options: Options, on_warning: Callable[[str], None]) -> None:
    if not (failure := trained.bundle.manifest.validation_failure):
        return
    url, step_count = trained.bundle.url, trained.rounds[-1].n_steps
    consequence = "`evaluate` takes the model, but `score` and `serve` refuse it"
    if (options.steps or options.epochs) and step_count <= _MAX_TRIAL_STEPS:
        on_warning(f"{url}: this trial (steps={step_count}) is unusable: {failure}. {consequence}")
        return
    raise TrainingError(
        f"{url}: training failed: {failure}. {consequence}; check the labels, add data or give "
        "more --steps, and run again with --restart"
    )


def _is_large(dataset: Dataset) -> bool:
    n_cells = sum(
        len(item.columns) * item.calibration.grid.n_rows * item.calibration.grid.n_slices
        for item in dataset.items
        if isinstance(item, Stretch)
    )
    return len(dataset.items) > _MOST_LOCAL_ITEMS or n_cells > _MOST_LOCAL_CELLS
