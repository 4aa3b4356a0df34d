"""Images with boxes: detect the format, and pair each label file with its image."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from raygpr.core.errors import DataError
from raygpr.core.file import File
from raygpr.datasets.annotations import ImageAnnotation, apply_annotations
from raygpr.datasets.coco import build_coco_annotations, parse_coco_split, read_coco
from raygpr.datasets.items import Faults, Picture
from raygpr.datasets.listing import Listing, Lookup, read_each
from raygpr.datasets.notes import GroupedNotes
from raygpr.datasets.split_lists import DeclaredSplits
from raygpr.datasets.voc import read_voc_annotation
from raygpr.datasets.yolo import build_yolo_annotations, read_yolo_rows
from raygpr.datasets.yolo_config import YoloConfig, read_class_names

_NOT_LABELS = re.compile(r"(predefined_)?classes|licen[sc]e.*|readme.*|notes?|requirements")


def read_boxed_pictures(
    listing: Listing,
    pictures: dict[str, Picture],
    config: YoloConfig,
    splits: DeclaredSplits,
    notes: GroupedNotes,
) -> tuple[list[Picture], list[str]]:
    """Return the pictures with their boxes, and the label files. Both are empty without boxes.

    The splits that COCO files declare are added to `splits`.
    """
    lookup, errors = Lookup(pictures), Faults()
    xml_paths, text_paths = (
        [
            path
            for path in listing.ending(suffix)
            if path not in splits.list_files and not _NOT_LABELS.fullmatch(listing.files[path].stem)
        ]
        for suffix in (".xml", ".txt")
    )
    xml_images, text_images = (
        {name for path in paths for name in lookup(path)} for paths in (xml_paths, text_paths)
    )
    if xml_images - text_images and text_images - xml_images:
        raise DataError(
            f"{listing.url}: some images have only VOC .xml labels and others only YOLO .txt; "
            "save them all in one format"
        )
    if xml_images and xml_images >= text_images:
        paths = xml_paths
        annotations = _read_label_files(listing, pictures, paths, read_voc_annotation, errors)
    elif text_images:
        paths, (names_url, class_names) = text_paths, read_class_names(listing, config)
        label_files = _read_label_files(
            listing,
            pictures,
            paths,
            lambda file, picture: (picture, read_yolo_rows(file, class_names, names_url)),
            errors,
        )
        annotations = build_yolo_annotations(label_files, config, errors)
    else:
        paths, annotations = _read_coco_files(listing, pictures, splits, errors, notes)
    labelled = {picture.name: picture for picture in apply_annotations(annotations, errors, notes)}
    errors.check()
    if not labelled:
        return [], []
    unlabelled = [name for name in pictures if name not in labelled]
    if xml_images or text_images:
        notes.add("images with no label file, which count as having no objects", *unlabelled)
        labelled = {
            name: labelled.get(name) or replace(picture, boxes=np.empty((0, 4)))
            for name, picture in pictures.items()
        }
    else:
        notes.add("images in no COCO file, left out", *unlabelled)
    return _filter_exports(listing, list(labelled.values()), notes), paths


def _read_label_files[T](
    listing: Listing,
    pictures: dict[str, Picture],
    paths: list[str],
    read: Callable[[File, Picture], T],
    errors: Faults,
) -> list[T]:
    """Call `read` on each label file and the picture of the same name."""
    lookup = Lookup(pictures)

    def read_pair(path: str) -> tuple[str, T]:
        file = listing.files[path]
        name = lookup.find_image(path, where=file.url, subject="it")
        return name, read(file, pictures[name])

    results: dict[str, T] = {}
    for path, (name, result) in read_each(read_pair, paths, errors).items():
        if results.setdefault(name, result) is not result:
            errors.append(f"{listing.url}/{path}: {name} has two label files; keep one")
    return list(results.values())


def _read_coco_files(
    listing: Listing,
    pictures: dict[str, Picture],
    splits: DeclaredSplits,
    errors: Faults,
    notes: GroupedNotes,
) -> tuple[list[str], list[ImageAnnotation]]:
    """Return the COCO files' paths, and one annotation for each image that they list."""
    parsed = read_each(lambda path: read_coco(listing.files[path]), listing.ending(".json"), errors)
    documents = {path: coco for path, coco in parsed.items() if coco}
    listed = set[str]().union(*splits.members.values())
    merged: dict[str, ImageAnnotation] = {}
    for path, coco in documents.items():
        url, split = listing.files[path].url, parse_coco_split(path)
        for annotation in build_coco_annotations(path, url, coco, pictures, errors):
            name = annotation.picture.name
            if split and name not in listed:
                splits.members[split].add(name)
            if (first := merged.setdefault(name, annotation)) is not annotation:
                notes.add("repeated COCO images, whose distinct boxes are merged", annotation.where)
                known = {(box.label, box.corners) for box in first.boxes}
                first.boxes.extend(
                    box for box in annotation.boxes if (box.label, box.corners) not in known
                )
    return list(documents), list(merged.values())


def _filter_exports(
    listing: Listing, pictures: list[Picture], notes: GroupedNotes
) -> list[Picture]:
    """Drop the images from `raygpr slices` that have no box but are not known to be sound.

    A defect is labelled on one or two images, and also shows in the others of its segment.
    """
    labelled = {picture.name for picture in pictures if picture.labels or picture.ignore_regions}
    exports = [
        picture.export for picture in pictures if picture.export and picture.name in labelled
    ]
    views, segments = {export.view for export in exports}, {export.stretch for export in exports}
    if len(views) > 1:
        raise DataError(
            f"{listing.url}: both slices and sections are labelled, and a model learns one view; "
            "give the folder horizontal or vertical"
        )
    excluded = {
        picture.name: picture
        for picture in pictures
        if exports
        and picture.export
        and picture.name not in labelled
        and (picture.export.view not in views or picture.export.stretch in segments)
    }
    notes.add("images with no box, left out: of another view, or beside a labelled one", *excluded)
    return [picture for picture in pictures if picture.name not in excluded]
