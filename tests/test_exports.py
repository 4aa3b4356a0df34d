import csv
import datetime
import json
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pyogrio
import pytest
import shapely
from inventories import Builder, thing
from openpyxl import load_workbook

import raygpr

HOSTILE = ("=1+1", "<script>\x07&")


@pytest.fixture(scope="module")
def inventory(tmp_path_factory):
    built = Builder(tmp_path_factory.mktemp("inventory"))
    built.add(
        [thing(10), thing(50, "crack", confidence=0.5), thing(250, "pipe")],
        route=HOSTILE[0],
        gaps=[(100, 200)],
        east=15,
    )
    return (
        built.add([thing(20)], 2026, (0, 100), route=HOSTILE[1], lane="-1").network().inventory.url
    )


@pytest.mark.parametrize(
    ("name", "flags", "code", "counts"),
    [
        ("a.gpkg", [], 4326, {"findings": 4, "sections": 4, "coverage": 4}),
        (
            "a.GPKG",
            ["--crs", "32633", "--section", "1km"],
            32633,
            {"findings": 4, "sections": 2, "coverage": 4},
        ),
        ("a.geojson", ["--distress-only"], 4326, {"findings": 3}),
        ("a.geojson", ["--table", "sections"], 4326, {"sections": 4}),
        (
            "a.kml",
            ["--table", "findings", "--table", "coverage"],
            4326,
            {"findings": 4, "coverage": 4},
        ),
    ],
)
def test_ogrinfo_reads_each_gis_export(inventory, cli, tmp_path, name, flags, code, counts):
    if not shutil.which("ogrinfo"):
        pytest.skip("GDAL's ogrinfo is not on PATH")
    assert cli("export", inventory, name, *flags).returncode == 0
    done = subprocess.run(
        ["ogrinfo", "-json", "-so", "-al", tmp_path / name], capture_output=True, text=True
    )
    layers = json.loads(done.stdout)["layers"]
    assert ({one["name"]: one["featureCount"] for one in layers}, done.stderr) == (counts, "")
    for one in layers:
        (geometry,) = one["geometryFields"]
        assert geometry["coordinateSystem"]["projjson"]["id"]["code"] == code
        assert geometry["extent"][0] == pytest.approx(15 if code == 4326 else 500_000)


def test_a_sections_line_follows_its_road(inventory, tmp_path):
    raygpr.export(inventory, tmp_path / "a.gpkg", crs=32633, where=raygpr.Filter(route=HOSTILE[0]))
    shapes = shapely.from_wkb(
        pyogrio.read_arrow(tmp_path / "a.gpkg", "sections")[1]["geom"].to_pylist()
    )
    assert shapely.bounds(shapes)[:, 1] == pytest.approx([0, 99.96, 199.92], abs=0.02)
    assert shapely.length(shapes) == pytest.approx(99.96, abs=0.02)


def test_hostile_names_stay_text_in_every_format(inventory, tmp_path):
    for suffix in ("csv", "xlsx", "kml"):
        raygpr.export(inventory, tmp_path / f"a.{suffix}", chainage_style="mi")
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert {(row["route"], row["lane"]) for row in rows} == {("'=1+1", ""), (HOSTILE[1], "-1")}
    book = load_workbook(tmp_path / "a.xlsx")
    header, *cells = book["findings"].rows
    last = {name.value: cell for name, cell in zip(header, cells[-1], strict=True)}
    assert book.sheetnames == ["findings", "sections", "coverage"]
    assert (last["route"].value, last["route"].data_type) == ("=1+1", "s")
    assert [
        last[name].value
        for name in ("date", "is_distress", "chainage_start_m", "chainage", "layer")
    ] == [datetime.datetime(2025, 5, 14), False, 250, "0.1553 mi", None]
    assert not any(
        "<script" in (one.text or "") for one in ElementTree.parse(tmp_path / "a.kml").iter()
    )


@pytest.mark.parametrize(
    ("where", "n_rows"),
    [
        ({"kind": ["Void", "pipe"]}, 3),
        ({"from_m": 10.5, "to_m": 30}, 2),
        ({"since": datetime.date(2026, 1, 1)}, 1),
        ({"min_confidence": 0.6, "review": "unreviewed"}, 3),
        ({"status": "new"}, 0),
    ],
)
def test_filters_choose_findings(inventory, tmp_path, where, n_rows):
    assert raygpr.export(inventory, tmp_path / "a.csv", where=raygpr.Filter(**where)) == {
        "findings": n_rows
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a.pdf"], "give .csv, .xlsx"),
        (["a.csv", "--kind", "viod"], "there is no kind 'viod'"),
        (["a.csv", "--table", "sections", "--section", "soon"], "as 100m, 1km or 0.1mi"),
    ],
)
def test_a_wrong_call_is_named_and_writes_nothing(inventory, cli, tmp_path, arguments, cause):
    done = cli("export", inventory, *arguments)
    assert (done.returncode, cause in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "gpkg", "geojson", "kml"])
def test_an_empty_inventory_and_one_of_format_1_are_exported(tmp_path, suffix):
    assert set(
        raygpr.export(Builder(tmp_path / "empty").network(), tmp_path / f"a.{suffix}").values()
    ) == {0}
    old = Path(__file__).parent / "data/inventory-format-1"
    assert raygpr.export(old, tmp_path / f"a.{suffix}")["findings"] == len(
        raygpr.Inventory(old).findings()
    )
