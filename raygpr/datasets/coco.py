"""COCO JSON: one file for a split, or for the whole dataset."""

import json
import math
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

import numpy as np
from pydantic import BaseModel, ValidationError

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.datasets.annotations import Box, ImageAnnotation, apply_attributes, rotate_box
from raygpr.datasets.items import Faults, Picture
from raygpr.datasets.listing import Lookup, parse_split, split_named, split_of
from raygpr.formats.files import text_of

# The words of a file name that say nothing about its split.
_FORMAT_WORDS = re.compile(r"instances?|(person_)?keypoints|annotations?|labels|coco")


class _Image(BaseModel):
    id: int | str
    file_name: str
    width: float | None = None
    height: float | None = None


class _Annotation(BaseModel, extra="allow"):
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, float, float, float] | tuple[()] | None = None
    # Polygons, or a run-length encoded mask.
    segmentation: Any = None
    # CVAT's extension.
    attributes: Any = None


class _Category(BaseModel, coerce_numbers_to_str=True):
    id: int | str
    name: str


class Coco(BaseModel):
    images: list[_Image]
    annotations: list[_Annotation]
    categories: list[_Category]


class _IdIndex:
    """Finds a record by its id. An id with no exact match is compared as a number: "07" is 7."""

    def __init__(self, ids: list[int | str]) -> None:
        self._exact = {record_id: index for index, record_id in enumerate(ids)}
        self._normalized = defaultdict(list)
        for record_id, index in self._exact.items():
            self._normalized[_normalize_id(record_id)].append(index)

    def find_index(self, record_id: int | str) -> int | None:
        indices = self._normalized.get(_normalize_id(record_id), [])
        return self._exact.get(record_id, indices[0] if len(indices) == 1 else None)


def _normalize_id(record_id: int | str) -> str:
    return re.sub(r"^0*(\d+)(\.0*)?$", r"\1", str(record_id).strip())


def read_coco(file: File) -> Coco | None:
    """Parse `file`. Return None for other JSON, and for COCO's captions."""
    try:
        document: Any = json.loads(text_of(file, max_bytes=2**30))
    except (ValueError, RecursionError) as error:
        line = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise DataError(f"{file.url}{line}: the JSON is damaged; export it again") from error
    if not isinstance(document, dict) or not {"images", "annotations"} <= document.keys():
        return None
    match document["annotations"]:
        case [{"caption": _}, *_] if not document.get("categories"):
            return None
    try:
        return Coco.model_validate(document)
    except ValidationError as error:
        detail = error.errors()[0]
        where = ".".join(map(str, detail["loc"][:3]))
        cause = "expected [x, y, width, height]" if "bbox" in detail["loc"] else detail["msg"]
        raise DataError(f"{file.url}: {where}: {cause}; export it again as COCO") from error


def parse_coco_split(name: str) -> str | None:
    """Return the split that the COCO file's name gives, or else its directory."""
    stem = _FORMAT_WORDS.sub("", PurePosixPath(name).stem.casefold()).strip("._- ")
    return (split_named(stem) and parse_split(stem)) or split_of(name)


def build_coco_annotations(
    name: str, url: str, coco: Coco, pictures: dict[str, Picture], errors: Faults
) -> list[ImageAnnotation]:
    """Pair the images of the COCO file `name` with `pictures`."""
    boxes = _group_boxes(url, coco, errors)
    split = split_named(parse_coco_split(name) or "")
    directory = f"{PurePosixPath(name).parent}/{split or 'images'}"
    lookup, annotations = Lookup(pictures), []
    for index, image in enumerate(coco.images):
        where, path = f"{url}, images.{index}", f"{directory}/{image.file_name}"
        with errors.caught():
            picture = pictures[lookup.find_image(path, where=where, subject=image.file_name)]
            size_wh = (image.width or 0, image.height or 0)
            annotations.append(ImageAnnotation(picture, boxes[index], where, size_wh))
    return annotations


def _group_boxes(url: str, coco: Coco, errors: Faults) -> dict[int, list[Box]]:
    """Return the boxes by the index of their image."""
    if len({image.id for image in coco.images}) < len(coco.images):
        raise DataError(f"{url}: two images have one id; export it again")
    labels = dict[int | str, str]()
    for category in coco.categories:
        if labels.setdefault(category.id, category.name) != category.name:
            raise DataError(f"{url}: two categories have id={category.id!r}; export it again")
    images = _IdIndex([image.id for image in coco.images])
    categories = _IdIndex([category.id for category in coco.categories])
    boxes = defaultdict(list)
    for index, annotation in enumerate(coco.annotations):
        where = f"{url}, annotations.{index}"
        if (category_index := categories.find_index(annotation.category_id)) is None:
            errors.append(
                f"{where}: class {annotation.category_id} is unknown; add it to categories"
            )
        elif (image_index := images.find_index(annotation.image_id)) is None:
            errors.append(f"{where}: image {annotation.image_id} is unknown; add it to images")
        else:
            with errors.caught():
                label = coco.categories[category_index].name
                boxes[image_index].append(_build_box(annotation, label, where))
    return boxes


def _build_box(annotation: _Annotation, label: str, where: str) -> Box:
    attributes = dict(annotation.attributes) if isinstance(annotation.attributes, dict) else {}
    rotation = attributes.pop("rotation", None) or 0
    try:
        rotation_deg = float(rotation)
    except TypeError, ValueError:
        raise DataError(
            f"{where}: attributes.rotation is {str(rotation)[:40]!r}; give a number of degrees"
        ) from None
    vertices = _parse_vertices(annotation.segmentation)
    if annotation.bbox:
        x, y, width, height = annotation.bbox
        box = Box(label, (x, y, x + width, y + height), where)
    elif len(vertices):
        box = Box(label, (*vertices.min(axis=0), *vertices.max(axis=0)), where)
    else:
        raise DataError(f"{where}: it has no bbox and no polygon; export it again with boxes")

    # A mask or polygon is in image coordinates already, unless it only repeats the box's corners.
    is_corner = np.isclose(vertices[:, None], np.reshape(box.corners, (2, 2)), atol=0.5).any(axis=1)
    if rotation_deg and not is_corner.all():
        box = replace(box, corners=(*vertices.min(axis=0), *vertices.max(axis=0)), is_rotated=True)
    elif isinstance(annotation.segmentation, dict) and annotation.segmentation:
        attributes["rotation"] = rotation_deg
    else:
        box = rotate_box(box, math.radians(rotation_deg))

    fields = [*(annotation.model_extra or {}).items(), *attributes.items()]
    return apply_attributes(box, [(key.casefold(), value) for key, value in fields])


def _parse_vertices(segmentation: Any) -> np.ndarray:
    """Return the (vertex, xy) of all polygons, which is empty for a mask or an invalid value."""
    try:
        return np.hstack(segmentation, dtype=float).reshape(-1, 2)
    except TypeError, ValueError:
        return np.empty((0, 2))
