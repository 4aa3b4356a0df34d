"""One optimisation step, for any of the networks."""

import math
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass

import torch
from torch import Tensor, distributed, nn
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.parallel import DistributedDataParallel

from raygpr.core.anchors import anchors
from raygpr.models.cpyolox import CPYOLOX
from raygpr.models.detection_loss import detection_loss
from raygpr.runtimes.replay import Batch, Replayed
from raygpr.training import muon

_TOP_WEIGHT = 0.25


@dataclass(frozen=True)
class Schedule:
    """A linear warm-up, and then a cosine down to zero."""

    n_steps: int
    learning_rate: float
    weight_decay: float = 0.05
    warm_up_share: float = 0.03

    def rate(self, step: int) -> float:
        warm = min(1.0, (step + 1) / max(1.0, self.warm_up_share * self.n_steps))
        return self.learning_rate * warm * (1 + math.cos(math.pi * step / self.n_steps)) / 2


@dataclass(frozen=True)
class StagedSchedule:
    """The papers': each stage starts at its own rate, which then falls by a factor each epoch."""

    n_steps: int
    learning_rates: tuple[float, ...]
    decay: float
    epoch_steps: int

    def rate(self, step: int) -> float:
        stage, within = divmod(step, math.ceil(self.n_steps / len(self.learning_rates)))
        return self.learning_rates[stage] * self.decay ** (within // self.epoch_steps)


class Loss(nn.Module):
    """A network in its loss. A batch is the network's inputs, then the targets."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def outputs(self, *inputs: Tensor) -> Tensor:
        return self.network(*(_channels_last(one) for one in inputs))

    def of(self, outputs: Tensor, inputs: Tensor, targets: Tensor) -> Tensor:
        raise NotImplementedError

    def forward(self, *batch: Tensor) -> Tensor:
        outputs = self.outputs(*batch[:-1])
        with torch.autocast(outputs.device.type, enabled=False):
            return self.of(outputs, batch[0], batch[-1])


def _channels_last(inputs: Tensor) -> Tensor:
    return inputs.contiguous(memory_format=torch.channels_last) if inputs.ndim == 4 else inputs


class DetectorLoss(Loss):
    def __init__(self, network: CPYOLOX) -> None:
        super().__init__(network)
        self._levels = network.levels
        self._anchors: dict[tuple[int, ...], Tensor] = {}

    def of(self, outputs: Tensor, inputs: Tensor, targets: Tensor) -> Tensor:
        size = tuple(inputs.shape[2:])
        if size not in self._anchors:
            self._anchors[size] = torch.tensor(anchors(*size, self._levels), device=inputs.device)
        return detection_loss(outputs, self._anchors[size], targets)


class ClassifierLoss(Loss):
    def __init__(self, network: nn.Module, smoothing: float = 0.01) -> None:
        super().__init__(network)
        self._smoothing = smoothing

    def of(self, outputs: Tensor, inputs: Tensor, targets: Tensor) -> Tensor:
        return functional.cross_entropy(outputs, targets, label_smoothing=self._smoothing)


class LineLoss(ClassifierLoss):
    """Targets are (trace, 2): the label, and the sample of the top or -1."""

    def of(self, outputs: Tensor, inputs: Tensor, targets: Tensor) -> Tensor:
        n_samples = inputs.shape[2]
        tops = functional.cross_entropy(
            outputs[:, -n_samples:], targets[:, 1], ignore_index=-1, reduction="none"
        )
        return (
            super().of(outputs[:, :-n_samples], inputs, targets[:, 0]) + _TOP_WEIGHT * tops.mean()
        )


def fastest_precision(device: torch.device) -> torch.dtype:
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if native else torch.float16
    # oneDNN also claims bfloat16 where it only emulates it, which is slower than float32.
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Trainer:
    """Steps a network that is wrapped in its loss, under DDP if this is one of several workers.

    A cosine schedule comes with Muon, and the papers' with Adam.
    """

    def __init__(
        self, loss: Loss, schedule: Schedule | StagedSchedule, device: torch.device
    ) -> None:
        self.loss: Loss = loss.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.n_steps_done = 0
        self._schedule, self._device, self._dtype = schedule, device, fastest_precision(device)
        self._scaler = torch.GradScaler(device.type, enabled=self._dtype == torch.float16)
        shared = distributed.is_initialized() and distributed.get_world_size() > 1
        self._module = DistributedDataParallel(loss) if shared else loss
        replayed = device.type == "cuda" and not shared and not self._scaler.is_enabled()
        self._rate, weights = torch.tensor(0.0, device=device), list(loss.parameters())
        self.optimizers: list[torch.optim.Optimizer]
        if isinstance(schedule, StagedSchedule):
            self.optimizers = [
                torch.optim.Adam(weights, self._rate, capturable=device.type == "cuda")
            ]
        else:
            rough = torch.bfloat16 if self._dtype == torch.bfloat16 else torch.float32
            others = [weight for weight in weights if not muon.suits(weight)]
            self.optimizers = [
                muon.Muon(filter(muon.suits, weights), self._rate, schedule.weight_decay, rough),
                torch.optim.AdamW(
                    others,
                    self._rate,
                    (0.9, 0.98),
                    weight_decay=0,
                    capturable=device.type == "cuda",
                ),
            ]
        self._update: Callable[[Batch], Tensor] = Replayed(self._eager) if replayed else self._eager

    def step(self, batch: Batch) -> Tensor:
        """Learn from one batch, and return its loss without waiting for the device."""
        self._rate.fill_(self._schedule.rate(self.n_steps_done))
        self.n_steps_done += 1
        return self._update(tuple(one.to(self._device, non_blocking=True) for one in batch))

    def precision(self) -> torch.autocast:
        mixed = self._dtype != torch.float32
        return torch.autocast(self._device.type, self._dtype if mixed else None, mixed, False)

    def state(self) -> dict[str, Tensor]:
        moments = {
            f"{k}:{number}:{name}": value
            for k, optimizer in enumerate(self.optimizers)
            for number, own in optimizer.state_dict()["state"].items()
            for name, value in own.items()
        }
        return self.loss.state_dict() | moments | {"step": torch.tensor(self.n_steps_done)}

    def restore(self, state: dict[str, Tensor]) -> None:
        self.n_steps_done = int(state["step"])
        self.loss.load_state_dict({name: state[name] for name in self.loss.state_dict()})
        for path in (name for name in state if ":" in name):
            k, number, name = path.split(":")
            optimizer = self.optimizers[int(k)]
            weight, value = optimizer.param_groups[0]["params"][int(number)], state[path]
            held = torch.empty_like(weight).copy_(value) if value.ndim else value.to(self._device)
            optimizer.state[weight][name] = held

    def _eager(self, batch: Batch) -> Tensor:
        self.loss.zero_grad()
        # On a CPU, fused attention's backward pass takes longer than all the rest of SViT.
        with (
            self.precision(),
            sdpa_kernel(SDPBackend.MATH) if self._device.type == "cpu" else nullcontext(),
        ):
            loss = self._module(*batch)
        self._scaler.scale(loss).backward()
        for optimizer in self.optimizers:
            self._scaler.unscale_(optimizer)
        nn.utils.clip_grad_norm_(self.loss.parameters(), 10.0, foreach=True)
        for optimizer in self.optimizers:
            self._scaler.step(optimizer)
        self._scaler.update()
        return loss.detach()
