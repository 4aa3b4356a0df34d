"""What every layout of labelled data is read into."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from raygpr.core.errors import DataError, RaygprError
from raygpr.core.file import File
from raygpr.core.survey import Survey
from raygpr.processing.calibration import Calibration

Layout = Literal["boxes", "images", "traces", "surveys"]
_MOST_FAULTS = 12


@dataclass(frozen=True, kw_only=True)
class Item:
    """The least that can go to one split."""

    # Its path within the folder.
    name: str
    # One for each box or defect, or the class of a whole file.
    labels: tuple[str, ...] = ()
    split: str | None = None
    # Items of one group may be alike, so they stay together.
    group: str = ""
    # From its content: it tells a copy, under any name.
    mark: str
    # `CONTENT:START:STOP`, for a part of a survey whose `mark` does not give its columns.
    span_mark: str = ""

    @property
    def marks(self) -> tuple[str, ...]:
        """What a model records of an item that it learnt from."""
        return (self.mark, self.span_mark) if self.span_mark else (self.mark,)

    @property
    def is_line(self) -> bool:
        """Whether it is part of a survey that is searched as profiles."""
        return isinstance(self, Stretch) and not self.calibration.grid.is_volume


EXPORT_KEY = "raygpr"


class Export(BaseModel):
    """What `raygpr slices` writes into each PNG. It survives the trip through a labelling tool."""

    view: Literal["horizontal", "vertical"]
    # The same for all images of one stretch of one survey.
    stretch: str
    length_m: float = Field(gt=0, le=5000)


@dataclass(frozen=True)
class IgnoreRegion:
    """A box that is neither ground truth nor background."""

    label: str
    # (x1, y1, x2, y2) in pixels of the upright image.
    corners: tuple[float, ...]
    # Whether it covers several objects (COCO's `iscrowd`) rather than one (VOC's `difficult`).
    is_crowd: bool


@dataclass(frozen=True, kw_only=True)
class Picture(Item):
    file: File
    # Of the upright image, as `read_image` returns it.
    size_wh: tuple[int, int]
    exif_orientation: int = 1
    # (x1, y1, x2, y2) in pixels. None if the whole image has one class.
    boxes: np.ndarray | None = None
    ignore_regions: tuple[IgnoreRegion, ...] = ()
    coloured: bool
    # How much faster it changes down than along.
    layering: float
    thumbnail: np.ndarray = field(repr=False)
    export: Export | None = None


@dataclass(frozen=True, kw_only=True)
class Traces(Item):
    file: File
    shape: tuple[int, int]
    sample_axis: int
    deviation: float


@dataclass(frozen=True, kw_only=True)
class Stretch(Item):
    """Part of a survey, all of which is labelled."""

    survey: Survey
    calibration: Calibration
    columns: range
    # Box bounds in the survey's cells, with NaN for offsets and depths that were not given.
    bounds: np.ndarray
    # The same as chainages, offsets and depths.
    extents_m: np.ndarray


@dataclass(frozen=True)
class Dataset:
    url: str
    layout: Layout
    items: list[Item]
    # Whether the folder says which split each item is in.
    has_splits: bool
    # What the user should know, one line each.
    notes: list[str] = field(default_factory=list)
    simulated: bool = False
    # Reviews show few places, and those are where the model saw something.
    of_reviews: bool = False

    def split(self, name: str) -> list[Item]:
        return [item for item in self.items if item.split == name]


class Faults(list[str]):
    """Gathers what is wrong with many files, so that one run names it all."""

    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            yield
        except RaygprError as error:
            self.extend(error.args)

    def check(self) -> None:
        if self:
            more = [f"and {len(self) - _MOST_FAULTS:,} more faults"] * (len(self) > _MOST_FAULTS)
            raise DataError(*self[:_MOST_FAULTS], *more)
