"""Metadata belongs to the survey. Omitting it changes nothing, and changing it is reported."""

import datetime
import io
import shutil

import numpy as np
import pandas as pd
import pytest
from small_roads import generate_files, read_rows, upload

import raygpr
from raygpr.distributed.serve import prepare
from raygpr.service.config import Config
from raygpr.service.inspections import Inspections

COLUMNS = ("route", "date", "chainage_start_m", "kind")


@pytest.fixture
def surveys(tmp_path):
    """Only a run on the parent directory reads its log and its exclusions."""
    upload(tmp_path / "surveys/day1", 0)
    log = "file,route,start_chainage,date\nday1/road.rd3,G45,K12+000,2026-05-14\n"
    (tmp_path / "surveys/log.csv").write_text(log)
    exclusions = "route,start,end,reason\nG45,K12+012,K12+013,bridge\n"
    (tmp_path / "surveys/exclusions.csv").write_text(exclusions)
    raygpr.score(tmp_path / "surveys", tmp_path / "out")
    return tmp_path / "surveys"


@pytest.fixture
def out(surveys, tmp_path):
    return tmp_path / "out"


def read_state(out):
    reasons = raygpr.Inventory(out).coverage()["reason"].to_pylist()
    return read_rows(out, *COLUMNS), sorted(filter(None, reasons))


def test_scoring_a_subdirectory_keeps_the_metadata_of_its_parent(surveys, out):
    rows, reasons = expected = read_state(out)
    assert {row[:2] for row in rows} == {("G45", datetime.date(2026, 5, 14))}
    assert reasons == ["excluded: bridge"]
    for source in (surveys / "day1", surveys, surveys / "day1/road.rd3"):
        summary = raygpr.score(source, out)
        assert (summary.n_reused, summary.changes) == (1, [])
        assert read_state(out) == expected


def test_a_moved_recording_keeps_the_metadata_whose_files_are_gone(surveys, out, tmp_path):
    expected = read_state(out)
    shutil.rmtree(surveys)
    summary = raygpr.score(upload(tmp_path / "archive", 0), out)
    assert [change.field for change in summary.changes] == ["source"]
    assert read_state(out) == expected


def test_an_upload_over_http_keeps_the_stored_metadata(out):
    expected = read_state(out)
    config, choice = prepare(Config(inventory=str(out)))
    queue = Inspections(config)
    files = [(f"x{suffix}", io.BytesIO(generate_files(0)[suffix])) for suffix in (".rd3", ".rad")]
    accepted = queue.accept_files(files, raygpr.Site())
    queue.work(choice)
    assert queue.record(accepted.id).shown.status == "done"
    assert read_state(out) == expected


def test_a_change_and_its_reversal_are_reported_with_both_values(surveys, out):
    def score_route(site):
        changes = raygpr.score(surveys, out, site=site).as_dict()["changes"]
        return [(change["old"], change["new"]) for change in changes if change["field"] == "route"]

    assert score_route(raygpr.Site(route="G6")) == [("G45", "G6")]
    assert score_route(None) == [("G6", "G45")]
    assert "route 'G6' -> 'G45'" in (out / "report/summary.txt").read_text()


def test_a_changed_exclusion_is_reported(surveys, out):
    (surveys / "exclusions.csv").write_text("route,start,end,reason\nG45,K12+001,K12+002,joint\n")
    (change,) = raygpr.score(surveys, out).changes
    assert (change.old, change.new) == ("12012 to 12013 m", "12001 to 12002 m")


def test_metadata_is_removed_on_request(surveys, out, cli):
    assert cli("score", surveys / "day1", "--out", out, "--reset-metadata").returncode == 0
    assert set(read_rows(out, "route")) == {(None,)}


def test_two_spellings_of_a_lane_are_one_road_in_every_table(tmp_path):
    for name, direction, lane in (("a", "NB", "Lane 1"), ("b", "north", "01")):
        site = f'route = "G45"\nstart_chainage = 0\ndirection = "{direction}"\nlane = "{lane}"'
        path = upload(tmp_path / name, 0, site=site) / "road.rd3"
        path.write_bytes((np.frombuffer(path.read_bytes(), "<i2") // (1 + (name == "b"))).tobytes())
        raygpr.score(path, tmp_path / "both")
    findings = raygpr.Inventory(tmp_path / "both").findings(
        raygpr.Filter(direction=["N"], lane=["1"])
    )
    assert findings["n_sightings"].to_pylist() == [2, 2, 2]
    assert len(pd.read_parquet(tmp_path / "both/findings")) == len(findings)
