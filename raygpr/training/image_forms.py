"""Choose the size and view of a network's images from the training set."""

from dataclasses import replace
from typing import Literal

import numpy as np

from raygpr.core.errors import DataError
from raygpr.core.physics import COLUMN_M
from raygpr.datasets.items import Picture
from raygpr.processing.image_input import MULTIPLE_PX, ImageInput

# An array has at most this many channels, so a lower image may be a slice as it was recorded.
_STRIP_PX = 64
_LEAST_LAYERING, _MOST_SECTION_ASPECT = 1.05, 10
# The detector does best on boxes of about this size, and larger images only cost time.
_BOX_PX, _LEAST_BOX_PX, _MOST_BOX_ASPECT = 48, 14, 1.5
_USUAL_HEIGHT_PX, _MOST_HEIGHT_PX, _MOST_WIDTH_PX = 128, 640, 2**16


def guess_view(pictures: list[Picture]) -> Literal["horizontal", "vertical"]:
    """A section shows layers and wavelets, so it changes faster down the image than along it."""
    if export := pictures[0].export:
        return export.view
    width, height = _typical_size(pictures)
    layered = np.median([picture.layering for picture in pictures]) > _LEAST_LAYERING
    strip = height <= _STRIP_PX or width > _MOST_SECTION_ASPECT * height
    return "vertical" if layered and not strip else "horizontal"


def with_scale(form: ImageInput, pictures: list[Picture], length_m: float | None) -> ImageInput:
    """Unless told, a strip has a pixel for each 5 cm, and another image is the paper's 20 m."""
    width, height = _typical_size(pictures)
    coloured = bool(np.mean([picture.coloured for picture in pictures]) > 0.5)
    form = replace(form, coloured=coloured, channels=3 if coloured else form.channels)
    if pictures[0].boxes is None:  # crops, whose slices were not kept
        return replace(form, slice_length_m=length_m or form.slice_length_m)
    if exported_m := [picture.export.length_m for picture in pictures if picture.export]:
        length_m = length_m or float(np.median(exported_m))
    length_m = length_m or (width * COLUMN_M if height <= _STRIP_PX else form.slice_length_m)
    return replace(form, slice_px=(width, height), slice_length_m=length_m)


def detector_form(pictures: list[Picture]) -> ImageInput:
    """Each axis has its own scale, since a radar image's two axes have nothing in common."""
    sizes = np.concatenate(
        [
            (one.boxes[:, 2:] - one.boxes[:, :2]) / one.size_wh[1]
            for one in pictures
            if one.boxes is not None
        ]
    )
    (width, height), (narrow, low) = np.percentile(sizes, (50, 10), axis=0)
    recorded_px = _typical_size(pictures)[1]
    height_px = max(min(_BOX_PX / height, _USUAL_HEIGHT_PX, recorded_px), _LEAST_BOX_PX / low)
    height_px = MULTIPLE_PX * max(1, round(min(height_px, _MOST_HEIGHT_PX) / MULTIPLE_PX))
    # Squeezing long boxes lets the network see their neighbours.
    box_px = min(_BOX_PX, _MOST_BOX_ASPECT * height * height_px)
    # Pixels along the prepared image for each of the original's.
    scale = max(min(box_px / width / recorded_px, 1), min(_LEAST_BOX_PX / narrow / recorded_px, 2))
    form = ImageInput(height_px, "height", round(float(scale * recorded_px / height_px), 3))
    check_widths(form, pictures)
    return form


def check_widths(form: ImageInput, pictures: list[Picture]) -> None:
    for picture in pictures:
        if form.width_px(picture.size_wh) > _MOST_WIDTH_PX:
            raise DataError(
                f"{picture.file.url}: it is too long for its height; cut it into pieces"
            )


def canvas_px(form: ImageInput, pictures: list[Picture]) -> int:
    """The width of a training window: the usual image's, or enough for the usual box."""
    if not pictures or form.fit != "height":
        return form.height_px
    widths = [form.width_px(one.size_wh) for one in pictures]
    boxes = [
        width * (box[2] - box[0]) / one.size_wh[0]
        for one, width in zip(pictures, widths, strict=True)
        for box in (() if one.boxes is None else one.boxes)
    ]
    wanted = min(float(np.median(widths)), max(192, 1.5 * float(np.percentile(boxes, 95))))
    return MULTIPLE_PX * max(2, round(wanted / MULTIPLE_PX))


def _typical_size(pictures: list[Picture]) -> tuple[int, int]:
    width, height = np.median([picture.size_wh for picture in pictures], axis=0)
    return round(width), round(height)
