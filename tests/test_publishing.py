"""The files that `publish` derives from an inventory's runs and decisions."""

import shutil
from pathlib import Path

import pytest
from inventories import Builder, thing
from pyarrow import parquet

import raygpr
from raygpr.core.errors import Failure, InventoryError
from raygpr.core.schemas import DEFECTS
from raygpr.inventory import InventoryStore
from raygpr.inventory.decisions import Decision, Decisions
from raygpr.inventory.records import Run
from raygpr.report import publish
from raygpr.review.desk import Desk

TESTS_DIRECTORY = Path(__file__).parent
DEFECT_ROWS = [thing(10), thing(50, "crack")]


@pytest.fixture
def builder(tmp_path):
    """A published inventory: s0 on G45 and s1 on S9."""
    builder = Builder(tmp_path).add(DEFECT_ROWS, 2025).add([thing(20)], route="S9")
    publish(builder.network().inventory)
    return builder


def intercept_writes(monkeypatch, callback):
    """Call `callback(path)` before each write."""
    write = InventoryStore.write

    def write_after_callback(store, path, content):
        callback(path)
        return write(store, path, content)

    monkeypatch.setattr(InventoryStore, "write", write_after_callback)


def read_rows(directory, route):
    paths = sorted(directory.glob("*.parquet"))
    rows = [row for path in paths for row in parquet.ParquetFile(path).read().to_pylist()]
    return [row for row in rows if row["route"] == route]


def assert_published(directory):
    inventory = raygpr.Inventory(directory)
    for name in ("findings", "raw_findings", "coverage"):
        order = [("survey_id", "ascending")]
        expected = getattr(inventory, name)().sort_by(order)
        assert parquet.read_table(directory / name).sort_by(order) == expected


def add_rejection(inventory, survey_id):
    """Store a decision without publishing it, as a review server that crashes would."""
    identity = {"survey_id": survey_id, "source": survey_id, "finding_id": f"{survey_id}-0"}
    decision = Decision(reviewer="r", verdict="rejected", kind="void", box=(0, 0, 1, 1), **identity)
    Decisions(inventory).add(decision)


def retire_survey(inventory, survey_id):
    inventory.add_run(Run(retired=[survey_id]))


@pytest.mark.parametrize("change", ["second year", "retirement"])
def test_no_intermediate_state_doubles_a_defect_or_reads_as_sound(
    builder, tmp_path, monkeypatch, change
):
    builder.add(DEFECT_ROWS, 2026).network()
    if change == "retirement":
        publish(builder.inventory)
        retire_survey(builder.inventory, "s2")
    states = []

    def record_state(path):
        kinds = sorted(row["kind"] for row in read_rows(tmp_path / "findings", "G45"))
        states.append((kinds, bool(read_rows(tmp_path / "coverage", "G45"))))

    monkeypatch.setattr("raygpr.report.table_files.each", map)
    intercept_writes(monkeypatch, record_state)
    publish(builder.inventory)
    assert len(states) > 5
    for kinds, has_coverage in states:
        assert kinds == ["crack", "void"] or (not kinds and not has_coverage)
    assert_published(tmp_path)


@pytest.mark.parametrize("write_count", range(6))
def test_the_next_publish_completes_an_interrupted_one(builder, tmp_path, monkeypatch, write_count):
    builder.add(DEFECT_ROWS, 2026).network()
    remaining_writes = iter(range(write_count))

    def fail_after_count(path):
        if next(remaining_writes, None) is None:
            raise InventoryError("the disk is full")

    with monkeypatch.context() as patch:
        intercept_writes(patch, fail_after_count)
        with pytest.raises(InventoryError):
            publish(builder.inventory)
    publish(builder.inventory)
    assert_published(tmp_path)


@pytest.mark.parametrize("change", ["run", "decision"])
def test_a_stale_writer_corrects_what_it_overwrote(builder, tmp_path, monkeypatch, change):
    builder.add(DEFECT_ROWS, 2026).network()
    pending_paths = {"findings/s2.parquet"}

    def publish_concurrently(path):
        if path in pending_paths:
            pending_paths.clear()
            if change == "run":
                builder.add(DEFECT_ROWS, 2027).network()
            else:
                add_rejection(builder.inventory, "s2")
            publish(InventoryStore(tmp_path))

    intercept_writes(monkeypatch, publish_concurrently)
    publish(InventoryStore(tmp_path))
    assert not pending_paths
    assert_published(tmp_path)


def test_only_affected_roads_are_read_and_written(builder, tmp_path, monkeypatch):
    written_paths, read_ids, read_table = [], set(), InventoryStore.table

    def record_read(store, entry, name):
        read_ids.add(entry.survey_id)
        return read_table(store, entry, name)

    monkeypatch.setattr(InventoryStore, "table", record_read)
    intercept_writes(monkeypatch, written_paths.append)
    publish(InventoryStore(tmp_path))
    assert (written_paths, read_ids) == (["report/index.html"], set())

    add_rejection(builder.inventory, "s1")
    written_paths.clear()
    publish(InventoryStore(tmp_path))
    assert written_paths == ["findings/s1.parquet", "published/manifest.json", "report/index.html"]
    assert read_ids == {"s1"}
    assert [row["review"] for row in read_rows(tmp_path / "findings", "S9")] == ["rejected"]


@pytest.mark.parametrize("damage", ["truncate", "delete", "overwrite"])
def test_damaged_files_are_rebuilt(builder, tmp_path, damage):
    tables = (f"{name}/s0.parquet" for name in ("findings", "raw_findings", "coverage"))
    for name in (*tables, "report/s1.html", "report/index.html", "published/manifest.json"):
        content = (path := tmp_path / name).read_bytes()
        if damage == "delete":
            path.unlink()
        else:
            path.write_bytes(content[:100] if damage == "truncate" else bytes(len(content)))
        publish(builder.inventory)
        assert path.read_bytes() == content or name == "published/manifest.json"
    assert_published(tmp_path)


def test_an_unreadable_result_keeps_its_rows_and_blocks_no_other_road(builder, tmp_path):
    expected_rows = read_rows(tmp_path / "findings", "G45")
    builder.add(DEFECT_ROWS, 2026).add([thing(5)], route="A1").network()
    content = (path := tmp_path / "results/s0/k/findings.parquet").read_bytes()
    path.write_bytes(content[:50])
    index = Path(publish(InventoryStore(tmp_path))).read_text()
    assert "results/s0/k/findings.parquet" in index
    assert read_rows(tmp_path / "findings", "G45") == expected_rows
    assert [row["survey_id"] for row in read_rows(tmp_path / "coverage", "G45")] == ["s0"]
    assert len(read_rows(tmp_path / "findings", "A1")) == 1

    path.write_bytes(content)
    assert "cannot be read" not in Path(publish(InventoryStore(tmp_path))).read_text()
    assert_published(tmp_path)


def test_a_reviewer_is_told_when_a_saved_decision_is_not_published(builder, tmp_path):
    desk = Desk(raygpr.Network(tmp_path), raygpr.Filter())
    case = desk.case("s0", "s0-0")
    (tmp_path / "results/s0/k/findings.parquet").unlink()
    with pytest.raises(InventoryError, match="The decision is saved, but findings/ lacks it"):
        desk.decide(case, "rejected", None, seen=[], sampled=False, reviewer="r")
    assert len(list(tmp_path.glob("reviews/*.json"))) == 1


def test_a_survey_that_is_no_longer_current_has_no_rows(builder, tmp_path):
    retire_survey(builder.inventory, "s0")
    publish(builder.inventory)
    assert_published(tmp_path)
    assert read_rows(tmp_path / "findings", "G45") == []
    assert "no longer current" in (tmp_path / "report/s0.html").read_text()


@pytest.mark.parametrize(
    "fixture_path", ["data/inventory-format-1", "compatibility/data/inventory-format-2"]
)
def test_an_earlier_format_is_republished_whole(tmp_path, fixture_path):
    directory = shutil.copytree(TESTS_DIRECTORY / fixture_path, tmp_path / "inventory")
    publish(InventoryStore(directory))
    assert_published(directory)
    for path in directory.glob("findings/*.parquet"):
        assert parquet.read_schema(path).equals(DEFECTS)
        # Each road, published alone, has the rows that it has in the whole network.
        path.unlink()
        publish(InventoryStore(directory))
    assert_published(directory)


def test_the_index_shows_open_failures_and_the_assessed_area(builder, monkeypatch):
    failure = Failure("<b>.dzt", "unreadable", "<b>.dzt: the file is empty")
    monkeypatch.setattr(InventoryStore, "get_open_failures", lambda store: [failure])
    index = Path(publish(builder.inventory)).read_text()
    for text in ("&lt;b&gt;.dzt: the file is empty", "600 m²", "300 m, 1.00 m wide"):
        assert text in index


@pytest.mark.parametrize("is_network_report_first", [False, True])
def test_the_network_report_and_the_run_share_no_page(builder, tmp_path, is_network_report_first):
    directory = tmp_path / "other"
    if is_network_report_first:
        raygpr.write_report(tmp_path, directory / "report")
    inventory = Builder(directory).add(DEFECT_ROWS).network().inventory
    publish(inventory)
    if not is_network_report_first:
        url = raygpr.write_report(directory, directory / "report")
        assert Path(url) == directory / "report/network/index.html"
    assert "survey by survey" in (directory / "report/index.html").read_text()
    publish(inventory)
    assert "All defects" in (directory / "report/network/index.html").read_text()
    assert {path.name for path in directory.glob("report/*.html")} == {"index.html", "s0.html"}
    assert len(list(directory.glob("report/network/road-*.html"))) == 1 + is_network_report_first
