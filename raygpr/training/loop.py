"""The training loop: the same alone, and as one of several workers under DDP."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, distributed

from raygpr.assessment.tally import Tally, pieces
from raygpr.core.errors import HopelessError
from raygpr.datasets.samples import Sample
from raygpr.simulate.draws import Draws
from raygpr.training.batches import Batches
from raygpr.training.job import Job
from raygpr.training.learner import Learner
from raygpr.training.run_folder import Round, RunFolder, Status

_CHECK_STEPS = 10


@dataclass(frozen=True)
class Share:
    """One worker's part of the data. Each callable gives one pass."""

    train: Callable[[], Iterable[Sample]]
    val: Callable[[], Iterable[Sample]]
    # Over all workers.
    n_examples: int


def fit(
    job: Job,
    share: Share,
    folder: RunFolder,
    device: torch.device,
    on_round: Callable[[Round], None] = lambda done: None,
) -> None:
    """Go on from the folder's checkpoint, if it has one, until the run is finished."""
    rank, n_workers = (
        (distributed.get_rank(), distributed.get_world_size())
        if distributed.is_initialized()
        else (0, 1)
    )
    learner, status = Learner(job, share.n_examples, device), Status()
    if saved := folder.checkpoint():
        learner.restore(saved[0])
        status = saved[1]
    trainer, n_steps = learner.trainer, job.n_steps(share.n_examples)
    draws = Draws(job.seed, rank, trainer.n_steps_done)
    torch.manual_seed(int(draws.rng.integers(2**32)))
    batches = Batches(job, share.train, max(2, math.ceil(job.recipe.batch_size / n_workers)), draws)
    started_s = time.monotonic() - (status.rounds[-1].seconds if status.rounds else 0)

    while not status.finished:
        n_now = min(job.round_steps(share.n_examples), n_steps - trainer.n_steps_done)
        # A model that starts from the starter has to beat it.
        train_loss = (
            _learn(learner, batches, n_now, device) if status.rounds or not job.start else None
        )
        val_loss, figures = _validate(job, learner, share.val(), device)
        done = Round(
            step=trainer.n_steps_done,
            n_steps=n_steps,
            train_loss=train_loss,
            val_loss=_finite(val_loss, learner),
            val=figures,
            learning_rate=learner.schedule.rate(max(trainer.n_steps_done - 1, 0)),
            seconds=time.monotonic() - started_s,
            kept=_is_worth_keeping(job, status.rounds, val_loss, figures),
        )
        if done.kept:
            learner.keep()
        status.rounds.append(done)
        stale = not any(one.kept for one in status.rounds[-job.recipe.patience :])
        # Under a cosine, a model is at its worst while the rate is high.
        early = stale and (job.recipe.is_papers or done.step >= 0.7 * n_steps)
        status.finished = done.step >= n_steps or early
        if rank == 0:
            folder.save_round(learner.state(), status)
        on_round(done)


def _learn(learner: Learner, batches: Batches, n_steps: int, device: torch.device) -> float:
    total = 0.0
    for first in range(0, n_steps, _CHECK_STEPS):
        losses = [learner.step(batches.take(device)) for _ in range(first, n_steps)[:_CHECK_STEPS]]
        # All workers see the same sum, so they stop together.
        total += _finite(float(np.mean(_from_all(torch.stack(losses).sum().item()))), learner)
    return total / n_steps


def _finite(loss: float, learner: Learner) -> float:
    if not math.isfinite(loss):
        raise HopelessError(
            f"the loss became {loss} by step {learner.trainer.n_steps_done}; "
            "give a lower --learning-rate, and --restart"
        )
    return loss


@torch.no_grad()
def _validate(
    job: Job, learner: Learner, samples: Iterable[Sample], device: torch.device
) -> tuple[float, dict[str, float]]:
    tally, total, model = Tally(job.manifest), 0.0, learner.average
    for sample in samples:
        for picks, inputs in pieces(sample):
            tensors = [torch.from_numpy(one).to(device) for one in inputs]
            with learner.trainer.precision():
                outputs = model.outputs(*tensors)
            targets = _padded(torch.from_numpy(sample.loss_targets(picks)).to(device))
            total += len(picks) * model.of(outputs, tensors[0], targets).item()
            tally.add(sample, 0, picks, inputs[0].shape, outputs.nan_to_num(0, 0, 0).cpu().numpy())
    parts = _from_all((total, tally.outcomes))
    results = Tally(job.manifest, [one for _, outcomes in parts for one in outcomes]).results()
    threshold = results.best_threshold()
    figures = results.figures(np.ones(len(results)), threshold)
    loss = sum(total for total, _ in parts) / len(results)
    return loss, {name: np.nan_to_num(value) for name, value in figures.items()}


def _padded(targets: Tensor) -> Tensor:
    """An image with no boxes has one that is not there."""
    if targets.ndim == 1 or targets.shape[1]:
        return targets
    return targets.new_full((len(targets), 1, targets.shape[2]), -1)


def _is_worth_keeping(
    job: Job, earlier: list[Round], val_loss: float, figures: dict[str, float]
) -> bool:
    if job.recipe.is_papers:
        return all(val_loss < one.val_loss for one in earlier)
    # Accuracy would reward calling everything sound. The mean F1 of the classes does not.
    name = "ap50" if "ap50" in figures else "f1"
    # A model that has learnt for longer is likelier to be good, so it is kept unless the
    # validation set shows it to be worse, by about two standard errors.
    slack = 0 if job.start else 1 / math.sqrt(job.n_val_items)
    return all(figures[name] >= one.val[name] - slack for one in earlier)


def _from_all(value: Any) -> list[Any]:
    if not distributed.is_initialized():
        return [value]
    values = [None] * distributed.get_world_size()
    distributed.all_gather_object(values, value)
    return values
