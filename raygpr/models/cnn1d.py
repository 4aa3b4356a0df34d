"""The 1D-CNN: convolution, ReLU and average pooling along time, then a linear layer."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from raygpr.processing.traces import LINE_CHANNELS, LINE_SAMPLES


@dataclass(frozen=True)
class CNN1DSettings:
    in_channels: int
    n_classes: int
    n_samples: int
    filters: tuple[int, ...]
    kernels: tuple[int, ...]
    # Normalise each layer, and pool over all time, so that an echo counts at any depth.
    pooled: bool = False
    # Also say at which sample the thing under the trace begins.
    finds_top: bool = False


# The paper's Table 1. It chose (128, 32).
PAPER_FILTERS = ((16, 8), (32, 8), (32, 16), (64, 16), (64, 32), (128, 32), (128, 64), (256, 64))
PRESETS = {
    "paper": CNN1DSettings(1, 4, 512, (128, 32), (9, 5)),
    "trace": CNN1DSettings(3, 2, 256, (16, 32, 48, 64, 64), (9, 5, 5, 5, 3), pooled=True),
    "line": CNN1DSettings(
        LINE_CHANNELS,
        10,
        LINE_SAMPLES,
        (48, 64, 96, 128),
        (5, 3, 5, 5),
        pooled=True,
        finds_top=True,
    ),
}


class CNN1D(nn.Module):
    """Maps traces (batch, channel, sample) to class logits, and then any logits of the top."""

    def __init__(self, settings: CNN1DSettings) -> None:
        super().__init__()
        self.settings = settings
        widths = (settings.in_channels, *settings.filters)
        # Rows of one pixel: two-dimensional convolution has the faster kernels on every device.
        self.layers = nn.Sequential(
            *(
                nn.Sequential(
                    nn.Conv2d(n_in, n_out, (1, size), padding=(0, size // 2)),
                    nn.BatchNorm2d(n_out) if settings.pooled else nn.Identity(),
                    nn.ReLU(),
                    nn.AvgPool2d((1, 2)),
                )
                for n_in, n_out, size in zip(widths, widths[1:], settings.kernels, strict=False)
            )
        )
        n_kept = 2 if settings.pooled else settings.n_samples // 2 ** len(settings.filters)
        self.head = nn.Linear(widths[-1] * n_kept, settings.n_classes)
        n_merged = 2 ** len(settings.filters)
        self.top = nn.Linear(widths[-1], n_merged) if settings.finds_top else None

    def forward(self, traces: Tensor) -> Tensor:
        x = self.layers(traces[:, :, None].contiguous(memory_format=torch.channels_last))
        kept = torch.cat([x.amax(dim=3), x.mean(dim=3)], dim=1) if self.settings.pooled else x
        outputs = [self.head(kept.flatten(1))]
        if self.top is not None:
            outputs.append(self.top(x[:, :, 0].transpose(1, 2)).flatten(1))
        return torch.cat(outputs, dim=1).float()
