"""Write a survey's slices and sections as images, for people to label."""

import csv
import io
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from raygpr.core.errors import NotAssessedError, RaygprError
from raygpr.core.images import of_images
from raygpr.core.kinds import KINDS
from raygpr.core.physics import COLUMN_M
from raygpr.core.places import format_chainage
from raygpr.core.storage import each, storage_errors, write_bytes
from raygpr.core.survey import Survey
from raygpr.datasets.items import EXPORT_KEY, Export
from raygpr.formats.identity import opening_id
from raygpr.processing.calibration import Calibration, calibrate
from raygpr.processing.depth import DepthScale, from_cores
from raygpr.processing.grid import HEADROOM, Slices
from raygpr.processing.images import to_grey
from raygpr.processing.slicing import slice_survey

# Pixels for each column, each row and each slice: enough to draw a box round a crack.
_COLUMN_PX, _ROW_PX, _SLICE_PX = 2, 8, 4
_WHITE = 8.0
_COLUMNS_AT_ONCE, _LEAST_COLUMNS = 8000, 11


@dataclass(frozen=True)
class Cutting:
    views: Collection[str] = ("horizontal", "vertical")
    length_m: float = 20.0
    # Every this many of the four slices a period, and of the channels.
    slice_step: int = 2
    channel_step: int = 1
    from_m: float = -np.inf
    to_m: float = np.inf


@dataclass(frozen=True)
class _Cut:
    view: str
    name: str
    png: bytes
    # Its row of the view's table.
    place: dict[str, float]


def export_images(
    survey: Survey, out: str, cutting: Cutting, progress: Callable[[float], None]
) -> int:
    """Into `out`/VIEW/SURVEY_ID. Labels that are already there stay. Returns how many images."""
    if of_images(survey) or survey.unfit or not survey.dx_m:
        cause = survey.unfit or "it has no traces at a known spacing; set trace_spacing_m"
        raise RaygprError(f"{survey.url}: {cause}")
    try:
        calibration = calibrate(survey)
    except NotAssessedError as reason:
        raise RaygprError(f"{survey.url}: {reason}") from reason
    depths = from_cores(survey, calibration)[0]
    survey_id, grid = opening_id(survey)[:8], calibration.grid
    tables: dict[str, list[dict[str, object]]] = {}

    def write(view: str, name: str, content: bytes) -> None:
        with storage_errors(out, RaygprError):
            write_bytes(f"{out}/{view}/{survey_id}/{name}", content)

    for slices, columns in _stretches(survey, calibration, cutting, progress):
        cuts = list(_cuts(survey, survey_id, slices, columns, depths, cutting))
        list(each(lambda cut: write(cut.view, cut.name, cut.png), cuts))
        for cut in cuts:
            tables.setdefault(cut.view, []).append({"image": cut.name, **cut.place})
    for view, rows in tables.items():
        writer = csv.DictWriter(table := io.StringIO(), list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
        write(
            view,
            "slices.csv" if view == "horizontal" else "sections.csv",
            table.getvalue().encode(),
        )
        write(view, "predefined_classes.txt", "\n".join(KINDS).encode())
    if "horizontal" in tables:
        scale = f"image_width_m = {np.ptp(grid.swath_m):.4f}\n"
        scale += f"permittivity = {depths.permittivity}\n"
        write("horizontal", "survey.toml", scale.encode())
    return sum(map(len, tables.values()))


def _stretches(
    survey: Survey, calibration: Calibration, cutting: Cutting, progress: Callable[[float], None]
) -> Iterator[tuple[Slices, range]]:
    """Stretches begin at fixed places, so an image is the same whatever range was asked for."""
    grid, size = calibration.grid, round(cutting.length_m / COLUMN_M)
    starts = np.arange(0, grid.n_columns, size)
    ends_m = survey.alignment.chainage(grid.origin_m + np.c_[starts, starts + size] * COLUMN_M)
    wanted = starts[(ends_m.max(axis=1) > cutting.from_m) & (ends_m.min(axis=1) < cutting.to_m)]
    slices = None
    for k, start in enumerate(wanted.tolist(), start=1):
        stop = min(start + size, grid.n_columns)
        if not slices or stop > slices.first_column + len(slices.live):
            last = min(start + max(size, _COLUMNS_AT_ONCE), int(wanted[-1]) + size)
            slices = slice_survey(survey, calibration, start, last)
        is_live = slices.live[start - slices.first_column : stop - slices.first_column].any()
        if is_live and stop - start >= _LEAST_COLUMNS:
            yield slices, range(start, stop)
        progress(k / len(wanted))


def _cuts(
    survey: Survey,
    survey_id: str,
    slices: Slices,
    columns: range,
    depths: DepthScale,
    cutting: Cutting,
) -> Iterator[_Cut]:
    """Chainage rises to the right, and the left of the road is at the top."""
    grid, way = slices.grid, survey.alignment.sign
    grey = to_grey(slices.cut(columns.start, columns.stop), white=_WHITE)[::way]
    ends_m = grid.origin_m + np.array([columns.start, columns.stop]) * COLUMN_M
    start_m, end_m = sorted(survey.alignment.chainage(ends_m).round(3).tolist())
    stem = f"{survey_id}_{format_chainage(start_m).removesuffix('.0').replace(' ', '')}"

    def cut(view: Any, name: str, pixels: np.ndarray, height_px: int, **place: float) -> _Cut:
        image, about = Image.fromarray(pixels.T), PngInfo()
        size = image.width * _COLUMN_PX, image.height * height_px
        export = Export(view=view, stretch=stem, length_m=len(columns) * COLUMN_M)
        about.add_text(EXPORT_KEY, export.model_dump_json())
        image = image.resize(size, Image.Resampling.BILINEAR)
        image.save(content := io.BytesIO(), "PNG", pnginfo=about, compress_level=1)
        ends = {"chainage_start_m": start_m, "chainage_end_m": end_m}
        return _Cut(view, f"{stem}_{name}.png", content.getvalue(), ends | place)

    if "horizontal" in cutting.views and grid.is_volume:
        for k in range(0, grid.n_slices, cutting.slice_step):
            depth_m = k * grid.slice_ns * depths.m_per_ns
            pixels = grey[:, ::way, HEADROOM + k]
            yield cut(
                "horizontal",
                f"{1000 * depth_m:04.0f}mm",
                pixels,
                _ROW_PX,
                depth_m=round(depth_m, 4),
            )
    if "vertical" in cutting.views:
        edges_m = (np.array([-HEADROOM, grid.n_slices]) - 0.5) * grid.slice_ns * depths.m_per_ns
        top_m, bottom_m = edges_m.round(4).tolist()
        for row in range(0, grid.n_rows, cutting.channel_step):
            place = np.array(
                [ends_m[0], grid.row_offsets_m[row], ends_m[1], grid.row_offsets_m[row]]
            )
            offset_m = round(float(survey.alignment.to_road(place)[1]), 3)
            yield cut(
                "vertical",
                f"row{row + 1:02}",
                grey[:, row],
                _SLICE_PX,
                offset_m=offset_m,
                top_m=top_m,
                bottom_m=bottom_m,
            )
