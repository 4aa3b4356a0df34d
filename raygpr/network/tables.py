"""The tables that Python, exports, HTTP and the published Parquet files share."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import shapely
from pyarrow import compute

from raygpr.core.errors import UsageError
from raygpr.core.schemas import DEFECTS, FINDINGS
from raygpr.core.storage import each
from raygpr.network.filters import Filter
from raygpr.network.layout import Rows
from raygpr.network.mapping import lines
from raygpr.network.passes import Pass
from raygpr.network.sections import is_counted
from raygpr.network.spans import numbers, spans_of
from raygpr.network.weights import Weights
from raygpr.network.whole import Network

FINDING_TABLES = ("findings", "raw_findings")
TABLE_NAMES = ("findings", "sections", "coverage", "raw_findings")


@dataclass(frozen=True)
class LocatedTable:
    """A table, and for each row an index into `pass_groups`: the passes that georeference it."""

    table: pa.Table
    group_indices: np.ndarray
    pass_groups: list[list[Pass]]

    def take_rows(self, row_indices: np.ndarray) -> LocatedTable:
        return LocatedTable(
            self.table.take(row_indices), self.group_indices[row_indices], self.pass_groups
        )

    @cached_property
    def line_strings(self) -> np.ndarray:
        """Each row's centre line along the road, in longitude and latitude, or None."""
        shapes, spans_m = np.full(len(self.table), None, object), spans_of(self.table)
        offsets_m = None
        if "offset_min_m" in self.table.column_names:
            offsets_m = numbers(self.table, "offset_min_m", "offset_max_m").mean(axis=1)
        order = np.argsort(self.group_indices, kind="stable")
        groups, starts = np.unique(self.group_indices[order], return_index=True)
        for group, rows in zip(groups, np.split(order, starts[1:]), strict=False):
            line_indices, degrees = lines(
                self.pass_groups[group],
                spans_m[rows],
                None if offsets_m is None else offsets_m[rows],
            )
            if len(line_indices):
                shapes[rows] = shapely.linestrings(
                    degrees[:, ::-1].round(8), indices=line_indices, out=shapes[rows]
                )
        return shapes


class NetworkTables:
    """Computes each table of one `Network` on first use, and filters it."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._pass_groups = [[survey_pass] for survey_pass in network.passes]

    @cached_property
    def findings(self) -> LocatedTable:
        """One row for each defect, in road order. `is_distress` is whether sections count it."""
        defects = self.network.defects()
        column_index = defects.column_names.index("is_distress")
        table = defects.set_column(column_index, "is_distress", pa.array(is_counted(defects)))
        return LocatedTable(table, self.network.defect_surveys, self._pass_groups)

    @cached_property
    def findings_by_survey(self) -> LocatedTable:
        """`findings` in the order of `raw_findings`. Added rows are last in their survey."""
        findings, raw_table = self.findings, self.raw_findings.table
        raw_indices = compute.index_in(_get_row_ids(findings.table), _get_row_ids(raw_table))
        raw_indices = raw_indices.fill_null(len(raw_table)).to_numpy()
        return findings.take_rows(np.lexsort((raw_indices, findings.group_indices)))

    @cached_property
    def raw_findings(self) -> LocatedTable:
        """The model's rows of each survey, without reviews."""
        tables = each(lambda survey_pass: survey_pass.findings, self.network.passes)
        rows = Rows.of(list(tables), FINDINGS)
        return LocatedTable(rows.table, rows.survey, self._pass_groups)

    @cached_property
    def coverage(self) -> LocatedTable:
        return LocatedTable(self.network.coverage(), self.network.patches.survey, self._pass_groups)

    def compute_sections(self, length: float | str, weights: Weights | None) -> LocatedTable:
        table, road_indices = self.network.sections_and_roads(length, weights)
        groups = [self.network.passes_by_road[index] for index in range(len(self.network.roads))]
        return LocatedTable(table, road_indices, groups)

    def get_table(
        self, name: str, section_length: float | str, weights: Weights | None
    ) -> LocatedTable:
        """Return one of `TABLE_NAMES`. The other parameters apply to sections alone."""
        match name:
            case "findings":
                return self.findings
            case "raw_findings":
                return self.raw_findings
            case "coverage":
                return self.coverage
        return self.compute_sections(section_length, weights)

    def match_rows(self, located: LocatedTable, where: Filter) -> np.ndarray:
        """Return the mask of the rows that match `where`. Raises `UsageError` for unknown names."""
        has_finding_names = where.kind or where.status or where.review
        defects = self.findings.table if has_finding_names else DEFECTS.empty_table()
        where.check(defects, self.network.coverage())
        column_names = located.table.column_names
        if "finding_id" not in column_names:
            where = where.of_road()
        elif "review" not in column_names and (where.status or where.review):
            raise UsageError("raw findings have no status or review; remove those filters")
        return where.fits(located.table, located.line_strings if where.bbox else None)

    def select_rows(self, located: LocatedTable, where: Filter | None) -> LocatedTable:
        if where is None:
            return located
        return located.take_rows(np.flatnonzero(self.match_rows(located, where)))


def _get_row_ids(table: pa.Table) -> pa.ChunkedArray:
    return compute.binary_join_element_wise(table["survey_id"], table["finding_id"], "/")
