"""Correct a survey wheel's distances where the GNSS refutes them."""

import numpy as np

from raygpr.core.structure import Withheld
from raygpr.core.track import Track, to_complex_m
from raygpr.formats.legs import Legs
from raygpr.formats.reversals import (
    REVERSAL_MESSAGE,
    Distances,
    Reversal,
    find_reversals,
    remove_reversals,
    restore_reversals,
)

STALL_REASON = "the wheel stuck or slipped, so traces are missing"
_REMEDY = "check the wheel, or set trace_spacing_m to overrule the GNSS"
_SCALE_MESSAGE = (
    f"its GNSS contradicts the scale of its trace spacing, and gives the distance; {_REMEDY}"
)
_STALL_MESSAGE = (
    "its GNSS shows road that was passed while the wheel stuck or slipped, "
    f"and that road is not assessed; {_REMEDY}"
)
_LOCAL_MESSAGE = (
    f"its GNSS contradicts its trace spacing in places, and gives the distance there; {_REMEDY}"
)
_JUMP_MESSAGE = (
    "its positions jump by over 10 km, so its wheel is not checked against them; "
    "check that the position file belongs to it"
)
_MAX_JUMP_M = 10_000.0
_MIN_STALL_STEP_M = 5.0


def check_wheel(track: Track, dx_m: float, n_traces: int) -> Distances | None:
    """Return the corrected distances from trace 0 to the last, or None if the wheel is right.

    Wherever the wheel is right, traces lie on multiples of `wheel_dx_m` and need no
    interpolation. With two knots only the scale changes. Traces 0 and 1, which identify the
    survey, stay as they are.
    """
    is_inside = (track.trace >= 0) & (track.trace <= n_traces)
    if is_inside.sum() < 2 or n_traces < 4:
        return None
    traces, points_m = track.trace[is_inside], to_complex_m(track.degrees[is_inside])
    traces = np.where(traces <= 2, 1 + traces / 2, traces)
    ends = np.array([0.0, n_traces - 1])
    legs = Legs(traces, points_m)
    has_wheel = not legs.is_time_triggered()
    reversals = find_reversals(
        traces, points_m, legs.estimate_spacing_m(dx_m) if has_wheel else None
    )
    if reversals:
        traces, points_m = remove_reversals(traces, points_m, reversals)
        legs = Legs(traces, points_m)
    spacing_m = legs.estimate_spacing_m(dx_m)
    wheel_dx_m = spacing_m if legs.refutes_scale(dx_m, spacing_m) else dx_m
    if has_wheel:
        steps_m, is_stall, is_measured = _correct_steps(legs, spacing_m, wheel_dx_m)
    else:
        steps_m = legs.measure_steps_m()
        is_stall, is_measured = np.zeros(len(steps_m), bool), np.ones(len(steps_m), bool)
    if (steps_m - wheel_dx_m * np.diff(traces)).max(initial=0) > _MAX_JUMP_M:
        return Distances(ends, ends * dx_m, (_JUMP_MESSAGE,), wheel_dx_m=dx_m)
    messages = (
        (_SCALE_MESSAGE,) * (has_wheel and wheel_dx_m != dx_m)
        + (REVERSAL_MESSAGE,) * bool(reversals)
        + (_STALL_MESSAGE,) * bool(is_stall.any())
        + (_LOCAL_MESSAGE,) * bool(is_measured.any())
    )
    if not (reversals or is_stall.any() or is_measured.any()):
        return Distances(ends, ends * wheel_dx_m, messages, (), wheel_dx_m) if messages else None
    shifts = (np.r_[0, steps_m.cumsum()] / wheel_dx_m - (traces - traces[0])).round()
    along = np.maximum.accumulate(traces + shifts)
    is_withheld = is_stall | (is_measured & legs.find_sparse_steps(steps_m, wheel_dx_m))
    edges = np.flatnonzero(np.diff(is_withheld, prepend=False, append=False)).reshape(-1, 2)
    withheld = tuple(
        Withheld(start_m, end_m, STALL_REASON)
        for start_m, end_m in (along[edges] * wheel_dx_m).tolist()
    )
    knots, along = _extend_to_ends(traces, along, reversals, n_traces)
    return Distances(knots, along * wheel_dx_m, messages, withheld, wheel_dx_m)


def _extend_to_ends(
    traces: np.ndarray, along: np.ndarray, reversals: list[Reversal], n_traces: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return knots from trace 0 to the last, and `along` (in traces) at each.

    The wheel gives the distance before the first fix and after the last.
    """
    knots, along = restore_reversals(traces, along, reversals, n_traces)
    knots, along = np.r_[0, knots, knots[-1] + n_traces], np.r_[0, along, along[-1] + n_traces]
    inner_knots = np.r_[knots[knots < n_traces - 1], n_traces - 1]
    return inner_knots, np.asarray(np.interp(inner_knots, knots, along))


def _correct_steps(
    legs: Legs, spacing_m: float, wheel_dx_m: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the distance from each fix to the next, and masks of stalled and measured steps."""
    trace_counts = np.diff(legs.traces)
    steps_m = trace_counts * wheel_dx_m
    is_stall, is_measured = np.zeros((2, len(steps_m)), bool)
    excess_m = np.abs(np.diff(legs.points_m)) - trace_counts * spacing_m
    # Several fixes at one trace, or one step that is far too long.
    is_jump = (trace_counts < 1) | (excess_m > max(_MIN_STALL_STEP_M, 6 * legs.noise_m))
    for first, last, error_m in legs.find_disagreements(spacing_m):
        rows = slice(legs.knots[first], legs.knots[last])
        jumps_m = excess_m[rows].clip(0) * is_jump[rows]
        if error_m > 0 and jumps_m.sum() > 0.7 * error_m:
            steps_m[rows] += jumps_m * error_m / jumps_m.sum()
            is_stall[rows] = is_jump[rows]
        else:
            is_measured[rows] = True
    if is_measured.any():
        steps_m[is_measured] = legs.measure_steps_m()[is_measured]
    return steps_m, is_stall, is_measured
