"""The convolutional blocks of CP-YOLOX. Strides are (across, along)."""

import torch
from torch import Tensor, nn

Stride = tuple[int, int]


def cbs(n_in: int, n_out: int, size: int = 1, stride: Stride = (1, 1)) -> nn.Sequential:
    """Convolution, batch normalisation and SiLU."""
    convolution = nn.Conv2d(n_in, n_out, size, stride, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(n_out, eps=1e-3, momentum=0.03), nn.SiLU())


def focus(n_in: int, n_out: int, stride: Stride) -> nn.Sequential:
    """Fold each block of pixels into channels, then convolve 3 x 3.

    That is exactly one convolution of three blocks a side, stepping by a block. It has the same
    weights, and spares the copy.
    """
    layers = cbs(n_in, n_out)
    layers[0] = nn.Conv2d(n_in, n_out, (3 * stride[0], 3 * stride[1]), stride, stride, bias=False)
    return layers


class Bottleneck(nn.Module):
    def __init__(self, width: int, shortcut: bool) -> None:
        super().__init__()
        self.layers = nn.Sequential(cbs(width, width), cbs(width, width, 3))
        self.shortcut = shortcut

    def forward(self, x: Tensor) -> Tensor:
        return x + self.layers(x) if self.shortcut else self.layers(x)


class CSP(nn.Module):
    """Half the channels go through bottlenecks, and half go round them."""

    def __init__(self, n_in: int, n_out: int, depth: int, shortcut: bool = False) -> None:
        super().__init__()
        half = n_out // 2
        self.through = nn.Sequential(
            cbs(n_in, half), *(Bottleneck(half, shortcut) for _ in range(depth))
        )
        self.around = cbs(n_in, half)
        self.join = cbs(2 * half, n_out)

    def forward(self, x: Tensor) -> Tensor:
        return self.join(torch.cat([self.through(x), self.around(x)], dim=1))


class SPP(nn.Module):
    """Maxima over 5, 9 and 13 cells, reached by pooling over 5 three times."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow = cbs(width, width // 2)
        self.pool = nn.MaxPool2d(5, 1, 2)
        self.join = cbs(2 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        scales = [self.narrow(x)]
        for _ in range(3):
            scales.append(self.pool(scales[-1]))
        return self.join(torch.cat(scales, dim=1))
