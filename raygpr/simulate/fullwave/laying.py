"""Lay solved targets along a road, and record it with an array that is noisy and striped."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from scipy.interpolate import CubicSpline

from raygpr.core.schemas import TRUTH
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.simulate.fullwave.responses import Response

SLAB_M = 5.0
# gprMax's Ricker pulse peaks this many periods into the record.
_PULSE_PERIODS = 2**0.5


@dataclass(frozen=True)
class Array:
    n_channels: int
    pitch_m: float
    dx_m: float
    # Each as a share of the direct wave: white noise, and a ringing of each channel's own.
    noise: float
    stripes: float
    # How far the channels' gains differ, and their delays in periods.
    unevenness: float

    @staticmethod
    def draw(rng: np.random.Generator) -> Array:
        noise, stripes = np.exp(rng.uniform(np.log((1e-3, 5e-3)), np.log((8e-3, 5e-2))))
        n_channels, pitch_m = int(rng.integers(8, 21)), round(rng.uniform(0.05, 0.12), 3)
        return Array(n_channels, pitch_m, 0.05, noise, stripes, rng.uniform(0.03, 0.15))

    @property
    def offsets_m(self) -> np.ndarray:
        return (np.arange(self.n_channels) - (self.n_channels - 1) / 2) * self.pitch_m

    @property
    def half_swath_m(self) -> float:
        return self.n_channels * self.pitch_m / 2


@dataclass(frozen=True)
class Laid:
    """`distance_m` gives, for places along and across the road, the shot that stands for each."""

    response: Response
    extent_m: tuple[float, float, float, float]
    distance_m: Callable[[np.ndarray, np.ndarray], np.ndarray]
    strength: float = 1.0


def as_solved(response: Response, x_m: float, y_m: float) -> Laid:
    radius_m = response.radius_m
    if response.round:
        extent_m = x_m - radius_m, x_m + radius_m, y_m - radius_m, y_m + radius_m
        return Laid(response, extent_m, lambda x, y: np.hypot(x - x_m, y - y_m))
    extent_m = x_m - radius_m, x_m + radius_m, -np.inf, np.inf
    return Laid(response, extent_m, lambda x, y: np.abs(x - x_m) + 0 * y)


def joints(ground: Sequence[Response], length_m: float, slab_m: float = SLAB_M) -> Iterator[Laid]:
    for joint in (one for one in ground if one.kind == "joint"):
        yield from (as_solved(joint, x_m, 0) for x_m in np.arange(slab_m, length_m - 1, slab_m))


def lay_road(
    ground: Sequence[Response], seed: Sequence[int], length_m: float, array: Array | None = None
) -> tuple[Survey, pa.Table]:
    """Each target once, clear of the others and of any joints, with its middle under the array."""
    rng = np.random.default_rng(seed)
    array = array or Array.draw(rng)
    targets = [one for one in ground if one.kind != "joint"]
    slabs = rng.permutation(int(length_m / SLAB_M))
    laid = [
        as_solved(
            one,
            SLAB_M * (slab + rng.uniform(0.42, 0.58)),
            rng.uniform(-1, 1) * (array.half_swath_m - array.pitch_m),
        )
        for one, slab in zip(targets, slabs, strict=False)
    ]
    laid += joints(ground, length_m)
    return recorded(rng, ground[0], array, traces(ground[0], laid, array, length_m)), truth(
        laid, array
    )


def traces(ground: Response, laid: Sequence[Laid], array: Array, length_m: float) -> np.ndarray:
    """(trace, channel, sample), with no noise."""
    along_m = np.arange(round(length_m / array.dx_m)) * array.dx_m
    samples = np.tile(ground.background, (len(along_m), array.n_channels, 1))
    for one in laid:
        scattered = one.response.scattered
        # The last shots fade to nothing, so that the tails have no cut end.
        faded = np.r_[scattered[:-2], scattered[-2:] * [[0.7], [0.3]], 0 * scattered[:1]]
        shots_m = one.response.first_m + one.response.step_m * np.arange(len(faded))
        reach_m = shots_m[-1] - one.response.radius_m + 0.5
        near = slice(*np.searchsorted(along_m, np.add(one.extent_m[:2], (-reach_m, reach_m))))
        distance_m = one.distance_m(along_m[near, None], array.offsets_m).clip(*shots_m[[0, -1]])
        weights = CubicSpline(shots_m, np.eye(len(shots_m)), bc_type="clamped")(distance_m)
        samples[near] += (one.strength * weights).astype(np.float32) @ faded.astype(np.float32)
    return samples


def recorded(rng: np.random.Generator, ground: Response, array: Array, clean: np.ndarray) -> Survey:
    n_traces, n_channels, n_samples = clean.shape
    dt_ns = ground.window_ns / n_samples
    time = np.arange(n_samples) * dt_ns * ground.centre_ghz
    gains, delays, sizes, cycles, phases = rng.normal(size=(5, n_channels, 1))
    ringing = np.sin(2 * np.pi * (time * (1 + 0.1 * cycles) + phases))
    ringing *= np.exp(-time / 4) * np.tanh(np.maximum(time - _PULSE_PERIODS, 0))
    # The ringing swells and fades along the road, so no background removal takes all of it.
    turns = np.arange(n_traces)[:, None] * array.dx_m / rng.uniform(20, 150, n_channels)
    swell = 1 + 0.1 * np.sin(2 * np.pi * (turns + rng.random(n_channels)))
    stripes = (array.stripes * sizes * ringing).astype(np.float32)
    samples = clean + swell[..., None].astype(np.float32) * stripes
    for channel in range(n_channels):
        lag = (time - time[:, None] - array.unevenness * delays[channel]) / time[1]
        matrix = np.sinc(lag) * np.exp(array.unevenness * gains[channel] - (lag / 6) ** 2)
        samples[:, channel] = samples[:, channel] @ matrix.astype(np.float32)
    samples += np.float32(array.noise) * rng.standard_normal(samples.shape, np.float32)
    return Survey(
        url=f"simulated:ground-{ground.ground}",
        format="simulated",
        reader=lambda start, stop: samples[start:stop],
        n_traces=n_traces,
        n_samples=n_samples,
        dt_ns=dt_ns,
        dx_m=array.dx_m,
        offsets_m=tuple(array.offsets_m.tolist()),
        leads_m=(0.0,) * n_channels,
        site=Site(permittivity=ground.permittivity),
    )


def truth(laid: Sequence[Laid], array: Array) -> pa.Table:
    def row(one: Laid) -> dict[str, Any]:
        response, half_m = one.response, array.half_swath_m
        power = np.square(response.scattered).max(axis=0)
        last_ns = np.flatnonzero(power > 0.05 * power.max())[-1] * response.window_ns / len(power)
        return {
            "kind": response.kind,
            "chainage_start_m": one.extent_m[0],
            "chainage_end_m": one.extent_m[1],
            "offset_min_m": max(one.extent_m[2], -half_m),
            "offset_max_m": min(one.extent_m[3], half_m),
            "depth_top_m": response.top_m,
            "depth_bottom_m": response.bottom_m,
            "time_top_ns": response.top_ns,
            "time_bottom_ns": response.bottom_ns,
            "echo_end_ns": max(last_ns - _PULSE_PERIODS / response.centre_ghz, response.top_ns),
            "wet": response.wet,
        }

    return pa.Table.from_pylist(list(map(row, laid)), TRUTH).sort_by("chainage_start_m")
