"""Many training roads from few solved targets: other sizes, outlines and antennas."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
from scipy.ndimage import gaussian_filter

from raygpr.core.survey import Survey
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.fullwave import laying
from raygpr.simulate.fullwave.laying import Array, Laid
from raygpr.simulate.fullwave.responses import Response

_LENGTHS_M = {
    "void": (0.2, 3),
    "debonding": (0.5, 12),
    "repair": (0.4, 6),
    "segregation": (0.3, 3),
    "manhole": (0.45, 1),
}
# From this many shots of radius, a target's middle is flat, and it can be drawn at any size.
_ROOMY_SHOTS = 3


def rescaled(response: Response, scale: float) -> Response:
    """Maxwell's equations have no scale, so stretching time and distance together is exact."""
    lengths = {
        name: scale * value
        for name, value in vars(response).items()
        if name.endswith(("_m", "_ns"))
    }
    return replace(response, centre_ghz=response.centre_ghz / scale, **lengths)


def other_antenna(draws: Draws, ratio: np.ndarray) -> np.ndarray:
    """A filter that turns a pulse and may lengthen it. `ratio` is frequency over its centre."""
    sharpness = draws.pick((0, 1)) * draws.even(0, 0.6)
    return np.exp(1j * draws.even(-np.pi, np.pi)) / (1 + 1j * sharpness * (ratio - 1 / ratio))


def laid_at_random(
    draws: Draws, targets: Sequence[Response], array: Array, length_m: float, gap_m: float
) -> list[Laid]:
    """One after another, about `gap_m` apart."""
    laid, start_m = [], draws.even(0.1, min(gap_m, length_m / 2))
    while start_m < length_m - 0.3:
        one = _outlined(draws, draws.pick(targets), array, start_m, 0.45 * length_m)
        if one.extent_m[1] < length_m:
            laid.append(one)
        start_m = one.extent_m[1] + draws.even(0.8, 2 * gap_m - 0.8)
    return laid


def varied_road(draws: Draws, ground: Sequence[Response]) -> tuple[Survey, pa.Table]:
    scale = float(np.clip(draws.log(0.65, 1.5), *(ground[0].centre_ghz / np.array([2.4, 0.4]))))
    n_samples = len(ground[0].background)
    ratio = np.fft.rfftfreq(2 * n_samples, ground[0].window_ns / n_samples) / ground[0].centre_ghz
    antenna = other_antenna(draws, ratio + 1e-6)

    def heard(traces: np.ndarray) -> np.ndarray:
        spectra = np.fft.rfft(traces, 2 * n_samples) * antenna
        return np.fft.irfft(spectra)[..., :n_samples].astype(np.float32)

    ground = [
        replace(
            rescaled(one, scale), background=heard(one.background), scattered=heard(one.scattered)
        )
        for one in ground
    ]
    array = Array(
        round(draws.log(6, 24)),
        draws.log(0.04, 0.15),
        draws.pick((0.05, 0.05, 0.05, 0.04, 0.025, 0.075)),
        draws.log(1e-4, 2e-2),
        draws.log(1e-3, 5e-2),
        draws.even(0, 0.2),
    )
    length_m = draws.even(22, 34) if draws.chance(0.8) else draws.log(2, 11)
    targets = [one for one in ground if one.kind != "joint"]
    laid = laid_at_random(draws, targets, array, length_m, draws.even(1.5, 4))
    laid = [_heard_above(draws, one, array.noise) for one in laid]
    samples = laying.traces(ground[0], laid, array, length_m)
    if draws.chance(0.5):
        _roughen(draws, samples, array, ground[0])
    return laying.recorded(draws.rng, ground[0], array, samples), laying.truth(laid, array)


def _heard_above(draws: Draws, one: Laid, noise: float) -> Laid:
    least = 4 * noise / np.abs(one.response.scattered).max()
    return replace(one, strength=max(least, draws.pick((1, draws.log(0.4, 1.6)))))


def _roughen(draws: Draws, samples: np.ndarray, array: Array, ground: Response) -> None:
    """Add the antenna's bounce and the aggregate's echoes."""
    n_samples, along_m = samples.shape[2], np.arange(len(samples))[:, None] * array.dx_m
    a_period = n_samples / (ground.window_ns * ground.centre_ghz)
    lift = Wander(draws, draws.log(0.001, 0.015) * a_period, 0.6, 15)(along_m, array.offsets_m)
    samples += lift[..., None].astype(np.float32) * np.gradient(ground.background)
    weakest = draws.log(2, 40) * array.noise
    grains = draws.rng.standard_normal((*samples.shape[:2], n_samples // 3), np.float32)
    grains = gaussian_filter(grains, (draws.even(0.3, 1), draws.even(0.2, 0.8), 0))
    pulses = np.array(
        [np.r_[np.zeros(k), ground.background][:n_samples] for k in range(0, n_samples - 2, 3)]
    )
    pulses *= np.exp(-np.arange(len(pulses)) * 3 / a_period / draws.even(2, 6))[:, None]
    samples += grains @ (min(weakest, 0.01) * pulses).astype(np.float32)


def _outlined(
    draws: Draws, response: Response, array: Array, start_m: float, room_m: float
) -> Laid:
    y_m = draws.even(-1, 1) * (array.half_swath_m - array.pitch_m)
    if response.kind not in _LENGTHS_M:
        return _straight(draws, response, array, start_m, y_m, room_m)
    radius_m, is_manhole = response.radius_m, response.kind == "manhole"
    half_m = radius_m * draws.even(0.85, 1.2)
    if is_manhole or (radius_m >= _ROOMY_SHOTS * response.step_m and draws.chance(0.5)):
        half_m = max(min(draws.log(*_LENGTHS_M[response.kind]), room_m) / 2, 2 * response.step_m)
    half_m = max(half_m, 0.09)
    wide_m = half_m if is_manhole or draws.chance(0.5) else min(half_m * draws.log(0.6, 1.6), 2)
    if not is_manhole and draws.chance(0.2 if response.round else 0.3):
        wide_m = 10.0
    square = draws.chance(0.6 if response.kind == "repair" else 0.2)
    corner_m, x_m = min(half_m, wide_m) * (0.1 if square or wide_m > 9 else 1), start_m + half_m
    ragged = Wander(
        draws, draws.pick((0, 0, 0.06)) * corner_m * (not is_manhole), corner_m, 5 * corner_m
    )
    speckle = Wander(draws, 1.5, 3 * response.step_m, 8 * response.step_m, redness=0)
    speckled = response.kind == "segregation" and (draws.chance(0.6) or half_m > 1.2 * radius_m)

    def distance_m(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        along, across = np.abs(x - x_m) - half_m + corner_m, np.abs(y - y_m) - wide_m + corner_m
        outside_m = np.hypot(along.clip(0), across.clip(0)) + np.maximum(along, across).clip(max=0)
        from_middle_m = radius_m + outside_m - corner_m + ragged(x, y)
        if not speckled:
            return from_middle_m
        anywhere_m = radius_m * (0.45 + 0.45 * np.sin(speckle(x, y) + speckle(y, x)))
        return np.where(from_middle_m < 0.9 * radius_m, anywhere_m, from_middle_m)

    return Laid(response, (start_m, x_m + half_m, y_m - wide_m, y_m + wide_m), distance_m)


def _straight(
    draws: Draws, response: Response, array: Array, start_m: float, y_m: float, room_m: float
) -> Laid:
    """A crack, a pipe or bars: across the road, perhaps askew, or else along it."""
    radius_m, is_crack = response.radius_m, response.kind == "crack"
    wiggle = Wander(draws, draws.pick((0, 0, 0.015, 0.03)) * is_crack, 0.25, 3)
    if response.kind != "rebar" and room_m > 3 and draws.chance(0.25 if is_crack else 0.1):
        half_m = draws.log(1 if is_crack else 3, min(room_m, 12)) / 2
        return Laid(
            response,
            (start_m, start_m + 2 * half_m, y_m - radius_m, y_m + radius_m),
            lambda x, y: np.hypot(
                (np.abs(x - start_m - half_m) - half_m).clip(0), y - y_m - wiggle(x)
            ),
        )
    skew = draws.rng.normal(0, draws.pick((0, 0, 0.1, 0.3)) / (1 + 3 * (response.kind == "rebar")))
    half_m = radius_m + abs(skew) * array.half_swath_m
    return Laid(
        response,
        (start_m, start_m + 2 * half_m, -np.inf, np.inf),
        lambda x, y: np.abs(x - start_m - half_m - skew * y - wiggle(y)) / np.hypot(1, skew),
    )
