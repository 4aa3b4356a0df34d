"""Pascal VOC XML, as LabelImg, roLabelImg and CVAT write it: one file an image."""

import math
from typing import Any
from xml.etree import ElementTree
from xml.parsers import expat

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.datasets.annotations import Box, ImageAnnotation, apply_attributes, rotate_box
from raygpr.datasets.items import Picture
from raygpr.formats.files import text_of

_MAX_BYTES = 2**24


def read_voc_annotation(file: File, picture: Picture) -> ImageAnnotation:
    """Read the boxes of `picture`, in pixels."""
    root, lines = _parse(file, text_of(file, max_bytes=_MAX_BYTES).rstrip())
    if root.tag != "annotation":
        raise DataError(f"{file.url}: it is not a VOC <annotation>; export it as Pascal VOC")
    width, height = (
        _parse_number((root.findtext(path) or "").strip() or "0", path, file.url)
        for path in ("size/width", "size/height")
    )
    boxes = [
        _build_box(element, f"{file.url}, line {lines[element]}")
        for element in root.findall("object")
    ]
    return ImageAnnotation(picture, boxes, file.url, (width, height))


def _build_box(element: ElementTree.Element, where: str) -> Box:
    def read_numbers(parent: str, *tags: str) -> list[float]:
        paths = [f"{parent}/{tag}" for tag in tags]
        return [_parse_number(element.findtext(path) or "", path, where) for path in paths]

    label = element.findtext("name") or ""
    attributes = {
        (attribute.findtext("name") or "").strip().casefold(): attribute.findtext("value") or ""
        for attribute in element.findall("attributes/attribute")
    }
    if element.find("robndbox") is not None:
        x, y, width, height, angle_rad = read_numbers("robndbox", "cx", "cy", "w", "h", "angle")
        if abs(angle_rad) > math.tau + 1e-3:
            raise DataError(
                f"{where}: robndbox/angle={angle_rad:g} is outside [-2 pi, 2 pi]; give radians"
            )
        corners = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    else:
        corners = read_numbers("bndbox", "xmin", "ymin", "xmax", "ymax")
        rotation = attributes.pop("rotation", "").strip() or "0"
        angle_rad = math.radians(_parse_number(rotation, "the rotation attribute", where))
    box = rotate_box(Box(label, tuple(corners), where), angle_rad)

    children = [*element, *element.findall("bndbox/*")]
    fields = [(child.tag, "".join(child.itertext())) for child in children]
    return apply_attributes(box, [*fields, *attributes.items()])


def _parse_number(text: str, name: str, where: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise DataError(f"{where}: {name} is {text.strip()[:40]!r}; give a number") from None


def _parse(file: File, text: str) -> tuple[ElementTree.Element, dict[ElementTree.Element, int]]:
    """The root, and each element's line. Tags are put in lower case."""
    if "<!ENTITY" in text:
        raise DataError(
            f"{file.url}: it declares XML entities, which labels never need; remove them"
        )
    parser: Any = ElementTree.XMLPullParser(["start"])
    lines: dict[ElementTree.Element, int] = {}
    try:
        for line_number, line in enumerate(text.split("\n"), start=1):
            parser.feed(line + "\n" if lines or line.strip() else "")
            for _, element in parser.read_events():
                element.tag, lines[element] = element.tag.lower(), line_number
        parser.close()
    except ElementTree.ParseError as error:
        cause = expat.ErrorString(error.code)
        raise DataError(
            f"{file.url}, line {line_number}: the XML is damaged ({cause}); save it again"
        ) from error
    return next(iter(lines)), lines
