"""Turn a slice in false colour back into the grey levels that it was drawn from."""

from functools import cache

import numpy as np
from PIL import Image

# JPEG leaves a faint tint in grey images. A colour map spreads the channels far more.
_LEAST_CHROMA = 16
_GREY_CHROMA = 3
_MAPS = (
    "jet turbo rainbow gist_rainbow nipy_spectral Spectral seismic bwr coolwarm RdBu RdGy RdYlBu "
    "RdYlGn BrBG PuOr PiYG viridis plasma inferno magma cividis hot copper bone terrain hsv"
)
_N_SAMPLES = 384
# Mean distances from a map's colours, in levels. JPEG smears fine stripes by about 20.
_MOST_ERROR, _CLOSE_ERROR = 36.0, 4.0


def chroma(image: Image.Image) -> float:
    return float(np.ptp(np.asarray(image.reduce(4)), axis=2).mean()) if image.mode == "RGB" else 0


def is_coloured(image: Image.Image) -> bool:
    return chroma(image) > _LEAST_CHROMA


def grey_levels(image: Image.Image) -> Image.Image | None:
    """None if its colours do not lie along one scale. Which end is dark does not matter."""
    if chroma(image) <= _GREY_CHROMA:
        return image.convert("L")
    pixels = np.asarray(image).reshape(-1, 3)
    sample = pixels[np.random.default_rng(0).integers(len(pixels), size=_N_SAMPLES)]
    # Most of a slice lies mid-scale, and only its extremes tell like maps apart.
    sample = np.r_[sample, pixels[pixels.argmin(axis=0)], pixels[pixels.argmax(axis=0)]]
    palettes = _known_palettes()
    errors = _errors(sample, palettes)
    palette, error = palettes[errors.argmin()], errors.min()
    if error > _CLOSE_ERROR:
        own = _own_palette(pixels[:: len(pixels) // 50_000 + 1])
        if (own_error := _errors(sample, own[None])[0]) < min(error / 2, 2 * _CLOSE_ERROR):
            palette, error = own, own_error
    if error > _MOST_ERROR:
        return None
    holder = Image.new("P", (1, 1))
    holder.putpalette(np.rint(palette).astype(np.uint8).tobytes())
    return Image.fromarray(np.asarray(image.quantize(palette=holder, dither=Image.Dither.NONE)))


@cache
def _known_palettes() -> np.ndarray:
    from matplotlib import colormaps

    levels = np.linspace(0, 1, 256)
    return np.float32(255) * np.array(
        [colormaps[name](levels)[:, :3] for name in _MAPS.split()], np.float32
    )


def _own_palette(pixels: np.ndarray) -> np.ndarray:
    """A scale that runs one way through colour space, as tints and two-colour maps do."""
    centred = pixels - pixels.mean(axis=0)
    axis = np.linalg.eigh(centred.T @ centred)[1][:, -1]
    along = centred @ (axis * np.sign(axis.sum() or 1))
    bins = np.rint((along - along.min()) / (np.ptp(along) or 1) * 63).astype(int)
    used, counts = np.unique(bins, return_counts=True)
    means = [np.bincount(bins, channel)[used] / counts for channel in pixels.T]
    levels = np.linspace(0, 63, 256)
    return np.stack([np.interp(levels, used, mean) for mean in means], axis=1, dtype=np.float32)


def _errors(sample: np.ndarray, palettes: np.ndarray) -> np.ndarray:
    """For each palette, the mean distance from a pixel to its nearest colour."""
    sample, colours = sample.astype(np.float32), palettes[:, ::2].reshape(-1, 3)
    squares = np.square(colours).sum(axis=1)[:, None] - colours @ (2 * sample.T)
    nearest = squares.reshape(len(palettes), -1, len(sample)).min(axis=1)
    return np.sqrt((nearest + np.square(sample).sum(axis=1)).clip(0)).mean(axis=1)
