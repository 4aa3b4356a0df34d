"""Examples for the starter 1D-CNN: lines from the fast simulator, and gprMax scenes, varied."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from raygpr.core.boxes import BOTTOM, START, STOP, TOP
from raygpr.core.errors import NotAssessedError
from raygpr.core.survey import Survey
from raygpr.datasets.items import Stretch
from raygpr.processing.calibration import calibrate
from raygpr.simulate import Road, Scene
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.fullwave.varying import other_antenna

_EXTENT = ("chainage_start_m", "offset_min_m", "chainage_end_m", "offset_max_m")
# No other set of scenes has these seeds.
_FIRST_SEED = 500_000_000


def simulated_line(scene: Scene) -> Iterator[Stretch]:
    """The whole road as one stretch, unless scoring would refuse it."""
    road = Road(scene)
    survey = road.survey()
    plan_m = [road.truth[name].to_numpy() for name in _EXTENT]
    depths_m = [road.truth[f"depth_{edge}_m"].to_numpy() for edge in ("top", "bottom")]
    extents_m, labels = np.stack(plan_m + depths_m, axis=1), road.truth["kind"].to_pylist()
    times_ns = np.stack([road.truth[f"time_{edge}_ns"] for edge in ("top", "bottom")], axis=1)
    return _whole(f"simulated:{scene.seed}", survey, tuple(labels), extents_m, times_ns)


def training_scene(seed: int, number: int) -> Scene:
    """Three channels, so that lines also pass over the edges of things. Some surveys are short."""
    draws = Draws(seed, number, 9)
    length_m = draws.even(50, 90) if draws.chance(0.6) else draws.log(2, 30)
    busy = draws.pick((0.3, 1, 1, 1))
    return Scene(
        length_m,
        _FIRST_SEED + 10**6 * seed + number,
        busy * (200 + 500 / length_m),
        80 + 200 / length_m,
        "deck" if length_m < 6 and draws.chance(0.4) else None,
        antenna={"n_channels": 3, "pitch_m": draws.even(0.1, 0.2), "stagger_traces": 0},
    )


def varied_scene(draws: Draws, scene: Stretch) -> Iterator[Stretch]:
    """As another antenna would record it, at another size, and perhaps amid sound road.

    Maxwell's equations have no scale, so stretching time and distance together is exact.
    """
    survey, scale = scene.survey, draws.log(0.6, 1.6)
    assert survey.dx_m is not None
    traces = survey.read().samples[:, 0]
    margin = draws.pick((0, 0, 20, 60))
    sound = np.median(traces, axis=0)
    fade = np.linspace(1, 0, 8)[1:, None] if margin else np.empty((0, 1))
    ends = [
        np.pad(fade * (end - sound), ((0, margin - len(fade)), (0, 0))) for end in traces[[0, -1]]
    ]
    traces = np.concatenate([sound + ends[0][::-1], traces, sound + ends[1]])

    n_padded = 2 * survey.n_samples
    ratio = np.fft.rfftfreq(n_padded, survey.dt_ns) / scene.calibration.echo.centre_ghz + 1e-6
    response = other_antenna(draws, ratio)
    traces = np.fft.irfft(np.fft.rfft(traces, n_padded) * response)[:, : survey.n_samples]
    along_m = np.arange(len(traces)) * survey.dx_m
    if draws.chance(0.6):
        traces += Wander(draws, draws.log(0.002, 0.05), 0.3, 4)(along_m)[:, None] * np.gradient(
            traces, axis=1
        )
        traces += draws.rng.normal(0, draws.log(2e-4, 1e-2) * np.abs(sound).max(), traces.shape)
    samples = traces[:, None].astype(np.float32)
    survey = replace(
        survey,
        reader=lambda start, stop: samples[start:stop],
        n_traces=len(samples),
        dt_ns=scale * survey.dt_ns,
        dx_m=scale * survey.dx_m,
    )
    extents_m = scene.extents_m.copy()
    extents_m[:, [START, STOP]] += along_m[margin]
    times_ns = scene.bounds[:, [TOP, BOTTOM]] * scene.calibration.grid.slice_ns
    return _whole(scene.name, survey, scene.labels, scale * extents_m, scale * times_ns)


def _whole(
    name: str, survey: Survey, labels: tuple[str, ...], extents_m: np.ndarray, times_ns: np.ndarray
) -> Iterator[Stretch]:
    with suppress(NotAssessedError):
        calibration = calibrate(survey)
        yield Stretch(
            name=name,
            labels=labels,
            group=name,
            mark=f"{name.replace(':', '-')}:0:0",
            survey=survey,
            calibration=calibration,
            columns=range(calibration.grid.n_columns),
            bounds=calibration.grid.to_cells(np.c_[extents_m[:, :TOP], times_ns]),
            extents_m=extents_m,
        )
