"""An image as a network takes it. Training and scoring both prepare it here."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from PIL import Image

from raygpr.core.physics import COLUMN_M
from raygpr.processing.grid import HEADROOM, Slices
from raygpr.processing.images import ImageSlices, from_grey, to_grey

# The detector's coarsest stride.
MULTIPLE_PX = 32
_WHITE = 8.0


@dataclass(frozen=True)
class ImageInput:
    height_px: int
    # "height" scales to the height, and then the width by `aspect` as well. "square" stretches.
    # "pad" centres the image on black, and shrinks only what does not fit.
    fit: Literal["height", "square", "pad"]
    aspect: float = 1.0
    channels: Literal[1, 3] = 1
    # Whether the training images had a colour map.
    coloured: bool = False
    # "plain" is 0 to 1. "centred" takes away the image's mean. "clutter" also divides by its noise.
    levels: Literal["plain", "centred", "clutter"] = "centred"
    # How much a classifier's crop reaches past its box on each side, as a share of the box.
    surround: float = 0.0
    # The training slices' size, and the road that they showed. Surveys are drawn at that scale.
    slice_px: tuple[int, int] = (416, 416)
    slice_length_m: float = 20.0

    def width_px(self, size_wh: tuple[int, int]) -> int:
        if self.fit != "height":
            return self.height_px
        return max(1, round(size_wh[0] * self.aspect * self.height_px / size_wh[1]))

    def pixels(self, image: Image.Image) -> np.ndarray:
        """8-bit (channel, row, column)."""
        image = image.convert("RGB" if self.channels == 3 else "L")
        size = (self.width_px(image.size), self.height_px)
        if self.fit == "pad":
            image.thumbnail(size)
            left, top = (image.width - size[0]) // 2, (image.height - size[1]) // 2
            image = image.crop((left, top, left + size[0], top + size[1]))
        resized = np.asarray(image.resize(size, Image.Resampling.BILINEAR))
        return np.atleast_3d(resized).transpose(2, 0, 1)

    def values(self, pixels: np.ndarray) -> np.ndarray:
        if self.levels == "clutter":
            return from_grey(pixels.T).T
        values = pixels.astype(np.float32)
        return values / 255 if self.levels == "plain" else (values - values.mean()) / 40

    def crop(self, image: Image.Image, box: np.ndarray) -> Image.Image:
        margin = self.surround * (box[2:4] - box[:2])
        left, top = np.floor(box[:2] - margin).clip(0, np.subtract(image.size, 1))
        right, bottom = np.ceil(box[2:4] + margin).clip([left + 1, top + 1], image.size)
        return image.crop((left, top, right, bottom))

    def length_m(self, size_wh: tuple[int, int]) -> float:
        """The road that an image shows, if it has the training slices' scale."""
        return (
            self.slice_length_m * (size_wh[0] / size_wh[1]) / (self.slice_px[0] / self.slice_px[1])
        )

    def drawn(self, slices: Slices, start: int, stop: int, depth: int) -> Image.Image:
        """Columns of one slice, as the training images would have shown them."""
        width_px = (stop - start) * COLUMN_M * self.slice_px[0] / self.slice_length_m
        size = (max(1, round(width_px)), self.slice_px[1])
        if isinstance(slices, ImageSlices):
            return slices.draw(start, stop, depth, size, "RGB" if self.coloured else "L")
        grey = to_grey(slices.cut(start, stop, HEADROOM + depth).T, white=_WHITE)
        return Image.fromarray(grey).resize(size, Image.Resampling.BILINEAR)


def padded(values: np.ndarray) -> np.ndarray:
    """Widen to one of a few sizes that the detector divides, since each size is compiled."""
    width = values.shape[-1]
    step = max(MULTIPLE_PX, 2 ** (width.bit_length() - 3))
    return np.pad(values, [(0, 0)] * (values.ndim - 1) + [(0, -width % step)])
