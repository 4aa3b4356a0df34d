"""Simulated training roads, with the faults that real recordings have."""

from contextlib import suppress
from dataclasses import replace

import numpy as np
import pyarrow as pa

from raygpr.core.errors import NotAssessedError
from raygpr.core.survey import Survey
from raygpr.datasets.planting import from_full_wave, planted
from raygpr.datasets.strips import Labelled, labelled_by
from raygpr.processing.calibration import calibrate
from raygpr.processing.slicing import slice_survey
from raygpr.simulate.antenna import Antenna
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.fullwave.responses import training_grounds
from raygpr.simulate.fullwave.varying import varied_road
from raygpr.simulate.road import Road, Scene

# Seeds below this are left to users, and to the validation and test roads.
_FIRST_SEED = 10**9


def training_roads(seed: int, number: int, *, by_hand: bool = False) -> list[Labelled]:
    """One road of about 100 m, or several short surveys with the same number of channels.

    With `by_hand`, short surveys are commoner, and half of them were pushed one line at a time.
    """
    draws = Draws(seed, number, 3)
    first_seed = _FIRST_SEED * (1 + seed) + 10 * number
    if draws.chance(0.75 if by_hand else 0.85):
        busy = draws.pick((0.0, 0.5, 1, 1, 1, 1, 1))
        scenes = [Scene(draws.even(70, 130), first_seed, 200 * busy, 70 * busy)]
    else:
        antenna = {"n_channels": round(draws.log(4, 24)), "pitch_m": draws.log(0.04, 0.15)}
        spans_m = ((1.5, 4), (1.5, 4), (1.5, 8), (1.5, 8), (3, 12), (8, 50))
        scenes = [
            Scene(
                length_m,
                first_seed + k,
                150 + 700 / length_m,
                50 + 200 / length_m,
                None if k else "deck",
                antenna=antenna,
            )
            for k, length_m in enumerate([draws.log(*span_m) for span_m in spans_m])
        ]
    roads = []
    for scene in scenes:
        with suppress(NotAssessedError):  # scoring would refuse it too
            pushed = by_hand and len(scenes) > 1 and draws.chance(0.5)
            roads.append(_labelled(draws, scene, pushed=pushed))
    return roads or training_roads(seed, number + 10**7)


def broadening_roads(seed: int, number: int) -> list[Labelled]:
    """By turns: gprMax's targets on their own grounds or in simulated road, and that road."""
    draws = Draws(seed, number, 13)
    if number % 8 >= 4:
        return training_roads(seed, number, by_hand=number % 8 == 4)
    try:
        if number % 8 < 3:
            return [_processed(draws, *varied_road(draws, draws.pick(training_grounds())))]
        sound = Scene(draws.even(22, 34), _FIRST_SEED * (1 + seed) + 10 * number, 0, 0)
        road = _labelled(draws, sound, pushed=draws.chance(0.2))
        return [planted(draws, road, from_full_wave(draws, road, gap_m=2.5))]
    except NotAssessedError:
        return broadening_roads(seed, number + 8 * 10**6)


def _labelled(draws: Draws, scene: Scene, *, pushed: bool) -> Labelled:
    road = Road(scene)
    survey = _with_faults(draws, road.survey())
    if pushed:
        survey = _rocked(draws, survey, road.antenna)
    return _processed(draws, survey, road.truth)


def _processed(draws: Draws, survey: Survey, truth: pa.Table) -> Labelled:
    calibration = calibrate(survey)
    # The gain is itself an estimate, so the networks must not lean on it.
    calibration = replace(
        calibration, clutter=calibration.clutter * np.float32(draws.log(0.7, 1.4))
    )
    return labelled_by(draws, slice_survey(survey, calibration), calibration, truth)


def _with_faults(draws: Draws, survey: Survey) -> Survey:
    """Now and then kill a channel, or blank the ends of lines, as real recordings have."""
    live = np.ones((survey.n_traces, survey.n_channels, 1), np.float32)
    if survey.n_channels > 6 and draws.chance(0.06):
        live[:, draws.rng.integers(survey.n_channels)] = 0
    if draws.chance(0.3):
        for channel in np.flatnonzero(draws.rng.random(survey.n_channels) < 0.4):
            first, last = (round(draws.even(0, 0.12) / (survey.dx_m or 1)) for _ in range(2))
            live[:first, channel] = live[survey.n_traces - last :, channel] = 0
    return replace(survey, reader=lambda start, stop: survey.reader(start, stop) * live[start:stop])


def _rocked(draws: Draws, survey: Survey, antenna: Antenna) -> Survey:
    """A lone antenna rocks as it is pushed, so each line's gain and timing wander on their own."""
    along_m = np.arange(survey.n_traces) * antenna.dx_m
    size = draws.log(0.01, 0.06)
    gain, lag = (
        np.stack([Wander(draws, size, 0.3, 4)(along_m) for _ in survey.offsets_m], 1)[..., None]
        for _ in range(2)
    )
    samples = survey.read().samples
    samples_a_radian = antenna.period_ns / survey.dt_ns / (2 * np.pi)
    samples += gain * samples + lag * samples_a_radian * np.gradient(samples, axis=2)
    return replace(survey, reader=lambda start, stop: samples[start:stop])
