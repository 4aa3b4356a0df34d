"""CP-YOLOX: Focus, CSPDarkNet-SPP, a path aggregation neck and a decoupled head."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from raygpr.core.anchors import level_strides
from raygpr.core.kinds import KINDS
from raygpr.models.blocks import CSP, SPP, Stride, cbs, focus
from raygpr.processing.tiles import SLAB_CHANNELS


@dataclass(frozen=True)
class CPYOLOXSettings:
    in_channels: int
    n_classes: int
    # Of Focus and the four stages.
    widths: tuple[int, int, int, int, int]
    strides: tuple[Stride, Stride, Stride, Stride, Stride]
    depths: tuple[int, int, int, int]
    neck_depth: int
    head_width: int
    # Further numbers regressed with each box. On strips they are its top and bottom.
    n_extras: int = 0


PRESETS = {
    # Takes RGB images of 416 x 416.
    "paper": CPYOLOXSettings(3, 1, (48, 96, 192, 384, 768), ((2, 2),) * 5, (2, 6, 6, 2), 2, 192),
    # Takes images of any size.
    "image": CPYOLOXSettings(1, 1, (16, 32, 64, 96, 128), ((2, 2),) * 5, (1, 1, 1, 1), 1, 48),
    # Takes strips as recorded, which are long and only a few rows wide.
    "compact": CPYOLOXSettings(
        in_channels=SLAB_CHANNELS,
        n_classes=len(KINDS),
        widths=(48, 64, 80, 96, 128),
        strides=((1, 2), (2, 2), (1, 2), (2, 2), (1, 2)),
        depths=(1, 2, 2, 1),
        neck_depth=1,
        head_width=48,
        n_extras=2,
    ),
}


class Head(nn.Module):
    """One level's outputs. Classes have one branch, and boxes and objectness share the other."""

    def __init__(self, n_in: int, settings: CPYOLOXSettings, stride: Stride) -> None:
        super().__init__()
        width = settings.head_width
        self.stem = cbs(n_in, width)

        def branch(n_out: int, n_scores: int) -> nn.Sequential:
            last = nn.Conv2d(width, n_out, 1)
            assert last.bias is not None
            nn.init.constant_(last.bias[-n_scores:], -math.log(99))  # scores start at 0.01
            return nn.Sequential(cbs(width, width, 3), cbs(width, width, 3), last)

        self.boxes = branch(4 + settings.n_extras + 1, 1)
        self.classes = branch(settings.n_classes, settings.n_classes)
        self.stride: Tensor
        self.register_buffer(
            "stride", torch.tensor(stride[::-1], dtype=torch.float32), persistent=False
        )

    def forward(self, x: Tensor) -> Tensor:
        x = self.stem(x)
        out = torch.cat([self.boxes(x), self.classes(x)], dim=1).flatten(2).transpose(1, 2).float()
        centre, half = (
            out[..., :2] * self.stride,
            out[..., 2:4].clamp(max=6).exp() * self.stride / 2,
        )
        return torch.cat([centre - half, centre + half, out[..., 4:]], dim=2)


class CPYOLOX(nn.Module):
    """Maps (batch, channel, row, column) to (batch, anchor, output).

    The outputs are a box (x1, y1, x2, y2) in pixels from its anchor, the extras, the objectness
    logit and the class logits. Boxes stay relative so that half precision does not blur them.
    """

    def __init__(self, settings: CPYOLOXSettings) -> None:
        super().__init__()
        self.settings = settings
        self.levels = level_strides(settings.strides)
        widths, strides = settings.widths, settings.strides
        stages = []
        for k, depth in enumerate(settings.depths, start=1):
            last = k == len(settings.depths)
            down = cbs(widths[k - 1], widths[k], 3, strides[k])
            pyramid = [SPP(widths[k])] if last else []
            stages.append(
                nn.Sequential(down, *pyramid, CSP(widths[k], widths[k], depth, shortcut=not last))
            )
        self.stem = nn.Sequential(focus(settings.in_channels, widths[0], strides[0]), stages[0])
        self.stages = nn.ModuleList(stages[1:])

        fine, middle, coarse = widths[2:]
        depth = settings.neck_depth
        self.narrow = nn.ModuleList([cbs(coarse, middle), cbs(middle, fine)])
        self.enlarge = nn.ModuleList(
            nn.Upsample(scale_factor=stride) for stride in (strides[4], strides[3])
        )
        self.top_down = nn.ModuleList([CSP(2 * middle, middle, depth), CSP(2 * fine, fine, depth)])
        self.shrink = nn.ModuleList(
            [cbs(fine, fine, 3, strides[3]), cbs(middle, middle, 3, strides[4])]
        )
        self.bottom_up = nn.ModuleList(
            [CSP(2 * fine, middle, depth), CSP(2 * middle, coarse, depth)]
        )
        self.heads = nn.ModuleList(
            Head(n, settings, level) for n, level in zip(widths[2:], self.levels, strict=True)
        )

    def forward(self, images: Tensor) -> Tensor:
        x = self.stem(images)
        features = []
        for stage in self.stages:
            x = stage(x)
            features.append(x)
        laterals = []
        for k in range(2):
            laterals.append(self.narrow[k](x))
            x = self.top_down[k](torch.cat([self.enlarge[k](laterals[-1]), features[1 - k]], dim=1))
        outputs = [self.heads[0](x)]
        for k in range(2):
            x = self.bottom_up[k](torch.cat([self.shrink[k](x), laterals[1 - k]], dim=1))
            outputs.append(self.heads[k + 1](x))
        return torch.cat(outputs, dim=1)
