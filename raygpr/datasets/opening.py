"""Tell a folder's layout, and check all of it before anything learns from it."""

from collections.abc import Sequence
from functools import partial
from itertools import filterfalse

from raygpr.core.errors import DataError
from raygpr.core.storage import Url, exists, storage_errors
from raygpr.datasets.boxed import read_boxed_pictures
from raygpr.datasets.class_folders import trace_files, with_classes
from raygpr.datasets.duplicates import copies_across_splits
from raygpr.datasets.items import Dataset, Faults, Item, Layout
from raygpr.datasets.label_files import find_unused_label_files
from raygpr.datasets.labels import in_one_spelling
from raygpr.datasets.listing import Listing, Lookup, read_each, split_named
from raygpr.datasets.notes import GroupedNotes
from raygpr.datasets.pictures import look_at
from raygpr.datasets.reviews import reviewed_dataset
from raygpr.datasets.split_lists import (
    DeclaredSplits,
    apply_declared_splits,
    read_declared_splits,
    read_standard_lists,
)
from raygpr.datasets.splits import with_groups
from raygpr.datasets.surveys import label_tables, survey_stretches
from raygpr.datasets.yolo_config import YoloConfig, read_yolo_config
from raygpr.formats.images import IMAGE_SUFFIXES
from raygpr.formats.names import DATA_SUFFIXES
from raygpr.simulate.writing import SIMULATED_MARK

_MOST_NAMED = 10


def open_dataset(url: Url, *, arrays_only: bool = False) -> Dataset:
    """Items keep the folder's own splits, or have none. `arrays_only` is for an inventory."""
    with storage_errors(url, DataError):
        is_inventory = exists(f"{url}/inventory.json")
    if is_inventory:
        return reviewed_dataset(url, arrays_only=arrays_only)
    listing, notes, grouped_notes = Listing(url), list[str](), GroupedNotes()
    layout, found, splits = _read_items(listing, notes, grouped_notes)
    items = apply_declared_splits(list(found), splits, grouped_notes)
    notes += [line.replace(f"{listing.url}/", "") for line in grouped_notes.format_lines()]
    items = with_groups(listing, items, notes)
    has_splits = any(item.split for item in items)
    if has_splits and (loose := [item for item in items if not item.split]):
        notes.append(f"{len(loose):,} files are in no split and left out: {loose[0].name}")
        items = [item for item in items if item.split]
    pairs = copies_across_splits(items)
    if pairs:
        notes.append(f"duplicates across splits, which flatter the scores: {len(pairs):,}")
        notes += [f"duplicate: {a.name} and {b.name}" for a, b in pairs[:_MOST_NAMED]]
    marks = listing.called("survey.toml", "simulated.txt")
    mark = SIMULATED_MARK.encode()
    simulated = any(listing.files[name].read(0, len(mark)) == mark for name in marks)
    return in_one_spelling(Dataset(listing.url, layout, items, has_splits, notes, simulated))


def _read_items(
    listing: Listing, notes: list[str], grouped_notes: GroupedNotes
) -> tuple[Layout, Sequence[Item], DeclaredSplits]:
    images, arrays = listing.ending(*IMAGE_SUFFIXES), listing.ending(".npy")
    if listing.ending(*DATA_SUFFIXES) and (label_tables(listing) or not (images or arrays)):
        segments = survey_stretches(listing, notes)
        names = sorted({segment.name for segment in segments})
        return "surveys", segments, read_standard_lists(listing, names, grouped_notes)
    if len(arrays) > len(images) / 2:
        splits = read_declared_splits(listing, arrays, YoloConfig(), grouped_notes)
        return "traces", with_classes(listing, trace_files(listing, arrays)), splits
    if not images:
        raise DataError(
            f"{listing.url}: no labelled data here; give a folder of images with VOC, YOLO or COCO "
            "boxes, class folders of images or .npy traces, or surveys with a CSV of defects"
        )
    return _read_images(listing, images, grouped_notes)


def _read_images(
    listing: Listing, names: list[str], notes: GroupedNotes
) -> tuple[Layout, Sequence[Item], DeclaredSplits]:
    errors = Faults()
    pictures = read_each(partial(look_at, listing), names, errors)
    errors.check()
    config = read_yolo_config(listing)
    splits = read_declared_splits(listing, names, config, notes)
    boxed, label_paths = read_boxed_pictures(listing, pictures, config, splits, notes)
    used = {config.name, *label_paths, *splits.list_files}
    unused = find_unused_label_files(listing, Lookup(names), used)
    notes.add("files that look like labels or splits, and are not used", *unused)
    if boxed:
        return "boxes", boxed, splits
    class_directories = {tuple(filterfalse(split_named, name.split("/")[:-1])) for name in names}
    if unused and len(class_directories) == 1:
        raise DataError(
            f"{listing.url}/{unused[0]}: its label format is not supported; "
            "export the labels as Pascal VOC, YOLO or COCO"
        )
    return "images", with_classes(listing, list(pictures.values())), splits
