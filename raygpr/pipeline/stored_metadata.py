"""Metadata belongs to the survey: what a run omits is taken from its stored result."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from raygpr.core.errors import DataError, MetadataError, SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.structure import Withheld
from raygpr.core.survey import Survey
from raygpr.formats import Source
from raygpr.formats.identity import digest
from raygpr.formats.listing import file_at
from raygpr.formats.road_files import Shelf
from raygpr.inventory import Entry, InventoryStore
from raygpr.pipeline.summary import Change


class StoredMetadata:
    """Copies each road file into the inventory, since a later run may not see the original."""

    def __init__(self, inventory: InventoryStore, shelf: Shelf) -> None:
        self._inventory, self._shelf, self._lock = inventory, shelf, threading.Lock()
        self._paths: dict[tuple[File, ...], tuple[str, ...]] = {}
        self._copies: dict[tuple[str, ...], tuple[File, ...]] = {}

    def inherit(self, source: Source, entries: Sequence[Entry]) -> tuple[Source, list[str]]:
        """Return the source with what it omits, and the names of those keys and road files."""
        if not entries:
            return source, []
        site = merge_sites(_get_stated_site(entries), source.site)
        omitted = {
            kind: paths
            for kind, paths in entries[0].road_files.items()
            if kind not in source.road.files
        }
        if site == source.site and not omitted:
            return source, []
        try:
            copies = {kind: self._find_copy(paths) for kind, paths in omitted.items()}
            road = self._shelf.road(source.folder.url, site, source.url, copies)
        except (DataError, SurveyError) as error:
            raise MetadataError(
                f"{source.url}: its stored metadata cannot be used ({error}); "
                "score it with its road files, or with --reset-metadata"
            ) from error
        keys = [key for key, value in site if value != getattr(source.site, key)]
        return replace(source, site=site, road=road), keys + list(omitted)

    def store_road_files(self, source: Source) -> dict[str, tuple[str, ...]]:
        """Return the paths of the source's road files within the inventory, by kind."""
        with self._lock:
            return {kind: self._store_copy(files) for kind, files in source.road.files.items()}

    def _store_copy(self, files: tuple[File, ...]) -> tuple[str, ...]:
        if files not in self._paths:
            contents = [file.read() for file in files]
            paths = tuple(f"metadata/{digest(*contents)}/{file.name}" for file in files)
            for path, content in zip(paths, contents, strict=True):
                if not self._inventory.has(path):
                    self._inventory.write(path, content)
            self._paths[files] = paths
        return self._paths[files]

    def _find_copy(self, paths: tuple[str, ...]) -> tuple[File, ...]:
        with self._lock:
            if paths not in self._copies:
                files = tuple(file_at(f"{self._inventory.url}/{path}") for path in paths)
                if f"/{digest(*(file.read() for file in files))}/" not in paths[0]:
                    raise DataError(f"{files[0].url} is damaged")
                self._copies[paths], self._paths[files] = files, paths
            return self._copies[paths]


def merge_sites(stored: Site, stated: Site) -> Site:
    """`stated` wins key by key. A stored end does not fit a new start, but its direction does."""
    is_moved = stated.start_chainage not in (None, stored.start_chainage)
    if is_moved and stored.end_chainage is not None and stated.end_chainage is None:
        direction = "decreasing" if stored.is_backward else stored.chainage_direction
        stored = stored.model_copy(update={"end_chainage": None, "chainage_direction": direction})
    return stored.overridden_by(stated)


def _get_stated_site(entries: Sequence[Entry]) -> Site:
    entry = entries[0]
    if entry.stated_site is not None:
        return entry.stated_site
    # Format 2 holds only the resolved keys, in which centrelines gave each part its own chainage.
    site = entry.site or Site(route=entry.route)
    if len({(part.route, part.first_m) for part in entries}) > 1 or entry.n_images:
        position_keys = ("start_chainage", "end_chainage", "chainage_direction")
        return site.model_copy(
            update=dict.fromkeys(position_keys + ("route",) * (not entry.n_images))
        )
    return site


def summarize_road_files(source: Source, survey: Survey) -> dict[str, str | None]:
    """Describe what the road files say of this survey, so that a change can be reported."""
    ranges = [row.item for row in source.road.exclusions if isinstance(row.item, Withheld)]
    first_m, last_m = sorted(survey.alignment.chainage(np.array([0, survey.length_m])))
    exclusions = [
        f"{item.start_m:.10g} to {item.end_m:.10g} m"
        for item in ranges
        if item.end_m > first_m and item.start_m < last_m
    ]
    cores = [f"{core.thickness_m:g} m at {core.chainage_m:.10g} m" for core in survey.cores]
    return {
        "exclusions": "; ".join(exclusions) or None,
        "cores": "; ".join(cores) or None,
        "centrelines": source.road.centrelines or None,
    }


def list_changes(old: Sequence[Entry], new: Sequence[Entry]) -> list[Change]:
    """Compare the surveys that a recording had with those that replace them."""
    if not old:
        return []
    before, after = _describe_recording(old), _describe_recording(new)
    # Earlier formats did not record everything.
    names = [name for name in after if name in before and before[name] != after[name]]
    entry = new[0]
    return [
        Change(entry.recording_url, entry.survey_id, name, before[name], after[name])
        for name in names
    ]


def _describe_recording(entries: Sequence[Entry]) -> dict[str, Any]:
    """Return each field's value, or a list of them if the parts differ."""
    rows = []
    for entry in entries:
        row = {"survey_id": entry.survey_id, "source": entry.recording_url, "route": entry.route}
        if entry.site:
            row |= entry.site.model_dump(mode="json")
        if entry.signature:
            row |= {"recording": entry.signature.describe(), **entry.road_summary}
        rows.append(row)
    description = {}
    for name in rows[0]:
        values = list(dict.fromkeys(row.get(name) for row in rows))
        description[name] = values[0] if len(values) == 1 else values
    return description
