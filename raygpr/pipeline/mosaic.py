"""Lay a stretch's slice images on the grid, where the detector takes them as it takes a survey."""

from functools import lru_cache

import numpy as np
from PIL import Image

from raygpr.core.errors import DataError
from raygpr.core.images import PlacedImages, SliceImage
from raygpr.core.physics import COLUMN_M
from raygpr.formats.images import read_image
from raygpr.formats.slice_images import shown_columns
from raygpr.processing.colours import grey_levels, is_coloured
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD, Grid
from raygpr.processing.images import ImageSlices, from_grey

# Images do not tell their antenna's period, so depths are linked as for one of 700 MHz.
_PERIOD_NS = 1.4
# A stretch this long that is one flat grey holds no data. A strong echo can saturate a longer one.
_BLANK_COLUMNS, _ECHO_COLUMNS = round(1 / COLUMN_M), round(5 / COLUMN_M)
_FLAT_LEVELS = 0.5
_IMAGES_AHEAD = 24
_TURNS = {
    "left": Image.Transpose.ROTATE_180,
    "down": Image.Transpose.ROTATE_90,
    "up": Image.Transpose.ROTATE_270,
}


def image_grid(survey: PlacedImages) -> Grid:
    n_slices = int(survey.times_ns[-1] / _PERIOD_NS * SLICES_PER_PERIOD) + 2
    return Grid(COLUMN_M / 2, survey.n_traces, survey.offsets_m, _PERIOD_NS, n_slices)


def lay_images(
    survey: PlacedImages, grid: Grid, start: int, stop: int, *, for_colour: bool = False
) -> tuple[ImageSlices, list[str]]:
    """Columns `start` to `stop`, and a line for each image that cannot be used.

    `for_colour` says that the detector was trained on colour maps.
    """
    start, stop = max(start, 0), min(stop, grid.n_columns)
    images, faults, ends = survey.within(start, stop), [], {}
    values = np.zeros((HEADROOM + len(survey.times_ns), stop - start, grid.n_rows), np.float32)
    live = np.zeros(values.shape[1:], bool)
    shown = np.zeros((stop - start, len(survey.times_ns)), bool)
    for image in images[:_IMAGES_AHEAD]:
        image.file.expect()
    for k, image in enumerate(images):
        images[min(k + _IMAGES_AHEAD, len(images) - 1)].file.expect()
        try:
            grey = _grey(image, _upright(survey, image), for_colour=for_colour)
        except DataError as error:
            faults.append(str(error))
            continue
        n_columns = shown_columns(image.stop - image.start, grey.size, survey.usual_px)
        cells, own = _cells(grey, n_columns, grid.n_rows)
        ends[image] = image.start + n_columns
        columns = np.arange(max(image.start, start), min(ends[image], stop))
        columns = columns[own[columns - image.start].any(axis=1)]
        values[HEADROOM + image.plane, columns - start] = cells[columns - image.start]
        live[columns - start] |= own[columns - image.start]
        shown[columns - start, image.plane] = True

    @lru_cache(maxsize=2 * len(survey.times_ns))
    def original(image: SliceImage, mode: str) -> Image.Image:
        upright = _upright(survey, image)
        return (
            upright.convert(mode) if mode == "RGB" else _grey(image, upright, for_colour=for_colour)
        )

    def draw(first: int, last: int, plane: int, size: tuple[int, int], mode: str) -> Image.Image:
        sheet, px = Image.new(mode, size, "grey"), size[0] / (last - first)
        for image in survey.within(first, last):
            left, right = max(image.start, first), min(ends.get(image, 0), last)
            if image.plane == plane and (width := round((right - left) * px)) > 0:
                whole = original(image, mode)
                edges = (np.array([left, right]) - image.start) / (ends[image] - image.start)
                box = (edges[0] * whole.width, 0, edges[1] * whole.width, whole.height)
                part = whole.resize((width, size[1]), Image.Resampling.BILINEAR, box)
                sheet.paste(part, (round((left - first) * px), 0))
        return sheet

    depths = np.array(survey.times_ns) / grid.slice_ns
    return ImageSlices(values.transpose(1, 2, 0), live, start, grid, depths, shown, draw), faults


def _upright(survey: PlacedImages, image: SliceImage) -> Image.Image:
    """With chainage rising to the right."""
    read = read_image(image.file)
    if survey.site.image_direction in _TURNS:
        read = read.transpose(_TURNS[survey.site.image_direction])
    return read.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if image.backward else read


def _grey(image: SliceImage, read: Image.Image, *, for_colour: bool) -> Image.Image:
    if for_colour and not is_coloured(read):
        raise DataError(
            f"{image.file.url}: it is grey, and the model learnt from colour maps; "
            "export it in colour, or use another model"
        )
    grey = grey_levels(read)
    if grey is None and not for_colour:
        raise DataError(
            f"{image.file.url}: its colours are no colour map that is known; export it in grey"
        )
    return grey or read.convert("L")


def _cells(grey: Image.Image, n_columns: int, n_rows: int) -> tuple[np.ndarray, np.ndarray]:
    """Values (column, row), and which of them hold data."""
    levels = grey.convert("F")
    for size in ((grey.width, n_rows), (n_columns, n_rows)):
        shrinks = size[0] * size[1] < levels.width * levels.height
        levels = levels.resize(size, Image.Resampling.BOX if shrinks else Image.Resampling.BILINEAR)
    cells = np.asarray(levels).T
    live, values = np.zeros(cells.shape, bool), np.zeros(cells.shape, np.float32)
    if (kept := ~_blank(cells)).any():
        live[kept] = np.ptp(cells[kept], axis=0) > _FLAT_LEVELS
    if live.any():
        values[live] = from_grey(cells[live][:, None])[:, 0]
    return values, live


def _blank(cells: np.ndarray) -> np.ndarray:
    flat = np.ptp(cells, axis=1) < _FLAT_LEVELS
    blank, usual = np.full(len(cells), flat.all()), np.median(cells)
    for start, stop in np.flatnonzero(np.diff(flat, prepend=False, append=False)).reshape(-1, 2):
        may_be_echo = abs(cells[start, 0] - usual) > 32 and start > 0 and stop < len(cells)
        blank[start:stop] |= stop - start >= (_ECHO_COLUMNS if may_be_echo else _BLANK_COLUMNS)
    return blank
