"""The public view of an inventory."""

import pyarrow as pa

from raygpr.inventory import InventoryStore
from raygpr.network import Filter, Network, Weights
from raygpr.network.tables import NetworkTables


class Inventory(InventoryStore):
    """A directory or prefix that `score` wrote. Each call reads its current state."""

    def findings(self, where: Filter | None = None) -> pa.Table:
        """Return one row for each defect or look-alike, with its history and its review."""
        tables = NetworkTables(Network(self))
        return tables.select_rows(tables.findings_by_survey, where).table

    def raw_findings(self, where: Filter | None = None) -> pa.Table:
        """Return the model's rows of each survey: without reviews, and one for each sighting."""
        if where is None:
            return self.tables(self.entries(), "findings")
        tables = NetworkTables(Network(self))
        return tables.select_rows(tables.raw_findings, where).table

    def coverage(self, where: Filter | None = None) -> pa.Table:
        """Return the rectangles that were assessed, and those that were not with the reason."""
        if where is None:
            return self.tables(self.entries(), "coverage")
        tables = NetworkTables(Network(self))
        return tables.select_rows(tables.coverage, where).table

    def sections(
        self,
        length: float | str = 100.0,
        weights: Weights | None = None,
        *,
        where: Filter | None = None,
    ) -> pa.Table:
        """Return one row for each section. `length` is in metres, or text such as "0.1mi"."""
        tables = NetworkTables(Network(self))
        return tables.select_rows(tables.compute_sections(length, weights), where).table

    def traces(self) -> pa.Table:
        """Return runs of traces by kind, for the surveys that were scored with a trace map."""
        return self.tables(self.entries(), "traces")
