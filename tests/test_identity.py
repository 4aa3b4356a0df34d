"""Which recordings are one survey, and which copy of it is current."""

import numpy as np
import pytest
from recordings import plain_road, write_dzt
from small_roads import TRACE_BYTES, generate_files, list_codes, read_rows, reject_all, upload

import raygpr
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.structure import Withheld
from raygpr.pipeline.plan import Settings


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def write_rd7(directory):
    """The same traces with eight more bits, of which the .rd3 holds the rounded values."""
    samples = np.frombuffer((directory / "road.rd3").read_bytes(), "<i2").astype("<i4")
    low_bits = np.random.default_rng(0).integers(-128, 128, len(samples), "<i4")
    (directory / "road.rd7").write_bytes((samples * 256 + low_bits).tobytes())


@pytest.mark.parametrize("start", ["blank", "test pattern"])
def test_roads_whose_first_traces_are_equal_are_two_surveys(tmp_path, out, start):
    size = 20 * TRACE_BYTES
    prefix = bytes(size) if start == "blank" else generate_files(2)[".rd3"][:size]
    for road_index in (0, 1):
        path = upload(tmp_path / "today", road_index) / "road.rd3"
        path.write_bytes(prefix + path.read_bytes()[size:])
        raygpr.score(path.parent, out, site=Site(route=f"R{road_index}"))
    assert sorted(entry.route for entry in raygpr.Inventory(out).entries()) == ["R0", "R1"]


def test_another_road_under_an_old_name_takes_no_decision(tmp_path, out):
    raygpr.score(upload(tmp_path / "today", 0, site='route = "old"'), out)
    reject_all(out)
    summary = raygpr.score(upload(tmp_path / "today", 1, site='route = "new"'), out)
    assert "another recording was scored under this name" in summary.warnings[0]
    assert set(read_rows(out, "route", "review")) == {("old", "rejected"), ("new", None)}


def test_a_truncated_upload_does_not_replace_the_whole_recording(tmp_path, out):
    raygpr.score(upload(tmp_path / "today", 0), out)
    expected = raygpr.Inventory(out).findings()
    for _ in range(2):
        summary = raygpr.score(upload(tmp_path / "today", 0, is_whole=False), out)
        assert list_codes(summary) == ["cut_short"]
        assert raygpr.Inventory(out).findings() == expected
    assert "cut short" in (out / "report/index.html").read_text()
    assert not raygpr.score(upload(tmp_path / "today", 0), out).failures
    assert "cut short" not in (out / "report/index.html").read_text()


def test_a_trimmed_file_does_not_replace_the_whole_recording_until_that_is_withdrawn(tmp_path, out):
    samples = (plain_road(20, n_channels=1)[:, 0] + 32768).astype("<u2")
    path = write_dzt(tmp_path / "line.dzt", samples)
    (whole,) = raygpr.score(path, out).entries
    assert list_codes(raygpr.score(write_dzt(path, samples[:200]), out)) == ["lesser_copy"]
    assert raygpr.Inventory(out).entries() == [whole]
    raygpr.withdraw(out, whole.survey_id)
    assert not raygpr.score(path, out).failures
    assert [entry.signature.lines[0].n_traces for entry in raygpr.Inventory(out).entries()] == [200]


def test_completing_an_upload_keeps_its_decisions_and_is_reported(tmp_path, out):
    raygpr.score(upload(tmp_path / "today", 0, is_whole=False), out)
    reject_all(out)
    (change,) = raygpr.score(upload(tmp_path / "today", 0), out).changes
    assert (change.old[:3], change.new[:3]) == ("200", "280")
    rows = read_rows(out, "chainage_start_m", "review")
    assert {(start_m < 10, review) for start_m, review in rows} == {
        (True, "rejected"),
        (False, None),
    }


def test_a_more_precise_file_replaces_its_survey_and_never_the_reverse(tmp_path, out):
    directory = upload(tmp_path / "today", 0)
    raygpr.score(directory, out)
    reject_all(out)
    expected = read_rows(out, "survey_id", "model_kind", "review")
    write_rd7(directory)
    assert "16 bits" in raygpr.score(directory, out).warnings[-1]
    raygpr.score(upload(tmp_path / "elsewhere", 0), out)
    (entry,) = raygpr.Inventory(out).entries()
    assert entry.source == str(directory / "road.rd7")
    assert read_rows(out, "survey_id", "model_kind", "review") == expected


def test_a_copy_without_positions_does_not_replace_one_with_them(tmp_path, out):
    raygpr.score(upload(tmp_path / "a", 0, has_positions=True), out)
    assert "partial copy" in raygpr.score(upload(tmp_path / "b", 0), out).warnings[0]
    assert all(latitude for (latitude,) in read_rows(out, "latitude"))


def test_the_runtime_is_recorded_and_is_not_part_of_the_key(tmp_path, out):
    directory = upload(tmp_path / "today", 0)
    (entry,) = raygpr.score(directory, out).entries
    assert entry.runtime not in (None, "auto")
    assert raygpr.score(directory, out, settings=Settings(runtime="auto")).n_reused == 1


def test_renaming_a_class_rescores_nothing(tmp_path, out, monkeypatch):
    directory = upload(tmp_path / "today", 0, site='route = "G45"\nlayers = "asphalt 180 mm; base"')
    (directory / "exclusions.csv").write_text("start,end,reason\n1,2,bridge\n")
    assert not raygpr.score(directory, out).failures
    for renamed in (Site, Settings, File, Withheld):
        monkeypatch.setattr(renamed, "__repr__", lambda self: "Renamed()")
    assert raygpr.score(directory, out).n_reused == 1


def test_two_recordings_of_one_name_and_no_route_are_two_roads(tmp_path, out):
    for road_index in (0, 1):
        raygpr.score(upload(tmp_path / "today", road_index), out)
    assert len(raygpr.Network(out).roads) == 2
    assert len(raygpr.Inventory(out).findings()) == len(raygpr.Inventory(out).raw_findings())
