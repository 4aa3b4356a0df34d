import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import duckdb
import pandas as pd
import pytest
from recordings import plain_road, write_dzt

import raygpr
from raygpr.bundle import Thresholds
from raygpr.core.errors import InventoryError, ModelError
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene
from raygpr.stages import Models


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def strict(tmp_path):
    """A model folder: the starter's detector, with a higher threshold."""
    detector = Models.load().detector
    manifest = detector.manifest.model_copy(update={"thresholds": Thresholds(finding=0.93)})
    replace(detector, manifest=manifest).save(tmp_path / "strict")
    return tmp_path / "strict"


def test_the_inventory_holds_what_inspect_finds(folder, findings, out):
    raygpr.score(folder, out)
    inventory = raygpr.Inventory(out)
    assert inventory.raw_findings() == findings
    for table in (inventory.findings(), inventory.coverage()):
        (notice,) = set(table["model_notice"].to_pylist())
        assert "trained on simulation and is not validated" in notice


def test_a_rerun_does_no_work_and_adds_no_row(folder, findings, out):
    assert [raygpr.score(folder, out).n_reused for _ in range(2)] == [0, 1]
    assert raygpr.Inventory(out).raw_findings() == findings


def test_a_copied_or_moved_file_is_the_same_survey(copy, folder, findings, out):
    assert "is a copy of" in raygpr.score([folder, copy], out).warnings[0]
    raygpr.score(copy, out)
    assert raygpr.Inventory(out).raw_findings() == findings


def test_recordings_that_only_begin_alike_are_two_surveys(copy, folder, out):
    with open(copy / "road.rd3", "r+b") as file:
        file.seek(10_000_000)
        file.write(bytes(2_000_000))
    for source in (folder, copy, folder, copy):
        raygpr.score(source, out)
    assert len(raygpr.Inventory(out).entries()) == 2


def test_a_changed_site_file_replaces_the_result(copy, findings, out):
    raygpr.score(copy, out)
    (copy / "survey.toml").write_text('route = "G45"')
    raygpr.score(copy, out)
    assert raygpr.Inventory(out).findings()["route"].to_pylist() == ["G45"] * len(findings)


def test_going_back_to_an_earlier_model_restores_its_result(folder, findings, strict, out):
    raygpr.score(folder, out)
    raygpr.score(folder, out, models=strict)
    assert len(raygpr.Inventory(out).findings()) < len(findings)
    assert raygpr.score(folder, out).n_reused == 1
    assert raygpr.Inventory(out).raw_findings() == findings


def test_a_result_without_its_marker_is_scored_again(folder, out):
    raygpr.score(folder, out)
    next(out.rglob("result.json")).unlink()
    assert raygpr.score(folder, out).n_reused == 0


def test_an_inventory_opens_after_it_is_moved(folder, findings, out):
    raygpr.score(folder, out)
    assert raygpr.Inventory(shutil.move(out, out.with_name("moved"))).raw_findings() == findings


def test_a_folder_that_is_no_inventory_is_not_an_empty_one(tmp_path):
    with pytest.raises(InventoryError, match="not an inventory"):
        raygpr.Inventory(tmp_path).findings()


def test_later_formats_are_refused(folder, strict, out):
    out.mkdir()
    for path in (out / "inventory.json", strict / "manifest.json"):
        path.write_text(json.dumps({"format_version": 99}))
    with pytest.raises(InventoryError, match=r"format 99 .* upgrade raygpr"):
        raygpr.score(folder, out)
    with pytest.raises(ModelError, match=r"format 99 .* upgrade raygpr"):
        Models.load([strict])
    assert [path.read_text() for path in out.iterdir()] == ['{"format_version": 99}']


def test_a_format_1_inventory_opens_whole_and_takes_new_results(folder, findings, out):
    shutil.copytree(Path(__file__).parent / "data/inventory-format-1", out)
    stored = pd.read_parquet(next(out.rglob("findings.parquet")))
    assert len(stored) > 1
    assert raygpr.Inventory(out).raw_findings().to_pandas()[stored.columns].equals(stored)
    assert len(raygpr.Inventory(out).coverage()) == 1
    raygpr.score(folder, out)
    assert len(pd.read_parquet(out / "findings")) == len(stored) + len(findings)
    assert len(list(out.glob("report/*.html"))) == 3


def test_the_docs_query_counts_a_rescored_survey_once(folder, strict, out, monkeypatch):
    raygpr.score(folder, out)
    distress = raygpr.score(folder, out, models=strict).as_dict()["all"]["distress"]
    docs = (Path(__file__).parents[1] / "docs/inventory.md").read_text()
    query = re.search(r"```sql\n(.*?)```", docs, re.DOTALL)[1].replace("inventory/", f"{out}/")
    assert duckdb.sql(query).df()["defects"].sum() == sum(distress.values()) > 0
    assert pd.read_parquet(out / "findings").equals(raygpr.Inventory(out).findings().to_pandas())


def test_the_earlier_result_stays_when_rescoring_fails(copy, findings, out):
    raygpr.score(copy, out)

    def change(stage, share):
        if (stage, share) == ("Scoring", 0):
            (copy / "road.rd3").touch()

    (copy / "survey.toml").write_text('route = "G45"')
    (failure,) = raygpr.score(copy, out, progress=change).failures
    assert "changed while it was being read" in failure
    assert raygpr.Inventory(out).raw_findings() == findings


def test_lines_caught_half_uploaded_end_as_one_survey(tmp_path, out):
    samples, lines = plain_road(6, n_channels=6), tmp_path / "lines"
    lines.mkdir()

    def upload(*channels):
        for k in channels:
            write_dzt(lines / f"{k}.dzt", (samples[:, k] + 32768).astype("<u2"))
        raygpr.score(lines, out)
        return [entry.source for entry in raygpr.Inventory(out).entries()]

    assert len(upload(2, 3)) == 2
    (lines / "survey.toml").write_text("line_spacing_m = 0.1")
    assert upload(4, 5) == upload(0, 1) == [str(lines)]
    assert set(pd.read_parquet(out / "coverage")["source"]) == {str(lines)}
    assert "is a partial copy of" in raygpr.score(lines / "0.dzt", out).warnings[0]
    assert len(raygpr.Inventory(out).entries()) == 1


def test_a_partial_copy_gives_way_to_the_whole_one(copy, findings, out):
    whole = shutil.copytree(copy, copy.with_name("zz"), ignore=shutil.ignore_patterns("*.rd3"))
    content = (copy / "road.rd3").read_bytes()
    (copy / "road.rd3").write_bytes(content[:3_000_001])
    raygpr.score(copy, out)
    (whole / "road.rd3").write_bytes(content)
    for _ in range(2):
        assert "a partial copy of" in " ".join(raygpr.score(copy.parent, out).warnings)
        assert raygpr.Inventory(out).raw_findings() == findings


def test_another_road_under_the_same_name_is_another_survey(tmp_path, out):
    def upload(length_m, seed):
        made = write_survey(Road(standard_scene(length_m, seed=seed)), tmp_path / str(seed))
        others = shutil.ignore_patterns("*.toml", "*.cor")
        shutil.copytree(made, tmp_path / "today", ignore=others, dirs_exist_ok=True)
        summary = raygpr.score(tmp_path / "today", out)
        return len(raygpr.Inventory(out).entries()), len(summary.warnings)

    assert [upload(5, 1), upload(5, 2), upload(6, 3)] == [(1, 0), (2, 1), (3, 2)]


def test_a_model_is_never_run_on_another_view(strict):
    manifest = strict / "manifest.json"
    manifest.write_text(manifest.read_text().replace('"horizontal"', '"vertical"'))
    with pytest.raises(ModelError, match="vertical sections"):
        Models.load([strict])


@pytest.mark.parametrize("name", ["manifest.json", "graph.xml", "graph.bin"])
def test_a_cut_short_model_file_is_named(folder, strict, name):
    (strict / name).write_bytes((strict / name).read_bytes()[:500])
    with pytest.raises(ModelError, match="strict"):
        raygpr.inspect(folder, models=strict)
