"""Decide whether a survey can be assessed, and divide it into windows."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise, starmap
from typing import get_args

import numpy as np

from raygpr.bundle import Bundle
from raygpr.core.channel_layout import get_channel_gaps_m
from raygpr.core.defaults import WINDOW_M
from raygpr.core.errors import ModelError, NotAssessedError, UsageError
from raygpr.core.images import LooseImages, PlacedImages, of_images
from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.inference.joints import get_overlay_thickness_m
from raygpr.pipeline.mosaic import image_grid
from raygpr.processing.calibration import Calibration, calibrate
from raygpr.processing.depth import DepthScale, from_cores
from raygpr.processing.grid import Grid
from raygpr.processing.slicing import expect_slices
from raygpr.processing.tiles import TILE_COLUMNS, TILE_STEP, count_tiles
from raygpr.processing.traces import LINE_SLICES, TraceInput, usual_deviation
from raygpr.processing.views import VIEW_MARGIN
from raygpr.runtimes import Runtime
from raygpr.stages import Models

# A model of bare traces reads their strength, so it cannot judge those of a very different gain.
_MOST_STRENGTH = 3

# A window's slices are held at once. Wide, deep arrays get shorter windows to stay within this.
_MAX_WINDOW_CELLS = 64_000_000
_LOOSE_IMAGES = 32


@dataclass(frozen=True)
class Settings:
    # The longest stretch that a worker holds in memory. It never changes a finding.
    window_m: float = WINDOW_M
    runtime: Runtime = "auto"
    # Read each slice alone, as an 8-bit image. This measures what such exports can show.
    from_images: bool = False
    # Also keep the 1D-CNN's class for every trace.
    trace_map: bool = False
    # Use a model that failed validation. Its rows then carry a notice.
    force_model: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.window_m < math.inf:
            raise UsageError(f"window_m={self.window_m:g} is impossible; give a positive length")
        if self.runtime not in get_args(Runtime):
            raise UsageError(
                f"runtime={self.runtime!r} is unknown; give one of {', '.join(get_args(Runtime))}"
            )


@dataclass(frozen=True)
class Window:
    """A few kilobytes that tell a worker which tiles to read and search."""

    survey: Survey
    calibration: Calibration
    tiles: range
    map_traces: bool = False

    @property
    def columns(self) -> range:
        """The columns that it answers for in coverage."""
        n_columns = self.calibration.grid.n_columns
        last = self.tiles.stop == count_tiles(n_columns)
        return range(
            self.tiles.start * TILE_STEP, n_columns if last else self.tiles.stop * TILE_STEP
        )

    @property
    def tile_columns(self) -> list[range]:
        """The same, for each of its tiles."""
        starts = [tile * TILE_STEP for tile in self.tiles]
        return list(starmap(range, pairwise([*starts, self.columns.stop])))

    @property
    def reach(self) -> tuple[int, int]:
        """The columns that its tiles and their views look at."""
        last = (self.tiles.stop - 1) * TILE_STEP + TILE_COLUMNS
        return self.tiles.start * TILE_STEP - VIEW_MARGIN, last + VIEW_MARGIN

    def expect(self) -> None:
        """Begin to fetch what it reads first."""
        if not of_images(self.survey):
            expect_slices(self.survey, self.calibration, *self.reach)


@dataclass(frozen=True)
class Plan:
    """A survey's windows, or the reason that it has none."""

    survey: Survey
    windows: tuple[Window, ...] = ()
    not_assessed: str | None = None
    warnings: tuple[str, ...] = ()
    cored: DepthScale | None = None

    @property
    def depths(self) -> DepthScale:
        return self.cored or DepthScale.stated(self.survey)

    @property
    def overlay_slices(self) -> float | None:
        """The stated thickness of the asphalt on top. None if it is not stated."""
        if (thickness_m := get_overlay_thickness_m(self.survey.site.layers)) is None:
            return None
        return thickness_m / self.depths.m_per_ns / self.windows[0].calibration.grid.slice_ns


def plan(survey: Survey, models: Models, settings: Settings, *, n_workers: int = 1) -> Plan:
    models = models.for_survey(survey)
    if isinstance(survey, LooseImages):
        return _plan_loose(survey, n_workers)
    for bundle in () if of_images(survey) else models.used:
        if fault := bundle.manifest.unfit_for_surveys:
            raise ModelError(f"{survey.url}: {bundle.url} cannot score it: {fault}")
    try:
        _check_geometry(survey, models)
        if isinstance(survey, PlacedImages):
            calibration = Calibration.of_grid(image_grid(survey))
        else:
            calibration = calibrate(survey, is_volume=not models.on_line, check_ground=True)
            _check_traces(survey, calibration, models.used)
    except NotAssessedError as reason:
        return Plan(survey, not_assessed=str(reason))
    cored, warnings = None, list[str]()
    if survey.cores and not of_images(survey):
        cored, warnings = from_cores(survey, calibration)
    if not get_channel_gaps_m(survey.offsets_m).all():
        warnings.append(
            f"{survey.url}: several channels have the same offset or none, so findings may lie "
            "to either side of their stated offset; set channel_spacing_m"
        )
    if models.on_line and not models.tracer.manifest.traces:
        calibration = calibration.down_to(LINE_SLICES)
    mapped = settings.trace_map
    try:
        if mapped:
            _check_traces(survey, calibration, (models.tracer,))
    except NotAssessedError as reason:
        warnings.append(f"{survey.url}: it gets no map of traces: {reason}")
        mapped = False

    grid = calibration.grid
    n_tiles = count_tiles(grid.n_columns)
    n_depths = max(grid.n_slices, survey.n_samples * of_images(survey))
    most_columns = min(settings.window_m / COLUMN_M, _MAX_WINDOW_CELLS / (grid.n_rows * n_depths))
    n_windows = math.ceil(n_tiles / max(1, most_columns // TILE_STEP))
    # Equal windows, in a multiple of the workers, finish together.
    if n_tiles >= 8 * n_workers:
        n_windows = min(n_windows + -n_windows % n_workers, n_tiles)
    edges = np.linspace(0, n_tiles, n_windows + 1).round().astype(int).tolist()
    whole = (Window(survey, calibration, range(*pair), mapped) for pair in pairwise(edges))
    windows = (replace(window, survey=survey.part(*window.reach)) for window in whole)
    return Plan(survey, tuple(windows), warnings=tuple(warnings), cored=cored)


def _plan_loose(survey: LooseImages, n_workers: int) -> Plan:
    """Each window holds some of the images, and no road."""
    files, no_road = survey.data_files, Calibration.of_grid(Grid(0.0, 0, (), 1.0, 0))
    size = min(_LOOSE_IMAGES, -(-len(files) // n_workers))
    parts = (replace(survey, data_files=files[at : at + size]) for at in range(0, len(files), size))
    return Plan(survey, tuple(Window(part, no_road, range(0)) for part in parts))


def _check_geometry(survey: Survey, models: Models) -> None:
    if survey.unfit:
        raise NotAssessedError(survey.unfit)
    if survey.dx_m is None:
        raise NotAssessedError(
            "it has no trace spacing, from a wheel or from positions; set trace_spacing_m"
        )
    if of_images(survey):
        _check(models.used, "n_channels", survey.n_channels, "its number of channels is {}")
        for gap_m in get_channel_gaps_m(survey.offsets_m):
            _check(models.used, "channel_spacing_m", gap_m, "it has channels {} m apart")
    _check(models.used, "trace_spacing_m", survey.dx_m, "its traces are {} m apart")
    length_m = survey.n_traces * survey.dx_m - np.ptp(survey.leads_m)
    _check(models.used, "length_m", length_m, "the length that all its channels pass is {} m")


def _check_traces(survey: Survey, calibration: Calibration, bundles: tuple[Bundle, ...]) -> None:
    if of_images(survey):
        raise NotAssessedError("slice images hold no traces")
    centre_mhz = 1000 * calibration.echo.centre_ghz
    _check(bundles, "centre_mhz", centre_mhz, "its centre frequency measures {} MHz")
    for form in filter(None, (bundle.manifest.traces for bundle in bundles)):
        check_bare_traces(form, survey.n_samples, usual_deviation(survey))


def check_bare_traces(form: TraceInput, n_samples: int, deviation: float) -> None:
    if n_samples != form.n_recorded:
        raise NotAssessedError(
            f"its traces have {n_samples} samples, and the model's had {form.n_recorded}"
        )
    strength = deviation / form.scale
    if not 1 / _MOST_STRENGTH < strength < _MOST_STRENGTH:
        raise NotAssessedError(
            f"its traces are {strength:.3g} times as strong as the model's; "
            "train on traces of the same gain and units"
        )


def _check(bundles: tuple[Bundle, ...], name: str, value: float, finding: str) -> None:
    for bundle in bundles:
        low, high = getattr(bundle.manifest.supported, name)
        if not low <= value <= high:
            said = finding.format(f"{value:.4g}")
            raise NotAssessedError(
                f"{said}, outside the model's supported range of {low:.10g} to {high:.10g}"
            )
