"""A recording: its geometry, its position, and the means to read part of it."""

from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from raygpr.core.alignment import Alignment
from raygpr.core.dates import FileDate
from raygpr.core.errors import SurveyError
from raygpr.core.file import File
from raygpr.core.physics import DEFAULT_PERMITTIVITY
from raygpr.core.site import Site
from raygpr.core.structure import Withheld
from raygpr.core.track import Track, extended
from raygpr.core.viewing import as_figure, as_xarray

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from xarray import DataArray

_PLOTTED_TRACES = 1500


class TraceReader(Protocol):
    def __call__(self, start: int, stop: int, /) -> np.ndarray:
        """Traces `start` to `stop` as float32 (trace, channel, sample), zero level removed."""


@dataclass(frozen=True)
class Volume:
    """Consecutive traces as recorded: float32 counts, shaped (trace, channel, sample)."""

    samples: np.ndarray
    first_trace: int
    dt_ns: float
    dx_m: float | None


@dataclass(frozen=True)
class Core:
    """Where a core was drilled, and how thick it found the top layer. Its offset may be NaN."""

    chainage_m: float
    offset_m: float
    thickness_m: float


@dataclass(frozen=True)
class Survey:
    """One pass of an antenna or an array. It holds no samples, so it is cheap to send."""

    url: str
    format: str
    reader: TraceReader = field(repr=False)
    n_traces: int
    n_samples: int
    dt_ns: float
    dx_m: float | None
    # Each channel's place: to the right of the track, and ahead of the trace's chainage.
    offsets_m: tuple[float, ...] = (0.0,)
    leads_m: tuple[float, ...] = (0.0,)
    data_files: tuple[File, ...] = field(default=(), repr=False)
    antenna: str = ""
    header_permittivity: float | None = None
    site: Site = field(default_factory=Site)
    # The candidates for `site.date`, where the user gives none.
    file_dates: tuple[FileDate, ...] = field(default=(), repr=False, compare=False)
    track: Track | None = field(default=None, repr=False)
    # Set when the file ends early: the message, and how many traces are known to be lost.
    cut_short: str | None = None
    n_missing_traces: int = 0
    warnings: tuple[str, ...] = ()
    # Why it cannot be searched as it is.
    unfit: str | None = None
    # For one of several surveys in a recording. Its `url` ends in # and this.
    part_name: str = ""
    # How far into that recording it begins.
    first_m: float = 0.0
    # For unevenly spaced traces: trace indices, and the distance to each. `dx_m` is their mean.
    distances_m: np.ndarray | None = field(default=None, repr=False, compare=False)
    # With `distances_m`, the spacing of the traces wherever the wheel was right.
    wheel_dx_m: float | None = field(default=None, repr=False)
    # What the road files say of it, until `formats.as_scored` has made the next three of that.
    road: Any = field(default=None, repr=False, compare=False)
    centreline_fit: Alignment | None = field(default=None, repr=False, compare=False)
    withheld: tuple[Withheld, ...] = ()
    cores: tuple[Core, ...] = ()

    @property
    def whole_url(self) -> str:
        return self.url.removesuffix(f"#{self.part_name}")

    @property
    def alignment(self) -> Alignment:
        return self.centreline_fit or self.site.alignment

    @property
    def n_channels(self) -> int:
        return len(self.offsets_m)

    @property
    def permittivity(self) -> float:
        """The user's value, else the operator's in the file, else a usual one for pavement."""
        return self.site.permittivity or self.header_permittivity or DEFAULT_PERMITTIVITY

    @property
    def length_m(self) -> float:
        """0 without a trace spacing."""
        return self.n_traces * (self.dx_m or 0.0)

    @property
    def unlocated_m(self) -> float:
        """The length over which its GNSS gives no coordinates."""
        if not (self.track and self.dx_m):
            return self.length_m
        return sum(end - start for start, end in self.track.gaps_m(self.length_m, dx_m=self.dx_m))

    @property
    def work_m(self) -> float:
        """The length of ordinary survey that takes as long to score."""
        return self.length_m

    def part(self, start: int, stop: int) -> Survey:
        """All that a worker needs to read these columns."""
        return replace(self, track=None, centreline_fit=None, cores=())

    def named_part(self, name: str) -> Survey:
        name = f"{self.part_name}-{name}".lstrip("-")
        return replace(self, url=f"{self.whole_url}#{name}", part_name=name)

    def along_m(self, traces: np.ndarray) -> np.ndarray:
        if self.distances_m is None:
            return traces * (self.dx_m or np.nan)
        return extended(traces, *self.distances_m)

    def locate(self, along_m: np.ndarray, offset_m: np.ndarray) -> np.ndarray:
        """Rows of latitude and longitude, for places from the first trace. NaN where unknown."""
        if not (self.track and self.dx_m):
            return np.full((len(along_m), 2), np.nan)
        ahead_m, right_m = self.site.antenna_ahead_m or 0, self.site.antenna_right_m or 0
        return np.c_[self.track.locate(along_m + ahead_m, offset_m + right_m, dx_m=self.dx_m)]

    def expect(self, start: int, stop: int) -> None:
        """Say that these traces will be read next. A remote reader begins to fetch them."""
        if hasattr(self.reader, "expect"):
            self.reader.expect(max(start, 0), min(stop, self.n_traces))

    def read(self, start: int = 0, stop: int | None = None) -> Volume:
        """Read a half-open range of traces. Bounds behave as in a Python slice."""
        start, stop, _ = slice(start, stop).indices(self.n_traces)
        if stop <= start:
            samples = np.empty((0, self.n_channels, self.n_samples), np.float32)
        else:
            samples = self.reader(start, stop)
        return Volume(samples, start, self.dt_ns, self.dx_m)

    def to_xarray(self, start: int = 0, stop: int | None = None) -> DataArray:
        """These traces, with their chainages, offsets, times and any positions."""
        return as_xarray(self, self.read(start, stop))

    def plot(self, start: int = 0, stop: int | None = None) -> Figure:
        """Without `stop`, 1,500 traces."""
        volume = self.read(start, start + _PLOTTED_TRACES if stop is None else stop)
        if not len(volume.samples):
            raise SurveyError(f"{self.url}: it has {self.n_traces:,} traces; plot some of those")
        return as_figure(self, volume)

    def _repr_png_(self) -> bytes | None:
        """A notebook shows this."""
        if not self.dt_ns:  # slice images
            return None
        self.plot().savefig(content := BytesIO(), format="png")
        return content.getvalue()
