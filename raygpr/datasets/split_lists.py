"""The splits that a dataset declares: in data.yaml or obj.data, in list files, or by COCO file."""

import posixpath
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from raygpr.core.file import File
from raygpr.datasets.items import Item
from raygpr.datasets.listing import Listing, Lookup, parse_split, split_named
from raygpr.datasets.notes import GroupedNotes
from raygpr.datasets.yolo_config import YoloConfig
from raygpr.formats.files import text_of

STANDARD_LISTS = ("train.txt", "val.txt", "valid.txt", "test.txt", "trainval.txt")
# A line of a VOC per-class list ends in whether the class is absent, difficult or present.
_CLASS_FLAG = re.compile(r"\s+(-1|0|1)$")
_YOLO_ROW = re.compile(rb"\W*\d+([\s,;]+[-+.\deE]+){4}")
# Of splits of equal size, the first keeps an image that is in both.
_PRECEDENCE = ("train", "test", "val")


@dataclass
class DeclaredSplits:
    """Item names by split, which may also be `trainval`, and the list files that were found."""

    members: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    list_files: set[str] = field(default_factory=set)


def read_declared_splits(
    listing: Listing, names: list[str], config: YoloConfig, notes: GroupedNotes
) -> DeclaredSplits:
    """Read the splits of the items `names`.

    Each split comes from the first of these that has it: `config`, a standard list such as
    train.txt, or lists with the split in their name, such as autosplit_train.txt or void_train.txt.
    """
    lookup, declared = Lookup(names), DeclaredSplits()
    _read_config_splits(listing, names, lookup, config, declared, notes)
    candidates = [
        path
        for path in listing.ending(".txt")
        if path not in declared.list_files and _is_list_file(listing, path, lookup)
    ]
    declared.list_files.update(candidates)
    # VOC's other tasks have splits of their own, which contradict those of detection.
    has_main = any("imagesets/main/" in path.casefold() for path in candidates)
    for is_standard in (True, False):
        complete = {split for split, members in declared.members.items() if members}
        for path in candidates:
            file = listing.files[path]
            if (file.name.casefold() in STANDARD_LISTS) != is_standard:
                continue
            split = parse_split(file.stem)
            is_other_task = has_main and re.search(r"imagesets/(?!main/)", path.casefold())
            is_list = is_standard or _starts_with_item(file, lookup)
            if not split or split in complete or is_other_task or not is_list:
                notes.add("split lists that are not used", path)
            else:
                declared.members[split] |= _read_list(listing, path, split, lookup, notes)
                if not is_standard:
                    notes.add("files read as split lists", path)
    return declared


def read_standard_lists(listing: Listing, names: list[str], notes: GroupedNotes) -> DeclaredSplits:
    """Read only lists such as train.txt. Beside surveys, other text files are the radar's own."""
    lookup, declared = Lookup(names), DeclaredSplits()
    for path in listing.called(*STANDARD_LISTS):
        if split := parse_split(listing.files[path].stem):
            declared.members[split] |= _read_list(listing, path, split, lookup, notes)
    return declared


def apply_declared_splits(
    items: list[Item], declared: DeclaredSplits, notes: GroupedNotes
) -> list[Item]:
    """Set each item's split. One that is in no declared split keeps that of its directory."""
    members = {split: set(declared.members[split]) for split in _PRECEDENCE}
    trainval = declared.members["trainval"]
    if members["train"] and not members["val"]:
        members["val"] = trainval - members["train"] - members["test"]
    else:
        trainval = trainval - {item.name for item in items if item.split == "val"}
        members["train"] |= trainval - members["val"]
    # The smaller split keeps an item, so that a held-out subset of `train` stays held out.
    order = sorted(_PRECEDENCE, key=lambda split: len(members[split]))
    assigned = []
    for item in items:
        splits = [split for split in order if item.name in members[split]]
        if len(splits) > 1:
            notes.add(f"files in {' and '.join(splits)}, used only in {splits[0]}", item.name)
        elif splits and item.split not in (None, splits[0]):
            notes.add(
                f"files in a {item.split} directory that are listed in {splits[0]}", item.name
            )
        elif not splits and item.split and members[item.split]:
            notes.add(
                f"unlisted files in a {item.split} directory, used in {item.split}", item.name
            )
        assigned.append(replace(item, split=splits[0]) if splits else item)
    return assigned


def _is_list_file(listing: Listing, path: str, lookup: Lookup) -> bool:
    """Tell a list from a label file with a similar name, such as that of road_test.png."""
    file = listing.files[path]
    if "imagesets" in path.casefold().split("/"):
        return True
    if not parse_split(file.stem) or (lookup(path) and file.name.casefold() not in STANDARD_LISTS):
        return False
    return not _YOLO_ROW.match(file.read(0, 256))


def _starts_with_item(file: File, lookup: Lookup) -> bool:
    lines = file.read(0, 2**16).decode("utf-8-sig", errors="replace").splitlines()
    return any(lookup(line) or lookup(_CLASS_FLAG.sub("", line.strip())) for line in lines)


def _read_list(
    listing: Listing, path: str, split: str, lookup: Lookup, notes: GroupedNotes
) -> set[str]:
    names, directory = set[str](), posixpath.dirname(path)
    for line_number, line in enumerate(text_of(listing.files[path]).splitlines(), start=1):
        if not (line := line.strip()):
            continue
        entry = line if lookup(line) else _CLASS_FLAG.sub("", line)
        matches = lookup(f"{directory}/{entry}")
        if len(matches) > 1:
            matches = lookup(f"{directory}/{split}/{entry}")
        if not matches:
            notes.add("lines of split lists that match no file", f"{path}, line {line_number}")
        names.update(matches)
    return names


def _read_config_splits(
    listing: Listing,
    names: list[str],
    lookup: Lookup,
    config: YoloConfig,
    declared: DeclaredSplits,
    notes: GroupedNotes,
) -> None:
    entries = [
        (split, key, entry.strip().replace("\\", "/"))
        for key, value in config.values.items()
        if (split := "trainval" if key == "trainval" else split_named(key))
        for entry in (value if isinstance(value, list) else [value])
        if isinstance(entry, str) and entry.strip()
    ]
    names_by_directory = defaultdict(set)
    for name in names if entries else ():
        directory = name
        while directory != ".":
            directory = posixpath.dirname(directory) or "."
            names_by_directory[directory].add(name)
    has_test = any(split == "test" for split, _, _ in entries)
    for split, key, entry in entries:
        where = f"{config.name}, {key}: {entry}"
        stem = PurePosixPath(entry.rstrip("/").removesuffix("/images")).stem
        if split == "val" and not has_test and split_named(stem) == "test":
            notes.add("validation entries that are named test, and are kept for testing", where)
            split = "test"
        if entry.casefold().endswith(".txt"):
            paths = _resolve_entry(entry, config, listing.ending(".txt"))
            declared.list_files.update(paths)
            groups = [_read_list(listing, path, split, lookup, notes) for path in paths]
        else:
            paths = _resolve_entry(entry, config, list(names_by_directory))
            groups = [names_by_directory[path] for path in paths]
        if not paths:
            notes.add("split entries that match no list file and no directory of images", where)
        declared.members[split].update(*groups)


def _resolve_entry(entry: str, config: YoloConfig, paths: list[str]) -> list[str]:
    """Return the `paths` that `entry` refers to. Its start may be from another machine."""
    base = posixpath.dirname(config.name)
    root = str(config.values.get("path", "")).replace("\\", "/")
    for candidate in (posixpath.join(base, root, entry), posixpath.join(base, entry)):
        expected = posixpath.normpath(candidate).casefold()
        if matches := [path for path in paths if path.casefold() == expected]:
            return matches
    parts = [part for part in posixpath.join(root, entry).casefold().split("/") if part.strip(".")]
    for start in range(len(parts)):
        suffix = "/".join(parts[start:])
        # `images` alone does not identify `test/images`.
        if suffix == "images" and start and split_named(parts[start - 1]):
            break
        if matches := [path for path in paths if f"/{path}".casefold().endswith(f"/{suffix}")]:
            is_ambiguous = len(matches) > 1 and suffix == "images"
            return [] if is_ambiguous else matches
    return []
