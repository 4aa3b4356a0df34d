"""Open slice images as a survey. That reads the sizes of a few."""

import math
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np

from raygpr.core.errors import DataError, SurveyError
from raygpr.core.file import File
from raygpr.core.images import LooseImages, PlacedImages, SliceImage
from raygpr.core.physics import COLUMN_M, DEFAULT_PERMITTIVITY, speed_m_per_ns
from raygpr.core.site import Site
from raygpr.formats.images import image_size
from raygpr.formats.placing import Place, places
from raygpr.formats.source import Source

MAX_DEPTHS = 1024
MAX_TIME_NS = 200
MAX_LENGTH_M = 1_000_000
# An image is brought to rows this far apart, unless it has so few that each is a channel.
_PITCH_M, _USUAL_ROWS, _LEAST_ROWS, _MOST_ROWS = 0.075, 12, 4, 40
# Without a scale, a stretched image is taken to show 5 cm a pixel, and at most 60 m.
_MOST_STRETCHED_COLUMNS = 1200
_N_MEASURED = 5
_FORMAT = "slice images"


@dataclass(frozen=True)
class _NoTraces:
    url: str

    def __call__(self, start: int, stop: int) -> np.ndarray:
        raise SurveyError(f"{self.url}: slice images hold no traces; give a radar file")


def open_images(source: Source) -> PlacedImages | LooseImages:
    if source.index or source.site.image_pattern:
        return _placed(source, places(source))
    warning = (
        f"{source.url}: its images have no chainage, so boxes are in pixels; "
        "to locate them, set image_pattern or add a CSV of image, chainage and depth"
    )
    return LooseImages(**_fields(source.url, source.files, source.site, 0), warnings=(warning,))


def lone_image(file: File, site: Site, length_m: float | None = None) -> PlacedImages:
    """One loose image as a survey, at a scale that suits its size."""
    width, height = image_size(file)
    direction = site.image_direction or ("down" if height > 1.5 * width else "right")
    site = site.model_copy(update={"image_direction": direction})
    along, across = _along_and_across((width, height), site)
    n_rows = _count_rows(across, site.image_width_m)
    guess = max(along * n_rows / across, min(along, _MOST_STRETCHED_COLUMNS))
    length_m = site.image_length_m or length_m or guess * COLUMN_M
    n_columns = max(round(length_m / COLUMN_M), 1)
    return PlacedImages(
        **_fields(file.url, (file,), site, n_columns),
        offsets_m=_offsets_m(n_rows, site.image_width_m or n_rows * _PITCH_M),
        leads_m=(0.0,) * n_rows,
        images=(SliceImage(file, 0, n_columns, 0),),
        longest=n_columns,
    )


def shown_columns(
    n_columns: int, size_px: tuple[int, int], usual_px: tuple[int, int] | None
) -> int:
    """The last image of an export is often narrower, at the same scale."""
    if usual_px and size_px[1] == usual_px[1] and size_px[0] < 0.99 * usual_px[0]:
        return max(round(n_columns * size_px[0] / usual_px[0]), 1)
    return n_columns


def _fields(
    url: str, files: tuple[File, ...], site: Site, n_columns: int, n_depths: int = 1
) -> dict[str, Any]:
    return {
        "url": url,
        "format": _FORMAT,
        "reader": _NoTraces(url),
        "n_traces": n_columns,
        "n_samples": n_depths,
        "dt_ns": 0.0,
        "dx_m": COLUMN_M if n_columns else None,
        "data_files": files,
        "site": site,
    }


def _placed(source: Source, found: list[Place]) -> PlacedImages:
    site, url = source.site, source.url
    files = tuple(dict.fromkeys(place.file for place in found if place.file))
    if not files:
        raise SurveyError(f"{url}: none of the images that its CSV lists is here; check the names")
    has_ends = not any(math.isnan(place.end_m) for place in found)
    for key, missing, what in (
        ("image_length_m", not has_ends and not site.image_length_m, "length"),
        ("image_width_m", not site.image_width_m, "width"),
    ):
        if missing:
            raise SurveyError(
                f"{url}: the {what} of road that an image shows is not given; "
                f"set {key} in survey.toml, or --{key.replace('_', '-')}"
            )
    usual_px = _usual_px(url, files, site)
    spans_m = np.array([(place.start_m, place.end_m) for place in found])
    spans_m[:, 1] = np.where(
        np.isnan(spans_m[:, 1]), spans_m[:, 0] + (site.image_length_m or 0), spans_m[:, 1]
    )
    if np.ptp(spans_m) > MAX_LENGTH_M or np.ptp(spans_m, axis=1).min() < 10 * COLUMN_M:
        raise SurveyError(
            f"{url}: its images span {np.ptp(spans_m):,.0f} m, and the shortest shows "
            f"{np.ptp(spans_m, axis=1).min():g} m; check their chainages and units"
        )
    spans = np.rint((spans_m - spans_m.min()) / COLUMN_M).astype(int)
    times_ns, planes = _planes(url, found, site)
    images = _in_order(
        SliceImage(place.file, min(span), max(span), plane, span[1] < span[0])
        for place, span, plane in zip(found, spans.tolist(), planes, strict=True)
        if place.file
    )
    n_columns, last = int(spans.max()), images[-1]
    if not has_ends and last.stop == n_columns:
        with suppress(DataError):
            size_px = _along_and_across(image_size(last.file), site)
            n_columns = last.start + shown_columns(last.stop - last.start, size_px, usual_px)
    # Each image has its own chainage, whichever way the van drove.
    first_m = _first_chainage_m(source, spans_m.min())
    placed = {"start_chainage": first_m, "end_chainage": None, "chainage_direction": "increasing"}
    site = site.model_copy(update=placed)
    n_rows = _count_rows(usual_px[1], site.image_width_m)
    assert site.image_width_m
    survey = PlacedImages(
        **_fields(url, files, site, n_columns, len(times_ns)),
        offsets_m=_offsets_m(n_rows, site.image_width_m),
        leads_m=(0.0,) * n_rows,
        images=images,
        times_ns=times_ns,
        longest=int(np.ptp(spans, axis=1).max()),
        usual_px=None if has_ends else usual_px,
    )
    return _with_remarks(survey, source, found)


def _with_remarks(survey: PlacedImages, source: Source, found: list[Place]) -> PlacedImages:
    placed = set(survey.data_files)
    if others := [file.name for file in source.files if file not in placed]:
        cause = f"not in {source.index.name}" if source.index else "not named by the pattern"
        warning = f"{survey.url}: images that are {cause} are passed over: {_some(others)}"
        survey = replace(survey, warnings=(warning,))
    if missing := [place.name for place in found if not place.file]:
        fault = f"{survey.url}: its CSV lists images that are missing: {_some(missing)}; copy them"
        survey = replace(survey, cut_short=fault)
    return survey


def _some(names: list[str], most: int = 3) -> str:
    return ", ".join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)


def _first_chainage_m(source: Source, least_m: float) -> float:
    """Chainages that begin at 0 count from `start_chainage`."""
    site = source.site
    counted = not source.index and "chainage" not in (site.image_pattern or "").lower()
    if counted or not site.start_chainage or abs(least_m - site.start_chainage) < COLUMN_M:
        return float(least_m)
    if least_m == 0:
        return site.start_chainage
    raise SurveyError(
        f"{source.url}: its images begin at {least_m:g} m, and start_chainage is "
        f"{site.start_chainage:g} m; remove start_chainage, or add the images from 0 m"
    )


def _planes(url: str, found: list[Place], site: Site) -> tuple[tuple[float, ...], list[int]]:
    m_per_ns = speed_m_per_ns(site.permittivity or DEFAULT_PERMITTIVITY) / 2
    own_ns = [one.time_ns if math.isnan(one.depth_m) else one.depth_m / m_per_ns for one in found]
    times_ns, planes = np.unique(np.round(own_ns, 4), return_inverse=True)
    if times_ns[0] < 0 or times_ns[-1] > MAX_TIME_NS or len(times_ns) > MAX_DEPTHS:
        raise SurveyError(
            f"{url}: its {len(times_ns):,} depths run from {times_ns[0] * m_per_ns:.3g} to "
            f"{times_ns[-1] * m_per_ns:.3g} m, and the limits are {MAX_DEPTHS:,} depths and "
            f"{MAX_TIME_NS * m_per_ns:.3g} m; check their unit"
        )
    return tuple(times_ns.tolist()), planes.tolist()


def _in_order(images: Iterable[SliceImage]) -> tuple[SliceImage, ...]:
    ordered = sorted(set(images), key=lambda one: (one.plane, one.start, one.file.url))
    for first, second in pairwise(ordered):
        if (
            first.plane == second.plane
            and 4 * (second.start - first.start) < first.stop - first.start
        ):
            raise SurveyError(
                f"{first.file.url}: it and {second.file.name} show the same road and depth; check "
                "the chainages' unit, and keep each pass and each format in its own folder"
            )
    return tuple(sorted(ordered, key=lambda one: one.start))


def _usual_px(url: str, files: tuple[File, ...], site: Site) -> tuple[int, int]:
    sizes: Counter[tuple[int, int]] = Counter()
    spread = files[:: max(len(files) // _N_MEASURED, 1)][:_N_MEASURED]
    for file in spread:
        file.expect()
    for file in spread:
        with suppress(DataError):
            sizes[_along_and_across(image_size(file), site)] += 1
    if not sizes:
        raise SurveyError(f"{spread[0].url}: the image is damaged, like the others; export again")
    along, across = max(sizes, key=lambda size: (sizes[size] > 1 and size[0], sizes[size], size))
    if across > 1.5 * along and not site.image_direction:
        raise SurveyError(
            f"{url}: its images are taller than wide; say which way chainage rises in them, "
            'with image_direction = "down", "up" or "right"'
        )
    return along, across


def _along_and_across(size_wh: tuple[int, int], site: Site) -> tuple[int, int]:
    return size_wh[::-1] if site.image_direction in ("down", "up") else size_wh


def _count_rows(across_px: int, width_m: float | None) -> int:
    wanted = min(max(round(width_m / _PITCH_M), _LEAST_ROWS), _MOST_ROWS) if width_m else None
    if across_px <= (min(1.5 * wanted, _MOST_ROWS) if wanted else _MOST_ROWS):
        return across_px
    return wanted or _USUAL_ROWS


def _offsets_m(n_rows: int, width_m: float) -> tuple[float, ...]:
    return tuple(((np.arange(n_rows) + 0.5) / n_rows * width_m - width_m / 2).tolist())
