"""A job's network with its optimiser, its running average and its best weights so far."""

import copy
import re

import torch
from safetensors.torch import load
from torch import Tensor, nn

from raygpr import models
from raygpr.bundle import WEIGHTS, Bundle, Manifest
from raygpr.core.errors import HopelessError
from raygpr.models.cpyolox import CPYOLOX
from raygpr.training.job import Job
from raygpr.training.step import (
    Batch,
    ClassifierLoss,
    DetectorLoss,
    LineLoss,
    Schedule,
    StagedSchedule,
    Trainer,
)

_CLASS_LAYER = re.compile(r"(.*\.classes\.2|head(\.1)?)\.(weight|bias)")


class Learner:
    def __init__(self, job: Job, n_examples: int, device: torch.device) -> None:
        recipe, n_steps = job.recipe, job.n_steps(n_examples)
        torch.manual_seed(job.seed)
        network = _network(job)
        for module in network.modules():
            if isinstance(module, nn.BatchNorm2d):
                module.train(not recipe.frozen_normalisation)
                # The running statistics must forget their start, even in a short run.
                module.momentum = max(module.momentum or 0, min(0.5, 20 / n_steps))
        self.schedule: Schedule | StagedSchedule = (
            StagedSchedule(
                n_steps, recipe.learning_rates, recipe.decay, job.epoch_steps(n_examples)
            )
            if recipe.is_papers
            else Schedule(n_steps, recipe.learning_rates[0], recipe.weight_decay)
        )
        on_lines = job.manifest.preparation == "lines"
        loss = (
            DetectorLoss(network)
            if isinstance(network, CPYOLOX)
            else (LineLoss if on_lines else ClassifierLoss)(network, recipe.smoothing)
        )
        self.trainer = Trainer(loss, self.schedule, device)
        # What is validated and kept.
        self.average = copy.deepcopy(self.trainer.loss).eval().requires_grad_(False)
        self._span = max(1.0, recipe.averaging * n_steps)
        self._best: dict[str, Tensor] = {}
        self._pairs = [
            (averaged, own)
            for averaged, own in zip(
                self.average.state_dict().values(),
                self.trainer.loss.state_dict().values(),
                strict=True,
            )
            if own.is_floating_point()
        ]

    def step(self, batch: Batch) -> Tensor:
        loss = self.trainer.step(batch)
        share = max(1 / self._span, min(1, 9 / self.trainer.n_steps_done))
        torch._foreach_lerp_(*zip(*self._pairs, strict=True), share)  # type: ignore[call-overload]
        return loss

    def keep(self) -> None:
        state = self.average.network.state_dict()
        self._best = {name: one.to("cpu", copy=True) for name, one in state.items()}

    def state(self) -> dict[str, Tensor]:
        parts = {
            "trainer": self.trainer.state(),
            "average": self.average.state_dict(),
            "best": self._best,
        }
        return {f"{part}/{name}": one for part, own in parts.items() for name, one in own.items()}

    def restore(self, state: dict[str, Tensor]) -> None:
        self.trainer.restore(part_of(state, "trainer"))
        self.average.load_state_dict(part_of(state, "average"))
        self._best = part_of(state, "best")


def part_of(state: dict[str, Tensor], part: str) -> dict[str, Tensor]:
    return {
        name[len(part) + 1 :]: one for name, one in state.items() if name.startswith(f"{part}/")
    }


def _network(job: Job) -> nn.Module:
    architecture, settings = job.manifest.architecture, job.manifest.settings
    if job.pretrained:
        try:
            return models.build(architecture, settings, pretrained=True)
        except (OSError, RuntimeError) as error:
            raise HopelessError(
                f"the ImageNet weights of {settings['name']} could not be downloaded from "
                "huggingface.co; check the connection, or leave out --pretrained"
            ) from error
    network = models.build(architecture, settings)
    if job.start:
        _start_from(network, job.start, job.manifest)
    return network


def _start_from(network: nn.Module, start: Bundle, manifest: Manifest) -> None:
    """A class takes over the output of its kind. One of a new kind starts afresh."""
    state, known = network.state_dict(), start.manifest.kinds
    for name, weight in load(start.contents[WEIGHTS]).items():
        if not _CLASS_LAYER.fullmatch(name):
            state[name].copy_(weight)
            continue
        for place, kind in enumerate(manifest.kinds):
            if kind in known:
                state[name][place] = weight[known.index(kind)]
