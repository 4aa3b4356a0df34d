"""Where each slice image lies, by its name or by a CSV."""

import math
from collections import defaultdict
from dataclasses import dataclass

from raygpr.core.errors import DataError, SurveyError
from raygpr.core.file import File
from raygpr.core.places import NamePattern
from raygpr.formats.files import Folder
from raygpr.formats.headings import CHAINAGES
from raygpr.formats.names import INDEX_NAME
from raygpr.formats.source import Source
from raygpr.formats.tables import Fields, Row, find_header, read_table

_HEAD_BYTES = 2**13
_FIELDS = Fields(
    image="(image|slice|file|picture)(_?(name|file|path))?|name|path",
    **CHAINAGES,
    length="length",
    depth="depth",
    time_ns="(two_way_)?time_ns|twt_ns",
)


@dataclass(frozen=True)
class Place:
    """What is not given is NaN. `file` is None for an image that is listed and missing."""

    name: str
    file: File | None
    start_m: float
    end_m: float = math.nan
    depth_m: float = math.nan
    time_ns: float = math.nan


def _is_index(header: list[str]) -> bool:
    found = _FIELDS.among(tuple(header)).keys()
    return bool("image" in found and found & {"start", "at"} and found & {"depth", "time_ns"})


def find_index(folder: Folder, *, by_name: bool) -> File | None:
    """slices.csv, or unless `by_name`, the CSV whose columns place images."""
    if (index := folder.get(INDEX_NAME)) or by_name:
        return index
    found = []
    for file in folder.files:
        if file.suffix in (".csv", ".tsv"):
            # One in another encoding is recognised too, so that reading it names that fault.
            head = file.read(0, _HEAD_BYTES).replace(b"\0", b"").decode(errors="ignore")
            found += [file] * bool(find_header(file, head.splitlines(), _is_index))
    if len(found) > 1:
        raise SurveyError(
            f"{found[0].url}: it and {found[1].name} both place images; "
            f"call the right one {INDEX_NAME}"
        )
    return found[0] if found else None


def places(source: Source) -> list[Place]:
    names = {file.url[len(source.url) + 1 :]: file for file in source.files}
    found = _listed(source.index, names) if source.index else _named(source, names)
    return [place for place in found if place.file or not source.named]


def _named(source: Source, names: dict[str, File]) -> list[Place]:
    site, found = source.site, []
    pattern = NamePattern(site.image_pattern or "")
    for name, file in names.items():
        if (values := pattern(name)) is None:
            continue
        if "start_m" not in values:
            if not site.image_length_m:
                raise SurveyError(f"{source.url}: its images are counted; set image_length_m")
            index = values.pop("index") if "index" in values else values.pop("number") - 1
            values["start_m"] = (site.start_chainage or 0) + index * site.image_length_m
        found.append(Place(name, file, **values))
    if not found:
        raise SurveyError(
            f"{source.url}: no image's name fits the pattern {pattern.text!r}; "
            f"write it for names such as {next(iter(names))!r}"
        )
    return found


def _listed(index: File, names: dict[str, File]) -> list[Place]:
    rows = read_table(index, _is_index)
    if not rows:
        raise DataError(f"{index.url}: it places no image; give it rows of image, chainage, depth")
    by_tail = defaultdict(list)
    for name, file in names.items():
        parts = name.casefold().split("/")
        for tail in ("/".join(parts[k:]) for k in range(len(parts))):
            by_tail[tail].append((name, file))
            by_tail[tail.rpartition(".")[0]].append((name, file))
    return [_place(row, by_tail) for row in rows]


def _place(row: Row, by_tail: dict[str, list[tuple[str, File]]]) -> Place:
    """A path may have been written on another machine, so its longest tail that fits counts."""
    written = _FIELDS.text(row, "image").replace("\\", "/")
    parts = written.casefold().split("/")
    tails = ("/".join(parts[k:]) for k in range(len(parts)))
    found = next(
        (
            fitting
            for k, tail in enumerate(tails)
            # A shorter tail must be an image's whole path, or it could be another folder's image.
            if (
                fitting := [
                    one for one in by_tail.get(tail, []) if not k or one[0].casefold() == tail
                ]
            )
        ),
        [],
    )
    found = [one for one in found if one[0].casefold() == written.casefold()] or found
    if len(found) > 1:
        raise DataError(
            f"{row.where}: {written!r} may be {found[0][0]} or {found[1][0]}; give its whole path"
        )
    start_m = _FIELDS.number(row, "start" if _FIELDS.text(row, "start") else "at")
    end_m, length_m, depth_m, time_ns = (
        _FIELDS.number(row, field) for field in ("end", "length", "depth", "time_ns")
    )
    if not written or math.isnan(start_m) or (math.isnan(depth_m) and math.isnan(time_ns)):
        raise DataError(f"{row.where}: it lacks an image, a chainage or a depth; fill it in")
    name, file = found[0] if found else (written, None)
    end_m = start_m + length_m if math.isnan(end_m) else end_m
    # Some programs count depth downward from zero.
    return Place(name, file, start_m, end_m, abs(depth_m), time_ns)
