import os

import numpy as np
import pytest
from scipy.signal import hilbert

import raygpr
from raygpr.bundle import Bundle
from raygpr.core.physics import reflection, speed_m_per_ns
from raygpr.datasets import open_dataset
from raygpr.evaluation.defects import Comparison, compare
from raygpr.simulate.fullwave import Solver
from raygpr.simulate.fullwave.laying import lay_road
from raygpr.simulate.fullwave.responses import SETS, drawn, response, solved
from raygpr.simulate.fullwave.section import AIR, METAL, Section
from raygpr.simulate.fullwave.solver import PYTHON_VARIABLE

needs_gprmax = pytest.mark.skipif(PYTHON_VARIABLE not in os.environ, reason="gprMax is absent")


@needs_gprmax
def test_an_interface_echoes_at_its_time_with_fresnels_strength(tmp_path):
    def shots(beneath):
        section = Section(0.6, depth_m=0.5, air_m=0.1, cell_m=0.005, absorbing_cells=10)
        section.layer(0, section.material(6, 0))
        if beneath:
            section.layer(0.3, beneath)
        settings = {"dx_m": 0.05, "centre_ghz": 1, "height_m": 0, "apart_m": 0.01}
        return section.shots(range(6, 7), window_ns=8, n_samples=400, **settings)

    plain, metal, air = (
        one[0] for one in Solver(str(tmp_path), 2)([*map(shots, (None, METAL, AIR))])
    )
    delay_ns = 0.02 * (np.abs(hilbert(metal - plain)).argmax() - np.abs(hilbert(plain)).argmax())
    assert delay_ns == pytest.approx(0.6 / speed_m_per_ns(6), abs=0.15)
    against_metal = (air - plain) @ (metal - plain) / np.square(metal - plain).sum()
    assert against_metal == pytest.approx(-reflection(6, 1), abs=0.06)


@needs_gprmax
def test_the_command_writes_a_labelled_scene_that_the_starter_reads(cli, tmp_path):
    assert cli("gprmax", "scenes", "scenes", "--count", 1, "--seed", 5).returncode == 0
    dataset = open_dataset(tmp_path / "scenes")
    assert dataset.simulated
    defects = {
        (label, *box[[0, 2]])
        for one in dataset.items
        for label, box in zip(one.labels, one.extents_m, strict=True)
    }
    # One of its two defects is a thin gap, which the starter sees but is not sure of.
    Bundle.starter("cnn1d").with_thresholds(finding=0.5).save(tmp_path / "keen")
    found = raygpr.inspect(
        tmp_path / "scenes/train/scene-5-0", models=tmp_path / "keen"
    ).to_pylist()
    centres = [(row["chainage_start_m"] + row["chainage_end_m"]) / 2 for row in found]
    assert sum(any(start < centre < end for centre in centres) for _, start, end in defects) >= 2


def test_without_gprmax_the_command_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.delenv(PYTHON_VARIABLE, raising=False)
    done = cli("gprmax", "scenes", "scenes", "--count", 1)
    assert done.returncode
    assert f"{PYTHON_VARIABLE} names no program; install gprMax" in done.stderr


@needs_gprmax
def test_a_shipped_target_is_what_gprmax_gives_for_it(tmp_path):
    (ground, (target, *_)), (shipped, *_) = drawn("train-flat")[0], solved("train-flat")[0]
    (background,), shots = Solver(str(tmp_path), 2)([ground.shots(None), ground.shots(target)])
    fresh = response(0, ground, target, background, shots)
    assert fresh.scattered == pytest.approx(shipped.scattered, abs=1e-3)
    assert np.abs(fresh.scattered).max() > 0.02


def test_each_buried_air_void_echoes_at_the_time_of_its_top():
    voids = [
        one
        for name in ("train", "val")
        for ground in solved(name)
        for one in ground
        if one.kind == "void" and one.top_m and not one.wet
    ]
    assert len(voids) > 5
    for one in voids:
        first, second = (
            np.abs(hilbert(trace)).argmax() for trace in (one.background, one.scattered[0])
        )
        delay_ns = (second - first) * one.window_ns / len(one.background)
        assert (delay_ns - one.top_ns) * one.centre_ghz == pytest.approx(0.25, abs=0.5)


def test_no_ground_is_in_two_sets():
    grounds = [ground.layers for name in SETS for ground, _ in drawn(name)]
    assert len(set(grounds)) == len(grounds)


def test_the_starter_reads_roads_of_gprmaxs_validation_targets():
    roads = [lay_road(ground, (0, k), 80) for k, ground in enumerate(solved("val"))]
    result = Comparison.total([compare(raygpr.inspect(survey), truth) for survey, truth in roads])
    assert result.n_found >= 0.75 * len(result.defects) > 15
    assert result.n_right_kind >= 0.7 * result.n_found
    assert len(result.false_findings) <= 2
