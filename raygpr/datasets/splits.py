"""Keep what is alike together, and make the splits that a folder lacks."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from raygpr.core.errors import DataError
from raygpr.core.site import parse_chainage
from raygpr.datasets.duplicates import copies
from raygpr.datasets.items import Dataset, Faults, Item, Stretch
from raygpr.datasets.labels import key
from raygpr.datasets.listing import Listing, Lookup
from raygpr.formats.discovery import natural
from raygpr.formats.tables import read_table

_N_RUNS = 20
_SHARES = {"train": 0.7, "val": 0.15, "test": 0.15}
_PATHS = ("path", "file", "filename", "file_name", "name", "image", "survey")
_CHAINAGE = re.compile(r"K?\d+\+\d{3}(?:\.\d+)?", re.IGNORECASE)
# What exporters add to the names of one place's other depths, and of its augmented copies.
_VARIANT = re.compile(
    r"[_ .-](?:(?:aug|depth|slice|d|z)[_-]?[\d.]+(?:[cm]?m|ns)?|rf\.\w+)(?=[_ .-]|$)", re.IGNORECASE
)
# Road left out where two splits meet: this share of the stretch, up to 1 m.
_GAP_SHARE, _MOST_GAP_COLUMNS = 0.1, 20


def with_groups(listing: Listing, items: list[Item], notes: list[str]) -> list[Item]:
    """Groups come from groups.csv, or else from runs of neighbouring names. Copies share one."""
    listed = _listed_groups(listing, items)
    if listed and (n_left := len({item.name for item in items} - listed.keys())):
        notes.append(f"{n_left:,} files are not in groups.csv, and are grouped by their names")
    runs = _runs([item for item in items if item.name not in listed and not item.group])
    given = [listed.get(item.name) or item.group for item in items]
    places = [
        group or "/".join(_place(item.name)) for item, group in zip(items, given, strict=True)
    ]
    distinct, numbers = np.unique(places, return_inverse=True)
    a, b = numbers[np.array(copies(items), int).reshape(-1, 2)].T
    graph = coo_array((np.ones(len(a)), (a, b)), (len(distinct),) * 2)
    joined = connected_components(graph, directed=False)[1][numbers]
    # Places with copies move to the first one's run. Joining runs could chain a whole folder.
    firsts = np.unique(joined, return_index=True)[1][joined]
    return [
        replace(item, group=given[first] or runs[items[first].name])
        for item, first in zip(items, firsts, strict=True)
    ]


def _listed_groups(listing: Listing, items: list[Item]) -> dict[str, str]:
    if not (found := listing.called("groups.csv")):
        return {}
    file = listing.files[found[0]]
    rows = read_table(file, lambda header: "group" in header and bool({*header} & {*_PATHS}))
    if rows is None:
        raise DataError(f"{file.url}: it has no header; begin it with the line `path,group`")
    find, groups, faults = Lookup({item.name for item in items}), dict[str, str](), Faults()
    for row in rows:
        path = next(filter(None, map(row.cells.get, _PATHS)), "")
        if not path or not row.cells.get("group"):
            faults.append(f"{row.where}: it lacks a path or a group; fill it in or remove the row")
        else:
            groups |= dict.fromkeys(find(path), f"listed {key(row.cells['group'])}")
    if rows and not groups and not faults:
        faults.append(f"{file.url}: none of its paths is in the folder; correct or remove it")
    faults.check()
    return groups


def _place(name: str) -> tuple[str, str]:
    """A file's folder, and what in its name tells where on the road it is."""
    folder, _, file = name.rpartition("/")
    stem = file.rpartition(".")[0]
    found = _CHAINAGE.search(stem)
    return folder, f"{parse_chainage(found[0]):.0f}" if found else _VARIANT.sub("", stem)


def _runs(items: list[Item]) -> dict[str, str]:
    """Files that are numbered in a row show neighbouring road, so a run stands for a stretch."""
    places = defaultdict(set)
    for folder, place in (_place(item.name) for item in items):
        places[folder].add(place)
    runs = {
        (folder, place): f"{folder}:{rank * _N_RUNS // len(own)}"
        for folder, own in places.items()
        for rank, place in enumerate(sorted(own, key=lambda place: (natural(place), place)))
    }
    return {item.name: runs[_place(item.name)] for item in items}


def with_splits(dataset: Dataset) -> Dataset:
    """Make all three splits if the folder has none, and `val` from `train` if it lacks that."""
    if dataset.has_splits and dataset.split("val"):
        return dataset
    free = dataset.split("train") if dataset.has_splits else dataset.items
    shares = {name: _SHARES[name] for name in ("train", "val")} if dataset.has_splits else _SHARES
    chosen, loose = _dealt(free, shares), set(map(id, free))
    items = [
        replace(item, split=chosen[item.group]) if id(item) in loose else item
        for item in dataset.items
    ]
    made = "val was taken from train" if dataset.has_splits else "it was split"
    note = f"{made} in {len(chosen):,} groups of neighbours, as the folder has no such split"
    return replace(dataset, items=_with_gaps(items), notes=[*dataset.notes, note])


def _dealt(items: list[Item], shares: dict[str, float]) -> dict[str, str]:
    """Each group's split. Rare labels are dealt first, to the split that lacks them most."""
    counts: dict[str, Counter[str | None]] = defaultdict(Counter)
    for item in items:
        counts[item.group].update([*item.labels, None])
    totals: Counter[str | None] = Counter()
    for own in counts.values():
        totals.update(own)
    groups = list(counts)
    order = np.random.default_rng(0).permutation(len(groups))
    held: dict[str, Counter[str | None]] = {split: Counter() for split in shares}
    chosen = {}
    rarity = {group: min(totals[label] for label in own) for group, own in counts.items()}
    for group in sorted((groups[k] for k in order), key=rarity.__getitem__):
        own = counts[group]
        rarest = min(own, key=totals.__getitem__)
        if any(label not in held["train"] for label in own):
            chosen[group] = "train"
        else:
            chosen[group] = min(shares, key=lambda split: held[split][rarest] / shares[split])
        held[chosen[group]].update(own)
    return chosen


def _with_gaps(items: list[Item]) -> list[Item]:
    parted = list(items)
    for k, (before, after) in enumerate(pairwise(items), start=1):
        if isinstance(after, Stretch) and before.name == after.name and before.split != after.split:
            gap = min(round(_GAP_SHARE * len(after.columns)), _MOST_GAP_COLUMNS)
            parted[k] = replace(after, columns=after.columns[gap:])
    return parted
