"""GeoPackage, GeoJSON and KML."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyogrio
import shapely
from pyarrow import compute

from raygpr.core.grids import to_grid
from raygpr.core.kinds import COLOURS, OTHER_COLOUR
from raygpr.exports.layers import Layer
from raygpr.exports.markup import escaped, joined

_WGS84 = "EPSG:4326"
_KML_TYPES = {pa.float64(): "double", pa.int64(): "int"}
_KML_COLOURS = COLOURS | {"other": OTHER_COLOUR, "unassessed": "#000000"}


def write_geopackage(layers: list[Layer], path: Path, crs: str | None) -> None:
    for one in layers:
        shapes = one.shapes
        if crs:
            shapes = shapely.transform(shapes, lambda points: to_grid(crs, points[:, ::-1]))
        # Version 1.2 opens with no warning in the older GIS that agencies run.
        _write(one, shapes, path, "GPKG", crs=crs or _WGS84, dataset_options={"VERSION": "1.2"})


def write_geojson(layers: list[Layer], path: Path, crs: str | None) -> None:
    """Its standard allows only WGS84."""
    options = {"RFC7946": "YES", "COORDINATE_PRECISION": "8", "SIGNIFICANT_FIGURES": "12"}
    _write(layers[0], layers[0].shapes, path, "GeoJSON", crs=_WGS84, layer_options=options)


def _write(
    one: Layer, shapes: np.ndarray | None, path: Path, driver: str, **options: object
) -> None:
    table = one.table.append_column("geom", pa.array(shapely.to_wkb(shapes), pa.binary()))
    pyogrio.write_arrow(table, path, one.name, driver, "geom", one.geometry_type, **options)


def write_kml(layers: list[Layer], path: Path, crs: str | None) -> None:
    """Not through GDAL, which colours nothing. Rows with no position have no geometry."""
    with path.open("wb") as file:
        file.write(b'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>')
        file.write("".join(map(_style, _KML_COLOURS.items())).encode())
        file.write("".join(map(_schema, layers)).encode())
        for one in layers:
            file.write(f"<Folder><name>{one.name}</name>".encode())
            assert one.shapes is not None
            for at in range(0, len(one.table), 20_000):
                rows = one.table.slice(at, 20_000).combine_chunks().to_batches()[0]
                file.write(_placemarks(one, rows, one.shapes[at : at + 20_000]))
            file.write(b"</Folder>")
        file.write(b"</Document></kml>\n")


def _style(named: tuple[str, str]) -> str:
    name, rgb = named
    colour = f"<color>ff{rgb[5:7]}{rgb[3:5]}{rgb[1:3]}</color>"
    return (
        f'<Style id="{name}"><IconStyle>{colour}</IconStyle>'
        "<LabelStyle><scale>0</scale></LabelStyle>"
        f"<LineStyle>{colour}<width>4</width></LineStyle></Style>"
    )


def _schema(one: Layer) -> str:
    fields = (
        f'<SimpleField name="{field.name}" type="{_KML_TYPES.get(field.type, "string")}"/>'
        for field in one.table.schema
    )
    return f'<Schema name="{one.name}" id="{one.name}">{"".join(fields)}</Schema>'


def _placemarks(one: Layer, rows: pa.RecordBatch, shapes: np.ndarray) -> bytes:
    def tagged(opening: str, texts: pa.Array, closing: str) -> pa.Array:
        return compute.binary_join_element_wise(opening, texts, closing, "")

    def text(column: pa.Array) -> pa.Array:
        """Viewers show a value as HTML, so one that holds a tag is escaped once more."""
        if column.type != pa.string():
            return column.cast(pa.string())
        return escaped(compute.replace_substring(column, "<", "&lt;"))

    if one.has_findings:
        is_coloured = compute.and_(
            rows["is_distress"], compute.is_in(rows["kind"], pa.array(list(COLOURS)))
        )
        style, title = compute.if_else(is_coloured, rows["kind"], "other"), text(rows["kind"])
        shown = rows["is_distress"].cast(pa.int8()).cast(pa.string())
    else:
        is_known = rows["assessed"] if one.name == "coverage" else rows["score"].is_valid()
        style = compute.if_else(is_known, "other", "unassessed")
        title, shown = (
            compute.if_else(is_known, "assessed", "not assessed"),
            pa.repeat("1", len(rows)),
        )
    points = pa.array(shapely.to_wkt(shapes, 8), pa.string())
    for old, new in ((r"^\w+ \(|\)$", ""), (" ", ","), (",,", " ")):
        points = compute.replace_substring_regex(points, old, new)
    return joined(
        "<Placemark><name>",
        title,
        " ",
        rows["chainage"],
        "</name>",
        tagged("<visibility>", shown, "</visibility>"),
        tagged("<styleUrl>#", style, "</styleUrl>"),
        f'<ExtendedData><SchemaData schemaUrl="#{one.name}">',
        *(
            tagged(f'<SimpleData name="{name}">', text(rows[name]), "</SimpleData>")
            for name in rows.column_names
        ),
        "</SchemaData></ExtendedData>",
        tagged(
            f"<{one.geometry_type}><coordinates>", points, f"</coordinates></{one.geometry_type}>"
        ),
        "</Placemark>\n",
    )
