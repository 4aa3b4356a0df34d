"""Batches that are drawn from examples that are held on the training device."""

from collections import deque
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from raygpr.core.arrays import beside, on_host
from raygpr.datasets.preparing import TARGET_ODDS
from raygpr.processing.tiles import TILE_COLUMNS, Slabs, assemble
from raygpr.training import vary_surveys
from raygpr.training.step import Batch

_ROADS_A_BATCH = 32
_USUAL_ROWS = 384


@dataclass(frozen=True)
class _Held:
    planes: Tensor
    index: np.ndarray
    constants: np.ndarray
    targets: np.ndarray
    odds: np.ndarray


class SlabPool:
    """The latest roads. A batch mixes many of them that have the same number of rows."""

    def __init__(self, n_roads: int, seed: int, device: torch.device) -> None:
        self._roads: deque[_Held] = deque(maxlen=n_roads)
        self._rng, self._place = np.random.default_rng(seed), torch.empty(0, device=device)

    def add(self, planes: Tensor, slabs: Slabs, targets: np.ndarray) -> None:
        odds = np.cumsum(np.where(targets[:, 0, -1] >= 0, TARGET_ODDS, 1))
        # A copy frees the shared memory that it came in.
        held = beside(self._place, planes.numpy().copy())
        self._roads.append(_Held(held, slabs.index, slabs.constants, targets, odds / odds[-1]))

    def batch(self, n_rows_in_all: int, n_columns: int = TILE_COLUMNS) -> Batch:
        """With fewer columns than a tile's, each slab is cut around one of its targets."""
        rng = self._rng
        n_rows = self._roads[rng.integers(len(self._roads))].planes.shape[1]
        alike = [road for road in self._roads if road.planes.shape[1] == n_rows]
        n_roads = min(_ROADS_A_BATCH, max(1, round(n_rows_in_all / max(n_rows, 8))))
        n_each = max(1, round(n_rows_in_all / n_roads / max(n_rows, 8)))
        roads = [alike[k] for k in rng.integers(len(alike), size=n_roads)]
        picks = [(road, np.searchsorted(road.odds, rng.random(n_each))) for road in roads]
        index, constants, targets = (
            beside(self._place, np.stack([getattr(road, name)[pick] for road, pick in picks]))
            for name in ("index", "constants", "targets")
        )
        images = torch.cat(
            [assemble(road.planes, index[k], constants[k]) for k, road in enumerate(roads)]
        )
        images, targets = vary_surveys.slabs(
            *vary_surveys.cut(images, targets.flatten(0, 1), n_columns)
        )
        return (images if self._place.is_cuda else images.float()), targets

    def usual(self, n_batches: int) -> list[np.ndarray]:
        """For `with_graph` to measure."""
        return [on_host(self.batch(_USUAL_ROWS)[0].float()) for _ in range(n_batches)]


class ViewPool:
    def __init__(self, examples: list[tuple[np.ndarray, ...]], device: torch.device) -> None:
        self._views, self._contexts, self._labels = (
            torch.from_numpy(np.concatenate(column)).to(device)
            for column in zip(*examples, strict=True)
        )

    def __len__(self) -> int:
        return len(self._labels)

    def batch(self, size: int) -> Batch:
        device = self._labels.device
        pick = torch.randint(max(len(self), 1), (size,), device=device)
        return vary_surveys.views(
            self._views[pick].float(), self._contexts[pick], self._labels[pick]
        )
