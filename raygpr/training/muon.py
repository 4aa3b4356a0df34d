"""Muon (Jordan and others, 2024): momentum whose update is made orthogonal, for weight matrices.

PyTorch's own takes neither convolutions nor a learning rate held on the device, which a CUDA graph
needs.
"""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.95
# An odd polynomial that, applied five times, takes singular values in (0, 1] to about 1.
_POLYNOMIAL = (3.4445, -4.7750, 2.0315)
# AdamW's updates have about this RMS. Matching it lets both share one learning rate.
_UPDATE_RMS = 0.2


def suits(weight: Tensor) -> bool:
    """Layers of 16 outputs or more do. Heads, tokens, biases and scales are left to AdamW."""
    return weight.ndim > 1 and len(weight) >= 16


def orthogonalised(matrices: Tensor) -> Tensor:
    """Of a stack (matrix, row, column)."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    linear, cubic, quintic = _POLYNOMIAL
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = matrices @ matrices.mT
        factor = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrices = torch.baddbmm(matrices, factor, matrices, beta=linear)
    return matrices


class Muon(torch.optim.Optimizer):
    def __init__(
        self, weights: Iterable[Tensor], rate: Tensor, weight_decay: float, dtype: torch.dtype
    ) -> None:
        """The updates are made orthogonal in `dtype`, which need not be exact."""
        super().__init__(weights, {"lr": rate, "weight_decay": weight_decay})
        self._dtype = dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            kept = 1 - group["lr"] * group["weight_decay"]
            by_shape = defaultdict(list)
            for weight in group["params"]:
                by_shape[weight.shape].append(weight)
            for weights in by_shape.values():
                ahead = torch.stack([self._ahead(weight).flatten(1) for weight in weights])
                scale = _UPDATE_RMS * max(ahead.shape[1:]) ** 0.5
                for weight, update in zip(
                    weights, orthogonalised(ahead.to(self._dtype)), strict=True
                ):
                    weight.mul_(kept).addcmul_(
                        update.reshape(weight.shape), group["lr"], value=-scale
                    )

    def _ahead(self, weight: Tensor) -> Tensor:
        state, gradient = self.state[weight], weight.grad
        assert gradient is not None
        if not state:
            state["momentum"] = torch.zeros_like(weight)
        return gradient.lerp(state["momentum"].lerp_(gradient, 1 - _MOMENTUM), _MOMENTUM)
