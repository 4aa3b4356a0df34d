from dataclasses import replace

import numpy as np
import pytest
from recordings import SURFACE_NS, TIME_NS, as_survey, plain_road, ricker

from raygpr.core.errors import NotAssessedError
from raygpr.processing.calibration import calibrate
from raygpr.processing.grid import HEADROOM, Grid, Slices, compress, expand
from raygpr.processing.slicing import slice_survey
from raygpr.processing.traces import TraceInput
from raygpr.simulate import Road, Scene

# A time at which `plain_road` has a slice.
DEEP_NS = 32 * calibrate(as_survey(plain_road(10))).grid.slice_ns


def echoes(samples, **geometry):
    """The slice (column, row) at `DEEP_NS`, as shares of the surface echo."""
    survey = as_survey(samples, **geometry)
    calibration = calibrate(survey)
    depth = HEADROOM + round(DEEP_NS / calibration.grid.slice_ns)
    return expand(slice_survey(survey, calibration).values[..., depth]) * calibration.clutter[depth]


@pytest.mark.parametrize("centre_ghz", [0.6, 1.0, 2.0])
def test_time_zero_and_centre_frequency_are_measured_from_the_samples(centre_ghz):
    echo = calibrate(as_survey(plain_road(10, centre_ghz=centre_ghz))).echo
    assert echo.centre_ghz == pytest.approx(centre_ghz, rel=0.1)
    assert echo.time_ns == pytest.approx(SURFACE_NS, abs=0.05)


def test_thirty_metres_of_debonding_survive_background_removal():
    samples = plain_road(200)
    samples[1600:2200] += 3000 * ricker(DEEP_NS)
    along = echoes(samples).mean(axis=1)
    assert along[1602:2198] == pytest.approx(0.3, abs=0.04)
    assert np.abs(np.r_[along[:1598], along[2202:]]).max() < 0.01


@pytest.mark.parametrize("length_m", [2, 20, 200])
def test_a_strong_target_paints_no_ghost_beside_it(length_m):
    samples = plain_road(length_m)
    samples[15:25] += 20_000 * ricker(DEEP_NS)
    along = echoes(samples).mean(axis=1)
    assert along[20] > 1.5
    assert np.abs(np.r_[along[:13], along[27:]]).max() < 0.01


@pytest.mark.parametrize("antenna_sign", [1, -1])
@pytest.mark.parametrize("target_sign", [1, -1])
def test_polarity_is_kept_against_the_surface_echo(antenna_sign, target_sign):
    samples = plain_road(20)
    samples[100:120] += target_sign * 3000 * ricker(DEEP_NS)
    assert echoes(antenna_sign * samples)[110] == pytest.approx(0.3 * target_sign, abs=0.05)


def test_channels_are_balanced_aligned_and_freed_of_wow():
    samples = plain_road(20)
    samples[100:120] += 3000 * ricker(DEEP_NS)
    spoilt = samples.copy()
    spoilt[:, 1] *= 3
    spoilt[:, 2] = np.roll(spoilt[:, 2], 4, axis=1)
    spoilt[:, 3] += np.linspace(200, 900, 400)[:, None] * (1 + np.exp(-TIME_NS / 10))
    assert echoes(spoilt) == pytest.approx(echoes(samples), abs=0.02)


@pytest.mark.parametrize("dx_m", [0.01, 0.05, 0.1])
def test_a_target_keeps_its_place_at_any_trace_spacing(dx_m):
    samples = plain_road(20, dx_m=dx_m)
    bump = np.exp(-(((np.arange(len(samples)) * dx_m - 12) / 0.2) ** 2))
    samples += 3000 * bump[:, None, None] * ricker(DEEP_NS)
    assert echoes(samples, dx_m=dx_m).mean(axis=1).argmax() == 240


def test_staggered_channels_line_up():
    samples = plain_road(60)
    samples[600, ::2] += 8000 * ricker(DEEP_NS)
    samples[550, 1::2] += 8000 * ricker(DEEP_NS)
    assert echoes(samples, leads_m=(0.0, 2.5) * 3).argmax(axis=0).tolist() == [550] * 6


@pytest.mark.parametrize("seed", range(4))
def test_the_road_settles_which_way_a_headers_stagger_points(seed):
    survey = Road(Scene(60, seed, antenna={"stagger_traces": 30})).survey()
    mirrored = replace(survey, leads_m=tuple(-lead_m for lead_m in survey.leads_m))
    assert calibrate(survey).leads_m == calibrate(mirrored).leads_m == survey.leads_m


def test_any_stretch_has_the_values_of_the_whole():
    survey = as_survey(plain_road(260, 4, dx_m=0.04), dx_m=0.04)
    calibration = calibrate(survey)
    whole = slice_survey(survey, calibration).values
    for start, stop in np.sort(np.random.default_rng(0).integers(0, len(whole), (6, 2))):
        part = slice_survey(survey, calibration, start, stop).values
        np.testing.assert_array_equal(part, whole[start:stop])


def test_noise_alone_is_not_assessed():
    with pytest.raises(NotAssessedError, match="no steady surface echo"):
        calibrate(as_survey(np.random.default_rng(0).normal(0, 500, (400, 6, 256))))


def test_bare_traces_lose_their_time_zero_and_show_a_faint_difference():
    direct = np.sinc(np.arange(256) / 4 - 10)
    faint = direct + 1e-3 * np.roll(direct, 100)
    form = TraceInput(256, 256, 1.0).fitted(np.array([direct, faint] * 5))
    plain, odd, late = form.values(np.array([direct, faint, np.roll(faint, 9)]))
    assert late == pytest.approx(odd, abs=1e-4)
    assert np.abs(odd - plain)[2].argmax() == 140
    assert np.abs(odd - plain)[2].max() > 1


def test_compression_is_arcsinh():
    values = np.r_[0, np.geomspace(1e-4, 1e6, 99), -np.geomspace(1e-4, 1e6, 99)].astype(np.float32)
    assert compress(values) == pytest.approx(np.arcsinh(values / 2), abs=2e-6)


def test_only_a_lone_blank_row_is_bridged_and_it_stays_not_live():
    rows = np.array([0, 2, 0, 6, 0, 0, 1], np.float32)
    values = np.tile(rows[:, None], (3, 1, 5))
    slices = Slices(values, values[..., 0] > 0, 0, Grid(0, 3, tuple(range(7)), 1, 1))
    bridged = slices.bridged()
    assert (bridged.values == np.array([0, 2, 4, 6, 0, 0, 1])[:, None]).all()
    assert not bridged.live[:, 2].any()
    assert not slices.values[:, 2].any()
