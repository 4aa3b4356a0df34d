"""Write the Parquet files of findings/, raw_findings/ and coverage/, one for each survey."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa

from raygpr.core.errors import InventoryError
from raygpr.core.places import same_name
from raygpr.core.schemas import COVERAGE, DEFECTS, FINDINGS
from raygpr.core.storage import each
from raygpr.inventory import Entry, InventoryStore
from raygpr.inventory.store import parquet_bytes, parse_parquet, with_schema
from raygpr.network import Network
from raygpr.network.tables import NetworkTables
from raygpr.report.dependencies import Dependencies, get_route_key

DIRECTORY_SCHEMAS = {"findings": DEFECTS, "raw_findings": FINDINGS, "coverage": COVERAGE}
# A row that changes in one of these may have become a defect that another survey's file lists.
_ROW_KEY = ("route", "direction", "lane", "finding_id", "chainage_start_m", "offset_min_m")
_Tables = dict[str, dict[str, pa.Table]]


def get_table_path(directory: str, survey_id: str) -> str:
    return f"{directory}/{survey_id}.parquet"


@dataclass
class TableUpdate:
    """The expected files of some whole roads, and what must be written to reach them."""

    # The final content of each file, by path.
    contents: dict[str, bytes] = field(default_factory=dict)
    # Files by path. Each step starts when all files of the previous step are written.
    steps: list[dict[str, bytes]] = field(default_factory=list)
    # By `survey_id`: the error of an unreadable result that the survey's road depends on.
    errors: dict[str, str] = field(default_factory=dict)

    @property
    def written_paths(self) -> set[str]:
        return set().union(*self.steps)

    def write_files(self, inventory: InventoryStore) -> None:
        for step in self.steps:
            list(each(lambda item: inventory.write(*item), step.items()))


def plan_table_update(
    inventory: InventoryStore,
    dependencies: Dependencies,
    survey_ids: set[str],
    read_file: Callable[[str], bytes | None],
) -> TableUpdate:
    """Plan the files of the roads of `survey_ids`. A survey that is not current gets empty ones.

    After every write, no defect is listed twice, and no coverage lacks its findings. A defect
    that moves to another survey's file is in neither for a moment, so its road has no coverage
    for that moment.
    """
    survey_ids = dependencies.get_road_survey_ids(survey_ids)
    tables, errors = _compute_readable_tables(inventory, dependencies, survey_ids)
    paths = [get_table_path(name, key) for name in DIRECTORY_SCHEMAS for key in survey_ids]
    published = dict(zip(paths, each(read_file, paths), strict=True))
    contents = {
        get_table_path(directory, survey_id): parquet_bytes(table)
        for survey_id, survey_tables in tables.items()
        for directory, table in survey_tables.items()
    }
    changed_findings = {
        survey_id: (parse_parquet(published[path]), survey_tables["findings"])
        for survey_id, survey_tables in tables.items()
        if published[path := get_table_path("findings", survey_id)] != contents[path]
    }
    retained_rows, shrinking_ids, uncovered_ids = _find_moved_rows(dependencies, changed_findings)
    for survey_id in shrinking_ids:
        if published[path := get_table_path("coverage", survey_id)] != contents[path]:
            uncovered_ids.add(survey_id)

    empty_coverage = parquet_bytes(COVERAGE.empty_table())
    coverage_paths = (get_table_path("coverage", survey_id) for survey_id in uncovered_ids)
    steps = [
        {path: empty_coverage for path in coverage_paths if published[path] is not None},
        {
            get_table_path("findings", survey_id): parquet_bytes(table)
            for survey_id, table in retained_rows.items()
        },
        {path: content for path, content in contents.items() if not path.startswith("coverage/")},
        {path: content for path, content in contents.items() if path.startswith("coverage/")},
        _add_missing_columns(errors, published),
    ]
    for index, step in enumerate(steps):
        steps[index] = {path: value for path, value in step.items() if published[path] != value}
        published |= step
    return TableUpdate(contents, steps, errors)


def _compute_readable_tables(
    inventory: InventoryStore, dependencies: Dependencies, survey_ids: set[str]
) -> tuple[_Tables, dict[str, str]]:
    current_ids = survey_ids & dependencies.current.keys()
    empty_tables = {name: schema.empty_table() for name, schema in DIRECTORY_SCHEMAS.items()}
    tables = dict.fromkeys(survey_ids - current_ids, empty_tables)
    with suppress(InventoryError):
        return tables | _compute_tables(inventory, dependencies, current_ids), {}

    def get_read_error(entry: Entry) -> str | None:
        try:
            for name in ("findings", "coverage", "faint", "track"):
                inventory.table(entry, name)
        except InventoryError as error:
            return str(error)
        return None

    entries = dependencies.get_required_entries(current_ids)
    survey_errors = dict(
        zip((entry.survey_id for entry in entries), each(get_read_error, entries), strict=True)
    )
    errors: dict[str, str] = {}
    for key in {dependencies.road_keys[survey_id] for survey_id in current_ids}:
        road_ids = [entry.survey_id for entry in dependencies.roads[key]]
        for entry in dependencies.get_required_entries(road_ids):
            if message := survey_errors[entry.survey_id]:
                errors |= dict.fromkeys(road_ids, message)
    return tables | _compute_tables(inventory, dependencies, current_ids - errors.keys()), errors


def _compute_tables(
    inventory: InventoryStore, dependencies: Dependencies, survey_ids: set[str]
) -> _Tables:
    if not survey_ids:
        return {}
    network = Network(inventory, dependencies.get_required_entries(survey_ids))
    findings = NetworkTables(network).findings_by_survey
    starts = np.searchsorted(findings.group_indices, np.arange(len(network.passes) + 1))
    return {
        survey_pass.entry.survey_id: {
            "findings": findings.table[starts[index] : starts[index + 1]].combine_chunks(),
            "raw_findings": survey_pass.findings,
            "coverage": survey_pass.coverage,
        }
        for index, survey_pass in enumerate(network.passes)
        if survey_pass.entry.survey_id in survey_ids
    }


def _find_moved_rows(
    dependencies: Dependencies, changed_findings: dict[str, tuple[pa.Table | None, pa.Table]]
) -> tuple[dict[str, pa.Table], set[str], set[str]]:
    """Compare each survey's published findings with its expected ones.

    Returns the rows that remain in each file that may lose a defect to another file, the surveys
    that lose any row, and the surveys whose coverage lacks findings while defects move.
    """
    losing_ids, gaining_ids = defaultdict(set), defaultdict(set)
    is_retained = {}
    for survey_id, (old_table, new_table) in changed_findings.items():
        old_keys, new_keys = set(_get_row_keys(old_table)), _get_row_keys(new_table)
        is_retained[survey_id] = np.array([key in old_keys for key in new_keys], bool)
        entry = dependencies.latest.get(survey_id)
        for route, *_ in old_keys.difference(new_keys):
            losing_ids[same_name(route) if route else entry and entry.source].add(survey_id)
        if entry and not is_retained[survey_id].all():
            gaining_ids[get_route_key(entry)].add(survey_id)
    # The replacement of a survey that is no longer current may be on any road.
    moving_ids = changed_findings.keys() - dependencies.current.keys()
    receiving_ids: set[str] = set()
    for route_key, route_gaining_ids in gaining_ids.items():
        route_losing_ids = losing_ids[route_key]
        if route_losing_ids and len(route_losing_ids | route_gaining_ids) > 1:
            moving_ids |= route_losing_ids
            receiving_ids |= route_gaining_ids
    retained_rows = {key: changed_findings[key][1].filter(is_retained[key]) for key in moving_ids}
    uncovered_ids = dependencies.get_road_survey_ids(receiving_ids) | moving_ids
    return retained_rows, set().union(*losing_ids.values()), uncovered_ids


def _add_missing_columns(
    survey_ids: Iterable[str], published: dict[str, bytes | None]
) -> dict[str, bytes]:
    """Rewrite files of an earlier format with the same rows: readers need one schema in all."""
    contents = {}
    for survey_id in survey_ids:
        for directory, schema in DIRECTORY_SCHEMAS.items():
            table = parse_parquet(published[path := get_table_path(directory, survey_id)])
            if table is not None and not table.schema.equals(schema):
                contents[path] = parquet_bytes(with_schema(table, schema))
    return contents


def _get_row_keys(table: pa.Table | None) -> list[tuple]:
    if table is None or not set(_ROW_KEY) <= set(table.column_names):
        return []
    return list(zip(*(table[name].to_pylist() for name in _ROW_KEY), strict=True))
