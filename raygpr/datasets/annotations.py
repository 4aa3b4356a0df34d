"""Boxes as the label readers return them, and their validation against the image."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from raygpr.core.errors import DataError
from raygpr.datasets.items import Faults, IgnoreRegion, Picture
from raygpr.datasets.notes import GroupedNotes
from raygpr.formats.images import TRANSPOSED_ORIENTATIONS

# Tools round a box's edges, and some count pixels from 1.
_TOLERANCE_PX, _TOLERANCE_FRACTION = 2, 0.01
# The EXIF orientations that reverse the upright image's x axis, and its y axis.
_REVERSING_ORIENTATIONS = ((2, 3, 6, 7), (3, 4, 7, 8))
_UNUSED_GEOMETRY_KEYS = {
    # No format defines the unit or the pivot of these angles.
    *("angle", "theta", "rotate", "rotation", "orientation", "rbbox", "obb", "rotated_box"),
    *("bbox_mode", "keypoints", "part", "point"),
}


@dataclass(frozen=True)
class Box:
    label: str
    # (x1, y1, x2, y2) in pixels of the image that it was drawn on.
    corners: tuple[float, ...]
    # The file and line, for messages.
    where: str
    # The flag that makes it an ignore region.
    ignore_flag: Literal["iscrowd", "ignore", "difficult"] | None = None
    # Whether `corners` enclose a rotated box, which may extend past the image's edge.
    is_rotated: bool = False
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class ImageAnnotation:
    """What one label file states about one image."""

    picture: Picture
    boxes: list[Box]
    where: str
    # The stated (width, height) in pixels. LabelImg sometimes writes 0, which means unknown.
    size_wh: tuple[float, float] = (0, 0)


def rotate_box(box: Box, angle_rad: float) -> Box:
    """Rotate `box` about its centre, and return the axis-aligned box that encloses it."""
    if not math.isfinite(angle_rad):
        raise DataError(f"{box.where}: the rotation is {angle_rad}; give a finite angle")
    start, end = np.reshape(box.corners, (2, 2))
    if not angle_rad or not np.isfinite(box.corners).all() or (end < start).any():
        return box  # `_clip_box` reports invalid corners
    cosine, sine = abs(math.cos(angle_rad)), abs(math.sin(angle_rad))
    centre, half_size = (start + end) / 2, [[cosine, sine], [sine, cosine]] @ (end - start) / 2
    corners = np.r_[centre - half_size, centre + half_size].round(6)
    return replace(box, corners=tuple(corners), is_rotated=True)


def apply_attributes(box: Box, attributes: list[tuple[str, object]]) -> Box:
    """Set the ignore flag from (key, value) pairs, and warn of geometry that is not used."""
    for flag in ("difficult", "ignore", "iscrowd"):
        if any(_parse_flag(value, key, box.where) for key, value in attributes if key == flag):
            box = replace(box, ignore_flag=flag)
    unused = {
        key
        for key, value in attributes
        if key in _UNUSED_GEOMETRY_KEYS and value and str(value).strip().strip("0.")
    }
    return replace(
        box, warnings=tuple(f"boxes whose `{key}` is not used" for key in sorted(unused))
    )


def _parse_flag(value: object, name: str, where: str) -> bool:
    """Parse a Boolean that a tool wrote as a number, a word or nothing."""
    text = str(value).strip().casefold()
    if text in ("", "none", "unspecified", "false", "no", "true", "yes"):
        return text in ("true", "yes")
    try:
        return float(text) > 0
    except ValueError:
        raise DataError(f"{where}: {name} is {text[:40]!r}; give 0 or 1") from None


def apply_annotations(
    annotations: list[ImageAnnotation], errors: Faults, notes: GroupedNotes
) -> list[Picture]:
    """Return each valid annotation's picture, with its boxes in pixels of the upright image."""
    # One tool labels a dataset, so the files that show their frame decide for those that do not.
    default_frame = "stored" if {*map(_detect_frame, annotations)} - {None} == {"stored"} else None
    pictures = []
    for annotation in annotations:
        with errors.caught():
            _check_size(annotation)
            boxes = _orient_boxes(annotation, _detect_frame(annotation) or default_frame, notes)
            pictures.append(_attach_boxes(annotation.picture, boxes, notes))
    return pictures


def _detect_frame(annotation: ImageAnnotation) -> Literal["upright", "stored"] | None:
    """Return the frame that the stated size identifies, if the two frames differ in size."""
    width, height = annotation.picture.size_wh
    if annotation.picture.exif_orientation not in TRANSPOSED_ORIENTATIONS or width == height:
        return None
    if annotation.size_wh == (height, width):
        return "stored"
    return "upright" if annotation.size_wh == (width, height) else None


def _check_size(annotation: ImageAnnotation) -> None:
    picture, size_wh = annotation.picture, annotation.size_wh
    if all(size_wh) and size_wh != picture.size_wh and _detect_frame(annotation) != "stored":
        raise DataError(
            f"{annotation.where}: the boxes were drawn on {size_wh[0]:g} x {size_wh[1]:g} pixels, "
            f"but {picture.name} is {picture.size_wh[0]} x {picture.size_wh[1]}; "
            "use the original image"
        )


def _orient_boxes(annotation: ImageAnnotation, frame: str | None, notes: GroupedNotes) -> list[Box]:
    picture, orientation = annotation.picture, annotation.picture.exif_orientation
    if orientation == 1 or not annotation.boxes or frame == "upright":
        return annotation.boxes
    if frame is None:
        notes.add(
            "images with an EXIF orientation whose boxes are assumed to be drawn upright "
            "(if they were drawn on the stored pixels, remove the tag)",
            picture.name,
        )
        return annotation.boxes
    notes.add(
        "images whose boxes were drawn on the stored pixels, and follow the EXIF orientation",
        picture.name,
    )
    boxes = []
    for box in annotation.boxes:
        points = np.array(box.corners, float).reshape(2, 2)
        if orientation in TRANSPOSED_ORIENTATIONS:
            points = points[:, ::-1]
        for axis, orientations in enumerate(_REVERSING_ORIENTATIONS):
            if orientation in orientations:
                points[:, axis] = picture.size_wh[axis] - points[::-1, axis]
        boxes.append(replace(box, corners=tuple(points.ravel())))
    return boxes


def _attach_boxes(picture: Picture, boxes: list[Box], notes: GroupedNotes) -> Picture:
    objects, regions = list[Box](), list[IgnoreRegion]()
    for box in [_clip_box(box, picture) for box in boxes]:
        x1, y1, x2, y2 = box.corners
        for warning in box.warnings:
            notes.add(warning, box.where)
        if x1 == x2 or y1 == y2:
            notes.add("boxes with no area, left out", box.where)
        elif box.ignore_flag:
            notes.add(
                f"boxes marked {box.ignore_flag}, left out of training and of the metrics",
                box.where,
            )
            regions.append(IgnoreRegion(box.label, box.corners, box.ignore_flag == "iscrowd"))
        else:
            objects.append(box)
            if box.is_rotated:
                notes.add("rotated boxes, replaced by their enclosing boxes", box.where)
    return replace(
        picture,
        boxes=np.array([box.corners for box in objects], float).reshape(-1, 4),
        labels=tuple(box.label for box in objects),
        ignore_regions=tuple(regions),
    )


def _clip_box(box: Box, picture: Picture) -> Box:
    """Validate `box`, and clip it to the image."""
    if not box.label.strip():
        raise DataError(f"{box.where}: the box has no class; name it")
    limits, corners = np.array(picture.size_wh * 2), np.array(box.corners, float)
    tolerance_px = np.maximum(_TOLERANCE_PX, _TOLERANCE_FRACTION * limits)
    description = f"{box.where}: the box ({', '.join(f'{value:.6g}' for value in corners)})"
    # Of a rotated box, only the centre must be inside the image.
    tested = np.tile((corners[:2] + corners[2:]) / 2, 2) if box.is_rotated else corners
    if (
        not np.isfinite(corners).all()
        or (abs(tested - tested.clip(0, limits)) > tolerance_px).any()
    ):
        raise DataError(
            f"{description} lies outside {picture.name}, which is "
            f"{limits[0]} x {limits[1]} pixels; correct the box"
        )
    if (corners[2:] < corners[:2]).any():
        raise DataError(f"{description} ends before it starts; correct it")
    return replace(box, corners=tuple(corners.clip(0, limits).tolist()))
