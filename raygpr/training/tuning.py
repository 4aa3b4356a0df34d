"""Teach a trained network more, from roads that are held in memory."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import torch
from safetensors.torch import save

from raygpr.bundle import WEIGHTS, Bundle
from raygpr.datasets.samples import Sample
from raygpr.models.cpyolox import CPYOLOX
from raygpr.runtimes.on_torch import load_module
from raygpr.simulate.draws import Draws
from raygpr.training.batches import Batches
from raygpr.training.job import Job
from raygpr.training.pools import SlabPool, ViewPool
from raygpr.training.recipes import Recipe
from raygpr.training.step import (
    Batch,
    ClassifierLoss,
    DetectorLoss,
    LineLoss,
    Loss,
    Schedule,
    Trainer,
)

_log = logging.getLogger(__name__)
OnStep = Callable[[float], None]
# Most of a tile is sound road, so most steps see only the columns around a target.
_COLUMNS = (96, 96, 96, 96, 256)


def training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def tuned_detector(
    bundle: Bundle, pool: SlabPool, schedule: Schedule, n_cells: int, on_step: OnStep | None = None
) -> Bundle:
    """Batches have `n_cells` rows times columns. Its normalisation stays as it is."""
    network = load_module(bundle)
    assert isinstance(network, CPYOLOX)

    def batch(step: int) -> Batch:
        n_columns = _COLUMNS[step % len(_COLUMNS)]
        return pool.batch(n_cells // n_columns, n_columns=n_columns)

    return _with_weights(bundle, fit(DetectorLoss(network), schedule, batch, on_step))


def tuned_classifier(
    bundle: Bundle, pool: ViewPool, schedule: Schedule, size: int, on_step: OnStep | None = None
) -> Bundle:
    loss = ClassifierLoss(load_module(bundle))
    return _with_weights(bundle, fit(loss, schedule, lambda _: pool.batch(size), on_step))


def tuned_tracer(
    bundle: Bundle,
    samples: Sequence[Sample],
    schedule: Schedule,
    seed: int,
    on_step: OnStep | None = None,
) -> Bundle:
    recipe = Recipe(256, (schedule.learning_rate,), 1, (schedule.n_steps,) * 2, balance=0.25)
    batches = Batches(Job(bundle.manifest, recipe, seed), lambda: samples, 256, Draws(seed, 11))
    loss, device = LineLoss(load_module(bundle)), training_device()
    return _with_weights(bundle, fit(loss, schedule, lambda _: batches.take(device), on_step))


def _with_weights(bundle: Bundle, weights: bytes) -> Bundle:
    return replace(bundle, contents={WEIGHTS: weights})


def fit(
    loss: Loss, schedule: Schedule, batch: Callable[[int], Batch], on_step: OnStep | None = None
) -> bytes:
    network, trainer = loss.network, Trainer(loss, schedule, training_device())
    started_s, losses = time.monotonic(), []
    for step in range(schedule.n_steps):
        losses.append(trainer.step(batch(step)))
        if on_step:
            on_step((step + 1) / schedule.n_steps)
        if len(losses) == max(1, schedule.n_steps // 25):
            mean, seconds = torch.stack(losses).mean().item(), time.monotonic() - started_s
            _log.info(
                "%s step %d: loss %.3f, %.0f s", type(network).__name__, step + 1, mean, seconds
            )
            losses = []
    return in_half(network.state_dict())


def in_half(state: dict[str, torch.Tensor]) -> bytes:
    """Float16 keeps the package small."""
    return save(
        {
            name: (one.half() if one.is_floating_point() else one).cpu().contiguous()
            for name, one in state.items()
        }
    )
