"""Turn an item into the samples that a model's manifest calls for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

import numpy as np
from PIL import Image

from raygpr.bundle import Bundle, Manifest
from raygpr.core.boxes import START, STOP, TOP
from raygpr.core.errors import DataError
from raygpr.core.kinds import BACKGROUND, DOUBTFUL
from raygpr.core.physics import COLUMN_M
from raygpr.datasets.class_folders import traces_of
from raygpr.datasets.items import Dataset, Item, Picture, Stretch, Traces
from raygpr.datasets.labels import key, kind_of
from raygpr.datasets.samples import ImageSample, LineSample, Sample, SlabSample
from raygpr.datasets.stretches import labelled, trace_labels
from raygpr.datasets.strips import Labelled, classifier_examples, detector_examples
from raygpr.evaluation.boxes import NO_IGNORE_REGIONS, IgnoreRegions
from raygpr.formats.images import read_image
from raygpr.inference.detector import Detector
from raygpr.processing.slicing import slice_survey
from raygpr.processing.traces import REACH, recorded_traces, section
from raygpr.simulate.draws import Draws

# A slab with a target is this many times likelier to be drawn than an empty one.
TARGET_ODDS = 3.0
_LOOSENINGS = 4
_TRACES_A_SAMPLE = 256


@dataclass(frozen=True)
class Preparer:
    """Training samples may be varied and hold doubtful examples. The others are for measuring."""

    manifest: Manifest
    training: bool
    seed: int = 0

    def __call__(self, number: int, item: Item) -> list[Sample]:
        labels = np.array([self.place(label, item) for label in item.labels], int)
        if isinstance(item, Picture):
            regions = self.build_ignore_regions(item)
            samples = self._of_image(number, read_image(item.file), item.boxes, labels, regions)
        elif isinstance(item, Traces):
            samples = self._of_traces(number, item, labels[0])
        elif isinstance(item, Stretch) and self.manifest.view == "trace":
            samples = self._of_lines(number, item, labels)
        else:
            assert isinstance(item, Stretch)
            draws = Draws(self.seed, number, 8)
            road = labelled(draws, item, labels, self.manifest)
            samples = (self._of_slices if self.manifest.images else self._of_strips)(
                number, draws, road
            )
        return [sample for sample in samples if len(sample)]

    def place(self, label: str, item: Item) -> int:
        """A label's output: the one of its name, or else of its kind."""
        if (place := self._find_class_index(label)) is None:
            raise DataError(
                f"{item.name}: its class {label!r} is unknown to the model, which has "
                f"{', '.join(self.manifest.labels)}; correct the label, or train on that class"
            )
        return place

    def build_ignore_regions(self, picture: Picture) -> IgnoreRegions:
        """Return the picture's ignore regions in its pixels, with the model's class indices."""
        regions = picture.ignore_regions
        indices = [self._find_class_index(region.label) for region in regions]
        return IgnoreRegions(
            np.array([region.corners for region in regions]).reshape(-1, 4),
            np.array([-1 if index is None else index for index in indices], int),
            np.array([region.is_crowd for region in regions], bool),
        )

    def _find_class_index(self, label: str) -> int | None:
        name = key(self.manifest.merged.get(key(label), label))
        return self._places.get(name, self._places.get(kind_of(label) or name))

    def kind(self, label: str) -> str:
        """What a finding of this label would be called."""
        place = self._places.get(key(self.manifest.merged.get(key(label), label)))
        return kind_of(label) or label if place is None else self.manifest.kinds[place]

    @cached_property
    def _places(self) -> dict[str, int]:
        names = (self.manifest.kinds, self.manifest.labels)
        return {key(name): k for column in names for k, name in enumerate(column)}

    @cached_property
    def _detector(self) -> Detector:
        return Detector(Bundle.starter("cpyolox"), "openvino")

    def _of_image(
        self,
        number: int,
        image: Image.Image,
        boxes: np.ndarray | None,
        labels: np.ndarray,
        regions: IgnoreRegions = NO_IGNORE_REGIONS,
    ) -> Iterator[Sample]:
        form = self.manifest.images
        assert form
        if self.manifest.stage == "cpyolox":
            assert boxes is not None
            pixels = form.pixels(image)
            scale = np.tile(np.divide(pixels.shape[:0:-1], image.size), 2)
            regions = replace(regions, corners=regions.corners * scale)
            ignored = np.c_[regions.corners, np.full(len(regions.corners), DOUBTFUL)]
            targets = np.r_[np.c_[boxes * scale, labels], ignored].astype(np.float32)
            yield ImageSample(
                number, (pixels[None],), targets[None], ignore_regions=regions, form=form
            )
        elif len(labels):
            crops = [image] if boxes is None else [form.crop(image, box) for box in boxes]
            yield ImageSample(number, (np.stack(list(map(form.pixels, crops))),), labels, form=form)

    def _of_traces(self, number: int, item: Traces, label: int) -> Iterator[Sample]:
        form = self.manifest.traces
        assert form
        traces = traces_of(item)
        _check_length(item, traces.shape[1], form.n_recorded)
        for first in range(0, len(traces), _TRACES_A_SAMPLE):
            values = form.values(traces[first : first + _TRACES_A_SAMPLE])
            yield Sample(number, (values,), np.full(len(values), label))

    def _of_lines(self, number: int, item: Stretch, labels: np.ndarray) -> Iterator[Sample]:
        survey, calibration, columns = item.survey, item.calibration, item.columns
        slices = slice_survey(survey, calibration, columns.start - REACH, columns.stop + REACH)
        if BACKGROUND not in self.manifest.kinds:
            raise DataError(
                f"{item.name}: the model has no class for sound road; evaluate it on traces"
            )
        sound = self.manifest.kinds.index(BACKGROUND)
        for row in range(slices.grid.n_rows):
            targets, tops = trace_labels(
                slices, item.bounds, labels, columns, row, sound=sound, with_edges=self.training
            )
            live = slices.live[np.array(columns) - slices.first_column, row]
            picks = np.flatnonzero((targets >= 0) & live)
            if form := self.manifest.traces:
                _check_length(item, survey.n_samples, form.n_recorded)
                values = form.values(recorded_traces(survey, calibration, row, columns))
                yield Sample(number, (values[picks],), targets[picks])
            else:
                planes = section(slices, calibration, row, columns).astype(np.float16)
                yield LineSample(number, (planes, picks, tops[picks]), targets[picks])

    def _of_strips(self, number: int, draws: Draws, road: Labelled) -> Iterator[Sample]:
        if self.manifest.stage == "cpyolox":
            slabs, targets = detector_examples(draws, [road])
            # Single slices keep the model fit for exported images. It is measured on volumes.
            kept = slabs.constants.any(axis=1) | self.training
            arrays = (slabs.planes, slabs.index[kept], slabs.constants[kept])
            odds = np.where(targets[kept, 0, -1] >= 0, TARGET_ODDS, 1)
            yield SlabSample(number, arrays, targets[kept], odds)
            return
        for detector in (self._detector, *[None] * _LOOSENINGS * self.training):
            views, contexts, labels = classifier_examples(draws, [road], detector)
            yield Sample(number, (views, contexts), labels)

    def _of_slices(self, number: int, draws: Draws, road: Labelled) -> Iterator[Sample]:
        """Images cut as the paper cuts them: a slice through each defect, and two at random."""
        form, grid = self.manifest.images, road.slices.grid
        assert form
        n_columns = round(form.slice_length_m / COLUMN_M)
        for start in range(0, grid.n_columns, n_columns):
            corners = road.bounds[:, :4].copy()
            corners[:, [START, STOP]] = (corners[:, [START, STOP]] - start).clip(0, n_columns)
            inside = corners[:, STOP] - corners[:, START] >= 2
            tops = np.array(list(compress(road.bounds[:, TOP].round(), inside)))
            depths = np.r_[tops, draws.rng.integers(grid.n_slices, size=2)].astype(int)
            depths = np.unique(depths.clip(0, grid.n_slices - 1))
            for depth, shown in zip(depths, road.shown(depths) & inside, strict=True):
                image = form.drawn(road.slices, start, start + n_columns, depth)
                scale = np.tile(np.divide(image.size, (n_columns, grid.n_rows)), 2)
                yield from self._of_image(number, image, corners[shown] * scale, road.labels[shown])


def check_examples(dataset: Dataset, split: str, n_examples: int) -> None:
    if not n_examples:
        raise DataError(f"{dataset.url}: the {split} split gives no examples; label more data")


def _check_length(item: Item, n_samples: int, n_wanted: int) -> None:
    if n_samples != n_wanted:
        raise DataError(
            f"{item.name}: its traces have {n_samples} samples, and the model takes {n_wanted}; "
            "give traces that were recorded alike"
        )
