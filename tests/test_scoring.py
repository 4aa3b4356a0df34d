from dataclasses import replace

import numpy as np
import pytest
from recordings import as_survey, counts, plain_road, write_dzt

import raygpr
from raygpr.evaluation.defects import compare
from raygpr.simulate import Road, Scene
from raygpr.simulate.suites import standard_scene


def rows(table, **wanted):
    return [row for row in table.to_pylist() if wanted.items() <= row.items()]


def test_most_defects_of_a_simulated_road_are_found_and_named(road, findings):
    result = compare(findings, road.truth)
    assert result.n_found >= 0.8 * len(result.defects) > 10
    assert result.n_right_kind >= 0.8 * result.n_found
    assert len(result.false_findings) <= 1


def test_single_slice_images_show_defects_too(road, folder):
    found = raygpr.inspect(folder, settings=raygpr.Settings(from_images=True))
    assert compare(found, road.truth).f1 > 0.4


def test_sound_road_gives_no_distress():
    road = Road(replace(standard_scene(200, seed=12), defects_per_km=0))
    assert not rows(raygpr.inspect(road.survey()), is_distress=True)


@pytest.mark.parametrize("window_m", [1, 37, 5000])
def test_findings_are_the_same_for_any_window_size(folder, findings, window_m):
    assert raygpr.inspect(folder, settings=raygpr.Settings(window_m)) == findings


def test_a_defect_across_windows_is_reported_once():
    road = Road(standard_scene(200, seed=22))
    found = raygpr.inspect(road.survey(), settings=raygpr.Settings(window_m=1))
    longest = max(
        rows(road.truth, kind="debonding"),
        key=lambda row: row["chainage_end_m"] - row["chainage_start_m"],
    )
    span_m = longest["chainage_start_m"], longest["chainage_end_m"]
    assert span_m[1] - span_m[0] > 20  # a window is at least one tile, of 11.2 m
    (row,) = (
        row
        for row in rows(found, is_distress=True)
        if row["chainage_start_m"] < span_m[1] and row["chainage_end_m"] > span_m[0]
    )
    assert (row["chainage_start_m"], row["chainage_end_m"]) == pytest.approx(span_m, abs=1)


def test_the_site_moves_findings_along_the_road_and_in_depth(folder, findings):
    permittivity = findings["permittivity"][0].as_py()
    site = raygpr.Site(start_chainage="K2+000", permittivity=4 * permittivity, lane="2")
    found = raygpr.inspect(raygpr.open_survey(folder, site))
    chainage_m, depth_m = (findings[name].to_numpy() for name in ("chainage_end_m", "depth_top_m"))
    assert found["chainage_end_m"].to_numpy() == pytest.approx(chainage_m + 2000, abs=2e-3)
    assert found["depth_top_m"].to_numpy() == pytest.approx(depth_m / 2, abs=2e-3)
    assert set(found["lane"].to_pylist()) == {"2"}


@pytest.mark.parametrize("n_channels", [4, 40])
def test_the_shortest_survey_is_assessed(n_channels):
    road = Road(Scene(1.5, 1, 0, 0, "flexible", antenna={"n_channels": n_channels}))
    assert not rows(raygpr.inspect(road.survey()), is_distress=True)


@pytest.mark.parametrize(
    ("traces_per_m", "reason"), [(0, "no trace spacing"), (20, "no steady surface echo")]
)
def test_a_survey_that_cannot_be_searched_never_reads_as_sound(tmp_path, traces_per_m, reason):
    path = write_dzt(tmp_path / "a.dzt", counts((99, 64), "<u2"), traces_per_m=traces_per_m)
    with pytest.raises(raygpr.NotAssessedError, match=reason):
        raygpr.inspect(path)
    summary = raygpr.score(path, tmp_path / "out")
    (row,) = raygpr.Inventory(tmp_path / "out").coverage().to_pylist()
    assert not summary.failures
    assert (row["assessed"], row["kinds"]) == (False, [])
    assert reason in row["reason"]


def test_an_antenna_outside_the_models_range_is_not_assessed(folder):
    survey = raygpr.open_survey(folder)
    with pytest.raises(raygpr.NotAssessedError, match="centre frequency measures"):
        raygpr.inspect(replace(survey, dt_ns=10 * survey.dt_ns))


def test_blank_traces_and_a_dead_channel_are_left_out_of_coverage(copy, tmp_path):
    traces = np.memmap(copy / "road.rd3", "<i2", "r+", shape=(4000, 12, 256))
    traces[1000:1400], traces[:, 11] = 0, 0
    traces.flush()
    (entry,) = raygpr.score(copy, tmp_path / "out").entries
    inventory = raygpr.Inventory(tmp_path / "out")
    assert (entry.assessed_m, entry.not_assessed_m) == pytest.approx((180, 20), abs=0.1)
    searched = rows(inventory.coverage(), assessed=True)
    assert [row["offset_max_m"] for row in searched] == pytest.approx([0.375] * 2, abs=1e-3)
    assert not any(
        50 < start_m < 70 for start_m in inventory.raw_findings()["chainage_start_m"].to_pylist()
    )


def test_a_cut_short_file_is_scored_as_far_as_it_goes_and_again_when_whole(copy, tmp_path):
    whole = (copy / "road.rd3").read_bytes()
    (copy / "road.rd3").write_bytes(whole[: len(whole) // 2 + 1])
    inventory = raygpr.Inventory(tmp_path / "out")
    assert "cut short" in raygpr.score(copy, inventory.url).failures[0]
    (gap,) = rows(inventory.coverage(), assessed=False)
    assert (gap["chainage_start_m"], gap["chainage_end_m"]) == pytest.approx((100, 200))
    assert len(inventory.raw_findings()) > 3
    with pytest.raises(raygpr.SurveyError, match="cut short"):
        raygpr.inspect(copy)

    (copy / "road.rd3").write_bytes(whole)
    assert not raygpr.score(copy, inventory.url).failures
    assert inventory.coverage()["assessed"].to_pylist() == [True]


@pytest.fixture
def slab(field_data):
    return raygpr.inspect(field_data / "gssi/fhwa_arlington_bridge_specimen")


def test_the_bars_of_a_real_slab_are_rebar_and_not_cracks(slab):
    (steel,) = rows(slab, kind="rebar")
    assert steel["chainage_end_m"] - steel["chainage_start_m"] > 1.5
    assert not rows(slab, kind="crack")


@pytest.mark.xfail(strict=True, reason="the starter model misses it: see docs/accuracy.md")
def test_the_large_spall_of_a_real_slab_is_distress(slab):
    assert any(
        row["chainage_start_m"] < 1.45 < row["chainage_end_m"] < row["chainage_start_m"] + 1
        and row["offset_min_m"] < 0.55 < row["offset_max_m"]
        for row in rows(slab, is_distress=True)
    )


def test_inspect_raises_for_a_survey_that_cannot_be_assessed():
    with pytest.raises(raygpr.NotAssessedError, match=r"traces are 0\.5 m apart"):
        raygpr.inspect(as_survey(plain_road(50, dx_m=0.5), dx_m=0.5))
