"""Single lines, which the 1D-CNN scores."""

from contextlib import nullcontext, suppress

import numpy as np
import pyarrow as pa
import pytest

import raygpr
from raygpr.core.errors import TrainingError
from raygpr.core.kinds import KINDS
from raygpr.evaluation.defects import compare
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import as_line, standard_scene


@pytest.fixture(scope="module")
def line():
    return Road(as_line(standard_scene(300, seed=12)))


@pytest.fixture
def line_folder(line, tmp_path):
    return write_survey(line, tmp_path / "line")


def test_a_line_is_scored_into_the_same_inventory(line, line_folder, folder, tmp_path):
    assert not raygpr.score([line_folder, folder], tmp_path / "out").failures
    inventory = raygpr.Inventory(tmp_path / "out")
    on_line, on_array = sorted(inventory.entries(), key=lambda entry: -entry.assessed_m)
    assert on_line.assessed_m == pytest.approx(300, abs=0.1)
    assert on_line.model_id != on_array.model_id
    assert inventory.table(on_line, "coverage")["kinds"][0].as_py() == list(KINDS)
    result = compare(inventory.table(on_line, "findings"), line.truth)
    assert result.f1 > 0.5


@pytest.mark.parametrize("window_m", [1, 70])
def test_window_size_never_changes_a_lines_findings(line_folder, window_m):
    findings = raygpr.inspect(line_folder)
    assert len(findings) > 10
    assert raygpr.inspect(line_folder, settings=raygpr.Settings(window_m)) == findings


def test_the_bars_of_a_real_slab_are_not_called_distress(field_data, tmp_path):
    settings = raygpr.Settings(trace_map=True)
    raygpr.score(field_data / "gssi/fhwa_lab_slab", tmp_path, settings=settings)
    inventory = raygpr.Inventory(tmp_path)
    steel = [run for run in inventory.traces().to_pylist() if run["kind"] == "rebar"]
    assert sum(run["chainage_end_m"] - run["chainage_start_m"] for run in steel) > 2
    assert set(inventory.raw_findings()["kind"].to_pylist()) == {"rebar"}


def test_an_array_can_add_a_map_of_traces_and_keeps_its_findings(
    folder, road, findings, cli, tmp_path
):
    cli("score", folder, "--out", "out", "--trace-map")
    inventory = raygpr.Inventory(tmp_path / "out")
    assert inventory.raw_findings() == findings
    runs = [run for run in inventory.traces().to_pylist() if run["is_distress"]]
    voids = [row for row in road.truth.to_pylist() if row["kind"] == "void"]
    marked = [
        any(
            run["chainage_start_m"] < void["chainage_end_m"]
            and void["chainage_start_m"] < run["chainage_end_m"]
            for run in runs
        )
        for void in voids
    ]
    assert np.mean(marked) > 0.6
    assert sum(run["chainage_end_m"] - run["chainage_start_m"] for run in runs) < 0.4 * 12 * 200
    assert "Traces by class" in (tmp_path / "out/report/index.html").read_text()


@pytest.mark.parametrize("preset", ["default", "paper-16-8"])
def test_label_part_of_a_line_and_have_the_rest_classified(line, line_folder, tmp_path, preset):
    """The user has a name of their own for debonding, and has looked at the first 200 m."""
    listed = [row for row in line.truth.to_pylist() if row["kind"] == "debonding"]
    rows = [
        f"Slip,{row['chainage_start_m']},{row['chainage_end_m']}"
        for row in listed
        if row["chainage_end_m"] < 200
    ]
    (tmp_path / "line/truth.csv").write_text("\n".join(["kind,start,end", "sound,0,200", *rows]))
    # From one defect, a network that starts at random may learn no more than a constant guess.
    may_fail = preset != "default"
    with suppress(TrainingError) if may_fail else nullcontext():
        raygpr.train("cnn1d", line_folder, tmp_path / "model", raygpr.Options(preset, steps=200))
    settings = raygpr.Settings(force_model=may_fail)
    raygpr.score(line_folder, tmp_path / "out", models=tmp_path / "model", settings=settings)
    inventory = raygpr.Inventory(tmp_path / "out")
    assert inventory.coverage()["kinds"][0].as_py() == ["Slip"]
    assert inventory.entries()[0].assessed_m == pytest.approx(300, abs=0.1)
    if preset == "default":
        found = inventory.raw_findings().to_pylist()
        rest = pa.Table.from_pylist([row for row in found if row["chainage_start_m"] > 200])
        # One defect was learnt from and one validated on, so only a clear one is expected.
        clear = [row for row in listed if row["chainage_start_m"] > 200 and row["contrast_db"] > 20]
        result = compare(rest, pa.Table.from_pylist(clear))
        assert result.n_found == len(clear) > 0
        assert len(result.false_findings) <= 4


def test_a_model_of_bare_traces_does_not_assess_a_line_of_another_gain(line, tmp_path):
    traces = line.survey().read(0, 40).samples[:, 0]
    for k, trace in enumerate(traces):
        path = tmp_path / "data" / ("void" if k % 2 else "sound") / f"{k}.npy"
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, trace / 1000)
    raygpr.train("cnn1d", tmp_path / "data", tmp_path / "model", raygpr.Options(steps=1))
    with pytest.raises(raygpr.NotAssessedError, match="times as strong as the model's"):
        raygpr.inspect(
            line.survey(), models=tmp_path / "model", settings=raygpr.Settings(force_model=True)
        )
