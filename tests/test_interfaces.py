"""Python, exports, HTTP and the published Parquet files give the same rows."""

import asyncio
import csv
import json
import warnings
from urllib.parse import urlencode

import duckdb
import numpy as np
import pytest
from inventories import Builder, thing
from pyarrow import parquet

import raygpr
from raygpr.api.exporting import DatumWarning
from raygpr.core.errors import UsageError
from raygpr.inventory import InventoryStore
from raygpr.inventory.records import Run
from raygpr.report import publish
from raygpr.review.browsing import mark_missed
from raygpr.review.desk import Desk
from raygpr.service.app import Routes, create_app
from raygpr.service.config import Config
from raygpr.service.models import Choice

METRES_PER_DEGREE = 110_574
# Chainage 100 m to 130 m of G45. It holds the start of the debonding, but not its centre.
BBOX = (14.9, 100 / METRES_PER_DEGREE, 15.1, 130 / METRES_PER_DEGREE)


def build_inventory(directory):
    """G45 has two passes in 2026, which no longer see the void at 200 m. S9 has no positions."""
    defects = [thing(50, "crack", confidence=0.5), thing(10), thing(120, "debonding", length_m=40)]
    builder = Builder(directory).add([*defects, thing(200)], 2025, east=15)
    builder.add([*defects, thing(250, "pipe")], 2026, east=15).add(defects[1:2], 2026, east=15)
    builder.add([thing(20), thing(70)], 2026, (0, 100), route="S9").network()
    publish(builder.inventory)
    return builder


def reject_finding(directory, survey_id, finding_id):
    desk = Desk(raygpr.Network(directory), raygpr.Filter())
    case = desk.case(survey_id, finding_id)
    desk.decide(case, "rejected", None, seen=[], sampled=False, reviewer="r")


def create_client(directory):
    """Return a function that sends a GET request to the application, without a socket."""
    config = Config(inventory=str(directory))
    routes = Routes(config, Choice(str(directory), ()), None, lambda: None)
    app = create_app(routes, token_digest=None, max_requests=4)

    def get_json(path, expected_status=200, **query):
        scope = {
            "type": "http",
            "method": "GET",
            "path": f"/v1/{path}",
            "query_string": urlencode(query, doseq=True).encode(),
            "client": ("127.0.0.1", 1),
            "headers": [(b"host", b"localhost")],
        }
        requests, responses = asyncio.Queue(), asyncio.Queue()
        requests.put_nowait({"type": "http.request"})
        asyncio.run(app(scope, requests.get, responses.put))
        status, body = responses.get_nowait()["status"], responses.get_nowait()["body"]
        assert status == expected_status, body
        return json.loads(body)

    return get_json


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("inventory")
    build_inventory(directory)
    reject_finding(directory, "s3", "s3-1")
    return directory


@pytest.fixture(scope="module")
def get_json(directory):
    return create_client(directory)


def read_export(directory, path, table_name, where=None):
    raygpr.export(directory, path, tables=[table_name], where=where)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def get_finding_ids(rows):
    return sorted(row["finding_id"] for row in rows)


def test_every_interface_has_one_row_for_each_defect(directory, get_json, tmp_path):
    findings = raygpr.Inventory(directory).findings()
    expected = [
        ("s0-3", "no longer seen", None, False),
        # The model's order, which is not that of chainage.
        ("s1-0", "stable", None, True),
        ("s1-1", "stable", None, True),
        ("s1-2", "stable", None, True),
        ("s1-3", "new", None, False),
        ("s3-0", "not resurveyed", None, True),
        ("s3-1", "not resurveyed", "rejected", False),
    ]
    columns = ("finding_id", "status", "review", "is_distress")
    assert [tuple(row.values()) for row in findings.select(columns).to_pylist()] == expected
    assert parquet.read_table(directory / "findings") == findings
    http_rows = sorted(get_json("findings")["findings"], key=lambda row: row["finding_id"])
    assert http_rows == json.loads(json.dumps(findings.to_pylist(), default=str))
    assert {row["model_validation"] for row in http_rows} == {None}
    exported_rows = read_export(directory, tmp_path / "a.csv", "findings")
    assert expected == sorted(
        (row["finding_id"], row["status"], row["review"] or None, row["is_distress"] == "true")
        for row in exported_rows
    )
    query = f"SELECT count(*) FROM '{directory}/findings/*.parquet' WHERE is_distress"
    section_counts = raygpr.Inventory(directory).sections()["n_defects"].to_pylist()
    assert duckdb.sql(query).fetchall()[0][0] == sum(section_counts) == 4


def test_every_interface_has_the_raw_findings(directory, get_json, tmp_path):
    raw_findings = raygpr.Inventory(directory).raw_findings()
    assert (len(raw_findings), sum(raw_findings["is_distress"].to_pylist())) == (11, 10)
    assert parquet.read_table(directory / "raw_findings") == raw_findings
    http_rows = sorted(
        get_json("findings", raw=True)["findings"], key=lambda row: row["finding_id"]
    )
    assert http_rows == json.loads(json.dumps(raw_findings.to_pylist(), default=str))
    exported_rows = read_export(directory, tmp_path / "a.csv", "raw_findings")
    assert get_finding_ids(exported_rows) == get_finding_ids(http_rows)
    assert raygpr.export(directory, tmp_path / "a.kml", tables=["raw_findings"]) == {
        "raw_findings": 11
    }
    assert len(raygpr.Inventory(directory).raw_findings(raygpr.Filter(kind=["Crack"]))) == 2


def convert_to_query(filters):
    return filters | ({"bbox": ",".join(map(str, filters["bbox"]))} if "bbox" in filters else {})


@pytest.mark.parametrize(
    ("filters", "expected_ids"),
    [
        ({"route": "g45"}, ["s0-3", "s1-0", "s1-1", "s1-2", "s1-3"]),
        ({"kind": "Crack"}, ["s1-0"]),
        ({"from_m": 120, "to_m": 0}, ["s1-0", "s1-1", "s3-0", "s3-1"]),
        ({"min_confidence": 0.6, "distress_only": True}, ["s1-1", "s1-2", "s3-0"]),
        ({"status": "no longer seen"}, ["s0-3"]),
        ({"review": "rejected", "route": ["G45", "S9"]}, ["s3-1"]),
        ({"bbox": BBOX}, ["s1-2"]),
    ],
)
def test_a_filter_selects_the_same_findings(directory, get_json, tmp_path, filters, expected_ids):
    where = raygpr.Filter(**filters)
    for rows in (
        raygpr.Inventory(directory).findings(where=where).to_pylist(),
        read_export(directory, tmp_path / "a.csv", "findings", where),
        get_json("findings", **convert_to_query(filters))["findings"],
    ):
        assert get_finding_ids(rows) == expected_ids


@pytest.mark.parametrize(
    ("table_name", "filters", "expected_starts_m"),
    [
        ("coverage", {"route": "s9", "from_m": 120, "to_m": 0}, [0]),
        ("coverage", {"bbox": BBOX}, [0, 0, 0]),
        ("coverage", {"bbox": (16, 0, 17, 1)}, []),
        ("sections", {"route": "g45", "from_m": 120, "to_m": 0}, [0, 100]),
        ("sections", {"bbox": (14.9, 110 / METRES_PER_DEGREE, 15.1, BBOX[3])}, [100]),
    ],
)
def test_a_filter_selects_the_same_road(
    directory, get_json, tmp_path, table_name, filters, expected_starts_m
):
    where = raygpr.Filter(**filters)
    for rows in (
        getattr(raygpr.Inventory(directory), table_name)(where=where).to_pylist(),
        read_export(directory, tmp_path / "a.csv", table_name, where),
        get_json(table_name, **convert_to_query(filters))[table_name],
    ):
        assert [float(row["chainage_start_m"]) for row in rows] == expected_starts_m


@pytest.mark.parametrize(
    ("path", "query", "cause"),
    [
        ("findings", {"kind": "cracks"}, "there is no kind 'cracks'"),
        ("findings", {"raw": True, "review": "rejected"}, "raw findings have no status or review"),
        ("findings", {"min_confidence": 60}, "outside the range [0, 1]"),
        ("findings", {"date_from": "2026-01-01", "date_to": "2025-01-01"}, "is after"),
        ("coverage", {"route": "G46"}, "there is no route 'G46'"),
        ("coverage", {"kind": "crack"}, "kind"),
        ("coverage", {"bbox": "1,2,3"}, "not four numbers"),
        ("sections", {"bbox": "3,0,1,1"}, "west < east"),
        ("sections", {"section": "1m"}, "10 m to 100 km"),
    ],
)
def test_an_invalid_filter_gets_422(get_json, path, query, cause):
    assert cause in get_json(path, 422, **query)["error"]


def test_python_refuses_an_unknown_name(directory):
    with pytest.raises(UsageError, match="there is no route 'G46'"):
        raygpr.Inventory(directory).coverage(where=raygpr.Filter(route=["G46"]))


def test_http_shows_new_runs_and_decisions_and_reads_no_result_twice(tmp_path, monkeypatch):
    builder, get_json = build_inventory(tmp_path), create_client(tmp_path)
    assert get_json("findings", distress_only=True)["total"] == 5
    reject_finding(tmp_path, "s3", "s3-0")
    network = builder.add([thing(5), thing(30)], route="A1").network()
    mark_missed(network.passes[4], network.decisions, np.array([2, 0, 3, 0.3]), 0.2, "void", "r")
    assert parquet.read_table(tmp_path / "findings") == builder.inventory.findings()

    read_ids, read_table = set(), InventoryStore.table

    def record_read(store, entry, name):
        read_ids.add(entry.survey_id)
        return read_table(store, entry, name)

    monkeypatch.setattr(InventoryStore, "table", record_read)
    assert get_json("findings", distress_only=True)["total"] == 7
    assert get_json("sections", route="A1", section="1km")["sections"][0]["n_defects"] == 3
    assert read_ids == {"s4"}
    builder.inventory.add_run(Run(retired=["s1"]))
    expected_ids = get_finding_ids(builder.inventory.findings().to_pylist())
    assert get_finding_ids(get_json("findings")["findings"]) == expected_ids


def test_http_gives_empty_tables_for_an_empty_inventory(tmp_path):
    Builder(tmp_path)
    get_json = create_client(tmp_path)
    for path in ("findings", "coverage", "sections"):
        assert get_json(path, bbox="0,0,1,1") == {"total": 0, "next_offset": None, path: []}


def test_export_takes_a_bbox_and_warns_of_an_inaccurate_datum_shift(directory, cli, tmp_path):
    bbox_text = ",".join(map(str, BBOX))
    # Pointe Noire / UTM zone 32S has no transformation to WGS84 within 1 m.
    result = cli("export", directory, "a.csv", "--bbox", bbox_text, "--crs", "EPSG:28232")
    assert "1 rows of findings" in result.stdout
    assert result.stderr.startswith("warning: EPSG:28232: its transformation to WGS84")
    with pytest.warns(DatumWarning):
        raygpr.export(directory, tmp_path / "a.gpkg", tables=["coverage"], crs=28232)
    with warnings.catch_warnings(action="error", category=DatumWarning):
        raygpr.export(directory, tmp_path / "b.gpkg", crs=32633)
