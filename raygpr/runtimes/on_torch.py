"""Networks in PyTorch: half precision on CUDA, and float32 on a CPU as the reference."""

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load

from raygpr import models
from raygpr.bundle import WEIGHTS, Bundle
from raygpr.core.arrays import Array, beside, on_host
from raygpr.core.errors import ModelError
from raygpr.runtimes.replay import Batch, Replayed

# Batches are filled up to few sizes, since each size needs its own CUDA graph.
_BATCH_MULTIPLE = 4


def load_module(bundle: Bundle) -> torch.nn.Module:
    try:
        module = models.build(bundle.manifest.architecture, bundle.manifest.settings)
        module.load_state_dict(load(bundle.contents[WEIGHTS]))
    except (RuntimeError, ValueError, SafetensorError) as error:
        raise ModelError(
            f"{bundle.url}: {WEIGHTS} does not fit the manifest; copy the folder again"
        ) from error
    return module.eval()


def place(device: str) -> torch.Tensor:
    if device == "cuda" and not torch.cuda.is_available():
        raise ModelError("PyTorch sees no CUDA device; leave the runtime at auto")
    return torch.empty(0, device=device)


class TorchNetwork:
    def __init__(self, bundle: Bundle, place: torch.Tensor) -> None:
        self._place, self._module = place, load_module(bundle).to(place.device)
        self._run = Replayed(self._eager) if place.is_cuda else self._eager

    @torch.inference_mode()
    def __call__(self, *inputs: Array) -> np.ndarray:
        n_items, batch = len(inputs[0]), tuple(beside(self._place, one) for one in inputs)
        if n_items > 1:
            rows = torch.arange(n_items + -n_items % _BATCH_MULTIPLE, device=self._place.device)
            batch = tuple(one[rows % n_items] for one in batch)
        return on_host(self._run(batch)[:n_items])

    def _eager(self, batch: Batch) -> torch.Tensor:
        in_half = self._place.is_cuda
        with torch.autocast(self._place.device.type, torch.float16, in_half, cache_enabled=False):
            return self._module(*batch)
