"""The format 2 inventory and the format 1 reviews of commit 909450c open without loss."""

import csv
import json

import pytest
from pyarrow import parquet

import raygpr

from .interface import SECTION_COLUMNS
from .support import (
    DATA_DIRECTORY,
    SURVEYS_URL,
    assert_same_rows,
    convert_to_rows,
    overlaps_in_chainage,
    read_files,
    read_json,
    run_command,
    select_rows,
)

EXPECTED = read_json("expected/inventory.json")
# Each decision's `review` and `reviewer` in `Network.defects()`.
REVIEW_OUTCOMES = {
    "confirmed": ("confirmed", "reviewer-1"),
    "relabelled": ("relabelled", "reviewer-1"),
    "rejected": ("rejected", "reviewer-1"),
    "missed": ("added", "reviewer-2"),
    "withdrawn": (None, None),
    "disputed": ("disputed", "reviewer-1, reviewer-2"),
    "overruled": ("confirmed", "reviewer-2"),
    "sampled-confirmed-1": ("confirmed", "reviewer-1"),
    "sampled-confirmed-2": ("confirmed", "reviewer-1"),
    "sampled-rejected": ("rejected", "reviewer-1"),
    "confirmed-on-channel-1": ("confirmed", "reviewer-1"),
    "missed-on-channel-2": ("added", "reviewer-2"),
    "confirmed-on-image-with-scale": ("confirmed", "reviewer-1"),
    "rejected-on-image-no-scale": ("rejected", "reviewer-1"),
}
# Two surveys cover each of these routes, so `Network` aligns and joins their findings.
TWO_YEAR_ROUTE, TWO_CHANNEL_ROUTE = "G45", "D3"
CHAINAGE_COLUMNS = ("chainage_start_m", "chainage_end_m")
SURVEY_IDS = {row["survey_id"] for row in EXPECTED["coverage"]}


def get_row(rows, **values):
    (row,) = select_rows(rows, **values)
    return row


def get_reviewed_defect(decision_name):
    return get_row(EXPECTED["defects"], finding_id=EXPECTED["reviews"][decision_name])


def read_old_rows(table):
    return [row for row in convert_to_rows(table) if row["survey_id"] in SURVEY_IDS]


def assert_stored_findings(directory):
    """Check the findings that neither a review nor a second survey affects."""
    expected_rows = [
        row
        for row in EXPECTED["findings"]
        if row["route"] not in (TWO_YEAR_ROUTE, TWO_CHANNEL_ROUTE)
        and row["finding_id"] not in EXPECTED["reviews"].values()
    ]
    finding_ids = {row["finding_id"] for row in expected_rows}
    rows = convert_to_rows(raygpr.Inventory(directory).findings())
    assert_same_rows([row for row in rows if row["finding_id"] in finding_ids], expected_rows)


def assert_stored_coverage(directory):
    assert_same_rows(read_old_rows(raygpr.Inventory(directory).coverage()), EXPECTED["coverage"])


def assert_stored_trace_map(directory):
    assert_same_rows(read_old_rows(raygpr.Inventory(directory).traces()), EXPECTED["traces"])


def assert_stored_defects(directory):
    """Check that each defect carries the stored values of its finding."""
    rows = read_old_rows(raygpr.Network(directory).defects())
    assert {row["finding_id"] for row in rows if row["route"] != TWO_CHANNEL_ROUTE} == {
        row["finding_id"] for row in EXPECTED["defects"] if row["route"] != TWO_CHANNEL_ROUTE
    }
    for defect in EXPECTED["defects"]:
        if defect["route"] == TWO_CHANNEL_ROUTE:
            # Either channel's finding may represent the defect.
            candidates = select_rows(rows, route=defect["route"], kind=defect["kind"])
            assert any(overlaps_in_chainage(row, defect) for row in candidates)
        elif defect["review"] != "added":
            expected = {name: defect[name] for name in EXPECTED["column_types"]["findings"]}
            if defect["route"] == TWO_YEAR_ROUTE:
                expected |= {
                    name: pytest.approx(defect[name], abs=0.1) for name in CHAINAGE_COLUMNS
                }
            row = get_row(rows, finding_id=defect["finding_id"])
            assert {name: row[name] for name in expected} == expected


def assert_stored_decisions(directory):
    rows = convert_to_rows(raygpr.Network(directory).defects())
    assert REVIEW_OUTCOMES.keys() == EXPECTED["reviews"].keys()
    for name, outcome in REVIEW_OUTCOMES.items():
        expected = get_reviewed_defect(name)
        if expected["route"] == TWO_CHANNEL_ROUTE:
            row = get_row(rows, route=TWO_CHANNEL_ROUTE, review=expected["review"])
            assert overlaps_in_chainage(row, expected), name
        else:
            row = get_row(rows, finding_id=expected["finding_id"])
        assert (row["review"], row["reviewer"]) == outcome, name
        for column in ("kind", "model_kind", "is_distress"):
            assert row[column] == expected[column], (name, column)
    assert len(rows) - len(select_rows(rows, review=None)) == len(REVIEW_OUTCOMES) - 1


def assert_immutable_files_are_unchanged(directory):
    for name in ("results", "reviews", "runs"):
        stored_files = read_files(DATA_DIRECTORY / "inventory-format-2" / name)
        files = read_files(directory / name)
        assert stored_files
        assert [path for path in stored_files if files.get(path) != stored_files[path]] == []


INVENTORY_ASSERTIONS = (
    assert_stored_findings,
    assert_stored_coverage,
    assert_stored_trace_map,
    assert_stored_defects,
    assert_stored_decisions,
)


@pytest.mark.parametrize("assert_contents", INVENTORY_ASSERTIONS)
def test_inventory_opens_with_its_stored_values(inventory_directory, assert_contents):
    assert_contents(inventory_directory)


def test_tables_keep_their_columns_and_types(inventory_directory):
    inventory, network = raygpr.Inventory(inventory_directory), raygpr.Network(inventory_directory)
    for name, table in (
        ("findings", inventory.findings()),
        ("coverage", inventory.coverage()),
        ("traces", inventory.traces()),
        ("defects", network.defects()),
        ("coverage", network.coverage()),
    ):
        column_types = {field.name: str(field.type) for field in table.schema}
        assert column_types.items() >= EXPECTED["column_types"][name].items()


def test_two_years_keep_their_defect_history(inventory_directory):
    columns = ("defect_id", "finding_id", "status", "n_sightings", "first_seen")
    expected_rows = [
        {column: row[column] for column in columns}
        for row in select_rows(EXPECTED["defects"], route=TWO_YEAR_ROUTE)
    ]
    assert {row["status"] for row in expected_rows} == {"new", "grown", "stable", "no longer seen"}
    rows = convert_to_rows(raygpr.Network(inventory_directory).defects())
    assert_same_rows(select_rows(rows, route=TWO_YEAR_ROUTE), expected_rows)


def test_missed_defect_keeps_its_position(inventory_directory):
    expected = get_reviewed_defect("missed")
    rows = convert_to_rows(raygpr.Network(inventory_directory).defects())
    row = get_row(rows, finding_id=expected["finding_id"])
    for column in (*CHAINAGE_COLUMNS, "offset_min_m", "offset_max_m", "depth_top_m"):
        assert row[column] == pytest.approx(expected[column], abs=1e-3)
    for column in ("latitude", "longitude"):
        assert row[column] == pytest.approx(expected[column], abs=1e-6)
    assert row["confidence"] is None


def test_sampled_decisions_keep_their_precision(inventory_directory):
    precisions = raygpr.Network(inventory_directory).precision()
    ((model_id, expected_precision),) = EXPECTED["precision"].items()
    assert list(precisions) == [model_id]
    # The attribute names are not documented.
    names = [name for name in dir(precisions[model_id]) if not name.startswith("_")]
    assert expected_precision in [getattr(precisions[model_id], name) for name in names]


def test_sections_count_the_stored_distress(inventory_directory):
    network = raygpr.Network(inventory_directory)
    sections = network.sections("1km", raygpr.Weights(kind={"void": 8}))
    assert set(sections.column_names) >= SECTION_COLUMNS
    row = get_row(convert_to_rows(sections), route="A1")
    assert (row["assessed_m"], row["n_defects"], row["n_void"]) == (14, 4, 2)
    assert all(isinstance(note, str) for note in network.notes)


def test_export_holds_the_stored_values(inventory_directory, tmp_path):
    path = tmp_path / "array.geojson"
    raygpr.export(inventory_directory, path, where=raygpr.Filter(route=["A1"]))
    features = json.loads(path.read_text())["features"]
    rows = [feature["properties"] for feature in features]
    columns = ("finding_id", "kind", "review", "confidence", *CHAINAGE_COLUMNS, "depth_top_m")
    defects = select_rows(EXPECTED["defects"], route="A1")
    assert_same_rows(rows, [{column: row[column] for column in columns} for row in defects])


def test_export_command_filters_by_review(inventory_directory, tmp_path):
    path = tmp_path / "crew.csv"
    filters = ["--route", "G45", "--kind", "repair", "--review", "confirmed"]
    run_command("export", inventory_directory, path, *filters)
    (row,) = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    assert row["finding_id"] == EXPECTED["reviews"]["overruled"]
    assert row["chainage"].startswith("K12+022")


def test_report_shows_every_route_and_the_stored_pictures(inventory_directory, tmp_path):
    raygpr.write_report(raygpr.Network(inventory_directory), tmp_path / "report", section=100)
    files = read_files(tmp_path / "report")
    assert files.keys() >= {"index.html", "defects.html"}
    content = b"".join(files.values())
    for route in {row["route"] for row in EXPECTED["coverage"]} - {None}:
        assert route.encode() in content
    assert b"data:image/" in content or any(name.endswith((".png", ".webp")) for name in files)


def test_scoring_a_new_survey_keeps_every_survey_and_decision(inventory_directory, tmp_path):
    run_command("simulate", tmp_path / "road", "--length-m", 5, "--seed", 0)
    summary = raygpr.score([tmp_path / "road"], inventory_directory)

    assert not summary.failures
    coverage = raygpr.Inventory(inventory_directory).coverage()
    survey_ids = set(coverage["survey_id"].to_pylist())
    assert survey_ids > SURVEY_IDS
    for assert_contents in INVENTORY_ASSERTIONS:
        assert_contents(inventory_directory)
    assert_immutable_files_are_unchanged(inventory_directory)
    # These directories are documented for any Parquet reader.
    published_coverage = parquet.read_table(inventory_directory / "coverage")
    assert_same_rows(read_old_rows(published_coverage), EXPECTED["coverage"])
    published_findings = convert_to_rows(parquet.read_table(inventory_directory / "findings"))
    assert_same_rows(
        select_rows(published_findings, route="L2"), select_rows(EXPECTED["findings"], route="L2")
    )


def test_rescoring_the_stored_recordings_keeps_their_decisions(inventory_directory):
    sources = f"{SURVEYS_URL}/array", f"{SURVEYS_URL}/two-channel"
    # A changed survey.toml key forces rescoring, and marks the new results.
    run_command("score", *sources, "--out", inventory_directory, "--lane", 9)

    network = raygpr.Network(inventory_directory)
    coverage, defects = convert_to_rows(network.coverage()), convert_to_rows(network.defects())
    rescored_routes = "A1", TWO_CHANNEL_ROUTE
    assert {row["lane"] for row in coverage if row["route"] in rescored_routes} == {"9"}
    assert {row["survey_id"] for row in select_rows(coverage, route="A1")} == {
        get_reviewed_defect("confirmed")["survey_id"]
    }
    assert_same_rows(
        [row for row in coverage if row["route"] not in rescored_routes],
        [row for row in EXPECTED["coverage"] if row["route"] not in rescored_routes],
    )
    for name in REVIEW_OUTCOMES:
        expected = get_reviewed_defect(name)
        if expected["route"] not in rescored_routes:
            assert (
                get_row(defects, finding_id=expected["finding_id"])["review"] == expected["review"]
            )
            continue
        values = {column: expected[column] for column in ("route", "kind", "reviewer")}
        # Which of the three it is depends on what the default model finds there.
        assert any(
            row["review"] in ("confirmed", "relabelled", "added")
            and overlaps_in_chainage(row, expected)
            for row in select_rows(defects, **values)
        ), name
    assert_immutable_files_are_unchanged(inventory_directory)
