"""Parallel lines, each in its own file, as the channels of one survey."""

import datetime
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from raygpr.core.errors import SurveyError
from raygpr.core.physics import COLUMN_M
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.core.track import steps_m
from raygpr.formats.channels import side_by_side
from raygpr.formats.respacing import respaced, with_distances

# Neighbouring lines are compared over this much of the first few.
_N_COMPARED, _MOST_TRACES, _LEAST_TRACES = 6, 1024, 32
# Turned round, they must correlate better by this much.
_CLEARLY = 0.1
_MAX_DATE_SPAN = datetime.timedelta(days=31)


@dataclass(frozen=True)
class _Backward:
    """A line that was walked from the far end. `first` is where its first trace lies."""

    line: Survey
    first: int

    def expect(self, start: int, stop: int) -> None:
        self.line.expect(self.first + 1 - stop, self.first + 1 - start)

    def __call__(self, start: int, stop: int) -> np.ndarray:
        samples = np.zeros((stop - start, 1, self.line.n_samples), np.float32)
        walked = self.line.read(self.first + 1 - stop, self.first + 1 - start).samples
        samples[::-1][: len(walked)] = walked
        return samples


def join_lines(url: str, lines: list[Survey], site: Site) -> Survey:
    for line in lines:
        if line.n_channels > 1 or line.part_name:
            raise SurveyError(
                f"{line.url}: it is an array, not a single line; remove line_spacing_m, "
                "or move the file"
            )
    assert site.line_spacing_m
    lines = [_respace_line(line) for line in lines]
    dates = sorted(line.site.date for line in lines if line.site.date)
    fields = {
        "url": url,
        "format": f"{lines[0].format}, {len(lines)} parallel lines",
        "offsets_m": tuple(k * site.line_spacing_m for k in range(len(lines))),
        "leads_m": (0.0,) * len(lines),
        "site": site.model_copy(update={"date": dates[0]}) if dates else site,
    }
    warnings = [warning for line in lines for warning in line.warnings]
    if dates and dates[-1] - dates[0] > _MAX_DATE_SPAN:
        warnings.append(
            f"{url}: its lines' dates are over a month apart, and the earliest is used; set date"
        )
    if not lines[0].track and any(line.track for line in lines):
        warnings.append(
            f"{url}: only the first line's positions are used and it has none, "
            "so findings have no coordinates"
        )
    fields["warnings"] = tuple(dict.fromkeys(warnings))
    survey = side_by_side(lines, **fields)
    if len(lines) < 2 or site.line_directions == "same" or (far := _far_end(lines, site)) is None:
        return survey
    turned = [_turned(line, far) if k % 2 else line for k, line in enumerate(lines)]
    survey = side_by_side(turned, **fields)
    said = (
        f"{url}: every second line runs backward and is turned round; if not, set line_directions"
    )
    return replace(survey, warnings=survey.warnings + (said,) * (not site.line_directions))


def _respace_line(line: Survey) -> Survey:
    """Resample to the header's spacing, so that a line that GNSS corrects still fits the others."""
    measured = with_distances(line)
    if measured.dx_m and measured.dx_m != line.dx_m and measured.distances_m is None:
        ends = np.array([0.0, line.n_traces - 1])
        distances_m = np.stack([ends, ends * measured.dx_m])
        measured = replace(measured, distances_m=distances_m, wheel_dx_m=measured.dx_m)
    return respaced(measured, line.dx_m or COLUMN_M)


def _turned(line: Survey, far: int) -> Survey:
    far_m = far * (line.dx_m or 0)
    withheld = (
        replace(one, start_m=far_m - one.end_m, end_m=far_m - one.start_m) for one in line.withheld
    )
    reader = _Backward(replace(line, track=None), far - 1)
    return replace(line, reader=reader, n_traces=far, withheld=tuple(withheld))


def _far_end(lines: list[Survey], site: Site) -> int | None:
    """In traces, where every second line begins. None if all run the same way."""
    usual = int(np.median([line.n_traces for line in lines]))
    forward, backward, far = _likeness(lines[:_N_COMPARED], usual)
    is_clear = backward > max(forward + _CLEARLY, 1.25 * forward)
    if not (site.line_directions or is_clear or _tracks_oppose(lines[0], lines[1])):
        return None
    if site.line_length_m and lines[0].dx_m:
        return min(round(site.line_length_m / lines[0].dx_m) + 1, 2 * usual)
    return far if is_clear else usual


def _tracks_oppose(first: Survey, second: Survey) -> bool:
    if not (first.track and second.track):
        return False
    one, other = (steps_m(*track.degrees[[0, -1]]) for track in (first.track, second.track))
    return bool(one @ other < -0.8 * max(one @ one, other @ other, 25))


def _likeness(lines: list[Survey], usual: int) -> tuple[float, float, int]:
    """How well neighbours correlate as they are, and turned round; and the far end that fits."""
    n_traces = min(_MOST_TRACES, usual, *(line.n_traces for line in lines))
    if n_traces < _LEAST_TRACES:
        return 0.0, 0.0, usual
    lags = np.arange(-(n_traces // 8), n_traces // 8 + 1)
    heads = [_spectrum(line.read(0, n_traces).samples) for line in lines]
    turned = [
        _spectrum(_Backward(line, usual - 1)(0, n_traces)) if k % 2 else heads[k]
        for k, line in enumerate(lines)
    ]

    def correlations(spectra: list[np.ndarray]) -> np.ndarray:
        pairs = (pair[:: -1 if k % 2 else 1] for k, pair in enumerate(pairwise(spectra)))
        crossed = np.mean([(even * odd.conj()).sum(axis=1) for even, odd in pairs], axis=0)
        return np.fft.irfft(crossed)[lags]

    backward = correlations(turned)
    return correlations(heads).max(), backward.max(), usual + int(lags[backward.argmax()])


def _spectrum(samples: np.ndarray) -> np.ndarray:
    """Along the line, of what changes along it, with every depth at one strength."""
    values = samples[:, 0, :: max(samples.shape[2] // 128, 1)].astype(np.float64)
    live = values.any(axis=1, keepdims=True)
    values -= values.mean(axis=1, keepdims=True)
    values = (values - values.sum(axis=0) / max(int(live.sum()), 1)) * live
    values /= values.std(axis=0) + 0.1 * values.std() + 1e-30
    return np.fft.rfft(values / (np.linalg.norm(values) + 1e-30), 2 * len(values), axis=0)
