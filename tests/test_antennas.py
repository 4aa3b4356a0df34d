"""Low frequencies, a wandering time zero, metal covers and blank stretches."""

from dataclasses import replace

import numpy as np
import pytest
from recordings import as_survey, plain_road, ricker
from scipy.ndimage import gaussian_filter1d

import raygpr
from raygpr.core.errors import NotAssessedError
from raygpr.evaluation.defects import compare
from raygpr.pipeline.local import local_engine
from raygpr.processing.calibration import calibrate
from raygpr.processing.grid import HEADROOM, expand
from raygpr.processing.slicing import slice_survey
from raygpr.simulate import Road
from raygpr.simulate.fullwave import laying
from raygpr.simulate.fullwave.responses import solved
from raygpr.simulate.suites import standard_scene
from raygpr.stages import Models

# Delays in periods, by distance along the road in metres.
WANDERS = {
    "drift": lambda x_m: x_m / 30,
    "bounce": lambda x_m: 0.8 + 0.8 * np.sin(2 * x_m),
    "step": lambda x_m: 1.3 * ((x_m > 20) & (x_m < 45)),
    "jitter": lambda x_m: np.random.default_rng(0).uniform(0, 1.5, len(x_m)),
}


def score_in_memory(survey):
    return local_engine(Models.load(), raygpr.Settings()).inspect(survey)


def replace_samples(survey, samples):
    return replace(survey, reader=lambda start, stop: samples[start:stop])


@pytest.mark.parametrize("centre_ghz", [0.22, 0.28])
def test_low_frequency_is_assessed_to_twelve_periods(centre_ghz):
    scene, period_ns = standard_scene(150, seed=11), 1 / centre_ghz
    antenna = {"centre_ghz": centre_ghz, "time_zero_ns": 2 * period_ns, "window_ns": 20 * period_ns}
    road = Road(replace(scene, antenna=scene.antenna | antenna))
    survey = road.survey()
    result, grid = score_in_memory(survey), calibrate(survey).grid
    assert result.entry.assessed_m == pytest.approx(150, abs=0.1)
    assert grid.n_slices * grid.slice_ns == pytest.approx(12 * grid.period_ns)
    assert grid.n_slices * grid.slice_ns > 40
    assert compare(result.findings, road.truth).f1 > 0.5


@pytest.mark.parametrize("name", WANDERS)
def test_wandering_time_zero_leaves_a_target_at_its_depth(name):
    delays_ns = WANDERS[name](np.arange(1200) * 0.05)[:, None]
    traces = 10_000 * ricker(delays_ns) + 2000 * ricker(4 + delays_ns)
    traces[600:620] += 3000 * ricker(8 + delays_ns[600:620])
    survey = as_survey(traces[:, None] + np.random.default_rng(1).normal(0, 60, (1200, 4, 256)))
    calibration = calibrate(survey)
    slices = slice_survey(survey, calibration)
    assert calibration.echo.centre_ghz == pytest.approx(1, rel=0.1)
    assert slices.live.all()
    amplitudes = (expand(slices.values) * calibration.clutter).mean(axis=1)
    target_slice = amplitudes[603:617].argmax(axis=1) - HEADROOM
    assert target_slice * calibration.grid.slice_ns == pytest.approx(8, abs=0.15)
    assert np.abs(np.r_[amplitudes[:595], amplitudes[625:]]).max() < 0.06
    for start, stop in ((0, 300), (790, 810)):
        window = slice_survey(survey, calibration, start, stop)
        np.testing.assert_array_equal(window.values, slices.values[start:stop])


def test_tracking_keeps_the_delay_of_a_pothole():
    delays_ns = np.arange(1200)[:, None] / 600
    delays_ns[600:612] += 0.6
    noise = np.random.default_rng(1).normal(0, 60, (1200, 1, 256))
    survey = as_survey(10_000 * ricker(delays_ns)[:, None] + noise)
    calibration = calibrate(survey)
    amplitudes = np.abs(expand(slice_survey(survey, calibration).values) * calibration.clutter)
    assert calibration.tracker
    assert amplitudes[601:611].max(axis=(1, 2)).min() > 0.5


def test_wandering_time_zero_keeps_the_findings_of_a_simulated_road(road):
    survey = road.survey()
    samples, expected = survey.read().samples, compare(raygpr.inspect(survey), road.truth)
    delays = np.rint(14 + 14 * np.sin(np.arange(len(samples)) / 70)).astype(int)
    indices = (np.arange(survey.n_samples) - delays[:, None, None]).clip(0)
    result = score_in_memory(replace_samples(survey, np.take_along_axis(samples, indices, 2)))
    assert result.entry.assessed_m == pytest.approx(200, abs=0.1)
    found = compare(result.findings, road.truth)
    assert found.n_found >= expected.n_found - 2
    assert len(found.false_findings) <= len(expected.false_findings) + 2
    assert calibrate(survey).tracker is None


@pytest.mark.parametrize("seed", range(12))
def test_band_limited_noise_is_not_mistaken_for_a_wandering_arrival(seed):
    noise = np.random.default_rng(seed).normal(0, 500, ((30, 100, 2000)[seed % 3], 4, 256))
    with pytest.raises(NotAssessedError, match="no steady surface echo"):
        calibrate(as_survey(gaussian_filter1d(noise, 2, axis=2, order=2 * (seed % 2))))


def test_strong_gain_on_varying_reflections_is_assessed():
    samples = plain_road(20)
    samples[..., 60:] += gaussian_filter1d(
        np.random.default_rng(0).normal(0, 50_000, samples[..., 60:].shape), 2, axis=2
    )
    assert calibrate(as_survey(samples)).echo.time_ns == pytest.approx(3, abs=0.1)


@pytest.mark.parametrize("channel_count", [1, 12])
def test_metal_cover_is_one_manhole_on_assessed_road(channel_count):
    responses = [response for ground in solved("val") for response in ground]
    covers = [cover for cover in responses if cover.kind == "manhole" and cover.top_m == 0]
    assert len(covers) == 2
    array = laying.Array(channel_count, 0.08, 0.05, noise=0.003, stripes=0.02, unevenness=0.05)
    for cover in covers:
        clean = laying.traces(cover, [laying.as_solved(cover, 5, 0)], array, 20)
        result = score_in_memory(laying.recorded(np.random.default_rng(0), cover, array, clean))
        (finding,) = result.findings.to_pylist()
        assert finding["kind"] == "manhole"
        assert finding["chainage_start_m"] < 5 < finding["chainage_end_m"]
        assert all(result.coverage["assessed"].to_pylist())


@pytest.mark.parametrize("noise", [0, 30])
@pytest.mark.parametrize("channels", [np.s_[:], np.s_[2:3], np.s_[1:5]])
def test_short_dropout_is_not_assessed_and_no_manhole(channels, noise):
    samples = plain_road(20)
    dropout = samples[200:214, channels]
    dropout[:] = np.random.default_rng(0).normal(0, noise, dropout.shape)
    result = score_in_memory(as_survey(samples))
    assert "manhole" not in result.findings["kind"].to_pylist()
    reasons = set(result.coverage["reason"].to_pylist())
    assert "blank traces or dead channels" in reasons


@pytest.mark.parametrize("noise", [0, 100])
@pytest.mark.parametrize(("blank_m", "good_m"), [(45, 40), (500, 20)])
def test_road_after_a_long_blank_start_is_assessed(blank_m, good_m, noise):
    good = plain_road(good_m, 4)
    blank = np.random.default_rng(0).normal(0, noise, (20 * blank_m, *good.shape[1:]))
    result = score_in_memory(as_survey(np.concatenate([blank, good])))
    assert result.entry.assessed_m == pytest.approx(good_m, abs=0.2)
    assert result.entry.not_assessed_m == pytest.approx(blank_m, abs=0.2)
    assert len(result.findings) == 0
