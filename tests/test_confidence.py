from dataclasses import replace

import numpy as np
import pytest
from recordings import TIME_NS, as_survey, plain_road, ricker, write_mala

import raygpr
from raygpr.bundle import Bundle
from raygpr.core.boxes import Boxes
from raygpr.core.odds import Odds
from raygpr.evaluation.probabilities import calibration_error, fitted_odds
from raygpr.pipeline.conclude import described
from raygpr.simulate import Road
from raygpr.simulate.suites import standard_scene
from raygpr.stages import Models


def test_the_odds_that_made_the_outcomes_are_recovered():
    rng = np.random.default_rng(0)
    scores, true = rng.uniform(0.2, 0.98, 5000), Odds(2.0, -1.0)
    hits = rng.random(5000) < true(scores)
    fitted = fitted_odds(scores, hits)
    assert (fitted.slope, fitted.shift) == pytest.approx((2, -1), abs=0.15)
    assert calibration_error(fitted(scores), hits) < 0.02 < 0.08 < calibration_error(scores, hits)


def test_the_calibration_error_is_the_mean_gap_of_the_bins():
    assert calibration_error(np.array([0.25, 0.25, 1, 1]), np.array([0, 1, 1, 0])) == 0.375


def test_a_box_that_fits_no_kind_is_unknown_unless_it_is_some_look_alike():
    shares = np.zeros((3, 9))
    shares[0, :4], shares[1, 5:], shares[2, :2] = 0.25, 0.25, (0.3, 0.7)
    about = described(
        Boxes(np.zeros((3, 6)), np.full(3, 0.9), shares), Models.load(), from_images=False
    )
    assert about["kind"] == ["unknown", "manhole", "repair"]
    assert about["is_distress"] == [True, False, True]


@pytest.mark.parametrize("window_m", [12, 400])
def test_a_strong_echo_that_the_networks_drop_is_listed_once_as_unknown(tmp_path, window_m):
    samples = plain_road(40)
    samples[215:235, 2:5] += 4000 * ricker(2.5, 1.0)  # across the edge of two tiles
    Bundle.starter("cpyolox").with_thresholds(box=0.9999).save(tmp_path)
    settings = raygpr.Settings(window_m)
    (found,) = raygpr.inspect(as_survey(samples), models=tmp_path, settings=settings).to_pylist()
    assert (found["kind"], found["is_distress"], found["kind_probability"]) == ("unknown", True, 0)
    assert (found["chainage_start_m"], found["chainage_end_m"]) == pytest.approx(
        (10.75, 11.75), abs=0.1
    )
    assert found["time_top_ns"] == pytest.approx(2.5, abs=0.5)


def test_road_unlike_any_in_training_is_flagged_where_it_lies(tmp_path):
    samples = plain_road(300)
    slanted = TIME_NS - 0.2 * np.arange(2000)[:, None, None]
    samples[2000:4000] += 45 * np.sin(2 * np.pi * slanted)
    summary = raygpr.score(
        write_mala(tmp_path / "road.rd3", samples.astype("<i2")), tmp_path / "out"
    )
    coverage = raygpr.Inventory(tmp_path / "out").coverage().to_pylist()
    (odd,) = [row for row in coverage if row["unfamiliar"]]
    assert odd["assessed"]
    assert (odd["chainage_start_m"], odd["chainage_end_m"]) == pytest.approx((100, 200), abs=12)
    assert summary.entries[0].assessed_m == pytest.approx(300, abs=0.1)
    assert "raygpr adapt" in summary.warnings[0]
    raygpr.write_report(tmp_path / "out", tmp_path / "report")
    for name in ("out/report/index.html", "report/index.html"):
        assert "unlike any" in (tmp_path / name).read_text()


def test_a_usual_road_is_not_flagged(folder, tmp_path):
    assert raygpr.score(folder, tmp_path).entries[0].unfamiliar_m == 0


@pytest.mark.parametrize("factor", [10, -1])
def test_gain_and_polarity_change_no_finding(factor):
    survey = Road(standard_scene(60, seed=3)).survey()
    changed = replace(survey, reader=lambda start, stop: factor * survey.reader(start, stop))
    first, second = (raygpr.inspect(one) for one in (survey, changed))
    assert first["kind"].to_pylist() == second["kind"].to_pylist() != []
    assert first["confidence"].to_numpy() == pytest.approx(
        second["confidence"].to_numpy(), abs=0.02
    )
