from dataclasses import replace

import numpy as np
import pytest
from scipy.signal import hilbert

import raygpr
from raygpr.core.kinds import DISTRESS, KINDS
from raygpr.core.physics import reflection, speed_m_per_ns
from raygpr.simulate import Road, Scene, bodies, write_survey
from raygpr.simulate.draws import Draws
from raygpr.simulate.scattering import Facets, Medium, Sheet
from raygpr.simulate.suites import reporting_scenes, standard_scene, validation_scenes
from raygpr.simulate.writing import read_truth


@pytest.fixture(scope="module")
def medium(road):
    return Medium(Draws(0), road.antenna, road.pavement, Draws(1))


def test_a_seed_gives_one_road():
    first, again, other = (Road(Scene(10, seed)).survey().read().samples for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_the_files_hold_what_was_simulated(tmp_path):
    road = Road(Scene(30, 3, 300, antenna={"stagger_traces": 20}))
    recorded, written = road.survey(), raygpr.open_survey(write_survey(road, tmp_path))
    np.testing.assert_array_equal(written.read().samples, recorded.read().samples)
    assert written.leads_m == pytest.approx(recorded.leads_m)
    assert written.offsets_m == pytest.approx(recorded.offsets_m, abs=1e-4)
    assert written.dt_ns == pytest.approx(recorded.dt_ns)
    assert len(road.truth) > 3
    assert read_truth(tmp_path) == road.truth


def test_a_real_survey_is_never_overwritten(tmp_path):
    (tmp_path / "road.rd3").write_bytes(b"a day's work")
    with pytest.raises(raygpr.RaygprError, match="not simulated"):
        write_survey(Road(Scene(2)), tmp_path)
    assert (tmp_path / "road.rd3").read_bytes() == b"a day's work"


def test_air_and_water_reflect_as_fresnel_says():
    assert reflection(9, 1) == pytest.approx(0.5)
    assert reflection(9, 81) == pytest.approx(-0.5)


def test_a_thin_gap_echoes_in_proportion_to_its_width(medium):
    thin, twice = (np.abs(bodies.bed(medium, 6, 1, 6, gap_m)) for gap_m in (0.001, 0.002))
    assert twice / thin == pytest.approx(2, rel=0.03)


def test_a_wide_sheet_echoes_like_a_layer(medium):
    edges_m = np.linspace(0, 10, 50), np.full(50, -5.0), np.full(50, 5.0)
    sheet = Sheet(*edges_m, bodies.constant(6.0), bodies.constant(0.4))
    traces = range(98, 102)
    times_ns = np.full((4, medium.antenna.n_channels, 1), 6.0)
    layer = medium.flat_echoes(traces, times_ns, np.array(0.4), medium.plain_waveforms)
    assert np.abs(layer).max() > 0.02
    assert medium.sheet_echoes(traces, sheet, 1.0) == pytest.approx(layer, abs=1e-4)


def test_a_point_draws_a_hyperbola(medium):
    antenna = medium.antenna
    point = Facets(*(np.array([value]) for value in (1.0, antenna.offsets_m[5], 6.0, 1e-3)))
    section = medium.facet_echoes(range(40), point, 1.0)[:, 5]
    power = np.abs(hilbert(section[12:29])) ** 4
    arrivals_ns = power @ medium.time_ns / power.sum(axis=1)
    speed = speed_m_per_ns(medium.pavement.layers[0].permittivity)
    height_m, aside_m = 3 * speed + antenna.standoff_m, (np.arange(12, 29) - 20) * antenna.dx_m
    aside_m = aside_m + medium.slips_m[5]
    wanted_ns = 6 + 2 * (np.hypot(height_m, aside_m) - height_m) / speed
    assert arrivals_ns == pytest.approx(wanted_ns, abs=antenna.period_ns / 6)


def test_roads_hold_every_kind_and_faint_defects():
    road = Road(replace(standard_scene(500, 5), structure="jointed", look_alikes_per_km=60))
    road.survey()
    rows = road.truth.to_pylist()
    assert {row["kind"] for row in rows} == set(KINDS)
    contrasts_db = np.array([row["contrast_db"] for row in rows if row["kind"] in DISTRESS])
    assert np.mean(contrasts_db < 12) >= 0.2


def test_validation_and_test_roads_share_no_seed_and_a_fifth_are_sound():
    validation, test = validation_scenes(100), reporting_scenes(100)
    assert not {scene.seed for scene in validation} & {scene.seed for scene in test}
    assert sum(scene.defects_per_km == 0 for scene in test) == 20
