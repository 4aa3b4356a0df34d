"""Surveys that come as exported horizontal slices."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace

from raygpr.core.file import File
from raygpr.core.survey import Survey

# Searching one slice takes about this share of the work of searching its road's whole depth.
_SLICE_SHARE = 1 / 16


@dataclass(frozen=True, slots=True)
class SliceImage:
    file: File
    # In the survey's traces, which here are columns of the grid.
    start: int
    stop: int
    # Its place among the survey's `times_ns`.
    plane: int
    # Whether chainage falls along it.
    backward: bool = False


@dataclass(frozen=True)
class PlacedImages(Survey):
    """Images with chainages and depths, in the order of their starts."""

    images: tuple[SliceImage, ...] = field(default=(), repr=False)
    times_ns: tuple[float, ...] = (0.0,)
    # The most traces that an image spans.
    longest: int = 0
    # Where ends are not given: the usual size, along and across. A shorter image shows less road.
    usual_px: tuple[int, int] | None = None

    @property
    def work_m(self) -> float:
        assert self.dx_m
        return sum(image.stop - image.start for image in self.images) * self.dx_m * _SLICE_SHARE

    def within(self, start: int, stop: int) -> list[SliceImage]:
        first, last = (
            bisect_left(self.images, at, key=lambda image: image.start)
            for at in (start - self.longest, stop)
        )
        return [image for image in self.images[first:last] if image.stop > start]

    def part(self, start: int, stop: int) -> PlacedImages:
        return replace(self, images=tuple(self.within(start, stop)), data_files=())


@dataclass(frozen=True)
class LooseImages(Survey):
    """Images with no place on the road. Each of `data_files` stands alone."""

    @property
    def work_m(self) -> float:
        return len(self.data_files) * (self.site.image_length_m or 60) * _SLICE_SHARE


def of_images(survey: Survey) -> bool:
    return isinstance(survey, PlacedImages | LooseImages)
