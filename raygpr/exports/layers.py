"""Each table with its geometry."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import shapely
from pyarrow import compute

from raygpr.core.errors import RaygprError
from raygpr.core.grids import to_grid
from raygpr.core.places import ChainageStyle, format_chainage
from raygpr.network import Filter, Weights
from raygpr.network.spans import numbers
from raygpr.network.tables import FINDING_TABLES, NetworkTables


@dataclass(frozen=True)
class Choice:
    where: Filter
    section: float | str
    weights: Weights | None
    style: ChainageStyle | None
    crs: str | None


@dataclass(frozen=True)
class Layer:
    name: str
    table: pa.Table
    # Shapely's, in longitude and latitude. None where there is no position.
    shapes: np.ndarray | None = None

    @property
    def has_findings(self) -> bool:
        return self.name in FINDING_TABLES

    @property
    def geometry_type(self) -> str:
        return "Point" if self.has_findings else "LineString"


def build_layer(tables: NetworkTables, name: str, choice: Choice, *, with_shapes: bool) -> Layer:
    """Select the rows of one table. Findings are points, and other rows are line strings."""
    located = tables.select_rows(
        tables.get_table(name, choice.section, choice.weights), choice.where
    )
    table, groups = located.table, located.group_indices
    styles = [choice.style or passes[0].entry.chainage_style for passes in located.pass_groups]
    written = [
        None if at_m is None else format_chainage(at_m, styles[group])
        for at_m, group in zip(table["chainage_start_m"].to_pylist(), groups.tolist(), strict=True)
    ]
    place = table.column_names.index("chainage_start_m")
    table = table.add_column(place, "chainage", pa.array(written, pa.string()))
    if name == "coverage":
        table = _with(table, "kinds", compute.binary_join(table["kinds"], ", "))
    if name not in FINDING_TABLES:
        return Layer(name, table, located.line_strings if with_shapes else None)
    degrees = numbers(table, "latitude", "longitude")
    if choice.crs:
        on_grid = to_grid(choice.crs, degrees)
        if np.isnan(on_grid[np.isfinite(degrees)]).any():
            raise RaygprError(
                f"some findings lie outside {choice.crs}; give the grid of their region"
            )
        for column, values in zip(("easting", "northing"), on_grid.T, strict=True):
            table = _with(table, column, pa.array(values, mask=np.isnan(values)))
        table = _with(table, "crs", pa.repeat(choice.crs, len(table)))
    points = shapely.points(degrees[:, ::-1])
    points[np.isnan(degrees[:, 0])] = None
    return Layer(name, table, points)


def _with(table: pa.Table, name: str, values: pa.Array) -> pa.Table:
    return table.set_column(table.column_names.index(name), name, values)
