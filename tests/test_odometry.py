import datetime

import numpy as np
import pytest
from drives import build_path, centres, draw_fixes, draw_road, to_grid
from makers import TO_DEGREES, cor_text
from recordings import counts, write_mala

import raygpr
from raygpr.formats.fixes import build_track
from raygpr.formats.identity import opening_id
from raygpr.formats.odometry import STALL_REASON, check_wheel

# 120 m of road, whose every trace differs.
ROAD = counts((2400, 1, 16))
# For each drive, the index into `ROAD` of each recorded trace.
REVERSING = np.r_[0:1200, 1200:800:-1, 800:2400]
STALLING = np.r_[0:801, 1601:2400]


def write_positions(path, road_indices, noise_m=0.0, fix_interval=20):
    traces = np.r_[0 : len(road_indices) - 1 : fix_interval, len(road_indices) - 1]
    points = to_grid(0.05 * road_indices[traces] + 0j)
    points += np.random.default_rng(0).normal(0, noise_m, points.shape)
    path.with_suffix(".cor").write_text(cor_text(traces, points))
    return path


def write_drive(directory, road_indices, noise_m=0.0, fix_interval=20, **fields):
    path = write_mala(directory / "a.rd3", ROAD[road_indices.astype(int)], **fields)
    return write_positions(path, road_indices, noise_m, fix_interval)


@pytest.mark.parametrize(
    ("road_indices", "n_traces"),
    [
        (REVERSING, 2400),
        (np.r_[0:600, 600:400:-1, 400:1800, 1800:1500:-1, 1500:2400], 2400),
        (np.r_[0:2380, 2380:2000:-1], 2381),
    ],
)
def test_reversed_road_counts_once_and_keeps_its_traces(tmp_path, road_indices, n_traces):
    path = write_drive(tmp_path, road_indices)
    (survey,) = raygpr.open_surveys(path)
    np.testing.assert_array_equal(survey.read().samples, ROAD[:n_traces])
    assert (survey.dx_m, survey.withheld) == (0.05, ())
    assert ["reversed" in warning for warning in survey.warnings] == [True]
    assert raygpr.open_survey(path).length_m == pytest.approx(survey.length_m, abs=0.05)


@pytest.mark.parametrize("fields", [{}, {"TIME_FLAG": 1}])
@pytest.mark.parametrize(("noise_m", "fix_interval"), [(0.02, 100), (0.5, 100), (1, 20)])
def test_a_reversal_is_found_through_noise_with_or_without_a_wheel(
    tmp_path, fields, noise_m, fix_interval
):
    (survey,) = raygpr.open_surveys(
        write_drive(tmp_path, REVERSING, noise_m, fix_interval, **fields)
    )
    assert survey.length_m == pytest.approx(120, abs=0.2 + 3 * noise_m)
    assert (survey.withheld, len(survey.warnings)) == ((), 1)


@pytest.mark.parametrize("logs_while_stalled", [False, True])
def test_road_passed_with_a_stuck_wheel_is_withheld_and_blank(tmp_path, logs_while_stalled):
    path = write_drive(tmp_path, STALLING)
    if logs_while_stalled:
        passed = np.arange(0, 2400, 20)
        traces = np.searchsorted(STALLING, passed, "right") - 1
        path.with_suffix(".cor").write_text(cor_text(traces, to_grid(0.05 * passed + 0j)))
    (survey,) = raygpr.open_surveys(path)
    (stall,) = survey.withheld
    assert (stall.start_m, stall.end_m) == pytest.approx((40, 80), abs=1.1)
    assert (stall.reason, len(survey.warnings)) == (STALL_REASON, 1)
    samples, is_recorded = survey.read().samples, np.r_[0:800, 1621:2400]
    np.testing.assert_array_equal(samples[is_recorded], ROAD[is_recorded])
    assert not samples[801:1600].any()
    expected = np.transpose(TO_DEGREES.transform(*to_grid(np.array([100 + 0j])).T))
    assert survey.locate(np.array([100.0]), np.zeros(1)) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("header_dx_m", [0.025, 0.04, 0.1])
def test_a_wrong_wheel_scale_changes_only_the_spacing(tmp_path, header_dx_m):
    path = write_drive(tmp_path, np.arange(2400), 0.3, DISTANCE_INTERVAL=header_dx_m)
    (survey,) = raygpr.open_surveys(path)
    assert (survey.length_m, len(survey.warnings)) == (pytest.approx(120, abs=1), 1)
    np.testing.assert_array_equal(survey.read().samples, ROAD)


@pytest.mark.parametrize(
    "speeds", [np.linspace(0.3, 1.5, 2600), np.r_[np.ones(1000), np.zeros(900), np.ones(1000)]]
)
def test_a_nominal_spacing_with_no_trigger_flag_yields_to_the_gnss(tmp_path, speeds):
    road_indices = speeds.cumsum() - speeds[0]
    survey = raygpr.open_survey(write_drive(tmp_path, road_indices, 0.02))
    along_m = survey.along_m(np.arange(len(speeds)))
    assert np.abs(along_m - 0.05 * road_indices).max() < 0.3
    assert len(survey.warnings) == 1


@pytest.mark.parametrize("road_indices", [REVERSING, STALLING, np.arange(0, 2400, 2)])
def test_a_correction_keeps_the_survey_id_and_a_stated_spacing_overrules_it(tmp_path, road_indices):
    path = write_drive(tmp_path, road_indices, 0.1)
    (corrected,) = raygpr.open_surveys(path)
    (stated,) = raygpr.open_surveys(path, raygpr.Site(trace_spacing_m=0.05))
    assert corrected.length_m == pytest.approx(120, abs=0.6)
    assert (stated.n_traces, stated.dx_m) == (len(road_indices), 0.05)
    assert ["contradicts trace_spacing_m" in warning for warning in stated.warnings] == [True]
    assert opening_id(corrected) == opening_id(stated)


def test_a_corrected_line_still_joins_its_parallel_lines(tmp_path):
    for index, road_indices in enumerate((np.arange(2400), REVERSING, np.arange(0, 2400, 2))):
        write_positions(write_mala(tmp_path / f"{index}.rd3", ROAD[road_indices]), road_indices)
    survey = raygpr.open_survey(tmp_path, raygpr.Site(line_spacing_m=0.1, line_directions="same"))
    assert (survey.n_channels, survey.dx_m, survey.n_traces) == (3, 0.05, 2400)
    np.testing.assert_array_equal(survey.read().samples[:, 1], ROAD[:, 0])


def check_fixes(traces, points_m, n_traces):
    track = build_track("", np.c_[traces, *TO_DEGREES.transform(*to_grid(points_m).T)]).track
    return track and check_wheel(track, 0.05, n_traces)


def test_gnss_errors_and_tight_turns_leave_a_good_wheel_alone():
    for seed in range(300):
        rng = np.random.default_rng(seed)
        path_m = draw_road(rng)
        assert check_fixes(*draw_fixes(rng, path_m), len(path_m)) is None, seed


@pytest.mark.parametrize("noise_m", [0.02, 1])
@pytest.mark.parametrize(
    "segments",
    [
        [(200, 0), (-200, 0)],
        [(100, 0), (5.5, 180), (30, 0)],
        [(100, 0), (5.5, 180), (40, 0), (5.5, -180), (100, 0)],
        [(20, 0), (0.8, 180), (20, 0), (0.8, -180), (20, 0)],
    ],
)
def test_a_pass_that_drives_back_is_no_reversal(segments, noise_m):
    path_m = build_path(*segments)
    traces = np.arange(0, len(path_m), 20)
    errors_m = np.random.default_rng(0).normal(0, noise_m, (len(traces), 2)) @ [1, 1j]
    assert check_fixes(traces, path_m[traces] + errors_m, len(path_m)) is None


def test_a_faulty_wheel_gives_each_defect_once_at_its_chainage(ground, tmp_path):
    """The van reverses from 60 m to 40 m, and its wheel sticks from 100 m to 140 m."""
    road_indices = np.r_[0:1200, 1200:800:-1, 800:2001, 2801:4000]
    path = write_positions(
        ground.write(tmp_path / "van", ground.counts[road_indices]), road_indices
    )
    raygpr.score(path, tmp_path / "out")
    inventory = raygpr.Inventory(tmp_path / "out")
    coverage, findings = inventory.coverage().to_pylist(), inventory.raw_findings()
    (stall,) = [row for row in coverage if not row["assessed"]]
    assert (stall["chainage_start_m"], stall["chainage_end_m"]) == pytest.approx(
        (100, 141), abs=0.3
    )
    assert stall["reason"] == STALL_REASON
    expected_m = centres(raygpr.inspect(ground.write(tmp_path / "good", ground.counts)))[0]
    expected_m, found_m = expected_m[(expected_m < 100) | (expected_m > 141)], centres(findings)[0]
    assert len(found_m) == pytest.approx(len(expected_m), abs=2)
    assert np.mean(np.abs(expected_m[:, None] - found_m).min(axis=1) < 0.1) > 0.85
    dates = {row["date"] for row in (*coverage, *findings.to_pylist())}
    assert dates == {datetime.date(2026, 5, 14)}
