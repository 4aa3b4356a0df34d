import os
import shutil

import pandas as pd
import pytest
from small_roads import list_codes, read_rows, reject_all, upload

import raygpr
from raygpr.core.errors import UsageError


@pytest.fixture
def surveys(tmp_path):
    for road_index, route in enumerate(("right", "mistaken")):
        upload(tmp_path / "surveys" / str(road_index), road_index, site=f'route = "{route}"')
    raygpr.score(tmp_path / "surveys", tmp_path / "out")
    return tmp_path / "surveys"


@pytest.fixture
def out(surveys, tmp_path):
    return tmp_path / "out"


def list_routes(out):
    """Return the routes that every table agrees on."""
    inventory, network = raygpr.Inventory(out), raygpr.Network(out)
    tables = [inventory.findings(), inventory.coverage(), network.defects(), network.sections()]
    routes = [set(table["route"].to_pylist()) for table in tables]
    routes += [set(pd.read_parquet(out / name)["route"]) for name in ("findings", "coverage")]
    assert all(one == routes[0] for one in routes)
    assert ("mistaken" in (out / "report/index.html").read_text()) == ("mistaken" in routes[0])
    return routes[0]


def test_a_withdrawal_deletes_nothing_lasts_and_can_be_undone(surveys, out, cli):
    reject_all(out)
    expected, paths = raygpr.Inventory(out).findings(), set(out.rglob("*"))
    survey_id = raygpr.Inventory(out).entries()[1].survey_id
    assert survey_id in cli("withdraw", out, survey_id).stdout
    assert list_routes(out) == {"right"}
    assert paths < set(out.rglob("*"))

    shutil.copytree(surveys / "1", surveys / "copy")
    os.utime(surveys / "1/road.rd3")
    summary = raygpr.score(surveys, out)
    assert (summary.n_withdrawn, summary.scored, list_routes(out)) == (2, [], {"right"})

    assert cli("withdraw", out, survey_id, "--undo").returncode == 0
    assert list_routes(out) == {"right", "mistaken"}
    assert raygpr.Inventory(out).findings() == expected


@pytest.mark.parametrize("name", ["1", "1/", "1/road.rd3"])
def test_a_source_path_names_its_survey_even_after_the_file_is_deleted(surveys, out, name):
    shutil.rmtree(surveys / "1")
    assert len(raygpr.withdraw(out, f"{surveys}/{name}").surveys) == 1
    assert list_routes(out) == {"right"}


def test_one_unknown_name_withdraws_nothing(surveys, out):
    with pytest.raises(UsageError, match=r"misspelt: .* no survey or failed file"):
        raygpr.withdraw(out, [surveys / "1", "misspelt"])
    assert list_routes(out) == {"right", "mistaken"}


def test_a_name_that_held_two_recordings_needs_an_id(surveys, out):
    raygpr.score(upload(surveys / "1", 2), out)
    with pytest.raises(UsageError, match="2 recordings were scored under this name"):
        raygpr.withdraw(out, surveys / "1/road.rd3")


@pytest.mark.parametrize("resolution", ["scored", "withdrawn"])
def test_a_failure_stays_listed_until_it_is_resolved(surveys, out, tmp_path, resolution):
    def is_listed():
        raygpr.write_report(out, tmp_path / "report")
        pages = (out / "report/index.html", tmp_path / "report/index.html")
        (is_named,) = {"unreadable-day" in page.read_text() for page in pages}
        return is_named

    directory = upload(tmp_path / "unreadable-day", 2)
    (directory / "road.rad").write_text("no header")
    assert list_codes(raygpr.score(directory, out)) == ["unreadable"]
    later = raygpr.score(surveys, out)
    assert (later.failures, len(later.earlier_failures), is_listed()) == ([], 1, True)
    if resolution == "scored":
        raygpr.score(upload(directory, 2), out)
    else:
        raygpr.withdraw(out, directory)
        assert raygpr.score(directory, out).failures == []
        assert not is_listed()
    assert raygpr.Inventory(out).get_open_failures() == []


def test_a_survey_whose_result_was_deleted_can_be_withdrawn(out):
    entry = raygpr.Inventory(out).entries()[1]
    shutil.rmtree(out / "results" / entry.survey_id)
    raygpr.withdraw(out, entry.survey_id)
    assert set(read_rows(out, "route")) == {("right",)}
