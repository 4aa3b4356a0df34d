"""Named sets of scenes. No two sets, nor the training roads, share a seed."""

from dataclasses import replace

from raygpr.simulate.antenna import UNSEEN_WAVELETS
from raygpr.simulate.pavement import UNSEEN_STRUCTURES
from raygpr.simulate.road import Scene

ROAD_M = 500.0


def _road(
    seed: int, number: int, structure: str | None = None, wavelet: str | None = None
) -> Scene:
    """One road in five has no distress."""
    return Scene(
        ROAD_M, seed + number, 0 if number % 5 == 4 else 50, structure=structure, wavelet=wavelet
    )


def validation_scenes(n_roads: int) -> list[Scene]:
    """For choosing thresholds and recipes: new draws from the families used in training."""
    return [_road(100_000_000, number) for number in range(n_roads)]


def reporting_scenes(n_roads: int) -> list[Scene]:
    """The test roads. Every second has a pavement and a wavelet of families not trained on."""
    return [
        _road(200_000_000, number, UNSEEN_STRUCTURES[number // 2 % 2], UNSEEN_WAVELETS[0])
        if number % 2
        else _road(200_000_000, number)
        for number in range(n_roads)
    ]


def as_line(scene: Scene) -> Scene:
    """The same road under one antenna. Every defect lies under the line."""
    return replace(scene, antenna=scene.antenna | {"n_channels": 1, "stagger_traces": 0})


def standard_scene(length_m: float = 1000.0, seed: int = 300_000_000) -> Scene:
    """The benchmarks' road: 12 channels, 5 cm, 256 samples over 25 ns, 100 defects a kilometre."""
    antenna = {
        "centre_ghz": 0.74,
        "n_channels": 12,
        "pitch_m": 0.075,
        "dx_m": 0.05,
        "stagger_traces": 0,
        "n_samples": 256,
        "window_ns": 25.0,
        "time_zero_ns": 2.2,
    }
    return Scene(length_m, seed, 100, structure="semi-rigid", wavelet="gaussian", antenna=antenna)
