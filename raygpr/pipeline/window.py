"""Inspect one window: read, filter, slice, detect and classify."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from raygpr.core.arrays import HOST, Array, on_host
from raygpr.core.boxes import LEFT, RIGHT, START, STOP, Boxes
from raygpr.core.images import PlacedImages, of_images
from raygpr.core.survey import Survey
from raygpr.inference.candidates import Candidates, find_candidates
from raygpr.inference.classifier import Classifier
from raygpr.inference.detector import Detector
from raygpr.inference.images import ImageDetector
from raygpr.inference.lines import TraceClassifier, runs
from raygpr.inference.linking import SUPPORT
from raygpr.inference.strong import strong_echoes
from raygpr.pipeline.mosaic import lay_images
from raygpr.pipeline.pictures import Picture, picture
from raygpr.pipeline.plan import Settings, Window
from raygpr.processing.grid import Slices
from raygpr.processing.images import ImageSlices, through_images
from raygpr.processing.quality import Fault, withheld_columns
from raygpr.processing.slicing import slice_survey
from raygpr.processing.texture import texture
from raygpr.processing.tiles import TILE_COLUMNS, TILE_STEP
from raygpr.runtimes import place_of
from raygpr.stages import Models

# `map`, or a pool's.
Mapper = Callable[..., Iterable[Candidates]]
_CLASSIFIED_AT_ONCE = 24


@dataclass(frozen=True)
class Inspected:
    """A window's boxes, a picture of each that could lead a finding, and the cells searched."""

    boxes: Boxes
    pictures: list[Picture | None]
    # The columns at which any row's state changes, and each (change, row)'s `quality.Fault`.
    changes: np.ndarray
    states: np.ndarray
    # If a map was asked for: each (column, row)'s place in the tracer's kinds, or past their end.
    trace_kinds: np.ndarray | None = None
    # For slice images: which (change, plane) had one, and a line for each that could not be used.
    shown: np.ndarray | None = None
    faults: tuple[str, ...] = ()
    # For a radar file: each (tile, trait) of `processing.texture`.
    textures: np.ndarray | None = None


def reads_images(survey: Survey, models: Models, settings: Settings) -> bool:
    return (settings.from_images or of_images(survey)) and not models.for_survey(survey).on_line


def finding_threshold(survey: Survey, models: Models, settings: Settings) -> float:
    thresholds = models.for_survey(survey).thresholds
    from_images = reads_images(survey, models, settings)
    return thresholds.finding_from_images if from_images else thresholds.finding


def _on_good_data(enough: np.ndarray, boxes: Boxes, slices: Slices) -> np.ndarray:
    """A box may span a dead channel, but must not lie in one."""
    columns = boxes.bounds[:, [START, STOP]].mean(axis=1).astype(int) - slices.first_column
    rows = np.arange(slices.grid.n_rows)
    shares = np.minimum(boxes.bounds[:, RIGHT, None], rows + 1) - np.maximum(
        boxes.bounds[:, LEFT, None], rows
    )
    live = (shares.clip(0) * slices.live[columns]).sum(axis=1)
    return enough[columns] & (3 * live >= shares.clip(0).sum(axis=1))


def _list_working_rows(slices: Slices, tile: int) -> tuple[int, ...]:
    """Return the rows to show the networks, or () for all. A blank band resembles debonding."""
    start = tile * TILE_STEP - slices.first_column
    is_working = slices.live[start : start + TILE_COLUMNS].any(axis=0)
    # A single blank row between two live ones has been bridged.
    is_working[1:-1] |= is_working[:-2] & is_working[2:]
    if is_working.all() or 2 * is_working.sum() < len(is_working):
        return ()
    return tuple(np.flatnonzero(is_working).tolist())


def _restore_rows(boxes: Boxes, rows: np.ndarray) -> None:
    """Convert boxes, in place, from the selected `rows` to the whole swath."""
    edges = boxes.bounds[:, [LEFT, RIGHT]].clip(0, len(rows))
    indices = (
        np.c_[np.floor(edges[:, 0]), np.ceil(edges[:, 1]) - 1].astype(int).clip(0, len(rows) - 1)
    )
    boxes.bounds[:, [LEFT, RIGHT]] = edges + rows[indices] - indices


class Inspector:
    """Loads each network when a window first needs it. Threads may share one."""

    def __init__(self, models: Models, settings: Settings) -> None:
        self.models, self.settings = models, settings

    @cached_property
    def detector(self) -> Detector | ImageDetector:
        bundle = self.models.detector
        return (ImageDetector if bundle.manifest.images else Detector)(
            bundle, self.settings.runtime
        )

    @cached_property
    def classifier(self) -> Classifier:
        return Classifier(self.models, self.settings.runtime)

    @cached_property
    def tracer(self) -> TraceClassifier:
        return TraceClassifier(self.models.tracer, self.settings.runtime)

    def load(self, survey: Survey) -> None:
        """Raises `ModelError` if a network that the survey needs cannot run."""
        on_line = self.models.for_survey(survey).on_line
        for name in ["tracer"] if on_line else ["detector", "classifier"]:
            getattr(self, name)

    def __call__(self, window: Window) -> Inspected:
        on_line = self.models.for_survey(window.survey).on_line
        from_volumes = not (on_line or self.settings.from_images) and all(
            bundle.manifest.preparation == "strips" for bundle in self.models.used
        )
        place = place_of(self.settings.runtime) if from_volumes else HOST
        return self.on_slices(window, *self.slices(window, place))

    def on_slices(self, window: Window, placed: Slices, faults: Sequence[str] = ()) -> Inspected:
        models, slices = (
            self.models.for_survey(window.survey),
            replace(placed, values=on_host(placed.values)),
        )
        enough = self.enough(window, slices)
        traces = self._traces(window, slices) if models.on_line or window.map_traces else None
        if traces is not None and models.on_line:
            boxes, textures = self._search_profiles(window, slices, traces)
        else:
            if self.settings.from_images and not of_images(window.survey):
                slices = placed = through_images(slices)
            boxes = self.classified(self.candidates(window, placed))
            strong, textures = self.beyond_networks(window, slices)
            boxes = Boxes.concatenate([boxes, strong[_on_good_data(enough, strong, slices)]])
        least_pictured = SUPPORT * finding_threshold(window.survey, models, self.settings)
        pictured = slices.on_grid() if isinstance(slices, ImageSlices) else slices
        pictures = [
            picture(pictured, box, window.survey.site.is_backward)
            if score >= least_pictured
            else None
            for box, score in zip(boxes.bounds, boxes.scores, strict=True)
        ]

        own = slice(
            window.columns.start - slices.first_column, window.columns.stop - slices.first_column
        )
        searched = slices.live[own] & enough[own, None]
        codes = (
            ~slices.live[own] * Fault.BLANK if slices.faults is None else slices.faults[own]
        ).astype(np.uint16)
        codes[~searched & (codes == Fault.NONE)] = Fault.FEW_CHANNELS
        shown = slices.shown[own] if isinstance(slices, ImageSlices) else None
        states = codes if shown is None else np.c_[codes, shown]
        changes = np.flatnonzero(np.r_[True, (states[1:] != states[:-1]).any(axis=1)])
        kinds = None
        if traces is not None and window.map_traces:
            likeliest = traces[..., :-1].argmax(axis=2)
            kinds = np.where(searched, likeliest, traces.shape[2]).astype(np.int16)
        shown = None if shown is None else shown[changes]
        columns = window.columns.start + changes
        return Inspected(
            boxes, pictures, columns, codes[changes], kinds, shown, tuple(faults), textures
        )

    def beyond_networks(self, window: Window, slices: Slices) -> tuple[Boxes, np.ndarray | None]:
        """Strong echoes and each tile's texture, which images do not keep."""
        models, calibration = self.models.for_survey(window.survey), window.calibration
        if reads_images(window.survey, models, self.settings):
            return Boxes.empty(len(models.kinds)), None
        tiles = window.tile_columns
        strong = [strong_echoes(slices, calibration, own, len(models.kinds)) for own in tiles]
        return Boxes.concatenate(strong), np.array(
            [texture(slices, calibration, own) for own in tiles]
        )

    def slices(self, window: Window, place: Array = HOST) -> tuple[Slices, list[str]]:
        if not isinstance(window.survey, PlacedImages):
            return slice_survey(window.survey, window.calibration, *window.reach, place), []
        for_colour = self.models.detector.manifest.coloured
        grid = window.calibration.grid
        slices, faults = lay_images(window.survey, grid, *window.reach, for_colour=for_colour)
        first = slices.first_column
        withheld = withheld_columns(window.survey, grid, first, first + len(slices.live))
        codes = np.maximum(~slices.live * Fault.BLANK, withheld)
        slices.values[withheld[:, 0] > 0] = 0
        return replace(slices, live=codes == Fault.NONE, faults=codes), faults

    def enough(self, window: Window, slices: Slices) -> np.ndarray:
        """For each column. Where too few of a volume's channels work, nothing is searched."""
        models = self.models.for_survey(window.survey)
        if models.on_line:
            return slices.live.any(axis=1)
        min_rows = max(models.detector.manifest.supported.n_channels[0], slices.grid.n_rows / 2)
        return slices.live.sum(axis=1) >= min_rows

    def candidates(
        self, window: Window, slices: Slices, mapper: Mapper = map
    ) -> Iterable[Candidates]:
        enough, slices = self.enough(window, slices), slices.bridged()

        @cache
        def select_rows(rows: tuple[int, ...]) -> Slices:
            return slices.select_rows(np.array(rows)) if rows else slices

        def on_tile(tile: int) -> Candidates:
            rows = () if isinstance(slices, ImageSlices) else _list_working_rows(slices, tile)
            found = find_candidates(
                self.detector,
                select_rows(rows),
                window.calibration,
                tile,
                from_images=self.settings.from_images or of_images(window.survey),
                crops=self.models.classifier.manifest.images,
            )
            if rows:
                _restore_rows(found.boxes, np.array(rows))
            return found.only(_on_good_data(enough, found.boxes, slices))

        return mapper(on_tile, window.tiles)

    def classified(self, candidates: Iterable[Candidates]) -> Boxes:
        groups = Candidates.gathered(candidates, _CLASSIFIED_AT_ONCE)
        return Boxes.concatenate(
            [Boxes.empty(len(self.models.kinds)), *map(self.classifier, groups)]
        )

    def _traces(self, window: Window, slices: Slices) -> np.ndarray:
        """What the tracer says of each (column, row)."""
        survey, calibration = window.survey, window.calibration
        rows = [
            np.concatenate(
                [self.tracer(survey, calibration, slices, row, own) for own in window.tile_columns]
            )
            for row in range(slices.grid.n_rows)
        ]
        return np.stack(rows, axis=1)

    def _search_profiles(
        self, window: Window, slices: Slices, traces: np.ndarray
    ) -> tuple[Boxes, np.ndarray | None]:
        """Return each row's boxes, one row wide, and each tile's median texture over the rows."""
        first, kinds = window.columns.start, self.tracer.kinds
        row_boxes, row_textures = [], []
        for row in range(slices.grid.n_rows):
            profile = slices.select_row(row)
            calibration = window.calibration.get_row_calibration(row)
            # Tile by tile, so that no window changes them. Linking joins the fragments.
            classified = [
                runs(traces[tile.start - first : tile.stop - first, row], kinds, profile, tile)
                for tile in window.tile_columns
            ]
            strong, textures = self.beyond_networks(
                replace(window, calibration=calibration), profile
            )
            boxes = Boxes.concatenate([*classified, strong])
            boxes = boxes[_on_good_data(profile.live[:, 0], boxes, profile)]
            boxes.bounds[:, [LEFT, RIGHT]] += row
            row_boxes.append(boxes)
            row_textures.append(textures)
        textures = np.ma.median(np.ma.masked_invalid(np.array(row_textures)), axis=0).filled(np.nan)
        return Boxes.concatenate(row_boxes), textures
