"""Simulate training roads on spare cores, while the networks learn."""

import gc
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch.utils.data import DataLoader, Dataset

from raygpr.bundle import Bundle
from raygpr.datasets.strips import Labelled, classifier_examples, detector_examples
from raygpr.inference.detector import Detector
from raygpr.pipeline.local import usable_cores
from raygpr.simulate.draws import Draws


class Roads(Dataset[Any]):
    """Road `k`'s examples. With a detector they are its boxes; without, what trains it."""

    def __init__(
        self, draw: Callable[[int, int], list[Labelled]], seed: int, detector: Bundle | None = None
    ) -> None:
        self._draw, self._seed, self._bundle = draw, seed, detector

    @cached_property
    def _detector(self) -> Detector | None:
        return Detector(self._bundle, "torch") if self._bundle else None

    def __getitem__(self, number: int) -> Any:
        draws = Draws(self._seed, number, 4)
        roads = self._draw(self._seed, number)
        views = classifier_examples(draws, roads, self._detector)
        if self._detector:
            return views
        slabs, targets = detector_examples(draws, roads)
        # A tensor travels through shared memory; an array would be pickled.
        return torch.from_numpy(slabs.planes), replace(slabs, planes=np.empty(0)), targets, views


def stream(roads: Roads, numbers: range) -> Iterator[Any]:
    """The roads in order, made by all cores but one."""
    gc.collect()  # a forked worker dies if it is the one to free a CUDA tensor
    loader = DataLoader(
        roads,
        batch_size=None,
        sampler=numbers,
        num_workers=max(1, usable_cores() - 1),
        collate_fn=lambda item: item,
        worker_init_fn=lambda _: threadpool_limits(1) and None,
        prefetch_factor=8,
        multiprocessing_context="fork",
    )
    return iter(loader)
