"""Vary a batch of slabs, views or traces, on the device that holds it."""

import torch
from torch import Tensor
from torch.nn import functional

from raygpr.processing.tiles import CENTRE_CHANNEL
from raygpr.processing.traces import NEIGHBOURS
from raygpr.training.step import Batch


def slabs(images: Tensor, targets: Tensor) -> Batch:
    """A road may be driven either way, and seen in a mirror."""
    half = len(images) // 2
    for part, axis, low in ((slice(half), 3, 0), (slice(half // 2, half + half // 2), 2, 1)):
        edges = slice(low, low + 3, 2)
        images[part] = images[part].flip(axis)
        targets[part, :, edges] = images.shape[axis] - targets[part, :, edges].flip(-1)
    return images, targets


def cut(images: Tensor, targets: Tensor, n_columns: int) -> Batch:
    """Columns that hold one of each slab's targets, or else some that hold road."""
    if n_columns == images.shape[3]:
        return images, targets
    luck = torch.rand(*targets.shape[:2], 3, device=images.device)
    pick = (luck[..., 0] * (targets[..., -1] >= 0)).argmax(dim=1)
    box = targets[torch.arange(len(targets)), pick]
    n_recorded = images[:, CENTRE_CHANNEL].abs().amax(dim=1).count_nonzero(dim=1)
    inside = torch.where(
        box[:, -1] >= 0, box[:, 0].lerp(box[:, 2], luck[:, 0, 1]), n_recorded * luck[:, 0, 1]
    )
    first = (
        (inside - n_columns * (0.1 + 0.8 * luck[:, 0, 2]))
        .long()
        .clamp(0, images.shape[3] - n_columns)
    )
    columns = first[:, None] + torch.arange(n_columns, device=images.device)
    targets[..., 0:3:2] = (targets[..., 0:3:2] - first[:, None, None]).clamp(0, n_columns)
    targets[..., -1].masked_fill_(targets[..., 2] - targets[..., 0] < 2, -1)
    return images.take_along_dim(columns[:, None, None], dim=3), targets


def views(images: Tensor, contexts: Tensor, labels: Tensor) -> Batch:
    along, across = _chance(images, 0.5), _chance(images, 0.5)
    top = torch.where(along, images[:, 0].flip(2), images[:, 0])
    top = torch.where(across, top.flip(1), top)
    sections = [
        torch.where(flip, images[:, k].flip(2), images[:, k])
        for k, flip in ((1, along), (2, across))
    ]
    images = torch.stack([top, *sections], dim=1) * _spread(images, 0.1).exp()[..., None]
    # Real layering is unlike the simulator's, so the network must manage without it too.
    contexts[:, -images.shape[2] :] *= _chance(images, 0.6)[:, 0]
    return images, contexts, labels


def lines(inputs: Tensor, labels: Tensor) -> Batch:
    traces, constants = inputs[:, : len(NEIGHBOURS)], inputs[:, len(NEIGHBOURS) :]
    traces = torch.where(_chance(inputs, 0.5), traces.flip(1), traces)
    # The clutter is itself an estimate. This changes it as `compress` would show it.
    traces = torch.asinh(torch.sinh(traces) * _spread(inputs, 0.2).exp())
    constants[:, :1] *= _chance(inputs, 0.85)
    return torch.cat([traces, constants], dim=1), labels


def traces(inputs: Tensor, labels: Tensor) -> Batch:
    """Time zero drifts, the wave's speed varies, and each trace has its own noise."""
    times = torch.linspace(-1, 1, inputs.shape[2], device=inputs.device)
    times = (times + 1) * _spread(inputs, 0.03).exp() - 1 + _spread(inputs, 0.04)
    grid = torch.stack([times, torch.zeros_like(times)], dim=3)
    moved = functional.grid_sample(inputs[:, :, None], grid, "bicubic", "border", True)[:, :, 0]
    noise = torch.randn_like(moved) * _spread(inputs, 0.03)
    return moved * _spread(inputs, 0.05).exp() + noise, labels


def _chance(like: Tensor, share: float) -> Tensor:
    return torch.rand(len(like), 1, 1, device=like.device) < share


def _spread(like: Tensor, deviation: float) -> Tensor:
    return deviation * torch.randn(len(like), 1, 1, device=like.device)
