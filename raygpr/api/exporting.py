"""Export an inventory's findings, sections and coverage."""

import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path, PurePath

import shapely

from raygpr.core.errors import RaygprError, UsageError
from raygpr.core.grids import describe_datum_error, parse_epsg
from raygpr.core.places import ChainageStyle
from raygpr.core.storage import Url, storage_errors, write_bytes
from raygpr.exports import maps, spreadsheets
from raygpr.exports.layers import Choice, Layer, build_layer
from raygpr.network import Filter, Network, Weights
from raygpr.network.tables import TABLE_NAMES, NetworkTables

# Each suffix's writer, the tables that it has unless told, and whether it holds more than one.
_FORMATS = {
    ".csv": (spreadsheets.write_csv, ("findings",), False),
    ".xlsx": (spreadsheets.write_xlsx, ("findings", "sections", "coverage"), True),
    ".gpkg": (maps.write_geopackage, ("findings", "sections", "coverage"), True),
    ".geojson": (maps.write_geojson, ("findings",), False),
    ".kml": (maps.write_kml, ("findings",), True),
}


class DatumWarning(UserWarning):
    """The transformation from WGS84 to `crs` has an unknown accuracy, or one over 1 m."""


def export(
    inventory: Url | Network,
    file: Url,
    *,
    tables: Sequence[str] = (),
    where: Filter | None = None,
    section: float | str = 100.0,
    weights: Weights | None = None,
    chainage_style: ChainageStyle | None = None,
    crs: str | int | None = None,
) -> dict[str, int]:
    """The file's suffix picks the format. Returns each table's number of rows."""
    if (suffix := PurePath(file).suffix.lower()) not in _FORMATS:
        raise UsageError(f"{file}: its extension names no format; give {', '.join(_FORMATS)}")
    write, usual, holds_several = _FORMATS[suffix]
    names = list(dict.fromkeys([tables] if isinstance(tables, str) else tables or usual))
    if set(names) - set(TABLE_NAMES) or (len(names) > 1 and not holds_several):
        quantity = "any" if holds_several else "one"
        raise UsageError(f"{file}: give {quantity} of {', '.join(TABLE_NAMES)}")
    try:
        grid = parse_epsg(str(crs)) if crs else None
    except ValueError as error:
        raise UsageError(f"{crs}: {error}") from error
    network = inventory if isinstance(inventory, Network) else Network(inventory)
    choice = Choice(where or Filter(), section, weights, chainage_style, grid)
    network_tables, with_shapes = NetworkTables(network), suffix not in (".csv", ".xlsx")
    layers = [build_layer(network_tables, name, choice, with_shapes=with_shapes) for name in names]
    if grid:
        # Only a GeoPackage has its lines in `crs`.
        _warn_of_datum_error(
            grid, [layer for layer in layers if layer.has_findings or suffix == ".gpkg"]
        )
    with tempfile.TemporaryDirectory() as scratch, storage_errors(file, RaygprError):
        write(layers, draft := Path(scratch, f"export{suffix}"), grid)
        write_bytes(file, draft.read_bytes())
    return {one.name: len(one.table) for one in layers}


def _warn_of_datum_error(crs: str, layers: list[Layer]) -> None:
    for layer in layers:
        degrees = shapely.get_coordinates(layer.shapes)[:, ::-1]
        if message := describe_datum_error(crs, degrees):
            warnings.warn(f"{crs}: {message}", DatumWarning, stacklevel=3)
            return
