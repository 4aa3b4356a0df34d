"""What lets one piece of code run on NumPy's arrays and on PyTorch's tensors, on any device."""

import sys
from typing import Any

import numpy as np

Array = Any
# An empty array stands for the place where arrays are kept.
HOST = np.empty(0, np.float32)


def library(array: Array) -> Any:
    """`numpy` or `torch`. Use only what both spell alike."""
    return sys.modules["torch"] if type(array).__module__ == "torch" else np


def on_host(array: Array) -> np.ndarray:
    return array if library(array) is np else array.cpu().numpy()


def beside(place: Array, array: Any) -> Array:
    """An array of NumPy's, or a sparse one of SciPy's, where `place` is kept."""
    xp = library(place)
    if xp is np or library(array) is xp:
        return array
    if not isinstance(array, np.ndarray):
        entries = array.tocoo()
        cells, values = beside(place, np.stack(entries.coords)), beside(place, entries.data)
        return xp.sparse_coo_tensor(
            cells, values, array.shape, device=place.device, check_invariants=False
        )
    tensor = xp.from_numpy(np.require(array, requirements=("C", "W")))
    # From pinned memory a copy does not wait for the work that is queued.
    return tensor.pin_memory().to(place.device, non_blocking=True) if place.is_cuda else tensor


def zeros(place: Array, *shape: int) -> Array:
    xp = library(place)
    return xp.zeros(shape, dtype=xp.float32, device=place.device)


def empty(place: Array, *shape: int) -> Array:
    xp = library(place)
    return xp.empty(shape, dtype=xp.float32, device=place.device)
