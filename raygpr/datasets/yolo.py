"""YOLO text: one file an image, whose rows are boxes, polygons, oriented boxes or poses.

A row is a class index and then coordinates as fractions of the image. It may end in a confidence.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

import numpy as np

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.datasets.annotations import Box, ImageAnnotation
from raygpr.datasets.items import Faults, Picture
from raygpr.datasets.yolo_config import YoloConfig
from raygpr.formats.files import text_of

_MAX_BYTES = 2**24
# As a fraction of the image.
_TOLERANCE = 0.01
# Evidence that rows with no `kpt_shape` are poses.
_MIN_POSE_ROWS, _MIN_INSIDE_FRACTION = 5, 0.8

_Geometry = Literal["box", "polygon", "oriented box", "pose"]


@dataclass(frozen=True)
class Row:
    label: str
    # The numbers after the class index.
    values: np.ndarray
    where: str


def read_yolo_rows(file: File, class_names: dict[int, str], names_url: str) -> list[Row]:
    """Parse the rows of one label file. `names_url` is the file that gave `class_names`."""
    rows = []
    for line_number, line in enumerate(text_of(file, max_bytes=_MAX_BYTES).splitlines(), start=1):
        where, line = f"{file.url}, line {line_number}", line.partition("#")[0]
        words = line.replace(";", " ").split()
        words = words if len(words) >= 5 else line.replace(",", " ").split()
        if not words:
            continue
        try:
            class_index, *values = (float(word.strip(",").replace(",", ".")) for word in words)
            if len(values) < 4 or not np.isfinite(values).all():
                raise ValueError
        except ValueError:
            raise DataError(
                f"{where}: {line.strip()[:60]!r} is not a box; write `class x y width height`"
            ) from None
        if class_index not in class_names:
            raise DataError(
                f"{where}: class {class_index:g} is unknown, as {names_url} names "
                f"{len(class_names)}; correct the number or add the name"
            )
        rows.append(Row(class_names[int(class_index)], np.array(values), where))
    return rows


def build_yolo_annotations(
    label_files: list[tuple[Picture, list[Row]]], config: YoloConfig, errors: Faults
) -> list[ImageAnnotation]:
    """Convert the rows to boxes in pixels. All rows of the dataset decide what a long row is."""
    keypoint_value_count = config.get_keypoint_value_count()
    rows_by_length = defaultdict(list)
    for _, rows in label_files:
        for row in rows:
            rows_by_length[len(row.values)].append(row)
    geometries = {
        length: _detect_geometry(rows, config, is_only_length=len(rows_by_length) == 1)
        for length, rows in rows_by_length.items()
    }
    annotations = []
    for picture, rows in label_files:
        with errors.caught():
            boxes = [
                _build_box(row, geometries[len(row.values)], keypoint_value_count, picture.size_wh)
                for row in rows
            ]
            annotations.append(ImageAnnotation(picture, boxes, picture.file.url))
    return annotations


def _detect_geometry(rows: list[Row], config: YoloConfig, *, is_only_length: bool) -> _Geometry:
    """Classify `rows`, which have one length."""
    values = np.array([row.values for row in rows])
    length = values.shape[1]
    if length <= 5:
        return "box"
    if config.get_keypoint_value_count() is not None:
        return "pose"
    task = config.values.get("task")
    if length in (8, 9):
        # An oriented box is a parallelogram in fractions of the image: its diagonals bisect.
        residuals = values[:, 0:2] + values[:, 4:6] - values[:, 2:4] - values[:, 6:8]
        if task == "obb" or (abs(residuals) < _TOLERANCE).all():
            return "oriented box"
    if task in ("segment", "obb"):
        return "polygon"
    visibility = values[:, 6::3]
    if task == "pose" or (np.isin(visibility, (0, 1, 2)).all() and (visibility == 2).any()):
        return "pose"
    if not is_only_length or not any(_fits_pose(values, dimensions) for dimensions in (2, 3)):
        return "polygon"
    # A polygon's second vertex is near its others. A pose has its size there, which is not.
    is_near = (abs(values[:, 2:4] - values[:, :2]) <= values[:, 2:4] / 2).all(axis=1)
    if len(rows) >= _MIN_POSE_ROWS and is_near.mean() < 0.5:
        return "pose"
    raise DataError(
        f"{rows[0].where}: rows of {length + 1} numbers fit both a polygon and a box with "
        "keypoints; add `task: segment` or `kpt_shape: [keypoints, dimensions]` to data.yaml"
    )


def _fits_pose(values: np.ndarray, dimensions: int) -> bool:
    """Test whether each row starts with a box in the image, and most keypoints are in their box."""
    keypoint_count, remainder = divmod(values.shape[1] - 4, dimensions)
    centres, sizes = values[:, None, :2], values[:, None, 2:4]
    if remainder > 1 or (abs(centres - 0.5) + sizes / 2 > 0.5 + _TOLERANCE).any():
        return False
    keypoints = values[:, 4 : 4 + keypoint_count * dimensions].reshape(len(values), -1, dimensions)
    is_labelled = (keypoints[..., :2] > 0).any(axis=2)
    is_inside = (abs(keypoints[..., :2] - centres) <= sizes / 2 + _TOLERANCE).all(axis=2)
    return bool(is_inside[is_labelled].sum() >= _MIN_INSIDE_FRACTION * is_labelled.sum())


def _build_box(
    row: Row, geometry: _Geometry, keypoint_value_count: int | None, size_wh: tuple[int, int]
) -> Box:
    values, warnings = row.values, []
    if geometry in ("box", "pose"):
        corners = np.r_[values[:2] - values[2:4] / 2, values[:2] + values[2:4] / 2]
        used_count = 4
    else:
        used_count = len(values) // 2 * 2
        vertices = values[:used_count].reshape(-1, 2)
        corners = np.r_[vertices.min(axis=0), vertices.max(axis=0)]
    if geometry == "polygon":
        warnings.append("rows read as polygons (if they are poses, add `kpt_shape` to data.yaml)")
    elif geometry == "pose" and keypoint_value_count is None:
        used_count = len(values)
        warnings.append(
            "rows read as a box with keypoints, which are not used "
            "(if they are polygons, add `task: segment` to data.yaml)"
        )
    elif geometry == "pose":
        used_count += keypoint_value_count or 0
        warnings.append("boxes whose keypoints are not used")
        if len(values) - used_count not in (0, 1):
            raise DataError(
                f"{row.where}: the row has {len(values) + 1} numbers, and kpt_shape requires "
                f"{used_count + 1}; correct the row or kpt_shape"
            )
    if len(values) > used_count:
        if not 0 <= values[-1] <= 1:
            raise DataError(
                f"{row.where}: the last number, {values[-1]:g}, is not a confidence in [0, 1]; "
                "remove it if it is a track id, or give the four corners if it is an angle"
            )
        warnings.append("rows whose last number is read as a confidence, and is not used")
    return Box(
        row.label,
        tuple(corners * (size_wh * 2)),
        row.where,
        is_rotated=geometry == "oriented box",
        warnings=tuple(warnings),
    )
