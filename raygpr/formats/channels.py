"""Make one survey of several single lines, and several of one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from raygpr.core.channel_layout import VOLUME_CHANNEL_COUNT
from raygpr.core.errors import SurveyError
from raygpr.core.file import AHEAD_BYTES
from raygpr.core.site import Site
from raygpr.core.survey import Survey


def layout(
    n_channels: int,
    site: Site,
    offsets_m: Sequence[float] = (),
    leads_m: Sequence[float] = (),
) -> dict[str, Any]:
    """A `Survey`'s places of channels. The user's spacing replaces the file's offsets."""
    if site.channel_spacing_m and n_channels > 1:
        offsets_m = (
            (np.arange(n_channels) - (n_channels - 1) / 2) * site.channel_spacing_m
        ).tolist()
    unknown = "the places of its channels are not recorded; set channel_spacing_m"
    # A few antennas are profiles wherever they are. An array's volume needs its geometry.
    is_array = n_channels >= VOLUME_CHANNEL_COUNT[0]
    return {
        "offsets_m": tuple(offsets_m) or (0.0,) * n_channels,
        "leads_m": tuple(leads_m) or (0.0,) * n_channels,
        "unfit": unknown if is_array and len(set(offsets_m)) < 2 else None,
    }


@dataclass(frozen=True)
class _SideBySide:
    """None stands for a channel that is missing."""

    lines: tuple[Survey | None, ...]
    n_samples: int

    def expect(self, start: int, stop: int) -> None:
        trace_bytes = 4 * len(self.lines) * self.n_samples
        for line in filter(None, self.lines):
            line.expect(start, min(stop, start + AHEAD_BYTES // trace_bytes))

    def __call__(self, start: int, stop: int) -> np.ndarray:
        self.expect(start, stop)
        samples = np.zeros((stop - start, len(self.lines), self.n_samples), np.float32)
        for channel, line in enumerate(self.lines):
            if line and start < line.n_traces:
                own = samples[: line.n_traces - start, channel, None]
                if hasattr(line.reader, "read_into"):
                    line.reader.read_into(own, start)
                else:
                    own[:] = line.read(start, stop).samples
        return samples


def side_by_side(lines: Sequence[Survey | None], **fields: Any) -> Survey:
    """The survey is as long as its longest line. Shorter lines end in blank traces."""
    present = [line for line in lines if line]
    first = present[0]
    for line in present:
        for name, own, wanted in (
            ("samples a trace", line.n_samples, first.n_samples),
            ("ns a sample", line.dt_ns, first.dt_ns),
            ("m between traces", line.dx_m or 0, first.dx_m or 0),
        ):
            if not math.isclose(own, wanted, rel_tol=1e-3 * (name != "samples a trace")):
                raise SurveyError(
                    f"{line.url}: it has {own:g} {name} and {first.url} has {wanted:g}, "
                    "so they are not lines of one survey; move it to another folder"
                )
    n_traces = max(line.n_traces for line in present)
    bare = tuple(line and replace(line, track=None) for line in lines)
    joined: dict[str, Any] = {
        "reader": _SideBySide(bare, first.n_samples),
        "n_traces": n_traces,
        "data_files": tuple(dict.fromkeys(file for line in present for file in line.data_files)),
        "cut_short": next((line.cut_short for line in present if line.cut_short), None),
        "n_missing_traces": max(one.n_traces + one.n_missing_traces for one in present) - n_traces,
        "withheld": tuple(dict.fromkeys(one for line in present for one in line.withheld)),
        "warnings": tuple(dict.fromkeys(text for line in present for text in line.warnings)),
    }
    return replace(first, **joined | fields)


@dataclass(frozen=True)
class _OneChannel:
    whole: Survey
    channel: int

    def expect(self, start: int, stop: int) -> None:
        self.whole.expect(start, stop)

    def __call__(self, start: int, stop: int) -> np.ndarray:
        return self.whole.read(start, stop).samples[:, self.channel, None].copy()


def one_channel(survey: Survey, channel: int, **fields: Any) -> Survey:
    return replace(
        survey.named_part(f"channel{channel + 1}"),
        reader=_OneChannel(replace(survey, track=None), channel),
        offsets_m=(survey.offsets_m[channel],),
        leads_m=(survey.leads_m[channel],),
        unfit=None,
        **fields,
    )
