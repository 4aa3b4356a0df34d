"""Channels that form no volume are searched as profiles, within one survey."""

import json
from dataclasses import replace

import numpy as np
import pytest
from recordings import plain_road, write_dzt, write_mala

import raygpr
from raygpr.core.boxes import Boxes
from raygpr.core.channel_layout import compute_strips_m, forms_volume
from raygpr.core.kinds import KINDS
from raygpr.evaluation.defects import compare
from raygpr.inference.linking import link
from raygpr.inference.profile_linking import ProfileLayout
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

OFFSETS_M = (-0.675, -0.225, 0.225, 0.675)


@pytest.fixture(scope="module")
def sparse_road():
    scene = standard_scene(200, seed=12)
    return Road(replace(scene, antenna=scene.antenna | {"n_channels": 4, "pitch_m": 0.45}))


@pytest.fixture(scope="module")
def sparse_directory(sparse_road, tmp_path_factory):
    return write_survey(sparse_road, tmp_path_factory.mktemp("sparse"))


def get_assessed_strips(inventory_path):
    rows = raygpr.Inventory(inventory_path).coverage().to_pylist()
    return sorted({(row["offset_min_m"], row["offset_max_m"]) for row in rows if row["assessed"]})


@pytest.mark.parametrize(
    ("offsets_m", "expected"),
    [
        (0.21 * np.arange(12), True),
        (0.1 * np.arange(4), True),
        (0.1 * np.arange(3), False),
        (0.1 * np.arange(41), False),
        (0.25 * np.arange(7), False),
        ((0, 0.1, 0.2, 1.5, 1.6, 1.7), False),
    ],
)
def test_volume_needs_enough_channels_at_a_supported_spacing(offsets_m, expected):
    assert forms_volume(offsets_m) == expected


def test_profile_strips_never_overlap():
    strips_m = compute_strips_m((0, 0, 0.08, 1), is_volume=False)
    expected_m = [(-0.05, -0.005), (-0.005, 0.04), (0.04, 0.13), (0.95, 1.05)]
    np.testing.assert_allclose(strips_m, expected_m)


def test_sparse_array_is_one_survey_with_one_row_a_defect(sparse_road, sparse_directory, tmp_path):
    summary = raygpr.score(sparse_directory, tmp_path)
    (entry,) = summary.entries
    assert entry.assessed_m == pytest.approx(200, abs=0.1)
    expected_m = [(offset_m - 0.05, offset_m + 0.05) for offset_m in OFFSETS_M]
    np.testing.assert_allclose(get_assessed_strips(tmp_path), expected_m)
    findings = raygpr.Inventory(tmp_path).raw_findings()
    result = compare(findings, sparse_road.truth)
    assert result.f1 > 0.6
    widths_m = findings["offset_max_m"].to_numpy() - findings["offset_min_m"].to_numpy()
    assert (widths_m > 0.5).sum() > len(findings) / 2
    assert len(result.false_findings) < result.n_found / 3


def test_window_size_never_changes_profile_findings(sparse_directory):
    small_windows = raygpr.Settings(window_m=25)
    expected = raygpr.inspect(sparse_directory)
    assert raygpr.inspect(sparse_directory, settings=small_windows) == expected


def test_noisy_antenna_changes_no_other_profile(sparse_road):
    survey = sparse_road.survey()
    samples = survey.read().samples
    samples[:, :3] += np.random.default_rng(0).normal(0, 400, samples[:, :3].shape)
    noisy = replace(survey, reader=lambda start, stop: samples[start:stop])
    last_channel = replace(
        survey,
        reader=lambda start, stop: samples[start:stop, 3:],
        offsets_m=OFFSETS_M[3:],
        leads_m=(0.0,),
    )
    expected, found = raygpr.inspect(last_channel), raygpr.inspect(noisy).to_pylist()
    assert len(expected) > 5
    for row in expected.to_pylist():
        assert any(
            other["offset_max_m"] == 0.725
            and other["chainage_start_m"] < row["chainage_end_m"]
            and other["chainage_end_m"] > row["chainage_start_m"]
            for other in found
        )


def test_dead_channels_cost_only_their_strips(tmp_path):
    samples = plain_road(20, 4).astype("<i2")
    samples[:, :3] = 0
    raygpr.score(write_mala(tmp_path / "a.rd3", samples, OFFSETS_M), tmp_path / "out")
    assert get_assessed_strips(tmp_path / "out") == [(0.625, 0.725)]


def test_parallel_lines_of_any_spacing_are_one_survey(tmp_path, cli):
    (tmp_path / "lines").mkdir()
    for index, samples in enumerate(plain_road(10, 3).transpose(1, 0, 2)):
        counts = (samples + 32768).astype("<u2")
        write_dzt(tmp_path / f"lines/{index}.dzt", counts, window_ns=25.6)
    assert cli("score", "lines", "--out", "out", "--line-spacing-m", 1.5).returncode == 0
    assert get_assessed_strips(tmp_path / "out") == [(-0.05, 0.05), (1.45, 1.55), (2.95, 3.05)]
    description = json.loads(cli("info", "lines", "--line-spacing-m", 1.5, "--json").stdout)
    assert description["searched_as"] == "profiles"


def test_two_channels_without_offsets_are_assessed_with_a_warning(tmp_path):
    path = write_mala(tmp_path / "a.rd3", plain_road(10, 2).astype("<i2"), offsets_m=(0, 0))
    summary = raygpr.score(path, tmp_path / "out")
    assert summary.entries[0].assessed_m == pytest.approx(10, abs=0.1)
    assert any("set channel_spacing_m" in warning for warning in summary.warnings)


@pytest.mark.parametrize(
    ("detections", "dead_rows", "expected_count"),
    [
        pytest.param([("void", 0, 100, 115), ("void", 1, 102, 112)], [], 1, id="adjacent"),
        pytest.param([("void", 0, 100, 108), ("void", 3, 100, 108)], [], 2, id="sound-between"),
        pytest.param([("void", 0, 100, 108), ("void", 2, 100, 108)], [1], 1, id="dead-between"),
        pytest.param([("void", 0, 100, 108), ("void", 1, 130, 138)], [], 2, id="apart"),
        pytest.param(
            [("crack", row, 100 + 8 * row, 103 + 8 * row) for row in range(4)], [], 1, id="skewed"
        ),
        pytest.param([("crack", 0, 100, 103), ("crack", 3, 100, 103)], [], 1, id="missed-between"),
        pytest.param(
            [("crack", row, start, start + 3) for row in (0, 1) for start in (100, 110)],
            [],
            2,
            id="parallel",
        ),
    ],
)
def test_detections_link_across_profiles(detections, dead_rows, expected_count):
    boxes = Boxes(
        np.array([[start, row, stop, row + 1, 8, 10] for _, row, start, stop in detections], float),
        np.full(len(detections), 0.95),
        np.eye(len(KINDS))[[KINDS.index(kind) for kind, *_ in detections]],
    )
    is_searched = ~np.isin(np.arange(4), dead_rows)
    layout = ProfileLayout(np.array(OFFSETS_M), np.array([0]), is_searched[None])
    linked, _ = link(boxes, KINDS, n_columns=400, threshold=0.9, profiles=layout)
    assert len(linked) == expected_count
