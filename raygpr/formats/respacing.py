"""Space traces evenly by the distance driven, where there is no wheel or it was wrong."""

from dataclasses import dataclass, replace

import numpy as np

from raygpr.core.physics import COLUMN_M
from raygpr.core.structure import Withheld
from raygpr.core.survey import Survey
from raygpr.core.track import MAX_GAP_M, Track, extended, to_complex_m
from raygpr.formats.legs import MAX_SPACING_M
from raygpr.formats.odometry import STALL_REASON, check_wheel
from raygpr.formats.reversals import measure_distances

# Over less than this, the GNSS's jitter could pass for the drive.
_LEAST_M = 3.0
_FINEST_M = 0.01
# A stretch between fixes that took this many times the usual traces may hide a stop.
_GAP_FACTOR, _LEAST_GAP_M = 3.5, 10.0
_GAP = "a gap in the GNSS leaves the trace spacing unknown"
_TOO_FAST = f"driven too fast: the traces are over {MAX_SPACING_M} m apart"
_MOST_SKIPPED = 256
_STATED_SPACING_MESSAGE = (
    "its GNSS contradicts trace_spacing_m, which is used all the same; "
    "remove trace_spacing_m to take the distance from the GNSS"
)


@dataclass(frozen=True)
class _Respaced:
    recorded: Survey
    dx_m: float

    def _places(self, start: int, stop: int) -> np.ndarray:
        assert self.recorded.distances_m is not None
        traces, along_m = self.recorded.distances_m
        # The traces of a final reversal add no distance, and none of them is the last one.
        n_knots = np.searchsorted(along_m, along_m[-1]) + 1
        positions = np.interp(
            np.arange(start, stop) * self.dx_m, along_m[:n_knots], traces[:n_knots]
        )
        # Where the wheel was right, rounding errors must not blend its traces.
        return positions.round(4) if self.recorded.wheel_dx_m else positions

    def expect(self, start: int, stop: int) -> None:
        first, last = (int(self._places(at, at + 1)[0]) for at in (start, stop))
        self.recorded.expect(first, last + 2)

    def __call__(self, start: int, stop: int) -> np.ndarray:
        recorded, places = self.recorded, self._places(start, stop)
        before = places.astype(int)
        samples = np.empty((stop - start, recorded.n_channels, recorded.n_samples), np.float32)
        # In pieces, so that a long stop is never held in memory.
        cuts = np.flatnonzero(np.diff(before // _MOST_SKIPPED)) + 1
        for own in np.split(np.arange(len(places)), cuts):
            first = before[own[0]]
            read = recorded.read(first, before[own[-1]] + 2).samples
            early, late = (read[np.minimum(before[own] - first + k, len(read) - 1)] for k in (0, 1))
            share = (places[own] - before[own]).astype(np.float32)[:, None, None]
            samples[own] = early + share * (late - early)
        along_m, margin_m = np.arange(start, stop) * self.dx_m, self.dx_m / 4
        for stall in recorded.withheld:
            if stall.reason == STALL_REASON:
                samples[
                    (along_m > stall.start_m + margin_m) & (along_m < stall.end_m - margin_m)
                ] = 0
        return samples


def with_distances(survey: Survey) -> Survey:
    """Give a survey the distances of its positions, where it has no wheel or they refute it."""
    if survey.dx_m:
        return _correct_wheel(replace(survey, distances_m=None))
    known = survey.distances_m
    if known is None and survey.track:
        distances = measure_distances(survey.track.trace, to_complex_m(survey.track.degrees))
        known = np.stack([distances.traces, distances.along_m])
        survey = _add_warnings(survey, distances.messages)
    if known is None or survey.n_traces < 2:
        return replace(survey, distances_m=None)
    inner = known[0][(known[0] > 0) & (known[0] < survey.n_traces - 1)]
    traces = np.r_[0, inner, survey.n_traces - 1]
    along_m = extended(traces, *known)
    along_m -= along_m[0]
    least_m = _LEAST_M if survey.distances_m is None else 0
    if not least_m < along_m[-1] < MAX_GAP_M * survey.n_traces:
        return replace(survey, distances_m=None)
    withheld = _gaps(known[0], traces, along_m) if survey.distances_m is None else []
    return replace(
        survey,
        dx_m=along_m[-1] / traces[-1],
        distances_m=np.stack([traces, along_m]),
        withheld=tuple(withheld),
    )


def _add_warnings(survey: Survey, messages: tuple[str, ...]) -> Survey:
    warnings = (f"{survey.url}: {message}" for message in messages)
    return replace(survey, warnings=(*survey.warnings, *warnings))


def _correct_wheel(survey: Survey) -> Survey:
    assert survey.dx_m
    distances = survey.track and check_wheel(survey.track, survey.dx_m, survey.n_traces)
    if not distances:
        return survey
    if survey.site.trace_spacing_m:
        return _add_warnings(survey, (_STATED_SPACING_MESSAGE,))
    survey = _add_warnings(survey, distances.messages)
    if len(distances.traces) == 2:
        return replace(survey, dx_m=distances.wheel_dx_m)
    return replace(
        survey,
        dx_m=float(distances.along_m[-1] / distances.traces[-1]),
        distances_m=np.stack([distances.traces, distances.along_m]),
        wheel_dx_m=distances.wheel_dx_m,
        withheld=(*survey.withheld, *distances.withheld),
    )


def _gaps(fixes: np.ndarray, traces: np.ndarray, along_m: np.ndarray) -> list[Withheld]:
    counts, legs_m = np.diff(traces), np.diff(along_m)
    is_open = (traces[:-1] < fixes[0]) | (traces[1:] > fixes[-1])
    unusual = (counts > _GAP_FACTOR * np.median(np.diff(fixes))) & (
        (legs_m > _LEAST_GAP_M) | is_open
    )
    return _stretches(unusual | (legs_m > MAX_GAP_M), along_m, _GAP)


def _stretches(marked: np.ndarray, along_m: np.ndarray, reason: str) -> list[Withheld]:
    edges = np.flatnonzero(np.diff(marked, prepend=False, append=False)).reshape(-1, 2)
    return [Withheld(start_m, end_m, reason) for start_m, end_m in along_m[edges].tolist()]


def respaced(survey: Survey, dx_m: float | None = None) -> Survey:
    if survey.distances_m is None:
        return survey
    assert survey.dx_m
    traces, along_m = survey.distances_m
    # Speed is judged over a few metres, since from fix to fix it is mostly jitter.
    marks_m = np.linspace(0, along_m[-1], int(along_m[-1] / 5) + 2)
    steps_m = np.diff(marks_m) / np.diff(np.interp(marks_m, along_m, traces)).clip(1e-9)
    too_fast = (steps_m > MAX_SPACING_M) & (survey.wheel_dx_m is None)
    usual_m = float(np.median(steps_m).clip(_FINEST_M, COLUMN_M))
    dx_m = survey.dx_m if too_fast.all() else dx_m or survey.wheel_dx_m or usual_m
    track = survey.track
    if track:
        places, once = np.unique((survey.along_m(track.trace) / dx_m).round(), return_index=True)
        track = Track(places, *track.degrees[once].T) if len(once) > 1 else None
    return replace(
        survey,
        reader=_Respaced(replace(survey, track=None), dx_m),
        n_traces=int(along_m[-1] / dx_m + 1e-6) + 1,
        n_missing_traces=int(np.ceil(survey.n_missing_traces * survey.dx_m / dx_m)),
        dx_m=dx_m,
        distances_m=None,
        wheel_dx_m=None,
        track=track,
        withheld=(*_stretches(too_fast, marks_m, _TOO_FAST), *survey.withheld),
    )
