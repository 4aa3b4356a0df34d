"""Vary images as radar images vary, or as the first paper varies them."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torchvision.transforms.v2 import ColorJitter

from raygpr.core.arrays import beside
from raygpr.core.kinds import DOUBTFUL
from raygpr.simulate.draws import Draws
from raygpr.training.recipes import Variation

# A box that keeps less of its area than this is dropped.
_LEAST_SHOWN = 0.35
_COLOUR = ColorJitter(brightness=0.4, saturation=0.7, hue=0.1)

# An image (channel, row, column), and its boxes with their labels (box, 5).
Boxed = tuple[Tensor, np.ndarray]


def varied(
    draws: Draws, examples: list[Boxed], how: Variation, width_px: int, *, from_above: bool
) -> list[Boxed]:
    """Each example on a canvas of its own height. A slice may also be mirrored and inverted."""
    examples = [_warped(draws, *one, how, width_px, from_above) for one in examples]
    mixed = []
    for own, other in zip(examples, examples[1:] + examples[:1], strict=True):
        if draws.chance(how.splice):
            own = _spliced(draws, own, other)
        elif draws.chance(how.overlay):
            own = 0.75 * (own[0] + other[0]), np.concatenate([own[1], other[1]])
        mixed.append(own)
    return mixed


def _warped(
    draws: Draws, image: Tensor, boxes: np.ndarray, how: Variation, width_px: int, from_above: bool
) -> Boxed:
    size, canvas = np.array(image.shape[:0:-1]), np.array([width_px, image.shape[1]])
    scale = np.exp(draws.rng.uniform(-1, 1, 2) * (how.stretch_along, how.stretch_down))
    # The point of the image that lands in the middle of the canvas.
    room = max(size[0] - width_px / scale[0], 0) / 2
    centre = size / 2 + (draws.even(-room, room), 0)
    is_ignored = boxes[:, 4] == DOUBTFUL
    if not is_ignored.all() and draws.chance(0.5):
        box_centres = boxes[~is_ignored][:, [0, 2]].mean(axis=1)
        target = draws.pick(list(box_centres)) + draws.even(-0.4, 0.4) * width_px
        centre[0] = np.clip(target, size[0] / 2 - room, size[0] / 2 + room)
    if not from_above and not how.colour:  # depth is measured from the top
        centre[1] = canvas[1] / 2 / scale[1]
    centre += draws.rng.uniform(-1, 1, 2) * (how.shift_along, how.shift_down) * canvas / scale
    if how.reverse:
        scale *= draws.sign(), draws.sign() if from_above else 1
    forward = np.array([[scale[0], 0], [draws.even(-1, 1) * how.slope, scale[1]]])

    back = np.c_[np.linalg.inv(forward) * canvas / size[:, None], 2 * centre / size - 1]
    grid = functional.affine_grid(
        beside(image, back[None].astype(np.float32)), [1, 1, *canvas[::-1].tolist()], False
    )
    image = _toned(draws, image, how, from_above)
    image = functional.grid_sample(image[None], grid, align_corners=False)[0]
    if how.noise and draws.chance(0.3):
        image = image + draws.even(0, how.noise) * torch.randn_like(image[0])
    corners = (boxes[:, :4].reshape(-1, 2, 2) - centre) @ forward.T + canvas / 2
    moved = np.c_[np.sort(corners, axis=1).reshape(-1, 4), boxes[:, 4]]
    # An ignore region must enclose all four of its sheared corners.
    vertices = (boxes[is_ignored][:, [[0, 1], [2, 1], [0, 3], [2, 3]]] - centre) @ forward.T
    moved[is_ignored, :4] = (
        np.c_[vertices.min(axis=1), vertices.max(axis=1)] + np.tile(canvas, 2) / 2
    )
    return image, _cut(moved, (0, 0), canvas)


def _toned(draws: Draws, image: Tensor, how: Variation, from_above: bool) -> Tensor:
    if how.colour:
        return _COLOUR(image)
    # Gain differs between surveys, and with depth or from channel to channel.
    rows = torch.linspace(-1, 1, image.shape[1])[:, None] * draws.even(-0.5, 0.5)
    if from_above:
        rows = functional.interpolate(torch.randn(1, 1, 12) / 4, image.shape[1], mode="linear")[0].T
    polarity = draws.sign() if from_above and how.reverse else 1
    gains = polarity * torch.exp(how.gain * (draws.even(-1, 1) + rows))
    return image * beside(image, gains.numpy())


def _spliced(draws: Draws, left: Boxed, right: Boxed) -> Boxed:
    height, width = left[0].shape[1:]
    cut = round(draws.even(0.3, 0.7) * width)
    boxes = _cut(left[1], (0, 0), (cut, height)), _cut(right[1], (cut, 0), (width, height))
    return torch.cat([left[0][..., :cut], right[0][..., cut:]], dim=2), np.concatenate(boxes)


def _cut(boxes: np.ndarray, low: object, high: object) -> np.ndarray:
    corners = boxes[:, :4].reshape(-1, 2, 2)
    kept = corners.clip(low, high)  # type: ignore[call-overload]
    before, after = (np.diff(one, axis=1)[:, 0] for one in (corners, kept))
    # A box that is larger than the canvas stays, however much of it is lost.
    shown = after / np.minimum(before, np.subtract(high, low)).clip(1e-6)  # type: ignore[call-overload]
    # Any visible part of an ignore region stays, or it would be learnt as background.
    min_fraction = np.where(boxes[:, 4] == DOUBTFUL, 0, _LEAST_SHOWN)
    return np.c_[kept.reshape(-1, 4), boxes[:, 4]][shown.prod(axis=1) > min_fraction]
