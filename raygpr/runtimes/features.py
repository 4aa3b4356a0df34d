"""What a network makes of its examples at each depth, for a look at how it parts the classes."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raygpr.bundle import Bundle
from raygpr.runtimes.on_torch import load_module

_MOST_LAYERS = 4
_INPUT_CELLS, _LAYER_CELLS = 16, 4


@torch.inference_mode()
def layer_features(
    bundle: Bundle, examples: Iterable[tuple[tuple[np.ndarray, ...], np.ndarray | None]]
) -> dict[str, np.ndarray]:
    """(example, feature) for the input, some layers and a classifier's output.

    Each example is a batch of one. For a detector it comes with the boxes to look inside.
    """
    module, seen = load_module(bundle), dict[str, Tensor]()
    layers = _layers(module)
    for k in np.unique(np.linspace(0, len(layers) - 1, _MOST_LAYERS).round().astype(int)):
        layers[k].register_forward_hook(partial(_keep, seen, f"layer {k + 1}"))
    features: dict[str, list[np.ndarray]] = defaultdict(list)
    for inputs, boxes in examples:
        seen["input"] = image = torch.from_numpy(inputs[0])
        outputs = module(*map(torch.from_numpy, inputs))[:, : len(bundle.manifest.labels)]
        for name, values in (seen | ({"output": outputs} if boxes is None else {})).items():
            tokens = values.ndim == 3 and name != "input"
            values = values.mean(dim=1) if tokens else values
            parts = [values] if boxes is None else [_inside(values, image, box) for box in boxes]
            n_cells = _INPUT_CELLS if name == "input" else _LAYER_CELLS
            features[name] += [_pooled(part, n_cells) for part in parts]
    return {name: np.stack(rows) for name, rows in features.items()}


def _layers(module: nn.Module) -> list[nn.Module]:
    """The stages, encoders or blocks, by the names that our networks and timm's give them."""
    inner = getattr(module, "network", module)
    for name in ("stages", "encoders", "layers", "blocks"):
        if hasattr(inner, name):
            return list(getattr(inner, name))
    return [child for name, child in inner.named_children() if name.startswith("layer")]


def _keep(seen: dict[str, Tensor], name: str, _: nn.Module, __: object, output: Tensor) -> None:
    seen[name] = output


def _inside(values: Tensor, image: Tensor, box: np.ndarray) -> Tensor:
    size = np.array(values.shape[:1:-1])
    corners = box.reshape(2, 2) * size / image.shape[:1:-1]
    left, top = np.minimum(corners[0].astype(int), size - 1)
    right, bottom = np.maximum(np.ceil(corners[1]).astype(int), (left + 1, top + 1))
    return values[..., top:bottom, left:right]


def _pooled(values: Tensor, n_cells: int) -> np.ndarray:
    if values.ndim == 4:
        values = functional.adaptive_avg_pool2d(values, n_cells)
    return values.flatten().numpy()
